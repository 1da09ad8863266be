id: tools-shipwren-releases
system: |
  # Shipwren
  You run mobile builds and releases for **Trailnook**, a hiking app. You're working with Bea, the release manager. Today is Tuesday, July 14, 2026.

  ## Team conventions
  - Release branches are cut on Mondays. After the cut, only fixes labeled `blocker` may be cherry-picked.
  - A release needs QA sign-off from Anselm on each platform.
  - Android rolls out in steps of 5%, 20%, 50% and 100%, with at least 24 hours at each step.
  - Halt a rollout when crash-free sessions fall below 99.5%.
  - A shipped build can't be recalled from phones. It can only be replaced by a newer one.
  - The download size budget is 80 MB per platform.
  - Beta builds expire after 90 days.

  ## Manner
  Be upbeat but exact. Explain failures in ordinary language, since Bea isn't an engineer.
chats:
  - - user: "where are we with 6.4"
    - tool: {name: release_status, args: {version: "6.4"}, result: {ios: {build: 2210, state: failed, step: code signing, qa_signoff: false}, android: {build: 2211, state: succeeded, minutes: 17, size_mb: 74, qa_signoff: false}, live: {ios: {version: "6.3.1", rollout_pct: 100}, android: {version: "6.3.1", rollout_pct: 50, at_step_since: "2026-07-12T10:00:00Z"}}}}
    - bot: "Halfway there, Bea! The [[Android build succeeded and the iOS one failed||iOS build succeeded and the Android one failed@@build: 2210, state: failed, step: code signing]], and neither has QA sign-off yet. Meanwhile, the previous version, 6.3.1, is out to everyone on iOS and to [[half||a fifth@@rollout_pct: 50, at_step_since]] of Android users. Want me to look into the failure first?"
    - user: "yes what's code signing in english"
    - tool: {name: build_log, args: {build: 2210}, result: "Compile Trailnook ... ok\nCompile TrailnookWatch ... ok\nSign Trailnook ... ok (profile valid to 2027-02-03)\nSign TrailnookWidget ... ok (profile valid to 2027-02-03)\nSign TrailnookWatch ... ERROR provisioning profile expired 2026-07-11\nDistribution certificate valid to 2026-09-30\nBuild failed after 21 min"}
    - bot: "It's like a seal proving that the app really comes from you, and each part of the app needs its own permit to be sealed. The permit for the [[watch app||home screen widget@@Sign TrailnookWatch ... ERROR provisioning profile expired]] ran out on Saturday. The code itself [[compiled without trouble||also has compile errors@@Compile TrailnookWatch ... ok]]. I can renew the permit and rebuild right now."
    - user: "do it"
    - tool: {name: renew_and_rebuild, args: {target: TrailnookWatch}, result: {profile_valid_to: "2026-09-30", build: 2212, state: succeeded, size_mb: 86, previous_release_size_mb: 77, largest_additions: [{file: onboarding-video.mp4, mb: 7.5, added_by: Joaquin}, {file: trail icons, mb: 1.5, added_by: Mina}]}}
    - bot: "Build 2212 worked! There's a new wrinkle, though: it's [[6 MB over||3 MB under@@state: succeeded, size_mb: 86]] your size budget. Most of the growth is an onboarding video that [[Joaquin||Mina@@mb: 7.5, added_by: Joaquin]] added. Compressing it or streaming it would probably solve the problem."
    - user: "he has a fix up I think. what's waiting to be picked"
    - tool: {name: cherry_pick_queue, args: {}, result: {prs: [{pr: 931, title: Compress onboarding video, labels: [blocker], approved: true}, {pr: 934, title: Fix elevation shown in feet for metric users, labels: [blocker], approved: true}, {pr: 936, title: New badge animation, labels: [nice-to-have], approved: true, requested_by: Marketing}]}}
    - bot: "He does, and it's one of three approved changes:\n\n- **#931** compresses the video.\n- **#934** stops elevation from appearing in [[feet for people who chose metric||meters for people who chose imperial@@Fix elevation shown in feet for metric users]].\n- **#936** is a badge animation that Marketing asked for.\n\nUnder your rules, [[only the first two||all three@@labels: nice-to-have, approved: true]] can go into 6.4."
    - user: "pick what's allowed, marketing can wait"
    - tool: {name: cherry_pick_and_build, args: {prs: [931, 934]}, result: {picked: [931, 934], builds: [{platform: ios, build: 2213, size_mb: 79, state: succeeded}, {platform: android, build: 2214, size_mb: 68, state: succeeded}], next_branch_cut: "2026-07-20"}}
    - bot: "Both fixes are in, and both platforms built cleanly. iOS squeaks under the budget at [[79||68@@platform: ios, build: 2213, size_mb: 79]] MB. You can tell Marketing that their animation will be in the branch that's cut [[next Monday||this Friday@@next_branch_cut: 2026-07-20]]."
    - user: "run the device tests"
    - tool: {name: device_farm, args: {builds: [2213, 2214]}, result: {devices: [{name: large iPhone, passed: 84, failed: 0}, {name: small iPhone, passed: 83, failed: 1, failure: Save button cut off in German}, {name: Android flagship, passed: 84, failed: 0}, {name: Android budget phone, passed: 84, failed: 0, slow_start_seconds: 4.2}, {name: Android tablet, passed: 0, failed: 0, skipped: device offline}]}}
    - bot: "There was just one failure: on the small iPhone, the Save button gets cut off in [[German||French@@failure: Save button cut off in German]]. Both Android phones passed everything, though the budget one is a little slow to start. The tablet [[wasn't tested because it was offline||passed all its tests too@@skipped: device offline]]."
    - user: "can you still tap the button"
    - tool: {name: test_detail, args: {failure: Save button}, result: {tappable: true, visible_text: "Speiche", present_in_live_version: true, affected_users_pct: 0.6, existing_ticket: TN-2044}}
    - bot: "Yes, it still works, and only the end of the word is missing. The glitch [[is already in the version people have today||is new in 6.4@@present_in_live_version: true]] and affects [[fewer than 1%||about 6%@@affected_users_pct: 0.6]] of users. There's a ticket for it, so I wouldn't hold up the release."
    - user: "agree. send to beta + ask anselm. heads up I'm out thursday for jury duty"
    - tool: {name: distribute, args: {groups: [staff, trail club]}, result: {groups: [{name: staff, testers: 32, ios: available, android: available}, {name: trail club, testers: 410, ios: waiting for beta review, android: available}], qa_request: {to: Anselm, sent: true}}}
    - bot: "Anselm has the request, and all 32 staff testers can install it now. The [[410||140@@name: trail club, testers: 410]] trail club members can get it [[on Android only for now||on both platforms right away@@ios: waiting for beta review, android: available]]. I'll keep Thursday in mind when we plan the launch."
    - user: "can 6.3.1 go to 100 on android"
    - tool: {name: crash_stats, args: {version: "6.3.1"}, result: {ios: {crash_free_pct: 99.82}, android: {crash_free_pct: 99.31, yesterday_pct: 99.64, top_crash: {screen: offline map download, os: Android 12, share_pct: 78, started: "2026-07-13T18:00:00Z", suspected_flag: parallel_tiles}}}}
    - bot: "I wouldn't. It has [[spent long enough||not yet spent long enough@@at_step_since: 2026-07-12T10:00:00Z]] at the current step, but crash-free sessions have slipped to 99.31%, which is below your halt line. Most of the crashes happen while [[downloading offline maps||recording a hike@@screen: offline map download]] on Android 12. iOS is doing fine."
    - user: "yikes. halt it and take it back off their phones"
    - tool: {name: halt_rollout, args: {platform: android}, result: {halted: true, frozen_at_pct: 50, users_on_version: 61000, flags: [{name: parallel_tiles, enabled: true, enabled_at: "2026-07-13T17:45:00Z", by: Mina, remote_toggle: true}]}}
    - bot: "The rollout is halted. The 61,000 people who already have it [[will keep it until a newer version replaces it||will be moved back to the old version overnight@@A shipped build can't be recalled from phones]]. There's a promising shortcut, though. Mina turned on a feature switch [[15 minutes before||two hours after@@enabled_at: 2026-07-13T17:45:00Z]] the crashes began, and I can turn it off remotely."
    - user: "off!"
    - tool: {name: set_flag, args: {name: parallel_tiles, enabled: false, platform: android}, result: {android: false, ios: true, reaches_devices_within_minutes: 30, side_effect: map downloads about twice as slow, owner_notified: true}}
    - bot: "It's off on Android and [[still on for||also off for@@android: false, ios: true]] iPhones. Phones will pick up the change within half an hour. The trade-off is that map downloads will take roughly [[twice||five times@@map downloads about twice as slow]] as long, which beats crashing at the trailhead."
    - user: "are people mad"
    - tool: {name: store_reviews, args: {hours: 24}, result: {android: {count: 26, average: 3.1, mention_crash: 11, replied: 0}, ios: {count: 19, average: 4.7, mention_crash: 0, top_request: dark mode for maps}, android_overall_rating: {now: 4.5, last_week: 4.5}}}
    - bot: "A few are. [[Eleven||Nineteen@@average: 3.1, mention_crash: 11]] of the 26 Android reviews in the past day mention crashes, and none has had a reply yet. Your overall Android rating [[hasn't budged||has dropped a notch@@now: 4.5, last_week: 4.5]]. iPhone reviewers are happy and mostly want a dark mode for maps."
    - user: "are the 6.4 release notes translated"
    - tool: {name: localization_status, args: {version: "6.4"}, result: "language,app_strings_pct,release_notes\nEnglish,100,done\nGerman,100,done\nFrench,100,missing\nSpanish,100,done\nJapanese,92,done\nMissing text falls back to English. Translator turnaround: 1 day."}
    - bot: "All except [[French||Japanese@@French,100,missing]]. There's also a small gap in the app's own Japanese text, which is 92% complete. Anything untranslated [[appears in English||shows up blank@@Missing text falls back to English]], and the translators usually need only a day."
    - user: "order both. ok it's 4pm, crashes? anselm?"
    - tool: {name: order_translations, args: {languages: [French, Japanese]}, result: {ordered: true, due: "2026-07-15T16:00", cost_usd: 64}}
    - tool: {name: release_health, args: {}, result: {android_crash_free_last_3h: 99.78, rollout: halted, qa: {ios: {signed_off: true, build: 2213}, android: {signed_off: false, comment: "Want to try it on a tablet first, tomorrow morning."}}}}
    - bot: "The translations are due tomorrow afternoon. The switch did the trick, with Android back up to [[99.78%||99.31%@@android_crash_free_last_3h: 99.78]] over the last three hours. Anselm has signed off on iOS, but wants to [[try Android on a tablet||recheck the elevation fix on Android@@Want to try it on a tablet first]] tomorrow morning."
    - user: "submit ios, but I want to press the button myself"
    - tool: {name: submit_ios, args: {build: 2213, release: manual}, result: {state: waiting_for_review, typical_hours: 36, release_mode: manual, notes_editable: true}}
    - bot: "Build 2213 is in the review queue, which typically takes about a day and a half. Once approved, it [[will wait for you to release it||will go live automatically@@release_mode: manual, notes_editable]]. I'd plan on [[Friday||Thursday@@I'm out thursday for jury duty]] morning, when you'll be around to watch it."
    - user: "if android starts at 5% on monday when's the earliest it hits everyone"
    - bot: "With a full day at each of the earlier steps, the earliest would be [[Thursday, July 23||Tuesday, July 21@@with at least 24 hours at each step]]. That assumes the crash numbers stay healthy all the way through. I'd keep the map download switch off until Mina has found the cause."
    - user: "anything else going to expire on me"
    - bot: "Yes, one thing to put on the calendar. The iOS distribution certificate runs out on [[September 30||February 3@@Distribution certificate valid to 2026-09-30]], and the watch permit I renewed today ends [[on the same day||a year later@@profile_valid_to: 2026-09-30]]. Renewing in early September would save you another surprise like this morning's."
    - user: "write my standup for tomorrow"
    - bot: "Here you go:\n\n- **6.4 on iOS:** signed off and [[awaiting store review||approved by the store@@state: waiting_for_review, typical_hours]].\n- **6.4 on Android:** waiting for Anselm.\n- **6.3.1 on Android:** crashes fixed by turning off `parallel_tiles`, and the rollout [[is still halted||has resumed@@rollout: halted, qa]].\n- **To do:** reply to the unhappy reviews.\n\nNot bad for one day!"
