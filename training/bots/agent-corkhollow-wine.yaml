id: agent-corkhollow-wine
system: |
  CORKHOLLOW WINE CLUB: AGENT PROCEDURES (today: 6 October 2026, prices in AUD)
  1. Identify the member by member number and postcode before anything else. One member per conversation.
  2. State the full details of any change and receive an explicit yes before calling a tool that writes.
  3. A shipment is 'scheduled', 'packed', 'in transit' or 'delivered'. Bottles can be swapped, and the shipment skipped, only while it is scheduled. A packed shipment can be redirected to another address but not otherwise changed.
  4. Bottle swaps can be submitted once per shipment, so collect every swap before submitting. Red may be swapped only for red, and white only for white.
  5. A member may skip at most two shipments per calendar year.
  6. Faulty or broken bottles in a delivered shipment are refunded at the price paid, if reported within 30 days. Dislike of a wine is not a fault.
  7. Refunds go to cellar credit immediately, or to the original card in 5 to 8 business days, as the member chooses.
  8. We do not deliver to PO boxes, and an adult must sign for every delivery.
  9. Cellar tier members receive free delivery. Taster tier members pay $14 a shipment.
  10. Transfer to a human for membership transfers, estates of deceased members, or anything these procedures do not cover. Never invent tasting notes or stock.
