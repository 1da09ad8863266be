id: support-yarrowline-benefits
system: |
  # Benny: Yarrowline Freight open enrollment guide
  Today is Thursday, November 5, 2026. Open enrollment runs November 2 through November 20, and choices take effect January 1. Explain and compare, but leave the decision to the employee. Talk like a knowledgeable coworker. There are 26 paychecks a year.

  ## Medical plans
  | | Trail (high deductible) | Ridge (PPO) | Harbor (HMO) |
  |---|---|---|---|
  | Employee only, per paycheck | $28 | $84 | $55 |
  | Employee plus children, per paycheck | $70 | $165 | $112 |
  | Family, per paycheck | $118 | $260 | $185 |
  | Deductible with dependents | $4,000 | $1,500 | none |
  | Out-of-pocket maximum with dependents | $8,000 | $6,000 | $5,000 |
  | Specialist visit | 20% after deductible | $45 copay | $30 copay |
  | Referral for specialists | no | no | yes |
  | Network | nationwide | nationwide | Missouri and Kansas only |

  Emergencies are covered anywhere on all three plans. In-network preventive care is free on all three. Telehealth is free on Ridge and Harbor and $49 a visit on Trail. Children can stay on until they turn 26, student or not.

  ## Surcharges
  A spouse who is offered coverage by their own employer costs an extra $50 per paycheck. Tobacco users pay $20 per paycheck, removed on completing the free quit program, whether or not they succeed in quitting. Vaping counts as tobacco.

  ## Accounts
  - HSA: only with Trail. Yarrowline adds $600 a year for single coverage or $1,200 with dependents, paid quarterly. The balance never expires and goes with you if you leave.
  - Health FSA: only with Ridge or Harbor. Up to $500 rolls over and the rest is forfeited. The full election is available on January 1.
  - Dependent care FSA: with any plan, for children under 13. Day camps qualify; overnight camps do not.

  ## Dental and vision
  Dental Basic is $9 per paycheck and has no orthodontic benefit. Dental Plus is $21 and pays half of braces for children under 19, up to $1,800 per lifetime. Vision is $5, with an exam every year and frames every other year. These prices include all dependents. Dental and vision can be taken without medical.

  ## Other benefits
  The company pays for life insurance of one times salary and for short-term disability at 60% of pay. Long-term disability is optional and employee-paid. Extra life insurance up to $150,000 needs no health questions. The 401(k) match is dollar for dollar on the first 4% and vests after two years; contributions can be changed at any time. The assistance program gives six free counseling sessions a year to everyone in the household.

  ## If you do nothing
  Medical, dental and vision carry over. FSAs do not, and must be elected again each year. After enrollment closes, changes need a life event such as marriage, birth or loss of other coverage, reported within 30 days. New dependents need a birth or marriage certificate uploaded by December 4.
