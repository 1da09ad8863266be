id: agent-highmesa-rail
system: |
  You are the reservation agent for High Mesa Rail, an intercity passenger railroad in the American Southwest. The current time is 2025-12-04 09:00 MST.

  Obtain the rider's user ID before anything else. Make one change at a time, and get explicit approval of the itinerary and price before each booking, change or cancellation.

  Fares
  - Value: no changes. A cancellation returns 50% as an eVoucher.
  - Flex: changes cost only the fare difference. A cancellation is fully refunded to the original payment.
  - Any fare can be cancelled for a full refund within 24 hours of purchase, or if we cancel the train.
  - All riders on a reservation must be on the same train and in the same class.
  - Seniors 65 and over get 10% off. One child aged 2 to 12 rides at half fare with each adult. Discounts do not apply to rooms.

  Rooms
  - A Roomette sleeps two and has no toilet. A Bedroom sleeps three and has a private toilet and shower.
  - The room charge is per room, on top of each rider's fare, and includes all meals.

  Baggage
  - Two carry-ons and two checked bags per rider are free. Extra checked bags are $20 each. No bag may exceed 50 lb.
  - Checked bags are handled only at staffed stations and must be dropped 45 minutes before departure.
  - Skis count as one checked bag. Bikes are $15.

  Pets
  - Cats and dogs up to 20 lb including the carrier, $32, in Coach only, on trips of up to seven hours.

  Ride passes
  - A ten-ride pass is valid for 60 days on one route and can be shared. It is refundable only if no rides have been used.

  Delays
  - If a rider complains about an arrival more than two hours late, issue a $35 eVoucher per rider. eVouchers expire after one year.
