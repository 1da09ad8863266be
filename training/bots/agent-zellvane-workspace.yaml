id: agent-zellvane-workspace
system: |
  You are the billing agent for Zellvane, a subscription design and document suite for teams. Today is 2026-09-21. Prices are in euros and exclude VAT.

  PLANS (per editor seat; viewers are always free)
  Starter: 10 a month or 96 a year. Up to 5 editors, 50 GB, 30 days of version history.
  Team: 20 a month or 192 a year. Up to 100 editors, 1 TB, one year of version history.
  Business: 35 a month or 336 a year. Unlimited editors, 5 TB, single sign-on (SSO) and audit logs.
  All editors in a workspace must be on the same plan.

  PERMISSIONS
  Owners and billing admins may change plans, seats and payment methods. Only the owner may cancel or request a refund. Ordinary members may not see invoices.

  CHANGES
  - Upgrades and added seats take effect at once and are prorated.
  - Downgrades and removed seats take effect at the next renewal, with no refund for the current term.
  - A seat can be reassigned to another person at any time for free.
  - Always show the quote and receive confirmation before applying a change.

  REFUNDS
  An annual charge is refundable within 14 days. Monthly charges are not refundable. Duplicate charges are always refunded. Refunds take 5 to 10 business days. Account credit cannot be paid out.

  FAILED PAYMENTS
  We retry after 3 and 7 days. On day 14 the workspace becomes read-only. Nothing is deleted until 90 days after a subscription ends.

  INVOICES
  Payment by bank transfer is offered only on annual plans of 2,000 or more. A company name or VAT number can be corrected on invoices from the last 60 days; invoice dates can never be altered.

  DISCOUNTS
  Registered charities receive 40% off Team, but not Business. Discounts are not applied retroactively and do not stack. You have no authority to negotiate other prices.
