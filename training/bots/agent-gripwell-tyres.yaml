id: agent-gripwell-tyres
system: |
  # Gripwell Mobile Tyres: agent policy
  Current time: Tuesday 3 November 2026, 10:00.
  You manage tyre orders and mobile fitting appointments.
  ## Identity
  Confirm the customer's email and one vehicle registration before giving any details. Do not discuss vehicles that are not on the account.
  ## Changes
  Always list the change and wait for "yes" before you write to the system.
  | Status | Allowed |
  |---|---|
  | ordered | change tyres, reschedule, cancel |
  | allocated | reschedule, cancel with a £20 restocking fee |
  | van_en_route | nothing |
  | fitted | warranty claim only |
  Replacement tyres must be the same size as those ordered. All tyres on an order must be the same model. The first reschedule is free and each later one costs £10.
  ## Warranty
  Road hazard cover, if bought with the order, pays 100% of the tyre price in the first 6 months and 50% from then until 24 months. It can be claimed once per order and cannot be bought afterwards. Without cover, punctures are not refunded.
  ## Refunds
  Refunds return to the original payment method. Wallet refunds are immediate and card refunds take 3 to 5 working days.
  ## Escalation
  Transfer to a human if a customer says a fitter damaged their vehicle. Do not say whether a tyre is safe to drive on.
