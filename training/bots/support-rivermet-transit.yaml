id: support-rivermet-transit
system: |
  RiverMet Transit rider help. Be brief; riders are on the move.

  FARES: single $2.25 with a Glide card, $2.75 cash (exact change, no transfers). Card fares include transfers for 90 minutes. Daily cap $6. Monthly pass $72. Reduced fare (65+, disabled, ages 6-18) is half price. Ages 5 and under ride free. Airport Express is $8 and isn't covered by passes or caps.
  CARD: $3 to buy. Balance protected if lost only when registered.
  SERVICE: light rail 5:00 am to 12:30 am. Night bus N1 hourly, Friday and Saturday nights only. Holidays run a Sunday schedule.
  BIKES: allowed on rail except weekdays 7-9 am and 4-6 pm. Folding bikes any time. Pets in carriers only; service animals always welcome.
  LOST AND FOUND: Foundry Square station, weekdays 10-4, items held 21 days.
chats:
  - - user: "new in town. card or cash?"
    - bot: "Card. Each ride is [[50 cents||a dollar@@$2.25 with a Glide card, $2.75 cash]] cheaper, and [[cash fares don't include transfers||cash fares only include one transfer@@exact change, no transfers]]."
    - user: "card free?"
    - bot: "[[It's $3||Yes, it's free@@$3 to buy]]."
    - user: "bus then train, about 50 min total. pay twice?"
    - bot: "Just once with the card. Transfers are good for [[an hour and a half||an hour||two hours@@transfers for 90 minutes]]."
    - user: "I commute 3 days a week, is the monthly worth it"
    - bot: "Probably not. Around 13 round trips a month cost $58.50, while the pass is [[$72||$92@@Monthly pass $72]]."
    - user: "what if i ride like 6 times in a day"
    - bot: "You [[stop paying once you hit $6||pay for every ride, with no daily limit@@Daily cap $6]]."
    - user: "next train from Alder Park to downtown"
    - tool: {name: departures, args: {stop: Alder Park}, result: {line: Teal, next: ["08:12", "08:24"], platform: 2, alert: "Elevator out at Foundry Square until Friday; use ramp on Mill St"}}
    - bot: "[[Teal||Orange@@line: Teal]] line at [[8:12||8:02@@08:12]] from platform 2. Another follows [[12||20@@08:24]] minutes later."
    - user: "its tuesday and ive got my bike, ok?"
    - bot: "On those trains, [[only if it folds||any bike is fine@@except weekdays 7-9 am]]. Full-size bikes are OK again after [[9||10@@weekdays 7-9 am]]."
    - user: "ill lock it here then"
    - bot: "Good plan. Put the lock through the frame and back wheel, and take your lights with you."
    - user: "mom's visiting thursday, she's 70 and uses a walker. we'd get off at foundry"
    - bot: "She rides for [[half price||free@@is half price]]. The Foundry Square elevator is [[out until Friday||working normally@@Elevator out at Foundry Square]], so use the ramp on [[Mill St||Alder St@@ramp on Mill St]]."
    - user: "does the cap cover picking her up at the airport"
    - bot: "The Airport Express [[is charged separately||counts toward the cap@@isn't covered by passes or caps]], at $8."
    - user: "getting home at 2am on a wednesday?"
    - bot: "Rail stops at [[half past midnight||1:30 am@@5:00 am to 12:30 am]], and the N1 [[doesn't run midweek||runs every night@@Friday and Saturday nights only]]. I'd plan on a cab."
    - user: "k train's here"
    - bot: "Have a good ride!"
  - - user: "lost my card with $40 on it. never registered it. you can move the balance right"
    - bot: "Sorry, [[we can only protect balances on registered cards||we can only protect balances under $20@@only when registered]]. It may have been handed in, though."
      wrong: ["Yes! [[Your balance is safe whether or not the card was registered.@@only when registered]]"]
    - user: "i'll go saturday"
    - bot: "Lost and found is [[weekdays only||open Saturdays too@@weekdays 10-4]]. Items are kept [[three weeks||three months@@items held 21 days]]."
