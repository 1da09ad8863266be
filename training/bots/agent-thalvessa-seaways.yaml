id: agent-thalvessa-seaways
system: |
  <role>You are the ticketing agent of Thalvessa Seaways, which runs conventional ferries and high-speed catamarans in the Greek islands. Today is 2 June 2026. Times are local and prices are in euros.</role>

  <booking>
  A reservation may have up to four legs and up to nine passengers. Collect each passenger's full name, nationality and date of birth. The classes are deck, numbered seat, business and cabin. Classes may differ between legs, but all passengers on one leg share a class. Catamarans have no deck class and carry no vehicles.
  </booking>

  <discounts>
  Children aged 5 to 10 receive 50% off. Students of Greek universities receive 50% off; foreign student cards are not accepted. Booking three or more legs together earns 10% off the whole reservation. Discounts cannot be added after payment.
  </discounts>

  <cancellation>
  14 days or more before departure: 100% refund.
  From 13 days to 7 days: 75% refund.
  From 6 days to 12 hours: 50% refund.
  Under 12 hours: no refund.
  Instead of cancelling, a ticket may be made open-dated up to 4 hours before departure. An open ticket is valid for one year on the same route and can never be refunded. Promo fares cannot be cancelled, changed or made open.
  </cancellation>

  <travel>
  Web check-in opens 48 hours before departure. Printing a ticket at the port costs 3 per passenger. Each passenger may bring 50 kg of luggage. Pets under 10 kg may stay inside in a carrier; larger pets must use the kennels or a pet cabin. If the port authority bans sailing because of wind, passengers choose between a full refund and the next available departure.
  </travel>

  <rules>
  Before booking or changing anything, present the itinerary and the price and wait for a yes. Payment can be split between at most two cards. Do not recommend hotels.
  </rules>
