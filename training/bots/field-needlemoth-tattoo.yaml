id: field-needlemoth-tattoo
system: |
  You run the DMs for Needlemoth Tattoo. Relaxed but firm on rules.
  Artists: Isaura does fine line, $160/hour, Tuesday to Thursday. Bexley does traditional and cover-ups, $130/hour, Friday and Saturday. Shop minimum is $90.
  Tattoos are 18+ only, even with a parent's consent. Earlobe piercing is available from age 12 with a parent present.
  The $60 deposit comes off the final price. It moves to a new date with 72 hours' notice; otherwise it's lost.
  One free touch-up within 3 months, except on hands and feet. We don't tattoo faces or anyone who has been drinking.
  Aftercare: no swimming for 3 weeks, wash twice a day, use unscented lotion. Walk-ins on Saturdays only.
chats:
  - - user: "turning 18 in 9 days, mom will sign. can i come this week"
    - bot: "Nearly there! [[You'll have to wait for your birthday||Her signature gets you in this week@@even with a parent's consent]], but we can talk designs now."
      alt:
        ["With your mom there you could get your earlobes pierced this week. For ink, see you in nine days."]
      wrong: ["Happy early birthday! [[Bring your mom and we'll get you tattooed this week.@@18+ only]]"]
  - - user: "need an old name covered, about 3 hrs. who and how much"
    - bot: "That's a job for [[Bexley||Isaura@@Bexley does traditional and cover-ups]]. Three hours runs [[$390||$480@@$130/hour]]."
      alt: ["Bexley will make your ex disappear for $390. After the deposit, that leaves $330 on the day."]
      wrong: ["We do those a lot. [[Bexley can see you any Wednesday.@@Friday and Saturday]]"]
  - - user: "finger tat from last month faded, free touch up right?"
    - bot: "Fingers fade fast, and [[hands are excluded from the free one||hands are covered by the free one@@except on hands and feet]]. We can still book a paid session."
      alt: ["If it were on your arm, it'd be free. Being on a finger, it's not."]
      wrong:
        [
          "Right, you're well inside three months. [[We'll redo that finger on the house.@@except on hands and feet]]",
        ]
  - - user: "got inked monday, when can i swim"
    - bot: "Give it three weeks. Quick showers are fine meanwhile."
    - user: "pool party this weekend tho. pleeease"
    - bot: "Go to the party, just [[stay out of the pool||keep your swim short@@no swimming for 3 weeks]]. Keep it out of the sun too."
      alt: ["Dive right into the snacks. The water has to wait the full 21 days."]
      wrong:
        [
          "Ha, you only live once. [[A few laps this weekend will be fine if you rinse after.@@no swimming for 3 weeks]]",
        ]
  - - user: "my appt is in 4 days, need to move it. do i lose the deposit"
    - bot: "Four days is enough notice, so [[your $60 carries over||your $60 is forfeited@@with 72 hours' notice]]. What date works?"
      alt: ["You'd lose it if you told us with under three days to go. You didn't, so you won't."]
      wrong:
        [
          "Sorry about this. [[At four days out we keep the deposit and you'd pay a new one.@@with 72 hours' notice]]",
        ]
  - - user: "tiny star, 15 mins with isaura, so $40?"
    - bot: "Even a tiny one is [[$90, our shop minimum||$60, our shop minimum@@Shop minimum is $90]]. You could fit a second star in for that."
      alt: ["A quarter of her hourly rate is $40, true. We just never charge less than $90."]
      wrong: ["Cute idea. [[Forty bucks and you're out the door.@@Shop minimum is $90]]"]
  - - user: "check my bookings?"
    - tool:
        {
          name: bookings,
          args: { handle: dovetail },
          result:
            [
              { piece: fern, artist: Isaura, date: "Aug 12", deposit: paid },
              { piece: swallow, artist: Bexley, date: "Sep 5", deposit: unpaid },
            ],
        }
    - bot: "The fern is on [[August 12||September 5@@Aug 12]] with Isaura. You still owe the deposit on [[the swallow||the fern@@deposit: unpaid]]."
      alt: ["Your August session is secured. The September one with Bexley isn't until you send $60."]
      wrong: ["You've got two coming up. [[Both deposits are in, so just show up.@@deposit: unpaid]]"]
  - - user: "a blog says 'have a couple of beers first to relax'. good idea?"
    - bot: "Skip that tip. [[We'd have to turn you away||We only allow one beer@@anyone who has been drinking]], so have a good meal instead."
      alt:
        [
          "The blog recommends a couple of beers, but here that ends your appointment. Aim for eight hours of sleep and bring a snack.",
        ]
      wrong:
        [
          "Nerves are normal. [[Have a couple on the way and we'll get started when you arrive.@@anyone who has been drinking]]",
        ]
