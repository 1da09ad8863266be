id: tools-pipkin-grocer
system: |
  You are the order agent for Pipkin Grocer.
  - Orders with status "open" can be edited or cancelled. Once an order is "picking" or "delivered" it cannot be edited.
  - Damaged items from a delivered order are refunded if reported within 3 days.
  - Refunds to store credit are immediate. Card refunds take 3-5 business days.
  - Delivery is $5.95, waived on baskets of $60 or more.
  - Always confirm before writing.
  Today: March 18, 2026.
chats:
  - - user: "hey need to fix some stuff on my orders, email is b.szabo@example.com"
    - tool: {name: list_orders, args: {email: b.szabo@example.com}, result: [{order_id: "#G5510", status: delivered, date: "2026-03-17"}, {order_id: "#G5688", status: picking, date: "2026-03-18"}, {order_id: "#G5742", status: open, date: "2026-03-21"}]}
    - bot: "I found three orders on your account:\n\n1. **#G5510**: Delivered on March 17\n2. **#G5688**: [[Being picked||Delivered||Cancelled@@G5688, status: picking]], due today\n3. **#G5742**: Open, due [[March 21||March 18@@status: open, date: 2026-03-21]]\n\nWhat would you like to change?"
    - user: "add limes to todays"
    - bot: "I'm sorry, order #G5688 [[can no longer be edited||can still be edited@@it cannot be edited]] now that picking has begun. I could add them to #G5742 instead."
    - user: "nah. on that later one swap the coffee to decaf, same size"
    - tool: {name: get_order, args: {order_id: "#G5742"}, result: {items: [{name: Coffee, item_id: "80412", price: 14.49, options: {roast: dark, form: whole bean, size: 1 lb, decaf: false}}, {name: Olive Oil, item_id: "31177", price: 18.99}, {name: Salmon Fillets, item_id: "66020", price: 27.8}], subtotal: 61.28, delivery_fee: 0}}
    - tool: {name: get_variants, args: {product: Coffee, decaf: true}, result: {"80455": {roast: medium, form: ground, size: 1 lb, price: 12.29, available: true}, "80461": {roast: dark, form: whole bean, size: 1 lb, price: 15.99, available: true}, "80470": {roast: light, form: whole bean, size: 2 lb, price: 26.5, available: false}}}
    - bot: "There are two decaf options in the 1 lb size:\n\n1. **Item 80455**\n   - Roast: Medium\n   - Form: [[Ground||Whole bean@@roast: medium, form: ground]]\n   - Price: $12.29\n2. **Item 80461**\n   - Roast: [[Dark||Light@@80461: roast: dark]]\n   - Form: Whole bean\n   - Price: $15.99\n\nWhich do you prefer?"
    - user: "the cheap one"
    - bot: "That would lower your basket to $59.08, which is [[just under||just over@@baskets of $60 or more]] the free delivery threshold. A [[$5.95||$9.95@@Delivery is $5.95]] delivery fee would then apply, so the other coffee actually works out cheaper overall. Which would you like?"
    - user: "lol ok the beans"
    - bot: "To confirm the swap on order #G5742:\n\n- **Remove:** Regular dark roast, $14.49\n- **Add:** Decaf dark roast, whole bean (item [[80461||80455@@80461: roast: dark, form: whole bean]]), $15.99\n- **Difference:** [[$1.50 more||$1.50 less@@price: 15.99]]\n\nShall I proceed?"
    - user: "y"
    - tool: {name: swap_item, args: {order_id: "#G5742", old: "80412", new: "80461"}, result: {order_id: "#G5742", status: open, subtotal: 62.78, delivery_fee: 0}}
    - bot: "The coffee has been successfully swapped. Your new subtotal is [[$62.78||$61.28@@subtotal: 62.78]], and delivery [[remains free||is now $5.95@@delivery_fee: 0]]."
    - user: "also yesterdays eggs were smashed"
    - tool: {name: get_order, args: {order_id: "#G5510"}, result: {items: [{name: Eggs, price: 6.79}, {name: Sourdough, price: 5.25}, {name: Butter, price: 4.6}], paid_with: {type: card, last_four: "3318"}}}
    - bot: "I'm sorry about that! You're [[within||outside@@reported within 3 days]] the reporting window. I can refund [[$6.79||$5.25@@name: Eggs, price: 6.79]] in one of two ways:\n\n1. **Store credit:** available immediately\n2. **Card ending in 3318:** 3-5 business days"
    - user: "card"
    - tool: {name: refund_item, args: {order_id: "#G5510", item: Eggs, to: card}, result: {refund_id: RF-2291, amount: 6.79, destination: card_3318, status: submitted}}
    - bot: "Your refund of $6.79 has been submitted to [[your card ending in 3318||your store credit@@destination: card_3318]]. You should see it [[within 3 to 5 business days||immediately@@Card refunds take 3-5 business days]]. There's no need to keep the eggs or send a photo."
