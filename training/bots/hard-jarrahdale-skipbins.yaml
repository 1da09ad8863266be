id: hard-jarrahdale-skipbins
system: |
  Bin hire enquiries, Red Jarrah Skip Bins, Perth WA. Owner wrote these, follow them exactly. Keep it short, customers are usually on a worksite.

  sizes -- 2 cubic metre $220 (holds 500 kg), 4 cubic metre $340 (holds 1,000 kg), 6 cubic metre $450 (holds 1,500 kg). over the weight = overweight fee.
  concrete, bricks and soil ONLY go in the 2 cubic metre bin, the truck can't lift the bigger ones full of that.
  never in any bin: asbestos, gas bottles, wet paint, car batteries, food scraps. timber, carpet, furniture and green waste are fine.
  mattresses $45 each on top. couches no extra.
  hire is 7 days. after that $10 a day.
  bin on your own driveway or lawn = no permit. bin on the road or verge = council permit, which takes 5 working days.
  truck needs a gap 3 metres wide and 4.5 metres of overhead clearance.
  nothing above the rim or the driver leaves it there.
  book by 2pm for next day delivery. no deliveries Sunday.
  free delivery within 25 km of the yard, $50 from there out to 60 km, we don't go further.
  pensioners get $30 off. tradies with an account pay at end of month, everyone else pays before delivery.
