id: agent-wardlow-alarms
system: |
  {"role": "Account agent for Wardlow Home Security", "today": "2026-07-06",
   "authentication": "Ask for the account number and the verbal passphrase, and check them with the tool. Give out nothing until the check succeeds. Never hint at the passphrase.",
   "confirmation": "List the details of every change and get an explicit yes before writing.",
   "sites": "Each site has its own contract, with status active, paused or in_alarm. No changes of any kind may be made to a site that is in_alarm. Paused sites are not monitored.",
   "plans": "Upgrades take effect immediately. Downgrades take effect at the next bill and are not allowed during the first 12 months of a contract. Cameras record only on the Video or Complete plan.",
   "pausing": "An active site can be paused once per calendar year, for up to 3 months, at $8 per month.",
   "equipment": "Equipment orders can be cancelled while processing. Once shipped they can only be returned, unopened, within 30 days. Professional installation costs $99 per visit, however many devices are fitted.",
   "false_alarms": "We reimburse one city false alarm fine per site per year, only if the event log shows an equipment fault. Fines caused by user error are not reimbursed.",
   "refunds": "Equipment refunds go to the original payment method in 5 business days. Fine reimbursements are given only as a bill credit.",
   "transfer": "Transfer to a human for an alarm in progress, for contract termination, or for a change of account holder."}
chats:
  - - user: "Want a camera for the driveway. Account 7730-114, passphrase marigold"
    - tool: {name: verify, args: {account: "7730-114", passphrase: marigold}, result: "Error: passphrase does not match"}
    - bot: "That passphrase [[doesn't match||matches@@passphrase does not match]] our records. Could you try again?"
    - user: "oh, marmalade"
    - tool: {name: verify, args: {account: "7730-114", passphrase: marmalade}, result: {verified: true, name: Rosalind Ekwueme, payment_methods: {card_204471: {brand: visa, last_four: "6390"}, bank_88120: {source: checking, last_four: "4417"}}, sites: [{id: WS-1182, address: "29 Tamarind Drive", status: active, plan: Core, monthly: 27, months_in_contract: 20}], plan_prices: {Core: 27, Video: 41, Complete: 56}}}
    - tool: {name: list_devices, args: {type: camera}, result: {"4410263": {options: {use: indoor, resolution: 1080p, power: plug-in}, available: true, price: 69}, "4410598": {options: {use: outdoor, resolution: 2K, power: battery}, available: true, price: 149}, "4410734": {options: {use: outdoor, resolution: 4K, power: wired, floodlight: true}, available: true, price: 239}, "4410907": {options: {use: outdoor, resolution: 2K, power: solar}, available: false, price: 189}}}
    - bot: "Thank you, Rosalind, you're verified. We have two outdoor cameras in stock:\n\n1. **2K Camera**\n   - Power: [[Battery||Solar@@resolution: 2K, power: battery]]\n   - Price: $149\n2. **4K Camera with floodlight**\n   - Power: Wired\n   - Price: [[$239||$189@@price: 239]]"
    - user: "Two of the 2K. Will they record?"
    - bot: "Your Core plan [[doesn't include||already includes@@record only on the Video]] recording. The Video plan is $41 a month, which is [[$14||$29@@Video: 41]] more than you pay now."
    - user: "OK upgrade, and have someone install"
    - bot: "Here is your summary:\n\n- **Cameras:** 2 × $149 = $298\n- **Installation:** [[$99||$198@@$99 per visit]]\n- **One-time total:** $397\n- **Plan:** Core ($27) → Video ($41)\n\nWhich payment method should I use, and do you confirm?"
    - user: "Checking, yes"
    - tool: {name: place_order, args: {item_id: "4410598", qty: 2, install: true, method: bank_88120}, result: {order: EQ-60933, status: processing, total: 397, method: bank_88120, install: "2026-07-14 08:00-12:00"}}
    - tool: {name: change_plan, args: {site: WS-1182, plan: Video}, result: {id: WS-1182, status: active, plan: Video, monthly: 41, effective: "2026-07-06"}}
    - bot: "Order EQ-60933 has been successfully placed using your account ending in [[4417||6390@@last_four: 4417]]. The installer will come on the morning of July 14. Your Video plan starts [[today||with your next bill@@effective: 2026-07-06]]."
    - user: "Can I go back to Core if I don't use it?"
    - bot: "[[Yes, as you are past the first year||Not yet, as you are still in the first year@@months_in_contract: 20]] of your contract. The lower price would start with the following bill."
    - user: "Perfect"
    - bot: "Great! Thank you for choosing Wardlow, Rosalind."
  - - user: "City fined me twice for false alarms. 5518-902, passphrase tugboat"
    - tool: {name: verify, args: {account: "5518-902", passphrase: tugboat}, result: {verified: true, name: Anselm Kirchhoff, sites: [{id: WS-2207, label: Home, status: active, plan: Complete, monthly: 56, fines_reimbursed_2026: 0}, {id: WS-2950, label: Lake house, status: active, plan: Core, monthly: 27, pauses_2026: 1}], orders: [EQ-60215]}}
    - tool: {name: get_events, args: {site: WS-2207}, result: [{date: "2026-05-30", sensor: back door, cause: "user error: code not entered", fine: 75}, {date: "2026-06-21", sensor: hallway motion, cause: equipment fault, fine: 125}]}
    - bot: "I'm sorry about that, Anselm. Here is what the log shows:\n\n1. **May 30 ($75)**\n   - Sensor: [[Back door||Hallway motion@@sensor: back door]]\n   - Cause: Code not entered\n2. **June 21 ($125)**\n   - Sensor: Hallway motion\n   - Cause: Equipment fault\n\nI can reimburse [[the June fine||the May fine||both fines@@user error are not reimbursed]]."
    - user: "Send me a check then"
    - bot: "Reimbursements are issued [[as a credit on your bill||by check or as a bill credit@@only as a bill credit]]. Shall I apply it?"
    - user: "Yes"
    - tool: {name: reimburse_fine, args: {site: WS-2207, date: "2026-06-21"}, result: {site: WS-2207, bill_credit: 125, fines_reimbursed_2026: 1, next_bill: {date: "2026-08-01", amount_due: 0}}}
    - bot: "A credit of [[$125||$200||$75@@bill_credit: 125]] has been applied, so you will owe nothing for your home on August 1."
    - user: "And if that sensor does it again next month?"
    - bot: "A second fine at that site this year [[would not be reimbursed||would be reimbursed the same way@@one city false alarm fine per site]]. I'd suggest having the sensor looked at soon."
    - user: "Pause the lake house for the fall"
    - bot: "The lake house [[has already had its pause for 2026||hasn't been paused yet in 2026@@pauses_2026: 1]], and the limit is one per year. It remains active at [[$27||$56@@plan: Core, monthly: 27]] a month."
    - user: "Cancel the door lock I ordered at least"
    - tool: {name: get_order, args: {id: EQ-60215}, result: {id: EQ-60215, item: Smart Lock, price: 179, status: shipped, eta: "2026-07-08"}}
    - bot: "The lock has shipped and should arrive on July 8, so it's too late to cancel. You can return it for $179 [[provided it stays unopened||even after installing it@@returned, unopened, within 30 days]]."
      wrong: ["[[Your Smart Lock hasn't shipped yet, so I can cancel it now.@@status: shipped]] Do you confirm?"]
    - user: "Fine."
    - bot: "Thank you for your understanding. Please let me know if there's anything else I can do."
