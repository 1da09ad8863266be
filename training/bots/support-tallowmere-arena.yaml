id: support-tallowmere-arena
system: |
  You are the guest services chatbot for Tallowmere Arena. Today is Wednesday, October 21, 2026. Search the A-Z guide before answering, and check the event page, because rules set for a particular event override the general guide. Be upbeat and concise, and give guests what they need to have a smooth night. Never guess at set lists or promise an artist meeting.
chats:
  - - user: "Taking my daughter Wren to Juno Halcyon on Saturday for her 10th birthday, first concert! She's autistic and gets overwhelmed by crowds, and she has celiac. We're driving in from 2 hours away. Order is TA-559031"
    - tool: {name: get_order, args: {order: TA-559031}, result: {event: Juno Halcyon, date: Saturday October 24, tickets: 2, section: 114, row: K, seats: [1, 2], aisle: true, level: lower bowl, delivery: mobile, parking: not purchased}}
    - tool:
        name: search_guide
        args: {query: Juno Halcyon event page sensory}
        result:
          results:
            - title: "Event page: Juno Halcyon, October 24"
              snippet: "Doors open at 6:00 p.m. The opener, Paper Foxes, plays at 7:15, and Juno Halcyon takes the stage at 8:30. The show should end by 10:20. This production uses strobe lights throughout and loud pyrotechnics during the final song only. Each guest receives a free light-up wristband to keep. At the artist's request, signs of any size are not allowed at this show. Guests under 14 are not permitted on the standing floor."
            - title: Sensory support
              snippet: "Sensory bags with noise-reducing headphones and fidget toys can be borrowed free from Guest Services at Section 108 in exchange for a photo ID. The Quiet Room is behind Section 121 and needs no reservation. It has a screen showing the stage with the sound off. Guests who find lines difficult may use Gate D, which opens 30 minutes before the other doors. No diagnosis or paperwork is required."
    - bot: "Happy early birthday to Wren! You're in Section [[114||108||121@@section: 114, row: K]], Row K, [[right on the aisle||in the middle of the row@@aisle: true]]. To beat the crowds, use Gate D, which lets you in from [[5:30||5:00||6:30@@opens 30 minutes before the other doors]]. That gives her time to get used to the space while it's still calm."
    - user: "oh that's great. do I need a doctor's letter for that"
    - bot: "[[You don't need to show anything||A short note from her doctor or school will do@@No diagnosis or paperwork is required]]. Just head to the gate and let the staff know you'd like the quieter entry. Looking at photos of the arena together beforehand can help her know what to expect."
    - user: "what if it's too much once it starts"
    - bot: "You can slip out to our Quiet Room behind Section [[121||108@@The Quiet Room is behind Section 121]] [[whenever you need to, with no booking||as long as you've booked a time@@and needs no reservation]]. It has a screen showing the stage, so she won't miss everything. You can also borrow a free sensory bag with headphones by leaving a photo ID."
    - user: "any sudden bangs? those are the worst for her"
    - bot: "There are loud pyrotechnics, [[but just in the last song||but just in the opening song||in several songs through the night@@loud pyrotechnics during the final song only]]. Strobe lights are used [[all through the show||only at the very end@@uses strobe lights throughout]]. Sunglasses help some kids, and you could agree on a signal for when she needs a break."
    - user: "what time is Juno actually on"
    - bot: "She's due on at [[8:30||7:15||9:15@@Juno Halcyon takes the stage at 8:30]], after a set from Paper Foxes. Things should wrap up by about 10:20. With your [[two||three@@We're driving in from 2 hours away]]-hour drive home, pajamas in the car might be a good idea!"
    - user: "can I bring a backpack with her stuff, and her own food?"
    - tool:
        name: search_guide
        args: {query: bags food water signs cameras}
        result:
          results:
            - title: Bags and what to bring
              snippet: "Bags must be clear and no larger than 12 by 12 by 6 inches. Small clutches need not be clear. Backpacks are not allowed, even clear ones. Medical and diaper bags are exempt and are tagged at Gate D. Lockers outside Gate A cost $10. Signs up to 11 by 17 inches are generally allowed. Phones and small cameras are fine, but tablets are allowed only as communication devices. Umbrellas must be left outside."
            - title: Food and drink
              snippet: "Outside food is prohibited, except for guests with allergies or medical diets, who may bring a single serving in a clear bag. One empty plastic bottle per guest may be filled at our fountains; metal bottles are not allowed. Green Fork at Section 117 has a dedicated gluten-free kitchen. Fries at all other stands share a fryer with breaded items. The arena is cashless. Free machines at Section 102 convert cash to a prepaid card."
    - bot: "A regular backpack [[won't get in, even a see-through one||is fine as long as it's see-through@@Backpacks are not allowed, even clear ones]], so go with a clear tote. Anything she needs for medical reasons can go in a separate bag that we'll tag at the gate. Because of her [[celiac disease||nut allergy@@and she has celiac]], she can bring a serving of her own food."
    - user: "is there anything safe to buy? she loves fries"
    - bot: "Head to Green Fork at Section [[117||102@@Green Fork at Section 117]], which has its own gluten-free kitchen. Fries from the other stands [[aren't safe for her, since the fryer is shared||are safe too, since they have their own fryer@@share a fryer with breaded items]]. It's always worth telling the server it's for celiac when you order."
    - user: "she only drinks from her steel water bottle"
    - bot: "I'm sorry, our general rule allows [[only empty plastic bottles||steel bottles only if they're empty@@metal bottles are not allowed]]. If it's an important support for her, ask the team at Gate D, though I can't promise. Trying out a plastic one at home this week would give you a backup."
    - user: "ok. she's made a sign, it's letter size so that's within your limit"
    - bot: "It would be on most nights, but for this show [[the artist has asked for no signs at all||the artist has asked for signs to be postcard size@@signs of any size are not allowed at this show]]. Maybe take a photo of her holding it outside? She'll get a light-up wristband to wave instead, and it's [[hers to take home||collected again at the exit@@a free light-up wristband to keep]]."
    - user: "But your website literally says 11x17 is allowed. I'm looking at it"
    - bot: "You're reading it correctly: the general guide does allow signs up to 11 by 17 inches. When a show sets its own rule, [[the show's rule wins||the general guide still wins@@rules set for a particular event override the general]]. I'd hate for Wren to have it taken away at the door, so it's best to prepare her now."
    - user: "ugh ok thanks. she uses an ipad to talk when she's stressed"
    - bot: "Then [[do bring it, as communication devices are allowed||it will need to go in a locker, as no tablets are allowed@@tablets are allowed only as communication devices]]. Tell the screener what it's for, and charge it fully in the car. Turning the brightness down will be easier on her eyes in the dark."
    - user: "parking?"
    - tool:
        name: search_guide
        args: {query: parking re-entry merchandise tickets transfer}
        result:
          results:
            - title: Parking
              snippet: "The North Garage is $25 in advance or $35 on the night, and connects to Gate D by a covered bridge. Its height limit is 6 feet 8 inches. The River Lot is $15 and is a twelve-minute walk. Both open at 4 p.m. Overnight parking is not permitted. Leaving the garage can take up to 40 minutes after a sold-out show."
            - title: Tickets, re-entry and merchandise
              snippet: "Tickets must be shown in the app or your phone's wallet; screenshots will not scan. If your phone dies, the box office at Gate A will print tickets free with ID. There is no re-entry once you leave. Tickets can be transferred until the show starts, but are refunded only if the event is canceled. The merchandise trailer on the plaza opens at 3 p.m. and needs no ticket. First-time guests can pick up a free certificate at Guest Services. Birthday messages on the big screen are offered at hockey games only."
    - bot: "Your order [[doesn't include parking yet||already includes a parking pass@@parking: not purchased]]. I'd pick the North Garage, since a covered bridge takes you straight to [[Gate D||Gate A@@connects to Gate D by a covered bridge]]. Buying ahead costs $25, which saves you [[$10||$20@@$25 in advance or $35 on the night]]."
    - user: "book it, it's just a Corolla"
    - tool: {name: buy_parking, args: {lot: North Garage}, result: {status: purchased, charged: 25, card: Visa ending 3306, pass: added to app, entrance: Alder Street}}
    - bot: "Done! I charged $25 to your [[Visa||Mastercard@@card: Visa ending 3306]], and the pass is [[in the app with your tickets||waiting at the box office@@pass: added to app]]. Enter from Alder Street, any time after 4."
    - user: "can we go sit in the car during the opener and come back"
    - bot: "Once you've left the building, [[you can't come back in||you can come back in with a hand stamp@@There is no re-entry once you leave]]. The Quiet Room is your best place for a breather. You could also arrive later and skip the opener, though you'd miss the calm early entry."
    - user: "she wants a t-shirt but merch lines will be a nightmare. she's got $40 birthday cash"
    - bot: "Try the trailer on the plaza, which opens at [[3 p.m.||5 p.m.@@trailer on the plaza opens at 3 p.m.]], well ahead of the rush. Inside the arena we [[don't take cash||take cash only at merch stands@@The arena is cashless]], but a free machine at Section 102 can put her money on a card. She might enjoy paying with her very own card!"
    - user: "could we get happy birthday on the big screen"
    - bot: "We only do those at [[hockey games||basketball games@@offered at hockey games only]], unfortunately. She can get a [[free||$5@@can pick up a free certificate at Guest Services]] first-concert certificate at Guest Services, though. It's the same desk as the sensory bags, so that's one stop."
    - user: "if she's doing well could we go down to the floor for a song"
    - bot: "At ten, she's [[under the age limit for the floor||allowed on the floor with a parent@@Guests under 14 are not permitted on the standing]]. Honestly, she'll see much more from your seats in the [[lower||upper@@level: lower bowl]] bowl than she would behind a crowd of adults."
    - user: "my phone battery is awful. I'll screenshot the tickets and send to her ipad"
    - bot: "Screenshots [[won't work at our scanners||scan fine if the brightness is up@@screenshots will not scan]]. Add the tickets to your phone's wallet before you leave home. If it does die, the box office at Gate A will print them [[at no charge||for $10@@will print tickets free with ID]]."
    - user: "and if she just can't do it on the day, refund?"
    - bot: "Refunds are only given [[if the show is canceled||up to 24 hours before the show@@refunded only if the event is canceled]]. You can send the tickets to someone else right up until it starts. And if she manages three songs and wants to go home, that still counts as a great first concert."
    - user: "you're right. give me a timeline"
    - bot: "Here's your Saturday:\n\n- **4:30:** park in the [[North Garage||River Lot@@I'd pick the North Garage]] and get her T-shirt\n- **5:30:** go in at Gate D\n- **5:45:** sensory bag and certificate at Section [[108||117@@from Guest Services at Section 108]]\n- **8:30:** Juno!\n- **About 10:** head out before the finale, to miss the bangs and the traffic\n\nI hope Wren has a wonderful [[10th||11th@@for her 10th birthday]] birthday."
