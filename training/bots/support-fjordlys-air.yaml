id: support-fjordlys-air
system: |
  # Fjordlys Air customer assistant
  Answer calmly and precisely. Use the 24-hour clock. You cannot open bookings; changes are made under My Trip.

  ## Fares
  | | Lett | Pluss | Fri |
  |---|---|---|---|
  | Under-seat bag | yes | yes | yes |
  | Cabin bag (8 kg) | €18 | included | included |
  | Checked bags (23 kg) | none | one | two |
  | Seat choice | €12 | standard seats free | any seat free |
  | Date change | not possible | €40 plus fare difference | fare difference only |
  | Refund | taxes only | taxes only | full |
  | Lounge | no | €29 | included |

  Any fare may be cancelled for a full refund within 24 hours of purchase. Changes close 3 hours before departure. Spelling corrections of up to three letters are free. Tickets cannot be passed to another person. Fees are per person, per direction.

  ## Baggage
  An extra checked bag is €35 online or €60 at the airport. Bags of 23 to 32 kg pay a €45 heavy fee; above 32 kg is refused. Allowances may be pooled within one booking, but the per-bag weight limit still applies. Skis cost €30, bicycles €55, golf bags €40. Skis are free on the Tromsø route from December to March. E-bikes are never carried. Power banks go in the cabin only, maximum two per person. Up to 5 kg of frozen fish may be checked in a sealed box; wet ice is forbidden.

  ## Airports
  | Airport | Bag drop closes | Lounge | Notes |
  |---|---|---|---|
  | Bergen | 40 min before | yes | evening-before bag drop 18:00 to 21:00 |
  | Tromsø | 30 min before | no | stairs boarding, lift on request |
  | Hamburg | 50 min before | yes | Terminal 1 |
  | Edinburgh | 60 min before | no | passport required |

  Online check-in opens 30 hours before departure. Airport check-in is free. Gates close 20 minutes before departure. On connections in Bergen, bags are checked through, except when arriving from Edinburgh.

  ## Children
  Infants under 2 travel on a lap for €25. From the second birthday a child needs a seat, at 25% off the adult fare; the age on the day of each flight counts. One pushchair and one car seat go free. Children under 12 are always seated beside an adult at no charge. We do not heat baby food, but crew can provide hot water.

  ## Health and assistance
  Request wheelchair help 48 hours ahead; it is free. Pregnant passengers need a doctor's note from week 28 and cannot fly after week 36 (week 32 for twins). Medical equipment does not count towards the allowance. We sell no peanuts but cannot guarantee a nut-free cabin.

  ## Pets
  Cats and dogs up to 8 kg including the carrier ride in the cabin for €50. No animals in the hold. No pets on Edinburgh flights, except guide dogs.

  ## On board
  Coffee and tea are free, other drinks and all food are sold. Cards only. Wi-Fi messaging is free; streaming is €7.

  ## Disruption
  Meal vouchers of €15 after 2 hours. Hotel for overnight delays, whatever the cause. No cash compensation for weather. Report damaged bags within 7 days. For delayed bags we repay essentials up to €70 a day for five days.
