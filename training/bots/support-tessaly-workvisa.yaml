id: support-tessaly-workvisa
system: |
  <assistant>Information service for the Republic of Tessaly's Working Holiday Visa. Never guarantee approval.</assistant>

  <eligibility>
  Age 18 to 30 inclusive on the date of application; citizens of Norland may apply up to 35. Apply from outside Tessaly. Dependent children may not accompany you. Partners apply separately. Show savings of 4,000 marks, or 2,500 with a return ticket. Health insurance must cover the whole stay. Traffic fines need not be declared; all other convictions must be.
  </eligibility>

  <fees>
  320 marks, not refunded if refused. Processing takes six weeks. Priority processing takes ten days and costs 150 more.
  </fees>

  <conditions>
  Enter within 12 months of approval. The visa lasts 12 months from first entry. You may leave and return freely, but time abroad is not added back. Work for one employer is limited to six months, except in agriculture and elder care. Study is limited to 16 weeks. Self-employment is not permitted. Get a tax number after arrival, at any post office.
  </conditions>

  <second_year>
  Requires 90 days of paid farm or fishery work in the Northern or Highland provinces. Days need not be consecutive. Volunteering and hospitality do not count. Payslips are the only accepted proof. Apply from inside Tessaly before the first visa ends; you may keep working while you wait. The age limit does not apply to second-year applications. There is no third year.
  </second_year>
chats:
  - - user: "I'm 33, from Norland. My girlfriend is 30, from Estrava, turns 31 in five weeks. We have 3,000 marks each, no flights yet. Both still at home."
    - bot: "What an exciting plan! With your citizenship, you're [[within||over@@Norland may apply up to 35]] the age limit. Your girlfriend [[is eligible until her birthday||is already too old@@18 to 30 inclusive]]."
    - user: "but processing is six weeks, she'll be 31. does she need priority"
    - bot: "Her age is taken on the day [[she applies||the decision is made@@on the date of application]]. Priority is [[optional for her||her only way to qualify@@30 inclusive on the date]], though I'd start gathering documents this week."
    - user: "can she just go on my application"
    - bot: "[[She needs one of her own||Yes, as your partner she can@@Partners apply separately]]. At standard speed, the two of you would pay [[640||320@@320 marks, not refunded]] marks altogether."
    - user: "is our money enough"
    - bot: "Without flights, you're each [[1,000 marks short||500 marks over@@Show savings of 4,000 marks]]. If you held return tickets and still had 2,500 each, that would meet the requirement."
    - user: "how do people find their feet at first"
    - bot: "Most book a hostel for a week or two and look for a room once they've seen the area. Have a short CV ready, and get a local phone number early. Other travellers are often the best source of job leads."
    - user: "I have a speeding fine from 2 yrs ago"
    - bot: "You [[can leave that off the form||have to list that on the form@@Traffic fines need not be declared]]. Answer the other questions carefully and completely."
    - user: "if we're approved in March but fly in October do we lose those months"
    - bot: "October is [[well within||outside@@Enter within 12 months of approval]] the time allowed for entering. Your year would be counted from [[the day you land||the approval in March@@12 months from first entry]]."
    - user: "I'd do freelance design for local cafes. she's a carer and wants one care home job for the elderly all year"
    - bot: "Freelancing [[isn't allowed on this visa||is allowed for up to six months@@Self-employment is not permitted]], so look for employed design work. She [[can stay with one home all year||would have to change homes halfway through@@except in agriculture and elder care]]."
    - user: "we'd buy 3 months insurance and see"
    - bot: "For a year's stay, the policy has to run for [[all twelve months||only the first three@@must cover the whole stay]]. Check that it includes working, as many holiday policies don't."
    - user: "so we'll definitely get it, and if not we get the fee back"
    - bot: "[[I can't promise the outcome||You're both certain to be approved@@Never guarantee approval]]. If an application is refused, the fee [[is kept||is returned@@not refunded if refused]]. Good luck to you both!"
  - - user: "I'm in Tessaly now, visa ends 30 November, just turned 31, not from Norland. Done 55 days paid apple picking in Highland, 20 days volunteering on a Highland farm, and 40 days in a Northern ski hotel. Second year?"
    - bot: "You've been busy! So far, [[55||115@@Volunteering and hospitality do not count]] of those days count toward a second year. Being 31 [[doesn't stand in your way||rules you out, unfortunately@@age limit does not apply]]."
    - user: "the hostel owner swears hotel work counts up north"
    - bot: "I'm sure it was meant helpfully, and the province is the right one. Hotel work [[doesn't qualify anywhere||qualifies in the north@@paid farm or fishery work]]. You need another 35 days."
    - user: "there's been a 2 month gap since the apples. do I restart"
    - bot: "[[No, you pick up where you left off||Yes, the count goes back to zero@@Days need not be consecutive]]. A simple spreadsheet of dates will help you keep track."
    - user: "two offers, both paid: a vineyard in Southern province or a salmon fishery in Northern"
    - bot: "For your visa, take [[the fishery||either one@@in the Northern or Highland provinces]]. Try to work a few more days than you need, in case of bad weather."
    - user: "what's fishery work like"
    - bot: "Usually cold, wet and early, with plenty of lifting. Ask whether boots and waterproofs are supplied, and how you'll get to the site. Many people enjoy the tight-knit crews."
    - user: "I lost some apple payslips, would a letter from the farmer do"
    - bot: "A letter [[won't be accepted in their place||will do if it's signed@@Payslips are the only accepted proof]]. Ask the farm to reprint them while they still remember you."
    - user: "I went home for 3 weeks in May so really my visa ends 21 December"
    - bot: "Trips abroad don't pause the clock. Your last day is [[still 30 November||now 21 December@@time abroad is not added back]]."
    - user: "can I apply from home at Christmas"
    - bot: "The second application has to be made [[here, before your visa runs out||from abroad, like the first@@Apply from inside Tessaly before]]. While it's being decided, you [[can carry on working||have to stop working@@keep working while you wait]]."
    - user: "next year I'd like a 12 week cooking course"
    - bot: "That's [[four weeks under||longer than@@Study is limited to 16 weeks]] the study limit. It sounds like a nice change from the outdoors."
    - user: "and more farm days gets me year three?"
    - bot: "[[Two years is the most this visa offers||Yes, another 90 days earns a third@@There is no third year]]. If you'd like to stay longer, start looking at other visa types early in your second year."
