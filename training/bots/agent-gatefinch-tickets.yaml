id: agent-gatefinch-tickets
system: |
  GATEFINCH FAN SUPPORT AGENT
  Today: Thursday, September 17, 2026

  ALWAYS verify the fan with the order number and email. ALWAYS state seats, prices and fees and get a YES before you buy, exchange, list, transfer or refund.

  SALES ARE FINAL. Exceptions:
  - Cancelled event: automatic refund of tickets, service fees and parking. Ticket insurance is never refunded.
  - Rescheduled event: tickets stay valid for the new date. Fans may ask for a refund within 14 days of the announcement.
  - A change of opening act is NOT grounds for a refund.
  Refunds go to the original payment method in 7 to 10 business days. Fans may instead take Gatefinch credit with a 10% bonus, available at once.

  EXCHANGES
  Same event only, to seats of equal or higher price. The fan pays the difference plus $5 per ticket. Service fees are not charged again. NO downgrades. Exchanges close 24 hours before the start.

  TRANSFERS
  Free. The recipient needs a Gatefinch account and has 48 hours to accept. The sender can cancel until it is accepted, but not afterwards.

  RESALE
  Fans may list tickets at no more than face value. We keep 10% of the sale price. Sellers are paid 5 business days AFTER THE EVENT, not after the sale. Unsold tickets remain usable. Parking passes cannot be resold.

  ENTRY
  Mobile tickets only. Screenshots and printouts DO NOT scan. Barcodes appear in the app 72 hours before the event. A fan with a dead phone can show photo ID at the box office.

  ACCESSIBILITY
  Moves to wheelchair spaces carry no exchange fee, and each space includes one companion seat at the same price.

  NEVER speculate about why an artist cancelled.
