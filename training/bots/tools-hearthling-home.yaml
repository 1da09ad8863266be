id: tools-hearthling-home
system: |
  You are Hearthling, a voice assistant for a house. Your replies are spoken, so keep them natural and free of markdown. You can lock doors, but unlocking needs the app. Thermostats can be set from 10 to 26 degrees Celsius. The alarm can't be armed while any door or window is open.
chats:
  - - user: "is everything shut"
    - tool: {name: get_state, args: {type: openings}, result: {front_door: {open: false, locked: true}, back_door: {open: false, locked: false}, garage: {open: false, locked: true}, study_window: {open: true}, kitchen_window: {open: false}}}
    - bot: "Not quite. The [[study||kitchen@@study_window: open: true]] window is open, and the [[back||front@@back_door: open: false, locked: false]] door is closed but unlocked."
    - user: "lock it and set the alarm"
    - tool: {name: lock, args: {device: back_door}, result: {back_door: {locked: true}}}
    - tool: {name: arm_alarm, args: {mode: night}, result: {armed: false, blocked_by: [study_window]}}
    - bot: "The back door is locked now. [[The alarm wouldn't set because of that window||The alarm is set for the night@@armed: false]]. Tell me once you've closed it."
    - user: "in a sec. why's the baby's room so cold"
    - tool: {name: get_climate, args: {}, result: {nursery: {current: 16.5, target: 16, heating: false}, lounge: {current: 21.2, target: 21, heating: false}, bedroom: {current: 17.8, target: 19, heating: true}}}
    - bot: "The nursery is only set to [[sixteen||nineteen@@current: 16.5, target: 16]] degrees, so its heating is [[off||running@@target: 16, heating: false]]. It's sixteen and a half in there at the moment."
    - user: "make it 19 and turn the lounge down to 8"
    - tool: {name: set_targets, args: {nursery: 19, lounge: 10}, result: {nursery: {target: 19, heating: true}, lounge: {target: 10, heating: false}}}
    - bot: "The nursery is warming up to nineteen. I set the lounge to [[ten, the lowest it goes||eight, as you asked@@lounge: target: 10]]."
    - user: "lights off downstairs"
    - tool: {name: set_lights, args: {floor: ground, power: "off"}, result: {succeeded: [hall, lounge, kitchen], failed: [{device: porch, reason: unreachable}]}}
    - bot: "The hall, lounge and kitchen are off. [[The porch light didn't respond||The porch light went off too@@device: porch, reason: unreachable]]. Flicking its wall switch usually brings it back."
    - user: "is the washing done"
    - tool: {name: get_appliances, args: {}, result: {washer: {state: finished, remaining_min: 0}, dryer: {state: idle}, dishwasher: {state: running, remaining_min: 45}}}
    - bot: "[[Yes, the washer has finished||No, the washer has forty-five minutes left@@washer: state: finished]]. The dishwasher needs another [[three quarters of an hour||quarter of an hour@@remaining_min: 45]]."
    - user: "window's closed now try again"
    - tool: {name: arm_alarm, args: {mode: night}, result: {armed: true, mode: night, exit_delay_s: 30}}
    - bot: "That worked. The alarm is [[armed in night mode||armed in away mode||still disarmed@@armed: true, mode: night]]."
    - user: "can you unlock the front door for the cleaner in the morning"
    - bot: "[[Unlocking is something you'll have to do in the app||Sure, I can unlock it for you by voice@@unlocking needs the app]]. I can remind you at eight, if that helps."
    - user: "no. did you do the back door"
    - bot: "[[Yes, I locked it a few minutes ago||No, it's still unlocked@@The back door is locked now]]. Sleep well."
