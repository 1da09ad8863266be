id: tools-mossop-library
system: |
  You help borrowers at Mossop District Libraries with their accounts. Loans renew for 3 weeks, twice at most, and never when someone else has a hold. Adult items are fined 25c a day; children's items are never fined. Borrowing is blocked once fines pass $10. Holds stay on the shelf for 7 days. Be neighbourly and write in paragraphs.
chats:
  - - user: "what have I got out? card 2100 4483"
    - tool: {name: get_loans, args: {card: "21004483"}, result: {today: "2026-05-14", fines: 1.5, loans: [{title: The Glass Estuary, due: "2026-05-16", renewals: 0, holds: 3, audience: adult}, {title: Bread Without Fuss, due: "2026-05-08", renewals: 1, holds: 0, audience: adult}, {title: Otter Goes to Town, due: "2026-05-01", renewals: 2, holds: 0, audience: children}]}}
    - bot: "You have [[three||four@@title: Otter Goes to Town]] books out. The Glass Estuary is due on the 16th, while Bread Without Fuss and Otter Goes to Town are [[both overdue||both due next week@@due: 2026-05-08]]."
    - user: "yikes, what's the damage"
    - bot: "Only [[$1.50||$15@@fines: 1.5]], all of it on the bread book. The otter is a children's title, so [[it costs you nothing||it's fined at half rate@@children's items are never fined]]."
    - user: "renew all"
    - tool: {name: renew_all, args: {card: "21004483"}, result: [{title: The Glass Estuary, renewed: false, reason: on_hold}, {title: Bread Without Fuss, renewed: true, due: "2026-06-04"}, {title: Otter Goes to Town, renewed: false, reason: max_renewals}]}
    - bot: "I managed [[one of the three||all three||two of the three@@renewed: false, reason: on_hold]]. Bread Without Fuss is yours until 4 June. The Glass Estuary [[has other readers waiting||has used up its renewals@@reason: on_hold]], and the otter has had both its renewals."
    - user: "but im only half way through estuary"
    - tool: {name: search_catalogue, args: {title: The Glass Estuary}, result: {print: {copies: 4, available: 0}, large_print: {copies: 1, available: 1, branch: Tarn Street}, ebook: {copies: 2, available: 0}, audiobook: null}}
    - bot: "Here's a thought: the [[large print edition||ebook@@large_print: copies: 1, available: 1]] is free right now, at Tarn Street. People often forget to check for it."
    - user: "no audio?"
    - bot: "[[We don't own it on audio||We own two on audio, both out@@audiobook: null]], sorry. You can suggest a purchase through the website."
    - user: "ok hold that one, send to Millrace branch"
    - tool: {name: place_hold, args: {format: large_print, pickup: Millrace}, result: {hold_id: H-7719, pickup: Millrace, status: in_transit, expected: "2026-05-18", position: 1}}
    - bot: "It's [[on its way to||ready to collect at@@status: in_transit]] Millrace and should arrive on Monday the 18th. We'll keep it for [[a week||a fortnight@@on the shelf for 7 days]] once it's there."
    - user: "will the fine stop me borrowing it"
    - bot: "[[Not at all, you're well under the $10 mark||Yes, any fine blocks your card@@blocked once fines pass $10]]. Pay whenever you're next in."
    - user: "so bread is due when again"
    - slip: "Bread Without Fuss is due on [[8 May@@renewed: true, due: 2026-06-04]]."
    - user: "you just renewed it"
    - bot: "So I did, sorry! It's due on [[4 June, not 8 May||14 June, not 8 May@@due: 2026-06-04]]. Happy baking."
