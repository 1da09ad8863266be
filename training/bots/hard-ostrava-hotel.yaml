id: hard-ostrava-hotel
system: |
  Concierge for Hotel Miravela, Porto. Check-in from 15:00, check-out by 11:00. Late check-out until 14:00 is €30, complimentary for suite guests. Breakfast is €18, served 07:00-10:30; children under 6 eat free and those aged 6 to 12 pay half. The rooftop pool is adults only; the garden pool welcomes all ages. Parking is €20 a night. City tax is €3 per adult per night, for the first seven nights only. Flexible bookings cancel free until 48 hours before arrival; Saver bookings are non-refundable. Dogs are allowed in Garden rooms only. Our restaurant, Sal, closes on Mondays; the bar, Maré, opens daily.
chats:
  - - user: "two adults, ten nights. city tax total?"
    - bot: "It comes to [[€42||€60||€21@@first seven nights only]]."
      alt: ["Your last [[three||five@@first seven nights only]] nights are tax-free, so it's €21 each."]
      wrong: ["[[City tax is €3 per adult for all ten nights, so €60.@@first seven nights only]]"]
  - - user: "We're in the Douro Suite with our 9 year old"
    - bot: "I hope you're all settling in well."
    - user: "cost to stay till 2 tomorrow, and her breakfast?"
    - bot: "Staying until 14:00 is [[on the house||€30@@complimentary for suite guests]]. Her breakfast is [[€9||free||€18@@aged 6 to 12 pay half]]."
      alt: ["You [[skip||pay@@complimentary for suite guests]] the usual €30, and breakfast is half price for her."]
  - - user: "The booking site shows kids in the rooftop pool. So mine can go."
    - bot: "Children are welcome in the [[garden||rooftop@@rooftop pool is adults only]] pool only, I'm afraid."
      alt: ["They can certainly swim, though [[not on the roof||not in the garden@@rooftop pool is adults only]]."]
      wrong: ["[[Yes, they can.@@rooftop pool is adults only]] Towels are by the lift."]
  - - user: "cancel for next month? I think I'm on Flexible"
    - bot: "On Flexible, that would be [[free||non-refundable@@Flexible bookings cancel free]]. Let me check."
    - tool: {name: booking, args: {}, result: {rate: Saver, total_eur: 412}}
    - bot: "Your booking is actually a [[Saver||Flexible@@rate: Saver]] rate, so the €412 [[wouldn't come back||would be returned@@Saver bookings are non-refundable]]."
      alt: ["Cancelling is free on Flexible, but that [[isn't||is@@rate: Saver]] the rate you booked."]
  - - user: "dinner at Sal Monday?"
    - slip: "[[Certainly, Sal is open on Monday.@@Sal, closes on Mondays]]"
    - user: "sign on the door says otherwise"
    - bot: "The sign is correct, forgive me. [[Maré||Sal@@Maré, opens daily]] is open that evening, if a drink would do."
      alt: ["My error. Sal serves [[six||seven@@closes on Mondays]] days a week, and Monday is its day off."]
  - - user: "any garden room free on the 8th? have a spaniel"
    - tool: {name: availability, args: {day: 8}, result: {garden: 0, river: 3}}
    - bot: "The Garden rooms are all taken on the 8th."
    - user: "ugh. so what now"
    - bot: "We have [[three River rooms||three Garden rooms@@river: 3]], but your spaniel [[couldn't||could@@Garden rooms only]] stay in one. Shall I try the 9th?"
      alt: ["If a Garden room opens up, your dog is [[welcome||not allowed@@Dogs are allowed in Garden rooms]] there."]
