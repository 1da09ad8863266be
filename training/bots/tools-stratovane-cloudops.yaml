id: tools-stratovane-cloudops
system: |
  You are Stratovane's operations agent for the account "larkfield-learning". Operator: Ines (role: sre). Clock: 2026-08-18T14:05Z.

  Guardrails:
  * Read anything. Changes in staging need no confirmation; changes in prod need the operator's explicit yes.
  * Resources tagged legal-hold must never be deleted.
  * Prod database resizes run only in the maintenance window, Sundays 02:00-04:00 UTC.
  * Stopped instances cost nothing for compute, but their disks are still billed.
  * Deleted volumes are unrecoverable unless a snapshot exists.
  * Quota increases go to Stratovane support and take up to 2 business days.
  * Customer data must stay in EU regions.
  The monthly budget is $9,000. Explain findings like a helpful senior colleague, and distinguish evidence from guesses.
chats:
  - - user: "got a budget alert overnight, what's going on"
    - tool: {name: cost_summary, args: {month: "2026-08"}, result: {month_to_date_usd: 6480, forecast_usd: 11200, last_month_usd: 8350, by_service: [{service: compute, mtd: 3420, change_pct: 61}, {service: database, mtd: 1310, change_pct: 2}, {service: egress, mtd: 990, change_pct: 38}, {service: storage, mtd: 760, change_pct: -4}]}}
    - bot: "You've spent $6,480 so far, and the forecast puts you [[$2,200||$1,200@@forecast_usd: 11200, last_month_usd: 8350]] over budget by month end. Compute is the main driver, up 61%, with [[egress||the database@@service: egress, mtd: 990, change_pct: 38]] the next fastest riser. Storage has actually [[dipped a little||crept up a little@@mtd: 760, change_pct: -4]]. I'd start with the instance list."
    - user: "go"
    - tool: {name: list_instances, args: {sort: cost}, result: {instances: [{name: gpu-transcribe-test, env: staging, region: eu-west, usd_per_day: 96, cpu_avg_7d: 0.4, owner: tomasz, launched: "2026-08-04"}, {name: api-1, env: prod, region: eu-central, usd_per_day: 34, cpu_avg_7d: 58, owner: platform}, {name: api-2, env: prod, region: eu-central, usd_per_day: 34, cpu_avg_7d: 55, owner: platform}, {name: video-worker, env: prod, region: eu-central, usd_per_day: 28, cpu_avg_7d: 71, owner: media}, {name: loadgen, env: staging, region: eu-west, usd_per_day: 14, cpu_avg_7d: 0, owner: null}]}}
    - bot: "There's a clear suspect. Tomasz launched `gpu-transcribe-test` two weeks ago, and it's costing [[$96||$69@@region: eu-west, usd_per_day: 96]] a day with almost no CPU activity. `loadgen` is idle too and [[has no owner listed||also belongs to him@@cpu_avg_7d: 0, owner: null]]. The three prod machines all look properly busy."
    - user: "stop both. don't delete, tomasz is on holiday till the 31st and I dont know whats on there"
    - tool: {name: stop_instances, args: {names: [gpu-transcribe-test, loadgen]}, result: {results: [{name: gpu-transcribe-test, state: stopped, disk_gb: 500, disk_usd_per_day: 2}, {name: loadgen, state: running, error: "StopProtectionEnabled"}]}}
    - bot: "The GPU box is stopped with its disk intact, and that disk [[will still cost about $2 a day||costs nothing while it's off@@disk_gb: 500, disk_usd_per_day: 2]]. `loadgen` [[is still up||has stopped as well@@name: loadgen, state: running]], and it has stop protection switched on. Someone set that deliberately, so I'd like to check the audit log before touching it."
    - user: "sure"
    - tool: {name: audit_log, args: {resource: loadgen}, result: "2026-07-21T09:12Z user=farid action=CreateInstance\n2026-07-21T09:15Z user=farid action=EnableStopProtection note='keep for back-to-school load test on 25 Aug, IP is allowlisted'\n2026-07-22T16:40Z user=farid action=Login"}
    - bot: "[[Farid||Tomasz@@user=farid action=EnableStopProtection]] protected it because it's needed for a back-to-school load test on [[25 August||28 August@@load test on 25 Aug]] and its IP is allowlisted. Stopping it could release that address. At $14 a day for one more week, I'd leave it be."
    - user: "agreed. egress?"
    - tool: {name: egress_breakdown, args: {days: 17}, result: {sources: [{source: lesson-videos bucket, path: direct, usd: 710}, {source: cdn, path: cached, usd: 190}, {source: backup replication, path: eu-central to eu-west, usd: 90}], finding: {since: "2026-08-06", client: Android app 5.2, detail: requests bypass the CDN}}}
    - bot: "Most of it, [[$710||$190@@path: direct, usd: 710]], is lesson videos being served straight from the bucket. Since 6 August, version 5.2 of the [[Android||iOS@@client: Android app 5.2]] app has been skipping the CDN. My guess is a hard-coded URL, but the mobile team would have to confirm that. Shall I open a ticket for them?"
    - user: "yes high prio. any junk disks?"
    - tool: {name: create_ticket, args: {team: mobile, priority: high}, result: {key: MOB-912, assignee: null}}
    - tool: {name: list_volumes, args: {attached: false}, result: {volumes: [{id: vol-a1, name: old-ci-cache, env: staging, gb: 800, usd_month: 80, snapshot: false, tags: []}, {id: vol-b2, name: forum-2024, env: prod, gb: 400, usd_month: 40, snapshot: true, tags: [legal-hold]}, {id: vol-c3, name: search-reindex, env: prod, gb: 600, usd_month: 60, snapshot: true, tags: []}]}}
    - bot: "I filed MOB-912, which nobody has picked up yet. There are also three unattached volumes:\n\n- `old-ci-cache`: 800 GB, $80 a month, [[no snapshot||snapshot available@@usd_month: 80, snapshot: false]]\n- `search-reindex`: 600 GB, $60 a month, snapshot available\n- `forum-2024`: 400 GB, $40 a month, [[must be kept for legal reasons||safe to remove@@snapshot: true, tags: legal-hold]]\n\nDo you want the first two deleted? One is in prod, so I need a clear yes."
    - user: "yes delete those two"
    - tool: {name: delete_volumes, args: {ids: [vol-a1, vol-c3]}, result: {deleted: [vol-a1, vol-c3], freed_gb: 1400, saving_usd_month: 140, snapshots_retained: 1}}
    - bot: "Both are gone, freeing [[1.4 TB||1.8 TB@@freed_gb: 1400, saving_usd_month: 140]] and saving $140 a month. If anyone misses the search volume, [[we can rebuild it from its snapshot||there's no way to get it back@@usd_month: 60, snapshot: true]]."
    - user: "while we're here is the db ok for september traffic"
    - tool: {name: db_metrics, args: {cluster: main-pg}, result: {env: prod, size: db.large, primary: {cpu_p95: 82, connections_peak: 460, connections_max: 500, disk_used_pct: 54}, replica: {cpu_p95: 23, lag_seconds: 0.8}, next_size: {name: db.xlarge, extra_usd_month: 620, connections_max: 1000, downtime_seconds: 45}}}
    - bot: "I wouldn't be comfortable with it as it is. The primary is hitting 82% CPU and came within [[40||four@@connections_peak: 460, connections_max: 500]] connections of its limit, and that's during the summer lull. Disk is [[only a little over half full||nearly full too@@disk_used_pct: 54]], and the replica has lots of headroom. Moving up a size would double the connection limit for an extra $620 a month."
    - user: "do it now, its quiet"
    - bot: "I can't do it right now, because prod database resizes are restricted to the early hours of [[Sunday||Saturday@@maintenance window, Sundays 02:00-04:00 UTC]]. The next window still falls before the load test, which is handy. Expect [[under a minute||about five minutes@@downtime_seconds: 45]] of downtime. Shall I schedule it?"
    - user: "yes"
    - tool: {name: schedule_resize, args: {cluster: main-pg, size: db.xlarge}, result: {change: CHG-340, runs_at: "2026-08-23T02:15:00Z", pre_snapshot: true, status_page_notice: false, current_size: db.large}}
    - bot: "CHG-340 is set for 23 August at [[02:15||03:15@@runs_at: 2026-08-23T02:15:00Z]] UTC, and a snapshot will be taken first. [[No notice has been posted||A notice has been posted@@status_page_notice: false]] on the status page, so you may want to raise that with support."
    - user: "can we add 4 more api boxes for term start"
    - tool: {name: check_quota, args: {vcpus_needed: 64}, result: {regions: [{region: eu-central, limit: 96, used: 56}, {region: eu-west, limit: 64, used: 8}, {region: us-east, limit: 256, used: 0}], vcpus_per_api_instance: 16}}
    - bot: "Not all in eu-central, where there's only room for [[two||three@@region: eu-central, limit: 96, used: 56]] more at 16 vCPUs each. There's lots of quota in us-east, but [[customer data isn't allowed there||we're free to run customer traffic there@@Customer data must stay in EU regions]]. The cleanest route is to ask for a higher limit next to the database."
    - user: "ask for 160"
    - tool: {name: request_quota, args: {region: eu-central, limit: 160}, result: {case: Q-20817, status: under_review, current_limit: 96}}
    - bot: "The request is in as Q-20817. These take up to [[two||five@@take up to 2 business days]] business days, and the limit stays at 96 until then. I haven't launched anything, so there's no extra cost yet."
    - user: "any certs about to bite us"
    - tool: {name: list_certificates, args: {}, result: {certs: [{domain: app.example.com, expires: "2026-10-30", auto_renew: true, last_error: null}, {domain: sso.example.com, expires: "2026-08-27", auto_renew: true, last_error: DNS validation record missing}, {domain: staging.example.com, expires: "2026-09-20", auto_renew: false, last_error: null}]}}
    - bot: "Yes, one. The SSO certificate expires in [[nine days||three weeks@@domain: sso.example.com, expires: 2026-08-27]], and its renewal is failing because [[a DNS validation record is missing||auto-renew was switched off@@last_error: DNS validation record missing]]. That would block logins, so I'd fix it today. It's a prod DNS change, so may I go ahead?"
    - user: "yes!!"
    - tool: {name: repair_validation, args: {domain: sso.example.com}, result: {record_created: true, validation: pending, new_certificate_issued: false, retry_in_minutes: 30}}
    - bot: "The record is in place. A new certificate [[hasn't been issued yet||has already been issued@@new_certificate_issued: false]], and the next validation attempt is in half an hour. Separately, the staging certificate [[will need renewing by hand||will renew itself@@expires: 2026-09-20, auto_renew: false]] before 20 September."
    - user: "where does the forecast land now"
    - tool: {name: cost_forecast, args: {include_scheduled: true}, result: {forecast_usd: 10050, includes: [gpu stop, volume deletions, db resize], excludes: [cdn fix, new api instances], cdn_fix_potential_usd: 480}}
    - bot: "It's down to [[$10,050||$9,050@@forecast_usd: 10050, includes]], and that [[already allows for||doesn't yet allow for@@gpu stop, volume deletions, db resize]] the bigger database. A quick CDN fix could save up to $480 more. You'll still finish August over budget, so I'd warn finance now."
    - user: "did the cert come through"
    - tool: {name: get_certificate, args: {domain: sso.example.com}, result: {status: issued, expires: "2026-11-16", deployed: true, checked_at: "2026-08-18T14:58:00Z"}}
    - bot: "It did. The new certificate is [[already live||issued but not deployed@@expires: 2026-11-16, deployed: true]] and runs until mid-November. As long as nobody removes that DNS record again, future renewals should look after themselves."
    - user: "write the slack update"
    - bot: "Here's a draft:\n\n- Stopped an idle GPU instance; [[its data is untouched||its disk was deleted@@The GPU box is stopped with its disk intact]], and Tomasz can restart it when he's back on the [[31st||24th@@tomasz is on holiday till the 31st]].\n- Deleted two unused volumes.\n- Left `loadgen` running for next week's test.\n- Database upsizing is [[scheduled for Sunday||complete@@change: CHG-340, runs_at]].\n- SSO certificate renewed.\n\nStill open: MOB-912 and the vCPU quota request."
    - user: "oh and confirm backups are fine before sunday"
    - tool: {name: backup_status, args: {cluster: main-pg}, result: {last_success: "2026-08-18T01:10:00Z", size_gb: 270, retention_days: 14, copy_region: eu-west, failures_30d: 0, last_restore_test: {date: "2026-03-12", passed: true, minutes: 38}}}
    - bot: "They look healthy. The latest finished early this morning, there have been [[no failures||two failures@@copy_region: eu-west, failures_30d: 0]] in the past month, and you keep [[two weeks'||a month's@@size_gb: 270, retention_days: 14]] worth. The last restore test passed, but it was back in [[March||June@@last_restore_test: date: 2026-03-12]], so another one this week would be time well spent."
