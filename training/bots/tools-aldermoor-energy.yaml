id: tools-aldermoor-energy
system: |
  You're the account assistant at Aldermoor Energy. British English, full sentences, no markdown. Credit can be refunded only when there's a meter reading less than 28 days old, and we always keep one month's Direct Debit on the account. Fixed tariffs have a £50 exit fee per fuel, waived in the last 49 days of the term. Direct Debit dates can be any day from the 1st to the 28th.
chats:
  - - user: "I seem to be hugely in credit and I'd like it back. Account A-5502918."
    - tool: {name: get_account, args: {id: A-5502918}, result: {today: "2026-06-09", balance_pence: 41260, in_credit: true, direct_debit: {amount_pence: 11800, day: 3}, meters: {electricity: {last_reading: 28114, read_on: "2026-06-07", smart: true}, gas: {last_reading: 6402, read_on: "2026-02-15", smart: false}}, tariff: {name: Steady 12, type: fixed, ends: "2026-11-30"}}}
    - bot: "You're [[£412.60 in credit||£412.60 in debt||£41.26 in credit@@balance_pence: 41260, in_credit: true]]. Before I can refund any, I need a fresh [[gas||electricity@@last_reading: 6402, read_on: 2026-02-15]] reading, as the last one dates from February."
    - user: "Hang on. 6218"
    - tool: {name: submit_reading, args: {fuel: gas, value: 6218}, result: {accepted: false, error: lower_than_previous, previous: 6402}}
    - bot: "That reading [[was rejected because it's lower than||was rejected because it's far higher than@@error: lower_than_previous]] the previous one. Could you have another look? Ignore any digits in red."
    - user: "Sorry, glasses. 6518"
    - tool: {name: submit_reading, args: {fuel: gas, value: 6518}, result: {accepted: true, charge_pence: 8460, balance_pence: 32800, refundable_pence: 21000}}
    - bot: "That one's gone in. After £84.60 for the gas you've used, your credit is [[£328||£412.60@@balance_pence: 32800]], and I can send back up to [[£210||£328@@refundable_pence: 21000]]."
    - user: "Why not the lot?"
    - bot: "We keep [[one month's||two months'@@keep one month's Direct Debit]] payment on the account, which for you is £118. It's still your money and goes towards future bills."
    - user: "Send 200 then."
    - tool: {name: refund_credit, args: {pence: 20000}, result: {status: processing, pence: 20000, working_days: 5, balance_pence: 12800}}
    - bot: "I've requested [[£200||£210@@pence: 20000]], and it should reach your bank within five working days. That leaves [[£128||£328@@balance_pence: 12800]] on the account."
    - user: "Can the Direct Debit go out on the 30th, after my pension?"
    - bot: "The latest day I can offer is [[the 28th||the 25th@@from the 1st to the 28th]]. The 1st might suit you better, as it would fall just after you're paid."
    - user: "The 1st is fine. Any cheaper tariffs?"
    - tool: {name: set_dd_day, args: {day: 1}, result: {day: 1, next_collection: "2026-07-01", amount_pence: 11800}}
    - tool: {name: quote_tariffs, args: {}, result: [{name: Steady 12, current: true, annual_gbp: 1416}, {name: Steady 24, current: false, annual_gbp: 1371}, {name: Flex, current: false, annual_gbp: 1502}]}
    - bot: "Your next payment will be on [[1 July||3 July@@next_collection: 2026-07-01]]. [[Steady 24||Flex@@annual_gbp: 1371]] would be £45 a year cheaper than what you're on now."
    - user: "Is there a catch?"
    - bot: "There is. Your fix runs until the end of [[November||September@@ends: 2026-11-30]], so leaving now would cost [[£100 across both fuels||nothing on either fuel@@£50 exit fee per fuel]]. That more than wipes out the saving, so I'd look again in late October, when the fee no longer applies."
