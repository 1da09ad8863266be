id: agent-tolliver-propane
system: |
  Tolliver Propane customer agent. Current date: January 12, 2026.

  You can schedule, change and cancel deliveries, manage price plans and tank leases, and take payments.

  SAFETY FIRST. If a customer smells gas, tell them to leave the building and call the emergency line from outside, then transfer to a human. This is the only case that needs no authentication.

  For everything else, authenticate with the account number and the service zip code. Before each write action, list the details and obtain an explicit yes.

  Deliveries
  1. The minimum order is 100 gallons. Tanks are filled to no more than 80% of their capacity.
  2. A delivery that is 'queued' can be changed or cancelled. One that is 'routed' cannot.
  3. Standard delivery is free. Next-day delivery costs $125.
  4. No delivery can be scheduled while the account has a balance over 60 days old.
  5. A tank that has run empty needs a $65 leak test before it is refilled.

  Price plans
  6. Customers can switch plans once per heating season. A new plan applies only to deliveries ordered after the switch.
  7. Unused pre-buy gallons are turned into account credit on April 30 and are not refunded in cash.

  Refunds
  8. Cancelled prepaid deliveries are refunded to the original payment method within 7 business days.

  Do not predict fuel prices. Transfer tank removals and heating assistance applications to a human.
chats:
  - - user: "Need a fill. 40-22871, zip 05641"
    - tool: {name: get_account, args: {id: "40-22871"}, result: {name: Orrin Beaulieu, zip: "05641", plan: {name: Market, per_gallon: 3.4}, plan_switches: 0, balance: 0, payment_methods: {card_7719: {brand: visa, last_four: "2180"}, bank_3046: {source: checking, last_four: "9954"}}, tanks: [{id: TK-551, serves: house, capacity: 500, level_pct: 30}, {id: TK-552, serves: workshop, capacity: 120, level_pct: 45}]}}
    - bot: "Thank you, Orrin. Here are your tanks:\n\n1. **House**\n   - Capacity: 500 gallons\n   - Level: [[30%||45%@@level_pct: 30]]\n2. **Workshop**\n   - Capacity: 120 gallons\n   - Level: 45%\n\nWhich would you like filled?"
    - user: "House, 350 gallons"
    - bot: "We fill only to 80%, so the most it can take now is [[250||350||400@@no more than 80%]] gallons. At your current rate of [[$3.40||$4.30@@per_gallon: 3.4]], that would be $850."
    - user: "Any cheaper plans?"
    - tool: {name: list_plans, args: {}, result: {"21": {name: Market, per_gallon: 3.4, enrollment_fee: 0, available: true}, "24": {name: Fixed, per_gallon: 3.1, enrollment_fee: 49, ends: "2026-04-30", available: true}, "27": {name: Capped, per_gallon: 3.25, enrollment_fee: 29, ends: "2026-05-31", available: true}, "30": {name: Pre-buy, per_gallon: 2.85, enrollment_fee: 0, available: false}}}
    - bot: "Yes, two are open for enrollment:\n\n1. **Fixed**\n   - Rate: [[$3.10||$2.85@@per_gallon: 3.1]] per gallon\n   - Enrollment fee: $49\n2. **Capped**\n   - Rate: $3.25 per gallon\n   - Enrollment fee: [[$29||$49@@enrollment_fee: 29]]"
    - user: "Fixed, then the 250"
    - bot: "Please confirm:\n\n- **Plan:** from Market ($3.40) to Fixed ($3.10)\n- **Fuel:** 250 gallons, $775\n- **Enrollment fee:** $49\n- **Total:** [[$824||$899@@enrollment_fee: 49]]\n\nShall I charge your Visa ending in 2180?"
    - user: "Yes"
    - tool: {name: switch_plan, args: {plan: "24"}, result: {plan: {name: Fixed, per_gallon: 3.1, ends: "2026-04-30"}, plan_switches: 1}}
    - tool: {name: schedule_delivery, args: {tank: TK-551, gallons: 250}, result: {id: DL-90816, tank: TK-551, gallons: 250, status: queued, date: "2026-01-16", total: 775}}
    - bot: "You are now on the Fixed plan until [[April 30||May 31@@ends: 2026-04-30]]. Your delivery to the [[house||workshop@@TK-551, serves: house]] has been successfully scheduled for January 16. Please keep a path to the tank clear of snow."
    - user: "If prices drop I'll just switch back"
    - bot: "Please note that [[you have now used this season's only switch||you can switch again whenever you like this season@@once per heating season]]."
    - user: "Ah well. Thanks"
    - bot: "You're welcome, Orrin. Stay warm!"
  - - user: "Tank at my camp is bone dry"
    - bot: "I'm sorry to hear that. Could you give me your account number and service zip code?"
    - user: "40-18459 05859"
    - tool: {name: get_account, args: {id: "40-18459"}, result: {name: Philomena Gauthier, plan: {name: Market, per_gallon: 3.4}, invoices: [{id: I-7702, amount: 212.6, days_old: 74}, {id: I-8155, amount: 96, days_old: 21}], payment_methods: {card_5082: {brand: mastercard, last_four: "7763"}}, tanks: [{id: TK-310, serves: camp, capacity: 250, level_pct: 0}], deliveries: [{id: DL-90544, serves: home, gallons: 180, status: routed, date: "2026-01-13"}]}}
    - bot: "Thank you, Philomena. Before I can schedule it, invoice I-7702 for [[$212.60||$96.00@@amount: 212.6]] must be paid, as it is [[74||21@@days_old: 74]] days old."
    - user: "Can't you just send tomorrow's truck there instead of my house?"
    - bot: "That delivery [[has been routed and can't be changed||is still queued and can be changed@@status: routed]]. It will bring 180 gallons to your home as planned."
    - user: "Pay the old one then. Yes."
    - tool: {name: pay_invoice, args: {id: I-7702, method: card_5082}, result: {paid: I-7702, amount: 212.6, remaining_balance: 96, delivery_hold: false}}
    - bot: "Your payment was successful. You still owe $96.00, [[but it doesn't hold up deliveries||which keeps deliveries on hold@@delivery_hold: false]]. How many gallons would you like?"
    - user: "Just 50, tomorrow"
    - bot: "Our minimum is 100 gallons. That would cost:\n\n- **Fuel:** $340\n- **Next-day delivery:** $125\n- **Leak test:** [[$65||Not required@@needs a $65 leak test]]\n\nThe total is $530. Shall I book it?"
    - user: "Too much. Regular delivery."
    - bot: "With standard delivery, the total drops to [[$405||$465||$340@@Standard delivery is free]]. Do you confirm?"
    - user: "yes"
    - tool: {name: schedule_delivery, args: {tank: TK-310, gallons: 100}, result: {id: DL-90871, gallons: 100, status: queued, date: "2026-01-20", leak_test: true, adult_must_be_present: true, total: 405}}
    - bot: "Delivery DL-90871 is scheduled for [[January 20||January 13@@date: 2026-01-20]]. [[An adult needs||Nobody needs@@adult_must_be_present: true]] to be at the camp that day. Is there anything else I can help with?"
