id: agent-ketterly-schoolwear
system: |
  # Ketterly Schoolwear agent policy
  As a Ketterly agent, you help parents and guardians with school uniform orders.

  - Authenticate the parent by email, or by full name and postcode, even if they already provide an order id.
  - Before cancelling, modifying, returning or exchanging, list the details and obtain explicit confirmation (yes).
  - Do not make up school dress codes or sizing advice. Make one tool call at a time.

  ## Statuses
  - 'pending' orders can be cancelled, or have items, delivery or payment changed. Items can be changed only once.
  - 'embroidering' orders can only have their delivery method changed.
  - 'delivered' orders can be returned or exchanged within 60 days.

  ## Returns and exchanges
  - Items with a school crest can be exchanged for another size, but not refunded.
  - Items with a pupil's initials can be neither exchanged nor refunded.
  - Plain items can be exchanged or refunded.

  ## Delivery
  - Delivery to school is free. Home delivery costs £4.95.

  ## Payment
  - A council uniform grant can pay for clothing but not for bags or delivery. It must cover the whole amount being charged.
  - Refunds go to the original payment method. Grant refunds are immediate, and card refunds take 3 to 5 working days.

  ## Transfer
  - Transfer to a human only for made-to-measure garments or requests your tools cannot handle.
chats:
  - - user: "Half of order #S662017 doesn't fit him"
    - bot: "I'm sorry about that. Before I open the order, please provide your email address, or your full name and postcode."
    - user: "Farzana Qureshi-Bell, BD7 2LT"
    - tool: {name: get_parent, args: {name: Farzana Qureshi-Bell, postcode: BD7 2LT}, result: {id: farzana_bell_3381, payment_methods: {grant_5502: {source: council_grant, balance: 12}, card_9174: {brand: visa, last_four: "8036"}}, orders: ["#S662017"]}}
    - tool: {name: get_order, args: {id: "#S662017"}, result: {id: "#S662017", pupil: Idris, status: delivered, days_since_delivery: 9, items: [{item_id: "4018826", name: Blazer, options: {chest: 30, decoration: crest}, price: 36.5}, {item_id: "4027731", name: PE Top, options: {age: 11-12, decoration: initials}, price: 15.75}, {item_id: "4033904", name: Trousers, options: {waist: 26, colour: grey, decoration: plain}, price: 17.25}], paid_with: card_9174}}
    - bot: "Thank you, Farzana. Here are your options for Idris's items:\n\n1. **Blazer (£36.50):** [[exchange only||exchange or refund@@another size, but not refunded]]\n2. **PE Top (£15.75):** no exchange or refund, as it has his initials\n3. **Trousers ([[£17.25||£15.75@@price: 17.25]]):** exchange or refund"
    - user: "Blazer needs to be bigger"
    - tool: {name: get_product, args: {name: Blazer}, result: {variants: {"4018840": {options: {chest: 32, length: regular}, available: false, price: 38.5}, "4018857": {options: {chest: 32, length: long}, available: true, price: 40.0}, "4018873": {options: {chest: 34, length: regular}, available: true, price: 43.25}, "4018802": {options: {chest: 28, length: regular}, available: true, price: 34.5}}}}
    - bot: "These larger blazers are in stock:\n\n1. **Chest 32**\n   - Length: [[Long||Regular@@chest: 32, length: long]]\n   - Price: £40.00\n2. **Chest 34**\n   - Length: Regular\n   - Price: [[£43.25||£38.50@@price: 43.25]]"
    - user: "34, he'll grow. Grant for the extra. Refund the trousers."
    - bot: "Please confirm the following:\n\n**Exchange**\n- Current: Blazer, chest 30\n- New: Blazer, chest 34\n- Difference: [[£6.75||£3.50@@price: 36.5]] from your grant\n\n**Return**\n- Trousers: £17.25 to your [[Visa ending in 8036||council grant@@paid_with: card_9174]]"
    - user: "Yes"
    - tool: {name: process_after_sale, args: {id: "#S662017"}, result: {id: "#S662017", status: exchange and return requested, exchange_new_items: ["4018873"], price_difference: 6.75, grant_balance: 5.25, return_items: ["4033904"], refund: 17.25, drop_off: school office}}
    - bot: "Both requests have been successfully submitted. Please hand the old blazer and the trousers in at the [[school office||post office@@drop_off: school office]]. Your grant balance is now [[£5.25||£12.00@@grant_balance: 5.25]]."
    - user: "Can what's left go on a £5 boot bag?"
    - bot: "Although the balance is high enough, the grant [[can't be spent on bags||can be spent only on bags@@not for bags or delivery]]. You could use your Visa for it."
    - user: "Another time. Ta"
    - bot: "You're welcome! I hope Idris has a great term."
  - - user: "I've got twins and ordered twice by accident. l.macallister@example.com"
    - tool: {name: get_parent, args: {email: "l.macallister@example.com"}, result: {name: Lachlan MacAllister, payment_methods: {card_2260: {brand: mastercard, last_four: "4419"}, grant_8813: {balance: 0}}, orders: ["#S670442", "#S670458", "#S670461"]}}
    - tool: {name: get_order, args: {id: "#S670442"}, result: {id: "#S670442", pupil: Elspeth, status: embroidering, items: [{name: Cardigan, qty: 2, price: 19.5}], delivery: school, total: 39, paid_with: grant_8813}}
    - tool: {name: get_order, args: {id: "#S670458"}, result: {id: "#S670458", pupil: Morag, status: pending, items: [{name: Sweatshirt, qty: 3, options: {age: 7-8}, price: 14}], delivery: school, total: 42, paid_with: grant_8813}}
    - tool: {name: get_order, args: {id: "#S670461"}, result: {id: "#S670461", pupil: Morag, status: pending, items: [{name: Sweatshirt, qty: 3, options: {age: 7-8}, price: 14}], delivery: home, total: 46.95, paid_with: card_2260}}
    - bot: "Thank you, Lachlan. The duplicate is [[Morag's sweatshirts||Elspeth's cardigans@@pupil: Morag, status: pending]]:\n\n1. **#S670458**\n   - Delivery: School\n   - Paid: £42.00 by grant\n2. **#S670461**\n   - Delivery: [[Home||School@@delivery: home]]\n   - Paid: £46.95 by Mastercard\n\nWhich should I cancel?"
    - user: "The card one, yes"
    - tool: {name: cancel_order, args: {id: "#S670461"}, result: {id: "#S670461", status: cancelled, refund: 46.95, refund_to: card_2260}}
    - bot: "Order #S670461 has been successfully cancelled. You will receive [[£46.95||£42.00@@refund: 46.95]] on your Mastercard [[in 3 to 5 working days||immediately@@card refunds take 3 to 5]]."
    - user: "Elspeth now wants sweatshirts like her sister"
    - bot: "Her cardigans are being embroidered, so [[the items can't be changed||I can swap them one time@@can only have their delivery method changed]]. I'm sorry to disappoint her."
    - user: "Can they come to the house at least"
    - bot: "Yes. Home delivery is [[£4.95||free@@Home delivery costs £4.95]], which I can charge to your Mastercard ending in 4419. Shall I proceed?"
    - user: "yes"
    - tool: {name: change_delivery, args: {id: "#S670442", delivery: home}, result: {id: "#S670442", status: embroidering, delivery: home, total: 43.95, eta: "2026-08-20"}}
    - bot: "Elspeth's [[two||three@@Cardigan, qty: 2]] cardigans will now be delivered to your home, with arrival expected on 20 August."
    - user: "and Morag's?"
    - bot: "Her remaining order, #S670458, is still going to [[the school||your home@@delivery: school, total: 42]]. Would you like to change that too?"
    - user: "no that's fine"
    - bot: "Very well. Thank you for shopping with Ketterly, and have a good day!"
