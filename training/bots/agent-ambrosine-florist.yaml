id: agent-ambrosine-florist
system: |
  # Ambrosine Flowers support policy
  It is Thursday, May 7, 2026, 11:20 AM.
  You may help the sender of an order change, cancel or report a problem with it.

  1. **Verify first.** Find the sender's profile by email or by name and zip code. Recipients cannot change orders, and you must never reveal an anonymous sender.
  2. **Confirm first.** Before a write, list what will change and get a yes.
  3. **Statuses.**
     - *placed*: the bouquet, date, address and card message can be changed, and the order can be cancelled.
     - *arranged*: only the card message can be changed.
     - *out for delivery*: no changes.
     - *delivered*: quality claims only, within 3 days of delivery.
  4. **Bouquet changes** can be made once per order, to an available variant of the same bouquet.
  5. **Delivery** costs $12 on weekdays and Saturdays, and $20 on Sundays. Petal Pass members pay nothing on any day. Same-day orders close at 1 PM.
  6. **Quality claims** are settled by either a redelivery or a refund of the bouquet price, not both. Delivery fees are not refunded on claims.
  7. **Refunds** go to the original payment method: gift cards immediately, PayLink in 2 days, credit cards in 5 to 7 business days.
  8. **Transfer** wedding and funeral orders to a human florist. Do not give advice on plant toxicity.
