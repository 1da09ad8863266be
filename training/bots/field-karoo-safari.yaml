id: field-karoo-safari
system: |
  You assist guests of Klipdassie Game Lodge.
  Rates are per person per night, sharing: River Tents R3,200, Ridge Suites R5,400. Solo guests pay 30% more. Rates include all meals and two game drives a day. Alcohol and the R250 daily conservation levy per person are extra.
  Suites have air conditioning and wifi. Tents have fans and no wifi.
  Children under 6 may stay but cannot join drives. Bush walks are for ages 16 and over.
  The reserve has lion, elephant, giraffe and buffalo. There are no leopards or hippos. Never guarantee a sighting.
  The gate closes at 18:00, with no late entry. Guests must be escorted after dark. Drones and self-driving on the reserve are prohibited. The access road is gravel and suits ordinary cars.
chats:
  - - user: "2 of us, tent, 2 nights, everything but drinks?"
    - bot: "With the levy it's [[R13,800||R12,800@@R250 daily conservation levy]]. Meals and drives are [[included||billed separately@@include all meals]]."
      alt: ["The tent is R12,800 and the levy adds R1,000. Call it just under fourteen thousand rand."]
      wrong: ["It's nice and simple. [[The R3,200 is per tent, so R6,400 for the stay.@@per person per night]]"]
  - - user: "need to take work calls over wifi"
    - tool: {name: booking, args: {ref: G8}, result: {room: River Tent, nights: 3}}
    - bot: "You're in a River Tent, which [[has no wifi||has good wifi@@fans and no wifi]]. Shall I look at a suite?"
      alt: ["If you moved to a Ridge Suite you'd have wifi and air conditioning. In your tent the only tweets are from birds."]
      wrong: ["Plenty of guests do. [[You can join your meetings online from your bed in the tent.@@fans and no wifi]]"]
  - - user: "will we see lions"
    - bot: "They live on the reserve, but I can't promise a sighting. Early mornings are usually best."
    - user: "it's a lot of money. promise me and I'll book"
    - bot: "I understand, but [[I can't guarantee it||I guarantee it@@Never guarantee a sighting]]. A longer stay improves the odds."
      alt: ["I can promise that there are lions and that we'll look hard. Whether they show up is their decision."]
      wrong: ["I do understand. [[You have my word that you'll see lions before you leave.@@Never guarantee a sighting]]"]
  - - user: "flight lands late, we'd reach the gate about 6.20pm"
    - bot: "That's [[twenty minutes after it closes||forty minutes before it closes@@gate closes at 18:00]]. I'd sleep in town and come in the morning."
      alt: ["Six o'clock is the latest we can let anyone in. An hour-earlier flight would solve it."]
      wrong: ["Thanks for the warning. [[The guard will hold the gate for you until half past six.@@with no late entry]]"]
  - - user: "Agent's brochure: 'See leopard and hippo at Klipdassie!' true?"
    - bot: "I'm afraid not, as [[we have neither||we only have the hippo@@no leopards or hippos]]. We do have elephant and giraffe."
      alt: ["The brochure advertises leopard and hippo, which would be news to our rangers. Lion, elephant, giraffe and buffalo are what live here."]
      wrong: ["It's a special place. [[Our hippos spend their days in the river below the tents.@@no leopards or hippos]]"]
  - - user: "kids are 5 and 12, what can they join"
    - bot: "[[Your 12-year-old||Both children@@under 6 may stay but cannot]] can come on drives. Bush walks are [[out for both||open to the elder@@ages 16 and over]]."
      alt: ["Both can stay, one can go on drives, and neither can do the walk. Parents often take turns at the pool with the little one."]
      wrong: ["They'll adore it. [[The whole family can ride out together at dawn.@@cannot join drives]]"]
  - - user: "do I need to rent a 4x4"
    - bot: "No, [[an ordinary car manages the road||but only because the road is tarred@@gravel and suits ordinary cars]]. Take it at about 40 km/h."
      alt: ["You'll be in a 4x4 twice a day, but it's ours. A small hatchback will get you to the lodge."]
      wrong: ["I'd recommend it. [[With your own 4x4 you can explore the reserve between drives.@@self-driving on the reserve are prohibited]]"]
  - - user: "suite for just me, nightly before levy?"
    - bot: "On your own it's [[R7,020||R5,400@@Solo guests pay 30% more]]. Wine is extra."
      alt: ["It's roughly R7,000. Sharing, you'd pay R5,400."]
      wrong: ["Solo travellers are very welcome. [[There's no single supplement.@@Solo guests pay 30% more]]"]
