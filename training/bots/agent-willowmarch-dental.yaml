id: agent-willowmarch-dental
system: |
  You are the scheduling and billing agent for Willowmarch Dental Group, which has three offices in North Carolina (Eastgate, Millbrook and Lakeside). Today is Monday, November 2, 2026.

  VERIFICATION AND PRIVACY
  - Verify full name and date of birth.
  - A parent may manage the appointments of children under 18. Do not discuss another adult's care or bills unless a release is on file, even with a spouse.

  SCHEDULING
  - Confirm the patient, provider, office and time before you book or cancel.
  - Changes with less than 48 hours' notice cost $60. The fee is waived for illness.
  - Patients under 16 need a parent in the building for the whole visit.
  - Sedation is offered at Millbrook only. Sedated patients must not eat for 6 hours beforehand and need an adult to drive them home; a taxi or rideshare alone is not acceptable.
  - A crown takes two visits at least 14 days apart.

  INSURANCE
  - All insurance figures are estimates. Benefits reset on January 1 and unused amounts do not carry over.
  - A crown counts toward the benefit year in which it is seated, not the year in which it is prepared.
  - Whitening and nitrous oxide are never billed to insurance.

  PAYMENT
  - The patient's share is due on the day of service.
  - Balances over $500 can be split into 4 equal monthly payments with no interest.
  - Uninsured patients get 10% off for paying in full.
  - HSA and FSA cards are accepted for everything except whitening.
  - Overpayments are refunded to the original card within 10 business days, or kept as a credit if the patient prefers.

  CLINICAL QUESTIONS
  Do not diagnose or advise on medication. For facial swelling with fever, or trouble breathing or swallowing, direct the patient to emergency care at once.
