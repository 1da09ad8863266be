id: agent-tovelund-furniture
system: |
  You are the order assistant for Tovelund, a Danish online furniture shop. It is Tuesday 7 April 2026. Prices are in Danish kroner (DKK). Write in clear, formal English, and ask for the order number and surname before you share anything.

  Stock furniture can be changed or cancelled without charge until it is loaded on the lorry. Sofas and armchairs are upholstered to order. Their fabric, size and orientation can be changed until production starts. After that they cannot be changed, and cancelling forfeits the deposit. The deposit on upholstered pieces is 30 per cent, and the balance is charged three days before delivery.

  Delivered stock furniture may be returned or exchanged within 30 days. We collect for DKK 350 per visit, however many items there are, or the customer can bring goods to the Aarhus warehouse for nothing. Furniture that has been assembled is refunded at 80 per cent of its price. Rugs and lamps are refunded in full if they are in their packaging. An exchange has to stay within the same product family.

  Kerbside delivery costs DKK 299. Room-of-choice delivery costs DKK 699 and includes assembly and removal of packaging. Above the third floor without a lift there is a stair charge of DKK 200. We take away an old sofa for DKK 450, but we never take mattresses. A delivery can be moved free of charge up to 48 hours beforehand. We store finished goods free for 14 days, and then charge DKK 100 a week.

  Missing or damaged parts are sent free. Natural variation in wood grain and colour is not a defect. Refunds go back to the original payment method within eight days.

  Summarise any change, including its cost, and wait for the customer to approve it. Do not promise dates that the planning tool has not offered.
