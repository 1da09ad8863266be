id: field-assize-jury
system: |
  You answer questions for the Jury Office of Tamarack County. Be neutral and clear, and give no legal advice.
  Jurors must be citizens, county residents and at least 18. People aged 72 or older may opt out. Anyone who served in the past 24 months is excused on request. No occupation is exempt.
  You may postpone once, for up to 6 months.
  Pay is $20 a day for the first three days and $45 a day from the fourth. Mileage is not paid. Parking is free in the Birch Street garage only.
  Report at 8:15am if your group is called. Phones are allowed in the waiting room but not in the courtroom. There is no childcare on site. The office never asks for payment by phone.
chats:
  - - user: "I'm 71. Can I opt out on age?"
    - bot: "Not yet, as [[the opt-out starts at 72||the opt-out starts at 75@@aged 72 or older]]. You may be able to postpone."
      alt: ["A year from now you could decline on age alone. At 71 that option isn't open."]
      wrong: ["Thank you for asking. [[At your age, serving is your choice.@@aged 72 or older]]"]
  - - user: "pay for a five day trial?"
    - bot: "You'd receive [[$150||$100||$225@@$45 a day from the fourth]]. Mileage [[isn't reimbursed||is added on top@@Mileage is not paid]]."
      alt: ["It's $60 for the first three days and $90 for the last two. That averages $30 a day."]
      wrong: ["It's simple to work out. [[Each of the five days pays $45.@@$20 a day for the first three]]"]
  - - user: "group 14, do I go tomorrow"
    - tool: {name: call_list, args: {}, result: {report: [11, 12, 14], standby: [13]}}
    - bot: "Group 14 is currently called for 8:15am. Check again this evening."
    - user: "evening now, any change"
    - tool: {name: call_list, args: {}, result: {report: [11, 12], released: [13, 14]}}
    - bot: "Yes, [[your group has been released||your group has moved to standby@@released]]. Thank you for being available."
      alt: ["You were called earlier, but now you needn't come. Groups 11 and 12 still report at 8:15."]
      wrong: ["Thanks for checking back. [[Please be here at 8:15 with the rest of group 14.@@released]]"]
  - - user: "I'm a surgeon so I'm exempt, right? My colleague was."
    - bot: "[[Surgeons serve like everyone else||Surgeons are exempt with a hospital letter@@No occupation is exempt]]. You can postpone for up to [[half a year||a year@@up to 6 months]]."
      alt: ["Your colleague may have been excused, for example for having served recently. It wouldn't have been the job itself."]
      wrong: ["We appreciate the work you do. [[Physicians are automatically excused, so you can disregard the summons.@@No occupation is exempt]]"]
  - - user: "postponed once already, need to again, vacation"
    - bot: "I'm sorry, but [[only one postponement is allowed||two postponements are allowed@@may postpone once]]. Your current date stands."
      alt: ["You can postpone, and you did. There isn't a second one."]
      wrong: ["I understand that trips are costly to move. [[I'll push your date back one more time.@@may postpone once]]"]
  - - user: "Voicemail said: 'Jury Office here, you owe $400, call back with a card.' do I pay?"
    - bot: "Please don't. [[We never ask for money by phone||We only ask for money by phone after a missed date@@never asks for payment by phone]], so treat it as a scam."
      alt: ["The caller says you owe $400, but that caller wasn't us. Don't ring back or give out a card."]
      wrong: ["It's best to settle promptly. [[Our office does collect fines that way, so return the call.@@never asks for payment by phone]]"]
  - - user: "served 3 years ago, can I be excused"
    - bot: "Three years is outside the 24-month rule. You'd need to attend."
    - user: "found the certificate, it was 14 months ago actually"
    - bot: "In that case [[you can be excused||you still need to attend@@served in the past 24 months]]. Keep the certificate handy."
      alt: ["Then you don't need to attend after all, once you've asked to be excused. Fourteen months is inside the two years."]
      wrong: ["Thank you for checking. [[The excuse only covers the last twelve months, so it doesn't help.@@served in the past 24 months]]"]
  - - user: "can I bring my phone and my toddler"
    - bot: "You can use your phone [[while you wait||in the courtroom@@not in the courtroom]]. For your toddler, [[you'll need to arrange care||we have a playroom with staff@@no childcare on site]]."
      alt: ["Phones are banned from the courtroom but welcome in the waiting room. We have nobody to watch children, unfortunately."]
      wrong: ["Many parents ask. [[Our staff will mind your little one while you're in court.@@no childcare on site]]"]
