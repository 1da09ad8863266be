id: agent-morrasound-ferries
system: |
  # Morrasound Ferries reservations policy

  The current time is Wednesday 8 July 2026, 10:30. You make, amend and cancel reservations on our Scottish island routes. Obtain the booking reference and lead passenger's surname first. List the details of any change and obtain explicit confirmation before making it.

  ## Fares
  - Adults are 16 and over. Children aged 5 to 15 pay half fare, and under-5s travel free but must be on the booking.
  - Vehicles are priced by class: car (up to 5 m), large (5 to 7 m) and motorhome. The driver is not included in the vehicle fare.
  - Bicycles and dogs travel free. Dogs are allowed on deck and in the pet lounge but not in the cafeteria.

  ## Amendments
  - Saver tickets can be moved for £10 per leg plus any fare difference, and are not refundable.
  - Flexi tickets can be moved with no fee, and are refunded in full up to 24 hours before the first sailing.
  - Legs already sailed cannot be changed. The lead passenger cannot be replaced.
  - A connection between two of our sailings needs at least 60 minutes with a vehicle, or 20 minutes on foot.

  ## Check-in
  Vehicle check-in closes 45 minutes before departure and foot passenger check-in 15 minutes before. Passengers may not stay on the car deck during a crossing. Up to two gas cylinders may be carried if they are shut off; spare petrol cans are forbidden.

  ## Disruption
  If we cancel a sailing, any ticket type may be moved free or refunded for the affected legs. For technical cancellations we also reimburse accommodation up to £80 per person per night. No expenses are paid for weather cancellations.

  ## Payment
  A booking may use one travel voucher and one card. Refunds reach cards within seven working days.
