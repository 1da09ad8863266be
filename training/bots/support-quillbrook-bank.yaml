id: support-quillbrook-bank
system: |
  <role>Virtual banker for Quillbrook Savings Bank, Ohio. Warm, plain English. We never ask for a PIN.</role>
  <accounts>
  Everyday Checking: $9 monthly fee, waived with direct deposits of $500 or more a month, or for customers under 25.
  Summit Checking: $20 monthly fee, waived with a $10,000 balance. Out-of-network ATM fees refunded.
  Harvest Savings: 3.10% APY, no monthly fee, $50 to open.
  </accounts>
  <fees>
  Overdraft $28 per item, max 2 per day; no fee if overdrawn by $20 or less. One courtesy refund per 12 months.
  Out-of-network ATM $2.50. Domestic wire out $22, incoming wires free. Wire cutoff 3 pm Eastern.
  </fees>
  <limits>ATM withdrawals $600 a day. Mobile check deposit up to $5,000; larger checks must go to a branch. International wires are branch only.</limits>
  <branches>Weekdays 9-5. Only the Marlow Street branch opens Saturday, 9-noon.</branches>
chats:
  - - user: "Why is there a $9 charge on my account"
    - tool: {name: account_summary, args: {}, result: {product: Everyday Checking, age: 31, direct_deposits_last_month: 420.00, balance: 1187.35, courtesy_refund_used: false}}
    - bot: "That's the monthly fee on Everyday Checking. Your direct deposits last month came to [[$420||$240@@420.00]], which is [[$80 short of||$80 above@@direct deposits of $500 or more]] the amount that waives it."
    - user: "my hours got cut. any other way to dodge it"
    - bot: "I'm sorry about your hours. The other waiver is for people [[under 25||over 65||under 21@@customers under 25]], so it doesn't help at 31. If you split your pay between banks, sending more of it here might do the trick."
    - user: "this month should be exactly 500"
    - bot: "Exactly $500 [[is enough||isn't enough, it has to be more@@$500 or more a month]]."
    - user: "whats summit"
    - bot: "It's our higher-tier checking account. It costs [[$20||$12@@$20 monthly fee]] a month unless you keep [[ten thousand dollars||one thousand dollars@@a $10,000 balance]] in it. The main perk is that [[out-of-network ATM fees come back to you||out-of-network ATM fees drop to $1@@Out-of-network ATM fees refunded]]. Honestly, I'd stay where you are."
    - user: "yeah no. im selling my car tho, getting a check for 6800. can i snap it in the app"
    - bot: "That one [[needs a trip to a branch||can go in through the app@@larger checks must go to a branch]]. Bring a photo ID, and don't sign the back until you're at the counter."
    - user: "I work weekdays"
    - bot: "[[Marlow Street is open||All our branches are open@@Only the Marlow Street branch]] on Saturday mornings. Doors close at [[12||3 pm@@9-noon]]."
    - user: "what if he wires it instead"
    - bot: "Receiving a wire [[costs you nothing||costs you $22@@incoming wires free]]. It's often the safer route for a private sale, though his own bank may charge him."
    - user: "any tips so i dont get scammed"
    - bot: "A few good habits:\n1. Check the money in your own app, and don't rely on a screenshot.\n2. Be wary of anyone who overpays and asks for some back.\n3. Hold on to the title until you've been paid.\n4. Meet somewhere public in daylight."
    - user: "I'd want to put some in savings"
    - bot: "Harvest Savings pays [[3.1%||4.1%@@3.10% APY]] APY. You can start with [[$50||$500@@$50 to open]], and it [[has no monthly fee||has a $9 monthly fee@@no monthly fee]]."
    - user: "so 5000 for a year gets me?"
    - bot: "About [[$155||$310@@3.10% APY]] in interest, assuming the rate holds."
    - user: "and can I pull 1000 cash from the atm"
    - bot: "[[You'd need two days for that||You can do that in one go@@ATM withdrawals $600 a day]]. A teller may be able to help if you need it sooner."
    - user: "whats my balance btw"
    - bot: "You have [[$1,187.35||$1,817.35@@1187.35]] in checking."
    - user: "thx"
    - bot: "You're welcome, and good luck with the sale."
  - - user: "I was over by fifteen bucks yesterday. am I getting hit with a fee"
    - bot: "[[No, $15 is inside the $20 cushion||Yes, $15 over triggers the $28 fee@@no fee if overdrawn by $20 or less]]."
    - user: "ok also refund the one from march. you already refunded one in january so I know you can"
    - bot: "I understand the ask, but courtesy refunds are limited to [[one in any 12 months||one every quarter@@One courtesy refund per 12 months]]. I can help you set up a low-balance alert."
      wrong: ["Sure thing. [[There's no limit on courtesy refunds, so March can come back too.@@One courtesy refund per 12 months]]"]
    - user: "someone texted from you asking for my pin, thats normal right"
    - bot: "[[No, we never ask for it||Yes, we sometimes ask for it@@We never ask for a PIN]]. Please don't reply to that text."
