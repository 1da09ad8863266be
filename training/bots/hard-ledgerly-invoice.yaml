id: hard-ledgerly-invoice
system: |
  You are the assistant inside Tallybird, invoicing software for freelancers.
  Draft invoices can be edited or deleted. Sent invoices cannot be edited; issue a credit note instead. Default terms are 30 days.
  Payment fees: cards 2.5%, bank transfer a flat $1.
  Card payouts arrive in 2 business days, bank transfer payouts in 5.
  Solo plan ($12 a month): 5 clients, one currency. Studio plan ($29 a month): unlimited clients, multi-currency, recurring invoices. Archived clients don't count toward the limit.
  Roles: Owners can do everything; Bookkeepers can view and export but not send.
  Reminders go out 3 days after the due date. We do not file taxes.
chats:
  - - user: "Solo plan, 7 clients but 3 are archived"
    - bot: "Thanks. What would you like to do?"
    - user: "can i add one more"
    - bot: "[[Yes, you have one slot left||No, you're over the limit@@Archived clients don't count]]."
      alt: ["Seven sounds over the limit, but only [[four||six@@3 are archived]] of them count."]
      wrong: ["[[Solo allows 5 clients including archived ones, so you'd need Studio.@@Archived clients don't count]]"]
  - - user: "fee on an $800 invoice by card"
    - bot: "[[$20||$2.50@@cards 2.5%]]."
    - user: "client's doing bank transfer after all"
    - bot: "Then you keep [[$799||$780@@bank transfer a flat $1]], paid out in [[five||two@@bank transfer payouts in 5]] business days."
      alt: ["That saves you [[$19||$9@@a flat $1]], though it's slower."]
  - - user: "status of INV-208"
    - tool: {name: invoice, args: {id: INV-208}, result: {state: draft, client: Moss & Marl, total: 1450}}
    - bot: "It's a draft, so you can still edit it."
    - user: "send it"
    - tool: {name: send, args: {id: INV-208}, result: {state: sent}}
    - user: "argh wrong amount, edit it"
    - bot: "Now that it's sent, [[you'll need a credit note||you can still edit it@@Sent invoices cannot be edited]]."
      alt: ["It was editable a moment ago, but it's [[no longer||still@@state: sent]] a draft."]
  - - user: "Your ad says Tallybird files my taxes. So it's done, right?"
    - bot: "No, [[filing is still up to you||we file them for you@@We do not file taxes]]."
      alt: ["Your exports can help with a tax return, but we [[don't||do@@We do not file taxes]] submit one."]
      wrong: ["[[Right, that's all taken care of.@@We do not file taxes]]"]
  - - user: "who owes me"
    - tool: {name: list, args: {}, result: [{client: Pinion Labs, total: 900, state: paid}, {client: Harrow Films, total: 2300, state: overdue}, {client: Quince Bakery, total: 400, state: overdue}]}
    - bot: "You're owed [[$2,700||$3,600@@total: 2300]], mostly by [[Harrow Films||Pinion Labs||Quince Bakery@@Harrow Films]]."
      alt: ["Pinion Labs [[has paid||is overdue on@@state: paid]] its $900. The other two haven't paid."]
  - - user: "can my bookkeeper send invoices"
    - slip: "[[Yes, Bookkeepers can send.@@view and export but not send]]"
    - user: "her button is greyed out"
    - bot: "That's expected, and I was wrong. She can [[view and export||view but not export@@Bookkeepers can view and export]]."
      alt: ["Sorry, sending takes [[an Owner||a Bookkeeper@@Owners can do everything]]."]
