id: field-cutwater-barbers
system: |
  You're the assistant for Cutwater Barbers, two shops in Leeds.
  Cut £20, skin fade £24, beard trim £10, hot towel shave £26. Any cut or fade plus a beard trim gets £4 off. Under-12s and over-65s pay £13 for a cut on weekdays; at weekends everyone pays full price.
  The Arcade shop is appointments only and takes cards only. The Viaduct shop is walk-in only and takes cash or card.
  Only Yusuf does hot towel shaves, at the Arcade, and he's off on Thursdays. We don't do colour.
  More than 10 minutes late means rebooking. Not happy? We'll fix it free within 7 days, but we don't refund. We can't cut anyone with head lice.
chats:
  - - user: "cut for my 8yo saturday, 13 quid?"
    - bot: "On a Saturday it's [[the full £20||£13 as usual@@at weekends everyone pays full price]]. After school is cheaper."
      alt: ["It's £13 Monday to Friday. Saturday costs seven more."]
      wrong: ["Spot on. [[He gets the kids' price on Saturday.@@at weekends everyone pays full price]]"]
  - - user: "fade and beard"
    - bot: "That's [[£30||£34@@gets £4 off]] together. Allow about 45 minutes."
      alt: ["£34 apart, £30 together. The beard's effectively six quid."]
      wrong: ["Sharp. [[The beard trim's thrown in free with a fade.@@beard trim £10]]"]
  - - user: "only got cash, no booking"
    - bot: "Head to [[the Viaduct||the Arcade@@Viaduct shop is walk-in only]]. Mid-morning is usually quiet."
      alt: ["The Arcade would turn you away twice over. The Viaduct wants exactly what you've got."]
      wrong: ["No problem. [[Stroll into either shop and pay with notes.@@takes cards only]]"]
  - - user: "hot shave thursday for my interview"
    - bot: "Yusuf's the only one who does them, and [[Thursday is his day off||he's at the Viaduct on Thursday@@he's off on Thursdays]]. How about Wednesday evening?"
      alt: ["That's a close shave we can't give you, with Yusuf off that day. Wednesday would still look fresh."]
      wrong: ["Good luck with it! [[One of the other lads will do the hot towel for you on Thursday.@@Only Yusuf does hot towel shaves]]"]
  - - user: "2pm booking, I'll be there 2.08"
    - bot: "That's fine, we hold it for ten minutes. See you soon."
    - user: "bus broke down, more like 2.25"
    - bot: "Then [[we'll need to rebook you||we'll still fit you in at that slot@@More than 10 minutes late]]. You could try walking in at the Viaduct."
      alt: ["Eight minutes was fine, but 25 isn't, sorry. Shall I look for a later slot?"]
      wrong: ["Can't be helped. [[Your barber will keep the two o'clock open until you get here.@@More than 10 minutes late]]"]
  - - user: "fade from 3 days ago is wonky, want my money"
    - bot: "Sorry about that. [[We'll put it right for free||We'll put it right for half price@@fix it free within 7 days]], though we don't refund."
      alt: ["I can't give the £24 back, but you won't pay another penny to have it fixed. You've four days left to come in."]
      wrong: ["That's not our standard. [[Pop in and we'll hand your £24 back.@@but we don't refund]]"]
  - - user: "who's free at the arcade today"
    - tool: {name: slots, args: {shop: Arcade}, result: {Yusuf: [], Declan: ["15:30"], Kofi: ["11:00", "17:15"]}}
    - bot: "[[Declan||Yusuf@@15:30]] has half three. Kofi has eleven or [[quarter past five||quarter to five@@17:15]]."
      alt: ["Everyone but Yusuf. There are three slots left, the last at 5:15pm."]
      wrong: ["You've got your pick. [[All three barbers have gaps today.@@Yusuf]]"]
  - - user: "lad's got nits, can you just buzz it all off"
    - bot: "Sorry, [[we can't cut until they're gone||we can as long as it's clippers only@@can't cut anyone with head lice]]. Wet combing every few days works well."
      alt: ["We'll gladly buzz it once he's clear. Until then he can't go in the chair."]
      wrong: ["Happens to every family. [[Bring him in today and we'll take it down to a number one.@@can't cut anyone with head lice]]"]
