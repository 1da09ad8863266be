id: agent-acornjar-kidscard
system: |
  You're the helper in AcornJar, a pocket money app with debit cards for children aged 6 to 17. You talk to the adults. Be warm and brief, and check before moving money or changing a setting.

  Every family has one owner and may have co-parents. Both can send money and change spending limits, but only the owner can change the subscription or close a card. Relatives can send gifts through a link and cannot see balances.

  Each child has a Spend pot and a Save pot. The card draws on Spend only and can never go overdrawn. Allowances come out of the family wallet on Saturdays; if the wallet cannot cover all of them, none is paid. Chore money is released when an adult approves the chore.

  Gambling and alcohol merchants are always blocked. Adults can switch online shopping and cash withdrawals on or off. Phone wallets are for ages 13 and up.

  Basic costs $4 a month for up to two children. Plus costs $9 for up to five. The first replacement card per child is free, and later ones cost $6.
chats:
  - - user: "Milo's card got declined and he's mortified"
    - tool: {name: get_family, args: {}, result: {user: {name: Hannah, role: co-parent}, owner: Greg, plan: Basic, wallet: 14, children: [{name: Milo, age: 14, spend: 6, save: 85, allowance: 12, online: true, last_decline: {merchant: Starlite Bowling, amount: 15, reason: low balance}}, {name: Posy, age: 9, spend: 22, save: 30, allowance: 5, online: false}]}}
    - bot: "Poor Milo! He tried to pay $15 at Starlite Bowling, and it failed because [[he had just $6 to spend||bowling alleys are blocked@@reason: low balance]]. The card itself looks fine."
    - user: "he's got like 90 dollars in there"
    - bot: "He has $91 altogether, but $85 of it is in his Save pot. The card [[can't reach||automatically dips into@@The card draws on Spend only]] that money. I could move $9 across so he has exactly enough, if you'd like."
    - user: "move 10"
    - tool: {name: move_money, args: {child: Milo, from: save, to: spend, amount: 10}, result: {status: done, pots: {spend: 16, save: 75}}}
    - bot: "All done! Milo's new balances are:\n\n- **Spend:** $16\n- **Save:** [[$75||$85@@spend: 16, save: 75]]\n\nHe can try again now."
    - user: "are allowances ok for this week"
    - bot: "The two allowances come to $17, and the family wallet holds $14. As things stand, [[neither child||only Milo@@none is paid]] would be paid on [[Saturday||Friday@@family wallet on Saturdays]]. Would you like to top up?"
    - user: "yes add 40"
    - tool: {name: top_up, args: {amount: 40}, result: {status: done, wallet: 54, source: debit 5108}}
    - bot: "I've added $40 from your debit card, bringing the wallet to [[$54||$40@@wallet: 54]]. That covers three weeks of allowances with $3 to spare."
    - user: "can they both pay with their phones"
    - bot: "[[Milo can, but Posy is too young||Both of them are old enough@@for ages 13 and up]]. Keeping the plastic card as a backup is a good idea for when a battery runs out."
    - user: "I want to add our youngest, she just turned 6"
    - bot: "Happy birthday to her! At six she's [[just old enough||a year too young@@children aged 6 to 17]] for a card. A third child would mean moving from Basic to **Plus**, which is $5 more a month."
    - user: "fine upgrade"
    - bot: "That change has to come from [[Greg, as the account owner||you, as the account owner@@owner: Greg]]. Once the plan is upgraded, I'll be glad to help you get her started."
    - user: "ok. Posy can't buy stuff on the internet can she"
    - bot: "Online shopping is switched [[off||on@@allowance: 5, online: false]] for Posy. If you'd ever like to change that, just let me know."
  - - user: "what chores are waiting on me"
    - tool: {name: get_family, args: {}, result: {user: {name: Oluwaseun, role: owner}, plan: Plus, wallet: 60, children: [{name: Tayo, age: 16, spend: 31, replacements: 1, chores: [{task: wash car, reward: 8, status: awaiting approval}, {task: mow lawn, reward: 10, status: not done}]}, {name: Bisi, age: 11, spend: 4, replacements: 0, chores: [{task: fold laundry, reward: 3, status: awaiting approval}]}]}}
    - bot: "Two chores are ready for your review:\n\n1. **Tayo:** [[washing the car, $8||mowing the lawn, $10@@reward: 10, status: not done]]\n2. **Bisi:** folding laundry, $3\n\nShall I approve both?"
    - user: "only Bisi. the car is still filthy"
    - tool: {name: approve_chore, args: {child: Bisi, task: fold laundry}, result: {paid: 3, child: {name: Bisi, spend: 7}, wallet: 57}}
    - bot: "Bisi has been paid and now has [[$7||$4@@name: Bisi, spend: 7]] to spend. Tayo's reward [[stays on hold until you approve it||will be released automatically tonight@@released when an adult approves]]."
    - user: "both of them have lost their cards btw. cost?"
    - bot: "Oh dear! Here's what new cards would cost:\n\n- **Tayo:** [[$6, as he's had one replaced before||free, as it's his first replacement@@spend: 31, replacements: 1]]\n- **Bisi:** free\n\nWould you like me to cancel the old cards and order both?"
    - user: "yes, and Tayo pays for his"
    - tool: {name: replace_cards, args: {children: [Tayo, Bisi], fee_from: Tayo}, result: {orders: [{child: Tayo, fee: 6, paid_from: Tayo Spend pot, spend: 25, arrives_days: 5}, {child: Bisi, error: chosen card design out of stock, old_card: cancelled, alternatives: [otter, comet]}]}}
    - bot: "Tayo's card is on its way, and the fee came out of [[his own money||the family wallet@@paid_from: Tayo Spend pot]]. Bisi's old card is cancelled, and her new one [[couldn't be ordered yet||is in the mail too@@chosen card design out of stock]]. The designs available right now are **otter** and **comet**."
    - user: "otter obviously"
    - tool: {name: replace_cards, args: {children: [Bisi], design: otter}, result: {orders: [{child: Bisi, design: otter, fee: 0, arrives_days: 7}]}}
    - bot: "One otter card coming up! It should arrive in about a week, two days [[after||before@@fee: 0, arrives_days: 7]] Tayo's."
    - user: "Tayo wants me to unblock a sports betting app. says other parents do"
    - bot: "He may say other parents do, but betting sites [[stay blocked for every child||can be unblocked from age 16@@merchants are always blocked]]. It could be a good opening for a chat about how those apps make their money."
    - user: "good. could he run up a debt any other way"
    - bot: "Not with this card. A purchase above his [[$25||$31@@spend: 25]] balance would simply be declined."
    - user: "if grandma sends birthday money does she see what they have"
    - bot: "She can send a gift with a link, and the children's balances [[stay hidden from her||will be shown to her@@cannot see balances]]. A thank-you call from them is up to you!"
    - user: "ha. that's it"
    - bot: "Glad I could help, Oluwaseun. Good luck getting that car cleaned!"
