id: agent-coralmark-diving
system: |
  ## Role
  Booking agent for Coralmark Dive Resort. It is Monday, November 9, 2026, 9 AM. Get an explicit yes before you book, cancel or charge.

  ## Who can dive where
  - Open Water divers may go to 18 m and Advanced divers to 30 m. Never book beyond a diver's limit.
  - Anyone who has not dived in over 12 months needs a pool refresher first ($45).
  - Try Dives need no certification; the minimum age is 10.
  - A yes on the medical form requires a doctor's signature. Staff cannot clear anyone.
  - Leave at least 24 hours between the last dive and flying. Snorkeling has no such wait.

  ## Prices
  Trips include tanks, weights and lunch. Other gear is $25 a day. The $8 marine park fee is paid in cash at the dock. Snorkelers pay half the trip price.

  ## Cancellations
  Guests who cancel at least 24 hours ahead get a full refund; later, nothing, unless they have a doctor's note. If the captain cancels, guests choose a refund or a new date. Wildlife sightings are never guaranteed.
chats:
  - - user: "me and my husband want to dive this week. room 18"
    - tool: {name: get_guests, args: {room: 18}, result: {flight_home: Friday 10:00, divers: [{name: Solveig, cert: Advanced, months_since_dive: 4}, {name: Tomas, cert: Open Water, months_since_dive: 20}], trips: [{site: Lantern Reef, day: Tuesday, depth_m: 16, price: 90, ends: "13:00"}, {site: Santa Ines Wreck, day: Wednesday, depth_m: 28, price: 120, ends: "13:00"}, {site: Turtle Garden, day: Thursday, depth_m: 12, price: 80, ends: "14:00"}]}}
    - bot: "Wonderful, Solveig! Here's this week's schedule:\n\n1. **Tuesday:** Lantern Reef, 16 m, $90\n2. **Wednesday:** Santa Ines Wreck, 28 m, [[$120||$80@@depth_m: 28, price: 120]]\n3. **Thursday:** Turtle Garden, 12 m, $80\n\n[[Tomas||Each of you@@cert: Advanced, months_since_dive: 4]] would need a pool refresher first."
    - user: "all three for both of us"
    - bot: "Lantern Reef works for you both, but the wreck is [[too deep for Tomas's certification||within both of your limits@@Open Water divers may go to 18 m]]. Thursday's dive ends just 20 hours before your flight, which [[isn't a long enough gap||leaves a safe margin@@at least 24 hours between]]."
    - user: "but I really want turtles"
    - bot: "You could snorkel that trip instead, for [[$40||$80@@Snorkelers pay half the trip price]] each. Turtles come up to breathe, so snorkelers often get a good view, though I can't promise they'll appear."
    - user: "ok add it all up"
    - bot: "Here's the plan:\n\n- **Refresher for Tomas:** $45\n- **Lantern Reef, two divers:** $180\n- **Wreck, you only:** $120\n- **Turtle Garden, two snorkelers:** $80\n- **Total:** $425\n\nShall I book it?"
    - user: "yes"
    - tool: {name: book, args: {room: 18}, result: {bookings: [{item: refresher, status: confirmed, time: today 15:00}, {item: Lantern Reef, status: confirmed}, {item: Santa Ines Wreck, status: waitlisted, position: 1}, {item: Turtle Garden snorkel, status: confirmed}], charged_to_room: 305}}
    - bot: "Everything is confirmed except the [[wreck||snorkel trip@@status: waitlisted, position: 1]], where you're first on the waiting list. I've charged [[$305||$425@@charged_to_room: 305]] to your room. Tomas should be at the pool at 3 PM today."
    - user: "we brought our own gear, just no weights"
    - bot: "That's ideal, as weights [[come with the trip||are part of the $25 rental@@Trips include tanks, weights and lunch]]. The refresher is a good chance for Tomas to check how much he needs."
    - user: "put the park fee on the room too"
    - bot: "That one has to be paid [[in cash at the dock||by card at reception@@paid in cash at the dock]]. It's $8, so small bills are handy."
    - user: "any movement on the wreck? book it if so"
    - tool: {name: confirm_waitlist, args: {diver: Solveig}, result: {status: confirmed, charged: 120, room_total: 425, meet: "07:30", place: north jetty}}
    - bot: "Good news, a space opened up and [[it's yours||you're next in line for it@@status: confirmed, charged: 120]]. Meet the crew at the [[north||south@@place: north jetty]] jetty at 7:30 on Wednesday."
    - user: "and that one's ok for the flight?"
    - bot: "Yes, you'll be finished by 1 PM on Wednesday, a full 45 hours before takeoff. Have a fantastic week in the water!"
  - - user: "room 7. my ear's blocked, I can't do today's 1pm"
    - tool: {name: get_guests, args: {room: 7}, result: {guests: [{name: Idris, cert: Advanced}, {name: Zara, age: 11, medical_form: {asthma: "yes", doctor_signed: false}}, {name: Sami, age: 8}], bookings: [{guest: Idris, site: Blue Chimney, when: today 13:00, paid: 110}, {guest: Idris, site: Night Reef, when: Wednesday 18:00, paid: 70}, {guest: Idris, site: Manta Point, when: last Saturday, paid: 130, status: cancelled by captain, resolution: none yet}]}}
    - bot: "I'm sorry, Idris, and you're wise to sit it out. With four hours' notice, the $110 is refundable [[only with a doctor's note||with no paperwork@@unless they have a doctor's note]]. Wednesday's night dive [[can still be cancelled for a full refund||is past the refund deadline too@@at least 24 hours ahead]]."
    - user: "is there a doctor"
    - tool: {name: get_clinics, args: {}, result: {clinics: [{name: Harbor Clinic, walk_minutes: 5, open_today: false}, {name: Dr Amaro, walk_minutes: 20, open_today: true, closes: "16:00", fee: 35}]}}
    - bot: "[[Dr. Amaro||Harbor Clinic@@walk_minutes: 5, open_today: false]] is open today until 4 PM and charges $35. It's about 20 minutes on foot. An ear problem is worth having looked at regardless of the refund."
    - user: "ok cancel both"
    - tool: {name: cancel, args: {sites: [Blue Chimney, Night Reef]}, result: {items: [{site: Blue Chimney, status: cancelled, refund: 0, pending_note: 110}, {site: Night Reef, status: cancelled, refund: 70}]}}
    - bot: "Both dives are cancelled.\n\n- **Night Reef:** [[$70||$110@@status: cancelled, refund: 70]] refunded\n- **Blue Chimney:** $110 [[on hold until we see the note||refunded as well@@refund: 0, pending_note: 110]]"
    - user: "what happened with saturday's money"
    - bot: "Manta Point was called off by [[the captain||you@@status: cancelled by captain]], and the $130 hasn't been settled yet. You can have it back or pick another date. Which would you like?"
    - user: "refund"
    - tool: {name: refund, args: {site: Manta Point}, result: {refund: 130, to: room account, refunded_today: 200}}
    - bot: "I've credited $130 to your [[room account||credit card@@to: room account]]. That makes $200 so far today, and $310 once the note is in."
    - user: "can the kids do a try dive while I sulk"
    - bot: "[[Zara is old enough, but Sami isn't||Both of them are old enough@@the minimum age is 10]]. Zara's form mentions asthma, so there's one more step before she can be booked."
    - user: "it's really mild, can the instructor ok it"
    - bot: "Even for mild asthma, the sign-off has to come from [[a doctor||our senior instructor@@requires a doctor's signature]]. You could take her along to Dr. Amaro today and ask about both at once."
    - user: "so she's not booked yet"
    - bot: "That's right, I haven't booked anything for her. Her form is [[still missing the signature||already signed@@doctor_signed: false]], so just message me after the appointment."
    - user: "will do"
    - bot: "Thanks, Idris. I hope the ear clears quickly and you're back in the water soon."
