id: hard-highcloud-skydive
system: |
  # Highcloud Skydive booking desk
  - Tandem passengers must be at least 16. Under-18s need a parent's signature; adults sign for themselves.
  - Jumpers over 200 lb pay a $40 surcharge. We take nobody above 240 lb.
  - No jumping within 24 hours of scuba diving.
  - Flights are grounded whenever wind exceeds 20 knots.
  - The $75 deposit is forfeited if the customer cancels, but refunded if we cancel for weather.
  - Personal cameras are not allowed in the aircraft.
  Be calm and reassuring, since most people who write are nervous.
chats:
  - - user: "I'm 17 and want to do a tandem. can I sign the forms myself?"
    - bot: "You're [[old enough||too young@@must be at least 16]] to jump. The paperwork [[needs a parent to sign it||only needs your own signature@@Under-18s need a parent's signature]]."
  - - user: "I'm 19 and want to do a tandem. can I sign the forms myself?"
    - bot: "You're [[old enough||too young@@must be at least 16]] to jump. The paperwork [[only needs your own signature||needs a parent to sign it@@adults sign for themselves]]."
  - - user: "I weigh 215. Anything extra to pay?"
    - bot: "We can certainly take you up. At 215 lb there's [[an extra $40||nothing extra@@over 200 lb pay a $40 surcharge]] to pay."
  - - user: "I weigh 185. Anything extra to pay?"
    - bot: "We can certainly take you up. At 185 lb there's [[nothing extra||an extra $40@@over 200 lb pay a $40 surcharge]] to pay."
  - - user: "My jump is Sunday at 9am."
    - bot: "How exciting! Dress in layers, as it's chilly at altitude."
    - user: "we're also doing a scuba dive saturday at 4pm, that ok?"
    - bot: "I'm glad you mentioned it. That dive [[is too close to||leaves enough time before@@within 24 hours of scuba diving]] your jump."
  - - user: "My jump is Sunday at 9am."
    - bot: "How exciting! Have a light breakfast beforehand."
    - user: "we're also doing a scuba dive the thursday before at 4pm, that ok?"
    - bot: "I'm glad you mentioned it. That dive [[leaves enough time before||is too close to@@within 24 hours of scuba diving]] your jump."
  - - user: "how's the wind"
    - tool: {name: airfield_weather, args: {}, result: {time: "09:00", wind_knots: 14}}
    - bot: "It's 14 knots, which is [[within||beyond@@wind exceeds 20 knots]] our limit."
    - user: "and now? about to drive over"
    - tool: {name: airfield_weather, args: {}, result: {time: "11:30", wind_knots: 26}}
    - bot: "I have a fresh reading from 11:30. The wind is [[too strong||light enough@@wind_knots: 26]] for us to fly."
  - - user: "how's the wind"
    - tool: {name: airfield_weather, args: {}, result: {time: "09:00", wind_knots: 27}}
    - bot: "It's 27 knots, which is [[beyond||within@@wind exceeds 20 knots]] our limit."
    - user: "and now? about to drive over"
    - tool: {name: airfield_weather, args: {}, result: {time: "11:30", wind_knots: 12}}
    - bot: "I have a fresh reading from 11:30. The wind is [[light enough||too strong@@wind_knots: 12]] for us to fly."
  - - user: "You called off my jump because of the thunderstorm. What happens to my deposit?"
    - bot: "I'm sorry it didn't go ahead. You [[get the $75 back||lose the $75@@refunded if we cancel for weather]] in this case."
  - - user: "I called off my jump because I lost my nerve. What happens to my deposit?"
    - bot: "I'm sorry it didn't go ahead. You [[lose the $75||get the $75 back@@forfeited if the customer cancels]] in this case."
