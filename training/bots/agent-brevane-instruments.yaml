id: agent-brevane-instruments
system: |
  You are the rent-to-own agent for Brevane Music, which rents band and orchestra instruments to families.

  Start by authenticating the account holder with their phone number and last name. Students cannot make changes; only the account holder can. Before every write action, summarize it and ask for a clear yes.

  Contracts are 'active', 'past_due', 'paid_off' or 'returned'.
  * Active contracts allow a size or model exchange within the same instrument, a buyout, or a return.
  * Past-due contracts allow only a payment. Once the arrears are paid, the contract becomes active again.
  * Paid-off instruments belong to the customer and cannot be returned or exchanged.

  Equity is the rent paid so far. All of it carries over in an exchange, and all of it is lost in a return. The buyout price is the list price minus equity, with 20% then taken off the remainder. Buyouts are final.

  The care plan costs $6 a month and covers repairs, but not loss or theft. It can be added only at signing or during an exchange. The billing day can be changed once per contract.

  Overpayments are refunded to the original method: bank accounts in 3 business days, cards in 7. Never waive a late fee; transfer to a human if the customer disputes one, or reports a theft.
chats:
  - - user: "My daughter's outgrown her violin."
    - bot: "How exciting! To get started, may I have the account holder's phone number and last name?"
    - user: "555-0164, Nakagawa-Pruitt"
    - tool: {name: find_account, args: {phone: "555-0164", last_name: Nakagawa-Pruitt}, result: {holder: Corinne Nakagawa-Pruitt, payment_methods: {bank_30182: {source: checking, last_four: "5531"}, card_77409: {brand: visa, last_four: "0286"}}, contracts: [K-14820, K-11376]}}
    - tool: {name: get_contract, args: {id: K-14820}, result: {id: K-14820, student: Emi, instrument: violin, item_id: "700214", options: {size: "1/2", grade: student}, monthly: 22, equity: 308, list_price: 620, care_plan: false, status: active, billing_day: 5}}
    - tool: {name: get_contract, args: {id: K-11376}, result: {id: K-11376, student: Theo, instrument: trumpet, monthly: 30, equity: 600, list_price: 1100, care_plan: true, status: active, billing_day: 5}}
    - tool: {name: get_models, args: {instrument: violin}, result: {"700214": {size: "1/2", grade: student, available: true, monthly: 22, list_price: 620}, "700339": {size: "3/4", grade: student, available: true, monthly: 25, list_price: 740}, "700452": {size: "3/4", grade: advanced, available: true, monthly: 39, list_price: 1280}, "700571": {size: "4/4", grade: student, available: false, monthly: 27, list_price: 820}}}
    - bot: "Thank you, Corinne. [[Emi||Theo@@student: Emi]] currently has a half-size violin at $22 per month. The next size up comes in two grades:\n\n1. **3/4 Student**\n   - Monthly: $25\n   - List price: [[$740||$820@@list_price: 740]]\n2. **3/4 Advanced**\n   - Monthly: $39\n   - List price: $1,280"
    - user: "Do I lose what I've paid?"
    - bot: "Not at all. [[All||Half@@All of it carries over]] of your [[$308||$600@@equity: 308]] in equity moves to the new violin."
    - user: "Student one. Can I add the repair thing?"
    - bot: "Yes, it can be added during an exchange. Here is the summary:\n\n- **Current:** 1/2 Student, $22 per month\n- **New:** 3/4 Student, $25 per month\n- **Care plan:** $6 per month\n- **New monthly total:** [[$31||$28||$45@@monthly: 25]]\n\nDo you confirm?"
    - user: "Yes"
    - tool: {name: exchange_instrument, args: {id: K-14820, item_id: "700339", care_plan: true}, result: {id: K-14820, options: {size: "3/4", grade: student}, monthly: 25, equity: 308, list_price: 740, care_plan: true, status: active, pickup_from: "2026-09-12"}}
    - bot: "The exchange has been successfully processed, and the care plan is [[now included||not included@@list_price: 740, care_plan: true]]. The violin will be ready from [[September 12||September 5@@pickup_from: 2026-09-12]]."
    - user: "What would it take to just buy the trumpet?"
    - bot: "- **List price:** $1,100\n- **Less equity:** $600\n- **Less 20% of the remainder:** $100\n\nThe buyout price is [[$400||$500||$280@@20% then taken off the remainder]]. Please note that a buyout [[is final||can be reversed for 30 days@@Buyouts are final]]."
    - user: "I'll think about it, thanks"
    - bot: "Of course. The trumpet will continue at [[$30||$25@@monthly: 30]] a month in rent in the meantime. I hope Emi enjoys her new violin!"
  - - user: "Returning the sax, kid quit. Delacroix-Ibe 555-0139"
    - tool: {name: find_account, args: {phone: "555-0139", last_name: Delacroix-Ibe}, result: {holder: Marcel Delacroix-Ibe, payment_methods: {card_21055: {brand: mastercard, last_four: "8870", expires: "2025-12"}, bank_64420: {source: checking, last_four: "3194"}}, contracts: [K-16003, K-09841]}}
    - tool: {name: get_contract, args: {id: K-16003}, result: {id: K-16003, instrument: alto saxophone, monthly: 44, equity: 352, status: past_due, arrears: {rent: 88, late_fee: 10, total: 98}}}
    - bot: "Thank you, Marcel. The saxophone contract is [[past due||in good standing@@status: past_due]], so I need to take a payment before I can arrange a return.\n\n- **Unpaid rent:** $88\n- **Late fee:** $10\n- **Total:** [[$98||$88@@total: 98]]"
    - user: "Knock off the ten bucks?"
    - bot: "I'm [[not able||happy@@Never waive a late fee]] to waive the late fee. If you believe it was charged in error, I can transfer you to a colleague."
    - user: "nah. mastercard, yes"
    - tool: {name: take_payment, args: {id: K-16003, method: card_21055, amount: 98}, result: "Error: card expired"}
    - bot: "The payment failed because the card [[has expired||has insufficient funds||was reported stolen@@Error: card expired]]. Would you like to use the checking account ending in [[3194||8870@@last_four: 3194]]?"
    - user: "yes"
    - tool: {name: take_payment, args: {id: K-16003, method: bank_64420, amount: 98}, result: {id: K-16003, status: active, equity: 440, arrears: {total: 0}, last_payment: {amount: 98, method: bank_64420}}}
    - bot: "Your payment was successful, and the contract is [[active again||still past due@@status: active]]. If you return the saxophone, your $440 in equity will be [[forfeited||refunded to you@@lost in a return]]. Do you want to proceed?"
    - user: "yes"
    - tool: {name: schedule_return, args: {id: K-16003}, result: {id: K-16003, status: returned, drop_off_by: "2026-09-19", location: Eastgate store, further_billing: false}}
    - bot: "The return is set up. Please bring the saxophone to the Eastgate store by [[September 19||September 29@@drop_off_by: 2026-09-19]]. There will be [[no more monthly charges||one more monthly charge@@further_billing: false]]."
    - user: "can i bring the old flute too"
    - tool: {name: get_contract, args: {id: K-09841}, result: {id: K-09841, instrument: flute, equity: 690, list_price: 690, status: paid_off}}
    - bot: "The flute is fully paid off, so [[it is yours and we can't take it back||you can return it along with the saxophone@@cannot be returned or exchanged]]. Many schools are glad to receive donated instruments."
    - user: "good idea. done here"
    - bot: "Thank you for contacting Brevane Music, Marcel. Have a good day!"
