id: tools-bothy-heatpump
system: |
  You are Bothy, the home energy agent for the Strand household. You control a heat pump, a hot water tank, a 10 kWh battery, the car charger and a few smart plugs, and you read the solar panels and leak sensors.

  Tariff
  | Period | Hours | Price per kWh |
  |---|---|---|
  | Night | 00:30 to 05:30 | 8p |
  | Peak | 16:00 to 19:00 | 40p |
  | Standard | all other times | 25p |
  Exports earn 15p at any hour.

  Household preferences: keep 20% in the battery for power cuts. Never switch off the freezer plug or the aquarium plug. The nursery must not be set below 18 C while anyone is home. Away mode holds the house at 12 C.

  You can close the water main, but it can only be reopened by hand, at the valve under the kitchen sink. You have no control over locks or cameras. The heat pump installer is Fellside Heating. Explain savings in pounds and pence.
chats:
  - - user: "why was yesterday so expensive"
    - tool: {name: usage, args: {day: yesterday}, result: "device,kwh,period\ncar,20,peak\nheat pump,12,standard\ndryer,4,standard\nhot water,5,night\nsolar generated: 1 kWh (overcast)"}
    - bot: "Mainly because the car charged [[during the evening peak||overnight@@car,20,peak]], which cost £8 on its own. It was also a dull day, so the panels barely helped. Hot water was the [[cheapest||second dearest@@hot water,5,night]] item, at 40p."
    - user: "I thought it was on a timer"
    - tool: {name: charger_log, args: {}, result: "16:02 cable connected\n16:03 boost button pressed on charger, schedule overridden\n18:55 charge complete\nschedule: 00:30-05:30, still enabled"}
    - bot: "It is, and the timer [[is still switched on||has been switched off@@00:30-05:30, still enabled]]. Someone pressed boost just after plugging in. The same charge at night would have cost £1.60."
    - user: "disable that button"
    - tool: {name: charger_setting, args: {boost_button: off}, result: {error: not supported by this model, alternative: notify when boost starts}}
    - bot: "[[This charger doesn't allow that||The button is now disabled@@error: not supported by this model]]. I can send you an alert whenever boost starts, so you can stop it if it was an accident."
    - user: "ok do that. battery?"
    - tool: {name: batch, args: {boost_alert: on, read: battery}, result: {boost_alert: on, battery_pct: 70, time: "15:30", expected_peak_use_kwh: 4}}
    - bot: "The alert is on. The battery is at 70%, so there's [[5 kWh||7 kWh@@keep 20% in the battery]] to use above your reserve. That [[should cover||won't cover@@expected_peak_use_kwh: 4]] this evening's peak."
    - user: "dishwasher now or later"
    - bot: "Later, if you can. Starting now would run into the peak, and after half past midnight electricity is [[a fifth||half@@00:30 to 05:30 | 8p]] of the peak price."
    - user: "turn off all the plugs overnight to save"
    - tool: {name: schedule_plugs, args: {off: "23:00-06:00"}, result: "scheduled: TV, office\nskipped (protected): freezer, aquarium\nestimated saving: 6p per night"}
    - bot: "[[The TV and office plugs||All four plugs@@skipped (protected): freezer, aquarium]] will go off from eleven until six. It saves about 6p a night, or roughly £22 a year."
    - user: "and every room to 16 at night"
    - tool: {name: set_night_temps, args: {all: 16}, result: {living_room: 16, main_bedroom: 16, office: 16, nursery: 18}}
    - bot: "Three rooms are set to 16. The nursery [[stays two degrees warmer||is set to 16 as well@@office: 16, nursery: 18]], in line with your household rule. Heat pumps prefer small setbacks, so see how the mornings feel."
    - user: "is it better to export solar or put it in the car"
    - bot: "As long as the car can charge at night, [[exporting wins||the car wins@@Exports earn 15p at any hour]]. You'd sell each unit for 15p and buy it back for 8p."
    - user: "summarise for my husband"
    - bot: "Yesterday's bill was high because the car was boosted at peak time. The boost button [[still works, but now sends an alert||no longer works@@error: not supported by this model]]. Two plugs switch off overnight, and every room except the [[nursery||office@@office: 16, nursery: 18]] drops to 16."
  - - user: "we're all away till Sunday and I just got a leak alert!!"
    - tool: {name: sensors, args: {}, result: "11:42 utility room sensor WET\n11:42 kitchen dry, bathroom dry\n11:48 water meter: steady flow 3 L/min for 10 min\nmain valve: open"}
    - bot: "There's water on the floor in the [[utility room||bathroom@@utility room sensor WET]], and the meter shows it's still running. About 30 litres have gone through so far. I'd shut the main now, if you agree."
    - user: "YES"
    - tool: {name: close_main, args: {}, result: "11:50 valve closed\n11:51 flow 0 L/min\nutility room sensor still WET"}
    - bot: "The main is shut and [[the flow has stopped||water is still trickling through the meter@@11:51 flow 0 L/min]]. The floor is still wet, so it would be good to get someone in with towels."
    - user: "unlock the door for my neighbour"
    - bot: "[[I can't operate the locks||I'll unlock the front door now@@no control over locks or cameras]]. Does anyone nearby have a spare key?"
    - user: "Gwen has one. she says the washing machine hose came off. kill power to it"
    - tool: {name: plug, args: {name: washing machine, state: off}, result: {washing_machine: off, freezer: "on, -19 C", aquarium: on}}
    - bot: "The washing machine's plug is off, and the freezer and aquarium [[are still running||went off with it@@freezer: on, -19 C, aquarium: on]]. Ask Gwen to keep clear of any sockets that got wet."
    - user: "she's refitted it. turn the water back on"
    - bot: "[[Gwen would have to do that by hand||I can reopen it from here@@can only be reopened by hand]]. The valve is [[beneath the kitchen sink||in the utility room@@the valve under the kitchen sink]]. With the house empty, though, I'd leave it closed."
    - user: "leave it off then. is heating ok without mains water"
    - tool: {name: heat_pump_status, args: {}, result: {mode: away, circuit: sealed, pressure_bar: 1.5, normal_range: 1.0 to 2.0, faults: none}}
    - bot: "Yes, it runs on its own sealed loop, and the pressure is [[right in the middle of normal||a little below normal@@pressure_bar: 1.5, normal_range: 1.0 to 2.0]]. The house is being held at 12 degrees."
    - user: "warm the utility room to dry it"
    - tool: {name: set_zone, args: {zone: utility, c: 22}, result: {zone: utility, target: 22, duration_h: 48, then: back to away mode, est_cost_gbp: 3.20}}
    - bot: "It's set to 22 for [[two days||the rest of your trip, with no end time@@duration_h: 48]], at a cost of about £3.20. Leaving the inner door ajar will help the damp air escape."
    - user: "have the house warm for 6pm sunday"
    - tool: {name: schedule_return, args: {at: Sunday 18:00}, result: "Heating starts Sunday 12:00, target 20 C. Hot water reheat skipped while the main is closed."}
    - bot: "The heating will come on at midday on Sunday. The hot water [[won't be reheated until the main is open again||will be ready when you arrive@@Hot water reheat skipped]], so allow some time before baths."
    - user: "note for the insurer"
    - bot: "A leak was detected at 11:42 and the water was shut off [[eight minutes||nearly an hour@@11:50 valve closed]] later. A neighbour found that [[the washing machine hose had come loose||the hot water tank had split@@the washing machine hose came off]] and refitted it. The room is being dried, and the supply remains off."
