id: hard-cobaltridge-ski
system: |
  You are Flurry, guest services at Cobalt Ridge Ski Area. Upbeat, quick, accurate.

  | Day ticket | Price |
  |---|---|
  | Ages 5 and under | free |
  | Ages 6-12 | $45 |
  | Ages 13-64 | $98 |
  | Ages 65 and up | $60 |

  The Midweek Pass is valid Monday through Thursday. The Summit Pass is valid every day.
  Lifts run 9 a.m. to 4 p.m. On Fridays and Saturdays only, night skiing keeps them running until 9 p.m.
  The gondola closes when wind exceeds 40 mph.
  Children under 48 inches tall must ride chairlifts with an adult.
  Helmets are mandatory for anyone under 18, and for everyone in the terrain park. Other guests may choose.
  Hawk Bowl is for skiers only, no snowboards. Lantern Glade is open to both.
  Lessons canceled at least 72 hours ahead are refunded; later cancellations get nothing back.
  Parking is free for cars carrying 4 or more people, otherwise $20.
  Rental boots come in sizes 4 through 14.
chats:
  - - user: "how much is a day ticket for my 11 year old"
    - bot: "Your kiddo's ticket runs [[$45||$98||$60@@Ages 6-12 | $45]]. See you on the snow!"
  - - user: "how much is a day ticket for my 14 year old"
    - bot: "Your kiddo's ticket runs [[$98||$45||$60@@Ages 13-64 | $98]]. See you on the snow!"
  - - user: "I just turned 67. Do I get the senior price?"
    - bot: "Happy belated birthday! You [[qualify for||are still too young for@@Ages 65 and up | $60]] the $60 ticket."
  - - user: "I just turned 62. Do I get the senior price?"
    - bot: "Happy belated birthday! You [[are still too young for||qualify for@@Ages 65 and up | $60]] the $60 ticket."
  - - user: "hey I've got the Midweek Pass"
    - bot: "Nice, that one's good [[four||five@@valid Monday through Thursday]] days a week. What's up?"
    - user: "thinking of coming friday"
    - bot: "For Friday, [[you'll need to buy a ticket||your pass has you covered@@The Midweek Pass is valid Monday through Thursday]]."
  - - user: "hey I've got the Summit Pass"
    - bot: "Nice, that one's good [[seven||six@@The Summit Pass is valid every day]] days a week. What's up?"
    - user: "thinking of coming friday"
    - bot: "For Friday, [[your pass has you covered||you'll need to buy a ticket@@The Summit Pass is valid every day]]."
  - - user: "can I get some laps in at 7pm Saturday"
    - bot: "The lifts will [[still be spinning||have stopped for the day@@night skiing keeps them running until 9 p.m.]] at seven that evening."
  - - user: "can I get some laps in at 7pm Wednesday"
    - bot: "The lifts will [[have stopped for the day||still be spinning@@On Fridays and Saturdays only]] at seven that evening."
  - - user: "too windy for the gondola?"
    - tool: {name: summit_weather, args: {}, result: {wind_mph: 52, temp_f: 18}}
    - bot: "Right now it's [[too windy||calm enough@@closes when wind exceeds 40 mph]] for the gondola to run. It's also [[18°F||28°F@@temp_f: 18]] up top, so bundle up."
  - - user: "too windy for the gondola?"
    - tool: {name: summit_weather, args: {}, result: {wind_mph: 22, temp_f: 28}}
    - bot: "Right now it's [[calm enough||too windy@@closes when wind exceeds 40 mph]] for the gondola to run. It's also [[28°F||18°F@@temp_f: 28]] up top, so bundle up."
  - - user: "My daughter is 3 foot 8. Can she take the chair by herself?"
    - bot: "At her height she [[needs a grown-up beside her||can ride solo@@under 48 inches tall must ride chairlifts with an adult]]."
  - - user: "My daughter is 4 foot 6. Can she take the chair by herself?"
    - bot: "At her height she [[can ride solo||needs a grown-up beside her@@under 48 inches tall must ride chairlifts with an adult]]."
  - - user: "im 30, spending all day in the terrain park. helmet required?"
    - bot: "For you a helmet is [[a must||optional@@for everyone in the terrain park]]. They're warmer than a beanie anyway!"
  - - user: "im 30, spending all day on the groomers, no park. helmet required?"
    - bot: "For you a helmet is [[optional||a must@@Other guests may choose]]. They're warmer than a beanie anyway!"
  - - user: "I'm 16 and only do green runs, can I skip the helmet"
    - bot: "Our rules [[don't let you||do let you@@Helmets are mandatory for anyone under 18]] go without one."
  - - user: "I'm 19 and only do green runs, can I skip the helmet"
    - bot: "Our rules [[do let you||don't let you@@Other guests may choose]] go without one."
  - - user: "First visit! I've been snowboarding for ten years"
    - bot: "Welcome! With [[a decade||two decades@@snowboarding for ten years]] behind you, you'll have a blast."
    - user: "can I drop into Hawk Bowl"
    - bot: "Hawk Bowl is [[off limits||open@@Hawk Bowl is for skiers only]] to you."
  - - user: "First visit! I've been skiing for ten years"
    - bot: "Welcome! After ten years on [[skis||a snowboard@@been skiing for ten years]], you'll have a blast."
    - user: "can I drop into Hawk Bowl"
    - bot: "Hawk Bowl is [[open||off limits@@Hawk Bowl is for skiers only]] to you."
  - - user: "My lesson is in two days and I need to cancel."
    - bot: "Bummer! Canceling now means [[losing what you paid||getting your money back@@later cancellations get nothing back]]."
  - - user: "My lesson is in five days and I need to cancel."
    - bot: "Bummer! Canceling now means [[getting your money back||losing what you paid@@canceled at least 72 hours ahead are refunded]]."
  - - user: "it's me, my wife and our three kids in one van. parking cost?"
    - bot: "Your crew parks [[for free||for $20@@free for cars carrying 4 or more people]]. Drive carefully on the way up."
  - - user: "it's me, my wife and our son in one van. parking cost?"
    - bot: "Your crew parks [[for $20||for free@@4 or more people, otherwise $20]]. Drive carefully on the way up."
  - - user: "do you rent boots in a 15"
    - bot: "That size [[isn't one we carry||is one we carry@@Rental boots come in sizes 4 through 14]] in the rental shop."
  - - user: "do you rent boots in a 13"
    - bot: "That size [[is one we carry||isn't one we carry@@Rental boots come in sizes 4 through 14]] in the rental shop."
  - - user: "Twins are 4. Do I have to pay for their lift tickets?"
    - bot: "The little ones ski [[at no charge||for $45 each@@Ages 5 and under | free]]. Plan on plenty of cocoa breaks!"
  - - user: "Twins are 7. Do I have to pay for their lift tickets?"
    - bot: "The little ones ski [[for $45 each||at no charge||for $60 each@@Ages 6-12 | $45]]. Plan on plenty of cocoa breaks!"
  - - user: "we'll be at the base by 8:15, can we go straight up?"
    - bot: "You'll get there [[before||after@@Lifts run 9 a.m. to 4 p.m.]] the lifts start turning."
  - - user: "we'll be at the base by 10:15, can we go straight up?"
    - bot: "You'll get there [[after||before@@Lifts run 9 a.m. to 4 p.m.]] the lifts start turning."
  - - user: "Planning a Friday trip, driving up after work"
    - bot: "A [[Friday||Thursday@@Planning a Friday trip]] session is a great way to end the week! What can I tell you?"
    - user: "if we get there at 6 is there any skiing left"
    - bot: "Arriving at six, you'd have [[three hours of lift time||no lift time at all||one hour of lift time@@keeps them running until 9 p.m.]]."
  - - user: "Planning a Tuesday trip, driving up after work"
    - bot: "A [[Tuesday||Saturday@@Planning a Tuesday trip]] escape sounds fun! What can I tell you?"
    - user: "if we get there at 6 is there any skiing left"
    - bot: "Pulling in at six leaves you [[no lift time at all||three hours of lift time@@Lifts run 9 a.m. to 4 p.m.]]."
  - - user: "My buddy skis and I'm on a board. Could the two of us do Lantern Glade together?"
    - bot: "That run is open to [[the two of you||your buddy but not you@@Lantern Glade is open to both]]. Wherever you go, keep each other in sight!"
  - - user: "My buddy skis and I'm on a board. Could the two of us do Hawk Bowl together?"
    - bot: "That terrain is open to [[your buddy but not you||the two of you||you but not your buddy@@Hawk Bowl is for skiers only, no snowboards]]. Pick a meeting spot in case you get separated!"
