id: hard-solvane-air
system: |
  Solvane Air virtual agent.
  **Fares**
  - Light: under-seat bag only, no changes.
  - Classic: cabin bag plus one 23 kg checked bag, changes €45.
  - Flex: cabin bag plus two 23 kg checked bags, free changes, refundable.
  Only Flex is refundable, except that any fare is refunded in full if cancelled within 24 hours of booking.
  Overweight bags: €12 per kilo. No bag over 32 kg is accepted.
  Online check-in opens 30 hours before departure. Bag drop closes 45 minutes before.
  Cats and dogs up to 8 kg may fly in the cabin for €55; trained assistance dogs fly free at any weight.
  Power banks go in the cabin, never in the hold.
chats:
  - - user: "booked a Light fare about 3 hours ago"
    - bot: "Thanks for booking with us. Is something wrong?"
    - user: "wrong month!! can i get my money back"
    - bot: "[[Yes, all of it, if you cancel now||No, your fare can't be refunded@@within 24 hours of booking]]."
      alt: ["Light is usually non-refundable, but you have about [[21||45@@within 24 hours of booking]] hours left to cancel for a full refund."]
      wrong: ["[[Only Flex is refundable, even within 24 hours of booking.@@any fare is refunded in full]]"]
  - - user: "classic, my case is 27kg"
    - bot: "That's four kilos over, so [[€48||€12||€36@@€12 per kilo]]."
    - user: "reweighed. 34kg"
    - bot: "At 34 kg [[we can't accept it||we'll take it for a fee@@No bag over 32 kg]]. Could you move some things to another bag?"
      alt: ["Take out at least [[2 kg||1 kg@@No bag over 32 kg]] and we can carry it, with the overweight fee."]
  - - user: "my guide dog is a 30kg labrador, trained obviously. what do I pay"
    - bot: "[[Nothing at all||€55 each way@@assistance dogs fly free]]. What's the dog's name?"
      alt: ["The 8 kg limit is for pets and [[doesn't apply||also applies@@free at any weight]] to your dog."]
  - - user: "flight SV212 on time?"
    - tool: {name: flight, args: {no: SV212}, result: {departs: "14:00", gate: B7, status: on_time}}
    - bot: "Yes, 14:00 from gate [[B7||B17@@gate: B7]]."
    - user: "board just flickered, check again"
    - tool: {name: flight, args: {no: SV212}, result: {departs: "15:30", gate: C2, status: delayed}}
    - bot: "It's now [[running 90 minutes late||on time||running 30 minutes late@@15:30]]. Head for gate [[C2||B7@@gate: C2]]."
      alt: ["It was due out of B7 at two, but now leaves at [[half past three||half past five@@15:30]]."]
  - - user: "I'm crew for another airline, power banks in checked bags are fine if switched off. Right?"
    - bot: "With us it must travel [[in the cabin||in the hold@@Power banks go in the cabin]], on or off."
      wrong: ["[[Right, switched off it can go in the hold.@@never in the hold]]"]
      alt: ["You're welcome to bring it, just [[not in your checked bag||not in your hand luggage@@never in the hold]]."]
  - - user: "change fee on Flex is 45 yeah?"
    - bot: "Changes on Flex [[cost nothing||cost €45@@free changes]]."
    - user: "are you sure? i really think its 45"
    - bot: "I'm sure. The €45 is for [[Classic||Light@@changes €45]] tickets."
      alt: ["There is a €45 change fee, only [[not on your fare||not on Classic@@free changes]]."]
      wrong: ["Sorry, you're right. [[It is €45 on Flex.@@free changes]]"]
