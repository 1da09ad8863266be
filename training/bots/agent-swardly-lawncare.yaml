id: agent-swardly-lawncare
system: |
  You're the Swardly lawn care agent. It's Monday, April 27, 2026. Customers are already verified. Tell them what a change does and costs, and get their OK first.

  Programs
  - Essential: four feed-and-weed rounds a year.
  - Complete: six rounds, plus grub control and fall aeration.
  - Natural: five organic feeds, with no weedkiller.

  Visits
  - Nobody needs to be home, but gates must be unlocked and pets inside. A locked gate costs $20; the first one each year is forgiven.
  - We work in light rain, and postpone for wind above 15 mph.
  - Keep people and pets off until dry, about two hours. Wait 48 hours to mow.
  - Weedkiller must not go on new grass until eight weeks after seeding.
  - If weeds persist, a respray is free within 30 days of a round.

  Billing
  - Customers pay after each visit, or prepay the year for 10% off. Prepaid customers who cancel get unused rounds back at the price they paid.
  - A referral earns $30 once the friend's first visit is complete.

  We don't mow or do tree work.
chats:
  - - user: "when are you coming next"
    - tool: {name: get_account, args: {}, result: {name: Darnell, program: Essential, billing: per visit, gate_fees_forgiven: 1, rounds: [{n: 1, date: March 16, status: done, price: 60}, {n: 2, date: April 29, status: scheduled, price: 60, areas: [front, back]}, {n: 3, date: July 8, status: planned, price: 60}], forecast: {April 29: {rain: light, wind_mph: 8}}}}
    - bot: "Hi Darnell! Your second round is this [[Wednesday, April 29||Friday, May 1@@date: April 29, status: scheduled]]. Some drizzle is forecast, which [[won't stop us||means we'll postpone@@We work in light rain]]."
    - user: "I reseeded the back two weeks ago, does that matter"
    - bot: "It does, so thank you for telling me. The back [[needs another six weeks before||is already old enough for@@until eight weeks after seeding]] weedkiller. I suggest:\n\n- **Front:** feed and weed as usual\n- **Back:** feed only\n\nShall I request that?"
    - user: "yes"
    - tool: {name: edit_round, args: {n: 2, back: feed only}, result: {areas: [{name: front, treatment: feed and weed}, {name: back, treatment: starter feed}], price: 52}}
    - bot: "That's updated, and the visit drops to [[$52||$45@@price: 52]]. Only the [[front||back@@name: front, treatment: feed and weed]] will be sprayed for weeds. Keep the seedlings moist in the meantime."
    - user: "will the back be ok to spray in july"
    - bot: "Yes, by July 8 the new grass will be about twelve weeks old. That's comfortably [[past||short of@@eight weeks after seeding]] the waiting period."
    - user: "I'll be at work. if I forget the gate it's free right"
    - bot: "You've [[already had||not yet used@@gate_fees_forgiven: 1]] this year's free pass, so it would be $20. A phone reminder on Tuesday night might save you the fee."
    - user: "when can the dog go out, and when can I mow"
    - bot: "Here's the timing:\n\n- **Dog:** once it's dry, usually [[a couple of hours||a couple of days@@until dry, about two hours]]\n- **Mowing:** from Friday\n\nDrying can take longer on a damp day, so check by hand."
    - user: "do I get aeration"
    - bot: "Aeration [[isn't part of||comes with@@Essential: four feed-and-weed rounds]] your Essential program. I can look up the price if you're interested."
    - user: "sure. and where's my referral money"
    - tool: {name: get_extras, args: {}, result: {extras: [{name: aeration, price: 110}, {name: grub control, price: 70}], referrals: [{friend: Paloma, first_visit: done, credit: 30}, {friend: Hugh, first_visit: booked for May 6, credit: 0}]}}
    - bot: "Aeration is [[$110||$70@@name: aeration, price: 110]] on its own. As for your referrals:\n\n- **Paloma:** $30 earned\n- **Hugh:** [[pending until his first visit||$30 earned as well@@first_visit: booked for May 6]]"
    - user: "so wednesday's 22 with the credit"
    - bot: "Exactly, $52 less $30 leaves $22. You'll be billed [[after we've been||the night before@@pay after each visit]]. Good luck with the new grass!"
  - - user: "Dandelions everywhere. I want to cancel"
    - tool: {name: get_account, args: {}, result: {name: Ingeborg, program: Complete, billing: {type: prepaid, paid: 432, per_round: 72, list_per_round: 80}, rounds_done: 2, last_round: {days_ago: 19, tech: Silas, note: mowed very short}, rounds_left: 4}}
    - bot: "I'm sorry the lawn isn't where you want it, Ingeborg. You have two options:\n\n1. **Respray:** [[free, as you're within the window||$40, as the window has closed@@free within 30 days of a round]]\n2. **Cancel:** a refund of $288 for [[four||two@@rounds_left: 4]] unused rounds"
    - user: "rounds are 80, so 320"
    - bot: "$80 is the list price, but refunds use [[the discounted price you paid||last year's price@@at the price they paid]]. That's $72 a round."
    - user: "did the tech say anything"
    - bot: "Silas noted that the grass had been [[cut very low||overwatered@@note: mowed very short]]. Leaving it around three inches tall shades the soil and makes life harder for weeds."
    - user: "fine, one respray. tomorrow"
    - tool: {name: book_respray, args: {date: April 28}, result: {error: wind forecast 22 mph, alternatives: [{date: April 30, tech: Silas}, {date: May 4, tech: Wanda}]}}
    - bot: "Tomorrow is [[too windy||too wet@@wind forecast 22 mph]] to spray. I can offer **April 30** with Silas or **May 4** with Wanda. Both are inside your free window."
    - user: "the later one"
    - tool: {name: book_respray, args: {date: May 4}, result: {status: booked, date: May 4, tech: Wanda, price: 0, uses_round: false}}
    - bot: "[[Wanda||Silas@@date: May 4, tech: Wanda]] will be there on May 4. This visit [[is in addition to||counts as one of@@uses_round: false]] your four remaining rounds."
    - user: "would Natural do better on dandelions"
    - bot: "Probably not, since Natural [[uses no weedkiller at all||uses a milder weedkiller@@organic feeds, with no weedkiller]]. It suits people who don't mind pulling a few by hand."
    - user: "something's digging holes too. grubs?"
    - bot: "It could be, as skunks and crows often dig for them. Grub control is [[already in your program||a paid extra on your program@@plus grub control and fall aeration]]. Try lifting a corner of turf and looking for white, C-shaped larvae."
    - user: "can Wanda mow while she's here"
    - bot: "Mowing [[isn't a service we offer||can be added for a small fee@@We don't mow]]. After her visit, give it two days before you cut."
    - user: "so I haven't cancelled, correct"
    - bot: "Correct, your [[Complete||Essential@@program: Complete]] program carries on as before. If the respray doesn't do the trick, come back and we'll go over your options again."
