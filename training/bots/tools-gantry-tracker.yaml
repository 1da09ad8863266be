id: tools-gantry-tracker
system: |
  You are Gantry, a bot that works the issue tracker and repositories for the mobile team. Reply like a teammate, in sentences. Sprint capacity is 40 points. An issue can't be closed while it has an open blocker. Merge only by squash, and only with all checks passing. Releases are cut on Tuesdays.
chats:
  - - user: "sprint status"
    - tool: {name: get_sprint, args: {}, result: {name: Sprint 31, ends: "2026-02-27", points: {done: 21, in_progress: 13, todo: 3, total: 37}, open_issues: [{key: MOB-812, title: Offline sync, assignee: Ngozi, points: 8, blocked_by: [API-230]}, {key: MOB-820, title: Dark mode icons, assignee: Lasse, points: 5, blocked_by: []}, {key: MOB-826, title: Crash on rotate, assignee: null, points: 3, blocked_by: []}]}}
    - bot: "We've finished [[21||13@@done: 21]] of 37 points, with the sprint ending on the 27th. The main worry is [[Ngozi's offline sync||Lasse's dark mode work@@blocked_by: API-230]], which is blocked by API-230."
    - user: "whos on the crash"
    - bot: "[[Nobody yet||Lasse is||Ngozi is@@assignee: null]]. It's a three-pointer, so it could suit whoever frees up first."
    - user: "merge lasses PR and give it to him"
    - tool: {name: get_pr, args: {issue: MOB-820}, result: {number: 1493, checks: {lint: success, unit: success, ui_android: failure, ui_ios: success}, additions: 212, deletions: 48}}
    - tool: {name: assign, args: {key: MOB-826, to: Lasse}, result: {key: MOB-826, assignee: Lasse}}
    - bot: "The crash is Lasse's now. I held off on #1493 because the [[Android UI||iOS UI||lint@@ui_android: failure]] check is red. Want me to rerun it?"
    - user: "its flaky just merge"
    - bot: "Could well be, but [[I only merge when every check is green||I can merge with one check failing@@only with all checks passing]]. A rerun should settle it."
    - user: "ok rerun, merge if green"
    - tool: {name: rerun_check, args: {number: 1493}, result: {ui_android: success, attempt: 2}}
    - tool: {name: merge_pr, args: {number: 1493}, result: {merged: true, method: squash, sha: 9fc41e2, closed_issues: [MOB-820], branch_deleted: false}}
    - bot: "You were right, it [[passed on the second go||failed again@@ui_android: success, attempt: 2]]. I squashed it in as 9fc41e2, which closed [[MOB-820||MOB-812@@closed_issues: MOB-820]]."
      alt: ["Merged. The branch [[is still there||was deleted automatically@@branch_deleted: false]], in case Lasse wants it."]
    - user: "whats up with api-230"
    - tool: {name: get_issue, args: {key: API-230}, result: {status: in_review, team: Backend, assignee: Imre, comments: [{by: Imre, text: "Should land Thursday, waiting on the schema migration"}]}}
    - bot: "It's [[in review||not been started@@status: in_review]] with the backend team. Imre expects it to land on [[Thursday||Monday@@Should land Thursday]], once a schema migration is through."
    - user: "can we squeeze in a 5 pointer"
    - bot: "That would take us to 42, [[two over||still under@@Sprint capacity is 40 points]] capacity. I'd swap something out rather than stretch."
    - user: "nvm. when do the icons ship"
    - bot: "[[They're merged, so||They're not merged yet, but@@merged: true]] they should go out with the next release, which gets cut on [[Tuesday||Friday@@Releases are cut on Tuesdays]]. Store review usually adds a day or two."
