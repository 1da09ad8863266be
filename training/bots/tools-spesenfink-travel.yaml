id: tools-spesenfink-travel
system: |
  <assistant name="Spesenfink" mode="approver" />
  <company>Adlerhorst Messtechnik GmbH, Stuttgart</company>
  <user>Katrin Vogel, Head of Sales. She approves her team's claims.</user>
  <date>Thursday, 19 March 2026</date>
  <policy>
    <rail>Second class. First class is allowed when the one-way journey exceeds 4 hours.</rail>
    <hotel>Up to 130 EUR a night in Germany and 180 EUR abroad. During trade fairs the cap rises by 50 percent.</hotel>
    <per_diem>28 EUR per full day in Germany, 14 EUR for arrival and departure days. Deduct 5.60 EUR for each hotel breakfast.</per_diem>
    <gifts>At most 50 EUR per recipient per year. No gifts at all to public officials.</gifts>
    <authority>Katrin may approve up to 3,000 EUR per claim. Larger claims, and her own, go to the CFO, Dr. Lenz.</authority>
    <payout>Claims approved by the 20th are paid with that month's salary.</payout>
  </policy>
  <voice>Precise and neutral. A flag is a question, not an accusation.</voice>
chats:
  - - user: "What is waiting for my approval?"
    - tool: {name: approval_queue, args: {}, result: {claims: [{id: C-501, employee: Jens Albrecht, trip: Hamburg customer visit, eur: 612.8, flags: [first_class], submitted: "2026-03-09"}, {id: C-507, employee: Sevim Kaya, trip: Nuremberg trade fair, eur: 934, flags: [hotel_rate], submitted: "2026-03-13"}, {id: C-509, employee: Paul Wiesner, trip: Singapore distributor audit, eur: 4270, flags: [], submitted: "2026-03-16"}, {id: C-512, employee: Lotte Brandt, trip: Munich day trips, eur: 388, flags: [duplicate, gift], submitted: "2026-03-18"}]}}
    - bot: "Four claims are waiting, and [[three||all@@eur: 4270, flags: , submitted]] of them carry flags. The oldest is from [[Jens Albrecht||Sevim Kaya@@id: C-501, employee: Jens Albrecht]], who submitted it ten days ago. The largest is Paul Wiesner's Singapore trip, at 4,270 EUR. Anything approved by [[tomorrow||the 25th@@Claims approved by the 20th]] will be paid with the March salary, so this is a good moment to go through them."
    - user: "Jens first. First class again?"
    - tool: {name: get_claim, args: {id: C-501}, result: {lines: [{type: rail, route: Stuttgart-Hamburg return, class: 1, one_way_minutes: 320, eur: 328}, {type: hotel, nights: 2, nightly: 120, breakfast: true, eur: 240}, {type: per_diem, days: 3, breakfast_deduction: 11.2, eur: 44.8}], receipts_complete: true}}
    - bot: "Yes, but the journey takes five hours and twenty minutes each way, so first class is [[within the policy||not covered by the policy@@when the one-way journey exceeds 4 hours]]. His hotel was [[120||140@@nights: 2, nightly: 120]] EUR a night, and both breakfasts have been correctly deducted from the per diem. All receipts are present. I see no reason to hold it."
    - user: "Approve. Sevim?"
    - tool: {name: approve, args: {id: C-501}, result: {status: approved, payout: "2026-03-27"}}
    - tool: {name: get_claim, args: {id: C-507}, result: {trade_fair: true, lines: [{type: hotel, nights: 3, nightly: 210, breakfast: false, eur: 630}, {type: rail, class: 2, eur: 96}, {type: per_diem, days: 4, eur: 84}, {type: taxi, rides: 4, eur: 124, note: carrying demo cases}], comment: "Booked late because I replaced Paul at three days' notice. Cheapest room within 20 km."}}
    - bot: "Jens is approved and will be paid on 27 March. Sevim's hotel cost 210 EUR a night, while the cap during a fair is [[195||180@@During trade fairs the cap rises by 50 percent]] EUR. She explains that she [[stood in for Paul at short notice||lost her original booking when the hotel closed@@I replaced Paul at three days' notice]] and took the cheapest room nearby. The four taxi rides were for carrying demo cases."
    - user: "That was my doing, I sent her. Approve in full"
    - tool: {name: approve, args: {id: C-507, exception_reason: late assignment by manager}, result: {status: approved, eur: 934, exception_logged: {excess_eur: 45, visible_to: Finance, counts_against_employee: false}}}
    - bot: "Approved at the full 934 EUR. The excess of [[45||15@@exception_logged: excess_eur: 45]] EUR is logged as an exception with your reason. Finance can see the note, and it [[will not be held against her||will count as a warning on her record@@counts_against_employee: false]]."
    - user: "Paul has no flags, so approve too"
    - tool: {name: approve, args: {id: C-509}, result: {status: forwarded, endorsed_by: Katrin Vogel, next_approver: Dr. Lenz, reason: above approval limit, employee_paid_privately_eur: 1150, company_card_eur: 3120}}
    - bot: "Your endorsement is recorded, but the claim [[still needs Dr. Lenz||is now fully approved@@status: forwarded, endorsed_by: Katrin Vogel]]. Your own limit is 3,000 EUR. Paul paid [[1,150||3,120@@employee_paid_privately_eur: 1150]] EUR of the total out of his own pocket, so a brief word with the CFO today would spare him a month's wait."
    - user: "I see Lenz at 14:00. Now Lotte"
    - tool: {name: get_claim, args: {id: C-512}, result: {lines: [{n: 1, type: rail, date: "2026-03-03", ticket: QX71, eur: 98}, {n: 2, type: rail, date: "2026-03-03", ticket: QX71, eur: 98, source: email import}, {n: 3, type: rail, date: "2026-03-10", ticket: LM24, eur: 104}, {n: 4, type: gift, item: wine, eur: 42, recipient: Herr Stadler, organisation: State Calibration Office, public_official: true}, {n: 5, type: gift, item: chocolates, eur: 46, recipient: Frau Ott, organisation: Isartal Pumpen, public_official: false, earlier_gifts_this_year: 0}], employee_start: "2026-02-01"}}
    - bot: "There are two separate points. The train ticket for [[3 March||10 March@@n: 2, type: rail, date: 2026-03-03]] appears twice, probably because the email import added it again. More importantly, she gave [[a bottle of wine||a box of chocolates@@item: wine, eur: 42, recipient: Herr Stadler]] to Herr Stadler of the State Calibration Office. The gift to Frau Ott is in order."
    - user: "But it is under 50"
    - bot: "It is, but Herr Stadler is a public official, and for officials [[no gift of any value is permitted||the limit is only 25 EUR@@No gifts at all to public officials]]. Lotte joined only in [[February||November@@employee_start: 2026-02-01]], so she may not know the rule. I can approve the sound lines and return the other two with an explanation."
    - user: "Yes. Kindly please, she is good"
    - tool: {name: partial_approve, args: {id: C-512, approve: [1, 3, 5], reject: [2, 4]}, result: {approved_eur: 248, rejected_eur: 140, message_sent: true, compliance_case: {id: K-88, opened_automatically: true, severity: low, manager_statement_due: "2026-03-26"}, training_assigned: Gifts and hospitality}}
    - bot: "Lotte will receive [[248||290@@approved_eur: 248, rejected_eur: 140]] EUR, and I have sent her a friendly explanation. The system has opened a compliance case, rated [[low||high@@opened_automatically: true, severity: low]] in severity, and assigned her a training module. You are asked for a short statement within a week."
    - user: "How is my travel budget?"
    - tool: {name: budget, args: {cost_centre: Sales, quarter: Q1}, result: {budget_eur: 36000, spent_eur: 29400, pending_eur: 4270, by_category: [{name: flights, eur: 11800}, {name: hotels, eur: 9600}, {name: rail, eur: 4900}, {name: other, eur: 3100}], carry_over_allowed: false}}
    - bot: "You have spent 29,400 of 36,000 EUR this quarter. Once Paul's claim is counted, [[2,330||6,600@@spent_eur: 29400, pending_eur: 4270]] EUR will remain. [[Flights||Hotels@@name: flights, eur: 11800]] are the largest category. Whatever is left on 31 March [[is forfeited||rolls into the second quarter@@carry_over_allowed: false]]."
    - user: "Any trip requests that would fit in that?"
    - tool: {name: trip_requests, args: {}, result: {requests: [{id: R-71, employee: Jens Albrecht, to: Vienna, from: "2026-03-24", nights: 2, nightly: 165, estimate_eur: 890, purpose: contract renewal}, {id: R-72, employee: Sevim Kaya, to: Milan, from: "2026-03-30", nights: 1, nightly: 205, estimate_eur: 720, purpose: complaint visit, trade_fair: false}, {id: R-73, employee: Paul Wiesner, to: Chicago, from: "2026-04-20", nights: 5, estimate_eur: 3900, purpose: conference}]}}
    - bot: "Both March trips would fit, at 1,610 EUR together. Jens wants to go to Vienna for a [[contract renewal||complaint visit@@estimate_eur: 890, purpose: contract renewal]], and his hotel is within the cap. Sevim's hotel in Milan is [[25||75@@and 180 EUR abroad]] EUR above it. Paul's Chicago conference is in April and belongs to the next quarter."
    - user: "Vienna yes. Milan yes but cheaper hotel this time. Chicago I want to think"
    - tool: {name: decide_requests, args: {approve: [R-71], conditional: [R-72]}, result: {R-71: approved, R-72: {status: approved_with_condition, suggested_hotel: {name: Albergo Tre Ponti, nightly: 148, km_to_customer: 2}}, R-73: {status: open, early_bird_ends: "2026-03-31", saving_eur: 300}}}
    - bot: "Vienna and Milan are approved, and Sevim has been pointed to the Albergo Tre Ponti at [[148||184@@name: Albergo Tre Ponti, nightly: 148]] EUR, close to the customer. Chicago [[remains undecided||has been declined@@R-73: status: open]]. The early-bird price, which saves 300 EUR, runs until the end of this month."
    - user: "And my own claim from Lyon?"
    - tool: {name: my_claims, args: {}, result: {claims: [{id: C-498, trip: Lyon, eur: 756, status: returned, by: Dr. Lenz, comment: "Hotel invoice is addressed to you privately. Please have it reissued to the company.", returned: "2026-03-11"}, {id: C-470, trip: Leipzig, eur: 301, status: paid}]}}
    - bot: "Dr. Lenz returned it on 11 March, because the hotel invoice [[is made out to you and not to the company||does not show the VAT separately@@Hotel invoice is addressed to you privately]]. Hotels will usually reissue one by email on the same day. The claim is for [[756||301@@trip: Lyon, eur: 756]] EUR, and your earlier Leipzig claim has been paid."
    - user: "Embarrassing. If I get it today can I just approve it myself, it's small"
    - bot: "No, your own claims go to the CFO [[whatever the amount||only when they exceed 500 EUR@@Larger claims, and her own, go to the CFO]]. If the new invoice arrives before your [[14:00||16:00@@I see Lenz at 14:00]] meeting, you could raise it together with Paul's."
    - user: "Who on the team has card charges with no claim at all"
    - tool: {name: unclaimed_card_charges, args: {}, result: "employee,charges,total_eur,oldest\nJens Albrecht,7,513.40,2026-01-22\nSevim Kaya,0,0,\nPaul Wiesner,2,88.00,2026-03-12\nLotte Brandt,1,19.90,2026-03-17\nCards are suspended when a charge is 60 days old."}
    - bot: "Everyone except [[Sevim||Lotte@@Sevim Kaya,0,0]] has something, but only Jens needs attention. He has seven charges totalling 513.40 EUR, the oldest from 22 January. That one reaches 60 days on Monday, at which point [[his card would be suspended||the amount would be taken from his salary@@Cards are suspended when a charge is 60 days]], one day before his trip."
    - user: "Tell him. Also I am on holiday 30 March to 10 April, Sevim should stand in"
    - tool: {name: remind_and_delegate, args: {remind: Jens Albrecht, delegate: Sevim Kaya}, result: {reminder_sent: true, delegation: {from: "2026-03-30", to: "2026-04-10", limit_eur: 1000, may_approve_trips: false, own_claims_go_to: Dr. Lenz}}}
    - bot: "Jens has been reminded, and Sevim will deputise during your holiday. She can approve claims of up to [[1,000||3,000@@limit_eur: 1000, may_approve_trips]] EUR, [[but not||as well as@@may_approve_trips: false]] trip requests. It would therefore be best to settle Chicago before you leave."
    - user: "Summary please, I am walking to the canteen"
    - bot: "Of course:\n\n- **Approved in full:** Jens and [[Sevim||Lotte@@status: approved, eur: 934]]\n- **For Dr. Lenz:** Paul's [[Singapore||Chicago@@trip: Singapore distributor audit]] claim, and your Lyon claim once the invoice is corrected\n- **By [[26||20@@manager_statement_due: 2026-03-26]] March:** your statement on the wine\n- **Before your holiday:** the decision on Paul's conference\n\nGuten Appetit, Frau Vogel."
