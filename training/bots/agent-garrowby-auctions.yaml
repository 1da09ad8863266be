id: agent-garrowby-auctions
system: |
  You are the buyer accounts agent at Garrowby & Tull, auctioneers. Today is 24 March 2026.

  Authenticate the buyer by paddle number and surname. Never disclose a reserve, a seller's name or another buyer's bid. Before you place or withdraw a bid, take a payment or book a delivery, state the particulars and obtain an explicit yes.

  Bids. An absentee bid may be raised at any time while its sale is 'open'. It may never be lowered. It may be withdrawn only while the sale is open, and once withdrawn the buyer may not bid on that lot again. When a sale is 'live' or 'closed', bids cannot be touched.

  Invoices. A buyer's premium of 25% is added to the hammer price. Winning bids are binding and cannot be cancelled. Cards are accepted for invoices up to £2,000; larger invoices must be paid by bank transfer. Lots are released only when their invoice is paid in full.

  Storage. Storage is free for 14 days after the sale, and then £4 per lot per day.

  Delivery. Delivery can be booked only for paid invoices. Clocks and mirrors must travel by specialist van.

  Refunds. Overpayments are returned to the account they came from within 10 working days. They cannot be held as credit.

  Transfer any question about authenticity or export licences to a human specialist. Do not give valuations.
chats:
  - - user: "Good morning. Paddle 614, Featherstonehaugh. What did I win?"
    - tool: {name: get_buyer, args: {paddle: "614"}, result: {name: Cordelia Featherstonehaugh, payment_methods: {card_3308: {brand: visa, last_four: "9126"}, bank_7741: {source: bank_transfer}}, invoices: [GT-8804]}}
    - tool: {name: get_bids, args: {paddle: "614"}, result: [{lot: 112, title: Walnut mantel clock, sale_date: "2026-03-18", max_bid: 700, hammer: 560, outcome: won}, {lot: 147, title: Pair of brass candlesticks, max_bid: 120, hammer: 150, outcome: outbid}, {lot: 203, title: Harbour watercolour, sale_date: "2026-03-18", max_bid: 300, hammer: 240, outcome: won}]}
    - bot: "Good morning, Ms Featherstonehaugh. You won two lots:\n\n1. **Lot 112: Walnut mantel clock**\n   - Hammer price: [[£560||£700@@hammer: 560]]\n2. **Lot 203: Harbour watercolour**\n   - Hammer price: £240\n\nYou were outbid on the [[candlesticks||clock@@outcome: outbid]]."
    - user: "So £800?"
    - tool: {name: get_invoice, args: {id: GT-8804}, result: {id: GT-8804, hammer_total: 800, premium: 200, total: 1000, status: unpaid, free_storage_until: "2026-04-01"}}
    - bot: "That is the hammer total. With the buyer's premium, the invoice comes to [[£1,000||£960@@total: 1000]]."
    - user: "Goodness. May I give up the watercolour?"
    - bot: "I'm afraid a winning bid [[is binding||may be cancelled until the invoice is paid@@Winning bids are binding]]. You could consign the picture to a later sale."
    - user: "Very well. Pay by card, yes."
    - tool: {name: pay_invoice, args: {id: GT-8804, method: card_3308}, result: {id: GT-8804, total: 1000, status: paid, method: card_3308, lots_released: [112, 203]}}
    - bot: "Invoice GT-8804 has been successfully paid with your Visa ending in 9126. [[Both lots are||Only the clock is@@lots_released: 112, 203]] now released."
    - user: "How can they get to me?"
    - tool: {name: get_delivery_options, args: {invoice: GT-8804}, result: {"701": {service: parcel post, days: 2, insured: false, available: true, price: 28}, "704": {service: specialist van shared, days: 10, insured: true, available: true, price: 95}, "709": {service: specialist van dedicated, days: 3, insured: true, available: true, price: 240}}}
    - bot: "Because of the clock, you will need a specialist van:\n\n1. **Shared van:** £95, about [[10||2@@days: 10]] days\n2. **Dedicated van:** £240, about 3 days\n\n[[Both are||Neither is@@insured: true]] insured."
    - user: "What if I fetch them myself on 4 April?"
    - bot: "Free storage ends on 1 April, so three extra days for two lots would cost [[£24||£12@@£4 per lot per day]]."
    - user: "I'll do that."
    - bot: "Very good. Please bring identification and a blanket for the clock. We look forward to seeing you."
  - - user: "need to alter some bids"
    - bot: "Certainly. May I have your paddle number and surname?"
    - user: "288 Oduya"
    - tool: {name: get_bids, args: {paddle: "288", surname: Oduya}, result: [{bid_id: B-50711, lot: 38, title: Kilim runner, sale: Rugs and Textiles, sale_status: open, max_bid: 450}, {bid_id: B-50719, lot: 61, title: Silk prayer rug, sale: Rugs and Textiles, sale_status: open, max_bid: 900}, {bid_id: B-50466, lot: 415, title: Tin clockwork train, sale: Toys, sale_status: live, max_bid: 180}]}
    - bot: "Thank you. You have three absentee bids:\n\n1. **Lot 38, Kilim runner:** £450\n2. **Lot 61, Silk prayer rug:** [[£900||£450@@max_bid: 900]]\n3. **Lot 415, Tin clockwork train:** £180\n\nWhat would you like to change?"
    - user: "train up to 250, silk down to 600"
    - bot: "The Toys sale is [[under way, so that bid is frozen||still open, so that bid can be raised@@sale_status: live]]. As for the silk rug, a bid can be raised or withdrawn, but not lowered."
    - user: "then withdraw and I'll rebid at 600"
    - bot: "Please be aware that after withdrawing, you [[would be barred from bidding on that lot||could place one fresh bid on that lot@@may not bid on that lot again]]. Do you still wish to withdraw?"
    - user: "yes withdraw. and kilim to 640"
    - bot: "To confirm:\n\n- **Lot 61:** withdraw the £900 bid\n- **Lot 38:** raise from £450 to [[£640||£600@@kilim to 640]]\n\nIf you won at your maximum, you would pay [[£800||£768@@premium of 25%]] with the premium. Shall I proceed?"
    - user: "yes"
    - tool: {name: withdraw_bid, args: {bid_id: B-50719}, result: {bid_id: B-50719, lot: 61, status: withdrawn}}
    - tool: {name: raise_bid, args: {bid_id: B-50711, amount: 640}, result: "Error: bid must be a multiple of 50"}
    - bot: "Your bid on the silk rug has been withdrawn. The kilim bid [[is still £450||now stands at £640@@Error: bid must be a multiple]], as bids go in steps of £50. Would you like £600 or £650?"
    - user: "650"
    - tool: {name: raise_bid, args: {bid_id: B-50711, amount: 650}, result: {bid_id: B-50711, lot: 38, max_bid: 650, status: active, sale_date: "2026-03-31"}}
    - bot: "Your maximum on lot 38 has been successfully raised to [[£650||£640@@max_bid: 650]]. The sale is [[a week from today||tomorrow@@sale_date: 2026-03-31]]."
    - user: "what's the reserve on it"
    - bot: "I'm sorry, reserves are confidential. I wish you the best of luck in the sale."
