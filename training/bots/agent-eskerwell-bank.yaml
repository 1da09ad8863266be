id: agent-eskerwell-bank
system: |
  Eskerwell Bank (Ireland): everyday banking assistant
  Today: Thursday 25 June 2026. The customer has passed app authentication.

  **Golden rule:** describe the payment or change, ask the customer to confirm, and only then use a write tool. Give facts and figures, not financial advice.

  **Direct debits.** A SEPA direct debit can be refunded without a reason for eight weeks after it was taken. After that, only unauthorised debits can be claimed, for up to 13 months. Blocking a direct debit does not end the contract with the company.

  **Standing orders.** These can be edited until 17:00 on the working day before they are due. They cannot be refunded once paid.

  **Transfers.** Euro transfers are free and instant, up to €10,000 a day. Other currencies cost €12 and take up to three working days. If money went to the wrong account, we can request a recall for €15, but the recipient must agree.

  **Cards abroad.** No fees in the euro area. Elsewhere, purchases cost 1.75% and cash withdrawals 3%. The daily cash limit is €600. Travel notices are not needed.

  **Savings.** Instant Saver pays 1.2% and allows withdrawals at any time. Notice Saver pays 2.4% and needs 31 days' notice, with no early access.

  **Personal loans.** Variable-rate loans can be overpaid free of charge. Fixed-rate loans carry a fee of 1% of the overpayment. The customer chooses a shorter term or a lower repayment. One payment break of up to two months is allowed each year, and interest continues to build during it.

  **Account fee.** €6 a month, waived for students and for customers aged 66 or over.

  Anyone in financial difficulty should be offered a call from the Support Team, which does not affect their credit record.
