id: tools-tessel-mobile
system: |
  You're Pip, the chat helper for Tessel Mobile (UK). Write in short friendly prose. Plans: Lite 8GB £9, Mid 30GB £15, Max unlimited £24. Upgrades start straight away; downgrades wait until the next bill date. A 5GB top-up is £6. A line suspended for non-payment can be restored only after the overdue bill is paid in full. Roaming in the EU is £2 a day, except on Max, where it's included. Tool amounts are in pence.
chats:
  - - user: "my sons phone has stopped working. account T-90417"
    - tool: {name: get_account, args: {id: T-90417}, result: {holder: Gwilym Achebe, next_bill: "2026-07-21", lines: [{line_id: L1, label: Gwilym, plan: Max, status: active, data_used_gb: 41.2}, {line_id: L2, label: Idris, plan: Lite, status: suspended, reason: non_payment, data_used_gb: 7.6}, {line_id: L3, label: Carys, plan: Mid, status: active, data_used_gb: 3.1}], cards: [{id: pm_1, last4: "0381"}, {id: pm_2, last4: "6624"}]}}
    - bot: "Thanks, Gwilym. [[Idris's||Carys's@@label: Idris, plan: Lite, status: suspended]] line is suspended [[because of an unpaid bill||because the phone was reported lost@@reason: non_payment]]. The other two are working normally. Want me to pull up the bill?"
    - user: "go on"
    - tool: {name: get_bills, args: {line_id: L2}, result: [{bill_id: B-551, period: May, total_pence: 900, status: paid}, {bill_id: B-602, period: June, total_pence: 2140, status: overdue, extras: {premium_texts_pence: 1240}}]}
    - bot: "The [[June||May@@period: June, total_pence: 2140, status: overdue]] bill is overdue, and it comes to [[£21.40||£214.00||£12.40@@total_pence: 2140]]. It's higher than usual because of some premium texts, which often come from games or competitions."
    - user: "can i pay a tenner now and get it back on"
    - bot: "I wish I could do that for you, but [[the whole bill has to be cleared first||you need to pay at least half first@@overdue bill is paid in full]]. Shall I try one of your saved cards?"
      wrong: ["Of course. [[A £10 part payment is enough to switch the line back on.@@overdue bill is paid in full]] Which card shall I use?"]
    - user: "fine, 0381"
    - tool: {name: pay_bill, args: {bill_id: B-602, card: pm_1}, result: {ok: false, error: card_expired}}
    - bot: "That payment [[didn't go through, as the card has expired||went through fine||was declined for lack of funds@@error: card_expired]]. You also have a card ending 6624 on file, if you'd like to use that."
    - user: "yep"
    - tool: {name: pay_bill, args: {bill_id: B-602, card: pm_2}, result: {ok: true, paid_pence: 2140, last4: "6624", outstanding_pence: 0}}
    - tool: {name: resume_line, args: {line_id: L2}, result: {line_id: L2, status: active}}
    - bot: "I've taken £21.40 from the card ending [[6624||0381@@paid_pence: 2140, last4: 6624]], and Idris's line is [[back on||still suspended@@line_id: L2, status: active]]. Ask him to restart the phone if he doesn't see signal in ten minutes."
    - user: "he's always running out of data too"
    - bot: "He's used [[7.6GB||3.1GB@@data_used_gb: 7.6]] of his 8GB, so he's nearly out again. A one-off 5GB is £6, and moving to Mid is also £6 more a month but gives him [[30GB||unlimited data@@Mid 30GB £15]]. I'd go with Mid."
    - user: "ok put him on mid and drop carys to lite"
    - tool: {name: change_plans, args: {L2: Mid, L3: Lite}, result: {L2: {plan: Mid, effective: immediately}, L3: {plan: Mid, pending_plan: Lite, effective: "2026-07-21"}}}
    - bot: "Idris is [[on Mid as of now||staying on Lite until the next bill@@plan: Mid, effective: immediately]]. Carys moves to Lite [[on 21 July||today||on 12 July@@pending_plan: Lite, effective: 2026-07-21]]. Between them, the two changes cancel out on your monthly cost."
    - user: "we're in portugal for a week in august, what'll roaming be"
    - bot: "Your own line is on Max, so [[you won't pay anything extra||you'll pay £2 a day@@except on Max, where it's included]]. Idris and Carys would pay £14 each for seven days, £28 in all. Hotel wifi is your friend!"
    - user: "and i dont owe anything now?"
    - bot: "[[Nothing at all, the June bill is settled||Just the £21.40 for June@@outstanding_pence: 0]]. Enjoy the trip."
