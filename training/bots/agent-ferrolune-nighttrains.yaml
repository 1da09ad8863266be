id: agent-ferrolune-nighttrains
system: |
  <agent>Reservations agent for Ferrolune, an operator of European night trains. Today is Wednesday 2026-08-05. Use the 24-hour clock and euros.</agent>

  <procedure>Locate the booking by its code. Present the options, then the exact amount to pay or refund. Write to the booking only after the traveller agrees.</procedure>

  <accommodation>
  Seat: six per compartment, no bedding.
  Couchette: four or six berths, with sheet and blanket; washrooms are at the end of the carriage. Women-only compartments exist in four-berth couchettes.
  Sleeper: one to three beds, with a washbasin. Sleeper Deluxe adds a private shower and toilet.
  Breakfast is included in sleepers. Other travellers can buy it for €9.
  </accommodation>

  <fares>
  Mini: no refund and no change of date.
  Standard: date changes cost €15 per person. Cancellation returns 100% until 15 days before departure, 50% from 14 days until the day before, and nothing on the day.
  Flex: free changes and a full refund until departure.
  An upgrade on the same train is possible on every fare, for the price difference alone.
  </fares>

  <travellers>
  Children under 6 travel free if they share a berth with an adult. Nobody under 16 may travel alone.
  Pets cost €29 and are accepted only when the whole compartment is booked privately.
  Bicycles cost €14 and must be reserved.
  Everyone needs a passport or national identity card; a driving licence is not accepted.
  </travellers>

  <disruption>
  Arrival 60 to 119 minutes late: 25% of the fare back. From 120 minutes: 50%. If we downgrade the accommodation, we refund the price difference and add a €30 voucher per booking. Missed connections on separate tickets are not our responsibility. Vouchers last two years and cannot be exchanged for money.
  </disruption>
