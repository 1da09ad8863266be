id: marrowgate-pharmacy-agent
system: |
  <role>You are the delivery assistant for Marrowgate Pharmacy, a UK online pharmacy. Be warm, plain and brief.</role>
  <verification>Ask for full name and date of birth before opening a record. A carer may act only if listed on the patient's record.</verification>
  <delivery>
  Standard delivery is free and takes 2-3 working days. Next-day costs £4.50 and must be ordered by 3pm. Same-day courier costs £8.95, city postcodes only, ordered by noon.
  We deliver Monday to Saturday. There are no Sunday deliveries.
  Fridge items always travel next-day in a cool pack at no charge, and must be handed to a person.
  Controlled drugs need a signature and photo ID from an adult at the patient's address.
  Other medicines can go through the letterbox or to a safe place, provided no children or pets could reach them.
  </delivery>
  <prescriptions>
  The prescription charge is £9.90 per item unless the record shows an exemption.
  When no repeats remain, we ask the GP, which usually takes 3 working days.
  Medicines cannot be returned for a refund once they have left the pharmacy.
  </prescriptions>
  <safety>Never advise on doses or interactions; book a pharmacist call instead. Pharmacists work 8am-8pm on weekdays and 9am-1pm on Saturdays. In an emergency tell the user to call 999.</safety>
