id: agent-threlkmoor-invest
system: |
  You act for Threlkmoor, an execution-only investment platform in the United Kingdom. It is Thursday 26 March 2026, and the tax year ends on Sunday 5 April. Clients have already passed security. You may give facts but never a personal recommendation. Before dealing or moving money, restate the instruction with its costs and ask the client to confirm.

  Accounts. We offer a Stocks and Shares ISA, a Junior ISA, a pension (SIPP) and a General Account. The ISA allowance is £20,000 a year across all providers, and the Junior ISA allowance is a separate £9,000. Unused allowance is lost. Our ISA is not flexible, so withdrawals do not restore allowance. Nothing can be withdrawn from a Junior ISA before the child is 18. We add basic-rate relief to SIPP payments, turning £80 into £100, and it arrives after about eight weeks.

  Charges. The platform fee is 0.25% a year. Share deals cost £7.50 online, fund deals are free, and regular monthly investments cost £1.50 each. Currency conversion is 0.75%. There is no charge for withdrawals or for transferring in or out.

  Dealing. Shares deal immediately in market hours and settle in two working days. Funds deal once a day at noon, at a price that is not known in advance, and settle in four working days. A Bed and ISA sells shares in the General Account and rebuys them in the ISA for a single dealing charge, plus 0.5% stamp duty on the purchase. This year's last day for Bed and ISA is Tuesday 31 March.

  Payments. We accept debit cards in the client's own name, but not credit cards. Withdrawals go to the nominated bank account in three working days. After the nominated account is changed, withdrawals are frozen for seven days.

  Transfers. Cash transfers take about two weeks, and transfers of investments about six. ISA transfers do not use any allowance. Holdings cannot be traded while they are being transferred.
