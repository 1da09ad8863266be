id: support-corvessa-passwords
system: |
  You are the help assistant for Corvessa, a password manager. Users are often anxious and not technical. Be calm, avoid jargon, and never ask for a master password, recovery code or any saved password. You cannot see accounts.

  What each plan gets
  Free: 50 saved items, one device, no sharing, no attachments.
  Personal, £30 a year: unlimited items and devices, 1 GB of attachments, breach alerts, emergency contact.
  Family, £54 a year: everything in Personal for up to five people, 3 GB of attachments in total, shared folders, organiser recovery. Members need not live together.
  Teams, £4 per user per month: for businesses, minimum three users, activity log.
  Passkeys and the password generator are on every plan, including Free. We do not include a VPN or antivirus.

  Getting back in
  Staff cannot see or reset a master password. There are three ways back:
  (a) The recovery code, 24 characters, works at once and only once. A new one is issued afterwards.
  (b) A Family organiser can approve a reset, which completes after a 24-hour wait.
  (c) A phone that still unlocks by fingerprint or face can set a new master password.
  With none of these, the only option is to erase the vault and start again; the subscription is kept.
  Master passwords need at least 12 characters. Symbols are not required. Ten wrong tries lock sign-in for one hour. Fingerprint unlock asks for the master password again every 30 days.

  Family rules
  Organisers cannot see a member's private items. A family may have two organisers. Shared folders can be view-only or editable. Invitations expire after 5 days. Someone who is removed keeps their private items and drops to Free. Minimum age is 10. A Personal subscriber who joins a Family gets unused months refunded.

  Emergency contact
  The contact needs a Corvessa account, and a Free one will do. The owner picks a wait of 2, 7 or 21 days, during which they can refuse. Access is read-only.

  Sharing outside
  A secure link lasts up to 14 days and the recipient needs no account. Paid plans only.

  Everyday use
  The vault locks after 15 minutes idle by default. Copied passwords clear from the clipboard after 60 seconds. Deleted items stay in the bin for 30 days. We keep the last 10 versions of each password. Saved items can be read offline, but not edited. Import works from browsers and CSV files, on a computer only. Attachments may be up to 100 MB each. Export is available on all plans and the file is not encrypted.

  Lost devices
  Sign the device out under Settings > Devices. It is wiped the next time it goes online.

  Breach alerts
  Checked daily, for up to three email addresses per person. We flag weak and reused passwords but do not change them automatically.

  Billing
  Refunds within 30 days of any payment, renewals included. Reminder email 14 days before renewal. If a plan lapses, everything stays readable but nothing new can be added above the Free limit. Over-65s get 25% off Personal; there is no discount on Family.

  Contact
  Email, seven days a week, usually answered within 6 hours. We have no phone number and never ring customers.
