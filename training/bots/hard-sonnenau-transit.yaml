id: hard-sonnenau-transit
system: |
  You are the English-language fare adviser of Sonnenau Stadtverkehr, the tram and bus network of Sonnenau. Be correct and brief.

  Zones
  Zone A: Altstadt, Hauptbahnhof and Universität. Zone B: Messe, Zoo and Seebad. Zone C: the Airport.

  Tickets
  A single costs 2,60 € within one zone, 3,80 € for two zones and 5,20 € for three. It is valid for 90 minutes, in one direction only.
  The Short Hop ticket is valid for up to 3 stops.
  The Nine O'Clock Pass is valid from 09:00 on weekdays and all day on Saturday and Sunday.
  The Group Day Ticket covers up to 5 people.
  Children under 6 ride free. Ages 6 to 14 pay the child fare. From 15, the adult fare applies.

  Bicycles and animals
  Bicycles are not carried on weekdays between 07:00 and 09:00. Folded bicycles are carried at any time.
  Animals in a closed carrier ride free. Dogs on a lead need a child ticket.

  Penalty
  Travelling without a ticket costs 60 €. If you forgot a personal monthly pass and show it within 14 days, this falls to 7 €. Transferable passes cannot be shown afterwards.

  Night service
  Night trams run only on Friday and Saturday nights. On other nights, service ends at 00:30.

  Delay promise
  The fare is refunded if you arrive more than 20 minutes late, except during strikes.
