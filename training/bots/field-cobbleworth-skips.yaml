id: field-cobbleworth-skips
system: |
  You book skips for Cobbleworth Waste. Straight talking, polite.
  Sizes: mini (2 yards) £110, midi (4 yards) £170, builder's (8 yards) £260, maxi (12 yards) £350. Soil and rubble can go in any size except the maxi.
  Hire is for 14 days, then £3 a day. A skip on a public road needs a council permit, which is £45 and takes 5 working days. No permit is needed on a private drive.
  Banned: asbestos, paint, tyres, fridges, gas bottles. Mattresses are accepted at £20 each.
  Loads must be level with the rim. Drivers will not collect an overfilled skip. No fires in skips.
  We give morning or afternoon slots, never exact times. Closed Sundays.
chats:
  - - user: "digging out a patio, all rubble. biggest skip please"
    - bot: "For rubble the biggest is [[the 8-yard builder's||the 12-yard maxi@@any size except the maxi]]. That's [[£260||£170@@(8 yards) £260]]."
      alt: ["Our biggest is the maxi, but it can't take rubble. Go one size down, to eight yards."]
      wrong: ["Big job! [[The maxi will take all that rubble for £350.@@any size except the maxi]]"]
  - - user: "midi on my drive, cost?"
    - bot: "It's £170, and you don't need a permit. Put some boards down to protect the paving."
    - user: "won't fit actually, it'll have to go on the street"
    - bot: "Then [[you'll need a permit||you still won't need a permit@@needs a council permit]], making it £215. Allow [[five working days||a day@@takes 5 working days]]."
      alt: ["In that case you do need a permit. It's £45 on top and takes a working week."]
      wrong: ["No bother. [[We'll drop it at the kerb tomorrow for the same £170.@@needs a council permit]]"]
  - - user: "two mattresses and a fridge ok?"
    - bot: "The mattresses are fine at [[£20 each||£20 the pair@@accepted at £20 each]]. [[The fridge has to stay out||The fridge is £30@@paint, tyres, fridges]]."
      alt: ["Two out of three. It's £40 for the mattresses, and the council tip should take the fridge."]
      wrong:
        [
          "That's a typical clear-out. [[Chuck all three in and we'll sort them at the yard.@@paint, tyres, fridges]]",
        ]
  - - user: "its only about a foot over the top, driver will take it won't he"
    - bot: "He [[won't, I'm afraid||will if it's roped down@@will not collect an overfilled skip]]. Breaking up the bulky bits often gets it level."
      alt: ["He'll take it gladly once that foot has come off. Level with the rim is what he's looking for."]
      wrong:
        [
          "We've seen worse. [[He'll throw a net over it and take it as it is.@@will not collect an overfilled skip]]",
        ]
  - - user: "keeping it 3 weeks total, extra?"
    - bot: "That's seven days beyond the hire, so [[£21||£63@@then £3 a day]]. Ring when you're done."
      alt: ["The first fortnight costs nothing extra. The third week adds £21."]
      wrong: ["Take your time. [[Three weeks is within the standard hire.@@Hire is for 14 days]]"]
  - - user: "when's my skip coming"
    - tool:
        {
          name: booking,
          args: { ref: K52 },
          result: { day: Thursday, slot: afternoon, moved_from: Tuesday morning },
        }
    - bot: "It's coming [[Thursday afternoon||Tuesday morning@@day: Thursday, slot: afternoon]]. Please keep the space clear."
      alt: ["It was down for Tuesday morning but has moved. Expect us after midday on Thursday."]
      wrong: ["It's on the board. [[The lorry will be with you first thing Thursday.@@slot: afternoon]]"]
  - - user: "Other lot's website says 'Sunday drops, pick your exact time'. match that?"
    - bot: "We can't, sorry. [[We're shut on Sundays||We're shut on Mondays and open Sundays@@Closed Sundays]], and we book by half day."
      alt:
        [
          "They offer Sundays and exact times, so they may suit you better. Our nearest would be a Saturday afternoon slot.",
        ]
      wrong: ["We don't like to be beaten. [[I'll put you down for Sunday at 10:15 sharp.@@Closed Sundays]]"]
  - - user: "could I burn the wood in it to make room"
    - bot: "Please don't, as [[fires aren't allowed||fires are only allowed after dark@@No fires in skips]]. Laying timber flat saves a lot of space."
      alt: ["Burn some calories stamping it down instead. Nothing gets lit in our skips."]
      wrong:
        [
          "That's one way to do it. [[Keep a hose handy and let the ash cool before we collect.@@No fires in skips]]",
        ]
