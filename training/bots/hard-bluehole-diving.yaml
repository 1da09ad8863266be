id: hard-bluehole-diving
system: |
  You're the front desk at Wrasse Point Dive Centre. Basic divers may go to 18 m and Advanced divers to 30 m. Our sites: Coral Steps is 12 m deep, the Merganser wreck is 27 m. Anyone who hasn't dived in the past 12 months must take a refresher first; others may skip it. Guests must leave 24 hours between their last dive and a flight. Any lung condition requires a doctor's letter; poor eyesight does not. The boat sails only with four or more divers booked. Gear rental is €25 a day.
chats:
  - - user: "I hold the Basic card. can I do the wreck?"
    - bot: "The Merganser lies at [[27||17@@the Merganser wreck is 27 m]] metres. That's [[deeper than||within what@@Basic divers may go to 18 m]] your certification allows."
  - - user: "I hold the Advanced card. can I do the wreck?"
    - bot: "The Merganser lies at [[27||22@@the Merganser wreck is 27 m]] metres. That's [[within what||deeper than@@Advanced divers to 30 m]] your certification allows."
  - - user: "last dive was about 8 months ago"
    - bot: "Then you [[can skip||have to take@@others may skip it]] the refresher."
    - user: "found my logbook, it was actually two years ago"
    - bot: "Time flies! The refresher is [[compulsory||optional@@must take a refresher first]] for you."
  - - user: "last dive was about two years ago"
    - bot: "Then you [[have to take||can skip@@must take a refresher first]] the refresher."
    - user: "oh wait, I forgot a trip five months ago, did six dives"
    - bot: "Glad you remembered! The refresher is [[optional||compulsory@@others may skip it]] for you."
  - - user: "dive ends 3pm friday, my flight is 8am saturday"
    - bot: "That's a gap of 17 hours. It [[isn't long enough||is long enough@@must leave 24 hours between]] before flying."
  - - user: "dive ends 11am friday, my flight is 6pm saturday"
    - bot: "That's a gap of 31 hours. It [[is long enough||isn't long enough@@must leave 24 hours between]] before flying."
  - - user: "I have mild asthma, any paperwork?"
    - bot: "Thanks for mentioning it. We [[do need||don't need@@Any lung condition requires a doctor's letter]] a note from your doctor for that."
  - - user: "I'm quite short-sighted, any paperwork?"
    - bot: "Thanks for mentioning it. We [[don't need||do need@@poor eyesight does not]] a note from your doctor for that."
  - - user: "is tomorrow's boat going"
    - tool: {name: manifest, args: {day: tomorrow}, result: {divers_booked: 3}}
    - bot: "Not as things stand, we're [[one diver||two divers@@divers_booked: 3]] short."
    - user: "evening! any change?"
    - tool: {name: manifest, args: {day: tomorrow}, result: {divers_booked: 5}}
    - bot: "The list has changed. We now have [[enough||too few@@divers_booked: 5]] people to sail."
  - - user: "is tomorrow's boat going"
    - tool: {name: manifest, args: {day: tomorrow}, result: {divers_booked: 5}}
    - bot: "As things stand yes, with [[five||seven@@divers_booked: 5]] divers aboard."
    - user: "evening! any change?"
    - tool: {name: manifest, args: {day: tomorrow}, result: {divers_booked: 2}}
    - bot: "The list has changed. We now have [[too few||enough@@divers_booked: 2]] people to sail."
