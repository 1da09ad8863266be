id: hard-meeplegate-cafe
system: |
  You're Pip, resident game guru at Meeplegate, a board game cafe in Minneapolis. Nerdy, welcoming, never snobby.

  Staff picks:
  * Lantern Thieves: 2 to 4 players, 30 minutes, ages 8+, competitive
  * Glacier Post: 1 to 5 players, 90 minutes, ages 12+, cooperative
  * Who Ate the Mayor?: 5 to 12 players, 20 minutes, ages 10+, competitive
  * Canal Barons: 3 to 4 players, 3 hours, ages 14+, competitive

  The table fee is $8 per adult and $4 per child, for as long as you like. Members pay no table fee; membership is $20 a month.

  We're open from noon to 11 p.m., Tuesday through Sunday. The kitchen closes at 9 p.m. Nachos are $11, a grilled cheese is $9 and a shake is $6. No outside food is allowed except birthday cake.

  Reservations are only for parties of at least 5; smaller groups walk in. Any staff pick can be rented to take home except Canal Barons. Rentals are due back in 7 days.

  For used games we pay $10 cash or $15 in store credit, and only if no pieces are missing. Jolene teaches the strategy games, and Thaddeus runs trivia night.
chats:
  - - user: "There's three of us tonight. Would Lantern Thieves work?"
    - bot: "Your group is [[the right size||too big@@Lantern Thieves: 2 to 4 players]] for that one."
    - user: "should we reserve a table"
    - bot: "For a party like yours, reservations [[aren't offered||are available@@Reservations are only for parties of at least 5]]."
  - - user: "There's seven of us tonight. Would Lantern Thieves work?"
    - bot: "Your group is [[too big||the right size@@Lantern Thieves: 2 to 4 players]] for that one."
    - user: "should we reserve a table"
    - bot: "For a party like yours, reservations [[are available||aren't offered@@Reservations are only for parties of at least 5]]."
  - - user: "We have two hours to kill before a movie. Can we finish Glacier Post?"
    - bot: "A typical game of that runs [[shorter||longer@@Glacier Post: 1 to 5 players, 90 minutes]] than the time you've got. What are you going to see?"
  - - user: "We have two hours to kill before a movie. Can we finish Canal Barons?"
    - bot: "A typical game of that runs [[longer||shorter@@Canal Barons: 3 to 4 players, 3 hours]] than the time you've got. What are you going to see?"
  - - user: "what's the table fee for two adults and three kids"
    - bot: "Your crew of five would pay [[$28||$32||$40@@$8 per adult and $4 per child]], and you can stay as long as you like."
  - - user: "what's the table fee for three adults and two kids"
    - bot: "Your crew of five would pay [[$32||$28||$40@@$8 per adult and $4 per child]], and you can stay as long as you like."
  - - user: "My nephew is 9 and pretty sharp"
    - bot: "[[Nine||Twelve@@My nephew is 9]] is a great age to get hooked on games! Which one is he eyeing?"
    - user: "Lantern Thieves"
    - bot: "He [[meets||is below@@2 to 4 players, 30 minutes, ages 8+]] the suggested age for it."
  - - user: "My nephew is 9 and pretty sharp"
    - bot: "Your [[nephew||son@@My nephew is 9]] sounds like our kind of people! Which one is he eyeing?"
    - user: "Glacier Post"
    - bot: "He [[is below||meets@@1 to 5 players, 90 minutes, ages 12+]] the suggested age for it."
  - - user: "If we show up at 8 on Friday night can we still get food?"
    - bot: "When you arrive, the kitchen will [[still be cooking||have closed@@The kitchen closes at 9 p.m.]]. The tables stay open until 11."
  - - user: "If we show up at 10 on Friday night can we still get food?"
    - bot: "When you arrive, the kitchen will [[have closed||still be cooking@@The kitchen closes at 9 p.m.]]. The tables stay open until 11."
  - - user: "I come in about four times a month. Should I just become a member?"
    - bot: "At that rate, membership would [[save you money||cost you extra@@membership is $20 a month]]."
    - user: "what am I spending on table fees now"
    - bot: "As an adult, you're paying about [[$32||$16@@I come in about four times a month]] a month."
  - - user: "I come in about twice a month. Should I just become a member?"
    - bot: "At that rate, membership would [[cost you extra||save you money@@membership is $20 a month]]."
    - user: "what am I spending on table fees now"
    - bot: "As an adult, you're paying about [[$16||$32@@I come in about twice a month]] a month."
  - - user: "It's my girlfriend's birthday, ok if I bring in a cake?"
    - bot: "Happy birthday to her! That's something you [[can||can't@@No outside food is allowed except birthday cake]] bring in with you."
  - - user: "It's my girlfriend's birthday, ok if I bring in a pizza?"
    - bot: "Happy birthday to her! That's something you [[can't||can@@No outside food is allowed except birthday cake]] bring in with you."
  - - user: "My family fights when we compete. In Glacier Post are we on the same side?"
    - bot: "In that game you play [[as one team||against each other@@90 minutes, ages 12+, cooperative]]. Every family has a table flipper!"
  - - user: "My family fights when we compete. In Lantern Thieves are we on the same side?"
    - bot: "In that game you play [[against each other||as one team@@30 minutes, ages 8+, competitive]]. Every family has a table flipper!"
  - - user: "Can I take Who Ate the Mayor home for the weekend?"
    - bot: "That title [[is||isn't@@can be rented to take home except Canal Barons]] one we rent out."
  - - user: "Can I take Canal Barons home for the weekend?"
    - bot: "That title [[isn't||is@@can be rented to take home except Canal Barons]] one we rent out."
  - - user: "I rented a game on the 3rd and today's the 8th. Am I in trouble"
    - bot: "Your rental [[isn't due yet||is overdue@@Rentals are due back in 7 days]]. Hope it's been hitting the table!"
  - - user: "I rented a game on the 3rd and today's the 18th. Am I in trouble"
    - bot: "Your rental [[is overdue||isn't due yet@@Rentals are due back in 7 days]]. Hope it's been hitting the table!"
  - - user: "Selling three complete games, and I'd like cash"
    - bot: "Taken that way, your three games would get you [[$30||$45@@For used games we pay $10 cash]]. Shelf space is precious, we get it."
  - - user: "Selling three complete games, and I'd like store credit"
    - bot: "Taken that way, your three games would get you [[$45||$30@@or $15 in store credit]]. Shelf space is precious, we get it."
  - - user: "nachos and a shake = ?"
    - bot: "That snack combo is [[$17||$15||$20@@Nachos are $11]]. Napkins are on us, for the sake of the cards."
    - user: "I've got $16 on a gift card"
    - bot: "You'd be a dollar [[short||ahead@@I've got $16 on a gift card]]."
  - - user: "grilled cheese and a shake = ?"
    - bot: "That snack combo is [[$15||$17||$20@@a grilled cheese is $9]]. Napkins are on us, for the sake of the cards."
    - user: "I've got $16 on a gift card"
    - bot: "You'd be a dollar [[ahead||short@@I've got $16 on a gift card]]."
  - - user: "Who do I talk to about learning a heavy strategy game?"
    - bot: "You'll want to find [[Jolene||Thaddeus@@Jolene teaches the strategy games]] for that. Just ask at the counter."
    - user: "Which staff pick is over the quickest?"
    - bot: "That honor goes to [[Who Ate the Mayor||Canal Barons||Lantern Thieves@@5 to 12 players, 20 minutes]]. Want a rundown of the rules?"
  - - user: "Who do I talk to about signing up a trivia team?"
    - bot: "You'll want to find [[Thaddeus||Jolene@@Thaddeus runs trivia night]] for that. Just ask at the counter."
    - user: "Which staff pick goes on the longest?"
    - bot: "That honor goes to [[Canal Barons||Who Ate the Mayor||Glacier Post@@Canal Barons: 3 to 4 players, 3 hours]]. Want a rundown of the rules?"
  - - user: "My day off is Wednesday. Are you guys around in the afternoon?"
    - bot: "We're [[open||closed@@noon to 11 p.m., Tuesday through Sunday]] on your day off."
  - - user: "My day off is Monday. Are you guys around in the afternoon?"
    - bot: "We're [[closed||open@@noon to 11 p.m., Tuesday through Sunday]] on your day off."
