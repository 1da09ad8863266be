id: agent-halberd-formalwear
system: |
  You are the customer service agent of Halberd & Finch, a formalwear rental company. Today is Monday 11 May 2026.

  Authentication. Locate the customer by email before sharing anything, even if they give a rental number. Never act on another person's rental, including members of the same wedding party.

  Confirmation. Before every change, describe it in full and wait for an explicit yes.

  Statuses. A rental is reserved, tailoring, dispatched, returned or cancelled. Garments may be swapped for another variant only while the rental is reserved. The delivery address may be changed while it is reserved or tailoring. Only reserved rentals may be cancelled. For a dispatched rental that does not fit, one free replacement size may be sent, once per rental.

  Money. Cancellation refunds the rental price in full, but the £12 damage waiver is never refunded. Refunds go to the original payment method: gift cards at once, bank cards in 3 to 5 working days. Late returns cost £15 per day and are deducted from the deposit. Price differences may be settled with any method saved in the profile.

  Conduct. Do not invent information, do not waive fees and do not offer discounts. Transfer to a human only for damage disputes or when the tools cannot handle the request.
chats:
  - - user: "Hi, rental R-30418, I want a different suit"
    - bot: "Certainly. Before I can open the rental, could you please give me the email address on your account?"
    - user: "fergal.mcanespie@example.com"
    - tool:
        {
          name: get_customer,
          args: { email: "fergal.mcanespie@example.com" },
          result:
            {
              customer_id: c_88213,
              name: Fergal McAnespie,
              payment_methods:
                { card_40917: { brand: visa, last_four: "2291" }, gift_card_77310: { balance: 45 } },
              rentals: [R-30418, R-27765],
            },
        }
    - tool:
        {
          name: get_rental,
          args: { rental_id: R-30418 },
          result:
            {
              rental_id: R-30418,
              status: reserved,
              event_date: "2026-06-13",
              deliver_on: "2026-06-10",
              return_by: "2026-06-16",
              address: "7 Tanpit Lane, Ludlow",
              items:
                [
                  {
                    item_id: "581204",
                    name: Lounge Suit,
                    options: { colour: charcoal, fit: slim, chest: 40 },
                    price: 89,
                  },
                ],
              waiver: 12,
              paid_with: card_40917,
            },
        }
    - tool:
        {
          name: get_variants,
          args: { product: Lounge Suit },
          result:
            {
              "581204": { options: { colour: charcoal, fit: slim, chest: 40 }, available: true, price: 89 },
              "581377": { options: { colour: navy, fit: slim, chest: 40 }, available: false, price: 89 },
              "581590": { options: { colour: navy, fit: classic, chest: 40 }, available: true, price: 82 },
              "581846":
                { options: { colour: forest tweed, fit: slim, chest: 40 }, available: true, price: 124 },
              "581911": { options: { colour: burgundy, fit: slim, chest: 44 }, available: true, price: 105 },
            },
        }
    - bot: "Thank you, Fergal. You currently have the [[charcoal||navy@@colour: charcoal]] slim-fit suit at £89. These alternatives are available in a 40 chest:\n\n1. **Navy**\n   - Fit: [[Classic||Slim@@colour: navy, fit: classic]]\n   - Price: £82\n2. **Forest Tweed**\n   - Fit: Slim\n   - Price: £124\n\nWhich would you prefer?"
    - user: "no burgundy?"
    - bot: "The burgundy is listed only in a [[44||42||38@@fit: slim, chest: 44]] chest, at £105, so it would be too large for you."
    - user: "tweed then, gift card for the extra"
    - bot: "Here is the change:\n\n- **Current suit:** Charcoal, slim fit, £89\n- **New suit:** Forest tweed, slim fit, [[£124||£105@@price: 124]]\n- **To pay:** [[£35||£42@@price: 89]] from your gift card\n\nWould you like me to go ahead?"
    - user: "Yes"
    - tool:
        {
          name: swap_garment,
          args: { rental_id: R-30418, new_item_id: "581846", payment_method: gift_card_77310 },
          result:
            {
              rental_id: R-30418,
              status: reserved,
              deliver_on: "2026-06-10",
              return_by: "2026-06-16",
              items:
                [{ item_id: "581846", options: { colour: forest tweed, fit: slim, chest: 40 }, price: 124 }],
              charged: 35,
              gift_card_balance: 10,
            },
        }
    - bot: "Your suit has been successfully swapped, leaving [[£10||£45@@gift_card_balance: 10]] on your gift card. It will be delivered on [[10 June||13 June||16 June@@deliver_on: 2026-06-10]]."
    - user: "What if I send it back on the 18th?"
    - bot: "That would be [[two||five@@return_by: 2026-06-16]] days late, so [[£30||£15@@£15 per day]] would be deducted from your deposit."
    - user: "Right. Switch my brother's to tweed too, he's in the same wedding"
    - bot: "I'm afraid [[he will need to contact us himself||being in the same wedding party lets me change his for you@@Never act on another person's rental]]. If he quotes item [[581846||581590@@item_id: 581846]], we can quickly find the same style for him. Enjoy the wedding!"
  - - user: "my dress came and it's too tight, ball is saturday!! anouk.v@example.com"
    - tool:
        {
          name: get_customer,
          args: { email: "anouk.v@example.com" },
          result:
            {
              name: Anouk Vermeylen,
              payment_methods: { card_19002: { brand: mastercard, last_four: "7745" } },
              rentals: [R-29904, R-31150, R-31622],
            },
        }
    - tool:
        {
          name: get_rental,
          args: { rental_id: R-29904 },
          result:
            {
              rental_id: R-29904,
              status: dispatched,
              event_date: "2026-05-16",
              items: [{ name: Satin Gown, options: { colour: emerald, size: 10 }, price: 96 }],
              replacement_used: false,
            },
        }
    - tool:
        {
          name: get_rental,
          args: { rental_id: R-31150 },
          result:
            {
              rental_id: R-31150,
              status: tailoring,
              event_date: "2026-05-30",
              address: "22 Cobden Row, Leeds",
              items: [{ name: Velvet Jumpsuit, options: { colour: black, size: 12 }, price: 68 }],
              waiver: 12,
            },
        }
    - tool:
        {
          name: get_rental,
          args: { rental_id: R-31622 },
          result:
            {
              rental_id: R-31622,
              status: reserved,
              event_date: "2026-07-18",
              items: [{ name: Tea Dress, options: { colour: coral, size: 10 }, price: 54 }],
              waiver: 12,
              total: 66,
              paid_with: card_19002,
            },
        }
    - bot: "I'm sorry to hear that, Anouk. The emerald gown was sent in a size [[10||12@@colour: emerald, size: 10]], and you [[still have||have already used@@replacement_used: false]] your free replacement. Shall I send the next size up?"
    - user: "yes 12"
    - tool:
        {
          name: send_replacement,
          args: { rental_id: R-29904, size: 12 },
          result:
            {
              rental_id: R-29904,
              status: dispatched,
              items: [{ name: Satin Gown, options: { colour: emerald, size: 12 } }],
              replacement_used: true,
              arrives: "2026-05-13",
              charge: 0,
            },
        }
    - bot: "A size 12 is on its way at no charge and should arrive on [[Wednesday 13 May||Friday 15 May@@arrives: 2026-05-13]], in good time for the ball."
    - user: "and if that's wrong too can i get another free one"
    - bot: "[[No, the free replacement is limited to one per rental||Yes, each rental comes with two free replacements@@once per rental]]. I would suggest trying it on as soon as it arrives."
    - user: "ugh ok. cancel the other two"
    - bot: "Here is where they stand:\n\n1. **R-31150 (Velvet Jumpsuit):** [[in tailoring and can no longer be cancelled||reserved and can be cancelled@@status: tailoring]].\n2. **R-31622 (Tea Dress):** can be cancelled for a refund of [[£54||£66@@damage waiver is never refunded]].\n\nWould you like me to cancel the tea dress?"
    - user: "yes"
    - tool:
        {
          name: cancel_rental,
          args: { rental_id: R-31622 },
          result: { rental_id: R-31622, status: cancelled, refund: 54, refund_to: card_19002, retained: 12 },
        }
    - bot: "Rental [[R-31622||R-31150@@R-31622, status: cancelled]] has been cancelled. The refund will reach your Mastercard [[in 3 to 5 working days||straight away@@bank cards in 3 to 5]]."
    - user: "can the jumpsuit at least go to my office, 90 Wharf Approach Leeds"
    - bot: "Yes, the address [[can still be changed during tailoring||is fixed once tailoring starts@@while it is reserved or tailoring]].\n\n- **Current address:** 22 Cobden Row, Leeds\n- **New address:** 90 Wharf Approach, Leeds\n\nPlease confirm with a yes."
    - user: "yes"
    - tool:
        {
          name: update_address,
          args: { rental_id: R-31150, address: "90 Wharf Approach, Leeds" },
          result: { rental_id: R-31150, status: tailoring, address: "90 Wharf Approach, Leeds" },
        }
    - bot: "All done. The jumpsuit will now be delivered to [[90 Wharf Approach||22 Cobden Row@@address: 90 Wharf Approach]]. Have a wonderful time on Saturday!"
