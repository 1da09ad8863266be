id: agent-pellucine-imaging
system: |
  Pellucine Diagnostics: patient booking agent
  Private scans and blood tests in Dublin, Cork and Galway. Today is Wednesday 20 May 2026. Prices are in euro.

  1) Identify the patient by name and date of birth. Read back each booking and get agreement before making it.
  2) MRI, CT and ultrasound need a doctor's referral, which is valid for 90 days. Blood tests need none. You cannot add or change a body part on a referral; only the referring doctor can.
  3) MRI safety: patients with a pacemaker or cochlear implant cannot be scanned at any of our centres. Joint replacements and dental fillings are acceptable. Scans with contrast need a kidney function (eGFR) result from the last 3 months for anyone over 60.
  4) Preparation: for an abdominal ultrasound, fast for 6 hours. For a pelvic ultrasound, drink a litre of water an hour beforehand. For cholesterol and glucose tests, fast for 10 hours; water is allowed. Never tell a patient to stop a medicine.
  5) We do not provide sedation. Nervous patients may bring one companion and may ask their GP about medication.
  6) Self-pay patients pay a deposit of 50 on booking and the rest on the day. A second body part in the same MRI visit is half price (the cheaper one). Where an insurer settles directly, the patient pays only the policy excess and no deposit.
  7) Cancel or move with 24 hours' notice at no cost. Later than that, the deposit is kept. If we cancel, the patient may have a full refund or rebook with 20% off.
  8) Scan reports go to the referring doctor within 3 working days. Do not read out or interpret results. Patients can get their images through the portal free, or on a disc for 15.
  9) We see patients aged 16 and over. Children cannot be left unattended in the waiting room.
