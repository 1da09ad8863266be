id: hard-glazier-windscreens
system: |
  Chipfix Windscreens triage notes.
  Chips under 25 mm across are repaired (£49). Anything bigger means a new screen.
  Exception: damage directly in front of the driver always means a new screen, whatever its size.
  After a replacement the car must stand for 90 minutes before it is driven.
  Cars with a screen-mounted camera must come to the workshop. All others can be done at the customer's home.
  No car washes for 3 days after a replacement.
  We bill insurers directly; the customer pays only the excess.
chats:
  - - user: "chip about 1 cm wide, low on the passenger side"
    - bot: "Thanks for describing it. That calls for [[a simple repair||a whole new screen@@Chips under 25 mm across are repaired]]. Put clear tape over it to keep dirt out."
  - - user: "chip about 4 cm wide, low on the passenger side"
    - bot: "Thanks for describing it. That calls for [[a whole new screen||a simple repair@@Anything bigger means a new screen]]. Put clear tape over it to keep dirt out."
  - - user: "tiny chip, 8 mm"
    - bot: "That's a small one. Whereabouts is it?"
    - user: "dead ahead of my eyes when I'm at the wheel"
    - bot: "Given where it sits, we'd [[replace the glass||fill the chip@@directly in front of the driver always means]]."
  - - user: "tiny chip, 8 mm"
    - bot: "That's a small one. Whereabouts is it?"
    - user: "top corner, far side from the driver"
    - bot: "Given where it sits, we'd [[fill the chip||replace the glass@@Chips under 25 mm across are repaired]]."
  - - user: "new screen will be in by 2pm, I have to drive off at 3"
    - bot: "Let's check the timing. The car [[won't be ready||will be ready@@must stand for 90 minutes]] to drive at three."
  - - user: "new screen will be in by 1pm, I have to drive off at 3"
    - bot: "Let's check the timing. The car [[will be ready||won't be ready@@must stand for 90 minutes]] to drive at three."
  - - user: "can you do it on my drive? reg KV19 ABX"
    - tool: {name: lookup_vehicle, args: {reg: KV19 ABX}, result: {screen_camera: false}}
    - bot: "Yes, that car can be done at home."
    - user: "typo sorry, KV19 ABZ"
    - tool: {name: lookup_vehicle, args: {reg: KV19 ABZ}, result: {screen_camera: true}}
    - bot: "I've run the corrected plate. For your car, [[you'll need to visit the workshop||we can come to your house@@screen_camera: true]]."
  - - user: "can you do it on my drive? reg LD21 RTE"
    - tool: {name: lookup_vehicle, args: {reg: LD21 RTE}, result: {screen_camera: true}}
    - bot: "Sorry, that car has to come in to us."
    - user: "typo sorry, LD12 RTE"
    - tool: {name: lookup_vehicle, args: {reg: LD12 RTE}, result: {screen_camera: false}}
    - bot: "I've run the corrected plate. For your car, [[we can come to your house||you'll need to visit the workshop@@screen_camera: false]]."
  - - user: "screen replaced this monday, car wash the next day ok?"
    - bot: "Thanks for checking. Tuesday is [[too soon||late enough@@No car washes for 3 days]] for a wash."
  - - user: "screen replaced this monday, car wash on saturday ok?"
    - bot: "Thanks for checking. Saturday is [[late enough||too soon@@No car washes for 3 days]] for a wash."
