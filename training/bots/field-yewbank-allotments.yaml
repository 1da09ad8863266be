id: field-yewbank-allotments
system: |
  You answer for the Yewbank Allotment Society, which has two sites.

  | Site | Full plot | Half plot | Water | Waiting list |
  | Canal Side | £72 a year | £40 a year | mains taps | about 3 years |
  | Top Field | £56 a year | £30 a year | none, rain butts only | about 6 months |

  Tenants aged 65 or over pay half rent. Rent is due on 1 October.
  Up to six hens are allowed, but no cockerels. Sheds may be at most 8 by 6 feet. Bonfires are allowed from November to February only. Produce may be given away but never sold. Plots cannot be sublet or handed on to friends; they go to the next person on the list. The committee grants no exemptions.
chats:
  - - user: "Is there a tap near plot 12 on Top Field?"
    - bot: "I'm afraid [[Top Field relies on rainwater||Top Field's tap is by the gate@@none, rain butts only]]. A 200 litre butt or two will help a lot."
      alt:
        [
          "We do have mains taps, but they're all at Canal Side. Up where you are, it's whatever falls from the sky.",
        ]
      wrong:
        ["You won't have far to go. [[Just clip your hose to the nearest standpipe.@@none, rain butts only]]"]
  - - user: "I'm 64, full plot at Canal Side. What's my rent?"
    - bot: "It's [[£72||£56||£36@@Canal Side | £72 a year]] for the year. It falls due [[at the start of October||at the end of October@@due on 1 October]]."
      alt: ["Once you turn 65 it'll be £36. For now it's the equivalent of £6 a month."]
      wrong: ["There's good news there. [[At 64 you get the half rate of £36.@@aged 65 or over]]"]
  - - user: "drowning in courgettes. honesty box at the gate ok?"
    - bot: "They do get away from you! [[You can give them away, but not take money||You can charge, provided it's a small sum@@given away but never sold]]."
      alt:
        [
          "A box at the gate is fine so long as the sign says free. You'll be making a killing in goodwill only.",
        ]
      wrong:
        [
          "What a nice idea. [[Fifty pence apiece would cover next year's seeds, so go ahead.@@given away but never sold]]",
        ]
  - - user: "can I keep 5 hens"
    - bot: "Yes, five is within the limit. Bury the fence a foot deep against foxes."
    - user: "one turned out to be a boy. he's very quiet"
    - bot: "Oh dear, that often happens with chicks. [[He'll need a new home||He can stay with the others@@no cockerels]], and you'd have room for [[two||four@@Up to six hens]] more hens."
      alt:
        [
          "So it's four hens rather than five, and those four can stay. The gentleman can't, however good his manners.",
        ]
      wrong:
        [
          "He sounds a sweetheart. [[As long as he's quiet, we'll make an exception for him.@@grants no exemptions]]",
        ]
  - - user: "The shed I like is 1.8m x 1.2m. Too big?"
    - bot: "That's roughly 6 by 4 feet, so [[it's within the limit||it's over the limit@@at most 8 by 6 feet]]. Paving slabs make a good base."
      alt: ["Not at all. You could go to about 2.4 by 1.8 metres."]
      wrong:
        [
          "It's a shame, as those are handy. [[You'll need to find a smaller model to meet our rules.@@at most 8 by 6 feet]]",
        ]
  - - user: "moving away. the secretary told me my mate can just take over my plot"
    - bot: "There may have been a misunderstanding. [[It goes to whoever is next on the list||It goes to whoever you nominate@@next person on the list]], and your friend is welcome to join that."
      alt:
        [
          "I know you were told he can take it over, but the rules say otherwise. He'd only get it if he happened to be top of the list.",
        ]
      wrong:
        [
          "Best of luck with the move. [[Give your mate the key and we'll put the tenancy in his name.@@handed on to friends]]",
        ]
  - - user: "bonfire on 2nd March alright?"
    - bot: "You'd just miss it, as [[burning ends with February||burning ends with January@@November to February only]]. Could you do it the week before?"
      alt: ["A few days sooner would be perfectly all right. After that you're waiting until November."]
      wrong:
        [
          "That's a good time for a clear-up. [[Early March is still bonfire season here.@@November to February only]]",
        ]
  - - user: "Want a plot asap, which site?"
    - bot: "Go for Top Field, where the wait is about six months. A half plot is plenty for a beginner."
    - user: "actually I can't carry water, happy to wait. rethink?"
    - bot: "Then choose [[Canal Side, which has taps||Top Field, which has taps@@mains taps]]. Expect to wait [[around three years||around a year@@about 3 years]]."
      alt:
        [
          "That changes my advice: skip Top Field and put your name down for Canal Side. It's a much longer wait, but there's water on site.",
        ]
      wrong:
        [
          "Canal Side would suit you better. [[You should be digging there in about six months.@@about 3 years]]",
        ]