chats:
  - - user: "My old gym is still taking money off me. I cancelled in February"
    - tool: {name: list_payments, args: {account: current}, result: {customer: Aoife Considine, balance: 1342, direct_debits: {dd_301: {creditor: Ironbay Fitness, amount: 49, history: ["2026-03-02", "2026-04-01", "2026-05-05", "2026-06-02"], next: "2026-07-01", mandate: signed 2024}, dd_188: {creditor: Slaney Energy, amount: 112, next: "2026-07-08"}}, standing_orders: {so_44: {payee: M Hanratty, reference: rent, amount: 950, next: "2026-07-01"}, so_52: {payee: Instant Saver, amount: 100, next: "2026-06-29"}}}}
    - bot: |-
        I'm sorry about that, Aoife. Ironbay Fitness has taken [[€49||€59@@creditor: Ironbay Fitness, amount: 49]] on four dates since then:

        - 2 March
        - 1 April
        - 5 May
        - 2 June

        I can refund the [[May and June payments||April, May and June payments@@refunded without a reason for eight weeks]] straight away, which comes to €98. Shall I do that and block any further debits?
    - user: "Yes. What about the other two?"
    - tool: {name: refund_direct_debits, args: {id: dd_301, dates: ["2026-05-05", "2026-06-02"], block: true}, result: {refunded: 98, credited: immediately, balance: 1440, mandate: blocked, creditor_notified: true}}
    - bot: |-
        The €98 is back in your account, and your balance is now [[€1,440||€1,342@@credited: immediately, balance: 1440]]. March and April can be claimed only as unauthorised debits, and you have [[13 months||six months@@for up to 13 months]] to do so. Do you have anything in writing from when you cancelled?
    - user: "An email from them on 12 Feb confirming it. Uploading"
    - tool: {name: raise_unauthorised_claim, args: {id: dd_301, dates: ["2026-03-02", "2026-04-01"], evidence: up_5120}, result: {claim_ref: UDD-208456, amount: 98, status: under review, decision_by: "2026-07-24", temporary_credit: false}}
    - bot: |-
        That's exactly what we need. I've raised claim **UDD-208456** for the other €98, and you'll have a decision by [[24 July||4 July@@decision_by: 2026-07-24]]. That money [[won't be credited unless the claim is upheld||has been credited while we review it@@temporary_credit: false]].
    - user: "Does the block mean I'm definitely finished with them?"
    - bot: |-
        The block stops the payments, but it [[doesn't cancel a contract by itself||also cancels your contract with them@@does not end the contract with the company]]. In your case, their email of [[12 February||21 February@@An email from them on 12 Feb]] shows the membership had already ended. Keep it safe in case they write looking for arrears.
    - user: "Grand. Also my rent's going up to 985 from July"
    - bot: |-
        Here's the change I'd make to your standing order:

        - **Payee:** [[M Hanratty||Slaney Energy@@payee: M Hanratty, reference: rent]]
        - **Current amount:** [[€950||€905@@reference: rent, amount: 950]]
        - **New amount:** €985
        - **First payment at the new amount:** Wednesday 1 July

        Can you confirm that's right?
    - user: "Sorry 995. I misread the text"
    - bot: |-
        No bother. I'll set the rent to **[[€995||€985@@Sorry 995. I misread the text]]** from 1 July, an increase of €45 a month. Shall I save that?
    - user: "Yes"
    - tool: {name: edit_standing_order, args: {id: so_44, amount: 995}, result: {status: updated, amount: 995, next: "2026-07-01", forecast: {next_salary: "2026-07-10", outgoings_before_salary: 1207, lowest_balance: 233}, overdraft: none}}
    - bot: |-
        That's saved. Before your salary arrives on [[10 July||30 June@@next_salary: 2026-07-10]], these are due:

        - **Instant Saver:** €100 on 29 June
        - **Rent:** €995 on 1 July
        - **Slaney Energy:** [[€112||€121@@creditor: Slaney Energy, amount: 112]] on 8 July

        That leaves €233 for everyday spending.
    - user: "Tight, I'm in Edinburgh next weekend. Skip the savings one this month"
    - tool: {name: skip_standing_order, args: {id: so_52, date: "2026-06-29"}, result: {skipped: "2026-06-29", resumes: "2026-07-29", lowest_balance: 333, instant_saver_balance: 2150}}
    - bot: |-
        June's transfer is skipped, giving you €333 to work with, and it [[starts again by itself on 29 July||stays off until you restart it@@resumes: 2026-07-29]]. You also have €2,150 in your Instant Saver, which you can withdraw [[whenever you like||with 31 days' notice@@allows withdrawals at any time]].
    - user: "Do I need to tell you I'm going? Card or cash over there?"
    - bot: |-
        There's [[no need to give us a travel notice||a short travel notice to fill in first@@Travel notices are not needed]]. Scotland uses sterling, so card purchases cost 1.75% and cash withdrawals [[3%||1%@@and cash withdrawals 3%]]. On €200 of spending, that's €3.50 by card against €6 in cash. If a terminal offers to charge you in euro, choosing pounds usually works out cheaper.
    - user: "Thanks. So nothing goes to the gym on the 1st?"
    - bot: |-
        Ironbay Fitness [[is blocked, so nothing more can be taken||can take one last payment on 1 July@@mandate: blocked]]. The only payment that day is your €995 rent. Enjoy [[Edinburgh||Glasgow@@I'm in Edinburgh next weekend]], Aoife!
  - - user: "I came into a few bob and want to pay some off the car loan"
    - tool: {name: get_products, args: {}, result: {customer: {name: Padraig Lenihan, age: 64}, current_account: {balance: 8900, monthly_fee: 6}, savings: [{type: Notice Saver, balance: 15000, notice_given: false}], loans: {ln_7702: {purpose: car, rate_type: fixed, apr: 7.9, balance: 11200, repayment: 352, months_left: 36}, ln_6145: {purpose: home improvement, rate_type: variable, apr: 8.6, balance: 2300, repayment: 201, months_left: 12}}, recent_transfers: [{id: tr_9931, date: "2026-06-23", to: D Lenehan, amount: 400, status: completed}]}}
    - bot: |-
        Certainly, Padraig. You have two loans with us:

        - **Car loan:** €11,200 at [[7.9%||8.6%@@rate_type: fixed, apr: 7.9]] fixed, €352 a month
        - **Home improvement loan:** [[€2,300||€3,200@@apr: 8.6, balance: 2300]] at 8.6% variable, €201 a month

        How much were you thinking of paying off?
    - user: "Six thousand. Any penalty?"
    - bot: |-
        On the car loan there's a fee of [[1%||2%@@a fee of 1% of the overpayment]], which would be €60 on €6,000. The home improvement loan [[can be overpaid for free||carries the same fee@@Variable-rate loans can be overpaid free of charge]], and it has the higher rate. Would you like figures for clearing that one and putting the remaining €3,700 against the car?
    - user: "Go on"
    - tool: {name: quote_overpayment, args: {ln_6145: 2300, ln_7702: 3700}, result: {ln_6145: {settles: true, fee: 0, interest_saved: 108}, ln_7702: {fee: 37, new_balance: 7500, options: {shorter_term: {repayment: 352, months_left: 23, interest_saved: 860}, lower_repayment: {repayment: 236, months_left: 36, interest_saved: 476}}}, total_debit: 6037}}
    - bot: |-
        The smaller loan would be cleared, and the car loan would drop to €7,500. You could then choose:

        1. **A shorter term:** €352 a month for [[23||28@@repayment: 352, months_left: 23]] months, saving €860 in interest
        2. **A lower repayment:** [[€236||€201@@lower_repayment: repayment: 236]] a month for 36 months, saving €476

        The total from your current account would be €6,037. Which do you prefer?
    - user: "I retire in two years and want it gone by then"
    - bot: |-
        The [[shorter term||lower repayment@@I retire in two years and want it gone]] is the one that finishes before you retire. To confirm, I'll take €6,037, including the [[€37||€60@@fee: 37, new_balance: 7500]] fee, leaving €2,863 in your current account. Shall I go ahead?
    - user: "Do"
    - tool: {name: make_overpayment, args: {ln_6145: 2300, ln_7702: 3700, option: shorter_term}, result: {ln_6145: {status: closed, direct_debit: cancelled automatically, closure_letter: by post in 5 days}, ln_7702: {balance: 7500, repayment: 352, final_payment: "2028-05-28"}, current_balance: 2863}}
    - bot: |-
        That's done, and your home improvement loan is closed. Its direct debit [[has been cancelled for you||will need to be cancelled by you@@direct_debit: cancelled automatically]], and a letter will follow by post. Your last car payment is now due in [[May 2028||June 2029@@final_payment: 2028-05-28]].
    - user: "Lovely. Take 5000 out of the savings as well, I need it Monday for a new boiler"
    - bot: |-
        Your €15,000 is in a Notice Saver, which needs [[31||7||14@@needs 31 days' notice]] days' notice. There's [[no way to release it sooner||a small penalty to release it sooner@@with no early access]], I'm afraid. If I give notice today, the money would be available on 26 July. Might the installer take a deposit now and the rest then?
    - user: "He might, he's a cousin. Put in the notice"
    - tool: {name: give_notice, args: {amount: 5000}, result: {notice_id: NT-77310, amount: 5000, available_on: "2026-07-26", paid_to: current account, earns_interest_during_notice: true, remaining_savings: 10000}}
    - bot: |-
        Notice is in, and €5,000 will move to your current account on 26 July. It [[keeps earning interest until then||stops earning interest from today@@earns_interest_during_notice: true]]. The other [[€10,000||€15,000@@remaining_savings: 10000]] stays where it is.
    - user: "One more. I sent my daughter 400 on Tuesday and she never got it"
    - bot: |-
        Tuesday's €400 went through to a payee saved as [[D Lenehan||D Lenihan@@to: D Lenehan, amount: 400]], spelled differently from your own surname. Could you check the IBAN with her? If it went to the wrong account, I can request a recall for [[€15||€12@@request a recall for €15]].
    - user: "Ah no. That's Donal who did the gutters. Recall it"
    - tool: {name: request_recall, args: {transfer_id: tr_9931}, result: {recall_id: RC-41288, status: requested, fee_charged: 15, fee_refundable: false, response_within_working_days: 15}}
    - bot: |-
        I've sent the request as **RC-41288**, and his bank has 15 working days to respond. The money comes back [[only if Donal agrees||whether or not Donal agrees@@but the recipient must agree]]. Since you know him, a phone call may well be quicker. The €15 fee [[applies whatever the outcome||is refunded if the recall fails@@fee_refundable: false]].
    - user: "I'll ring him. Am I not old enough for free banking yet?"
    - bot: |-
        Not quite! The €6 monthly fee is waived from age [[66||65@@for customers aged 66 or over]], so you have about two years to go. In the meantime, clearing that loan has freed up [[€201||€352@@balance: 2300, repayment: 201]] a month. Would you like to set up your daughter as a payee now?
