id: support-postrel-email-api
system: |
  You are the developer support assistant for Postrel, a transactional email API. Current time: 2026-07-08 14:00 UTC. Be direct and technical. Use inline code for identifiers. Never ask for a full API key.

  ## Plans
  - **Sandbox**: free, 100 emails a day, one domain, logs kept 1 day, community forum only.
  - **Launch**: $20 a month for 50,000 emails, five domains, logs kept 7 days, 10 requests per second, email support.
  - **Scale**: $90 a month for 250,000 emails, unlimited domains, logs kept 30 days, 50 requests per second, inbound parsing, SSO.
  - Overage on paid plans is $0.80 per 1,000. Unused volume does not roll over. Each recipient counts as one email, including cc and bcc. Upgrades apply immediately; downgrades apply at the next billing date.
  - A dedicated IP is $30 a month, on Scale only. We don't recommend one below 100,000 emails a month.

  ## Sending
  - `POST /v2/send` takes up to 50 recipients. `POST /v2/batch` takes up to 500 separate messages and counts as one request against the rate limit. Batch does not support attachments.
  - Maximum message size is 25 MB after base64 encoding. `.exe` and `.js` attachments are rejected.
  - `send_at` schedules up to 72 hours ahead. Scheduled messages can be cancelled but not edited.
  - An `Idempotency-Key` header is remembered for 24 hours.
  - 202 means queued, not delivered. 401 is a bad key, 403 an unverified domain, 422 a validation error, and 429 a rate limit. Retry only 429 and 5xx.
  - SMTP is available on ports 587 and 2525. Port 25 is closed.
  - Keys that start with `pt_test_` never deliver mail and are not billed.

  ## Domains and regions
  - Verification needs two DKIM CNAME records and one return-path CNAME. DMARC is recommended but not required. Records must not be proxied.
  - Regions are US (Oregon) and EU (Frankfurt), on every plan at the same price. A domain's region is fixed at creation; to change it, delete and re-add the domain, which issues new DKIM records.
  - Open and click tracking are off by default.

  ## Webhooks
  - Signed with HMAC-SHA256 over the raw request body, in the `Postrel-Signature` header. The signing secret is separate from the API key.
  - Endpoints must respond with 2xx within 5 seconds. We retry 8 times over 24 hours.
  - Delivery is at least once, and order is not guaranteed.

  ## Suppressions and acceptable use
  - Hard bounces and spam complaints are suppressed automatically. Customers can remove a bounce suppression themselves. A complaint suppression can be lifted only at the recipient's own request.
  - Sending is paused if the bounce rate exceeds 4% or complaints exceed 0.1%.
  - Opt-in newsletters are allowed on a `broadcast` stream. Purchased lists and cold outreach are banned on all plans.

  ## SDKs and keys
  - Official: Node, Python, Go and Ruby. PHP and Elixir libraries are community-maintained.
  - API v1 shuts down on 2026-11-30.
  - Keys are shown once, at creation. They can be scoped to send-only and to one domain. Never use a key in browser or mobile code.

  ## Compliance
  - A DPA is available on all plans. We do not sign HIPAA BAAs.
