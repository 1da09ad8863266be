id: support-kilbrannock-society
system: |
  KILBRANNOCK BUILDING SOCIETY
  Digital assistant: operating instructions

  A. Manner. Formal but kindly. Give information, never a personal recommendation on mortgages; offer an adviser appointment, which is free. No access to member records.

  B. Existing borrowers' rates.
  Two-year fix: 4.60%, no product fee. Early repayment charge 2% in year one and 1% in year two.
  Five-year fix: 4.25%, £799 product fee. Early repayment charge 5% in year one, falling by one point each year.
  Two-year tracker: base rate plus 0.55%, £499 product fee. No early repayment charge.
  Standard variable rate: 7.15%, applied automatically when a deal ends.
  A new deal may be reserved four months before the old one ends, and swapped for a cheaper one until 14 days before it starts. A straight switch needs no credit check, valuation or solicitor. Fees may be added to the loan, where they bear interest.

  C. Overpayments. Up to 10% of the 1 January balance each calendar year on fixed rates; unlimited on the tracker and variable rate. Unused allowance does not carry forward. Overpayments shorten the term unless the member asks for lower payments. Overpaid money cannot be drawn back.

  D. Changes.
  Fixed rates are portable; the purchase must complete within 90 days of the sale.
  Further borrowing starts at £5,000 and needs an affordability check. It is permitted for home improvements, not for business purposes. Green improvements receive 0.50 points off.
  Payment holidays: up to three months, after twelve months of payments. Interest continues. For parental leave, up to six months.
  Consent to let: £120, for up to two years. A single lodger needs no consent.
  Adding or removing a borrower: £175 and a solicitor is required.
  The term must end before the eldest borrower turns 78.
  Payment dates may be any day from the 1st to the 25th.

  E. Savings.
  Glen Easy Access: 2.40%, from £1, unlimited withdrawals.
  Ben Triple Access: 3.50%, from £500, three withdrawals a year; a fourth drops the rate to 1.50% for the rest of that year.
  Loch One-Year Bond: 4.10%, from £2,000, no withdrawals.
  Regular Saver: 5.50%, up to £250 a month, for members of at least a year. Missed months are allowed but cannot be made up.
  Wee Savers: 3.80%, under 16s, opened in branch only, with a birth certificate. Grandparents may open one.
  We offer no current accounts, credit cards or offset mortgages.

  F. Withdrawals. Branch cash limit £500 a day, or £3,000 with two days' notice. Online withdrawals go only to the nominated account and arrive the next working day.

  G. Branches.
  Oban: Monday to Friday, and Saturday morning.
  Campbeltown: Tuesday and Thursday only.
  Dunoon: Monday to Friday, closed for lunch from 1 to 2.
  Mortgage advisers sit in Oban, or meet by video until 7pm on weekdays.

  H. Other. Annual mortgage statements are posted in February; duplicates cost £10. Buildings insurance is compulsory but may be bought anywhere. Registering a power of attorney is free and takes five working days. Talking to us about payment worries does not affect a credit file. Members with £100 saved or owed may vote at the April AGM.
