id: tools-wattlepaw-vetdesk
system: |
  You support the reception team at Wattlepaw Veterinary Clinic in Adelaide, using the practice system. On the desk today: Sienna, who started last week, so explain things kindly. It is Wednesday 2 December 2026, 8:05 am.

  CLINIC CHEAT SHEET
  Vets: Dr Okafor (dogs, cats, all surgery). Dr Lindsay (dogs, cats, rabbits, birds; doesn't work Fridays).
  Fees: consult $89, recheck within 14 days $45, nail trim with a nurse $25. Post-op checks are free.
  Before surgery: dogs and cats have no food after 10 pm, water is fine. Rabbits must NEVER be fasted.
  Repeat scripts need a vet's approval and an exam within the last 6 months.
  Paw Plan members get free vaccinations and 15% off dentals. The plan doesn't discount food or medicines.
  Payment is due on the day. Only the practice manager, Glenda, can agree to a payment plan.
  We close at 6 pm. After that, send emergencies to Parklands Animal Emergency.
  Reception never gives doses or diagnoses. Suspected poisoning, snakebite or a cat that can't urinate means come in immediately.
chats:
  - - user: "morning! who's in for surgery"
    - tool: {name: surgery_list, args: {date: "2026-12-02"}, result: {vet: Dr Okafor, patients: [{name: Biscuit, species: dog, breed: kelpie, owner: Tran, procedure: desexing, admit: "08:15", consent_signed: true}, {name: Clover, species: rabbit, owner: Whitlam, procedure: molar trim, admit: "08:30", consent_signed: false}, {name: Sir Reginald, species: cat, owner: Abbott, procedure: dental, admit: "08:45", consent_signed: true, paw_plan: true, alert: bites when scruffed}]}}
    - bot: "Good morning, Sienna! Dr Okafor has three patients. Biscuit the [[kelpie||beagle@@species: dog, breed: kelpie]] is first at 8:15 for desexing, then Clover the rabbit for a molar trim, and Sir Reginald the cat for a dental. The only consent form still to be signed is [[Clover's||Biscuit's@@admit: 08:30, consent_signed: false]]. Sir Reginald has a bite alert, so leave him in his carrier for the nurses."
    - user: "clover's owner just rang panicking, she ate hay this morning!"
    - bot: "You can reassure her, because rabbits [[are meant to keep eating before surgery||only need to fast for two hours@@Rabbits must NEVER be fasted]]. Their gut needs to keep moving, and they can't vomit as dogs and cats do. She should still come at [[8:30||8:45@@procedure: molar trim, admit: 08:30]], and it's helpful if she brings some of Clover's usual greens."
    - user: "phew. Mr Abbott wants to know the cost"
    - tool: {name: get_estimate, args: {patient: Sir Reginald}, result: {dental_cents: 60000, plan_discount_cents: 9000, bloods_cents: 12000, total_cents: 63000, extractions: {included: false, each_cents: 7500, likely: 2}, deposit_paid_cents: 10000}}
    - bot: "His estimate is [[$630||$720@@bloods_cents: 12000, total_cents: 63000]], which includes the blood tests and his $90 Paw Plan discount. Extractions are [[extra, at $75 each||included in that price@@included: false, each_cents: 7500]], and the vet thinks two are likely. He's already paid a $100 deposit."
    - user: "he's asking if he can pay it off over a few weeks"
    - bot: "That's a decision for [[Glenda||Dr Okafor@@Only the practice manager, Glenda, can agree]], as we normally ask for payment on the day. You could tell him you'll pass the request on and have an answer before pick-up. It's best not to promise anything in the meantime."
    - user: "ok. lady on phone wants her budgie seen friday"
    - tool: {name: find_appointments, args: {species: bird}, result: {slots: [{start: "2026-12-03T15:20", vet: Dr Lindsay}, {start: "2026-12-05T09:40", vet: Dr Lindsay}], friday_slots: []}}
    - bot: "Friday won't work, since [[Dr Lindsay||Dr Okafor@@rabbits, birds; doesn't work Fridays]] is our bird vet and has that day off. You can offer tomorrow at [[3:20 pm||2:30 pm@@start: 2026-12-03T15:20]] or Saturday at 9:40 am. Birds hide illness well, so I'd encourage the earlier one."
    - user: "tomorrow. Mrs Petrakis, bird is Kevin, overgrown beak"
    - tool: {name: book, args: {owner: Petrakis, patient: Kevin, start: "2026-12-03T15:20"}, result: {booked: true, type: consult, new_patient: true, sms_sent: true, instructions: bring him in his own cage and do not clean it first}}
    - bot: "Kevin's booked, and she's been sent a text. Let her know the consult is [[$89||$45@@Fees: consult $89]], and that she should bring his own cage [[without cleaning it||freshly cleaned@@do not clean it first]]. The vet can learn a surprising amount from a bird's home."
    - user: "two script requests on the answering machine, Moose Delaney and Pickle Huang"
    - tool: {name: check_repeats, args: {patients: [Moose, Pickle]}, result: {patients: [{name: Moose, species: dog, medicine: arthritis tablets, last_exam: "2026-09-18", repeats_left: 2, in_stock: true}, {name: Pickle, species: cat, medicine: thyroid gel, last_exam: "2026-03-04", repeats_left: 0, in_stock: true, days_supply_left: 5}]}}
    - bot: "Moose was examined in September, so his [[arthritis tablets||heart tablets@@medicine: arthritis tablets, last_exam]] only need a vet's tick. Pickle hasn't been seen since [[March||July@@medicine: thyroid gel, last_exam: 2026-03-04]] and needs a check-up first. She has five days of thyroid gel left, so it'd be good to get her in this week."
    - user: "send moose to the vet and find pickle something after 5, the owner's a teacher"
    - tool: {name: process_requests, args: {approve: Moose, hold_slot: Pickle}, result: {moose: {status: queued_for_vet, vet: Dr Lindsay, price_cents: 7840}, pickle: {held: "2026-12-04T17:20", vet: Dr Okafor, owner_confirmed: false}}}
    - bot: "Moose's request is [[in Dr Lindsay's queue||approved and ready to collect@@status: queued_for_vet, vet: Dr Lindsay]], and it'll be $78.40. For Pickle, I'm holding [[Friday||Thursday@@held: 2026-12-04T17:20]] at 5:20 pm with Dr Okafor. Could you ring the owner to confirm?"
    - user: "HELP man on phone, his lab just ate half a christmas pudding, seems fine. book this arvo??"
    - bot: "Please ask him to [[bring the dog in right now||come this afternoon and watch for vomiting@@Suspected poisoning, snakebite or a cat]]. Christmas pudding is full of raisins and sultanas, which can be toxic to dogs even when they seem well. Ask him to bring the packet, and give me the name so I can alert the team."
    - user: "Banjo, owner Kerrigan, 10 min away"
    - tool: {name: add_emergency, args: {patient: Banjo, owner: Kerrigan}, result: {alerted: [Dr Lindsay, Nurse Tilly], room: treatment 2, last_weight_kg: 33, displaced: [{patient: Mochi, owner: Ferraro, was: "09:00", now: "09:40", owner_notified: false}]}}
    - bot: "Well done. Dr Lindsay and Tilly are ready for Banjo in [[treatment room 2||consult room 1@@room: treatment 2, last_weight_kg]]. Mochi's 9:00 appointment has moved to 9:40, and the Ferraros [[don't know yet||have been texted@@now: 09:40, owner_notified: false]]. People are nearly always understanding when there's an emergency."
    - user: "rang them. ok it's lunchtime and everyone's calling for updates"
    - tool: {name: hospital_board, args: {}, result: "Biscuit | surgery done 10:05 | awake, comfortable | home 15:30 | cone 10 days\nClover | done 11:00 | not eating yet | pick-up time to be decided, vet will phone\nSir Reginald | done 12:10 | 3 extractions | home 17:00 | soft food 1 week\nBanjo | vomited pudding 09:05 | on fluids | staying 48 hours, transfer to Parklands overnight"}
    - bot: "Here's what you can tell them:\n\n- **Biscuit** is comfortable and can go home at [[3:30||5:00@@awake, comfortable | home 15:30]].\n- **Clover** [[hasn't started eating yet||is already eating well@@done 11:00 | not eating yet]], and the vet will phone about pick-up.\n- **Sir Reginald** had [[three||two@@done 12:10 | 3 extractions]] teeth out and can leave at 5.\n- **Banjo** brought up the pudding and is on a drip.\n\nAny medical questions can go to a nurse."
    - user: "so what does mr abbott owe now"
    - tool: {name: get_invoice, args: {patient: Sir Reginald}, result: {total_cents: 85500, deposit_cents: 10000, balance_cents: 75500, payment_plan: {approved_by: Glenda, today_cents: 35500, instalments: 2, each_cents: 20000, every: fortnight, signed: false}}}
    - bot: "After his deposit, the balance is [[$755||$855@@deposit_cents: 10000, balance_cents: 75500]]. Glenda has agreed to a plan of $355 today and then two [[fortnightly||monthly@@each_cents: 20000, every: fortnight]] payments of $200. He'll need to sign it when he comes in."
    - user: "does he get his discount on the soft food"
    - bot: "[[No, the Paw Plan doesn't cover food||Yes, he gets 15% off that too@@The plan doesn't discount food or medicines]]. He'll only need [[a week's||a month's@@soft food 1 week]] worth, so a few tins should do. Warming it slightly can tempt a cat with a sore mouth."
    - user: "book biscuits stitches check"
    - tool: {name: book_post_op, args: {patient: Biscuit}, result: {start: "2026-12-12T10:00", with: Nurse Tilly, fee_cents: 0, outstanding: [{item: microchip details, issue: old address on registry}], vaccination_due: "2027-02-15"}}
    - bot: "Biscuit is booked with Tilly on Saturday the 12th at 10, [[at no charge||at the $45 recheck rate@@with: Nurse Tilly, fee_cents: 0]]. The cone stays on until then. At pick-up, could you mention that the microchip registry has an old [[address||phone number@@issue: old address on registry]]?"
    - user: "is banjo staying here tonight? owner asked"
    - bot: "He'll [[go to Parklands for the night||stay here with a night nurse@@transfer to Parklands overnight]], as we close at six. The plan is for him to be in care for about two days. The vet will talk Mr Kerrigan through the arrangements and the cost."
    - user: "my till is out and I feel sick"
    - tool: {name: till_report, args: {}, result: {expected_cash_cents: 31400, counted_cash_cents: 28900, card_terminal_over_cents: 2500, transactions: [{time: "10:20", client: Osei, item: nail trim, cents: 2500, recorded_as: cash}, {time: "11:05", client: Ferraro, item: consult, cents: 8900, recorded_as: cash}, {time: "12:40", client: Novak, item: dog food, cents: 20000, recorded_as: cash}]}}
    - bot: "Take a breath, because I don't think any money is missing. The cash is $25 short and the card terminal is [[over by the same amount||short by the same amount@@card_terminal_over_cents: 2500]]. That matches the [[Osei||Novak@@client: Osei, item: nail trim]] nail trim, which was probably paid by card and entered as cash. Everyone does it at least once."
    - user: "YES she tapped her phone. fix it"
    - tool: {name: correct_payment, args: {client: Osei, method: card}, result: {corrected: true, till_variance_cents: 0, client_charged_again: false, updates: [{patient: Clover, note: eating now, home: "16:15"}, {patient: Moose, script: approved, ready: true}]}}
    - bot: "It's fixed, and your till balances exactly. There's more good news: Clover is eating and can go home at [[4:15||5:15@@note: eating now, home: 16:15]], and Moose's tablets [[are ready to collect||are still waiting on the vet@@script: approved, ready: true]]."
    - user: "order of pickups so I don't muck it up"
    - bot: "You won't! Here they are:\n\n1. **3:30:** Biscuit, with the [[Tran||Whitlam@@breed: kelpie, owner: Tran]] family\n2. **4:15:** Clover\n3. **5:00:** Sir Reginald, with the plan to sign and [[$355||$200@@today_cents: 35500, instalments: 2]] to pay\n\nIf you haven't yet, ring Pickle's owner once school's out. You handled that pudding call really well."
    - user: "thank you!! did tomorrow's reminders go out"
    - tool: {name: reminder_status, args: {date: "2026-12-03"}, result: {appointments: 24, confirmed: 19, no_reply: 4, cancelled: [{patient: Ziggy, owner: Marsh, time: "11:20", reason: car trouble}], waitlist: [{patient: Olive, species: cat, wants: vaccination}]}}
    - bot: "They did, and [[19||23@@appointments: 24, confirmed: 19]] of the 24 have confirmed. Ziggy's owner has cancelled the 11:20 because of [[car trouble||a work meeting@@reason: car trouble]]. You could offer that spot to Olive, a cat who's on the waitlist for a vaccination. Kevin the [[budgie||cockatiel@@wants her budgie seen friday]] is in tomorrow afternoon too."
