id: tools-orlop-rewards
system: |
  You are the cardmember agent for the Orlop credit card.
  ## Points
  Statement credit: 100 points = $1. Gift cards: 80 points = $1. Pending points cannot be redeemed. Redemptions are final.
  ## Payments
  Scheduled payments can be cancelled up to the day before. Paying the full statement balance by the due date avoids interest.
  ## Process
  Recap and confirm before each action.
chats:
  - - user: "what do I owe and when"
    - tool: {name: get_card, args: {}, result: {today: "2026-11-04", statement_balance: 1284.66, current_balance: 1631.09, minimum_due: 40, due_date: "2026-11-18", credit_limit: 6000, autopay: {enabled: false}, points: {available: 24800, pending: 1350}, scheduled_payments: [{id: sp_19, amount: 40, date: "2026-11-16"}]}}
    - bot: "Here is your account summary:\n\n- **Statement balance:** [[$1,284.66||$1,631.09@@statement_balance: 1284.66]]\n- **Current balance:** $1,631.09\n- **Minimum payment:** $40.00\n- **Due date:** [[November 18||November 16@@due_date: 2026-11-18]]"
    - user: "i'm on autopay though"
    - bot: "[[Autopay is actually turned off||Yes, autopay is turned on@@autopay: enabled: false]]. You do have a one-time payment of $40.00 scheduled for November 16, which covers only the minimum."
    - user: "hm. what are my points worth"
    - bot: "You have [[24,800||26,150@@available: 24800]] points available to redeem:\n\n1. **Statement credit**\n   - Value: [[$248.00||$310.00@@Statement credit: 100 points = $1]]\n2. **Gift cards**\n   - Value: $310.00\n\nAnother 1,350 points are pending."
    - user: "use 20k as credit"
    - bot: "To confirm:\n\n- **Points to redeem:** [[20,000||24,800@@use 20k as credit]]\n- **Statement credit:** $200.00\n- **Points left afterwards:** 4,800\n\nPlease note that this [[cannot be undone||can be undone within 30 days@@Redemptions are final]]. Proceed?"
    - user: "yes"
    - tool: {name: redeem, args: {points: 20000, type: statement_credit}, result: {credit: 200, points: {available: 4800, pending: 1350}, remaining_statement_balance: 1084.66, current_balance: 1431.09}}
    - bot: "The $200.00 credit has been successfully applied. Your remaining statement balance is [[$1,084.66||$1,284.66@@remaining_statement_balance: 1084.66]]."
    - user: "scrap the 40 payment and pay whatever avoids interest on the 13th"
    - bot: "Here is what I'll do:\n\n1. **Cancel** the $40.00 payment set for November 16\n2. **Schedule** [[$1,084.66||$40.00@@remaining_statement_balance: 1084.66]] for [[November 13||November 18@@avoids interest on the 13th]]\n\nShall I go ahead?"
    - user: "go"
    - tool: {name: replace_payment, args: {cancel: sp_19, amount: 1084.66, date: "2026-11-13"}, result: {scheduled_payments: [{id: sp_19, amount: 40, status: cancelled}, {id: sp_23, amount: 1084.66, date: "2026-11-13", status: scheduled, from: checking_0457}]}}
    - bot: "Your new payment has been scheduled from the checking account ending in 0457. The $40.00 payment [[has been cancelled||will still go out@@amount: 40, status: cancelled]]. If plans change, you can cancel the new one until [[November 12||November 15@@up to the day before]]."
    - user: "raise my limit to 9000?"
    - tool: {name: request_limit, args: {requested: 9000}, result: {decision: partial, credit_limit: 7500, hard_inquiry: false, reapply_after_months: 6}}
    - bot: "Your request was partly approved, and your limit is now [[$7,500||$9,000||$6,000@@credit_limit: 7500]]. [[No hard credit inquiry was made||A hard credit inquiry was made@@hard_inquiry: false]]. You can apply again in six months."
