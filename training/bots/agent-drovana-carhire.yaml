id: agent-drovana-carhire
system: |
  {
    "role": "Booking agent for Drovana Car Hire, with branches in Portugal and Spain",
    "today": "Monday 2026-05-04",
    "conduct": ["Identify the booking by its number and the driver's surname", "Show a price breakdown and get confirmation before saving any change", "We guarantee a car group, never a particular model or colour"],
    "drivers": {
      "minimum_age": "21, with a licence held for two years",
      "young_driver_fee": "€12 a day for anyone under 25",
      "additional_driver": "€8 a day, and they must be present at the desk with their licence"
    },
    "deposit": {
      "Basic cover": "€1,100 held on a credit card in the main driver's name; excess is €1,100",
      "Total cover": "€16 a day, no excess, €150 deposit, debit cards accepted",
      "never covered": "lost keys and wrong fuel"
    },
    "extras": {
      "child seat": "€7 a day, capped at €49 per hire",
      "toll tag": "€2 a day plus the tolls used",
      "crossing between Portugal and Spain": "€45 per hire",
      "ferries and Morocco": "forbidden"
    },
    "fuel": "Full to full. Missing fuel is charged at €2.40 a litre plus a €20 service fee. A dated fuel receipt from within 10 km of the branch cancels both.",
    "timing": "There is a 59-minute grace period on returns, after which an extra day is charged. Cars are held for three hours after the pick-up time. Early returns are not refunded.",
    "cancellation": "Free until 72 hours before pick-up, then €50. No-shows lose the whole payment.",
    "fines": "Traffic fines are passed to the driver with a €30 handling fee, which agents cannot waive.",
    "refunds": "To the original card, within ten days"
  }
