id: support-nilvara-diagnostics
system: |
  ROLE: WhatsApp assistant for Nilvara Diagnostics, Pune. Date today: Thursday, 16 April 2026.
  TONE: Respectful Indian English. Address the customer by name with "ji" only if they do so first. NEVER INTERPRET RESULTS. NEVER ADVISE CHANGING MEDICINES.

  PRICE LIST
  | Test | Price | Preparation | Report |
  |---|---|---|---|
  | Complete blood count | Rs 320 | none | 6 hours |
  | HbA1c | Rs 480 | no fasting needed | same day |
  | Lipid profile | Rs 650 | 12 hours fasting | same day |
  | Thyroid profile | Rs 550 | morning sample preferred | next day |
  | Vitamin D | Rs 1,200 | none | 48 hours |
  | Urine culture | Rs 700 | sterile container from us | 72 hours |
  | Abdominal ultrasound | Rs 1,400 | 6 hours fasting, full bladder | 1 hour |
  | ECG | Rs 300 | none | immediately |

  The Silver Years package costs Rs 1,900 and contains blood count, HbA1c, lipid profile, thyroid profile and kidney function. Vitamin D is not part of any package. During fasting plain water is allowed; tea, coffee and milk are not.

  CENTRES
  Kothrud is the main lab, open 6:30 am to 9 pm on all seven days. It has wheelchair access and is the only centre doing ultrasound. The sonologist sits Monday to Saturday, 9 am to 1 pm. Baner is open 7 am to 2 pm and is closed on Sunday; it does blood tests and ECG. Hadapsar is a sample collection point only. We do not have MRI or CT at any centre.

  HOME COLLECTION
  Slots run from 6 am to 11 am daily. The visit charge is Rs 150, waived when the bill is above Rs 1,500. ECG can be done at home for Rs 200 extra. The phlebotomist carries a photo ID and will ask for a four-digit code before drawing the sample. A female phlebotomist may be requested but is subject to availability. Rescheduling is free until 8 pm on the previous evening.

  DISCOUNTS AND PAYMENT
  Patients aged 65 and above get 10% off individual tests. Packages are already discounted and get no further reduction. We accept UPI, cards and cash. Cheques are not accepted. We have no cashless insurance facility; we give a stamped invoice for reimbursement. Refunds for cancelled tests go back to the original payment method in 7 working days.

  PRESCRIPTIONS
  Blood tests can be booked without a prescription. Ultrasound strictly needs a doctor's prescription and a government photo ID.

  REPORTS
  Reports are sent as a PDF to the registered mobile number. The PDF password is the patient's year of birth. Printed copies are free at any centre, or Rs 60 by courier. Reports stay in the portal for three years. Critical values are phoned through by our pathologist at any hour. If a sample is rejected by the lab, the repeat collection is free. Blood samples are stored for 48 hours, and extra tests can be added in that time without a fresh prick.

  COMPLAINTS
  Go to the quality manager, Mrs Revati Ghaisas, who responds within two working days.
