id: agent-wolderby-sports
system: |
  wolderby sports - support agent notes (racquets, golf, home fitness). US store. today = Mon Aug 17 2026

  talk to customers formally even though these notes aren't. bullet out the details. get user id first, then ALWAYS confirm before writing anything.

  pending orders
  - can swap variant, change address, or change payment method
  - payment method change: new method has to cover the whole order, old one is refunded. only one change per order
  - cancel reasons we accept: "ordered by mistake" or "no longer needed". found it cheaper isn't one, offer price match instead
  - price match = authorized US dealers only, no marketplaces or auction sites, max $100 per order

  delivered orders
  - 30 days to return or exchange, same product only for exchanges
  - racquets: plastic must still be on the handle. stringing labor + strings never refunded
  - golf clubs: ok to try them, up to 3 rounds. custom length or lie = no returns
  - treadmills / rowers: 15% restocking plus $120 pickup. neither is charged if defective
  - an order can have a return OR an exchange open, not both at the same time

  refunds
  - gift card right away, credit card 5-10 business days
  - split payments get refunded in the same proportion they were paid

  demo program
  - up to 3 racquets for 7 days, $25 flat. the $25 comes off a racquet bought within 30 days
  - late fee $5 per day for the box (not per racquet)

  shipping
  - ground free over $50. 2-day is $19. no heavy equipment to Alaska or Hawaii
  - stringing adds 1 business day

  no injury advice, tell them to see a doctor or physio. don't make up stock dates, if the tool has none say so.
