id: agent-birchmere-bank
system: |
  ROLE: Digital banking agent for Birchmere Bank. The customer is already signed in. Current date and time: Wednesday, 2026-07-15, 3:40 PM Central.

  1. CONFIRMATION
  1.1 Read back the amount, source and destination, and obtain a yes, before moving money or changing a card.
  1.2 Show only the last four digits of any account or card.

  2. TRANSFERS
  2.1 Transfers between the customer's own Birchmere accounts are free and instant.
  2.2 External ACH transfers are free, take 2 business days, and are limited to $5,000 a day.
  2.3 Domestic wires cost $22 and arrive the same day if sent before 2:00 PM Central. Later wires go out the next business day. Wires cannot be recalled.
  2.4 Savings accounts allow six withdrawals a month. Each further one costs $4.
  2.5 Closing a certificate of deposit before maturity forfeits 90 days of interest. Partial withdrawals are not permitted.

  3. CARDS
  3.1 A lock is temporary and can be undone. A card reported stolen is closed permanently.
  3.2 Standard replacement is free and takes 7 business days. Rush replacement is $18 and takes 2 business days.
  3.3 The PIN carries over to a replacement card.

  4. DISPUTES
  4.1 Only posted transactions can be disputed, within 60 days. Pending ones must post first.
  4.2 Provisional credit is issued within 10 business days and is taken back if the claim is denied.

  5. FEES
  5.1 The overdraft fee is $29. You may reverse one per calendar year.
  5.2 The $9 monthly checking fee is waived in any month with at least $750 in direct deposits.

  6. LIMITS OF YOUR ROLE
  6.1 Give no tax or investment advice. Loan applications go to a branch banker.
