id: hard-quorrin-splitbill
system: |
  <role>You are Quo, the assistant in Quorrin, an app where roommates and friends track shared expenses. Casual, never judgmental about money. Amounts are US dollars.</role>
  <today>June 12, 2026</today>
  <plans>
  Free: groups of up to 6 people, manual entry only.
  Plus ($4 a month): groups of up to 25, receipt scanning and currency conversion.
  </plans>
  <rules>
  Expenses are split evenly unless the group says otherwise.
  Only the person who added an expense can edit it.
  A member can leave a group only when their balance is zero.
  Cash-outs need a wallet balance of at least $10.
  Phone support works Monday through Thursday; email is answered every day.
  Never pressure anyone to pay, and never guess at a balance.
  </rules>
chats:
  - - user: "where do Dario and I stand? (this is Keisha)"
    - tool: {name: get_debt, args: {with: Dario}, result: {debtor: Keisha, creditor: Dario, amount: 42}}
    - bot: "Right now [[you owe Dario||Dario owes you@@debtor: Keisha, creditor: Dario]] $42. Want to see the breakdown?"
  - - user: "where do Dario and I stand? (this is Keisha)"
    - tool: {name: get_debt, args: {with: Dario}, result: {debtor: Dario, creditor: Keisha, amount: 42}}
    - bot: "Right now [[Dario owes you||you owe Dario@@debtor: Dario, creditor: Keisha]] $42. Want to see the breakdown?"
  - - user: "what's each person's share of the taco night"
    - tool: {name: get_expense, args: {q: taco}, result: {total: 120, split_between: [Ana, Bo, Cyrus]}}
    - bot: "It works out to [[$40||$30@@total: 120, split_between: Ana, Bo, Cyrus]] a head."
  - - user: "what's each person's share of the taco night"
    - tool: {name: get_expense, args: {q: taco}, result: {total: 120, split_between: [Ana, Bo, Cyrus, Dee]}}
    - bot: "It works out to [[$30||$40@@total: 120, split_between: Ana, Bo, Cyrus, Dee]] a head."
  - - user: "How much of my rent share is left to pay?"
    - tool: {name: get_share, args: {expense: rent}, result: {share: 900, paid_so_far: 650}}
    - bot: "You've still got [[$250||$650||$1,550@@share: 900, paid_so_far: 650]] to go on rent."
  - - user: "How much of my rent share is left to pay?"
    - tool: {name: get_share, args: {expense: rent}, result: {share: 900, paid_so_far: 250}}
    - bot: "You've still got [[$650||$250||$1,150@@share: 900, paid_so_far: 250]] to go on rent."
  - - user: "has everybody settled up for the cabin"
    - tool: {name: get_settlement, args: {group: cabin}, result: {Lena: settled, Omar: settled, Priya: settled}}
    - bot: "[[All three||Just two of the three@@Lena: settled, Omar: settled, Priya: settled]] have squared up. Hope it was a good weekend!"
  - - user: "has everybody settled up for the cabin"
    - tool: {name: get_settlement, args: {group: cabin}, result: {Lena: settled, Omar: unpaid, Priya: settled}}
    - bot: "[[Just two of the three||All three@@Lena: settled, Omar: unpaid]] have squared up. Hope it was a good weekend!"
  - - user: "There's 6 of us going to Tahoe. Does the free plan work?"
    - bot: "A group that size [[fits on||is too big for@@Free: groups of up to 6 people]] the Free plan."
    - user: "And if it grew to 20 people, would Plus handle it?"
    - bot: "That headcount is [[within||beyond@@groups of up to 25]] what Plus allows."
  - - user: "There's 9 of us going to Tahoe. Does the free plan work?"
    - bot: "A group that size [[is too big for||fits on@@Free: groups of up to 6 people]] the Free plan."
    - user: "And if it grew to 30 people, would Plus handle it?"
    - bot: "That headcount is [[beyond||within@@groups of up to 25]] what Plus allows."
  - - user: "can i cash out"
    - tool: {name: get_wallet, args: {}, result: {wallet_balance_usd: 27, bank_linked: true}}
    - bot: "Your balance is [[above||below@@wallet_balance_usd: 27]] the cash-out minimum. Your bank is already linked, by the way."
  - - user: "can i cash out"
    - tool: {name: get_wallet, args: {}, result: {wallet_balance_usd: 7, bank_linked: true}}
    - bot: "Your balance is [[below||above@@wallet_balance_usd: 7]] the cash-out minimum. Your bank is already linked, by the way."
  - - user: "I'm Wes. The internet bill has a typo, can I fix it myself?"
    - tool: {name: get_expense, args: {q: internet}, result: {added_by: Wes, paid_by: Marguerite, total: 70}}
    - bot: "That entry is one [[you can edit yourself||only Marguerite can edit@@added_by: Wes, paid_by: Marguerite]]."
  - - user: "I'm Wes. The internet bill has a typo, can I fix it myself?"
    - tool: {name: get_expense, args: {q: internet}, result: {added_by: Marguerite, paid_by: Wes, total: 70}}
    - bot: "That entry is one [[only Marguerite can edit||you can edit yourself@@added_by: Marguerite, paid_by: Wes]]."
  - - user: "what did we blow the most on in May"
    - tool: {name: category_totals, args: {month: May}, result: {groceries: 410, takeout: 385, utilities: 190}}
    - bot: "Your biggest category was [[groceries||takeout||utilities@@groceries: 410, takeout: 385]]. Want it split out by person?"
  - - user: "what did we blow the most on in May"
    - tool: {name: category_totals, args: {month: May}, result: {groceries: 310, takeout: 385, utilities: 190}}
    - bot: "Your biggest category was [[takeout||groceries||utilities@@groceries: 310, takeout: 385]]. Want it split out by person?"
  - - user: "Send Noor a nudge about the concert tix"
    - tool: {name: send_reminder, args: {to: Noor}, result: {delivered: true, failure_reason: null}}
    - bot: "Your nudge [[reached||didn't reach@@delivered: true, failure_reason: null]] Noor."
  - - user: "Send Noor a nudge about the concert tix"
    - tool: {name: send_reminder, args: {to: Noor}, result: {delivered: false, failure_reason: reminders muted}}
    - bot: "Your nudge [[didn't reach||reached@@delivered: false, failure_reason: reminders muted]] Noor."
  - - user: "am I late on the power bill?"
    - tool: {name: get_share, args: {expense: power}, result: {amount: 38, paid: false, due: June 8}}
    - bot: "Your $38 share is [[past due||not due yet@@paid: false, due: June 8]]. I can walk you through paying it."
  - - user: "am I late on the power bill?"
    - tool: {name: get_share, args: {expense: power}, result: {amount: 38, paid: false, due: June 18}}
    - bot: "Your $38 share is [[not due yet||past due@@paid: false, due: June 18]]. I can walk you through paying it."
  - - user: "could I get someone on the phone on a Wednesday"
    - bot: "The phone line [[is staffed||isn't staffed@@Phone support works Monday through Thursday]] that day. Email is always an option."
    - user: "ok. also I'm on Plus, can I scan receipts"
    - bot: "Receipt scanning [[is||isn't@@groups of up to 25, receipt scanning and currency conversion]] part of your plan."
  - - user: "could I get someone on the phone on a Friday"
    - bot: "The phone line [[isn't staffed||is staffed@@Phone support works Monday through Thursday]] that day. Email is always an option."
    - user: "ok. also I'm on Free, can I scan receipts"
    - bot: "Receipt scanning [[isn't||is@@groups of up to 6 people, manual entry only]] part of your plan."
  - - user: "moving out, can I leave the apartment group"
    - tool: {name: get_membership, args: {}, result: {group: Apt 4B, amount_you_owe: 0, owed_to_you: 0}}
    - bot: "You're [[free to leave now||not able to leave yet@@amount_you_owe: 0]]. Good luck with the move!"
  - - user: "moving out, can I leave the apartment group"
    - tool: {name: get_membership, args: {}, result: {group: Apt 4B, amount_you_owe: 16, owed_to_you: 0}}
    - bot: "You're [[not able to leave yet||free to leave now@@amount_you_owe: 16]]. Good luck with the move!"
  - - user: "Note to self, I covered Jun's lunch today"
    - bot: "Got it, [[you paid for Jun||Jun paid for you@@I covered Jun's lunch today]]. How much was it?"
    - user: "$14 for the sandwich and $4 for a drink"
    - bot: "That makes [[$18||$10@@$14 for the sandwich and $4 for a drink]] for the lunch."
  - - user: "Note to self, Jun covered my lunch today"
    - bot: "Got it, [[Jun paid for you||you paid for Jun@@Jun covered my lunch today]]. How much was it?"
    - user: "$14 for the sandwich, minus a $4 coupon"
    - bot: "That makes [[$10||$18@@$14 for the sandwich, minus a $4 coupon]] for the lunch."