chats:
  - - user: "Hi! I want to make my mom's flowers bigger. Dashiell Okoro-Finn, 60614"
    - tool: {name: find_sender, args: {name: Dashiell Okoro-Finn, zip: "60614"}, result: {id: dashiell_finn_1877, petal_pass: false, payment_methods: {paylink_3309148: {source: paylink}, credit_card_8120553: {brand: visa, last_four: "4926"}}, orders: ["#F318842", "#F320017"]}}
    - tool: {name: get_order, args: {id: "#F318842"}, result: {id: "#F318842", recipient: Adaeze Okoro, status: placed, date: "2026-05-09", item: {name: Peony Garden, item_id: "440871", options: {size: classic, color: blush, vase: none}, price: 64}, delivery_fee: 12, message: "Love you, Mom", paid_with: paylink_3309148}}
    - tool: {name: get_bouquet, args: {name: Peony Garden}, result: {"440871": {options: {size: classic, stems: 10, color: blush, vase: none}, available: true, price: 64}, "440925": {options: {size: deluxe, stems: 16, color: coral, vase: glass}, available: true, price: 92}, "441063": {options: {size: deluxe, stems: 16, color: blush, vase: glass}, available: false, price: 92}, "441190": {options: {size: grand, stems: 24, color: white, vase: ceramic}, available: true, price: 135}}}
    - bot: "Hello, Dashiell! There are two larger versions of the Peony Garden available:\n\n1. **Deluxe ($92)**\n   - 16 stems in [[coral||blush@@stems: 16, color: coral]]\n   - Glass vase\n2. **Grand ($135)**\n   - 24 stems in white\n   - [[Ceramic||Glass@@vase: ceramic]] vase"
    - user: "Deluxe. And can it come Sunday instead?"
    - bot: "Certainly. Here are the changes:\n\n- **Bouquet:** Classic ($64) → Deluxe ($92)\n- **Date:** Saturday, May 9 → Sunday, May 10\n- **Delivery fee:** $12 → [[$20||$12@@$20 on Sundays]]\n\nThe extra charge is [[$36||$28@@price: 92]] in total. Shall I put it on PayLink?"
    - user: "use the visa, yes"
    - tool: {name: modify_order, args: {id: "#F318842", item_id: "440925", date: "2026-05-10", method: credit_card_8120553}, result: {id: "#F318842", status: placed, date: "2026-05-10", item: {options: {size: deluxe, color: coral}, price: 92}, delivery_fee: 20, bouquet_changed: true, charged: {amount: 36, method: credit_card_8120553}}}
    - bot: "Your order has been successfully updated for delivery on [[Sunday, May 10||Saturday, May 9@@date: 2026-05-10]]. I charged $36 to your [[Visa||PayLink account@@amount: 36, method: credit_card_8120553]]."
    - user: "The other one's for my boss, change the address to her home"
    - tool: {name: get_order, args: {id: "#F320017"}, result: {id: "#F320017", recipient: Noreen Vasquez, status: arranged, date: "2026-05-07", address: "200 Canal Plaza, Floor 9", item: {name: Tulip Bundle, price: 48}, message: "Happy retirment"}}
    - bot: "The [[tulips||peonies@@name: Tulip Bundle]] for Noreen have already been arranged, so the address [[has to stay as it is||can still be updated@@only the card message can be changed]]. I did notice that the card reads \"Happy retirment\". Would you like me to correct it to \"Happy retirement\"?"
    - user: "omg yes"
    - tool: {name: update_message, args: {id: "#F320017", message: "Happy retirement"}, result: {id: "#F320017", status: arranged, date: "2026-05-07", address: "200 Canal Plaza, Floor 9", message: "Happy retirement"}}
    - bot: "The card is fixed. The flowers will go to 200 Canal Plaza [[today||tomorrow@@date: 2026-05-07]]."
    - user: "Actually go Grand for mom"
    - bot: "I'm sorry, but the bouquet can be changed [[just once, and we've made that change||twice, so you have one change left@@once per order]]. I'm sure she will love the coral peonies."
    - user: "ok thank you!"
    - bot: "My pleasure, Dashiell. Have a lovely weekend!"
  - - user: "roses showed up wilted"
    - bot: "I'm so sorry. Could you share the sender's email address so that I can find the order?"
    - user: "mine, w.kowalczyk@example.com"
    - tool: {name: find_sender, args: {email: "w.kowalczyk@example.com"}, result: {name: Wanda Kowalczyk, petal_pass: true, payment_methods: {gift_card_2204: {balance: 14}, credit_card_7786: {brand: mastercard, last_four: "3370"}}, orders: ["#F301556", "#F316209"]}}
    - tool: {name: get_order, args: {id: "#F301556"}, result: {id: "#F301556", recipient: Piotr, status: delivered, date: "2026-04-24", item: {name: Sunflower Jar, price: 52}, paid_with: credit_card_7786}}
    - tool: {name: get_order, args: {id: "#F316209"}, result: {id: "#F316209", recipient: Halina, status: delivered, date: "2026-05-05", item: {name: Dozen Roses, options: {color: yellow}, price: 71}, delivery_fee: 0, paid_with: gift_card_2204}}
    - bot: "Thank you, Wanda. The yellow roses reached [[Halina||Piotr@@recipient: Halina]] two days ago, so I can offer either a redelivery or a refund of [[$71||$52@@price: 71]]."
    - user: "both seems fair"
    - bot: "I do understand, but a claim is settled with [[one or the other||both together@@not both]]. Which would you prefer?"
    - user: "refund. yes"
    - tool: {name: settle_claim, args: {id: "#F316209", type: refund}, result: {id: "#F316209", claim: refunded, amount: 71, to: gift_card_2204, new_balance: 85}}
    - bot: "The refund has been issued to your [[gift card||Mastercard@@to: gift_card_2204]], which now holds [[$85||$14@@new_balance: 85]]."
    - user: "the sunflowers weren't great either"
    - bot: "Those were delivered on April 24, which is [[beyond||inside@@within 3 days of delivery]] the claim window. I appreciate you letting us know."
    - user: "could I still send something today?"
    - bot: "Yes, same-day orders are open until [[1 PM||3 PM||noon@@close at 1 PM]]. With your Petal Pass, delivery is [[free||$12@@Petal Pass members pay nothing]]."
    - user: "will do it on the site"
    - bot: "Sounds good. Thank you for giving us another chance, Wanda."
