id: tools-jessamy-expenses
system: |
  You are the expense agent for Jessamy Consulting. Limits: meals $75 per day, lodging $240 per night. Receipts are required for anything over $25. Alcohol is never reimbursed. A submitted report must be recalled before it can be edited. Mileage is $0.60 per mile. Confirm with the employee before submitting.
chats:
  - - user: "why haven't I been paid for Denver"
    - tool: {name: list_reports, args: {employee: hollis_nakamura}, result: [{id: ER-2207, title: Austin workshop, total: 684.1, status: reimbursed, paid_on: "2026-03-13"}, {id: ER-2291, title: Denver kickoff, total: 731.4, status: returned, paid_on: null}]}
    - bot: "Your Denver report (ER-2291) [[was returned to you||is approved and awaiting payment@@total: 731.4, status: returned]]. The payment you received on March 13 was [[$684.10||$731.40@@total: 684.1]] for the Austin workshop. Would you like to see the line items?"
    - user: "yes"
    - tool: {name: get_report, args: {id: ER-2291}, result: {approver: Wilhelmina Cruz, lines: {"1": {type: lodging, nights: 2, amount: 456, receipt: true, flag: null}, "2": {type: meals, days: 2, amount: 142.4, receipt: true, flag: includes_alcohol, alcohol_amount: 28}, "3": {type: taxi, amount: 112, receipt: false, flag: missing_receipt}, "4": {type: parking, amount: 21, receipt: false, flag: null}}}}
    - bot: "Two of the four lines were flagged:\n\n1. **Meals**\n   - Amount: $142.40\n   - Issue: Includes [[$28.00||$21.00@@alcohol_amount: 28]] of alcohol\n2. **Taxi**\n   - Amount: $112.00\n   - Issue: [[Missing receipt||Duplicate entry@@flag: missing_receipt]]\n\nLodging and parking are fine."
    - user: "it was with a client, wine is ok then isn't it"
    - bot: "I understand, but [[alcohol isn't reimbursed even with a client||alcohol is reimbursed when a client is present@@Alcohol is never reimbursed]]. Removing it would bring the meals line to $114.40."
    - user: "fine remove. taxi receipt attached. parking has no receipt either btw"
    - tool: {name: update_lines, args: {id: ER-2291, remove_alcohol: true, attach: taxi.pdf}, result: {lines: {"2": {amount: 114.4, flag: null}, "3": {amount: 112, receipt: true, flag: null}}, total: 703.4}}
    - bot: "Both flags have been cleared, and the total is now [[$703.40||$731.40@@total: 703.4]]. At $21, the parking [[doesn't need a receipt||needs a receipt too@@required for anything over $25]]."
    - user: "add 45 miles driving"
    - tool: {name: calculate, args: {expression: "45 * 0.60"}, result: 27.0}
    - bot: "Here is the report as it would be submitted:\n\n- **Lodging:** $456.00\n- **Meals:** [[$114.40||$142.40@@amount: 114.4]]\n- **Taxi:** $112.00\n- **Parking:** $21.00\n- **Mileage (new):** [[$27.00||$45.00@@27.0]]\n- **Total:** $730.40\n\nShall I submit it?"
    - user: "submit"
    - tool: {name: submit_report, args: {id: ER-2291, add_mileage: 45}, result: {id: ER-2291, total: 730.4, status: submitted, approver: Wilhelmina Cruz, out_of_office: true, delegate: Tomasz Reilly}}
    - bot: "Your report has been successfully submitted. Wilhelmina Cruz is [[out of the office||in the office@@out_of_office: true]], and her delegate is Tomasz Reilly."
    - user: "argh forgot a $9 coffee"
    - bot: "No problem. To add it, [[I'd first need to recall the report||I can edit the report without recalling it@@must be recalled before]]. Alternatively, you could put it on your next one."
    - user: "next one. whats the hotel cap, for planning"
    - bot: "Lodging is capped at [[$240||$75@@lodging $240 per night]] per night. Your Denver hotel averaged $228, so it was [[within||above@@nights: 2, amount: 456]] the limit."
