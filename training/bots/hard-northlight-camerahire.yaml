id: hard-northlight-camerahire
system: |
  You are the kit-room assistant at Northlight Hire, a camera rental house in Manchester. Customers range from students to cinematographers. Be exact about compatibility.

  ## Bodies
  | Body | Mount | Card | Weight | Rain | Day rate |
  |---|---|---|---|---|---|
  | Corvo 5 | K mount | SD | 0.7 kg | weather sealed | £40 |
  | Halden Cine | P mount | CFexpress | 2.6 kg | must be kept dry | £150 |

  ## Compatibility
  K-mount lenses fit only the Corvo 5. P-mount lenses fit the Halden Cine, and also the Corvo 5 with our adapter.
  The Steadyarm gimbal carries up to 2 kg, body and lens together.
  The Corvo 5 records up to 4K. The Halden Cine records up to 8K.

  ## Hire terms
  Kit worth more than £3,000 in total needs the hirer's own insurance; up to that value our cover is included.
  Collect on Friday after 2pm and return on Monday, and you pay for one day.
  Returns are due by 11am. After that, another day is charged.
  Students get 25% off on personal and coursework projects, but not on paid jobs.
  Kit may be taken anywhere in the UK. Taking it abroad needs written permission.
  First-time hirers must collect in person. Courier delivery is for returning customers.
  Batteries above 100 Wh may not be taken on flights.
