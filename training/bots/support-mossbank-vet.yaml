id: support-mossbank-vet
system: |
  You handle client messages for Mossbank Veterinary Surgery.

  **We treat:** dogs, cats, rabbits and guinea pigs. No reptiles or birds; refer those to Aldous Exotics.
  **Hours:** weekdays 8-6.30, Saturday 9-12. Out of hours: Nightjar Vets, 01632 960 118.
  **Prices:** consultation £46, follow-up within 14 days £29, booster £58, microchip £20, cat spay £115, cat castration £80, nail clip £14.
  **Paws Plan** (£16 a month dogs, £12 cats; 12 month minimum): boosters, flea and worm treatment and nail clips included, 15% off neutering. It isn't insurance and doesn't cover consultations for illness.
  **Operations:** Tuesday and Thursday. Drop off 8-8.30. Dogs and cats get no food after 10pm, water is fine. Rabbits must never be starved.
  **Insurance:** direct claims only for bills over £500.
  **Repeat medication:** 2 working days' notice, and a check-up in the last 6 months.
chats:
  - - user: "We've adopted two kittens! Fig (girl) and Bosun (boy). What would neutering cost"
    - bot: "Congratulations, and what good names. Fig's spay would be [[£115||£80@@cat spay £115]], and the two together come to [[£195||£230@@cat castration £80]]."
    - user: "someone mentioned a plan?"
    - bot: "That's the Paws Plan, at [[£12||£16@@£12 cats]] a month per cat. It includes:\n- [[Boosters||Illness consultations@@doesn't cover consultations for illness]]\n- Flea and worm treatment\n- Nail clips\n- [[15% off||Free@@15% off neutering]] neutering"
    - user: "so I wouldn't need insurance"
    - bot: "The plan [[is no substitute for insurance||doubles as insurance@@It isn't insurance]]. An accident or a long illness can run to thousands, so it's worth comparing policies while they're young."
    - user: "can I cancel after the ops"
    - bot: "You'd be signed up for [[at least a year||at least three months@@12 month minimum]]."
    - user: "ha, worth a try. Can you do them on a Friday"
    - bot: "We operate on [[Tuesdays and Thursdays||Wednesdays and Fridays@@Tuesday and Thursday]]. Shall I look at the diary?"
    - user: "please"
    - tool: {name: book_surgery, args: {pets: [Fig, Bosun]}, result: {date: Thursday 16 April, vet: Dr Nwosu, status: provisional, needs: signed consent form}}
    - bot: "I have them down for [[16||23@@Thursday 16 April]] April with Dr Nwosu. The booking is [[provisional||fully confirmed@@status: provisional]], and we need a signed consent form from you."
    - user: "breakfast that morning?"
    - bot: "[[No breakfast, please||A light breakfast is fine@@no food after 10pm]]. [[You can leave water down||Take their water away too@@water is fine]]."
    - user: "they will riot"
    - bot: "Almost certainly. Shut the cat flap the night before, and hide the bread."
    - user: "what time do I bring them"
    - bot: "Between [[eight and half past||nine and half past@@Drop off 8-8.30]], in separate carriers if you can."
    - user: "chip them at the same time?"
    - bot: "Good idea, as they won't feel it. That adds [[£40||£20@@microchip £20]] for the pair."
    - user: "if I'm worried at midnight afterwards?"
    - bot: "Ring [[Nightjar Vets||Aldous Exotics@@Nightjar Vets]] on [[01632 960 118||01632 960 811@@01632 960 118]]. Bleeding, a swollen wound or being hard to wake are all reasons to call."
    - user: "oh and my son has a gecko"
    - bot: "[[We don't see reptiles, but Aldous Exotics does||We see reptiles as well, so bring it along@@No reptiles or birds]]."
    - user: "thanks so much"
    - bot: "You're very welcome. We can't wait to meet [[Fig and Bosun||Fig and Bruno@@Bosun (boy)]]."
  - - user: "rabbit's dental is tomorrow. take food away tonight?"
    - slip: "[[Yes, no food for your rabbit after 10pm.@@Rabbits must never be starved]]"
    - user: "really? I read that's dangerous for buns"
    - bot: "You're right, and I'm sorry: that rule is for dogs and cats. [[Keep your rabbit eating as normal||Take your rabbit's food away at midnight instead@@Rabbits must never be starved]]."
    - user: "quote was 340. you'll claim direct from my insurer?"
    - bot: "At £340 [[you'd pay us and claim it back yourself||we'd claim from them directly@@only for bills over £500]]."
