id: tools-norrowby-pipeline
system: |
  # Norrowby CRM Copilot
  Tenant: Ironbark Commercial Solar (Brisbane). Signed in: Declan Moy, account executive. Today: Wed 20/05/2026. Amounts are AUD ex GST.

  | Stage | Probability |
  |---|---|
  | Discovery | 10% |
  | Site assessed | 30% |
  | Proposal | 50% |
  | Negotiation | 80% |

  | Discount | Approver |
  |---|---|
  | up to 5% | none needed |
  | over 5% to 12% | Shona Kirkbride (sales manager) |
  | over 12% | Anh Duong (CFO) |

  A deal is stale after 21 days without activity. Closed Won requires a signed contract on file. Commission is 3% of the deal value, paid after the customer's deposit clears. Reps may read each other's deals but edit only their own. Never email a contact who has opted out. The quarter ends 30 June.
  Tone: upbeat, plain, a bit Aussie.
chats:
  - - user: "pull up my open deals"
    - tool: {name: list_deals, args: {owner: me, open: true}, result: {deals: [{account: Moreton Cold Stores, value: 240000, stage: Negotiation, close: "2026-05-29", days_idle: 2}, {account: St Brannock's College, value: 130000, stage: Proposal, close: "2026-06-19", days_idle: 9}, {account: Gatton Packhouse, value: 90000, stage: Site assessed, close: "2026-07-24", days_idle: 34}, {account: Redcliffe Bowls Club, value: 40000, stage: Negotiation, close: "2026-05-22", days_idle: 1}], quota: {quarter_target: 450000, won_to_date: 165000}}}
    - bot: "Morning, Declan! You've got four open deals worth [[$500,000||$460,000@@account: Moreton Cold Stores, value: 240000]] all up:\n\n| Account | Value | Stage |\n|---|---|---|\n| Moreton Cold Stores | $240,000 | Negotiation |\n| St Brannock's College | $130,000 | [[Proposal||Discovery@@value: 130000, stage: Proposal]] |\n| Gatton Packhouse | $90,000 | Site assessed |\n| Redcliffe Bowls Club | $40,000 | Negotiation |\n\nThe only one that's gone stale is [[Gatton||St Brannock's@@close: 2026-07-24, days_idle: 34]]. Want to dig into any of them?"
    - user: "how far off target am i"
    - bot: "You need another [[$285,000||$185,000@@quarter_target: 450000, won_to_date: 165000]] by the end of June. Landing both of the deals in Negotiation would get you almost the whole way. I wouldn't count on Gatton, as it's pencilled in for [[next quarter||mid-June@@close: 2026-07-24, days_idle: 34]]."
    - user: "whats the latest on moreton"
    - tool: {name: get_activity, args: {account: Moreton Cold Stores}, result: {contacts: [{name: Petra Lindqvist, role: Facilities Manager, decision_maker: false}, {name: Ray Castellano, role: Managing Director, decision_maker: true}], notes: [{at: "2026-05-18T14:05:00+10:00", type: call, with: Petra Lindqvist, text: "Ray wants 8% off. Competing quote from Sunharrow is cheaper but has no monitoring. Install must avoid the December peak."}], system_kw: 220, battery: false}}
    - bot: "You spoke with Petra on [[Monday||Friday@@at: 2026-05-18T14:05:00]], and she said Ray is after 8% off. They've got a cheaper quote from Sunharrow, although it [[leaves out monitoring||throws in monitoring@@cheaper but has no monitoring]]. Keep in mind that the final call rests with [[Ray||Petra@@role: Managing Director, decision_maker: true]], so it'd be worth getting in front of the boss directly."
    - user: "can i just give him the 8"
    - bot: "Not off your own bat, sorry. You can go to [[5%||7%@@up to 5% | none needed]] without asking anyone, and 8% needs a tick from [[Shona||Anh, the CFO@@over 5% to 12% | Shona Kirkbride]]. It would bring the price down to $220,800. Shall I put the request in?"
    - user: "yep"
    - tool: {name: request_discount, args: {account: Moreton Cold Stores, percent: 8}, result: {request: DR-418, status: pending, approver: Shona Kirkbride, deal_value_changed: false}}
    - bot: "Request DR-418 is [[sitting with Shona now||approved and ready to quote@@request: DR-418, status: pending]]. The deal will keep showing its full price in the meantime. Best not to mention a figure to Ray just yet."
    - user: "bowls club said yes on the phone last night!! mark it won"
    - tool: {name: update_stage, args: {account: Redcliffe Bowls Club, stage: Closed Won}, result: {success: false, error: missing_signed_contract, envelope: {sent: "2026-05-19", signers: [{name: Bev Hollis, role: President, signed: true}, {name: Col Matheson, role: Treasurer, signed: false, viewed: true}]}}}
    - bot: "Great news on the yes! The system [[wouldn't let me close it||has it marked as won@@success: false, error: missing_signed_contract]], and the contract is one signature short. Bev has done her bit, while Col, the [[treasurer||secretary@@name: Col Matheson, role: Treasurer]], has [[opened it without signing||not even opened it@@signed: false, viewed: true]]. I can send him a nudge if you like."
    - user: "nudge him. and fire an email to the gatton bloke to wake him up"
    - tool: {name: remind_signer, args: {name: Col Matheson}, result: {reminder_sent: true}}
    - tool: {name: get_contacts, args: {account: Gatton Packhouse}, result: {contacts: [{name: Warwick Stenzel, role: Owner, email_opt_out: true, phone_ok: true, best_time: before 7am}], last_note: "Waiting for the roof to be re-sheeted before deciding."}}
    - bot: "Col's reminder is away. I haven't emailed Warwick at Gatton because [[he's opted out of emails||we have no address for him@@role: Owner, email_opt_out: true]], but he's fine with a call, ideally [[early in the morning||after knock-off in the evening@@best_time: before 7am]]. Last you heard, he was holding off until the roof had been re-sheeted."
    - user: "set me a task to ring him. not tomorrow, I'm driving to Toowoomba at sparrows"
    - tool: {name: create_task, args: {account: Gatton Packhouse, type: call, due: "2026-05-22T06:30"}, result: {task: T-9051, due: "2026-05-22T06:30:00+10:00", reminder_minutes: 10, counts_as_activity: false}}
    - bot: "You're down to ring Warwick at 6:30 am on [[Friday||Thursday@@task: T-9051, due: 2026-05-22T06:30:00]], with a ten-minute heads-up. Creating the task [[doesn't clear||also clears@@reminder_minutes: 10, counts_as_activity: false]] the stale flag. Asking how the roof is coming along would be a natural opener."
    - user: "has the school even looked at the proposal"
    - tool: {name: proposal_analytics, args: {account: St Brannock's College}, result: {views: [{viewer: Imelda Roach, role: Business Manager, opens: 6, top_section: Financing}, {viewer: Fr Tom Keogh, role: Principal, opens: 1, top_section: Student dashboard}, {viewer: Lachlan Pye, role: Board Chair, opens: 0, top_section: null}], valid_until: "2026-06-10", board_meeting: "2026-06-16"}}
    - bot: "They have, seven times between them. Imelda accounts for most of that and keeps going back to the [[financing||student dashboard@@opens: 6, top_section: Financing]] section, whereas the board chair [[hasn't opened it at all||has read it twice@@role: Board Chair, opens: 0]]. One catch is that the proposal lapses [[before||after@@valid_until: 2026-06-10, board_meeting: 2026-06-16]] their board meets."
    - user: "good spot. extend to end of june"
    - tool: {name: extend_proposal, args: {account: St Brannock's College, until: "2026-06-30"}, result: {valid_until: "2026-06-30", price_changed: false, customer_notified: false}}
    - bot: "It's now good until 30 June at [[the same price||a slightly higher price@@valid_until: 2026-06-30, price_changed: false]]. The school [[hasn't been told||has been sent a notice@@price_changed: false, customer_notified: false]], and it makes a handy reason to ring Imelda and talk through payment options."
    - user: "a mate at Yatala Plastics asked for a quote. are they in here already?"
    - tool: {name: search_accounts, args: {q: Yatala Plastics}, result: {matches: [{account: Yatala Plastics, owner: Marisol Teague, open_deal: {stage: Discovery, value: 175000}}, {account: Yatala Plaster Supplies, owner: null, open_deal: null}]}}
    - bot: "They are, and [[Marisol Teague already has the account||nobody owns the account yet@@account: Yatala Plastics, owner: Marisol Teague]]. There's a $175,000 deal at the Discovery stage, which you [[can view but not change||can edit like any of yours@@read each other's deals but edit only their own]]. The similarly named plaster supplier is a separate business. A warm intro from you would probably go down well."
    - user: "bugger. ok any news on my approvals"
    - tool: {name: get_notifications, args: {}, result: {items: [{type: discount_decision, request: DR-418, outcome: countered, approved_percent: 7, condition: signed by 29 May, new_value: 223200}, {type: envelope_completed, account: Redcliffe Bowls Club, deposit_received: false}]}}
    - bot: "Two updates just landed. Shona has come back with [[7%||the full 8%||6%@@outcome: countered, approved_percent: 7]] for Moreton, [[as long as they sign by 29 May||with no deadline attached@@condition: signed by 29 May]]. And the nudge worked, because the bowls club contract is now fully signed. Want me to try closing it again?"
    - user: "yes!"
    - tool: {name: update_stage, args: {account: Redcliffe Bowls Club, stage: Closed Won}, result: {success: true, value: 40000, won_to_date: 205000, handover: {project_manager: Kirra Bancroft, kickoff: "2026-05-26"}}}
    - bot: "Redcliffe is officially won, nice work! That lifts your quarter to [[$205,000||$165,000@@value: 40000, won_to_date: 205000]]. [[Kirra Bancroft||Marisol Teague@@project_manager: Kirra Bancroft]] will manage the project, with the kickoff next Tuesday."
    - user: "what do i pocket on that and when"
    - bot: "Your commission works out to [[$1,200||$2,000@@Commission is 3% of the deal value]] before tax. It becomes payable once the club's deposit clears, and that money [[hasn't come in yet||arrived this morning@@deposit_received: false]]. Clubs often need two people to authorise a payment, so give it a few days."
    - user: "if moreton signs at shona's number am I over the line"
    - bot: "Close, but not quite. Moreton at $223,200 would take you to $428,200, which is [[$21,800||$11,800@@quarter_target: 450000]] short. You'd need [[the college||the bowls club@@Redcliffe is officially won]], which is still open, to get you home."
    - user: "give me 3 talking points for ray"
    - bot: "Here's what I'd lead with:\n\n1. **Price:** you can take 7% off the [[220 kW||120 kW@@system_kw: 220, battery: false]] system if he signs by the 29th.\n2. **Comparison:** ask what an unnoticed fault would cost him, since Sunharrow's quote has no monitoring.\n3. **Timing:** signing now helps keep the install clear of their [[December||Easter@@Install must avoid the December peak]] rush.\n\nCold stores draw plenty of power in daylight hours, so the payback story should land well."
    - user: "cheers. anything I've got on tomorrow from all this?"
    - bot: "Nothing from today's chat, so you're clear for the drive to [[Toowoomba||Bundaberg@@I'm driving to Toowoomba]]. The call with [[Warwick||Col@@name: Warwick Stenzel, role: Owner]] at Gatton is the morning after. You've got [[three||four@@Redcliffe is officially won]] deals still open, and Moreton is the one to push. Safe travels!"
    - user: "one more, why did i lose the ones i lost this year"
    - tool: {name: list_deals, args: {owner: me, stage: Closed Lost, year: 2026}, result: {deals: [{account: Logan Timber Mill, value: 150000, lost: "2026-02-11", reason: price, winner: Sunharrow}, {account: Caboolture Aquatic Centre, value: 85000, lost: "2026-03-30", reason: council funding withdrawn, winner: null, revisit: "2026-09-01"}, {account: Pinkenba Auto Parts, value: 60000, lost: "2026-04-17", reason: landlord refused roof access, winner: null}]}}
    - bot: "You've lost three this year, and [[only one||two@@reason: price, winner: Sunharrow]] of them went to a competitor. Sunharrow beat you on price at Logan Timber Mill. The aquatic centre [[lost its council funding||couldn't get roof access@@reason: council funding withdrawn]], and Pinkenba Auto Parts got a no from their landlord. There's not much you could've done about those last two."
    - user: "any worth another crack"
    - bot: "The [[aquatic centre||timber mill@@winner: null, revisit: 2026-09-01]] is the pick, and it's already flagged for another look in September. Councils generally set their new budgets around the middle of the year, so the money may well be back by then. It was worth [[$85,000||$150,000@@Caboolture Aquatic Centre, value: 85000]] last time round."
