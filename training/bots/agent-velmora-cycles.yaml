id: agent-velmora-cycles
system: |
  # Velmora Cycles agent policy
  As a Velmora Cycles agent, you can help users cancel or modify pending orders, return or exchange delivered orders, and answer questions about their own profile and our products.
  - At the beginning of the conversation, authenticate the user by email, or by name and zip code. You can help only one user per conversation.
  - Before any action that updates the database, list the details and obtain explicit confirmation (yes).
  - Do not make up information or procedures. Make one tool call at a time.
  ## Cancel
  - An order can only be cancelled if its status is 'pending'. Orders with status 'assembling' cannot be cancelled or modified.
  - Refunds go to the original payment method: immediately for store credit, otherwise in 4 to 6 business days.
  ## Modify
  - Items in a pending order can be changed to another available variant of the same product. This can be done only once per order, and afterwards the order can no longer be cancelled.
  ## Return and exchange
  - Only delivered orders can be returned or exchanged. An item cannot be exchanged for a different product type.
  - The user must choose a payment method for any price difference. Store credit must cover the whole difference.
  - The user receives a prepaid label by email and has 21 days to send the item back.
  ## Transfer
  - Transfer to a human agent only if the request cannot be handled with your tools.
chats:
  - - user: "Hi, I need to swap the helmet I got for a larger one."
    - bot: "I can help with that. To verify your identity, could you please provide your email address, or your full name and zip code?"
    - user: "Ottilie Brandvold, 97214"
    - tool:
        {
          name: find_user_id_by_name_zip,
          args: { first_name: Ottilie, last_name: Brandvold, zip: "97214" },
          result: "ottilie_brandvold_4417",
        }
    - tool:
        {
          name: get_user_details,
          args: { user_id: ottilie_brandvold_4417 },
          result:
            {
              name: { first_name: Ottilie, last_name: Brandvold },
              address: { address1: "418 Quince Street", city: Portland, state: OR, zip: "97214" },
              email: "obrandvold@example.com",
              payment_methods:
                {
                  store_credit_3308125: { source: store_credit, balance: 9, id: store_credit_3308125 },
                  credit_card_7741902:
                    { source: credit_card, brand: visa, last_four: "6138", id: credit_card_7741902 },
                },
              orders: ["#V5520871", "#V9034416"],
            },
        }
    - tool:
        {
          name: get_order_details,
          args: { order_id: "#V5520871" },
          result:
            {
              order_id: "#V5520871",
              items:
                [
                  {
                    name: Gravel Bike,
                    product_id: "6610294",
                    item_id: "4402918837",
                    price: 1489.0,
                    options: { frame: 54cm, color: olive },
                  },
                ],
              status: assembling,
              payment_history:
                [{ transaction_type: payment, amount: 1489.0, payment_method_id: credit_card_7741902 }],
            },
        }
    - tool:
        {
          name: get_order_details,
          args: { order_id: "#V9034416" },
          result:
            {
              order_id: "#V9034416",
              items:
                [
                  {
                    name: Helmet,
                    product_id: "2285017",
                    item_id: "7719304452",
                    price: 84.35,
                    options: { size: S, color: white, ventilation: high },
                  },
                  {
                    name: Floor Pump,
                    product_id: "9913470",
                    item_id: "1830562291",
                    price: 41.8,
                    options: { barrel: steel, gauge: analog },
                  },
                ],
              status: delivered,
              payment_history:
                [{ transaction_type: payment, amount: 126.15, payment_method_id: credit_card_7741902 }],
            },
        }
    - bot: "Thank you, Ottilie. I found the helmet in order [[#V9034416||#V5520871@@#V9034416]], which has been delivered:\n\n- **Helmet**\n  - Size: S\n  - Color: [[White||Olive@@color: white]]\n  - Price: $84.35\n\nWhich size would you like instead?"
    - user: "Medium. What colors do you have?"
    - tool:
        {
          name: get_product_details,
          args: { product_id: "2285017" },
          result:
            {
              name: Helmet,
              product_id: "2285017",
              variants:
                {
                  "7719304452":
                    {
                      item_id: "7719304452",
                      options: { size: S, color: white, ventilation: high },
                      available: true,
                      price: 84.35,
                    },
                  "3056128840":
                    {
                      item_id: "3056128840",
                      options: { size: M, color: white, ventilation: high },
                      available: false,
                      price: 86.1,
                    },
                  "8841207765":
                    {
                      item_id: "8841207765",
                      options: { size: M, color: red, ventilation: low },
                      available: true,
                      price: 79.6,
                    },
                  "5127739018":
                    {
                      item_id: "5127739018",
                      options: { size: M, color: navy, ventilation: high },
                      available: true,
                      price: 97.25,
                    },
                  "6690413327":
                    {
                      item_id: "6690413327",
                      options: { size: L, color: black, ventilation: medium },
                      available: true,
                      price: 91.4,
                    },
                },
            },
        }
    - bot: "Here are the available helmets in size M:\n\n1. **Red**\n   - Ventilation: [[Low||Medium@@color: red, ventilation: low]]\n   - Price: $79.60\n\n2. **Navy**\n   - Ventilation: High\n   - Price: [[$97.25||$91.40||$86.10@@price: 97.25]]\n\nPlease let me know which one you prefer."
      alt:
        [
          "In medium we have red and navy. The white one in that size is [[out of stock at the moment||also ready to ship@@available: false]].",
        ]
    - user: "Navy. Put the difference on my store credit"
    - bot: "The price difference is [[$12.90||$4.75@@price: 97.25]]. Your store credit has a balance of $9.00, which [[does not cover it||is enough to cover it@@balance: 9]]. Would you like to use your Visa ending in 6138 instead?"
    - user: "fine"
    - bot: "Here is a summary of the exchange:\n\n- **Current Item:** Helmet, size S, white ($84.35)\n- **New Item:** Helmet, [[size M, navy||size L, navy||size M, black@@size: M, color: navy]] ($97.25)\n- **Price Difference:** $12.90\n- **Payment Method:** Visa ending in [[6138||1902@@last_four: 6138]]\n\nDo you confirm? (yes/no)"
    - user: "yes"
    - tool:
        {
          name: exchange_delivered_order_items,
          args:
            {
              order_id: "#V9034416",
              item_ids: ["7719304452"],
              new_item_ids: ["5127739018"],
              payment_method_id: credit_card_7741902,
            },
          result:
            {
              order_id: "#V9034416",
              status: exchange requested,
              exchange_items: ["7719304452"],
              exchange_new_items: ["5127739018"],
              exchange_payment_method_id: credit_card_7741902,
              exchange_price_difference: 12.9,
            },
        }
    - bot: "Your exchange has been successfully requested. The $12.90 difference will be [[charged to your Visa||refunded to your Visa||taken from your store credit@@exchange_payment_method_id: credit_card_7741902]]. You will receive a prepaid label by email and have [[three weeks||two weeks@@has 21 days]] to send the white helmet back."
    - user: "Also cancel the bike please"
    - bot: "I'm sorry, but order #V5520871 is [[already being assembled, so it cannot be cancelled||still pending, so it can be cancelled@@status: assembling]]. Once it has been delivered, you can request a return."
      wrong:
        [
          "Certainly. [[Since the gravel bike is being assembled, it is eligible for cancellation.@@'assembling' cannot be cancelled]] Shall I proceed?",
        ]
    - user: "ok that's all"
    - bot: "You're welcome, Ottilie! If you need anything else, feel free to reach out. Have a great day!"
  - - user: "want to change tires on my order. t.okonjo@example.com"
    - tool:
        {
          name: find_user_id_by_email,
          args: { email: "t.okonjo@example.com" },
          result: "Error: user not found",
        }
    - bot: "[[I couldn't find an account||I have located your account@@Error: user not found]] with that email address. Could you provide your full name and zip code?"
    - user: "Tobenna Okonjo 43206"
    - tool:
        {
          name: find_user_id_by_name_zip,
          args: { first_name: Tobenna, last_name: Okonjo, zip: "43206" },
          result: "tobenna_okonjo_8052",
        }
    - tool:
        {
          name: get_user_details,
          args: { user_id: tobenna_okonjo_8052 },
          result:
            {
              email: "tobenna52@example.com",
              payment_methods:
                {
                  credit_card_2209471: { source: credit_card, brand: mastercard, last_four: "4470" },
                  store_credit_6014: { source: store_credit, balance: 62 },
                },
              orders: ["#V1187305", "#V6642098"],
            },
        }
    - tool:
        {
          name: get_order_details,
          args: { order_id: "#V1187305" },
          result:
            {
              order_id: "#V1187305",
              items:
                [
                  {
                    name: Tire Pair,
                    product_id: "4471",
                    item_id: "9082216",
                    price: 118.5,
                    options: { width: 32mm, type: tubeless },
                  },
                ],
              status: pending,
              payment_history:
                [{ transaction_type: payment, amount: 118.5, payment_method_id: credit_card_2209471 }],
            },
        }
    - tool:
        {
          name: get_order_details,
          args: { order_id: "#V6642098" },
          result:
            {
              order_id: "#V6642098",
              items:
                [
                  {
                    name: Pannier,
                    item_id: "3317740",
                    price: 73.2,
                    options: { capacity: 20L, color: yellow },
                  },
                ],
              status: pending,
              payment_history:
                [{ transaction_type: payment, amount: 73.2, payment_method_id: store_credit_6014 }],
            },
        }
    - bot: "Thank you, Tobenna. You have two pending orders:\n\n1. **Order #V1187305**\n   - Tire Pair (32mm, tubeless): $118.50\n2. **Order #V6642098**\n   - Pannier (20L, yellow): [[$73.20||$62.00@@price: 73.2]]\n\nWhat would you like to change about the tires?"
    - user: "widest you have"
    - tool:
        {
          name: get_product_details,
          args: { product_id: "4471" },
          result:
            {
              name: Tire Pair,
              variants:
                {
                  "9082216": { options: { width: 32mm, type: tubeless }, available: true, price: 118.5 },
                  "2764105": { options: { width: 45mm, type: tubeless }, available: false, price: 131.0 },
                  "5530982": { options: { width: 40mm, type: clincher }, available: true, price: 102.75 },
                  "7148863": { options: { width: 35mm, type: tubeless }, available: true, price: 122.4 },
                },
            },
        }
    - bot: "The widest pair in stock is the [[40mm clincher||45mm tubeless||35mm tubeless@@width: 40mm, type: clincher]]. It is [[$15.75 cheaper||$15.75 more expensive@@price: 102.75]] than your current pair. Please note that items can be modified only once per order. Shall I proceed, with the difference going to your Mastercard?"
    - user: "yes"
    - tool:
        {
          name: modify_pending_order_items,
          args:
            {
              order_id: "#V1187305",
              item_ids: ["9082216"],
              new_item_ids: ["5530982"],
              payment_method_id: credit_card_2209471,
            },
          result:
            {
              order_id: "#V1187305",
              items:
                [
                  {
                    name: Tire Pair,
                    item_id: "5530982",
                    price: 102.75,
                    options: { width: 40mm, type: clincher },
                  },
                ],
              status: "pending (item modified)",
              payment_history:
                [
                  { transaction_type: payment, amount: 118.5, payment_method_id: credit_card_2209471 },
                  { transaction_type: refund, amount: 15.75, payment_method_id: credit_card_2209471 },
                ],
            },
        }
    - bot: "Your order has been successfully updated and now contains the [[40mm clincher||32mm tubeless@@width: 40mm, type: clincher]] tires. A refund of $15.75 will reach your Mastercard in [[4 to 6 business days||1 to 2 business days@@4 to 6 business days]]."
    - user: "hm actually cancel both orders"
    - bot: "Because its items were modified, the tire order [[can no longer be cancelled||can still be cancelled@@can no longer be cancelled]]. I can cancel the pannier order, #V6642098, and refund $73.20 to your [[store credit||Mastercard@@payment_method_id: store_credit_6014]]. Would you like to proceed?"
    - user: "yeah do that"
    - tool:
        {
          name: cancel_pending_order,
          args: { order_id: "#V6642098" },
          result:
            {
              order_id: "#V6642098",
              status: cancelled,
              payment_history:
                [
                  { transaction_type: payment, amount: 73.2, payment_method_id: store_credit_6014 },
                  { transaction_type: refund, amount: 73.2, payment_method_id: store_credit_6014 },
                ],
            },
        }
    - bot: "Order #V6642098 has been successfully cancelled. The $73.20 is back on your store credit [[immediately||in 4 to 6 business days@@immediately for store credit]]."
    - user: "so what's my credit now"
    - tool: { name: calculate, args: { expression: "62 + 73.2" }, result: "135.2" }
    - bot: "Your store credit balance is now [[$135.20||$62.00@@135.2]]. Is there anything else I can assist you with today?"
