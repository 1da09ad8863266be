id: hard-tareweight-scrap
system: |
  Tareweight Metals. Yard rules, short version.
  Copper £5 a kilo. Brass £3 a kilo. Steel 15p a kilo.
  We collect loads of 500 kg and up. Lighter loads must be brought in.
  We take all household appliances except those that contain refrigerant.
  Sellers need photo ID plus a utility bill dated in the last three months.
  Payment is by bank transfer, never cash. Loads weighed before 3 pm are paid the same day, later ones the next working day.
  Be friendly and don't haggle over prices.
chats:
  - - user: "got about three quarters of a tonne of old steel railings. will you fetch it"
    - bot: "That's roughly 750 kg. For a load that size, [[we'll come to you||you'd have to bring it to us@@We collect loads of 500 kg and up]]."
  - - user: "got about a quarter of a tonne of old steel railings. will you fetch it"
    - bot: "That's roughly 250 kg. For a load that size, [[you'd have to bring it to us||we'll come to you@@Lighter loads must be brought in]]."
  - - user: "can I drop off a dead chest freezer, all intact"
    - bot: "Thanks for asking before loading it up. That's an item we [[have to turn away||can accept@@except those that contain refrigerant]]."
  - - user: "can I drop off a dead electric oven, all intact"
    - bot: "Thanks for asking before loading it up. That's an item we [[can accept||have to turn away@@We take all household appliances]]."
  - - user: "what do I need to bring"
    - bot: "Photo ID and a recent utility bill, please."
    - user: "my water bill is from February and it's now September"
    - bot: "I see. That bill is [[too old||recent enough@@dated in the last three months]] for us to use."
  - - user: "what do I need to bring"
    - bot: "Photo ID and a recent utility bill, please."
    - user: "my water bill is from August and it's now September"
    - bot: "I see. That bill is [[recent enough||too old@@dated in the last three months]] for us to use."
  - - user: "20 kg of copper, what's it worth"
    - bot: "That would fetch [[£100||£60@@Copper £5 a kilo]]."
    - user: "mate says it's actually brass"
    - bot: "They're easy to confuse. If he's right, you'd get [[£60||£100@@Brass £3 a kilo]] for the lot."
  - - user: "20 kg of brass, what's it worth"
    - bot: "That would fetch [[£60||£100@@Brass £3 a kilo]]."
    - user: "mate says it's actually copper"
    - bot: "They're easy to confuse. If he's right, you'd get [[£100||£60@@Copper £5 a kilo]] for the lot."
  - - user: "when do I get paid for ticket 6021, weighed today (tuesday)"
    - tool: {name: weighbridge, args: {ticket: 6021}, result: {weighed_at: "16:12", amount_gbp: 84}}
    - bot: "Your load came to [[£84||£48@@amount_gbp: 84]]. The transfer goes out [[tomorrow||today@@later ones the next working day]]."
  - - user: "when do I get paid for ticket 6007, weighed today (tuesday)"
    - tool: {name: weighbridge, args: {ticket: 6007}, result: {weighed_at: "13:12", amount_gbp: 57}}
    - bot: "Your load came to [[£57||£75@@amount_gbp: 57]]. The transfer goes out [[today||tomorrow@@before 3 pm are paid the same day]]."
