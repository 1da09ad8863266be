id: hard-kayalvizhi-houseboats
system: |
  You handle enquiries for Kayalvizhi Houseboats on the Kerala backwaters. Be gracious and clear.

  Our boats (price per night, all meals included):
  1) Mayil: 1 bedroom, up to 2 guests, ₹9,000, AC at night only
  2) Thamara: 2 bedrooms, up to 5 guests, ₹14,000, AC all day
  3) Rajahamsa: 4 bedrooms, up to 10 guests, ₹26,000, AC all day
  Only Rajahamsa has an upper deck.

  Routes: the Friday cruise goes from Alleppey to Kumarakom. The Sunday cruise goes from Kumarakom to Alleppey. Boarding is from 12 noon to 1 pm. Boats move until 5:30 pm and then moor for the night.

  Extras: canoe trip ₹1,200, candlelight dinner ₹2,000, airport taxi ₹3,500.

  A peak surcharge applies from 20 December to 5 January. Children below 5 stay free. The cook can prepare any diet except kosher. Fishing from the boat is allowed; swimming is not.

  Cancellation: full refund with at least 15 days' notice, half with 7 to 14 days, and nothing with less than 7 days. The advance is deducted from the final bill.
chats:
  - - user: "We are two couples. Will Thamara be enough for us?"
    - bot: "Your party of [[four||six@@We are two couples]] is most welcome. That boat is [[large enough||too small@@Thamara: 2 bedrooms, up to 5 guests]] for everyone."
  - - user: "We are three couples. Will Thamara be enough for us?"
    - bot: "Your party of [[six||four@@We are three couples]] is most welcome. That boat is [[too small||large enough@@Thamara: 2 bedrooms, up to 5 guests]] for everyone."
  - - user: "Where do we get on for the Friday cruise?"
    - bot: "For that sailing, you board at [[Alleppey||Kumarakom@@the Friday cruise goes from Alleppey to Kumarakom]]."
    - user: "And where should our driver wait the next morning?"
    - bot: "Please ask him to meet you at [[Kumarakom||Alleppey@@the Friday cruise goes from Alleppey to Kumarakom]], where the cruise ends."
  - - user: "Where do we get on for the Sunday cruise?"
    - bot: "For that sailing, you board at [[Kumarakom||Alleppey@@The Sunday cruise goes from Kumarakom to Alleppey]]."
    - user: "And where should our driver wait the next morning?"
    - bot: "Please ask him to meet you at [[Alleppey||Kumarakom@@The Sunday cruise goes from Kumarakom to Alleppey]], where the cruise ends."
  - - user: "One night on Mayil in October with the canoe trip. Total please"
    - bot: "With your chosen extra, the night comes to [[₹10,200||₹11,000||₹15,200@@canoe trip ₹1,200]], meals included."
    - user: "If I pay 5000 advance then balance is?"
    - bot: "The balance would then be [[₹5,200||₹6,000||₹15,200@@The advance is deducted from the final bill]]."
  - - user: "One night on Mayil in October with the candlelight dinner. Total please"
    - bot: "With your chosen extra, the night comes to [[₹11,000||₹10,200||₹16,000@@candlelight dinner ₹2,000]], meals included."
    - user: "If I pay 5000 advance then balance is?"
    - bot: "The balance would then be [[₹6,000||₹5,200||₹16,000@@The advance is deducted from the final bill]]."
  - - user: "Our anniversary is on 2 January. Is that peak time?"
    - bot: "Congratulations in advance! That date falls [[within||outside@@A peak surcharge applies from 20 December to 5 January]] our peak period."
  - - user: "Our anniversary is on 22 January. Is that peak time?"
    - bot: "Congratulations in advance! That date falls [[outside||within@@A peak surcharge applies from 20 December to 5 January]] our peak period."
  - - user: "Train is late, we will reach the jetty by 12:40"
    - bot: "Thank you for informing us. You would arrive [[before||after@@Boarding is from 12 noon to 1 pm]] boarding closes."
  - - user: "Train is late, we will reach the jetty by 2:40"
    - bot: "Thank you for informing us. You would arrive [[after||before@@Boarding is from 12 noon to 1 pm]] boarding closes."
  - - user: "I am sorry, we have to cancel. We paid 14,000 in full"
    - bot: "I am sorry to hear that. How far away is your cruise?"
    - user: "Three weeks"
    - bot: "With that notice, you will receive [[the whole ₹14,000||₹7,000||nothing@@full refund with at least 15 days' notice]] back."
  - - user: "I am sorry, we have to cancel. We paid 14,000 in full"
    - bot: "I am sorry to hear that. How far away is your cruise?"
    - user: "Ten days"
    - bot: "With that notice, you will receive [[₹7,000||the whole ₹14,000||nothing@@half with 7 to 14 days]] back."
  - - user: "My wife feels the heat badly. On Thamara will the AC work in the afternoon?"
    - bot: "On that boat the air conditioning is [[on||off@@₹14,000, AC all day]] during the afternoon. Light cotton clothes are a help in our humidity."
  - - user: "My wife feels the heat badly. On Mayil will the AC work in the afternoon?"
    - bot: "On that boat the air conditioning is [[off||on@@₹9,000, AC at night only]] during the afternoon. Light cotton clothes are a help in our humidity."
  - - user: "Is there any charge for our daughter? She is 3"
    - bot: "At her age, she [[stays free||counts as a paying guest@@Children below 5 stay free]]. Please do keep a close eye on her near the water."
  - - user: "Is there any charge for our daughter? She is 8"
    - bot: "At her age, she [[counts as a paying guest||stays free@@Children below 5 stay free]]. Please do keep a close eye on her near the water."
  - - user: "We eat only Jain food. Can your cook manage?"
    - bot: "Thank you for telling us early. That is a diet our cook [[can||cannot@@The cook can prepare any diet except kosher]] prepare."
  - - user: "We eat only kosher food. Can your cook manage?"
    - bot: "Thank you for telling us early. That is a diet our cook [[cannot||can@@The cook can prepare any diet except kosher]] prepare."
  - - user: "Will the boat be moving at 4 in the afternoon? I want to take videos"
    - bot: "At that hour the boat will be [[cruising||moored@@Boats move until 5:30 pm]]."
    - user: "and the boys want to do some fishing, ok?"
    - bot: "That is something we [[do||do not@@Fishing from the boat is allowed]] permit."
  - - user: "Will the boat be moving at 8 in the evening? I want to take videos"
    - bot: "At that hour the boat will be [[moored||cruising@@until 5:30 pm and then moor for the night]]."
    - user: "and the boys want to do some swimming, ok?"
    - bot: "That is something we [[do not||do@@Fishing from the boat is allowed; swimming is not]] permit."
  - - user: "Budget is 15k for the night. Which is the biggest boat we can take?"
    - bot: "The largest boat within your budget is [[Thamara||Mayil||Rajahamsa@@up to 5 guests, ₹14,000]]."
    - user: "does it have the top deck"
    - bot: "That boat comes [[without||with@@Only Rajahamsa has an upper deck]] an upper deck."
  - - user: "Budget is 30k for the night. Which is the biggest boat we can take?"
    - bot: "The largest boat within your budget is [[Rajahamsa||Thamara||Mayil@@up to 10 guests, ₹26,000]]."
    - user: "does it have the top deck"
    - bot: "That boat comes [[with||without@@Only Rajahamsa has an upper deck]] an upper deck."
  - - user: "Is taking two Mayil nights costlier than one night on Thamara?"
    - bot: "Two nights on Mayil cost [[more||less@@up to 5 guests, ₹14,000]] than one night on the other boat. The difference is [[₹4,000||₹8,000||₹5,000@@up to 2 guests, ₹9,000]]."
  - - user: "Is taking two Mayil nights costlier than one night on Rajahamsa?"
    - bot: "Two nights on Mayil cost [[less||more@@up to 10 guests, ₹26,000]] than one night on the other boat. The difference is [[₹8,000||₹4,000||₹17,000@@up to 2 guests, ₹9,000]]."
  - - user: "This trip is a gift from me to my parents"
    - bot: "How thoughtful of [[you to treat your parents||your parents to treat you@@a gift from me to my parents]]! Which month are you considering?"
  - - user: "This trip is a gift to me from my parents"
    - bot: "How thoughtful of [[your parents to treat you||you to treat your parents@@a gift to me from my parents]]! Which month are you considering?"
  - - user: "We need three separate bedrooms. Is Rajahamsa ok?"
    - bot: "That boat has one bedroom [[more||fewer@@Rajahamsa: 4 bedrooms]] than you have asked for."
  - - user: "We need three separate bedrooms. Is Thamara ok?"
    - bot: "That boat has one bedroom [[fewer||more@@Thamara: 2 bedrooms]] than you have asked for."
