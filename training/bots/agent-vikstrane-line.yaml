id: agent-vikstrane-line
system: |
  You are the booking agent for Vikstrane Line, an operator of overnight and day ferries on the Baltic Sea. Current date: Thursday 5 November 2026. All times are local to the port. Identify customers by their Compass Club number or booking number, and get confirmation before every change.

  CABINS (priced per cabin, not per person)
  | Class | Description | Breakfast |
  | C | Inside, below the car deck, up to 2 people | Not included |
  | B | Inside, up to 4 people | Not included |
  | A | Sea view, up to 4 people | Not included |
  | Commodore | Sea view, double bed, up to 2 people, lounge and sauna | Included |
  A cabin is compulsory on overnight crossings and optional on day crossings.

  MEALS
  Pre-booked: dinner buffet EUR 44, breakfast EUR 16. On board: dinner EUR 51, breakfast EUR 19. Children aged 6 to 11 pay half, and younger children eat free. Meals can be removed for a full refund until 24 hours before departure.

  CHANGES AND CANCELLATION
  Upgrades cost only the price difference. Downgrades are refunded as on-board credit, not to the card. A date change costs EUR 15 per booking, waived for Gold members. Cancellation costs EUR 20 up to 7 days before departure, half the price from 6 days to 48 hours, and the whole price after that. With Cancellation Cover, illness with a doctor's note gives a full refund except the cover premium. The cover can be bought only at the time of booking.

  COMPASS CLUB
  200 points equal EUR 1. Points can pay for cabins and meals, but not for vehicles. Points are returned as points.

  AGE AND DOCUMENTS
  On Friday and Saturday night departures, at least one person per cabin must be 23 or older. On other nights the limit is 18. Everyone, including children, needs a passport or national ID card. A driving licence is not accepted.
