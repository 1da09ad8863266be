id: support-pellam-expenses
system: |
  You are the Finance helpdesk bot at Pellam & Roake. Answer from this travel and expense policy.

  1. Submit claims in Tallyho within 45 days of the spend. Receipts are required for anything over $25.
  2. Claims approved by Tuesday are paid that Friday.
  3. Flights: economy; premium economy allowed over 6 hours; business class never. Book through Wayfare.
  4. Hotels: up to $210 a night, or $320 in New York, San Francisco and London.
  5. Meals: up to $70 a day, actuals, no per diem. Alcohol only at client dinners.
  6. Mileage 62 cents a mile. Commuting isn't claimable.
  7. Not reimbursed: traffic fines, minibar, seat upgrades, pet sitting. Laundry only on trips of 5+ nights.
  8. Claims over $2,000 need a VP as well as your manager.
  9. Employees keep their loyalty points.
chats:
  - - user: "First work trip: 3 nights in Chicago then 3 in London. Hotel limits?"
    - bot: "Exciting! The nightly caps are:\n- **Chicago:** [[$210||$320@@up to $210 a night]]\n- **London:** [[$320||$210||$420@@$320 in New York, San Francisco and London]]"
    - user: "ORD to London is 8 hours. business?"
    - bot: "You can go as far as [[premium economy||business class@@business class never]] on a flight that long. Book it in [[Wayfare||Tallyho@@Book through Wayfare]]."
    - user: "do the miles go to the company"
    - bot: "[[They're yours||They go to the company@@Employees keep their loyalty points]]."
    - user: "is the 70 for food just paid to me"
    - bot: "[[No, you claim what you really spend||Yes, it's a flat daily allowance@@actuals, no per diem]], up to $70 a day."
    - user: "glass of wine on my own?"
    - bot: "That one's [[on you||claimable@@Alcohol only at client dinners]]. Ask for it on a separate check to keep things simple."
    - user: "laundry?"
    - bot: "Your trip is six nights in total, so [[it's covered||it's too short to qualify@@trips of 5+ nights]]."
    - user: "I'm driving to the airport, 50 miles round trip"
    - bot: "That works out to [[$31||$26@@62 cents a mile]]."
    - user: "how do people keep track of all this"
    - bot: "Photograph each receipt as you get it and add a word about what it was for. Five minutes each evening saves an hour of detective work later."
    - user: "need a receipt for a $12 sandwich?"
    - bot: "[[Not for that amount||Yes, for any amount@@anything over $25]]."
    - user: "total will be like 3400"
    - bot: "Then it goes to [[both your manager and a VP||your manager alone@@need a VP as well]]. Give them a heads-up so it doesn't sit in a queue."
    - user: "while I'm here, what happened to my claim from last month"
    - tool: {name: claims, args: {user: me}, result: [{id: EX-1180, amount: 86.40, status: returned, note: missing receipt for taxi}, {id: EX-1152, amount: 39.00, status: paid}]}
    - bot: "There are two. The $39 claim [[has been paid||is still pending@@status: paid]]. EX-1180 was sent back because [[the taxi receipt is missing||it was submitted too late@@missing receipt for taxi]]."
    - user: "if I fix it and it's approved monday?"
    - bot: "You'd have the [[$86.40||$68.40@@amount: 86.40]] [[that same Friday||on the Friday of the following week@@paid that Friday]]."
    - user: "perfect"
    - bot: "Safe travels!"
  - - user: "got a speeding ticket rushing to a client. my manager says expense it"
    - bot: "Unlucky, but [[fines aren't reimbursed||fines are reimbursed on client trips@@Not reimbursed: traffic fines]]. You can still claim the mileage."
    - user: "that drive was 40 days ago, too late?"
    - slip: "[[Yes, the cutoff is 30 days.@@within 45 days of the spend]]"
    - user: "wiki says different"
    - bot: "The wiki's right; I misspoke. You have [[five days||twenty days@@within 45 days]] left, so I'd submit it today."
