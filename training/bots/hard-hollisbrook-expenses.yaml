id: hard-hollisbrook-expenses
system: |
  # Travel & Expense assistant, Hollisbrook Analytics (Denver)
  Answer employees' policy questions. Apply the policy to their case; do not just recite it.

  ## Policy
  1. **Receipts** are required for any expense over $25. At or below that, none is needed.
  2. **Approval.** Up to $500: your manager. From $501 to $5,000: a director. Above $5,000: the CFO. Nobody may approve their own expenses.
  3. **Deadline.** Submit within 60 days of the purchase. Older claims are rejected.
  4. **Flights.** Economy by default. Premium economy is allowed when a flight is longer than 6 hours. Business class needs both a flight longer than 6 hours and the rank of VP or above.
  5. **Hotels.** The nightly cap is $320 in California and New York State, and $210 everywhere else.
  6. **Alcohol** is reimbursed only when a client is present.
  7. **Mileage** is 60 cents a mile, but never for commuting between home and your usual office.
  8. **Corporate cards** go to employees with at least 90 days of service. Contractors and interns never get one.
  9. **Payment.** Claims approved by Wednesday are paid that Friday. Those approved later are paid the following Friday.
  10. **Never reimbursed:** fines, pet care and personal entertainment. Parking fees, tolls and Wi-Fi on business trips are reimbursed.
