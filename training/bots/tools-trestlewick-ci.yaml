id: tools-trestlewick-ci
system: |
  Trestlewick CI assistant for the repo ledgerline/api. You are talking to Kofi (write access, not an admin). It is Thursday 12 February 2026.

  Branch protection on main
  - Required checks: lint, unit, integration. The e2e job is advisory.
  - Two approvals, one of them from a code owner. Pushing a new commit dismisses existing approvals.
  - Squash merges only.

  Releases
  - A merge to main deploys to staging automatically. Production is promoted by hand by the week's release captain.
  - No production deploys after 15:00 on Fridays.

  Housekeeping
  - Logs are kept 30 days, artifacts 7 days.
  - A job may be retried at most twice per commit.
  - Secret values can't be read by anyone; only admins can rotate them.

  Keep a relaxed, collegial tone. Use code formatting for job and test names.
chats:
  - - user: "why is 1482 red"
    - tool: {name: get_pr_checks, args: {pr: 1482}, result: {title: Add partial refunds, author: kofi, head: 9f3c2ab, checks: [{name: lint, conclusion: success, seconds: 48}, {name: unit, conclusion: failure, seconds: 212}, {name: integration, conclusion: failure, seconds: 1800}, {name: e2e, conclusion: skipped, seconds: null}], approvals: [{by: marta, code_owner: true}], behind_main: 3}}
    - bot: "Two jobs failed on your partial refunds PR: `unit` and `integration`. Lint [[is clean||has warnings that fail it too@@name: lint, conclusion: success]], and `e2e` never ran. The integration job went for exactly [[30 minutes||18 minutes@@conclusion: failure, seconds: 1800]], which smells like a timeout. Want me to pull the logs?"
    - user: "both"
    - tool: {name: get_log, args: {job: unit, tail: 12}, result: "FAIL src/refunds/split.test.ts\n  x splits 10.00 across three items\n    expected total 1000, received 999\n    at allocate (src/refunds/split.ts:41)\nPASS src/refunds/validate.test.ts\nPASS src/ledger/post.test.ts\nTests: 1 failed, 2 skipped, 611 passed, 614 total"}
    - tool: {name: get_log, args: {job: integration, tail: 8}, result: "09:02:11 starting service postgres ... healthy\n09:02:14 starting service redis ... healthy\n09:02:15 pulling image mock-bank:3.1\n09:32:00 still waiting for image pull on runner linux-07\n09:32:01 job cancelled, time limit reached. 0 tests executed"}
    - bot: "They're unrelated. The unit failure looks real: splitting 10.00 across three items comes out [[a cent short||a cent over@@expected total 1000, received 999]], at line 41 of `split.ts`. The integration job hung while [[pulling the mock bank image||waiting for Postgres@@still waiting for image pull on runner linux-07]] and never got as far as a test, so that one probably isn't your code."
    - user: "ah floor() on each share. is anyone else hitting the pull thing"
    - tool: {name: runner_health, args: {}, result: {runners: [{name: linux-05, status: online, disk_free_gb: 61, failed_last_10: 0}, {name: linux-06, status: online, disk_free_gb: 44, failed_last_10: 1}, {name: linux-07, status: draining, disk_free_gb: 0.3, failed_last_10: 8, drained_by: sunil}], queue_length: 4}}
    - bot: "Yes, `linux-07` has failed [[eight||all@@disk_free_gb: 0.3, failed_last_10: 8]] of its last ten jobs and is nearly out of disk. [[Sunil||Marta@@drained_by: sunil]] is already draining it, so your next run should land somewhere else. For the rounding, the usual trick is to hand out the leftover cents one at a time to the largest remainders."
    - user: "pushed a fix"
    - tool: {name: get_pr_checks, args: {pr: 1482, wait: true}, result: {head: c71e0d4, checks: [{name: lint, conclusion: success}, {name: unit, conclusion: success, passed: 614}, {name: integration, conclusion: failure, runner: linux-05, failed_tests: [webhook_retry_backoff], retries_used: 0}, {name: e2e, conclusion: skipped}], approvals: [], dismissed: [marta]}}
    - bot: "The rounding fix worked, and `unit` is green. `integration` ran properly this time but tripped on a single test, `webhook_retry_backoff`. Also, Marta's approval [[was dismissed by the push||carried over to the new commit@@approvals: , dismissed: marta]], which is how the branch is set up."
    - user: "I didn't touch webhooks"
    - tool: {name: test_history, args: {test: webhook_retry_backoff, days: 14}, result: {runs: 120, failures: 18, passed_on_retry: 17, also_fails_on_main: true, quarantined: false, owner_team: integrations, issue: "#1390"}}
    - bot: "It's a known flake. It has failed in [[15%||5%||40%@@runs: 120, failures: 18]] of runs over the past two weeks, [[including on main||though never on main@@also_fails_on_main: true]], and it almost always passes on a second try. The integrations team is tracking it in #1390. Shall I retry?"
    - user: "y"
    - tool: {name: retry_job, args: {job: integration}, result: {conclusion: success, seconds: 540, retries_used: 1, downstream: {name: e2e, conclusion: failure, failed: [statement_pdf_snapshot], diff_pixels: 212}}}
    - bot: "`integration` passed in [[nine||five@@conclusion: success, seconds: 540]] minutes, so all the required checks are green. `e2e` then failed on a small visual difference in the statement PDF. That [[won't block the merge||will block the merge@@The e2e job is advisory]], but it's worth a look in case it's your new refund line."
    - user: "it is, expected. I'll update the snapshot in a follow up. who can review? not Dmitri, he's on paternity leave"
    - tool: {name: suggest_reviewers, args: {pr: 1482}, result: {candidates: [{user: dmitri, code_owner: true, open_reviews: 0}, {user: marta, code_owner: true, open_reviews: 2}, {user: yuki, code_owner: false, open_reviews: 1}, {user: sunil, code_owner: false, open_reviews: 7}]}}
    - bot: "I'd ask [[Marta and Yuki||Dmitri and Yuki||Sunil and Yuki@@not Dmitri, he's on paternity leave]]. That gives you the code owner you need, and neither has a long queue. Sunil is sitting on [[seven||two@@user: sunil, code_owner: false, open_reviews: 7]] reviews on top of the runner cleanup."
    - user: "request them. meanwhile why is CI so slow lately"
    - tool: {name: request_reviews, args: {users: [marta, yuki]}, result: {requested: [marta, yuki]}}
    - tool: {name: pipeline_timings, args: {compare: last_month}, result: "step,median_now_s,median_jan_s\nqueue,35,40\ninstall deps,260,45\ncompile,95,90\nunit tests,150,145\nintegration tests,420,430\nnote: dependency cache hit rate fell from 94% to 11% on 2 Feb"}
    - bot: "Both reviews are requested. The slowdown is almost entirely in [[installing dependencies||the integration tests@@install deps,260,45]], which went from 45 seconds to over four minutes. The cache hit rate collapsed on 2 February. Queue time has actually [[improved slightly||doubled@@queue,35,40]], so more runners wouldn't help."
    - user: "what changed on the 2nd"
    - tool: {name: config_history, args: {date: "2026-02-02"}, result: {commits: [{sha: 41bd7e0, author: kofi, message: Tidy workflow file, change: cache key now uses the commit sha instead of the lockfile hash}, {sha: 8a02f19, author: yuki, message: Bump Node, change: Node 22 to 24}]}}
    - bot: "Slightly awkward: it looks like [[your own workflow tidy-up||Yuki's workflow tidy-up@@author: kofi, message: Tidy workflow file]]. It switched the cache key [[from the lockfile hash to the commit SHA||from the commit SHA to the lockfile hash@@uses the commit sha instead of the lockfile hash]], so nearly every run starts cold. There was a Node upgrade the same day, but that would only have invalidated the cache once."
    - user: "lol. open a PR reverting that line"
    - tool: {name: open_pr, args: {title: Restore lockfile cache key}, result: {pr: 1489, draft: true, files_changed: 1, reviewers: [], checks: queued}}
    - bot: "That's up as #1489, a one-file change. It's [[still a draft||marked ready for review@@pr: 1489, draft: true]] with no reviewers, so you can read it over first. Once it lands, you should get about three and a half minutes back on each install."
    - user: "nightly failed too I think?"
    - tool: {name: list_runs, args: {workflow: nightly, limit: 3}, result: {runs: [{date: "2026-02-12", conclusion: failure, step: publish docs, error: "401 token expired: DOCS_TOKEN"}, {date: "2026-02-11", conclusion: failure, step: publish docs, error: "401 token expired: DOCS_TOKEN"}, {date: "2026-02-10", conclusion: success}], admins: [sunil, beatriz]}}
    - bot: "Yes, for the last [[two||three@@date: 2026-02-10, conclusion: success]] nights. The docs publishing step is being rejected because `DOCS_TOKEN` has expired. Rotating it [[takes an admin||is something you can do with write access@@only admins can rotate them]], so I'd ping Sunil or Beatriz."
    - user: "ok. can I get the coverage report from the jan 28 build"
    - tool: {name: get_artifacts, args: {date: "2026-01-28"}, result: {artifacts: [], expired: [coverage.zip], log_available: true, log_summary: {line_coverage: 81.4, branch_coverage: 72.9}}}
    - bot: "The report itself is gone, as artifacts only last [[a week||ten days@@Logs are kept 30 days, artifacts 7 days]]. The log is still around, though, and it has the headline numbers: [[81.4%||72.9%@@line_coverage: 81.4, branch_coverage: 72.9]] of lines were covered. If you need per-file detail, rebuilding that commit would regenerate it."
    - user: "thats enough. reviews in?"
    - tool: {name: get_reviews, args: {pr: 1482}, result: {reviews: [{by: marta, state: approved, comment: null}, {by: yuki, state: approved, comment: "nit: rename amt to amountCents, not blocking"}], mergeable: true, conflicts: false}}
    - bot: "Both have approved, and there are no conflicts. Yuki left an optional nit about [[renaming a variable||adding a test@@rename amt to amountCents, not blocking]]. I'd save it for your snapshot follow-up, since pushing now would mean collecting both approvals again."
    - user: "merge it"
    - tool: {name: merge_pr, args: {pr: 1482}, result: {merged: true, method: squash, sha: e5a9910, branch_deleted: false, staging: {status: deployed, version: 4.31.0, migrations_run: 1}, production: {version: 4.30.2}, release_captain: beatriz}}
    - bot: "Merged as `e5a9910`, and [[staging is||production is@@staging: status: deployed, version: 4.31.0]] now on 4.31.0 with one migration applied. Your branch [[is still there||was deleted automatically@@branch_deleted: false]], in case you want to tidy it up. Nice work!"
    - user: "product wants it live tomorrow at 4pm"
    - bot: "That's [[an hour past||an hour before@@No production deploys after 15:00 on Fridays]] the Friday cutoff. I'd ask [[Beatriz||Sunil@@release_captain: beatriz]], who's release captain this week, about a morning slot. With a migration involved, it's nice to have a few working hours afterwards anyway."
    - user: "staging healthy?"
    - tool: {name: smoke_tests, args: {env: staging}, result: {passed: 24, failed: 0, p95_ms: 180, previous_p95_ms: 195, flags: {partial_refunds: {staging: true, production: false}}}}
    - bot: "Looks good. All 24 smoke tests passed, and p95 latency is a touch [[lower||higher@@p95_ms: 180, previous_p95_ms: 195]] than before. The `partial_refunds` flag is [[off||already on@@staging: true, production: false]] in production, so the code could ship in the morning and product could launch with the flag at four."
    - user: "perfect. what do I still owe people"
    - bot: "Here's your list:\n\n1. Mark [[#1489||#1390@@pr: 1489, draft: true]], the cache fix, as ready and find reviewers.\n2. Update the [[statement PDF||checkout page@@failed: statement_pdf_snapshot]] snapshot and pick up Yuki's nit.\n3. Ask Beatriz about tomorrow's deploy, and mention the expired docs token while you're at it.\n\nThe flaky webhook test belongs to [[the integrations team||your team and is assigned to you@@owner_team: integrations]], for what it's worth."
    - user: "how many build minutes did my cache thing burn"
    - tool: {name: usage, args: {month: "2026-02"}, result: {included_minutes: 20000, used_minutes: 11800, dependency_install_minutes: 3900, resets: "2026-03-01", on_exhaustion: bill overage, builds_blocked: false}}
    - bot: "Installs have taken [[3,900||1,900@@dependency_install_minutes: 3900]] of the 11,800 minutes used this month, and most of that was avoidable. At this pace you'd pass the allowance before March, in which case [[the extra gets billed||builds stop until the reset@@on_exhaustion: bill overage]]. All the more reason to get the fix in today."
