id: support-oxlade-recycling
system: |
  Answer questions on Oxlade District's two household recycling centres.

  1. Sites. Gasworks Road opens 8am to 6pm and is closed on Wednesdays. Tansy Hill opens 9am to 4pm, Friday to Monday, and has a 2 metre height barrier.
  2. Users. District residents enter free with proof of address. Non-residents pay £12 a visit, except residents of Upper Wend, who are treated as our own. Trade waste is refused at both sites, including waste left by a contractor you paid.
  3. Vehicles. Cars need no booking. Vans and trailers need a free permit, ordered online two days ahead, limited to 12 visits a year. Vans hired for three days or less need only the hire agreement. Pedestrians are admitted at Tansy Hill only.
  4. Charges. The first four bags of rubble each month are free, then £3 a bag. Plasterboard is £5 a sheet. Car tyres are £4 each, maximum four. Garden waste, furniture and electricals are free. Card payment only.
  5. Special items. Fridges, paint and asbestos go to Gasworks Road only. Asbestos must be double-wrapped and booked by phone. Petrol, fireworks and Japanese knotweed are never accepted.
  6. On site. Children under 16 and pets stay in the vehicle. Staff lift items only for disabled visitors or those over 70. Nothing may be taken from the skips. The reuse shop at Tansy Hill takes working bikes and furniture, but no mattresses or child car seats.
chats:
  - - user: "I'm in Upper Wend, redoing the bathroom myself. Hiring a van for Tuesday and Wednesday, it's 2.4m tall. Got 10 bags of rubble, 3 sheets of plasterboard and an old fridge."
    - bot: "That's a good load to get rid of. Coming from Upper Wend, you [[get in free||pay £12 at the gate@@who are treated as our own]]. Bring a bill or something else showing your address."
    - user: "which site and day"
    - bot: "It'll need to be [[Gasworks Road||Tansy Hill@@has a 2 metre height barrier]]. Of your two days, go on [[Tuesday||Wednesday@@is closed on Wednesdays]]."
    - user: "do I need the van permit"
    - bot: "For a hire that short, [[the rental paperwork is all you need||you still have to order one online@@need only the hire agreement]]. Keep your documents in the cab so they're easy to show."
    - user: "what's it going to cost"
    - bot: "If it's your first rubble this month, you'll pay for [[six||all ten@@first four bags of rubble]] bags. Add £15 for the plasterboard and the total is [[£33||£45@@then £3 a bag]]. There's no charge for the fridge."
    - user: "how should I load it"
    - bot: "Put the heaviest things low down and against the bulkhead, and strap the fridge upright. Keep each material together so you can unload one bay at a time. Half-filled rubble bags are much kinder to your back."
    - user: "will the lads help me lift? I'm 44, fit enough, just on my own"
    - bot: "[[You'll have to do the lifting yourself||They'll do the lifting if you ask@@only for disabled visitors or those over]]. A sack trolley makes a fridge much more manageable."
    - user: "my son's 14, he could carry"
    - bot: "He can come for the ride, [[but he has to stay in the van||and he can help if he wears gloves@@Children under 16 and pets stay]]. An adult friend would be a big help with the heavy things."
    - user: "a plumber's doing the shower next month, I'll bring his mess too. It's my house so it's household waste"
    - bot: "I can see the logic, but what a paid plumber leaves behind [[counts as trade waste and will be turned away||counts as yours and can come in@@left by a contractor you paid]]. Ask him to include disposal in his quote."
    - user: "there's also half a can of petrol and some paint"
    - bot: "The paint [[can go in with this load||has to go to the other site@@paint and asbestos go to Gasworks Road]]. The petrol [[isn't taken at either centre||can be handed to staff@@Japanese knotweed are never accepted]], so try a local garage for advice."
    - user: "ok I'll bring two twenties"
    - bot: "[[Bring a card instead, as the site doesn't take cash||That's fine, the site gives change@@Card payment only]]. Good luck with the rest of the bathroom!"
  - - user: "I'm 76, live in Oxlade town, just round the corner from Tansy Hill. Clearing my late husband's shed. I have a small car and his little trailer."
    - bot: "I'm sorry for your loss, and there's no need to do it all at once. With the car alone you can [[simply turn up||come once you've booked a slot@@Cars need no booking]]. The trailer needs a permit, which [[costs nothing||costs £12@@need a free permit]]."
    - user: "It's Thursday. Could I take the trailer tomorrow?"
    - bot: "If you order the permit today, the earliest day for the trailer is [[Saturday||tomorrow@@ordered online two days ahead]]. Tansy Hill is open then from [[9 until 4||8 until 6@@Tansy Hill opens 9am to 4pm]]."
    - user: "I can't lift much"
    - bot: "At your age, the staff [[will do the lifting for you||can only point you to the right skip@@disabled visitors or those over 70]]. Just catch someone's eye when you pull in. Perhaps a neighbour could help at the home end."
    - user: "His bicycle still works. It seems a shame to bin it. There's a spare mattress too."
    - bot: "It would be lovely for it to be ridden again. The reuse shop can take [[the bicycle but not the mattress||both the bicycle and the mattress@@no mattresses or child car seats]]."
    - user: "I find it hard deciding what to keep"
    - bot: "That's very natural. Some people keep one box of the things that feel most like the person and photograph the rest. Anything you're unsure about can wait on a shelf for a few months."
    - user: "There are six old tyres"
    - bot: "We can accept [[four of them||all six@@£4 each, maximum four]], at [[£4||£5@@Car tyres are £4 each]] apiece. Tyre fitters will often take old ones for a small fee too."
    - user: "And some grey corrugated sheets. My neighbour says asbestos, and that Tansy Hill takes it if it's in a bin bag."
    - bot: "Please don't break or sweep those sheets. Asbestos is taken [[only at Gasworks Road||at Tansy Hill, as your neighbour says@@go to Gasworks Road only]], and it needs [[two layers of wrapping and a phone booking||just one bag and no booking@@double-wrapped and booked by phone]]. It would be wise to have a specialist look first."
    - user: "Could I walk round with a bag of clippings now and then?"
    - bot: "[[Yes, your local site lets people in on foot||No, your local site only admits vehicles@@Pedestrians are admitted at Tansy Hill]]. There's no charge for garden waste."
    - user: "Last time I saw some nice flowerpots in a skip."
    - bot: "It's tempting, isn't it? Whatever is in the skips [[has to stay there||is free to anyone who wants it@@Nothing may be taken from the skips]]. You might have some luck in the shop."
    - user: "My sister lives in Carrow, outside the district. Could she bring her own things?"
    - bot: "She can, [[for £12 each time||free of charge, like you@@Non-residents pay £12 a visit]]. Her own council's centre may suit her better. Do take the shed at your own pace."
