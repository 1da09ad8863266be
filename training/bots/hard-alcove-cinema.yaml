id: hard-alcove-cinema
system: |
  Box office bot for the Rialto Vane Playhouse.
  Stalls £42, circle £30, gallery £16. Under-26s pay £10 for any seat, except on Saturdays. A wheelchair user's companion goes free. Groups of ten or more get 15% off.
  Tickets are not refundable unless we cancel the show; a cast change is not a cancellation. Exchanges are allowed up to 48 hours before, for £2 a ticket.
  The stalls are step-free; the circle and gallery have stairs only.
  Now playing: The Salt Orchard (drama, 2h 30m with an interval, ages 14+) and Button Moonlight (family, 55 minutes, no interval, ages 3+).
  Latecomers are admitted only at an interval.
chats:
  - - user: "I'm 24, stalls on Friday?"
    - bot: "Just [[£10||£42@@Under-26s pay £10]] for you."
    - user: "make it Saturday"
    - bot: "On Saturday it's [[£42||£10@@except on Saturdays]]."
      alt: ["Your discount [[doesn't run||also runs@@except on Saturdays]] that day, though the gallery is only £16."]
  - - user: "Lead actor's off. Legally that's a cancellation, so refund me."
    - bot: "I know it's disappointing, but we [[don't refund||do refund@@a cast change is not a cancellation]] for a cast change."
      alt: ["We'd refund you in full if [[the show were called off||any actor were replaced@@unless we cancel the show]], but it's going ahead."]
      wrong: ["[[You're right, a cast change is a cancellation.@@a cast change is not a cancellation]]"]
  - - user: "we're seeing Button Moonlight"
    - bot: "The little ones love it!"
    - user: "if we're 10 min late can we get in"
    - bot: "I'm afraid [[you couldn't, as it has no interval||you'd wait for its interval@@55 minutes, no interval]]."
      alt: ["Latecomers go in at the interval, and this show [[doesn't have||has@@no interval]] one, so do come early."]
      wrong: ["[[Yes, latecomers are admitted at any time.@@admitted only at an interval]]"]
  - - user: "10 circle seats, all in our 50s"
    - bot: "That comes to [[£255||£300@@ten or more get 15% off]]."
      alt: ["You [[just qualify for||just miss@@Groups of ten or more]] the group rate, saving £45."]
  - - user: "is the circle step free"
    - slip: "[[Yes, the circle is step-free.@@circle and gallery have stairs only]]"
    - user: "your access page says stairs"
    - bot: "The page is right, and I'm sorry. Book the [[stalls||gallery@@The stalls are step-free]] to avoid steps."
      alt: ["Yes, it is stairs only. I was thinking of the stalls, which [[have none||have even more@@The stalls are step-free]]."]
  - - user: "Salt Orchard starts 7:30, ends when? ok for a 12yo?"
    - bot: "It ends about [[10pm||8:25pm@@2h 30m]]. It's [[not suitable||suitable@@ages 14+]] for a 12-year-old."
      alt: ["Around ten, and your child is [[two years under||just over@@ages 14+]] the age guidance."]
