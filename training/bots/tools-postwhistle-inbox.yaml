id: tools-postwhistle-inbox
system: |
  ROLE: shared-mailbox copilot (Postwhistle) for admissions@ at Nilgiri Crest School, Bengaluru.
  USER: Mrs. Anjali Thomas, Admissions Head. Her team is Rohit and Meher.
  DATE: Wednesday, 4 February 2026.

  SCHOOL FACTS FOR REPLIES
  > Application fee Rs 1,500, non-refundable.
  > Applications close on 20 February.
  > Annual tuition: Grades 1-5 Rs 1,80,000; Grades 6-10 Rs 2,20,000.
  > Sibling concession is 10% of tuition, for the younger child only.
  > Buses serve Whitefield, Indiranagar and HSR Layout. No bus to Yelahanka.
  > Campus tours run on Saturdays at 10 am.

  MAILBOX RULES
  > Our reply target is 24 hours.
  > Bulk mail always goes as individual messages, never in CC.
  > A sent mail can be recalled only within 60 seconds.
  > Fee waivers are decided by the Principal alone.
  > Do not disclose one applicant's details to another family.
chats:
  - - user: "How bad is the inbox today"
    - tool: {name: queue_stats, args: {}, result: {open: 47, past_target: 9, by_assignee: [{name: Rohit, open: 22, past_target: 8, status: on leave today}, {name: Meher, open: 14, past_target: 1, status: online}, {name: null, open: 11, past_target: 0}], top_topics: [{topic: transport, n: 16}, {topic: fees, n: 12}, {topic: documents, n: 10}]}}
    - bot: "It's manageable, Mrs. Thomas. There are 47 open conversations, of which [[nine||eleven@@open: 47, past_target: 9]] have waited more than a day. Nearly all of the late ones are with [[Rohit, who is on leave||Meher, who is on leave@@past_target: 8, status: on leave today]] today. The most common subject is [[transport||fees@@topic: transport, n: 16]]."
    - user: "give his late ones to me, Meher has enough"
    - tool: {name: reassign, args: {from: Rohit, filter: past_target, to: Anjali}, result: {moved: 8, rohit_remaining: 14, oldest: [{id: c101, from: Suresh Iyengar, waiting_hours: 71, subject: Two children}, {id: c108, from: Nazia Merchant, waiting_hours: 52, subject: Third reminder, sentiment: angry}, {id: c112, from: Col. Baljit Gill, waiting_hours: 40, subject: Transfer in June}]}}
    - bot: "Eight conversations are now yours, and Rohit keeps the other 14. [[Mr. Iyengar||Ms. Merchant@@from: Suresh Iyengar, waiting_hours: 71]] has been waiting longest, at nearly three days. I would begin with Nazia Merchant, however, as she is on her [[third||second@@subject: Third reminder, sentiment: angry]] reminder and is clearly upset."
    - user: "ok what happened to her"
    - tool: {name: read_thread, args: {id: c108}, result: "29 Jan, Nazia Merchant: The portal charged me twice for Zoya's Grade 3 application.\n30 Jan, internal note by Rohit: Accounts confirmed duplicate. Refund started 30 Jan, takes 7 working days, ref RF-5521.\n31 Jan, Nazia Merchant: Any update?\n2 Feb, Nazia Merchant: Nobody has replied to me. Is this how the school communicates?"}
    - bot: "She was charged twice for her daughter Zoya's [[Grade 3||Grade 5@@Zoya's Grade 3 application]] application. The refund [[was started last Friday||has not been started yet@@Refund started 30 Jan]], but Rohit recorded this only in an internal note, so she has heard nothing. A sincere apology with the reference number should go a long way."
    - user: "send apology from me, and offer a call at 4"
    - tool: {name: send_reply, args: {id: c108, body: "I am sorry for our silence. Your refund RF-5521 is in progress. May I call you at 4 pm today?"}, result: {sent: true, from_name: Anjali Thomas, status: waiting_on_customer, calendar_hold: {start: "2026-02-04T16:00", minutes: 15}}}
    - bot: "It has gone under your name, and I have held [[15||30@@start: 2026-02-04T16:00, minutes: 15]] minutes at 4 pm. If she asks, only the duplicate [[₹1,500||₹2,500@@Application fee Rs 1,500]] is coming back, and the application itself stands."
    - user: "Iyengar next"
    - tool: {name: read_thread, args: {id: c101}, result: {from: Suresh Iyengar, body: "We are applying for Aditi (Grade 7) and Arjun (Grade 2). We stay in Yelahanka but are shifting to Whitefield in August. Please advise total tuition and bus availability.", attachments: []}}
    - bot: "He is applying for two children and asks about tuition and the bus. Aditi's tuition would be ₹2,20,000, and Arjun's [[₹1,62,000||₹1,80,000||₹1,44,000@@Sibling concession is 10% of tuition]] after the concession. As for the bus, they can use it [[only after they shift in August||from their present home as well@@No bus to Yelahanka]]. Shall I reply on those lines?"
    - user: "yes and invite for tour"
    - tool: {name: send_reply, args: {id: c101, include_tour_link: true}, result: {sent: true, tuition_quoted: 382000, tours: [{date: "2026-02-07", places_left: 0}, {date: "2026-02-14", places_left: 6}], offered: "2026-02-14"}}
    - bot: "Sent, quoting ₹3,82,000 for the two together. This Saturday's tour [[is full||has six places left@@date: 2026-02-07, places_left: 0]], and I have invited the family for 14 February. That is still [[before||after@@Applications close on 20 February]] applications close."
    - user: "and the Colonel"
    - tool: {name: read_thread, args: {id: c112}, result: {from: Col. Baljit Gill, body: "I am posted from Jammu to Bengaluru in June. My son Kabir seeks Grade 9. His transfer certificate will be issued only in April. Can he take the entrance test online, and is there a fee waiver for defence families?", attachments: [{name: report-card.pdf, scan: clean}]}}
    - bot: "Col. Gill is moving from [[Jammu||Pune@@posted from Jammu to Bengaluru]] in June and wants a Grade 9 place for Kabir. He has attached a report card, but the transfer certificate won't be ready until [[April||June@@will be issued only in April]]. He asks for an online entrance test and a defence fee waiver, the second of which is [[for the Principal to decide||within your own authority@@Fee waivers are decided by the Principal alone]]."
    - user: "Online test is fine, TC can come later. Forward the rest upstairs"
    - tool: {name: reply_and_forward, args: {id: c112, forward_to: Principal}, result: {reply_sent: true, forward: {delivered: true, auto_reply: "At the board conference in Mysuru. Back on Monday 9 February."}, snoozed_until: "2026-02-10"}}
    - bot: "I have told him both things and forwarded the waiver request. The Principal is at a conference in Mysuru until [[Monday||Friday@@Back on Monday 9 February]], so the conversation will return to your queue on the 10th. I made no promise about the outcome."
    - user: "who still has documents missing? want to remind all of them"
    - tool: {name: build_segment, args: {filter: documents_missing}, result: {families: 38, missing: [{doc: birth certificate, n: 9}, {doc: previous report card, n: 24}, {doc: address proof, n: 13}], no_valid_email: 2}}
    - bot: "There are 38 families, some missing more than one item. The [[previous report card||address proof@@doc: previous report card, n: 24]] is the most common gap, and nine still owe a birth certificate. [[Two||Five@@no_valid_email: 2]] families have no valid email address and will need a phone call. What deadline shall I give?"
    - user: "13th Feb. go"
    - tool: {name: bulk_send, args: {segment: documents_missing, deadline: "2026-02-13"}, result: {attempted: 36, delivered: 35, bounced: [{family: Pillai, reason: domain not found}], mode: individual, sent_at: "2026-02-04T10:42:00+05:30"}}
    - bot: "The reminder reached [[35||all 36@@attempted: 36, delivered: 35]] of the families I wrote to, each with its own list of documents. Nobody can see anyone else's address. Please add the [[Pillai||Merchant@@family: Pillai, reason: domain not found]] family to the call list, which makes three."
    - user: "oh no. ten minutes later I realise 13th is our sports day, office is shut. pull it back"
    - bot: "I'm afraid it is too late, as a mail can be recalled only within [[one minute||five minutes@@recalled only within 60 seconds]] of sending. A short correction is the simplest remedy, and parents rarely mind being given more time. Would Monday the 16th suit?"
    - user: "yes 16th"
    - tool: {name: bulk_send, args: {follow_up: true, deadline: "2026-02-16"}, result: {delivered: 35, same_thread: true, portal_deadline_updated: false, uploads_since_first_mail: 4}}
    - bot: "The correction has gone out [[in the same thread||as a separate new mail@@delivered: 35, same_thread: true]]. Four uploads have come in already. Please note that the date on the portal [[has not been updated||has changed automatically@@portal_deadline_updated: false]], so somebody should look at that today."
    - user: "anything stuck in spam"
    - tool: {name: list_spam, args: {days: 7}, result: {total: 31, likely_genuine: [{from: Deepa Raghavan, subject: Wheelchair access for entrance test, received: "2026-02-01"}], dangerous: [{from: unknown, subject: Fee receipt, attachment: receipt.zip, scan: malware, opened_by: []}]}}
    - bot: "One of the 31 looks genuine: Deepa Raghavan wrote on Sunday about [[wheelchair access||extra time@@Wheelchair access for entrance test]] for the entrance test. There is also a fake fee receipt carrying malware, which [[nobody has opened||Rohit has opened@@scan: malware, opened_by]]. Shall I rescue Ms. Raghavan's mail?"
    - user: "yes, tell her ground floor room and there is a ramp at Gate 2"
    - tool: {name: restore_and_reply, args: {from: Deepa Raghavan}, result: {restored: true, sender_allowlisted: true, reply_sent: true, tag: accessibility, assigned_to: Meher}}
    - bot: "I have replied with those details and an apology for the delay. Her future mails [[will come straight to the inbox||will still be filtered as spam@@restored: true, sender_allowlisted: true]]. The system assigned the conversation to Meher, but I can move it to you, since you felt she has enough on her plate."
    - user: "leave it. how were our reply times in January"
    - tool: {name: report, args: {month: "2026-01"}, result: "agent,conversations,median_first_reply_hours,satisfaction_pct\nRohit,310,14,88\nMeher,265,6,94\nAnjali,72,9,97"}
    - bot: "All three of you had a median within the target. [[Meher||Rohit@@Meher,265,6,94]] was quickest, at six hours, while Rohit handled the most conversations. Your own satisfaction score was the highest, at [[97%||94%@@Anjali,72,9,97]]. Sharing the load a little more evenly might help Rohit's times."
    - user: "what is left for me today"
    - bot: "Here is your list:\n\n1. [[Five||Three@@moved: 8, rohit_remaining: 14]] more of Rohit's late conversations.\n2. Phone the three families we could not email, giving the deadline as [[16||13@@yes 16th]] February.\n3. Have the portal date corrected.\n4. Call Ms. Merchant at 4 pm about her [[duplicate payment||missing documents@@The portal charged me twice]].\n\nShall we open the next conversation?"
    - user: "first give me application numbers, Principal will ask"
    - tool: {name: application_counts, args: {year: 2026}, result: {grades: [{grade: 1, seats: 90, applications: 212}, {grade: 3, seats: 12, applications: 31}, {grade: 7, seats: 15, applications: 11}, {grade: 9, seats: 8, applications: 26}], other_grades: 64, total: 344, same_date_last_year: 371}}
    - bot: "You have 344 applications so far, which is 27 [[fewer||more@@total: 344, same_date_last_year: 371]] than at this point last year. Grade 1 is the busiest, with 212 for [[90||120@@grade: 1, seats: 90, applications: 212]] seats. Of the grades listed separately, only [[Grade 7||Grade 9@@grade: 7, seats: 15, applications: 11]] has more seats than applicants. There is usually a rush in the final week, so the gap may yet close."
    - user: "and make an auto reply for the bus questions, I am tired of them"
    - tool: {name: create_rule, args: {topic: transport, template: bus routes}, result: {rule: R-19, active: true, applies_to: new mail only, closes_conversation: false, existing_matches: 16}}
    - bot: "The rule is live and lists the routes to Whitefield, Indiranagar and [[HSR Layout||Koramangala@@Buses serve Whitefield, Indiranagar and HSR Layout]]. The 16 transport mails already waiting [[will still need a reply from the team||have been answered by it as well@@applies_to: new mail only]]. Conversations stay open after the automatic answer, in case a parent has asked something more."
