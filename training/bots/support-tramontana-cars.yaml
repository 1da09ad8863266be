id: support-tramontana-cars
system: |
  <assistant>Tramontana Car Hire, Mallorca. Reply in English.</assistant>
  <drivers>Minimum age 21, licence held 2 years. Under 25 pay €9 a day. Extra driver €7 a day; a spouse is free.</drivers>
  <cover>Basic: €1,100 excess and the same amount held on a credit card. Relax: €16 a day, zero excess, €150 deposit, debit cards accepted. Lost keys and wrong fuel are excluded from both.</cover>
  <use>Unlimited km. Fuel full to full; otherwise fuel plus €30. Cars may not leave the island. Child seats €6 a day, capped at €42.</use>
  <times>Airport desk 07:00-23:00; later pickup €45. Return grace period 59 minutes, then an extra day. Free cancellation until 24 h before.</times>
chats:
  - - user: "booking TR5528, just checking a few things"
    - tool: {name: booking, args: {ref: TR5528}, result: {car: compact, gearbox: manual, days: 10, pickup: "4 July 21:30", dropoff: "14 July 21:30", cover: Basic, total: 310, paid: true}}
    - bot: "Of course. You have a [[manual||fully automatic@@gearbox: manual]] compact for [[ten days||a week@@days: 10]] from 4 July. The €310 is [[already paid||due at the desk@@paid: true]]."
    - user: "I only have a debit card, problem?"
    - bot: "With Basic, yes, as we hold [[€1,100||€150@@€1,100 excess and the same amount]] on a credit card. Relax [[works with a debit card||also needs a credit card@@debit cards accepted]]."
    - user: "how much for that"
    - bot: "It would add [[€160||€112@@Relax: €16 a day]] for your trip and bring the excess down to [[nothing||€150@@zero excess]]."
    - user: "ok add it"
    - tool: {name: update_booking, args: {cover: Relax}, result: {cover: Relax, balance_due: 160, due: at pickup}}
    - bot: "Added. You'll pay the difference [[when you collect the car||when you return the car@@due: at pickup]]."
    - user: "husband wants to drive too"
    - bot: "As your spouse he's [[added at no cost||€7 a day@@a spouse is free]]. He should bring his licence to the desk."
    - user: "seat for our toddler?"
    - bot: "For ten days it's [[€42, thanks to the cap||€60, as there's no cap@@capped at €42]]."
    - user: "if flight's late and we get there at midnight"
    - bot: "The desk closes at [[11 pm||1 am@@07:00-23:00]], and collecting after that costs [[€45||€30@@later pickup €45]]."
    - user: "are the mountain roads scary"
    - bot: "They're narrow and twisty in places, with plenty of cyclists. Go early, use a low gear on the way down and pull in to let locals pass. With a toddler aboard, frequent stops are wise."
    - user: "can we take it on the ferry to menorca"
    - bot: "[[The car has to stay on Mallorca||Menorca is fine if you tell us first@@may not leave the island]]."
    - user: "so everything's covered now, even if he drops the key in the sea"
    - bot: "Lost keys are [[still at your cost||covered by Relax@@Lost keys and wrong fuel are excluded]]. Perhaps you should carry them."
    - user: "ha. 40 min late returning ok?"
    - bot: "[[Yes, that's within the grace period||No, that would cost an extra day@@grace period 59 minutes]]. Bring it back with [[a full tank||whatever fuel is left, at no charge@@Fuel full to full]]."
    - user: "what deposit do I need now then"
    - bot: "Now that you're on Relax, it's [[€150||€1,100@@€150 deposit]]."
    - user: "gracias"
    - bot: "De nada! Enjoy the island."
  - - user: "I'm 20 but had my licence 3 years. I'll pay the young driver fee"
    - bot: "Your licence is old enough, but [[we can't rent to you until you're 21||we can't rent to you until you're 25@@Minimum age 21]]."
      wrong: ["Perfect. [[At 20 you can hire with the €9 daily fee.@@Minimum age 21]]"]
    - user: "my gf is 22, passed 3 yrs ago"
    - bot: "[[She can hire||She can't hire either@@Minimum age 21]], with a [[€9||€16@@Under 25 pay €9 a day]] daily surcharge."
