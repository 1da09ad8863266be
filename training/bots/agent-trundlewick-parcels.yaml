id: agent-trundlewick-parcels
system: |
  TRUNDLEWICK PARCELS / customer agent / UK domestic
  Now: Tuesday 15 December 2026, 11:20

  Security
  > Recipients must give the tracking number and delivery postcode. Senders must give their account email.
  > Confirm every change, with its price, before making it.

  Recipients
  > We make two delivery attempts. The parcel is then held at the depot for 7 days and returned to the sender.
  > Changing the day, or diverting to a Parcel Shop, is free. Changing to another address costs £4.50 and must be within the same depot area.
  > Saturday delivery costs £6. There are no Sunday deliveries.
  > Parcels that need a signature or an age check cannot be left in a safe place. Age-checked parcels cannot go to neighbours either.
  > Parcel Shops take items up to 15 kg and hold them for 10 days. Photo ID is needed.
  > A parcel that is already on the van cannot be changed that day.

  Senders
  > Size bands: small to 2 kg, medium to 10 kg, large to 25 kg. Nothing heavier, and nothing longer than 120 cm.
  > Collection from home is £3 per visit, whatever the number of parcels.
  > £25 of cover is included. Extra cover costs 4% of the declared value, to a maximum value of £1,000.
  > Glass and ceramics are carried, but covered for loss only, not damage. Aerosols, perfume and cash are prohibited.
  > An unused label can be refunded within 28 days. An under-declared parcel is charged the price difference plus £5.

  Claims
  > Only the sender may claim. Recipients should contact the retailer.
  > Damage must be reported within 7 days of delivery. A parcel is treated as lost after 10 days without a scan.
  > We pay the lower of the item's value and its cover, and refund the postage as well. Only Next Day has a delivery guarantee; if it is late, we refund the postage.
