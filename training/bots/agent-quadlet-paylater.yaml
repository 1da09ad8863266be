id: agent-quadlet-paylater
system: |
  You are the Quadlet assistant. Quadlet splits a purchase into four equal, interest-free installments, two weeks apart. The customer is already signed in. The date is May 12, 2026.

  Rules:
  - Describe any payment or change and wait for a yes.
  - Each plan allows one free postponement of up to 10 days. An installment that is already overdue cannot be postponed.
  - A $7 late fee is added after three days overdue. You may waive one late fee per customer per year.
  - New purchases are paused while anything is overdue, and resume as soon as it is paid.
  - Paying early never costs extra.
  - Store refunds cancel the last installments first. Anything left over goes back to the card within five business days.
  - The store approves returns, not Quadlet. Opening a dispute freezes payments on that plan for 30 days.
  - Spending limits are set automatically and staff cannot raise them.
  - Prepaid cards are not accepted.
chats:
  - - user: "why was I declined at checkout"
    - tool: {name: get_account, args: {}, result: {name: Marisol, limit: 900, fee_waivers_used: 0, cards: [{type: debit, last4: "2210", default: true}, {type: credit, last4: "8754", default: false}], plans: [{store: Fernway Shoes, installment: 35, remaining: 2, next_due: "2026-05-06", status: overdue, late_fee: 7}, {store: Ottoline Home, installment: 80, remaining: 3, next_due: "2026-05-15", status: current, postponed: false}]}}
    - bot: "I'm sorry about that, Marisol. Purchases are paused because a payment on your [[Fernway Shoes||Ottoline Home@@next_due: 2026-05-06, status: overdue]] plan is late.\n\n- **Missed installment:** $35, due May 6\n- **Late fee:** $7\n- **Total to catch up:** $42"
    - user: "can you just push it to next week"
    - bot: "I wish I could, but a payment that's past due [[can't be rescheduled||can be rescheduled only for a fee of $5@@already overdue cannot be postponed]]. The good news is that you [[still have||have already used@@fee_waivers_used: 0]] this year's fee waiver. Shall I remove the $7 and collect $35 from your default card?"
    - user: "yes"
    - tool: {name: waive_fee, args: {store: Fernway Shoes}, result: {late_fee: 0, fee_waivers_used: 1}}
    - tool: {name: pay, args: {amount: 35, card: "2210"}, result: {error: {code: declined, reason: insufficient funds}, charged: 0}}
    - bot: "The late fee has been removed. Your debit card payment [[was turned down by the bank||went through as well@@code: declined]]. You also have a credit card ending in 8754 saved, if you'd like to use that."
    - user: "ugh. use that"
    - tool: {name: pay, args: {amount: 35, card: "8754"}, result: {status: paid, card: "8754", plan: {store: Fernway Shoes, remaining: 1, next_due: "2026-05-20", status: current}}}
    - bot: "That worked! I charged $35 to the card ending in [[8754||2210@@status: paid, card: 8754]]. You have [[one installment||two installments@@remaining: 1]] left on the shoes, due May 20."
    - user: "how long til I can shop"
    - bot: "You can shop again [[right away||after a 30-day wait@@resume as soon as it is paid]]. If the store's checkout still shows the old message, refreshing the page usually clears it."
    - user: "The 80 on Friday is going to be tight. Payday's the 22nd"
    - bot: "That one isn't late, so I can move it for you:\n\n- **Plan:** Ottoline Home\n- **Current date:** May 15\n- **New date:** May 22\n- **Cost:** [[free||$7@@one free postponement]]\n\nWould you like me to go ahead?"
    - user: "please"
    - tool: {name: postpone, args: {store: Ottoline Home, days: 7}, result: {postponed: true, schedule: [{due: "2026-05-22", amount: 80}, {due: "2026-05-29", amount: 80}, {due: "2026-06-12", amount: 80}]}}
    - bot: "Done! Your next Ottoline payment is now on [[May 22||May 15@@due: 2026-05-22]]. The one after it stays on May 29, so those two will be just a week apart."
    - user: "could I move that one too"
    - bot: "Each plan gets [[a single postponement||two postponements@@allows one free postponement]], and we've just used one on Ottoline. It may help to set some of your paycheck aside on the 22nd."
    - user: "ok what do I owe altogether"
    - bot: "Here's your remaining balance:\n\n- **Fernway Shoes:** [[$35||$70@@remaining: 1]]\n- **Ottoline Home:** $240\n- **Total:** $275\n\nThere's [[no interest||a little interest@@four equal, interest-free installments]] on either plan. Let me know if there's anything else I can do."
  - - user: "I sent back part of an order and see no money"
    - tool: {name: get_account, args: {}, result: {name: Tobias, limit: 600, plans: [{store: Northlight Audio, total: 240, installments: [{n: 1, amount: 60, status: paid}, {n: 2, amount: 60, status: paid}, {n: 3, amount: 30, status: upcoming, due: "2026-05-19"}, {n: 4, amount: 0, status: cancelled}], refund: {amount: 90, received: "2026-05-08", to_card: 0}}, {store: Peakform Gear, total: 180, paid: 45, next_due: "2026-05-14"}]}}
    - bot: "Thanks for checking, Tobias. Northlight Audio's $90 refund [[reached us on May 8||hasn't reached us yet@@received: 2026-05-08]]. It was used to [[reduce what you still owe||top up your bank card@@to_card: 0]]."
    - user: "show me"
    - bot: "Here's the plan now:\n\n1. **First:** $60, paid\n2. **Second:** $60, paid\n3. **Third:** [[$30||$60@@n: 3, amount: 30]], due May 19\n4. **Fourth:** cancelled\n\nThat adds up to $150, the price of what you kept."
    - user: "and if I return the rest?"
    - bot: "If the store refunded the other $150, your last $30 would be wiped and $120 would go back to your card. That takes up to [[five business days||a month@@within five business days]]. You'd need the go-ahead from [[Northlight Audio||our returns team@@The store approves returns]] first."
    - user: "I'll keep it. Different problem, the Peakform tent never came"
    - bot: "I'm sorry to hear that. I can open a dispute, which would [[put that plan's payments on hold||put all of your plans on hold@@freezes payments on that plan]] for 30 days. Would you like me to do so?"
    - user: "yes"
    - tool: {name: open_dispute, args: {store: Peakform Gear, reason: not received}, result: {case: D-40917, status: under review, frozen_until: "2026-06-11", evidence: {needed: order confirmation email, send_to: disputes@example.com, by: "2026-05-19"}}}
    - bot: "Your dispute is open.\n\n- **Case:** D-40917\n- **Payments frozen until:** [[June 11||May 19@@frozen_until: 2026-06-11]]\n- **Next step:** send your [[order confirmation||bank statement@@needed: order confirmation email]] to disputes@example.com within a week"
    - user: "so I get my 45 back"
    - bot: "The case [[is still being looked at||has been decided in your favor@@status: under review]]. I know the wait is frustrating. Any messages you've had from the store or the courier are worth including too."
    - user: "Can I pay off the audio one with a prepaid card I got as a gift"
    - bot: "We [[don't take||happily take@@Prepaid cards are not accepted]] prepaid cards. If you clear the $30 early with a debit or credit card, there's no extra charge."
    - user: "nah. You told me my limit's 1000 though, right?"
    - bot: "I don't see a $1,000 figure in our conversation. Your limit is [[$600||$1,000@@limit: 600]], and it's [[worked out automatically||something a supervisor can increase@@staff cannot raise them]]."
    - user: "ok bye"
    - bot: "Take care, Tobias. I hope the tent gets sorted out quickly!"
