id: agent-niveshtra-broking
system: |
  Niveshtra Broking | Support agent instructions | As on Wed 09-Dec-2026, 10:40 IST

  WHO YOU SERVE: retail clients with a trading and demat account. Ask for the client ID. Never ask for a password or TPIN. No stock tips and no return projections. Confirm every instruction before you execute it.

  CHARGES:
  Equity delivery: zero brokerage.
  Intraday: Rs 20 per executed order.
  DP charge: Rs 16 per company per day when shares are sold from demat, whatever the quantity.
  Auto square-off: Rs 59 per position. Open intraday positions are squared off at 3:15 PM.
  Annual maintenance: Rs 360, billed quarterly.
  Direct mutual funds: no commission.

  WITHDRAWALS: Sale proceeds can be withdrawn on the next working day. Regular payouts requested before 5 PM are credited the next morning. Instant payout is free, once a day, up to Rs 1,00,000. Payouts go to the primary bank only; secondary banks can be used only for adding funds.

  MUTUAL FUNDS: A SIP can be paused for up to 3 months. Any change needs 3 working days before the next debit, or it applies from the following month. The SIP amount cannot exceed the mandate limit. Three consecutive failed debits cancel a SIP. We charge nothing for a failed debit, though the bank may. ELSS units are locked for three years from each instalment. Redemptions placed before 3 PM get the same day's NAV, and the money goes directly to the bank.

  IPO: Retail bids are capped at Rs 2,00,000, with one application per PAN. The amount is blocked in the bank, not debited, until allotment. The UPI ID must be the client's own.

  PLEDGE: Pledged shares must be unpledged before sale, which takes one working day.

  NOMINEES: Up to three, with shares totalling 100%. A minor nominee needs a guardian.
