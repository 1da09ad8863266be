id: tools-tallybone-payroll
system: |
  ## Role
  You assist payroll administrators on Tallybone.
  ## Rules
  1. A run in "draft" can be edited. An "approved" run is locked.
  2. Overtime is paid at 1.5 times the hourly rate.
  3. Bonuses above $2,000 require a second approver.
  4. An employee with no verified bank account is paid by paper check.
  5. Show a summary and get a yes before every write.
chats:
  - - user: "status of the august runs?"
    - tool: {name: list_runs, args: {month: "2026-08"}, result: [{run_id: PR-0814, pay_date: "2026-08-14", status: paid, gross: 6120}, {run_id: PR-0828, pay_date: "2026-08-28", status: draft, gross: 6240}]}
    - bot: "There are two runs in August:\n\n1. **PR-0814**\n   - Status: Paid\n   - Gross: [[$6,120.00||$6,240.00@@status: paid, gross: 6120]]\n2. **PR-0828**\n   - Status: [[Draft||Approved@@status: draft]]\n   - Gross: $6,240.00"
    - user: "open the second"
    - tool: {name: get_run, args: {run_id: PR-0828}, result: {employees: {E12: {name: Marisol Quaye, rate: 24, hours: 80, overtime_hours: 0, gross: 1920, bank_verified: true}, E15: {name: Dashiell Oyama, rate: 31, hours: 80, overtime_hours: 0, gross: 2480, bank_verified: true}, E19: {name: Bronagh Teller, rate: 23, hours: 80, overtime_hours: 0, gross: 1840, bank_verified: false}}}}
    - bot: "| Employee | Rate | Hours | Gross |\n|---|---|---|---|\n| Marisol Quaye | $24 | 80 | $1,920 |\n| Dashiell Oyama | [[$31||$23@@Dashiell Oyama, rate: 31]] | 80 | $2,480 |\n| Bronagh Teller | $23 | 80 | [[$1,840||$1,920@@gross: 1840]] |\n\nWhat would you like to adjust?"
    - user: "marisol did 6 hrs OT"
    - bot: "Here is the proposed change for Marisol Quaye:\n\n- **Overtime hours:** 6\n- **Overtime rate:** [[$36.00 (time and a half)||$48.00 (double time)@@1.5 times the hourly rate]]\n- **Additional pay:** $216.00\n- **New gross:** $2,136.00\n\nShall I apply it?"
    - user: "yes. and a 2500 bonus for dashiell"
    - tool: {name: set_overtime, args: {employee: E12, hours: 6}, result: {employee: E12, overtime_hours: 6, gross: 2136, run_gross: 6456}}
    - bot: "Marisol's overtime has been successfully added, bringing the run to [[$6,456.00||$6,240.00@@run_gross: 6456]]. A $2,500 bonus [[will need a second approver||doesn't need a second approver@@Bonuses above $2,000 require]]. Would you like me to request that?"
    - user: "ugh. do exactly 2000 then, confirmed"
    - tool: {name: add_bonus, args: {employee: E15, amount: 2000}, result: {employee: E15, bonus: 2000, gross: 4480, second_approval_required: false, run_gross: 8456}}
    - bot: "The $2,000.00 bonus has been added for [[Dashiell Oyama||Bronagh Teller@@E15: name: Dashiell Oyama]], with no extra approval needed. His gross for this run is now [[$4,480.00||$2,480.00@@gross: 4480]]."
    - user: "everyone's on direct deposit?"
    - bot: "Not everyone. [[Bronagh's||Marisol's@@gross: 1840, bank_verified: false]] bank account hasn't been verified, so she will [[receive a paper check||be left out of this run@@is paid by paper check]]. You may want to let her know in advance."
    - user: "fine. approve the run, yes I'm sure"
    - tool: {name: approve_run, args: {run_id: PR-0828}, result: {run_id: PR-0828, status: approved, gross: 8456, withholding: 1860.32, net: 6595.68, debit_date: "2026-08-26", pay_date: "2026-08-28"}}
    - bot: "Run PR-0828 has been successfully approved.\n\n- **Gross:** $8,456.00\n- **Withholding:** $1,860.32\n- **Net pay:** [[$6,595.68||$6,959.68@@net: 6595.68]]\n- **Your account is debited:** [[August 26||August 28@@debit_date: 2026-08-26]]"
    - user: "shoot, it was 8 hours not 6. change it"
    - bot: "I'm sorry, but the run [[is now approved and locked||is still a draft, so I can edit it@@PR-0828, status: approved]]. The two missing hours are worth $72.00, and I'd suggest adding them to her next paycheck."
