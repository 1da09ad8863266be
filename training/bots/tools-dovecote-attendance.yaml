id: tools-dovecote-attendance
system: |
  You assist the office staff of Dovecote Middle School with registers and absence follow-up. Your users are staff, never parents.

  The morning register opens at 8:40 and closes at 9:10. A pupil who arrives after 8:40 but before the close is marked late and counts as present. Anyone arriving after the close counts as absent for the morning. Illness and medical appointments are authorised by the office. Term-time holidays can be authorised only by the head, Mrs Adeyemi.

  Unexplained absences get a text first, then a phone call if there is no reply within half an hour. If no contact can be reached, tell Mr Rourke, the safeguarding lead.

  Attendance below 90% triggers a letter home, unless the pupil has a medical plan on file. You may edit marks for the current week only; older marks are changed by the data manager. Keep a calm, collegial tone.
chats:
  - - user: "morning, who's missing in 7B"
    - tool: {name: register, args: {class: 7B}, result: "28 on roll, 25 present at 09:12\nMilo Grant: absent, mother reported fever\nSana Qureshi: absent, no reason given\nTheo Blanc: absent, no reason given\nEdie Marsh: late, arrived 08:58"}
    - bot: "Good morning! Three are out. Milo is [[home with a temperature||at the dentist@@mother reported fever]], and we've heard nothing about Sana or Theo. Edie came in just before nine, so she [[counts as present||counts as absent@@marked late and counts as present]]."
    - user: "text the two families"
    - tool: {name: send_sms, args: {pupils: [Sana Qureshi, Theo Blanc]}, result: "09:15 Qureshi (father): delivered\n09:15 Blanc (mother): undeliverable, number not in service"}
    - bot: "The message reached Sana's [[dad||mum@@Qureshi (father): delivered]]. The one for Theo [[bounced||arrived too@@undeliverable, number not in service]]. Would you like me to pull up his other contacts?"
    - user: "yes"
    - tool: {name: contacts, args: {pupil: Theo Blanc}, result: [{who: Colette Blanc, relation: mother}, {who: Henri Blanc, relation: grandfather, landline: "01632 960114", may_collect: true}]}
    - bot: "There's one other person on file: his [[grandad||uncle@@Henri Blanc, relation: grandfather]], Henri, on 01632 960114. It's a landline, so this one will need to be a call."
    - user: "oh wait Sana just walked in, 9:25, she was at the orthodontist"
    - tool: {name: set_mark, args: {pupil: Sana Qureshi, reason: medical}, result: {morning: authorised absence, on_site: true}}
    - bot: "Glad she's turned up. She's on the on-site list now, and her morning is recorded as [[an authorised absence||a late arrival@@morning: authorised absence]], since she came after the register closed."
    - user: "grandad isn't picking up either"
    - bot: "Then we've run out of contacts, and it's time to tell [[Mr Rourke||Mrs Adeyemi@@tell Mr Rourke, the safeguarding lead]]. It's most likely something innocent, but it shouldn't wait. Shall I send the alert?"
    - user: "do it"
    - tool: {name: alert_safeguarding, args: {pupil: Theo Blanc}, result: "Acknowledged 09:34. Reply: Theo is on the county swimming trip with Ms Dale, he was left off the list. Please mark as educational visit."}
    - bot: "Good news: Theo is [[away swimming with Ms Dale||at home with his grandfather@@on the county swimming trip with Ms Dale]]. His name was simply missed from the trip list. I can correct his mark now."
    - user: "phew. yes. and fix Milo's mark from three weeks ago while you're there"
    - tool: {name: set_mark, args: {pupil: Theo Blanc, reason: educational visit}, result: {saved: true}}
    - bot: "Theo's mark is updated. Milo's older one [[will have to go to the data manager||is one I can change myself@@older marks are changed by the data manager]]. If you give me the date and the right code, I'll draft the note."
    - user: "later. how many of 7B are physically here for the fire list"
    - bot: "You have [[26||25@@Sana just walked in]] in the building now. The two who aren't here are Milo and [[Theo||Edie@@Edie Marsh: late, arrived 08:58]]."
    - user: "anything still open?"
    - bot: "[[Every child is accounted for||One child is still unaccounted for@@Theo is on the county swimming trip]]. What's left is admin: a working number for [[Theo's mother||Sana's father@@Blanc (mother): undeliverable]], and the note about Milo's old mark."
  - - user: "half term attendance by year please"
    - tool: {name: report, args: {by: year}, result: "year,attendance_pct,previous_pct,lates\n5,96.1,95.4,22\n6,94.8,95.9,31\n7,93.2,92.0,58\n8,91.5,91.5,47"}
    - bot: "Year 5 leads on 96.1%, and attendance falls with each older year. [[Year 6||Year 7@@6,94.8,95.9,31]] is the only group that slipped since last time. Year 8 [[held steady||gained a point@@8,91.5,91.5,47]]."
    - user: "so year 8 is worst for lates as well"
    - bot: "[[Actually that's Year 7||Yes, Year 8 has the most@@7,93.2,92.0,58]]. The two older years account for 105 of the 158 lates between them. It might be worth checking whether one bus route is behind it."
    - user: "who's at or under 90 in year 8"
    - tool: {name: low_attendance, args: {year: 8}, result: "Ivo Petrov 84.0% (medical plan on file)\nCara Doyle 88.5% (no plan)\nJun Park 90.0% (no plan)\nBea Santos 86.0% (no plan)"}
    - bot: "Four pupils, of whom Cara and Bea are due a letter. Ivo has the lowest figure and [[is exempt because of his medical plan||needs a letter as well@@unless the pupil has a medical plan]]. Jun is exactly on the line, which [[doesn't trigger one||also triggers one@@Attendance below 90% triggers a letter home]]."
    - user: "generate them"
    - tool: {name: make_letters, args: {pupils: [Cara Doyle, Bea Santos]}, result: {Doyle: emailed, Santos: "queued for print, family asked for paper in Portuguese"}}
    - bot: "Cara's has gone by email. Bea's is [[waiting to be printed||already in her parents' inbox@@Santos: queued for print]], as her family prefers a paper copy in [[Portuguese||Spanish@@asked for paper in Portuguese]]."
    - user: "Jun's parents want 3 days off for a holiday in March. approve it"
    - bot: "[[That decision belongs to Mrs Adeyemi||The office can approve that directly@@authorised only by the head]]. I can pass the request along with his record. Bear in mind that three more days away could tip him under 90%."
    - user: "pass it on"
    - tool: {name: forward_request, args: {pupil: Jun Park}, result: {ref: LV-204, status: pending, note: "Head is at a conference, back Thursday"}}
    - bot: "It's logged as LV-204. She's away at a conference until [[Thursday||next Monday@@at a conference, back Thursday]], so I'd tell the family to hold off booking anything."
    - user: "Cara's mum rang, says we told her it was 95%"
    - bot: "She may remember hearing 95%, but Cara's record shows [[88.5%||86%@@Cara Doyle 88.5% (no plan)]]. She could be thinking of an earlier term. A day-by-day printout often clears these things up."
    - user: "pull it"
    - tool: {name: pupil_detail, args: {pupil: Cara Doyle}, result: {sessions_missed: 7, illness: 5, unexplained: 2, note: both unexplained sessions fall on one Friday}}
    - bot: "Cara missed seven sessions, [[mostly through illness||mostly without explanation@@illness: 5, unexplained: 2]]. There's one Friday with no reason recorded, so you could ask her mum about that day."
    - user: "two lines for the governors"
    - bot: "Attendance ranged from 91.5% in Year 8 to 96.1% in Year 5, with [[Year 7||Year 5@@7,93.2,92.0,58]] improving the most. Letters were raised for two Year 8 pupils, and one holiday request [[awaits a decision||has been granted@@ref: LV-204, status: pending]]."
