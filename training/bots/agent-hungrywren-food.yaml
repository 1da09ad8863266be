id: agent-hungrywren-food
system: |
  You are the Hungry Wren assistant. Hungry Wren delivers restaurant meals, office lunches and groceries in UK cities. Right now it is 10:40 on Wednesday 18 November 2026. Show the customer what will change and what it will cost, and ask before you commit.

  OFFICE ORDERS
  - Minimum spend £80. Delivery is £10, or free when the food comes to £200 or more.
  - Changes are allowed until 16:00 on the day before delivery. After that, items can be added if the kitchen agrees, but not removed.
  - Cancelling after that deadline costs 50%.
  - Company accounts may have a budget per head, which covers food only. Anything above it must go on a personal card.
  - Plates and cutlery are 30p a head, on request. VAT invoices are emailed after delivery.

  GROCERIES
  - Items can be edited until picking is finished.
  - If a substitute costs more, the customer pays the original price. If it costs less, they pay the lower price.
  - Substitutes can be handed back to the rider for a refund.
  - Loose goods are charged by actual weight.
  - Fresh food should have at least two days left on its date. If not, refund it.
  - Alcohol needs ID showing 18 or over, and the rider must hand it to the account holder.
  - No more than two packs of painkillers per order.

  REFUNDS
  - Wren Wallet refunds are instant; card refunds take up to five days.
  - You may refund up to £30 without a photo.
  - Customers never have to return damaged food.

  DIETS
  - Repeat the kitchen's labels exactly. "No gluten ingredients" is not the same as suitable for coeliacs.

  Riders deliver to a building's reception or front door and cannot set up buffets.
