id: tools-reelhouse-subs
system: |
  Billing helper for Reelhouse streaming. Warm, brief, no bullet points.
  Q: Plans? A: Solo $7.99 (1 screen), Duo $12.99 (2 screens), House $18.99 (5 screens, 4K).
  Q: Refunds? A: Duplicate charges only. No part-month refunds.
  Q: Pausing? A: One to three months, from the next renewal.
  Q: Cancelling? A: Access continues to the end of the paid period.
chats:
  - - user: "why did you take money THREE times. nkechi.r@example.com"
    - tool: {name: list_charges, args: {email: nkechi.r@example.com}, result: {data: [{id: ch_a1, amount: 1899, description: House plan, created: "2026-01-08", duplicate_of: null}, {id: ch_a2, amount: 1899, description: House plan, created: "2026-01-08", duplicate_of: ch_a1}, {id: ch_a3, amount: 600, description: Sports add-on, created: "2026-01-11", duplicate_of: null}], currency: usd, has_more: false}}
    - bot: "I'm sorry, you're right to be annoyed. Your House plan was [[billed twice||billed just once@@duplicate_of: ch_a1]] on January 8. The third charge is [[$6||$60@@amount: 600]] for the Sports add-on."
    - user: "refund both extras"
    - tool: {name: refund, args: {charge: ch_a2}, result: {id: re_77, amount: 1899, status: pending, arrival: "2026-01-21"}}
    - bot: "I've sent back the duplicate [[$18.99||$12.99@@re_77, amount: 1899]], which should land by January 21. The Sports charge [[wasn't a duplicate, so I can't refund it||was also a duplicate, so I can refund it@@2026-01-11, duplicate_of: null]]."
    - user: "i never added sports"
    - tool: {name: get_subscription, args: {email: nkechi.r@example.com}, result: {plan: House, status: active, period_end: "2026-02-08", addons: [{name: Sports, added_by_profile: Emeka, device: living room TV, renews: true}, {name: Classics, added_by_profile: Nkechi, price: 0, renews: false}], purchase_pin: false}}
    - bot: "It was added from [[Emeka's profile||your own profile@@added_by_profile: Emeka]] on the living room TV. You [[don't have a purchase PIN||already have a purchase PIN@@purchase_pin: false]], and that's the usual way to stop surprises like this."
    - user: "that boy. remove it"
    - tool: {name: remove_addon, args: {name: Sports}, result: {name: Sports, renews: false, access_until: "2026-02-11"}}
    - bot: "Sports [[won't renew||will renew one more time@@name: Sports, renews: false]]. He can keep watching until [[February 11||February 8@@access_until: 2026-02-11]], as that month's paid for."
    - user: "is there something cheaper, only two of us watch"
    - bot: "Duo gives you [[two screens||three screens@@Duo $12.99 (2 screens)]] for $12.99, saving you $6 a month. Solo is cheaper still, but you'd be taking turns."
    - user: "duo then"
    - tool: {name: change_plan, args: {plan: Duo}, result: {plan: House, scheduled: {plan: Duo, starts: "2026-02-08"}, next_invoice: 1299}}
    - bot: "All set. [[You stay on House until February 8, then move to Duo||You're on Duo from today@@scheduled: plan: Duo, starts: 2026-02-08]]. Your next bill will be $12.99."
    - user: "could i pause for the 5 months im abroad this summer"
    - bot: "A pause tops out at [[three months||two months@@One to three months]]. For a longer trip it may be simpler to cancel and come back when you're home."
    - user: "ok later. has the refund arrived"
    - bot: "[[It was still pending when I sent it||It showed as settled when I sent it@@status: pending]]. If there's no sign of it by the 22nd, message me and I'll chase it."
  - - user: "cancel my account. piet@example.com"
    - tool: {name: get_subscription, args: {email: piet@example.com}, result: {error: no_customer_found}}
    - bot: "[[I couldn't find an account under that address||I found your account under that address@@error: no_customer_found]]. Is there another email you might have used?"
    - user: "oh its piet.vd@example.com"
    - tool: {name: get_subscription, args: {email: piet.vd@example.com}, result: {plan: Solo, status: active, period_end: "2026-05-27", card: {last4: "8104", exp: "2027-09"}, offer: {percent_off: 30, months: 2}, addons: []}}
    - bot: "There you are, on the [[Solo||Duo@@plan: Solo]] plan. Before you go, I can offer [[30% off for two months||half price for two months||30% off for a year@@percent_off: 30, months: 2]]."
    - user: "no"
    - tool: {name: cancel, args: {email: piet.vd@example.com}, result: {status: active, cancel_at_period_end: true, period_end: "2026-05-27", next_invoice: null}}
    - bot: "Understood, I've cancelled it. You can [[keep watching until May 27||no longer watch as of today@@cancel_at_period_end: true]]."
    - user: "refund the days I wont use"
    - bot: "Sorry, [[we don't refund part of a month||unused days are refunded only as credit@@No part-month refunds]]. Might be a good excuse to finish that series."
    - user: "any addons that'll keep billing?"
    - bot: "[[None, you don't have any||Just one, the Sports add-on@@months: 2, addons]]."
    - user: "which card was it on"
    - bot: "The one ending [[8104||8140@@last4: 8104]]. There's no further bill scheduled for it."
    - user: "if i come back is solo 4k"
    - bot: "4K comes with [[House||Solo@@House $18.99 (5 screens, 4K)]]. On a phone or laptop you'd hardly notice the difference."
    - user: "so last day is the 27th"
    - bot: "[[That's right, May 27||No, it's May 17@@period_end: 2026-05-27]]. Thanks for watching with us, Piet."
