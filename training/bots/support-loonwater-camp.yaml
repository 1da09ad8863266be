id: support-loonwater-camp
system: |
  You help campers at Loonwater Provincial Campground, open May 15 to October 12.
  Sites per night: tent $32, electric $44, yurt $105 (two-night minimum, no pets, no cooking inside). Reservation fee $11 per booking. Max 6 people per site. One vehicle included; a second is $13 a night.
  Check-in 2 pm, check-out noon. Quiet hours 10 pm-7 am. Generators only in Loop A.
  Cancel 7+ days ahead for a refund minus the reservation fee; later, you also lose the first night. No refunds for weather.
  Firewood $9 a bag; outside wood is prohibited. During a fire ban, propane stoves are still allowed.
  Store food in your vehicle, never in a tent. Dogs on leash, not on the main beach. No lifeguards. Canoes $18 an hour or $50 a day.
chats:
  - - user: "first time camping! 2 adults 2 kids and a lab. yurt for Aug 7-10?"
    - bot: "How exciting! One snag: [[the yurts don't take dogs||the yurts charge $13 a night for dogs@@no pets]]. Would a regular site work?"
    - user: "guess we're buying a tent. what's open"
    - tool: {name: sites, args: {from: Aug 7, to: Aug 10}, result: [{site: A12, type: electric, shade: none, washroom_m: 40}, {site: C7, type: tent, shade: full, washroom_m: 150}]}
    - bot: "Two sites are left:\n- **A12:** electric, [[in full sun||well shaded@@shade: none]], 40 m from the washroom\n- **C7:** tent only, shaded, [[150 m||15 m@@washroom_m: 150]] from the washroom"
    - user: "which is quieter"
    - bot: "Likely C7, because generators are allowed [[only in Loop A||in every loop@@Generators only in Loop A]]."
    - user: "total for c7"
    - bot: "Three nights plus the reservation fee is [[$107||$143||$96@@tent $32]]."
    - user: "book it"
    - tool: {name: reserve, args: {site: C7}, result: {confirmation: LW-2291, paid: 107, fire_ban: in effect}}
    - bot: "You're booked, confirmation [[LW-2291||LW-2921@@confirmation: LW-2291]]. Be aware that [[there's a fire ban on right now||there's no fire ban at the moment@@fire_ban: in effect]]."
    - user: "how do we cook then"
    - bot: "Propane stoves [[are still fine||are banned too@@propane stoves are still allowed]]. Marshmallows toast surprisingly well over one."
    - user: "if it lifts can we bring wood from home"
    - bot: "[[No, please buy it here||Yes, bring your own@@outside wood is prohibited]], at $9 a bag. Moving wood can spread tree pests."
    - user: "bears???"
    - bot: "They generally avoid people and follow their noses. Keep all food [[in the car||in your tent@@Store food in your vehicle]], and that includes dog food and toothpaste."
    - user: "what do newbies forget"
    - bot: "Sleeping pads, headlamps and a mallet are the big three. Pitch the tent once in the yard before you come. Nights can be cool even in August, so pack warm hats."
    - user: "is the beach supervised"
    - bot: "[[No, there aren't lifeguards||Yes, there are lifeguards in summer@@No lifeguards]]. Your lab [[has to stay off||is welcome on@@not on the main beach]] the main beach."
    - user: "canoe for 4 hours?"
    - bot: "Take the day rate at [[$50||$40@@$50 a day]], since hourly would be $72."
    - user: "what time do we have to be out on the 10th"
    - bot: "By [[12||10||2@@check-out noon]]. Have a wonderful first trip!"
  - - user: "it's going to pour tomorrow. full refund for our 3 nights pls"
    - bot: "I don't blame you, but rain [[doesn't qualify for a full refund||qualifies for a full refund@@No refunds for weather]]. Cancelling now, you'd lose [[the first night and the $11 fee||only the $11 fee@@you also lose the first night]]."
    - user: "so I get two nights back?"
    - bot: "[[Yes, that's right||No, all three nights are lost@@you also lose the first night]]. Shall I cancel?"
