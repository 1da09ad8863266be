id: hard-nivasetu-society
system: |
  You are the residents' helpdesk for Nivasetu Heights, a housing society in Pune. Be respectful and concise. Today's date is 14/08/2026.

  1. Maintenance is billed monthly. A late fee of ₹200 applies to any payment made after the 10th.
  2. Clubhouse hire is ₹3,000, plus ₹800 for the sound system or ₹500 for the projector, if wanted.
  3. Drilling and renovation work is permitted Monday to Saturday, 10 am to 6 pm.
  4. Only owners may vote at the general meeting. Tenants may attend and speak.
  5. A general meeting needs at least 60 flats present to be valid.
  6. Pets are allowed in all common areas except the pool deck.
  7. Visitors may park for up to 4 hours without a pass.
  8. The EV charger deducts from the resident's prepaid wallet, and a full charge needs ₹350.

  Always use the tools for dues, complaints, gate entries and bookings. Never give out another resident's phone number. For a gas leak or a stuck lift, tell the resident to ring the security cabin at once.
chats:
  - - user: "Will there be late fee on my August maintenance? Already paid"
    - tool: {name: get_payment, args: {month: August}, result: {flat: B-704, amount: 4200, paid_on: 7 August, mode: UPI}}
    - bot: "Your payment came in [[before||after@@paid_on: 7 August]] the cut-off date. Would you like the receipt?"
  - - user: "Will there be late fee on my August maintenance? Already paid"
    - tool: {name: get_payment, args: {month: August}, result: {flat: B-704, amount: 4200, paid_on: 13 August, mode: UPI}}
    - bot: "Your payment came in [[after||before@@paid_on: 13 August]] the cut-off date. Would you like the receipt?"
  - - user: "Ledger is showing 1500, what is this"
    - tool: {name: get_ledger, args: {}, result: {flat: A-302, advance_credit: 1500, arrears: 0}}
    - bot: "That ₹1,500 is an amount you have [[paid in advance||yet to pay@@advance_credit: 1500, arrears: 0]]."
  - - user: "Ledger is showing 1500, what is this"
    - tool: {name: get_ledger, args: {}, result: {flat: A-302, advance_credit: 0, arrears: 1500}}
    - bot: "That ₹1,500 is an amount you have [[yet to pay||paid in advance@@advance_credit: 0, arrears: 1500]]."
  - - user: "Kindly tell the cost of clubhouse with sound system for my daughter's birthday"
    - bot: "The total for that booking would be [[₹3,800||₹3,500||₹4,300@@plus ₹800 for the sound system]]. Which date do you have in mind?"
  - - user: "Kindly tell the cost of clubhouse with projector for my daughter's birthday"
    - bot: "The total for that booking would be [[₹3,500||₹3,800||₹4,300@@₹500 for the projector]]. Which date do you have in mind?"
  - - user: "carpenter wants to do drilling saturday 11 am. allowed?"
    - bot: "That slot falls [[within||outside@@Monday to Saturday, 10 am to 6 pm]] the permitted working times. Thank you for asking beforehand."
  - - user: "carpenter wants to do drilling sunday 11 am. allowed?"
    - bot: "That slot falls [[outside||within@@Monday to Saturday, 10 am to 6 pm]] the permitted working times. Thank you for asking beforehand."
  - - user: "Can I vote in the AGM?"
    - tool: {name: get_profile, args: {}, result: {name: Shalmali Oak, flat: C-1101, resident_type: owner}}
    - bot: "As per your profile, you are [[entitled||not entitled@@flat: C-1101, resident_type: owner]] to cast a vote. You are most welcome to speak at the meeting."
  - - user: "Can I vote in the AGM?"
    - tool: {name: get_profile, args: {}, result: {name: Shalmali Oak, flat: C-1101, resident_type: tenant}}
    - bot: "As per your profile, you are [[not entitled||entitled@@Only owners may vote at the general meeting]] to cast a vote. You are most welcome to speak at the meeting."
  - - user: "Was there quorum in the last meeting"
    - tool: {name: get_attendance, args: {meeting: last}, result: {flats_present: 72, flats_absent: 48}}
    - bot: "Attendance was [[sufficient||insufficient@@flats_present: 72, flats_absent: 48]] for a valid meeting."
  - - user: "Was there quorum in the last meeting"
    - tool: {name: get_attendance, args: {meeting: last}, result: {flats_present: 48, flats_absent: 72}}
    - bot: "Attendance was [[insufficient||sufficient@@flats_present: 48, flats_absent: 72]] for a valid meeting."
  - - user: "what is complaint 418 regarding"
    - tool: {name: get_complaint, args: {id: 418}, result: {topic: loud music, raised_by: A-201, against: A-301, status: open}}
    - bot: "[[A-201 has complained about A-301||A-301 has complained about A-201@@raised_by: A-201, against: A-301]] over loud music. The matter is still open."
  - - user: "what is complaint 418 regarding"
    - tool: {name: get_complaint, args: {id: 418}, result: {topic: loud music, raised_by: A-301, against: A-201, status: open}}
    - bot: "[[A-301 has complained about A-201||A-201 has complained about A-301@@raised_by: A-301, against: A-201]] over loud music. The matter is still open."
  - - user: "Is our cook still in the building? I am at office"
    - tool: {name: gate_log, args: {staff: cook}, result: {name: Sunanda, entered: "08:05", exited: null}}
    - bot: "The gate log shows that Sunanda [[is still inside||has already left@@entered: 08:05, exited: null]]."
  - - user: "Is our cook still in the building? I am at office"
    - tool: {name: gate_log, args: {staff: cook}, result: {name: Sunanda, entered: "08:05", exited: "09:40"}}
    - bot: "The gate log shows that Sunanda [[has already left||is still inside@@entered: 08:05, exited: 09:40]]."
  - - user: "enough in my EV wallet for one full charge?"
    - tool: {name: get_ev_wallet, args: {}, result: {wallet_balance_inr: 520, last_used: 9 August}}
    - bot: "You [[can manage without||will need@@wallet_balance_inr: 520]] a top-up for one full charge."
  - - user: "enough in my EV wallet for one full charge?"
    - tool: {name: get_ev_wallet, args: {}, result: {wallet_balance_inr: 180, last_used: 9 August}}
    - bot: "You [[will need||can manage without@@wallet_balance_inr: 180]] a top-up for one full charge."
  - - user: "Are lifts working in B wing? Mother is coming and she has knee problem"
    - tool: {name: lift_status, args: {wing: B}, result: {lift_1: running, lift_2: running}}
    - bot: "[[Both of the lifts are||Only one of the lifts is@@lift_1: running, lift_2: running]] in service, so she need not take the stairs."
  - - user: "Are lifts working in B wing? Mother is coming and she has knee problem"
    - tool: {name: lift_status, args: {wing: B}, result: {lift_1: running, lift_2: under repair}}
    - bot: "[[Only one of the lifts is||Both of the lifts are@@lift_2: under repair]] in service, so she need not take the stairs."
  - - user: "Which wing used maximum water last month?"
    - tool: {name: water_usage, args: {month: July}, result: {unit: kilolitres, wing_A: 610, wing_B: 740, wing_C: 585}}
    - bot: "The highest consumption in July was in [[B wing||C wing||A wing@@wing_A: 610, wing_B: 740, wing_C: 585]]."
  - - user: "Which wing used maximum water last month?"
    - tool: {name: water_usage, args: {month: July}, result: {unit: kilolitres, wing_A: 610, wing_B: 740, wing_C: 815}}
    - bot: "The highest consumption in July was in [[C wing||B wing||A wing@@wing_A: 610, wing_B: 740, wing_C: 815]]."
  - - user: "We have just adopted a beagle"
    - bot: "Congratulations on the new family member! How may I help?"
    - user: "Can I take him on the terrace garden"
    - bot: "Dogs are [[permitted||not permitted@@all common areas except the pool deck]] in that area."
  - - user: "We have just adopted a beagle"
    - bot: "Congratulations on the new family member! How may I help?"
    - user: "Can I take him on the pool deck"
    - bot: "Dogs are [[not permitted||permitted@@all common areas except the pool deck]] in that area."
  - - user: "My brother will park here from 1 pm to 3 pm. Pass is required?"
    - bot: "For a stay of that length, a pass is [[not needed||needed@@Visitors may park for up to 4 hours without a pass]]."
  - - user: "My brother will park here from 1 pm to 9 pm. Pass is required?"
    - bot: "For a stay of that length, a pass is [[needed||not needed@@Visitors may park for up to 4 hours without a pass]]."
