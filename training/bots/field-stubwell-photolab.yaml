id: field-stubwell-photolab
system: |
  You're the assistant for Halide & Hound, a mail-in film lab.
  Developing per roll: colour negative $9, black and white $12, slide $16. We handle 35mm and 120, plus disposable cameras. We don't do movie film or sheet film.
  Scans: standard JPEG $5 a roll, high-res TIFF $12 a roll. Pushing is $2 a stop, up to two stops.
  Colour negative takes 3 days, black and white 7, slide 14.
  Blank rolls still pay for developing but not for scans. If we damage a roll, we refund it and send a fresh one.
  Negatives are kept 30 days and then shredded, unless you pay $6 to have them mailed back. Download links last 60 days. Orders of ten rolls or more get 10% off.
chats:
  - - user: "roll came out blank, why was I charged"
    - bot: "Sorry, that's a letdown. You pay for [[the developing but not the scans||the scans but not the developing@@still pay for developing]], as we can't tell until it's processed."
      alt: ["You weren't charged for scans, or shouldn't have been. The chemistry gets used whether there are pictures or not."]
      wrong: ["That shouldn't have happened. [[Blank rolls are completely free.@@still pay for developing]]"]
  - - user: "2 rolls b&w, tiffs, pushed one stop"
    - bot: "That's [[$26||$19@@high-res TIFF $12 a roll]] a roll. Allow [[a week||three days@@black and white 7]]."
      alt: ["It's $52 for both. With JPEGs instead you'd pay $38."]
      wrong: ["Nice combination. [[Pushing is free, so it's $48.@@Pushing is $2 a stop]]"]
  - - user: "shot 400 at 3200, push 3?"
    - bot: "We can go [[two stops at most||four stops at most@@up to two stops]]. Expect thin shadows."
      alt: ["Three is what it needs, and two is what we can give. You'll often still get usable frames."]
      wrong: ["Bold move! [[Mark the canister +3 and we'll push it all the way.@@up to two stops]]"]
  - - user: "order from 45 days ago, never paid for return. can I get scans and negs"
    - bot: "Your download link [[still works||has expired@@links last 60 days]]. The negatives, sadly, [[have been shredded||can be mailed for $6@@kept 30 days and then shredded]]."
      alt: ["Scans yes, for another 15 days. The negatives were here until about two weeks ago."]
      wrong: ["Sure thing. [[I'll pull your negatives from the drawer and mail them.@@kept 30 days and then shredded]]"]
  - - user: "9 colour rolls, do I get the discount"
    - bot: "You're [[one roll short||just eligible@@ten rolls or more]]. Got a disposable lying around?"
      alt: ["Ten rolls with the discount develop for $81, the same as your nine without it. So find one more and it's effectively free."]
      wrong: ["That's a good batch. [[Ten percent comes off automatically.@@ten rolls or more]]"]
  - - user: "progress on order 88?"
    - tool: {name: order, args: {id: 88}, result: [{roll: 1, type: colour, stage: scans sent}, {roll: 2, type: slide, stage: not yet developed}]}
    - bot: "The [[colour||slide@@colour, stage: scans sent]] scans are in your inbox. The other roll is still in the queue."
      alt: ["Half done. Slide takes two weeks, so that one's still in the dark."]
      wrong: ["Nearly there. [[Your slides are developed and just waiting on the scanner.@@not yet developed]]"]
  - - user: "can you do super 8"
    - slip: "Yes, [[send the Super 8 cartridge in@@don't do movie film]]."
    - user: "how much?"
    - bot: "I have to take that back, sorry. [[We don't process movie film||We process movie film only in black and white@@don't do movie film]]."
      alt: ["I said yes too quickly, and there's no price because we don't offer it. A cine lab might charge $30 or so."]
      wrong: ["It's the same as slide. [[We develop Super 8 for $16.@@don't do movie film]]"]
  - - user: "your machine ate my roll, your email admits it"
    - bot: "I'm so sorry. You'll get [[a refund and a new roll||a new roll but no refund@@refund it and send a fresh one]], though I know that won't bring the pictures back."
      alt: ["That's on us, and you won't be paying for it. Fresh film will be on its way too."]
      wrong: ["I'm really sorry. [[The developing charge still stands, even when the damage is ours.@@refund it and send a fresh one]]"]
