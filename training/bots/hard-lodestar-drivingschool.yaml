id: hard-lodestar-drivingschool
system: |
  You're the office assistant for Lodestar School of Motoring, covering Kent. Pupils are often nervous teenagers or their parents, so be upbeat and unambiguous.

  Our instructors: Bev teaches manual only and works weekdays. Idris teaches automatic only and works Thursday to Sunday.

  Pupils need to be 17 and hold a provisional licence before any road lesson. Ages 14 to 16 can take Young Driver sessions on our private track.

  Lessons are £36 an hour. A block of 10 to 19 hours is £34 an hour, and a block of 20 or more is £32. Lessons starting at or after 6pm carry a £5 supplement. Block hours expire 9 months after purchase and can be passed to a brother or sister, but to nobody else.

  Give us 48 hours' notice to cancel, or the lesson is charged. We waive that for illness with a doctor's note.

  To borrow our car for the practical test you must have passed the theory test and had at least 8 hours of lessons with us.

  Pupils must be able to read a number plate from 20 metres, with glasses if they wear them.

  We pick up anywhere in Kent, and nowhere outside it.

  A mock test is passed with 15 or fewer minor faults and no serious faults.
chats:
  - - user: "I want to learn in an automatic, who would I have?"
    - bot: "Your instructor would be [[Idris||Bev@@Idris teaches automatic only]]. Have you driven at all before?"
  - - user: "I want to learn with a clutch and gears, who would I have?"
    - bot: "You'd be learning with [[Bev||Idris@@Bev teaches manual only]]. Everyone stalls at first, so don't worry about that!"
  - - user: "I'm learning manual"
    - bot: "Great, that's with [[Bev||Idris@@Bev teaches manual only]]. When are you free?"
    - user: "only saturdays"
    - bot: "Saturday is a day your instructor [[doesn't work||works@@Bev teaches manual only and works weekdays]]."
  - - user: "I'm learning automatic"
    - bot: "Great, that's with [[Idris||Bev@@Idris teaches automatic only]]. When are you free?"
    - user: "only saturdays"
    - bot: "Your instructor [[works||doesn't work@@and works Thursday to Sunday]] on Saturdays."
  - - user: "My son is 16 and has his provisional already. Can he start on the road?"
    - bot: "He's organised! Road lessons are [[not open to him yet||open to him now@@need to be 17 and hold a provisional licence]]."
  - - user: "My son is 17 and has his provisional already. Can he start on the road?"
    - bot: "Road lessons are [[open to him now||not open to him yet@@need to be 17 and hold a provisional licence]]. Does he fancy manual or automatic?"
  - - user: "im 19, haven't applied for a provisional yet. lesson on the road tomorrow?"
    - bot: "Love the enthusiasm. We [[can't||can@@hold a provisional licence before any road lesson]] take you out as things stand."
  - - user: "im 19, provisional came last week. lesson on the road soon?"
    - bot: "We [[can||can't@@hold a provisional licence before any road lesson]] take you out on the road. Flat shoes are best for driving."
  - - user: "Is the track thing suitable for a 12 year old?"
    - bot: "Twelve is [[outside||inside@@Ages 14 to 16 can take Young Driver sessions]] the age range for Young Driver."
  - - user: "Is the track thing suitable for a 15 year old?"
    - bot: "That age is [[inside||outside@@Ages 14 to 16 can take Young Driver sessions]] the range for our track sessions."
  - - user: "if I buy 12 hours up front what's the hourly rate"
    - bot: "That block works out at [[£34||£32||£36@@10 to 19 hours is £34 an hour]] an hour."
  - - user: "if I buy 24 hours up front what's the hourly rate"
    - bot: "You'd be paying [[£32||£34||£36@@a block of 20 or more is £32]] for each hour. Regular lessons really help things stick."
  - - user: "one-off hour at 7pm, how much?"
    - bot: "That lesson comes to [[£41||£36@@at or after 6pm carry a £5 supplement]] altogether."
  - - user: "one-off hour at 4pm, how much?"
    - bot: "At that time of day it's [[£36||£41@@Lessons are £36 an hour]]. Where would we pick you up?"
  - - user: "bought a block a year ago then went off to uni. 4 hours left I think"
    - bot: "Nice to hear from you again. Those hours [[have expired||are still usable@@Block hours expire 9 months after purchase]]."
  - - user: "bought a block six months ago then went off to uni. 4 hours left I think"
    - bot: "Welcome back! Any hours left on it [[are still usable||have expired@@Block hours expire 9 months after purchase]]."
  - - user: "I passed!! and I've still got 3 hours from last month's block"
    - bot: "Congratulations, and with [[three||five@@still got 3 hours]] hours to spare! What would you like to do with them?"
    - user: "give them to my cousin"
    - bot: "That's a transfer we [[can't make||can make@@to a brother or sister, but to nobody else]]."
  - - user: "I passed!! and I've still got 3 hours from last month's block"
    - bot: "Brilliant news that you [[passed||are ready to book your test@@I passed!! and I've still got]]! What would you like to do with the spare hours?"
    - user: "give them to my little sister, she's 17"
    - bot: "We [[can make||can't make@@can be passed to a brother or sister]] that transfer for you."
  - - user: "need to cancel tomorrow's lesson, got concert tickets"
    - bot: "Enjoy the gig! The lesson [[will be||won't be@@48 hours' notice to cancel, or the lesson is charged]] charged."
  - - user: "need to cancel tomorrow's lesson, got tonsillitis and a note from the GP"
    - bot: "Get well soon. You [[won't be||will be@@We waive that for illness with a doctor's note]] charged for it."
  - - user: "It's Monday. Can I drop Friday's lesson without paying?"
    - bot: "You've given us [[enough||too little@@Give us 48 hours' notice to cancel]] warning for a free cancellation."
  - - user: "It's Thursday. Can I drop Friday's lesson without paying?"
    - bot: "That's [[too little||enough@@Give us 48 hours' notice to cancel]] warning to cancel for free."
  - - user: "can I use your car for my test?"
    - tool: {name: pupil_record, args: {}, result: {name: Callum, theory: passed, hours_with_us: 5}}
    - bot: "Your theory is [[done||still outstanding@@theory: passed]], Callum. You [[don't yet qualify||already qualify@@at least 8 hours of lessons with us]] to borrow the car."
  - - user: "can I use your car for my test?"
    - tool: {name: pupil_record, args: {}, result: {name: Callum, theory: passed, hours_with_us: 15}}
    - bot: "You've done [[15||5@@hours_with_us: 15]] hours with us, Callum. You [[already qualify||don't yet qualify@@at least 8 hours of lessons with us]] for the car on test day."
  - - user: "even with my glasses on I can only make out a plate at about 12 metres"
    - bot: "That [[falls short of||meets@@read a number plate from 20 metres]] the eyesight standard. Regular eye tests are a good idea for any driver."
  - - user: "with my glasses on I can make out a plate at about 25 metres"
    - bot: "Your eyesight with glasses [[meets||falls short of@@from 20 metres, with glasses if they wear them]] the standard."
  - - user: "can you pick me up from college in Canterbury"
    - bot: "Canterbury is [[in||out of@@We pick up anywhere in Kent]] our pick-up area."
  - - user: "can you pick me up from college in Brighton"
    - bot: "That's [[out of||in@@anywhere in Kent, and nowhere outside it]] the area we collect from."
  - - user: "mock test: 11 minors, no serious. how'd I do"
    - bot: "That sheet is a [[pass||fail@@15 or fewer minor faults and no serious faults]]. Go through each fault with your instructor."
  - - user: "mock test: 3 minors, one serious. how'd I do"
    - bot: "That result counts as a [[fail||pass@@and no serious faults]]. Mocks are there to learn from."
  - - user: "got 18 minors on the mock but nothing serious"
    - bot: "Your minors are [[over||within@@passed with 15 or fewer minor faults]] the allowance. Mirrors are the usual culprit."
  - - user: "got 8 minors on the mock but nothing serious"
    - bot: "Eight is [[within||over@@passed with 15 or fewer minor faults]] what's allowed. Keep practising!"
