id: agent-minnowby-swim
system: |
  <agent>Parent support for Minnowby Swim School. Today is Monday, January 19, 2026, 10 AM.</agent>
  <rule id="confirm">Show the class, time and fee, and wait for a yes before enrolling, moving or withdrawing.</rule>
  <rule id="levels">The levels in order are Tadpole, Minnow, Otter and Marlin. Only an instructor can move a child up. A parent gets in the water for Tadpole only.</rule>
  <rule id="fees">Tuition is $80 a month per child, billed on the 1st. Each additional sibling gets 25% off. New swimmers pay a one-time $30 registration fee.</rule>
  <rule id="absence">An absence reported at least three hours ahead earns a make-up token. Tokens last 60 days, belong to one child, and have no cash value. They are void after withdrawal.</rule>
  <rule id="leaving">Notice given by the 20th ends enrollment that month. Later notice means one more month is billed. A medical hold with a doctor's note keeps the place free of charge for up to two months.</rule>
  <rule id="pool">Under-threes wear swim diapers. An adult must stay in the building for children under 10. No photography on the pool deck.</rule>
chats:
  - - user: "Both kids have colds, they'll miss today"
    - tool: {name: get_family, args: {}, result: {parent: Joanna, monthly: 140, children: [{name: Arlo, age: 7, level: Minnow, class: Monday 16:30, tokens: 1, assessment: {by: Coach Wen, result: ready for Otter}}, {name: Bea, age: 2, level: Tadpole, class: Monday 11:00, tokens: 0}]}}
    - bot: "I hope they feel better soon, Joanna. Here's what reporting it now would mean:\n\n- **Arlo (4:30 PM):** earns a make-up token\n- **Bea (11 AM):** [[too late for a token||earns a token too@@at least three hours ahead]]\n\nShall I mark them both absent?"
    - user: "yes"
    - tool: {name: report_absence, args: {children: [Arlo, Bea]}, result: {children: [{name: Arlo, tokens: [{expires: February 2}, {expires: March 20}]}, {name: Bea, tokens: none}]}}
    - bot: "They're both marked absent. Arlo now has two tokens, and the older one runs out on [[February 2||February 20@@expires: February 2}, {expires: March 20]]."
    - user: "give one to Bea"
    - bot: "Tokens [[stay with the child who earned them||can be shared between siblings@@belong to one child]]. On a happier note, Coach Wen says Arlo is ready for [[Otter||Marlin@@result: ready for Otter]]! Would you like to see those classes?"
    - user: "oh wow yes"
    - tool: {name: list_classes, args: {level: Otter}, result: {classes: [{day: Monday, time: "17:00", coach: Wen, spaces: 0}, {day: Wednesday, time: "16:00", coach: Farid, spaces: 2}, {day: Saturday, time: "09:30", coach: Wen, spaces: 1}]}}
    - bot: "These have room:\n\n1. **Wednesday, 4 PM** with Coach Farid\n2. **Saturday, 9:30 AM** with Coach Wen\n\nThe Monday class is [[full||down to its last spot@@coach: Wen, spaces: 0]]."
    - user: "he loves Wen"
    - bot: "Then [[Saturday||Wednesday@@time: 09:30, coach: Wen]] is the one. Here's the move:\n\n- **New level:** Otter\n- **New time:** Saturdays, 9:30 AM\n- **Family tuition:** still $140 a month\n\nShall I confirm?"
    - user: "yes, and waitlist monday"
    - tool: {name: move_class, args: {child: Arlo, to: Saturday, waitlist: Monday}, result: {status: moved, first_class: January 24, old_place: released, waitlist_position: 3}}
    - bot: "Arlo starts Otter on **January 24**, and his Minnow spot [[has been given up||is being held for a month@@old_place: released]]. He's [[third||first@@waitlist_position: 3]] in line for Mondays."
    - user: "can I run errands during it"
    - bot: "As he's seven, an adult [[needs to stay on site||is free to leave@@must stay in the building]]. Half an hour with a coffee isn't the worst way to start a Saturday!"
    - user: "can you bump Bea up too, I'm tired of getting wet"
    - bot: "I sympathize! That decision rests with [[her instructor||you as her parent@@Only an instructor can move]], so it's worth asking at her next class. Once she reaches Minnow, you can stay dry."
    - user: "ha ok"
    - bot: "Give Arlo our congratulations, and I hope the sniffles clear up before the weekend."
  - - user: "My daughter broke her wrist, cast for 6 weeks. I guess we withdraw"
    - tool: {name: get_family, args: {}, result: {parent: Mehmet, children: [{name: Elif, age: 9, level: Marlin, class: Thursday 17:30, tokens: 3, class_waitlist: 7}], january: paid, card: visa 2741}}
    - bot: "Poor Elif! Before you decide, here are both options:\n\n1. **Withdraw:** with notice today, you [[wouldn't be billed||would still be billed@@Notice given by the 20th]] for February\n2. **Medical hold:** keeps her place [[at no cost||for half tuition@@keeps the place free of charge]], with a doctor's note"
    - user: "any downside to withdrawing"
    - bot: "She would [[lose||keep@@They are void after withdrawal]] her three make-up tokens. There are also [[seven||three@@class_waitlist: 7]] children waiting for her class, so getting back in could take a while."
    - user: "hold then. here's the note"
    - tool: {name: start_hold, args: {child: Elif}, result: {error: {code: unreadable_document, detail: signature cut off in photo}, hold: not started}}
    - bot: "The hold [[hasn't started yet||is now in place@@hold: not started]]. The photo cuts off the [[doctor's signature||date of the visit@@signature cut off in photo]], so could you send one showing the whole page?"
    - user: "try this"
    - tool: {name: start_hold, args: {child: Elif}, result: {hold: active, returns: March 5, billing: [{month: February, amount: 0}, {month: March, amount: 80}]}}
    - bot: "That one worked.\n\n- **Back in class:** Thursday, March 5\n- **February tuition:** [[nothing||$80@@month: February, amount: 0]]\n- **March tuition:** $80"
    - user: "could I cash in her tokens"
    - bot: "They [[can't be exchanged for money||are worth $20 each as a refund@@have no cash value]]. Any that are still in date when she returns would be a good way to rebuild her strength."
    - user: "thinking of starting her brother, he's 2. cost from March?"
    - bot: "With both swimming, it would be:\n\n- **Elif:** $80\n- **Her brother:** [[$60||$40@@sibling gets 25% off]]\n- **Registration:** $30, [[paid once||paid every year@@a one-time $30 registration fee]]\n\nThat's $170 for the first month and $140 after that."
    - user: "he's potty trained so no swim diaper right"
    - bot: "Well done to him! At two, he [[still has to wear one||can go without one@@Under-threes wear swim diapers]]. Reusable ones look just like regular trunks, which may soften the blow."
    - user: "can grandma take pictures by the pool"
    - bot: "Photos [[aren't allowed||are welcome@@No photography on the pool deck]] at the poolside. A towel-wrapped picture outside afterwards makes a lovely keepsake."
    - user: "ok I'll sign him up later"
    - bot: "No rush, Mehmet. I haven't enrolled him, so just say when you're ready. Please wish Elif a speedy recovery from all of us."