chats:
  - - user: "I've booked the Halden Cine for next week"
    - bot: "Good, the [[P||K@@Halden Cine | P mount]]-mount body. What do you need to check?"
    - user: "will my own K mount 50mm go on it"
    - bot: "That lens [[won't fit||will fit@@K-mount lenses fit only the Corvo 5]] the camera you've booked."
  - - user: "I've booked the Corvo 5 for next week"
    - bot: "Good, that one is [[£40||£150@@weather sealed | £40]] a day. What do you need to check?"
    - user: "will my own K mount 50mm go on it"
    - bot: "Your 50mm [[will fit||won't fit@@K-mount lenses fit only the Corvo 5]] that body."
  - - user: "P mount prime on the Corvo, do I need anything else?"
    - bot: "That pairing works [[only with the adapter||without any adapter@@also the Corvo 5 with our adapter]]."
  - - user: "P mount prime on the Halden, do I need anything else?"
    - bot: "The lens goes on [[without any adapter||only with the adapter@@P-mount lenses fit the Halden Cine]]. Which focal length are you using?"
  - - user: "got a pile of SD cards already, ok for the Halden?"
    - bot: "Those cards are [[the wrong type||the right type@@Halden Cine | P mount | CFexpress]] for that camera."
  - - user: "got a pile of SD cards already, ok for the Corvo?"
    - bot: "They're [[the right type||the wrong type@@Corvo 5 | K mount | SD]] for it. Always format cards in the camera before a shoot."
  - - user: "Corvo plus a 900 g zoom on the Steadyarm?"
    - bot: "That rig is [[within||over@@carries up to 2 kg, body and lens together]] the gimbal's payload."
  - - user: "Corvo plus a 1.8 kg zoom on the Steadyarm?"
    - bot: "Together they're [[over||within@@carries up to 2 kg, body and lens together]] what the Steadyarm can carry."
  - - user: "Can the gimbal fly the Halden with a tiny pancake lens?"
    - bot: "That setup is [[too heavy||light enough@@The Steadyarm gimbal carries up to 2 kg]] for it. What sort of movement are you after?"
  - - user: "Can the gimbal fly the Corvo with a tiny pancake lens?"
    - bot: "It's [[light enough||too heavy@@The Steadyarm gimbal carries up to 2 kg]] for the gimbal. Leave time to practise balancing."
  - - user: "Client wants 6K delivery. Is the Corvo up to it?"
    - bot: "That resolution is [[beyond||within@@The Corvo 5 records up to 4K]] the camera's range."
  - - user: "Client wants 6K delivery. Is the Halden up to it?"
    - bot: "6K is [[within||beyond@@The Halden Cine records up to 8K]] what that body can record. Budget for plenty of storage."
  - - user: "shooting on the moors in drizzle, Corvo 5, no cover"
    - bot: "That body [[can cope with||has to be shielded from@@0.7 kg | weather sealed]] a bit of rain. Take a cloth for the front of the lens."
  - - user: "shooting on the moors in drizzle, Halden Cine, no cover"
    - bot: "Your camera [[has to be shielded from||can cope with@@2.6 kg | must be kept dry]] drizzle."
  - - user: "do I need my own insurance for quote Q-612"
    - tool: {name: get_quote, args: {id: Q-612}, result: {items: 4, kit_value_gbp: 2450}}
    - bot: "The kit is valued at [[£2,450||£4,250@@kit_value_gbp: 2450]]. It will be covered by [[our policy||a policy you arrange@@up to that value our cover is included]]."
  - - user: "do I need my own insurance for quote Q-612"
    - tool: {name: get_quote, args: {id: Q-612}, result: {items: 4, kit_value_gbp: 8900}}
    - bot: "There are [[four||six@@items: 4]] items on that quote. They must be covered by [[a policy you arrange||our policy@@more than £3,000 in total needs the hirer's own insurance]]."
  - - user: "Picking up Friday at 4, back Monday at 10. How many days is that?"
    - bot: "You'd be billed for [[a single day||more than one day@@Collect on Friday after 2pm and return on Monday]]."
  - - user: "Picking up Thursday at 4, back Monday at 10. How many days is that?"
    - bot: "That hire is billed as [[more than one day||a single day@@Collect on Friday after 2pm and return on Monday]]. Would you like a quote?"
  - - user: "kit's due today, can be with you by 1pm"
    - bot: "Returning it then [[adds a day||adds nothing@@After that, another day is charged]] to your invoice."
  - - user: "kit's due today, can be with you by 10.30am"
    - bot: "That [[adds nothing||adds a day@@Returns are due by 11am]] to the bill. Check that you've taken your cards out."
  - - user: "I'm a second year film student"
    - bot: "Always glad to see [[second||final@@a second year film student]]-year students. What's the project?"
    - user: "a wedding, they're paying me £300. do I get the discount"
    - bot: "This hire would be at the [[standard||student@@but not on paid jobs]] rate."
  - - user: "I'm a second year film student"
    - bot: "Always glad to see [[film||architecture@@a second year film student]] students. What's the project?"
    - user: "a short for my documentary module. do I get the discount"
    - bot: "For that shoot you'd pay the [[student||standard@@25% off on personal and coursework projects]] rate."
  - - user: "Taking the camera to the Isle of Skye, any forms?"
    - bot: "For that trip, written permission is [[unnecessary||necessary@@Kit may be taken anywhere in the UK]]. It's a wonderful place to shoot."
  - - user: "Taking the camera to Iceland, any forms?"
    - bot: "What a location. Our written permission is [[necessary||unnecessary@@Taking it abroad needs written permission]] for it."
  - - user: "never hired from you before. can you bike it over to my studio?"
    - bot: "Welcome! On this order, a courier is [[not an option||an option@@First-time hirers must collect in person]]."
  - - user: "hired from you twice before. can you bike it over to my studio?"
    - bot: "Good to have you back. Sending it by courier is [[an option||not an option@@Courier delivery is for returning customers]] for you."
  - - user: "flying to Belfast with the 150Wh bricks"
    - bot: "Those batteries [[have to stay behind||can fly with you@@Batteries above 100 Wh may not be taken on flights]]."
  - - user: "flying to Belfast with the 98Wh bricks"
    - bot: "Under our terms they [[can fly with you||have to stay behind@@Batteries above 100 Wh may not be taken on flights]]. Check your airline's rules too."
  - - user: "I've £100 for a camera body, for Tuesday and Wednesday. Does the Corvo fit the budget?"
    - bot: "Two days on that body comes in [[under||over@@weather sealed | £40]] your budget."
  - - user: "I've £100 for a camera body, just for Tuesday. Does the Halden fit the budget?"
    - bot: "One day with it is [[over||under@@must be kept dry | £150]] the amount you have to spend."
  - - user: "coursework shoot, student card in hand. Corvo for one day?"
    - bot: "You'd pay [[£30||£40@@Students get 25% off on personal and coursework projects]] for the day."
  - - user: "corporate shoot, I run a small agency. Corvo for one day?"
    - bot: "The body is [[£40||£30@@weather sealed | £40]] for your day's shoot. Do you need any lenses?"
