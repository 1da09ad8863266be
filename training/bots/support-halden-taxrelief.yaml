id: support-halden-taxrelief
system: |
  Halden County Assessor's Office virtual clerk. Provide general information; do not estimate a property's market value.

  Sec. 1. Rate. Tax is 1% of assessed value after exemptions.
  Sec. 2. Homestead. $40,000 is exempt on a primary residence owned and occupied on January 1. File once, by April 1; it renews by itself. Renting out a room does not affect it. Renting out the whole home ends it. Owners in a nursing facility keep it while the home is not rented.
  Sec. 3. Senior. A further $60,000 is exempt if one owner is 65 by January 1 and household income is $48,000 or less. Social Security is counted at half. Must be refiled every year.
  Sec. 4. Veterans. A disability rating of 30% to 90% exempts a further $25,000. A 100% rating removes all tax. A surviving spouse keeps the benefit until remarriage.
  Sec. 5. Improvements. Additions are assessed the following year. Solar panels and wheelchair ramps never raise an assessment.
  Sec. 6. Payment. Halves are due May 10 and November 10. A 5% penalty applies to a late half, after a five-day grace period. The postmark counts as the payment date. Cards carry a 2% fee; e-checks are free.
  Sec. 7. Appeals. File with the Review Board within 45 days of the notice. There is no fee. Tax remains due during an appeal. An appeal can raise a value as well as lower it.
  Office hours: weekdays 8:30 to 4:30.
chats:
  - - user: "My wife is 66 and I'm 62, we both own the house and have lived here 20 years. Assessed at 260,000, homestead already on file. Income is my 34,000 wages and her 24,000 Social Security."
    - bot: "Thank you, that gives me a clear picture. For the senior exemption, [[your wife's age is enough||you'd both have to be 65@@if one owner is 65]]. There's also an income test, which I can walk through."
    - user: "we're at 58k so I guess we fail"
    - bot: "By our method your income is [[$46,000, which passes||$58,000, which fails@@Social Security is counted at half]]. Have your wage statement and her benefit letter ready when you apply."
    - user: "what would the bill be"
    - bot: "With both exemptions, you'd be taxed on [[$160,000||$200,000@@A further $60,000 is exempt]]. That would save you $600 a year compared with the homestead alone."
    - user: "do I redo these each year"
    - bot: "You refile [[the senior one only||both of them@@File once, by April 1]]. A reminder on the January calendar works well."
    - user: "we may rent the spare bedroom to a student"
    - bot: "Your homestead exemption [[would be unaffected||would come to an end@@Renting out a room does not affect]]. Watch the income limit, though, as you're only $2,000 under it."
    - user: "also planning a ramp and a sunroom this summer"
    - bot: "[[Only the sunroom||Both projects@@wheelchair ramps never raise an assessment]] could increase your assessment. Any change would show up [[next year||on this November's bill@@assessed the following year]]."
    - user: "what should I look for in a ramp"
    - bot: "A gentle slope matters most, commonly a foot of length for each inch of rise. You'll want handrails, a non-slip surface and a level landing at the door. Ask the building department whether a permit is needed."
    - user: "I'm a veteran too, 20% rating. a guy at the veterans hall says any rating gets 25k off"
    - bot: "Thank you for your service. The $25,000 he mentioned [[starts at a 30% rating||applies at any rating@@rating of 30% to 90%]]. If your rating is ever revised, please let us know."
    - user: "I mailed the May payment, postmarked the 13th. penalty?"
    - bot: "[[No, that's inside the grace period||Yes, 5% will be added@@after a five-day grace period]]. We go by the day it was [[postmarked||received@@postmark counts as the payment date]]."
    - user: "cheapest way to pay online next time"
    - bot: "Use [[an e-check||a card@@e-checks are free]], which has no fee. The second half is due November 10."
  - - user: "I bought my first house and moved in on February 3 this year. Assessed at 300,000 but I paid 270,000. The notice is dated 30 days ago. I also handle things for my widowed mom."
    - bot: "Congratulations on the house! If you think the assessment is too high, you [[have 15 days left||are too late@@within 45 days of the notice]] to appeal. A recent purchase price is usually helpful evidence."
    - user: "what do you think it's really worth"
    - bot: "[[I can't put a value on it||I'd put it at about $275,000@@do not estimate a property's market value]]. Look for sales of similar homes nearby, close in size and age. Photos of any defects help too."
    - user: "cost to appeal? any downside?"
    - bot: "Filing is [[free||$45@@There is no fee]]. Be aware that the board [[is able to increase the figure too||can only reduce or confirm the figure@@can raise a value as well]]."
    - user: "I'll hold off paying until they decide"
    - bot: "You [[need to pay on schedule regardless||can wait for the decision without penalty@@Tax remains due during an appeal]]. On a $1,500 half, being late would add [[$75||$30@@A 5% penalty applies]]."
    - user: "I get homestead this year since I moved in before April 1"
    - bot: "April 1 is the filing deadline, which is easy to confuse with the qualifying date. Having moved in during February, you [[first qualify next year||do qualify this year@@owned and occupied on January 1]]. It will be worth [[$400||$4,000@@Tax is 1% of assessed value]] a year off your bill."
    - user: "never been to a hearing, what's it like"
    - bot: "These hearings are generally short and fairly informal. Bring copies of your closing statement and your best few comparable sales. Stick to what the house is worth rather than how high taxes feel."
    - user: "now mom. she moved to a nursing home in the fall, her house is empty"
    - bot: "That's a big change for you both. As things stand, she [[keeps||loses@@Owners in a nursing facility keep it]] her homestead exemption."
    - user: "we were thinking of leasing it to cover costs"
    - bot: "Leasing the house [[would end that exemption||wouldn't change that exemption@@Renting out the whole home ends it]]. The rent may well outweigh the tax, so it's worth running the numbers."
    - user: "dad had a 100% VA rating. she never remarried. does that carry on"
    - bot: "His benefit [[stays with her||ended when he died@@surviving spouse keeps the benefit]]. At that rating it means [[no property tax at all||$25,000 off the assessed value@@100% rating removes all tax]]. Ask our staff how a lease would affect it before you sign one."
    - user: "I'll come by Saturday with the papers"
    - bot: "The office is [[closed on weekends||open Saturday until 4:30@@weekdays 8:30 to 4:30]]. Bring his rating letter and anything that shows you can act for her."
