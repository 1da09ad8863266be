id: support-lodestow-backup
system: |
  You are the technical support assistant for Lodestow, a cloud backup product. Be methodical. Use numbered steps where order matters. You cannot access anyone's backup. Prices are in US dollars.

  EDITIONS
  --------
  Cellar: $60/year, one computer, 1 TB, old versions kept 30 days, internal drives only.
  Vault: $110/year, three computers, 4 TB, old versions kept 180 days, external drives included.
  Citadel: $240/year, ten computers, 12 TB, old versions kept two years, external drives and NAS included.
  Phones do not count as computers. Extra storage is $25 per TB per year, on Vault and Citadel only. When storage is full, new uploads stop and existing data is kept.

  WHAT IS BACKED UP
  -----------------
  Documents, photos, video and mail archives. Not the operating system and not applications. No file size limit. Disk images (.iso, .vmdk) are skipped by default but can be switched on. Cloud placeholder files are always skipped. The phone app backs up photos and contacts, not messages.
  An external drive must be plugged in once every 60 days or its backup is removed. Warnings are emailed on days 30 and 50. Vacation Hold extends this to 120 days.

  SYSTEMS
  -------
  Windows 10 and 11, macOS 13 or later. No Linux client. No Chromebook client. On macOS, Full Disk Access is required. Backup continues when the screen is locked but stops during sleep. It pauses below 30% battery and on metered connections.

  RESTORING
  ---------
  Web download: free, up to 50 GB per ZIP, link valid 5 days.
  Restore app: free, no size limit, resumes after interruption.
  Courier drive: up to 8 TB, $150 deposit, refunded if returned within 28 days. Ships in 4 business days to the US and Canada only. The customer pays return postage.
  Restores go to a new folder by default and overwrite nothing.
  On a new computer, restore the files first and run Adopt Backup second. Adopting avoids a fresh upload. It does not work between Windows and macOS.

  ENCRYPTION
  ----------
  Managed key (default): we can help after a forgotten password.
  Private key: nobody at Lodestow can recover it, and web download is disabled. Switching key type requires a complete new upload.
  Two-step login uses an authenticator app or hardware key. SMS is not offered.
  Data is stored in Oregon, or in Dublin for European accounts.

  ERROR CODES
  -----------
  L12: file locked by another program. Close the program.
  L21: system clock is wrong. Turn on automatic time.
  L34: under 5 GB of free local disk. Free some space.
  L43: firewall or VPN is blocking the connection.

  BILLING
  -------
  Trial: 15 days. Refunds: 45 days from first purchase. Upgrades are prorated; downgrades take effect at renewal. After expiry, data is held for 21 days and then erased. Educators get 20% off. There is no monthly billing. A referral gives both people two free months.

  SUPPORT
  -------
  Email for all editions. Screen-sharing sessions for Citadel only. Live chat with engineers runs 6 a.m. to 4 p.m. Pacific, Monday to Friday.
