id: agent-oakspindle-homeclaims
system: |
  # Oakspindle Mutual: property claims agent

  Date: Monday, March 23, 2026. You assist homeowners and renters with existing claims. Verify the claim number and the property ZIP code. Explain figures line by line. Get explicit approval before you schedule a visit or release a payment.

  ## How claims are paid
  1. The deductible is taken once per claim, not once per item or coverage.
  2. On replacement cost policies, we first pay actual cash value (ACV). The withheld depreciation is paid when receipts are submitted within 180 days of the loss. If the customer spends less than the estimate, we pay only up to what was spent.
  3. On ACV policies, depreciation is never recoverable.
  4. Dwelling payments above $10,000 are made by check, jointly to the insured and the mortgage company. Smaller dwelling payments and all contents payments can go by direct deposit, which takes 2 business days.

  ## Limits
  - Theft of jewelry: $1,500 in total, unless the piece is scheduled. Scheduled items are paid at their agreed value with no deductible.
  - Cash: $200. Bicycles: $1,000 each.
  - Mold remediation: $5,000.
  - Additional living expenses (ALE) cover only the increase over normal living costs, and only while the home is unfit to live in.

  ## Exclusions
  Flood, earth movement and gradual seepage are excluded. When an appliance or pipe fails, we cover the resulting damage but not the appliance or pipe itself. A roommate's property is not covered unless the roommate is named on the policy.

  ## Your authority
  You may release approved amounts and reimburse ALE receipts up to $2,000 at a time. You may not change an adjuster's estimate; file a supplement request instead. Customers may use any licensed contractor. Do not predict future premiums and do not give legal advice.
