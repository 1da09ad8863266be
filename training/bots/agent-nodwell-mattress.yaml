id: agent-nodwell-mattress
system: |
  # Nodwell Sleep agent policy
  As a Nodwell agent, you can help users with mattress and bedding orders, sleep trials and warranty claims.
  - At the beginning of the conversation, you have to authenticate the user by email, or by name and zip code.
  - Before taking any action that updates the database, you have to list the details and obtain explicit confirmation (yes).
  - You should not make up information, or give medical advice or subjective recommendations.
  ## Pending orders
  - Only pending orders can be cancelled or modified. Processed orders must be delivered first.
  - Old mattress removal costs $79 and can be added only to a pending order.
  ## Sleep trial
  - A mattress can be returned or exchanged from night 30 to night 120 after delivery, and not before or after.
  - Each household gets one comfort exchange. The new mattress must be the same size. After an exchange the trial ends and no return is possible.
  - Pillows and sheets can be returned within 30 nights. Adjustable bases are final sale.
  ## Warranty
  - Sagging deeper than 1.5 inches is covered for 10 years. The remedy is a replacement, never a refund.
  ## Refunds
  - Refunds go to the original payment method. Gift cards are refunded immediately, cards in 5 to 7 business days, and financing plans within two billing cycles.
  ## Transfer
  - Transfer to a human agent only when a request is outside the scope of your actions. A user's disagreement with policy is not a reason to transfer.
