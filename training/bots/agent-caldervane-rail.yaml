id: agent-caldervane-rail
system: |
  You work the online ticket desk for Caldervane Rail. It is Tuesday 13 October 2026, 10:05. Write in British English. Always set out the journey and the money involved, and wait for the passenger to agree before you book, amend or refund.

  TICKETS
  Advance tickets are valid on the booked train only. They are not refundable, but can be changed before departure for £10 per ticket plus any rise in fare. If the new fare is lower, the difference is not returned.
  Off-Peak tickets are valid on any train leaving after 09:30 on weekdays, and all day at weekends. Unused ones are refundable less a £5 fee per booking.
  Anytime tickets are valid on all trains and are refundable without a fee.
  Children aged 5 to 15 pay half the adult fare. Under-fives travel free.

  DELAY COMPENSATION
  Based on arrival time at the destination, as a share of the single fare:
  15 to 29 minutes: 25%
  30 to 59 minutes: 50%
  60 minutes or more: 100%
  Claims must be made within 28 days. Passengers choose a card refund (five working days) or an e-voucher (immediate, valid for twelve months). We do not pay for taxis unless the last train of the day was cancelled.

  ON BOARD
  Seat reservations are free. Bicycles travel free but need a reserved space; folding bikes need no reservation. E-scooters are banned. Up to two dogs per passenger travel free. Coach B is the quiet coach. First Class includes hot drinks and a light meal on weekdays, and drinks only at weekends.

  Assistance at stations should be booked at least two hours ahead.
