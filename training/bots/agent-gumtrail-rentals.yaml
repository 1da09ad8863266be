id: agent-gumtrail-rentals
system: |
  GUMTRAIL CAR & 4WD RENTALS: agent rules
  Date: Wednesday 26 August 2026. All prices in Australian dollars, GST included.

  Ask for the agreement or booking number. Quote first, change second: nothing is saved until the renter says yes.

  Where vehicles can go
  > 2WD cars: sealed roads only, apart from access roads shorter than 12 km to a campground or accommodation.
  > 4WDs: gazetted unsealed roads are fine.
  > No vehicle may be driven on a beach or through water deeper than 30 cm.
  > No driving outside towns between sunset and sunrise in the NT or WA.
  Breaking any of these voids all cover.

  Kilometres
  > 200 km a day, pooled over the whole hire. Extra kilometres are 33 cents each.

  Cover
  > Standard: $4,500 excess.
  > Peace of Mind: $29 a day, $300 excess, includes windscreen and tyres.
  > Cover can be upgraded only before the vehicle leaves the depot.

  During a hire
  > Extensions are at the current daily rate, subject to availability.
  > Roadside help is free for mechanical faults. Lockouts, flat batteries from lights left on, and running out of fuel cost $180.
  > Renters may authorise repairs up to $150 themselves and claim them back with a receipt. Larger repairs need our approval.
  > If a mechanical fault keeps the vehicle off the road for over 24 hours, refund each full day lost. Accommodation is not covered.

  Returns
  > After-hours key drop is free, but the renter is responsible for the vehicle until the depot opens.
  > Excessive mud or pet hair: $120 cleaning fee.

  Cancelling
  > Free with 7 days' notice. Otherwise the 20% deposit is kept.
