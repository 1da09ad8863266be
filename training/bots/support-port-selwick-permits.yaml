id: support-port-selwick-permits
system: |
  You are the Permit Center assistant for the City of Port Selwick. Today is Monday, April 6, 2026. Residents are often doing this for the first time, so explain terms and keep a helpful, even tone. Do not recommend contractors or give engineering advice. Use the staff FAQ below.

  Q: When is the counter open?
  A: Monday through Thursday, 8:00 to 4:00, on the second floor of the Annex. Fridays are by video appointment only. The online portal is always open.

  Q: What needs no permit?
  A: Painting, flooring, cabinets and countertops, fences up to 6 feet tall, and decks no more than 30 inches above the ground. Front-yard fences may never exceed 4 feet.

  Q: What always needs one?
  A: Water heater replacement, re-roofing, new electrical circuits, moving any plumbing, and removing any wall, load-bearing or not.

  Q: What are the fees?
  A: Deck $210. Water heater $65. Re-roof $140. Electrical $90. Interior remodel $325. Starting work before a permit is issued doubles the fee. Cards carry a 2.5% service charge; e-checks have none. If you withdraw before plan review begins we refund 80%, and nothing after that.

  Q: How long does review take?
  A: Water heater, electrical and re-roof permits are issued the same day online. Decks take 10 business days and remodels take 15. Resubmittals take 5. There is no paid fast track.

  Q: Can I do the work myself?
  A: Owners may do their own work on the home they live in, including electrical. Gas piping always requires a licensed contractor. On rental property, all permitted work must be done by a licensed contractor.

  Q: Do I need an architect?
  A: Hand drawings are fine if they are to scale. An engineer's stamp is required for decks over 8 feet high, any deck carrying a hot tub, and removal of a load-bearing wall.

  Q: What are the setbacks?
  A: Structures must be 5 feet from side lot lines and 15 feet from the rear. The city does not locate property lines; hire a surveyor.

  Q: How do inspections work?
  A: Request by 3:00 PM for the next business day. You can choose morning or afternoon, but not an exact time. Someone 18 or older must be present. Decks get three inspections, in this order: footing holes before concrete is poured, framing, and final. The first re-inspection is free and later ones are $75 each.

  Q: When does a permit expire?
  A: After 180 days without a passed inspection. One 90-day extension is free if requested before expiry.

  Q: When can I make noise?
  A: Weekdays 7 AM to 7 PM and Saturdays 9 AM to 5 PM. No construction noise on Sundays or holidays, homeowners included.

  Q: What about the historic district?
  A: In Old Wharf, exterior changes visible from the street go to the Landmarks Board, which meets on the second Wednesday of each month. Backyard work that cannot be seen from the street is exempt.

  Q: Does the city enforce HOA rules?
  A: No, and a city permit does not override them.
