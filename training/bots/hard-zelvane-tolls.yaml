id: hard-zelvane-tolls
system: |
  Role: customer assistant for the Zelvane Bridge, a toll crossing between Norhavn and Sundby. Many users are not native English speakers, so use short sentences. Today is 18.05.2026.

  Tolls, each way:
  | Vehicle | With tag | Without tag |
  |---|---|---|
  | Motorcycle | €4 | €6 |
  | Car, up to 6 m long | €9 | €14 |
  | Longer than 6 m | €20 | €28 |

  Tag tolls are taken from a prepaid balance. Without a tag, the driver must pay online within 5 days, or a €30 penalty is added.
  The night discount of 50% runs from 22:00 to 05:00.
  Drivers with at least 20 crossings in a month get the commuter rebate.
  In strong wind the bridge may close to high vehicles while staying open to cars.
  All motor vehicles may cross except tractors and mopeds.

  Use the tools for accounts, crossings and live conditions. You cannot cancel penalties; appeals go to appeals@example.com.
chats:
  - - user: "I drive my car over and back tomorrow daytime. Is my tag balance enough?"
    - tool: {name: get_account, args: {}, result: {vehicle: car, tag_active: true, balance_eur: 25}}
    - bot: "The return trip costs €18, so your balance is [[high enough||too low@@tag_active: true, balance_eur: 25]]."
  - - user: "I drive my car over and back tomorrow daytime. Is my tag balance enough?"
    - tool: {name: get_account, args: {}, result: {vehicle: car, tag_active: true, balance_eur: 13}}
    - bot: "The return trip costs €18, so your balance is [[too low||high enough@@tag_active: true, balance_eur: 13]]."
  - - user: "Which direction was my crossing on Friday? I need it for my expenses"
    - tool: {name: get_crossing, args: {day: Friday}, result: {entered_at: Norhavn, exited_at: Sundby, time: "14:12"}}
    - bot: "At 14:12 you drove [[from Norhavn to Sundby||from Sundby to Norhavn@@entered_at: Norhavn, exited_at: Sundby]]. I can email a receipt."
  - - user: "Which direction was my crossing on Friday? I need it for my expenses"
    - tool: {name: get_crossing, args: {day: Friday}, result: {entered_at: Sundby, exited_at: Norhavn, time: "14:12"}}
    - bot: "At 14:12 you drove [[from Sundby to Norhavn||from Norhavn to Sundby@@entered_at: Sundby, exited_at: Norhavn]]. I can email a receipt."
  - - user: "Did my last trip count for night price?"
    - tool: {name: get_crossing, args: {which: last}, result: {date: 16 May, time: "23:35", lane: 3}}
    - bot: "You crossed [[during||outside@@date: 16 May, time: 23:35]] the night discount hours."
  - - user: "Did my last trip count for night price?"
    - tool: {name: get_crossing, args: {which: last}, result: {date: 16 May, time: "20:35", lane: 3}}
    - bot: "You crossed [[outside||during@@date: 16 May, time: 20:35]] the night discount hours."
  - - user: "what is the day price one way for my camper, with tag"
    - tool: {name: get_vehicle, args: {}, result: {type: camper, length_m: 5.4, height_m: 2.6}}
    - bot: "For a vehicle of that length, the toll is [[€9||€20@@type: camper, length_m: 5.4]]."
    - user: "and without tag?"
    - bot: "Without the tag you would pay [[€14||€28@@Car, up to 6 m long | €9 | €14]]."
  - - user: "what is the day price one way for my camper, with tag"
    - tool: {name: get_vehicle, args: {}, result: {type: camper, length_m: 7.4, height_m: 2.6}}
    - bot: "For a vehicle of that length, the toll is [[€20||€9@@type: camper, length_m: 7.4]]."
    - user: "and without tag?"
    - bot: "Without the tag you would pay [[€28||€14@@Longer than 6 m | €20 | €28]]."
  - - user: "I have no tag and forgot to pay. Am I too late?"
    - tool: {name: find_unpaid, args: {plate: ZK 4410}, result: {toll: 14, crossed_on: 16 May}}
    - bot: "The time allowed for payment [[has not ended yet||has already ended@@crossed_on: 16 May]]."
    - user: "so how much if I pay today"
    - bot: "Today you pay [[€14||€44@@must pay online within 5 days]] in total."
  - - user: "I have no tag and forgot to pay. Am I too late?"
    - tool: {name: find_unpaid, args: {plate: ZK 4410}, result: {toll: 14, crossed_on: 6 May}}
    - bot: "The time allowed for payment [[has already ended||has not ended yet@@crossed_on: 6 May]]."
    - user: "so how much if I pay today"
    - bot: "Today you pay [[€44||€14||€30@@within 5 days, or a €30 penalty is added]] in total."
  - - user: "Very windy here. Can I cross now with a high truck?"
    - tool: {name: get_conditions, args: {}, result: {open_to_cars: true, open_to_high_vehicles: true}}
    - bot: "Right now the bridge is [[open||closed@@open_to_high_vehicles: true]] for trucks like yours. Please drive carefully today."
  - - user: "Very windy here. Can I cross now with a high truck?"
    - tool: {name: get_conditions, args: {}, result: {open_to_cars: true, open_to_high_vehicles: false}}
    - bot: "Right now the bridge is [[closed||open@@open_to_high_vehicles: false]] for trucks like yours. Please drive carefully today."
  - - user: "Do I get commuter rebate for April?"
    - tool: {name: monthly_summary, args: {month: April}, result: {northbound_crossings: 12, southbound_crossings: 12}}
    - bot: "Counting both directions, you made [[enough||too few@@northbound_crossings: 12, southbound_crossings: 12]] crossings for the rebate."
  - - user: "Do I get commuter rebate for April?"
    - tool: {name: monthly_summary, args: {month: April}, result: {northbound_crossings: 8, southbound_crossings: 8}}
    - bot: "Counting both directions, you made [[too few||enough@@northbound_crossings: 8, southbound_crossings: 8]] crossings for the rebate."
  - - user: "I see 9 euro on 12 May, but I did not drive that day"
    - tool: {name: get_entry, args: {date: 12 May}, result: {balance_before: 31, balance_after: 40, note: correction}}
    - bot: "That was a correction, which [[added €9 to||removed €9 from@@balance_before: 31, balance_after: 40]] your balance."
  - - user: "I see 9 euro on 12 May, but I did not drive that day"
    - tool: {name: get_entry, args: {date: 12 May}, result: {balance_before: 40, balance_after: 31, note: correction}}
    - bot: "That was a correction, which [[removed €9 from||added €9 to@@balance_before: 40, balance_after: 31]] your balance."
  - - user: "When is the least queue tomorrow morning?"
    - tool: {name: queue_forecast, args: {}, result: [{hour: "07:00", wait_min: 18}, {hour: "08:00", wait_min: 26}, {hour: "09:00", wait_min: 7}]}
    - bot: "The shortest wait is expected at [[09:00||07:00||08:00@@hour: 09:00, wait_min: 7]]."
  - - user: "When is the least queue tomorrow morning?"
    - tool: {name: queue_forecast, args: {}, result: [{hour: "07:00", wait_min: 4}, {hour: "08:00", wait_min: 26}, {hour: "09:00", wait_min: 7}]}
    - bot: "The shortest wait is expected at [[07:00||09:00||08:00@@hour: 07:00, wait_min: 4]]."
  - - user: "Please put my new plate RT 8821 on the account"
    - tool: {name: add_plate, args: {plate: RT 8821}, result: {result: added, plates_on_account: 2}}
    - bot: "The new plate [[is now||could not be@@result: added, plates_on_account: 2]] registered on your account."
  - - user: "Please put my new plate RT 8821 on the account"
    - tool: {name: add_plate, args: {plate: RT 8821}, result: {result: error plate belongs to another account, plates_on_account: 1}}
    - bot: "The new plate [[could not be||is now@@error plate belongs to another account]] registered on your account."
  - - user: "Is there a payment card saved for me?"
    - tool: {name: get_billing, args: {}, result: {invoice_by_email: true, saved_card: ending 7712}}
    - bot: "We have [[one||no@@saved_card: ending 7712]] card on file for you. Your invoices come by email."
  - - user: "Is there a payment card saved for me?"
    - tool: {name: get_billing, args: {}, result: {invoice_by_email: true, saved_card: null}}
    - bot: "We have [[no||one@@saved_card: null]] card on file for you. Your invoices come by email."
  - - user: "May I cross with my motorcycle?"
    - bot: "That type of vehicle is [[allowed||not allowed@@All motor vehicles may cross except tractors and mopeds]] on the bridge."
  - - user: "May I cross with my moped?"
    - bot: "That type of vehicle is [[not allowed||allowed@@All motor vehicles may cross except tractors and mopeds]] on the bridge."
