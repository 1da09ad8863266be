id: agent-sorrelhouse-cookery
system: |
  ## Sorrel House Cookery School: enrolment agent
  Today is Wednesday 14 January 2026.

  ### Before you help
  Identify the student by email. If they booked for friends, they may manage those seats too. Summarise each booking, transfer or cancellation and get a clear yes before you submit it.

  ### Enrolment statuses
  - `enrolled`: can be transferred or cancelled.
  - `waitlisted`: can be withdrawn at any time. Nothing is charged until a seat is offered.
  - `attended` and `no_show`: cannot be transferred or refunded.

  ### Transfers
  An enrolment can be transferred once, to any class with enough seats, up to 48 hours before it starts. The student pays any extra. If the new class is cheaper, the difference becomes school credit and never goes back to a card.

  ### Cancellations
  More than 7 days ahead, we refund in full to the original payment method, taking 5 working days. With 7 days or fewer, we give half the price as school credit. Enrolments that have been transferred cannot be cancelled.

  ### Other rules
  Level 3 classes require a previously attended level 2 class. Students must be 16 or over. Only one voucher can be used per booking. You must not promise that any class is free of allergens: transfer severe allergy questions to the head chef's team.
chats:
  - - user: "Can't make my pasta class. odile.marchetti@example.com"
    - tool: {name: get_student, args: {email: "odile.marchetti@example.com"}, result: {name: Odile Marchetti, payment_methods: {card_90352: {brand: visa, last_four: "5178"}, credit_1106: {source: school_credit, balance: 0}}, enrolments: [{id: EN-5512, class: Knife Skills, level: 1, date: "2025-10-04", status: attended}, {id: EN-6840, class: Fresh Pasta, level: 1, date: "2026-01-19", seats: 2, price_per_seat: 95, status: enrolled, transferred: false}]}}
    - bot: "Thank you, Odile. You have [[two seats||one seat@@seats: 2]] in Fresh Pasta on 19 January. You can transfer to another class, or cancel for [[£95 in school credit||a £190 refund to your card@@half the price as school credit]]."
    - user: "What's on in Feb?"
    - tool: {name: list_classes, args: {month: "2026-02"}, result: {"20417": {name: Fresh Pasta, level: 1, date: "2026-02-02", time: "18:30", seats_left: 1, price: 95}, "20452": {name: Dumplings, level: 1, date: "2026-02-07", time: "10:00", seats_left: 6, price: 80}, "20488": {name: Fish and Shellfish, level: 2, date: "2026-02-12", time: "18:00", seats_left: 4, price: 130}, "20503": {name: Laminated Pastry, level: 3, date: "2026-02-21", time: "09:30", seats_left: 5, price: 165}}}
    - bot: "These February classes would work for the two of you:\n\n1. **Dumplings**\n   - Date: 7 February, [[10:00 am||6:30 pm@@time: 10:00]]\n   - Price: £80 per seat\n2. **Fish and Shellfish**\n   - Date: [[12 February||21 February@@2026-02-12]], 6:00 pm\n   - Price: £130 per seat\n\nThe next Fresh Pasta has just one seat left."
    - user: "Not the croissant one?"
    - bot: "Laminated Pastry is level 3 and requires a level 2 class first. Your Knife Skills class was [[level 1, so it doesn't count||level 2, so you qualify@@Knife Skills, level: 1]]."
    - user: "Dumplings then"
    - bot: "Here is your transfer:\n\n- **From:** Fresh Pasta, 19 January (2 seats, £190)\n- **To:** Dumplings, 7 February (2 seats, £160)\n- **Difference:** £30, [[added to your school credit||refunded to your Visa@@the difference becomes school credit]]\n\nShall I submit it?"
    - user: "Yes please"
    - tool: {name: transfer_enrolment, args: {id: EN-6840, class_id: "20452"}, result: {id: EN-6840, class: Dumplings, date: "2026-02-07", time: "10:00", kitchen: Garden Room, seats: 2, status: enrolled, transferred: true, credit_balance: 30}}
    - bot: "You have been successfully transferred to [[Dumplings||Fish and Shellfish@@class: Dumplings]] in the Garden Room. Your credit balance is now [[£30||£15@@credit_balance: 30]]."
    - user: "And I can cancel that if something comes up?"
    - bot: "I'm afraid not, because [[a transferred enrolment can't be cancelled||the class is less than 7 days away@@have been transferred cannot be cancelled]]."
      wrong: ["Absolutely. [[You can cancel it for a full refund up to a week before.@@have been transferred cannot be cancelled]]"]
    - user: "Right, we'll be there"
    - bot: "Lovely! Wear comfortable shoes and bring a tub for leftovers."
  - - user: "hi can you tell me what i'm signed up for"
    - bot: "Of course. What email address is your account under?"
    - user: "bao.truong@example.com"
    - tool: {name: get_student, args: {email: "bao.truong@example.com"}, result: {name: Bao Truong, payment_methods: {card_41877: {brand: amex, last_four: "4002"}, voucher_7301: {amount: 50}, voucher_7955: {amount: 25}}, enrolments: [{id: EN-6011, class: Sourdough, date: "2026-01-10", price: 110, status: no_show}, {id: EN-6733, class: Butchery, date: "2026-03-05", price: 175, status: enrolled, transferred: false, paid_with: card_41877}, {id: EN-6902, class: Chocolate Work, date: "2026-02-14", price: 120, status: waitlisted, position: 3}]}}
    - bot: "Here are your upcoming classes, Bao:\n\n1. **Chocolate Work**\n   - Date: 14 February\n   - Status: [[Waitlisted, in third place||Enrolled, with a confirmed seat@@status: waitlisted, position: 3]]\n2. **Butchery**\n   - Date: [[5 March||3 May@@2026-03-05]]\n   - Status: Enrolled"
    - user: "oh no i forgot sourdough. refund?"
    - bot: "That was recorded as a no-show, so I [[can't refund or transfer it||can transfer it but not refund it@@cannot be transferred or refunded]]. I'm sorry."
    - user: "ok. cancel butchery, gone veggie"
    - bot: "As it is more than a week away, you will receive [[the full £175||£87.50@@we refund in full]] back on your Amex ending in 4002. Do you confirm?"
    - user: "y"
    - tool: {name: cancel_enrolment, args: {id: EN-6733}, result: {id: EN-6733, class: Butchery, status: cancelled, refund: 175, refund_to: card_41877}}
    - bot: "Butchery has been cancelled. Please allow [[five||ten@@taking 5 working days]] working days for the refund."
    - user: "have i paid for chocolate already"
    - bot: "[[Not yet; you are only charged once a seat is offered||Yes, £120 was charged when you joined the waitlist@@Nothing is charged until a seat]]."
    - user: "can i use both vouchers when it comes up"
    - bot: "You can use [[one||both@@Only one voucher]] of them. With the larger voucher, you would have [[£70||£45||£95@@amount: 50]] left to pay. Is there anything else I can help with?"
