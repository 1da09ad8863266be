id: support-veldhaven-international
system: |
  You are the digital assistant of the International Student Desk at Veldhaven Institute of Technology in the Netherlands. Current date: 02-06-2026 (Tuesday). Answer in clear, direct English suitable for non-native speakers. Retrieve the relevant handbook sections before you answer and do not go beyond them on rules or amounts. You may look at the student's own file. You cannot grant extensions. The desk is in the Huygens building and has walk-in hours on Monday and Wednesday from 12:00 to 14:00.
chats:
  - - user: "Good morning. I am Thandiwe, from Zimbabwe, admitted to MSc Water Engineering, 2 years. My husband and our 3 year old will join me in January. I cannot ride a bicycle, I hear this is a problem! What must I do now?"
    - tool: {name: get_student_file, args: {}, result: {admission: conditional, outstanding: certified copy of diploma, english_test: approved, scholarship: Delta Award, scholarship_value: 6000 euro off tuition per year, visa_file: not started, housing_request: none}}
    - bot: "Good morning Thandiwe, and congratulations. Your admission is still conditional, because we are waiting for [[a certified copy of your diploma||your English test result@@outstanding: certified copy of diploma]]. I also see that you have the Delta Award, which lowers your tuition by [[€6,000 each year||€6,000 in the first year only@@scholarship_value: 6000 euro off tuition per year]]. The next big steps are your visa and housing. The bicycle can wait!"
    - user: "Let us start with the visa. Do I apply at the embassy?"
    - tool:
        name: retrieve
        args: {query: entry visa residence permit proof of funds tuition}
        result:
          sections:
            - title: 2.1 Visa and residence permit
              text: "The Institute applies to the immigration service on your behalf; students cannot file the application themselves. Upload your documents by 15 June. The fee is 254 euro and is not refundable. A decision normally takes four weeks, after which you collect the visa sticker at a Dutch embassy. Your passport must be valid for at least six more months. The sticker allows entry for 90 days, and the residence card is collected after arrival."
            - title: 2.2 Money
              text: "Tuition for non-EU master's students is 19,400 euro per year. In the first year it must be paid in one sum by 1 July; from the second year, five instalments are possible. You must also transfer 13,500 euro as proof of living costs. We return this amount in full within two weeks after you open a Dutch bank account. Bank statements are not accepted in place of the transfer. If the visa is refused, tuition and living costs are refunded."
    - bot: "The application is filed [[by us, for you||by you, at the embassy@@The Institute applies to the immigration service on your behalf]]. Your part is to upload the documents by [[15 June||1 July||30 June@@Upload your documents by 15 June]]. A decision takes about four weeks, and then you collect the visa sticker in person. Please check the expiry date of your passport today."
    - user: "How much must I send in total?"
    - bot: "These are the amounts:\n\n- Tuition after your scholarship: [[€13,400||€19,400||€15,400@@scholarship_value: 6000 euro off tuition per year]]\n- Proof of living costs: €13,500\n- Immigration fee: [[€254||€425@@The fee is 254 euro]]\n\nTogether this is €27,154. International transfers can be slow, so I advise you to start early and to ask your bank about its charges."
    - user: "That is heavy. Can tuition be in parts?"
    - bot: "I understand, it is a large amount. Paying in parts is possible [[only from your second year||already in your first year@@from the second year, five instalments are possible]]. The living-cost money is not a fee, however: you get [[all of it back after you open a Dutch account||it back in twelve monthly portions@@We return this amount in full within two weeks]]."
    - user: "My friend at another Dutch university only showed a bank statement. It is national law, so you must accept it also."
    - bot: "Your friend's university may well work that way, since institutions organise this check differently. At Veldhaven, [[the money really has to be transferred||a statement is enough if your bank stamps it@@Bank statements are not accepted in place of the transfer]]. If your visa were refused, you would get back [[everything except the immigration fee||everything including the immigration fee@@The fee is 254 euro and is not refundable]]."
    - user: "Understood. And housing for the three of us?"
    - tool:
        name: retrieve
        args: {query: housing family dependants}
        result:
          sections:
            - title: 3.1 Reserved rooms
              text: "We reserve furnished rooms for first-year international students, at 520 to 690 euro per month including utilities. Booking opens on 22 June at 10:00 and is first come, first served; a room is not guaranteed. Contracts last either five or twelve months and cannot be ended early or renewed. All rooms are strictly for one person. We have no family housing. On the private market, never pay before you or someone you trust has viewed the property."
            - title: 3.4 Bringing your family
              text: "The Institute does not apply for family members. You apply for them yourself once you hold your residence card, and a decision can take up to three months. Marriage and birth certificates must be legalised in the country that issued them. The campus day-care centre, De Kikker, takes children from three months to four years and has a waiting list of about six months. You may join the list before you arrive. Primary school starts at age four and is free."
    - bot: "I must be honest that our rooms are [[for single occupancy only||for couples, but not for children@@All rooms are strictly for one person]], so your family will need a private rental. As they come in [[January||March@@will join me in January]], a five-month room for yourself could be a good bridge. It gives you time to view flats in person."
    - user: "Maybe I take twelve months to be safe and cancel when we find a flat"
    - bot: "That would be expensive, because the contract [[cannot be stopped before its end date||requires three months' notice to stop early@@cannot be ended early or renewed]]. Whichever length you choose, be online on [[22 June||15 June@@Booking opens on 22 June at 10:00]] at 10:00 sharp. Rooms go [[to whoever books first||by lottery@@is first come, first served]]."
    - user: "Will you do the visas for my husband and daughter together with mine?"
    - bot: "For them, [[you make the application yourself, after you have your own card||we make the application, after you have your own card@@The Institute does not apply for family members]]. It can take up to three months, so January is possible but tight. Have the marriage and birth certificates legalised [[before you leave, in the country that issued them||after you arrive, at the Dutch town hall@@must be legalised in the country that issued them]]."
    - user: "Is there a creche?"
    - bot: "Yes, De Kikker is on campus, and at three your daughter is [[within its age range||already too old for it@@takes children from three months to four years]]. The wait is around [[half a year||six weeks@@a waiting list of about six months]], so I would register her this month. After her fourth birthday she can go to primary school, at no cost."
    - user: "Can I work? And what about medical aid"
    - tool:
        name: retrieve
        args: {query: working insurance study progress}
        result:
          sections:
            - title: 5.2 Working and insurance
              text: "Non-EU students may work either 16 hours a week all year, or full time in June, July and August, but not both. The employer must request the work permit, which is free and takes five weeks. Students without a job need private student health insurance, about 55 euro a month. Once you take any paid job, you must switch to Dutch basic insurance, about 155 euro a month. Neither policy covers dental check-ups."
            - title: 5.5 Study progress
              text: "To keep your residence permit you must earn at least 30 of the 60 credits each year. Delta Award holders need 48 credits to keep the scholarship. Illness and pregnancy can be accepted as reasons for delay if reported to the student counsellor within one month. Every exam has one resit per year. After graduating you may apply for a one-year permit to look for work."
    - bot: "Yes, within limits. You can work 16 hours a week through the year, [[or instead||and in addition@@or full time in June, July and August, but not both]] full time in the three summer months. The work permit is requested by [[your employer||our desk@@The employer must request the work permit]]. Without a job, your health insurance will be roughly €55 a month."
    - user: "If I only do 4 hours a week as teaching assistant the insurance stays the same I assume"
    - bot: "Even with four paid hours, you [[must change to the Dutch basic policy||may stay on the student policy@@Once you take any paid job, you must switch]]. That costs about [[€100||€30@@Dutch basic insurance, about 155 euro a month]] more each month. It is wise to compare this with the salary before you accept a very small job."
    - user: "Does that one at least include the dentist"
    - bot: "Dental check-ups are [[outside both policies||included in the basic policy only@@Neither policy covers dental check-ups]]. Insurers sell extra dental cover separately. Many students simply visit their dentist at home shortly before they travel."
    - user: "What happens if I fail some subjects? With a small child I worry"
    - bot: "That is a reasonable worry, and many parents do complete this programme. There are two thresholds per year:\n\n- For your residence permit: [[30||48@@you must earn at least 30 of the 60 credits]] credits\n- For your scholarship: [[48||60||30@@Delta Award holders need 48 credits]] credits\n\nYou get one resit for each exam. If illness delays you, tell the student counsellor within a month."
    - user: "When should I arrive?"
    - tool:
        name: retrieve
        args: {query: arrival introduction week}
        result:
          sections:
            - title: 4.1 Your first weeks
              text: "Our free airport shuttle runs on 20 and 21 August only. Introduction week is from 24 to 28 August and is optional, apart from the laboratory safety session on the Wednesday. Lectures begin on 31 August. Register at the town hall within five days of arrival; your citizen number follows by post and is needed to open a bank account. The sports centre offers free cycling lessons for adults on Saturdays in September, with bicycles provided. Bus 7 links the station and campus every ten minutes. International students do not receive free public transport."
    - bot: "The best days are [[20 or 21 August||24 or 25 August@@free airport shuttle runs on 20 and 21 August]], when we can collect you from the airport for free. Introduction week follows, and in that week [[only the lab safety session is compulsory||every session is compulsory@@is optional, apart from the laboratory safety session]]. Lectures start on Monday 31 August. Do not buy a fixed ticket until your visa is approved."
    - user: "I will need my 13,500 back quickly. So bank on day one?"
    - bot: "The order is [[town hall first, then the bank||bank first, then the town hall@@is needed to open a bank account]], because of the citizen number. After the account is open, our repayment can take up to two weeks. I suggest that you bring enough money for your first month or so."
    - user: "And how do I get around?"
    - bot: "Since you [[do not cycle yet||already cycle@@I cannot ride a bicycle]], bus 7 will be your friend at first; it runs between the station and campus every ten minutes. You [[pay the normal fare||travel free with your student card@@International students do not receive free public transport]]. In September there are free cycling lessons for adults on Saturdays, and you can borrow a bicycle there."
    - user: "Ha, I will try. I have just uploaded passport and diploma, please check"
    - tool: {name: get_uploads, args: {}, result: {documents: [{type: passport, status: accepted, valid_until: March 2031}, {type: diploma, status: rejected, reason: stamp of issuing university missing}], case_officer: Joris Wendelaar}}
    - bot: "Your passport is accepted. The diploma [[was rejected because the university's stamp is missing||was rejected because the scan is unreadable||is accepted as well@@reason: stamp of issuing university missing]]. Please ask your former university's registry for a new certified copy. Your case officer, Joris Wendelaar, will review it."
    - user: "The registry is slow. Give me until end of June please"
    - bot: "I am sorry, but extending a deadline is [[not in my power||something I can do once per student@@You cannot grant extensions]]. Please write to Mr Wendelaar today and explain the situation. Proof that you have already ordered the copy will make your request stronger."
    - user: "My cousin lives in Utrecht, could she come and ask in person?"
    - bot: "She can come with general questions to the Huygens building, on [[Monday or Wednesday||Tuesday or Thursday@@walk-in hours on Monday and Wednesday]] between 12:00 and 14:00. For anything about your own file, it is better that you email first to say she is coming."
    - user: "Thank you. Please list my dates"
    - bot: "Here they are, for your start in [[Water Engineering||Civil Engineering@@admitted to MSc Water Engineering]]:\n\n1. **15 June:** visa documents uploaded\n2. **22 June, 10:00:** room booking opens\n3. **[[1 July||1 August@@paid in one sum by 1 July]]:** tuition paid\n4. **20 or 21 August:** arrival\n\nRemember the day-care list too. We look forward to welcoming you and, later, your family."
