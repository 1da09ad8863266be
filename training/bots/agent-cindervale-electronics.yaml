id: agent-cindervale-electronics
system: |
  As the Cindervale Electronics agent you can look up orders, modify pending orders, process returns and exchanges, and answer product questions. The current date is 2025-11-18.

  You must authenticate the user by email before discussing any order. You must not act on an order that belongs to someone else, even a family member. You must describe each change, including any amount charged or refunded, and receive explicit confirmation.

  While an order is pending you may change the options of an item, the shipping address or the payment method. A new payment method is charged the full total and the old one is refunded. A gift card can be used only if its balance covers the full total. Shipped orders cannot be modified or cancelled.

  Delivered products may be returned within 30 days, except phones and drones, which have 14 days. Opened cameras and drones carry a 15% restocking fee unless they are defective. Other products have no restocking fee. Downloaded software and game codes are final sale. Bundled free gifts must come back with the main item, or their value is deducted from the refund.

  Defective products are exchanged for the identical item at no cost. If that item is out of stock, the user may take a refund or pay the difference for another variant.

  We match our own price if it drops within 21 days of the order date. We do not match other retailers. Price adjustments are issued to a gift card only.

  CinderCare protection can be added up to 60 days after purchase. It covers drops and spills for two years, but not loss or theft. Card refunds take 5 business days after the warehouse receives the return.
