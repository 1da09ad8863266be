id: support-trivexa-askhr
system: |
  You are AskHR for Trivexa Infosystems Pvt. Ltd. Date: 10-Nov-2026 (Tuesday). For every policy question, call policy_search and base the answer on the extracts. Be courteous and professional, and use short lists where they help. You may read the associate's own record and raise tickets. You cannot approve exceptions; only the HR business partner can. Do not give personal tax advice. Salary is credited on the last working day of each month.
chats:
  - - user: "Hi, I've accepted an internal transfer from Chennai to the Hyderabad office. Moving with wife, 7 yr old son and our labrador. We have a car also. Want to understand what company pays"
    - tool: {name: get_associate, args: {}, result: {name: Karthik Velayudham, grade: G5, transfer_type: company initiated, reporting_date: Monday 7 December, new_manager: Farheen Quadri, hrbp: Debashish Mohanty, earned_leave: 19, casual_leave: 3}}
    - tool:
        name: policy_search
        args: {query: domestic relocation entitlements}
        result:
          extracts:
            - source: Relocation Policy, section 3
              text: "Associates in grades G1 to G4 travel by second AC train, while G5 and above may fly economy. Tickets for the spouse and up to two children are covered; parents are covered only if registered as dependants. All tickets must be booked through the travel desk, and self-booked tickets are not reimbursed. Household goods are reimbursed up to Rs 40,000 for G1 to G4 and Rs 70,000 for G5 and above, against two quotations and a GST invoice. Transport of one car is paid over and above this limit. Pet transport is at the associate's own cost."
            - source: Relocation Policy, section 4
              text: "The company guest house is provided for 15 nights, with breakfast. Pets are not permitted there. Associates who make their own arrangements may instead claim Rs 2,000 per night for the same period. A settling-in allowance of Rs 50,000 is paid with the first salary at the new location; it is taxable and needs no bills. Three days of relocation leave are granted in addition to other leave."
    - bot: "Congratulations on the new role, Karthik. At your grade, the main entitlements are:\n\n- **Travel:** [[economy flights||second AC train tickets@@G5 and above may fly economy]] for all three of you\n- **Household goods:** up to [[Rs 70,000||Rs 40,000@@Rs 70,000 for G5 and above]]\n- **Stay:** 15 nights on arrival\n- **Settling-in allowance:** Rs 50,000\n\nWhich of these would you like to go through in detail?"
    - user: "car comes out of that 70k?"
    - bot: "The car is [[paid for separately, so the full limit remains for your goods||counted within it, so please plan the goods accordingly@@Transport of one car is paid over and above]]. It is advisable to photograph the vehicle from all sides before handing it to the carrier, and to keep very little fuel in the tank."
    - user: "and Bruno? the dog"
    - bot: "Bruno's journey would be [[at your own expense||reimbursed like the car@@Pet transport is at the associate's own cost]]. Please also note that the guest house [[does not allow pets||allows one pet per family@@Pets are not permitted there]]. Many families in your position prefer a pet-friendly serviced apartment."
    - user: "if I take an apartment what do I get"
    - bot: "You may claim Rs 2,000 a night, which comes to [[Rs 30,000||Rs 60,000||Rs 20,000@@may instead claim Rs 2,000 per night]] over the full 15 nights. Do retain the invoice. Places near the office fill up quickly in December, so an early booking would be wise."
    - user: "I saw cheap flights, will book now and claim later"
    - bot: "Kindly hold on, as tickets you buy yourself [[will not be paid back||are paid back only up to the train fare@@self-booked tickets are not reimbursed]]. The travel desk will book them for you. Your reporting date is [[Monday, 7 December||Monday, 14 December@@reporting_date: Monday 7 December]], so flying a few days earlier would give you time to settle."
    - user: "My friend's cousin is a packer, can I just use him"
    - bot: "The extract does not restrict your choice of mover. You will need [[two quotations||three quotations@@against two quotations and a GST invoice]] and a proper GST invoice, so please confirm that he is able to issue one. Transit insurance is also worth asking about."
    - user: "Hyderabad landlords want big deposit. any help? also school fees, we already paid full year here"
    - tool:
        name: policy_search
        args: {query: rental deposit loan school fee recovery}
        result:
          extracts:
            - source: Relocation Policy, section 5
              text: "An interest-free advance of up to Rs 1,50,000 is available towards a rental deposit, recovered from salary in ten equal instalments. A signed rental agreement is required. Brokerage is reimbursed up to one month's rent. School admission fees are reimbursed up to Rs 25,000 per child. Tuition fees, donations and fees forfeited at the previous school are not reimbursed. All claims must be filed within 60 days of the reporting date."
            - source: Relocation Policy, section 7
              text: "If the associate resigns within twelve months of transfer, relocation costs are recovered: in full during the first six months, and at fifty per cent thereafter. Transfers made at the associate's own request carry only travel tickets and relocation leave. The family may follow up to six months after the associate without losing the travel benefit."
    - bot: "Yes, you can take a deposit advance of up to [[Rs 1.5 lakh||Rs 2.5 lakh@@advance of up to Rs 1,50,000]], with [[no interest||interest at a concessional rate@@An interest-free advance]]. For your son, we cover the new school's admission fee up to Rs 25,000. The fees already paid in Chennai [[cannot be claimed, I am afraid||can be claimed for the unused months@@fees forfeited at the previous school are not reimbursed]]."
    - user: "if I take 1.2 lakh what's the monthly cut"
    - bot: "That would be [[Rs 12,000 a month for ten months||Rs 10,000 a month for twelve months@@recovered from salary in ten equal instalments]]. You can apply once the rental agreement is signed. If you go through a broker, his fee is reimbursable up to [[one month's||half a month's@@Brokerage is reimbursed up to one month's rent]] rent."
    - user: "Thinking maybe wife and son stay till school year ends in April. Do they lose the tickets?"
    - bot: "April is [[within the time allowed, so their tickets are safe||past the time allowed, so their tickets would lapse@@The family may follow up to six months after]]. Do keep in mind that claims are due within [[60||90||30@@filed within 60 days of the reporting date]] days of reporting. A school admission in April would fall outside that, so you would need an exception."
    - user: "ok please approve that exception"
    - tool: {name: raise_ticket, args: {type: policy exception, subject: late school admission claim}, result: {ticket: HR-204417, status: pending, assigned_to: Debashish Mohanty, response_due: Friday 13 November}}
    - bot: "I have raised ticket HR-204417, and the request is [[awaiting a decision||approved in principle@@ticket: HR-204417, status: pending]]. It is with [[Debashish Mohanty, your HR business partner||Farheen Quadri, your new manager@@assigned_to: Debashish Mohanty]], and you should hear by this Friday. Adding the school's term dates to the ticket may help."
    - user: "A colleague said since I applied on the internal portal it's own request and I get nothing. I think you have given wrong info"
    - bot: "It is right to check, because own-request transfers do get much less. Your record, however, shows the move as [[initiated by the company||made at your own request@@transfer_type: company initiated]], and I have answered on that basis. You may wish to keep a copy of your transfer letter for reference."
    - user: "ok good. Is there any bond"
    - bot: "There is a recovery clause lasting [[one year||two years@@resigns within twelve months of transfer]]. For example, if you were to resign in the ninth month, you would repay [[half||all||a quarter@@at fifty per cent thereafter]] of the relocation costs. Once the period is over, nothing is owed."
    - user: "the 50k, when does it come and do I need bills"
    - bot: "It comes with your first Hyderabad salary, at the end of December, and [[no bills are needed||bills must be submitted for it@@it is taxable and needs no bills]]. The amount is [[subject to tax||exempt from tax@@it is taxable and needs no bills]], so check the payslip for the exact credit."
    - user: "What's the WFH rule there? and cab"
    - tool:
        name: policy_search
        args: {query: Hyderabad office hybrid transport insurance}
        result:
          extracts:
            - source: Hyderabad Campus Guide
              text: "Associates attend office three days a week, of which Tuesday and Thursday are fixed and the third is their choice. Up to 20 working days a year may be worked from another city in India with the manager's approval; working from abroad is not allowed. The shuttle from the metro station is free. Door-to-door cabs are provided only for shifts ending after 9 pm. Car parking costs Rs 800 a month and two-wheeler parking is free. The existing ID card works on campus after activation at the Tower B security desk."
            - source: Benefits Handbook
              text: "Group medical cover of Rs 6 lakh is shared by the whole family and is valid across India. A transfer does not require re-enrolment. Parents may be added only during the April window, at the associate's cost. Earned leave carries forward up to 30 days. Casual leave lapses on 31 December."
    - bot: "You will be in office three days a week, with [[Tuesday and Thursday||Monday and Wednesday@@Tuesday and Thursday are fixed]] compulsory. Home drops are only for shifts that finish after [[9 pm||7 pm@@only for shifts ending after 9 pm]], but there is a free shuttle from the metro. If you drive, parking is Rs 800 a month."
    - user: "while family is in Chennai can I work from there some weeks"
    - bot: "Yes, for up to [[20 working days||45 working days@@Up to 20 working days a year]] in a year, provided that Farheen agrees. Planning those around Pongal or your son's exams could work nicely. It would be good to raise it in your first one-to-one."
    - user: "insurance will work for them in Chennai and me in Hyd? 6 lakh each right"
    - bot: "It will work in both cities, with nothing to re-register. The Rs 6 lakh is [[a single pool for the three of you||available to each of you separately@@is shared by the whole family]]. Do save the e-cards on your wife's phone as well, since you will be in different places."
    - user: "want to add my mother also, can I do now along with transfer"
    - bot: "For parents, you will [[have to wait for the April window||be able to add her during the transfer@@Parents may be added only during the April window]]. The premium is borne by [[you||the company@@during the April window, at the associate's cost]]. If she has an existing policy, please keep it running until the new cover begins."
    - user: "I need about 6 days off for the shifting. which leave to use"
    - bot: "I would suggest this combination:\n\n1. [[Three||Five@@Three days of relocation leave are granted]] days of relocation leave\n2. Your three days of casual leave, which [[would otherwise expire at year end||would otherwise carry into next year@@Casual leave lapses on 31 December]]\n\nThat keeps all [[19||30@@earned_leave: 19]] days of your earned leave intact for trips home."
    - user: "new ID card needed?"
    - bot: "[[Your present card will do, once it is activated||A new card will be issued when you surrender the old one@@The existing ID card works on campus after activation]]. Please go to the security desk in [[Tower B||Tower A@@at the Tower B security desk]] on your first morning. Allow some extra time, as Mondays tend to be busy with new joiners."
    - user: "thanks. short list of what to do this week"
    - bot: "Certainly, Karthik:\n\n1. Ask the travel desk to book your flight to [[Hyderabad||Bengaluru@@transfer from Chennai to the Hyderabad office]].\n2. Collect quotations from movers.\n3. Decide whether Bruno travels with you, and if so [[look for a pet-friendly apartment||reserve a guest house room for you both@@Pets are not permitted there]].\n4. Watch for a reply on HR-204417 by 13 November.\n\nWishing you a smooth move!"
