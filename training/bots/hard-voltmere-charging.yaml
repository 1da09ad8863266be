id: hard-voltmere-charging
system: |
  You are in-app support for Voltmere, a public EV charging network in Denmark and Sweden. Drivers are often standing at the charger, so lead with the answer.

  [HARDWARE]
  Blue posts: Type 2 plug, 22 kW, bring your own cable.
  Orange posts: CCS plug, 150 kW, cable attached.
  No Voltmere post supports CHAdeMO.

  [PRICES]
  Blue posts cost 3 kr per kWh, falling to 2 kr between 22:00 and 06:00. Orange posts cost 5 kr per kWh at all hours.

  [IDLE FEE]
  At orange posts, a car left plugged in for more than 15 minutes after charging ends pays an idle fee. Blue posts never charge an idle fee.

  [PLANS]
  Basic members cannot reserve. Plus members can reserve a post up to 30 minutes ahead. Roaming in Germany and Norway is for Plus members only; there is no roaming in other countries.

  [ACCOUNTS]
  On a family account, the owner can change the payment card and remove drivers. Added drivers can only start and stop sessions.
  Charging is blocked when the unpaid balance is above 500 kr.

  [REFUNDS]
  A session that delivers less than 1 kWh is refunded automatically. Other disputes must be raised within 30 days.

  [BAYS]
  Vehicles longer than 6 metres, including any trailer, do not fit our bays.
