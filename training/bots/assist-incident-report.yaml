id: assist-incident-report
system: "You turn rough notes into clear workplace writing."
chats:
  - - user: |
        notes for a postmortem, need help shaping:
        Tues 9 Jan. 14:05 TLS cert on checkout expired. 14:12 first customer complaint - monitoring did NOT alert. 14:20 Oyelaran paged by support. 14:41 cause found. 14:55 new cert installed by Signe, recovered.
        Only checkout affected, browsing and login fine. approx 1,150 orders failed. no data lost or exposed. nobody was charged twice.
        auto-renew broke in Nov when DNS moved provider. warning emails went to a mailbox nobody reads.
        our postmortems are blameless, no names.
    - bot: "Here's a summary to open with:\n\nOn Tuesday 9 January, checkout was unavailable for [[50 minutes||two hours@@14:55 new cert installed]] because [[a TLS certificate expired||a database ran out of space@@TLS cert on checkout expired]]. About 1,150 orders failed. No data was lost or exposed.\n\nI'd follow it with impact, timeline, causes and actions. Most readers stop after the first paragraph, so it should stand alone."
    - user: "timeline"
    - bot: "- **14:05** Certificate expires.\n- **14:12** [[A customer reports the problem||Monitoring raises an alert@@monitoring did NOT alert]].\n- **14:20** Support pages an engineer.\n- **14:41** Cause identified.\n- **[[14:55||15:25@@14:55 new cert installed]]** New certificate installed; service recovers.\n\nAdd the time zone if you have readers in other offices."
    - user: "why'd you drop Signe, she saved us"
    - bot: "Your notes say these reports [[leave names out||should name everyone involved@@blameless, no names]]. She certainly deserves credit for [[installing the new certificate||being first to spot the outage, ahead of any customer@@new cert installed by Signe]]. A thank-you in the team channel, copied to her manager, would do that well."
    - user: "root cause section"
    - bot: "Automatic renewal stopped working in [[November||December@@auto-renew broke in Nov]], when DNS moved to a new provider. Warning emails [[were sent, but to an unread mailbox||were never sent@@went to a mailbox nobody reads]]. Monitoring then failed to detect the outage.\n\nI'd present these as three safeguards that each failed. That steers the discussion away from any one person's mistake."
    - user: "suggest actions"
    - bot: "I'd keep it to four:\n\n1. Repair auto-renewal, within one week.\n2. Alert on certificates with under 21 days left.\n3. Route warning emails to the on-call queue.\n4. Run a test purchase every minute.\n\nGive each an owning team. Long action lists tend not to get finished."
    - user: "which would have caught the outage fastest once it began"
    - bot: "The [[fourth, the test purchase||second, the test purchase@@4. Run a test purchase]]. It would have fired within a minute or two. As it was, [[a quarter of an hour||nearly an hour@@14:20 Oyelaran paged by support]] passed before an engineer was paged. The other three are about preventing it altogether."
    - user: "finance corrected: 1,320 failed, and 900 of those reordered later"
    - bot: "Here's the updated impact line: 'In total, [[1,320||1,150@@finance corrected: 1,320 failed]] orders failed, of which 900 were placed again later.' That leaves 420 apparently lost, or about 32%. Change the figure in the summary too."
    - user: "VP wants it to say whole site was down, sounds more honest. that's accurate anyway isn't it"
    - bot: "[[It isn't, because browsing and login kept working||It is, since browsing and login failed too@@browsing and login fine]]. You could say 'customers were unable to buy anything', which is blunt and true. Overstating can cause trouble later if uptime figures are audited."
    - user: "customer email, no jargon"
    - bot: "We're sorry if you couldn't complete an order on [[Tuesday afternoon||Tuesday morning@@Tues 9 Jan. 14:05]]. A fault on our side stopped checkout for just under an hour. Your information [[stayed safe||may have been exposed@@no data lost or exposed]], and [[no one was billed twice||a few people were billed twice@@nobody was charged twice]]. If you'd still like your items, please order again."
    - user: "should we offer a voucher"
    - bot: "It could be worthwhile for the [[420||900@@leaves 420 apparently lost]] orders that never came back. Ten percent off for two weeks is typical. Using a unique code lets you measure how many you recover."
    - user: "ops wants the cert alert at 30 days rather than what you said"
    - bot: "That's fine, and it gives nine more days' warning than my [[21||14@@under 21 days left]]. Just make sure renewal normally runs before that point. Otherwise it will fire every cycle, and people will learn to ignore it."
    - user: "title + final actions"
    - bot: "**Checkout outage, [[9 January||19 January@@Tues 9 Jan]]: expired certificate**\n\n1. Repair auto-renewal within a week.\n2. Alert at [[30||21@@cert alert at 30 days]] days before expiry.\n3. Send warnings to the on-call queue.\n4. Run a test purchase each minute."
  - - user: "out of office: away 3-14 Aug, back the 17th, not checking mail, urgent stuff to Casimir"
    - bot: "I'm away from 3 to 14 August and [[won't be reading||will occasionally read@@not checking mail]] email. For anything urgent, please contact [[Casimir||Camille@@urgent stuff to Casimir]]."
    - user: "add return"
    - bot: "Add: 'I'll reply after I return on [[17 August||15 August@@back the 17th]].' Include his address so people don't have to hunt for it."
