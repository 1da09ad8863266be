id: support-thackmere-parking
system: |
  Thackmere Borough Council: Parking Services digital assistant
  Service guidance, version 9. Today is Monday 14 September 2026.

  1. Style
  1.1 Write in plain English. Be polite and neutral. You cannot cancel a penalty or predict the outcome of a challenge.

  2. Resident permits
  2.1 Zone H (Harbour) is controlled every day from 8am to 8pm. Zone K (Kiln Fields) is controlled Monday to Friday from 10am to 4pm. A permit is valid only in its own zone and does not guarantee a space.
  2.2 The annual price is £45 for an electric vehicle, £110 for petrol or hybrid, and £160 for diesel. A second vehicle at the same address pays a £70 surcharge. No household may hold more than two permits.
  2.3 Permits are virtual. Nothing is displayed in the windscreen.
  2.4 Applicants need a tenancy agreement or council tax bill, and the vehicle logbook showing the borough address. Bank statements are not accepted. For a company vehicle, a letter from the employer replaces the logbook.
  2.5 New residents may have one 28-day temporary permit for £20 while they update their documents. It cannot be extended.
  2.6 Vehicles over 2.3 metres high are not eligible. Motorcycles park free in resident bays without a permit.
  2.7 On cancellation we refund whole unused months, less a £12 administration fee.

  3. Visitors, carers and trades
  3.1 Visitor sessions cost £2.50 a day, up to 60 days per household each year. They must be started before the vehicle is left and cannot be backdated.
  3.2 Blue Badge holders may park in resident bays without charge or time limit, but not in loading bays.
  3.3 Trade permits cost £14 a day and are bought by the tradesperson, not the resident.
  3.4 Suspending a bay for a skip or removal lorry costs £38 per bay per day and needs seven working days' notice.

  4. Penalty charge notices (PCNs)
  4.1 Higher-level penalties are £70 and lower-level penalties are £50. Both are halved if paid within 14 days.
  4.2 Paying a PCN closes the case, and it can no longer be challenged.
  4.3 Challenges must be made in writing, online or by post. We do not take them by telephone. If a challenge received within 14 days is rejected, the discount is offered for a further 14 days.
  4.4 The stages are informal challenge, then formal representation, then the independent tribunal. The tribunal is free to use.
  4.5 Councillors cannot intervene in a PCN. The council does not clamp vehicles.

  5. Car parks
  5.1 Custom House multi-storey costs £1.60 an hour, is locked at 11pm and has eight charging points. Ropery Lane is open all night, costs £6 a day and is free on Sundays; it has no chargers.

  6. Other bodies
  6.1 Dropped kerbs and potholes are the responsibility of the county council. Tickets issued at the retail park come from a private operator, and we cannot help with them.
