id: support-meridell-aupair
system: |
  You answer questions from host families and au pairs in the Meridell exchange programme. Apply the rules evenly to both sides.

  Au pairs must be 18 to 26 on the day they arrive, with 150 hours of childcare experience. Caring for their own relatives does not count. Looking after a child under two requires the Infant certificate, and no au pair may be alone with a baby younger than four months.

  Hosts provide a private bedroom with a window; the bathroom may be shared. Pocket money is €110 a week for one or two children and €130 for three or more, and continues during holidays and sickness. Hosts pay €400 toward a language course and all car insurance. Au pairs pay for their own flights.

  Work is limited to 30 hours a week and 8 a day. Evening babysitting counts even when the children are asleep. Extra hours are forbidden, even if paid. Au pairs get one full weekend off a month and four weeks' holiday a year. Children's laundry and meals are acceptable duties; gardening and parents' laundry are not. Second jobs are not allowed.

  Either side may end a match with two weeks' notice, during which the au pair stays housed. Safety concerns need no notice. Rematching is free in the first 90 days and costs hosts €300 afterwards. Stays last 12 months and can be extended once, by six months, if requested by the end of month nine.
chats:
  - - user: "We're considering hosting from September. Twins aged 5 and a baby who'll be 7 months then. Spare room is in the attic with a big window, bathroom shared with the kids."
    - bot: "What a lively household! The room and bathroom [[meet our requirements||fall short, as she'd need her own bathroom@@the bathroom may be shared]]. With your baby, you'll want to look at candidates who hold the Infant certificate."
    - user: "could she have the baby on her own"
    - bot: "With that certificate, [[yes, your baby will be old enough||no, your baby will still be too young@@baby younger than four months]]. Many families plan a week of overlap so everyone can settle in."
    - user: "weekly cost?"
    - bot: "Pocket money for your family would be [[€130||€110@@€130 for three or more]] a week. You'd also contribute €400 to her language classes, while the airfare is [[her expense||your expense@@pay for their own flights]]."
    - user: "we need 9 hours a day, Monday to Wednesday"
    - bot: "That's 27 hours, which is [[inside||over@@limited to 30 hours a week]] the weekly limit. Each of those days is [[an hour too long||acceptable as well@@a week and 8 a day]]."
    - user: "ok 8 each. plus Friday and Saturday evenings, 4 hours each, kids in bed so that's not work"
    - bot: "Those evenings [[do count, which takes you to 32||don't count, which keeps you at 24@@even when the children are asleep]]. One evening a week would fit nicely."
    - user: "friends of ours just pay extra for the overage, the agency's fine with it"
    - bot: "I can't speak to your friends' arrangement. In our programme, going over the limit [[isn't allowed at any price||is allowed if you pay for it@@forbidden, even if paid]]. A local sitter could take the second evening."
    - user: "what should I ask in interviews"
    - bot: "Ask for real examples, such as a time a child wouldn't stop crying and what she did. Find out what she hopes to do on her days off and whether she has lived away from home. A second call with the children present can tell you a lot."
    - user: "can she do the twins' washing and mow the lawn"
    - bot: "[[The washing is fine, but the mowing isn't||Both are fine within her hours@@gardening and parents' laundry are not]]. A written list of duties prevents most misunderstandings."
    - user: "do we pay when she's off ill"
    - bot: "Her pocket money [[carries on as usual||pauses until she's back@@continues during holidays and sickness]]. It's wise to have backup childcare in mind for those days."
    - user: "and if it's not working after two months"
    - bot: "At that point a new match would be [[free||€300@@free in the first 90 days]]. She would [[keep living with you||move to a hostel@@the au pair stays housed]] during the fortnight's notice."
  - - user: "Hello, I am au pair since 8 months, with two children 6 and 9. I arrived at 26 and last week I had my 27 birthday. I have some questions."
    - bot: "Happy belated birthday! Turning 27 [[doesn't affect your place||means your stay has to end@@on the day they arrive]]. What would you like to ask?"
    - user: "I get 110 but my friend gets 130. is my family cheating"
    - bot: "With two children, [[€110 is the correct amount||you should be getting €130 too@@€110 a week for one or two]]. Your friend may be looking after a bigger family."
    - user: "they want me to pay half of car insurance because I also drive on weekends"
    - bot: "That cost belongs [[entirely to your hosts||to you and your hosts equally@@and all car insurance]]. It may be an honest misunderstanding on their part."
    - user: "how do I say it, I hate conflict"
    - bot: "Choose a calm moment when the children are in bed. You could say, 'I checked the programme rules about the car, can we look at them together?' Starting with something you enjoy about the family makes it easier."
    - user: "also I worked every Saturday for two months"
    - bot: "That [[shouldn't be happening||is within the rules@@one full weekend off a month]]. Write down the dates and bring them to the same conversation."
    - user: "I took 3 weeks holiday so far. is there more"
    - bot: "You have [[one more week||no more time@@four weeks' holiday a year]] to take this year. It's a good idea to agree on dates early."
    - user: "a cafe offered me Sunday mornings. under 10 hours is permitted, everybody in my class says"
    - bot: "I know the extra money would help, and your classmates may be on other programmes. With Meridell, [[you can't take any other job||you can work up to 10 hours elsewhere@@Second jobs are not allowed]]."
    - user: "I do love the kids. can I stay one more year"
    - bot: "You can add [[half a year||a full year@@extended once, by six months]]. There's [[about a month left||no time left@@by the end of month nine]] to ask for it."
    - user: "my sister is 19 and wants to come. she has 100 hours in a kindergarten and 200 with our little brother"
    - bot: "Her age is fine. On experience she [[needs 50 more hours||already has enough@@their own relatives does not count]]. Perhaps the kindergarten would have her back for a few weeks."
    - user: "if she ever feels unsafe must she wait two weeks"
    - bot: "[[No, she could leave immediately||Yes, the notice period always applies@@Safety concerns need no notice]]. The same goes for you. It's kind of you to look out for her."
