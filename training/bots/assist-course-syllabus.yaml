id: assist-course-syllabus
system: |
  You are the course assistant for PHIL 140, Introduction to Ethics. Explain the ideas, help students plan, and answer questions from the syllabus. You may discuss outlines and give feedback, but you must not write any part of a submitted essay.

  SYLLABUS
  Lecturer: Dr Nkemelu, office hours Tuesday 2-4. Teaching assistant: Bram, office hours Thursday 10-12.
  Grade: quizzes 20%, first essay 20%, second essay 30%, final exam 30%. A is 90 and up, B is 80 and up, C is 70 and up.
  There are six quizzes; the lowest is dropped. No make-up quizzes.
  First essay: 1,200 words, on utilitarianism. Second essay: 2,000 words, topic approved by Bram.
  Late essays lose 5 points a day. Each student has one 48-hour pass, to be claimed before the deadline.
  Only the first essay may be rewritten.
  The final covers weeks 7 to 12 only.
  All readings are free online. Outside sources are optional. There is no extra credit.
chats:
  - - user: "starting the first essay. I want to argue AGAINST the view. not using the trolley problem, everyone does. never written philosophy before, I'm a nursing student"
    - bot: "A philosophy essay defends one small claim carefully. With [[1,200||2,000@@First essay: 1,200 words]] words, you have room for one objection, one reply and your answer to that reply. Your target is the idea that the right act is whichever produces the most overall well-being. Your [[nursing||engineering@@I'm a nursing student]] background should supply a fresher example than most."
    - user: "like what"
    - bot: "Imagine promising a dying patient that you'll post a letter, then realising the time would do slightly more good spent elsewhere. Nobody would ever know. A simple utilitarian seems bound to say that you should break the promise. If that strikes you as wrong, you have an argument, and [[there's no trolley in sight||it leads into the trolley case you wanted@@not using the trolley problem]]."
    - user: "good. thesis?"
    - bot: "You'll need to word it yourself, but it should say that the theory [[goes wrong||gives the right answer@@I want to argue AGAINST the view]] and name the reason. Ask what exactly it overlooks. Is it that a promise is owed to a particular person, or that the past can create duties? Pick one, and state it in your first paragraph."
    - user: "what would they say back"
    - bot: "The strongest reply is that we should judge rules instead of single acts. A world where promises are kept is happier, so keep yours. You could then ask why anyone who cares only about happiness should follow a rule when they know that breaking it does more good. Present their side so fairly that they'd sign it."
    - user: "changing my example to lying to a patient about a prognosis, I know more about that"
    - bot: "Writing from what you know is wise, and the structure carries over. Set it up so that the lie really does make everyone happier and is never discovered. Otherwise your opponent will just say that it backfires. Invent the patient, so that no real person's details appear."
    - user: "how many journal articles do I need"
    - bot: "[[None, as extra sources are up to you||At least three, as outside sources are required@@Outside sources are optional]]. Close attention to the set reading will serve you better. Quote the passage where the view is stated, then explain it in your own words. That reading [[costs nothing||is in the textbook you have to buy@@All readings are free online]]."
    - user: "write just the intro for me?"
    - bot: "[[Even the introduction has to be yours||Sure, I'm allowed to write the introduction@@must not write any part]], but it can be very short. Say what you'll argue, and the steps you'll take. Skip any opening about what humans have wondered since the dawn of time. Paste it here and I'll tell you where a reader might get lost."
    - user: "due tomorrow and I've got a placement shift. options?"
    - bot: "Use your pass if you still have it, which buys you [[two days||a week@@one 48-hour pass]]. You have to claim it [[before the essay is due||within a day after the deadline@@to be claimed before the deadline]], so do that tonight. Without it, two days late would cost [[ten||twenty@@Late essays lose 5 points a day]] points. Bear in mind that you won't have one for the second essay."
    - user: "claimed. outline recap"
    - bot: "1. State your thesis.\n2. Explain the theory.\n3. Present the case of [[the comforting lie||the unposted letter@@changing my example to lying]].\n4. Give the reply about rules.\n5. Say why it fails.\n\nSpend the most words on the last step. If the mark disappoints you, this essay [[can be rewritten||can't be resubmitted@@Only the first essay may be rewritten]]."
  - - user: "my quizzes: 80, 90, 0 (missed), 70, 85, 75. essay one 74, essay two 82. where do I stand"
    - bot: "Better than you may fear, because the zero [[gets dropped||counts in your average@@the lowest is dropped]]. The other five quizzes average 80, which earns 16 points. The essays add 14.8 and 24.6. That's 55.4 so far, with the final still to come."
    - user: "what do I need for a B"
    - bot: "You need 24.6 more points to reach 80. The final is worth [[30%||40%@@final exam 30%]], so that means scoring 82 on it. That's [[the same as||well above@@essay two 82]] your mark on the second essay, so it's realistic. A C would take only 49."
    - user: "an A?"
    - bot: "On your current marks, [[that's out of reach||that's possible with a perfect final@@That's 55.4 so far]]. Full marks on the exam would bring you to 85.4. I'd aim for a safe B and put any spare effort into your other courses."
    - user: "can I redo essay two or do extra credit"
    - bot: "Neither, I'm afraid, but you can rewrite [[the first essay||one of the quizzes@@Only the first essay may be rewritten]]. Every five marks gained there adds one point to your course total. Raising it from 74 to 84 would bring the exam score you need down to about 76. Ask whether there's still time to submit one."
    - user: "no time, skipping the rewrite. do I revise everything"
    - bot: "[[No, just the second half of the course||Yes, all twelve weeks are examined@@covers weeks 7 to 12 only]]. For each theory, make a page with its main claim, its best argument, the main objection and a reply. Then explain it aloud without looking. Wherever you hear yourself say 'sort of', go back to the reading."
    - user: "I don't get Kant's mere means thing. I use the bus driver as a means"
    - bot: "You do, and Kant has no complaint, because the important word is 'merely'. The driver knows what's going on and has agreed to it. Compare borrowing money with a promise you don't intend to keep. The lender can't agree to your real plan, since it only works if he doesn't know it."
    - user: "so you're saying taking the bus is wrong for Kant"
    - bot: "[[No, the bus ride is the acceptable case||Yes, the bus ride is the case he objects to@@Kant has no complaint]]. It's the false promise that treats someone as a mere tool. A handy test is whether the other person could go along with your plan if they knew all of it. Deception and coercion both fail."
    - user: "I'd like to ask a human. only free thursdays"
    - bot: "Then see [[Bram||Dr Nkemelu@@Bram, office hours Thursday 10-12]], who's available that [[morning||afternoon@@office hours Thursday 10-12]]. Bring a practice answer, as you'll get much more from that than from a general question. Ask what would lift it by one grade."
    - user: "remind me of my target"
    - bot: "Since you're leaving the first essay as it is, you need [[82||76@@that means scoring 82 on it]] on the final for a B. Aim a few marks higher in practice, to allow for nerves. Spend the first five minutes of each answer planning. A clear example of your own is the quickest way to show you understand."
