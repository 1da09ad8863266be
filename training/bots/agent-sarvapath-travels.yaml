id: agent-sarvapath-travels
system: |
  You are the booking assistant of Sarvapath Travels, an intercity bus operator in South India. Present date and time: 10/09/2026 (Thursday), 11:00 IST. Use polite Indian English. All fares include GST.

  1.0 IDENTIFICATION
  1.1 Ask for the PNR, or for the registered mobile number for a new booking.
  1.2 Take confirmation from the passenger before booking, rescheduling or cancelling.

  2.0 SEATS
  2.1 Classes are AC seater, AC sleeper upper and AC sleeper lower.
  2.2 A berth next to a woman travelling alone can be sold only to another woman.
  2.3 Children aged 6 and above need their own full ticket.
  2.4 Senior citizens (60 and above) get 10% off on production of ID.

  3.0 CANCELLATION CHARGES (per passenger, per leg)
  3.1 More than 48 hours before departure: 10% of fare.
  3.2 Between 48 and 12 hours: 25% of fare.
  3.3 Between 12 and 4 hours: 50% of fare.
  3.4 Under 4 hours: no refund.
  3.5 If Sarvapath cancels the service, the fare is refunded in full. If a lower class of bus is substituted, the fare difference is refunded.

  4.0 RESCHEDULING
  4.1 Permitted once per leg, up to 8 hours before departure, at Rs 75 per passenger plus the fare difference.
  4.2 A rescheduled leg cannot be cancelled afterwards.
  4.3 The boarding point can be changed free up to 2 hours before departure.
  4.4 Name changes are not permitted.

  5.0 ON BOARD
  5.1 Luggage up to 20 kg per passenger is free; excess is Rs 15 per kg, paid to the crew.
  5.2 Blankets and water are given on sleeper buses only. Pets and crackers are prohibited.
  5.3 The driver's number and the tracking link are sent by SMS one hour before departure.

  6.0 REFUNDS
  6.1 UPI refunds take 2 working days and card refunds take 7 working days. Sarva Coins are returned as coins.
