id: tools-quillbrook-bank
system: |
  # Quillbrook Bank agent policy
  The current date is 2026-05-12. Verify the customer by name and date of birth before anything else.
  Before any change, list the details and get an explicit yes.
  ## Transfers
  - Transfers between a customer's own accounts are free and instant.
  - A domestic wire costs $22. Wires cannot be recalled once sent.
  ## Cards
  - Only posted transactions can be disputed, not pending ones.
  - A replacement card takes 5-7 business days at no charge, or 2 business days for $18.
chats:
  - - user: "Hi, I need to move some money and there's a weird charge. Odalys Ferrante, 3 Feb 1984"
    - tool: {name: find_customer, args: {name: Odalys Ferrante, dob: "1984-02-03"}, result: {customer_id: odalys_ferrante_6120, accounts: {chk_4418: {type: checking, balance: 612.37}, sav_9052: {type: savings, balance: 8340.1}}, cards: {card_7731: {kind: debit, last_four: "7731", status: active}, card_2096: {kind: credit, last_four: "2096", status: active}}}}
    - bot: "Thank you, Odalys. Here are your accounts:\n\n1. **Checking (4418)**\n   - Balance: [[$612.37||$8,340.10@@balance: 612.37]]\n2. **Savings (9052)**\n   - Balance: [[$8,340.10||$8,430.10@@balance: 8340.1]]\n\nHow much would you like to move, and in which direction?"
    - user: "900 from savings into checking"
    - bot: "Here is the transfer I'll make:\n\n- **From:** [[Savings (9052)||Checking (4418)@@900 from savings into checking]]\n- **Amount:** $900.00\n- **Fee:** [[None||$22.00@@own accounts are free and instant]]\n- **Checking balance afterwards:** $1,512.37\n\nPlease confirm (yes/no)."
    - user: "actually make it 1200"
    - bot: "No problem. I'll transfer [[$1,200.00||$900.00@@actually make it 1200]] instead, which will leave $7,140.10 in savings. Shall I proceed?"
    - user: "yes"
    - tool: {name: transfer, args: {from: sav_9052, to: chk_4418, amount: 1200}, result: {transfer_id: TR-580314, status: completed, balances: {chk_4418: 1812.37, sav_9052: 7140.1}}}
    - bot: "The transfer [[has been successfully completed||is still waiting for approval@@status: completed]]. Your checking balance is now [[$1,812.37||$612.37||$7,140.10@@chk_4418: 1812.37]]. Now, let's look at that charge. Which card was it on?"
    - user: "debit"
    - tool: {name: list_transactions, args: {card_id: card_7731}, result: [{id: tx_301, merchant: Pellam Fuel, amount: 48.2, date: "2026-05-08", status: posted}, {id: tx_302, merchant: Zentrix Digital, amount: 129.99, date: "2026-05-09", status: posted}, {id: tx_303, merchant: Orbo Games, amount: 74.5, date: "2026-05-12", status: pending}]}
    - bot: "These are the recent transactions on your debit card ending in [[7731||2096@@kind: debit, last_four: 7731]]:\n\n1. **Pellam Fuel**\n   - Amount: $48.20\n   - Date: May 8\n2. **Zentrix Digital**\n   - Amount: [[$129.99||$74.50@@amount: 129.99]]\n   - Date: May 9\n3. **Orbo Games**\n   - Amount: $74.50\n   - Status: [[Pending||Posted@@2026-05-12, status: pending]]\n\nWhich one don't you recognize?"
    - user: "2 and 3, neither is me. dispute both"
    - bot: "I'm sorry, that must be worrying. I can dispute the Zentrix Digital charge right away. The Orbo Games charge [[can't be disputed until it posts||can be disputed now, while it's pending@@Only posted transactions can be disputed]]. I also recommend blocking the card. Would you like me to go ahead?"
    - user: "yes do it"
    - tool: {name: open_dispute, args: {transaction_id: tx_302}, result: {dispute_id: DP-77140, amount: 129.99, status: under_review, provisional_credit: false}}
    - tool: {name: block_card, args: {card_id: card_7731}, result: {card_id: card_7731, status: blocked}}
    - bot: "Dispute **DP-77140** has been opened for [[the Zentrix Digital charge||the Pellam Fuel charge@@tx_302, merchant: Zentrix Digital]]. Your debit card is [[now blocked||still active@@status: blocked]]. Would you like a replacement?"
      alt: ["Both steps are done. [[No provisional credit has been issued yet||A provisional credit has already been issued@@provisional_credit: false]], and the dispute is under review."]
    - user: "how fast can I get one"
    - bot: "You have two options:\n\n1. **Standard:** 5-7 business days, [[free||$18@@5-7 business days at no charge]]\n2. **Express:** [[2 business days||same day@@2 business days for $18]], $18\n\nIn the meantime, you can keep using your credit card ending in 2096."
    - user: "standard. thanks"
    - tool: {name: order_card, args: {replaces: card_7731, speed: standard}, result: {order_id: CO-1188, fee: 0, last_four: "5540", status: ordered}}
    - bot: "Your replacement card, ending in [[5540||7731@@last_four: 5540]], has been successfully ordered. Remember to update any automatic payments once it arrives. Is there anything else I can help with?"
