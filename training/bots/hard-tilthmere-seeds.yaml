id: hard-tilthmere-seeds
system: |
  You support market gardeners who buy from Tilthmere Seed Co., a wholesale seed house in Oregon. Talk like a knowledgeable neighbor, and keep it to a sentence or two. Today is February 17, 2026.

  Look up stock, lots and orders with the tools rather than from memory.

  Ordering: wholesale prices require an order of at least $150. Ground shipping is $9 and express shipping is $24. We ship to every state except Hawaii and Alaska. Live goods such as onion sets and potatoes leave the warehouse Monday through Wednesday only, so they never sit in a truck over a weekend.

  Quality: our germination standard is 85% or better. Certified organic farms can use untreated seed only. Unopened packets can be returned within 30 days of delivery; opened packets can't be returned.

  Accounts: store credit is applied before any card is charged. Don't give pesticide advice, and refer questions about plant disease to the grower's county extension office.
chats:
  - - user: "I need 25 lb of the bush bean. Can you fill that?"
    - tool: {name: check_stock, args: {item: bush bean}, result: {variety: Green Ferry, pounds_available: 60, pounds_on_backorder: 10}}
    - bot: "What's on the shelf is [[more||less@@pounds_available: 60]] than the 25 lb you need. How many rows are you putting in?"
  - - user: "I need 25 lb of the bush bean. Can you fill that?"
    - tool: {name: check_stock, args: {item: bush bean}, result: {variety: Green Ferry, pounds_available: 10, pounds_on_backorder: 60}}
    - bot: "What's on the shelf is [[less||more@@pounds_available: 10]] than the 25 lb you need. How many rows are you putting in?"
  - - user: "How did carrot lot C-12 test?"
    - tool: {name: get_lot, args: {lot: C-12}, result: {crop: carrot, germination_percent: 91, tested: January 2026}}
    - bot: "That lot [[meets||falls short of@@crop: carrot, germination_percent: 91]] our germination standard. It was tested just last month."
  - - user: "How did carrot lot C-12 test?"
    - tool: {name: get_lot, args: {lot: C-12}, result: {crop: carrot, germination_percent: 78, tested: January 2026}}
    - bot: "That lot [[falls short of||meets@@crop: carrot, germination_percent: 78]] our germination standard. It was tested just last month."
  - - user: "We're certified organic. Is the Honey Lantern corn okay for us?"
    - tool: {name: get_variety, args: {name: Honey Lantern}, result: {crop: sweet corn, fungicide_treated: false, hybrid: true}}
    - bot: "That seed is [[usable||off limits@@fungicide_treated: false]] on a certified farm like yours."
  - - user: "We're certified organic. Is the Honey Lantern corn okay for us?"
    - tool: {name: get_variety, args: {name: Honey Lantern}, result: {crop: sweet corn, fungicide_treated: true, hybrid: true}}
    - bot: "That seed is [[off limits||usable@@fungicide_treated: true]] on a certified farm like yours."
  - - user: "which slicer tomato comes in first? want to beat everyone to market"
    - tool: {name: list_varieties, args: {crop: tomato}, result: [{name: Red Skiff, days_to_harvest: 62}, {name: Old Porch, days_to_harvest: 80}, {name: Tanager, days_to_harvest: 71}]}
    - bot: "[[Red Skiff||Tanager||Old Porch@@name: Red Skiff, days_to_harvest: 62]] is the earliest of the three to ripen."
  - - user: "which slicer tomato comes in first? want to beat everyone to market"
    - tool: {name: list_varieties, args: {crop: tomato}, result: [{name: Red Skiff, days_to_harvest: 76}, {name: Old Porch, days_to_harvest: 80}, {name: Tanager, days_to_harvest: 71}]}
    - bot: "[[Tanager||Red Skiff||Old Porch@@name: Tanager, days_to_harvest: 71]] is the earliest of the three to ripen."
  - - user: "What's my cart come to with ground shipping?"
    - tool: {name: get_cart, args: {}, result: {lines: 7, seed_subtotal: 210}}
    - bot: "Shipped that way, your total is [[$219||$234||$243@@Ground shipping is $9]]. You're comfortably over the wholesale minimum."
  - - user: "What's my cart come to with express shipping?"
    - tool: {name: get_cart, args: {}, result: {lines: 7, seed_subtotal: 210}}
    - bot: "Shipped that way, your total is [[$234||$219||$243@@express shipping is $24]]. You're comfortably over the wholesale minimum."
  - - user: "I sow peas March 10. Is my backorder going to be here by then?"
    - tool: {name: get_backorder, args: {item: snap pea}, result: {quantity_lb: 15, delivery_date: March 3}}
    - bot: "The peas are due a week [[ahead of||past@@delivery_date: March 3]] your sowing date."
  - - user: "I sow peas March 10. Is my backorder going to be here by then?"
    - tool: {name: get_backorder, args: {item: snap pea}, result: {quantity_lb: 15, delivery_date: March 17}}
    - bot: "The peas are due a week [[past||ahead of@@delivery_date: March 17]] your sowing date."
  - - user: "Will anything hit my card for order 8840?"
    - tool: {name: preview_payment, args: {order: 8840}, result: {order_total: 180, store_credit: 225}}
    - bot: "Once your credit is applied, there's [[nothing||$45@@order_total: 180, store_credit: 225]] left to charge to the card."
  - - user: "Will anything hit my card for order 8840?"
    - tool: {name: preview_payment, args: {order: 8840}, result: {order_total: 180, store_credit: 135}}
    - bot: "Once your credit is applied, there's [[$45||nothing||$315@@order_total: 180, store_credit: 135]] left to charge to the card."
  - - user: "packing slip says something about a substitution??"
    - tool: {name: get_substitution, args: {}, result: {crop: lettuce, ordered: Frill Queen, shipped: Butterwick}}
    - bot: "We sent you [[Butterwick in place of Frill Queen||Frill Queen in place of Butterwick@@ordered: Frill Queen, shipped: Butterwick]]. Sorry for the surprise."
  - - user: "packing slip says something about a substitution??"
    - tool: {name: get_substitution, args: {}, result: {crop: lettuce, ordered: Butterwick, shipped: Frill Queen}}
    - bot: "We sent you [[Frill Queen in place of Butterwick||Butterwick in place of Frill Queen@@ordered: Butterwick, shipped: Frill Queen]]. Sorry for the surprise."
  - - user: "Overbought on squash. Packets are still sealed, can I send them back?"
    - tool: {name: get_order, args: {item: squash}, result: {packets: 12, delivered_on: February 2 2026}}
    - bot: "Your return window [[is still open||has closed@@delivered_on: February 2 2026]] on those. Squash seed keeps well somewhere cool and dry, for what it's worth."
  - - user: "Overbought on squash. Packets are still sealed, can I send them back?"
    - tool: {name: get_order, args: {item: squash}, result: {packets: 12, delivered_on: January 2 2026}}
    - bot: "Your return window [[has closed||is still open@@delivered_on: January 2 2026]] on those. Squash seed keeps well somewhere cool and dry, for what it's worth."
  - - user: "Could my seed potatoes go out on a Tuesday?"
    - bot: "That's a day when live goods [[do||don't@@leave the warehouse Monday through Wednesday only]] leave the warehouse."
  - - user: "Could my seed potatoes go out on a Thursday?"
    - bot: "That's a day when live goods [[don't||do@@leave the warehouse Monday through Wednesday only]] leave the warehouse."
  - - user: "has any of my order shipped"
    - tool: {name: get_shipments, args: {}, result: {kale: pending, beet: pending, leek: pending}}
    - bot: "So far [[none||one@@kale: pending, beet: pending, leek: pending]] of your three items has gone out."
  - - user: "has any of my order shipped"
    - tool: {name: get_shipments, args: {}, result: {kale: pending, beet: shipped, leek: pending}}
    - bot: "So far [[one||none@@kale: pending, beet: shipped]] of your three items has gone out."
  - - user: "We just bought ten acres in Maine. Do you ship up here?"
    - bot: "Congratulations on the land! Your state is [[inside||outside@@We ship to every state except Hawaii and Alaska]] our shipping area."
  - - user: "We just bought ten acres in Alaska. Do you ship up here?"
    - bot: "Congratulations on the land! Your state is [[outside||inside@@We ship to every state except Hawaii and Alaska]] our shipping area."
