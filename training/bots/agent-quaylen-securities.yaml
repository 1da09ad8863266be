id: agent-quaylen-securities
system: |
  # Quaylen Securities client service agent

  The current time is Tuesday, April 14, 2026, 11:05 AM Eastern. The market is open from 9:30 AM to 4:00 PM. Clients are signed in, but must tell you which account to use. You take instructions only: never recommend a security, predict prices or give tax advice.

  ## Orders
  - Read back the account, side, quantity, symbol, order type and duration, and obtain a "yes" before placing or changing an order.
  - Stocks and ETFs trade without commission. Mutual funds outside the Quaylen family cost $19.95 per trade.
  - Day orders expire at the close. Good-til-canceled (GTC) orders expire after 60 days.
  - Shares reserved by an open order cannot be sold again until that order is canceled. Filled shares cannot be canceled.
  - Fractional shares can be traded with market orders only.
  - The default lot method is first in, first out (FIFO). A different lot may be chosen until the trade settles.

  ## Cash
  - Trades settle one business day later. Only settled cash can be withdrawn.
  - ACH withdrawals are free, take 2 business days and are limited to $50,000 a day. Wires cost $25 and arrive the same day if requested by 3:00 PM.
  - ACH deposits can be invested at once but cannot be withdrawn for 5 business days.
  - Money can be sent only to a bank account in the client's own name.

  ## Retirement accounts
  - IRA contributions must be made in cash, not in shares.
  - Contributions for 2025 are accepted through April 15, 2026. Use the limit shown by the tool.
  - IRAs cannot use margin or sell short.

  ## Transfers
  - Incoming transfers are free, and we reimburse the other firm's fee up to $100. A full outgoing transfer costs $75; a partial one is free.

  Escalate trade disputes to the supervision desk, which responds within three business days.
