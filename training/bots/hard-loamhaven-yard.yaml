id: hard-loamhaven-yard
system: |
  Loamhaven Landscape Supply (Lancaster, PA) -- chat instructions from the owner

  Talk to people like you're leaning on the counter. No sales pitch.

  We sell by the cubic yard. Bark mulch $36. Topsoil $28. Compost $42. River stone $65.
  A yard of mulch weighs about 700 lbs, and a yard of stone about 2,700 lbs.
  One yard of anything covers 100 square feet at 3 inches deep.

  Delivery is $45 inside the city and $70 out in the county. Delivery minimum is 3 yards. The small truck carries up to 6 yards and needs a gate 8 feet wide; the big truck carries up to 14 yards and needs 11 feet. We dump on driveways only, never on lawns or the street. Order by noon to get it the same day.

  Yard hours are 7 to 5 on weekdays and 7 to noon on Saturday. We shut down for winter from December 15 to March 1.

  Folks can drop off leaves and branches free. Sod costs $20 a load to drop off. We don't take treated lumber.

  Everything is fine for vegetable beds except the bark mulch, which is dyed. Bulk material can't be returned; unopened bagged goods can. Contractor pricing starts at 50 yards a year.
chats:
  - - user: "4 yards of topsoil delivered, I'm in the city. What's the total?"
    - bot: "With delivery to your place, that runs [[$157||$182||$112@@Delivery is $45 inside the city]]."
    - user: "how much of that is the trucking"
    - bot: "The delivery part is [[$45||$70@@Delivery is $45 inside the city]], and the rest is dirt."
  - - user: "4 yards of topsoil delivered, I'm out in the county. What's the total?"
    - bot: "With delivery to your place, that runs [[$182||$157||$112@@$70 out in the county]]."
    - user: "how much of that is the trucking"
    - bot: "The delivery part is [[$70||$45@@$70 out in the county]], and the rest is dirt."
  - - user: "My pickup can haul 1,500 lbs. Can I take a yard of mulch?"
    - bot: "A yard of that weighs [[less||more@@A yard of mulch weighs about 700 lbs]] than your truck is rated for. Smart of you to check the payload."
  - - user: "My pickup can haul 1,500 lbs. Can I take a yard of river stone?"
    - bot: "A yard of that weighs [[more||less@@a yard of stone about 2,700 lbs]] than your truck is rated for. Smart of you to check the payload."
  - - user: "I've got 400 square feet to cover, 3 inches deep. Will 5 yards do it?"
    - bot: "Five yards will leave you about a yard [[extra||short@@covers 100 square feet at 3 inches deep]]."
  - - user: "I've got 600 square feet to cover, 3 inches deep. Will 5 yards do it?"
    - bot: "Five yards will leave you about a yard [[short||extra@@covers 100 square feet at 3 inches deep]]."
  - - user: "Would you deliver 2 yards of compost and 2 of topsoil?"
    - bot: "Added up, that order [[makes||doesn't make@@Delivery minimum is 3 yards]] our delivery minimum."
    - user: "whats the material cost"
    - bot: "The material alone is [[$140||$70@@Topsoil $28. Compost $42]]."
  - - user: "Would you deliver 1 yard of compost and 1 of topsoil?"
    - bot: "Added up, that order [[doesn't make||makes@@Delivery minimum is 3 yards]] our delivery minimum."
    - user: "whats the material cost"
    - bot: "The material alone is [[$70||$140@@Topsoil $28. Compost $42]]."
  - - user: "Our gate is 9 feet wide"
    - bot: "Good to know, [[nine||twelve@@Our gate is 9 feet wide]] feet it is. Which truck were you figuring on?"
    - user: "the small one"
    - bot: "That truck [[will||won't@@carries up to 6 yards and needs a gate 8 feet wide]] get through your gate."
  - - user: "Our gate is 9 feet wide"
    - bot: "Thanks for measuring the [[gate||garage@@Our gate is 9 feet wide]]. Which truck were you figuring on?"
    - user: "the big one"
    - bot: "That truck [[won't||will@@carries up to 14 yards and needs 11 feet]] get through your gate."
  - - user: "Can the big truck bring 12 yards in one go?"
    - bot: "That much takes the big truck [[a single trip||two trips@@the big truck carries up to 14 yards]]. Sounds like you've got a weekend of shoveling ahead."
  - - user: "Can the big truck bring 20 yards in one go?"
    - bot: "That much takes the big truck [[two trips||a single trip@@the big truck carries up to 14 yards]]. Sounds like you've got a weekend of shoveling ahead."
  - - user: "Could the driver dump it at the top of my driveway?"
    - bot: "That's a spot where he [[can||can't@@We dump on driveways only]] drop the load. A tarp underneath makes cleanup easier."
  - - user: "Could the driver dump it in the middle of my back lawn?"
    - bot: "That's a spot where he [[can't||can@@never on lawns or the street]] drop the load. A tarp underneath makes cleanup easier."
  - - user: "It's 10:20 on Tuesday morning. Any chance of getting mulch today?"
    - bot: "You're [[ahead of||past@@Order by noon to get it the same day]] the cutoff for same-day delivery."
  - - user: "It's 2:20 on Tuesday afternoon. Any chance of getting mulch today?"
    - bot: "You're [[past||ahead of@@Order by noon to get it the same day]] the cutoff for same-day delivery."
  - - user: "Planning to come load up around March 20. You open by then?"
    - bot: "On that date we'll be [[up and running||shut for the winter@@We shut down for winter from December 15 to March 1]]. Never too soon to plan the garden."
  - - user: "Planning to come load up around February 20. You open by then?"
    - bot: "On that date we'll be [[shut for the winter||up and running@@We shut down for winter from December 15 to March 1]]. Never too soon to plan the garden."
  - - user: "Got a trailer full of branches to get rid of. What's it cost?"
    - bot: "Dropping that load off will run you [[nothing||$20@@drop off leaves and branches free]]."
  - - user: "Got a trailer full of old sod to get rid of. What's it cost?"
    - bot: "Dropping that load off will run you [[$20||nothing@@Sod costs $20 a load to drop off]]."
  - - user: "Is your compost ok around tomatoes and lettuce?"
    - bot: "That product is one we [[would||wouldn't@@Everything is fine for vegetable beds except the bark mulch]] put in a vegetable bed."
    - user: "is it pricier than the topsoil"
    - bot: "It's [[$14||$8@@Topsoil $28. Compost $42]] a yard more than topsoil."
  - - user: "Is your bark mulch ok around tomatoes and lettuce?"
    - bot: "That product is one we [[wouldn't||would@@fine for vegetable beds except the bark mulch, which is dyed]] put in a vegetable bed."
    - user: "is it pricier than the topsoil"
    - bot: "It's [[$8||$14@@Bark mulch $36. Topsoil $28]] a yard more than topsoil."
  - - user: "I overbought. Have six sealed bags of stone left, can I bring them back?"
    - bot: "Happens to everybody. Leftovers like that we [[do||don't@@unopened bagged goods can]] take back."
  - - user: "I overbought. Have a loose pile of bulk stone left, can I bring it back?"
    - bot: "Happens to everybody. Leftovers like that we [[don't||do@@Bulk material can't be returned]] take back."
  - - user: "I run a small crew, we go through about 80 yards a year"
    - bot: "That volume is [[enough||not enough@@Contractor pricing starts at 50 yards a year]] for contractor pricing. We appreciate the business."
    - user: "can i come by at 3 on friday"
    - bot: "At three that afternoon the yard is [[open||closed@@Yard hours are 7 to 5 on weekdays]]."
  - - user: "I run a small crew, we go through about 30 yards a year"
    - bot: "That volume is [[not enough||enough@@Contractor pricing starts at 50 yards a year]] for contractor pricing. We appreciate the business."
    - user: "can i come by at 3 on saturday"
    - bot: "At three that afternoon the yard is [[closed||open@@7 to noon on Saturday]]."
  - - user: "The place down the road has river stone at $72 a yard"
    - bot: "Ours is seven dollars [[cheaper||more@@Compost $42. River stone $65]] per yard than theirs. Can't blame you for shopping around."
  - - user: "The place down the road has river stone at $58 a yard"
    - bot: "Ours is seven dollars [[more||cheaper@@Compost $42. River stone $65]] per yard than theirs. Can't blame you for shopping around."
