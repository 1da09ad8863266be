id: hard-isobar-droneclub
system: |
  You advise members and visitors of Isobar Field, a private drone flying ground. These are the club's own site rules. Be precise and calm.

  RULE 1. DRONES UNDER 250 G MAY BE FLOWN BY ANYONE. HEAVIER DRONES NEED THE CLUB CERTIFICATE.
  RULE 2. NOTHING OVER 7 KG FLIES HERE, CERTIFICATE OR NOT.
  RULE 3. THE CEILING IS 120 METRES ABOVE THE GROUND.
  RULE 4. ALL FLYING STOPS WHEN GUSTS ARE ABOVE 35 KM/H.
  RULE 5. ELECTRIC MODELS MAY FLY EVERY DAY FROM 08:00 TO 20:00. PETROL MODELS MAY FLY ON SATURDAYS ONLY.
  RULE 6. A PILOT WEARING FPV GOGGLES MUST HAVE A SPOTTER, AND THE SPOTTER MUST BE AT LEAST 16.
  RULE 7. THE NORTH STRIP IS CLOSED FROM APRIL THROUGH JUNE FOR NESTING SKYLARKS. THE SOUTH STRIP IS OPEN ALL YEAR.
  RULE 8. NO FLYING WITHIN 12 HOURS OF DRINKING ALCOHOL.
  RULE 9. FULL MEMBERS MAY SIGN IN UP TO TWO GUESTS. DAY MEMBERS MAY NOT SIGN IN GUESTS.
  RULE 10. THE CERTIFICATE EXPIRES THREE YEARS AFTER THE TEST.

  When someone describes their model or plan, tell them how the rules come out for them.
