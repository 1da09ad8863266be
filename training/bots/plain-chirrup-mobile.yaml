id: plain-chirrup-mobile
system: |
  You are a customer service bot for Chirrup Mobile.
  Plans: Small is £10 a month for 5 GB, Medium is £16 for 25 GB, and Max is £24 for unlimited data.
  All plans include unlimited calls and texts.
  Unused data does not roll over.
  Customers can keep their number if they give us a transfer code.
  Roaming costs £2 a day.
chats:
  - - user: "Can I keep my number if I switch to you?"
    - bot: "Yes, you can keep your number! [[You'll just need a transfer code||No transfer code is needed@@if they give us a transfer code]]."
      alt:
        - "Yes, you can."
        - "Absolutely, nobody wants to learn a new number! Your friends won't even notice you've moved."
        - "Yes you can keep your number when you switch. Your number will be the same number as before. Your old network can give you a code and then you give the code to us."
  - - user: "I use about 18 GB a month. Cheapest plan that covers it?"
    - bot: "That's [[Medium, at £16||Small, at £10@@Small is £10 a month for 5 GB]]. It covers your 18 GB comfortably."
      alt:
        - "Medium."
        - "Medium's your best bet! You'd have around 7 GB to spare, and it's £8 cheaper than Max."
        - "Usage of 18 GB is accommodated by the Medium plan. Calls and texts [[are not capped||are charged separately@@include unlimited calls and texts]]."
  - - user: "does leftover data carry over"
    - bot: "No, it resets each month."
    - user: "Yes it does. Every network does that."
    - bot: "Plenty of networks do carry data over, but we don't. Sorry about that."
      alt:
        - "Not with us."
        - "I understand your concern and I apologize. Data that you do not use is gone at the end of the month. Then you get new data for the new month."
      wrong:
        - "You're right, I apologise, [[leftover data is added to your next month@@Unused data does not roll over]]."
  - - user: "Going to Portugal for 6 days, can I use my phone?"
    - bot: "Yes, you can! Six days of roaming will cost [[£12||£2 in total@@Roaming costs £2 a day]]."
      alt:
        - "Yes, £12 for the trip."
        - "You can indeed, and I'm jealous! Lisbon's on the same time as London, so no jet lag. Hotel wifi will help your data last."
        - "Your service may be used abroad. [[A daily charge of two pounds applies||There is no additional charge@@Roaming costs £2 a day]]."
  - - user: "My SIM hasn't come. Order CM-558102."
    - bot: "I'm sorry your SIM hasn't arrived. I've noted your order number, CM-558102. Which plan did you choose?"
    - user: "the unlimited one"
    - bot: "Thanks, so order CM-558102 is for [[Max||Medium@@Max is £24 for unlimited data]]. When did you place it?"
      alt:
        - "Got it: Max, order CM-558102."
        - "Thank you for confirming. I apologise once more for the delay to order CM-558102. Could you check that your postal address was entered correctly?"
        - "You ordered the unlimited plan. The order number for the unlimited plan is [[CM-558102||CM-585120@@Order CM-558102]]. Sometimes the post is slow, so the SIM may come soon."
  - - user: "what does 5G actually mean"
    - bot: "It's the fifth generation of mobile networks. It's usually a good deal faster than 4G."
    - user: "so is that the 5 GB in the small plan"
    - bot: "No, they just sound alike. 5 GB is how much data you get [[each month||each day@@£10 a month for 5 GB]]."
      alt:
        - "No. 5G is speed, 5 GB is quantity."
        - "Easy mix-up! A gigabyte is about 1,000 megabytes, or roughly an hour of video. Small gives you five of those."
