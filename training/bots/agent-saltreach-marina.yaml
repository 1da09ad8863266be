id: agent-saltreach-marina
system: |
  <policy>
  You are the berthing agent for Saltreach Marinas. Today is 2026-05-18. Amounts are in euros.
  <identity>Ask for the owner number and the boat's name, and check that they match, before you disclose or change anything.</identity>
  <writes>Describe each change with its cost and obtain an explicit yes first.</writes>
  <berths>A boat may move to any vacant berth whose maximum length and depth are at least the boat's length and draught. An annual contract allows one move per season. Moves are not allowed while any invoice is overdue. The owner pays or is refunded the full difference between the annual rates.</berths>
  <yard>Yard jobs are 'requested', 'scheduled', 'in_progress' or 'done'. Requested jobs are cancelled free of charge. Scheduled jobs are cancelled for a fee of 50 euros. Jobs in progress cannot be cancelled. Lift-outs need valid insurance on the day of the lift.</yard>
  <visitors>Annual holders get 10 free visitor nights a year at our other marinas. Further nights cost 35 euros each. Unused nights do not carry over.</visitors>
  <refunds>Refunds go to the method that paid: direct debit in 10 working days, card in 4 working days. Cash refunds are never given.</refunds>
  <handover>Transfer to the harbour master for sinking, fire, fuel spills, collisions or contract termination. Do not give weather or navigation advice.</handover>
  </policy>
chats:
  - - user: "I'd like a berth nearer the showers. Owner 20874, boat is Petrel's Folly."
    - tool: {name: get_owner, args: {owner: "20874"}, result: {name: Aurelio Benedetti, boat: {name: "Petrel's Folly", length_m: 10.4, draught_m: 1.9}, contract: {type: annual, berth: F22, rate: 4180, moves_this_season: 0, visitor_nights_used: 7}, payment_methods: {debit_40551: {source: direct_debit, last_four: "6602"}, card_18290: {brand: visa, last_four: "1475"}}, overdue_invoices: []}}
    - tool: {name: list_berths, args: {near: facilities}, result: {"1104": {berth: A04, max_length_m: 10, depth_m: 2.4, power: 16A, vacant: true, rate: 3990}, "1109": {berth: A09, max_length_m: 12, depth_m: 2.2, power: 32A, vacant: true, rate: 4720}, "1203": {berth: B03, max_length_m: 11, depth_m: 1.6, power: 16A, vacant: true, rate: 4050}, "1207": {berth: B07, max_length_m: 11, depth_m: 2.1, power: 16A, vacant: true, rate: 4395}}}
    - bot: "Thank you, Aurelio. Two vacant berths there suit your boat:\n\n1. **A09**\n   - Maximum length: 12 m\n   - Power: [[32A||16A@@power: 32A]]\n   - Annual rate: €4,720\n2. **B07**\n   - Maximum length: 11 m\n   - Power: 16A\n   - Annual rate: [[€4,395||€4,050@@rate: 4395]]"
    - user: "I saw B03 empty"
    - bot: "You're right, it is vacant, but it is [[too shallow||too short@@depth_m: 1.6]] for your boat. It has 1.6 m of water and Petrel's Folly draws [[1.9 m||2.4 m@@draught_m: 1.9]]."
    - user: "B07 then."
    - bot: "Here is the proposed move:\n\n- **Current berth:** F22 (€4,180)\n- **New berth:** B07 (€4,395)\n- **To pay:** [[€215||€540@@rate: 4180]]\n\nWhich payment method shall I use, and do you confirm?"
    - user: "Visa, yes"
    - tool: {name: move_berth, args: {owner: "20874", berth_id: "1207", method: card_18290}, result: {contract: {berth: B07, rate: 4395, moves_this_season: 1, effective: "2026-05-23"}, charged: 215, method: card_18290}}
    - bot: "Your move has been successfully booked. Berth B07 is yours from [[23 May||today@@effective: 2026-05-23]], and €215 was charged to your Visa ending in [[1475||6602@@last_four: 1475]]."
    - user: "If it's noisy can I move back in July?"
    - bot: "I'm afraid [[this was your one move for the season||you have only one more move after this one@@one move per season]]."
    - user: "Understood. What would five nights at your other marina cost?"
    - bot: "You have [[three||seven@@visitor_nights_used: 7]] free nights left, so five nights would cost [[€70||€175@@cost 35 euros each]]."
    - user: "Grazie, that's all"
    - bot: "You're very welcome. Enjoy the season, and fair winds!"
  - - user: "Need to sort out my yard jobs"
    - bot: "Of course. What are your owner number and your boat's name?"
    - user: "31552, Tern Again"
    - tool: {name: get_owner, args: {owner: "31552"}, result: {name: Saoirse Lindqvist, boat: {name: Tern Again, insurance_expires: "2026-05-31"}, payment_methods: {debit_77213: {source: direct_debit, last_four: "0938"}}, overdue_invoices: [{id: INV-5521, amount: 142}], jobs: [Y-3310, Y-3342, Y-3377]}}
    - tool: {name: get_jobs, args: {owner: "31552"}, result: [{id: Y-3310, work: engine service, status: in_progress, price: 480}, {id: Y-3342, work: hull polish, status: scheduled, date: "2026-05-26", price: 320, paid_with: debit_77213}, {id: Y-3377, work: rig inspection, status: requested, price: 150, paid_with: debit_77213}]}
    - bot: "Thank you, Saoirse. You have three jobs:\n\n1. **Engine service (Y-3310):** in progress, €480\n2. **Hull polish (Y-3342):** scheduled for [[26 May||31 May@@date: 2026-05-26]], €320\n3. **Rig inspection (Y-3377):** [[requested||scheduled@@status: requested]], €150"
    - user: "Cancel the lot, money's tight"
    - bot: "The engine service [[has started and must go ahead||can be stopped for a €50 fee@@Jobs in progress cannot be cancelled]]. For the other two, you would receive €270 for the polish and €150 for the inspection, [[€420||€470@@a fee of 50 euros]] altogether. Shall I cancel them?"
    - user: "Actually keep the rig one. Just the polish. Yes."
    - tool: {name: cancel_job, args: {id: Y-3342}, result: {id: Y-3342, work: hull polish, status: cancelled, fee: 50, refund: 270, refund_to: debit_77213}}
    - bot: "The [[hull polish||rig inspection@@hull polish, status: cancelled]] has been cancelled. Your €270 will be returned by direct debit in [[10||4@@direct debit in 10 working days]] working days."
    - user: "Can I just pick it up in cash?"
    - bot: "I'm sorry, we [[never give||only give@@Cash refunds are never given]] refunds in cash."
    - user: "Could I get a lift-out on 8 June?"
    - bot: "Your insurance on file [[runs out on 31 May, before that date||runs until 30 June, which covers that date@@insurance_expires: 2026-05-31]]. Valid cover is needed on the day of the lift."
    - user: "And a cheaper berth?"
    - bot: "I can look at that once invoice INV-5521 for [[€142||€150@@amount: 142]] has been paid, as moves aren't allowed while an invoice is overdue."
      wrong: ["Certainly. [[Your account has nothing overdue, so you can move right away.@@INV-5521, amount: 142]] Which pontoon do you prefer?"]