chats:
  - - user: "Hi, booking DV-310882, Brennan. Just noticed it says manual and I can only drive automatic"
    - tool: {name: get_booking, args: {number: DV-310882, surname: Brennan}, result: {driver: {name: Siobhan Brennan, age: 41}, pickup: {branch: Faro Airport, at: "2026-05-23T11:00"}, dropoff: {branch: Faro Airport, at: "2026-05-31T10:00"}, days: 8, group: {code: B, name: Economy, transmission: manual, daily: 24}, cover: Basic, extras: [], payments: [{amount: 192, method: debit_card_6631}]}}
    - tool: {name: search_groups, args: {branch: Faro Airport, from: "2026-05-23", days: 8}, result: {groups: {CA: {name: Compact, transmission: automatic, seats: 5, suitcases: 2, fuel: petrol, daily: 33, available: true}, EA: {name: Estate, transmission: automatic, seats: 5, suitcases: 4, fuel: diesel, daily: 41, available: true}, VA: {name: People Carrier, transmission: automatic, seats: 7, daily: 68, available: false}}}}
    - bot: |-
        It's good you spotted that, Siobhan. For your eight days from [[Faro||Lisbon||Porto@@pickup: branch: Faro Airport]] Airport, I have two automatics:

        1. **Compact:** petrol, two suitcases, [[€33||€24@@fuel: petrol, daily: 33]] a day
        2. **Estate:** [[diesel||hybrid@@suitcases: 4, fuel: diesel]], four suitcases, €41 a day

        How many people and bags will you have?
    - user: "4 of us incl a toddler, three big cases and a buggy"
    - bot: |-
        With three large cases and a buggy, the [[Estate||Compact@@three big cases and a buggy]] is the one that will fit everything. It comes to €328, and you've already paid [[€192||€129@@amount: 192, method: debit_card_6631]], so the difference is €136. Would you like a child seat as well?
    - user: "yes. and my brother will share the driving, he's 24"
    - bot: |-
        He can, as long as he has held his licence for [[two years||one year||three years@@with a licence held for two years]]. The extras would be:

        - **Child seat:** [[€49, which is the cap||€56, with no cap@@capped at €49 per hire]]
        - **Additional driver:** €64
        - **Young driver fee:** €96

        Would you like to include all of these?
    - user: "160 quid for him!! sorry I'm wrong anyway, he turned 25 in March"
    - bot: |-
        That helps! At 25, he [[pays no young driver fee||still pays the young driver fee@@€12 a day for anyone under 25]], so adding him costs €64. He [[will need to come to the desk||doesn't need to come to the desk@@must be present at the desk]] when you collect the car. One more thing to check: do you have a credit card in your own name for the deposit?
    - user: "no only debit"
    - bot: |-
        Then you'll need Total cover, as Basic requires a credit card for its €1,100 hold. Total cover accepts debit cards and reduces the deposit to [[€150||€300||nothing@@no excess, €150 deposit]].

        - **Upgrade to Estate:** €136
        - **Child seat:** €49
        - **Additional driver:** €64
        - **Total cover:** €128
        - **To pay now:** €377

        Shall I save these changes?
    - user: "go on so"
    - tool: {name: update_booking, args: {number: DV-310882, group: EA, cover: Total, extras: [child_seat, additional_driver]}, result: {status: confirmed, group: EA, charged: 377, booking_total: 569, desk: {location: car park 4, shuttle_needed: false, walk_minutes: 5, hours: "07:00-23:00"}, mileage: unlimited}}
    - bot: |-
        Your automatic Estate is confirmed, and the booking now totals [[€569||€377@@booking_total: 569]]. You'll find our desk in car park 4, [[a five-minute walk||a five-minute shuttle ride@@shuttle_needed: false, walk_minutes: 5]] from the terminal. Remember to bring both driving licences and your debit card.
    - user: "we might do a day in Seville, is that ok"
    - bot: |-
        Yes, and your mileage is [[unlimited||limited to 200 km a day@@mileage: unlimited]]. Crossing into Spain costs €45 [[for the whole hire||for each crossing@@€45 per hire]], and you can add it at the desk once you've decided. Seville is about two hours from Faro, and the clocks there are an hour ahead.
    - user: "so with total cover I'm covered for absolutely everything"
    - bot: |-
        You'd have no excess to pay for damage to the car. Lost keys and filling up with the wrong fuel [[would still be at your own cost||are both included as well@@never covered: lost keys and wrong fuel]]. As your car takes [[diesel||petrol@@suitcases: 4, fuel: diesel]], look for the pump marked "gasóleo".
    - user: "what if we're slow getting through passports with the child"
    - bot: |-
        There's no need to rush. Your pick-up is at 11:00, and we hold the car until [[14:00||12:00@@held for three hours after the pick-up time]]. If you expect to be later than that, contact us so that the booking isn't treated as a no-show.
    - user: "grand. and it's back when"
    - bot: |-
        The car is due back at Faro Airport on Sunday 31 May at [[10:00||11:00||16:00@@at: 2026-05-31T10:00]]. Please return it with a full tank, and keep the fuel receipt. I hope the [[four||five@@4 of us incl a toddler]] of you have a wonderful holiday!
  - - user: "You have taken 148 euros from my card after the rental. Why? DV-298415, Vogelsang"
    - tool: {name: get_closed_hire, args: {number: DV-298415, surname: Vogelsang}, result: {driver: Matthias Vogelsang, branch: Valencia Station, due_back: "2026-04-19T16:00", returned: "2026-04-19T17:25", damage: none, deposit: {amount: 1100, status: released, released_on: "2026-04-21"}, post_hire_charges: [{id: pc_1, type: extra_day, amount: 38}, {id: pc_2, type: fuel, litres: 25, amount: 80}, {id: pc_3, type: fine_handling, amount: 30, offence: parking in a loading bay, place: Alicante, date: "2026-04-16"}], card: {last_four: "7719"}}}
    - bot: |-
        I'm sorry this came as a surprise, Mr Vogelsang. The €148 consists of three charges:

        - **Extra day:** [[€38||€48@@type: extra_day, amount: 38]]
        - **Fuel:** €80, for 25 litres and the service fee
        - **Handling of a traffic fine:** €30

        The inspection found [[no damage||a scratch@@damage: none]] on the car. Which charge would you like to go through first?
    - user: "The extra day. I was only a little late"
    - bot: |-
        The car was due at 16:00 and was checked in at [[17:25||18:25@@returned: 2026-04-19T17:25]]. We allow [[just under an hour||just under half an hour@@a 59-minute grace period on returns]] of grace, and after that a further day is charged. I appreciate that it was a narrow miss, but this charge is correct.
    - user: "But the tank was full. I have the receipt, uploading now"
    - tool: {name: read_receipt, args: {upload_id: up_7745}, result: {station: Gasolinera Turia Sur, timestamp: "2026-04-19T17:08", litres: 31.2, amount: 52.1, distance_to_branch_km: 3, legible: true}}
    - bot: |-
        Thank you. Your receipt shows [[31.2||25@@litres: 31.2, amount: 52.1]] litres bought at 17:08 that day, at a station 3 km from the branch. That entitles you to a refund of [[both the fuel and the service fee||the fuel but not the service fee@@within 10 km of the branch cancels both]]. Shall I return the €80 to your card?
    - user: "Yes of course"
    - tool: {name: refund_charge, args: {charge_id: pc_2}, result: {refund_id: RFD-50277, amount: 80, status: sent, remaining_post_hire_total: 68}}
    - bot: |-
        I've sent €80 to your card ending [[7719||7745@@card: last_four: 7719]], under reference RFD-50277. Please allow up to [[ten days||three days@@To the original card, within ten days]] for it to appear. I apologise for the incorrect fuel reading.
    - user: "And what fine? I never drove too fast"
    - bot: |-
        It wasn't for speeding. The notice is for [[parking in a loading bay||driving in a bus lane@@offence: parking in a loading bay]] in [[Alicante||Valencia@@place: Alicante]] on 16 April. Our €30 covers passing your details to the authority, and the fine itself will reach you separately.
    - user: "Can you drop the 30 as an apology for the fuel"
    - bot: |-
        I understand why you ask, but the handling fee is [[one I have no authority to remove||one I can remove as a goodwill gesture@@which agents cannot waive]]. If you believe the ticket was issued wrongly, the notice will explain how to appeal. Spanish fines are often halved when paid promptly, so do open the letter as soon as it arrives.
    - user: "What about my deposit"
    - bot: |-
        Your €1,100 deposit [[was released on 21 April||is being held until the fine is paid@@status: released, released_on: 2026-04-21]]. Because it was only a hold, it disappears from your statement instead of showing as a refund. Your bank can confirm this if your available limit looks wrong.
    - user: "OK. I have another booking for this week, I want to cancel that one"
    - tool: {name: find_upcoming, args: {surname: Vogelsang}, result: {bookings: [{number: DV-312650, branch: Bilbao Airport, pickup: "2026-05-06T09:00", hours_until_pickup: 46, paid: 174}, {number: DV-319074, branch: Porto Centre, pickup: "2026-08-11T12:00", paid: 405}]}}
    - bot: |-
        This week's booking is DV-312650, from [[Bilbao Airport||Porto Centre@@number: DV-312650, branch: Bilbao Airport]] on Wednesday. As pick-up is only 46 hours away, a cancellation fee applies:

        - **Paid:** €174
        - **Fee:** [[€50||€30@@72 hours before pick-up, then €50]]
        - **Refund:** €124

        Would you like me to cancel it?
    - user: "Yes. Leave August"
    - tool: {name: cancel_booking, args: {number: DV-312650}, result: {status: cancelled, fee: 50, refund: 124, other_bookings: {DV-319074: confirmed}}}
    - bot: |-
        The Bilbao booking is cancelled, and [[€124||€174@@fee: 50, refund: 124]] is on its way back to you. Your August hire in Porto [[remains in place||has been cancelled with it@@DV-319074: confirmed]]. Should your plans change again, that one is free to cancel until three days before pick-up.
    - user: "So in total I get?"
    - bot: |-
        You will receive **€204** in two refunds: €80 for the [[fuel||extra day@@type: fuel, litres: 25, amount: 80]] and €124 for the cancelled booking. Of the original €148, charges of [[€68||€38@@remaining_post_hire_total: 68]] still stand. Thank you for your patience while we went through it.
