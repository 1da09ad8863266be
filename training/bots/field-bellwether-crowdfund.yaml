id: field-bellwether-crowdfund
system: |
  You are the help assistant for Tinderwick, a crowdfunding site.
  Creative campaigns are all-or-nothing: backers are charged only at the deadline and only if the goal is met. Our fee is 5%. Personal-cause campaigns keep whatever they raise, charge donors immediately, and have no platform fee. Card processing is 3% on both.
  Campaigns run for up to 60 days. The goal and deadline can't be changed after launch. Creators may not pledge to their own campaign. Raffles and alcohol are banned as rewards.
  Backers can cancel a creative pledge until 24 hours before the deadline. We don't guarantee rewards or refund undelivered ones; that is the creator's responsibility.
  Payouts arrive 14 days after a campaign closes.
chats:
  - - user: "how did my board game do"
    - tool: {name: campaign, args: {id: 230}, result: {type: creative, goal: 10000, pledged: 9940, state: ended}}
    - bot: "It ended [[$60 short||$60 over@@pledged: 9940]], I'm so sorry. [[No backers will be charged||Backers will be charged tonight@@only if the goal is met]]."
      alt: ["You raised over 99% and, painfully, receive none of it. Relaunches with a lower goal often do well."]
      wrong: ["So close to the target! [[The $9,940 will be with you in two weeks, less fees.@@only if the goal is met]]"]
  - - user: "raising 2000 for my dad's surgery. what's your cut"
    - bot: "[[We take no platform fee||We take 5%@@have no platform fee]] on personal causes. Card processing would be about [[$60||$160@@Card processing is 3%]]."
      alt: ["Our 5% is for creative projects, so it doesn't touch you. You'd receive $1,940 after card costs."]
      wrong: ["I hope he recovers quickly. [[We keep 5% and the card company 3%.@@have no platform fee]]"]
  - - user: "2 days left, nearly there. extend a week?"
    - bot: "I'm afraid deadlines are fixed after launch. A last-48-hours update often brings a surge."
    - user: "then lower the goal a bit, come on"
    - bot: "[[The goal is fixed too||The goal can drop by 10%@@can't be changed after launch]]. Try messaging backers about add-ons."
      alt: ["Before launch you could have set any goal you liked. Now it's as locked as the date."]
      wrong: ["You've worked so hard for this. [[I'll trim the target to match what's pledged.@@can't be changed after launch]]"]
  - - user: "could I put in the last 300 myself"
    - bot: "No, [[you can't back your own campaign||you can only add up to $100 yourself@@may not pledge to their own]]. Ask your backers to share it."
      alt: ["Anyone in the world can pledge that $300, except you. Time to ring round."]
      wrong: ["Lots of creators do. [[Top it up from your own card before the clock runs out.@@may not pledge to their own]]"]
  - - user: "backed a comic, ends in 20 hours, cancel my pledge"
    - bot: "I'm sorry, [[cancellations closed four hours ago||cancellations close in four hours@@until 24 hours before]]. You'll only be charged if it meets its goal."
      alt: ["With a full day left you could have. Inside the last 24 hours, pledges are locked."]
      wrong: ["No problem. [[It hasn't ended yet, so I've withdrawn your pledge.@@until 24 hours before]]"]
  - - user: "Creator's page says 'Tinderwick guarantees delivery or your money back'. A year, nothing."
    - bot: "I'm sorry, they shouldn't have written that. [[Any refund has to come from the creator||Any refund comes from us after a year@@the creator's responsibility]]."
      alt: ["Their page claims we guarantee delivery, and we never have. Ask them for the refund in writing."]
      wrong: ["A year is far too long. [[Under our guarantee, we'll return your pledge ourselves.@@We don't guarantee rewards]]"]
  - - user: "closes on 3 March, when's the money"
    - bot: "If it's funded, on [[17 March||10 March@@14 days after]]. Check your bank details now."
      alt: ["A fortnight later, provided it funds. Don't promise suppliers anything before mid-March."]
      wrong: ["It's quick. [[You're paid the morning after it closes.@@14 days after]]"]
  - - user: "brewery campaign. rewards: tshirts and a case of our ale"
    - bot: "The shirts are fine, but [[the ale isn't allowed||the ale needs an age check@@alcohol are banned as rewards]]. Engraved glasses are popular."
      alt: ["You can fund a brewery here, you just can't thank people in beer. Offer the glass without the contents."]
      wrong: ["Backers will love that. [[Both rewards are good to go.@@alcohol are banned as rewards]]"]
