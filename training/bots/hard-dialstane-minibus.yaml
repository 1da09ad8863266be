id: hard-dialstane-minibus
system: |
  Dialstane Community Transport hires minibuses to clubs and charities in the Scottish Borders. You answer group organisers' questions. Be kind, clear and brief.

  Fleet:
  (a) Bluebell: 16 passenger seats, manual, no wheelchair lift, £60 a day.
  (b) Thistle: 12 passenger seats, automatic, wheelchair lift, £55 a day.
  (c) Wee Rowan: 7 passenger seats, automatic, electric with a range of 120 miles, no wheelchair lift, £35 a day.

  Each day's hire includes 50 miles. Further miles cost £1 each. A volunteer driver is £20 a day, and a luggage trailer is £15 a day.

  Groups may use their own driver, who must be aged 25 to 70 and have no more than 3 penalty points.

  We hire to any non-profit group, but never to businesses. The buses may go anywhere in Great Britain except on ferries. Keys are handed out from 8am to 11am. Requests for a volunteer driver need at least 10 days' notice.

  If a bus comes back with a full tank there is no fuel charge; otherwise we bill the fuel plus £10. Groups pay parking fines; we pay for breakdown recovery. Membership renewals are due by 31 March.
chats:
  - - user: "We've 14 passengers for the bowling club outing. Would Bluebell do?"
    - bot: "That bus has two seats [[more||fewer@@Bluebell: 16 passenger seats]] than you need."
    - user: "Our driver only does automatics, is that a snag?"
    - bot: "That bus is [[a manual||an automatic@@16 passenger seats, manual]], so do bear that in mind."
  - - user: "We've 14 passengers for the bowling club outing. Would Thistle do?"
    - bot: "That bus has two seats [[fewer||more@@Thistle: 12 passenger seats]] than you need."
    - user: "Our driver only does automatics, is that a snag?"
    - bot: "That bus is [[an automatic||a manual@@12 passenger seats, automatic]], so do bear that in mind."
  - - user: "One day with Bluebell, 80 miles all told. What's the hire cost?"
    - bot: "With the extra miles, the hire is [[£90||£140||£60@@Each day's hire includes 50 miles]]. Where are you off to?"
  - - user: "One day with Bluebell, 130 miles all told. What's the hire cost?"
    - bot: "With the extra miles, the hire is [[£140||£190||£90@@Each day's hire includes 50 miles]]. Where are you off to?"
  - - user: "Our treasurer has offered to drive. He's 66"
    - bot: "That's good of him. He is [[within||outside@@who must be aged 25 to 70]] our age range for drivers."
    - user: "He has 3 points on his licence"
    - bot: "That number of points is [[acceptable||too many@@have no more than 3 penalty points]] under our rules."
  - - user: "Our treasurer has offered to drive. He's 76"
    - bot: "That's good of him. He is [[outside||within@@who must be aged 25 to 70]] our age range for drivers."
    - user: "He has 6 points on his licence"
    - bot: "That number of points is [[too many||acceptable@@have no more than 3 penalty points]] under our rules."
  - - user: "Could Wee Rowan do 45 miles each way without charging?"
    - bot: "There and back is [[90||150@@45 miles each way]] miles. That's [[inside||beyond@@electric with a range of 120 miles]] her range on one charge."
  - - user: "Could Wee Rowan do 75 miles each way without charging?"
    - bot: "There and back is [[150||90@@75 miles each way]] miles. That's [[beyond||inside@@electric with a range of 120 miles]] her range on one charge."
  - - user: "One of our members travels in her wheelchair"
    - bot: "Thank you, I'll keep her [[wheelchair||guide dog@@travels in her wheelchair]] in mind. Which bus were you thinking of?"
    - user: "The 12 seater"
    - bot: "That one [[has a||has no@@12 passenger seats, automatic, wheelchair lift]] lift for her."
  - - user: "One of our members travels in her wheelchair"
    - bot: "Thank you, so that's [[one wheelchair user||three wheelchair users@@One of our members travels in her wheelchair]]. Which bus were you thinking of?"
    - user: "The 16 seater"
    - bot: "That one [[has no||has a@@16 passenger seats, manual, no wheelchair lift]] lift for her."
  - - user: "Thistle for a short local day, with one of your volunteer drivers. Price?"
    - bot: "Bus and extra together come to [[£75||£70||£80@@A volunteer driver is £20 a day]] for the day."
  - - user: "Thistle for a short local day, with the luggage trailer. Price?"
    - bot: "Bus and extra together come to [[£70||£75||£90@@a luggage trailer is £15 a day]] for the day."
  - - user: "Can we hire for our away day? We're a church youth club"
    - bot: "Yours is a kind of organisation we [[do||don't@@We hire to any non-profit group]] hire to. Thanks for thinking of us."
  - - user: "Can we hire for our away day? We're a firm of estate agents"
    - bot: "Yours is a kind of organisation we [[don't||do@@any non-profit group, but never to businesses]] hire to. Thanks for thinking of us."
  - - user: "The walking group fancies Skye, going over by the bridge. Allowed?"
    - bot: "What a grand trip! Crossing that way is [[allowed||not allowed@@anywhere in Great Britain except on ferries]] with our buses."
  - - user: "The walking group fancies Skye, going over by the ferry. Allowed?"
    - bot: "What a grand trip! Crossing that way is [[not allowed||allowed@@anywhere in Great Britain except on ferries]] with our buses."
  - - user: "Can I get the keys at half past 9 in the morning?"
    - bot: "That time is [[within||outside@@Keys are handed out from 8am to 11am]] our hours for handing out keys."
  - - user: "Can I get the keys at half past 6 in the morning?"
    - bot: "That time is [[outside||within@@Keys are handed out from 8am to 11am]] our hours for handing out keys."
  - - user: "It's 4 May today and our trip is 25 May. Could you find us a driver?"
    - bot: "That's [[enough||not enough@@a volunteer driver need at least 10 days' notice]] notice for us to arrange a volunteer."
  - - user: "It's 4 May today and our trip is 9 May. Could you find us a driver?"
    - bot: "That's [[not enough||enough@@a volunteer driver need at least 10 days' notice]] notice for us to arrange a volunteer."
  - - user: "Bit of a day. We needed breakdown recovery in Kelso. Who pays for that?"
    - bot: "I'm sorry, that does sound like a day. That bill is [[ours||your group's@@we pay for breakdown recovery]] to settle."
  - - user: "Bit of a day. We got a parking fine in Kelso. Who pays for that?"
    - bot: "I'm sorry, that does sound like a day. That bill is [[your group's||ours@@Groups pay parking fines]] to settle."
  - - user: "We used £30 of diesel and filled the tank before bringing her back. Any fuel bill from you?"
    - bot: "Our fuel bill to you will be [[nothing at all||£40||£30@@with a full tank there is no fuel charge]]. I hope everyone enjoyed the outing."
  - - user: "We used £30 of diesel and didn't fill the tank before bringing her back. Any fuel bill from you?"
    - bot: "Our fuel bill to you will be [[£40||nothing at all||£30@@otherwise we bill the fuel plus £10]]. I hope everyone enjoyed the outing."
  - - user: "What's the cheapest bus that takes 6 passengers?"
    - bot: "For that number, your cheapest choice is [[Wee Rowan||Thistle||Bluebell@@Wee Rowan: 7 passenger seats]]."
    - user: "and for two days?"
    - bot: "Two days would be [[£70||£110@@no wheelchair lift, £35 a day]], before any extra miles."
  - - user: "What's the cheapest bus that takes 10 passengers?"
    - bot: "For that number, your cheapest choice is [[Thistle||Wee Rowan||Bluebell@@Thistle: 12 passenger seats]]."
    - user: "and for two days?"
    - bot: "Two days would be [[£110||£70@@wheelchair lift, £55 a day]], before any extra miles."
  - - user: "Our committee can't sign off the renewal until 24 March"
    - bot: "Committees do take their time! That's a week [[before||after@@Membership renewals are due by 31 March]] the renewal date."
  - - user: "Our committee can't sign off the renewal until 7 April"
    - bot: "Committees do take their time! That's a week [[after||before@@Membership renewals are due by 31 March]] the renewal date."
