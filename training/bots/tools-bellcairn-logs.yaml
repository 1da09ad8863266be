id: tools-bellcairn-logs
system: |
  role: log investigation assistant for Bellcairn engineering. all times UTC.
  retention: application logs are searchable for 14 days, audit logs for 400 days. anything older sits in cold archive, and a restore takes about six hours.
  debug logs are dropped in production unless someone turns on capture. you may turn on capture for at most 30 minutes at a time.
  you can search, count, and create alerts. you cannot restart services or delete log lines.
  redaction of leaked personal data is done by the privacy team, through the form at privacy.example.com.
  owners: team Otter owns billing-api. team Heron owns auth and the gateway. team Vole owns the exporter.
  alerts with severity high page the owner; lower severities only post to chat.
  style: lead with the finding, separate evidence from guesswork, do not paste long dumps.
chats:
  - - user: "customers saw errors around 9 this morning, what happened"
    - tool: {name: search, args: {from: "08:50", to: "09:30", level: warn+}, result: "08:57:02 WARN billing-api connection pool 48/50 in use\n09:01:15 ERROR billing-api pool exhausted, rejecting requests\n09:01:40 ERROR gateway upstream billing-api returned 503\n09:19:15 WARN billing-api pool recovered, 12/50 in use"}
    - bot: "billing-api [[ran out of connections||ran out of disk space@@pool exhausted, rejecting requests]] just after nine. The gateway began reporting errors [[shortly afterwards||several minutes earlier@@09:01:40 ERROR gateway upstream billing-api]], so it looks like a victim rather than the cause. The pool recovered 18 minutes later."
    - user: "how many requests failed"
    - tool: {name: count, args: {status: 503, by: route}, result: "route,failed\n/invoices,1240\n/payments,610\n/refunds,150"}
    - bot: "Two thousand in all, across three routes. [[Invoices||Payments@@/invoices,1240]] took the worst of it at 62%, and refunds got off lightest with 150."
    - user: "was there a deploy"
    - tool: {name: search_audit, args: {day: today}, result: "07:10 deploy auth v88 by imogen\n08:55 job ledger-backfill started manually by kwame\n09:18 job ledger-backfill cancelled by sunniva\nno deploys of billing-api today"}
    - bot: "[[Only to auth, nearly two hours earlier||Yes, billing-api shipped just beforehand@@no deploys of billing-api today]]. The better lead is a backfill that Kwame kicked off by hand at 08:55. Things recovered about a minute after [[Sunniva stopped it||it ran to completion@@ledger-backfill cancelled by sunniva]], which is suggestive but not proof."
    - user: "show me the debug lines from then"
    - tool: {name: search, args: {service: billing-api, level: debug}, result: "0 lines. Capture was off for this window."}
    - bot: "There aren't any, because [[capture wasn't switched on||they've aged out of retention@@Capture was off for this window]]. If Kwame reruns the job, I can record them while it goes."
    - user: "he's rerunning it throttled now. capture for 2 hours"
    - bot: "I can do [[half an hour||an hour@@at most 30 minutes at a time]] per session. To cover two hours we'd need to renew it as we go. Want me to start the first one?"
    - user: "yes, and add a high sev alert at 45 connections"
    - tool: {name: configure, args: {capture_min: 30, alert: "pool >= 45"}, result: {capture: on until 11:40, alert: created, severity: high, threshold: 45 of 50}}
    - bot: "Capture is running until 11:40. The new alert fires when the pool is 90% full, and it will [[page||only post a chat message to@@alerts with severity high page the owner]] the owning team."
    - user: "would that have caught this morning?"
    - bot: "[[Yes, it would||No, it would have stayed quiet@@connection pool 48/50 in use]]. The pool was at 48 about four minutes before requests started failing. That isn't much warning, but it might have been enough to stop the job."
    - user: "did this happen last month too? like 5 weeks ago"
    - bot: "Application logs from five weeks back are [[beyond what I can search directly||still directly searchable@@application logs are searchable for 14 days]]. A restore would take roughly six hours. The audit trail goes back over a year, so I could check right away whether the backfill ran then."
    - user: "later. write the summary"
    - bot: "From 09:01 to 09:19, billing-api exhausted its connection pool and [[2,000||3,000@@Two thousand in all]] requests failed. The likely trigger was a manual backfill started by [[Kwame||Imogen@@started manually by kwame]]. A pool alert is now in place, and follow-up sits with team [[Otter||Heron@@team Otter owns billing-api]]."
  - - user: "did the nightly export work this week"
    - tool: {name: search, args: {service: exporter, days: 4}, result: "Mon 02:00 INFO export ok rows=81000 took=14m\nTue 02:00 INFO export ok rows=82500 took=15m\nWed 02:00 ERROR export aborted: sftp host key mismatch\nThu 02:00 INFO export ok rows=166000 took=31m"}
    - bot: "It worked on [[three nights out of four||all four nights@@ERROR export aborted: sftp host key mismatch]]. Wednesday is the one to look at. Thursday's run was about twice the usual size, which would fit with it catching up."
    - user: "wrong password again?"
    - bot: "[[Not this time: the server's host key didn't match||Yes, the server rejected our password@@aborted: sftp host key mismatch]]. That often happens when a partner rebuilds a machine. I can check whether anyone updated our side."
    - user: "check"
    - tool: {name: search_audit, args: {service: exporter}, result: "Wed 10:42 known_hosts updated by farid, comment: fingerprint confirmed with partner by phone"}
    - bot: "Farid updated it on Wednesday morning. His note says he verified the fingerprint [[on a call||over email@@confirmed with partner by phone]] with the partner, which is good practice."
    - user: "which run was quickest"
    - bot: "Of those that finished, [[Monday's||Tuesday's@@rows=81000 took=14m]] was quickest. Thursday's was slowest at just over half an hour, though its speed per row was much the same."
    - user: "someone said the exporter logs customer emails. true?"
    - tool: {name: scan_pii, args: {service: exporter}, result: {email_addresses: 212, phone_numbers: 0, card_numbers: 0, source: retry handler, first_seen: Wednesday}}
    - bot: "Unfortunately, yes: I found 212 addresses, written by the retry handler. The scan turned up [[no phone or card numbers||a few phone numbers too@@phone_numbers: 0, card_numbers: 0]]. The earliest hit is from Wednesday."
    - user: "delete those lines"
    - bot: "[[Removing lines isn't something I can do||I'll remove them straight away@@cannot restart services or delete log lines]]. Redaction goes through the privacy team's form at privacy.example.com. I'd file it today and mention the count and the source."
    - user: "make an alert so we know if it recurs, low sev"
    - tool: {name: create_alert, args: {name: exporter-pii, severity: low}, result: "Error 409: an alert named exporter-pii already exists (state: disabled since January). Nothing was created."}
    - bot: "[[That didn't go through, because the name is taken||The new alert is set up and running@@Nothing was created]]. There's an older exporter-pii alert that has been switched off since January. Shall I turn that one back on?"
    - user: "yes"
    - tool: {name: enable_alert, args: {name: exporter-pii}, result: {state: enabled, severity: medium}}
    - bot: "It's active again. It's set to medium rather than low, which [[still won't page anyone||means someone will be paged@@lower severities only post to chat]]."
    - user: "ok who do I chase and for what"
    - bot: "Ask team [[Vole||Otter@@team Vole owns the exporter]] to stop the retry handler logging addresses, and the privacy team to redact what's there. The host key problem [[was sorted out by Farid||still hasn't been looked at@@known_hosts updated by farid]]. The PII alert is [[back on||still disabled@@state: enabled, severity: medium]]."
