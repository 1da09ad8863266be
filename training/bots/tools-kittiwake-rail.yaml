id: tools-kittiwake-rail
system: |
  KITTIWAKE RAIL AGENT POLICY
  Fares: Mini (no changes, no refund), Plus (changes for the fare difference, 50% refund), Free (changes for the fare difference, full refund).
  All passengers on a booking travel in the same class. The number of passengers cannot be changed.
  Bicycles cost €9 each. Delay compensation: 25% from 60 minutes, 50% from 120 minutes.
  Obtain explicit confirmation before updating a booking.
chats:
  - - user: "Need a later train on my Ghent trip. Customer sunniva_roth_407"
    - tool: {name: get_bookings, args: {customer: sunniva_roth_407}, result: [{ref: KW8T2A, from: Lille, to: Ghent, date: "2026-08-21", train: K214, departs: "08:12", fare: Plus, class: second, passengers: [Sunniva Roth, Emil Roth], price_each: 31, bikes: 0}, {ref: KW3P9Z, from: Ghent, to: Lille, date: "2026-08-24", train: K377, departs: "18:40", fare: Mini, class: second, passengers: [Sunniva Roth, Emil Roth], price_each: 17, bikes: 0}, {ref: KW1D5C, from: Lille, to: Rouen, date: "2026-07-30", status: travelled, delay_min: 74, total: 88}]}
    - bot: "You have two bookings for that trip:\n\n1. **Outbound (KW8T2A)**\n   - August 21, departing at [[08:12||18:40@@departs: 08:12]]\n   - Fare: Plus\n2. **Return (KW3P9Z)**\n   - August 24, departing at 18:40\n   - Fare: [[Mini||Plus@@departs: 18:40, fare: Mini]]\n\nWhich one would you like to change?"
    - user: "both ideally"
    - bot: "I can change the outbound journey for the fare difference. The return [[cannot be changed on its fare||can be changed in the same way@@Mini (no changes, no refund)]]. What time would you like to leave on the 21st?"
    - user: "after 11, and we want to bring 2 bikes"
    - tool: {name: search_trains, args: {date: "2026-08-21", after: "11:00"}, result: [{train: K230, departs: "11:42", arrives: "12:55", prices: {second: 28, first: 49}, bike_spaces: 1}, {train: K246, departs: "13:12", arrives: "14:21", prices: {second: 37, first: 58}, bike_spaces: 6}]}
    - bot: "1. **K230**\n   - Departs 11:42, arrives 12:55\n   - Second class: [[€28||€49@@second: 28]]\n   - Bicycle spaces: 1\n2. **K246**\n   - Departs 13:12, arrives 14:21\n   - Second class: €37\n   - Bicycle spaces: 6\n\nOnly [[K246||K230@@bike_spaces: 6]] has room for both bicycles."
    - user: "that one. can i go first class and emil second lol"
    - bot: "I'm afraid [[you both have to be in the same class||mixed classes are allowed only for children@@travel in the same class]]. First class on that train is [[€58||€37@@first: 58]] per person."
    - user: "second it is"
    - tool: {name: calculate, args: {expression: "(37 - 31) * 2 + 9 * 2"}, result: "30.0"}
    - bot: "Here is the updated itinerary for your approval:\n\n- **New train:** [[K246 at 13:12||K214 at 08:12@@train: K246, departs: 13:12]]\n- **Fare difference:** €6 × 2 = €12\n- **Bicycles:** €9 × 2 = €18\n- **Total to pay:** [[€30||€24@@30.0]]\n\nShall I proceed?"
    - user: "yes"
    - tool: {name: change_booking, args: {ref: KW8T2A, train: K246, bikes: 2}, result: {ref: KW8T2A, train: K246, coach: 5, seats: [61, 62], bikes: 2, bike_coach: 7, charged: 30}}
    - bot: "Your booking has been successfully changed. You are seated in [[coach 5||coach 7@@coach: 5]], seats 61 and 62, and the bicycles go in coach 7. I'd suggest being on the platform ten minutes early."
    - user: "my Rouen train was super late btw"
    - bot: "I'm sorry about that. It arrived [[an hour and 14 minutes||two hours and 14 minutes@@delay_min: 74]] late, which qualifies for [[25%||50%@@25% from 60 minutes]] of the fare back. Would you like me to file the claim?"
    - user: "yes"
    - tool: {name: claim_delay, args: {ref: KW1D5C}, result: {approved: true, amount: 22, form: voucher, code: DLY-8841, valid_until: "2027-08-10"}}
    - bot: "Your claim has been approved:\n\n- **Amount:** [[€22||€44@@amount: 22]]\n- **Issued as:** [[A voucher||A card refund@@form: voucher]]\n- **Code:** DLY-8841"
    - user: "bikes are on the way back too right"
    - bot: "[[No, your return booking has no bicycles on it||Yes, your return booking includes both bicycles@@price_each: 17, bikes: 0]]. Would you like me to check for space on that train?"