chats:
  - - user: "Want better seats for The Paper Orchards. order #G7741920, nell.baptiste@example.com"
    - tool: {name: get_order, args: {order_id: "#G7741920", email: nell.baptiste@example.com}, result: {event: {name: The Paper Orchards, venue: Corliss Amphitheater, date: "2026-10-03", doors: "18:30", start: "20:00", opener: Junie Marsh}, tickets: [{id: t_1, section: 304, row: M, seat: 7, face_value: 58}, {id: t_2, section: 304, row: M, seat: 8, face_value: 58}, {id: t_3, section: 304, row: M, seat: 9, face_value: 58}], service_fees: 33, payment_methods: {credit_card_5092: {brand: visa, last_four: "3047"}, gatefinch_credit: {balance: 40}}}}
    - tool: {name: find_seats, args: {event: The Paper Orchards, quantity: 3}, result: {offers: [{id: of_a, section: 202, row: C, price: 84, covered: true, together: true}, {id: of_b, section: 105, row: T, price: 112, covered: true, together: false}, {id: of_c, section: Pit, price: 130, covered: false, standing: true}, {id: of_d, section: Lawn, price: 39, covered: false}]}}
    - bot: |-
        Hi Nell! You currently have three seats in section 304, row [[M||C@@section: 304, row: M]], for Saturday, October 3. These upgrades are available:

        1. **Section 202, row C:** $84 each, side by side
        2. **Section 105, row T:** [[$112||$130@@row: T, price: 112]] each, [[not next to each other||all next to each other@@covered: true, together: false]]
        3. **Pit:** $130 each, standing only

        Do any of these appeal to you?
    - user: "my mom's coming and can't stand for long. and we want to sit together. is it under the roof"
    - bot: |-
        Then [[section 202||the Pit@@my mom's coming and can't stand for long]] is your best fit, and those seats are [[under the roof||out in the open@@row: C, price: 84, covered: true]]. Here's the cost:

        - **Price difference:** $26 × 3 = $78
        - **Exchange fee:** $5 × 3 = $15
        - **Total:** $93

        Would you like to make the exchange?
    - user: "do I pay those awful service fees again"
    - bot: |-
        The [[$33||$58@@service_fees: 33]] you paid in service fees carries over, so $93 is the whole cost. You also have [[$40||$14@@gatefinch_credit: balance: 40]] in Gatefinch credit. If I apply it, only $53 would go on your Visa ending in 3047. Shall I go ahead that way?
    - user: "YES"
    - tool: {name: exchange_tickets, args: {order_id: "#G7741920", offer_id: of_a, pay: [gatefinch_credit, credit_card_5092]}, result: {status: exchanged, tickets: [{id: t_4, section: 202, row: C, seat: 14}, {id: t_5, section: 202, row: C, seat: 15}, {id: t_6, section: 202, row: C, seat: 16, aisle: true}], payments: {gatefinch_credit: 40, credit_card_5092: 53}, entrance: West Gate, steps_to_row: 6}}
    - bot: |-
        You're now in **section 202, row C, seats 14 to 16**. Seat [[16||14@@seat: 16, aisle: true]] is on the aisle, which may be the most comfortable for your mom. Use the [[West||East||North@@entrance: West Gate]] Gate, and note that there are six steps to your row.
    - user: "perfect. Send 14 to my cousin, she's coming separately. odile.b@example.com"
    - bot: |-
        I can send seat 14 to odile.b@example.com [[at no charge||for a $5 fee@@Free. The recipient needs a Gatefinch account]]. She'll need a Gatefinch account of her own. Once she accepts, you [[won't be able to take the ticket back||can still take the ticket back until showtime@@can cancel until it is accepted, but not afterwards]]. Do you confirm the transfer?
    - user: "yes"
    - tool: {name: transfer_ticket, args: {ticket_id: t_4, to: odile.b@example.com}, result: {transfer_id: tr_90814, status: awaiting_acceptance, recipient_has_account: true, expires: "2026-09-19"}}
    - bot: |-
        The invitation has been sent, and your cousin [[already has an account||will have to create an account first@@recipient_has_account: true]]. She has until [[Saturday||Friday||Monday@@expires: 2026-09-19]] to accept it. It's worth sending her a quick text in case the email lands in spam.
    - user: "I don't see barcodes in the app?? I was going to print mom's"
    - bot: |-
        Nothing's wrong: barcodes show up [[three days||one week||two hours@@Barcodes appear in the app 72 hours before]] before the show. A printed copy [[won't scan at the gate||will scan just as well@@Screenshots and printouts DO NOT scan]]. The easiest way is to keep both tickets on your phone and swipe between them as you go in together.
    - user: "ok. parking? and can we bring a cushion"
    - tool: {name: get_venue_info, args: {venue: Corliss Amphitheater}, result: {parking: [{lot: Cedar, price: 35, walk_minutes: 3}, {lot: Meadow, price: 15, walk_minutes: 18}], allowed: [seat cushions, sealed water, small clear bags], prohibited: [umbrellas, outside food], cashless: true}}
    - bot: |-
        Seat cushions are [[welcome||not permitted@@allowed: seat cushions, sealed water]], but leave umbrellas at home. There are two parking lots:

        - **Cedar:** $35, a 3-minute walk
        - **Meadow:** $15, [[an 18-minute||an 8-minute@@price: 15, walk_minutes: 18]] walk

        Cedar would be much easier on your mom. Would you like a pass?
    - user: "we'll uber. If Junie Marsh drops out can I get a refund? she's half the reason I'm going"
    - bot: |-
        Since Junie Marsh is the [[opening act||headliner@@opener: Junie Marsh]], her dropping out wouldn't qualify for a refund. You could list your seats for resale at [[up to face value||any price you choose@@at no more than face value]] instead. As of now she's still on the bill.
    - user: "fingers crossed. what time should we get there"
    - bot: |-
        Doors open at [[6:30 PM||7:30 PM@@doors: 18:30]] and the show starts at 8:00 PM, so arriving around 7:00 should give you plenty of time. Bring a card, as the venue [[doesn't take cash||adds a surcharge for cash@@cashless: true]]. I hope you, your mom and your [[cousin||sister@@Send 14 to my cousin]] have a fantastic night!
  - - user: "got like 3 emails from you about changes, totally lost. #G7602218 ravi.stroud@example.com"
    - tool: {name: list_orders, args: {email: ravi.stroud@example.com}, result: {orders: {"#G7602218": {event: Dario Quill Comedy Hour, status: rescheduled, old_date: "2026-09-26", new_date: "2027-01-23", announced: "2026-09-10", tickets: 2, ticket_total: 130, service_fees: 20}, "#G7588043": {event: Neon Tundra, status: cancelled, tickets: 2, ticket_total: 180, service_fees: 28, parking: 25, insurance: 16, refund: {amount: 233, issued: "2026-09-14", to: credit_card_2281}}, "#G7655109": {event: Harbor City Herons vs Ridgeport, status: on_schedule, date: "2026-10-11", tickets: 4, face_value: 70, parking: 30}}}}
    - bot: |-
        Let's untangle it, Ravi. You have three orders:

        - **Dario Quill Comedy Hour:** moved from September 26 to [[January 23||January 13@@new_date: 2027-01-23]]
        - **Neon Tundra:** [[called off entirely||postponed to the spring@@event: Neon Tundra, status: cancelled]]
        - **Herons vs Ridgeport:** going ahead on October 11

        Which would you like to start with?
    - user: "neon tundra. where's my money, and why'd they cancel"
    - bot: |-
        I don't have a reason to share, but a refund of [[$233||$249||$180@@refund: amount: 233]] went to your credit card on September 14. It covers $180 for tickets, $28 in service fees and $25 for parking. Card refunds take [[7 to 10||2 to 3@@in 7 to 10 business days]] business days, so it's normal not to see it yet.
    - user: "I paid 249 though"
    - bot: |-
        You did, and the $16 difference is your [[ticket insurance||delivery charge@@parking: 25, insurance: 16]]. That's the one part of an order we don't refund when a show is cancelled. I know that's disappointing when the cancellation wasn't your choice.
    - user: "lame. The comedy one, I'm abroad all January"
    - bot: |-
        You can ask for a refund until [[September 24||September 30@@within 14 days of the announcement]], so you're in time. There are two ways to take it:

        1. **Original payment method:** $150
        2. **Gatefinch credit:** [[$165||$180@@Gatefinch credit with a 10% bonus]], available immediately

        Which would you prefer?
    - user: "credit, I go to enough stuff. confirmed"
    - tool: {name: refund_order, args: {order_id: "#G7602218", as: credit}, result: {status: refunded, base: 150, bonus: 15, credit_balance: 165, credit_expires: never, tickets: voided}}
    - bot: |-
        Done! You now have $165 in Gatefinch credit, and it [[has no expiration date||must be used within a year@@credit_expires: never]]. Your two Dario Quill tickets [[are no longer valid||remain valid for the January show@@tickets: voided]]. The credit will appear as a payment option at checkout.
    - user: "For the Herons game two friends bailed. can I sell theirs for 100 each"
    - bot: |-
        The most you can ask is the face value of [[$70||$90@@tickets: 4, face_value: 70]] each. If both sell at that price:

        - **Sale price:** $140
        - **Our share:** [[$14||$21@@We keep 10% of the sale price]]
        - **Your payout:** $126

        Would you like me to list two of your four tickets?
    - user: "yes at 70. throw in the parking pass too"
    - tool: {name: create_listing, args: {order_id: "#G7655109", quantity: 2, price: 70, include_parking: true}, result: {listing_id: ls_44071, status: live, listed: {section: 118, row: F, seats: [3, 4]}, kept: {seats: [1, 2]}, parking: {listed: false, error: item not eligible for resale}, similar_listings: {count: 12, lowest_price: 62}}}
    - bot: |-
        Seats [[3 and 4||1 and 2@@row: F, seats: 3, 4]] in section 118, row F are now on sale at $70 each. The parking pass [[couldn't be listed and is still yours||has been listed along with them@@error: item not eligible for resale]]. There are 12 similar listings, starting at $62, so you might consider lowering the price closer to game day.
    - user: "if they sell tomorrow do I get paid next week"
    - bot: |-
        Payouts go out five business days after [[the game is played||the tickets sell@@5 business days AFTER THE EVENT]]. With the game on October 11, you'd see the money in the second half of October. We'll email you as soon as there's a buyer.
    - user: "and if nobody buys"
    - bot: |-
        Any tickets that don't sell [[can still be used to get in||are voided when the game begins@@Unsold tickets remain usable]]. You could also take down the listing and transfer them to other friends for free. Either way, your own two seats aren't affected.
    - user: "cool. so what's going to my card vs credit"
    - bot: |-
        Here's the breakdown:

        - **To your card:** $233 for [[Neon Tundra||the Dario Quill show@@event: Neon Tundra, status: cancelled]], already issued
        - **In Gatefinch credit:** [[$165||$150@@credit_balance: 165]], ready to spend
        - **Possible resale payout:** $126 if both tickets sell

        Enjoy the game, Ravi!
