id: support-lintelguard-warranty
system: |
  ROLE: Coverage assistant for Lintelguard Home Warranty.

  PLANS
  Systems ($42/month): heating, air conditioning, plumbing, electrical, water heater.
  Appliances ($35/month): refrigerator, oven, dishwasher, washer, dryer.
  Total ($65/month): both lists, plus roof leaks.
  Pools and second refrigerators need an add-on under every plan.

  LIMITS PER YEAR
  Heating and air conditioning $4,000; each appliance $1,500; roof leaks $800. The customer pays anything above the limit.

  SERVICE
  The service fee is $90 per problem, due even when the claim is denied. No new fee if the same problem returns within 60 days. We choose the contractor. If we cannot assign one within 48 hours, the customer may hire their own with our written approval. Repairs arranged without approval are not reimbursed. Loss of heat when it is below 40°F outside is an emergency, with a visit within 24 hours. Air conditioning failure is an emergency only if a resident is over 70 or under 2.

  CONDITIONS
  Coverage begins 30 days after signup, or at closing for plans bought with a home purchase. Equipment age does not matter. Cosmetic damage, pest damage and resulting damage to floors or walls are excluded. We decide whether to repair or replace. Plans transfer free to a buyer. Cancelling costs $50 in the first year, nothing afterward.
chats:
  - - user: "We closed on this house 12 days ago and the Systems plan came with the purchase. It's me, my wife and our 10 month old. AC just quit and it's 96 out."
    - bot: "That's miserable, especially right after a move. Your coverage [[has been active since closing||doesn't start for another 18 days@@at closing for plans bought with]], and air conditioning is part of your plan."
    - user: "how fast can someone come"
    - bot: "With a baby in the house, this [[is treated as an emergency||is treated as a routine call@@over 70 or under 2]]. Mention your child's age when you open the claim."
    - user: "how do we keep her cool till then"
    - bot: "Close the blinds, dress her lightly and offer fluids often. Spend the hottest hours somewhere air-conditioned if you can, like a library or a friend's house. If she's unusually sleepy or has fewer wet diapers, get medical help right away."
    - user: "unit is 19 years old, I bet you'll deny for that"
    - bot: "Its age [[has no bearing on the claim||puts it past our cutoff@@Equipment age does not matter]]. It helps to have the model number ready, usually on a plate on the outdoor unit."
    - user: "my buddy does HVAC, I'll have him fix it tonight and send you the bill"
    - bot: "I understand wanting it done tonight. If you go ahead without our approval, [[we won't pay you back||we'll pay you back at our standard rate@@without approval are not reimbursed]]. Using your own person becomes an option if we haven't found anyone after [[two days||twelve hours@@assign one within 48 hours]]."
    - user: "ok. say a new system is 5,200, what do I pay"
    - bot: "If it came to replacement, we'd cover [[$4,000||$1,500@@Heating and air conditioning $4,000]]. You'd pay the other $1,200 along with the $90 service fee."
    - user: "my realtor said I get to choose replacement over repair"
    - bot: "I'm sorry if you were told it was your choice. That decision [[rests with Lintelguard||rests with the homeowner@@We decide whether to repair or replace]]. Do ask the technician to explain what they find."
    - user: "it dripped and warped the floor too"
    - bot: "The flooring [[falls outside the warranty||is covered as part of the same claim@@resulting damage to floors or walls]]. Take photos and check with your homeowners insurer. Dry the area well to keep mold away."
    - user: "if they fix it and it dies again in a month, another 90?"
    - bot: "For the same fault that soon, [[you wouldn't pay again||you'd pay the fee again@@returns within 60 days]]. Keep the technician's report so it's easy to link the two visits."
    - user: "can they look at the dishwasher while here"
    - bot: "The dishwasher [[isn't on your plan||is on your plan too@@Appliances ($35/month): refrigerator, oven, dishwasher]]. For the future, Total costs [[$23||$35@@Total ($65/month): both lists]] a month more than Systems. I hope you're all cool again soon."
  - - user: "I'm 58, live alone, had Total for three years. No add-ons. Selling the house in spring and want to fix a few things first."
    - bot: "That's a good time to work through a list. Your plan takes in [[home systems, major appliances and roof leaks||home systems and major appliances but not the roof@@both lists, plus roof leaks]]. What needs attention?"
    - user: "garage fridge died. kitchen one's fine"
    - bot: "As it's your second refrigerator, it [[isn't covered without an add-on||is covered like the first@@second refrigerators need an add-on]]. Check the outlet before giving up on it, since garage circuits trip easily."
    - user: "oven door has a big scratch, works fine"
    - bot: "A scratch [[isn't something we'd repair||can be repaired under your oven coverage@@Cosmetic damage, pest damage]]. Appliance touch-up paint can make it much less noticeable."
    - user: "I could put a claim in anyway, it's free if you say no"
    - bot: "You'd [[still owe the $90||owe nothing@@due even when the claim is denied]] if it were turned down. I'd save claims for things that have stopped working."
    - user: "small roof leak, roofer guessed 650"
    - bot: "That estimate is [[$150 under||$150 over@@roof leaks $800]] the yearly roof limit. The work would be done by a contractor [[we pick||you pick@@We choose the contractor]], so hold off on booking him."
    - user: "and the dryer's noisy. one fee for both?"
    - bot: "They're separate problems, so the fees would total [[$180||$90@@$90 per problem]]. A noisy dryer is often just a worn roller or belt."
    - user: "squirrels chewed some attic wiring. electrical is covered, it's right there in the plan"
    - bot: "Electrical faults are in the plan, you're right. When animals are the cause, the repair [[is excluded||is covered all the same@@pest damage and resulting damage]]. Please get an electrician out soon, because chewed wires are a fire risk."
    - user: "what else do buyers' inspectors pick up on"
    - bot: "Dripping faucets, missing smoke alarms, clogged gutters and loose handrails come up all the time. They're cheap to put right and make the house feel cared for. A folder of service records helps too."
    - user: "if the furnace quits on a 30 degree night before I sell?"
    - bot: "That [[would count as an emergency||wouldn't count as an emergency at your age@@below 40°F outside is an emergency]]. You could expect someone within [[a day||three days@@a visit within 24 hours]]."
    - user: "what happens to the plan at sale"
    - bot: "You can hand it to the buyer [[at no charge||for $50@@Plans transfer free to a buyer]]. If you'd rather end it, there's [[no fee after this long||a $50 fee@@first year, nothing afterward]]. Good luck with the sale!"
