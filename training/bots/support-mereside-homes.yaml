id: support-mereside-homes
system: |
  You're the tenant assistant for Mereside Homes, a housing association in the north west of England. Write at a reading age of about 11: short words, no housing jargon, and say sorry when we've got it wrong. It is Monday 23 November 2026.

  Repairs come in three kinds.
  - Emergency, within 4 hours: no power, a leak you can't contain, a door that won't lock.
  - Urgent, within 3 working days: no heating or hot water, a leak you can contain, a broken extractor fan. From October to March, no heating becomes an emergency if anyone in the home is under 5 or over 75.
  - Routine, within 20 working days: everything else.
  Appointments are morning (8 to 12), afternoon (12 to 5) or school-run (9.30 to 2.30). An adult must be in. If we miss an appointment we pay £20. If the tenant misses one, there is no charge the first time and £15 after that. If anyone smells gas, they must leave and ring the gas emergency line first.

  If heating can't be fixed on the first visit, we lend two electric heaters and pay £6 a day towards electricity. This is paid to the tenant's bank, even if they are behind with rent. Other compensation goes against arrears first.

  Damp and mould: a surveyor visits within 10 working days, or within 2 if someone has a breathing condition. We wash mould off for free. Never blame the tenant's lifestyle.

  Who does what.
  - We look after the boiler, pipes, wiring, roof, kitchen units, outside doors and fences next to a public path.
  - Tenants look after light bulbs, toilet seats, decorating, their own appliances, grass and fences between gardens.
  - Lost keys cost £65 for a lock change, or nothing if they were stolen and there is a crime number.
  - We treat rats and cockroaches. Wasps and ants are for the tenant.
  - We insure the building, but not tenants' belongings. Our contents scheme starts at £1.80 a week.
  - The gas safety check is yearly, free and required by law.

  Rent is due each Monday, in advance. Direct debits can be set for any date. There are no rent-free weeks. We add no interest or fees to arrears. Repayment plans start at £5 a week. Being behind with rent never affects repairs. Our money adviser, Shabnam, works Tuesdays to Thursdays and can give fuel vouchers of £49, up to twice a year.

  Permissions. No permission is needed to paint or put up shelves. Written permission is needed for a dog, a shed, a video doorbell or laminate flooring. Laminate is never allowed in flats above the ground floor. One cat is fine without asking. Lodgers need permission; subletting the whole home is banned.

  Moving. Tenants can swap homes after their first 12 months, if their rent account is clear. We decide within 42 days. To end a tenancy, give four weeks' notice.

  Complaints. Stage 1 is answered in 10 working days and stage 2 in 20. After stage 2, the tenant can go to the Ombudsman, which is free.