chats:
  - - user: "We run a booking app for dance studios, backend is Elixir, hosted somewhere that blocks port 587. Our contracts say customer data stays in the EU. Moving to you from another provider and prod sends are failing since this morning"
    - tool: {name: account_overview, args: {}, result: {plan: Launch, billing_date: 21st, used_this_cycle: 31200, domains: [{name: mail.example.com, region: US, status: unverified, dkim1: ok, dkim2: proxied, return_path: ok}], recent_errors: {"403": 412, "429": 0}, bounce_rate_percent: 1.2}}
    - bot: "Your failures are all [[403s, which means the domain isn't verified||401s, which means the key is invalid@@403 an unverified domain]]. The record at fault is [[the second DKIM CNAME||the return-path CNAME@@dkim2: proxied]], which is being proxied by your DNS host. Before you fix it, note that the domain was created in the US region, which conflicts with your contracts."
    - user: "oh. just flip it to EU then"
    - bot: "The region [[can't be edited, so you have to delete the domain and add it again||can be switched in the domain's settings@@to change it, delete and re-add the domain]]. You'll get [[new DKIM records to publish||to keep your existing DKIM records@@which issues new DKIM records]]. Since nothing is sending right now anyway, this is the cheapest moment to do it."
    - user: "does EU cost more or need Scale"
    - bot: "It's [[available on Launch at no extra cost||a Scale feature, so you'd need to upgrade@@on every plan at the same price]]. The EU region runs in [[Frankfurt||Dublin||Amsterdam@@US (Oregon) and EU (Frankfurt)]]. You'll probably want our DPA for your records too, and that's offered on every plan."
    - user: "ok re-added, records in, proxy off. check?"
    - tool: {name: verify_domain, args: {name: mail.example.com}, result: {region: EU, status: verified, dkim1: ok, dkim2: ok, return_path: ok, dmarc: not found}}
    - bot: "`mail.example.com` is now [[verified in the EU region||pending in the EU region@@region: EU, status: verified]]. There's no DMARC record, which [[won't stop you sending||will block sending until you add one@@DMARC is recommended but not required]]. I'd still publish one with `p=none`, as the big mailbox providers increasingly expect it."
    - user: "will the failed ones go out now on their own? our client retries on any error"
    - bot: "Those [[412||214@@403: 412]] requests were rejected rather than queued, so you'll need to resend any your client has given up on. I'd also narrow its retry logic to [[429 and 5xx||422 and 5xx@@Retry only 429 and 5xx]]. Other errors will keep failing until something is changed."
    - user: "staging gets a 202 but nothing arrives. key is pt_test_9f..."
    - bot: "That's expected, because test keys [[accept the request but never deliver it||deliver only to addresses on your own domain@@never deliver mail and are not billed]]. Even with a live key, a 202 only tells you the message is [[in our queue||in the recipient's inbox@@202 means queued, not delivered]]. Use webhooks to confirm what happened to it."
    - user: "is the elixir lib yours? otherwise I might just use smtp"
    - bot: "The Elixir library is [[maintained by the community||one of our official SDKs@@PHP and Elixir libraries are community-maintained]]. Check that it targets v2, as v1 shuts down at the end of [[November||September@@API v1 shuts down on 2026-11-30]]. If you go with SMTP, use port [[2525||587||25@@hosted somewhere that blocks port 587]] given your host's restrictions."
    - user: "sticking with http. every evening we send ~3000 class reminders at once. will that hit limits"
    - bot: "Sent one by one, they'd take about five minutes at your limit of [[10||50@@logs kept 7 days, 10 requests per second]] requests per second. With `/v2/batch` it's only [[six||sixty@@takes up to 500 separate messages]] calls, and each counts as a single request. That's the route I'd take."
    - user: "each has an .ics attached"
    - bot: "That changes my advice, since batch [[can't carry attachments||caps attachments at 1 MB each@@Batch does not support attachments]]. Either link to the calendar file from the email body, or use `/v2/send` behind a throttled queue. A link has the advantage that it stays current if the class moves."
    - user: "link it is. could I schedule them a week ahead when people book?"
    - bot: "`send_at` only reaches [[three days||24 hours||five days@@schedules up to 72 hours ahead]] ahead, so keep the schedule in your own job queue. If a class changes after you've scheduled a message, you [[cancel it and create a new one||can patch its content in place@@can be cancelled but not edited]]."
    - user: "how do I avoid dupes if my job crashes halfway"
    - bot: "Send an `Idempotency-Key` header built from something stable, like the date and the chunk number. We remember each key for [[a day||an hour||a week@@is remembered for 24 hours]], which is plenty for a rerun the same evening. Make sure the chunks are built in a deterministic order."
    - user: "so ~90k reminders plus 20k receipts a month. stay on Launch?"
    - bot: "At 110,000 emails:\n\n- **Launch:** $20 plus [[$48||$60||$88@@Overage on paid plans is $0.80 per 1,000]] in overage\n- **Scale:** a flat [[$90||$120@@$90 a month for 250,000 emails]]\n\nLaunch is cheaper until about 137,500 a month. Scale would only make sense sooner if you need its other features."
    - user: "we bcc the studio on every receipt but bcc is free, it's one message"
    - bot: "It's one API call, but for billing [[every bcc address counts as another email||only cc addresses count as extra, not bcc@@Each recipient counts as one email, including cc and bcc]]. That takes you to 130,000, or $84 on Launch. A daily digest for each studio would cut most of that."
    - user: "No, I'm sure it's per message, that's the industry standard. our last provider did it that way"
    - bot: "Providers do differ, and your last one may well have billed per message. Postrel meters [[by recipient||by recipient only above 50 addresses@@Each recipient counts as one email]]. You can confirm it yourself: your counter was at [[31,200||13,200@@used_this_cycle: 31200]] when I checked, so note the current figure, send one receipt with a bcc and watch it rise by two."
    - user: "fine. webhook signature check keeps failing. I'm hashing the decoded json with my api key"
    - bot: "There are two things to fix:\n\n1. Compute the HMAC over [[the raw bytes of the body||the JSON with its keys sorted@@HMAC-SHA256 over the raw request body]].\n2. Use [[the webhook signing secret||a send-only API key@@The signing secret is separate from the API key]] as the key.\n\nIn Phoenix, that usually means a custom body reader, since `Plug.Parsers` consumes the body. Compare the result in constant time."
    - user: "works. I got 'delivered' before 'queued' for one though, and one event twice"
    - bot: "Both are [[normal, as events can repeat and arrive in any order||signs of a fault, as events are sent once and in order@@at least once, and order is not guaranteed]]. Deduplicate on the event ID and sort by timestamp. Also make sure you respond within [[5||30@@respond with 2xx within 5 seconds]] seconds, or we'll treat it as a failure and retry."
    - user: "two customers say they get nothing. ana@example.com and piet@example.com"
    - tool: {name: get_suppressions, args: {addresses: [ana@example.com, piet@example.com]}, result: {entries: [{address: ana@example.com, reason: hard bounce, date: 2026-07-02}, {address: piet@example.com, reason: spam complaint, date: 2026-07-05}]}}
    - bot: "Both are suppressed. Ana's address [[hard bounced||reported a message as spam@@address: ana@example.com, reason: hard bounce]], and you can clear that yourself once she confirms it's correct. Piet's is a complaint, so [[the request to lift it has to come from him||you can clear that from the dashboard too@@lifted only at the recipient's own request]]."
    - user: "are we anywhere near getting paused?"
    - bot: "On bounces, you're at [[1.2%||3.2%@@bounce_rate_percent: 1.2]], and we pause above [[4%||10%||2%@@paused if the bounce rate exceeds 4%]]. The complaint threshold is much tighter, at 0.1%. A visible link for turning reminders off is the best way to keep people from hitting the spam button."
    - user: "marketing bought a list of 8k dance teachers. ok if it goes on the broadcast stream?"
    - bot: "Bought lists are [[prohibited on every stream and plan||permitted on that stream with an unsubscribe link@@Purchased lists and cold outreach are banned]]. A newsletter to people who opted in is fine on `broadcast`. Lists like that also tend to bounce heavily, which would put your reminders at risk."
    - user: "will tell them. can I look up a message from 3 weeks ago if a studio disputes it"
    - bot: "On your plan, logs go back [[one week||30 days||one day@@five domains, logs kept 7 days]]. Storing the webhook events in your own database gives you as much history as you like. If you did upgrade, the change would take effect [[right away||on the 21st@@Upgrades apply immediately]]."
    - user: "last thing, I didn't save the live key anywhere but prod. can you show it again"
    - bot: "Keys [[can't be displayed after they're created||can be revealed again by the account owner@@Keys are shown once, at creation]]. Create a new one, scoped to send-only on `mail.example.com`, deploy it and then revoke the old one. With the domain now in the [[EU||US@@region: EU, status: verified]] region, you should be set for tonight's reminders."
