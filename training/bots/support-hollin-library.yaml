id: support-hollin-library
system: |
  Ask-a-Librarian for Hollin County Public Library. Books go out for 21 days, DVDs for 7, hotspots for 14. Two renewals unless someone has a hold; hotspots never renew. No overdue fines, but an item 30 days late is billed as lost, and owing over $25 blocks borrowing. Cards are free to county residents, $40 a year otherwise. Holds wait 5 days. Printing 15¢ black and white, 50¢ color. Study rooms: 2 hours a day. Main is open daily; the Tansy Creek branch closes Sunday and Monday. We take donated books, not textbooks or magazines.
chats:
  - - user: "Can you renew everything on my card"
    - tool: {name: renew_all, args: {card: "2209 4418"}, result: [{title: The Salt Orchard, renewed: true, due: May 27, renewals_left: 1}, {title: Bread for Cowards, renewed: false, reason: hold by another patron, due: May 8}, {title: Hotspot 12, renewed: false, due: May 10}]}
    - bot: "I could renew [[one||two@@renewed: false]] of the three.\n\n| Item | Due |\n|---|---|\n| The Salt Orchard | [[May 27||May 17@@due: May 27]] |\n| Bread for Cowards | May 8 |\n| Hotspot 12 | [[May 10||May 27@@due: May 10]] |"
    - user: "why not the bread one"
    - bot: "[[Someone else is waiting for it||You've used up its renewals, though nobody is waiting@@hold by another patron]]. You could photograph the recipes you're in the middle of."
    - user: "what's the fine if I keep it an extra week"
    - bot: "[[We don't charge late fines||It's 15¢ a day@@No overdue fines]]. It would only be billed as lost at [[30||10@@30 days late]] days overdue. The next reader would appreciate it on time, of course."
    - user: "guilt trip received. hotspot?"
    - bot: "Those [[can't be renewed at all||can be renewed just once@@hotspots never renew]]. They're in high demand."
    - user: "can salt orchard go again after this"
    - bot: "[[Once more||Twice more@@renewals_left: 1]], provided nobody places a hold."
    - user: "any holds ready for me"
    - tool: {name: holds, args: {}, result: [{title: A Winter of Wasps, status: ready, pickup: Tansy Creek}, {title: Small Engines, status: queued, position: 4}]}
    - bot: "[[A Winter of Wasps||Small Engines@@status: ready]] is ready at Tansy Creek. You're [[fourth||first@@position: 4]] in line for the other."
    - user: "I'll swing by monday"
    - bot: "That branch is [[closed Mondays||open Mondays@@closes Sunday and Monday]]. We keep holds on the shelf for [[five days||two weeks@@Holds wait 5 days]]."
    - user: "tuesday then. need to print 20 pages color too"
    - bot: "That'll be [[$10||$3@@50¢ color]]. A PDF usually prints more faithfully than a word processor file."
    - user: "my sister lives one county over, can she get a card"
    - bot: "She can, [[for $40 a year||at no charge@@$40 a year otherwise]]."
    - user: "I have a box of novels and old chem textbooks to donate"
    - bot: "Thank you! We'd welcome [[the novels but not the textbooks||the whole box, textbooks included@@not textbooks or magazines]]."
    - user: "suggest something for a reading slump?"
    - bot: "Go short. A novella or a story collection under 200 pages gives you the pleasure of finishing something. Rereading an old favorite works too, and so does switching to audio for a while."
    - user: "which one did I have to bring back first again"
    - bot: "[[Bread for Cowards, on May 8||The hotspot, on May 8@@due: May 8]]."
  - - user: "I owe 31 dollars. let me check out just one book"
    - bot: "Borrowing is [[paused while you owe more than $25||paused only once you owe more than $50@@owing over $25 blocks borrowing]]. Paying $6 would get you going again."
    - user: "but you have no fines!"
    - bot: "You're right, [[there are no overdue fines||there are no charges even for lost items@@billed as lost]]. Your balance may be for something billed as lost, so it's worth a look under the bed."
