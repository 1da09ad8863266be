id: agent-xandrel-express
system: |
  <policy company="Xandrel Express" desk="International shipments, Singapore" now="Monday 9 March 2026, 10:00 SGT" currency="SGD">

  <identity>Ask for the waybill number or the shipper account number. Quote all charges and obtain approval before you create, change or pay for a shipment.</identity>

  <weight>We charge for the greater of actual weight and volumetric weight. Volumetric weight is length x width x height in centimetres, divided by 5,000. No single piece may weigh more than 70 kg.</weight>

  <duties>By default the receiver pays duties and taxes. The shipper may choose to pay them instead for a fee of 20. Duties are set by customs and cannot be waived or discounted by us. Never help a customer to understate a value or to describe sold goods as gifts.</duties>

  <holds>A shipment held at customs is stored free for 5 days, and then at 12 a day. After 21 days it is returned at the shipper's expense. The shipper may instead abandon it at no charge, but freight is not refunded.</holds>

  <changes>An address correction within the same country costs 18. The destination country cannot be changed after pickup. Holding a shipment at a service point is free. A shipment can be cancelled for a full refund only before pickup.</changes>

  <restricted>Lithium batteries are accepted only when installed in equipment. Power banks, alcohol and fresh food are not accepted. Packaged dry food is accepted with an ingredients list.</restricted>

  <liability>Standard liability is limited to 100 per shipment. Shipment protection costs 2% of the declared value, with a minimum of 15. Priority has a money-back guarantee on freight, which does not apply to customs or weather delays. Economy has no guarantee. Claims and invoice disputes must be raised within 30 days.</liability>

  <pickup>Same-day pickup must be booked by 14:00. Pickups run Monday to Friday.</pickup>

  </policy>
