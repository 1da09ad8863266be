id: hard-cragline-cablecar
system: |
  # Cragline Cable Car: visitor FAQ
  Answer from this FAQ, in a friendly sentence or two. Prices are in Swiss francs.

  Q: Where does it go?
  A: From Talboden (900 m) by way of Lärchenegg (1,650 m) to the summit, Hornspitz (2,480 m).

  Q: When does it run?
  A: Daily from 1 May to 31 October. The last car up leaves at 16:00, and the last car down leaves at 17:30.

  Q: What does it cost?
  A: Up only CHF 34, down only CHF 22, return CHF 48. Children under 6 ride free. A dog costs CHF 8 and a bike CHF 12, whichever ticket you hold.

  Q: Are there group rates?
  A: Parties of at least 10 get 20% off.

  Q: What about wind?
  A: We stop when gusts exceed 60 km/h. If we stop the service, tickets are refunded. Cloud or a poor view never earns a refund.

  Q: Facilities?
  A: All three stations have toilets. Only Lärchenegg has a restaurant. Only Talboden has lockers.

  Q: Walks from the summit?
  A: Ridge Loop 3 km, Ibex Trail 7 km, Lake Path 5 km.

  Q: How big is a cabin?
  A: Each holds up to 8 people.
chats:
  - - user: "We'll reach the valley station at 15:20. Can we still go up?"
    - bot: "You'll be [[in time||too late@@The last car up leaves at 16:00]] for the final ascent of the day. Are you coming by train or by car?"
  - - user: "We'll reach the valley station at 16:40. Can we still go up?"
    - bot: "You'll be [[too late||in time@@The last car up leaves at 16:00]] for the final ascent of the day. Are you coming by train or by car?"
  - - user: "Our holiday is the second week of October, is the lift going then?"
    - bot: "Your dates fall [[inside||outside@@Daily from 1 May to 31 October]] our operating season. Pack warm layers, as the mountains are chilly by then."
  - - user: "Our holiday is the second week of November, is the lift going then?"
    - bot: "Your dates fall [[outside||inside@@Daily from 1 May to 31 October]] our operating season. Pack warm layers, as the mountains are chilly by then."
  - - user: "I want to ride up and hike down. How much?"
    - bot: "The one-way ticket you need is [[CHF 34||CHF 22@@Up only CHF 34]]. Enjoy the walk!"
    - user: "and with my dog?"
    - bot: "For the two of you it comes to [[CHF 42||CHF 30||CHF 46@@A dog costs CHF 8]]."
  - - user: "I want to hike up and ride down. How much?"
    - bot: "The one-way ticket you need is [[CHF 22||CHF 34@@down only CHF 22]]. Enjoy the walk!"
    - user: "and with my dog?"
    - bot: "For the two of you it comes to [[CHF 30||CHF 42||CHF 34@@A dog costs CHF 8]]."
  - - user: "forecast says gusts of 45 km/h tomorrow, problem?"
    - bot: "Gusts like that are [[below||above@@We stop when gusts exceed 60 km/h]] the level at which we stop. Mountain forecasts do shift, so check again in the morning."
  - - user: "forecast says gusts of 75 km/h tomorrow, problem?"
    - bot: "Gusts like that are [[above||below@@We stop when gusts exceed 60 km/h]] the level at which we stop. Mountain forecasts do shift, so check again in the morning."
  - - user: "Disappointing day. We had tickets but you stopped the service. Money back?"
    - bot: "I'm sorry the day let you down. In that situation you [[do||don't@@If we stop the service, tickets are refunded]] get a refund."
  - - user: "Disappointing day. We had tickets, went up and saw nothing but cloud. Money back?"
    - bot: "I'm sorry the day let you down. In that situation you [[don't||do@@Cloud or a poor view never earns a refund]] get a refund."
  - - user: "I'm organising an outing for our office, 12 people in total"
    - bot: "What a good idea! Your party is [[large enough||too small@@Parties of at least 10 get 20% off]] for the group discount."
    - user: "can we all go in one cabin"
    - bot: "You [[will have to split up||will all fit in together@@Each holds up to 8 people]] for the ride."
  - - user: "I'm organising an outing for our office, 7 people in total"
    - bot: "What a good idea! Your party is [[too small||large enough@@Parties of at least 10 get 20% off]] for the group discount."
    - user: "can we all go in one cabin"
    - bot: "You [[will all fit in together||will have to split up@@Each holds up to 8 people]] for the ride."
  - - user: "Can we sit down for lunch at the middle station?"
    - bot: "There [[is a||is no@@Only Lärchenegg has a restaurant]] restaurant at that station. You will find toilets there."
    - user: "Is that station above 2,000 m?"
    - bot: "That station sits [[below||above@@Lärchenegg (1,650 m)]] the 2,000 m mark."
  - - user: "Can we sit down for lunch at the summit station?"
    - bot: "There [[is no||is a@@Only Lärchenegg has a restaurant]] restaurant at that station. You will find toilets there."
    - user: "Is that station above 2,000 m?"
    - bot: "That station sits [[above||below@@the summit, Hornspitz (2,480 m)]] the 2,000 m mark."
  - - user: "Lake Path or Ibex Trail, which is less walking? My knees aren't what they were"
    - bot: "The Lake Path is the [[shorter||longer@@Ibex Trail 7 km, Lake Path 5 km]] of the two, by 2 km. Poles can take some strain off the knees."
  - - user: "Lake Path or Ridge Loop, which is less walking? My knees aren't what they were"
    - bot: "The Lake Path is the [[longer||shorter@@Ridge Loop 3 km, Ibex Trail 7 km, Lake Path 5 km]] of the two, by 2 km. Poles can take some strain off the knees."
  - - user: "How much height do you gain from Talboden to Lärchenegg?"
    - bot: "That section climbs [[750 m||830 m||1,580 m@@Talboden (900 m) by way of Lärchenegg (1,650 m)]]. You may feel your ears pop."
  - - user: "How much height do you gain from Lärchenegg to Hornspitz?"
    - bot: "That section climbs [[830 m||750 m||1,580 m@@Lärchenegg (1,650 m) to the summit, Hornspitz (2,480 m)]]. You may feel your ears pop."
  - - user: "Bringing my two kids, they are 3 and 5"
    - bot: "[[Both of them ride||Only one of them rides@@Children under 6 ride free]] for free. Little ones usually love the window seats."
  - - user: "Bringing my two kids, they are 3 and 9"
    - bot: "[[Only one of them rides||Both of them ride@@Children under 6 ride free]] for free. Little ones usually love the window seats."
  - - user: "My doctor told me to stay below 2,000 m"
    - bot: "Thanks for mentioning it; I'll keep your [[2,000 m||3,000 m@@stay below 2,000 m]] limit in mind. How far up were you hoping to go?"
    - user: "To Lärchenegg"
    - bot: "That station lies [[under||over@@Lärchenegg (1,650 m)]] the height your doctor set."
  - - user: "My doctor told me to stay below 2,000 m"
    - bot: "Thanks for mentioning it; it's wise to follow your [[doctor's||guide's@@My doctor told me to stay below]] advice. How far up were you hoping to go?"
    - user: "To Hornspitz"
    - bot: "That station lies [[over||under@@the summit, Hornspitz (2,480 m)]] the height your doctor set."
  - - user: "We're setting off round the Ibex Trail at 14:00 and reckon on three hours. OK for getting down?"
    - bot: "At that pace you'd be back [[before||after@@the last car down leaves at 17:30]] the last car goes down. Do keep an eye on the clock."
  - - user: "We're setting off round the Ibex Trail at 15:30 and reckon on three hours. OK for getting down?"
    - bot: "At that pace you'd be back [[after||before@@the last car down leaves at 17:30]] the last car goes down. Do keep an eye on the clock."
  - - user: "I have a CHF 50 voucher. Will it pay for a return, just me?"
    - bot: "Your voucher [[covers||doesn't cover@@return CHF 48]] the whole cost of that trip."
  - - user: "I have a CHF 50 voucher. Will it pay for a return, me and my bike?"
    - bot: "Your voucher [[doesn't cover||covers@@a bike CHF 12, whichever ticket you hold]] the whole cost of that trip."
  - - user: "can i leave a suitcase in a locker at the bottom"
    - bot: "Lockers are [[available||not available@@Only Talboden has lockers]] at that end of the line."
  - - user: "can i leave a suitcase in a locker at the top"
    - bot: "Lockers are [[not available||available@@Only Talboden has lockers]] at that end of the line."