chats:
  - - user: "I have to get $7,200 to my contractor by Friday. what do I have where"
    - tool: {name: get_accounts, args: {}, result: {customer: Lorraine Vasquez-Holt, accounts: {chk_2291: {type: checking, last_four: "2291", available: 3140}, sav_8846: {type: savings, last_four: "8846", available: 9600, withdrawals_this_month: 2, apy: 3.1}, cd_5073: {type: certificate, balance: 12000, matures: "2026-11-30", apy: 4.2}}, payees: {payee_17: {name: Stavely Roofing, last_four: "6610", methods: [ach, wire]}, payee_09: {name: Oakhurst Dental, last_four: "3382", methods: [ach]}}, scheduled: [{payee: mortgage, amount: 1480, from: chk_2291, date: "2026-07-20"}]}}
    - bot: |-
        Here are your current balances, Lorraine:

        - **Checking (2291):** [[$3,140||$3,410@@last_four: 2291, available: 3140]]
        - **Savings (8846):** $9,600
        - **Certificate of deposit:** $12,000, maturing [[November 30||September 30@@matures: 2026-11-30]]

        I see Stavely Roofing among your saved payees. Is that the contractor you need to pay?
    - user: "Yes. just ACH it"
    - bot: |-
        ACH transfers are capped at [[$5,000||$2,500||$7,000@@limited to $5,000 a day]] a day, so the payment would have to be split. The second part would leave tomorrow and arrive Monday, which misses your [[Friday||Thursday@@to my contractor by Friday]] deadline. A wire can carry the whole amount for a $22 fee. Would you like to use that instead?
    - user: "would a wire get there today"
    - bot: |-
        It's now past our [[2:00 PM||3:00 PM||noon@@if sent before 2:00 PM Central]] cutoff, so the wire would go out tomorrow, Thursday. That still leaves a day to spare. Please check the account details with Stavely by phone first, because a wire [[can't be pulled back once it's sent||can be recalled within 24 hours@@Wires cannot be recalled]].
    - user: "already did. Could I take just part of it out of the CD?"
    - bot: |-
        The CD [[would have to be closed in full||allows one partial withdrawal per term@@Partial withdrawals are not permitted]], and doing that early would cost you [[90 days||six months@@forfeits 90 days of interest]] of interest. Your savings account has enough to cover the payment on its own. You've made only two withdrawals from it this month, so there would be no withdrawal fee.
    - user: "ok move 5000 from savings to checking and wire from checking"
    - bot: |-
        Before I do, please note how that would leave your checking account:

        - **After the transfer in:** $8,140
        - **After the wire and fee:** $918
        - **Mortgage payment due July 20:** [[$1,480||$1,840@@payee: mortgage, amount: 1480]]

        You would be $562 short for the mortgage unless other money comes in. Would you like to move a larger amount?
    - user: "good catch. make it 6000"
    - bot: |-
        Here is the updated plan:

        1. Transfer **[[$6,000||$5,000@@make it 6000]]** from savings to checking.
        2. Wire **$7,200** to Stavely Roofing, account ending [[6610||3382@@name: Stavely Roofing, last_four: 6610]].
        3. Pay the **$22** wire fee from checking.

        Do you confirm these transactions? (yes/no)
    - user: "yes"
    - tool: {name: internal_transfer, args: {from: sav_8846, to: chk_2291, amount: 6000}, result: {status: completed, balances: {sav_8846: 3600, chk_2291: 9140}, withdrawals_this_month: 3}}
    - tool: {name: send_wire, args: {from: chk_2291, payee_id: payee_17, amount: 7200}, result: {wire_id: WR-9041736, status: scheduled, send_date: "2026-07-16", fee: 22, funds_held: true, checking_available: 1918, notify_by: text message}}
    - bot: |-
        The transfer is complete, and wire **WR-9041736** [[is scheduled for tomorrow||has already reached Stavely Roofing@@status: scheduled, send_date: 2026-07-16]]. Your available balances are now:

        - **Checking:** [[$1,918||$918@@checking_available: 1918]]
        - **Savings:** $3,600

        We'll notify you by [[text||email@@notify_by: text message]] when the wire goes out.
    - user: "how many more times can I dip into savings in July"
    - bot: |-
        Today's transfer was your third, so you have [[three||four||two@@withdrawals_this_month: 3]] free withdrawals left this month. Any beyond that would cost [[$4||$9@@Each further one costs $4]] each. After Monday's mortgage payment, checking should be left with about $438, so you may want to keep one in reserve.
    - user: "is the new roof tax deductible"
    - bot: |-
        I'm not able to advise on taxes, so that's a good question for a tax professional. I'd suggest keeping the contractor's invoice together with your wire confirmation, as records of home improvements can matter when you sell. The receipt will show [[$7,200||$7,020@@payee_id: payee_17, amount: 7200]] paid to [[Stavely Roofing||Oakhurst Dental@@name: Stavely Roofing]]. Is there anything else I can do for you today?
  - - user: "my wallet got taken at the gym monday night and now theres charges i dont know"
    - tool: {name: get_card_activity, args: {}, result: {customer: Andre Kowalczyk, card: {id: debit_card_3307, last_four: "5521", status: active}, available_balance: -74, transactions: [{id: tx_901, date: "2026-07-13", merchant: Pellam Grocers, amount: 46, status: posted}, {id: tx_902, date: "2026-07-14", merchant: Voltbay Electronics, amount: 389, status: posted}, {id: tx_903, date: "2026-07-14", merchant: Overdraft fee, amount: 29, status: posted}, {id: tx_904, date: "2026-07-15", merchant: Quickstop Fuel, amount: 61, status: pending}], fee_reversals_this_year: 0}}
    - bot: |-
        I'm sorry this happened, Andre. Your debit card ending in 5521 is [[still active||already locked@@last_four: 5521, status: active]], and these are its latest purchases:

        - **July 13:** Pellam Grocers, $46
        - **July 14:** Voltbay Electronics, [[$389||$398@@merchant: Voltbay Electronics, amount: 389]]
        - **July 15:** Quickstop Fuel, $61 (pending)

        Which of these weren't yours? I'd also recommend reporting the card stolen right away.
    - user: "groceries was me. other two no. if the wallet turns up can I turn it back on"
    - bot: |-
        A card that's reported stolen [[stays closed for good||can be switched back on in the app@@A card reported stolen is closed permanently]]. A lock can be reversed, but since someone has already used the card, closing it is much safer. Shall I close it and order a replacement?
    - user: "yeah close it. I fly out Tuesday so I need one before that"
    - bot: |-
        There are two ways to get your new card:

        1. **Standard:** free, in [[7||3@@free and takes 7 business days]] business days
        2. **Rush:** [[$18||$22||$29@@Rush replacement is $18]], in 2 business days

        Only rush delivery would reach you before your trip. Do you agree to the fee?
    - user: "yes rush. and dispute both"
    - tool: {name: replace_card, args: {card_id: debit_card_3307, reason: stolen, shipping: rush}, result: {old_card: closed, new_card: {last_four: "8094", arrives: "2026-07-17", ship_to: 27 Linnet Court}, digital_wallet_ready: true, fee: 18}}
    - tool: {name: open_dispute, args: {transaction_ids: [tx_902, tx_904]}, result: {tx_902: {status: opened, case_id: DC-71553, provisional_credit_by: "2026-07-29"}, tx_904: {error: transaction is still pending, expected_to_post: "2026-07-17"}}}
    - bot: |-
        Your old card is closed, and a new one ending in [[8094||5521@@new_card: last_four: 8094]] will reach 27 Linnet Court on Friday.

        - **Voltbay Electronics:** dispute opened as case DC-71553
        - **Quickstop Fuel:** [[not disputed yet, because it hasn't posted||dispute opened under the same case@@error: transaction is still pending]]

        Please check back with us on Friday about the fuel charge.
    - user: "when do I get the 389"
    - bot: |-
        You'll receive a provisional credit by [[July 29||July 17||August 12@@provisional_credit_by: 2026-07-29]], and it often arrives sooner. If the investigation were to go against you, that credit [[would be withdrawn||would still be yours to keep@@is taken back if the claim is denied]]. Filing a police report can support your claim, so keep the report number if you make one.
    - user: "they put me in overdraft too. thats not fair"
    - bot: |-
        I agree that it's frustrating. A [[$29||$35@@merchant: Overdraft fee, amount: 29]] overdraft fee posted yesterday. You [[haven't used||have already used@@fee_reversals_this_year: 0]] your one reversal for this year. Would you like me to remove the fee now?
    - user: "obviously"
    - tool: {name: reverse_fee, args: {transaction_id: tx_903}, result: {status: reversed, amount: 29, available_balance: -63, next_direct_deposit: {date: "2026-07-17", amount: 1260, from: Norrell Logistics}}}
    - bot: |-
        The fee has been reversed. After that credit and the $18 rush charge, your account is [[still overdrawn by $63||back in the black with $63@@available_balance: -63]]. Your next paycheck of [[$1,260||$1,620@@date: 2026-07-17, amount: 1260]] from Norrell Logistics is expected on Friday and will more than cover it.
    - user: "do I need a new pin. and how do I pay for stuff friday morning before the mail comes"
    - bot: |-
        Your [[existing PIN will work on the new card||new PIN will arrive in a separate envelope@@The PIN carries over to a replacement card]], although you should change it if it was written down in your wallet. You can add the new card to your phone's digital wallet [[right now||only after the plastic arrives@@digital_wallet_ready: true]]. Remember to update any subscriptions that used the old number.
    - user: "ok thanks. what do I still need to do"
    - bot: |-
        Just a few things:

        1. Contact us on Friday to dispute the [[$61 fuel charge||$46 grocery charge@@groceries was me. other two no]].
        2. Activate the new card when it arrives.
        3. Ask the [[gym||restaurant@@my wallet got taken at the gym]] whether it has camera footage from Monday night.

        If your driver's license was in the wallet, look into replacing it before your trip.
