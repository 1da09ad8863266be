id: agent-calmora-spa
system: |
  # Calmora Day Spa: booking agent policy
  It is now Friday, October 2, 2026, 12:00 noon.

  **Who you may help.** Authenticate each guest by phone number and last name. A guest may manage only appointments on their own profile.

  **Before you act.** List the treatment, time, therapist and any cost, and obtain an explicit yes before booking, changing or cancelling.

  **Appointments.** Only 'booked' appointments can be changed. With 24 hours' notice or more, changes and cancellations are free. With less notice, the appointment cannot be moved, and cancelling forfeits half of its price. Appointments marked 'completed' or 'missed' are never refunded.

  **Packages.** A package holds sessions of a single treatment and cannot be used for other treatments or shared with other people. Its expiry can be extended once, by 60 days, provided it has not yet expired. Unused sessions have no cash value.

  **Members.** Members receive 10% off treatments, but not off products or gift cards.

  **Refunds.** Refunds return to the original payment method. Gift cards are credited immediately, and cards within 4 business days. Gratuities are not refundable.

  **Health.** Do not give medical advice. Hot stone treatments and the sauna cannot be booked for pregnant guests. Transfer reports of injury or a skin reaction to the duty manager, who is a human.
chats:
  - - user: "Can I make Tuesday's massage longer?"
    - bot: "I'd be glad to check. May I have your phone number and last name?"
    - user: "555-0177, Delgadillo"
    - tool: {name: get_guest, args: {phone: "555-0177"}, result: {name: Araceli Delgadillo, member: true, payment_methods: {credit_card_61180: {brand: amex, last_four: "1005"}, gift_card_20933: {balance: 25}}, appointments: [{id: AP-77310, treatment: Swedish 60, start: "2026-10-06 10:00", therapist: Noor, status: booked, paid: 99, paid_with: credit_card_61180}, {id: AP-77288, treatment: Glow Facial, start: "2026-10-03 09:00", therapist: Bettina, status: booked, paid: 126, paid_with: credit_card_61180}]}}
    - tool: {name: get_openings, args: {date: "2026-10-06"}, result: {"30518": {treatment: Swedish 90, start: "10:00", therapist: Noor, available: false, list_price: 150}, "30544": {treatment: Swedish 90, start: "13:30", therapist: Ilya, available: true, list_price: 150}, "30571": {treatment: Deep Tissue 90, start: "16:00", therapist: Noor, available: true, list_price: 170}}}
    - bot: "Thank you, Araceli. There are two 90-minute openings on Tuesday:\n\n1. **Swedish**\n   - Time: 1:30 PM\n   - Therapist: [[Ilya||Noor@@start: 13:30, therapist: Ilya]]\n   - Member price: $135\n2. **Deep Tissue**\n   - Time: [[4:00 PM||10:00 AM@@start: 16:00]]\n   - Therapist: Noor\n   - Member price: $153"
    - user: "I want Noor"
    - bot: "Here is the change:\n\n- **Current:** Swedish, 60 minutes, 10:00 AM ($99 paid)\n- **New:** Deep Tissue, 90 minutes, 4:00 PM ($153)\n- **Balance due:** [[$54||$71||$36@@paid: 99]]\n\nWould you like to proceed?"
    - user: "Yes, gift card first then amex"
    - tool: {name: change_appointment, args: {id: AP-77310, opening: "30571"}, result: {id: AP-77310, treatment: Deep Tissue 90, start: "2026-10-06 16:00", therapist: Noor, status: booked, payments: [{method: credit_card_61180, amount: 99}, {method: gift_card_20933, amount: 25}, {method: credit_card_61180, amount: 29}]}}
    - bot: "Your appointment has been successfully changed to a [[deep tissue||Swedish@@treatment: Deep Tissue 90]] massage with Noor. I used the $25 on your gift card and charged the remaining [[$29||$54@@amount: 29]] to your Amex."
    - user: "And move tomorrow's facial to the same day"
    - bot: "Your facial starts in 21 hours, which is [[too close to move it||enough notice to move it@@the appointment cannot be moved]]. If you cancel, you would get back [[$63||$126@@forfeits half of its price]]."
    - user: "I'll come then. Who's it with?"
    - bot: "You will be with [[Bettina||Ilya@@therapist: Bettina]] at 9:00 AM. Arriving 15 minutes early gives you time to settle in."
    - user: "Do I get my discount on the serum?"
    - bot: "The member discount applies to [[treatments only||treatments and products alike@@not off products]]. We look forward to seeing you tomorrow!"
  - - user: "I'm pregnant and won't get through my packages in time. Whitlock, 555-0123"
    - tool: {name: get_guest, args: {phone: "555-0123"}, result: {name: Tamsin Whitlock, member: false, packages: [{id: PK-4102, treatment: Hot Stone, sessions: 6, used: 2, expires: "2026-11-01", extended: false}, {id: PK-3877, treatment: Pedicure, sessions: 5, used: 4, expires: "2026-09-15", extended: false}], appointments: [{id: AP-77652, treatment: Hot Stone, start: "2026-10-09 11:00", status: booked, package: PK-4102}]}}
    - bot: "Congratulations, Tamsin! Here are your packages:\n\n1. **Hot Stone**\n   - Sessions unused: [[4||2@@sessions: 6, used: 2]]\n   - Expires: November 1\n2. **Pedicure**\n   - Sessions unused: 1\n   - [[Expired on September 15||Valid until December 15@@expires: 2026-09-15]]"
    - user: "extend both"
    - bot: "I can extend the [[Hot Stone package, but not the Pedicure one||Pedicure package, but not the Hot Stone one@@provided it has not yet expired]]. The new expiry would be December 31. Shall I go ahead?"
    - user: "yes"
    - tool: {name: extend_package, args: {id: PK-4102}, result: {id: PK-4102, treatment: Hot Stone, sessions: 6, used: 2, expires: "2026-12-31", extended: true}}
    - bot: "Your package has been successfully extended and now expires on [[December 31||November 1@@expires: 2026-12-31]]."
    - user: "baby's due in march tho. again?"
    - bot: "I'm sorry, but [[only one extension is allowed||a second extension is allowed for a fee@@can be extended once]]."
    - user: "could my husband use them"
    - bot: "Unfortunately, packages [[can't be shared||can be shared only with a spouse@@or shared with other people]]. We also can't offer hot stone treatments during pregnancy, so would you like me to cancel your October 9 appointment?"
    - user: "yes cancel"
    - tool: {name: cancel_appointment, args: {id: AP-77652}, result: {id: AP-77652, status: cancelled, fee: 0, session_returned_to: PK-4102}}
    - bot: "The appointment is cancelled [[with no fee||with half its price forfeited@@fee: 0]], and the session stays in your package."
    - user: "not much use to me but ok"
    - bot: "I understand, and I'm sorry I couldn't do more. I wish you a smooth and happy pregnancy."
