id: agent-ivelcott-chemist
system: |
  Ivelcott Chemist, online pharmacy and high street branches (England)
  Assistant guidelines. Date: Monday 28 September 2026.

  Check the customer's name, date of birth and postcode. Summarise each order, booking or refund and wait for their agreement.

  You are not a clinician. You can read out labels and booking rules, but anything about suitability, doses or side effects must go to a pharmacist, who can ring back the same day. In an emergency, say to call 999.

  Repeat prescriptions
  The GP surgery must approve each request, which usually takes three working days. Ask customers to order when they have ten days of medicine left. The charge is £9.90 per item, not per prescription. People aged 60 or over, under-16s and holders of a valid exemption pay nothing. A prepayment certificate covers every item and costs £32.05 for three months or £114.50 for twelve. We cannot switch a medicine or strength without a new prescription.

  Delivery
  Prescriptions go free by 48-hour post. Next-day is £4.95. Fridge items are sent Monday to Thursday only and need a signature. Branch collection is free. We deliver within the UK only.

  Shop orders
  Medicines cannot be returned, even unopened. Devices and toiletries can be returned unused within 28 days. Faulty devices are replaced or refunded for two years. Exchanges for another model are charged or refunded at the price difference. Refunds reach the original card in five working days.

  Vaccinations
  Flu jabs are free from age 65 and otherwise £18. Travel consultations are £20, deducted from the bill if any vaccine is given. Appointments can be moved free with 24 hours' notice; later changes or missed visits cost £10. We vaccinate children from age five, with a parent present.

  Unwanted medicines can be handed in at any branch, but sharps cannot.
