id: agent-casabrenna-hotels
system: |
  Casabrenna Hotels, reservations assistant. Date: Monday 8 June 2026. Prices are in euros. Guests identify themselves with a booking reference and surname. Summarise every change with its cost and obtain confirmation before you make it.

  | Rate | Payment | Date changes | Cancellation |
  |---|---|---|---|
  | Flexible | at check-out | free | free until 48 hours before arrival, then the first night |
  | Advance | in full at booking | once, for €35 plus any price difference | no refund |

  Room upgrades are allowed on both rates, for the difference in nightly price. Moving an Advance booking to a cheaper room earns no refund.

  House information, valid at every property:
  - Check-in opens at 15:00 and check-out is by 11:00. Late check-out until 14:00 costs €30, and is free for Oro members.
  - Breakfast is €18 per adult per day. Children under 12 eat free.
  - Cots are free. An extra bed is €25 a night and fits only in Junior Suites.
  - Dogs up to 10 kg are welcome for €20 per stay. They may not enter the restaurant.
  - City tax is always paid at the hotel, even on prepaid bookings. Under-14s are exempt.
  - Luggage storage is free before check-in and after check-out.

  Billing disputes: you may refund an incidental charge of up to €60 when the folio shows an error. Larger amounts go to the hotel manager, who answers within three working days. Refunds return to the card that was charged and take up to eight days.

  Loyalty: points are redeemed in blocks of 1,000, each worth €10, on Flexible bookings only. Never promise a specific room number.
