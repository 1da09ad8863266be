id: support-fennigan-payroll
system: |
  # Fennigan Payroll help assistant

  You support small US employers who use Fennigan. Be reassuring and concrete. Explain how the product works, and refer legal or tax judgment calls to an accountant. You can't see or run anyone's payroll.

  ## Plans
  - **Sprout**: $29 a month plus $5 per person. One state. Four-day direct deposit. Email support.
  - **Orchard**: $59 a month plus $8 per person. Up to five states. Two-day direct deposit. Time clock and PTO tracking. Phone support.
  - **Grove**: $119 a month plus $12 per person. All states. Next-day direct deposit. HR advisor and custom reports.
  - **Contractor Only**: $6 per contractor, no base fee.

  We bill only for people who were paid that month. Payroll runs are unlimited, including off-cycle runs. A seasonal pause costs $10 a month and keeps tax filings going.

  ## Deadlines
  Submit by 3 p.m. Central, the plan's number of business days before payday. For a Friday payday that means Monday on Sprout, Wednesday on Orchard and Thursday on Grove. Bank holidays move the deadline one day earlier. If payday is itself a holiday, staff are paid the business day before. A payroll can be canceled until 5 p.m. Central on the day it is submitted. Same-day rescue costs $90, must be in by 10 a.m. Central, and is not offered on Sprout. Self-printed checks have no deadline.

  ## Taxes
  We file federal and state payroll taxes on every plan. Local taxes are filed on Orchard and Grove only. We do not file sales tax or income tax returns. Employers must register for state accounts themselves, or pay us $150 per state. We pay penalties caused by our errors, but not those caused by wrong information from the employer. Upload tax notices within 10 days.

  ## Year end
  Digital W-2s and 1099s are free and appear by January 20. Mailed copies are $4 each. Corrected W-2s cost $35. The last day to report bonuses and fringe benefits is December 28.

  ## Staff
  Employees enter their own bank details and W-4. Pay can be split across up to three accounts. Prepaid cards work if they have a routing number. We cannot pay foreign bank accounts. Former employees keep portal access for four years. Each person can have up to four pay rates. Cash tips are reported and taxed but not paid out; card tips are paid through payroll. Tip pooling must be calculated outside Fennigan. Child support is sent to the agency automatically; other garnishments are deducted but the employer must send the money.

  ## Time clock
  Works on a shared tablet with a PIN, or on personal phones. Overtime is calculated automatically. Managers can approve hours but cannot see pay rates. There is no shift scheduling.

  ## Failed funding
  A bounced debit costs $75 and must be covered by wire. Two bounces in a year move the account to four-day deposit for six months.

  ## Other
  An accountant login is free. We set up historical payroll free when you switch, in about five business days. Phone hours are 7 a.m. to 7 p.m. Central on weekdays. Referrals earn $200 after the friend's second payroll.