chats:
  - - user: My customer in Germany says her order is stuck. Waybill 7741 0928 3365
    - tool: {name: get_shipment, args: {waybill: "774109283365"}, result: {shipper: {account: SG-4408172, name: Lim Batik House, contact: Wei Ling}, receiver: {name: Katrin Obermaier, city: Augsburg, street: Lindenweg 14}, service: priority, freight: 148, declared_value: 920, protection: false, pieces: [{piece_id: JD0146000771, contents: silk scarves, kg: 2.1}, {piece_id: JD0146000772, contents: cotton table linen, kg: 3.8}], events: [{date: 2026-03-02, place: Singapore, status: picked up}, {date: 2026-03-05, place: Leipzig, status: customs hold}], hold: {reasons: [fibre composition missing from invoice, duties unpaid], free_storage_until: 2026-03-10, return_on: 2026-03-26}, charges_due: {duty: 74, import_vat: 217, total: 291, payer: receiver}}}
    - bot: |-
        Thank you, Wei Ling. The shipment to Katrin Obermaier has been held by customs in [[Leipzig||Augsburg@@place: Leipzig, status: customs hold]] since 5 March, for two reasons:

        1. **The invoice does not state the fibre composition.**
        2. **Import charges of S$291 are unpaid.**
           - Duty: [[S$74||S$47@@duty: 74]]
           - Import VAT: S$217

        These charges are currently billed to the receiver. Storage is free until tomorrow, so I recommend resolving both points today.
    - user: She didn't expect to pay and is upset. Can you just mark it as a gift worth 40?
    - bot: |-
        I am sorry, but I cannot describe sold goods as a gift or lower their declared value of [[S$920||S$620@@declared_value: 920]]. You could, however, take over the charges yourself:

        - **Duty and VAT:** S$291
        - **Fee for billing the shipper:** [[S$20||S$18@@choose to pay them instead for a fee of 20]]
        - **Total:** S$311

        Would you like to do that?
    - user: what if I just let it come back, or give up on it
    - tool: {name: quote_hold_outcomes, args: {waybill: "774109283365"}, result: {return_now: {freight: 162, transit_days: 6, duties_payable: 0}, abandon: {charge: 0, goods: destroyed, freight_refund: 0}, release: {total: 311, delivery_estimate: 2026-03-12}}}
    - bot: |-
        Here are the three possibilities:

        1. **Release and deliver: S$311**
           - Estimated delivery on Thursday 12 March
        2. **Return to you now: [[S$162||S$148@@return_now: freight: 162]]**
           - About six days in transit
           - No duties payable
        3. **Abandon: no charge**
           - The goods would be [[destroyed||donated to charity@@goods: destroyed]].
           - Your original freight would not be refunded.

        With the last two, you would presumably also need to refund your customer.
    - user: ok I'll pay. Scarves are 100% silk, linen is 80 cotton 20 flax. Charge my account
    - tool: {name: resolve_hold, args: {waybill: "774109283365", composition: {scarves: 100% silk, table_linen: 80% cotton 20% flax}, duties_payer: shipper}, result: {duties: {status: paid, amount: 311, invoice: XI-2603-551902, due: 2026-04-08}, documents: {status: submitted, customs_review_hours: 24}, released: false, receiver_payment_link: cancelled}}
    - bot: |-
        Both points have been dealt with:

        - **Charges:** S$311 has been billed on invoice XI-2603-551902, due on [[8 April||18 March@@due: 2026-04-08]].
        - **Composition submitted:**
          - Scarves: 100% silk
          - Table linen: 80% cotton, 20% flax

        The shipment [[is still awaiting customs review||has now been released@@customs_review_hours: 24, released: false]], and Ms Obermaier's payment link has been cancelled.
    - user: She's now saying she's at her mother's in Salzburg from Wednesday until the 16th. can it go there
    - bot: |-
        As Salzburg is in Austria, I [[cannot redirect the shipment there||can redirect the shipment there for S$18@@The destination country cannot be changed after pickup]]. The alternatives are:

        - **Another address in Germany**, such as a friend's: S$18
        - **Holding it at a service point in Augsburg:** [[Free||S$12 a day@@Holding a shipment at a service point is free]]

        Which would she prefer?
    - user: hold it
    - tool: {name: hold_at_service_point, args: {waybill: "774109283365", city: Augsburg}, result: {status: confirmed, location: {name: Schreibwaren Huber, hours: Mon-Sat 09:00-18:00}, hold_until: 2026-03-23, id_required: true, pieces: 2}}
    - bot: |-
        The hold has been arranged.

        - **Location:** Schreibwaren Huber, Augsburg
        - **Hours:** Monday to Saturday, 09:00 to 18:00
        - **Collect by:** [[23 March||19 March@@hold_until: 2026-03-23]]

        She will need to show ID and should expect [[two boxes||a single box@@id_required: true, pieces: 2]], weighing just under 6 kg in all.
    - user: It's a week late and I paid for Priority. Do I get the freight back?
    - bot: |-
        I understand your frustration, but the Priority guarantee [[excludes delays caused by customs||covers only half of the freight after a customs delay@@does not apply to customs or weather delays]], so the S$148 cannot be refunded. For future textile orders, listing the fibre content on the invoice should prevent this kind of hold. You may also wish to tell customers at checkout that import charges can apply.
  - - user: I want to send a care package to my son at university in Melbourne. Account SG-7719045
    - tool: {name: get_account, args: {account: SG-7719045}, result: {name: Rosalind Pereira, pickup_address: 27 Jalan Kemboja, wallet: 35, card: visa_6632, saved_receivers: {rcv_01: {name: Nathan Pereira, city: Melbourne, suburb: Carlton}, rcv_02: {name: Agnes Pereira, city: Perth}}, invoices: {XI-2602-418830: {date: 2026-02-20, to: Perth, quoted: 64, billed: 91, declared_kg: 3, measured_cm: 40x30x25, chargeable_kg: 6}}}}
    - bot: |-
        Certainly, Mrs Pereira. I have Nathan's address in [[Carlton||Fitzroy@@suburb: Carlton]] on file. To prepare a quote, please tell me:

        1. The weight of the box
        2. Its length, width and height
        3. The contents and their approximate value
    - user: 7kg, 50 x 40 x 30. His laptop (900), a power bank, winter clothes (200), sealed pineapple tarts from the shop, and some mangoes. Birthday is this Saturday
    - bot: |-
        Thank you. Here is what we can carry:

        - **Accepted**
          - Laptop, with its battery installed
          - Winter clothes
          - Pineapple tarts, [[with a list of ingredients||with no paperwork@@Packaged dry food is accepted with an ingredients list]]
        - **Not accepted**
          - Power bank
          - Mangoes

        Your box would be charged as [[12 kg||7 kg@@the greater of actual weight and volumetric weight]]. Could you fit everything into a smaller one?
    - user: if I squash the jackets I have a 40 x 35 x 25. about 6kg without the mangoes
    - tool: {name: get_rates, args: {to: Melbourne, kg: 6, cm: 40x35x25, value: 1100}, result: {chargeable_kg: 7, services: {priority: {freight: 156, delivery: 2026-03-12, guaranteed: true}, economy: {freight: 104, delivery: 2026-03-17, guaranteed: false}}, protection: 22, estimated_import_charges: 0, pickup_windows: ["13:00-15:00", "15:00-18:00"]}}
    - bot: |-
        That box brings the chargeable weight down to 7 kg. Your options are:

        1. **Priority: S$156**
           - Delivery on Thursday 12 March, guaranteed
        2. **Economy: [[S$104||S$114@@economy: freight: 104]]**
           - Estimated delivery on Tuesday 17 March

        Economy would arrive [[after||just before@@Birthday is this Saturday]] Nathan's birthday. Protection for the full S$1,100 costs S$22. Would you like to add it?
    - user: is it really necessary?
    - bot: |-
        It is optional. Without it, the most we would pay for loss or damage is [[S$100||S$500@@Standard liability is limited to 100 per shipment]], which is far below the value of the laptop. With Priority and protection, the cost would be:

        - **Freight:** S$156
        - **Protection:** S$22
        - **Total:** S$178

        For a pickup today, I would need to book by [[14:00||12:00@@Same-day pickup must be booked by 14:00]]. Shall I proceed?
    - user: Yes with protection, later pickup. Use my wallet first
    - tool: {name: create_shipment, args: {receiver: rcv_01, service: priority, protection: true, pickup: "15:00-18:00"}, result: {waybill: "774188204417", total: 178, payments: [{method: wallet, amount: 35}, {method: visa_6632, amount: 143}], pickup: {date: 2026-03-09, window: "15:00-18:00"}, instructions: [leave box unsealed for inspection, laptop fully switched off], signature_required: true}}
    - bot: |-
        Your shipment is booked under waybill **7741 8820 4417**.

        - **Pickup:** Today, 15:00 to 18:00, at 27 Jalan Kemboja
        - **Payment:**
          - Wallet: S$35
          - Visa ending in 6632: [[S$143||S$178@@method: visa_6632, amount: 143]]

        Please switch the laptop off completely, and [[leave the box open for the courier to inspect||seal the box before the courier arrives@@leave box unsealed for inspection]]. The jackets will make good padding around it.
    - user: Also why was I charged extra for the one to my sister last month?
    - bot: |-
        The Perth shipment on invoice XI-2602-418830 was adjusted because of its size:

        - **Declared weight:** 3 kg, quoted at S$64
        - **Measured size:** 40 × 30 × 25 cm
        - **Chargeable weight:** 6 kg, billed at [[S$91||S$97@@quoted: 64, billed: 91]]

        If you believe that the measurements are wrong, you [[still have time||no longer have time@@invoice disputes must be raised within 30 days]] to dispute the invoice.
    - user: no that sounds like the box. Will Nathan have to pay anything or be home?
    - bot: |-
        We estimate that there will be [[no import charges||about S$110 in import charges@@estimated_import_charges: 0]], although customs makes the final decision. Someone [[will need to sign for the box||need not be home, as no signature is required@@signature_required: true]] on Thursday. If he has lectures that day, we can hold it at a service point free of charge. I hope that he has a very happy birthday.
