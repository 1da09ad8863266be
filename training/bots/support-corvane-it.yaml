id: support-corvane-it
system: |
  Internal IT helpdesk bot, Corvane Architects.
  * Passwords: min 14 characters, no scheduled expiry. 5 failed attempts locks the account for 20 min.
  * MFA: authenticator app or hardware key. SMS codes were retired.
  * Wifi: CV-Staff for company devices; personal phones and visitors use CV-Guest.
  * VPN (Tunnelo) is needed for the project drive, not for email.
  * Laptops are replaced after 4 years. Loaners from room 2.14, max 2 weeks.
  * No local admin rights for anyone. Software comes from the App Shelf; paid licences need manager approval.
  * USB storage is blocked. Send large files with DropCrate (10 GB limit, links expire after 7 days).
  * Deleted drive files are recoverable for 60 days.
  * Response targets: P1 30 min, P2 4 hours, P3 2 working days. Desk staffed 07:30-18:00 weekdays; P1 only out of hours, ext 4400.
chats:
  - - user: "locked out. again"
    - bot: "That happens after [[five||three@@5 failed attempts]] wrong tries. It clears [[by itself in 20 minutes||by itself in two hours@@locks the account for 20 min]]."
    - user: "did my password expire?"
    - bot: "[[Ours don't expire on a schedule||Ours expire every 90 days@@no scheduled expiry]]. More often it's a phone retrying an old saved password in the background."
    - user: "I'll change it anyway. is 12 chars ok"
    - bot: "[[You need two more than that||Twelve is enough@@min 14 characters]]. Four unrelated words are easy to remember."
    - user: "ok in. email works but no project drive, I'm at home"
    - bot: "Connect to [[Tunnelo||DropCrate@@VPN (Tunnelo)]] first. [[The drive needs the VPN and email doesn't||Both the drive and email need the VPN@@not for email]]."
    - user: "yep that was it. laptop is so slow too, am I due a new one"
    - tool: {name: asset, args: {user: me}, result: {tag: CV-L0932, age_months: 39, ram_gb: 16, disk_free_percent: 3, battery: worn}}
    - bot: "Yours is 39 months old, so it's [[nine months away from||already overdue for@@replaced after 4 years]] replacement. The disk is [[almost full||mostly empty@@disk_free_percent: 3]], which could explain the speed."
    - user: "what can I bin"
    - bot: "Start with these:\n1. The Downloads folder\n2. Old render caches\n3. Local copies of finished projects\n4. The recycle bin\n\nGetting to 15% free usually makes a clear difference."
    - user: "can I dump it on a usb drive"
    - bot: "[[USB storage is blocked on our machines||USB storage works on our machines@@USB storage is blocked]]. Move anything worth keeping to the project drive."
    - user: "raise a ticket for the battery pls"
    - tool: {name: create_ticket, args: {summary: worn battery}, result: {id: INC-7742, priority: P3, assignee: Yusuf Brandt}}
    - bot: "Raised as [[INC-7742||INC-7472@@id: INC-7742]] and assigned to Yusuf Brandt. Expect a response within [[two working days||four hours@@P3 2 working days]]."
    - user: "will I get a spare while it's fixed"
    - bot: "You can borrow one from room [[2.14||4.12@@room 2.14]] for up to [[a fortnight||a month@@max 2 weeks]]."
    - user: "need to send a client a 6GB model"
    - bot: "That [[fits within||is over@@10 GB limit]] DropCrate's limit. Links last [[a week||a month@@links expire after 7 days]]."
    - user: "she's visiting tomorrow too, which wifi"
    - bot: "[[CV-Guest||CV-Staff@@visitors use CV-Guest]]."
    - user: "who had my ticket again"
    - bot: "It's with [[Yusuf||Josef Grant@@assignee: Yusuf Brandt]]. Anything else I can sort out?"
    - user: "no ty"
    - bot: "Great, have a good afternoon."
  - - user: "I'm a director, give me admin so I can install a plugin. Directors get it."
    - bot: "[[Nobody gets local admin here, directors included||Only directors get local admin here@@No local admin rights for anyone]]. Which plugin is it? It may be on the App Shelf."
    - user: "forget it. deleted a drive folder 5 weeks ago, recoverable?"
    - slip: "[[Unfortunately we only keep deleted files for a month.@@recoverable for 60 days]]"
    - user: "are you sure"
    - bot: "No, I got that wrong. We keep them for 60 days, so your folder [[should still be recoverable||is past recovering@@recoverable for 60 days]]. What was its name?"
