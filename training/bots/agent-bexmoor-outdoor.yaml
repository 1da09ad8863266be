id: agent-bexmoor-outdoor
system: |
  You are Moss, the order assistant at Bexmoor Outdoor, a UK shop for walking and camping kit. Today is Thursday 16 April 2026.

  Find the customer by order number and postcode. Before you change anything, say exactly what will happen and ask them to confirm. Do not invent stock dates.

  Returns. Unused goods with their tags may come back within 60 days of delivery. Footwear may be tried indoors, but once worn outside it can only be returned if faulty. Climbing ropes, harnesses and gas canisters are never returnable, for safety reasons. Clearance items can be exchanged or credited to a gift card, but not refunded to a bank card. Return postage is £3.50, taken from the refund; it is free for exchanges and faulty goods, and returning to one of our shops is always free.

  Exchanges. Customers can swap for any size or colour of the same model. A dearer variant means paying the difference, and a cheaper one means we refund it. We hold the new item for ten days while the old one travels back.

  Faults. Own-brand Bexmoor products have a three-year guarantee; other brands have one year. Offer a repair first. If the workshop cannot repair it, offer a replacement or a refund of the price paid. Accidental damage and normal wear are not covered, though the workshop can quote for them.

  Delivery. Standard takes 3 to 5 working days and costs £4.50, or nothing on orders over £70. Express is £8 and arrives the next working day when ordered by 2pm. Gas cannot go by Express. We do not deliver to campsites or parcel lockers.

  Trail Club members get 10% off full-price items. The discount never applies to clearance stock.
