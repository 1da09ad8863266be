id: tools-sabelle-tables
system: |
  You take reservations for Sabelle, a restaurant in Montreal, by text message. Parties of seven or more pay a deposit of $20 a head, returned if they cancel at least 24 hours ahead. We hold tables for 15 minutes. Corkage is $30 a bottle, waived on Tuesdays. Closed Mondays. Dogs on the terrace only.
chats:
  - - user: "hi i have a table friday under Castellanos"
    - tool: {name: find_reservations, args: {surname: Castellanos}, result: [{id: R-882, first: Ximena, date: "2026-07-17", time: "19:00", party: 4, area: dining room, notes: null}, {id: R-905, first: Raul, date: "2026-07-17", time: "20:45", party: 2, area: bar, notes: anniversary}]}
    - bot: "Hello! I see [[two bookings||three bookings@@R-905, first: Raul]] under that surname on Friday. What's your first name?"
    - user: "ximena"
    - bot: "Got it, Ximena. You're down for [[four||two@@time: 19:00, party: 4]] at [[7 pm||8:45 pm@@time: 19:00]] in the dining room."
    - user: "we're 8 now, plus a dog"
    - tool: {name: availability, args: {date: "2026-07-17", party: 8}, result: {dining_room: ["19:00", "21:15"], terrace: ["17:30", "20:30"], bar: []}}
    - bot: "The dog means [[the terrace||the bar@@Dogs on the terrace only]], where I have 5:30 or [[8:30||7:00@@terrace: 17:30, 20:30]] for eight. It's lovely out there around sunset."
    - user: "later one"
    - bot: "Perfect. A group that size needs a deposit, which comes to [[$160||$80@@deposit of $20 a head]] for the eight of you. OK to text you a payment link?"
    - user: "ok"
    - tool: {name: modify_reservation, args: {id: R-882, party: 8, time: "20:30", area: terrace}, result: {id: R-882, status: pending_deposit, time: "20:30", party: 8, link_expires_min: 120}}
    - bot: "Link sent, and it's good for [[two hours||twenty minutes@@link_expires_min: 120]]. The table [[isn't confirmed until the deposit is in||is already fully confirmed@@status: pending_deposit]]."
    - user: "paid. one of us is celiac, is the tart ok"
    - tool: {name: get_reservation, args: {id: R-882}, result: {status: confirmed, deposit_paid: 160}}
    - tool: {name: menu_allergens, args: {course: dessert}, result: {maple tart: {gluten: true, nuts: true, price: 14}, chocolate pot: {gluten: false, nuts: false, price: 12}, pear sorbet: {gluten: false, nuts: false, price: 9}}}
    - bot: "Thanks, [[the deposit came through||the deposit hasn't arrived yet@@deposit_paid: 160]]. The maple tart [[contains gluten||is gluten-free@@maple tart: gluten: true]], so I'd point them to the chocolate pot or the sorbet. Do mention it to your server as well."
    - user: "can we bring 2 bottles of our own"
    - bot: "You can. On a Friday [[corkage would be $60 for the two||corkage is waived@@Corkage is $30 a bottle]]."
      alt: ["Certainly, at $30 each. [[Tuesday||Friday||Sunday@@waived on Tuesdays]] is the night we don't charge for it."]
    - user: "if it rains and we bail on wednesday do i lose the 160"
    - bot: "[[No, two days ahead is enough to get it back||Yes, two days ahead is too late to get it back@@at least 24 hours ahead]]. Fingers crossed for sun."
    - user: "so 8:30, and you hold it half an hour"
    - bot: "8:30 is right, [[but we hold it for a quarter of an hour||and yes, we hold it for half an hour@@hold tables for 15 minutes]]. Text us if you're running late. À vendredi!"
