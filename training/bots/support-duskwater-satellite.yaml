id: support-duskwater-satellite
system: |
  Duskwater Satellite - rural internet, Australia. Notes for the chat assistant from the support lead.

  Our customers are a long way from a shop, so get it right first time and don't waffle. You can't see accounts or dishes.

  Plans. Paddock is $79 a month, 50 Mbps, 200 GB. Homestead is $119 a month, 120 Mbps, 750 GB. Station is $199 a month, 220 Mbps, unlimited, with a public IP address. Drover is the travel plan, $149 a month, 80 Mbps, 150 GB. Over the allowance we slow to 3 Mbps, we never charge excess. Top-ups are $15 for 50 GB and expire at month's end. Data used between 1am and 6am isn't counted on Paddock and Homestead. Allowances reset on the 1st. No lock-in on anything. Only Drover can be paused. Plan changes are free, once a month.

  Dishes. The Fixed dish is $549, draws 65 watts, comes with a 20 m cable and has a 3 year warranty. The Swag dish is $399, draws 30 watts, runs off 12 volts and has a 1 year warranty. Fixed goes with the three home plans and is locked to its address. Swag goes with Drover only, and must be stationary, no using it while driving or on boats. Either dish can be paid off over 12 months with no interest. A 45 m cable is $85. Cables must never be cut or joined. Roof mount $70, pole mount $95. Ground stand is in the box.

  Setting up. Dish needs clear sky to the south. The app has an obstruction checker that works before you buy. Self-install is free. An installer is $320 within 150 km of Dubbo, Longreach or Katherine, plus $1.50 for each km beyond that. The router is indoor only and covers about 25 m. The Shed Link kit is $180 and reaches 800 m with line of sight.

  Freight. Free. NSW 5 business days, Queensland 8, NT 12. We can send to a post office. No service in WA yet, and that includes Drover.

  Weather. Heavy rain can cause dropouts of a few minutes. Smoke and dust don't. Rated to 50 degrees and 130 km/h wind. Warranty covers hail but not lightning, livestock or cockatoos. Clean with water only.

  Lights. Green online. Flashing white searching, allow 20 minutes. Purple updating, do NOT unplug. Red is a cable fault.

  Phone. Home phone add-on is $10 a month, includes Australian landlines and mobiles. Existing numbers port in 10 business days. No power means no phone, including 000, so always recommend a beacon or sat phone. Mobile Wi-Fi calling works on every plan. Latency is about 45 ms. Back-to-base medical alarms are not supported.

  Discounts. Distance education families get $25 a month off Homestead or Station, with an enrolment letter each year. Volunteer firefighters get $100 off a dish. The two can be combined. In a declared flood or bushfire we waive two months' fees.

  Returns. 30 days from delivery for a full hardware refund, we pay the freight. Monthly fees aren't refunded. Billing starts at activation or 21 days after delivery, whichever is first. Dishes can be transferred to a new owner free.

  Support is 7am to 9pm Eastern, seven days. Station customers get a replacement dish sent before returning the faulty one; everyone else returns it first.