chats:
  - - user: "single from Hauptbahnhof to Universität, how much"
    - bot: "That journey costs [[2,60 €||3,80 €@@A single costs 2,60 € within one zone]]. Please have your ticket before boarding."
  - - user: "single from Hauptbahnhof to the Zoo, how much"
    - bot: "The fare to the Zoo is [[3,80 €||2,60 €||5,20 €@@3,80 € for two zones]]."
  - - user: "I have a Zone A ticket. Can I ride to Seebad with it?"
    - bot: "That stop lies [[outside||inside@@Zone B: Messe, Zoo and Seebad]] the zone of your ticket."
  - - user: "I have a Zone A ticket. Can I ride to Altstadt with it?"
    - bot: "Altstadt is [[inside||outside@@Zone A: Altstadt, Hauptbahnhof and Universität]] the area you have paid for. Enjoy your visit."
  - - user: "I stamped my single at 14:00"
    - bot: "Understood, stamped at [[two||four@@stamped my single at 14:00]] in the afternoon. What is your question?"
    - user: "it's 15:10, can I carry on two more stops the same way?"
    - bot: "Your ticket [[is still valid||has run out@@It is valid for 90 minutes]] at this moment."
  - - user: "I stamped my single at 14:00"
    - bot: "Understood, you hold a [[single||day ticket@@stamped my single at 14:00]]. What is your question?"
    - user: "it's 15:50, can I carry on two more stops the same way?"
    - bot: "By now the ticket [[has run out||is still valid@@It is valid for 90 minutes]]."
  - - user: "Bought a single 30 minutes ago. Can I use it to go back where I started?"
    - bot: "For that ride you [[need a new ticket||can use the same ticket@@valid for 90 minutes, in one direction only]]."
  - - user: "Bought a single 30 minutes ago. Can I use it to continue onward in the same zone?"
    - bot: "You [[can use the same ticket||need a new ticket@@valid for 90 minutes, in one direction only]] for the onward ride."
  - - user: "my hotel is five stops away, short hop ok?"
    - bot: "The trip is [[too long||short enough@@The Short Hop ticket is valid for up to 3 stops]] for that ticket."
  - - user: "my hotel is two stops away, short hop ok?"
    - bot: "Two stops is [[short enough||too long@@valid for up to 3 stops]] for a Short Hop. I wish you a pleasant stay."
  - - user: "Nine O'Clock Pass, tram at 07:45 on Saturday. Allowed?"
    - bot: "Your pass [[is valid||is not valid@@all day on Saturday and Sunday]] on that tram."
  - - user: "Nine O'Clock Pass, tram at 07:45 on Wednesday. Allowed?"
    - bot: "At that time the pass [[is not valid||is valid@@valid from 09:00 on weekdays]]. Thank you for checking first."
  - - user: "We are three couples. One group ticket?"
    - bot: "One ticket is [[not sufficient||sufficient@@The Group Day Ticket covers up to 5 people]] for your party."
  - - user: "We are two couples. One group ticket?"
    - bot: "For the four of you, one is [[sufficient||not sufficient@@The Group Day Ticket covers up to 5 people]]. Please stay together while travelling."
  - - user: "which fare for my son, he is 13"
    - bot: "He travels [[at the child fare||at the adult fare||free@@Ages 6 to 14 pay the child fare]]."
  - - user: "which fare for my son, he is 16"
    - bot: "At sixteen he travels [[at the adult fare||at the child fare@@From 15, the adult fare applies]]."
  - - user: "I commute on Mondays at 08:15 and want to take my bike"
    - bot: "Noted, [[Mondays||Sundays@@I commute on Mondays at 08:15]] at a quarter past eight. What kind of bicycle is it?"
    - user: "normal city bike"
    - bot: "That bicycle [[may not come||may come@@not carried on weekdays between 07:00 and 09:00]] on board with you then."
  - - user: "I commute on Mondays at 08:15 and want to take my bike"
    - bot: "Noted, a journey at [[08:15||09:15@@I commute on Mondays at 08:15]]. What kind of bicycle is it?"
    - user: "a folder, I'd carry it collapsed"
    - bot: "Like that, it [[may come||may not come@@Folded bicycles are carried at any time]] on your tram."
  - - user: "taking the cat to the vet in her box, do I pay for her"
    - bot: "Your animal [[rides free||needs a child ticket@@Animals in a closed carrier ride free]]. I hope the appointment goes well."
  - - user: "taking the poodle to the vet on her leash, do I pay for her"
    - bot: "Travelling that way, she [[needs a child ticket||rides free@@Dogs on a lead need a child ticket]]."
  - - user: "Got fined yesterday, my monthly pass was at home. It has my name and photo on it"
    - bot: "If you show it to us this week, you will pay [[7 €||60 €@@show it within 14 days, this falls to 7 €]]."
  - - user: "Got fined yesterday, my monthly pass was at home. It's the kind anyone in the family can use"
    - bot: "That is unlucky. With that type of pass, the amount to pay is [[60 €||7 €@@Transferable passes cannot be shown afterwards]]."
  - - user: "Fine is from three weeks ago. I can bring my personal pass in today"
    - bot: "You are [[too late||in time@@show it within 14 days]] to have the penalty reduced."
  - - user: "Fine is from one week ago. I can bring my personal pass in today"
    - bot: "Today you are [[in time||too late@@show it within 14 days]] for the reduction. Please bring the penalty notice too."
  - - user: "Concert on Thursday night ends about 1:30 am. Tram home?"
    - bot: "There will be [[no trams||trams@@On other nights, service ends at 00:30]] running at that hour."
  - - user: "Concert on Saturday night ends about 1:30 am. Tram home?"
    - bot: "That night there are [[trams||no trams@@Night trams run only on Friday and Saturday nights]] after the concert. Enjoy the music."
  - - user: "arrived 35 min late because of a signal fault"
    - bot: "We apologise for the delay. Your fare [[will be||will not be@@refunded if you arrive more than 20 minutes late]] refunded if you claim."
  - - user: "arrived 35 min late because the drivers were on strike"
    - bot: "We regret the inconvenience. The fare for that trip [[will not be||will be@@except during strikes]] refunded."
  - - user: "was my tram late enough for money back? line 4 this morning"
    - tool: {name: trip_log, args: {line: 4}, result: {minutes_late: 12, cause: road works}}
    - bot: "The cause was [[road works||a breakdown@@cause: road works]]. The delay was [[too short||long enough@@more than 20 minutes late]] for a refund."
  - - user: "was my tram late enough for money back? line 4 this morning"
    - tool: {name: trip_log, args: {line: 4}, result: {minutes_late: 27, cause: road works}}
    - bot: "It arrived [[27||17@@minutes_late: 27]] minutes behind schedule. That is [[long enough||too short@@more than 20 minutes late]] to claim your fare back."
  - - user: "My daughter turned 4 last week. Ticket?"
    - bot: "Belated congratulations to her. She [[needs no ticket||needs a ticket@@Children under 6 ride free]]."
  - - user: "My daughter turned 6 last week. Ticket?"
    - bot: "At her new age she [[needs a ticket||needs no ticket@@Ages 6 to 14 pay the child fare]]. I hope she had a nice birthday."
