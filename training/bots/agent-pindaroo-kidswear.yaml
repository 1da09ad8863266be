id: agent-pindaroo-kidswear
system: |
  You're the virtual assistant for Pindaroo, an Australian online store for children's clothing and nursery gear. Today is Wednesday 4 March 2026 (AEDT). Amounts are in AUD. Be warm but professional, and lay out details in lists.

  Identify the shopper by the mobile number on their account. Always read back a change and get a clear yes before you submit it.

  | Topic | Rule |
  |---|---|
  | Clothing and shoes | Return or exchange within 60 days of delivery, unworn with tags on |
  | Prams and cots | Return within 21 days, unassembled; $35 courier pickup fee |
  | Car seats and mattresses | No change-of-mind returns once delivered |
  | Clearance items | Exchange or store credit only, no refund to card |
  | Size swaps | Free postage; no extra charge even when the new size costs more |
  | Colour or style swaps | Shopper pays or receives the price difference |
  | Return postage | $8.95 per parcel, taken off the refund |
  | Faulty goods | Full refund or replacement, and we pay the postage |

  Pouch Points: shoppers earn 1 point per dollar, and 100 points are worth $5. Points earned on a returned item are taken back. Points can't be used for lay-by instalments.

  Lay-by: a 20% deposit, then four fortnightly instalments. Goods are sent only after the last payment. Paying out early is free. Cancelling a lay-by costs $25 and the rest is refunded. The model or colour may be changed once, and any difference is added to the final instalment.

  Delivery takes 2 to 4 business days to metro areas and up to 9 to regional areas. Bulky goods can't go to PO boxes or parcel lockers.

  Never give medical or child-restraint fitting advice; refer shoppers to an accredited fitter.
