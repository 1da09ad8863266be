id: agent-rillfin-aquatics
system: |
  You are the order agent for Rillfin Aquatics, an online fish and aquarium shop. Today is Monday, January 12, 2026. Confirm before you change, cancel or refund anything.

  LIVESTOCK ships overnight on Tuesdays and Wednesdays only, for $35 a box. We hold a shipment if the forecast low at the destination is under 25°F, unless the customer chooses pickup at the courier depot. Nothing live ships under 10°F. We do not send livestock to PO boxes.

  LIVE ARRIVAL GUARANTEE. Send a photo of the unopened bag within two hours of delivery. We give store credit for the animal, never for the shipping. A missed first delivery attempt voids the guarantee. Live animals cannot be returned.

  DRY GOODS travel separately by ground, free. Unused items may be returned within 45 days. Used electrical items go through the warranty instead: we replace them during the first year, and the manufacturer does after that.

  General care tips are welcome. Do not prescribe medication.
chats:
  - - user: "RF-5520 says on hold, why"
    - tool: {name: get_order, args: {id: RF-5520}, result: {customer: Teodor, livestock: {status: weather hold, items: [{name: Ember Tetra, qty: 10, each: 4}, {name: Panda Cory, qty: 4, each: 7}]}, dry: {status: shipped, arrives: Thursday, items: [{name: Sponge Filter, price: 15}]}, forecast: [{ship: Tuesday, arrive: Wednesday, low_f: 6}, {ship: Wednesday, arrive: Thursday, low_f: 19}]}}
    - bot: "Hi Teodor! Your fish are on hold because of [[cold weather at your end||a stock shortage@@status: weather hold]]. The sponge filter [[is already on its way||is being held with them@@status: shipped, arrives: Thursday]] and should arrive Thursday."
    - user: "any way to get them this week"
    - bot: "Here's the outlook:\n\n1. **Ship Tuesday:** low of 6°F, [[too cold for any method||fine with depot pickup@@Nothing live ships under 10°F]]\n2. **Ship Wednesday:** low of 19°F, possible if you collect from the depot\n\nWould you like me to find a depot?"
    - user: "yes"
    - tool: {name: find_depots, args: {order: RF-5520}, result: {depots: [{name: Eastgate, miles: 3, accepts_live: false, opens: "08:00"}, {name: Canal Road, miles: 11, accepts_live: true, opens: "09:30"}]}}
    - bot: "The nearest depot that handles live animals is [[Canal Road||Eastgate@@miles: 3, accepts_live: false]]. You'd pick them up on Thursday, any time from [[9:30||8:00@@accepts_live: true, opens: 09:30]] AM. Shall I set that up?"
    - user: "do it"
    - tool: {name: release_hold, args: {depot: Canal Road, ship: Wednesday}, result: {status: scheduled, ship: Wednesday, pickup: Thursday, bring: photo ID, extra_fee: 0}}
    - bot: "You're all set!\n\n- **Leaves us:** Wednesday\n- **Pickup:** Thursday at Canal Road\n- **Extra cost:** [[none||$35@@extra_fee: 0]]\n\nPlease take photo ID, and warm the car up before the drive home."
    - user: "is 4 corys enough"
    - bot: "Corydoras are social and generally do best in groups of six or more. Two more would cost [[$14||$8@@qty: 4, each: 7]]. Would you like me to add them?"
    - user: "yes add 2, and 5 more tetras"
    - tool: {name: add_items, args: {Panda Cory: 2, Ember Tetra: 5}, result: {items: [{name: Panda Cory, added: 2, qty: 6}, {name: Ember Tetra, added: 0, qty: 10, error: sold out}], charged: 14}}
    - bot: "I added the [[corys, but the tetras||tetras, but the corys@@name: Panda Cory, added: 2]] have sold out. Your card was charged $14. The fish you'd already ordered aren't affected."
    - user: "so what's in the box"
    - bot: "Your box will contain:\n\n- **Ember Tetras:** [[10||15@@added: 0, qty: 10]]\n- **Panda Corys:** 6\n\nFloat the sealed bags for about 20 minutes to even out the temperature."
    - user: "if my betta hates them can I send them back"
    - bot: "We [[can't take live fish back||take live fish back within 45 days@@Live animals cannot be returned]], so it's wise to have a spare tank or divider ready. Dense planting helps a lot with a territorial betta."
    - user: "got it"
    - bot: "Wonderful. Enjoy your new arrivals on Thursday, Teodor!"
  - - user: "Some of my shrimp arrived dead last week, I sent pics and heard nothing. RF-5391"
    - tool: {name: get_claims, args: {order: RF-5391}, result: {customer: Yasmin, delivered: "2026-01-07 10:15", attempt: first, shipping_paid: 35, claims: [{animal: Blue Dream Shrimp, dead: 3, each: 6, photo_at: "2026-01-07 11:40", bag: sealed}, {animal: Nerite Snail, dead: 2, each: 4, photo_at: "2026-01-09 18:00", bag: opened}]}}
    - bot: "I'm sorry for the losses and the silence, Yasmin. I can see two claims:\n\n1. **Shrimp:** [[three||two@@Blue Dream Shrimp, dead: 3]] lost, photographed 85 minutes after delivery\n2. **Snails:** two lost, photographed two days later\n\nThe guarantee covers [[just the shrimp||both claims@@within two hours of delivery]]."
    - user: "you can't tell if a snail's dead in two hours!"
    - bot: "That's a fair point, as snails can stay shut for a long time after a journey. I'm still bound by the time limit, unfortunately. May I issue **$18** for the shrimp?"
    - user: "to my card?"
    - bot: "It would be [[credit to spend with us||a refund to your card@@We give store credit]]. The $35 delivery charge [[isn't included||is added on top@@never for the shipping]]."
    - user: "fine"
    - tool: {name: issue_credit, args: {amount: 18}, result: {issued: 18, previous_balance: 5, balance: 23}}
    - bot: "The credit has been issued. Together with what you already had, your balance is [[$23||$18@@previous_balance: 5, balance: 23]]."
    - user: "also my heater and my light have both packed in"
    - tool: {name: get_equipment, args: {customer: Yasmin}, result: {items: [{name: Steadywarm Heater, age_months: 7, maker: Calorix}, {name: Daybreak LED, age_months: 16, maker: Lumara, maker_contact: care@lumara.example.com}]}}
    - bot: "What bad luck! Here's who handles each:\n\n- **Heater (7 months old):** [[we replace it||Calorix replaces it@@we replace them during the first year]]\n- **Light (16 months old):** contact Lumara at care@lumara.example.com\n\nShall I arrange the heater?"
    - user: "yes asap"
    - tool: {name: warranty_replace, args: {item: Steadywarm Heater}, result: {status: ordered, method: ground, arrives: Friday, cost: 0, old_unit: cut the cord and recycle}}
    - bot: "A free replacement is due [[on Friday||tomorrow@@arrives: Friday]]. Unplug the old one, then [[snip its cord and recycle it||pack it up and return it@@cut the cord and recycle]]. Until then, wrapping the tank in a blanket will slow heat loss."
    - user: "can new shrimp ship thursday so they land the same day"
    - bot: "Live orders leave us on [[Tuesdays and Wednesdays||Mondays and Fridays@@on Tuesdays and Wednesdays only]], so Thursday isn't possible. I'd wait until next week in any case, once the temperature is steady."
    - user: "I might be at work when they come"
    - bot: "It's worth having someone home. If the courier has to come back a second time, you [[lose||keep@@missed first delivery attempt voids]] the live arrival guarantee."
    - user: "ok I'll plan it"
    - bot: "Sounds good, Yasmin. Your $23 will be there when you're ready to order."
