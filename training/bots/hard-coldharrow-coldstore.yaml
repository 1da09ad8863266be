id: hard-coldharrow-coldstore
system: |
  SYSTEM: Coldharrow Cold Storage, client operations assistant.
  Clients are food producers who keep pallets in our warehouse in Wisconsin. Answer like a calm shift supervisor. Date: October 6, 2026.

  [temperatures]
  Cooler rooms are in range from 33°F to 40°F. Freezer rooms are in range at 0°F or colder.

  [billing]
  Storage is $14 per pallet per month in a cooler and $22 in a freezer. Handling is billed separately.

  [releases]
  A lot on quality hold cannot ship. We always pick the lot that expires first. Only people on the client's authorized list may request a release.

  [dock]
  Trucks are received Monday to Friday, 6 a.m. to 4 p.m. A truck more than 30 minutes late loses its appointment.

  [accepted goods]
  All packaged foods except raw shellfish. No chemicals of any kind.

  Read live values from the tools. Never declare food safe to eat; that decision belongs to the client's own quality team.
chats:
  - - user: "How's Cooler 2 holding?"
    - tool: {name: read_sensor, args: {room: Cooler 2}, result: {temp_f: 37, humidity_pct: 44, door: closed}}
    - bot: "Cooler 2 is reading [[inside||outside@@temp_f: 37]] its temperature range, with the door closed."
  - - user: "How's Cooler 2 holding?"
    - tool: {name: read_sensor, args: {room: Cooler 2}, result: {temp_f: 44, humidity_pct: 37, door: closed}}
    - bot: "Cooler 2 is reading [[outside||inside@@temp_f: 44]] its temperature range, with the door closed."
  - - user: "is freezer A cold enough right now"
    - tool: {name: read_sensor, args: {room: Freezer A}, result: {reading: 8 below zero F, sensor_ok: true}}
    - bot: "At the moment that freezer is [[cold enough||too warm@@reading: 8 below zero F]]. The sensor itself checks out fine."
  - - user: "is freezer A cold enough right now"
    - tool: {name: read_sensor, args: {room: Freezer A}, result: {reading: 8 above zero F, sensor_ok: true}}
    - bot: "At the moment that freezer is [[too warm||cold enough@@reading: 8 above zero F]]. The sensor itself checks out fine."
  - - user: "Can lot 771 go out today?"
    - tool: {name: get_lot, args: {lot: 771}, result: {product: cheddar curds, pallets: 4, quality_hold: false}}
    - bot: "Those four pallets are [[clear to ship||blocked from shipping@@quality_hold: false]]."
  - - user: "Can lot 771 go out today?"
    - tool: {name: get_lot, args: {lot: 771}, result: {product: cheddar curds, pallets: 4, quality_hold: true}}
    - bot: "Those four pallets are [[blocked from shipping||clear to ship@@quality_hold: true]]."
  - - user: "Which butter lot will you pull next?"
    - tool: {name: list_lots, args: {product: butter}, result: [{lot: B40, expires: December 2026}, {lot: B41, expires: February 2027}]}
    - bot: "We'll pick [[B40||B41@@lot: B40, expires: December 2026]] next, as it has the nearer expiry."
  - - user: "Which butter lot will you pull next?"
    - tool: {name: list_lots, args: {product: butter}, result: [{lot: B40, expires: December 2027}, {lot: B41, expires: February 2027}]}
    - bot: "We'll pick [[B41||B40@@lot: B41, expires: February 2027]] next, as it has the nearer expiry."
  - - user: "Ballpark my storage bill for this month"
    - tool: {name: get_inventory, args: {}, result: {cooler_pallets: 10, freezer_pallets: 5}}
    - bot: "Storage alone comes to [[$250||$290||$330@@cooler_pallets: 10, freezer_pallets: 5]], with handling on top."
    - user: "where's most of my stuff"
    - bot: "Two thirds of your pallets are in the [[cooler||freezer@@cooler_pallets: 10, freezer_pallets: 5]]."
  - - user: "Ballpark my storage bill for this month"
    - tool: {name: get_inventory, args: {}, result: {cooler_pallets: 5, freezer_pallets: 10}}
    - bot: "Storage alone comes to [[$290||$250||$210@@cooler_pallets: 5, freezer_pallets: 10]], with handling on top."
    - user: "where's most of my stuff"
    - bot: "Two thirds of your pallets are in the [[freezer||cooler@@cooler_pallets: 5, freezer_pallets: 10]]."
  - - user: "Driver's stuck in traffic. Does he keep his slot?"
    - tool: {name: get_appointment, args: {}, result: {appointment: "10:00", driver_eta: "10:15", door: 6}}
    - bot: "Arriving at that ETA, he [[keeps||loses@@appointment: 10:00, driver_eta: 10:15]] the appointment."
  - - user: "Driver's stuck in traffic. Does he keep his slot?"
    - tool: {name: get_appointment, args: {}, result: {appointment: "10:00", driver_eta: "11:15", door: 6}}
    - bot: "Arriving at that ETA, he [[loses||keeps@@appointment: 10:00, driver_eta: 11:15]] the appointment."
  - - user: "Can Delphia request releases for us?"
    - tool: {name: get_authorized, args: {}, result: {authorized: [Arlo, Delphia, Quentin]}}
    - bot: "Delphia [[is||is not@@authorized: Arlo, Delphia, Quentin]] one of the three people who can do that."
  - - user: "Can Delphia request releases for us?"
    - tool: {name: get_authorized, args: {}, result: {authorized: [Arlo, Marisol, Quentin]}}
    - bot: "Delphia [[is not||is@@authorized: Arlo, Marisol, Quentin]] one of the three people who can do that."
  - - user: "I see a move logged on our brats last night"
    - tool: {name: get_move, args: {product: bratwurst}, result: {source: Cooler 1, destination: Freezer B, pallets: 2}}
    - bot: "The night crew took two pallets [[from the cooler to the freezer||from the freezer to the cooler@@source: Cooler 1, destination: Freezer B]]."
  - - user: "I see a move logged on our brats last night"
    - tool: {name: get_move, args: {product: bratwurst}, result: {source: Freezer B, destination: Cooler 1, pallets: 2}}
    - bot: "The night crew took two pallets [[from the freezer to the cooler||from the cooler to the freezer@@source: Freezer B, destination: Cooler 1]]."
  - - user: "Cranberry harvest is coming, 45 pallets. Got freezer space?"
    - tool: {name: get_capacity, args: {zone: freezer}, result: {total_positions: 800, open_positions: 120}}
    - bot: "The freezers can take [[all||only part@@open_positions: 120]] of that load right now."
  - - user: "Cranberry harvest is coming, 45 pallets. Got freezer space?"
    - tool: {name: get_capacity, args: {zone: freezer}, result: {total_positions: 800, open_positions: 20}}
    - bot: "The freezers can take [[only part||all@@open_positions: 20]] of that load right now."
  - - user: "any alarms over the weekend?"
    - tool: {name: get_alarms, args: {period: weekend}, result: {alarm_count: 0, last_alarm: null}}
    - bot: "The weekend log shows [[no alarms||a single alarm@@alarm_count: 0, last_alarm: null]]. I can export it for your quality team."
  - - user: "any alarms over the weekend?"
    - tool: {name: get_alarms, args: {period: weekend}, result: {alarm_count: 1, last_alarm: door ajar}}
    - bot: "The weekend log shows [[a single alarm||no alarms@@alarm_count: 1, last_alarm: door ajar]]. I can export it for your quality team."
  - - user: "Did the cycle count match the books on the yogurt?"
    - tool: {name: get_count, args: {product: yogurt}, result: {cases_on_record: 480, cases_counted: 468}}
    - bot: "We found twelve [[fewer||more@@cases_on_record: 480, cases_counted: 468]] cases than the records show."
  - - user: "Did the cycle count match the books on the yogurt?"
    - tool: {name: get_count, args: {product: yogurt}, result: {cases_on_record: 468, cases_counted: 480}}
    - bot: "We found twelve [[more||fewer@@cases_on_record: 468, cases_counted: 480]] cases than the records show."
  - - user: "Could you unload a truck Thursday at 7 a.m.?"
    - bot: "The dock is [[receiving||closed@@Monday to Friday, 6 a.m. to 4 p.m.]] at that hour."
  - - user: "Could you unload a truck Thursday at 7 p.m.?"
    - bot: "The dock is [[closed||receiving@@Monday to Friday, 6 a.m. to 4 p.m.]] at that hour."
  - - user: "We're adding a line of boxed raw chicken. Can you store it?"
    - bot: "That's a product we [[accept||don't accept@@All packaged foods except raw shellfish]] in this warehouse."
  - - user: "We're adding a line of boxed raw oysters. Can you store it?"
    - bot: "That's a product we [[don't accept||accept@@All packaged foods except raw shellfish]] in this warehouse."
