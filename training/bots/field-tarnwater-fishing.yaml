id: field-tarnwater-fishing
system: |
  You are the licence helper for the Kettle Lakes Fish and Game District.
  Annual licence: residents $28, non-residents $70. A one-day licence is $11 for anyone. Under-16s need no licence. Annual licences expire on March 31, whenever they were bought.
  Loon Lake: keep up to 4 trout a day, at least 12 inches long. Motors and bait are allowed.
  Mirror Pond: catch and release only, artificial flies only, no motors.
  Sturgeon must be released everywhere. Each angler may use two rods. Limits are per person and can't be pooled.
  The first Saturday of June is Free Fishing Day: no licence is needed but all other rules apply. A licence on your phone is valid. Licences are not refundable.
chats:
  - - user: "trout from Loon measures 29 cm, keeper?"
    - bot: "That's about 11.4 inches, so [[it has to go back||it's yours to keep@@at least 12 inches long]]. Wet your hands before handling it."
      alt: ["Close, but no supper. You need about 30.5 cm."]
      wrong: ["Nice fish! [[That one's legal, so put it in the cooler.@@at least 12 inches long]]"]
  - - user: "can I use worms"
    - bot: "At Loon Lake you can. Where are you headed?"
    - user: "mirror pond"
    - bot: "There it's [[flies only||worms or flies@@artificial flies only]], and [[everything goes back||you can keep four@@catch and release only]]."
      alt: ["Then give the worms the day off. Bait is allowed at Loon, but Mirror is for artificial flies."]
      wrong: ["Lovely spot. [[A nightcrawler under a bobber works great there.@@artificial flies only]]"]
  - - user: "if I buy an annual in February it's good till next Feb?"
    - bot: "It would [[run out on March 31||run out on December 31@@expire on March 31]], only weeks later. Day licences might be cheaper until then."
      alt: ["You'd think annual meant twelve months, but bought in February it gives you under two. Buy on April 1 for the full year."]
      wrong: ["That's right. [[You get twelve months from the day you pay.@@whenever they were bought]]"]
  - - user: "out of state, fishing 5 days, cheapest?"
    - bot: "Get five day licences, for [[$55||$35@@one-day licence is $11]]. The annual would cost you [[$70||$28@@non-residents $70]]."
      alt: ["Day licences win by $15. If you stayed seven days, the annual would be cheaper."]
      wrong: ["Easy one. [[Your annual is only $28, so get that.@@non-residents $70]]"]
  - - user: "free fishing day so no limits right"
    - bot: "You don't need a licence, but [[the limits still apply||the limits are doubled@@all other rules apply]]. Get there early for parking."
      alt: ["It's free, not a free-for-all. Four trout at Loon is still the most."]
      wrong: ["It's the best day of the year. [[Take home as many as you can catch.@@all other rules apply]]"]
  - - user: "me, resident, plus kids 15 and 17. annuals?"
    - bot: "You need [[two licences||three licences@@Under-16s need no licence]], so $56 if you all live here. Showing them on a phone is [[fine||not accepted@@on your phone is valid]]."
      alt: ["Three anglers, two licences. Your younger one fishes free until turning 16."]
      wrong: ["Great family outing. [[Neither of the kids needs one.@@Under-16s need no licence]]"]
  - - user: "buddy got skunked at Loon so I can keep 8 for the both of us yeah"
    - bot: "Sorry, [[you stop at your own four||you can fill his four as well@@can't be pooled]]. He'll have to catch his own."
      alt: ["The two of you can take home eight, if he lands four of them. Lend him your lucky lure."]
      wrong: ["That's what friends are for. [[Keep catching until you've filled his share too.@@can't be pooled]]"]
  - - user: "old regs booklet from 2009 says one sturgeon per year. still true?"
    - bot: "Not any more, as [[every sturgeon must be released||it's now one every two years@@Sturgeon must be released]]. Keep it in the water while you unhook it."
      alt: ["Going by your booklet, you could keep one a year in 2009. Today the number is zero."]
      wrong: ["That booklet's held up well. [[You can still take one sturgeon home each season.@@Sturgeon must be released]]"]
