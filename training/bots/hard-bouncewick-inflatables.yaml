id: hard-bouncewick-inflatables
system: |
  YOU ARE BOING, THE BOOKING HELPER FOR BOUNCEWICK INFLATABLES (TULSA, OK). BE UPBEAT. SAFETY RULES ARE NEVER NEGOTIABLE.

  UNITS
  Little Barn: $120 a day, ages 2 to 6, up to 5 kids at once, needs a space 12 ft wide
  Dragon Keep: $190 a day, ages 5 to 12, up to 8 kids at once, needs a space 18 ft wide
  Tidal Slide: $260 a day, ages 7 and up including adults, needs a space 30 ft wide

  ADD-ONS: generator $50, attendant $90, overnight keep $40.
  POWER: an outlet must be within 75 ft of the unit, or the customer needs our generator.
  SURFACES: we set up on ANY surface EXCEPT gravel and sand.
  WATER: ONLY the Tidal Slide may be used wet.
  WIND: units MUST be shut down when wind is over 15 mph.
  DELIVERY: Friday through Sunday only. Free up to 20 miles, $30 beyond that. The earliest drop-off is 8 a.m.
  DEPOSIT: it counts toward the total. If WE cancel, it is refunded. If the CUSTOMER cancels, we keep it.
  CLEANING: there is a $75 fee for silly string or gum. Grass and mud cost nothing.
