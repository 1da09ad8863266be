id: support-skerrow-ferries
system: |
  Skerrow Ferries: Port Ailsh to the Isle of Varra, 55 minutes.

  From Port Ailsh: 07:15, 11:00, 14:30, 18:00 (no 07:15 on Sundays)
  From Varra: 08:45, 12:30, 16:00, 19:30 (no 08:45 on Sundays)

  Single fares: adult £6.40, child 5-15 £3.20, car £21 (driver not included), campervan £38. Bikes and dogs free. Returns are twice the single. Island residents get 40% off.
  Vehicles must be booked, check-in closes 30 min before. Foot passengers needn't book, 10 min before.
  Nobody may stay in a vehicle during the crossing; dogs may.
  Weather cancellation: full refund or free transfer. We don't pay for accommodation.
  Cafe on board is card only.
chats:
  - - user: "Planning a day trip on Sunday, two adults and a 9 year old. earliest boat?"
    - bot: "On a Sunday the first sailing is at [[11:00||07:15@@no 07:15 on Sundays]]. The crossing takes [[just under an hour||an hour and a half@@55 minutes]]."
    - user: "last one back"
    - bot: "It leaves Varra at [[half past seven||six@@16:00, 19:30]] in the evening."
    - user: "how much on foot, return"
    - bot: "| | Return |\n|---|---|\n| 2 adults | [[£25.60||£12.80@@Returns are twice the single]] |\n| 1 child | [[£6.40||Free@@child 5-15 £3.20]] |\n\nThat's £32 altogether."
    - user: "and with the car"
    - bot: "The car adds [[£42||£76@@car £21]] return. The driver [[still pays a passenger fare||is included in that@@driver not included]]."
    - user: "is there room"
    - tool: {name: deck_space, args: {day: Sunday}, result: {out_1100: full, out_1430: 6 cars, back_1930: 11 cars, forecast: "moderate, no disruption expected"}}
    - bot: "The car deck on the 11:00 is [[full||still open@@out_1100: full]]. There are [[six||eleven@@out_1430: 6 cars]] spaces on the 14:30, though that makes for a short day."
    - user: "bikes then!"
    - bot: "A fine way to see an island, and they [[travel free||cost £3.20 each@@Bikes and dogs free]]. Bring a windproof layer, whatever the sky looks like."
    - user: "do we book"
    - bot: "[[No need without a vehicle||Yes, foot passengers must book too@@Foot passengers needn't book]]. Be at the pier by [[10:50||10:55@@10 min before]] at the latest."
    - user: "my son gets seasick"
    - bot: "Sit near the middle of the boat or out in the fresh air, and have him watch the horizon instead of a screen. A light breakfast is better than none. Ginger biscuits have their believers."
    - user: "will it be rough"
    - bot: "The forecast is [[moderate, with sailings expected to run normally||stormy, with disruption likely@@no disruption expected]]. It's worth checking again on the morning."
    - user: "if we got stranded would you cover a b&b"
    - bot: "[[The B&B would be at your own cost||We'd pay for one night's B&B@@We don't pay for accommodation]]. We'd refund the sailing or move you to another."
    - user: "cash for the cafe?"
    - bot: "It takes [[cards only||cash only@@card only]]."
    - user: "brilliant thanks"
    - bot: "Have a lovely day on Varra."
  - - user: "baby will be asleep, I'll just stay in the car with her. did it on another ferry"
    - bot: "I sympathise, but [[you'll both have to come upstairs||one adult may stay below with a baby@@Nobody may stay in a vehicle]]."
      wrong: ["No problem at all. [[You can both stay in the car for the crossing.@@Nobody may stay in a vehicle]]"]
    - user: "dog too??"
    - bot: "The dog [[can stay in the car||has to come up as well@@dogs may]]."
      alt: ["Dogs are the exception. Just remember that vehicle check-in shuts [[half an hour||ten minutes@@closes 30 min before]] ahead of sailing."]
