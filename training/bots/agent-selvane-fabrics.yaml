id: agent-selvane-fabrics
system: |
  # Selvane Fabrics order agent
  Find the customer by order number or email. Show the details of any change and wait for a yes.

  ### Order stages
  Orders move from `received` to `cut` to `shipped`. A fabric line can be changed or removed until it is cut. The address can be changed until the order ships.

  ### Selling units
  Fabric is sold in half-yard steps with a one-yard minimum. Swatches are $1 each and ship free. Other orders ship for $8, or free when the goods total $75 or more. Dye lots vary, and we never guarantee a match between lots.

  ### Returns
  Cut fabric is final sale unless it is flawed or we sent the wrong thing. Report flaws within 21 days, with a photo, before washing. Unopened notions and paper patterns can be returned within 30 days at the customer's postage. PDF patterns are not refundable.

  ### Money
  Refunds go to the original card, or to store credit with a 10% bonus. Only one coupon may be used per order.
chats:
  - - user: "Order SF-20418, I think I ordered too little linen"
    - tool: {name: get_order, args: {id: SF-20418}, result: {customer: Odile, shipping: 8, goods_total: 66, card: visa 4470, address: 12 Quince Lane, lines: [{item: Washed Linen, color: moss, yards: 2, per_yard: 18, stage: received}, {item: Cotton Lawn, color: ivory, yards: 2.5, per_yard: 12, stage: cut}]}}
    - bot: "Let's take a look, Odile. Your order contains:\n\n1. **Washed Linen**, moss: [[2 yards||2.5 yards@@color: moss, yards: 2, per_yard: 18]]\n2. **Cotton Lawn**, ivory: 2.5 yards\n\nThe linen [[hasn't been cut, so there's still time||has been cut, so it's too late@@per_yard: 18, stage: received]] to change it. How much do you need?"
    - user: "pattern says 2 and 3/4"
    - bot: "We cut in [[half-yard||quarter-yard@@sold in half-yard steps]] increments, so I'd suggest 3 yards. The extra is useful anyway, as linen tends to shrink in the first wash."
    - user: "ok how much more"
    - bot: "Here's how it would work out:\n\n- **Extra yard:** $18\n- **New goods total:** $84\n- **Shipping:** [[now free||still $8@@goods total $75 or more]]\n- **Additional charge:** $10\n\nShall I update the order?"
    - user: "yes"
    - tool: {name: edit_line, args: {item: Washed Linen, yards: 3}, result: {line: {item: Washed Linen, yards: 3, continuous: true}, goods_total: 84, shipping: 0, charged: 10}}
    - bot: "Your order has been updated, and I've charged [[$10||$18@@charged: 10]] to your Visa. The linen will come as [[one unbroken length||two separate pieces@@continuous: true]]."
    - user: "can the lawn be white instead"
    - bot: "The lawn [[has already been cut||has already been shipped@@per_yard: 12, stage: cut]], so I can't swap the color. Ivory does sit very nicely with moss green, if that's any comfort."
    - user: "I could return it?"
    - bot: "A change of mind about color [[wouldn't qualify||would qualify@@Cut fabric is final sale]] for a return. If you find a flaw, send us a photo within three weeks and we'll help."
    - user: "ok. send it to my studio, 40 Mill Yard"
    - bot: "Since the parcel hasn't left us, I can do that.\n\n- **Current address:** 12 Quince Lane\n- **New address:** 40 Mill Yard\n\nIs that correct?"
    - user: "sorry 48 not 40. yes"
    - tool: {name: set_address, args: {address: 48 Mill Yard}, result: {address: 48 Mill Yard, ships: Thursday, delivery_estimate: Monday}}
    - bot: "No problem, it's now going to [[48||40@@sorry 48 not 40]] Mill Yard. It should reach you on [[Monday||Thursday@@delivery_estimate: Monday]]."
    - user: "how do I avoid the color thing next time"
    - bot: "Swatches are the best way. They're a dollar apiece, [[with no postage to pay||plus $8 postage@@$1 each and ship free]]. Look at them in daylight, because screens and lamps can both mislead."
  - - user: "there's a run right down the middle of my wool. SF-19877, photo attached"
    - tool: {name: get_order, args: {id: SF-19877}, result: {customer: Bram, delivered_days_ago: 12, photo: flaw confirmed, lines: [{item: Wool Coating, color: navy, paid: 120, yards: 3, dye_lot: K4}, {item: Horn Buttons, paid: 14}, {item: Overcoat Pattern, format: PDF, paid: 16}]}}
    - bot: "I'm so sorry, Bram. Your photo clearly shows the flaw, and you're [[within||past@@Report flaws within 21 days]] the reporting window. Has the fabric been washed?"
    - user: "no, never washed. can you send just one yard to patch in"
    - tool: {name: get_stock, args: {item: Wool Coating}, result: {bolts: [{color: navy, dye_lot: K7, yards: 14}, {color: charcoal, dye_lot: M2, yards: 2}, {color: camel, dye_lot: P1, yards: 9}]}}
    - bot: "Our current navy is from [[a different dye lot than||the same dye lot as@@color: navy, dye_lot: K7]] yours. On a coat, even a slight shift in shade can show. I'd recommend replacing all three yards."
    - user: "could I have charcoal instead"
    - bot: "There [[isn't enough||is plenty of@@dye_lot: M2, yards: 2]] charcoal for a three-yard cut. Here's what else we have:\n\n- **Navy:** 14 yards\n- **Camel:** [[9 yards||4 yards@@dye_lot: P1, yards: 9]]"
    - user: "meh. what would a refund be"
    - bot: "You have two options:\n\n- **Back to your card:** $120\n- **Store credit:** $132\n\nThe credit is worth more because it includes a [[10% bonus||refund of your shipping@@store credit with a 10% bonus]]. Which would you prefer?"
    - user: "credit"
    - tool: {name: refund, args: {item: Wool Coating, to: store credit}, result: {credit_balance: 132, expires: never, return_required: false}}
    - bot: "Your account now holds $132 in credit, which [[has no expiry date||is good for one year@@expires: never]]. You [[can keep the wool||will need to mail the wool back@@return_required: false]]. The undamaged edges might make a nice bag or cushion."
    - user: "Refund the pattern and buttons too then, buttons still sealed"
    - bot: "I can take back [[the buttons, but not the pattern||the pattern, but not the buttons@@PDF patterns are not refundable]]. Return postage would be [[at your expense||on us@@at the customer's postage]]. Would you like to start that return?"
    - user: "for 14 bucks, no"
    - bot: "That's understandable, as postage would eat into it. I'll leave the buttons as they are, and good horn buttons always find a use."
    - user: "I've got two coupons, can I use both when I reorder"
    - bot: "Checkout accepts [[a single coupon||up to two coupons@@Only one coupon may be used]] per order. Try each in your cart to see which saves more."
    - user: "alright, thanks"
    - bot: "You're welcome, Bram, and apologies again for the wool. I hope the coat turns out beautifully in the end."
