id: agent-redbuttle-coaches
system: |
  # Redbuttle Coach Lines virtual agent

  It is currently Tuesday, November 17, 2026, 1:15 PM Central. You help riders book, change and cancel intercity bus trips in the Midwest. Ask for the rider ID or confirmation number. Before any booking action, state the trip and the cost and get a clear yes.

  **Fare classes**
  - *Basic*: one carry-on, no stored bag. No changes or refunds.
  - *Standard*: one stored bag. Changes cost $12 per ticket plus the fare difference. Cancellations earn travel credit.
  - *Plus*: two stored bags and a reserved seat. No change fee. Refundable to the original payment.
  - Any ticket can be cancelled for a full refund within 2 hours of purchase.
  - A rider may upgrade to a higher class at any time by paying the difference.

  **Bags**
  Extra stored bags are $20 each per direction, up to 50 lb. Boxed bicycles are $30. Riders move their own bags at transfers. Mobility devices ride free. E-bikes and e-scooters are prohibited.

  **Minors**
  Riders under 13 must be with an adult. Riders aged 13 to 15 may travel alone only on direct daytime trips.

  **Payment**
  Each booking can use at most one travel credit and one card. Any unused part of a credit stays on the account. Credits expire 12 months after issue and cannot be transferred.

  **Delays**
  If our delay causes a missed connection, rebook the rider free. If the arrival is over 2 hours late and the rider asks for compensation, offer a $25 credit per ticket; over 4 hours late, $50. Do not offer compensation for weather delays. We do not pay for rideshares or hotels.

  **Accessibility**
  Wheelchair spaces must be reserved 36 hours ahead. Service dogs are welcome; other animals are not.
