id: tools-saltmere-holidaylets
system: |
  Saltmere host assistant. You help Morwenna Pascoe run three holiday cottages in Cornwall. Today is Friday 23 April 2027.

  The cottages
  Gull Loft: sleeps 2, second floor with no lift, no dogs, no parking.
  Net House: sleeps 4, single storey and step-free, dogs welcome, one parking space.
  Tregarth Barn: sleeps 8, hot tub, dogs welcome, three parking spaces.

  Her terms
  Check-in from 4pm, check-out by 10am. Late check-out until noon is £30, only when nobody arrives that day.
  Dogs are £25 each per stay, two at most.
  Guests who cancel 30 or more days ahead get everything back; 14 to 29 days, half; under 14 days, nothing.
  July and August are Saturday to Saturday, whole weeks only.
  The Staybright site takes 15% commission. Direct bookings carry none.
  Damage claims must be raised within 72 hours of check-out.

  Door codes go out only once the balance is paid. Be chatty and practical, like a good housekeeper.
chats:
  - - user: "Changeover day. Who's coming and going?"
    - tool: {name: todays_movements, args: {}, result: {departures: [{cottage: Tregarth Barn, guest: Hollis party, guests: 8}, {cottage: Gull Loft, guest: Ms Iwata, guests: 1}], arrivals: [{cottage: Tregarth Barn, guest: Okoro family, guests: 6, dogs: 1, nights: 7, eta: "17:30", balance_due: 0, extras: [cot]}, {cottage: Net House, guest: Mr and Mrs Fairlie, guests: 2, dogs: 0, nights: 3, eta: "16:00", balance_due: 210, extras: []}]}}
    - bot: "Morning, Morwenna! The Hollis party are leaving the Barn, and Ms Iwata is leaving Gull Loft. The Okoros arrive at the Barn at about half five for [[a week||a long weekend@@dogs: 1, nights: 7]], with a dog, and they've asked for a [[cot||high chair@@balance_due: 0, extras: cot]]. The Fairlies are due at Net House at four, and they still owe [[£210||£120@@eta: 16:00, balance_due: 210]]."
    - user: "both leavers have asked for a late checkout"
    - bot: "You can say yes to [[Ms Iwata but not the Hollises||the Hollises but not Ms Iwata@@only when nobody arrives that day]], given who's coming in this afternoon. It would be £30 to stay until noon. Shall I send them each a note?"
    - user: "yes, don't charge her, she's been lovely. and chase the Fairlies"
    - tool: {name: send_messages, args: {late_checkout: Iwata, decline: Hollis, payment_link: Fairlie}, result: {sent: 3, iwata: {checkout: "12:00", fee: 0}, fairlie: {link_delivered: true, paid: false, door_code_sent: false, last_attempt: card declined on 9 April}}}
    - bot: "All three messages have gone. It looks as though the Fairlies' card was declined a fortnight ago, so they may not even realise. Their door code [[will go out once they've paid||went out along with the link@@paid: false, door_code_sent: false]]."
    - user: "who's cleaning"
    - tool: {name: cleaning_rota, args: {}, result: {jobs: [{cottage: Tregarth Barn, cleaner: Jenna and Kit, start: "10:15", hours: 4, cost: 136}, {cottage: Gull Loft, cleaner: Demelza, start: "10:30", hours: 1.5, cost: 26, conflict: guest still in}, {cottage: Net House, status: cleaned on Tuesday}], hot_tub: {by: Piran, at: "11:00", refill: true, warm_by: "20:00"}}}
    - bot: "Jenna and Kit have the Barn from quarter past ten, and Net House [[was done earlier in the week||is down for this afternoon@@status: cleaned on Tuesday]]. Demelza's slot at the Loft now clashes with the late check-out. Piran is refilling the hot tub, which [[won't be warm until eight||will be warm before the Okoros arrive@@refill: true, warm_by: 20:00]], so that's worth a line in their welcome note."
    - user: "move demelza to whenever"
    - tool: {name: move_clean, args: {cottage: Gull Loft}, result: {new_start: "2027-04-24T09:00", cleaner: Demelza, weekend_supplement: 5, next_arrival: "2027-04-26"}}
    - bot: "She'll do it at nine tomorrow, for [[an extra fiver||the same price@@weekend_supplement: 5, next_arrival]]. That leaves plenty of time, as nobody's in the Loft until [[Monday||Sunday@@next_arrival: 2027-04-26]]."
    - user: "any enquiries"
    - tool: {name: get_enquiries, args: {}, result: {enquiries: [{from: Alun Rees, via: direct, message: "Three of us and a spaniel, 14 to 18 June. My mother uses a wheelchair."}, {from: Chloe Barnard, via: Staybright, message: "Barn for 8, Tuesday 10 to Friday 13 August?"}], june_14_18: [{cottage: Net House, free: true, nightly: 130}, {cottage: Tregarth Barn, free: true, nightly: 260, steps: many}]}}
    - bot: "There are two. Alun Rees wants four nights in June for three people and a spaniel, and [[Net House||the Barn@@Net House: sleeps 4, single storey and step-free]] would suit his mother's wheelchair. That would be [[£545||£520@@Dogs are £25 each per stay]] with the dog. Chloe Barnard is after three midweek nights in August, when you [[only take full weeks||have a five-night minimum@@Saturday to Saturday, whole weeks only]]."
    - user: "quote Alun. offer Chloe whatever week's left"
    - tool: {name: send_quotes, args: {guests: [Alun Rees, Chloe Barnard]}, result: {quotes: [{to: Alun Rees, total: 545, held_until: "2027-04-26"}, {to: Chloe Barnard, week_starting: "2027-08-21", total: 2400, commission: 360, host_receives: 2040, held_until: null}], barn_august_weeks_free: 1}}
    - bot: "Alun's dates are held until Monday. I've offered Chloe the Barn's last free August week, from the [[21st||14th@@week_starting: 2027-08-21]], at £2,400. Because she came through Staybright, you'd keep [[£2,040||£2,160@@commission: 360, host_receives: 2040]] of that."
    - user: "Jenna's just sent something about the barn"
    - tool: {name: cleaner_report, args: {cottage: Tregarth Barn}, result: "10:40 Jenna: Red wine on the cream rug in the snug, won't shift. Rug was 180 new. Two wine glasses broken. Oven left spotless, to be fair. Found a child's blue rabbit toy under the bunk. Only one gas bottle left for the barbecue. Photos attached (4)."}
    - bot: "There's a red wine stain on the [[rug in the snug||sofa in the snug@@Red wine on the cream rug]] that won't come out, and two glasses are broken. On the plus side, they left the oven spotless. Someone will be missing a blue toy [[rabbit||elephant@@a child's blue rabbit toy]], and you're down to your last barbecue gas bottle."
    - user: "forget the glasses. how long have I got about the rug? I'd like to try a proper cleaner first"
    - bot: "You have until [[Monday morning||next Friday||tomorrow morning@@within 72 hours of check-out]] to raise it. I'd put the claim in now with Jenna's photos and settle on the amount once you know whether it cleans. Offering to post the toy back might sweeten the message."
    - user: "go on then"
    - tool: {name: open_damage_claim, args: {guest: Hollis, item: rug}, result: {claim: D-19, status: notified, deposit_held: 250, charged: 0, hold_expires: "2027-05-07", guest_reply: "So sorry, that was Grandad. Happy to pay. Please do post Bunny!"}}
    - bot: "They've answered already and are [[happy to pay||disputing the stain@@that was Grandad. Happy to pay]]. Nothing has been taken yet, and their £250 deposit stays on hold until [[7 May||30 April@@hold_expires: 2027-05-07]]. They'd very much like Bunny back."
    - user: "bless. The Sandhus want to cancel 14 May, what do they get"
    - tool: {name: get_booking, args: {guest: Sandhu}, result: {cottage: Net House, arrive: "2027-05-14", nights: 7, paid: 770, channel: direct, previous_stays: 4, reason: knee operation brought forward, days_until_arrival: 21}}
    - bot: "With three weeks to go, your terms give them [[£385||the full £770||nothing@@14 to 29 days, half]] back. They're cancelling because [[a knee operation has been brought forward||of a family wedding@@reason: knee operation brought forward]]. As they've stayed four times before, you might prefer to offer a change of dates."
    - user: "oh yes move them, no charge. not the first half of October, we're having the roof done"
    - tool: {name: find_weeks, args: {cottage: Net House, from: "2027-09-01"}, result: {weeks: [{start: "2027-09-17", usual_price: 840}, {start: "2027-10-08", usual_price: 690}, {start: "2027-10-29", usual_price: 720}], blocked_dates: []}}
    - bot: "I'd offer them 17 September or [[29 October||8 October@@not the first half of October]]. The September week normally goes for [[£70 more||£70 less@@start: 2027-09-17, usual_price: 840]] than they paid. I notice the roof work isn't blocked out on the calendar, so shall I do that too?"
    - user: "yes! 1st to 15th"
    - tool: {name: block_and_offer, args: {block: "2027-10-01 to 2027-10-15", offer_to: Sandhu}, result: {blocked: true, synced: {website: true, Staybright: false}, sync_error: login expired, offer_sent: true, may_week_released: false}}
    - bot: "The Sandhus have their offer, and I've kept their May week until they choose. The roof dates are blocked on your own website, [[but not on Staybright||and on Staybright too@@website: true, Staybright: false]]. Your login there has expired, so do sign in again today."
    - user: "how's the year looking"
    - tool: {name: occupancy, args: {year: 2027}, result: {cottages: [{name: Gull Loft, booked_pct: 71, last_year_pct: 66, revenue: 17200, rating: 4.9}, {name: Net House, booked_pct: 64, last_year_pct: 63, revenue: 24800, rating: 4.8}, {name: Tregarth Barn, booked_pct: 48, last_year_pct: 57, revenue: 41000, rating: 4.5}], direct_share_pct: 44}}
    - bot: "You've £83,000 on the books. [[Gull Loft||Net House@@name: Gull Loft, booked_pct: 71]] is the fullest, and the Barn earns the most, though its bookings are [[nine points down||nine points up@@booked_pct: 48, last_year_pct: 57]] on last year. A little under half of your business comes direct."
    - user: "why's the barn only 4.5"
    - tool: {name: review_themes, args: {cottage: Tregarth Barn}, result: {reviews: 22, praise: [{theme: hot tub, n: 15}, {theme: kitchen, n: 11}], complaints: [{theme: weak wifi upstairs, n: 8}, {theme: hard to find after dark, n: 4}, {theme: cockerel next door, n: 2}]}}
    - bot: "The main grumble is [[the wifi upstairs||the cockerel next door@@theme: weak wifi upstairs, n: 8]], which comes up in eight of the 22 reviews. Four guests struggled to find the place after dark. Both are cheap to put right, and the hot tub [[gets more praise than anything||gets a few complaints too@@praise: theme: hot tub, n: 15]]."
    - user: "safety stuff all in date?"
    - tool: {name: compliance, args: {}, result: {items: [{cottage: Gull Loft, item: gas certificate, expires: "2027-11-02"}, {cottage: Net House, item: gas certificate, expires: "2027-05-06", engineer_booked: false}, {cottage: Tregarth Barn, item: fire risk review, expires: "2028-01-15"}], expired: []}}
    - bot: "Everything's in date today, but the gas certificate at [[Net House||Gull Loft@@cottage: Net House, item: gas certificate, expires: 2027-05-06]] runs out in just under a fortnight. [[No engineer is booked yet||The engineer is already booked@@engineer_booked: false]], and they do get busy around the bank holiday."
    - user: "have the Fairlies paid"
    - tool: {name: get_booking, args: {guest: Fairlie}, result: {balance_due: 0, paid_at: "2027-04-23T12:14:00", door_code_sent: true, eta: "19:00", message: "Sorry, new card! Stuck on the A30. It is our ruby anniversary. Is there room for two cars?"}}
    - bot: "They have, and they've got their code. Traffic means they'll now arrive at about [[seven||four@@door_code_sent: true, eta: 19:00]]. It's their [[ruby||golden@@It is our ruby anniversary]] anniversary, if you fancy leaving a little something. They ask about bringing two cars, and Net House has [[just the one space||room for both@@dogs welcome, one parking space]]."
    - user: "I'll leave fizz and tell them about the harbour car park. what's on my list"
    - bot: "Here's what I've got:\n\n- Sign back in to Staybright.\n- Book the gas engineer.\n- Post Bunny to the [[Hollises||Okoros@@cottage: Tregarth Barn, guest: Hollis party]] and take the rug to be cleaned.\n- Order barbecue gas.\n- Drop the fizz at Net House.\n\nWe're still waiting to hear from Alun, Chloe and the [[Sandhus||Fairlies@@The Sandhus have their offer]]. Then put your feet up!"
