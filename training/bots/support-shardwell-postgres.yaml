id: support-shardwell-postgres
system: |
  name: Shardwell Support Copilot
  product: managed Postgres hosting
  now: Thursday 2026-10-15 09:30 UTC
  style: Calm senior engineer. Explain the why in a sentence. Confirm before anything that restarts or deletes.

  tiers:
    hobby: $0. 1 GB storage, 20 connections. Sleeps after 15 idle minutes. No backups. No SLA.
    standard: $60 a month. 4 GB RAM, 50 GB storage, 100 direct connections. Daily backups kept 7 days. Single node. 99.9% SLA.
    production: $240 a month. 16 GB RAM, 200 GB storage, 400 direct connections. Point-in-time recovery for 14 days. Standby in a second zone with automatic failover. 99.99% SLA.

  billing: Prorated by the hour. Extra storage is $0.20 per GB a month. Traffic is free within a region and $0.05 per GB otherwise. Paused databases still pay for storage. Registered nonprofits get 30% off the tier price, but not off extras. Annual prepayment saves 15%. Discounts do not stack.

  storage: Can grow online with no restart, but can never shrink. Autogrow is off by default. At 95% full the database becomes read-only. Storage can be resized once every six hours.

  connections: Direct on port 5432 and pooled on port 6432. The pooler is free on paid tiers and accepts 2,000 clients. It runs in transaction mode, so LISTEN/NOTIFY and session advisory locks do not work through it. Run migrations over a direct connection. TLS is mandatory. IP allowlists are on all paid tiers; private networking is production only.

  backups: Daily backups are taken at 02:00 UTC. A restore always creates a new database and never overwrites the original. Point-in-time recovery covers only the time since it was enabled. Deleting a database deletes its backups after 72 hours. Customers may run pg_dump at any time.

  changes: A tier change causes about 60 seconds of downtime and keeps the same hostname. Minor versions are applied automatically in the maintenance window, by default Sunday 04:00 UTC; the window can be moved but not disabled. Major upgrades are started by the customer, take around 10 minutes offline and cannot be rolled back. Supported versions are 14 to 17. Version 14 is retired on 2027-01-31, when remaining databases are upgraded for them.

  replicas: Read replicas are production only, up to three, at $120 a month each. They may be in another region. The failover standby cannot serve reads.

  regions: Virginia, Frankfurt, Mumbai and Sydney. A database cannot be moved in place; restore a backup into the new region.

  extensions: PostGIS, pgvector, pg_trgm and pg_stat_statements are available on all tiers. pg_cron needs a paid tier. TimescaleDB and custom C extensions are not supported. Customers never get superuser.

  access: Roles are owner, admin and developer. Only owners can delete a database or see invoices. Admins can resize and restore. Developers can connect and view metrics.

  support: Standard gets a human reply within one business day. Production gets one within an hour, around the clock. SLA credits must be claimed within 30 days, and do not cover downtime caused by a full disk or planned maintenance.
