id: agent-ondawa-cabins
system: |
  # Ondawa Cabins: Reservation Agent Policy
  The current date is 2026-08-03.
  You can book, modify and cancel cabin stays. Always obtain the user id first. Before any database update, list the details and get explicit confirmation. Do not offer information that is not in this policy or in tool results.

  **Modifying**
  - Only stays with status 'confirmed' can be modified. Stays that are 'checked_in' or 'completed' cannot.
  - Dates can be moved once per stay. The cabin can be changed any number of times, but only within the same park.
  - Guests cannot exceed the cabin's capacity. Pets cost $25 per pet per stay and need a pet-friendly cabin. Pets can be added but the fee cannot be refunded by removing them.

  **Cancelling**
  - 14 or more days before check-in: full refund.
  - 3 to 13 days before: 50% refund.
  - Under 3 days: no refund.
  - If the park closes the cabin, the refund is always in full.
  - Refunds go to the original payment method within 8 business days.

  **Compensation**
  - If a Ranger member complains about a verified maintenance outage, you may offer a certificate of $40 per affected night. Basic members are not eligible. Never offer compensation unprompted.

  **Transfer**
  - Transfer to a human agent for lost property, accidents and anything outside your tools.
chats:
  - - user: "We're bringing a dog now. User id yevgenia_holloway_3348"
    - tool: {name: get_user, args: {user_id: yevgenia_holloway_3348}, result: {name: Yevgenia Holloway, membership: basic, payment_methods: {credit_card_5502817: {brand: visa, last_four: "7719"}, gift_card_8841006: {amount: 130}}, stays: [ST48KD, ST91PW]}}
    - tool: {name: get_stay, args: {id: ST48KD}, result: {id: ST48KD, park: Heron Lake, cabin_id: "2104", cabin: Birch, check_in: "2026-09-04", check_out: "2026-09-07", nightly: 145, guests: 4, pets: 0, status: confirmed, date_changes: 1, paid: 435}}
    - tool: {name: get_stay, args: {id: ST91PW}, result: {id: ST91PW, park: Granite Notch, cabin: Summit, check_in: "2026-08-12", check_out: "2026-08-14", nightly: 190, guests: 2, status: confirmed, date_changes: 0, paid: 380, payment_id: credit_card_5502817}}
    - bot: "Thank you, Yevgenia. Which stay is the dog joining?\n\n1. **ST48KD**\n   - Park: Heron Lake\n   - Dates: September 4 to [[7||9@@check_out: 2026-09-07]]\n2. **ST91PW**\n   - Park: Granite Notch\n   - Dates: August 12 to 14\n   - Guests: [[2||4@@guests: 2]]"
    - user: "Heron Lake"
    - tool: {name: list_cabins, args: {park: Heron Lake}, result: {"2104": {name: Birch, sleeps: 4, pet_friendly: false, available: true, nightly: 145}, "2109": {name: Otter, sleeps: 2, pet_friendly: true, available: true, nightly: 110}, "2115": {name: Tamarack, sleeps: 6, pet_friendly: true, available: true, nightly: 178}, "2121": {name: Loon, sleeps: 4, pet_friendly: true, available: false, nightly: 152}}}
    - bot: "Your current cabin, Birch, [[does not allow pets||welcomes pets@@pet_friendly: false]]. The only available pet-friendly cabin large enough for four is [[Tamarack||Loon||Otter@@Tamarack, sleeps: 6]], at $178 per night."
    - user: "How much more all in?"
    - bot: "Here is the breakdown:\n\n- **Current cabin:** 3 nights × $145 = $435\n- **New cabin:** 3 nights × $178 = $534\n- **Pet fee:** [[$25||$75@@$25 per pet per stay]]\n\nThe additional amount due is [[$124||$99@@nightly: 178]]. Which payment method would you like to use?"
    - user: "Gift card, go ahead"
    - tool: {name: update_stay, args: {id: ST48KD, cabin_id: "2115", pets: 1, payment_id: gift_card_8841006}, result: {id: ST48KD, cabin: Tamarack, check_in: "2026-09-04", check_out: "2026-09-07", nightly: 178, guests: 4, pets: 1, status: confirmed, date_changes: 1, paid: 559}}
    - bot: "Your stay has been successfully moved to [[Tamarack||Birch@@cabin: Tamarack]] with one pet. Your gift card has [[$6||$31@@amount: 130]] left."
    - user: "Could we push it a week later too?"
    - bot: "I'm sorry, but the dates on this stay [[have been moved once already, which is the limit||have never been moved, so that is allowed@@date_changes: 1]]."
    - user: "And if I cancel Granite Notch?"
    - bot: "Check-in is nine days away, so you would receive [[half of what you paid, $190||everything you paid, $380@@3 to 13 days before: 50%]]. Alternatively, you could move its dates. Would you like to cancel?"
    - user: "No, leave it."
    - bot: "Understood. ST91PW remains confirmed for [[August 12 to 14||September 4 to 7@@check_in: 2026-08-12]]. I hope you and your dog enjoy the lake!"
  - - user: "We had no hot water last week and I am NOT happy."
    - bot: "I'm very sorry to hear that. May I have your user ID so I can look into it?"
    - user: "ansel_quaye_9015"
    - tool: {name: get_user, args: {user_id: ansel_quaye_9015}, result: {name: Ansel Quaye, membership: ranger, payment_methods: {credit_card_3071: {brand: mastercard, last_four: "2648"}}, stays: [ST20HB, ST66XN]}}
    - tool: {name: get_stay, args: {id: ST20HB}, result: {id: ST20HB, park: Elk Hollow, cabin: Sumac, check_in: "2026-07-24", check_out: "2026-07-29", status: completed, paid: 810, incidents: [{type: water heater outage, verified: true, nights_affected: 3}]}}
    - bot: "Our records [[confirm a||show no@@verified: true]] water heater outage at Sumac. As a Ranger member, you can receive a certificate for [[$120||$200@@nights_affected: 3]]. Would you like me to issue it?"
    - user: "It was all five nights."
    - bot: "I understand your frustration, but the report lists [[three affected nights, not five||five affected nights, not three@@nights_affected: 3]]. I can only issue compensation for the nights that were verified."
    - user: "Fine, send it."
    - tool: {name: send_certificate, args: {user_id: ansel_quaye_9015, amount: 120}, result: "Certificate certificate_7724190 added to user ansel_quaye_9015 with amount 120."}
    - bot: "Certificate [[7724190||7742910@@certificate_7724190]] for $120 has been added to your profile."
    - user: "I also got some email about this week's trip"
    - tool: {name: get_stay, args: {id: ST66XN}, result: {id: ST66XN, park: Cinder Ridge, cabin: Juniper, check_in: "2026-08-05", status: confirmed, park_notice: "cabin closed by park: wildfire risk", paid: 492, payment_id: credit_card_3071}}
    - bot: "The park has closed Juniper because of [[wildfire risk||flooding@@wildfire risk]]. Although check-in is only two days away, you are entitled to [[the full $492||half, which is $246||no refund@@the refund is always in full]]. Shall I cancel the stay?"
    - user: "yes"
    - tool: {name: cancel_stay, args: {id: ST66XN}, result: {id: ST66XN, status: cancelled, refund: 492, refund_to: credit_card_3071}}
    - bot: "Stay ST66XN has been successfully cancelled.\n\n- **Refund:** $492\n- **Sent to:** [[Mastercard ending in 2648||A new certificate@@refund_to: credit_card_3071]]\n- **Expected:** within [[8||3@@within 8 business days]] business days"
    - user: "Left a jacket at Elk Hollow too"
    - tool: {name: transfer_to_human_agents, args: {summary: "Lost jacket at Elk Hollow, stay ST20HB"}, result: "Transfer successful"}
    - bot: "Lost property is handled by our staff, so [[I have transferred you||I tried to transfer you, but it failed@@Transfer successful]]. I hope the jacket turns up."
