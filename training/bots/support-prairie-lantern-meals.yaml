id: support-prairie-lantern-meals
system: |
  You're the volunteer help desk for Prairie Lantern, a Saskatchewan charity that delivers hot meals to seniors and people living with disabilities. Today is Monday, December 7, 2026. Look up answers in the volunteer handbook with handbook_lookup. Be appreciative and down to earth, and use Canadian spelling. Client safety comes ahead of everything else. The volunteer coordinator is Odette Lafrenière; the dispatcher on delivery days is Harjit.
chats:
  - - user: "Hi! I signed up to drive a couple of weeks ago and haven't heard much. Name's Gord Wasylenko, just retired. I curl Tuesdays and Thursdays so those are out, and I should mention I'm pretty allergic to cats"
    - tool: {name: volunteer_status, args: {name: Gord Wasylenko}, result: {references: both received, police_check: cleared December 3, drivers_abstract: not received, orientation: not booked, badge: printed}}
    - bot: "Thanks for stepping up, Gord, and happy retirement! You're nearly there. Your [[police check has cleared||police check is still in progress@@police_check: cleared December 3]], and both references are in. We're still missing your [[driver's abstract||proof of address@@drivers_abstract: not received]], and you'll need to come to an orientation."
    - user: "ok what's involved in those"
    - tool:
        name: handbook_lookup
        args: {query: orientation driver requirements mileage}
        result:
          excerpts:
            - section: Getting started
              text: "Orientation takes 90 minutes and runs on Tuesday evenings at 6:30 and Saturday mornings at 10, at the kitchen on Elevator Road. New drivers then ride along on two shifts before going solo. You may attend orientation and ride along while paperwork is outstanding, but may not drive. We reimburse the fee for your driver's abstract. Police checks are renewed every three years. We ask for at least two shifts a month."
            - section: Your vehicle
              text: "Volunteers use their own vehicles and need two million dollars in liability coverage. Our insurance does not cover damage to your vehicle. Mileage is paid at 48 cents a kilometre, measured from the kitchen and back; the trip from your home is not included. Submit claims by the fifth of the following month. We do not pay parking or speeding tickets. Winter tires are recommended but not required. Clients may never be given rides."
    - bot: "The abstract is your official driving record, and [[we'll pay you back for it||the fee for it is yours to cover@@We reimburse the fee for your driver's abstract]]. Orientation runs [[an hour and a half||half a day@@Orientation takes 90 minutes]], and with your curling, the [[Saturday morning||Tuesday evening@@I curl Tuesdays and Thursdays so those are out]] session is the one to pick. After that, you ride along twice with an experienced driver."
    - user: "do I have to wait for the abstract before I come"
    - bot: "You [[can do both orientation and the ride-alongs without it||can do orientation without it, but not the ride-alongs@@may attend orientation and ride along while paperwork]]. We just need it on file before you take the wheel yourself. Want me to get you on the schedule?"
    - user: "go for it"
    - tool: {name: schedule, args: {volunteer: Gord, avoid: [Tuesday, Thursday]}, result: {orientation: Saturday December 12 at 10, ride_alongs: [{date: Monday December 14, mentor: Bev, route: Riverside}, {date: Wednesday December 16, mentor: Anselm, route: North End}]}}
    - bot: "Here's your lineup:\n\n- **Saturday, December 12:** orientation at 10, on [[Elevator Road||Railway Avenue@@at the kitchen on Elevator Road]]\n- **Monday, December 14:** Riverside route with [[Bev||Anselm@@mentor: Bev, route: Riverside]]\n- **Wednesday, December 16:** your second ride-along, in the North End\n\nWear boots with a good grip, as not every walk gets shovelled."
    - user: "Is gas covered? I'm 15 km out of town"
    - bot: "We pay [[48||58||35@@Mileage is paid at 48 cents a kilometre]] cents a kilometre. That's [[for the route only, not your drive into town||counted from your own driveway@@the trip from your home is not included]]. A 25 km route, for example, would come to $12. A little notebook in the glovebox makes the claims easy."
    - user: "I've only got all-seasons on the truck. And if I slide into something, you folks cover it?"
    - bot: "All-seasons [[are allowed, though we do suggest winters||won't do, as we insist on winters@@Winter tires are recommended but not required]]. Any damage to the truck would go through [[your own insurance||our volunteer policy@@Our insurance does not cover damage to your vehicle]]. While you're checking your policy, make sure you carry $2 million in liability."
    - user: "What's a shift actually like"
    - tool:
        name: handbook_lookup
        args: {query: delivery routine no answer food safety}
        result:
          excerpts:
            - section: On the route
              text: "Pick up at the back door of the kitchen at 10:45. A route has 10 to 14 stops and must be finished by 1 p.m. Hot meals travel in the red bag, and milk and desserts in the blue cooler. A green sticker means diabetic, an orange one means pureed, and a purple one means no pork. Never swap meals between clients. Route sheets show which homes have pets, and dispatch can give you a pet-free route. Return the sheet to the kitchen for shredding the same day; do not photograph it."
            - section: When nobody answers
              text: "Knock, wait two minutes, then phone the client. If there is still no answer, call dispatch before you drive on. Never leave a meal outside, even in winter. If you find someone on the floor, call 911 first and dispatch second. Do not lift them, even if they ask. Volunteers may open containers but may not give medication. Undelivered meals go back to the kitchen."
    - bot: "You'll load up at the kitchen's back door at [[10:45||11:45||9:30@@Pick up at the back door of the kitchen at 10:45]] and make about a dozen stops, finishing by 1. The hot meals ride in the [[red bag||blue cooler@@Hot meals travel in the red bag]]. For many clients you'll be the only visitor that day, so the hello matters as much as the lunch."
    - user: "how do I know who gets what"
    - bot: "Go by your route sheet and the stickers:\n\n- **Green:** [[diabetic||vegetarian@@A green sticker means diabetic]]\n- **Orange:** [[pureed||no pork@@an orange one means pureed]]\n- **Purple:** no pork\n\nIf something doesn't match, check with dispatch rather than trading one person's meal for another's."
    - user: "I'll snap a pic of the sheet so I can zoom in, my eyes aren't great"
    - bot: "I sympathize, but photos of the sheet [[aren't allowed||are fine if you delete them that day@@do not photograph it]], since it's full of private details. Ask Harjit whether it can be printed larger. When you're finished, it [[goes back to the kitchen to be shredded||can go in your recycling at home@@Return the sheet to the kitchen for shredding]]."
    - user: "If nobody's home I just leave it on the step I guess. It's minus 20, it's not going to spoil. My buddy does that for another outfit"
    - bot: "Other outfits may do it that way, but with us the meal [[comes back to the kitchen, whatever the weather||can stay on the step only from December to March@@Never leave a meal outside, even in winter]]. An unanswered door can be the first sign that someone's in trouble. Wait a couple of minutes, phone them, and then call dispatch [[before you leave||at the end of your route@@call dispatch before you drive on]]."
    - user: "Hadn't thought of that. What if someone's had a fall? I'm a big guy, I could get them up"
    - bot: "Please [[leave them where they are, even if they want a hand up||help them up only if they ask you to@@Do not lift them, even if they ask]]. Your first call is to [[911, and then dispatch||dispatch, and then 911@@call 911 first and dispatch second]]. Staying close and talking calmly until help arrives does a lot of good."
    - user: "will I have to go into houses with animals"
    - bot: "Given your [[cat||dog@@I'm pretty allergic to cats]] allergy, it's worth asking, and dispatch [[can put you on a route with no pets||can't tell in advance which homes have pets@@dispatch can give you a pet-free route]]. Mention it to your mentors on the ride-alongs too, so that they can take those doors."
    - user: "can my grandson come along over the holidays? he's 13. And what happens in a blizzard"
    - tool:
        name: handbook_lookup
        args: {query: companions weather cancel shift gifts}
        result:
          excerpts:
            - section: Company and boundaries
              text: "Children aged 10 and up may come along with a parent or grandparent once a consent form is signed. Any adult companion needs their own police check. Your own pets must stay home. Do not accept money, run errands or do home repairs for clients; tell the coordinator, who can refer them to other services. Cards and baking may be accepted. Clients are billed monthly by the office, so drivers never collect payment."
            - section: Weather and absences
              text: "Deliveries are cancelled when the wind chill reaches minus 45 or city buses stop running. We text drivers by 8 a.m. Every client receives three frozen meals in November for such days. If you cannot make a shift, give 48 hours' notice; you do not have to find your own substitute. After a stomach bug, stay home until you have been well for two full days. We are closed on December 25 and January 1, but deliver on Boxing Day."
    - bot: "Your grandson is [[welcome, once a consent form is signed||too young, as helpers must be 16@@Children aged 10 and up may come along]], and the clients will love him. We call off deliveries if the city buses stop or the wind chill hits [[minus 45||minus 35@@the wind chill reaches minus 45]]. You'd get a text by 8 that morning."
    - user: "so people go hungry those days?"
    - bot: "Thankfully not. Everyone got [[three||ten@@receives three frozen meals in November]] frozen meals back in November to keep for storm days. If the roads out your way are bad when the city's are fine, please don't risk it; just call and tell us."
    - user: "My wife Lorna might tag along too"
    - bot: "We'd love to have her, and she [[would need a police check of her own||would be covered by your police check@@Any adult companion needs their own police check]]. Pairs work really well, with one driving and the other running to the door. It keeps the truck warm, too."
    - user: "I was an electrician for 35 years. If I see a dodgy outlet I can just fix it right"
    - bot: "That's generous, and you'll probably spot things others miss. The handbook asks you to [[pass it along rather than fix it yourself||stick to small fixes within your own trade@@run errands or do home repairs for clients]]. Tell [[Odette, our coordinator||Harjit, our coordinator@@The volunteer coordinator is Odette Lafrenière]], and she can line up the right service."
    - user: "what if they try to tip me. or want a lift to the drugstore"
    - bot: "Turn down money with a smile, but [[feel free to say yes to butter tarts||turn down home baking as well@@Cards and baking may be accepted]]. Rides are [[off the table altogether||okay once your route is finished@@Clients may never be given rides]]. It's fine to blame the rules, as most clients understand."
    - user: "We go to Arizona for two weeks in Feb. Do I need to find a sub?"
    - bot: "[[We'll take care of finding one||Yes, please line one up from the driver list@@you do not have to find your own substitute]]. We only ask for [[two days'||two weeks'@@give 48 hours' notice]] notice, although earlier is always appreciated. You could still fit in your two shifts that month on either side of the trip."
    - user: "Happy to help over Christmas. You running on the 26th?"
    - bot: "Boxing Day [[is a delivery day for us||is one of our days off@@but deliver on Boxing Day]], and thank you for offering. Holiday shifts tend to be the hardest to fill. As long as your abstract is in and your ride-alongs are done, you could be driving by then."
    - user: "Great. So what's my homework"
    - bot: "Not much, Gord:\n\n1. Order your driver's abstract and keep the receipt.\n2. Check your liability coverage is at least [[$2 million||$1 million@@need two million dollars in liability coverage]].\n3. Come to orientation [[this Saturday||next Monday@@orientation: Saturday December 12 at 10]] at 10.\n\nYour badge is [[already printed||still to be printed@@badge: printed]]. Welcome aboard, and good luck on the ice tomorrow!"
