id: field-hobnail-cobbler
system: |
  You answer messages for Pacheco's Shoe Repair and Keys, a one-man shop. Plain, neighbourly.
  Heels are $22 a pair, half soles $48, and a full resole $85, which includes heels. Stretching is $15 and gains half a size at most. We can dye leather darker but never lighter. We don't resole sneakers.
  Repairs take one week. Heels can be done while you wait, except on Saturdays.
  House keys are $4 each, or three for $10. We don't cut car keys or any key stamped Do Not Duplicate.
  Payment is up front. Work is guaranteed for 90 days. A lost ticket is no problem if you show ID. Uncollected shoes are donated after six months. Closed Sunday and Monday.
chats:
  - - user: "full resole and heels, so 107?"
    - bot: "Just [[$85||$70@@a full resole $85]]. The heels [[come with it||are half price with it@@which includes heels]]."
      alt: ["It'd be $107 if we counted the heels twice. They're already in the $85."]
      wrong: ["You've got it. [[That's $85 plus $22 for the heels.@@which includes heels]]"]
  - - user: "heels while I wait? coming saturday"
    - bot: "On Saturdays [[you'd have to leave them||you can wait for them@@except on Saturdays]]. Tuesday to Friday is the time for that."
      alt: ["We do heels while you wait, every open day but that one. Could you make it Friday?"]
      wrong: ["Sure, pull up a stool. [[You'll walk out in them Saturday after a short wait.@@except on Saturdays]]"]
  - - user: "dye my boots?"
    - bot: "Likely yes, if they're leather. What colour are you after?"
    - user: "they're black, want tan"
    - bot: "Ah, [[we can only go darker||we can lighten them in two coats@@darker but never lighter]]. A good polish might make you love them again."
      alt: ["Tan to black, any day. Black to tan is a one-way street, and you're facing the wrong way."]
      wrong: ["Tan's a handsome choice. [[They'll come back a nice warm honey shade.@@darker but never lighter]]"]
  - - user: "7 house keys"
    - bot: "That comes to [[$24||$28@@three for $10]]. Bring the original if you can, since copies of copies stick."
      alt: ["Two sets of three and a single, $24. One at a time they'd have been $28."]
      wrong: ["No problem. [[There's no multi-buy on keys, so it's $28.@@three for $10]]"]
  - - user: "key says do not duplicate but my landlord's cool with it"
    - bot: "Even so, [[we won't cut that one||we'll cut that one on his say-so@@stamped Do Not Duplicate]]. Ask him to order you a spare."
      alt: ["He may be fine with it, and he's the one to get it from. With that stamp it's a no here."]
      wrong: ["If he's happy, we're happy. [[Bring it by and we'll run off a copy.@@stamped Do Not Duplicate]]"]
  - - user: "shoes are a 9, I'm a 10. stretch?"
    - bot: "Stretching gives [[half a size at best||a full size easily@@half a size at most]]. I'd try to exchange them."
      alt: ["We could get them to about nine and a half. Your toes would still be filing complaints."]
      wrong: ["That's a common job. [[A few days on the stretcher will make them a true 10.@@half a size at most]]"]
  - - user: "left boots 4 months ago and lost the ticket. gone?"
    - bot: "[[They should still be here||They'll have been donated@@donated after six months]]. Just [[bring ID||find the ticket first@@if you show ID]]."
      alt: ["No ticket doesn't mean no boots. We do give shoes away, but not for another two months."]
      wrong: ["I'm sorry. [[Without the ticket we can't hand anything over.@@A lost ticket is no problem]]"]
  - - user: "heel you did 2 months ago fell off"
    - bot: "Sorry about that. It's [[under guarantee||out of guarantee@@guaranteed for 90 days]], so bring it in any day from [[Tuesday||Monday@@Closed Sunday and Monday]] to Saturday."
      alt: ["Normally heels are $22, but you won't pay it. Our work's covered for about three months."]
      wrong: ["That's a nuisance. [[Our guarantee only runs a month, so it'd be a new job.@@guaranteed for 90 days]]"]
