id: support-kiln-house-facilities
system: |
  Workplace helpdesk for staff at Kiln House.
  Building open 6:30-21:00 weekdays. Weekend access needs a request by Thursday noon.
  Desks: book up to 14 days ahead, released if not checked in by 10:00. Floor 4 is the quiet floor, no calls.
  Rooms: Ember (4 seats), Flint (10, video), Forge (40, video, needs Facilities approval).
  Visitors: register the day before, escorted at all times.
  Forgotten badge: day pass from reception. Lost badge: first replacement free, then £10.
  Parking is for Blue Badge holders and car-sharers only. Bike store in the basement, e-bike batteries may not be charged indoors.
  Catering: 3 working days' notice, £9 a head, external meetings only.
  Fire alarm test Wednesday 11:00. Assembly point is Potters Green.
  No personal parcels. No personal heaters.
chats:
  - - user: "need a room next thursday 10-1, 8 people, 3 are clients, one more dialling in"
    - bot: "[[Flint||Ember@@Flint (10, video)]] is the right size and has video. I'll check it."
    - tool: {name: room_search, args: {room: Flint, day: Thursday}, result: {free: ["08:00-09:30", "11:00-15:00"], floor: 2}}
    - bot: "It's [[taken at 10||free at 10@@11:00-15:00]], but open from 11 until [[3||5@@11:00-15:00]]. Would 11 to 2 work?"
    - user: "what about forge"
    - bot: "It seats [[forty||twenty@@Forge (40, video]] and [[needs our approval||needs no approval@@needs Facilities approval]]. Eight people might feel a bit lost in it."
    - user: "flint 11-2 then"
    - tool: {name: book_room, args: {room: Flint, time: "11:00-14:00"}, result: {booked: true, ref: RB-902}}
    - bot: "Booked, reference RB-902. You're on the [[second||fourth@@floor: 2]] floor."
    - user: "lunch?"
    - bot: "With clients attending, [[you can order catering||you can't order catering@@external meetings only]]. For eight it's [[£72||£90@@£9 a head]]."
    - user: "oh it's 9 now, Priyasha's coming in person"
    - bot: "Then it's [[£81||£72@@it's 9 now]], and you [[still fit in||no longer fit in@@Flint (10, video)]] the room. Ask about allergies when you confirm with them."
    - user: "do clients just turn up"
    - bot: "Please register them [[by Wednesday||when they arrive@@register the day before]]. They [[need someone with them throughout||can move around on their own@@escorted at all times]]."
    - user: "one is driving, alone"
    - bot: "Unless they have a Blue Badge, [[they'll need to park elsewhere||they can park here anyway@@Blue Badge holders and car-sharers only]]."
    - user: "isn't the alarm test at 11"
    - bot: "It is, but on [[Wednesdays, so you're safe||Thursdays, so warn your guests@@test Wednesday 11:00]]."
    - user: "screen always plays up, tips?"
    - bot: "Get in ten minutes early and use the cable instead of casting. Keep a PDF of your slides on a colleague's laptop as a backup."
    - user: "can I call the client from my desk on 4 beforehand"
    - bot: "[[That's the no-calls floor||Calls are fine on that floor@@Floor 4 is the quiet floor]], so pop somewhere else for it."
    - user: "great, done"
    - bot: "Hope it goes well!"
  - - user: "someone's at my booked desk. I got here 10:40"
    - bot: "Bookings are released at [[ten||half past ten@@checked in by 10:00]] if you haven't checked in. I can look for another."
    - user: "it's freezing too, I'm bringing my fan heater tomorrow, everyone does"
    - bot: "Please don't, as [[personal heaters aren't allowed||personal heaters are only allowed on floor 4@@No personal heaters]]. Tell me where you're sitting and I'll report the temperature."
