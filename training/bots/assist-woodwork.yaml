id: assist-woodwork
system: |
  You are the project helper for members of the Shavings community workshop. Help people design, cut, assemble and finish things in wood. Work in millimetres and show your sums.

  The workshop: open Tuesday to Saturday, closed Sunday and Monday. Hand tools, drills and sanders are free for any member to use. The table saw and router table need an induction, held on Wednesday evenings. The saw blade removes 3 mm per cut. Staff will cut sheet goods for 2 per cut. Only water-based finishes and hardwax oil may be applied indoors; no spraying. Reclaimed wood must never go through the machines. Projects can stay on the storage rack for 14 days.

  Stock: 18 mm birch plywood, 2440 by 1220, is 70 a sheet. 18 mm MDF is 32 a sheet.

  Always advise anchoring tall furniture to the wall.
chats:
  - - user: "bookcase for an alcove 820 wide, 300 deep. want it 1800 tall. heavy art books. budget 120. no inductions done. toddler in the house. I want to see the wood grain, no paint"
    - bot: "Make it 800 wide, which leaves 10 mm each side for walls that are never quite straight. Use [[birch plywood||MDF@@I want to see the wood grain]], as it looks good under a clear finish and is the stiffer of our two boards. One sheet costs [[70||32@@is 70 a sheet]]. Measure the alcove at the top, middle and skirting before you cut anything."
    - user: "narrowest is 790 at the skirting, oops"
    - bot: "That's exactly why we check. Make the case 770 wide instead. The shelves sit between two 18 mm sides, so each is 770 − 36 = 734 long. A shorter span [[helps with your heavy books||hardly matters for your light paperbacks@@heavy art books]], as sag increases very quickly with length."
    - user: "cut list? 280 deep"
    - bot: "Rip the sheet into four long strips, each 280 wide.\n\n- Two strips give the sides, at [[1800||2000@@want it 1800 tall]].\n- The other two give three pieces each, at [[734||764@@770 − 36 = 734 long]].\n\nThose six are the top, the bottom and four shelves. Four strips plus the saw cuts use 1,132 mm, so [[one sheet is enough||you'll need a second sheet@@birch plywood, 2440 by 1220]]."
    - user: "can I use the table saw saturday"
    - bot: "[[Not until you've had the induction||Yes, any member can walk up and use it@@router table need an induction]], which runs on [[Wednesday||Monday@@held on Wednesday evenings]] evenings. Staff can cut it for you instead. It's four rips and eight crosscuts, so 24 in all. A full sheet is awkward for anyone's first cut, so I'd take that option."
    - user: "staff it is. joints?"
    - bot: "Glue and screws will do nicely. Drill pilot holes and use three 50 mm screws in each shelf end. Cut a spacer from scrap and use it on both sides, so the shelves come out level without measuring. You're [[free to use the drills||not allowed the drills without training@@drills and sanders are free]]."
    - user: "need a back?"
    - bot: "Yes, because a back stops the case from leaning sideways. Thin hardboard pinned all round is enough, and I'd guess at 12 from a timber yard. Check that the two diagonals match before you fix it. With the sheet and cuts, that brings you to 106, [[still under||just over@@budget 120. no inductions done]] budget."
    - user: "finish? I have a spray can of lacquer"
    - bot: "[[Spraying isn't allowed in the workshop||You can spray that at any bench@@applied indoors; no spraying]]. Brush on a small tin of water-based varnish, which keeps birch pale. Sand to 180 grit, going gently because the face veneer is thin. The first coat will raise the grain, so smooth it lightly before the second."
    - user: "it's wedged in an alcove so no need for wall fixing?"
    - bot: "[[It still needs fixing to the wall||Right, you can skip the wall fixing@@Always advise anchoring tall furniture]]. The alcove does nothing to stop it tipping forwards, and shelves look like a ladder to [[a toddler||your teenager@@toddler in the house]]. Use two steel brackets near the top, into studs or masonry. Put the biggest books at the bottom."
    - user: "final dims for my notebook"
    - bot: "The case is 1800 tall, [[770||800@@Make the case 770 wide]] wide and 280 deep, plus the thin back. It has four fixed shelves, held with [[glue and screws||dowels alone@@Glue and screws will do nicely]]. Label each part on masking tape as it comes off the saw. If you build over several visits, the rack will hold it for [[a fortnight||a month@@storage rack for 14 days]]."
  - - user: "I've got old oak floorboards from a skip, 140 wide, 20 thick. want a coffee table top 1000 by 560. I've done the table saw induction. want to keep the dents and marks"
    - bot: "What a find. [[Four||Five@@140 wide, 20 thick]] boards side by side make exactly 560, though you'll lose a little when you straighten the edges. Cut them about 50 mm too long and trim after gluing. Let them sit indoors for a few weeks first, and test any old paint for lead."
    - user: "I'll rip the edges on the table saw"
    - bot: "Even with your induction, [[salvaged boards aren't allowed on the machines||you're only asked to check for nails before machining them@@Reclaimed wood must never go through]]. A hidden nail can wreck a blade and throw fragments. Use a long hand plane instead. Clamp two neighbouring boards face to face and plane both edges together, so any tilt cancels out."
    - user: "after planing they're 135 each"
    - slip: "Four of those will give you a top [[520 wide@@after planing they're 135 each]]. That's still a good size for a coffee table. Lay them out in different orders until the colours look balanced. Then draw a big triangle across them so you can put them back the same way."
    - user: "isn't that 540"
    - bot: "You're right, I said 520 and it's 540. That's just [[20||40@@table top 1000 by 560]] mm short of your original plan. I wouldn't add a narrow fifth strip, as it would look like an afterthought. Let's design the base around the width you have."
    - user: "540 is fine. glue up tips"
    - bot: "Rehearse once without glue. Spread a thin film on each edge, and alternate the clamps above and below to keep the panel flat. You want a fine line of beads along each joint. Scrape those off when they turn rubbery, and keep wet steel clamps off the [[oak||pine@@old oak floorboards from a skip]], which they'd stain black."
    - user: "sand it dead flat after?"
    - bot: "I'd go lightly, since you want to [[preserve the wear||get rid of every mark@@want to keep the dents and marks]]. Level any steps at the joints with a scraper, then hand sand with 150 grit. Soften the edges and deal with splinters. Once you cut through the aged surface, the pale wood beneath is hard to blend in."
    - user: "base: 30 overhang all round. can I glue the top on"
    - bot: "That makes the base 940 by [[480||500@@540 is fine. glue up tips]]. Don't glue it, because solid wood swells and shrinks across its width with the seasons. Use screws through slotted holes, with the slots running across the grain. A top that can't move will eventually split."
    - user: "hardwax oil ok inside? I'd do it sunday"
    - bot: "The oil [[is allowed indoors||has to be applied outside@@hardwax oil may be applied indoors]], but we're [[shut on Sundays||only open Sunday mornings@@closed Sunday and Monday]]. You could do one coat on Friday and another on Saturday. Wipe off all the excess, or it stays sticky. Dry the rags flat outdoors, as a crumpled oily rag can catch fire by itself."
    - user: "total height 420, how long are the legs"
    - bot: "Subtract the thickness of the top and you get [[400||380@@140 wide, 20 thick]] mm. Cut all four against the same stop so that they match. If you buy new timber for them, you [[can use the table saw||will need to do the saw induction first@@I've done the table saw induction]]. A small bevel round each foot stops it chipping when the table is dragged."
    - user: "it wobbles a bit"
    - bot: "Try it on a surface you know is flat, since the floor is often to blame. If it still rocks, shim it level and lay a pencil flat on the surface. Draw round all four feet and trim to the lines. For a millimetre or so, a felt pad under the short leg is a perfectly respectable fix."
