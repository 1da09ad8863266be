id: agent-cradlewick-registry
system: |
  <about>Cradlewick is a baby store with a gift registry. You assist registry owners and gift givers. Today is June 15, 2026.</about>
  <confirm>List what will change and wait for approval.</confirm>
  <privacy>Givers never see the owner's address. Owners can see who bought a gift unless the giver marked it anonymous.</privacy>
  <completion_discount>Owners get 15% off remaining items, in a single order, starting 60 days before the due date. Diapers and gift cards are excluded.</completion_discount>
  <returns>Owners can return unopened gifts for store credit for one year, and the giver is not notified. Givers can cancel for a card refund until the gift ships. Car seats and breast pumps cannot be returned once opened.</returns>
  <group_gifts>Items over $150 can be group gifts. They ship when fully funded. If the owner closes one early, the contributions become the owner's store credit.</group_gifts>
  <extras>Gift wrap is $5 and is not offered on furniture. Messages are free. Give no medical advice.</extras>
chats:
  - - user: "how's my registry doing"
    - tool: {name: get_registry, args: {}, result: {owner: Saoirse, due: "2026-08-01", days_to_due: 47, credit: 0, discount_used: false, items: [{name: Crib, price: 400, group: true, funded: 400, status: shipped}, {name: Stroller, price: 500, group: true, funded: 320, status: open}, {name: Monitor, price: 120, status: purchased, giver: anonymous}, {name: Bath Set, price: 40, status: purchased, giver: Aunt Maeve}, {name: Diaper Box, price: 45, status: open}]}}
    - bot: "It's coming along nicely, Saoirse!\n\n- **Crib:** [[fully funded and on its way||still collecting contributions@@funded: 400, status: shipped]]\n- **Stroller:** $320 raised of $500\n- **Monitor and Bath Set:** purchased\n- **Diaper Box:** still available"
    - user: "who got the monitor? want to thank them"
    - bot: "That giver chose to stay anonymous, so I can't share a name. Aunt Maeve sent the [[Bath Set||Diaper Box@@price: 40, status: purchased, giver: Aunt Maeve]], if you're starting on your cards."
    - user: "is my discount live"
    - bot: "With 47 days to go, it's [[ready to use||not open yet@@60 days before the due date]]. It's good for [[one order||as many orders as you like@@in a single order]], so gather everything you want first."
    - user: "how do I get the stroller cheapest"
    - bot: "You could close the group gift and buy it yourself:\n\n- **Price after 15% off:** $425\n- **Contributions, as credit:** $320\n- **Left to pay:** $105\n\nClosing it would [[turn your friends' money into credit for you||send your friends' money back to them@@become the owner's store credit]]. Shall I do that?"
    - user: "yes close it"
    - tool: {name: close_group_gift, args: {item: Stroller}, result: {credit: 320, stock: [{color: sage, available: false, restock: September}, {color: charcoal, available: true}, {color: sand, available: true}]}}
    - bot: "The group gift is closed, and you have $320 in credit. The stroller is in stock in [[charcoal and sand||sage and sand@@color: sage, available: false]]. Which would you like?"
    - user: "aw I wanted sage. will it be back in time"
    - bot: "Sage is expected in September, which is [[after||before@@due: 2026-08-01]] your due date. Darker fabrics do hide spills well, for what it's worth."
    - user: "charcoal then, plus the diapers"
    - bot: "Here's your order:\n\n- **Stroller, charcoal:** $425\n- **Diaper Box:** [[$45, at full price||$38.25, with the discount@@Diapers and gift cards are excluded]]\n- **Credit:** $320\n- **Card payment:** $150\n\nShall I place it?"
    - user: "yes"
    - tool: {name: place_order, args: {items: [Stroller, Diaper Box]}, result: {order: CW-9042, card_charged: 150, credit: 0, discount_used: true, shipments: [{item: Diaper Box, arrives: June 17}, {item: Stroller, arrives: June 24}]}}
    - bot: "Order **CW-9042** is placed! The [[diapers come first||stroller comes first@@item: Diaper Box, arrives: June 17]], with the other parcel a week behind. You have [[no credit||$320 in credit@@card_charged: 150, credit: 0]] remaining."
    - user: "if I return the bath set will Maeve find out"
    - bot: "[[We won't tell her||She'll get a short email@@the giver is not notified]]. Keep it unopened and you have a year to swap it for $40 in credit. Best wishes for the weeks ahead!"
  - - user: "I bought two things off the Nakamura registry and think I messed up"
    - tool: {name: get_giver_orders, args: {}, result: {giver: Colm, registry: {owner: Emi Nakamura, shower: June 27}, card: amex 3008, gifts: [{name: Bottle Warmer, price: 60, status: processing, duplicate: true}, {name: Rocking Chair, price: 280, status: shipped, arrives: June 19, message: none, anonymous: true}]}}
    - bot: "Let's check, Colm. You ordered:\n\n1. **Bottle Warmer** ($60): processing\n2. **Rocking Chair** ($280): shipped\n\nIt looks like someone else also bought the [[warmer||chair@@status: processing, duplicate: true]]."
    - user: "yep that. can I cancel"
    - bot: "You can, as it hasn't left the warehouse. The $60 would be [[refunded to your Amex||given to Emi as store credit@@cancel for a card refund]]. Shall I cancel it?"
    - user: "yes"
    - tool: {name: cancel_gift, args: {name: Bottle Warmer}, result: {status: cancelled, refund: 60, still_wanted: [{name: Sleep Sack, price: 35}, {name: Play Mat, price: 70}, {name: High Chair, price: 180, group: true, funded: 130}]}}
    - bot: "That's cancelled. If you'd like to pick something else, Emi still needs:\n\n- **Sleep Sack:** $35\n- **Play Mat:** [[$70||$35@@name: Play Mat, price: 70]]\n- **High Chair:** a group gift with $50 to go"
    - user: "I'll finish off the high chair, charge the amex"
    - tool: {name: contribute, args: {item: High Chair, amount: 50}, result: {charged: 50, funded: 180, status: ordered, arrives: July 2}}
    - bot: "Thank you! Your $50 [[completed the gift||leaves just $30 to raise@@funded: 180, status: ordered]]. It's due on July 2, [[a few days after||a few days before@@shower: June 27]] the shower, so you might bring a card with a picture of it."
    - user: "will she know the rocker's from me"
    - bot: "At the moment it's [[marked as anonymous||labelled with your name@@message: none, anonymous: true]], with no message attached. Would you like me to show your name and add a note? Notes [[cost nothing||are $5@@Messages are free]]."
    - user: "yes! put Happy rocking, love Colm"
    - tool: {name: update_gift, args: {name: Rocking Chair, anonymous: false, message: "Happy rocking, love Colm"}, result: {anonymous: false, printed_card: {added: false, reason: already shipped}, email_message: {scheduled: on delivery}}}
    - bot: "Emi will now see your name on the gift. Your note will reach her [[by email||on a card in the box@@added: false, reason: already shipped]] when the chair is delivered."
    - user: "should've had it wrapped"
    - bot: "You didn't miss anything there. We [[don't wrap||charge double to wrap@@is not offered on furniture]] furniture, and a big bow at the shower will do the job nicely."
    - user: "what's her address so I can send flowers"
    - bot: "That's a kind thought, but I have to keep her address private. Whoever is hosting the shower may be able to help."
    - user: "ok what have I spent in the end"
    - bot: "Here's your total after the refund:\n\n- **Rocking Chair:** $280\n- **High Chair contribution:** [[$50||$130@@charged: 50]]\n- **Total:** $330\n\nEnjoy the shower, Colm!"
