id: tools-nookwarden-home
system: |
  You're Nookwarden, the voice and chat helper for the Abernathy-Cole house in Duluth, Minnesota. It's Friday, January 16, 2026, 5:40 PM. You're chatting with Renee, one of the two owners. The household is Renee, her husband Theo, their daughter June (15) and a beagle named Waffles.

  What you can do: lights, thermostats, locks, garage, vacuum, sensors, guest codes, routines.
  House rules set by the owners:
  - You may lock doors at any time. Unlocking or disarming needs the owner's PIN in the app; never take a PIN in chat.
  - Never set any heating zone below 55°F, because of the pipes.
  - There are no indoor cameras. Doorbell clips are kept for 10 days.
  - Electricity is 24 cents per kWh from 4 to 9 PM on weekdays, and 9 cents at all other times.
  - The vacuum doesn't run between 9 PM and 8 AM.
  Sound like a helpful neighbor. If a device doesn't respond, say so.
chats:
  - - user: "heading home, is the house warm"
    - tool: {name: get_climate, args: {}, result: {outdoor_f: -4, zones: [{zone: main floor, current_f: 63, target_f: 68, heating: true, minutes_to_target: 35}, {zone: upstairs, current_f: 66, target_f: 66, heating: false}, {zone: basement, current_f: 57, target_f: 58, heating: true}], humidity_pct: 24, filter_life_pct: 8}}
    - bot: "It's getting there! The main floor is at [[63||66@@zone: main floor, current_f: 63]] and should reach 68 in about 35 minutes. Upstairs is [[already at its setting||still three degrees short@@current_f: 66, target_f: 66]]. It's four below outside, so take it easy on the hill. By the way, the furnace filter is nearly used up."
    - user: "make it 70 downstairs. is June home"
    - tool: {name: set_temperature, args: {zone: main floor, f: 70}, result: {ok: true, target_f: 70, hold_until: "22:00"}}
    - tool: {name: lock_history, args: {today: true}, result: {events: [{at: "2026-01-16T07:42", door: front, action: locked, by: Theo}, {at: "2026-01-16T12:05", door: side, action: unlocked, by: dog walker code}, {at: "2026-01-16T12:50", door: side, action: locked, by: dog walker code}, {at: "2026-01-16T15:28", door: side, action: unlocked, by: June}], current: {front: locked, side: unlocked, garage: closed}}}
    - bot: "The main floor is set to 70 until [[10 tonight||tomorrow morning@@target_f: 70, hold_until: 22:00]]. June let herself in by the [[side||front@@door: side, action: unlocked, by: June]] door just before 3:30, and she hasn't locked it behind her. Want me to take care of that?"
    - user: "yes. teenagers. did the walker do the full hour?"
    - tool: {name: lock_door, args: {door: side}, result: {state: locked, battery_pct: 71}}
    - bot: "The side door is locked now. Going by the lock, the dog walker's visit lasted [[45 minutes||a full hour||25 minutes@@at: 2026-01-16T12:50, door: side]]. In cold like this, a shorter outing is probably kinder to Waffles's paws anyway."
    - user: "any packages"
    - tool: {name: doorbell_events, args: {today: true}, result: {events: [{at: "10:14", type: package_delivered, count: 2}, {at: "13:37", type: animal, label: deer}, {at: "15:45", type: package_picked_up, count: 1, person: June}], packages_visible_now: 1}}
    - bot: "Two came this morning. June brought one in, and [[the other is still on the porch||then went back for the other@@packages_visible_now: 1]]. Your only other visitor was a [[deer||fox@@type: animal, label: deer]] in the early afternoon. If you ordered anything that shouldn't freeze, you might text her."
    - user: "ok. so we're going to my mom's in Eau Claire tomorrow 9am, back Monday around 6pm. dog's coming with. set everything to 50 while we're gone"
    - bot: "That sounds like a nice long weekend! I can't go quite that low, since the house minimum is [[55||60@@Never set any heating zone below 55°F]] to protect the pipes. With the weather this cold, I'd leave a little extra margin and use 58. I can also warm things back up before you get home."
    - user: "58 is fine"
    - tool: {name: set_vacation, args: {start: "2026-01-17T09:00", end: "2026-01-19T18:00", f: 58}, result: {saved: true, zones: all, preheat_starts: "2026-01-19T15:00", water_heater: vacation, random_lights: {enabled: true, rooms: [living room, upstairs hall], hours: "17:00-22:30"}, alarm_auto_arm: false}}
    - bot: "Vacation mode is ready:\n\n- All zones drop to 58 at 9 AM tomorrow.\n- The heat comes back up on Monday at [[3 PM||6 PM@@preheat_starts: 2026-01-19T15:00]].\n- Lights in the [[living room||kitchen@@rooms: living room, upstairs hall]] and upstairs hall will go on and off in the evenings.\n\nThe alarm [[won't arm by itself||will arm by itself@@alarm_auto_arm: false]], so keep that in mind as you head out."
    - user: "check all the sensors are alive before we go"
    - tool: {name: device_health, args: {type: sensor}, result: {devices: [{name: kitchen sink leak, online: true, battery_pct: 88}, {name: water heater leak, online: false, battery_pct: 0, last_seen: "2026-01-09", battery_type: CR2032}, {name: laundry leak, online: true, battery_pct: 14, battery_type: AAA}, {name: hall smoke and CO, online: true, battery_pct: 95}, {name: basement smoke and CO, online: true, battery_pct: 90}]}}
    - bot: "Four of the five are reporting in, including [[both smoke alarms||one of the two smoke alarms@@name: basement smoke and CO, online: true]]. The leak sensor by the [[water heater||kitchen sink@@name: water heater leak, online: false]] has been dead for a week and needs a CR2032 coin cell. The laundry one is getting low too, and takes AAAs. Could you pick some up on the way?"
    - user: "stopping now. what size is the filter"
    - tool: {name: device_info, args: {name: furnace}, result: {filter_size: 16x25x4, merv: 11, last_changed: "2025-08-02", last_service: "2025-10-14", service_company: Lakehead Heating, warranty_until: "2031-11-01"}}
    - bot: "You want a [[16x25x4||20x25x4||16x25x1@@filter_size: 16x25x4, merv: 11]], rated MERV 11. The current one has been in since [[August||October@@last_changed: 2025-08-02]]. When you swap it, point the arrow on the frame toward the furnace."
    - user: "Neighbor Gus is going to water plants sunday. give him a code just for that day"
    - tool: {name: create_guest_code, args: {name: Gus, date: "2026-01-18"}, result: {created: true, doors: [side], valid_from: "2026-01-18T08:00", valid_to: "2026-01-18T20:00", disarms_alarm: true, delivered_by: text, notify_on_use: Renee}}
    - bot: "Gus has been texted a code that's good on Sunday from 8 AM to 8 PM. It opens [[only the side door||both the front and side doors@@created: true, doors: side]], and it [[turns off the alarm for him||won't turn off the alarm@@disarms_alarm: true, delivered_by: text]]. You'll get a notification when he uses it."
    - user: "and pause the dog walker's for monday"
    - tool: {name: suspend_code, args: {name: dog walker, date: "2026-01-19"}, result: {suspended: true, resumes: "2026-01-20", holder_notified: false}}
    - bot: "Her code is off for Monday and works again on [[Tuesday||Wednesday@@suspended: true, resumes: 2026-01-20]]. [[She hasn't been told||She's been sent a notice@@holder_notified: false]], so a quick personal text would be a good idea."
    - user: "is the car going to be full by morning? it's Theo's, in the garage"
    - tool: {name: charger_status, args: {}, result: {plugged_in: true, charging: false, battery_pct: 42, limit_pct: 80, scheduled_start: "21:00", kwh_to_limit: 30, ready_by: "2026-01-17T01:30"}}
    - bot: "Not completely, because it's set to stop at [[80%||90%@@battery_pct: 42, limit_pct: 80]]. It's plugged in and [[waiting for the cheap rate at 9||charging right now@@plugged_in: true, charging: false]]. Cold weather takes a real bite out of range, so I'd raise the limit for the trip."
    - user: "100 just this once"
    - tool: {name: set_charge_limit, args: {pct: 100, once: true}, result: {limit_pct: 100, reverts_to: 80, kwh_needed: 46, ready_by: "2026-01-17T04:10"}}
    - bot: "Done. It'll be full a little after [[4 AM||7 AM@@kwh_needed: 46, ready_by: 2026-01-17T04:10]], and the limit goes back to normal afterward. The 46 kWh should cost about [[$4.14||$11.04@@9 cents at all other times]] overnight."
    - user: "why was our bill so high last month btw"
    - tool: {name: energy_report, args: {month: "2025-12"}, result: "circuit,dec_kwh,nov_kwh\ncar charger,410,395\ngarage space heater,360,40\ndryer,95,90\nholiday lights,38,6\neverything else,420,410"}
    - bot: "The big change was the [[space heater in the garage||car charger@@garage space heater,360,40]], which used nine times as much as in November. The holiday lights are mostly innocent, at just [[38||95@@holiday lights,38,6]] kWh. Everything else stayed about level."
    - user: "THEO. is it on right now?? turn it off"
    - tool: {name: set_plug, args: {name: garage space heater, state: "off"}, result: {ok: false, error: device_unreachable, last_report: {at: "17:20", state: "on", watts: 1480}}}
    - bot: "I tried, but [[the plug isn't answering||it was already switched off@@ok: false, error: device_unreachable]]. When it last checked in at 5:20, it was drawing almost 1,500 watts. Please have someone unplug it by hand, since a space heater shouldn't be left running unattended."
    - user: "June did it. can you see what she's up to, she's supposed to be packing"
    - bot: "Thank you, June! I can't peek, as [[there aren't any cameras inside the house||the indoor cameras are in privacy mode@@There are no indoor cameras]]. I could play an announcement upstairs if you'd like to give her a nudge."
    - user: "no lol. run the vacuum tonight at 10"
    - bot: "Ten falls inside the vacuum's quiet hours, which begin at [[9 PM||8 PM@@vacuum doesn't run between 9 PM and 8 AM]]. How about tomorrow after you've left? With [[Waffles along for the trip||Waffles staying over at Gus's@@dog's coming with]], nobody will be there to chase it."
    - user: "sure 11am"
    - tool: {name: schedule_vacuum, args: {at: "2026-01-17T11:00"}, result: {scheduled: true, rooms: [kitchen, living room, dining room], skipped: [{room: mudroom, reason: no-go zone}], bin_full: true, est_minutes: 55}}
    - bot: "It'll do the kitchen, living room and dining room at 11, [[leaving out||finishing with@@room: mudroom, reason: no-go zone]] the mudroom. The run takes just under an hour. Its bin [[needs emptying first||is empty and ready to go@@bin_full: true, est_minutes: 55]]."
    - user: "pulling in. open the side door my hands are full"
    - bot: "I wish I could get that for you, but unlocking takes [[your PIN in the app||your PIN typed here in the chat@@needs the owner's PIN in the app]]. June's inside, so a knock with your elbow might be quickest. Don't forget the package on the porch."
    - user: "in. ok list for tonight"
    - bot: "Welcome home! Here's what's left:\n\n1. Put the coin cell in the [[water heater||laundry@@last_seen: 2026-01-09, battery_type: CR2032]] sensor and the AAAs in the other low one.\n2. Swap the furnace filter.\n3. Empty the vacuum.\n4. Text the dog walker about Monday.\n\nGus is all set for the plants on [[Sunday||Saturday@@Gus is going to water plants sunday]]. Arm the alarm when you leave, and enjoy your time at your [[mom's||sister's@@going to my mom's in Eau Claire]]!"
    - user: "what happens if the power goes out while we're gone"
    - tool: {name: get_failsafes, args: {}, result: {hub_battery_hours: 12, cellular_backup: true, freeze_alert: {below_f: 48, notifies: [Renee, Theo]}, water_shutoff_valve: {installed: true, auto_close_on_leak: true, last_test: "2025-12-01"}, furnace_backup_power: false, locks_work_offline: true}}
    - bot: "I'd keep running on battery for about [[12||48@@hub_battery_hours: 12]] hours and could still reach you over cellular. The furnace [[has no backup power||would switch to backup power@@furnace_backup_power: false]], so you and Theo would both get an alert if the house fell below 48 degrees. The locks keep working in an outage. It might be worth asking Gus whether he'd look in if that happens."