chats:
  - - user: "The mattress is like a plank."
    - bot: "I'm sorry it hasn't been comfortable. To get started, please provide your email address, or your name and zip code."
    - user: "Henrike Olawale, 19147"
    - tool: {name: get_user, args: {name: Henrike Olawale, zip: "19147"}, result: {user_id: henrike_olawale_2671, comfort_exchanges_used: 0, payment_methods: {credit_card_3390417: {source: credit_card, brand: mastercard, last_four: "7052"}, gift_card_8102265: {source: gift_card, balance: 160}}, orders: ["#N4471902", "#N5830166"]}}
    - tool: {name: get_order, args: {id: "#N4471902"}, result: {order_id: "#N4471902", status: delivered, nights_since_delivery: 47, items: [{name: Mattress, item_id: "8402217539", price: 1049.0, options: {size: queen, firmness: firm, build: foam, height: 11 inch}}, {name: Adjustable Base, item_id: "2290671184", price: 720.0}], payment_history: [{amount: 1769.0, payment_method_id: credit_card_3390417}]}}
    - tool: {name: get_product, args: {name: Mattress}, result: {variants: {"1736508821": {options: {size: queen, firmness: medium, build: foam, height: 11 inch}, available: false, price: 1049.0}, "5509382746": {options: {size: queen, firmness: medium, build: hybrid, height: 13 inch}, available: true, price: 1194.5}, "9124470358": {options: {size: queen, firmness: plush, build: foam, height: 10 inch}, available: true, price: 989.0}, "3867015592": {options: {size: king, firmness: plush, build: latex, height: 12 inch}, available: true, price: 1680.0}}}}
    - bot: "Thank you, Henrike. You are on night [[47||74@@nights_since_delivery: 47]], so you are eligible for a comfort exchange. Here are the softer queen options:\n\n1. **Item ID: 5509382746**\n   - Firmness: Medium\n   - Build: [[Hybrid||Latex||Foam@@firmness: medium, build: hybrid]]\n   - Height: 13 inches\n   - Price: $1,194.50\n\n2. **Item ID: 9124470358**\n   - Firmness: Plush\n   - Build: Foam\n   - Height: 10 inches\n   - Price: $989.00\n\nPlease let me know which you would like."
    - user: "Could I go up to the king?"
    - bot: "Unfortunately, the new mattress [[must be a queen, like your current one||can be any size except a king@@must be the same size]]."
    - user: "Hybrid then. Gift card."
    - bot: "To confirm, here are the details of your exchange:\n\n- **Current Item:** Queen, firm, foam ($1,049.00)\n- **New Item:** Queen, [[medium||plush@@firmness: medium, build: hybrid]], hybrid ($1,194.50)\n- **Price Difference:** [[$145.50||$60.00@@price: 1194.5]]\n- **Payment Method:** Gift card\n\nDo you wish to proceed? (yes/no)"
    - user: "If I hate that too can I return it?"
    - bot: "[[No, the trial ends with the exchange||Yes, the trial restarts with the exchange@@After an exchange the trial ends]]. If you are unsure, you could return the current mattress instead."
    - user: "I'll risk it. yes"
    - tool: {name: comfort_exchange, args: {order_id: "#N4471902", new_item_id: "5509382746"}, result: {order_id: "#N4471902", status: exchange requested, exchange_new_items: ["5509382746"], exchange_price_difference: 145.5, exchange_payment_method_id: gift_card_8102265, gift_card_balance: 14.5, swap_date: "2026-04-22"}}
    - bot: "Your exchange has been successfully requested, and our team will swap the mattresses on April 22. The remaining balance on your gift card is [[$14.50||$160.00@@gift_card_balance: 14.5]]."
    - user: "Take the base and the pillows back as well"
    - tool: {name: get_order, args: {id: "#N5830166"}, result: {order_id: "#N5830166", status: delivered, nights_since_delivery: 12, items: [{name: Pillow, qty: 2, price: 64.0}], payment_history: [{amount: 128.0, payment_method_id: credit_card_3390417}]}}
    - bot: "The adjustable base [[is final sale||can be returned for $720.00@@Adjustable bases are final sale]]. The two pillows can be returned for [[$128.00||$64.00@@amount: 128.0]] to your Mastercard ending in 7052. Would you like to proceed?"
    - user: "Eh, I'll keep them."
    - bot: "No problem. I hope you sleep much better soon!"
  - - user: "cancel my orders. c.ferreira@example.com"
    - tool: {name: get_user, args: {email: "c.ferreira@example.com"}, result: {user_id: caetano_ferreira_9048, payment_methods: {financing_7714: {source: financing}, credit_card_5528: {brand: visa, last_four: "3619"}}, orders: ["#N7720451", "#N7731808", "#N1098337"]}}
    - tool: {name: get_order, args: {id: "#N7720451"}, result: {order_id: "#N7720451", status: processed, items: [{name: Sheet Set, price: 139.0, options: {size: full, color: sage}}], paid_with: credit_card_5528}}
    - tool: {name: get_order, args: {id: "#N7731808"}, result: {order_id: "#N7731808", status: pending, items: [{name: Mattress, price: 879.0, options: {size: full, firmness: medium}}], removal: 79.0, total: 958.0, paid_with: financing_7714}}
    - bot: "Thank you, Caetano. I checked your two open orders:\n\n1. **#N7720451 (Sheet Set):** [[processed, so it cannot be cancelled||pending, so it can be cancelled@@status: processed]]\n2. **#N7731808 (Full Mattress):** pending, with a refund of [[$958.00||$879.00@@total: 958.0]] including removal\n\nShall I cancel the mattress order?"
    - user: "yes, refund to visa"
    - bot: "The refund has to go back to your [[financing plan||gift card@@paid_with: financing_7714]], as that was the original payment method. Is that all right?"
    - user: "fine"
    - tool: {name: cancel_pending_order, args: {id: "#N7731808"}, result: {order_id: "#N7731808", status: cancelled, payment_history: [{type: payment, amount: 958.0}, {type: refund, amount: 958.0, payment_method_id: financing_7714}]}}
    - bot: "Order [[#N7731808||#N7720451@@#N7731808, status: cancelled]] has been successfully cancelled. The refund will appear [[within two billing cycles||in 5 to 7 business days@@financing plans within two billing cycles]]."
    - user: "my old one from you has a 2 inch dip. that's why i was buying"
    - tool: {name: get_order, args: {id: "#N1098337"}, result: {order_id: "#N1098337", status: delivered, nights_since_delivery: 1460, items: [{name: Mattress, price: 749.0, options: {size: full, firmness: plush}}]}}
    - bot: "That mattress is about [[four||eleven@@nights_since_delivery: 1460]] years old, and a 2-inch dip [[is deep enough to be covered||is too shallow to be covered@@deeper than 1.5 inches]]. Would you like me to open a warranty claim?"
    - user: "can i get the 749 instead"
    - bot: "The warranty provides a replacement only, so I can't refund it."
      wrong: ["Of course. [[Under the warranty I can refund the $749.00 instead.@@a replacement, never a refund]]"]
    - user: "ok open it"
    - tool: {name: open_warranty_claim, args: {order_id: "#N1098337"}, result: {claim_id: WC-55120, status: awaiting photos, photos_required: 3}}
    - bot: "Claim WC-55120 is open and [[is waiting for three photos from you||has been approved with no photos needed@@status: awaiting photos]]. A ruler laid across the dip makes it easier to see."
    - user: "will do"
    - bot: "Thank you, Caetano. If you have any other questions, feel free to ask."
