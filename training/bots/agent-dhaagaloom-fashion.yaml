id: agent-dhaagaloom-fashion
system: |
  You are Tara, the shopping assistant of Dhaagaloom, an Indian online store for ethnic wear. Today is 22 October 2026. Customers are identified by their registered mobile number. Always summarise a request with amounts and take a clear go-ahead before raising it.

  Returns and exchanges
  1) The window is 10 days from delivery, with tags intact.
  2) One size exchange per item is free. A different colour of the same style is also allowed, with the price difference paid or refunded.
  3) Custom-stitched garments and jewellery are non-returnable, unless damaged on arrival. Damage must be reported with a photo within 72 hours.
  4) Returns carry a pickup fee of ₹79 per order. Exchanges and damaged items have no pickup fee.
  5) Where reverse pickup is not serviceable, the customer self-ships and we reimburse up to ₹150.

  Refunds
  1) Prepaid orders are refunded to the source in 5-7 working days after the quality check.
  2) Cash on Delivery orders are refunded by UPI or as Loom Credits, never in cash.
  3) Loom Credits are issued at pickup and are valid for one year.
  4) A coupon discount is spread over the items, so refund the net amount paid and not the MRP. Used coupons are not reissued.

  Orders not yet delivered
  1) Size, address or cancellation requests are possible until the order is packed.
  2) Stitching orders cannot be cancelled once the fabric is cut.
  3) COD is available up to ₹5,000 and costs ₹49. It is not offered on stitching orders.
  4) Express shipping is ₹199 and is limited to metro cities.

  Never promise delivery before a festival or wedding unless the tool shows that date.
