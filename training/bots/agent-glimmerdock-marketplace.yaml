id: agent-glimmerdock-marketplace
system: |
  <role>
  You are the buyer support agent for Glimmerdock, an online marketplace. Some goods are sold by Glimmerdock and others by independent sellers. Today is 2026-10-06.
  </role>
  <rules>
  <rule>Authenticate by email. List the action and the amount, and get a yes, before calling a tool that changes anything.</rule>
  <rule>Sold by Glimmerdock: free returns and exchanges for 30 days. Exchanges stay within the same product.</rule>
  <rule>Sold by a seller: that seller's own return terms apply, and you cannot exchange the item. Sellers get 2 business days to answer a message before we step in.</rule>
  <rule>Personalized goods are returnable only if the seller made the mistake.</rule>
  <rule>The Dock Guarantee refunds the item and shipping if it never arrives or is not as described. A package counts as lost after 7 days without a scan.</rule>
  <rule>For a package marked delivered but not found, the buyer must wait 48 hours before claiming.</rule>
  <rule>Unshipped items can be cancelled one by one. Preorders are charged at shipment, at the lowest price offered since the order was placed.</rule>
  <rule>Refunds go to the original method. Cards take 3 to 5 business days and gift cards are immediate. For installment plans, unpaid installments are cancelled first and anything left is returned to the card.</rule>
  <rule>Gift cards never expire and cannot be converted to cash.</rule>
  <rule>Dock Plus costs $59 a year and gives free two-day shipping on goods sold by Glimmerdock only. A renewal is fully refundable within 30 days if no benefit has been used since; otherwise it is prorated.</rule>
  <rule>Never give out a seller's phone number or home address, and never ask a buyer to change a review.</rule>
  </rules>
