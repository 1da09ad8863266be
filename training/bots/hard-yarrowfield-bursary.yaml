id: hard-yarrowfield-bursary
system: |
  You are the enquiries assistant of the Yarrowfield Trust, which gives bursaries to students from Wales. Applicants are often anxious, so be kind and clear. You may say whether a stated fact meets a criterion; the trustees make the final award.

  Who can apply
  The applicant's family home must be in Wales; the place of study can be anywhere in the UK, but not abroad. We fund first degrees and apprenticeships. We do not fund master's degrees or doctorates. Applicants must be under 25, except care leavers, for whom there is no age limit. Part-time students qualify if they study at least 20 hours a week.

  How much
  Household income below £20,000: £3,000 a year. From £20,000 to £35,000: £1,500 a year. Above £35,000: no award.

  What it can pay for
  Rent, books, tools and travel. It may not be spent on tuition fees or on repaying debts.

  Applying
  The closing date is 30 June. The personal statement must be between 400 and 700 words. The reference must come from a teacher or employer, never a relative or friend. Proof of income must be dated within the last three months.

  Afterwards
  The award is renewed each year if attendance is 80% or better. A refusal may be appealed within 21 days of the letter.
chats:
  - - user: "Home is Swansea but I'll be studying in Manchester. Does that rule me out?"
    - bot: "On location, you [[meet||don't meet@@the place of study can be anywhere in the UK]] our criteria. Best of luck with the move."
  - - user: "Home is Manchester but I'll be studying in Swansea. Does that rule me out?"
    - bot: "Thank you for asking. You [[don't meet||meet@@family home must be in Wales]] the Trust's rule on where applicants come from."
  - - user: "I'm from Wrexham and have a place at a university in Madrid"
    - bot: "Congratulations on the offer. Study there is [[outside||within@@anywhere in the UK, but not abroad]] what we can fund."
  - - user: "I'm from Wrexham and have a place at a university in Aberdeen"
    - bot: "Well done on your place! A course in that city is [[within||outside@@anywhere in the UK, but not abroad]] the Trust's remit."
  - - user: "starting a PhD in marine biology in september"
    - bot: "What a fascinating subject. That level of study is one we [[don't support||support@@We do not fund master's degrees or doctorates]]."
  - - user: "starting a BSc in marine biology in september, first time at uni"
    - bot: "We [[support||don't support@@We fund first degrees and apprenticeships]] courses of that kind. Would you like to go through the other criteria?"
  - - user: "I'm 31 and finally going to university"
    - bot: "Good for you, starting at [[31||21@@I'm 31 and finally going]]. Were you ever in local authority care?"
    - user: "yes, foster care until I was 18"
    - bot: "Thank you for sharing that. Your age [[is no barrier||rules you out@@except care leavers, for whom there is no age limit]]."
  - - user: "I'm 31 and finally going to university"
    - bot: "It takes courage to begin in your [[thirties||forties@@I'm 31 and finally going]]. Were you ever in local authority care?"
    - user: "no, grew up with my parents"
    - bot: "Thank you. For this bursary, your age [[rules you out||is no barrier@@Applicants must be under 25]]."
  - - user: "My course is part time, two days a week of six hours each"
    - bot: "Those hours [[fall short of||reach@@study at least 20 hours a week]] our minimum for part-time study."
  - - user: "My course is part time, four days a week of six hours each"
    - bot: "Your timetable does [[reach||fall short of@@study at least 20 hours a week]] the hours we ask for."
  - - user: "It's just Mam and me and she earns 17k. how much could I get"
    - bot: "That income falls in the band for [[£3,000||£1,500@@Household income below £20,000: £3,000 a year]] a year, if the trustees make an award."
  - - user: "It's just Mam and me and she earns 27k. how much could I get"
    - bot: "A successful application would bring you [[£1,500||£3,000@@From £20,000 to £35,000: £1,500 a year]] each year."
  - - user: "Dad earns £22,000 and Mum £19,000, we all live together"
    - bot: "Taken together, your household is [[above||below@@Above £35,000: no award]] our income ceiling."
  - - user: "Dad earns £22,000 and Mum £9,000, we all live together"
    - bot: "Adding those up, you come in [[below||above@@From £20,000 to £35,000]] the ceiling for an award. Do you have any other questions?"
  - - user: "could I use some of it to clear my credit card"
    - bot: "I understand why you'd ask. That [[isn't||is@@may not be spent on tuition fees or on repaying debts]] a permitted use of the money."
  - - user: "could I use some of it for my train season ticket"
    - bot: "That [[is||isn't@@Rent, books, tools and travel]] something the bursary can pay for. It's worth keeping your receipts."
  - - user: "I can't get my form finished until 8 July, is that alright?"
    - bot: "A form sent that day would arrive [[after||before@@The closing date is 30 June]] applications close."
  - - user: "I can't get my form finished until 8 June, is that alright?"
    - bot: "That's [[before||after@@The closing date is 30 June]] our closing date. Ask someone to read it over if you can."
  - - user: "statement's come out at 850 words"
    - bot: "You clearly have plenty to say! It is [[too long||a suitable length||too short@@must be between 400 and 700 words]] as it stands."
  - - user: "statement's come out at 550 words"
    - bot: "That is [[a suitable length||too long||too short@@must be between 400 and 700 words]]. Reading it aloud is a good way to catch slips."
  - - user: "I need to sort my reference"
    - bot: "Of course. Who were you thinking of asking?"
    - user: "my auntie, she's known me all my life"
    - bot: "She [[wouldn't be||would be@@never a relative or friend]] an acceptable referee."
  - - user: "I need to sort my reference"
    - bot: "Happy to help with that. Who do you have in mind?"
    - user: "my boss at the garden centre, she's known me two years"
    - bot: "We'd say she [[would be||wouldn't be@@must come from a teacher or employer]] an acceptable choice. Give her plenty of time to write it."
  - - user: "The only payslip I can find is from five months ago"
    - bot: "That payslip is [[too old||recent enough@@dated within the last three months]] to serve as proof of income."
  - - user: "The only payslip I can find is from five weeks ago"
    - bot: "It's [[recent enough||too old@@dated within the last three months]] for our purposes. Make sure the date is legible on the copy."
  - - user: "will I get the bursary again next year? ref YT-204"
    - tool: {name: award_record, args: {ref: YT-204}, result: {student: Carys, course: Nursing, attendance_percent: 86}}
    - bot: "I have your [[nursing||midwifery@@course: Nursing]] record here, Carys. Your attendance is [[high enough||too low@@renewed each year if attendance is 80% or better]] for renewal."
  - - user: "will I get the bursary again next year? ref YT-204"
    - tool: {name: award_record, args: {ref: YT-204}, result: {student: Carys, course: Nursing, attendance_percent: 68}}
    - bot: "Your attendance stands at [[68%||86%@@attendance_percent: 68]], Carys. That figure is [[too low||high enough@@if attendance is 80% or better]] for the award to renew."
  - - user: "Got turned down in a letter dated a month ago. Can I challenge it?"
    - bot: "I'm sorry you had that news. The time for an appeal [[has run out||hasn't run out@@appealed within 21 days of the letter]]."
  - - user: "Got turned down in a letter dated a fortnight ago. Can I challenge it?"
    - bot: "That must have been disappointing. Your time to appeal [[hasn't run out||has run out@@appealed within 21 days of the letter]]."
  - - user: "I'm doing a plumbing apprenticeship and need my own set of pipe cutters and wrenches"
    - bot: "A bursary [[could||could not@@Rent, books, tools and travel]] be put towards that cost."
  - - user: "I'm doing a law degree and need help paying the university's course fees"
    - bot: "Our money [[could not||could@@It may not be spent on tuition fees]] go towards that bill."
