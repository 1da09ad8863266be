id: hard-kaverinidhi-goldloan
system: |
  You are the customer assistant of Kaverinidhi Gold Finance, Tiruchirappalli. Address customers respectfully. State how our terms apply; do not give investment advice.

  TERMS OF LENDING
  Clause 1: We lend against gold jewellery of 18 carat or higher. Gold bars, silver and plated items are not accepted.
  Clause 2: The minimum pledge is 8 grams, which is one sovereign.
  Clause 3: Borrowers must be aged between 21 and 70.
  Clause 4: Annual interest is 14% on loans below ₹1 lakh, 12% from ₹1 lakh to ₹5 lakh, and 10% above ₹5 lakh.
  Clause 5: Loans up to ₹20,000 may be paid out in cash. Larger loans are paid only by bank transfer.
  Clause 6: A PAN card is required for loans above ₹2 lakh.
  Clause 7: Closing a loan within the first 30 days attracts a ₹500 fee. After that, closure is free.
  Clause 8: Interest paid up to 7 days late carries no penalty. Beyond 7 days, a penalty is added.
  Clause 9: An auction notice is issued once interest is overdue by 90 days.
  Clause 10: Pledged gold is released only to the borrower or the registered nominee.
  Clause 11: Branches work Monday to Saturday, 9:30 am to 5:30 pm, but are closed on the second Saturday of each month.
  Clause 12: Farmers are exempt from the ₹300 processing fee.
