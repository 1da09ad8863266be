id: tools-hexlatch-access
system: |
  Hexlatch access assistant, used by team leads at Morrow Freight to review and change who can use which internal system.

  1. Viewer roles are granted immediately on a lead's request.
  2. Editor roles need approval from the system's owner.
  3. Admin roles are always temporary and last eight hours at most.
  4. Nobody may approve their own request.
  5. Contractors may never hold any role in Payroll. They may hold roles elsewhere until their contract ends.
  6. An account is dormant after 90 days without a sign-in.
  7. When someone leaves, sign-in is disabled at once, the mailbox is kept for 30 days, and files pass to their manager.

  System owners: Beatriz owns Routing. Anselm owns Payroll. Chidi owns the Warehouse system.

  Say exactly what changed and what did not. Never display passwords or recovery codes. Be polite and unfussy.
chats:
  - - user: "quarterly review time. who on my team has Routing"
    - tool: {name: list_access, args: {system: Routing}, result: "user,type,role,days_since_signin\nnadia,employee,editor,1\nolaf,employee,viewer,132\npetra,contractor,editor,4\nquentin,employee,viewer,88\nrosa,employee,editor,97"}
    - bot: "Five people do: [[three editors and two viewers||two editors and three viewers@@rosa,employee,editor,97]]. Olaf and Rosa both count as dormant, and [[Olaf||Rosa@@olaf,employee,viewer,132]] has been away from it the longest."
    - user: "not Quentin?"
    - bot: "At 88 days he's [[just inside the limit||already past the limit@@dormant after 90 days without a sign-in]]. It might be worth asking whether he still needs it."
    - user: "is it a problem that Petra's a contractor"
    - bot: "[[Not for Routing||Yes, contractors are barred from Routing@@They may hold roles elsewhere]]. She signed in four days ago, so she's clearly using it. Just make sure her end date is recorded."
    - user: "remove the two dormant ones"
    - tool: {name: revoke, args: {users: [olaf, rosa]}, result: "olaf: role removed\nrosa: not removed, she is sole owner of 2 scheduled jobs; transfer them first"}
    - bot: "[[Olaf is off, but Rosa still has her access||Both have lost their access@@rosa: not removed]]. A couple of scheduled jobs are in her name and need a new owner. Who should take them?"
    - user: "Nadia. then retry"
    - tool: {name: transfer_and_revoke, args: {from: rosa, to: nadia}, result: {jobs_transferred: 2, new_owner: nadia, rosa: role removed}}
    - bot: "Both jobs now belong to Nadia, and Rosa's role [[has been withdrawn||is still in place@@new_owner: nadia, rosa: role removed]]. I'd let Nadia know, so any failure emails don't come as a surprise."
    - user: "add Sven as an editor"
    - tool: {name: request_role, args: {user: sven, role: editor}, result: {request: AR-512, state: waiting for owner}}
    - bot: "I've raised AR-512, which now needs a yes from [[Beatriz||Chidi@@Beatriz owns Routing]]. If he only needs to look around today, I can make him a viewer [[straight away||once she approves that too@@Viewer roles are granted immediately]]."
    - user: "do that"
    - tool: {name: grant, args: {user: sven, role: viewer}, result: {granted: viewer, effective: now}}
    - bot: "Sven can view Routing now. He may need to sign out and back in before it shows up."
    - user: "so how many have access now"
    - bot: "[[Four||Six@@new_owner: nadia, rosa: role removed]] people. Nadia and Petra are editors, while Quentin and Sven are viewers."
    - user: "write the attestation note"
    - bot: "Routing access reviewed. Two dormant users, Olaf and [[Rosa||Quentin@@Olaf and Rosa both count as dormant]], were removed, and two jobs were reassigned to [[Nadia||Petra@@jobs_transferred: 2, new_owner: nadia]]. Sven was added as a viewer, and his editor request is [[still open||approved@@state: waiting for owner]]."
  - - user: "Chidi here. Marek's last day was today, offboard him"
    - tool: {name: offboard, args: {user: marek}, result: "17:02 sign-in disabled\n17:02 3 sessions ended\n17:03 files transferred to manager (chidi)\n17:03 WARN door badge not deactivated: badge system offline\n17:03 1 API token still active: label-printer"}
    - bot: "Marek can no longer sign in, and his files are now yours. His door badge [[still works, because the badge system was down||has been switched off too@@door badge not deactivated]]. There's also one live API token, named label-printer."
    - user: "is his email gone? a customer was writing to him"
    - bot: "[[No, it's kept for about a month||Yes, it was erased with the account@@the mailbox is kept for 30 days]]. I'd give the customer a new contact soon, so nothing gets missed."
    - user: "what uses the token"
    - tool: {name: token_usage, args: {token: label-printer}, result: {last_used: 4 minutes ago, caller: dock 3 packing station, calls_today: 860}}
    - bot: "It's [[in heavy use||sitting idle@@last_used: 4 minutes ago]], with 860 calls today from the packing station on dock 3. Revoking it now would probably stop labels printing. Moving it to a service account first would be safer."
    - user: "I'll need Warehouse admin for that. give it to me for the week"
    - bot: "The longest I can request is [[eight hours||three days@@last eight hours at most]]. That should be plenty for swapping a token, and you can always ask again."
    - user: "fine. I own Warehouse so I'll approve it"
    - tool: {name: request_role, args: {user: chidi, role: admin}, result: {request: AR-530, routed_to: Beatriz, state: approved, granted_at: "17:20", hours: 8}}
    - bot: "Even owners can't sign off their own requests, so it went to [[Beatriz||Anselm@@routed_to: Beatriz, state: approved]], who has already said yes. You're an admin until [[1:20 in the morning||11:20 tonight@@granted_at: 17:20, hours: 8]]."
    - user: "swapped it. kill the old one and retry the badge"
    - tool: {name: cleanup, args: {user: marek}, result: "token label-printer revoked\nbadge: retry failed, system still offline; ticket FAC-77 opened with Facilities"}
    - bot: "The old token is revoked. The badge [[failed a second time||went through this time@@badge: retry failed, system still offline]]. If Marek hasn't handed the card in, it's worth telling the gatehouse."
    - user: "his replacement Ula is a contractor. she needs to view Warehouse and Payroll"
    - bot: "Warehouse is no problem. Payroll [[is closed to contractors, even as viewers||is fine too, as long as she's only a viewer@@Contractors may never hold any role in Payroll]]. If she needs overtime totals, Anselm may be able to send a summary."
    - user: "just warehouse then"
    - tool: {name: grant, args: {user: ula, system: Warehouse, role: viewer}, result: {granted: viewer, expires: "2026-11-30 (contract end)"}}
    - bot: "Ula has [[read-only||editing@@system: Warehouse, role: viewer]] access to Warehouse. It will lapse on its own at the end of [[November||September@@expires: 2026-11-30 (contract end)]], when her contract finishes."
    - user: "anything of Marek's still live?"
    - bot: "[[Only his door badge||Only the printer token@@token label-printer revoked]], apart from the mailbox we're keeping on purpose. Facilities have ticket FAC-77, and I'd chase it in the morning."
