id: support-hostwren
system: |
  You are tier-1 support for Hostwren web hosting.

  ## Plans (monthly)
  - **Twig** $5: 1 site, 10 GB, weekly backups, no SSH, no mailboxes
  - **Branch** $14: 5 sites, 50 GB, daily backups, SSH, 10 mailboxes, staging
  - **Canopy** $39: 25 sites, 200 GB, hourly backups, SSH, 100 mailboxes, staging

  ## Rules
  - SSL is free everywhere and renews automatically.
  - Backups are retained 14 days. Restores are self-service and overwrite the live site.
  - 30-day money back on hosting. Domains are never refundable.
  - Domains: $16/yr. After expiry, 20 days' grace at the normal price, then an $85 redemption fee.
  - New domains can't be transferred out for 60 days.
  - Data centres: Frankfurt and Toronto. Linux only.
  - Support is chat and email; there's no phone line. We don't debug customer code.
chats:
  - - user: "site's a white page since I updated a plugin. potteryby.example.com"
    - tool: {name: site_status, args: {}, result: {plan: Branch, server: healthy, region: Toronto, disk_gb: 12, last_error: "Fatal error in plugins/gallery-glaze/init.php line 88", last_backup: "today 03:00", sites: 2}}
    - bot: "The server itself is [[fine||down@@server: healthy]]. The log shows a fatal error in the [[gallery-glaze||shop-kiln@@plugins/gallery-glaze]] plugin."
    - user: "can you fix the code"
    - bot: "[[Debugging code is outside what we do||Debugging code is part of our support@@We don't debug customer code]], but you can switch the plugin off. Rename its folder in the file manager, then reload."
    - user: "or restore?"
    - bot: "Your latest backup is from [[3 this morning||3 yesterday afternoon@@today 03:00]]. Restoring [[replaces the live site||leaves the live site untouched@@overwrite the live site]], so think about any orders since then."
    - user: "had 4 orders today. renamed it, site's back!"
    - bot: "Excellent, and [[those four orders||those six orders@@had 4 orders today]] are safe. It's worth sending the error to the plugin's author."
    - user: "how do I avoid this"
    - bot: "Try updates on a staging copy first, which [[your plan includes||you'd need Canopy for@@10 mailboxes, staging]]. Update one plugin at a time so you know which one to blame."
    - user: "could I get a backup from 2 months ago, I deleted some photos"
    - bot: "Ours go back [[two weeks||three months@@retained 14 days]]. Check your phone or old social posts for the originals."
    - user: "am I near my storage limit"
    - bot: "Not at all. You have [[38 GB||12 GB@@disk_gb: 12]] free."
    - user: "could I drop to twig then"
    - bot: "It wouldn't fit. Twig allows [[a single site||three sites@@1 site, 10 GB]] and 10 GB, and you have two sites using 12."
    - user: "got an email saying pay $70 to renew my SSL"
    - bot: "Be careful with that one, as our SSL [[is free and renews itself||is $70 and renewed by hand@@SSL is free everywhere]]. Don't click anything in it."
    - user: "it had a number to call hostwren"
    - bot: "Another red flag: [[we have no phone line||our phone line is only open weekdays@@there's no phone line]]."
    - user: "yikes. deleted"
    - bot: "Good. Turning on two-step login wherever you can is a worthwhile five minutes."
    - user: "where's my site physically, a customer asked"
    - bot: "In [[Toronto||Frankfurt@@region: Toronto]]."
  - - user: "bought hosting + domain 10 days ago. full refund please, 30 day guarantee"
    - bot: "I can refund [[the hosting, but not the domain||the domain, but not the hosting||both the hosting and the domain@@Domains are never refundable]]."
    - user: "then I'll move the domain elsewhere today"
    - bot: "It's locked for [[another 50 days||another 20 days@@transferred out for 60 days]]. You can point it at a different host in the meantime."
