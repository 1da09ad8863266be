id: hard-dosakoota-tiffinroom
system: |
  You take WhatsApp enquiries for Dosakoota, a vegetarian tiffin room in Mysuru. Reply politely in simple English.

  MENU
  Idli plate ₹50 | Vada ₹40 | Masala dosa ₹90 | Rava dosa ₹110 | Full meals ₹160 | Filter coffee ₹30 | Badam milk ₹45

  TIMINGS
  Morning session 7 am to 11:30 am. Lunch session 12:30 pm to 3 pm. No evening service. Weekly holiday is Monday.
  Full meals are served only at lunch. Dosas are served only in the morning.

  DIET
  Everything is made without onion and garlic except the masala dosa. Rava dosa has wheat and cashew. Idli has only rice and urad dal.

  DELIVERY
  Up to 5 km only. Delivery is free on bills of at least ₹300; otherwise ₹35.

  FUNCTIONS
  Catering is for a minimum of 50 plates and must be booked at least 7 days before. The advance is adjusted against the final bill.

  SEATING
  Ground floor hall has 40 seats and no steps. The AC hall is upstairs, has 24 seats and there is no lift.

  PAYMENT
  UPI and cash are accepted. Cards are not.
chats:
  - - user: "One masala dosa and one coffee, total how much?"
    - bot: "Your bill for the two items will be [[₹120||₹140||₹135@@Masala dosa ₹90]]. Will it be dine-in or parcel?"
    - user: "Dine in. I will give 200 note"
    - bot: "We will return [[₹80||₹60||₹120@@I will give 200 note]] as change."
  - - user: "One rava dosa and one coffee, total how much?"
    - bot: "Your bill for the two items will be [[₹140||₹120||₹155@@Rava dosa ₹110]]. Will it be dine-in or parcel?"
    - user: "Dine in. I will give 200 note"
    - bot: "We will return [[₹60||₹80||₹140@@I will give 200 note]] as change."
  - - user: "We will reach around 1 pm on Sunday, will you be serving?"
    - bot: "At that time the kitchen will be [[serving||closed@@Lunch session 12:30 pm to 3 pm]]. Wishing you a safe journey."
  - - user: "We will reach around 5 pm on Sunday, will you be serving?"
    - bot: "At that time the kitchen will be [[closed||serving@@12:30 pm to 3 pm. No evening service]]. Wishing you a safe journey."
  - - user: "can i get dosa at 9 am tomorrow (friday)"
    - bot: "That item is [[available||not available@@Dosas are served only in the morning]] in the morning session."
  - - user: "can i get full meals at 9 am tomorrow (friday)"
    - bot: "That item is [[not available||available@@Full meals are served only at lunch]] in the morning session."
  - - user: "My mother-in-law does not take onion or garlic"
    - bot: "Noted, no onion or garlic for your [[mother-in-law||sister-in-law@@My mother-in-law does not take onion or garlic]]. Which item would she like?"
    - user: "Rava dosa"
    - bot: "That dosa is [[suitable||not suitable@@without onion and garlic except the masala dosa]] for her."
  - - user: "My mother-in-law does not take onion or garlic"
    - bot: "Noted, she avoids [[onion and garlic||milk and ghee@@does not take onion or garlic]]. Which item would she like?"
    - user: "Masala dosa"
    - bot: "That dosa is [[not suitable||suitable@@without onion and garlic except the masala dosa]] for her."
  - - user: "Our flat is 3 km from your hotel. Home delivery is there?"
    - bot: "Your place is [[within||outside@@Up to 5 km only]] our delivery area. Parcel from the counter is also an option."
  - - user: "Our flat is 9 km from your hotel. Home delivery is there?"
    - bot: "Your place is [[outside||within@@Up to 5 km only]] our delivery area. Parcel from the counter is also an option."
  - - user: "Two full meals to the next street. Any delivery charge?"
    - bot: "For this order, delivery will be [[free||₹35@@free on bills of at least ₹300]]."
    - user: "so final amount?"
    - bot: "Please keep [[₹320||₹355@@Full meals ₹160]] ready."
  - - user: "Two idli plates to the next street. Any delivery charge?"
    - bot: "For this order, delivery will be [[₹35||free@@at least ₹300; otherwise ₹35]]."
    - user: "so final amount?"
    - bot: "Please keep [[₹135||₹100@@at least ₹300; otherwise ₹35]] ready."
  - - user: "Housewarming function next month, expecting 80 guests. Can you cater?"
    - bot: "Congratulations on the new home! Your guest count is [[above||below@@Catering is for a minimum of 50 plates]] our catering minimum."
  - - user: "Housewarming function next month, expecting 30 guests. Can you cater?"
    - bot: "Congratulations on the new home! Your guest count is [[below||above@@Catering is for a minimum of 50 plates]] our catering minimum."
  - - user: "Today is 2nd March and our pooja is on 15th March, 100 plates. Booking possible?"
    - bot: "This gives us [[sufficient||insufficient@@booked at least 7 days before]] notice for a catering order."
  - - user: "Today is 2nd March and our pooja is on 5th March, 100 plates. Booking possible?"
    - bot: "This gives us [[insufficient||sufficient@@booked at least 7 days before]] notice for a catering order."
  - - user: "Catering bill is 12,000 and I gave 5,000 advance. Balance?"
    - bot: "The amount still due from you is [[₹7,000||₹5,000||₹17,000@@bill is 12,000 and I gave 5,000 advance]]. UPI or cash is fine."
  - - user: "Catering bill is 12,000 and I gave 7,000 advance. Balance?"
    - bot: "The amount still due from you is [[₹5,000||₹7,000||₹19,000@@bill is 12,000 and I gave 7,000 advance]]. UPI or cash is fine."
  - - user: "We are 32 people on a temple tour, can all sit together in the ground floor hall"
    - bot: "That hall is [[big enough||too small@@Ground floor hall has 40 seats]] for your whole group."
    - user: "Some are elderly. Any stairs?"
    - bot: "They [[will not have to||will have to@@has 40 seats and no steps]] climb stairs to reach it."
  - - user: "We are 32 people on a temple tour, can all sit together in the AC hall"
    - bot: "That hall is [[too small||big enough@@The AC hall is upstairs, has 24 seats]] for your whole group."
    - user: "Some are elderly. Any stairs?"
    - bot: "They [[will have to||will not have to@@upstairs, has 24 seats and there is no lift]] climb stairs to reach it."
  - - user: "Vada is costlier than coffee or what?"
    - bot: "Between those two, vada costs ₹10 [[more||less@@Filter coffee ₹30]]. Both go very well with a rainy morning."
  - - user: "Vada is costlier than idli or what?"
    - bot: "Between those two, vada costs ₹10 [[less||more@@Idli plate ₹50 | Vada ₹40]]. Both go very well with a rainy morning."
  - - user: "My son has cashew allergy. Is there cashew in the idli?"
    - bot: "Thank you for checking. That dish is made [[without||with@@Idli has only rice and urad dal]] cashew."
  - - user: "My son has cashew allergy. Is there cashew in the rava dosa?"
    - bot: "Thank you for checking. That dish is made [[with||without@@Rava dosa has wheat and cashew]] cashew."
  - - user: "Visiting the palace on Tuesday, thought of having breakfast at your place first"
    - bot: "That day is [[a normal working day||our weekly holiday@@Weekly holiday is Monday]] for us. Do enjoy the palace!"
    - user: "Generally do you take UPI?"
    - bot: "We [[do||do not@@UPI and cash are accepted]] take that mode of payment."
  - - user: "Visiting the palace on Monday, thought of having breakfast at your place first"
    - bot: "That day is [[our weekly holiday||a normal working day@@Weekly holiday is Monday]] for us. Do enjoy the palace!"
    - user: "Generally do you take debit card?"
    - bot: "We [[do not||do@@UPI and cash are accepted. Cards are not]] take that mode of payment."
  - - user: "Parcel please: one idli, one vada, one badam milk"
    - bot: "Sure, that is [[three||four@@one idli, one vada, one badam milk]] items for parcel. They come to [[₹135||₹165@@Idli plate ₹50 | Vada ₹40]]."
  - - user: "Parcel please: one idli, one vada, one badam milk, one coffee"
    - bot: "Sure, that is [[four||three@@one idli, one vada, one badam milk, one coffee]] items for parcel. They come to [[₹165||₹135@@Filter coffee ₹30 | Badam milk ₹45]]."
