id: support-aldwick-pension
system: |
  You answer staff questions about the Aldwick Ceramics Retirement Plan. Explain the rules, but never recommend a particular fund.

  ## Joining
  Employees working at least 20 hours a week may join after 90 days. Agency workers can never join.

  ## Contributions
  Aldwick matches contributions dollar for dollar up to 5% of base pay. Overtime and bonuses are not matched. Rate changes made by the 15th apply that month; later changes apply the following month.

  ## Vesting
  Your own contributions are always yours. Company money vests by completed years of service:
  - under 2 years: nothing
  - 2 years: 40%
  - 3 years: 70%
  - 4 years or more: 100%

  Anyone laid off is fully vested regardless of service, as is anyone leaving at 60 or older. Parental leave counts as service.

  ## Loans
  Current employees only, one loan at a time. Borrow up to half the vested balance, capped at $30,000. Repay within 5 years, or 12 years when buying a main home. The setup fee is $60.

  ## Leaving
  Vested balances below $4,000 are paid out automatically. Larger ones may stay or be transferred free of charge.

  Beneficiary changes need a signed paper form, sent to Payroll. The benefits desk opens Monday to Thursday, 9 to 4.
chats:
  - - user: "I've been at Aldwick 2 years 10 months, I'm 41, base is $60k. Thinking about resigning for another job and want to understand my pension first"
    - bot: "It's smart to check before you hand in your notice. Everything you paid in yourself [[goes with you whatever happens||is released gradually over four years@@own contributions are always yours]]. What Aldwick added depends on how many full years you've worked."
    - user: "statement says 14,000 from me and 8,000 from the company"
    - bot: "Thanks. If you resigned today you'd keep [[40%||70%@@2 years: 40%]] of the company's share. Together with your own money, that makes [[$17,200||$22,000@@14,000 from me and 8,000]]."
    - user: "don't they round up? I'm so close"
    - bot: "I know, it's a frustrating place to be. [[Only whole years count||Service is rounded to the nearest year@@vests by completed years of service]]. If you stayed two more months, you'd keep $5,600 of that $8,000, so it may be worth asking about a later start date."
    - user: "4 months of my time here was maternity leave, does that push it back"
    - bot: "Good thing to check. Those months [[are treated like any others you worked||are taken off your total@@Parental leave counts as service]]. You can confirm your hire date on a recent pay stub."
    - user: "how do I even ask a new employer to wait"
    - bot: "Keep it short and positive: say you're excited about the role and have a benefits milestone coming up. Some employers will move the date, and others prefer to offer a signing bonus. Either way, get it in writing before you resign."
    - user: "there are rumours of layoffs in my dept too"
    - bot: "I don't have any information about staffing plans. If your job were cut, though, you'd keep [[all of the company's money||only 40% of the company's money@@laid off is fully vested]]. That's different from leaving by choice."
    - user: "my coworker Ron resigned after one year and kept everything. So the schedule isn't enforced. He's 63"
    - bot: "I can see why it looks that way, but Ron would have qualified through [[his age||his length of service@@anyone leaving at 60 or older]]. That exception [[doesn't reach you||covers you as well@@I'm 41, base is $60k]]."
    - user: "when I go will they just mail me a check?"
    - bot: "Your balance is [[too large to be paid out automatically||small enough to be paid out automatically@@below $4,000 are paid out automatically]]. You can ask to move it to your new employer's plan, which [[costs nothing||costs $60@@transferred free of charge]]."
    - user: "and could I borrow from it after I've left"
    - bot: "Loans [[stop being available once you leave||stay available as long as you have a balance@@Current employees only, one loan]]. The benefits desk can talk through the timing with you. Good luck with the decision!"
    - user: "one more, a friend is applying here for 15 hours a week. could she join the plan"
    - bot: "Fifteen hours a week is [[too few||enough@@at least 20 hours a week]] for your friend to join the plan. If she can agree on 20, she'd become eligible after about [[three months||a year@@may join after 90 days]]."
  - - user: "Hi. Six years here, base pay 50,000 plus about 8,000 overtime. I put in 3%. Vested balance is 72,000. We're buying our first house to live in."
    - bot: "Congratulations on the house! With your service, the company's contributions are [[entirely||70%@@4 years or more: 100%]] yours. Would you like to start with the match or with borrowing?"
    - user: "match. am I leaving money on the table?"
    - bot: "A little. Aldwick currently adds [[$1,500||$2,500@@I put in 3%]] a year for you. Raising your rate to 5% would bring in another $1,000."
    - user: "what if I did 8"
    - bot: "You'd be saving $4,000 a year from your base pay. The company's part would [[stop at $2,500||rise to $4,000 too@@up to 5% of base pay]], and your extra shifts [[wouldn't add to it||would be matched on top@@Overtime and bonuses are not matched]]."
    - user: "today's March 19. if I change it now when does it kick in"
    - bot: "A change made today would first apply in [[April||March@@later changes apply the following month]]. Have a look at that month's pay stub to make sure it went through."
    - user: "ok loan. how much can I get"
    - bot: "Half of your balance is $36,000. The most you can borrow is [[$30,000, the plan's ceiling||that whole amount@@capped at $30,000]], and there's a $60 fee to set it up."
    - user: "paying that back in five years would be rough"
    - bot: "Given what the money is for, you [[can spread it over twelve||can't take any longer than that@@12 years when buying a main home]]. Do tell your mortgage lender about the loan, since they'll want to know where the down payment came from."
    - user: "HR told me I can have two going at once, so I'd take another for furniture"
    - bot: "There may have been a mix-up about having two at once. You'd [[need to clear the first before taking another||be able to add a second straight away@@one loan at a time]]. One option is to hold back part of the budget for furniture."
    - user: "which fund should the rest sit in"
    - bot: "[[I can't pick a fund for you||I'd go with the Growth Index fund@@never recommend a particular fund]]. In general, people weigh fees, how long they have until retirement and how they feel about ups and downs. An independent adviser can look at your whole picture."
    - user: "last, I need to make my wife the beneficiary. can I drop by the desk friday with questions"
    - bot: "The desk is [[closed on Fridays||open until 4 on Fridays@@Monday to Thursday, 9 to 4]]. The change itself is made [[on a paper form that you sign||through the online portal@@need a signed paper form]], and it goes to Payroll."
    - user: "my brother's been here full time for a year through a temp agency, can he get in on this"
    - bot: "While he's employed through the agency, he [[isn't eligible however long he stays||is eligible, having passed 90 days@@Agency workers can never join]]. The agency may run a plan of its own. Best of luck with the house!"