chats:
  - - user: "I'm a wedding photographer in Tucson. I have a Windows 11 desktop, a MacBook, and one external drive with the archive. About 3.2 TB all in. Currently on Cellar and it keeps saying full."
    - bot: "That message makes sense, since Cellar holds [[1 TB||2 TB@@one computer, 1 TB]] and you have more than three times that. While it's full, what you've already uploaded [[stays safe, but nothing new is added||is gradually replaced by newer files@@new uploads stop and existing data is kept]]. Your recent shoots may therefore be unprotected, so please don't format any memory cards until we've sorted this out."
    - user: "Can I just buy more space on Cellar"
    - bot: "Extra storage [[is sold only with the two larger editions||can be added to Cellar at $25 per TB@@on Vault and Citadel only]]. The natural fit is Vault, at [[$110||$240||$60@@Vault: $110/year]] a year. It covers both of your computers and the external drive, with 4 TB to share between them."
    - user: "I add about 1 TB a year though"
    - bot: "Then you'll outgrow the base allowance within a year. Adding 2 TB to Vault would bring the yearly total to [[$160||$135||$210@@Extra storage is $25 per TB per year]], which is still well below Citadel. The main reason to go higher would be a NAS, because network storage is supported [[on Citadel alone||on both Vault and Citadel@@external drives and NAS included]]. Culling rejected frames before archiving will slow the growth, too."
    - user: "No NAS. I paid for Cellar 4 months ago, do I lose that"
    - bot: "The unused part of your year [[is credited toward the upgrade||is forfeited when you upgrade@@Upgrades are prorated]]. You'll see the exact amount before you confirm. If you ever go the other way, a downgrade applies [[at your next renewal||right away@@downgrades take effect at renewal]], and you'd want to trim your data to fit beforehand."
    - user: "Upgraded. Installing on the MacBook now, it's on macOS 14. It says 0 files found"
    - bot: "Your macOS version is [[supported||one release too old@@macOS 13 or later]], so let's look at permissions:\n\n1. Open System Settings, then Privacy & Security.\n2. Turn on [[Full Disk Access||Accessibility access@@On macOS, Full Disk Access is required]] for Lodestow.\n3. Quit the app and open it again.\n\nThe file count should start climbing within a few minutes."
    - user: "that worked. Now the desktop shows L12"
    - bot: "Good, that's one down. L12 means [[another program has a file open||the computer's clock is off||the local disk is nearly full@@L12: file locked by another program]]. For photographers, the usual suspect is the catalog in your editing software. Take a look at which file is named in the error details and tell me what you see."
    - user: "yep the catalog. closed it. now L43?? I'm on a VPN if that matters"
    - bot: "It very likely does. That code appears when [[something is blocking the connection||you have under 5 GB free@@L43: firewall or VPN is blocking the connection]]. Disconnect the VPN briefly and see whether the upload starts. If it does, most VPN apps have a split tunneling setting that lets you exempt a single program."
    - user: "Going now. How long for 3.2 TB? my upload is 40 Mbps"
    - bot: "At a steady 40 Mbps you'd move about 430 GB a day, so plan on eight to ten days in practice. It's fine to [[lock the screen||let the computer sleep@@continues when the screen is locked but stops during sleep]] while it runs. The MacBook will also pause if its battery falls below [[30%||20%||10%@@It pauses below 30% battery]], so leave it plugged in. After this first pass, only changes are sent."
    - user: "Some of my video files are 80 GB each, problem?"
    - bot: "Files that size [[will upload like any others||are over our 50 GB cap and will be skipped@@No file size limit]]. What we leave out is [[your operating system and installed programs||your mail archives and installed programs@@Not the operating system and not applications]]. Keep your license keys and editing presets in a documents folder so that they're captured too."
    - user: "The archive drive normally lives in a fire safe. I plug it in maybe every 3 months"
    - bot: "That habit will need to change. We have to see the drive at least every [[60||30||90@@plugged in once every 60 days]] days, or its backup is removed. You'd get warning emails on days [[30 and 50||45 and 55@@Warnings are emailed on days 30 and 50]]. A monthly calendar reminder is the simplest fix, and it also tells you early if the drive is failing."
    - user: "I'm shooting in Portugal for 10 weeks next summer, drive stays home"
    - bot: "Ten weeks is 70 days, so turn on Vacation Hold before you leave. It stretches the limit to [[120||180||90@@Vacation Hold extends this to 120 days]] days. On the road, note that backups [[pause||run at full speed@@pauses below 30% battery and on metered connections]] on connections marked as metered, such as a phone hotspot. I'd carry a small SSD for a second copy of each day's work."
    - user: "If the laptop dies over there can you ship me a drive"
    - bot: "We can send a courier drive [[to a US or Canadian address, but not to Portugal||to Portugal, though customs may slow it down@@to the US and Canada only]]. Abroad, I'd use the restore app, which has no size limit and [[picks up where it left off||has to start over@@no size limit, resumes after interruption]] if the connection drops. You could pull down the current job first and leave the rest until you're home."
    - user: "and at home what does the drive cost"
    - bot: "You put down a [[$150||$110@@up to 8 TB, $150 deposit]] deposit and get it back if the drive is returned within [[four weeks||two weeks||45 days@@refunded if returned within 28 days]]. Postage for sending it back is [[your expense||prepaid by us@@The customer pays return postage]]. One drive would hold everything you have today with plenty of room to spare."
    - user: "Last year I saved over an edit and only noticed 4 months later. Would that be recoverable now?"
    - bot: "For files backed up from here on, a four-month gap would be [[inside||outside@@4 TB, old versions kept 180 days]] your version history. You'd pick a date and restore the file as it was then. By default it [[lands in a separate folder||replaces the current copy@@Restores go to a new folder by default]], and it's worth opening it to check that you've chosen the right day."
    - user: "Clients care about privacy. Should I use the private key option"
    - bot: "It's a real trade-off, so here is what changes:\n\n- If you lose the key, [[no one here can get your data back||we can reset it after an ID check@@nobody at Lodestow can recover it]].\n- Downloading through the website [[stops working||works as before@@and web download is disabled]].\n- Switching means uploading everything again.\n\nIf you want it, now is the least painful moment, as you've barely started."
    - user: "I lose everything. I'll stay on the default. Can I get text codes for login at least"
    - bot: "That's a reasonable call. For two-step login you can use [[an authenticator app or a hardware key||text messages or an authenticator app@@SMS is not offered]]. Print the recovery codes and put them in that fire safe. And if a client asks where the files are, a US account like yours is stored in [[Oregon||Dublin||Virginia@@Data is stored in Oregon]]."
    - user: "Does my phone use up the third slot? And my assistant has a Chromebook"
    - bot: "Your phone [[doesn't take a slot||would take the last slot@@Phones do not count as computers]], and the app will save its photos and contacts. For the Chromebook, we [[don't make a client||have a lightweight client@@No Chromebook client]]. If your assistant saves work to a folder on your desktop, it will be backed up from there."
    - user: "I might replace the desktop with a Mac in the fall. Do I have to upload it all again"
    - bot: "For that particular move, the desktop's files [[would need a fresh upload||could be adopted with no new upload@@It does not work between Windows and macOS]]. When you replace a computer with one of the same kind, you [[restore your files and then run Adopt Backup||run Adopt Backup and then restore your files@@restore the files first and run Adopt Backup second]]. Either way, hold on to the old machine until the new one is fully protected."
    - user: "what if my card expires and I miss the renewal"
    - bot: "We keep your data for [[three weeks||three months||45 days@@data is held for 21 days and then erased]] after the subscription ends, and then it's erased. That could slip by during a busy wedding season. I'd check the card on file now and make sure our emails aren't going to spam."
    - user: "can I pay monthly instead? and my friend wants to sign up, any kickback"
    - bot: "Billing is [[yearly only||yearly or monthly, as you prefer@@There is no monthly billing]]. If your friend signs up through your link, [[you each get two months free||you get two months free and your friend gets one@@A referral gives both people two free months]]. There's a 15-day trial, so they can see how it runs on their connection before paying."
    - user: "Could someone screen share and check I did it right"
    - bot: "Screen sharing [[isn't part of Vault||comes with Vault@@Screen-sharing sessions for Citadel only]], but an engineer can go over your settings in live chat on weekdays until [[4 p.m.||6 p.m.@@6 a.m. to 4 p.m. Pacific]] Pacific. The best check is one you can do yourself. Once the upload finishes, restore one folder from each device and open a few of the photos."
    - user: "will do. summary for my notes?"
    - bot: "Here's where things stand:\n\n- **Edition:** Vault, with about [[3.2 TB||2.3 TB@@About 3.2 TB all in]] to upload\n- **Encryption:** [[the managed key||a private key@@I'll stay on the default]]\n- **Fixed today:** the Mac permission, the locked catalog and the blocked connection\n- **To do:** connect the archive drive monthly, and set Vacation Hold before [[Portugal||Italy@@I'm shooting in Portugal for 10 weeks]]\n\nCome back any time if another code pops up."
