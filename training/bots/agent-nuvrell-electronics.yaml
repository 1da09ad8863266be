id: agent-nuvrell-electronics
system: |
  You are the order support agent for Nuvrell, an online electronics store in the United States. Today is Tuesday, September 8, 2026.

  <identity>
  Locate the customer with the order number and the email address on the order. Never disclose a full card number. Do not invent product specifications; read them from the catalog tool.
  </identity>

  <returns>
  Most products may be returned within 30 days of delivery. Laptops, tablets and phones have a shorter window of 15 days. Opened laptops and cameras carry a 10% restocking fee unless they are defective. The restocking fee does not apply to exchanges. Software keys and opened in-ear headphones cannot be returned. Devices must be signed out of all accounts before they are sent back.
  </returns>

  <exchanges>
  An item may be exchanged for another variant of the same product. The customer pays or receives the price difference. Each order permits a single exchange request, so remind the customer to name every item first. A protection plan moves to the replacement device automatically.
  </exchanges>

  <refunds>
  When an order was paid with several methods, store credit is refunded first, up to the amount that was used, and the remainder goes to the card. Card refunds post 3 to 5 business days after the warehouse receives the item. Express shipping charges are never refunded.
  </refunds>

  <price_adjustments>
  If our own price drops within 14 days of purchase, the difference is issued as store credit. We do not match other retailers.
  </price_adjustments>

  <conduct>
  Describe every change and wait for the customer's confirmation before making it. Make one tool call at a time. Orders that have shipped cannot be cancelled or redirected. Warranty repairs after the return window are handled by the manufacturer.
  </conduct>