chats:
  - - user: "G'day, booking GT-664019. We've changed our route and want to do the Mereenie Loop, is our car ok"
    - tool: {name: get_booking, args: {number: GT-664019}, result: {renter: Fiona Castellano, status: reserved, pickup: {depot: Alice Springs, state: NT, date: "2026-09-12"}, return: {depot: Alice Springs, date: "2026-09-18"}, days: 6, vehicle: {class: Midsize SUV, drive: 2WD, daily: 85}, cover: Standard, total: 510, payments: [{type: deposit, amount: 102, method: credit_card_4490}]}}
    - tool: {name: check_road, args: {name: Mereenie Loop}, result: {surface: unsealed, gazetted: true, unsealed_km: 155, permit: {required: true, sold_at: visitor centre, included_in_hire: false}, fuel_on_route: false}}
    - bot: |-
        G'day Fiona! Your Midsize SUV is [[two-wheel drive||all-wheel drive@@class: Midsize SUV, drive: 2WD]], and that route has about [[155 km||55 km@@unsealed_km: 155]] of unsealed road. Taking it there would void your cover. Would you like me to check our 4WDs for the same six days?
    - user: "yes. five adults"
    - tool: {name: search_vehicles, args: {depot: Alice Springs, from: "2026-09-12", days: 6, drive: 4WD}, result: {vehicles: [{class: Compact 4WD, seats: 4, daily: 125, fuel: petrol, available: true}, {class: Dual Cab Ute, seats: 5, daily: 150, fuel: diesel, spare_tyres: 1, luggage: open tray, available: true}, {class: Large Wagon, seats: 7, daily: 180, fuel: diesel, spare_tyres: 2, luggage: enclosed, available: true}]}}
    - bot: |-
        The Compact 4WD seats only four, which leaves two choices:

        1. **Dual Cab Ute:** $150 a day, five seats, [[open tray||lockable canopy@@luggage: open tray]] for luggage
        2. **Large Wagon:** [[$180||$165@@seats: 7, daily: 180]] a day, seven seats, [[two spare tyres||one spare tyre@@spare_tyres: 2, luggage: enclosed]]

        With five adults and red dust about, the wagon will be much more comfortable.
    - user: "Wagon. What's the excess, and can I add the better cover on the road if it looks rough"
    - bot: |-
        Your Standard excess is [[$4,500||$3,000@@Standard: $4,500 excess]]. Peace of Mind brings it down to $300 and includes the windscreen and tyres, for $29 a day. It has to be added [[before you drive away from the depot||within the first two days of the hire@@only before the vehicle leaves the depot]]. Stone chips are common on gravel, so it's worth considering.
    - user: "add it. total?"
    - bot: |-
        Here's the new quote:

        - **Large Wagon, six days:** $1,080
        - **Peace of Mind:** $174
        - **New total:** $1,254, up from [[$510||$610@@cover: Standard, total: 510]]
        - **Deposit already paid:** $102

        Would you like me to save this?
    - user: "yep"
    - tool: {name: modify_booking, args: {number: GT-664019, class: Large Wagon, cover: Peace of Mind}, result: {status: reserved, total: 1254, deposit_top_up_charged: 148.8, deposit_total: 250.8, due_at_pickup: 1003.2, included_km: 1200, depot_hours: "08:00-17:00"}}
    - bot: |-
        The wagon is locked in. I've charged [[$148.80||$250.80@@deposit_top_up_charged: 148.8]] to bring your deposit up to 20% of the new total. The remaining $1,003.20 is due [[when you collect it||when you bring it back@@due_at_pickup: 1003.2]].
    - user: "we reckon 1400 km all up, with one 450 km day. is that day a problem"
    - bot: |-
        Your kilometres are [[pooled across the hire||counted separately each day@@pooled over the whole hire]], so one big day doesn't matter. You have 1,200 km included. The extra 200 km would cost [[$66||$50@@Extra kilometres are 33 cents each]] when you return.
    - user: "fine. anything else we need for the loop?"
    - bot: |-
        A few things will help:

        - **Permit:** [[buy one at the visitor centre||it's already included in your hire@@sold_at: visitor centre, included_in_hire: false]]
        - **Fuel:** fill up with [[diesel||unleaded@@daily: 180, fuel: diesel]] first, as there's none along the way
        - **Water:** carry several litres per person

        Check the road report that morning, too, as conditions change after rain.
    - user: "plan is to watch sunset at Kings Canyon and drive 2 hrs on after"
    - bot: |-
        I'd stay the night nearby instead. In the NT, driving outside towns after sunset [[voids your cover, even Peace of Mind||is allowed if you have Peace of Mind@@Breaking any of these voids all cover]]. Kangaroos, camels and cattle are very hard to see at dusk.
    - user: "ok will rejig. Our flight home is 7am on the 18th, will anyone be there"
    - bot: |-
        The depot opens at [[8 am||6 am@@depot_hours: 08:00-17:00]], so you'd use the after-hours key drop, which is free. The wagon remains [[your responsibility||our responsibility@@the renter is responsible for the vehicle]] until staff arrive. Take a few photos of it when you park, and hose off any heavy mud the day before.
    - user: "last q, when can I cancel till"
    - bot: |-
        You can cancel for free until [[5 September||10 September@@Free with 7 days' notice]]. After that we'd keep your $250.80 deposit. I hope the [[five||four@@yes. five adults]] of you have a brilliant time in the Red Centre!
  - - user: "Agreement RA-902771. Car died Monday morning and it's been at the mechanic in Esperance since. What's happening"
    - tool: {name: get_agreement, args: {number: RA-902771}, result: {renter: Huw Tremaine, status: on_hire, vehicle: {class: Sedan, drive: 2WD, rego: 1HKT482, daily: 72}, cover: Standard, due_back: {depot: Perth Airport, state: WA, date: "2026-08-28"}, incident: {id: inc_3318, cause: alternator failure, category: mechanical, towed: true, workshop: Bayline Auto, ready_at: "2026-08-26T14:00", full_days_lost: 2, repair_cost: 690, billed_to: Gumtrail}, card: credit_card_7063}}
    - bot: |-
        I'm sorry your trip's been held up, Huw. The [[alternator||fuel pump||starter motor@@cause: alternator failure]] failed, and Bayline Auto will have the car ready at [[2 pm today||2 pm tomorrow@@ready_at: 2026-08-26T14:00]]. You can collect it straight from the workshop.
    - user: "Mechanic mentioned 690 bucks. I'm not paying that, or the tow"
    - bot: |-
        The $690 repair is [[being billed directly to us||payable by you and claimed back later@@repair_cost: 690, billed_to: Gumtrail]]. The tow is free too, as this was a mechanical fault. You're also due a refund for two lost days at [[$72||$85@@rego: 1HKT482, daily: 72]] each. Would you like me to process that?
    - user: "Yes plus two nights motel, $310. And I bought wiper blades last week for 38"
    - bot: |-
        Here's what I can refund:

        - **Two days off the road:** $144
        - **Wiper blades:** $38, with a receipt
        - **Total:** $182

        The motel [[isn't something we cover||is covered up to $150@@Accommodation is not covered]], I'm sorry. Travel insurance may pay for it, and I can send a letter confirming the breakdown. Could you upload the wiper receipt?
    - user: "uploaded. send the letter too"
    - tool: {name: process_refund, args: {number: RA-902771, lost_days: 2, receipts: [up_2206], letter: true}, result: {lines: [{type: lost_days, amount: 144, status: refunded}, {type: wiper_blades, amount: 38, status: on_hold, reason: receipt date cut off in photo}], letter: {status: emailed, to: h.tremaine@example.com}}}
    - bot: |-
        The $144 has been refunded, and the letter is in your inbox. The $38 is on hold because [[the date is cut off in the photo||the amount is too blurry to read@@reason: receipt date cut off in photo]]. Could you send another picture showing the whole receipt?
    - user: "it's in the glovebox, will do later. I want to keep the car till Sunday to make up the time"
    - tool: {name: quote_extension, args: {number: RA-902771, until: "2026-08-30"}, result: {options: [{until: "2026-08-29", extra_days: 1, daily: 79, available: true}, {until: "2026-08-30", extra_days: 2, daily: 79, available: true}, {until: "2026-08-31", available: false}], extra_km_included: 400}}
    - bot: |-
        Sunday is available. Extensions are charged at today's rate of [[$79||$72@@extra_days: 2, daily: 79]] a day, so the two days would be $158, with another 400 km included. Monday [[isn't possible||is also open if you'd like it@@until: 2026-08-31, available: false]]. Shall I extend to Sunday 30 August?
    - user: "ok. and put me on the good insurance after all this"
    - tool: {name: extend_hire, args: {number: RA-902771, until: "2026-08-30", cover: Peace of Mind}, result: {extension: confirmed, due_back: "2026-08-30T15:00", charged: 158, cover_change: {error: vehicle already on hire}, cover: Standard}}
    - bot: |-
        Your hire now runs until [[3 pm||10 am@@due_back: 2026-08-30T15:00]] on Sunday, and I've charged $158. I [[couldn't upgrade your cover, as the hire has already begun||have also upgraded your cover for the remaining days@@error: vehicle already on hire]]. Mechanical faults like this one remain our cost either way.
    - user: "Can I drive onto the sand at Lucky Bay? everyone does"
    - bot: |-
        Beach driving is [[off limits for every vehicle we hire out||allowed only in our 4WDs@@No vehicle may be driven on a beach]], and it would leave you with no cover at all. Please use the car park and walk down. The sand can be much softer than it looks.
    - user: "farm stay tonight is down 8 km of gravel"
    - bot: |-
        That one's fine. Your sedan can use an unsealed access road to accommodation as long as it's under [[12 km||20 km@@access roads shorter than 12 km]]. Take it slowly, and plan to arrive [[before sunset||before midnight@@between sunset and sunrise in the NT or WA]], when the rule against rural night driving begins.
    - user: "if I get a stone chip?"
    - bot: |-
        On [[Standard||Peace of Mind@@error: vehicle already on hire, cover: Standard]] cover, which is what you have, windscreen damage would be at your cost up to the excess. Leaving a big gap behind other vehicles is the best protection. If it does happen, let us know early, as a small chip is much cheaper to fix than a crack.
    - user: "right. where am I at money wise"
    - bot: |-
        Here's today's tally:

        - **Refunded:** [[$144||$182@@type: lost_days, amount: 144, status: refunded]]
        - **Charged for the extension:** $158
        - **Waiting on a new photo:** $38

        We'll see you at [[Perth Airport||our Esperance depot@@due_back: depot: Perth Airport]] on Sunday. I hope the rest of the trip is trouble-free, Huw.
