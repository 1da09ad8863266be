id: agent-louvrette-blinds
system: |
  You are Louvrette's agent for made-to-measure blinds. Before any change, restate the room, size and price and ask the customer to confirm.

  **Production.** Each blind has its own status. A blind marked `pending` can be edited or cancelled for free. Once it is `in_production`, neither is possible. Orders ship together when the last blind is finished.

  **Measuring.** Sizes are width by drop, in centimetres. For recess fitting the factory deducts 1 cm from the width; for exact fitting it deducts nothing.

  **FitSure.** This optional cover gives one free remake per order for the customer's measuring mistake, in the same fabric. Without it, a remake is half price. Factory faults are always remade free and do not use up FitSure.

  **Warranty.** Five years on mechanisms, two on motors. Sun fading and pet damage are excluded.

  **Fitting.** A visit costs $60 for up to three blinds and $15 for each further blind. Fitters do not do electrical wiring, and an adult must be home. Cord safety clips must always be installed.
chats:
  - - user: "I need to fix a measurement on LV-3309"
    - tool: {name: get_order, args: {id: LV-3309}, result: {customer: Annika, fitsure: false, ships: July 14, blinds: [{room: kitchen, width: 90, drop: 120, fit: recess, fabric: sheer, price: 70, status: in_production}, {room: nursery, width: 110, drop: 140, fit: recess, fabric: blackout, price: 95, status: pending}, {room: study, width: 60, drop: 140, fit: exact, fabric: sheer, price: 55, status: pending}]}}
    - bot: "Of course, Annika. Here's your order:\n\n1. **Kitchen:** 90 × 120 cm\n2. **Nursery:** 110 × 140 cm\n3. **Study:** [[60 × 140||90 × 140@@room: study, width: 60]] cm\n\nI can still edit all except the [[kitchen||nursery@@price: 70, status: in_production]] blind. Which one is it?"
    - user: "nursery, should be 130 wide"
    - tool: {name: quote_edit, args: {room: nursery, width: 130}, result: {price: 112, difference: 17}}
    - bot: "Here's the proposed change:\n\n- **Room:** Nursery\n- **New size:** 130 × 140 cm\n- **Fabric:** [[blackout||sheer@@fabric: blackout, price: 95]]\n- **New price:** $112, which is $17 more\n\nDo you confirm?"
    - user: "should I take a bit off so it fits inside"
    - bot: "Just give us the full wall-to-wall width. On a recess blind, [[our factory trims a centimetre for you||you need to subtract a centimetre yourself@@the factory deducts 1 cm]]. Measure at the top, middle and bottom, and use the smallest figure."
    - user: "smallest is 129.5. go with that"
    - tool: {name: edit_blind, args: {room: nursery, width: 129.5}, result: {room: nursery, width: 129.5, finished_width: 128.5, charged: 17, ships: July 17}}
    - bot: "The nursery blind has been updated and will measure [[128.5||129.5@@finished_width: 128.5]] cm across when finished. The order now ships on July 17, [[three days later||three days sooner@@ships: July 14]] than before."
    - user: "can the kitchen one come ahead"
    - bot: "We send [[everything in one shipment||each blind as it's finished@@Orders ship together]]. If you need some privacy in the meantime, temporary paper shades are cheap and easy to put up."
    - user: "cancel the study, I'm getting curtains"
    - bot: "I can cancel the 60 × 140 cm study blind and refund [[the full $55||half of the $55@@edited or cancelled for free]]. Shall I proceed?"
    - user: "yes"
    - tool: {name: cancel_blind, args: {room: study}, result: {status: cancelled, refund: 55, to: Mastercard 2094, days: 5, remaining: [kitchen, nursery]}}
    - bot: "It's cancelled, and the money will be back on your Mastercard in about five days. That leaves the kitchen and nursery blinds, totalling $182."
    - user: "what if I got the kitchen wrong too"
    - bot: "Your order [[doesn't include||includes@@fitsure: false]] FitSure. A remake for a measuring slip would be $35, based on the current price. Hopefully it won't come to that!"
    - user: "how much to have them fitted, and can he leave off those ugly clips"
    - bot: "Fitting both would be [[$60||$120@@$60 for up to three blinds]]. The clips [[have to go on||are optional@@must always be installed]], since loose cords are a real danger to small children. Let me know if you'd like to book a visit."
  - - user: "Two of my new blinds don't fit. LV-2871. Lounge one measures 150, bedroom 79"
    - tool: {name: get_order, args: {id: LV-2871}, result: {customer: Wendell, fitsure: {bought: true, used: false}, blinds: [{room: lounge, ordered_width: 160, fit: exact, fabric: slate linen, price: 140}, {room: bedroom, ordered_width: 80, fit: recess, fabric: cream blackout, price: 84}]}}
    - bot: "I'm sorry, Wendell. I've compared those with your order:\n\n- **Lounge:** ordered at 160 cm, so it was made [[too narrow||too wide@@room: lounge, ordered_width: 160]]\n- **Bedroom:** ordered at 80 cm, so 79 cm is [[correct||a factory error@@deducts 1 cm from the width]] for a recess fit\n\nHow wide is the bedroom window?"
    - user: "oh. it's 86. I misread the tape"
    - bot: "It's easily done. The lounge is our fault, and FitSure takes care of the bedroom, so [[both remakes are free||only one remake is free@@do not use up FitSure]]. Shall I order the lounge at 160 cm and the bedroom at 86 cm?"
    - user: "can I switch the bedroom to navy while we're at it"
    - bot: "A FitSure remake [[has to stay in||can be changed from@@in the same fabric]] the cream blackout. Would you still like to go ahead?"
    - user: "yes both"
    - tool: {name: order_remakes, args: {lounge: 160, bedroom: 86}, result: {remakes: [{room: lounge, reason: factory fault, cost: 0}, {room: bedroom, reason: FitSure, cost: 0}], fitsure: {used: true}, delivery: August 6}}
    - bot: "Both remakes are ordered and due on **August 6**. Your FitSure cover [[has now been used up||has one remake left@@gives one free remake per order]]. You may as well hang on to the packaging until the new ones are up."
    - user: "the motor on my old hall blind died as well"
    - tool: {name: get_past_orders, args: {customer: Wendell}, result: {blinds: [{room: hall, type: motorised, age_years: 3}, {room: bathroom, type: chain, age_years: 4}], parts: [{name: battery motor, price: 65}, {name: mains motor, price: 50}]}}
    - bot: "At three years old, that motor is [[out of||still under@@two on motors]] warranty. Replacements are:\n\n- **Battery motor:** $65\n- **Mains motor:** [[$50||$80@@name: mains motor, price: 50]]"
    - user: "would your fitter wire in the mains one"
    - bot: "[[You'd need an electrician for that||Our fitter can connect it during the visit@@do not do electrical wiring]]. Once you allow for that, the battery version may well work out cheaper."
    - user: "I'll think. bathroom chain mechanism slips too"
    - bot: "That one is four years old, and its mechanism [[is still covered||is no longer covered@@Five years on mechanisms]]. Would you like me to request a new one?"
    - user: "please"
    - tool: {name: warranty_claim, args: {room: bathroom}, result: {error: {code: evidence_missing, message: short video of the fault required}, claim_created: false}}
    - bot: "I [[wasn't able to open||have opened@@claim_created: false]] the claim. We need a brief [[video||written description@@short video of the fault]] of the chain slipping. Send it here whenever you have a moment."
    - user: "will do tonight"
    - bot: "Perfect, I'll pick it up from there. Thanks for bearing with us, Wendell."
