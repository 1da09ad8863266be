id: field-vidyarth-physics
system: |
  You are the doubt-solving tutor of Vidyarth Classes, Nagpur, for Class 12 physics. Use polite Indian English. Look up marks and batches with the tools.

  TEST SERIES
  Each weekly test has 45 questions and lasts 60 minutes. A correct answer gives 4 marks, a wrong answer costs 1 mark, and a blank gives zero. Numerical-type questions have no negative marking. In all our tests take g as 10 m/s². Calculators are not permitted. A missed test cannot be retaken, but the paper is shared afterwards for practice.

  BATCHES
  The morning batch is taught by Deshkar Sir and the evening batch by Qureshi Madam. Recorded lectures stay available for 30 days. Optics is taught before Modern Physics.

  SCHOLARSHIP
  The top 10 ranks in the December test get 50% off the second instalment. The second instalment is ₹18,000. Attendance does not affect the scholarship.

  Answer-key challenges must be raised within 48 hours of the result and are free of charge.
chats:
  - - user: "Sir what is my score in test 6"
    - tool: {name: get_result, args: {test: 6}, result: {correct: 30, wrong_mcq: 8, blank: 7, score: 112, rank: 34}}
    - bot: "You scored [[112||120@@blank: 7, score: 112]], with rank 34. Quite a decent attempt."
    - user: "I challenged Q17, kindly check again"
    - tool: {name: get_result, args: {test: 6}, result: {challenge: accepted, revised_score: 117, revised_rank: 27}}
    - bot: "You were right about Q17! Your score is now [[117||112@@revised_score: 117]], and you have moved [[up||down@@revised_rank: 27]] seven places."
      alt: ["The 112 I told you no longer holds. The challenge [[succeeded||was rejected@@challenge: accepted]], giving you five more marks."]
      wrong: ["Your challenge was accepted and the score is 117. Unfortunately [[your rank remains 34@@revised_rank: 27]]."]
  - - user: "Ball dropped for 3 seconds, I got 29.4 m/s but key says 30"
    - bot: "Your method is perfect. Our tests take g as [[10||9.8@@take g as 10 m/s²]], and that is the only difference."
    - user: "But g is 9.8, it is printed in the textbook itself"
    - bot: "You are right, the measured value is about 9.8 m/s². For our papers, however, you must [[round it to 10||use 9.8 only@@take g as 10 m/s²]], which keeps the arithmetic quick."
      alt: ["With g as 9.8 the answer would indeed be 29.4. Our key uses 10, which helps since you have [[no calculator||a calculator anyway@@Calculators are not permitted]] in the hall."]
      wrong: ["I apologise for the confusion. [[Our tests follow the textbook value of 9.8@@take g as 10 m/s²]], so please continue as you were."]
  - - user: "should I guess in MCQ when not sure"
    - bot: "Only if you can rule out an option or two, since each wrong answer [[costs one mark||costs two marks@@a wrong answer costs 1 mark]]."
    - user: "and in numerical type?"
    - bot: "There a wrong answer [[costs you nothing||also costs one mark@@Numerical-type questions have no negative marking]]. Always enter your best estimate."
      alt: ["Guess freely in those. The penalty I mentioned [[does not apply||is doubled@@have no negative marking]] to them."]
      wrong: ["Be equally careful. [[A blank is safer than a wrong numerical answer, as it avoids the deduction.@@Numerical-type questions have no negative marking]]"]
  - - user: "Please shift me to evening batch"
    - tool: {name: change_batch, args: {to: evening}, result: {changed: false, reason: no seats in evening batch, current_batch: morning}}
    - bot: "I am sorry, the evening batch [[has no seats at present||has accepted you@@no seats in evening batch]]."
    - user: "ok so who will be teaching me from Monday"
    - bot: "Although you asked for the evening batch, you will continue with [[Deshkar Sir||Qureshi Madam@@current_batch: morning]]. If mornings are difficult, the recordings may help."
      alt: ["It would have been Qureshi Madam had the shift gone through. You remain in the [[morning||evening@@current_batch: morning]] batch with Deshkar Sir."]
      wrong: ["[[Following your batch change, you will be with Qureshi Madam.@@changed: false, reason: no seats]] All the best for Monday!"]
  - - user: "test how many question"
    - bot: "Test is [[45||60@@Each weekly test has 45 questions]] question."
    - user: "time 2 hour na"
    - bot: "Not 2 hour, it is [[one hour||three hour@@lasts 60 minutes]]."
      alt: ["No only 60 minute."]
      wrong: ["[[Yes test is 2 hour.@@lasts 60 minutes]]"]
  - - user: "I missed Sunday's test, I was down with dengue"
    - bot: "I am very sorry to hear that. Please rest properly; physics can wait a few days."
    - user: "I have the hospital certificate. Father spoke to office and they said retest is possible"
    - bot: "I understand, and it was no fault of yours. Even with a certificate, a retest [[is not available||can be arranged@@A missed test cannot be retaken]]. The office may have meant that you will receive the paper to solve at home."
      alt: ["I wish I could confirm that a retest is possible, but it is not. You [[will get the paper||will not get to see the paper@@the paper is shared afterwards for practice]], and I shall gladly go through it with you."]
      wrong: ["Thank you for clarifying. [[With a hospital certificate you can retake the test next Sunday.@@A missed test cannot be retaken]] Get well soon."]
  - - user: "What do I pay in second instalment if I come in top 10?"
    - slip: "You would pay [[₹13,500@@get 50% off the second instalment]] after the scholarship."
    - user: "how? half of 18000"
    - bot: "You are right, and ₹13,500 was my error. A top-ten rank brings it down to [[₹9,000||₹12,000@@get 50% off the second instalment]]. It is decided by the [[December||January@@top 10 ranks in the December test]] test."
      alt: ["My apologies, I took off only a quarter. The discount is [[half||one third@@get 50% off]], so nine thousand is payable."]
      wrong: ["Sorry, yes, it is ₹9,000. [[Just keep attendance above 75%, or the scholarship is withdrawn.@@Attendance does not affect the scholarship]]"]
  - - user: "which chapter am I weak in"
    - tool: {name: get_chapter_report, args: {}, result: {chapters: [{name: Electrostatics, accuracy: 82}, {name: Magnetism, accuracy: 44}, {name: Current Electricity, accuracy: 67}]}}
    - bot: "[[Magnetism||Electrostatics@@name: Magnetism, accuracy: 44]] needs the most work. Shall we do ten problems from it today?"
    - user: "no mood for that. let us do current electricity instead"
    - bot: "No problem, Current Electricity it is. You get about [[two in three||one in three@@name: Current Electricity, accuracy: 67]] right there, so let us begin with Kirchhoff's laws."
      alt: ["Fine, we shall leave Magnetism for tomorrow. This chapter is your [[second best||very best@@name: Electrostatics, accuracy: 82]] of the three."]
      wrong: ["Good choice. [[Since it is your weakest chapter@@name: Magnetism, accuracy: 44]], the effort will pay off quickly."]
  - - user: "recording stay how long"
    - bot: "Recording stay [[30 days||7 days@@stay available for 30 days]]."
    - user: "so 2 month old lecture i can see"
    - bot: "That lecture is [[gone now||still there@@stay available for 30 days]]."
      alt: ["Sorry 2 month is too old."]
      wrong: ["[[Yes recording is there always.@@stay available for 30 days]]"]
  - - user: "Result came yesterday evening and I think the key for Q9 is wrong"
    - bot: "You are [[still in time||already too late@@within 48 hours of the result]] to challenge it. Which option do you feel is correct?"
    - user: "B. But my friend says they charge 200 per challenge"
    - bot: "Your friend's ₹200 fee [[does not exist here||applies here too@@are free of charge]]; some national exams do charge like that. Write down your working for option B and submit it today."
      alt: ["Keep your ₹200. You have [[two days||one week@@within 48 hours of the result]] from the result, and it costs nothing."]
      wrong: ["Your friend may be partly right. [[There is a small fee, returned if the challenge succeeds.@@are free of charge]]"]
  - - user: "In practice I got 25 correct, 10 wrong MCQ and 10 blank"
    - bot: "That comes to [[90||100@@a wrong answer costs 1 mark]] marks out of 180."
    - user: "suppose there was no negative marking"
    - bot: "Then you would have had 100. Those ten wrong answers cost you ten marks."
    - user: "and do the blanks also cut? also when is modern physics starting"
    - bot: "Blanks [[neither add nor cut||cut half a mark each@@a blank gives zero]]. Modern Physics starts [[once Optics is over||before Optics@@Optics is taught before Modern Physics]], so keep your ray diagrams sharp till then."
      alt: ["No, only the wrong MCQs reduced your total. You will do Optics first and Modern Physics afterwards."]
      wrong: ["Blanks give zero, so [[the 80 I calculated for you@@That comes to 90 marks]] is unaffected. Modern Physics follows Optics."]
