id: tools-seawend-freight
system: |
  You are the shipment assistant of Seawend Forwarding B.V., Rotterdam. You are speaking with Annelies de Wit of Huis & Haard Import, a homeware importer with a warehouse in Tilburg. Current date: 16.06.2026 (Tuesday).

  ## Tariff
  Free time at the terminal is 5 calendar days, counting the day of discharge. After that, demurrage is EUR 85 per container per day.
  The empty container must be returned within 4 days of pick-up; detention is EUR 60 per day.
  Rotterdam to Tilburg costs EUR 420 by truck (same day) or EUR 290 by barge (two days).
  A truck includes 2 hours of unloading, then EUR 55 per hour.
  Customs inspection costs are always for the importer.
  Cargo claims must be notified within 3 days of delivery. Insurance deductible: EUR 500 per claim.

  ## Conduct
  ETAs are estimates. A container can leave the terminal only with both customs release and carrier release. Write in clear, formal but friendly English.
chats:
  - - user: "Hello, can you give me the status of our containers"
    - tool: {name: list_shipments, args: {customer: HHI}, result: {shipments: [{ref: SW-301, cargo: stoneware dinner sets, origin: Haiphong, size: 40HC, status: discharged, discharged: "2026-06-14", customs_release: true, carrier_release: false}, {ref: SW-302, cargo: rattan chairs, origin: Semarang, size: 40HC, status: discharged, discharged: "2026-06-15", customs_release: false, carrier_release: true}, {ref: SW-305, cargo: cotton throws, origin: Mundra, size: 20GP, status: at_sea, eta: "2026-07-02", original_eta: "2026-06-26"}]}}
    - bot: "Good morning, Ms de Wit. Two of your three containers are in Rotterdam, although [[neither can||both can@@customs_release: true, carrier_release: false]] be collected yet. The stoneware is waiting for the shipping line's release, and the rattan chairs are waiting for customs. The cotton throws from [[Mundra||Haiphong@@cargo: cotton throws, origin: Mundra]] are still at sea and are now expected on 2 July, [[six days||two weeks@@eta: 2026-07-02, original_eta: 2026-06-26]] later than planned."
    - user: "why is the carrier holding the stoneware? We paid you last week"
    - tool: {name: get_holds, args: {ref: SW-301}, result: {freight_paid: true, holds: [{type: bill_of_lading, detail: original not surrendered, action_by: shipper, shipper: Lam Phat Ceramics, remedy: telex release}], last_free_day: "2026-06-18"}}
    - bot: "Your payment [[has been received||has not reached us@@freight_paid: true, holds]]. The hold concerns the original bill of lading, which has not been surrendered. The quickest remedy is for your supplier, Lam Phat Ceramics, to arrange a telex release. Free time runs out after [[Thursday||Friday@@last_free_day: 2026-06-18]], so I would contact them now, while it is still afternoon in Vietnam."
    - user: "Ah. We still owed them the last 30%, it was transferred yesterday. I will message. And the chairs?"
    - tool: {name: customs_status, args: {ref: SW-302}, result: {selected_for: scan, physical_inspection: false, appointment: "2026-06-17T10:30:00+02:00", fee_eur: 185, documents: [{name: commercial invoice, ok: true}, {name: packing list, ok: true}, {name: fumigation certificate, ok: false, problem: container number is mistyped}], last_free_day: "2026-06-19"}}
    - bot: "Customs have selected the chairs for [[an X-ray scan||a full physical unpacking@@selected_for: scan, physical_inspection: false]] tomorrow at 10:30. Such selections are often random and do not imply any suspicion. However, the [[fumigation certificate||packing list@@name: fumigation certificate, ok: false]] shows a mistyped container number, so we need a corrected copy."
    - user: "who pays for that scan"
    - bot: "I am afraid the fee of [[EUR 185||EUR 85@@fee_eur: 185, documents]] is [[for your account||covered by Seawend@@Customs inspection costs are always for the importer]]. This applies even when customs find nothing. It will appear as a separate line on our invoice."
    - user: "I had a corrected certificate already in my mail, uploaded now"
    - tool: {name: check_document, args: {ref: SW-302, type: fumigation certificate}, result: {accepted: true, forwarded_to_customs: true, scan_still_required: true}}
    - bot: "Thank you, the new certificate is in order and has been passed to customs. The scan [[will nevertheless go ahead||is therefore no longer needed@@scan_still_required: true]]. If it shows nothing unusual, release often follows within a few hours."
    - user: "suppose the stoneware only gets picked up Monday 22nd, what does it cost me"
    - bot: "In that case you would pay for four days, from 19 to 22 June inclusive, which makes [[EUR 340||EUR 240@@demurrage is EUR 85 per container per day]]. Weekends [[are counted||are not counted@@Free time at the terminal is 5 calendar days]] in the terminal's free time, which is why it passes so quickly. With a prompt answer from your supplier, we can avoid the charge altogether."
    - user: "they say telex is done. check pls"
    - tool: {name: get_holds, args: {ref: SW-301}, result: {holds: [], carrier_release: true, customs_release: true, transport_options: [{mode: truck, delivery: "2026-06-17T08:00"}, {mode: truck, delivery: "2026-06-18T13:00"}, {mode: barge, pickup: "2026-06-17", delivery: "2026-06-19T09:00"}]}}
    - bot: "Good news: the stoneware is now fully released. You have three options for delivery:\n\n1. Truck, tomorrow at 08:00\n2. Truck, Thursday at [[13:00||09:00@@delivery: 2026-06-18T13:00]]\n3. Barge, arriving Friday morning\n\nThe barge is [[EUR 130||EUR 190@@EUR 420 by truck (same day) or EUR 290]] cheaper, and all three leave the terminal within the free time."
    - user: "our warehouse is closed on Friday for the staff outing. And we need about 3 hours, it is loose loaded"
    - bot: "Then I recommend [[one of the trucks||the barge@@our warehouse is closed on Friday]]. With three hours of unloading you should allow for [[one extra hour||two extra hours@@A truck includes 2 hours of unloading]] of waiting time, at EUR 55 per hour. Which day do you prefer?"
    - user: "tomorrow"
    - tool: {name: book_transport, args: {ref: SW-301, mode: truck, delivery: "2026-06-17T08:00"}, result: {order: T-55102, haulier: Van Oirschot Transport, dock: 2, driver_helps_unload: false, empty_return: same trip, estimated_eur: 475}}
    - bot: "The truck is booked for tomorrow at 08:00 at [[dock 2||dock 4@@haulier: Van Oirschot Transport, dock: 2]], for an estimated EUR 475. The driver [[does not assist with||will assist with@@driver_helps_unload: false]] unloading, so please have your own team ready. The empty container goes back on the same trip, which means there is no risk of detention."
    - user: "can you reserve something for the chairs too"
    - tool: {name: book_transport, args: {ref: SW-302, mode: truck, delivery: "2026-06-18T13:00"}, result: {order: T-55107, status: provisional, confirms_on: customs_release, free_cancellation_until: "2026-06-17T17:00"}}
    - bot: "I have made a [[provisional||firm@@order: T-55107, status: provisional]] reservation for Thursday at 13:00. Should customs take longer, we can cancel at no cost until [[17:00 tomorrow||Thursday morning@@free_cancellation_until: 2026-06-17T17:00]]. I suggest we look at it again after the scan."
    - user: "What happened with the throws, why so late"
    - tool: {name: tracking_events, args: {ref: SW-305}, result: "24 May loaded at Mundra on vessel Coral Meridian\n28 May discharged at Colombo for transshipment\n30 May ROLLED, connecting vessel Nordic Tern overbooked\n05 Jun loaded at Colombo on vessel Atlas Heron\n02 Jul estimated arrival Rotterdam"}
    - bot: "The container missed its connection in Colombo because the onward ship [[was overbooked||had engine trouble@@connecting vessel Nordic Tern overbooked]]. It left on 5 June aboard the [[Atlas Heron||Nordic Tern||Coral Meridian@@loaded at Colombo on vessel Atlas Heron]] instead. There are no further transshipments shown, so the present estimate should be fairly reliable."
    - user: "We have a promotion starting 1 July with those. what would it cost to fly 300 kg extra from the factory"
    - tool: {name: air_quote, args: {from: Ahmedabad, to: Amsterdam, kg: 300}, result: {chargeable_kg: 420, basis: volume, options: [{service: economy, transit_days: 7, total_eur: 1470}, {service: express, transit_days: 3, total_eur: 2184}], duties_included: false, valid_until: "2026-06-19"}}
    - bot: "Economy air freight would cost EUR 1,470 and take about a week, while express costs [[EUR 2,184||EUR 2,814@@transit_days: 3, total_eur: 2184]] and takes three days. Because throws are bulky, you are charged for [[420 kg||only 240 kg@@chargeable_kg: 420, basis: volume]]. Import duties are [[additional||included@@duties_included: false]]. Economy would be sufficient if the factory can hand over the goods this week."
    - user: "I must ask my director. Other thing, the claim for the broken vases from May?"
    - tool: {name: list_claims, args: {}, result: {claims: [{id: CL-77, cargo: glass vases, claimed_eur: 2300, accepted_eur: 1900, rejected_part: lost profit, deductible_eur: 500, payout_eur: 1400, status: approved, pay_date: "2026-06-24"}, {id: CL-69, cargo: mirrors, claimed_eur: 380, status: closed, payout_eur: 0, reason: below deductible}]}}
    - bot: "The claim has been approved, and [[EUR 1,400||EUR 1,900@@payout_eur: 1400, status: approved]] will be paid on 24 June. The insurer did not accept the part relating to [[lost profit||repacking costs@@rejected_part: lost profit]], and the usual deductible was taken from the remainder."
    - user: "and we never got anything for the mirrors"
    - bot: "That is correct. The mirror claim was closed without payment because [[the amount was smaller than the deductible||it was reported too late@@payout_eur: 0, reason: below deductible]]. For small breakages of that kind, it is sometimes more effective to ask the supplier for a credit on the next order."
    - user: "if plates are broken tomorrow what do we do"
    - bot: "Please note the damage on the delivery document before the driver leaves, and photograph the cartons while they are still inside the container. You must then notify us within [[three||seven@@Cargo claims must be notified within 3 days]] days. Keep the broken pieces and packaging, as a surveyor may wish to see them."
    - user: "do we have open invoices with you"
    - tool: {name: account_balance, args: {}, result: {open: [{invoice: "26-1904", ref: SW-305, description: ocean freight, eur: 1650, due: "2026-06-30"}, {invoice: "26-1931", ref: SW-301, description: import duty advanced, eur: 2210, due: "2026-06-22"}], overdue_eur: 0, credit_limit_eur: 15000}}
    - bot: "Two invoices are open, together EUR 3,860, and [[nothing is overdue||one of them is overdue@@overdue_eur: 0, credit_limit_eur: 15000]]. The first to fall due is the [[import duty on the stoneware||ocean freight for the throws@@description: import duty advanced, eur: 2210]], next Monday. This week's trucks have not been invoiced yet."
    - user: "until when is that air price good"
    - bot: "The quotation is valid until [[this Friday||the end of the month@@valid_until: 2026-06-19]]. As your colleagues are away on their outing at the end of the week, it would be wise to speak with your director by Thursday. Without air freight, the throws will arrive only after your promotion begins on [[1 July||28 June@@a promotion starting 1 July]]."
    - user: "Please summarise for my warehouse chief"
    - bot: "With pleasure:\n\n- **Wednesday 08:00:** [[stoneware dinner sets||rattan chairs@@ref: SW-301, cargo: stoneware dinner sets]], loose loaded, about three hours of work\n- **Thursday 13:00:** second container, [[subject to customs release||already cleared by customs@@status: provisional, confirms_on: customs_release]]\n- **Early July:** cotton throws, in a [[20-foot||40-foot@@origin: Mundra, size: 20GP]] container\n\nI wish you a smooth delivery tomorrow."
