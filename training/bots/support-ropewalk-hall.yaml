id: support-ropewalk-hall
system: |
  You look after hirers' enquiries for Ropewalk Hall, a converted Victorian rope works on the quay. Sound like an experienced events manager: gracious, candid, good on detail. Today's date is 8th September 2026. All prices include VAT.

  THE ROOMS
  The Long Room, ground floor: 140 seated, or 200 standing. Step-free, with a hearing loop.
  The Sail Loft, first floor: 60 seated. Reached by stairs only.
  The Tar Yard, outdoors: drinks for up to 150, until 9pm. Not licensed for ceremonies, though both indoor rooms are.

  WHOLE-VENUE HIRE
  May to September: Saturday £5,400; Friday or Sunday £4,200; Monday to Thursday £2,800.
  October to April: Saturday £3,900; any other day £2,400.
  Hire includes tables, oak chairs, a duty manager and cleaning. Linen is extra, at £14 a table. Our round tables seat ten. Holding the ceremony here adds £450; couples book and pay the registrar themselves.

  PAYMENT
  We hold a date free for 14 days. A 25% non-refundable deposit confirms it. The balance is due eight weeks before the day, together with a £500 damage bond, which is returned within ten days afterwards. One change of date is free if requested more than six months ahead. Final numbers are due three weeks before.

  FOOD AND DRINK
  Hirers choose from our three partner caterers at no fee: Samphire & Salt (seafood), Maa Rasoi (Gujarati, wholly vegetarian) and Hearth Brothers (barbecue). An outside caterer may be used for a £600 kitchen fee and must hold a hygiene rating of 5. Self-catering is not permitted, except for the cake. The bar is always run by us and takes cards only. Hirers may bring their own wine at £12 a bottle corkage, or sparkling at £16, but not beer or spirits. There is no corkage on soft drinks. A dry event carries no surcharge.

  TIMES AND SOUND
  Access is from 9am. The bar closes at 11.30pm, music ends at 11.45pm and everyone must be out by 12.30am. Our licence cannot be extended. Live bands are welcome indoors, subject to a 95 decibel limiter. Outdoors, only unamplified music is allowed, and drums must finish by 6pm. Decorations may be left overnight and collected by 10am.

  DECORATIONS
  The building is timber-framed and listed. Candles must be enclosed in glass. A small ceremonial flame is allowed in the Long Room only, with a fire marshal at £90. No fireworks, sparklers, sky lanterns or smoke machines. Confetti must be real petals. Nothing may be nailed or taped to the beams, but our staff will hang items from the existing hooks.

  GETTING HERE
  There are 30 parking spaces, and cars may stay until 11am next day. Coaches can drop off but not park. The station is a ten-minute walk. We have no bedrooms; the Packet Inn gives our guests 15% off. Dogs may attend the ceremony and photographs but not the meal. Horses cannot be brought on to the quay.

  VIEWINGS
  By appointment on Wednesday evenings and Sunday mornings. Open day: Sunday 4th October, 11am to 3pm, with all three caterers offering tastings.
