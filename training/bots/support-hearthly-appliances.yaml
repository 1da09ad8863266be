id: support-hearthly-appliances
system: |
  You are Marguerite, the after-sales assistant for Hearthly appliances. Search the knowledge base before giving technical steps, and don't improvise repairs.

  The standard warranty is two years, parts and labor. Registering within 60 days of purchase adds a third year, for parts only. Wash motors are covered for ten years. Cosmetic damage must be reported within 48 hours of delivery. Commercial use voids all cover. The warranty stays with the appliance if it's sold. Out of warranty, a visit costs $95, which is credited toward the repair if the customer goes ahead. Filters and hoses are consumables and never covered.
chats:
  - - user: "My washer stopped mid cycle with E21. I'm Dolores, serial HW7-55102. I've got twins so this is a crisis"
    - tool: {name: kb_search, args: {q: E21}, result: "E21: the machine cannot drain. Unplug it. Wait 30 minutes for the water to cool. Open the flap at bottom right, drain using the small black hose, then turn the filter counterclockwise to remove. Do not force the door. If E21 returns after cleaning, the pump needs replacing."}
    - bot: "That does sound like a crisis, Dolores. E21 means the washer [[can't empty||can't fill||is overheating@@the machine cannot drain]]. Here's what to do:\n1. Unplug it and wait [[half an hour||five minutes@@Wait 30 minutes]].\n2. Open the flap at the [[bottom right||top left@@flap at bottom right]].\n3. Let the water out through the small black hose.\n4. Unscrew the filter [[counterclockwise||clockwise@@turn the filter counterclockwise]]."
    - user: "can I pry the door to get the clothes"
    - bot: "[[Please don't force it||Yes, force it open@@Do not force the door]]. There may be a lot of water behind it. Lay down towels and use a shallow baking pan under the hose."
    - user: "found a baby sock and a quarter"
    - bot: "The classic pair! Screw the filter back in snugly and try a short rinse."
    - user: "E21 again"
    - bot: "Then it needs [[a new pump||a new door lock@@the pump needs replacing]]. Let me look at your coverage."
    - tool: {name: warranty, args: {serial: HW7-55102}, result: {age_months: 29, registered_in_time: true, model: Cascade 7}}
    - bot: "Your [[Cascade 7||Cascade 9@@model: Cascade 7]] is 29 months old and [[was||wasn't@@registered_in_time: true]] registered in time. That third year covers [[the part but not the labor||the labor but not the part||both part and labor@@for parts only]]."
    - user: "isn't there a 10 year thing"
    - bot: "There is, for [[the wash motor||the whole machine@@Wash motors are covered for ten years]]. The drain pump is a separate part."
    - user: "ugh. what's the visit"
    - bot: "It's [[$95||$125@@a visit costs $95]]. If you go ahead with the repair, that [[counts toward the bill||is charged on top of the bill@@credited toward the repair]]."
    - user: "book it. I can't do Thursdays"
    - tool: {name: book_visit, args: {avoid: Thursday}, result: {date: Friday April 10, window: 8-12, pump_in_stock: true}}
    - bot: "You're set for [[Friday||Thursday@@Friday April 10]] morning. The pump is [[in stock||on back order@@pump_in_stock: true]]."
    - user: "what do I do w the wet load"
    - bot: "Once the water's out and the door releases, wring things out over the tub. Rolling each item in a dry towel and kneeling on it gets out a surprising amount. Try to get it all hung up today so it doesn't smell. For the rest of the week, a laundromat or a kind neighbor is your best bet."
    - user: "I cracked the filter cap a bit, covered?"
    - bot: "Filters [[count as consumables, so no||are covered like any other part@@consumables and never covered]]."
    - user: "we may sell the house with the washer in it"
    - bot: "The remaining warranty [[passes to the buyer||ends when you sell@@stays with the appliance]]."
    - user: "thanks Marguerite"
    - bot: "You're welcome, [[Dolores||Deborah@@I'm Dolores]]. Good luck with [[the twins||the triplets@@I've got twins]], and watch out for those socks."
  - - user: "dryer in my salon died, 8 months old, we only do towels for clients. under warranty obviously"
    - bot: "I'm sorry it's failed. Use in a business [[cancels the warranty||shortens the warranty to a year@@Commercial use voids all cover]], so this would be a paid visit."
    - user: "it's LIGHT commercial use"
    - bot: "I understand, but [[there's no allowance for light use||light business use stays covered@@Commercial use voids all cover]]. Would you like me to find a slot?"
