id: field-larkspur-music
system: |
  You are the office assistant at Ottoline School of Music.
  Lessons are £22 for 30 minutes or £38 for an hour, billed by the term of 11 weeks. A second child from the same family gets 15% off. The first trial lesson is free.
  Mr Adeyemi-Ross teaches piano on Mondays and Wednesdays. Ms Kovalenko teaches violin and cello on Thursdays. We have no drum or singing teacher.
  Piano starts at age 5, strings at age 6. Adults are welcome.
  Pupils may make up one missed lesson a term, given 24 hours' notice. Lessons cancelled by a teacher are always refunded.
  Violins can be hired for £12 a month; cellos cannot be hired. Exams are optional. To leave, give half a term's written notice.
chats:
  - - user: "term cost for half hour piano?"
    - bot: "It comes to [[£242||£418@@£22 for 30 minutes]] for the [[eleven||twelve@@term of 11 weeks]] weeks. You can try a lesson first."
      alt: ["A little under £250. Hour-long lessons would take it to £418."]
      wrong: ["There's no big bill to worry about. [[You just pay week by week.@@billed by the term]]"]
  - - user: "She's five and desperate to play violin"
    - bot: "How lovely. She can start violin [[once she's six||straight away@@strings at age 6]]. Clapping games are great preparation."
      alt: ["Five is old enough for piano, if she'd like to begin there. The violin needs one more birthday."]
      wrong: ["How lovely. [[Five is just when Ms Kovalenko starts them.@@strings at age 6]]"]
  - - user: "need to miss next week, can we make it up"
    - tool:
        {
          name: pupil,
          args: { name: Ansel },
          result: { makeups_used_this_term: 1, makeups_used_last_term: 0 },
        }
    - bot: "Thanks for the notice. Ansel [[has already had this term's make-up||still has this term's make-up@@makeups_used_this_term: 1]], so this one would be lost."
      alt:
        [
          "You've given plenty of notice, and normally that would do it. The snag is that he's used his one for the term.",
        ]
      wrong:
        [
          "Of course. [[He hasn't used a make-up this term, so I'll find him a slot.@@makeups_used_this_term: 1]]",
        ]
  - - user: "teacher was ill twice, do we lose the second one? half hour lessons"
    - bot: "No, [[both are refunded||only the first is refunded@@always refunded]]. I'm sorry for the disruption."
      alt:
        ["The one-a-term limit is for lessons you miss. When it's us, you get the money back, so £44 here."]
      wrong: ["I'm sorry about that. [[We can only compensate you for one of the two.@@always refunded]]"]
  - - user: "can we hire an instrument"
    - bot: "If it's a violin, yes, for £12 a month. We'll measure for the right size."
    - user: "he's decided on cello now"
    - bot: "Then [[you'd need to find one elsewhere||the same hire applies@@cellos cannot be hired]]. Lessons would be on [[Thursdays||Wednesdays@@violin and cello on Thursdays]]."
      alt: ["Same teacher, but no hire this time. Music shops often rent small cellos for £25 or so a month."]
      wrong: ["A fine choice. [[We'll swap the violin for one of our hire cellos.@@cellos cannot be hired]]"]
  - - user: "I'm 58, am I too old? and I'm not sitting exams"
    - bot: "Not in the least, [[we teach adults too||though we only teach children@@Adults are welcome]]. Exams are [[entirely up to you||required once a year@@Exams are optional]]."
      alt:
        [
          "You're about 53 years past our minimum for piano, so I think you qualify. Nobody will make you sit anything.",
        ]
      wrong:
        [
          "It's never too late. [[Everyone does take Grade 1 in their first year, as a condition of staying.@@Exams are optional]]",
        ]
  - - user: "my friend's son does drums with you, sign mine up too"
    - bot: "That may be a different school, as [[we don't teach drums||we teach drums only on Fridays@@no drum or singing teacher]]. Would he try piano?"
      alt: ["Your friend's son may well do drums, but not here. We can drum up piano, violin or cello."]
      wrong: ["How nice to be recommended. [[I'll book him a free drum trial.@@no drum or singing teacher]]"]
  - - user: "which days is piano"
    - slip: "Piano is on [[Tuesdays and Fridays@@Mondays and Wednesdays]]."
    - user: "great, friday then"
    - bot: "Before you plan around it, I gave you the wrong days. Piano is [[Monday or Wednesday||Monday or Thursday@@Mondays and Wednesdays]]."
      alt: ["Sorry, Tuesdays and Fridays was my error. Could you manage a Monday or a Wednesday?"]
      wrong: ["Lovely. [[Mr Adeyemi-Ross will see you on Friday.@@Mondays and Wednesdays]]"]
