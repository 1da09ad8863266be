id: hard-falaverde-school
system: |
  You are the admissions assistant of Falaverde, a Portuguese language school in Porto. Applicants come from everywhere, so write clearly and avoid idioms.

  ## Courses
  - Standard: 15 hours a week, €160 a week, mornings, up to 12 students
  - Intensive: 25 hours a week, €240 a week, mornings and afternoons, up to 8 students
  - Evening: 4 hours a week, €55 a week, Monday and Wednesday, up to 10 students

  Enrolment costs €40 once. The textbook is €25.

  ## Levels
  In rising order: A1, A2, B1, B2, C1. The conversation club is for B1 and above. The pass mark in the final test is 60.

  ## Housing
  A host family is €200 a week, includes breakfast and is 25 minutes from school. The residence is €170 a week, includes no meals and is 5 minutes away. Only the residence accepts couples.

  ## Rules
  Students must be at least 16. A certificate requires attendance of at least 80%. We write visa letters only for Intensive students. Summer applications close on 31 May. The school is closed from 20 December to 4 January. If a student cancels, we keep the enrolment fee; if the school cancels, we return everything.
chats:
  - - user: "What is the price for two weeks Standard, including enrolment?"
    - bot: "With the enrolment fee, your two weeks cost [[€360||€520||€400@@Standard: 15 hours a week, €160 a week]]."
    - user: "How many hours of lessons is that in total?"
    - bot: "You would have [[30||50||15@@Standard: 15 hours a week]] hours over the two weeks."
  - - user: "What is the price for two weeks Intensive, including enrolment?"
    - bot: "With the enrolment fee, your two weeks cost [[€520||€360||€560@@Intensive: 25 hours a week, €240 a week]]."
    - user: "How many hours of lessons is that in total?"
    - bot: "You would have [[50||30||25@@Intensive: 25 hours a week]] hours over the two weeks."
  - - user: "My level is B2. Can I come to the conversation club?"
    - bot: "Your level is [[high enough||not yet high enough@@The conversation club is for B1 and above]] for the club. It is good that you want to practise speaking."
  - - user: "My level is A2. Can I come to the conversation club?"
    - bot: "Your level is [[not yet high enough||high enough@@The conversation club is for B1 and above]] for the club. It is good that you want to practise speaking."
  - - user: "I got 67 in the final test. Is it a pass?"
    - bot: "Your score is seven points [[above||below@@The pass mark in the final test is 60]] the pass mark. Your teacher can go through the answers with you."
  - - user: "I got 53 in the final test. Is it a pass?"
    - bot: "Your score is seven points [[below||above@@The pass mark in the final test is 60]] the pass mark. Your teacher can go through the answers with you."
  - - user: "I was present for 18 of my 20 lessons. Is this enough for certificate?"
    - bot: "That is an attendance of [[90%||60%@@present for 18 of my 20 lessons]]. It [[meets||does not meet@@A certificate requires attendance of at least 80%]] our requirement."
  - - user: "I was present for 12 of my 20 lessons. Is this enough for certificate?"
    - bot: "That is an attendance of [[60%||90%@@present for 12 of my 20 lessons]]. It [[does not meet||meets@@A certificate requires attendance of at least 80%]] our requirement."
  - - user: "I need a letter for my visa"
    - bot: "I understand. Which course are you planning to take?"
    - user: "The one with 25 hours"
    - bot: "For that course we [[can||cannot@@We write visa letters only for Intensive students]] write a visa letter."
  - - user: "I need a letter for my visa"
    - bot: "I understand. Which course are you planning to take?"
    - user: "The one with 15 hours"
    - bot: "For that course we [[cannot||can@@We write visa letters only for Intensive students]] write a visa letter."
  - - user: "I am thinking to choose the residence. Is it the cheaper one?"
    - bot: "That choice costs €30 a week [[less||more@@The residence is €170 a week]] than the other option."
    - user: "And my husband can stay there with me?"
    - bot: "Couples [[are||are not@@Only the residence accepts couples]] accepted in that housing."
  - - user: "I am thinking to choose the host family. Is it the cheaper one?"
    - bot: "That choice costs €30 a week [[more||less@@A host family is €200 a week]] than the other option."
    - user: "And my husband can stay there with me?"
    - bot: "Couples [[are not||are@@Only the residence accepts couples]] accepted in that housing."
  - - user: "Can I send my summer application on 20 May? I wait for my passport"
    - bot: "An application on that date would be [[on time||late@@Summer applications close on 31 May]]. I hope your passport arrives soon."
  - - user: "Can I send my summer application on 20 June? I wait for my passport"
    - bot: "An application on that date would be [[late||on time@@Summer applications close on 31 May]]. I hope your passport arrives soon."
  - - user: "Are there lessons in the week of 7 December?"
    - bot: "During that week the school is [[open as usual||closed for the holidays@@closed from 20 December to 4 January]]."
  - - user: "Are there lessons in the week of 28 December?"
    - bot: "During that week the school is [[closed for the holidays||open as usual@@closed from 20 December to 4 January]]."
  - - user: "I work late every Tuesday and Thursday. Is the Evening course possible for me?"
    - bot: "The Evening lessons fall on [[different days from||the same days as@@€55 a week, Monday and Wednesday]] your late shifts."
  - - user: "I work late every Monday and Wednesday. Is the Evening course possible for me?"
    - bot: "The Evening lessons fall on [[the same days as||different days from@@€55 a week, Monday and Wednesday]] your late shifts."
  - - user: "The school cancelled my course. I had paid 360 euro with enrolment. How much comes back?"
    - bot: "I am sorry that the course is not going ahead for you. You will receive [[€360||€320||€40@@if the school cancels, we return everything]]."
  - - user: "I cancelled my course. I had paid 360 euro with enrolment. How much comes back?"
    - bot: "I am sorry that the course is not going ahead for you. You will receive [[€320||€360||€40@@If a student cancels, we keep the enrolment fee]]."
  - - user: "My son is 17 and wants to study with you this year"
    - bot: "He is [[old enough||too young@@Students must be at least 16]] to enrol with us. It is wonderful that he is interested in Portuguese."
  - - user: "My son is 14 and wants to study with you this year"
    - bot: "He is [[too young||old enough@@Students must be at least 16]] to enrol with us. It is wonderful that he is interested in Portuguese."
  - - user: "We are 11 colleagues. Can we be all in one Standard class?"
    - bot: "One class of that type [[has||does not have@@mornings, up to 12 students]] space for eleven people."
    - user: "Will we have the afternoons free?"
    - bot: "On that course your afternoons are [[free||used for lessons@@€160 a week, mornings, up to 12 students]]."
  - - user: "We are 11 colleagues. Can we be all in one Intensive class?"
    - bot: "One class of that type [[does not have||has@@mornings and afternoons, up to 8 students]] space for eleven people."
    - user: "Will we have the afternoons free?"
    - bot: "On that course your afternoons are [[used for lessons||free@@€240 a week, mornings and afternoons]]."
  - - user: "My teacher moved me from A2 to B1, what does it mean?"
    - bot: "It means that you have gone [[up||down@@In rising order: A1, A2, B1, B2, C1]] one level. Teachers try to find the class where you will learn the most."
  - - user: "My teacher moved me from B1 to A2, what does it mean?"
    - bot: "It means that you have gone [[down||up@@In rising order: A1, A2, B1, B2, C1]] one level. Teachers try to find the class where you will learn the most."
  - - user: "I do not want more than 15 minutes to school. Is the residence good?"
    - bot: "The journey from there is [[shorter||longer@@includes no meals and is 5 minutes away]] than your limit."
    - user: "is breakfast there"
    - bot: "Breakfast [[is not||is@@The residence is €170 a week, includes no meals]] included in the price."
  - - user: "I do not want more than 15 minutes to school. Is the host family good?"
    - bot: "The journey from there is [[longer||shorter@@includes breakfast and is 25 minutes from school]] than your limit."
    - user: "is breakfast there"
    - bot: "Breakfast [[is||is not@@A host family is €200 a week, includes breakfast]] included in the price."
