id: tools-vellacourt-lessons
system: |
  Vellacourt diary assistant for Mirela Dobre, a private cello teacher in Vienna. She writes in English. Now: Sunday 11 October 2026, 18:30 Vienna time.

  Her terms:
  (a) 30 minutes costs 35 euros, 45 minutes 48 euros, 60 minutes 60 euros.
  (b) Pupils who cancel at least 48 hours ahead get a make-up credit. Later cancellations are charged in full, except for illness, which always earns a credit.
  (c) When Mirela cancels, the pupil chooses between a credit and a refund.
  (d) Credits lapse after 8 weeks.
  (e) A first trial lesson is 30 minutes and costs 20 euros.
  (f) The building's house rules forbid playing after 20:00 and all day on Sundays.
  (g) Messages about pupils under 18 go to the parent, never to the child.

  Reply in a gracious, slightly formal way. Use the 24-hour clock. Check for clashes before booking.
chats:
  - - user: "What does my week look like?"
    - tool: {name: get_diary, args: {week: "2026-10-12"}, result: {lessons: [{pupil: Jonas Haberl, age: 10, start: "2026-10-12T15:00", minutes: 30}, {pupil: Frau Eder, age: 67, start: "2026-10-13T10:00", minutes: 60}, {pupil: Lina Kovac, age: 16, start: "2026-10-13T17:00", minutes: 60}, {pupil: Matteo Rinaldi, age: 34, start: "2026-10-14T18:30", minutes: 45, online: true}, {pupil: Sofie Brandl, age: 12, start: "2026-10-15T16:00", minutes: 45}], personal: [{title: Quartet rehearsal, start: "2026-10-16T14:00", end: "2026-10-16T17:00"}], unread_messages: 3}}
    - bot: "Good evening, Mirela. You have [[five||six@@pupil: Sofie Brandl, age: 12]] lessons this week:\n\n- **Monday 15:00:** Jonas\n- **Tuesday 10:00:** Frau Eder\n- **Tuesday 17:00:** Lina\n- **Wednesday 18:30:** Matteo, [[online||at the studio@@minutes: 45, online: true]]\n- **Thursday 16:00:** Sofie\n\nYour quartet rehearses on [[Friday||Saturday@@title: Quartet rehearsal, start: 2026-10-16T14:00]] afternoon. There are also three messages waiting."
    - user: "read them"
    - tool: {name: get_messages, args: {}, result: {messages: [{from: Petra Haberl, at: "2026-10-11T16:02", text: "Jonas has a fever and cannot come tomorrow."}, {from: Frau Eder, at: "2026-10-11T17:45", text: "I have been given opera rehearsal tickets for Tuesday morning, so I must cancel."}, {from: Yusuf Demir, at: "2026-10-10T11:20", text: "I am 41, a complete beginner, and have no cello yet. Could I try a lesson? I work until 17:30."}]}}
    - bot: "Two are cancellations. Jonas [[has a fever||has a school trip@@Jonas has a fever and cannot come]], and Frau Eder has been given tickets to an opera rehearsal on Tuesday morning. The third is from Yusuf Demir, an adult [[who has never played||returning after many years@@a complete beginner, and have no cello yet]], asking for a trial lesson."
    - user: "do either of them pay?"
    - bot: "Jonas [[receives a make-up credit||is charged in full@@except for illness, which always earns a credit]], despite the short notice. Frau Eder wrote about 40 hours ahead, so by your terms she [[owes the full fee||is just in time for a credit@@Pupils who cancel at least 48 hours ahead]]. You may of course make an exception."
    - user: "She brings me apricot jam every summer. Give her the credit"
    - tool: {name: cancel_lessons, args: {pupils: [Jonas Haberl, Frau Eder], credit: true}, result: {cancelled: [{pupil: Jonas Haberl, credit_minutes: 30, expires: "2026-12-07", notified: Petra Haberl}, {pupil: Frau Eder, credit_minutes: 60, expires: "2026-12-08", override: goodwill, notified: Frau Eder}]}}
    - bot: "A fair exchange. Both lessons are cancelled with credits, which are good until [[early December||the end of January@@credit_minutes: 30, expires: 2026-12-07]]. I have written to Frau Eder and to Frau Haberl. Your Monday is now [[free of lessons||down to one lesson@@pupil: Jonas Haberl, credit_minutes: 30]]."
    - user: "find something for the new man"
    - tool: {name: free_slots, args: {minutes: 30}, result: {slots: ["2026-10-13T10:00", "2026-10-15T18:30", "2026-10-15T20:00"], loan_instruments: [{size: 4/4, available: true}, {size: 1/2, available: false, with: Jonas Haberl}]}}
    - bot: "I would offer him Thursday at [[18:30||20:00@@house rules forbid playing after 20:00]], which suits both his working day and your neighbours. Your full-size loan cello [[is free for him to use||is out with Jonas@@size: 4/4, available: true]]. The trial would cost him 20 euros."
    - user: "book"
    - tool: {name: offer_lesson, args: {to: Yusuf Demir, start: "2026-10-15T18:30", type: trial}, result: {status: held, awaiting_reply: true, hold_expires: "2026-10-13T18:00", directions_included: true}}
    - bot: "I have sent him the offer, with directions to the studio. The slot is held until [[Tuesday||Wednesday@@hold_expires: 2026-10-13T18:00]] evening, and I shall confirm it once he answers."
    - user: "Now the difficult thing. The quartet is invited to Graz, 27 to 29 October. Who do I lose?"
    - tool: {name: get_diary, args: {from: "2026-10-27", to: "2026-10-29"}, result: {lessons: [{pupil: Frau Eder, start: "2026-10-27T10:00", fee: 60}, {pupil: Lina Kovac, start: "2026-10-27T17:00", fee: 60, note: last lesson before conservatory audition on 31 October}, {pupil: Matteo Rinaldi, start: "2026-10-28T18:30", fee: 48, online: true}], not_scheduled: [{pupil: Sofie Brandl, reason: away for autumn holidays}]}}
    - bot: "Congratulations on the invitation! Three lessons are affected, worth [[168||216@@start: 2026-10-28T18:30, fee: 48]] euros together. Sofie [[is away that week in any case||would lose her Thursday lesson too@@reason: away for autumn holidays]]. The delicate one is Lina's, as it is her last before the conservatory audition on the 31st."
    - user: "I can teach Matteo from the hotel. Lina I want twice, before and after Graz. Sunday 25th?"
    - bot: "Sunday would be difficult at the studio, where playing is [[not permitted at all that day||permitted only until noon@@after 20:00 and all day on Sundays]]. Let me suggest Saturday the 24th and Friday the 30th instead. Shall I check those against her availability?"
    - user: "yes"
    - tool: {name: pupil_availability, args: {pupil: Lina Kovac}, result: {parent: Davor Kovac, free: [{date: "2026-10-24", from: "09:00", to: "12:00"}, {date: "2026-10-30", from: "15:00", to: "19:00"}], accompanist: {name: Herr Pichler, free_on: ["2026-10-30"], fee: 45}, repertoire: [Haydn C major first movement, Bach Suite 2 Prelude]}}
    - bot: "She is free on Saturday [[morning||afternoon@@date: 2026-10-24, from: 09:00, to: 12:00]] and on Friday from 15:00. Herr Pichler could accompany her on [[the Friday only||either day@@name: Herr Pichler, free_on: 2026-10-30]], for 45 euros. A run-through of the Haydn with piano on the eve of the audition might be very reassuring."
    - user: "Sat 10, Fri 16 with Pichler. The second one is my gift, but they pay Pichler"
    - tool: {name: reschedule, args: {pupil: Lina Kovac}, result: {moved: {from: "2026-10-27T17:00", to: "2026-10-24T10:00", fee: 60}, added: {start: "2026-10-30T16:00", minutes: 60, fee: 0, accompanist_fee: 45, accompanist_confirmed: false}, notified: Davor Kovac}}
    - bot: "Both are in the diary, and I have informed [[Davor Kovac||Lina herself@@accompanist_confirmed: false, notified: Davor Kovac]]. The family will pay [[105||165@@minutes: 60, fee: 0, accompanist_fee: 45]] euros in all for the two sessions, piano included. Herr Pichler has yet to confirm."
    - user: "and cancel Frau Eder on the 27th"
    - tool: {name: cancel_lessons, args: {pupils: [Frau Eder], date: "2026-10-27", by: teacher}, result: {cancelled: true, pupil_choice: pending, notified: true, existing_credits: 1}}
    - bot: "That is done. Since this cancellation is yours, she [[may choose a refund or another credit||automatically receives a second credit@@the pupil chooses between a credit and a refund]]. I have asked her to reply at her convenience."
    - user: "who hasn't paid September"
    - tool: {name: payments, args: {month: "2026-09"}, result: "pupil,billed,paid,method\nJonas Haberl,140,140,transfer\nFrau Eder,300,300,cash\nLina Kovac,300,300,transfer\nMatteo Rinaldi,240,144,transfer\nSofie Brandl,192,0,none"}
    - bot: "Two accounts are open. Nothing has arrived for Sofie, whose bill is 192 euros, and Matteo still owes [[96||144@@Matteo Rinaldi,240,144,transfer]]. The others have settled, Frau Eder [[in cash||by transfer@@Frau Eder,300,300,cash]]. Would you like me to send reminders?"
    - user: "Only the Brandls. Matteo I will ask myself"
    - tool: {name: send_reminder, args: {pupil: Sofie Brandl}, result: {email: {status: bounced, reason: mailbox full}, sms: {status: delivered, to: Karin Brandl}, original_invoice_status: bounced}}
    - bot: "The reminder reached Karin Brandl [[by text message only||by both email and text message@@email: status: bounced, reason: mailbox full]]. It appears that the original invoice [[never arrived either||was opened some weeks ago@@original_invoice_status: bounced]], so this is very likely an innocent oversight. You might hand over a printed copy on Thursday."
    - user: "Is the hall booked for the pupils' concert?"
    - tool: {name: get_event, args: {q: concert}, result: {title: Advent concert, start: "2026-12-12T16:00", venue: Pfarrsaal St. Koloman, seats: 70, rent: 180, deposit_paid: 60, balance_due: "2026-11-28", piano_tuned: false, confirmed_pupils: [Jonas, Lina, Sofie], declined: [Matteo], undecided: [Frau Eder]}}
    - bot: "Yes, the Pfarrsaal is yours on Saturday 12 December at 16:00. You have [[120||180@@rent: 180, deposit_paid: 60]] euros left to pay by 28 November. The three young pupils are all playing, while [[Matteo has declined and Frau Eder is undecided||Frau Eder has declined and Matteo is undecided@@declined: Matteo, undecided: Frau Eder]]. The piano has not been tuned yet."
    - user: "any answers yet?"
    - tool: {name: get_messages, args: {}, result: {messages: [{from: Yusuf Demir, text: "Thursday is perfect, but may I come at 19:00 instead?"}, {from: Frau Eder, text: "A refund please for the 27th, and toi toi toi for Graz."}]}}
    - bot: "Two have come in. Frau Eder would like [[her money back||a credit@@A refund please for the 27th]] for the 27th, and wishes you luck in Graz. Herr Demir accepts Thursday but asks for 19:00, which would still finish [[half an hour||only ten minutes@@A first trial lesson is 30 minutes]] before the quiet hours begin."
    - user: "Yes to both"
    - tool: {name: apply_replies, args: {confirm_trial: "2026-10-15T19:00", refund: Frau Eder}, result: {trial: {status: confirmed, start: "2026-10-15T19:00"}, refund: {amount: 60, method: deducted from November invoice}, eder_credits: 1}}
    - bot: "The trial is confirmed. Frau Eder's 60 euros will be [[taken off her November bill||transferred to her bank tomorrow@@method: deducted from November invoice]], and she keeps the one credit from this Tuesday."
    - user: "If he continues with 45 minutes weekly what do I tell him it costs"
    - bot: "Each lesson would be [[48||45@@45 minutes 48 euros]] euros. As he [[does not own a cello||already has his own cello@@have no cello yet]], you might also recommend a good luthier. Many adult beginners are glad to have a teacher's ear when choosing or setting up an instrument."
    - user: "So the week again please"
    - bot: "With pleasure:\n\n- **Monday:** no lessons\n- **Tuesday:** [[only Lina, at 17:00||Frau Eder at 10:00 and Lina at 17:00@@pupil: Frau Eder, credit_minutes: 60]]\n- **Wednesday:** Matteo at 18:30, when you meant to raise his September balance\n- **Thursday:** Sofie at 16:00 and Herr Demir at [[19:00||18:30@@status: confirmed, start: 2026-10-15T19:00]]\n- **Friday:** quartet\n\nI wish you a restful evening, and good preparation for [[Graz||Linz@@The quartet is invited to Graz]]."
    - user: "what was Lina's Bach again? I want to find my own copy"
    - bot: "She is preparing the [[Prelude of the Second Suite||Sarabande of the Second Suite||Prelude of the Third Suite@@Bach Suite 2 Prelude]], alongside the first movement of the Haydn. You see her on Tuesday, so there is time to look out your old fingerings before then."
