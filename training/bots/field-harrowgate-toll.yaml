id: field-harrowgate-toll
system: |
  You are the customer assistant for the Ellerby Sound Bridge.
  Tolls are charged northbound only. Southbound crossings are free.
  - Motorcycles: free
  - Cars and vans up to 3.5 tonnes: £3.00, or £2.10 with a tag
  - Heavier vehicles: £8.00, no tag discount
  Nobody pays between 10pm and 6am. There are no booths: pay online by midnight on the day after crossing.
  A missed payment brings a £70 penalty, halved if paid within 14 days. You cannot cancel penalties; only the appeals team can, in writing.
  Each tag is tied to one vehicle. The bridge closes to high-sided vehicles when gusts exceed 50 mph and to all traffic above 70 mph. Pedestrians and cyclists use the east path at no cost.
chats:
  - - user: "return trip by car, daytime, no tag. £6?"
    - bot: "It's only [[£3, as you pay one way||£4.20, as returns are discounted@@charged northbound only]]. You can pay online afterwards."
      alt: ["It would be £6 if we charged in both directions. Heading south costs nothing, so halve that."]
      wrong: ["That's correct. [[It's £3 each way.@@Southbound crossings are free]] Safe journey!"]
  - - user: "Motorhome, 3,650 kg, with a tag. Northbound at noon?"
    - bot: "At 3.65 tonnes you're in the heavier class, so [[it's £8||it's £2.10@@Heavier vehicles: £8.00]]. The tag [[makes no difference to that||takes 90p off that@@no tag discount]]."
      alt: ["If it were 150 kg lighter you'd pay £2.10. As it stands, the toll is eight pounds."]
      wrong: ["Enjoy the trip. [[With your tag the motorhome crosses for £2.10.@@up to 3.5 tonnes]]"]
  - - user: "penalty dated 10 days ago, how much"
    - bot: "If you pay now it's £35. That rate lasts four more days."
    - user: "I was at the hospital with my wife. just cancel it"
    - bot: "I'm sorry, and I hope she's recovering. [[Only the appeals team can cancel it||Only I can cancel it@@only the appeals team can]], so please write to them."
      alt:
        ["It may well be cancelled, but not by me. Put what you've told me in writing to the appeals team."]
      wrong:
        [
          "That must have been frightening. [[I've wiped the penalty given the circumstances.@@You cannot cancel penalties]] I hope she's well.",
        ]
  - - user: "can i get my horsebox over, it's high sided"
    - tool: { name: wind, args: {}, result: { gust_mph: 54, earlier_gust_mph: 41 } }
    - bot: "Gusts are at [[54 mph||41 mph@@gust_mph: 54]], so [[you can't cross for now||you can cross slowly@@when gusts exceed 50 mph]]. Check again in an hour."
      alt:
        [
          "The bridge is open to cars, but not to you at present. It was fine earlier, when gusts were 41 mph.",
        ]
      wrong: ["It's blowy but manageable. [[The bridge is open to your horsebox.@@when gusts exceed 50 mph]]"]
  - - user: "drove north at 11.20 last night, forgot to pay!!"
    - bot: "No need to panic. [[There's nothing to pay at that hour||You have until midnight to pay the £3 you owe@@between 10pm and 6am]]."
      alt: ["You can't be late with a toll you never owed. Charging stops at ten each night."]
      wrong:
        [
          "Easily done. [[Pay the £3 for that crossing today and you'll avoid a penalty.@@between 10pm and 6am]]",
        ]
  - - user: "I cross north 20 times a month by car in rush hour. What does a tag save?"
    - bot: "You'd save [[90p||60p@@£2.10 with a tag]] a crossing. Over a month that's £18."
      alt: ["You'd go from £60 to £42. That's 30% off, or a bit over £200 a year."]
      wrong: ["It's mainly about convenience. [[The toll itself is the same either way.@@£2.10 with a tag]]"]
  - - user: "Got a text: 'Bridge update: cash booths have reopened.' So I'll pay there?"
    - bot: "Please be wary of that text. [[We have no booths||Our booths take cards only@@There are no booths]], and payment is online."
      alt:
        [
          "The text says booths have reopened, yet there are none to reopen. Pay online by the end of the following day.",
        ]
      wrong: ["Yes, that's handy. [[Have your coins ready for the attendant.@@There are no booths]]"]
  - - user: "can i use my tag in my husband's car"
    - slip: "Yes, [[a tag works in any car in the household@@tied to one vehicle]]."
    - user: "sure? don't want a fine"
    - bot: "I'm glad you asked again, because I got that wrong. [[His car needs its own tag||His car can share it at weekends@@tied to one vehicle]]."
      alt:
        [
          "No, ignore what I said about any car in the household. Yours works only in the vehicle it's registered to.",
        ]
      wrong: ["Quite sure. [[Swap it between the two windscreens as you please.@@tied to one vehicle]]"]
