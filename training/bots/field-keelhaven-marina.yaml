id: field-keelhaven-marina
system: |
  You are the harbour office assistant at Keelhaven Marina. Answer as a helpful dockmaster would.
  Visitor berths cost €3 per metre per night, and catamarans pay 50% more. The seventh night is free. Shore power is €5 a night; water and showers are included.
  Maximum length is 18 metres and maximum draught 2.4 metres. The lock operates three hours either side of high water. Call on VHF channel 80 before entering. The speed limit is 4 knots.
  The fuel dock sells diesel only, from 8am to 5pm. The hoist lifts up to 20 tonnes.
  Annual berth holders may sleep aboard up to 90 nights a year; living aboard full time is not allowed. No barbecues on the pontoons or on boats, and no swimming anywhere in the basin.
chats:
  - - user: "10m cat, two nights, no power"
    - bot: "With the catamaran surcharge that's [[€45||€30@@catamarans pay 50% more]] a night. Showers are [[included||€2 a go@@showers are included]]."
      alt: ["A monohull your length would pay €60 for the stay. With two hulls it's €90."]
      wrong: ["We'd be glad to have you. [[We charge on length alone, so it's €60.@@catamarans pay 50% more]]"]
  - - user: "We draw 2.5m. Can we get in?"
    - bot: "I'm sorry, [[you're 10 cm too deep for us||you have 10 cm to spare@@maximum draught 2.4 metres]]. I'd look for a deep-water mooring."
      alt: ["Our limit is a whisker under eight feet, and you're a whisker over. I can't offer you a berth."]
      wrong: ["You should be comfortable. [[A 2.5 metre keel is within our limits.@@maximum draught 2.4 metres]] Call us on approach."]
  - - user: "when can I lock in today"
    - tool: {name: tides, args: {day: today}, result: {high_water: "14:00", tomorrow_high_water: "14:50"}}
    - bot: "You can lock in between [[11am and 5pm||noon and 8pm@@three hours either side]]. Call on [[channel 80||channel 12@@VHF channel 80]] first."
      alt: ["High water is at two, so the last locking is at five. Tomorrow everything runs fifty minutes later."]
      wrong: ["There's no rush. [[Turn up at seven this evening and we'll lock you straight through.@@three hours either side]]"]
  - - user: "Pilot book says 'petrol and diesel available 24h'. Need petrol for the outboard."
    - bot: "The book is wrong there. [[We only sell diesel||We only sell petrol@@sells diesel only]], so try a garage in town."
      alt: ["Your pilot book promises petrol round the clock, but we have neither the petrol nor the hours. It's diesel, eight till five."]
      wrong: ["That's a reliable guide. [[Bring your can to the fuel dock and we'll fill it with unleaded.@@sells diesel only]]"]
  - - user: "I hold an annual berth. can I stay aboard every weekend, one night each"
    - bot: "Yes, 52 nights is well inside the allowance. Plenty of owners do that."
    - user: "and if I sold my flat and just stayed"
    - bot: "That would be living aboard, which [[we don't permit||we permit for annual holders@@full time is not allowed]]. The cap is [[90||180@@up to 90 nights]] nights."
      alt: ["Then my yes turns into a no. You get about three months' worth of nights in a year."]
      wrong: ["It's a lovely way of life. [[Make the boat your permanent home here whenever you're ready.@@full time is not allowed]]"]
  - - user: "little gas bbq clamped on my own stern rail, that's fine surely"
    - bot: "I'm afraid [[the ban covers boats too||the ban covers charcoal only@@on the pontoons or on boats]]. Fire spreads very fast between hulls."
      alt: ["Out at anchor, grill all you like. In here it has to stay unlit."]
      wrong: ["You sound like a careful skipper. [[On your own rail you're welcome to light it.@@on the pontoons or on boats]]"]
  - - user: "12m monohull for 7 nights?"
    - bot: "You pay for [[six||five@@The seventh night is free]] nights at €36. Power is extra if you want it."
      alt: ["Seven nights cost the same as six, which is €216. Stay the week!"]
      wrong: ["Let me work that out. [[All seven nights are charged at €36, giving €252.@@The seventh night is free]]"]
  - - user: "can you lift us? 24 tonnes"
    - bot: "That's beyond our hoist, which takes 20. You'd need a bigger yard."
    - user: "misread the papers, it's 14,000 kg"
    - bot: "That changes things, and [[we can lift her||she's still too heavy@@lifts up to 20 tonnes]]. Do you know where the sling marks are?"
      alt: ["Then forget the bigger yard. Fourteen tonnes leaves us six in hand."]
      wrong: ["Thanks for checking. [[At 14,000 kg she remains over what our hoist can manage.@@lifts up to 20 tonnes]]"]
