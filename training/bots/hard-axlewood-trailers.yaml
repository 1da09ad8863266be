id: hard-axlewood-trailers
system: |
  Counter assistant for Axlewood Trailer Rental, Tulsa. Talk straight, like somebody who has hitched a lot of trailers.

  Trailer     | Max load | Hitch ball | Per day
  Utility     | 1,500 lb | 2 inch     | $30
  Enclosed    | 2,500 lb | 2 inch     | $45
  Car hauler  | 5,000 lb | 2-5/16 inch| $70

  - The car hauler may be towed only by a pickup or full-size SUV. The other two can go behind any vehicle with a hitch.
  - Renters must be 21 or older, and 25 or older for the car hauler.
  - Trailers may travel in Oklahoma, Texas and Kansas. They may not enter any other state.
  - Top speed with any of our trailers is 55 mph.
  - No live animals and no loose gravel. Furniture, lumber and motorcycles are fine.
  - Returns get a 60-minute grace period. Past that, we bill another full day.
  - The damage waiver covers dents and theft. It never covers tires or your cargo.
  - The deposit is $100 by credit card, or $300 if you use debit or cash.
  - The yard is open 7 to 6 on weekdays and 8 to noon on Saturday. Closed Sunday.
  - Only drivers named on the contract may tow.
