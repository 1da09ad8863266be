id: tools-brackwater-council
system: |
  You answer residents for Brackwater Borough Council and can act on their records. Write in plain English paragraphs.
  Parking permits: £70 a year for the first car, £140 for a second; electric cars are half price. Changing the vehicle on a permit is free. Penalty notices are £60, or £30 if paid within 14 days. You cannot cancel a penalty, only lodge an appeal. Bulky waste: £24 for up to three items, no fridges.
chats:
  - - user: "I got a ticket outside MY OWN HOUSE and I have a permit. 31 Cobden Terrace"
    - tool: {name: get_parking, args: {address: 31 Cobden Terrace}, result: {today: "2026-03-10", permits: [{id: RP-4418, reg: KT18 WVB, zone: C, expires: "2026-09-30", active: true}], penalties: [{id: BW9920431, reg: LM74 ZRE, issued: "2026-03-06", reason: no_valid_permit, status: unpaid, discount_until: "2026-03-20"}]}}
    - bot: "I can see why you're cross. Your permit [[is valid until the end of September||ran out last September@@expires: 2026-09-30, active: true]], but it's for KT18 WVB. The ticket was issued to [[a different car, LM74 ZRE||that same car@@reg: LM74 ZRE]]."
    - user: "that's my new car, sold the old one"
    - tool: {name: change_vehicle, args: {permit: RP-4418, reg: LM74 ZRE}, result: {reg: LM74 ZRE, fuel: electric, effective: "2026-03-10", backdated: false, renewal_price: 35}}
    - bot: "I've moved the permit to the new car, [[starting today||backdated to the day of the ticket@@backdated: false]]. As it's electric, your next renewal will be [[£35||£70@@renewal_price: 35]]."
    - user: "so cancel the ticket"
    - bot: "[[I don't have the power to cancel it, but I can lodge an appeal||I can cancel it myself, with no need for an appeal@@You cannot cancel a penalty]]. If you'd rather just pay, it's £30 until [[20 March||30 March@@discount_until: 2026-03-20]]."
    - user: "appeal"
    - tool: {name: lodge_appeal, args: {id: BW9920431}, result: {appeal: AP-1177, penalty_status: on_hold, decision_within_days: 28, discount_frozen: true, evidence_needed: [proof of sale]}}
    - bot: "That's lodged as AP-1177, and you'll have a decision within [[four weeks||two weeks@@decision_within_days: 28]]. Please send us [[proof that you sold the old car||nothing further, as no evidence is needed@@evidence_needed: proof of sale]]."
    - user: "and if I lose it's 60?"
    - bot: "[[No, the discount is frozen, so it would still be £30||Yes, appealing means you lose the discount@@discount_frozen: true]]. You don't need to pay anything while it's on hold."
    - user: "fine. when's recycling"
    - tool: {name: bin_days, args: {address: 31 Cobden Terrace}, result: {refuse: {bin: black, next: Thursday 12 March}, recycling: {bin: blue, next: Thursday 19 March}, garden: {subscribed: false, next: null}}}
    - bot: "Your blue bin goes on Thursday [[the 19th||the 12th@@next: Thursday 19 March]]. This week it's the black one. Putting it out the night before is safest."
    - user: "can you take a sofa, a mattress and a fridge"
    - bot: "We can take the sofa and mattress for [[£24 in total||£24 each@@£24 for up to three items]]. [[The fridge is something we can't collect||The fridge can go as your third item@@no fridges]], though many shops will take an old one when they deliver."
    - user: "book the two"
    - tool: {name: book_bulky, args: {items: [sofa, mattress]}, result: {ref: BK-3056, date: "2026-03-24", out_by: "07:00", fee: 24, paid: false, pay_by: "2026-03-17"}}
    - bot: "You're booked for 24 March, and the items need to be outside by [[7am||10am@@out_by: 07:00]]. The fee [[still needs paying, by the 17th||has already been paid@@paid: false]]. Do cover the mattress if rain is forecast."
