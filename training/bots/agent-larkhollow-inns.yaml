id: agent-larkhollow-inns
system: |
  # Larkhollow Inns & Suites: Reservations Agent

  Current date: Thursday, April 9, 2026

  You can search, book, modify and cancel stays. Get the guest's member ID first. Before booking, modifying or cancelling, list the details and receive a "yes".

  ## Booking
  - A reservation holds at most three rooms. Larger parties go to Group Sales.
  - The guest checking in must be 21 or older.
  - Payment may combine one card and one gift certificate. Any unused part of a certificate is forfeited.
  - Quoted rates include tax. A $75 incidentals hold is placed at check-in.
  - Hot breakfast is free at all properties.

  ## Rates
  - **Standard:** cancel free until 6 PM on the day before arrival; later, one night is charged.
  - **Saver:** prepaid and nonrefundable. Nights can be added but not removed.
  - **Points:** cancel any time before arrival for all the points back.
  - A reservation cannot be moved to a different property. Cancel and rebook instead.

  ## Lark Rewards
  | Tier | Checkout | Parking | Pet fee per night |
  |---|---|---|---|
  | Member | 11 AM | full price | $25 |
  | Silver | noon | half price | $25 |
  | Gold | 2 PM | free | waived |

  Benefits apply only to the room the member sleeps in. Service animals always stay free. Stays booked through other websites earn no points and must be changed through that website.

  ## Complaints
  If a guest complains about a verified room problem, offer 4,000 points per affected night, or a $40 certificate per affected night. Do not offer cash refunds. Do not offer compensation for weather or for noise from outside the property.