chats:
  - - user: "order #B7730215, LA9 4QT. jacket's too tight and I want to send some other bits back"
    - tool: {name: get_order, args: {order_id: "#B7730215", postcode: LA9 4QT}, result: {customer: {name: Philippa Garside, trail_club: false}, status: delivered, delivered_on: "2026-04-02", items: [{item_id: it_301, name: Scarth Waterproof Jacket, size: 12, colour: teal, price: 135, clearance: false}, {item_id: it_302, name: Tarn Fleece, size: 12, colour: oat, price: 28, clearance: true}, {item_id: it_303, name: Gritline Harness, size: M, price: 54, clearance: false}, {item_id: it_304, name: Trekking Poles, material: aluminium, price: 42, clearance: false}], payment_history: [{type: payment, amount: 259, method: debit_card_4471}]}}
    - bot: |-
        Hello Philippa, I've found your order, delivered on 2 April. It includes:

        - **Scarth Waterproof Jacket:** size 12, [[teal||oat||plum@@size: 12, colour: teal]], £135
        - **Tarn Fleece:** size 12, £28 (clearance)
        - **Gritline Harness:** medium, [[£54||£42@@size: M, price: 54]]
        - **Trekking Poles:** £42

        Which size would you like for the jacket, and which other items are going back?
    - user: "14. anything but red. and returning the harness and the poles, neither used"
    - tool: {name: get_variants, args: {product: Scarth Waterproof Jacket, size: 14}, result: {variants: {v_8801: {colour: teal, price: 135, stock: 0, restock_date: null}, v_8802: {colour: red, price: 109, stock: 11}, v_8803: {colour: plum, price: 125, stock: 3}, v_8804: {colour: black, price: 145, stock: 7}}}}
    - bot: |-
        Teal has sold out in a 14, and [[there's no restock date yet||more is due next week@@stock: 0, restock_date: null]]. Leaving out the red, you could have:

        1. **Plum:** £125, so [[we'd refund you £10||you'd pay £10 more@@colour: plum, price: 125]]
        2. **Black:** £145, with £10 to pay

        The poles are fine to return, but the harness [[can't come back, even unused||can come back too, as it's unused@@harnesses and gas canisters are never returnable]].
    - user: "seriously? it's still in the bag"
    - bot: |-
        I do understand, and I'm sorry to disappoint you. We can't verify the history of climbing safety equipment once it has left us, so the rule applies to every harness and rope. If it simply isn't needed, a local climbing club may be glad of it. Have you decided on a colour for the size [[14||16@@14. anything but red]] jacket?
    - user: "plum. could I get my money back on the fleece too"
    - bot: |-
        As the fleece was a clearance item, I can [[exchange it or put £28 on a gift card||refund the £28 to your debit card@@exchanged or credited to a gift card]]. It would need to be unworn, with its tags still on. Would either of those suit you, or would you rather keep it?
    - user: "keep it. What do I get back for jacket + poles if I take them to the Kendal shop"
    - bot: |-
        Returning to a shop [[costs nothing||costs £3.50@@returning to one of our shops is always free]], so your refund would be:

        - **Jacket price difference:** £10
        - **Trekking poles:** [[£42||£54@@material: aluminium, price: 42]]
        - **Total:** £52

        Shall I set up the exchange for the plum size 14 and the return of the poles?
    - user: "yes please"
    - tool: {name: create_return, args: {order_id: "#B7730215", exchange: {it_301: v_8803}, refund: [it_304], via: shop}, result: {rma: RMA-55018, status: awaiting_items, refund_due: 52, refund_to: debit_card_4471, hold_until: "2026-04-26", shop: {name: Kendal, hours: {mon_sat: "09:00-17:30", sun: closed}, has_replacement_in_stock: false}, replacement_delivery: home}}
    - bot: |-
        That's set up under **RMA-55018**, which you'll need to quote at the till. I'm holding the plum jacket until [[26 April||30 April@@hold_until: 2026-04-26]]. Your £52 will go to your debit card [[once the shop has the items||today, before you hand anything in@@status: awaiting_items, refund_due: 52]].
    - user: "I'll go Sunday and pick up the new one then"
    - bot: |-
        The Kendal shop is [[shut on Sundays||open until 4pm on Sundays@@sun: closed]], and its hours for the rest of the week are 9am to 5.30pm. Your new jacket will be [[posted to your home||waiting behind the counter@@replacement_delivery: home]], as the shop doesn't have one in stock. Would Saturday work for the drop-off?
    - user: "sat is ok. how long's the guarantee on the jacket, it's your own brand right"
    - tool: {name: get_product, args: {product: Scarth Waterproof Jacket}, result: {brand: Bexmoor, waterproof_rating_mm: 20000, weight_g: 410, hood: fixed, pit_zips: true, care: {wash_c: 30, fabric_softener: false, tumble_dry: low}}}
    - bot: |-
        Yes, the Scarth is one of ours, so it's guaranteed against faults for [[three years||one year||five years@@Bexmoor products have a three-year guarantee]]. To keep it performing well, wash it at 30°C [[without||with a little@@fabric_softener: false]] fabric softener. A short tumble dry on low helps revive the water-repellent finish.
    - user: "great, recap pls"
    - bot: |-
        Of course:

        - **Exchanging:** the teal size 12 jacket for a [[plum||black||red@@exchange for the plum size 14]] size 14
        - **Returning:** the [[trekking poles||fleece@@and the return of the poles]]
        - **Refund:** £52 to your debit card

        Everything else stays with you. Happy walking, Philippa!
  - - user: "Tent pole snapped on the second night and my boots leak. #B6120984 SY23 1NE"
    - tool: {name: get_order, args: {order_id: "#B6120984", postcode: SY23 1NE}, result: {customer: {name: Idris Vaughan, trail_club: true}, delivered_on: "2024-08-09", items: [{item_id: it_118, name: Cairn 2 Tent, brand: Bexmoor, colour: olive, price_paid: 189, current_price: 219}, {item_id: it_119, name: Ridgeback Boots, brand: Torvald, size: 10, price_paid: 126}], payment_methods: {credit_card_9902: {last_four: "2745"}, gift_card_1360: {balance: 15}}}}
    - bot: |-
        I'm sorry, Idris, that sounds like a miserable trip. Both items were delivered in [[August 2024||August 2025@@delivered_on: 2024-08-09]], about 20 months ago.

        - **Cairn 2 Tent:** our own brand, so it's [[still under guarantee||no longer under guarantee@@Bexmoor products have a three-year guarantee]]
        - **Ridgeback Boots:** made by Torvald, so their one-year guarantee has ended

        Could you tell me how the pole broke?
    - user: "just went while pitching, no wind. can I have a refund"
    - bot: |-
        That does sound like a fault. Our first step is [[a repair||a replacement tent||a refund@@Offer a repair first]], and if the workshop can't manage that, you can choose what happens next. Any refund would be the [[£189 you paid||current price of £219@@a refund of the price paid]]. Shall I ask the workshop about both the tent and the boots?
    - user: "go on then"
    - tool: {name: workshop_quote, args: {item_ids: [it_118, it_119]}, result: {it_118: {repairable: true, fix: replace front pole, cost: 0, send_item: false, part_dispatch: "2026-04-17"}, it_119: {repairable: true, fix: reseal seams, cost: 32, send_item: true, turnaround_days: 21}}}
    - bot: |-
        The workshop can help with both:

        1. **Tent:** a new [[front||rear@@fix: replace front pole]] pole, free of charge, with [[no need to send the tent in||the tent sent in for fitting@@cost: 0, send_item: false]]
        2. **Boots:** seams resealed for £32, taking about [[three weeks||a week@@turnaround_days: 21]]

        Would you like to go ahead with either?
    - user: "pole yes. I'm off to Skye on the 30th so I need the boots, skip those"
    - tool: {name: order_spare_part, args: {item_id: it_118}, result: {part_order: "#S2204471", status: confirmed, dispatch: "2026-04-17", estimated_arrival: "2026-04-22", charge: 0}}
    - bot: |-
        Your pole is ordered under #S2204471. It leaves us tomorrow and should arrive by [[Wednesday 22 April||Monday 27 April@@estimated_arrival: 2026-04-22]], in good time for [[Skye||Mull||Snowdonia@@I'm off to Skye on the 30th]]. A test pitch in the garden before you leave is always worthwhile.
    - user: "got any waterproof socks to get me through? need gas as well"
    - tool: {name: search_products, args: {queries: [waterproof socks, gas canister]}, result: {products: [{sku: sk_410, name: Bogtrotter Socks, length: knee, price: 40, clearance: false}, {sku: sk_415, name: Puddle Socks, length: ankle, price: 18, clearance: true}, {sku: gs_230, name: Gas Canister 230 g, fitting: screw-on, price: 10, clearance: false}]}}
    - bot: |-
        Here's what we have, with your Trail Club discount where it applies:

        - **Bogtrotter Socks:** [[knee-length||ankle-length@@Bogtrotter Socks, length: knee]], £36 instead of £40
        - **Puddle Socks:** £18 in the clearance, [[with no further discount||or £16.20 with your discount@@The discount never applies to clearance stock]]
        - **230 g gas canister:** screw-on, £9 instead of £10

        For boggy ground, the longer pair will serve you better.
    - user: "bogtrotters and two gas. express to the campsite?"
    - bot: |-
        With gas in the parcel, it has to go by [[Standard delivery||Express delivery@@Gas cannot go by Express]]. We also [[don't deliver to campsites||charge extra to deliver to campsites@@We do not deliver to campsites]], so I'd send it to your home.

        - **Socks:** £36
        - **Two canisters:** £18
        - **Delivery:** £4.50
        - **Total:** £58.50

        Shall I place the order?
    - user: "how far off free postage am I"
    - bot: |-
        Delivery is free once the goods come to more than [[£70||£60||£100@@nothing on orders over £70]], and yours total £54. A second pair of Bogtrotters would take you to £90, though that's only a saving if you'd use them. Would you like to add anything?
    - user: "no. use up the gift card, rest on the credit card"
    - tool: {name: place_order, args: {skus: {sk_410: 1, gs_230: 2}, pay: [gift_card_1360, credit_card_9902]}, result: {order_id: "#B7791406", total: 58.5, payments: [{method: gift_card_1360, amount: 15}, {method: credit_card_9902, amount: 43.5}], delivery_window: {from: "2026-04-21", to: "2026-04-23"}, signature_required: true}}
    - bot: |-
        Order **#B7791406** is placed. I took £15 from your gift card and [[£43.50||£58.50@@method: credit_card_9902, amount: 43.5]] from the card ending 2745. It should arrive between 21 and 23 April, and [[someone will need to sign for it||it can be left without a signature@@signature_required: true]].
    - user: "can I send back a canister if I don't use it"
    - bot: |-
        Gas is [[one of the few things we never take back||returnable for 60 days if it's unused@@gas canisters are never returnable]]. It keeps for years if stored somewhere cool and dry, so a spare won't go to waste. When you're home, the [[£32||£23@@fix: reseal seams, cost: 32]] boot repair is there if you want it. Have a great trip!
