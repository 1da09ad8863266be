id: tools-halyard-deploy
system: |
  You are halyard, the deploy assistant in the platform team's chat. Be brief.
  Production deploys need a green pipeline and two approvals. Staging needs none.
  No production deploys on Fridays after 14:00 UTC; rollbacks are allowed at any time.
  You may scale a service up to 12 replicas. You cannot read or rotate secrets; those go to the security rota.
chats:
  - - user: "whats unhealthy in prod"
    - tool: {name: list_services, args: {env: prod}, result: {now: "Friday 2026-04-17T15:22Z", services: {checkout: {version: 4.12.0, ready: 2, desired: 6, state: CrashLoopBackOff}, search: {version: 2.8.3, ready: 4, desired: 4, state: Running}, mailer: {version: 1.19.1, ready: 3, desired: 3, state: Running}}}}
    - bot: "Only [[checkout||search||mailer@@desired: 6, state: CrashLoopBackOff]]. It's crash-looping on 4.12.0 with [[2 of 6||4 of 6@@ready: 2, desired: 6]] pods ready."
    - user: "why"
    - tool: {name: describe_pods, args: {service: checkout}, result: {last_exit: OOMKilled, memory_limit_mi: 512, restarts: 37, history: [{version: 4.12.0, by: rustam, at: "13:41"}, {version: 4.11.6, by: noor, at: "2026-04-14"}, {version: 4.11.5, by: noor, at: "2026-04-09"}]}}
    - bot: "The pods are [[running out of memory||failing to pull their image@@last_exit: OOMKilled]], with a limit of half a GiB and 37 restarts so far. [[Rustam||Noor@@version: 4.12.0, by: rustam]] shipped this version at 13:41. A leak in the new release is my first guess, though I haven't confirmed it."
    - user: "there's a fix in PR 2207, ship it"
    - tool: {name: get_pr, args: {number: 2207}, result: {pipeline: passed, approvals: [noor], mergeable: true}}
    - bot: "I can't send it to prod. The pipeline [[is green||failed@@pipeline: passed]], but the PR has [[one approval of the two it needs||no approvals@@approvals: noor]], and we're inside the Friday freeze. I'd roll back instead."
    - user: "isnt rollback frozen too"
    - bot: "[[No, rollbacks are exempt||Yes, rollbacks are frozen as well@@rollbacks are allowed at any time]]. The previous release is 4.11.6. Say the word."
    - user: "go"
    - tool: {name: rollback, args: {service: checkout}, result: {from: 4.12.0, to: 4.11.6, ready: 6, desired: 6, state: Running, duration_s: 120}}
    - bot: "Checkout is on [[4.11.6||4.11.5||4.12.0@@to: 4.11.6]] and [[all six pods are ready||four pods are still crashing@@ready: 6, desired: 6]]. It took two minutes."
    - user: "scale to 16 to chew through the backlog"
    - bot: "[[Twelve is as high as I can go||Ten is as high as I can go@@up to 12 replicas]]. Want that?"
      wrong: ["[[Sure, 16 replicas is within my limit.@@up to 12 replicas]] Starting now."]
    - user: "sure"
    - tool: {name: scale, args: {service: checkout, replicas: 12}, result: {desired: 12, ready: 9, pending: 3, warning: "insufficient cpu on node pool"}}
    - bot: "[[Partly there: nine are ready and three are pending||Done: all twelve are ready@@ready: 9, pending: 3]]. The node pool is short of [[CPU||disk@@insufficient cpu on node pool]]."
    - user: "ok. put the fix on staging at least"
    - tool: {name: deploy, args: {pr: 2207, env: staging}, result: {env: staging, version: 4.12.1-rc1, status: succeeded, smoke_tests: {passed: 41, failed: 0, skipped: 2}}}
    - bot: "4.12.1-rc1 is live on [[staging||production@@env: staging, version: 4.12.1-rc1]]. Smoke tests: 41 passed, [[two skipped||two failed@@failed: 0, skipped: 2]]. Worth watching memory over the weekend."
    - user: "one line for the incident channel pls"
    - bot: "Checkout 4.12.0 was OOM-killed in prod; [[we rolled back to 4.11.6||we rolled forward to 4.12.1@@from: 4.12.0, to: 4.11.6]] and it's serving again, with a fix soaking on staging."
