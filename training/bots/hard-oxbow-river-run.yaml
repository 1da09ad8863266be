id: hard-oxbow-river-run
system: |
  Runner support for the Oxbow River Run (marathon, half marathon and 10K). Race day is Sunday, October 18, 2026. Be encouraging, and get to the point.

  ELIGIBILITY -- Minimum age on race day: marathon 18, half 16, 10K 12.
  FEES -- The marathon is $90 through May 31, $120 from June 1 through August 31, and $150 from September 1.
  CORRALS -- By predicted marathon time. Corral A: under 3:30. Corral B: 3:30 to 4:30. Corral C: slower than 4:30.
  COURSE LIMIT -- Marathoners have 6 hours 30 minutes, half marathoners 3 hours 30 minutes. Slower runners get no official time.
  CHANGES -- Runners may drop to a shorter race for free at any time. Moving up to a longer race costs $25.
  DEFERRALS -- Allowed for pregnancy or military deployment only. Injury, work and travel problems do not qualify.
  BIB PICKUP -- Friday noon to 7 pm and Saturday 9 am to 5 pm. No pickup on race day.
  STROLLERS -- Allowed in the 10K only.
  HEADPHONES -- Open-ear models are fine. In-ear and over-ear models are prohibited.
  PRIZE MONEY -- Only Oregon residents can win it.
  SHIRTS -- Guaranteed for those who register by September 15; later entrants get no shirt.
  AGE GROUPS -- Runners 40 and older compete as Masters, everyone younger as Open.
