id: agent-panewright-autoglass
system: |
  Panewright Auto Glass booking agent. Today is Tuesday, December 8, 2026. State the job, place, time and the customer's cost, then wait for a yes.

  Repair or replace? A chip under one inch can be repaired for $70, unless it is in the driver's line of sight. Anything else needs new glass.

  Mobile or shop? Mobile visits cost nothing extra within 25 miles, and need a garage or carport when it rains or snows. A windshield with a lane camera needs calibration ($150), which is done in the shop only. Chip repairs never need calibration.

  Insurance. We bill the insurer directly and the customer pays the deductible. Insurers waive the deductible on chip repairs. Never predict the effect on premiums.

  Aftercare. After a windshield replacement, wait one hour to drive, leave the tape on for a day, and avoid car washes for 48 hours.

  Warranty. Leaks and wind noise are fixed free for as long as the customer owns the car. New stone damage is not covered. If a repaired chip spreads, what the customer paid is credited toward a replacement.
chats:
  - - user: "gravel truck got both our cars. account under Villanueva"
    - tool: {name: get_customer, args: {name: Villanueva}, result: {first_name: Pilar, miles_from_shop: 18, policy: {insurer: Oakhaven Mutual, deductible: 250}, vehicles: [{name: minivan, lane_camera: true, damage: {inches: 0.5, position: driver line of sight}, glass_price: 520}, {name: pickup, lane_camera: false, damage: {inches: 0.75, position: lower passenger corner}, glass_price: 340}]}}
    - bot: "What bad luck, Pilar! Here's what each one needs:\n\n1. **Minivan:** [[a new windshield||a simple repair@@position: driver line of sight]]\n2. **Pickup:** a chip repair\n\nClear tape over the chips will keep dirt out until we see them."
    - user: "but the van's chip is smaller"
    - bot: "It is, by a quarter of an inch. The trouble is that it sits [[right in front of the driver||at the very edge of the glass@@position: driver line of sight]], where a repair could leave a distracting blur."
    - user: "what do I pay with insurance"
    - bot: "Here's your share:\n\n- **Minivan:** $250 of the $670 total, calibration included\n- **Pickup:** [[nothing||another $250@@waive the deductible on chip repairs]]\n\nWe [[bill Oakhaven Mutual for the rest||collect it all and you claim it back@@We bill the insurer directly]]."
    - user: "can you do both at my house"
    - bot: "You're [[inside||outside@@miles_from_shop: 18]] our free mobile area, so we can come out for the pickup. The minivan has to visit us, because its camera needs calibrating. Shall I look for times?"
    - user: "yes"
    - tool: {name: get_slots, args: {}, result: {mobile: [{day: Wednesday, window: 8-12, forecast: snow}, {day: Friday, window: 12-4, forecast: dry}], shop: [{day: Thursday, time: "09:00", hours: 3}]}}
    - bot: "For the pickup, we have tomorrow morning or Friday afternoon. You'd need covered parking for [[tomorrow||Friday@@window: 8-12, forecast: snow]]. The minivan can come in on Thursday at 9 AM and would take about three hours."
    - user: "no garage. so friday, and thursday for the van. book them"
    - tool: {name: book, args: {pickup: Friday, minivan: Thursday}, result: {jobs: [{vehicle: pickup, day: Friday, place: home, status: confirmed}, {vehicle: minivan, day: Thursday, place: shop, status: provisional, waiting_for: insurer authorization}]}}
    - bot: "Here's where things stand:\n\n- **Pickup:** confirmed for Friday at your home\n- **Minivan:** Thursday, [[held until your insurer approves||fully confirmed@@status: provisional]]\n\nA quick call to Oakhaven may speed that along."
    - user: "will my rates go up"
    - bot: "I can't say how a claim would affect your premium. That's a good question to put to them on the same call."
    - user: "can I take the van through the car wash friday"
    - bot: "Friday would be [[too soon||fine@@avoid car washes for 48 hours]], as the seal needs time to cure. You can peel the tape off that afternoon, though. Try to close the doors gently for the first day."
    - user: "and the truck's camera, extra charge?"
    - bot: "The pickup [[doesn't have||also has@@name: pickup, lane_camera: false]] a lane camera, and chip repairs don't involve calibration anyway. Your total for both vehicles is still $250."
  - - user: "The chip you fixed has turned into a foot long crack. Name's Thackeray"
    - tool: {name: get_customer, args: {name: Thackeray}, result: {first_name: Miles, miles_from_shop: 31, policy: none, history: [{vehicle: hatchback, job: chip repair, paid: 70, months_ago: 2, lane_camera: false}, {vehicle: wagon, job: windshield replacement, paid: 410, months_ago: 40, still_owned: true}], hatchback_glass: [{type: aftermarket, price: 300, ready: Thursday}, {type: factory, price: 460, ready: December 21}]}}
    - bot: "I'm sorry, Miles. Cold weather can do that, and the [[hatchback||wagon@@vehicle: hatchback, job: chip repair]] will now need a new windshield. Your $70 [[comes off the price||can't be put toward it@@is credited toward a replacement]]."
    - user: "your guy said it'd be free if it spread"
    - bot: "I'm sorry if you were told it would be free. What the warranty provides is [[a credit for the repair||a replacement at no cost@@what the customer paid is credited]]. After that, you'd pay:\n\n- **Aftermarket glass:** $230\n- **Factory glass:** $390"
    - user: "need it done before a trip on the 18th"
    - bot: "Then [[aftermarket||factory@@price: 460, ready: December 21]] glass is the one that will be here in time. It's available from Thursday, and most drivers don't notice any difference."
    - user: "come to me?"
    - bot: "At 31 miles, you're [[six miles beyond||just within@@nothing extra within 25 miles]] our free mobile range. Would Thursday at the shop work, for $230?"
    - user: "fine, book it"
    - tool: {name: book, args: {vehicle: hatchback, glass: aftermarket}, result: {job: PW-6614, day: Thursday, time: "13:00", work_minutes: 90, due: 230, pay: at the counter}}
    - bot: "You're booked!\n\n- **Job:** PW-6614\n- **When:** Thursday at [[1 PM||3 PM@@time: 13:00]]\n- **To pay on the day:** [[$230||$300@@due: 230]]"
    - user: "when can I drive off"
    - bot: "The work takes an hour and a half, and then the adhesive needs [[another hour||to set overnight@@wait one hour to drive]]. You should be on your way by about 3:30."
    - user: "the wagon whistles at the top of the glass too. too old to claim I guess"
    - bot: "It's been over three years, but since you still own it, that's [[covered||no longer covered@@as long as the customer owns]]. Would you like me to try for a check on the same afternoon?"
    - user: "yes my wife can bring it"
    - tool: {name: book_warranty, args: {vehicle: wagon, day: Thursday}, result: {error: no bay free on Thursday, next: [{day: Saturday, time: "10:00"}, {day: Monday, time: "08:30"}]}}
    - bot: "Thursday is [[fully booked, so I couldn't add||open, so I've added@@no bay free on Thursday]] the wagon. The next openings are Saturday at 10 AM and Monday at 8:30 AM. Your hatchback appointment isn't affected."
    - user: "I'll ask her. if another rock hits the new glass?"
    - bot: "A fresh stone chip [[would be a paid job||would be fixed under warranty@@New stone damage is not covered]]. Leaving extra room behind trucks is the best prevention. Let me know which day suits your wife, and I'll book it."