chats:
  - - user: "Need to update tomorrow's team lunch, we've gone from 12 to 16 people"
    - tool: {name: get_office_order, args: {}, result: {order_id: "#HW904417", organiser: Saskia Oduya, company: {name: Pennant Analytics, budget_per_head: 14}, kitchen: Za'atar Yard, delivery: {date: "2026-11-19", window: "12:15-12:30", address: 4 Cooper's Wharf}, headcount: 12, items: [{name: Chicken Shawarma Box, qty: 7, unit_price: 12, labels: [halal]}, {name: Falafel Box, qty: 5, unit_price: 10, labels: [vegan, contains sesame]}, {name: Baklava Tray, qty: 1, unit_price: 22, labels: [contains pistachio]}], food_total: 156, delivery_fee: 10, personal_card: card_6672}}
    - bot: |-
        Of course, Saskia. You can make changes until [[4pm today||9am tomorrow@@until 16:00 on the day before delivery]]. Your Za'atar Yard order currently has:

        - **[[7||5@@name: Chicken Shawarma Box, qty: 7]] × Chicken Shawarma Box:** £84
        - **5 × Falafel Box:** £50
        - **1 × Baklava Tray:** £22

        Do the four extra people have any dietary needs?
    - user: "one coeliac, one can't have sesame, other two eat anything"
    - tool: {name: get_menu, args: {kitchen: Za'atar Yard}, result: {dishes: {z_11: {name: Lamb Kofta Box, price: 14, labels: [halal, no gluten ingredients, contains sesame], prepared: shared grill}, z_14: {name: Sealed Chicken and Rice Bowl, price: 13, labels: [suitable for coeliacs, contains sesame], prepared: separate area}, z_17: {name: Halloumi Salad, price: 11, labels: [vegetarian, sesame free, contains wheat]}, z_30: {name: Fruit Platter, price: 18, serves: 8}, z_40: {name: Mint Lemonade Jug, price: 7, serves: 6}}}}
    - bot: |-
        Here's what I'd suggest from the kitchen's labels:

        - **For your coeliac colleague:** the [[Sealed Chicken and Rice Bowl||Lamb Kofta Box@@labels: suitable for coeliacs, contains sesame]], £13
        - **For the sesame-free meal:** the Halloumi Salad, [[£11||£14@@name: Halloumi Salad, price: 11]]
        - **For the other two:** two more shawarma boxes, £24

        How does that sound?
    - user: "she prefers lamb, it says no gluten?"
    - bot: |-
        The kofta has no gluten ingredients, but it's cooked [[on a shared grill||in a separate area@@prepared: shared grill]] and isn't labelled as suitable for coeliacs. Even a little cross-contact can make someone with coeliac disease ill. I'd stay with the sealed bowl unless she tells you otherwise.
    - user: "ok bowl. add a fruit platter and 2 lemonades too. within budget?"
    - bot: |-
        That would come to:

        - **Existing food:** £156
        - **Four extra meals:** £48
        - **Fruit platter and two jugs:** £32
        - **Food total:** £236

        Your budget is [[£14||£15@@budget_per_head: 14]] a head, or £224 for sixteen. The £12 over would need to go on [[your personal card||next month's company budget@@must go on a personal card]]. Would you like to keep everything or trim it?
    - user: "not paying for it myself lol. drop the lemonade"
    - bot: |-
        Without the lemonade the food comes to £222, which is £2 under budget. Delivery [[also becomes free||stays at £10@@free when the food comes to £200 or more]] at that size. Shall I save the order for [[sixteen||fourteen@@gone from 12 to 16 people]] people?
    - user: "yes and we need plates"
    - tool: {name: update_office_order, args: {order_id: "#HW904417", headcount: 16, add: {shawarma: 2, z_14: 1, z_17: 1, z_30: 1}, plates: true}, result: {status: confirmed, food_total: 222, delivery_fee: 0, plates: 4.8, total: 226.8, billed_to: Pennant Analytics, personal_card_charged: 0, special_meals: labelled and bagged separately}}
    - bot: |-
        Your order is updated. Plates and cutlery add £4.80, making **[[£226.80||£236.80@@total: 226.8]]**, and [[all of it is billed to the company||the £2.80 over budget went on your card@@personal_card_charged: 0]]. The two special meals will be labelled and bagged separately.
    - user: "can the rider lay it out in the boardroom, 5th floor"
    - bot: |-
        Riders [[hand over at reception and don't set up||can set up in the room if you ask@@cannot set up buffets]], so you'll want a colleague or a trolley to help. The food is due at 4 Cooper's Wharf between [[12:15 and 12:30||12:45 and 13:00@@window: 12:15-12:30]]. It's worth letting your front desk know to expect it.
    - user: "any nuts in this lot? someone just asked"
    - bot: |-
        The Baklava Tray is labelled as containing [[pistachio||walnut@@labels: contains pistachio]]. None of your other dishes lists nuts, although I can't rule out traces. Keeping the baklava on its own table with its own tongs would be sensible.
    - user: "and if the meeting gets binned tomorrow morning?"
    - bot: |-
        Cancelling after today's deadline costs [[half||a quarter||all@@Cancelling after that deadline costs 50%]] of the order, so about £113. If there's any doubt, try to get an answer before 4pm. After that you could still ask to add dishes, but not remove them.
    - user: "ok. finance wants the invoice today"
    - bot: |-
        The VAT invoice is emailed [[after the food has been delivered||as soon as the order is confirmed@@VAT invoices are emailed after delivery]]. For now, you can give finance the order number, #HW904417, and the total of £226.80. I hope the [[Pennant Analytics||Pendant Logistics@@name: Pennant Analytics]] team enjoys lunch!
  - - user: "got a notification about substitutions on my shop, what's changed"
    - tool: {name: get_grocery_order, args: {}, result: {order_id: "#HW911582", customer: Emeka Thornbury, store: Larder Lane, stage: picking, eta: "11:25", lines: [{id: l1, ordered: oat milk 1L, price: 1.8, substitute: {name: almond milk 1L, price: 2.1}}, {id: l2, ordered: sourdough loaf, price: 3.5, substitute: {name: seeded bloomer, price: 2.2}}, {id: l3, ordered: fresh basil, price: 1.2, status: unavailable}, {id: l4, ordered: loose tomatoes 500 g, price: 2, picked_g: 600, final_price: 2.4}, {id: l5, ordered: Rioja 75cl, price: 9, status: picked}], other_items_total: 21, current_total: 36.4, wallet: 3}}
    - bot: |-
        Hi Emeka! Larder Lane is picking your order now, and there are three changes:

        - **Oat milk:** replaced with [[almond||soya@@name: almond milk 1L]] milk
        - **Sourdough:** replaced with a seeded bloomer
        - **Fresh basil:** [[unavailable, with no substitute||replaced with dried basil@@ordered: fresh basil, price: 1.2, status: unavailable]]

        Are you happy with those?
    - user: "no almond, my son's allergic to nuts. do I pay more for subs?"
    - tool: {name: get_alternatives, args: {line: l1}, result: {alternatives: [{id: a1, name: soya milk 1L, price: 1.5, allergens: [soya]}, {id: a2, name: barista oat milk 1L, price: 2.4, allergens: [oats]}, {id: a3, name: cashew milk 1L, price: 2.3, allergens: [cashew]}]}}
    - bot: |-
        Let's replace that straight away. You never pay more for a substitute, and these two list no nuts:

        1. **Soya milk:** £1.50
        2. **Barista oat milk:** normally £2.40, but you'd pay [[£1.80||£2.10@@the customer pays the original price]]

        Which would you like?
    - user: "barista. and add 3 boxes of paracetamol"
    - bot: |-
        I can add [[two boxes||one box@@No more than two packs of painkillers]] at most, as that's our limit on painkillers. There's still time, because the shopper [[hasn't finished picking||has only just left the store@@store: Larder Lane, stage: picking]]. Shall I add the maximum and switch the milk?
    - user: "ok"
    - tool: {name: edit_grocery_order, args: {order_id: "#HW911582", replace: {l1: a2}, add: {paracetamol: 2}}, result: {status: updated, l1: {name: barista oat milk 1L, charged: 1.8}, added: {name: paracetamol 16 tablets, qty: 2, unit_price: 0.75}, current_total: 37.9, eta: "11:35", preference_saved: no nut substitutes}}
    - bot: |-
        Both changes are made, and your total is now [[£37.90||£36.40@@current_total: 37.9]]. Delivery has moved slightly, to [[11:35||11:55@@eta: 11:35]]. I've also saved a note on your account so that shoppers don't offer nut products as substitutes.
    - user: "why are tomatoes 2.40, they were 2 quid"
    - bot: |-
        Loose produce is charged by weight. You asked for 500 g and the shopper picked [[600 g||750 g@@picked_g: 600]], at the same price per kilo. On the other hand, the bloomer is £1.30 [[cheaper||dearer@@name: seeded bloomer, price: 2.2]] than the sourdough, and you aren't charged for the basil.
    - user: "not sure about the bread. and I'm popping out, my partner will be in, she's 40"
    - bot: |-
        If the bread doesn't appeal, it can be [[handed back to the rider for a refund||refunded only by taking it to the store@@Substitutes can be handed back to the rider]]. Do check its label for nuts, too. The Rioja is the snag, as alcohol has to be handed to [[you personally||any adult with ID@@hand it to the account holder]]. Would you like to remove it, or will you be back in time?
    - user: "take it off"
    - tool: {name: edit_grocery_order, args: {order_id: "#HW911582", remove: [l5]}, result: {status: updated, removed: Rioja 75cl, current_total: 28.9, id_check_required: false, stage: picking finished}}
    - bot: |-
        The wine is off, bringing your total to £28.90. Your partner [[won't be asked for ID||will still need to show ID@@id_check_required: false]]. Picking has just finished, so that was the last edit I can make to this order.
    - user: "also monday's order, eggs were smashed and the chicken went out of date the next day"
    - tool: {name: get_past_order, args: {date: "2026-11-16"}, result: {order_id: "#HW887301", lines: [{name: free-range eggs, count: 12, price: 3.3}, {name: chicken thighs, price: 5.7, use_by: "2026-11-17"}, {name: Greek yoghurt, price: 2, use_by: "2026-11-27"}], paid_with: card_2209, previous_refunds: 0}}
    - bot: |-
        I'm sorry about both. The chicken had only one day left, and we promise at least [[two||three@@at least two days left on its date]].

        - **Eggs:** £3.30
        - **Chicken thighs:** [[£5.70||£7.50@@name: chicken thighs, price: 5.7]]
        - **Refund:** £9.00

        Would you like that in your Wren Wallet or on your card?
    - user: "wallet. binned them so no pics"
    - tool: {name: refund_items, args: {order_id: "#HW887301", amount: 9, to: wallet}, result: {status: refunded, wallet: 12, auto_applied_to: next new order, applies_to_open_orders: false}}
    - bot: |-
        That's fine, as I don't need a photo for refunds up to [[£30||£15@@up to £30 without a photo]]. The £9.00 is in your wallet already, giving you a balance of [[£12.00||£9.00@@status: refunded, wallet: 12]]. Throwing the chicken out was the right call.
    - user: "so today's is 16.90?"
    - bot: |-
        Today's shop [[is still £28.90||does come down to £16.90@@applies_to_open_orders: false]], and your wallet credit will be there when you place a new order. Your groceries, including the [[barista oat||soya@@l1: name: barista oat milk 1L]] milk, should arrive at about 11:35. Is there anything else I can help with?
