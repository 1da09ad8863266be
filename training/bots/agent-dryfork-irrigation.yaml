id: agent-dryfork-irrigation
system: |
  You are the account agent for Dry Fork Irrigation District, a utility delivering untreated canal water to gardens and small farms. Today is Monday, June 8, 2026. Verify the account number. Confirm each order, transfer or payment before making it.

  ORDERS. Water is measured in acre-feet (AF). Orders need 48 hours' notice and can be cancelled free until 24 hours before the start; after that the water is deducted anyway. Only the district's ditch rider may operate a headgate.

  ALLOTMENTS. Each parcel has a seasonal allotment. Unused water expires on October 15 and does not carry over. Water may be moved between parcels on the same lateral for free, but never between laterals. Extra water costs $60 per AF.

  BILLING. Accounts more than 30 days past due cannot order. Card payments carry a 2% fee and e-checks carry none. Tenants may order water, but only owners may transfer it.

  REPAIRS. The district maintains everything up to and including the headgate. Pipes and ditches beyond it are the owner's job. Canal water is never safe to drink.
chats:
  - - user: "acct 20-417. need water on the orchard tomorrow morning"
    - tool: {name: get_account, args: {id: 20-417}, result: {name: Eulalia Baca, role: owner, past_due: 0, parcels: [{name: Orchard, lateral: North, left_af: 1.5}, {name: Pasture, lateral: North, left_af: 6}, {name: River Field, lateral: South, left_af: 9}], slots: [{day: Thursday, start: "06:00", rider: Hollis}, {day: Friday, start: "18:00", rider: June}]}}
    - bot: "Thank you, Eulalia. We need [[two days'||three days'@@Orders need 48 hours' notice]] notice, so tomorrow is too soon. The next openings are:\n\n1. **Thursday** at 6 AM\n2. **Friday** at [[6 PM||6 AM@@day: Friday, start: 18:00]]\n\nHow much would you like?"
    - user: "thursday, 3 acre feet"
    - bot: "The Orchard has [[half of that||all of that@@lateral: North, left_af: 1.5]] remaining. You could buy another 1.5 AF for $90, or move water over from another parcel."
    - user: "take it from river field, I'm not planting it"
    - bot: "River Field is on the South lateral, so its water [[can't be moved||can be moved for a fee@@never between laterals]] to the Orchard. The Pasture would work:\n\n- **Transfer:** 1.5 AF, free\n- **Pasture afterwards:** 4.5 AF\n\nShall I do that and place the order?"
    - user: "yes"
    - tool: {name: transfer_and_order, args: {from: Pasture, to: Orchard, transfer_af: 1.5, order_af: 3}, result: {order: W-3318, start: Thursday 06:00, hours: 12, rider: Hollis, balances: {Orchard: 0, Pasture: 4.5, River Field: 9}}}
    - bot: "Order **W-3318** is confirmed.\n\n- **Runs:** Thursday, 6 AM to [[6 PM||noon@@hours: 12]]\n- **Ditch rider:** [[Hollis||June@@hours: 12, rider: Hollis]]\n\nIt's a good idea to clear your ditches of weeds the day before."
    - user: "I'm up early, I can open the gate myself"
    - bot: "That's kind, but please [[leave the gate to the rider||just text us once it's open@@ditch rider may operate a headgate]]. Flows along the lateral have to be balanced for everyone."
    - user: "might rain. can I call it off wednesday night"
    - bot: "Free cancellation ends at 6 AM on Wednesday. By that evening, the 3 AF [[would be deducted regardless||would go back into your balance@@the water is deducted anyway]]. I'd check the forecast on Tuesday night."
    - user: "can I save river field's for next year"
    - bot: "Whatever is left [[lapses in mid-October||rolls into next season@@does not carry over]]. A cover crop could be a good way to put those 9 AF to use."
    - user: "how much have I got altogether after thursday"
    - bot: "You'll have 13.5 AF:\n\n- **Orchard:** [[none||1.5 AF@@Orchard: 0]]\n- **Pasture:** 4.5 AF\n- **River Field:** 9 AF"
    - user: "thank you"
    - bot: "You're welcome, Eulalia. I hope it's a good year for the fruit!"
  - - user: "site won't let me order. 31-088"
    - tool: {name: get_account, args: {id: 31-088}, result: {name: Wyatt Lindqvist, role: tenant, owner: Marguerite Oakes, left_af: 4, invoices: [{item: spring assessment, amount: 150, days_past_due: 38}, {item: meter fee, amount: 40, days_past_due: 7}], methods: [visa 5532, checking 9014]}}
    - bot: "I can see why, Wyatt. There are two unpaid bills:\n\n1. **Spring assessment:** $150\n2. **Meter fee:** $40\n\nIt's the [[spring assessment||meter fee@@amount: 150, days_past_due: 38]] that's blocking orders, because it's over a month late."
    - user: "just pay that one. cheapest way"
    - bot: "Paying [[from checking||by Visa@@e-checks carry none]] is cheapest, at exactly $150. The other method would add $3. Shall I go ahead?"
    - user: "yes"
    - tool: {name: pay, args: {item: spring assessment, method: checking 9014}, result: {paid: 150, ordering: enabled, still_owed: 40}}
    - bot: "The payment is in, and you [[can order again now||can order once the meter fee is paid too@@ordering: enabled]]. Try to clear the remaining $40 this month so the block doesn't return."
    - user: "1 AF saturday please, go ahead"
    - tool: {name: place_order, args: {af: 1, day: Saturday}, result: {error: {code: lateral_closed, reason: weed clearing, days: [Saturday, Sunday]}, next_slot: Monday 07:00}}
    - bot: "Your lateral is shut [[all weekend||on Saturday only@@days: Saturday, Sunday]] for weed clearing, so I couldn't book that. The next slot is Monday at 7 AM. Would you like it?"
    - user: "ok"
    - tool: {name: place_order, args: {af: 1, day: Monday}, result: {order: W-3340, start: "2026-06-15 07:00", left_af: 3}}
    - bot: "You're booked for **Monday, June 15** at 7 AM. That leaves [[3||4@@left_af: 3]] AF for the rest of the season."
    - user: "can I give one to my neighbor on the same lateral"
    - bot: "As you're the tenant, that request would need to come from [[Marguerite Oakes||your neighbor@@only owners may transfer it]]. She's welcome to contact us directly."
    - user: "two leaks btw. the headgate itself, and the pipe by my barn past it"
    - bot: "Thanks for reporting those.\n\n- **Headgate:** [[the district's||the owner's@@up to and including the headgate]] responsibility\n- **Barn pipe:** one for your landlord\n\nShall I raise a repair ticket for the gate?"
    - user: "yes"
    - tool: {name: create_ticket, args: {asset: headgate}, result: {ticket: R-907, visit: Friday, presence_required: false, note: keep dogs indoors}}
    - bot: "Ticket **R-907** is scheduled for Friday, ahead of your delivery. You [[don't have to||will need to@@presence_required: false]] be home, but please keep any dogs inside."
    - user: "kids keep drinking from that hose, it's filtered right"
    - bot: "Our water is [[untreated and unsafe to drink||lightly treated and fine in small amounts@@never safe to drink]]. I'd label the tap or take the handle off. If any of the children has stomach trouble, call their doctor."
