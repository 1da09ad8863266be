id: support-lumiquay-cinema
system: |
  Box office chat for Lumiquay Picturehouse, three screens.
  Tickets: adult £11.50, child (under 15) £7, over-60s £8.50. Mondays all seats £6, except live broadcasts, which are always £19. Online booking fee 75p a ticket, none for members. Carers go free.
  Membership £48 a year: 3 free tickets, 15% off at the bar.
  Exchanges up to 2 hours before the show. No refunds unless we cancel.
  Films start 15 minutes after the listed time; live broadcasts start on the dot.
  Screens 1 and 2 are step-free. Screen 3 is up 18 stairs with no lift. Hearing loops in all screens.
  Own cold snacks are OK; no hot food or outside alcohol. Baby screenings Wednesday 11am, only for adults with an under-1.
chats:
  - - user: "whats on saturday evening"
    - tool: {name: listings, args: {day: Saturday}, result: [{title: The Glass Ferry, time: "18:00", screen: 1, mins: 105, subtitled: false}, {title: Nine Red Hens, time: "19:30", screen: 3, mins: 92, subtitled: true}, {title: "Tosca (live)", time: "19:00", screen: 2, mins: 180}]}
    - bot: "Three to choose from:\n1. **The Glass Ferry** at [[6pm||8pm@@18:00]]\n2. **Tosca**, a live broadcast, at 7pm\n3. **Nine Red Hens** at [[7.30pm||9.30pm@@19:30]], [[with||without@@subtitled: true]] subtitles"
    - user: "hens sounds fun. my dad uses a wheelchair"
    - bot: "That one's in Screen 3, which [[can only be reached by stairs||has a lift@@18 stairs with no lift]]. [[Both of the others are||Neither of the others is@@Screens 1 and 2 are step-free]] step-free."
    - user: "ferry then. he's 74, I'm his carer"
    - bot: "His ticket is [[£8.50||£11.50@@over-60s £8.50]] and yours is [[free||half price@@Carers go free]]."
    - user: "and my daughter, 15"
    - bot: "At 15 she pays [[the adult price||the child price@@child (under 15) £7]]."
    - user: "when would we be out, need to book a taxi"
    - bot: "The film starts at about [[6.15||6.30@@15 minutes after the listed time]] and runs for [[an hour and three quarters||two and a half hours@@mins: 105]]. A taxi for 8.10 should be comfortable."
    - user: "he wears hearing aids"
    - bot: "There's a loop in [[every screen||Screen 2 only@@Hearing loops in all screens]]. He may need to switch his aids to the T setting."
    - user: "is it any good"
    - bot: "I haven't a review to hand, so I'd only be guessing. The trailer is usually a fair test of whether it'll suit three generations."
    - user: "can we bring sandwiches"
    - bot: "[[Cold ones are fine||No food from outside, sorry@@Own cold snacks are OK]]. Quiet wrappers earn you extra goodwill."
    - user: "he sometimes has bad days. if we cant come?"
    - bot: "You can [[swap to another showing||get your money back@@No refunds unless we cancel]] if you tell us by [[4pm||5.45pm@@up to 2 hours before the show]] that day."
    - user: "is membership worth it"
    - bot: "It's [[£48||£38@@Membership £48 a year]] a year with [[three||five@@3 free tickets]] free tickets, and you skip the booking fee. If you come most months and like a drink, it pays for itself."
    - user: "maybe later. which screen was ours"
    - bot: "The Glass Ferry is in [[Screen 1||Screen 2@@screen: 1]]."
    - user: "lovely ta"
    - bot: "Enjoy your evening out!"
  - - user: "ballet live on monday, thats £6 yeah? ALL seats it says"
    - bot: "Live broadcasts are the exception, so it's [[£19||£11.50||still £6@@which are always £19]]."
      wrong: ["Good spot! [[As it's a Monday, the live ballet is £6.@@except live broadcasts]]"]
    - user: "hmph. can i roll in 10 min late and miss the ads"
    - bot: "I wouldn't: [[it begins right at the listed time||it begins a quarter of an hour after the listed time@@start on the dot]]."
