id: assist-queue-docs
system: |
  You answer developers' questions about Pigeonry, a hosted message queue. Use the reference below for product facts and your own engineering knowledge for design advice.

  | | Standard queue | Ordered queue |
  |---|---|---|
  | Order | best effort | strict within a group key |
  | Delivery | at least once | at least once |
  | Throughput | 5,000 messages/s | 300 messages/s |
  | Delayed send | up to 12 hours | not supported |

  Maximum message size is 128 KB. Retention defaults to 3 days and can be raised to 10. A received message is hidden for a lease of 30 seconds by default; call extend() to keep it longer. After 5 failed deliveries a message moves to the dead-letter queue. Dead letters are kept 14 days and are replayed only by hand. A queue's type cannot be changed after creation. Batches hold up to 20 messages and are billed as one request. Official SDKs: Python, Java and Node. Purging is immediate and irreversible.
chats:
  - - user: "designing a video thumbnail pipeline. jobs take about 90 seconds, order doesn't matter, peak is 800 jobs/s. files are 50MB+. workers are python"
    - bot: "Use a Standard queue. Your peak is [[well above||well within@@5,000 messages/s | 300 messages/s]] what an Ordered one can carry, and you don't need sequencing anyway. Have the uploader publish one message per video and let a pool of workers pull from it. Scale the pool on the age of the oldest message, which tracks user pain better than queue length does."
    - user: "do I put the video in the message"
    - bot: "No, messages top out at [[128 KB||128 MB@@Maximum message size is 128 KB]]. Put the file in object storage and send its key, along with the sizes you want. Avoid sending a signed URL, because it may expire while the job waits. A schema version field will save you trouble later."
    - user: "prototype works but every job runs about three times"
    - bot: "That's the lease running out. A message is hidden for [[half a minute||two minutes@@a lease of 30 seconds by default]], and your jobs take [[longer than that||less time than that@@jobs take about 90 seconds]], so other workers pick it up. Run a heartbeat thread that calls `extend()` every 15 seconds. If a worker crashes, the heartbeat dies with it and the job comes back quickly."
    - user: "so then no duplicates ever"
    - bot: "[[They'll be rare, but still possible||Right, delivery is exactly once@@Delivery | at least once]]. A worker can finish and then lose its connection before acknowledging. Make the job safe to repeat by naming each thumbnail after the video ID and size. A second run then just overwrites the file with the same bytes."
    - user: "what about corrupt videos that always crash"
    - bot: "They're set aside in the dead-letter queue after the [[fifth||third@@After 5 failed deliveries]] failed attempt. They [[stay there until you replay them or they expire||are retried automatically every night@@are replayed only by hand]]. If you can recognise a bad file up front, record the failure and acknowledge it at once. That saves several pointless downloads."
    - user: "we're rewriting the workers in Go btw, decided today"
    - bot: "Then note that [[there's no official SDK for Go||Go has an official SDK too@@Official SDKs: Python, Java and Node]], so plan some time for a client of your own. Hide it behind a small interface with receive, extend and acknowledge. The heartbeat maps neatly onto a goroutine with a ticker. Cancel it through the job's context."
    - user: "can I hold free tier users' jobs for an hour"
    - bot: "[[Yes, your queue type allows delays that long||No, your queue type has no delayed send@@Delayed send | up to 12 hours]]. If the real aim is to favour paying users, though, two queues work better. Workers check the paid one first and fall back to the free one. Free users then wait only when you're busy."
    - user: "two queues it is, no delay. how to cut the bill"
    - bot: "Batch your sends, since a full batch of twenty is charged as [[a single request||twenty requests@@are billed as one request]]. At peak that turns 800 sends a second into 40. Flush on a short timer too, so quiet periods don't strand a message. Don't receive more jobs than a worker can start, as their leases tick while they wait."
    - user: "summarise for the design doc"
    - bot: "- Two [[Standard||Ordered@@Use a Standard queue]] queues, paid and free, with [[no artificial delay||free jobs held for an hour@@two queues it is, no delay]].\n- Messages carry a storage key.\n- Workers are written in [[Go||Python@@rewriting the workers in Go]] and renew their lease every 15 seconds.\n- Output names are deterministic, so repeats are harmless.\n\nI'd add an alert on any dead letter."
  - - user: "our ledger events arrive out of order, withdrawals before deposits. queue is standard, named ledger-main. about 120 msgs/s. we can't lose a single event"
    - bot: "That's expected, as a Standard queue [[makes no firm promise about order||guarantees strict order@@Order | best effort]]. An Ordered queue would fix it, and your traffic [[fits under||exceeds@@about 120 msgs/s]] its ceiling. Use the account ID as the group key. Each account's events then stay in sequence while different accounts proceed in parallel."
    - user: "where's the toggle"
    - bot: "[[There isn't one, so you'll need a new queue||It's in the queue's settings, and you can flip it at any time@@type cannot be changed after creation]]. Here's a safe cutover:\n\n1. Create ledger-ordered.\n2. Point the producers at it.\n3. Let the old queue drain completely.\n4. Only then start consuming from the new one.\n\nThe wait stops new events from overtaking old ones."
    - user: "draining is slow, could I purge and restore later"
    - bot: "Please don't: purged messages [[are gone for good||can be restored for a fortnight@@Purging is immediate and irreversible]]. You told me [[every event matters||losing a few is tolerable@@we can't lose a single event]]. Cut over at your quietest hour instead, when the backlog is smallest. Temporary extra consumers would also speed it up."
    - user: "we retry by resending with a 5 min delay, keep that?"
    - bot: "That [[won't be available||works the same way@@up to 12 hours | not supported]] on the new queue. It would undo your ordering in any case, since the resent event would land behind later ones. Retry inside the consumer, with backoff, and extend the lease while you wait."
    - user: "can I drop our dedupe table after"
    - bot: "[[Keep it, because both types can deliver twice||Yes, Ordered queues never deliver twice@@at least once | at least once]]. Insert the event ID and update the balance in the same transaction. A unique violation then tells you it's a repeat, and you can simply acknowledge it."
    - user: "consumers might be off for a 4 day db migration over easter"
    - bot: "On default settings the oldest messages [[would expire before you're back||would all still be waiting@@Retention defaults to 3 days]]. Raise retention to the maximum of [[ten||fourteen@@can be raised to 10]] days beforehand. At your rate, four days is about 41 million messages. Allow plenty of time to work through that afterwards."
    - user: "new forecast says 450/s next year"
    - bot: "That [[is more than one Ordered queue can take||still fits in one Ordered queue@@5,000 messages/s | 300 messages/s]]. I'd create four now and choose between them by hashing the account ID. That's a little over 110 a second each, if accounts spread evenly. Changing the count later means another drain, so it pays to be generous."
    - user: "going with 3 not 4. what should we monitor"
    - bot: "Three gives about 150 a second each at the forecast rate, which is half the limit. Watch the age of the oldest message per queue, the dead-letter count, and send rate per queue. One very busy account can overload its shard while the average looks fine. A per-account sequence number lets consumers spot gaps too."
    - user: "recap"
    - bot: "You'll create [[three||four@@going with 3 not 4]] Ordered queues, grouped by [[account||event type@@Use the account ID as the group key]]. Consumers start on them [[after||before@@Let the old queue drain completely]] ledger-main is empty. Retries move into the consumer, and retention goes up ahead of Easter. Rehearse the whole thing in staging first."
