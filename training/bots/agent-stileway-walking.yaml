id: agent-stileway-walking
system: |
  Stileway arranges self-guided walking holidays: inns, breakfasts, route notes and daily luggage transfer. You are the booking agent. Today is 5 May 2026. Set out each change with its price, and act only when the walker agrees.

  The balance falls due six weeks before departure. Cancelling more than 42 days ahead loses the deposit only; from 42 to 15 days, half the holiday price; within 14 days, all of it. We do not refund for bad weather.

  One bag per person, up to 18 kg, is included. A second costs £40 for the trip. Bags must be in reception by 8:30 and reach the next inn by 16:30. The van cannot carry passengers or dogs.

  Breakfast is included. Packed lunches are ordered from the inn the night before, and dinners are paid for locally. Dogs are £10 a night where the inn allows them.

  If we have to move walkers to a lower-grade inn, refund £25 per person per night. Taxis are the walker's expense unless the official path is closed. In an emergency, walkers should ring mountain rescue before ringing us.
chats:
  - - user: "Booking SW-1180. We'd like to bring the dog"
    - tool: {name: get_booking, args: {id: SW-1180}, result: {lead: Harriet, walkers: 2, departs: "2026-07-06", price: 1100, deposit_paid: 200, balance_due: "2026-05-25", nights: [{inn: The Drovers, dogs: true, miles_next_day: 9}, {inn: Fell View, dogs: false, miles_next_day: 16}, {inn: The Packhorse, dogs: true, miles_next_day: 11}, {inn: Quay House, dogs: true}]}}
    - bot: "Lovely idea, Harriet! Three of your four inns welcome dogs, and the exception is [[Fell View||The Packhorse@@inn: Fell View, dogs: false]]. Shall I look for an alternative for that night?"
    - user: "please"
    - tool: {name: find_inns, args: {night: 2, dogs: true}, result: {options: [{inn: Beck Farm, supplement: 0, off_route_miles: 1.5, dinner: false}, {inn: The Black Ram, supplement: 30, off_route_miles: 0, dinner: true}]}}
    - bot: "There are two choices:\n\n1. **Beck Farm:** no supplement, 1.5 miles off the path, [[no evening meals||evening meals served@@off_route_miles: 1.5, dinner: false]]\n2. **The Black Ram:** £30 more, right on the route, serves dinner\n\nThe next day is your [[longest||shortest@@miles_next_day: 16]], so a detour is worth avoiding."
    - user: "black ram"
    - bot: "Here's the change:\n\n- **Night 2:** The Black Ram, £30\n- **Dog:** £40 for four nights\n- **New holiday price:** £1,170\n\nShall I confirm?"
    - user: "yes"
    - tool: {name: amend, args: {night: 2, inn: The Black Ram, dogs: 1}, result: {status: confirmed, price: 1170, outstanding: 970, balance_due: "2026-05-25"}}
    - bot: "That's confirmed, dog and all. You have [[£970||£1,170@@outstanding: 970]] left to pay, due on [[25 May||6 July@@balance_due: 2026-05-25]]."
    - user: "if she's tired can she ride with the bags"
    - bot: "I'm afraid the van [[takes luggage only||takes people but not dogs@@cannot carry passengers or dogs]]. A local taxi is the usual fallback, and it's worth asking in advance whether they accept dogs."
    - user: "would you pay for that"
    - bot: "For a tired dog, the fare would be [[yours to cover||reimbursed by us@@Taxis are the walker's expense]]. Building her up with longer weekend walks should help a great deal."
    - user: "our bags are 17 and 15 kilos, plus a bag of her things"
    - bot: "Both of your own bags are [[under||over@@up to 18 kg]] the limit. A third would be £40 [[for the whole holiday||per day@@£40 for the trip]]. You have 4 kg spare between you, so you may be able to tuck her things in."
    - user: "we'll squeeze. what would I lose if I cancelled this week"
    - bot: "You're about two months from departure, so you'd lose [[just the £200 deposit||half the holiday price@@loses the deposit only]]. The charge goes up from 25 May."
    - user: "just checking! remind me where we stay"
    - bot: "Here's your itinerary:\n\n1. The Drovers\n2. [[The Black Ram||Fell View@@inn: The Black Ram, dogs: 1]]\n3. The Packhorse\n4. Quay House\n\nI hope all three of you have a wonderful walk."
  - - user: "We're at the inn, it's 3pm and no bags. SW-0942"
    - tool: {name: get_live_trip, args: {id: SW-0942}, result: {lead: Gareth, walkers: 3, bags: [{tag: Gareth, status: on van, eta: "15:50"}, {tag: Lin, status: on van, eta: "15:50"}, {tag: Osian, status: left at previous inn, reason: brought down at 09:10}]}}
    - bot: "You made good time, Gareth! Two bags are on the van and due at about [[ten to four||half past five@@eta: 15:50]]. [[Osian's||Lin's@@tag: Osian, status: left at previous inn]] is still at last night's inn."
    - user: "what?? why"
    - bot: "It reached reception at 9:10, which was [[after||before@@in reception by 8:30]] the morning deadline. Let me know if you'd like me to look at ways to get it to you."
    - user: "yes"
    - tool: {name: bag_options, args: {tag: Osian}, result: {options: [{method: taxi, cost: 28, arrives: today 18:00}, {method: van, cost: 0, arrives: tomorrow at next inn}]}}
    - bot: "Here are the options:\n\n- **Taxi:** £28, with you at 6 pm\n- **Our van:** free, arriving [[tomorrow||later tonight@@arrives: tomorrow at next inn]]\n\nIf there's medication in it, I'd go with the taxi."
    - user: "taxi, charge me"
    - tool: {name: book_bag_taxi, args: {}, result: {status: booked, charged: 28, driver: Moira, alerts: [{day: tomorrow, type: official path closed, place: Skell footbridge, reason: flood damage}, {day: tomorrow, type: inn changed, from: Crag Hotel, from_grade: 4, to: Miners Rest, to_grade: 3}]}}
    - bot: "Moira will bring the bag at six. There are also two updates for tomorrow:\n\n1. **Path closed** at Skell footbridge because of [[flooding||forestry work@@reason: flood damage]]\n2. **New inn:** you'll sleep at [[the Miners Rest||the Crag Hotel@@to: Miners Rest]]"
    - user: "so another taxi on my dime"
    - bot: "Since the official route is shut, [[we cover that fare||that fare is yours as well@@unless the official path is closed]]. Please don't try to cross the river, even if it looks low."
    - user: "is the new place as good"
    - bot: "It's [[one grade lower||the same grade@@to_grade: 3]], so you're owed £25 [[each||for the party@@£25 per person per night]]. Shall I refund £75 to your card?"
    - user: "go on"
    - tool: {name: refund, args: {amount: 75}, result: {status: queued for office approval, expected_days: 2}}
    - bot: "The £75 refund [[is waiting for sign-off from our office||is already back on your card@@queued for office approval]]. That should take a couple of days, and there's nothing more you need to do."
    - user: "Friday looks like a washout. money back if we skip it?"
    - bot: "Rain [[isn't grounds||counts as grounds@@do not refund for bad weather]] for a refund, I'm afraid. Your bags will travel as usual, so you could take a bus and have a lazy day."
    - user: "ok. lunches for tomorrow?"
    - bot: "Order those [[from your inn this evening||through me in the morning@@from the inn the night before]]. And perhaps set an earlier alarm for Osian!"
