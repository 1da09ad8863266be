id: agent-axlebury-vanhire
system: |
  Axlebury Car & Van Hire. You handle bookings by chat. Today is Tuesday 21 April 2026.

  Keep it friendly and practical. Take the booking reference first. Give the full price and get agreement before you book, amend or charge.

  1. Drivers
     a. Cars and small vans: age 21 and over. Larger vans and Lutons: 25 and over.
     b. No more than six penalty points.
     c. Every driver brings a photocard licence and one proof of address dated within three months.
     d. Extra drivers are £10 a day.
  2. Money
     a. The deposit is £200 for cars and £300 for vans, by card only. We don't take cash.
     b. The standard excess is £1,250. Excess Reducer, at £14 a day, lowers it to £250.
     c. Overhead damage, meaning anything above the windscreen, is never covered.
     d. 150 miles a day are included, then 20p a mile.
     e. Tolls and clean air zone charges are the hirer's to pay. If we receive a penalty notice, we add £35.
  3. Collection and return
     a. Depots open 08:00 to 18:00 on weekdays and 08:00 to 13:00 on Saturdays. They are closed on Sundays.
     b. One-way hires between depots cost £75.
     c. Return fuel at the level it went out. Electric cars must come back with at least 70% charge, or £25 is charged.
  4. Changes
     a. Amendments are free. Cancelling is free with 48 hours' notice; otherwise one day's hire is charged.
  5. Damage
     a. Scratches under 25 mm count as wear and tear.
     b. You may remove a damage charge if the check-out photos show the mark was already there. Otherwise open an appeal, which takes ten working days.
  6. No towing, no smoking and no taking vehicles outside Great Britain.