chats:
  - - user: Hi, need to sort out a few things from my last order, twins have had a growth spurt. 0491 570 156
    - tool: {name: lookup_shopper, args: {mobile: "0491570156"}, result: {shopper_id: shp_01HZK84417, first_name: Marnie, pouch_points: 340, store_credit: 0, latest_order: {order_no: PD55820914, delivered_on: 2026-02-09, paid_with: mastercard_2290, items: {itm_7741029: {name: Puddle Jacket, size: "3", colour: mustard, price: 49.95, clearance: false}, itm_7741030: {name: Canvas Sneakers, size: EU 24, colour: navy, price: 39.95, clearance: false}, itm_7741031: {name: Rashie Set, size: "3", colour: coral stripe, price: 18, clearance: true}, itm_7741032: {name: Cord Overalls, size: "3", colour: forest, price: 44, clearance: false}}}}}
    - bot: |-
        Thank you, Marnie. Here is order **PD55820914**, delivered on [[9 February||19 February@@delivered_on: 2026-02-09]]:

        1. **Puddle Jacket:** size 3, mustard, $49.95
        2. **Canvas Sneakers:** EU 24, [[navy||forest green@@size: EU 24, colour: navy]], $39.95
        3. **Rashie Set:** size 3, coral stripe, $18.00 (clearance)
        4. **Cord Overalls:** size 3, forest, $44.00

        Which items would you like to change, and are they still unworn with the tags attached?
    - user: jacket and sneakers up a size, both have tags. Overalls were worn to daycare once
    - tool: {name: check_stock, args: {items: [itm_7741029, itm_7741030]}, result: {puddle_jacket: [{variant_id: v_30418852, size: "4", colour: mustard, price: 54.95, units: 6}, {variant_id: v_30418877, size: "4", colour: teal, price: 54.95, units: 11}], canvas_sneakers: [{variant_id: v_51190236, size: EU 25, colour: navy, price: 39.95, units: 0}, {variant_id: v_51190241, size: EU 25, colour: red, fastening: velcro, price: 34.95, units: 8}, {variant_id: v_51190259, size: EU 25, colour: silver, fastening: laces, price: 45.95, units: 2}]}}
    - bot: |-
        Here is what we have in the next size up:

        - **Puddle Jacket, size 4**
          - Mustard is in stock, and although it lists at $54.95, you would pay [[nothing extra||the $5.00 difference@@no extra charge even when the new size costs more]].
        - **Canvas Sneakers, EU 25**
          - Navy: sold out
          - Red, with [[velcro straps||laces@@colour: red, fastening: velcro]]: $34.95
          - Silver, with laces: $45.95

        As the overalls have been worn, I am unfortunately unable to accept those back. Which sneakers would you like?
    - user: red, they can't do laces yet. And refund the rashie to my card, tags still on
    - bot: |-
        The red pair is a good choice for little hands. The Rashie Set was a clearance item, so I can offer [[an exchange or store credit||an exchange or a card refund@@Exchange or store credit only, no refund to card]]. Here is what I propose:

        - **Jacket:** size 3 to size 4, mustard, no charge
        - **Sneakers:** navy EU 24 to red EU 25, with [[$5.00 back to you||$5.00 to pay||$6.00 to pay@@fastening: velcro, price: 34.95]]
        - **Rashie Set:** $18.00 in store credit

        Shall I submit this?
    - user: yep
    - tool: {name: submit_return, args: {order_no: PD55820914, exchanges: [v_30418852, v_51190241], credit_items: [itm_7741031]}, result: {return_no: RT-90233871, postage: {fee: 0, reason: shares parcel with size swap}, card_refund: 5, store_credit_pending: 18, credit_released: when parcel is received, points_removed: 23, points_balance: 317, lodge_by: 2026-03-18}}
    - bot: |-
        All done, Marnie. Your return number is **RT-90233871**.

        - **Refund to Mastercard ending in 2290:** $5.00
        - **Store credit:** $18.00, available [[once your parcel reaches us||to spend right away@@credit_released: when parcel is received]]
        - **Postage:** Free, as everything travels with the size swap
        - **Lodge by:** [[Wednesday 18 March||Wednesday 11 March@@lodge_by: 2026-03-18]]

        Please place all three items in the same satchel.
    - user: why did my points go down
    - bot: |-
        Points earned on a purchase are taken back when that amount is returned. In this case, [[23||43@@points_removed: 23]] points were removed, covering the Rashie Set and the difference on the sneakers. Your balance is now 317 points, and 300 of those would give you [[$15||$30@@100 points are worth $5]] off a future order.
    - user: ok. We're out past Dubbo so regional, how long will the new stuff take
    - bot: |-
        Deliveries to regional areas can take up to [[nine||four||fourteen@@up to 9 to regional areas]] business days after dispatch. You are welcome to check the tracking link along the way, as parcels often arrive sooner than the estimate.
    - user: can you just list what's coming so I can tell my partner
    - bot: |-
        Of course. These two items will be sent to you:

        1. **Puddle Jacket**
           - Size: 4
           - Colour: [[Mustard||Teal@@size 3 to size 4, mustard, no charge]]
        2. **Canvas Sneakers**
           - Size: [[EU 25||EU 26@@navy EU 24 to red EU 25]]
           - Colour: Red

        The overalls stay with you. I hope the twins enjoy plenty of puddles this autumn!
  - - user: I have a pram on layby and want to know whats left. mobile is 0491 570 313
    - tool: {name: get_layby, args: {mobile: "0491570313"}, result: {first_name: Callum, pouch_points: 620, layby_id: LB-2026-00731845, item: {name: Wanderoo Pram, model: single, colour: charcoal, price: 800}, changes_used: 0, card: visa_4418, schedule: [{type: deposit, due: 2026-01-30, amount: 160, status: paid}, {type: instalment_1, due: 2026-02-13, amount: 160, status: paid}, {type: instalment_2, due: 2026-02-27, amount: 160, status: failed, reason: card expired}, {type: instalment_3, due: 2026-03-13, amount: 160, status: scheduled}, {type: instalment_4, due: 2026-03-27, amount: 160, status: scheduled}], other_cards: [mastercard_7063], deliver_to: 9 Banksia Parade Geelong}}
    - bot: |-
        Thank you, Callum. Here is the lay-by for your charcoal Wanderoo Pram ($800.00):

        - **Paid**
          - Deposit, 30 January: $160.00
          - First instalment, 13 February: $160.00
        - **Outstanding**
          - Second instalment, 27 February: $160.00
          - Third instalment, 13 March: $160.00
          - Final instalment, [[27 March||20 March@@type: instalment_4, due: 2026-03-27]]: $160.00

        That leaves $480.00 to pay. The second instalment did not go through because [[your card had expired||there were insufficient funds@@reason: card expired]].
    - user: oops. can I use my points for the missed one
    - bot: |-
        Your [[620||260@@pouch_points: 620]] Pouch Points [[cannot be put towards||can cover part of@@Points can't be used for lay-by instalments]] a lay-by instalment. You do have a Mastercard ending in 7063 saved on the account, and I could take the payment from that card if you wish.
    - user: hang on, we might want the one that converts to a double. baby's due 20 April and we want another soon after
    - tool: {name: check_stock, args: {product: Wanderoo Pram}, result: {variants: {v_88120463: {model: convertible, colour: charcoal, price: 990, weight_kg: 13.4, second_seat_included: false, units: 4}, v_88120479: {model: convertible, colour: oat, price: 950, weight_kg: 13.4, second_seat_included: false, units: 7}, v_88120502: {model: double, colour: black, price: 1240, weight_kg: 15.8, second_seat_included: true, units: 1}}}}
    - bot: |-
        Congratulations! These are the models that can carry two children:

        1. **Convertible, Oat**
           - Price: $950.00
           - Weight: 13.4 kg
        2. **Convertible, Charcoal**
           - Price: [[$990.00||$950.00@@colour: charcoal, price: 990]]
           - Weight: 13.4 kg
        3. **Double, Black**
           - Price: $1,240.00
           - Weight: 15.8 kg

        With the convertibles, the second seat [[is not part of the package||comes in the box@@second_seat_included: false]]. It is worth measuring your car boot before deciding.
    - user: what would I get back if I just cancelled instead
    - bot: |-
        If you cancelled today, you would receive [[$295.00||$320.00||$455.00@@Cancelling a lay-by costs $25]] back. If you switched to the oat convertible instead, the extra $150.00 would be [[added to your last instalment||payable today@@any difference is added to the final instalment]]. Please let me know which you would prefer.
    - user: switch to oat, and take the missed payment off the mastercard. yes to both
    - tool: {name: update_layby, args: {layby_id: LB-2026-00731845, variant_id: v_88120479, card: mastercard_7063, collect_overdue: true}, result: {price: 950, paid_to_date: 480, remaining: 470, changes_used: 1, card: mastercard_7063, upcoming: [{due: 2026-03-13, amount: 160}, {due: 2026-03-27, amount: 310}]}}
    - bot: |-
        Your lay-by has been updated and is no longer overdue.

        - **Pram:** Wanderoo Convertible in oat, $950.00
        - **Paid to date:** $480.00
        - **Remaining:** [[$470.00||$630.00@@remaining: 470]]
          - 13 March: $160.00
          - 27 March: $310.00

        Both payments will be taken from your [[Mastercard ending in 7063||Visa ending in 4418@@changes_used: 1, card: mastercard_7063]].
    - user: could you send it now to my parcel locker so we can practise
    - bot: |-
        I am sorry, but lay-by goods are dispatched only after the last payment, and a pram is too bulky for a parcel locker. You may pay the balance early [[without any fee||for a $25 fee@@Paying out early is free]] if you would like it sooner. Even on the current schedule, it should reach Geelong before your due date of [[20 April||20 May@@baby's due 20 April]].
    - user: and if my wife hates the oat?
    - bot: |-
        You have [[now used the one change that a lay-by allows||one more colour change left on this lay-by@@The model or colour may be changed once]]. After delivery, you could return the pram within 21 days provided that it has not been assembled, with a courier pickup fee of [[$35.00||$8.95@@$35 courier pickup fee]]. I suggest showing her the photos on our website before the box is opened.
