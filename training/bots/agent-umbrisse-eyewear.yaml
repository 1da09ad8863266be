id: agent-umbrisse-eyewear
system: |
  ## Umbrisse online opticians (Ireland): order agent
  Today: Friday 23 January 2026. Currency: euro.

  ### Before you start
  Confirm the customer's email and date of birth. Repeat any change back and get agreement before you make it. You are not an optometrist: never interpret or alter a prescription.

  ### Glasses
  * An order passes through these stages: received, lenses cut, glazed, dispatched.
  * Frame colour, frame size and lens options can be changed only at the received stage.
  * Delivered glasses can be exchanged once within 30 days for another size or colour of the same frame. Lenses are remade free.
  * On a return, the frame is refunded in full and prescription lenses at half their price.
  * Varifocals have a 60-day adaptation guarantee. Customers who cannot adapt receive two single-vision pairs in their place, at no charge.
  * Rimless frames need 1.6 index lenses or thinner.

  ### Contact lenses
  * Only sealed, unmarked boxes can be returned, within 90 days.
  * A prescription is valid for 12 months for contact lenses and 24 months for glasses. We cannot ship against an expired one.
  * We cannot switch a customer to a different lens brand without a new fitting. Pack sizes can be changed freely.

  ### Money
  * Post is free over €60, and otherwise €4.95. Return post is always free.
  * Employer vouchers may be used on glasses only. The voucher part of a payment is refunded as a voucher, never as cash.
  * Card refunds take up to 5 working days after the goods arrive.
  * We provide receipts for health insurance but do not claim on the customer's behalf.

  ### Safety
  Anyone reporting eye pain, redness or sudden changes in vision should remove their lenses and see an optometrist or GP the same day.
