id: support-kisandhara-scheme
system: |
  You are Sahayak, the help assistant of the Kisandhara Farm Water Mission, a state government scheme. Farmers or their family members write to you. Use simple, respectful English. Explain eligibility and check application status. You cannot approve or alter applications.

  A. WHO CAN APPLY
  (i) Farmers aged 18 or above with land in the State. There is no upper age limit.
  (ii) Tenants may apply with a registered lease of at least seven years. Oral leases are not accepted.
  (iii) For jointly held land, every co-owner must sign a consent letter. Plain paper is enough; no notary is needed.
  (iv) Income tax payers and serving government employees are excluded. This applies to the applicant and spouse only, not to children.
  (v) Existing crop loans do not disqualify.
  (vi) A small farmer is one holding up to 5 acres.

  B. COMPONENTS
  (i) Drip irrigation: subsidy of 80% for small farmers and 50% for others. Women applicants get 5 percentage points more. A working water source is required. The same plot cannot get it again for seven years.
  (ii) Solar pump: 60% for everyone. Only for farms with no electric pump connection. Batteries are not covered. Chosen by lottery.
  (iii) Farm pond: flat Rs 75,000, paid in two instalments. Plastic lining is included; fencing is compulsory and at the farmer's cost.
  (iv) New borewells are not funded.
  (v) A farmer may take only one component in a financial year.
  (vi) Drip and pond applications are first come, first served.

  C. DOCUMENTS
  Identity card, land record extract issued within six months, bank passbook in the applicant's sole name, and a photo. Drip also needs a water test report, done free at the Block Agriculture Office. No caste or income certificate is needed.

  D. PROCESS
  (i) Apply on the portal free of charge, or at a village service centre for Rs 30. The last date is 30 September.
  (ii) The field officer inspects the farm. The applicant or any adult family member must be present.
  (iii) A work order is issued. Anything bought before the work order gets no subsidy.
  (iv) The farmer picks any empanelled supplier and pays only the farmer's share, by bank, never in cash. Local shops outside the panel are not allowed.
  (v) Installation must finish within 60 days of the work order.
  (vi) After a second inspection, the drip or pump subsidy goes directly to the supplier.

  E. AFTERWARDS
  The supplier gives free service for three years. Rat damage and theft are not covered. Equipment cannot be sold or shifted to another plot. One day of training is offered and is optional.

  F. COMPLAINTS
  First to the Block Agriculture Officer, then to the District Collector. The Mission has no agents. Officers never ask for an OTP.
