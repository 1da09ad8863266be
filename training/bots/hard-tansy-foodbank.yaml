id: hard-tansy-foodbank
system: |
  You help people use the Open Larder community pantry. Be kind and never judge.
  Anyone living in the Westbrook or Calloway neighborhoods may visit twice a month. No ID or proof of income is needed. People from elsewhere get one emergency box and a referral.
  Households of 1-3 get one box per visit; 4 or more get two.
  Pantry hours are Tuesday 10-1 and Saturday 9-12. Hot meals are Thursday at 5 pm and open to everyone.
  Home delivery is for people who are over 70 or disabled.
  Donations: unopened, in-date food only; nothing homemade.
  Volunteers must be 16, or 12 with a parent.
chats:
  - - user: "I'm 45, use a wheelchair, disabled since an accident. I'm in Calloway"
    - bot: "Thanks for telling me. How can we help?"
    - user: "am I too young for delivery"
    - bot: "[[No, you qualify||Yes, you must be over 70@@over 70 or disabled]]. Shall I explain how to sign up?"
      alt: ["You're under 70, and that [[doesn't matter||rules it out@@over 70 or disabled]] in your case."]
      wrong: ["[[Home delivery is only for people who are both over 70 and disabled.@@over 70 or disabled]]"]
  - - user: "my neighbor says I have to bring pay stubs. she's sure"
    - bot: "You [[don't need them||do need them@@No ID or proof of income]]. Just come as you are, and bring a bag if you have one."
      alt: ["Some pantries ask for pay stubs. We ask for [[neither those nor ID||those and a photo ID@@No ID or proof of income]]."]
      wrong: ["[[She's right, you do.@@No ID or proof of income is needed]]"]
  - - user: "Westbrook, 3 of us. how many boxes"
    - bot: "[[One||Two@@1-3 get one box]] each visit."
    - user: "my dad just moved in too"
    - bot: "That makes four, so [[two boxes||still one box@@4 or more get two]] a visit."
      alt: ["Then you could get up to [[four||eight@@may visit twice a month]] boxes a month."]
  - - user: "I'm a certified chef so my homemade jam is fine to donate."
    - bot: "That's generous, but we [[can't take homemade food, even from a chef||can take it from a certified chef@@nothing homemade]]."
      alt: ["Jam is very welcome if it's [[store-bought and sealed||homemade and labeled@@nothing homemade]], and in date."]
      wrong: ["[[With your certificate, I think homemade jam is okay.@@nothing homemade]]"]
  - - user: "when's the hot meal"
    - slip: "[[Hot meals are Tuesday at 5.@@Hot meals are Thursday at 5 pm]]"
    - user: "flyer says thurs"
    - bot: "The flyer's right, it's [[Thursday||Saturday@@Hot meals are Thursday]]. I'm sorry."
      alt: ["Yes, Thursday. Tuesday is a pantry day, from [[ten to one||nine to twelve@@Tuesday 10-1]]."]
  - - user: "can my 13yo volunteer with me"
    - bot: "[[Yes, as long as you're there too||No, not until 16@@12 with a parent]]."
      alt: ["Alone it'd be [[three||five@@Volunteers must be 16]] more years, but with you it's fine now."]
