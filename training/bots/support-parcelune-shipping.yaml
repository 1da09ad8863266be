id: support-parcelune-shipping
system: |
  parcelune help bot. notes from ops, keep answers plain.

  services (domestic):
  saver = 4 working days, max 10 kg, $8, cover $50
  standard = 2 working days, max 25 kg, $14, cover $100
  sprint = next working day, max 25 kg, $26, cover $100

  longest side over 120 cm -> $15 surcharge. over 180 cm -> refused.
  extra cover: $3 per additional $100, total cover tops out at $1,500. glass + ceramics are covered for loss only, never breakage.
  cut-off 4pm weekdays. later drop-offs count as next working day. no weekend delivery, except sprint with saturday add-on ($7).
  late refund: sprint only. not for weather delays.
  islands: add 2 working days, sprint not offered.

  batteries ok inside a device, loose ones refused. no perfume, aerosols, cash. alcohol: licensed business accounts only.

  home pickup $5 per visit, free for 3+ parcels.
  business discount: 10% from 20 parcels/month, 20% from 100. applies to base price only.

  2 delivery attempts, then held at depot 7 days, then returned to sender.
  claims: filed by the sender, not the recipient. damage within 10 days of delivery, photos needed. loss within 45 days of posting.
chats:
  - - user: "sending my daughter a box for her new flat. 12 kg, 60cm long, there's a laptop in it worth 700 and some of my mother's china. she's on the mainland"
    - bot: "What a nice housewarming parcel. At that weight the cheapest option open to you is [[Standard at $14||Saver at $8@@saver = 4 working days, max 10 kg]]. The box is [[well short of||long enough for@@longest side over 120 cm]] the size surcharge."
    - user: "is the laptop even allowed"
    - bot: "[[Yes, as long as its battery stays fitted||Only if you take its battery out@@batteries ok inside a device]]. Shut it down fully rather than leaving it asleep, and pad it on every side."
    - user: "I was going to add a spare battery and her perfume"
    - bot: "[[Neither of those can go in||The perfume can go in, but not the battery@@no perfume, aerosols, cash]]. Carriers treat both as fire risks. They could travel with you next time you visit."
    - user: "how much to insure up to 700"
    - bot: "The first [[$100||$50@@$14, cover $100]] is included. Topping it up adds $18, for a total of [[$32||$35@@$3 per additional $100]] with postage."
    - user: "good so if the teacups smash I'm paid"
    - bot: "The china would be paid for [[only if it went missing||whether it broke or went missing@@covered for loss only, never breakage]]. As it's a family set, think about whether you'd rather take it by hand."
    - user: "I'll risk it. how do I pack it"
    - bot: "Wrap each piece separately and fill the cups with paper. Put them in a small box inside the main one, with a few centimetres of padding all round. If anything moves when you give it a gentle shake, add more."
    - user: "I can drop it Wednesday at 5:30. there Friday?"
    - bot: "A drop-off at that time is treated as [[Thursday's||Wednesday's@@later drop-offs count as next working day]]. On Standard she should expect it on [[Monday||Saturday@@no weekend delivery]]. Getting it to us by 4 on Wednesday would make Friday possible."
    - user: "and if standard is late I get the postage back, it's your guarantee"
    - bot: "We do have a money-back promise for lateness, and it [[applies to Sprint alone||covers Standard and Sprint@@late refund: sprint only]]. That service costs $12 more if timing really matters."
    - user: "she works shifts and might be out"
    - bot: "The driver will try [[twice||three times@@2 delivery attempts]]. After that she has [[a week||a fortnight@@held at depot 7 days]] to collect it from the depot before it heads back to you."
    - user: "if the laptop's damaged she just contacts you?"
    - bot: "The claim would need to come from [[you||her@@filed by the sender]]. Ask her to open the box promptly and photograph everything, since there are only ten days to report damage."
  - - user: "I run a small shop selling fishing gear, about 60 parcels a month, mostly 2 kg. Rods are 150 cm boxed. No liquor licence or anything, just a normal business account."
    - bot: "Thanks for the overview. Your volume earns [[10%||20%@@10% from 20 parcels/month]] off. You'd reach the next level by sending 40 more parcels a month."
    - user: "price for one rod on saver"
    - bot: "The base price drops to $7.20. A box that long [[also carries a $15 surcharge||carries no surcharge@@over 120 cm -> $15 surcharge]], and the discount [[doesn't touch any extras||comes off any extras too@@applies to base price only]]."
    - user: "I'm thinking of stocking a one piece rod, 195 boxed"
    - bot: "That one [[is too long for us to carry||can go for the same surcharge@@over 180 cm -> refused]]. A two-piece version would be much easier to send, and less likely to get bent."
    - user: "tubes or boxes?"
    - bot: "Triangular cartons are a good compromise, since they're stiff and don't roll off conveyor belts. Pad the tip well and make sure the rod can't slide. A soft sleeve helps protect the guides."
    - user: "pickup costs? usually 4 parcels at a time from my house"
    - bot: "With four waiting, collection is [[free||$5@@free for 3+ parcels]]. On a quiet day with only two, it would be [[$5 for the visit||$5 for each of them@@home pickup $5 per visit]]."
    - user: "customer on one of the islands wants a reel tomorrow"
    - bot: "[[We don't have a next-day service there||Sprint will get it there tomorrow@@sprint not offered]]. Standard takes [[four||two@@islands: add 2 working days]] working days to an island address. It's best to tell them before they pay."
    - user: "last week a sprint was late in the snowstorm. refund please"
    - bot: "I'm sorry your customer was kept waiting. Because snow was the cause, that one [[doesn't qualify||qualifies in full@@not for weather delays]]. If another is late for a different reason, do raise it."
    - user: "for christmas I want to tuck a mini whisky in each order. business accounts can ship alcohol, you know that"
    - bot: "Some business accounts can, yes. Yours [[can't, as you don't hold a licence||can, as the bottles are so small@@licensed business accounts only]]. A hand-tied fly or a sticker might go down just as well."
    - user: "one parcel vanished, posted 5 weeks ago"
    - bot: "That's 35 days, so you [[have ten days left to claim||have missed the claim window@@loss within 45 days of posting]]. Have the tracking number and the sales invoice to hand."
    - user: "can I fully cover a $2000 antique reel"
    - bot: "[[Not fully, as $500 of its value would be unprotected||Yes, you can protect its entire value@@total cover tops out at $1,500]]. For something that rare, it's worth getting a quote from a specialist insurer too."
