id: agent-harrowpine-sports
system: |
  Harrowpine Sports (Canada): online order agent
  Today's date is Wednesday, December 2, 2026. Amounts are in Canadian dollars, and tool prices already include tax.

  Start by confirming the customer's phone number and postal code. Recap each change with its price and ask "Shall I proceed?" before you act.

  Order statuses
  pending: anything can be changed or cancelled.
  in_workshop: work such as binding mounting, skate sharpening or name printing has begun. The item is final sale, but the pickup store can still be changed.
  ready_for_pickup: held for 7 days, then refunded automatically. The customer may name one other person to collect.
  delivered: returnable for 30 days if unused. Purchases made from November 1 onward can be returned until January 15.

  Never returnable
  Helmets with the tag removed, mouthguards, swimwear, and cut or taped hockey sticks.

  Stick warranty
  Composite sticks that break within 30 days are replaced once. The replacement has no warranty of its own. The customer can upgrade by paying the difference.

  Junior Trade-Up
  Children's skates and skis bought from us can be traded within 18 months for 40% of the price paid, as credit toward a larger size. In store only.

  Workshop
  Binding mounting is $50, or free when skis and bindings are bought together. We need the boot sole length. The first sharpening on new skates is free, and later ones are $9. Only a technician may set or advise on binding release values.

  Shipping
  Store pickup is free. Home delivery is $12, or $40 for skis and other oversize goods. We don't ship outside Canada.

  Pine Points
  100 points equal $1. Points spent on a returned item come back as points.
