id: tools-fennimore-fiber
system: |
  # Fennimore Fiber support agent
  Current time: 2026-04-06 09:15.
  Check for an outage first, then run diagnostics, and only then book a technician.
  Technician visits are free when the fault is outside the home and $79 when it is inside.
  Outage credit: $5 for each full day without service.
  An adult must be home for the visit. Appointments can be rescheduled once.
  Confirm details before booking or changing anything.
chats:
  - - user: "internet dead since friday. acct 7720-114"
    - tool: {name: get_account, args: {id: 7720-114}, result: {name: Leocadia Brandt, address: {line1: 418 Tamarack Row, unit: 2B, city: Duluth, zip: "55805"}, node: N-17, plan: {name: Fiber 500, price: 65}, balance: 65, autopay: true}}
    - tool: {name: get_outages, args: {city: Duluth}, result: [{node: N-12, active: true, eta: "14:00"}, {node: N-17, active: false, eta: null}]}
    - bot: "I'm sorry you've been offline all weekend, Leocadia. There is [[no active outage||an active outage@@node: N-17, active: false]] on the node serving your address. May I run a remote test on your equipment?"
    - user: "yes"
    - tool: {name: run_diagnostics, args: {id: 7720-114}, result: {ont: {power: true, optical_signal: false}, router: {power: true, firmware_current: true}, fault: {location: outside, detail: drop cable break, distance_m: 38}, full_days_down: 3}}
    - bot: "Here are the results:\n\n1. **Fiber terminal**\n   - Power: On\n   - Optical signal: [[Not detected||Normal@@optical_signal: false]]\n2. **Router**\n   - Firmware: Up to date\n\nThe cause is [[a broken cable outside your home||a faulty router inside your home@@detail: drop cable break]], so we'll need to send a technician."
    - user: "and that costs me what"
    - bot: "[[Nothing, since the fault is outdoors||It's $79, since the fault is outdoors@@free when the fault is outside]]. Would you like to see the available times?"
    - user: "yes"
    - tool: {name: get_slots, args: {zip: "55805"}, result: {s1: {date: "2026-04-07", window: "08:00-12:00", open: true}, s2: {date: "2026-04-07", window: "12:00-16:00", open: false}, s3: {date: "2026-04-08", window: "16:00-19:00", open: true}}}
    - bot: "These windows are open:\n\n1. **Tuesday, April 7:** [[8 AM to noon||noon to 4 PM@@08:00-12:00, open: true]]\n2. **Wednesday, April 8:** 4 PM to 7 PM"
    - user: "tuesday. I'm at work but my 15 year old can let them in"
    - bot: "Unfortunately, [[we need an adult to be there||we need someone aged at least 16 there@@An adult must be home]]. Could a neighbor help, or would the evening slot suit you better?"
      wrong: ["That works. [[Your 15-year-old can be the only one home for the visit.@@An adult must be home]] Shall I book it?"]
    - user: "wednesday then. call 555-0172 not the house phone"
    - bot: "Please confirm your appointment:\n\n- **Date:** Wednesday, April 8, 4-7 PM\n- **Address:** 418 Tamarack Row, [[Unit 2B||Unit 8B@@unit: 2B]]\n- **Contact number:** [[555-0172||555-0127@@call 555-0172]]\n- **Cost:** $0"
    - user: "correct. and I want money off"
    - tool: {name: book_visit, args: {slot: s3, phone: 555-0172}, result: {ticket: FV-20981, status: scheduled, technician: null}}
    - bot: "Your visit has been successfully booked under ticket FV-20981. For the [[three||five@@full_days_down: 3]] full days so far, I can credit you [[$15||$30@@$5 for each full day]]. Shall I apply that now?"
    - user: "yes"
    - tool: {name: apply_credit, args: {amount: 15}, result: {credit: 15, previous_balance: 65, balance: 50}}
    - bot: "The credit has been applied, and your balance is now [[$50.00||$65.00||$80.00@@previous_balance: 65, balance: 50]]. Because [[autopay is on, you don't need to do anything||autopay is off, you'll need to pay it manually@@autopay: true]]. Contact us after the repair and we'll credit the remaining days."