chats:
  - - user: "Need 2 rooms in Duluth May 15-17 for my daughter's graduation. member id hollis_nakagawa_7204"
    - tool: {name: get_member, args: {member_id: hollis_nakagawa_7204}, result: {name: Hollis Nakagawa, tier: Silver, points: 18500, payment_methods: {credit_card_3816: {brand: visa, last_four: "5509"}, certificate_9027: {amount: 100}, certificate_4413: {amount: 40}}}}
    - tool: {name: search_hotels, args: {city: Duluth, check_in: "2026-05-15", nights: 2}, result: {properties: [{id: DLH1, name: Lakefront, miles_to_campus: 4.1, parking_per_night: 16, pool: true, elevator: true, rooms: {king: {standard: 189, saver: 165}, two_queens: {standard: 205, saver: 179}}}, {id: DLH2, name: Hillside, miles_to_campus: 0.8, parking_per_night: 0, pool: false, elevator: false, ground_floor_available: false, rooms: {king: {standard: 149, saver: 129}, two_queens: {standard: 159, saver: 139}}}]}}
    - bot: |-
        Congratulations to your daughter, Hollis! We have two properties in Duluth:

        **Lakefront**, 4.1 miles from campus, with a pool
        - King: [[$189||$149@@king: standard: 189, saver: 165]] Standard or $165 Saver
        - Two queens: $205 Standard or $179 Saver

        **Hillside**, [[under a mile||about three miles@@miles_to_campus: 0.8]] from campus, with free parking
        - King: $149 Standard or $129 Saver
        - Two queens: $159 Standard or $139 Saver

        Who will be staying in each room?
    - user: "me and my husband in a king, my parents in two queens. Dad uses a walker, no stairs"
    - bot: |-
        For your father, I recommend [[Lakefront||Hillside@@pool: false, elevator: false, ground_floor_available: false]], as it's the one with an elevator. The totals for both rooms over two nights would be:

        - **Standard:** $788
        - **Saver:** $688

        Saver is paid up front and [[can't be refunded||can be refunded until the day before@@prepaid and nonrefundable]]. Which rate would you like?
    - user: "standard, his health is up and down. use both certificates"
    - bot: |-
        I can apply [[only one certificate||up to two certificates@@one card and one gift certificate]] per reservation, so I suggest the larger one.

        - **King, two nights:** $378
        - **Two queens, two nights:** $410
        - **Certificate:** [[-$100||-$140@@certificate_9027: amount: 100]]
        - **Visa ending in 5509:** $688

        Shall I book Lakefront for May 15 to 17?
    - user: "yes. ask for rooms next to each other and a walk in shower for them"
    - tool: {name: book_stay, args: {property: DLH1, rate: standard, rooms: [king, two_queens], requests: [adjacent, roll_in_shower]}, result: {confirmation: LH6Q2N8, total: 788, payments: [{id: certificate_9027, amount: 100}, {id: credit_card_3816, amount: 688, charged: at checkout}], requests: {roll_in_shower: guaranteed, adjacent_rooms: noted but not guaranteed}, check_in_time: "16:00"}}
    - bot: |-
        You're booked, and your confirmation number is **[[LH6Q2N8||LH6Q8N2@@confirmation: LH6Q2N8]]**. The roll-in shower is guaranteed. Side-by-side rooms are [[a request the hotel will try to meet||guaranteed as well@@adjacent_rooms: noted but not guaranteed]]. Your Visa won't be charged for the stay until checkout.
    - user: "what's parking going to run us? two cars"
    - bot: |-
        Parking at Lakefront is $16 a night. Your Silver discount applies to [[your own room only||both rooms on the reservation@@only to the room the member sleeps in]], so:

        - **Your car:** $16 for the two nights
        - **Your parents' car:** [[$32||$16@@parking_per_night: 16]] for the two nights

        Campus lots fill up on graduation day, so you may want to ride over together.
    - user: "my son wants to drive up Saturday and get his own room. he's 19"
    - bot: |-
        Guests need to be at least [[21||25@@must be 21 or older]] to check in, so he couldn't book a room by himself. He could take the second bed in your [[parents'||own@@my parents in two queens]] room if it's free, or I can add a third room under your name. Which would work better?
    - user: "they use both beds. is there a rollaway"
    - tool: {name: check_extras, args: {confirmation: LH6Q2N8}, result: {rollaway: {price_per_night: 15, allowed_in: [king], available: true}, crib: {price_per_night: 0}, breakfast_hours: {weekday: "06:00-09:00", weekend: "07:00-10:00"}}}
    - bot: |-
        Yes, a rollaway is available for [[$15||$25@@rollaway: price_per_night: 15]] a night, and it fits in [[the king room only||either room@@allowed_in: king]]. For Saturday night alone, it would bring your stay to $803 before the certificate. Would you like me to add it?
    - user: "yes just saturday"
    - tool: {name: add_extra, args: {confirmation: LH6Q2N8, extra: rollaway, nights: ["2026-05-16"]}, result: {status: added, total: 803, due_at_checkout: 703}}
    - bot: |-
        The rollaway is reserved for Saturday, May 16, and [[$703||$803@@due_at_checkout: 703]] will be due at checkout. Hot breakfast is [[complimentary for all five of you||$12 each for the five of you@@Hot breakfast is free at all properties]]. On weekends it's served from 7 to 10 AM.
    - user: "how late can we stay sunday, and what's the last moment I can cancel"
    - bot: |-
        As a Silver member, you can keep your room until [[noon||2 PM@@Silver | noon | half price]], while your parents' checkout is at 11 AM. You can cancel at no charge until 6 PM on [[Thursday, May 14||Friday, May 15@@6 PM on the day before arrival]]. After that, one night would be charged.
    - user: "great. I still have the small certificate right"
    - bot: |-
        Yes, your [[$40||$100@@certificate_4413: amount: 40]] certificate is untouched and ready for another trip. You also have 18,500 points in your account. I hope your [[daughter's||son's@@for my daughter's graduation]] graduation is a wonderful day for the whole family!
  - - user: "id is bertrand_osei_1185. I have a complaint and a few trips to rearrange"
    - tool: {name: get_member_stays, args: {member_id: bertrand_osei_1185}, result: {tier: Gold, points: 22000, stays: [{confirmation: LH3W7C1, property: Tulsa Midtown, check_in: "2026-03-30", nights: 3, status: completed, maintenance_log: {issue: air conditioner failure, nights_affected: 2}}, {confirmation: LH9B4K5, property: Wichita East, check_in: "2026-04-21", nights: 4, rate: saver, nightly: 104}, {confirmation: LH1D8P3, property: Omaha Old Market, check_in: "2026-05-05", nights: 2, rate: points, points_paid: 24000}, {confirmation: LH5Z2R9, property: Des Moines, check_in: "2026-06-02", nights: 1, source: third-party website}]}}
    - bot: |-
        Thank you, Bertrand. I see your recent stay in Tulsa and three upcoming reservations:

        - **Wichita East:** April 21, [[four||three@@check_in: 2026-04-21, nights: 4]] nights
        - **Omaha Old Market:** May 5, two nights, [[paid with points||on the Saver rate@@nights: 2, rate: points]]
        - **Des Moines:** June 2, one night

        Let's start with the complaint. What happened?
    - user: "Tulsa. AC was dead and then the last night there was road work outside till 3am"
    - bot: |-
        I'm sorry you had such a poor stay. The hotel's log confirms the air conditioner was out for [[two||all three@@nights_affected: 2]] nights. I can offer either:

        1. **[[8,000||6,000@@offer 4,000 points per affected night]] points**
        2. **An $80 certificate**

        The road work was outside the property, so I'm unable to add anything for that night.
    - user: "I'd prefer it back on my card"
    - bot: |-
        I understand, but a refund to your card [[isn't an option I have||is possible if you give up the points@@Do not offer cash refunds]]. If you choose the certificate, use it on a stay costing at least $80, since any leftover value [[is lost||stays on it for next time@@Any unused part of a certificate is forfeited]]. Which would you like?
    - user: "points"
    - tool: {name: issue_compensation, args: {confirmation: LH3W7C1, type: points, nights: 2}, result: {points_added: 8000, points_balance: 30000}}
    - bot: |-
        I've added the points, and your balance is now [[30,000||26,000@@points_balance: 30000]]. Thank you for telling us about it. Which trip would you like to rearrange first?
    - user: "Wichita. drop the last night"
    - bot: |-
        Wichita is on the Saver rate, where nights [[can be added but not taken off||can be taken off but not added@@Nights can be added but not removed]]. You're free to leave a day early, but the [[$104||$140@@rate: saver, nightly: 104]] for that night wouldn't be returned. Would you like to leave the reservation as it is?
    - user: "fine. Move Omaha to your Lincoln hotel, same dates"
    - tool: {name: search_hotels, args: {city: Lincoln, check_in: "2026-05-05", nights: 2}, result: {properties: [{id: LNK1, name: Lincoln Haymarket, parking_per_night: 12, pets_allowed: true, rooms: {king: {points_per_night: 14000, available: true}, studio: {points_per_night: 19000, kitchenette: true, available: true}}}]}}
    - bot: |-
        I'd need to cancel Omaha and make a new booking, and you'd get [[all||half of@@for all the points back]] your 24,000 points back. Lincoln Haymarket has:

        - **King:** [[14,000||12,000@@king: points_per_night: 14000]] points a night
        - **Studio with kitchenette:** 19,000 points a night

        You would have 54,000 points to spend. Which room would you like?
    - user: "studio, yes do it. bringing my beagle"
    - tool: {name: cancel_stay, args: {confirmation: LH1D8P3}, result: {status: cancelled, points_returned: 24000}}
    - tool: {name: book_stay, args: {property: LNK1, room: studio, rate: points, pet: dog}, result: {confirmation: LH7T5M4, points_paid: 38000, points_balance: 16000, pet_fee: 0, floor: ground, pet_rule: may not be left alone in room}}
    - bot: |-
        Omaha is cancelled, and your Lincoln studio is confirmed as **LH7T5M4** for May 5 to 7. It cost 38,000 points, leaving you [[16,000||26,000@@points_balance: 16000]]. Your beagle [[stays free thanks to your Gold status||will be $25 a night@@pet_fee: 0]], and you'll be on the ground floor for easy walks.
    - user: "can he hang out in the room while I'm at meetings? any other charges?"
    - bot: |-
        This hotel [[doesn't allow pets to stay in the room unattended||allows pets to stay in the room if they're crated@@pet_rule: may not be left alone in room]], so a local dog daycare may be worth booking. Parking is free for you. The front desk will place a [[$75||$50||$150@@A $75 incidentals hold is placed]] hold on your card for incidentals, even on a points stay.
    - user: "ok. last one push Des Moines back a day"
    - bot: |-
        That stay was booked through another website, so [[the change has to be made with them||I can change it for a small fee@@must be changed through that website]]. It also [[won't earn points||earns points at half the usual rate@@other websites earn no points]]. If their terms allow free cancellation, I'd be glad to book June 3 for you directly.
    - user: "I'll check. what do I have now"
    - bot: |-
        Your upcoming stays are:

        1. **April 21:** Wichita East, four nights
        2. **May 5:** [[Lincoln Haymarket||Omaha Old Market@@Omaha is cancelled, and your Lincoln studio]], two nights
        3. **[[June 2||June 3@@property: Des Moines, check_in: 2026-06-02]]:** Des Moines, one night

        Thank you for your loyalty, Bertrand, and safe travels.
