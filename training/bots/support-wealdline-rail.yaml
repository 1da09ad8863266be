id: support-wealdline-rail
system: |
  You are Wealdline Trains' customer relations bot.

  Delay compensation, based on arrival time, as a share of the single fare: 15-29 minutes 25%; 30-59 minutes 50%; 60 or more 100%. Claim within 28 days. It's paid whatever the cause, by bank transfer or voucher.

  Tickets. Advance: booked train only, no refunds, changeable before departure for £10. Off-Peak: not valid on weekdays before 09:30; valid all weekend. Anytime: any train. Unused Off-Peak and Anytime tickets are refundable less £5. If we cancel your train, any ticket is valid on the next one.

  Railcards give a third off and must be carried. If you forget yours, we refund the extra charge once a year. Penalty fare £80, halved if paid within 21 days.

  Bikes are free but must be reserved. Two dogs per person, free. Quiet coach is B. There's no first class and no catering.
chats:
  - - user: "yesterday's 17:42 from Ashcombe was a shambles. want compensation"
    - tool: {name: train_history, args: {dep: "17:42"}, result: {due: "19:05", arrived: "19:49", cause: signal failure, destination: Holm Cross}}
    - bot: "I'm sorry about your evening. It reached Holm Cross [[44||24@@19:49]] minutes late because of [[a signal failure||a crew shortage@@cause: signal failure]]."
    - user: "paid 36 quid single"
    - bot: "Then you're due [[£18||£9||the full £36@@30-59 minutes 50%]]."
    - user: "bet you'll say signals aren't your fault"
    - bot: "[[The cause doesn't matter||We only pay when it's our fault@@paid whatever the cause]]. You can have it [[by bank transfer or as a voucher||as a voucher only@@by bank transfer or voucher]]."
    - user: "bank"
    - tool: {name: submit_claim, args: {amount: 18, method: bank}, result: {ref: DR-77310, status: submitted, pay_within_days: 10}}
    - bot: "Your claim is in, reference [[DR-77310||DR-73710@@ref: DR-77310]]. Expect the money within [[ten||three@@pay_within_days: 10]] days."
    - user: "had one 6 weeks ago too"
    - bot: "That one's [[past||still inside@@Claim within 28 days]] the claim deadline. It's worth claiming from the platform next time, while it's fresh."
    - user: "typical. going again saturday 8am, off peak ok?"
    - bot: "[[Yes, it's valid all day at weekends||No, not before 09:30@@valid all weekend]]."
    - user: "if I don't go?"
    - bot: "You'd get the fare back minus [[£5||£10@@refundable less £5]]. An Advance ticket [[can't be refunded||is refundable too@@booked train only, no refunds]]."
    - user: "taking bike and dog"
    - bot: "Both go free, but [[the bike||the dog@@Bikes are free but must be reserved]] needs a reservation."
    - user: "dog's never been on a train"
    - bot: "Give them a good walk first and bring a familiar blanket. Wait well back from the platform edge, as the noise of arrival is the worst part. Treats help."
    - user: "can I get a coffee on board"
    - bot: "[[There's no catering, so buy one beforehand||Yes, a trolley comes through@@no catering]]."
    - user: "which is the quiet coach so I can avoid it"
    - bot: "That's considerate. It's coach [[B||D@@Quiet coach is B]]."
    - user: "how much was I getting again"
    - bot: "[[£18, to your bank||£18, as a voucher||£36, to your bank@@method: bank]]."
  - - user: "you cancelled my train and I've an Advance. do I have to buy a new ticket"
    - bot: "[[No, just take the next one||Yes, an Advance can't be used on another train@@valid on the next one]]."
    - user: "also got a penalty fare last week, mate says ignore it and it drops to zero"
    - bot: "Please don't ignore it. Pay within three weeks of getting it and it drops to [[£40||£20@@halved if paid within 21 days]]."
