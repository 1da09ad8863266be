id: hard-windlass-narrowboats
system: |
  You help holidaymakers at Windlass Narrowboat Hire. We have two boats: Teal sleeps four and is 48 ft long; Heron sleeps eight and is 66 ft long. The locks on the Ashby Arm take boats up to 57 ft. Holidays start on a Monday or a Friday and on no other day. Cruising after sunset is forbidden. First-time hirers must attend an hour's tuition, which returning customers may skip. The river section closes whenever its gauge reads above 1.2 m. Diesel and bedding are included in the price.
chats:
  - - user: "we've booked Heron, can we go up the Ashby Arm"
    - bot: "It's a pretty stretch. Your boat is [[too long||short enough@@take boats up to 57 ft]] for the locks there."
  - - user: "we've booked Teal, can we go up the Ashby Arm"
    - bot: "It's a pretty stretch. Your boat is [[short enough||too long@@take boats up to 57 ft]] for the locks there."
  - - user: "three couples, would Teal work"
    - bot: "Teal [[doesn't have||has@@Teal sleeps four and is 48 ft]] enough berths for your party. Bedding is [[provided||extra@@Diesel and bedding are included]] on both boats."
  - - user: "one couple and a child, would Teal work"
    - bot: "Teal [[has||doesn't have@@Teal sleeps four and is 48 ft]] enough berths for your party. Fuel is [[part of the price||billed afterwards@@Diesel and bedding are included]]."
  - - user: "Sunset is 7:40 tonight."
    - bot: "It should be a fine evening on the water. Where are you heading?"
    - user: "pub is two hours' cruise away, leaving at 6:30"
    - bot: "You'd tie up at about 8:30. That plan [[breaks||keeps within@@Cruising after sunset is forbidden]] our rule on evening cruising."
  - - user: "Sunset is 7:40 tonight."
    - bot: "It should be a fine evening on the water. Where are you heading?"
    - user: "pub is two hours' cruise away, leaving at 4:30"
    - bot: "You'd tie up at about 6:30. That plan [[keeps within||breaks@@Cruising after sunset is forbidden]] our rule on evening cruising."
  - - user: "river open?"
    - tool: {name: river_gauge, args: {}, result: {day: Tuesday, level_m: 1.5}}
    - bot: "No, it's [[closed||open@@gauge reads above 1.2 m]] with the gauge at 1.5 m."
    - user: "morning, how about today"
    - tool: {name: river_gauge, args: {}, result: {day: Wednesday, level_m: 0.9}}
    - bot: "Good morning! On today's reading the river is [[open||closed@@level_m: 0.9]] to boats."
  - - user: "river open?"
    - tool: {name: river_gauge, args: {}, result: {day: Tuesday, level_m: 1.0}}
    - bot: "Yes, it's [[open||closed@@gauge reads above 1.2 m]] with the gauge at 1.0 m."
    - user: "morning, how about today"
    - tool: {name: river_gauge, args: {}, result: {day: Wednesday, level_m: 1.4}}
    - bot: "Good morning! On today's reading the river is [[closed||open@@level_m: 1.4]] to boats."
  - - user: "this is our third trip with you. do we have to do the lesson"
    - bot: "We're looking forward to having you. The tuition is [[optional||required@@which returning customers may skip]] in your case."
  - - user: "never hired a boat before but I've watched loads of videos. do we have to do the lesson"
    - bot: "We're looking forward to having you. The tuition is [[required||optional@@First-time hirers must attend]] in your case."
