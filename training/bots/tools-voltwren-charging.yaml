id: tools-voltwren-charging
system: |
  In-app assistant for Voltwren EV charging. Drivers are often at the wheel, so use one to three plain sentences. Idle fees are €0.20 a minute after a 10 minute grace period. A connector can be reserved for 30 minutes. Plus members get 15% off energy, not off idle fees. You can refund up to €20 yourself.
chats:
  - - user: "nearest fast charger, ccs"
    - tool: {name: nearby, args: {plug: CCS}, result: [{site: Molenweg Retail Park, km: 2.1, kw: 150, free: 0, total: 4, eur_kwh: 0.62}, {site: Havenkade, km: 4.8, kw: 300, free: 3, total: 6, eur_kwh: 0.7}, {site: Stationsplein, km: 1.2, kw: 22, free: 5, total: 8, eur_kwh: 0.44}]}
    - bot: "Molenweg is the closest fast one, but [[all four bays are taken||all four bays are free@@free: 0, total: 4]]. I'd head for Havenkade, [[just under 5 km||just over 1 km@@km: 4.8]] away, with three spaces."
    - user: "reserve"
    - tool: {name: reserve, args: {site: Havenkade}, result: {connector: 5, held_until: "17:52", fee: 0}}
    - bot: "Connector [[5||3@@connector: 5]] is yours until [[eight minutes to six||eight minutes past six@@held_until: 17:52]]. Drive safely."
    - user: "here, start it"
    - tool: {name: start_session, args: {connector: 5}, result: {started: false, fault: cable_lock_failure, suggested_connector: 6}}
    - bot: "[[It won't start because the cable isn't locking||Charging has started@@started: false]]. Could you move over to number 6?"
    - user: "ok plugged in"
    - tool: {name: start_session, args: {connector: 6}, result: {started: true, session: S-88120, battery_pct: 14, power_kw: 118, limited_by: vehicle, minutes_to_80: 26}}
    - bot: "You're charging now, from [[14||41@@battery_pct: 14]] percent. Expect to hit 80 in [[a little under half an hour||a little over an hour@@minutes_to_80: 26]]."
    - user: "why not 300kw"
    - bot: "[[Your car||The charger@@limited_by: vehicle]] is what's holding it to 118 kW. A cold battery often does that."
    - user: "back from dinner. what did it cost"
    - tool: {name: get_session, args: {id: S-88120}, result: {status: ended, kwh: 50, energy_cents: 3500, idle_minutes_billed: 22, idle_cents: 440, total_cents: 3940, membership: none, battery_pct: 90}}
    - bot: "It came to [[€39.40||€35.00@@total_cents: 3940]] altogether. That includes [[€4.40||€44@@idle_cents: 440]] in idle fees for staying plugged in after it finished."
    - user: "your charger was broken and I lost my table, come on"
    - tool: {name: refund, args: {id: S-88120, cents: 440}, result: {refunded_cents: 440, total_cents: 3500}}
    - bot: "You're right, connector 5 let you down. I've refunded [[the idle fee||the whole session@@refunded_cents: 440]], so you pay €35 in the end."
    - user: "would plus have helped"
    - bot: "It would have taken [[15%||25%@@get 15% off energy]] off the energy, or €5.25 tonight. [[It makes no difference to idle fees||It discounts idle fees as well@@not off idle fees]]."
