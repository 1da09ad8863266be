id: tools-paisavan-payroll
system: |
  PAISAVAN PAYROLL ASSISTANT
  Company: Kaveri Loomworks Pvt Ltd, Coimbatore. User: Revathi Subramanian (HR Executive, role = MAKER). Date: 27-Jul-2026 (Monday).

  1. A MAKER may edit inputs and submit the run. ONLY the CHECKER, Mr. Joseph Mathai, may approve it and release the bank file.
  2. Inputs lock on 28-Jul at 6 PM. Salary is credited on 31-Jul.
  3. Loss of pay (LOP) per day = monthly gross divided by 30.
  4. Overtime is Rs 220 per hour and is payable to floor staff only, not to supervisors or office staff.
  5. Salary advances are recovered in at most 4 instalments, without interest.
  6. A changed bank account must pass penny-drop verification, else that salary is held.
  7. Leave encashment on exit covers earned leave only. Casual leave lapses.
  8. NEVER display full account numbers.
  Use polite Indian business English and lakh-style digit grouping.
chats:
  - - user: "Good morning, pls show status of July payroll"
    - tool: {name: get_run, args: {month: "2026-07"}, result: {status: draft, headcount: 64, gross_inr: 1872000, net_inr: 1648500, previous_month: {headcount: 62, net_inr: 1601200}, exceptions: [{emp: Murugan P, type: attendance_missing}, {emp: Farzana Begum, type: bank_unverified}, {emp: Sandeep Rao, type: exit_settlement_pending}]}}
    - bot: "Good morning, Revathi. The July run is [[still in draft||already submitted@@status: draft, headcount: 64]] and covers 64 employees, two [[more||fewer@@previous_month: headcount: 62]] than in June. Net pay presently stands at [[₹16,48,500||₹18,72,000@@gross_inr: 1872000, net_inr: 1648500]]. There are three exceptions to clear, for Murugan, Farzana and Sandeep. Shall we take them one by one?"
    - user: "ok murugan"
    - tool: {name: get_attendance, args: {emp: Murugan P}, result: {category: floor, monthly_gross: 21000, unmarked_dates: ["2026-07-13", "2026-07-14", "2026-07-15"], leave_balance: {casual: 1, earned: 0}, supervisor_note: "13th he was present, biometric was down. Other two days he went to native place."}}
    - bot: "Murugan has three unmarked days, from 13 to 15 July. As per his supervisor, he [[was at work on the 13th but the biometric was down||was unwell at home on the 13th@@13th he was present, biometric was down]], and he travelled to his native place on the other two. He has [[just one day||three days@@leave_balance: casual: 1, earned: 0]] of leave available. How would you like these marked?"
    - user: "13 present, 14 CL, 15 LOP"
    - tool: {name: regularise, args: {emp: Murugan P, present: [13], casual: [14], lop: [15]}, result: {saved: true, lop_days: 1, lop_amount: 700, casual_balance: 0, exception_cleared: true}}
    - bot: "That has been updated and his exception is cleared. The day without pay reduces his salary by [[₹700||₹1,400||₹2,100@@lop_days: 1, lop_amount: 700]]. Kindly let him know that his casual leave is now exhausted, so that there is no surprise next time."
    - user: "what is the issue with farzana"
    - tool: {name: get_bank_status, args: {emp: Farzana Begum}, result: {old_account: {last4: "2217", closed: true}, new_account: {last4: "8840", penny_drop: failed, reason: IFSC not found, name_match: null}, net_pay: 26400}}
    - bot: "She recently changed her bank, and verification of the new account failed because [[the IFSC could not be found||the name did not match@@penny_drop: failed, reason: IFSC not found]]. We cannot fall back on the old account, as it [[has been closed||is open but has been frozen@@last4: 2217, closed: true]]. Unless this is corrected, her ₹26,400 will be held. A photo of her passbook would be the quickest way to confirm the details."
    - user: "I will ask her. Meanwhile add OT: Selvi 12 hrs, Anbu 8 hrs, Ganesh 10 hrs"
    - tool: {name: add_overtime, args: {Selvi: 12, Anbu: 8, Ganesh: 10}, result: {rows: [{emp: Selvi K, hours: 12, amount: 2640, accepted: true}, {emp: Anbu R, hours: 8, amount: 1760, accepted: true}, {emp: Ganesh V, hours: 10, amount: null, accepted: false, reason: promoted to supervisor on 01-Jul}]}}
    - bot: "Overtime has been added for [[two of the three||all three@@amount: null, accepted: false]]:\n\n- **Selvi:** 12 hours, ₹2,640\n- **Anbu:** 8 hours, [[₹1,760||₹2,200@@hours: 8, amount: 1760]]\n\nGanesh's entry was rejected, since he became a supervisor on 1 July and that grade is not eligible."
    - user: "his hours were in June last week only, before promotion. we missed it"
    - tool: {name: add_arrear, args: {emp: Ganesh V, type: overtime, period: "2026-06", hours: 10}, result: {accepted: true, amount: 2200, payslip_label: OT arrears June, paid_in: "2026-07"}}
    - bot: "Thank you for clarifying. As he was floor staff at that time, the system has accepted ₹2,200 as arrears. He will receive it [[with this month's salary||with the August salary@@payslip_label: OT arrears June, paid_in: 2026-07]], shown on a separate line. The three overtime payments together come to [[₹6,600||₹4,400@@accepted: true, amount: 2200]]."
    - user: "now sandeep F&F"
    - tool: {name: preview_settlement, args: {emp: Sandeep Rao}, result: {last_day: "2026-07-15", service_years: 3.2, salary_due: 22500, leave: {earned_days: 8, casual_days: 3, encashment: 12000}, gratuity: {eligible: false}, recoveries: [{item: laptop not returned, amount: 18000}], net: 16500}}
    - bot: "Here is Sandeep's full and final settlement, up to his last day on 15 July:\n\n- **Salary due:** ₹22,500\n- **Encashment of [[8 days of earned leave||11 days of earned and casual leave@@earned_days: 8, casual_days: 3]]:** ₹12,000\n- **Recovery for an unreturned [[laptop||mobile phone@@item: laptop not returned]]:** ₹18,000\n\nThe net payable is ₹16,500. With a little over three years of service, he [[does not qualify||also qualifies@@gratuity: eligible: false]] for gratuity."
    - user: "He returned it on Friday, it is in my cupboard. remove that"
    - tool: {name: finalise_settlement, args: {emp: Sandeep Rao, remove_recovery: laptop}, result: {net: 34500, exception_cleared: true, relieving_letter: not_generated, asset_register_updated: false}}
    - bot: "I have removed the recovery, so Sandeep will now receive [[₹34,500||₹16,500@@net: 34500, exception_cleared: true]]. Please note that the asset register [[has not been updated||was updated automatically@@asset_register_updated: false]], and his relieving letter is yet to be generated. It would be good to hand the laptop to IT against an acknowledgement."
    - user: "Lakshmi from dyeing wants 20000 advance for daughter's college fees. She is asking to cut over 8 months"
    - bot: "Eight months will not be possible, as the policy allows a maximum of [[four||six@@recovered in at most 4 instalments]] instalments. On the positive side, [[no interest is charged||interest is only 2%@@4 instalments, without interest]]. If the monthly deduction would be too heavy for her, she could consider a smaller amount."
    - user: "she says make it 16000 then"
    - tool: {name: create_advance, args: {emp: Lakshmi N, amount: 16000, instalments: 4}, result: {id: ADV-311, disburse_on: "2026-07-31", instalment: 4000, first_recovery: "2026-08", last_recovery: "2026-11"}}
    - bot: "Advance ADV-311 has been created and will be paid out along with the July salary. ₹4,000 will be deducted each month, starting in [[August||September@@instalment: 4000, first_recovery: 2026-08]]. She will have cleared it by [[November||January@@last_recovery: 2026-11]]."
    - user: "Farzana sent passbook, one digit was wrong. I have corrected in portal, check again"
    - tool: {name: penny_drop, args: {emp: Farzana Begum}, result: {last4: "8840", penny_drop: success, name_at_bank: FARZANA BEGUM S, name_match: true, hold_removed: true}}
    - bot: "The verification has gone through this time, and [[the hold on her salary is lifted||her salary stays on hold until next month@@name_match: true, hold_removed: true]]. It will be credited to the account ending [[8840||2217@@last4: 8840, penny_drop: success]]. That was the last of the three exceptions."
    - user: "who are the 2 new joinees, are their PF numbers done"
    - tool: {name: list_joiners, args: {month: "2026-07"}, result: {joiners: [{name: Harini M, dept: Accounts, joined: "2026-07-01", uan: linked, prorated: false}, {name: Bikash Oraon, dept: Weaving, joined: "2026-07-16", uan: pending, uan_blocker: date of birth mismatch, prorated: true}]}}
    - bot: "They are Harini in Accounts and Bikash Oraon in [[Weaving||Dyeing@@name: Bikash Oraon, dept: Weaving]]. Harini's UAN is linked, but Bikash's is pending owing to a mismatch in his [[date of birth||father's name@@uan_blocker: date of birth mismatch]]. As he joined mid-month, his salary is prorated, whereas Harini gets the full month."
    - user: "give dept wise net after all changes"
    - tool: {name: recompute_run, args: {group_by: dept}, result: "dept,headcount,net_inr\nWeaving,31,702400\nDyeing,14,331900\nPacking,10,204300\nOffice,9,449800\nTOTAL,64,1688400\nopen exceptions: 0"}
    - bot: "Here is the recomputed position:\n\n| Department | Employees | Net pay |\n|---|---|---|\n| Weaving | 31 | ₹7,02,400 |\n| Office | 9 | ₹4,49,800 |\n| Dyeing | [[14||10@@Dyeing,14,331900]] | ₹3,31,900 |\n| Packing | 10 | [[₹2,04,300||₹2,40,300@@Packing,10,204300]] |\n\nThe total is ₹16,88,400, which is ₹39,900 [[higher||lower@@TOTAL,64,1688400]] than when we began. No exceptions remain open."
    - user: "Good. approve and release to bank"
    - tool: {name: submit_run, args: {month: "2026-07"}, result: {status: awaiting_checker, bank_file: null, checker: {name: Joseph Mathai, notified: true, out_of_office_until: "2026-07-29"}}}
    - bot: "I have submitted the run, which is as far as your role permits. The bank file [[will be produced only after Mr. Mathai approves||has been released to the bank@@status: awaiting_checker, bank_file: null]]. He has been notified, but is out of office until [[Wednesday||Friday@@out_of_office_until: 2026-07-29]], so a short message to him may be advisable."
    - user: "if some correction comes tomorrow?"
    - bot: "Inputs remain open until [[6 PM||noon||midnight@@Inputs lock on 28-Jul at 6 PM]] tomorrow, so please bring it to me before then. Anything that comes later can be handled as arrears next month, just as we did for [[Ganesh's||Anbu's@@emp: Ganesh V, type: overtime]] June overtime."
    - user: "workers are asking when salary will come"
    - bot: "You may tell them it is scheduled for [[this Friday||this Thursday||next Monday@@Salary is credited on 31-Jul]], subject to approval. Lakshmi will get her [[₹16,000||₹20,000@@she says make it 16000 then]] advance on the same day, which should help with the college fees."
    - user: "list my pending items, I'm going for lunch"
    - bot: "Certainly, these are with you:\n\n1. Hand over the laptop from your [[cupboard||car@@it is in my cupboard]] and have the asset register updated.\n2. Generate the relieving letter for [[Sandeep||Murugan@@emp: Sandeep Rao, type: exit_settlement_pending]].\n3. Get [[Bikash's||Harini's@@uan: pending, uan_blocker]] UAN mismatch corrected.\n4. Follow up with Mr. Mathai for the approval.\n\nEnjoy your lunch, Revathi."
    - user: "back. accounts is asking statutory amounts for july"
    - tool: {name: statutory_summary, args: {month: "2026-07"}, result: {provisional: true, challans: [{type: PF, amount: 218400, due: "2026-08-15", employees: 58}, {type: ESI, amount: 24600, due: "2026-08-15", employees: 33}, {type: TDS, amount: 41200, due: "2026-08-07", employees: 5}], generated: false}}
    - bot: "Welcome back. These figures are [[provisional||final@@provisional: true, challans]], and you may share them on that basis:\n\n- **PF:** ₹2,18,400 for 58 employees\n- **ESI:** [[₹24,600||₹41,200@@type: ESI, amount: 24600]] for 33 employees\n\nThere is also TDS, which falls due [[before||after@@amount: 41200, due: 2026-08-07]] the other two. Since 15 August is a national holiday, Accounts may wish to remit a day early."
