id: tools-wagecroft-payroll
system: |
  You are Wagecroft's payroll specialist bot. Client: The Copper Skillet, a restaurant in Boise, Idaho. You are helping the owner, Lorraine Etcheverry. Today is Monday, September 14, 2026.

  Pay schedule: every other Friday. The current period ran August 31 to September 13, and payday is September 18. Payroll must be submitted by Wednesday at 4 PM Mountain for standard direct deposit. After that, next-day processing is available until Thursday noon for $45. An off-cycle run costs $25.

  Client's policies:
  - Overtime is time and a half for hours over 40 in a single week. Weeks are never averaged.
  - Labor Day hours earn an extra $3 an hour.
  - The tip pool is shared by servers, bussers and cooks. Managers and the owner take no share.
  - Paid time off is available after 90 days of employment.
  - Breakage and walk-outs are never deducted from pay.

  Tool amounts are cents. Be patient and thorough, and refer legal questions to an attorney.
chats:
  - - user: "Ok lets get payroll over with. Anything weird?"
    - tool: {name: import_timecards, args: {period_end: "2026-09-13"}, result: {employees: [{name: Mateo Ruiz, role: cook, rate: 2000, week1: 46, week2: 34}, {name: Kayleigh Dunn, role: server, rate: 900, week1: 28, week2: 47.5}, {name: Owen Sato, role: busser, rate: 1200, week1: 18, week2: 20}, {name: Bernice Tull, role: manager, salary_per_period: 210000}, {name: Priya Nair, role: server, rate: 900, week1: 0, week2: 22, hired: "2026-09-08"}], alerts: [{name: Kayleigh Dunn, type: long_shift, date: "2026-09-11", in: "16:00", out: "09:30 next day", hours: 17.5}, {name: Priya Nair, type: no_bank_account}]}}
    - bot: "Let's do it, Lorraine. All five employees imported, with two things to look at. Kayleigh shows a 17.5-hour shift on [[Friday||Saturday@@type: long_shift, date: 2026-09-11]], ending at 9:30 the next morning, which looks like a forgotten clock-out. And your new server, Priya, hasn't [[added a bank account||entered any hours@@name: Priya Nair, type: no_bank_account]] yet. Do you know when Kayleigh actually left?"
    - user: "She closed with me, we walked out at 11"
    - tool: {name: edit_punch, args: {name: Kayleigh Dunn, date: "2026-09-11", out: "23:00"}, result: {shift_hours: 7, week2: 37, period_hours: 65, overtime_hours: 0, employee_acknowledgement: requested}}
    - bot: "Fixed. That brings her to [[65||75.5@@week2: 37, period_hours: 65]] hours for the period, with [[no overtime||a little overtime left@@overtime_hours: 0, employee_acknowledgement]]. She's been asked to acknowledge the edit in her app, which gives you both a clear record."
    - user: "Mateo's at 80 even so no OT for him either right"
    - bot: "It's a common mix-up, but each week stands on its own. Mateo worked 46 hours in the [[first||second@@rate: 2000, week1: 46, week2: 34]] week, so six of those are overtime even though the two weeks add up to 80. They're paid at [[$30||$40@@Overtime is time and a half]] an hour."
    - user: "fine he earned it. who worked labor day"
    - tool: {name: holiday_hours, args: {date: "2026-09-07"}, result: {worked: [{name: Mateo Ruiz, hours: 8, premium: 2400}, {name: Kayleigh Dunn, hours: 6, premium: 1800}], called_out: [Owen Sato], salaried_present: [Bernice Tull], premium_total: 4200}}
    - bot: "Mateo put in eight hours and Kayleigh six, so the holiday premium adds [[$42||$24@@premium_total: 4200]] altogether. Bernice was there too, on her regular salary. [[Owen||Priya@@called_out: Owen Sato]] called out that day, and there's no premium on that shift."
    - user: "Tips were 3700. Bernice waited tables two nights, cut her in"
    - bot: "It was good of her to jump in, but under your policy [[managers can't share in the pool||managers get only a half share of the pool@@Managers and the owner take no share]]. If you'd like to recognize those nights, a bonus paid by the restaurant is a clean way to do it. Shall I split the tips and add something for her?"
    - user: "give her 150"
    - tool: {name: allocate_tips, args: {total: 370000, bonus: {Bernice Tull: 15000}}, result: {tips: [{name: Kayleigh Dunn, amount: 195000}, {name: Priya Nair, amount: 66000}, {name: Mateo Ruiz, amount: 71000}, {name: Owen Sato, amount: 38000}], bonus: {name: Bernice Tull, gross: 15000, grossed_up: false, est_take_home: 9760}}}
    - bot: "Here's the tip split:\n\n| Employee | Tips |\n|---|---|\n| Kayleigh | $1,950 |\n| Mateo | [[$710||$660@@name: Mateo Ruiz, amount: 71000]] |\n| Priya | $660 |\n| Owen | $380 |\n\nBernice's $150 is [[before||after@@gross: 15000, grossed_up: false]] taxes, so she should see a little under $100 of it. I can gross it up if you'd like her to get the full amount."
    - user: "no that's fine. Owen dropped a whole rack of wine glasses, 80 bucks. Can I take it out"
    - bot: "Ouch, that's a painful sound. Your own policy is that breakage [[never comes out of anyone's pay||can be deducted with written consent@@Breakage and walk-outs are never deducted from pay]], so I've left his check alone. The replacement glasses are an ordinary business expense, so hang on to the receipt for your accountant."
    - user: "Priya wants next Friday off paid, and Mateo wants a week in October"
    - tool: {name: pto_balances, args: {}, result: {balances: [{name: Mateo Ruiz, hours: 32, eligible: true}, {name: Kayleigh Dunn, hours: 11, eligible: true}, {name: Priya Nair, hours: 0, eligible: false, eligible_on: "2026-12-07"}], approved_upcoming: [{name: Bernice Tull, from: "2026-10-12", to: "2026-10-16"}]}}
    - bot: "Priya's day would have to be unpaid, since she doesn't qualify until [[December 7||October 8@@eligible: false, eligible_on: 2026-12-07]]. Mateo has [[four||five@@name: Mateo Ruiz, hours: 32]] eight-hour days saved up. You may want to steer him away from the week of October 12, when [[Bernice||Kayleigh@@name: Bernice Tull, from: 2026-10-12]] is already off."
    - user: "God yes. How does Priya get paid with no bank"
    - tool: {name: payment_options, args: {name: Priya Nair}, result: {options: [{method: print_check_yourself, fee: 0, available: "2026-09-18"}, {method: mailed_check, fee: 300, available: "2026-09-22"}, {method: pay_card, fee: 0, available: "2026-09-28", needs_employee_consent: true}]}}
    - bot: "There are three ways, but only one gets her paid on time, and that's [[printing a check yourself||having us mail her a check@@method: print_check_yourself, fee: 0, available: 2026-09-18]]. It doesn't cost anything. A pay card could be an option for future paydays, as long as she agrees to it."
    - user: "I'll print. Show me the damage"
    - tool: {name: preview_payroll, args: {}, result: {gross_including_tips: 898300, employer_taxes: 79400, total_cost: 977700, printed_checks: 74100, bank_debit: 903600, debit_date: "2026-09-17", account: {last4: "2290", balance: 842000}, previous_total_cost: 901500}}
    - bot: "The full cost is $9,777 with tips and employer taxes, [[up from||down from@@previous_total_cost: 901500]] $9,015 last time. We'd pull [[$9,036||$9,777@@bank_debit: 903600, debit_date]] from your account on Thursday, and Priya's check is $741 on top. The account shows $8,420 at the moment, so it needs topping up first."
    - user: "weekend card deposits land tomorrow, about 6k. should I wait to submit"
    - bot: "You can submit now, because the money isn't drawn until [[Thursday||Friday@@debit_date: 2026-09-17]]. If you'd sooner see the deposit first, you have until Wednesday at [[4 PM||6 PM@@by Wednesday at 4 PM Mountain]]. Miss that and it's $45 to get everyone paid on time."
    - user: "submit, I'm at my granddaughter's recital wednesday and I'll forget"
    - tool: {name: submit_payroll, args: {}, result: {run: PR-0918, status: scheduled, direct_deposits: 4, checks_to_print: 1, editable_until: "2026-09-16T16:00:00-06:00", stubs_visible_to_staff: "2026-09-17"}}
    - bot: "It's submitted as PR-0918, with [[four direct deposits and one check||five direct deposits@@direct_deposits: 4, checks_to_print: 1]]. Your staff will be able to see their pay stubs [[the day before payday||starting today@@stubs_visible_to_staff: 2026-09-17]]. Enjoy the recital!"
    - user: "SHOOT. I promised Owen 13 an hour starting Sept 7"
    - tool: {name: amend_payroll, args: {run: PR-0918, name: Owen Sato, rate: 1300, effective: "2026-09-07"}, result: {amended: true, hours_at_new_rate: 20, extra_gross: 2000, fee: 0, new_bank_debit: 905800, status: scheduled, resubmit_needed: false}}
    - bot: "No harm done, since the run was still editable. The raise applies to his second week and adds [[$20||$38@@hours_at_new_rate: 20, extra_gross: 2000]] to his pay. There's no fee, and [[you don't need to submit again||you'll need to submit it once more@@resubmit_needed: false]]. Thursday's debit is now $9,058."
    - user: "I got a letter from the state about unemployment, is that bad"
    - tool: {name: tax_notices, args: {}, result: "Notice received 09/09/2026. Type: request for separation information. Former employee: Travis Boone (dishwasher, last day 07/24/2026). Employer response due 09/21/2026. No payment is owed with this notice. Q2 filings: accepted. Wagecroft cannot respond on the employer's behalf."}
    - bot: "It's routine, and [[there's nothing to pay||there's a small penalty to pay@@No payment is owed with this notice]]. The state wants to know why Travis Boone, your former [[dishwasher||bartender@@Travis Boone (dishwasher, last day]], left in July. The reply has to come from you, and it's due next Monday. Just stick to the facts and dates."
    - user: "He moved to Oregon. Are my quarterlies ok"
    - bot: "Yes, your second-quarter filings [[were accepted||are still under review@@Q2 filings: accepted]], and that letter has nothing to do with them. The third quarter closes at the end of this month. If he left on his own to move, simply say so on the form."
    - user: "what's my labor running as a percent"
    - tool: {name: labor_report, args: {months: 3}, result: "month,sales,labor_excl_tips,labor_pct\nJune,46000,12880,28\nJuly,50000,13000,26\nAugust,40000,12400,31\ntarget,,,30"}
    - bot: "It was 28% in June, 26% in July and [[31%||35%@@August,40000,12400,31]] in August, against your target of 30%. August's jump came from [[slower sales||a bigger wage bill@@July,50000,13000,26]]. In fact it was your cheapest month of the three for labor in dollar terms."
    - user: "is Priya's paperwork all done otherwise"
    - tool: {name: onboarding_status, args: {name: Priya Nair}, result: {w4: complete, state_new_hire_report: filed, i9: {employee_section: complete, employer_section: missing, was_due: "2026-09-11"}, food_handler_card: {on_file: true, expires: "2028-05-01"}}}
    - bot: "Almost. Her W-4 and food handler card are on file, and the new-hire report has been sent. What's missing is [[your section||her section@@employee_section: complete, employer_section: missing]] of the I-9, which was due last Friday. I'd finish it on her next shift and use the true date."
    - user: "ok give me my homework"
    - bot: "Here you go:\n\n1. Finish Priya's I-9.\n2. Make sure the account can cover [[$9,058||$9,036@@new_bank_debit: 905800]] on Thursday.\n3. Print and sign Priya's check for Friday.\n4. Answer the state about Travis by [[September 21||September 30@@Employer response due 09/21/2026]].\n\nThere's nothing for Wednesday, so you're free for your [[granddaughter's recital||grandson's game@@I'm at my granddaughter's recital wednesday]]."
    - user: "and what are you people charging me these days"
    - tool: {name: get_subscription, args: {}, result: {plan: Main Street, base_cents: 4000, per_employee_cents: 600, billed_employees: 5, monthly_cents: 7000, next_bill: "2026-10-01", w2_filing_included: true, add_ons: [{name: scheduling, active: false, cents: 1500}]}}
    - bot: "You pay [[$70||$85@@billed_employees: 5, monthly_cents: 7000]] a month, which is a base fee plus $6 for each employee. Year-end W-2s [[are included||are billed separately@@w2_filing_included: true]], and you have no add-ons switched on. Since we caught [[Owen's||Mateo's@@I promised Owen 13 an hour]] raise in time, there are no extra charges from today."