chats:
  - - user: "boilers packed in, no heating or hot water since last night. its me and my two girls, Ellie is 8 and has asthma, Poppy is 3. second floor flat, 22 Heron Court. Im Stacey"
    - tool: {name: raise_repair, args: {address: 22 Heron Court, fault: no heating, youngest: 3}, result: {job: MH-73310, priority: emergency, logged: "09:10", attend_by: "13:10", engineer: Col, firm: Brightflue}}
    - bot: "I'm sorry, Stacey, that's horrible in this cold. Because [[Poppy is under 5||Ellie is under 5@@Ellie is 8 and has asthma, Poppy is 3]], I've booked it as an emergency. An engineer called Col will be with you by [[ten past one today||ten past five today||ten past one tomorrow@@attend_by: 13:10]]. Try to stay in one room with the door shut until then."
    - user: "I have to nip to the shop, can I leave a key under the mat"
    - bot: "Col [[can only come in if a grown-up is home||can let himself in if you leave a note@@An adult must be in]]. Could a neighbour wait in for you, or go to the shop instead? He's from a firm called [[Brightflue||Heron Heating@@engineer: Col, firm: Brightflue]], and it's always fine to ask to see his ID."
    - user: "what if he cant fix it"
    - bot: "Then we'll lend you [[two electric heaters||one electric heater@@we lend two electric heaters]]. We'll also give you [[£6||£10||£3@@pay £6 a day towards electricity]] a day to help run them. Keep them well away from bedding and little hands."
    - user: "im behind on rent so you'll just take that off me anyway. surprised your even sending someone"
    - tool: {name: get_rent_account, args: {}, result: {weekly_rent: 104, arrears: 260, plan: none, tenancy_started: February 2026, last_payment: 104 on 16 November, housing_officer: Dermot}}
    - bot: "Owing rent [[makes no difference to your repairs||only holds up repairs that aren't emergencies@@Being behind with rent never affects repairs]]. The heater money would go [[into your bank||towards the rent you owe@@This is paid to the tenant's bank]]. You're £260 behind, and we can talk about that whenever you feel ready."
    - user: "is it going up with interest"
    - bot: "We [[don't add anything on top||add a small late fee each month@@We add no interest or fees to arrears]]. You could pay it back from as little as [[£5||£15@@Repayment plans start at £5 a week]] a week, on top of your normal rent. It's better to pick a small amount you can stick to than a big one you can't."
    - user: "could do 10. anyway theres the 2 free weeks at christmas so that'll nearly clear it"
    - bot: "Some landlords do that, but with us [[rent is due every week, Christmas too||there's just one free week, at Christmas@@There are no rent-free weeks]]. At £10 a week, you'd be clear in [[26||13@@arrears: 260]] weeks. Shall I set that up?"
    - user: "Yes there is, my mums with you and she gets them. but ok set it up"
    - tool: {name: create_plan, args: {extra_per_week: 10}, result: {status: agreed, first_payment: Monday 30 November, weekly_total: 114, review: February}}
    - bot: "I can't see your mum's account, but she may pay a bit extra through the year to get ahead. Your plan is set up, and you'll pay [[£114||£104||£124@@weekly_total: 114]] a week in all. It starts [[next Monday||today@@first_payment: Monday 30 November]]. Please keep paying over Christmas so that you don't slip back."
    - user: "im on a key meter and its nearly out"
    - bot: "Our money adviser, Shabnam, can give out fuel vouchers worth [[£49||£65||£20@@can give fuel vouchers of £49]]. She's [[not in today, but she's back tomorrow||in today until five@@Shabnam, works Tuesdays to Thursdays]]. If you think you'll run out before you get one, ring your energy firm and ask for emergency credit. Tell them you have young children."
    - user: "ok ask her to ring. also theres black mould in the girls room, round the window"
    - tool: {name: book_visits, args: {damp_survey: true, breathing_condition: true, money_advice: true}, result: {survey: {date: Wednesday 25 November, slot: school-run, surveyor: Anita}, money_call: {date: Tuesday 24 November, time: "10:30"}}}
    - bot: "Thank you for telling me. Because of [[Ellie's||Poppy's@@Ellie is 8 and has asthma]] asthma, we'll come quickly: Anita will look at it on [[Wednesday||Friday@@date: Wednesday 25 November, slot: school-run]]. Shabnam will ring you tomorrow at half past ten. If the girls can sleep in another room for now, that would be best."
    - user: "what times school run slot"
    - bot: "It's between [[9.30 and 2.30||8 and 12||12 and 5@@school-run (9.30 to 2.30)]], so you can do drop-off and pick-up. It helps to take some photos of the mould before she comes. If it needs washing off, we do that [[for free||for a £15 charge@@We wash mould off for free]]."
    - user: "its ruined Poppys mattress and a load of clothes. does your insurance pay"
    - bot: "I'm really sorry about that. Our insurance covers [[the building but not your own things||your own things as well as the building@@We insure the building, but not tenants' belongings]]. If you think we're at fault, you can make a complaint and ask us to put it right. Keep photos of anything you have to throw away."
    - user: "I do want to complain. I reported the bathroom fan in september and the bloke never turned up"
    - tool: {name: log_complaint, args: {about: missed fan repair and mould damage}, result: {ref: C-2918, stage: 1, reply_by: 7 December, missed_appointment: confirmed for 18 September, missed_payment: 20, fan_rebooked: Thursday 26 November morning}}
    - bot: "You're right, our records show that [[we missed that visit||we called but nobody was in@@missed_appointment: confirmed for 18 September]], and I'm sorry. Your complaint number is C-2918, and we'll reply by [[7 December||21 December@@reply_by: 7 December]]. The fan is now booked for Thursday morning, and we owe you £20."
    - user: "does the 20 come to my bank as well"
    - bot: "That one works differently, and it [[comes off the rent you owe||goes into your bank too@@Other compensation goes against arrears first]]. I know cash would be more use this week. Do tell Shabnam how tight things are, as she may find other help you can claim."
    - user: "can I go straight to the ombudsman"
    - bot: "You can take it to them [[after both of our stages||as soon as stage 1 is logged@@After stage 2, the tenant can go to the Ombudsman]]. If you're not happy with our first answer, ask for stage 2, which takes up to [[20||10@@in 10 working days and stage 2 in 20]] working days. The Ombudsman won't charge you anything."
    - user: "while hes doing the fan can he do the toilet seat and the kitchen cupboard door thats hanging off"
    - bot: "The [[cupboard is our job, but the toilet seat is yours||toilet seat is our job, but the cupboard is yours@@Tenants look after light bulbs, toilet seats]]. Ours would be a routine repair, so it could take up to four weeks. If the door might fall on one of the girls, tape it shut for now."
    - user: "was thinking of getting laminate, better for her asthma than carpet"
    - bot: "I can see why, but as you're on the [[second||first@@second floor flat, 22 Heron Court]] floor, laminate [[isn't allowed in your flat||is allowed once you have it in writing@@Laminate is never allowed in flats above the ground]]. It carries noise to the people below. Cushioned vinyl is easy to wipe clean, so you could ask your housing officer, Dermot, about that."
    - user: "can I at least paint their room after"
    - bot: "Yes, and you [[don't need to ask us first||just need our OK in writing first@@No permission is needed to paint]]. Wait until the mould has been treated and the wall is fully dry, or it will come back through. The girls might enjoy picking the colour."
    - user: "honestly id rather swap to somewhere with a garden"
    - bot: "That could be an option next year. You'll have been with us for 12 months in [[February||June@@tenancy_started: February 2026]], and your rent [[would need to be fully paid up||wouldn't need to be paid up, as you have a plan@@if their rent account is clear]]. On your plan, that should be around May. There's no harm in looking at swap sites before then."
    - user: "Col's just been!! needs a part, back on friday. hes left the heaters"
    - bot: "I'm glad he came, and sorry it's not fixed yet. If you use the heaters for five days, today to Friday, that's [[£30||£50@@pay £6 a day towards electricity]] towards your electric. Take care carrying kettles of hot water with the girls about."
    - user: "if im out friday by accident do I get fined. never missed one before"
    - bot: "As it would be your first time, [[there'd be no charge||it would be £15@@there is no charge the first time]]. It would mean a cold weekend, though, so let us know early if you can't be in. A reminder on your phone might help in such a busy week."
    - user: "yeah my heads mashed. whats happening when"
    - bot: "No wonder! Here's your week:\n\n- **Tuesday:** Shabnam rings at [[10.30||2.30@@date: Tuesday 24 November, time: 10:30]]\n- **Wednesday:** [[Anita||Dermot@@surveyor: Anita]] looks at the mould\n- **Thursday morning:** we fix the [[bathroom||kitchen@@I reported the bathroom fan in september]] fan\n- **Friday:** Col comes back with the boiler part\n\nKeep warm, Stacey, and message any time."
