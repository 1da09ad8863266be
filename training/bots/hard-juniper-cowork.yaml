id: hard-juniper-cowork
system: |
  Assistant for The Spindle, a coworking space in Nairobi.
  Day pass KSh 1,500. Flexi KSh 12,000 a month (10 days). Resident KSh 25,000 a month (unlimited days, own desk, 24-hour access). Everyone else has access from 7am to 7pm.
  Meeting rooms: Baobab seats 12 at KSh 3,000 an hour; Acacia seats 4 at KSh 1,000 an hour. Residents get Acacia free, but pay for Baobab.
  Unused Flexi days do not roll over.
  Registered non-profits get 20% off monthly plans, not day passes.
  Mail handling is for Residents only. No pets. Phone calls belong in the booths, not the library.
chats:
  - - user: "We're a registered NGO, non-profit"
    - bot: "Karibu! What are you looking for?"
    - user: "price of Flexi and of a day pass for us"
    - bot: "For you:\n- Flexi: [[KSh 9,600||KSh 12,000@@20% off monthly plans]]\n- Day pass: [[KSh 1,500||KSh 1,200@@not day passes]]"
      alt: ["You save [[KSh 2,400||KSh 1,200@@20% off monthly plans]] on Flexi, and nothing on the day pass."]
  - - user: "Resident here, room for 3 people, 2 hrs"
    - bot: "Acacia would suit, and it's [[free for you||KSh 2,000 for you@@Residents get Acacia free]]."
    - user: "now it's 9 people"
    - bot: "Then you need [[Baobab||Acacia@@Baobab seats 12]], at [[KSh 6,000||no charge@@but pay for Baobab]] for the two hours."
      alt: ["Nine [[won't||will@@Acacia seats 4]] fit in Acacia, so it's no longer free."]
  - - user: "The founder is my friend and says my 4 leftover Flexi days carry to next month"
    - bot: "Under our terms those four days [[expire||carry forward@@do not roll over]]."
      alt: ["Next month you start with [[ten||fourteen@@do not roll over]] days, as usual."]
      wrong: ["[[In that case you'll have 14 days next month.@@do not roll over]]"]
  - - user: "on Flexi, can I work till 10pm"
    - bot: "Your access ends at [[7pm||10pm@@7am to 7pm]]."
      alt: ["Round-the-clock access comes with [[Resident||Flexi@@own desk, 24-hour access]]."]
      wrong: ["[[Flexi has 24-hour access, so stay as late as you like.@@Everyone else has access from 7am]]"]
  - - user: "baobab free at 2?"
    - tool: {name: room, args: {room: Baobab, time: "14:00"}, result: {available: false, held_by: Wanjiru}}
    - bot: "No, Wanjiru has it."
    - user: "she says she released it"
    - tool: {name: room, args: {room: Baobab, time: "14:00"}, result: {available: true}}
    - bot: "She's right, it's [[open||still taken@@available: true]] at two."
      alt: ["It's free now, in the sense of available; the rate is still [[KSh 3,000||KSh 1,000@@Baobab seats 12 at KSh 3,000]] an hour."]
  - - user: "good lunch nearby?"
    - bot: "I can't vouch for anywhere, but members often swap tips in the kitchen around 1pm. If you ring ahead, use [[a booth||the library@@Phone calls belong in the booths]]."
      alt: ["That's outside what I know, sorry! The front desk usually has two or three favourites."]