chats:
  - - user: "Our app is throwing 'cannot execute INSERT in a read-only transaction'. db is shelter-prod. I'm Noor, only dev at an animal rescue nonprofit in Melbourne. We have a big adoption day on Saturday so I can't have any downtime then"
    - tool: {name: describe_database, args: {name: shelter-prod}, result: {tier: standard, region: Virginia, version: 14, storage_gb: 50, used_gb: 47.6, state: read-only, autogrow: false, connections_peak: 97, largest_table: {name: audit_log, size_gb: 31}, caller_role: admin, owner: Philippa Grange, discount: none}}
    - bot: "Your data is intact, Noor. The disk has passed [[95%||80%||99%@@At 95% full the database becomes read-only]] full, so the database went read-only to protect itself. The fastest fix is more storage, which [[applies live, with no restart||needs a restart of about a minute@@Can grow online with no restart]]. How much would you like to add?"
    - user: "go to 500 and I'll shrink it later"
    - bot: "I'd go smaller, because storage [[can only ever go up||can be reduced only once a month@@but can never shrink]]. At 500 GB you'd be paying an extra [[$90||$45@@Extra storage is $0.20 per GB a month]] a month. Going to 80 GB would cost $6 and give you plenty of room."
    - user: "ok 80"
    - tool: {name: resize_storage, args: {gb: 80}, result: {storage_gb: 80, state: read-write, next_resize_allowed: "15:34 UTC", autogrow: false}}
    - bot: "You're at 80 GB, and writes [[are working again||will resume in about six hours@@state: read-write]]. Autogrow is [[still off||now on@@next_resize_allowed: 15:34 UTC, autogrow: false]], and I'd suggest reviewing that setting today. If your app still shows errors, restart it so that it opens fresh connections."
    - user: "phew, it's back. what's eating the space?"
    - bot: "Mostly [[`audit_log`||`animal_photos`@@name: audit_log, size_gb: 31]], at [[31||13@@size_gb: 31]] GB. Deleting old rows lets Postgres reuse that space, although the files won't get smaller straight away. Do it in batches, so that you don't hold long locks."
    - user: "can I schedule a cleanup inside the db"
    - bot: "Yes, `pg_cron` [[is available on your tier||needs the production tier@@pg_cron needs a paid tier]]. A nightly job that removes rows past a certain age is the usual pattern. Check with your team how long audit records have to be kept before you choose the cutoff."
    - user: "do we get an SLA credit for this outage"
    - bot: "I'm afraid downtime from a full disk [[is excluded from credits||qualifies if you claim within 30 days@@do not cover downtime caused by a full disk]]. There's a better saving available, though: you [[aren't yet getting||are already getting@@discount: none]] our nonprofit discount. It would bring your $60 tier price down to [[$42||$51||$30@@Registered nonprofits get 30% off the tier price]]."
    - user: "nice! plus the annual 15% on top"
    - bot: "You'd have to [[pick one of the two||prepay first, and then both apply@@Discounts do not stack]], and the nonprofit one is larger. It [[doesn't apply to||also applies to@@but not off extras]] the extra storage. Have your charity registration handy when you apply."
    - user: "also seeing 'too many connections' at busy times"
    - bot: "That fits, as you peaked at 97 against a limit of [[100||400@@50 GB storage, 100 direct connections]]. Point your app at the pooler on port [[6432||5432||6543@@pooled on port 6432]], which takes up to 2,000 clients and costs nothing extra. It's a one-line change to the connection string."
    - user: "my job queue uses LISTEN/NOTIFY, that's fine through a pooler, I've done it before"
    - bot: "It does work through a pooler in session mode, which may be what you used. Ours runs in transaction mode, so [[your listener would miss its notifications||your listener only needs a longer timeout@@LISTEN/NOTIFY and session advisory locks do not work]]. Keep the queue worker on a direct connection, and run migrations [[directly as well||through the pooler@@Run migrations over a direct connection]]."
    - user: "ok. confession: while panicking around 09:00 UTC I deleted some rows from foster_notes, or tried. can I roll back to 08:55?"
    - bot: "Restoring to a chosen minute [[isn't part of the standard tier||is possible for the last 7 days on your tier@@Daily backups kept 7 days. Single node]]. Your latest backup is from [[02:00||04:00@@Daily backups are taken at 02:00 UTC]] UTC today. If the database was already read-only, your delete may have failed anyway, so check the row count first."
    - user: "some are gone. if I upgrade to production now do I get the 08:55 point?"
    - bot: "Upgrading [[wouldn't help, as recovery only reaches back to when it's turned on||would work, as recovery reaches back 14 days straight away@@covers only the time since it was enabled]]. The daily backup is your best route. You'd only be missing notes that were written after it was taken."
    - user: "won't restoring wipe today's adoptions?"
    - bot: "A restore [[goes into a separate new database, so today's data is untouched||replaces the live database, so export today's data first@@A restore always creates a new database]]. You can then copy just the missing rows across. As an [[admin||owner@@caller_role: admin]], you're allowed to start one; shall I go ahead?"
    - user: "yes"
    - tool: {name: restore_backup, args: {source: shelter-prod, backup: latest}, result: {new_database: shelter-prod-r1, status: restoring, eta_minutes: 25, tier: standard, billed: hourly until deleted}}
    - bot: "`shelter-prod-r1` is [[being built and should be ready in about 25 minutes||ready for you to connect to now@@status: restoring, eta_minutes: 25]]. It's [[charged by the hour until it's removed||free for the first 72 hours@@billed: hourly until deleted]], which comes to roughly $2 a day. Dump `foster_notes` from it into a temporary table and insert the rows that are missing."
    - user: "and I delete it after"
    - bot: "That step [[will need Philippa, as the account owner||is one you can do yourself as an admin@@Only owners can delete a database]]. Send the exact name in writing, since it differs from the live one by only three characters. It's a good moment to ask about the discount application too."
    - user: "the app's always been sluggish too. app servers are in Sydney"
    - bot: "Your database is in [[Virginia||Frankfurt||Mumbai@@tier: standard, region: Virginia]], so every query crosses an ocean, at roughly 200 ms a round trip. We [[do have a Sydney region||have nothing closer than Mumbai@@Virginia, Frankfurt, Mumbai and Sydney]]. Moving there would probably be the largest speedup available to you."
    - user: "!!! can you move it"
    - bot: "It's done by [[restoring a backup into Sydney and repointing your app||changing the region setting, with the hostname unchanged@@restore a backup into the new region]]. You'd need to pause writes during the cutover so that nothing is lost. I'd schedule it for next week, after [[Saturday's||Sunday's@@a big adoption day on Saturday]] adoption day."
    - user: "or just a read replica in Sydney for now?"
    - bot: "Replicas [[require the production tier||can be added on standard@@Read replicas are production only]] and cost [[$120||$60@@up to three, at $120 a month each]] a month each. Your writes would still travel overseas, too. For a small nonprofit, moving the database is both cheaper and simpler."
    - user: "is there any maintenance that could hit Saturday?"
    - bot: "Unless you've changed it, the window is [[Sunday||Saturday@@by default Sunday 04:00 UTC]] at 04:00 UTC, which is 3 pm in Melbourne. That's an awkward hour for a shelter. You can [[move it to another time, but not turn it off||move it or turn it off entirely@@the window can be moved but not disabled]]."
    - user: "dashboard is nagging about postgres version too"
    - bot: "You're on 14, which we retire on [[31 January||31 December||31 March@@Version 14 is retired on 2027-01-31]]. A major upgrade takes about [[ten minutes||60 seconds@@take around 10 minutes offline]] offline and [[can't be undone||can be undone for 72 hours@@and cannot be rolled back]]. Rehearse it on a restored copy first, and the one you've just made would do."
    - user: "I want to add 'find pets near me' and fuzzy name search. need superuser for that?"
    - bot: "We [[don't hand out superuser, but you won't need it||can grant superuser on request, but you won't need it@@Customers never get superuser]]. PostGIS and `pg_trgm` are [[both available on your tier||both reserved for the production tier@@are available on all tiers]]. Add a GiST index for the locations and a GIN index for the names, and both searches should be quick."
    - user: "if it all goes wrong on Saturday can I get a human"
    - bot: "On your tier, a person replies within [[one business day, so probably Monday||one hour, even at weekends@@Standard gets a human reply within one business day]]. Since billing is hourly, you could move up to production for the weekend to get round-the-clock cover. The switch causes about a minute of downtime, so do it on Friday."
    - user: "good idea. todo list?"
    - bot: "**Before Saturday**\n1. Turn on autogrow.\n2. Move the web app to the pooler, leaving [[the job queue on a direct connection||nothing on a direct connection@@Keep the queue worker on a direct connection]].\n3. Recover [[`foster_notes`||`audit_log`@@I deleted some rows from foster_notes]] from the restored copy.\n\n**Afterwards**\n4. Apply for the nonprofit discount.\n5. Move to Sydney and upgrade Postgres.\n\nI hope lots of animals find homes this weekend."
