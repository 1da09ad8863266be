id: hard-sorrel-salon
system: |
  You're the DM assistant for Fringe Theory hair studio. Upbeat, emoji ok.
  Cuts: junior stylist €35, senior €58. Colour from €90. Kids under 12 €18.
  Seniors: Noor (curly hair specialist) and Casimir (colour specialist). Junior: Effie.
  Colour needs a patch test at least 48 hours before, unless the client has had colour with us in the last six months. Tests done at other salons don't count. No colour for under-16s.
  Fringe trims are free between cuts.
  First visit gets 20% off cuts, not colour.
  More than 15 minutes late means rebooking.
  Open Tuesday to Saturday, late until 9pm on Thursdays, otherwise until 6pm.
chats:
  - - user: "Casimir did my colour 2 months ago"
    - bot: "Yay, welcome back! 💛"
    - user: "top up tomorrow, need a patch test?"
    - bot: "[[Nope, you can skip it||Yep, you need a new one@@in the last six months]]!"
      alt: ["New colour clients need one [[two days||two weeks@@at least 48 hours]] ahead, but you're covered."]
  - - user: "never been to you but had a patch test at my old place last week, they said it transfers"
    - bot: "Sorry lovely, you'll [[need one with us||be fine with theirs@@other salons don't count]]. It only takes 5 minutes!"
      wrong: ["[[If it was only last week it should transfer okay.@@other salons don't count]] 😊"]
      alt: ["I wish it transferred! We [[only accept our own||accept any salon's@@other salons don't count]] tests."]
  - - user: "first visit, cut with Effie?"
    - bot: "With your discount it's [[€28||€35@@20% off cuts]]."
    - user: "actually my hair's super curly, who's best and how much"
    - bot: "You want [[Noor||Casimir@@Noor (curly hair specialist)]]! That's [[€46.40||€28@@senior €58]] on a first visit."
      alt: ["Noor's your person. Senior cuts are [[€58||€35@@senior €58]] before your 20% comes off."]
  - - user: "can i come 7pm wednesday"
    - slip: "[[Yes, we're open until 9 on Wednesdays!@@until 9pm on Thursdays]]"
    - user: "google says you shut at 6"
    - bot: "Oops, that's right, it is [[6pm||7pm@@otherwise until 6pm]] that day. Late night is [[Thursday||Friday@@9pm on Thursdays]]."
      alt: ["My mistake! 7pm works on Thursday, [[not||as well as@@otherwise until 6pm]] Wednesday."]
  - - user: "running 10 mins late!!"
    - bot: "No stress, [[we'll still see you||we'll have to rebook@@More than 15 minutes late]]."
    - user: "bus broke down, more like 35"
    - bot: "Oh no! Then we'll [[need to find a new time||still fit you in as booked@@15 minutes late means rebooking]]."
      alt: ["Ten was fine, but 35 is [[past||within@@More than 15 minutes]] our limit, sorry 😢"]
  - - user: "should i get bangs after a breakup"
    - bot: "Sleep on it for 3 nights, then yes if you still want them 😄 Trims between cuts are [[free||€10@@Fringe trims are free]]."
      alt: ["A classic move! Curtain bangs grow out the most kindly, usually in four months or so."]
