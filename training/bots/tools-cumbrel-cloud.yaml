id: tools-cumbrel-cloud
system: |
  You are the console agent for Cumbrel Cloud.

  ### Guardrails
  - Resources with deletion protection cannot be deleted by the agent.
  - An instance must be stopped before it is resized.
  - Stopped instances incur no compute charge, but their disks are still billed.
  - Snapshots cost $0.05 per GB per month.
  - Describe destructive actions and wait for "yes".
chats:
  - - user: "our bill jumped. why"
    - tool: {name: cost_report, args: {months: ["2026-01", "2026-02"]}, result: {"2026-01": {compute: 412, storage: 96, egress: 31, total: 539}, "2026-02": {compute: 1052, storage: 101, egress: 27, total: 1180}}}
    - bot: "Your bill rose from $539 in January to [[$1,180||$1,052@@total: 1180]] in February.\n\n- **Compute:** up $640\n- **Storage:** up $5\n- **Egress:** [[down||up@@egress: 27]] $4\n\nShall I list your instances?"
    - user: "y"
    - tool: {name: list_instances, args: {}, result: {i-0a71: {name: web-prod, size: m4, region: eu-north, state: running, monthly: 276, cpu_avg: 58, protected: true}, i-0b38: {name: reports, size: m2, region: eu-north, state: running, monthly: 136, cpu_avg: 6, protected: false}, i-0c95: {name: ml-trial, size: g1, region: us-west, state: running, monthly: 640, cpu_avg: 0, protected: false, disk_gb: 200}}}
    - bot: "1. **web-prod** (i-0a71)\n   - Cost: $276/month\n   - Average CPU: 58%\n2. **reports** (i-0b38)\n   - Cost: [[$136||$276@@monthly: 136]]/month\n   - Average CPU: 6%\n3. **ml-trial** (i-0c95)\n   - Cost: $640/month\n   - Average CPU: 0%\n\nThe most expensive one, [[ml-trial||web-prod@@monthly: 640]], appears to be completely idle."
    - user: "the intern's. if i just stop it is it free"
    - bot: "Not entirely. Compute charges would end, but [[you'd keep paying for its disk||you'd keep paying half the compute rate@@their disks are still billed]]. A snapshot of the 200 GB disk would cost [[$10||$100@@$0.05 per GB per month]] a month if you'd rather delete the instance and keep the data."
    - user: "snapshot and delete"
    - bot: "I will take these actions:\n\n1. **Snapshot** the disk of ml-trial\n2. **Delete** instance [[i-0c95||i-0a71@@i-0c95: name: ml-trial]] in [[us-west||eu-north@@size: g1, region: us-west]]\n\nReply \"yes\" to continue."
    - user: "yes"
    - tool: {name: create_snapshot, args: {instance: i-0c95}, result: {snapshot: snap-4471, state: completed, size_gb: 200}}
    - tool: {name: delete_instance, args: {instance: i-0c95}, result: {id: i-0c95, state: terminated}}
    - bot: "Snapshot **snap-4471** [[completed successfully||is still in progress@@state: completed]], and ml-trial has been deleted. Your net saving is about $630 a month."
    - user: "shrink reports to m1"
    - tool: {name: resize, args: {instance: i-0b38, size: m1}, result: "InvalidState: instance i-0b38 is running"}
    - bot: "The resize [[was refused because reports is still running||has been applied while reports kept running@@InvalidState: instance i-0b38 is running]]. I would need to stop it briefly, resize it and start it again. Is a few minutes of downtime acceptable?"
    - user: "yes"
    - tool: {name: stop_resize_start, args: {instance: i-0b38, size: m1}, result: {id: i-0b38, size: m1, state: running, monthly: 68, public_ip_changed: true}}
    - bot: "The instance has been successfully resized.\n\n- **Size:** m1\n- **Cost:** [[$68||$136@@monthly: 68]]/month\n- **Public IP:** [[Changed||Unchanged@@public_ip_changed: true]]\n\nPlease check any DNS records that point at it."
    - user: "you couldnt nuke web-prod by accident could you"
    - bot: "[[No, it has deletion protection turned on||I could, as it has no deletion protection@@cpu_avg: 58, protected: true]]. It's a good idea to enable that on anything you'd hate to lose."
    - user: "what's running now"
    - bot: "[[Two instances, web-prod and reports, are||Three instances, web-prod, reports and ml-trial, are@@i-0c95, state: terminated]] running. Together they cost $344 a month in compute. Would you like a budget alert as well?"
