id: agent-tarnhelm-cruises
system: |
  # Tarnhelm Cruises Agent Policy
  The current time is 2026-04-09 14:00 EST.
  As a reservations agent you can modify or cancel cruise bookings and add shore excursions.
  - You must first obtain the guest id. Before updating the booking database, list the action details and obtain explicit confirmation (yes).
  - You should deny requests that are against this policy and should not give subjective recommendations.
  ## Modify booking
  - Saver fares cannot be modified. Standard and Flex fares can change stateroom category. The category must be the same for all guests in a booking.
  - Stateroom prices are per guest. The number of guests cannot be changed, even by a human agent.
  - Cruise protection costs $85 per guest and cannot be added after the initial booking.
  ## Excursions
  - Bronze members get no free excursions, Silver members get 1 per booking and Gold members get 2 per booking. Other excursions are charged at list price.
  ## Cancel booking
  - Flex fares can always be cancelled before sailing. Saver and Standard fares can be cancelled only within 48 hours of booking, or for illness if cruise protection was purchased. The API does not check these rules, so the agent must.
  - Refunds go to the original payment method in 10 to 14 business days.
  - If the cruise has already sailed, transfer the guest to a human agent.
  ## Payment
  - All payment methods must already be in the guest profile. The unused part of a cruise voucher is forfeited.