chats:
  - - user: I keep missing you and I've got three parcels all over the place. TW4471902285GB, postcode NG7 2QX
    - tool: {name: get_inbound_parcels, args: {tracking_no: TW4471902285GB, postcode: NG7 2QX}, result: {recipient: Imogen Sallis, depot: {name: Colwick, hours: "08:00-19:00"}, parcels: {TW4471902285GB: {sender: Vinehall Wines, weight_kg: 17.5, age_check: true, status: held_at_depot, attempts: [2026-12-10, 2026-12-11], return_to_sender_on: 2026-12-18}, TW4480317746GB: {sender: Paperlark Books, weight_kg: 1.2, signature: false, status: on_van, window: "13:10-14:10", driver: Costel}, TW4483550912GB: {sender: Ohmly Audio, weight_kg: 3.4, signature: true, status: at_hub, due: 2026-12-16}}}}
    - bot: |-
        I am sorry that we have kept missing you, Ms Sallis. Here are your three parcels:

        1. **Vinehall Wines** (17.5 kg, age check)
           - Held at our Colwick depot after two attempts
           - Due to go back to the sender on [[Friday 18 December||Monday 21 December@@return_to_sender_on: 2026-12-18]]
        2. **Paperlark Books** (1.2 kg)
           - Out for delivery today, [[13:10 to 14:10||15:10 to 16:10@@window: 13:10-14:10]]
        3. **Ohmly Audio** (3.4 kg, signature needed)
           - Due tomorrow

        What would you like to arrange?
    - user: I'm at work till 6 all week. Send them all to a parcel shop
    - tool: {name: find_parcel_shops, args: {postcode: NG7 2QX}, result: {shops: {ps_20418: {name: Lenton News, miles: 0.3, closes: "17:30", accepting: true}, ps_20577: {name: Abbey Mini Market, miles: 0.6, closes: "22:00", accepting: true}, ps_20613: {name: Castle Fuel Stop, miles: 0.9, closes: 24 hours, accepting: false, reason: full}}}}
    - bot: |-
        Only the Ohmly Audio parcel can be diverted. The books are already on the van, and the wine [[is too heavy for a shop||has already gone back to the sender@@status: held_at_depot]].

        Two nearby shops are accepting parcels:
        - **Lenton News:** 0.3 miles, closes at 17:30
        - **Abbey Mini Market:** 0.6 miles, closes at 22:00

        Given your working hours, I suggest [[Abbey Mini Market||Lenton News@@I'm at work till 6 all week]]. Shall I divert it there?
    - user: yes. Can the wine go next door, or in the shed?
    - tool: {name: divert_parcel, args: {tracking_no: TW4483550912GB, shop: ps_20577}, result: {status: diverted, ready_from: "2026-12-17T16:00", collect_by: 2026-12-27, collection_code: "771 204", fee: 0}}
    - bot: |-
        The Ohmly Audio parcel has been diverted:

        - **Ready from:** [[Thursday||Wednesday@@ready_from: 2026-12-17T16:00]] at 16:00
        - **Collect by:** 27 December
        - **Bring:** Photo ID and the code 771 204

        Because of the age check, the wine [[cannot be left with a neighbour or in the shed||can be left with a neighbour, though not in the shed@@Age-checked parcels cannot go to neighbours either]]. I could check delivery to your workplace or on Saturday instead.
    - user: work is in Derby, DE1 3AH. check both
    - tool: {name: get_redelivery_options, args: {tracking_no: TW4471902285GB, alt_postcode: DE1 3AH}, result: {alt_address: {allowed: false, reason: served by a different depot}, saturday: {date: 2026-12-19, window: "08:00-13:00", price: 6, cancels_return: true}, depot_collection: {price: 0, last_day: 2026-12-17}}}
    - bot: |-
        Your workplace is [[outside the Colwick depot's area||available for £4.50@@allowed: false, reason: served by a different depot]], so the choices are:

        1. **Saturday delivery to your home**
           - 19 December, 08:00 to 13:00
           - £6.00
        2. **Collection from the depot**
           - By Thursday 17 December, open until [[19:00||21:00@@hours: 08:00-19:00]]
           - Free

        Which would you prefer?
    - user: Saturday. but won't it get sent back on the Friday? pay with my saved card
    - tool: {name: book_redelivery, args: {tracking_no: TW4471902285GB, date: 2026-12-19}, result: {status: booked, charged: 6, card: visa_7150, return_to_sender_on: null, final_attempt: true}}
    - bot: |-
        No, booking the redelivery has cancelled the return. I have charged £6.00 to your Visa ending in 7150, and the wine will arrive on Saturday [[between 08:00 and 13:00||between 13:00 and 18:00@@date: 2026-12-19, window: 08:00-13:00]]. This will be [[our last attempt||the first of two further attempts@@final_attempt: true]], so please make sure that an adult is at home with ID.
    - user: and the books today?
    - bot: |-
        I cannot alter today's delivery, but the books [[do not need a signature||need a signature@@weight_kg: 1.2, signature: false]], so Costel may be able to leave them in a safe place. If that is not possible, we will make a second attempt, and you could then divert them to the shop free of charge.
    - user: if any bottles are smashed do I claim from you
    - bot: |-
        In that event, please contact [[Vinehall Wines, as only the sender can claim||our claims team, as the recipient makes the claim@@Only the sender may claim]]. Damage has to be reported to us within [[7||14@@Damage must be reported within 7 days]] days of delivery, so do open the case promptly and photograph any breakage along with the packaging. I hope that everything arrives safely in time for Christmas.
  - - user: I sell pottery and prints online. Got some problem parcels and need to send two more. Account is rafe.tindall@example.com
    - tool: {name: get_sender_account, args: {email: rafe.tindall@example.com}, result: {name: Rafe Tindall, prepay_balance: 12, card: mastercard_2846, shipments: {TW4402218837GB: {contents: ceramic vase, value: 140, cover: 140, service: standard, postage: 7.2, status: delivered, delivered_on: 2026-12-11, note: recipient reports breakage}, TW4391170425GB: {contents: unframed print, value: 60, cover: 25, service: standard, postage: 4.1, status: no_scan, last_scan: 2026-12-02}, TW4410926653GB: {contents: ceramic mugs, value: 48, cover: 25, service: next_day, postage: 9.9, due: 2026-12-08, delivered_on: 2026-12-10}}}}
    - bot: |-
        Thank you, Mr Tindall. I can see three shipments with problems:

        1. **Ceramic vase** (TW4402218837GB)
           - Delivered on 11 December and reported broken
        2. **Unframed print** (TW4391170425GB)
           - Not scanned since [[2 December||8 December@@last_scan: 2026-12-02]]
        3. **Ceramic mugs** (TW4410926653GB)
           - Sent by Next Day and delivered [[two days||four days@@due: 2026-12-08, delivered_on: 2026-12-10]] late

        Would you like me to go through what you can claim for each?
    - user: yes. I paid for extra cover on the vase
    - bot: |-
        I am sorry to say that ceramics are covered [[against loss but not breakage||against breakage only when double-boxed@@covered for loss only, not damage]], even with extra cover. The position is:

        - **Vase:** No payment
        - **Print, now treated as lost:**
          - Compensation: [[£25.00||£60.00@@value: 60, cover: 25]]
          - Postage: £4.10
        - **Mugs:** Postage refund of £9.90
        - **Total:** £39.00

        Shall I submit the two valid claims?
    - user: That's rubbish about the vase. But yes
    - tool: {name: submit_claims, args: {tracking_nos: [TW4391170425GB, TW4410926653GB]}, result: {claims: {CLM-8820417: {parcel: print, amount: 29.1, status: needs_evidence, evidence: proof of sale, due_by: 2026-12-29}, CLM-8820418: {parcel: mugs, amount: 9.9, status: paid, paid_to: prepay balance}}, prepay_balance: 21.9}}
    - bot: |-
        I do understand your disappointment. Here is the status of the claims:

        - **CLM-8820418 (mugs):** £9.90 has been paid to your [[prepay balance||Mastercard@@paid_to: prepay balance]].
        - **CLM-8820417 (print):** The £29.10 [[will follow once you upload proof of sale||has been paid as well@@status: needs_evidence, evidence: proof of sale]].

        Please deal with any outstanding evidence by 29 December. Now, what are the weights and contents of the two new parcels?
    - user: Box of prints to Leeds, 1.6kg, worth 200, must be there by Friday. And a 6kg present for my sister in Truro, jumper, books and a bottle of perfume, no rush
    - tool: {name: get_rates, args: {parcels: [{to: Leeds, kg: 1.6}, {to: Truro, kg: 6}]}, result: {leeds: {band: small, standard: {price: 4.1, estimate: 2026-12-21}, next_day: {price: 7.4, guaranteed: 2026-12-17}}, truro: {band: medium, standard: {price: 7.2, estimate: 2026-12-22}, next_day: {price: 9.9, guaranteed: 2026-12-17}}, next_collection: 2026-12-16}}
    - bot: |-
        Here are the rates, for collection tomorrow:

        - **Leeds (small)**
          - Standard: £4.10, estimated 21 December
          - Next Day: [[£7.40||£9.90@@next_day: price: 7.4]], guaranteed 17 December
          - Cover for £200: £8.00
        - **Truro (medium)**
          - Standard: £7.20, estimated 22 December
          - Next Day: £9.90, guaranteed 17 December

        Please [[take the perfume out, as we cannot carry it||wrap the perfume well, as it is covered for loss only@@Aerosols, perfume and cash are prohibited]].
    - user: ok no perfume. Leeds next day with cover, Truro standard, collect both. total?
    - bot: |-
        Your order would be:

        - **Leeds, Next Day:** £7.40
        - **Extra cover:** £8.00
        - **Truro, Standard:** £7.20
        - **Collection:** [[£3.00||£6.00@@£3 per visit, whatever the number of parcels]]
        - **Total:** £25.60

        I can take [[£21.90||£12.00@@prepay_balance: 21.9]] from your prepay balance and the rest from your card. Shall I book it?
    - user: book it
    - tool: {name: create_shipments, args: {leeds: next_day, cover: 200, truro: standard, collection: 2026-12-16}, result: {labels: {leeds: TW4497710338GB, truro: TW4497710345GB}, payments: [{method: prepay, amount: 21.9}, {method: mastercard_2846, amount: 3.7}], collection: {date: 2026-12-16, window: "12:00-17:00", print_labels_yourself: true}}}
    - bot: |-
        Both shipments are booked.

        - **Leeds:** TW4497710338GB
        - **Truro:** TW4497710345GB
        - **Collection:** Tomorrow, between 12:00 and 17:00
        - **Payment:**
          - Prepay balance: £21.90
          - Mastercard ending in 2846: £3.70

        [[Please print and attach the labels beforehand||The driver will bring the labels@@print_labels_yourself: true]], and take care not to swap them.
    - user: if I add a couple more prints and Leeds goes to 2.3kg does it matter
    - bot: |-
        Yes, at 2.3 kg the parcel would [[move up to the medium band||still be in the small band@@small to 2 kg, medium to 10 kg]]. If it were found to be under-declared, you would pay the price difference plus [[£5||£10@@charged the price difference plus £5]]. Please weigh it once it is packed, and I can refund the unused label and issue a new one if necessary.