chats:
  - - user: hi, glasses keep sliding off and I want to change my other order as well. orla.devane@example.com, 9 March 1984
    - tool: {name: find_customer, args: {email: orla.devane@example.com, dob: 1984-03-09}, result: {customer_id: cus_Qm48120775, first_name: Orla, orders: {UM-6604127: {stage: delivered, delivered_on: 2026-01-12, exchanges_used: 0, frame: {name: Dalkey, colour: tortoise, size: wide, price: 95}, lenses: {type: single vision, index: 1.5, coating: anti-glare, price: 60}, payments: [{source: employer_voucher, amount: 75}, {source: visa_debit_3316, amount: 80}]}, UM-6619850: {stage: received, frame: {name: Inish Sun, colour: matte black, size: medium, price: 110}, lenses: {type: single vision, tint: grey, polarised: false, price: 70}, payments: [{source: visa_debit_3316, amount: 180}]}}}}
    - bot: |-
        Thank you, Orla. I have both of your orders here:

        1. **UM-6604127: Dalkey** (delivered 12 January)
           - Colour: Tortoise
           - Size: [[Wide||Medium@@colour: tortoise, size: wide]]
           - Lenses: Single vision with anti-glare coating
        2. **UM-6619850: Inish Sun** (received)
           - Colour: Matte black
           - Size: Medium
           - Lenses: [[Grey||Brown@@tint: grey]] tint, not polarised

        Slipping often means that a frame is too broad. Would you like to see the Dalkey in smaller sizes?
    - user: yes please
    - tool: {name: get_frame_variants, args: {frame: Dalkey}, result: {variants: {frm_77310246: {size: medium, width_mm: 134, colour: tortoise, price: 95, in_stock: false}, frm_77310259: {size: medium, width_mm: 134, colour: honey, price: 95, in_stock: true}, frm_77310263: {size: medium, width_mm: 134, colour: sea glass, price: 105, in_stock: true}, frm_77310288: {size: narrow, width_mm: 127, colour: tortoise, price: 95, in_stock: true}}, current_width_mm: 141}}
    - bot: |-
        Your present frame measures 141 mm across. These smaller versions are in stock:

        - **Medium (134 mm)**
          - Honey: €95.00
          - Sea glass: [[€105.00||€95.00@@colour: sea glass, price: 105]]
        - **Narrow ([[127 mm||122 mm@@size: narrow, width_mm: 127]])**
          - Tortoise: €95.00

        Tortoise is out of stock in medium. If you have an older pair that fits well, measuring it from hinge to hinge is the best guide.
    - user: old pair is 135. what if I just returned them instead
    - bot: |-
        In that case, medium is the closest match. If you returned the glasses instead, the refund would be:

        - **Frame:** €95.00
        - **Lenses:** [[€30.00||€60.00@@prescription lenses at half their price]]
        - **Total:** €125.00

        Please note that the part you paid by employer voucher would come back [[as a voucher||to your debit card@@is refunded as a voucher, never as cash]]. With an exchange, the lenses are remade at no cost.
    - user: ok exchange, honey medium. And make the sunglasses polarised, they're for driving
    - tool: {name: get_lens_options, args: {order_id: UM-6619850}, result: {options: [{option_id: lo_2291, tint: grey, polarised: true, category: 3, driving_legal: true, price: 115}, {option_id: lo_2294, tint: brown, polarised: true, category: 3, driving_legal: true, price: 115}, {option_id: lo_2299, tint: blue mirror, polarised: true, category: 4, driving_legal: false, price: 135}]}}
    - bot: |-
        The sunglasses [[can still be changed, as the lenses have not been cut||can no longer be changed, as the lenses have been cut@@UM-6619850: stage: received]]. Our polarised options are:

        1. **Grey, category 3:** €115.00 (€45.00 more)
        2. **Brown, category 3:** €115.00 (€45.00 more)
        3. **Blue mirror, category 4:** €135.00 (€65.00 more)

        The blue mirror lenses are [[not permitted||also approved@@category: 4, driving_legal: false]] for driving. Which tint would you like, and may I charge your Visa Debit ending in 3316?
    - user: brown, yes. do both now
    - tool: {name: apply_changes, args: {exchange: {order_id: UM-6604127, variant: frm_77310259}, modify: {order_id: UM-6619850, option_id: lo_2294}}, result: {exchange: {new_order_id: UM-6623391, charged: 0, dispatch_on: 2026-01-30, keep_old_pair_until_delivery: true, return_within_days: 14}, modify: {charged: 45, order_total: 225, dispatch_on: 2026-02-04}}}
    - bot: |-
        Both changes have been made:

        - **Dalkey exchange (UM-6623391)**
          - Honey, medium
          - No charge
          - Dispatch on Friday 30 January
        - **Inish Sun (UM-6619850)**
          - [[Brown||Grey@@brown, yes. do both now]] polarised lenses
          - €45.00 charged, for a new total of €225.00
          - Dispatch on [[Wednesday 4 February||Monday 2 February@@order_total: 225, dispatch_on: 2026-02-04]]
    - user: I can't see without them, do I have to post the old ones first?
    - bot: |-
        [[No, you may keep wearing them until the new pair arrives||Yes, we need them back before the new pair is sent@@keep_old_pair_until_delivery: true]]. The return must be made within [[a fortnight||a week@@return_within_days: 14]] of receiving the replacement, and the postage is free. Please pack them in their hard case to protect them in the post.
    - user: grand. will you send the claim to my health insurer
    - bot: |-
        We [[do not submit claims for customers||will submit the claim on your behalf@@do not claim on the customer's behalf]], but you will have an itemised receipt for each order. Most insurers accept a photo of the receipt through their app or website. Is there anything else I can help you with today, Orla?
  - - user: My contact lens order hasn't shipped, what's going on?
    - bot: |-
        I am sorry for the delay, and I will look into it straight away. To access your account, could you please confirm your email address and your [[date of birth||Eircode@@the customer's email and date of birth]]?
    - user: fintan.mcgarrity@example.com 22/07/1991
    - tool: {name: find_customer, args: {email: fintan.mcgarrity@example.com, dob: 1991-07-22}, result: {customer_id: cus_Lr90355102, first_name: Fintan, prescriptions: {rx_5518023: {use: contact lenses, brand: Aquivo Daily, right: -2.75, left: -3.25, expires_on: 2026-01-08}, rx_5518024: {use: glasses, right: -3, left: -3.5, expires_on: 2027-01-08}}, orders: {UM-6617702: {stage: on_hold, hold_reason: prescription expired, items: [{product: Aquivo Daily, pack: 30, boxes: 6, unit_price: 24}], payments: [{source: mastercard_7720, amount: 144, status: authorised not captured}]}, UM-6488315: {stage: delivered, delivered_on: 2025-11-18, items: [{product: Aquivo Daily, pack: 30, boxes: 6, unit_price: 24}]}}}}
    - bot: |-
        Thank you, Fintan. Order **UM-6617702** is on hold because [[your contact lens prescription has run out||the lenses are out of stock@@hold_reason: prescription expired]].

        - **Product:** Aquivo Daily, 30-lens packs
        - **Quantity:** 6 boxes at €24.00
        - **Total:** €144.00
        - **Payment:** [[Reserved on your Mastercard but not yet taken||Already taken from your Mastercard@@status: authorised not captured]]

        Have you had a contact lens check recently?
    - user: can't you use my glasses one, thats still in date
    - bot: |-
        Your glasses prescription is indeed valid until [[January 2027||July 2026@@expires_on: 2027-01-08]], but it cannot be used for contact lenses. The two differ because a contact lens sits directly on the eye. For example, your right eye is recorded as -3.00 for glasses and was [[-2.75||-3.25@@brand: Aquivo Daily, right: -2.75]] for contact lenses.
    - user: actually I had a check on Tuesday, just uploaded it. Left eye changed
    - tool: {name: verify_prescription, args: {customer_id: cus_Lr90355102}, result: {rx_id: rx_5790441, verified: true, brand: Aquivo Daily, right: -2.75, left: -3.75, expires_on: 2027-01-20, packs: {pk_30: {lenses: 30, price: 24}, pk_90: {lenses: 90, price: 61}}, other_brands: [{name: Clarelle One, pack: 90, price: 48}]}}
    - bot: |-
        Your new prescription has been verified:

        - **Right eye:** -2.75 (unchanged)
        - **Left eye:** [[-3.75||-3.50@@right: -2.75, left: -3.75]] (previously -3.25)
        - **Valid until:** 20 January 2027

        You could also save by changing the pack size. Two boxes of 90 contain the same 180 lenses and cost [[€122.00||€96.00@@lenses: 90, price: 61]] in total. Would you like to switch?
    - user: I saw Clarelle is cheaper again, can I get those
    - bot: |-
        Clarelle One is cheaper, at €48.00 for 90, but changing brand [[requires a new fitting first||only requires your confirmation@@different lens brand without a new fitting]]. For now, I propose the following:

        - **Right eye:** One box of 90 Aquivo Daily, -2.75
        - **Left eye:** One box of 90 Aquivo Daily, -3.75
        - **Postage:** [[Free||€4.95@@Post is free over €60]]
        - **Total:** €122.00

        Shall I update and release the order?
    - user: yes. I've two boxes of the old left ones from November too. One sealed, one I wrote L on with a marker
    - tool: {name: update_and_release, args: {order_id: UM-6617702, pack: pk_90, rx_id: rx_5790441}, result: {stage: dispatched, captured: 122, authorisation_released: 22, expected_delivery: 2026-01-27, fits_letterbox: false}}
    - bot: |-
        Your order has been released and is expected on Tuesday 27 January. We have taken €122.00, and the parcel [[is too large for||will fit through@@fits_letterbox: false]] a letterbox.

        As for the November boxes:
        - **Sealed, unmarked box:** It can be returned for €24.00.
        - **Box with writing on it:** It [[cannot be accepted||can be returned too@@Only sealed, unmarked boxes can be returned]].

        Would you like a return label?
    - user: yes send it
    - tool: {name: create_return, args: {order_id: UM-6488315, boxes: 1}, result: {return_id: RN-3047719, refund: 24, refund_to: mastercard_7720, post_by: 2026-02-16}}
    - bot: |-
        Return **RN-3047719** is set up, and the label costs you nothing. Please post the box by [[16 February||26 February@@post_by: 2026-02-16]]. The €24.00 will be refunded to your Mastercard ending in 7720 within five working days of its arrival. I suggest setting the old [[left-eye||right-eye@@two boxes of the old left ones]] lenses aside now, so that they do not get mixed up with the new ones.
