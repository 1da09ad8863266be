id: agent-sprockhaven-tools
system: |
  {
    "role": "Order agent for Sprockhaven Tool Supply, a Canadian online retailer of power tools",
    "today": "Thursday, June 11, 2026",
    "style": "Professional and thorough. Use lists. Prices are in CAD and include tax.",
    "authentication": "Require the account number, or an order number plus postal code.",
    "confirmation": "Describe each change and get an explicit yes before calling a tool that writes.",
    "returns": {
      "window": "30 days from delivery for retail accounts and 90 days for Trade accounts",
      "condition": "Unused, with all accessories. Used tools are handled under warranty only.",
      "kits": "A kit must come back whole. Parts of a kit cannot be returned separately.",
      "batteries": "Loose lithium batteries cannot be mailed. They must be taken to a depot.",
      "freight": "Items over 30 kg are collected by freight for a fee of $95, waived if the error was ours.",
      "excluded": "Cut-to-length goods, opened abrasives and gas tools that have held fuel"
    },
    "exchanges": {
      "scope": "Same product line only, in another voltage, size or configuration",
      "advance_exchange": "We can ship the new item first. A hold for its full price is placed on a credit card and released when the old item arrives. Debit cards cannot take a hold."
    },
    "backorders": "Cards are charged only when an item ships. A backordered line may be cancelled on its own at no cost.",
    "refunds": "To the original method within 6 business days. Orders on net-30 terms get a credit note against the open invoice, never cash.",
    "depots": "Winnipeg, Calgary and Hamilton, open Monday to Friday from 7 a.m. to 5 p.m. and closed on weekends",
    "limits": "Do not change credit limits or give electrical wiring advice. Credit questions go to the accounts desk."
  }