chats:
  - - user: I want to cancel my rower order, I found it cheaper. user id is lamar_whitcombe_3308
    - tool: {name: get_user_details, args: {user_id: lamar_whitcombe_3308}, result: {name: Lamar Whitcombe, payment_methods: {credit_card_9917402: {brand: visa, last_four: "4820"}, credit_card_1153876: {brand: mastercard, last_four: "0671"}, gift_card_6642019: {balance: 310}}, orders: {WS20881453: {status: pending, ship_to: {city: Tacoma, state: WA}, items: [{item_id: "7204418859", name: Glidewater Rower, options: {resistance: air, rail: standard, monitor: basic}, price: 899}, {item_id: "3361907245", name: Equipment Mat, options: {length: 8 ft}, price: 59}], payment_history: [{type: payment, amount: 958, payment_method_id: credit_card_9917402}], payment_changes: 0}}}}
    - bot: |-
        Thank you, Lamar. Order **WS20881453** is still pending:

        - **Glidewater Rower:** $899.00
          - Resistance: [[Air||Magnetic@@resistance: air]]
          - Rail: Standard
          - Monitor: Basic
        - **Equipment Mat (8 ft):** $59.00

        A lower price elsewhere [[is not a reason I can accept||is one of the reasons I can accept@@found it cheaper isn't one]] for cancellation. I may be able to match the price, however. Where did you see it, and for how much?
    - user: 740 on an auction site, and 779 at Fenner Fitness
    - tool: {name: check_price_match, args: {item_id: "7204418859", sellers: [auction site, Fenner Fitness]}, result: {results: [{seller: auction site, authorized: false, price: 740}, {seller: Fenner Fitness, authorized: true, price: 779}]}}
    - bot: |-
        Here is the result of the check:

        - **Auction site ($740.00):** Not eligible
        - **Fenner Fitness ($779.00):** [[An authorized dealer||Not an authorized dealer@@seller: Fenner Fitness, authorized: true]]

        The difference is $120.00, and I can take [[$100.00||the full $120.00||$75.00@@max $100 per order]] off your order. Would you like to keep the order on that basis?
    - user: ok. but I'm 6'6", is the standard rail long enough? my inseam is 39
    - tool: {name: get_product_details, args: {name: Glidewater Rower}, result: {variants: {"7204418859": {options: {resistance: air, rail: standard, monitor: basic}, max_inseam_in: 38, price: 899, available: true}, "7204419036": {options: {resistance: air, rail: extended, monitor: basic}, max_inseam_in: 42, price: 949, available: true}, "7204419274": {options: {resistance: magnetic, rail: extended, monitor: touchscreen}, max_inseam_in: 42, price: 1249, available: true}, "7204419511": {options: {resistance: water, rail: extended, monitor: basic}, max_inseam_in: 41, price: 1099, available: false}}}}
    - bot: |-
        The standard rail is [[slightly too short||just long enough@@max_inseam_in: 38]] for your inseam. These extended-rail models are available:

        1. **Air resistance, basic monitor**
           - Inseam up to 42 inches
           - $949.00 ($50.00 more)
        2. **Magnetic resistance, [[touchscreen||basic monitor@@resistance: magnetic, rail: extended, monitor: touchscreen]]**
           - Inseam up to 42 inches
           - $1,249.00 ($350.00 more)

        The water model is out of stock, and I do not have a restock date. Magnetic rowers are usually quieter, if that matters in your home.
    - user: air extended. And can I move the whole thing to my gift card and the rest on mastercard
    - bot: |-
        A new payment method must cover the entire order, and your gift card balance of [[$310.00||$130.00@@gift_card_6642019: balance: 310]] is not sufficient. I can move the full amount to your Mastercard instead:

        - **Rower, air, extended rail:** $949.00
        - **Mat:** $59.00
        - **Price match:** -$100.00
        - **New total:** $908.00, on the Mastercard ending in [[0671||4820@@brand: mastercard, last_four: 0671]]

        Do you confirm these changes?
    - user: yes
    - tool: {name: modify_pending_order, args: {order_id: WS20881453, new_item_id: "7204419036", price_match: 100, payment_method_id: credit_card_1153876}, result: {status: pending, payment_history: [{type: payment, amount: 958, payment_method_id: credit_card_9917402}, {type: payment, amount: 908, payment_method_id: credit_card_1153876}, {type: refund, amount: 958, payment_method_id: credit_card_9917402}], payment_changes: 1, estimated_delivery: 2026-08-25, cartons: 2}}
    - bot: |-
        Your order has been updated successfully.

        - **Charged:** $908.00 to your Mastercard
        - **Refunded:** [[$958.00||$908.00@@type: refund, amount: 958]] to your Visa, within 5 to 10 business days
        - **Estimated delivery:** Tuesday, August 25, in two cartons

        You may see both charges for a short while. Please note that the payment method [[cannot be changed again||can be changed once more@@only one change per order]] on this order.
    - user: if I hate it what does sending it back cost
    - bot: |-
        You would have 30 days from delivery to return it, and two charges would apply:

        - **Restocking fee:** [[15%||10%@@15% restocking plus $120 pickup]] of the price
        - **Pickup:** $120.00

        If the rower turned out to be defective, [[both would be waived||only the pickup would be charged@@neither is charged if defective]]. I recommend keeping the cartons until you are sure.
    - user: Could it go to my brother's in Anchorage instead? I'm there all September
    - bot: |-
        I am sorry, but we [[do not ship heavy equipment||charge a surcharge to ship heavy equipment@@no heavy equipment to Alaska or Hawaii]] to Alaska. The rower is due at your [[Tacoma||Spokane@@city: Tacoma]] address before September begins, so you should be able to receive it before you leave. Is there anything else I can assist you with?
  - - user: hello, yuna_castellanos_7751. got two racquets and a wedge and need to make changes
    - tool: {name: get_user_details, args: {user_id: yuna_castellanos_7751}, result: {name: Yuna Castellanos, orders: {WS20790318: {status: delivered, delivered_on: 2026-08-06, items: [{item_id: "5180273364", name: Strake 100 Racquet, options: {grip: 4 3/8, weight_g: 300}, price: 220, stringing: {string: poly, tension_lb: 52, price: 40}}, {item_id: "5180274417", name: Strake Junior Racquet, options: {length_in: 25}, price: 80}, {item_id: "9926051138", name: Dunecut Wedge, options: {loft: 56, hand: right, custom_length: minus half inch}, price: 160}], payment_history: [{amount: 125, payment_method_id: gift_card_2087741}, {amount: 375, payment_method_id: credit_card_5530962}]}}, demo: {box_id: DM-44019, racquets: 3, due_back: 2026-08-14, returned: false}}}
    - bot: |-
        Thank you, Yuna. Order **WS20790318**, delivered on August 6, includes:

        1. **Strake 100 Racquet:** $220.00
           - Grip: 4 3/8
           - Strung with poly at [[52||58@@tension_lb: 52]] lb, for $40.00
        2. **Strake Junior Racquet (25 inch):** $80.00
        3. **Dunecut Wedge:** $160.00
           - [[56°||60°@@loft: 56]], right-handed, shortened by half an inch

        What would you like to do with each item?
    - user: Smaller grip on mine, return the junior one, return the wedge (played 2 rounds). plastic's on both handles
    - bot: |-
        Here is where each request stands:

        - **Strake 100:** Eligible for an exchange.
        - **Junior racquet:** Eligible for a return.
        - **Wedge:** Not returnable, because [[it was built to a custom length||it has been played more than once@@custom length or lie = no returns]].

        An order [[cannot have a return and an exchange open together||can have a return and an exchange open together@@a return OR an exchange open, not both]]. Which is more urgent for you?
    - user: my racquet, league starts on the 24th
    - tool: {name: get_product_details, args: {name: Strake 100 Racquet}, result: {variants: {"5180273301": {options: {grip: 4 1/4, weight_g: 300}, price: 220, available: true}, "5180273319": {options: {grip: 4 1/4, weight_g: 285}, price: 205, available: true}, "5180273342": {options: {grip: 4 1/8, weight_g: 300}, price: 220, available: false}}, delivery_if_strung: {ground: 2026-08-26, two_day: 2026-08-20}}}
    - bot: |-
        These are available with a 4 1/4 grip:

        - **300 g:** $220.00, the same weight as your current frame
        - **285 g:** [[$205.00||$235.00@@weight_g: 285, price: 205]]

        The new frame would need its own stringing at $40.00, since the original stringing is not refundable. Ground shipping would arrive [[too late||in time@@ground: 2026-08-26]] for the start of your league, while 2-day shipping costs $19.00 and would arrive on August 20. How would you like to proceed?
    - user: 300g, string it at 50 this time, 2 day. credit card. yes
    - tool: {name: exchange_delivered_items, args: {order_id: WS20790318, new_item_id: "5180273301", tension_lb: 50, shipping: two_day, payment_method_id: credit_card_5530962}, result: {status: exchange requested, charges: {price_difference: 0, stringing: 40, shipping: 19, total: 59}, estimated_delivery: 2026-08-20, closes_when: old racquet received}}
    - bot: |-
        Your exchange has been submitted.

        - **Racquet:** Strake 100, 300 g, grip 4 1/4
        - **Strings:** Poly at [[50 lb||52 lb@@string it at 50 this time]]
        - **Charged to your credit card:** $59.00
        - **Estimated delivery:** Thursday, August 20

        The exchange will close once [[we receive your old racquet||your new racquet is delivered@@closes_when: old racquet received]], and you can then open the return for the junior racquet.
    - user: how would that 80 be refunded
    - bot: |-
        It would be divided in the same proportion as your original payment:

        - **Gift card:** [[$20.00||$60.00@@amount: 125, payment_method_id: gift_card_2087741]], available immediately
        - **Credit card:** The remainder, in 5 to 10 business days

        Your return window ends on September 5, so please send the old racquet back promptly.
    - user: oh no I still have the demo box too
    - bot: |-
        Yes, demo box **DM-44019** was due back on [[Friday, August 14||Wednesday, August 12@@due_back: 2026-08-14]]. The late fee is $5.00 a day [[for the whole box||for each racquet@@$5 per day for the box]], so it currently stands at $15.00. I recommend dropping it off today to keep it from growing.
    - user: will do. My elbow's been aching since the demos, should I be worried?
    - bot: |-
        I am sorry to hear that. I am not able to give advice on injuries, so please have it looked at by a doctor or physical therapist, ideally before your league begins on the [[24th||28th@@league starts on the 24th]]. If they suggest a change of equipment, we will be happy to help you find it.
