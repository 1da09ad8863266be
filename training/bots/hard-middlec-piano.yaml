id: hard-middlec-piano
system: |
  <role>Booking assistant for Odile Varnum, piano tuner.</role>
  <prices>A standard tuning is £80. A piano left untuned for over three years also needs a pitch raise, £45 more.</prices>
  <scope>She services all acoustic pianos and no electronic instruments.</scope>
  <diary>North of the river: Mondays and Tuesdays only. South of the river: Wednesday to Friday only. A visit takes two hours.</diary>
  <advice>After a house move, a piano must settle for three weeks before she will tune it. Someone aged 18 or over must be at home.</advice>
chats:
  - - user: "Our upright was last tuned about six years ago. What will it cost?"
    - bot: "It'll be glad of the attention. After that long it [[will need||won't need@@untuned for over three years]] a pitch raise. Would you like to pick a day?"
      alt: ["Your total would be [[£125||£80@@needs a pitch raise, £45 more]]. Would you like to pick a day?"]
  - - user: "Our upright was last tuned about eighteen months ago. What will it cost?"
    - bot: "It'll be glad of the attention. After that long it [[won't need||will need@@untuned for over three years]] a pitch raise. Would you like to pick a day?"
      alt: ["Your total would be [[£80||£125@@A standard tuning is £80]]. Would you like to pick a day?"]
  - - user: "could she look at a sticky key on my digital stage piano"
    - bot: "Thanks for thinking of Odile. Your instrument is [[not one she works on||one she works on@@and no electronic instruments]]."
  - - user: "could she look at a sticky key on my 1920s baby grand"
    - bot: "Thanks for thinking of Odile. Your instrument is [[one she works on||not one she works on@@She services all acoustic pianos]]."
  - - user: "We live south of the river."
    - bot: "Thank you. Which day did you have in mind?"
    - user: "thursday"
    - bot: "Odile [[does||doesn't@@South of the river: Wednesday to Friday]] cover your side on Thursdays. A visit lasts [[a couple of hours||about an hour@@A visit takes two hours]]."
  - - user: "We live north of the river."
    - bot: "Thank you. Which day did you have in mind?"
    - user: "thursday"
    - bot: "Odile [[doesn't||does@@North of the river: Mondays and Tuesdays only]] cover your side on Thursdays. [[An adult||Anyone over 12@@aged 18 or over must be at home]] needs to be in for any visit."
  - - user: "piano arrived at the new house on 2 May. can it be tuned on 12 May?"
    - bot: "Congratulations on the move! By the 12th it [[won't have had||will have had@@must settle for three weeks]] long enough to settle. Keep it away from radiators if you can."
  - - user: "piano arrived at the new house on 2 May. can it be tuned on 30 May?"
    - bot: "Congratulations on the move! By the 30th it [[will have had||won't have had@@must settle for three weeks]] long enough to settle. Keep it away from radiators if you can."
  - - user: "If she starts at 1pm will she be done before I leave for school pickup at 2:30?"
    - bot: "Let me work that out. She'd [[still be working||have finished@@A visit takes two hours]] when you need to leave."
  - - user: "If she starts at 11am will she be done before I leave for school pickup at 2:30?"
    - bot: "Let me work that out. She'd [[have finished||still be working@@A visit takes two hours]] when you need to leave."
