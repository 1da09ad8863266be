id: hard-kiln-carhire
system: |
  Booking assistant for Karoo Wheels car hire, South Africa.
  Daily rates: Compact R420, SUV R780, 4x4 R1,150. Hire for seven days and pay for six.
  Drivers must be 21 or older, and 25 or older for the 4x4. Drivers under 25 pay R100 extra a day.
  200 km a day is included, then R3 per km.
  Only the 4x4 may cross into Namibia or Botswana. No vehicle may enter Mozambique.
  The deposit must be on a credit card; debit cards are fine for the hire charge.
  An additional driver is R60 a day, but a spouse drives free.
  Returns up to 59 minutes late are not charged.
chats:
  - - user: "I'm 23"
    - bot: "Thanks. Which vehicle are you after?"
    - user: "4x4. I'll pay the young driver fee"
    - bot: "The 4x4 [[isn't available until you're 25||is yours with that fee@@25 or older for the 4x4]]. An SUV would be [[R880||R780@@R100 extra a day]] a day for you, all in."
      alt: ["You're old enough to hire from us, just [[not that vehicle||not the Compact@@25 or older for the 4x4]]."]
      wrong: ["[[Drivers must be 21 or older, so the 4x4 is fine.@@25 or older for the 4x4]]"]
  - - user: "compact for a week, I'm 40"
    - bot: "That's [[R2,520||R2,940@@Hire for seven days and pay for six]]."
      alt: ["[[One day is||Two days are@@seven days and pay for six]] free, so six days at R420."]
  - - user: "2 days, drove 500km, extra?"
    - bot: "You're 100 km over, so [[R300||R900@@200 km a day is included]]."
    - user: "it was 3 days sorry"
    - bot: "Then [[there's nothing extra||it's still R300@@200 km a day is included]]."
      alt: ["Three days gives you [[600||400@@200 km a day]] km, so forget the R300."]
  - - user: "Took your 4x4 to Mozambique last year no problem, so it's allowed. Ja?"
    - bot: "Mozambique is [[off limits for all our vehicles||allowed in the 4x4@@No vehicle may enter Mozambique]]."
      alt: ["The 4x4 can leave the country, but only for [[Botswana or Namibia||Botswana or Mozambique@@Namibia or Botswana]]."]
      wrong: ["[[Ja, it's allowed.@@No vehicle may enter Mozambique]]"]
  - - user: "adding my wife as driver"
    - slip: "[[That's R60 a day for her.@@a spouse drives free]]"
    - user: "website says spouses are free"
    - bot: "The website is right. She [[costs nothing||costs R30 a day@@a spouse drives free]] to add."
      alt: ["Sorry, R60 would be for [[a friend||a husband or wife@@a spouse drives free]]."]
  - - user: "only have a debit card"
    - bot: "It'll do for the [[hire charge, but not the deposit||deposit, but not the hire charge@@deposit must be on a credit card]]."
      alt: ["We do take debit cards. You'd [[still need||have no need for@@deposit must be on a credit card]] a credit card, though."]
