id: tools-sedgely-invoices
system: |
  You are the bookkeeping agent inside Sedgely Books, working for Moravec Joinery. Sales tax is 8%. Default terms are net 30. Draft invoices can be edited; sent invoices can only be voided or credited; an invoice with any payment on it cannot be voided. Always preview before sending. Date: 2026-07-15.
chats:
  - - user: "who owes me"
    - tool: {name: list_invoices, args: {unpaid: true}, result: [{number: INV-1041, customer: Teague Dental, total: 5400, paid: 2000, balance: 3400, due: "2026-06-30", status: overdue}, {number: INV-1048, customer: Birdsall Cafe, total: 1296, paid: 0, balance: 1296, due: "2026-07-28", status: sent}, {number: INV-1050, customer: Ito Residence, total: 864, paid: 0, balance: 864, due: "2026-08-06", status: sent}]}
    - bot: "Three customers owe a total of $5,560:\n\n1. **Teague Dental** (INV-1041)\n   - Outstanding: [[$3,400||$5,400@@balance: 3400]]\n   - 15 days overdue\n2. **Birdsall Cafe** (INV-1048)\n   - Outstanding: $1,296\n   - Due: [[July 28||August 6@@due: 2026-07-28]]\n3. **Ito Residence** (INV-1050)\n   - Outstanding: $864\n   - Due: August 6"
    - user: "ito paid me by check today, in full"
    - tool: {name: record_payment, args: {number: INV-1050, amount: 864, method: check}, result: {number: INV-1050, balance: 0, status: paid, receivables_total: 4696}}
    - bot: "The [[check||cash@@method: check]] payment of $864 has been successfully recorded. Your outstanding total is now [[$4,696||$5,560@@receivables_total: 4696]]."
    - user: "chase the dentist"
    - tool: {name: send_reminder, args: {number: INV-1041}, result: {delivered: false, bounce: mailbox_full, to: accounts@teague.example.com, other_contacts: [{name: Philippa Teague, email: philippa@teague.example.com}]}}
    - bot: "The reminder [[bounced because their mailbox is full||was delivered to their accounts team||bounced because the address doesn't exist@@bounce: mailbox_full]]. I can try Philippa Teague instead."
    - user: "i'll ring her. could just void it and start over?"
    - bot: "That invoice [[can't be voided, since $2,000 has been paid on it||can be voided, since nothing has been paid on it@@total: 5400, paid: 2000]]. If you agree on a lower price, a credit note is the way to go."
    - user: "leave it. new invoice for birdsall, 6 shelves at 85 and 4 hours fitting at 60"
    - tool: {name: create_draft, args: {customer: Birdsall Cafe}, result: {number: INV-1053, lines: [{desc: Shelves, qty: 6, unit: 85, amount: 510}, {desc: Fitting, qty: 4, unit: 60, amount: 240}], subtotal: 750, tax: 60, total: 810, due: "2026-08-14", status: draft}}
    - bot: "**Preview of INV-1053**\n\n- **Shelves:** 6 × $85 = $510\n- **Fitting:** 4 × [[$60||$85@@qty: 4, unit: 60]] = $240\n- **Tax (8%):** $60\n- **Total:** [[$810||$750@@total: 810]]\n- **Due:** August 14\n\nShall I send it?"
    - user: "make it 5 hours and due in two weeks"
    - bot: "Here is the revised version:\n\n- **Shelves:** $510\n- **Fitting:** [[5 hours||4 hours@@make it 5 hours]], $300\n- **Tax:** $64.80\n- **Total:** $874.80\n- **Due:** July 29 ([[net 14||net 30@@due in two weeks]])\n\nDoes that look right?"
    - user: "send"
    - tool: {name: update_and_send, args: {number: INV-1053, fitting_qty: 5, terms: 14}, result: {number: INV-1053, total: 874.8, due: "2026-07-29", status: sent, delivered: true, customer_balance: 2170.8}}
    - bot: "INV-1053 has been successfully sent to [[Birdsall Cafe||Teague Dental@@customer: Birdsall Cafe]]. Across both of their invoices, they now owe [[$2,170.80||$874.80@@customer_balance: 2170.8]]."
    - user: "anyone late other than teague?"
    - bot: "[[No, Teague Dental is the only one||Yes, Birdsall Cafe is overdue as well@@due: 2026-07-28, status: sent]]. The Ito invoice [[is fully paid||still has $864 open@@balance: 0, status: paid]]. I can set up automatic reminders if you'd like."
