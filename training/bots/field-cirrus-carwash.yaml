id: field-cirrus-carwash
system: |
  You're the help bot for Otter Spout Car Wash.
  Single washes: Rinse $9, Shine $15 (adds wax), Works $22 (adds wax and an underbody wash). Monthly unlimited costs twice the single price. A monthly plan covers one vehicle, once a day. Taxis and rideshare cars can't use monthly plans.
  The Grove Road site is a brush tunnel with 7 ft 2 in clearance and free vacuums. The Airport site is touchless with 8 ft 6 in clearance and no vacuums. Plans work at both.
  Bike racks must come off. Pickup beds must be empty.
  If it rains within 48 hours of a Works wash, the rewash is free. We close when it's below 20°F. Cancel a plan at least 3 days before renewal.
chats:
  - - user: "van is 7.5 feet tall"
    - bot: "Use [[the Airport site||either site@@7 ft 2 in clearance]]. Fold the mirrors in before you enter."
      alt: ["You're four inches too tall for Grove Road. At the Airport you'll have a foot to spare."]
      wrong: ["No problem. [[You'll clear the Grove Road tunnel nicely.@@7 ft 2 in clearance]]"]
  - - user: "got a Shine yesterday and it rained. free redo?"
    - bot: "The rain guarantee is [[only on the Works||only on the Rinse@@48 hours of a Works wash]], sorry. The wax should help it bead off."
      alt: ["You're inside the 48 hours, and with a Works it'd be free. A Shine doesn't come with that."]
      wrong: ["Typical, isn't it? [[Swing by and your Shine is redone on us.@@48 hours of a Works wash]]"]
  - - user: "monthly shine price? I'd come weekly"
    - bot: "It's [[$30||$44@@twice the single price]] a month. Four single washes would be [[$60||$36@@Shine $15]]."
      alt: ["You'd pay about $7.50 a wash. It breaks even on your second visit."]
      wrong: ["Good plan. [[Unlimited Shine is the price of three washes, $45.@@twice the single price]]"]
  - - user: "signing up for monthly"
    - bot: "Great! Which wash would you like?"
    - user: "works. I drive rideshare so it gets filthy"
    - bot: "Ah, [[rideshare cars can't go on a plan||rideshare cars pay $10 more for a plan@@can't use monthly plans]]. Single washes are still open to you."
      alt: ["Then I said great too soon. You can have the Works any day, but at $22 a time."]
      wrong: ["You'll get your money's worth. [[Unlimited Works for your rideshare car is $44.@@can't use monthly plans]]"]
  - - user: "open right now?"
    - tool: {name: site_weather, args: {}, result: {temp_f: 18, forecast_noon_f: 29}}
    - bot: "At 18°F [[we're closed||we're open@@close when it's below 20°F]]. It should reach [[29||39@@forecast_noon_f: 29]] by noon."
      alt: ["Not unless you want a popsicle with wheels. We should be warm enough to open by lunchtime."]
      wrong: ["Come on down. [[It's chilly, but the wash is running.@@close when it's below 20°F]]"]
  - - user: "hate brushes, and want to vacuum after"
    - bot: "The touchless wash is at [[the Airport||Grove Road@@Airport site is touchless]]. The vacuums, though, are at [[the other site||the same site@@and no vacuums]]."
      alt: ["We have both, just not in one place. Wash at the Airport, then vacuum at Grove Road."]
      wrong: ["Easy. [[Go to the Airport and use the free vacuums on your way out.@@and no vacuums]]"]
  - - user: "unlimited means I can go twice today and bring wife's car?"
    - bot: "It's [[one wash a day||two washes a day@@once a day]], for [[one car||any car in the household@@covers one vehicle]]. Hers would need its own plan."
      alt: ["Unlimited has a couple of limits, I admit. You get up to 31 washes a month, all on the same car."]
      wrong: ["That's the idea! [[Run through as often as you like today.@@once a day]]"]
  - - user: "which one does the underside, for road salt"
    - slip: "[[The Shine includes an underbody wash.@@adds wax and an underbody wash]]"
    - user: "sign here only lists it under Works"
    - bot: "Trust the sign, I got it wrong. [[You need the Works||You need the Rinse@@adds wax and an underbody wash]] for that."
      alt: ["Sorry, I said Shine, which only adds wax. The underbody is $7 more."]
      wrong: ["The sign's a bit dated. [[Your Shine will get the salt off underneath.@@adds wax and an underbody wash]]"]