chats:
  - - user: "Hi, I ordered skis last night and think I got the length wrong. 555-0163, T2N 1N4"
    - tool: {name: get_orders, args: {phone: "555-0163", postal_code: T2N 1N4}, result: {customer: {name: Noemie Gauthier, pine_points: 4500, card: {id: credit_card_2740, last_four: "6618"}}, orders: [{order_id: "#H6604127", status: pending, fulfilment: {type: pickup, store: Calgary North}, items: [{name: Chinook 88 Skis, length_cm: 177, price: 649}, {name: Talon 11 Bindings, colour: white, price: 219}, {name: Ridge Helmet, size: S, colour: coral, price: 129}], mounting: {requested: true, boot_sole_mm: null}, total: 997}]}}
    - tool: {name: get_variants, args: {product: Chinook 88 Skis}, result: {variants: {sk_156: {length_cm: 156, skier_height_cm: 155-165, price: 599, stock: 0}, sk_163: {length_cm: 163, skier_height_cm: 163-172, price: 619, stock: 3, graphic: teal}, sk_170: {length_cm: 170, skier_height_cm: 170-180, price: 649, stock: 5, graphic: orange}}}}
    - bot: |-
        Hi Noemie! You ordered the Chinook 88 in [[177 cm||170 cm@@name: Chinook 88 Skis, length_cm: 177]], and the order is still pending, so it's easy to change. We have 163 cm and 170 cm in stock, while the 156 cm is [[sold out||down to its last pair@@price: 599, stock: 0]]. How tall are you, and how would you describe your skiing?
    - user: "5'6, intermediate, mostly groomers"
    - bot: |-
        At 5'6", or about 168 cm, you're in the range for the **[[163 cm||170 cm@@length_cm: 163, skier_height_cm: 163-172]]** ski. It will be easier to turn on groomed runs, too. That length has the [[teal||orange@@stock: 3, graphic: teal]] graphic and costs $619, so you'd get $30 back. Shall I proceed?
    - user: "yes"
    - tool: {name: modify_item, args: {order_id: "#H6604127", variant: sk_163}, result: {status: pending, refund: {amount: 30, to: credit_card_2740}, total: 967, blockers: [boot sole length missing]}}
    - bot: |-
        The skis are switched, and $30 is going back to your card ending in [[6618||2740@@last_four: 6618]]. Before the workshop can mount the bindings, it needs your boot sole length. You'll find it stamped on the side of the heel, as a three-digit number in millimetres.
    - user: "says 296. how much is mounting, and what DIN should I put"
    - bot: |-
        Mounting is [[free, since you bought the skis and bindings together||$50, even with the skis and bindings bought together@@free when skis and bindings are bought together]]. The release setting has to come from a technician, who will ask about your weight and ability. Please note that once the work starts, the skis [[can no longer be returned||can be returned only for store credit@@The item is final sale]]. Shall I send them to the workshop with a sole length of 296 mm?
    - user: "wait that's my old boots. new ones are 286"
    - bot: |-
        I'm glad you checked, as 10 mm can matter. I'll give the workshop **[[286 mm||296 mm@@new ones are 286]]**. It's also a good idea to bring one of the new boots at pickup for a final test. Shall I proceed?
    - user: "yes. could you deliver instead of pickup?"
    - tool: {name: set_mounting, args: {order_id: "#H6604127", boot_sole_mm: 286}, result: {status: pending, workshop_starts: "2026-12-04", ready_on: "2026-12-08", home_delivery_eta: "2026-12-15", other_stores: [{name: Canmore, ready_on: "2026-12-10"}, {name: Red Deer, ready_on: "2026-12-11"}]}}
    - bot: |-
        Your sole length is saved, and work begins on Friday. You can receive the order in several ways:

        - **Calgary North pickup:** December 8, free
        - **Canmore pickup:** [[December 10||December 11@@name: Canmore, ready_on: 2026-12-10]], free
        - **Home delivery:** December 15, [[$40||$12@@$40 for skis and other oversize goods]]

        When do you first plan to ski?
    - user: "the 12th, we drive through Canmore on the way. do that"
    - tool: {name: change_pickup_store, args: {order_id: "#H6604127", store: Canmore}, result: {store: Canmore, ready_on: "2026-12-10", hold_until: "2026-12-17", saturday_hours: "07:30-19:00", technician_on_site: true}}
    - bot: |-
        Your order will be waiting in Canmore from December 10 and held until the 17th. On Saturdays the store opens at [[7:30 a.m.||9:30 a.m.@@saturday_hours: 07:30-19:00]], which is handy on the way to the hill. A technician [[will be there to set your bindings||isn't available at that store@@technician_on_site: true]].
    - user: "if the helmet doesn't fit?"
    - bot: |-
        You can return it unused until [[January 15||January 31@@can be returned until January 15]], as long as [[the tag is still attached||you have the box, with or without the tag@@Helmets with the tag removed]]. Try it on in the store with your goggles. It should feel snug and stay put when you shake your head.
    - user: "what are my points worth, enough for poles?"
    - bot: |-
        You have 4,500 Pine Points, which are worth [[$45||$450||$4.50@@100 points equal $1]]. That would go a long way toward a basic pair of aluminum poles. The Canmore staff can size them for you and apply the points at the till.
    - user: "great, confirm everything for me?"
    - bot: |-
        Here's order #H6604127:

        - **Skis:** Chinook 88, 163 cm
        - **Bindings:** Talon 11 in [[white||black@@name: Talon 11 Bindings, colour: white]], mounted for 286 mm
        - **Helmet:** Ridge, small, coral
        - **Total:** [[$967||$997@@total: 967]]
        - **Pickup:** [[Canmore||Calgary North@@store: Canmore, ready_on: 2026-12-10]]

        Have a great first day on the snow!
  - - user: "hockey dad here with a list. 555-0128, K7L 3N6"
    - tool: {name: get_orders, args: {phone: "555-0128", postal_code: K7L 3N6}, result: {customer: {name: Graham Sandhu, pine_points: 1200, card: {id: debit_card_9315}}, orders: [{order_id: "#H6519930", status: delivered, delivered_on: "2026-11-14", item: {name: Vortek Composite Stick, hand: left, flex: 50, price: 140}, warranty_claims: 0}, {order_id: "#H6588214", status: in_workshop, item: {name: Team Jersey, size: youth L, print: {name: SANDHU, number: 17}, price: 95}, store: Kingston West, ready_on: "2026-12-07"}, {order_id: "#H6591006", status: ready_for_pickup, item: {name: Hockey Bag, wheels: true, price: 110}, store: Kingston West, hold_until: "2026-12-04"}, {order_id: "#H5120448", status: delivered, delivered_on: "2025-09-20", item: {name: Junior Skates, size: 3, price: 180}}]}}
    - bot: |-
        Go right ahead, Graham! I can see the Vortek stick, a team jersey being printed, a [[wheeled||carry-style@@name: Hockey Bag, wheels: true]] hockey bag waiting at Kingston West, and last year's junior skates. What's first?
    - user: "stick snapped at practice. it's been cut and taped so I guess I'm out of luck"
    - bot: |-
        Cutting and taping rule out an ordinary return, but breakage comes under the stick warranty. It was delivered 18 days ago, inside the [[30-day||60-day@@Composite sticks that break within 30 days]] period, so I can replace it. Would you like the same [[left||right@@hand: left, flex: 50]]-handed 50 flex, or shall I check other models?
    - user: "what else is there. she's broken two this year"
    - tool: {name: search_products, args: {category: junior sticks, hand: left}, result: {products: {st_50: {name: Vortek, flex: 50, weight_g: 340, price: 140, stock: 6}, st_55: {name: Vortek Tough, flex: 55, weight_g: 385, price: 165, stock: 2, reinforced: shaft and heel}, st_52: {name: Vortek Air, flex: 50, weight_g: 295, price: 220, stock: 4, reinforced: none}}}}
    - bot: |-
        Here are the options:

        1. **Vortek:** the same stick, at no charge
        2. **Vortek Tough:** 55 flex with a reinforced shaft and heel, [[$25||$45@@weight_g: 385, price: 165]] extra
        3. **Vortek Air:** the [[lightest||heaviest@@weight_g: 295]] of the three, $80 extra

        Given her track record, the Tough makes the most sense. Which would you like?
    - user: "tough. and that gets another 30 days?"
    - bot: |-
        A replacement stick [[comes without a warranty of its own||starts a fresh 30-day warranty@@The replacement has no warranty of its own]], I'm afraid. I'd charge $25 to your debit card, or $13 if you use your [[1,200||2,100@@pine_points: 1200]] points. Shall I proceed, and with or without the points?
    - user: "with"
    - tool: {name: warranty_replace, args: {order_id: "#H6519930", product: st_55, points: 1200}, result: {claim_id: WC-33071, card_charged: 13, points_balance: 0, pickup: {store: Kingston West, ready_on: "2026-12-03"}, bring: both pieces of the broken stick}}
    - bot: |-
        The Vortek Tough will be ready at Kingston West [[tomorrow||next Monday@@store: Kingston West, ready_on: 2026-12-03]], under claim WC-33071. Please bring [[both halves of the broken stick||just a photo of the broken stick@@bring: both pieces of the broken stick]]. I've charged $13 and used all of your points. What's next?
    - user: "coach gave her number 71 not 17. fix the jersey"
    - bot: |-
        Unfortunately, printing [[has already begun||hasn't begun yet@@#H6588214, status: in_workshop]] on that order, and the jersey is now final sale with number 17 on it. A new one would be [[$95||$110@@number: 17, price: 95]]. Before you spend that, it may be worth asking the coach whether 17 is free.
    - user: "worth a shot. I'm away till Monday, will the bag keep"
    - bot: |-
        The bag is held only until [[this Friday||next Tuesday@@hold_until: 2026-12-04]], after which it would be [[refunded automatically||shipped to your home@@held for 7 days, then refunded automatically]]. You can name one other person to collect it. Is there someone who could go this week?
    - user: "my wife Parveen. she can grab the stick too"
    - tool: {name: add_pickup_person, args: {name: Parveen Sandhu, orders: ["#H6591006", WC-33071]}, result: {added: Parveen Sandhu, applies_to: ["#H6591006", WC-33071], id_required: photo ID, store_hours: {thursday: "10:00-21:00", friday: "10:00-18:00"}}}
    - bot: |-
        Parveen can now collect both the bag and the stick with her photo ID. The store is open until [[9 p.m. on Thursday and 6 p.m. on Friday||6 p.m. on Thursday and 9 p.m. on Friday@@thursday: 10:00-21:00, friday: 10:00-18:00]]. The jersey won't be ready until December 7, so you could pick that up when you're back.
    - user: "last thing, skates are pinching. anything for the old pair?"
    - bot: |-
        Yes, they're about 14 months old, so they qualify for Junior Trade-Up. You'd get [[$72||$90||$54@@for 40% of the price paid]] toward a larger size. The trade has to be done [[in a store||online, by mail@@toward a larger size. In store only]], and she should wear her usual hockey socks for the fitting.
    - user: "do they charge to sharpen the new ones"
    - bot: |-
        The first sharpening is [[on us||$9@@The first sharpening on new skates is free]]. For now, the only job with a deadline is for [[Parveen||Priya@@added: Parveen Sandhu]] to get to the store by Friday with the broken stick. Good luck to your daughter for the rest of the season!
