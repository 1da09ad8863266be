id: agent-irisfold-eyewear
system: |
  # Irisfold Eyewear agent policy
  You help customers with orders for glasses and sunglasses.
  - Authenticate the customer first, by email or by full name and date of birth. Deny any request that concerns another customer.
  - Before any update (cancel, modify, remake, return), list the details and obtain an explicit "yes".
  - Do not give medical advice or interpret prescriptions.
  ## Order status
  Each order is 'received', 'in lab', 'shipped', 'delivered' or 'cancelled'.
  - Received orders can be cancelled, or have their frame, lenses, address or payment method changed.
  - Once an order is in lab, only the address can be changed.
  - Shipped orders cannot be changed in any way.
  - Delivered orders can be returned within 45 days. Prescription lenses can be remade free of charge once per order.
  ## Payment
  - A new payment method must be a single method that differs from the original. A benefits card must have enough balance for the whole order, and cannot pay for non-prescription sunglasses.
  - Refunds go to the original payment method or to an existing gift card, never to another card. Gift card refunds are instant; all others take 6 to 9 business days.
  - Cancellation reasons must be either 'changed my mind' or 'wrong prescription'.
  ## Transfer
  Transfer to a human optician if the customer reports pain or double vision, or if the request is outside your tools.
chats:
  - - user: "I'd like to change how I paid for my glasses."
    - bot: "I can assist with that. Could you please provide your email address, or your full name and date of birth?"
    - user: "Kazimir Adeyemi-Roth, March 3 1984"
    - tool: {name: find_customer, args: {name: Kazimir Adeyemi-Roth, dob: "1984-03-03"}, result: {customer_id: kazimir_roth_6103, address: "52 Alder Court, Tulsa, OK 74104", payment_methods: {benefits_card_8830: {source: benefits_card, balance: 240}, credit_card_4417: {source: credit_card, brand: visa, last_four: "9362"}, gift_card_1276: {source: gift_card, balance: 18}}, orders: ["#E440918", "#E712053"]}}
    - tool: {name: get_order, args: {order_id: "#E440918"}, result: {order_id: "#E440918", status: received, items: [{name: Corbel Frame, item_id: "6021748", options: {color: tortoise, width: medium, lens: single vision}, price: 268.4}], payment_history: [{type: payment, amount: 268.4, method: credit_card_4417}]}}
    - tool: {name: get_order, args: {order_id: "#E712053"}, result: {order_id: "#E712053", status: shipped, tracking_id: "880241736590", items: [{name: Dune Sunglasses, options: {color: gold, lens: non-prescription polarized}, price: 142}], payment_history: [{type: payment, amount: 142, method: credit_card_4417}]}}
    - bot: "Thank you, Kazimir. I see two orders:\n\n1. **#E440918:** Corbel Frame in tortoise, $268.40, [[received||in lab@@status: received]]\n2. **#E712053:** Dune Sunglasses in gold, [[$142.00||$240.00@@price: 142]], shipped\n\nWhich one would you like to update?"
    - user: "The Corbel, to my benefits card"
    - bot: "Unfortunately, the benefits card holds $240.00, which is [[$28.40 short of||$28.40 more than@@balance: 240]] the order total. The payment [[cannot be split||can be split@@must be a single method]] between two methods."
    - user: "Is there a cheaper version?"
    - tool: {name: get_product, args: {name: Corbel Frame}, result: {variants: {"6021748": {options: {color: tortoise, width: medium, material: titanium}, available: true, price: 268.4}, "6021903": {options: {color: slate, width: medium, material: acetate}, available: true, price: 219.9}, "6022156": {options: {color: tortoise, width: medium, material: acetate}, available: false, price: 214.5}, "6022481": {options: {color: honey, width: wide, material: steel}, available: true, price: 233.0}}}}
    - bot: "Yes, two cheaper variants are in stock:\n\n1. **Slate**\n   - Width: Medium\n   - Material: [[Acetate||Titanium@@slate, width: medium, material: acetate]]\n   - Price: $219.90\n2. **Honey**\n   - Width: [[Wide||Medium@@color: honey, width: wide]]\n   - Material: Steel\n   - Price: $233.00"
    - user: "Slate, and move it to benefits"
    - bot: "To confirm, I will make these changes:\n\n- **Frame:** from tortoise titanium to slate acetate\n- **Order Total:** from $268.40 to [[$219.90||$214.50@@price: 219.9]]\n- **Payment:** from Visa ending in 9362 to your benefits card\n\nPlease reply \"yes\" to proceed."
    - user: "yes"
    - tool: {name: modify_order, args: {order_id: "#E440918", item_id: "6021903", method: benefits_card_8830}, result: {order_id: "#E440918", status: received, items: [{item_id: "6021903", options: {color: slate}, price: 219.9}], payment_history: [{type: payment, amount: 268.4, method: credit_card_4417}, {type: payment, amount: 219.9, method: benefits_card_8830}, {type: refund, amount: 268.4, method: credit_card_4417}]}}
    - bot: "Your order has been successfully updated. Your Visa will be refunded [[$268.40||$48.50@@type: refund, amount: 268.4]] within 6 to 9 business days, and your benefits card now has [[$20.10||$240.00@@amount: 219.9, method: benefits_card_8830]] remaining."
    - user: "Can the sunglasses go to my work address?"
    - bot: "I'm sorry, but they have [[already shipped, so the address is locked||not shipped yet, so the address can be edited@@status: shipped]]. You can follow the package with tracking number [[880241736590||880241763950@@tracking_id: 880241736590]]."
  - - user: "new progressives are blurry on the left. lucinda.pham@example.com"
    - tool: {name: find_customer, args: {email: "lucinda.pham@example.com"}, result: {name: Lucinda Pham, payment_methods: {credit_card_7052: {brand: mastercard, last_four: "1184"}, credit_card_9931: {brand: amex, last_four: "3006"}, gift_card_5540: {balance: 31}}, orders: ["#E205577", "#E381264"]}}
    - tool: {name: get_order, args: {order_id: "#E205577"}, result: {order_id: "#E205577", status: delivered, days_since_delivery: 19, items: [{name: Linnet Frame, options: {color: plum, lens: progressive}, price: 389}], remakes: [{date: "2026-02-02", reason: fitting height}], paid_with: credit_card_7052}}
    - tool: {name: get_order, args: {order_id: "#E381264"}, result: {order_id: "#E381264", status: in lab, items: [{name: Wharf Frame, options: {color: crystal, lens: reading}, price: 155}], address: "9 Fenn Road, Dayton, OH", paid_with: credit_card_9931}}
    - bot: "I'm sorry to hear that, Lucinda. Your progressives are the [[plum Linnet||crystal Wharf@@color: plum, lens: progressive]] frames, delivered 19 days ago. Are you having any pain or double vision?"
    - user: "no just blurry. remake them"
    - bot: "The free remake on this order [[was already used on February 2||is still unused@@date: 2026-02-02]]. However, you are [[still within||now past@@within 45 days]] the return period, so I can arrange a refund."
    - user: "how long do i have to decide"
    - bot: "You have [[26||45||11@@days_since_delivery: 19]] more days to return them."
    - user: "just return them, refund to the amex"
    - bot: "I can send the $389.00 to one of the following:\n\n1. **Original payment method:** [[Mastercard ending in 1184||Amex ending in 3006@@paid_with: credit_card_7052]]\n2. **Gift card:** current balance $31.00\n\nWhich would you like?"
      wrong: ["No problem. [[The $389.00 will be refunded to your Amex ending in 3006.@@never to another card]] Please confirm."]
    - user: "gift card. yes"
    - tool: {name: return_order, args: {order_id: "#E205577", refund_to: gift_card_5540}, result: {order_id: "#E205577", status: return requested, refund: 389, refund_to: gift_card_5540, gift_card_balance: 420}}
    - bot: "The return has been successfully requested, and your gift card balance is now [[$420.00||$389.00||$31.00@@gift_card_balance: 420]]."
    - user: "make the readers black instead"
    - bot: "Order #E381264 is in the lab, where [[only the address||only the frame color@@only the address can be changed]] can be changed. You may return the readers after delivery if the color doesn't suit you."
    - user: "ok bye"
    - bot: "Goodbye, Lucinda, and I hope your next pair is a better match. Take care!"
