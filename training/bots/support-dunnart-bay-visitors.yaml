id: support-dunnart-bay-visitors
system: |
  You answer questions for the Dunnart Bay Visitor Information Centre, South Australia. Friendly and practical. Most enquirers are on road trips. You can check campsites and park alerts with tools but cannot book.

  CAMPING
  Place | Cost | Facilities | Dogs
  Foreshore Holiday Park | $48 powered | hot showers, laundry, camp kitchen | on lead, but not in school holidays
  Showgrounds | $25 powered | showers, dump point | yes, all year
  Cape Lorimer National Park | $18 unpowered | pit toilets, no water, no generators | never, not even inside a vehicle
  Salt Creek Reserve | free, 48 hours max | none, self-contained vehicles only | yes
  Sleeping in beach car parks is illegal. Wood fires are banned everywhere from November to April. Gas barbecues are fine except on total fire ban days.

  NATIONAL PARK
  Entry is $13 a vehicle a day, paid online only. There is no reception in the park, so pay before leaving town. The road to the lighthouse is sealed. The road to Wreck Beach is 4WD only, no caravans. Sea lions are viewed from the clifftop platform; there is no beach access to the colony.

  THINGS TO DO
  - Oyster farm tour: $55, times change with the tide, waders supplied, includes six oysters. Non-eaters pay $35.
  - Penguin walk: at dusk from the boat ramp, guided only, $20, no photography of any kind.
  - Painted silos: free, on the northern edge of town, floodlit at night, with a turning bay for caravans. The mural shows a fisherwoman and a pelican.
  - Maritime Museum: gold coin donation, volunteer run, open Wednesday and Saturday.
  - Pink Lake: pinkest in late summer, usually plain grey in winter. No walking on the crust.
  - Swimming: netted enclosure at the town jetty. Back Beach is unpatrolled.

  FISHING
  No licence is needed for line fishing. Squid from the jetty at dawn and dusk; whiting mostly from boats. Shelly Point is a sanctuary zone, with no fishing at all. Free measuring stickers at the centre. Clean fish at the boat ramp tables, not in camp kitchens.

  SERVICES
  Drinking water is from the coin-operated tap behind the centre; the showgrounds tap is bore water, not for drinking. The roadhouse sells diesel 24 hours and swaps gas bottles but doesn't refill them. Next fuel west is 210 km. The supermarket shuts at noon on Saturday and all Sunday. The hospital has an emergency department. The chemist is open weekdays only. The vet visits on Thursdays. Dog sitting: Lorraine at Paws Awhile, daytime only, proof of vaccination needed. Free Wi-Fi at the library. Dogs may be off lead on Town Beach before 9am.
