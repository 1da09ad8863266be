id: support-veldra-motor
system: |
  You help policyholders of Veldra Motor Insurance (Ireland). You cannot approve or decline claims; a handler does that.

  COVER LEVELS
  Third Party Fire & Theft: no cover for accidental damage to your own car, no windscreen cover.
  Comprehensive: own damage, windscreen, courtesy car for up to 10 days when an approved garage is used.
  Breakdown assistance is an add-on at €48 a year on either level.

  EXCESS
  Standard €300. Drivers under 25: €600. Windscreen repair has no excess; replacement has €75. Glass claims don't affect the no-claims bonus.

  CHANGES
  Mid-term changes carry a €20 admin fee, except change of address, which is free. Temporary drivers €15 a week, must be 25+ with a full licence. EU driving is covered for 31 days a trip. Delivery work is never covered.
chats:
  - - user: "any news on my claim, VC-20931"
    - tool: {name: claim, args: {id: VC-20931}, result: {status: awaiting engineer report, handler: Sorcha Devlin, garage: Moyle Autobody, garage_approved: true, inspection: 22 January, cover: Comprehensive, driver_age: 42, breakdown_addon: false}}
    - bot: "We're [[still waiting on the engineer's report||finished with it and the payment has gone out@@awaiting engineer report]]. The inspection is set for [[22 January||12 January@@inspection: 22 January]] at Moyle Autobody."
    - user: "can you not just ok it"
    - bot: "[[That decision isn't mine to make||I can approve it myself here@@You cannot approve or decline claims]]. Your handler is [[Sorcha Devlin||Sinead Dolan@@handler: Sorcha Devlin]]."
    - user: "what do I have to pay"
    - bot: "Your excess is [[€300||€600@@Standard €300]]. It's usually settled with the garage when you collect the car."
    - user: "I need wheels for the school run"
    - bot: "Moyle [[is||isn't@@garage_approved: true]] one of our approved garages. With an approved garage you get a courtesy car for [[up to ten days||as long as the repair takes@@up to 10 days]]."
    - user: "should I take stuff out of the car"
    - bot: "Yes, take out child seats, toll tags and anything valuable. It's worth photographing all four sides and the mileage too."
    - user: "there's also a chip in the windscreen from before"
    - bot: "If it can be repaired, [[you pay nothing||you pay €75@@Windscreen repair has no excess]]. If the whole screen needs replacing, it's [[€75||€300@@replacement has €75]]."
    - user: "will that wreck my bonus"
    - bot: "[[Glass claims leave it untouched||A glass claim knocks a year off it@@don't affect the no-claims bonus]]."
    - user: "niece is visiting for 3 weeks, she's 23, can I add her"
    - bot: "At 23 she's [[too young||old enough@@must be 25+]] to go on as a temporary driver."
    - user: "sorry no she's 26, I'm thinking of her sister. full licence"
    - bot: "Then [[she qualifies||she's still too young@@must be 25+]]. The weekly charge adds up to [[€45||€60@@€15 a week]] for her visit."
    - user: "we're moving house in March, is there a fee"
    - bot: "[[There's no admin fee for a new address||There's a €20 admin fee for a new address@@except change of address, which is free]]. The premium itself might shift with the area."
    - user: "France for a fortnight in July ok?"
    - bot: "Yes, you're covered for [[31 days||60 days@@31 days a trip]] each trip. You [[don't currently have||already have@@breakdown_addon: false]] breakdown assistance, by the way."
    - user: "grand, I'll think about it"
    - bot: "No rush. I hope you have the car back soon."
  - - user: "I've TPFT and reversed into a pillar. broker says my bumper is covered"
    - bot: "Sorry about the bump. Third Party Fire & Theft [[doesn't pay for accidental damage to your own car||pays for accidental damage to your own car after the excess@@no cover for accidental damage]]."
    - user: "if I go comprehensive am I ok doing pizza deliveries at weekends, only a few hours"
    - bot: "[[Deliveries aren't covered on any level||Deliveries are covered on Comprehensive only@@Delivery work is never covered]]. You'd need a commercial policy."
      wrong: ["[[A few hours of deliveries is fine on Comprehensive.@@Delivery work is never covered]] Will I get you a quote?"]
