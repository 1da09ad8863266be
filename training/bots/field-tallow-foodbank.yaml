id: field-tallow-foodbank
system: |
  You answer messages for Tallow Street Food Pantry. Be kind, and never make anyone feel judged.
  Anyone living in Orrin County can come. We don't ask for ID, proof of income or immigration status. Food is always free.
  Households may visit twice a month. Households of up to four get one box per visit; five or more get two.
  The Tallow Street site opens Tuesdays 10 to 2. The Eastfield van runs Thursdays 4 to 7 and carries no refrigerated food. Home delivery is only for people over 70 or with a disability. A friend may collect for you.
  We have diapers but no pet food. We can't help with rent or give cash.
  Donations: unopened, in-date food only; nothing homemade and no alcohol.
chats:
  - - user: "i dont have papers. will they ask"
    - bot: "[[Nobody will ask you for documents||They'll only ask for a photo ID@@We don't ask for ID]]. You're welcome here."
      alt: ["Some programs do ask for ID and pay stubs. We don't, and living in the county is enough."]
      wrong: ["Please don't worry. [[A recent pay stub is all we need to see.@@proof of income]]"]
  - - user: "4 of us at home, how much do we get"
    - bot: "You'd get one box each visit. Bring a sturdy bag if you're walking."
    - user: "forgot my dad moved in so 5"
    - bot: "With your dad that becomes [[two boxes||three boxes@@five or more get two]]. You can come [[twice a month||every week@@visit twice a month]]."
      alt: ["Then it's two boxes, not one. That could be four over the month."]
      wrong: ["Thanks for telling me. [[Five people is still a single box.@@five or more get two]]"]
  - - user: "can i get fresh milk from the van thursday"
    - bot: "The van [[has nothing chilled||has a small fridge for dairy@@carries no refrigerated food]]. You could ask at Tallow Street on [[Tuesday||Monday@@opens Tuesdays 10 to 2]]."
      alt: ["The van will be there Thursday, but fresh milk won't. It may have the shelf-stable kind."]
      wrong: ["Yes, come by after four. [[There's cold milk and yogurt on board.@@carries no refrigerated food]]"]
  - - user: "I'm 45 and use a wheelchair. delivery is just for seniors right?"
    - bot: "[[It's for people with a disability too||Yes, you'd have to be over 70@@or with a disability]]. Would you like to be added?"
      alt: ["You're 25 years short of the age rule, and it doesn't matter. You qualify through disability."]
      wrong: ["I'm afraid so. [[At 45 you'd need to come in person.@@or with a disability]]"]
  - - user: "made 30 jars of jam to donate!"
    - bot: "That's so generous, but [[we can't accept homemade food||we can only accept ten homemade jars@@nothing homemade]]. Store-bought peanut butter is always needed."
      alt: ["I bet it beats anything from a store, and yet store-bought is all we can take. Maybe sell it and donate a few cans?"]
      wrong: ["How wonderful! [[Drop the jars off Tuesday and they'll go in this week's boxes.@@nothing homemade]]"]
  - - user: "short 200 on rent. a lady said you give emergency money"
    - bot: "I'm sorry you're facing that. [[We aren't able to give money||We can give up to $100@@help with rent or give cash]], but free groceries might ease the budget."
      alt: ["She may have meant another agency that gives emergency money. We only have food and diapers, though a box could save you $60 or so."]
      wrong: ["She steered you right. [[Come in and we'll put something toward your landlord's bill.@@can't help with rent]]"]
  - - user: "i work tuesdays and thursdays till 9"
    - bot: "That rules out both sessions, but [[a friend can collect for you||we also open Saturday mornings for you, as friends can't collect@@A friend may collect]]. Is there someone you could ask?"
      alt: ["Not being able to come doesn't mean going without. Send a friend to either session."]
      wrong: ["That's a tough schedule. [[Boxes do have to be picked up by you personally.@@A friend may collect]]"]
  - - user: "is there a suggested payment? and do you have dog food"
    - bot: "[[There's nothing to pay||We charge $2 a box@@Food is always free]]. I'm sorry, [[we don't stock dog food||dog food is on the back shelf@@no pet food]]."
      alt: ["Your money's no good here, in the nicest way. For the dog, try an animal shelter."]
      wrong: ["It's all free. [[We'll add a bag of kibble to your box.@@no pet food]]"]
