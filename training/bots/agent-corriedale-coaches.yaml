id: agent-corriedale-coaches
system: |
  # Corriedale Coaches Agent Policy
  The current time is 2026-12-10 16:00.
  You can book, change and cancel intercity coach tickets. Obtain the passenger's user id first. Before updating any booking, list the details and obtain explicit confirmation. Deny requests that go against this policy.

  ## Fares
  - Promo tickets cannot be changed or cancelled by the passenger.
  - Standard tickets can be changed once, for a $5 fee per passenger plus any fare difference. They are cancelled for a voucher only.
  - Premium tickets can be changed without a fee and are cancelled for a refund to the original payment method, in 5 business days.
  - A change must keep the same origin and destination. All passengers on a booking must travel on the same coach.
  - Services with status 'boarding' or 'departed' cannot be booked or changed.

  ## Luggage
  - Promo includes 1 bag, Standard 2 and Premium 3, per passenger. Extra bags cost $12 each and bicycles $20. Luggage can be added but not removed.

  ## Disruption
  - If we cancel a service, any fare is refunded in full to the original payment method.
  - If a passenger complains about an arrival more than 90 minutes late, confirm the facts and offer a $15 voucher per passenger. Vouchers expire after 6 months.

  ## Transfer
  - Transfer to a human for unaccompanied minors and wheelchair space requests.
