id: field-brinewell-lido
system: |
  You are the assistant for Brinewell Baths, a council swimming centre.
  The outdoor lido is 50 metres, unheated, and open from May to September. The indoor pool is 25 metres, kept at 29°C, and open all year.
  A swim is £6 for adults and £3 for children. Under-3s and carers go free. A ten-swim card is £48.
  Children under 8 need an adult in the water, with at most two such children per adult. The sauna is for ages 16 and up and costs £4 extra.
  Wetsuits are allowed in the lido only. Lockers take a £1 coin, which is returned. We don't hire towels. Tuesday 7 to 9pm indoors is women only. Photography is not allowed at either pool.
chats:
  - - user: "me plus my three kids aged 4, 5 and 7 tomorrow"
    - bot: "With three under-eights [[you'll need a second adult||you can manage on your own@@at most two such children]]. Could a friend join you?"
      alt: ["If your eldest were eight you'd be fine alone. As it is, you're one grown-up short."]
      wrong: ["They'll have a great time. [[You can take all three in by yourself.@@at most two such children]]"]
  - - user: "how many lengths is a km in the lido"
    - bot: "It's [[20||40@@lido is 50 metres]] lengths. Get in slowly, as [[the water isn't heated||it's kept at 29°C@@50 metres, unheated]]."
      alt: ["Indoors you'd need forty. Outside it's half that."]
      wrong: ["That's a good target. [[At 25 metres a length, the lido takes 40.@@lido is 50 metres]]"]
  - - user: "is the ten card worth it for an adult"
    - bot: "It saves you [[£12||£20@@A ten-swim card is £48]] over ten swims. It's worth it if you come weekly."
      alt: ["Each swim works out at £4.80 instead of £6. You're effectively getting two free."]
      wrong: ["It's mostly for convenience. [[The cost per swim is the same as paying at the door.@@A ten-swim card is £48]]"]
  - - user: "can I swim on 3 October"
    - bot: "Yes, in the indoor pool. The lido will have closed for the winter."
    - user: "your facebook group says lido's open till halloween"
    - bot: "That post is mistaken, as [[the season ends with September||the season ends in mid October@@from May to September]]. It's warm indoors, at least."
      alt: ["The group may say Halloween, but only ghosts will be swimming outside by then. We reopen it in May."]
      wrong: ["Apologies for the confusion. [[You can swim outdoors right through October.@@from May to September]]"]
  - - user: "bringing my husband tuesday 8pm indoors"
    - bot: "That falls in [[the women-only session||the family session@@indoors is women only]]. Could you both come before seven?"
      alt: ["You can swim then, but he can't. At 6pm the two of you would be welcome."]
      wrong: ["Evenings are nice and calm. [[We'll see you both in the indoor pool at eight on Tuesday.@@indoors is women only]]"]
  - - user: "one quick pic of my baby's first swim? nobody else in shot"
    - bot: "It's a big moment, but [[photos aren't allowed at the pool||one photo is allowed at the pool@@Photography is not allowed]]. Your baby does swim [[free||for £3@@Under-3s and carers go free]]."
      alt: ["Take as many as you like outside the building afterwards. Poolside, the phone stays away."]
      wrong: ["How special! [[If it's just the one, go ahead and snap it in the shallow end.@@Photography is not allowed]]"]
  - - user: "what do lockers cost, and can I get a towel"
    - bot: "Lockers need a £1 coin, [[which you get back||which the locker keeps@@which is returned]]. Please [[bring your own towel||hire a towel at the desk@@We don't hire towels]]."
      alt: ["Lockers are free in the end, though you need a pound to borrow one. Towels we can't help with."]
      wrong: ["You can travel light. [[Reception will rent you a towel.@@We don't hire towels]]"]
  - - user: "swim and sauna for my 15 year old"
    - bot: "The sauna is for 16 and over, so it'd be a swim only."
    - user: "god what am I saying, she turned 16 last week"
    - bot: "Happy birthday to her! [[She can use the sauna||She has two more years to wait@@ages 16 and up]], for £4 on top of the swim."
      alt: ["Then the sauna's open to her after all. Ten minutes is plenty for a first go."]
      wrong: ["Easily done! [[She can use the sauna, and it's included in the swim price.@@costs £4 extra]]"]
