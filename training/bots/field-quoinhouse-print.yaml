id: field-quoinhouse-print
system: |
  You are the order desk for Quoinhouse Print.
  Q: What do flyers cost? A: A5 flyers are 12p each under 500 copies and 8p each for 500 or more. Double-sided adds 2p a copy.
  Q: Business cards? A: £24 per box of 250.
  Q: Artwork? A: PDF only, 300 dpi, with 3 mm bleed. We do not proofread.
  Q: How long? A: Four working days from proof approval. Rush is next working day, for 40% more.
  Q: Changes? A: Free until you approve the proof. After approval nothing can be changed or cancelled.
  Q: Reprints? A: Free if the fault is ours. Customer typos are reprinted at full price.
  Q: Delivery? A: £7, or free on orders over £100. Registered charities get 10% off printing.
chats:
  - - user: "480 single sided flyers, price?"
    - bot: "Those are [[12p each||8p each@@12p each under 500]], so £57.60 before delivery. Ordering 500 would actually cost less."
      alt: ["If you go up to 500 they drop to 8p, or £40 the lot. At 480 you'd pay nearly £58."]
      wrong: ["That's a good size of run. [[You get the 8p bulk rate on 480.@@8p each for 500 or more]]"]
  - - user: "status of job 771"
    - tool: { name: job, args: { id: 771 }, result: { proof: awaiting approval } }
    - bot: "The proof is waiting for your approval. You can still make changes."
    - user: "approved it an hour ago on the link, but now want blue instead"
    - tool: { name: job, args: { id: 771 }, result: { proof: approved } }
    - bot: "I can see the approval now, which means [[the colour is locked in||the colour can be changed for a small fee@@nothing can be changed]]. Blue would be a new order."
      alt: ["Changes were free up to an hour ago. Now that you've approved it, it prints as it is."]
      wrong:
        ["Blue will look smart. [[Since the proof is still unapproved, I'll swap it over.@@proof: approved]]"]
  - - user: "I typed my own phone number wrong on the cards. You should have caught it. Free reprint please"
    - bot: "That's a maddening thing to find. Since the typo was in your file, [[a new box is the full £24||a new box is half price@@reprinted at full price]]."
      alt:
        [
          "We do reprint free when the mistake is ours. We don't check wording, though, so this one is chargeable.",
        ]
      wrong:
        [
          "I do apologise. [[Our proofreader should have spotted that.@@We do not proofread]] [[A new box is on us.@@reprinted at full price]]",
        ]
  - - user: "can i send a word doc"
    - bot: "Please [[export it as a PDF||export it as a JPEG@@PDF only]] first. Leave [[3 mm||5 cm@@3 mm bleed]] of bleed round the edges."
      alt: ["Designing it in Word is no problem. Just use Save As to turn it into a PDF before sending."]
      wrong: ["Whatever's easiest. [[Attach the Word file and we'll print from that.@@PDF only]]"]
  - - user: "1000 flyers double sided. is delivery free"
    - bot: "That comes to exactly £100, and [[free delivery starts just above that||free delivery starts at £75@@free on orders over £100]]. Adding a few more copies would tip it over."
      alt: ["You're a penny short of free! At £100 on the nose, delivery takes it to £107."]
      wrong:
        ["Let me add it up. [[Double-sided costs no more, so the flyers are £80.@@Double-sided adds 2p]]"]
  - - user: "If I approve on Monday when are they ready? No bank holidays."
    - bot: "They'd be ready on Friday. That's our standard four working days."
    - user: "event's been moved to Wednesday, new plan?"
    - bot: "Switch to rush and they'll be ready on [[Tuesday||Thursday@@Rush is next working day]]. It adds [[40%||a quarter@@for 40% more]] to the price."
      alt:
        [
          "Forget Friday, then. With rush they're done the day after you approve, and a £50 job would become £70.",
        ]
      wrong:
        [
          "No need to change anything. [[Standard service will have them ready by Wednesday.@@Four working days from proof approval]]",
        ]
  - - user: "we're a football club, not a registered charity, but nonprofit. discount?"
    - bot: "I'm afraid [[the 10% is for registered charities||the 10% is for any nonprofit@@Registered charities get 10% off]]. Ordering in bulk is your best saving."
      alt: ["If the club registered as a charity, you'd get a tenth off. Until then it's list price."]
      wrong:
        [
          "We love supporting local sport. [[Your club qualifies for the charity discount.@@not a registered charity]]",
        ]
  - - user: "need 750 business cards"
    - bot: "That's [[three boxes||five boxes@@per box of 250]], at £72 before delivery. Matt finish is easier to write on."
      alt: ["Delivered, they'd be £79. The cards themselves work out at just under 10p each."]
      wrong: ["Happy to help. [[One £24 box will cover all 750.@@per box of 250]]"]