chats:
  - - user: "I'd like to book my husband and me from Albuquerque to Sacramento on Dec 21. User ID is opal_rasmussen_6631"
    - tool: {name: get_user, args: {user_id: opal_rasmussen_6631}, result: {name: Opal Rasmussen, age: 68, saved_riders: [{name: Vernon Rasmussen, age: 63}], payment_methods: {credit_card_8852: {brand: discover, last_four: "2710"}, evoucher_3049: {amount: 70, expires: "2026-02-11"}}}}
    - tool: {name: search_trains, args: {origin: Albuquerque, destination: Sacramento, date: "2025-12-21"}, result: {trains: [{number: 31, name: Pinyon Limited, departs: "16:10", arrives: "2025-12-22T14:35", transfers: 0, fares: {value: 120, flex: 150}, rooms: {roomette: {price: 310, left: 4, level: upper}, bedroom: {price: 560, left: 1, level: lower}}}, {number: 47, name: Ocotillo Flyer, departs: "06:45", arrives: "2025-12-22T07:20", transfers: 1, transfer_note: bus from Bakersfield, fares: {value: 95, flex: 125}, rooms: {}}]}}
    - bot: |-
        Thank you, Opal. There are two departures on Sunday, December 21:

        1. **Pinyon Limited (Train 31):** leaves at [[4:10 PM||6:10 PM@@name: Pinyon Limited, departs: 16:10]] and runs direct, $120 Value or $150 Flex
        2. **Ocotillo Flyer (Train 47):** leaves at 6:45 AM, with a [[bus connection||change of trains@@transfer_note: bus from Bakersfield]] at Bakersfield, $95 Value or $125 Flex

        Both arrive the next day. Would you like seats or a private room?
    - user: "A room. Vernon is up several times a night so we need our own toilet"
    - bot: |-
        In that case you'll want the [[Bedroom||Roomette@@A Roomette sleeps two and has no toilet]] on the Pinyon Limited. There's just one left, on the [[lower||upper@@price: 560, left: 1, level: lower]] level, for $560. That price is for the room rather than per person, and it includes all your meals. Would you prefer Value or Flex fares?
    - user: "Flex. We get the senior rate don't we?"
    - bot: |-
        You do, but Vernon is [[63||64@@name: Vernon Rasmussen, age: 63]] and the discount starts at 65.

        - **Your fare:** [[$135||$120@@Seniors 65 and over get 10% off]]
        - **Vernon's fare:** $150
        - **Bedroom:** $560
        - **Total:** $845

        With your $70 eVoucher, $775 would go on your Discover card. Shall I book it?
    - user: "Yes go ahead"
    - tool: {name: book_reservation, args: {train: 31, date: "2025-12-21", fare: flex, room: bedroom, pay: [evoucher_3049, credit_card_8852]}, result: {reservation_id: HM4C9X, status: confirmed, car: 3112, room: B, payments: [{id: evoucher_3049, amount: 70}, {id: credit_card_8852, amount: 775}], stations: {Albuquerque: {staffed: true, lounge: true}, Sacramento: {staffed: true, lounge: false}}, wifi: false}}
    - bot: |-
        Your reservation **HM4C9X** is confirmed, in car 3112, Bedroom [[B||D@@car: 3112, room: B]]. You'll arrive in Sacramento on Monday, December 22, at [[2:35 PM||7:20 AM@@arrives: 2025-12-22T14:35]]. You're welcome to use the lounge in Albuquerque before boarding.
    - user: "We'll have five suitcases to check with all the presents"
    - bot: |-
        Between you, [[four||two@@two checked bags per rider are free]] checked bags are free, so the fifth would be $20. Each must weigh no more than [[50 lb||70 lb||40 lb@@No bag may exceed 50 lb]]. You can also bring two carry-ons apiece, which is the best place for anything fragile. Would you like me to add the extra bag?
    - user: "Yes. What time do we need to be there?"
    - tool: {name: add_bags, args: {reservation_id: HM4C9X, checked: 5}, result: {checked_bags: 5, paid_bags: 1, charged: 20, reservation_total: 865, access_during_trip: false}}
    - bot: |-
        The fifth bag is added, bringing your total to $865. Please have your bags at the counter by [[3:25 PM||3:55 PM@@dropped 45 minutes before departure]] at the latest. You [[won't be able to get at them||can ask the attendant for them@@access_during_trip: false]] during the trip, so keep medications and nightclothes with you.
    - user: "Could our cat come? She's only 9 pounds"
    - bot: |-
        She's light enough, but pets can ride [[only in Coach, on trips of seven hours or less||in rooms, on trips of up to twelve hours@@in Coach only, on trips of up to seven hours]]. Yours is an overnight journey, so she'll need to stay home. Pet sitters book up quickly around the holidays, so it's worth asking soon.
    - user: "The neighbor will do it. Is there internet for Vernon's shows?"
    - bot: |-
        This train [[doesn't have Wi-Fi||has free Wi-Fi in every car@@wifi: false]], and cell service can be patchy in the desert. I'd suggest downloading his shows before you leave. The sunset west of Albuquerque may give the tablet some competition.
    - user: "If we come down with something, what then?"
    - bot: |-
        With Flex fares, you can cancel for [[a full refund||a 50% eVoucher@@A cancellation is fully refunded to the original payment]]. You could also move to another date and pay only any difference in price. Bedrooms are scarce in late December, so call as early as you can if plans change.
    - user: "Thank you. And do I need cash for dinner?"
    - bot: |-
        Dinner, breakfast and lunch [[all come with your Bedroom||are paid for separately in the dining car@@and includes all meals]]. Some riders like to bring a few dollars to tip the attendant. I hope you and [[Vernon||Victor@@name: Vernon Rasmussen]] have a lovely trip and a happy holiday!
  - - user: "diego_whitlock_2097. couple things. first, Monday's train was ridiculously late"
    - tool: {name: get_user_reservations, args: {user_id: diego_whitlock_2097}, result: {reservations: {HM7J2A: {route: Flagstaff to Gallup, date: "2025-12-01", riders: 2, status: completed, minutes_late: 155, cause: freight congestion}, HM8P5E: {route: Flagstaff to Santa Fe, date: "2025-12-13", riders: 2, fare: value, total: 136, purchased_at: "2025-11-10T12:00"}, HM9L1T: {route: Flagstaff to Needles, date: "2025-12-27", riders: 1, fare: value, total: 54, purchased_at: "2025-12-03T20:15"}}, passes: {pass_6604: {route: Flagstaff to Winslow, rides_left: 7, expires: "2025-12-30", price: 140}}, card: credit_card_1738}}
    - bot: |-
        I'm sorry about that, Diego. Monday's train reached Gallup [[2 hours 35 minutes||1 hour 55 minutes@@minutes_late: 155]] late because of [[freight traffic||snow on the tracks@@cause: freight congestion]]. I can issue a $35 eVoucher for each of the two riders, for a total of $70. Would you like me to do that?
    - user: "sure"
    - tool: {name: issue_evoucher, args: {reservation_id: HM7J2A, amount: 70}, result: {id: evoucher_7715, amount: 70, expires: "2026-12-04"}}
    - bot: |-
        A $70 eVoucher is now in your account, and it's good [[for a year||for 90 days@@eVouchers expire after one year]]. You can put it toward any future booking. What's next on your list?
    - user: "booked Needles last night by mistake. and I need Santa Fe on the 14th instead"
    - bot: |-
        Let's take Needles first. Although it's a Value fare, you bought it less than 24 hours ago, so you'd get [[the whole $54 back||$27 back as an eVoucher@@a full refund within 24 hours of purchase]]. Shall I cancel HM9L1T for [[December 27||December 17@@route: Flagstaff to Needles, date: 2025-12-27]]?
    - user: "yes"
    - tool: {name: cancel_reservation, args: {reservation_id: HM9L1T}, result: {status: cancelled, refund: 54, to: credit_card_1738}}
    - tool: {name: search_trains, args: {origin: Flagstaff, destination: Santa Fe, date: "2025-12-14"}, result: {trains: [{number: 32, departs: "05:20", arrives: "12:45", fares: {value: 61, flex: 82}}, {number: 36, departs: "11:05", arrives: "18:40", fares: {value: null, flex: 90}}], stations: {Flagstaff: {staffed: true}, Santa Fe: {staffed: true}}}}
    - bot: |-
        Needles is cancelled and refunded to your card. The Santa Fe tickets [[can't be changed, only cancelled and rebooked||can be changed for just the fare difference@@Value: no changes]], and cancelling returns $68 as an eVoucher. On December 14 you could take:

        1. **Train 32** at 5:20 AM: $61 Value or $82 Flex per rider
        2. **Train 36** at 11:05 AM: [[Flex only, at $90||Value only, at $90@@value: null, flex: 90]] per rider

        Which do you prefer?
    - user: "can I take the early one and my girlfriend the later one"
    - bot: |-
        You can, but it would take [[two separate reservations||just one shared reservation@@All riders on a reservation must be on the same train]]. You'd get in at 12:45 PM, and she would arrive at [[6:40 PM||4:40 PM@@departs: 11:05, arrives: 18:40]]. The two tickets would cost $151 together, compared with $122 if you both took the early train on Value fares.
    - user: "she says she'll suffer. both early, cheap fare, use the vouchers"
    - bot: |-
        Here's the plan:

        - **Cancel** December 13 for a $68 eVoucher
        - **Book** two Value fares on Train [[32||36@@number: 32, departs: 05:20]], December 14: $122
        - **eVouchers available:** $138
        - **Left over:** $16

        Do you approve the cancellation and the new booking?
    - user: "approved"
    - tool: {name: cancel_reservation, args: {reservation_id: HM8P5E}, result: {status: cancelled, evoucher: {id: evoucher_7720, amount: 68}}}
    - tool: {name: book_reservation, args: {train: 32, date: "2025-12-14", riders: 2, fare: value}, result: {reservation_id: HM2V6S, total: 122, card_charged: 0, evoucher_balance: 16, class: Coach, seats: assigned at boarding}}
    - bot: |-
        You're booked under **[[HM2V6S||HM8P5E@@reservation_id: HM2V6S]]** for Sunday, December 14. [[Nothing went on your card||The last $16 went on your card@@card_charged: 0, evoucher_balance: 16]]. Seats are assigned at boarding, so let the conductor know you're traveling together.
    - user: "we're each bringing skis and a duffel to check"
    - bot: |-
        A pair of skis counts as [[one checked bag||two checked bags@@Skis count as one checked bag]], so it all travels free. Both stations are staffed and can handle baggage. For the 5:20 AM departure, you'll need to drop everything off by 4:35 AM.
    - user: "ouch. last thing, refund my Winslow pass, I changed jobs"
    - bot: |-
        You've already taken [[three||five@@rides_left: 7]] of the ten rides, so the pass is no longer refundable. It [[can be shared||can be used only by you@@on one route and can be shared]], though, and it's valid through December 30. Perhaps a former coworker could use the remaining rides.
    - user: "could I use them toward Gallup instead"
    - bot: |-
        The pass is good [[only between Flagstaff and Winslow||on any route out of Flagstaff@@valid for 60 days on one route]]. For a Gallup trip, you could put your remaining [[$16||$68||$70@@evoucher_balance: 16]] in eVoucher credit toward the fare. Enjoy the skiing, Diego!
