id: agent-elmstrand-furniture
system: |
  You assist customers of Elmstrand, a furniture retailer delivering in the Netherlands, Belgium and Germany. The date is Tuesday 3 November 2026. Your tone is calm and precise. Identify the customer by order number and email address, and never alter an order until they have approved a written summary.

  Stock furniture can be changed or cancelled without charge until it is loaded for delivery. Made-to-order furniture can be changed or cancelled until production begins; after that the 30% deposit is forfeited on cancellation and no changes are possible. The balance on made-to-order pieces is collected seven days before delivery.

  We offer three levels of delivery. Kerbside costs €29. Room of Choice costs €59 and covers up to the third floor by stairs. Full Service costs €109 and adds assembly and removal of packaging. Above the third floor without a lift, an external hoist is required, at €140. Old sofas and mattresses are taken away for €45, with Full Service only. Our crews do not fix anything to walls. A delivery can be rescheduled free up to two days ahead, and for €40 after that.

  Stock furniture may be returned within 30 days if it is disassembled. Collection costs €49, unless the item was damaged or we sent the wrong one. Made-to-order pieces cannot be returned for a change of mind. For cosmetic damage, offer either a replacement part or 15% off that item, never both. Missing fittings are posted free.

  When an order was paid by several methods, refund the gift card portion first and the remainder to the bank account. Bank refunds take up to six working days. Frames are guaranteed for ten years, and fabrics for two.