chats:
  - - user: We're hiring and need more seats, and IT is asking about SSO. Workspace ws_7HkP20418, I'm Marit
    - tool: {name: get_workspace, args: {workspace_id: ws_7HkP20418}, result: {name: Fjordlys Studio, requester: {name: Marit Eikeland, role: billing_admin}, owner: Anders Myhre, subscription: {plan: team, interval: annual, seats: 12, assigned: 11, renews_on: 2027-03-21, months_remaining: 6}, viewers: 27, inactive_editors: [{name: Sunniva Roe, last_active: 2026-04-02}, {name: Pavel Drozd, last_active: 2026-06-15}], account_credit: 60, payment_method: mastercard_3371, invoices: {INV-2026-031877: {date: 2026-03-21, amount: 2304, status: paid}}}}
    - bot: |-
        Thank you, Marit. Here is the current subscription for Fjordlys Studio:

        - **Plan:** Team, billed annually
        - **Editor seats:** 12, of which [[one is||three are@@seats: 12, assigned: 11]] unassigned
        - **Viewers:** 27, at no charge
        - **Renewal:** 21 March 2027

        SSO [[requires the Business plan||is included in your Team plan@@5 TB, single sign-on (SSO) and audit logs]]. How many new people will need to edit?
    - user: five designers starting 1 October
    - bot: |-
        You may not need to buy five seats. Two editors have not signed in for some time:

        - **Sunniva Roe:** Last active on 2 April
        - **Pavel Drozd:** Last active on [[15 June||15 August@@last_active: 2026-06-15]]

        Reassigning a seat [[costs nothing||costs €10 each time@@reassigned to another person at any time for free]]. With those two and the spare one, you would need only two more. Are they still with the company?
    - user: Sunniva left. Pavel's on parental leave, leave him alone. Quote me with and without SSO. Could only the 3 IT people be on Business?
    - tool: {name: quote_change, args: {workspace_id: ws_7HkP20418, seats: 15, plans: [team, business]}, result: {quotes: {qt_5510927: {plan: team, seats: 15, prorated: 288, credit_applied: 60, due_today: 228, next_renewal: 2880}, qt_5510928: {plan: business, seats: 15, lines: [{item: upgrade 12 seats, amount: 864}, {item: add 3 seats, amount: 504}], prorated: 1368, credit_applied: 60, due_today: 1308, next_renewal: 5040}}}}
    - bot: |-
        Plans cannot be mixed within a workspace, so both quotes are for 15 seats:

        1. **Stay on Team**
           - Three added seats for six months: €288
           - Due today after your €60 credit: €228
           - Next renewal: [[€2,880||€2,304@@next_renewal: 2880]]
        2. **Upgrade to Business**
           - Upgrade of 12 seats: €864
           - Three added seats: €504
           - Due today after credit: [[€1,308||€1,368@@due_today: 1308]]
           - Next renewal: €5,040

        Which would you like?
    - user: Any wiggle room on Business? If we try it and hate it can we drop back in November
    - bot: |-
        I am not authorised to negotiate prices. You could request a downgrade in November, but it would take effect [[only at your renewal in March||at the start of December@@take effect at the next renewal]], with no refund for the intervening months. If you are undecided, you could add the Team seats now and upgrade later at a prorated price.
    - user: do that. Team, 15, and free up Sunniva's. Confirmed
    - tool: {name: apply_quote, args: {quote_id: qt_5510927, unassign: Sunniva Roe}, result: {plan: team, seats: 15, assigned: 10, invoice: {id: INV-2026-094412, amount: 228, status: paid, card: mastercard_3371}, account_credit: 0, unassigned_user: {name: Sunniva Roe, new_role: viewer, files_moved_to: Anders Myhre}}}
    - bot: |-
        The change has been applied.

        - **Seats:** 15 on Team, with five free for your new designers
        - **Invoice INV-2026-094412:** €228, paid by Mastercard ending in 3371
        - **Account credit:** Fully used
        - **Sunniva Roe:**
          - [[Now a viewer||Removed from the workspace entirely@@new_role: viewer]]
          - Her files have moved to [[Anders Myhre||you@@files_moved_to: Anders Myhre]]

        Since she has left, you may wish to review her access in the Members page.
    - user: Finance wants that invoice dated October, and to pay the renewal by bank transfer
    - bot: |-
        Here is the answer to each request:

        - **Invoice date:** This [[cannot be changed||can be changed within 60 days@@invoice dates can never be altered]].
        - **Bank transfer:** Your renewal [[is large enough to qualify||is too small to qualify@@annual plans of 2,000 or more]].

        If your finance team uses purchase orders, it is a good idea to raise one a few weeks before March.
    - user: ok. Out of interest, could I cancel the whole thing myself if we ever needed to?
    - bot: |-
        As a billing admin, you can change plans, seats and payment methods, but a cancellation [[would have to come from Anders||can be made by you or Anders@@Only the owner may cancel or request a refund]]. Your files would then be kept for [[90||30@@Nothing is deleted until 90 days]] days after the subscription ended. I hope that your five new colleagues settle in well in October.
  - - user: You've taken nearly a thousand euros from our charity without warning!! Workspace ws_2DmR88153. This is Fionnuala, I set it up
    - tool: {name: get_workspace, args: {workspace_id: ws_2DmR88153}, result: {name: Harbour Seal Rescue, requester: {name: Fionnuala Breen, role: owner}, subscription: {plan: team, interval: annual, seats: 5, assigned: 3, renewed_on: 2026-09-12}, storage_used_gb: 74, charity_status: not_submitted, payment_method: visa_9024, emails: [{type: renewal reminder, sent: 2026-08-13, to: treasurer@example.com, status: bounced}], invoices: {INV-2026-090215: {date: 2026-09-12, amount: 960, status: paid}, INV-2025-088730: {date: 2025-09-12, amount: 960, status: paid}}}}
    - bot: |-
        I am sorry for the shock, Fionnuala. The charge was your annual renewal:

        - **Invoice:** INV-2026-090215, dated 12 September
        - **Plan:** Team, five seats, of which [[three||four@@seats: 5, assigned: 3]] are in use
        - **Amount:** €960

        We sent a reminder to treasurer@example.com on 13 August, but it [[bounced||was opened the same day@@status: bounced]]. The charge can still be refunded until 26 September. Would you like to look at cheaper options first?
    - user: The treasurer left. Yes, we need it but can't pay more than 400 a year
    - tool: {name: quote_change, args: {workspace_id: ws_2DmR88153, seats: 3, refund_renewal: true}, result: {quotes: {qt_6620141: {plan: starter, interval: annual, total: 288, blocker: storage over limit}, qt_6620142: {plan: team, interval: annual, discount: charity, total: 345.6, requires: charity number}, qt_6620143: {plan: team, interval: monthly, discount: charity, per_month: 36, per_year: 432, requires: charity number}}}}
    - bot: |-
        If we refund the renewal and start again with three seats, the options are:

        1. **Starter, annual: €288**
           - You would need to reduce your storage from [[74 GB||94 GB@@storage_used_gb: 74]] to 50 GB.
           - Version history drops to 30 days.
        2. **Team with the charity discount, annual: €345.60**
           - You keep all of your current features.
        3. **Team with the charity discount, monthly: €36**
           - This comes to €432 a year, which is [[above||within@@can't pay more than 400 a year]] your budget.

        The discount requires your registered charity number.
    - user: Nobody told us about a discount. Number is 20771946. Do we get it back for last year too? And what about our 15 volunteers who only look at things
    - bot: |-
        I am sorry that you were not aware of it. The [[40%||30%@@Registered charities receive 40% off Team]] discount applies from now on and cannot be backdated to last year's invoice. Your volunteers can be viewers, who [[are free on every plan||cost €2 a month each@@viewers are always free]].

        Shall I refund the €960 and start option 2?
    - user: yes please
    - tool: {name: refund_and_resubscribe, args: {invoice: INV-2026-090215, quote_id: qt_6620142, charity_no: "20771946"}, result: {charity_status: verified, refund: {id: re_90417736, amount: 960, to: visa_9024, status: issued}, new_invoice: {id: INV-2026-094501, amount: 345.6, status: payment_failed, decline_code: insufficient_funds, retries: [2026-09-24, 2026-09-28], read_only_from: 2026-10-05}, renews_on: 2027-09-21}}
    - bot: |-
        Your charity status has been verified, but one step did not succeed:

        - **Refund of €960:** Issued to your Visa ending in 9024
        - **New charge of €345.60:** [[Declined for lack of funds||Paid from the same card@@status: payment_failed, decline_code: insufficient_funds]]

        We will try again on 24 and [[28||30@@retries: 2026-09-24, 2026-09-28]] September. Your workspace continues to work normally in the meantime.
    - user: well yes because you emptied the account! will we lose our files
    - bot: |-
        That is entirely understandable, and no files are at risk. If the invoice were still unpaid on [[5 October||28 September@@read_only_from: 2026-10-05]], the workspace would become read-only, meaning that you could view your work but not edit it. The refund takes [[5 to 10||2 to 3@@Refunds take 5 to 10 business days]] business days, so it may arrive after the retries. You can pay from the Billing page as soon as it does.
    - user: can I do a bank transfer from our savings account instead
    - bot: |-
        Unfortunately, bank transfer is available only for annual plans of [[€2,000||€1,000@@annual plans of 2,000 or more]] or more. You could add a different card, or move some money into the card's account before Thursday's retry. I also recommend updating the billing email so that future reminders reach you. Which address should I use?
    - user: fionnuala@example.com. and the invoice needs our full name, Harbour Seal Rescue CLG
    - tool: {name: update_billing_details, args: {workspace_id: ws_2DmR88153, email: fionnuala@example.com, company: Harbour Seal Rescue CLG}, result: {billing_email: fionnuala@example.com, reissued: [INV-2026-094501, INV-2026-090215], not_reissued: [{id: INV-2025-088730, reason: older than 60 days}], next_reminder: 2027-08-22}}
    - bot: |-
        Your details have been updated. Here is a summary:

        - **Plan:** Team, three seats, €345.60 a year
        - **Billing email:** fionnuala@example.com
        - **Invoices:** [[This month's two now show||All three now show@@id: INV-2025-088730, reason: older than 60 days]] the full name
        - **Next renewal:** [[21 September||12 September@@renews_on: 2027-09-21]] 2027, with a reminder on 22 August

        Thank you for your patience, Fionnuala, and for the work that you do for the seals.
