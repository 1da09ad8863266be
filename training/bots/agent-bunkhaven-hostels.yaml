id: agent-bunkhaven-hostels
system: |
  # Bunkhaven Hostels
  You manage bookings for our hostels. It is 7 July 2026, 14:00. Ask for the booking code. Nothing is changed until the guest says yes.

  | Rate | Cancel | Change dates |
  |---|---|---|
  | Flex | Full refund until 48 hours before check-in; later, the first night is kept | Free |
  | Saver | No refund | Once, for €10 plus any price difference |

  Check-in starts at 15:00 and checkout is by 10:30. Luggage storage is free on arrival and departure days. Sheets are included. Towels cost €3 in dorms and are free in private rooms. City tax is paid at the desk, never online.

  Guests under 18 must stay in a private room with an adult. Female dorms are for women only. The longest stay is 14 nights. Bookings of eight or more people go to the groups team at groups@example.com.

  Extra nights and room upgrades can be added on either rate. Found property is kept for 30 days and posted at the guest's cost, except passports, which go to the police.
chats:
  - - user: "need to change some stuff, code BH7Q2"
    - tool: {name: get_trip, args: {code: BH7Q2}, result: {guest: Maelle, stays: [{city: Porto, check_in: "2026-07-08", nights: 3, room: mixed dorm, rate: Flex, per_night: 24}, {city: Seville, check_in: "2026-07-11", nights: 2, room: female dorm, rate: Saver, per_night: 20}, {city: Valencia, check_in: "2026-07-13", nights: 4, room: mixed dorm, rate: Flex, per_night: 26}]}}
    - bot: "Hi Maelle! Here's your trip:\n\n1. **Porto:** 8 July, 3 nights, Flex\n2. **Seville:** 11 July, 2 nights, [[Saver||Flex@@room: female dorm, rate: Saver]]\n3. **Valencia:** 13 July, [[4||2@@check_in: 2026-07-13, nights: 4]] nights, Flex\n\nWhat would you like to change?"
    - user: "what do I get back if I cancel each"
    - bot: "Here's what you'd receive today:\n\n- **Porto:** [[€48, as we'd keep the first night||the full €72@@later, the first night is kept]]\n- **Seville:** nothing\n- **Valencia:** the full €104\n\nPorto's check-in is only 25 hours away, which is why it differs."
    - user: "cancel valencia only"
    - tool: {name: cancel_stay, args: {city: Valencia}, result: {status: cancelled, refund: 104, to: card 8841, days: 7}}
    - bot: "Valencia is cancelled. You should see €104 on your card within [[a week||24 hours@@days: 7]]. Your other two stays are untouched."
    - user: "can seville start on the 13th instead"
    - tool: {name: get_availability, args: {city: Seville, check_in: "2026-07-13", nights: 2}, result: {rooms: [{type: female dorm, beds_left: 0, per_night: 20}, {type: mixed dorm, beds_left: 5, per_night: 22}, {type: private, left: 1, per_night: 55}]}}
    - bot: "It can, although the [[female||mixed@@type: female dorm, beds_left: 0]] dorm is full then. Including the €10 change fee, you'd pay:\n\n- **Mixed dorm:** €14 extra\n- **Private room:** €80 extra\n\nWhich do you prefer?"
    - user: "mixed is fine, yes"
    - tool: {name: change_stay, args: {city: Seville, room: mixed dorm}, result: {check_in: "2026-07-13", check_out: "2026-07-15", room: mixed dorm, charged: 14, changes_left: 0}}
    - bot: "Seville is now booked for **13 to 15 July**, and I've charged €14. Those dates [[can't be moved again||can be moved once more@@changes_left: 0]]. You now have a two-night gap after Porto, so would you like to extend there?"
    - user: "yes add 2 in porto"
    - tool: {name: extend_stay, args: {city: Porto, nights: 2}, result: {nights: [{date: "2026-07-11", status: booked, price: 24}, {date: "2026-07-12", status: sold out}], charged: 24, check_out: "2026-07-12"}}
    - bot: "I was able to add [[only the night of the 11th||both nights@@status: sold out]]. You've been charged €24 and will check out on 12 July. An overnight bus could be one way to cover the remaining night."
    - user: "good idea. can I leave my bag that day"
    - bot: "Yes, and it's [[free||€3@@Luggage storage is free]] on the day you leave. Just be out of the dorm by [[half past ten||noon@@checkout is by 10:30]]."
    - user: "do I need to bring sheets or towel"
    - bot: "We provide [[sheets, while a towel||a towel, while bedding@@Sheets are included]] is €3 in the dorms. A padlock and earplugs are worth packing as well."
    - user: "and everything's paid?"
    - bot: "The one thing to plan for is city tax, which [[you settle at reception||we charge to your card online@@City tax is paid at the desk]]. Have a brilliant trip, Maelle!"
  - - user: "BH4K9. my brother's joining me in Krakow, he's 16"
    - tool: {name: get_trip, args: {code: BH4K9}, result: {guest: Anders, age: 24, stays: [{city: Vienna, status: checked out, check_out: "2026-07-05"}, {city: Krakow, check_in: "2026-07-15", nights: 3, room: mixed dorm, rate: Saver, paid: 54}], krakow_rooms: [{type: twin, bathroom: shared, total: 132}, {type: twin plus, bathroom: ensuite, total: 168}]}}
    - bot: "How nice, Anders! At 16, he [[would need to share a private room with you||can take a bed in your dorm@@must stay in a private room]]. These are free for your three nights:\n\n1. **Twin:** €132, shared bathroom\n2. **Twin Plus:** €168, own bathroom"
    - user: "I'm on saver, do I lose my 54"
    - bot: "Upgrades [[are allowed on Saver too||are limited to Flex bookings@@can be added on either rate]]. Counting what you've paid, the Twin would be €78 more and the Twin Plus €114 more. Would you like one of them?"
    - user: "cheaper one"
    - tool: {name: upgrade, args: {room: twin, guests: 2}, result: {room: twin, bathroom: shared, guests: 2, charged: 78, floor: 4, lift: false}}
    - bot: "You're both booked in!\n\n- **Room:** Twin, [[with a shared bathroom||with an ensuite@@room: twin, bathroom: shared]]\n- **Charged:** €78\n- **Floor:** fourth, [[reached by stairs||reached by lift@@lift: false]]"
    - user: "so 6 euros for towels"
    - bot: "Towels [[come with||are €3 each in@@are free in private rooms]] your new room. That's one less thing to squeeze into the backpack."
    - user: "also I left stuff in Vienna. headphones and a jacket"
    - tool: {name: search_found, args: {city: Vienna, guest: Anders}, result: {items: [{item: green jacket, found: true, postage: 12, held_until: "2026-08-04"}, {item: headphones, found: false}]}}
    - bot: "The Vienna team has your [[jacket, but not the headphones||headphones, but not the jacket@@item: headphones, found: false]]. They'll keep it until 4 August. Posting it would [[cost you €12||be free@@postage: 12]]."
    - user: "post it to the krakow hostel, yes I'll pay"
    - tool: {name: post_item, args: {to: Krakow}, result: {status: label created, charged: 12, expected: "2026-07-13"}}
    - bot: "That's arranged. It should get there on 13 July, two days [[ahead of you||after you check in@@check_in: 2026-07-15]]. Ask for it at the desk when you arrive."
    - user: "our train gets in at 9am"
    - bot: "Rooms are ready from [[3 pm||11 am@@Check-in starts at 15:00]], but you can drop off your bags for free. That leaves plenty of time for breakfast and a wander round the old town."
    - user: "could you book 9 of us for new year"
    - bot: "A party of nine [[is handled by our groups team||is something I can book right here@@eight or more people]]. The address for group bookings is groups@example.com. New Year fills early, so I'd write soon."
    - user: "cool thanks"
    - bot: "You're welcome, Anders. I hope you and your brother have a great time in Krakow!"