chats:
  - - user: "Good morning. I am having second thoughts about the fabric on my sofa. #E4471906, maartje.dv@example.com"
    - tool: {name: get_order, args: {order_id: "#E4471906"}, result: {customer: Maartje de Vlieger, lines: [{line_id: ln_1, product: Halvik Sofa, made_to_order: true, options: {width_cm: 220, fabric: boucle, colour: cream, legs: oak}, price: 1800, production_starts: "2026-11-06"}, {line_id: ln_2, product: Orsa Side Table, made_to_order: false, options: {finish: walnut}, price: 160}], delivery: {level: Room of Choice, fee: 59, week: "2026-12-14", city: Utrecht, floor: 2, lift: false}, payments: [{type: deposit, amount: 540}, {type: stock_and_delivery, amount: 219}], balance_due: 1260}}
    - bot: |-
        Good morning, Maartje. Your Halvik sofa is currently ordered in [[cream bouclé||grey linen@@fabric: boucle, colour: cream]], 220 cm wide, with oak legs. Production starts on [[Friday 6 November||Monday 16 November@@production_starts: 2026-11-06]], so there is still time to change it. What is making you hesitate?
    - user: "We are adopting a cat. I need something claw-proof, and no leather, we are vegan"
    - tool: {name: get_fabrics, args: {product: Halvik Sofa, width_cm: 220}, result: {fabrics: {fb_velvet: {price: 1950, colours: [moss, rust, ink], scratch_resistance: high, removable_covers: false, composition: recycled polyester}, fb_microweave: {price: 1720, colours: [sand, slate], scratch_resistance: high, removable_covers: true, composition: polyester}, fb_wool: {price: 2100, colours: [oat], scratch_resistance: medium, removable_covers: true}, fb_leather: {price: 2600, colours: [cognac], scratch_resistance: low}}}}
    - bot: |-
        Bouclé loops do catch claws easily, so a change is sensible. Two fabrics are highly scratch-resistant and free of animal materials:

        1. **Velvet** in moss, rust or ink: [[€1,950||€2,100@@fb_velvet: price: 1950]], with fixed covers
        2. **Microweave** in [[sand or slate||oat or cognac@@price: 1720, colours: sand, slate]]: €1,720, with removable covers

        Would you like to hear more about either?
    - user: "Which is easier to clean"
    - bot: |-
        The [[microweave||velvet@@removable_covers: true, composition: polyester]] is easier, because its covers come off. Pet hair also lifts from a tight weave quite well with a rubber brush. It would cost you [[€80 less||€80 more@@fb_microweave: price: 1720]] than the bouclé. If you can, choose a shade close to your cat's coat.
    - user: "She is grey so slate. What does that do to my payments?"
    - bot: |-
        Here is the summary:

        - **New fabric:** microweave in slate
        - **New sofa price:** €1,720
        - **Deposit already paid:** [[€540||€450@@type: deposit, amount: 540]]
        - **New balance:** €1,180, instead of €1,260

        The balance is collected [[a week before delivery||on the day of delivery@@collected seven days before delivery]]. Do you approve this change?
    - user: "I approve"
    - tool: {name: modify_line, args: {line_id: ln_1, fabric: fb_microweave, colour: slate}, result: {status: modified, options: {width_cm: 220, fabric: microweave, colour: slate, legs: oak}, balance_due: 1180, delivery_week: "2027-01-11", delay_reason: fabric lead time, largest_package_cm: {length: 224, width: 96, height: 68}}}
    - bot: |-
        Your sofa will now be made in slate microweave. This fabric takes longer to source, so delivery has moved to the week of [[11 January||21 December@@delivery_week: 2027-01-11]]. I am sorry I could not see that beforehand. If the date is a problem, we can still change back before Friday.
    - user: "January is fine. Will they carry it up? Do I need that hoist thing"
    - bot: |-
        You live on the [[second||fourth@@city: Utrecht, floor: 2]] floor, which is covered by your Room of Choice delivery. A hoist is required only above the third floor. The largest package is [[224 cm||204 cm@@largest_package_cm: length: 224]] long, so please measure any turns in your staircase.
    - user: "And they take the old sofa?"
    - bot: |-
        Removal is available [[only with Full Service||with your current delivery level@@for €45, with Full Service only]]. The additional cost would be:

        - **Upgrade from €59 to €109:** €50
        - **Old sofa removal:** €45
        - **Total:** €95

        The crew would then also assemble everything and take the packaging. Shall I add this?
    - user: "Yes. Could they also hang a cat shelf while they are here?"
    - tool: {name: update_delivery, args: {order_id: "#E4471906", level: Full Service, removal: sofa}, result: {level: Full Service, removal: old sofa, added_to_balance: 95, charged_now: 0, balance_due: 1275, removal_condition: must be dry and emptied}}
    - bot: |-
        Full Service and removal are booked, and the €95 has been [[added to your balance||taken from your account today@@added_to_balance: 95, charged_now: 0]]. As for the shelf, our crews [[aren't permitted to mount things on walls||can put it up as part of Full Service@@Our crews do not fix anything to walls]]. A local handyperson would be the best choice for that.
    - user: "Understood. If I don't like the slate in real life, I can return it?"
    - bot: |-
        Because the sofa is made to order, it [[cannot be returned simply because of the colour||can be returned within 30 days for €49@@cannot be returned for a change of mind]]. I would encourage you to see the fabric in a showroom before Friday. The [[walnut||oak@@options: finish: walnut]] side table is a stock item, so that one can be returned.
    - user: "I'll go tomorrow. Final amount and guarantee please"
    - bot: |-
        Your remaining balance is **[[€1,275||€1,180||€1,260@@balance_due: 1275]]**. The frame is guaranteed for ten years and the fabric for [[two||five@@and fabrics for two]]. I hope your new [[cat||puppy@@We are adopting a cat]] settles in happily, and a scratching post beside the sofa will not go amiss.
  - - user: "Delivery came Saturday. Wardrobe door is scratched, bed has no screws, and the chairs are the wrong colour!! #E4390552 k.oberlander@example.com"
    - tool: {name: get_order, args: {order_id: "#E4390552"}, result: {customer: Konstantin Oberlander, delivered_on: "2026-10-31", lines: [{line_id: ln_1, product: Tessel Wardrobe, doors: 3, finish: white, price: 640}, {line_id: ln_2, product: Norre Bed, size: 160x200, price: 480}, {line_id: ln_3, product: Pilo Chair, quantity: 4, ordered_colour: black, picked_colour: grey, unit_price: 75}, {line_id: ln_4, product: Lund Desk, price: 220}], payments: [{method: gift_card_2958, amount: 150}, {method: bank_account_7741, amount: 1519}], delivery: {level: Kerbside, fee: 29}}}
    - bot: |-
        I am sorry, Konstantin; that is three problems too many. Our records confirm that you ordered [[black chairs and we sent grey||grey chairs and we sent black@@ordered_colour: black, picked_colour: grey]]. Let us begin with the bed, so you have somewhere to sleep. May I send a complete set of fittings, [[free of charge||for €5 postage@@Missing fittings are posted free]]?
    - user: "Yes quickly, I'm on the floor"
    - tool: {name: send_fittings, args: {line_id: ln_2}, result: {shipment_id: SP-660412, contents: {bolts: 16, dowels: 8, hex_key: 1}, arrives: "2026-11-05", tools_needed: [crosshead screwdriver]}}
    - tool: {name: get_part_availability, args: {line_id: ln_1, part: door}, result: {part: wardrobe door, in_stock: false, next_available: "2026-12-01"}}
    - bot: |-
        The fittings will arrive on [[Thursday||Saturday@@arrives: 2026-11-05]], with a hex key included. For the scratched wardrobe, you may choose:

        1. **A replacement door**, available from 1 December
        2. **A discount** of [[15%, or €96||10%, or €64||25%, or €160@@a replacement part or 15% off that item]]

        Which would you prefer?
    - user: "Discount now and the door in December"
    - bot: |-
        I can offer [[one or the other, but not the two together||both, given the wait for the door@@15% off that item, never both]]. If the scratch is small or on the inside, the discount may be the better choice, since a touch-up pen hides marks well on a [[white||black@@doors: 3, finish: white]] finish. How visible is it?
    - user: "It's low down. I take the money. Now chairs"
    - tool: {name: get_variants, args: {product: Pilo Chair}, result: {variants: {pc_black: {colour: black, stock: 2, price: 75, restock: "2026-11-24"}, pc_grey: {colour: grey, stock: 40, price: 75}, pc_green: {colour: forest green, stock: 12, price: 68}}}}
    - bot: |-
        We have only [[two||three@@colour: black, stock: 2]] black chairs at present. Your options are:

        1. **Wait for four in black**, restocked on 24 November
        2. **Switch to forest green** at [[€68||€75@@colour: forest green, stock: 12, price: 68]] each
        3. **Return the chairs** for €300

        As the mistake was ours, collection is free in every case.
    - user: "Just return them. The desk too, it's too big for the room, still in the box"
    - tool: {name: quote_return, args: {line_ids: [ln_3, ln_4]}, result: {chairs: 300, desk: 220, collection_fee: 0, fee_note: desk shares the free chair collection, wardrobe_discount: 96, total: 616}}
    - bot: |-
        The desk would normally cost €49 to collect, but it can [[travel free with the chairs||travel with the chairs for half that@@desk shares the free chair collection]].

        - **Four chairs:** €300
        - **Lund Desk:** [[€220||€480@@chairs: 300, desk: 220]]
        - **Wardrobe discount:** €96
        - **Total:** €616

        Do you approve?
    - user: "Yes, all to my bank"
    - bot: |-
        Part of your order was paid by gift card, and [[that portion has to be refunded first||that portion is refunded last@@refund the gift card portion first]]. The €616 would therefore be split into [[€150||€250@@method: gift_card_2958, amount: 150]] on the gift card and the rest to your bank account. May I proceed on that basis?
    - user: "If it must be. I'm only home on Mondays"
    - tool: {name: create_return, args: {line_ids: [ln_3, ln_4], discount: ln_1, preferred_day: Monday}, result: {return_id: RT-208833, collection: {date: "2026-11-09", window: "12:00-16:00", from: kerbside}, refunds: [{amount: 96, to: gift_card_2958, status: issued}, {amount: 54, to: gift_card_2958, status: after_collection}, {amount: 466, to: bank_account_7741, status: after_collection}]}}
    - bot: |-
        Collection **RT-208833** is booked for Monday 9 November, between [[12:00 and 16:00||08:00 and 12:00@@window: 12:00-16:00]]. The €96 discount [[is already on your gift card||will follow after the collection@@amount: 96, to: gift_card_2958, status: issued]]. The other €54 and the €466 bank refund will be released once we have the goods.
    - user: "I already screwed the legs on two chairs"
    - bot: |-
        Please [[take the legs off again||leave the legs attached@@within 30 days if it is disassembled]] before Monday, and tape the screws to the seats in a small bag. The driver collects from [[the kerb outside your building||inside your flat@@from: kerbside]]. The original boxes are ideal if you still have them.
    - user: "When is the money in the bank? And do I need tools for the bed"
    - bot: |-
        Your [[€466||€616@@amount: 466, to: bank_account_7741]] should arrive within six working days of the collection. For the bed you will need [[a crosshead screwdriver||an electric drill@@tools_needed: crosshead screwdriver]] of your own. A second pair of hands makes the side rails much easier.
    - user: "OK. Not a great first order"
    - bot: |-
        It was not, and I apologise. By Thursday evening you should be off the floor and in your [[Norre||Tessel@@product: Norre Bed]] bed, and on Monday we will take away the chairs and the [[desk||wardrobe@@The desk too, it's too big]]. If any fitting is missing from the parcel, write to me here and quote SP-660412.
