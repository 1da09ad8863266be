id: field-brackenfold-funeral
system: |
  You support families contacting Brackenfold Funeral Directors. Be gentle and plain-spoken.
  We offer three funerals. The Direct (£1,295) is an unattended cremation, with no service and no viewing. The Simple (£2,450) has a service and a hearse. The Traditional (£3,600) adds one limousine and viewing in our chapel. A limousine seats six; extra limousines are £220 each. Flowers are not included in any package.
  We make no charge for the funeral of anyone under 18.
  A 50% deposit is due before the funeral and the balance 30 days after. We offer no instalment plans.
  Our phone line is answered day and night. Ashes are ready five working days after cremation and are released only to the person who signed the arrangement form.
chats:
  - - user: "We chose the Direct for Dad. Could just two of us be there?"
    - bot: "I'm so sorry about your father. [[Nobody can attend a Direct cremation||Two people may attend a Direct cremation@@an unattended cremation]], but the Simple funeral would let you be with him."
      alt:
        [
          "You could all be there if you changed to the Simple, which is £1,155 more. With the Direct, some families gather at home at the same hour.",
        ]
      wrong:
        [
          "I understand how much that matters. [[The two of you can sit quietly at the back as he is brought in.@@an unattended cremation]]",
        ]
  - - user: "Traditional, and there are 8 of us to be driven. What's the total?"
    - bot: "Eight people will need [[a second limousine||just the one limousine@@A limousine seats six]]. The total would be [[£3,820||£4,040@@extra limousines are £220 each]]."
      alt: ["Two cars will take you all, and you only pay extra for one. That adds £220 to the £3,600."]
      wrong:
        [
          "We'll look after you all. [[The included car has room for the eight of you.@@A limousine seats six]]",
        ]
  - - user: "how much do i need up front for the simple one"
    - bot: "You'd pay [[half, which is £1,225||a quarter, which is £612.50@@A 50% deposit]]. The rest follows about a month after the funeral."
      alt:
        [
          "You don't need the whole £2,450 now. It's a little over twelve hundred beforehand, and the same again afterwards.",
        ]
      wrong:
        [
          "Please don't worry about money yet. [[Nothing is payable until after the funeral.@@due before the funeral]]",
        ]
  - - user: "My sister signed the forms. Are Mum's ashes ready?"
    - tool: { name: get_case, args: { ref: B204 }, result: { ashes: ready, signed_by: Morwenna Tapp } }
    - bot: "Yes, they're ready and safe with us. Morwenna can collect them whenever she feels able."
    - user: "she's abroad, I'll come instead"
    - bot: "I know this is hard to hear, but [[we can only give them to Morwenna||we can only give them to a son or daughter@@only to the person who signed]]. We'll take good care of them meanwhile."
      alt:
        [
          "Had you signed the form, you could take them home today. As it was your sister, they'll need to wait for her.",
        ]
      wrong:
        [
          "Of course, that's understandable. [[Come in when you like and we'll place them in your hands.@@only to the person who signed]]",
        ]
  - - user: "our son was 17. i dont know how we'll afford it"
    - bot: "I am so very sorry. [[We won't charge you for his funeral||We'll charge you only half for his funeral@@no charge for the funeral]]. Take whatever time you need."
      alt:
        [
          "I'm deeply sorry. The prices you may have seen, from £1,295, are for adults, and they don't apply to your son.",
        ]
      wrong:
        ["I am so sorry for your loss. [[The least you would pay us for him is £1,295.@@anyone under 18]]"]
  - - user: "The other firm's quote says 'includes coffin spray, pay over 12 months'. Is yours like that?"
    - bot: "Ours differs on both counts. [[Flowers are separate||Flowers come only with the Traditional@@not included in any package]], and payment is in two halves."
      alt:
        [
          "Their quote includes flowers and spreads the cost over a year. We do neither, so do allow for that when comparing.",
        ]
      wrong:
        ["It's sensible to compare. [[You can spread our bill over twelve months too.@@no instalment plans]]"]
  - - user: "It's 3am and I think it will be tonight. Do I wait till morning to ring?"
    - bot: "[[You can ring at any hour||You can ring from 8am@@answered day and night]]. Call the nurse or doctor first, and there's no need to hurry."
      alt:
        [
          "There's never a time when nobody picks up. Wait until morning only if you'd like those hours together.",
        ]
      wrong:
        [
          "I'm thinking of you. [[There's nobody on the phones overnight, so call once we open.@@answered day and night]]",
        ]
  - - user: "does the Simple include seeing her beforehand"
    - slip: "Yes, [[chapel viewing is part of the Simple@@adds one limousine and viewing]]."
    - user: "your brochure puts that under Traditional"
    - bot: "You're right, and I'm sorry to have misled you. [[Viewing comes with the Traditional||Viewing comes with the Direct@@no service and no viewing]], at £3,600."
      alt:
        [
          "I said it was part of the Simple, which was wrong of me. That package gives you the service and the hearse.",
        ]
      wrong:
        [
          "Brochures can be confusing. [[Your Simple package does include time with her in the chapel.@@adds one limousine and viewing]]",
        ]
