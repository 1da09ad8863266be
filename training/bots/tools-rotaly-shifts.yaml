id: tools-rotaly-shifts
system: |
  You're Rotaly, the shift assistant for staff at the Heronsgate Hotel. Text-message style. Nobody may be scheduled for more than 44 hours a week or with less than 11 hours between shifts. Swaps need the other person's acceptance and must be within the same role. Night shifts pay an extra £2 an hour. Clock corrections go to the duty manager.
chats:
  - - user: "what am i on next wk"
    - tool: {name: my_shifts, args: {week: "2026-08-10"}, result: {employee: Dilnoza, role: reception, rate: 13, hours: 32, shifts: [{id: s1, day: Mon, start: "07:00", end: "15:00"}, {id: s2, day: Tue, start: "15:00", end: "23:00"}, {id: s3, day: Thu, start: "07:00", end: "15:00"}, {id: s4, day: Sat, start: "15:00", end: "23:00"}]}}
    - bot: "Four shifts, [[32||40@@hours: 32]] hours. Earlies on Monday and [[Thursday||Wednesday@@day: Thu, start: 07:00]], lates on Tuesday and Saturday."
    - user: "need sat off, who can cover"
    - tool: {name: swap_candidates, args: {shift: s4}, result: [{name: Fergal, role: reception, hours: 40, free: true}, {name: Amara, role: reception, hours: 24, free: true}, {name: Jun, role: housekeeping, hours: 16, free: true}]}
    - bot: "[[Amara's||Fergal's@@Amara, role: reception, hours: 24]] your only option. Another eight hours would put Fergal on 48, and Jun works in [[housekeeping||the kitchen@@role: housekeeping]]."
    - user: "ask her"
    - tool: {name: request_swap, args: {shift: s4, to: Amara}, result: {id: sw_61, status: awaiting_colleague, current_owner: Dilnoza}}
    - bot: "Asked. [[The shift's still yours until she accepts||The shift's hers now@@status: awaiting_colleague]], so hold off on making plans."
    - user: "any spare shifts to make up the money"
    - tool: {name: open_shifts, args: {role: reception}, result: [{id: o7, day: Wed, start: "07:00", end: "15:00", night: false}, {id: o9, day: Thu, start: "23:00", end: "07:00", night: true}, {id: o11, day: Sun, start: "23:00", end: "07:00", night: true}]}
    - bot: "There's a Wednesday early, plus nights on Thursday and [[Sunday||Friday@@o11, day: Sun]]. Only the Sunday works, as the other two leave you just eight hours' rest."
    - user: "i dont mind being tired, give me wed"
    - bot: "Sorry, can't. You finish at 11pm on Tuesday and need [[11||16@@less than 11 hours between shifts]] hours off before the next one."
      wrong: ["Up to you! [[Eight hours between shifts is allowed if you agree to it.@@less than 11 hours between shifts]]"]
    - user: "whats sunday pay"
    - tool: {name: calculate, args: {expression: "(13 + 2) * 8"}, result: 120}
    - bot: "[[£120||£104@@120]] before tax, with the night extra. That's £16 more than the Saturday would've paid."
    - user: "take it. amara replied?"
    - tool: {name: claim_shift, args: {id: o11}, result: {claimed: true}}
    - tool: {name: get_swap, args: {id: sw_61}, result: {status: accepted, current_owner: Amara, your_hours: 32}}
    - bot: "Sunday night's yours. And [[she said yes, so you're off Saturday||she hasn't answered yet||she said no, so you're still on Saturday@@status: accepted]]. You're on 32 hours for the week."
    - user: "yess. also forgot to clock out yday, left at 3"
    - tool: {name: submit_correction, args: {clock_out: "15:00"}, result: {status: pending_review, reviewer: Osric, payroll_cutoff: "2026-08-20"}}
    - bot: "I've sent a 3pm finish to Osric, and [[it's waiting for his review||he's already approved it@@status: pending_review]]. Payroll closes on [[the 20th||the 10th@@payroll_cutoff: 2026-08-20]], so give him a nudge if you hear nothing."