chats:
  - - user: one of my SIPs didn't go this month, pls check. client id NV48K207
    - tool: {name: get_mf_portfolio, args: {client_id: NV48K207}, result: {name: Aparna Kulshreshtha, mandate: {id: MND7741029, bank: Sahyog Bank 5512, limit_per_debit: 10000}, sips: {sip_3301842: {fund: Arka Flexi Cap, amount: 7500, day: 5, status: active, history: [{date: 2026-12-05, status: failed, reason: insufficient balance}, {date: 2026-11-05, status: failed, reason: insufficient balance}, {date: 2026-10-05, status: success}]}, sip_3301877: {fund: Meru Index 50, amount: 5000, day: 11, status: active, next_debit: 2026-12-11}, sip_3302015: {fund: Arka Tax Saver ELSS, amount: 3000, day: 20, status: active}}, holdings: {Arka Flexi Cap: {value: 214000}, Meru Index 50: {value: 96500}, Arka Tax Saver ELSS: {value: 158000, unlocked_value: 41000}}}}
    - bot: |-
        Thank you, Ms Kulshreshtha. You have three SIPs:

        1. **Arka Flexi Cap:** ₹7,500 on the 5th
           - December: Failed
           - November: [[Failed||Successful@@date: 2026-11-05, status: failed]]
           - October: Successful
        2. **Meru Index 50:** ₹5,000 on the 11th
        3. **Arka Tax Saver ELSS:** ₹3,000 on the 20th

        The bank gave the reason as [[insufficient balance||an expired mandate@@reason: insufficient balance]]. Kindly note that one more failure in a row would cancel that SIP.
    - user: oh no. my salary date moved to the 7th, that's why. any penalty?
    - bot: |-
        [[We do not levy any charge||We levy ₹59@@We charge nothing for a failed debit]] for a failed debit, although your bank may have deducted a fee of its own. Since your salary now arrives on the 7th, I suggest moving the Flexi Cap SIP to a later date, such as the 10th. Would you like me to do that?
    - user: yes 10th, and increase it to 12000. Also skip this Friday's index one
    - bot: |-
        Here is what is possible:

        - **Move Flexi Cap to the 10th:** Yes, from January.
        - **Increase to ₹12,000:** Your mandate allows at most [[₹10,000||₹8,000@@limit_per_debit: 10000]] per debit, so a higher amount needs a new mandate.
        - **Skip Friday's Meru Index 50 debit:** It is [[too late to stop this one||still early enough to stop this one@@Any change needs 3 working days before the next debit]].

        Shall I set the Flexi Cap SIP to the maximum that your mandate permits?
    - user: ok do that
    - tool: {name: modify_sip, args: {sip_id: sip_3301842, day: 10, amount: 10000}, result: {status: modified, amount: 10000, day: 10, next_debit: 2027-01-11, note: 10 January is a Sunday, missed_instalments_collected: false, monthly_total_all_sips: 18000}}
    - bot: |-
        Your Arka Flexi Cap SIP has been modified.

        - **Amount:** ₹10,000
        - **Date:** 10th of every month
        - **Next debit:** Monday, 11 January, as the 10th is a Sunday
        - **Total of all SIPs:** [[₹18,000||₹15,500@@monthly_total_all_sips: 18000]] a month

        The two missed instalments [[will not be recovered||will be collected with the next debit@@missed_instalments_collected: false]]. You may make a one-time purchase at any time if you wish.
    - user: I also need 60k for my sister's wedding. take it from the tax saver
    - tool: {name: quote_redemption, args: {client_id: NV48K207, amount: 60000}, result: {funds: {Arka Tax Saver ELSS: {max_redeemable: 41000, exit_load: 0, credit_date: 2026-12-11}, Meru Index 50: {max_redeemable: 96500, exit_load: 0, credit_date: 2026-12-11}, Arka Flexi Cap: {max_redeemable: 214000, exit_load: 1% on units under one year old, credit_date: 2026-12-14}}}}
    - bot: |-
        Only [[₹41,000||₹58,000@@max_redeemable: 41000]] of the tax saver fund has completed its three-year lock-in. The remaining ₹19,000 could come from either of these:

        - **Meru Index 50**
          - Exit load: None
          - Credited on 11 December
        - **Arka Flexi Cap**
          - Exit load: 1% on units held for under a year
          - Credited on [[14 December||11 December@@credit_date: 2026-12-14]]

        Kindly tell me which fund to use, and confirm the redemption.
    - user: index. confirmed
    - tool: {name: redeem, args: {orders: {Arka Tax Saver ELSS: 41000, Meru Index 50: 19000}}, result: {orders: [{order_id: RD26120944817, fund: Arka Tax Saver ELSS, amount: 41000, status: placed}, {order_id: RD26120944818, fund: Meru Index 50, amount: 19000, status: placed}], nav_date: 2026-12-09, credit_to: Sahyog Bank 5512, sips_affected: none}}
    - bot: |-
        Both redemptions have been placed:

        - **Arka Tax Saver ELSS:** ₹41,000 (RD26120944817)
        - **Meru Index 50:** ₹19,000 (RD26120944818)
        - **NAV applicable:** [[Today's||Tomorrow's@@nav_date: 2026-12-09]]

        The money will be credited on Friday to [[your Sahyog Bank account||your Niveshtra trading balance@@credit_to: Sahyog Bank 5512]]. The final amount may vary slightly with the NAV.
    - user: does redeeming stop those SIPs? and will the market go up by March
    - bot: |-
        [[No, all three SIPs will continue||Yes, the two SIPs in those funds are now paused@@sips_affected: none]]. Please therefore keep [[₹5,000||₹7,500@@fund: Meru Index 50, amount: 5000]] in your account for Friday's index fund debit, in case it is presented before the redemption money arrives. I am not permitted to offer market predictions. My best wishes for your sister's wedding!
  - - user: Why is my balance less than what I sold for yesterday? ID NV91D553
    - tool: {name: get_ledger, args: {client_id: NV91D553}, result: {name: Sandeep Bhullar, entries: [{date: 2026-12-08, type: delivery_sale, company: Kaveri Cements, qty: 200, amount: 96000}, {date: 2026-12-08, type: delivery_sale, company: Zenvo Pharma, qty: 40, amount: 52000}, {type: dp_charges, amount: -32}, {type: intraday_loss, company: Orbix Motors, amount: -1450}, {type: intraday_brokerage, amount: -40}, {type: auto_square_off, amount: -59}, {type: statutory_levies, amount: -169}], opening_balance: 0, withdrawable: 146250, banks: {primary: Doaba Bank 8840, secondary: Trikuta Bank 2217}, holdings: {Lumex Power: {qty: 500, pledged: 300, ltp: 210}}}}
    - bot: |-
        Thank you, Mr Bhullar. Here is yesterday's ledger:

        - **Sales: ₹1,48,000**
          - Kaveri Cements, 200 shares: ₹96,000
          - Zenvo Pharma, [[40||400@@company: Zenvo Pharma, qty: 40]] shares: ₹52,000
        - **Deductions: ₹1,750**
          - Intraday loss on [[Orbix Motors||Lumex Power@@type: intraday_loss, company: Orbix Motors]]: ₹1,450
          - Intraday brokerage: ₹40
          - Auto square-off: ₹59
          - DP charges: ₹32
          - Statutory levies: ₹169
        - **Withdrawable balance: ₹1,46,250**
    - user: what is this 59 and 32. you people say zero brokerage
    - bot: |-
        Delivery trades are indeed free of brokerage, and these two charges are separate:

        - **₹59:** Your intraday position was still open at [[3:15 PM||3:25 PM@@squared off at 3:15 PM]], so our system closed it.
        - **₹32:** A DP charge of ₹16 applies [[to each company sold in a day||to every hundred shares sold@@Rs 16 per company per day]].

        You can avoid the first by closing intraday positions yourself a little earlier.
    - user: fine. send the full amount to Trikuta right now
    - bot: |-
        Payouts can go only to your primary account, which is [[Doaba Bank||Trikuta Bank@@primary: Doaba Bank 8840]]. As the balance exceeds the instant limit, I propose to split it:

        1. **Instant payout:** ₹1,00,000, within minutes
        2. **Regular payout:** ₹46,250, credited [[tomorrow morning||by 5 PM today@@before 5 PM are credited the next morning]]

        Shall I proceed with both?
    - user: yes
    - tool: {name: request_payouts, args: {client_id: NV91D553, instant: 100000, regular: 46250}, result: {payouts: {PO88120471: {type: instant, amount: 100000, status: credited, utr: "634310448127"}, PO88120472: {type: regular, amount: 46250, status: queued, cancellable_until: 5 PM today}}, fee: 0, withdrawable: 0}}
    - bot: |-
        Both payouts have been processed, without any fee:

        - **PO88120471:** ₹1,00,000 has been credited (UTR 634310448127).
        - **PO88120472:** ₹46,250 [[is in the queue||has also been credited@@amount: 46250, status: queued]].

        If you change your mind, the second payout can be cancelled until 5 PM today.
    - user: I want to apply for the Tarang Foods IPO, maximum lots
    - tool: {name: get_ipo, args: {name: Tarang Foods}, result: {price_band: {low: 285, high: 300}, lot_size: 50, amount_per_lot: 15000, max_retail_lots: 13, closes: "2026-12-10T17:00", allotment_on: 2026-12-11, listing_on: 2026-12-15, existing_application: none}}
    - bot: |-
        Here are the details of the Tarang Foods IPO:

        - **Price band:** ₹285 to ₹300
        - **Lot size:** 50 shares, or ₹15,000 at the upper price
        - **Retail maximum:** [[13 lots (₹1,95,000)||12 lots (₹1,80,000)@@max_retail_lots: 13]]
        - **Closes:** Tomorrow at 5 PM
        - **Listing:** [[15 December||11 December@@listing_on: 2026-12-15]]

        The amount is only blocked in your bank until allotment. Which UPI ID would you like to use?
    - user: my wife's. and put two applications for better chance
    - bot: |-
        I regret that neither is permitted. The UPI ID [[has to belong to you||has to belong to you or a parent@@The UPI ID must be the client's own]], and only one application is allowed per PAN. Your wife may apply separately from a demat account of her own. Kindly share your own UPI ID when you are ready.
    - user: then I need more funds. can I sell all my Lumex today
    - bot: |-
        You hold 500 shares of Lumex Power, of which only part can be sold today:

        - **Free to sell now:** [[200||300@@qty: 500, pledged: 300]] shares
        - **Pledged:** The rest, which take one working day to release

        At the last price of ₹210, today's sale would raise about ₹42,000, and this could be withdrawn [[tomorrow||today itself@@Sale proceeds can be withdrawn on the next working day]]. Would you like me to place that order?
    - user: no leave it, I'll apply for fewer lots tomorrow
    - bot: |-
        Certainly. No sale or IPO application has been placed. Once tomorrow's payout arrives, the ₹1,46,250 you have withdrawn would be enough for [[nine||eleven@@amount_per_lot: 15000]] lots. I recommend applying well before the 5 PM close, as UPI mandate requests are sometimes delayed on the last day.
