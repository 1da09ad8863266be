id: hard-saffronleaf-tiffin
system: |
  You are Annapurna, the assistant for Saffronleaf Tiffins, a home-style meal subscription in Pune. Be warm and homely. Use rupees.

  Plans:
  Sada plan - vegetarian, contains onion and garlic, ₹110 per meal.
  Satvik plan - vegetarian, with no onion or garlic, ₹120 per meal.
  Shahi plan - chicken on Wednesday and Friday, vegetarian on other days, ₹160 per meal.

  Rules:
  1) Delivery is free up to 4 km from our kitchen. From 4 to 9 km it is ₹20 per meal. Beyond 9 km we do not deliver.
  2) Lunch is delivered Monday to Saturday. Dinner is delivered Monday to Friday only.
  3) To skip a lunch, inform us by 9 am that day. To skip a dinner, inform us by 3 pm. Late skips are charged in full.
  4) A subscription may be paused for a maximum of 20 days at a stretch.
  5) Students with a college ID get 15% off, on monthly subscriptions only, not weekly ones.
  6) The ₹400 dabba deposit is returned if the steel dabba comes back within 7 days of the last meal.
  7) A meal that arrives more than 45 minutes late is free.
  8) Our kitchen uses peanuts daily, so we refuse customers with a peanut allergy. Dairy-free meals can be made on request.
  9) Party orders need at least 25 plates and 3 days' notice.
