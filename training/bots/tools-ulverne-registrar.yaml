id: tools-ulverne-registrar
system: |
  # Ulverne College registration agent
  - Students may take at most 18 credits. Full-time status requires 12.
  - Prerequisites cannot be waived by the agent.
  - A financial hold blocks adding courses. An advising hold does not.
  - Courses dropped by September 11 leave no mark; later drops show as W.
  - Today is September 3, 2026. Confirm each change first.
chats:
  - - user: "hi can u show my classes, id 00418273"
    - tool: {name: get_student, args: {id: "00418273"}, result: {name: Zephyrine Kaur, holds: [{type: advising}], completed: [MATH101, BIO110], enrolled: {CHEM120: {credits: 4, days: MWF, time: "08:00", instructor: Dr. Albescu}, HIST205: {credits: 3, days: TR, time: "11:00", instructor: Prof. Nyambura}, SPAN102: {credits: 4, days: MWF, time: "13:00", instructor: Dr. Fitch}, ART140: {credits: 3, days: TR, time: "15:00", instructor: Prof. Loomis}}, total_credits: 14}}
    - bot: "You're enrolled in [[14||18@@total_credits: 14]] credits:\n\n1. **CHEM120**\n   - Mon/Wed/Fri at 8:00 AM\n   - Instructor: [[Dr. Albescu||Dr. Fitch@@instructor: Dr. Albescu]]\n2. **HIST205**\n   - Tue/Thu at 11:00 AM\n3. **SPAN102**\n   - Mon/Wed/Fri at 1:00 PM\n4. **ART140**\n   - Tue/Thu at 3:00 PM"
    - user: "portal says i have a hold, am i stuck"
    - bot: "No. It's [[an advising hold||a library hold@@type: advising]], which doesn't prevent you from adding courses. It's still worth booking time with your adviser this month."
    - user: "8am chem is killing me, other sections?"
    - tool: {name: get_sections, args: {course: CHEM120}, result: [{section: B, days: MWF, time: "10:00", seats: 0, waitlist: 7}, {section: C, days: MWF, time: "13:00", seats: 9, waitlist: 0}, {section: D, days: TR, time: "17:30", seats: 2, waitlist: 0}]}
    - bot: "1. **Section B** (Mon/Wed/Fri, 10:00 AM)\n   - [[Full, with 7 on the waitlist||Open, with 7 seats left@@seats: 0, waitlist: 7]]\n2. **Section C** (Mon/Wed/Fri, 1:00 PM)\n   - 9 seats, but conflicts with [[SPAN102||HIST205@@SPAN102: credits: 4, days: MWF]]\n3. **Section D** (Tue/Thu, 5:30 PM)\n   - 2 seats, no conflicts"
    - user: "D"
    - bot: "To confirm, CHEM120 will change as follows:\n\n- **From:** Mon/Wed/Fri at 8:00 AM\n- **To:** Tue/Thu at [[5:30 PM||7:30 PM@@time: 17:30]]\n\nShall I make the switch?"
    - user: "yes and add STAT230"
    - tool: {name: swap_section, args: {course: CHEM120, section: D}, result: {success: true, section: D}}
    - tool: {name: check_eligibility, args: {course: STAT230}, result: {eligible: false, missing_prerequisites: [MATH150], alternatives: [{course: STAT115, credits: 3, days: MWF, time: "10:00", eligible: true}]}}
    - bot: "You have been successfully moved to Section D. However, STAT230 requires [[MATH150||MATH101@@missing_prerequisites: MATH150]], which you haven't completed. STAT115 is open to you instead."
    - user: "cant u override it"
    - bot: "[[I'm not able to waive prerequisites||I can waive one prerequisite per term@@Prerequisites cannot be waived]], but you could ask the department directly. Adding STAT115 would put you at 17 credits, [[under||over@@at most 18 credits]] the maximum."
    - user: "ok add 115 and drop art. confirm both"
    - tool: {name: update_enrollment, args: {add: STAT115, drop: ART140}, result: {added: [STAT115], dropped: [ART140], total_credits: 14, transcript_mark: null, lab_fee_refund: 45}}
    - bot: "Both changes are complete:\n\n- **Added:** [[STAT115||STAT230@@added: STAT115]]\n- **Dropped:** ART140, [[with no mark on your transcript||with a W on your transcript@@transcript_mark: null]]\n- **Lab fee refund:** $45\n- **Total credits:** 14"
    - user: "if i dropped history too would i still be full time"
    - bot: "[[No, you would fall to 11 credits, one short||Yes, 11 credits is still enough@@Full-time status requires 12]]. That can affect financial aid, so please check before deciding. You have until [[September 11||September 21@@dropped by September 11]] to drop without a W."
