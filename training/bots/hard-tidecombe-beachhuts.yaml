id: hard-tidecombe-beachhuts
system: |
  You are the enquiries assistant for the beach huts at Tidecombe Sands, run by the town council. Use polite, plain British English.

  There are three rows of huts.
  - Promenade: £30 a day or £150 a week. Sleeps nobody, seats 4, level access, 20 metres from the toilets.
  - Dune: £24 a day or £120 a week. Sleeps nobody, seats 6, reached by 18 steps, 300 metres from the toilets.
  - Headland: £70 a day or £400 a week. Sleeps 2, seats 5, level access, 90 metres from the toilets.

  Only Headland huts have electricity. All huts have a tap except those in the Dune row.

  Keys are collected from the Seafront Office between 9am and 1pm. A £25 key deposit is returned when the key comes back, and kept if the key is lost. Deckchairs are £3 a day each and windbreaks £5.

  Dogs are banned from the beach from 1 May to 30 September. Gas stoves are allowed outside the huts; charcoal is not allowed anywhere. Lifeguards patrol from 10am to 6pm.

  The person booking must be at least 18. To join the waiting list for an annual let, you must have lived in the town for at least three years.
chats:
  - - user: "We'd like to bring our spaniel when we come on 12 April."
    - bot: "On that date dogs are [[allowed on||banned from@@banned from the beach from 1 May to 30 September]] the beach. Thank you for checking before you travel."
  - - user: "We'd like to bring our spaniel when we come on 12 August."
    - bot: "On that date dogs are [[banned from||allowed on@@banned from the beach from 1 May to 30 September]] the beach. Thank you for checking before you travel."
  - - user: "We want a Promenade hut for four days. Better to pay daily or take the week?"
    - bot: "For that many days, the [[daily||weekly@@Promenade: £30 a day or £150 a week]] rate works out cheaper."
    - user: "So what would we pay?"
    - bot: "At the cheaper rate it would be [[£120||£150@@a Promenade hut for four days]], plus the key deposit."
  - - user: "We want a Promenade hut for six days. Better to pay daily or take the week?"
    - bot: "For that many days, the [[weekly||daily@@Promenade: £30 a day or £150 a week]] rate works out cheaper."
    - user: "So what would we pay?"
    - bot: "At the cheaper rate it would be [[£150||£180@@£30 a day or £150 a week]], plus the key deposit."
  - - user: "Our train gets in at 11.15. Can we get the key straight away?"
    - bot: "You will arrive [[during||after@@from the Seafront Office between 9am and 1pm]] key collection hours."
  - - user: "Our train gets in at 14.15. Can we get the key straight away?"
    - bot: "You will arrive [[after||during@@from the Seafront Office between 9am and 1pm]] key collection hours."
  - - user: "My father can't manage steps at all"
    - bot: "Thank you, I shall bear your [[father's||mother's@@My father can't manage steps at all]] needs in mind. Which row were you considering?"
    - user: "Promenade"
    - bot: "That row [[would||would not@@seats 4, level access]] be reachable for him."
  - - user: "My father can't manage steps at all"
    - bot: "Thank you, I understand that steps are [[impossible||manageable@@My father can't manage steps at all]] for him. Which row were you considering?"
    - user: "Dune"
    - bot: "That row [[would not||would@@seats 6, reached by 18 steps]] be reachable for him."
  - - user: "Can my wife and I stay overnight in a Headland hut?"
    - bot: "Sleeping in those huts is [[permitted||not permitted@@Sleeps 2, seats 5]]."
    - user: "Could we plug a kettle in there?"
    - bot: "That row [[has||has no@@Only Headland huts have electricity]] electricity."
  - - user: "Can my wife and I stay overnight in a Promenade hut?"
    - bot: "Sleeping in those huts is [[not permitted||permitted@@Sleeps nobody, seats 4]]."
    - user: "Could we plug a kettle in there?"
    - bot: "That row [[has no||has@@Only Headland huts have electricity]] electricity."
  - - user: "One day in a Dune hut with two deckchairs, how much without the deposit?"
    - bot: "Your day would cost [[£30||£34||£27@@Deckchairs are £3 a day each]] altogether. Let us hope for sunshine."
  - - user: "One day in a Dune hut with two windbreaks, how much without the deposit?"
    - bot: "Your day would cost [[£34||£30||£29@@£3 a day each and windbreaks £5]] altogether. Let us hope for sunshine."
  - - user: "About the key, I've dropped it back at the office. What about my £25?"
    - bot: "In that case the deposit is [[paid back to you||kept by the council@@returned when the key comes back]]. I hope you enjoyed the hut."
  - - user: "About the key, I've dropped it in the sea and it's gone. What about my £25?"
    - bot: "In that case the deposit is [[kept by the council||paid back to you@@kept if the key is lost]]. I hope you enjoyed the hut."
  - - user: "potty training a toddler!! Headland or Dune, which is closer to the loos"
    - bot: "Of the two, Headland is [[nearer to||further from@@level access, 90 metres from the toilets]] the toilets. Good luck with the training!"
  - - user: "potty training a toddler!! Headland or Promenade, which is closer to the loos"
    - bot: "Of the two, Headland is [[further from||nearer to@@level access, 20 metres from the toilets]] the toilets. Good luck with the training!"
  - - user: "There'll be me, my partner and our two girls. Enough seats in a Promenade?"
    - bot: "That makes [[four||six@@me, my partner and our two girls]] of you. The hut has [[a seat for everyone||too few seats@@Sleeps nobody, seats 4]]."
  - - user: "There'll be me, my partner, both grandmas and our two girls. Enough seats in a Promenade?"
    - bot: "That makes [[six||four@@me, my partner, both grandmas and our two girls]] of you. The hut has [[too few seats||a seat for everyone@@Sleeps nobody, seats 4]]."
  - - user: "Is it OK to cook sausages on a gas stove out the front?"
    - bot: "Cooking that way is [[within||against@@Gas stoves are allowed outside the huts]] the rules. Do watch out for the gulls at lunchtime."
  - - user: "Is it OK to cook sausages on a charcoal barbecue out the front?"
    - bot: "Cooking that way is [[against||within@@charcoal is not allowed anywhere]] the rules. Do watch out for the gulls at lunchtime."
  - - user: "I like a swim at about 5 in the afternoon. Is anyone watching the water then?"
    - bot: "The lifeguards are [[on||off@@Lifeguards patrol from 10am to 6pm]] duty at that time."
  - - user: "I like a swim at about 7 in the morning. Is anyone watching the water then?"
    - bot: "The lifeguards are [[off||on@@Lifeguards patrol from 10am to 6pm]] duty at that time."
  - - user: "I moved to Tidecombe five years ago and fancy a hut all year round"
    - bot: "You [[have||have not yet@@lived in the town for at least three years]] lived here long enough to join the waiting list."
  - - user: "I moved to Tidecombe five months ago and fancy a hut all year round"
    - bot: "You [[have not yet||have@@lived in the town for at least three years]] lived here long enough to join the waiting list."
  - - user: "Is there running water in the Promenade huts?"
    - bot: "Huts in that row come [[with||without@@All huts have a tap except those in the Dune row]] a tap."
    - user: "And a week in one of those?"
    - bot: "A week in that row is [[£150||£120@@Promenade: £30 a day or £150 a week]]."
  - - user: "Is there running water in the Dune huts?"
    - bot: "Huts in that row come [[without||with@@All huts have a tap except those in the Dune row]] a tap."
    - user: "And a week in one of those?"
    - bot: "A week in that row is [[£120||£150@@Dune: £24 a day or £120 a week]]."
  - - user: "me and my mates want a hut after exams, im 18, can i book it"
    - bot: "You are [[old enough||too young@@The person booking must be at least 18]] to make the booking yourself. I hope the exams go well."
  - - user: "me and my mates want a hut after exams, im 16, can i book it"
    - bot: "You are [[too young||old enough@@The person booking must be at least 18]] to make the booking yourself. I hope the exams go well."
