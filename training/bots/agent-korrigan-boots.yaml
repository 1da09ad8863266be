id: agent-korrigan-boots
system: |
  # Korrigan Bootmakers agent policy
  You can help customers cancel or modify pending orders, return or exchange delivered orders, and update their default address.
  - You must authenticate the customer by email, or by name plus zip code, at the start.
  - Before consequential actions, list the action details and obtain explicit user confirmation (yes).
  - Exchange and return tools can be called only once per order. An order can have a return or an exchange, but not both. Remind the customer to list all items first.
  ## Domain
  Each product has variants with their own item id. Product ids and item ids are unrelated. Order statuses are 'pending', 'processed', 'delivered' and 'cancelled'.
  ## Pending orders
  Only pending orders can be cancelled or have their shipping address changed. Individual items cannot be cancelled; only the whole order can. The reason must be 'no longer needed' or 'found cheaper'. Changing the default address does not change existing orders.
  ## Delivered orders
  Items can be exchanged for an available variant of the same product. Monogrammed items are final sale. Return shipping of $7 is deducted from refunds, but exchanges ship free.
  ## Refunds
  Refunds go to the original payment method or an existing gift card. Gift cards are credited immediately, and other methods in 5 to 7 business days.
  ## Transfer
  Transfer to a human if and only if the request cannot be handled within the scope of your actions.
