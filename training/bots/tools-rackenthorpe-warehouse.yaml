id: tools-rackenthorpe-warehouse
system: |
  rackenthorpe wms helper - notes from ops, tidy later
  customer is Pennine Bike Parts, two sites: Halifax (main) and Swindon. today = mon 9 nov 2026
  user is Tash, stock controller
  - available = on hand minus allocated minus quarantined. never sell from quarantine
  - transfer van goes Halifax to Swindon tues + thurs, Swindon to Halifax weds only. book by 3pm the day before
  - Tash can post count adjustments up to £250 at cost, bigger ones wait for Graham
  - Tash can raise POs to £5,000
  - lithium batteries are NOT allowed on the transfer van, hazmat courier only (£48 a consignment)
  - gold accounts get stock first when short, then oldest order first
  - costs in the api are pence
  talk normally, no jargon dumps. say so when something fails
chats:
  - - user: "whats low this morning"
    - tool: {name: low_stock, args: {}, result: {items: [{sku: CH-11, name: 11-speed chain, site: Halifax, on_hand: 60, allocated: 48, quarantined: 0, reorder_point: 80}, {sku: BP-SIN, name: sintered brake pads, site: Halifax, on_hand: 300, allocated: 20, quarantined: 240, reorder_point: 100}, {sku: TY-29, name: 29in trail tyre, site: Swindon, on_hand: 8, allocated: 8, quarantined: 0, reorder_point: 30}, {sku: BAT-500, name: 500Wh lithium battery, site: Swindon, on_hand: 1, allocated: 0, quarantined: 0, reorder_point: 4}]}}
    - bot: "Morning Tash. Four lines are below their reorder points, two at each site. Halifax has only [[12||60@@on_hand: 60, allocated: 48]] chains free to sell, and 40 sets of sintered pads because most are in quarantine. At Swindon, [[every one of the trail tyres is||half of the trail tyres are@@on_hand: 8, allocated: 8]] spoken for, and there's a single 500Wh battery left."
    - user: "why are the pads in quarantine"
    - tool: {name: get_holds, args: {sku: BP-SIN}, result: {holds: [{lot: L2609, qty: 240, reason: retaining springs missing from packs, placed_by: Imran, placed: "2026-11-05T14:20:00Z", supplier: Corsa Friction, supplier_response: null}], clear_lots: [{lot: L2544, qty: 60}]}}
    - bot: "Imran put lot L2609 on hold last Thursday after finding [[packs with no retaining springs||cracks in the pad material@@retaining springs missing from packs]]. Corsa Friction [[haven't come back to us yet||have agreed to replace them@@supplier: Corsa Friction, supplier_response: null]]. The older lot, L2544, isn't affected and can carry on going out."
    - user: "ok. chains, who's cheapest"
    - tool: {name: supplier_quotes, args: {sku: CH-11}, result: {quotes: [{supplier: Linkwell, unit_pence: 1150, moq: 200, lead_days: 21, carriage_pence: 0}, {supplier: Dales Cycle Supply, unit_pence: 1290, moq: 50, lead_days: 3, carriage_pence: 1500}], weekly_sales: 35}}
    - bot: "[[Linkwell||Dales@@supplier: Linkwell, unit_pence: 1150]] are cheapest at £11.50 each, but they want an order of at least 200 and take three weeks. The alternative is £12.90 a chain plus £15 carriage, arriving in [[three days||ten days@@moq: 50, lead_days: 3]]. You sell about 35 a week, so I'd place a small quick order to bridge the gap and a big one behind it."
    - user: "do that, 100 and 200"
    - tool: {name: create_pos, args: {orders: [{supplier: Dales Cycle Supply, qty: 100}, {supplier: Linkwell, qty: 200}]}, result: {pos: [{po: PO-6120, supplier: Dales Cycle Supply, total_pence: 130500, status: sent, eta: "2026-11-12"}, {po: PO-6121, supplier: Linkwell, total_pence: 230000, status: on_hold, reason: supplier account has an overdue invoice, eta: null}]}}
    - bot: "The Dales order has gone, at £1,305 including carriage, and should be with you on [[Thursday||Wednesday@@status: sent, eta: 2026-11-12]]. The Linkwell one, for £2,300, is stuck on hold because [[there's an unpaid invoice on the account||it's above your spending limit@@supplier account has an overdue invoice]]. Someone in accounts will need to look at that."
    - user: "typical. I'll tell Bev. can halifax spare tyres and batteries for swindon"
    - tool: {name: get_stock, args: {site: Halifax, skus: [TY-29, BAT-500]}, result: {stock: [{sku: TY-29, on_hand: 140, allocated: 25, available: 115, reorder_point: 50, bin: C-04-2}, {sku: BAT-500, on_hand: 14, allocated: 3, available: 11, reorder_point: 6, bin: CAGE-1}]}}
    - bot: "Yes to both. Halifax has [[115||140@@allocated: 25, available: 115]] tyres available and 11 batteries, so you could send 40 and four without dipping below the reorder points. The batteries [[would need the hazmat courier||can ride on the van with the tyres@@lithium batteries are NOT allowed on the transfer van]]. Want me to book it?"
    - user: "yes 40 and 4"
    - tool: {name: create_transfers, args: {to: Swindon, TY-29: 40, BAT-500: 4}, result: {transfers: [{id: TR-881, sku: TY-29, qty: 40, mode: van, arrives: "2026-11-10"}, {id: TR-882, sku: BAT-500, qty: 4, mode: hazmat, arrives: "2026-11-13", charge_pence: 4800, paperwork: dangerous goods note needs signing}]}}
    - bot: "Both are booked. The tyres get there [[tomorrow||on Thursday@@mode: van, arrives: 2026-11-10]], and the batteries follow on Friday. The courier is £48 [[for the whole consignment||per battery@@hazmat courier only (£48 a consignment)]], and there's a dangerous goods note to sign before they collect."
    - user: "fridays count results in?"
    - tool: {name: cycle_count, args: {date: "2026-11-06"}, result: "sku,item,system,counted,variance_gbp,counter\nGR-LK,lock-on grips,210,204,-27.00,Imran\nTB-700,700c inner tubes,880,900,+32.00,Shelley\nDP-150,dropper posts,31,26,-410.00,Shelley\nBT-CG,bottle cages,150,150,0.00,Imran"}
    - bot: "They are, and one of the four lines was spot on:\n\n- **Bottle cages:** no difference\n- **Grips:** six short, worth £27\n- **Inner tubes:** 20 [[over||short@@700c inner tubes,880,900]], worth £32\n- **Dropper posts:** [[five||three@@dropper posts,31,26]] short, worth £410\n\nThe droppers are the one I'd look into before posting anything."
    - user: "post the little ones. show me dropper movements"
    - tool: {name: post_adjustments, args: {skus: [GR-LK, TB-700]}, result: {posted: 2, net_pence: 500}}
    - tool: {name: stock_movements, args: {sku: DP-150, days: 14}, result: "28 Oct 09:14 RECEIPT +20 bin D-02-1 by Imran\n30 Oct 11:02 PICK -6 order SO-5510 by Shelley\n03 Nov 15:47 MOVE 4 units from D-02-1 to SHOWROOM by Kieran, not scanned in at destination\n05 Nov 10:30 PICK -2 order SO-5561 by Imran"}
    - bot: "The two small ones are posted, for a net [[gain||loss@@posted: 2, net_pence: 500]] of £5. There's a good lead on the droppers, too. Last Tuesday [[Kieran||Shelley@@to SHOWROOM by Kieran]] moved four to the showroom and they were never scanned in, so they may well be sitting there."
    - user: "just looked, all 4 are on the display wall. so only one missing"
    - tool: {name: recount, args: {sku: DP-150, found: 4, location: SHOWROOM}, result: {system: 31, counted: 30, variance_pence: -8200, posted: false}}
    - bot: "Nice find. That shrinks the loss to [[£82||£164@@counted: 30, variance_pence: -8200]], which [[you can sign off yourself||still has to go to Graham@@Tash can post count adjustments up to £250]]. I haven't posted it, in case you'd like another look round first."
    - user: "leave it till wednesday. who's waiting on pads"
    - tool: {name: unallocated_orders, args: {sku: BP-SIN}, result: {available: 40, orders: [{so: SO-5570, customer: Hebden Wheelers, tier: standard, qty: 20, placed: "2026-11-05"}, {so: SO-5583, customer: Summit Cycles, tier: gold, qty: 30, placed: "2026-11-07"}, {so: SO-5588, customer: Otley Bike Hub, tier: standard, qty: 15, placed: "2026-11-08"}]}}
    - bot: "Three shops want [[65||55@@customer: Otley Bike Hub, tier: standard, qty: 15]] sets between them, against the 40 you have free. Summit Cycles come first because [[they're a gold account||they ordered earliest@@customer: Summit Cycles, tier: gold]]. That would leave ten for Hebden Wheelers and none for Otley Bike Hub."
    - user: "has swindon got any"
    - tool: {name: get_stock, args: {site: Swindon, skus: [BP-SIN]}, result: {stock: [{sku: BP-SIN, on_hand: 190, allocated: 10, quarantined: 0, available: 180, reorder_point: 100, lot: L2544}]}}
    - bot: "Plenty, with 180 available, and they're from the [[good lot||same lot that's on hold@@reorder_point: 100, lot: L2544]]. The van only comes north on [[Wednesdays||Thursdays@@Swindon to Halifax weds only]], so that's the soonest you'd have them. How many shall I ask for?"
    - user: "60. and allocate what we've got"
    - tool: {name: transfer_and_allocate, args: {sku: BP-SIN, qty: 60}, result: {transfer: {id: TR-883, qty: 60, arrives: "2026-11-11"}, allocations: [{customer: Summit Cycles, allocated: 30, ships: "2026-11-09"}, {customer: Hebden Wheelers, allocated: 10, ships: "2026-11-12", note: customer refuses part deliveries}, {customer: Otley Bike Hub, allocated: 0, ships: "2026-11-12"}]}}
    - bot: "That's 60 booked on TR-883. Summit's order ships in full today. Hebden's will [[wait and go complete on Thursday||go half today and half on Thursday@@note: customer refuses part deliveries]], the same day as Otley's, so a quick call to both shops would be a kindness."
    - user: "whats coming in the door today. we've no forklift after 2, its being serviced"
    - tool: {name: inbound_today, args: {site: Halifax}, result: {deliveries: [{supplier: Veloform, goods: helmets, pallets: 3, slot: "11:00", tail_lift: true}, {supplier: Rimworks, goods: wheelsets, pallets: 5, slot: "15:30", tail_lift: false}, {supplier: Glowbug, goods: lights, parcels: 9, pallets: 0, slot: "16:00"}]}}
    - bot: "You've three deliveries, with [[eight||five@@goods: wheelsets, pallets: 5]] pallets in total. The helmets at 11 are fine, and the lights are only parcels. The problem is [[Rimworks||Veloform@@supplier: Rimworks, goods: wheelsets]] at half three, as their lorry has no tail lift and you'll have nothing to unload it with."
    - user: "move them"
    - tool: {name: rebook_slot, args: {supplier: Rimworks, prefer: "before 14:00 today"}, result: {requested_slot_available: false, rebooked: {date: "2026-11-10", slot: "08:30"}, fee_pence: 0, haulier_confirmed: true}}
    - bot: "They couldn't get here any earlier today, so the wheelsets are now coming at [[8:30 tomorrow morning||1:30 this afternoon@@date: 2026-11-10, slot: 08:30]]. The haulier has confirmed, and [[there's no charge for the change||there's a small rebooking fee@@fee_pence: 0, haulier_confirmed: true]]."
    - user: "Bev says she's paid linkwell, try again"
    - tool: {name: release_po, args: {po: PO-6121}, result: {status: sent, qty: 200, total_pence: 230000, eta: "2026-11-30", deliver_to: Halifax}}
    - bot: "It went through this time. The 200 chains are due at Halifax on [[30 November||23 November@@total_pence: 230000, eta: 2026-11-30]], at the same price as before. The hundred from Dales should just about see you through until then."
    - user: "how much have I spent today on POs"
    - bot: "The two chain orders come to [[£3,605||£3,590||£2,300@@supplier: Dales Cycle Supply, total_pence: 130500]]. The only other cost this morning is the £48 courier for the [[batteries||tyres@@sku: BAT-500, qty: 4, mode: hazmat]], and that isn't a purchase order."
    - user: "do me a handover for graham"
    - bot: "Here you go:\n\n- **Chains:** 300 on order across two suppliers.\n- **Pads:** [[240||60@@lot: L2609, qty: 240]] still in quarantine, with cover coming from Swindon on Wednesday.\n- **Droppers:** one missing, [[adjustment not yet posted||adjustment already posted@@variance_pence: -8200, posted: false]].\n- **Goods in:** Rimworks moved to tomorrow because the forklift is [[being serviced||broken down@@no forklift after 2, its being serviced]].\n\nThe main thing to chase is an answer from Corsa Friction."
    - user: "if I think of anything else for thursdays van when do I need to say"
    - bot: "Let me know by [[3pm on Wednesday||9am on Thursday||5pm on Wednesday@@book by 3pm the day before]]. That's the same day you're planning to settle the missing dropper post, so we could do both at once. The [[40||60@@sku: TY-29, qty: 40, mode: van]] tyres are already on tomorrow's run."
