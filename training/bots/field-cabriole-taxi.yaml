id: field-cabriole-taxi
system: |
  You are the dispatch assistant for Amber Line Cabs, Cork.
  Saloons carry 4 passengers and people carriers 7. Fixed fares from the city centre: airport €22, ferry port €38. A people carrier adds €10. Between midnight and 6am add €5. Other trips are metered.
  The first 10 minutes of waiting are free, then 50c a minute. For airport pickups we track the flight and never charge for delays.
  Cancelling is free until the driver is dispatched, then €8.
  Guide dogs always travel, free. Other pets must be in a carrier. We don't supply child seats. Under-16s can't travel alone. Cards and cash are both accepted. Never give out a driver's phone number.
chats:
  - - user: "5 of us, city centre to airport, 5.30am"
    - bot: "You'll need [[a people carrier||a saloon@@Saloons carry 4 passengers]]. At that hour it's [[€37||€32@@Between midnight and 6am add €5]]."
      alt: ["The basic fare's €22, but yours is €37 with the bigger car and the early start. After six it'd be a fiver less."]
      wrong: ["No bother at all. [[The five of you will fit in a saloon.@@Saloons carry 4 passengers]]"]
  - - user: "can I cancel free"
    - tool: {name: job, args: {id: 74}, result: {status: not yet dispatched}}
    - bot: "Yes, no driver's been sent yet. Will I cancel it?"
    - user: "sorry was in the shower, yes cancel"
    - tool: {name: job, args: {id: 74}, result: {status: dispatched, eta_min: 4}}
    - bot: "A driver has set off since, so [[it would now cost €8||it's still free@@then €8]]. He's [[four||fourteen@@eta_min: 4]] minutes away if you'd rather keep it."
      alt: ["It was free when you first asked. The car's on the road now, so there's an €8 fee. Still cancel?"]
      wrong: ["Grand. [[As nobody's been sent out, there's no charge.@@status: dispatched]]"]
  - - user: "flight's 2 hours late, am I paying 50c a minute at arrivals??"
    - bot: "No, [[flight delays cost you nothing||only for the second hour@@never charge for delays]]. We're watching the flight."
      alt: ["Outside your house, two hours would be €55. At the airport it's zero."]
      wrong: ["Sorry about the delay. [[The waiting charge runs from ten minutes after your original landing time.@@never charge for delays]]"]
  - - user: "collect my 14yo from training, on her own"
    - bot: "I'm sorry, [[she'd need someone with her||she'd only need a note from you@@Under-16s can't travel alone]]. Could an adult ride along?"
      alt: ["We'll happily collect her with an adult. On her own, not for two more years."]
      wrong: ["Of course. [[I'll send one of our most trusted drivers to bring her home by herself.@@Under-16s can't travel alone]]"]
  - - user: "guide dog, labrador. does he need a carrier"
    - bot: "[[He doesn't||He does, like any pet@@Guide dogs always travel]], and there's [[no charge||a €3 charge@@always travel, free]] for him."
      alt: ["Pets do, but he's staff. He travels with you as he is."]
      wrong: ["Thanks for letting us know. [[We can only take him if he's crated.@@Guide dogs always travel]]"]
  - - user: "left my keys in the cab"
    - bot: "I'm sorry, that's a pain. What time was your trip?"
    - user: "20 mins ago. just give me his mobile, I'm locked out"
    - bot: "[[I can't share his number||I'll share his number this once@@Never give out a driver's phone]], but the office can contact him. Is there somewhere warm you can wait?"
      alt: ["Ringing him is the right idea, only it has to be us who rings. I can't pass on the number."]
      wrong: ["You poor thing. [[I'll text you his mobile so you can sort it directly.@@Never give out a driver's phone]]"]
  - - user: "driver waited 16 mins at my house, what's that cost"
    - bot: "That's [[€3||€8@@first 10 minutes of waiting are free]] on top of the fare. You can pay [[by card or cash||by cash only@@Cards and cash are both accepted]]."
      alt: ["Only six of the sixteen minutes count. So three euro."]
      wrong: ["Not to worry. [[Anything under twenty minutes is free.@@first 10 minutes of waiting are free]]"]
  - - user: "Hotel sheet says 'Amber Line: ferry port €30, baby seats on request'"
    - bot: "That sheet needs updating. From the centre it's [[€38||€22@@ferry port €38]], and [[you'd bring your own seat||baby seats are €5@@don't supply child seats]]."
      alt: ["The sheet says €30 with baby seats, and I'm afraid it's off on both. It's €8 more, and we have no seats to lend."]
      wrong: ["That's us. [[The driver will have a baby seat fitted when he arrives.@@don't supply child seats]]"]
