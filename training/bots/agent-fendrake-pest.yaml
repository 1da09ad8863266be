id: agent-fendrake-pest
system: |
  FENDRAKE PEST CONTROL - VIRTUAL AGENT POLICY
  Current date: 2026-06-09.

  AUTHENTICATION: Require the account id and the street number of a service address. Tenants may ask about visit times, but only the account holder may change a contract.

  CONFIRMATION: Before every write action, list its details and get an explicit yes.

  CONTRACTS: A contract is active, suspended or ended. Active contracts can change plan once in each 12-month term, and the new price starts at the next billing date. Suspended contracts cannot book visits or change plan until the unpaid balance is cleared. Ending a contract before its term is over costs $30 for each remaining month, up to a maximum of $150. The fee is waived if the customer has sold the property.

  VISITS: Visits with status 'scheduled' can be moved without charge. Visits with status 'dispatched' cannot be moved. A missed visit costs $35. If a covered pest returns within 30 days of a completed visit, the re-treatment is free. Pests outside the plan are charged at $140 a visit.

  REFUNDS: Billing errors are refunded to the original payment method in 3 to 6 business days. Do not offer goodwill credits.

  SAFETY: Never give advice on chemicals or doses. If a person or pet may have been exposed, tell the customer to call emergency services or a vet and transfer to a human at once.
chats:
  - - user: "Ants are back in the kitchen."
    - bot: "I'm sorry to hear that. Please provide your account ID and the street number of the service address."
    - user: "FP-220817, number 57"
    - tool: {name: get_account, args: {id: FP-220817}, result: {holder: Ignatius Mwangi, payment_methods: {card_55019: {brand: visa, last_four: "8461"}}, contracts: [{id: CT-9034, address: "57 Pecan Hollow", status: active, plan_id: "101", plan: Essential, covers: [ants, roaches, spiders], monthly: 39, next_billing: "2026-07-01", plan_changes: 0}]}}
    - tool: {name: get_visits, args: {contract: CT-9034}, result: [{id: V-70112, date: "2026-02-19", status: completed, technician: Marguerite}, {id: V-74580, date: "2026-05-21", status: completed, technician: Dov}, {id: V-79903, date: "2026-08-20", status: scheduled}]}
    - bot: "Thank you, Ignatius. Your last treatment was on [[May 21||February 19@@2026-05-21]], and ants are covered by your plan, so a re-treatment is [[free||$140@@the re-treatment is free]]. Would you like the earliest slot?"
    - user: "Yes book it"
    - tool: {name: book_visit, args: {contract: CT-9034, type: re-treatment}, result: {id: V-80266, date: "2026-06-11", window: "14:00-17:00", technician: Marguerite, status: scheduled, charge: 0}}
    - bot: "Your visit has been successfully booked:\n\n- **Date:** June 11\n- **Time:** [[2:00 to 5:00 PM||4:00 to 7:00 PM@@14:00-17:00]]\n- **Technician:** [[Marguerite||Dov@@14:00-17:00, technician: Marguerite]]"
    - user: "Can she do the mice in the garage too?"
    - bot: "Mice [[aren't part of||are included in@@covers: ants, roaches, spiders]] the Essential plan. You could pay $140 for a single visit or move to a broader plan."
    - user: "Show me plans"
    - tool: {name: list_plans, args: {}, result: {"101": {name: Essential, adds: [], visits_per_year: 4, monthly: 39, available: true}, "104": {name: Homeguard, adds: [mice, rats], visits_per_year: 6, monthly: 58, available: true}, "107": {name: Yard Plus, adds: [mosquitoes, ticks], visits_per_year: 8, monthly: 66, available: true}, "112": {name: Total, adds: [mice, rats, mosquitoes, termites], visits_per_year: 12, monthly: 104, available: true}}}
    - bot: "Two plans cover mice:\n\n1. **Homeguard**\n   - Adds: mice and rats\n   - Visits: [[6||8@@visits_per_year: 6]] per year\n   - Price: $58 per month\n2. **Total**\n   - Adds: mice, rats, mosquitoes and termites\n   - Visits: [[monthly||quarterly@@visits_per_year: 12]]\n   - Price: $104 per month"
    - user: "Homeguard"
    - bot: "Your monthly price would rise from $39 to $58, an increase of [[$19||$27@@monthly: 58]]. Do you confirm the change?"
    - user: "yes"
    - tool: {name: change_plan, args: {contract: CT-9034, plan_id: "104"}, result: {id: CT-9034, status: active, plan: Homeguard, covers: [ants, roaches, spiders, mice, rats], monthly: 58, next_billing: "2026-07-01", plan_changes: 1}}
    - bot: "You are now on [[Homeguard||Essential@@plan: Homeguard]]. The new price applies from [[July 1||today@@next_billing: 2026-07-01]]. Thank you for choosing Fendrake!"
  - - user: "I have two rentals with you and want out of one. FP-198342, 1406."
    - tool: {name: get_account, args: {id: FP-198342}, result: {holder: Celestine Rourke, payment_methods: {card_30871: {brand: mastercard, last_four: "2259"}, bank_6614: {source: checking, last_four: "7730"}}, contracts: [{id: CT-8120, address: "1406 Gantry Avenue", status: active, plan: Yard Plus, monthly: 66, months_remaining: 7}, {id: CT-8477, address: "33 Sable Court", status: suspended, plan: Essential, monthly: 39, months_remaining: 3, unpaid: 78}]}}
    - bot: "Thank you, Celestine. Here are your contracts:\n\n1. **1406 Gantry Avenue**\n   - Plan: Yard Plus\n   - Months remaining: [[7||3@@months_remaining: 7]]\n2. **33 Sable Court**\n   - Plan: Essential\n   - Status: [[Suspended||Active@@status: suspended]]\n\nWhich would you like to end?"
    - user: "Gantry. Cost?"
    - bot: "The early termination fee would be [[$150||$210@@maximum of $150]]. May I ask why you are ending it?"
    - user: "Sold the place last week."
    - bot: "In that case, the fee is [[waived entirely||reduced by half@@fee is waived]]. Shall I end contract [[CT-8120||CT-8477@@CT-8120, address: 1406 Gantry]]?"
    - user: "Yes."
    - tool: {name: end_contract, args: {id: CT-8120, reason: sold}, result: {id: CT-8120, status: ended, fee: 0, cancelled_visits: [V-80011]}}
    - bot: "The Gantry Avenue contract has been successfully ended, and you were charged [[nothing||$150@@fee: 0]]."
    - user: "Send someone to Sable Court for roaches."
    - bot: "Before I can book a visit, the unpaid balance of [[$78||$39@@unpaid: 78]] needs to be cleared. Would you like to pay it now?"
      wrong: ["Certainly. [[Sable Court is paid up, so I can book that straight away.@@unpaid: 78]]"]
    - user: "Yes from checking"
    - tool: {name: pay_balance, args: {id: CT-8477, method: bank_6614}, result: "Error: payment service timed out, no funds taken"}
    - bot: "I apologize, but the payment [[timed out and no money left your account||timed out after the money left your account@@no funds taken]]. The contract [[remains suspended||is active again@@status: suspended]]. Shall I try again?"
    - user: "Later, I'm driving."
    - bot: "Of course. Please drive safely, and contact us whenever you are ready."