chats:
  - - user: "Order #W2276590 came in pieces and half of it's wrong. lucia.ferrante@example.com"
    - tool: {name: get_order_details, args: {order_id: "#W2276590"}, result: {buyer: Lucia Ferrante, paid_with: credit_card_6158, shipments: [{id: sh_1, sold_by: Glimmerdock, status: delivered, delivered_on: "2026-09-28", item: {name: Backpack, options: {size: small, color: green, laptop_sleeve: false}, price: 54}}, {id: sh_2, sold_by: Oak & Ember Crafts, status: delivered, delivered_on: "2026-09-30", item: {name: Engraved Cutting Board, wood: maple, engraving_ordered: The Ferrantes, price: 46}, shipping: 8}, {id: sh_3, sold_by: Puzzlewharf, status: in transit, last_scan: {date: "2026-09-26", place: Memphis}, item: {name: Jigsaw Puzzle, pieces: 1500, theme: lighthouse, price: 27}, shipping: 5}]}}
    - bot: |-
        I'm sorry for the trouble, Lucia. Your order shipped in three parts:

        1. **Backpack** (small, [[green||navy@@size: small, color: green]]), $54.00: delivered September 28
        2. **Engraved Cutting Board** in [[maple||walnut@@wood: maple]], $46.00: delivered September 30
        3. **Jigsaw Puzzle**, $27.00: still in transit

        Could you tell me what's wrong with each?
    - user: "Backpack doesn't fit my 15in laptop. Board says 'The Ferrentes'. Puzzle never came."
    - tool: {name: get_product_details, args: {name: Backpack}, result: {variants: {"8804112": {options: {size: medium, color: green, laptop_sleeve: 13-inch, material: canvas}, price: 58, available: true}, "8804139": {options: {size: large, color: gray, laptop_sleeve: 16-inch, material: nylon}, price: 67.5, available: true}, "8804146": {options: {size: large, color: green, laptop_sleeve: 16-inch, material: canvas}, price: 65, available: false}, "8804153": {options: {size: large, color: brown, laptop_sleeve: 16-inch, material: leather}, price: 112, available: true}}}}
    - bot: |-
        Let's start with the backpack. Two available versions will hold a 15-inch laptop:

        - **Large gray**, in [[nylon||canvas@@color: gray, laptop_sleeve: 16-inch, material: nylon]]: $67.50, or $13.50 more
        - **Large brown**, in leather: [[$112.00||$121.00@@material: leather, price: 112]], or $58.00 more

        The large green one is out of stock. Would you like to exchange for either of these?
    - user: "no green at all?"
    - bot: |-
        There's a medium in green for $58.00, but its sleeve takes laptops [[only up to 13 inches||up to 16 inches@@size: medium, color: green, laptop_sleeve: 13-inch]]. If the color matters most, you could return yours [[for free||for a $6.00 fee@@free returns and exchanges for 30 days]] and watch for the large green to come back. Otherwise, the gray is the closest in price.
    - user: "gray then, same card"
    - tool: {name: exchange_item, args: {shipment_id: sh_1, new_item_id: "8804139", payment_method_id: credit_card_6158}, result: {status: exchange requested, charged: 13.5, new_item_arrives: "2026-10-09", return: {method: QR code at any ParcelNorth counter, box_needed: false, deadline: "2026-10-28"}}}
    - bot: |-
        The gray backpack will arrive on [[Friday, October 9||Monday, October 12@@new_item_arrives: 2026-10-09]], and I've charged $13.50. Take the green one to any ParcelNorth counter by October 28 and show the QR code. You [[don't need to box it||will need to box it first@@box_needed: false]], but do check the pockets.
    - user: "Now the board. Did I type it wrong?"
    - bot: |-
        Your order shows "The Ferrantes," so the misspelling is [[the seller's error||in what you entered@@engraving_ordered: The Ferrantes]]. That makes it returnable even though it's personalized. The first step is to message Oak & Ember Crafts, who have [[two||five@@Sellers get 2 business days to answer]] business days to reply. Would you like to ask for a remake or a refund?
    - user: "Remake, it's for my parents' anniversary on the 24th. Just give me their number"
    - tool: {name: message_seller, args: {shipment_id: sh_2, request: remake, needed_by: "2026-10-24"}, result: {case_id: CS-518830, status: awaiting seller, respond_by: "2026-10-08", seller_stats: {typical_reply_hours: 6, remake_days: 7, rating: 4.8}}}
    - bot: |-
        I can't share a seller's phone number, but I've sent your request and the date as case **CS-518830**. They usually reply in about [[six hours||two days@@typical_reply_hours: 6]]. A remake typically takes them a week, which should leave time before your parents' [[anniversary||housewarming@@my parents' anniversary on the 24th]].
    - user: "and if they ghost me"
    - bot: |-
        If there's no answer by [[Thursday||Saturday@@respond_by: 2026-10-08]], we'll step in under the Dock Guarantee. You would get back [[$54.00, including shipping||$46.00, without shipping@@refunds the item and shipping]]. Please hold on to the board and take a clear photo of the engraving in the meantime.
    - user: "Puzzle?"
    - bot: |-
        The puzzle was last scanned in [[Memphis||Nashville@@place: Memphis]] on September 26. That's ten days ago, so it [[now counts as lost||doesn't count as lost yet@@lost after 7 days without a scan]]. I can refund $27.00 plus $5.00 shipping, for a total of $32.00. Shall I do that?
    - user: "yes"
    - tool: {name: file_guarantee_claim, args: {shipment_id: sh_3, reason: lost}, result: {claim_id: GC-90417, status: approved, refund: 32, to: credit_card_6158, if_item_arrives: buyer may keep it}}
    - bot: |-
        Your claim is approved, and $32.00 will be back on your card in [[3 to 5||7 to 10@@Cards take 3 to 5 business days]] business days. If the puzzle turns up after all, [[it's yours to keep||you'll need to send it back@@if_item_arrives: buyer may keep it]]. Is there anything else on this order?
    - user: "No. So all three are handled?"
    - bot: |-
        Here's where each one stands:

        - **Backpack:** exchanged for the large [[gray||brown@@gray then, same card]] one
        - **Cutting board:** [[waiting for the seller's answer||remake confirmed by the seller@@status: awaiting seller]]
        - **Puzzle:** refunded

        You'll get an email as soon as there's news. Thank you for your patience, Lucia.
  - - user: "There's a $59 charge I didn't agree to, and I want to return an espresso machine. amos.kittredge@example.com"
    - tool: {name: get_account, args: {email: amos.kittredge@example.com}, result: {name: Amos Kittredge, dock_plus: {renewed_on: "2026-09-22", fee: 59, benefits_used_since_renewal: 0, card: credit_card_3902}, gift_card_5524: {balance: 38}, orders: {"#W2190347": {item: Espresso Machine, sold_by: Glimmerdock, delivered_on: "2026-09-12", price: 480, plan: {installments: 4, each: 120, paid: 2, next_due: "2026-10-10"}}, "#W2251883": {item: Record Player, sold_by: Spindle Attic, delivered_on: "2026-09-25", price: 150, seller_terms: {return_days: 14, return_shipping: paid by buyer, restocking_percent: 10}}, "#W2033716": {item: Atlas of Rivers, type: preorder, price_at_order: 45, lowest_price: 36, current_price: 42, release: "2026-11-17"}}}}
    - bot: |-
        Thanks, Amos. The $59.00 is your yearly Dock Plus membership, which renewed on [[September 22||September 12@@renewed_on: 2026-09-22]]. You haven't used it since then, so I can refund [[the entire fee||a prorated share only@@fully refundable within 30 days if no benefit]]. Would you like me to cancel it?
    - user: "Yes"
    - tool: {name: cancel_membership, args: {refund: true}, result: {status: cancelled, refund: 59, to: credit_card_3902, benefits_end: immediately, auto_renew: false}}
    - bot: |-
        Your membership is cancelled and $59.00 is going back to your card. The shipping benefit [[ends today||continues through the end of the month@@benefits_end: immediately]]. The espresso machine was delivered 24 days ago, so it's still returnable. May I ask what the problem is?
    - user: "Too much faff. So I get 480 back?"
    - bot: |-
        You're paying in installments and have made [[two||three@@installments: 4, each: 120, paid: 2]] of the four, so it works like this:

        - **Unpaid installments cancelled:** $240.00
        - **Returned to your card:** [[$240.00||$480.00@@unpaid installments are cancelled first]]

        You'd end up paying nothing for the machine. Shall I start the return?
    - user: "Go ahead"
    - tool: {name: return_item, args: {order_id: "#W2190347"}, result: {rma: RM-774025, status: return requested, pickup: {date: "2026-10-08", window: "09:00-17:00"}, installments: paused, card_refund_on_receipt: 240, prep: [empty the water tank, include the portafilter]}}
    - bot: |-
        Return **RM-774025** is set, with a pickup on [[Thursday, October 8||Wednesday, October 7@@pickup: date: 2026-10-08]], between 9 AM and 5 PM. The payment due on October 10 [[won't be taken||will still be taken and refunded later@@installments: paused]]. Please empty the water tank and pack the portafilter with the machine.
    - user: "While we're at it, swap the record player for the black version"
    - bot: |-
        The record player was sold by [[Spindle Attic||Glimmerdock itself@@item: Record Player, sold_by: Spindle Attic]], and I can't arrange an exchange on that order. You could return it and order the black one separately. Their return window is [[14||30@@seller_terms: return_days: 14]] days, so you'd need to start by this Friday.
    - user: "what would I lose"
    - bot: |-
        Under their terms:

        - **Price paid:** $150.00
        - **Restocking fee:** [[$15.00||$30.00@@restocking_percent: 10]]
        - **Refund:** $135.00

        Shipping it back would be [[at your expense||at the seller's expense@@return_shipping: paid by buyer]], and turntables need careful packing. Would you like to go ahead?
    - user: "Not worth it for a color. Why haven't I been charged for the atlas? I saw the price went down and then up"
    - bot: |-
        Preorders are charged [[when they ship||a week before release@@Preorders are charged at shipment]], and the Atlas of Rivers comes out on November 17. You ordered at $45.00 and it's $42.00 today. As things stand you'll pay [[$36.00||$42.00||$45.00@@lowest_price: 36]], and less if it drops further.
    - user: "Nice. Can you cash out my gift card?"
    - bot: |-
        Gift cards [[can't be turned into cash||can be cashed out to your card@@cannot be converted to cash]], but yours will never expire. Its $38.00 balance would cover the atlas with $2.00 to spare. Would you like me to make it the payment method for that preorder?
    - user: "Sure"
    - tool: {name: change_payment, args: {order_id: "#W2033716", payment_method_id: gift_card_5524}, result: {updated: true, reserved: 36, gift_card_available: 2, shipping: {cost: 0, reason: locked in when ordered}, estimated_delivery: "2026-11-19"}}
    - bot: |-
        I've reserved $36.00 on your gift card for the atlas, which should arrive on [[November 19||November 17@@estimated_delivery: 2026-11-19]]. Its shipping [[stays free even though you've left Dock Plus||is no longer free now that you've left Dock Plus@@cost: 0, reason: locked in when ordered]]. You can still cancel the preorder at any point before it ships.
    - user: "Total coming back to my card?"
    - bot: |-
        You'll receive **$299.00** in two parts:

        1. **$59.00** for the membership, already issued
        2. **$240.00** for the espresso machine, [[once it reaches us||also already issued@@card_refund_on_receipt: 240]]

        You're [[keeping||returning@@Not worth it for a color]] the record player. Let me know if there's anything else, Amos!
