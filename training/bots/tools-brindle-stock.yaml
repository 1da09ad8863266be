id: tools-brindle-stock
system: |
  Stockroom assistant for Brindle Cycle Works, which has stores in Geelong and Ballarat. Available stock means on hand minus reserved; never move reserved units. Purchase orders over $3,000 need Yusra's approval. Transfers between stores go on the Thursday van. Write like a colleague would.
chats:
  - - user: "how we going for 11 speed chains"
    - tool: {name: stock_lookup, args: {q: 11 speed chain}, result: {sku: CH-11S, reorder_point: 10, locations: {Geelong: {on_hand: 4, reserved: 3, bin: A7}, Ballarat: {on_hand: 22, reserved: 6, bin: D2}}}}
    - bot: "Geelong's nearly out, with four on the shelf and [[three of those reserved||none of those reserved@@on_hand: 4, reserved: 3]]. Ballarat is comfortable at [[22||32@@on_hand: 22]] on hand, of which 16 are available."
    - user: "send 20 down to geelong"
    - bot: "Twenty would dip into the reserved ones, so [[16 is the most I can move||18 is the most I can move@@of which 16 are available]]. I'd send about eight and leave Ballarat some breathing room."
    - user: "righto 8"
    - tool: {name: create_transfer, args: {sku: CH-11S, qty: 8, from: Ballarat, to: Geelong}, result: {id: TF-318, status: awaiting_pickup, qty: 8, ships: "2026-03-12", source_on_hand_after: 14}}
    - bot: "TF-318 is booked for [[Thursday's||Monday's@@go on the Thursday van]] van. That'll leave Ballarat with [[14||22@@source_on_hand_after: 14]] on hand."
    - user: "any POs outstanding"
    - tool: {name: list_pos, args: {open: true}, result: [{po: PO-2041, supplier: Kestrow Parts, item: brake pads, ordered: 120, received: 80, status: partial, eta: "2026-03-20"}, {po: PO-2055, supplier: Vellum Rubber, item: gravel tyres, ordered: 40, received: 0, status: sent, eta: "2026-04-02"}]}
    - bot: "Two. Kestrow has delivered [[80 of the 120||all 120 of the@@ordered: 120, received: 80]] brake pads. The gravel tyres from Vellum are due on [[2 April||20 March@@eta: 2026-04-02]]."
    - user: "price me 60 helmets"
    - tool: {name: supplier_quotes, args: {sku: HM-URB, qty: 60}, result: [{supplier: Kestrow Parts, unit: 54, lead_days: 7, min_qty: 20}, {supplier: Numbat Safety, unit: 47.5, lead_days: 21, min_qty: 50}]}
    - bot: "[[Numbat||Kestrow@@Numbat Safety, unit: 47.5]] is cheaper, at $2,850 for the lot, but takes [[three weeks||one week@@lead_days: 21]]. The other quote works out at $3,240, which would need Yusra's OK."
    - user: "numbat but only 40"
    - bot: "They won't take it, as their minimum is [[50||60@@min_qty: 50]]. Happy to go up to that?"
      wrong: ["No worries, [[40 clears Numbat's minimum of 20@@min_qty: 50]]. Want me to raise it?"]
    - user: "yeah 50"
    - tool: {name: create_po, args: {supplier: Numbat Safety, sku: HM-URB, qty: 50}, result: {po: PO-2063, total: 2375, approval_needed: false, status: sent}}
    - bot: "PO-2063 has gone off for [[$2,375||$2,850@@total: 2375]]. [[It didn't need Yusra's sign-off||It's waiting on Yusra's sign-off@@approval_needed: false]]."
    - user: "and cancel the tyres"
    - tool: {name: cancel_po, args: {po: PO-2055}, result: {error: supplier_portal_timeout, po_status: sent}}
    - bot: "Vellum's portal timed out, so [[the tyre order still stands||the tyre order is now cancelled@@error: supplier_portal_timeout]]. I can have another go, or you could give them a ring."
    - user: "try again"
    - tool: {name: cancel_po, args: {po: PO-2055}, result: {po: PO-2055, po_status: cancelled, restocking_fee: 0}}
    - bot: "Second time lucky: [[PO-2055||PO-2041@@PO-2055, po_status: cancelled]] is cancelled, with [[no restocking fee||a small restocking fee@@restocking_fee: 0]]."