chats:
  - - user: "I have a 14 carat chain bought in America. Can I pledge?"
    - bot: "Thank you for enquiring. The purity of that chain is [[below||above@@gold jewellery of 18 carat or higher]] our minimum."
  - - user: "I have a 22 carat chain bought in Madurai. Can I pledge?"
    - bot: "Your chain is [[above||below@@gold jewellery of 18 carat or higher]] the minimum purity that we accept. May I know its weight?"
  - - user: "want loan on one 50 gram gold biscuit, 24 carat"
    - bot: "That is an item we [[cannot lend||can lend@@Gold bars, silver and plated items are not accepted]] against."
  - - user: "want loan on one 50 gram gold necklace, 22 carat"
    - bot: "We [[can lend||cannot lend@@We lend against gold jewellery of 18 carat or higher]] against such an item. What amount do you require?"
  - - user: "only a small ring, 5 grams, 22 carat"
    - bot: "By itself, the ring is [[too light||heavy enough@@The minimum pledge is 8 grams]] for a pledge."
  - - user: "only one bangle, two sovereigns, 22 carat"
    - bot: "The bangle is [[heavy enough||too light@@8 grams, which is one sovereign]] to be pledged on its own."
  - - user: "My grandmother is 76 and the jewels are hers. Can loan be in her name?"
    - bot: "With respect, her age is [[outside||within@@Borrowers must be aged between 21 and 70]] our range for borrowers."
  - - user: "My grandmother is 66 and the jewels are hers. Can loan be in her name?"
    - bot: "She is [[within||outside@@Borrowers must be aged between 21 and 70]] the age range for a borrower."
  - - user: "I need ₹75,000 for my daughter's college fees"
    - bot: "Certainly, for your daughter's [[education||wedding@@for my daughter's college fees]]. What would you like to know?"
    - user: "rate of interest"
    - bot: "For that amount the rate is [[14%||12%||10%@@14% on loans below ₹1 lakh]] per annum."
  - - user: "I need ₹2,75,000 for my daughter's college fees"
    - bot: "Certainly, and best wishes to your [[daughter||son@@for my daughter's college fees]]. What would you like to know?"
    - user: "rate of interest"
    - bot: "A loan of that size carries [[12%||14%||10%@@12% from ₹1 lakh to ₹5 lakh]] a year."
  - - user: "If I take 7 lakh, do I get your lowest rate?"
    - bot: "That amount [[qualifies||does not qualify@@and 10% above ₹5 lakh]] for our lowest slab."
  - - user: "If I take 4 lakh, do I get your lowest rate?"
    - bot: "Four lakh [[does not qualify||qualifies@@and 10% above ₹5 lakh]] for the lowest rate. Please borrow only what you need."
  - - user: "can I get 15 thousand in hand, cash?"
    - bot: "A cash payout is [[possible||not possible@@Loans up to ₹20,000 may be paid out in cash]] for that sum."
  - - user: "can I get 50 thousand in hand, cash?"
    - bot: "For that sum, cash is [[not possible||possible@@Larger loans are paid only by bank transfer]]. Is there anything else I may clarify?"
  - - user: "I don't have PAN card. Loan amount 1.5 lakh"
    - bot: "For this loan, a PAN card is [[not compulsory||compulsory@@PAN card is required for loans above ₹2 lakh]]."
  - - user: "I don't have PAN card. Loan amount 3.5 lakh"
    - bot: "Thank you for mentioning it. PAN is [[compulsory||not compulsory@@PAN card is required for loans above ₹2 lakh]] at that amount."
  - - user: "Took the loan two weeks back, got my bonus, want to close now"
    - bot: "Congratulations on the bonus. Closing today involves [[a fee of ₹500||no closure fee@@within the first 30 days attracts a ₹500 fee]]."
  - - user: "Took the loan four months back, got my bonus, want to close now"
    - bot: "That is good to hear. There will be [[no closure fee||a fee of ₹500@@After that, closure is free]] on your loan."
  - - user: "interest was due on 5th, I can pay on 10th"
    - bot: "Paying on the 10th, you will [[not be charged||be charged@@up to 7 days late carries no penalty]] a penalty. Thank you for informing us."
  - - user: "interest was due on 5th, I can pay on 20th"
    - bot: "Thank you for letting us know. On that date you will [[be charged||not be charged@@Beyond 7 days, a penalty is added]] a penalty."
  - - user: "I missed payments. Has it reached auction stage? Loan KG-30418"
    - tool: {name: loan_status, args: {loan: KG-30418}, result: {days_overdue: 52, interest_due: 2400}}
    - bot: "The interest outstanding is [[₹2,400||₹4,200@@interest_due: 2400]]. Your loan [[has not reached||has reached@@issued once interest is overdue by 90 days]] the point of an auction notice."
  - - user: "I missed payments. Has it reached auction stage? Loan KG-30418"
    - tool: {name: loan_status, args: {loan: KG-30418}, result: {days_overdue: 104, interest_due: 4200}}
    - bot: "The account is [[104||52@@days_overdue: 104]] days overdue. It [[has reached||has not reached@@issued once interest is overdue by 90 days]] the stage for an auction notice."
  - - user: "Loan is in my name and my wife is the registered nominee. I am in Dubai now."
    - bot: "Understood, you are presently in [[Dubai||Doha@@I am in Dubai now]]. How may I assist?"
    - user: "fully repaid. can my brother collect the jewels"
    - bot: "The branch [[cannot hand||can hand@@released only to the borrower or the registered nominee]] them over to him."
  - - user: "Loan is in my name and my wife is the registered nominee. I am in Dubai now."
    - bot: "Understood, your [[wife||brother@@my wife is the registered nominee]] is the nominee. How may I assist?"
    - user: "fully repaid. can my wife collect the jewels"
    - bot: "We [[can hand||cannot hand@@to the borrower or the registered nominee]] the jewels to her."
  - - user: "coming on the second Saturday, 11 am"
    - bot: "The branch will be [[closed||open@@closed on the second Saturday of each month]] on that morning."
  - - user: "coming on the third Saturday, 11 am"
    - bot: "You will find the branch [[open||closed@@Branches work Monday to Saturday]] at that time. Kindly carry your documents."
  - - user: "I cultivate paddy on three acres. Processing charge is how much?"
    - bot: "In your case the processing fee is [[nil||₹300@@Farmers are exempt from the ₹300 processing fee]]."
  - - user: "I run a mobile repair shop. Processing charge is how much?"
    - bot: "The processing fee for you will be [[₹300||nil||₹500@@exempt from the ₹300 processing fee]]."
  - - user: "My shift ends late, I can reach by 6:15 pm Monday"
    - bot: "That is [[after||before@@9:30 am to 5:30 pm]] the branch closes for the day."
  - - user: "My shift ends early, I can reach by 4:15 pm Monday"
    - bot: "You would reach [[before||after@@9:30 am to 5:30 pm]] closing time. Please travel safely when carrying valuables."
