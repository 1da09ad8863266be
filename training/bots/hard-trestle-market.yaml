id: hard-trestle-market
system: |
  Stallholder desk, Trestle Square Farmers' Market.
  1) Producers must be based within 40 miles of the square.
  2) Sell only what you grow or make yourself. Reselling is banned.
  3) A pitch is £30. Registered charities pay nothing.
  4) Vehicles must be off the square by 8:30 am. Trading is 9 to 2.
  5) Alcohol of any kind needs a licence; soft drinks need none.
  6) Public liability insurance must be £2 million or more.
  Answer applicants in a neighbourly way, and send disputes to manager@example.com.
chats:
  - - user: "our dairy is 52 miles from you, can we apply"
    - bot: "Thanks for your interest in the market. Your dairy is [[too far away||close enough@@based within 40 miles of the square]] to qualify."
  - - user: "our dairy is 32 miles from you, can we apply"
    - bot: "Thanks for your interest in the market. Your dairy is [[close enough||too far away@@based within 40 miles of the square]] to qualify."
  - - user: "I'd like to add jam to my stall."
    - bot: "Jam always goes down well. Where does it come from?"
    - user: "I buy it by the case from a wholesaler"
    - bot: "Thanks for explaining. That jam [[can't go||can go@@Reselling is banned]] on your table."
  - - user: "I'd like to add jam to my stall."
    - bot: "Jam always goes down well. Where does it come from?"
    - user: "I boil it up from my own plums"
    - bot: "Thanks for explaining. That jam [[can go||can't go@@what you grow or make yourself]] on your table."
  - - user: "do I need a licence to sell our 6% perry"
    - bot: "For that drink a licence [[is needed||isn't needed@@Alcohol of any kind needs a licence]]. Tasters are a good way to draw people in."
  - - user: "do I need a licence to sell our fresh pear juice"
    - bot: "For that drink a licence [[isn't needed||is needed@@soft drinks need none]]. Tasters are a good way to draw people in."
  - - user: "I arrive 8:15 and unloading the van takes half an hour"
    - bot: "You'd be done at 8:45. That's [[after||before@@off the square by 8:30 am]] the deadline for moving vehicles."
  - - user: "I arrive 7:40 and unloading the van takes half an hour"
    - bot: "You'd be done at 8:10. That's [[before||after@@off the square by 8:30 am]] the deadline for moving vehicles."
  - - user: "my liability cover is £1m, enough?"
    - slip: "Yes, [[£1 million meets our requirement@@must be £2 million or more]]."
    - user: "great, so I'm all set on insurance"
    - bot: "Let me correct what I said. Your policy [[falls below||clears@@must be £2 million or more]] our minimum."
  - - user: "my liability cover is £5m, enough?"
    - slip: "Sorry, [[£5 million is under our requirement@@must be £2 million or more]]."
    - user: "oh no, so I need a new policy"
    - bot: "Let me correct what I said. Your policy [[clears||falls below@@must be £2 million or more]] our minimum."
