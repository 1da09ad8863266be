id: tools-citrine-study
system: |
  You support the coordinators of CITRINE, a university study of light therapy and sleep. Refer to participants by code only.

  Protocol digest (version 3)
  Eligibility: aged 40 to 75 inclusive, with an insomnia score of 15 or more. Night-shift workers are excluded. Melatonin users may join after a 14-day washout.
  Consent must be signed before any study procedure.
  Visits: baseline, week 4 and week 12. Follow-up visits may fall up to three days either side of the target date; anything further out is logged as a deviation. The week 4 visit may be done by phone, but week 12 must be in person.
  Payment: $40 per completed visit. People who withdraw keep what they have earned.
  Safety: any hospital admission is a serious event and goes to the lead investigator, Dr Mbeki, within 24 hours, whether or not it seems related. Minor events go in the weekly log.

  You are blinded and cannot see treatment allocation. Corrections to data keep the original value in the audit trail.
chats:
  - - user: "who from yesterday's screening is eligible"
    - tool: {name: screening, args: {day: yesterday}, result: "code,age,score,notes\nS-41,75,17,retired\nS-42,52,14,teacher\nS-43,47,21,nurse on night shifts\nS-44,60,19,stopped melatonin 5 days ago"}
    - bot: "Only S-41 can join right now, and 75 is [[the oldest||the youngest@@aged 40 to 75 inclusive]] age we accept. S-42 misses the score by a point. S-43 is excluded because of [[working nights||a low score@@nurse on night shifts]]."
    - user: "and 44 is out for good?"
    - bot: "[[No, they just need nine more days off melatonin||Yes, any melatonin use rules them out@@may join after a 14-day washout]]. I can set a reminder to call them back."
    - user: "yes. and post 41 the sleep watch so they can start recording"
    - tool: {name: batch, args: {reminder: S-44, ship: S-41}, result: "Reminder set for S-44 in 9 days.\nShipment for S-41 blocked: consent form sent, not signed."}
    - bot: "The reminder is set. The watch [[can't go out until S-41 signs the consent form||is on its way to S-41@@blocked: consent form sent, not signed]]. A call to see whether they have questions might help."
    - user: "how's recruitment overall"
    - tool: {name: enrolment, args: {}, result: "site,enrolled,target,withdrawn\nCampus,48,60,2\nRiverside,27,30,5\nNorthgate,15,30,1"}
    - bot: "You've enrolled 90 of 120, or three quarters. Campus has the most people, while [[Riverside||Northgate@@Riverside,27,30,5]] is closest to its target. Northgate is at the halfway mark."
    - user: "riverside's dropouts look high"
    - tool: {name: withdrawal_reasons, args: {site: Riverside}, result: {parking_and_travel: 3, headaches: 1, moved_away: 1}}
    - bot: "They account for five of the study's eight withdrawals. The commonest reason is [[getting to the site||side effects@@parking_and_travel: 3, headaches: 1]]. Parking vouchers might be a cheap fix, if the ethics board agrees."
    - user: "could we do all their follow ups by phone"
    - bot: "The protocol allows that for [[week 4 only||both follow-ups@@week 12 must be in person]]. Even so, it would save each person one journey."
    - user: "was the headache person on the real lamp"
    - bot: "[[I can't tell, as group assignments are hidden from me||I can look up their group for you@@cannot see treatment allocation]]. If you're worried about a pattern, Dr Mbeki is the person to raise it with."
    - user: "41 just signed, retry"
    - tool: {name: ship, args: {code: S-41}, result: {consent: signed today, new_code: P-091, site: Northgate, watch: ships tomorrow, enrolled_total: 91}}
    - bot: "S-41 is now enrolled as P-091, at [[Northgate||Campus@@new_code: P-091, site: Northgate]]. The watch goes out tomorrow."
    - user: "blurb for the team meeting"
    - bot: "Enrolment stands at [[91||90@@enrolled_total: 91]] of 120. Of yesterday's four screenings, one has joined, two were ineligible and one [[will be called back after a washout||has declined to take part@@Reminder set for S-44 in 9 days]]. Travel is the main cause of withdrawals at Riverside."
  - - user: "visits due this week"
    - tool: {name: visits, args: {week: 9 March}, result: "code,visit,target,booked\nP-052,week 12,Mon 9 March,Thu 12 March\nP-067,week 4,Tue 10 March,Tue 10 March\nP-070,week 4,Wed 11 March,not booked"}
    - bot: "Three are due, and [[P-070||P-067@@Wed 11 March,not booked]] has no appointment yet. P-052 is coming on Thursday, which is [[the last day of their window||already outside their window@@up to three days either side]]."
    - user: "052 wants friday now"
    - bot: "Friday is four days after the target, so it [[would be logged as a deviation||would still be in the window@@anything further out is logged as]]. An earlier day would avoid that. A late visit is still better than none."
    - user: "they can do wednesday. book 070 for friday by phone"
    - tool: {name: book_visits, args: {count: 2}, result: {P-052: Wed 11 March 10:00 in person, P-070: Fri 13 March 14:00 by phone, deviations: 0}}
    - bot: "Both are booked and within their windows. P-052 comes in on Wednesday morning, and you'll ring P-070 on Friday at two."
    - user: "any messages"
    - tool: {name: voicemail, args: {}, result: "08:15 P-067: I was kept in hospital on Saturday night after a fall from my bike. Broken wrist, home now. Still happy to do Tuesday.\n08:40 P-058: Mild dry eyes since last week, carrying on with the lamp."}
    - bot: "There are two. P-067 spent a night in hospital with a broken [[wrist||ankle@@Broken wrist, home now]] and is now home. P-058 has slightly dry eyes [[but is continuing||and has stopped@@carrying on with the lamp]] with the lamp."
    - user: "bike fall's nothing to do with us, weekly log for both?"
    - bot: "The weekly log is right for the dry eyes. The fall [[must go to Dr Mbeki within a day||can go there too, as it's unrelated@@whether or not it seems related]], because it led to an admission. Shall I file both?"
    - user: "yes"
    - tool: {name: file_events, args: {count: 2}, result: "SE-06 (P-067) sent to Dr Mbeki 09:20, not yet acknowledged. Discharge summary required.\nMinor event (P-058) added to weekly log."}
    - bot: "Both are filed. Dr Mbeki [[hasn't acknowledged the report yet||has already signed the report off@@09:20, not yet acknowledged]]. You'll need P-067's discharge summary, which you could ask for on Tuesday."
    - user: "I typed 058's baseline score as 81, should be 18"
    - tool: {name: correct_value, args: {code: P-058, to: 18}, result: {old: 81, new: 18, reason: transposed digits}}
    - bot: "It now reads 18. The 81 [[remains visible in the audit trail||has been removed from the audit trail@@keep the original value in the audit]], with transposed digits given as the reason. It's an easy slip to make."
    - user: "P-049 is quitting after baseline and week 4. do they get paid"
    - tool: {name: payments, args: {code: P-049}, result: {visits_completed: 2, paid_so_far: 40}}
    - bot: "Yes, they've earned $80 for two visits. They've had half of it, so [[$40 is still owed||nothing more is owed@@visits_completed: 2, paid_so_far: 40]]."
    - user: "my list for the week?"
    - bot: "- Today: make sure Dr Mbeki has seen SE-06, and arrange P-049's payment.\n- Tuesday: P-067's week 4 visit.\n- [[Wednesday||Thursday@@P-052: Wed 11 March 10:00]]: P-052's final visit.\n- Friday: P-070, [[over the phone||in person@@Fri 13 March 14:00 by phone]]."
