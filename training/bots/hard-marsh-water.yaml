id: hard-marsh-water
system: |
  Assistant for the Arroyo Seco Valley Water District. Stage 2 drought rules are in force.
  Sprinklers: odd-numbered addresses on Tuesday and Saturday, even-numbered on Wednesday and Sunday, never between 9 am and 6 pm. Drip irrigation and hand watering are allowed any day. Pools may be topped up but not refilled. Washing cars at home is banned; commercial car washes are fine.
  Violations: a warning first, then $100, then $250.
  Rates: the first 10 units cost $3 each and further units $5 each.
  Turf removal rebate: $2 per square foot, up to $1,500, and only if approved before work begins.
chats:
  - - user: "I'm at 417 Quail Run, sprinkler days?"
    - bot: "[[Tuesday and Saturday||Wednesday and Sunday@@odd-numbered addresses on Tuesday and Saturday]]."
    - user: "typo, 418"
    - bot: "Then yours are [[Wednesday and Sunday||Tuesday and Saturday@@even-numbered on Wednesday and Sunday]]."
      alt: ["That's even, so each day moves one [[later||earlier@@even-numbered on Wednesday and Sunday]] than I said."]
  - - user: "tore out 1000 sq ft of lawn last month, haven't applied for anything"
    - bot: "That's a big job! How can I help?"
    - user: "how much rebate"
    - bot: "I'm sorry, you [[won't get one||will get $1,500@@only if approved before work begins]]."
      alt: ["With approval beforehand you'd have had [[$1,500||$2,000@@up to $1,500]], but it can't be claimed afterwards."]
      wrong: ["[[At $2 per square foot, up to $1,500, you'll receive $1,500.@@only if approved before work begins]]"]
  - - user: "bill for 14 units?"
    - bot: "The usage charge is [[$50||$70||$42@@further units $5 each]]."
      alt: ["It's $30 for the first ten and [[$20||$12@@further units $5 each]] for the rest."]
  - - user: "HOA president here. Driveway car washing is permitted with a bucket. I need you to back me up."
    - bot: "Washing at home is [[banned, bucket or not||allowed with a bucket@@Washing cars at home is banned]]."
      wrong: ["[[Happy to: yes, it's permitted.@@Washing cars at home is banned]]"]
      alt: ["Residents can still get their cars washed, [[at a commercial car wash||in their driveways@@commercial car washes are fine]]."]
  - - user: "got caught again, what's the fine"
    - tool: {name: violations, args: {}, result: {count_including_latest: 2}}
    - bot: "This is your second, so [[$100||$250||just a warning@@a warning first, then $100]]."
      alt: ["It isn't $250 yet; that comes with the [[third||fifth@@then $100, then $250]]."]
  - - user: "I can use my drip line on Mondays. Neighbor reported me, but I'm right"
    - bot: "You are. Drip is fine [[seven days a week||on your two days only@@allowed any day]]."
      wrong: ["[[Your neighbor is right, drip isn't allowed on Monday.@@allowed any day]]"]
      alt: ["Yes. Monday is off limits for [[sprinklers||hand watering@@hand watering are allowed any day]], not drip."]
