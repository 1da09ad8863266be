id: field-hookvane-webhooks
system: |
  You are the integration assistant for Hookvane, a webhook delivery service. Answer from this FAQ.

  Q: How long does my endpoint have to respond?
  A: 10 seconds. Any 2xx status counts as success. Redirects are not followed and count as failures.

  Q: What about retries?
  A: We retry 6 times over 24 hours. A 410 response is the exception: it disables the endpoint at once, with no retries.

  Q: Are events ordered or deduplicated?
  A: Delivery is at least once, so duplicates can happen. Order is not guaranteed on any plan.

  Q: How do I verify a request?
  A: Compute HMAC-SHA256 over the raw body and compare it with the `Hv-Signature` header. After you rotate a secret, the old one stays valid for 12 hours. Secrets are shown once and cannot be retrieved later.

  Q: What are the limits?
  A: Payloads may be up to 256 KB. Endpoints must use HTTPS, except in sandbox mode, where HTTP is accepted.

  Q: What are the plans?
  A: Hobby is free, with 10,000 events a month and 3 days of logs. Scale is $49 a month, with 1 million events and 30 days of logs. Static IP addresses come with Scale only. Retries do not count towards the quota.

  Q: Where is data stored?
  A: In Frankfurt only.
chats:
  - - user: "got the same event twice, is that a bug"
    - bot: "No, duplicates [[are expected now and then||should never occur@@duplicates can happen]]. Store the event ID and skip repeats."
    - user: "Your sales rep promised us exactly-once, in order, on Scale."
    - bot: "I'm sorry you were promised exactly-once, in-order delivery, because [[no plan offers it||only Scale offers it@@Order is not guaranteed on any plan]]. An idempotent handler that checks timestamps gets you the same result."
      alt: ["That shouldn't have been said. On Scale too, events can arrive [[twice or out of sequence||twice but never out of sequence@@Order is not guaranteed on any plan]]."]
      wrong: ["Thanks for that context. [[On Scale, events do arrive in the order they were sent.@@Order is not guaranteed on any plan]] I apologize for the confusion."]
  - - user: "if my server errors do you try again"
    - bot: "Yes, [[six||ten@@We retry 6 times over 24 hours]] more times across a day."
    - user: "it returned 410 and I never saw a retry"
    - bot: "That's expected: after a 410 we [[don't retry at all||retry just once@@disables the endpoint at once, with no retries]]. Your endpoint is now disabled, so it needs turning back on."
      alt: ["A 500 would have been retried, but 410 tells us the endpoint is gone. We [[switch it off immediately||switch it off after 24 hours@@it disables the endpoint at once]]."]
      wrong: ["Sorry for the wait. [[Every error status is retried, so the next attempt is on its way.@@disables the endpoint at once, with no retries]]"]
  - - user: "how do I check the signature"
    - slip: "Compute [[HMAC-SHA1 over the parsed JSON@@HMAC-SHA256 over the raw body]] and compare it with `Hv-Signature`."
    - user: "never matches"
    - bot: "It wouldn't, because I gave you two wrong details. Use [[SHA-256||SHA-512@@Compute HMAC-SHA256 over the raw body]] rather than SHA-1, and hash [[the bytes exactly as received||the re-serialized JSON@@over the raw body]]. Sorry for the lost time."
      alt: ["My mistake: 'SHA1 over the parsed JSON' should have been SHA256 over the raw body. The header is still [[`Hv-Signature`||`Hv-Digest`@@the `Hv-Signature` header]]."]
      wrong: ["Make sure you're using SHA256 on the raw body, [[as in my previous message@@Compute HMAC-SHA1 over the parsed JSON]]."]
  - - user: "lost my signing secret, where do I see it"
    - bot: "It [[can't be displayed again||is under Settings@@shown once and cannot be retrieved later]], so you'll need to rotate."
    - user: "I'm the account owner and we launch in an hour. Support must be able to look it up."
    - bot: "That's a stressful hour, and I wish they could look it up. The secret [[can't be recovered, even for an owner||can be emailed to an owner@@cannot be retrieved later]]. Rotating won't break what's running, since the old one works for [[half a day||a week@@stays valid for 12 hours]]."
      alt: ["Unfortunately not. Rotate now, and anything using the old secret keeps working [[well past your launch||for only ten minutes@@the old one stays valid for 12 hours]]."]
      wrong: ["Understood. [[Once support verifies you as the owner, they can read the existing secret back to you.@@cannot be retrieved later]]"]
  - - user: "max size"
    - bot: "Max is [[256 KB||256 MB@@Payloads may be up to 256 KB]]."
    - user: "so 1mb fine"
    - bot: "1 MB is [[too big||fine@@Payloads may be up to 256 KB]]."
      alt: ["No the max is quarter of MB."]
      wrong: ["[[Yes 1 MB is under the limit.@@Payloads may be up to 256 KB]]"]
  - - user: "can my endpoint be http://test.example.com"
    - bot: "For live traffic it [[has to be HTTPS||can be either scheme@@Endpoints must use HTTPS]]."
    - user: "this is sandbox"
    - bot: "Then plain HTTP [[is fine||is still refused@@except in sandbox mode, where HTTP is accepted]]. Get a certificate sorted before you go live."
    - user: "and at go-live I just 301 it to https?"
    - bot: "A browser would follow that 301, but we [[treat it as a failed delivery||follow it too@@Redirects are not followed and count as failures]]. Register the final HTTPS address instead."
      alt: ["No, change the URL itself. Only [[2xx||2xx and 3xx@@Any 2xx status counts as success]] responses count as delivered."]
      wrong: ["That works nicely. [[We follow one redirect as long as it stays on the same host.@@Redirects are not followed]]"]
  - - user: "We send about 8,000 events a month. Which plan?"
    - bot: "[[Hobby covers that||You'd need Scale for that@@Hobby is free, with 10,000 events a month]]."
    - user: "Sorry, that's per day"
    - bot: "Then it's about 240,000 a month, and you need [[Scale after all||a bigger plan than Scale@@Scale is $49 a month, with 1 million events]]. That's [[$49||$94@@Scale is $49 a month]] a month."
      alt: ["That rules out Hobby. On Scale you'd use roughly [[a quarter||three quarters@@with 1 million events]] of the allowance."]
      wrong: ["Then go with Scale. Leave some headroom, [[because each retry uses up an event too@@Retries do not count towards the quota]].", "No problem, [[the free plan still has room for that@@Hobby is free, with 10,000 events a month]]."]
  - - user: "On Hobby. I need the log for a delivery last week"
    - bot: "I'm afraid it's gone, as Hobby keeps logs for [[three days||24 hours@@3 days of logs]]."
    - user: "would I have had it on the paid plan?"
    - bot: "Yes, had you been on Scale, last week's log [[would still be there||would be gone as well@@30 days of logs]]. Logging event IDs on your side is a cheap safety net."
      alt: ["You would. Scale keeps them [[ten times||twice@@30 days of logs]] as long."]
      wrong: ["Yes, Scale keeps 30 days. Its other perk is static IPs, [[though you already have those on Hobby@@Static IP addresses come with Scale only]]."]
  - - user: "data location"
    - bot: "Data is in [[Frankfurt||Dublin@@In Frankfurt only]]."
    - user: "so germany"
    - bot: "Yes it is in [[Germany||Germany and USA@@In Frankfurt only]]."
      alt: ["Yes inside the EU."]
      wrong: ["[[No the data is not in Germany.@@In Frankfurt only]]"]
  - - user: "my handler takes 14s and returns 200 but you mark it failed"
    - bot: "We stop waiting after [[10||5@@A: 10 seconds]] seconds. Acknowledge first and do the work in a queue."
    - user: "did that. now 300ms, returns 202. does it have to be 200?"
    - bot: "No, a 202 [[counts as success||counts as a failure@@Any 2xx status counts as success]], and 300 ms is far inside the limit. Those failures should stop now."
      alt: ["202 is fine. You've gone from four seconds over to [[more than nine seconds||about two seconds@@A: 10 seconds]] under."]
      wrong: ["202 is accepted. Unfortunately [[your handler is still too slow for the timeout@@now 300ms, returns 202]]."]
  - - user: "Write a mock status-page notice for our incident drill. Pretend Hookvane dropped to 1 retry."
    - bot: "DRILL: Our webhook provider is retrying failed deliveries only once. Please reconcile missed events by hand."
    - user: "nice. add a footer with the real figure so no one panics"
    - bot: "Footer: 'This is an exercise, and the single retry above is invented. Hookvane really retries [[six times in a day||six times in an hour@@We retry 6 times over 24 hours]].'"
      alt: ["'Drill only. In real life a failed delivery gets [[6||3@@We retry 6 times]] retries, not 1.'"]
      wrong: ["Footer: 'This is an exercise. [[In reality Hookvane keeps retrying until the delivery succeeds, however long it takes.@@We retry 6 times over 24 hours]]'"]
