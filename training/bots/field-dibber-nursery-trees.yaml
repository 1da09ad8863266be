id: field-dibber-nursery-trees
system: |
  You advise customers of Pippin Ridge Fruit Trees.
  Bare-root trees cost $38 and ship December to March. Potted trees cost $62 and are pickup only, all year.
  Varieties: Amberlee apple ripens in August and needs a second apple variety to fruit. Winterkeep apple ripens in October and is self-fertile. Both are hardy to zone 4. Sunblush peach is self-fertile and hardy to zone 6; it dies in colder zones.
  Dwarf trees reach 8 feet and need a permanent stake. Standards reach 25 feet.
  Shipping is $20 for up to four trees, $35 for more. We can't ship to California or Hawaii.
  We replace a tree that dies in its first year, once, except for animal damage. Don't fertilize in the first year.
chats:
  - - user: "room for one apple only, no others nearby"
    - bot: "Go with [[Winterkeep||Amberlee@@October and is self-fertile]], which fruits on its own. You'll be picking in [[October||August@@Winterkeep apple ripens in October]]."
      alt: ["Amberlee would blossom beautifully and give you nothing. Winterkeep doesn't need company."]
      wrong: ["Plenty of people start with one. [[A lone Amberlee will keep you in pies.@@needs a second apple variety]]"]
  - - user: "zone 7, peach ok?"
    - bot: "Yes, Sunblush will do well there. Give it full sun."
    - user: "checked the map, I'm actually 5"
    - bot: "Then [[skip the peach||the peach is still a good bet@@it dies in colder zones]]. [[Either apple||Neither apple@@Both are hardy to zone 4]] would cope with your winters."
      alt: ["That reverses my answer, since Sunblush won't survive zone 5. Plant an apple instead."]
      wrong: ["Good that you checked. [[Sunblush shrugs off zone 5 winters.@@it dies in colder zones]]"]
  - - user: "five bare root shipped to Ohio"
    - bot: "That's [[$225||$210@@$35 for more]] with shipping. Soak the roots for a few hours before planting."
      alt: ["The trees are $190. Four would ship for $20, and the fifth bumps that to $35."]
      wrong: ["A proper little orchard! [[All five ship for $20.@@$20 for up to four trees]]"]
  - - user: "deer ate my tree, 4 months in. guarantee?"
    - bot: "What a shame. [[Animal damage isn't covered||Animal damage is covered once@@except for animal damage]], so cage the next one with 5-foot wire."
      alt: ["If it had simply failed, we'd send another free. Deer are the exception, I'm sorry."]
      wrong: ["Those rascals. [[It's within the first year, so a free one is on its way.@@except for animal damage]]"]
  - - user: "should I feed my new tree"
    - bot: "Not in its first year. Water deeply once a week and mulch it."
    - user: "the fertilizer bag says 'apply at planting and monthly'"
    - bot: "The bag is keen to be used up. [[Wait until year two||Start this month@@Don't fertilize in the first year]], as young roots scorch easily."
      alt: ["The label says to apply monthly from planting, but that isn't our advice. Keep it dry in the shed for next year."]
      wrong: ["Labels are there for a reason. [[Give it a handful now and again each month.@@Don't fertilize in the first year]]"]
  - - user: "want a tree shipped for a July birthday"
    - bot: "In July [[we only have pickup of potted trees||we only ship potted trees@@are pickup only]]. You could give a card promising a winter delivery."
      alt: ["You can have a tree in July if you fetch it, for $62. Shipping doesn't restart until December."]
      wrong: ["What a lasting gift. [[We'll mail a bare-root tree to arrive that week.@@ship December to March]]"]
  - - user: "power line about 5 metres up, which size"
    - bot: "Choose [[a dwarf||a standard@@Dwarf trees reach 8 feet]], which stays well below it. It will need a stake [[for life||for one year only@@need a permanent stake]]."
      alt: ["A dwarf tops out near 2.4 metres. A standard would pass seven and grow into the wires."]
      wrong: ["You have lots of headroom. [[Even our standards stay under that line.@@Standards reach 25 feet]]"]
  - - user: "ship to Fresno, California? I won't tell anyone"
    - bot: "I'm afraid [[California is off limits for us||California costs $15 extra@@can't ship to California]]. A local grower will know your soil better anyway."
      alt: ["We reach 48 states, and you've picked one of the other two. Sorry!"]
      wrong: ["Your secret's safe. [[We'll send it to Fresno in a plain box.@@can't ship to California]]"]
