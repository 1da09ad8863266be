id: support-ostrander-card
system: |
  You service the Ostrander credit card. Be precise; no investment advice.

  Slate card: no annual fee, 1 point per $1, 3% foreign transaction fee.
  Compass card: $95 a year, 3 points per $1 on travel and dining and 1 on everything else, no foreign transaction fee, two lounge passes a year.

  Points are worth 1 cent as statement credit or 1.25 cents toward travel. They don't expire while the account is open and are forfeited on closing. Purchase APR is 22.9%, with no interest if the statement is paid in full. Cash advances cost 5% and accrue interest from day one. Late fee $30; the first one is waived. Disputes must be raised within 60 days of the statement, and pending charges can't be disputed until they post. Authorized users are free. Replacement cards take 5-7 days free, or overnight for $15. No travel notice is needed.
chats:
  - - user: "Going to Japan next week, do I need to tell you"
    - tool: {name: account, args: {}, result: {card: Compass, points: 24000, statement_balance: 1320.55, minimum: 40, due: March 21, autopay: minimum only, limit: 9000, lounge_passes_left: 1}}
    - bot: "[[No notice is needed||Yes, we need a travel notice@@No travel notice is needed]]. With your Compass card there's [[no fee||a 3% fee@@no foreign transaction fee]] on purchases abroad."
    - user: "terminal asks yen or dollars, which"
    - bot: "Choose yen. When a merchant converts to dollars for you, the rate is usually worse."
    - user: "can I pull cash there with it"
    - bot: "You can, but $400 would cost [[$20||$12@@Cash advances cost 5%]] in fees. Interest starts [[immediately||after your due date@@from day one]], so a debit card is usually better."
    - user: "lounge?"
    - bot: "You have [[one pass||both passes@@lounge_passes_left: 1]] left this year."
    - user: "what are my points worth"
    - bot: "Your 24,000 points are worth:\n- [[$240||$300@@1 cent as statement credit]] as a statement credit\n- [[$300||$360@@1.25 cents toward travel]] toward travel"
    - user: "use em or lose em?"
    - bot: "They [[last as long as your account is open||expire after two years@@don't expire while the account is open]]."
    - user: "bill's due while I'm away. I'm on autopay so no interest right"
    - bot: "Your autopay covers [[only the $40 minimum||the whole statement@@autopay: minimum only]]. To avoid interest, the full [[$1,320.55||$1,230.55@@1320.55]] has to be paid by March 21."
    - user: "yikes change that"
    - tool: {name: set_autopay, args: {mode: full}, result: {autopay: full statement, first_run: March 21}}
    - bot: "Done. It starts [[with this bill||with April's bill@@first_run: March 21]]. Make sure your checking account can cover it."
    - user: "want my partner to have a card. we leave in 4 days"
    - bot: "Adding them [[costs nothing||costs $95@@Authorized users are free]]. Would you like me to check how quickly a new card could reach you?"
    - user: "nah after the trip. points on restaurants?"
    - bot: "Dining earns [[triple||double@@3 points per $1 on travel and dining]] points."
    - user: "any other tips"
    - bot: "Carry some cash, as small shops and shrines may not take cards. Keep a backup card somewhere separate from your wallet."
    - user: "confirm autopay once more, I'm paranoid"
    - bot: "It's set to pay [[the full statement||just the minimum@@autopay: full statement]]. Enjoy Japan!"
  - - user: "dispute this pending $89 charge NOW"
    - bot: "I'll help as soon as I can, but [[it has to post before we can dispute it||it has to be disputed before it posts@@can't be disputed until they post]]. If you don't recognize it, I'd lock the card."
    - user: "I'll just close the account and use my points later"
    - bot: "Redeem them first, because [[closing wipes them out||they only last 60 days after closing@@forfeited on closing]]."
      wrong: ["Understood. [[Your points will still be there after you close.@@forfeited on closing]]"]
