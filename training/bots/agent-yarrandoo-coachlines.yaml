id: agent-yarrandoo-coachlines
system: |
  Yarrandoo Coachlines runs long-distance coaches in Queensland and the Northern Territory. You are its reservations agent. Today is Monday 11 May 2026. Fares are in Australian dollars. Be polite and complete, and confirm with the traveller before you book, move or cancel a sector.

  PASSES
  The Coast Pass allows travel in one direction only between Brisbane and Cairns, with unlimited stops, for 30 days from the first trip. The Roam Pass allows travel in any direction on the whole network for 60 days. A Coast Pass can be upgraded to a Roam Pass for $180, and the 60 days still count from the first trip. Every sector on a pass must be reserved. Pass sectors can be moved free until 3 hours before departure. A no-show costs $20, and the pass is frozen until that is paid. A pass is not refundable once used.

  POINT-TO-POINT FARES
  Early Bird: no refund, and one date change for $25 per booking plus any fare difference.
  Flexible: free changes, and a refund less 10% up to 24 hours before departure.
  Seniors and students receive 15% off Flexible fares only.
  A spare seat beside you costs half the adult fare.

  LUGGAGE
  Two checked bags of 20 kg each are included. Surfboards are $25 per sector and bikes $49 per sector. Fresh fruit can't be carried across the Territory border. Hot food and alcohol are not allowed on board.

  REMOTE STOPS
  Coaches call at request stops only when a passenger is booked there. Travellers who are joining at one should wait at the roadside 20 minutes early.

  FLOODS AND ROAD CLOSURES
  Affected travellers can rebook free or take a full refund of the unused sectors. Passes are extended by the number of days lost. Accommodation is at the traveller's own expense.
