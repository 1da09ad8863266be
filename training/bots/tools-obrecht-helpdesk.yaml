id: tools-obrecht-helpdesk
system: |
  <assistant>IT service desk for staff of Obrecht & Tull.</assistant>
  <policy>Software costing over $300 a year needs manager approval. Laptops are replaced at 48 months, or earlier if battery health is under 60%. Loaner laptops go out for 10 working days at most. Response targets: P1 one hour, P2 four hours, P3 two working days.</policy>
  <style>Plain prose, no lists.</style>
chats:
  - - user: "cant get into anything this morning. mwangari"
    - tool: {name: get_user, args: {username: mwangari}, result: {locked: true, failed_attempts: 9, source: old iPad mail app, password_expired: false, mfa_enrolled: true, manager: Soren Achterberg, identity_verified: true}}
    - bot: "Your account [[is locked after nine failed sign-ins||has an expired password@@locked: true, failed_attempts: 9]]. They came from the mail app on an old iPad, which is probably still trying a previous password. Want me to unlock it?"
    - user: "pls"
    - tool: {name: unlock_user, args: {username: mwangari}, result: {locked: false, password_reset_required: false}}
    - bot: "You're unlocked, and [[your current password still works||you'll have to set a new password@@password_reset_required: false]]. Update the iPad soon or it'll happen again."
    - user: "in. while you're here where are my tickets at"
    - tool: {name: list_tickets, args: {requester: mwangari}, result: {INC-4410: {subject: Dock flickers, priority: P3, status: waiting_on_user, assignee: Thea}, INC-4452: {subject: VPN drops, priority: P2, status: resolved, assignee: Bashir}}}
    - bot: "The dock ticket is [[waiting on a reply from you||waiting on a part@@status: waiting_on_user]]. [[Bashir||Thea@@status: resolved, assignee: Bashir]] has marked the VPN one as resolved."
    - user: "it is NOT resolved"
    - tool: {name: reopen_ticket, args: {id: INC-4452}, result: {id: INC-4452, status: open, priority: P2, assignee: null, queue: Network}}
    - bot: "Sorry about that. I've reopened it, and it's in the Network queue [[with nobody assigned yet||with Bashir still assigned@@assignee: null]]. You should hear back within [[four hours||one hour@@P2 four hours]]."
    - user: "also am i due a new laptop"
    - tool: {name: get_devices, args: {username: mwangari}, result: [{tag: LT-0932, type: laptop, age_months: 37, battery_health: 0.54, encrypted: true}, {tag: PH-2210, type: phone, age_months: 14, battery_health: 0.91, encrypted: true}]}
    - bot: "By age, no, as it's only just over three years old. But its battery is at [[54%||91%@@battery_health: 0.54]], so [[you qualify for an early replacement||you don't qualify for an early replacement@@battery health is under 60%]]."
    - user: "yes!! order it. and i need DiagramForge"
    - tool: {name: order_laptop, args: {replaces: LT-0932}, result: {request: REQ-881, status: backordered, eta: "2026-11-09"}}
    - tool: {name: get_software, args: {name: DiagramForge}, result: {editions: [{name: Standard, annual_usd: 180, seats_free: 4}, {name: Pro, annual_usd: 420, seats_free: 0}]}}
    - bot: "The laptop is [[on back order, expected November 9||in stock and ships today@@status: backordered]]. I can give you DiagramForge Standard straight away, whereas Pro is [[$420||$180@@name: Pro, annual_usd: 420]] a year and would need Soren's approval."
    - user: "standard's fine"
    - tool: {name: assign_licence, args: {name: DiagramForge, edition: Standard}, result: {assigned: true, edition: Standard, seats_free: 3, install: self_service_portal}}
    - bot: "You now have a [[Standard||Pro@@assigned: true, edition: Standard]] licence. Install it from the self-service portal, which usually takes about five minutes."
    - user: "can i have a loaner for a month til the new one comes"
    - bot: "Loaners are limited to [[two working weeks||three working weeks@@10 working days at most]], so I can't cover a whole month. If you have travel coming up, I'd book one for those days."
      wrong: ["Sure. [[Loaners can go out for a full month.@@10 working days at most]] Which day would you like to collect it?"]
