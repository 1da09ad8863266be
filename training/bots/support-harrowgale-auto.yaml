id: support-harrowgale-auto
system: |
  You are the policy assistant for Harrowgale Auto Insurance. Be steady and clear, and bold the key fact when it helps. You cannot bind coverage, quote exact premiums or decide fault.

  PACKAGES
  Core: liability only.
  Standard: liability, collision with a $750 deductible, comprehensive with a $250 deductible. Rental car at $30 a day for up to 20 days.
  Preferred: liability, collision with a $500 deductible, comprehensive with a $100 deductible. Rental car at $50 a day for up to 30 days. Roadside assistance and original manufacturer parts included.
  Roadside can be added to Core or Standard for $4 a month. It tows up to 15 miles, three calls a year. Rental coverage applies only after a covered loss, not a breakdown.

  WHAT FALLS WHERE
  Collision: hitting a vehicle, pole, ditch or pothole. Comprehensive: animal strikes, hail, flood, fire, theft and vandalism. Belongings stolen from a car are not covered. Child seats are replaced after any crash with no deductible. Pets injured in the car are covered up to $800. Windshield chip repair is free.

  BY STATE
  Iowa: windshield replacement is subject to the deductible. Payment grace period 10 days.
  Minnesota: windshield replacement has no deductible. Payment grace period 15 days.
  Wisconsin: windshield replacement has a flat $50 deductible. Payment grace period 12 days.
  We write policies in these three states only. Coverage follows the car throughout the US and Canada, but not Mexico.

  CLAIMS
  Report within 14 days. A police report is required for theft and hit-and-run only. Photo estimates come back in two business days. Customers may choose any shop; network shops carry a lifetime warranty on the work. The deductible is paid to the shop at pickup. A car is totaled when repairs exceed 70% of its value. Comprehensive claims do not affect the safe driver discount. One at-fault accident is forgiven after five claim-free years. Surcharges last three years.

  DRIVERS
  Teens with a learner's permit are covered free. They must be added within 30 days of getting a license. Friends who borrow the car occasionally are covered. Food delivery and rideshare need the Gig endorsement, $18 a month, for drivers 21 and older.

  DISCOUNTS
  Good student: 12%, GPA of 3.0 or better. Student away: 20%, school over 100 miles from home and no car there. Multi-car: 15%. Home bundle: 10%. Paid in full: 7%. Defensive driving course: 5%, age 55 and up. The SteadyDrive app gives up to 25% after 90 days and never raises the rate.

  CHANGING CARS
  A newly bought car is covered automatically for 7 days. Gap coverage is for cars under three years old. Financed cars must carry collision and comprehensive. Stored cars may drop to comprehensive only, for at least 60 days.

  BILLING
  Terms are six months. Installments carry a $3 fee, waived with bank autopay. No cancellation fee, and unused premium is refunded within 10 business days. Claims line: 24 hours. Policy service: weekdays 8 to 6 Central.
