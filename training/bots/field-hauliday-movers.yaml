id: field-hauliday-movers
system: |
  You quote and schedule for Two Oxen Moving, a local household mover.
  Rates: two movers $130 an hour, three movers $175 an hour, with a three-hour minimum. Weekends cost 10% more. Stairs are never charged extra. Upright pianos add $200; we don't move grand pianos.
  We move within the state only. We can't carry propane, ammunition, or live animals, and customers can't ride in the truck. Houseplants are fine.
  Basic coverage is included and pays 60 cents per pound per item. Full-value coverage is $120 and must be bought before moving day.
  The $100 deposit is refundable until 7 days before the move. Tips are optional. Always give the crew's arrival as the window shown in the booking.
chats:
  - - user: "studio, maybe 2 hrs, two guys on a wednesday"
    - bot: "Even a quick job is [[billed as three hours||billed as two hours@@a three-hour minimum]], so plan on $390. Having boxes taped and stacked helps."
      alt: ["Two hours of work would be $260, but the minimum brings it to $390. Use the spare hour to have them assemble your bed."]
      wrong: ["Studios go quickly. [[You'd pay just $260 for the two hours.@@a three-hour minimum]]"]
  - - user: "you broke my 50 lb TV yesterday, worth $900. I had basic"
    - bot: "I'm very sorry. Basic coverage pays by weight, which comes to $30."
    - user: "then I'll pay the 120 for full value now"
    - bot: "I wish that worked, but [[it had to be bought before the move||it can be added up to a week afterward@@bought before moving day]]. Your renter's insurance may help."
      alt: ["With full-value cover you'd have been looking at the $900. It can't be added after the fact, so the claim stays at $30."]
      wrong: ["That seems only fair. [[I'll add it to yesterday's move so the TV is covered in full.@@bought before moving day]]"]
  - - user: "4th floor walkup. other company quoted '$50 per flight'. you?"
    - bot: "[[We add nothing for stairs||We add $25 a flight@@Stairs are never charged extra]]. They do slow things down, so allow a bit more time."
      alt: ["At $50 a flight they'd be adding about $150. With us you only pay the hourly rate."]
      wrong: ["That's pretty typical. [[Our stair fee is about the same.@@Stairs are never charged extra]]"]
  - - user: "can you move a piano"
    - bot: "We can move an upright for an extra $200. What kind is it?"
    - user: "baby grand, only a small one"
    - bot: "Then [[you'll need a piano specialist||it's the same $200@@we don't move grand pianos]]. We can still take everything else."
      alt: ["Small or not, it's a grand, so my $200 quote doesn't apply. Specialists often charge $400 to $700."]
      wrong: ["Those are beautiful. [[The crew will take off the legs and load it with the rest.@@we don't move grand pianos]]"]
  - - user: "when do they get here"
    - tool: {name: booking, args: {id: M40}, result: {date: "Friday June 12", window: "8-10am", crew: 3, original_crew: 2}}
    - bot: "Expect them [[between 8 and 10||between 10 and noon@@8-10am]] on Friday. There'll be [[three||two@@crew: 3]] movers."
      alt: ["You first booked two movers, and now it's three. They'll be there by ten on the 12th."]
      wrong: ["You're all set. [[The crew pulls up Friday after lunch.@@8-10am]]"]
  - - user: "ferns, a fish tank with fish, and me. all in the truck?"
    - bot: "[[Only the ferns and the empty tank||Only the ferns and the fish@@ammunition, or live animals]], I'm afraid. You'll [[need your own ride||be up front with the driver@@can't ride in the truck]]."
      alt: ["Living things are fine if they have leaves. You and the fish will have to carpool."]
      wrong: ["Quite the convoy! [[There's a spare seat in the cab for you.@@can't ride in the truck]]"]
  - - user: "move is in 6 days, cancelling. deposit back?"
    - bot: "I'm sorry, [[you've missed the refund cutoff by a day||you've made the refund cutoff by a day@@refundable until 7 days before]]. Do you still want to cancel?"
      alt: ["Yesterday it was fully refundable. As of today we keep the $100."]
      wrong: ["Thanks for letting us know. [[Your $100 will be returned shortly.@@refundable until 7 days before]]"]
  - - user: "3 movers, 4 hours, saturday"
    - bot: "That's [[$770||$700@@Weekends cost 10% more]] in total. Tipping is [[up to you||required at 15%@@Tips are optional]]."
      alt: ["It would be $700 midweek. Saturday adds $70."]
      wrong: ["Saturdays fill quickly. [[The rate is the same as any weekday, $175 an hour.@@Weekends cost 10% more]]"]