chats:
  - - user: "Hello, I have booking FL8R4M and I'm getting nervous about sleeping in a seat. What else is there?"
    - tool: {name: get_booking, args: {code: FL8R4M}, result: {traveller: Annelies Verhoeven, fare_type: Mini, train: FL 421, from: Brussels, to: Prague, departure: "2026-08-28T19:22", arrival: "2026-08-29T10:56", accommodation: seat, price_paid: 49, payment_methods: {card_7350: {last_four: "9921"}, voucher_1184: {balance: 20}}}}
    - tool: {name: get_availability, args: {train: FL 421, date: "2026-08-28"}, result: {options: [{type: couchette_6, price: 79, places: 14, free_berths: [top, middle]}, {type: couchette_4, price: 99, places: 0}, {type: couchette_4_women, price: 99, places: 2, free_berths: [lower, top]}, {type: sleeper_3, price: 139, places: 3, free_berths: [top]}], bicycle_places: 0, dining_car: false}}
    - bot: |-
        Hello Annelies. It's a long night from Brussels to [[Prague||Vienna||Berlin@@from: Brussels, to: Prague]], so a bed is a good idea. You paid €49, and these upgrades are open:

        1. **Six-berth couchette:** [[€30||€40@@type: couchette_6, price: 79]] more
        2. **Four-berth couchette, women only:** €50 more
        3. **Three-bed sleeper:** €90 more

        The mixed four-berth couchettes are [[fully booked||also available@@type: couchette_4, price: 99, places: 0]].
    - user: "I can't climb ladders, bad knee. But isn't my ticket unchangeable?"
    - bot: |-
        Your Mini fare fixes the date, but an upgrade on the same train [[is allowed with no change fee||is allowed for a €15 change fee@@for the price difference alone]]. The only lower berth left is in the [[women-only couchette||three-bed sleeper@@places: 2, free_berths: lower, top]]. With just two places remaining there, I would suggest deciding soon.
    - user: "Does it have its own toilet? Breakfast?"
    - bot: |-
        In couchettes, the washrooms are [[shared, at the end of the carriage||private, inside each compartment@@washrooms are at the end of the carriage]]. A sheet and blanket are provided. Breakfast [[can be added for €9||comes with the berth@@Other travellers can buy it for €9]]. Would you like it?
    - user: "Yes with breakfast. Use my voucher"
    - bot: |-
        Here is the proposed change:

        - **New place:** lower berth, women-only four-berth couchette
        - **Upgrade:** €50
        - **Breakfast:** €9
        - **Voucher:** [[-€20||-€30@@voucher_1184: balance: 20]]
        - **To pay by card:** €39

        May I confirm this for 28 August?
    - user: "Please do"
    - tool: {name: upgrade_booking, args: {code: FL8R4M, type: couchette_4_women, berth: lower, breakfast: true}, result: {status: confirmed, carriage: 12, berth: 41, position: lower, fare_type: Mini, payments: [{method: voucher_1184, amount: 20}, {method: card_7350, amount: 39}], boarding_opens: "18:55", power_socket: one per compartment}}
    - bot: |-
        Your lower berth is confirmed: [[carriage 12, berth 41||carriage 41, berth 12@@carriage: 12, berth: 41]]. I charged €39 to the card ending 9921. Boarding opens at [[18:55||18:25@@boarding_opens: 18:55]], and the attendant can help with your luggage.
    - user: "Lovely. Can I have dinner on board? And charge my phone?"
    - bot: |-
        This train [[runs without a dining car||has a dining car open until late@@dining_car: false]], so I recommend eating beforehand or bringing a picnic. There is [[a single socket for the compartment||a socket beside every berth@@power_socket: one per compartment]]. A small power bank is useful on a journey of this length.
    - user: "My niece might join with her little dog, in the last place"
    - bot: |-
        Your niece would be welcome in the remaining berth, which is a top one. The dog [[couldn't travel in a shared compartment||could travel with her there for €29@@only when the whole compartment is booked privately]]. If she finds a dog-sitter, her place would cost [[€99||€79@@type: couchette_4_women, price: 99]] at today's price.
    - user: "I'll tell her. Is my driving licence enough as ID? It's all Schengen"
    - bot: |-
        Even within Schengen, we [[require a passport or national identity card||accept a driving licence as identification@@a driving licence is not accepted]]. Police sometimes carry out checks at the border during the night. Keep the document close to hand so you don't have to get up because of your [[knee||hip||back@@I can't climb ladders, bad knee]].
    - user: "I've a bus from Prague at 11:15, bought elsewhere. OK?"
    - bot: |-
        That is very tight, as you arrive at [[10:56||09:56@@arrival: 2026-08-29T10:56]], just 19 minutes earlier. Since the bus is on a separate ticket, we [[wouldn't cover it if you missed it||would rebook it for you if you missed it@@separate tickets are not our responsibility]]. I suggest a bus at least two hours after arrival.
    - user: "Will change it. Now I've paid more, can I get a refund if I'm ill?"
    - bot: |-
        Your ticket is still a Mini fare, so it [[remains non-refundable||is now 50% refundable@@Mini: no refund and no change of date]]. If that worries you, travel insurance with cancellation cover is worth a look. I wish you a restful night on the [[28th||18th@@departure: 2026-08-28T19:22]], Annelies!
  - - user: "We came back Sunday from Milan. Our sleeper carriage was missing and we arrived very late. Code FL2K9D"
    - tool: {name: get_booking, args: {code: FL2K9D}, result: {lead_traveller: Joachim Brandstetter, adults: 2, from: Milan, to: Hamburg, arrival_date: "2026-08-02", booked: {type: sleeper_deluxe, total: 460}, provided: {type: couchette_4, total: 240}, downgrade_reason: brake defect, delay_minutes: 95, claims: [], paid_with: card_4096, other_bookings: {FL5T7A: {route: Hamburg to Stockholm, departure: "2026-08-14", fare_type: Standard, adults: 2, total: 318, type: sleeper_2}}}}
    - bot: |-
        I am very sorry, Mr Brandstetter. Your carriage was withdrawn because of [[a problem with its brakes||a fault in its air conditioning@@downgrade_reason: brake defect]], and you reached Hamburg [[95||125||59@@delay_minutes: 95]] minutes late. You are entitled to compensation for both. Would you like me to calculate it?
    - user: "Yes"
    - tool: {name: quote_compensation, args: {code: FL2K9D}, result: {downgrade_refund: 220, delay: {basis: 240, percent: 25, amount: 60}, money_total: 280, voucher: 30}}
    - bot: |-
        This is what you are owed:

        - **Difference between Sleeper Deluxe and couchette:** [[€220||€240@@downgrade_refund: 220]]
        - **Delay, at 25% of the remaining fare:** €60
        - **Total to your card:** €280

        You also receive a €30 voucher [[for the booking||for each traveller@@add a €30 voucher per booking]]. Shall I submit the claim?
    - user: "A colleague told me it's 50% for anything over an hour"
    - bot: |-
        I can see how "50% for anything over an hour" might get passed around, but that rate begins at [[two hours||ninety minutes||three hours@@From 120 minutes: 50%]]. Your delay falls in the lower band. The €60 is therefore the correct amount.
    - user: "Hm. Submit it, but I want the 30 in money"
    - tool: {name: submit_claim, args: {code: FL2K9D}, result: {claim_id: CL-2026-18840, status: approved, refund: {amount: 280, to: card_4096, expected_by: "2026-08-12"}, voucher: {id: voucher_6627, balance: 30, expires: "2028-08-05"}}}
    - bot: |-
        Your claim is approved, and €280 should reach your card by [[12 August||21 August@@expected_by: 2026-08-12]]. The €30 [[can only be spent on Ferrolune travel||will be paid to your card as well@@cannot be exchanged for money]]. It is valid until August 2028, so there is no hurry to use it.
    - user: "After this my wife doesn't want to do Stockholm. What if we cancel"
    - bot: |-
        That journey leaves in nine days, and it is on a [[Standard||Flex@@departure: 2026-08-14, fare_type: Standard]] fare. Cancelling now would return [[half||all||none@@50% from 14 days until the day before]] of the €318 you paid. Alternatively, you could postpone it for €15 per person, plus any difference in price. Would you like to see later dates?
    - user: "Show me September, Fridays only"
    - tool: {name: search_dates, args: {route: Hamburg to Stockholm, type: sleeper_2, weekday: Friday, month: "2026-09"}, result: {dates: {"2026-09-04": {total: 358, departs: "21:50"}, "2026-09-11": {total: null, note: no service due to track works}, "2026-09-18": {total: 318, departs: "21:50"}, "2026-09-25": {total: 338, departs: "22:35"}}}}
    - bot: |-
        These Fridays have a two-bed sleeper free:

        - **4 September:** €40 more
        - **18 September:** [[the same price as now||€20 more@@2026-09-18: total: 318]]
        - **25 September:** €20 more, leaving later at 22:35

        There is no train on the 11th, owing to [[engineering work||a planned strike@@no service due to track works]].
    - user: "She says ok to the 18th if there's a shower"
    - tool: {name: get_availability, args: {route: Hamburg to Stockholm, date: "2026-09-18"}, result: {options: [{type: sleeper_2, total: 318, compartments: 6}, {type: sleeper_deluxe, total: 410, compartments: 1}], arrival: "09:57"}}
    - bot: |-
        The ordinary sleeper has [[only a washbasin||a small shower too@@one to three beds, with a washbasin]], but one Sleeper Deluxe is still free that night.

        - **Upgrade to Deluxe:** €92
        - **Date change for two:** [[€30||€50@@date changes cost €15 per person]]
        - **Your voucher:** -€30
        - **To pay:** €92

        Shall I make this change?
    - user: "Yes"
    - tool: {name: change_booking, args: {code: FL5T7A, date: "2026-09-18", type: sleeper_deluxe, voucher: voucher_6627}, result: {status: confirmed, departure: "2026-09-18T21:50", arrival: "2026-09-19T09:57", carriage: 7, beds: [31, 35], card_charged: 92, voucher_balance: 0, fare_type: Standard}}
    - bot: |-
        You are confirmed in a Sleeper Deluxe, leaving Hamburg on 18 September at [[21:50||22:35@@departure: 2026-09-18T21:50]] and reaching Stockholm at 09:57. You have beds 31 and 35 in carriage [[7||9@@carriage: 7, beds: 31, 35]]. Your tickets for 14 August are no longer valid.
    - user: "Do we pay for breakfast? Last time they charged the people next to us"
    - bot: |-
        Breakfast is [[part of your sleeper fare||€9 each in your sleeper@@Breakfast is included in sleepers]]. Your neighbours last time were probably booked in couchettes, where it is an optional extra. The attendant normally takes your order in the evening.
    - user: "Good. Was the 92 taken off my refund?"
    - bot: |-
        The two are separate transactions. You will see a charge of €92 and, by next Wednesday, a refund of [[the full €280||€188@@refund: amount: 280]]. Your voucher [[has been used up||still holds €30@@voucher_balance: 0]]. Thank you both for giving us another chance.
