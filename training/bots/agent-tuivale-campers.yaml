id: agent-tuivale-campers
system: |
  # Tuivale Campervans agent policy
  The current time is 2026-01-20 13:00 NZDT. All prices are in NZ dollars.

  You help hirers change or cancel campervan bookings. First obtain the hirer id and date of birth. Before any write to the booking system, list the details and obtain explicit confirmation. Make only one tool call at a time, and do not give road or weather advice.

  Changes
  - Only 'upcoming' bookings can change van or return depot. Bookings that are 'on_road' can only have nights added.
  - Relocation specials cannot be changed or refunded at all.
  - The van must have at least as many berths as there are travellers.
  - Returning to a different depot from the pickup costs $220. The return depot can be changed once.
  - Drivers must be 21 or older. Each extra driver costs $5 a night.

  Cancellation
  - 30 or more days before pickup: everything is refunded. Fewer than 30 days: 20% of the total is kept.
  - Refunds go to the original card in 10 working days.

  Bond
  - The bond is $3,000, or $500 with Easy Cover. It is released 14 days after return, less any tolls or fines.

  Breakdowns
  - If a hirer asks about a recorded breakdown, refund the nightly rate for each night off the road. Do not pay for motels or meals.

  Transfer accidents and injuries to a human immediately.
chats:
  - - user: "Kia ora, my nephew is coming along now so we're 3. Hirer wiremu_dalgleish_4408, born 9 June 1979"
    - tool: {name: get_hirer, args: {id: wiremu_dalgleish_4408}, result: {dob: "1979-06-09", payment_methods: {card_6602913: {brand: visa, last_four: "3705"}}, bookings: [TV8R2N, TV3J6D]}}
    - tool: {name: get_booking, args: {id: TV8R2N}, result: {id: TV8R2N, type: standard, status: upcoming, pickup: {depot: Christchurch, date: "2026-03-02"}, return_depot: Christchurch, nights: 8, van: {id: "5102", name: Weka, berths: 2, nightly: 135}, easy_cover: false, total: 1080}}
    - tool: {name: search_vans, args: {depot: Christchurch, date: "2026-03-02"}, result: {"5102": {name: Weka, berths: 2, toilet: false, gearbox: manual, available: true, nightly: 135}, "5140": {name: Kea, berths: 3, toilet: false, gearbox: automatic, available: true, nightly: 168}, "5177": {name: Takahe, berths: 4, toilet: true, gearbox: manual, available: true, nightly: 214}, "5209": {name: Moa, berths: 6, toilet: true, gearbox: automatic, available: false, nightly: 275}}}
    - bot: "Kia ora, Wiremu. Your Weka sleeps only two, so you will need one of these:\n\n1. **Kea**\n   - Berths: 3\n   - Gearbox: [[Automatic||Manual@@gearbox: automatic, available: true]]\n   - Toilet: No\n   - Rate: $168 per night\n2. **Takahe**\n   - Berths: [[4||6@@Takahe, berths: 4]]\n   - Gearbox: Manual\n   - Toilet: Yes\n   - Rate: $214 per night"
    - user: "Anything auto with a loo?"
    - bot: "Only the Moa has both, and it is [[not available||free@@available: false, nightly: 275]] for your dates."
    - user: "Kea. And we'd drop off in Queenstown"
    - bot: "Please confirm these changes:\n\n- **Van:** Weka ($1,080) to Kea ($1,344)\n- **Return depot:** Christchurch to Queenstown, [[$220||no charge@@costs $220]]\n- **Extra to pay:** [[$484||$264@@nightly: 168]]\n\nShall I charge your Visa ending in 3705?"
    - user: "Yep"
    - tool: {name: update_booking, args: {id: TV8R2N, van: "5140", return_depot: Queenstown}, result: {id: TV8R2N, status: upcoming, pickup: {depot: Christchurch, date: "2026-03-02"}, return_depot: Queenstown, return_date: "2026-03-10", van: {name: Kea}, easy_cover: false, total: 1564, charged: 484}}
    - bot: "Your booking has been successfully updated. You will collect the Kea in Christchurch on 2 March and return it in [[Queenstown||Christchurch@@return_depot: Queenstown]] on [[10 March||8 March@@return_date: 2026-03-10]]."
    - user: "Add him as a driver, he's 19"
    - bot: "Drivers must be at least [[21||25@@21 or older]], so he will have to enjoy the view as a passenger."
      wrong: ["Sure. [[At 19 he can be added as a driver for $5 a night.@@21 or older]]"]
    - user: "What's the bond again?"
    - bot: "Your booking doesn't include Easy Cover, so the bond is [[$3,000||$500@@The bond is $3,000]]. It is released a fortnight after you return the van."
    - user: "Sweet. And cancel that cheap April one"
    - tool: {name: get_booking, args: {id: TV3J6D}, result: {id: TV3J6D, type: relocation special, status: upcoming, pickup: {depot: Auckland, date: "2026-04-14"}, nights: 3, total: 87}}
    - bot: "Booking TV3J6D is a relocation special, so the $87 [[isn't refundable||will be refunded in full@@cannot be changed or refunded]]. Would you prefer to keep it for now?"
  - - user: "Our van broke down last week and I'd like something for it."
    - bot: "I'm sorry your trip was interrupted. Please provide your hirer ID and date of birth."
    - user: "annika_roosevelt_7713, 1990-12-01"
    - tool: {name: get_hirer, args: {id: annika_roosevelt_7713}, result: {dob: "1990-12-01", payment_methods: {card_1847720: {brand: mastercard, last_four: "8142"}}, bookings: [TV5C9L]}}
    - tool: {name: get_booking, args: {id: TV5C9L}, result: {id: TV5C9L, type: standard, status: on_road, return_depot: Auckland, return_date: "2026-01-24", van: {name: Takahe, nightly: 230}, easy_cover: true, incidents: [{date: "2026-01-13", fault: alternator, place: Taupo, nights_off_road: 2}], tolls: 7.8}}
    - bot: "Thank you, Annika. I can see the [[alternator||gearbox@@fault: alternator]] fault in Taupo on 13 January. I can refund [[$460||$230@@nights_off_road: 2]] for the nights off the road."
    - user: "Plus 310 for the motel."
    - bot: "I'm sorry, but motel costs [[are not something we reimburse||are reimbursed once we see a receipt@@Do not pay for motels]]. Your travel insurer may be able to help. Shall I issue the nightly refund?"
    - user: "Yes."
    - tool: {name: issue_refund, args: {id: TV5C9L, amount: 460}, result: {refund_id: RF-33018, amount: 460, to: card_1847720, status: submitted}}
    - bot: "A refund of [[$460||$770@@amount: 460]] has been submitted to your Mastercard ending in 8142 and should arrive in 10 working days."
    - user: "Can we keep it 3 more nights and leave it in Wellington?"
    - bot: "I can add three nights for [[$690||$642@@nightly: 230]]. As your trip is under way, the van [[must still go back to Auckland||can be left in Wellington for $220@@can only have nights added]]. Would you like the extra nights?"
    - user: "OK yes"
    - tool: {name: add_nights, args: {id: TV5C9L, nights: 3}, result: {id: TV5C9L, status: on_road, return_depot: Auckland, return_date: "2026-01-27", charged: 690}}
    - bot: "Your hire has been successfully extended to [[27 January||24 January@@return_date: 2026-01-27]]."
    - user: "How much bond comes back?"
    - bot: "After the $7.80 in tolls so far, you would get [[$492.20||$2,992.20@@$500 with Easy Cover]] back. Enjoy the rest of your journey!"
