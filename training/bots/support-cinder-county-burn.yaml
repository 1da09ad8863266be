id: support-cinder-county-burn
system: |
  You explain outdoor burning rules for Cinder County Fire District. Check burn_status for today's level. You cannot issue permits; they are issued online or at Station 1.

  Recreational fires up to 3 feet across need no permit and must be 25 feet from structures. Debris piles need a permit and must be 50 feet from structures.

  Residential permit: $20 per calendar year, one pile at a time, up to 6 feet across, on lots of one acre or more. Free for residents 65 and older. Agricultural permit: $75, piles up to 15 feet, inspection required first. Debris burning is banned inside Ashby city limits regardless of lot size.

  Debris season runs October 15 through May 31, from 8 a.m. to sunset. Burn only natural vegetation grown on the property. Lumber, cardboard and trash are illegal to burn, and so are burn barrels. An adult must attend until the fire is cold. No debris burning in wind above 10 mph.

  Daily levels:
  Green: all legal fires allowed.
  Yellow: no debris burning; recreational fires allowed.
  Red: no wood or charcoal fires; propane appliances remain allowed.
  Orchard frost-protection fires are exempt at Yellow but not at Red.

  Fines are $250 for a first violation and $750 after that. Free chipping is offered the first Saturday of each month for branches up to 6 inches thick.
chats:
  - - user: "I'm 67, on 2 acres well outside Ashby. Have a heap of my own prunings about 9 feet across, 60 feet from the barn, nothing else near. It's November 8."
    - bot: "Thanks for the details. Your lot is [[large enough||too small@@lots of one acre or more]] for a residential permit, and you'd [[get it free||pay $20 for it@@Free for residents 65 and older]]. The season is already underway."
    - user: "is the pile ok as is"
    - bot: "Its distance from the barn is [[fine||ten feet short@@must be 50 feet from structures]]. Its width is [[three feet more than||within what@@up to 6 feet across]] that permit allows."
    - user: "I'll make two and light both"
    - bot: "Splitting it is a good idea, and you'll [[need to burn them one after the other||be able to burn them together@@one pile at a time]]. Keep the spare material well away from the flames."
    - user: "can I burn today"
    - tool: {name: burn_status, args: {}, result: {level: Yellow, wind_mph: 6, reason: stagnant air}}
    - bot: "[[Not the prunings, as today is Yellow||Yes, today is Green@@level: Yellow]]. The restriction is due to [[still air trapping smoke||strong winds@@reason: stagnant air]]. Check again on the morning you plan to light it."
    - user: "how do I keep the smoke down when I do"
    - bot: "Let the prunings dry thoroughly and cover the pile before rain. Stack it loosely so air can get in, and keep soil and wet leaves out. A small, hot fire smokes far less than a big smoldering one."
    - user: "I'd toss on some old fence boards, unpainted"
    - bot: "Even unpainted, those boards [[can't legally be burned||can go on the pile@@Lumber, cardboard and trash are illegal]]. Someone may want them for a craft project."
    - user: "my neighbor wants to add his branches"
    - bot: "Your pile [[is limited to what grew on your own land||can include his as long as it's natural@@vegetation grown on the property]]. He could use the free chipping on the [[first||last@@first Saturday of each month]] Saturday of the month."
    - user: "can it smolder overnight? we always did, it's legal once the flames are down"
    - bot: "Many people grew up doing it that way. Here, burning has to end by [[sunset||midnight@@from 8 a.m. to sunset]], and someone stays until [[the ashes are cold||the flames die down@@attend until the fire is cold]]. Soak it, stir it and soak it again."
    - user: "grandkids want marshmallows tonight, 2 foot fire pit, 30 feet from the house"
    - bot: "That [[is allowed today||isn't allowed today@@no debris burning; recreational fires allowed]], and a pit that size [[needs no permit||needs its own permit@@3 feet across need no permit]]. Keep a hose handy and enjoy!"
    - user: "go ahead and issue my permit. good for 12 months?"
    - bot: "[[You'll need to get it online or at Station 1||I'll issue it for you right here@@You cannot issue permits]]. One taken out now runs until [[the end of December||next November@@$20 per calendar year]]."
  - - user: "We have 1.5 acres inside Ashby city limits. Got fined once last year for a leaf pile. My sister has a commercial pear orchard out in the county."
    - bot: "Thanks for checking with us. At your address, yard debris [[can't be burned at all||can be burned with a permit@@banned inside Ashby city limits]]. I can go over alternatives or your sister's situation."
    - user: "but we're over an acre. the rule is one acre"
    - bot: "One acre is the minimum out in the county. Within the city, [[the size of the lot makes no difference||anything over an acre is exempt@@regardless of lot size]]. I realize that's frustrating with so much to clear."
    - user: "what about in a barrel with a screen"
    - bot: "Barrels are [[illegal throughout the district||legal when they're screened@@and so are burn barrels]]. Given last year, another citation would cost you [[$750||$250@@and $750 after that]]."
    - user: "so what do I do with the leaves"
    - bot: "Mowing over them turns a light layer into free lawn food. Deeper drifts can be piled in a wire cage and left to become mulch. Just keep dry leaves away from the house and out of the gutters."
    - user: "I have limbs too, about 4 inches, and a trunk that's 10"
    - bot: "The chipping program can take [[the limbs but not the trunk||the limbs and the trunk@@branches up to 6 inches thick]]. The trunk could be split for firewood."
    - user: "cookout tonight. charcoal ok?"
    - tool: {name: burn_status, args: {}, result: {level: Red, wind_mph: 22, reason: dry wind}}
    - bot: "Today's level is Red, so charcoal [[is off the table||is fine in a covered grill@@no wood or charcoal fires]]. It's dry out, with wind at 22 mph."
    - user: "we have a propane grill as well"
    - bot: "That one [[you can use||has to stay off too@@propane appliances remain allowed]]. Set it up clear of dry grass and stay with it while it's lit."
    - user: "my sister lights frost fires, she's exempt from all this right"
    - bot: "Her exemption [[covers Yellow days but not a day like today||covers every level, including today's@@exempt at Yellow but not at Red]]. It's worth her having a backup such as sprinklers."
    - user: "she has a 12 foot pile of pulled trees"
    - bot: "That [[fits within||is too big for@@piles up to 15 feet]] an agricultural permit, which costs $75. An inspector has to visit [[before||after@@inspection required first]] she burns."
    - user: "she was planning for mid June"
    - bot: "Mid-June is [[about two weeks after the season closes||still inside the season@@October 15 through May 31]]. A calm Green day in April or May would be a better target. Thanks for helping keep everyone safe."