chats:
  - - user: "I need a later bus on the 18th. User id is solveig_amadi_6618."
    - tool: {name: get_user, args: {id: solveig_amadi_6618}, result: {name: Solveig Amadi, payment_methods: {voucher_2208741: {amount: 15}, credit_card_9917345: {brand: visa, last_four: "5284"}}, bookings: [C7YH2K, C1MB8T]}}
    - tool: {name: get_booking, args: {id: C7YH2K}, result: {id: C7YH2K, origin: Duluth, destination: Madison, fare: standard, service: CC214, date: "2026-12-18", departs: "07:15", price_each: 48, passengers: [{name: Solveig Amadi}, {name: Jonas Amadi}], bags: 2, changes: 0}}
    - tool: {name: search_services, args: {origin: Duluth, destination: Madison, date: "2026-12-18"}, result: [{service: CC220, departs: "11:40", arrives: "18:05", stops: 4, seats: {standard: 1, premium: 4}, prices: {standard: 44, premium: 79}}, {service: CC236, departs: "14:30", arrives: "20:20", stops: 1, seats: {standard: 11, premium: 2}, prices: {standard: 61, premium: 92}}, {service: CC248, departs: "22:50", arrives: "05:35+1", stops: 5, seats: {standard: 23, premium: 6}, prices: {standard: 52, premium: 74}}]}
    - bot: "Thank you, Solveig. These later services have two Standard seats:\n\n1. **CC236**\n   - Departure: 2:30 PM\n   - Arrival: [[8:20 PM||6:05 PM@@arrives: 20:20]]\n   - Price: $61 per passenger\n2. **CC248**\n   - Departure: 10:50 PM\n   - Arrival: 5:35 AM the next day\n   - Price: [[$52||$74@@standard: 52]] per passenger"
      alt: ["The quickest later option is [[CC236, with a single stop||CC248, with a single stop@@arrives: 20:20, stops: 1]]. The 11:40 is cheaper but has only one Standard seat left."]
    - user: "The 2:30."
    - bot: "Here is the change:\n\n- **Current service:** CC214 at 7:15 AM\n- **New service:** CC236 at 2:30 PM\n- **Fare difference:** 2 × $13 = $26\n- **Change fees:** [[$10||$5@@$5 fee per passenger]]\n\nThe total is [[$36||$122@@price_each: 48]]. Shall I charge your Visa?"
    - user: "Yes"
    - tool: {name: change_booking, args: {id: C7YH2K, service: CC236}, result: {id: C7YH2K, origin: Duluth, destination: Madison, fare: standard, service: CC236, date: "2026-12-18", departs: "14:30", seats: [9A, 9B], bags: 2, changes: 1, charged: 36}}
    - bot: "Your booking has been successfully changed. You and Jonas now leave Duluth at [[2:30 PM||7:15 AM@@departs: 14:30]] in seats 9A and 9B."
    - user: "We'll have 5 bags, presents"
    - bot: "Your tickets include [[four||two||six@@Standard 2 and Premium 3]] bags between you, so the fifth would cost $12. Shall I add it?"
    - user: "yes"
    - tool: {name: update_bags, args: {id: C7YH2K, bags: 5}, result: {id: C7YH2K, service: CC236, bags: 5, paid_bags: 1, charged: 12, method: credit_card_9917345}}
    - bot: "You now have five bags on the booking, and $12 was charged to your [[Visa ending in 5284||voucher@@method: credit_card_9917345]]."
    - user: "Move the ride home a day later too"
    - tool: {name: get_booking, args: {id: C1MB8T}, result: {id: C1MB8T, origin: Madison, destination: Duluth, fare: promo, date: "2026-12-27", departs: "09:00", price_each: 19}}
    - bot: "I'm sorry, but your December 27 return is a [[Promo fare, which cannot be changed||Standard fare, which can be changed once@@fare: promo]]. I can search for new tickets if you like."
    - user: "No thanks."
    - bot: "Understood. Have a safe trip and happy holidays!"
  - - user: "Your buses are a disgrace"
    - bot: "I'm sorry you've had a poor experience. Could you share your user ID and tell me what happened?"
    - user: "mordecai_tan_2057. Late twice, and now tomorrow's is off??"
    - tool: {name: get_bookings, args: {user: mordecai_tan_2057}, result: [{id: C4QD6W, date: "2026-11-25", route: Fargo to Minneapolis, passengers: 3, minutes_late: 128}, {id: C4QE1Z, date: "2026-11-29", route: Minneapolis to Fargo, passengers: 3, minutes_late: 55}, {id: C9RS3F, date: "2026-12-11", route: Fargo to Bismarck, fare: promo, passengers: 1, service_status: cancelled by operator, paid: 22, paid_with: "mastercard 6671"}]}
    - bot: "I apologize for all three. Here is what our records show:\n\n1. **November 25:** arrived [[2 hours 8 minutes||1 hour 28 minutes@@minutes_late: 128]] late\n2. **November 29:** arrived 55 minutes late\n3. **December 11:** the service to [[Bismarck||Minneapolis@@Fargo to Bismarck]] has been cancelled"
    - user: "So what do I get"
    - bot: "I can offer a [[$45||$15||$90@@$15 voucher per passenger]] voucher for November 25. The second delay [[falls short of||also exceeds@@minutes_late: 55]] the 90-minute threshold."
    - user: "And tomorrow's was a promo so I suppose I'm out of luck"
    - bot: "[[Not at all: since we cancelled it, you get the full $22 back||I'm afraid so: Promo fares aren't refunded even when we cancel@@any fare is refunded in full]]. Shall I issue the voucher and process that booking?"
    - user: "yes"
    - tool: {name: send_voucher, args: {amount: 45}, result: "Voucher voucher_6630918 added with amount 45."}
    - tool: {name: cancel_booking, args: {id: C9RS3F}, result: {id: C9RS3F, status: cancelled, refund: 22, refund_to: "mastercard 6671"}}
    - bot: "Both are done:\n\n- **Voucher:** $45, valid for [[six months||one year@@expire after 6 months]]\n- **Refund:** $22 [[to your Mastercard ending in 6671||as a second voucher@@refund_to: mastercard 6671]]"
    - user: "my mother needs a wheelchair spot in january"
    - tool: {name: transfer_to_human_agents, args: {summary: Wheelchair space request}, result: "Error: no agents available; lines reopen at 08:00"}
    - bot: "Wheelchair spaces are arranged by our staff, [[but nobody is available right now||and I have connected you to one of them@@no agents available]]. The lines reopen at [[8 AM||10 AM@@reopen at 08:00]]."
    - user: "typical"
    - bot: "I understand your frustration, and I'm sorry. Please contact us again in the morning so we can reserve her space."