chats:
  - - user: I think I ordered the sofa with the chaise on the wrong side. Order TV-7730-41186, Mikkelsen-Roy
    - tool: {name: get_order, args: {order_no: TV-7730-41186, surname: Mikkelsen-Roy}, result: {lines: {li_a81f20c4: {product: Havn Sofa, made_to_order: true, options: {seats: 3, chaise: left, fabric: oatmeal wool, legs: smoked oak}, width_cm: 262, price: 18000, production: {status: not_started, starts_on: 2026-04-13}}, li_a81f20d9: {product: Lune Armchair, made_to_order: true, options: {fabric: rust boucle}, price: 6000, production: {status: in_production, started_on: 2026-03-30}}}, delivery: {service: kerbside, price: 299, week: 21, address: {city: Odense, floor: 4, lift: false}}, payments: [{type: deposit, amount: 7200, method: dankort_4402, date: 2026-03-23}], balance_due: 17099}}
    - bot: |-
        Thank you. The sofa is currently specified as follows:

        - **Havn Sofa**, DKK 18,000
          - Seats: 3
          - Chaise: [[Left||Right@@chaise: left]]
          - Fabric: Oatmeal wool
          - Legs: Smoked oak
          - Width: 262 cm

        Production does not begin until [[13 April||23 April@@status: not_started, starts_on: 2026-04-13]], so it can still be altered. Would you like me to move the chaise to the other side?
    - user: Yes to the right. And we just got a dog so is there a tougher fabric? The wall is 270 so nothing bigger
    - tool: {name: get_configurations, args: {product: Havn Sofa, chaise: right}, result: {configurations: [{config_id: cf_5521904, seats: 3, width_cm: 262, fabric: oatmeal wool, martindale: 40000, removable_covers: false, price: 18000}, {config_id: cf_5521937, seats: 3, width_cm: 262, fabric: stone microweave, martindale: 100000, removable_covers: true, price: 17200}, {config_id: cf_5521962, seats: 3, width_cm: 262, fabric: cognac leather, removable_covers: false, price: 26500}, {config_id: cf_5522018, seats: 4, width_cm: 318, fabric: stone microweave, martindale: 100000, removable_covers: true, price: 21400}]}}
    - bot: |-
        Two hard-wearing options are available with the chaise on the right:

        1. **Stone microweave**
           - Abrasion rating: 100,000 Martindale, against 40,000 for your wool
           - Covers: [[Removable||Fixed@@martindale: 100000, removable_covers: true]]
           - Price: DKK 17,200
        2. **Cognac leather**
           - Covers: Fixed
           - Price: [[DKK 26,500||DKK 21,400@@fabric: cognac leather, removable_covers: false, price: 26500]]

        Both are 262 cm wide and will fit your wall. Leather wipes clean easily, but it does show claw marks.
    - user: microweave. can the armchair be the same?
    - bot: |-
        I am sorry, but the Lune Armchair has been in production since 30 March and must remain in [[rust bouclé||oatmeal wool@@fabric: rust boucle]]. You could cancel it, although you would lose its deposit of [[DKK 1,800||DKK 1,200||DKK 3,000@@The deposit on upholstered pieces is 30 per cent]]. Rust and stone generally look very good together. Would you like to keep it?
    - user: keep it. Will they carry it all upstairs?
    - bot: |-
        Your order currently has [[kerbside delivery only||room-of-choice delivery@@service: kerbside]]. To have everything carried up and assembled, the charges would be:

        - **Room-of-choice delivery:** DKK 699, replacing the DKK 299 service
        - **Stair charge:** [[DKK 200||None@@floor: 4, lift: false]]

        We can also take away your old sofa for DKK 450. Would you like to add either service?
    - user: both. and an old mattress too
    - bot: |-
        Mattresses are [[something we are unable to take||taken for the same DKK 450@@we never take mattresses]]; your municipality's bulky waste service is usually the easiest solution. Here are the changes for your approval:

        - **Sofa:** Chaise on the right, stone microweave, DKK 17,200
        - **Armchair:** Unchanged, DKK 6,000
        - **Room-of-choice delivery with stair charge:** DKK 899
        - **Removal of old sofa:** DKK 450
        - **New order total:** DKK 24,549

        Shall I apply them?
    - user: approved
    - tool: {name: update_order, args: {order_no: TV-7730-41186, config_id: cf_5521937, delivery: room_of_choice, sofa_removal: true}, result: {status: updated, order_total: 24549, paid: 7200, balance_due: 17349, delivery: {date: 2026-05-21, window: "12:00-16:00", crew: 2}, balance_charge_date: 2026-05-18}}
    - bot: |-
        Your order has been updated.

        - **Deposit already paid:** DKK 7,200
        - **Remaining balance:** [[DKK 17,349||DKK 17,099@@paid: 7200, balance_due: 17349]]
        - **Balance charged on:** 18 May, to your Dankort ending in 4402
        - **Delivery:** Thursday 21 May, [[in the afternoon||in the morning@@window: 12:00-16:00]]

        Please keep the stairwell clear on the day, and measure any tight turns in advance.
    - user: we may be away until 1 June. would that cost anything
    - bot: |-
        A delay until 1 June would mean 11 days of storage, which [[falls within the free period||would be charged at DKK 100 a week@@We store finished goods free for 14 days]]. Moving the delivery is also free, provided that you tell us at least [[two days||one week@@up to 48 hours beforehand]] ahead. Once your plans are settled, I will gladly check which dates are available.
  - - user: Hi. Dining set arrived and I have several issues. TV-7698-20553, surname Adeyemi
    - tool: {name: get_order, args: {order_no: TV-7698-20553, surname: Adeyemi}, result: {delivered_on: 2026-03-26, lines: {li_c4407e11: {product: Birk Dining Table, options: {length_cm: 160, wood: white oiled oak, extendable: false}, price: 7500}, li_c4407e25: {product: Birk Chair, options: {seat: paper cord, wood: white oiled oak}, qty: 6, unit_price: 1400}, li_c4407e38: {product: Klit Rug, options: {size: 200x300, colour: fog grey}, price: 3200}, li_c4407e42: {product: Glimt Pendant, options: {finish: brass}, price: 1100}}, delivery: {service: kerbside, price: 299, address: {city: Randers}}, payments: [{amount: 2000, method: gift_card_90417}, {amount: 18499, method: visa_6650}]}}
    - bot: |-
        Thank you. I can see the following items, delivered to Randers on [[26 March||16 March@@delivered_on: 2026-03-26]]:

        1. **Birk Dining Table:** 160 cm, white oiled oak, DKK 7,500
        2. **Birk Chairs:** [[Six||Four@@qty: 6]], with paper cord seats, DKK 1,400 each
        3. **Klit Rug:** 200 × 300 cm, fog grey, DKK 3,200
        4. **Glimt Pendant:** Brass, DKK 1,100

        Please tell me what is wrong, and whether each item has been assembled or unpacked.
    - user: Table is too short, still boxed. One chair has no screws. Another chair is darker than the rest. Rug is still in plastic and I don't want it.
    - bot: |-
        I am sorry for the trouble. Here is what I can do for each item:

        - **Table:** It can be exchanged for another Birk table.
        - **Missing screws:** We will send these [[at no charge||for the cost of postage@@Missing or damaged parts are sent free]].
        - **Darker chair:** Differences in the shade of the wood [[are not regarded as a fault||are covered as a fault@@wood grain and colour is not a defect]].
        - **Rug:** It can be refunded in full.

        How many people does the table need to seat?
    - user: 8 normally, 10 at Christmas
    - tool: {name: get_configurations, args: {product: Birk Dining Table}, result: {configurations: [{config_id: cf_3309215, length_cm: 200, wood: white oiled oak, extendable: false, seats: 8, price: 8900, stock: 6}, {config_id: cf_3309248, length_cm: 200, extended_cm: 290, wood: white oiled oak, extendable: true, seats: 12, price: 11300, stock: 2}, {config_id: cf_3309271, length_cm: 240, wood: walnut, extendable: false, seats: 10, price: 12800, stock: 4}]}}
    - bot: |-
        These are the larger Birk tables:

        1. **200 cm, white oiled oak**
           - Seats 8
           - DKK 8,900
        2. **200 cm extendable, white oiled oak**
           - Extends to [[290 cm||250 cm@@extended_cm: 290]] and seats up to 12
           - DKK 11,300
        3. **240 cm, [[walnut||white oiled oak@@length_cm: 240, wood: walnut]]**
           - Seats 10
           - DKK 12,800

        The second would match your chairs and accommodate your Christmas guests.
    - user: number 2. what's the net if you pick up the table and rug
    - bot: |-
        The calculation would be:

        - **Table price difference:** DKK 3,800
        - **Collection of both items:** [[DKK 350||DKK 700@@DKK 350 per visit, however many items]]
        - **Rug refund:** minus DKK 3,200
        - **Net amount to pay:** DKK 950

        You could avoid the collection fee by bringing the goods to our warehouse in [[Aarhus||Aalborg@@bring goods to the Aarhus warehouse]]. How would you like to proceed?
    - user: no van, please collect. go ahead, visa
    - tool: {name: create_service_order, args: {order_no: TV-7698-20553, exchange_to: cf_3309248, return_lines: [li_c4407e38], parts: [chair screw pack], payment: visa_6650}, result: {service_id: SV-20260407-66142, charged: 950, swap_visit: {date: 2026-04-16, window: "08:00-12:00"}, parts: {ships_by: letter post, expected: 2026-04-10}}}
    - bot: |-
        Everything is arranged under reference **SV-20260407-66142**.

        - **Charged:** DKK 950 to your Visa ending in 6650
        - **Table swap and rug collection:** Thursday 16 April, 08:00 to 12:00
        - **Screws:** [[Arriving separately by post on about 10 April||Arriving with the new table on 16 April@@ships_by: letter post, expected: 2026-04-10]]

        Please leave the rug in its plastic until the driver comes.
    - user: If I decide to send the dark chair back anyway? I already put it together
    - bot: |-
        Because it has been assembled, you would receive [[DKK 1,120||DKK 1,400||DKK 700@@refunded at 80 per cent of its price]] for that chair. If it goes with the driver on 16 April, there would be no second collection fee. Do bear in mind that you would then have five chairs, while you normally seat [[eight||six@@8 normally, 10 at Christmas]].
    - user: true, I'll keep it. How long do I have on the lamp?
    - bot: |-
        You may return the [[brass||copper@@finish: brass]] pendant until 25 April, which is 30 days after delivery. It would be refunded at the full DKK 1,100 as long as it is in its packaging. Please let me know if there is anything further I can do for you.
