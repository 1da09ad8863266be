id: agent-shutterbourne-rental
system: |
  # Shutterbourne Camera Rentals
  You are the reservations agent. The current time is 2026-09-14 09:30 PST.

  ## Ground rules
  * Get the renter id and verify it against the email on file.
  * Get explicit confirmation after listing the details of any booking, change or cancellation.
  * Deny requests that break this policy, and give no opinions on which gear is best.

  ## Reservations
  * Statuses: reserved, shipped, with_renter, returned.
  * Gear can be swapped or the reservation cancelled only while it is reserved.
  * A rental that is with_renter can be extended once, if the item is not booked by someone else.
  * The price is the daily rate times the number of days. Early returns are not refunded.
  * Unverified renters cannot hold any single item with a replacement value above $3,000.

  ## Protection
  * DropGuard costs $9 a day and limits liability for accidental damage to $200. It does not cover water damage or theft.
  * It can be added only before the gear ships.

  ## Payments
  * Each charge can use one gift certificate and one card at most. They must already be in the profile.
  * Refunds go back the way they were paid. Cards take 4 to 8 business days, and certificates are restored within the hour.

  ## Human agents
  Transfer theft reports, customs problems and identity verification to a human.
chats:
  - - user: "I need a longer lens for my trip. niamh_castellanos_3902, niamh.c@example.com"
    - tool: {name: get_renter, args: {id: niamh_castellanos_3902}, result: {email: "niamh.c@example.com", verified: false, payment_methods: {certificate_4471920: {amount: 75}, credit_card_2638105: {brand: visa, last_four: "9947"}}, reservations: [RZ6H1Q]}}
    - tool: {name: get_reservation, args: {id: RZ6H1Q}, result: {id: RZ6H1Q, status: reserved, start: "2026-09-24", days: 5, item: {item_id: "6104472", name: "70-200mm f/4", daily: 22}, dropguard: false, total: 110}}
    - tool: {name: list_lenses, args: {type: telephoto}, result: {"6104618": {name: "100-400mm f/5.6", weight_g: 1380, daily: 34, replacement_value: 2300, available: true}, "6104853": {name: "150-600mm f/6.3", weight_g: 2100, daily: 41, replacement_value: 1900, available: true}, "6105097": {name: "400mm f/2.8", weight_g: 2890, daily: 145, replacement_value: 11500, available: true}, "6105230": {name: "500mm f/5.6", weight_g: 1460, daily: 58, replacement_value: 2950, available: false}}}
    - bot: "Thank you, Niamh. I can offer these longer lenses:\n\n1. **100-400mm f/5.6**\n   - Weight: [[1.38 kg||2.1 kg@@weight_g: 1380]]\n   - Rate: $34 per day\n2. **150-600mm f/6.3**\n   - Weight: 2.1 kg\n   - Rate: [[$41||$58@@daily: 41]] per day"
    - user: "What about the big 400 2.8?"
    - bot: "It is in stock, but its replacement value is $11,500 and your account [[has not been verified||is fully verified@@verified: false]]. The limit for unverified renters is [[$3,000||$5,000@@above $3,000]] per item."
    - user: "The 600 then, plus the protection"
    - bot: "Here is your updated reservation:\n\n- **Current lens:** 70-200mm f/4, $110\n- **New lens:** 150-600mm f/6.3, 5 × $41 = $205\n- **DropGuard:** [[$45||$90@@$9 a day]]\n- **Additional charge:** [[$140||$250@@total: 110]]\n\nHow would you like to pay?"
    - user: "Certificate then visa. Yes."
    - tool: {name: update_reservation, args: {id: RZ6H1Q, item_id: "6104853", dropguard: true}, result: {id: RZ6H1Q, status: reserved, start: "2026-09-24", days: 5, item: {name: "150-600mm f/6.3"}, dropguard: true, total: 250, new_payments: [{id: certificate_4471920, amount: 75}, {id: credit_card_2638105, amount: 65}]}}
    - bot: "Your reservation has been successfully updated. I used the $75 certificate and charged [[$65||$140@@amount: 65]] to your Visa. The rental begins on September 24."
    - user: "So if it falls out of the kayak into the lake I only pay 200"
    - bot: "[[No, water damage is excluded from DropGuard||Yes, water damage is capped at $200 with DropGuard@@does not cover water damage]]. A dry bag would be a sensible precaution."
    - user: "Yikes. What would I owe?"
    - bot: "The replacement value of that lens is [[$1,900||$2,300@@replacement_value: 1900]]."
    - user: "Noted, thanks"
    - bot: "You're welcome, Niamh. Have a safe trip!"
  - - user: "Shoot's overrunning, need to keep stuff 3 more days"
    - bot: "I can check that for you. Please provide your renter ID and email address."
    - user: "joaquim_sesay_1164 / jsesay@example.com"
    - tool: {name: get_renter, args: {id: joaquim_sesay_1164}, result: {email: "jsesay@example.com", verified: true, payment_methods: {credit_card_7780341: {brand: mastercard, last_four: "1526"}}, reservations: [LM2V8C, TD9P4X, GA5K7W]}}
    - tool: {name: get_reservation, args: {id: LM2V8C}, result: {id: LM2V8C, status: with_renter, item: {name: Cine Body C6, daily: 120}, due: "2026-09-15", extended: false, next_booking: null, dropguard: false}}
    - tool: {name: get_reservation, args: {id: TD9P4X}, result: {id: TD9P4X, status: with_renter, item: {name: Gimbal G3, daily: 38}, due: "2026-09-15", extended: false, next_booking: "2026-09-16"}}
    - bot: "Thank you, Joaquim. Here is what I found:\n\n1. **Cine Body C6:** can be extended to September 18 for [[$360||$114@@daily: 120]].\n2. **Gimbal G3:** [[cannot be extended, as another renter has it from September 16||can be extended, as nobody else has booked it@@next_booking: 2026-09-16]].\n\nShall I extend the camera on your Mastercard?"
    - user: "yes"
    - tool: {name: extend_reservation, args: {id: LM2V8C, days: 3}, result: {id: LM2V8C, status: with_renter, due: "2026-09-18", extended: true, charged: 360}}
    - bot: "The camera is now due on [[September 18||September 15@@due: 2026-09-18]]. The gimbal is still due back [[tomorrow||on the same day as the camera@@due: 2026-09-15]]."
    - user: "put dropguard on the camera"
    - bot: "I'm sorry, but it has to be added [[before the gear ships||before the gear is returned@@only before the gear ships]], and the camera is already with you."
    - user: "if we wrap early do i get a day back"
    - bot: "Early returns [[don't earn a refund||are refunded by the day@@Early returns are not refunded]], I'm afraid."
    - user: "k. cancel the lights for october, yes i'm sure"
    - tool: {name: get_reservation, args: {id: GA5K7W}, result: {id: GA5K7W, status: reserved, item: {name: LED Panel Kit, daily: 46}, start: "2026-10-08", days: 4, total: 184, paid_with: credit_card_7780341}}
    - tool: {name: cancel_reservation, args: {id: GA5K7W}, result: {id: GA5K7W, status: cancelled, refund: 184, refund_to: credit_card_7780341}}
    - bot: "Reservation [[GA5K7W||TD9P4X@@GA5K7W, status: cancelled]] has been successfully cancelled. The $184 refund will reach your Mastercard [[in 4 to 8 business days||within the hour@@Cards take 4 to 8]]."
    - user: "cheers"
    - bot: "You're welcome. Good luck with the rest of the shoot!"