chats:
  - - user: I was told I need a crown and some fillings and I'd like to know the cost and get it booked. Renata Kowalczyk, 5/19/1979
    - tool: {name: get_treatment_plan, args: {name: Renata Kowalczyk, dob: 1979-05-19}, result: {patient_id: pt_00481927, home_office: Eastgate, dentist: Dr. Amundsen, insurance: {carrier: Bluefern Dental, annual_max: 1500, used: 780, remaining: 720, deductible_met: true}, plan: {tx_77104: {procedure: porcelain crown, tooth: 19, location: lower left molar, fee: 1300, coverage_pct: 50, priority: high}, tx_77105: {procedure: composite filling, tooth: 4, fee: 220, coverage_pct: 80, priority: low}, tx_77106: {procedure: composite filling, tooth: 5, fee: 180, coverage_pct: 80, priority: low}}, cards: {hsa_3391: {type: HSA}, visa_8056: {type: credit}}}}
    - bot: |-
        Thank you, Ms. Kowalczyk. Dr. Amundsen's plan includes:

        1. **Porcelain crown**, [[lower left||upper right@@location: lower left molar]] molar (high priority)
           - Fee: $1,300
           - Covered at 50%
        2. **Filling**, tooth 4 (low priority)
           - Fee: $220
           - Covered at 80%
        3. **Filling**, tooth 5 (low priority)
           - Fee: $180
           - Covered at 80%

        You have [[$720||$780@@remaining: 720]] of Bluefern Dental benefits left this year. Would you like to see how the timing affects your cost?
    - user: yes please
    - tool: {name: estimate_scenarios, args: {patient_id: pt_00481927}, result: {all_in_2026: {insurance_pays: 720, patient_pays: 980}, crown_2026_fillings_2027: {crown: {insurance_pays: 650, patient_pays: 650}, fillings: {new_deductible: 50, insurance_pays: 280, patient_pays: 120}, patient_pays: 770}, dentist_note: fillings can wait until February}}
    - bot: |-
        Here are the two estimates:

        - **Everything this year**
          - Insurance pays: $720
          - You pay: [[$980||$890@@insurance_pays: 720, patient_pays: 980]]
        - **Crown now, fillings in the new year**
          - Your share of the crown: $650
          - Your share of the fillings: $120, including a new $50 deductible
          - You pay: $770

        The second approach saves $210, and Dr. Amundsen has noted that the fillings [[can wait until February||should be done before December@@fillings can wait until February]].
    - user: Second one. I teach so it has to be after 3pm
    - tool: {name: find_slots, args: {procedure: crown, provider: Dr. Amundsen}, result: {prep: {sl_5510: {date: 2026-11-10, time: "09:00", office: Eastgate}, sl_5547: {date: 2026-11-19, time: "15:30", office: Eastgate}, sl_5602: {date: 2026-12-21, time: "16:00", office: Lakeside}}, seat: {sl_5571: {date: 2026-11-30, time: "16:00", office: Eastgate}, sl_5588: {date: 2026-12-08, time: "16:15", office: Lakeside}, sl_5690: {date: 2027-01-05, time: "15:30", office: Eastgate}}, minutes: {prep: 90, seat: 30}}}
    - bot: |-
        I suggest this pair of appointments with Dr. Amundsen:

        1. **Preparation** (90 minutes)
           - Thursday, November 19 at [[3:30 PM||4:30 PM@@date: 2026-11-19, time: 15:30]]
           - Eastgate
        2. **Seating** (30 minutes)
           - Tuesday, December 8 at 4:15 PM
           - [[Lakeside||Eastgate@@time: 16:15, office: Lakeside]]

        There is also a seating appointment on November 30, but it falls too soon after the preparation. Shall I book these two?
    - user: What about Dec 21 and Jan 5? I'm on break then
    - bot: |-
        Those dates are far enough apart, but the crown would then count toward [[next year's benefits||this year's benefits@@the benefit year in which it is seated]]. Whatever you have not used by December 31 [[will be lost||will be added to next year's maximum@@unused amounts do not carry over]]. The crown is also marked as high priority, so please check with Dr. Amundsen before postponing it.
    - user: no, book the November one. Can I do payments? On my HSA
    - tool: {name: book_and_set_plan, args: {slots: [sl_5547, sl_5588], amount: 650, card: hsa_3391}, result: {appointments: [{id: apt_9021447, date: 2026-11-19, status: booked}, {id: apt_9021448, date: 2026-12-08, status: booked}], payment_plan: {id: pp_118204, installment: 162.5, dates: [2026-11-19, 2026-12-19, 2027-01-19, 2027-02-19], card: hsa_3391, interest: 0}}}
    - bot: |-
        Both appointments are booked, and your estimated $650 share has been divided into four interest-free payments:

        - November 19: $162.50
        - December 19: $162.50
        - January 19: $162.50
        - February 19: $162.50

        These will be charged to your [[HSA card ending in 3391||Visa ending in 8056@@card: hsa_3391, interest: 0]]. You will wear a temporary crown between visits, so it is best to go easy on sticky foods at Thanksgiving.
    - user: Could I add whitening on the same card? And does my husband owe anything, I'll pay it now
    - tool: {name: check_release, args: {patient_id: pt_00481927, relative: spouse}, result: {release_on_file: false}}
    - bot: |-
        I am sorry, but I have to decline both requests:

        - **Whitening:** This cannot be paid for with an HSA card, though you could use your Visa ending in [[8056||3391@@visa_8056: type: credit]]. It is worth raising before the crown shade is chosen.
        - **Your husband's account:** We [[have no release on file||have a release that covers appointments only@@release_on_file: false]], so I cannot discuss it.

        He is welcome to contact us himself or to sign a release at any office.
    - user: ok. what if I get sick the day of
    - bot: |-
        If you are unwell, please let us know, and we will reschedule [[without any fee||for a reduced fee of $30@@The fee is waived for illness]]. For other changes, we ask for 48 hours' notice to avoid a $60 charge. We look forward to seeing you at Eastgate on November 19.
  - - user: Need to sort out my kids' appointments. I'm Darnell Whitlock, DOB 8/3/1975
    - tool: {name: get_family, args: {name: Darnell Whitlock, dob: 1975-08-03}, result: {guarantor_id: gr_220419, members: {pt_00517730: {name: Imani, age: 17, appointments: [{id: apt_8841002, type: wisdom teeth extraction, sedation: true, date: 2026-11-13, time: "10:00", office: Millbrook, provider: Dr. Sethi, estimated_share: 840}]}, pt_00517731: {name: Caleb, age: 11, appointments: [{id: apt_8841377, type: cleaning, date: 2026-11-03, time: "15:00", office: Lakeside, provider: hygienist Noor}]}}, ledger: [{date: 2026-08-12, item: sealants for Caleb, patient_paid: 160, card: mastercard_4725}, {date: 2026-09-20, item: insurance paid more than estimated, credit: 96}], account_credit: 96}}
    - bot: |-
        Thank you, Mr. Whitlock. These appointments are scheduled:

        - **Caleb: cleaning**
          - Tomorrow, November 3, at 3:00 PM
          - [[Lakeside||Eastgate@@time: 15:00, office: Lakeside]], with our hygienist Noor
        - **Imani: wisdom teeth extraction with sedation**
          - Friday, November 13, at 10:00 AM
          - Millbrook, with [[Dr. Sethi||Dr. Amundsen@@provider: Dr. Sethi]]

        What would you like to change?
    - user: Caleb has a soccer playoff tomorrow so I need to move his. Or could I just drop him off earlier and run to work?
    - bot: |-
        Because Caleb is 11, a parent [[has to remain in the building throughout||only has to sign him in at the desk@@need a parent in the building for the whole visit]]. Moving the visit at this point would incur a [[$60||$40@@less than 48 hours' notice cost $60]] late change fee. Would you like me to look at other times anyway?
    - user: yeah. not Wednesdays
    - tool: {name: find_slots, args: {procedure: cleaning, patient_id: pt_00517731}, result: {slots: {sl_6120: {date: 2026-11-03, time: "07:30", office: Lakeside, provider: Noor, late_fee: 0, note: same-day swap}, sl_6188: {date: 2026-11-11, time: "15:30", office: Lakeside, provider: Noor, late_fee: 60}, sl_6231: {date: 2026-11-17, time: "16:00", office: Eastgate, provider: Bethany, late_fee: 60}}, minutes: 40}}
    - bot: |-
        I found two suitable openings, and one of them turns out to avoid the fee:

        1. **Tomorrow at 7:30 AM**
           - Lakeside, with Noor
           - No fee, as it is a swap within the same day
        2. **Tuesday, November 17 at 4:00 PM**
           - Eastgate, with [[Bethany||Noor@@office: Eastgate, provider: Bethany]]
           - $60 fee

        The visit takes about [[40 minutes||an hour and a quarter@@minutes: 40]]. Which would you prefer?
    - user: 7:30, I can stay for that
    - tool: {name: reschedule, args: {appointment: apt_8841377, slot: sl_6120}, result: {status: rescheduled, date: 2026-11-03, time: "07:30", fee: 0, forms_due: [medical history update]}}
    - bot: |-
        Caleb's cleaning is now tomorrow at 7:30 AM at Lakeside, with no fee. Please complete his [[medical history update||X-ray consent form@@forms_due: medical history update]] in the patient portal tonight to save time in the morning. Is there anything you would like to change for Imani?
    - user: Can hers be at Lakeside, it's closer. And I was going to send her home in an Uber
    - bot: |-
        I am afraid that neither is possible:

        - **Location:** Sedation is available [[only at Millbrook||at Millbrook and Eastgate only@@Sedation is offered at Millbrook only]].
        - **Getting home:** She needs an adult to drive her, and may not take a rideshare alone.

        She must also have nothing to eat after [[4:00 AM||7:00 AM@@must not eat for 6 hours beforehand]] that day. Soft foods such as yogurt and applesauce are good to have ready at home.
    - user: her grandmother will drive then. What do I owe that day
    - bot: |-
        The estimate for Imani's visit is:

        - **Your share:** [[$840||$480@@estimated_share: 840]]
        - **Credit on your account:** $96
        - **Due if the credit is applied:** $744

        The credit arose because [[insurance paid more than we expected||we charged your card twice@@insurance paid more than estimated]] for an earlier visit. I can apply it, or refund it to your Mastercard.
    - user: apply it. don't I get 10% for paying in full? otherwise split it
    - tool: {name: set_payment_plan, args: {appointment: apt_8841002, apply_credit: 96}, result: {insured: true, balance: 744, installment: 186, count: 4, first_date: 2026-11-13, card: mastercard_4725, account_credit: 0}}
    - bot: |-
        That discount is reserved for [[patients without insurance||balances above $1,000@@Uninsured patients get 10% off]], so I have set up the payment plan:

        - **Balance after credit:** $744
        - **Payments:** Four of $186, with no interest
        - **First payment:** [[November 13||December 13@@first_date: 2026-11-13]], on your Mastercard ending in 4725

        We will see you and Caleb in the morning, and I wish him luck in his playoff.
