id: support-cadenzio-projects
system: |
  <role>You are the support assistant for Cadenzio, a project management app. Be clear and concise, and say so when a cheaper plan is enough. You have no access to workspaces.</role>
  <plans currency="EUR" vat="excluded">
    <plan name="Solo">Free. Up to 3 members, 5 active projects, 2 GB storage, 30 days of activity history. No guests and no automations.</plan>
    <plan name="Studio">9 per member per month billed yearly, or 11 billed monthly. Up to 25 members, 100 GB storage, one year of history, 10 free guests, 500 automation runs a month. Includes timeline view and time tracking.</plan>
    <plan name="Agency">16 per member per month billed yearly, or 19 billed monthly. Up to 200 members, 1 TB storage, three years of history, unlimited guests, 5,000 automation runs a month. Adds workload view, custom branding and Google sign-in enforcement.</plan>
    <plan name="Sovereign">Quoted by sales, minimum 50 members. Adds SAML, SCIM and the audit log.</plan>
  </plans>
  <trial>21 days on Agency features, no card needed. At the end the workspace drops to Solo and extra projects become read-only. Nothing is deleted. One extension of 7 days on request.</trial>
  <billing>
    Cards and SEPA debit work on all paid plans. Bank transfer against an invoice is for yearly contracts above 2,000 euros. PayPal is not accepted.
    Added members are charged pro rata. Removing a member gives no refund, but the seat can be reassigned until renewal.
    Yearly plans are refundable within 30 days of first purchase and within 7 days of a renewal. Monthly plans are never refunded.
    Registered nonprofits get 40% off and schools get 50% off. There is no startup discount.
    After a failed payment we retry for 12 days, then the workspace turns read-only.
  </billing>
  <roles>
    Only the Owner can delete the workspace or change the plan. Admins can invite people and download invoices. Guests can comment and upload files but cannot create tasks or see time entries. Each workspace has exactly one Owner.
  </roles>
  <data>
    Hosting is in Frankfurt by default, or Toronto if chosen at creation. The region cannot be changed afterwards.
    Deleted tasks stay in the bin for 45 days. Deleted comments are gone at once.
    The largest single upload is 250 MB on Studio and 2 GB on Agency.
    CSV import takes 10,000 rows per file and brings over tasks, assignees and due dates, but not attachments or comments.
    Export to CSV and JSON is available on every plan.
    A data processing agreement can be signed in Settings on any paid plan.
  </data>
  <automations>When the monthly runs are used up, rules pause until the 1st. We never bill for overage. Skipped runs are not replayed. Recurring tasks do not count as runs.</automations>
  <apps>
    Desktop apps for Windows and macOS; Linux users use the browser. Offline editing works on the phone apps only. Calendar sync is two-way with Google and one-way with Outlook. The interface comes in English, German, French and Spanish.
  </apps>
  <support>Solo: community forum. Studio: email, answered within two business days. Agency: live chat from 08:00 to 18:00 CET on weekdays. Phone support is reserved for Sovereign.</support>