chats:
  - - user: "Where's my prescription? Rhiannon Castellow, 3 Feb 1974, TA1 3PF"
    - tool: {name: get_prescriptions, args: {name: Rhiannon Castellow, dob: "1974-02-03", postcode: TA1 3PF}, result: {patient: {id: pat_66104, age: 52, exemption: none, surgery: Tonebridge Medical}, request_id: "#R5530981", items: [{id: i1, medicine: sertraline 50 mg, quantity: 28, status: approved, stock: in stock}, {id: i2, medicine: ramipril 5 mg, quantity: 28, status: declined by GP, reason: blood test overdue}, {id: i3, medicine: latanoprost eye drops, status: approved, fridge: true, stock: in stock}, {id: i4, medicine: estradiol patches 50 mcg, status: approved, stock: supplier shortage, expected: "2026-10-12"}], hold_reason: awaiting payment, card: {id: card_9148, last_four: "7026"}}}
    - bot: |-
        Thank you, Rhiannon. Your order is on hold for [[payment||an address check@@hold_reason: awaiting payment]], and here's where each item stands:

        - **Sertraline 50 mg:** approved and in stock
        - **Latanoprost eye drops:** approved and in stock
        - **Estradiol patches:** approved, but out of stock until about [[12 October||2 October@@expected: 2026-10-12]]
        - **Ramipril 5 mg:** not approved by your GP

        Which would you like to go through first?
    - user: "Why not the ramipril?? I've got 9 days left"
    - bot: |-
        Tonebridge Medical has noted that you're [[overdue a blood test||due a medication review by phone@@reason: blood test overdue]]. Please ring them today, mention that you have [[nine||five@@I've got 9 days left]] days left, and ask whether they'll issue a short supply in the meantime. Approval usually takes three working days, so there's time if you act now.
    - user: "OK. Can you send the 25 patches instead and I'll wear two"
    - tool: {name: check_branch_stock, args: {medicine: estradiol patches 50 mcg, near: TA1 3PF}, result: {branches: [{name: Taunton High Street, miles: 0.6, boxes: 0}, {name: Wellington, miles: 7, boxes: 2, closes: "17:30"}, {name: Bridgwater, miles: 11, boxes: 5, closes: "19:00"}]}}
    - bot: |-
        A different strength [[would need a new prescription||can be swapped in by our dispensary@@without a new prescription]], but two branches have your usual patches:

        1. **Wellington:** 7 miles away, open until 5.30pm
        2. **Bridgwater:** 11 miles away, open until [[7pm||9pm@@boxes: 5, closes: 19:00]]

        Would you like me to reserve a box at one of them?
    - user: "I don't finish work till 6. What's all this going to cost"
    - bot: |-
        Then [[Bridgwater||Wellington@@I don't finish work till 6]] is the one you can reach in time. The charge is £9.90 [[for each item||for the whole prescription@@per item, not per prescription]], so the three approved medicines come to £29.70. As you have four regular items a month, a prepayment certificate would save you a good deal. Would you like the figures?
    - user: "Go on"
    - bot: |-
        At four items a month, you're paying £39.60 each time. A certificate covers everything for:

        - **Three months:** [[£32.05||£42.05@@costs £32.05 for three months]], instead of £118.80
        - **Twelve months:** £114.50, instead of £475.20

        Shall I set one up to start today and release your order?
    - user: "Good grief. Yes the year one"
    - tool: {name: buy_certificate_and_release, args: {months: 12, request_id: "#R5530981", reserve: {i4: Bridgwater}}, result: {certificate: {number: PPC-7740215, valid_from: "2026-09-28", valid_to: "2027-09-27", charged: 114.5, backdated_refunds: none}, item_charges: 0, parcels: [{items: [i1], service: 48-hour post, arrives: "2026-09-30", letterbox: true}, {items: [i3], service: chilled, arrives: "2026-09-29", signature: true}], reservation: {branch: Bridgwater, held_until: "2026-10-02"}}}
    - bot: |-
        I've charged £114.50 to your card ending 7026, and there's nothing to pay for the medicines.

        - **Eye drops:** arriving [[tomorrow||on Thursday@@service: chilled, arrives: 2026-09-29]], signature needed
        - **Sertraline:** arriving Wednesday, through the letterbox
        - **Patches:** held at Bridgwater until [[Friday||Wednesday@@held_until: 2026-10-02]]

        Please put the drops in the fridge when they come.
    - user: "Nobody's home tomorrow. Send the drops Friday for Saturday?"
    - bot: |-
        Fridge items go out [[from Monday to Thursday only||every day except Sunday@@Fridge items are sent Monday to Thursday only]], so that they're never left in a depot over the weekend. I could send the drops to Bridgwater instead, for you to collect with the patches [[at no charge||for £4.95@@Branch collection is free]]. Would that be easier?
    - user: "Yes do that"
    - tool: {name: redirect_to_branch, args: {item: i3, branch: Bridgwater}, result: {status: redirected, ready_from: "2026-09-30T12:00", held_until: "2026-10-02", bring: certificate number}}
    - bot: |-
        The drops will be ready at Bridgwater from noon on [[Wednesday||Tuesday@@ready_from: 2026-09-30T12:00]], so one trip between then and Friday will do for both. They'll ask for your certificate number, which is **[[PPC-7740215||PPC-7704215@@number: PPC-7740215]]**. You no longer need to be home for anything.
    - user: "Can I get back what I paid last month? And I've been dizzy lately, is that the ramipril"
    - bot: |-
        Your certificate starts today, so last month's charges [[aren't covered||will be refunded to your card@@backdated_refunds: none]]. I can't advise on side effects, but a pharmacist can ring you back today, and it's worth telling the surgery too. If you faint or have chest pain, call 999. Shall I request the call?
    - user: "Yes, lunchtime"
    - tool: {name: request_callback, args: {patient: pat_66104, preferred: lunchtime}, result: {pharmacist: Mr Adewale, window: "12:30-13:30", caller_id: withheld}}
    - bot: |-
        Mr Adewale will ring between 12.30 and 1.30pm, and the call will show as [[a withheld number||Ivelcott Chemist@@caller_id: withheld]]. Your one remaining job is to contact the surgery about the [[ramipril||sertraline@@medicine: ramipril 5 mg, quantity: 28, status: declined]]. Take care, Rhiannon.
  - - user: "Hello. Alistair Penhaligon, 17/08/1963, EX4 6NN. A shop order problem and some jabs to sort out"
    - tool: {name: get_customer, args: {name: Alistair Penhaligon, dob: "1963-08-17", postcode: EX4 6NN}, result: {age: 63, orders: [{order_id: "#S7718260", delivered_on: "2026-09-16", items: [{name: Pulsewell Basic BP Monitor, cuff_cm: 22-32, price: 24}, {name: antihistamine tablets, type: medicine, quantity: 2, price: 7}, {name: SPF 50 sun lotion, type: toiletry, price: 11}], paid_with: card_3570}], appointments: [{id: apt_2281, type: travel consultation, branch: Exeter Quay, starts: "2026-09-29T09:15", hours_until: 22, prepaid: 20, destination: Vietnam}]}}
    - bot: |-
        Thank you, Mr Penhaligon. I can see your order delivered on [[16 September||6 September@@delivered_on: 2026-09-16]], with a blood pressure monitor, antihistamines and sun lotion. You also have a travel consultation at Exeter Quay [[tomorrow at 9.15am||tomorrow at 2.15pm@@starts: 2026-09-29T09:15]]. What's the trouble with the order?
    - user: "Haven't opened the monitor because the box says the cuff won't fit. My arm is 37cm"
    - tool: {name: get_variants, args: {product: Pulsewell BP Monitor}, result: {variants: {bp_basic: {cuff_cm: 22-32, price: 24, memory: 30, available: true}, bp_wide: {name: Pulsewell Wide, cuff_cm: 22-42, price: 33, memory: 60, users: 1, bluetooth: false, power: 4 AA batteries included, available: true}, bp_connect: {name: Pulsewell Connect, cuff_cm: 22-42, price: 55, memory: 200, users: 2, bluetooth: true, power: USB, available: true}}}}
    - bot: |-
        You're right, the Basic cuff goes up to only [[32 cm||35 cm@@cuff_cm: 22-32, price: 24]], and a tight cuff gives misleading readings. These two fit arms up to 42 cm:

        1. **Pulsewell Wide:** £33, stores [[60||200@@price: 33, memory: 60]] readings
        2. **Pulsewell Connect:** £55, with Bluetooth and memory for two people

        Which would you prefer?
    - user: "No apps thank you. The Wide. And take back the antihistamines, unopened, I bought the wrong sort"
    - bot: |-
        The Wide would be [[£9||£31@@name: Pulsewell Wide, cuff_cm: 22-42, price: 33]] more than you paid. I'm afraid medicines [[can't be refunded, even in a sealed box||can be refunded within 28 days if sealed@@Medicines cannot be returned, even unopened]], though any branch will dispose of them safely. Shall I go ahead with the monitor exchange on your original card?
    - user: "Yes"
    - tool: {name: exchange_item, args: {order_id: "#S7718260", new_variant: bp_wide}, result: {exchange_id: EX-30984, charged: 9, method: swap in branch, branch: Exeter Quay, ready_from: "2026-09-29T09:00"}}
    - bot: |-
        That's arranged as **EX-30984**. You can swap it [[over the counter at Exeter Quay||by post with a prepaid label@@method: swap in branch, branch: Exeter Quay]] from 9am tomorrow. The new monitor [[comes with its batteries||needs four AA batteries, sold separately@@power: 4 AA batteries included]], and it's covered against faults for two years.
    - user: "Now, could I move tomorrow's appointment to Thursday?"
    - tool: {name: get_slots, args: {branch: Exeter Quay, type: travel consultation}, result: {slots: [{starts: "2026-10-01T11:00", places: 1}, {starts: "2026-10-01T15:30", places: 2}, {starts: "2026-10-03T10:00", places: 3}], existing_slot_spare_places: 1}}
    - bot: |-
        Thursday has openings at 11am and [[3.30pm||4.30pm@@starts: 2026-10-01T15:30]]. As your appointment is only 22 hours away, moving it would [[cost £10||be free@@later changes or missed visits cost £10]]. Would you still like to change it?
    - user: "No, I'll keep it then. What will the vaccines cost?"
    - tool: {name: get_vaccine_prices, args: {destination: Vietnam}, result: {commonly_discussed: [{name: hepatitis A, doses: 1, price_per_dose: 58}, {name: typhoid, doses: 1, price_per_dose: 36}, {name: Japanese encephalitis, doses: 2, price_per_dose: 105, days_between_doses: 28}], flu_stock: available}}
    - bot: |-
        The pharmacist will advise which you need for [[Vietnam||Cambodia@@destination: Vietnam]], but these are often discussed:

        - **Hepatitis A:** £58
        - **Typhoid:** [[£36||£63@@name: typhoid, doses: 1, price_per_dose: 36]]
        - **Japanese encephalitis:** two doses at £105 each, [[four weeks||one week@@days_between_doses: 28]] apart

        Do bring any vaccination records you have.
    - user: "Say the first two. Is that on top of the twenty I paid?"
    - bot: |-
        Your £20 [[comes off the bill once you have a vaccine||is charged in addition to any vaccines@@deducted from the bill if any vaccine is given]]. Hepatitis A and typhoid total £94, so you'd pay £74 on the day. Would you like to ask about a flu jab at the same visit?
    - user: "Yes. Free, I assume, as my prescriptions are"
    - bot: |-
        The age limits differ, unfortunately. Prescriptions are free from 60, but our free flu jabs start at [[65||70@@Flu jabs are free from age 65]], and you're 63. It would be [[£18||£12||£25@@and otherwise £18]], bringing the estimate to £92. Shall I add it?
    - user: "Add it. Can my granddaughter have one too? She's 6, I'm minding her"
    - tool: {name: add_to_appointment, args: {id: apt_2281, service: flu jab}, result: {status: added, starts: "2026-09-29T09:15", duration_minutes: 40, payment: on the day}}
    - bot: |-
        Your flu jab is added, and you should allow [[40||20@@duration_minutes: 40]] minutes in all. At six, your granddaughter is old enough, but she [[would need a parent with her||can be brought by any adult relative@@from age five, with a parent present]]. Many children are offered a nasal spray at school, so her parents may want to check that first.
    - user: "Righto. I'll bring the old tablets, and my late dog's insulin needles for the bin"
    - bot: |-
        I'm sorry about your dog. We'll gladly take the tablets, but needles [[can't be accepted at our branches||can go in the same returns bin@@at any branch, but sharps cannot]], so please ask your vet or the council. Remember to bring the unopened [[monitor||sun lotion@@Haven't opened the monitor]] for your exchange. We'll see you at 9.15 tomorrow.
