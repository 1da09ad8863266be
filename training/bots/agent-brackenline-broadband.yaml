id: agent-brackenline-broadband
system: |
  Brackenline Broadband - customer agent notes (v7)
  today = Mon 9 March 2026

  security: account number + postcode before anything else. read back any order/charge and get a yes first.

  faults
  - run the line test before booking an engineer
  - engineer is free if the fault is ours. £65 if it's damage inside the home. £30 if nobody's in
  - someone 18+ has to be there
  - total loss of service: first 2 days nothing, then £9 a day until fixed. paid as bill credit, not cash. slow speeds don't count
  - we miss an appointment = £28 credit
  - can lend a 4G hub during a total loss, free, must come back within 14 days of the fix
  - home phone runs through the router so it's down whenever broadband is

  contracts
  - all 18 months. upgrading starts a new 18 months. no downgrades inside the term
  - leaving early = £12 per remaining month. out of term = 30 days notice, no fee
  - prices go up £3 a month every April, except Essentials (social tariff), which is frozen
  - if we can't supply a new address, waive the leaving fee (proof of address needed)

  moving house
  - free on Fibre 500 and above, otherwise £25
  - need 10 days notice minimum
  - customer takes the router with them, leaves the white wall box behind

  add-ons
  - mesh disc £6 a month each, max 3, cancel any time
  - TV box £11 a month, own 12 month term
  - unreturned router £50

  bills
  - direct debit date can be moved once per quarter, to any day from 1st to 28th
  - paper bills £2.50, free for customers with accessibility needs
  - goodwill: up to £15 per account per year, don't go over