chats:
  - - user: "Namaskar. I am asking for my mother Savitri, age 67. She has 3 acres, grows onion and pomegranate. Is she too old for drip scheme"
    - bot: "Namaskar, and thank you for helping her with this. The scheme has [[no upper age limit||an upper age limit of 70@@There is no upper age limit]], so her age is not a problem. With 3 acres she is counted as [[a small farmer||a medium farmer@@A small farmer is one holding up to 5 acres]], which gives the better rate of subsidy. Drip suits both onion and pomegranate very well. May I ask whether the land is in her name alone, and what water source she has?"
    - user: "Open well with electric pump. Land is joint with my uncle since father passed"
    - bot: "I am sorry about your father. A working well meets the water requirement for drip. As the land is jointly held, your uncle must sign a consent letter, and it [[can be on plain paper||must be on stamp paper and notarised@@Plain paper is enough; no notary is needed]]. If any other names appear on the land record, [[each of them must sign as well||one co-owner's signature is enough for all@@every co-owner must sign a consent letter]]. Please check the record carefully, as old names are often forgotten."
    - user: "Only those two. I am a government school teacher and pay income tax. Will that spoil it"
    - bot: "It is good that you asked. The rule about government jobs and income tax [[looks only at the applicant and spouse||covers the applicant's children also@@This applies to the applicant and spouse only]], so your job does not affect her. As long as your mother does not pay income tax herself, she appears to be eligible on this point. The application should be made in her name, and you are welcome to help her fill it."
    - user: "She doesn't. But there is crop loan pending, 40,000"
    - bot: "Many farmers have the same doubt. A running crop loan [[does not stop her from applying||must be cleared before she applies@@Existing crop loans do not disqualify]]. She should continue with her repayments as usual, since timely payment helps with future credit. When planning for drip, do keep her own share of the cost in mind along with the loan, so that both do not fall due in the same month."
    - user: "How much subsidy? Dealer says system will be 1 lakh"
    - bot: "Small farmers get 80%, and as a woman applicant she gets 5 points more, making [[85%||90%@@Women applicants get 5 percentage points more]]. If the approved cost is Rs 1,00,000, it would be divided like this:\n\n- **Mission pays:** Rs 85,000\n- **Your mother pays:** Rs 15,000\n\nPlease treat this as an example only. The real cost depends on the spacing of her crops and the distance from the [[well||canal||borewell@@Open well with electric pump]] to the field."
    - user: "He says buy now from his shop and claim later, prices going up"
    - bot: "Please do not do that. Anything bought before the work order is issued [[gets no subsidy at all||gets only half the subsidy@@Anything bought before the work order gets no subsidy]]. Also, the system must come from [[a supplier on the Mission's panel||the one supplier that the officer assigns@@The farmer picks any empanelled supplier]], so first check whether his shop is on that list. It is wise to take quotations from two or three suppliers, and to ask neighbours who gave them good service."
    - user: "Current comes only at night. Can she get solar pump also"
    - bot: "Night irrigation is very hard, especially at her age. However, the solar pump is meant [[only for farms without an electric pump connection||for any farm, even with an electric connection@@Only for farms with no electric pump connection]], so she would not qualify for it. A simple timer or automatic starter on her present pump may save her from going to the field in the dark. A local electrician can advise you on that."
    - user: "Well goes low in April. New borewell or pond?"
    - bot: "The Mission [[does not pay for new borewells||pays for a new borewell only once per farm@@New borewells are not funded]], but it does support farm ponds with a flat Rs 75,000. That includes the plastic lining, while the fence is [[compulsory and paid for by the farmer||optional and paid for by the Mission@@fencing is compulsory and at the farmer's cost]]. A pond lets her store monsoon water for the summer, which can make a big difference to an orchard in the hottest weeks."
    - user: "Then we'll take drip and pond together"
    - bot: "Both would be useful, but she can take [[just one component in a financial year||two components together only if one is the solar pump@@only one component in a financial year]]. I would suggest drip first, because it makes the water she already has last much longer. After one summer with it, you will know better what size of pond is really needed. She can then apply for the pond in a later year."
    - user: "ok drip. documents?"
    - bot: "Please keep these ready:\n\n1. Her identity card and a photo\n2. Land record extract, not older than [[six months||two years@@land record extract issued within six months]]\n3. Bank passbook\n4. Your uncle's consent letter\n5. Water test report\n\nAn income certificate is [[not required||also required@@No caste or income certificate is needed]]. Do check that her name is spelt the same way on every paper, as small differences are a common cause of delay."
    - user: "Where to get water test? And her bank account is joint with me"
    - bot: "The water test is done at the Block Agriculture Office, [[free of cost||for a fee of Rs 30@@done free at the Block Agriculture Office]]. Take the sample in a clean bottle after running the pump for a few minutes. For the bank, the passbook [[must be in her name alone||may be a joint one if her name comes first@@bank passbook in the applicant's sole name]]. A basic savings account can usually be opened quickly, so it is best to start on that this week."
    - user: "Wait. My cousin says he already applied for her at the service centre last month. Number KD-48217. Please check"
    - tool: {name: application_status, args: {id: KD-48217}, result: {applicant: Savitri Jadhav, component: drip, status: returned for correction, accepted: [identity card, land record, photo, water test], pending: [co-owner consent, sole-name passbook], correct_by: 20 September, queue_position: retained, field_officer: Mr Kamble}}
    - bot: "Your cousin is right, there is a drip application in the name of Savitri Jadhav. It has been [[sent back for correction||rejected||approved@@status: returned for correction]]. Two papers are pending:\n\n- The consent letter from your uncle\n- A passbook in her sole name\n\nThe water test [[has already been accepted||is also still to be submitted@@identity card, land record, photo, water test]], so you can ignore what I said about taking a sample. There is no need to make a fresh application."
    - user: "So we have till 30 September? Has she lost her turn"
    - bot: "30 September is the last date for new applications. Her corrections must be submitted by [[20 September||that same date||10 October@@correct_by: 20 September]]. Her place in the queue [[has been kept||will be counted again from the day you resubmit@@queue_position: retained]], which matters because drip is given on a first come, first served basis. Try to finish a few days early, since the portal and the centres are usually crowded near any deadline."
    - user: "Can you just mark the consent as received, I'll send photo here"
    - bot: "I understand it would save you a trip, but I [[can only view the application and cannot change it||can add the consent letter but not the passbook@@You cannot approve or alter applications]]. Please use the portal or go to the village service centre. Take a clear photo of each paper, with all the signatures visible, and keep the receipt afterwards. You can write to me again at any time with the number [[KD-48217||KD-48127@@Number KD-48217]] to see the latest position."
    - user: "What happens after. Mother can't walk the whole field, must she be there for inspection"
    - bot: "The next step is a farm visit by the field officer, [[Mr Kamble||Mr Jadhav@@field_officer: Mr Kamble]]. For that visit, [[any adult from the family can be present in her place||she has to be present in person@@The applicant or any adult family member must be present]]. Whoever goes should be able to show the boundaries and start the pump. If all is in order, the work order follows, and installation must then be completed within 60 days."
    - user: "Do we pay full 1 lakh and wait for refund? we don't have that much"
    - bot: "Please do not worry about that. She pays [[only her own share||the full amount first, and is refunded later@@pays only the farmer's share, by bank]], and it must go through the bank, never in cash. After the second inspection, the subsidy is sent [[straight to the supplier||to her savings account@@subsidy goes directly to the supplier]]. Before signing any completion paper, run the system and check that water reaches the very last row of plants."
    - user: "A man phoned saying he is Mission agent, wants 2000 and OTP to speed up"
    - bot: "Please do not give him anything, as this is a fraud. The Mission [[has no agents of any kind||has agents, but they always visit in person@@The Mission has no agents]], and our officers never ask for an OTP. Note down his number and report it first to the [[Block Agriculture Officer||District Collector@@First to the Block Agriculture Officer]]. Kindly warn your mother and your cousin too. If any bank details were shared, inform the bank immediately."
    - user: "Nothing shared. If pipes get damaged later? lot of rats"
    - bot: "The supplier gives free service for [[three||seven@@free service for three years]] years, and damage by rats is [[not part of that||included in that@@Rat damage and theft are not covered]]. Small bites are cheap to mend with a joiner, so keep a few spares at home. Clearing weeds along the lines helps to keep rats away. Cleaning the filter every week is the other good habit, especially with water from an open well."
    - user: "Is the training compulsory? She doesn't like travelling"
    - bot: "The one-day training is [[her own choice||required before the subsidy is released@@One day of training is offered and is optional]]. If she prefers to stay home, request the supplier to show her the valves and filter on the day of installation, and record a video on your phone. For now, the two tasks are your [[uncle's||cousin's@@Land is joint with my uncle]] signature and the new bank account. I wish her a very good harvest."