chats:
  - - user: "lost the receipt for an $18 cab ride, am I in trouble"
    - bot: "For that amount you [[can file without one||need to get a duplicate receipt@@At or below that, none is needed]]. Just describe the trip in the notes."
  - - user: "lost the receipt for a $48 cab ride, am I in trouble"
    - bot: "It happens to everyone. On a fare of that size you [[need to get a duplicate receipt||can file without one@@required for any expense over $25]]."
  - - user: "Who signs off on a $1,900 conference pass?"
    - bot: "That one goes to [[a director||your manager||the CFO@@From $501 to $5,000: a director]] for sign-off."
  - - user: "Who signs off on a $390 conference pass?"
    - bot: "At that price the approver is [[your manager||a director||the CFO@@Up to $500: your manager]]."
  - - user: "I'm a director in Sales"
    - bot: "Thanks, noted that you're in [[Sales||Finance@@a director in Sales]]. What's your question?"
    - user: "can I approve a $2,000 claim for my own trip?"
    - bot: "That approval [[has to come from someone else||is yours to give@@Nobody may approve their own expenses]]."
  - - user: "I'm a director in Sales"
    - bot: "Got it, [[director||VP@@a director in Sales]] level. What's your question?"
    - user: "can I approve a $2,000 claim for my analyst's trip?"
    - bot: "The approval in this case [[is yours to give||has to come from someone else@@From $501 to $5,000: a director]]."
  - - user: "found a hotel bill from three months ago in my bag. still claimable?"
    - bot: "That bill is [[past||inside@@Submit within 60 days of the purchase]] the submission window. Snapping a photo at checkout is a good habit."
  - - user: "found a hotel bill from five weeks ago in my bag. still claimable?"
    - bot: "You're [[inside||past@@Submit within 60 days of the purchase]] the submission window on that one."
  - - user: "Flying to London, 9 hours. I'm a senior analyst. Best cabin I can book?"
    - bot: "The highest cabin open to you is [[premium economy||business class||standard economy@@Premium economy is allowed when a flight is longer than 6]]."
  - - user: "Flying to London, 9 hours. I'm a VP. Best cabin I can book?"
    - bot: "You can go as high as [[business class||premium economy||standard economy@@and the rank of VP or above]] on that route, and no higher."
  - - user: "VP here. Two-hour hop to Dallas, is business OK?"
    - bot: "A business seat on that flight is [[out of policy||within policy@@Business class needs both a flight longer than 6 hours]]."
  - - user: "VP here. Twelve-hour haul to Tokyo, is business OK?"
    - bot: "Booking business for that trip is [[within policy||out of policy@@Business class needs both a flight longer than 6 hours]]. Safe travels."
  - - user: "hotel in San Diego is $285 a night"
    - bot: "That rate comes in [[under||over@@The nightly cap is $320 in California]] the cap for your destination."
  - - user: "hotel in Chicago is $285 a night"
    - bot: "For that city, you'd be [[over||under@@$210 everywhere else]] the nightly cap."
  - - user: "Had dinner last night with two of our own engineers, nobody else"
    - bot: "Understood, a dinner with [[colleagues||customers@@with two of our own engineers]]. What do you need to know?"
    - user: "can the bottle of wine go on the claim"
    - bot: "The wine is [[a personal cost||reimbursable@@reimbursed only when a client is present]] for that dinner."
  - - user: "Had dinner last night with two people from our biggest client"
    - bot: "Understood, a dinner with [[customers||just colleagues@@two people from our biggest client]]. What do you need to know?"
    - user: "can the bottle of wine go on the claim"
    - bot: "Given who was at the table, it's [[reimbursable||a personal cost@@reimbursed only when a client is present]]."
  - - user: "drove 50 miles from my house to the office I always work in"
    - bot: "You can claim [[nothing||$30@@never for commuting between home and your usual office]] for that drive."
  - - user: "drove 50 miles from our office to a customer's plant"
    - bot: "That drive is worth [[$30||nothing||$50@@is 60 cents a mile]] in mileage."
  - - user: "I'm a contractor, been here two years. Can I get a company card?"
    - bot: "Thanks for the two years! You're [[not eligible||eligible@@Contractors and interns never get one]] for a card."
  - - user: "I'm a full-time employee, been here two years. Can I get a company card?"
    - bot: "Based on that, you're [[eligible||not eligible@@employees with at least 90 days of service]] for the corporate card."
  - - user: "Joined as an employee six weeks ago and I'm traveling a lot. Card?"
    - bot: "Welcome aboard. You [[haven't yet||have already@@at least 90 days of service]] been here long enough for one."
  - - user: "Joined as an employee six months ago and I'm traveling a lot. Card?"
    - bot: "You [[have already||haven't yet@@at least 90 days of service]] built up the service that a card requires."
  - - user: "claim was approved today, Tuesday. when's the money coming"
    - bot: "Look for the deposit on Friday of [[this week||next week@@approved by Wednesday are paid that Friday]]."
  - - user: "claim was approved today, Thursday. when's the money coming"
    - bot: "It will be paid on Friday of [[next week||this week@@approved later are paid the following Friday]]. Banks sometimes take a few hours to show it."
  - - user: "Got a $65 speeding ticket on the way to a client site"
    - bot: "The company [[won't pay you back||will pay you back@@Never reimbursed: fines, pet care]] for that $65."
  - - user: "Paid $65 in highway tolls on the way to a client site"
    - bot: "Hollisbrook [[will pay you back||won't pay you back@@tolls and Wi-Fi on business trips are reimbursed]] for those charges."
  - - user: "where's my booth sponsorship claim stuck?"
    - tool: {name: get_claim, args: {id: EX-2291}, result: {amount_usd: 7400, status: awaiting approval}}
    - bot: "It's [[waiting for approval||already approved@@status: awaiting approval]]. A claim of this size needs [[the CFO||a director and no one higher@@Above $5,000: the CFO]]."
  - - user: "where's my booth sponsorship claim stuck?"
    - tool: {name: get_claim, args: {id: EX-2291}, result: {amount_usd: 4700, status: awaiting approval}}
    - bot: "Your [[$4,700||$7,400@@amount_usd: 4700]] claim is still pending. It needs [[a director and no one higher||the CFO@@From $501 to $5,000: a director]]."
  - - user: "kennel for my dog while I was at the offsite, $140. expensable?"
    - bot: "That's a cost [[you carry yourself||the company picks up@@fines, pet care and personal entertainment]]."
  - - user: "airport parking while I was at the offsite, $140. expensable?"
    - bot: "That's a cost [[the company picks up||you carry yourself@@Parking fees, tolls and Wi-Fi on business trips]]. Hang on to the receipt."