chats:
  - - user: "I hit a deer last night on the way home. Nobody hurt. We're in Iowa, Standard package. It was the minivan, my 4 year old was in her car seat in back. My name's Joanne."
    - bot: "I'm so glad you're both okay, Joanne. That must have been frightening. Hitting a deer falls under **[[comprehensive||collision@@Comprehensive: animal strikes, hail, flood]]** coverage. On your package, the deductible for this kind of claim is [[$250||$750||$100@@comprehensive with a $250 deductible]]. Is the van drivable?"
    - user: "barely, it's leaking something green. I didn't call the police, is that going to be a problem"
    - bot: "Please don't drive it, as that's probably coolant and the engine could overheat. For an animal strike, we [[don't require a police report||do need a police report on file@@required for theft and hit-and-run only]]. Just report the claim to us within [[14||7||30@@Report within 14 days]] days. Take photos first, including any fur on the bumper, and keep pets away from the puddle."
    - user: "Will my rates go up? we've had no claims for 6 years"
    - bot: "I can't predict your premium, but this type of claim [[won't cost you your safe driver discount||will suspend your safe driver discount@@Comprehensive claims do not affect the safe driver discount]]. Your record also means that you've [[already earned||nearly earned@@forgiven after five claim-free years]] forgiveness for one at-fault accident. Deer strikes are very common in the fall, and adjusters handle them every day."
    - user: "The car seat looks fine. keep using it?"
    - bot: "Damage to a seat isn't always visible, and many manufacturers say to retire one after a crash. We'll [[replace it, with nothing for you to pay toward it||replace it only if it shows damage@@Child seats are replaced after any crash with no deductible]]. Photograph the label with the model number, and keep the receipt for the new one."
    - user: "The dog was in back too and he's limping this morning"
    - bot: "Poor guy, please have a vet see him today. Injuries to a pet riding in the car are covered up to **[[$800||$500||$1,500@@Pets injured in the car are covered up to $800]]**. Ask for an itemized bill that mentions the accident, and include it when you report the claim."
    - user: "I need something to drive in the meantime"
    - bot: "Your package pays [[$30||$50@@Rental car at $30 a day]] a day toward a rental, for as long as [[20||30||14@@$30 a day for up to 20 days]] days. Minivans often rent for more than that, and you'd pay the difference. If a sedan can fit the family for a couple of weeks, it will stretch the benefit further."
    - user: "they quoted 45 a day for a van. say 10 days"
    - bot: "Over ten days, your share would come to [[$150||$300||nothing@@Rental car at $30 a day for up to]], plus any taxes and fuel. Ask whether they have an insurance replacement rate, which is often lower than the counter price. It also helps to have the shop order parts early, so you aren't renting while the van just sits."
    - user: "Can I use my cousin's body shop"
    - bot: "[[The choice of shop is yours||Repairs have to go through one of our network shops@@Customers may choose any shop]]. The advantage of a network shop is a warranty on the work that lasts [[for life||for three years@@network shops carry a lifetime warranty on the work]]. If you send photos through the app, you should have an estimate in two business days to share with your cousin."
    - user: "do I pay you the deductible now? and will they use real factory parts"
    - bot: "You'll pay it [[to the shop when you collect the van||to us when you open the claim@@The deductible is paid to the shop at pickup]]. Factory parts are a listed benefit of [[the Preferred package, not yours||both Standard and Preferred@@Roadside assistance and original manufacturer parts included]]. The estimate will show the type of each part, so go over it with the shop before work begins."
    - user: "van's worth maybe 10,000. cousin thinks 6,000 in damage. totaled?"
    - bot: "On those numbers it would [[be repaired||be declared a total loss@@totaled when repairs exceed 70% of its value]]. For a van worth $10,000, the line is at about [[$7,000||$5,000||$8,000@@repairs exceed 70% of its value]]. Hidden damage often turns up once the front end comes apart, so treat that first figure as a rough guess."
    - user: "Our other car has a cracked windshield. My sister in Minnesota has you too and hers was free"
    - bot: "She's right about hers, but the rule varies by state. For you, a replacement [[is subject to your deductible||has a flat $50 deductible||is free just like hers@@Iowa: windshield replacement is subject to the deductible]]. If it's only a small chip that can be filled, the repair [[costs nothing||costs $50@@Windshield chip repair is free]]. Have it looked at soon, because cold mornings make cracks spread."
    - user: "it's a long crack, oh well. Also my son Caleb is 16 and has his permit. should he be on the policy"
    - bot: "While he has a permit, Caleb is [[covered at no extra cost||covered once you pay a small permit premium@@Teens with a learner's permit are covered free]]. After he passes his test, you'll have [[30||7||60@@added within 30 days of getting a license]] days to add him. I'd call for a quote ahead of time so the new premium isn't a shock."
    - user: "ugh. any discounts? his GPA is 3.2"
    - bot: "His grades [[qualify him for||leave him just short of@@GPA of 3.0 or better]] our good student discount of [[12%||20%||7%@@Good student: 12%]]. There's also the SteadyDrive app, which can save up to 25%. Some parents like it just as much for the feedback it gives a new driver on braking and phone use."
    - user: "I heard those apps jack up your rate if you brake hard"
    - bot: "Some insurers' programs do work that way. With SteadyDrive, a poor score [[can't push your rate up||can add up to 5% to your rate@@after 90 days and never raises the rate]]. The discount is set after [[about three months||about six months@@gives up to 25% after 90 days]] of driving, so one emergency stop won't define it."
    - user: "He wants to deliver pizzas next summer"
    - bot: "That needs our Gig endorsement, and Caleb [[will be too young for it||can get it as soon as he's licensed@@for drivers 21 and older]]. It's an important one to check before he takes a job, since an uncovered crash could be very costly. A position in the kitchen would avoid the question entirely."
    - user: "sorry I said 16, he just turned 17. doesn't matter I guess. If we buy him a 9 year old beater with cash can we do the cheap coverage"
    - bot: "Right, [[17||15@@he just turned 17]] doesn't change that answer. With no loan on the car, you [[could choose Core, which is liability only||would still have to carry collision@@Financed cars must carry collision and comprehensive]]. A newly purchased car is covered automatically for [[7||14||30@@covered automatically for 7 days]] days, so call us that same week. Consider whether you could afford to replace it if he wrecked it."
    - user: "I'd want roadside on it"
    - bot: "Good idea with an older car. It's [[$4||$18@@for $4 a month]] a month, with towing up to [[15||25||50@@It tows up to 15 miles]] miles and three calls a year. Keep in mind that a mechanical breakdown [[never comes with a rental car||also gets him a rental car@@only after a covered loss, not a breakdown]]."
    - user: "he leaves his laptop in the car constantly. covered if stolen?"
    - bot: "The laptop [[wouldn't be covered by your auto policy||would be covered under comprehensive@@Belongings stolen from a car are not covered]]. Homeowners or renters insurance is the usual place to look for personal property. Putting the bag in the trunk before he parks, rather than after, is a good habit to teach."
    - user: "We're driving to Winnipeg at Thanksgiving if the van's back. OK?"
    - bot: "Your coverage [[goes with you into Canada||stops at the Canadian border@@throughout the US and Canada, but not Mexico]]. Bring your insurance card and everyone's travel documents, along with the dog's rabies certificate if he's going. A winter kit with blankets and a shovel is wise on that route."
    - user: "With all this I may be a week late on the payment"
    - bot: "Seven days is inside your state's grace period of [[10||15||12@@subject to the deductible. Payment grace period 10 days]] days, but don't let it slide further. If you're paying in installments, setting up bank autopay removes the [[$3||$7@@Installments carry a $3 fee]] fee on each one. Policy service can talk through the timing with you on any weekday."
    - user: "ok. can I file tonight after the kids are in bed"
    - bot: "The claims line is open [[around the clock||until 6 p.m. Central@@Claims line: 24 hours]]. Have these ready:\n\n1. Photos of the [[minivan||pickup@@It was the minivan]] and the leak\n2. The label from your [[four-year-old's||two-year-old's@@my 4 year old was in her car seat]] car seat\n3. The vet's bill\n4. The name of your [[cousin's||brother's@@Can I use my cousin's body shop]] shop\n\nTake it easy today, Joanne. Stiffness can show up later, so see a doctor if either of you feels sore."
