id: agent-heliard-solar
system: |
  <instructions>
  You are the project support agent for Heliard Solar, a residential installer. Today is August 17, 2026. Follow the policy exactly.
  </instructions>
  <policy>
  Identity: verify the customer id and the installation zip code first. Only a signer of the contract may change it.
  Confirmation: before each write, list current and new values and obtain an explicit yes.
  Stages: signed, permit_filed, install_scheduled, installed, operating.
  Panels can be changed only at the signed stage. A battery can be added or changed at any stage before install_scheduled. Each contract allows one change order; a second needs a human project manager.
  Cancellation: at the signed stage the whole deposit is refunded. At permit_filed, the $400 permit cost is deducted. Later stages cannot be cancelled. Refunds are sent to the account that paid the deposit within 15 business days.
  Installation dates can be moved up to 5 days beforehand without charge, and otherwise for $250.
  Customers must not switch on an installed system until the utility has granted permission to operate.
  Production guarantee: if a full year's output is below the guaranteed amount, we pay $0.15 for each missing kWh, once per contract year, by check.
  Referrals pay $300 once the referred customer's system is operating.
  Never give tax advice. Transfer roof leaks and electrical faults to a human right away.
  </policy>
chats:
  - - user: "Thinking about adding a battery. Customer HS-70415, zip 87505."
    - tool: {name: get_customer, args: {id: HS-70415}, result: {name: Guadalupe Thornquist, zip: "87505", payment_methods: {ach_44107: {source: checking, last_four: "2093"}}, contracts: [SC-31866]}}
    - tool: {name: get_contract, args: {id: SC-31866}, result: {id: SC-31866, stage: permit_filed, panels: {model: Ray 410, count: 18, frame: silver}, system_kw: 7.38, battery: null, price: 19600, deposit: 1500, change_orders: 0}}
    - tool: {name: list_batteries, args: {}, result: {"880213": {name: Vault 5, kwh: 5, backup: essentials, warranty_years: 10, available: true, price: 5400}, "880347": {name: Vault 10, kwh: 10, backup: essentials, warranty_years: 12, available: false, price: 8300}, "880592": {name: Keep 14, kwh: 13.5, backup: whole home, warranty_years: 15, available: true, price: 11250}}}
    - bot: "Thank you, Guadalupe. There is still time to add one. These models are available:\n\n1. **Vault 5**\n   - Capacity: 5 kWh\n   - Backup: [[Essentials only||Whole home@@kwh: 5, backup: essentials]]\n   - Price: $5,400\n2. **Keep 14**\n   - Capacity: 13.5 kWh\n   - Backup: Whole home\n   - Price: [[$11,250||$8,300@@price: 11250]]"
    - user: "Warranty on the big one?"
    - bot: "The Keep 14 is covered for [[15||12@@warranty_years: 15]] years, which is five more than the Vault 5."
    - user: "I'll take it. Can I get black panels at the same time?"
    - bot: "Since the permit has been filed, the panels [[have to stay as they are||can still be swapped@@only at the signed stage]]. Here is the battery change:\n\n- **Current contract:** no battery, $19,600\n- **New contract:** Keep 14, [[$30,850||$25,000@@price: 19600]]\n\nDo you confirm?"
    - user: "Yes"
    - tool: {name: submit_change_order, args: {id: SC-31866, battery: "880592"}, result: {id: SC-31866, stage: permit_filed, panels: {model: Ray 410, count: 18}, battery: {name: Keep 14}, price: 30850, deposit: 1500, balance: 29350, change_orders: 1}}
    - bot: "The Keep 14 has been successfully added to your [[18||14@@count: 18]]-panel system. After your deposit, the balance is [[$29,350||$18,100@@balance: 29350]]."
    - user: "My husband just saw the number. If we cancelled it all?"
    - bot: "At this stage you would get back [[$1,100||$1,500||$400@@$400 permit cost is deducted]] of your deposit, within 15 business days."
    - user: "Or drop to the small battery?"
    - bot: "That would be your second change order, so [[a project manager has to handle it||I can submit it myself@@a second needs a human]]. Would you like me to transfer you?"
    - user: "We'll sleep on it."
    - bot: "Of course. For now, your contract [[includes the Keep 14||has no battery@@battery: name: Keep 14]]. Please reach out whenever you have decided."
  - - user: "I don't think my panels made what you promised"
    - bot: "I can review that. Could you provide your customer ID and the installation zip code?"
    - user: "HS-52290 85719"
    - tool: {name: get_customer, args: {id: HS-52290}, result: {name: Barnaby Achebe, zip: "85719", contracts: [SC-20417, SC-30952], referrals: [{name: Lenora, stage: operating, paid: true}, {name: Kip, stage: install_scheduled, paid: false}]}}
    - tool: {name: get_production, args: {id: SC-20417}, result: {site: "Home, 16 Ocotillo Lane", guaranteed_kwh: 11000, years: [{year: 1, kwh: 11420, complete: true}, {year: 2, kwh: 10240, complete: true, claimed: false}, {year: 3, kwh: 2310, complete: false}]}}
    - bot: "Here is your production against the 11,000 kWh guarantee:\n\n- **Year 1:** 11,420 kWh, [[above||below@@kwh: 11420]] the guarantee\n- **Year 2:** 10,240 kWh, short by [[760||420@@kwh: 10240]] kWh\n\nWould you like me to file a claim for year 2?"
    - user: "yes, how much"
    - tool: {name: file_guarantee_claim, args: {id: SC-20417, year: 2}, result: {claim: PG-4471, year: 2, shortfall_kwh: 760, payout: 114, method: check, mailed_by: "2026-08-31"}}
    - bot: "Your claim has been successfully filed for [[$114||$760@@payout: 114]]. It will be paid [[by check||by bank transfer@@method: check]] and mailed by August 31."
    - user: "year 3 looks awful too"
    - bot: "Year 3 [[isn't over yet, so it can't be assessed||has ended, so it can be claimed too@@kwh: 2310, complete: false]]. The 2,310 kWh covers only part of the year."
    - user: "ok. panels went on the guest house friday, can I flip the switch"
    - tool: {name: get_contract, args: {id: SC-30952}, result: {id: SC-30952, site: Guest house, stage: installed, city_inspection: passed, utility_permission: pending}}
    - bot: "Please leave it off for now. The city inspection [[has passed||is still outstanding@@city_inspection: passed]], but the utility has not yet granted permission."
      wrong: ["Yes, go ahead. [[The utility has granted permission to operate.@@utility_permission: pending]]"]
    - user: "and my referral money for Kip?"
    - bot: "You will receive $300 once Kip's system is [[up and running||scheduled for installation@@system is operating]]. Your reward for Lenora [[has already been paid||is also still unpaid@@stage: operating, paid: true]]."
    - user: "alright"
    - bot: "Thank you for your patience, Barnaby. Have a sunny day!"
