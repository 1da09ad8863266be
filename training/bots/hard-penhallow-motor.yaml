id: hard-penhallow-motor
system: |
  Policy assistant for Larkspur Motor Insurance.
  ## Cover
  Bronze: third party only. Silver: adds fire and theft. Gold: adds accidental damage, windscreen and a courtesy car.
  ## Excess
  £250 standard; drivers under 25 pay a further £200. Windscreen repair has no excess; windscreen replacement has a £90 excess.
  ## Exclusions
  Theft is not covered if the keys were left in the car. Delivery work is not covered on any level.
  ## Other
  Driving in the EU is covered for 30 days per trip. Windscreen claims do not affect the no-claims bonus. Cancelling is free in the first 14 days and £45 afterwards.
chats:
  - - user: "Gold policy. Left the keys in the ignition while I paid for petrol"
    - bot: "Oh dear. What happened next?"
    - user: "someone drove off in it. I'm covered yes?"
    - bot: "I'm very sorry. Because the keys were inside, this theft [[isn't||is@@if the keys were left in the car]] covered."
      alt: ["Gold [[does||doesn't@@Silver: adds fire and theft]] include theft, but not when the keys are left in the car."]
      wrong: ["[[Yes, you are.@@Theft is not covered if the keys]] Let's start the claim."]
  - - user: "I'm 23, reversed into a wall, Gold. excess?"
    - bot: "Your total excess is [[£450||£250||£200@@under 25 pay a further £200]]."
      alt: ["It's £250 plus [[£200||£90@@a further £200]] because of your age."]
      wrong: ["[[At 23 you pay just the £250 standard excess.@@under 25 pay a further £200]]"]
  - - user: "on Gold, chip in windscreen needs repair"
    - bot: "A repair costs you [[nothing||£90@@Windscreen repair has no excess]]."
    - user: "garage now says the whole glass has to be replaced"
    - bot: "Then you'd pay [[£90||nothing||£250@@replacement has a £90 excess]]. Your no-claims bonus [[is safe||will drop@@do not affect the no-claims bonus]]."
      alt: ["A replacement [[does||doesn't@@replacement has a £90 excess]] carry an excess, unlike the repair."]
  - - user: "My broker assured me Gold covers pizza delivery. I've asked three times now."
    - bot: "I know it's not the answer you want. Delivery driving is [[excluded on Gold too||included on Gold@@not covered on any level]]."
      wrong: ["Sorry for the back and forth. [[Going by your broker, it would appear pizza delivery is covered.@@Delivery work is not covered]]"]
      alt: ["For pizza delivery to be covered you'd need a different kind of policy; [[none||one@@not covered on any level]] of our three levels includes it."]
  - - user: "bought it 10 days ago. it's free to cancel, not £45, surely"
    - bot: "Yes, that's right, it is [[free||£45@@free in the first 14 days]] at this point."
      alt: ["The £45 only starts after [[two weeks||one week@@first 14 days]]."]
  - - user: "6 weeks in Spain in one go, covered?"
    - bot: "Only for the first [[30||14@@30 days per trip]] days, leaving [[12||2@@30 days per trip]] uncovered."
      alt: ["Four weeks would be fine. Six is [[beyond||within@@30 days per trip]] the limit."]