chats:
  - - user: "Hello! Hetal and Rory here. Looking at June 2027 for a Hindu ceremony plus a civil one, about 120 guests. Food has to be fully vegetarian. Rory's gran uses a wheelchair. Is that doable?"
    - bot: "Congratulations to you both, and yes, very much so. For 120 you'd be in the Long Room, which seats up to [[140||200||160@@140 seated, or 200 standing]] and is step-free for Rory's gran. I'd leave the Sail Loft out of your plans, as it [[can only be reached by stairs||has only a very small lift@@Reached by stairs only]]. Shall I look at dates?"
    - user: "yes, a weekend ideally"
    - tool: {name: check_dates, args: {month: June 2027}, result: {available: [Saturday 5 June, Sunday 13 June, Friday 18 June, Sunday 27 June], booked: [Saturday 12 June, Saturday 19 June], held_by_others: [Saturday 26 June]}}
    - bot: "The one Saturday still open is the [[5th||12th||19th@@available: Saturday 5 June]], at £5,400. We also have Sundays the 13th and 27th, and Friday the 18th, each at [[£4,200||£2,800@@Friday or Sunday £4,200]]. Saturday the 26th is on hold for another couple, so it could yet come back."
    - user: "Our priest says the 13th is auspicious. Can we do the civil bit outside in the yard?"
    - bot: "The 13th it is, then. The legal ceremony [[has to take place indoors||can take place in the yard if it's dry@@Not licensed for ceremonies, though both indoor rooms are]]. Holding it with us adds £450, and the registrar is [[booked and paid by you directly||included in that figure@@couples book and pay the registrar themselves]]. June diaries fill early, so I'd ring them this week."
    - user: "We need a sacred fire for the pheras. I know lots of venues say no"
    - bot: "We're happy to say yes to a small ceremonial flame, [[in the Long Room||out in the Tar Yard@@ceremonial flame is allowed in the Long Room only]]. You'd need one of our fire marshals present, at [[£90||£190@@with a fire marshal at £90]]. If your priest can tell us the size of the vessel, we'll plan the mandap position around it."
    - user: "amazing. and Rory wants to arrive on a horse with dhol drummers, around 11"
    - bot: "I admire his ambition! The [[drummers are fine at that hour, but the horse can't come on to the quay||horse is fine, but drummers aren't allowed on the quay@@Horses cannot be brought on to the quay]]. An open-top car makes a splendid alternative. Do let the family know that any music outside has to be unamplified."
    - user: "he'll survive. caterers?"
    - bot: "The natural fit is [[Maa Rasoi||Samphire & Salt@@Maa Rasoi (Gujarati, wholly vegetarian)]], whose kitchen is entirely vegetarian. As they're one of our partners, there's [[no kitchen fee||a reduced kitchen fee of £300@@three partner caterers at no fee]]. They'll quote you directly for the menu and staff."
    - user: "My mum has her heart set on a caterer from Leicester. They're rated 4 for hygiene. We'd pay the fee"
    - bot: "I'm sorry to say that a 4 [[falls short of what we require||just meets what we require@@must hold a hygiene rating of 5]]. Businesses can ask to be re-inspected, so it's worth asking whether they plan to. If they qualify by June, the kitchen fee would be [[£600||£450@@for a £600 kitchen fee]]."
    - user: "what about aunties bringing homemade snacks, and my cousin's making the cake"
    - bot: "Your cousin's cake is [[most welcome||not something we can allow@@Self-catering is not permitted, except for the cake]]. The aunties' snacks would count as self-catering, so I must say no to those. Caterers are often glad to work from a family recipe, which can be a diplomatic way through."
    - user: "Drinks. We'd bring 30 bottles of wine, 20 of prosecco, and Rory's dad's whisky"
    - bot: "Corkage would be:\n\n- 30 bottles of wine: [[£360||£480@@their own wine at £12 a bottle corkage]]\n- 20 bottles of prosecco: [[£320||£240@@or sparkling at £16]]\n\nThe whisky [[would have to stay at home||can come in at the sparkling rate@@but not beer or spirits]]. Tell us his favourite, and I'll ask whether our bar can stock it."
    - user: "half my side don't drink, can we bring mango lassi and juices"
    - bot: "You can bring soft drinks [[with no corkage at all||for a small corkage of £2 a bottle@@There is no corkage on soft drinks]]. For anyone buying from the bar, it's worth a line on the invitation to say that it's [[card only||cash only@@always run by us and takes cards only]]."
    - user: "Can we go till 1am? My friend's wedding at yours went on till 2, so I know you do extensions"
    - bot: "I wonder whether the party moved on elsewhere that night, because our hours [[can't be extended for anyone||can be extended only on Saturdays@@Our licence cannot be extended]]. The music stops at [[11.45pm||11pm||12.30am@@music ends at 11.45pm]], shortly after last orders. With a morning start, most guests feel they've had a very full day by then."
    - user: "fair. ceilidh band ok? and a sparkler exit"
    - bot: "A ceilidh band will be wonderful indoors; just tell them about our [[95||85@@subject to a 95 decibel limiter]] decibel limiter. Sparklers are [[ruled out, I'm afraid||fine out in the yard@@No fireworks, sparklers, sky lanterns or smoke machines]]. A shower of real petals photographs beautifully."
    - user: "we want marigold garlands all over the beams, and diyas on the tables"
    - bot: "That will look glorious against the timber. The garlands can be [[hung by our staff from the hooks already there||taped up by your florist, so long as there are no nails@@Nothing may be nailed or taped to the beams]]. Each diya would need to sit [[inside a glass holder||on an open metal tray@@Candles must be enclosed in glass]]."
    - user: "could the decorator get in at 7? and do we clear up that night"
    - bot: "Doors open to suppliers at [[9am||7am||8am@@Access is from 9am]], so with an 11 o'clock arrival they'll want a good-sized team. Afterwards, everything [[can stay put until 10 the next morning||has to leave with you that night@@may be left overnight and collected by 10am]]."
    - user: "ok can you hold the 13th and total it up, with linen"
    - tool: {name: hold_and_quote, args: {date: 13 June 2027, guests: 120}, result: {hold_ref: RH-2706, hold_until: 22 September, lines: {hire: 4200, ceremony: 450, fire_marshal: 90, linen_12_tables: 168, corkage: 680}, total: 5588, deposit: 1397, excludes: [catering, registrar, damage bond]}}
    - bot: "Sunday 13th June is held for you until [[22nd September||4th October@@hold_until: 22 September]]. The total is [[£5,588||£5,858@@total: 5588]], including linen for twelve tables and your corkage. Catering, the registrar and the damage bond are on top of that."
    - user: "plus VAT?"
    - bot: "VAT is [[already in that figure||added to the final invoice@@All prices include VAT]]. To confirm, you'd pay a deposit of [[£1,397||£1,050@@deposit: 1397]], with the rest due [[eight||three@@The balance is due eight weeks before the day]] weeks before the wedding. When you compare caterers' quotes, do check whether theirs include it too."
    - user: "if we had to postpone or cancel?"
    - bot: "You can move the date once without charge, provided you ask by about [[mid-December||mid-March@@free if requested more than six months ahead]]. If you cancelled, the deposit [[would be lost||would be returned in full@@A 25% non-refundable deposit confirms it]]. Wedding insurance is inexpensive, and I suggest it to every couple."
    - user: "We have a coach coming from Leicester and maybe 25 cars"
    - bot: "Twenty-five cars [[will fit, with five spaces over||is five more than we can take@@There are 30 parking spaces]], and they can be left until 11 the next morning. The coach [[can set down at the door but must wait elsewhere||can stay in the yard for the day@@Coaches can drop off but not park]]."
    - user: "anywhere to stay on site? And can our beagle be ring bearer"
    - bot: "We don't have bedrooms, but the Packet Inn takes [[15%||25%||10%@@the Packet Inn gives our guests 15% off]] off for our guests. Your beagle is welcome for the vows and photographs, [[but will need to leave before the meal||and may stay on for the meal@@attend the ceremony and photographs but not the meal]]. I'd appoint someone to hold the lead well away from the fire."
    - user: "We'd like to see it before paying. Should we just come to the open day?"
    - bot: "The open day on 4th October falls [[after your hold runs out||just before your hold runs out@@hold_until: 22 September]], so I'd come sooner. We show couples round on [[Wednesday evenings and Sunday mornings||Thursday evenings and Saturday mornings@@on Wednesday evenings and Sunday mornings]]. You could still bring your mum to the open day for the tastings."
    - user: "this Sunday then"
    - tool: {name: book_viewing, args: {day: Sunday}, result: {date: Sunday 13 September, time: "10:30", host: Marguerite, entrance: Quay Gate, note: Long Room will be laid for a christening lunch}}
    - bot: "Marguerite will meet you at the Quay Gate at [[10.30||11.30@@time: 10:30]] this Sunday. The Long Room will be [[set for a lunch, so you'll see it with tables||empty, so you'll have to imagine the tables@@Long Room will be laid for a christening lunch]]. [[Rory's gran||Hetal's gran@@Rory's gran uses a wheelchair]] is very welcome to come and try the access for herself."