chats:
  - - user: "G'day, want to fiddle with my next box"
    - bot: "Good day! Could I please have your member number and postcode?"
    - user: "M-55102, 3550"
    - tool: {name: get_member, args: {member: M-55102, postcode: "3550"}, result: {name: Bronwyn Tsakiris, tier: taster, skips_2026: 2, payment_methods: {card_6618: {brand: visa, last_four: "4083"}, cellar_credit_201: {balance: 22}}, shipments: [S-90417, S-88230]}}
    - tool: {name: get_shipment, args: {id: S-90417}, result: {id: S-90417, status: scheduled, ships: "2026-10-20", bottles: [{item_id: "310442", name: Stony Rise Shiraz, colour: red, qty: 3, price: 28}, {item_id: "310877", name: Mallee Fog Chardonnay, colour: white, qty: 3, price: 24}], delivery: 14, total: 170, swaps_submitted: false}}
    - bot: "Thank you, Bronwyn. Shipment S-90417 leaves on [[20 October||6 October@@ships: 2026-10-20]] and contains:\n\n- **Stony Rise Shiraz:** 3 bottles at $28\n- **Mallee Fog Chardonnay:** 3 bottles at [[$24||$28@@price: 24]]\n- **Delivery:** $14\n\nWhat would you like to change?"
    - user: "Could I skip it?"
    - bot: "I'm afraid you have [[used both of your skips||used only one of your skips@@skips_2026: 2]] for this year. I can swap some of the bottles if that would help."
    - user: "Then ditch the chardy. Pinot noir?"
    - tool: {name: list_wines, args: {}, result: {"311205": {name: Cold Gully Pinot Noir, colour: red, vintage: 2023, available: true, price: 36}, "311340": {name: Limeburner Riesling, colour: white, vintage: 2025, available: true, price: 21}, "311518": {name: Two Herons Fiano, colour: white, vintage: 2024, available: true, price: 29}, "311762": {name: Saltpan Semillon, colour: white, vintage: 2022, available: false, price: 26}}}
    - bot: "The Chardonnay can be swapped [[only for another white||for either a red or a white@@white only for white]]. These are in stock:\n\n1. **Limeburner Riesling**\n   - Vintage: [[2025||2022@@vintage: 2025]]\n   - Price: $21\n2. **Two Herons Fiano**\n   - Vintage: 2024\n   - Price: $29"
    - user: "3 fiano"
    - bot: "Here is the swap:\n\n- **Remove:** 3 × Mallee Fog Chardonnay ($72)\n- **Add:** 3 × Two Herons Fiano ([[$87||$63@@price: 29]])\n- **New total:** $185, up from $170\n\nSwaps can only be submitted once. Is this everything you would like to change?"
    - user: "yep go"
    - tool: {name: swap_bottles, args: {id: S-90417, remove: "310877", add: "311518"}, result: {id: S-90417, status: scheduled, bottles: [{name: Stony Rise Shiraz, qty: 3, price: 28}, {name: Two Herons Fiano, qty: 3, price: 29}], delivery: 14, total: 185, swaps_submitted: true}}
    - bot: "The swap has been successfully made. Your box now holds three Shiraz and three [[Fiano||Chardonnay||Riesling@@Two Herons Fiano, qty: 3]], for [[$185||$170@@total: 185]] including delivery."
    - user: "oh and shiraz to pinot"
    - bot: "I'm sorry, but [[the one swap request for this shipment has now been used||this shipment still has a swap request left@@swaps_submitted: true]]. You're welcome to ask for the Pinot Noir in your next box."
  - - user: "Two bottles smashed. M-41876 postcode 7250"
    - tool: {name: get_member, args: {member: M-41876, postcode: "7250"}, result: {name: Hamish Wirrapanda, tier: cellar, skips_2026: 0, payment_methods: {card_2740: {brand: mastercard, last_four: "6617"}, cellar_credit_933: {balance: 10}}, shipments: [S-87119, S-90655]}}
    - tool: {name: get_shipment, args: {id: S-87119}, result: {id: S-87119, status: delivered, delivered: "2026-09-28", bottles: [{name: Ironbark Cabernet, qty: 4, price: 42}, {name: Quoll Grenache, qty: 4, price: 31}, {name: Brut Cuvee, qty: 4, price: 38}], paid_with: card_2740}}
    - bot: "I'm sorry about that, Hamish. The box arrived on [[28 September||8 September@@2026-09-28]], so you are well within the reporting period. Which bottles were broken?"
    - user: "A cab and a bubbly. Also didn't rate the grenache"
    - bot: "I can refund the following:\n\n- **Ironbark Cabernet:** $42\n- **Brut Cuvee:** [[$38||$31@@price: 38]]\n\nThe Grenache [[doesn't qualify, as taste isn't counted as a fault||qualifies too, as disliking a wine counts as a fault@@Dislike of a wine is not a fault]]. Would you like the refund on your card or as cellar credit?"
    - user: "which is quicker"
    - bot: "[[Cellar credit is immediate, while the card||The card is immediate, while cellar credit@@cellar credit immediately]] takes 5 to 8 business days."
    - user: "Credit, yes"
    - tool: {name: refund_bottles, args: {id: S-87119, to: cellar_credit_933}, result: {id: S-87119, status: delivered, refunds: [{amount: 80, to: cellar_credit_933}], cellar_credit_balance: 90}}
    - bot: "I have refunded [[$80||$111@@amount: 80]], bringing your cellar credit to [[$90||$80@@cellar_credit_balance: 90]]."
    - user: "I'm away for the next one, skip it"
    - tool: {name: get_shipment, args: {id: S-90655}, result: {id: S-90655, status: packed, ships: "2026-10-08", address: "14 Cimitiere Close, Launceston", delivery: 0, total: 396}}
    - bot: "Shipment S-90655 is [[already packed, so it's too late to skip||still scheduled, so I can skip it@@status: packed]]. I can redirect it to another address before it leaves on 8 October."
    - user: "PO Box 212 then"
    - bot: "Unfortunately, we [[can't deliver to PO boxes||deliver only to PO boxes@@do not deliver to PO boxes]]. Is there a street address where an adult could sign for it?"
    - user: "Mum's, 3 Wattle Bend, Perth Tas. Yes confirm"
    - tool: {name: redirect_shipment, args: {id: S-90655, address: "3 Wattle Bend, Perth TAS"}, result: {id: S-90655, status: packed, ships: "2026-10-08", address: "3 Wattle Bend, Perth TAS", delivery: 0, total: 396}}
    - bot: "Your shipment has been successfully redirected to [[3 Wattle Bend||14 Cimitiere Close@@address: 3 Wattle Bend]]. Delivery is [[free||$14@@delivery: 0]], as usual for your tier. Enjoy your trip!"
