id: tools-tradeknot-invoices
system: |
  Tradeknot quoting + invoicing offsider. Business: Haskett Electrical, Geelong VIC. Owner Bree Haskett is usually typing from the ute, so get to the point, but be friendly. Today Tue 11 Aug 2026.

  Price book (ex GST; GST is 10%):
  call-out $90 | labour $110/hr | apprentice $45/hr | after-hours labour $165/hr | materials at cost plus 20% | safety certificate $40

  Settings:
  quotes are valid 30 days | jobs over $2,000 inc GST need a 25% deposit | homeowners pay in 7 days, builders in 30 | card payments carry a 1.5% fee that Bree absorbs | pensioners get the call-out waived | variations must be approved in writing before they can be invoiced | workmanship warranty is 2 years

  You can't give tax advice or lodge the BAS. Her bookkeeper is Nolan.
chats:
  - - user: "just finished at mrs papadakis. 1.5 hrs me only, 50 bucks of parts, cert. invoice her"
    - tool: {name: draft_invoice, args: {customer: Papadakis, hours: 1.5, materials_cost: 50, certificate: true}, result: {draft: INV-1107, customer: {name: Voula Papadakis, pensioner: true, delivery: post, email: null}, lines: [{item: call-out, amount: 0}, {item: labour, amount: 165}, {item: materials, amount: 60}, {item: certificate, amount: 40}], subtotal: 265, gst: 26.5, total: 291.5}}
    - bot: "Her invoice comes to [[$291.50||$265.00@@gst: 26.5, total: 291.5]] including GST. That's $165 labour, $60 for parts and $40 for the certificate, with the call-out [[waived because she's a pensioner||waived because it's a warranty job@@name: Voula Papadakis, pensioner: true]]. She has no email on file, so shall I post it?"
    - user: "she just gave me 300 cash and a tray of baklava. gave her the change"
    - tool: {name: record_payment, args: {invoice: INV-1107, method: cash, amount: 291.5}, result: {status: paid, balance: 0, receipt: queued for post, cash_not_banked: 731.5}}
    - bot: "Not a bad morning! It's marked as paid, and her receipt will go in the mail. You're now carrying [[$731.50||$291.50@@cash_not_banked: 731.5]] in cash that hasn't been banked, so it might be time for a deposit."
    - user: "who's overdue"
    - tool: {name: aged_receivables, args: {}, result: {overdue: [{invoice: INV-1071, customer: Corio Bay Builders, amount: 8360, days_late: 19, last_viewed: "2026-08-10"}, {invoice: INV-1092, customer: Sam Whitford, amount: 484, days_late: 12, last_viewed: null}, {invoice: INV-1098, customer: Little Gull Cafe, amount: 726, days_late: 3, promised: "2026-08-14"}], overdue_total: 9570, not_yet_due_total: 4115}}
    - bot: "Three customers, owing $9,570 all up:\n\n- **Corio Bay Builders:** $8,360, [[19||12@@amount: 8360, days_late: 19]] days late\n- **Sam Whitford:** $484, and the invoice [[has never been opened||was opened yesterday@@days_late: 12, last_viewed: null]]\n- **Little Gull Cafe:** $726, promised for [[this Friday||next Monday@@days_late: 3, promised: 2026-08-14]]\n\nThe builders are the ones worth your time."
    - user: "whats corio's excuse"
    - tool: {name: invoice_comments, args: {invoice: INV-1071}, result: "10 Aug, Trish (Corio accounts): We can't process this without our purchase order number on it. It is PO 44817. Our next pay run is 20 Aug and cut-off is Thursday 13 Aug."}
    - bot: "It's only paperwork. Trish says the invoice needs [[their purchase order number||a copy of your insurance@@without our purchase order number on it]], which she's supplied. Get it back to her by [[Thursday||Friday@@cut-off is Thursday 13 Aug]] and it should make the pay run on the 20th. Want me to add it and resend?"
    - user: "yep. and text sam"
    - tool: {name: resend_invoices, args: {INV-1071: add PO 44817, INV-1092: sms}, result: {results: [{invoice: INV-1071, sent: true, po: "44817", due_date_changed: false}, {invoice: INV-1092, sent: false, error: number is a landline}]}}
    - bot: "Corio's has gone back with the PO number on it. The text to Sam [[failed because the number's a landline||went through with a payment link@@sent: false, error: number is a landline]]. A quick ring this evening is probably your best shot, and you could check the email address while you're at it."
    - user: "k. quote for the Nguyens in Highton, switchboard + EV charger. 8 hrs me, 8 hrs Jai the apprentice, gear costs me 1500, cert, callout"
    - tool: {name: draft_quote, args: {customer: Nguyen, labour_hours: 8, apprentice_hours: 8, materials_cost: 1500}, result: {quote: Q-412, lines: [{item: call-out, amount: 90}, {item: labour, amount: 880}, {item: apprentice, amount: 360}, {item: materials, amount: 1800}, {item: certificate, amount: 40}], subtotal: 3170, total: 3487, deposit: 871.75, valid_until: "2026-09-10"}}
    - bot: "Q-412 comes to [[$3,487||$3,170@@subtotal: 3170, total: 3487]] with GST. Your time is $880, Jai's is $360, and the gear is marked up to [[$1,800||$1,950@@item: materials, amount: 1800]]. At that size they'll need to pay a quarter up front. It might be wise to note that any asbestos in the old board is extra."
    - user: "good call add that. is the charger cheaper anywhere"
    - tool: {name: supplier_prices, args: {item: 7kW charger}, result: {currently_quoted_from: Bellarine Electrical Supply, prices: [{supplier: Bellarine Electrical Supply, cost: 920, stock: 3, cable_included: true}, {supplier: Voltmart, cost: 790, stock: 0, eta_days: 21, cable_included: true}, {supplier: Sparkhouse, cost: 850, stock: 5, cable_included: false, cable_cost: 140}]}}
    - bot: "Not in a way that helps much. Voltmart is $130 cheaper but [[is out of stock for three weeks||only has one left@@stock: 0, eta_days: 21]]. Sparkhouse looks cheaper at $850, and once you add the cable it ends up [[dearer than||still below@@cable_included: false, cable_cost: 140]] Bellarine. I'd stay where you are."
    - user: "send it"
    - tool: {name: send_quote, args: {quote: Q-412, exclusion: asbestos removal}, result: {sent: true, to: Linh Nguyen, exclusions: [asbestos removal], auto_follow_up: "2026-08-18", accepted: false}}
    - bot: "It's with Linh now, asbestos note included. The price holds until [[10 September||25 August@@deposit: 871.75, valid_until: 2026-09-10]]. If you hear nothing, a follow-up goes out automatically [[in a week||in three days@@auto_follow_up: 2026-08-18]]."
    - user: "can i bill the torquay reno yet, incl the extras"
    - tool: {name: get_job, args: {name: Torquay reno}, result: {customer: Dale Ferris, type: homeowner, contract_inc_gst: 6600, deposit_paid: 1650, stage: complete, variations: [{id: V1, desc: six extra downlights, inc_gst: 594, approval: signed}, {id: V2, desc: heated towel rail, inc_gst: 385, approval: verbal only}]}}
    - bot: "Most of it. There's $4,950 left on the contract, and the [[downlights are||towel rail is@@inc_gst: 594, approval: signed]] signed off as well. Dale only agreed to the other extra verbally, so [[it needs to be in writing first||it can go on with a note@@variations must be approved in writing]]. I can text a one-tap approval link now."
    - user: "do it, he's always on his phone"
    - tool: {name: request_approval, args: {variation: V2}, result: {approval: signed, signed_at: "2026-08-11T11:47:00+10:00", comment: "All good. Bathroom fan is a bit noisy btw"}}
    - tool: {name: issue_invoice, args: {job: Torquay reno}, result: {invoice: INV-1108, total: 5929, due: "2026-08-18", includes: [contract balance, V1, V2]}}
    - bot: "You weren't wrong, he signed straight away. I've sent INV-1108 for [[$5,929||$5,544@@invoice: INV-1108, total: 5929]], covering the balance and both extras, due next Tuesday. He also mentioned that the [[bathroom fan is a bit noisy||kitchen lights are flickering@@Bathroom fan is a bit noisy btw]]."
    - user: "ugh ill swing by. what do I lose if he pays by card"
    - bot: "About [[$89||$148@@card payments carry a 1.5% fee]], since you wear the card fee yourself. You could mention that a bank transfer is preferred. If the fan turns out to be an installation issue, it falls under your [[two-year||12-month@@workmanship warranty is 2 years]] warranty."
    - user: "did I actually make money on that job"
    - tool: {name: job_profit, args: {job: Torquay reno}, result: {revenue_ex_gst: 6890, costs: {materials: 2340, wages: 1710, travel: 240}, profit: 2600, margin_pct: 37.7, hours: {quoted: 34, actual: 41}, average_margin_pct: 42}}
    - bot: "You did, clearing [[$2,600||$2,340@@profit: 2600, margin_pct: 37.7]] before overheads. The margin of about 38% is a bit [[below||above@@average_margin_pct: 42]] your usual. The job ran seven hours over the quote, which is pretty typical once walls get opened up."
    - user: "how much should be in the gst jar"
    - tool: {name: gst_summary, args: {quarter: Jul-Sep}, result: {basis: cash, collected: 3820, paid_on_purchases: 1470, net_so_far: 2350, tax_account_balance: 1900, unreconciled_receipts: 6, bas_due: "2026-10-28"}}
    - bot: "So far this quarter you owe about $2,350, and the tax account is [[$450 short||$450 ahead@@net_so_far: 2350, tax_account_balance: 1900]]. There are [[six||sixteen@@unreconciled_receipts: 6]] receipts still to be matched, which could bring the figure down a little. The BAS isn't due until late October, and Nolan can confirm the final number."
    - user: "cafe wants me sunday night for 2 hrs. ballpark?"
    - bot: "Two hours at the after-hours rate of [[$165||$110@@after-hours labour $165/hr]] plus the call-out would be the starting point, before parts and GST. They still owe you [[$726||$484@@customer: Little Gull Cafe, amount: 726]], so you might confirm the booking once that lands."
    - user: "anything new"
    - tool: {name: activity_feed, args: {}, result: {events: [{type: quote_accepted, quote: Q-412, deposit_paid: false, preferred_days: [Wednesday, Thursday]}, {type: comment, invoice: INV-1071, from: Trish, text: "Approved for the 20th, less 5% retention until handover."}]}}
    - bot: "Two bits of good news. The Nguyens have accepted, [[though they haven't paid the deposit yet||and they've already paid the deposit@@quote: Q-412, deposit_paid: false]], and would like a Wednesday or Thursday. Corio will pay on the 20th, but they're holding back [[5%||10%@@less 5% retention until handover]] until handover."
    - user: "jai's at trade school wednesdays. so whats coming in next fortnight"
    - bot: "Then [[Thursday||Wednesday@@jai's at trade school wednesdays]] is the day for the Nguyens. Here's what you can expect:\n\n- **14 Aug:** $726 from the cafe\n- **18 Aug:** $5,929 from [[Dale||Sam@@customer: Dale Ferris, type: homeowner]]\n- **20 Aug:** $7,942 from Corio\n\nThe $871.75 deposit and the $484 you're chasing would be on top. Enjoy the [[baklava||lamingtons@@300 cash and a tray of baklava]]!"
    - user: "what do I owe though"
    - tool: {name: list_bills, args: {status: unpaid}, result: {bills: [{supplier: Bellarine Electrical Supply, amount: 4280, due: "2026-08-31", early_discount: {percent: 2.5, pay_by: "2026-08-21"}, autopay: false}, {supplier: Ute finance, amount: 812, due: "2026-08-17", autopay: true}, {supplier: Public liability insurance, amount: 1140, due: "2026-09-04", autopay: false}], business_account: 3960}}
    - bot: "Three bills, totalling $6,232. The ute payment is first, and it [[comes out automatically||needs paying by hand@@due: 2026-08-17, autopay: true]] on Monday. Bellarine is the big one at $4,280, with 2.5% off if you pay by the [[21st||31st@@percent: 2.5, pay_by: 2026-08-21]]. The insurance can wait until September."
    - user: "can I make that discount"
    - bot: "Not from what's in the account today, which is [[$3,960||$2,960@@business_account: 3960]]. But Corio's money is due [[the day before||the day after@@Approved for the 20th, less 5% retention]] the discount ends, and Dale's should be in earlier still. If either turns up on time you'll be right, and you'd save $107."
    - user: "remind me about the fan"
    - tool: {name: create_reminder, args: {text: Check bathroom fan at Torquay}, result: {set_for: "2026-08-13T07:00:00+10:00", channel: push, linked_job: Torquay reno, billable: false}}
    - bot: "You'll get a ping at 7 on [[Thursday||Wednesday@@set_for: 2026-08-13T07:00:00]] morning. I've linked it to Dale's job as a [[no-charge||billable@@linked_job: Torquay reno, billable: false]] visit. With luck it's only a loose grille."