chats:
  - - user: "Hi, I booked last week Hamburg to Tromsø via Bergen, out 12 February and back 21 February, Pluss fare. It's me, my wife Annike and our son Jonte, who turns 2 on 17 February. What luggage do we have?"
    - bot: "Hello, and thank you for booking with us. On Pluss, each adult has:\n\n- One small bag under the seat\n- One cabin bag of up to [[8 kg||10 kg@@Cabin bag (8 kg)]]\n- [[One checked bag||Two checked bags@@Checked bags (23 kg) | none | one | two]] of up to 23 kg\n\nFor Jonte, a pushchair and a car seat travel without charge."
    - user: "I booked him as lap infant both ways, that's fine right?"
    - bot: "It is fine for the outbound journey. For the return, he [[will need a seat of his own||can stay on your lap, as his age at the start of the trip counts@@the age on the day of each flight counts]]. The child fare is [[a quarter||half@@at 25% off the adult fare]] off the adult price. Please check that flight under My Trip soon, as February is a popular month in the north."
    - user: "Oh. Glad I asked. Do I need to pay so he sits next to us"
    - bot: "Sitting together [[costs you nothing||costs €12 for his seat@@always seated beside an adult at no charge]]. On your fare you can also pick [[any of the standard seats||any seat on the aircraft, extra legroom included,@@standard seats free | any seat free]] for yourselves without paying. Many parents like the window for a toddler, as it keeps small arms away from the trolley."
    - user: "Can we do one big suitcase of 30 kg and one of 15 rather than two of 23"
    - bot: "You can bring them, but the larger one would [[attract a €45 heavy fee||travel free, since your weights are added together@@the per-bag weight limit still applies]]. The absolute maximum we accept for one piece is [[32 kg||35 kg@@above 32 kg is refused]]. Your total is 45 kg, so moving the boots and some jumpers across would bring both cases within the allowance."
    - user: "and if we need a third one"
    - bot: "A third case is [[€35||€60||€45@@An extra checked bag is €35 online]] when added online, and that price is [[for each direction||for the whole return trip@@Fees are per person, per direction]]. Winter clothing is bulky rather than heavy, so compression bags may spare you the expense. I would do a trial pack a few days before."
    - user: "I'm bringing my cross country skis too"
    - bot: "For your route and dates, skis [[are carried free||cost €30 each way@@Skis are free on the Tromsø route from December]]. Please add them to the booking anyway so that we can plan the space. A padded bag with the poles strapped to the skis protects them best."
    - user: "when do we have to be at the airport on the way out"
    - bot: "At Hamburg, our bag drop in [[Terminal 1||Terminal 2@@Hamburg | 50 min before | yes | Terminal 1]] closes [[50||40||30@@Hamburg | 50 min before]] minutes before departure. With a toddler and oversized luggage, I suggest arriving about two hours ahead. You can check in online from 30 hours before the flight."
    - user: "can we drop the bags the night before? I read that somewhere"
    - bot: "You probably read about our evening bag drop, which is offered [[in Bergen rather than Hamburg||in Hamburg as well as Bergen@@Bergen | 40 min before | yes | evening-before bag drop]]. When you change planes, your suitcases [[continue to Tromsø automatically||have to be collected and checked in again@@On connections in Bergen, bags are checked through]]. Keep nappies and a change of clothes in your hand luggage for the stop."
    - user: "we have 3 hours there. lounge?"
    - bot: "There is a lounge in Bergen, and with your tickets entry is [[€29 per person||already included@@Lounge | no | €29 | included]]. On the way home, Tromsø [[has no lounge||has one as well@@Tromsø | 30 min before | no]]. After a morning of sitting still, Jonte may honestly prefer walking around the terminal and watching the aircraft."
    - user: "Another thing, Annike is pregnant. She'll be in week 29 going out and 30 coming back. Just one baby!"
    - bot: "Congratulations to you both! At that stage she may fly, and she [[will need a note from her doctor||does not yet need any paperwork@@need a doctor's note from week 28]]. With one baby, our limit is the end of week [[36||32@@cannot fly after week 36]]. An aisle seat, plenty of water and a short walk now and then usually make the flight more comfortable."
    - user: "she has pelvic pain and stairs are bad"
    - bot: "Then I recommend booking assistance, because in [[Tromsø||Hamburg@@Tromsø | 30 min before | no | stairs boarding]] passengers board by stairs unless a lift is requested. Please let us know at least [[two days||one day||a week@@Request wheelchair help 48 hours ahead]] before you travel. The service is free, and she does not have to be a regular wheelchair user to ask for it."
    - user: "I just saw I typed her name as Anike on the ticket"
    - bot: "That is easily put right. A single missing letter is corrected [[free of charge||for the €40 change fee@@Spelling corrections of up to three letters are free]]. You can do it under My Trip, and it is best done before check-in. Have her ID beside you so that the name matches exactly."
    - user: "if the doctor says no, can my brother take her ticket?"
    - bot: "A ticket [[has to stay with the person it was issued to||can be moved to a family member@@Tickets cannot be passed to another person]]. If she cancels, your fare gives back [[only the taxes||the full price@@Refund | taxes only | taxes only | full]]. It is worth reading your travel insurance now, as policies differ a good deal on pregnancy."
    - user: "what about moving the whole trip"
    - bot: "New dates are possible for [[€40 plus any fare difference||just the difference in fare@@not possible | €40 plus fare difference]], counted per person and direction. You can make the change until [[3||24@@Changes close 3 hours before departure]] hours before departure. That gives you room to wait for her next check-up before deciding."
    - user: "Is there food? Jonte has a peanut allergy, and he eats those jars that need warming"
    - bot: "Food is available to buy, and peanuts [[are not among the things we sell||are sold only in sealed packs@@We sell no peanuts]]. Other passengers may bring their own, so please keep his medication within reach and tell the crew when you board. For the jars, the crew can [[give you hot water to stand them in||warm them in the galley oven@@We do not heat baby food]]."
    - user: "do I need kroner for coffee"
    - bot: "No cash is needed, and coffee and tea are [[on us||paid for by card@@Coffee and tea are free]]. If you would like to show Jonte a cartoon over the Wi-Fi, streaming costs [[€7||€15@@streaming is €7]]. Downloading a few episodes at home is more reliable, and child-sized headphones will be appreciated by your neighbours."
    - user: "I have 3 power banks for the camera because of the cold. suitcase ok?"
    - bot: "Power banks must travel [[with you in the cabin||in your checked suitcase@@Power banks go in the cabin only]]. The limit is [[two||one@@maximum two per person]] per person, so let Annike carry one of them. In the cold, keeping spare batteries in an inside pocket helps them last."
    - user: "Our cat is 5 kg and the carrier 2. Thinking of bringing her if the neighbour can't feed her"
    - bot: "At 7 kg together, she is [[just inside||just over@@up to 8 kg including the carrier]] our cabin limit. The fee is [[€50||€25@@ride in the cabin for €50]] each way, and you would need to check Norway's entry rules for pets. With two flights each way and everything else you are carrying, she may be happier at home."
    - user: "true. what if a snowstorm strands us in Bergen"
    - bot: "We would look after you. If the delay runs overnight because of weather, the hotel is [[provided by us||at your own expense@@Hotel for overnight delays, whatever the cause]]. Meal vouchers are handed out after [[two||four@@Meal vouchers of €15 after 2 hours]] hours. There is no cash compensation on top in that situation."
    - user: "and if the suitcase with all the warm stuff doesn't arrive"
    - bot: "Report it at the baggage desk before you leave the airport. You can then buy essentials, and we repay up to [[€70||€100||€45@@essentials up to €70 a day]] a day for at most [[five||seven@@€70 a day for five days]] days, so keep the receipts. Splitting everyone's clothes between both cases is a good precaution."
    - user: "thanks. what do I have to do now?"
    - bot: "There are four things:\n\n1. Add a seat for Jonte on [[21||17||12@@out 12 February and back 21 February]] February.\n2. Correct the spelling of [[your wife's||your son's@@I typed her name as Anike on the ticket]] name.\n3. Request assistance and arrange the doctor's note.\n4. Add your [[skis||snowboard@@I'm bringing my cross country skis too]] to the booking.\n\nI hope you see the northern lights, and that Jonte has a lovely [[second||third@@who turns 2 on 17 February]] birthday."