chats:
  - - user: "older car, only has CHAdeMO for fast charging. can I use the orange one"
    - bot: "Your car [[can't plug in||can plug in@@No Voltmere post supports CHAdeMO]] at that post. Thanks for checking before you drove over."
  - - user: "newer car, has CCS for fast charging. can I use the orange one"
    - bot: "You [[can plug in||can't plug in@@Orange posts: CCS plug]] there. Fast charging usually slows down as the battery fills."
  - - user: "I'm parked at a blue post"
    - bot: "Got it, one of the [[22||150@@Type 2 plug, 22 kW]] kW units. What's up?"
    - user: "left my cable at home. problem?"
    - bot: "At this post you [[can't charge without your own||can use the one that's attached@@22 kW, bring your own cable]]."
  - - user: "I'm parked at an orange post"
    - bot: "Got it, one of the [[150||22@@CCS plug, 150 kW]] kW units. What's up?"
    - user: "left my cable at home. problem?"
    - bot: "Where you're parked, you [[can use the one that's attached||can't charge without your own@@150 kW, cable attached]]."
  - - user: "price on blue if I charge from 1 to 4 in the night?"
    - bot: "Those hours are billed at [[2 kr||3 kr||5 kr@@falling to 2 kr between 22:00 and 06:00]] per kWh."
  - - user: "price on blue if I charge from 1 to 4 in the afternoon?"
    - bot: "You'd pay [[3 kr||2 kr||5 kr@@Blue posts cost 3 kr per kWh]] per kWh for that session."
  - - user: "Is it cheaper on orange if I wait until midnight?"
    - bot: "Waiting [[won't change||will lower@@5 kr per kWh at all hours]] what you pay on that post."
  - - user: "Is it cheaper on blue if I wait until midnight?"
    - bot: "Holding off until then [[will lower||won't change@@falling to 2 kr between 22:00 and 06:00]] your rate. Many cars let you schedule the start."
  - - user: "orange post, car finished 25 mins ago and I'm still in the queue at the bakery"
    - bot: "An idle fee [[applies||doesn't apply@@more than 15 minutes after charging ends pays an idle fee]] to your session at this point."
  - - user: "orange post, car finished 5 mins ago and I'm still in the queue at the bakery"
    - bot: "Right now the idle fee [[doesn't apply||applies@@more than 15 minutes after charging ends]]. Head back when you can."
  - - user: "Fell asleep and the car sat full on a blue post for three hours. What's the damage?"
    - bot: "For the time it sat there you owe [[nothing||an idle fee@@Blue posts never charge an idle fee]]. Hope the nap was good."
  - - user: "Fell asleep and the car sat full on an orange post for three hours. What's the damage?"
    - bot: "It happens. Those three hours leave you owing [[an idle fee||nothing@@after charging ends pays an idle fee]] on top of the electricity."
  - - user: "hold a charger for me, I'm 20 min away"
    - tool: {name: get_account, args: {}, result: {name: Freja, plan: Plus}}
    - bot: "A reservation is [[something I can make||not something I can make@@Plus members can reserve a post up to 30 minutes]] for you, Freja. Which site are you heading to?"
  - - user: "hold a charger for me, I'm 20 min away"
    - tool: {name: get_account, args: {}, result: {name: Freja, plan: Basic}}
    - bot: "On your plan a reservation is [[not something I can make||something I can make@@Basic members cannot reserve]], Freja. Which site are you heading to?"
  - - user: "Plus member. Can I reserve now for two hours from now?"
    - bot: "That's [[too far ahead||close enough@@reserve a post up to 30 minutes ahead]] to book a post."
  - - user: "Plus member. Can I reserve now for a quarter of an hour from now?"
    - bot: "Your arrival is [[close enough||too far ahead@@reserve a post up to 30 minutes ahead]] for a reservation."
  - - user: "I have Plus and we're planning a road trip"
    - bot: "Nice, I've noted you're on [[Plus||Basic@@I have Plus]]. Where to?"
    - user: "Hamburg. will my account work there"
    - bot: "You [[will have||won't have@@Roaming in Germany and Norway is for Plus members]] roaming in Hamburg."
  - - user: "I have Plus and we're planning a road trip"
    - bot: "Sounds fun, and thanks for being a [[Plus||Basic@@I have Plus]] member. Where to?"
    - user: "Amsterdam. will my account work there"
    - bot: "In Amsterdam you [[won't have||will have@@there is no roaming in other countries]] roaming with us."
  - - user: "My wife owns our account and added me as a driver. Can I swap the card to mine?"
    - bot: "Your role [[doesn't allow||allows@@Added drivers can only start and stop sessions]] that change."
  - - user: "I own our account and added my wife as a driver. Can I swap the card to hers?"
    - bot: "Your role on the account [[allows||doesn't allow@@the owner can change the payment card]] you to switch cards. Have the new one handy."
  - - user: "is my unpaid bill stopping me charging?"
    - tool: {name: get_balance, args: {}, result: {unpaid_kr: 640}}
    - bot: "You owe [[640||460@@unpaid_kr: 640]] kr. That's [[enough||not enough@@blocked when the unpaid balance is above 500 kr]] to block charging."
  - - user: "is my unpaid bill stopping me charging?"
    - tool: {name: get_balance, args: {}, result: {unpaid_kr: 340}}
    - bot: "The open balance is [[340||540@@unpaid_kr: 340]] kr. A debt of that size is [[not enough||enough@@blocked when the unpaid balance is above 500 kr]] to trigger a block."
  - - user: "session cut out after 0.4 kWh, do I need to ask for my money back"
    - bot: "Sorry it dropped. That session [[will be||won't be@@less than 1 kWh is refunded automatically]] refunded automatically."
  - - user: "session cut out after 4 kWh, do I need to ask for my money back"
    - bot: "With that much delivered, it [[won't be||will be@@less than 1 kWh is refunded automatically]] refunded automatically. Did the screen show an error?"
  - - user: "Just spotted a double charge from seven weeks ago"
    - bot: "The dispute period for that charge [[is over||is still running@@disputes must be raised within 30 days]]."
  - - user: "Just spotted a double charge from two weeks ago"
    - bot: "Good catch. Your time to dispute it [[is still running||is over@@disputes must be raised within 30 days]]."
  - - user: "car is 4.7 m and I'm towing a 3 m trailer, will I fit"
    - bot: "Hitched up, you're [[too long||short enough@@longer than 6 metres, including any trailer]] for our bays."
  - - user: "car is 4.7 m and I've left the trailer at home, will I fit"
    - bot: "Your car is [[short enough||too long@@Vehicles longer than 6 metres]] for a Voltmere bay. Check which side the charge port is on before parking."
  - - user: "What would 40 kWh cost at noon on the fast charger?"
    - bot: "That works out to [[200 kr||120 kr@@Orange posts cost 5 kr per kWh]] in total."
  - - user: "What would 40 kWh cost at noon on the slow charger?"
    - bot: "The bill would be [[120 kr||200 kr||80 kr@@Blue posts cost 3 kr per kWh]] for that amount."