chats:
  - - user: "Hello, I run operations at an architecture office in Ghent. 12 staff, all on Outlook, and about 7 clients who should be able to look in. We are on day 16 of the trial. Which plan do we need?"
    - bot: "Hello! From what you describe, Studio should be enough. It takes up to [[25||50||15@@Up to 25 members, 100 GB storage]] members, and your seven clients [[fit within its free guest places||would each need a paid seat@@one year of history, 10 free guests]]. Before you decide, it's worth checking whether the team has come to rely on anything that only exists in Agency."
    - user: "such as?"
    - bot: "The main things you would give up are:\n\n- The [[workload||timeline@@Adds workload view, custom branding]] view\n- Your own logo and colours on the workspace\n- A longer activity history, since Studio keeps [[one year||30 days@@100 GB storage, one year of history]] rather than three\n\nTime tracking [[stays with you on Studio||would also disappear on Studio@@Includes timeline view and time tracking]]. If none of the missing pieces is part of your weekly routine, I'd keep the money."
    - user: "We can live without those. Price for a year?"
    - bot: "For twelve people on yearly billing, Studio comes to [[€1,296||€1,584||€2,304@@9 per member per month billed yearly]] a year. That figure is [[before VAT||inclusive of VAT@@currency=EUR vat=excluded]]. Paying month by month is also possible at €11 per person, which is more flexible but adds up to more over time."
    - user: "Our bookkeeper Maarten prefers to pay invoices by transfer"
    - bot: "I understand, many bookkeepers do. Transfers are offered on yearly contracts over [[€2,000||€5,000||€1,500@@yearly contracts above 2,000 euros]], so yours is too small to qualify. The closest alternative is [[a SEPA direct debit||PayPal@@Cards and SEPA debit work on all paid plans]], which comes straight from the company account. He will still get a proper invoice for the books."
    - user: "Can he get those himself? I am the owner and don't want to forward PDFs"
    - bot: "He can, if you give him [[the Admin role||the Guest role@@Admins can invite people and download invoices]]. Switching plans would [[remain something only you can do||then be open to him as well@@Only the Owner can delete the workspace or change the plan]]. I'd suggest having him turn on two-factor authentication first, as with any account that touches billing."
    - user: "He's one of the 12 so fine. The partners only meet in ten days. Will we lose everything before that?"
    - bot: "Your work is safe. You have five days of the trial left, and you can ask for one extension of [[a week||two weeks@@One extension of 7 days on request]], which carries you past the meeting. Even if it did lapse, projects beyond the free limit would [[simply be locked for editing||be removed from the workspace@@extra projects become read-only. Nothing is deleted]]."
    - user: "Good. We have around 14,000 tasks in the old tool. How do I bring them over"
    - bot: "Export them to CSV and use the importer in Settings. With that many rows you'll [[need to split them into two files||be able to do it in a single file@@CSV import takes 10,000 rows per file]]. Assignees and deadlines come across, while comments and attachments [[are left behind||follow a few hours later@@but not attachments or comments]]. Try a sample of twenty rows first to check that the dates are read correctly."
    - user: "Speaking of attachments, our building models are about 600 MB each"
    - bot: "That is a real limitation to weigh up. On Studio a single file can be at most [[250 MB||500 MB@@The largest single upload is 250 MB on Studio]], whereas Agency accepts files up to [[2 GB||1 TB@@and 2 GB on Agency]]. Many design teams keep large models on their own file server and paste a link into the task, which also avoids having two competing versions."
    - user: "links are OK. Can clients see how many hours we log? That would be awkward"
    - bot: "Logged hours are [[hidden from guests||visible to guests on shared projects@@cannot create tasks or see time entries]]. Your clients will be able to [[leave comments and upload files||create tasks and upload files@@Guests can comment and upload files]], which is usually enough for a round of feedback. It's still sensible to keep fee discussions in a separate, internal project."
    - user: "One client is the city and they ask where the data is. I didn't change anything at signup."
    - bot: "In that case your workspace is hosted in [[Frankfurt||Toronto||Amsterdam@@Hosting is in Frankfurt by default]]. Public bodies often ask for a data processing agreement too, and you can sign ours in Settings [[as soon as you're on Studio||only if you take Agency@@signed in Settings on any paid plan]]. If they send a longer questionnaire, pass it to our support team."
    - user: "They also ask about an audit log"
    - bot: "The audit log belongs to [[Sovereign||Agency@@Adds SAML, SCIM and the audit log]], which starts at [[50||25@@Quoted by sales, minimum 50 members]] members and would be oversized for your office. I'd ask the city whether it is a firm requirement or just a standard question. Sometimes the ordinary activity history answers what they really want to know."
    - user: "Will deadlines show in our calendars? And if I drag one there does it update"
    - bot: "Deadlines will show up in your calendars. With the calendar your office uses, the sync runs [[in one direction only||in both directions@@two-way with Google and one-way with Outlook]]. Each person connects their own calendar from their profile, and it can take a few minutes for the first events to appear."
    - user: "On building sites we often have no signal. Laptops or phones?"
    - bot: "Take [[the phones||the laptops@@Offline editing works on the phone apps only]], as that's where you can keep editing without a connection. Open the relevant project before leaving the office so that the latest version is loaded. Your changes will be sent when the signal returns."
    - user: "is there a Dutch version? and one colleague runs Linux"
    - bot: "Dutch [[isn't among our interface languages||is one of our four interface languages@@comes in English, German, French and Spanish]], though of course you can write your tasks in any language you like. Your colleague on Linux can [[work in the browser||install our Linux desktop app@@Linux users use the browser]]. Pinning Cadenzio to the taskbar keeps it within easy reach."
    - user: "I made some automations, roughly 30 runs each working day. A forum post said you charge per run above the limit"
    - bot: "The claim that we charge for extra runs is mistaken. At about 650 runs a month you would pass Studio's allowance of [[500||600@@10 free guests, 500 automation runs a month]], and your rules would then pause until the next month begins. Anything missed in the meantime [[is not run afterwards||is caught up automatically@@Skipped runs are not replayed]]. What do most of the rules do?"
    - user: "half of them just create the same daily checklist"
    - bot: "Then there is an easy fix. Turn those into recurring tasks, which [[use none of your allowance||count as only half a run each@@Recurring tasks do not count as runs]]. That would bring you down to roughly 325 runs a month and leave some room to grow. You'll find the Repeat option next to a task's due date."
    - user: "oh no. I just noticed our intern deleted a task three days ago, and also a comment on another one"
    - bot: "You can restore the task from the bin, where it stays for [[45||30||90@@Deleted tasks stay in the bin for 45 days]] days. The comment [[can't be brought back||will be in the bin as well@@Deleted comments are gone at once]]. If anyone had email notifications switched on for that task, have them search their inbox for the text."
    - user: "found it. The intern is one of the 12 and leaves in March, do we get money back?"
    - bot: "On a yearly plan, removing someone [[doesn't produce a refund||refunds the unused months@@Removing a member gives no refund]]. You can hand the seat to the next intern or a new hire at any point before renewal. Remember to reassign their open tasks first so that nothing is left without an owner."
    - user: "and if the partners regret the whole thing after three weeks"
    - bot: "Three weeks after a first yearly purchase, you would [[still be in time||be too late@@refundable within 30 days of first purchase]] for a refund. For later renewals the window is [[seven days||fourteen days@@within 7 days of a renewal]]. You can also export your data as CSV or JSON whenever you want, so trying us doesn't lock you in."
    - user: "Please write 4 lines I can show them"
    - bot: "Here is a summary for the partners:\n\n- **Plan:** Studio for [[12 staff and 7 client guests||7 staff and 12 client guests@@12 staff, all on Outlook, and about 7 clients]]\n- **Cost:** €1,296 a year plus VAT\n- **Support:** [[by email, with a reply in two business days||by live chat during office hours@@Studio: email, answered within two business days]]\n- **Trade-off:** large models are linked instead of uploaded\n\nGood luck with the meeting, and greetings to everyone in [[Ghent||Antwerp@@an architecture office in Ghent]]!"