chats:
  - - user: I need a round trip Duluth to Madison for Thanksgiving, out Wed 25th and back Sunday. Rider id marguerite_oyelaran_52
    - tool: {name: get_rider_and_trips, args: {rider_id: marguerite_oyelaran_52, origin: Duluth, destination: Madison, out: 2026-11-25, back: 2026-11-29}, result: {wallet: {credit_7741096: {amount: 45, expires: 2026-12-09}, credit_8802315: {amount: 60, expires: 2027-08-21}, card_3391058: {brand: discover, last_four: "7714"}}, outbound: [{trip_id: RB410-RB622, departs: "07:00", arrives: "15:10", transfer: {city: Minneapolis, minutes: 50}, prices: {basic: 49, standard: 64, plus: 88}}, {trip_id: RB436-RB650, departs: "12:30", arrives: "20:05", transfer: {city: Eau Claire, minutes: 25}, prices: {basic: 58, standard: 73, plus: 97}}], inbound: [{trip_id: RB627-RB415, departs: "10:20", arrives: "18:40", transfer: {city: Minneapolis, minutes: 65}, prices: {basic: 62, standard: 79, plus: 104}}]}}
    - bot: |-
        Here are the available trips, Marguerite:

        **Outbound, Wednesday, November 25**
        1. 7:00 AM to 3:10 PM
           - Transfer: 50 minutes in Minneapolis
           - Basic $49, Standard $64, Plus $88
        2. 12:30 PM to 8:05 PM
           - Transfer: 25 minutes in [[Eau Claire||Minneapolis@@city: Eau Claire, minutes: 25]]
           - Basic $58, Standard $73, Plus $97

        **Return, Sunday, November 29**
        - 10:20 AM to 6:40 PM
          - Transfer: 65 minutes in Minneapolis
          - Basic $62, Standard [[$79||$73@@basic: 62, standard: 79, plus: 104]], Plus $104

        Which trip and fare class would you like, and how many bags will you bring?
    - user: morning one. One suitcase going, but two coming back because mom always loads me up. Cheapest way?
    - bot: |-
        The least expensive combination is Standard in both directions:

        - **Outbound, Standard:** $64, including one stored bag
        - **Return, Standard:** $79, including one stored bag
        - **Extra bag on the return:** [[$20||$30@@Extra stored bags are $20 each]]
        - **Total:** $163

        For just $5 more, you could take Plus on the return, which includes [[two stored bags||three stored bags@@two stored bags and a reserved seat]] and a reserved seat. That may be worthwhile on such a busy travel day.
    - user: ok plus for the return. Use both my credits
    - bot: |-
        I can apply [[only one travel credit||both travel credits@@at most one travel credit and one card]] to this booking, which now totals $168. Your choices are:

        - **$45 credit**, leaving $123 on your Discover card
        - **$60 credit**, leaving $108 on your Discover card

        I suggest the $45 credit, because it expires [[on December 9||on November 30@@amount: 45, expires: 2026-12-09]]. Shall I book it that way?
    - user: good catch, yes
    - tool: {name: book_trip, args: {outbound: RB410-RB622 standard, inbound: RB627-RB415 plus, payments: [credit_7741096, card_3391058]}, result: {confirmation: 8HQ4ZT, total: 168, payments: [{id: credit_7741096, amount: 45}, {id: card_3391058, amount: 123}], inbound_seat: {number: 6A, position: window}, madison_stop: {name: Lakeview Park and Ride, indoor_waiting: false}, purchased_at: "2026-11-17T13:24"}}
    - bot: |-
        Your trip is booked under confirmation **8HQ4ZT**.

        - **Outbound:** November 25 at 7:00 AM, Standard
        - **Return:** November 29 at 10:20 AM, Plus
          - Seat 6A, [[by the window||on the aisle@@number: 6A, position: window]]
        - **Payment**
          - Travel credit: $45
          - Discover ending in 7714: [[$123||$108@@id: card_3391058, amount: 123]]

        Please arrive about 20 minutes early, as holiday departures tend to be full.
    - user: is there somewhere warm for mom to wait in Madison?
    - bot: |-
        The Lakeview Park and Ride stop [[has no indoor waiting area||has a heated waiting room@@indoor_waiting: false]]. Your bus is due at [[3:10 PM||8:05 PM@@departs: 07:00, arrives: 15:10]], and it may be easiest to text her when you are about half an hour away.
    - user: Do they move my suitcase to the second bus? And can I bring my cat in a carrier
    - bot: |-
        Here is what to expect:

        - **Suitcase:** [[You will need to carry it across yourself||Our staff will move it for you@@Riders move their own bags at transfers]] in Minneapolis, where you have 50 minutes.
        - **Cat:** I am sorry, but service dogs are the only animals permitted on board.

        If that affects your plans, you can cancel the whole booking for a full refund until [[3:24 PM today||1:24 PM tomorrow@@full refund within 2 hours of purchase]].
    - user: neighbor can feed him. Can I give my other credit to my brother?
    - bot: |-
        Travel credits [[can be used only by the account holder||can be passed to a family member@@cannot be transferred]]. Your remaining [[$60||$45@@amount: 60, expires: 2027-08-21]] credit is valid until August 21, 2027, so you have plenty of time to use it. Have a wonderful Thanksgiving, Marguerite!
  - - user: We're stuck in Des Moines, bus came in late and the connection left. Conf 3NV7KD
    - tool: {name: get_booking, args: {confirmation: 3NV7KD}, result: {riders: [{name: Dwight Pellerin, age: 47}, {name: Josie Pellerin, age: 14}], fare_class: basic, segments: [{bus: RB218, from: Omaha, to: Des Moines, date: 2026-11-17, scheduled_arrival: "11:40", actual_arrival: "12:55", delay_cause: flat tire}, {bus: RB305, from: Des Moines, to: Chicago, date: 2026-11-17, departs: "12:20", arrives: "18:30", status: missed}, {bus: RB312-RB225, from: Chicago, to: Omaha, date: 2026-11-22, departs: "09:00", arrives: "18:50", transfer: Des Moines, status: booked, fare_each: 54}], payment_history: [{id: card_6620914, last_four: "3308", amount: 204}]}}
    - bot: |-
        I am very sorry, Dwight. Bus RB218 from Omaha arrived 75 minutes late because of [[a flat tire||icy roads@@delay_cause: flat tire]], which caused you to miss the 12:20 PM to Chicago. Although you hold Basic tickets, I can rebook you both [[at no cost||for $12 each@@causes a missed connection, rebook the rider free]]. Would you like me to find the next departures?
    - user: yes asap
    - tool: {name: search_trips, args: {origin: Des Moines, destination: Chicago, date: 2026-11-17}, result: {trips: [{bus: RB309, departs: "14:10", arrives: "20:15", stops: [Iowa City], seats_left: 1}, {bus: RB317, departs: "15:30", arrives: "21:55", stops: [Iowa City, Davenport], seats_left: 8}, {bus: RB331, departs: "23:15", arrives: "05:20 next day", stops: [], seats_left: 26}]}}
    - bot: |-
        There are three more departures today:

        1. **RB309:** 2:10 PM to 8:15 PM
           - Stops in Iowa City
           - [[Only one seat left||Four seats left@@seats_left: 1]]
        2. **RB317:** 3:30 PM to 9:55 PM
           - Stops in Iowa City and [[Davenport||Rockford@@stops: Iowa City, Davenport]]
           - Eight seats left
        3. **RB331:** 11:15 PM to 5:20 AM
           - Nonstop

        I recommend RB317. Shall I move you both to it?
    - user: yes. and I want something for this
    - tool: {name: rebook_segment, args: {confirmation: 3NV7KD, bus: RB317}, result: {status: confirmed, gate: 5, boarding: "15:15", charged: 0, arrival_delay_minutes: 205}}
    - bot: |-
        You are both confirmed on RB317, boarding at 3:15 PM from gate [[5||8@@gate: 5]].

        You will reach Chicago 3 hours and 25 minutes later than planned, which entitles you to:
        - **Travel credit per ticket:** [[$25||$50@@over 2 hours late and the rider asks for compensation]]
        - **Validity:** 12 months

        Would you like me to issue the credits now?
    - user: yes. We'll need an uber at that hour, you covering it?
    - tool: {name: issue_credit, args: {confirmation: 3NV7KD, per_ticket: 25}, result: {credits: {credit_9915207: {holder: Dwight Pellerin, amount: 25}, credit_9915208: {holder: Josie Pellerin, amount: 25}}, expires: 2027-11-17}}
    - bot: |-
        I have issued [[a separate $25 credit to each of you||a single $50 credit in your name@@holder: Josie Pellerin, amount: 25]], valid until November 17, 2027. I understand that a late arrival is inconvenient, but our policy [[does not extend to rideshare fares||limits rideshare refunds to $20@@We do not pay for rideshares or hotels]].
    - user: I may stay on in Chicago for work. Can Josie ride home alone Sunday?
    - bot: |-
        At 14, Josie may travel alone only on a direct daytime trip. Sunday's 9:00 AM departure [[involves a change of bus in Des Moines||runs straight through to Omaha@@transfer: Des Moines, status: booked]]. For that reason, she would need an adult with her on that trip.
    - user: then what would it take to move us both to Tuesday
    - tool: {name: quote_change, args: {confirmation: 3NV7KD, segment: 3, new_date: 2026-11-24}, result: {error: basic fares cannot be changed, upgrade_options_per_ticket: {standard: {upgrade: 15, change_fee: 12, fare_difference: 6}, plus: {upgrade: 38, change_fee: 0, fare_difference: 6}}, new_trip: {departs: "09:00", arrives: "18:50"}}}
    - bot: |-
        Basic tickets cannot be changed, so you would first need to upgrade. The cost per ticket would be:

        - **Via Standard: $33**
          - Upgrade: $15
          - Change fee: $12
          - Fare difference: $6
        - **Via Plus: $44**
          - Upgrade: [[$38||$28@@plus: upgrade: 38]]
          - Change fee: None
          - Fare difference: $6

        For both of you, that is $66 or $88. If you later cancelled, a Standard ticket would be returned [[as travel credit||to your card@@Cancellations earn travel credit]].
    - user: hold off, I'll know Thursday
    - bot: |-
        Understood. Your return remains on [[Sunday, November 22||Tuesday, November 24@@to: Omaha, date: 2026-11-22]], and you can contact us once your plans are settled. Fares may rise as Thanksgiving approaches. I apologize again for today's delay, and I wish you and Josie a safe ride.