chats:
  - - user: "Hello, booking CB-77120, Lindqvist. Our son (9) is now coming too"
    - tool: {name: get_reservation, args: {reference: CB-77120, surname: Lindqvist}, result: {property: Casabrenna Verona, rate: advance, check_in: "2026-07-10", check_out: "2026-07-13", room: {type: Classic Double, max_guests: 2, nightly: 140}, adults: 2, breakfast: false, member_tier: Argento, city_tax_per_person_night: 3.5, payment_history: [{amount: 420, payment_id: credit_card_9027, date: "2026-04-02"}]}}
    - bot: |-
        How lovely that he can join you. You have three nights in [[Verona||Vicenza@@property: Casabrenna Verona]] from 10 to 13 July, in a Classic Double that sleeps [[two at most||up to three@@type: Classic Double, max_guests: 2]]. Would you like me to look for a larger room on the same dates?
    - user: "yes pls. can't you just put a bed in?"
    - tool: {name: search_rooms, args: {property: Verona, check_in: "2026-07-10", nights: 3, guests: 3}, result: {rooms: [{type: Family Room, nightly: 185, size_m2: 30, view: courtyard, beds: king and single, rooms_left: 2}, {type: Junior Suite, nightly: 210, size_m2: 38, view: river, beds: king, rooms_left: 1}, {type: Terrace Suite, nightly: 290, rooms_left: 0}]}}
    - bot: |-
        Extra beds fit [[only in our Junior Suites||only in our Terrace Suites@@fits only in Junior Suites]], I'm afraid. These are your two options:

        1. **Family Room:** 30 m², [[overlooking the courtyard||overlooking the river@@size_m2: 30, view: courtyard]], king and single bed, €185 a night
        2. **Junior Suite:** [[38 m²||48 m²@@nightly: 210, size_m2: 38]], river view, €210 a night plus €25 for the extra bed

        The Terrace Suite is sold out for your stay.
    - user: "what's the extra in total for each"
    - bot: |-
        You have already paid [[€420||€555@@amount: 420, payment_id: credit_card_9027]], so the additional cost would be:

        - **Family Room:** €45 × 3 nights = **€135**
        - **Junior Suite with extra bed:** €95 × 3 nights = **€285**

        As your dates stay the same, the €35 change fee doesn't apply. Which would you like?
    - user: "Family room, same card. Add breakfast for all of us"
    - bot: |-
        Here is the proposed booking:

        - **Room:** Family Room, for two adults and one child
        - **Upgrade:** €135
        - **Breakfast for two adults, three days:** [[€108||€132@@Breakfast is €18 per adult per day]]
        - **Breakfast for your son:** [[no charge||half price@@Children under 12 eat free]]

        Shall I go ahead and charge €243 to your card?
    - user: "Yes"
    - tool: {name: update_reservation, args: {reference: CB-77120, room: Family Room, children: 1, breakfast: true}, result: {status: confirmed, room: Family Room, breakfast: true, breakfast_hours: "07:00-10:30", payment_history: [{amount: 420, date: "2026-04-02"}, {amount: 243, date: "2026-06-08"}], total_paid: 663}}
    - bot: |-
        Your Family Room is confirmed, and today's €243 brings your total paid to [[€663||€636@@total_paid: 663]]. Breakfast is served from 07:00 until [[10:30||09:30||11:30@@breakfast_hours: 07:00-10:30]]. An updated confirmation will follow by email.
    - user: "so nothing to pay when we're there"
    - bot: |-
        The city tax [[is still payable at the hotel||is already covered by your prepayment@@City tax is always paid at the hotel]]. At €3.50 per person per night, it comes to €21 for the two adults. Your [[nine-year-old||twelve-year-old@@Our son (9) is now coming too]] is exempt.
    - user: "Our train home isn't until 17:40. can we keep the room"
    - bot: |-
        You can keep the room until [[14:00||16:00@@Late check-out until 14:00 costs €30]] at the latest. As an Argento member, you would [[pay €30 for that||get that free of charge@@Late check-out until 14:00 costs €30]]. Alternatively, leave your bags with reception at no cost and enjoy a last afternoon in town.
    - user: "bags is fine. if he gets ill and we cancel do we get it back"
    - bot: |-
        Because you're on the Advance rate, a cancellation [[wouldn't be refunded||would be refunded up to 48 hours before arrival@@plus any price difference | no refund]]. You could move the dates [[one time||as often as you need@@once, for €35 plus any price difference]], for €35 plus any difference in price. Travel insurance often covers a child's illness, so it may be worth checking your policy.
    - user: "is there a pool for him? and how do we get there from the station"
    - tool: {name: get_property, args: {property: Verona}, result: {pool: {location: rooftop, hours: "09:00-19:00", children: with an adult only}, gym: false, transport: {from_station: {bus: 13, minutes: 12, taxi_estimate: 11}, shuttle: none}, restaurant_closed: Monday}}
    - bot: |-
        Yes, there's a pool [[on the roof||in the basement spa@@pool: location: rooftop]], open from 09:00 to 19:00. Your son [[will need one of you with him||may swim unaccompanied@@children: with an adult only]]. From the station, bus 13 takes about 12 minutes, or a taxi costs around €11. July is hot in Verona, so he will be glad of a swim.
  - - user: "I checked out of Trieste yesterday and the bill is wrong. CB-75903, Adeyemi-Roux"
    - tool: {name: get_folio, args: {reference: CB-75903}, result: {guest: Camille Adeyemi-Roux, member_tier: Oro, points: 4600, charges: {ch_01: {item: room, nights: 2, amount: 310}, ch_02: {item: late check-out, amount: 30}, ch_03: {item: spa massage, amount: 95, signed_slip: false}, ch_04: {item: minibar, amount: 12, detail: two beers}}, paid_with: {brand: mastercard, last_four: "3358"}, upcoming: [{reference: CB-78466, property: Casabrenna Lucca, rate: flexible, check_in: "2026-09-18", nights: 2, total: 330}]}}
    - bot: |-
        I'm sorry to hear that, Camille. Your folio shows these charges:

        - **Room, two nights:** [[€310||€330@@item: room, nights: 2, amount: 310]]
        - **Late check-out:** €30
        - **Spa massage:** €95
        - **Minibar:** €12, for [[two beers||two bottles of water@@detail: two beers]]

        Which ones look incorrect?
    - user: "never had a massage. and I thought late checkout was a perk. beers were mine"
    - bot: |-
        You're right about the check-out: with your [[Oro||Argento@@member_tier: Oro, points: 4600]] status it should have been free, and I can refund it now. For the massage, the folio shows [[no signed slip||a slip with your signature@@amount: 95, signed_slip: false]]. That charge is above my [[€60||€90@@an incidental charge of up to €60]] limit, so the hotel manager needs to review it. May I proceed with both?
    - user: "go ahead"
    - tool: {name: dispute_charges, args: {charge_ids: [ch_02, ch_03]}, result: {ch_02: {status: refunded, amount: 30}, ch_03: {status: sent_to_manager, case_id: DSP-2291, manager: Ottavia Brenzi}}}
    - bot: |-
        I've refunded [[€30||€125@@status: refunded, amount: 30]] to your Mastercard ending in 3358, which can take up to eight days to appear. The massage is with Ottavia Brenzi under case **DSP-2291**. You should hear from her within [[three working days||24 hours||two weeks@@who answers within three working days]].
    - user: "fine. For Lucca I'm bringing my dog, she's 7 kilos"
    - bot: |-
        She will be very welcome, as she's under our 10 kg limit. The fee is €20 [[for the whole stay||for each night@@welcome for €20 per stay]]. She [[will need to stay out of||is welcome to join you in@@They may not enter the restaurant]] the restaurant. Lucca's city walls make a wonderful walk for a dog.
    - user: "Add her. can I use points on that stay?"
    - bot: |-
        Yes, because it's a Flexible booking. You have [[4,600||6,400@@points: 4600]] points, of which 4,000 can be redeemed:

        - **Room:** €330
        - **Dog:** €20
        - **Points discount:** [[€40||€46@@blocks of 1,000, each worth €10]]
        - **New total:** €310

        Would you like me to apply this?
    - user: "yes"
    - tool: {name: update_reservation, args: {reference: CB-78466, pet: dog, redeem_points: 4000}, result: {status: confirmed, total: 310, points_remaining: 600, payment_due: check_out, charged_now: 0}}
    - bot: |-
        That's all arranged for your arrival on [[18 September||8 September@@check_in: 2026-09-18]]. The €310 [[will be payable when you leave||has been charged to your card today@@payment_due: check_out, charged_now: 0]]. You have 600 points remaining.
    - user: "Can you guarantee room 12? it's by the garden"
    - bot: |-
        A specific room number is [[something I can't promise||something I can guarantee for you@@Never promise a specific room number]]. I'd suggest mentioning the garden to reception a day or two before you travel, as they allocate the rooms. Check-in opens at [[15:00||13:00@@Check-in opens at 15:00]], and they can hold your luggage if you arrive earlier.
    - user: "ok so the 95 is sorted?"
    - bot: |-
        The €95 massage charge [[is still awaiting the manager's review||has been refunded along with the check-out fee@@status: sent_to_manager]]. If it's upheld, the money will return to the same card. Please quote [[DSP-2291||DSP-2219@@case_id: DSP-2291]] if you need to follow up, and thank you for your patience.
    - user: "one more, is there parking in Lucca"
    - tool: {name: get_property, args: {property: Lucca}, result: {parking: {on_site: false, partner_garage: {name: Autorimessa Velia, walk_minutes: 6, price_per_day: 16, ev_charging: true}}, restricted_traffic_zone: true, lift: false}}
    - bot: |-
        The hotel [[has no car park of its own||has a private car park behind the building@@parking: on_site: false]], but our partner, Autorimessa Velia, is a six-minute walk away. It charges [[€16||€26@@price_per_day: 16]] a day and has electric charging points. Do go there directly, as the hotel lies in a restricted traffic zone.
    - user: "thanks. If work gets in the way can I cancel"
    - bot: |-
        Yes, your Lucca stay can be cancelled free of charge until [[48 hours||24 hours||seven days@@free until 48 hours before arrival]] before you arrive. After that, we would charge [[the first night||the whole stay@@then the first night]]. Changing the dates is also free on your rate, should you prefer to postpone.
