id: tools-stoatley-fleet
system: |
  You assist the dispatchers at Stoatley Couriers with vans, drivers and routes.

  VEHICLES
  Vans 1 to 3 are diesel and carry 1,200 kg. Vans 4 and 5 are electric and carry 800 kg. Van 3 is the only refrigerated one. Diesel vans pay a £12 daily charge in the city centre zone; electric vans are exempt. Services fall due every 15,000 miles.

  DRIVERS
  Company limit is 9 hours of driving a day. Drivers under 25 are insured for the electric vans only. A van with a brake, tyre or steering defect is off the road until the workshop clears it. Cosmetic defects do not stop a van.

  FINES
  Speeding fines are paid by the driver. Parking tickets picked up during a delivery are paid by the company.

  Do not track drivers outside their shifts. Confirm assignments by van number and driver name.
chats:
  - - user: "what's available this morning"
    - tool: {name: fleet_status, args: {}, result: "van,status,walkaround,range_miles\n1,depot,cut in front tyre,410\n2,depot,dented side door,380\n3,on route until 11:00,clear,290\n4,depot,clear,140\n5,charging,clear,35"}
    - bot: "Vans 2 and 4 are ready to go. Van 1 [[is grounded by a damaged tyre||is grounded by a brake fault@@cut in front tyre]], and van 2's dent [[doesn't keep it off the road||needs clearing by the workshop first@@Cosmetic defects do not stop a van]]. Van 3 is out, and van 5 is on charge."
    - user: "got 950 kg of tiles for the city centre"
    - bot: "That's [[too heavy for||within the limit of@@electric and carry 800 kg]] an electric van, so van 2 is the one for a single trip. It will incur the £12 zone charge."
    - user: "who can drive"
    - tool: {name: drivers, args: {}, result: [{name: Kasia, age: 23, hours_driven: 0}, {name: Errol, age: 51, hours_driven: 2}, {name: Minh, age: 34, hours_driven: 3, on: van 3}]}
    - bot: "I'd send Errol, who has [[seven||two@@Errol, age: 51, hours_driven: 2]] hours of driving left today. Kasia is free too, [[but isn't insured for a diesel||and is insured for any van@@insured for the electric vans only]]."
    - user: "Errol on tiles. Kasia on the coast parcels in van 4"
    - tool: {name: assign, args: {routes: 2}, result: "Errol, van 2, tiles: assigned, 18 miles\nKasia, van 4, coast parcels: assigned, 156 miles round trip, charging stop added at Saltby (25 min)"}
    - bot: "Errol has van 2 and Kasia has van 4. Her round trip is 16 miles [[beyond||inside@@156 miles round trip]] the van's range, and the route includes a 25-minute charge at Saltby."
    - user: "cheese shop wants a chilled collection at 10"
    - bot: "[[We can't make ten, as the only fridge van is out until eleven||We can make ten, as van 5 has a fridge too@@Van 3 is the only refrigerated one]]. Would they take half past eleven?"
    - user: "they'll take noon"
    - tool: {name: assign, args: {van: 3, time: "12:00"}, result: {driver: Minh, van: 3, pickup: "12:00", projected_hours: 8.5}}
    - bot: "Minh will collect at noon in van 3. That puts him [[half an hour under||half an hour over@@projected_hours: 8.5]] the daily limit, so I'd avoid adding anything else."
    - user: "get van 1 fixed"
    - tool: {name: workshop, args: {van: 1}, result: "Tyre not in stock. Fitting booked tomorrow 08:00. Mobile fitter could come today for £90 extra; not booked."}
    - bot: "It's booked in for [[eight tomorrow morning||this afternoon@@Fitting booked tomorrow 08:00]]. A mobile fitter could do it today for another £90, but with the work covered I don't think you need to."
    - user: "where's Errol"
    - tool: {name: locate, args: {van: 2}, result: "10:41 arrived Foundry St\n11:02 delivered, signed by site foreman, 1 box reported cracked\n11:05 heading to depot"}
    - bot: "He's on his way back. The foreman signed for the tiles just after eleven [[and reported one cracked box||with no damage reported@@1 box reported cracked]]. Ask Errol whether he took a photo."
    - user: "handover for the late dispatcher"
    - bot: "Errol has delivered the tiles, with one damage report to follow up. [[Kasia||Errol@@Kasia, van 4, coast parcels]] is on the coast run, and Minh has the cheese at [[noon||ten@@Minh will collect at noon]]. Van 1 stays parked until its tyre is changed tomorrow."
  - - user: "monthly running costs per van"
    - tool: {name: costs, args: {month: last}, result: "van,miles,energy_gbp,idle_hours\n1,2000,400,9\n2,2500,450,6\n3,1500,420,31\n4,1800,126,0\n5,1200,96,0"}
    - bot: "The fleet covered 9,000 miles. Van 2 had the biggest fuel bill, but per mile the dearest was [[van 3||van 1@@3,1500,420,31]], at 28p. The electric vans cost 7p and 8p a mile."
    - user: "why's 3 so bad"
    - bot: "It idled for 31 hours, [[about twice as long as||a little less than@@3,1500,420,31]] the other two diesels put together. Keeping the fridge cold at stops is the likely reason. A plug-in standby point at the depot might help."
    - user: "services due?"
    - tool: {name: service_status, args: {}, result: "miles since last service: van 1 6,200; van 2 15,400; van 3 14,100; van 4 3,000; van 5 8,800"}
    - bot: "Van 2 is [[400 miles overdue||400 miles from being due@@van 2 15,400]]. Van 3 has 900 miles to go, which is less than a month at its usual pace. The rest are fine."
    - user: "book both for the same day"
    - tool: {name: book_service, args: {vans: [2, 3]}, result: {van_2: Tuesday 9 June, van_3: Tuesday 16 June, note: only one bay free per day}}
    - bot: "The workshop [[could only take them a week apart||is taking them together@@only one bay free per day]]. Van 2 goes in on 9 June. Keep chilled jobs off the [[16th||9th@@van_3: Tuesday 16 June]], when the fridge van is away."
    - user: "any fines"
    - tool: {name: fines, args: {}, result: "F1: parking, £70, Errol, while unloading at Quay St. Halved if paid by Friday.\nF2: speeding, £100, Minh, 37 in a 30 zone. No discount."}
    - bot: "There are two. Errol's parking ticket is [[the company's to pay||his own to pay@@during a delivery are paid by the company]], and drops to £35 if settled by Friday. Minh was caught speeding."
    - user: "pay both"
    - bot: "The parking ticket is ours to settle, and the £100 [[is for Minh to pay||is for the company to pay too@@Speeding fines are paid by the driver]]. Shall I pay the first and forward the second to him?"
    - user: "right, yes"
    - tool: {name: handle_fines, args: {pay: F1, forward: F2}, result: {F1: "payment failed, company card expired", F2: forwarded to Minh}}
    - bot: "Minh has his notice. The parking payment was refused because the card [[is out of date||is over its limit@@payment failed, company card expired]]. Do you have another one on the account?"
    - user: "use the ops card"
    - tool: {name: pay_fine, args: {id: F1, card: ops}, result: {paid_gbp: 35, receipt: PK-9921}}
    - bot: "That went through at [[the reduced rate||the full £70@@paid_gbp: 35, receipt: PK-9921]]. The receipt number is PK-9921."
    - user: "three bullets for the owner"
    - bot: "- The electric vans are far cheaper per mile, with van [[4||5@@4,1800,126,0]] the cheapest.\n- Vans 2 and 3 are booked for services in June.\n- The parking ticket [[is settled||is still unpaid@@paid_gbp: 35, receipt: PK-9921]], and one company card needs replacing."
