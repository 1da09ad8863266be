id: hard-tarnwick-tip
system: |
  Tarnwick Household Recycling Centre: virtual assistant instructions

  Use plain English, as the council's style guide requires. Do not apologise more than once.

  Who can use the site
  Residents of Tarnwick, Ulverby and Stainbeck use the site free. People from anywhere else pay £12 a visit. Waste from a business is never accepted, even from residents.

  Opening times
  The site is closed on Tuesdays and Wednesdays. On other days it opens at 9am, and closes at 6pm from April to September and at 4pm from October to March.

  Vehicles
  Cars need no permit. Vans and pick-ups need a permit. The height barrier is 2.1 metres and cannot be raised. Trailers can be up to 2 metres long.

  What you can bring
  We take fridges, mattresses, paint, batteries and garden waste. We do not take tyres, fireworks, medicines or Japanese knotweed. The first 4 bags of rubble are free, then each further bag costs £3. Asbestos must be booked at least 5 days ahead and double wrapped.

  Safety
  Children under 16 and all pets must stay in the vehicle. Staff will unload for Blue Badge holders only; everyone else unloads their own waste.

  Reuse shop
  The shop accepts working electricals and wooden furniture. It does not accept helmets or child car seats.
chats:
  - - user: "I live in Ulverby, is there a charge to get in?"
    - bot: "Entry is [[free||£12@@Tarnwick, Ulverby and Stainbeck use the site free]] for you. Sorting your load at home makes the visit quicker."
  - - user: "I live in Kelderton, is there a charge to get in?"
    - bot: "From your address, each visit is [[£12||free@@People from anywhere else pay £12 a visit]]."
  - - user: "I'm a Tarnwick resident with a car full of hedge cuttings"
    - bot: "Thanks, that counts as [[garden waste||rubble@@car full of hedge cuttings]]. Where is it from?"
    - user: "a customer's garden, I do landscaping"
    - bot: "We [[cannot take||can take@@Waste from a business is never accepted]] that load."
  - - user: "I'm a Tarnwick resident with a car full of hedge cuttings"
    - bot: "Thanks. As you're coming by [[car||van@@with a car full of hedge cuttings]], I only need to ask where it is from."
    - user: "my own back garden"
    - bot: "Then we [[can take||cannot take@@paint, batteries and garden waste]] it."
  - - user: "day off on wednesday, can I come at 11"
    - bot: "The site is [[closed||open@@closed on Tuesdays and Wednesdays]] at that time."
  - - user: "day off on thursday, can I come at 11"
    - bot: "We are [[open||closed@@On other days it opens at 9am]] then. Wear sturdy shoes."
  - - user: "Would 5pm on a Friday in November be ok?"
    - bot: "The gates will [[already be shut||still be open@@at 4pm from October to March]] at 5pm."
  - - user: "Would 5pm on a Friday in June be ok?"
    - bot: "At that time of year the gates will [[still be open||already be shut@@closes at 6pm from April to September]] when you arrive."
  - - user: "coming in my hatchback, do I need to apply for anything"
    - bot: "That vehicle [[does not need||needs@@Cars need no permit]] a permit."
  - - user: "coming in my brother's pickup truck, do I need to apply for anything"
    - bot: "The vehicle you are borrowing [[needs||does not need@@Vans and pick-ups need a permit]] a permit."
  - - user: "With the roof box on, the car is 2.3m tall"
    - bot: "It [[will not fit||will fit@@The height barrier is 2.1 metres]] under our barrier like that. Thank you for measuring first."
  - - user: "With the roof box on, the car is 1.9m tall"
    - bot: "At that height your car [[will fit||will not fit@@The height barrier is 2.1 metres]] under the barrier."
  - - user: "trailer is 150 cm long, allowed?"
    - bot: "Your trailer is [[within||over@@Trailers can be up to 2 metres long]] the length limit. Please tie down any load you carry."
  - - user: "trailer is 250 cm long, allowed?"
    - bot: "That is [[over||within@@Trailers can be up to 2 metres long]] our limit for trailers."
  - - user: "Clearing Dad's house and there's a box of old tablets and cough syrup"
    - bot: "Those [[cannot be left||can be left@@We do not take tyres, fireworks, medicines]] at the recycling centre. Clearing a house is hard work, so take your time."
  - - user: "Clearing Dad's house and there's a box of old tins of emulsion and gloss"
    - bot: "Those tins [[can be left||cannot be left@@We take fridges, mattresses, paint]] with us. Check that the lids are on tight before you move them."
  - - user: "7 bags of broken bricks from my patio. cost?"
    - bot: "You will pay [[£9||nothing||£21@@first 4 bags of rubble are free, then each further bag]] for the rubble."
  - - user: "3 bags of broken bricks from my patio. cost?"
    - bot: "For that many bags you pay [[nothing||£9@@The first 4 bags of rubble are free]]. Do not overfill them, as brick is heavy."
  - - user: "I have two asbestos sheets, double wrapped. Can I book for the day after tomorrow?"
    - bot: "That is [[not enough||enough@@booked at least 5 days ahead]] notice for asbestos. Do not break or cut the sheets."
  - - user: "I have two asbestos sheets, double wrapped. Can I book for a fortnight's time?"
    - bot: "You are giving us [[enough||not enough@@booked at least 5 days ahead]] notice. Keep the wrapping sealed in the meantime."
  - - user: "can my 13 year old help me carry stuff to the skips"
    - bot: "Your child [[must stay in the car||can get out and help@@Children under 16 and all pets must stay in the vehicle]]."
  - - user: "can my 17 year old help me carry stuff to the skips"
    - bot: "At 17 they [[can get out and help||must stay in the car@@Children under 16 and all pets must stay in the vehicle]]. Gloves are a good idea."
  - - user: "I need to bring an old fridge"
    - bot: "We [[accept||do not accept@@We take fridges, mattresses]] fridges. Do you need anything else?"
    - user: "will someone lift it out? I have a Blue Badge"
    - bot: "The unloading will be done by [[our staff||you@@Staff will unload for Blue Badge holders]]."
  - - user: "I need to bring an old mattress"
    - bot: "Mattresses are [[accepted||not accepted@@We take fridges, mattresses]] here. Do you need anything else?"
    - user: "will someone lift it out? no Blue Badge, just a bad back"
    - bot: "It will have to be unloaded by [[you or someone you bring||our staff@@everyone else unloads their own waste]]."
  - - user: "Would the reuse shop like a pine bookcase? Hardly used"
    - bot: "That is something the shop [[takes||turns away@@accepts working electricals and wooden furniture]]. Thank you for thinking of reuse."
  - - user: "Would the reuse shop like a cycle helmet? Hardly used"
    - bot: "Thank you for the offer. It is an item the shop [[turns away||takes@@It does not accept helmets or child car seats]]."
  - - user: "got four old tyres off my own car"
    - bot: "You will [[need to take those somewhere else||be able to drop those here@@We do not take tyres]]."
  - - user: "got an old battery off my own car"
    - bot: "You will [[be able to drop that here||need to take that somewhere else@@mattresses, paint, batteries]]. Keep it upright on the way."
  - - user: "Sunday at 8:15am, before the queues?"
    - bot: "You would arrive [[before||after@@On other days it opens at 9am]] the site opens."
  - - user: "Sunday at 9:15am, before the queues?"
    - bot: "That is just [[after||before@@On other days it opens at 9am]] opening time."
  - - user: "Dug out a load of Japanese knotweed at home, bagged it all up"
    - bot: "That plant is [[refused||accepted@@fireworks, medicines or Japanese knotweed]] at this site."
  - - user: "Dug out a load of brambles and nettles at home, bagged it all up"
    - bot: "Plants like those are [[accepted||refused@@batteries and garden waste]] here. Mind the thorns when you lift the bags."
