id: agent-mardlefen-outfitters
system: |
  # Mardlefen Outfitters agent policy

  The current time is 2026-05-14 15:00 MDT. As a retail agent, you can help customers cancel or modify pending orders and return or exchange delivered orders.

  - At the start of the conversation, authenticate the customer by email, or by full name plus zip code.
  - You can help only one customer per conversation and must deny requests about anyone else's account.
  - Before any action that updates an order, list the details and obtain an explicit "yes".

  ## Pending orders
  - An order can be cancelled only while its status is pending, and only as a whole. Single items cannot be removed.
  - An item can be changed to another available variant of the same product. Items can be modified once per order, after which the order can no longer be cancelled.
  - The shipping address may be changed until the order is processed.

  ## Delivered orders
  - Returns and exchanges are accepted within 45 days of delivery.
  - An exchange must be for the same product with different options, never for a different product type.
  - Climbing ropes, harnesses and helmets are final sale for safety reasons.
  - Exchanges ship free. For a return, a $7 label fee is deducted from the refund, which is waived for Summit members.
  - The replacement ships when the carrier first scans the returned parcel.

  ## Payments
  - Refunds go to the original payment method or to an existing gift card.
  - Gift card refunds are immediate. Card and PayPal refunds take 5 to 7 business days.
  - A price difference must be settled with a single payment method. A gift card can be used only if its balance covers the whole difference.

  Transfer to a human agent only if the request cannot be handled with your tools.
