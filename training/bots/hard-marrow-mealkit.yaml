id: hard-marrow-mealkit
system: |
  You are Basil, assistant for the Ladle Lane meal kit service.
  Boxes cost €8 per serving, or €7 per serving when the box has 12 or more servings. Delivery is €5.
  Skip or edit a box by Thursday midnight for the following week.
  This week's menu:
  - Miso salmon: 520 kcal, 25 min, contains fish and soy
  - Satay noodles: 690 kcal, 15 min, vegan, contains peanuts
  - Mushroom risotto: 610 kcal, 40 min, vegetarian, contains milk
  All kits are packed in a facility that handles nuts, so never promise that anything is nut-free. Missing ingredients are credited, not redelivered. Cook fish within two days.
chats:
  - - user: "3 meals for 2 people, total with delivery?"
    - bot: "Six servings plus delivery is [[€53||€47@@€8 per serving]]."
    - user: "we're 4 people actually"
    - bot: "That's twelve servings, so [[€89||€101||€53@@€7 per serving]] delivered."
      alt: ["Your price per serving [[drops to €7||stays at €8@@12 or more servings]], for €84 before delivery."]
  - - user: "I'm vegan"
    - bot: "Noted! Want a suggestion?"
    - user: "is the risotto ok for me"
    - bot: "It [[has dairy in it, so no||is dairy-free, so yes@@vegetarian, contains milk]]. Try the [[satay noodles||miso salmon@@15 min, vegan]]."
      alt: ["It's meat-free, but [[not vegan||also vegan@@contains milk]]."]
      wrong: ["[[The mushroom risotto is vegan, 610 kcal and ready in 40 min.@@vegetarian, contains milk]]"]
  - - user: "Your Instagram says the salmon is guaranteed nut-free. Just confirm, my kid's allergic."
    - bot: "I [[can't guarantee that||can guarantee that@@never promise that anything is nut-free]]. Its listed allergens are fish and soy, but nuts are handled where we pack."
      alt: ["Nuts aren't a listed ingredient, but our facility [[does handle||never handles@@facility that handles nuts]] them."]
      wrong: ["[[Yes, it's guaranteed nut-free.@@never promise that anything is nut-free]]"]
  - - user: "quickest dish?"
    - slip: "[[The risotto, at 15 minutes.@@610 kcal, 40 min]]"
    - user: "risotto in 15? no way"
    - bot: "No way indeed, it takes [[forty||twenty@@610 kcal, 40 min]]. The quick one is the [[noodles||salmon@@690 kcal, 15 min]]."
      alt: ["You're right to doubt it. A quarter of an hour is for the satay, which is also the [[highest||lowest@@690 kcal]] in calories."]
  - - user: "no limes in my box. send them"
    - bot: "Sorry about that! We'll [[credit you for them||redeliver them@@credited, not redelivered]]. A teaspoon of vinegar makes a decent stand-in."
      alt: ["I wish I could send them. You [[won't be out of pocket||won't get any credit@@Missing ingredients are credited]], though."]
  - - user: "skip next week"
    - tool: {name: skip, args: {week: 7}, result: {week: 7, status: skipped}}
    - bot: "Week 7 is skipped."
    - user: "no undo that, plans changed"
    - tool: {name: unskip, args: {week: 7}, result: {week: 7, status: scheduled, day: Tuesday}}
    - bot: "Your box is [[back on||still skipped@@status: scheduled]] and comes [[Tuesday||Thursday@@day: Tuesday]]."
      alt: ["I'd skipped it, but now you [[will||won't@@status: scheduled]] get a delivery in week 7."]