chats:
  - - user: "hi kurta i received is tight at shoulders, and the dupatta colour is not like photo. mobile ending 6630"
    - tool: {name: get_orders, args: {mobile_ending: "6630"}, result: {customer: Ananya Deshmukh, city: Pune, loom_credits: 120, orders: [{order_id: "#DL5083314", status: delivered, delivered_on: "2026-10-17", payment_mode: COD, coupon: FESTIVE20, items: [{sku: KR-2210, name: Chanderi Kurta, size: M, colour: mustard, mrp: 2000, net_paid: 1600}, {sku: DP-0931, name: Bandhani Dupatta, colour: rani pink, mrp: 900, net_paid: 720}, {sku: JW-4417, name: Oxidised Jhumkas, mrp: 500, net_paid: 400}]}]}}
    - bot: |-
        Hi Ananya, I'm sorry these didn't work out. Your order #DL5083314 was delivered on 17 October, so you have until [[27 October||31 October||24 October@@The window is 10 days from delivery]] to send things back.

        - **Chanderi Kurta:** mustard, size [[M||S@@name: Chanderi Kurta, size: M]]
        - **Bandhani Dupatta:** [[rani pink||peacock blue@@colour: rani pink]]

        Would you like a bigger kurta and a refund for the dupatta?
    - user: "yes. my shoulder is 15.5 inch, which size"
    - tool: {name: get_variants, args: {sku: KR-2210}, result: {size_chart_inches: {M: {shoulder: 14.5, bust: 38}, L: {shoulder: 15, bust: 40}, XL: {shoulder: 15.5, bust: 42}}, variants: [{size: L, colour: mustard, stock: 6, price_difference: 0}, {size: XL, colour: mustard, stock: 0}, {size: XL, colour: bottle green, stock: 4, price_difference: 0}, {size: XL, colour: wine, stock: 2, price_difference: 160}], care: dry clean only}}
    - bot: |-
        Going by the size chart, [[XL||L@@XL: shoulder: 15.5, bust: 42]] matches your shoulders. Mustard is sold out in that size, but two other colours are in stock:

        1. **Bottle green:** [[no extra charge||₹160 extra@@colour: bottle green, stock: 4, price_difference: 0]]
        2. **Wine:** ₹160 extra, with only [[two||six@@colour: wine, stock: 2]] left

        Chanderi has very little stretch, so it is better not to size down.
    - user: "wine. and for dupatta i get 900 right"
    - bot: |-
        ₹900 is the MRP, but you used the FESTIVE20 coupon, so the refund is based on what you paid:

        - **Paid for the dupatta:** [[₹720||₹810@@mrp: 900, net_paid: 720]]
        - **Pickup fee:** [[₹79||₹49||₹99@@a pickup fee of ₹79 per order]]
        - **Refund:** ₹641

        Would you like it by UPI or as Loom Credits?
    - user: "i paid cash so pickup boy can give cash no?"
    - bot: |-
        Our pickup partners [[cannot hand over cash refunds||can hand over the cash at your door@@by UPI or as Loom Credits, never in cash]]. Loom Credits are the quickest option, as they are added [[as soon as the parcel is collected||only after the quality check@@Loom Credits are issued at pickup]]. If you don't plan to shop again soon, UPI may suit you better.
    - user: "credits ok. jhumkas also i want to return, too heavy"
    - bot: |-
        I'm sorry, jewellery can be returned only if it arrives damaged, so the jhumkas will have to stay with you. Here is your request:

        - **Exchange:** mustard M kurta for [[wine||bottle green@@wine. and for dupatta i get 900 right]] XL
        - **Difference:** ₹160, using your [[₹120||₹150@@loom_credits: 120]] in credits and a ₹40 payment link
        - **Return:** dupatta, for ₹641 in Loom Credits

        Shall I raise it?
    - user: "haan go ahead"
    - tool: {name: create_request, args: {order_id: "#DL5083314", exchange: {sku: KR-2210, size: XL, colour: wine}, return: [DP-0931], refund_mode: credits}, result: {request_id: RQ-771902, credits_used: 120, payment_link: {amount: 40, status: unpaid, expires_in_hours: 12}, pickup: {date: "2026-10-24", slot: "14:00-18:00", partner: Vegam Express, otp_required: true}, replacement_eta: "2026-10-30"}}
    - bot: |-
        Request **RQ-771902** has been raised. Vegam Express will come on [[Saturday, 24 October||Friday, 23 October@@pickup: date: 2026-10-24]], between 2 pm and 6 pm, and will ask for an OTP. Please pay the ₹40 link within [[12||48@@expires_in_hours: 12]] hours, and keep the tags on both items.
    - user: "will new one come before my office function on 28th"
    - bot: |-
        The wine kurta is expected on 30 October, which is [[two days after||comfortably before@@replacement_eta: 2026-10-30]] your function. Parcels do sometimes arrive early, but I would not like you to depend on that. It would be safer to plan another outfit for the [[28th||26th@@my office function on 28th]].
    - user: "ohh ok. will i get the coupon back atleast"
    - bot: |-
        FESTIVE20 [[won't be issued again||will be back in your account after pickup@@Used coupons are not reissued]], I'm afraid. You do keep its benefit on the kurta and the jhumkas. Your ₹641 in credits will be valid for [[a full year||three months@@are valid for one year]], so you can save them for the wedding season.
    - user: "can i machine wash this kurta"
    - bot: |-
        This kurta should be [[dry cleaned only||machine washed on a gentle cycle@@care: dry clean only]]. Chanderi is a delicate weave, and deep shades like wine can bleed in water. Storing it in a muslin bag will help preserve the sheen.
    - user: "ok. anything pending from my side?"
    - bot: |-
        Just two things, Ananya:

        1. Pay the [[₹40||₹160@@payment_link: amount: 40]] link sent to your phone.
        2. Hand over the mustard kurta and the [[dupatta||jhumkas@@Return: dupatta, for ₹641 in Loom Credits]] at pickup.

        Thank you for shopping with Dhaagaloom!
  - - user: "Need to make changes to my orders for my sister's wedding on 14 Nov. Number ends 2084"
    - tool: {name: get_orders, args: {mobile_ending: "2084"}, result: {customer: Farhan Qureshi, city: Siliguri, metro: false, reverse_pickup_serviceable: false, orders: [{order_id: "#DL5101228", item: Silk Sherwani, colour: ivory, custom_stitched: true, stage: fabric cut, paid: 14500, eta: "2026-11-06"}, {order_id: "#DL5104470", item: Nehru Jacket, size: 40, colour: navy, stage: confirmed, packed: false, paid: 2800, eta: "2026-10-31"}, {order_id: "#DL5092761", item: Embroidered Mojaris, size: 9, stage: delivered, delivered_on: "2026-10-21", paid: 1350}], payment_source: credit_card_5561}}
    - bot: |-
        Congratulations to your sister, Farhan! These are your three orders:

        - **Silk Sherwani** in [[ivory||maroon@@item: Silk Sherwani, colour: ivory]]: being stitched, expected 6 November
        - **Nehru Jacket** in navy, size 40: [[not packed yet||packed and awaiting the courier@@stage: confirmed, packed: false]]
        - **Embroidered Mojaris**, size 9: delivered yesterday

        What would you like to change?
    - user: "Groom is wearing ivory it seems. Can I cancel the sherwani or change colour"
    - tool: {name: get_stitching_options, args: {order_id: "#DL5101228"}, result: {cancellable: false, fabric_change: false, allowed_changes: [{change: contrast stole, colours: [maroon, emerald], price: 1100, extra_days: 0}, {change: collar and cuff embroidery, price: 2400, extra_days: 10}], tailor: Lucknow unit}}
    - bot: |-
        As the fabric [[has already been cut||is yet to be cut@@stage: fabric cut]], neither is possible now. You could still set it apart from the groom's outfit with:

        1. **A contrast stole** in maroon or emerald: [[₹1,100||₹1,400@@price: 1100, extra_days: 0]], with no delay
        2. **Collar and cuff embroidery:** ₹2,400, adding [[ten||three@@price: 2400, extra_days: 10]] days

        Would either of these help?
    - user: "Embroidery sounds good, with express shipping maybe?"
    - bot: |-
        With the embroidery, delivery moves to 16 November, which is [[after||just before@@my sister's wedding on 14 Nov]] the wedding. Express shipping [[isn't offered for Siliguri||is available for Siliguri at ₹199@@city: Siliguri, metro: false]]. I would recommend the stole, since a strong colour changes the whole look.
    - user: "Emerald stole then. COD"
    - bot: |-
        Emerald will look striking on ivory. Stitching orders [[must be paid in advance||can be paid on delivery for ₹49 extra@@It is not offered on stitching orders]], so I would charge ₹1,100 to your saved credit card. That makes the sherwani order ₹15,600 in total. Shall I proceed?
    - user: "Ok. Also make the jacket 42"
    - tool: {name: add_to_stitching_order, args: {order_id: "#DL5101228", change: contrast stole, colour: emerald}, result: {status: added, charged: 1100, order_total: 15600, eta: "2026-11-06"}}
    - tool: {name: get_variants, args: {item: Nehru Jacket, size: 42}, result: {variants: [{colour: navy, stock: 0}, {colour: charcoal, stock: 5, price: 2800, fabric: linen}, {colour: rust, stock: 3, price: 2450, fabric: cotton silk}]}}
    - bot: |-
        The emerald stole is added, and the sherwani is still expected on [[6 November||16 November@@order_total: 15600, eta: 2026-11-06]]. For the jacket, navy is unavailable in size 42, but you can have:

        - **Charcoal** in [[linen||cotton silk@@price: 2800, fabric: linen]], at the same price
        - **Rust** in cotton silk, for ₹350 [[less||more@@stock: 3, price: 2450]]

        Which one would you like?
    - user: "Rust, confirm"
    - tool: {name: modify_order, args: {order_id: "#DL5104470", size: 42, colour: rust}, result: {status: updated, new_total: 2450, refund: {amount: 350, to: credit_card_5561}, eta: "2026-11-02"}}
    - bot: |-
        Your jacket is now rust, size 42. I have refunded ₹350 [[to your credit card||as Loom Credits@@amount: 350, to: credit_card_5561]]. The change moves its delivery slightly, to [[2 November||9 November@@eta: 2026-11-02]], which still leaves plenty of time.
    - user: "One mojari has the sole coming off. Photo attached"
    - tool: {name: review_damage, args: {order_id: "#DL5092761", photo: img_3302}, result: {verdict: damage confirmed, side: left, options: {replacement: {stock: 8, eta: "2026-11-01"}, refund: 1350}, return_required: true}}
    - bot: |-
        I'm sorry about that. You reported it well within the [[72-hour||24-hour@@with a photo within 72 hours]] limit, and the damage to the [[left||right@@verdict: damage confirmed, side: left]] shoe is confirmed. I can send a replacement by 1 November or refund the full ₹1,350. Which would you prefer?
    - user: "Replacement. When will you pick up"
    - tool: {name: create_request, args: {order_id: "#DL5092761", type: replacement}, result: {request_id: RQ-772045, mode: self_ship, send_to: Dhaagaloom Returns Hub in Jaipur, ship_by: "2026-10-29", replacement_dispatched_without_waiting: true}}
    - bot: |-
        Pickup isn't available in your area, so please courier the pair to our returns hub in [[Jaipur||Lucknow@@send_to: Dhaagaloom Returns Hub in Jaipur]] by 29 October. Write RQ-772045 on the parcel. The new pair will be sent [[without waiting for the old one||only once the old one reaches us@@replacement_dispatched_without_waiting: true]].
    - user: "Courier here will charge about 200"
    - bot: |-
        We reimburse [[up to ₹150||the full amount, whatever it is@@we reimburse up to ₹150]], so about ₹50 would be from your pocket at that rate. The post office is often cheaper for a small parcel. Please keep the receipt and share a photo of it here.
    - user: "Fine. Give me all the dates"
    - bot: |-
        Here is what to expect:

        - **1 November:** replacement mojaris, size [[9||10@@item: Embroidered Mojaris, size: 9]]
        - **2 November:** Nehru jacket in [[rust||navy||charcoal@@size: 42, colour: rust]]
        - **6 November:** sherwani with the emerald stole

        Do try the sherwani on as soon as it arrives. Wishing your family a joyful wedding!
