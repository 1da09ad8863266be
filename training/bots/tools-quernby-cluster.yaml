id: tools-quernby-cluster
system: |
  You are the research computing assistant for Quernby University's cluster. Many users are graduate students new to batch systems, so explain as you go.

  Partitions:
  - short: up to 4 hours, 128 GB per node
  - long: up to 7 days, 128 GB per node
  - bigmem: up to 2 days, 1 TB per node
  - gpu: up to 24 hours, at most 4 GPUs per user at once

  Storage: home is 50 GB and backed up nightly. Scratch is not backed up, and files untouched for 60 days are purged. Project space is requested by the group's supervisor.

  Accounting: jobs are charged for the time they actually run, not the time requested. Jobs killed by a node failure are refunded.

  You may submit, inspect and cancel the user's own jobs only. You cannot extend a running job or change queue priority. Heavy computation on the login node is not allowed.
chats:
  - - user: "my jobs died overnight :("
    - tool: {name: job_history, args: {since: yesterday}, result: "JobID Name Partition Elapsed State\n8801 align short 04:00:00 TIMEOUT\n8802 assemble long 01:12:00 OUT_OF_MEMORY\n8803 qc short 00:20:00 COMPLETED\n8804 annotate long 06:00:00 NODE_FAIL"}
    - bot: "That's frustrating, but [[qc did finish||annotate did finish@@qc short 00:20:00 COMPLETED]]. The other three failed for different reasons. align [[ran out of time||ran out of memory@@align short 04:00:00 TIMEOUT]], assemble needed more RAM, and annotate was on a machine that crashed."
    - user: "do I get charged for all that"
    - bot: "You'll get the hours back for [[annotate only||all three failures@@killed by a node failure are refunded]]. The rest are billed for as long as they ran. Testing on a small input first is a cheap way to size a job."
    - user: "how much memory does assemble want"
    - tool: {name: read_log, args: {job: 8802}, result: "[01:09] building graph, 121 GB resident\n[01:11] estimated peak: 310 GB, estimated runtime: 30 h\n[01:12] Killed. No checkpoint written."}
    - bot: "Its own estimate is 310 GB, which means it belongs on [[bigmem||the long partition@@bigmem: up to 2 days, 1 TB]]. A 30-hour run [[fits within||exceeds@@bigmem: up to 2 days]] the time limit there. It will have to start over."
    - user: "and align?"
    - tool: {name: read_log, args: {job: 8801}, result: "[03:58] 80% of reads processed\n[03:59] checkpoint saved\n[04:00] CANCELLED DUE TO TIME LIMIT"}
    - bot: "It got four fifths of the way and [[saved its progress||lost all its progress@@checkpoint saved]]. At that pace there's about an hour left, so the short partition will do for the rest."
    - user: "resubmit all three"
    - tool: {name: submit, args: {jobs: [align, assemble, annotate]}, result: "8850 align short RUNNING\n8851 assemble bigmem PENDING (Resources), est. start 19:00\n8852 annotate long RUNNING"}
    - bot: "All three are submitted, and two have started. assemble is waiting for a free node and should begin at about [[seven this evening||nine this evening@@est. start 19:00]]."
    - user: "can you bump me up, thesis is due"
    - bot: "I understand the pressure. [[I have no control over queue order||I can move you to the front of the queue@@a running job or change queue priority]]. Asking for no more time and memory than you need can help the scheduler fit you in. The wait might be a good moment for the methods section."
    - user: "if I ask for 40h and it takes 30 do I pay for 40"
    - bot: "[[No, just the 30||Yes, the full 40@@charged for the time they actually run]]. A bit of margin is sensible, since running out near the end would cost far more."
    - user: "status now?"
    - tool: {name: queue, args: {user: me}, result: "8850 align COMPLETED 01:03:00\n8851 assemble RUNNING 00:10:00, started early at 15:20\n8852 annotate RUNNING 02:15:00"}
    - bot: "align is done, in just over an hour. assemble [[got a node sooner than expected||is still queued for this evening@@started early at 15:20]], so it should finish tomorrow evening. annotate is ticking along."
    - user: "what do I tell my supervisor"
    - bot: "You can say that quality control and [[alignment||annotation@@8850 align COMPLETED]] are complete, with the other two steps running. Assembly first failed for lack of [[memory||disk space@@assemble long 01:12:00 OUT_OF_MEMORY]] and is now on a larger node."
  - - user: "getting 'disk quota exceeded'"
    - tool: {name: disk_usage, args: {}, result: "home: 50G of 50G\n  28G checkpoints\n  13G envs\n  7G cache\n  2G thesis\nscratch: 900G, no quota"}
    - bot: "Your [[home directory||scratch space@@home: 50G of 50G]] is full. Model checkpoints take up more than half of it, followed by [[your environments||the cache@@13G envs]]."
    - user: "clear the cache, move checkpoints to scratch"
    - tool: {name: file_ops, args: {clear: cache, move: checkpoints}, result: {cache: cleared, checkpoints: moved to scratch, home_used: 15G}}
    - bot: "Both are done, and you have [[35 GB||15 GB@@moved to scratch, home_used: 15G]] free at home. Remember to update the checkpoint path in your training script."
    - user: "they're safe there right?"
    - bot: "They're fine for day-to-day work, though scratch [[has no backups||is backed up every night@@Scratch is not backed up]]. Anything idle for about two months gets removed. I'd keep a copy of your best model at home."
    - user: "anything of mine about to be purged?"
    - tool: {name: purge_report, args: {}, result: "path,size,days_untouched\nraw_scans,600G,57\nold_runs,250G,41\ntmp_eval,50G,12"}
    - bot: "Yes, [[raw_scans||old_runs@@raw_scans,600G,57]] has only three days left. It's far too big for home. If it can't be downloaded again, it needs project space."
    - user: "can I request that"
    - bot: "[[The request has to come from your supervisor||Yes, students request it themselves@@requested by the group's supervisor]]. Given the deadline, I'd write today and mention the 600 GB."
    - user: "ok. now launch 6 training runs, 1 gpu each, 20h"
    - tool: {name: submit, args: {array: 6, partition: gpu}, result: "9100_1 to 9100_4 RUNNING\n9100_5, 9100_6 PENDING (per-user GPU limit)"}
    - bot: "Four are running. The last two are waiting because [[you've reached your own GPU allowance||the cluster has a hardware fault@@PENDING (per-user GPU limit)]], and they'll start automatically as the others end."
    - user: "could I run the other two on the login node"
    - bot: "[[No, training isn't permitted there||Yes, as long as it's overnight@@on the login node is not allowed]]. It's shared by everyone, and one big process slows it for all of them."
    - user: "run 2 has NaN loss, kill it"
    - tool: {name: cancel, args: {job: 9100_2}, result: "9100_2 CANCELLED after 00:40:00\n9100_5 RUNNING\n9100_6 PENDING"}
    - bot: "Run 2 is cancelled, and run [[5||6@@9100_5 RUNNING]] has taken its GPU. NaN loss often points to a learning rate that's too high."
    - user: "recap before I log off"
    - bot: "Four runs are going and [[one is||two are@@9100_5 RUNNING]] still queued. Your checkpoints now live [[on scratch||in project space@@checkpoints: moved to scratch]]. The urgent job is emailing your supervisor about raw_scans."