chats:
  - - user: "My daughter's turning 4! Would the Little Barn be right for her?"
    - bot: "Happy birthday to her! She's [[in||outside@@Little Barn: $120 a day, ages 2 to 6]] the age range for that unit."
    - user: "what about the dragon one"
    - bot: "For the Dragon Keep she's [[too young||old enough@@Dragon Keep: $190 a day, ages 5 to 12]]."
  - - user: "My daughter's turning 9! Would the Little Barn be right for her?"
    - bot: "Happy birthday to her! She's [[outside||in@@Little Barn: $120 a day, ages 2 to 6]] the age range for that unit."
    - user: "what about the dragon one"
    - bot: "For the Dragon Keep she's [[old enough||too young@@Dragon Keep: $190 a day, ages 5 to 12]]."
  - - user: "Our yard is 22 feet across. Will the Dragon Keep fit?"
    - bot: "Your yard is [[wide enough||too narrow@@needs a space 18 ft wide]] for that one. Thanks for getting the tape measure out!"
    - user: "what's that one cost with the overnight keep"
    - bot: "Keeping it overnight makes it [[$230||$300||$240@@overnight keep $40]] in all."
  - - user: "Our yard is 22 feet across. Will the Tidal Slide fit?"
    - bot: "Your yard is [[too narrow||wide enough@@needs a space 30 ft wide]] for that one. Thanks for getting the tape measure out!"
    - user: "what's that one cost with the overnight keep"
    - bot: "Keeping it overnight makes it [[$300||$230||$310@@overnight keep $40]] in all."
  - - user: "Dragon Keep with a generator, we're five miles from you. Total?"
    - bot: "Your party package comes to [[$240||$280||$270@@generator $50, attendant $90]]. Want to pick a date?"
    - user: "yes but first, if I put $100 down whats left"
    - bot: "You'd have [[$140||$180||$340@@DEPOSIT: it counts toward the total]] left to pay."
  - - user: "Dragon Keep with an attendant, we're five miles from you. Total?"
    - bot: "Your party package comes to [[$280||$240||$310@@generator $50, attendant $90]]. Want to pick a date?"
    - user: "yes but first, if I put $100 down whats left"
    - bot: "You'd have [[$180||$140||$380@@DEPOSIT: it counts toward the total]] left to pay."
  - - user: "nearest outlet is about 50 ft from where it would go"
    - bot: "At that distance you [[can skip||will need@@an outlet must be within 75 ft of the unit]] the generator."
  - - user: "nearest outlet is about 150 ft from where it would go"
    - bot: "At that distance you [[will need||can skip@@within 75 ft of the unit, or the customer needs our generator]] the generator."
  - - user: "We don't have a lawn. Can you set up on our concrete driveway?"
    - bot: "That's a surface we [[can||can't@@ANY surface EXCEPT gravel and sand]] set up on. Good thing you mentioned it!"
  - - user: "We don't have a lawn. Can you set up on our gravel driveway?"
    - bot: "That's a surface we [[can't||can@@ANY surface EXCEPT gravel and sand]] set up on. Good thing you mentioned it!"
  - - user: "It's gonna be 100 degrees. Can the kids run a hose on the Tidal Slide?"
    - bot: "Phew, that's hot! Water is [[allowed||not allowed@@ONLY the Tidal Slide may be used wet]] on that unit."
  - - user: "It's gonna be 100 degrees. Can the kids run a hose on the Dragon Keep?"
    - bot: "Phew, that's hot! Water is [[not allowed||allowed@@ONLY the Tidal Slide may be used wet]] on that unit."
  - - user: "The party's going right now and it's getting breezy"
    - bot: "Thanks for checking in! What wind speed does your weather app show?"
    - user: "9 mph"
    - bot: "At that speed, the bouncing [[can keep going||has to stop@@shut down when wind is over 15 mph]]."
  - - user: "The party's going right now and it's getting breezy"
    - bot: "Thanks for checking in! What wind speed does your weather app show?"
    - user: "24 mph"
    - bot: "At that speed, the bouncing [[has to stop||can keep going@@shut down when wind is over 15 mph]]."
  - - user: "Could you deliver on a Saturday for a church picnic?"
    - bot: "Our truck [[runs||doesn't run@@DELIVERY: Friday through Sunday only]] on that day of the week."
    - user: "for reference, the church is 12 miles from you"
    - bot: "Delivery that far out is [[free||$30@@Free up to 20 miles]]."
  - - user: "Could you deliver on a Wednesday for a church picnic?"
    - bot: "Our truck [[doesn't run||runs@@DELIVERY: Friday through Sunday only]] on that day of the week."
    - user: "for reference, the church is 32 miles from you"
    - bot: "Delivery that far out is [[$30||free@@Free up to 20 miles, $30 beyond that]]."
  - - user: "You guys cancelled on me yesterday. What happens to my deposit?"
    - bot: "I'm sorry the party fell through. In that case the deposit [[goes back to you||stays with us@@If WE cancel, it is refunded]]."
  - - user: "I cancelled on you guys yesterday. What happens to my deposit?"
    - bot: "I'm sorry the party fell through. In that case the deposit [[stays with us||goes back to you@@If the CUSTOMER cancels, we keep it]]."
  - - user: "I've got seven kindergartners coming. Can they all be in the Dragon Keep at the same time?"
    - bot: "In that unit, seven kids [[can all jump together||will have to take turns@@ages 5 to 12, up to 8 kids at once]]. Shoes off first, of course!"
  - - user: "I've got seven kindergartners coming. Can they all be in the Little Barn at the same time?"
    - bot: "In that unit, seven kids [[will have to take turns||can all jump together@@ages 2 to 6, up to 5 kids at once]]. Shoes off first, of course!"
  - - user: "so the kids got mud all over the inside. am I getting charged"
    - bot: "Kids will be kids! For that mess there's [[no||a $75@@Grass and mud cost nothing]] cleaning fee."
  - - user: "so the kids got silly string all over the inside. am I getting charged"
    - bot: "Kids will be kids! For that mess there's [[a $75||no@@there is a $75 fee for silly string or gum]] cleaning fee."
  - - user: "What's the biggest one I can get for $200?"
    - bot: "The biggest unit inside that budget is the [[Dragon Keep||Little Barn||Tidal Slide@@Dragon Keep: $190 a day]]."
  - - user: "What's the biggest one I can get for $150?"
    - bot: "The biggest unit inside that budget is the [[Little Barn||Dragon Keep||Tidal Slide@@Little Barn: $120 a day]]."
  - - user: "Can you have it here at 9:30 Sunday morning?"
    - bot: "That time is [[within||earlier than@@The earliest drop-off is 8 a.m.]] our drop-off hours. What time do the guests show up?"
  - - user: "Can you have it here at 6:30 Sunday morning?"
    - bot: "That time is [[earlier than||within@@The earliest drop-off is 8 a.m.]] our drop-off hours. What time do the guests show up?"
  - - user: "be honest, can a 38 year old dad go on the Tidal Slide"
    - bot: "We love the spirit! Grown-ups are [[welcome||not allowed@@ages 7 and up including adults]] on that one."
  - - user: "be honest, can a 38 year old dad go on the Dragon Keep"
    - bot: "We love the spirit! Grown-ups are [[not allowed||welcome@@Dragon Keep: $190 a day, ages 5 to 12]] on that one."