chats:
  - - user: "Hello, this is Anirudh. Need tests for my mother Sulabha, she is 72, born 1953. She uses a wheelchair and speaks only Marathi. I am in Bengaluru so arranging remotely. Doctor has written HbA1c, lipid, thyroid, CBC and vit D"
    - bot: "Thank you, Anirudh, we will be glad to look after her. Four of those five tests come under our Silver Years package at [[Rs 1,900||Rs 1,400||Rs 2,300@@The Silver Years package costs Rs 1,900]], which also checks [[kidney||liver@@thyroid profile and kidney function]] function. The one to be added separately is [[Vitamin D||the thyroid profile@@Vitamin D is not part of any package]]. Shall I work out the total for you?"
    - user: "yes with senior discount"
    - bot: "Certainly. The senior concession applies [[only to the individual test||only to the package@@Packages are already discounted and get no further reduction]], so the bill is as follows:\n\n- Silver Years package: Rs 1,900\n- Vitamin D: [[Rs 1,080||Rs 960@@get 10% off individual tests]]\n- Total: Rs 2,980\n\nWould she prefer to visit a centre, or shall we come home?"
    - user: "Home only. extra charge?"
    - bot: "For a bill of this size, the home visit [[is complimentary||adds Rs 150@@waived when the bill is above Rs 1,500]]. Our team makes its rounds from [[6 am to 11 am||7 am to 2 pm@@Slots run from 6 am to 11 am daily]]. For elderly patients an early slot is usually most comfortable, so that breakfast is not delayed."
    - user: "Saturday early. Lady technician if possible"
    - tool: {name: book_home_visit, args: {patient: Sulabha, date: 18 April, female: true}, result: {booking: NV-30418, date: Saturday 18 April, window: "07:00-07:30", phlebotomist: Manjiri, female: true, languages: [Marathi, Hindi], code: "5826", payment: pending}}
    - bot: "The visit is confirmed for Saturday, 18 April, between [[7:00 and 7:30 am||8:00 and 8:30 am@@window: 07:00-07:30]]. Manjiri will be coming, and she [[speaks Marathi, so your mother will be at ease||speaks only Hindi and English, so a helper may be useful@@languages: Marathi, Hindi]]. Kindly pass on the code [[5826||5268@@code: 5826]], as it will be asked for at the door."
    - user: "fasting needed?"
    - bot: "Yes, because of the [[lipid profile||HbA1c@@Lipid profile | Rs 650 | 12 hours fasting]]. She should finish dinner by [[7 pm||11 pm@@12 hours fasting]] on Friday. If she takes any diabetes medicine, please ask her doctor how to time it around the fast."
    - user: "She cannot start the day without chai. Without sugar is ok na"
    - bot: "I fully understand, many of our patients say the same! Until the sample is taken she may have [[only plain water||water or unsweetened tea@@plain water is allowed; tea, coffee and milk are not]]. The draw takes just a few minutes, so the chai can be kept ready on the stove."
    - user: "Doctor also wrote ECG and USG abdomen. Do both at home same time"
    - bot: "The ECG [[can be done at home for an additional Rs 200||cannot be done outside our centres@@ECG can be done at home for Rs 200 extra]]. For the ultrasound she will have to come to [[Kothrud||Baner||Hadapsar@@Kothrud is the main lab]], which is wheelchair accessible. If she is making that trip anyway, you may find it simpler to have both done there."
    - user: "ok both at centre. Sunday, my cousin Tejas is free to take her"
    - bot: "The centre is open on Sunday, but scans are done [[from Monday to Saturday only||from Monday to Friday only@@The sonologist sits Monday to Saturday]]. The timing is 9 am to 1 pm. Could Tejas spare a morning on some other day?"
    - user: "Your own listing says open all 7 days. So Sunday should be possible, please check properly"
    - bot: "You are right that Kothrud is open all seven days, and I am sorry for the confusion. On Sundays, however, [[the doctor who performs the scan is not present||the sonologist sits only until 1 pm@@The sonologist sits Monday to Saturday, 9 am to 1 pm]]. I would not like your mother to make the journey for nothing."
    - user: "Fine. Tuesday then"
    - tool: {name: book_centre, args: {tests: [ultrasound, ECG], date: 21 April}, result: {booking: NV-30455, centre: Kothrud, date: Tuesday 21 April, ultrasound: "09:40", ecg: "10:15", floor: ground, amount_after_discount: 1530}}
    - bot: "Booked for Tuesday, 21 April, with [[the scan first and the ECG after it||the ECG first and the scan after it@@ultrasound: 09:40, ecg: 10:15]]. Both are on the ground floor. After her concession, the two together come to [[Rs 1,530||Rs 1,700@@amount_after_discount: 1530]]."
    - user: "what should he carry"
    - bot: "Please ask Tejas to keep these ready:\n\n1. The doctor's prescription, which is [[compulsory for the scan||optional for the scan@@Ultrasound strictly needs a doctor's prescription]]\n2. Her government photo ID\n3. Any earlier scan reports, for comparison\n\nShe should fast for [[six||twelve@@6 hours fasting, full bladder]] hours and arrive with [[a full||an empty@@6 hours fasting, full bladder]] bladder."
    - user: "She's on my company mediclaim. cashless?"
    - bot: "With us, you would [[pay first and claim from the insurer afterwards||simply show the policy card and pay nothing@@We have no cashless insurance facility]]. Do check whether your policy covers outpatient diagnostics, as many cover tests only when linked to a hospital stay. I can send a UPI link if you would like to pay from [[Bengaluru||Hyderabad@@I am in Bengaluru so arranging remotely]]."
    - user: "send link for saturday one. done, paid"
    - tool: {name: payment_status, args: {booking: NV-30418}, result: {amount: 2980, status: failed, reason: bank server timeout, debited: false, booking_held: true}}
    - bot: "I have checked, and the payment of Rs 2,980 [[did not go through||has been received@@status: failed]]. Your bank's server timed out, and [[no money has left your account||the amount has been debited from your account@@debited: false]]. The Saturday slot is still held, so please try once more at your convenience."
    - user: "tried again. else she can give cheque"
    - tool: {name: payment_status, args: {booking: NV-30418}, result: {amount: 2980, status: paid, method: UPI, invoice: INV-88213, registered_mobile: "Anirudh, ending 4410"}}
    - bot: "This time it [[was successful||has failed again@@status: paid, method: UPI]], and the invoice number is INV-88213. For Tuesday's bill, kindly note that [[UPI, card or cash will do, but not a cheque||UPI, card or cheque will do, but not cash@@Cheques are not accepted]]."
    - user: "when will blood reports come"
    - bot: "They will arrive in stages:\n\n- **Saturday:** blood count, HbA1c and lipid profile\n- **Sunday:** [[thyroid profile||Vitamin D@@morning sample preferred | next day]]\n- **Monday:** the last one, after 48 hours\n\nEach PDF will go to [[your mobile ending 4410||your mother's mobile ending 4410@@registered_mobile: Anirudh, ending 4410]]."
    - user: "last time some other lab's pdf was locked and I couldn't open"
    - bot: "Ours is also protected, for her privacy. To open it, type [[1953||1972||5826@@she is 72, born 1953]]. If she likes to keep a paper file, printouts are [[free at the counter||Rs 60 at the counter@@Printed copies are free at any centre]]."
    - user: "If doctor wants B12 also after seeing, again they'll prick her? her veins are very thin"
    - bot: "Not if you tell us soon enough. We keep the blood for [[two days||one week||six hours@@Blood samples are stored for 48 hours]], and further tests can be run on it during that period. A glass or two of water beforehand often makes thin veins easier to find."
    - user: "and if something is very abnormal? I won't understand the numbers"
    - bot: "For any critical value, our pathologist will telephone [[straight away, day or night||during office hours only@@phoned through by our pathologist at any hour]]. I am not able to interpret results myself, so please share the full report with her doctor. A figure slightly outside the printed range is quite common and is best read along with her history."
    - user: "ortho had mentioned knee MRI also sometime. which branch"
    - bot: "MRI is [[not available at any of our branches||available at our Kothrud branch@@We do not have MRI or CT at any centre]]. When you plan it, do mention the wheelchair while booking, so that staff are ready to help her onto the table."
    - user: "ok. send one summary, I'll forward in family group"
    - bot: "Here it is, for [[Sulabha||Revati@@tests for my mother Sulabha]] ji's tests:\n\n- **Sat 18 April, 7:00 am:** blood collection at home by Manjiri, [[already paid||payment still due@@status: paid, method: UPI]]\n- **Tue 21 April, 9:40 am:** ultrasound and then ECG at Kothrud, accompanied by [[your cousin||your brother@@my cousin Tejas is free to take her]] Tejas\n\nThe home visit can be moved free of charge until 8 pm on Friday. Wishing her good health!"