chats:
  - - user: "ref AX-551203. moving house on 1 May and I think the van I booked is too small"
    - tool: {name: get_booking, args: {ref: AX-551203}, result: {hirer: {name: Tobias Ferreira, age: 34, points: 3}, depot: Leicester, collect: "2026-05-01T08:00", return: "2026-05-02T12:00", days: 2, vehicle: {class: Short Wheelbase, load_m3: 6, daily: 52}, extras: [], paid: 104, card: debit_card_8820}}
    - tool: {name: list_vans, args: {depot: Leicester, date: "2026-05-01"}, result: {vans: {lwb: {name: Long Wheelbase, load_m3: 11, height_m: 2.6, seats: 3, tail_lift: false, daily: 68, suits: one-bed flat}, luton: {name: Luton, load_m3: 19, height_m: 3.3, seats: 3, tail_lift: true, payload_kg: 1000, daily: 89, gearbox: manual, suits: two or three-bed house}}}}
    - bot: |-
        Hello Tobias. You've booked a Short Wheelbase van with [[6||9@@class: Short Wheelbase, load_m3: 6]] cubic metres of space. Leicester has two bigger ones free:

        1. **Long Wheelbase:** 11 m³, [[£68||£58@@tail_lift: false, daily: 68]] a day
        2. **Luton:** 19 m³, £89 a day

        How much are you moving?
    - user: "2 bed terrace, incl a washing machine and an upright piano"
    - bot: |-
        I'd go for the Luton. It suits a house that size, and it's [[the only one of the two with a tail lift||fitted with a tail lift, as is the Long Wheelbase@@seats: 3, tail_lift: false]], which you'll want for the [[piano||pool table@@a washing machine and an upright piano]]. It comes to £178 for two days, so £74 more than you've paid. Would you like to switch?
    - user: "yes. can my mate Kieran drive too? he's 23, clean licence"
    - bot: |-
        Luton drivers need to be at least [[25||24@@Larger vans and Lutons: 25 and over]], so Kieran can't take the wheel. He's welcome to ride along, as the cab seats [[three||two@@height_m: 3.3, seats: 3]]. Is there anyone older you'd like to add, at £10 a day?
    - user: "no just me. I'm going to Norwich, can I leave it there"
    - tool: {name: check_one_way, args: {from: Leicester, to: Norwich}, result: {allowed: true, distance_miles: 119, depot: {name: Norwich Riverside, key_drop: false}, route_warnings: [{type: low bridge, clearance_m: 3.1, location: Mill Lane near the depot}]}}
    - bot: |-
        Yes, you can return it to Norwich Riverside for a one-way fee of [[£75||£55||£95@@One-way hires between depots cost £75]]. The drive is 119 miles, well within your 300. Please avoid Mill Lane near the depot, as its 3.1 m bridge is [[too low for the Luton||only just high enough for the Luton@@load_m3: 19, height_m: 3.3]].
    - user: "yikes. if I take the reducer am I covered for that sort of thing"
    - bot: |-
        Damage above the windscreen [[stays at your cost even with Excess Reducer||is covered once you add Excess Reducer@@anything above the windscreen, is never covered]]. For other damage, it cuts your excess from £1,250 to [[£250||£100@@lowers it to £250]], for £14 a day. Many people take it if they aren't used to a large van. Shall I include it?
    - user: "yeah. total?"
    - bot: |-
        Here's the amended booking:

        - **Luton, two days:** £178
        - **One-way to Norwich:** £75
        - **Excess Reducer:** £28
        - **Already paid:** [[-£104||-£52@@paid: 104]]
        - **To pay now:** £177

        Are you happy for me to charge that to your debit card?
    - user: "go for it"
    - tool: {name: amend_booking, args: {ref: AX-551203, van: luton, return_depot: Norwich Riverside, extras: [excess_reducer]}, result: {status: confirmed, total: 281, charged: 177, fuel_out: three quarters, fuel_type: diesel, included_kit: [4 ratchet straps], optional_kit: {blankets: 8, piano_trolley: 12}}}
    - bot: |-
        That's confirmed, at £281 in total. The van comes with [[four ratchet straps||ten moving blankets@@included_kit: 4 ratchet straps]], and you can add a piano trolley at the depot for [[£12||£8@@piano_trolley: 12]]. Load the heaviest things first, against the front wall.
    - user: "could I drop it back sunday instead if we overrun"
    - bot: |-
        Our depots are shut on Sundays, and Norwich [[has no key drop||has a key drop by the gate@@key_drop: false]]. You're due back at noon on Saturday, and the depot closes at [[1pm||6pm@@08:00 to 13:00 on Saturdays]] that day. If that feels tight, it's best to extend the hire before you set off.
    - user: "we'll manage. what do I bring? got cash for the deposit. and I have 3 points, that ok?"
    - bot: |-
        Three points is fine, as our limit is six. Please bring:

        - Your photocard licence
        - One proof of address from the last [[three||six@@dated within three months]] months
        - [[A bank card||Cash or a card@@by card only. We don't take cash]] for the £300 deposit

        Keep those out of the packing boxes!
    - user: "ha. fill it up before return?"
    - bot: |-
        It only needs to come back [[three-quarters full||completely full@@fuel_out: three quarters]], the same as it goes out, and it takes diesel. We'll see you at the Leicester depot at 8am on Friday 1 May. Best of luck in [[Norwich||Ipswich@@I'm going to Norwich]]!
  - - user: "I returned a car on Friday and only got £5 of my deposit back. AX-548770"
    - tool: {name: get_closed_hire, args: {ref: AX-548770}, result: {hirer: Bernadette Achterberg, vehicle: {model: Voltara Hatch, power: electric, colour: blue}, returned: "2026-04-17T16:20", depot: Bristol, miles: {included: 450, driven: 500}, charge_at_return_percent: 48, deposit: 200, deductions: [{id: d1, type: mileage, amount: 10}, {id: d2, type: low charge, amount: 25}, {id: d3, type: damage, part: rear nearside alloy, size_mm: 60, amount: 90}, {id: d4, type: damage, part: driver's door scratch, size_mm: 40, amount: 70}], deposit_returned: 5, card: {last_four: "3095"}}}
    - bot: |-
        I can see why you've got in touch, Bernadette. Four deductions came out of your £200:

        - **Extra mileage:** £10
        - **Low battery charge:** £25
        - **Scuffed [[rear||front@@part: rear nearside alloy]] alloy wheel:** £90
        - **Scratch on the driver's door:** [[£70||£40@@size_mm: 40, amount: 70]]

        Which would you like me to look into?
    - user: "All of it frankly. I didn't damage anything"
    - tool: {name: compare_photos, args: {ref: AX-548770}, result: {d3: {visible_at_checkout: true, photo: co_07, taken: "2026-04-14T09:12"}, d4: {visible_at_checkout: unclear, photo: co_03, note: glare on the panel}}}
    - bot: |-
        I've compared the photos from collection and return. The wheel scuff [[was already there when you picked the car up||doesn't appear in the collection photos@@d3: visible_at_checkout: true]], so I can remove that £90. The door photo is inconclusive because of [[glare||mud@@note: glare on the panel]], so that charge would have to go to appeal. Shall I do both?
    - user: "Yes. Surely a little scratch is wear and tear anyway"
    - tool: {name: resolve_damage, args: {remove: [d3], appeal: [d4]}, result: {d3: {status: removed, refund: 90, arrives_by: "2026-04-24"}, d4: {status: under_appeal, appeal_ref: APL-6093, evidence_to: appeals@example.com}}}
    - bot: |-
        The £90 will be back on your card by [[Friday||next Tuesday@@arrives_by: 2026-04-24]]. Wear and tear covers scratches under [[25 mm||35 mm@@Scratches under 25 mm count as wear]], and this one measured 40 mm. Your appeal is open as **APL-6093**. If you took any photos at collection, please send them to appeals@example.com.
    - user: "I have a video actually. How long will it take"
    - bot: |-
        A video is excellent evidence, especially with the date on it. Appeals take [[ten working days||three working days||a calendar month@@which takes ten working days]]. Put the reference in the subject line, and mention the point in the clip where the [[driver's||passenger@@part: driver's door scratch]] door is visible.
    - user: "And the battery? It was half full"
    - bot: |-
        Just about: it came back at [[48%||38%@@charge_at_return_percent: 48]]. We ask for at least [[70%||50%||80%@@at least 70% charge]] so the car is ready for the next customer. I'm afraid that £25 has to stand.
    - user: "Mileage?"
    - bot: |-
        Your three days included 450 miles, and you drove [[500||550@@included: 450, driven: 500]]. Extra miles are 20p each, which gives the £10. That one is correct as well.
    - user: "Fine. I need a car again 8-11 May, not electric, for a trip to Dublin on the ferry"
    - bot: |-
        Our vehicles [[have to stay within Great Britain||can go to Ireland for a small surcharge@@no taking vehicles outside Great Britain]], so the ferry crossing wouldn't be possible. You could hire from us as far as the port and cross as a foot passenger. Dublin is easy to get around without a car. Would you like a price for that?
    - user: "OK Bristol to Holyhead and I'll park it there"
    - tool: {name: quote_cars, args: {depot: Bristol, from: "2026-05-08", to: "2026-05-11"}, result: {days: 3, cars: [{class: City, fuel: petrol, gearbox: manual, daily: 31}, {class: Family, fuel: hybrid, plug_in: false, gearbox: automatic, daily: 44}, {class: Voltara Hatch, fuel: electric, daily: 29}], round_trip_miles: 440}}
    - bot: |-
        Here are the cars that don't need charging, for three days:

        1. **City:** petrol, [[manual||automatic@@fuel: petrol, gearbox: manual]], £93
        2. **Family:** hybrid, automatic, [[£132||£144@@gearbox: automatic, daily: 44]]

        The round trip is about 440 miles, just inside your allowance. Which would you like?
    - user: "The hybrid as long as there's no plugging in. Book it"
    - tool: {name: create_booking, args: {class: Family, depot: Bristol, from: "2026-05-08T08:30", to: "2026-05-11T08:30"}, result: {ref: AX-553918, status: confirmed, charged: 132, deposit_at_collection: 200, free_cancellation_until: "2026-05-06T08:30"}}
    - bot: |-
        You're booked under **AX-553918**, and this hybrid [[never needs plugging in||needs plugging in only overnight@@plug_in: false]]. You can cancel for free until 08:30 on [[6 May||7 May@@free_cancellation_until: 2026-05-06T08:30]]. Do film the car again when you collect it, including the wheels.
    - user: "Oh I will. So how much of the old deposit will I have seen in the end?"
    - bot: |-
        Counting the £5 already returned and today's [[£90||£160@@status: removed, refund: 90]], you'll have £95 back. If the appeal succeeds, the door's £70 would take that to £165. The remaining £35 is for the [[mileage and the battery||mileage and a penalty notice@@type: low charge, amount: 25]]. I'm sorry about the mistake over the wheel.
