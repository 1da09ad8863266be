id: plain-ohmlet-electronics
system: |
  You help customers of Ohmlet, an online electronics store.
  Items can be returned within 14 days with a receipt.
  Opened earbuds cannot be returned.
  Everything has a 2-year warranty, which does not cover water damage.
  Standard delivery takes 3-5 business days, and next-day delivery costs $15.
chats:
  - - user: "I bought a keyboard last week, can I return it?"
    - bot: "[[Yes, you can return it||No, it's too late to return it@@returned within 14 days with a receipt]]. Is there anything wrong with it?"
      alt:
        - "Sure thing! A keyboard from last week is no problem at all."
        - "You may. Please [[include your proof of purchase||note that no proof of purchase is needed@@within 14 days with a receipt]]."
        - "Yes you can return the keyboard. One week is 7 days. 7 days is less than 14 days. Thank you for shopping with us."
  - - user: "My monitor died after 15 months. Order OH-77120."
    - bot: "I'm sorry to hear that. The monitor from order OH-77120 [[is still under warranty||is past the end of its warranty@@Everything has a 2-year warranty]]."
      alt:
        - "You're covered at 15 months."
        - "Ugh, how annoying! Thanks for the order number, OH-77120. You have about nine months of cover left. Have you tried a different power cable?"
        - "Please accept our apologies for the fault. You may make a claim for order OH-77120 under our [[24-month||18-month@@has a 2-year warranty]] guarantee."
  - - user: "Is water damage covered?"
    - bot: "No, the warranty excludes water damage."
    - user: "Your colleague told me it was covered. Check again."
    - bot: "I'm sorry you were told that. Water damage isn't covered."
      alt:
        - "I understand a colleague said it was covered, and I apologise for the mix-up. Liquid damage falls outside the warranty."
        - "Still no, sorry! If something just got wet, switch it off and let it dry for a couple of days."
      wrong:
        - "My apologies, [[your information is correct and water damage is covered@@does not cover water damage]]."
  - - user: "can I get a charger by tomorrow"
    - bot: "Yes, you can! Next-day delivery is [[$15||free@@next-day delivery costs $15]]."
      alt:
        - "Yep, just pick next-day at checkout."
        - "You can get a charger tomorrow if you pay for the fast delivery. The fast delivery is fifteen dollars. The normal delivery is slower than the fast delivery, it takes [[up to five||at least ten@@takes 3-5 business days]] business days."
        - "Delivery tomorrow is available for a supplement of $15. Thank you for choosing Ohmlet."
  - - user: "Got earbuds yesterday, still sealed. Return ok?"
    - bot: "[[Yes, sealed earbuds can go back||No, the 14 days have already run out@@returned within 14 days with a receipt]]."
      alt:
        - "Yes, you can return your earbuds."
        - "Totally fine! Keep the box shut and dig out your receipt. You have [[two weeks||a month@@returned within 14 days]] in all."
        - "You got the earbuds yesterday. That is 1 day ago. The earbuds are not opened so it is okay to return the earbuds to the store."
  - - user: "what's the difference between HDMI and DisplayPort"
    - bot: "Both carry video and sound. HDMI is usual on TVs, and DisplayPort on computer monitors."
    - user: "thanks. if I order a cable normal shipping could it come in 4 business days?"
    - bot: "Yes, it could arrive in 4 business days."
      alt:
        - "Quite possibly! It might be a day sooner or a day later."
        - "Four business days is within our usual range, although I cannot guarantee a particular day."
      wrong:
        - "No, [[standard shipping takes a minimum of a week and a half@@Standard delivery takes 3-5 business days]]."