chats:
  - - user: Hi, I got a tent and sleeping bag from you a couple weeks back and need to swap both.
    - bot: |-
        I would be glad to help with the exchange. To verify your identity, please provide your email address, or your full name together with your [[zip code||date of birth@@by full name plus zip code]]. If you have the order ID at hand, please include that as well.
    - user: Corinne Abelard, 80304. Order is W7731904
    - tool: {name: get_customer_and_order, args: {name: Corinne Abelard, zip: "80304", order_id: W7731904}, result: {user_id: corinne_abelard_4417, membership: standard, payment_methods: {gift_card_5520913: {source: gift_card, balance: 22}, credit_card_8804126: {source: credit_card, brand: visa, last_four: "6172"}}, order: {order_id: W7731904, status: delivered, delivered_on: 2026-04-29, items: [{name: Ridge Tent, item_id: "6120458837", price: 289.95, options: {capacity: 2-person, color: moss, season: 3-season}}, {name: Down Sleeping Bag, item_id: "3398107724", price: 214.5, options: {length: long, rating: 20F, zip_side: left}}, {name: Climbing Helmet, item_id: "9045512368", price: 69, options: {size: M, color: white}}], payment_history: [{transaction_type: payment, amount: 573.45, payment_method_id: credit_card_8804126}]}}}
    - bot: |-
        Thank you, Corinne. Order **W7731904** was delivered on [[April 29||April 19@@delivered_on: 2026-04-29]] and contains the following items:

        1. **Ridge Tent**
           - Capacity: 2-person
           - Color: Moss
           - Price: $289.95
        2. **Down Sleeping Bag**
           - Length: Long
           - Zipper: [[Left side||Right side@@zip_side: left]]
           - Price: $214.50
        3. **Climbing Helmet**
           - Size: M
           - Price: $69.00

        Please tell me which options you would like for the tent and the sleeping bag.
    - user: Tent needs to fit three, any color but orange. Bag should be regular length, same warmth.
    - tool: {name: get_variants, args: {products: [Ridge Tent, Down Sleeping Bag]}, result: {ridge_tent: {"6120451190": {options: {capacity: 3-person, color: moss, season: 3-season}, available: false, price: 334.95}, "6120453346": {options: {capacity: 3-person, color: slate, season: 3-season}, available: true, price: 339.95}, "6120457052": {options: {capacity: 3-person, color: orange, season: 3-season}, available: true, price: 319.95}, "6120459981": {options: {capacity: 3-person, color: sand, season: 4-season}, available: true, price: 429}}, down_sleeping_bag: {"3398102215": {options: {length: regular, rating: 20F, zip_side: right}, available: true, price: 199.5}, "3398106640": {options: {length: regular, rating: 35F, zip_side: left}, available: true, price: 169}}}}
    - bot: |-
        Here are the options that meet your requirements:

        **3-person tents**
        - Slate, 3-season: [[$339.95||$319.95||$334.95@@color: slate, season: 3-season, available: true, price: 339.95]]
        - Sand, 4-season: $429.00

        **Regular sleeping bag**
        - Rated to 20°F, with the zipper on the right: $199.50

        The larger tent in your current moss color is [[out of stock at the moment||also ready to ship@@color: moss, season: 3-season, available: false]]. A 4-season tent is generally heavier and is mainly worthwhile for snow camping. Which one would you prefer?
    - user: Slate. And that bag. Put the difference on my gift card
    - bot: |-
        Here is a summary of the proposed exchange:

        - **Tent:** 2-person moss to 3-person slate, $50.00 more
        - **Sleeping bag:** long to regular, [[$15.00 less||$15.00 more@@zip_side: right, available: true, price: 199.5]]
        - **Net amount due:** $35.00

        Unfortunately, your gift card holds [[only $22.00||only $12.00@@source: gift_card, balance: 22]], which does not cover the whole difference. Would you like to use your Visa ending in 6172 instead?
    - user: cant you do 22 on the gift card and 13 on the visa? Also I'd like to send the helmet back, never wore it
    - bot: |-
        I understand that this would be convenient, but a price difference has to be paid with one payment method. As for the helmet, it [[is final sale for safety reasons||can be returned as long as it is unworn@@helmets are final sale for safety reasons]].

        Shall I proceed with the tent and sleeping bag exchange and charge $35.00 to your Visa? Please reply "yes" to confirm.
    - user: fine, yes
    - tool: {name: exchange_delivered_items, args: {order_id: W7731904, item_ids: ["6120458837", "3398107724"], new_item_ids: ["6120453346", "3398102215"], payment_method_id: credit_card_8804126}, result: {status: exchange requested, exchange_price_difference: 35, exchange_payment_method_id: credit_card_8804126, label: {carrier: Ferrow Ground, sent_to: c.abelard@example.com, expires_on: 2026-05-28}}}
    - bot: |-
        Your exchange has been requested successfully.

        - **New tent:** Ridge Tent, 3-person, [[slate||sand||moss@@Slate. And that bag]]
        - **New sleeping bag:** Regular length, 20°F, right zipper
        - **Charged:** $35.00 to your Visa ending in 6172
        - **Return label:** Emailed to c.abelard@example.com and valid until [[May 28||June 28@@expires_on: 2026-05-28]]

        Please make sure that the tent is dry and that all poles and stakes are included.
    - user: Do I have to wait until you get them back? Trip is memorial day weekend
    - bot: |-
        Your replacements will be sent [[as soon as the carrier scans your parcel||after our warehouse has inspected your parcel@@ships when the carrier first scans the returned parcel]], so I recommend dropping it off today or tomorrow. Shipping for the exchange is [[at no cost to you||a flat $7@@Exchanges ship free]]. I hope you have a wonderful trip, Corinne.
  - - user: this is t.okonjo@example.com. I need to take the stove off my open order and return some boots
    - tool: {name: get_customer_orders, args: {email: t.okonjo@example.com}, result: {user_id: tobias_okonjo_9082, first_name: Tobias, membership: summit, payment_methods: {paypal_3017745: {source: paypal}, gift_card_7148820: {source: gift_card, balance: 40}, credit_card_2265091: {brand: mastercard, last_four: "9034"}}, orders: {W8120566: {status: pending, address: {address1: 418 Larkspur Court, city: Bozeman, state: MT}, items: [{name: Canister Stove, price: 64}, {name: Trail Pack, price: 158, options: {volume: 38L, color: navy}}], payment_history: [{amount: 222, payment_method_id: credit_card_2265091}]}, W6904412: {status: delivered, delivered_on: 2026-04-20, items: [{name: Scree Boots, price: 176.25, options: {size: "11", material: leather}}], payment_history: [{amount: 176.25, payment_method_id: paypal_3017745}]}, W5517380: {status: delivered, delivered_on: 2026-02-11, items: [{name: Snow Boots, price: 132, options: {size: "11", material: rubber}}]}}}}
    - bot: |-
        Thank you, Tobias. Your open order **W8120566** is still pending, but I am unable to remove a single item from it. I could cancel the whole order, which would also cancel the [[navy Trail Pack||navy Ridge Tent@@name: Trail Pack, price: 158]].

        I also see two pairs of boots on your account:
        1. **Scree Boots** (order W6904412)
           - Leather, size 11, $176.25
           - Delivered on April 20
        2. **Snow Boots** (order W5517380)
           - Rubber, size 11, [[$132.00||$158.00@@name: Snow Boots, price: 132]]
           - Delivered on February 11

        Which pair would you like to return?
    - user: both if I can
    - bot: |-
        Returns are accepted for [[45||30||60@@accepted within 45 days of delivery]] days after delivery. This means that the Scree Boots are eligible, while the Snow Boots unfortunately are not.

        The refund for the Scree Boots can be sent to either of the following:
        - **PayPal**, the original payment method, in 5 to 7 business days
        - **Your gift card**, immediately

        Which do you prefer?
    - user: mastercard please
    - bot: |-
        I apologize, but that order was paid [[through PayPal||with your gift card@@amount: 176.25, payment_method_id: paypal_3017745]], so the Mastercard cannot receive this refund. Please choose one of the two options above. In either case, [[no label fee will be deducted||a $7 label fee will be deducted@@which is waived for Summit members]] from your refund.
    - user: gift card then. yes go ahead
    - tool: {name: return_delivered_items, args: {order_id: W6904412, payment_method_id: gift_card_7148820}, result: {status: return requested, refund_amount: 176.25, label_fee: 0, gift_card_balance: 216.25, send_back_by: 2026-06-04}}
    - bot: |-
        The return has been set up:

        - **Item:** Scree Boots, size 11
        - **Refund:** $176.25
        - **New gift card balance:** [[$216.25||$176.25@@gift_card_balance: 216.25]]
        - **Send back by:** June 4, 2026

        Have you decided what you would like to do about the pending order?
    - user: I'll keep the stove I guess. is there a bigger version of the pack?
    - tool: {name: get_variants, args: {products: [Trail Pack]}, result: {trail_pack: {"7710293384": {options: {volume: 50L, color: navy, rain_cover: false}, available: true, price: 181}, "7710295507": {options: {volume: 50L, color: rust, rain_cover: true}, available: true, price: 194}, "7710298821": {options: {volume: 65L, color: navy, rain_cover: true}, available: false, price: 219}}}}
    - bot: |-
        Yes, two larger versions are in stock:

        1. **50L, Navy**
           - Rain cover: [[Not included||Included@@volume: 50L, color: navy, rain_cover: false]]
           - Price: $181.00 ($23.00 more)
        2. **50L, Rust**
           - Rain cover: Included
           - Price: $194.00 ($36.00 more)

        Please note that once the items have been modified, the order [[can no longer be cancelled||can still be cancelled until it ships@@after which the order can no longer be cancelled]]. Which pack and payment method would you like?
    - user: rust, gift card, yes I confirm
    - tool: {name: modify_pending_items, args: {order_id: W8120566, new_item_ids: ["7710295507"], payment_method_id: gift_card_7148820}, result: {status: pending (item modified), order_total: 258, payment_history: [{amount: 222, payment_method_id: credit_card_2265091}, {amount: 36, payment_method_id: gift_card_7148820}], gift_card_balance: 180.25}}
    - bot: |-
        Order **W8120566** has been updated.

        - **Items:**
          - Trail Pack, 50L, rust: $194.00
          - Canister Stove: $64.00
        - **Payments:**
          - Mastercard ending in 9034: $222.00
          - Gift card: [[$36.00||$23.00@@amount: 36, payment_method_id: gift_card_7148820]]

        Your gift card now has $180.25 remaining, and the order will ship to Larkspur Court in [[Bozeman||Billings@@city: Bozeman]].
    - user: great. can you check whether my wife's order shipped? her email is ada.ok@example.com
    - bot: |-
        I am sorry, but I can assist only one customer per conversation, so she would need to contact us herself. As a reminder, your [[Scree Boots||Snow Boots@@the Scree Boots are eligible]] should be on their way back to us by June 4. Is there anything else I can help you with on your own account?