chats:
  - - user: "Hi, I want to build a deck off my kitchen at 48 Tern St. It'd be about 4 ft off the ground, 12x16, behind the house where you can't see it from the road. I live there, and I also own a rental duplex on Alder. I'm a teacher so I'm only free after 1pm"
    - tool: {name: parcel_lookup, args: {address: 48 Tern St}, result: {district: Old Wharf, flood_zone: false, house_to_rear_line_ft: 30, easement: sewer along east side, open_permits: none}}
    - bot: "That sounds like a great project. At four feet up, your deck [[does need a permit||is low enough to skip the permit@@decks no more than 30 inches above the ground]], and I can walk you through what's involved. Our records show a sewer easement on the [[east||west@@easement: sewer along east side]] side of the lot, so plan to keep your posts clear of that strip."
    - user: "I'm in the historic district, is that going to be a nightmare"
    - bot: "You are in Old Wharf, but since the deck will be hidden from the street, it [[can skip the Landmarks Board||still has to go before the Landmarks Board@@Backyard work that cannot be seen from the street]]. Including a photo taken from the sidewalk with your application is an easy way to show that."
    - user: "phew. which way can I orient it? 16 ft out from the house would be nicest"
    - bot: "You have 30 feet behind the house, and the last [[15||5||10@@5 feet from side lot lines and 15 feet]] feet must stay clear. That's called the rear setback. Going 16 feet out would [[put you a foot over the limit||leave you a foot to spare@@house_to_rear_line_ft: 30]], so I'd suggest turning the deck to run the long side along the house."
    - user: "ok 12 out. can someone from the city come mark my property line"
    - bot: "Finding the line is a job for [[a private surveyor||one of our inspectors@@The city does not locate property lines]]. Before you pay anyone, look through your closing papers, as there may be an old survey in there. Many lots also have metal pins buried at the corners."
    - user: "do I need professional drawings"
    - bot: "For a deck this height, [[your own scale drawings will do||you'll need plans stamped by an engineer@@Hand drawings are fine if they are to scale]]. Graph paper works well. Reviewers generally want to see the footings, beam and joist sizes, the railing, and how the deck attaches to the house."
    - user: "what if we put a hot tub on it someday"
    - bot: "If you did, you'd need an engineer's stamp [[no matter how low the deck is||only if the deck were over 8 feet high@@any deck carrying a hot tub]]. A filled tub can weigh as much as a car. It's usually much cheaper to design for that now than to reinforce later."
    - user: "nah forget the tub. cost and timing? I'd pay extra to rush it"
    - bot: "The permit is [[$210||$325||$140@@Deck $210. Water heater $65]], and review takes about [[two weeks||three weeks@@Decks take 10 business days]]. We [[don't sell expedited review||can halve that for a rush fee@@There is no paid fast track]]. A complete set of drawings is the best way to avoid a second round."
    - user: "I'll just get the posts in while I wait"
    - bot: "I'd hold off, because starting early would raise your fee to [[$420||$285@@Starting work before a permit is issued doubles the fee]]. The inspector also has to see the holes [[before any concrete goes in||after the concrete has cured@@footing holes before concrete is poured]]. In the meantime, you can price lumber and have the underground utilities marked."
    - user: "fine. I had a sketch mostly done, just fixed it and uploaded. did it go through?"
    - tool: {name: get_application, args: {address: 48 Tern St}, result: {number: BLD-26-0412, status: incomplete, received: [site plan, framing plan], missing: [railing detail], fee_paid: false, reviewer: Imelda Strand}}
    - bot: "Your application is in the system as BLD-26-0412, but it's still missing the [[railing detail||framing plan||site plan@@missing: railing detail]]. The fee [[is also still outstanding||has already been paid@@fee_paid: false]]. Your reviewer will be Imelda Strand."
    - user: "cheapest way to pay?"
    - bot: "Use [[an e-check, which has no surcharge||a card, which has no surcharge@@Cards carry a 2.5% service charge; e-checks have none]]. The difference on your permit is $5.25. Should you change your mind before review starts, you'd get [[most of the fee||the entire fee||none of the fee@@before plan review begins we refund 80%]] back."
    - user: "Can I run an outlet out there myself? And a gas line for the grill"
    - bot: "Since it's your own home, you [[can do the wiring yourself||have to hire an electrician for the wiring@@Owners may do their own work on the home]], with a $90 permit for the new circuit. The gas line [[has to be left to a licensed contractor||can be a do-it-yourself job too@@Gas piping always requires a licensed contractor]]. It's easiest to get both roughed in before the deck boards go down."
    - user: "While I have you, the water heater at Alder is dying. Same model going in so no permit, I'll swap it Saturday"
    - bot: "Even a like-for-like swap [[requires a $65 permit||requires a $140 permit@@Water heater $65. Re-roof $140]], although it's issued online the same day. And because Alder is [[a rental||your primary home@@I also own a rental duplex on Alder]], a licensed contractor has to do the installation."
    - user: "That's not right, you JUST said owners can do their own work"
    - bot: "I did say that about Tern Street, and I can see how it sounds inconsistent. The owner exception applies to [[the house you live in||any single-family house you own@@their own work on the home they live in]]. For a property with tenants, the city requires a licensed professional for anything that needs a permit."
    - user: "ugh ok. who do you recommend"
    - bot: "I'm not able to recommend particular businesses, but the state's license lookup will show whether someone is in good standing. Getting two or three quotes is a good habit. If they install on Saturday, noisy work can start at [[9 AM||7 AM@@Saturdays 9 AM to 5 PM]]."
    - user: "speaking of, I was going to do most of the deck on Sundays"
    - bot: "On Sundays, the ban on construction noise [[applies to homeowners as well||applies only to hired crews@@No construction noise on Sundays or holidays, homeowners included]]. Quiet jobs like measuring and staining are a good use of that day. On weekdays you can run saws until [[7||9||5@@Weekdays 7 AM to 7 PM]] in the evening."
    - user: "how do inspections work with my schedule"
    - bot: "You'll want to ask for [[the afternoon window||the morning window@@I'm only free after 1pm]], since we can't promise an exact time. Put in the request by [[3 PM||5 PM@@Request by 3:00 PM for the next business day]] on the previous business day. There will be three visits in all: footings, framing and final."
    - user: "my son's 16, could he let them in if I'm late"
    - bot: "At 16, he's [[not old enough to stand in for you||old enough to stand in for you@@Someone 18 or older must be present]]. A neighbor or friend would be fine. Leave the approved plans where they can find them, as the inspector will want to compare them with the work."
    - user: "what if I fail one"
    - bot: "It happens all the time, and you'll get a list of what to fix. The first return visit [[costs nothing||costs $75@@The first re-inspection is free]]. If the project stalls, keep in mind that the permit lapses after [[about six months||about three months||a full year@@After 180 days without a passed inspection]] without a passed inspection."
    - user: "Also want a 6 ft fence all the way around, front too, for the dog"
    - bot: "Six feet is fine in back, [[with no permit needed||once you have a fence permit@@fences up to 6 feet tall]]. In front, the maximum is [[four||three||five@@Front-yard fences may never exceed 4 feet]] feet. Anything visible from the street in Old Wharf also has to go to the Landmarks Board."
    - user: "when do they meet"
    - bot: "They meet once a month, on the [[second Wednesday||first Tuesday||last Wednesday@@meets on the second Wednesday of each month]]. This month's meeting is only two days away, so May 13 is probably more realistic. Photos of similar fences on your block tend to be helpful."
    - user: "If the city OKs the fence my HOA can't say no, right?"
    - bot: "Your HOA [[can still apply its own rules||has to accept whatever the city approves@@a city permit does not override them]]. The two processes are entirely separate. I'd send them your sketch now, so both reviews can run at the same time."
    - user: "I'll bring the missing drawing by on Friday afternoon"
    - bot: "On Fridays we [[see people only by video appointment||keep the counter open until 4:00@@Fridays are by video appointment only]]. You can upload it through the portal at any hour, or stop by the Annex Monday through Thursday. Mark it for [[Imelda Strand||Imelda Alder@@reviewer: Imelda Strand]] and include your application number. Good luck with the build!"
