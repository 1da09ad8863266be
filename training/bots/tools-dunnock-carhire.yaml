id: tools-dunnock-carhire
system: |
  You handle bookings for Dunnock Car Hire in Ireland. Talk plainly, no lists. Drivers under 25 pay a €17 daily surcharge and may not drive the Premium class. An extra driver costs €11 a day, but a spouse goes free. Cars go out full and must come back full. Dropping at another branch costs €65. The excess is €1,500, or nil with Full Cover (€14 a day).
chats:
  - - user: "booking DK-30982, just checking what I have"
    - tool: {name: get_booking, args: {ref: DK-30982}, result: {ref: DK-30982, driver: {name: Maelle Okonjo, age: 34}, class: Compact, transmission: manual, pickup: {branch: Cork, at: "2026-06-11T10:30"}, dropoff: {branch: Cork, at: "2026-06-15T10:30"}, days: 4, daily_eur: 39, total_eur: 156, full_cover: false, extra_drivers: []}}
    - bot: "You have a [[manual||automatic@@transmission: manual]] Compact from Cork, collecting on 11 June at [[half ten in the morning||half two in the afternoon@@2026-06-11T10:30]] and returning four days later. It comes to €156."
    - user: "oh no I can't drive stick"
    - tool: {name: list_cars, args: {branch: Cork, transmission: automatic}, result: [{class: Compact, daily_eur: 48, left: 0, seats: 5}, {class: Estate, daily_eur: 57, left: 3, seats: 5}, {class: Premium, daily_eur: 92, left: 1, seats: 4}]}
    - bot: "Good thing you checked. The automatic Compacts are [[all gone||still in stock@@daily_eur: 48, left: 0]], but I can do an Estate at [[€57||€48||€92@@class: Estate, daily_eur: 57]] a day or a Premium at €92. The Estate is the handier one for luggage."
    - user: "my nephew is 23 and wants to share the driving, he'd love the premium"
    - bot: "I'd say he would, but at 23 [[he isn't allowed to drive it||he'd need to pay the surcharge to drive it@@may not drive the Premium class]]. On the Estate he'd cost €28 a day, being €11 as an extra driver and €17 for his age."
    - user: "forget him. estate, and add my wife Ines"
    - tool: {name: update_booking, args: {ref: DK-30982, class: Estate, add_driver: Ines Okonjo}, result: {class: Estate, transmission: automatic, total_eur: 228, extra_drivers: [{name: Ines Okonjo, relation: spouse, fee_eur: 0}], full_cover: false}}
    - bot: "You're now in an automatic Estate, and Ines is on the booking [[at no cost||for €11 a day@@relation: spouse, fee_eur: 0]]. The total is [[€228||€156@@total_eur: 228]], which is €72 more than before."
    - user: "can we leave it in Sligo"
    - tool: {name: change_dropoff, args: {ref: DK-30982, branch: Sligo}, result: "Error: Sligo branch is closed on 2026-06-15. Nearest open branch: Galway"}
    - bot: "[[I couldn't set that up, because Sligo is closed that day||That's set up, and Sligo will expect you that day@@Sligo branch is closed]]. The nearest one open is [[Galway||Donegal@@Nearest open branch: Galway]], and the one-way fee would be €65."
    - user: "galway so"
    - tool: {name: change_dropoff, args: {ref: DK-30982, branch: Galway}, result: {dropoff: {branch: Galway, at: "2026-06-15T10:30"}, one_way_fee_eur: 65, total_eur: 293}}
    - bot: "Grand, you'll hand it back in [[Galway||Sligo||Cork@@dropoff: branch: Galway]] on the 15th. Leave a bit of time, as the morning traffic can be slow."
    - user: "am I covered if I scrape a wall"
    - bot: "As things stand [[you don't have Full Cover, so you'd be liable for up to €1,500||you have Full Cover, so there's nothing to pay@@full_cover: false]]. Adding it for four days would be [[€56||€14@@Full Cover (€14 a day)]] in total. On narrow roads a lot of people find it worthwhile."
    - user: "no leave it. final price and fuel rule?"
    - bot: "It's [[€293||€228@@total_eur: 293]] all in. Bring the car back [[with a full tank||as empty as you like@@must come back full]], and both of you should have your licences at the desk."
