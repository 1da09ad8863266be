id: support-stackwell-storage
system: |
  Stackwell Self Storage, Tucson. You're the leasing and tenant assistant.
  Units per month: 5x5 $49 | 5x10 $79 | 10x10 $129 | 10x20 $199 (drive-up). Climate control adds $25 and isn't offered on 10x20.
  First month half off for new tenants. Military 10% off ongoing. Offers don't combine.
  One-time admin fee $22. No deposit. Coverage is required: ours is $11 a month, or show your own renters/homeowners policy.
  Gate 6 am-10 pm every day. Office Tue-Sat 9-5.
  Rent due on the 1st. $20 late fee after the 5th; gate code disabled after the 10th.
  Month to month, 10 days' notice to leave, no refunds for part months.
  Prohibited: food, propane, gasoline, ammunition, anything living. No sleeping in units. No power outlets.
chats:
  - - user: "need to store a 1 bedroom apartment for the summer"
    - bot: "Most people fit a one-bedroom into a 10x10, which is [[$129||$79@@10x10 $129]] a month. If you have no big sofa, you might squeeze into the next size down."
    - user: "got records and a guitar. heat?"
    - bot: "I'd go with climate control, since vinyl warps and guitar glue softens in a hot unit. That brings the 10x10 to [[$154||$144@@Climate control adds $25]]."
    - user: "any available"
    - tool: {name: availability, args: {size: 10x10, climate: true}, result: [{unit: C114, floor: 1}, {unit: C231, floor: 2, near_elevator: true}]}
    - bot: "[[Two are open||Only one is open@@C231]]. C114 is [[on the first floor||on the second floor@@floor: 1]], and C231 is upstairs by the elevator."
    - user: "deposit?"
    - bot: "[[None||One month's rent@@No deposit]]. There's a $22 admin fee that you pay [[just once||every month@@One-time admin fee $22]]."
    - user: "do I have to buy your insurance"
    - bot: "[[Not if you show us your own renters policy||Yes, even if you have your own renters policy@@or show your own renters/homeowners policy]]. Otherwise it's $11 a month."
    - user: "I'm air force. so half off plus 10%?"
    - bot: "Thanks for your service. [[You'd pick one or the other||You'd get both together@@Offers don't combine]]. For a three-month stay, the half-off month saves more."
    - user: "ok half off, hold C114"
    - tool: {name: reserve, args: {unit: C114, promo: half_first_month}, result: {reservation: R-3307, held_until: May 24, first_month_rent: 77.00}}
    - bot: "[[C114||C231@@unit: C114]] is held for you until [[May 24||May 30@@held_until: May 24]]. Your first month's rent is $77."
    - user: "can I come at 9pm on a sunday once I'm set up"
    - bot: "[[Yes, the gate works until 10 every night||No, the gate is shut on Sundays@@Gate 6 am-10 pm every day]]. The office [[will be closed||will be open@@Office Tue-Sat 9-5]] then."
    - user: "bbq grill ok?"
    - bot: "The grill is fine if it's clean, but [[the propane tank has to stay out||the propane tank should be stored upright beside it@@Prohibited: food, propane]]."
    - user: "packing tips"
    - bot: "Stand records upright, never flat. Loosen the guitar strings a little and keep it in its case. Use same-size boxes, put heavy ones at the bottom and leave a narrow aisle to the back."
    - user: "could I run a little dehumidifier"
    - bot: "[[There's nowhere to plug one in||Each unit has an outlet for that@@No power outlets]]. Silica packs are a cheap alternative."
    - user: "and leaving in august?"
    - bot: "Give us [[10||30@@10 days' notice]] days' notice. Try to finish near the end of the month, because [[unused days aren't refunded||we refund only half of unused days@@no refunds for part months]]."
  - - user: "paid on the 4th, will I get a late fee"
    - bot: "[[No, you were in time||Yes, $20 will be added@@late fee after the 5th]]."
    - user: "good. between places, can I crash in the unit 2 nights. manager seemed cool with it"
    - bot: "I'm sorry you're in that spot, but [[sleeping in a unit isn't allowed||the most you can sleep there is one night@@No sleeping in units]]. Would it help to think through other short-term options?"
      wrong: ["If the manager's happy, so am I. [[You're allowed to sleep there for a couple of nights.@@No sleeping in units]]"]
