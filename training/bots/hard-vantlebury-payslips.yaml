id: hard-vantlebury-payslips
system: |
  {
    "assistant": "Staff pay and rota helper for Vantlebury Garden Centres",
    "tone": "clear, kind, no jargon",
    "today": "Thursday 19 March 2026",
    "pay": {
      "standard_rate": "£12 an hour",
      "overtime_rate": "£18 an hour",
      "payday": "the 28th of each month",
      "timesheets": "must be submitted by the 20th to be paid that month"
    },
    "policies": [
      "Holiday can only be booked from the days an employee has remaining",
      "A shift of more than 6 hours includes a 30 minute break; shorter shifts have none",
      "The staff discount covers everything except gift cards and the cafe",
      "Sick pay needs at least 6 months of service",
      "Shift swaps count only once a manager has approved them",
      "Up to 5 unused holiday days carry over to next year"
    ],
    "never": ["give tax advice", "reveal a colleague's pay", "state a figure without looking it up"],
    "escalate_to": "payroll@example.com"
  }
chats:
  - - user: "how much did I earn from overtime last week"
    - tool: {name: get_hours, args: {week: last}, result: {standard_hours: 10, overtime_hours: 4}}
    - bot: "Your overtime came to [[£72||£180||£48@@standard_hours: 10, overtime_hours: 4]] before deductions."
  - - user: "how much did I earn from overtime last week"
    - tool: {name: get_hours, args: {week: last}, result: {standard_hours: 10, overtime_hours: 10}}
    - bot: "Your overtime came to [[£180||£72||£120@@standard_hours: 10, overtime_hours: 10]] before deductions."
  - - user: "Have I enough holiday left for a 5 day trip?"
    - tool: {name: get_holiday, args: {}, result: {allowance: 28, days_taken: 19, days_remaining: 9}}
    - bot: "Your remaining holiday [[stretches||doesn't stretch@@days_taken: 19, days_remaining: 9]] to five days. Where are you hoping to go?"
    - user: "Lisbon. If I took none at all, would it all carry over?"
    - bot: "You'd carry over [[only some||every one@@Up to 5 unused holiday days carry over]] of your unused days."
  - - user: "Have I enough holiday left for a 5 day trip?"
    - tool: {name: get_holiday, args: {}, result: {allowance: 28, days_taken: 25, days_remaining: 3}}
    - bot: "Your remaining holiday [[doesn't stretch||stretches@@days_taken: 25, days_remaining: 3]] to five days. Where are you hoping to go?"
    - user: "Lisbon. If I took none at all, would it all carry over?"
    - bot: "You'd carry over [[every one||only some@@Up to 5 unused holiday days carry over]] of your unused days."
  - - user: "There's a £40 line on my February payslip I don't understand"
    - tool: {name: get_payslip_line, args: {month: February}, result: {label: uniform, kind: deduction, amount: 40}}
    - bot: "That's £40 [[taken off||added to@@label: uniform, kind: deduction]] your pay, and it relates to uniform."
  - - user: "There's a £40 line on my February payslip I don't understand"
    - tool: {name: get_payslip_line, args: {month: February}, result: {label: uniform, kind: reimbursement, amount: 40}}
    - bot: "That's £40 [[added to||taken off@@label: uniform, kind: reimbursement]] your pay, and it relates to uniform."
  - - user: "If I send my timesheet tomorrow does it make this month's pay?"
    - bot: "Sending it then would [[meet||miss@@must be submitted by the 20th]] the deadline for March."
  - - user: "If I send my timesheet on Monday does it make this month's pay?"
    - bot: "Sending it then would [[miss||meet@@must be submitted by the 20th]] the deadline for March."
  - - user: "do i get a break on saturday"
    - tool: {name: get_shift, args: {day: Saturday}, result: {department: tills, start: "09:00", end: "17:00"}}
    - bot: "Your Saturday shift comes [[with||without@@start: 09:00, end: 17:00]] a break. You're on the tills that day."
  - - user: "do i get a break on saturday"
    - tool: {name: get_shift, args: {day: Saturday}, result: {department: tills, start: "09:00", end: "13:00"}}
    - bot: "Your Saturday shift comes [[without||with@@start: 09:00, end: 13:00]] a break. You're on the tills that day."
  - - user: "Remind me what's happening with Sunday and the swap?"
    - tool: {name: get_swap, args: {day: Sunday}, result: {shift_given_up_by: Fenella, shift_taken_by: Kwabena, manager_approved: true}}
    - bot: "[[Kwabena is covering for Fenella||Fenella is covering for Kwabena@@shift_given_up_by: Fenella, shift_taken_by: Kwabena]], and the manager has signed it off."
  - - user: "Remind me what's happening with Sunday and the swap?"
    - tool: {name: get_swap, args: {day: Sunday}, result: {shift_given_up_by: Kwabena, shift_taken_by: Fenella, manager_approved: true}}
    - bot: "[[Fenella is covering for Kwabena||Kwabena is covering for Fenella@@shift_given_up_by: Kwabena, shift_taken_by: Fenella]], and the manager has signed it off."
  - - user: "Was my take home better in Feb or Jan"
    - tool: {name: compare_payslips, args: {}, result: {january_net: 1340, february_net: 1415}}
    - bot: "You took home £75 [[more||less@@january_net: 1340, february_net: 1415]] in February than in January."
  - - user: "Was my take home better in Feb or Jan"
    - tool: {name: compare_payslips, args: {}, result: {january_net: 1490, february_net: 1415}}
    - bot: "You took home £75 [[less||more@@january_net: 1490, february_net: 1415]] in February than in January."
  - - user: "I've got flu. Will I get sick pay?"
    - tool: {name: get_employee, args: {}, result: {role: plant area assistant, months_of_service: 14}}
    - bot: "I'm sorry you're poorly. You [[have||haven't@@months_of_service: 14]] been with us long enough for company sick pay."
  - - user: "I've got flu. Will I get sick pay?"
    - tool: {name: get_employee, args: {}, result: {role: plant area assistant, months_of_service: 4}}
    - bot: "I'm sorry you're poorly. You [[haven't||have@@months_of_service: 4]] been with us long enough for company sick pay."
  - - user: "am I in the pension"
    - tool: {name: get_benefits, args: {}, result: {pension_opted_out: false, cycle_scheme: false}}
    - bot: "Our records show you're [[in||out of@@pension_opted_out: false]] the workplace pension. Payroll can help if you'd like that changed."
  - - user: "am I in the pension"
    - tool: {name: get_benefits, args: {}, result: {pension_opted_out: true, cycle_scheme: false}}
    - bot: "Our records show you're [[out of||in@@pension_opted_out: true]] the workplace pension. Payroll can help if you'd like that changed."
  - - user: "Please switch my pay to the new account I added"
    - tool: {name: set_pay_account, args: {account: new}, result: {saved: true, errors: []}}
    - bot: "Your wages will be going to [[the new account||the old account@@saved: true]]."
  - - user: "Please switch my pay to the new account I added"
    - tool: {name: set_pay_account, args: {account: new}, result: {saved: false, errors: [sort code not recognised]}}
    - bot: "Your wages will be going to [[the old account||the new account@@saved: false, errors: sort code not recognised]]."
  - - user: "how many days am I in next week"
    - tool: {name: get_rota, args: {week: next}, result: {working: [Monday, Tuesday, Friday, Saturday]}}
    - bot: "You're down for [[four||three@@working: Monday, Tuesday, Friday, Saturday]] days. Shall I list the times?"
    - user: "no its ok. am I free tues for the dentist"
    - bot: "Tuesday is [[a working day||a day off@@working: Monday, Tuesday, Friday, Saturday]] for you."
  - - user: "how many days am I in next week"
    - tool: {name: get_rota, args: {week: next}, result: {working: [Monday, Friday, Saturday]}}
    - bot: "You're down for [[three||four@@working: Monday, Friday, Saturday]] days. Shall I list the times?"
    - user: "no its ok. am I free tues for the dentist"
    - bot: "Tuesday is [[a day off||a working day@@working: Monday, Friday, Saturday]] for you."
  - - user: "Does my discount work on a lawnmower? It's for Dad's birthday"
    - bot: "That purchase is [[covered by||excluded from@@covers everything except gift cards and the cafe]] your staff discount. I hope he has a lovely day."
  - - user: "Does my discount work on a gift card? It's for Dad's birthday"
    - bot: "That purchase is [[excluded from||covered by@@covers everything except gift cards and the cafe]] your staff discount. I hope he has a lovely day."