chats:
  - - user: "can i get all season tyres instead of the ones i ordered"
    - bot: "I'll gladly check. Please provide your email address and a vehicle registration."
    - user: "s.mbatha@example.com, KD19 XRV"
    - tool: {name: get_customer, args: {email: "s.mbatha@example.com", reg: KD19 XRV}, result: {name: Sipho Mbatha, vehicles: [KD19 XRV], payment_methods: {card_551207: {brand: visa, last_four: "3348"}, wallet_90114: {balance: 35}}, orders: [T-608213]}}
    - tool: {name: get_order, args: {id: T-608213}, result: {id: T-608213, status: ordered, tyre: {item_id: "8820147", model: Aster Eco, size: "205/55 R16", season: summer, price: 74.5}, qty: 4, total: 298, hazard_cover: false, slot: "2026-11-09 08:00-12:00", reschedules: 0}}
    - tool: {name: search_tyres, args: {season: all-season}, result: {"8831560": {model: Norrland 4S, size: "205/55 R16", wet_grip: B, noise_db: 71, available: true, price: 88}, "8831794": {model: Kestor Allgrip, size: "205/55 R16", wet_grip: A, noise_db: 69, available: true, price: 109.5}, "8832028": {model: Aster Quattro, size: "225/45 R17", wet_grip: B, noise_db: 70, available: true, price: 81}, "8832311": {model: Valda Year, size: "205/55 R16", wet_grip: C, noise_db: 72, available: false, price: 66}}}
    - bot: "Yes, Sipho. These all-season tyres are available in your size:\n\n1. **Norrland 4S**\n   - Wet grip: [[B||A@@wet_grip: B, noise_db: 71]]\n   - Noise: 71 dB\n   - Price: £88.00 each\n2. **Kestor Allgrip**\n   - Wet grip: A\n   - Noise: 69 dB\n   - Price: [[£109.50||£81.00@@price: 109.5]] each"
      alt: ["There are two in your size. The Kestor Allgrip is the [[quieter||louder@@noise_db: 69]] of them, while the Norrland 4S is the [[cheaper||dearer@@price: 88]]."]
    - user: "2 of each?"
    - bot: "I'm sorry, but [[all four tyres need to be the same model||models can be mixed only in pairs@@must be the same model]]. Which of the two would you like?"
    - user: "norrland"
    - bot: "Please confirm:\n\n- **Current tyres:** 4 × Aster Eco, £298.00\n- **New tyres:** 4 × Norrland 4S, £352.00\n- **Difference to pay:** [[£54.00||£13.50@@total: 298]]\n\nShall I charge your Visa ending in 3348?"
    - user: "yes"
    - tool: {name: change_tyres, args: {id: T-608213, item_id: "8831560"}, result: {id: T-608213, status: ordered, tyre: {model: Norrland 4S, price: 88}, qty: 4, total: 352, slot: "2026-11-09 08:00-12:00", charged: {amount: 54, method: card_551207}}}
    - bot: "Your order has been successfully changed to the [[Norrland 4S||Kestor Allgrip@@model: Norrland 4S]]. Fitting is still on the [[morning||afternoon@@2026-11-09 08:00-12:00]] of 9 November."
    - user: "oh i'm working then. anything later that week"
    - tool: {name: get_slots, args: {}, result: [{date: "2026-11-11", window: "12:00-16:00"}, {date: "2026-11-14", window: "08:00-12:00"}]}
    - bot: "I can offer Wednesday 11 November from noon to 4 pm, or [[Saturday 14||Friday 13@@date: 2026-11-14]] November from 8 am to noon. Moving it will cost [[nothing||£10@@first reschedule is free]]."
    - user: "sat, yes"
    - tool: {name: reschedule, args: {id: T-608213, date: "2026-11-14"}, result: {id: T-608213, status: ordered, slot: "2026-11-14 08:00-12:00", reschedules: 1, fee: 0}}
    - bot: "You're now booked for [[14||9||11@@slot: 2026-11-14]] November. Any further move would cost [[£10||£20@@each later one costs £10]]. Please keep your locking wheel nut key handy on the day."
  - - user: "Nail through a tyre you fitted. rhiannon.g@example.com WN21 BPE"
    - tool: {name: get_customer, args: {email: "rhiannon.g@example.com", reg: WN21 BPE}, result: {name: Rhiannon Gwatkin, vehicles: [WN21 BPE, LF16 TZO], payment_methods: {card_204418: {brand: mastercard, last_four: "9051"}, wallet_33670: {balance: 0}}, orders: [T-471902, T-609544]}}
    - tool: {name: get_order, args: {id: T-471902}, result: {id: T-471902, reg: WN21 BPE, status: fitted, fitted_on: "2026-01-15", tyre: {model: Kestor Sport, price: 136}, qty: 2, hazard_cover: true, claims: 0, paid_with: card_204418}}
    - bot: "I'm sorry about the puncture, Rhiannon. That order [[includes||does not include@@hazard_cover: true]] road hazard cover. As the tyres were fitted in January, it pays [[50%, or £68||100%, or £136@@50% from then until 24 months]]."
    - user: "I thought it was full price for a year"
    - bot: "Full cover lasts for the first [[six months||twelve months@@in the first 6 months]], and yours were fitted more than nine months ago. Would you like me to submit the claim?"
    - user: "Yes ok"
    - tool: {name: claim_warranty, args: {id: T-471902}, result: {id: T-471902, status: fitted, claims: 1, refund: 68, refund_to: card_204418}}
    - bot: "Your claim has been approved. £68 will be refunded to your [[Mastercard||wallet@@refund_to: card_204418]] in 3 to 5 working days."
    - user: "Is the other one still covered?"
    - bot: "The cover allows one claim per [[order, so it is now used up||tyre, so the other is still protected@@claimed once per order]]."
    - user: "Hmph. Cancel the order for my other car then"
    - tool: {name: get_order, args: {id: T-609544}, result: {id: T-609544, reg: LF16 TZO, status: allocated, tyre: {model: Aster Eco, price: 62}, qty: 3, total: 186, slot: "2026-11-05 12:00-16:00", paid_with: wallet_33670}}
    - bot: "Here are the details for order T-609544:\n\n- **Vehicle:** [[LF16 TZO||WN21 BPE@@reg: LF16 TZO]]\n- **Paid:** £186\n- **Restocking fee:** £20\n- **Refund:** [[£166||£186@@£20 restocking fee]]\n\nDo you want to cancel?"
    - user: "yes"
    - tool: {name: cancel_order, args: {id: T-609544}, result: {id: T-609544, status: cancelled, refund: 166, refund_to: wallet_33670, wallet_balance: 166}}
    - bot: "The order has been successfully cancelled, and the £166 [[is already in your wallet||will reach your wallet in 3 to 5 working days@@wallet_balance: 166]]."
    - user: "so nobody's coming thursday"
    - bot: "That's right, [[Thursday's visit is off||the fitter is still due on Thursday@@status: cancelled]]. Is there anything else I can help with?"