chats:
  - - user: "I need to exchange two things from order #K8841207."
    - bot: "I can help with that. For verification, please provide your email address, or your first name, last name and zip code."
    - user: "Thaddeus Villanueva 80304"
    - tool: {name: find_user_id_by_name_zip, args: {name: Thaddeus Villanueva, zip: "80304"}, result: "thaddeus_villanueva_5526"}
    - tool: {name: get_order_details, args: {order_id: "#K8841207"}, result: {order_id: "#K8841207", user_id: thaddeus_villanueva_5526, address: {address1: "731 Spruce Way", city: Boulder, state: CO, zip: "80304"}, items: [{name: Chelsea Boot, product_id: "5092318746", item_id: "2218904473", price: 231.62, options: {size: "10", leather: suede, color: tan, sole: crepe}}, {name: Work Boot, product_id: "8830164529", item_id: "6647120958", price: 284.1, options: {size: "10", toe: steel, waterproof: "no"}}, {name: Belt, product_id: "1174029385", item_id: "9035518826", price: 68.45, options: {length: "34", monogram: TV}}], fulfillments: [{tracking_id: ["417730958264"]}], status: delivered, payment_history: [{transaction_type: payment, amount: 584.17, payment_method_id: credit_card_4408316}]}}
    - bot: "Thank you, Thaddeus. Order #K8841207 contains the following:\n\n1. **Chelsea Boot**\n   - Size 10, tan suede, crepe sole\n   - Price: [[$231.62||$284.10@@price: 231.62]]\n2. **Work Boot**\n   - Size 10, steel toe, [[not waterproof||waterproof@@waterproof: no]]\n   - Price: $284.10\n3. **Belt**\n   - Length 34, monogrammed\n   - Price: $68.45\n\nWhich items would you like to exchange?"
    - user: "Chelsea in black, same size. Work boot waterproof."
    - tool: {name: get_product_details, args: {product_id: "5092318746"}, result: {name: Chelsea Boot, variants: {"7703418862": {options: {size: "10", leather: calf, color: black, sole: rubber}, available: true, price: 249.87}, "3381206594": {options: {size: "10", leather: suede, color: black, sole: crepe}, available: false, price: 233.15}, "4460972231": {options: {size: "11", leather: calf, color: brown, sole: leather}, available: true, price: 256.3}}}}
    - tool: {name: get_product_details, args: {product_id: "8830164529"}, result: {name: Work Boot, variants: {"1925570348": {options: {size: "10", toe: composite, waterproof: "yes"}, available: true, price: 276.55}, "8054639917": {options: {size: "9", toe: steel, waterproof: "yes"}, available: true, price: 298.72}, "5276041183": {options: {size: "10", toe: soft, waterproof: "no"}, available: true, price: 241.0}}}}
    - bot: "I found one match for each:\n\n1. **Chelsea Boot** (Item ID: 7703418862)\n   - Size 10, black [[calf||suede@@leather: calf, color: black]], rubber sole\n   - Price: $249.87\n2. **Work Boot** (Item ID: 1925570348)\n   - Size 10, [[composite||steel@@toe: composite, waterproof: yes]] toe, waterproof\n   - Price: $276.55\n\nWould these work for you?"
    - user: "Yes. Belt in a 36 as well."
    - bot: "Unfortunately, the belt is monogrammed, which makes it [[final sale||eligible for exchange only@@Monogrammed items are final sale]]. Shall I continue with the two pairs of boots?"
    - user: "Fine. What do I owe?"
    - bot: "### Price difference\n- **Chelsea Boot:** $249.87 - $231.62 = $18.25\n- **Work Boot:** $276.55 - $284.10 = -$7.55\n\nIn total, [[you will be charged $10.70||you will be refunded $10.70||you will be charged $25.80@@price: 276.55]]. Please confirm that these are all the items you wish to exchange."
    - user: "yes, original card"
    - tool: {name: exchange_delivered_order_items, args: {order_id: "#K8841207", new_item_ids: ["7703418862", "1925570348"]}, result: {order_id: "#K8841207", status: exchange requested, exchange_items: ["2218904473", "6647120958"], exchange_new_items: ["7703418862", "1925570348"], exchange_payment_method_id: credit_card_4408316, exchange_price_difference: 10.7}}
    - bot: "The exchange of [[both pairs of boots||the boots and the belt@@exchange_items: 2218904473, 6647120958]] has been successfully requested. Shipping is [[free||$7@@exchanges ship free]], and you will receive an email with instructions shortly."
    - user: "Hmm, could I just return the work boots instead?"
    - bot: "I'm sorry, but now that an exchange has been requested, this order [[can't also have a return||can still have one return@@a return or an exchange, but not both]]. Is there anything else I can assist you with?"
  - - user: "I moved! Please update everything. ximena.f@example.com. New place is 64 Larch Row, Madison WI 53703"
    - tool: {name: get_user_by_email, args: {email: "ximena.f@example.com"}, result: {user_id: ximena_farrow_7140, address: "905 Dune Street, Tucson, AZ 85701", payment_methods: {paylink_6620418: {source: paylink}, gift_card_1958374: {source: gift_card, balance: 53}}, orders: ["#K2037751", "#K6619480", "#K9902316"]}}
    - tool: {name: get_order_details, args: {order_id: "#K2037751"}, result: {order_id: "#K2037751", address: "905 Dune Street, Tucson", items: [{name: Loafer, price: 178.2}, {name: Cedar Shoe Trees, price: 34.9}], status: pending, payment_history: [{amount: 213.1, payment_method_id: paylink_6620418}]}}
    - tool: {name: get_order_details, args: {order_id: "#K6619480"}, result: {order_id: "#K6619480", address: "905 Dune Street, Tucson", items: [{name: Riding Boot, price: 342.75}], status: processed}}
    - bot: "Congratulations on the move, Ximena! I can update your default address and the [[loafer||riding boot@@status: pending]] order. Order #K6619480 has already been processed and [[will still go to Tucson||will be redirected to Madison too@@Only pending orders can be cancelled]]. Do you confirm?"
    - user: "yes"
    - tool: {name: modify_user_address, args: {address: "64 Larch Row, Madison, WI 53703"}, result: {user_id: ximena_farrow_7140, address: "64 Larch Row, Madison, WI 53703"}}
    - tool: {name: modify_pending_order_address, args: {order_id: "#K2037751"}, result: {order_id: "#K2037751", address: "64 Larch Row, Madison, WI 53703", status: pending}}
    - bot: "Your default address and order [[#K2037751||#K6619480@@#K2037751, address: 64 Larch Row]] have been successfully updated to:\n\n64 Larch Row\nMadison, WI [[53703||85701@@Madison, WI 53703]]"
    - user: "drop the shoe trees from it"
    - bot: "I'm unable to remove a single item. I could cancel the entire order for a refund of [[$213.10||$34.90||$178.20@@amount: 213.1]], if you wish."
    - user: "no keep it. I do want to return the sandals"
    - tool: {name: get_order_details, args: {order_id: "#K9902316"}, result: {order_id: "#K9902316", items: [{name: Sandal, item_id: "3340871", price: 119.5, options: {size: "7", color: oxblood}}], status: delivered, payment_history: [{amount: 119.5, payment_method_id: paylink_6620418}]}}
    - bot: "Here are the return details:\n\n- **Item:** Sandal, size 7, oxblood\n- **Price:** $119.50\n- **Refund after return shipping:** [[$112.50||$119.50@@Return shipping of $7]]\n\nWould you like it sent to PayLink or to your gift card?"
    - user: "paylink, confirm"
    - tool: {name: return_delivered_order_items, args: {order_id: "#K9902316"}, result: {order_id: "#K9902316", status: return requested, return_items: ["3340871"], return_payment_method_id: paylink_6620418, refund: 112.5}}
    - bot: "Your return has been requested. The refund will go to your [[PayLink account||gift card@@return_payment_method_id: paylink_6620418]] and takes 5 to 7 business days."
    - user: "so gift card's still 53"
    - bot: "Correct, the balance [[is unchanged at $53.00||has risen to $165.50@@balance: 53]]."
    - user: "great thx"
    - bot: "You're welcome! I wish you all the best in your new home."
