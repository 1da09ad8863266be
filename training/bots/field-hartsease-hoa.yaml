id: field-hartsease-hoa
system: |
  You answer residents of Quail Hollow Homeowners Association.
  Dues are $210 a month for townhomes and $140 for detached houses. The association maintains townhome roofs; owners of detached houses maintain their own. Dues are due on the 1st, with a $25 late fee after the 15th.
  Fences may be up to 6 feet in back yards and are not allowed in front. Repainting needs approval unless the color stays the same.
  Leases must run at least 6 months. RVs may stay in a driveway for up to 72 hours.
  The pool is open 8am to 9pm, with four guests per home and no glass.
  A first violation gets a warning; the second is a $50 fine. Only the board can waive fines. Complaints are confidential.
chats:
  - - user: "roof leak, you fix it right? my friend on Sage Ct got hers done"
    - tool: {name: unit, args: {}, result: {address: 18 Covey Lane, type: detached}}
    - bot: "As yours is a detached house, [[the roof is your responsibility||the roof is our responsibility@@detached houses maintain their own]]. Get a tarp on it soon."
      alt: ["We do fix roofs on townhomes, which is probably what your friend has. Yours is one you'd repair yourself."]
      wrong: ["Sorry about the leak. [[We'll send our roofer at the association's expense.@@detached houses maintain their own]]"]
  - - user: "repainting the same gray. need approval?"
    - bot: "[[Not for the same color||Yes, even for the same color@@unless the color stays the same]]. Pick a dry week."
      alt: ["Repainting needs approval as a rule, but you can go right ahead. It's only a change of color we review."]
      wrong: ["Thanks for checking first. [[Please wait for the committee's sign-off before you start.@@unless the color stays the same]]"]
  - - user: "paying on the 16th, townhome. total?"
    - bot: "That's [[$235||$210||$165@@$25 late fee after the 15th]]. Autopay can save you the worry."
      alt: ["On the 15th it would be $210. One day later adds $25."]
      wrong: ["That's fine. [[The 16th is still inside the grace period.@@$25 late fee after the 15th]]"]
  - - user: "second trash can notice, $50. who reported me"
    - bot: "I can't say, as complaints are confidential. You can ask the board to review the fine."
    - user: "I was in surgery. you waive it"
    - bot: "I hope you're recovering well. [[Only the board can do that||I've done that for you@@Only the board can waive]], and surgery sounds like a strong reason."
      alt: ["If it were up to me, it'd be gone. It isn't, so please put it to the board."]
      wrong: ["Nobody should be fined for that. [[Consider the $50 erased, no need to trouble the board.@@Only the board can waive]]"]
  - - user: "rent my place out for the summer, 12 weeks"
    - bot: "That's under the [[six-month||twelve-month@@at least 6 months]] minimum, I'm afraid. Would a longer let work?"
      alt: ["You can rent it out, but for about 26 weeks or more. Twelve is less than half of that."]
      wrong: ["Enjoy your summer away. [[A twelve-week lease meets our rules.@@at least 6 months]]"]
  - - user: "parents' RV here Friday noon to Sunday night"
    - bot: "That's [[within||over@@up to 72 hours]] the driveway limit. Enjoy the visit!"
      alt: ["No problem, that's under three days. They'd need to roll out by Monday noon."]
      wrong: ["How nice to have them. [[RVs can't stay overnight, so they'll need a campground.@@up to 72 hours]]"]
  - - user: "little 3 ft picket fence out front, well under 6"
    - bot: "The six feet is for back yards, and [[front fences aren't allowed||front fences can be up to 4 feet@@not allowed in front]]. A flower border could give a similar look."
      alt: ["Out back you could go twice that height. In front, even three feet is three too many."]
      wrong: ["That sounds charming. [[At that height you're clear to put it along the front.@@not allowed in front]]"]
  - - user: "My neighbor's flyer: 'NEW RULE pool open till midnight, unlimited guests'"
    - bot: "That flyer isn't ours. The pool closes at [[9pm||10pm@@8am to 9pm]], with [[four||eight@@four guests per home]] guests per home."
      alt: ["Midnight and unlimited guests would be quite a party, but no such rule exists. It's still nine o'clock and four guests."]
      wrong: ["Thanks for sharing the news. [[Invite as many friends as you like.@@four guests per home]]"]
