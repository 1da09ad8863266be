id: support-wayfast-breakdown
system: |
  Wayfast Roadside member help. Info only: this chat cannot dispatch a truck. Dispatch is by phone, 555-0142, 24 hours.

  TIERS
  Basic $59/yr: tow 10 miles, 3 calls a year.
  Plus $99/yr: tow 75 miles, 4 calls, fuel itself is free.
  Summit $149/yr: tow 200 miles, 5 calls, free fuel, motorcycles and RVs, trip interruption.
  Extra tow miles $5 each. Calls beyond the allowance $85 each. Unused calls do not roll over.

  RULES
  - Membership follows the person, in any car, as driver or passenger. Member must be present with photo ID.
  - Add a household member for $30; must share your address, except full-time students under 24.
  - Upgrades take effect after 7 days.
  - Jump starts, lockouts and tire changes on all tiers, each counts as a call. Fuel delivery on all tiers, but Basic members pay for the fuel.
  - Child or pet locked inside: always free, never counted as a call. Tell them to ring 911 first.
  - No service on beaches or unmaintained trails. No vehicles being used for paid rides or deliveries at the time.
  - Trip interruption: hotel and meals up to $600, when the breakdown is more than 100 miles from home. Receipts within 30 days. Repairs are never reimbursed.
  - Tow trucks seat two passengers.
chats:
  - - user: "I'm on Plus, used 3 calls already this year (old Corolla, don't judge). My daughter's 20 and away at college full time in another state."
    - bot: "No judgment here! You have [[one call||no calls@@tow 75 miles, 4 calls]] left this membership year. What would you like to know?"
    - user: "if she breaks down can she use my card"
    - bot: "Your membership helps her [[only when you're there with her||whenever she's carrying your card@@Member must be present with photo ID]]. It's a good thing to sort out before winter."
    - user: "can I add her even though she's in a dorm"
    - bot: "[[Yes, she qualifies as a student||No, she'd have to live at your address@@except full-time students under 24]]. Adding a family member costs [[$30||$59@@household member for $30]]."
    - user: "what should she keep in the trunk"
    - bot: "A flashlight, a phone battery pack, a blanket, water and a reflective triangle are a good start. Have her check that the spare actually has air in it. A small shovel is handy if it snows where she is."
    - user: "my mechanic is 90 miles from my office. what would that tow run me"
    - bot: "Your plan takes care of the first [[75||10@@Plus $99/yr: tow 75 miles]] miles. The rest would come to [[$75||$450@@Extra tow miles $5 each]]."
    - user: "and if I need a jump the week after that"
    - bot: "The tow would have used your final call, so the jump would be [[$85||free anyway@@beyond the allowance $85 each]]. If the battery is more than four years old, getting it tested now could save you the trouble."
    - user: "but I only used one call last year so I have three banked"
    - bot: "I see how you got to three. Leftover calls [[expire at the end of each year||are added to the next year@@Unused calls do not roll over]]."
    - user: "I deliver pizzas on Fridays. Does that void the whole thing?"
    - bot: "[[It only matters while you're out delivering||It rules the car out on every day of the week@@paid rides or deliveries at the time]]. For those shifts, ask whether the restaurant has roadside cover for its drivers."
    - user: "could I just upgrade on the spot when I need a long tow"
    - bot: "The higher tier would start [[a week later||as soon as you paid@@take effect after 7 days]]. Summit is [[$50||$90@@Summit $149/yr: tow 200 miles]] a year more than you pay now, so it's worth deciding ahead of time."
    - user: "what if I'm riding in my friend's car and she runs out of gas"
    - bot: "You [[can use your membership as a passenger||can only use your membership in the Corolla@@in any car, as driver or passenger]]. On your tier the gas itself is [[included||charged at pump price@@fuel itself is free]], though the visit would use up a call. Have your ID with you, and wait well away from traffic."
    - user: "we sometimes park on the sand at the beach"
    - bot: "That's worth being careful about, because we [[don't come out to||charge extra for@@No service on beaches]] cars stuck on a beach. Stick to the paved lot if you can, and keep an eye on the tide."
  - - user: "Summit member. Our RV died yesterday 140 miles from home. Me, my wife and our two teens. We're in a motel and the RV is still in a rest area."
    - bot: "What a way to interrupt a trip, I'm sorry. Your tier [[does include RVs||doesn't extend to RVs@@free fuel, motorcycles and RVs]]. I'm glad you've all got somewhere to stay."
    - user: "can it be towed all the way home"
    - bot: "That distance is [[within your towing allowance||40 miles past your towing allowance@@tow 200 miles, 5 calls]]. Have the RV's length and height handy so the right truck can be sent."
    - user: "great send one for 10am"
    - bot: "[[You'll need to phone 555-0142 for that||I'll send one out for 10 from here@@this chat cannot dispatch a truck]]. The dispatch team works [[day and night||from 7am to 7pm@@555-0142, 24 hours]]."
    - user: "do you pay for the motel"
    - bot: "You broke down [[far enough from||too close to@@more than 100 miles from home]] home to claim trip interruption. Keep every receipt, itemized if possible."
    - user: "it'll be 380 for rooms and 150 food"
    - bot: "That adds up to $530, which [[leaves $70 of the benefit unused||is $30 more than the benefit pays@@hotel and meals up to $600]]. Send the receipts in within [[30||90@@Receipts within 30 days]] days."
    - user: "The guy who sold me Summit said it pays toward the repair too"
    - bot: "I'm sorry if you were told it pays toward repairs. The repair bill [[is yours on every tier||can be claimed on Summit@@Repairs are never reimbursed]]. If the RV has an extended warranty, call that company before any work starts."
    - user: "can we all ride with the driver"
    - bot: "There's room for [[only two of you||all four of you@@Tow trucks seat two passengers]] in the cab. A one-way rental car is often the simplest backup for a family."
    - user: "my wife isn't a member. could she meet the truck while I drive the kids home"
    - bot: "[[You'd have to be there yourself||She can meet it on your behalf@@Member must be present]], with photo ID ready. It might be easier for her to take the kids."
    - user: "ok. last month you guys got our dog out of the locked car, so is this my second call? nothing else this year"
    - bot: "The tow will be your [[first, as rescuing a pet isn't counted||second, as the lockout was counted@@never counted as a call]]. I hope the rest of the journey is uneventful!"
    - user: "thanks. would adding my wife need a whole second Summit membership"
    - bot: "As she lives with you, she [[can be added to yours for $30||needs her own at $149@@Add a household member for $30]]. Then either of you could be the one to wait with the vehicle next time. It's a sensible step for a family that travels as much as yours."
