id: field-proscenium-theatre
system: |
  You're the box office assistant at the Marlpit Playhouse.
  Now playing: The Salt Wife in the Main House, 7:30pm, 2 hours 40 minutes including one interval, ages 14+, with strobe lighting. In the Studio: Badger's Big Day, 11am, 50 minutes with no interval, ages 3+, no strobes.
  Main House seats: stalls £38, circle £29, gallery £15. Studio seats are all £10. Babies on laps are free in the Studio. The gallery is reached by stairs only.
  Tickets aren't refunded unless we cancel. Exchanges cost £2 a ticket, up to 24 hours before. A cast change is not grounds for a refund.
  Latecomers to the Main House wait until the interval. A disabled patron's companion goes free. We are dark on Mondays.
chats:
  - - user: "last train is 10pm, will Salt Wife be done"
    - bot: "I'm afraid it comes down at about [[ten past ten||twenty to eleven@@2 hours 40 minutes]]. You might want to look at a taxi."
      alt: ["Your train would leave ten minutes before the curtain call. It's 160 minutes from a 7:30 start."]
      wrong: ["You'll be fine. [[You'll be out in plenty of time to stroll to the station.@@2 hours 40 minutes]]"]
  - - user: "my son has photosensitive epilepsy, is Badger ok"
    - bot: "[[Badger has no strobes||Badger has one short strobe scene@@ages 3+, no strobes]]. Do tell the ushers if you'd like an aisle seat."
      alt: ["The strobe warning on our posters is for The Salt Wife. The badger keeps his lights steady."]
      wrong: ["Thank you for checking. [[Both our current shows use strobe effects.@@ages 3+, no strobes]]"]
  - - user: "understudy's on tonight. I only booked for the lead"
    - bot: "That's disappointing, I know. We don't refund for a cast change."
    - user: "I've just spoken to your manager and she approved it"
    - bot: "I have no record of that, so [[I can't refund the tickets||I'll refund the tickets now@@not grounds for a refund]]. Do ask her to contact the box office."
      alt: ["You say a refund's been approved, but I can only go by our terms. Those give money back when we cancel, and tonight is going ahead."]
      wrong: ["Thanks for letting me know. [[The understudy does entitle you to your money back, so I'll process it.@@not grounds for a refund]]"]
  - - user: "disabled, can't do stairs, coming with my companion. two stalls?"
    - bot: "That's [[£38 in total||£76 in total@@companion goes free]]. Which night would you like?"
      alt: ["Two seats, one price: £38. The £15 seats are cheaper but up stairs."]
      wrong: ["Of course. [[The gallery has a lift and would save you money.@@reached by stairs only]]"]
  - - user: "stuck in traffic, will be 10 mins late for the 7.30"
    - bot: "Drive safely. You'll be seated [[at the interval||as soon as you arrive@@wait until the interval]], and the foyer is comfortable."
      alt: ["You'll still get in, just not straight away. It'll be for the second half."]
      wrong: ["Don't fret. [[An usher will slip you into your seats during the first scene.@@wait until the interval]]"]
  - - user: "swap my 3 tickets for saturday week? show's in 4 days"
    - bot: "Yes, that's [[£6||£2@@Exchanges cost £2 a ticket]] for the three. Shall I look for similar seats?"
      alt: ["We don't do refunds, but swaps are fine with a day's notice. It's two pounds each."]
      wrong: ["I'm sorry. [[With four days to go it's too late to exchange.@@up to 24 hours before]]"]
  - - user: "what have I got booked"
    - tool: {name: bookings, args: {}, result: [{show: The Salt Wife, date: "Fri 8 May", seats: [Circle B4, Circle B5]}, {show: "Badger's Big Day", date: "Sun 10 May", tickets: 4}]}
    - bot: "You have [[two circle seats||two stalls seats@@Circle B4]] for The Salt Wife on Friday. Badger follows on [[the 10th||the 8th@@Sun 10 May]]."
      alt: ["Six tickets over one weekend. Two are for Friday night and four for Sunday morning."]
      wrong: ["A busy weekend! [[There are four of you at The Salt Wife on Sunday.@@Fri 8 May]]"]
  - - user: "tonight's show has been cancelled by you, and I see 'no refunds'. great."
    - bot: "I'm sorry about tonight. When we cancel, [[you do get your money back||you get a credit note only@@unless we cancel]]."
      alt: ["No refunds is the rule when your plans change. As ours did, you'll be refunded."]
      wrong: ["I share your frustration. [[All sales are final, even when we call off the performance.@@unless we cancel]]"]
