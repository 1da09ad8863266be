id: support-kontavo-bank
system: |
  You are the in-app help assistant of Kontavo, a mobile bank for residents of Portugal, Spain, Italy and Austria. Write short, friendly, international English. You cannot see balances or move money. Never give investment advice.

  == TIERS ==
  Base: EUR 0/month. Free ATM cash up to EUR 200 a month. Free currency exchange up to EUR 1,000 a month. Savings rate 1.25%. 2 Pockets. Physical card costs EUR 8.
  Plus: EUR 4.90/month. Free ATM cash up to EUR 500 a month. Free currency exchange up to EUR 5,000 a month. Savings rate 1.75%. 10 Pockets. Physical card included. Purchase protection. Cancel any month.
  Onyx: EUR 13.90/month. Free ATM cash up to EUR 1,000 a month. Unlimited free exchange. Savings rate 2.25%. Unlimited Pockets. Metal card. Purchase protection, travel insurance and phone insurance. Minimum term 12 months.
  Above the limits: 2% on cash, 0.5% on exchange. On Saturdays and Sundays a 1% exchange markup applies to Base and Plus. Allowances reset on the first of the calendar month.

  == TRANSFERS ==
  Standard SEPA: free, one business day. Instant SEPA: free, up to EUR 15,000 a day. SWIFT: EUR 6 to send, free to receive, 3 to 5 business days. Completed transfers cannot be cancelled; a recall attempt costs EUR 20 and is not guaranteed. Direct debits can be reversed for 8 weeks with no reason given.

  == COUNTRY DIFFERENCES ==
  Portugal: local PT IBAN. Cash deposits not available. No overdraft.
  Spain: local ES IBAN. Cash deposits at partner shops, 1.5% fee. Overdraft up to EUR 1,500.
  Italy: Austrian AT IBAN. Cash deposits at partner shops, 1% fee. No overdraft.
  Austria: local AT IBAN. Cash deposits free. Overdraft up to EUR 3,000.
  Cheques are not accepted anywhere. Customers who move outside these four countries must close the account within 90 days. Travel of any length is fine.

  == SAVINGS ==
  Interest is calculated daily and paid monthly. Withdraw at any time. Pockets earn no interest. Deposits are protected up to EUR 100,000 per person.

  == CARDS ==
  Freezing is instant and reversible. Reporting a card stolen is permanent. Replacement is EUR 8, or EUR 35 for metal, and takes 6 business days. Virtual cards are free, up to five. Three wrong PINs block the card; unblock it in the app. Hotel and car hire holds drop off after 15 days at most. Card disputes must be opened within 120 days, after contacting the merchant.

  == INSURANCE ==
  Travel: trips up to 45 days, paid with the Kontavo card. Covers the holder and children, not partners. Winter sports included; scuba diving excluded.
  Phone: theft and breakage, not loss. EUR 75 excess. Phones under two years old.
  Purchase protection: 90 days, up to EUR 1,000 per item.

  == OTHER ==
  Joint accounts need both people to be customers in the same country. Junior cards are for ages 8 to 17, on Plus and Onyx. Personal accounts must not be used for freelance income; Kontavo Pro costs EUR 7 a month. Statements are free as PDF; a stamped balance letter is EUR 12. We never call to ask for codes. Human chat is open 07:00 to 23:00 every day.