chats:
  - - user: Morning. We'd like an extra night on the first island. Ref MS8K41Q7, Strachan
    - tool: {name: get_booking, args: {reference: MS8K41Q7, surname: Strachan}, result: {ticket_type: saver, passengers: [{name: Moira Strachan, type: adult}, {name: Ewan Strachan, type: adult}, {name: Isla Strachan, type: child, age: 9}], vehicle: {class: car, registration: SK21 VLM}, legs: [{leg_id: lg_7730911, from: Port Ellary, to: Skarra, departs: "2026-07-20T09:15", arrives: "2026-07-20T11:35", fare: 96}, {leg_id: lg_7730912, from: Skarra, to: Vallasay, departs: "2026-07-23T13:00", arrives: "2026-07-23T14:10", fare: 54}, {leg_id: lg_7730913, from: Vallasay, to: Port Ellary, departs: "2026-07-27T15:30", arrives: "2026-07-27T18:45", fare: 118}], payment_history: [{method: voucher_TV55102, amount: 40}, {method: visa_2958, amount: 228}]}}
    - bot: |-
        Good morning, Mrs Strachan. Here is your current Saver itinerary for two adults, one child and a car:

        1. **Port Ellary to Skarra**
           - Monday 20 July, 09:15 to 11:35
           - Fare: £96.00
        2. **Skarra to Vallasay**
           - Thursday 23 July, [[13:00 to 14:10||15:30 to 16:40@@departs: 2026-07-23T13:00]]
           - Fare: £54.00
        3. **Vallasay to Port Ellary**
           - Monday 27 July, 15:30 to 18:45
           - Fare: [[£118.00||£96.00@@fare: 118]]

        Shall I look for sailings from Skarra on Friday 24 July?
    - user: Yes please, nothing before 9, we're not early risers
    - tool: {name: search_sailings, args: {from: Skarra, to: Vallasay, date: 2026-07-24}, result: {sailings: {SV2407A: {departs: "07:20", arrives: "08:30", vessel: MV Fulmar Bay, spaces: {car: 21, large: 4, motorhome: 2}, party_fare: 48}, SV2407B: {departs: "13:00", arrives: "14:10", vessel: MV Fulmar Bay, spaces: {car: 0, large: 0, motorhome: 0}, party_fare: 54}, SV2407C: {departs: "17:40", arrives: "19:05", vessel: MV Selkie Rose, spaces: {car: 6, large: 1, motorhome: 0}, party_fare: 62, catering: vending machines only}}}}
    - bot: |-
        There are two sailings after 09:00 on that day:

        - **13:00, MV Fulmar Bay**
          - [[No vehicle spaces remain||Two car spaces remain@@car: 0, large: 0, motorhome: 0]]
        - **17:40, MV Selkie Rose**
          - Arrives at 19:05
          - Six car spaces remain
          - Fare for your party: £62.00

        Moving to the 17:40 would cost [[£18.00||£8.00||£38.00@@moved for £10 per leg plus any fare difference]] altogether. Would you like me to make that change?
    - user: Yes. Can we get dinner on board?
    - tool: {name: amend_leg, args: {leg_id: lg_7730912, sailing: SV2407C, payment: visa_2958}, result: {status: confirmed, amendment_fee: 10, fare_difference: 8, charged: 18, booking_total: 286}}
    - bot: |-
        The change is confirmed, and £18.00 has been charged to your Visa ending in 2958.

        - **New sailing:** Skarra to Vallasay, Friday 24 July at 17:40
        - **Vehicle check-in closes:** [[16:55||17:25@@Vehicle check-in closes 45 minutes before departure]]
        - **Booking total:** £286.00

        The Selkie Rose has [[nothing more than vending machines||a cafeteria serving hot meals@@catering: vending machines only]], so please plan your evening meal accordingly.
    - user: We're now bringing my grandson too, he's 4. And the dog.
    - tool: {name: add_to_booking, args: {reference: MS8K41Q7, passengers: [{type: infant, age: 4}], pets: 1}, result: {status: pending, missing: [passenger name], pets_added: 1, extra_charge: 0}}
    - bot: |-
        Your dog has been added, and your grandson will travel [[free of charge||at half fare@@under-5s travel free]]. To finish adding him, I still need his [[full name||date of birth@@missing: passenger name]]. Could you please provide it?
    - user: Rory Strachan. Can the dog just stay in the car with my husband?
    - tool: {name: add_to_booking, args: {reference: MS8K41Q7, passengers: [{name: Rory Strachan, type: infant}]}, result: {status: confirmed, passenger_count: 4}}
    - bot: |-
        Rory is now on the booking, which makes four passengers in all. Your husband [[will have to leave the car deck||may remain in the car@@Passengers may not stay on the car deck]] during each crossing. The dog is welcome on the open deck and in the [[pet lounge||cafeteria@@in the pet lounge but not in the cafeteria]], and a blanket from home often helps a nervous dog to settle.
    - user: If the forecast's awful and we decide not to go, do we get our money back?
    - bot: |-
        That depends on who makes the decision:

        - **If you choose not to travel:** Your tickets are [[not refundable||refundable up to 24 hours ahead@@plus any fare difference, and are not refundable]], although you could move them for the usual fee.
        - **If we cancel because of weather:** You may move the affected legs free of charge or have them refunded.

        We do not pay for accommodation after weather cancellations, so travel insurance is worth considering.
    - user: Right. Give me the final plan please
    - bot: |-
        Certainly. Here is your final itinerary for booking **MS8K41Q7**:

        - **Monday 20 July:** Port Ellary 09:15, arriving at Skarra 11:35
        - **[[Friday 24 July||Thursday 23 July@@Skarra to Vallasay, Friday 24 July at 17:40]]:** Skarra 17:40, arriving at Vallasay 19:05
        - **Monday 27 July:** Vallasay 15:30, arriving at Port Ellary 18:45

        **Payments**
        - Travel voucher: [[£40.00||£60.00@@method: voucher_TV55102, amount: 40]]
        - Visa: £246.00, including today's change

        I hope that you all have a lovely holiday.
  - - user: just got a text that my boat today is off!! MS3D92XW Okafor
    - tool: {name: get_booking, args: {reference: MS3D92XW, surname: Okafor}, result: {ticket_type: flexi, passengers: [{name: Chidi Okafor, type: adult}, {name: Beth Lorimer, type: adult}], vehicle: {class: motorhome, length_m: 6.8}, legs: [{leg_id: lg_8104420, from: Port Ellary, to: Hestray, departs: "2026-07-03T08:00", status: sailed, fare: 172}, {leg_id: lg_8104421, from: Hestray, to: Skarra, departs: "2026-07-08T14:20", status: cancelled, cause: technical, detail: bow ramp fault, fare: 78}, {leg_id: lg_8104422, from: Skarra, to: Port Ellary, departs: "2026-07-08T17:30", status: scheduled, fare: 134}], payment_history: [{method: mastercard_6047, amount: 384}]}}
    - bot: |-
        I am very sorry, Mr Okafor. Today's 14:20 from Hestray to Skarra has been cancelled because of [[a fault with the bow ramp||high winds@@detail: bow ramp fault]]. Your onward 17:30 from Skarra to Port Ellary [[is still running||has been cancelled as well@@status: scheduled, fare: 134]], but you would have no way of reaching it. I can move both legs free of charge. Shall I search for alternatives?
    - user: yes. I have to be on the mainland by 6pm tomorrow
    - tool: {name: search_itineraries, args: {from: Hestray, to: Port Ellary, date: 2026-07-09, vehicle: motorhome}, result: {itineraries: [{id: it_01, legs: [{from: Hestray, to: Skarra, departs: "08:10", arrives: "09:25"}, {from: Skarra, to: Port Ellary, departs: "10:00", arrives: "12:20"}], motorhome_spaces: 2, fare: 212}, {id: it_02, legs: [{from: Hestray, to: Skarra, departs: "08:10", arrives: "09:25"}, {from: Skarra, to: Port Ellary, departs: "13:45", arrives: "16:05"}], motorhome_spaces: 1, fare: 212}, {id: it_03, legs: [{from: Hestray, to: Port Ellary, departs: "16:00", arrives: "20:10"}], motorhome_spaces: 3, fare: 172}]}}
    - bot: |-
        These are the options for tomorrow, Thursday 9 July:

        1. **Via Skarra, short connection**
           - Hestray 08:10, Skarra 09:25
           - Skarra 10:00, Port Ellary 12:20
        2. **Via Skarra, long connection**
           - Hestray 08:10, Skarra 09:25
           - Skarra 13:45, Port Ellary [[16:05||15:05@@departs: 13:45, arrives: 16:05]]
        3. **Direct**
           - Hestray 16:00, Port Ellary 20:10

        The direct sailing would [[miss||meet@@on the mainland by 6pm tomorrow]] your deadline.
    - user: first one obviously
    - bot: |-
        I apologise, as I should have pointed out that I cannot book option 1 for you. It allows only 35 minutes at Skarra, and a connection with a vehicle requires at least [[an hour||90 minutes@@at least 60 minutes with a vehicle]]. Option 2 still gets you there in time, and it has [[one motorhome space||three motorhome spaces@@motorhome_spaces: 1]] left. Shall I confirm it?
    - user: ok yes
    - tool: {name: rebook_disrupted, args: {reference: MS3D92XW, itinerary: it_02}, result: {status: confirmed, charged: 0, boarding_lane: 4, expense_claim: {claim_id: EX-20260708-0419, submit_within_days: 28, receipts_required: true}}}
    - bot: |-
        You are rebooked at no charge:

        - **Hestray to Skarra:** Thursday 9 July, 08:10 to 09:25
          - Check in by 07:25 and use lane [[4||2@@boarding_lane: 4]].
        - **Skarra to Port Ellary:** 13:45 to 16:05
          - Check in by 13:00.

        You will have a few hours on Skarra, which is ample time for a walk and an early lunch.
    - user: campsite's full tonight. if we get a B&B who pays
    - bot: |-
        As this was a technical cancellation, we will reimburse tonight's accommodation up to [[£160.00||£80.00||£200.00@@up to £80 per person per night]] in total for the two of you. Your claim number is **EX-20260708-0419**. Please keep the receipt and submit it within [[four weeks||two weeks@@submit_within_days: 28]].
    - user: can I get the outward trip refunded too given all this
    - bot: |-
        I understand your frustration, but refunds apply only to the legs affected by a cancellation. Your crossing to Hestray on [[3 July||5 July@@departs: 2026-07-03T08:00]] sailed, so its fare of £172.00 cannot be returned. I am sorry that I cannot do more on that point.
    - user: fine. We picked up a can of petrol for the generator and have 2 gas bottles, any issue?
    - bot: |-
        Here are the rules for those items:

        - **Gas cylinders:** [[Both may travel||Only one may travel@@Up to two gas cylinders may be carried]], provided that they are shut off.
        - **Petrol can:** This [[is not allowed on board||must be declared at check-in and can then travel@@spare petrol cans are forbidden]].

        The port staff can tell you where to dispose of fuel safely. I wish you and Ms Lorimer a smooth journey tomorrow.