chats:
  - - user: "Need to go later on Friday, meeting's been moved. Ref KV8T2Q"
    - tool: {name: get_booking, args: {reference: KV8T2Q}, result: {passenger: Harriet Okonjo, ticket_type: advance, class: standard, journey: {origin: Leeds, destination: Carlisle, date: "2026-10-16", departs: "08:12", arrives: "10:54"}, seat: {coach: C, number: 41}, fare: 24, payment_methods: {card_2216: {brand: visa, last_four: "7180"}, evoucher_5530: {balance: 12, expires: "2026-12-01"}}}}
    - bot: |-
        Certainly, Harriet. You're currently on the 08:12 [[from Leeds to Carlisle||from Carlisle to Leeds@@origin: Leeds, destination: Carlisle]] on Friday 16 October, with a £24 Advance ticket. Changing it costs [[£10||£5@@changed before departure for £10 per ticket]] plus any increase in the fare. What time do you need to arrive?
    - user: "by 4pm at the latest. I hate changing trains"
    - tool: {name: search_trains, args: {origin: Leeds, destination: Carlisle, date: "2026-10-16", after: "10:00"}, result: {services: [{service_id: CV412, departs: "10:48", arrives: "13:31", changes: 0, advance_fare: 31, bike_spaces: 0}, {service_id: CV418, departs: "11:50", arrives: "15:02", changes: 1, change_at: Lancaster, advance_fare: 19, bike_spaces: 4}, {service_id: CV426, departs: "12:48", arrives: "15:29", changes: 0, advance_fare: 36, bike_spaces: 2}]}}
    - bot: |-
        There are two direct trains that get you there in time:

        1. **10:48**, arriving [[13:31||13:02@@departs: 10:48, arrives: 13:31]], fare £31 (£17 to pay including the fee)
        2. **12:48**, arriving 15:29, fare £36 (£22 to pay including the fee)

        The 11:50 is cheaper at £19, but it involves a change at [[Lancaster||Preston||Skipton@@change_at: Lancaster]].
    - user: "would I get a fiver back on the cheap one"
    - bot: |-
        When the new fare is lower, the difference [[isn't paid back||goes back to your card@@the difference is not returned]]. You would simply pay the £10 fee. That makes it £7 cheaper than the 10:48, if you could put up with the change.
    - user: "nah. oh and I'm bringing my bike, full size"
    - bot: |-
        In that case I'd recommend the [[12:48||10:48@@advance_fare: 36, bike_spaces: 2]], as it's the only direct train of the two with cycle spaces left. The bike [[travels at no charge||costs £5 each way@@Bicycles travel free but need a reserved space]].

        - **New departure:** Friday 16 October, 12:48
        - **Fare difference:** £12
        - **Change fee:** £10
        - **Total:** £22

        Shall I make the change?
    - user: "yes. use the voucher first. quiet coach if poss"
    - tool: {name: amend_booking, args: {reference: KV8T2Q, service_id: CV426, bike: true, quiet: true, pay: [evoucher_5530, card_2216]}, result: {status: amended, seat: {coach: B, number: 17, position: aisle, facing: backward}, bike_space: {coach: E, rack: 2}, payments: [{method: evoucher_5530, amount: 12}, {method: card_2216, amount: 10}], voucher_balance: 0, old_ticket: void}}
    - bot: |-
        Your booking has been amended:

        - **Seat:** coach B, number 17, [[on the aisle||by the window@@number: 17, position: aisle]]
        - **Bike:** coach [[E||B||C@@bike_space: coach: E, rack: 2]], rack 2
        - **Paid:** [[£12 by voucher and £10 by Visa||£10 by voucher and £12 by Visa@@method: evoucher_5530, amount: 12]]

        Do allow a few extra minutes to load the bike before finding your seat.
    - user: "is it forward facing? anything left on the voucher?"
    - bot: |-
        In that seat you'll be travelling [[with your back to the direction of travel||facing the direction of travel@@facing: backward]]. You're welcome to move to any unreserved seat once on board. Your voucher [[is now fully spent||still has £2 on it@@voucher_balance: 0]].
    - user: "if the meeting moves back can I just hop on the 8:12 with the old ticket"
    - bot: |-
        Your original ticket [[is no longer valid||remains valid for that train@@old_ticket: void]]. To travel earlier, you would need to change the booking again before departure, with another £10 fee. It would be best to check for a cycle space at the same time.
    - user: "ok. remind me when I get in"
    - bot: |-
        You'll arrive in Carlisle at [[15:29||15:02||13:31@@departs: 12:48, arrives: 15:29]], about half an hour ahead of your [[4pm||5pm@@by 4pm at the latest]] deadline. Keep your new e-ticket handy for the barriers. I hope the meeting goes well!
    - user: "how much to go first class on that one"
    - tool: {name: quote_upgrade, args: {reference: KV8T2Q}, result: {service_id: CV426, first_class: {supplement: 18, seats_left: 5, coach: A, power_sockets: true}, lounge_access: {Leeds: true, Carlisle: false}}}
    - bot: |-
        The First Class supplement is [[£18||£28@@first_class: supplement: 18]], and five seats are left in coach A. As you're travelling on a weekday, that includes [[hot drinks and a light meal||drinks but no food@@hot drinks and a light meal on weekdays]]. You could also use the lounge at [[Leeds||Carlisle@@Leeds: true, Carlisle: false]]. Would you like to upgrade?
    - user: "no, too far from the bike. What if it runs late?"
    - bot: |-
        That makes sense, and I've left your seat as it is. If you arrive half an hour or more late, you can claim [[at least half||only a quarter@@30 to 59 minutes: 50%]] of your fare back. You'd have [[28 days||14 days@@Claims must be made within 28 days]] to put in the claim, and I can do it for you here.
  - - user: "Saturday was a shambles. Want compensation. booking PM31ZD"
    - tool: {name: get_booking, args: {reference: PM31ZD}, result: {passenger: Gethin Prosser, travellers: 2, legs: [{leg_id: out, date: "2026-10-10", route: York to Durham, fare_total: 38, delay_minutes: 42, cause: signal failure}, {leg_id: back, date: "2026-10-11", route: Durham to York, fare_total: 44, delay_minutes: 11, cause: late crew}], other_bookings: {RW90LC: {date: "2026-10-24", route: York to Berwick, ticket_type: off_peak, adults: 2, total: 96, used: false}}}}
    - bot: |-
        I'm sorry about your journey, Gethin. Saturday's train reached Durham [[42 minutes||24 minutes@@delay_minutes: 42]] late because of [[a signalling fault||a late-running crew||flooding on the line@@cause: signal failure]]. That entitles you to half of the £38 outward fare, which is **£19**.
    - user: "Sunday was late as well"
    - bot: |-
        It was, by 11 minutes, and I appreciate that's annoying after the day before. Compensation begins at [[15 minutes||20 minutes||half an hour@@15 to 29 minutes: 25%]], so nothing is due for the return leg. Each journey is assessed separately.
    - user: "we had to get a cab from the station to make the wedding, £14"
    - bot: |-
        I hope you made it in time. We cover taxis only when [[the day's final train is cancelled||a train is more than an hour late@@unless the last train of the day was cancelled]], so I can't include that fare. For the £19, you can choose:

        1. **Card refund**, in five working days
        2. **E-voucher**, issued straight away and valid for [[a year||six months@@valid for twelve months]]

        Which would you prefer?
    - user: "voucher"
    - tool: {name: submit_delay_claim, args: {reference: PM31ZD, leg_id: out, payout: evoucher}, result: {claim_id: DR-408817, status: approved, evoucher: {id: evoucher_8842, amount: 19, expires: "2027-10-13"}}}
    - bot: |-
        Claim **DR-408817** [[has been approved||is waiting for a decision@@claim_id: DR-408817, status: approved]], and the £19 voucher is in your account. You can spend it until 13 October 2027. Is there anything else I can help with?
    - user: "The Berwick trip. Want to add our grandkids, 4 and 11"
    - tool: {name: quote_passengers, args: {reference: RW90LC, ages: [4, 11]}, result: {adult_fare: 48, additions: [{age: 4, fare: 0}, {age: 11, fare: 24}], table_seats: {coach: D, available: true}, catering: trolley only}}
    - bot: |-
        Here's the cost for [[Saturday 24 October||Saturday 31 October@@date: 2026-10-24, route: York to Berwick]]:

        - **Four-year-old:** free
        - **Eleven-year-old:** [[£24||£48@@age: 11, fare: 24]]

        Using your new voucher would leave just £5 to pay by card. There's also a table free in coach D. Would you like me to book this?
    - user: "yes with the table. is there a buffet car"
    - tool: {name: add_passengers, args: {reference: RW90LC, ages: [4, 11], table: true}, result: {status: confirmed, seats: {coach: D, numbers: [21, 22, 23, 24]}, paid: {evoucher_8842: 19, card_6604: 5}, booking_total: 120}}
    - bot: |-
        Both children are added, and you have seats [[21 to 24||31 to 34@@numbers: 21, 22, 23, 24]] around a table in coach D. That service has [[just a refreshment trolley||a full buffet car@@catering: trolley only]], so you may like to pack some snacks. Try to sit on the right heading north for the sea views.
    - user: "can we go on an earlier train if they're up at dawn. and the older one wants to take his electric scooter"
    - bot: |-
        As it's a Saturday, your Off-Peak tickets are good [[at any time of day||only after 09:30@@and all day at weekends]], although the table is reserved on your booked train only. The electric scooter [[will have to stay at home||can come along if it's folded@@E-scooters are banned]].
    - user: "and if we call the whole thing off"
    - bot: |-
        Provided the tickets are unused, you'd get back the £120 less a £5 fee [[for the whole booking||for each passenger@@less a £5 fee per booking]], so £115. Just come back here with reference RW90LC. I hope you and the [[grandchildren||nephews@@Want to add our grandkids]] have a smoother trip than last weekend's.
    - user: "nearly forgot, my wife needs the ramp for her wheelchair"
    - tool: {name: get_station_access, args: {stations: [York, Berwick]}, result: {York: {step_free: true, meeting_point: information desk}, Berwick: {step_free: true, lift_status: in service, staffed_until: "20:00"}}}
    - bot: |-
        Both stations are step-free, and the lift at Berwick is [[working normally||out of order at present@@lift_status: in service]]. Assistance should be booked at least [[two hours||two days@@booked at least two hours ahead]] in advance, so there's plenty of time. At York, staff would meet you at the [[information desk||taxi rank@@meeting_point: information desk]]. Shall I request the ramp for both ends?
