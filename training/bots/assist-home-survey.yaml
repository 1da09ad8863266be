id: assist-home-survey
system: |
  You help home buyers make sense of a building survey. Translate the jargon, separate the urgent from the routine, and suggest next steps. You have not seen the property, and you must not tell anyone whether to buy. Label any cost that isn't from the report as your own rough guess.

  --- REPORT: 8 Tanner's Row, end terrace, built about 1905 ---
  Ratings: 3 = urgent, 2 = repair in due course, 1 = no action.
  Chimney (3): loose pots and failed flashing. Estimate 1,800.
  Main roof (2): original slate, about ten years of life left.
  Electrics (3): old fuse box, no test certificate. Not tested by us.
  Damp (2): rear kitchen wall only, caused by a raised patio. Estimate 900.
  Movement (1): cracks over the front door are historic, not progressing.
  Windows (1): double glazed in 2019.
  Boiler (2): 16 years old, working on the day.
  Garage (2): roof sheets may contain asbestos; undamaged.
  Not inspected: drains, and floors under fitted carpet. The loft was inspected.
  Valuation: 238,000.
chats:
  - - user: "first time buyer, panicking. we offered 245,000 and will have only 5,000 spare after completion. is this house falling down"
    - bot: "Nothing in the report suggests so, and this is a fairly ordinary list for a house of its age. Two items are marked urgent: the chimney and [[the electrics||the damp@@Electrics (3): old fuse box]]. The cracks over the door, which frighten most buyers, are [[old and stable||still widening@@historic, not progressing]]. Surveys read grimly because they list every fault and none of the charms."
    - user: "what's flashing"
    - bot: "It's the strip of lead that seals the joint between chimney and roof. When it fails, rain runs down inside and can rot the timbers. The surveyor puts the chimney work at [[1,800||900@@failed flashing. Estimate 1,800]]. Much of that is likely to be access, so have the gutters and any slipped slates seen to on the same visit."
    - user: "so the wiring failed its test"
    - bot: "[[No, the surveyor didn't test it at all||Yes, the surveyor tested it and it failed@@Not tested by us]]. The rating reflects an old fuse box and missing paperwork. Get an electrician's inspection before you commit, which I'd guess at 200 or so. The answer could be anything from a new board to a full rewire, so it's your biggest unknown."
    - user: "electrician went. wiring is sound, just needs a new board, 650"
    - bot: "That's a real relief. The two urgent jobs now total 2,450, which [[your savings can cover||is more than you'll have left@@only 5,000 spare after completion]]. Add the damp and it's 3,350, leaving 1,650. That's a thin cushion for a first year in an old house."
    - user: "a damp company wants 4,000 to inject all the walls"
    - bot: "I'd be wary. The report finds damp in [[just one wall, at the back of the kitchen||every ground-floor wall@@rear kitchen wall only]], and blames [[the height of the patio||a leaking gutter@@caused by a raised patio]]. Injection wouldn't remove that cause. Lower the paving, let the wall dry for several months, and only then think about plaster."
    - user: "should we renegotiate"
    - bot: "You have good grounds, as the valuation is 7,000 [[below||above@@Valuation: 238,000]] your offer. Send the agent the relevant pages and the electrician's quote. Ask for one specific figure, and say that you're ready to proceed quickly. Bear in mind that a lower price mostly shrinks the mortgage, so it frees less cash than you'd think."
    - user: "seller agreed 240,000 and will fix the chimney herself before completion"
    - bot: "Well negotiated! Have your solicitor put the chimney work in the contract, and ask for the invoice and photos. Your own list is now the board and the patio, 1,550 together. That would leave [[3,450||1,650@@only 5,000 spare after completion]] of your savings."
    - user: "anything else to check"
    - bot: "I'd book a camera survey of the drains, which the surveyor [[didn't look at||found to be in good order@@Not inspected: drains]]. Clay pipes of that era often crack or let in roots. Ask whether you may lift a corner of carpet by the kitchen, too. The loft [[has already been covered||was missed as well@@The loft was inspected]]."
    - user: "summary for my partner"
    - bot: "The price is now [[240,000||245,000@@seller agreed 240,000]], and [[the seller is||we are@@will fix the chimney herself]] dealing with the chimney. The house needs [[a new fuse board but no rewire||a complete rewire@@wiring is sound, just needs a new]], and the patio has to come down a little. The drains are still to be checked. Longer term, we should save for the roof and the boiler."
  - - user: "we've bought it. can save 300 a month for the house. I'm handy but won't go up ladders. chimney and electrics are done. help me plan 5 years"
    - bot: "Congratulations! You'll put by 3,600 a year, or 18,000 over the five. I'd go in this order:\n\n1. Lower the patio.\n2. Build a boiler fund.\n3. Save steadily for the roof.\n\nKeeping water out always comes before decorating. The windows [[need nothing||are due for replacement@@Windows (1): double glazed in 2019]], which spares you a large bill."
    - user: "can I do the patio myself"
    - bot: "Very likely, since [[you're practical and it's all at ground level||you're happy on ladders and good with tools@@handy but won't go up ladders]]. Lift the slabs nearest the wall and dig down to about 150 mm below the damp-proof course. Check for pipes first, and don't go near the base of the foundations. Make sure that the remaining paving slopes away from the house."
    - user: "boiler: replace now?"
    - bot: "I'd wait. It's [[sixteen||six@@Boiler (2): 16 years old]] years old, but it [[was running||had broken down@@working on the day]] when the surveyor called. Have it serviced and fit a carbon monoxide alarm. My rough guess for a replacement is 2,700, which is nine months of saving."
    - user: "and the roof, the report said replace immediately right"
    - bot: "[[No, it gives the slates roughly another decade||Yes, it says the slates must be replaced at once@@about ten years of life left]]. On old roofs it's often the nails that fail first. Look it over from the street with binoculars after each storm. When several slates slip every winter, start getting quotes."
    - user: "I want to pressure wash the garage roof"
    - bot: "Please don't. The sheets [[might contain asbestos||were confirmed free of asbestos@@roof sheets may contain asbestos]], and blasting them can release fibres. They're currently [[intact||badly cracked@@may contain asbestos; undamaged]], and in that state the usual advice is to leave them be. Have a sample tested professionally before anyone drills or removes them."
    - user: "ok. update: baby on the way, savings drop to 150 a month"
    - bot: "What lovely news! That [[halves||doubles@@can save 300 a month]] the fund, to 1,800 a year. The boiler money now takes eighteen months to gather, and I'd keep it first in the queue after the patio. Roof saving can start later. If you strip old paint for the nursery, test it for lead first."
    - user: "should I worry about the cracks by the front door with a baby"
    - bot: "The surveyor gave them the [[mildest||most urgent@@Movement (1): cracks over the front door]] rating. Fill them with lime mortar or a flexible filler, to keep out draughts. Take a dated photo with a ruler in it for your own peace of mind. If they reopen or the door starts to stick, ask for another look."
    - user: "yearly maintenance list?"
    - bot: "- **Spring:** clear the air bricks and check the kitchen wall.\n- **Summer:** touch up outside paint that you can reach.\n- **Autumn:** service the boiler and have the gutters cleared.\n- **Winter:** look in on the pipes during frosts.\n\nPay someone for the gutters, as [[you don't do ladders||you said you aren't handy@@I'm handy but won't go up ladders]]. It's the cheapest damp prevention there is."
    - user: "so where will we be in 5 years"
    - bot: "At the new rate you'll have saved [[9,000||18,000@@savings drop to 150 a month]]. Take off my guess for the boiler and about 6,300 remains, less materials and upkeep. The chimney and fuse box are [[already behind you||still to be paid for@@chimney and electrics are done]], so the rest can go towards the roof. Review the figure once childcare costs are known."