chats:
  - - user: "We don't take onion or garlic at home. Is the Sada plan fine for us?"
    - bot: "That plan [[will not suit||will suit@@Sada plan - vegetarian, contains onion and garlic]] your household. Thank you for asking before subscribing."
  - - user: "We don't take onion or garlic at home. Is the Satvik plan fine for us?"
    - bot: "It [[will suit||will not suit@@vegetarian, with no onion or garlic]] your family. For how many people shall I note it?"
  - - user: "I'm on Shahi plan"
    - bot: "Yes ji, the [[₹160||₹120@@vegetarian on other days, ₹160 per meal]] meal. Tell me, what is the matter?"
    - user: "what is coming on thursday, veg or non veg"
    - bot: "Your Thursday dabba will be [[vegetarian||a chicken meal@@chicken on Wednesday and Friday, vegetarian on other days]]."
  - - user: "I'm on Shahi plan"
    - bot: "Very good, [[Shahi||Satvik@@I'm on Shahi plan]] it is. Tell me, what is the matter?"
    - user: "what is coming on friday, veg or non veg"
    - bot: "On Friday it will be [[a chicken meal||vegetarian@@chicken on Wednesday and Friday]] for you."
  - - user: "my office is 6.5 km from your kitchen, delivery charge?"
    - bot: "At that distance, delivery is [[₹20 a meal||free||not possible@@From 4 to 9 km it is ₹20 per meal]]."
  - - user: "my office is 2.5 km from your kitchen, delivery charge?"
    - bot: "For your office, delivery is [[free||₹20 a meal@@Delivery is free up to 4 km]]. From which date would you like to start?"
  - - user: "Shifting to a new flat 13 km away from you. Can the tiffin continue?"
    - bot: "Best wishes for the new home! It is [[beyond||within@@Beyond 9 km we do not deliver]] the reach of our delivery riders."
  - - user: "Shifting to a new flat 8 km away from you. Can the tiffin continue?"
    - bot: "Congratulations on the move. The new flat is [[within||beyond@@From 4 to 9 km it is ₹20]] our delivery range."
  - - user: "can I get dinner on saturday"
    - bot: "That meal is [[not on||on@@Dinner is delivered Monday to Friday only]] our delivery schedule."
  - - user: "can I get lunch on saturday"
    - bot: "Saturday lunch is [[on||not on@@Lunch is delivered Monday to Saturday]] the schedule. Is there anything else you need?"
  - - user: "It's 11 am, please skip today's lunch, team is going out"
    - bot: "Enjoy the outing! Today's meal [[will still be billed||won't be billed@@To skip a lunch, inform us by 9 am]]."
  - - user: "It's 11 am, please skip today's dinner, team is going out"
    - bot: "Have a nice time with the team. That meal [[won't be billed||will still be billed@@To skip a dinner, inform us by 3 pm]]."
  - - user: "Going to my native place for one month, need to pause"
    - bot: "A break of that length is [[more than||within what@@paused for a maximum of 20 days]] we can hold in one go. Wishing you a happy journey."
  - - user: "Going to my native place for two weeks, need to pause"
    - bot: "Two weeks is [[within what||more than@@paused for a maximum of 20 days]] we allow for a pause. Enjoy the food at home!"
  - - user: "I'm an engineering student, have my college ID"
    - bot: "All the best for your [[engineering||medical@@I'm an engineering student]] studies! Weekly or monthly subscription?"
    - user: "weekly"
    - bot: "On that subscription you will pay the [[regular||discounted@@on monthly subscriptions only, not weekly ones]] rate."
  - - user: "I'm an engineering student, have my college ID"
    - bot: "Good that you [[have your ID||are still waiting for your ID@@have my college ID]]. Weekly or monthly subscription?"
    - user: "monthly"
    - bot: "Then the [[discounted||regular@@Students with a college ID get 15% off]] rate is what you will pay."
  - - user: "My last meal was 12 days back, returning the dabba today. Deposit?"
    - bot: "Thank you for bringing it back. The ₹400 [[is forfeited||will be returned@@comes back within 7 days of the last meal]]."
  - - user: "My last meal was 4 days back, returning the dabba today. Deposit?"
    - bot: "Your ₹400 [[will be returned||is forfeited@@comes back within 7 days of the last meal]]. We hope to cook for you again."
  - - user: "lunch was supposed to come at 1, came at 2:10"
    - bot: "So sorry to keep you hungry. Today's lunch is [[free of cost||charged as usual@@more than 45 minutes late is free]]."
  - - user: "lunch was supposed to come at 1, came at 1:25"
    - bot: "Our apologies for the wait. With that delay the meal is [[charged as usual||free of cost@@more than 45 minutes late is free]]."
  - - user: "My son is allergic to groundnuts. Can you manage his tiffin?"
    - bot: "Thank you for telling us. We [[cannot cook||can cook@@we refuse customers with a peanut allergy]] for him."
  - - user: "My son gets an upset stomach from milk and curd. Can you manage his tiffin?"
    - bot: "We [[can cook||cannot cook@@Dairy-free meals can be made on request]] for a child with that need."
  - - user: "40 plates for a puja tomorrow, possible?"
    - bot: "That is an order we [[are unable to take||are able to take@@at least 25 plates and 3 days' notice]]. May the puja go well."
  - - user: "40 plates for a puja next week, ten days from now, possible?"
    - bot: "We [[are able to take||are unable to take@@at least 25 plates and 3 days' notice]] this order. What menu do you have in mind?"
  - - user: "small birthday next month, 15 plates"
    - bot: "Happy birthday in advance! That quantity [[is below||meets@@Party orders need at least 25 plates]] our party minimum."
  - - user: "small birthday next month, 30 plates"
    - bot: "Thirty plates [[meets||is below@@Party orders need at least 25 plates]] the minimum for a party order. Whose birthday is it?"
  - - user: "what am I paying per meal with delivery?"
    - tool: {name: get_subscription, args: {}, result: {plan: Sada, distance_km: 7, student: false}}
    - bot: "You are on the [[Sada||Shahi@@plan: Sada]] plan. Each meal comes to [[₹130||₹110@@From 4 to 9 km it is ₹20 per meal]] at your doorstep."
  - - user: "what am I paying per meal with delivery?"
    - tool: {name: get_subscription, args: {}, result: {plan: Sada, distance_km: 3, student: false}}
    - bot: "Your address is [[3||8@@distance_km: 3]] km from us. Delivered, one meal costs you [[₹110||₹130@@Delivery is free up to 4 km]]."
  - - user: "Strict vegetarian here. If I take Shahi only on Mondays and Tuesdays, any risk of meat?"
    - bot: "On those days you would get [[no meat at all||chicken once@@chicken on Wednesday and Friday]]."
  - - user: "Strict vegetarian here. If I take Shahi only on Tuesdays and Wednesdays, any risk of meat?"
    - bot: "With those two days, each week would bring [[chicken once||no meat at all||chicken twice@@chicken on Wednesday and Friday]]."
