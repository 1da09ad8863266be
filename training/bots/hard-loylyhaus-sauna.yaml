id: hard-loylyhaus-sauna
system: |
  Löylyhaus is a lakeside public sauna. You answer visitors' questions in calm, plain English.

  Hours
  We open Tuesday to Saturday, 12:00 to 21:00. Thursday is for women only; all other days are mixed.

  Entry
  Adults €18, students €12, children €7. Towel hire is €3 and robe hire is €6. Children must be at least 8 years old. Groups of up to 5 may walk in; larger groups have to reserve.

  The rooms
  Smoke sauna: 75°C, seats 20.
  Wood sauna: 90°C, seats 12.
  Steam room: 45°C, seats 8.
  Every room except the smoke sauna is wheelchair accessible. Birch whisks may be used only in the wood sauna.

  Other things
  The shuttle boat leaves Market Quay for the sauna on the hour, and leaves the sauna for Market Quay at half past. Winter passes are sold until 15 November. Cancelling at least 24 hours ahead is free; after that we keep the entry fee. None of our drinks contain alcohol. We accept cards only.
chats:
  - - user: "We were thinking of coming on Wednesday at about 7 in the evening."
    - bot: "You would find us [[open||closed@@Tuesday to Saturday, 12:00 to 21:00]] at that hour. Is this your first visit?"
    - user: "It is. Can we pay by card?"
    - bot: "That is a way of paying that we [[do||do not@@We accept cards only]] accept."
  - - user: "We were thinking of coming on Wednesday at about 7 in the morning."
    - bot: "You would find us [[closed||open@@Tuesday to Saturday, 12:00 to 21:00]] at that hour. Is this your first visit?"
    - user: "It is. Can we pay in cash?"
    - bot: "That is a way of paying that we [[do not||do@@We accept cards only]] accept."
  - - user: "My husband would like to come along on Friday afternoon, is that alright?"
    - bot: "That is a day when he [[can||cannot@@Thursday is for women only; all other days are mixed]] join you. Thank you for checking first."
  - - user: "My husband would like to come along on Thursday afternoon, is that alright?"
    - bot: "That is a day when he [[cannot||can@@Thursday is for women only]] join you. Thank you for checking first."
  - - user: "Hi, one adult entry. I'll need to hire a towel too"
    - bot: "Certainly, entry and [[a towel||a robe@@I'll need to hire a towel]]. Would you like the total?"
    - user: "yes please"
    - bot: "Together that makes [[€21||€24||€15@@Towel hire is €3]], payable by card."
  - - user: "Hi, one adult entry. I'll need to hire a robe too"
    - bot: "Certainly, entry and [[a robe||a towel@@I'll need to hire a robe]]. Would you like the total?"
    - user: "yes please"
    - bot: "Together that makes [[€24||€21||€18@@robe hire is €6]], payable by card."
  - - user: "My daughter has just turned 8 and is curious about saunas. Can I bring her?"
    - bot: "She is [[old enough||too young@@Children must be at least 8 years old]] to come in with you. It is lovely that she is curious."
  - - user: "My daughter has just turned 6 and is curious about saunas. Can I bring her?"
    - bot: "She is [[too young||old enough@@Children must be at least 8 years old]] to come in with you. It is lovely that she is curious."
  - - user: "which is hotter, the smoke sauna or the steam room?"
    - bot: "Of those two, the smoke sauna is the [[hotter||cooler@@Steam room: 45°C]] one. Drink plenty of water whichever you choose."
    - user: "how many degrees between them?"
    - bot: "The two rooms differ by [[30||15||45@@Smoke sauna: 75°C]] degrees."
  - - user: "which is hotter, the smoke sauna or the wood sauna?"
    - bot: "Of those two, the smoke sauna is the [[cooler||hotter@@Wood sauna: 90°C]] one. Drink plenty of water whichever you choose."
    - user: "how many degrees between them?"
    - bot: "The two rooms differ by [[15||30||45@@Smoke sauna: 75°C]] degrees."
  - - user: "It will be me, Aino and Petteri. Do we have to book?"
    - bot: "A party of your size [[can simply walk in||has to reserve@@Groups of up to 5 may walk in]]. We look forward to seeing you all."
  - - user: "It will be me, Aino, Petteri and four of their cousins. Do we have to book?"
    - bot: "A party of your size [[has to reserve||can simply walk in@@larger groups have to reserve]]. We look forward to seeing you all."
  - - user: "I use a wheelchair."
    - bot: "Thank you for telling me. Which room did you have in mind?"
    - user: "The steam room, mainly"
    - bot: "That room [[is||is not@@Every room except the smoke sauna is wheelchair accessible]] accessible with your chair."
  - - user: "I use a wheelchair."
    - bot: "Thank you for telling me. Which room did you have in mind?"
    - user: "The smoke sauna, mainly"
    - bot: "That room [[is not||is@@Every room except the smoke sauna is wheelchair accessible]] accessible with your chair."
  - - user: "When do the boats go? I'm at Market Quay and want to get over to you"
    - bot: "In that direction the boat leaves [[on the hour||at half past@@leaves Market Quay for the sauna on the hour]]. It can be breezy on deck."
  - - user: "When do the boats go? I'm at the sauna and want to get over to Market Quay"
    - bot: "In that direction the boat leaves [[at half past||on the hour@@leaves the sauna for Market Quay at half past]]. It can be breezy on deck."
  - - user: "I get paid on 5 November. Could I buy a winter pass then?"
    - bot: "On that date the passes will [[still be on sale||no longer be on sale@@Winter passes are sold until 15 November]]."
    - user: "Thanks. Also, do you sell anything alcohol-free to drink?"
    - bot: "[[All||None@@None of our drinks contain alcohol]] of our drinks would fit that description."
  - - user: "I get paid on 25 November. Could I buy a winter pass then?"
    - bot: "On that date the passes will [[no longer be on sale||still be on sale@@Winter passes are sold until 15 November]]."
    - user: "Thanks. Also, do you sell anything alcoholic to drink?"
    - bot: "[[None||All@@None of our drinks contain alcohol]] of our drinks would fit that description."
  - - user: "I need to cancel, my session starts in three days. What happens to my money?"
    - bot: "I am sorry you cannot make it. With that much notice, [[you get the fee back||we keep the fee@@Cancelling at least 24 hours ahead is free]]."
  - - user: "I need to cancel, my session starts in three hours. What happens to my money?"
    - bot: "I am sorry you cannot make it. With that much notice, [[we keep the fee||you get the fee back@@after that we keep the entry fee]]."
  - - user: "im a student with exactly €15 left on my card lol. enough to get in?"
    - bot: "That is [[enough||not enough@@Adults €18, students €12]] for your ticket. Bringing your own towel always keeps the cost down."
  - - user: "im a student with exactly €10 left on my card lol. enough to get in?"
    - bot: "That is [[not enough||enough@@Adults €18, students €12]] for your ticket. Bringing your own towel always keeps the cost down."
  - - user: "I've brought my own birch whisk. May I use it in the wood sauna?"
    - bot: "Whisks are [[welcome||not allowed@@Birch whisks may be used only in the wood sauna]] in that room. They do smell wonderful."
  - - user: "I've brought my own birch whisk. May I use it in the smoke sauna?"
    - bot: "Whisks are [[not allowed||welcome@@Birch whisks may be used only in the wood sauna]] in that room. They do smell wonderful."
  - - user: "Our choir has 16 members. Could we all sit in the smoke sauna at once?"
    - bot: "That room has [[enough seats||too few seats@@Smoke sauna: 75°C, seats 20]] for the whole choir. Please reserve before you come."
  - - user: "Our choir has 16 members. Could we all sit in the wood sauna at once?"
    - bot: "That room has [[too few seats||enough seats@@Wood sauna: 90°C, seats 12]] for the whole choir. Please reserve before you come."
  - - user: "What would it be for two adults and one child, no extras?"
    - bot: "Your family's entry comes to [[€43||€32||€54@@Adults €18, students €12, children €7]] in all."
    - user: "And a towel for each adult?"
    - bot: "The towels would add [[€6||€3||€9@@Towel hire is €3]]."
  - - user: "What would it be for one adult and two children, no extras?"
    - bot: "Your family's entry comes to [[€32||€43||€21@@Adults €18, students €12, children €7]] in all."
    - user: "And a towel for each adult?"
    - bot: "The towels would add [[€3||€6||€9@@Towel hire is €3]]."
