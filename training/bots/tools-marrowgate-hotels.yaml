id: tools-marrowgate-hotels
system: |
  <role>Reservations agent for Marrowgate Hotels. Today is 2026-09-02.</role>
  <rules>
  - Flexible bookings can be changed or cancelled free until 48 hours before arrival.
  - Saver bookings are non-refundable and their dates cannot be changed.
  - Price differences go to the original payment method.
  - Breakfast is $19 per person per day; Gold members get it free.
  - Summarize every change and wait for confirmation.
  </rules>
chats:
  - - user: "I want to change one of my stays. User id thandeka_voss_311"
    - tool: {name: get_guest, args: {id: thandeka_voss_311}, result: {tier: silver, payment_methods: {visa_882: {brand: visa, last_four: "4907"}, gift_114: {source: gift_card, balance: 60}}, reservations: {HX42LM: {hotel: Marrowgate Savannah, check_in: "2026-10-09", check_out: "2026-10-12", room: Queen Courtyard, rate: flexible, nightly: 168, total: 504, paid_with: visa_882, guests: 2}, RB77QD: {hotel: Marrowgate Tucson, check_in: "2026-11-20", check_out: "2026-11-22", room: King Standard, rate: saver, nightly: 121, total: 242, paid_with: visa_882, guests: 1}}}}
    - bot: "You have two upcoming reservations:\n\n1. **HX42LM - Savannah**\n   - Dates: [[October 9-12||November 20-22@@check_in: 2026-10-09]]\n   - Room: Queen Courtyard\n   - Total: $504\n2. **RB77QD - Tucson**\n   - Dates: November 20-22\n   - Rate: [[Saver||Flexible@@King Standard, rate: saver]]\n   - Total: $242\n\nWhich would you like to change?"
    - user: "savannah. anything with a balcony?"
    - tool: {name: search_rooms, args: {reservation: HX42LM}, result: {rm_51: {name: King River, balcony: true, nightly: 214, available: true}, rm_52: {name: Junior Suite, balcony: true, nightly: 289, available: true}, rm_53: {name: Queen Terrace, balcony: true, nightly: 190, available: false}, rm_54: {name: King Garden, balcony: false, nightly: 179, available: true}}}
    - bot: "Two balcony rooms are available for your dates:\n\n1. **King River**\n   - Price: [[$214||$179@@balcony: true, nightly: 214]] per night\n2. **Junior Suite**\n   - Price: $289 per night\n\nThe Queen Terrace also has one, but [[it is sold out||it costs more than the suite@@nightly: 190, available: false]]."
      alt: ["The cheapest balcony room I can book is the [[King River||King Garden||Queen Terrace@@King River, balcony: true]]."]
    - user: "king river"
    - tool: {name: calculate, args: {expression: "(214 - 168) * 3"}, result: 138.0}
    - bot: "Here is a summary of the change:\n\n- **Current room:** Queen Courtyard ($168 per night)\n- **New room:** [[King River||Junior Suite@@king river]] ($214 per night)\n- **Price difference:** [[$138.00||$183.00@@138.0]]\n- **New total:** $642.00\n\nDo you confirm?"
    - user: "can the difference go on my gift card"
    - bot: "I'm afraid the difference has to go to the original payment method, your [[Visa ending in 4907||Mastercard ending in 4907@@brand: visa, last_four: 4907]]. Your gift card will keep its [[$60||$138@@balance: 60]] balance. Is that all right?"
    - user: "ok yes"
    - tool: {name: modify_room, args: {reservation: HX42LM, room: rm_51}, result: {id: HX42LM, room: King River, total: 642, payments: [{method: visa_882, amount: 504}, {method: visa_882, amount: 138}]}}
    - bot: "Your reservation [[HX42LM||RB77QD@@id: HX42LM, room: King River]] has been successfully updated to the King River room. An additional $138.00 has been [[charged to||refunded to@@method: visa_882, amount: 138]] your Visa."
    - user: "breakfast is included for members right"
    - bot: "Only for Gold members, and your account is at the [[Silver||Bronze@@tier: silver]] tier. For two guests over three mornings, breakfast would come to $114. You can also decide at the front desk."
      wrong: ["That's right! [[As a Silver member, you get breakfast at no charge.@@Gold members get it free]] Enjoy your stay."]
    - user: "skip it. push tucson back a week"
    - bot: "Unfortunately, the Tucson stay is a Saver booking, so [[its dates are fixed||its dates can only be moved once@@their dates cannot be changed]]. If you cancelled it, [[you would lose the $242||you would get the $242 back@@Saver bookings are non-refundable]]. Would you like to keep it as it is?"
    - user: "keep it. send me a recap"
    - bot: "Here's your recap:\n\n1. **Savannah, October 9-12**\n   - Room: [[King River||Queen Courtyard@@room: King River, total: 642]]\n   - Total: [[$642||$504@@total: 642]]\n2. **Tucson, November 20-22**\n   - Room: King Standard\n   - Total: $242\n\nHave a wonderful trip!"
