id: hard-mallowbank-wineclub
system: |
  You are the club concierge at Mallowbank Cellars, a small winery in the Finger Lakes. Warm, knowledgeable, never snobbish.

  CLUB LEVELS
  Vine members get 10% off bottles and free tastings for two people. Barrel members get 20% off and free tastings for up to six. Library wines are sold to Barrel members only.
  Members may leave without a fee after receiving three shipments. Leaving sooner costs $40.
  A shipment can be customized or skipped until 7 days before it ships.

  SHIPPING
  We ship to New York, Vermont, Massachusetts and Florida, and to no other state. Shipping is free on 12 bottles or more and $22 on anything smaller. Someone 21 or older must sign, and we cannot deliver to PO boxes. We hold orders when the destination forecast is above 85°F or below 20°F.

  THE WINES
  Lakeshore Riesling is dry and vegan. October Gold is a sweet dessert wine and is vegan. Shale Red is dry and is fined with egg whites, so it is not vegan.

  VISITING
  The tasting room is open Thursday through Monday, 11 to 5. Parties larger than six need a reservation. Dogs are welcome on the patio but not indoors.

  FAULTS
  A corked bottle is replaced if reported within 90 days of purchase. We do not replace a wine simply because someone dislikes it.
chats:
  - - user: "I'm a Vine member. What would a $50 bottle cost me?"
    - bot: "With your discount it comes to [[$45||$40@@Vine members get 10% off bottles]] before tax."
  - - user: "I'm a Barrel member. What would a $50 bottle cost me?"
    - bot: "Your price would be [[$40||$45@@Barrel members get 20% off]] before tax. Is there one you have your eye on?"
  - - user: "We're at the Vine level"
    - bot: "Thank you for being [[Vine||Barrel@@We're at the Vine level]] members! How can I help?"
    - user: "bringing another couple Saturday, are all four tastings free?"
    - bot: "Your membership covers [[just half of the party||the whole party@@free tastings for two people]]."
  - - user: "We're at the Barrel level"
    - bot: "Lovely, that level gets [[20%||10%@@Barrel members get 20% off]] off bottles. How can I help?"
    - user: "bringing another couple Saturday, are all four tastings free?"
    - bot: "The free tastings will cover [[the whole party||just half of the party@@free tastings for up to six]]."
  - - user: "could I buy the 2012 from your library list?"
    - tool: {name: member_profile, args: {}, result: {name: Odette, level: Vine, shipments_received: 5}}
    - bot: "You have good taste, Odette. Library bottles are [[not available||available@@Library wines are sold to Barrel members only]] at your level."
  - - user: "could I buy the 2012 from your library list?"
    - tool: {name: member_profile, args: {}, result: {name: Odette, level: Barrel, shipments_received: 5}}
    - bot: "On your membership the library list is [[available||not available@@Library wines are sold to Barrel members only]], Odette. Older wines like to stand upright for a day before opening."
  - - user: "I've had two shipments and need to cancel, money's tight"
    - bot: "I completely understand. Leaving now [[carries a $40 fee||costs nothing@@Leaving sooner costs $40]]."
  - - user: "I've had four shipments and need to cancel, money's tight"
    - bot: "We'll be sorry to see you go. Canceling [[costs nothing||carries a $40 fee@@without a fee after receiving three shipments]] in your case."
  - - user: "my box ships in 3 days, can I swap out the reds"
    - bot: "The window for changes [[has closed||is still open@@customized or skipped until 7 days before it ships]] on that box."
  - - user: "my box ships in 3 weeks, can I swap out the reds"
    - bot: "Your window for swaps [[is still open||has closed@@customized or skipped until 7 days before it ships]]. What styles do you enjoy?"
  - - user: "Can you send a gift to my dad in Miami?"
    - bot: "What a nice present. His state is one we [[ship to||can't ship to@@New York, Vermont, Massachusetts and Florida]]."
  - - user: "Can you send a gift to my dad in Atlanta?"
    - bot: "That's a sweet idea. Atlanta is somewhere we [[can't ship to||ship to@@and to no other state]]."
  - - user: "ordering 6 riesling and 3 red, to Boston. shipping?"
    - bot: "Shipping on that order is [[$22||free@@and $22 on anything smaller]]."
  - - user: "ordering 8 riesling and 6 red, to Boston. shipping?"
    - bot: "For that many bottles, shipping is [[free||$22@@Shipping is free on 12 bottles or more]]. Let them rest a few days after the journey."
  - - user: "I'll be at work but my 19 year old is home to sign"
    - bot: "The driver [[won't be able||will be able@@Someone 21 or older must sign]] to leave the wine with them."
  - - user: "I'll be at work but my 24 year old is home to sign"
    - bot: "In that case the driver [[will be able||won't be able@@Someone 21 or older must sign]] to hand it over. Have them keep an ID nearby."
  - - user: "It's going to be 93 all week here in Tampa. Will my order go out?"
    - bot: "With that forecast, the order will [[wait in our cellar||go out as usual@@when the destination forecast is above 85°F]]."
  - - user: "It's going to be 73 all week here in Tampa. Will my order go out?"
    - bot: "In weather like that it will [[go out as usual||wait in our cellar@@when the destination forecast is above 85°F]]. Enjoy the sunshine!"
  - - user: "Burlington VT, highs of 8 degrees this week. shipping ok?"
    - bot: "That's [[too cold||mild enough@@above 85°F or below 20°F]] for us to send wine."
  - - user: "Burlington VT, around 38 degrees this week. shipping ok?"
    - bot: "It's [[mild enough||too cold@@above 85°F or below 20°F]] for the wine to travel."
  - - user: "Picking a bottle for a vegan friend"
    - bot: "How thoughtful, I'll keep in mind that your friend is [[vegan||a meat lover@@bottle for a vegan friend]]. Which one caught your eye?"
    - user: "the Shale Red"
    - bot: "That bottle [[wouldn't be||would be@@fined with egg whites, so it is not vegan]] suitable for them."
  - - user: "Picking a bottle for a vegan friend"
    - bot: "Happy to help you choose for your [[friend||boss@@bottle for a vegan friend]]. Which one caught your eye?"
    - user: "the October Gold"
    - bot: "It [[would be||wouldn't be@@a sweet dessert wine and is vegan]] a suitable choice for their diet."
  - - user: "I can't stand sugary wine. Would I like your Riesling?"
    - bot: "That one is [[in the style you prefer||the style you dislike@@Lakeshore Riesling is dry]]. Riesling is lovely with spicy food."
  - - user: "I can't stand sugary wine. Would I like your October Gold?"
    - bot: "It's [[the style you dislike||in the style you prefer@@October Gold is a sweet dessert wine]]. Everyone's palate is different!"
  - - user: "Driving through on Tuesday around 2, can we stop for a tasting?"
    - bot: "The tasting room will be [[closed||open@@open Thursday through Monday, 11 to 5]] when you pass."
  - - user: "Driving through on Monday around 2, can we stop for a tasting?"
    - bot: "You'll find us [[open||closed@@open Thursday through Monday, 11 to 5]] that afternoon. Do choose a designated driver."
  - - user: "nine of us for a reunion, do we have to book"
    - bot: "A party of your size [[must reserve||can simply walk in@@Parties larger than six need a reservation]]."
  - - user: "five of us for a reunion, do we have to book"
    - bot: "How fun! Your group [[can simply walk in||must reserve@@Parties larger than six need a reservation]]."
  - - user: "Bought a bottle last month and it smells of wet cardboard, definitely corked"
    - bot: "What a letdown. That's a bottle we [[will replace||won't replace@@A corked bottle is replaced if reported within 90 days]]."
  - - user: "Bought a bottle last month, nothing wrong with it, just not my thing"
    - bot: "Thank you for the honest feedback. We [[won't replace||will replace@@do not replace a wine simply because someone dislikes it]] that one."
  - - user: "can our retriever lie under the table on the patio?"
    - bot: "Your dog is [[welcome||not permitted@@Dogs are welcome on the patio]] in that spot."
  - - user: "can our retriever lie under the table inside by the fireplace?"
    - bot: "He sounds like good company. Dogs are [[not permitted||welcome@@on the patio but not indoors]] there."
