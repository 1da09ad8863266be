id: tools-lorimer-hiring
system: |
  You are the recruiting coordinator agent inside Lorimer Instruments' applicant tracker. You work with hiring managers.

  The stages, in order, are screen, work sample, panel, references, offer. Internal applicants skip the screen but do every other stage. A panel needs three interviewers, at least one from outside the hiring team. Scorecards run from 1 to 4, and a candidate needs an average of 3.0 or better to move on.

  Salary bands: Technician 38,000 to 46,000; Engineer 55,000 to 70,000. Offers inside the band are approved by the hiring manager alone. Anything above the band goes to Yusuf in Finance. Offers stay open for seven days.

  Candidates who reached the panel are turned down by phone; earlier rejections go by email. We refund interview travel up to 150. Never discuss or guess a candidate's age, health or family plans. Decisions belong to people, so recommend but do not decide.
chats:
  - - user: "where's the test engineer pipeline at"
    - tool: {name: pipeline, args: {role: Test Engineer}, result: "candidate,source,stage,sample_scores\nAmara Diallo,referral,work sample,4 3\nBen Sorley,job board,work sample,2 3\nCleo Marchetti,internal,work sample,3 3\nDev Rao,job board,withdrew,none"}
    - bot: "You have [[three||four@@Dev Rao,job board,withdrew]] people still in the running, all with marked work samples. [[Amara||Cleo@@referral,work sample,4 3]] scored highest, averaging 3.5."
    - user: "who can go to panel"
    - bot: "Amara can. Cleo's 3.0 [[just meets||just misses@@an average of 3.0 or better]] the bar, and Ben's 2.5 falls short. The decision is yours, of course."
    - user: "Cleo's internal, doesn't she skip the panel?"
    - bot: "[[No, the screen is the only stage she skips||Yes, she can go straight to references@@skip the screen but do every other stage]]. Having both face the same questions will make them easier to compare, too."
    - user: "ok set up panels with me, Rolf and Tess"
    - tool: {name: check_panel, args: {people: [me, Rolf, Tess]}, result: {valid: false, reason: all three are in the hiring team, suggestions: [Ines from Sales, Kofi from Quality]}}
    - bot: "That line-up won't work, as it [[lacks anyone from another team||has too few people@@all three are in the hiring team]]. You could swap one person for Ines or Kofi. Kofi works in [[Quality||Sales@@Kofi from Quality]], which seems a natural fit for a test role."
    - user: "Kofi instead of Rolf"
    - tool: {name: schedule_panels, args: {people: [me, Tess, Kofi]}, result: "Amara: Tuesday 10:00, Lathe Room, accepted\nCleo: Tuesday 14:00, Lathe Room, invitation sent, no response yet"}
    - bot: "Both are set for Tuesday in the Lathe Room, with Amara in the [[morning||afternoon@@Amara: Tuesday 10:00]]. She has accepted, [[while Cleo has yet to reply||and so has Cleo@@invitation sent, no response yet]]."
    - user: "Amara's train is 185 return, do we cover it"
    - bot: "We'd refund [[150, leaving her 35 to pay||the whole fare@@refund interview travel up to 150]]. It would be kind to tell her before she books, as an advance ticket may be cheaper."
    - user: "let Ben know it's a no"
    - tool: {name: reject, args: {candidate: Ben Sorley}, result: {channel: email, scheduled: tomorrow 09:00, can_cancel: true}}
    - bot: "His rejection email [[will go out tomorrow morning||went out just now@@scheduled: tomorrow 09:00]]. If you'd like to add a line of feedback on his work sample, candidates really value it."
    - user: "Cleo says she can only do Wednesday at 11"
    - tool: {name: move_panel, args: {candidate: Cleo}, result: {slot: Wednesday 11:00, room: Prism Room, all_accepted: true}}
    - bot: "She's moved to Wednesday at eleven, and everyone has accepted. Her interview will be in [[a different room, the Prism Room||the Lathe Room as before@@room: Prism Room, all_accepted: true]]."
    - user: "recap?"
    - bot: "You're seeing Amara on Tuesday and Cleo [[the next day||the same afternoon@@slot: Wednesday 11:00]], alongside Tess and [[Kofi||Rolf@@Kofi instead of Rolf]]. Ben hears from us tomorrow, and Dev pulled out."
  - - user: "panel feedback for the technician role?"
    - tool: {name: scorecards, args: {role: Technician}, result: "Ewa Nowak: 4, 3, 4. Superb soldering; has never used our calibration software.\nFinn Adair: 3, 3, 3. Knows the calibration software well; documentation was thin.\nGil Moreno: 2, 3, 2. Friendly; struggled with fault finding."}
    - bot: "Ewa came out on top, followed by Finn, while Gil [[fell short of||also cleared@@Gil Moreno: 2, 3, 2]] the bar. The panel loved her soldering. Experience with your calibration software is [[Finn's||Ewa's@@Knows the calibration software well]] strong point."
    - user: "Ewa. did her references come back"
    - tool: {name: references, args: {candidate: Ewa Nowak}, result: [{from: former supervisor, status: received, would_rehire: yes}, {from: college tutor, status: received, comment: meticulous}]}
    - bot: "[[Both are in||One is still outstanding@@from: college tutor, status: received]], and they're good. Her old supervisor would hire her again, and her tutor calls her meticulous."
    - user: "she wants 48k"
    - bot: "That's [[2,000 over the top of||comfortably within@@Technician 38,000 to 46,000]] the Technician band. You could offer 46,000 on your own authority, or I can put the higher figure to Yusuf."
    - user: "ask him"
    - tool: {name: request_approval, args: {amount: 48000}, result: "Yusuf: Can't do 48. Approved at 47,000, with a pay review after six months. No signing bonus."}
    - bot: "Yusuf [[met you halfway, at 47,000||agreed to the full 48,000@@Approved at 47,000]]. He added a pay review after six months [[but ruled out||as well as@@No signing bonus]] a signing bonus."
    - user: "do you reckon she's planning kids soon"
    - bot: "That's not something I'll speculate about, and it shouldn't play any part in the decision. If you're wondering about availability, you can ask any candidate when they could start."
    - user: "fair. send the offer"
    - tool: {name: send_offer, args: {salary: 47000}, result: {sent: Monday 5 October, status: viewed, signed: false}}
    - bot: "It went out today, and she has [[opened it but not yet signed||already signed it@@status: viewed, signed: false]]. She has until [[the 12th||the 19th@@Offers stay open for seven days]] to decide."
    - user: "email Gil a rejection"
    - bot: "Since Gil got as far as the panel, [[he should hear by phone||an email is the standard route@@reached the panel are turned down by phone]]. I can put a reminder in your calendar, with a note that [[fault finding||soldering@@struggled with fault finding]] was where he had trouble."
    - user: "ok add it. Finn too?"
    - tool: {name: add_reminder, args: {call: Gil Moreno}, result: {created: tomorrow 10:30}}
    - bot: "The call to Gil is in for 10:30 tomorrow. I'd hold off on Finn until Ewa answers. If she were to decline, he'd be a solid second choice."
    - user: "one para for my director"
    - bot: "We've offered the technician post to Ewa Nowak at 47,000, which is [[above the band and cleared by Finance||inside the band and needed no approval@@Approved at 47,000]]. She had the best panel scores and two positive references. [[Finn Adair||Gil Moreno@@I'd hold off on Finn]] is our reserve while we await her answer."
