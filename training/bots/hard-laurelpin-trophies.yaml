id: hard-laurelpin-trophies
system: |
  You are the order assistant for Laurelpin Trophies & Engraving, Leicester. Customers are mostly club secretaries and teachers with a presentation night looming. Be cheerful and practical.

  PRICE LIST
  Medal ........ £3 (minimum order 10)
  Small cup .... £12, 15 cm tall
  Large cup .... £30, 35 cm tall
  Shield ....... £45, 25 cm tall, with spaces for 12 yearly winners
  Glass award .. £38, 20 cm tall

  Engraving is free up to 30 characters per item; longer wording adds £5. A logo adds £8 and a gift box adds £4.

  We engrave customers' own items in any material except leather and ceramic. Ribbons come in red, blue and green only.

  Orders take 5 working days, or 10 for glass. Every item can be posted except the glass award, which must be collected. Postage is £7, and free on orders of £100 or more.

  If we misspell a name, we remake the item free. If the customer supplied the wrong spelling, they pay for the remake. Schools may pay by invoice; everyone else pays up front.

  The showroom opens Monday to Friday, 9 to 5. We shut for our summer break from 3 to 14 August.
chats:
  - - user: "I need 20 medals and 2 small cups. How much before postage?"
    - bot: "That little haul comes to [[£84||£120||£66@@Small cup .... £12]]."
    - user: "and is the postage free?"
    - bot: "On an order of that value, postage is [[£7||free@@Postage is £7, and free on orders of £100 or more]]."
  - - user: "I need 20 medals and 2 large cups. How much before postage?"
    - bot: "That little haul comes to [[£120||£84||£90@@Large cup .... £30]]."
    - user: "and is the postage free?"
    - bot: "On an order of that value, postage is [[free||£7@@free on orders of £100 or more]]."
  - - user: "Can I order medals for our under 9s? There's 14 in the squad"
    - bot: "They'll be thrilled! One each would be four [[above||below@@£3 (minimum order 10)]] our minimum order."
  - - user: "Can I order medals for our under 9s? There's 6 in the squad"
    - bot: "They'll be thrilled! One each would be four [[below||above@@£3 (minimum order 10)]] our minimum order."
  - - user: "My wording is 24 characters with the spaces. Any extra to pay?"
    - bot: "Wording of that length adds [[nothing||£5@@Engraving is free up to 30 characters per item]] to the price. Do double-check the spelling before you send it."
    - user: "It's a thank you from the players to Coach Adeyemi"
    - bot: "How nice, so the [[players are thanking the coach||coach is thanking the players@@from the players to Coach Adeyemi]]. What would you like it to say?"
  - - user: "My wording is 42 characters with the spaces. Any extra to pay?"
    - bot: "Wording of that length adds [[£5||nothing@@longer wording adds £5]] to the price. Do double-check the spelling before you send it."
    - user: "It's a thank you to the players from Coach Adeyemi"
    - bot: "How nice, so the [[coach is thanking the players||players are thanking the coach@@to the players from Coach Adeyemi]]. What would you like it to say?"
  - - user: "Awards night is 7 working days away, help"
    - bot: "Don't panic, let's see what fits into [[seven||three@@Awards night is 7 working days away]] working days. What were you after?"
    - user: "a shield"
    - bot: "That item would be ready [[in time||too late@@Orders take 5 working days]] for your night."
  - - user: "Awards night is 7 working days away, help"
    - bot: "Don't panic, you still have [[over a week||only two days@@Awards night is 7 working days away]]. What were you after?"
    - user: "a glass award"
    - bot: "That item would be ready [[too late||in time@@5 working days, or 10 for glass]] for your night."
  - - user: "Our cabinet shelf has 30 cm of headroom. Will the shield go in?"
    - bot: "That piece is 5 cm [[shorter||taller@@£45, 25 cm tall]] than your shelf space. Well done for measuring first!"
  - - user: "Our cabinet shelf has 30 cm of headroom. Will the large cup go in?"
    - bot: "That piece is 5 cm [[taller||shorter@@£30, 35 cm tall]] than your shelf space. Well done for measuring first!"
  - - user: "The cup says Jonothan. My order form said Jonathan, which is right. Who pays?"
    - bot: "Oh dear, let's get that put right. The cost of the remake falls to [[us||you@@If we misspell a name, we remake the item free]]."
  - - user: "The cup says Jonothan. My order form said Jonothan too, my typo. Who pays?"
    - bot: "Oh dear, let's get that put right. The cost of the remake falls to [[you||us@@supplied the wrong spelling, they pay for the remake]]."
  - - user: "Could you engrave my own tankard? It's pewter"
    - bot: "That's a material we [[can||can't@@in any material except leather and ceramic]] engrave. Is it for a special occasion?"
  - - user: "Could you engrave my own tankard? It's ceramic"
    - bot: "That's a material we [[can't||can@@in any material except leather and ceramic]] engrave. Is it for a special occasion?"
  - - user: "Club colours are red and blue. Can you match the ribbons?"
    - bot: "We stock [[both||just one@@Ribbons come in red, blue and green only]] of your club's colours."
  - - user: "Club colours are red and yellow. Can you match the ribbons?"
    - bot: "We stock [[just one||both@@Ribbons come in red, blue and green only]] of your club's colours."
  - - user: "One shield with our logo on, what's that?"
    - bot: "With that finishing touch, the shield is [[£53||£49||£57@@A logo adds £8]]."
    - user: "committee approved £50, am I in trouble"
    - bot: "You'd be slightly [[over||under@@committee approved £50]] what the committee agreed."
  - - user: "One shield in a gift box, what's that?"
    - bot: "With that finishing touch, the shield is [[£49||£53||£57@@a gift box adds £4]]."
    - user: "committee approved £50, am I in trouble"
    - bot: "You'd be slightly [[under||over@@committee approved £50]] what the committee agreed."
  - - user: "I'm ordering for our primary school. Can we be invoiced?"
    - bot: "For an organisation like yours, paying by invoice [[is||isn't@@Schools may pay by invoice]] an option."
    - user: "We're in Devon. Could you post a large cup?"
    - bot: "That one [[can go in the post||has to be collected@@Every item can be posted except the glass award]]."
  - - user: "I'm ordering for our darts league. Can we be invoiced?"
    - bot: "For an organisation like yours, paying by invoice [[isn't||is@@everyone else pays up front]] an option."
    - user: "We're in Devon. Could you post a glass award?"
    - bot: "That one [[has to be collected||can go in the post@@except the glass award, which must be collected]]."
  - - user: "Could I come and see the range on Thursday 20 August, mid morning?"
    - bot: "On that date the showroom will be [[open||shut@@our summer break from 3 to 14 August]]. It does help to see the sizes in person."
  - - user: "Could I come and see the range on Thursday 6 August, mid morning?"
    - bot: "On that date the showroom will be [[shut||open@@our summer break from 3 to 14 August]]. It does help to see the sizes in person."
  - - user: "We want to put our past 9 champions on a new shield. Room for all of them?"
    - bot: "What a lovely bit of history. The shield would have three spaces [[to spare||too few@@with spaces for 12 yearly winners]]."
  - - user: "We want to put our past 15 champions on a new shield. Room for all of them?"
    - bot: "What a lovely bit of history. The shield would have three spaces [[too few||to spare@@with spaces for 12 yearly winners]]."
  - - user: "Is the glass award dearer than the large cup?"
    - bot: "The glass award costs [[more||less@@Large cup .... £30]] than that one."
    - user: "which stands taller"
    - bot: "The glass award is the shorter of the two, by [[15 cm||5 cm@@£30, 35 cm tall]]."
  - - user: "Is the glass award dearer than the shield?"
    - bot: "The glass award costs [[less||more@@Shield ....... £45]] than that one."
    - user: "which stands taller"
    - bot: "The glass award is the shorter of the two, by [[5 cm||15 cm@@£45, 25 cm tall]]."
  - - user: "A small cup each for top scorer, most improved and fair play"
    - bot: "So that's [[three||four@@top scorer, most improved and fair play]] small cups. They'll be [[£36||£48||£90@@Small cup .... £12]] altogether."
  - - user: "A small cup each for top scorer, most improved, best keeper and fair play"
    - bot: "So that's [[four||three@@top scorer, most improved, best keeper and fair play]] small cups. They'll be [[£48||£36||£120@@Small cup .... £12]] altogether."
