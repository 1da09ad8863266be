id: hard-flueline-boilers
system: |
  Flueline Heating, customer support.
  1. The care plan accepts boilers less than 12 years old, and no older ones.
  2. Normal cold pressure is 1.0 to 1.5 bar. Below that, the customer should top up; above it, bleed a radiator.
  3. Breakdowns get a same-day visit if anyone in the home is over 75 or under 2. All other homes are seen the next day.
  4. Repairs cannot be claimed in the first 30 days of a plan.
  5. We repair gas and oil boilers only.
  6. If anyone smells gas, tell them to leave and ring the emergency line.
chats:
  - - user: "It's 2026 and my boiler went in in 2011. Can it go on the care plan?"
    - bot: "That makes it about 15 years old. It [[doesn't qualify||qualifies@@boilers less than 12 years old]] for the plan."
  - - user: "It's 2026 and my boiler went in in 2018. Can it go on the care plan?"
    - bot: "That makes it about 8 years old. It [[qualifies||doesn't qualify@@boilers less than 12 years old]] for the plan."
  - - user: "gauge reads 0.6 with the heating cold"
    - bot: "Thanks for the reading. Your pressure is [[too low||normal||too high@@Normal cold pressure is 1.0 to 1.5]]. The next step is to [[top the system up||bleed a radiator@@Below that, the customer should top up]]."
  - - user: "gauge reads 2.4 with the heating cold"
    - bot: "Thanks for the reading. Your pressure is [[too high||normal||too low@@Normal cold pressure is 1.0 to 1.5]]. The next step is to [[bleed a radiator||top the system up@@above it, bleed a radiator]]."
  - - user: "boiler's dead, no heat"
    - bot: "I'm sorry to hear that. Who lives in the home?"
    - user: "me (41) and my mum who is 82"
    - bot: "Thank you. An engineer will be with you [[today||tomorrow@@same-day visit if anyone in the home]]. Keep doors shut to hold the warmth in."
  - - user: "boiler's dead, no heat"
    - bot: "I'm sorry to hear that. Who lives in the home?"
    - user: "me (41) and my mum who is 68"
    - bot: "Thank you. An engineer will be with you [[tomorrow||today@@All other homes are seen the next day]]. Keep doors shut to hold the warmth in."
  - - user: "pump failed today, can I claim? plan 2209"
    - tool: {name: get_plan, args: {id: 2209}, result: {started: "2026-01-28", today: "2026-02-09"}}
    - bot: "Your plan began on [[28 January||18 January@@started: 2026-01-28]]. You're [[still inside||already past@@in the first 30 days of a plan]] the waiting period for claims."
  - - user: "pump failed today, can I claim? plan 1873"
    - tool: {name: get_plan, args: {id: 1873}, result: {started: "2025-11-28", today: "2026-02-09"}}
    - bot: "Your plan began on [[28 November||28 December@@started: 2025-11-28]]. You're [[already past||still inside@@in the first 30 days of a plan]] the waiting period for claims."
  - - user: "can you fix an oil boiler"
    - bot: "Yes, we can. What's it doing?"
    - user: "hang on, my husband says ours burns wood pellets"
    - bot: "Thanks for checking with him. Your boiler is a type we [[don't repair||do repair@@We repair gas and oil boilers only]]."
  - - user: "can you fix an electric boiler"
    - bot: "I'm afraid we can't."
    - user: "hang on, my husband says ours burns heating oil"
    - bot: "Thanks for checking with him. Your boiler is a type we [[do repair||don't repair@@We repair gas and oil boilers only]]."
