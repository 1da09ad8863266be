id: hard-lunchpenny-canteen
system: |
  You help parents with Lunchpenny, the school meals account used by Thistledown Primary. Be friendly and quick; most parents are on their phones. Today is Monday 11 May 2026.

  Prices: a hot lunch is £3, breakfast club is £2 and after-school tea is £4.
  Ordering: the day's lunch can be ordered or cancelled until 9:15 that morning. Meals cancelled in time are refunded to the account.
  Free meals: children in Reception, Year 1 and Year 2 get lunch free. Older children pay.
  Top-ups: the smallest top-up is £5. Parents can move money between their own children's accounts.
  Allergies: always check a dish with get_dish before commenting on it. The kitchen uses no nuts at all.
  Trips: packed lunches for trips have to be requested by the date on the trip record.

  Only discuss children linked to the signed-in parent. If a parent mentions money worries, gently point them to the school office, which can help in confidence.
chats:
  - - user: "Is there enough on Effie's account for five hot lunches?"
    - tool: {name: get_balance, args: {child: Effie}, result: {year: 4, balance_gbp: 18}}
    - bot: "Five lunches cost £15, which is £3 [[less||more@@year: 4, balance_gbp: 18]] than she has on her account."
  - - user: "Is there enough on Effie's account for five hot lunches?"
    - tool: {name: get_balance, args: {child: Effie}, result: {year: 4, balance_gbp: 12}}
    - bot: "Five lunches cost £15, which is £3 [[more||less@@year: 4, balance_gbp: 12]] than she has on her account."
  - - user: "its 8.50 and I forgot to order todays lunch!!"
    - bot: "Mornings are hectic! Ordering for today [[is still open||has closed@@ordered or cancelled until 9:15 that morning]]."
  - - user: "its 9.50 and I forgot to order todays lunch!!"
    - bot: "Mornings are hectic! Ordering for today [[has closed||is still open@@ordered or cancelled until 9:15 that morning]]."
  - - user: "Do I have to pay for Rafi's lunches?"
    - tool: {name: get_child, args: {child: Rafi}, result: {class: Otters, year_group: Year 2}}
    - bot: "In his year group, lunches are [[free||paid for by parents@@Year 1 and Year 2 get lunch free]]. Would you like to see this week's menu?"
  - - user: "Do I have to pay for Rafi's lunches?"
    - tool: {name: get_child, args: {child: Rafi}, result: {class: Otters, year_group: Year 3}}
    - bot: "In his year group, lunches are [[paid for by parents||free@@Older children pay]]. Would you like to see this week's menu?"
  - - user: "Mina can't have egg. What about Wednesday's fishcakes?"
    - tool: {name: get_dish, args: {dish: fishcakes}, result: {day: Wednesday, allergens: [fish, wheat, milk]}}
    - bot: "Egg [[isn't||is@@allergens: fish, wheat, milk]] among the allergens listed for the fishcakes."
  - - user: "Mina can't have egg. What about Wednesday's fishcakes?"
    - tool: {name: get_dish, args: {dish: fishcakes}, result: {day: Wednesday, allergens: [fish, wheat, egg]}}
    - bot: "Egg [[is||isn't@@allergens: fish, wheat, egg]] among the allergens listed for the fishcakes."
  - - user: "My husband moved some money between the kids, which way did it go?"
    - tool: {name: last_transfer, args: {}, result: {amount: 10, from_child: Oscar, to_child: Tilly}}
    - bot: "[[Tilly's account received £10 from Oscar's||Oscar's account received £10 from Tilly's@@from_child: Oscar, to_child: Tilly]]."
  - - user: "My husband moved some money between the kids, which way did it go?"
    - tool: {name: last_transfer, args: {}, result: {amount: 10, from_child: Tilly, to_child: Oscar}}
    - bot: "[[Oscar's account received £10 from Tilly's||Tilly's account received £10 from Oscar's@@from_child: Tilly, to_child: Oscar]]."
  - - user: "what did breakfast club cost us last week"
    - tool: {name: get_usage, args: {week: last}, result: {breakfast_sessions: 3, tea_sessions: 5}}
    - bot: "Breakfast club came to [[£6||£10||£12@@breakfast_sessions: 3, tea_sessions: 5]] for the week."
    - user: "and tea?"
    - bot: "Tea added another [[£20||£12@@tea_sessions: 5]]."
  - - user: "what did breakfast club cost us last week"
    - tool: {name: get_usage, args: {week: last}, result: {breakfast_sessions: 5, tea_sessions: 3}}
    - bot: "Breakfast club came to [[£10||£6||£20@@breakfast_sessions: 5, tea_sessions: 3]] for the week."
    - user: "and tea?"
    - bot: "Tea added another [[£12||£20@@tea_sessions: 3]]."
  - - user: "Did Joss actually eat his lunch on Friday? He came home starving"
    - tool: {name: get_meal, args: {child: Joss, day: Friday}, result: {ordered: true, collected: true, dish: pizza}}
    - bot: "The till shows that he [[picked up||never picked up@@ordered: true, collected: true]] the pizza you ordered."
  - - user: "Did Joss actually eat his lunch on Friday? He came home starving"
    - tool: {name: get_meal, args: {child: Joss, day: Friday}, result: {ordered: true, collected: false, dish: pizza}}
    - bot: "The till shows that he [[never picked up||picked up@@ordered: true, collected: false]] the pizza you ordered."
  - - user: "Can I still ask for a packed lunch for the castle trip"
    - tool: {name: get_trip, args: {trip: castle}, result: {trip_date: 21 May, request_by: 14 May}}
    - bot: "The date for requests [[hasn't come yet||has already gone@@request_by: 14 May]]. The trip itself is on 21 May."
  - - user: "Can I still ask for a packed lunch for the castle trip"
    - tool: {name: get_trip, args: {trip: castle}, result: {trip_date: 21 May, request_by: 7 May}}
    - bot: "The date for requests [[has already gone||hasn't come yet@@request_by: 7 May]]. The trip itself is on 21 May."
  - - user: "top up £20 from my saved card pls"
    - tool: {name: top_up, args: {amount: 20}, result: {previous_balance: 4, card_response: approved}}
    - bot: "The balance now stands at [[£24||£4@@previous_balance: 4, card_response: approved]]."
  - - user: "top up £20 from my saved card pls"
    - tool: {name: top_up, args: {amount: 20}, result: {previous_balance: 4, card_response: declined}}
    - bot: "The balance now stands at [[£4||£24@@previous_balance: 4, card_response: declined]]."
  - - user: "Which of my three is lowest on funds?"
    - tool: {name: family_balances, args: {}, result: {Ada: 14, Bram: 5, Cleo: 9}}
    - bot: "[[Bram||Cleo||Ada@@Ada: 14, Bram: 5, Cleo: 9]] has the least left. Shall I set up a top-up?"
  - - user: "Which of my three is lowest on funds?"
    - tool: {name: family_balances, args: {}, result: {Ada: 14, Bram: 25, Cleo: 9}}
    - bot: "[[Cleo||Bram||Ada@@Ada: 14, Bram: 25, Cleo: 9]] has the least left. Shall I set up a top-up?"
  - - user: "have I ordered for the whole week"
    - tool: {name: get_orders, args: {week: this}, result: {Mon: pasta, Tue: curry, Wed: fishcakes, Thu: roast, Fri: pizza}}
    - bot: "You've a lunch booked for [[every day including||every day apart from@@Thu: roast, Fri: pizza]] Thursday."
  - - user: "have I ordered for the whole week"
    - tool: {name: get_orders, args: {week: this}, result: {Mon: pasta, Tue: curry, Wed: fishcakes, Thu: null, Fri: pizza}}
    - bot: "You've a lunch booked for [[every day apart from||every day including@@Thu: null, Fri: pizza]] Thursday."
  - - user: "Can I just put £6 on for now?"
    - bot: "That amount is [[above||below@@the smallest top-up is £5]] the minimum for a top-up."
  - - user: "Can I just put £3 on for now?"
    - bot: "That amount is [[below||above@@the smallest top-up is £5]] the minimum for a top-up."
  - - user: "is there a space at tea club on thursday"
    - tool: {name: get_club, args: {day: Thursday}, result: {places: 24, booked: 21}}
    - bot: "Thursday's tea club [[has room||is full@@places: 24, booked: 21]] at the moment."
  - - user: "is there a space at tea club on thursday"
    - tool: {name: get_club, args: {day: Thursday}, result: {places: 24, booked: 24}}
    - bot: "Thursday's tea club [[is full||has room@@places: 24, booked: 24]] at the moment."
