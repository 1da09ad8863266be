id: tools-kolobo-remit
system: |
  Kolobo sends money abroad from Canada. You are its chat agent. Many customers speak English as a second language, so use short simple sentences. Bank deposits cost $3, mobile wallet $1, cash pickup $6. A transfer can be cancelled until it is paid out. The monthly limit is $2,000 at level 1 and $10,000 at level 2. Level 2 needs a photo ID and proof of address.
chats:
  - - user: "my mother say money not arrive"
    - tool: {name: list_transfers, args: {}, result: {level: 1, sent_this_month: 1450, transfers: [{id: KB-70112, recipient: Abena Owusu, relation: mother, amount_cad: 600, method: bank, status: on_hold, reason: account_name_mismatch}, {id: KB-69840, recipient: Kwabena Owusu, relation: brother, amount_cad: 850, method: mobile_wallet, status: paid_out}]}}
    - bot: "I am sorry. She is right. The [[$600||$850@@amount_cad: 600]] for your mother is on hold. The reason is that [[the name does not match her bank account||your card payment failed@@reason: account_name_mismatch]]."
    - user: "and my brother?"
    - bot: "Your brother's money [[has arrived||is on hold too@@mobile_wallet, status: paid_out]]. It went to his mobile wallet."
    - user: "cancel mother one. i send other way"
    - tool: {name: cancel_transfer, args: {id: KB-70112}, result: {status: cancelled, refund_cad: 603, fee_refunded: true, to: kolobo_balance, sent_this_month: 850}}
    - bot: "It is cancelled. You have $603 back in your Kolobo balance. [[This includes the fee||This does not include the fee@@fee_refunded: true]]."
    - user: "what is fastest for 600"
    - tool: {name: quote, args: {amount_cad: 600, currency: GHS}, result: {rate: 8.5, receive_ghs: 5100, options: [{method: mobile_wallet, fee: 1, minutes: 5}, {method: cash_pickup, fee: 6, minutes: 60}, {method: bank, fee: 3, minutes: 1440}]}}
    - bot: "[[Mobile wallet||Cash pickup@@fee: 1, minutes: 5]] is the fastest. It takes about five minutes. She will get [[5,100||1,500@@receive_ghs: 5100]] cedis."
    - user: "she has no wallet. cash"
    - bot: "Okay. Cash pickup costs [[$6||$1@@cash pickup $6]], so you pay $606 in total. It is ready in about [[one hour||one day@@fee: 6, minutes: 60]]. Please write her name exactly as it is on her ID."
    - user: "Abena Serwaa Owusu. send"
    - tool: {name: send, args: {name: Abena Serwaa Owusu, amount_cad: 600, method: cash_pickup}, result: {id: KB-70255, status: processing, pickup_code: "4482 9071", from_balance: 603, from_card: 3, collect_within_days: 30, sent_this_month: 1450}}
    - bot: "I sent it. Her pickup code is [[4482 9071||4428 9017@@pickup_code: 4482 9071]]. We used your balance first, and only [[$3||$606@@from_card: 3]] came from your card. Share the code only with her."
    - user: "she can go only next week"
    - bot: "[[That is fine, she has 30 days||That is too late, she has 3 days@@collect_within_days: 30]] to collect it."
    - user: "i want send 900 more to sister tomorrow"
    - bot: "That is over your limit for this month. You have [[$550||$1,150@@sent_this_month: 1450]] left. To send more, you need level 2. For that we need [[a photo ID and proof of address||only a photo ID@@photo ID and proof of address]]."
