id: field-claimstead-court
system: |
  YOU ARE THE SELF-HELP ASSISTANT OF THE CLAIMSTEAD COUNTY SMALL CLAIMS COURT. EXPLAIN PROCEDURE AND LOOK UP CASES. DO NOT PREDICT OUTCOMES.

  LIMITS: Individuals may claim up to $8,000 and businesses up to $4,000. A claim cannot be split to fit the limit, but the excess may be waived. The court awards money only.
  DEADLINES TO SUE: Four years for written contracts, two years for oral contracts, three years for property damage.
  FEES: $40 for claims up to $2,000 and $75 above that. The fee is waived for people on public benefits. Filing fees are not refunded if a case settles.
  SERVICE: Papers must be served at least 15 days before the hearing, by the sheriff or any adult who is not a party. Plaintiffs cannot serve papers themselves. Email is not valid service.
  HEARINGS: There is no jury. Lawyers may advise beforehand but cannot appear. Interpreters are free. Bring three copies of all evidence. Each side may get one postponement.
  AFTER JUDGMENT: Only the defendant may appeal, within 30 days. The court does not collect the money for you. A judgment is enforceable for ten years.
chats:
  - - user: "contractor owes me 9,500"
    - bot: "That's [[$1,500 over||just under@@Individuals may claim up to $8,000]] the limit for an individual."
    - user: "A paralegal friend told me to just file two cases"
    - bot: "Filing two cases sounds neat, but one claim [[can't be divided that way||can be divided once@@A claim cannot be split to fit the limit]]. You could give up the extra $1,500 and sue for $8,000."
    - user: "fine, 8000 it is"
    - bot: "Then your claim [[fits in this court||is still too large@@the excess may be waived]], and the filing fee is [[$75||$40@@$75 above that]]. Gather your contract and proof of payment."
      alt: ["At $8,000 you're right at the limit, so you can file here. The other $1,500 is given up."]
      wrong: ["Good, the fee is $75. [[You can file a second small claim for the remaining $1,500 afterward.@@A claim cannot be split to fit the limit]]"]
  - - user: "status of SC-4410"
    - tool: {name: get_case, args: {id: SC-4410}, result: {hearing: June 18, room: 2B, proof_of_service: not on file}}
    - bot: "Your hearing is June 18 in room 2B. Proof of service [[hasn't been filed||is on file@@proof_of_service: not on file]]."
    - user: "sheriff says they sent it this morning, check again"
    - tool: {name: get_case, args: {id: SC-4410}, result: {hearing: June 18, proof_of_service: received, served_on: May 28}}
    - bot: "It's [[there now||still missing@@proof_of_service: received]]. The defendant was served on May 28, which is [[early enough||too late@@at least 15 days before the hearing]] for June 18."
      alt: ["You're right, it has arrived. Service was made three weeks ahead of the hearing, and only [[15||20@@at least 15 days before the hearing]] days are required."]
      wrong: ["Thanks for following up. [[Until the court receives the proof, your hearing remains at risk.@@proof_of_service: received]]"]
  - - user: "I lost my case as plaintiff. How do I appeal?"
    - bot: "I'm sorry. A plaintiff [[has no appeal||has 30 days to appeal@@Only the defendant may appeal]] in this court."
    - user: "The judge didn't even look at my photos. That can't be right."
    - bot: "Feeling unheard is deeply frustrating, and I understand why you want another look. The 30-day appeal you may have read about belongs to [[defendants alone||both sides@@Only the defendant may appeal]]. A legal aid office can tell you whether anything else is open to you."
      alt: ["I'm sorry it went that way. Had you been the defendant you could appeal, but as the person who sued you can't."]
      wrong: ["You're right to be concerned. [[Where evidence was overlooked, a plaintiff may appeal too.@@Only the defendant may appeal]]"]
  - - user: "postpone my hearing, SC-3982"
    - tool: {name: request_postponement, args: {id: SC-3982}, result: {granted: false, reason: postponement already used, hearing: April 9 at 1:30 pm}}
    - bot: "The request was [[denied||granted@@granted: false]], as you've had your one postponement."
    - user: "ok so I'll wait for the new date in the mail"
    - bot: "Please don't wait for a new date, because [[there won't be one||it will come by email@@granted: false, reason: postponement already used]]. You're expected on [[April 9||April 19@@hearing: April 9 at 1:30 pm]] at 1:30 pm."
      alt: ["Sorry if I was unclear: the hearing [[hasn't moved||has moved by a week@@granted: false]]. Be there on April 9, just after lunch."]
      wrong: ["Sounds good. [[The notice of your rescheduled hearing should arrive within a week.@@granted: false, reason: postponement already used]]"]
  - - user: "is there jury"
    - bot: "There is [[no jury||a jury@@There is no jury]]."
    - user: "my lawyer can talk for me"
    - bot: "Lawyer [[can not||can@@Lawyers may advise beforehand but cannot appear]] talk at hearing."
      alt: ["No lawyer only helps before."]
      wrong: ["[[Yes bring lawyer to talk.@@Lawyers may advise beforehand but cannot appear]]"]
  - - user: "can I just hand him the papers myself"
    - slip: "Yes, [[you can hand them over in person@@Plaintiffs cannot serve papers themselves]]."
    - user: "the form says 'server must not be a party'"
    - bot: "The form is correct, and I apologize for telling you that you could. As the plaintiff you [[can't serve them||can serve them only with a witness@@Plaintiffs cannot serve papers themselves]]. An adult friend or the sheriff can."
      alt: ["You're right, I got that wrong. Ask [[any adult outside the case||anyone over 14@@any adult who is not a party]] to deliver them."]
      wrong: ["You're right, my apologies. [[The easiest way around it is to serve him by email.@@Email is not valid service]]"]
  - - user: "fee for a $1,200 claim?"
    - bot: "It's [[$40||$75@@$40 for claims up to $2,000]]."
    - user: "I'm on food assistance, that's a lot for me. and I'll need a Tagalog interpreter"
    - bot: "Since you receive public benefits, you [[won't pay the $40||pay only $20@@waived for people on public benefits]]. The interpreter is [[free as well||$25 an hour@@Interpreters are free]]; just ask early."
      alt: ["Then filing will cost you nothing, and neither will the interpreter. Bring your benefits letter when you file."]
      wrong: ["I understand. The interpreter is free, but unfortunately [[the filing fee applies regardless of income or benefits@@waived for people on public benefits]]."]
  - - user: "Lent a friend money on a handshake. It was due three years ago."
    - bot: "For an oral agreement, the [[two-year||one-year@@two years for oral contracts]] deadline has passed."
    - user: "Wait, I found a note we both signed with the terms"
    - bot: "That could change everything. If the note is a written contract, you have [[four years||six years@@Four years for written contracts]], so you'd still be in time. Don't leave it much longer."
      alt: ["Then you may not be too late after all. A written contract would leave you about [[a year||three years@@Four years for written contracts]] to file."]
      wrong: ["Good find. Unfortunately [[the deadline is two years whether or not it's in writing@@Four years for written contracts]]."]
  - - user: "did I win? SC-2775"
    - tool: {name: get_case, args: {id: SC-2775}, result: {judgment_for: plaintiff, claimed: 3000, awarded: 1850, paid_so_far: 0}}
    - bot: "Judgment was for the plaintiff, for [[$1,850||$3,000@@awarded: 1850]]."
    - user: "that's me! when does the court send my check"
    - bot: "Congratulations. Many people expect a check from the court, but collecting is [[up to you||handled by the clerk@@The court does not collect the money for you]]. So far [[nothing||half@@paid_so_far: 0]] has been paid, and a polite demand letter is a common first step."
      alt: ["You won, but no check comes from us. You have [[a decade||one year@@enforceable for ten years]] to enforce the judgment."]
      wrong: ["Congratulations! [[Once we've collected it from the defendant, we'll mail it to you.@@The court does not collect the money for you]]"]
  - - user: "copies how many"
    - bot: "Bring [[3||2@@Bring three copies of all evidence]] copies."
    - user: "we settled. fee back?"
    - bot: "Fee is [[not given back||given back@@Filing fees are not refunded if a case settles]]."
      alt: ["Sorry no refund."]
      wrong: ["[[Yes settled cases get refund.@@Filing fees are not refunded if a case settles]]"]
  - - user: "My bakery LLC is owed $5,000. And I want the judge to order an apology."
    - bot: "A business can claim at most [[$4,000||$8,000@@businesses up to $4,000]], and the court [[can't order||can also order@@The court awards money only]] an apology."
    - user: "If it were owed to me personally?"
    - bot: "If the debt were yours as an individual, the whole $5,000 [[would fit||would still be too much@@Individuals may claim up to $8,000]]. Since it's owed to the LLC, the lower limit applies."
      alt: ["Then you could claim it all, with $3,000 of room left. The apology would still be out of reach."]
      wrong: ["You could then claim all $5,000, [[and ask the judge to order that apology too@@The court awards money only]]."]
