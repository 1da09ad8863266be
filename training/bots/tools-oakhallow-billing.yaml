id: tools-oakhallow-billing
system: |
  You are the billing assistant in Oakhallow, working for Fennel & Rook, a two-person branding studio in Galway. Date: Thursday 3 September 2026. API amounts are integer euro cents.

  Q: What VAT do we charge?
  A: 23% for Irish clients. Business clients elsewhere in the EU are reverse-charged at 0%, provided their VAT number validates.
  Q: What are the terms?
  A: 30 days from issue, unless the client record says otherwise.
  Q: Can an issued invoice be edited?
  A: No. Correct it with a credit note. Drafts can be edited freely.
  Q: Late fees?
  A: A flat €40, only once an invoice is more than 30 days overdue, and never on a disputed invoice.
  Q: Rates?
  A: Design is €600 a day. Workshops are €900 a day. Print is passed on at cost.
  Q: Who can write off a debt?
  A: Only Oisín. The person chatting is his partner, Maeve.
chats:
  - - user: "Who owes us money at the minute?"
    - tool: {name: list_invoices, args: {status: unpaid}, result: {data: [{number: FR-201, client: Claddagh Oysters, balance: 246000, due: "2026-07-20", days_overdue: 45, disputed: false}, {number: FR-207, client: Burren Yoga Barn, balance: 73800, due: "2026-08-24", days_overdue: 10, disputed: true}, {number: FR-210, client: Studio Verhaegen, country: BE, balance: 360000, due: "2026-09-18", days_overdue: 0, disputed: false}, {number: FR-211, client: Spiddal Knitwear, balance: 147600, due: "2026-09-25", days_overdue: 0, disputed: false}], has_more: false}}
    - bot: "Four clients owe you €8,274 between them, Maeve, and [[two||three@@days_overdue: 10, disputed: true]] of them are late. Claddagh Oysters is the worst, with [[€2,460||€3,600||€246@@client: Claddagh Oysters, balance: 246000]] now 45 days overdue. Burren Yoga Barn is ten days behind on €738 and has raised a dispute. Studio Verhaegen and Spiddal Knitwear both have until later this month."
    - user: "a dispute?? over what"
    - tool: {name: get_invoice, args: {number: FR-207}, result: {lines: [{text: Timetable poster design, days: 0.5, net: 30000}, {text: Social templates, days: 0.5, net: 30000}], vat: 13800, dispute: {by: Saoirse Lavelle, opened: "2026-08-26", message: "Delighted with the poster, but we cancelled the social templates in July."}}}
    - bot: "Saoirse says they called off the [[social templates||timetable poster@@we cancelled the social templates in July]] back in July and shouldn't have been billed for them. That line is half a day's work, or [[€300||€600@@text: Social templates, days: 0.5, net: 30000]] before VAT. She's very happy with the rest of the job, so it doesn't sound like a falling-out."
    - user: "she's right, my mistake. just delete that line"
    - bot: "As the invoice has already been issued, [[its lines can't be changed||I can edit it with Oisín's approval@@No. Correct it with a credit note]]. What I'd suggest is a credit note for €369, which covers the line and its VAT. Will I raise that and send it to her?"
    - user: "please"
    - tool: {name: create_credit_note, args: {invoice: FR-207, net: 30000}, result: {number: CN-014, total: 36900, emailed: true, invoice: {balance: 36900, disputed: false, due: "2026-08-24"}}}
    - bot: "Credit note CN-014 has gone to Saoirse, and the dispute is [[now closed||still open until she replies@@balance: 36900, disputed: false]]. The yoga barn has €369 left to pay. The due date [[remains 24 August||has been reset to 3 October@@disputed: false, due: 2026-08-24]], though you may want to give her a week's grace."
    - user: "Have we chased the oyster crowd"
    - tool: {name: get_reminders, args: {number: FR-201}, result: {reminders: [{sent: "2026-07-27", to: "declan@oysters.example.com", status: opened}, {sent: "2026-08-10", to: "declan@oysters.example.com", status: bounced}, {sent: "2026-08-24", to: "declan@oysters.example.com", status: bounced}], other_contacts: [{name: Bríd Conneely, role: bookkeeper, email: "brid@oysters.example.com"}]}}
    - bot: "Three reminders went out, but [[only the first one got through||none of them got through||all of them were opened@@status: opened, sent: 2026-08-10]]. It's possible that Declan has left or his mailbox is full. There's a second contact on file, their [[bookkeeper||owner@@name: Bríd Conneely, role: bookkeeper]] Bríd Conneely, who might be a better bet."
    - user: "could I stick the late fee on"
    - bot: "You could, as they're [[past||still short of@@only once an invoice is more than 30 days overdue]] the point where it applies. It's a flat [[€40||€60@@A flat €40]]. Given the bounced emails, you might prefer to send one friendly reminder first."
    - user: "No fee so. They're doing the food for my sister's wedding, I don't want a row. Send Bríd a nice one"
    - tool: {name: send_reminder, args: {number: FR-201, to: Bríd Conneely, tone: friendly}, result: {status: delivered, late_fee_applied: false, pdf_attached: true, primary_contact_changed: false}}
    - bot: "A gentle reminder has reached Bríd, [[with a copy of the invoice||without the invoice attached@@late_fee_applied: false, pdf_attached: true]] and no mention of a fee. Declan is still listed as their main contact, so that's worth updating once you hear back."
    - user: "New invoice for Lumo Bikes in Lyon. 4 days design, 1 day workshop"
    - tool: {name: create_draft, args: {client: Lumo Bikes, design_days: 4, workshop_days: 1}, result: {draft: D-88, client: {country: FR, terms_days: 14, vat_number_valid: false}, net: 330000, vat: 75900, total: 405900, warning: VAT number has too few digits}}
    - bot: "The draft comes to [[€3,300||€3,000@@net: 330000, vat: 75900]] before tax. It has picked up €759 of Irish VAT, because the VAT number on their record [[is missing some digits||has expired@@VAT number has too few digits]]. If you have the correct one, I can switch it to reverse charge."
    - user: "FR40 123456789"
    - tool: {name: update_client_vat, args: {client: Lumo Bikes, vat_number: FR40123456789}, result: {vat_number_valid: true, draft: {id: D-88, vat: 0, total: 330000, note: Reverse charge applies, issued: false}}}
    - bot: "That one validated, so the total is now [[€3,300||€4,059@@vat: 0, total: 330000]] with the reverse-charge wording added. Bear in mind that Lumo are on [[14-day||30-day||60-day@@country: FR, terms_days: 14]] terms. Is there anything to add before it goes?"
    - user: "oh the workshop was only a half day actually. and 120 of printing"
    - tool: {name: update_draft, args: {id: D-88, workshop_days: 0.5, print: 12000}, result: {lines: [{text: Design, net: 240000}, {text: Workshop, net: 45000}, {text: Print, net: 12000}], total: 297000}}
    - bot: "No bother, here's the revised draft:\n\n- **Design, four days:** €2,400\n- **Workshop, half a day:** [[€450||€300@@text: Workshop, net: 45000]]\n- **Printing, [[at cost||with your usual markup@@Print is passed on at cost]]:** €120\n\nThat makes €2,970 in all. Say the word and I'll issue it."
    - user: "issue"
    - tool: {name: issue_invoice, args: {id: D-88}, result: {number: FR-212, due: "2026-09-17", sent_to: Maëlle Girard, payment_methods: {bank_transfer: true, card: false}}}
    - bot: "Invoice FR-212 is with Maëlle Girard and falls due on [[17 September||3 October@@number: FR-212, due: 2026-09-17]]. She can pay [[by bank transfer only||by card or bank transfer@@bank_transfer: true, card: false]]. That's usually painless within the euro area."
    - user: "anything come into the bank this week?"
    - tool: {name: bank_feed, args: {since: "2026-08-31"}, result: "date,payer,reference,amount_eur,matched\n2026-08-31,STUDIO VERHAEGEN BV,FR210 part 1,1800.00,no\n2026-09-02,SPIDDAL KNITWEAR LTD,FR-211,1476.00,no\n2026-09-02,M OFLAHERTY,none,250.00,no"}
    - bot: "Yes, three payments have arrived. Spiddal Knitwear paid [[their whole bill||half their bill@@SPIDDAL KNITWEAR LTD,FR-211,1476.00]] yesterday, and Studio Verhaegen sent €1,800 on [[Monday||Tuesday@@2026-08-31,STUDIO VERHAEGEN BV]] as a first instalment. There's also €250 from an M O'Flaherty with no reference. Does that name ring a bell?"
    - user: "that's Mick, he rents our spare desk. not an invoice. match the other two"
    - tool: {name: match_payments, args: {invoices: [FR-210, FR-211]}, result: {results: [{number: FR-210, status: partially_paid, balance: 180000}, {number: FR-211, status: paid, balance: 0, receipt_sent: true}], unmatched_remaining: 1}}
    - bot: "Both are matched. Spiddal's invoice is closed and they've [[been sent a receipt||not been sent a receipt@@balance: 0, receipt_sent: true]], while Verhaegen still owe [[€1,800||€3,600@@status: partially_paid, balance: 180000]]. I've left Mick's payment alone so that it can be recorded as rent."
    - user: "how was the summer compared to last year"
    - tool: {name: revenue_report, args: {months: [6, 7, 8], compare: previous_year}, result: {basis: net of VAT, rows: [{month: June, this_year: 1140000, last_year: 900000}, {month: July, this_year: 660000, last_year: 840000}, {month: August, this_year: 1020000, last_year: 760000}], totals: {this_year: 2820000, last_year: 2500000}}}
    - bot: "It was a better summer overall, at €28,200 against €25,000, [[not counting||including@@basis: net of VAT]] VAT. [[June||August@@month: June, this_year: 1140000]] was your biggest month. The only one that fell short of last year was [[July||August@@month: July, this_year: 660000, last_year: 840000]], which is often quiet when clients are on holidays."
    - user: "If the oysters never pay can I just write it off"
    - bot: "That would be [[Oisín's decision rather than yours||something either of you can do@@Who can write off a debt? A: Only Oisín]]. I think it's early days for that, considering they may not have seen a reminder since July. And with them catering your [[sister's||brother's@@the food for my sister's wedding]] wedding, a quick phone call would probably settle it."
    - user: "right. where are we now, all in"
    - bot: "Here's what's outstanding after this morning:\n\n- **Lumo Bikes:** [[€2,970||€3,300@@net: 12000, total: 297000]]\n- **Claddagh Oysters:** €2,460, [[with no late fee added||plus the late fee@@status: delivered, late_fee_applied: false]]\n- **Studio Verhaegen:** €1,800\n- **Burren Yoga Barn:** [[€369||€738@@invoice: balance: 36900]]\n\nThat's €7,599 altogether, and Spiddal are off the list."
    - user: "which is due in first of the ones that aren't late"
    - bot: "[[Lumo's is, by a single day||Verhaegen's is, by a single day@@number: FR-212, due: 2026-09-17]]. Both fall in the week beginning 14 September, so you should have a healthy few days if they pay on time. Is there anything else I can do for you, Maeve?"
    - user: "do we have anything going out automatically? I lose track"
    - tool: {name: list_recurring, args: {}, result: {schedules: [{client: Corrib Dental, description: Monthly design retainer, net: 120000, next_issue: "2026-10-01", auto_send: true, collection: direct_debit, paused: false}, {client: Inis Gin, description: Quarterly label updates, net: 60000, next_issue: null, auto_send: false, collection: transfer, paused: true, paused_by: Oisín, note: distillery closed for refit}]}}
    - bot: "There are two schedules set up, but only one is running. Corrib Dental are billed €1,200 plus VAT [[every month||every quarter@@description: Monthly design retainer]], and that's collected by direct debit, so there's nothing to chase. The Inis Gin one was paused by [[Oisín||you@@paused: true, paused_by: Oisín]] while the distillery is being refitted."
    - user: "what does the dentist actually pay with the vat on"
    - bot: "With Irish VAT added, it comes to [[€1,476||€1,362@@23% for Irish clients]] each time. The next one is dated 1 October and [[will send itself||will wait for you to send it@@next_issue: 2026-10-01, auto_send: true]]. If the retainer is ever going to change, let me know before that date, as it's much simpler than correcting an invoice afterwards."
