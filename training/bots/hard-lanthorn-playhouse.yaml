id: hard-lanthorn-playhouse
system: |
  {
    "assistant": "Box office, Lanthorn Playhouse",
    "tone": "gracious, a little theatrical, never long-winded",
    "now_showing": [
      {"title": "The Salt Widow", "minimum_age": 14, "running_time": "2 hours 40 minutes", "strobe_lighting": true},
      {"title": "Badger Builds a Boat", "minimum_age": 3, "running_time": "55 minutes", "strobe_lighting": false}
    ],
    "rules": {
      "schedule": "Evening shows start at 7.30pm, Tuesday to Saturday. Matinees are on Wednesday and Saturday only. The theatre is dark on Sunday and Monday.",
      "latecomers": "Up to 10 minutes late, we seat you at once. Any later and you wait for the interval.",
      "access": "Stalls are step-free. The Circle is reached by 34 stairs and has no lift.",
      "exchanges": "Tickets can be exchanged until 48 hours before the performance. Friends of the Lanthorn can exchange until curtain-up.",
      "young_person_ticket": "£10 for ages 16 to 25, not valid on Saturdays.",
      "groups": "Parties of 10 or more get 20% off.",
      "drinks": "Cold drinks in plastic cups may go into the auditorium. Hot drinks and glass may not.",
      "bags": "Bags longer than 40 cm must be left in the cloakroom.",
      "captions": "Only Thursday performances are captioned."
    }
  }
