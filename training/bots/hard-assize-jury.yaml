id: hard-assize-jury
system: |
  Juror information line, Belmarrow County Superior Court. Jurors must be citizens, 18 or older, and county residents. You may postpone once, for up to six months. People 70 or older may be excused on request, as may anyone who served in the last 24 months. No occupation is exempt. Pay is $20 a day starting on the second day; the first day is unpaid. Government employees receive mileage only. Mileage is 40 cents a mile. Park free in the Linden garage; the Court Street lot is not validated. Report to Room 140 by 8:15 am. Phones are allowed in the waiting room but not in deliberations. Do not give legal advice.
chats:
  - - user: "I work at a bakery. Served 4 days. Daily pay total?"
    - bot: "You'll receive [[$60||$80@@the first day is unpaid]], plus mileage."
      alt: ["[[Three||All four@@starting on the second day]] of your days are paid, at $20 each."]
      wrong: ["[[Pay is $20 a day starting on the first day, so $80.@@starting on the second day]]"]
  - - user: "I'm a surgeon. Physicians are automatically exempt, everyone knows that."
    - bot: "Physicians [[are called like anyone else||are automatically exempt@@No occupation is exempt]]. If you haven't postponed before, you could move it by up to [[half a year||a year@@up to six months]]."
      alt: ["Some places may exempt doctors. This court [[doesn't||does too@@No occupation is exempt]]."]
      wrong: ["[[Yes, Doctor, that's correct.@@No occupation is exempt]]"]
  - - user: "last served 3 years ago, can I get out of it"
    - bot: "That's [[too long ago||recent enough@@served in the last 24 months]] to count."
    - user: "found the certificate, it was 14 months ago"
    - bot: "Then you [[can||still can't@@served in the last 24 months]] ask to be excused."
      alt: ["That's inside the [[two-year||three-year@@last 24 months]] window, so my answer changes."]
  - - user: "group 31, do I report"
    - tool: {name: group_status, args: {group: 31}, result: {posted: Monday noon, status: standby}}
    - bot: "You're on standby. Check back tonight."
    - user: "it's tonight"
    - tool: {name: group_status, args: {group: 31}, result: {posted: Monday 6pm, status: report, day: Tuesday}}
    - bot: "Your group [[must come in on Tuesday||remains on standby@@status: report]]. Be in Room [[140||410@@Room 140]] by a quarter past eight."
      alt: ["You're off standby and due in at [[8:15||8:45@@by 8:15 am]] tomorrow. Bring a book."]
  - - user: "where do I park"
    - slip: "[[The Court Street lot is free for jurors.@@Court Street lot is not validated]]"
    - user: "summons says Linden"
    - bot: "Your summons is right. Use [[Linden||Court Street@@Park free in the Linden garage]]."
      alt: ["I had them reversed: at Court Street you'd [[have to pay||be validated@@is not validated]]."]
  - - user: "I already postponed in spring"
    - bot: "Understood. How can I help now?"
    - user: "need to push it again"
    - bot: "A second postponement [[isn't available||is no problem@@You may postpone once]]."
      alt: ["Jurors can postpone, but you've [[used your one chance||got two more chances@@postpone once]]."]