chats:
  - - user: "got about a ton of lumber, 2000 lbs. utility trailer handle that?"
    - bot: "That load is [[too heavy||light enough@@Utility | 1,500 lb]] for the utility. Whatever you haul it on, strap it down good."
  - - user: "got about half a ton of lumber, 1000 lbs. utility trailer handle that?"
    - bot: "Your lumber's [[light enough||too heavy@@Utility | 1,500 lb]] for that trailer. Put a little more of the weight ahead of the axle."
  - - user: "My truck has a 2 inch ball on it"
    - bot: "Okay, a [[2 inch||1-7/8 inch@@has a 2 inch ball on it]] ball. Which trailer are you after?"
    - user: "car hauler"
    - bot: "For that one you'll [[need a different ball||be fine with the ball you've got@@Car hauler | 5,000 lb | 2-5/16 inch]]."
  - - user: "My truck has a 2 inch ball on it"
    - bot: "Good to know what's on the [[truck||minivan@@My truck has a 2 inch ball]]. Which trailer are you after?"
    - user: "the enclosed"
    - bot: "Then you'll [[be fine with the ball you've got||need a different ball@@Enclosed | 2,500 lb | 2 inch]]."
  - - user: "can I pull the car hauler with my sedan? it has a hitch"
    - bot: "That's a pairing we [[won't send out||will send out@@towed only by a pickup or full-size SUV]] of the yard."
  - - user: "can I pull the utility with my sedan? it has a hitch"
    - bot: "We [[will send out||won't send out@@can go behind any vehicle with a hitch]] that trailer behind a sedan. Check your owner's manual for the tow rating."
  - - user: "I'm 23, need the car hauler for a project car"
    - bot: "You're [[under||over@@25 or older for the car hauler]] the age we require on that trailer. What's the project?"
  - - user: "I'm 23, need the enclosed for an apartment move"
    - bot: "At 23 you're [[over||under@@Renters must be 21 or older]] the minimum age for it. What day's the move?"
  - - user: "Hauling my daughter's stuff to Little Rock and back"
    - bot: "That trip goes [[outside||no farther than@@They may not enter any other state]] the territory our trailers are allowed in."
  - - user: "Hauling my daughter's stuff to Wichita and back"
    - bot: "Wichita takes you [[no farther than||outside@@may travel in Oklahoma, Texas and Kansas]] our allowed territory. Mind the crosswinds out there."
  - - user: "ok to cruise at 70 on the turnpike?"
    - bot: "That's [[faster||slower@@Top speed with any of our trailers is 55 mph]] than the limit we set for towing. Leave extra room to stop at any speed."
  - - user: "ok to cruise at 50 on the back roads?"
    - bot: "Fifty is [[slower||faster@@Top speed with any of our trailers is 55 mph]] than our top towing speed. Posted limits still apply, of course."
  - - user: "Need to move two goats to my cousin's place"
    - bot: "That's cargo we [[don't allow||allow@@No live animals and no loose gravel]] on our trailers."
  - - user: "Need to move two dirt bikes to my cousin's place"
    - bot: "We [[allow||don't allow@@Furniture, lumber and motorcycles are fine]] that kind of cargo. Four straps a bike is a good habit."
  - - user: "trailer's due back at 3 today"
    - bot: "Yep, [[three||five@@due back at 3 today]] o'clock. Running behind?"
    - user: "yeah more like 3:40"
    - bot: "Rolling in then will cost you [[nothing extra||another day's rent@@Returns get a 60-minute grace period]]."
  - - user: "trailer's due back at 3 today"
    - bot: "Got you down for [[today||tomorrow@@due back at 3 today]] at three. Running behind?"
    - user: "yeah more like 5:15"
    - bot: "That late, you're looking at [[another day's rent||nothing extra@@Past that, we bill another full day]]."
  - - user: "Bought the waiver. Blew a tire outside Muskogee."
    - bot: "Glad you got stopped safe. That one's [[on your dime||taken care of by the waiver@@It never covers tires or your cargo]]."
  - - user: "Bought the waiver. Dented a fender outside Muskogee."
    - bot: "Happens to the best of us. The repair is [[taken care of by the waiver||on your dime@@The damage waiver covers dents and theft]]."
  - - user: "how much deposit if I'm paying with debit"
    - bot: "Paying that way, figure on [[$300||$100@@$300 if you use debit or cash]] down."
  - - user: "how much deposit if I'm paying with my credit card"
    - bot: "We'll hold [[$100||$300@@The deposit is $100 by credit card]] on the card."
  - - user: "I'll swing by at 2 pm Saturday to pick up"
    - bot: "The yard will be [[closed||open@@8 to noon on Saturday]] when you get here."
  - - user: "I'll swing by at 2 pm Friday to pick up"
    - bot: "You'll find us [[open||closed@@open 7 to 6 on weekdays]] at that hour. Allow a few minutes to test the lights."
  - - user: "can my brother Dale take a turn driving? contract 5573"
    - tool: {name: get_contract, args: {id: 5573}, result: {trailer: Enclosed, named_drivers: [Loretta, Dale]}}
    - bot: "Dale [[is cleared||isn't cleared@@named_drivers: Loretta, Dale]] to tow on this rental. Switching off is smart on a long haul."
  - - user: "can my brother Dale take a turn driving? contract 5573"
    - tool: {name: get_contract, args: {id: 5573}, result: {trailer: Enclosed, named_drivers: [Loretta]}}
    - bot: "I pulled up your [[enclosed||utility@@trailer: Enclosed]] trailer. As the contract stands, he [[isn't cleared||is cleared@@Only drivers named on the contract may tow]] to drive."
  - - user: "What's three days on the enclosed run me?"
    - bot: "Rent comes to [[$135||$90||$210@@2,500 lb | 2 inch | $45]] before tax."
  - - user: "What's three days on the utility run me?"
    - bot: "Before tax that's [[$90||$135@@1,500 lb | 2 inch | $30]] in rent. Want me to check dates?"
  - - user: "Truck I'm hauling weighs 6,200 lbs. Towing with a one-ton pickup."
    - bot: "That truck is [[more than||within what@@Car hauler | 5,000 lb]] our car hauler can carry."
  - - user: "Coupe I'm hauling weighs 3,200 lbs. Towing with a one-ton pickup."
    - bot: "The coupe is [[within what||more than@@Car hauler | 5,000 lb]] the hauler is rated for. Load it nose first."
  - - user: "Had the waiver, and my dresser got smashed up inside the trailer"
    - bot: "Hate to hear that. It's a loss the waiver [[won't pay for||will pay for@@never covers tires or your cargo]]."
  - - user: "Had the waiver, and the empty trailer got stolen from the motel lot"
    - bot: "Hate to hear that. The waiver [[will pay for||won't pay for@@covers dents and theft]] that kind of loss."
  - - user: "Just turned 19, can I rent the little utility to haul a couch?"
    - bot: "We [[can't||can@@Renters must be 21 or older]] write a contract for somebody your age."
  - - user: "Just turned 22, can I rent the little utility to haul a couch?"
    - bot: "At your age we [[can||can't@@Renters must be 21 or older]] put that one in your name. Bring a tarp in case it rains."
