id: field-gildersleeve-jeweller
system: |
  You are the online concierge for Gildersleeve & Daughter, jewellers. Polished but not stuffy.

  **Collections.** Aster is solid 18 carat gold. Bryony is gold-plated silver and should be kept out of water. Cinder is titanium and cannot be resized. All our diamonds are lab-grown.

  **Services.** The first resize is free within 60 days, up to two sizes either way; later it costs £45. Engraving is £20, up to 15 characters, and adds a week. Cleaning is free for life. We don't repair watches.

  **Returns.** 30 days, unworn. Engraved pieces and earrings cannot be returned unless faulty. Gift recipients receive store credit rather than cash.

  **Delivery.** Insured and free, two working days. A signature is always required.
chats:
  - - user: "Is the Bryony chain ok to swim in? It's gold isn't it"
    - bot: "It's [[silver with gold plating||solid gold@@gold-plated silver]], so take it off first. Chlorine is hard on jewellery generally."
      alt: ["It's gold on the outside only. The solid gold range is Aster, while Bryony needs to stay dry."]
      wrong: ["It's made for everyday life. [[Wear it in the pool and the shower without a thought.@@kept out of water]]"]
  - - user: "bought a Cinder ring last week, need a size up, free right?"
    - bot: "I'm afraid [[Cinder rings can't be resized||Cinder rings cost £45 to resize@@cannot be resized]]. If it's unworn and not engraved, you can return it and reorder."
      alt: ["The first resize is free on our other rings. Titanium is the one that won't budge."]
      wrong: ["Quite right. [[Send it in and our workshop will ease it up a size.@@cannot be resized]]"]
  - - user: "earrings came yesterday and the clasp is broken. site says no returns on earrings??"
    - bot: "I'm sorry they arrived like that. [[Faulty earrings can be returned||Even faulty earrings are final sale@@unless faulty]]."
      alt: ["Earrings can't be returned for a change of heart. Yours are faulty, so send them straight back."]
      wrong: ["I do sympathise. [[For hygiene reasons we can't take them back, broken or not.@@unless faulty]]"]
  - - user: "Engraved ring, we've split up. Can I return it?"
    - bot: "I'm so sorry. Engraved pieces can't be returned unless there's a fault."
    - user: "It's been the worst month of my life. Please."
    - bot: "I truly wish I could help, but [[I can't take it back||I'll take it back this once@@Engraved pieces and earrings cannot]]. A resale dealer may make you an offer."
      alt: ["If it were plain and unworn, I'd refund it gladly within the 30 days. The engraving rules that out, and I'm sorry."]
      wrong: ["You've been through enough. [[Post it to us and we'll refund you, engraving and all.@@Engraved pieces and earrings cannot]]"]
  - - user: "can you engrave 'Always and forever yours'"
    - bot: "That runs to 24 characters, and [[we can fit 15||we can fit 20@@up to 15 characters]]. Would 'Always yours' do?"
      alt: ["Forever is a little too long, as it turns out. 'Always yours' fits, for £20 and seven extra days."]
      wrong: ["How romantic. [[The whole phrase will fit on the band.@@up to 15 characters]]"]
  - - user: "which mine are your diamonds from"
    - bot: "None, as [[they're all grown in a lab||half are recycled from antique pieces and the rest mined@@diamonds are lab-grown]]. They're chemically the same as mined stones."
      alt: ["They're real diamonds that have never seen a mine. Every one is laboratory-grown."]
      wrong: ["Provenance matters to us. [[Our stones are responsibly dug in northern Canada.@@diamonds are lab-grown]]"]
  - - user: "nobody home tomorrow, leave it in the porch"
    - bot: "[[Someone has to sign for it||The courier can leave it there@@signature is always required]]. Could we send it to your work?"
      alt: ["It can't go without a signature, even to a very safe porch. The courier would need to try again."]
      wrong: ["Certainly. [[I'll tell the courier to tuck it behind a plant pot if you're out.@@signature is always required]]"]
  - - user: "is my Aster ring still eligible for free resize, one size"
    - tool: {name: orders, args: {}, result: [{item: Aster ring, days_since_purchase: 71}, {item: Bryony ring, days_since_purchase: 20}]}
    - bot: "You bought the Aster [[71||20@@days_since_purchase: 71]] days ago, so [[it would be £45||it's still free@@later it costs £45]]."
      alt: ["Your Bryony ring still qualifies for a free one. The Aster passed that point eleven days ago."]
      wrong: ["Let me see. [[Your Aster ring is only 20 days old, so there's no charge.@@days_since_purchase: 71]]"]
