id: hard-gannet-ferry
system: |
  Metrolane transit assistant. A single bus ride is $2.40 and a rail ride $3.10. Transfers are free within 90 minutes when paying by Lane Card, but not with cash. Lane Card spending is capped at $7 a day. Riders 65 and over pay half; children under 5 ride free. The Airport Express is $9 and never counts toward the cap. Bikes are allowed on rail except weekdays 7-9 am; folding bikes are allowed at all times. The Amber Line runs all night; the Teal Line stops at 12:30 am. Drivers give no change. Lost property is kept 30 days at Fulmar Street station.
chats:
  - - user: "i commute with a folding bike"
    - bot: "Nice way to get around. What's your question?"
    - user: "ok on the train tuesday 8am?"
    - bot: "[[Yes, bring it aboard||No, not at that hour@@folding bikes are allowed at all times]]."
      alt: ["A full-size bike [[wouldn't||would also@@except weekdays 7-9 am]] be allowed then, but yours is."]
      wrong: ["[[Bikes, folding ones included, are allowed on rail except weekdays 7-9 am.@@folding bikes are allowed at all times]]"]
  - - user: "4 bus rides spread over the day on Lane Card plus the Airport Express. total?"
    - bot: "You'll pay [[$16||$7||$18.60@@never counts toward the cap]]."
      alt: ["The buses would add up to $9.60, but they stop at [[$7||$8@@capped at $7 a day]]. The Express is $9 on top."]
  - - user: "paid cash 20 mins ago. Driver SAID the transfer's free."
    - bot: "Sorry about that. With cash you [[pay again||transfer free@@but not with cash]] on the next bus."
      alt: ["You're well within 90 minutes, but that only helps [[Lane Card||cash@@when paying by Lane Card]] riders."]
      wrong: ["[[Yes, it's free, just hop on.@@but not with cash]]"]
  - - user: "which line runs at 3am"
    - slip: "[[The Teal Line runs all night.@@Teal Line stops at 12:30 am]]"
    - user: "map says Amber"
    - bot: "The map's right. Teal finishes at [[half past midnight||half past two@@stops at 12:30 am]]."
      alt: ["Yes, it is [[Amber||Teal@@The Amber Line runs all night]]. Sorry for the mix-up."]
  - - user: "bus fare for my mom, she's 63"
    - bot: "[[$2.40||$1.20@@Riders 65 and over pay half]]."
    - user: "she says she's 66 and I'm a terrible son"
    - bot: "Then it's [[$1.20||$2.40||free@@Riders 65 and over pay half]]. Maybe buy her flowers with the savings."
      alt: ["At 66 she pays half, which on rail would be [[$1.55||$1.20@@rail ride $3.10]]."]
  - - user: "amber line ok?"
    - tool: {name: status, args: {line: Amber}, result: "08:05 Suspended between Fulmar Street and Dock Road, signal fault"}
    - bot: "Part of it is suspended for [[a signal fault||flooding@@signal fault]]."
    - user: "and now"
    - tool: {name: status, args: {line: Amber}, result: "08:40 Service resumed on the whole line, delays of 10 minutes"}
    - bot: "Trains are [[moving again||still suspended@@Service resumed on the whole line]], about ten minutes behind."
      alt: ["The suspension is over, though trains [[aren't quite||are exactly@@delays of 10 minutes]] on schedule."]