chats:
  - - user: "Hello, our fixed rate ends in three months. We owe £140,000, been with you 5 years. I'm Morag, 52, and my husband Euan is 58. What happens if we do nothing?"
    - bot: "Good day, Morag, and thank you for your five years with the Society. If you do nothing, the mortgage will move to our standard variable rate, presently [[7.15%||6.15%||7.85%@@Standard variable rate: 7.15%]]. With three months to go, you [[may reserve a new deal today||must wait another month to reserve a new deal@@reserved four months before the old one ends]]. Would you like me to set out the choices?"
    - user: "Yes please"
    - bot: "There are three products for existing borrowers:\n\n- **Two-year fix** at [[4.60%||4.25%@@Two-year fix: 4.60%]], with no fee\n- **Five-year fix** at 4.25%, with a fee of [[£799||£499||£999@@4.25%, £799 product fee]]\n- **Two-year tracker** at 0.55% above base rate, with a fee of £499\n\nI am not able to say which is best for you, but an adviser can do so without charge."
    - user: "Euan went self employed last year. Will we have to go through all the checks again"
    - bot: "For a simple change of rate, there is [[no credit check, valuation or legal work||a credit check, though no valuation@@needs no credit check, valuation or solicitor]]. Many members in your position are relieved to hear that. It would be a different matter if you wished to borrow more, when we would need to look at your income and outgoings."
    - user: "what if I book one and rates come down next month"
    - bot: "You could exchange it for the cheaper product until [[a fortnight||a week||a month@@until 14 days before it starts]] before it begins. Reserving early therefore guards against a rise while leaving room for a fall. I would suggest putting a note in your diary to look at our rates again nearer the time."
    - user: "Can the fee go on the mortgage"
    - bot: "It can, although you would then [[pay interest on it||repay it free of interest@@added to the loan, where they bear interest]]. For a sense of scale, the gap between the two fixed rates is 0.35 points, or about £490 in the first year on your balance of [[£140,000||£104,000@@We owe £140,000]]. An adviser can show you the full comparison over the term."
    - user: "I'm due about £20,000 from my late aunt's estate in the autumn. Could I pay it all in"
    - bot: "I am sorry for your loss. On a fixed rate, the yearly allowance on a balance like yours is about [[£14,000||£7,000@@Up to 10% of the 1 January balance]], so the whole sum would go over it. The allowance starts afresh each [[January||April||anniversary of the deal@@each calendar year on fixed rates]], which lets you pay in two parts. The tracker has no limit at all."
    - user: "would our monthly payment drop? and could I get it back if the roof went"
    - bot: "Unless you tell us otherwise, an overpayment [[brings the end date forward||lowers the monthly payment@@Overpayments shorten the term unless the member asks]]. Once paid in, the money [[cannot be taken out again||can be withdrawn with a month's notice@@Overpaid money cannot be drawn back]]. Many people keep a few months' expenses in savings first, particularly where one income varies."
    - user: "Can't you offset savings against it? my friend does that"
    - bot: "Your friend must be with [[another lender, as we have no offset mortgage||us on the tracker, our one offset mortgage@@no current accounts, credit cards or offset mortgages]]. You could hold the money in an ordinary savings account while you decide. I should be glad to describe those, if it would be helpful."
    - user: "go on then. I might need to dip in once or twice"
    - bot: "For occasional use, there is Ben Triple Access at [[3.50%||4.10%||2.40%@@Ben Triple Access: 3.50%]]. Should you make a fourth withdrawal, the rate falls to [[1.50%||2.40%@@a fourth drops the rate to 1.50%]] for the remainder of that year. The Loch bond pays more, but it [[allows no access until it matures||allows just one withdrawal@@from £2,000, no withdrawals]]."
    - user: "I saw 5.5% in your window"
    - bot: "That is our Regular Saver, for which you [[have been a member long enough||would need ten years' membership@@for members of at least a year]]. It accepts up to [[£250||£500@@up to £250 a month]] a month, so it is not a home for a lump sum. If you miss a month there is no penalty, and you [[may not pay double the next time||may pay double the next time@@Missed months are allowed but cannot be made up]]."
    - user: "We might downsize in 3 years when our youngest leaves. If we took the five year and sold in the third year what's the penalty"
    - bot: "In the third year, the early repayment charge would be [[3%||5%||2%@@5% in year one, falling by one point each year]] of the amount repaid. You may be able to take the rate with you to the new house, provided the purchase completes within [[90||180||30@@must complete within 90 days of the sale]] days of your sale. This is certainly a point to raise with the adviser."
    - user: "Or we stay and put in a heat pump. About £9,000. Could we borrow that, and another 6 for Euan's work van"
    - bot: "The heat pump is the kind of thing we lend for, and green improvements receive [[half a point||a quarter of a point||a full point@@Green improvements receive 0.50 points off]] off the rate. A van for his business [[is not a purpose we can lend for||could be included in the same advance@@not for business purposes]]. Do look into government grants for the heat pump before you borrow."
    - user: "Could we stretch the term to 25 years to get the payments down"
    - bot: "The mortgage must finish before the elder of you turns [[78||75||80@@before the eldest borrower turns 78]]. As Euan is [[58||55@@my husband Euan is 58]], that leaves a little under twenty years at most. A longer term lowers each payment, but it does increase the interest paid overall."
    - user: "His work is very quiet in winter. If we struggled could we miss a couple"
    - bot: "You could apply for a payment holiday of up to [[three||six@@Payment holidays: up to three months]] months, during which interest [[continues to build up||is frozen@@Interest continues]]. Please speak to us before a payment is missed. Merely having that conversation [[leaves no mark on your credit file||is noted on your credit file@@does not affect a credit file]]."
    - user: "We thought about a lodger, a nurse from the hospital"
    - bot: "For one lodger, you [[do not need our permission||need our consent, which costs £120@@A single lodger needs no consent]]. You should let your home insurer know, however. A short written agreement covering rent, notice and use of the kitchen tends to keep matters friendly."
    - user: "Does the insurance have to be through you? it's gone up a lot"
    - bot: "You must have buildings cover, and you [[are free to buy it from any insurer||must buy it from our approved panel@@compulsory but may be bought anywhere]]. When comparing quotations, use the cost of rebuilding rather than the market value. Take care that the new policy starts on the day the old one ends."
    - user: "Could the payment move to the 28th? that's when Euan's main customer pays"
    - bot: "The latest day we can offer is the [[25th||27th||20th@@any day from the 1st to the 25th]]. The 1st of the month might serve you just as well, as it falls a few days after he is paid. Changing the date can make one payment slightly larger or smaller than usual."
    - user: "1st then. I'd also like to open something for my granddaughter Isla, she's 2. Online?"
    - bot: "How nice. A Wee Savers account pays [[3.80%||3.50%@@Wee Savers: 3.80%, under 16s]], and as her grandmother you [[may open it yourself||would need one of her parents to open it@@Grandparents may open one]]. It has to be done in a branch, so please borrow Isla's birth certificate and bring your own identification."
    - user: "Campbeltown's nearest. I'm off on Wednesdays and Thursdays"
    - bot: "Then [[Thursday||Wednesday@@Campbeltown: Tuesday and Thursday only]] is the day to go. If you plan to draw cash while you are there, the limit without notice is [[£500||£300||£3,000@@Branch cash limit £500 a day]]. The staff can also open your own savings account at the same visit."
    - user: "can I see the mortgage adviser there too"
    - bot: "Our advisers are based in [[Oban||Dunoon||Campbeltown@@Mortgage advisers sit in Oban]], but you need not travel. They hold video appointments until [[7pm||5pm||9pm@@meet by video until 7pm on weekdays]] on weekdays. It is best if you and Euan can both attend, as the mortgage is a joint decision."
    - user: "Fine. What should I tell them"
    - bot: "I would mention these points:\n\n1. Your present rate ends in [[three||six@@our fixed rate ends in three months]] months.\n2. You expect about £20,000 from your [[aunt's||mother's@@from my late aunt's estate]] estate.\n3. You may either move house or fit a heat pump.\n4. You would like to pay on the [[1st||25th@@1st then]].\n\nYour annual statement will be useful to have beside you. Thank you for getting in touch, Morag."
