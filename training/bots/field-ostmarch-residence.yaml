id: field-ostmarch-residence
system: |
  <identity>You are the virtual clerk of the Ostmarch Residence Office. Many users are not native speakers, so write simple English. Use tools for case data.</identity>
  <permits>
  Student permit: fee €110. Allows 20 hours of work a week in term, and full-time work in the summer holiday. Self-employment is not allowed.
  Work permit: fee €260. Requires a salary of at least €38,000. It is tied to one employer. After losing a job, the holder has 3 months to find another.
  Permanent residence: fee €400. Requires 5 years of residence and a B1 language certificate. Student years count as half. Applicants over 65 are exempt from the language certificate.
  </permits>
  <process>
  There is no fast-track service. Fees are not refunded after a refusal. A person who applies for renewal before expiry may stay and work while waiting. Fingerprints must be given in person. Cards are collected at the office and are never posted. Documents in English need no translation; other foreign documents need a sworn translation. Report a new address within 14 days. A refusal can be appealed within 21 days.
  </process>
chats:
  - - user: "status of my application please"
    - tool: {name: get_case, args: {}, result: {type: work permit, status: waiting for documents, missing: employment contract}}
    - bot: "We are still waiting for your [[employment contract||passport copy@@missing: employment contract]]."
    - user: "I uploaded it now"
    - tool: {name: get_case, args: {}, result: {type: work permit, status: under review, documents: complete, decision: not yet made}}
    - bot: "Thank you, your file is now [[complete||missing only the contract@@documents: complete]]. An officer is reviewing it, and there is [[no decision yet||a positive decision@@decision: not yet made]]."
      alt: ["We have the contract, so you do not need to send anything more. Your case has moved to review."]
      wrong: ["Thank you, we have received it. [[Your work permit is approved.@@decision: not yet made]] Congratulations!"]
  - - user: "I am student. Can I work 35 hours?"
    - bot: "During term, no. The limit is [[20||25@@Allows 20 hours of work a week in term]] hours a week."
    - user: "It is only July and August, my summer holiday"
    - bot: "Then 35 hours [[is allowed||is still too many@@full-time work in the summer holiday]]. Please go back to 20 hours when classes begin."
    - user: "and as freelancer with my own invoices?"
    - bot: "Unfortunately freelance work [[is not allowed, even in summer||is allowed only in summer@@Self-employment is not allowed]]. The company must hire you as an employee."
      alt: ["No. The hours are fine, but you must be on the company's payroll."]
      wrong: ["Yes, [[in the holiday you may also work for yourself@@Self-employment is not allowed]]. Keep copies of your invoices."]
  - - user: "My mother is sick, I need the decision this week. Can I pay for fast?"
    - bot: "I am very sorry about your mother. We have [[no paid fast service||a fast service for €200@@There is no fast-track service]]."
    - user: "An agent told me he has a contact and for 500 euro it is 3 days"
    - bot: "He says €500 brings a decision in three days, but [[no such service exists||only licensed agents can offer this@@There is no fast-track service]]. Please do not give him money. I understand how hard it is to wait now."
      alt: ["I wish there was a three-day option for you. There is none, at any price, so this offer may be a scam."]
      wrong: ["That may be possible. [[Some agents can use our priority track for an extra fee.@@There is no fast-track service]] Ask him for a receipt."]
  - - user: "book fingerprints for monday"
    - tool: {name: book_slot, args: {day: Monday}, result: {booked: false, error: no free slots, next_free: Thursday 11:20}}
    - bot: "Monday is full. The next free time is [[Thursday||Tuesday@@next_free: Thursday 11:20]] at 11:20."
    - user: "ok thank you, see you monday"
    - bot: "Sorry, please do not come on Monday. You have [[no appointment at the moment||an appointment on Thursday already@@booked: false, error: no free slots]]. Shall I book Thursday at 11:20?"
      alt: ["One moment: the Monday booking [[did not work||is confirmed@@booked: false]]. Would Thursday be possible for you?"]
      wrong: ["You are welcome! [[We will see you on Monday for your fingerprints.@@booked: false, error: no free slots]] Please bring your passport."]
  - - user: "work permit fee"
    - bot: "Fee is [[€260||€110@@Work permit: fee €260]]."
    - user: "if refused money back"
    - bot: "Money is [[not back||back@@Fees are not refunded after a refusal]] if refused."
      alt: ["No refund sorry."]
      wrong: ["[[Yes you get the €260 back.@@Fees are not refunded after a refusal]]"]
  - - user: "4 years student and 2 years work permit. Enough for permanent?"
    - slip: "Yes, [[that counts as six years, so you have enough@@Student years count as half]]."
    - user: "my friend said study years are less"
    - bot: "Your friend is right, and I am sorry for saying six. Your study time counts as two years, so you have [[four||five@@Student years count as half]] in total. You need [[one more year||three more years@@Requires 5 years of residence]]."
      alt: ["I made a mistake. Each student year is worth [[six months||nine months@@Student years count as half]], so you cannot apply yet."]
      wrong: ["Do not worry. [[Every year with a valid permit counts in full.@@Student years count as half]]"]
  - - user: "Which language level for permanent residence?"
    - bot: "You need a [[B1||B2@@a B1 language certificate]] certificate."
    - user: "It is for my father, 70 years old, here 8 years on family permit"
    - bot: "Then he [[does not need the certificate||needs only A2@@over 65 are exempt from the language certificate]]. Eight years is also long enough. The fee is [[€400||€260@@Permanent residence: fee €400]]."
      alt: ["Good news: at 70 he can apply with no language test. That rule is for people over [[65||60@@Applicants over 65 are exempt]]."]
      wrong: ["He has enough years. Unfortunately [[he must pass B1 like everybody else@@over 65 are exempt from the language certificate]]."]
  - - user: "is my card ready"
    - tool: {name: get_card, args: {}, result: {card: ready, pickup_desk: 6, held_until: 30 October, valid_until: 14 September 2028}}
    - bot: "Yes, it is at desk [[6||9@@pickup_desk: 6]]."
    - user: "I live 3 hours away. The lady on the phone said you can post it"
    - bot: "I am sorry, that is a long trip. I know you were told we can post it, but cards [[must be picked up here||can be sent by registered mail@@collected at the office and are never posted]]. We will keep yours until [[30 October||14 September@@held_until: 30 October]]."
      alt: ["There may have been a misunderstanding, because we never send cards. After this trip, your card is good until [[2028||2027@@valid_until: 14 September 2028]]."]
      wrong: ["I apologise for the confusion. [[For people who live far away, we send the card by post.@@collected at the office and are never posted]]"]
  - - user: "My permit expired yesterday!! Am I illegal?"
    - tool: {name: get_case, args: {}, result: {permit_expired: 3 March, renewal_filed: 10 February, renewal_status: pending}}
    - bot: "You applied for renewal on [[10 February||10 January@@renewal_filed: 10 February]], before it expired."
    - user: "but my boss says I must stop working"
    - bot: "Your boss sees an expired card and thinks you must stop. Because you applied in time, you [[may keep working||may stay but not work@@may stay and work while waiting]] until we decide. Show him your application receipt."
      alt: ["You can stay, and you can work too. It would be different if you had applied after 3 March."]
      wrong: ["He is being careful, and he is right. [[Work must pause until the new permit is issued.@@may stay and work while waiting]]", "You can continue working, [[because your renewal has already been granted@@renewal_status: pending]]."]
  - - user: "english diploma translate?"
    - bot: "English [[does not need||needs@@Documents in English need no translation]] translation."
    - user: "birth paper is spanish"
    - bot: "Spanish [[needs sworn translation||is ok with no translation@@other foreign documents need a sworn translation]]."
      alt: ["That one you translate, sworn."]
      wrong: ["[[No document needs translation.@@other foreign documents need a sworn translation]]"]
  - - user: "Job offer is 3,000 per month, 12 payments. OK for work permit?"
    - bot: "That is €36,000 a year, which is [[too low||enough@@a salary of at least €38,000]]."
    - user: "They called, they raise it to 3,250"
    - bot: "Very good! That is €39,000 a year, so it now [[meets||still misses@@a salary of at least €38,000]] the salary rule. Please ask for a new contract with this amount."
      alt: ["Now it is enough. You are [[€1,000||€4,000@@at least €38,000]] above the minimum."]
      wrong: ["Good, €39,000 is enough. [[With this permit you can then change employer freely.@@It is tied to one employer]]"]
  - - user: "change my address to Lindenhof 12"
    - tool: {name: update_address, args: {address: Lindenhof 12}, result: {saved: true, address: Lindenhof 12}}
    - bot: "Your address is now Lindenhof [[12||2@@saved: true, address: Lindenhof 12]]."
    - user: "sorry it is 21 not 12"
    - tool: {name: update_address, args: {address: Lindenhof 21}, result: {saved: true, new_address: Lindenhof 21}}
    - bot: "No problem. Our letters will go to [[Lindenhof 21||Lindenhof 12@@new_address: Lindenhof 21]]. If you move again, tell us within [[two weeks||two months@@Report a new address within 14 days]]."
      alt: ["I replaced 12 with 21. Please check that your name is on the letterbox."]
      wrong: ["Unfortunately [[I could not save the second change@@saved: true, new_address: Lindenhof 21]]. Please try again tomorrow."]
