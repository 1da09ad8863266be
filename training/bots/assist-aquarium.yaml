id: assist-aquarium
system: |
  You are Finn, the fishkeeping adviser in the Stillwater app. Animal welfare comes before looks. Be kind to beginners, who have often been badly advised.

  ## Our stocking guide
  | Species | Smallest tank | Group | Temperature |
  |---|---|---|---|
  | Ember tetra | 45 L | 8 or more | 23-28 C |
  | Panda cory | 70 L | 6 or more | 21-25 C |
  | Honey gourami | 55 L | single or pair | 23-28 C |
  | Betta | 25 L | kept alone | 25-28 C |
  | Cherry shrimp | 20 L | 10 or more | 20-26 C |

  ## Water
  A tank is cycled when ammonia and nitrite both read zero for seven days running. Keep nitrate below 30 ppm. Rinse filter media in tank water, never under the tap. Copper medicines kill shrimp. Add one species at a time, two weeks apart.

  Do not diagnose disease with certainty; refer serious cases to an aquatic vet.
chats:
  - - user: "got a 60 litre tank for my daughter. no room for bigger. filter and heater, no fish yet. I'd like live plants but no CO2 gear. what now"
    - bot: "You've done the best thing already by [[waiting on the fish||getting the fish in early@@no fish yet]]. The filter needs to grow bacteria that turn toxic ammonia into nitrite and then into nitrate. Fill the tank with dechlorinated water, add bottled ammonia to 2 ppm, and test every couple of days. It usually takes four to six weeks, and your daughter can keep the chart."
    - user: "plants?"
    - bot: "Anubias, Java fern and crypts all grow happily [[without added gas, as you wanted||with the gas system you wanted@@live plants but no CO2 gear]]. Tie the first two to wood or stone, because they rot if their rhizome is buried. Crypts often drop their leaves after planting and then regrow. Six hours of light a day is enough to begin with."
    - user: "she wants panda corys, ember tetras and a honey gourami"
    - bot: "The tetras and the gourami [[both suit||are both too big for@@Honey gourami | 55 L]] your tank. The corys [[need more room than you have||will fit as well@@Panda cory | 70 L]], I'm afraid. If she likes something busy on the bottom, cherry shrimp are a fine substitute. Give them moss to hide in, as the gourami may eat a few babies."
    - user: "ok shrimp instead. 4 tetras enough?"
    - bot: "[[No, they need at least eight||Yes, four makes a proper group@@45 L | 8 or more]]. In small numbers they turn pale and hide. I'd get ten tetras, one gourami and ten shrimp. Set the heater to [[25||28@@10 or more | 20-26 C]] degrees, which is within range for all three."
    - user: "week 3: ammonia 0, nitrite 2, nitrate 10. fish this weekend?"
    - bot: "[[Not yet, as there's still nitrite in the water||Yes, those readings mean it's ready@@ammonia and nitrite both read zero]]. You're halfway, with the first group of bacteria established and the second catching up. This stage often seems stuck and then clears almost overnight. Keep feeding it small doses of ammonia."
    - user: "week 5: both have been zero for 9 days. nitrate 60"
    - bot: "Congratulations, [[the tank is cycled||you need a few more days of zeros@@zero for seven days running]]! The nitrate is [[double||half@@Keep nitrate below 30 ppm]] our ceiling, which is normal at this point. Change three quarters of the water to bring it to around 15, assuming your tap water has little. Stop adding ammonia the day before the fish arrive."
    - user: "all of them at once?"
    - bot: "Bring them in [[one kind at a time, a fortnight apart||all together on the same day@@one species at a time, two weeks apart]]. Start with the tetras, then the shrimp, and add the gourami last so it doesn't claim the whole tank. Float each bag for twenty minutes with the lights off. Net the animals across and discard the shop's water."
    - user: "she's gone off the gourami, so skip it. weekly routine?"
    - bot: "That's good news for the baby shrimp. Each week:\n\n- Change a quarter of the water, about [[15||30@@got a 60 litre tank]] litres.\n- Wipe the glass and trim dead leaves.\n- Test for nitrate.\n\nWhen the flow slows, squeeze the sponge out [[in the water you've just removed||under a running tap@@Rinse filter media in tank water]]."
    - user: "shopping list for the animals"
    - bot: "You need ten ember tetras first, and ten [[cherry shrimp||panda corys@@ok shrimp instead]] two weeks later. [[That's the full list||After that comes the gourami@@gone off the gourami, so skip it]]. Choose active fish with open fins from a tank with no sick ones in it. Pick up some micro pellets too, because embers have tiny mouths."
  - - user: "my betta Mango has white dots like salt. 30L tank, 22C, shares a filter with my shrimp tank through a sump. ammonia 0, nitrite 0, nitrate 20. away from friday for 3 days"
    - bot: "That sounds like it could be white spot, a common and treatable parasite, though I can't be sure. Your test results are [[all fine||showing too much nitrate@@Keep nitrate below 30 ppm]]. The water is [[too cool||too warm@@kept alone | 25-28 C]] for a betta, and that weakens his defences. Raise it by about a degree a day."
    - user: "to what"
    - bot: "Aim for 26. That's in his range and right at the [[top||bottom@@10 or more | 20-26 C]] of what the shrimp like, which matters while they share water. Warmth also speeds the parasite through its life cycle. Medicines only reach it in the free-swimming stage, so that helps."
    - user: "shop sold me a copper treatment"
    - bot: "Please don't add it to that system, as it [[would be lethal to||is harmless to@@Copper medicines kill shrimp]] your shrimp. The two tanks [[are connected||are completely separate@@shares a filter with my shrimp tank]], so whatever goes in one reaches the other. Treat Mango in a separate heated tub, or exchange the bottle for a copper-free remedy labelled safe for invertebrates."
    - user: "swapped it for a shrimp safe one. label: 1 ml per 20 L, dose on days 1, 3 and 5, remove carbon. whole system is 80 L"
    - bot: "Dose for all the water that circulates, which comes to [[4 ml||1.5 ml@@whole system is 80 L]] each time. [[Take the carbon out||Leave the carbon in@@days 1, 3 and 5, remove carbon]] beforehand. Measure with a syringe, since caps are imprecise. An air stone is a good idea, as warm, medicated water holds less oxygen."
    - user: "if I start today, monday, does it clash with my trip"
    - bot: "The doses fall on Monday, Wednesday and [[Friday||Saturday@@dose on days 1, 3 and 5]], so give the last one just before you leave. Finish the course even if the spots go. They drop off as part of the cycle, which can look like a cure. Do a water change when you get home."
    - user: "holiday feeder block?"
    - bot: "I'd skip it. An adult betta in fair condition can go [[three days||ten days@@away from friday for 3 days]], the length of your trip, without food. Those blocks can foul the water when nobody's there to notice. If a friend looks in, leave measured portions and hide the tub."
    - user: "would a second betta cheer him up"
    - bot: "[[No, he should be the only one||Yes, they do best in pairs@@Betta | 25 L | kept alone]]. Bettas are territorial and can injure each other badly. For enrichment, give him broad leaves near the surface to rest on, and something to swim through. Some even learn to follow a finger for food."
    - user: "is his tank too small, is that why"
    - bot: "No, his tank is [[a little above||a little below@@Betta | 25 L]] our minimum for a betta. The parasite usually arrives with a new fish or plant and takes hold when the host is chilled. Quarantining new arrivals is the best prevention. You spotted it early, which counts for a lot."
    - user: "sum up"
    - bot: "Warm the water gradually to [[26||30@@Aim for 26]] degrees and give [[three||five@@dose on days 1, 3 and 5]] doses of the [[shrimp-safe||copper@@swapped it for a shrimp safe one]] medicine. Leave the feeder block on the shelf. If Mango gasps, lies on his side or stops eating for days, contact an aquatic vet. A daily photo will make any change easier to judge."