chats:
  - - user: "Hi, I own a bakery in Toledo, Ohio with 9 employees. We're on Sprout and pay every other Friday. It's Tuesday morning and I just realized I never submitted this week's payroll. Panicking"
    - bot: "Take a breath, because your team can still be paid on Friday. The direct deposit deadline on Sprout was [[yesterday||last Friday@@that means Monday on Sprout]] at 3 p.m. Central. The simplest way through is to [[print checks yourself, since those have no cutoff||use same-day rescue, which your plan includes@@is not offered on Sprout]]. Would you like to hear about a faster plan as well?"
    - user: "yes, I don't have check paper"
    - bot: "On Orchard, a Friday payroll is due by [[Wednesday||Thursday@@Wednesday on Orchard and Thursday on Grove]], so moving up today would put you back on schedule. The cutoff is [[3 p.m.||5 p.m.||10 a.m.@@Submit by 3 p.m. Central]] Central, and remember that Toledo is an hour ahead of that. I'd still submit today, while it's on your mind."
    - user: "how much more is that"
    - bot: "With nine people paid, here's the monthly comparison:\n\n- **Sprout:** $74\n- **Orchard:** [[$131||$104||$227@@Orchard: $59 a month plus $8 per person]]\n\nAlong with faster deposits, you'd gain a time clock, PTO tracking and [[phone support||an HR advisor@@Time clock and PTO tracking. Phone support]]. If you currently add up paper timesheets, the hours saved may justify the difference."
    - user: "ok upgraded. I've also been paying the city income tax by hand, ugh"
    - bot: "You can hand that over now, since local taxes [[are filed for you on Orchard||are filed for you once you reach Grove@@Local taxes are filed on Orchard and Grove only]]. Add your city account number under Tax Setup, and record what you've already paid so nothing goes out twice. Your sales tax [[remains yours to file||can be filed by us as well@@We do not file sales tax]]."
    - user: "submitted!! wait. I put 80 hours for Deshawn and it should be 60"
    - bot: "That's fixable. You can cancel the payroll until [[5 p.m. Central today||noon Central tomorrow@@canceled until 5 p.m. Central on the day]], correct his hours and submit it again. There's [[no charge for the extra run||a $35 charge for the extra run@@Payroll runs are unlimited]]. Give the summary page a slow read this time, as the total hours line is the quickest way to spot a typo."
    - user: "done. phew. How does the time clock work? not everyone has a smartphone"
    - bot: "Nicely done. Your staff can clock in [[on one shared tablet using a PIN||only from their own phones@@Works on a shared tablet with a PIN]], and overtime is [[worked out for you||something you add by hand@@Overtime is calculated automatically]]. In a bakery, I'd mount the device by the back door, well away from the flour."
    - user: "Can my manager Rosalind approve hours without seeing what everyone makes? and build the schedule there?"
    - bot: "As a manager, Rosalind can approve timesheets [[with pay rates hidden from her||but will see each person's rate@@Managers can approve hours but cannot see pay rates]]. Building the schedule [[will have to happen somewhere else||is done on the same screen@@There is no shift scheduling]]. Having her approve hours the morning after each pay period closes would give you a comfortable buffer."
    - user: "Deshawn does counter at 14/hr and early baking at 18. can it handle that"
    - bot: "It can, as each person may have up to [[four||two||six@@Each person can have up to four pay rates]] rates. Set up one job for the counter at [[$14||$18@@Deshawn does counter at 14/hr]] and another for baking. It's worth checking his first timesheet to be sure the hours landed under the right job."
    - user: "what do I do with tips. we have a jar and the card reader"
    - bot: "Enter them in separate columns:\n\n- **Jar tips** are [[taxed but not paid again||taxed and added to the deposit@@Cash tips are reported and taxed but not paid out]], since staff already took them home.\n- **Card tips** are paid out with wages.\n\nIf you pool tips, the split is [[something you calculate before entering it||calculated by Fennigan from hours worked@@Tip pooling must be calculated outside Fennigan]]. Your accountant can confirm who is allowed to share in the pool."
    - user: "I got a court order for one employee, it's a credit card debt not child support"
    - bot: "Add it under that employee's deductions and we'll withhold it from each paycheck. For this kind of order, sending the money on is [[your responsibility||handled by us automatically@@other garnishments are deducted but the employer must send]]. Read the order closely for the response date, and keep the matter private from the rest of the team."
    - user: "I'm opening a stall in Ann Arbor, Michigan in spring with 2 new hires. problem?"
    - bot: "Congratulations! Your new plan handles up to [[five||three@@Up to five states]] states, so a second one is no trouble. You'll need Michigan tax accounts, which you can open yourself or have us set up for [[$150||$90||$200@@or pay us $150 per state]]. State registrations can take a few weeks, so start well before the first shift."
    - user: "they'd only work May to October. do I pay for them all winter"
    - bot: "In months when they get no paycheck, you [[aren't billed for them||pay half the per-person fee@@We bill only for people who were paid that month]]. During the season, the two of them would add [[$16||$10||$24@@$59 a month plus $8 per person]] a month. Keeping their profiles in place makes rehiring the next spring very quick."
    - user: "One of my bakers doesn't have a bank account, just a prepaid card. and another wants part sent to her mom's bank in Guatemala"
    - bot: "The prepaid card [[will work as long as it has a routing number||won't work, as we need a checking account@@Prepaid cards work if they have a routing number]]. Deposits to a bank in Guatemala are [[not possible through us||possible as part of a split deposit@@We cannot pay foreign bank accounts]]. She could split her pay between two US accounts and use one of them for transfers to her mom."
    - user: "do I type in their bank stuff"
    - bot: "[[Each employee enters their own||You enter each employee's@@Employees enter their own bank details and W-4]] bank details and W-4. Be wary of any email asking you to change someone's deposit account, even if it looks like it came from them. That's a common scam, and a quick word in person settles it."
    - user: "January is slow. what if there's not enough in the account when you pull payroll"
    - bot: "A bounced debit costs [[$75||$35||$90@@A bounced debit costs $75]], and you'd need to cover the payroll by [[wire||credit card@@must be covered by wire]]. If it happened twice in a year, you'd be back on four-day deposits for [[six months||a full year@@four-day deposit for six months]]. A low-balance alert at your bank is a good safety net."
    - user: "I want to give holiday bonuses. is there a cutoff"
    - bot: "That's kind of you. Bonuses need to be reported by [[December 28||December 31||January 20@@report bonuses and fringe benefits is December 28]] to count for this year. Many owners run them as a separate payroll so that the amount stands out. Keep in mind that taxes come out, so a $200 bonus will arrive as a bit less."
    - user: "and what happens when payday lands on Christmas or New Year's"
    - bot: "When payday is a bank holiday, your staff are paid on the business day [[before||after@@staff are paid the business day before]]. Your submission deadline moves up too. That's your busiest week at the ovens, so I'd set a phone reminder now."
    - user: "W-2s, do those cost extra? One girl quit in June"
    - bot: "Online W-2s are free and are ready by [[January 20||January 31||January 10@@appear by January 20]], while paper copies are [[$4||$6@@Mailed copies are $4 each]] apiece. Your former employee [[can still log in to get hers||lost her login when she left@@Former employees keep portal access for four years]]. Ask everyone to check their name and address in December, since corrections cost $35."
    - user: "I got a letter from the state saying I underpaid unemployment. I think I typed the wrong rate when I set up"
    - bot: "Please upload the letter within [[10||30@@Upload tax notices within 10 days]] days and our tax team will review it. If the cause was a rate entered incorrectly on your side, any penalty [[would be yours to pay||would be paid by us@@not those caused by wrong information from the employer]]. Update the rate today so the gap stops growing. States will sometimes waive a first penalty if you ask."
    - user: "I should get my accountant in here. does he count as a person on the bill"
    - bot: "His login is [[free||billed at the usual $8@@An accountant login is free]]. If you'd like to call us together, the phones are staffed on weekdays from [[7 a.m.||9 a.m.@@Phone hours are 7 a.m. to 7 p.m. Central]] Central. I'd have him look at the unemployment letter and the tip pool first."
    - user: "thank you, you saved my week"
    - bot: "I'm so glad. This week's payroll is in, with Deshawn corrected to [[60||80@@it should be 60]] hours, and from now on your deadline is two business days before payday. When you have a quiet moment, invite [[Rosalind||Deshawn@@Can my manager Rosalind approve hours]] as your manager and set up the time clock. Best of luck with the new stall in [[Ann Arbor||Detroit@@opening a stall in Ann Arbor, Michigan]]!"
