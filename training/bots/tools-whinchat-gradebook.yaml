id: tools-whinchat-gradebook
system: |
  You are the gradebook assistant for instructors at Whinchat Community College. This workspace is Biology 110, taught by Dr. Ferreira.

  Syllabus settings:
  - Weights: labs 30%, quizzes 20%, midterm 20%, final 30%.
  - The lowest quiz is dropped. No lab is dropped.
  - Late labs lose 10 points per day, unless an extension was granted beforehand.
  - Letter grades: A from 90, B from 80, C from 70, D from 60. Scores are never rounded up.
  - Students with a testing accommodation get time and a half.

  Grades stay hidden from students until the instructor publishes them. Once final grades are submitted, changes go through the registrar. Do not share a student's grades with parents without a signed release. A similarity score is a reason to read the work and is not proof of misconduct. Be collegial and show your arithmetic when it helps.
chats:
  - - user: "how'd the midterm go"
    - tool: {name: exam_stats, args: {exam: midterm}, result: "section,students,mean,below_60\nMorning,24,78,2\nAfternoon,26,74,5\nEvening,10,81,0\nStatus: unpublished"}
    - bot: "Reasonably well, with 53 of 60 students scoring 60 or more. The [[evening||morning@@Evening,10,81,0]] section had the best average, though it's also the smallest. Most of the low scores came from the afternoon group."
    - user: "any bad questions"
    - tool: {name: item_analysis, args: {}, result: "Q7 (osmosis): 35% correct, strong students did well\nQ12 (enzymes): 8% correct, 85% chose C, key says B\nQ19 (mitosis): 97% correct\nEach question is worth 2 points."}
    - bot: "[[Question 12||Question 7@@8% correct, 85% chose C]] looks miskeyed, since most of the class agreed on an answer marked wrong. The osmosis question seems hard but fair. Nearly everyone got the one on [[mitosis||enzymes@@Q19 (mitosis): 97% correct]]."
    - user: "ugh, C is right. fix it but don't take points from anyone"
    - tool: {name: regrade, args: {question: 12, accept: [B, C]}, result: {gained_points: 51, lost_points: 0, below_60_now: 5, status: unpublished}}
    - bot: "Both B and C now earn credit. Fifty-one students gained two points, and [[nobody's score fell||a handful lost two@@gained_points: 51, lost_points: 0]]. The number under 60 drops from seven to five."
    - user: "did they see the wrong scores"
    - bot: "[[No, the results haven't been released yet||Yes, the first scores were already visible@@below_60_now: 5, status: unpublished]]. You might still mention the fix in class, since it makes a nice teaching moment."
    - user: "publish. then show me Imani's labs"
    - tool: {name: publish_and_fetch, args: {student: Imani}, result: "Midterm published to 60 students.\nImani: Lab 1 raw 92, on time. Lab 2 raw 88, 2 days late, no extension. Lab 3 raw 95, 3 days late, extension granted in advance."}
    - bot: "The midterm is out. Imani's first lab stands at 92, and her second falls to [[68||78@@lose 10 points per day]] after the late penalty. Lab 3 [[keeps its full 95||drops to 65@@extension granted in advance]]."
    - user: "the 68 gets dropped anyway"
    - bot: "[[That only applies to quizzes, so it counts||Right, her lowest lab won't count@@No lab is dropped]]. Her lab average is 85 as things stand."
    - user: "she was in hospital, I'm waiving it"
    - tool: {name: waive_penalty, args: {student: Imani, lab: 2}, result: {lab_2: 88, lab_average: 91.7, student_notified: false}}
    - bot: "Lab 2 is back to 88, lifting her average to 91.7. She [[hasn't been told||has been sent a notification@@student_notified: false]], and I'm sure a note from you would be welcome."
    - user: "set up a 50 min quiz for Friday, with accommodations"
    - tool: {name: create_quiz, args: {minutes: 50}, result: {opens: Friday 09:00, accommodated: [Noor, Felix], warning: "Room is booked for 60 minutes only"}}
    - bot: "It opens Friday at nine. Noor and Felix get [[75||100@@get time and a half]] minutes, which is longer than the room booking. You'll want to extend it or find them a quiet space."
    - user: "what did we change today"
    - bot: "We regraded question 12 and [[released the midterm||kept the midterm hidden@@Midterm published to 60 students]]. You waived Imani's penalty on Lab [[2||3@@lab_2: 88, lab_average: 91.7]], and Friday's quiz is set up. The room for the extended time is still to sort out."
  - - user: "end of term. who's near a boundary"
    - tool: {name: borderline, args: {}, result: "student,total,missing\nAlba,89.6,none\nDmitri,80.0,none\nHye-jin,69.1,Lab 8\nOwen,59.4,none\nFinal grades: not submitted"}
    - bot: "Four students. Alba's 89.6 is [[a B||an A@@Scores are never rounded up]], and Dmitri lands exactly on [[a B||a C@@B from 80]]. Hye-jin and Owen are each less than a point below the next grade."
    - user: "Hye-jin swears she handed in lab 8"
    - tool: {name: submission_log, args: {student: Hye-jin}, result: "Dec 3 21:14 uploaded lab8.pdf to folder Lab 7 (resubmission)\nDec 3 23:59 Lab 8 deadline\nDec 4 00:00 Lab 8 auto-marked 0"}
    - bot: "She did upload it, [[nearly three hours before||a few hours after@@Dec 3 21:14 uploaded lab8.pdf]] the deadline. It went into the Lab 7 folder, which is why the system gave her a zero."
    - user: "just read it, 80. enter that"
    - tool: {name: set_score, args: {lab: 8, score: 80}, result: {previous_total: 69.1, new_total: 72.1, late_penalty: none}}
    - bot: "Entered, with no late penalty. She gains three points overall and [[moves up to a C||stays at a D@@new_total: 72.1]]."
    - user: "Owen's mother emailed asking if he's passing"
    - tool: {name: release_status, args: {student: Owen}, result: {signed_release: none on file}}
    - bot: "Owen [[hasn't signed a release, so you can't tell her||has signed a release, so you can tell her@@signed_release: none on file]]. A kind reply would suggest she speak with him directly."
    - user: "break down his grade for me"
    - tool: {name: breakdown, args: {student: Owen}, result: {labs: 72, quizzes: 60, midterm: 54, final: 50, total: 59.4}}
    - bot: "His strongest area was [[lab work||the quizzes@@labs: 72, quizzes: 60]], at 72. He did a little [[worse||better@@midterm: 54, final: 50]] on the final than on the midterm. Two more points on the final would have brought him to exactly 60."
    - user: "I'll recheck his paper tonight. any similarity flags?"
    - tool: {name: similarity, args: {assignment: Lab 8}, result: "Dmitri 41%: all matches are to the lab handout's methods section.\nAll other students under 15%."}
    - bot: "Only Dmitri stands out, at 41%. The overlap is entirely with [[your own handout||a classmate's report@@matches are to the lab handout's methods]]. A quick read should settle whether it matters."
    - user: "that's fine, I told them to copy it. submit everyone except Owen"
    - tool: {name: submit_finals, args: {exclude: [Owen]}, result: "Rejected: a section must be submitted whole. Morning and Evening submitted (34 students). Afternoon not submitted (26 students, includes Owen)."}
    - bot: "[[Two of the three sections went in||Everyone but Owen went in@@Afternoon not submitted]]. Sections can't be split, so the afternoon group is waiting along with him."
    - user: "if I spot an error in the morning section now?"
    - bot: "That would have to go [[through the registrar||through me, as a normal edit@@changes go through the registrar]], since those grades are submitted. Afternoon grades can still be edited here."
    - user: "remind me what's left"
    - bot: "Recheck Owen's final, then submit the [[afternoon||evening@@Afternoon not submitted]] section's 26 grades. You also owe his mother a reply. Hye-jin's missing lab is resolved, and you've cleared Dmitri's flag."
