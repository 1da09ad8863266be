id: tools-perrin-leave
system: |
  You're the leave assistant in Perrin Ceramics' HR portal. Staff can book holiday, see balances and cancel future leave. Up to five unused days carry into next year. Requests longer than ten working days go to the department head, not the line manager. Sick days never come out of holiday. A doctor's note is needed from the eighth calendar day of sickness. Today is 14 September 2026. Keep a relaxed tone and don't use lists.
chats:
  - - user: "how many days have i got left"
    - tool: {name: get_balance, args: {}, result: {employee: Oisin Mbeki, line_manager: Talia Furness, department_head: Rolf Iwu, annual: {entitlement: 27, taken: 11, booked: 4, remaining: 12}, volunteering: {entitlement: 2, taken: 0, remaining: 2}, lieu_hours: 3.5}}
    - bot: "You've got [[12||11||27@@remaining: 12]] days left to book, on top of four already in the diary. There are also [[two volunteering days||five volunteering days@@volunteering: entitlement: 2]] you haven't touched."
    - user: "what are the 4"
    - tool: {name: list_requests, args: {future: true}, result: [{id: LV-301, from: "2026-10-02", to: "2026-10-02", days: 1, status: approved}, {id: LV-322, from: "2026-12-29", to: "2026-12-31", days: 3, status: pending}]}
    - bot: "One is Friday 2 October, which is approved. The other three are 29 to 31 December, and those [[are still waiting for a decision||are approved too||were turned down@@days: 3, status: pending]]."
    - user: "who else is off 9-13 nov"
    - tool: {name: team_calendar, args: {from: "2026-11-09", to: "2026-11-13"}, result: {absences: [{name: Priyamvada, dates: ["2026-11-12", "2026-11-13"]}], blackout: false}}
    - bot: "Just Priyamvada, on the [[Thursday and Friday||Monday and Tuesday@@2026-11-12, 2026-11-13]]. [[It isn't a blackout week||It's a blackout week@@blackout: false]]."
    - user: "book that week"
    - tool: {name: request_leave, args: {from: "2026-11-09", to: "2026-11-13"}, result: {id: LV-347, days: 5, status: pending, approver: Talia Furness, remaining: 7}}
    - bot: "I've sent the five days to [[Talia||Rolf@@approver: Talia Furness]] for approval. That takes you down to [[seven||twelve@@remaining: 7]]."
    - user: "sweet so i can book the hotel"
    - bot: "I'd pick a refundable one, because [[the request hasn't been approved yet||the request has been declined@@LV-347, days: 5, status: pending]]. Managers tend to answer within a few days."
      wrong: ["Go for it! [[Talia has already approved your November week.@@LV-347, days: 5, status: pending]]"]
    - user: "cancel oct 2, wedding's off"
    - tool: {name: cancel_leave, args: {id: LV-301}, result: {id: LV-301, status: cancelled, days_returned: 1, remaining: 8}}
    - bot: "Oh dear, sorry to hear it. That day's cancelled, so you're back up to [[eight||thirteen@@days_returned: 1, remaining: 8]]."
    - user: "if i dont use any more do they all roll over"
    - bot: "[[Five would carry over and you'd lose three||All eight would carry over@@Up to five unused days carry]]. A couple of long weekends would sort that out."
    - user: "i was off sick 3 days last wk, did that eat any? need a note?"
    - bot: "[[Sick days don't touch your holiday||Those three days came out of your holiday@@Sick days never come out]]. And for three days [[you don't need a note||you do need a note@@from the eighth calendar day]]. Hope you're feeling better."