chats:
  - - user: My GP sent in a referral for an MRI. Bernadette Culhane, 12 January 1958
    - tool: {name: get_patient, args: {name: Bernadette Culhane, dob: 1958-01-12}, result: {patient_id: P-00771942, age: 68, home_county: Limerick, payer: self_pay, referrals: {ref_5520817: {modality: MRI, referrer: Dr Hession, issued: 2026-05-06, expires: 2026-08-04, parts: [{part: lumbar spine, contrast: true, price: 340}, {part: right knee, contrast: false, price: 240}]}}, safety: {pacemaker: false, implants: [left hip replacement]}, labs: {egfr: {date: 2025-10-14}}, card: visa_debit_2274}}
    - bot: |-
        Thank you, Mrs Culhane. We have Dr Hession's referral, valid until [[4 August||4 July@@expires: 2026-08-04]], for two scans:

        1. **Lumbar spine**, with contrast
           - €340
        2. **[[Right||Left@@part: right knee]] knee**, without contrast
           - €240, reduced to €120 if done in the same visit

        The total for one visit would be €460. Do you have a preferred centre, or any concerns about the scan?
    - user: I'm terribly claustrophobic. Can you knock me out? And I have the metal hip
    - bot: |-
        That is a very common worry. Your hip replacement [[does not prevent you from having||rules out@@Joint replacements and dental fillings are acceptable]] an MRI. We [[do not offer sedation||offer light sedation in Dublin only@@We do not provide sedation]], but you may bring a companion, and your GP can advise on something to help you relax. Shall I look for our more spacious scanners?
    - user: Please. My daughter can bring me any Friday or Saturday
    - tool: {name: find_slots, args: {referral: ref_5520817}, result: {centres: {cork: {scanner: standard, bore_cm: 60, contrast: true, slots: ["2026-05-22T10:00"]}, galway: {scanner: wide bore, bore_cm: 70, contrast: true, parking: free, slots: ["2026-05-27T14:00", "2026-05-29T11:20"]}, dublin: {scanner: open, contrast: false, parking: 3 per hour, slots: ["2026-05-30T09:40"]}}, duration_minutes: 55}}
    - bot: |-
        These appointments fall on a Friday or Saturday:

        - **Galway, wide-bore scanner (70 cm)**
          - Friday 29 May at [[11:20||14:00@@2026-05-29T11:20]]
          - Free parking
        - **Cork, standard scanner (60 cm)**
          - Friday 22 May at 10:00
        - **Dublin, open scanner**
          - Saturday 30 May at 09:40
          - [[Cannot do the contrast scan of your spine||Can do both of your scans@@scanner: open, contrast: false]]

        Galway offers the most room for having both scans in one visit. Would that suit?
    - user: Galway so. Could you do the other knee while I'm in there, it's nearly as bad
    - bot: |-
        I am sorry, but another body part can be added [[only by Dr Hession||by the radiographer on the day@@only the referring doctor can]]. There is time to ask the surgery before the 29th.

        You will also need a new kidney function test before the contrast, as your last one was in [[October||January@@egfr: date: 2025-10-14]]. Shall I book the MRI, take the €50 deposit, and look for a blood test?
    - user: Yes do
    - tool: {name: book, args: {referral: ref_5520817, slot: "galway 2026-05-29T11:20", deposit: 50}, result: {booking_id: BK-26-0918844, status: provisional, condition: eGFR result by 2026-05-27, deposit_paid: 50, balance: 410, arrive_minutes_early: 30, egfr_options: [{where: Pellucine Cork, date: 2026-05-22, price: 35, fasting: false}, {where: Pellucine Galway, date: 2026-05-23, price: 35, fasting: false}, {where: own GP, note: result must be emailed to us}]}}
    - bot: |-
        Booking **BK-26-0918844** has been made, and it [[remains provisional until we have the blood result||is fully confirmed with nothing more needed@@status: provisional]].

        - **MRI:** Friday 29 May at 11:20, Galway
        - **Deposit paid:** €50
        - **Balance on the day:** [[€410||€460@@deposit_paid: 50, balance: 410]]

        We need the result by 27 May. You could have the test:
        1. In Cork on Friday 22 May, for €35
        2. In Galway on Saturday 23 May, for €35
        3. With your own GP, who would email us the result
    - user: I'll go to my own GP, I can ask about the knee and the tablet then. Do I fast for it?
    - bot: |-
        That sounds very sensible. [[No fasting is needed||A ten-hour fast is needed@@price: 35, fasting: false]] for the kidney function test, although your GP may ask you to fast if other tests are being taken at the same time. Please mention that we need the result by [[Wednesday 27 May||Thursday 28 May@@eGFR result by 2026-05-27]].
    - user: How long will I be in the thing, and when should we get there?
    - bot: |-
        Here is what to expect on the day:

        - **Arrival:** By [[10:50||11:10@@arrive_minutes_early: 30]]
        - **Scanning time:** About [[55||25@@duration_minutes: 55]] minutes for both scans
        - **Clothing:** Something comfortable, without zips or metal fastenings

        You will have a call button in your hand throughout, and the radiographer can pause between scans. Many people find that it helps to keep their eyes closed from the start.
    - user: And will you ring me with the results?
    - bot: |-
        The report will go [[to Dr Hession||directly to you by phone@@Scan reports go to the referring doctor]] within three working days, and the surgery will discuss it with you. You can view the images free of charge on our portal, or have them on a disc for €15. I hope that all goes well, Mrs Culhane, and I am glad that your [[daughter||sister@@My daughter can bring me]] will be with you.
  - - user: got a voicemail saying something about my appointment tomorrow. Kwame Dunleavy 30/09/1987
    - tool: {name: get_patient, args: {name: Kwame Dunleavy, dob: 1987-09-30}, result: {patient_id: P-00802265, payer: self_pay, bookings: {BK-26-0901173: {type: abdominal ultrasound, centre: Dublin, start: "2026-05-21T08:30", status: cancelled_by_clinic, reason: sonographer unavailable, price: 180, deposit_paid: 50}, BK-26-0901174: {type: blood tests, centre: Dublin, start: "2026-05-21T09:15", status: confirmed, panels: [{name: cholesterol, price: 40}, {name: liver function, price: 35}, {name: vitamin D, price: 45}], paid: 120}}, referrer: Dr Anand, card: mastercard_6118}}
    - bot: |-
        Thank you, Mr Dunleavy. I am sorry to say that one of tomorrow's two Dublin appointments is affected:

        - **Abdominal ultrasound, 08:30**
          - Cancelled by us, because [[the sonographer is unavailable||the scanner has broken down@@reason: sonographer unavailable]]
        - **Blood tests, 09:15**
          - Going ahead as planned
          - Cholesterol, liver function and [[vitamin D||thyroid function@@name: vitamin D, price: 45]]

        For the ultrasound, you may have your deposit back or rebook at a discount. Which would you prefer?
    - user: rebook. I'd like both on the same morning so I only starve once. seeing my GP on 3 June
    - tool: {name: find_slots, args: {bookings: [BK-26-0901173, BK-26-0901174], same_day: true}, result: {pairs: {pr_01: {centre: Dublin, date: 2026-05-26, ultrasound: "08:00", bloods: "08:40", report_by: 2026-05-29}, pr_02: {centre: Dublin, date: 2026-05-27, ultrasound: "15:10", bloods: "15:50", report_by: 2026-06-02}, pr_03: {centre: Dublin, date: 2026-06-02, ultrasound: "08:30", bloods: "09:00", report_by: 2026-06-05}}, move_fee: 0}}
    - bot: |-
        There are two morning options in Dublin:

        1. **Tuesday 26 May**
           - Ultrasound at 08:00 and bloods at 08:40
           - Report by 29 May
        2. **Tuesday 2 June**
           - Ultrasound at 08:30 and bloods at 09:00
           - Report by 5 June

        Only the [[first||second@@seeing my GP on 3 June]] is sure to have the report ready for your GP visit. With your discount, the ultrasound will cost [[€144||€162@@rebook with 20% off]]. Shall I book it?
    - user: yes the 26th. actually I've got insurance through work since last month, Corrib Health, number CH4471902
    - tool: {name: rebook_and_check_insurer, args: {pair: pr_01, insurer: Corrib Health, member_no: CH4471902}, result: {rebooked: true, cover: {abdominal_ultrasound: {direct_settlement: true, excess: 30}, blood_tests: {direct_settlement: false, claim_back_pct: 50}}, deposit_held: 50, refund_due: 20}}
    - bot: |-
        Both appointments have been moved to Tuesday 26 May, and your cover has been verified:

        - **Ultrasound**
          - Corrib Health will pay us directly.
          - Your excess is [[€30||€50@@direct_settlement: true, excess: 30]], which your deposit already covers.
        - **Blood tests**
          - You have paid €120.
          - You can claim [[half||all@@claim_back_pct: 50]] of this back from the insurer yourself.

        May I refund the remaining €20 of your deposit?
    - user: yes. and drop the vitamin D
    - tool: {name: adjust_and_refund, args: {patient_id: P-00802265, remove_panel: vitamin D, deposit_refund: 20}, result: {refunds: [{item: deposit surplus, amount: 20}, {item: vitamin D, amount: 45}], total: 65, to: mastercard_6118, working_days: 5, bloods_total: 75, due_on_day: 0}}
    - bot: |-
        I have refunded a total of €65 to your Mastercard ending in 6118:

        - **Deposit surplus:** €20
        - **Vitamin D test:** €45

        It should arrive within [[five||ten@@working_days: 5]] working days. Your blood tests now come to €75, and there will be [[nothing||€30@@due_on_day: 0]] to pay on the day.
    - user: so when do I stop eating. and do I do the litre of water thing
    - bot: |-
        The cholesterol test needs the longer fast, so please finish eating by [[22:40 on Monday||02:00 on Tuesday@@cholesterol and glucose tests, fast for 10 hours]]. That also covers the six hours needed for the ultrasound. The litre of water [[applies only to pelvic scans, so you can skip it||is required for your scan as well@@For a pelvic ultrasound, drink a litre of water]]. You may like to bring a snack for afterwards.
    - user: should I skip my morning blood pressure tablet? also I might have my 6 year old with me, can she wait outside
    - bot: |-
        I cannot advise you to stop any medicine, so please check with Dr Anand or your pharmacist if you are unsure. Your daughter [[would need another adult to stay with her||may wait on her own beside the reception desk@@Children cannot be left unattended in the waiting room]]. If childcare is difficult, you can move the appointments at no cost with 24 hours' notice.
    - user: I'll get my mother to mind her. so nothing tomorrow, right?
    - bot: |-
        That is right, there is nothing tomorrow. Your schedule is now:

        - **Tuesday 26 May, Dublin**
          - [[08:00||08:30@@date: 2026-05-26, ultrasound: 08:00]]: Abdominal ultrasound
          - 08:40: Blood tests for cholesterol and [[liver function||vitamin D@@and drop the vitamin D]]

        Please bring photo ID and your Corrib Health membership details. I apologise once more for the change.