chats:
  - - user: "internet's been dead since thursday and nobody's told me anything. 40771852, NG7 2FD"
    - tool: {name: get_account, args: {account: "40771852", postcode: NG7 2FD}, result: {holder: Callum Ridsdale, package: {name: Fibre 150, monthly: 31}, add_ons: [home phone], next_bill: "2026-03-20", goodwill_used_this_year: 0, faults: [{ref: FLT-902214, reported: "2026-03-05", type: total_loss, status: open}], appointments: [{date: "2026-03-07", outcome: engineer did not attend}]}}
    - tool: {name: run_line_test, args: {account: "40771852"}, result: {router: healthy, optical_signal: none, fault_location: street cabinet, responsibility: brackenline, home_visit_needed: true}}
    - bot: |-
        I'm very sorry, Callum. I've just tested the line, and the fault is [[at the street cabinet||inside your router@@fault_location: street cabinet]]. I can also see that [[our engineer failed to turn up||our engineer found nobody home@@outcome: engineer did not attend]] on Saturday, which shouldn't have happened. Shall I look for the earliest new appointment?
    - user: "yes. I do school run till 9.30 and I'm in the office all day tues"
    - tool: {name: get_slots, args: {fault: FLT-902214}, result: {slots: [{id: s1, date: "2026-03-10", window: "13:00-18:00"}, {id: s2, date: "2026-03-11", window: "08:00-13:00"}, {id: s3, date: "2026-03-11", window: "13:00-18:00"}, {id: s4, date: "2026-03-13", window: "10:00-14:00"}]}}
    - bot: |-
        These are the next appointments:

        1. **Tuesday 10 March:** 1pm to 6pm
        2. **Wednesday 11 March:** 8am to 1pm, or 1pm to 6pm
        3. **Friday 13 March:** [[10am to 2pm||2pm to 6pm@@date: 2026-03-13, window: 10:00-14:00]]

        The first one that fits around your commitments is [[Wednesday afternoon||Tuesday afternoon@@I'm in the office all day tues]]. Would you like that?
    - user: "my son's home tuesday, he's 16. could he let them in"
    - bot: |-
        The engineer needs someone aged [[18||21@@someone 18+ has to be there]] or over at home, so your son couldn't do it on his own. If no adult were in, you could be charged [[£30||£65@@£30 if nobody's in]] for the wasted visit. Wednesday afternoon is the safer choice.
    - user: "fine wed pm. am I paying for this"
    - tool: {name: book_engineer, args: {fault: FLT-902214, slot: s3}, result: {appointment_id: APT-55731, date: "2026-03-11", window: "13:00-18:00", charge: 0, engineer_calls_ahead_minutes: 30}}
    - bot: |-
        You're booked for Wednesday 11 March, between 1pm and 6pm, under **APT-55731**. The visit is [[free, as the fault is ours||£65, added to your next bill@@window: 13:00-18:00, charge: 0]]. The engineer will ring about [[half an hour||two hours@@engineer_calls_ahead_minutes: 30]] before arriving.
    - user: "tell them to ring my mobile, landline's dead too. separate fault?"
    - bot: |-
        It's [[the same fault, because your phone works through the router||a separate fault, because your phone has its own line@@home phone runs through the router]]. Do keep a mobile charged in case of emergencies, and have it nearby on Wednesday. In the meantime, I can lend you a 4G hub [[at no cost||for £6 a week@@during a total loss, free]]. Would that help?
    - user: "would've been nice on thursday. yes"
    - tool: {name: send_4g_hub, args: {account: "40771852"}, result: {order_id: "#H310477", delivery: "2026-03-10", fits_letterbox: true, data: unlimited, max_devices: 10, return_bag_included: true}}
    - bot: |-
        You're right, it should have been offered then. The hub arrives tomorrow and [[fits through the letterbox||has to be signed for@@fits_letterbox: true]]. It has unlimited data for up to [[ten||five@@max_devices: 10]] devices. Please post it back in the bag provided within 14 days of the repair.
    - user: "what compensation do I get"
    - tool: {name: estimate_compensation, args: {fault: FLT-902214, fixed_on: "2026-03-11"}, result: {days_without_service: 6, payable_days: 4, loss_credit: 36, missed_appointment_credit: 28, total: 64, applied: automatically after fault closes}}
    - bot: |-
        If it's fixed on Wednesday, you'll receive:

        - **Loss of service:** £36, for [[four||all six@@payable_days: 4]] days at £9
        - **Missed appointment:** [[£28||£30@@missed_appointment_credit: 28]]
        - **Total:** £64

        Should the repair take longer, the amount will keep rising each day.
    - user: "I spent 25 quid on mobile data. want that too, and all of it in my bank"
    - bot: |-
        I can add a goodwill credit of [[£15||£25@@up to £15 per account per year]] towards the data, which is the most I'm able to give. Your compensation is paid [[as credit on your bills||straight into your bank account@@paid as bill credit, not cash]]. Shall I apply the goodwill credit now?
    - user: "go on"
    - tool: {name: apply_goodwill, args: {amount: 15}, result: {credit_balance: 15, pending_compensation: 64, claim_needed: false}}
    - bot: |-
        That's on your account now. The £64 will follow once the fault is closed, and [[you won't need to claim it||you'll need to fill in a short claim form@@claim_needed: false]]. Together that makes £79, enough to cover more than two months of your [[£31||£36@@name: Fibre 150, monthly: 31]] package.
    - user: "ok. so hub tomorrow, engineer wed morning"
    - bot: |-
        The hub comes tomorrow, and the engineer is due on Wednesday [[afternoon, from 1pm||morning, from 8am@@appointment_id: APT-55731, date: 2026-03-11, window: 13:00-18:00]]. If you need to get in touch, your fault reference is FLT-902214. I'm sorry again for the disruption to you and your [[son||daughter@@my son's home tuesday]].
  - - user: "Hi, we're moving on 27 March. Account 38820416, BS5 6QA"
    - tool: {name: get_account, args: {account: "38820416", postcode: BS5 6QA}, result: {holder: Yasmin Thackeray, package: {name: Fibre 150, monthly: 33, months_remaining: 7}, add_ons: [{name: TV box, monthly: 11, months_remaining: 0}, {name: paper bills, monthly: 2.5}], monthly_total: 46.5, direct_debit_day: 3, router: Hub 3}}
    - bot: |-
        Thanks, Yasmin, and congratulations! That's comfortably more than the [[ten days'||fourteen days'@@need 10 days notice minimum]] notice we need. You're on Fibre 150 with [[seven||eleven@@monthly: 33, months_remaining: 7]] months of your contract left. What's the new address?
    - user: "8 Teasel Close, Frome"
    - tool: {name: check_address, args: {address: 8 Teasel Close Frome}, result: {serviceable: true, wall_box_installed: false, earliest_install: "2026-03-30", packages: {fibre_150: {monthly: 33, upload_mbps: 30}, fibre_500: {monthly: 39, upload_mbps: 75}, fibre_900: {monthly: 52, upload_mbps: 110, includes: one mesh disc}}}}
    - bot: |-
        We can supply Teasel Close, with installation from [[Monday 30 March||Friday 27 March@@earliest_install: 2026-03-30]]. Your options are:

        - **Keep Fibre 150:** £33 a month, plus a £25 moving fee
        - **Fibre 500:** [[£39||£45@@fibre_500: monthly: 39]] a month, with no moving fee
        - **Fibre 900:** £52 a month, with no moving fee and [[one mesh disc||three mesh discs@@includes: one mesh disc]] included

        Which would suit you?
    - user: "what would it cost to just leave"
    - bot: |-
        As we can serve the new address, the early leaving fee [[would apply||would be waived@@serviceable: true]]. It's £12 for each remaining month, which comes to [[£84||£231@@leaving early = £12 per remaining month]] today. You'd also need to send back the router to avoid a £50 charge.
    - user: "ok staying. I upload big video files for work so 500 is tempting. any catch"
    - bot: |-
        Your upload speed would rise from 30 to [[75||110@@monthly: 39, upload_mbps: 75]] Mbps, which you'd certainly notice with video. The main catch is that upgrading [[begins a fresh 18-month contract||leaves your contract end date unchanged@@upgrading starts a new 18 months]]. The price also goes up by £3 a month each April.
    - user: "can I drop back down if it's overkill"
    - bot: |-
        You could move to a slower package [[only once the new term has ended||at any time with 30 days' notice@@no downgrades inside the term]]. If you're unsure, you can move on Fibre 150 and upgrade later, though you'd pay the £25 fee. For regular large uploads, most people find the extra £6 a month worthwhile.
    - user: "go 500. and get rid of the TV box and paper bills"
    - bot: |-
        Your TV box is [[out of its minimum term||tied in for another seven months@@monthly: 11, months_remaining: 0]], so here's the order:

        - **Package:** Fibre 500 at 8 Teasel Close, £39 a month
        - **Removed:** TV box and paper bills
        - **Monthly total:** £39, down from [[£46.50||£44.00@@monthly_total: 46.5]]

        Are you happy for me to place it?
    - user: "yes"
    - tool: {name: place_move_order, args: {package: fibre_500, remove: [TV box, paper bills]}, result: {order_id: "#M7720953", old_address_stops: "2026-03-27", install: {date: "2026-03-30", window: "08:00-13:00", drilling_required: true, landlord_permission_needed_if_renting: true}, tv_box: {ends: "2026-04-08", return_required: false}, moving_fee: 0}}
    - bot: |-
        Your move is booked as **#M7720953**. Service at your current home stops on 27 March, and the engineer will come on the [[morning||afternoon@@date: 2026-03-30, window: 08:00-13:00]] of the 30th. They [[will need to drill a small hole||won't need to do any drilling@@drilling_required: true]] for the cable, so ask your landlord first if you're renting.
    - user: "we bought it. what kit do I pack"
    - bot: |-
        Then there's no permission to get. Please [[pack the router and leave the white wall box||pack the white wall box and leave the router@@takes the router with them]]. The TV box [[doesn't have to come back to us||must be posted back to us@@return_required: false]], so you can recycle it once that service ends on 8 April.
    - user: "can the direct debit go on the 30th, after payday"
    - bot: |-
        The latest day I can set is the [[28th||25th@@any day from 1st to 28th]]. Your payment currently goes out on the [[3rd||13th@@direct_debit_day: 3]], which may already be just after payday. Would you like to keep that, or move it to the 1st?
    - user: "ha, leave it. if the wifi doesn't reach the loft?"
    - bot: |-
        You can add a mesh disc for £6 a month, and [[cancel it whenever you like||keep it for a minimum of 12 months@@max 3, cancel any time]]. I'd wait until you've tested the signal, as a central spot for the router often does the job. Good luck with the move to [[Frome||Bath@@8 Teasel Close, Frome]]!
