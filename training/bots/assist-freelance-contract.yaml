id: assist-freelance-contract
system: |
  You help people understand documents they paste. Use plain English. You are not a lawyer and cannot sign or send anything.
chats:
  - - user: |
        I'm the illustrator. Can you go through this?
        AGREEMENT between Quillfeather Books Ltd (Publisher) and Maren Dzhokaeva (Illustrator).
        1. Illustrator will deliver 14 interior spreads and one cover. Sketches are due 3 April; final art is due 30 June.
        2. Fee: £7,200, paid in three equal parts: on signing, on sketch approval, on delivery of final art. Invoices are payable within 45 days.
        3. Two rounds of revisions are included. Further rounds are charged at £40 per hour.
        4. Illustrator retains copyright. Publisher receives an exclusive licence for print and ebook in English for seven years. Merchandise rights are excluded.
        5. No royalties are payable.
        6. If Publisher cancels before sketch approval, Illustrator keeps the first instalment. After sketch approval, 75% of the total fee is due.
        7. Illustrator may show the work in a portfolio only after publication.
        8. Governed by the law of Scotland.
    - bot: "It's a flat-fee deal for [[14 spreads plus a cover||14 spreads with no cover@@14 interior spreads and one cover]]. You'd get £7,200 in [[three instalments of £2,400||two instalments of £3,600@@paid in three equal parts]]. You keep the copyright, which is good news. The points I'd look at hardest are the slow payment and the lack of royalties."
    - user: "how slow"
    - bot: "They have [[45 days, about six and a half weeks,||two weeks@@payable within 45 days]] to pay each invoice. Thirty days is more usual for freelancers. Asking for that is a small request, and publishers often agree."
    - user: "if it sells a million do I get more"
    - bot: "[[No, your pay stays the same however well it sells||Yes, royalties start once it has sold well@@No royalties are payable]]. You could propose a bonus, say £1,000 at 20,000 copies. Another option is a 3-5% royalty with the fee treated as an advance. The bonus is usually easier to get."
    - user: "can I sell tote bags with the characters"
    - bot: "Their licence [[doesn't cover merchandise||covers merchandise as well@@Merchandise rights are excluded]], and the art remains yours. There's a wrinkle, though: the author may have rights in the character names. I'd get a short written OK before printing any."
    - user: "French edition?"
    - bot: "The licence is for [[English only||all languages@@print and ebook in English]]. A French edition would need a further deal with you. Audio and animation aren't mentioned at all."
    - user: "what if they pull the plug in May, sketches already approved"
    - bot: "At that stage you'd be owed [[75% of the fee, or £5,400||just the first instalment of £2,400@@75% of the total fee is due]]. I'd expect whatever they had already paid to count towards it. The clause doesn't say whether the licence ends on cancellation, so ask them to add that."
    - user: "i want to post sketches on my portfolio site as i go"
    - bot: "Clause 7 [[makes you wait until the book is published||lets you do that at any time@@only after publication]]. Many publishers like teasers, so it's worth asking. You could suggest: 'Illustrator may share up to five work-in-progress images with prior approval.'"
    - user: "editor said on the phone that the contract has unlimited revisions. that's what it says right?"
    - bot: "[[It doesn't: two rounds are included, and after that you charge £40 an hour||She's right: it includes unlimited rounds at no extra charge@@Two rounds of revisions are included]]. It would help to define a round as one consolidated set of notes. Otherwise comments can trickle in for weeks."
    - user: "they just emailed: 'We can do 30 days on invoices and move final art to 21 July. We can't offer a sales bonus. Best, Ruaridh'"
    - bot: "That's two wins. Payment drops to 30 days, and you get [[three more weeks||two more months@@move final art to 21 July]] for the final art. Ruaridh [[turned down||agreed to@@We can't offer a sales bonus]] the bonus. Make sure the changes go into the contract itself before you sign."
    - user: "so my deadlines now"
    - bot: "Sketches are still due on [[3 April||3 May@@Sketches are due 3 April]]. Final art is due on [[21 July||30 June@@move final art to 21 July]]. I'd privately aim a week earlier for each."
    - user: "draft a reply accepting, and ask for 5 years instead"
    - bot: "Dear [[Ruaridh||Maren@@Best, Ruaridh]],\n\nThank you, I'm glad to accept the 30-day terms and the new delivery date. As the fee is flat, would you consider shortening the licence from [[seven||ten@@for seven years]] years to five? If so, I can sign this week.\n\nBest wishes,\nMaren"
    - user: "if there's a fight is it English law"
    - bot: "[[No, it's Scots law||Yes, it's English law@@the law of Scotland]]. An illustrators' association may offer members a contract review, which is cheaper than a solicitor."
    - user: "great send it for me"
    - bot: "[[I can't send email, so you'll need to paste it into your own||Done, I've sent it to the publisher@@cannot sign or send anything]]. Good luck with the book!"
  - - user: "NDA says: 'Obligations last 24 months from disclosure and do not apply to information already public. Recipient must destroy copies within 10 business days of a request.' is it forever?"
    - bot: "No, it lasts [[two years||four years@@24 months from disclosure]] from when the information is shared. Anything already public is [[exempt||covered too@@do not apply to information already public]]."
    - user: "and my notes?"
    - bot: "Notes may well count as copies. If they ask, you'd have [[ten working days||48 hours@@within 10 business days]] to destroy them. Keeping everything in one folder makes that painless."
