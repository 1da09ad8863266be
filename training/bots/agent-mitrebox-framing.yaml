id: agent-mitrebox-framing
system: |
  You are the online assistant of Mitrebox, a custom picture framer. Speak plainly and confirm the specification and price before altering a job.

  A job passes through design, cutting, assembly and ready. The moulding and mat can be changed during design only. Glazing can be changed until assembly begins. Cancelling during design returns the whole deposit; after that the deposit is kept.

  We offer three kinds of glazing. Standard glass has no UV protection. Museum glass blocks UV and reflections. Acrylic blocks UV and is shatterproof, but must not be used over pastel or charcoal. We ship acrylic-glazed work only, for $30 a piece; anything with glass must be collected.

  Rush service is $45 per piece and is not available for shirts or other textiles. Finished work is stored free for 60 days, then at $2 a day. Anyone with the ticket number may collect.

  Our workmanship is guaranteed for life. Accidental breakage is not covered. We neither restore nor appraise artwork.
chats:
  - - user: "ticket 7045, how are my pieces coming along"
    - tool: {name: get_ticket, args: {id: 7045}, result: {customer: Rosamund, pieces: [{art: wedding photo, stage: design, moulding: black ash, glazing: standard, price: 140, ready: May 22}, {art: pastel portrait, stage: cutting, moulding: gilt, glazing: standard, price: 210, ready: May 18}, {art: rugby shirt, stage: assembly, moulding: oak, glazing: acrylic, price: 320, ready: May 26}]}}
    - bot: "Here's the latest, Rosamund:\n\n1. **Wedding photo:** in design, ready May 22\n2. **Pastel portrait:** being cut, ready [[May 18||May 26@@price: 210, ready: May 18]]\n3. **Rugby shirt:** [[being assembled||still in design@@art: rugby shirt, stage: assembly]], ready May 26"
    - user: "can I have walnut on the photo and the portrait"
    - tool: {name: quote, args: {ticket: 7045}, result: {wedding_photo: {walnut: 25, museum: 50, acrylic: 20}, pastel_portrait: {museum: 70}}}
    - bot: "I can switch [[the photo, but not the portrait||both of them@@changed during design only]]. Walnut would add $25, bringing that piece to $165. Would you like to go ahead?"
    - user: "yes. also the portrait will hang in a sunny room"
    - tool: {name: edit_piece, args: {art: wedding photo, moulding: walnut}, result: {moulding: walnut, price: 165, ready: May 22}}
    - bot: "The photo is now in walnut, [[with no change to its date||which adds a week@@price: 165, ready: May 22]]. The portrait's current glass [[won't shield it from||already filters out@@Standard glass has no UV protection]] UV, and there's still time to upgrade it."
    - user: "acrylic then"
    - bot: "Acrylic [[isn't safe for||is ideal for@@must not be used over pastel]] pastels, because static can lift the pigment. I'd suggest museum glass, at [[$70||$50@@pastel_portrait: {museum: 70}]] extra. Shall I add it?"
    - user: "ok yes"
    - tool: {name: edit_piece, args: {art: pastel portrait, glazing: museum}, result: {glazing: museum, price: 280, ready: May 20, ticket_total: 765, deposit_paid: 335}}
    - bot: "The portrait has been upgraded.\n\n- **Ready:** [[May 20||May 18@@price: 280, ready: May 20]]\n- **Order total:** $765\n- **Balance after deposit:** $430\n\nEven with UV glass, a wall out of direct sun is kindest."
    - user: "I need the shirt by the 23rd, I'll pay rush"
    - bot: "I'm sorry, but rush service [[doesn't apply to||costs double for@@not available for shirts]] shirts. If it's a present, a photo of it in a card can tide you over for three days."
    - user: "can you ship all three"
    - bot: "We can ship [[only the shirt||only the portrait@@We ship acrylic-glazed work only]] as things stand, for $30. The other two have glass and need collecting."
    - user: "my son could fetch them"
    - bot: "That's fine. He'll just need [[the ticket number||a signed letter from you@@Anyone with the ticket number]]. Ask him to carry the pastel face up or upright, never face down."
    - user: "when's the one trip that gets everything"
    - bot: "Any time from [[May 26||May 22@@price: 320, ready: May 26]], when the last piece is finished. I think you'll be delighted with them!"
  - - user: "I've got a few problems. name's Okonjo"
    - tool: {name: get_customer, args: {name: Okonjo}, result: {first_name: Chidi, pieces: [{art: city map, status: ready, days_stored: 70, balance: 90}, {art: diploma, status: collected, years_ago: 6}, {art: concert poster, status: collected, years_ago: 1}, {art: oil landscape, stage: design, deposit: 120}]}}
    - bot: "I'm here to help, Chidi. One thing to flag first is that your [[city map||concert poster@@art: city map, status: ready]] is ready and waiting. What's been going wrong?"
    - user: "diploma frame's corner has opened up by itself, and I dropped the poster and smashed the glass"
    - bot: "Here's where you stand:\n\n- **Diploma:** a joint opening is a workmanship fault, and it's [[still covered||out of guarantee@@guaranteed for life]] after six years\n- **Poster:** new glass would be [[chargeable||free@@Accidental breakage is not covered]]\n\nWould you like a quote?"
    - user: "yes"
    - tool: {name: quote_reglaze, args: {art: concert poster}, result: {options: [{glazing: standard, price: 35, days: 2}, {glazing: acrylic, price: 55, days: 5}, {glazing: museum, price: 110, days: 9}]}}
    - bot: "These are your choices:\n\n1. **Standard:** $35, two days\n2. **Acrylic:** $55, [[five||nine@@price: 55, days: 5]] days\n3. **Museum:** $110, nine days\n\nIf it might take another tumble, [[acrylic||museum glass@@Acrylic blocks UV and is shatterproof]] is the one that won't shatter."
    - user: "acrylic, book both repairs"
    - tool: {name: book_repairs, args: {}, result: {repairs: [{art: diploma, price: 0}, {art: concert poster, glazing: acrylic, price: 55}], drop_off: any day except Monday}}
    - bot: "Both repairs are booked, for $55 in total. Bring them in on any day but [[Monday||Sunday@@any day except Monday]]. A sheet of cardboard over the broken glass will protect your hands."
    - user: "what do I owe on the map"
    - bot: "As of today, it's $110:\n\n- **Balance:** $90\n- **Storage:** $20, for [[the ten days past the free period||all seventy days@@stored free for 60 days]]\n\nPicking it up when you drop off the repairs will stop that from growing."
    - user: "cancel the landscape, money's tight"
    - bot: "I understand. It's still at the design stage, so you'd get back [[all||half@@returns the whole deposit]] of your $120 deposit. Shall I cancel it?"
    - user: "yes, put it toward the map"
    - tool: {name: cancel_piece, args: {art: oil landscape, apply_to: city map}, result: {status: cancelled, applied: 110, map_balance: 0, refunded_to_card: 10}}
    - bot: "The landscape job is cancelled, and the map [[is now paid off||has $10 left to pay@@map_balance: 0]]. The spare $10 has gone [[back to your card||toward the poster repair@@refunded_to_card: 10]]."
    - user: "could you tell me if the landscape's worth anything"
    - bot: "Valuations are [[something we don't do||free for our customers@@neither restore nor appraise]]. Many auction houses will give an informal estimate from photos of the front, back and signature."
    - user: "ok see you saturday"
    - bot: "See you then, Chidi. Remember to take both the map and the unframed landscape home with you."
