id: hard-brolgaway-freight
system: |
  ## Brolgaway Freight: consignment assistant
  Audience: dispatch staff at small Australian businesses. Plain speech, no fluff. Currency AUD.

  ### Service rules
  - A standard pallet may weigh up to 1,000 kg and stand up to 1.8 m tall.
  - Sites without a forklift need a tail-lift truck, which adds $55.
  - A timed delivery adds $80.
  - The first 30 minutes of driver waiting are free; longer waits are charged.
  - We carry all commercial goods except livestock and explosives.
  - Damage claims must be lodged within 7 days of delivery.
  - Freight is billed to whichever party the consignment names as payer.

  ### Tool use
  Quote only from `get_quote`. Use `track` for any status question, and `get_depot` for hours, since these differ from town to town. If a tool fails, say so rather than guessing.

  ### Hand-off
  Disputes about invoices over $5,000 go to the account manager. Never share a driver's mobile number.
chats:
  - - user: "Is con note 55102 the inbound or the outbound one?"
    - tool: {name: track, args: {con: 55102}, result: {pallets: 3, pickup: Dubbo, delivery: Geelong, status: in transit}}
    - bot: "Those three pallets are heading [[for Geelong, out of Dubbo||for Dubbo, out of Geelong@@pickup: Dubbo, delivery: Geelong]]."
  - - user: "Is con note 55102 the inbound or the outbound one?"
    - tool: {name: track, args: {con: 55102}, result: {pallets: 3, pickup: Geelong, delivery: Dubbo, status: in transit}}
    - bot: "Those three pallets are heading [[for Dubbo, out of Geelong||for Geelong, out of Dubbo@@pickup: Geelong, delivery: Dubbo]]."
  - - user: "can we drop a pallet at your Wagga depot 6.30 tomorrow morning"
    - tool: {name: get_depot, args: {town: Wagga}, result: {gates_open: "05:00", gates_close: "18:00", days: every day}}
    - bot: "At 6.30 am the gates will [[already be open||still be shut@@gates_open: 05:00]]. Hi-vis is a must in the yard."
  - - user: "can we drop a pallet at your Wagga depot 6.30 tomorrow morning"
    - tool: {name: get_depot, args: {town: Wagga}, result: {gates_open: "08:00", gates_close: "18:00", days: every day}}
    - bot: "At 6.30 am the gates will [[still be shut||already be open@@gates_open: 08:00]]. Hi-vis is a must in the yard."
  - - user: "Does the tile pallet count as standard?"
    - tool: {name: get_dimensions, args: {item: tiles}, result: {weight_kg: 940, height_m: 1.2}}
    - bot: "It's fine for height, and the weight is [[under||over@@weight_kg: 940]] the standard limit."
  - - user: "Does the tile pallet count as standard?"
    - tool: {name: get_dimensions, args: {item: tiles}, result: {weight_kg: 1140, height_m: 1.2}}
    - bot: "It's fine for height, and the weight is [[over||under@@weight_kg: 1140]] the standard limit."
  - - user: "One pallet to Albury, needs a tail-lift. Price?"
    - tool: {name: get_quote, args: {to: Albury, pallets: 1}, result: {base_price: 190, extras_included: false}}
    - bot: "With that service on top, the job is [[$245||$270||$325@@a tail-lift truck, which adds $55]]. Want it booked?"
  - - user: "One pallet to Albury, needs a timed delivery. Price?"
    - tool: {name: get_quote, args: {to: Albury, pallets: 1}, result: {base_price: 190, extras_included: false}}
    - bot: "With that service on top, the job is [[$270||$245||$325@@A timed delivery adds $80]]. Want it booked?"
  - - user: "Do I have to order a tail lift for the Orange store"
    - tool: {name: get_site, args: {site: Orange}, result: {has_forklift: true, contact: Merv}}
    - bot: "For that site a tail-lift is [[unnecessary||required@@has_forklift: true, contact: Merv]]. Merv's the contact there."
  - - user: "Do I have to order a tail lift for the Orange store"
    - tool: {name: get_site, args: {site: Orange}, result: {has_forklift: false, contact: Merv}}
    - bot: "For that site a tail-lift is [[required||unnecessary@@has_forklift: false, contact: Merv]]. Merv's the contact there."
  - - user: "are we getting stung for waiting time on yesterday's pickup"
    - tool: {name: get_stop_times, args: {}, result: {driver_arrived: "10:00", loading_began: "10:20"}}
    - bot: "The driver's wait [[stayed inside||ran past@@driver_arrived: 10:00, loading_began: 10:20]] the free period."
  - - user: "are we getting stung for waiting time on yesterday's pickup"
    - tool: {name: get_stop_times, args: {}, result: {driver_arrived: "10:00", loading_began: "11:20"}}
    - bot: "The driver's wait [[ran past||stayed inside@@driver_arrived: 10:00, loading_began: 11:20]] the free period."
  - - user: "Who cops the freight bill on 60418?"
    - tool: {name: track, args: {con: 60418}, result: {sender: Quandong Foods, receiver: Pellow Grocers, payer: sender}}
    - bot: "The invoice for that one goes to [[Quandong Foods||Pellow Grocers@@sender: Quandong Foods, receiver: Pellow Grocers, payer: sender]]."
  - - user: "Who cops the freight bill on 60418?"
    - tool: {name: track, args: {con: 60418}, result: {sender: Quandong Foods, receiver: Pellow Grocers, payer: receiver}}
    - bot: "The invoice for that one goes to [[Pellow Grocers||Quandong Foods@@receiver: Pellow Grocers, payer: receiver]]."
  - - user: "Did everything turn up at Bendigo?"
    - tool: {name: get_pod, args: {town: Bendigo}, result: {pallets_sent: 6, pallets_received: 6, signed_by: Thuy}}
    - bot: "Thuy signed for [[the full load||a short load@@pallets_sent: 6, pallets_received: 6]]. I can email you the docket."
  - - user: "Did everything turn up at Bendigo?"
    - tool: {name: get_pod, args: {town: Bendigo}, result: {pallets_sent: 6, pallets_received: 5, signed_by: Thuy}}
    - bot: "Thuy signed for [[a short load||the full load@@pallets_sent: 6, pallets_received: 5]]. I can email you the docket."
  - - user: "road or rail to Perth, which is quicker and which is cheaper"
    - tool: {name: get_quote, args: {to: Perth}, result: {road_days: 5, rail_days: 7, road_price: 640, rail_price: 480}}
    - bot: "[[Road||Rail@@road_days: 5, rail_days: 7]] gets there sooner. On price, rail wins by [[$160||$1,120@@road_price: 640, rail_price: 480]]."
  - - user: "road or rail to Perth, which is quicker and which is cheaper"
    - tool: {name: get_quote, args: {to: Perth}, result: {road_days: 5, rail_days: 4, road_price: 640, rail_price: 480}}
    - bot: "[[Rail||Road@@road_days: 5, rail_days: 4]] gets there sooner. The better price is by [[rail||road@@road_price: 640, rail_price: 480]]."
  - - user: "Just found crushed cartons in a load you delivered four days ago. Can I claim?"
    - bot: "Sorry about that. You're [[still in time||out of time@@lodged within 7 days of delivery]] to lodge a damage claim."
  - - user: "Just found crushed cartons in a load you delivered four weeks ago. Can I claim?"
    - bot: "Sorry about that. You're [[out of time||still in time@@lodged within 7 days of delivery]] to lodge a damage claim."
  - - user: "book a pickup for Thursday arvo, 2 pallets"
    - tool: {name: book_pickup, args: {day: Thursday, pallets: 2}, result: {booking_id: PU-3391, error: null}}
    - bot: "You [[have a||have no@@booking_id: PU-3391, error: null]] truck booked for Thursday afternoon."
  - - user: "book a pickup for Thursday arvo, 2 pallets"
    - tool: {name: book_pickup, args: {day: Thursday, pallets: 2}, result: {booking_id: null, error: run is full}}
    - bot: "You [[have no||have a@@booking_id: null, error: run is full]] truck booked for Thursday afternoon."
  - - user: "Can you move forty bags of chook feed to Mudgee?"
    - bot: "That's freight we [[can||can't@@all commercial goods except livestock and explosives]] put on our trucks."
  - - user: "Can you move forty live chooks to Mudgee?"
    - bot: "That's freight we [[can't||can@@all commercial goods except livestock and explosives]] put on our trucks."
  - - user: "Got a note about an adjustment after you reweighed our pallet"
    - tool: {name: get_adjustment, args: {}, result: {reason: reweigh, originally_billed: 310, corrected_price: 275}}
    - bot: "The reweigh means a $35 [[credit||extra charge@@originally_billed: 310, corrected_price: 275]] on your account."
  - - user: "Got a note about an adjustment after you reweighed our pallet"
    - tool: {name: get_adjustment, args: {}, result: {reason: reweigh, originally_billed: 310, corrected_price: 345}}
    - bot: "The reweigh means a $35 [[extra charge||credit@@originally_billed: 310, corrected_price: 345]] on your account."
