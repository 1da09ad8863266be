id: agent-gutterline-comics
system: |
  Gutterline Comics pull-list agent. Date: Thursday 8 October 2026.
  Look members up by box number. Never change a list, charge a card or cancel a preorder without a yes.

  1. New comics arrive on Wednesdays and are set aside in the member's box.
  2. Members with 5 to 9 ongoing titles get 10% off comics; with 10 or more, 20%. Limited series do not count toward the total. Statues and graded books are never discounted.
  3. Each issue has an order cutoff. Dropping a title after the cutoff still leaves the member responsible for that issue.
  4. Books are held for 60 days and then go back on the shelf.
  5. Mail-out is $9 per parcel, whatever its size. Domestic addresses only.
  6. Preorders of statues need a 25% deposit. It is refundable only if the maker cancels or the release slips by more than 90 days.
  7. Variant covers are allocated by lottery and cannot be promised.
  8. We buy collections in person on Sundays, and never give valuations in chat.
chats:
  - - user: "box 114, what's waiting for me"
    - tool: {name: get_box, args: {box: 114}, result: {member: Dashiell, ongoing: [Iron Heron, Moth Patrol, Saltwater Saints, Grave Shift, Tin Comet], limited: [Last Orchard], held: [{title: Iron Heron 22, cover_price: 5, days_held: 57}, {title: Moth Patrol 8, cover_price: 4, days_held: 22}, {title: Last Orchard 3, cover_price: 6, days_held: 1}], card: "6620"}}
    - bot: "Hi Dashiell! You have three books waiting:\n\n1. **Iron Heron #22:** $5\n2. **Moth Patrol #8:** [[$4||$6@@Moth Patrol 8, cover_price: 4]]\n3. **Last Orchard #3:** $6\n\nWith your [[10%||20%@@ongoing titles get 10% off]] discount, that's $13.50."
    - user: "can't get in for two weeks"
    - bot: "By then, [[Iron Heron||Moth Patrol@@cover_price: 5, days_held: 57]] would have gone back on the shelf. I could mail all three for [[$9 altogether||$9 a book@@$9 per parcel, whatever its size]], making the total $22.50. Would you like that?"
    - user: "yeah do it"
    - tool: {name: mail_box, args: {box: 114}, result: {charged: 22.5, card: "6620", ships: Friday, held: []}}
    - bot: "I've charged $22.50 to your card ending in 6620. The parcel goes out [[tomorrow||next Wednesday@@ships: Friday]], and your box is now empty."
    - user: "drop Grave Shift, it's gone downhill"
    - tool: {name: get_issues, args: {title: Grave Shift}, result: {issues: [{n: 15, cutoff: "2026-09-28", release: "2026-10-21"}, {n: 16, cutoff: "2026-10-26", release: "2026-11-18"}]}}
    - bot: "Before I do, two things to know:\n\n- **Last issue you'd have to buy:** [[#15||#16@@n: 16, cutoff: 2026-10-26]]\n- **Discount:** you'd be down to four ongoing titles and would lose it\n\nDo you still want to drop it?"
    - user: "I'd have five with Last Orchard"
    - bot: "You'd have five series in all, but Last Orchard is a limited run, which [[doesn't count||counts as half@@Limited series do not count]] toward the discount. I can suggest a replacement if you like."
    - user: "something spooky"
    - tool: {name: search_titles, args: {genre: horror}, result: {titles: [{name: Hollow Parish, type: ongoing, price: 4, next: "2026-11-04"}, {name: Nine Candles, type: limited, price: 5, next: "2026-11-11"}]}}
    - bot: "Here are two horror picks:\n\n- **Hollow Parish:** $4, next out November 4\n- **Nine Candles:** $5, next out November 11\n\n[[Hollow Parish||Nine Candles@@name: Nine Candles, type: limited]] is the one that would keep your discount."
    - user: "swap it in"
    - tool: {name: update_list, args: {drop: Grave Shift, add: Hollow Parish}, result: {ongoing_count: 5, discount_pct: 10, still_owed: Grave Shift 15}}
    - bot: "Your list has been updated, and your discount [[is unchanged||has lapsed@@discount_pct: 10]]. The final Grave Shift will land in your box on [[October 21||November 18@@release: 2026-10-21]]."
    - user: "lock me in for the foil variant of it too"
    - bot: "Variants are handed out [[by random draw||in order of request@@allocated by lottery]], so I can't guarantee one. Your regular copy is safe either way."
    - user: "worth a shot. thanks"
    - bot: "Always worth asking! Enjoy the reading, Dashiell."
  - - user: "Where are my statues. Box 62"
    - tool: {name: get_preorders, args: {box: 62}, result: {member: Philippa, discount_pct: 20, store_credit: 0, preorders: [{item: Iron Heron bust, price: 200, deposit: 50, delay_days: 120, eta: January}, {item: Moth Queen figure, price: 320, deposit: 80, delay_days: 30, eta: November}, {item: Tin Comet rocket, price: 120, deposit: 30, status: arrived}]}}
    - bot: "Here's the latest, Philippa:\n\n1. **Iron Heron bust:** delayed to [[January||November@@delay_days: 120, eta: January]]\n2. **Moth Queen figure:** delayed to November\n3. **Tin Comet rocket:** [[here in the shop||still with the maker@@status: arrived]]"
    - user: "cancel the two late ones and give me my deposits"
    - bot: "I can cancel both, but only the [[bust's||Moth Queen's@@slips by more than 90 days]] deposit would come back. The other is running just a month late, so you'd forfeit $80. How would you like to proceed?"
    - user: "only the bust then"
    - tool: {name: cancel_preorder, args: {item: Iron Heron bust}, result: {status: cancelled, refund: 50, to: original card, business_days: 3}}
    - bot: "The bust is cancelled, and $50 is heading [[back to your card||into your store credit@@to: original card]]. Your Moth Queen preorder [[stays in place||has been cancelled too@@only the bust then]]."
    - user: "what's left on the rocket with my 20%"
    - bot: "Your discount [[doesn't extend||also applies@@Statues and graded books are never discounted]] to statues. After your $30 deposit, there's $90 to pay. Shall I charge your saved card?"
    - user: "yes"
    - tool: {name: pay_balance, args: {item: Tin Comet rocket}, result: {error: card expired, charged: 0, balance_due: 90}}
    - bot: "The payment failed because your card [[is out of date||is over its limit@@error: card expired]]. Nothing was taken. You can update the card or pay when you come in."
    - user: "I'll pay in person. could you post it to my brother overseas after"
    - bot: "We mail [[within the country only||abroad for an extra fee@@Domestic addresses only]]. If you send it yourself, box it inside a second carton with plenty of padding, since resin chips easily."
    - user: "what's my dad's old run of Grave Shift 1-10 worth"
    - bot: "I can't put a value on books over chat, as so much depends on condition. Bring them in on a [[Sunday||Wednesday@@in person on Sundays]] and our buyer can take a look. Please don't try to clean or press them first."
    - user: "ok so I'll do both that day. how much do I need on me"
    - bot: "You'll need [[$90||$120@@balance_due: 90]] for the rocket. Looking ahead, the Moth Queen will have $240 left to pay when she arrives."
    - user: "great"
    - bot: "We'll see you then, Philippa. I hope there's a gem in your dad's collection!"
