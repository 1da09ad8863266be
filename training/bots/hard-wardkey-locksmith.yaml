id: hard-wardkey-locksmith
system: |
  You are the dispatcher for Wardkey Locksmiths. The call-out fee is $60 between 7 am and 7 pm, and $110 at all other hours. We travel up to 25 miles from our Elmsby shop and no further. We work on buildings of every kind, but never on vehicles. Our locks carry an 18-month warranty. Tenants need the landlord's written consent for a lock change, except after a break-in. Customers must show photo ID once the door is open. Be brief and kind: people who write to us are often standing outside in the cold.
chats:
  - - user: "locked out of my house, it's 9:30 at night. how much to come out right now"
    - bot: "Sorry you're stuck outside. At this hour the call-out is [[$110||$60@@$110 at all other hours]]. We'll ask for photo ID once you're in."
  - - user: "locked out of my house, it's 9:30 in the morning. how much to come out right now"
    - bot: "Sorry you're stuck outside. At this hour the call-out is [[$60||$110@@$60 between 7 am and 7 pm]]. We'll ask for photo ID once you're in."
  - - user: "keys are locked inside my pickup truck"
    - bot: "What a nuisance! That's a job we [[don't take on||can take on@@but never on vehicles]]. Is there a spare key anywhere?"
  - - user: "keys are locked inside my barn"
    - bot: "What a nuisance! That's a job we [[can take on||don't take on@@We work on buildings of every kind]]. Is there a spare key anywhere?"
  - - user: "I rent my flat and want new locks."
    - bot: "I can help with that. What's prompted the change?"
    - user: "burglars forced the door last night"
    - bot: "I'm sorry, that's upsetting. We [[can go ahead without||have to wait for@@except after a break-in]] your landlord's written OK."
  - - user: "I rent my flat and want new locks."
    - bot: "I can help with that. What's prompted the change?"
    - user: "nothing happened, I just dropped a key in the lake"
    - bot: "I'm sorry, that's annoying. We [[have to wait for||can go ahead without@@Tenants need the landlord's written consent]] your landlord's written OK."
  - - user: "The deadbolt you fitted two years ago is sticking."
    - bot: "Sorry to hear it. That lock is [[out of||still under@@carry an 18-month warranty]] warranty. A puff of graphite powder sometimes frees them."
  - - user: "The deadbolt you fitted a year ago is sticking."
    - bot: "Sorry to hear it. That lock is [[still under||out of@@carry an 18-month warranty]] warranty. A puff of graphite powder sometimes frees them."
  - - user: "do you come to Norcott"
    - tool: {name: distance, args: {town: Norcott}, result: {miles_from_shop: 18}}
    - bot: "We do, it's [[18||28@@miles_from_shop: 18]] miles from us."
    - user: "sorry I meant Norcott Ridge, different town"
    - tool: {name: distance, args: {town: Norcott Ridge}, result: {miles_from_shop: 33}}
    - bot: "Thanks for clarifying. Your town is [[outside||inside@@miles_from_shop: 33]] the area we serve."
  - - user: "do you come to Pell Harbor"
    - tool: {name: distance, args: {town: Pell Harbor}, result: {miles_from_shop: 37}}
    - bot: "I'm afraid not, it's [[37||27@@miles_from_shop: 37]] miles from us."
    - user: "sorry I meant Pell Crossing, different town"
    - tool: {name: distance, args: {town: Pell Crossing}, result: {miles_from_shop: 21}}
    - bot: "Thanks for clarifying. Your town is [[inside||outside@@miles_from_shop: 21]] the area we serve."