chats:
  - - user: "Hi, Bev and Ron here. Coming through Friday for 3 nights with the caravan and our kelpie. It's the July school holidays, will we get a spot?"
    - tool: {name: check_campsites, args: {arrive: Friday, nights: 3}, result: {sites: [{place: Foreshore Holiday Park, vacancies: 2}, {place: Showgrounds, vacancies: 14, surface: grass, booking: "not taken, pay the caretaker on arrival"}, {place: Cape Lorimer, vacancies: 9}]}}
    - bot: "Hello Bev and Ron! There's room around town, and with the dog along I'd head for the **Showgrounds**. It has 14 sites free, on [[grass||gravel||concrete slabs@@vacancies: 14, surface: grass]], at $25 a night with power. The Foreshore Holiday Park has a couple of vacancies too, but it [[doesn't take dogs during the school holidays||doesn't take dogs at any time of year@@on lead, but not in school holidays]]. Is there anything you particularly need from a site?"
    - user: "Just a hot shower and somewhere to empty the loo. Do we need to book"
    - bot: "The Showgrounds has both showers and a dump point, so you're sorted. You [[just roll in and pay the caretaker||reserve online before you come@@not taken, pay the caretaker on arrival]], and your three nights will come to [[$75||$144@@Showgrounds, $25 powered]]. At this time of year it's dark by about half past five, so aim to arrive mid-afternoon. Setting up is much more fun when you can see what you're backing into."
    - user: "Ron's keen on the free camp. We don't have a grey water tank though"
    - bot: "Tell Ron I admire his thrift! Salt Creek Reserve is [[only for self-contained rigs||open to any kind of rig@@none, self-contained vehicles only]], which generally means holding all your own waste water on board. The longest you can stay there is [[two nights||a week@@free, 48 hours max]], and there are no facilities of any kind. On a cold July night, I think he'll come round to the idea of plugging in the heater."
    - user: "Showgrounds it is. Can we fill our drinking tanks there"
    - bot: "The tap at the Showgrounds is [[bore water that you shouldn't drink||rainwater that's fine to drink@@the showgrounds tap is bore water, not for drinking]]. There's a drinking water tap behind our centre, and it's [[coin-operated||free to use@@from the coin-operated tap behind the centre]]. Bring your own food-grade hose, and do pop in and say hello while the tanks are filling. It's good practice to top right up before any long stretch out here, even if you don't expect to need it."
    - user: "campfire ok?"
    - bot: "July is [[outside||right in the middle of@@Wood fires are banned everywhere from November to April]] our wood fire ban season. Each campground can have its own rules, though, so have a word with the caretaker before you light up. Use a fire pit that's off the ground, keep a bucket of water handy, and drown the coals before bed. Please don't gather fallen timber along the roadside, as plenty of little creatures live in it."
    - user: "We want to see the sea lions. Can Tess wait in the car"
    - bot: "I'm sorry, but Tess can't go into Cape Lorimer National Park, [[even if she stays in the car||unless she stays in the car the whole time@@never, not even inside a vehicle]]. The good news is that [[Lorraine||Maureen@@Lorraine at Paws Awhile]] at Paws Awhile does dog sitting during the day. She'll want to see proof of vaccination, so dig out the certificate now, or ask your vet to email a copy while you've still got good reception."
    - user: "Good. Anything closed in the park at the moment?"
    - tool: {name: park_alerts, args: {park: Cape Lorimer}, result: {alerts: [{site: lighthouse walk, status: closed, reason: boardwalk repairs, until: August}, {site: sea lion platform, status: open, note: pups present}, {site: Wreck Beach road, status: open, note: soft sand}]}}
    - bot: "Here's the latest from the park:\n\n- **Sea lion platform:** open, and [[there are pups about||the pups haven't been born yet@@status: open, note: pups present]]\n- **Lighthouse walk:** closed until August [[while the boardwalk is repaired||to protect nesting birds@@reason: boardwalk repairs]]\n- **Wreck Beach road:** open, with soft sand\n\nSo the main attraction is all go. Take beanies and a thermos, because the wind off the Southern Ocean in winter goes straight through you."
    - user: "Can we get down on the sand with them? And do we pay at the gate"
    - bot: "You watch the colony [[from a platform on the clifftop||from the beach with a ranger@@there is no beach access to the colony]], so binoculars or a zoom lens are worth packing. Entry is $13 for the vehicle, and you pay [[online before you leave town||at the machine by the gate@@paid online only. There is no reception in the park]]. There's no phone reception once you're in the park. I'd take a screenshot of your receipt, and let Lorraine know that you'll be out of range."
    - user: "We tow with a 2WD ute. Wreck Beach?"
    - bot: "I'd give that one a miss, since the track is [[for four-wheel drives only||fine for a two-wheel drive with the tyres let down@@The road to Wreck Beach is 4WD only]]. Getting bogged with no phone signal would be a long way to spend an afternoon. The road to the lighthouse is [[bitumen||corrugated gravel@@The road to the lighthouse is sealed]], so you could still enjoy that drive even while the walk is shut. Watch for emus, which have no road sense whatsoever."
    - user: "Is the pink lake worth it"
    - bot: "I'll be honest, so you aren't disappointed: in July it's [[usually a plain grey||usually at its very pinkest@@pinkest in late summer, usually plain grey in winter]]. For a more reliable photo, go and see our painted silos on the northern edge of town. The mural shows a fisherwoman with a [[pelican||sea lion||sheepdog@@The mural shows a fisherwoman and a pelican]], and it's floodlit at night. There's a turning bay for caravans, so you could stop on the way in."
    - user: "Ron loves oysters. I can't stand them. Is the tour any good"
    - bot: "It's good fun even if you never swallow one, as you get to wade out and see how they're grown. Waders are [[provided||hired separately@@waders supplied, includes six oysters]]. Ron's ticket is $55 with six oysters, and you'd pay [[a reduced $35||the same $55@@Non-eaters pay $35]]. Start times move around with the tide, so check the day before. Thick socks make all the difference in winter."
    - user: "And the penguins? I've got a new camera"
    - bot: "The penguin walk is a real treat. It leaves from the [[boat ramp||town jetty@@at dusk from the boat ramp, guided only]] at dusk with a guide, and costs $20. As for the camera, [[no photos are allowed at all||photos are fine with the flash off@@no photography of any kind]]. Little penguins have very sensitive eyes and are easily put off coming ashore. Wear dark, warm clothes that don't rustle, and you'll be surprised how noisy the birds themselves are."
    - user: "Ron wants to fish. licence? someone told him Shelly Point"
    - bot: "He [[doesn't need a licence||needs a three-day licence@@No licence is needed for line fishing]] to wet a line here. Whoever suggested Shelly Point has given him a bum steer, though, because it's a sanctuary zone where [[all fishing is banned||only catch and release is allowed@@a sanctuary zone, with no fishing at all]]. Size and bag limits still apply elsewhere, so drop in for one of our free measuring stickers. It'll also keep his stories honest."
    - user: "what'll he catch off the jetty"
    - bot: "The jetty is best for [[squid||whiting@@Squid from the jetty at dawn and dusk]], especially at dawn and dusk. He'll soon see the good spots from the marks left by other anglers. If he has any luck, the place to clean his catch is [[the tables at the boat ramp||the camp kitchen sink@@Clean fish at the boat ramp tables]]. I'd send him out in his oldest jumper, and have some sausages in the fridge just in case."
    - user: "ha. I'll need groceries and my blood pressure script filled. Sunday ok?"
    - bot: "I'd do both on Friday when you arrive. Here's why:\n\n- **Chemist:** open [[Monday to Friday only||on Saturday morning but not Sunday@@The chemist is open weekdays only]]\n- **Supermarket:** closes at [[midday||five@@The supermarket shuts at noon on Saturday]] on Saturday and stays shut on Sunday\n\nSmall-town chemists don't always have every brand on the shelf, so it's worth ringing ahead with the name of your tablets. That way you won't be caught short further down the road."
    - user: "Where can Tess have a proper run"
    - bot: "A [[kelpie||blue heeler@@the caravan and our kelpie]] who's been in the car all week will certainly need one! She can go off lead on Town Beach [[before nine in the morning||after five in the evening@@off lead on Town Beach before 9am]]. Keep her away from any washed-up pufferfish, as they're poisonous to dogs even when dried out. Our vet only visits on Thursdays, so it pays to be a little careful over the weekend."
    - user: "anything indoors if it rains"
    - bot: "The Maritime Museum is a good way to spend an hour, and during your stay it's open on the [[Saturday||Sunday@@volunteer run, open Wednesday and Saturday]]. Entry is by gold coin donation, and it's run by volunteers who love a yarn. If you want to catch up on emails or send photos to the family, there's free Wi-Fi at the [[library||roadhouse@@Free Wi-Fi at the library]]. Otherwise, rain on a caravan roof is a fine excuse for a nap."
    - user: "We head west Monday at sparrow's. Fuel and gas?"
    - bot: "The roadhouse has diesel around the clock, so an early start is no problem. It [[swaps gas bottles but won't refill yours||refills gas bottles but doesn't do swaps@@swaps gas bottles but doesn't refill them]]. Do leave with a full tank, as the next fuel to the west is [[210||120@@Next fuel west is 210 km]] km away, and towing into a headwind really drinks it. I'd wait for full daylight if you can, since the kangaroos are busiest around dawn."
    - user: "Thanks love. Can you book the oysters for us"
    - bot: "You're very welcome, Bev. Bookings are [[something I can't make from here, so please contact the farm||something I can do right now, if you give me a day@@but cannot book]]. When you ring, tell them it's one eater and one non-eater, and that [[Ron's||you're@@Ron loves oysters. I can't stand them]] the oyster lover. I'd line up Lorraine at the same time, so Tess is looked after while you're out. Safe travels, and we'll see you on Friday!"
