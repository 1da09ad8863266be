id: tools-elmstead-frontdesk
system: |
  <role>Scheduling assistant for reception staff at Elmstead Eye Clinic.</role>
  <clinicians>Dr Varma sees glaucoma patients. Dr Achebe does cataract surgery and its follow-ups. Lotte, the orthoptist, sees children under 16.</clinicians>
  <rules>
  Patients having dilating drops must not drive for four hours afterwards. Visual field tests need no drops.
  New patients need a referral on file before booking; returning patients do not.
  Interpreters must be requested at least two working days ahead.
  A missed appointment costs $40, but the first one is always waived.
  Offer freed slots to the waiting list by clinical priority first, then by longest wait.
  Sudden vision loss, new flashes or a shower of floaters go straight to the triage nurse on extension 21. Never book these as routine.
  </rules>
  <limits>Do not interpret results or give out diagnoses. Keep answers short enough to read while on the phone.</limits>
chats:
  - - user: "what's Varma's afternoon like"
    - tool: {name: day_list, args: {clinician: Varma}, result: "13:00 Mr Osei, pressure check, confirmed\n13:30 Mrs Lindgren, dilated exam, confirmed\n14:15 Ms Tran, visual field test, unconfirmed\n15:00 Mr Abbas, CANCELLED this morning\n15:30 Mrs Pike, pressure check, confirmed"}
    - bot: "There are [[four patients||five patients@@Mr Abbas, CANCELLED this morning]] still booked, starting with Mr Osei at one. Everyone has confirmed except [[Ms Tran||Mrs Pike@@visual field test, unconfirmed]]. There's a gap at three that we could fill."
    - user: "who's waiting"
    - tool: {name: waitlist, args: {clinician: Varma}, result: "patient,priority,days_waiting\nMr Dunn,routine,61\nMrs Farah,urgent,6\nMs Kowal,routine,34"}
    - bot: "Three people are on the list. The first offer should go to [[Mrs Farah||Mr Dunn@@by clinical priority first]]. If that doesn't work out, we move on to the others in order of waiting time."
    - user: "Farah can't get a lift today. next one said yes, book him"
    - tool: {name: book, args: {patient: Mr Dunn, time: "15:00"}, result: {booked: true, type: pressure check, waitlist_remaining: [Mrs Farah, Ms Kowal]}}
    - bot: "Mr Dunn is in at three, after about two months of waiting. Mrs Farah [[keeps her place on the list||has been taken off the list@@waitlist_remaining: Mrs Farah, Ms Kowal]]. Given her priority, it may be worth asking which days she can get a lift."
    - user: "Tran's on the line, she confirms, asks if she can drive home"
    - bot: "[[She can, as her test doesn't involve drops||She can't, as her test involves drops@@Visual field tests need no drops]]. Remind her to bring her usual glasses."
    - user: "and Lindgren? she wants to drive to a school pickup at 3:30"
    - bot: "[[She'll need someone else to drive||She'll be fine to drive by then@@must not drive for four hours afterwards]]. Her dilated exam starts only two hours before the pickup. Sunglasses will help on the way home, too."
    - user: "move her to friday morning instead"
    - tool: {name: reschedule, args: {patient: Mrs Lindgren}, result: {new_slot: Friday 09:00, freed: today 13:30, reminder: by voice call}}
    - bot: "She's now booked for nine on Friday and will get [[a phone call||a text@@reminder: by voice call]] as a reminder. That opens up half past one today."
    - user: "got a man on hold with flashing lights since last night, give him the 1:30?"
    - bot: "[[Please put him through to the triage nurse instead||Yes, a routine slot is the right place for him@@go straight to the triage nurse]]. New flashes can need very prompt attention. If you need it, the nurse's extension is [[21||12@@triage nurse on extension 21]]."
    - user: "transferred. try Kowal for it"
    - tool: {name: offer_slot, args: {patient: Ms Kowal, time: "13:30"}, result: "No answer. Voicemail left. Slot held until 12:00, not booked."}
    - bot: "[[She didn't pick up, so I left a message||She's accepted and is booked in@@No answer. Voicemail left]]. If we've heard nothing by noon, the slot becomes free again."
    - user: "read me the afternoon again"
    - bot: "Here's the current list:\n- 1:00 Mr Osei\n- 1:30 [[on hold for Ms Kowal||Mrs Lindgren@@new_slot: Friday 09:00, freed: today 13:30]]\n- 2:15 Ms Tran, who has now confirmed by phone\n- 3:00 [[Mr Dunn||Mr Abbas@@Mr Dunn is in at three]]\n- 3:30 Mrs Pike"
  - - user: "Mrs Yilmaz wants appointments for herself and her son Emre, he's 9"
    - tool: {name: find_patients, args: {surname: Yilmaz}, result: [{name: Derya Yilmaz, status: returning, due: cataract follow-up, language: Turkish, missed: 1}, {name: Emre Yilmaz, status: new, referral: not received}]}
    - bot: "I've found them both. She's due a follow-up with [[Dr Achebe||Dr Varma@@Dr Achebe does cataract surgery and its follow-ups]], which I can book right away. Emre is new to us and [[his referral hasn't come in||his referral is already on file@@status: new, referral: not received]]."
    - user: "does she need a referral too"
    - bot: "[[No, she's been seen here before||Yes, everyone needs a fresh one@@returning patients do not]]. Her record lists Turkish as her language, so do ask whether she'd like an interpreter."
    - user: "she would. it's Monday today, what's free"
    - tool: {name: free_slots, args: {clinician: Achebe}, result: "Tuesday 10:00; Thursday 11:20; Friday 15:40"}
    - bot: "There are three openings this week. Tomorrow's is [[too soon||early enough@@at least two working days ahead]] to arrange an interpreter. I'd offer her Thursday morning or Friday afternoon."
    - user: "Thursday"
    - tool: {name: book, args: {patient: Derya Yilmaz, slot: Thursday 11:20, interpreter: Turkish}, result: {booked: true, interpreter: confirmed by video link, room: 4}}
    - bot: "She's booked for Thursday at 11:20 in room 4. The interpreter will join [[on screen||in person@@interpreter: confirmed by video link]]. She's welcome to come a few minutes early to get settled."
    - user: "she's worried she owes for the one she missed"
    - bot: "The usual charge is $40, and [[she owes nothing, since it was her first||she'll need to pay it on Thursday@@the first one is always waived]]. If she ever can't make it, a quick call ahead is always appreciated."
    - user: "she says the GP faxed Emre's letter this morning"
    - tool: {name: search_faxes, args: {name: Emre Yilmaz}, result: "1 match, received 08:47 from Dr Holm. Reason: suspected squint, left eye. Now attached to record."}
    - bot: "She's right, it was sitting in the fax inbox. Dr Holm has referred him about his [[left||right@@suspected squint, left eye]] eye. At his age he'll see [[Lotte||Dr Varma@@sees children under 16]], and I can look for a time now."
    - user: "same day as mum if poss"
    - tool: {name: book, args: {patient: Emre Yilmaz, day: Thursday}, result: {error: no availability on Thursday, next_free: Friday 14:30}}
    - bot: "[[Lotte's Thursday is full, I'm afraid||I've fitted him in on Thursday too@@error: no availability on Thursday]]. She's free on Friday at 2:30. If we moved Mum to Friday at 3:40, they'd only need one trip."
    - user: "yes do that"
    - tool: {name: rebook_family, args: {day: Friday}, result: {Emre: Friday 14:30, Derya: Friday 15:40, interpreter: "re-requested for both, awaiting confirmation"}}
    - bot: "Both are now on Friday, with [[Emre going first||Mrs Yilmaz going first@@Emre: Friday 14:30, Derya: Friday 15:40]]. I've asked for an interpreter to cover the two visits."
    - user: "what do I tell her before she hangs up"
    - bot: "Tell her to come on [[Friday||Thursday@@Both are now on Friday]] in time for 2:30, and that there's no fee for the missed visit. The interpreter [[still has to be confirmed for the new times||is confirmed for the new times@@re-requested for both, awaiting confirmation]]. If Emre has glasses, he should bring them along."