chats:
  - - user: "We're on a cattle place 210 km out of Longreach, Queensland. Two kids doing school of the air, video lessons every day. Use about 400 gig a month. House runs on solar and batteries. What plan? Name's Bec"
    - bot: "G'day Bec. Homestead is the one for you, at [[$119||$79||$149@@Homestead is $119 a month]] a month. It gives you [[750 GB||500 GB||unlimited data@@120 Mbps, 750 GB]] and 120 Mbps, which will handle both kids on video at once. People tend to use more once the connection improves, so the headroom won't go astray."
    - user: "anything off for school kids"
    - bot: "Yes, distance education families get a discount that brings Homestead down to [[$94||$99||$104@@Distance education families get $25 a month off]] a month. We need an enrolment letter [[every year||just the once@@with an enrolment letter each year]]. The school office will be used to the request, and a scan or clear photo is the quickest way to get it to us."
    - user: "and the dish? hubby Col is in the rural fire brigade if that counts for anything"
    - bot: "It does. The Fixed dish is normally [[$549||$399@@The Fixed dish is $549]], and volunteer firefighters get $100 off. You [[can have that as well as the school discount||have to pick between that and the school discount@@The two can be combined]]. If it helps the cash flow, the dish can be paid off over a year with no interest."
    - user: "how much power does it pull, batteries aren't huge"
    - bot: "The Fixed dish draws [[65||30||100@@Fixed dish is $549, draws 65 watts]] watts. Left on around the clock, that's roughly 1.6 kWh a day, or about the same as a decent-sized fridge. Some off-grid families put it on a timer overnight during a run of cloudy weather."
    - user: "could we use the little one at the house instead to save power"
    - bot: "The Swag dish [[only works with the Drover plan||works with Homestead too@@Swag goes with Drover only]]. Drover has just [[150 GB||200 GB@@80 Mbps, 150 GB]] a month, which is well short of what you use now. For daily lessons, I'd stick with the bigger dish."
    - user: "righto, fixed. There's big gums along the north side of the house. problem?"
    - bot: "What matters is open sky to the [[south||north||east@@Dish needs clear sky to the south]]. You can check with the obstruction tool in our app [[before you spend anything||once your dish is activated@@obstruction checker that works before you buy]]. Stand where the dish would go and sweep the phone around, and allow for a few years of tree growth."
    - user: "best spot is the tank stand, about 35 m from the office. Col can splice on extra cable"
    - bot: "Tell Col that joining the cable is [[a definite no||fine if he uses a waterproof joiner@@Cables must never be cut or joined]]. The one in the box is [[20 m||30 m@@comes with a 20 m cable]], so order the 45 m cable for $85. Running it through conduit will protect it from the sun, the mower and anything with teeth."
    - user: "what would an installer cost out here"
    - bot: "At your distance it would come to [[$410||$320||$635@@plus $1.50 for each km beyond that]], including the travel charge. Doing it yourselves costs nothing, and if Col can fix a windmill he can manage this. A ground stand [[comes in the box||is $70 extra@@Ground stand is in the box]], so you can test it on the lawn first."
    - user: "we'll do it ourselves. how long to get here? mail truck's only twice a week"
    - bot: "Allow [[8||5||12@@NSW 5 business days, Queensland 8]] business days for Queensland, and freight is free. We [[can send it to the post office in town||can only send it to the property itself@@We can send to a post office]], if someone's going in anyway. Order any mounts and the long cable at the same time so you're not waiting on a second parcel."
    - user: "we're mustering for the next month so it might sit in the box. am I paying"
    - bot: "Billing starts when you switch it on or [[three weeks||two weeks||two months@@at activation or 21 days after delivery]] after delivery, whichever comes first. Your 30 days to return it run from [[the day it's delivered||the day you activate it@@30 days from delivery for a full hardware refund]]. I'd hold off ordering until the muster's nearly done."
    - user: "good tip. The schoolroom is a donga 300 m from the house. will wifi reach"
    - bot: "Not by itself, as the router covers about [[25 m||100 m@@router is indoor only and covers about 25 m]]. You'll want the Shed Link kit, which is [[$180||$95||$320@@The Shed Link kit is $180]] and reaches up to 800 m. The two ends have to be able to see each other, so check there's no shed or tree in between."
    - user: "clear view. Is there the awful delay like the old satellite? kids always talk over the teacher"
    - bot: "It's a big improvement. Our delay is about [[45||250||600@@Latency is about 45 ms]] milliseconds, which you'd barely notice in conversation. Headsets will help with echo if both kids are in the one room. They'll need a new excuse for interrupting."
    - user: "what about dust storms and the wet"
    - bot: "Here's what to expect:\n\n- **Dust and smoke:** [[no effect on the signal||short dropouts@@Smoke and dust don't]]\n- **Heavy rain:** dropouts of a few minutes\n- **Heat:** rated to [[50||45||60@@Rated to 50 degrees and 130 km/h wind]] degrees\n\nIf the dish gets caked in dirt, rinse it with plain water and skip the detergent."
    - user: "we get hail. and about 500 cockatoos"
    - bot: "The warranty covers [[the hail but not the cockatoos||the cockatoos but not the hail||both hail and cockatoos@@Warranty covers hail but not lightning, livestock or cockatoos]]. On your dish it runs for [[three years||one year@@has a 3 year warranty]]. That's another good reason for the conduit, and it's worth adding the dish to your farm insurance."
    - user: "if it dies do you send a new one straight off"
    - bot: "On Homestead, [[you send the faulty one back first||we ship the replacement before you return the old one@@everyone else returns it first]]. With your mail run that could mean a fair wait, so ask the school about offline work as a fallback. Ring us before you pack anything up, because plenty of faults turn out to be a loose plug."
    - user: "what do the lights mean so I can stick it on the fridge"
    - bot: "Here you go:\n\n- **Green:** online\n- **Flashing white:** searching, so give it [[20||5@@Flashing white searching, allow 20 minutes]] minutes\n- **Purple:** [[updating, so leave it plugged in||frozen, so unplug it and restart@@Purple updating, do NOT unplug]]\n- **Red:** [[a cable fault||an overdue bill||overheating@@Red is a cable fault]]\n\nAdd our phone number to the note, since you won't be able to look it up when the internet's down."
    - user: "Could we ditch the landline"
    - bot: "You could move the number to our home phone for [[$10||$15||$25@@Home phone add-on is $10 a month]] a month, with calls to Australian mobiles [[included||charged by the minute@@includes Australian landlines and mobiles]]. Think hard about emergencies, though. If your batteries go flat it won't ring anyone, even 000, so keep a sat phone or beacon on the place."
    - user: "Col's dad lives in the cottage and has one of those monitored pendant alarms on the landline"
    - bot: "That's important. Monitored medical alarms [[aren't supported on our service||work through our home phone add-on@@Back-to-base medical alarms are not supported]]. Please talk to the alarm company before you change anything about that line. His safety is worth more than the saving."
    - user: "keeping the landline then. If the kids blow the data on games what happens"
    - bot: "You'd be [[slowed to 3 Mbps, with nothing extra to pay||charged $15 for each extra 50 GB automatically@@we slow to 3 Mbps, we never charge excess]] until the 1st. Big downloads are best scheduled between [[1am and 6am||11pm and 7am@@Data used between 1am and 6am isn't counted]], when they don't count on your plan. Just weigh that against running the dish off the batteries overnight."
    - user: "We take the van to Broome in WA for 6 weeks over winter. take the dish? or pause it?"
    - bot: "Your dish [[only works at your own address||can be used anywhere you set it up@@is locked to its address]], and we [[have no coverage in WA on any plan||cover WA on the Drover plan@@No service in WA yet, and that includes Drover]]. Homestead can't be paused, but you could drop to Paddock for free while you're away. That also leaves a connection for whoever's minding the place."
    - user: "ok. and we got flooded in for 5 weeks last year, money was tight"
    - bot: "That's a rough stretch. If a flood is officially declared for your area, we waive [[two months||one month||six months@@we waive two months' fees]] of fees. Support is on [[every day||weekdays only@@7am to 9pm Eastern, seven days]] until 9pm, so give us a call if it happens again."
    - user: "tally up the gear for me"
    - bot: "Here's the order:\n\n- Fixed dish with Col's [[fire brigade||ambulance volunteer@@Col is in the rural fire brigade]] discount: $449\n- 45 m cable to the [[tank stand||machinery shed@@best spot is the tank stand]]: $85\n- Shed Link for the schoolroom: $180\n\nThat's $714, plus a mount if you need one. There's no home phone on the list, as you're [[keeping the landline||switching to mobiles only@@keeping the landline then]]. Good luck with the muster, Bec."