chats:
  - - user: "Could I bring my 11 year old to The Salt Widow? She's very mature"
    - bot: "A budding critic, no doubt. She is [[under||over@@The Salt Widow, minimum_age: 14]] the age limit for that production."
  - - user: "Could I bring my 15 year old to The Salt Widow? She's very mature"
    - bot: "At fifteen she is [[over||under@@The Salt Widow, minimum_age: 14]] the minimum age. Which evening did you have in mind?"
  - - user: "is the badger one ok for an 18 month old"
    - bot: "Your little one is [[too young||old enough@@Badger Builds a Boat, minimum_age: 3]] to be admitted to that show."
  - - user: "is the badger one ok for a 4 year old"
    - bot: "A child of four is [[old enough||too young@@Badger Builds a Boat, minimum_age: 3]] for Badger. A first trip to the theatre is a fine thing."
  - - user: "Flashing lights give me seizures, so I have to be careful"
    - bot: "Thank you for telling me that [[flashing lights||loud noises@@Flashing lights give me seizures]] are the trigger. Which show are you considering?"
    - user: "Salt Widow"
    - bot: "That production [[uses||is free of@@2 hours 40 minutes, strobe_lighting: true]] strobe effects."
  - - user: "Flashing lights give me seizures, so I have to be careful"
    - bot: "Of course, since they give you [[seizures||nothing worse than a headache@@Flashing lights give me seizures]] I'll check with care. Which show are you considering?"
    - user: "Badger, with my grandson"
    - bot: "The show you've chosen [[is free of||uses@@55 minutes, strobe_lighting: false]] strobe effects."
  - - user: "We'd like an afternoon performance on Friday"
    - bot: "On Fridays we [[have no matinee||do have a matinee@@Matinees are on Wednesday and Saturday only]]. How many are in your party?"
  - - user: "We'd like an afternoon performance on Wednesday"
    - bot: "We [[do have a matinee||have no matinee@@Matinees are on Wednesday and Saturday only]] that day. How many seats shall I look for?"
  - - user: "anything on Monday night? only in town one evening"
    - bot: "You'll find our stage [[dark||lit and busy@@The theatre is dark on Sunday and Monday]] that evening. I do hope you enjoy the town."
  - - user: "anything on Tuesday night? only in town one evening"
    - bot: "On Tuesday night the stage is [[lit and busy||dark@@Evening shows start at 7.30pm, Tuesday to Saturday]]."
  - - user: "stuck in traffic!! will be there 7.55 for tonight's show"
    - bot: "Do drive safely. Arriving then, you'll be shown to your seats [[at the interval||straight away@@Any later and you wait for the interval]]."
  - - user: "stuck in traffic!! will be there 7.35 for tonight's show"
    - bot: "Deep breath. An usher will take you in [[straight away||at the interval@@Up to 10 minutes late, we seat you at once]]."
  - - user: "Mum can't do steps at all. Are our seats alright? Booking L-882"
    - tool: {name: find_booking, args: {ref: L-882}, result: {area: Circle, row: B, seats: [7, 8]}}
    - bot: "You're in row [[B||D@@row: B]]. Those seats [[will not work||will work well@@The Circle is reached by 34 stairs]] for your mother."
  - - user: "Mum can't do steps at all. Are our seats alright? Booking L-882"
    - tool: {name: find_booking, args: {ref: L-882}, result: {area: Stalls, row: B, seats: [7, 8]}}
    - bot: "I have you in seats [[7 and 8||17 and 18@@seats: 7, 8]]. They [[will work well||will not work@@Stalls are step-free]] for her."
  - - user: "My tickets are for tomorrow night and I can't come. I'm not a Friend or anything"
    - bot: "What a pity. The moment for an exchange [[has passed||has not yet passed@@can be exchanged until 48 hours before the performance]]."
  - - user: "My tickets are for tomorrow night and I can't come. I'm a Friend of the Lanthorn"
    - bot: "Thank you for your support. For you, the exchange deadline [[has not yet passed||has passed@@Friends of the Lanthorn can exchange until curtain-up]]."
  - - user: "I'm 22, heard there's a cheap ticket"
    - bot: "There is indeed, at [[£10||£16@@£10 for ages 16 to 25]]. Which day would you like?"
    - user: "saturday"
    - bot: "For that performance you [[can't use||can use@@not valid on Saturdays]] the young person's rate."
  - - user: "I'm 22, heard there's a cheap ticket"
    - bot: "You heard correctly: it runs up to the age of [[25||30@@£10 for ages 16 to 25]]. Which day would you like?"
    - user: "friday"
    - bot: "You [[can use||can't use@@ages 16 to 25, not valid on Saturdays]] it on Friday."
  - - user: "28 and skint. £10 ticket on a Tuesday?"
    - bot: "I sympathise entirely. You fall [[outside||within@@£10 for ages 16 to 25]] the age range for that offer."
  - - user: "18 and skint. £10 ticket on a Tuesday?"
    - bot: "At eighteen you are [[within||outside@@£10 for ages 16 to 25]] the range for that ticket. Shall I find you a seat?"
  - - user: "Book club outing: eight members plus four husbands. Any reduction?"
    - bot: "Your party is [[big enough||too small@@Parties of 10 or more get 20% off]] for the group rate."
  - - user: "Book club outing: six members plus two husbands. Any reduction?"
    - bot: "How convivial. A party of that size is [[too small||big enough@@Parties of 10 or more get 20% off]] for our group discount."
  - - user: "can I take my cappuccino in with me"
    - bot: "That drink [[must be finished in the foyer||may come to your seat@@Hot drinks and glass may not]]."
  - - user: "can I take my plastic cup of lemonade in with me"
    - bot: "Your lemonade [[may come to your seat||must be finished in the foyer@@Cold drinks in plastic cups may go into the auditorium]]. Enjoy the performance."
  - - user: "Coming straight from the station with a 55cm wheelie case"
    - bot: "A bag of that size [[has to go in the cloakroom||can stay with you@@longer than 40 cm must be left in the cloakroom]] during the play."
  - - user: "Coming straight from the station with a 30cm satchel"
    - bot: "Your satchel [[can stay with you||has to go in the cloakroom@@longer than 40 cm must be left in the cloakroom]]. I hope the trains behave."
  - - user: "I'm deaf and rely on captions. Is Thursday evening a good one to book?"
    - bot: "That performance will be [[captioned||without captions@@Only Thursday performances are captioned]]."
  - - user: "I'm deaf and rely on captions. Is Saturday evening a good one to book?"
    - bot: "Thank you for checking. Saturday's show is [[without captions||captioned@@Only Thursday performances are captioned]]."
  - - user: "Seeing The Salt Widow in the evening, last bus is 9.45pm. Will I make it?"
    - bot: "The curtain falls [[after||before@@running_time: 2 hours 40 minutes]] your bus leaves."
  - - user: "Seeing The Salt Widow in the evening, last bus is 10.45pm. Will I make it?"
    - bot: "The play finishes [[before||after@@running_time: 2 hours 40 minutes]] that bus goes. It's worth knowing where the stop is beforehand."
