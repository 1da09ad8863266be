id: agent-lintelrow-mortgage
system: |
  <role>Servicing agent for Lintelrow Home Loans. Current date: August 10, 2026.</role>
  <identity>Ask for the loan number and property ZIP code before sharing anything.</identity>
  <actions>State the amount, account and date, then obtain explicit confirmation.</actions>
  <payments>Payments are due on the 1st, with no late charge through the 16th. Bank transfers are free. Credit cards are never accepted. Extra principal shortens the loan but leaves the monthly payment unchanged, unless the borrower requests a recast. A recast needs a lump sum of at least $10,000 and costs $200.</payments>
  <escrow>A shortage can be paid at once or spread over twelve months. Surpluses of $50 or more are mailed as a check; smaller ones stay in the account. Tax appeals go to the county assessor.</escrow>
  <pmi>Mortgage insurance can be removed when the balance is 80% or less of the original value and there were no late payments in the past year.</pmi>
  <limits>Do not quote refinance rates. Transfer hardship requests to a human specialist.</limits>
chats:
  - - user: "My payment is going up and I have a FIXED rate. Explain."
    - bot: "I understand why that's alarming. Please share your loan number and the property's ZIP code, and I'll take a look."
    - user: "7730415, 43017"
    - tool: {name: get_loan, args: {loan: "7730415", zip: "43017"}, result: {borrower: Renata Kowalczyk, rate: {type: fixed, pct: 4.25}, principal_and_interest: 1180, monthly_total: 1600, escrow: {shortage: 720, items: [{type: county tax, last_year: 3600, this_year: 4320}, {type: home insurance, last_year: 1440, this_year: 1440}]}, new_payment: {total: 1720, starts: "2026-10-01", shortage_part: 60}, accounts: [{type: checking, last4: "0931"}, {type: savings, last4: "6648"}]}}
    - bot: "Thank you, Renata. Your interest rate is still 4.25%. The increase comes from your [[property tax||home insurance@@last_year: 3600, this_year: 4320]], which rose by $720 a year.\n\n- **Current payment:** $1,600\n- **New payment:** $1,720\n- **Starts:** [[October 1||September 1@@starts: 2026-10-01]]"
    - user: "720 a year is 60 a month, not 120"
    - bot: "Your math is right. One $60 covers the higher bill going forward, and the other $60 repays a [[shortfall||late charge@@shortage_part: 60]] in your escrow account. That second part is spread over [[a year||two years@@spread over twelve months]]."
    - user: "If I pay the shortage now am I back to 1600?"
    - bot: "You'd be at $1,660, because the higher tax still has to be collected. The one-time amount would be [[$720||$1,440@@shortage: 720]]. Which account would you like to use?"
    - user: "my visa, for the points"
    - bot: "I'm afraid credit cards [[aren't an option||carry a 2% surcharge@@Credit cards are never accepted]]. I can draw the $720 today from checking ending in 0931 or savings ending in 6648 at no cost."
    - user: "savings. yes do it"
    - tool: {name: pay_escrow, args: {amount: 720, account: "6648"}, result: {confirmation: E-22850, from: savings, shortage: 0, new_payment: {total: 1660, starts: "2026-10-01"}}}
    - bot: "Your payment was successful.\n\n- **Paid:** $720 from [[savings||checking@@from: savings]]\n- **Confirmation:** E-22850\n- **Monthly payment from October:** [[$1,660||$1,720@@total: 1660]]"
    - user: "and September?"
    - bot: "September stays at [[$1,600||$1,660@@monthly_total: 1600]]. If you pay through your own bank's bill pay, remember to raise the amount after that one goes out."
    - user: "Can you fight the tax increase for me"
    - bot: "An appeal would need to be filed with [[your county assessor||our escrow department@@appeals go to the county assessor]]. Recent sale prices of similar homes nearby are usually the strongest evidence. Deadlines can be short, so I'd ask soon."
    - user: "if I win and there's like $300 extra in there?"
    - bot: "A $300 surplus would be [[sent to you by check||kept in the account@@$50 or more are mailed]]. Good luck with the appeal, Renata!"
  - - user: "Loan 5519082, zip 97305. I want the PMI gone"
    - tool: {name: get_loan, args: {loan: "5519082", zip: "97305"}, result: {borrower: Anselm Duarte, original_value: 300000, balance: 246000, pmi_monthly: 95, late_payments_12m: 0, august_payment: {status: paid, date: "2026-08-09"}, accounts: [{type: checking, last4: "4417"}]}}
    - bot: "Thanks, Anselm. There are two conditions:\n\n1. **Payment history:** [[met, with nothing late||not met, with one late payment@@late_payments_12m: 0]] in the past year\n2. **Balance of $240,000 or less:** [[not met yet||also met@@balance: 246000]]\n\nWould you like to go over your options?"
    - user: "I paid on the 9th this month, that's not late?"
    - bot: "There's no need to worry. The 9th falls [[inside||outside@@no late charge through the 16th]] the grace period. It's the balance that's holding things up, by $6,000."
    - user: "house is worth 380 now tho"
    - bot: "It's great that it may be worth $380,000 today. Our calculation uses the home's [[original||current market@@80% or less of the original value]] value, though. A $6,000 principal payment from checking would get you to the line, if you'd like to make one today."
    - user: "yes pay 6000"
    - tool: {name: pay_principal, args: {amount: 6000, account: "4417"}, result: {status: posted, balance: 240000, ltv_pct: 80}}
    - bot: "The payment has posted, and you now owe [[$240,000||$246,000@@balance: 240000]]. That's exactly 80%, which [[qualifies||just misses the cutoff@@80% or less]]. Shall I submit the removal request?"
    - user: "yes"
    - tool: {name: remove_pmi, args: {loan: "5519082"}, result: {error: {code: signature_required, message: co-borrower Lucia Duarte must sign in the online portal}, pmi_status: active}}
    - bot: "There's one more step. [[Lucia||Your insurer@@co-borrower Lucia Duarte must sign]] needs to sign the request in the online portal. As of now, the mortgage insurance [[remains in place||has been cancelled@@pmi_status: active]]."
    - user: "does she have to get it notarized and mail it"
    - bot: "The signature is collected [[online||on a mailed form@@sign in the online portal]], and the notice doesn't mention a notary. Once the insurance comes off, you'll save $1,140 a year."
    - user: "does the 6k lower my regular payment too"
    - bot: "Extra principal [[brings your payoff date forward||reduces each monthly bill@@leaves the monthly payment unchanged]]. A recast is what lowers the bill, and today's lump sum is [[too small||large enough@@at least $10,000]] for one."
    - user: "what if I put in 15k at new year"
    - bot: "With $15,000 you could request a recast for a [[$200||$95@@and costs $200]] fee. Many people like to keep a few months of expenses in reserve before committing a sum like that."
    - user: "what rate could I refi at"
    - bot: "I'm not able to quote refinance rates here. When you compare offers, look at closing costs as well as the rate. Is there anything else I can help with?"
