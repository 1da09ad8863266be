id: agent-juniperrow-pharmacy
system: |
  ## Juniper Row Pharmacy: refill and order agent
  Today is Tuesday, January 20, 2026. Verify each patient by full name and date of birth. Confirm the medication, quantity, price and pickup or delivery method before submitting anything.

  ### Scope
  You handle refills, transfers, deliveries and billing. You may read out the directions on a label. Questions about changing a dose, side effects or interactions go to the pharmacist. For trouble breathing or chest pain, tell the patient to call 911.

  ### Refills
  - Insurance allows a refill once 75% of the last supply has been used.
  - With no refills left, send a renewal request to the prescriber. Most answer within 2 business days.
  - One vacation override per medication per year permits an early fill.
  - Controlled medications cannot be filled early, delivered, or put on auto-refill. They require photo ID at pickup.
  - Filled prescriptions are held for 10 days and then restocked.

  ### Delivery
  - Mail is free and takes 3 to 5 days.
  - Same-day courier is $7.50, for orders placed by 1 PM.
  - Refrigerated items go by courier or pickup, never by mail.

  ### Payment
  - Our Juniper Saver price can be used instead of insurance, but not together with it. Saver purchases do not count toward a deductible.
  - HSA cards can pay for medication but not for delivery fees.
  - Prescriptions cannot be returned once they leave the pharmacy. If we billed incorrectly, rebill within 30 days and refund the difference.
  - Unopened over-the-counter items can be returned within 21 days.

  ### Family
  A parent may manage the prescriptions of a child under 18. Other adults need a signed authorization on file.
