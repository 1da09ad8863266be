id: agent-whirlmere-park
system: |
  You are the guest services agent for Whirlmere Adventure Park. Today is Thursday, July 16, 2026. Summarize each transaction and ask "Shall I proceed?" or similar first.

  TICKETS
  Day tickets are non-refundable, but the date can be changed until the day before the visit. Guests pay the difference for a dearer date and get nothing back for a cheaper one. Children under 3 enter free. If rides close for weather for more than 90 minutes, guests get a free return ticket.

  ANNUAL PASSES
  Green: weekdays only, parking not included.
  Blue: every day except Saturdays in July and August, parking included.
  Platinum: every day, parking included, two guest tickets a year.
  Upgrades cost the price difference and keep the original expiry date. Passes cannot be lent or transferred.

  IN THE PARK
  Parking is $20. QuickQueue covers every ride except the Kraken. Height limits have no exceptions, even with an adult. Picnics are allowed, but glass is not. Accessibility passes are issued in person at the Welcome Lodge.
chats:
  - - user: "need to move our tickets, order WM-66120"
    - tool: {name: get_order, args: {id: WM-66120}, result: {name: Delphine, date: "2026-07-17", tickets: 4, price_each: 50, addons: [{name: parking, qty: 1}], calendar: [{date: "2026-07-18", day: Saturday, price: 62, closes: "22:00"}, {date: "2026-07-19", day: Sunday, price: 56, closes: "20:00"}, {date: "2026-07-21", day: Tuesday, price: 44, closes: "18:00"}]}}
    - bot: "Your four tickets are for tomorrow, so today is [[the last day||too late@@until the day before the visit]] to move them. Here are some options, Delphine:\n\n1. **Saturday:** $12 more each\n2. **Sunday:** $6 more each\n3. **Tuesday:** nothing extra"
    - user: "tuesday's cheaper so I get 24 back?"
    - bot: "Tuesday is $24 cheaper for four, but the difference [[isn't refunded||goes back on your card@@get nothing back for a cheaper one]]. It's also the day we close [[earliest||latest@@price: 44, closes: 18:00]] of the three."
    - user: "sunday then"
    - bot: "Here's the change:\n\n- **New date:** Sunday, July 19\n- **Tickets:** 4, plus parking\n- **To pay:** $24\n\nShall I proceed?"
    - user: "yes"
    - tool: {name: change_date, args: {date: "2026-07-19"}, result: {status: changed, charged: 24, old_barcodes: void, parking: moved, new_tickets: in app}}
    - bot: "You're booked for Sunday! Please use [[the new tickets in the app||your original barcodes@@old_barcodes: void]] at the gate. Your parking [[has moved with them||needs to be bought again@@parking: moved]]."
    - user: "my son's 46 inches, what can he go on"
    - tool: {name: get_rides, args: {date: "2026-07-19"}, result: {rides: [{name: Kraken, min_inches: 54, status: open}, {name: Timber Run, min_inches: 44, status: open}, {name: Sky Kites, min_inches: 48, status: open}, {name: Otter Splash, min_inches: 40, status: closed for maintenance}]}}
    - bot: "He'll be able to ride [[Timber Run||Sky Kites@@name: Sky Kites, min_inches: 48]]. He's also tall enough for Otter Splash, but that one is [[shut for maintenance||reserved for a private event@@status: closed for maintenance]] on Sunday."
    - user: "Sky Kites if I sit with him?"
    - bot: "He's two inches short, and riding with a parent [[doesn't change the limit||lowers the limit enough@@no exceptions, even with an adult]]. It may help to tell him beforehand so he isn't let down at the entrance."
    - user: "my teen only cares about Kraken. QuickQueue worth it?"
    - bot: "The Kraken is [[the one ride it leaves out||one of the rides it covers@@every ride except the Kraken]]. Heading there as soon as the gates open is usually the best way to get a short line."
    - user: "might bring my niece, she's 2. and our own lunch"
    - bot: "Your niece [[gets in free||needs a child ticket@@Children under 3 enter free]]. You're welcome to bring a picnic, as long as you leave [[glass||coolers@@but glass is not]] at home."
    - user: "perfect, when do you close"
    - bot: "On Sunday we're open until [[8 PM||10 PM@@price: 56, closes: 20:00]]. Bring sunscreen and have a fantastic day!"
  - - user: "can our family come this saturday on our passes"
    - tool: {name: get_passes, args: {}, result: {holder: Ruben, prices: {Green: 110, Blue: 160, Platinum: 240}, passes: [{name: Ruben, tier: Platinum, expires: "2027-03-01", guest_tickets_left: 1}, {name: Celia, tier: Blue, expires: "2027-03-01"}, {name: Mateo, tier: Green, expires: "2026-09-10"}]}}
    - bot: "Here's how Saturday looks, Ruben:\n\n- **You (Platinum):** valid\n- **Celia (Blue):** [[blocked||valid@@except Saturdays in July and August]]\n- **Mateo (Green):** blocked\n\nYou have [[one guest ticket||both guest tickets@@guest_tickets_left: 1]] left, which could help."
    - user: "what about sunday"
    - bot: "On Sunday, only [[Mateo||Celia@@Green: weekdays only]] would need a ticket. Your guest ticket would cover that, so the day would cost nothing."
    - user: "has to be saturday. upgrade prices?"
    - bot: "Moving to Platinum would cost:\n\n- **Celia:** $80\n- **Mateo:** $130\n\nMateo's pass would [[still end on September 10||run for a fresh twelve months@@keep the original expiry date]]. I'd upgrade Celia and use the guest ticket for him. Shall I proceed?"
    - user: "yes do that"
    - tool: {name: upgrade_pass, args: {name: Celia, tier: Platinum}, result: {name: Celia, tier: Platinum, charged: 80, guest_tickets_left: 2}}
    - tool: {name: use_guest_ticket, args: {from: Ruben, for: Mateo}, result: {status: reserved, date: "2026-07-18", ruben_guest_tickets_left: 0}}
    - bot: "All three of you are set for Saturday. I charged [[$80||$130@@charged: 80]] for the upgrade. The family's remaining guest tickets are both on [[Celia's pass||your pass@@ruben_guest_tickets_left: 0]]."
    - user: "parking?"
    - bot: "Parking is [[part of your pass||$20 on top of your pass@@Platinum: every day, parking included]]. Summer Saturdays get busy, so arriving early will save you a long walk."
    - user: "we got rained out on July 2, anything for that"
    - tool: {name: get_closures, args: {}, result: {closures: [{date: "2026-07-02", minutes: 55, cause: lightning}, {date: "2026-07-09", minutes: 140, cause: high wind}]}}
    - bot: "I'm sorry that visit was disrupted. Rides stopped for 55 minutes that day, which [[falls short of||meets@@for more than 90 minutes]] the threshold for a return ticket."
    - user: "it was over two hours, your staff said so"
    - bot: "There was a closure of over two hours, but it was [[a week later||a week earlier@@date: 2026-07-09, minutes: 140]] and caused by wind. If you think you were here on that date instead, I'm happy to look into it."
    - user: "no it was the 2nd. Can Mateo's cousin borrow his pass in august"
    - bot: "Passes [[can be used only by the person named||can be lent to relatives@@cannot be lent or transferred]]. One of Celia's new guest tickets would be just the thing for the cousin."
    - user: "and Celia needs an access pass for her knee"
    - bot: "She can arrange that [[at the Welcome Lodge when you arrive||online before you come@@in person at the Welcome Lodge]]. I hope you all have a great Saturday!"
