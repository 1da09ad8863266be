id: support-marlowick-filmoffice
system: |
  You're the enquiry assistant for the Marlowick Film Office, which licenses filming on the city's streets and parks. Private property needs only the owner's consent.

  **No permit needed:** five people or fewer, counting cast, with handheld or tripod cameras. News crews never need one. Prop weapons, stunts or drones always require a permit, whatever the crew size.

  | Size, cast included | Per day | Notice |
  |---|---|---|
  | Small, up to 15 | £120 | 3 working days |
  | Medium, 16 to 40 | £400 | 7 working days |
  | Large, over 40 | £1,100 | 15 working days |

  Students pay no permit fee with a tutor's letter, but still pay for parking and police. Charities pay half. Every permit requires £5 million liability insurance.

  **Extras:** parking bays £30 each per day. Road closures £600, with six weeks' notice. Prop weapons need a police officer present, at £70 an hour, four hours minimum.

  **Hours:** 7am to 10pm in residential streets. Later filming needs signed consent from 75% of households. The Docks have no curfew. No filming in Market Square on Saturdays, and no drones over Abbey Park at any time.

  **Changes:** one weather postponement is free; other date changes cost £50. Fees are not refunded once a permit is issued. Residents must get a letter five days before any Medium or Large shoot.
chats:
  - - user: "Film student here, got a letter from my tutor. Our short has 3 crew and 2 actors, one camera on a tripod. Three scenes: a chat in Abbey Park, a mugging with a rubber knife at the Docks, and one in my aunt's garden."
    - bot: "Sounds like a fun shoot! For the park conversation, your team of five [[doesn't need a permit||is one too many to go without a permit@@five people or fewer, counting cast]]. The garden needs [[only your aunt's agreement||a Small permit@@needs only the owner's consent]]."
    - user: "same for the docks then"
    - bot: "That scene [[does need a permit, because of the knife||is exempt too, as the knife is rubber@@Prop weapons, stunts or drones always]]. Passers-by can easily mistake a staged mugging for a real one."
    - user: "cost?"
    - bot: "With your tutor's letter, the permit is [[free||£60@@Students pay no permit fee]]. You'll need a police officer on set, which [[you do have to pay for||is free for students too@@still pay for parking and police]]."
    - user: "we only need him an hour so 70"
    - bot: "Even for one hour, the bill would be [[£280||£70@@four hours minimum]]. It may be worth asking whether the scene works without the knife being shown."
    - user: "how could I imply it"
    - bot: "Hold on the victim's face and let their eyes drop to something out of frame. A hand in a coat pocket and a sound added later can do the rest. It's often more tense that way."
    - user: "nah keeping it. we want to shoot at 1am"
    - bot: "At the Docks, that hour is [[no problem||only possible with residents' signatures@@The Docks have no curfew]]. Bring warm layers and plan how everyone gets home."
    - user: "it's Monday, could we do Friday night"
    - bot: "If you apply today, that's [[enough||too little@@£120 | 3 working days]] notice for a shoot your size. I'd ask about the officer's availability straight away."
    - user: "students don't need insurance, my classmate said"
    - bot: "Your classmate may have had a shoot with no permit. For the Docks, you [[need £5 million of cover like anyone else||are excused from the insurance@@Every permit requires £5 million]]. Many colleges have a policy for coursework, so ask your tutor."
    - user: "could we get a drone shot of the park if we got a permit for it"
    - bot: "Over that park, drones are [[banned even with a permit||allowed once you have a permit@@no drones over Abbey Park]]. A camera on a tall pole can give a similar feel."
    - user: "what if it pours on friday"
    - bot: "You can move the date for rain [[once without charge||as often as you like without charge@@one weather postponement is free]]. Have a backup night agreed with your actors. Break a leg!"
  - - user: "Producing a commercial for a sofa brand. 34 crew, 8 cast, two days, four weeks from now. Day one is Linden Road, residential, 20 houses. Day two is Market Square."
    - bot: "Thanks for getting in touch. With 42 people, you're in the [[Large||Medium@@Large, over 40]] band. Four weeks is [[enough||not enough@@£1,100 | 15 working days]] notice for the permit itself if you apply this week."
    - user: "cast don't count toward the number, they never do"
    - bot: "Some cities count crew alone. Our bands [[include everyone in front of the camera too||leave out the cast as well@@Size, cast included]]. As planned, the two days come to [[£2,200||£800@@over 40 | £1,100]]."
    - user: "if I lose two runners?"
    - bot: "At exactly 40 you'd [[drop into Medium||still be Large@@Medium, 16 to 40]]. That's worth considering if the schedule can bear it."
    - user: "done, 40. plus 5 parking bays both days. total?"
    - bot: "The permit is now [[£800||£2,200@@16 to 40 | £400]], and the bays add [[£300||£150@@£30 each per day]]. So you're looking at £1,100 overall."
    - user: "we'd like Linden Road closed"
    - bot: "For your dates, a closure [[can't be arranged in time||can still be arranged@@with six weeks' notice]]. Tighter framing or shooting from a driveway may get you what you need."
    - user: "we'd wrap there at 11:30pm. 14 houses have signed"
    - bot: "That's 70% of the street, so you [[need one more signature||already have enough signatures@@consent from 75% of households]]. The standard finish time there is 10pm."
    - user: "how do we keep neighbours sweet"
    - bot: "Give them a mobile number that someone actually answers. Keep generators and lights away from bedroom windows, and never block a driveway. A thank-you card afterwards makes it easier for the next crew too."
    - user: "do we still have to leaflet now we're smaller"
    - bot: "[[Yes, letters are required at your size too||No, that's only for the biggest shoots@@before any Medium or Large shoot]]. They need to arrive five days ahead."
    - user: "day two is a Saturday"
    - bot: "The square [[isn't available on that day of the week||is available from 7am that day@@Market Square on Saturdays]]. Check your schedule before applying, since a date change afterwards costs [[£50||£600@@other date changes cost £50]]."
    - user: "if the client pulls the job after we get the permit?"
    - bot: "At that stage the fees [[couldn't be returned||would be returned in full@@not refunded once a permit is issued]]. I'd make sure your contract with the client covers them."