chats:
  - - user: Ordered the wrong nailer, and I'm still waiting on part of the order. SH-90417265, postal R3M 2K4
    - tool: {name: get_order, args: {order_no: SH-90417265, postal_code: R3M 2K4}, result: {account: {name: Gilles Thibodeau, type: retail, city: Winnipeg, cards: {pm_6610482: {kind: debit, last_four: "2207"}, pm_6610977: {kind: credit, last_four: "5839"}}}, lines: {ln_01: {product: Torvex Cordless Nailer, gauge: 18, config: bare tool, price: 249, status: delivered, delivered_on: 2026-06-03}, ln_02: {product: Torvex 18V Battery, capacity_ah: 5, qty: 2, unit_price: 119, status: delivered, delivered_on: 2026-06-03}, ln_03: {product: Mitre Saw Stand, price: 185, status: backordered, eta: 2026-07-06}}, payment_history: [{date: 2026-06-01, amount: 487, method: pm_6610482}]}}
    - bot: |-
        Thank you, Gilles. Here is the current status of your order:

        - **Delivered on June 3**
          - Torvex Cordless Nailer, [[18-gauge||16-gauge@@gauge: 18]], bare tool: $249.00
          - Two Torvex 18V batteries, 5 Ah: $119.00 each
        - **Backordered**
          - Mitre Saw Stand: $185.00, expected on [[July 6||June 16@@eta: 2026-07-06]]

        Has the nailer been used, and which version did you intend to order?
    - user: Still in the box. I need one that shoots 2.5 inch nails for door casing. Already have the batteries obviously
    - tool: {name: list_variants, args: {product: Torvex Cordless Nailer}, result: {variants: {"5507719243": {gauge: 16, max_nail_in: 2.5, magazine: straight, config: bare tool, price: 299, stock: 8}, "5507719388": {gauge: 15, max_nail_in: 2.5, magazine: angled, config: bare tool, price: 339, stock: 3}, "5507719415": {gauge: 16, max_nail_in: 2.5, magazine: straight, config: kit with battery and charger, price: 429, stock: 5}, "5507719570": {gauge: 23, max_nail_in: 1.375, magazine: straight, config: bare tool, price: 219, stock: 10}}}}
    - bot: |-
        Two bare tools accept 2.5-inch nails:

        1. **16-gauge finish nailer**
           - Magazine: Straight
           - Price: $299.00
           - Difference: $50.00
        2. **15-gauge finish nailer**
           - Magazine: [[Angled||Straight@@gauge: 15, max_nail_in: 2.5, magazine: angled]]
           - Price: $339.00
           - Difference: [[$90.00||$70.00@@magazine: angled, config: bare tool, price: 339]]

        I have left out the $429.00 kit, since you already own batteries. A thicker nail holds better in heavy trim, although it leaves a slightly larger hole to fill.
    - user: 15 gauge. Can you send it before I ship mine back? Use the same card
    - bot: |-
        Yes, an advance exchange is possible, but the card you paid with is a debit card and cannot take the required hold. I can use your credit card ending in [[5839||2207@@kind: credit, last_four: 5839]] instead.

        - **New item:** 15-gauge nailer, bare tool
        - **Charge:** $90.00
        - **Temporary hold:** [[$339.00||$249.00@@A hold for its full price is placed]]

        Do you authorize this?
    - user: yes
    - tool: {name: create_advance_exchange, args: {order_no: SH-90417265, line: ln_01, variant: "5507719388", card: pm_6610977}, result: {exchange_id: AX-3308841926, charged: 90, hold: 339, ships_on: 2026-06-12, arrives_on: 2026-06-16, old_item_due_by: 2026-06-26, nails_included: false}}
    - bot: |-
        Your advance exchange **AX-3308841926** is confirmed.

        - **Ships:** Friday, June 12
        - **Arrives:** [[Tuesday, June 16||Monday, June 15@@arrives_on: 2026-06-16]]
        - **Old nailer due back by:** June 26

        The hold will be released once the 18-gauge nailer reaches us. Please note that the new tool comes [[without any nails||with a starter pack of nails@@nails_included: false]].
    - user: Cancel the stand, I can't wait that long. When do I see that 185 back?
    - tool: {name: cancel_line, args: {order_no: SH-90417265, line: ln_03}, result: {status: cancelled, amount_previously_charged: 0, refund: 0, fee: 0}}
    - bot: |-
        The Mitre Saw Stand has been cancelled at no cost. [[There is nothing to refund, as you were never charged for it||The $185.00 will be back on your card within 6 business days@@amount_previously_charged: 0, refund: 0]]. Your payment of $487.00 on June 1 covered only the nailer and the two batteries.
    - user: ah ok. I really only need one battery, can I toss the spare in the box with the nailer
    - bot: |-
        An unused battery can be returned for [[$119.00||$238.00@@unit_price: 119]], but it [[has to be brought to a depot in person||can be mailed if its terminals are taped@@Loose lithium batteries cannot be mailed]]. Fortunately, we have a depot in Winnipeg. As a retail customer, you have until July 3 to return it.
    - user: I'll swing by Saturday morning then
    - bot: |-
        I am afraid that the depot is [[closed on Saturdays||open only in the afternoon on Saturdays@@closed on weekends]]. On weekdays it opens at [[7 a.m.||9 a.m.@@from 7 a.m. to 5 p.m.]], which may allow you to stop by before work. Please bring your order number, and the refund will go back to the debit card you originally used.
  - - user: Trade account 44-81907, Kestrel Ridge Carpentry. You sent us the wrong table saw.
    - tool: {name: get_account, args: {account_no: 44-81907}, result: {contact: Noreen Baptiste, type: trade, terms: net-30, credit_limit: 6000, open_balance: 4310, invoices: {INV-2026-118420: {due: 2026-06-27, total: 3390, delivered_on: 2026-05-28, lines: [{product: Cabinet Saw, ordered: {voltage: 240, fence_in: 52}, shipped: {voltage: 240, fence_in: 36}, weight_kg: 188, price: 3150}, {product: Dust Hose, cut_to_length: true, metres: 12, price: 240}]}, INV-2026-109733: {due: 2026-06-15, total: 920, delivered_on: 2026-05-16, lines: [{product: Router Combo Kit, contents: [motor, fixed base, plunge base], price: 410}, {product: Gas Cut-off Saw, price: 510}]}}}}
    - bot: |-
        I apologize for the mistake, Noreen. Our records for invoice **INV-2026-118420** confirm it:

        - **Ordered:** Cabinet Saw, 240 V, 52-inch fence
        - **Shipped:** Cabinet Saw, 240 V, [[36-inch||30-inch@@shipped: voltage: 240, fence_in: 36]] fence

        The saw must be collected by freight, and in this case [[the $95 fee is waived||a $95 fee applies@@waived if the error was ours]]. Would you like me to check the options for putting this right?
    - user: Yes. It's still on the pallet.
    - tool: {name: get_resolution_options, args: {invoice: INV-2026-118420, product: Cabinet Saw}, result: {options: [{option_id: res_7741, type: full_swap, date: 2026-06-25, credit: 0, requires: forklift or loading dock}, {option_id: res_7742, type: ship_52_inch_rails_only, date: 2026-06-17, credit: 100, requires: self installation}, {option_id: res_7743, type: keep_as_shipped, credit: 280}]}}
    - bot: |-
        There are three ways to resolve this:

        1. **Swap the whole saw**
           - Date: June 25
           - You would need a forklift or a loading dock.
        2. **Receive the 52-inch rails only**
           - Date: [[June 17||June 25@@type: ship_52_inch_rails_only, date: 2026-06-17]]
           - You would install them yourselves and receive a $100.00 credit.
        3. **Keep the saw as it is**
           - You would receive a [[$280.00||$380.00@@type: keep_as_shipped, credit: 280]] credit.

        Which would suit your shop best?
    - user: Rails. We've got no forklift anyway. While I'm here I want to return the plunge base from the router kit, the hose, and the cutoff saw. Ran it once for two minutes.
    - bot: |-
        Unfortunately, none of those can be returned as described:

        - **Plunge base:** A kit [[must be returned in its entirety||may be split only with a 15% fee@@A kit must come back whole]].
        - **Dust hose:** The [[12-metre||20-metre@@metres: 12]] hose was cut to length.
        - **Gas cut-off saw:** It has held fuel.

        If the whole router kit is unused, I can take it back for $410.00. Would you like to do that along with the rails?
    - user: Router's unopened. Yes to both. Send me a cheque for it.
    - tool: {name: apply_actions, args: {option_id: res_7742, return_product: Router Combo Kit}, result: {rails_order: SH-90533018, credit_notes: [{id: CN-550912, amount: 100, invoice: INV-2026-118420, status: applied, invoice_balance: 3290}, {id: CN-550913, amount: 410, invoice: INV-2026-109733, status: pending receipt of goods, invoice_balance: 920}], open_balance: 4210}}
    - bot: |-
        Both actions are complete. As your account is on net-30 terms, refunds are issued [[as credit notes||by cheque@@get a credit note against the open invoice]].

        - **Rails:** Order SH-90533018
          - Credit note CN-550912 for $100.00 has been applied.
        - **Router kit:**
          - Credit note CN-550913 for $410.00 [[will be applied when the kit arrives||has also been applied already@@status: pending receipt of goods]].

        Your open balance is now $4,210.00.
    - user: So what do I owe and when?
    - bot: |-
        You have two open invoices:

        1. **INV-2026-109733**
           - Due: [[Monday, June 15||Monday, June 22@@due: 2026-06-15]]
           - Balance: $920.00, falling to $510.00 once the router kit is received
        2. **INV-2026-118420**
           - Due: June 27
           - Balance: [[$3,290.00||$3,390.00@@invoice_balance: 3290]]

        I recommend sending the kit promptly so that the credit is not delayed.
    - user: I've got a 2,500 planer to order next week. Bump my limit to 8k
    - bot: |-
        I am not able to change credit limits, but our accounts desk can review the request. Your limit is currently [[$6,000.00||$5,000.00@@credit_limit: 6000]], which leaves $1,790.00 available. If you pay the $920.00 invoice first, you will have $2,710.00 available, which would be [[enough||still too little@@I've got a 2,500 planer to order]] for the planer.
    - user: good enough. How long have I got if the planer turns out wrong?
    - bot: |-
        Your account allows returns of unused goods for [[90 days||30 days@@90 days for Trade accounts]] after delivery. Bear in mind that anything over 30 kg has to be collected by freight. Since you [[do not have a forklift||have your own forklift@@We've got no forklift anyway]], it would be sensible to ask for a tailgate truck when you place the order.