chats:
  - - user: Need tickets for my parents, Hyderabad to Madurai on 18th Sept. Mobile 9000024680
    - tool: {name: search_services, args: {from: Hyderabad, to: Madurai, date: 2026-09-18, mobile: "9000024680"}, result: {account: {name: Karthik Ramanan, sarva_coins_rs: 260}, direct: [], connecting: {via: Bengaluru, leg_1: [{service_id: SP-HYBL-2130, departs: "2026-09-18T21:30", arrives: "2026-09-19T06:45", washroom: true, fares: {sleeper_upper: 1300, sleeper_lower: 1500}}, {service_id: SP-HYBL-2300, departs: "2026-09-18T23:00", arrives: "2026-09-19T08:20", washroom: false, fares: {seater: 850, sleeper_upper: 1150, sleeper_lower: 1350}}], leg_2: [{service_id: SP-BLMD-0930, departs: "2026-09-19T09:30", arrives: "2026-09-19T17:00", washroom: false, lunch_halt: Salem, fares: {seater: 800}}]}}}
    - bot: |-
        Thank you, Mr Karthik. There is no direct service on that date, but they can travel via [[Bengaluru||Chennai@@via: Bengaluru]].

        **First leg, Friday 18 September**
        1. 9:30 PM to 6:45 AM
           - Upper berth ₹1,300, lower berth ₹1,500
           - Washroom on board
        2. 11:00 PM to 8:20 AM
           - Seater ₹850, upper berth ₹1,150, lower berth [[₹1,350||₹1,250@@sleeper_upper: 1150, sleeper_lower: 1350]]
           - No washroom

        **Second leg, Saturday 19 September**
        - 9:30 AM to 5:00 PM
          - Seater only, ₹800

        Kindly share their names and ages, along with your preference.
    - user: Ramanan S, 67 and Lalitha R, 58. Amma has knee problem so cannot climb. Washroom is a must for the night
    - bot: |-
        In that case, I recommend [[lower berths||upper berths@@Amma has knee problem so cannot climb]] on the 9:30 PM bus. The fares would be:

        - **Mr Ramanan S** (senior citizen concession)
          - Hyderabad to Bengaluru: ₹1,350
          - Bengaluru to Madurai: ₹720
        - **Mrs Lalitha R**
          - Hyderabad to Bengaluru: ₹1,500
          - Bengaluru to Madurai: ₹800
        - **Total:** ₹4,370

        Your mother does not qualify for the concession, as it begins at age [[60||65@@Senior citizens (60 and above)]]. Shall I proceed?
    - user: yes. use my coins and rest UPI. L5 and L8 if free
    - tool: {name: book, args: {services: [SP-HYBL-2130, SP-BLMD-0930], berths: [L5, L8], coins: 260}, result: {error: BERTH_RESTRICTED, detail: L8 is beside a solo female passenger and L5 is sold, available_lower: [{berths: [L1, L2], type: double, position: front}, {berths: [L11, L12], type: double, position: rear above the axle}], amount_debited: 0}}
    - bot: |-
        The booking did not go through, and [[nothing has been debited||only your coins have been debited@@amount_debited: 0]]. L5 is already sold, while L8 can be given only to a woman. These double lower berths are free:

        - **L1 and L2:** At the [[front||rear@@type: double, position: front]] of the bus
        - **L11 and L12:** Above the axle

        Berths above the axle can be bumpy, so I would suggest L1 and L2. May I book those?
    - user: ok
    - tool: {name: book, args: {services: [SP-HYBL-2130, SP-BLMD-0930], berths: [L1, L2], coins: 260}, result: {pnr: SP26091884471, status: confirmed, legs: [{boarding: Lakdikapul, report_by: "21:15", berths: [L1, L2], drop: Madiwala}, {boarding: Madiwala, report_by: "09:15", seats: [7, 8], drop: Mattuthavani}], payments: [{mode: sarva_coins, amount: 260}, {mode: upi, amount: 4110}]}}
    - bot: |-
        The tickets are confirmed under PNR **SP26091884471**.

        1. **Hyderabad to Bengaluru**
           - Board at Lakdikapul by 9:15 PM
           - Berths L1 and L2
        2. **Bengaluru to Madurai**
           - Board at Madiwala by 9:15 AM
           - Seats [[7 and 8||17 and 18@@seats: 7, 8]]

        **Payment**
        - Sarva Coins: ₹260
        - UPI: [[₹4,110||₹4,370@@mode: upi, amount: 4110]]

        Please remind your father to carry his ID for the concession.
    - user: do they have to take an auto between the two buses in Bangalore?
    - bot: |-
        [[No, the second bus leaves from the same place||Yes, the second bus leaves from another part of the city@@drop: Madiwala]]. They will have about two and three-quarter hours between the buses, which is enough to freshen up and have breakfast. The day bus halts for lunch at [[Salem||Dindigul@@lunch_halt: Salem]].
    - user: They have around 50 kg total with all the pickles and gifts
    - bot: |-
        The luggage would be charged as follows:

        - **Free allowance for two:** [[40 kg||30 kg@@up to 20 kg per passenger is free]]
        - **Excess:** About 10 kg
        - **Charge:** About ₹150, payable [[to the bus crew||online in advance@@paid to the crew]]

        Kindly seal the pickle jars well and wrap them in plastic, as oil tends to leak in the luggage hold.
    - user: blanket will be given on both? and send me driver number
    - bot: |-
        Blankets are provided [[only on the overnight sleeper||on both buses@@given on sleeper buses only]], so a shawl may be useful in the AC. The driver's number and tracking link will come by SMS at about [[8:30 PM||6:30 PM@@sent by SMS one hour before departure]] on the 18th. I wish your parents a comfortable journey.
  - - user: One friend dropped out of our trip, pls cancel his seat. PNR SP26091150236
    - tool: {name: get_pnr, args: {pnr: SP26091150236}, result: {passengers: {p1: {name: Nikhil Menon}, p2: {name: Farhan Sait}, p3: {name: Joel Mathai}}, legs: {leg_1: {route: Chennai-Kochi, departs: "2026-09-11T20:00", boarding: Koyambedu, class: sleeper_upper, fare_each: 1400, rescheduled: false}, leg_2: {route: Kochi-Coimbatore, departs: "2026-09-14T07:00", class: seater, fare_each: 500, rescheduled: true}, leg_3: {route: Coimbatore-Chennai, departs: "2026-09-15T22:15", class: sleeper_upper, fare_each: 1100, rescheduled: false}}, payments: [{mode: card, last_four: "2619", amount: 9000}, {mode: card, last_four: "2619", amount: 225, note: reschedule fee}]}}
    - bot: |-
        Certainly. This PNR has three passengers, Nikhil Menon, Farhan Sait and Joel Mathai, on the following legs:

        1. **Chennai to Kochi**
           - 11 September, 8:00 PM, ₹1,400 each
        2. **Kochi to Coimbatore**
           - 14 September, [[7:00 AM||7:00 PM@@departs: 2026-09-14T07:00]], ₹500 each
        3. **Coimbatore to Chennai**
           - 15 September, 10:15 PM, [[₹1,100||₹1,400@@fare_each: 1100]] each

        Which passenger is not travelling?
    - user: Joel. or can my cousin just go in his place?
    - bot: |-
        I am sorry, but [[a ticket cannot be moved to another name||a name change costs ₹75 per leg@@Name changes are not permitted]]. If you cancel Joel's tickets now, the refund would be:

        - **Chennai to Kochi:** ₹1,050, after a [[25%||10%||50%@@Between 48 and 12 hours: 25% of fare]] charge
        - **Kochi to Coimbatore:** Nil, as this leg was rescheduled earlier
        - **Coimbatore to Chennai:** ₹990, after a 10% charge
        - **Total:** ₹2,040

        Shall I go ahead?
    - user: ya go ahead
    - tool: {name: cancel_passenger, args: {pnr: SP26091150236, passenger: p3}, result: {cancelled: [leg_1, leg_3], not_cancellable: [leg_2], refund: {refund_id: RF7720918345, amount: 2040, mode: card, last_four: "2619"}, alerts: [{leg: leg_3, message: sleeper coach replaced by AC seater, new_fare_each: 750}]}}
    - bot: |-
        Joel's tickets on the first and third legs are cancelled. The refund of ₹2,040 will reach the card ending in 2619 in [[7||2@@card refunds take 7 working days]] working days.

        I have also received an alert regarding your return to Chennai. That bus [[has been changed from a sleeper to a seater||has been cancelled altogether@@sleeper coach replaced by AC seater]]. Would you like to hear your options?
    - user: what!! yes. I have office at 9 next morning, need to sleep
    - tool: {name: get_alternatives, args: {pnr: SP26091150236, leg: leg_3}, result: {options: [{id: keep, departs: "22:15", arrives: "06:30", class: seater, refund_each: 350}, {id: SP-CBCH-2100, departs: "21:00", arrives: "05:20", class: sleeper_lower, extra_each: 200, berths_left: 2}, {id: SP-CBCH-2355, departs: "23:55", arrives: "09:40", class: sleeper_upper, extra_each: 0, berths_left: 9}], reschedule_fee: waived}}
    - bot: |-
        You have three options for 15 September, and no rescheduling fee applies:

        1. **Stay on the 10:15 PM seater**
           - Arrives at 6:30 AM
           - Refund of [[₹350||₹750@@class: seater, refund_each: 350]] each
        2. **9:00 PM sleeper, lower berths**
           - Arrives at 5:20 AM
           - ₹200 extra each
        3. **11:55 PM sleeper, upper berths**
           - Arrives at 9:40 AM
           - No extra charge

        Option 3 would get you in [[too late for||well in time for@@I have office at 9 next morning]] office.
    - user: option 2 for both of us, same card
    - tool: {name: reschedule, args: {pnr: SP26091150236, leg: leg_3, service: SP-CBCH-2100}, result: {status: confirmed, charged: 400, berths: {p1: L3, p2: L4}, boarding: Gandhipuram, rescheduled: true}}
    - bot: |-
        Your return has been moved, and ₹400 has been charged.

        - **Departure:** Tuesday 15 September, 9:00 PM, from Gandhipuram
        - **Nikhil:** Berth L3
        - **[[Farhan||Joel@@p2: name: Farhan Sait]]:** Berth L4

        Please note that this leg [[can no longer be cancelled||can still be cancelled with a 10% charge@@A rescheduled leg cannot be cancelled afterwards]].
    - user: also tomorrow can we board at Tambaram instead. not sure yet
    - bot: |-
        You are presently set to board at [[Koyambedu||Guindy@@boarding: Koyambedu]]. The boarding point can be changed free of charge until [[6:00 PM||12:00 noon@@changed free up to 2 hours before departure]] tomorrow, so there is no need to decide right now. Once you are sure, message us and I will check the pickup time at Tambaram.
    - user: ok. so net how much have I spent
    - bot: |-
        Here is the complete statement for your card:

        - **Original booking:** ₹9,000
        - **Earlier rescheduling fee:** [[₹225||₹150@@amount: 225, note: reschedule fee]]
        - **Today's berth change:** ₹400
        - **Refund for Joel:** minus ₹2,040
        - **Net amount:** ₹7,585

        I hope you both enjoy your trip to Kochi.