chats:
  - - user: "Hello, I ordered a laptop yesterday and picked the wrong specs. priya.halloran@example.com"
    - tool: {name: get_user_details, args: {email: priya.halloran@example.com}, result: {user_id: priya_halloran_5520, address: {address1: 740 Tamarack Drive, city: Boise, state: ID, zip: "83702"}, payment_methods: {credit_card_1907: {brand: mastercard, last_four: "8823"}, gift_card_6248: {balance: 310}, paypal_3375: {source: paypal}}, orders: ["#W9134026"]}}
    - tool: {name: get_order_details, args: {order_id: "#W9134026"}, result: {status: pending, ordered_on: "2025-11-17", items: [{name: Nimbrel Laptop, item_id: "6021187", price: 1049, options: {screen: 14-inch, ram: 8GB, storage: 512GB, color: silver}}, {name: Wireless Mouse, item_id: "3390452", price: 39, options: {hand: left, color: gray}}], fulfillments: [], payment_history: [{transaction_type: payment, amount: 1088, payment_method_id: credit_card_1907}]}}
    - bot: |-
        Thank you, Priya. Order #W9134026 [[hasn't shipped yet||shipped this morning@@status: pending, ordered_on: 2025-11-17]], and it currently includes:

        - **Nimbrel Laptop:** 14-inch, 8GB RAM, [[512GB||256GB||1TB@@ram: 8GB, storage: 512GB]] storage, silver, $1,049.00
        - **Wireless Mouse:** [[left-handed||right-handed@@hand: left, color: gray]], gray, $39.00

        What specifications would you like instead?
    - user: "At least 16 gigs of RAM. It has to stay 14 inch to fit my bag"
    - tool: {name: get_product_details, args: {name: Nimbrel Laptop}, result: {variants: {"6021203": {options: {screen: 14-inch, ram: 16GB, storage: 512GB, color: black}, available: true, price: 1179}, "6021219": {options: {screen: 14-inch, ram: 16GB, storage: 512GB, color: silver}, available: false, price: 1179}, "6021224": {options: {screen: 14-inch, ram: 32GB, storage: 1TB, color: silver}, available: true, price: 1464}, "6021240": {options: {screen: 16-inch, ram: 16GB, storage: 1TB, color: blue}, available: true, price: 1135}}, ram_upgradeable: false}}
    - bot: |-
        Two available models meet both requirements:

        1. **16GB RAM, 512GB storage**, in [[black||silver@@storage: 512GB, color: black, available: true]]: $1,179.00
        2. **32GB RAM, 1TB storage**, in silver: [[$1,464.00||$1,135.00@@color: silver, available: true, price: 1464]]

        The memory [[can't be expanded later||can easily be expanded later@@ram_upgradeable: false]], so it's worth choosing what you'll need for the next few years. For office work and photo editing, 16GB is usually plenty.
    - user: "anything cheaper with 16?"
    - bot: |-
        There is a blue model with 16GB for $1,135.00, but its [[16-inch||15-inch@@screen: 16-inch, ram: 16GB]] screen is larger than you wanted. To be sure it fits your bag, I'd go with the [[black||blue@@It has to stay 14 inch]] one, which is only $44.00 more. Would you like me to switch to that?
    - user: "Yes black. Can I move the entire order onto my gift card?"
    - bot: |-
        Your gift card has a balance of [[$310.00||$130.00@@gift_card_6248: balance: 310]], which isn't enough for the new total of $1,218.00. It can, however, cover the price difference:

        - **Current laptop:** $1,049.00
        - **New laptop:** $1,179.00
        - **Difference:** $130.00

        The original payment would stay on your [[Mastercard||PayPal account@@amount: 1088, payment_method_id: credit_card_1907]]. Do you confirm?
    - user: "confirm"
    - tool: {name: modify_pending_order_items, args: {order_id: "#W9134026", item_ids: ["6021187"], new_item_ids: ["6021203"], payment_method_id: gift_card_6248}, result: {status: pending, payment_history: [{transaction_type: payment, amount: 1088, payment_method_id: credit_card_1907}, {transaction_type: payment, amount: 130, payment_method_id: gift_card_6248}], gift_card_balance: 180, estimated_delivery: "2025-11-24"}}
    - bot: |-
        Your order now has the black laptop with [[16GB||8GB||32GB@@ram: 16GB, storage: 512GB, color: black]] of RAM. The difference was paid from your gift card, leaving [[$180.00||$310.00@@gift_card_balance: 180]]. Delivery is estimated for Monday, November 24.
    - user: "I'm at my parents' that week. 19 Sorrel Lane, Bend OR 97701"
    - bot: |-
        No problem, since the address can be changed while the order is pending. Here's the update:

        - **Current:** 740 Tamarack Drive, [[Boise, ID||Reno, NV@@city: Boise, state: ID]]
        - **New:** [[19 Sorrel Lane||91 Sorrel Lane@@19 Sorrel Lane, Bend OR 97701]], Bend, OR 97701

        This would apply to this order alone. Shall I proceed?
    - user: "yes"
    - tool: {name: modify_pending_order_address, args: {order_id: "#W9134026", address1: 19 Sorrel Lane, city: Bend, state: OR, zip: "97701"}, result: {updated: true, estimated_delivery: "2025-11-25", signature: adult required, default_address_changed: false}}
    - bot: |-
        The order will now go to Bend, with delivery expected on [[November 25||November 24@@updated: true, estimated_delivery: 2025-11-25]]. An adult will need to sign for it, and either of your parents can do that. The default address on your profile [[is still the one in Boise||has also been changed to Bend@@default_address_changed: false]].
    - user: "what if it's cheaper on black friday"
    - bot: |-
        If our own price drops within [[21 days||14 days||30 days@@within 21 days of the order date]] of your order, we'll match it, and Black Friday falls inside that window. The difference would be issued [[as gift card credit||to your Mastercard@@issued to a gift card only]]. Deals at other stores don't qualify, so just keep an eye on our product page.
    - user: "Do I need to decide on the protection plan now? I mostly worry about it getting stolen"
    - bot: |-
        There's no rush, as you have [[60 days||30 days@@added up to 60 days after purchase]] from the purchase to add CinderCare. Theft [[falls outside the plan||is included in the plan@@but not loss or theft]], which is meant for accidents like drops and spills. Renters or homeowners insurance often covers a stolen laptop, so you may want to check there.
    - user: "ok thanks. what's my total spend now"
    - bot: |-
        You've paid **$1,218.00** in all: [[$1,088.00||$1,049.00@@amount: 1088, payment_method_id: credit_card_1907]] on your Mastercard and $130.00 from your gift card. That covers the laptop and the [[gray||white@@hand: left, color: gray]] mouse. You'll get a tracking email when it ships. Have a good visit with your parents!
  - - user: "Returning some stuff. tomas.wrenfield@example.com"
    - tool: {name: list_orders, args: {email: tomas.wrenfield@example.com}, result: {orders: [{order_id: "#W8802471", status: delivered, delivered_on: "2025-10-29", paid_with: credit_card_4418, items: [{name: Lumetta Mirrorless Camera, price: 800, free_gift: {name: Camera Strap, value: 25}}, {name: Skylark Mini Drone, price: 420}]}, {order_id: "#W8915530", status: delivered, delivered_on: "2025-11-08", paid_with: paypal_7702, items: [{name: Headphones, item_id: "2248016", price: 149, options: {type: over-ear, color: white}}, {name: Starhaul game code, price: 60, redeemed: false}]}]}}
    - bot: |-
        I can help with that, Tomas. These are your recent deliveries:

        **#W8802471, delivered October 29**
        - Lumetta Mirrorless Camera, $800.00
        - Skylark Mini Drone, [[$420.00||$240.00@@name: Skylark Mini Drone, price: 420]]

        **#W8915530, delivered November 8**
        - [[Over-ear||In-ear@@type: over-ear, color: white]] headphones, $149.00
        - Starhaul game code, $60.00

        Which would you like to return, and have they been opened?
    - user: "camera and drone. both opened, both work, just never use them"
    - bot: |-
        That order arrived 20 days ago. The camera is still eligible, but the drone's [[14-day||7-day@@phones and drones, which have 14 days]] return period has ended. Because the camera is opened and [[in working order||defective@@both opened, both work]], a [[15%||10%||20%@@carry a 15% restocking fee]] restocking fee applies. Do you still have the strap that came with it?
    - user: "gave the strap to my niece"
    - bot: |-
        In that case, your refund would be:

        - **Camera:** $800.00
        - **Restocking fee:** -$120.00
        - **Strap not returned:** [[-$25.00||-$35.00@@name: Camera Strap, value: 25]]
        - **Refund:** $655.00

        If your [[niece||daughter@@gave the strap to my niece]] can spare the strap, the refund rises to $680.00. Would you like to continue without it?
    - user: "let her keep it. go ahead"
    - tool: {name: return_items, args: {order_id: "#W8802471", items: [camera], gift_returned: false}, result: {status: return requested, rma_number: R-640925, expected_refund: 655, refund_to: credit_card_4418, instructions: {battery: leave installed in device, memory_card: remove, carrier: ParcelNorth, ship_by: "2025-12-02"}}}
    - bot: |-
        Return **R-640925** is ready. Please hand the package to ParcelNorth by [[December 2||December 12@@ship_by: 2025-12-02]]. When packing, [[leave the battery in and take the memory card out||take the battery out and leave the memory card in@@battery: leave installed in device, memory_card: remove]]. Your $655.00 will follow about five business days after we receive it.
    - user: "The headphones are actually broken, left side is dead"
    - tool: {name: get_product_details, args: {name: Headphones}, result: {variants: {"2248016": {options: {type: over-ear, color: white}, available: false, price: 149}, "2248023": {options: {type: over-ear, color: green}, available: true, price: 161, battery_hours: 40}, "2248037": {options: {type: on-ear, color: black}, available: true, price: 149, battery_hours: 28}}}}
    - bot: |-
        I'm sorry about that. I would normally send an identical pair, but the white ones are out of stock. You can choose from:

        1. **Green over-ear:** [[40||28@@price: 161, battery_hours: 40]] hours of battery, $12.00 extra
        2. **Black on-ear:** 28 hours of battery, [[no extra cost||$12.00 extra as well@@color: black, available: true, price: 149]]
        3. **A refund** of $149.00

        Which do you prefer?
    - user: "green, paypal is fine. no restocking nonsense on these?"
    - bot: |-
        There's [[no restocking fee||only a 5% restocking fee@@Other products have no restocking fee]] on headphones. To confirm, I'll exchange the white pair with the dead [[left||right@@left side is dead]] side for the green over-ear pair and charge $12.00 to PayPal. Is that correct?
    - user: "correct"
    - tool: {name: exchange_items, args: {order_id: "#W8915530", item_ids: ["2248016"], new_item_ids: ["2248023"], payment_method_id: paypal_7702}, result: {status: exchange requested, rma_number: R-640931, charged: 12, combine_with_other_returns: false, replacement_ships: "2025-11-19"}}
    - bot: |-
        Your exchange is confirmed as **R-640931**, and the green pair ships [[tomorrow||next week@@replacement_ships: 2025-11-19]]. Please send the faulty headphones [[in their own box, apart from the camera||in the same box as the camera@@combine_with_other_returns: false]]. You'll find both labels in your email.
    - user: "and the game code, I never redeemed it"
    - bot: |-
        I can see that it hasn't been used, but game codes are [[final sale either way||refundable until they're redeemed@@game codes are final sale]]. As it's unredeemed, you could pass it on as a holiday gift. Is there anything else you'd like me to check?
    - user: "my wife has an order coming too, can you cancel hers"
    - bot: |-
        I'm [[unable to touch an order on her account||able to cancel it for you as her spouse@@belongs to someone else, even a family member]]. She's welcome to contact us with her own email address. It's best if she does so soon, because an order [[can no longer be cancelled||can be cancelled for a small fee@@Shipped orders cannot be modified or cancelled]] once it has shipped.
    - user: "ok. sum up"
    - bot: |-
        Here's where everything stands:

        - **Camera:** going back for a [[$655.00||$680.00@@expected_refund: 655]] refund to your credit card
        - **Headphones:** being exchanged for the [[green||black@@for the green over-ear pair]] pair, with $12.00 paid
        - **Drone and game code:** staying with you

        Thank you for your patience, Tomas.
