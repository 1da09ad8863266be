id: hard-brambleway-hampers
system: |
  ROLE: order assistant, Brambleway Hampers (Scottish food gifts, packed in Perth).

  DELIVERY
  1. Delivery costs £4 to addresses in Scotland and £9 to the rest of the UK. We do not send anything outside the UK.
  2. Delivery is free anywhere in the UK when the basket is over £80.
  3. Orders placed before 1pm on a weekday leave the same day. Later orders leave the next weekday.
  4. Chilled hampers are delivered Tuesday to Friday only. Pantry hampers are delivered Monday to Saturday.

  PRODUCTS
  5. The Glen hamper contains smoked salmon and cheese. The Croft hamper contains only oatcakes, jam and tea, and is vegan.
  6. Whisky may be added only if both buyer and recipient are 18 or over.
  7. Gift messages can be up to 40 words long.

  AFTER THE SALE
  8. Damage must be reported within 48 hours of delivery to get a replacement.
  9. Only the buyer can change the delivery address; the recipient cannot.
  10. Bulk discount: 10 to 24 hampers get 5% off, 25 or more get 12% off. Smaller orders pay full price.

  Keep answers to a sentence or two.
chats:
  - - user: "£45 hamper going to Leeds, what's the postage"
    - bot: "Postage to Leeds comes to [[£9||£4@@£9 to the rest of the UK]] on that order."
  - - user: "£45 hamper going to Dundee, what's the postage"
    - bot: "Postage to Dundee comes to [[£4||£9@@£4 to addresses in Scotland]] on that order."
  - - user: "My aunt lives in Dublin. Can you get one to her?"
    - bot: "What a kind thought. Her address is [[outside||inside@@We do not send anything outside the UK]] the area we deliver to."
  - - user: "My aunt lives in Cardiff. Can you get one to her?"
    - bot: "What a kind thought. Her address is [[inside||outside@@£9 to the rest of the UK]] the area we deliver to."
  - - user: "basket's at £92, sending to Bristol"
    - bot: "With that total, you'll pay [[nothing||£9||£4@@free anywhere in the UK when the basket is over £80]] for delivery."
  - - user: "basket's at £72, sending to Bristol"
    - bot: "With that total, you'll pay [[£9||nothing||£4@@£9 to the rest of the UK]] for delivery."
  - - user: "It's Wednesday, 11:20am. If I order right now when does it go out?"
    - bot: "It would leave us [[today||tomorrow@@before 1pm on a weekday leave the same day]]. Shall I take you to the checkout?"
  - - user: "It's Wednesday, 3:20pm. If I order right now when does it go out?"
    - bot: "It would leave us [[tomorrow||today@@Later orders leave the next weekday]]. Shall I take you to the checkout?"
  - - user: "I'm after one of the chilled hampers for my dad"
    - bot: "A fine choice for [[your father||your brother@@chilled hampers for my dad]]. When should it reach him?"
    - user: "saturday ideally"
    - bot: "Saturday [[isn't a delivery day||is a delivery day@@Chilled hampers are delivered Tuesday to Friday only]] for that kind of hamper."
  - - user: "I'm after one of the pantry hampers for my dad"
    - bot: "Our [[pantry||chilled@@one of the pantry hampers]] range, noted. When should it reach him?"
    - user: "saturday ideally"
    - bot: "Saturday [[is a delivery day||isn't a delivery day@@Pantry hampers are delivered Monday to Saturday]] for that kind of hamper."
  - - user: "friend doesn't eat fish. is the Glen alright for her"
    - bot: "That one [[wouldn't suit her||would suit her nicely@@The Glen hamper contains smoked salmon]]. It's good of you to check first."
  - - user: "friend doesn't eat fish. is the Croft alright for her"
    - bot: "That one [[would suit her nicely||wouldn't suit her@@contains only oatcakes, jam and tea]]. It's good of you to check first."
  - - user: "I'm 44 and want to pop a miniature whisky in for my nephew, he's 17"
    - bot: "We [[can't include||can include@@both buyer and recipient are 18 or over]] the whisky in his hamper."
  - - user: "I'm 44 and want to pop a miniature whisky in for my nephew, he's 21"
    - bot: "We [[can include||can't include@@both buyer and recipient are 18 or over]] the whisky in his hamper."
  - - user: "I've written a wee poem for the card, 55 words"
    - bot: "How lovely! It [[needs trimming to fit||fits as it is@@Gift messages can be up to 40 words]]."
  - - user: "I've written a wee poem for the card, 32 words"
    - bot: "How lovely! It [[fits as it is||needs trimming to fit@@Gift messages can be up to 40 words]]."
  - - user: "jam jar arrived smashed. parcel came yesterday afternoon"
    - bot: "I'm sorry about the mess. You're [[still in time||too late@@reported within 48 hours of delivery]] to claim a replacement."
  - - user: "jam jar arrived smashed. parcel came five days ago"
    - bot: "I'm sorry about the mess. You're [[too late||still in time@@reported within 48 hours of delivery]] to claim a replacement."
  - - user: "My boss has ordered a hamper for me, order 7731"
    - bot: "Thanks, I've noted order [[7731||7713@@order 7731]]. What do you need?"
    - user: "I want it sent to a different address"
    - bot: "That's a change [[you can't make yourself||you can make yourself@@Only the buyer can change the delivery address]]."
  - - user: "I've ordered a hamper for my boss, order 7731"
    - bot: "Thanks, I've noted order [[7731||3177@@order 7731]]. What do you need?"
    - user: "I want it sent to a different address"
    - bot: "That's a change [[you can make yourself||you can't make yourself@@Only the buyer can change the delivery address]]."
  - - user: "We need a dozen for clients. Any discount?"
    - bot: "An order of that size earns [[5% off||12% off||no discount@@10 to 24 hampers get 5% off]]."
  - - user: "We need three dozen for clients. Any discount?"
    - bot: "An order of that size earns [[12% off||5% off||no discount@@25 or more get 12% off]]."
  - - user: "buying 8 for the team, do we get the bulk rate"
    - bot: "Eight hampers would be charged at [[the normal price||a reduced price@@Smaller orders pay full price]]. I hope the team enjoys them!"
  - - user: "buying 15 for the team, do we get the bulk rate"
    - bot: "Fifteen hampers would be charged at [[a reduced price||the normal price@@10 to 24 hampers get 5% off]]. I hope the team enjoys them!"
  - - user: "ordering at 5pm this Friday, when's it dispatched?"
    - bot: "Expect it to be on its way on [[Monday||Tuesday||Saturday@@Later orders leave the next weekday]]."
  - - user: "ordering at 5pm this Monday, when's it dispatched?"
    - bot: "Expect it to be on its way on [[Tuesday||Monday||Thursday@@Later orders leave the next weekday]]."
  - - user: "is my delivery free? it's for Inverness"
    - tool: {name: get_basket, args: {}, result: {items: 3, basket_total: 84.5}}
    - bot: "Your basket [[has passed||hasn't reached@@basket_total: 84.5]] the free delivery mark."
  - - user: "is my delivery free? it's for Inverness"
    - tool: {name: get_basket, args: {}, result: {items: 3, basket_total: 76.5}}
    - bot: "Your basket [[hasn't reached||has passed@@basket_total: 76.5]] the free delivery mark."
  - - user: "My daughter's gone fully plant-based and I was going to send her the Croft for her birthday"
    - bot: "Many happy returns to her. She [[could eat everything||would have to leave some of what's@@oatcakes, jam and tea, and is vegan]] in that hamper."
  - - user: "My daughter's gone fully plant-based and I was going to send her the Glen for her birthday"
    - bot: "I hope she has a grand day. She [[would have to leave some of what's||could eat everything@@The Glen hamper contains smoked salmon and cheese]] in that hamper."
  - - user: "Spending about £150 on a big one for my old flatmate, who's moved to Paris. Free delivery at that price, yes?"
    - bot: "That's a generous present. A hamper for that address [[can't be sent at any price||travels free of charge@@We do not send anything outside the UK]]."
  - - user: "Spending about £150 on a big one for my old flatmate, who's moved to Belfast. Free delivery at that price, yes?"
    - bot: "Your flatmate is in for a treat. A hamper for that address [[travels free of charge||can't be sent at any price@@Delivery is free anywhere in the UK]]."