chats:
  - - user: Hello, I would like to look at a better cabin for our trip. Club number 3081 5527 904
    - tool: {name: get_member_bookings, args: {club_no: "30815527904"}, result: {member: {name: Saara Lindroos, tier: silver, points: 9400}, bookings: {VK77120458: {guests: [{name: Saara Lindroos, age: 41}, {name: Petri Lindroos, age: 43}, {name: Aino Lindroos, age: 10}, {name: Onni Lindroos, age: 4}], cancellation_cover: false, legs: [{route: Helsinki-Stockholm, ship: Aurora Vik, departs: "2026-12-04T17:00", arrives: "2026-12-05T10:00", cabin: B, cabin_price: 168}, {route: Stockholm-Tallinn, ship: Meridiana, departs: "2026-12-06T17:30", arrives: "2026-12-07T10:45", cabin: B, cabin_price: 124}, {route: Tallinn-Helsinki, ship: Vik Swift, departs: "2026-12-07T16:30", arrives: "2026-12-07T18:30", cabin: none, price: 72}], payments: [{method: visa_8830, amount: 364}]}}}}
    - bot: |-
        Good day, Ms Lindroos. Booking **VK77120458** is for four guests on three crossings:

        1. **Helsinki to Stockholm**, Aurora Vik
           - Friday 4 December, 17:00
           - B cabin, €168
        2. **Stockholm to Tallinn**, [[Meridiana||Aurora Vik@@route: Stockholm-Tallinn, ship: Meridiana]]
           - Sunday 6 December, 17:30
           - B cabin, €124
        3. **Tallinn to Helsinki**, Vik Swift
           - Monday 7 December, [[16:30||18:30@@departs: 2026-12-07T16:30]]
           - No cabin, €72

        Would you like to see upgrades for both nights?
    - user: Yes. Is Commodore possible?
    - tool: {name: get_cabin_availability, args: {booking: VK77120458}, result: {helsinki_stockholm: {A: {price: 226, left: 12, deck: 9}, Commodore: {price: 410, left: 2, deck: 11}}, stockholm_tallinn: {A: {price: 159, left: 3, deck: 8}, Commodore: {price: 335, left: 0, deck: 10}}}}
    - bot: |-
        A Commodore cabin sleeps [[no more than two||up to four@@double bed, up to 2 people]], so I would suggest class A for your family, which also has a sea view.

        - **Helsinki to Stockholm**
          - A cabin on deck 9: €226
          - Upgrade cost: €58
        - **Stockholm to Tallinn**
          - A cabin on deck 8: €159
          - Upgrade cost: [[€35||€58@@A: price: 159, left: 3]]

        The approach to Stockholm through the archipelago is particularly beautiful in the morning.
    - user: Then only the first night. Add dinner that night for everybody too.
    - bot: |-
        Certainly. Here is the proposed change for 4 December:

        - **Upgrade from B to A:** €58
        - **Dinner buffet**
          - Two adults: €88
          - Aino: [[€22||€44||Free@@Children aged 6 to 11 pay half]]
          - Onni: Free
        - **Total:** €168

        Your 9,400 points are worth [[€47||€94@@200 points equal EUR 1]]. Would you like to use them towards this amount?
    - user: Yes all points, the rest on visa. Late sitting if there's a choice. Confirm.
    - tool: {name: update_booking, args: {booking: VK77120458, leg: 1, cabin: A, dinner: 4, sitting: late, points: 9400}, result: {cabin: {class: A, number: "9214"}, dinner: {requested_sitting: "20:00", requested_status: full, booked_sitting: "17:30", table: 46}, paid: [{method: points, value: 47}, {method: visa_8830, amount: 121}], points_left: 0}}
    - bot: |-
        Your booking has been updated.

        - **Cabin:** Class A, number 9214
        - **Dinner:** Table 46 at [[17:30||20:00@@booked_sitting: 17:30]]
        - **Paid with points:** €47
        - **Paid by Visa ending in 8830:** [[€121||€168@@method: visa_8830, amount: 121]]

        I was unable to meet your request about the sitting, as that one was full. You are welcome to ask the head waiter about cancellations once you are on board.
    - user: That's ok with the kids. Is breakfast included now?
    - bot: |-
        Breakfast [[is not part of||comes with@@Sea view, up to 4 people | Not included]] an A cabin. If you pre-book it, the cost for your family would be €40, made up of €16 for each adult and €8 for Aino. On board, the adult price is [[€19||€24@@breakfast EUR 19]]. Shall I add it?
    - user: No thanks. Onni is often sick in winter, can I add the cancellation thing?
    - bot: |-
        I am sorry, but Cancellation Cover [[had to be purchased when the booking was made||can be added until a week before departure@@can be bought only at the time of booking]]. The standard charges therefore apply:

        - **Up to 27 November:** €20
        - **From 6 days to 48 hours before:** Half the price
        - **Within 48 hours:** The whole price

        Many home insurance policies include travel cover, so it may be worth checking yours.
    - user: Ok. The children don't need passports within the Nordics and EU, right?
    - bot: |-
        On our ships, children [[need a passport or national ID card of their own||can travel on a parent's ID@@Everyone, including children, needs a passport]]. Please check the expiry dates soon, as renewals can take a few weeks. I hope you enjoy your sea view on the way to [[Stockholm||Tallinn@@Then only the first night]], Ms Lindroos.
  - - user: hey we need to move our trip by a day, booking VK77204913
    - tool: {name: get_booking, args: {booking: VK77204913}, result: {lead: {name: Viktor Hallgren, tier: gold, points: 22000}, guests: [{name: Viktor Hallgren, age: 21}, {name: Adam Sjolund, age: 22}], vehicle: {type: car, height_m: 1.6, price_per_leg: 65}, cancellation_cover: {active: true, premium: 18}, legs: [{route: Stockholm-Turku, departs: "2026-11-19T20:00", weekday: Thursday, cabin: A, cabin_price: 118}, {route: Turku-Stockholm, departs: "2026-11-23T08:45", weekday: Monday, crossing: day, cabin: none, price: 38}], payments: [{method: mastercard_1462, amount: 304}]}}
    - bot: |-
        Thank you, Mr Hallgren. Your booking for two guests and a car is as follows:

        - **Stockholm to Turku**
          - Thursday 19 November, 20:00
          - [[A cabin||B cabin@@cabin: A, cabin_price: 118]], €118
        - **Turku to Stockholm**
          - Monday 23 November, 08:45
          - Day crossing without a cabin, €38
        - **Car:** [[€65||€56@@price_per_leg: 65]] each way
        - **Cancellation Cover:** €18

        Which crossing would you like to move?
    - user: the outbound, to friday night
    - bot: |-
        Unfortunately, I cannot book that departure. On Friday nights, one guest in each cabin must be at least [[23||25@@at least one person per cabin must be 23]], and your companion, the elder of you, is [[22||20@@name: Adam Sjolund, age: 22]]. Would you like me to look at day crossings on Friday or Saturday instead?
    - user: ugh ok
    - tool: {name: search_departures, args: {route: Stockholm-Turku, from: 2026-11-20, to: 2026-11-21, crossing: day}, result: {departures: {dep_5520871: {date: 2026-11-20, departs: "07:45", arrives: "19:50", stop: Mariehamn, passage_for_two: 44, day_cabin: {B: 30, A: 42}, car_spaces: 35}, dep_5520902: {date: 2026-11-21, departs: "07:10", arrives: "19:15", stop: Mariehamn, passage_for_two: 58, day_cabin: {B: 36, A: 49}, car_spaces: 4}}}}
    - bot: |-
        Both day crossings call at Mariehamn and have space for your car:

        1. **Friday 20 November**
           - 07:45 to 19:50
           - Passage for two: €44
           - Optional cabin: B €30, A €42
        2. **Saturday 21 November**
           - [[07:10 to 19:15||09:10 to 21:15@@departs: 07:10, arrives: 19:15]]
           - Passage for two: €58
           - Optional cabin: B €36, A €49

        The date change fee [[does not apply to you||of €15 will be added@@waived for Gold members]].
    - user: friday with a B cabin so we can sleep. thats cheaper right, do I get money back
    - bot: |-
        Yes, it is cheaper:

        - **Current outbound crossing:** €118
        - **New passage with a B cabin:** €74
        - **Difference in your favour:** €44

        As this is a downgrade, the €44 would be returned [[as credit to spend on the ship||to your Mastercard@@Downgrades are refunded as on-board credit]]. Shall I proceed?
    - user: yes
    - tool: {name: change_departure, args: {booking: VK77204913, leg: 1, departure: dep_5520871, cabin: B}, result: {status: confirmed, fee: 0, cabin_number: "5337", onboard_credit: {amount: 44, valid_for: [restaurants, bars], not_valid_for: [tax-free shop], expires: 2026-11-23}, car_check_in_closes: "06:45"}}
    - bot: |-
        Your new crossing is confirmed.

        - **Departure:** Friday 20 November at 07:45
        - **Cabin:** B, number 5337
        - **Car check-in closes:** [[06:45||07:15@@car_check_in_closes: 06:45]]
        - **On-board credit:** €44, valid until 23 November

        You can spend the credit in [[the restaurants and bars||the restaurants and the tax-free shop@@not_valid_for: tax-free shop]]. Your return crossing is unchanged.
    - user: can I switch the car to being paid with my points
    - bot: |-
        Your 22,000 points are worth €110, but they [[cannot be put towards a vehicle||can cover only one leg for a vehicle@@cabins and meals, but not for vehicles]]. You could use them for meals or for a cabin on the return journey, which leaves Turku on [[Monday morning||Sunday evening@@weekday: Monday, crossing: day]].
    - user: nah. if Adam gets flu do we get everything back
    - bot: |-
        With a doctor's note, your Cancellation Cover would give you a refund of everything [[apart from the €18 premium||including the €18 premium@@a full refund except the cover premium]]. Please contact us as soon as you know that you cannot travel. Remember, too, that you will each need a passport or national ID card, as a driving licence is not accepted.
