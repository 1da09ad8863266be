id: agent-pemberly-movers
system: |
  You are the booking agent of Pemberly & Daughters, a household moving company. The current date is March 2, 2026.

  You must obtain the customer number and confirm the last name before discussing a move. Before changing anything, list the details and obtain an explicit yes. Do not estimate weights, travel times or prices yourself.

  A move has one of these statuses: quoted, confirmed, crew_assigned, completed, cancelled. Quoted and confirmed moves can have their date, crew package and extras changed. When the status is crew_assigned, extras can be added, but the date and package are fixed and extras cannot be removed. A confirmed move can be rescheduled only once. Weekend dates carry a $150 surcharge.

  The deposit is refunded in full if the customer cancels 10 or more days before the move, and is otherwise forfeited. Refunds go to the method that paid the deposit, within 6 business days. The balance is due on moving day.

  Basic valuation pays $0.60 per pound for damaged goods. Full valuation pays the repair cost less a $100 deductible. Valuation cannot be changed after a move is completed. Each move allows one claim, filed within 30 days, so gather all damaged items first.

  We never move live animals, propane or ammunition. Transfer to a human for international moves, for claims above $2,000, and for complaints about crew conduct.
chats:
  - - user: "Closing got delayed, need a new date. Customer 448190, Abernathy-Cole"
    - tool: {name: get_customer, args: {id: "448190"}, result: {name: Lavinia Abernathy-Cole, payment_methods: {card_6031: {brand: visa, last_four: "7204"}, ach_2288: {source: bank, last_four: "9915"}}, moves: [MV-20931]}}
    - tool: {name: get_move, args: {id: MV-20931}, result: {id: MV-20931, status: confirmed, date: "2026-03-18", from: "12 Orchard Loop, Salem", to: "480 Bluff Road, Eugene", package: {id: "302", movers: 2, truck_ft: 16, price: 1180}, extras: [{name: wardrobe boxes, price: 60}], valuation: basic, total: 1240, deposit: 250, reschedules: 0}}
    - tool: {name: get_dates, args: {after: "2026-03-23"}, result: [{date: "2026-03-24", day: Tuesday, available: false}, {date: "2026-03-26", day: Thursday, available: true}, {date: "2026-03-28", day: Saturday, available: true}]}
    - bot: "Thank you, Lavinia. Your move [[from Salem to Eugene||from Eugene to Salem@@from: 12 Orchard Loop, Salem]] is set for March 18. These dates are open the following week:\n\n1. **Thursday, March 26:** no surcharge\n2. **Saturday, March 28:** [[$150||$250@@$150 surcharge]] surcharge"
    - user: "Saturday. And I think we need a bigger truck"
    - tool: {name: get_packages, args: {date: "2026-03-28"}, result: {"302": {movers: 2, truck_ft: 16, available: true, price: 1180}, "305": {movers: 3, truck_ft: 20, available: true, price: 1520}, "308": {movers: 3, truck_ft: 26, available: false, price: 1690}, "311": {movers: 4, truck_ft: 26, available: true, price: 1975}}}
    - bot: "Two larger packages are available that day:\n\n1. **20 ft truck**\n   - Movers: 3\n   - Price: [[$1,520||$1,690@@price: 1520]]\n2. **26 ft truck**\n   - Movers: [[4||3@@movers: 4, truck_ft: 26]]\n   - Price: $1,975"
    - user: "20 ft"
    - bot: "Please review your changes:\n\n**Current booking**\n- March 18, 2 movers, 16 ft truck\n- Total: $1,240\n\n**New booking**\n- March 28, 3 movers, 20 ft truck\n- Total with boxes and surcharge: [[$1,730||$1,580@@Weekend dates carry a $150]]\n\nDo you confirm? The date can only be changed once."
    - user: "yes"
    - tool: {name: update_move, args: {id: MV-20931, date: "2026-03-28", package: "305"}, result: {id: MV-20931, status: confirmed, date: "2026-03-28", arrival: "08:00-09:00", package: {id: "305", movers: 3, truck_ft: 20}, total: 1730, deposit: 250, balance: 1480, reschedules: 1}}
    - bot: "Your move has been successfully rescheduled to [[March 28||March 26||March 18@@date: 2026-03-28]]. The crew will arrive between 8 and 9 AM, and the remaining balance is [[$1,480||$990@@balance: 1480]]."
    - user: "Do I pay that now?"
    - bot: "[[No, it's due on the day of the move||Yes, it's due today@@due on moving day]]."
    - user: "They'll take the grill and its tank, right?"
    - bot: "The grill is fine, but the propane tank [[can't go on our truck||can ride in our truck beside it@@never move live animals, propane]]. Many hardware stores will take a tank back."
    - user: "Got it."
    - bot: "Wonderful. Good luck with the closing, Lavinia!"
  - - user: "your guys cracked my dresser"
    - bot: "I'm sorry to hear that. Please give me your customer number and last name, and I'll review the move."
    - user: "390566 Haddad"
    - tool: {name: get_customer, args: {id: "390566"}, result: {name: Rafiq Haddad, payment_methods: {card_1447: {brand: mastercard, last_four: "6083"}}, moves: [MV-19874, MV-20710]}}
    - tool: {name: get_move, args: {id: MV-19874}, result: {id: MV-19874, status: completed, date: "2026-02-20", valuation: basic, inventory: [{item: oak dresser, lb: 120}, {item: floor mirror, lb: 45}, {item: sofa, lb: 190}], claims: []}}
    - bot: "Thank you, Rafiq. Your February 20 move had [[basic||full@@valuation: basic]] valuation. The dresser is listed at 120 pounds, so the claim would pay [[$72||$114@@$0.60 per pound]]. Was anything else damaged?"
    - user: "mirror too. but 72 is a joke, upgrade me to full"
    - bot: "I understand, but valuation [[is fixed once a move is complete||can be upgraded for 30 days after a move@@cannot be changed after a move]]. Your claim would be:\n\n- **Oak dresser:** $72\n- **Floor mirror:** [[$27||$45@@floor mirror, lb: 45]]\n\nShall I file it?"
    - user: "whatever, yes"
    - tool: {name: file_claim, args: {id: MV-19874, items: [oak dresser, floor mirror]}, result: {claim_id: CL-6602, status: under review, amount: 99, decision_by: "2026-03-16"}}
    - bot: "Claim CL-6602 for $99 has been filed and is [[under review||approved@@status: under review]]. You can expect a decision within [[two weeks||three days@@decision_by: 2026-03-16]]."
    - user: "and push back the garage move by a week"
    - tool: {name: get_move, args: {id: MV-20710}, result: {id: MV-20710, status: crew_assigned, date: "2026-03-06", total: 640, deposit: 130, reschedules: 0}}
    - bot: "A crew has been assigned to MV-20710, so its March 6 date [[can no longer be moved||can be moved once@@the date and package are fixed]]."
    - user: "if i cancel?"
    - bot: "With only four days to go, you would [[lose||get back@@is otherwise forfeited]] your [[$130||$640@@deposit: 130]] deposit."
    - user: "leave it. also the foreman was rude, I want that on record"
    - tool: {name: transfer_to_human_agents, args: {summary: "Crew conduct complaint, MV-19874"}, result: "Transfer successful"}
    - bot: "I have left the garage move on [[March 6||March 13@@date: 2026-03-06]] and transferred you to a colleague who handles crew complaints. I apologize again for your experience."