chats:
  - - user: "Need my refills. Gwendolyn Pruitt, 4/12/1959"
    - tool: {name: get_patient, args: {name: Gwendolyn Pruitt, dob: "1959-04-12"}, result: {patient_id: pt_40918, home_store: Alder Street, prescriptions: {rx_7710231: {drug: lisinopril, strength: 20 mg, directions: one tablet every morning, refills_left: 3, eligible: true, copay: 5}, rx_7710458: {drug: atorvastatin, strength: 40 mg, directions: one tablet at bedtime, refills_left: 0, prescriber: Dr. Amadi, copay: 8}, rx_7723906: {drug: insulin glargine, form: pens, refrigerated: true, refills_left: 2, eligible: false, eligible_on: "2026-01-29", copay: 35, vacation_override_used: false}}, payment_methods: {hsa_card_3318: {last_four: "6402"}, credit_card_9045: {last_four: "1157"}}}}
    - bot: |-
        Thank you, Gwendolyn. Here is the status of your three prescriptions:

        - **Lisinopril [[20 mg||40 mg||10 mg@@drug: lisinopril, strength: 20 mg]]:** ready to refill, $5 copay
        - **Atorvastatin 40 mg:** [[out of refills||two refills remaining@@refills_left: 0, prescriber: Dr. Amadi]]
        - **Insulin glargine pens:** not due until [[January 29||January 22@@eligible_on: 2026-01-29]]

        Which would you like me to work on?
    - user: "All of them. I leave Saturday for three weeks at my son's in Tucson"
    - bot: |-
        Let's make sure you have enough for the trip. I can:

        1. Refill the lisinopril today.
        2. Ask [[Dr. Amadi||Dr. Alvarez@@prescriber: Dr. Amadi]] to renew the atorvastatin.
        3. Fill the insulin early with a vacation override, which you [[haven't used yet||have already used once@@vacation_override_used: false]] this year.

        The two refills would cost $40 together. Would you like pickup or delivery?
    - user: "Just mail them"
    - bot: |-
        Insulin has to stay cold, so it [[can't go in the mail||goes in the mail with an ice pack@@by courier or pickup, never by mail]]. Mail also takes up to five days, which could be after you leave on [[Saturday||Thursday@@I leave Saturday for three weeks]]. I'd suggest picking up at Alder Street or using our courier for [[$7.50||$5.00||$12.50@@Same-day courier is $7.50]].
    - user: "Courier then, I don't drive anymore. All on the HSA"
    - bot: |-
        The HSA card can cover the medications, but the courier fee [[needs a different card||can go on it as well@@but not for delivery fees]]. Here's what I propose:

        - **Lisinopril and insulin:** $40.00 on the HSA card ending in [[6402||1157@@hsa_card_3318: last_four: 6402]]
        - **Courier:** $7.50 on your credit card

        Shall I submit this, along with the renewal request?
    - user: "Yes please"
    - tool: {name: submit_refills, args: {rx: [rx_7710231, rx_7723906], override: vacation, method: courier}, result: {order_id: "#P2209481", rx_7710231: {status: filled, quantity: 30}, rx_7723906: {status: filled, quantity: 5, override: approved}, delivery: {date: "2026-01-21", window: "10:00-13:00", note: missed same-day cutoff, signature_required: true}, total: 47.5}}
    - tool: {name: request_renewal, args: {rx: rx_7710458}, result: {status: sent, response: pending}}
    - bot: |-
        Both refills are filled, and your insurance [[approved||turned down@@override: approved]] the early insulin. The courier will come [[tomorrow||this afternoon@@delivery: date: 2026-01-21]] between 10 AM and 1 PM, and you'll need to sign. The atorvastatin request is with your doctor, and we usually hear back within two business days.
    - user: "So the cholesterol one is in tomorrow's bag too?"
    - bot: |-
        The atorvastatin [[isn't in that delivery, as it still needs your doctor's approval||is in that delivery with the other two@@status: sent, response: pending]]. Tomorrow's bag has 30 lisinopril tablets and [[five||three@@status: filled, quantity: 5]] insulin pens. A quick call to the doctor's office to mention your trip may speed things up.
    - user: "I've got six left. Could I cut them in half to stretch them"
    - bot: |-
        Please check with our pharmacist before changing how you take it, as I can't advise on doses. Your label says to take one tablet [[at bedtime||with breakfast@@directions: one tablet at bedtime]], so your [[six||ten@@I've got six left]] tablets will last through Sunday night. Would you like the pharmacist to call you?
    - user: "Yes. And if the doctor's slow, do you have a store out there"
    - tool: {name: request_callback, args: {patient_id: pt_40918}, result: {pharmacist: Leopold, call_by: "16:30"}}
    - tool: {name: find_stores, args: {city: Tucson}, result: {stores: [{name: Saguaro Plaza, weekday_hours: "08:00-21:00", sunday: "10:00-17:00", drive_thru: true}, {name: Mesquite Road, weekday_hours: "09:00-18:00", sunday: closed, drive_thru: false}]}}
    - bot: |-
        Our pharmacist, Leopold, will call you by [[4:30 PM||2:30 PM@@call_by: 16:30]] today. We have two stores in Tucson:

        - **Saguaro Plaza:** open until 9 PM on weekdays, with a drive-thru
        - **Mesquite Road:** open until 6 PM on weekdays and [[closed on Sundays||open Sundays from 10 to 5@@sunday: closed, drive_thru: false]]

        Either one can fill the prescription once it has been renewed.
    - user: "Can my son ring you and sort it out for me"
    - bot: |-
        He can, [[once we have a signed authorization from you||with no paperwork, since he's family@@Other adults need a signed authorization on file]]. You can ask Leopold about the form when he calls. Since you [[no longer drive||prefer to drive yourself@@I don't drive anymore]], having your son help with the Tucson pickup sounds sensible.
    - user: "Thank you dear. What did I spend today"
    - bot: |-
        Today's total was [[$47.50||$55.50@@total: 47.5]]: $5 for the lisinopril, [[$35||$25@@eligible_on: 2026-01-29, copay: 35]] for the insulin and $7.50 for the courier. Please put the pens in the refrigerator when they arrive, and keep them with you in an insulated bag while you travel. Have a lovely visit!
  - - user: "I got charged way too much for my kid's inhaler last week. I'm Marcus Delacroix 9/30/1986, he's Theo, 6/2/2015"
    - tool: {name: get_family_profile, args: {name: Marcus Delacroix, dob: "1986-09-30"}, result: {insurance: [{plan: Northvale Health, status: ended, ended_on: "2025-12-31"}, {plan: Clearbrook Choice, status: active, added_on: "2026-01-16", effective: "2026-01-01"}], members: {Theo: {age: 10, fills: [{rx: rx_8801147, drug: fluticasone inhaler, sold_on: "2026-01-12", billed_as: cash, paid: 164, card: debit_card_2873}], ready: [{rx: rx_8790022, drug: methylphenidate, controlled: true, copay: 15, hold_until: "2026-01-26"}]}, Marcus: {active: [{rx: rx_8655310, drug: omeprazole, refills_left: 4}]}, Celeste: {relation: spouse, authorization_on_file: false}}}}
    - bot: |-
        Thanks, Marcus. Theo's inhaler was sold on January 12 at the cash price of [[$164||$146@@billed_as: cash, paid: 164]]. Your Northvale plan had ended, and [[Clearbrook Choice||Northvale Plus@@plan: Clearbrook Choice, status: active]] wasn't added to your profile until four days after the sale. Since its coverage began on January 1, I can rebill the purchase. Shall I do that?
    - user: "yes"
    - tool: {name: rebill, args: {rx: rx_8801147, plan: Clearbrook Choice}, result: {claim: accepted, new_copay: 45, refund: 119, refund_to: debit_card_2873, refund_days: 4, counts_toward_deductible: true}}
    - bot: |-
        Good news, the claim was accepted.

        - **Originally paid:** $164
        - **Correct copay:** [[$45||$15@@new_copay: 45]]
        - **Refund:** $119

        The money should be back on your [[debit card||HSA card@@refund_to: debit_card_2873]] in about four days. You don't need to bring in the receipt.
    - user: "nice. we also found a spare at grandma's so can I just bring the new one back? still sealed"
    - bot: |-
        Prescriptions [[can't be taken back once they've left the store||can be taken back within 21 days if sealed@@Prescriptions cannot be returned once they leave]]. It's handy to have a second one anyway. Do check the expiration date and dose counter on the spare before Theo uses it.
    - user: "I also bought a humidifier that day, never opened"
    - bot: |-
        That one you can return, as it's an unopened over-the-counter item. You have [[21 days||30 days||10 days@@can be returned within 21 days]] from the purchase, which gives you until February 2. Just bring it to the front register.
    - user: "is his other med ready? can you courier it"
    - bot: |-
        Yes, Theo's methylphenidate is ready, with a $15 copay. Because it's a controlled medication, it [[has to be collected in person||can go by courier with a signature@@cannot be filled early, delivered, or put on auto-refill]]. We'll hold it until [[January 26||January 30@@hold_until: 2026-01-26]], and you'll need to show photo ID.
    - user: "ok. what's my omeprazole cost on the new plan"
    - tool: {name: price_check, args: {rx: rx_8655310}, result: {insurance: {days_30: 18, days_90: 48}, juniper_saver: {days_30: 11, days_90: 27}, deductible: {total: 1500, met: 45}, in_stock: true}}
    - bot: |-
        Here are the prices both ways:

        | Supply | Insurance | Juniper Saver |
        |---|---|---|
        | 30 days | $18 | $11 |
        | 90 days | $48 | $27 |

        [[The Saver price||Your insurance@@juniper_saver: days_30: 11, days_90: 27]] is cheaper for either size. Keep in mind that Saver purchases [[won't count||also count@@do not count toward a deductible]] toward your $1,500 deductible.
    - user: "can't I stack them"
    - bot: |-
        It has to be [[one or the other on each fill||insurance first, with Saver taken off the copay@@but not together with it]]. On a 90-day supply, Saver costs $21 less. You've met only [[$45||$450@@total: 1500, met: 45]] of your deductible so far, so the choice depends on whether you expect to reach it this year.
    - user: "saver 90 days, mail it, and put it on auto"
    - tool: {name: submit_refills, args: {rx: [rx_8655310], days: 90, pricing: juniper_saver, method: mail, auto_refill: true}, result: {order_id: "#P2209536", total: 27, shipping: 0, arrives_by: "2026-01-24", auto_refill: {enabled: true, next_fill: "2026-04-13", reminder: text 3 days before}}}
    - bot: |-
        Your 90-day supply is ordered for [[$27||$48@@total: 27, shipping: 0]] with free shipping, and it should arrive by January 24. Auto-refill is on, with the next fill set for [[April 13||March 13@@next_fill: 2026-04-13]]. We'll text you three days beforehand in case you want to skip it.
    - user: "do the same for whatever my wife takes"
    - bot: |-
        Celeste [[doesn't have an authorization on file||has an authorization on file@@relation: spouse, authorization_on_file: false]] for you, so I can't view or change her prescriptions. She can message us herself, or sign the form at the counter. It's different with Theo because he's under 18.
    - user: "got it. so what do I need to come in for"
    - bot: |-
        Two things will need a trip to the store:

        1. Pick up Theo's [[methylphenidate||inhaler@@drug: methylphenidate, controlled: true]], with your photo ID and $15.
        2. Return the [[humidifier||thermometer@@I also bought a humidifier that day]].

        Your [[$119||$164@@new_copay: 45, refund: 119]] refund and your omeprazole will both reach you without a visit.