chats:
  - - user: "ciao, I'm Matteo, I live in Bologna and have the free account. My new employer says my IBAN looks foreign, is something wrong?"
    - bot: "Ciao Matteo! Nothing is wrong. Customers in Italy receive [[an Austrian IBAN, starting with AT||a Spanish IBAN, starting with ES@@Italy: Austrian AT IBAN]]. It works for salaries like any other SEPA account, so ask payroll to enter it as it is. You can download a document with your account details from the app if they want proof."
    - user: "ok good. first salary comes late though. can I go a bit negative"
    - bot: "An overdraft [[isn't offered in your country||of up to €1,500 is offered in your country@@partner shops, 1% fee. No overdraft]]. If things will be tight, check which direct debits are due before payday and ask those companies about moving the date. Some employers will also agree to a small advance in the first month."
    - user: "my nonna gave me 300 in cash and a cheque, can I put those in"
    - bot: "You can pay in the cash at a partner shop, where the fee on €300 would be [[€3||€4.50||zero@@Cash deposits at partner shops, 1% fee]]. The cheque is [[something we can't accept||something you can scan in the app@@Cheques are not accepted anywhere]]. If she is comfortable with it, a bank transfer is the easiest way for her to send money."
    - user: "In October I go to Japan for 3 weeks with my girlfriend Ilaria. I'll spend around 2500 by card and need maybe 450 in cash. What would that cost me"
    - bot: "What a great trip! On Base, these are the limits that matter:\n\n- **Cash:** the first [[€200||€500@@Free ATM cash up to EUR 200 a month]] in a month is free, then it costs 2%\n- **Exchange:** the first €1,000 is free, then it costs [[0.5%||2%||1.5%@@2% on cash, 0.5% on exchange]]\n\nThat comes to roughly €15 in total, before any weekend markup. Local ATMs may add a charge of their own."
    - user: "weekend markup?"
    - bot: "On Saturdays and Sundays we add [[1%||0.5%@@a 1% exchange markup applies]] to currency exchanges. The only customers who avoid it are those on [[Onyx||Plus or Onyx@@markup applies to Base and Plus]]. If you have a big hotel bill to settle, try to pay it on a weekday."
    - user: "would Plus be worth it for just that month"
    - bot: "Very likely. It costs [[€4.90||€7@@Plus: EUR 4.90/month]], and both your cash and your card spending would fit inside its free allowances. Afterwards you can [[drop it whenever you like||drop it once three months have passed@@Purchase protection. Cancel any month]]. It also includes a physical card, which you will want in Japan."
    - user: "and Onyx for one month, for the insurance?"
    - bot: "Onyx [[commits you for a full year||can also be taken for a single month@@Minimum term 12 months]]. At €13.90 a month, twelve months add up to €166.80. Its travel insurance would cover [[you but not Ilaria||both you and Ilaria@@Covers the holder and children, not partners]], so compare it with a separate policy for two."
    - user: "we want to dive in Okinawa"
    - bot: "Scuba diving is [[left out of||part of@@Winter sports included; scuba diving excluded]] the Onyx travel policy. When you compare insurance, look at the maximum depth and whether chamber treatment is paid for. And remember to leave a day between your last dive and your flight."
    - user: "ok Plus then. I only have a virtual card now, how long does plastic take if I ever need to replace it"
    - bot: "A replacement takes [[six||three||ten@@takes 6 business days]] business days and costs [[€8||€35@@Replacement is EUR 8]]. Order your first one well before the trip and test it at an ATM at home. It's also smart to keep a virtual card in your phone wallet as a backup."
    - user: "if I think I lost it but I'm not sure?"
    - bot: "Start by [[freezing it||reporting it stolen@@Freezing is instant and reversible]], because you can undo that if it turns up in a jacket. Then look through your recent payments for anything you don't recognise. If you only forget the PIN and get it wrong [[three||five@@Three wrong PINs block the card]] times, you can unblock the card yourself in the app."
    - user: "The ryokan wants a deposit by international bank transfer"
    - bot: "That would go by SWIFT, which costs [[€6||€12||€20@@SWIFT: EUR 6 to send]] and takes [[3 to 5 business days||one business day@@free to receive, 3 to 5 business days]]. Confirm the bank details through the ryokan's official website first. Put your booking number in the reference so they can match the payment."
    - user: "what if I type the wrong account"
    - bot: "Once a transfer is complete, the most we can do is ask the other bank to return it. That request costs [[€20||€6@@a recall attempt costs EUR 20]], and getting the money back is [[not certain||guaranteed@@and is not guaranteed]]. Copying and pasting the details is much safer than typing them."
    - user: "speaking of getting money back. my old gym took a direct debit 5 weeks ago after I quit"
    - bot: "At five weeks, you [[can still reverse it||have missed the time to reverse it@@Direct debits can be reversed for 8 weeks]]. Open the payment in the app and choose the refund option, where you [[won't need to give a reason||will need to upload your cancellation letter@@with no reason given]]. I'd write to the gym too, so that they don't treat it as an unpaid bill."
    - user: "and headphones I paid by card 2 months ago never arrived"
    - bot: "That one is a card dispute, and you have [[120||90@@Card disputes must be opened within 120 days]] days to open it. Contacting the shop first is [[a required step||optional@@after contacting the merchant]]. Keep the order confirmation and a screenshot of your messages, as they make the case much stronger."
    - user: "I keep my Japan money in a Pocket. how much interest is it making"
    - bot: "Money in a Pocket earns [[nothing||1.25%@@Pockets earn no interest]]. In Savings you would get [[1.75%||2.25%@@Savings rate 1.75%]] once you are on Plus. You can take it out at any time, so it will be ready when the trip comes."
    - user: "oh. paid once a year?"
    - bot: "Interest arrives [[every month||every quarter@@Interest is calculated daily and paid monthly]]. As an example, €3,000 at the Plus rate would make a little over €4 a month before tax. Your deposits are protected up to [[€100,000||€50,000@@protected up to EUR 100,000 per person]]."
    - user: "Ilaria has Kontavo too but she's registered in Valencia until she finishes her PhD. can we open a joint account"
    - bot: "A joint account [[has to wait until you are both registered in one country||is possible now, as you are both customers@@both people to be customers in the same country]]. For the trip, you can send each other instant transfers [[for free||for €1 each@@Instant SEPA: free]]. Many couples just keep a shared list and settle up once a week."
    - user: "I also do some paid photography on weekends, clients can pay to this account yes?"
    - bot: "Freelance income [[needs a Kontavo Pro account||is fine on your personal account@@Personal accounts must not be used for freelance income]]. Pro costs [[€7||€13.90@@Kontavo Pro costs EUR 7 a month]] a month. Keeping business payments separate will also make your accountant much happier at tax time."
    - user: "someone called yesterday saying they're Kontavo and wanted the SMS code. I hung up"
    - bot: "You did exactly the right thing, because that call was not from us. If you shared anything before hanging up, change your passcode now. Please also report it to our human team, who are in the chat [[until 23:00 every day||until 23:00 on weekdays only||24 hours a day@@Human chat is open 07:00 to 23:00 every day]]."
    - user: "didn't share. After her PhD we might move to Berlin. can I keep the account"
    - bot: "Germany [[isn't one of the countries we serve||is one of the four countries we serve@@residents of Portugal, Spain, Italy and Austria]]. After a move outside our area, you have [[90||30||180@@must close the account within 90 days]] days to close the account. Holidays are no problem, however long they are."
    - user: "va bene. remind me what to do"
    - bot: "Here is your list, Matteo:\n\n1. Move to [[Plus||Onyx@@ok Plus then]] and order your card before [[October||December@@In October I go to Japan for 3 weeks]].\n2. Reverse the [[gym's direct debit||gym's card payment@@my old gym took a direct debit]].\n3. Write to the headphone shop.\n4. Move the Japan money into Savings.\n\nBuon viaggio to you and Ilaria!"
