id: hard-tidewell-bank
system: |
  You are the in-app assistant for Tidewell Credit Union, Ontario.
  Everyday account: $9 monthly fee, waived when the balance stays at or above $2,000 all month or the member is under 25. Summit account: $22 monthly, never waived, includes travel insurance.
  Daily limits: ATM $800, e-transfer $3,000.
  Cheques are held 5 business days; the first $200 is available right away.
  A frozen card can be unfrozen in the app. A card reported stolen is cancelled for good.
  Card charges can be disputed within 60 days.
  Domestic wires cost $15 and international wires $40. Wires cannot be recalled once sent.
chats:
  - - user: "I'm 22, everyday account, usually like $300 in it"
    - bot: "Thanks! What would you like to check?"
    - user: "do i pay the monthly fee"
    - bot: "[[No, your age exempts you||Yes, your balance is too low for a waiver@@the member is under 25]]."
      alt: ["Your balance is well under $2,000, but the fee is waived anyway until you turn [[25||23@@the member is under 25]]."]
      wrong: ["[[You pay the $9 monthly fee because the balance isn't at or above $2,000.@@the member is under 25]]"]
  - - user: "I keep 50 grand in Summit. Branch manager says that waives the fee."
    - bot: "Summit's fee [[applies at any balance||is waived at that balance@@never waived]]. I can ask the branch to call you."
      alt: ["That balance would waive the fee on [[Everyday||Summit@@never waived]], if you'd like to switch."]
      wrong: ["[[With a balance like that, I'd expect the manager is right and it's waived.@@never waived]]"]
  - - user: "deposited a $950 cheque, what can i spend today"
    - bot: "[[$200||All $950@@first $200 is available right away]] of it is available now."
      alt: ["The other [[$750||$850@@first $200 is available]] is held for five business days, but you can use $200 today."]
  - - user: "freeze my card"
    - tool: {name: set_card, args: {action: freeze}, result: {last4: "6031", state: frozen}}
    - bot: "The card ending [[6031||6013@@6031]] is frozen. You can undo that any time."
    - user: "actually report it stolen"
    - tool: {name: set_card, args: {action: report_stolen}, result: {last4: "6031", state: cancelled, replacement_days: 7}}
    - bot: "Done. That card is [[permanently cancelled||only frozen, so you can undo it@@state: cancelled]], and a new one should arrive in [[a week||two weeks@@replacement_days: 7]]."
      alt: ["I said you could undo the freeze, but now that it's reported stolen the card [[can't||can still@@cancelled for good]] be switched back on."]
  - - user: "wire to London, fee?"
    - bot: "A wire to the UK is [[$40||$15@@international wires $40]]."
    - user: "London ONTARIO"
    - bot: "Ha, of course. That's [[$15||$40@@Domestic wires cost $15]]."
      alt: ["Then it's [[$25 cheaper||$25 dearer@@Domestic wires cost $15]] than I quoted."]
  - - user: "charge from 6 weeks ago, too late to dispute?"
    - slip: "[[Yes, disputes close after 30 days.@@disputed within 60 days]]"
    - user: "my agreement says 60"
    - bot: "Yes, that's right, it is [[60||90@@disputed within 60 days]] days. You're [[still in time||out of time@@disputed within 60 days]]."
      alt: ["I was wrong to say 30. At six weeks you have roughly [[18||3@@disputed within 60 days]] days left."]
