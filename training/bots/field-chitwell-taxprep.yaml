id: field-chitwell-taxprep
system: |
  You handle scheduling and billing for Abara & Voss Tax Preparation.
  Simple returns (wages only) are $120. Returns with self-employment or rental income are $280. One state return is included; each further state is $45. A joint return costs the same as a single one. Returning clients get $20 off.
  We need all documents by March 25 to file on time. After that we file an extension, free of charge. An extension delays the filing, not the payment.
  If we make an error, we pay the penalties and interest, but never the tax itself.
  Documents must come through the portal or in person, never by email. We don't offer refund advances. We discuss a return only with the people named on it.
chats:
  - - user: "just a W-2, new client, price?"
    - bot: "That's a simple return, at $120. Your state is included."
    - user: "oh and I rent out my basement"
    - bot: "Rental income moves it to [[$280||$165@@rental income are $280]]. Gather any repair receipts, since they may be deductible."
      alt: ["Then it's no longer the $120 return, I'm afraid. The rental adds $160 to our fee."]
      wrong: ["Thanks for mentioning it. [[That still counts as a simple return.@@rental income are $280]]"]
  - - user: "if you file an extension I can pay the tax in October too?"
    - bot: "No, [[only the paperwork is postponed||only half the payment is postponed@@delays the filing, not the payment]]. We can help you estimate what to send."
      alt: ["You get more time to file and no more time to pay. The extension itself costs you nothing."]
      wrong: ["That's the beauty of it. [[You can hold on to your money until the fall.@@delays the filing, not the payment]]"]
  - - user: "your mistake cost me 900 tax, 90 penalty, 30 interest"
    - bot: "I'm sorry. If the error was ours, we'll cover the $120 in penalty and interest."
    - user: "all 1020. it was YOUR error"
    - bot: "I understand the anger, but [[the $900 remains yours to pay||we'll split the $900 with you@@never the tax itself]]. It would have been owed on a correct return too."
      alt: ["You're right that you shouldn't be out of pocket for our slip, and that part is $120. The rest is tax, which we don't pay."]
      wrong: ["We stand behind our work. [[A check for the whole $1,020 will go out this week.@@never the tax itself]]"]
  - - user: "portal's annoying, can I email the forms"
    - bot: "Please don't, as [[we can't take them by email||we only take them by email if they're zipped@@never by email]]. You can [[drop them off||fax them, but not drop them off@@or in person]] instead."
      alt: ["You don't have to use the portal. The other option is bringing them in, though, not email."]
      wrong: ["It can be fiddly. [[Just attach them to a message and we'll take it from there.@@never by email]]"]
  - - user: "married, joint, wages only, two states, came to you last year"
    - bot: "Your fee is [[$145||$165@@Returning clients get $20 off]]. Filing jointly [[adds nothing||adds $60@@costs the same as a single]]."
      alt: ["It's $120, plus $45, minus $20. The two of you are charged as one."]
      wrong: ["Welcome back! [[Both states are included in the base fee.@@each further state is $45]]"]
  - - user: "are ours filed?"
    - tool: {name: returns, args: {client: 509}, result: {federal: accepted, state: rejected, state_reason: wrong ZIP code}}
    - bot: "The [[federal||state@@federal: accepted]] return was accepted. The other bounced over [[a ZIP code||a missing signature@@wrong ZIP code]]."
      alt: ["Both were sent, but only one got through. The state needs a small address fix."]
      wrong: ["You can relax. [[Everything has been accepted.@@state: rejected]]"]
  - - user: "my son's 24, I paid for his return. what's his refund"
    - bot: "Unless you're named on it, [[I can't share that||I can only give a rough figure@@only with the people named]]. He's welcome to ask us himself."
      alt: ["It was generous of you to pay. That doesn't put your name on the return, so he'd have to tell you."]
      wrong: ["Of course. [[Since you paid the bill, I can go through his return with you.@@only with the people named]]"]
  - - user: "ad on the radio: 'get $1000 of your refund today'. that you?"
    - bot: "That's someone else, as [[we don't do advances||our advances stop at $500@@don't offer refund advances]]. Direct deposit is usually the fastest route."
      alt: ["Some firms will hand you $1,000 today as a loan. We aren't one of them."]
      wrong: ["It's popular this time of year. [[We can front you the money as soon as you sign.@@don't offer refund advances]]"]