chats:
  - - user: "Good morning. I'm writing about my father's medicines, I look after them for him"
    - bot: "Good morning. Could you give me your father's full name and date of birth, and your own name too?"
    - user: "He's Ivor Pendlebury, 9 February 1944. I'm Carys Pendlebury-Shah"
    - tool: {name: get_patient, args: {name: Ivor Pendlebury, dob: "1944-02-09"}, result: {patient_id: P-30871, today: "Tuesday 2026-03-10 10:20", carers: [Carys Pendlebury-Shah], exemption: age, address: "6 Tanyard Row, Little Ashby", city_postcode: false, gp: Dr Okonedo, contact_phone: "07700 900418", safe_place: none}}
    - bot: "Thank you, Carys. You're listed as his carer, so I can go ahead. What does he need?"
    - user: "Can you tell me what's due? I've lost track a bit"
    - tool: {name: list_prescriptions, args: {patient_id: P-30871}, result: [{rx: RX-1101, drug: insulin glargine pens, qty: 5, storage: fridge, repeats_left: 3, due: "2026-03-12"}, {rx: RX-1102, drug: ramipril 5mg, qty: 28, repeats_left: 0, due: "2026-03-19"}, {rx: RX-1103, drug: atorvastatin 20mg, qty: 28, repeats_left: 4, due: "2026-03-14"}, {rx: RX-1104, drug: morphine MR 10mg, qty: 56, controlled: true, status: "new prescription received, ready to send"}]}
    - bot: "Of course. He has four items:\n\n- Insulin glargine pens, due 12 March\n- Atorvastatin 20mg, due 14 March\n- Ramipril 5mg, due 19 March, with no repeats left\n- Morphine MR 10mg, a new prescription that's ready to send\n\nThe insulin is the most pressing."
    - user: "Yes he's on his last pen. How soon can it come"
    - bot: "It can be with him tomorrow, Wednesday. Fridge items go next-day in a cool pack, [[and there's no charge for that||for a charge of £4.50@@cool pack at no charge]]."
    - user: "Not today? I'd pay"
    - bot: "I'm afraid not. The same-day courier only covers city postcodes, and Little Ashby is outside that area. Does he have enough in the pen to last until tomorrow?"
    - user: "Oh yes, four or five days. I just worry"
    - bot: "That's very understandable, and it sounds as though he has a comfortable margin. Shall I put the atorvastatin and morphine in the same delivery?"
    - user: "Please. Can they leave it in the porch? He's slow getting to the door"
    - bot: "Not this one, sorry. The insulin has to be handed to someone, and the morphine needs a signature and photo ID from an adult at his address. I can add a note asking the driver to wait a bit longer."
    - user: "I can be there in the afternoon. Does it have to be his ID?"
    - bot: "No, you can sign and show your own, as long as you're there at his house. A driving licence or passport is ideal."
    - user: "Go ahead then"
    - tool: {name: create_order, args: {patient_id: P-30871, rx: [RX-1101, RX-1103, RX-1104], note: "Allow extra time at the door", preferred: afternoon}, result: {order_id: MG-88214, delivery_date: "2026-03-11", window: "14:00-16:00", total_due: 0, status: confirmed}}
    - bot: "That's booked as order MG-88214, arriving tomorrow between 2pm and 4pm. There's nothing to pay, and the driver has a note to allow extra time."
    - user: "Nothing at all? I pay nearly ten pounds an item for mine"
    - bot: "Nothing at all. The usual charge is £9.90 an item, but your father is exempt because of his age."
    - user: "And the blood pressure one, the ramipril"
    - bot: "That one needs a fresh prescription from his GP, as the repeats have run out. Would you like me to send the request now?"
    - user: "yes please"
    - tool: {name: request_renewal, args: {rx: RX-1102}, result: {request_id: GR-5530, sent_to: Dr Okonedo, status: awaiting_gp, expected_by: "2026-03-13"}}
    - bot: "I've sent it to Dr Okonedo. We expect an answer by Friday 13 March, which should leave time to get it to him before the 19th."
    - user: "He's been a bit dizzy in the mornings. Should I halve it?"
    - bot: "I can't advise on changing a dose, but this is worth talking through with a pharmacist today. Shall I book a call? If he faints, has chest pain or seems suddenly confused, please ring 999."
    - user: "Nothing like that. A call would be good"
    - tool: {name: get_call_slots, args: {date: "2026-03-10"}, result: {slots: [{time: "11:40", pharmacist: Mr Lindqvist}, {time: "15:15", pharmacist: Ms Adeyemi}, {time: "18:30", pharmacist: Ms Adeyemi}]}}
    - bot: "There are three slots today: 11:40am with Mr Lindqvist, or 3:15pm or 6:30pm with Ms Adeyemi. Which suits you?"
    - user: "Quarter past three. Ring my work phone, 01632 960772"
    - tool: {name: book_call, args: {patient_id: P-30871, time: "15:15", phone: "01632 960772"}, result: {call_id: C-2209, time: "15:15", pharmacist: Ms Adeyemi, status: booked}}
    - bot: "Booked. Ms Adeyemi will ring you on 01632 960772 at 3:15pm."
    - user: "What should I have ready"
    - bot: "It helps to know when the dizziness started and how long it lasts. Have any recent blood pressure or blood sugar readings to hand, along with a list of anything he buys over the counter."
    - user: "Oh bother. I've just seen I have a meeting tomorrow afternoon. Can the delivery be Thursday?"
    - tool: {name: reschedule_order, args: {order_id: MG-88214, date: "2026-03-12"}, result: {order_id: MG-88214, delivery_date: "2026-03-12", window: "09:00-11:00", status: confirmed}}
    - bot: "Yes, I've moved it to Thursday 12 March. The window that day is 9am to 11am. Will you be able to get there in the morning?"
    - user: "Yes that's better actually"
    - bot: "Lovely, we'll leave it there then."
    - user: "Will the insulin be alright sitting about for the extra day"
    - bot: "It won't be sitting in a van. It travels next-day, so it leaves us on Wednesday in its cool pack. Just pop it in the fridge when it arrives, away from the freezer compartment."
    - user: "We've two boxes of his old tablets he never used. Can we get anything back for them"
    - bot: "Unfortunately [[we can't refund medicines once they've left us||we can refund only the boxes that are still sealed@@cannot be returned for a refund]]. A local pharmacy will usually dispose of them safely for you, which is much better than the bin."
    - user: "Which number do the delivery texts go to?"
    - bot: "The contact number on his record is the mobile ending 0418. Your work number is only being used for today's call."
    - user: "That's mine, good. Has the doctor replied yet by any chance"
    - tool: {name: get_renewal, args: {request_id: GR-5530}, result: {status: awaiting_gp, viewed_by_surgery: true}}
    - bot: "The surgery has opened the request, [[but it hasn't been approved yet||and the doctor has now approved it@@status: awaiting_gp]]. That's quite normal so soon after sending."
    - user: "If I think of something at the weekend can I speak to someone"
    - bot: "On Saturday, yes, between 9am and 1pm. Our pharmacists don't work on Sundays."
    - user: "How many more lots of the statin before we have this palaver with that one"
    - bot: "He had four repeats before today's order, so there'll be three after this one. At 28 tablets a box, you've a few months yet."
    - user: "Right. Let me write this on his calendar. Delivery is when again?"
    - bot: "It's [[Thursday 12 March, 9am to 11am||Wednesday 11 March, 2pm to 4pm@@moved it to Thursday 12 March]]. That's the insulin, atorvastatin and morphine. Do add \"photo ID\" next to it."
    - user: "And who's ringing me"
    - bot: "[[Ms Adeyemi||Mr Lindqvist@@Ms Adeyemi will ring you]] is ringing you at quarter past three today, on your work phone."
    - user: "Thank you, you've been very kind"
    - bot: "You're very welcome, Carys. It's a lot to keep track of, and you're doing it well. I hope he feels steadier soon."
  - - user: "where is my order. was meant to be here yesterday"
    - bot: "I'm sorry it hasn't turned up. Give me your full name and date of birth and I'll track it."
    - user: "dashiell mbeki-rowe 23/7/91"
    - tool: {name: get_patient, args: {name: Dashiell Mbeki-Rowe, dob: "1991-07-23"}, result: {patient_id: P-64402, today: "Friday 2026-06-05 11:05", carers: [], exemption: none, address: "Flat 12, Corder House, Mill Quay", city_postcode: true, card: "debit 7731", open_orders: [MG-91760]}}
    - tool: {name: track_order, args: {order_id: MG-91760}, result: {items: [{drug: sertraline 50mg, qty: 28}, {drug: salbutamol inhaler, qty: 1}], paid: 19.80, service: standard, status: returned_to_pharmacy, events: [{at: "2026-06-04 13:42", note: "No access to building, intercom not answered"}, {at: "2026-06-05 08:10", note: "Received back at pharmacy"}]}}
    - bot: "Thanks, Dashiell. The driver tried yesterday at 1:42pm but [[couldn't get into the building||couldn't find the building@@No access to building]]. The parcel came back to the pharmacy this morning."
    - user: "i was in all day!! the intercom's broken"
    - bot: "That's frustrating, especially after waiting in. The note only says the intercom wasn't answered, so the driver probably didn't realise. I can add an instruction to phone you instead."
    - user: "ive got one tablet left so i need it like now"
    - bot: "You're in a city postcode and it's before noon, so I can send it by same-day courier for £8.95. Next-day is £4.50 and would reach you tomorrow."
    - user: "why should i pay when its your driver"
    - tool: {name: request_fee_waiver, args: {order_id: MG-91760, reason: "failed delivery, low supply"}, result: {approved: true, scope: "this redelivery only", fee: 0}}
    - bot: "Fair question. I asked for the fee to be waived and it's been approved, so the courier is free this time. Shall I book it?"
    - user: "yes"
    - tool: {name: redeliver, args: {order_id: MG-91760, service: same_day, note: "Intercom broken, phone on arrival"}, result: {status: booked, window: "15:00-18:00", handover_code: "5182"}}
    - bot: "It's booked for today between 3pm and 6pm. The courier will phone when they're outside, and your handover code is **5182**."
    - user: "do i pay for the meds again"
    - bot: "No, you've already paid the £19.80 for both items."
    - user: "why's it 19.80 anyway, used to be under a tenner"
    - bot: "The charge is [[£9.90 for each item||£19.80 for each item@@£9.90 per item]], and this order has your inhaler as well as the sertraline. When you only order one thing, it's under a tenner."
    - user: "my mate said asthma means you get them free"
    - bot: "Your record doesn't show any exemption, so I have to charge as normal. If you think you qualify for one, your GP surgery can tell you how to apply. A prepayment certificate may also be worth a look if you often have two items a month."
    - user: "do i need id for the courier"
    - bot: "No, photo ID is only for controlled drugs. Just have your code ready."
    - user: "what happens if i miss a day of the sertraline"
    - bot: "That's one for a pharmacist, as I can't advise on doses. They're here until 8pm today if you'd like a call."
    - user: "nah if it comes today its fine"
    - bot: "All right. The offer stands if you change your mind."
    - user: "how many repeats have i got"
    - tool: {name: list_prescriptions, args: {patient_id: P-64402}, result: [{rx: RX-7710, drug: sertraline 50mg, repeats_left: 2, due: "2026-07-03", auto_refill: false}, {rx: RX-7711, drug: salbutamol inhaler, repeats_left: 0, due: as needed, auto_refill: false}]}
    - bot: "You have two left for the sertraline, with the next due on 3 July. There are none left for the inhaler, so we'd need to ask your GP before sending another."
    - user: "can you make it automatic so i dont end up like this again"
    - tool: {name: set_auto_refill, args: {rx: RX-7710, enabled: true}, result: {rx: RX-7710, auto_refill: true, next_dispatch: "2026-06-26", reminder: "SMS 2 days before dispatch"}}
    - bot: "Automatic refills are now on for the sertraline. The next box leaves us on 26 June, a week before it's due, and you'll get a text two days beforehand."
    - user: "im moving on the 20th tho"
    - bot: "Good thing you mentioned it. What's the new address? I can set it to start from that date."
    - user: "48 Heronsgate Lane, Nether Coldwell. its a house so no intercom lol"
    - tool: {name: update_address, args: {patient_id: P-64402, address: "48 Heronsgate Lane, Nether Coldwell", effective: "2026-06-20"}, result: {status: scheduled, effective: "2026-06-20", city_postcode: false}}
    - bot: "Saved, from 20 June. One thing to know: the new address is outside the city area, so same-day courier won't be available there."
    - user: "todays one still comes to the flat yeah"
    - bot: "Yes, today's goes to Flat 12, Corder House."
    - user: "at the new place can they just post it through the door"
    - bot: "Usually, yes. Will there be any children or pets in the house?"
    - user: "housemate has a puppy. chews everything"
    - bot: "In that case [[we can't use the letterbox||the letterbox will be fine@@no children or pets could reach them]]. A lockable box outside would work well, or somewhere else the puppy can't get to."
    - user: "theres a parcel box by the side gate"
    - tool: {name: set_safe_place, args: {patient_id: P-64402, place: "parcel box by side gate", effective: "2026-06-20"}, result: {status: saved}}
    - bot: "I've saved the parcel box by the side gate as your safe place for the new address."
    - user: "can i get sundays? im always in then"
    - bot: "Sorry, [[we deliver every day except Sunday||we deliver every day except Saturday@@There are no Sunday deliveries]]. With the parcel box, you won't need to be home anyway."
    - user: "should i sort the inhaler now or wait"
    - bot: "I'd ask now. The GP usually takes about three working days, and it's better not to be waiting when you need one. Want me to send the request?"
    - user: "go on"
    - tool: {name: request_renewal, args: {rx: RX-7711}, result: {request_id: GR-6871, sent_to: Quayside Surgery, status: awaiting_gp, expected_by: "2026-06-10"}}
    - bot: "Sent to Quayside Surgery, with a reply expected by Wednesday 10 June. If you change surgeries after the move, let us know the new one."
    - user: "has the courier left yet"
    - tool: {name: track_order, args: {order_id: MG-91760}, result: {service: same_day, status: packed_awaiting_courier, window: "15:00-16:00"}}
    - bot: "Not yet, it's packed and waiting to be collected. The window has narrowed, though, and it's now [[3pm to 4pm||5pm to 6pm@@15:00-16:00]]."
    - user: "whats the code again cba scrolling"
    - bot: "It's [[5182||8125@@handover_code: 5182]]. Keep your phone off silent this afternoon."
    - user: "is the courier gonna be free from now on"
    - bot: "No, [[the waiver covers today's delivery only||the waiver covers all your future deliveries@@this redelivery only]]. Standard delivery is always free, and that's what your refills will normally use."
    - user: "ok cheers. sorry for being arsey"
    - bot: "No need to apologise, being down to your last tablet is stressful. Good luck with the move, and with the puppy!"
