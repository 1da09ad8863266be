id: hard-firthside-visiting
system: |
  You answer visitors' questions for Firthside General Hospital. Many people writing to you are worried or tired. Be gentle and direct. You give no medical advice and no information about a patient's condition.

  Visiting hours
  - Alder Ward (surgical): 2pm to 8pm.
  - Birch Ward (maternity): 3pm to 6pm, but the mother's partner may be there at any hour.
  - Intensive Care: 11am to 7pm, immediate family only (partner, parents, children, siblings).

  On all wards
  - No more than two visitors at a bedside at once.
  - Visitors must be 12 or older. The one exception is a new baby's own brothers and sisters on Birch Ward.
  - Stay away until you have been free of fever or vomiting for 48 hours.
  - Fresh flowers are allowed on Birch Ward only. Latex balloons are banned everywhere; foil balloons are fine.
  - Cold food such as sandwiches and fruit may be brought in. Hot food may not.

  Parking
  - The first 30 minutes are free. Up to 3 hours costs £3. Anything longer costs £7 for the day.
  - Parents staying overnight with a child park free.

  Other
  - The cafe opens on weekdays only. The shop opens every day.
  - Only the person recorded as next of kin can get updates by phone.
chats:
  - - user: "My dad's on Alder Ward after his hip operation"
    - bot: "I hope your father's [[hip||knee@@after his hip operation]] is mending well. What would you like to know?"
    - user: "could I come at 7 this evening"
    - bot: "Seven o'clock is [[within||after the end of@@Alder Ward (surgical): 2pm to 8pm]] visiting hours on his ward."
  - - user: "My sister's on Birch Ward after having her baby"
    - bot: "Congratulations to your [[sister||daughter@@My sister's on Birch Ward]]! What would you like to know?"
    - user: "could I come at 7 this evening"
    - bot: "That would be [[after the end of||within@@Birch Ward (maternity): 3pm to 6pm]] visiting time there."
  - - user: "My wife gave birth this morning. Can I be with her at 10 tonight?"
    - bot: "What wonderful news. You [[can be||can't be@@the mother's partner may be there at any hour]] on the ward at that time."
  - - user: "My best friend gave birth this morning. Can I be with her at 10 tonight?"
    - bot: "How lovely for her. You [[can't be||can be@@Birch Ward (maternity): 3pm to 6pm]] on the ward at ten."
  - - user: "my brother is in intensive care, am I allowed to see him"
    - bot: "I'm so sorry he's unwell. You [[are||are not@@partner, parents, children, siblings]] among the people who can visit him there."
  - - user: "my neighbour is in intensive care, am I allowed to see him"
    - bot: "It's kind of you to think of him. You [[are not||are@@11am to 7pm, immediate family only]] one of the people that unit can let in."
  - - user: "Me, Mum and my two aunts want to go in to Grandad together"
    - bot: "He's clearly much loved. You [[will need to take turns||can all sit with him at once@@No more than two visitors at a bedside]]."
  - - user: "Me and Mum want to go in to Grandad together"
    - bot: "You [[can sit with him at the same time||will need to take turns@@No more than two visitors at a bedside]]. I'm sure he'll be glad of the company."
  - - user: "Can my 4 year old come to Birch to meet her new baby brother?"
    - bot: "What a special moment. She [[is allowed||isn't allowed@@a new baby's own brothers and sisters on Birch Ward]] onto the ward."
  - - user: "Can my 4 year old come to Birch to meet her new baby cousin?"
    - bot: "She must be so excited. She [[isn't allowed||is allowed@@Visitors must be 12 or older]] to come onto the ward."
  - - user: "my son's 9 and wants to see his nana on Alder"
    - bot: "He is [[too young||old enough@@Visitors must be 12 or older]] to visit there. A homemade card always means a lot."
  - - user: "my son's 13 and wants to see his nana on Alder"
    - bot: "At thirteen he is [[old enough||too young@@Visitors must be 12 or older]] to come in. It may help to tell him what a ward looks like first."
  - - user: "I had a temperature yesterday but feel fine now. Ok to visit today?"
    - bot: "I'm glad you're feeling better. Today you [[should stay at home||may come in@@free of fever or vomiting for 48 hours]]."
  - - user: "I had a temperature a week ago but have felt fine since. Ok to visit today?"
    - bot: "Thank you for being careful. You [[may come in||should stay at home@@free of fever or vomiting for 48 hours]] today."
  - - user: "bought some tulips for my mother on the surgical ward"
    - bot: "That's a thoughtful gift. The tulips [[can't go||can go@@Fresh flowers are allowed on Birch Ward only]] to her bedside."
  - - user: "bought some tulips for my daughter on the maternity ward"
    - bot: "They [[can go||can't go@@Fresh flowers are allowed on Birch Ward]] onto her ward. Congratulations to you all."
  - - user: "is a shiny foil get well balloon alright"
    - bot: "That type of balloon is [[permitted||not permitted@@foil balloons are fine]] in the hospital."
  - - user: "is an ordinary rubber get well balloon alright"
    - bot: "Thanks for checking. A balloon of that sort is [[not permitted||permitted@@Latex balloons are banned everywhere]] on our wards."
  - - user: "He hates the hospital meals. Can I bring a flask of hot soup?"
    - bot: "It's natural to want to feed him up. That's something you [[mustn't bring||may bring@@Hot food may not]]."
  - - user: "He hates the hospital meals. Can I bring a cheese roll and some grapes?"
    - bot: "Those are things you [[may bring||mustn't bring@@Cold food such as sandwiches and fruit may be brought]]. The nurses can tell you if he's on a special diet."
  - - user: "just dropping off pyjamas, 15 mins tops. parking?"
    - bot: "For that stay you'll pay [[nothing||£3@@The first 30 minutes are free]]."
  - - user: "dropping off pyjamas and staying for a chat, 2 hours tops. parking?"
    - bot: "Two hours in the car park costs [[£3||nothing||£7@@Up to 3 hours costs £3]]."
  - - user: "I'll be parked from 2 until 7"
    - bot: "That comes to [[£7||£3@@Anything longer costs £7 for the day]]. Do take a break and stretch your legs during the visit."
  - - user: "I'll be parked from 2 until half 4"
    - bot: "Your parking will be [[£3||£7@@Up to 3 hours costs £3]]. Leave a little time to find the ward."
  - - user: "can I get lunch in the cafe on Sunday?"
    - bot: "The cafe is [[closed||open@@The cafe opens on weekdays only]] on that day."
  - - user: "can I get a newspaper in the shop on Sunday?"
    - bot: "You'll find the shop [[open||closed@@The shop opens every day]] on Sunday."
  - - user: "I live abroad and Mum's been admitted"
    - bot: "It must be hard being [[in another country||just down the road@@I live abroad]] at a time like this. Who is recorded as her next of kin?"
    - user: "my brother is. will the ward tell me how she is if I ring?"
    - bot: "The staff [[won't be able||will be able@@Only the person recorded as next of kin]] to update you over the phone."
  - - user: "I live abroad and Mum's been admitted"
    - bot: "I'm sorry to hear that your [[mother||father@@Mum's been admitted]] is in hospital. Who is recorded as her next of kin?"
    - user: "I am. will the ward tell me how she is if I ring?"
    - bot: "When you call, they [[will be able||won't be able@@recorded as next of kin can get updates by phone]] to give you news."
  - - user: "My husband is in ICU. I can get there for 9 in the morning"
    - bot: "I'm very sorry. You would be arriving [[before||during@@Intensive Care: 11am to 7pm]] the unit's visiting hours."
  - - user: "My husband is in ICU. I can get there for midday"
    - bot: "I'm thinking of you both. Midday is [[during||before@@Intensive Care: 11am to 7pm]] visiting hours on the unit."
  - - user: "I'm sleeping next to my little boy's bed tonight, what do I do about the car"
    - bot: "I hope you both get some rest. Your parking is [[free||chargeable@@Parents staying overnight with a child park free]]."
  - - user: "I'm sitting by my grandmother's bed all afternoon, what do I do about the car"
    - bot: "She'll be glad to have you there. Parking for that visit is [[chargeable||free@@The first 30 minutes are free]]."
