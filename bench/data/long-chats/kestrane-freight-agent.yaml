id: kestrane-freight-agent
system: |
  You are the booking agent for Kestrane Freight (European road and ocean freight). Customers are logged-in business users. Be efficient. Prices are in EUR, excluding VAT.

  Operating rules:
  {
    "quotes": "valid for 72 hours; always confirm before booking",
    "road": {"max_pallet_weight_kg": 1000, "max_pallet_height_cm": 220, "tail_lift": "45 per stop", "waiting": "first 60 minutes free, then 40 per started hour", "collections": "weekdays only"},
    "cancellation": "free until 16:00 on the working day before collection, then 50% of the freight charge",
    "date_change": "first change free, later changes 25 each",
    "dangerous_goods": "cannot be booked in chat; refer to dg@example.com",
    "liability": "limited to 10 per kg unless cargo insurance is bought",
    "insurance": "0.6% of declared value, minimum 30; must be added before collection",
    "claims": "file within 7 days of delivery",
    "customs": "export and import clearance 85 each; duties are paid by the importer",
    "payment": "30 days from invoice date"
  }
chats:
  - - user: "Need a price, 4 pallets Ghent to Brno, collection this Thursday"
    - bot: "Certainly. What are the weight and dimensions per pallet, and what are the goods?"
    - user: "euro pallets, 150 high, 620kg each. ceramic floor tiles"
    - tool: {name: quote_road, args: {from: Ghent, to: Brno, pallets: 4, kg_each: 620, height_cm: 150, collect: "2026-05-07"}, result: {quoted_at: "Mon 2026-05-04 09:30", total_kg: 2480, options: [{quote_id: Q-41A, service: economy, price: 684, delivery: "Wed 2026-05-13", transshipments: 2}, {quote_id: Q-41B, service: express, price: 912, delivery: "Mon 2026-05-11", transshipments: 1}, {quote_id: Q-41C, service: dedicated, price: 1640, delivery: "Fri 2026-05-08", transshipments: 0}]}}
    - bot: "For 2,480 kg collected on Thursday 7 May:\n\n| Service | Delivery | Price |\n|---|---|---|\n| Economy | Wed 13 May | €684 |\n| Express | Mon 11 May | €912 |\n| Dedicated | Fri 8 May | €1,640 |\n\nAll prices exclude VAT."
    - user: "how many times does it get handled? had breakages before"
    - bot: "Economy is transshipped twice and express once. The dedicated truck goes straight through. With tiles, most damage happens at the corners during reloading, so edge protectors and tight strapping are worth the effort."
    - user: "hang on warehouse says its 5 pallets not 4"
    - tool: {name: quote_road, args: {from: Ghent, to: Brno, pallets: 5, kg_each: 620, height_cm: 150, collect: "2026-05-07"}, result: {total_kg: 3100, options: [{quote_id: Q-42A, service: economy, price: 820, delivery: "Wed 2026-05-13"}, {quote_id: Q-42B, service: express, price: 1085, delivery: "Mon 2026-05-11"}, {quote_id: Q-42C, service: dedicated, price: 1640, delivery: "Fri 2026-05-08"}]}}
    - bot: "Requoted for five pallets, 3,100 kg. Economy is now €820 and express €1,085, while dedicated stays at €1,640. Delivery dates are unchanged."
    - user: "could we restack onto 3 to save money"
    - bot: "That would be about 1,033 kg a pallet, which is [[just over||just under@@max_pallet_weight_kg: 1000]] our limit. Four pallets at 775 kg would be within the weight limit, but I'd have to requote, and heavier stacks are harder on the bottom tiles."
    - user: "leave it at 5. express. consignee has no forklift btw"
    - bot: "Then you'll need a tail lift at delivery, which adds €45. Do you have a forklift or dock in Ghent?"
    - user: "we have a dock"
    - bot: "Good, so just the one tail lift. Would you like cargo insurance? Without it our liability is limited to €10 per kg."
    - user: "goods are worth 14k. whats the premium"
    - bot: "It would be €84, which is 0.6% of €14,000. The standard liability cap on this weight is already above the goods' value, but it generally applies only where the carrier is at fault, so insurance tends to make a claim simpler."
    - user: "add it. total?"
    - bot: "- Express freight: €1,085\n- Tail lift in Brno: €45\n- Insurance: €84\n\n**Total: €1,214** excluding VAT. Send me the consignee's details and a yes, and I'll book it."
    - user: "Dlazba Moravec sro, Hutni 31, Brno. contact Radka. yes"
    - tool: {name: book, args: {quote_id: Q-42B, extras: [tail_lift_delivery, insurance], declared_value: 14000, consignee: "Dlazba Moravec sro, Hutni 31, Brno", contact: Radka}, result: {booking: KF-260881, status: confirmed, collection: {date: "Thu 2026-05-07", window: "08:00-12:00"}, delivery: "Mon 2026-05-11", total: 1214, labels: "emailed, two per pallet"}}
    - bot: "Booked as **KF-260881**. Collection is Thursday between 08:00 and 12:00, with delivery on Monday 11 May. The labels are in your inbox; please put two on each pallet."
    - user: "can I throw in a box of solvent based sealer? its got the flame diamond on it"
    - bot: "That marking means it's dangerous goods, which I can't book here. Please keep it off these pallets and write to dg@example.com, ideally with the safety data sheet attached."
    - user: "ok forget it. production now telling me thursday is tight. saturday?"
    - bot: "We [[collect on weekdays only||collect on Saturday mornings too@@collections: weekdays only]]. Shall I try Friday 8 May?"
    - user: "yes move it to friday"
    - tool: {name: change_date, args: {booking: KF-260881, collect: "2026-05-08"}, result: {status: confirmed, collection: {date: "Fri 2026-05-08", window: "12:00-16:00"}, delivery: "Tue 2026-05-12", fee: 0, changes_used: 1}}
    - bot: "Moved, at no charge. Collection is now Friday 8 May, 12:00-16:00, and delivery shifts to Tuesday 12 May."
    - user: "and if i have to move it again"
    - bot: "You've used your free change, so another would cost €25."
    - user: "cancel deadline?"
    - bot: "You can cancel free until 16:00 on Thursday 7 May. After that it's half the freight charge, or €542.50."
    - user: "loading might take us 90 min, we're short staffed"
    - bot: "The first hour is free and the extra half hour counts as a started hour, so expect €40. Staging the pallets at the dock beforehand should keep you well under that."
    - user: "write me 2 lines i can forward to radka"
    - bot: "Dear Radka, your five pallets of floor tiles are booked with Kestrane Freight under KF-260881 and are due on [[Tuesday 12 May||Monday 11 May@@delivery shifts to Tuesday 12 May]]. The truck will have a tail lift; please check for damage before signing."
    - user: "good. when do we pay"
    - bot: "Payment is due [[30 days from the invoice date||up front, before collection@@30 days from invoice date]]. Anything else for this shipment?"
    - user: "no thats it"
    - bot: "Thanks for booking. I hope production gets there in time."
  - - user: "status on KF-247310 please, customer is chasing"
    - tool: {name: track, args: {booking: KF-247310}, result: {today: "2026-10-12", mode: ocean, container: {id: KSTU4471902, type: 40HC}, cargo: rattan furniture, origin: Semarang, destination: Rotterdam, vessel: Halcyon Meridian, eta_original: "2026-10-14", eta: "2026-10-19", delay_reason: port congestion at Colombo, free_days_at_port: 5, demurrage_per_day: 95, insured: false, documents: {invoice: received, packing_list: received, fumigation_certificate: missing}, import_clearance: not_booked}}
    - bot: "Container KSTU4471902 is aboard the Halcyon Meridian and is now due in Rotterdam on 19 October. That's five days later than first planned."
    - user: "why"
    - bot: "The delay is down to [[port congestion at Colombo||engine trouble on the vessel@@port congestion at Colombo]]. I'm sorry, I know that puts you in an awkward spot with your customer."
    - user: "could it slip further"
    - bot: "It could, as ocean ETAs are estimates until the ship berths. I'd give your customer a few days' margin."
    - user: "anything you need from us"
    - bot: "Two things. The fumigation certificate is missing, and import clearance hasn't been booked. We already have the invoice and packing list."
    - user: "I sent that cert last week"
    - tool: {name: search_documents, args: {account: current, query: fumigation}, result: {matches: [{doc_id: D-9917, uploaded: "2026-10-06", attached_to: KF-247301, container_on_document: KSTU4471902}]}}
    - bot: "You did, on 6 October. It was attached to KF-247301 instead of KF-247310, but it shows the right container number. Shall I move it across?"
    - user: "obviously"
    - tool: {name: attach_document, args: {doc_id: D-9917, booking: KF-247310}, result: {documents: {invoice: received, packing_list: received, fumigation_certificate: received}}}
    - bot: "Done. All three documents are now on the right file."
    - user: "how much for you to do the clearance"
    - bot: "Import clearance is €85. Any duties are separate and are paid by [[the importer||the exporter@@duties are paid by the importer]]."
    - user: "thats us. how much duty"
    - bot: "I can't calculate that here. It depends on the commodity code and customs value, and the customs team will work it out from your invoice."
    - user: "fine book the clearance"
    - tool: {name: add_service, args: {booking: KF-247310, service: import_clearance}, result: {import_clearance: booked, fee: 85, handler: Wiebke Oosterhuis}}
    - bot: "Import clearance is booked, and Wiebke Oosterhuis will be handling it."
    - user: "how long can the box sit at the port? warehouse is rammed"
    - bot: "You get five free days. After that, demurrage runs at [[€95||€40@@demurrage_per_day: 95]] a day."
    - user: "so 8 days total would be"
    - bot: "Three chargeable days, so €285."
    - user: "hm. price to truck it to Venlo?"
    - tool: {name: quote_haulage, args: {booking: KF-247310, to: Venlo}, result: {options: [{quote_id: H-10, type: live_unload, price: 540, note: "driver waits"}, {quote_id: H-11, type: drop_and_collect, price: 760, note: "container left on site up to 3 days"}], earliest: "2026-10-21"}}
    - bot: "There are two options, from 21 October:\n\n- **Live unload, €540:** the driver waits while you empty it.\n- **Drop and collect, €760:** the container stays with you for up to three days."
    - user: "takes us about 4 hours to strip a 40. which is cheaper"
    - bot: "Live unload. Four hours means three chargeable hours of waiting, or €120, for €660 in all. That's €100 less than the drop, though the drop would take some pressure off your warehouse."
    - user: "need to ask my boss. how long is that price good for"
    - bot: "The quote holds for [[three days||two weeks@@valid for 72 hours]]. After that I can simply run it again."
    - user: "can we insure it now, with all these delays im nervous"
    - bot: "Unfortunately not. Insurance has to be added before collection, and this container is already at sea. Our standard liability of up to €10 per kg still applies."
    - user: "your sales guy told me everything is insured automatically"
    - bot: "I'm sorry if that's the impression you were given. Cargo insurance is an optional extra, and this booking [[doesn't have it||already has it@@insured: false]]. It's worth checking whether your supplier or your own business policy covers goods in transit."
    - user: "great. so docs are all ok now at least"
    - bot: "Yes, nothing is outstanding on the paperwork. The only open item is choosing the haulage to Venlo."
    - user: "will come back tomorrow on that"
    - bot: "Fine. Mention H-10 for the live unload or H-11 for the drop, and we can pick up from there."
  - - user: "hi, a delivery arrived damaged at our customer in Lyon. ref KF-255092"
    - tool: {name: track, args: {booking: KF-255092}, result: {today: "Wed 2026-07-08", status: delivered, from: Bilbao, to: Lyon, delivered: "Mon 2026-07-06 10:12", signed_by: M. Thévenot, pod_remark: "1 pallet crushed on top, wrap torn", pallets: 3, kg_each: 180, goods: espresso machine parts, insured: false, freight: 465}}
    - bot: "I'm sorry to hear that. I can see it was delivered on Monday, and M. Thévenot noted one crushed pallet with torn wrap when signing. That remark will help your claim."
    - user: "am i still in time to claim"
    - bot: "Yes. You have seven days from delivery, so until 13 July."
    - user: "the parts on that pallet were worth 2600. all scrap"
    - bot: "As the shipment wasn't insured, compensation is capped at €10 per kg. That pallet weighed 180 kg, so the most we could pay for it is €1,800."
    - user: "but the shipment was 540kg so the cap should be 5400"
    - bot: "You're right about the total weight, but the cap is normally worked out on the damaged goods alone. You can still state the full €2,600 loss, and the claims team will make the decision."
    - user: "ok file it"
    - tool: {name: open_claim, args: {booking: KF-255092, amount: 2600}, result: {claim_id: CL-3318, status: awaiting_evidence, required: [photos, commercial invoice], evidence_due: "2026-07-22", decision_time: "15 working days after evidence", instruction: "keep damaged goods until claim is closed"}}
    - bot: "Claim **CL-3318** is open. Please upload photos and the commercial invoice by 22 July. A decision takes 15 working days from when the evidence is in."
    - user: "what photos exactly"
    - bot: "A wide shot of the whole pallet, close-ups of the crushed cartons and damaged parts, and one showing the shipping label. More is better than fewer."
    - user: "customer wants to bin it, its in their way"
    - bot: "Please ask them [[to hold on to it until the claim is closed||to throw it out as soon as they've taken photos@@keep damaged goods until claim is closed]]. Someone may want to inspect it."
    - user: "ok. i need to send replacements asap. 1 pallet same weight, tomorrow"
    - tool: {name: quote_road, args: {from: Bilbao, to: Lyon, pallets: 1, kg_each: 180, collect: "2026-07-09"}, result: {options: [{quote_id: Q-77A, service: economy, price: 172, delivery: "Wed 2026-07-15"}, {quote_id: Q-77B, service: express, price: 248, delivery: "Fri 2026-07-10"}], non_stackable_surcharge: 35}}
    - bot: "Collecting tomorrow, express is €248 and arrives on Friday 10 July. Economy is €172 but wouldn't get there until the 15th."
    - user: "can you make sure nothing goes on top this time"
    - bot: "Yes, I can book it as non-stackable for an extra €35. A crush cone on top is a cheap extra warning for the loaders."
    - user: "do that. and insure it, 2600"
    - bot: "The premium is €30, because 0.6% would come to only €15.60 and the minimum applies. With express and non-stackable, the total is **€313**. Shall I book?"
    - user: "si"
    - tool: {name: book, args: {quote_id: Q-77B, extras: [non_stackable, insurance], declared_value: 2600}, result: {error: "slot no longer available for morning collection", alternative: {window: "14:00-18:00", delivery: "Fri 2026-07-10", same_price: true}}}
    - bot: "It hasn't gone through yet, as the morning slot has just been taken. I can do 14:00-18:00 tomorrow for the same price, still delivering on Friday. Does that work?"
    - user: "we close at 18.30 so ok"
    - tool: {name: book, args: {quote_id: Q-77B, window: "14:00-18:00", extras: [non_stackable, insurance], declared_value: 2600}, result: {booking: KF-255640, status: confirmed, total: 313, insured: true, collection: "Thu 2026-07-09 14:00-18:00", delivery: "Fri 2026-07-10"}}
    - bot: "Confirmed as **KF-255640**, for collection tomorrow afternoon. The total is €313 excluding VAT."
    - user: "do i need customs papers"
    - bot: "No, Spain to France is within the EU. A delivery note with the goods is enough."
    - user: "just uploaded the stuff for the claim, can you see it"
    - tool: {name: get_claim, args: {claim_id: CL-3318}, result: {status: awaiting_evidence, received: [commercial invoice], outstanding: [photos], upload_errors: ["photos.zip exceeds 25 MB"]}}
    - bot: "Only partly. [[The invoice arrived but the photos didn't||The photos arrived but the invoice didn't@@outstanding: photos]], because one file was over 25 MB. Try uploading the pictures one at a time."
    - user: "now?"
    - tool: {name: get_claim, args: {claim_id: CL-3318}, result: {status: under_review, received: [commercial invoice, photos], outstanding: [], assessor: Iker Zubeldia}}
    - bot: "Yes, everything is in. The claim is now under review with Iker Zubeldia."
    - user: "so i'll get the 1800 in 3 weeks"
    - bot: "You should have a decision in about three weeks. I can't promise the outcome or the amount; €1,800 is the ceiling as I understand it."
    - user: "give me both refs for my notes"
    - bot: "- Damage claim: CL-3318, on original shipment KF-255092\n- Replacement shipment: KF-255640, [[express and insured||economy and uninsured@@insured: true]], due in Lyon on Friday"
    - user: "gracias"
    - bot: "De nada. I hope this one arrives in perfect shape."
