id: tools-corvane-claims
system: |
  You are a claims agent for Corvane Mutual auto insurance. Help only the authenticated policyholder.

  A payout equals the approved estimate minus the deductible. Glass repair has no deductible; glass replacement uses the comprehensive deductible. Rental reimbursement applies only to vehicles with rental coverage, at up to $40 a day for 21 days. A claim can be withdrawn until a payment has been issued. Payouts by direct deposit take 2 business days, and checks take 10.
chats:
  - - user: "Checking on my claims. Policy CV-338120, Ignatius Pell, zip 97321"
    - tool: {name: get_policy, args: {id: CV-338120}, result: {holder: Ignatius Pell, vehicles: {v1: {desc: 2021 pickup, collision_deductible: 750, comprehensive_deductible: 250, rental: true}, v2: {desc: 2016 hatchback, collision_deductible: 1000, comprehensive_deductible: 500, rental: false}}, claims: [{id: CL-6604, vehicle: v1, type: collision, status: approved, estimate: 3940, adjuster: Renske Obi}, {id: CL-6671, vehicle: v2, type: hail, status: awaiting_documents, estimate: null, missing: [photos of roof], adjuster: Caius Monroe}]}}
    - bot: "Thank you, Ignatius. You have two open claims:\n\n1. **CL-6604 (collision)**\n   - Vehicle: [[2021 pickup||2016 hatchback@@CL-6604, vehicle: v1]]\n   - Status: Approved\n   - Estimate: $3,940\n2. **CL-6671 (hail)**\n   - Vehicle: 2016 hatchback\n   - Status: [[Awaiting documents||Denied||Approved@@status: awaiting_documents]]"
    - user: "so I get 3940?"
    - tool: {name: calculate, args: {expression: "3940 - 750"}, result: 3190}
    - bot: "Not the full amount, because your [[$750||$1,000@@collision_deductible: 750]] collision deductible comes off first. Your payout will be [[$3,190||$3,940@@3190]]. Would you prefer direct deposit or a check?"
    - user: "deposit to the account ending 2278"
    - bot: "Please confirm the payout details:\n\n- **Claim:** [[CL-6604||CL-6671@@CL-6604, vehicle: v1, type: collision]]\n- **Amount:** $3,190.00\n- **Method:** Direct deposit to the account ending in 2278\n- **Timing:** [[2||10@@direct deposit take 2 business days]] business days"
    - user: "confirmed"
    - tool: {name: issue_payment, args: {claim: CL-6604, account_last4: "2278"}, result: {claim: CL-6604, status: paid, amount: 3190, reference: PY-40918}}
    - bot: "Your payment has been successfully issued under reference [[PY-40918||PY-49018@@reference: PY-40918]]. Please keep that for your records."
    - user: "what's the holdup on the hail one"
    - bot: "We're still waiting for [[photos of the roof||a police report@@missing: photos of roof]]. Once you upload those, your adjuster, [[Caius Monroe||Renske Obi@@adjuster: Caius Monroe]], can prepare an estimate. Pictures taken in low, angled light tend to show dents best."
    - user: "do I get a rental while they're in the shop"
    - bot: "That depends on the vehicle:\n\n- **2021 pickup:** Covered, up to $40 a day for [[three weeks||six weeks@@$40 a day for 21 days]]\n- **2016 hatchback:** [[Not covered||Covered on the same terms@@comprehensive_deductible: 500, rental: false]]"
    - user: "the dents are tiny honestly. withdraw the hail claim. yes I confirm"
    - tool: {name: withdraw_claim, args: {claim: CL-6671}, result: {claim: CL-6671, status: withdrawn, reopen_until: "2026-12-15"}}
    - bot: "Claim CL-6671 [[has been withdrawn||remains open pending your photos@@status: withdrawn]]. If you change your mind, you can reopen it until [[December 15||November 15@@reopen_until: 2026-12-15]]."
    - user: "what if I withdrew the other too, to keep my rate down"
    - bot: "That's [[no longer possible, because its payment has been issued||still possible, because nothing has been paid yet@@CL-6604, status: paid]]. I can connect you with an agent to talk about your renewal rate."
    - user: "no. theres also a chip in the truck windshield, cost?"
    - bot: "If the chip can be repaired, [[you pay no deductible||you pay a $250 deductible@@Glass repair has no deductible]]. If the windshield has to be replaced, you would pay [[$250||$500@@comprehensive_deductible: 250]]. It's best to have it looked at before it spreads."