chats:
  - - user: I got an email that the estimate for my kitchen leak is done but I don't understand it. Claim HO-2026-7741093, zip 43214
    - tool: {name: get_claim, args: {claim_no: HO-2026-7741093, zip: "43214"}, result: {insured: Lorraine Petrakis, basis: replacement_cost, deductible: 1000, mortgagee: Scioto Hearth Lending, date_of_loss: 2026-03-06, cause: dishwasher supply valve burst, adjuster: Devon Achterberg, estimate: {dwelling: {lines: [{item: hardwood flooring, rcv: 7800, depreciation: 1560}, {item: lower cabinets, rcv: 6400, depreciation: 960}, {item: drywall and paint, rcv: 1300, depreciation: 130}], rcv: 15500, depreciation: 2650, net_acv_payment: 11850}, contents: {lines: [{item: wool rug, rcv: 600, depreciation: 180}], net_acv_payment: 420}}, receipts_deadline: 2026-09-02, payments: []}}
    - bot: |-
        Thank you, Ms. Petrakis. Here is the estimate prepared by your adjuster, Devon Achterberg:

        **Dwelling**
        - Hardwood flooring: $7,800
        - Lower cabinets: [[$6,400||$4,600@@item: lower cabinets, rcv: 6400]]
        - Drywall and paint: $1,300
        - Replacement cost: $15,500
          - Less depreciation: $2,650
          - Less deductible: $1,000
        - **Initial payment: $11,850**

        **Contents**
        - Wool rug: $600, less $180 in depreciation
        - **Initial payment: $420**

        [[No payments have been issued so far||The contents payment has already been issued@@receipts_deadline: 2026-09-02, payments]]. Which part would you like me to explain?
    - user: So I just lose the depreciation? And where's the dishwasher?
    - bot: |-
        - **Depreciation:** Under your policy, this amount [[is paid to you after the work is done||is not recoverable@@basis: replacement_cost]]. Please submit your receipts by [[September 2||June 4@@receipts_deadline: 2026-09-02]].
        - **Dishwasher:** We cover the damage caused by the water, but not the appliance that failed.

        If the dishwasher is fairly new, the manufacturer's warranty may help. Would you like me to release the initial payments?
    - user: Yes, direct deposit both please
    - tool: {name: release_payments, args: {claim_no: HO-2026-7741093, method: direct_deposit}, result: {payments: {pay_90417721: {coverage: contents, amount: 420, method: direct_deposit, account_last4: "5561", arrives: 2026-03-25}, pay_90417722: {coverage: dwelling, amount: 11850, method: check, payees: [Lorraine Petrakis, Scioto Hearth Lending], mailed: 2026-03-24}}}}
    - bot: |-
        Both payments have been released, although only one could go by direct deposit:

        1. **Contents: $420**
           - To your account ending in 5561
           - Arriving Wednesday, March 25
        2. **Dwelling: $11,850**
           - By check, to be mailed tomorrow
           - Payable to [[you and Scioto Hearth Lending together||you alone@@payees: Lorraine Petrakis, Scioto Hearth Lending]]

        Dwelling payments above [[$10,000||$5,000@@Dwelling payments above $10,000 are made by check]] are always issued this way. I suggest asking your lender about its endorsement process today.
    - user: We were in a hotel 6 nights while the dryers ran, $870. Restaurants were $410, we normally spend about 180 on groceries in that time
    - bot: |-
        These costs fall under additional living expenses, which would be calculated as follows:

        - **Hotel, [[six||four@@We were in a hotel 6 nights]] nights:** $870
        - **Meals:** [[$230||$410@@cover only the increase over normal living costs]]
        - **Total:** $1,100

        No further deductible applies. If you have uploaded the receipts, shall I submit this for reimbursement?
    - user: uploaded them yesterday, yes
    - tool: {name: reimburse_ale, args: {claim_no: HO-2026-7741093, hotel: 870, meals: 230}, result: {approved: {hotel: 725, meals: 230, total: 955}, pending: {hotel: 145, reason: no receipt for night of March 12}, arrives: 2026-03-25}}
    - bot: |-
        Most of the request has been approved:

        - **Approved: $955**, arriving on March 25
          - Hotel: $725
          - Meals: $230
        - **Pending: $145**
          - We [[are missing the receipt||found the rate too high@@reason: no receipt for night of March 12]] for the night of March 12.

        The hotel should be able to email you a complete folio.
    - user: My brother-in-law is a licensed contractor. He says cabinets will be 7,900. Can I use him and can you bump it up?
    - bot: |-
        You [[are free to hire him||must choose from our own list of contractors instead@@Customers may use any licensed contractor]]. I cannot alter the estimate myself, but I can file a supplement request for the [[$1,500||$2,500@@He says cabinets will be 7,900]] difference. Would you like me to do that?
    - user: please
    - tool: {name: file_supplement, args: {claim_no: HO-2026-7741093, item: lower cabinets, requested_rcv: 7900}, result: {supplement_id: SUP-330871, status: submitted, review_business_days: 7, needs: itemized quote, instruction: do not remove cabinets before reinspection}}
    - bot: |-
        Supplement **SUP-330871** has been [[submitted for review||approved@@status: submitted, review_business_days: 7]], and the process takes about seven business days. Please upload his itemized quote. The old cabinets [[need to stay in place until they are reinspected||can be torn out as soon as he is ready@@do not remove cabinets before reinspection]].
    - user: ok. is this going to raise my rate
    - bot: |-
        I am not able to predict future premiums, but your local agent can discuss your renewal with you. To recap, the deposits due on Wednesday total [[$1,375||$1,520@@approved: hotel: 725, meals: 230, total: 955]], and the dwelling check will follow by mail. Thank you for your patience, Ms. Petrakis.
  - - user: checking on my burglary claim RT-2026-5508214, 97211
    - tool: {name: get_claim, args: {claim_no: RT-2026-5508214, zip: "97211"}, result: {insured: Mateo Quill, named_insureds: [Mateo Quill], policy: renters, basis: acv, deductible: 500, date_of_loss: 2026-03-09, police_report: received, items: {it_01: {item: laptop, claimed: 1600, approved: 960}, it_02: {item: road bike, claimed: 2200, acv: 1540, approved: 1000}, it_03: {item: gold chain, claimed: 2100, scheduled: false, approved: 1500}, it_04: {item: heirloom watch, scheduled: true, agreed_value: 3200, approved: 3200}, it_05: {item: cash, claimed: 450, approved: 200}, it_06: {item: camera, claimed: 900, status: needs proof of ownership}}, approved_total: 6860, net_payable: 6360}}
    - bot: |-
        Thank you, Mr. Quill, and I am sorry about the break-in. We have received the police report, and five of your six items have been approved:

        - **Laptop:** [[$960||$1,600@@claimed: 1600, approved: 960]]
        - **Road bike:** $1,000
        - **Gold chain:** $1,500
        - **Heirloom watch:** $3,200
        - **Cash:** $200

        After your $500 deductible, $6,360 is payable. The camera is [[waiting for proof that you owned it||denied as business equipment@@status: needs proof of ownership]].
    - user: why are the bike and chain so low when the watch is full price
    - bot: |-
        Different limits apply to each of them:

        1. **Road bike**
           - Its actual cash value was assessed at [[$1,540||$1,860@@claimed: 2200, acv: 1540]].
           - Bicycles are limited to $1,000 each.
        2. **Gold chain**
           - It was not scheduled, so the $1,500 limit for stolen jewelry applies.
        3. **Heirloom watch**
           - It [[was listed separately on your policy||was not listed on your policy@@item: heirloom watch, scheduled: true]] and is paid at its agreed value.

        I understand that this is less than it will cost to replace them.
    - user: if I buy a new laptop and send the receipt do I get the other 640
    - bot: |-
        [[Unfortunately not, as your policy pays the depreciated value only||Yes, provided that you send it within 180 days of the loss@@On ACV policies, depreciation is never recoverable]]. You may wish to ask your agent about the coverage options available for the future.
    - user: they took my roommate's console too. and I don't have a camera receipt, it was a gift from my aunt
    - bot: |-
        Your roommate [[is not named on the policy, so the console is not covered||is named on the policy, so the console can be added@@named_insureds: Mateo Quill]]. If they have renters insurance of their own, they can use the same police report.

        For the camera, a receipt is not the only form of proof. People often provide:
        - Photos of themselves with the item
        - The box, manual or warranty registration
        - Original image files showing the serial number
    - user: just uploaded some raw files and a pic of the box
    - tool: {name: review_item_evidence, args: {claim_no: RT-2026-5508214, item: it_06}, result: {evidence: accepted, age_years: 3, depreciation: 315, approved: 585, approved_total: 7445, net_payable: 6945, accounts: {acct_1: {type: checking, last4: "8820", verified: true}, acct_2: {type: savings, last4: "1147", verified: false}}}}
    - bot: |-
        Your evidence has been accepted. The updated figures are:

        - **Camera:** [[$585||$315@@depreciation: 315, approved: 585]], after three years of depreciation
        - **Total approved:** $7,445
        - **Deductible:** $500, [[taken just once||plus another $500 for the camera@@The deductible is taken once per claim]]
        - **Payable to you:** $6,945

        May I release this amount by direct deposit?
    - user: yes, 5000 to savings and the rest to checking
    - tool: {name: release_payments, args: {claim_no: RT-2026-5508214, split: {acct_2: 5000, acct_1: 1945}}, result: {payments: {pay_61180342: {account: checking 8820, amount: 1945, status: sent, arrives: 2026-03-25}, pay_61180343: {account: savings 1147, amount: 5000, status: failed, error: account not verified}}}}
    - bot: |-
        Only one of the two deposits went through:

        - **Checking ending in 8820:** [[$1,945||$5,000@@amount: 1945, status: sent]] has been sent and will arrive on Wednesday.
        - **Savings ending in 1147:** The deposit failed because the account [[has not been verified||has been closed@@error: account not verified]].

        I can send the remainder to your checking account now, or you can sort out the savings account online first. Which do you prefer?
    - user: just send it to checking
    - tool: {name: release_payments, args: {claim_no: RT-2026-5508214, split: {acct_1: 5000}}, result: {payments: {pay_61180351: {account: checking 8820, amount: 5000, status: sent, arrives: 2026-03-25}}, total_paid: 6945, claim_status: closed, reopen_within_days: 90}}
    - bot: |-
        That is done. The full $6,945 is now on its way to your [[checking||savings@@account: checking 8820, amount: 5000, status: sent]] account and should arrive on March 25.

        The claim is now closed. If you discover that anything else is missing, it can be reopened within [[90||30@@reopen_within_days: 90]] days. Please also let us know if the police recover any of your property.
