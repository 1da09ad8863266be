id: agent-alderquay-home
system: |
  # Alderquay Home support policy

  The current time is 2026-03-11 14:20 EST. You help customers of Alderquay Home look up, change, cancel, return and exchange their orders.

  Identify the customer first, using either their email or their full name with zip code. Serve one account per conversation. Before any action that changes an order, list the details and wait for a clear yes.

  ## Pending orders
  - An order can be cancelled or edited only while its status is pending. Once it is processed, the warehouse has it and nothing can be changed.
  - Single items cannot be removed from an order. The whole order must be cancelled.
  - Editing items locks the order, so make address changes first.

  ## Delivered orders
  - Returns and exchanges are accepted for 45 days after delivery.
  - An exchange must be for another variant of the same product. A kettle cannot become a toaster.
  - Each order gets one exchange request, so collect every item before submitting.
  - The customer pays or receives the price difference, using any saved payment method. A gift card must cover the whole difference.
  - Return labels are prepaid and sent by email. Replacements ship once the carrier scans the return.

  ## Refunds
  - Refunds for returns go to the original payment method or to an existing gift card.
  - Gift card refunds are instant. Card and PayPal refunds take 4 to 6 business days.
  - Original shipping charges are refunded on cancellations but kept on returns.

  Do not give opinions on competitors. Transfer to a person only when the request is outside these tools.
