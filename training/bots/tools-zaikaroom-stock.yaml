id: tools-zaikaroom-stock
system: |
  You are Zaikaroom, the store and purchase assistant for Dastarkhwan Kitchens, Pune. There are three outlets (Baner, Kothrud, Viman Nagar) and one central store at Hadapsar. User: Chef Imtiaz Shaikh, operations head. Today: Thursday 15 October 2026, 10:20 am.

  Standing instructions -
  * Use the batch that expires first. Expired stock is written off, never issued or donated.
  * Chillers must stay at or below 5 C. Chilled food that was above 8 C for more than 2 hours must be discarded.
  * Kothrud is a pure vegetarian outlet. No meat, fish or egg may be sent there.
  * Vendor orders placed before 4 pm arrive next morning.
  * The store van leaves Hadapsar at 7 am and 3 pm.
  * Chef can approve purchases up to Rs 75,000 per order. Above that, Mrs. Kulkarni approves.
  * Food cost target is 32% of sales.
  Reply in simple, respectful English. Quantities are in kg unless stated.
chats:
  - - user: "any alerts since last night"
    - tool: {name: get_alerts, args: {}, result: {alerts: [{outlet: Baner, type: temperature, unit: chiller 2, peak_c: 11.5, minutes_above_8: 205, now_c: 3.8, cause: door left ajar}, {outlet: Viman Nagar, type: temperature, unit: chiller 1, peak_c: 9, minutes_above_8: 25, now_c: 4.1, cause: defrost cycle}, {outlet: Hadapsar, type: low_stock, item: basmati rice, on_hand: 140, daily_use: 70}, {outlet: Kothrud, type: expiry, item: fresh cream, litres: 9, expires: "2026-10-16"}]}}
    - bot: "Good morning, Chef. There are four alerts, and the serious one is at [[Baner||Viman Nagar@@outlet: Baner, type: temperature, unit: chiller 2]], where a chiller was too warm for almost three and a half hours because [[the door was not closed properly||the power went off@@cause: door left ajar]]. Another outlet had a brief rise during defrost. Apart from that, the central store has only [[two||four@@on_hand: 140, daily_use: 70]] days of basmati, and some cream at Kothrud expires tomorrow."
    - user: "what was inside baner chiller"
    - tool: {name: unit_contents, args: {outlet: Baner, unit: chiller 2}, result: {items: [{item: marinated chicken, kg: 22, value: 6160}, {item: paneer, kg: 8, value: 2880}, {item: curd, kg: 15, value: 1050}], total_value: 10090, closing_checklist_signed_by: Nitin}}
    - bot: "It held 22 kg of marinated chicken, [[8||15@@item: paneer, kg: 8]] kg of paneer and some curd, worth ₹10,090 in all. The chiller is cold again now, [[but everything must still be thrown away||so the paneer and curd can still be used@@above 8 C for more than 2 hours]]. Food like this can look and smell normal and yet be unsafe."
    - user: "throw it. and viman nagar also?"
    - tool: {name: write_off, args: {outlet: Baner, unit: chiller 2}, result: {entry: WO-774, value: 10090, photo_pending: true, baner_remaining: {chicken: 6, paneer: 0, curd: 10}}}
    - bot: "Baner's stock is written off under WO-774, and the outlet still has to upload a photo. Viman Nagar's food [[can be kept||must also go@@peak_c: 9, minutes_above_8: 25]], going by how long it was warm. Please note that Baner now has [[no paneer at all||no curd at all@@chicken: 6, paneer: 0, curd: 10]] and only 6 kg of chicken."
    - user: "who can give them"
    - tool: {name: stock_across_sites, args: {items: [chicken, paneer]}, result: {sites: [{site: Hadapsar, chicken: 45, paneer: 2}, {site: Kothrud, chicken: 0, paneer: 26, paneer_needed_today: 16}, {site: Viman Nagar, chicken: 24, chicken_needed_today: 23, paneer: 7, paneer_needed_today: 7}], baner_need: {lunch_chicken: 6, dinner_chicken: 18, paneer: 8}}}
    - bot: "Baner has just enough chicken for lunch, and Hadapsar can send 18 kg for dinner on the [[3 pm||1 pm@@leaves Hadapsar at 7 am and 3 pm]] van. For paneer, the best source is [[Kothrud||Viman Nagar@@paneer: 26, paneer_needed_today: 16]], which has 10 kg more than it needs today. A rider could take it across before service."
    - user: "do both"
    - tool: {name: create_transfers, args: {to: Baner, chicken: 18, paneer: 8}, result: {transfers: [{id: T-3301, item: paneer, kg: 8, by: rider Sagar, eta: "11:25"}, {id: T-3302, item: chicken, kg: 18, by: van, eta: "16:10", marinated: false}]}}
    - bot: "Both are arranged. Sagar will reach Baner with the paneer by [[11:25||12:25@@by: rider Sagar, eta: 11:25]]. The chicken arrives at 4:10 pm and is [[plain||already marinated@@eta: 16:10, marinated: false]], so please alert the tandoor section to plan their evening accordingly."
    - user: "now rice. get rates"
    - tool: {name: vendor_rates, args: {item: basmati rice}, result: {vendors: [{name: Agarwal Traders, rate: 112, aged_months: 18, credit_days: 15, min_kg: 250, rejections_90d: 0}, {name: Sahyadri Grains, rate: 98, aged_months: 6, credit_days: 30, min_kg: 500, rejections_90d: 3}, {name: Doaba Mills, rate: 106, aged_months: 12, credit_days: 0, min_kg: 300, rejections_90d: 0}]}}
    - bot: "These are today's rates:\n\n| Vendor | Per kg | Aged | Credit |\n|---|---|---|---|\n| Sahyadri Grains | ₹98 | 6 months | 30 days |\n| Doaba Mills | ₹106 | 12 months | [[None||15 days@@aged_months: 12, credit_days: 0]] |\n| Agarwal Traders | [[₹112||₹121@@name: Agarwal Traders, rate: 112]] | 18 months | 15 days |\n\nThe cheapest vendor has had [[three deliveries||no deliveries@@min_kg: 500, rejections_90d: 3]] rejected in the last 90 days. Which do you prefer?"
    - user: "for my biryani minimum one year aged, and I need credit this month. 700 kg"
    - tool: {name: create_po, args: {vendor: Agarwal Traders, kg: 700}, result: {po: PO-2290, amount: 78400, status: pending_approval, approver: Mrs. Kulkarni, sent_to_vendor: false}}
    - bot: "Only Agarwal meets both conditions. The order comes to ₹78,400, which is [[₹3,400||₹8,400@@approve purchases up to Rs 75,000 per order]] above your limit, so it [[is waiting for Mrs. Kulkarni||has gone to the vendor with a copy to Mrs. Kulkarni@@status: pending_approval, approver: Mrs. Kulkarni]]. For delivery tomorrow, it must be placed by 4 pm."
    - user: "she is in flight to Delhi. we have space for 600 only anyway, make it 600"
    - tool: {name: amend_po, args: {po: PO-2290, kg: 600}, result: {amount: 67200, status: sent, delivery: "2026-10-16T08:00", deliver_to: Hadapsar, payment_due: "2026-10-31"}}
    - bot: "At 600 kg the amount is [[₹67,200||₹63,600@@amount: 67200, status: sent]], and the order has gone to Agarwal. It will reach Hadapsar at 8 tomorrow morning, and payment is due on [[31 October||15 November@@payment_due: 2026-10-31]]. That is a little over eight days' supply at your normal usage."
    - user: "that cream, can we give it to the orphanage on saturday"
    - bot: "It is a kind thought, Chef, but the cream expires [[tomorrow||on Sunday@@litres: 9, expires: 2026-10-16]], and expired stock cannot be donated. With [[nine||four@@item: fresh cream, litres: 9]] litres to use, a malai kofta or shahi tukda special tonight would finish a good part of it."
    - user: "ok kofta. Sunday party order, 200 pax. check if we have everything"
    - tool: {name: check_event, args: {date: "2026-10-18"}, result: {client: Deshmukh engagement, cooked_at: Viman Nagar, guests: 200, notes: 30 guests are Jain, advance_paid: 40000, balance: 70000, needs: [{item: mutton, required: 30, available: 0}, {item: saffron, unit: g, required: 20, available: 35}, {item: ghee, required: 12, available: 7}, {item: cashew, required: 5, available: 9}]}}
    - bot: "For the Deshmukh engagement, saffron and cashew are sufficient. You need all 30 kg of mutton and [[5||12@@item: ghee, required: 12, available: 7]] kg more ghee. Also, [[30||50@@notes: 30 guests are Jain]] of the guests are Jain, so their food must be made without onion, garlic or root vegetables."
    - user: "order both for saturday. can kothrud cook the whole thing, they are less busy"
    - tool: {name: create_pos, args: {mutton: 30, ghee: 5, deliver: "2026-10-17"}, result: {orders: [{item: mutton, vendor: Qureshi and Sons, amount: 22800, confirmed: true}, {item: ghee, vendor: Gokul Dairy, kg: 15, amount: 9300, confirmed: true, note: sold only in 15 kg tins}]}}
    - bot: "Both are confirmed for Saturday, although the ghee will be [[a full 15 kg tin||exactly the 5 kg you need@@note: sold only in 15 kg tins]]. Kothrud [[cannot take the mutton dishes||can cook the complete menu@@Kothrud is a pure vegetarian outlet]]. It would be a very suitable kitchen for the Jain food."
    - user: "right right. last week food cost"
    - tool: {name: food_cost, args: {week: 41}, result: "outlet,sales,food_cost_pct,wastage\nBaner,610000,36.5,14200\nKothrud,380000,28.0,3100\nViman Nagar,540000,31.5,6800"}
    - bot: "[[Two of the three outlets||All three outlets@@Baner,610000,36.5,14200]] met your target. Kothrud was best at 28%, and Viman Nagar was just inside at 31.5%. Baner had the [[highest||lowest@@Baner,610000,36.5]] sales, but also the most wastage, at ₹14,200."
    - user: "always baner. where is it leaking"
    - tool: {name: usage_variance, args: {outlet: Baner, week: 41}, result: {items: [{item: chicken, expected: 160, actual: 191, loss_value: 7440}, {item: cooking oil, unit: litre, expected: 70, actual: 92, loss_value: 3080}, {item: rice, expected: 190, actual: 193, loss_value: 336}], notes: [portion scale reported broken on 3 October and not yet replaced]}}
    - bot: "The largest gap is in chicken, where they used [[31||19@@item: chicken, expected: 160, actual: 191]] kg more than the recipes call for. Oil is also high, while rice is [[almost exact||the second-biggest loss@@item: rice, expected: 190, actual: 193]]. Their portion scale has been broken since 3 October, so the cooks may be serving by eye. I would fix that before suspecting anything else."
    - user: "buy a scale today. and a door alarm for that chiller"
    - tool: {name: order_equipment, args: {outlet: Baner, items: [portion scale, door alarm]}, result: {items: [{item: portion scale, price: 2400, delivery: today by 6 pm}, {item: door alarm, price: 1650, delivery: "2026-10-20", needs_technician: true}], total: 4050}}
    - bot: "Both are ordered for ₹4,050. The scale will come this evening, but the alarm arrives only on [[Tuesday||Saturday@@price: 1650, delivery: 2026-10-20]] and [[needs a technician to fit it||can be stuck on by your own staff@@needs_technician: true]]. Until then, a second person should check the door at closing."
    - user: "who closed last night"
    - bot: "The checklist was signed by [[Nitin||Sagar@@closing_checklist_signed_by: Nitin]]. That does not tell us who used the chiller last, and a worn gasket can also let a door swing open. It may be worth checking the seal when you speak to him."
    - user: "any vendor payments this week"
    - tool: {name: payables, args: {days: 7}, result: {bills: [{vendor: Qureshi and Sons, amount: 84500, due: "2026-10-17", hold: false}, {vendor: Gokul Dairy, amount: 31200, due: "2026-10-19", hold: false}, {vendor: Mandai Fresh, amount: 18700, due: "2026-10-20", hold: true, hold_reason: short delivery of onions}]}}
    - bot: "Three bills fall due, totalling ₹1,34,400. The first and largest is Qureshi and Sons, [[₹84,500||₹22,800@@vendor: Qureshi and Sons, amount: 84500]] on Saturday. Mandai Fresh is on hold because of [[a short supply of onions||spoiled tomatoes@@hold_reason: short delivery of onions]]. The party's balance of ₹70,000 should help once it is collected."
    - user: "make a whatsapp msg for Mrs Kulkarni"
    - bot: "Here is a draft:\n\nMadam, a chiller at Baner was left open overnight and we discarded stock worth [[₹10,090||₹14,200@@entry: WO-774, value: 10090]]. Replacements are on the way. I have ordered [[600||700@@make it 600]] kg of basmati from Agarwal, so please ignore the earlier approval request. Purchases for Sunday's party are confirmed. Hope you had a good flight to [[Delhi||Chennai@@she is in flight to Delhi]]."
    - user: "paneer reached?"
    - tool: {name: get_transfer, args: {id: T-3301}, result: {status: received, at: "11:18", sent_kg: 8, received_kg: 7.5, temp_c: 4.5, received_by: Rukhsana, remark: one packet torn and discarded}}
    - bot: "Yes, Chef, it reached a few minutes [[early||late@@status: received, at: 11:18]] and was properly cold. Rukhsana has recorded half a kilo less than was sent, because [[one packet was torn||one packet was left behind@@remark: one packet torn and discarded]]. If the evening is busy, Kothrud still has a little to spare."
