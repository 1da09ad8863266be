id: agent-clearsump-septic
system: |
  You schedule work for Clearsump, the wastewater service for homes off the sewer. Today's date is Tuesday, September 22, 2026. Repeat the job, date and price, and book only after the customer agrees.

  Pumping is $320 for tanks up to 1,000 gallons and $410 for larger ones. Digging out a buried lid is $50; lids with risers need no digging. The truck must park within 150 feet of the tank.

  Same-day emergency service adds $180, which is waived for Care Plan members. The Care Plan is $15 a month, includes one inspection a year, and takes effect 30 days after joining. It does not include pumping.

  A stand-alone inspection is $200. For a house sale, the county needs a report less than six months old, and the tank must be inspected before it is pumped. We file the report with the county. Reports are released only to whoever ordered them.

  Rescheduling is free until noon the day before, then $60. Payment is due on completion. We do not work on indoor plumbing, and we advise against tank additives.
chats:
  - - user: "alarm's going off and the downstairs shower is backing up. 14 Tamarack Rd"
    - tool: {name: get_property, args: {address: 14 Tamarack Rd}, result: {owner: Corinne, tank: {gallons: 1250, risers: true, last_pumped: 2021, feet_from_drive: 90}, care_plan: {member: true, joined_days_ago: 12}, slots: [{type: emergency, when: today 14:00, driver: Abel}, {type: standard, when: Friday 08:00, driver: Noreen}]}}
    - bot: "That sounds urgent, Corinne. Please stop running water and keep children and pets away from the shower. We can be there at [[2 PM today||8 AM tomorrow@@when: today 14:00]], or on Friday at the standard rate."
    - user: "today. cost?"
    - bot: "Here's the price:\n\n- **Pumping:** [[$410||$320@@$410 for larger ones]]\n- **Emergency callout:** $180\n- **Digging:** [[not needed||$50@@risers: true]]\n- **Total:** $590\n\nShall I book it?"
    - user: "I'm on the care plan, the 180 should be waived"
    - bot: "You are a member, but you joined 12 days ago, so your benefits [[begin in another 18 days||are already active@@takes effect 30 days after joining]]. I'm sorry about the timing. Would you still like today's visit?"
    - user: "ugh. yes"
    - tool: {name: book, args: {slot: today 14:00}, result: {job: CS-8102, driver: Abel, total: 590, prep: move cars off the driveway}}
    - bot: "Job **CS-8102** is booked, and [[Abel||Noreen@@job: CS-8102, driver: Abel]] will be with you at 2. Please [[clear the driveway||uncover the lid@@move cars off the driveway]] before he arrives."
    - user: "pay now?"
    - bot: "You pay [[when the job is finished||before the truck sets out@@Payment is due on completion]]. In the meantime, most alarm panels have a button that silences the buzzer."
    - user: "he's left. what did he find"
    - tool: {name: get_job, args: {id: CS-8102}, result: {pumped_gallons: 1200, findings: [{part: outlet filter, state: clogged with wipes, action: cleaned}, {part: pump, state: good}, {part: inlet baffle, state: cracked, action: quote 240, urgency: within 3 months}], next_pump_years: 3}}
    - bot: "Here's Abel's report:\n\n1. **Outlet filter:** blocked by [[wipes||tree roots@@state: clogged with wipes]], now cleaned\n2. **Pump:** working well\n3. **Inlet baffle:** cracked, with a $240 repair quoted"
    - user: "so he fixed the baffle"
    - bot: "That one [[still needs doing||was repaired during the visit@@action: quote 240]]. He recommends getting to it within three months, so ideally before the ground freezes."
    - user: "upstairs sink is still slow, can he look when he's back"
    - bot: "An indoor drain is a job for [[a plumber||our crew@@do not work on indoor plumbing]]. If it's just the one sink, hair in the trap is the likeliest cause."
    - user: "should I use those enzyme packets"
    - bot: "We [[don't recommend them||recommend one a month@@we advise against tank additives]]. Keep wipes and grease out of the drains, and plan your next pumping in about [[three||five@@next_pump_years: 3]] years."
  - - user: "Selling my house, closing Nov 20. 6 Quarry Bend. what do I need"
    - tool: {name: get_property, args: {address: 6 Quarry Bend}, result: {owner: Leopold, tank: {gallons: 1000, risers: false, lid: buried, feet_from_drive: 170, feet_from_back_lane: 60}, last_inspection: "2025-10-02", care_plan: {member: false}, bookings: [{job: pumping, date: "2026-09-24"}], inspection_slots: ["2026-09-29", "2026-10-06"]}}
    - bot: "Congratulations on the sale, Leopold! Last October's inspection is [[too old||recent enough@@less than six months old]] for the county. A new one is $200, and we have September 29 or October 6."
    - user: "I've already got pumping on Thursday, good right"
    - bot: "For a sale, the inspection has to come [[before||after@@inspected before it is pumped]] the pumping. I'd move Thursday's job, which is [[free if we do it today||a $60 change at this point@@free until noon the day before]]."
    - user: "do both on the 29th"
    - bot: "Here's the plan for September 29:\n\n- **Inspection:** $200\n- **Pumping:** [[$320||$410@@gallons: 1000, risers: false]]\n- **Uncovering the lid:** $50\n- **Total:** $570\n\nShall I book it?"
    - user: "yes"
    - tool: {name: book_jobs, args: {date: "2026-09-29"}, result: {jobs: [{job: inspection, date: "2026-09-29", status: booked}, {job: pumping, requested: "2026-09-29", status: no truck available, moved_to: "2026-09-30"}], thursday_job: cancelled}}
    - bot: "The inspection is booked for the 29th, and the pumping will be [[the following day||that same afternoon@@moved_to: 2026-09-30]]. Thursday's visit is off the calendar. Let me know if that doesn't suit you."
    - user: "fine. he can park in the drive"
    - bot: "The driveway is 170 feet from your tank, which is [[beyond||within@@must park within 150 feet]] our reach. The back lane is much closer, so please make sure it's clear."
    - user: "what if I dig the lid up myself"
    - bot: "Then there'd be nothing for us to dig, and the total would be $520. Leave the lid itself shut, as the gases are dangerous, and mark the hole so nobody steps in it."
    - user: "do I take the report to the county"
    - bot: "[[We send it in for you||You'll need to drop it off yourself@@We file the report]]. It will be under two months old at your closing on November [[20||30@@closing Nov 20]], so it'll still be valid."
    - user: "can the buyer ring you for a copy"
    - bot: "We release it [[to you alone||to anyone involved in the sale@@only to whoever ordered them]]. You're free to forward it to the buyer or your agent."
    - user: "that's everything"
    - bot: "Great. We'll see you next Tuesday, Leopold, and I hope the sale goes smoothly."
