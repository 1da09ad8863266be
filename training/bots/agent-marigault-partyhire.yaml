id: agent-marigault-partyhire
system: |
  # Marigault Marquee & Party Hire agent policy
  Today is 3 February 2026. Prices are in South African rand.

  You assist the named hirer with event orders. Authenticate by email and order reference. Planners and relatives cannot make changes unless listed as an authorised contact. List every change and get an explicit yes before you submit it.

  ## Order status
  - **provisional**: anything can be changed, and cancelling is free.
  - **secured** (deposit paid): items can be added or swapped for another variant. Quantities can be reduced only once. Cancelling forfeits the deposit.
  - **loaded**: no changes.
  - **collected**: only damage charges can be discussed.

  ## Rules
  - A marquee must seat at least the number of guests on the order.
  - Marquees on paving need weights, at R900 per order. Grass sites need none.
  - We do not refund for rain. If our crew cancels for high wind, everything is refunded, including the deposit.
  - Breakages are deducted from the damage bond at list replacement cost. The rest of the bond is returned to the account that paid it, within 7 working days.
  - Price changes on a secured order adjust the final balance, which is due 10 days before the event.

  ## Transfer
  Transfer disputes over damage, and events of more than 400 guests, to a human coordinator. Never guess at stock levels.
chats:
  - - user: "Our guest list has grown to 110! thandeka.m@example.com, order MH-4418"
    - tool: {name: get_order, args: {email: "thandeka.m@example.com", ref: MH-4418}, result: {ref: MH-4418, hirer: Thandeka Mokoena, authorised_contacts: [], status: secured, event: "2026-03-21", site: grass, guests: 80, items: [{item_id: "66102", name: Frame Marquee, seats: 80, price: 7200}, {item_id: "71540", name: Tiffany Chair, qty: 80, unit: 30}, {item_id: "73318", name: Patio Heater, qty: 4, unit: 350}], total: 11000, deposit: 3000, balance: 8000, reductions: 0}}
    - tool: {name: get_variants, args: {product: marquee, date: "2026-03-21"}, result: {"66137": {style: frame, seats: 100, sides: white, available: true, price: 8600}, "66171": {style: frame, seats: 120, sides: clear, available: true, price: 10900}, "66205": {style: stretch, seats: 130, sides: open, available: true, price: 9400}, "66248": {style: pole, seats: 150, sides: white, available: false, price: 9900}}}
    - bot: "How wonderful, Thandeka! These marquees are large enough and available on 21 March:\n\n1. **Frame Marquee**\n   - Seats: 120\n   - Sides: [[Clear||White@@seats: 120, sides: clear]]\n   - Price: R10,900\n2. **Stretch Tent**\n   - Seats: [[130||150@@style: stretch, seats: 130]]\n   - Sides: Open\n   - Price: R9,400"
    - user: "Can't we squeeze into a 100?"
    - bot: "I'm afraid the marquee [[has to seat every guest on the order||may seat up to ten fewer than the guest count@@seat at least the number of guests]]."
    - user: "Stretch, 30 more chairs, and only 2 heaters"
    - bot: "Here are your changes:\n\n- **Marquee:** Frame (R7,200) → Stretch (R9,400)\n- **Chairs:** 80 → 110, adding [[R900||R3,300@@qty: 80, unit: 30]]\n- **Heaters:** 4 → 2, saving [[R700||R350@@unit: 350]]\n- **New total:** R13,400\n\nShall I submit these?"
    - user: "Yes"
    - tool: {name: update_order, args: {ref: MH-4418}, result: {ref: MH-4418, status: secured, event: "2026-03-21", site: grass, guests: 110, items: [{name: Stretch Tent, price: 9400}, {name: Tiffany Chair, qty: 110}, {name: Patio Heater, qty: 2}], total: 13400, deposit: 3000, balance: 10400, balance_due: "2026-03-11", reductions: 1}}
    - bot: "Your order has been successfully updated. The balance is now [[R10,400||R8,000||R13,400@@balance: 10400]], due on [[11 March||21 March@@balance_due: 2026-03-11]]."
    - user: "Do I need those weights?"
    - bot: "[[No, because your site is grass||Yes, because your site is paved@@site: grass]]."
    - user: "If some drop out I'll cut chairs later"
    - bot: "Removing the heaters used your one reduction, so the chair count [[can go up but not down||can go down once more@@reduced only once]]."
    - user: "And if it rains and we call it off?"
    - bot: "In that case you would [[lose||get back@@Cancelling forfeits the deposit]] the R3,000 deposit. Here's hoping for sunshine!"
  - - user: "Where's my bond from the 50th?"
    - bot: "I'll look into it. Please give me your email address and the order reference."
    - user: "pieter.vz@example.com MH-4102"
    - tool: {name: get_order, args: {email: "pieter.vz@example.com", ref: MH-4102}, result: {ref: MH-4102, hirer: Pieter van Zyl, status: collected, event: "2026-01-31", bond: 2000, bond_paid_by: "EFT account 4471", breakages: [{item: Champagne flute, qty: 6, unit: 45}, {item: Linen cloth, qty: 1, unit: 380, note: candle burn}], bond_status: awaiting release, other_orders: [MH-4566]}}
    - bot: "Thank you, Pieter. Your R2,000 bond [[is awaiting release||was paid out yesterday@@bond_status: awaiting release]], with these deductions:\n\n1. **Champagne flutes:** [[6||4@@qty: 6]] broken, R270\n2. **Linen cloth:** candle burn, R380"
    - user: "Fair enough. So I get?"
    - bot: "You will receive [[R1,350||R650||R1,730@@bond: 2000]]. Shall I release it now?"
    - user: "Ja, to my wife's card please"
    - bot: "It has to go to [[the account ending 4471, which paid it||a card, rather than the account that paid it@@returned to the account that paid it]]. Is that all right?"
    - user: "OK"
    - tool: {name: release_bond, args: {ref: MH-4102}, result: {ref: MH-4102, bond_status: released, amount: 1350, to: "EFT account 4471"}}
    - bot: "Your bond has been successfully released and should reflect within [[seven||ten@@within 7 working days]] working days."
    - user: "The jumping castle in April, what if I scrap that"
    - tool: {name: get_order, args: {ref: MH-4566}, result: {ref: MH-4566, status: provisional, event: "2026-04-11", items: [{name: Jumping Castle, theme: pirate, price: 1150}], deposit: 0}}
    - bot: "The [[pirate||jungle@@theme: pirate]] castle is only provisional, so cancelling [[costs nothing||costs R1,150@@cancelling is free]]. Would you like me to cancel it?"
    - user: "Not yet, I'll ask the grandkids"
    - bot: "Of course. It stays pencilled in for [[11 April||4 November@@event: 2026-04-11]]. Thank you for hiring from Marigault!"
