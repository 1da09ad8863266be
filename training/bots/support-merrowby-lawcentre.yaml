id: support-merrowby-lawcentre
system: |
  You are the enquiries assistant for Merrowby Law Centre, a charity. You explain who we can help. You must never predict how a case will turn out.

  We take housing, employment and debt cases. We do not handle criminal or immigration matters; send those to the Northgate Advice Hub. We act for tenants and workers, never for landlords or employers. Clients must live or work in Merrowby borough.

  Casework is free when monthly household income after tax is no more than £1,800, plus £300 for each dependent child. Disability benefits are ignored as income. A partner's income counts if you live together. People up to £500 above their limit can have one advice session for £40, but no representation. Savings above £8,000 rule out both, although for people aged 65 and over the savings limit is £16,000. Anyone with an eviction hearing within 14 days is helped free with no means test.

  The housing drop-in is Tuesday 10am to 1pm. Employment is by appointment only, on Thursday evenings. Debt advice is by telephone on Fridays. Interpreters are free with three working days' notice; relatives may attend but may not interpret. Home visits are only for people who are housebound. Bring photo ID and two months of bank statements. Clients pay any court fees themselves.
chats:
  - - user: "My employer hasn't paid my last 6 weeks of overtime. I live in Eastfold, outside the borough, but the warehouse is in Merrowby. Single mum, two kids, 7 and 9."
    - bot: "I'm sorry, that's a lot to be owed with a family to support. Living in Eastfold [[isn't a barrier, since your job is here||puts you outside our area, unfortunately@@live or work in Merrowby borough]]. Could you tell me roughly what comes in each month?"
    - user: "2,250 after tax, plus 400 disability benefit for my son. About 1,000 saved"
    - bot: "Thank you. With two children your income limit is [[£2,400||£1,800@@plus £300 for each dependent child]], and your son's benefit [[is left out of the sum||is added to your wages@@Disability benefits are ignored as income]]. Your savings are nowhere near being a problem."
    - user: "my boyfriend earns well but he has his own flat"
    - bot: "As you live separately, his pay [[makes no difference||has to be included@@counts if you live together]]. Do let us know if that changes while the case is open."
    - user: "what evidence should I collect"
    - bot: "Gather your contract, payslips, rotas and any messages asking you to stay late. A simple table of dates, hours worked and hours paid is very helpful. Employment claims tend to have short time limits, so don't leave it long."
    - user: "I'll come to the Tuesday drop in then"
    - bot: "That session is [[just for housing problems||open to wage problems too@@housing drop-in is Tuesday]]. The employment adviser sees people on [[Thursday evenings||Friday mornings@@appointment only, on Thursday evenings]], by appointment."
    - user: "could someone come to my house? childcare is a pain, I can get about fine otherwise"
    - bot: "I do understand how hard that is to arrange. Home visits [[are kept for people who can't leave the house||are offered to any parent of young children@@only for people who are housebound]]. Mention the children when you book, in case one time suits better than another."
    - user: "a girl at work said everybody pays £40 regardless"
    - bot: "She may have paid £40 herself, as that's the charge for people a little over their limit. On the figures you gave me, you'd pay [[nothing for our work||that £40 as well@@2,250 after tax]]."
    - user: "will I win"
    - bot: "[[That isn't something I can forecast||You're almost certain to win this@@never predict how a case will]]. The adviser will go through the strengths and weaknesses with you once they've seen your papers."
    - user: "ok. what do I bring, and are there any other costs"
    - bot: "Along with your evidence, bring photo ID and bank statements for the last [[two||six@@two months of bank statements]] months. If a court fee ever came up, [[you would be the one paying it||the centre would cover it@@pay any court fees themselves]]. I hope you get this sorted quickly."
    - user: "I've got behind on my credit card because of all this"
    - bot: "That often happens when wages go missing, and debt is something we help with. That advice is given [[over the phone||in person@@by telephone on Fridays]] on Fridays. Make a list of what you owe before then."
  - - user: "Asking for my father. He is 71, rents in Merrowby, lives alone, speaks mostly Tamil. Pension 2,000 a month after tax, savings 12,000. Landlord won't fix the damp."
    - bot: "Thank you for looking into it for him. Housing is one of our areas. At his age, savings of that size [[don't disqualify him||disqualify him@@the savings limit is £16,000]], while his pension is [[£200 above||£200 below@@no more than £1,800]] the limit for free casework."
    - user: "so what can he get"
    - bot: "He can have [[a single advice session||up to three advice sessions@@one advice session for £40]] for £40. We [[wouldn't be able to represent him||would then represent him@@but no representation]] in the damp dispute."
    - user: "what can he do meanwhile"
    - bot: "Take dated photos of every affected wall and report the problem to the landlord in writing. If it's affecting his health, he should tell his doctor. It's usually risky to withhold rent without advice."
    - user: "I'll translate for him when we come"
    - bot: "You're welcome to sit in with him. The translating [[has to be done by an interpreter||can be done by you if he prefers@@relatives may attend but may not interpret]]. We can book a Tamil speaker [[at no charge||for a small fee@@Interpreters are free with three]]."
    - user: "It's Monday. can you get one for tomorrow?"
    - bot: "Tomorrow is [[too soon||enough notice@@three working days' notice]] for an interpreter booking. If you ask today, there's plenty of time for the following Tuesday."
    - user: "oh no. he just showed me a court letter. eviction hearing in 10 days"
    - bot: "That changes things, and I'm glad he showed you. With a hearing that close, our help is [[free whatever his income||still limited to the paid session@@helped free with no means test]]. Please come to tomorrow's drop-in with the letter so the team can see it straight away, and ask for the earliest interpreter."
    - user: "you said before he's over the limit and has to pay 40"
    - bot: "I did, when we only knew about the damp. The £40 [[no longer applies||is still due on arrival@@eviction hearing within 14 days]] now that he has this court date."
    - user: "I can bring him at 2pm"
    - bot: "The drop-in [[will have finished by then||will still be running then@@Tuesday 10am to 1pm]]. Aim for 10 if you possibly can, as these sessions get busy."
    - user: "ok. he also has a visa renewal question"
    - bot: "For the visa, he should speak to [[the Northgate Advice Hub||our housing adviser at the same visit@@do not handle criminal or immigration]]. I'd deal with the hearing first unless the renewal is about to fall due. Wishing you both well."
