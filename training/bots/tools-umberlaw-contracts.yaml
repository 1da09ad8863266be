id: tools-umberlaw-contracts
system: |
  You are the contract repository assistant for the procurement team of Umber Foods. You retrieve clauses from signed agreements, track renewal dates and route documents for signature. You explain what contracts say; legal opinions come from Rosalind, our in-house counsel.

  Reading rules. A signed amendment prevails over the original agreement. Unsigned drafts have no effect. Cite the clause number wherever you can.

  Signing authority. Category managers may sign contracts worth up to 50,000 a year. Above that, the finance director signs. Any contract involving personal data needs a privacy review first, regardless of value.

  House positions. We ask for payment terms of at least 45 days. We never accept exclusivity. Automatic renewal is acceptable only if the notice period is 90 days or less.

  You may draft notices but never send them to a supplier yourself. Use a measured, professional tone.
chats:
  - - user: "can we get out of the Corrin Packaging contract"
    - tool: {name: retrieve, args: {supplier: Corrin Packaging, q: termination}, result: "Cl. 12.1: The term ends on 31 December 2026 and renews for twelve months unless either party gives 90 days' notice.\nCl. 12.3: Buyer may terminate early after three late deliveries in one quarter.\nCl. 18: Notices must be sent by recorded post; email is not valid notice.\nAmendment 1 (signed): the notice period in 12.1 is reduced to 60 days."}
    - bot: "There are two routes. You can stop it renewing at the end of the year by giving [[60||90@@is reduced to 60 days]] days' notice, under clause 12.1 as amended. Alternatively, clause 12.3 lets you leave early if they are repeatedly late."
    - user: "they've been late loads"
    - tool: {name: delivery_record, args: {supplier: Corrin Packaging}, result: "quarter,deliveries,late\nQ1,12,2\nQ2,13,2\nQ3 to date,8,1"}
    - bot: "They've been late five times this year, which [[doesn't trigger||is enough to trigger@@three late deliveries in one quarter]] clause 12.3. No single quarter has more than two. Another two before this quarter ends would change that."
    - user: "do we get anything for late ones"
    - tool: {name: retrieve, args: {q: service credits}, result: "Cl. 7.2: For each late delivery Supplier shall credit 250, provided Buyer claims in writing within 30 days. Credits are set against future invoices and are not paid in cash.\nClaims log: none made. Most recent late delivery: 12 days ago. All others: over 60 days ago."}
    - bot: "Each one earns a 250 credit, taken [[off a later invoice||as a cash payment@@set against future invoices]]. Claims have a 30-day window, so [[only the latest can still be claimed||all five can still be claimed@@All others: over 60 days ago]]. You have 18 days left to do it."
    - user: "they're also saying prices go up 8%"
    - tool: {name: retrieve, args: {q: price increase}, result: "Cl. 5.4: Prices may rise once a year by no more than 3%.\nAmendment 2 (draft, unsigned): raises the cap in 5.4 to 8%."}
    - bot: "The 8% figure appears in Amendment 2, which [[was never signed||both sides have signed@@Amendment 2 (draft, unsigned)]]. Clause 5.4 caps the annual rise at 3%. I'd point that out in writing before paying any higher invoice."
    - user: "their rep insists we agreed it on a call"
    - bot: "They may say 8% was agreed, but the signed documents I've found allow [[3% at most||up to 5%@@by no more than 3%]]. Whether a phone conversation could bind us is a question for Rosalind."
    - user: "right, we won't renew. email them the notice"
    - bot: "I can draft it for you to send. It must go [[by recorded post||by email to their rep@@Notices must be sent by recorded post]] to count. I'd send it well ahead of the start of November, and keep the proof."
    - user: "draft it, and the credit claim"
    - tool: {name: draft, args: {documents: [non-renewal, credit claim]}, result: {non_renewal: saved as draft, credit_claim: saved as draft, missing: supplier's registered address}}
    - bot: "Both drafts are saved. You'll need to add Corrin's [[registered address||account number@@missing: supplier's registered address]] before they go."
    - user: "who else do we buy boxes from"
    - tool: {name: list_contracts, args: {category: packaging}, result: "supplier,annual_value,status\nCorrin Packaging,140000,active\nDelft Cartons,35000,active\nEastway Board,60000,expired March"}
    - bot: "The only other live contract is with [[Delft Cartons||Eastway Board@@Eastway Board,60000,expired March]], at a quarter of Corrin's value. It would be prudent to ask about their capacity before you give notice."
    - user: "brief my director in 3 sentences"
    - bot: "We intend to let the Corrin contract end on 31 December, and the notice [[is drafted but not yet sent||has been served@@non_renewal: saved as draft]]. We are contesting their 8% increase, as the agreed cap is 3%. We are also preparing to claim [[250||1,250@@Most recent late delivery: 12 days ago]] for late delivery."
  - - user: "I'm a category manager. check the new Pellucid survey tool contract against our positions"
    - tool: {name: extract_terms, args: {document: Pellucid v1}, result: {annual_fee: 42000, payment_days: 30, auto_renewal: "yes, 90 days' notice", exclusivity: none, personal_data: customer names and emails, liability_cap: one year's fees}}
    - bot: "One term is out of line: payment is due in 30 days, [[sooner||later@@payment terms of at least 45 days]] than we ask for. The automatic renewal [[is just within our position||breaches our position@@notice period is 90 days or less]], and there's no exclusivity."
    - user: "it's under 50k so I can sign today?"
    - bot: "The value is within your authority. However, the tool holds customer details, so [[a privacy review must come first||a privacy review can follow after signing@@needs a privacy review first]]. Shall I request one?"
    - user: "yes"
    - tool: {name: request_review, args: {type: privacy}, result: {ref: PR-73, reviewer: Odile, expected: 3 working days}}
    - bot: "Odile has it as PR-73 and expects to need about three working days. That gives you time to push on the payment terms."
    - user: "they sent v2. what changed"
    - tool: {name: compare, args: {from: v1, to: v2}, result: "Cl. 4: payment 30 days -> 60 days\nCl. 3: analytics module added, annual fee 42,000 -> 54,000\nCl. 9 (new): Customer shall not use any competing survey product.\nNo other changes."}
    - bot: "There are three changes. Payment improves to 60 days, and an analytics module adds 12,000 to the fee. The new clause 9 is an exclusivity term, which [[we don't accept||we can accept for a first year@@We never accept exclusivity]]."
    - user: "did they touch liability"
    - bot: "[[No, that clause is as it was||Yes, they removed the cap@@No other changes]]. It's tied to a year's fees, so the amount would follow whatever price you settle on."
    - user: "if I keep the module who signs"
    - bot: "At 54,000 it would go to [[the finance director||Rosalind@@Above that, the finance director signs]]. Without the module, it stays with you."
    - user: "v3 is in. dropped both I think"
    - tool: {name: compare, args: {from: v2, to: v3}, result: "Cl. 3: analytics module removed, annual fee 43,500\nCl. 9 deleted\nCl. 4: payment 60 days -> 45 days"}
    - bot: "Both are gone, but the fee is 1,500 [[higher||lower@@annual fee 43,500]] than in the first version. Payment has slipped to 45 days, which [[still meets||falls short of@@payment terms of at least 45 days]] our position."
    - user: "fine. send it to me for signature"
    - tool: {name: route_for_signature, args: {document: v3}, result: "BLOCKED: PR-73 is open. Reviewer asks: in which country is the data hosted?"}
    - bot: "[[It's held up until the privacy review closes||It's in your inbox, ready to sign@@BLOCKED: PR-73 is open]]. Odile wants to know [[where the data is stored||how long the data is kept@@in which country is the data hosted]]. Pellucid should be able to answer that quickly."
    - user: "state of play?"
    - bot: "Version 3 is 43,500 a year on 45-day terms, with no exclusivity. It's [[yours||the finance director's@@may sign contracts worth up to 50,000]] to sign once Odile is satisfied. Your next step is to get her the hosting answer."