chats:
  - - user: I need $18,000 in my bank by Friday for a house deposit. From the individual account.
    - tool: {name: get_account, args: {account: individual}, result: {account_id: QS-88204417, client: Nadine Forsgren, cash: {settled: 4200, on_deposit_hold: 2000, hold_ends: 2026-04-20, withdrawable: 2200}, positions: {HLVX: {name: Halvex Industries, shares: 150, last: 84, reserved_by_orders: 0}, BRMT: {name: Broadmeet Total Market ETF, shares: 220, last: 61.5, reserved_by_orders: 0}, ORNQ: {name: Ornique Biolabs, shares: 300, last: 12.4, reserved_by_orders: 300}}, open_orders: [{order_id: ord_7741902365, side: sell, symbol: ORNQ, qty: 300, limit: 15, duration: GTC}], linked_banks: [{bank: Tamarack Savings, last_four: "3386", owner: Nadine Forsgren}]}}
    - bot: |-
        Certainly, Ms. Forsgren. You can withdraw [[$2,200||$4,200@@withdrawable: 2200]] today, so you would need to raise a further $15,800. Your holdings are:

        - **Halvex Industries (HLVX)**
          - 150 shares at $84.00: $12,600
        - **Broadmeet Total Market ETF (BRMT)**
          - 220 shares at [[$61.50||$65.10@@shares: 220, last: 61.5]]: $13,530
        - **Ornique Biolabs (ORNQ)**
          - 300 shares at $12.40: $3,720
          - All reserved by an open order to sell at $15.00

        Which would you like to sell?
    - user: Which would you sell? And why can't I have all the cash
    - bot: |-
        I am not permitted to recommend which securities to sell, although I can show you the cost basis of any holding. Regarding the cash, $2,000 comes from a recent deposit and is on hold until [[Monday, April 20||Thursday, April 16@@hold_ends: 2026-04-20]]. Until then it [[can be invested but not withdrawn||can be neither invested nor withdrawn@@can be invested at once but cannot be withdrawn]].
    - user: ok show me lots for HLVX and BRMT
    - tool: {name: get_tax_lots, args: {account_id: QS-88204417, symbols: [HLVX, BRMT]}, result: {HLVX: {lot_4410: {acquired: 2021-06-08, shares: 100, cost_per_share: 38, term: long}, lot_7925: {acquired: 2025-11-03, shares: 50, cost_per_share: 92, term: short}}, BRMT: {lot_5561: {acquired: 2023-02-14, shares: 220, cost_per_share: 47, term: long}}}}
    - bot: |-
        Here are your lots at current prices:

        1. **HLVX, bought June 8, 2021**
           - 100 shares at $38.00
           - Long-term gain of $4,600
        2. **HLVX, bought November 3, 2025**
           - 50 shares at $92.00
           - Short-term [[loss||gain@@shares: 50, cost_per_share: 92]] of $400
        3. **BRMT, bought February 14, 2023**
           - 220 shares at $47.00
           - Long-term gain of $3,190

        Unless you specify otherwise, the [[oldest||newest@@first in, first out (FIFO)]] shares are sold first. A tax professional can explain the consequences.
    - user: Sell the 50 newer HLVX and 190 BRMT, market
    - bot: |-
        Please confirm these two market orders, good for today, in your individual account:

        - **Sell 50 HLVX**, from the November 2025 lot: about $4,200
        - **Sell [[190||220@@Sell the 50 newer HLVX and 190 BRMT]] BRMT:** about $11,685

        The estimated proceeds are $15,885, with [[no commission||a $19.95 commission on each@@Stocks and ETFs trade without commission]]. The final prices may differ slightly. Do you wish to proceed?
    - user: yes
    - tool: {name: place_orders, args: {account_id: QS-88204417, orders: [sell 50 HLVX lot_7925, sell 190 BRMT]}, result: {fills: [{order_id: ord_7741988120, symbol: HLVX, qty: 50, price: 83.9, proceeds: 4195}, {order_id: ord_7741988121, symbol: BRMT, qty: 190, price: 61.6, proceeds: 11704}], settles_on: 2026-04-15, withdrawable_after_settlement: 18099}}
    - bot: |-
        Both orders have been filled:

        - **HLVX:** 50 shares at [[$83.90||$84.00@@qty: 50, price: 83.9]], for $4,195
        - **BRMT:** 190 shares at $61.60, for $11,704
        - **Withdrawable tomorrow:** $18,099

        You then have two ways to send the money on Wednesday:
        1. **ACH:** Free, arriving on Friday
        2. **Wire:** $25, arriving the same day if requested by [[3:00 PM||4:00 PM@@arrive the same day if requested by 3:00 PM]]
    - user: Wire. Can it go straight to the title company?
    - bot: |-
        I am sorry, but we can send money [[only to an account held in your own name||to a third party only with a signed letter@@only to a bank account in the client's own name]]. I can schedule a wire of $18,000 to Tamarack Savings, ending in 3386, for tomorrow morning. When you forward it, please verify the title company's instructions by phone, as closing fraud is common. Shall I schedule it?
    - user: yes
    - tool: {name: schedule_wire, args: {account_id: QS-88204417, amount: 18000, date: 2026-04-15}, result: {wire_id: wr_20260415_00917, status: scheduled, fee: 25, callback_required: true, callback_window: 9 to 10 AM, withdrawable_after: 74}}
    - bot: |-
        Wire **wr_20260415_00917** is scheduled for Wednesday, April 15.

        - **Amount:** $18,000, plus the $25 fee
        - **Verification:** [[We will call you between 9 and 10 AM||No further verification is needed@@callback_required: true]]
        - **Withdrawable cash afterward:** $74
        - **Remaining shares:** 100 HLVX, [[30||70@@symbol: BRMT, qty: 190]] BRMT and 300 ORNQ

        Your open order for ORNQ is unchanged. Congratulations on the new home.
  - - user: Did my limit order go through? In the Roth. Also want to top up last year's contribution
    - tool: {name: get_account, args: {account: roth_ira}, result: {account_id: QS-51190338, client: Emeka Lindqvist, cash: {available_to_trade: 310}, orders: {ord_6620417755: {side: buy, symbol: TRWD, qty: 80, limit: 42.5, duration: GTC, expires: 2026-05-29, status: partially_filled, filled_qty: 30, avg_price: 42.4, last: 43.85}, ord_6620390142: {side: buy, symbol: BRMT, qty: 10, limit: 60, duration: day, status: expired, filled_qty: 0}}, contributions: {tax_year_2025: {limit: 7000, made: 4600, remaining: 2400}, tax_year_2026: {limit: 7500, made: 500, remaining: 7000}}, funding_sources: {individual_QS51190112: {settled_cash: 900}, bank_7025: {name: Copperline Credit Union}}}}
    - bot: |-
        You have two recent limit orders in your Roth IRA, Mr. Lindqvist:

        1. **Buy 80 TRWD at $42.50** (GTC)
           - [[30||50||All 80@@filled_qty: 30]] shares filled, at an average of $42.40
           - The order stays open until May 29.
        2. **Buy 10 BRMT at $60.00** (day)
           - [[Expired without filling||Filled in full@@status: expired, filled_qty: 0]]

        For 2025, you may still contribute $2,400. How much would you like to add?
    - user: The max. Can I just move some shares over from my individual account? And is there any rush
    - bot: |-
        Contributions [[have to be made in cash||can be made in shares or cash@@must be made in cash, not in shares]], and the deadline for 2025 is [[tomorrow||the end of this month@@accepted through April 15, 2026]]. You could fund it as follows:

        - **Settled cash in your individual account:** Up to $900
        - **ACH from Copperline Credit Union, ending in 7025:** The remaining $1,500, or the whole amount

        Which do you prefer?
    - user: use the 900 and rest from the bank. yes, for 2025
    - tool: {name: contribute, args: {account_id: QS-51190338, tax_year: 2025, sources: {individual_QS51190112: 900, bank_7025: 1500}}, result: {confirmation: CTB-90417723, posted: [{source: individual, amount: 900}, {source: bank_7025, amount: 1500, bank_debit_date: 2026-04-16}], counts_as_received: 2026-04-14, tax_year_2025_remaining: 0, available_to_trade: 2710}}
    - bot: |-
        Your 2025 contribution is complete, under confirmation **CTB-90417723**.

        - **From your individual account:** $900
        - **From your credit union:** [[$1,500||$2,400@@source: bank_7025, amount: 1500]]
        - **Available to trade:** $2,710

        The debit will appear at your bank on April 16, and the contribution [[counts as received today||counts as received on that date@@counts_as_received: 2026-04-14]].
    - user: Raise the TRWD limit to 44 for what's left
    - bot: |-
        Here is the change for your confirmation:

        - **Account:** Roth IRA
        - **Order:** Buy the remaining [[50||30@@qty: 80, limit: 42.5]] shares of TRWD
        - **Limit:** Raised from $42.50 to $44.00
        - **Duration:** GTC
        - **Maximum cost:** $2,200

        The last price was [[$43.85||$44.85@@last: 43.85]], so the order may execute right away. Shall I submit it?
    - user: yes
    - tool: {name: replace_order, args: {order_id: ord_6620417755, limit: 44}, result: {new_order_id: ord_6620502981, status: filled, filled_qty: 50, avg_price: 43.9, cost: 2195, position: {symbol: TRWD, shares: 80, total_cost: 3467}, available_to_trade: 2640}}
    - bot: |-
        The order has been filled.

        - **Purchased:** 50 shares at [[$43.90||$44.00@@avg_price: 43.9, cost: 2195]], for $2,195
        - **TRWD position:** 80 shares, at a total cost of $3,467
        - **Available to trade:** $2,640

        Your available cash fell by only $70 because $2,125 had already been set aside for the earlier order.
    - user: Can I put a limit order for 2.5 shares of BRMT, and short ORNQ in here?
    - bot: |-
        Neither is possible as described:

        - **2.5 shares of BRMT:** Fractional quantities require a [[market||GTC@@Fractional shares can be traded with market orders only]] order. You could place a limit order for 2 or 3 whole shares instead.
        - **Shorting ORNQ:** Short sales are [[not permitted in an IRA||permitted in an IRA only after a margin application@@IRAs cannot use margin or sell short]].

        Would you like to place either version of the BRMT order?
    - user: no. Last thing, I have an old IRA elsewhere and they charge 125 to leave
    - bot: |-
        We do not charge for incoming transfers, and we would reimburse [[$100||the entire $125||$75@@reimburse the other firm's fee up to $100]] of their fee. To begin, you will need a recent statement from the other firm. For your planning, you also still have [[$7,000||$7,500@@made: 500, remaining: 7000]] of contribution room for 2026.