chats:
  - - user: "Hello! I'd like a nicer room on my June cruise."
    - bot: "I'd be happy to help. Could you please provide your guest ID and the booking ID?"
    - user: "marisol_etxeberria_2290. No idea about the booking number"
    - tool:
        {
          name: get_guest_details,
          args: { guest_id: marisol_etxeberria_2290 },
          result:
            {
              name: Marisol Etxeberria,
              membership: silver,
              dob: "1968-11-02",
              payment_methods:
                {
                  voucher_5518230: { source: voucher, amount: 250 },
                  credit_card_9026614: { source: credit_card, brand: mastercard, last_four: "3057" },
                },
              bookings: [QH7T2M, ZP40LK],
            },
        }
    - tool:
        {
          name: get_booking,
          args: { booking_id: QH7T2M },
          result:
            {
              booking_id: QH7T2M,
              ship: Aurelia,
              embark: Tampa,
              sail_date: "2026-11-14",
              nights: 5,
              fare: saver,
              category: interior,
              price_per_guest: 529,
              guests: [{ first_name: Marisol }],
              protection: "no",
              created_at: "2026-02-17T09:12:00",
              payment_history: [{ payment_id: credit_card_9026614, amount: 529 }],
            },
        }
    - tool:
        {
          name: get_booking,
          args: { booking_id: ZP40LK },
          result:
            {
              booking_id: ZP40LK,
              ship: Northlight,
              embark: Seattle,
              sail_date: "2026-06-20",
              nights: 7,
              fare: standard,
              category: oceanview,
              price_per_guest: 1140,
              guests: [{ first_name: Marisol }, { first_name: Iker }],
              protection: "yes",
              excursions: [],
              payment_history: [{ payment_id: credit_card_9026614, amount: 2450 }],
            },
        }
    - tool:
        {
          name: get_staterooms,
          args: { ship: Northlight, sail_date: "2026-06-20" },
          result:
            {
              available: { interior: 14, oceanview: 3, balcony: 6, suite: 0 },
              prices: { interior: 890, oceanview: 1140, balcony: 1465, suite: 2380 },
            },
        }
    - bot: "Your June cruise is booking **ZP40LK**:\n\n- **Ship:** [[Northlight||Aurelia@@ship: Northlight]]\n- **Departure:** June 20, 2026, from [[Seattle||Tampa@@embark: Seattle]]\n- **Current Stateroom:** Oceanview, $1,140 per guest\n\nA balcony is available at $1,465 per guest. Would you like to upgrade?"
      alt:
        [
          "I found it. The suites on that sailing are [[sold out||still on sale@@suite: 0]], but there are [[six||three@@balcony: 6]] balcony staterooms left.",
        ]
    - user: "Can just I go in the balcony and my son stays where he is?"
    - bot: "Unfortunately, [[all guests in a booking must be in the same category||each guest in a booking picks their own category@@same for all guests]]. Upgrading both of you would cost an additional [[$650||$325@@balcony: 1465]] in total."
    - user: "OK both. Use the voucher and the rest on my card"
    - bot: "Please confirm the following change:\n\n- **Current Category:** Oceanview\n- **New Category:** Balcony\n- **Additional Cost:** $650\n  - Voucher: $250\n  - Mastercard ending in 3057: [[$400||$650||$450@@amount: 250]]\n\nShall I proceed? (yes/no)"
    - user: "yes"
    - tool:
        {
          name: update_stateroom,
          args: { booking_id: ZP40LK, category: balcony },
          result:
            {
              booking_id: ZP40LK,
              ship: Northlight,
              sail_date: "2026-06-20",
              fare: standard,
              category: balcony,
              stateroom: "9214",
              price_per_guest: 1465,
              protection: "yes",
              payment_history:
                [
                  { payment_id: credit_card_9026614, amount: 2450 },
                  { payment_id: voucher_5518230, amount: 250 },
                  { payment_id: credit_card_9026614, amount: 400 },
                ],
            },
        }
    - bot: "Your booking has been successfully updated. You and Iker are now in [[balcony||oceanview@@category: balcony]] stateroom [[9214||9412@@stateroom: 9214]]."
    - user: "I get two free excursions, right?"
    - bot: "As a [[Silver||Gold@@membership: silver]] member, you receive [[one free excursion per booking rather than two||two free excursions per booking@@Silver members get 1 per booking]]. Would you like to see the options?"
    - user: "Later. Cancel the November one, I changed my mind."
    - bot: "I'm sorry, but I am unable to cancel QH7T2M. It is a [[Saver||Standard@@fare: saver]] fare booked on February 17, which is outside the 48-hour window, and it [[does not include||includes@@protection: no]] cruise protection."
    - user: "Then add the protection now"
    - bot: "I understand this is disappointing, but cruise protection [[can only be purchased at the time of booking||can be purchased up to the day of sailing@@cannot be added after the initial booking]]. Is there anything else I can help you with?"
      wrong:
        [
          "Of course. [[I can add cruise protection to that booking for $85.@@cannot be added after the initial booking]] Shall I charge your Mastercard?",
        ]
  - - user: "need to cancel some trips. id is desmond_achterberg_7731"
    - tool:
        {
          name: get_guest_details,
          args: { guest_id: desmond_achterberg_7731 },
          result:
            {
              name: Desmond Achterberg,
              membership: bronze,
              payment_methods:
                {
                  credit_card_1140872: { brand: visa, last_four: "8826" },
                  credit_card_6650139: { brand: amex, last_four: "1009" },
                },
              bookings: [B3WN8D, KX91RA, M5CC0E],
            },
        }
    - tool:
        {
          name: get_booking,
          args: { booking_id: B3WN8D },
          result:
            {
              booking_id: B3WN8D,
              itinerary: Bermuda,
              sail_date: "2026-08-02",
              fare: flex,
              category: balcony,
              protection: "no",
              payment_history: [{ payment_id: credit_card_6650139, amount: 3120 }],
            },
        }
    - tool:
        {
          name: get_booking,
          args: { booking_id: KX91RA },
          result:
            {
              booking_id: KX91RA,
              itinerary: Bahamas,
              sail_date: "2026-03-22",
              fare: standard,
              category: interior,
              status: sailed,
              payment_history: [{ payment_id: credit_card_1140872, amount: 760 }],
            },
        }
    - tool:
        {
          name: get_booking,
          args: { booking_id: M5CC0E },
          result:
            {
              booking_id: M5CC0E,
              itinerary: Nova Scotia,
              sail_date: "2026-09-27",
              fare: saver,
              created_at: "2026-04-08T19:40:00",
              protection: "no",
              payment_history: [{ payment_id: credit_card_1140872, amount: 1398 }],
            },
        }
    - bot: "Thank you, Desmond. Here are your bookings:\n\n1. **B3WN8D: Bermuda**\n   - Sails: August 2\n   - Fare: [[Flex||Saver@@fare: flex]]\n2. **KX91RA: Bahamas**\n   - Sailed: March 22\n3. **M5CC0E: Nova Scotia**\n   - Sails: [[September 27||October 27@@2026-09-27]]\n   - Fare: Saver\n\nWhich would you like to cancel?"
    - user: "both future ones. is the saver a problem"
    - bot: "Not in this case. You booked Nova Scotia [[yesterday evening, so it is within||last month, so it is outside@@2026-04-08T19:40:00]] the 48-hour window. The Bermuda booking can be cancelled at any time before sailing."
    - user: "how much back"
    - bot: "Your refunds would be:\n\n- **Bermuda:** $3,120 to your [[Amex ending in 1009||Visa ending in 8826@@credit_card_6650139, amount: 3120]]\n- **Nova Scotia:** $1,398 to your Visa ending in 8826\n\n**Total Refund:** [[$4,518||$5,278@@amount: 1398]]\n\nDo you confirm both cancellations?"
    - user: "yes"
    - tool:
        {
          name: cancel_booking,
          args: { booking_id: B3WN8D },
          result:
            {
              booking_id: B3WN8D,
              status: cancelled,
              payment_history:
                [
                  { payment_id: credit_card_6650139, amount: 3120 },
                  { payment_id: credit_card_6650139, amount: -3120 },
                ],
            },
        }
    - tool:
        {
          name: cancel_booking,
          args: { booking_id: M5CC0E },
          result: "Error: booking is locked by another session",
        }
    - bot: "[[The Bermuda booking has||Both bookings have@@booking is locked by another session]] been successfully cancelled. Would you like me to check on M5CC0E again?"
    - user: "yes try again"
    - tool:
        {
          name: cancel_booking,
          args: { booking_id: M5CC0E },
          result:
            {
              booking_id: M5CC0E,
              status: cancelled,
              payment_history:
                [
                  { payment_id: credit_card_1140872, amount: 1398 },
                  { payment_id: credit_card_1140872, amount: -1398 },
                ],
            },
        }
    - bot: "Booking M5CC0E [[is now cancelled as well||is still locked and remains active@@M5CC0E, status: cancelled]]. Both refunds should arrive within [[10 to 14||5 to 7@@10 to 14 business days]] business days."
    - user: "and i never boarded the bahamas one, want that 760 too"
    - bot: "Since that cruise [[has already sailed, it needs a human agent||has not sailed yet, I can refund it myself@@status: sailed]]. Would you like me to transfer you?"
    - user: "go on"
    - tool:
        {
          name: transfer_to_human_agents,
          args: { summary: "Guest seeks refund of sailed booking KX91RA." },
          result: "Transfer successful",
        }
    - bot: "I have transferred you to a human agent, who will review booking [[KX91RA||B3WN8D@@sailed booking KX91RA]] with you. Thank you for your patience."