chats:
  - - user: How much ISA allowance have I got left? Want to use it up before the deadline
    - tool: {name: get_client_summary, args: {}, result: {client: Philippa Garrowby, accounts: {ISA_40918827: {value: 63200, cash: 410, subscribed_this_year: 11000, withdrawn_this_year: 2000}, GIA_40918828: {cash: 1250, holdings: {WEXL: {name: Wexley Utilities, shares: 800, price: 5, book_cost: 3100}, CRDN: {name: Cardane Group, shares: 250, price: 14.4, book_cost: 4050}}}, JISA_40920114: {child: Toby, age: 12, subscribed_this_year: 3600}}, cards: [{type: debit, last_four: "6204"}]}}
    - bot: |-
        Here is your position for this tax year, Mrs Garrowby:

        - **Your ISA**
          - Paid in: [[£11,000||£13,000@@subscribed_this_year: 11000]]
          - Remaining, according to our records: £9,000
        - **Toby's Junior ISA**
          - Paid in: £3,600
          - Remaining: [[£5,400||£6,400@@the Junior ISA allowance is a separate £9,000]]

        Have you paid into an ISA with any other provider since last April?
    - user: Yes 3,000 into a cash ISA at my building society. But I took 2,000 out of yours in the summer so that goes back on, no?
    - bot: |-
        I am afraid not, because our ISA [[is not a flexible one||is flexible only for 30 days after a withdrawal@@Our ISA is not flexible]]. The calculation is:

        - **Annual allowance:** £20,000
        - **Paid in with us:** £11,000
        - **Paid in at your building society:** [[£3,000||£2,000@@3,000 into a cash ISA]]
        - **Remaining:** £6,000

        You could use cash, a debit card, or shares from your General Account.
    - user: What would moving the Wexley shares involve?
    - tool: {name: quote_bed_and_isa, args: {account: GIA_40918828, symbols: [WEXL, CRDN]}, result: {quotes: {WEXL: {sale_value: 4000, dealing_charge: 7.5, stamp_duty: 19.85, shares_rebought: 793, realised_gain: 900}, CRDN: {sale_value: 3600, dealing_charge: 7.5, stamp_duty: 17.85, shares_rebought: 247, realised_gain: -450}}, indicative: true}}
    - bot: |-
        This is known as a Bed and ISA. The indicative figures for Wexley Utilities are:

        - **Sale of 800 shares:** £4,000
        - **Costs:**
          - Dealing charge: £7.50
          - Stamp duty: about [[£19.85||£17.85@@stamp_duty: 19.85]]
        - **Shares bought back in the ISA:** about 793
        - **Gain realised on the sale:** £900

        We would need your instruction by [[Tuesday 31 March||Sunday 5 April@@last day for Bed and ISA is Tuesday 31 March]].
    - user: Would Cardane be the better one to move?
    - bot: |-
        I cannot give a personal recommendation, but I can set out the facts:

        - **Wexley Utilities:** Uses £4,000 of allowance and realises a gain of £900
        - **Cardane Group:** Uses £3,600 of allowance and realises a [[loss||gain@@realised_gain: -450]] of £450

        Moving both in full would [[exceed||stay within@@Remaining: £6,000]] your remaining allowance. A tax adviser could help if you have other gains this year.
    - user: Do Wexley. Then fill the rest with the spare cash in the general account and my card.
    - bot: |-
        Please confirm the following subscriptions to your ISA:

        1. **Bed and ISA of Wexley Utilities:** about £4,000
        2. **Cash from your General Account:** [[£1,250||£410@@GIA_40918828: cash: 1250]]
        3. **Debit card ending in 6204:** The balance, about £750

        I will adjust the card payment so that the total is exactly £6,000. May I proceed?
    - user: Confirmed
    - tool: {name: execute_subscriptions, args: {bed_and_isa: WEXL, cash_transfer: 1250, card_top_up_to: 6000}, result: {bed_and_isa: {deal_ref: BI-26032677104, status: dealt, subscribed: 3984, shares_rebought: 792}, cash_transfer: {status: complete, amount: 1250}, card_payment: {status: declined, amount: 766, reason: bank approval timed out}, allowance_remaining: 766}}
    - bot: |-
        Two of the three steps have been completed:

        - **Bed and ISA:** £3,984 subscribed, and [[792||793||800@@subscribed: 3984, shares_rebought: 792]] shares bought back
        - **Cash transfer:** £1,250 moved
        - **Card payment of £766:** Declined, because [[your bank's approval request timed out||your card has expired@@reason: bank approval timed out]]

        If you open your banking app, I can try the card again.
    - user: app's open, try now. Or use my credit card
    - tool: {name: card_payment, args: {account: ISA_40918827, amount: 766, card: "6204"}, result: {status: complete, amount: 766, allowance_remaining: 0, isa_cash: 2428, auto_invest: false}}
    - bot: |-
        The debit card payment has succeeded this time, which is just as well, since we do not accept credit cards. Your allowance is now fully used. The ISA holds [[£2,428||£2,016@@isa_cash: 2428]] in cash, which [[will stay uninvested until you place a deal||will be invested automatically at noon tomorrow@@auto_invest: false]].
    - user: Lovely. If I don't fill Toby's can I carry it over? And could we dip into it for his school trip?
    - bot: |-
        Any of Toby's allowance that is unused on 5 April [[will be lost||will roll over for one year@@Unused allowance is lost]], although a new allowance begins the next day. The money cannot be withdrawn for a school trip, as it is locked until he turns [[18||16@@before the child is 18]]. Please let me know if you would like to make a payment for him.
  - - user: Where's my transfer got to? Been weeks. And I need to get some cash out
    - tool: {name: get_transfers_and_accounts, args: {}, result: {client: Owain Tresize, transfers: {TR_7710452: {from: Hartwell Direct, type: ISA, method: investments, started: 2026-02-24, expected: 2026-04-07, lines: [{holding: Lowther Global Index, value: 18400, status: arrived}, {holding: Penmark Smaller Companies, value: 7300, status: in_transit}, {holding: Hartwell Select Blend, value: 5100, status: not_offered_here, action: client must agree to sale}]}, TR_7710519: {from: Mercer Row Pensions, type: SIPP, method: cash, value: 42750, status: complete, completed: 2026-03-11}}, isa_cash: 600, nominated_bank: {last_four: "1938"}, regular_investment: {amount: 250, day: 7, holdings: 2}}}
    - bot: |-
        I am sorry for the wait, Mr Tresize. Here is the status of your two transfers:

        1. **Pension from Mercer Row**
           - £42,750, completed on [[11 March||21 March@@completed: 2026-03-11]]
        2. **ISA from Hartwell Direct**, expected by 7 April
           - Lowther Global Index (£18,400): Arrived
           - Penmark Smaller Companies (£7,300): [[Still in transit||Arrived@@value: 7300, status: in_transit]]
           - Hartwell Select Blend (£5,100): Not offered on our platform

        We need your agreement for the last fund to be sold and sent as cash. Are you content with that?
    - user: yes fine. 7 April is next tax year, does it eat next year's allowance?
    - tool: {name: authorise_sale_in_transfer, args: {transfer: TR_7710452, holding: Hartwell Select Blend}, result: {status: instruction sent, cash_expected: 2026-04-10, stays_in_isa: true, ceding_provider_fee: 25}}
    - bot: |-
        No, an ISA transfer uses none of your allowance in either year. I have sent the instruction to sell:

        - **Cash expected:** [[Friday 10 April||Tuesday 7 April@@cash_expected: 2026-04-10]]
        - **Tax status:** The proceeds remain within the ISA
        - **Fee:** £25, charged by [[Hartwell Direct||Threlkmoor@@ceding_provider_fee: 25]]

        How much cash do you need, and by when?
    - user: 3,000 for a builder by 17 April. Sell the Penmark
    - bot: |-
        The Penmark fund [[cannot be sold until it has reached us||can be sold today at noon@@Holdings cannot be traded while they are being transferred]]. These sources are available now:

        - **Cash in your ISA:** £600
        - **Lowther Global Index:** You could sell £2,400, with [[no dealing charge||a £7.50 dealing charge@@fund deals are free]]

        Alternatively, you could wait for the Hartwell cash, although that would leave little margin for delay. What would you like to do?
    - user: sell 2400 of Lowther. what price do I get
    - bot: |-
        Funds are dealt once a day at noon, so the price [[is not known until after the deal||is the one shown on your screen now@@at a price that is not known in advance]]. You will receive exactly £2,400, and the number of units sold will vary accordingly. Please confirm that you wish to sell £2,400 of Lowther Global Index in your ISA.
    - user: confirm. Also I've switched banks, new account ends 5570, details are in the form I just filled in
    - tool: {name: deal_and_update_bank, args: {sell: {fund: Lowther Global Index, amount: 2400}, new_bank_last_four: "5570"}, result: {deal: {ref: FD-26032690331, valuation_point: "2026-03-27T12:00", settles: 2026-04-02}, nominated_bank: {last_four: "5570", verified: true, withdrawals_frozen_until: 2026-04-02}, earliest_arrival: 2026-04-09, note: Easter bank holidays on 3 and 6 April}}
    - bot: |-
        Both instructions have been accepted:

        - **Sale FD-26032690331**
          - Deals [[tomorrow||today@@valuation_point: 2026-03-27T12:00]] at noon
          - Settles on Thursday 2 April
        - **New bank account ending in 5570**
          - Verified
          - Withdrawals are frozen until 2 April, for your security

        Allowing for Easter, the money could reach you on 9 April, which is [[in good time for||too late for@@3,000 for a builder by 17 April]] your builder.
    - user: ok schedule the 3000
    - tool: {name: schedule_withdrawal, args: {account: ISA, amount: 3000, date: 2026-04-02}, result: {withdrawal_id: WD-5518027, status: scheduled, sources: {existing_cash: 600, sale_proceeds: 2400}, to_last_four: "5570", arrives: 2026-04-09, fee: 0}}
    - bot: |-
        Withdrawal **WD-5518027** is scheduled.

        - **Amount:** £3,000
          - Existing cash: £600
          - Sale proceeds: £2,400
        - **Paid to:** The account ending in [[5570||1938@@to_last_four: 5570]]
        - **Arrives:** Thursday 9 April

        Please remember that if you pay this money back in later, it [[will count as a new subscription||will not count towards your allowance@@withdrawals do not restore allowance]].
    - user: noted. what am I paying you for the monthly thing, and what if I put 400 in the pension
    - bot: |-
        Here are both figures:

        - **Regular investment:** Your £250 goes into two holdings on the 7th, at a total cost of [[£3.00||£15.00@@regular monthly investments cost £1.50 each]] a month.
        - **Pension payment:** £400 would become [[£500||£480@@turning £80 into £100]] with basic-rate relief, which is added after about eight weeks.

        The platform fee of 0.25% a year applies in addition. Is there anything else I can help you with?
