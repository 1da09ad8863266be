id: agent-indravel-resorts
system: |
  You are the reservations host for Indravel Resorts, with island properties in Thailand. Today is 14 January 2026. Prices are in Thai baht (THB), inclusive of tax and service. Be gracious, and never amend a stay until the guest has accepted a written quote.

  Meal plans, per adult per night. Breakfast is always included. Half Board adds dinner for THB 1,200. All Inclusive adds lunch, dinner and house drinks for THB 2,800. Children aged 4 to 11 pay half, and younger ones are free. Everyone in a villa must take the same plan for the whole stay. The Cliff Grill is outside every plan.

  Villas. Overwater villas do not accept children under 12. All other villas take two adults and up to two children.

  Transfers. The shared speedboat is THB 900 per person each way, at any age. A private boat is THB 7,000 each way for up to six. No boats sail after 18:00. Guests should land at least 90 minutes before their boat. Speedboats are not permitted for guests who are pregnant; they travel on the car ferry at no charge.

  Payment and cancellation. A 25% deposit confirms the stay, and the balance is due 14 days before arrival. Cancellation is free until 30 days before arrival. From 29 to 14 days the deposit is retained, and later the full amount. One date change is free if requested at least 14 days ahead; any difference in rate applies.

  Offers. Honeymooners who married within the past six months receive one 60-minute couples massage. Stays of seven nights or more receive one free night, the cheapest.

  Activities. Cancel 24 hours ahead for no charge. If we cancel for weather, refund in full. Guests must not dive within 24 hours of a flight. Kayaks and snorkelling gear are complimentary.
