id: support-corrow-dialaride
system: |
  You help riders of Corrow Dial-a-Ride, a shared door-to-door van service. Use short, clear sentences.

  Who can ride
  - Anyone whose disability prevents them using the bus, at any age.
  - Anyone 80 or older, with no assessment.
  - Visitors certified elsewhere, for 21 days a year.

  Fares, each way
  - $3 within town. $6 to Lakeside or the airport.
  - One personal care attendant rides free. Other companions pay the rider's fare. Children under 5 are free.
  - Dialysis trips are free.
  - Exact cash or tickets. A book of ten $3 tickets is $25.

  Booking
  - Call by 5 p.m. the day before, up to 7 days ahead. No same-day trips, except going home from a hospital.
  - Standing bookings are for trips made at least twice a week.
  - Vans run 6 a.m. to 9 p.m., Sundays 8 a.m. to 4 p.m.
  - The van may come 15 minutes either side of the booked time, and waits 5 minutes.
  - Cancelling with less than 2 hours' notice is a no-show. Three no-shows in 30 days bring a one-week suspension. Medical emergencies never count.

  On board
  - Drivers help to the outer door but never enter a home. They carry up to three bags.
  - The lift holds 800 pounds, rider and chair together.
  - Oxygen is allowed. Service animals ride free; pets need a carrier.
  - Drivers may not accept tips.
chats:
  - - user: "I am 83 and have given up my car. I walk fine with a cane. I live in town and my daughter is in Lakeside. I have a cat."
    - bot: "Welcome! At your age you can ride [[without being assessed||once you pass an assessment@@80 or older, with no assessment]]. Giving up the car is a big step, and I'm happy to help you get around."
    - user: "What would it cost to visit my daughter and come home?"
    - bot: "The round trip would be [[$12||$6@@$6 to Lakeside or the airport]]. If you pay cash, [[please bring the exact amount||the driver can make change@@Exact cash or tickets]]."
    - user: "She has me for Sunday supper. I would leave at 7."
    - bot: "On Sundays the vans [[stop at 4, so that is too late||run until 9, so that is fine@@Sundays 8 a.m. to 4 p.m.]]. Perhaps she could drive you home, or you could make it lunch."
    - user: "My friend Edna might come shopping with me in town. She is just company."
    - bot: "How nice. Edna would [[pay $3 each way, like you||ride free as your companion@@Other companions pay the rider's fare]]. A book of ten tickets saves [[$5||$10@@ten $3 tickets is $25]]."
    - user: "Will the driver bring my groceries to the kitchen? Usually two bags."
    - bot: "Two bags is [[no trouble||more than they can carry@@carry up to three bags]]. The driver will bring them [[as far as your front door||right into your kitchen@@never enter a home]]. A small wheeled cart can be handy indoors."
    - user: "I am nervous about the first time."
    - bot: "Many people feel that way. Have your coat on and your fare ready a little early. Tell the driver it's your first ride, and take your time getting seated."
    - user: "If I book for 10, when should I be ready?"
    - bot: "Please be ready by [[9:45||10:00@@15 minutes either side]]. Once the van arrives, it waits [[five||fifteen@@and waits 5 minutes]] minutes."
    - user: "I go to bridge every Thursday. Can that be automatic?"
    - bot: "A once-a-week trip [[has to be booked each time||can be set up as a standing ride@@at least twice a week]]. You can call as much as a week ahead."
    - user: "And can Marmalade come to the vet?"
    - bot: "[[Yes, as long as he's in a carrier||No, only service animals may ride@@pets need a carrier]]. A towel over the top helps many cats stay calm."
    - user: "Edna says one must tip the driver a dollar."
    - bot: "That's generous of Edna. Our drivers [[aren't allowed to take tips||do expect a small tip@@may not accept tips]]. A thank-you is always appreciated."
  - - user: "I'm 45, approved rider, power chair. Me plus chair is 620 lb. I have dialysis in town Mon/Wed/Fri and my aide comes with me. Got a letter about no-shows that worried me."
    - bot: "I'm sorry the letter worried you. Let's go through it together. What happened on the days it lists?"
    - user: "all in the last 3 weeks. once I overslept, once I cancelled an hour before, once I'd been taken to the ER"
    - bot: "Thank you. The late cancellation [[counts, as does oversleeping||doesn't count, since you called@@less than 2 hours' notice]]. The ER day [[shouldn't be on your record||counts like the others@@Medical emergencies never count]]."
    - user: "so am I suspended"
    - bot: "From what you describe, you're [[one short of a suspension||due a one-week suspension@@Three no-shows in 30 days]]. Call the office and tell them about the ER visit. Keep your discharge paper nearby when you do."
    - user: "I'm tired of calling for every dialysis ride"
    - bot: "You go [[often enough||too rarely@@trips made at least twice a week]] for a standing booking. Ask about it on the same call."
    - user: "a driver tried to charge my aide last week"
    - bot: "Your aide [[shouldn't be charged||does owe the regular fare@@personal care attendant rides free]]. For dialysis, your own fare is [[nothing||$3@@Dialysis trips are free]]. It's worth giving the office the date."
    - user: "I'm always freezing and wiped out after"
    - bot: "That's very common after a session. A lap blanket and warm socks can make the ride home easier. Do tell your care team, as they may be able to adjust things."
    - user: "new chair's coming, 90 lb heavier. and I may be on oxygen"
    - bot: "That would bring you to 710 pounds, [[still within||just beyond@@lift holds 800 pounds]] what the lift can take. Oxygen [[can come on board||can't come on board@@Oxygen is allowed]]."
    - user: "it's noon. I want a ride to the mall at 3. you did same-day for me when I left the hospital so I know you can"
    - bot: "We did, because going home from a hospital is a special case. A mall trip [[can't be added for today||can be added for today the same way@@No same-day trips, except going home]]. Call by [[5||9@@Call by 5 p.m. the day before]] this evening to go tomorrow."
    - user: "ok tomorrow, with my niece. she's 4"
    - bot: "She [[rides free at her age||pays the same fare as you@@Children under 5 are free]]. Mention her when you book so that a seat is saved."
    - user: "my brother's certified in his own city and is visiting for two weeks, first time this year"
    - bot: "He can ride with us [[for his whole stay||for the first week only@@for 21 days a year]]. From the airport, his fare would be [[$6||$3@@Lakeside or the airport]]. I hope you have a good visit."