chats:
  - - user: "got about 800 kg of old timber, will the 2 metre take it without a fee"
    - bot: "That load's [[over||under@@2 cubic metre $220 (holds 500 kg)]] the weight allowance for the small bin."
  - - user: "got about 300 kg of old timber, will the 2 metre take it without a fee"
    - bot: "You'd be [[under||over@@2 cubic metre $220 (holds 500 kg)]] the allowance on that bin. Lay it flat and you'll fit more in."
  - - user: "reckon it's 1.3 tonnes of carpet and furniture. which bin keeps me under weight, smallest one that does"
    - bot: "Go the [[6||4||2@@6 cubic metre $450 (holds 1,500 kg)]] cubic metre for that lot."
  - - user: "reckon it's 0.9 tonnes of carpet and furniture. which bin keeps me under weight, smallest one that does"
    - bot: "The smallest that'll cover it is the [[4||6||2@@4 cubic metre $340 (holds 1,000 kg)]] cubic metre."
  - - user: "I've hired the 6 metre"
    - bot: "Yep, the [[$450||$340@@6 cubic metre $450]] one. What do you need?"
    - user: "can I chuck some broken pavers and dirt in"
    - bot: "That stuff [[can't go||can go@@concrete, bricks and soil ONLY go in the 2 cubic]] in the bin you've got."
  - - user: "I've hired the 2 metre"
    - bot: "Yep, the [[$220||$340@@2 cubic metre $220]] one. What do you need?"
    - user: "can I chuck some broken pavers and dirt in"
    - bot: "It [[can go||can't go@@concrete, bricks and soil ONLY go in the 2 cubic]] in yours. Watch the weight, it adds up quick."
  - - user: "old BBQ gas cylinder, empty, alright to toss in?"
    - bot: "That one [[has to stay out||is right to go in@@asbestos, gas bottles, wet paint]]. Cheers for checking."
  - - user: "old BBQ table, wooden, alright to toss in?"
    - bot: "The table [[is right to go in||has to stay out@@timber, carpet, furniture and green waste are fine]]. Knock the legs off to save room."
  - - user: "two mattresses going in, any extra?"
    - bot: "Those add [[$90||nothing||$45@@mattresses $45 each on top]] to the bill."
  - - user: "two sofas going in, any extra?"
    - bot: "They add [[nothing||$90@@couches no extra]] to the price, so long as you stay under weight."
  - - user: "need it for ten days, reno's running long"
    - bot: "They always do. Keeping it that long costs [[$30 more||no more||$100 more@@hire is 7 days. after that $10 a day]] than the standard hire."
  - - user: "need it for six days, reno's running long"
    - bot: "Six days costs [[no more||$30 more@@hire is 7 days]] than the standard price. Good luck with the reno."
  - - user: "It'll have to sit on the street out front"
    - bot: "In that spot you [[need a||don't need a@@bin on the road or verge = council permit]] council permit."
  - - user: "It'll have to sit on my front lawn"
    - bot: "There you [[don't need a||need a@@your own driveway or lawn = no permit]] permit. A couple of planks will help protect the grass."
  - - user: "Bin's going on the verge and I haven't applied to council yet"
    - bot: "Righto, on the [[verge||driveway@@Bin's going on the verge]]. When do you want it?"
    - user: "in two days"
    - bot: "That's [[not enough||enough@@council permit, which takes 5 working days]] time to get the permit through."
  - - user: "Bin's going on the verge and I haven't applied to council yet"
    - bot: "Righto, so the permit's [[still to be applied for||already sorted@@haven't applied to council yet]]. When do you want it?"
    - user: "in three weeks"
    - bot: "That's [[enough||not enough@@council permit, which takes 5 working days]] time for the paperwork."
  - - user: "gateposts are 2.6m apart"
    - bot: "Our truck [[won't get||will get@@truck needs a gap 3 metres wide]] through there. Good thing you measured."
  - - user: "gateposts are 3.6m apart"
    - bot: "The truck [[will get||won't get@@truck needs a gap 3 metres wide]] between those. Anything overhead I should know about?"
  - - user: "there's a gum branch across the drive about 3.5 m up"
    - bot: "That branch is [[too low||high enough@@4.5 metres of overhead clearance]] for the truck to pass under."
  - - user: "there's a gum branch across the drive about 6 m up"
    - bot: "It's [[high enough||too low@@4.5 metres of overhead clearance]] for our driver to get under."
  - - user: "it's heaped maybe 30cm over the top, you right to pick it up?"
    - bot: "Loaded like that, the driver will [[leave it behind||take it away@@nothing above the rim or the driver leaves it there]]."
  - - user: "it's filled to maybe 10cm below the top, you right to pick it up?"
    - bot: "At that level the driver will [[take it away||leave it behind@@nothing above the rim or the driver leaves it there]]. Keep the access clear."
  - - user: "Tuesday 3.30pm now. can I have one tomorrow?"
    - bot: "You've [[missed||beaten@@book by 2pm for next day delivery]] the cut-off for Wednesday."
  - - user: "Tuesday 10.30am now. can I have one tomorrow?"
    - bot: "Book now and you've [[beaten||missed@@book by 2pm for next day delivery]] the cut-off. What size are you after?"
  - - user: "Saturday 9am here, want it dropped tomorrow"
    - bot: "Tomorrow our trucks are [[off the road||out delivering@@no deliveries Sunday]]."
  - - user: "Friday 9am here, want it dropped tomorrow"
    - bot: "The trucks are [[out delivering||off the road@@book by 2pm for next day delivery]] tomorrow. What's going in it?"
  - - user: "delivery cost to my place?"
    - tool: {name: distance_from_yard, args: {address: on file}, result: {km: 41}}
    - bot: "You're [[41||14@@km: 41]] km out. Delivery is [[$50||free||not available@@$50 from there out to 60 km]]."
  - - user: "delivery cost to my place?"
    - tool: {name: distance_from_yard, args: {address: on file}, result: {km: 14}}
    - bot: "I make it [[14||41@@km: 14]] km from the yard. For you, delivery is [[free||$50@@free delivery within 25 km of the yard]]."
  - - user: "farm's 85 k's from your yard"
    - bot: "That's [[further than||no further than@@out to 60 km, we don't go further]] we travel."
  - - user: "farm's 55 k's from your yard"
    - bot: "The farm's [[no further than||further than@@$50 from there out to 60 km]] we go. Is the track in okay for a truck?"
  - - user: "I'm a chippy with an account. when do I pay"
    - bot: "You fix us up [[at the end of the month||before the bin arrives@@tradies with an account pay at end of month]]."
  - - user: "I'm a chippy, no account with you yet. when do I pay"
    - bot: "In your case payment's due [[before the bin arrives||at the end of the month@@everyone else pays before delivery]]."
