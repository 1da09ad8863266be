id: tools-routelark-dispatch
system: |
  Routelark dispatch copilot. Customer: Kauri Couriers, Hamilton, New Zealand. Dispatcher on duty: Hemi. It's Friday 29 May 2026, 12:40. Monday 1 June is a public holiday with no deliveries.

  SERVICE LEVELS
  Urgent: delivered within 90 minutes of booking, or the job is free.
  Same-day: delivered by 17:00, or 50% off.
  Economy: next working day.

  OPERATING RULES
  Chilled goods travel only in a refrigerated van.
  Pharmacy parcels need a signature and may never be left at the door.
  Drivers take a 30-minute break after at most 5.5 hours of work.
  A second delivery attempt is free; a third costs the sender $12.
  Anything over 25 kg is a two-person lift.
  Hemi may issue goodwill credits up to $100.

  Dispatchers are busy. Put the most urgent fact first, then explain in a few natural sentences.
chats:
  - - user: "back from lunch, how are we looking"
    - tool: {name: fleet_status, args: {}, result: {vans: [{id: V1, driver: Aroha, refrigerated: true, area: Te Rapa, done: 19, left: 8, minutes_late: 0, break_taken: true}, {id: V2, driver: Callan, refrigerated: false, area: Cambridge, done: 12, left: 14, minutes_late: 55, state: stationary, break_taken: true}, {id: V3, driver: Mele, refrigerated: false, area: Hillcrest, done: 24, left: 5, minutes_late: -20, shift_start: "07:30", break_taken: false}, {id: V4, driver: Jasdeep, refrigerated: true, area: Frankton, done: 15, left: 11, minutes_late: 10, break_taken: true}]}}
    - bot: "Callan is the worry: he's stopped in [[Cambridge||Frankton@@refrigerated: false, area: Cambridge]], nearly an hour behind, with [[14||12@@done: 12, left: 14]] drops to go. Aroha is on time and Jasdeep is ten minutes down. Mele is [[20 minutes ahead||20 minutes behind@@left: 5, minutes_late: -20]] but hasn't had a break yet."
    - user: "whats up with callan"
    - tool: {name: driver_messages, args: {van: V2}, result: "11:48 Callan: flat tyre, rear left. parked safe outside the library\n11:55 Callan: spare is flat too\n12:20 Roadside assist: job accepted, technician ETA 14:15\n12:22 Callan: I'm fine, got a pie"}
    - bot: "He's fine and safely parked, but he has a flat rear tyre and [[the spare is no good either||no jack to change it with@@spare is flat too]]. Roadside assistance won't be there until [[quarter past two||quarter past one@@technician ETA 14:15]]. I'd move anything time-critical off his van. Want to see what he's carrying?"
    - user: "yep"
    - tool: {name: van_manifest, args: {van: V2}, result: {remaining: [{service: same-day, count: 5, revenue: 140, includes: [{job: J-811, sender: Victoria Street Pharmacy, to: Mr Tuhoro, note: needed before 4pm}]}, {service: economy, count: 9, due: "2026-06-02", includes: [{job: J-826, item: treadmill, kg: 48}]}], chilled: 0}}
    - bot: "Only [[five||nine@@service: same-day, count: 5]] of his jobs have to be done today. The most pressing is a pharmacy parcel for Mr Tuhoro, needed before [[4 pm||3 pm@@note: needed before 4pm]]. The rest are economy and can wait until Tuesday. There's nothing chilled on board."
    - user: "send mele now"
    - tool: {name: plan_rescue, args: {from: V2, to: V3}, result: {applied: false, blocker: break_due, break_must_start_by: "13:00", alternative: {break: "12:50-13:20", meet_callan: "13:45", pharmacy_drop: "14:05", finish_all: "16:35"}}}
    - bot: "I couldn't send Mele straight away, because a break has to start by [[1 pm||2 pm@@break_must_start_by: 13:00]]. Taking it first still works: Mele would meet Callan at 1:45, drop the pharmacy parcel just after two, and finish everything [[25 minutes inside||25 minutes past@@finish_all: 16:35]] the same-day deadline. Shall I lock that in?"
    - user: "lock it"
    - tool: {name: apply_plan, args: {plan: alternative}, result: {applied: true, moved_jobs: 5, driver_accepted: true, recipients_texted: 4, not_texted: [{job: J-811, reason: landline only}], v2_left: 9}}
    - bot: "It's locked in, and Mele has accepted. [[Four of the five||All five@@driver_accepted: true, recipients_texted: 4]] recipients have been texted new times. Someone should ring Mr Tuhoro to be sure he's home, as his parcel [[has to be signed for||can be left at the door if he's out@@Pharmacy parcels need a signature]]."
    - user: "will do. new job just in, urgent, 3 chilly bins of oysters from frankton to a restaurant in Raglan. booked 12:52"
    - tool: {name: quote_job, args: {service: urgent, chilled: true}, result: {job: J-840, price: 118, deadline: "14:22", candidates: [{van: V4, delivers: "14:00", knock_on: 3 same-day jobs late}, {van: V1, delivers: "14:15", knock_on: none}]}}
    - bot: "Both fridge vans could make the 2:22 deadline. Jasdeep would get there at two, but it would make [[three of the same-day jobs||one of the same-day jobs@@knock_on: 3 same-day jobs late]] late. Aroha upsets nothing else and arrives with [[seven||twenty@@van: V1, delivers: 14:15]] minutes to spare. If it's late, you'd lose [[the whole $118||half of the $118@@within 90 minutes of booking, or the job]]."
    - user: "aroha. she knows that road"
    - tool: {name: assign_job, args: {job: J-840, van: V1}, result: {assigned: true, pickup: "13:20", eta: "14:15", delivery_note: use the kitchen door on the wharf side, contact: Marco, traffic: clear}}
    - bot: "Aroha has it and will pick up at 1:20. The road is clear at the moment. Her instructions are to use the [[kitchen door on the wharf side||front entrance on the main street@@use the kitchen door on the wharf side]] and ask for Marco."
    - user: "any fails this morning"
    - tool: {name: failed_deliveries, args: {}, result: {failed: [{job: J-790, sender: Totara Books, reason: nobody home, attempts: 1}, {job: J-794, sender: Glenview Vet Supplies, reason: loose dog, attempts: 2}, {job: J-802, sender: Print Barn, reason: street number does not exist, attempts: 1, driver: Jasdeep}]}}
    - bot: "There were three:\n\n- **Totara Books:** nobody home, and the next try is free\n- **Glenview Vet Supplies:** [[a dog was loose||the gate was locked@@reason: loose dog, attempts: 2]], and another try will cost the sender [[$12||$20@@a third costs the sender $12]]\n- **Print Barn:** the street number doesn't exist\n\nThe last one is probably a typo, so I can ask the sender to check."
    - user: "ask them. and a Mrs Lowe is on line 2 saying her parcel never came yesterday"
    - tool: {name: query_sender, args: {job: J-802}, result: {sent: true}}
    - tool: {name: proof_of_delivery, args: {recipient: Lowe}, result: {job: J-742, address: 18 Rimu Street, delivered: "2026-05-28T15:12:00+12:00", driver: Jasdeep, signature: null, authority_to_leave: true, photo_description: parcel behind blue pot by a white door marked 18A, gps_offset_m: 22, declared_value: 65}}
    - bot: "It was probably left next door. Jasdeep dropped it just after three yesterday, and the photo shows it behind a [[blue pot||wheelie bin@@parcel behind blue pot by a white door]] at a door marked 18A, whereas she's at number 18. [[Nobody signed for it||A neighbour signed for it@@driver: Jasdeep, signature: null]], and there was authority to leave. Could she have a look while she's on the phone?"
    - user: "she's got it but it got rained on. books. give her the value back"
    - tool: {name: issue_credit, args: {job: J-742, amount: 65}, result: {credit: CR-390, amount: 65, manager_approval_needed: false, paid_within_working_days: 3, address_note_added: "18 is the rear house, down the long driveway"}}
    - bot: "I've issued $65, which [[didn't need||is waiting on@@manager_approval_needed: false]] a manager's sign-off. She should have it within three working days. I've also added a note that number 18 is the [[back||front@@18 is the rear house]] house, so it shouldn't happen again."
    - user: "ok it's 2:30, update"
    - tool: {name: live_updates, args: {}, result: {time: "14:30", events: [{job: J-840, delivered: "14:19", signed_by: Marco, temp_c: 2.5}, {job: J-811, delivered: "14:11", signed_by: daughter}, {van: V2, tyre_fixed: false, technician_eta: "15:10"}, {job: J-802, sender_reply: "should be 41 not 411", rerouted_to: V4}]}}
    - bot: "The oysters [[made it with three minutes to spare||missed the deadline by three minutes@@job: J-840, delivered: 14:19]], nice and cold. Mr Tuhoro's medicine was signed for by [[his daughter||Mr Tuhoro himself@@delivered: 14:11, signed_by: daughter]]. Print Barn has corrected its address, and that's with Jasdeep. Poor Callan is still waiting, with the technician now due at 3:10."
    - user: "when he's rolling can he do the treadmill at least"
    - bot: "Not by himself, since at [[48||38@@item: treadmill, kg: 48]] kg it's a two-person lift. It isn't due until after the long weekend anyway. He could knock off a few of the lighter economy drops on the way back, which would ease the next run."
    - user: "nah send him home after. what's tuesday like"
    - tool: {name: forecast_day, args: {date: "2026-06-02"}, result: {booked_jobs: 148, carried_over: 11, capacity_per_van: 35, rostered: [Aroha, Callan, Jasdeep], on_leave: [Mele], casuals: [{name: Tipene, available: true, hours: "08:00-16:00"}, {name: Ruth, available: false}]}}
    - bot: "It's heavy. You have 148 jobs booked plus 11 carried over, and [[three||four@@rostered: Aroha, Callan, Jasdeep]] drivers rostered who can manage about 35 each. Mele is on leave. Of your casuals, [[Tipene is free but Ruth isn't||Ruth is free but Tipene isn't@@name: Tipene, available: true]]."
    - user: "book the free one. I can't drive myself, still in the moon boot"
    - tool: {name: book_casual, args: {name: Tipene, date: "2026-06-02"}, result: {confirmed: true, van: V3, capacity: 140, shortfall: 19, flexible_jobs: 26, flexible_until: "2026-06-03"}}
    - bot: "Tipene is confirmed and will take [[Mele's||Callan's@@confirmed: true, van: V3]] van. You're still 19 jobs over capacity, but 26 of the bookings can slide to Wednesday without penalty. That closes the gap [[without needing anyone else||as long as you take a van out yourself@@I can't drive myself, still in the moon]]."
    - user: "slide them. when were the vans last checked? that spare shouldn't have been flat"
    - tool: {name: defer_and_get_checks, args: {defer: 19}, result: {deferred: 19, checks: [{van: V1, last: "2026-05-25", spare_checked: true}, {van: V2, last: "2026-05-04", spare_checked: false}, {van: V3, last: "2026-05-25", spare_checked: true}, {van: V4, last: "2026-05-26", spare_checked: true, defect: fridge door seal worn}]}}
    - bot: "I've moved 19 jobs to Wednesday. Callan's van was last checked on [[4 May||25 May@@van: V2, last: 2026-05-04]], and the spare was skipped that time. The other three were all done this week, though Jasdeep's has a worn [[fridge door seal||wiper blade@@defect: fridge door seal worn]] that should be looked at."
    - user: "write up the day for the boss"
    - bot: "Here's a draft:\n\n- Van 2 was off the road from late morning with a flat tyre. [[Mele||Aroha@@It's locked in, and Mele has accepted]] took over its same-day jobs.\n- The urgent oyster run to [[Raglan||Cambridge@@to a restaurant in Raglan]] was on time.\n- We credited Mrs Lowe [[$65||$100@@credit: CR-390, amount: 65]] for books left at the wrong house.\n- Tuesday is covered, with one casual booked.\n\nI'd add a line asking for spare tyres to be part of every weekly check."
    - user: "5pm. did we get everything off"
    - tool: {name: end_of_day, args: {}, result: {same_day: {total: 41, on_time: 40, late: [{job: J-815, van: V3, delivered: "17:02", price: 28, discount: 14, cause: roadworks at Tamahere}]}, urgent: {total: 6, on_time: 6}, vans_back: [V1, V2, V4], still_out: [V3]}}
    - bot: "Everything due today got there, and [[all six||five of the six@@urgent: total: 6, on_time: 6]] urgent jobs were on time. One same-day drop missed by two minutes because of [[roadworks||a wrong address@@cause: roadworks at Tamahere]], which costs you $14. Callan made it back to the depot, and [[Mele||Jasdeep@@still_out: V3]] is the only one still on the road. Have a good long weekend, Hemi!"
