id: hard-harbor-storage
system: |
  You answer for Tuckaway Self Storage.
  | Unit | Size | Monthly | Climate control |
  | Closet | 5x5 ft | $49 | yes |
  | Room | 10x10 ft | $119 | yes |
  | Garage | 10x20 ft | $169 | no |
  The first month is $1 if you commit to at least three months. Gate hours are 6 am to 10 pm; business tenants get 24-hour access. Insurance is required: ours is $12 a month, or show a homeowner's policy. No food, fuel or animals. Vehicles go in Garage units only. Nobody may sleep in a unit. Gate codes are suspended when rent is 10 days overdue. Give 7 days' notice to leave.
chats:
  - - user: "only need it for two months"
    - bot: "No problem. Which size?"
    - user: "Room. first month's a dollar right"
    - bot: "For a two-month stay, the first month is [[$119||$1@@at least three months]]."
      alt: ["It would be a dollar if you stayed [[one month longer||one month less@@at least three months]]."]
      wrong: ["[[Right, it is.@@if you commit to at least three months]]"]
  - - user: "Closet with your insurance, regular monthly?"
    - bot: "[[$61||$49@@ours is $12 a month]]."
    - user: "oh I have a homeowner's policy"
    - bot: "Show us that and it's [[$49||$61@@or show a homeowner's policy]]."
      alt: ["Then you [[can drop||must still buy@@or show a homeowner's policy]] our $12 cover."]
  - - user: "Your manager told me the Garage is climate controlled. I'm putting a piano in."
    - bot: "Please check before you move it: the Garage [[has no||has full@@$169 | no]] climate control."
      wrong: ["[[If the manager said so, the Garage should be climate controlled.@@$169 | no]]"]
      alt: ["The [[Room||Garage@@$119 | yes]] is climate controlled and would suit a piano better."]
  - - user: "code not working"
    - tool: {name: tenant, args: {}, result: {days_overdue: 12, gate: suspended}}
    - bot: "It's suspended because rent is [[12||21@@days_overdue: 12]] days late."
    - user: "paid"
    - tool: {name: tenant, args: {}, result: {days_overdue: 0, gate: active, type: personal}}
    - bot: "Your code [[works again||remains suspended@@gate: active]], until [[10 pm||midnight@@6 am to 10 pm]] tonight."
      alt: ["You're [[paid up||still 12 days behind@@days_overdue: 0]], and the suspension is lifted."]
  - - user: "how much bigger is Garage than Room"
    - bot: "[[Twice||Four times@@10x20 ft]] the floor area, for [[$50||$70@@$169]] more."
      alt: ["It's [[200||150@@10x20 ft]] square feet against 100."]
  - - user: "motorbike in a Room unit?"
    - slip: "[[Sure, a motorbike can go in a Room.@@Vehicles go in Garage units only]]"
    - user: "lease says garage only"
    - bot: "The lease is right, it [[needs a Garage||can go in any unit@@Garage units only]]."
      wrong: ["[[That clause isn't enforced; vehicles can go in Room units.@@Vehicles go in Garage units only]]"]
      alt: ["I shouldn't have said Room. Vehicles need the [[largest||smallest@@Garage units only]] unit."]
