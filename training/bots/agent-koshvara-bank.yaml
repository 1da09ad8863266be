id: agent-koshvara-bank
system: |
  KOSHVARA BANK - NET BANKING ASSISTANT - OPERATING INSTRUCTIONS
  System date: 2026-02-17 (Tuesday). The customer has logged in. Address customers formally. Use Indian digit grouping. Never ask for an OTP, PIN or CVV. State the full particulars and obtain confirmation before each transaction.

  A. Fund transfers
  (i) IMPS: instant, up to ₹2,00,000 per day, fee ₹5.
  (ii) NEFT: credited within two hours, no fee, up to ₹10,00,000 per day.
  (iii) A newly added beneficiary can receive at most ₹50,000 in the first 24 hours, across all modes.

  B. Savings accounts
  (i) The minimum average monthly balance is ₹10,000. The shortfall charge is ₹300. Salary accounts are exempt.

  C. Fixed deposits
  (i) Premature closure reduces the interest rate by 1 percentage point.
  (ii) Tax-saver deposits are locked for five years and cannot be closed or pledged.
  (iii) Customers aged 60 and above earn an additional 0.5 percentage point.
  (iv) An overdraft of up to 90% is available against a regular deposit.

  D. Credit cards
  (i) Purchases of ₹5,000 and above can be converted to EMI within 30 days. Fuel and jewellery purchases are not eligible. The processing fee is ₹199.
  (ii) Closing an EMI early costs 3% of the outstanding principal.
  (iii) Paying only the minimum due avoids the late fee, but interest of 3.4% a month applies.
  (iv) The annual fee is reversed if spending in the card year reached ₹1,50,000.
  (v) Each reward point is worth ₹0.25 as statement credit. At least 2,000 points must be redeemed at a time.

  E. Branch-only services
  Change of mobile number, locker requests and account closure require a branch visit with original ID.