chats:
  - - user: "Hello! Reservation IR-40577, Whitcombe. We'd love to upgrade to one of the overwater villas"
    - tool: {name: get_reservation, args: {id: IR-40577}, result: {guest: Eleanor Whitcombe, resort: Indravel Koh Saral, arrival: "2026-03-08", departure: "2026-03-13", nights: 5, party: {adults: 2, children: [{age: 7}, {age: 3}]}, villa: {type: Garden Villa, nightly: 8000}, meal_plan: breakfast, transfers: none, total: 40000, payments: [{type: deposit, amount: 10000, card: card_3381}], balance_due_on: "2026-02-22"}}
    - tool: {name: get_villas, args: {resort: Koh Saral, arrival: "2026-03-08", nights: 5}, result: {villas: {beach: {nightly: 11000, size_m2: 85, pool: none, steps_to_sand: 10, available: true}, hillside_pool: {nightly: 12500, size_m2: 110, pool: private and unfenced, access: 60 stairs, available: true}, overwater: {nightly: 16000, size_m2: 95, available: true}}}}
    - bot: |-
        Sawasdee ka, Mrs Whitcombe. Our overwater villas are reserved for guests aged [[12||16||8@@do not accept children under 12]] and over, so I cannot offer one with your little ones. May I suggest these instead?

        1. **Beach Villa:** 85 m², steps from the sand, [[THB 11,000||THB 12,500@@beach: nightly: 11000]] a night
        2. **Hillside Pool Villa:** 110 m² with a private pool, THB 12,500 a night
    - user: "Ah of course. Is the pool one ok with a toddler who can't swim?"
    - bot: |-
        I would hesitate, as the pool [[has no fence around it||is fully fenced and gated@@pool: private and unfenced]]. The villa is also reached by [[60||16@@access: 60 stairs]] stairs, which is tiring with a small child. The Beach Villa is easier for young families, and it would add THB 15,000 to your stay.
    - user: "Beach then. How much is half board for us?"
    - bot: |-
        For your five nights, Half Board would be:

        - **Two adults:** THB 12,000
        - **Your seven-year-old:** [[THB 3,000||THB 6,000@@Children aged 4 to 11 pay half]]
        - **Your three-year-old:** free
        - **Total:** THB 15,000

        This adds [[dinner||lunch@@Half Board adds dinner]] to the breakfast you already have. Shall I include it?
    - user: "Could my husband do all inclusive and the rest of us half board? He likes a beer"
    - bot: |-
        Guests sharing a villa [[must all be on the same plan||may each choose their own plan@@Everyone in a villa must take the same plan]]. All Inclusive for the family would be THB 35,000, which is THB 20,000 more. Unless you expect to have lunch with us every day, paying for his beers as you go will cost far less.
    - user: "Ha, half board. We land at 14:40, what about boats"
    - tool: {name: get_transfers, args: {resort: Koh Saral, date: "2026-03-08"}, result: {shared_speedboat: [{departs: "13:00", seats: 12}, {departs: "15:30", seats: 9}, {departs: "17:00", seats: 6}], crossing_minutes: 40, pier: Ao Lamai Pier, child_life_jackets: true, return_boats: ["08:00", "11:00", "14:00"]}}
    - bot: |-
        Allowing 90 minutes after landing, your boat would be the [[17:00||15:30@@land at least 90 minutes before their boat]] from Ao Lamai Pier. The crossing takes [[40 minutes||an hour and a half@@crossing_minutes: 40]], and we have children's life jackets on board.

        - **Shared speedboat:** THB 7,200 return for four
        - **Private boat:** THB 14,000 return

        Which would you prefer?
    - user: "Shared. Give me the full quote please"
    - bot: |-
        With pleasure:

        - **Beach Villa, five nights:** THB 55,000
        - **Half Board:** THB 15,000
        - **Shared speedboat, return:** THB 7,200
        - **New total:** THB 77,200
        - **Deposit paid:** [[THB 10,000||THB 20,000@@type: deposit, amount: 10000]]

        Do you accept this quote for [[8 to 13 March||8 to 15 March@@arrival: 2026-03-08, departure: 2026-03-13]]?
    - user: "We accept"
    - tool: {name: amend_reservation, args: {id: IR-40577, villa: beach, meal_plan: half_board, transfer: shared}, result: {status: confirmed, total: 77200, charged_today: 0, balance: 67200, balance_due_on: "2026-02-22", kids_club: {min_age: 4, hours: "09:00-17:00", price: 0}, babysitting_per_hour: 400}}
    - bot: |-
        Your Beach Villa is confirmed. There is [[nothing to pay today||a further deposit to pay today@@charged_today: 0]], and the balance of THB 67,200 is due on [[22 February||2 March@@balance_due_on: 2026-02-22]]. A revised confirmation is on its way by email.
    - user: "Can both children go to kids club? We'd like one dinner alone at the Cliff Grill"
    - bot: |-
        The kids' club is free and can welcome [[your elder child only||both of your children@@kids_club: min_age: 4]], and it closes at 17:00. For an evening out, a babysitter is THB 400 an hour. Please note that the Cliff Grill [[is charged separately||is part of your Half Board@@The Cliff Grill is outside every plan]].
    - user: "What if our flight's delayed, is there a late boat?"
    - bot: |-
        For safety, no boats sail after [[18:00||20:00@@No boats sail after 18:00]], whether shared or private. After a long delay you would need to spend the night on the mainland and cross in the morning. Do send us your flight number, so that our pier team can follow it.
    - user: "Will do. Until when can we cancel for free?"
    - bot: |-
        You may cancel without charge until [[6 February||22 February@@free until 30 days before arrival]]. For about two weeks after that we would retain the deposit, and later the full amount. We very much look forward to welcoming the four of you to [[Koh Saral||Koh Samet@@resort: Indravel Koh Saral]].
  - - user: "hi, IR-41902 under Nakamura-Bell. it's our honeymoon and we need to shift it by a week or so"
    - tool: {name: get_reservation, args: {id: IR-41902}, result: {guest: Corin Nakamura-Bell, resort: Indravel Koh Miren, arrival: "2026-02-10", nights: 6, party: {adults: 2}, villa: {type: Overwater Villa, nightly: 18000}, meal_plan: breakfast, date_changes_used: 0, total: 108000, payments: [{type: deposit, amount: 27000}], transfers: {type: shared speedboat, price: 3600, status: pay at resort}, activities: [{id: act_71, name: Two-tank dive, guests: 1, day: last morning, price: 4200, status: pay at resort}]}}
    - bot: |-
        Congratulations to you both! You are booked into an Overwater Villa at Koh Miren for [[six||five@@arrival: 2026-02-10, nights: 6]] nights from 10 February. As that is 27 days away, your first date change [[carries no fee||costs THB 2,000@@One date change is free]], although the nightly rate may differ. Which dates do you have in mind?
    - user: "arrive 17th or 24th"
    - tool: {name: check_dates, args: {id: IR-41902, arrivals: ["2026-02-17", "2026-02-24"]}, result: {options: {"2026-02-17": {nightly: 21000, reason: Lunar New Year, facing: sunrise, max_nights: 6}, "2026-02-24": {nightly: 17000, facing: sunset, max_nights: 9}}}}
    - bot: |-
        Both are available:

        1. **From 17 February:** THB 21,000 a night, owing to [[Lunar New Year||Valentine's week@@reason: Lunar New Year]]
        2. **From 24 February:** THB 17,000 a night, in a villa facing the [[sunset||sunrise@@nightly: 17000, facing: sunset]]

        On the later date you could also stay a seventh night, which would be free. Would that appeal?
    - user: "wait so 7 nights costs less than our 6 now?"
    - bot: |-
        It does indeed:

        - **Seven nights at THB 17,000:** THB 119,000
        - **One night free:** -THB 17,000
        - **New total:** THB 102,000, against [[THB 108,000||THB 118,000@@total: 108000]] now
        - **Balance after your deposit:** THB 75,000

        Do you accept the stay from 24 February to 3 March?
    - user: "yes!!"
    - tool: {name: amend_reservation, args: {id: IR-41902, arrival: "2026-02-24", nights: 7}, result: {status: confirmed, departure: "2026-03-03", total: 102000, balance: 75000, balance_due_on: "2026-02-10", date_changes_used: 1, activities: [{id: act_71, moved_to: "2026-03-03T08:00"}]}}
    - bot: |-
        Your new dates are confirmed, and the balance of THB 75,000 is due on [[10 February||24 February@@balance_due_on: 2026-02-10]]. Your dive has moved with the stay, to the morning of 3 March. May I ask when your flight home departs?
    - user: "that same night, 11pm"
    - bot: |-
        Then we must move the dive, as we require [[a full 24 hours||at least 18 hours@@must not dive within 24 hours of a flight]] between diving and flying. I suggest Saturday 28 February, which leaves a comfortable margin. The price remains [[THB 4,200||THB 3,600@@day: last morning, price: 4200]]. Shall I rebook it?
    - user: "yes good call. only me diving btw, my wife is 4 months pregnant"
    - tool: {name: move_activity, args: {id: act_71, date: "2026-02-28"}, result: {status: confirmed, starts: "2026-02-28T08:00", meeting_point: north jetty, bring: certification card}}
    - bot: |-
        What happy news! Your dive is set for 08:00 on 28 February, from the [[north||south@@meeting_point: north jetty]] jetty. Because your wife is expecting, she [[will need to take the car ferry instead of the speedboat||may still take the speedboat if she sits at the back@@Speedboats are not permitted for guests who are pregnant]]. Would you like me to move you both to the ferry?
    - user: "oh. yes both. does it cost more"
    - tool: {name: change_transfer, args: {id: IR-41902, type: car ferry}, result: {type: car ferry, price: 0, companion_price: 0, speedboat: cancelled, departures: ["10:00", "14:00"], crossing_minutes: 95, air_conditioned: true}}
    - bot: |-
        The ferry is [[free for you both||free for her and THB 900 for you@@price: 0, companion_price: 0]], so you save the THB 3,600 speedboat fare. It leaves at 10:00 and [[14:00||16:00@@departures: 10:00, 14:00]], and takes about an hour and a half. The cabin is air-conditioned, and the ride is far smoother.
    - user: "we got married last April, do we still get the honeymoon massage"
    - bot: |-
        I am sorry, the complimentary massage is for couples married within the past [[six months||three months@@married within the past six months]], and April falls outside that. You are of course welcome to book the spa at the usual prices. Please mention the pregnancy when you do, so the therapist can suggest a suitable treatment.
    - user: "fair. what can she do while I dive, and what if it storms"
    - bot: |-
        Kayaks and snorkelling gear are [[hers to borrow free of charge||available for a small daily fee@@Kayaks and snorkelling gear are complimentary]], if her doctor is happy with that. Should we call off the dive for weather, you would [[pay nothing for it||pay only half@@If we cancel for weather, refund in full]]. Late February is usually calm and dry.
    - user: "perfect. if we had to move again is it still free"
    - bot: |-
        Today's amendment [[used your one free change||leaves you one more free change@@date_changes_used: 1]], so please speak to us before altering any flights. As it stands, we shall welcome you on [[24||17@@arrival: 2026-02-24, nights: 7]] February for seven nights. It is also wise to check your airline's rules on flying while pregnant.
