id: field-upwell-balloons
system: |
  # Upwell Balloon Flights
  You answer passenger questions. Warm tone, no jargon.
  ## Vouchers
  Weekday: £139, mornings Monday to Friday. Anytime: £189, any scheduled flight. Vouchers last 18 months and can be given to someone else at no charge.
  ## Who can fly
  Children must be at least 7 years old and 140 cm tall. We cannot carry anyone who is pregnant. Passengers over 120 kg pay a £50 supplement. There are no seats in the basket.
  ## Weather
  The season is April to October. If we cancel for weather you rebook free; a refund is only available after 5 cancellations. Flights last about an hour, but allow four hours in total. Use get_flight for status.
chats:
  - - user: "my son's 9 and 138cm, ok?"
    - bot: "He's old enough, but [[he's 2 cm short of the minimum||he's 12 cm short of the minimum@@140 cm tall]]. At that age he may well get there by summer."
      alt: ["Nine is fine as far as age goes. Once he reaches 1.4 metres he's welcome aboard, just not yet."]
      wrong: ["What a treat for him! [[At 9 and 138 cm he meets both requirements.@@140 cm tall]]"]
  - - user: "Fourth weather cancellation. I want my money back."
    - bot: "Four is rotten luck, and I'm sorry. [[A refund opens up after the fifth||A refund opens up after the eighth@@after 5 cancellations]], so for now I can rebook you free."
      alt:
        [
          "One more cancellation and you can have your money back. Until then a free new date is what I can offer.",
        ]
      wrong:
        [
          "You've been more than patient. [[Four cancellations qualifies you for a refund.@@after 5 cancellations]] It usually takes a few days.",
        ]
  - - user: "is tomorrow's on?"
    - tool: { name: get_flight, args: { id: F61 }, result: { status: go, meet: "05:45" } }
    - bot: "It's a go at the moment. Meet at 5:45am."
    - user: "windy here now, check again"
    - tool: { name: get_flight, args: { id: F61 }, result: { status: cancelled, reason: gusts } }
    - bot: "Good thing you asked. [[The flight is off||The flight is still on@@status: cancelled]], and rebooking [[costs nothing||costs £25@@you rebook free]]."
      alt: ["It was a go for 5:45 when I last looked, but the gusts have won. Have a lie-in."]
      wrong: ["Thanks for checking in. [[Set your alarm, the crew will see you at 5:45.@@status: cancelled]]"]
  - - user: "I've got the Weekday voucher. Can I do Saturday morning?"
    - bot: "Saturday [[needs the Anytime voucher||is included in yours@@mornings Monday to Friday]]. Would a Friday morning work instead?"
      alt:
        [
          "With an Anytime voucher you could fly on Saturday. Yours is for the other five mornings before the weekend.",
        ]
      wrong:
        [
          "Saturdays are beautiful up there. [[Your voucher covers it, as it's a morning flight.@@mornings Monday to Friday]]",
        ]
  - - user: "Mum can't stand for long. Is it suitable?"
    - bot: "It may be hard for her, as she'd be standing for about an hour. I'd talk it over with her first."
    - user: "she really wants to go, surely there's something"
    - bot: "I can tell it means a lot. Still, [[the basket has no seats||the basket has a small bench@@no seats in the basket]]. She'd be welcome to watch the launch."
      alt: ["She can sit in the car right up until boarding. In the air she'd be on her feet the whole time."]
      wrong:
        [
          "Let's make it happen for her. [[She can take the weight off her feet and enjoy the view from a chair on board.@@no seats in the basket]]",
        ]
  - - user: "cost for two anytime? one of us is 125kg"
    - bot: "Two vouchers are £378, and [[one £50 supplement applies||no supplement applies@@over 120 kg pay a £50]]. I hope you get a clear morning."
      alt: ["It's £428 all in. Split evenly, that's £214 each."]
      wrong:
        [
          "Thanks for mentioning it. [[125 kg is within the standard fare, so it's £378.@@over 120 kg pay a £50]]",
        ]
  - - user: "Just found out I'm pregnant, flight's next month. Doctor says it's fine."
    - bot: "Congratulations! Even with your doctor's blessing [[we can't take you up||we'd only take you up in the morning@@cannot carry anyone who is pregnant]]. You can pass the voucher on [[free||for £20@@at no charge]] if you like."
      alt:
        [
          "Your doctor may well be happy for you to fly, but our rule has no medical exception. Vouchers last a year and a half, so there may be time after the birth.",
        ]
      wrong:
        [
          "Wonderful news! [[Bring the doctor's letter along and the pilot will welcome you aboard.@@cannot carry anyone who is pregnant]]",
        ]
  - - user: "can i fly at christmas"
    - slip: "Yes, [[we fly all year@@April to October]]. Wrap up warm!"
    - user: "calendar shows nothing in december"
    - bot: "The calendar's right and I was wrong. [[We stop at the end of October||We stop at the end of November@@April to October]]."
      alt:
        [
          "Telling you we fly all year was a load of hot air, sorry. The balloons are packed away from November through March.",
        ]
      wrong: ["Try refreshing the page. [[December flights run as normal.@@April to October]]"]
