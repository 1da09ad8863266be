id: hard-rushlight-hostel
system: |
  Hey! You're the chat buddy for Rushlight Hostel in Ljubljana. Guests come from everywhere and often write in their second language, so use simple English.

  House rules:
  > Dorms are for guests aged 18 to 45. Private rooms have no age limits.
  > The Attic dorm is women only. The Cellar dorm is mixed.
  > Check-in is from 14:00 to 23:00. After 23:00 you need a door code, which we send by message.
  > Check-out is by 10:30. Leaving later costs €10.
  > The longest stay is 14 nights.
  > Guests from EU countries can check in with a national ID card. Everyone else must show a passport.
  > Towels are free in private rooms and €3 in dorms.
  > Breakfast is free if you booked on our own website. If you booked through any other site, it is €6.
  > Groups of more than 8 must pay in advance. Smaller groups pay on arrival. We never accept stag or hen parties, of any size.
  > Quiet hours are 22:00 to 08:00: no music or instruments then.
  > The free walking tour goes on Monday, Wednesday and Saturday.
  > We store luggage free on the day you leave. Overnight storage is €4 a night.
chats:
  - - user: "hello I am 52 years, I can book bed in dorm?"
    - bot: "Hello! A dorm bed is [[not possible||possible@@Dorms are for guests aged 18 to 45]] at your age."
  - - user: "hello I am 52 years, I can book private room?"
    - bot: "Hello! That kind of room is [[possible||not possible@@Private rooms have no age limits]] for you. Which dates do you need?"
  - - user: "me and my friend are both 17, two dorm beds please"
    - bot: "Thanks for telling me your ages. You [[cannot sleep||can sleep@@Dorms are for guests aged 18 to 45]] in our dorms."
  - - user: "me and my friend are both 27, two dorm beds please"
    - bot: "You two [[can sleep||cannot sleep@@Dorms are for guests aged 18 to 45]] in a dorm. When do you arrive?"
  - - user: "I have a bed in the Attic for Friday"
    - bot: "Great, see you on [[Friday||Sunday@@in the Attic for Friday]]! How can I help?"
    - user: "can my boyfriend book the same room? we're both 25"
    - bot: "He [[can't stay||can stay@@The Attic dorm is women only]] in that dorm with you."
  - - user: "I have a bed in the Cellar for Friday"
    - bot: "Great, the [[Cellar||Attic@@in the Cellar for Friday]] is waiting for you! How can I help?"
    - user: "can my boyfriend book the same room? we're both 25"
    - bot: "If there is a free bed, he [[can stay||can't stay@@The Cellar dorm is mixed]] in your dorm."
  - - user: "my bus arrives half past midnight"
    - bot: "That is a long day! You [[will need||won't need@@After 23:00 you need a door code]] a door code to get in."
  - - user: "my bus arrives half past seven in the evening"
    - bot: "At that time you [[won't need||will need@@Check-in is from 14:00 to 23:00]] a door code. Have a good trip!"
  - - user: "can I sleep a bit and leave the room at 12?"
    - bot: "Leaving at that time [[costs €10||costs nothing@@Leaving later costs €10]]. Sleep well!"
  - - user: "can I sleep a bit and leave the room at 10?"
    - bot: "Checking out then [[costs nothing||costs €10@@Check-out is by 10:30]]. Don't forget your charger!"
  - - user: "I do a language course and want to stay 3 weeks"
    - bot: "Good luck with the course! That stay is [[longer than||within what@@The longest stay is 14 nights]] we allow."
  - - user: "I do a language course and want to stay 10 days"
    - bot: "Ten days is [[within what||longer than@@The longest stay is 14 nights]] we allow. Enjoy your lessons!"
  - - user: "I'm Brazilian. Is my national identity card enough for check in?"
    - bot: "For you, [[a passport is necessary||the card is enough@@Everyone else must show a passport]] at the desk."
  - - user: "I'm Portuguese. Is my national identity card enough for check in?"
    - bot: "In your case [[the card is enough||a passport is necessary@@EU countries can check in with a national ID card]]. See you soon!"
  - - user: "do I pay for towel? booking 6614"
    - tool: {name: get_booking, args: {id: 6614}, result: {guest: Haruto, room: Cellar dorm, nights: 3}}
    - bot: "I see your [[three||two@@nights: 3]] nights, Haruto. A towel is [[€3||free||€6@@free in private rooms and €3 in dorms]] for you."
  - - user: "do I pay for towel? booking 6614"
    - tool: {name: get_booking, args: {id: 6614}, result: {guest: Haruto, room: private double, nights: 3}}
    - bot: "You have a private [[double||single@@room: private double]], Haruto. Your towel is [[free||€3@@Towels are free in private rooms]]."
  - - user: "I reserved with a hotel comparison app. breakfast is included?"
    - bot: "With your booking, breakfast [[costs extra||is included@@through any other site, it is €6]]."
  - - user: "I reserved direct on the Rushlight page. breakfast is included?"
    - bot: "Your breakfast [[is included||costs extra@@Breakfast is free if you booked on our own website]]. Thanks for booking with us!"
  - - user: "We are a student choir, 12 people"
    - bot: "A choir of [[twelve||twenty@@student choir, 12 people]], how nice! What is your question?"
    - user: "when do we pay"
    - bot: "Your group pays [[before you come||when you arrive@@Groups of more than 8 must pay in advance]]."
  - - user: "We are a student choir, 6 people"
    - bot: "Welcome to all [[six||nine@@student choir, 6 people]] singers! What is your question?"
    - user: "when do we pay"
    - bot: "A group like yours pays [[when you arrive||before you come@@Smaller groups pay on arrival]]."
  - - user: "5 guys in our thirties coming for my brother's bachelor party, got beds?"
    - bot: "Thanks for asking. This is a kind of group we [[do not take||are happy to take@@We never accept stag or hen parties]]."
  - - user: "5 guys in our thirties coming for a cycling trip, got beds?"
    - bot: "We [[are happy to take||do not take@@Smaller groups pay on arrival]] groups like yours. Tell me the dates and I will look."
  - - user: "is it ok to play my guitar in the common room at 11pm"
    - bot: "That is [[during||outside@@Quiet hours are 22:00 to 08:00]] our quiet hours."
  - - user: "is it ok to play my guitar in the common room at 8pm"
    - bot: "Eight in the evening is [[outside||during@@Quiet hours are 22:00 to 08:00]] quiet hours. What kind of music do you play?"
  - - user: "I'm only there Thursday and Friday. can I join the walking tour?"
    - bot: "There is [[no tour||a tour@@goes on Monday, Wednesday and Saturday]] during your stay. The old town is easy to explore on foot."
  - - user: "I'm only there Friday and Saturday. can I join the walking tour?"
    - bot: "We have [[a tour||no tour@@goes on Monday, Wednesday and Saturday]] while you are here."
  - - user: "after checkout I want to leave my backpack until my train the same evening"
    - bot: "We can keep it, and you pay [[nothing||€8||€4@@We store luggage free on the day you leave]] for that."
  - - user: "after checkout I want to leave my backpack for two nights while I hike"
    - bot: "We can keep it, and the total is [[€8||nothing||€4@@Overnight storage is €4 a night]]. Enjoy the mountains!"
  - - user: "train gets in at 9 in the morning, can I check in right away"
    - bot: "You will be here [[before||after@@Check-in is from 14:00]] check-in opens. There are many nice cafés by the river."
  - - user: "train gets in at 4 in the afternoon, can I check in right away"
    - bot: "Your train comes [[after||before@@Check-in is from 14:00]] check-in opens for the day."
  - - user: "Dorm bed, booked on another website. How much for one towel and one breakfast?"
    - bot: "Together that is [[€9||€3||€6@@through any other site, it is €6]]."
  - - user: "Dorm bed, booked on your own website. How much for one towel and one breakfast?"
    - bot: "For both you pay [[€3||€9||€6@@Breakfast is free if you booked on our own website]] in total."