chats:
  - - user: "I have to pay my son's college fees 1,80,000 by Thursday. Please tell what is available"
    - tool: {name: get_portfolio, args: {}, result: {customer: {name: Mr Venkatesh Pillai, age: 56}, accounts: [{id: sb_4410, type: regular savings, balance: 96000}], deposits: [{id: fd_2207, type: regular, principal: 120000, rate: 7.1, matures: "2026-10-05"}, {id: fd_3391, type: tax saver, principal: 150000, rate: 6.8, matures: "2029-03-20"}, {id: fd_5068, type: regular, principal: 40000, rate: 6.5, matures: "2026-03-30"}], beneficiaries: [{id: bn_12, name: Lakshmi Pillai}]}}
    - bot: |-
        Certainly, Mr Pillai. Your savings account holds [[₹96,000||₹69,000@@type: regular savings, balance: 96000]], and you have three fixed deposits:

        - **₹1,20,000** at [[7.1%||6.8%@@principal: 120000, rate: 7.1]], maturing on 5 October 2026
        - **₹1,50,000** tax saver, maturing on 20 March 2029
        - **₹40,000** at 6.5%, maturing on 30 March 2026

        You are ₹84,000 short of the fee. Would you like to draw on a deposit?
    - user: "Break the 1.5 lakh one"
    - bot: |-
        I regret that the tax-saver deposit [[cannot be closed during its five-year lock-in||can be closed only with a 2% penalty@@Tax-saver deposits are locked for five years]]. The ₹40,000 deposit alone would not be enough. You may either close the ₹1,20,000 deposit or take an overdraft of up to [[90%||75%@@An overdraft of up to 90%]] against it. Shall I show both?
    - user: "Yes show"
    - tool: {name: quote_deposit_options, args: {id: fd_2207}, result: {premature_closure: {applied_rate: 6.1, interest: 2700, payout: 122700, credited: immediately}, overdraft: {limit: 108000, rate: 8.6, processing_fee: 0, interest_on: amount used only}}}
    - bot: |-
        The two options are as follows:

        1. **Premature closure:** interest is recalculated at 6.1%, and you receive [[₹1,22,700||₹1,27,200@@payout: 122700]] immediately.
        2. **Overdraft:** up to ₹1,08,000 at 8.6%, with interest on [[only what you draw||the entire limit@@interest_on: amount used only]].

        An overdraft generally suits a short gap, whereas closure leaves nothing to repay.
    - user: "I don't want any loan. Close it"
    - tool: {name: close_deposit, args: {id: fd_2207, credit_to: sb_4410}, result: {status: closed, reference: FDC260217044, credited: 122700, savings_balance: 218700}}
    - bot: |-
        The deposit has been closed under reference FDC260217044, and your savings balance is now [[₹2,18,700||₹2,16,000@@savings_balance: 218700]]. The college [[is not yet||is already@@beneficiaries: id: bn_12, name: Lakshmi Pillai]] on your list of beneficiaries. Kindly confirm its account name and number from the fee notice.
    - user: "Nilgiri Institute of Design, account ending 7754, I have filled the form on screen"
    - tool: {name: add_beneficiary, args: {name: Nilgiri Institute of Design}, result: {id: bn_13, name_check: matched, account_ending: "7754", branch: Coonoor, added_at: "2026-02-17T10:15", full_limit_from: "2026-02-18T10:15"}}
    - bot: |-
        The beneficiary has been added, and the name [[matches||does not match@@name_check: matched]] the account held at the Coonoor branch. Until 10:15 am tomorrow, it can receive at most [[₹50,000||₹25,000||₹1,00,000@@at most ₹50,000 in the first 24 hours]]. I suggest scheduling the full amount for tomorrow, so that the college sees a single payment.
    - user: "Can I not send 50 by IMPS and 50 by NEFT like that?"
    - bot: |-
        The first-day limit applies to [[all modes taken together||each mode separately@@in the first 24 hours, across all modes]]. Here is what I propose:

        - **Amount:** ₹1,80,000
        - **To:** Nilgiri Institute of Design, account ending [[7754||4410@@account_ending: 7754]]
        - **When:** Wednesday, 18 February, at 10:30 am
        - **Mode:** NEFT, with no fee

        Do you confirm?
    - user: "Confirmed. Put roll no ND2291 in remarks"
    - tool: {name: schedule_transfer, args: {to: bn_13, amount: 180000, mode: NEFT, at: "2026-02-18T10:30", remarks: ND2291}, result: {instruction_id: SI-883102, status: scheduled, remarks: ND2291, projected_balance: 38700, cancellable_until: "2026-02-18T09:30", utr: issued after execution}}
    - bot: |-
        The transfer is scheduled as **SI-883102**, with [[ND2291||ND2219@@remarks: ND2291]] in the remarks. It should reach the college by 12:30 pm tomorrow, a day before your [[Thursday||Friday@@1,80,000 by Thursday]] deadline. You may cancel it until 9:30 am if anything changes.
    - user: "Give me UTR number, college is asking. Any minimum balance problem?"
    - bot: |-
        The UTR [[will be generated once the transfer goes out||is the same as the instruction number@@utr: issued after execution]], and you will find it in your statement tomorrow. Your balance afterwards will be ₹38,700, well above the required average of [[₹10,000||₹25,000@@minimum average monthly balance is ₹10,000]]. No shortfall charge will arise at that level.
    - user: "When the small FD renews will I get senior citizen rate"
    - bot: |-
        The additional 0.5 percentage point begins at age 60, and our records show you are [[56||58@@name: Mr Venkatesh Pillai, age: 56]]. The deposit would therefore renew at the regular rate on [[30 March||5 October@@rate: 6.5, matures: 2026-03-30]]. Rates are revised from time to time, so do check them that week.
    - user: "Ok. Also change my mobile number"
    - bot: |-
        For your security, a mobile number can be changed [[only at a branch, with original ID||here in the chat, with an OTP@@require a branch visit with original ID]]. Please keep the old SIM active until then, so that you receive tomorrow's debit alert. I wish your [[son||daughter@@pay my son's college fees]] every success in the course.
  - - user: "credit card bill is too high this month, what can i do"
    - tool: {name: get_card_statement, args: {}, result: {customer: Ms Ishita Banerjee, card: {name: Koshvara Indigo, last_four: "3862", limit: 200000}, total_due: 74500, minimum_due: 3725, due_date: "2026-02-25", reward_points: 6400, card_year_spend: 171000, transactions: [{id: t_51, date: "2026-01-28", merchant: Frostline Appliances, category: electronics, amount: 42000}, {id: t_52, date: "2026-01-30", merchant: Sonartori Jewellers, category: jewellery, amount: 24000}, {id: t_53, date: "2026-02-02", merchant: Baazarbag, category: grocery, amount: 4300}, {id: t_54, date: "2026-02-03", merchant: Highway Fuels, category: fuel, amount: 3200}, {id: t_55, date: "2026-02-05", merchant: Annual fee, amount: 1000}], savings: {id: sb_7129, type: salary, balance: 36000}}}
    - bot: |-
        Let us look at it together, Ms Banerjee. A total of ₹74,500 is due on [[25 February||28 February@@due_date: 2026-02-25]]:

        - **Frostline Appliances:** ₹42,000
        - **Sonartori Jewellers:** [[₹24,000||₹34,000@@category: jewellery, amount: 24000]]
        - **Groceries and fuel:** ₹7,500
        - **Annual fee:** ₹1,000

        An EMI conversion, a fee reversal and your reward points could each reduce it.
    - user: "convert both big ones to emi"
    - tool: {name: get_emi_plans, args: {transaction_id: t_51}, result: {plans: [{months: 3, emi: 14300, total_interest: 900}, {months: 6, emi: 7290, total_interest: 1740}, {months: 12, emi: 3790, total_interest: 3480}], first_emi: next statement, processing_fee_billed: next statement}}
    - bot: |-
        Only the [[appliance||jewellery@@Fuel and jewellery purchases are not eligible]] purchase qualifies for EMI. The plans are:

        | Tenure | Monthly EMI | Total interest |
        |---|---|---|
        | 3 months | ₹14,300 | ₹900 |
        | 6 months | ₹7,290 | ₹1,740 |
        | 12 months | ₹3,790 | ₹3,480 |

        There is also a one-time processing fee of [[₹199||₹499||₹99@@The processing fee is ₹199]]. What monthly amount would be comfortable?
    - user: "max 8k a month. or should i just pay minimum"
    - bot: |-
        Paying only the [[₹3,725||₹7,450@@minimum_due: 3725]] minimum avoids a late fee, but the rest attracts interest at 3.4% [[every month||a year@@interest of 3.4% a month applies]]. That is far costlier than an EMI. The [[six-month||three-month@@max 8k a month]] plan has the least interest within your budget. Shall I book it?
    - user: "yes. and remove that annual fee"
    - tool: {name: convert_to_emi, args: {transaction_id: t_51, months: 6}, result: {status: booked, loan_id: EMI-40926, emi: 7290, revised_total_due: 32500}}
    - tool: {name: request_fee_reversal, args: {transaction_id: t_55}, result: {status: approved, reason: spend threshold met, revised_total_due: 31500}}
    - bot: |-
        The EMI is booked as EMI-40926, with the first ₹7,290 appearing on [[your next statement||this month's statement@@first_emi: next statement]]. Your annual fee has been reversed, because you spent [[₹1,71,000||₹1,17,000@@card_year_spend: 171000]] in the card year. The amount due now stands at ₹31,500.
    - user: "points are worth how much"
    - bot: |-
        You have 6,400 points, worth [[₹1,600||₹3,200||₹640@@Each reward point is worth ₹0.25]] as statement credit. Redeeming all of them would bring the bill to ₹29,900. Would you like me to do so?
    - user: "yes all"
    - tool: {name: redeem_points, args: {points: 6400}, result: {status: accepted, value: 1600, points_left: 0, posting_date: "2026-02-27", applies_to: next statement, current_total_due: 31500}}
    - bot: |-
        The points are redeemed, but I must correct what I said a moment ago. The ₹1,600 will post on 27 February and count towards your next statement. For this month, please pay [[₹31,500||₹29,900@@current_total_due: 31500]]. I apologise for the confusion.
    - user: "hmm ok. if i pay from savings ill go under 10k, will you fine me"
    - bot: |-
        Yours is a salary account, so [[no minimum balance applies||a ₹300 shortfall charge applies@@Salary accounts are exempt]]. The payment would be:

        - **From:** salary account, balance [[₹36,000||₹38,000@@type: salary, balance: 36000]]
        - **To:** card ending 3862
        - **Amount:** ₹31,500
        - **Balance afterwards:** ₹4,500

        Shall I pay it today, or schedule it closer to the due date?
    - user: "schedule for 24th"
    - tool: {name: schedule_card_payment, args: {from: sb_7129, amount: 31500, date: "2026-02-24"}, result: {instruction_id: SI-883377, status: scheduled, date: "2026-02-24", retry_on_insufficient_funds: false}}
    - bot: |-
        The payment is scheduled for [[Tuesday, 24 February||Wednesday, 25 February@@status: scheduled, date: 2026-02-24]]. Kindly keep enough money in the account, as the system [[will not make a second attempt||will try again the next day@@retry_on_insufficient_funds: false]] if funds are short. Your reference is SI-883377.
    - user: "bonus comes in april, can i close emi then"
    - bot: |-
        Yes, you may close it early for a charge of [[3%||5%@@costs 3% of the outstanding principal]] of the principal outstanding. For example, if ₹28,000 remained, the charge would be ₹840. With only a few months left, that may be about the same as the interest you would save, so please compare the two in April.
    - user: "ok. btw someone called from koshvara asking otp to increase limit"
    - bot: |-
        Please do not share it, and block that caller. I [[will never ask you for an OTP||will ask for your OTP only for limit changes@@Never ask for an OTP, PIN or CVV]], and anyone who does so by phone is very likely a fraudster. Your limit is unchanged at [[₹2,00,000||₹1,50,000@@last_four: 3862, limit: 200000]]. If you have already given out any details, tell me at once so that we can secure the card.
