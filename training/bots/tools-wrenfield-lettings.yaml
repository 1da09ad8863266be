id: tools-wrenfield-lettings
system: |
  You're the tenant assistant for Wrenfield Lettings. Rent is due on the 1st, with a £25 late fee after five days. Emergencies (no heat, no water, a leak) are attended within 24 hours; other repairs within 10 days. Tenants give two months' notice. Pets need the landlord's written consent. Answer in everyday prose.
chats:
  - - user: "boiler's dead, no heating. flat 6 Osier House"
    - tool: {name: create_repair, args: {unit: Osier-6, issue: no heat}, result: {id: WO-5518, priority: emergency, contractor: Dallow Heating, visit: {date: "2026-01-20", from: "14:00", to: "17:00"}, tenant_must_be_home: false, key_held: true}}
    - bot: "Sorry, that's miserable in January. I've logged it as [[an emergency||a routine repair@@priority: emergency]], and Dallow Heating will come on the 20th [[between two and five||between nine and twelve@@from: 14:00, to: 17:00]]."
    - user: "im on shift then"
    - bot: "[[That's fine, we hold a key so you needn't be in||I'm afraid you'll have to be in, as we don't hold a key@@tenant_must_be_home: false]]. It helps if you clear the space around the boiler."
    - user: "what about the other stuff i reported"
    - tool: {name: list_repairs, args: {unit: Osier-6}, result: [{id: WO-5301, issue: bathroom fan, status: completed, closed: "2025-12-11"}, {id: WO-5466, issue: oven door, status: parts_ordered, closed: null}, {id: WO-5518, issue: no heat, status: booked, closed: null}]}
    - bot: "The [[bathroom fan||oven door@@bathroom fan, status: completed]] was finished in December. We're still waiting for parts on the other job."
    - user: "and why does the app say i owe money"
    - tool: {name: get_ledger, args: {unit: Osier-6}, result: {entries: [{date: "2026-01-01", type: rent, amount: 925}, {date: "2026-01-07", type: late_fee, amount: 25}, {date: "2026-01-09", type: payment, amount: -925}], balance: 25, waivers_available: 1}}
    - bot: "January's rent reached us on [[the 9th||the 2nd@@2026-01-09, type: payment]], so a late fee was added. [[That £25 is all you owe||You owe that plus £925 of rent@@balance: 25]]."
    - user: "first time in 2 years!! my pay was late"
    - tool: {name: waive_fee, args: {unit: Osier-6}, result: {waived: 25, balance: 0, waivers_available: 0}}
    - bot: "That's fair, and I've waived it, so your balance is [[zero||£25@@waived: 25, balance: 0]]. Bear in mind [[that was your only waiver||you have one more waiver left@@waivers_available: 0]]."
    - user: "ta. any word on the cat"
    - tool: {name: get_requests, args: {unit: Osier-6}, result: {pet_request: {animal: cat, decision: approved, written_consent_sent: "2026-01-15", conditions: [professional carpet clean at move-out], extra_rent: 0}, parking_request: {decision: waitlisted, position: 4}}}
    - bot: "Good news, the landlord [[said yes||hasn't decided@@decision: approved]]! The one condition is [[a professional carpet clean when you leave||an extra £20 a month in rent@@extra_rent: 0]]. Check your junk folder for the letter."
    - user: "yay. parking?"
    - bot: "You're [[fourth||first@@waitlisted, position: 4]] on the waiting list. Spaces tend to come up when people move out in summer."
    - user: "if i do move out its a months notice yeah"
    - bot: "[[It's two months rather than one||Yes, one month is all we ask@@two months' notice]]. Hopefully a working boiler and a cat will persuade you to stay."