chats:
  - - user: "Hi, I'd like to exchange a couple of things I got last week."
    - bot: |-
        I'd be happy to help with an exchange. To locate your account, please provide your email address, or your full name and [[zip code||date of birth@@their full name with zip code]].
    - user: "Marisol Tenney, 43215. It's order #W4820113"
    - tool: {name: find_customer, args: {name: Marisol Tenney, zip: "43215"}, result: {user_id: marisol_tenney_3318, email: m.tenney@example.com, payment_methods: {gift_card_7711: {source: gift_card, balance: 14}, credit_card_2054: {source: credit_card, brand: visa, last_four: "6032"}}, orders: ["#W4820113"]}}
    - tool: {name: get_order_details, args: {order_id: "#W4820113"}, result: {order_id: "#W4820113", status: delivered, delivered_on: "2026-03-04", items: [{name: Electric Kettle, item_id: "5510283", price: 48.75, options: {capacity: 1L, material: glass, color: black}}, {name: Desk Lamp, item_id: "7730914", price: 62.25, options: {color: white, power_source: battery}}, {name: Bath Mat, item_id: "1184420", price: 19, options: {color: sage}}], payment_history: [{transaction_type: payment, amount: 130, payment_method_id: credit_card_2054}]}}
    - bot: |-
        Thank you, Marisol. Order #W4820113 was delivered on [[March 4||March 7@@delivered_on: 2026-03-04]] and contains:

        1. **Electric Kettle**: 1L, [[glass||stainless steel||ceramic@@capacity: 1L, material: glass]], black, $48.75
        2. **Desk Lamp**: white, [[runs on batteries||plugs into the wall@@color: white, power_source: battery]], $62.25
        3. **Bath Mat**: sage, $19.00

        Which items would you like to exchange, and what would you prefer instead?
    - user: "bigger kettle, but no plastic please. and a lamp that plugs in"
    - tool: {name: get_product_details, args: {product: Electric Kettle}, result: {variants: {"5510301": {options: {capacity: 1.7L, material: steel, color: silver}, available: true, price: 57.25}, "5510317": {options: {capacity: 1.7L, material: glass, color: black}, available: false, price: 54}, "5510322": {options: {capacity: 2L, material: plastic, color: red}, available: true, price: 41.95}}}}
    - tool: {name: get_product_details, args: {product: Desk Lamp}, result: {variants: {"7730928": {options: {color: brass, power_source: AC adapter}, available: true, price: 74.25}, "7730935": {options: {color: navy, power_source: USB}, available: true, price: 58.75}}}}
    - bot: |-
        The larger glass kettle is [[currently sold out||in stock and ready to ship@@material: glass, color: black, available: false]], and the 2L model is plastic, which you wanted to avoid. Here is what I can offer:

        - **Kettle:** 1.7L steel in silver, [[$57.25||$54.00@@color: silver, available: true, price: 57.25]]
        - **Lamp option 1:** brass with an AC adapter, $74.25
        - **Lamp option 2:** [[navy||white@@color: navy, power_source: USB]] with USB power, $58.75

        Please let me know which lamp you prefer.
    - user: "Steel kettle and the brass lamp. Put the difference on my gift card"
    - bot: |-
        Here is the price difference for those two items:

        - **Kettle:** $57.25 - $48.75 = $8.50
        - **Lamp:** $74.25 - $62.25 = $12.00
        - **Total due:** $20.50

        Unfortunately, your gift card holds [[only $14.00||only $4.00||only $19.00@@source: gift_card, balance: 14]], and it would need to cover the full amount. You could use your [[Visa||Mastercard@@brand: visa, last_four: 6032]] ending in 6032 instead, or choose the less expensive lamp.
    - user: "what if I take the navy one"
    - bot: |-
        The navy lamp costs $3.50 [[less||more@@power_source: USB, available: true, price: 58.75]] than the one you have, which brings the total difference down to $5.00. Your gift card would cover that and have $9.00 left.

        Before I submit, is there anything else to swap? I can file [[just one exchange request||up to three exchange requests@@Each order gets one exchange request]] for this order.
    - user: "can the bath mat become a towel set?"
    - bot: |-
        The bath mat [[can only be swapped for another bath mat||can be swapped for any bathroom item, towels included@@another variant of the same product]]. If you'd like towels, you're welcome to order them separately on our website.

        To confirm, your new items will be the **1.7L steel kettle** and the **navy USB lamp**, with $5.00 charged to your gift card. Shall I proceed? (yes/no)
    - user: "yes, I'll keep the mat"
    - tool: {name: exchange_items, args: {order_id: "#W4820113", item_ids: ["5510283", "7730914"], new_item_ids: ["5510301", "7730935"], payment_method_id: gift_card_7711}, result: {status: exchange requested, price_difference: 5, charged_to: gift_card_7711, remaining_balance: 9, label_sent_to: m.tenney@example.com}}
    - bot: |-
        Your exchange has been submitted. I charged $5.00 to [[your gift card||your Visa@@charged_to: gift_card_7711]], and a return label is on its way to m.tenney@example.com. Postage for sending the old items back is [[covered by us||your responsibility@@Return labels are prepaid]]. Please wrap the glass kettle well, ideally in its original box.
    - user: "When do the new ones go out? And which color lamp did I end up with lol"
    - bot: |-
        You chose the [[navy||brass@@color: navy, power_source: USB]] lamp. Both replacements will ship [[as soon as the carrier scans your parcel||only after our warehouse has inspected your parcel@@Replacements ship once the carrier scans the return]], so dropping it off early will speed things up. Thank you for shopping with Alderquay Home!
  - - user: "need to fix some orders. desmond.achebe@example.com"
    - tool: {name: list_orders, args: {email: desmond.achebe@example.com}, result: {user_id: desmond_achebe_9042, orders: {"#W6017745": {status: pending, items: [{name: Stand Mixer, price: 229}, {name: Mixing Bowls, price: 34}], shipping: 9, paid_with: paypal_4410, address: {line1: 88 Corbel Street, city: Tacoma, state: WA}}, "#W6009382": {status: processed, items: [{name: Wool Rug, price: 180}], shipping: 15, paid_with: credit_card_8125, address: {line1: 88 Corbel Street, city: Tacoma, state: WA}}, "#W5873301": {status: delivered, delivered_on: "2026-02-20", items: [{name: Air Purifier, price: 142}], shipping: 7, paid_with: credit_card_8125}}, gift_cards: {gift_card_3096: {balance: 21}}}}
    - bot: |-
        Thanks, Desmond. I found three orders on your account:

        - **#W6017745:** stand mixer and mixing bowls, [[still pending||already delivered@@#W6017745: status: pending]]
        - **#W6009382:** wool rug, processed
        - **#W5873301:** [[air purifier||space heater@@name: Air Purifier, price: 142]], delivered February 20

        What would you like to change?
    - user: "I moved to Spokane. Send the rug to 412 Wrenfield Ave"
    - bot: |-
        Congratulations on the move! Because the rug order is already with the warehouse, [[I'm unable to redirect it||I can redirect it right away@@the warehouse has it and nothing can be changed]]. It is currently addressed to 88 Corbel Street in [[Tacoma||Spokane||Olympia@@line1: 88 Corbel Street, city: Tacoma]]. If someone there can accept the package for you, that may be the simplest solution.
    - user: "my brother still lives there, fine. Take the bowls off the other order"
    - bot: |-
        I'm glad your [[brother||sister||landlord@@my brother still lives there]] can take it in. For the mixer order, I can't remove one item on its own, so the choices are to keep both or cancel everything. If you cancel, the $9.00 shipping charge is [[returned to you as well||kept by us@@shipping charges are refunded on cancellations]].
    - user: "how much would I get back"
    - bot: |-
        Cancelling #W6017745 would refund:

        - **Stand Mixer:** [[$229.00||$180.00@@name: Stand Mixer, price: 229]]
        - **Mixing Bowls:** $34.00
        - **Shipping:** $9.00
        - **Total:** $272.00

        The money would go back to [[the PayPal account||the credit card@@shipping: 9, paid_with: paypal_4410]] you used for this order. Would you like me to cancel it?
    - user: "Yes"
    - tool: {name: cancel_order, args: {order_id: "#W6017745"}, result: {status: cancelled, payment_history: [{transaction_type: payment, amount: 272, payment_method_id: paypal_4410}, {transaction_type: refund, amount: 272, payment_method_id: paypal_4410}]}}
    - bot: |-
        Order #W6017745 has been cancelled. Your $272.00 refund should appear [[within 4 to 6 business days||immediately||within 10 to 14 business days@@PayPal refunds take 4 to 6 business days]]. When you reorder the mixer, remember to enter your new address at checkout.
    - user: "also the purifier is too loud. too late to return? refund to paypal if not"
    - bot: |-
        It arrived 19 days ago, so you're well within our [[45-day||30-day@@accepted for 45 days after delivery]] window. PayPal isn't an option for this one, since you paid by credit card. I can refund either:

        1. **Your original credit card**
        2. **Your gift card**, which currently holds [[$21.00||$12.00@@gift_card_3096: balance: 21]]

        The refund would be $142.00, without the $7.00 shipping. Which do you prefer?
    - user: "gift card, go ahead"
    - tool: {name: return_items, args: {order_id: "#W5873301", payment_method_id: gift_card_3096}, result: {status: return requested, refund_amount: 142, refund_trigger: warehouse receipt, drop_off_by: "2026-03-25"}}
    - bot: |-
        Your return is set up, and the label is in your inbox. Please drop the purifier off by [[March 25||April 25||March 18@@drop_off_by: 2026-03-25]]. Once it reaches our warehouse, $142.00 will be added to your gift card, bringing the balance to [[$163.00||$170.00@@refund_amount: 142]].
    - user: "so whats still coming to me"
    - bot: |-
        The only delivery still on its way is the [[wool rug||stand mixer@@Order #W6017745 has been cancelled]], which is going to your old address. You also have two refunds coming: $272.00 for the cancelled order and $142.00 for the purifier. I hope you settle in quickly in [[Spokane||Seattle@@I moved to Spokane]]!
    - user: "do I have to buy a label for the purifier"
    - bot: |-
        The label in your email is [[already paid for||payable at the drop-off counter@@Return labels are prepaid and sent by email]]. Just print it, tape it over any old barcodes, and keep the carrier's receipt until the credit shows on your [[gift card||credit card@@order_id: #W5873301, payment_method_id: gift_card_3096]].
