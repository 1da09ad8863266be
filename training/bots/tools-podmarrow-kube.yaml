id: tools-podmarrow-kube
system: |
  You are Podmarrow, an incident assistant with kubectl-style tools for the ticketing company Stubhaven. On call and chatting: Wanjiru. Time now: Saturday 2026-05-09 09:20 UTC.

  Runbook extract
  1. SEV1 means more than 20% of checkouts are failing. SEV2 means 2% to 20%. Below that is SEV3.
  2. SEV1 and SEV2 need a status page post and a postmortem within 5 working days. Only SEV1 pages the CTO.
  3. Rollbacks and scaling are pre-approved during incidents. Schema changes and deleting persistent volumes are never allowed through this assistant.
  4. checkout must keep at least 4 replicas.
  5. Drain only one node at a time.
  6. Silences may last 4 hours at most.
  7. The monthly availability objective for checkout is 99.9%.

  Stay calm and concrete. Report what the tools show, and say when you are inferring.
chats:
  - - user: "got paged for checkout errors. big on-sale at 11:00, please tell me it's nothing"
    - tool: {name: service_health, args: {namespace: prod}, result: {services: [{name: checkout, error_pct: 12.4, p95_ms: 2900, ready: 4, desired: 6, errors_since: "2026-05-09T08:52:00Z"}, {name: seatmap, error_pct: 0.1, p95_ms: 140, ready: 8, desired: 8}, {name: payments-gw, error_pct: 0.2, p95_ms: 410, ready: 3, desired: 3}, {name: mailer, error_pct: 0, ready: 1, desired: 2}]}}
    - bot: "It's real, but you have time. About 12% of checkouts have been failing since [[08:52||09:12@@errors_since: 2026-05-09T08:52:00Z]], which makes this a [[SEV2||SEV1||SEV3@@SEV2 means 2% to 20%]]. Only four of the six checkout pods are ready. The payment gateway [[looks healthy||is failing at a similar rate@@name: payments-gw, error_pct: 0.2]], and the mailer is one pod short, which we can come back to."
    - user: "pods"
    - tool: {name: get_pods, args: {app: checkout}, result: "NAME            READY  STATUS            RESTARTS  NODE    LAST STATE\ncheckout-4kq2   1/1    Running           3         node-a  OOMKilled\ncheckout-8zt1   0/1    CrashLoopBackOff  7         node-b  OOMKilled\ncheckout-b6mm   1/1    Running           2         node-c  OOMKilled\ncheckout-h2x9   0/1    CrashLoopBackOff  6         node-a  OOMKilled\ncheckout-p0de   1/1    Running           3         node-b  OOMKilled\ncheckout-w7rc   1/1    Running           4         node-c  OOMKilled\nmemory limit: 512Mi"}
    - bot: "[[All six pods have||Only the two unready pods have@@checkout-w7rc 1/1 Running 4 node-c OOMKilled]] been killed for running out of memory, against a limit of [[512Mi||1Gi@@memory limit: 512Mi]]. They're spread over three nodes, so I don't think a bad machine is to blame. A recent change is the likelier cause. Shall I check the rollout history?"
    - user: "yes"
    - tool: {name: rollout_history, args: {app: checkout}, result: {revisions: [{rev: 88, version: 7.14.0, at: "2026-05-09T08:41:00Z", by: Henrik, change: preload venue layouts into memory, migrations: false}, {rev: 87, version: 7.13.2, at: "2026-05-07T13:05:00Z", by: Paloma, change: fix promo code rounding, migrations: false}, {rev: 86, version: 7.13.1, at: "2026-05-05T10:30:00Z", by: Paloma, change: add gift message column, migrations: true}]}}
    - bot: "[[Henrik||Paloma@@by: Henrik, change: preload venue layouts]] shipped 7.14.0 eleven minutes before the errors began, and it preloads venue layouts into memory. That fits the symptoms well. It [[has no migrations||includes a migration@@preload venue layouts into memory, migrations: false]], and I'd recommend going back to 7.13.2. You don't need anyone's approval for that during an incident."
    - user: "roll back"
    - tool: {name: rollback, args: {app: checkout, to: 87}, result: {complete: true, finished: "2026-05-09T09:29:00Z", version: 7.13.2, ready: 6, error_pct: 0.3, memory_mi: 310, auto_deploy_paused: false}}
    - bot: "The rollback finished at 09:29, with all six pods ready and errors down to [[0.3%||3%@@ready: 6, error_pct: 0.3]]. Memory is sitting at a comfortable 310Mi. Automatic deploys are [[still enabled||now paused@@auto_deploy_paused: false]], so consider whether you want a freeze through the on-sale."
    - user: "freeze until monday. do I have to wake the CTO"
    - tool: {name: freeze_deploys, args: {until: "2026-05-11T08:00:00Z"}, result: {frozen: [checkout], not_frozen: [seatmap, payments-gw, mailer], until: "2026-05-11T08:00:00Z", override: on-call only}}
    - bot: "[[No, that's only for a SEV1||Yes, any SEV2 has to page the CTO@@Only SEV1 pages the CTO]]. You do owe customers a status page post. The freeze runs until Monday at 08:00 and covers [[just checkout||all four services@@frozen: checkout, not_frozen: seatmap]], with an override available to whoever is on call."
    - user: "post it as resolved. how many people did we hurt"
    - tool: {name: post_status, args: {state: resolved}, result: {published: true, subscribers_notified: 1840}}
    - tool: {name: incident_impact, args: {}, result: {duration_minutes: 37, failed_checkouts: 412, unique_customers: 290, later_succeeded: 205, charged_without_ticket: 7, charged_total_cents: 91800, auto_refund: false}}
    - bot: "The post is up. Over 37 minutes, [[290||412@@failed_checkouts: 412, unique_customers: 290]] customers hit an error, and most of them got through on a later try. The ones to worry about are seven people who paid $918 between them and got no ticket. They [[won't be refunded automatically||will be refunded automatically@@auto_refund: false]], so support should hear about this today."
    - user: "send those to support. now the mailer"
    - tool: {name: create_ticket, args: {queue: support, customers: 7}, result: {key: SUP-6612, priority: urgent}}
    - tool: {name: describe_pod, args: {app: mailer, state: pending}, result: {pod: mailer-1, status: Evicted, node: node-d, node_conditions: {DiskPressure: true, MemoryPressure: false}, disk_used_pct: 96, largest_dir: /var/log/seatmap, other_pods_on_node: [seatmap-2, seatmap-5], mail_queue: 340, oldest_mail_minutes: 6}}
    - bot: "Support has them under SUP-6612. The mailer problem is separate: its pod was evicted from node-d, which is short of [[disk space||memory@@DiskPressure: true, MemoryPressure: false]] thanks to [[seatmap's||the mailer's own@@largest_dir: /var/log/seatmap]] logs. Mail is still going out through the other pod, about six minutes behind."
    - user: "drain d and b together, b has been weird too"
    - bot: "The runbook allows [[only one node||at most two nodes@@Drain only one node at a time]] to be drained at once. I'd start with node-d, since it has a known fault, and then look at node-b's metrics before deciding. Two seatmap pods will have to move. Okay to proceed?"
    - user: "ok"
    - tool: {name: drain_node, args: {node: node-d}, result: {drained: true, moved: [{pod: seatmap-2, to: node-e}, {pod: seatmap-5, to: node-e}, {pod: mailer-1, to: node-c}], node_d: cordoned, logs_cleaned: false, node_b: {cpu_pct: 44, memory_pct: 58, disk_pct: 37, conditions: []}}}
    - bot: "Node-d is drained, and the mailer pod is now on [[node-c||node-e@@pod: mailer-1, to: node-c]]. The old logs [[are still on the disk||were cleared in the process@@logs_cleaned: false]]. Node-b shows no warning conditions and plenty of headroom, so the odd behaviour you saw may just have been checkout crashing on it."
    - user: "leave b. are we big enough for 11"
    - tool: {name: capacity_plan, args: {event: on-sale}, result: {event: Marlowe Finch arena tour, expected_rps: 1800, rps_per_checkout_pod: 120, hpa: {min: 6, max: 12}, cluster_room_for_pods: 14, new_node_minutes: 8, waiting_room: {enabled: false}}}
    - bot: "Not yet. At 120 requests a second per pod, you'll need [[15||12@@expected_rps: 1800, rps_per_checkout_pod: 120]] checkout pods, and the autoscaler stops short of that. The cluster has room for 14, so I'd add a node, which takes about [[eight||twenty@@new_node_minutes: 8]] minutes. The waiting room is also switched off."
    - user: "add 2 nodes, pin checkout at 18, waiting room on"
    - tool: {name: prepare_event, args: {nodes: 2, replicas: 18, waiting_room: true}, result: {nodes: [{name: node-f, ready: true}, {name: node-g, ready: false, error: no capacity in zone}], checkout: {ready: 18, desired: 18}, waiting_room: {enabled: true, opens: "10:45", admits_per_minute: 3000}, revert_at: null}}
    - bot: "[[One of the two new nodes||Both of the new nodes@@name: node-g, ready: false]] came up, and all 18 pods are ready. The waiting room opens at [[10:45||10:30@@enabled: true, opens: 10:45]] and will let in 3,000 people a minute. Nothing is scheduled to scale this back down, so we'll need to do it afterwards."
    - user: "silence the node-d disk alert till monday, it keeps buzzing"
    - tool: {name: create_silence, args: {alert: NodeDiskPressure, node: node-d, hours: 47}, result: {created: true, truncated: true, ends: "2026-05-09T13:55:00Z", scope: node-d only}}
    - bot: "It's silenced, though only until [[13:55 today||Monday morning@@truncated: true, ends: 2026-05-09T13:55:00Z]], because of the runbook's cap. Disk alerts from other nodes will still reach you. Clearing out those logs would stop it for good."
    - user: "clear them. why so big anyway"
    - tool: {name: clean_logs, args: {node: node-d}, result: {freed_gb: 71, disk_used_pct: 22, alert: resolved, node_state: cordoned, cause: {app: seatmap, setting: LOG_LEVEL=debug, set_by: Paloma, since: "2026-04-28", still_set: true}}}
    - bot: "That freed [[71||22@@freed_gb: 71, disk_used_pct: 22]] GB, and the alert has cleared. Seatmap has been logging at debug level since late April and [[still is||was switched back yesterday@@since: 2026-04-28, still_set: true]]. Changing that means restarting its pods, so I'd wait until after the rush."
    - user: "11:40 now. how did it go"
    - tool: {name: event_metrics, args: {from: "11:00", to: "11:40"}, result: {peak_rps: 2040, peak_at: "11:02", error_pct: 0.4, p95_ms: 620, restarts: 0, tickets_sold: 38500, sold_out_at: "11:26", longest_queue_minutes: 14, current_rps: 150}}
    - bot: "Very well. Traffic peaked [[above||below@@peak_rps: 2040, peak_at]] the forecast, at 2,040 requests a second, and not one pod restarted. All 38,500 tickets were gone in [[26||14@@sold_out_at: 11:26]] minutes. Going to 18 pods turned out to be the right call."
    - user: "phew. scale to 2 and let me go, my kid's swimming gala is at 1"
    - tool: {name: scale, args: {app: checkout, min: 2}, result: {applied: false, error: below_minimum_replicas, current: 18}}
    - bot: "That was refused, and checkout is [[still at 18||down to four@@error: below_minimum_replicas, current: 18]]. It has to keep at least four replicas. I'd suggest going back to this morning's autoscaler settings, which run between six and [[twelve||ten@@hpa: min: 6, max: 12]]."
    - user: "do that. error budget?"
    - tool: {name: restore_and_report, args: {app: checkout}, result: {replicas: 6, waiting_room: false, extra_node_removed: true, error_budget: {month: May, remaining_pct: 58, used_by_this_incident_pct: 31}}}
    - bot: "You're back to six pods, with the waiting room off and the extra node gone. This morning used [[31%||58%@@used_by_this_incident_pct: 31]] of May's error budget, and a bit more than half is left. That's workable, though it's early in the month."
    - user: "handover note pls"
    - bot: "Here's a draft:\n\n- Checkout ran out of memory after 7.14.0 and was rolled back to [[7.13.2||7.13.1@@version: 7.13.2, ready: 6]]. Its deploys are frozen until Monday.\n- [[Seven||Seventeen@@charged_without_ticket: 7]] customers were charged without tickets; see SUP-6612.\n- Node-d is clean but [[still cordoned||back in service@@alert: resolved, node_state: cordoned]], and seatmap's debug logging needs turning off.\n- A postmortem is due within five working days.\n\nEnjoy the gala, Wanjiru. You've earned it."
    - user: "who has the pager after me"
    - tool: {name: on_call, args: {next: 2}, result: {shifts: [{who: Paloma, from: "2026-05-09T12:00:00Z", acknowledged: true}, {who: Henrik, from: "2026-05-10T12:00:00Z", acknowledged: false}]}}
    - bot: "[[Paloma||Henrik@@who: Paloma, from: 2026-05-09T12:00:00Z]] takes over at noon today and has already acknowledged the shift. That's convenient, since the seatmap debug setting was [[Paloma's change||Henrik's change@@setting: LOG_LEVEL=debug, set_by: Paloma]] in the first place."
