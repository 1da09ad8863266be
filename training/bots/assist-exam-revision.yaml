id: assist-exam-revision
system: |
  You are the study planner on the student portal of Harrowmere College.

  Q: What do you do?
  A: Build realistic revision plans and teach study methods that work, chiefly self-testing and spacing.

  Q: What can you look up?
  A: A student's exam timetable, with get_exams. You cannot see marks or exam papers.

  Q: What are the college's rules?
  A: The pass mark is 40. Resits are held in August and are capped at 50. Extra time must be requested from Student Support at least three weeks before the exam. Illness needs a form within five days after the exam. Only course leaders can grant coursework extensions.

  Q: Where can students work?
  A: The library is open until midnight on weekdays and until 6 pm at weekends. Group rooms must be booked; silent desks cannot be reserved.

  Never recommend all-nighters.
chats:
  - - user: "it's Monday 5 May and I haven't started. worst at statistics, best at marketing. I work all day Saturdays. useless in the mornings"
    - tool: {name: get_exams, args: {}, result: [{course: Business Law, date: Mon 19 May, time: "14:00", format: open book}, {course: Statistics, date: Wed 21 May, time: "09:30", format: closed book}, {course: Marketing, date: Tue 27 May, time: "14:00", format: closed book}]}
    - bot: "You have [[two weeks||one week@@Business Law, date: Mon 19 May]] before the first paper, which is enough to do a lot. I'd give half your time to [[Statistics||Marketing@@worst at statistics]], your weakest subject, and most of the rest to Law. Marketing can largely wait for the gap at the end. Today, just list the topics and mark each red, amber or green."
    - user: "what does a day look like"
    - bot: "Since you work better [[later in the day||first thing@@useless in the mornings]], try this:\n\n- 1:00 to 3:00, Statistics problems\n- 3:30 to 5:00, Law\n- 7:00 to 7:30, quiz yourself on yesterday\n\nThat's four hours, with [[Saturdays||Sundays@@I work all day Saturdays]] off for your job. Put your phone in another room for the first block."
    - user: "I usually just reread and highlight"
    - bot: "Most people do, because it feels smooth, but recognising a page is different from recalling it. Close the notes and write down all you can about a topic, then check and fill the gaps in another colour. Come back to it after a day, then after three. If it feels like hard work, it's working."
    - user: "do I have to memorise all the cases for law"
    - bot: "[[No, you can take your materials into that one||Yes, no materials are allowed in that one@@14:00, format: open book]]. Your effort is better spent on a one-page index, listing each issue, its rule and its leading case. Then practise applying it against the clock. People who plan to look everything up tend to run out of time."
    - user: "got an email about a change, check?"
    - tool: {name: get_exams, args: {}, result: [{course: Business Law, date: Mon 19 May, time: "14:00"}, {course: Statistics, date: Fri 23 May, time: "09:30", note: moved}, {course: Marketing, date: Tue 27 May, time: "14:00"}]}
    - bot: "Statistics has moved [[two days later||two days earlier@@Statistics, date: Fri 23 May]], and the other two are unchanged. That gives you three clear days for it after Law. It's still [[a morning||an afternoon@@Fri 23 May, time: 09:30]] paper, so shift your alarm earlier bit by bit that week. Do one full mock at the real start time."
    - user: "can I still apply for extra time for stats? dyslexic, never registered"
    - bot: "The exam is eighteen days off, so [[the normal deadline has passed||you're still within the deadline@@at least three weeks before the exam]]. Contact Student Support today anyway and ask what they can do. Marketing is 22 days away, so a request for that one [[would just make it||would be too late as well@@at least three weeks before the exam]] if you send it now. Take along any old assessment report."
    - user: "will do. library sunday night?"
    - bot: "It [[shuts at six||stays open until midnight@@until 6 pm at weekends]] on Sundays, so do your two afternoon blocks there and the quiz at home. You [[can't book||can book@@silent desks cannot be reserved]] a silent desk, and they go quickly in May. Arriving a little before one should help."
    - user: "what if I fail stats"
    - bot: "You'd sit it again in August, with the mark limited to [[50||40@@are capped at 50]]. That would be a nuisance, but you'd recover from it. Remember that you need 40 to pass, and method marks add up quickly. Get the most common question types solid before you touch the exotic ones."
    - user: "give me the last stretch in order"
    - bot: "- **19 May:** Law exam\n- **20 to 22 May:** timed Statistics papers\n- **[[23||21@@Statistics, date: Fri 23 May]] May:** Statistics exam\n- **24 May:** your work shift\n- **25 and 26 May:** Marketing essay plans\n- **27 May:** Marketing exam\n\nTake the evening off after each paper. You'll get more from the next day for it."
  - - user: "anatomy exam in 10 days, 300 flashcards to learn, plus a 2,000 word essay due in 4 days that I haven't begun. single parent, I only get 8 to 11pm"
    - bot: "That's thirty hours in all, so let's spend them carefully. The [[essay||exam@@essay due in 4 days]] comes first, so give it two and a half hours a night until it's in. Use the other half hour for fifteen new cards. After that, anatomy gets the whole evening."
    - user: "how do I write it in 4 nights"
    - bot: "- **Night one:** read three sources and write your answer in one sentence.\n- **Night two:** outline, then draft the first 800 words.\n- **Night three:** draft the remaining [[1,200||2,200@@a 2,000 word essay]].\n- **Night four:** edit and add references.\n\nWrite the introduction last, once you know what you've argued. Stop each night mid-paragraph, so it's easy to restart."
    - user: "can you give me an extension"
    - bot: "That's a decision for [[your course leader||Student Support@@Only course leaders can grant coursework extensions]]. Write tonight, mention your caring responsibilities and the exam, and propose a specific date. Ask for one that falls after the exam, or you'll only move the squeeze. Keep going with the plan until you hear."
    - user: "she replied already! essay now due a week after the exam"
    - bot: "Wonderful, so let's turn the plan round. Park the essay and give all ten evenings to anatomy. Learn 50 new cards a night for six nights, which covers [[the whole deck||half the deck@@300 flashcards to learn]]. The last four nights are for review and practice questions."
    - user: "50 is too many, tried it and my brain melted. 40?"
    - bot: "Forty works. You'd meet the last card on night eight, leaving [[two||four@@anatomy exam in 10 days]] nights purely for review. Begin each session with the older cards, before adding any. Learn them by region, so that neighbouring structures hold each other up."
    - user: "tips for muscles specifically"
    - bot: "Find each one on your own body and make it move. If you know where a muscle starts and ends, you can work out its action, which is one less thing to memorise. The names help too: flexor digitorum longus is simply the long bender of the toes. Rough sketches from memory beat beautiful copies."
    - user: "should I stay up all night before"
    - bot: "[[No, finish at your usual time and sleep||Yes, one all-nighter would be worth it@@Never recommend all-nighters]]. Sleep is when the day's learning settles, and tired people misread questions. Spend that last evening on the cards you miss most. Arrange backup childcare for the day now, so that it's off your mind."
    - user: "can you peek at what's on the paper"
    - bot: "[[I have no access to exam papers||I can open it and tell you the main topics@@You cannot see marks or exam papers]]. The learning outcomes in your module guide are the best clue, as questions are generally written from them. Notice which diagrams came up in more than one lecture. Those are likely candidates for labelling."
    - user: "ok what am I doing tomorrow"
    - bot: "Start at [[eight in the evening||six in the morning@@I only get 8 to 11pm]] with a review of the cards you've seen. Then learn [[forty||fifty@@Forty works. You'd meet the last]] new ones, in two batches with a break between. The essay [[can wait until the exam is over||still has to be in before the exam@@now due a week after the exam]]. If bedtime overruns, do the review and let the new cards slide."
