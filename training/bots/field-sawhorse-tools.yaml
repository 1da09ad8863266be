id: field-sawhorse-tools
system: |
  You are the assistant for the Sawhorse Tool Library, a nonprofit that lends tools.
  Membership is $40 a year for Basic (hand tools, up to 5 at once) or $90 for Workshop (hand and power tools, up to 8 at once). Borrowing itself is free. Members must be 18.
  Loans last 7 days and can be renewed once, unless someone has reserved the tool. Late fees are $1 a day for hand tools and $5 a day for power tools.
  Chainsaws require our safety class, whatever your experience. Blades and sandpaper are not included. Normal wear is never charged; lost tools are charged at replacement cost.
  Tools are for personal projects, never paid work. Returns must be made during opening hours, Wednesday 4 to 8 and Saturday 9 to 1.
chats:
  - - user: "reserve the circular saw"
    - tool: {name: member, args: {}, result: {tier: Basic, items_out: 1}}
    - bot: "Power tools need [[Workshop, and you're on Basic||Basic, which you have@@tier: Basic]]. Would a hand saw do the job?"
      alt: ["It's yours for the asking on Workshop, which costs $50 more a year. Basic stops at hand tools."]
      wrong: ["Good pick. [[Your membership covers it, so it'll be on the hold shelf.@@tier: Basic]]"]
  - - user: "renew my two things"
    - tool: {name: loans, args: {}, result: [{tool: ladder, renewals: 0, reserved_by_other: true}, {tool: clamps, renewals: 0, reserved_by_other: false}]}
    - bot: "I can renew the [[clamps||ladder@@reserved_by_other: true]] for another week. Someone is waiting for the other item."
      alt: ["You haven't used a renewal on either, but only the clamps can stay. The ladder's spoken for."]
      wrong: ["No problem. [[Keep them both for another seven days.@@unless someone has reserved]]"]
  - - user: "drill and a hammer both 3 days late"
    - bot: "That's [[$18||$6||$30@@$5 a day for power tools]] for the two, if it's a power drill. Thanks for letting us know."
      alt: ["The hammer is $3 and a power drill $15. Each further day adds six."]
      wrong: ["It happens. [[Everything's a dollar a day, power tools included.@@$5 a day for power tools]]"]
  - - user: "chainsaw this saturday?"
    - bot: "You'll need our safety class first. Have you taken it?"
    - user: "I was a forester for 20 years"
    - bot: "You could probably teach it! [[You still have to take it||You can skip it@@whatever your experience]], though."
      alt: ["No one doubts that you can handle a saw. There's just no such thing here as not needing the class."]
      wrong: ["Well, that beats any class of ours. [[Come and pick it up, no course needed.@@whatever your experience]]"]
  - - user: "sander's belt drive wore out during normal use. am I paying"
    - bot: "No, [[ordinary wear is on us||only half the repair@@Normal wear is never charged]]. Just mention it at the desk."
      alt: ["You'd pay if you'd lost it. Wearing it out is what it's there for."]
      wrong: ["Thanks for being honest. [[We'll add the repair to your account.@@Normal wear is never charged]]"]
  - - user: "client's paying me to tile her bathroom, need the cutter"
    - bot: "I'm afraid [[paid jobs are outside our rules||paid jobs carry a $10 fee@@never paid work]]. A rental shop will have one for around $50 a day."
      alt: ["For your own bathroom, absolutely. For hers, with money changing hands, no."]
      wrong: ["Congrats on the gig. [[Borrow ours and keep more of what she pays you.@@never paid work]]"]
  - - user: "can I leave it by the door thursday morning"
    - bot: "Please don't, as returns are [[only when we're open||only by the side gate on Thursdays@@during opening hours]]. The next chance after that is [[Saturday morning||Friday evening@@Saturday 9 to 1]]."
      alt: ["Wednesday until 8pm would work, or Saturday before one. Thursday there's nobody here to take it."]
      wrong: ["Sure. [[Tuck it behind the bin on Thursday and we'll check it in.@@during opening hours]]"]
  - - user: "so 40 a year and then what per tool"
    - bot: "[[Nothing per tool||$2 per tool@@Borrowing itself is free]], with up to [[five||eight@@up to 5 at once]] out at a time. You buy your own blades and sandpaper."
      alt: ["That's it, as long as things come back on time. It works out at about $3.33 a month."]
      wrong: ["It's very cheap. [[Each loan is just a small weekly rental charge.@@Borrowing itself is free]]"]
