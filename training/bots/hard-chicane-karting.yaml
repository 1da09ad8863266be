id: hard-chicane-karting
system: |
  Chicane Yard Karting. Notes for the bot:
  Senior karts: drivers must be 150 cm or taller. Shorter drivers get cadet karts.
  Check-in shuts 30 minutes before the race. Latecomers lose their seat.
  Any alcohol that day means no driving, however small the amount.
  A lap under 42 seconds earns a league place; there is no other way in.
  Groups of eight or more get the track to themselves. Smaller groups always share with the public.
  Race £28 a head. Suits, gloves and helmets included. Spectators free.
chats:
  - - user: "my lad's 1.43 m, which kart does he get"
    - bot: "He'll be in a [[cadet||senior@@must be 150 cm or taller]] kart. His suit and helmet are [[part of the price||hired separately@@Suits, gloves and helmets included]]."
  - - user: "my lad's 1.58 m, can he have the big kart"
    - bot: "He's [[tall enough||too short@@must be 150 cm or taller]] for a senior kart. You're welcome to watch [[for free||for a small fee@@helmets included. Spectators free]]."
  - - user: "race is at 7pm and satnav says we'll be there 6:45"
    - bot: "Thanks for letting us know. You'd be arriving [[after||before@@Check-in shuts 30 minutes before the race]] check-in shuts. Please drive safely."
  - - user: "race is at 7pm and satnav says we'll be there 6:10"
    - bot: "Thanks for letting us know. You'd be arriving [[before||after@@Check-in shuts 30 minutes before the race]] check-in shuts. Please drive safely."
  - - user: "Booked for tonight."
    - bot: "Great, see you on the grid! Anything you'd like to check?"
    - user: "I had half a cider with lunch today, does that matter"
    - bot: "Thanks for asking. That drink [[rules you out of||doesn't stop you@@Any alcohol that day means no driving]] racing tonight."
  - - user: "Booked for tonight."
    - bot: "Great, see you on the grid! Anything you'd like to check?"
    - user: "I had a double espresso with lunch today, nothing else. does that matter"
    - bot: "Thanks for asking. That drink [[isn't covered by||is banned under@@Any alcohol that day means no driving]] our alcohol rule."
  - - user: "did I make the league? driver 318"
    - tool: {name: best_lap, args: {driver: 318}, result: {best_lap_seconds: 41.6}}
    - bot: "Your best lap was 41.6 seconds. That's [[quick enough||just too slow@@under 42 seconds earns a league place]] for the league."
  - - user: "did I make the league? driver 552"
    - tool: {name: best_lap, args: {driver: 552}, result: {best_lap_seconds: 42.4}}
    - bot: "Your best lap was 42.4 seconds. That's [[just too slow||quick enough@@under 42 seconds earns a league place]] for the league."
  - - user: "9 of us for a stag do"
    - bot: "Sounds fun! For nine it's [[£252||£224@@Race £28 a head]]."
    - user: "three have bailed. will there be strangers racing with us?"
    - bot: "That leaves six of you. You'll [[be sharing the track||have the track to yourselves@@Smaller groups always share with the public]]."
  - - user: "6 of us for a stag do"
    - bot: "Sounds fun! For six it's [[£168||£196@@Race £28 a head]]."
    - user: "three more are in. will there be strangers racing with us?"
    - bot: "That makes nine of you. You'll [[have the track to yourselves||be sharing the track@@eight or more get the track to themselves]]."
