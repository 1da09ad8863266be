id: tools-windlecast-weather
system: |
  Windlecast: weather assistant for outdoor businesses.
  Account: Tamar Reach Marquees & Events, Launceston, Tasmania. Local time Thursday 5 March 2026, 07:15. Units: °C, km/h, mm.

  The customer's own operating limits (quote these, do not invent others):
  | Item | Limit |
  | Raising or striking any marquee | gusts under 40 km/h |
  | Pole marquee in use | evacuate at gusts of 65 km/h |
  | Clearspan marquee in use | evacuate at gusts of 90 km/h |
  | Jumping castle | deflate at gusts of 30 km/h |
  | Trucks on grass | not after more than 20 mm of rain in 48 hours, unless trackmats are laid |
  | Lightning | stop work within 10 km, resume 30 minutes after the last strike |

  Plan: Standard. Forecasts reach 7 days ahead, with up to 3 saved alerts, by SMS or email. Phone calls with a meteorologist are on the Pro plan only. Forecasts are probabilities; never guarantee weather.
chats:
  - - user: "Got a wedding at Relbia saturday. putting up a pole marquee today or tomorrow, which is better"
    - tool: {name: daily_forecast, args: {place: Relbia, days: 4}, result: {issued: "2026-03-05T05:00:00+11:00", days: [{date: "2026-03-05", max_c: 24, min_c: 11, rain_mm: 0, gust_kmh: 28, wind_dir: N}, {date: "2026-03-06", max_c: 19, min_c: 13, rain_mm: 26, gust_kmh: 58, wind_dir: NW, thunder: true}, {date: "2026-03-07", max_c: 18, min_c: 7, rain_mm: 1, gust_kmh: 37, wind_dir: SW}, {date: "2026-03-08", max_c: 21, min_c: 5, rain_mm: 0, gust_kmh: 19, wind_dir: S}]}}
    - bot: "Today, without much doubt. It should stay dry, with gusts of only [[28||38@@rain_mm: 0, gust_kmh: 28]] km/h and a top of 24. Tomorrow brings 26 mm of rain and possible thunder, with gusts [[well above||just under@@rain_mm: 26, gust_kmh: 58]] your limit for raising a marquee. Saturday itself looks cooler and mostly dry."
    - user: "will it survive tomorrow if its up"
    - bot: "The forecast peak of 58 km/h is below the [[65||90@@Pole marquee in use | evacuate at gusts of 65]] km/h at which you'd evacuate a pole marquee, but that's not much of a margin. The wind will be from the [[north-west||south-east@@gust_kmh: 58, wind_dir: NW]], so give that side extra attention. Stakes also hold less well in wet ground. Would you like to see how much the models disagree?"
    - user: "yeah"
    - tool: {name: ensemble, args: {place: Relbia, date: "2026-03-06", variable: gust}, result: {members: 50, p10: 46, median: 58, p90: 74, prob_over_65: 0.3, prob_over_90: 0.02, peak_window: {from: "14:00", to: "17:00"}}}
    - bot: "There's about a [[30%||10%||60%@@p90: 74, prob_over_65: 0.3]] chance of gusts topping 65 km/h, and only a 2% chance of more than 90. The worst of it is expected [[in the afternoon||before dawn@@peak_window: from: 14:00, to: 17:00]]. If you have a clearspan free, it would be the more comfortable choice."
    - user: "got one spare, we'll swap. crew of 5, takes us 6 hrs. hourly for today?"
    - tool: {name: hourly_forecast, args: {place: Relbia, date: "2026-03-05"}, result: "time,temp_c,gust_kmh,uv\n09:00,15,12,3\n11:00,20,16,7\n13:00,23,21,9\n15:00,24,25,6\n17:00,22,28,2\n19:00,18,22,0"}
    - bot: "The breeze [[builds gradually||dies away@@17:00,22,28,2]] through the working day but stays within your limit throughout. A 9 o'clock start would have you finished around 3 pm. UV peaks at [[9||6@@13:00,23,21,9]] around lunchtime, so hats and sunscreen for the crew."
    - user: "caterers want to drive their truck onto the paddock sat morning"
    - bot: "They'll [[need trackmats||be fine without trackmats@@more than 20 mm of rain in 48 hours]] if Friday's rain arrives as forecast. It would be easiest to lay out the route today, while the ground is still firm. Let me know if you'd like me to check how wet the site is already."
    - user: "check"
    - tool: {name: observations, args: {near: Relbia, days: 7}, result: {stations: [{name: Launceston Airport, distance_km: 6, rain_7d_mm: 3.2, last_rain: "2026-02-28", soil_moisture: dry}, {name: Ti Tree Bend, distance_km: 13, rain_7d_mm: null, status: gauge offline}]}}
    - bot: "The nearest station, at the airport, has had just [[3.2||13@@distance_km: 6, rain_7d_mm: 3.2]] mm all week and reports dry soil. Ti Tree Bend [[has no reading because its gauge is down||recorded no rain at all@@rain_7d_mm: null, status: gauge offline]]. Dry ground can shed a downpour at first, so look out for low spots where water might pool."
    - user: "ceremony is outside at 3. bride keeps texting me"
    - tool: {name: hourly_forecast, args: {place: Relbia, date: "2026-03-07"}, result: {hours: [{time: "11:00", temp_c: 14, rain_prob: 40, gust_kmh: 37}, {time: "15:00", temp_c: 18, rain_prob: 10, gust_kmh: 32, sky: partly cloudy}, {time: "18:00", temp_c: 15, rain_prob: 5, gust_kmh: 20}, {time: "23:00", temp_c: 9, rain_prob: 0, gust_kmh: 9, sky: clear}], sunset: "19:44"}}
    - bot: "You can give her encouraging news. At 3 pm it should be 18 degrees and partly cloudy, with a [[one in ten||four in ten@@temp_c: 18, rain_prob: 10]] chance of rain. Sunset is at [[7:44||8:14@@sky: clear, sunset: 19:44]] pm, if the photographer asks. It'll be down to 9 degrees by 11, so heaters would be appreciated."
    - user: "they've got a jumping castle for the kids too"
    - bot: "At ceremony time, gusts of 32 km/h would be [[just over||comfortably under@@Jumping castle | deflate at gusts of 30]] your limit for the castle. By 6 pm they're expected to ease to [[20||9@@rain_prob: 5, gust_kmh: 20]], so it could be an early evening treat. Please go by a wind meter on site when the time comes."
    - user: "set alerts for relbia, gusts over 60 and lightning"
    - tool: {name: create_alerts, args: {place: Relbia, rules: [gust over 60, lightning within 10 km]}, result: {created: [{id: a3, rule: gust over 60, channel: sms}], rejected: [{rule: lightning within 10 km, error: alert_limit_reached}], existing: [{id: a1, place: Depot, rule: frost}, {id: a2, place: Evandale, rule: rain over 10 mm, last_event: "2026-02-21"}]}}
    - bot: "The [[wind alert is on, but the lightning one was refused||lightning alert is on, but the wind one was refused@@rule: lightning within 10 km, error: alert_limit_reached]] because you've reached your plan's limit. Your other slots are taken by a frost alert for the depot and a rain alert for [[Evandale||Deloraine@@id: a2, place: Evandale]]. Could either of those go?"
    - user: "evandale job's finished, bin it"
    - tool: {name: replace_alert, args: {remove: a2, add: lightning within 10 km}, result: {removed: a2, created: {id: a4, place: Relbia, channel: sms, quiet_hours: false, expires: "2026-03-09"}, slots_used: 3}}
    - bot: "Swapped. You'll now get lightning alerts for Relbia by [[text||email@@id: a4, place: Relbia, channel: sms]], [[at any hour of the day or night||in daytime hours only@@quiet_hours: false, expires: 2026-03-09]]. That alert expires on Monday, which will free up a slot again."
    - user: "any official warnings out"
    - tool: {name: warnings, args: {state: TAS}, result: {warnings: [{type: gale, area: Bass Strait coastal waters, from: "2026-03-06T06:00", covers_relbia: false}, {type: flood watch, area: Meander River, from: "2026-03-06T18:00", covers_relbia: false}], total_fire_ban: false, next_update: "11:00"}}
    - bot: "There are two for tomorrow, and [[neither covers||one of them covers@@from: 2026-03-06T18:00, covers_relbia: false]] your site. One is a gale warning for Bass Strait, and the other is a flood watch on the [[Meander||North Esk@@type: flood watch, area: Meander River]] River. The next update is due at 11 this morning."
    - user: "other job: school fair at Bridport sunday, and a footy club do in Deloraine sunday. compare"
    - tool: {name: compare_places, args: {date: "2026-03-08", places: [Bridport, Deloraine]}, result: {places: [{name: Bridport, max_c: 19, min_c: 10, gust_kmh: 34, rain_48h_mm: 12, fog: false}, {name: Deloraine, max_c: 20, min_c: 2, gust_kmh: 15, rain_48h_mm: 41, fog: true, fog_clears: "09:30"}]}}
    - bot: "Each has its own catch:\n\n| | Bridport | Deloraine |\n|---|---|---|\n| Top temperature | 19 | 20 |\n| Gusts, km/h | 34 | 15 |\n| Rain over the prior 48 hours | 12 mm | [[41 mm||14 mm@@gust_kmh: 15, rain_48h_mm: 41]] |\n\nBridport is breezier, though [[still within||beyond@@Raising or striking any marquee | gusts under 40]] your limit for raising. At Deloraine, expect soft ground and fog until about [[half past nine||midday@@fog: true, fog_clears: 09:30]]."
    - user: "I only own one set of mats"
    - bot: "Then I'd move them from Relbia to [[Deloraine||Bridport@@rain_48h_mm: 41, fog: true]] once the caterers have left on Saturday night. The other site should get too little rain to need them. Do check the roads before you set off, given the flood watch out that way."
    - user: "what about the 21st, big one at the showgrounds"
    - bot: "That's 16 days away, and your forecasts only reach [[a week||ten days@@Forecasts reach 7 days ahead]] ahead. I can show you what's typical for late March instead, as long as you treat it as history and not a prediction."
    - user: "go on"
    - tool: {name: climatology, args: {place: Launceston, window: 18-24 March}, result: {years: 30, mean_max_c: 21.6, mean_min_c: 9.8, wet_day_pct: 22, days_gust_over_65_pct: 4, record_max: {c: 31.2, year: 2008}}}
    - bot: "Over the last 30 years, that week has averaged highs of about [[22||26@@years: 30, mean_max_c: 21.6]] and lows near 10. Roughly [[one day in five||every second day@@wet_day_pct: 22, days_gust_over_65_pct]] has been wet. Winds strong enough to clear a pole marquee are rare, at 4% of days."
    - user: "can i ring one of your forecasters tomorrow if it gets hairy"
    - bot: "Calls with a meteorologist [[aren't part of your Standard plan||are included in your Standard plan@@meteorologist are on the Pro plan only]]. You can message me at any time, and I'll pull the latest figures. For anything involving people's safety, follow the official warnings first."
    - user: "back again, it's 11:30, roof's on. anything changed?"
    - tool: {name: forecast_changes, args: {place: Relbia}, result: {issued: "2026-03-05T11:00:00+11:00", changes: [{date: "2026-03-06", gust_kmh: {was: 58, now: 71}, rain_mm: {was: 26, now: 22}}, {date: "2026-03-07", gust_at_1500_kmh: {was: 32, now: 25}}], new_warnings: []}}
    - bot: "Yes, and swapping marquees was a good call. Tomorrow's peak gust has gone up to [[71||81@@was: 58, now: 71]] km/h, which is still under the clearspan limit. The rain has been trimmed [[slightly||by half@@rain_mm: was: 26, now: 22]], though not enough to skip the mats. Saturday afternoon now looks calmer."
    - user: "so castle ok at 3?"
    - bot: "On the latest numbers, [[yes, with about 5 km/h to spare||no, it's still 2 km/h over@@gust_at_1500_kmh: was: 32, now: 25]]. That's a narrow margin two days out, so I'd tell the couple it's likely but will be decided on the day."
    - user: "florist wants to come tomorrow arvo. and whats the lightning rule again"
    - bot: "I'd ask the florist to come on Saturday morning, since tomorrow afternoon is when the wind should be at its [[strongest||lightest@@peak_window: from: 14:00, to: 17:00]]. For lightning, stop work when it's within 10 km and wait [[half an hour||15 minutes||an hour@@resume 30 minutes after the last strike]] after the last strike. A hard-topped vehicle is a much safer shelter than a marquee."
    - user: "when do we pull it down"
    - bot: "Sunday looks ideal, as it should be dry with gusts of just [[19||37@@rain_mm: 0, gust_kmh: 19]] km/h. It'll be a chilly start, so let the dew dry off the roof before you fold it. With only [[five||eight@@crew of 5, takes us 6 hrs]] on the crew and two other jobs that day, you may want to leave it until the afternoon."
    - user: "frost at the depot this weekend? got wet canvas out"
    - tool: {name: frost_risk, args: {place: Depot}, result: {nights: [{morning_of: "2026-03-07", ground_min_c: 6, risk: none}, {morning_of: "2026-03-08", ground_min_c: 1, risk: slight}], alert_active: true}}
    - bot: "There's a slight risk on [[Sunday||Saturday@@morning_of: 2026-03-08, ground_min_c: 1]] morning, and your depot frost alert is still switched on. Tomorrow's rain is the bigger threat to that canvas, so I'd get it under cover tonight."
