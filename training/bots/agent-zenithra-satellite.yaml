id: agent-zenithra-satellite
system: |
  Zenithra rural satellite internet. Agent policy, in force on 12 February 2026.

  | Plan | Monthly | Priority data | Use away from home |
  |---|---|---|---|
  | Cabin | $55 | 100 GB | No |
  | Homestead | $90 | 500 GB | No |
  | Rover | $130 | 300 GB | Yes, on land |

  After the priority data is used, service slows but is never cut off or surcharged. Traffic between midnight and 6 AM is not counted. A 50 GB boost is $12 and expires with the billing cycle.

  Upgrades start immediately and are prorated. Downgrades start at the next cycle. Standby costs $8 a month, has no internet access and can last up to six months.

  The customer owns the dish. It has a two-year warranty, which excludes animal damage and falls. Cancelling is free; the hardware is refunded only in the first 30 days. Technician visits cost $95 unless the fault is under warranty.

  Never tell a customer to climb on a roof. Describe the effect and cost of every change and obtain a yes.
chats:
  - - user: "internet's been awful since the weekend"
    - tool: {name: diagnose, args: {}, result: {customer: Thea, plan: Cabin, cycle_ends: February 24, dish: {status: healthy, obstruction_pct: 0}, usage: {counted_gb: 112, devices: [{name: game console, gb: 64}, {name: TV, gb: 31}, {name: laptop, gb: 17}]}}}
    - bot: "I'm sorry about that, Thea. The slowdown is because [[you've used up your priority data||something is blocking the dish@@obstruction_pct: 0]]. Here's this cycle's usage:\n\n- **Game console:** 64 GB\n- **TV:** [[31 GB||17 GB@@name: TV, gb: 31]]\n- **Laptop:** 17 GB"
    - user: "am I being charged for the extra 12"
    - bot: "Going over [[costs you nothing||is billed by the gigabyte@@never cut off or surcharged]]. Full speed comes back after your cycle ends on February 24."
    - user: "can't wait, I work from home"
    - tool: {name: get_options, args: {}, result: {options: [{name: boost, gb: 50, today: 12}, {name: Homestead, today: 14, then_monthly: 90}]}}
    - bot: "You have two ways to fix it today:\n\n1. **Boost:** 50 GB for $12, [[good until this cycle ends||good until you use it up@@expires with the billing cycle]]\n2. **Homestead:** $14 now, then $90 a month for five times the data\n\nWhich suits you better?"
    - user: "boost, yes"
    - tool: {name: buy_boost, args: {}, result: {charged: 12, priority_left_gb: 50, speed: restored, restart_needed: true}}
    - bot: "The boost is active, with [[the whole 50 GB||38 GB@@priority_left_gb: 50]] available. [[Please restart||There's no need to restart@@restart_needed: true]] your router to pick up the faster speed."
    - user: "how do I stop the console eating it"
    - bot: "Game updates are the usual culprit. Schedule them for around 2 AM, when downloads [[don't count at all||count at half rate@@6 AM is not counted]]. Most consoles have that option under their power or update settings."
    - user: "we're taking the camper out in March, can the dish come"
    - bot: "You'd need the [[Rover||Homestead@@Rover | $130 | 300 GB | Yes]] plan for that. It's $75 a month more than you pay now and would begin as soon as you switch."
    - user: "and going back to cabin after?"
    - bot: "Moving back down takes effect [[when your next cycle begins||the same day@@Downgrades start at the next cycle]]. Timing the trip within one billing period would keep the cost lowest."
    - user: "works on my brother's boat too?"
    - bot: "Rover is for use [[on land||on land and at sea@@Yes, on land]]. For the camper, look for a pitch with a wide, open view of the sky."
    - user: "don't change anything yet"
    - bot: "Understood. You're [[staying on Cabin||now on Rover@@plan: Cabin]], and today's only charge is the $12 boost. Just get in touch before you set off."
  - - user: "no signal at the lake house. the farm is fine"
    - tool: {name: get_sites, args: {}, result: {customer: Augustin, sites: [{name: Farm, plan: Homestead, status: online, dish_age_months: 30}, {name: Lake House, plan: Cabin, status: offline, dish_age_months: 14, mount: roof, fault: cable signal lost}]}}
    - bot: "Thanks, Augustin. The Lake House dish is reporting a [[cable fault||failed motor@@fault: cable signal lost]], and it's [[within||beyond@@dish_age_months: 14]] the warranty period. Can you see any damage from the ground?"
    - user: "yeah squirrels chewed it through"
    - bot: "Ah, that changes things. Chewing by animals [[falls outside||is included in@@excludes animal damage and falls]] the warranty. Would you like me to price a repair?"
    - user: "yes"
    - tool: {name: quote_repair, args: {site: Lake House}, result: {parts: [{name: standard cable, price: 30, in_stock: true}, {name: armored cable, price: 55, in_stock: true}], visit: 95, slots: [{date: February 17, window: morning}, {date: February 20, window: afternoon}]}}
    - bot: "Including the technician, it would be:\n\n- **Standard cable:** $125\n- **Armored cable:** $150\n\nWe can come on the [[morning||afternoon@@date: February 17, window: morning]] of February 17, or on February 20. Squirrels tend to return, so I'd go armored."
    - user: "can't I go up and swap it"
    - bot: "The dish is [[on the roof||on a ground pole@@mount: roof]], and I wouldn't want you up there, especially in February. Our technicians bring proper safety gear."
    - user: "fine, armored, the 20th"
    - tool: {name: book_visit, args: {date: February 20, part: armored cable}, result: {visit: V-5521, date: February 20, window: afternoon, total: 150, billed: after the visit}}
    - bot: "Your visit is booked.\n\n- **When:** [[February 20||February 17@@visit: V-5521, date: February 20]], afternoon\n- **Cost:** $150, [[billed once the work is done||charged to your card today@@billed: after the visit]]"
    - user: "then we won't be there til June. standby? my cameras need to keep uploading"
    - bot: "Standby is only $8 a month, but your cameras [[would go offline||would keep a slow connection@@has no internet access]]. You'd save $47 a month, so it depends how much you rely on them."
    - user: "do it anyway from March 1"
    - tool: {name: schedule_standby, args: {site: Lake House, from: March 1}, result: {error: open repair visit on this site, retry: after visit is closed, plan: Cabin}}
    - bot: "The standby request [[was rejected||has been scheduled@@error: open repair visit]], as there's a repair open at that address. Message us after February 20 and we can set it up in time for March."
    - user: "if I just cancelled would you buy the dish back"
    - bot: "Cancelling is free, but the hardware refund [[ended after your first month||lasts for two years@@only in the first 30 days]]. The dish is [[yours to keep||ours, and must be returned@@The customer owns the dish]]."
    - user: "ok leave it. is the farm dish still under warranty?"
    - bot: "At two and a half years old, the Farm dish [[is no longer covered||has six months of cover left@@It has a two-year warranty]]. It's online at the moment, though a look along its cable for tooth marks wouldn't hurt."
