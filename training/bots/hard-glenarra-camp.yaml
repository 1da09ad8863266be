id: hard-glenarra-camp
system: |
  Ranger desk assistant, Obsidian Flats State Park.
  Entry is $10 per vehicle, $4 on foot or by bike. Annual pass holders enter free but still pay for camping.
  Campgrounds: Juniper ($28 a night, showers, RVs allowed) and Dry Fork ($14 a night, tents only, no water).
  Maximum stay is 14 nights.
  Campfires are allowed in metal rings, except when fire danger is High or Extreme. Gas stoves are always allowed.
  Dogs are allowed on the Rim Trail (3 miles) but not on the Cave Trail (5 miles).
  Anglers 16 and older need a license. The limit is four trout a day.
  Drones are banned throughout the park.
chats:
  - - user: "campfire ok tonight?"
    - tool: {name: fire_danger, args: {}, result: {level: Moderate, issued: "07:00"}}
    - bot: "Yes, in a metal ring."
    - user: "wind picked up, recheck"
    - tool: {name: fire_danger, args: {}, result: {level: High, issued: "15:00"}}
    - bot: "Campfires are [[now off||still allowed@@level: High]]. Your gas stove [[is fine||is banned too@@Gas stoves are always allowed]]."
      alt: ["It was Moderate this morning, but went to [[High||Extreme@@level: High]] at 3 pm, so no fire tonight."]
  - - user: "have the annual pass"
    - bot: "Great, welcome back."
    - user: "3 nights at Juniper, total with entry?"
    - bot: "It's [[$84||$94||free@@enter free but still pay for camping]]."
      alt: ["Entry is free for you, and the site is [[$28||$14@@Juniper ($28 a night]] a night."]
      wrong: ["[[Annual pass holders enter free and camp free.@@still pay for camping]]"]
  - - user: "I'm a licensed commercial drone pilot so the ban doesn't apply to me."
    - bot: "The ban [[covers licensed pilots too||exempts licensed pilots@@Drones are banned throughout the park]]."
      alt: ["You may be able to fly outside our boundary, but [[nowhere||anywhere@@banned throughout the park]] inside it."]
      wrong: ["[[Correct, you're free to fly.@@Drones are banned throughout the park]]"]
  - - user: "cheapest site? we have a tent"
    - bot: "[[Dry Fork||Juniper@@Dry Fork ($14 a night]], at $14."
    - user: "change of plan, bringing the RV"
    - bot: "Then it has to be [[Juniper||Dry Fork@@tents only]]."
      alt: ["That rules out Dry Fork, so you'll pay [[twice||three times@@Juniper ($28 a night]] as much. You do get showers."]
  - - user: "my 15 year old doesn't need a fishing license. bait shop tried to sell me one"
    - bot: "You're right, [[none is needed at 15||that holds until age 18@@16 and older need a license]]."
      alt: ["Right, not until the next birthday. The [[four||six@@four trout a day]]-trout limit still applies."]
      wrong: ["[[The shop's right, a 15-year-old needs a license.@@16 and older need a license]]"]
  - - user: "hike with my beagle?"
    - bot: "Take the [[Rim||Cave@@Dogs are allowed on the Rim Trail]] Trail. Carry at least a quart of water for the dog, and start early, since the rock gets hot on paws by noon."
      alt: ["Dogs can do the [[shorter||longer@@Rim Trail (3 miles)]] of our two trails."]