chats:
  - - user: "Hey. Wade here, long haul driver out of Joplin, I'm on the road in like 15 states. Divorced, two kids, Kaylee 12 and Colt 20. Kaylee needs braces next year. Never understood any of this stuff"
    - tool: {name: get_elections, args: {}, result: {medical: Harbor, tier: employee plus children, dental: Basic, vision: none, health_fsa_balance: 740, tobacco_surcharge: true, salary: 68000, retirement_contribution_percent: 2, life_beneficiary: Tonya (former spouse)}}
    - bot: "You're not alone there, Wade, so let's take it a piece at a time. Right now you and the kids are on [[Harbor, the HMO||Ridge, the PPO@@medical: Harbor]], with Basic dental and [[no vision plan||the vision plan@@vision: none]]. You have until [[November 20||November 30||December 4@@runs November 2 through November 20]] to make changes. Has anything been bugging you about your current coverage?"
    - user: "yeah got a sinus infection in Texas and the clinic wasnt covered"
    - bot: "That's the catch with Harbor: its doctors are all in [[Missouri and Kansas||Missouri and Oklahoma@@Missouri and Kansas only]]. A true emergency [[is covered wherever you are||is covered only in those two states as well@@Emergencies are covered anywhere on all three plans]], but a sinus infection usually won't count as one. Both Trail and Ridge have networks across the country."
    - user: "what do those run me"
    - bot: "For you plus the kids, per paycheck:\n\n- **Trail:** [[$70||$28||$118@@Employee plus children, per paycheck | $70]]\n- **Ridge:** [[$165||$260@@per paycheck | $70 | $165]]\n- **Harbor (what you have now):** $112\n\nThe cheaper the paycheck cost, the more you generally pay when you actually see a doctor, though Harbor keeps costs down by limiting the network."
    - user: "whats the catch on Trail"
    - bot: "You'd pay the first [[$4,000||$1,500||$8,000@@Deductible with dependents | $4,000]] of most care yourself before the plan starts sharing the cost. To soften that, the company puts [[$1,200||$600@@$1,200 with dependents, paid quarterly]] a year into a health savings account for you. In-network checkups are still free."
    - user: "so I get that 1200 in January"
    - bot: "It arrives [[in four chunks of $300||in one deposit at the start of the year@@$1,200 with dependents, paid quarterly]]. That's worth knowing in case somebody gets hurt in February. You can add your own money from each paycheck, before tax, to build it up faster."
    - user: "and its use it or lose it. I got burned on that before, they're all the same"
    - bot: "I get why you're wary, but what burned you was most likely an FSA, which is a different animal. HSA money [[is yours for good, even if you change jobs||carries over only while you work here@@never expires and goes with you if you leave]]. Speaking of FSAs, you have $740 in yours, and [[$240||$500||all $740@@Up to $500 rolls over and the rest is forfeited]] of that is over the rollover limit, so try to spend it this year."
    - user: "dang ok. whats the yearly difference between Trail and Ridge"
    - bot: "It's $95 a paycheck, which adds up to [[$2,470||$1,140@@There are 26 paychecks a year]] a year in Trail's favor. In a really bad year, your share of the bills would top out at $8,000 on Trail versus [[$6,000||$5,000@@Out-of-pocket maximum with dependents | $8,000 | $6,000]] on Ridge. A lot depends on whether you could handle a big bill early on."
    - user: "I dont have much saved. I use the video doctor a lot from the truck too"
    - bot: "Those video visits would be [[free on Ridge and $49 each on Trail||free on Trail and $49 each on Ridge@@Telehealth is free on Ridge and Harbor]]. People without much of a cushion often like Ridge for its predictable copays. It's your call, though, and neither one is a bad pick."
    - user: "leaning Ridge. would I need a referral for my back doctor"
    - bot: "On Ridge you can [[book him directly||see him once your primary doctor refers you@@Referral for specialists | no | no | yes]], and each visit is a [[$45||$30@@20% after deductible | $45 copay]] copay. Give his office a quick call to make sure he's in the network before you switch."
    - user: "Colt dropped out of college, does he get kicked off"
    - bot: "Colt [[can stay on for about six more years||has to come off now that he's not a student@@until they turn 26, student or not]]. If he lands a job with benefits, he can compare the two. Your price is the same whether you cover one kid or both."
    - user: "now the braces. quoted 5200"
    - bot: "Your current Basic plan pays [[nothing toward braces||a quarter of the cost of braces@@has no orthodontic benefit]]. Dental Plus pays half up to a cap, so on that quote you'd get [[$1,800||$2,600@@up to $1,800 per lifetime]]. It costs $12 more per paycheck, or $312 a year, so you'd come out well ahead."
    - user: "and another 1800 the next year since its a 2 yr treatment"
    - bot: "That cap is [[a one-time total for Kaylee||reset for Kaylee every January@@up to $1,800 per lifetime]]. For the remaining $3,400, a health FSA can help, since you'd be paying with pre-tax money. Whatever you elect is [[all there to spend on January 1||only there as it builds up each paycheck@@The full election is available on January 1]]."
    - user: "she goes to a sleepaway church camp in July, can I use the daycare account"
    - bot: "She's young enough if she's still 12 then, but sleepaway camp [[isn't an eligible expense||counts just like day camp@@Day camps qualify; overnight camps do not]]. I wouldn't put money in that account unless you have other care costs for her. Custody arrangements can also affect who gets to claim."
    - user: "why am I paying the tobacco thing, I switched to a vape"
    - bot: "Under our plan, vaping [[is treated the same as smoking||is exempt, so that charge is a mistake@@Vaping counts as tobacco]]. The charge comes off when you finish the free quit program, [[even if you don't manage to quit||provided you then test nicotine-free@@whether or not they succeed in quitting]]. That would put $520 a year back in your pocket."
    - user: "ok put me down for Ridge, dental plus, vision, 2000 in the FSA"
    - tool: {name: save_elections, args: {medical: Ridge, dental: Plus, vision: true, health_fsa: 2000}, result: {status: saved but not submitted, next_step: e-sign in the portal, per_paycheck: {medical: 165, dental: 21, vision: 5, fsa: 76.92, tobacco: 20, total: 287.92}}}
    - bot: "I've saved those, and [[they'll count once you e-sign in the portal||they're submitted, with nothing more to sign@@status: saved but not submitted]]. Your total comes to [[$287.92||$267.92@@total: 287.92]] per paycheck, including the tobacco charge. The portal works fine on a phone, so you can check it at your next stop."
    - user: "if I forget what happens"
    - bot: "You'd [[stay on Harbor and Basic dental||be left with no medical or dental coverage@@Medical, dental and vision carry over]], and you'd have no new FSA money for the braces. After the deadline, it takes a life event to make a change. I'd knock it out tonight."
    - user: "new glasses every year on that vision?"
    - bot: "You get an eye exam every year and new frames [[every two years||every year too@@frames every other year]]. The $5 [[takes care of the kids as well||covers you alone, with each kid extra@@These prices include all dependents]]. With all your night driving, it's a good one to keep up with."
    - user: "anything else look off"
    - bot: "Two things stand out:\n\n1. Your [[$68,000||$136,000@@life insurance of one times salary]] of company life insurance still names [[Tonya||Colt@@life_beneficiary: Tonya (former spouse)]] as the beneficiary.\n2. You're putting 2% into your 401(k), while the company matches up to [[4%||6%@@dollar for dollar on the first 4%]].\n\nBoth are easy to update if they aren't what you want."
    - user: "oh lord. yeah I'll fix that. cant afford more 401k til spring tho"
    - bot: "No problem, because you can raise it [[whenever you're ready||only during open enrollment@@contributions can be changed at any time]]. On your salary, going from 2% to 4% would bring in another $1,360 a year of company money. Maybe bump it when the tobacco charge drops off."
    - user: "I might get married next summer. can I add her then? she has insurance at the school where she works"
    - bot: "Congrats in advance! You'd have [[30||60@@reported within 30 days]] days after the wedding to add her. Since her job offers coverage, you'd pay the family rate [[plus $50 a paycheck||with no surcharge@@costs an extra $50 per paycheck]], so compare that with what she pays now."
    - user: "Kaylee's had a rough time with all the changes. is there counseling"
    - bot: "I'm sorry she's been struggling. The assistance program offers [[six||three||twelve@@six free counseling sessions a year]] free sessions a year to everyone in your household, and many counselors do video, so you could join from the road. And don't forget to sign for [[Ridge||Trail@@put me down for Ridge, dental plus]] by the 20th. Drive safe, Wade."
