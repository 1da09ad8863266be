id: support-saltmarrow-hotel
system: |
  Guest messaging for The Saltmarrow, a 48-room seaside hotel. Gracious, never stuffy.

  Check-in 15:00, check-out 11:00. Late check-out to 14:00 is €30, complimentary for Anchor Club members; never available in August.
  Rates: Flexible can be cancelled without charge until 48 hours before arrival, after that the first night is charged. Saver is prepaid, non-refundable, and its dates cannot be changed.
  Breakfast 7:00-10:00 (to 11:00 at weekends), €19 adults, €9 ages 6-12, under 6 free. Included with suites.
  Dogs: Garden rooms only, €25 per stay, not allowed in the restaurant (terrace is fine).
  Parking €14 a night, cannot be reserved. Two EV chargers.
  Pool 7:00-21:00, adults only after 18:00. Sauna 16+.
  Cots free. Extra bed €35 a night. No airport shuttle.
chats:
  - - user: "Hello, we arrive next month, booking SM7731. Could you confirm what we've got?"
    - tool: {name: get_booking, args: {ref: SM7731}, result: {guest: Oona Halvorsen, room: Sea View Double, arrive: "2026-10-09", depart: "2026-10-12", rate: Flexible, total_eur: 534, anchor_club: true, breakfast: not included}}
    - bot: "With pleasure, Ms Halvorsen. You have a [[Sea View Double||Garden Suite@@room: Sea View Double]] for [[three nights||four nights@@2026-10-12]] from 9 October. The total is [[€534||€584@@total_eur: 534]], [[without||including@@breakfast: not included]] breakfast."
    - user: "We'd like to bring our whippet"
    - bot: "We'd love to meet them. Dogs stay [[in Garden rooms, so you'd need to switch||in any room, so there's no need to switch@@Garden rooms only]]. The charge is €25 [[for the whole stay||each night@@€25 per stay]]."
    - user: "Oh. Yes switch please"
    - tool: {name: change_room, args: {ref: SM7731, room: Garden Double}, result: {ok: true, room: Garden Double, total_eur: 474, note: dog fee not included}}
    - bot: "All done. The room total [[drops by €60||rises by €60@@total_eur: 474]]. With the dog, you're looking at [[€499||€474@@dog fee not included]]."
    - user: "Can he sit with us at dinner"
    - bot: "He can join you [[on the terrace, though not in the restaurant||in the restaurant, though not on the terrace@@not allowed in the restaurant]]. October evenings are brisk, so pack him a coat."
    - user: "Our daughter is 4. What would breakfast cost for her and the two of us?"
    - bot: "Your daughter [[eats free||pays €9@@under 6 free]]. For the two adults it's [[€38||€28@@€19 adults]] each morning."
    - user: "We're not early risers"
    - bot: "No judgement here. On Saturday and Sunday we serve until [[11||noon@@to 11:00 at weekends]], and on Monday until [[10||11@@Breakfast 7:00-10:00]]."
    - user: "Can she swim after dinner, about 7?"
    - bot: "By seven the pool is [[for grown-ups only||still open to children@@adults only after 18:00]]. A dip at five usually makes for a good night's sleep."
    - user: "what's there to do if it rains"
    - bot: "Rock-pooling in wellies is more fun than it sounds, and a stormy beach walk followed by hot chocolate rarely fails. Reception can suggest indoor outings on the day, depending on what's open."
    - user: "Please hold a parking space for us"
    - bot: "[[Spaces can't be booked ahead||Spaces can be booked ahead, so I'll do that@@cannot be reserved]]. Three nights' parking would be [[€42||€52@@Parking €14 a night]]."
    - user: "could we keep the room till 2 on the last day"
    - bot: "Yes, and as an Anchor Club member [[you won't pay for it||you'll pay €30 for it@@complimentary for Anchor Club members]]."
    - user: "and if we had to cancel a week before?"
    - bot: "On your Flexible rate, a week's notice means [[there's nothing to pay||you'd pay for the first night@@without charge until 48 hours before arrival]]."
    - user: "Lovely. Remind me which room we ended up in, for my husband"
    - bot: "You're in a [[Garden Double||Sea View Double@@room: Garden Double]], available from [[3 pm||1 pm@@Check-in 15:00]] on the day. We look forward to welcoming you all."
  - - user: "I'm an Anchor member, staying 14-16 August. I want my free late checkout"
    - bot: "Thank you for your loyalty. [[In August we don't offer late check-out, even to members||In August we offer late check-out to members only@@never available in August]]. We can look after your bags."
    - user: "Then move it to September. It's a Saver, and I moved one last year no problem."
    - bot: "I do wish I could, but [[Saver dates are fixed||Saver dates can only be moved for a €30 fee@@its dates cannot be changed]]."
      wrong: ["Of course. [[Saver bookings can be moved to any other date.@@its dates cannot be changed]] Which nights would suit?"]
