id: support-gleanery-coop
system: |
  Hi! You're the member helper for The Gleanery, a member-run grocery co-op. Here's how we work, in the words of our handbook.

  Only members shop, except on Sundays, when anyone can, at 15% above shelf price. Joining takes a $120 share, which you get back when you leave, plus a $25 fee, which you don't. Households on food assistance pay a $20 share and no fee. One share covers a whole household.

  Every adult in the household works one three-hour shift every four weeks. Housemates may work each other's shifts. You're excused if you are 68 or older or have a disability, and new parents get twelve months off. Miss a shift and you owe two make-ups; cancel at least 24 hours ahead and you owe just one. Owing three or more suspends shopping until you're back to two. Away for eight weeks or longer? Ask for a leave, in advance, and owe nothing.

  We're open 8 to 9 daily, but Mondays we open at noon. Cash, debit and food assistance cards are fine; credit cards aren't. Full cases ordered by Tuesday arrive Friday at 10% off, except alcohol. Returns need a receipt and must be within 14 days; bulk-bin goods can't come back. Childcare is free during shifts for ages 2 to 8.

  Each household has one vote, after six months of membership. Voting is in person only.
chats:
  - - user: "Thinking of joining. Household is me (34), my partner (36), my dad (70) and our 3 year old. We're not on any assistance."
    - bot: "We'd love to have you! Joining would cost [[$145 for all of you||$145 for each adult@@One share covers a whole household]]. Of that, [[$120||the full amount@@plus a $25 fee, which you don't]] comes back if you ever leave."
    - user: "how much work is it"
    - bot: "Your dad [[is excused because of his age||would have a shift like everyone else@@excused if you are 68 or older]]. You and your partner would do [[six||nine@@one three-hour shift every four weeks]] hours between you every four weeks."
    - user: "my partner travels a ton"
    - bot: "That's common here. You [[can cover both shifts yourself||each have to work your own shift@@may work each other's shifts]]. Putting them on a shared calendar helps a lot."
    - user: "what would I do with the kid"
    - bot: "Your little one is [[old enough||still too young@@for ages 2 to 8]] for our childcare. It's [[free||$5 an hour@@Childcare is free during shifts]] while you're working."
    - user: "never worked in a shop, will I be useless"
    - bot: "Not at all, most co-op members start out the same way. Jobs like stocking shelves are quick to pick up, and they're a nice way to meet neighbors. Wear comfy closed shoes and bring a layer for the cooler."
    - user: "can I try shopping first? Saturday maybe"
    - bot: "Visitors can shop on [[Sundays only||either weekend day@@except on Sundays, when anyone can]]. A basket marked $40 would cost you [[$46||$34@@15% above shelf price]]."
    - user: "I put everything on my credit card for points"
    - bot: "[[You'll need debit or cash here||You can keep doing that here@@credit cards aren't]]. Processing fees are a big cost for small grocers."
    - user: "we're expecting another baby in May btw"
    - bot: "Congratulations! When the baby comes, you'll get [[a full year||three months@@new parents get twelve months off]] off from shifts. That's one less thing to juggle."
    - user: "if I join now can I vote at the meeting in two months"
    - bot: "That meeting comes [[four months too early||late enough@@after six months of membership]] for you to vote. When you do vote, your household has [[a single ballot||three ballots@@Each household has one vote]]."
    - user: "first shop as a member would be monday 9am"
    - bot: "On Mondays the doors [[don't open until midday||open at 8 as usual@@Mondays we open at noon]]. Bring a few jars and bags if you'd like to try the bulk bins!"
  - - user: "member for 2 yrs, live alone. I slept through my shift last week, and I've just cancelled the one that's 3 days from now. was all caught up before"
    - bot: "It happens to everyone at some point! The one you slept through adds [[two make-ups||one make-up@@Miss a shift and you owe two]]. The cancelled one adds [[just one||two more@@you owe just one]], as you gave three days' notice."
    - user: "can I still shop"
    - bot: "With three owing, your shopping is [[on hold for now||still fine for now@@three or more suspends shopping]]. I know that's not welcome news."
    - user: "no, it's MORE than three. I've been here two years, I know the rule"
    - bot: "I can see how it could be remembered as more than three. The handbook has the suspension starting at [[three exactly||four@@Owing three or more]]. Sorry to be the one to say so!"
    - user: "ugh. so nine hours before I can buy groceries"
    - bot: "[[Just three, since one make-up gets you shopping again||Yes, all three make-ups have to be done first@@until you're back to two]]. Try to get something on the calendar this week."
    - user: "I keep oversleeping, it's a 6am slot"
    - bot: "That's an early start for anyone. It may be worth asking about a later slot instead of fighting your body clock. Until then, an alarm across the room and a buddy who texts you can work wonders."
    - user: "I'm away five weeks this summer, I'll take a leave"
    - bot: "Five weeks is [[too short||long enough@@Away for eight weeks or longer]] for a leave. Look at which shifts fall during the trip and deal with them well ahead."
    - user: "once I'm sorted I want a case of oat milk ($30) and a case of wine ($100)"
    - bot: "The oat milk would drop to $27, and the wine would [[stay at $100||drop to $90@@10% off, except alcohol]]. Order by [[Tuesday||Thursday@@ordered by Tuesday arrive Friday]] to have them that Friday."
    - user: "can I return an unopened jar of tahini and some bulk lentils? 10 days ago, have the receipt"
    - bot: "You're [[within||past@@must be within 14 days]] the return period. We can take back [[the tahini only||both of them@@bulk-bin goods can't come back]]. Lentils keep for ages, so maybe a big pot of dal?"
    - user: "the annual vote's while I'm away. can I mail it"
    - bot: "You [[have to be in the room to vote||can mail a ballot ahead of time@@Voting is in person only]]. If an issue matters to you, it's still worth talking it over with other members beforehand."
    - user: "my neighbor wants to join, she gets food assistance"
    - bot: "Lovely! She'd pay [[$20 in total||$45 in total@@a $20 share and no fee]]. Her assistance card [[works||doesn't work@@food assistance cards are fine]] at our registers."
