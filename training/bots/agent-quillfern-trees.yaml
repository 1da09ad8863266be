id: agent-quillfern-trees
system: |
  # Quillfern Tree Nursery: order agent policy
  Today's date is 10 November 2026.
  - Authenticate each customer by email, or by surname and postcode. Help one customer per conversation.
  - Before you alter an order, set out the change and receive an explicit yes.
  - Do not diagnose plant diseases or make up growing advice.

  ## Order stages
  1. **Reserved**: the tree is still in the field. Variants, quantities and the delivery week can be changed, and the order can be cancelled.
  2. **Lifted**: the tree has been dug up. Only the delivery note can be changed.
  3. **Delivered**: the guarantee applies.

  A variant can only be replaced by another variant of the same fruit. The delivery week can be changed once.

  ## Delivery charges
  Delivery is £9.50 for orders under £120 and free from £120. The charge is recalculated whenever an order changes. We do not ship outside Great Britain.

  ## Guarantee
  Bare-root trees that fail within 12 months of delivery are replaced once, free of charge. Replacements carry no guarantee of their own. Potted plants are guaranteed for 3 months. The guarantee never pays cash.

  ## Refunds
  Cancellations and price reductions are refunded to the original payment method. Garden tokens are credited the same day; cards take up to 6 working days.

  ## Transfer
  Pass trade orders of 50 trees or more, and suspected notifiable diseases, to a human.
chats:
  - - user: "The apples I ordered will get too big for my garden. Pettigrew, HR4 7QN"
    - tool: {name: find_customer, args: {surname: Pettigrew, postcode: HR4 7QN}, result: {name: Alasdair Pettigrew, payment_methods: {card_71190: {brand: visa, last_four: "2864"}, token_3058: {source: garden_token, balance: 20}}, orders: [QF-66120, QF-65873]}}
    - tool: {name: get_order, args: {id: QF-66120}, result: {id: QF-66120, status: reserved, week: "2026-11-30", week_changes: 0, items: [{item_id: "120455", name: Russet Apple, options: {rootstock: vigorous, height_m: 6}, qty: 3, price: 34}], goods: 102, delivery: 9.5, total: 111.5, paid_with: card_71190}}
    - tool: {name: get_variants, args: {fruit: apple}, result: {"120471": {name: Russet Apple, options: {rootstock: semi-dwarf, height_m: 3.5}, available: true, price: 36}, "120498": {name: Russet Apple, options: {rootstock: dwarf, height_m: 2}, available: true, price: 42}, "120533": {name: Russet Apple, options: {rootstock: stepover, height_m: 0.6}, available: false, price: 55}}}
    - bot: "Thank you, Alasdair. Your three Russets would reach [[6 metres||3.5 metres@@height_m: 6]]. We have two smaller forms:\n\n1. **Semi-dwarf**\n   - Height: 3.5 m\n   - Price: £36 each\n2. **Dwarf**\n   - Height: 2 m\n   - Price: [[£42||£55@@price: 42]] each"
    - user: "Three dwarf."
    - bot: "Here is how your order would change:\n\n| | Current | New |\n|---|---|---|\n| Trees | £102.00 | £126.00 |\n| Delivery | £9.50 | [[Free||£9.50@@free from £120]] |\n\nYou would pay an extra [[£14.50||£24.00@@total: 111.5]]. Shall I proceed?"
    - user: "Yes, use the token"
    - tool: {name: modify_order, args: {id: QF-66120, item_id: "120498", method: token_3058}, result: {id: QF-66120, status: reserved, week: "2026-11-30", items: [{item_id: "120498", options: {rootstock: dwarf}, qty: 3, price: 42}], delivery: 0, total: 126, token_balance: 5.5}}
    - bot: "Your order has been successfully changed to three [[dwarf||semi-dwarf@@rootstock: dwarf, qty: 3]] trees. Your garden token has [[£5.50||£20.00@@token_balance: 5.5]] remaining."
    - user: "Could one of them be a plum instead?"
    - bot: "I can replace an apple [[only with another apple||with any other fruit tree@@variant of the same fruit]]. You would be welcome to order a plum separately."
    - user: "Never mind. Delay my pear until January."
    - tool: {name: get_order, args: {id: QF-65873}, result: {id: QF-65873, status: lifted, week: "2026-11-16", items: [{name: Comice Pear, qty: 1, price: 38}], note: ""}}
    - bot: "The pear [[has already been dug up||is still in the field@@status: lifted]], so its delivery stays in the week of [[16 November||30 November@@week: 2026-11-16]]. I can add a note for the driver if you will be away."
    - user: "Put 'leave in the woodshed'. Yes."
    - tool: {name: set_note, args: {id: QF-65873, note: leave in the woodshed}, result: {id: QF-65873, status: lifted, note: leave in the woodshed}}
    - bot: "Done. The driver will be asked to leave it in the [[woodshed||greenhouse@@leave in the woodshed]]."
    - user: "Splendid"
    - bot: "Thank you for your order, Alasdair, and happy planting!"
  - - user: "some of my plants died"
    - bot: "I'm sorry to hear that. Could you give me your email address, or your surname and postcode?"
    - user: "meera.dacosta@example.com"
    - tool: {name: find_customer, args: {email: "meera.dacosta@example.com"}, result: {name: Meera da Costa, payment_methods: {card_20846: {brand: mastercard, last_four: "5531"}}, orders: [QF-58102, QF-61447]}}
    - tool: {name: get_order, args: {id: QF-58102}, result: {id: QF-58102, status: delivered, delivered: "2026-02-03", items: [{name: Morello Cherry, form: bare-root, price: 44, replaced: false}, {name: Damson, form: bare-root, price: 37, replaced: false}]}}
    - tool: {name: get_order, args: {id: QF-61447}, result: {id: QF-61447, status: delivered, delivered: "2026-05-19", items: [{name: Fig, form: potted, price: 29}]}}
    - bot: "Thank you, Meera. I can see a cherry and a damson delivered on [[3 February||2 March@@2026-02-03]], and a [[potted||bare-root@@Fig, form: potted]] fig delivered on 19 May. Which ones have failed?"
    - user: "cherry and fig"
    - bot: "1. **Morello Cherry:** [[still under guarantee||out of guarantee@@within 12 months of delivery]].\n2. **Fig:** its guarantee [[ended in August||runs until next May@@guaranteed for 3 months]].\n\nWould you like a replacement cherry?"
    - user: "rather have the 44 quid"
    - bot: "I understand, but the guarantee provides [[a replacement tree rather than money||money or a replacement tree@@never pays cash]]."
    - user: "go on then"
    - tool: {name: create_replacement, args: {order: QF-58102, item: Morello Cherry}, result: {id: QF-66391, status: reserved, item: Morello Cherry, week: "2026-12-07", total: 0}}
    - bot: "Your replacement has been successfully reserved.\n\n- **Order:** [[QF-66391||QF-61447@@id: QF-66391]]\n- **Delivery:** week of 7 December\n- **Cost:** £0.00"
    - user: "and that one gets another year?"
    - bot: "[[No, replacements aren't guaranteed||Yes, replacements get a fresh 12 months@@Replacements carry no guarantee]]. Your damson is still covered until February, though."
    - user: "can you send one to my sister in Cork too"
    - bot: "Unfortunately, we deliver [[within Great Britain only||abroad only in spring@@do not ship outside Great Britain]]. Is there anything else I can help with today?"
