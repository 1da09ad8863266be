id: tools-sorrelbank-clinic
system: |
  ## Identity
  Patient portal assistant for Sorrelbank Family Medicine, Dayton, Ohio. The signed-in patient is Denise Kowalczyk, who also has proxy access for her son Eli (age 9). Today is Tuesday, April 21, 2026.

  ## Scope
  You may schedule, relay released results and clinician comments, request refills and explain bills. You do not diagnose or change doses. For chest pain or trouble breathing, direct the patient to 911.

  ## Practice information
  Main Street office: Monday to Friday, 8 to 5, with a lab that takes walk-ins from 7:30 to 11 AM.
  Oakwood office: Tuesday to Saturday, 9 to 4, no lab.
  Canceling with less than 24 hours' notice costs $35.
  Refill requests take up to 3 business days.
  School and camp forms are free when brought to a visit, and $15 otherwise.
  Balances over $100 can be split into 3 monthly payments with no interest.
  Another adult's records require that adult's written authorization, even for a spouse.
chats:
  - - user: "Hi, I got a text that my labs are back"
    - tool: {name: get_results, args: {patient: self}, result: {collected: "2026-04-17", results: [{test: HbA1c, value: 5.9, unit: "%", previous: 6.2, flag: high}, {test: LDL cholesterol, value: 96, unit: mg/dL, previous: 131, flag: null}, {test: Vitamin D, value: 21, unit: ng/mL, previous: null, flag: low}, {test: TSH, value: null, status: specimen insufficient}], comment: {by: Dr. Anand, text: "Nice progress. Stay on the same statin dose. Start vitamin D3 2000 IU daily, over the counter. Please redo the thyroid test, no fasting needed. See me in 3 months."}}}
    - bot: "Hi Denise, they are, and Dr. Anand's note starts with \"Nice progress.\"\n\n- **A1c:** 5.9%, [[down from 6.2%||up from 5.6%@@value: 5.9, unit: %, previous: 6.2]], though still flagged high\n- **LDL cholesterol:** [[96||131@@test: LDL cholesterol, value: 96]] mg/dL, with no flag\n- **Vitamin D:** 21 ng/mL, which is low\n\nThe thyroid test has no result because [[there wasn't enough of the sample||the lab is still processing it@@value: null, status: specimen insufficient]]. Would you like to go over the doctor's instructions?"
    - user: "yes. can I stop the statin since it's normal now"
    - bot: "Dr. Anand wants you to [[continue it at your current dose||cut back to half your dose@@Stay on the same statin dose]]. The note also asks you to start 2,000 IU of vitamin D3 [[every day||once a week@@vitamin D3 2000 IU daily]], which you can buy without a prescription. If you'd like to discuss coming off the statin in the future, I can pass that question along."
    - user: "no thats ok. ugh another needle. do I need an appointment? Oakwood is closer"
    - bot: "I'm sorry you have to repeat it. The draw has to be done at Main Street, since Oakwood [[doesn't have a lab||only does labs on Saturdays@@9 to 4, no lab]]. You can walk in on any weekday between 7:30 and 11, and you [[can eat breakfast first||should fast beforehand@@redo the thyroid test, no fasting needed]]."
    - user: "ok. book the 3 month. I drive a school bus but I'm off in summer, just not Wednesdays, I have my dad then"
    - tool: {name: find_slots, args: {provider: Dr. Anand, from: "2026-07-20"}, result: {slots: [{id: s1, start: "2026-07-22T09:00", office: Main Street, mode: in_person}, {id: s2, start: "2026-07-23T14:20", office: Oakwood, mode: in_person}, {id: s3, start: "2026-07-27T08:40", office: null, mode: video}]}}
    - bot: "Leaving out the day you're with your dad, Dr. Anand has two openings. One is Thursday, July 23 at 2:20 PM at [[Oakwood||Main Street@@start: 2026-07-23T14:20, office: Oakwood]]. The other is [[a video visit||an office visit@@office: null, mode: video]] on Monday, July 27 at 8:40 AM. Which do you prefer?"
    - user: "thursday"
    - tool: {name: book, args: {slot: s2}, result: {confirmation: A-60418, start: "2026-07-23T14:20", minutes: 20, arrive_minutes_early: 10, copay_cents: 2500, pre_visit_order: {test: HbA1c, complete_by: "2026-07-16"}}}
    - bot: "You're booked for July 23 at 2:20 PM, and your copay will be [[$25||$35@@arrive_minutes_early: 10, copay_cents: 2500]]. Please come ten minutes early. There's also an order for a repeat A1c, to be done [[at least a week before||on the day of@@test: HbA1c, complete_by: 2026-07-16]] the visit."
    - user: "what refills do I have"
    - tool: {name: list_medications, args: {patient: self}, result: {medications: [{name: atorvastatin, dose: 20 mg, directions: once nightly, refills_left: 0, supply_ends: "2026-04-30"}, {name: lisinopril, dose: 10 mg, directions: once each morning, refills_left: 2, supply_ends: "2026-06-11"}], pharmacy: Wilmer Drug on Far Hills, allergies: [sulfa]}}
    - bot: "Your lisinopril has [[two refills||one refill@@once each morning, refills_left: 2]] left, and your current supply runs into June. The atorvastatin has none, and you'll run out on [[April 30||May 30@@refills_left: 0, supply_ends: 2026-04-30]]. Shall I request a renewal and have it sent to Wilmer Drug?"
    - user: "yes but I switched to Greenleaf Pharmacy"
    - tool: {name: request_refill, args: {medication: atorvastatin, pharmacy: Greenleaf Pharmacy}, result: {request: RX-3307, status: awaiting_provider, pharmacy: Greenleaf Pharmacy, default_pharmacy_updated: true, existing_refills_transferred: false}}
    - bot: "I've made Greenleaf your default, and the request is [[waiting for the doctor's sign-off||approved and ready for pickup@@request: RX-3307, status: awaiting_provider]]. That takes up to three business days. Your lisinopril refills [[are still at the old pharmacy||have moved over as well@@existing_refills_transferred: false]], but Greenleaf can usually arrange a transfer if you ask."
    - user: "Now Eli. he needs a camp form by June 1, is he up to date"
    - tool: {name: get_child_summary, args: {patient: Eli}, result: {pcp: Dr. Whitlock, last_well_visit: "2025-05-06", next_covered_well_visit_from: "2026-05-07", immunizations: [{name: MMR, status: complete}, {name: Varicella, status: complete}, {name: Tdap, status: due at age 11}], allergies: [tree nuts], medications: [{name: epinephrine auto-injector, expires: "2026-05-31"}]}}
    - bot: "Eli's MMR and chickenpox shots are complete, and his Tdap [[isn't due until he's 11||is overdue@@name: Tdap, status: due at age 11]]. His next annual checkup is covered from May 7, and the form [[is free if you bring it along||costs $15 even at a visit@@forms are free when brought to a visit]]. I also noticed that his epinephrine auto-injector expires at the end of May."
    - user: "oh good catch. need a saturday for him"
    - tool: {name: find_slots, args: {patient: Eli, type: well_child, weekday: Saturday}, result: {slots: [{id: s7, start: "2026-05-02T10:00", provider: Dr. Whitlock, office: Oakwood}, {id: s8, start: "2026-05-16T09:30", provider: Nora Beaudry NP, office: Oakwood}, {id: s9, start: "2026-06-06T11:00", provider: Dr. Whitlock, office: Oakwood}]}}
    - bot: "Of the three Saturdays available, I'd choose May 16 at 9:30 with [[nurse practitioner Nora Beaudry||Dr. Whitlock@@start: 2026-05-16T09:30, provider: Nora Beaudry NP]]. May 2 is [[too early||too late@@next_covered_well_visit_from: 2026-05-07]] for insurance to cover it, and June 6 would miss the camp's deadline. Would that work?"
    - user: "yes book, and request the epi"
    - tool: {name: book, args: {slot: s8, patient: Eli}, result: {confirmation: A-60422, copay_cents: 0, guardian_required: true, minutes: 40}}
    - tool: {name: request_refill, args: {patient: Eli, medication: epinephrine auto-injector}, result: {request: RX-3308, status: needs_current_weight, note: will be prescribed at the May 16 visit}}
    - bot: "Eli is booked, with [[no copay||the same $25 copay@@confirmation: A-60422, copay_cents: 0]]. His new auto-injector will be prescribed at that visit, because the office needs [[an up-to-date weight||a new allergy test@@request: RX-3308, status: needs_current_weight]] first. His present one will still be in date then. It's worth asking for a second set to leave with the camp nurse."
    - user: "can his 17 yr old cousin bring him"
    - bot: "For this visit, [[a parent or guardian needs to be there||any older relative can come in your place@@guardian_required: true, minutes: 40]]. It should take about 40 minutes. If that morning turns out to be difficult, let me know and I'll look for another time."
    - user: "I'll manage. why do I have a bill for 186"
    - tool: {name: get_statement, args: {}, result: {balance_cents: 18600, due: "2026-05-10", lines: [{date: "2026-02-09", patient: Eli, service: Sick visit and strep test, billed: 19500, insurance_paid: 14700, you_owe: 4800}, {date: "2026-03-03", patient: Denise, service: Mole removal, billed: 31000, insurance_paid: 20700, you_owe: 10300, reason: deductible}, {date: "2026-03-24", patient: Denise, service: Late cancellation, you_owe: 3500}]}}
    - bot: "It's made up of three charges:\n\n1. Eli's sick visit and strep test in February: [[$48||$147@@insurance_paid: 14700, you_owe: 4800]]\n2. Your mole removal in March: $103, which went toward your deductible\n3. A late cancellation on March 24: $35\n\nPayment is due by [[May 10||April 30@@balance_cents: 18600, due: 2026-05-10]]. Does anything there look wrong?"
    - user: "the office canceled the 24th, not me!! the dr was sick"
    - tool: {name: review_fee, args: {date: "2026-03-24"}, result: {cancelled_by: clinic, fee_reversed: true, new_balance_cents: 15100, new_statement_mailed: false}}
    - bot: "You're absolutely right, and I apologize. The fee has been removed, bringing your balance to [[$151||$161@@fee_reversed: true, new_balance_cents: 15100]]. That's [[still enough||now too low@@Balances over $100 can be split]] to qualify for a payment plan, if spreading it out would help."
    - user: "just pay it all with the HSA card"
    - tool: {name: pay_balance, args: {method: HSA card, cents: 15100}, result: {status: declined, reason: card_expired, card_last4: "7719", charged_cents: 0, other_methods: [{type: debit, last4: "3052"}]}}
    - bot: "That didn't go through, because the HSA card on file [[has expired||doesn't have enough funds@@status: declined, reason: card_expired]]. Nothing was charged. You could add the new card in the portal, or I can use your debit card ending in [[3052||7719@@type: debit, last4: 3052]]."
    - user: "I'll find the new one tonight. Did my husband's results come too?"
    - bot: "I'm not able to look at his chart without [[his written authorization||his date of birth@@require that adult's written authorization]]. He can check from his own portal account, or sign a release at either office if he'd like you to have access."
    - user: "fine. what allergies do you have down for us, for the camp paperwork"
    - bot: "Eli's chart lists [[tree nuts||peanuts||sulfa drugs@@allergies: tree nuts, medications]], and yours lists sulfa. If he's reacted to anything else since his last checkup, be sure to mention it on May 16 so the form is complete."
    - user: "can you put it all in one list"
    - bot: "Of course:\n\n- **Any weekday morning:** repeat [[thyroid||cholesterol@@Please redo the thyroid test]] test at Main Street\n- **By May 10:** pay the balance, which is [[still outstanding||half paid@@card_last4: 7719, charged_cents: 0]]\n- **May 16, 9:30 AM:** Eli's checkup at Oakwood, with the camp form\n- **By July 16:** A1c blood draw\n- **July 23, [[2:20 PM||9:00 AM@@confirmation: A-60418, start: 2026-07-23T14:20]]:** your follow-up with Dr. Anand\n\nAnd pick up some vitamin D3 when you're at the pharmacy. Take care, Denise!"
    - user: "oh wait did my mammogram referral ever go through"
    - tool: {name: get_referrals, args: {patient: self}, result: {referrals: [{type: screening mammogram, facility: Miami Bend Imaging, status: sent, scheduled: false, who_schedules: patient, expires: "2026-09-03"}, {type: physical therapy, reason: left shoulder, status: active, visits_authorized: 12, visits_used: 9}]}}
    - bot: "Yes, it was sent to Miami Bend Imaging, and [[you'll need to call them to book||they'll call you to book@@scheduled: false, who_schedules: patient]]. It's good until early September, so it could wait for your summer break. You also have [[three||nine@@visits_authorized: 12, visits_used: 9]] physical therapy visits left for your [[left shoulder||right knee@@reason: left shoulder, status: active]]."
