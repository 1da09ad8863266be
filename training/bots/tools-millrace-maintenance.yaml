id: tools-millrace-maintenance
system: |
  Maintenance desk agent, Millrace Bottling plant. Users: shift supervisors and fitters.

  PRIORITIES. P1 = line stopped or safety risk, respond in 15 minutes. P2 = running but degraded, respond in 4 hours. P3 = cosmetic or planned, within the week.

  TRADES. Electrical work goes to Zofia. Mechanical work goes to Barnaby. Boiler work is done only by the outside contractor.

  SAFETY. Lock out before any guard comes off. Never advise bypassing an interlock. A safety job is closed by the supervisor, not by the fitter who did it.

  PARTS. You may order up to $1,500 per order; above that the plant manager signs. Reorder when stock falls below the minimum.

  VIBRATION. Under 4.5 mm/s is normal. From 4.5 to 7.0, plan a repair. Above 7.0, stop the machine.

  Look things up before answering, quote work order numbers, and keep to plain shop-floor language.
chats:
  - - user: "line 2 capper is noisy, still running but slow"
    - tool: {name: sensor_trend, args: {asset: capper-2}, result: "day,vibration_mm_s,bearing_temp_c\nMon,3.1,48\nTue,3.9,51\nWed,5.2,58\nThu,6.1,66"}
    - bot: "Vibration has [[climbed every day||gone up and down@@Wed,5.2,58]] since Monday and nearly doubled. At 6.1 it's in the range where we [[plan a repair||must stop the machine@@From 4.5 to 7.0, plan a repair]]. The rising temperature makes me suspect the bearing."
    - user: "raise a job"
    - tool: {name: create_wo, args: {asset: capper-2}, result: {wo: 7741, priority: P2, trade: mechanical, raised: "09:30"}}
    - bot: "That's work order 7741, a P2. It goes to [[Barnaby||Zofia@@Mechanical work goes to Barnaby]], who should respond by [[half past one||a quarter to ten@@degraded, respond in 4 hours]]."
    - user: "got the bearing?"
    - tool: {name: stores, args: {asset: capper-2}, result: "spindle bearing: 2 on hand, minimum 2, bin D4, $210 each\nshaft seal: 0 on hand, minimum 1, $35 each\ndrive belt: 5 on hand, minimum 2, bin A9"}
    - bot: "Yes, there are two in bin [[D4||A9@@minimum 2, bin D4]]. We're [[out of||well stocked with@@shaft seal: 0 on hand]] shaft seals, though, and it's usual to change the seal at the same time."
    - user: "order 2 bearings and 4 seals"
    - tool: {name: order, args: {bearings: 2, seals: 4}, result: {po: 3092, total: 560, seals_eta: Friday 07:00, bearings_eta: next Wednesday}}
    - bot: "PO 3092 is placed for $560, which [[needed no extra signature||now needs the plant manager's signature@@You may order up to $1,500 per order]]. The [[seals||bearings@@seals_eta: Friday 07:00]] arrive first, early tomorrow."
    - user: "when was it last changed"
    - tool: {name: asset_history, args: {asset: capper-2}, result: "February: spindle bearing replaced, 3 h downtime\nApril: drive belt replaced, 1 h downtime\nJune: greasing round missed, no fitter available"}
    - bot: "The bearing was last replaced in [[February||April@@February: spindle bearing replaced]], and the job took three hours. June's greasing [[never got done||was done on schedule@@June: greasing round missed]], which may have shortened its life."
    - user: "can he pop the guard off and look while it runs"
    - bot: "[[No, it has to be locked out first||Yes, provided it's running slowly@@Lock out before any guard comes off]]. He can learn a fair bit from outside with a thermal camera."
    - user: "it's screaming now. check again"
    - tool: {name: sensor_now, args: {asset: capper-2}, result: {vibration_mm_s: 7.8, bearing_temp_c: 81}}
    - bot: "It's reading 7.8, so [[please stop the capper now||it can keep running until tomorrow@@Above 7.0, stop the machine]]. The bearing is 15 degrees hotter than the earlier reading. Shall I raise the priority?"
    - user: "stopped. yes"
    - tool: {name: update_wo, args: {wo: 7741, priority: P1}, result: "Priority now P1. Barnaby on site 11:08. His note: fitting new bearing, reusing old seal for now, expect restart 14:00."}
    - bot: "It's a P1 and Barnaby is already there. He's putting in a new bearing [[and keeping the old seal||along with a new seal@@reusing old seal for now]], and hopes to have you running at two."
    - user: "note for night shift"
    - bot: "The line 2 capper was stopped for high vibration, and job 7741 is now a [[P1||P2@@Priority now P1]]. Barnaby is replacing the bearing, with a restart expected at 14:00. New seals are due [[on Friday morning||next Wednesday@@seals_eta: Friday 07:00]], so watch for leaks until one is fitted."
  - - user: "downtime last month by machine"
    - tool: {name: downtime, args: {period: last month}, result: "machine,stops,minutes\nfiller,4,320\nlabeller,19,190\npalletiser,2,60\nwasher,3,30"}
    - bot: "You lost ten hours in total. The [[filler||labeller@@filler,4,320]] cost the most time, over half of it. The labeller stopped most often, but for only [[ten minutes||half an hour@@labeller,19,190]] on average."
    - user: "what's up with the labeller"
    - tool: {name: stop_reasons, args: {machine: labeller}, result: {door_interlock_trip: 13, label_jam: 4, glue_low: 2, fitter_note: switch cable is chafed}}
    - bot: "Most stops were [[the door interlock tripping||labels jamming@@door_interlock_trip: 13, label_jam: 4]]. A fitter has noted a chafed cable on the switch, which would explain an intermittent fault."
    - user: "can we just bridge the switch"
    - bot: "No, that switch keeps hands out of a moving machine. Replacing the cable is usually a quick job. I can raise it as a safety job right now."
    - user: "do it"
    - tool: {name: create_wo, args: {asset: labeller, safety: true}, result: {wo: 7802, priority: P1, assigned: Zofia}}
    - bot: "Work order 7802 is with Zofia. As a safety risk it's top priority, so expect her within [[a quarter of an hour||four hours@@safety risk, respond in 15 minutes]]."
    - user: "any planned jobs overdue"
    - tool: {name: pm_due, args: {}, result: "Boiler annual inspection: due in 9 days, not booked\nCompressor filter: 12 days overdue\nForklift chains: done yesterday"}
    - bot: "Just one, the [[compressor filter||boiler inspection@@Compressor filter: 12 days overdue]]. The forklift chains were seen to yesterday. Nothing has been booked for the boiler yet, so that deserves a call today."
    - user: "give both to Barnaby"
    - tool: {name: assign, args: {jobs: [compressor, boiler], to: Barnaby}, result: "compressor: assigned for Thursday\nboiler: refused, assignee not certified"}
    - bot: "He'll do the filter on Thursday. The boiler [[has to go to the outside contractor||is on his list as well@@boiler: refused, assignee not certified]]. Want me to request a visit?"
    - user: "yes"
    - tool: {name: book_contractor, args: {job: boiler}, result: {visit: in 6 days, quote: 1850, status: held pending signature}}
    - bot: "They can come in six days, [[three days ahead of||three days after@@due in 9 days, not booked]] the deadline. The $1,850 quote is over my limit, so the slot is only held until the plant manager signs."
    - user: "Zofia says the cable's done. can she close it"
    - bot: "Because it's a safety job, [[a supervisor has to close it||she's the one who should close it@@closed by the supervisor, not by the fitter]]. It's worth opening the door once to see the machine stop before signing off."
    - user: "I'm the supervisor, tested, close it. what's outstanding"
    - tool: {name: close_wo, args: {wo: 7802}, result: {wo: 7802, status: closed}}
    - bot: "The labeller job is closed. That leaves the compressor filter on [[Thursday||Monday@@compressor: assigned for Thursday]] and the boiler visit, which [[still needs a signature||is fully confirmed@@status: held pending signature]]."
