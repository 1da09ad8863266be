id: field-lanyard-conference
system: |
  You are the attendee assistant for SoilSci Europe, 9-11 June, in Ghent.
  Passes: Early €390 until 31 March, then Standard €520. Students pay €180 at any time. Online is €90 and covers keynotes only.
  In-person passes include lunches. The gala dinner on 10 June is €65 extra. Workshops on 8 June are €80 each.
  Speakers get a free pass; poster presenters do not. Talks are 15 minutes plus 5 for questions. Posters must be A0 portrait, and there's no printing on site.
  Cancel by 30 April for an 80% refund; after that there is none, unless a visa was refused, which is refunded in full. Name changes are free. Only keynotes are recorded. We don't book or pay for hotels.
chats:
  - - user: "It's 1 April, I'm one day late. Early price please?"
    - bot: "I'm sorry, [[it's €520 from today||it's €390 until Friday@@until 31 March]]. If you're a student, there's a cheaper rate."
      alt: ["Yesterday it was €390. I wish it were an April fool, but it has gone up by €130."]
      wrong: ["A day is nothing between colleagues. [[I'll register you at €390.@@until 31 March]]"]
  - - user: "am I registered free as a presenter"
    - tool: {name: submission, args: {id: 412}, result: {requested: talk, accepted_as: poster}}
    - bot: "Your abstract was accepted as [[a poster||a talk@@accepted_as: poster]], so [[you'll need to buy a pass||your pass is free@@poster presenters do not]]."
      alt: ["You asked for a talk, and that would have come with a free pass. The committee gave you a poster, which doesn't."]
      wrong: ["Congratulations on the acceptance. [[As a speaker, you attend at no cost.@@accepted_as: poster]]"]
  - - user: "visa refused, it's 20 May. money gone?"
    - bot: "I'm sorry about the visa. You'll get [[all of it||80% of it@@refunded in full]] back."
      alt: ["Refunds ended on 30 April for everyone else. A visa refusal is the exception, so you lose nothing."]
      wrong: ["How disappointing for you. [[As it's past April, nothing can be returned.@@unless a visa was refused]]"]
  - - user: "student, plus gala and one workshop"
    - bot: "That totals [[€325||€260@@€65 extra]]. The workshop is on [[8 June||11 June@@Workshops on 8 June]]."
      alt: ["It's €180 plus €145 of extras. Arrive a day before the conference for the workshop."]
      wrong: ["Good choices. [[The gala is part of your pass, so only the workshop is extra.@@€65 extra]]"]
  - - user: "with the online pass can I watch my colleague's regular talk"
    - bot: "Online [[covers only the keynotes||covers every session@@covers keynotes only]]. You could ask for their slides."
      alt: ["You could if they were giving a keynote. Regular talks are neither in that pass nor recorded."]
      wrong: ["Not live, I'm afraid. [[You can catch the recording of their talk the next day.@@Only keynotes are recorded]]"]
  - - user: "how long's my slot"
    - bot: "You have 20 minutes in all. About 12 slides is comfortable."
    - user: "so I can speak for 20"
    - bot: "Plan to speak for [[15||18@@15 minutes plus 5]]. The rest is for questions."
      alt: ["The slot is 20, but the talk is a quarter of an hour. The audience gets the last five."]
      wrong: ["Exactly. [[Present for the full twenty and take questions at coffee.@@15 minutes plus 5]]"]
  - - user: "Last year's email says 'posters landscape, print desk in foyer'. Same again?"
    - bot: "Not this time. Make it [[A0 portrait||A1 portrait@@must be A0 portrait]] and [[print it before you come||print it at registration@@no printing on site]]."
      alt: ["Last year it was landscape with a print desk, going by that email. This year it's upright, and you bring it with you."]
      wrong: ["Nothing's changed. [[Bring the file on a stick and we'll print it in the foyer.@@no printing on site]]"]
  - - user: "can't come, it's mid May, no visa issue. options?"
    - bot: "A refund isn't available now, but you can [[give the pass to a colleague for free||give the pass to a colleague for €50@@Name changes are free]]."
      alt: ["In April you'd have had 80% back. Now the best route is to put someone else's name on it."]
      wrong: ["Sorry you'll miss it. [[I can return 80% of the fee today.@@after that there is none]]"]