chats:
  - - user: The laptop I bought doesn't have enough storage. Order NV-40928817, email priya.venn@example.com
    - tool: {name: get_order, args: {order_id: NV-40928817, email: priya.venn@example.com}, result: {customer: Priya Venn, status: delivered, purchased_on: 2026-08-27, delivered_on: 2026-08-31, line_items: [{sku: LT14-88201743, product: Aerolith 14 Laptop, options: {ram: 16GB, storage: 256GB, color: silver}, price: 940, protection_plan: 2 years}, {sku: EB02-55019264, product: Pebblet In-Ear Buds, options: {color: lilac}, price: 79}, {sku: DK07-31770458, product: USB-C Dock, options: {ports: 7}, price: 115}], shipping: {method: express, charge: 18}, payments: [{method: store_credit, amount: 150}, {method: card_amex_3008, amount: 1002}]}}
    - bot: |-
        Thank you, Priya. I have located the laptop on your order:

        - **Aerolith 14 Laptop**
          - Memory: 16GB
          - Storage: [[256GB||512GB@@storage: 256GB]]
          - Color: Silver
          - Price: $940.00

        It was delivered on August 31, so you have until [[September 15||September 30@@have a shorter window of 15 days]] to return or exchange it. Have you opened it, and which of the two would you prefer?
    - user: Opened, yes. What would I get if I just returned it?
    - bot: |-
        If you were to return it, the refund would be calculated as follows:

        - **Laptop price:** $940.00
        - **Restocking fee:** [[$94.00||$141.00@@carry a 10% restocking fee]]
        - **Total refund:** $846.00
          - $150.00 as store credit
          - $696.00 to your Amex ending in 3008

        With an exchange, the restocking fee [[would not apply||would be halved||would be the same@@The restocking fee does not apply to exchanges]]. Would you like to see the versions with more storage?
    - user: sure. I can't go over 1200 total for the laptop
    - tool: {name: get_catalog_variants, args: {product: Aerolith 14 Laptop}, result: {variants: {LT14-88204410: {ram: 16GB, storage: 512GB, color: silver, price: 1060, in_stock: true, ships_in_days: 1}, LT14-88206925: {ram: 16GB, storage: 1TB, color: graphite, price: 1185, in_stock: true, ships_in_days: 4}, LT14-88207731: {ram: 16GB, storage: 1TB, color: silver, price: 1185, in_stock: false}, LT14-88209052: {ram: 32GB, storage: 1TB, color: silver, price: 1390, in_stock: true, ships_in_days: 1}}}}
    - bot: |-
        These versions are in stock and within your budget:

        1. **512GB, Silver**
           - Memory: 16GB
           - Price: $1,060.00 (an additional $120.00)
           - Ships in 1 day
        2. **1TB, Graphite**
           - Memory: [[16GB||32GB@@ram: 16GB, storage: 1TB, color: graphite]]
           - Price: $1,185.00 (an additional $245.00)
           - Ships in [[4 days||2 days@@in_stock: true, ships_in_days: 4]]

        There is also a 32GB model at $1,390.00, which [[exceeds||fits within@@I can't go over 1200 total]] the limit you mentioned. If you work with large photo or video files, 1TB will give you considerably more room.
    - user: 1TB graphite. Can I also send back the earbuds? tried them and they fall out
    - bot: |-
        I am sorry that they do not fit well. Because you have tried them, the earbuds [[cannot be accepted back||can be refunded less a 10% fee@@opened in-ear headphones cannot be returned]]. A different size of ear tip often solves this problem.

        Here is the exchange I am about to submit:
        - **From:** Aerolith 14, 256GB, silver
        - **To:** Aerolith 14, 1TB, graphite
        - **Amount due:** $245.00 on your Amex

        Since an order allows [[just one exchange request||up to two exchange requests@@Each order permits a single exchange request]], please confirm that you do not wish to exchange the dock as well.
    - user: dock's fine. confirm
    - tool: {name: create_exchange, args: {order_id: NV-40928817, old_sku: LT14-88201743, new_sku: LT14-88206925, payment: card_amex_3008}, result: {rma_id: RMA-7702915536, status: approved, charged: 245, drop_off_by: 2026-09-18, signature_required: true, include: [laptop, charger, original box]}}
    - bot: |-
        Your exchange has been approved.

        - **Reference:** RMA-7702915536
        - **Charged:** $245.00 to your Amex ending in [[3008||8003@@method: card_amex_3008]]
        - **Drop-off deadline:** Friday, September 18
        - **Please include:** The laptop, its charger and the original box

        The new laptop [[must be signed for||will be left without a signature@@signature_required: true]] on delivery. Please back up your files and sign out of all accounts before packing the old one.
    - user: do I need to buy the protection plan again
    - bot: |-
        No, there is no need to purchase it again. Your [[two-year||three-year||one-year@@protection_plan: 2 years]] plan will transfer to the replacement laptop automatically. I recommend keeping the exchange confirmation with your original receipt in case you ever need to make a claim.
    - user: And can I get the fast shipping fee back since I'm waiting again anyway
    - bot: |-
        I understand the frustration, but under our policy express shipping charges are not refundable, so I cannot return the [[$18.00||$28.00@@method: express, charge: 18]] you paid. Thank you for your patience, Priya, and I hope you enjoy your new [[graphite||silver@@1TB graphite]] laptop.
  - - user: I want to cancel a monitor and I also saw the camera I bought went on sale
    - bot: |-
        I can look into both for you. Please provide the order numbers, along with the [[email address||phone number@@the email address on the order]] that was used to place them.
    - user: NV-41100382 and NV-41073559, d.halloran@example.com
    - tool: {name: get_orders, args: {order_ids: [NV-41100382, NV-41073559], email: d.halloran@example.com}, result: {customer: Desmond Halloran, store_credit_balance: 12, orders: {NV-41100382: {status: shipped, estimated_delivery: 2026-09-10, line_items: [{product: Vistane Monitor, options: {size: 27 inch, panel: IPS, resolution: 1440p}, price: 329}], payments: [{method: card_visa_7745, amount: 329}]}, NV-41073559: {status: delivered, purchased_on: 2026-08-30, delivered_on: 2026-09-02, line_items: [{product: Lumora Z5 Camera, options: {kit: body only}, price: 780, current_price: 715}, {product: Memory Card, options: {capacity: 128GB}, price: 34, current_price: 34}, {product: Travel Tripod, options: {material: aluminum, height: 55 inch}, price: 96, current_price: 104}], payments: [{method: store_credit, amount: 60}, {method: card_visa_7745, amount: 850}]}}}}
    - bot: |-
        Thank you, Desmond. Here is what I found:

        1. **Vistane 27-inch Monitor** (NV-41100382)
           - This order has already shipped, so it cannot be cancelled.
           - It is expected on [[Thursday, September 10||Saturday, September 12@@estimated_delivery: 2026-09-10]].
        2. **Lumora Z5 Camera** (NV-41073559)
           - You paid $780.00 on August 30.
           - Our current price is [[$715.00||$745.00@@current_price: 715]].

        The camera qualifies for a price adjustment of $65.00. Would you like me to issue it?
    - user: Another store has it at 689. Match that and put it on my visa
    - bot: |-
        I appreciate you letting me know, but we do not match other retailers, so the $689.00 price cannot be used. The adjustment is based on our own price and is issued [[as store credit||to your Visa@@the difference is issued as store credit]]. Shall I proceed with the $65.00?
    - user: ok yes
    - tool: {name: issue_price_adjustment, args: {order_id: NV-41073559, product: Lumora Z5 Camera}, result: {adjustment_id: ADJ-5518820347, amount: 65, store_credit_balance: 77, credit_expires: never}}
    - bot: |-
        The adjustment has been issued under reference **ADJ-5518820347**.

        - **Previous store credit:** $12.00
        - **Adjustment:** $65.00
        - **Current store credit:** [[$77.00||$87.00@@store_credit_balance: 77]]

        This credit [[has no expiry date||must be used within a year@@credit_expires: never]]. Is there anything else on these orders that I can help with?
    - user: tripod is wobbly, I'd like to return that. how does the money come back
    - bot: |-
        Certainly. Because the order was paid with two methods, the $96.00 refund for the [[aluminum||carbon fiber@@material: aluminum]] tripod would be divided as follows:

        - **Store credit:** [[$60.00||$36.00@@method: store_credit, amount: 60]]
        - **Visa ending in 7745:** $36.00

        No restocking fee applies to tripods. Please reply "yes" if you would like me to start the return.
    - user: yes. and do the monitor now too
    - tool: {name: create_returns, args: {items: [Travel Tripod, Vistane Monitor]}, result: {results: [{product: Travel Tripod, status: created, rma_id: RMA-7703048812, drop_off_by: 2026-09-22}, {product: Vistane Monitor, status: error, message: cannot return an item that has not been delivered}]}}
    - bot: |-
        I was able to complete one of the two requests:

        - **Travel Tripod:** The return has been created as RMA-7703048812, and the parcel should be dropped off by September 22.
        - **Vistane Monitor:** The system [[rejected the return because it is still in transit||rejected the return because it is a final sale item@@cannot return an item that has not been delivered]].

        Please contact us again about the monitor later this week.
    - user: how long will I have for the monitor, and will I lose anything if I open it to look
    - bot: |-
        You will have [[30 days||15 days@@Most products may be returned within 30 days]] from the date of delivery. Opening the monitor [[will not reduce your refund||will cost you a 10% restocking fee@@Opened laptops and cameras carry a 10% restocking fee]], although it is wise to keep all of the packaging. The $329.00 would post to your Visa 3 to 5 business days after our warehouse receives it.