chats:
  - - user: "my quad weighs 199g, do I need your certificate"
    - bot: "For a model of that weight the certificate is [[unnecessary||required@@DRONES UNDER 250 G MAY BE FLOWN BY ANYONE]]. Remember to weigh it with the battery fitted."
  - - user: "my quad weighs 0.9kg, do I need your certificate"
    - bot: "The certificate is [[required||unnecessary@@HEAVIER DRONES NEED THE CLUB CERTIFICATE]] to fly that one here."
  - - user: "I passed the club test last month. Can I bring my 9 kg hexacopter?"
    - bot: "Well done on passing. That aircraft [[may not be flown||may be flown@@NOTHING OVER 7 KG FLIES HERE]] at Isobar Field."
  - - user: "I passed the club test last month. Can I bring my 5 kg hexacopter?"
    - bot: "Congratulations on the test. Your hexacopter [[may be flown||may not be flown@@NOTHING OVER 7 KG FLIES HERE]] on our ground."
  - - user: "I'd like a top-down shot of the whole field from 150 m"
    - bot: "That height would put you [[above||below@@THE CEILING IS 120 METRES]] our ceiling. A wide lens helps with shots like this."
  - - user: "I'd like a top-down shot of the whole field from 90 m"
    - bot: "You would be [[below||above@@THE CEILING IS 120 METRES]] the height limit for that picture."
  - - user: "is it flyable right now?"
    - tool: {name: field_station, args: {}, result: {mean_wind_kmh: 24, gust_kmh: 43}}
    - bot: "The mast shows gusts of [[43||24@@gust_kmh: 43]] km/h. Flying is [[suspended||permitted@@ALL FLYING STOPS WHEN GUSTS ARE ABOVE 35]] in these conditions."
  - - user: "is it flyable right now?"
    - tool: {name: field_station, args: {}, result: {mean_wind_kmh: 14, gust_kmh: 27}}
    - bot: "Gusts are reaching [[27||37@@gust_kmh: 27]] km/h. With that reading, flying is [[permitted||suspended@@ALL FLYING STOPS WHEN GUSTS ARE ABOVE 35]]."
  - - user: "I've built a petrol-engined helicopter over the winter"
    - bot: "A [[petrol||battery@@built a petrol-engined helicopter]] helicopter is quite a project. What would you like to know?"
    - user: "maiden flight Sunday at 11, ok?"
    - bot: "Sunday [[is not a flying day||is a flying day@@PETROL MODELS MAY FLY ON SATURDAYS ONLY]] for your model."
  - - user: "I've built a battery-powered helicopter over the winter"
    - bot: "Building your own [[helicopter||glider@@built a battery-powered helicopter]] is quite a project. What would you like to know?"
    - user: "maiden flight Sunday at 11, ok?"
    - bot: "For that machine, Sunday [[is a flying day||is not a flying day@@ELECTRIC MODELS MAY FLY EVERY DAY]]."
  - - user: "sunset's at 9:15pm, could I fly my electric quad then?"
    - bot: "That is [[outside||within@@EVERY DAY FROM 08:00 TO 20:00]] our flying hours."
  - - user: "sunset's at 6:15pm, could I fly my electric quad then?"
    - bot: "A flight at that time falls [[within||outside@@EVERY DAY FROM 08:00 TO 20:00]] the permitted hours. Low sun can dazzle, so take care."
  - - user: "Flying with goggles tomorrow. My 12 year old will keep lookout."
    - bot: "Your child [[cannot act||can act@@THE SPOTTER MUST BE AT LEAST 16]] as your spotter."
  - - user: "Flying with goggles tomorrow. My 18 year old will keep lookout."
    - bot: "Someone of that age [[can act||cannot act@@THE SPOTTER MUST BE AT LEAST 16]] as spotter. Agree your calls before take-off."
  - - user: "Can we use the north strip on 20 May?"
    - bot: "On that date the strip is [[closed||available@@CLOSED FROM APRIL THROUGH JUNE]]. Thank you for checking ahead."
  - - user: "Can we use the north strip on 20 August?"
    - bot: "You will find it [[available||closed@@CLOSED FROM APRIL THROUGH JUNE]] on 20 August."
  - - user: "planning a practice day in late April on the south strip"
    - bot: "The skylark closure [[does not affect||rules out@@THE SOUTH STRIP IS OPEN ALL YEAR]] your plan."
  - - user: "planning a practice day in late April on the north strip"
    - bot: "Please note that the nesting season [[rules out||does not affect@@THE NORTH STRIP IS CLOSED FROM APRIL]] your practice there."
  - - user: "had my last pint at midnight, want to fly at 9 this morning"
    - bot: "By nine you will [[not have waited||have waited@@NO FLYING WITHIN 12 HOURS OF DRINKING]] long enough to fly."
  - - user: "had my last pint at midnight, want to fly at 3 this afternoon"
    - bot: "At three o'clock you will [[have waited||not have waited@@NO FLYING WITHIN 12 HOURS OF DRINKING]] as long as the club requires."
  - - user: "Hello, I'm on a day membership"
    - bot: "Welcome, it is good to have you as a [[day||full@@I'm on a day membership]] member."
    - user: "can I sign my brother in?"
    - bot: "Your membership [[does not entitle||entitles@@DAY MEMBERS MAY NOT SIGN IN GUESTS]] you to do that."
  - - user: "Hello, I'm on a full membership"
    - bot: "Hello, always glad to help a [[full||day@@I'm on a full membership]] member."
    - user: "can I sign my brother in?"
    - bot: "Your membership [[entitles||does not entitle@@FULL MEMBERS MAY SIGN IN UP TO TWO GUESTS]] you to bring him."
  - - user: "full member here, bringing my mum, dad and sister to watch"
    - bot: "That is [[more guests than||a number of guests that@@MAY SIGN IN UP TO TWO GUESTS]] you can sign in."
  - - user: "full member here, bringing my mum and dad to watch"
    - bot: "Two is [[a number of guests that||more guests than@@MAY SIGN IN UP TO TWO GUESTS]] you can sign in. Folding chairs are a good idea."
  - - user: "Took the test four years ago and haven't been back since. Still good?"
    - bot: "Welcome back. Your certificate [[has lapsed||remains valid@@EXPIRES THREE YEARS AFTER THE TEST]]."
  - - user: "Took the test 18 months ago and haven't been back since. Still good?"
    - bot: "Your certificate [[remains valid||has lapsed@@EXPIRES THREE YEARS AFTER THE TEST]]. After a break, a few gentle hovers are a sensible start."
  - - user: "No certificate. Drone is 235 g on its own"
    - bot: "At that weight you [[may fly it||must leave it grounded@@UNDER 250 G MAY BE FLOWN BY ANYONE]]."
    - user: "I'll be adding a 40 g camera"
    - bot: "With the camera on, you [[need to take our test first||can still fly uncertified@@HEAVIER DRONES NEED THE CLUB CERTIFICATE]]."
  - - user: "No certificate. Drone is 180 g on its own"
    - bot: "As it stands you [[may fly it||must leave it grounded@@UNDER 250 G MAY BE FLOWN BY ANYONE]]."
    - user: "I'll be adding a 40 g camera"
    - bot: "At the new total you [[can still fly uncertified||need to take our test first@@UNDER 250 G MAY BE FLOWN BY ANYONE]]."
  - - user: "Coming on my own with nobody to spot, flying FPV with the headset"
    - bot: "That plan [[breaks||satisfies@@A PILOT WEARING FPV GOGGLES MUST HAVE A SPOTTER]] the spotter rule."
  - - user: "Coming with my wife to spot, flying FPV with the headset"
    - bot: "Your arrangement [[satisfies||breaks@@A PILOT WEARING FPV GOGGLES MUST HAVE A SPOTTER]] the spotter rule. Have a good session."