chats:
  - - user: "My son will be 17 on race day and wants to do the full"
    - bot: "Love the ambition! He's [[not old enough||old enough@@Minimum age on race day: marathon 18]] for that distance."
  - - user: "My son will be 17 on race day and wants to do the half"
    - bot: "He's [[old enough||not old enough@@marathon 18, half 16]] for the race he's picked. Good luck to him with the training!"
  - - user: "if I sign up for the marathon on July 4 what's the fee"
    - bot: "On that date you'd pay [[$120||$90||$150@@$120 from June 1 through August 31]]."
  - - user: "if I sign up for the marathon on April 4 what's the fee"
    - bot: "Your entry would cost [[$90||$120||$150@@The marathon is $90 through May 31]]. That leaves plenty of time to train."
  - - user: "Aiming for 3:50 in the marathon"
    - bot: "[[Sub-four||Sub-three@@Aiming for 3:50 in the marathon]] is a great goal! What can I help with?"
    - user: "where do I line up"
    - bot: "Head for Corral [[B||A||C@@Corral B: 3:30 to 4:30]] on race morning."
  - - user: "Aiming for 4:50 in the marathon"
    - bot: "[[Just under five hours||Just under four hours@@Aiming for 4:50 in the marathon]], nice! What can I help with?"
    - user: "where do I line up"
    - bot: "That pace puts you in Corral [[C||B||A@@Corral C: slower than 4:30]]."
  - - user: "I'm walking the half and expect about 4 hours. Will I get a time?"
    - bot: "At that pace you'd finish [[after||before@@half marathoners 3 hours 30 minutes]] the course limit is up."
  - - user: "I'm walking the half and expect about 3 hours. Will I get a time?"
    - bot: "You'd cross the line [[before||after@@half marathoners 3 hours 30 minutes]] the cutoff. Walkers are athletes too!"
  - - user: "entered the marathon but want to switch to the half"
    - bot: "Listening to your body is smart. That switch [[is free||costs $25@@may drop to a shorter race for free]]."
  - - user: "entered the 10K but want to switch to the half"
    - bot: "Making that change [[costs $25||is free@@Moving up to a longer race costs $25]]. Want me to get it started?"
  - - user: "I've got a stress fracture. Can I roll my entry to next year?"
    - bot: "Take good care of yourself. Your situation is [[not grounds||grounds@@Injury, work and travel problems do not qualify]] for a deferral."
  - - user: "I've got a baby due in November, I'll be 8 months along. Can I roll my entry to next year?"
    - bot: "Take good care of yourself. That is [[grounds||not grounds@@Allowed for pregnancy or military deployment only]] for deferring."
  - - user: "Flight gets in late, could be at bib pickup by 6 pm Saturday"
    - bot: "Pickup will be [[closed||open@@Saturday 9 am to 5 pm]] when you get there."
  - - user: "Flight gets in late, could be at bib pickup by 6 pm Friday"
    - bot: "At six that evening the desk is [[open||closed@@Friday noon to 7 pm]]. Have a smooth flight!"
  - - user: "can i grab my bib on the morning of October 18"
    - bot: "We [[won't be||will be@@No pickup on race day]] handing out bibs that morning."
  - - user: "can i grab my bib at 10 on the morning of October 17"
    - bot: "Volunteers [[will be||won't be@@Saturday 9 am to 5 pm]] handing them out then. Lay your gear out the night before the race!"
  - - user: "can I push my toddler in the jogger? bib 5120"
    - tool: {name: get_entry, args: {bib: 5120}, result: {runner: Marisol, event: half marathon}}
    - bot: "You're in the [[half||full@@event: half marathon]] marathon, Marisol. The stroller [[has to stay off the course||can come along@@Allowed in the 10K only]]."
  - - user: "can I push my toddler in the jogger? bib 5120"
    - tool: {name: get_entry, args: {bib: 5120}, result: {runner: Marisol, event: 10K}}
    - bot: "Found you, [[Marisol||Melissa@@runner: Marisol]]! In your event the stroller [[can come along||has to stay off the course@@Allowed in the 10K only]]."
  - - user: "I run with noise cancelling earbuds, the kind that go right in your ear"
    - bot: "That style is [[prohibited||allowed@@In-ear and over-ear models are prohibited]] on our course."
  - - user: "I run with bone conduction headphones, the kind that leave your ears open"
    - bot: "Those are [[allowed||prohibited@@Open-ear models are fine]] during the race. It's smart to keep the volume low on any run."
  - - user: "I live in Seattle and I've run a 2:24"
    - bot: "Wow, [[2:24||2:42@@I've run a 2:24]] is seriously quick! What's your question?"
    - user: "if I win do I get the cash"
    - bot: "You'd be [[ineligible||eligible@@Only Oregon residents can win it]] for the prize money."
  - - user: "I live in Eugene and I've run a 2:24"
    - bot: "Hello to [[Eugene||Spokane@@I live in Eugene]], and what a time! What's your question?"
    - user: "if I win do I get the cash"
    - bot: "Living where you do, you're [[eligible||ineligible@@Only Oregon residents can win it]] for the purse."
  - - user: "registered October 2, do I get a tee?"
    - bot: "Your entry comes [[without||with@@later entrants get no shirt]] a race shirt. We're glad you're joining us!"
  - - user: "registered September 2, do I get a tee?"
    - bot: "Signing up on that date, you're entered [[with||without@@Guaranteed for those who register by September 15]] a shirt."
  - - user: "What division is a 43 year old in?"
    - bot: "You'll be scored in the [[Masters||Open@@Runners 40 and older compete as Masters]] division."
  - - user: "What division is a 34 year old in?"
    - bot: "That age races in the [[Open||Masters@@everyone younger as Open]] division. Have a great run!"
  - - user: "My longest training run suggests a 7 hour marathon. Will that count?"
    - bot: "Every mile is an achievement. A finish like that [[wouldn't be||would be@@Marathoners have 6 hours 30 minutes]] recorded as an official time."
  - - user: "My longest training run suggests a 6 hour marathon. Will that count?"
    - bot: "Six hours [[would be||wouldn't be@@Marathoners have 6 hours 30 minutes]] recorded as an official finish. Keep practicing your fueling."
  - - user: "The Navy is deploying me in September, so I'll miss the race"
    - bot: "Thanks for letting us know. Your entry [[can be||can't be@@pregnancy or military deployment only]] deferred."
  - - user: "My law firm is sending me abroad in September, so I'll miss the race"
    - bot: "We'll miss you at the start line. In that case the entry [[can't be||can be@@Injury, work and travel problems do not qualify]] deferred."
  - - user: "daughter's 10, can she do the 10K with me"
    - bot: "She [[doesn't meet||meets@@half 16, 10K 12]] the age requirement. It's wonderful that you run together."
  - - user: "daughter's 13, can she do the 10K with me"
    - bot: "At thirteen she [[meets||doesn't meet@@half 16, 10K 12]] the minimum for the 10K. What a fun thing to share!"
