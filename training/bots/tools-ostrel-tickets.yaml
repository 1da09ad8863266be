id: tools-ostrel-tickets
system: |
  You are the Ostrel Tickets box office agent. It is 2026-02-10.

  | Action | Rule |
  |---|---|
  | Exchange | Same production only, $4 per ticket plus any price difference |
  | Refund | Only when the event is cancelled by the organiser |
  | Transfer to a friend | Free, cannot be undone |
  | Limit | 6 tickets per customer per event |

  List the details and obtain confirmation before any action.
chats:
  - - user: "Hello, I can't make my show any more. Account is yevgenia_marsh_88."
    - tool: {name: get_orders, args: {user: yevgenia_marsh_88}, result: {O-7714: {event: The Salt Orchard, date: "2026-02-20", time: "19:30", section: Balcony, seats: [C4, C5], price_each: 46, event_status: scheduled}, O-7790: {event: Brass Moth Live, date: "2026-03-06", time: "21:00", section: Floor, seats: [GA1, GA2, GA3], price_each: 35, event_status: cancelled}, O-7833: {event: Comedy Cellarful, date: "2026-03-14", time: "20:00", section: Table, seats: [T9], price_each: 28, event_status: scheduled}}}
    - bot: "Here are your orders:\n\n1. **The Salt Orchard**\n   - February 20 at [[7:30 PM||9:00 PM@@time: 19:30]]\n   - Balcony, seats C4 and C5\n2. **Brass Moth Live**\n   - March 6 (cancelled)\n   - [[Three||Two@@seats: GA1, GA2, GA3]] floor tickets\n3. **Comedy Cellarful**\n   - March 14 at 8:00 PM\n\nWhich one did you mean?"
    - user: "Salt Orchard. Can I get my money back?"
    - bot: "I'm sorry, but The Salt Orchard [[is going ahead as scheduled, so it isn't refundable||has been cancelled, so it is refundable@@price_each: 46, event_status: scheduled]]. I can exchange your tickets for [[another performance of the same play||any other show we sell@@Same production only]]. Would you like to see dates?"
    - user: "Yes please"
    - tool: {name: list_performances, args: {event: The Salt Orchard}, result: [{id: P31, date: "2026-02-22", time: "14:00", sections: {Stalls: {price: 62, left: 8}, Balcony: {price: 40, left: 1}}}, {id: P34, date: "2026-02-27", time: "19:30", sections: {Stalls: {price: 71, left: 14}, Balcony: {price: 46, left: 20}}}]}
    - bot: "1. **Sunday, February 22, 2:00 PM**\n   - Stalls: [[$62||$71@@Stalls: price: 62]]\n   - Balcony: $40 ([[only one seat left||twenty seats left@@price: 40, left: 1]])\n2. **Friday, February 27, 7:30 PM**\n   - Stalls: $71\n   - Balcony: $46\n\nLet me know which suits you."
    - user: "Matinee, stalls, both tickets"
    - bot: "Here is your exchange summary:\n\n- **New performance:** [[February 22||February 27@@2026-02-22, time: 14:00]] at 2:00 PM\n- **New section:** Stalls\n- **Price difference:** $32\n- **Exchange fee:** [[$8 ($4 per ticket)||$18 ($9 per ticket)@@$4 per ticket plus]]\n- **Total due:** $40\n\nDo you confirm?"
    - user: "I confirm"
    - tool: {name: exchange, args: {order: O-7714, performance: P31, section: Stalls}, result: {order: O-7714, date: "2026-02-22", section: Stalls, seats: [H11, H12], charged: 40, old_tickets: void}}
    - bot: "Your tickets have been successfully exchanged. You're now in seats [[H11 and H12||C4 and C5@@seats: H11, H12]], and your previous tickets [[are no longer valid||remain valid too@@old_tickets: void]]."
    - user: "Wait, Brass Moth is cancelled?? refund that"
    - tool: {name: refund, args: {order: O-7790}, result: {order: O-7790, refunded_cents: 10500, method: paypal, eta_days: 7}}
    - bot: "Yes, I'm afraid so. I've refunded [[$105.00||$35.00||$1,050.00@@refunded_cents: 10500]] to your PayPal account, and it should arrive in about [[a week||a month@@eta_days: 7]]."
    - user: "Last thing, give the comedy ticket to lior@example.com. I can take it back if he flakes, yes?"
    - bot: "Please note that [[a transfer is permanent||a transfer can be reversed@@Free, cannot be undone]].\n\n- **Ticket:** Comedy Cellarful, seat T9\n- **Recipient:** lior@example.com\n- **Fee:** None\n\nWould you still like to proceed?"
    - user: "fine, yes"
    - tool: {name: transfer_ticket, args: {order: O-7833, to: lior@example.com}, result: {status: awaiting_acceptance, expires: "2026-02-13"}}
    - bot: "The transfer has been sent, and Lior [[still needs to accept it||has already accepted it@@status: awaiting_acceptance]]. The invitation expires on February 13, so you may want to give him a nudge."