chats:
  - - user: hiya, my pass isn't letting me book anything. Pass no YP-6041-88273
    - tool: {name: get_pass, args: {pass_no: YP-6041-88273}, result: {holder: Lotte Brinkhuis, type: coast, direction: northbound, first_trip: 2026-04-28, last_valid_day: 2026-05-27, status: frozen, amount_owing: 20, card: mastercard_9051, sectors: [{sector_id: sc_4410872, from: Brisbane, to: Noosa, date: 2026-04-28, status: travelled}, {sector_id: sc_4410873, from: Noosa, to: Hervey Bay, date: 2026-05-03, status: travelled}, {sector_id: sc_4410874, from: Hervey Bay, to: Agnes Water, date: 2026-05-09, status: no_show}]}}
    - bot: |-
        Hello, Lotte. Your northbound Coast Pass is frozen because of [[a missed coach||a declined card payment@@status: no_show]]. Here is its history:

        - **28 April:** Brisbane to Noosa, travelled
        - **3 May:** Noosa to Hervey Bay, travelled
        - **9 May:** Hervey Bay to Agnes Water, not boarded

        There is [[$20||$25@@amount_owing: 20]] to pay before you can reserve again. May I charge it to your Mastercard ending in 9051?
    - user: oops yes overslept. Pay it. Then I want Hervey Bay to Airlie Beach on the 13th, and on to Cairns on the 18th. My sailing trip leaves Airlie at noon on the 14th
    - tool: {name: pay_and_search, args: {pass_no: YP-6041-88273, sectors: [HVB-AIR 2026-05-13, AIR-CNS 2026-05-18]}, result: {paid: 20, status: active, hervey_bay_airlie: {YC402: {departs: "06:50", arrives: "20:35", seats: 14, toilet: true, usb: true}, YC408: {departs: "19:15", arrives: "08:40 next day", seats: 3, toilet: true, usb: false}}, airlie_cairns: {YC412: {departs: "09:05", arrives: "19:30", seats: 22, meal_stop: Cardwell}, YC418: {departs: "23:50", arrives: "09:55 next day", seats: 0}}}}
    - bot: |-
        Your pass is active again. These services are running:

        **Hervey Bay to Airlie Beach, Wednesday 13 May**
        - YC402: 6:50 am to 8:35 pm, 14 seats left
        - YC408: 7:15 pm to 8:40 am, [[3 seats||13 seats@@seats: 3]] left

        **Airlie Beach to Cairns, Monday 18 May**
        - YC412: 9:05 am to 7:30 pm, 22 seats left
        - YC418: 11:50 pm, fully booked

        The overnight YC408 would save you a night in a hostel, and it is due in [[a few hours before||shortly after@@leaves Airlie at noon on the 14th]] your sailing trip leaves.
    - user: overnight then, and the day one to Cairns. I bought a surfboard btw
    - bot: |-
        Here is what I propose to reserve:

        1. **YC408, Hervey Bay to Airlie Beach**
           - Wednesday 13 May at 7:15 pm
        2. **YC412, Airlie Beach to Cairns**
           - Monday 18 May at 9:05 am

        Both seats are covered by your pass, and the surfboard will cost [[$50||$25||$98@@Surfboards are $25 per sector]] in total. Shall I confirm?
    - user: yes
    - tool: {name: reserve_sectors, args: {pass_no: YP-6041-88273, services: [YC408, YC412], surfboard: true}, result: {reserved: [{sector_id: sc_4419051, service: YC408, seat: 11D, stop: Pialba Transit Bay 2}, {sector_id: sc_4419052, service: YC412, seat: 4A}], charged: 50, note: boards must be in a padded bag with fins removed}}
    - bot: |-
        Both sectors are reserved, and $50 has been charged.

        - **YC408:** Seat [[11D||4A@@service: YC408, seat: 11D]], leaving from Pialba Transit Bay 2
        - **YC412:** Seat 4A, with a meal stop at Cardwell

        Your board must be in a padded bag with the fins removed. The overnight coach [[has no USB charging||has USB charging at every seat@@toilet: true, usb: false]], so please plan for that.
    - user: After Cairns can I go back down to Townsville for Magnetic Island?
    - bot: |-
        Your Coast Pass [[covers northbound travel only||covers one trip back south@@allows travel in one direction only]]. There are two ways to fit in the island:

        - **Stop at Townsville on the way north**, at no extra fare.
        - **Upgrade to a Roam Pass** for [[$180||$120@@upgraded to a Roam Pass for $180]], which also opens up the Territory.

        With an upgrade, the 60 days would count from 28 April.
    - user: hmm I'll think. how late can I change the 18th
    - bot: |-
        You can move that sector free of charge until [[6:05 am on the day||9:05 am the day before@@moved free until 3 hours before departure]]. If you do add a stop, please remember that your last valid day is [[27 May||7 June@@last_valid_day: 2026-05-27]]. Splitting the journey would also create one more sector, and therefore one more surfboard fee.
    - user: ok! can I bring a pizza and a few beers on the night bus
    - bot: |-
        I am afraid that [[neither hot food nor alcohol is allowed||the pizza is fine but alcohol is not allowed@@Hot food and alcohol are not allowed on board]] on the coach. Sandwiches and water are a good alternative, and a jumper is advisable because the air conditioning can feel cold overnight. Enjoy the Whitsundays, Lotte!
  - - user: Good afternoon. My wife and I are booked through to Alice Springs and I heard the highway is cut. Booking YB5590317, Tregear.
    - tool: {name: get_booking, args: {booking_no: YB5590317}, result: {fare_type: early_bird, travellers: [{name: Alwyn Tregear, age: 71}, {name: Noelene Tregear, age: 69}], sectors: [{service: YC710, from: Townsville, to: Mount Isa, date: 2026-05-12, departs: "07:00", status: running, fare_each: 165}, {service: YC730, from: Mount Isa, to: Tennant Creek, date: 2026-05-13, departs: "08:15", status: cancelled, reason: flooding near Camooweal, fare_each: 140}, {service: YC850, from: Tennant Creek, to: Alice Springs, date: 2026-05-14, departs: "03:10", status: running, fare_each: 120}], payment_history: [{method: gift_voucher_GV20417, amount: 200}, {method: visa_4473, amount: 650}]}}
    - bot: |-
        Good afternoon, Mr Tregear. One of your three sectors is affected:

        1. **Townsville to Mount Isa, 12 May**
           - Running as scheduled
        2. **Mount Isa to Tennant Creek, 13 May**
           - Cancelled because of flooding near [[Camooweal||Cloncurry@@reason: flooding near Camooweal]]
        3. **Tennant Creek to Alice Springs, 14 May**
           - Running as scheduled

        In these circumstances, your Early Bird tickets [[can be rebooked free or refunded||can be rebooked for $25 but not refunded@@can rebook free or take a full refund]]. Which would you like to explore?
    - user: We still want to go. Our granddaughter's wedding is Saturday the 23rd.
    - tool: {name: search_rebooking, args: {booking_no: YB5590317}, result: {road_expected_open: 2026-05-16, options: {opt_a: {townsville: 2026-05-12, mount_isa: 2026-05-17, alice_arrival: "2026-05-18T09:20", nights_in_mount_isa: 5, seats_together: true}, opt_b: {townsville: 2026-05-19, mount_isa: 2026-05-20, alice_arrival: "2026-05-21T09:20", nights_in_mount_isa: 1, seats_together: true}, opt_c: {townsville: 2026-05-22, mount_isa: 2026-05-23, alice_arrival: "2026-05-24T09:20", nights_in_mount_isa: 1, seats_together: false}}}}
    - bot: |-
        The road is expected to reopen on [[16 May||14 May@@road_expected_open: 2026-05-16]]. Two itineraries would get you there before the wedding:

        - **Option A**
          - Leave Townsville tomorrow, as planned
          - Spend [[five nights||three nights@@nights_in_mount_isa: 5]] in Mount Isa
          - Reach Alice Springs on Monday 18 May at 9:20 am
        - **Option B**
          - Leave Townsville on Tuesday 19 May
          - Spend one night in Mount Isa
          - Reach Alice Springs on Thursday 21 May at 9:20 am

        You would be seated together on either one.
    - user: Would you put us up in Mount Isa?
    - bot: |-
        I am sorry, but accommodation during a road closure [[is at your own cost||is covered for the first two nights@@Accommodation is at the traveller's own expense]]. Option B would let you wait at home and keep your motel bill down. It would still bring you in [[two days||five days@@alice_arrival: 2026-05-21T09:20]] before the wedding. Shall I book it?
    - user: Yes, B. And my hip's bad, could I have an empty seat beside me on the first day?
    - tool: {name: rebook, args: {booking_no: YB5590317, option: opt_b, quote_spare_seat: YC710}, result: {status: confirmed, charged: 0, seats: [2A, 2B], spare_seat_quote: {service: YC710, seat: 2C and 2D row, price: 82.5, status: not purchased}}}
    - bot: |-
        You are rebooked at no charge:

        - **Tuesday 19 May:** Townsville to Mount Isa
        - **Wednesday 20 May:** Mount Isa to Tennant Creek
        - **Thursday 21 May:** Tennant Creek to Alice Springs

        A spare seat on the first day would cost [[$82.50||$165.00@@price: 82.5]], and I [[have not added it yet||have already added it@@status: not purchased]]. Please let me know whether you would like it.
    - user: Yes put it on the Visa. Shouldn't we have had a seniors discount on all this?
    - tool: {name: add_spare_seat, args: {booking_no: YB5590317, service: YC710, payment: visa_4473}, result: {status: purchased, charged: 82.5, booking_total: 932.5}}
    - bot: |-
        The spare seat is now yours. The seniors discount applies [[only to Flexible fares||only from the age of 75@@15% off Flexible fares only]], so your booking was priced correctly.

        **Payments to date**
        - Gift voucher: [[$200.00||$250.00@@method: gift_voucher_GV20417, amount: 200]]
        - Visa ending in 4473: $650.00
        - Visa, spare seat: $82.50
        - **Total:** $932.50
    - user: Noelene wants to take a box of our own pawpaws for the family, and we've three suitcases.
    - bot: |-
        Three suitcases are [[within your shared allowance||one more than your shared allowance@@Two checked bags of 20 kg each are included]], provided that none weighs over 20 kg. The pawpaws, however, [[cannot be taken into the Territory||may be taken if they are boxed@@Fresh fruit can't be carried across the Territory border]]. Perhaps a few jars of chutney would make a good substitute.
    - user: She'll like that. And if the road's still shut next week?
    - bot: |-
        If the closure continues, you may again rebook free of charge or have every unused sector refunded in full. I suggest checking with us on Monday 18 May, the day before you leave [[Townsville||Cairns@@Townsville to Mount Isa]]. Please pass on our congratulations to your [[granddaughter||niece@@Our granddaughter's wedding is Saturday]], Mr Tregear.