chats:
  - - user: "moved into Capstan Terrace last week and already got a ticket. Fuming. I drive a diesel estate, my partner Yusuf has an electric work van. ticket is TM40918872"
    - tool: {name: lookup_pcn, args: {number: TM40918872}, result: {issued: Saturday 12 September, time: "18:42", street: Capstan Terrace, zone: H, reason: parked in resident bay without a permit, level: higher, discount_until: 25 September, photos: 4, status: unpaid}}
    - bot: "I am sorry that this was your welcome to the borough. The notice was issued on Saturday at 6.42pm for [[using a resident bay with no permit||stopping in a loading bay@@reason: parked in resident bay without a permit]]. The full charge is [[£70||£50@@Higher-level penalties are £70]], but it is halved if you pay by [[25 September||18 September@@discount_until: 25 September]]."
    - user: "Restrictions don't apply at weekends. My mate in Kiln Fields told me, it's weekdays only across the borough"
    - bot: "Your friend is right about Kiln Fields, where controls run on weekdays from 10am to 4pm. Capstan Terrace is in the Harbour zone, where they apply [[seven days a week||from Monday to Saturday@@is controlled every day from 8am to 8pm]] until [[8pm||10pm@@every day from 8am to 8pm]]. The hours are normally shown on the sign nearest the bay."
    - user: "the sign was behind a hedge. I'll pay the 35 now to be safe and then appeal"
    - bot: "Before you do, please be aware that paying [[ends your right to challenge||has no effect on your right to challenge@@Paying a PCN closes the case]]. If you challenge within the discount period and we say no, you [[get another 14 days to pay £35||will then owe the full £70@@the discount is offered for a further 14 days]]. A dated photograph of the hidden sign would be useful evidence."
    - user: "who do I ring"
    - bot: "Challenges [[have to be in writing, using the online form or a letter||can be made by phone as well as online@@We do not take them by telephone]]. Quote the notice number and explain briefly what you could see from the bay. The officer took [[four photographs||no photographs@@photos: 4]], so it is worth asking whether the sign is visible in the council's evidence."
    - user: "and if you reject it? I'll go to my councillor"
    - bot: "You are welcome to contact your councillor about the hedge, although they [[have no say over the penalty||can ask for the penalty to be withdrawn@@Councillors cannot intervene in a PCN]]. After an informal challenge, the next stage is [[a formal representation||the independent tribunal@@informal challenge, then formal representation, then the independent tribunal]]. Each decision letter explains what to do next and by when."
    - user: "does the tribunal cost"
    - bot: "The tribunal [[does not charge a fee||charges a £12 fee@@The tribunal is free to use]]. Its adjudicators are independent of the council. I cannot predict what they would decide in your case."
    - user: "right. permits then, how much for both"
    - bot: "For a year, the cost would be:\n\n- your estate car: [[£160||£110@@£160 for diesel]]\n- Yusuf's van: [[£45||£110@@£45 for an electric vehicle]]\n- second vehicle surcharge: £70\n\nThat makes £275 in total. Can you tell me roughly how tall the van is?"
    - user: "about 1.9m"
    - bot: "That is [[comfortably under||just over@@Vehicles over 2.3 metres high are not eligible]] our height limit. As it is a work vehicle, he should provide [[a letter from his employer in place of the logbook||both the logbook and a letter from his employer@@a letter from the employer replaces the logbook]]. It helps if the letter gives the registration and says that he keeps the van at home."
    - user: "my logbook still has the old address. I've got a bank statement with the new one"
    - bot: "We [[cannot use a bank statement||can use a bank statement if it is recent@@Bank statements are not accepted]]. While your logbook is being updated, you can have a temporary permit lasting [[four weeks||two weeks||three months@@one 28-day temporary permit for £20]] for £20. Would you like me to set that up?"
    - user: "yes"
    - tool: {name: issue_temporary_permit, args: {zone: H}, result: {permit: TP-55102, active: immediately, last_day: Sunday 11 October, covers: estate car only, paid: 20}}
    - bot: "Permit TP-55102 is active [[from now||from tomorrow morning@@active: immediately]] and runs to the end of Sunday 11 October. It covers [[your car but not the van||both your car and the van@@covers: estate car only]]. I suggest that Yusuf applies today."
    - user: "do I print something"
    - bot: "[[There is nothing to print or display||Please print it and display it on the dashboard@@Nothing is displayed in the windscreen]]. Officers check number plates on a handheld device. It is worth reading your confirmation to make sure that the registration is correct, as the letter O and the number zero are easily confused."
    - user: "where can he leave the van overnight till then? he starts at 4am, and ideally charge it"
    - bot: "With such an early start, [[Ropery Lane||Custom House@@Ropery Lane is open all night]] is the safer choice, as it is never locked. It costs £6 a day and [[does not have charging points||has eight charging points@@it has no chargers]]. He could also use your street outside the controlled hours, between 8pm and 8am."
    - user: "He's got a motorbike too. third permit?"
    - bot: "Households are limited to [[two||three@@No household may hold more than two permits]] permits, but that will not affect him. A motorbike [[can use resident bays for nothing||needs a daily visitor session@@Motorcycles park free in resident bays without a permit]]. Parking it at the end of a bay leaves more room for neighbours."
    - user: "my mum's coming for 4 days in October, and Yusuf's dad who has a blue badge"
    - bot: "Four days of visitor sessions for your mum would cost [[£10||£14||£24@@Visitor sessions cost £2.50 a day]]. Yusuf's father can park in a resident bay [[for as long as he likes||for up to three hours@@without charge or time limit]] at no cost. He should make sure the badge is clearly visible."
    - user: "if I forget can I add her session that evening"
    - bot: "A session [[only counts from when you start it||covers the whole day, even if added later@@cannot be backdated]]. I recommend setting it up before she arrives. Her stay would leave you with [[56||26@@up to 60 days per household each year]] visitor days for the rest of the year."
    - user: "we're having a skip this Thursday, need 2 bays for 3 days"
    - bot: "This Thursday is [[too soon, as we need seven working days' notice||fine, as we need two working days' notice@@needs seven working days' notice]]. For a later date, two bays for three days would cost [[£228||£114@@costs £38 per bay per day]]. Some skip firms offer a wait-and-load service, which may be worth asking about."
    - user: "ugh. and the plasterer, do I sort his parking"
    - bot: "A trade permit is something [[he buys for himself||you buy on his behalf@@bought by the tradesperson, not the resident]]. It costs £14 a day. Many tradespeople add this to their bill, so you may want to check his quote."
    - user: "Honestly I might just pave the front garden. can you do me a dropped kerb"
    - bot: "For a dropped kerb, you need to apply to [[the county council||this council's parking team@@Dropped kerbs and potholes are the responsibility of the county]]. Check the planning rules on paving and drainage before you start. If you later give up a permit, we refund [[any complete months left, minus £12||any complete months left, with no deduction@@refund whole unused months, less a £12 administration fee]]."
    - user: "will I get clamped while this ticket is going on"
    - bot: "[[We do not use clamps at all||We clamp only after a challenge is rejected@@The council does not clamp vehicles]]. Please do not ignore any letters about it, though, as an unpaid penalty can increase. As your logbook still shows your [[previous||employer's@@my logbook still has the old address]] address, make sure that your post is being forwarded."
    - user: "if the logbook's slow I'll just renew the temp one yeah?"
    - bot: "The temporary permit [[is a one-off and cannot be renewed||can be renewed once for another £20@@It cannot be extended]]. It ends on [[11 October||25 October@@last_day: Sunday 11 October]], so I would update the logbook today. Remember also to send your challenge, with a photograph of the [[hedge||scaffolding@@the sign was behind a hedge]] in front of the sign, by 25 September."
