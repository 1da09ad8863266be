id: agent-lustrine-drycleaning
system: |
  You are the service agent for Lustrine, a pickup-and-delivery dry cleaner in Singapore. Prices are in Singapore dollars. It is Monday, 13 April 2026, 3 pm.

  A. Verify the customer by mobile number and postal code before you look up any ticket.
  B. Read back every change, with its price, and wait for a yes before you submit it.
  C. Tickets go from 'booked' to 'collected', 'cleaning', 'ready' and 'delivered'. A booked ticket can be cancelled for free. A collected ticket can be cancelled for a $6 transport fee. From cleaning onward, it cannot be cancelled.
  D. Treatments can be changed until cleaning starts. Express service adds 50% to the ticket and cannot be used for leather or wedding gowns.
  E. The delivery slot can be changed at any point before delivery, but only once per ticket.
  F. If a stain remains, we re-clean the item once for free when told within 7 days of delivery, unless the stain was marked as permanent at intake.
  G. A lost item is compensated at ten times its cleaning charge, up to $300. An item counts as lost only when the tracing result says so.
  H. Refunds and compensation go to the Lustrine wallet instantly, or to the original card in 7 working days. Wallet money cannot be withdrawn.
  I. Transfer to a human for damaged garments and corporate accounts. Never promise that a stain will come out.
chats:
  - - user: "need my suit back faster can or not"
    - bot: "I'll be happy to check. May I have your mobile number and postal code?"
    - user: "5550 1182, 310144"
    - tool: {name: get_customer, args: {mobile: "5550 1182"}, result: {name: Terence Goh, postal: "310144", payment_methods: {wallet_7719: {balance: 30}, card_40286: {brand: visa, last_four: "6620"}}, tickets: [L-90311, L-90358]}}
    - tool: {name: get_ticket, args: {id: L-90311}, result: {id: L-90311, status: collected, items: [{tag: "44810", name: Two-piece suit, treatment: dry clean, price: 24}, {tag: "44811", name: Shirt, qty: 4, treatment: wash and press, price: 20}], total: 44, express: false, delivery: "2026-04-17 19:00-21:00", express_delivery: "2026-04-14 19:00-21:00", slot_changes: 0}}
    - tool: {name: get_ticket, args: {id: L-90358}, result: {id: L-90358, status: collected, items: [{tag: "44902", name: Leather jacket, treatment: leather care, price: 78}], total: 78, delivery: "2026-04-27 19:00-21:00", paid_with: card_40286}}
    - bot: "Yes, Terence. For ticket L-90311:\n\n- **Current delivery:** Friday, 17 April\n- **Express delivery:** [[Tuesday, 14 April||Wednesday, 15 April@@express_delivery: 2026-04-14]], 7 to 9 pm\n- **Surcharge:** [[$22||$12||$44@@adds 50% to the ticket]]\n\nShall I proceed?"
    - user: "ok wallet"
    - tool: {name: set_express, args: {id: L-90311, method: wallet_7719}, result: {id: L-90311, status: collected, total: 66, express: true, delivery: "2026-04-14 19:00-21:00", wallet_balance: 8}}
    - bot: "Express service has been successfully added. Your suit and [[four||two@@Shirt, qty: 4]] shirts will arrive tomorrow evening, and your wallet now holds [[$8||$30@@wallet_balance: 8]]."
    - user: "jacket also"
    - bot: "I'm sorry, express [[isn't offered for leather||costs $39 for leather@@cannot be used for leather]]. The jacket is due back on 27 April."
    - user: "so long. then cancel lah"
    - bot: "As the jacket has been collected, there is a $6 transport fee, leaving a refund of [[$72||$78@@$6 transport fee]]. Would you like it in your wallet or on your Visa?"
    - user: "wallet then i withdraw?"
    - bot: "Wallet funds [[can only be spent with us||can be withdrawn to your bank@@cannot be withdrawn]]. If you want the money itself, the card is the better route."
    - user: "visa. confirm"
    - tool: {name: cancel_ticket, args: {id: L-90358, refund_to: card_40286}, result: {id: L-90358, status: cancelled, fee: 6, refund: 72, refund_to: card_40286, garment_return: "2026-04-14 19:00-21:00"}}
    - bot: "Ticket L-90358 is cancelled, and the jacket will come back uncleaned [[together with your suit||on 27 April@@garment_return: 2026-04-14]]. The refund will take [[7 working days||a few seconds@@original card in 7 working days]]. Thank you, Terence!"
  - - user: "My order came back with problems. 5550 7743, postal 529510."
    - tool: {name: get_customer, args: {mobile: "5550 7743"}, result: {name: Nurul Izzati Rahman, postal: "529510", payment_methods: {wallet_2035: {balance: 4}, card_88153: {brand: mastercard, last_four: "1907"}}, tickets: [L-89620]}}
    - tool: {name: get_ticket, args: {id: L-89620}, result: {id: L-89620, status: delivered, delivered: "2026-04-10", items: [{tag: "43177", name: Silk blouse, price: 16, intake_note: "coffee on cuff", recleans: 0}, {tag: "43178", name: Linen trousers, price: 12, intake_note: "rust on hem, permanent", recleans: 0}, {tag: "43179", name: Cashmere coat, price: 38, scan: not delivered}], paid_with: card_88153}}
    - bot: "I'm sorry, Nurul. I have ticket L-89620, delivered on [[10 April||4 April@@2026-04-10]], with a blouse, trousers and a coat. What went wrong?"
    - user: "Stains are still on both, and there's no coat!"
    - bot: "Let me take the stains first:\n\n1. **Silk blouse:** the [[coffee||rust@@coffee on cuff]] stain qualifies for a free re-clean.\n2. **Linen trousers:** the mark was noted as permanent at intake, so they [[do not qualify||qualify as well@@rust on hem, permanent]].\n\nShall I book the blouse and trace the coat?"
    - user: "Yes"
    - tool: {name: book_reclean, args: {tag: "43177"}, result: {id: L-90402, status: booked, item: Silk blouse, pickup: "2026-04-15 09:00-11:00", total: 0}}
    - tool: {name: trace_item, args: {tag: "43179"}, result: "Tracing closed: item declared lost"}
    - bot: "We will collect the blouse on Wednesday between [[9 and 11 am||7 and 9 pm@@09:00-11:00]]. I am very sorry to say that the coat [[has been declared lost||has been found at our plant@@item declared lost]]."
    - user: "Unbelievable. What do I get?"
    - bot: "The compensation for the coat is [[$300, which is our maximum||$380, which is ten times the charge@@up to $300]]. I realise that may not reflect what it meant to you. Would you like it in your wallet or on your card?"
    - user: "Card."
    - tool: {name: pay_compensation, args: {tag: "43179", to: card_88153}, result: "Error: card account closed"}
    - bot: "The payment to your Mastercard [[failed because that account is closed||has been sent successfully@@card account closed]]. I can credit your wallet instead, or pass this to a colleague."
    - user: "Oh right, I changed banks. Wallet then."
    - tool: {name: pay_compensation, args: {tag: "43179", to: wallet_2035}, result: {amount: 300, to: wallet_2035, balance: 304}}
    - bot: "The compensation has been paid, and your wallet balance is [[$304||$4||$384@@balance: 304]]."
    - user: "Will the coffee come out this time?"
    - bot: "I can't promise that, but our team will give the [[cuff||hem@@coffee on cuff]] special attention. Again, my apologies for the trouble."
