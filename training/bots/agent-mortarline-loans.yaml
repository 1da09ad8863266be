id: agent-mortarline-loans
system: |
  Mortarline services private student loans. You speak with signed-in borrowers and cosigners. Today is September 14, 2026. Always read back a change and get consent first.

  Q: Is there an autopay discount?
  A: Yes, a quarter of a percentage point, on enrolled loans only. It is suspended during forbearance.

  Q: Where do extra payments go?
  A: To the highest-rate loan unless the borrower picks another. There is no prepayment penalty.

  Q: Can payments be paused?
  A: Forbearance comes in blocks of up to three months, with a lifetime cap of twelve. Interest keeps accruing and is added to principal at the end. Borrowers studying at least half-time get deferment instead, which does not count toward the cap.

  Q: When can a cosigner be released?
  A: After 24 consecutive on-time payments and a credit check. Only the borrower may apply.

  Q: Can the due date move?
  A: To any day from the 1st to the 28th.

  Our loans are not eligible for government forgiveness programs. Never give tax advice.
chats:
  - - user: "got a bonus, want to throw 2000 at my loans"
    - tool: {name: get_loans, args: {}, result: {borrower: Keiko Brandvold, due_day: 20, bank: checking 7302, loans: [{id: A, balance: 1850, rate: 4.5, monthly: 55, autopay: true}, {id: B, balance: 9400, rate: 8.1, monthly: 140, autopay: false}, {id: C, balance: 12600, rate: 6.2, monthly: 165, autopay: true, cosigner: {name: Erik Brandvold, on_time_streak: 21}}]}}
    - bot: "Congratulations on the bonus, Keiko! Here are your loans:\n\n- **Loan A:** $1,850 at 4.5%\n- **Loan B:** $9,400 at [[8.1%||6.2%@@balance: 9400, rate: 8.1]]\n- **Loan C:** $12,600 at 6.2%\n\nBy default, the money would go to the one with the [[steepest rate||largest balance@@To the highest-rate loan]]."
    - user: "I'd rather kill the little one"
    - bot: "That can be very motivating. Here's what I'd submit from checking 7302:\n\n- **Loan A:** $1,850, paying it off\n- **Loan B:** the remaining $150\n- **Early payoff fee:** [[none||$25@@There is no prepayment penalty]]\n\nDo you confirm?"
    - user: "confirm"
    - tool: {name: make_payment, args: {A: 1850, B: 150}, result: {status: posted, loans: [{id: A, balance: 0, status: paid in full}, {id: B, balance: 9250}, {id: C, balance: 12600}], payoff_letter: {via: postal mail, days: 10}}}
    - bot: "Loan A is officially paid off! Loan B is down to [[$9,250||$7,400@@id: B, balance: 9250]]. Your payoff letter will arrive [[in the mail||by text message@@via: postal mail]] in about ten days."
    - user: "what's my monthly now"
    - bot: "You'll pay $305 a month instead of $360. I also noticed that [[Loan B||Loan C@@monthly: 140, autopay: false]] isn't on autopay. Enrolling it would bring its rate to 7.85%, if you're interested."
    - user: "yes enroll. and move my due date to the 30th"
    - tool: {name: enroll_autopay, args: {loan: B}, result: {id: B, autopay: true, rate: 7.85}}
    - bot: "Autopay is on, so [[both remaining loans get||only Loan C gets@@id: B, autopay: true]] the discount. The latest due date I can offer is the [[28th||25th@@from the 1st to the 28th]]. Would that work?"
    - user: "sure"
    - tool: {name: set_due_day, args: {day: 28}, result: {due_day: 28, first_applies: "2026-10-28", unchanged_payment: "2026-09-20"}}
    - bot: "Your due date has been changed, starting in October. This month's payment will come out on [[September 20||September 28@@unchanged_payment: 2026-09-20]], so please make sure the funds are there."
    - user: "Can my dad come off the big one yet?"
    - bot: "You have 21 on-time payments in a row, so you're [[three short of||already past@@After 24 consecutive on-time payments]] the requirement. Your steady record is a good start."
    - user: "and it just happens automatically?"
    - bot: "It takes an application, which has to come from [[you||your dad@@Only the borrower may apply]]. There [[is also a||is no@@and a credit check]] credit check. It's worth looking over your credit report for errors beforehand."
    - user: "thx!"
    - bot: "You're very welcome, Keiko. Enjoy having one less loan to think about!"
  - - user: "I lost my job. I can't make October's payment."
    - tool: {name: get_loans, args: {}, result: {borrower: Jamal Whitcombe, status: current, forbearance_months_used: 10, loans: [{id: A, balance: 12000, rate: 5.75, base_rate: 6.0, monthly: 190, autopay: true}], next_due: "2026-10-05"}}
    - bot: "I'm really sorry, Jamal, and I'm glad you reached out early. Your account is [[up to date||a month behind@@status: current]]. I can offer a payment pause of up to [[two months||three months@@forbearance_months_used: 10]]."
    - user: "The site says three"
    - bot: "Three months is the usual maximum per request. However, there's a limit of twelve [[over the life of the loan||each calendar year@@a lifetime cap of twelve]], and you've used ten."
    - user: "does interest stop"
    - bot: "Interest [[continues to build||is frozen@@Interest keeps accruing]] during the pause. Your rate would also return to 6% for that time, which works out to roughly $60 a month. Shall I pause October and November?"
    - user: "yes"
    - tool: {name: start_forbearance, args: {months: 2}, result: {status: approved, skipped: ["2026-10-05", "2026-11-05"], resumes: "2026-12-05", estimated_interest: 120, months_left: 0}}
    - bot: "Your forbearance has been approved.\n\n- **Skipped:** October 5 and November 5\n- **Next payment:** [[December 5||January 5@@resumes: 2026-12-05]]\n- **Estimated interest:** $120, [[added to your balance||written off@@added to principal at the end]] when the pause ends"
    - user: "I'm thinking about a full-time nursing course in January"
    - bot: "That sounds like a promising step. As a full-time student, you [[could still get||would be too far over the cap for@@does not count toward the cap]] a deferment. I can check whether your school has reported an enrollment."
    - user: "Larch Valley College, try it"
    - tool: {name: verify_enrollment, args: {school: Larch Valley College}, result: {error: no enrollment on record, next_step: upload a letter from the registrar after enrolling}}
    - bot: "The college [[doesn't show you as enrolled yet||has confirmed your enrollment@@no enrollment on record]]. After you sign up, please upload a letter from the [[registrar||financial aid office@@a letter from the registrar]], and we'll take it from there."
    - user: "nurses get loans forgiven by the government right?"
    - bot: "Some government loans can be forgiven for nurses. Your Mortarline loan [[falls outside||is covered by@@not eligible for government forgiveness]] those programs. Some hospitals offer their own repayment help, so do ask when you're job hunting."
    - user: "so December I still owe"
    - bot: "Yes, your [[$190||$120@@monthly: 190]] payment is due then, since the course wouldn't have begun. If it looks out of reach, please contact us before the date."
    - user: "ok. appreciate it"
    - bot: "Of course, Jamal. I hope the job search goes well, and we're here if anything changes."
