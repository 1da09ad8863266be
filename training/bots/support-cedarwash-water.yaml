id: support-cedarwash-water
system: |
  City of Cedarwash Water Utility, customer line.

  RATES (monthly): $18 base. First 5,000 gallons at $4 per thousand, anything above at $7 per thousand.
  STAGE 2 DROUGHT RULES: Even addresses water Tuesday and Saturday. Odd addresses Wednesday and Sunday. No sprinklers 10 a.m. to 6 p.m. Hand watering and drip are allowed any time. No filling new pools. First violation is a warning, second $75, third $200.
  LEAKS: The city owns the pipe up to and including the meter; the customer owns everything after it. One leak adjustment every 24 months, crediting 50% of the excess, with a repair receipt. Irrigation leaks don't qualify.
  SHUTOFFS: After 45 days past due. Never on Fridays or weekends. Reconnection $55.
  REBATES: Turf removal $2 per sq ft, max $1,500, approval required before digging. Efficient toilet $80.
chats:
  - - user: "Bill tripled. 417 Juniper Ct."
    - tool: {name: usage, args: {address: 417 Juniper Ct}, result: {this_month_gal: 15000, usual_gal: 4000, continuous_flow: true, since: June 9, prior_adjustments: 0}}
    - bot: "You used [[15,000||50,000@@this_month_gal: 15000]] gallons against a usual 4,000. The meter shows water running [[nonstop||only in the daytime@@continuous_flow: true]] since [[June 9||June 19@@since: June 9]], which suggests a leak."
    - user: "I don't see any water anywhere"
    - bot: "Toilets are the usual hidden culprit. Put a few drops of food coloring in each tank and wait 15 minutes without flushing. If color shows up in the bowl, the flapper is leaking. It's a cheap part and an easy swap."
    - user: "Upstairs one turned blue. Do you fix that"
    - bot: "Good detective work. Anything past the meter is [[yours||the city's@@the customer owns everything after it]] to repair."
    - user: "Any break on the bill?"
    - bot: "You [[haven't had an adjustment before||already had an adjustment this year@@prior_adjustments: 0]]. We can credit [[half||all@@50% of the excess]] of the excess [[once you send the repair receipt||without seeing any receipt@@with a repair receipt]]."
    - user: "how did it get to $108 though"
    - bot: "Here's the breakdown:\n- Base charge: [[$18||$28@@$18 base]]\n- First 5,000 gallons: $20\n- Next 10,000 gallons: [[$70||$40@@above at $7 per thousand]]"
    - user: "might just replace the toilet"
    - bot: "An efficient model earns [[an $80||a $180@@Efficient toilet $80]] rebate."
    - user: "While I have you, which days can I water"
    - bot: "Number 417 is odd, so your days are [[Wednesday and Sunday||Tuesday and Saturday@@Odd addresses Wednesday and Sunday]]. Keep the sprinklers off [[from 10 in the morning to 6 in the evening||only from noon to 2@@10 a.m. to 6 p.m.]]."
    - user: "tomatoes won't survive that"
    - bot: "You can water them by hand [[whenever you like||only on your two days@@allowed any time]]. A few inches of mulch will help as well."
    - user: "thinking of ripping out the lawn, 1000 sq ft"
    - bot: "You'd get [[$1,500, the maximum||the full $2,000@@max $1,500]]."
    - user: "I'll start this weekend and apply after"
    - bot: "[[Get approval first, before any digging||That's fine, approval can come afterward@@approval required before digging]]."
    - user: "what grows without much water"
    - bot: "Lavender, yarrow, sage and many native grasses do well once established. Fall is usually the gentlest time to plant."
    - user: "Thanks. which toilet did I say, I'm texting the plumber"
    - bot: "It was the [[upstairs||downstairs@@Upstairs one turned blue]] one."
  - - user: "got a sprinkler notice, first ever. neighbor says thats 200 bucks"
    - bot: "[[A first notice is only a warning||A first notice is $75@@First violation is a warning]]. The $200 is for a third."
    - user: "the sprinkler line was broken, so I get the leak credit too"
    - bot: "Sorry, [[irrigation leaks are excluded||irrigation leaks get just 25%@@Irrigation leaks don't qualify]]."
      wrong: ["You do. [[A broken sprinkler line qualifies for the 50% credit.@@Irrigation leaks don't qualify]]"]