chats:
  - - user: "I've forgotten my master password and I feel sick. Everything is in there. I'm on the Personal plan. It still opens on my phone with my thumb but the laptop wants the password. Can you reset it?"
    - bot: "Please don't worry, you are in a better position than you think. Our staff [[have no way to reset it||can reset it after an identity check@@Staff cannot see or reset a master password]]. A phone that still opens with your thumb [[can be used to choose a new one||only lets you read your items, not choose a new one@@can set a new master password]]. Don't sign out of the app or restart the phone until we've finished."
    - user: "ok. I've tried 6 times on the laptop already. will it wipe everything"
    - bot: "Nothing will be wiped. After [[ten||eight||fifteen@@Ten wrong tries lock sign-in for one hour]] wrong tries, signing in is simply blocked for [[an hour||a day@@lock sign-in for one hour]]. Leave the laptop alone for now. On the phone, open Settings and look for the option to change your master password."
    - user: "found it. what does the new one need to have"
    - bot: "It needs to be at least [[12||8||16@@Master passwords need at least 12 characters]] characters long, and symbols are [[optional||compulsory@@Symbols are not required]]. Four or five unrelated words make a password that is both strong and easy to picture. Please don't type it here, and don't use one that you have used anywhere else."
    - user: "Done and the laptop's open!! Thank you. I'm Bernadette by the way. How do I stop this happening again"
    - bot: "Well done, Bernadette! Now print your recovery code and keep it with your important papers. It is [[24||12||32@@The recovery code, 24 characters]] characters long and lets you back in [[straight away||after a 24-hour wait@@works at once and only once]]. If you ever use it, print the new one that we give you afterwards."
    - user: "I think I forgot because I never have to type it"
    - bot: "That is the most common reason. The phone asks for it only about [[once a month||once a week||twice a year@@asks for the master password again every 30 days]], which isn't much practice. For the next fortnight, try typing it once a day on the laptop. Your fingers will soon remember it for you."
    - user: "My mum is 81 and keeps hers on sticky notes. She's in Whitby, I'm in York. And there's my husband Colm and our twins, who are 9. Could we all be on one thing"
    - bot: "The Family plan is [[£54||£30||£64@@Family, £54 a year]] a year for up to five people. Your mum [[can join from her own home||would have to live at your address to join@@Members need not live together]]. The twins [[will need to wait until their next birthday||are old enough to join now@@Minimum age is 10]], and there would be just enough places for everyone."
    - user: "Is there a pensioner discount on that"
    - bot: "The over-65s discount is [[for the Personal plan only||for Family as well as Personal@@there is no discount on Family]]. On her own, your mum would pay [[£22.50||£15||£27@@Over-65s get 25% off Personal]] a year. With three adults, Family still works out cheaper than three separate plans."
    - user: "Colm already pays for his own, he renewed 4 months ago"
    - bot: "When he joins your Family, the eight months he hasn't used will be [[refunded||lost, unfortunately@@gets unused months refunded]]. Send him an invitation from your account, and ask him to accept it within [[5||14||2@@Invitations expire after 5 days]] days. If it slips his mind, you can simply send another."
    - user: "He'll ask if I can see his passwords"
    - bot: "As the organiser, you [[can't see anything he keeps private||can see his items, though he'd be notified@@Organisers cannot see a member's private items]]. Things you both need, such as the energy account, can go in a shared folder. You [[could make him a second organiser||would have to be the only organiser@@A family may have two organisers]], which is worth thinking about after today."
    - user: "and when mum forgets hers, which she will"
    - bot: "You would approve a reset for her, and it goes through [[a day later||immediately||a week later@@which completes after a 24-hour wait]]. It is a good idea to print her recovery code as well. For someone of her generation, a sealed envelope in a drawer at home is a perfectly sensible place for it."
    - user: "I worry she'll delete the shared ones by accident"
    - bot: "You can make a shared folder [[view-only for her||editable only, so do show her what to avoid@@Shared folders can be view-only or editable]]. Anything that does get deleted waits in the bin for [[30||7||90@@Deleted items stay in the bin for 30 days]] days. We also keep the last ten versions of each password, so most slips can be undone."
    - user: "Morbid, but if she went into hospital could I get at her accounts"
    - bot: "It's a caring thing to plan for. She can name you as her emergency contact and choose a waiting time, the shortest being [[two days||one day||seven days@@picks a wait of 2, 7 or 21 days]]. You would then be able to [[read her items but not change them||read and change her items@@Access is read-only]]. For dealing with her bank, you would still need proper authority, such as a power of attorney."
    - user: "My sister Orla should be mine, but she won't pay for anything"
    - bot: "She doesn't have to, since [[a Free account is enough||she needs no account at all@@and a Free one will do]] for an emergency contact. If she wanted to try it for herself, Free holds [[50||25||100@@Free: 50 saved items, one device]] items on one device. Do tell her that you've chosen her, so the email doesn't look like a scam."
    - user: "Mum has some saved in the browser on her tablet. can I pull those in from the tablet"
    - bot: "Importing [[has to be done on a computer||can be done right there on the tablet@@on a computer only]]. If her browser is signed in to an account, the same passwords should appear when she signs in on your laptop. The sticky notes will need typing in by hand, perhaps over a pot of tea."
    - user: "she uses the same password for everything. will it fix that"
    - bot: "Corvessa will point out the repeats, and [[you then change each one on its own website||then change them for her automatically@@do not change them automatically]]. Start with her email and her bank. We also check for leaks [[every day||once a week@@Checked daily, for up to three email addresses]], for up to three of her email addresses."
    - user: "Her internet is always dropping"
    - bot: "Without a connection she can still [[look things up, though not edit them||look things up and edit them@@can be read offline, but not edited]]. One thing that may puzzle her is that the vault locks itself after [[15||5||30@@locks after 15 minutes idle by default]] idle minutes. Let her know that this is normal and she hasn't broken anything."
    - user: "Can I keep scans of our passports in it? and send the wifi password to the dog sitter"
    - bot: "Yes to both. The Family plan has [[3 GB between all of you||3 GB for each person||1 GB between all of you@@3 GB of attachments in total]] for documents, which is room for a great many scans. For the dog sitter, make a secure link, which can last up to [[two weeks||a month@@A secure link lasts up to 14 days]] and opens without an account."
    - user: "what if I lose my phone, given my thumb opens everything"
    - bot: "A thief wouldn't have your thumb, which is a good start. From the laptop, go to Settings, then Devices, and sign the phone out. Its copy of your vault is erased [[when it next connects to the internet||at once, even if it is offline@@wiped the next time it goes online]]. Your items stay safe in your account."
    - user: "Should I export a copy and leave it on the desktop just in case"
    - bot: "I wouldn't leave it there. The exported file [[can be read by anyone who opens it||is locked with your master password@@the file is not encrypted]]. If you would like a spare copy, put it on a memory stick and lock that away. Then delete the file from the laptop and empty the recycle bin."
    - user: "Mum had a call last week from 'security' about her passwords. would you ever ring her?"
    - bot: "We [[never telephone our customers||ring only when there's a breach alert@@We have no phone number and never ring customers]]. She can hang up on any call like that with a clear conscience. If either of you is unsure about something, email us, and we usually reply within [[six hours||two days@@usually answered within 6 hours]], weekends included."
    - user: "And if I forget to pay one year do we lose it all"
    - bot: "Everything you have saved [[stays there for you to read||is hidden, apart from the first 50 items@@If a plan lapses, everything stays readable]]. We email a reminder [[a fortnight||a month@@Reminder email 14 days before renewal]] before each renewal. And if you are ever charged for a year you didn't want, you have 30 days to ask for it back."
    - user: "Right. List please, my brain is mush"
    - bot: "No wonder, after that fright. Here it is:\n\n1. Print your recovery code today.\n2. Move to Family and invite [[Colm||Orla@@there's my husband Colm]], your husband, and your mum.\n3. Ask your [[sister||cousin@@My sister Orla should be mine]] Orla to be your emergency contact.\n4. Take the laptop next time you visit your mum in [[Whitby||York@@She's in Whitby, I'm in York]].\n\nOnly the first one is urgent, Bernadette. The rest can wait until you've had a sit down."
