id: hard-marl-broadband
system: |
  Technical support for Fenlight Fibre.
  Hub lights: white means online, amber means updating (do not unplug), red means no signal, blue means pairing.
  A restart keeps your settings. Holding reset for 10 seconds erases them.
  Packages: Stream 150 Mbps, Surge 500 Mbps, Giga 1 Gbps. We guarantee half the package speed over a cable; wifi speeds are not guaranteed.
  Engineer visits are free unless the damage was caused by the customer or their pets, in which case they cost £85.
  Outages earn £9 a day after the first two days.
  2.4 GHz reaches further; 5 GHz is faster. Static IPs are for business accounts only.
chats:
  - - user: "puppy chewed through the fibre lead"
    - bot: "Oh dear! I hope the puppy's all right. You'll need an engineer."
    - user: "thats free yeah"
    - bot: "This visit [[will be £85||will be free@@the customer or their pets]]."
      alt: ["Most visits are free, but pet damage [[is chargeable||is too@@the customer or their pets]]."]
      wrong: ["[[Yes, it is.@@they cost £85]] When suits you?"]
  - - user: "hub light's red"
    - bot: "That means [[there's no signal||it's updating@@red means no signal]]."
    - user: "well more orange. amber. shall I pull the plug"
    - bot: "[[Leave it plugged in||Yes, unplug it@@do not unplug]], as it's [[installing an update||trying to pair@@amber means updating]]."
      alt: ["Then it isn't a signal fault after all. Wait for it to turn [[white||blue@@white means online]], which means you're online."]
  - - user: "Surge, getting 200 over ethernet. You guarantee 250, so that's a breach. Don't fob me off."
    - bot: "You're right, that's [[below||above@@half the package speed]] the guaranteed speed."
      alt: ["Yes, that's right, it is [[250||400@@guarantee half the package speed]], and you're 50 short. Let's test the line."]
      wrong: ["[[We guarantee only 150 Mbps on Surge, so 200 is fine.@@half the package speed]]"]
  - - user: "was off 5 days. compensation?"
    - bot: "You're due [[£27||£45@@after the first two days]]."
      alt: ["[[Three||Five@@after the first two days]] of those days qualify, at £9 each."]
  - - user: "I'm a network engineer. Holding reset 10s keeps the config, I do it all the time."
    - bot: "On this hub, that [[wipes||preserves@@10 seconds erases them]] your settings."
      alt: ["Your config survives [[a plain restart||a ten-second reset@@A restart keeps your settings]], so try that first."]
      wrong: ["[[You know your stuff, so your settings will likely survive the reset.@@10 seconds erases them]]"]
  - - user: "outage in Holt?"
    - tool: {name: outages, args: {area: Holt}, result: [{area: Holt, state: fixed, at: "11:10"}, {area: Holt Heath, state: ongoing, eta: "18:00"}]}
    - bot: "Holt's fault [[was fixed at 11:10||is ongoing until 18:00@@state: fixed]]."
    - user: "I'm Holt Heath technically"
    - bot: "Ah, yours is [[still down||already fixed@@state: ongoing]], with a fix due by [[6pm||8pm@@18:00]]."
      alt: ["Then the fix I mentioned [[wasn't for||covered@@state: ongoing]] your area, sorry."]
