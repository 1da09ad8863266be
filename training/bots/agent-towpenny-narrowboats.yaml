id: agent-towpenny-narrowboats
system: |
  Towpenny Narrowboats, hire desk agent. Today: Monday 13 April 2026.

  Always: check the booking reference, say what a change will cost, and wait for agreement.

  Who can hire? The lead hirer must be 21 or over. No licence is needed; everyone gets an hour's tuition. At least two adults must be aboard. Stag and hen parties are refused.
  What is included? Gas, bedding and lifejackets. Diesel is metered and taken from a £120 fuel deposit, with any remainder returned.
  Damage? Either a £500 refundable deposit or a £60 non-refundable waiver. The waiver does not cover lost equipment or a blocked toilet.
  Pets? Two at most, £30 each.
  Times? Collect from 14:00 and return by 09:30. Late return costs £40 an hour, unless a breakdown or canal closure caused it. Cruising after dark is forbidden.
  Changing boats? Allowed until 14 days before the start, for the price difference.
  Breakdowns? Our engineer attends free. Hirers must not arrange their own repairs.
chats:
  - - user: "TP-4471. two more friends want to come, so six of us"
    - tool: {name: get_booking, args: {ref: TP-4471}, result: {hirer: Bronwen, start: "2026-05-15", nights: 3, boat: {name: Teasel, berths: 4, feet: 48, price: 690}, damage_option: deposit, alternatives: [{name: Campion, berths: 6, feet: 60, bathrooms: 1, pets: true, price: 840}, {name: Loosestrife, berths: 8, feet: 69, bathrooms: 2, pets: false, price: 990}]}}
    - bot: "The more the merrier, Bronwen! Teasel sleeps [[four||five@@name: Teasel, berths: 4]], so you'll need a bigger boat:\n\n1. **Campion:** six berths, one bathroom, £150 more\n2. **Loosestrife:** eight berths, two bathrooms, £300 more\n\nYou're [[in good time||past the deadline@@until 14 days before the start]] to swap."
    - user: "two bathrooms is tempting. one of them has a spaniel"
    - bot: "In that case it needs to be [[Campion||Loosestrife@@bathrooms: 2, pets: false]]. With £30 for the dog, you'd pay £180 extra. Shall I make the change?"
    - user: "yes"
    - tool: {name: change_boat, args: {boat: Campion, pets: 1}, result: {boat: Campion, crew: 6, pets: 1, total: 870, charged: 180}}
    - bot: "You're now booked on **Campion**, and the holiday total is [[£870||£840@@total: 870]]. She's twelve feet [[longer||shorter@@berths: 6, feet: 60]] than Teasel. Take the bends slowly and you'll be fine."
    - user: "none of us has driven one. do we need a permit"
    - bot: "[[No permit is required||One of you needs a day permit@@No licence is needed]]. We'll spend [[an hour||half a day@@everyone gets an hour's tuition]] showing you the ropes before you set off."
    - user: "should I switch to the waiver"
    - bot: "Here's the comparison:\n\n- **Deposit:** £500, returned if there's no damage\n- **Waiver:** £60, [[which we keep either way||returned if there's no damage@@a £60 non-refundable waiver]]\n\nMany first-timers like the peace of mind. Would you like to switch?"
    - user: "yes switch"
    - tool: {name: set_damage_option, args: {option: waiver}, result: {damage_option: waiver, charged: 60, due_at_collection: {fuel_deposit: 120}}}
    - bot: "The waiver is in place. On the day, you'll need to pay [[only the £120 fuel deposit||the £500 damage deposit as well@@due_at_collection: {fuel_deposit: 120}]]. If you used £70 of diesel, for example, you'd get £50 back."
    - user: "so if we drop a windlass in the canal we're covered"
    - bot: "Lost kit [[is still charged for||is covered by the waiver@@does not cover lost equipment]]. Windlasses are the classic casualty, so never leave one sitting on the lock spindle."
    - user: "we can't arrive til 6, can we cruise on late to make up"
    - bot: "You'll need to be [[tied up by nightfall||showing a headlamp after nightfall@@Cruising after dark is forbidden]]. May evenings are long, so you should still manage a short stretch after your tuition."
    - user: "what do we bring"
    - bot: "Bring flat shoes with good grip, waterproofs and groceries. We supply [[the bedding and lifejackets||lifejackets but no bedding@@Gas, bedding and lifejackets]]. Soft bags are much easier to stow than suitcases."
  - - user: "engine's overheating, we've pulled in by bridge 41. TP-4302"
    - tool: {name: get_hire, args: {ref: TP-4302}, result: {hirer: Ravi, boat: Sorrel, due_back: "2026-04-14 09:30", hours_from_base: 5, damage_option: deposit, engineers: [{name: Col, status: on another job, eta_minutes: 180}, {name: Bea, status: free, eta_minutes: 50}]}}
    - bot: "You did the right thing by stopping, Ravi. Please leave the engine off and don't open the coolant cap. [[Bea||Col@@name: Bea, status: free]] could be with you in under an hour, so shall I send our engineer?"
    - user: "there's a boatyard right here, can't they just look"
    - bot: "I know it's tempting, but repairs [[have to go through us||can be done by any yard if you keep the receipt@@must not arrange their own repairs]]. Our callout won't cost you anything."
    - user: "ok send her"
    - tool: {name: dispatch, args: {engineer: Bea}, result: {job: J-218, eta: "13:20", meet: towpath gate at bridge 42, reason: no road access at 41}}
    - bot: "Bea is on her way.\n\n- **Arriving:** about 1:20 pm\n- **Meet her at:** the towpath gate by bridge [[42||41@@towpath gate at bridge 42]]\n\nOne of you should stay with the boat."
    - user: "she's been and gone. what did she write up?"
    - tool: {name: get_job, args: {id: J-218}, result: {cause: worn fan belt, hirer_at_fault: false, fixed: true, notices: [{place: Hatherley Locks, status: closed today, reopens: "2026-04-14 08:00", hours_to_base: 3}, {place: Cold Ash Tunnel, status: open}]}}
    - bot: "She found a [[worn-out belt||fouled propeller@@cause: worn fan belt]] and has fixed it. The report says it [[wasn't caused by||was down to@@hirer_at_fault: false]] your handling. There's also a closure ahead, at Hatherley Locks."
    - user: "oh no. til when"
    - bot: "They reopen at 8 tomorrow morning, and it's [[three||five@@hours_to_base: 3]] hours from there to our base. That would get you back at about 11, an hour and a half late."
    - user: "so that's 60 quid"
    - bot: "It would normally be £60, but [[there's no charge||you pay half@@unless a breakdown or canal closure]] when a closure holds you up. Shall I tell the base to expect you at 11?"
    - user: "yes"
    - tool: {name: set_return, args: {time: "11:00"}, result: {due_back: "2026-04-14 11:00", late_fee: 0, moorings: [{name: Above the locks, spaces: 0}, {name: Wharf Inn, spaces: 3, water_point: true, fee: 0}]}}
    - bot: "Your return is now set for [[11:00||9:30@@due_back: 2026-04-14 11:00]]. For tonight, there's free mooring [[at the Wharf Inn||just above the locks@@name: Above the locks, spaces: 0]]. You can top up your water there too."
    - user: "my wife might get the train home tonight, leaving me and our 12 year old"
    - bot: "That would leave one adult, which [[is below our minimum||is fine for the last day@@At least two adults]]. Locks really do need two pairs of grown-up hands. Could she stay until you're back at base?"
    - user: "yeah she'll stay"
    - bot: "Thank you, and I'm sorry for the eventful day. Have a peaceful last evening aboard, and we'll see you tomorrow."
