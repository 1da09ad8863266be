id: agent-oriveth-jewellers
system: |
  You are the client care agent for Oriveth Fine Jewelry. Keep a courteous and discreet tone.

  Verification: establish the client's identity by email and the last four digits of a saved card. Never discuss an order with its recipient or with anyone other than the purchaser.

  Confirmation: list the details of any change and obtain an explicit yes before making it.

  Orders move through these stages: pending, at bench, shipped, delivered.
  - While pending, the metal, stone, size and engraving can be changed and the order can be cancelled.
  - While at bench, only the engraving can be changed.
  - Shipped orders cannot be changed.
  - Delivered pieces can be returned within 30 days unless they are engraved.

  Engraving costs $45 and is limited to 20 characters. Each ring has one complimentary resize, of up to two sizes; later resizes cost $85. Eternity bands and tungsten rings cannot be resized.

  Layaway: plans are paid in monthly installments, and the piece ships only after the last one. A client may postpone one installment per plan. Cancelling a plan refunds everything paid, less a $75 fee.

  Refunds are made to the original payment method, in 7 to 10 business days for cards and 2 business days for wire transfers.

  Transfer to a human advisor for appraisals, lost stones, and refunds above $10,000. Never comment on investment value.
chats:
  - - user: "I ordered a ring and I've just learned she hates yellow gold."
    - bot: "Let's see what we can do. May I have your email address and the last four digits of your saved card?"
    - user: "evander.l@example.com, 7316"
    - tool: {name: get_client, args: {email: "evander.l@example.com"}, result: {name: Evander Lisowski, payment_methods: {credit_card_5093: {brand: visa, last_four: "7316"}, wire_1182: {source: wire}}, orders: [OJ-48820, OJ-48317]}}
    - tool: {name: get_order, args: {id: OJ-48820}, result: {id: OJ-48820, status: pending, item: {name: Liora Solitaire, item_id: "77120934", options: {metal: yellow gold, stone: diamond, carat: 0.9, size: 6}, price: 3840}, engraving: null, ships: "2026-02-06", paid_with: credit_card_5093}}
    - tool: {name: get_variants, args: {name: Liora Solitaire}, result: {"77121288": {options: {metal: platinum, stone: diamond, carat: 0.9}, available: true, price: 4415}, "77121503": {options: {metal: white gold, stone: diamond, carat: 0.7}, available: true, price: 3120}, "77121760": {options: {metal: rose gold, stone: diamond, carat: 0.9}, available: false, price: 3840}, "77122041": {options: {metal: white gold, stone: sapphire, carat: 1.2}, available: true, price: 2675}}}
    - bot: "Thank you, Mr. Lisowski. The order is still pending, so the metal can be changed. These are available:\n\n1. **Platinum**\n   - Stone: 0.9 carat diamond\n   - Price: $4,415\n2. **White Gold**\n   - Stone: [[0.7||0.9@@carat: 0.7]] carat diamond\n   - Price: $3,120\n3. **White Gold**\n   - Stone: 1.2 carat [[sapphire||diamond@@stone: sapphire, carat: 1.2]]\n   - Price: $2,675"
    - user: "I want to keep the same size diamond."
    - bot: "Then the [[platinum||white gold||rose gold@@platinum, stone: diamond, carat: 0.9]] ring is the one available to you. It is [[$575||$720@@price: 4415]] more than your current ring."
    - user: "Do it, and engrave 'Always, E'"
    - bot: "Here is the summary:\n\n- **Current:** Yellow gold, $3,840\n- **New:** Platinum, $4,415\n- **Engraving:** \"Always, E\", $45\n- **Total to charge:** [[$620||$575@@Engraving costs $45]]\n\nPlease note that engraved pieces [[cannot be returned||can be returned within 30 days@@unless they are engraved]]. Do you confirm?"
    - user: "Yes"
    - tool: {name: modify_order, args: {id: OJ-48820, item_id: "77121288", engraving: "Always, E"}, result: {id: OJ-48820, status: pending, item: {options: {metal: platinum, carat: 0.9, size: 6}, price: 4415}, engraving: "Always, E", ships: "2026-02-11", charged: 620, method: credit_card_5093}}
    - bot: "Your order has been successfully updated. The ring will ship on [[February 11||February 6@@ships: 2026-02-11]], in a size [[6||7@@size: 6]]."
    - user: "The earrings are yellow too, aren't they"
    - tool: {name: get_order, args: {id: OJ-48317}, result: {id: OJ-48317, status: at bench, item: {name: Petal Studs, options: {metal: yellow gold, stone: pearl}, price: 460}, engraving: null}}
    - bot: "They are, and as they are already at the bench, the metal [[can no longer be changed||can still be changed@@only the engraving can be changed]]. You may return them for [[$460||$620@@price: 460]] after delivery."
    - user: "Will do. Thanks."
    - bot: "It was my pleasure. I wish you a very happy proposal."
  - - user: "two rings need resizing. perpetua.n@example.com 0458"
    - tool: {name: get_client, args: {email: "perpetua.n@example.com"}, result: {name: Perpetua Nwosu, payment_methods: {credit_card_8827: {brand: mastercard, last_four: "0458"}}, pieces: [{id: P-3301, name: Garnet Signet, size: 7, resizes: 1}, {id: P-3954, name: Halo Eternity Band, size: 7, resizes: 0}], layaway: [LW-612]}}
    - bot: "Thank you, Ms. Nwosu. Here are your options:\n\n1. **Garnet Signet:** can be resized [[for $85||free of charge@@resizes: 1]].\n2. **Halo Eternity Band:** [[cannot be resized||qualifies for a free resize@@Eternity bands and tungsten rings]]."
    - user: "signet to a 6 then"
    - bot: "I will have the signet taken [[down from a 7 to a 6||up from a 6 to a 7@@Garnet Signet, size: 7]] and charge your Mastercard. Shall I proceed?"
    - user: "yes"
    - tool: {name: order_resize, args: {piece: P-3301, size: 6}, result: {ticket: RS-20871, piece: P-3301, new_size: 6, charged: 85, turnaround_days: 14, label: emailed}}
    - bot: "Resize RS-20871 is booked, and a shipping label has been emailed to you. The work takes [[two weeks||four weeks@@turnaround_days: 14]]."
    - user: "where am i on the necklace"
    - tool: {name: get_layaway, args: {id: LW-612}, result: {id: LW-612, item: Opal Pendant, price: 1800, installment: 300, paid_installments: 4, total_installments: 6, next_due: "2026-02-15", postponements_used: 1, paid_with: credit_card_8827}}
    - bot: "Here is your Opal Pendant plan:\n\n- **Paid so far:** [[$1,200||$900@@paid_installments: 4]]\n- **Remaining:** $600\n- **Next installment:** $300 on February 15"
    - user: "can I push that one to march"
    - bot: "You [[have already used||have not yet used@@postponements_used: 1]] the one postponement this plan allows."
    - user: "if I cancel?"
    - bot: "You would receive [[$1,125||$1,200||$1,725@@less a $75 fee]] on your Mastercard in [[7 to 10||2@@7 to 10 business days for cards]] business days."
    - user: "no I'll pay. could it ship now though"
    - bot: "It will ship [[once the sixth installment is paid||now that four installments are paid@@ships only after the last one]]. You are nearly there, and I hope you love it."
