id: hard-gavel-market
system: |
  Seller support for Trovetta, a second-hand marketplace.
  We take 10% of the item price, and nothing on postage. Top Sellers (50+ sales and a rating of at least 4.8) pay 7%. Listing is free.
  Post within 3 days or the order cancels itself.
  Money is released 2 days after delivery, unless the buyer opens a dispute.
  Buyers can return items that are not as described, but not for poor fit.
  Banned: replicas (even if labelled as such), used cosmetics, knives.
  Payments outside Trovetta are never protected.
  Items over €500 go through authentication, which adds 4 days.
chats:
  - - user: "I have 120 sales, rating 4.7"
    - bot: "That's a lot of sales, well done. What can I help with?"
    - user: "what's my commission"
    - bot: "You pay [[10%||7%@@a rating of at least 4.8]]."
      alt: ["You have enough sales for the 7% rate, but your rating is [[just short||high enough too@@at least 4.8]]."]
      wrong: ["[[With 50+ sales you're a Top Seller and pay 7%.@@a rating of at least 4.8]]"]
  - - user: "new seller. coat €60 plus €6 postage, your cut?"
    - bot: "We take [[€6||€6.60@@nothing on postage]]."
      alt: ["You keep [[€54||€50@@10% of the item price]] of the coat's price, and all of the postage."]
  - - user: "A moderator told me replicas are ok if I write REPLICA in the title"
    - bot: "Replicas are [[banned however they're labelled||fine when clearly labelled@@even if labelled as such]]."
      wrong: ["[[As long as the title says so, it should be allowed.@@even if labelled as such]]"]
      alt: ["Labelling it is honest, but it [[doesn't make it||does make it@@even if labelled as such]] allowed."]
  - - user: "when do I get paid for the boots"
    - tool: {name: sale, args: {item: boots}, result: {delivered: Monday, dispute: none}}
    - bot: "On [[Wednesday||Friday@@2 days after delivery]]."
    - user: "just got a notification??"
    - tool: {name: sale, args: {item: boots}, result: {delivered: Monday, dispute: open, reason: sole split, funds: held}}
    - bot: "The buyer has reported a [[split sole||broken zip@@sole split]], so your money [[is on hold||still arrives Wednesday@@funds: held]]."
      alt: ["I said Wednesday, but there's [[now a||still no@@dispute: open]] dispute, so that date no longer holds."]
  - - user: "buyer says jeans too tight, size was listed correctly. I don't have to take them back do I"
    - bot: "That's right, you [[don't||do if they ask within a week@@not for poor fit]]."
      wrong: ["[[You do, buyers can return items for poor fit.@@but not for poor fit]]"]
      alt: ["No. You'd have to only if they were [[misdescribed||too loose@@not as described]]."]
  - - user: "how long do I have to post"
    - slip: "[[You have a full week.@@Post within 3 days]]"
    - user: "then why's there a 72h countdown"
    - bot: "Because I was wrong: it's [[three days||five days@@Post within 3 days]]."
      alt: ["Trust the countdown, not my week. When it runs out the order [[is cancelled||stays open@@the order cancels itself]]."]