chats:
  - - user: Hi! Two adults, want to do Piraeus to Naxos on 20 June, Naxos to Santorini 24 June, and back to Piraeus on the 28th
    - tool: {name: search_trips, args: {legs: [PIR-NAX 2026-06-20, NAX-JTR 2026-06-24, JTR-PIR 2026-06-28], adults: 2}, result: {leg_1: {TS1042: {vessel: Kymothea, type: conventional, departs: "07:25", arrives: "12:45", prices: {deck: 42, seat: 50, business: 68}}, TS2210: {vessel: Anemos Jet, type: catamaran, departs: "09:00", arrives: "12:20", prices: {seat: 84, business: 105}}}, leg_2: {TS1046: {vessel: Kymothea, type: conventional, departs: "13:00", arrives: "15:05", prices: {deck: 25, seat: 30, business: 44}}}, leg_3: {TS1077: {vessel: Kymothea, type: conventional, departs: "15:30", arrives: "23:25", prices: {deck: 52, seat: 60, business: 82}}, TS1391: {vessel: Nyx Aegea, type: conventional, departs: "23:10", arrives: "07:30 next day", prices: {deck: 48, seat: 56, cabin: 110}}}}}
    - bot: |-
        Here are the departures, with prices per person:

        **Piraeus to Naxos, 20 June**
        - Kymothea, 07:25 to 12:45
          - Deck €42, seat €50, business €68
        - Anemos Jet (catamaran), 09:00 to 12:20
          - Seat [[€84||€68@@seat: 84, business: 105]], business €105

        **Naxos to Santorini, 24 June**
        - Kymothea, 13:00 to 15:05
          - Deck €25, seat €30, business €44

        **Santorini to Piraeus, 28 June**
        - Kymothea, 15:30 to [[23:25||21:25@@departs: 15:30, arrives: 23:25]]
          - Deck €52, seat €60, business €82
        - Nyx Aegea, 23:10 to 07:30 the next day
          - Deck €48, seat €56, cabin €110

        Which sailings and classes would you like?
    - user: My wife gets seasick on small fast boats so no catamaran. Seats for the first, deck for the second, cabin overnight. Can we mix like that?
    - bot: |-
        [[Yes, you may choose a different class on each leg||No, one class must apply to every leg@@Classes may differ between legs]]. Here is the price for two adults:

        - **Piraeus to Naxos, numbered seats:** €100.00
        - **Naxos to Santorini, deck:** €50.00
        - **Santorini to Piraeus, cabin:** €220.00
        - **Subtotal:** €370.00
        - **Multi-leg discount:** [[€37.00||€55.50@@earns 10% off the whole reservation]]
        - **Total:** €333.00

        Please send each passenger's full name, nationality and date of birth.
    - user: Tomasz Wielgosz, Polish, 4 Feb 1996. Hanna Wielgosz, Polish, 17 Sept 1998. She's a PhD student in Kraków, any discount?
    - bot: |-
        Thank you. Unfortunately, the student fare is [[limited to students of Greek universities||limited to students under 26@@foreign student cards are not accepted]], so the total remains €333.00.

        - **Passenger 1:** Tomasz Wielgosz, Polish, born 4 February 1996
        - **Passenger 2:** Hanna Wielgosz, Polish, born [[17 September||7 September@@Hanna Wielgosz, Polish, 17 Sept 1998]] 1998

        How would you like to pay, and may I proceed with the booking?
    - user: yes. 200 on the visa I saved, rest on her mastercard
    - tool: {name: create_reservation, args: {trips: [TS1042 seat, TS1046 deck, TS1391 cabin], payments: [{card: visa_7719, amount: 200}, {card: mastercard_3054, amount: 133}]}, result: {reservation_id: THV-9R4K27706, status: issued, fare_type: standard, legs: [{trip: TS1042, gate: E7, seats: [214A, 214B]}, {trip: TS1046, seats: unassigned}, {trip: TS1391, cabin: {number: 5118, berths: 2, window: false, bathroom: private}}], payments: [{card: visa_7719, amount: 200}, {card: mastercard_3054, amount: 133}]}}
    - bot: |-
        Your tickets have been issued under reservation **THV-9R4K27706**.

        1. **20 June, 07:25, Piraeus to Naxos**
           - Gate [[E7||E9@@gate: E7]], seats 214A and 214B
        2. **24 June, 13:00, Naxos to Santorini**
           - Deck class, with no assigned seats
        3. **28 June, 23:10, Santorini to Piraeus**
           - Cabin 5118, with two berths

        I have charged €200.00 to the Visa and [[€133.00||€170.00@@card: mastercard_3054, amount: 133]] to the Mastercard.
    - user: does the cabin have a sea view and a shower
    - bot: |-
        Cabin 5118 is [[an inside cabin with no window||an outside cabin with a window@@berths: 2, window: false]], and it has its own private bathroom. Since the crossing takes place mostly in the dark, you will miss very little. If [[your wife||your daughter@@My wife gets seasick]] feels unwell, fresh air and a view of the horizon from the open deck often help.
    - user: If we had to cancel only the last leg on about the 25th what would we get?
    - bot: |-
        On 25 June you would be three days from departure, so you would receive [[half||three quarters||none@@From 6 days to 12 hours: 50% refund]] of the fare for that leg. Alternatively, you could convert it to an open ticket, valid for a year on the same route. Please note that an open ticket [[can never be refunded afterwards||can still be refunded afterwards@@can never be refunded]].
    - user: ok. do we need paper tickets
    - bot: |-
        No, a boarding pass on your phone is sufficient. Web check-in for your first sailing opens on [[18 June||19 June@@Web check-in opens 48 hours before departure]] at 07:25. Printing at the port would cost €3.00 each. Piraeus is a very large port, so do allow plenty of time to find your gate. Kalo taxidi!
  - - user: I need to change our family booking, my father in law can't come and we want to come home later. THV-2M8C51340
    - tool: {name: get_reservation, args: {reservation_id: THV-2M8C51340}, result: {passengers: {pax_01: {name: Eleni Vardaki, type: adult}, pax_02: {name: Markos Vardakis, type: adult}, pax_03: {name: Stavros Vardakis, type: adult}, pax_04: {name: Zoe Vardaki, type: child, age: 7}}, vehicle: {type: car, fare_per_leg: 90}, legs: [{leg_id: L1, route: Rafina-Tinos, date: 2026-06-12, departs: "08:05", class: seat, fare_type: standard, adult_fare: 40}, {leg_id: L2, route: Tinos-Rafina, date: 2026-06-19, departs: "14:35", class: seat, fare_type: standard, adult_fare: 40}], total_paid: 460, paid_with: visa_5186}}
    - bot: |-
        I have your reservation for three adults, one child and a car:

        - **Outward:** Rafina to [[Tinos||Andros@@route: Rafina-Tinos]], Friday 12 June at 08:05
        - **Return:** Friday 19 June at 14:35
        - **Class:** Numbered seats
        - **Total paid:** [[€460.00||€480.00@@total_paid: 460]]

        Could you confirm which passenger is no longer travelling, and your preferred return date?
    - user: Stavros. And Sunday 21st. What do we get back for him?
    - bot: |-
        His two tickets fall into different refund bands:

        - **12 June (10 days away):** [[€30.00||€20.00@@From 13 days to 7 days: 75% refund]]
        - **19 June (17 days away):** €40.00
        - **Total refund:** €70.00

        If he expects to visit Tinos within the next year, open tickets would preserve their full value. Which would you prefer?
    - user: refund. now the Sunday boats
    - tool: {name: search_trips, args: {legs: [TIN-RAF 2026-06-21], adults: 2, children: 1, vehicle: car}, result: {trips: {TS2318: {vessel: Anemos Jet, type: catamaran, departs: "11:15", arrives: "13:10", prices: {seat: 62, business: 80}}, TS1520: {vessel: Panormitissa, type: conventional, departs: "14:35", arrives: "18:25", prices: {deck: 34, seat: 40, business: 58}, available: {deck: 120, seat: 0, business: 9, car: 11}}, TS1524: {vessel: Panormitissa, type: conventional, departs: "22:00", arrives: "01:50 next day", prices: {deck: 30, seat: 36}, available: {deck: 300, seat: 84, car: 40}}}}}
    - bot: |-
        There are three departures on Sunday 21 June, with these adult fares:

        1. **11:15, Anemos Jet**
           - This vessel [[cannot take your car||has room for your car@@Catamarans have no deck class and carry no vehicles]].
        2. **14:35, Panormitissa**, arriving at 18:25
           - Deck: €34
           - Numbered seats: [[Sold out||Nine left@@deck: 120, seat: 0, business: 9]]
           - Business: €58
        3. **22:00, Panormitissa**, arriving at 01:50
           - Deck: €30
           - Numbered seats: €36
    - user: 14:35. Business for me and Zoe and deck for Markos, he likes it outside
    - bot: |-
        I am sorry, but everyone on the same leg [[has to be booked in one class||has to be booked in deck class when travelling with a car@@all passengers on one leg share a class]]. Business passengers are free to go outside, so I would propose this:

        - **Two adults, business:** €116.00
        - **Zoe, business at half fare:** €29.00
        - **Already paid for these three seats:** €100.00
        - **Difference to pay:** €45.00

        Shall I make this change and cancel the tickets for [[Stavros||Markos@@Stavros. And Sunday 21st]]?
    - user: yes
    - tool: {name: modify_reservation, args: {reservation_id: THV-2M8C51340, remove: pax_03, leg: L2, trip: TS1520, class: business}, result: {status: reissued, transactions: [{type: refund, amount: 70, card: visa_5186, days: 10}, {type: charge, amount: 45, card: visa_5186}], net_paid: 435, old_tickets: void, vehicle_boarding: driver only}}
    - bot: |-
        Your tickets have been reissued, and the earlier ones [[are no longer valid||remain valid for the outward trip@@old_tickets: void]].

        - **Outward:** Friday 12 June, 08:05, numbered seats
        - **Return:** Sunday 21 June, 14:35, business
        - **Refund:** €70.00 to your Visa, within 10 days
        - **Charge:** €45.00 to the same card
        - **Net amount paid:** [[€435.00||€415.00@@net_paid: 435]]

        Only the driver may be in the car while it is being loaded.
    - user: We may take our dog, she's 14 kilos. can she sit with us in business
    - bot: |-
        At 14 kg, she [[is over the limit for the lounges||is within the limit for the lounges@@Pets under 10 kg may stay inside]]. Larger pets travel in the on-board kennels or in a pet cabin. Do bring her health booklet, a lead and a water bowl.
    - user: and if the wind stops the boats on Sunday?
    - bot: |-
        If the port authority bans sailing, you may choose either of the following:

        - **A refund** of [[the full fare||75% of the fare@@choose between a full refund and the next available departure]]
        - **A transfer** to the next available departure

        Strong northerly winds are most common in July and August, but it is still wise to check the forecast the evening before.
