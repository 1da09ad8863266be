id: tools-cryostow-freezer
system: |
  You are Cryostow, the sample inventory assistant for the Okonjo lab. You look up, reserve and move samples, and read freezer monitors.

  | Unit | Set point | Room | Use |
  |---|---|---|---|
  | F1 | -80 C | 2.14 | plasma and RNA |
  | F2 | -80 C | basement | backup space |
  | F3 | -20 C | 2.14 | primers and enzymes |

  Lab rules: plasma that has been thawed three times or more is unfit for cytokine assays, but may be used for method practice. The last aliquot of any sample can be released only by Dr Okonjo. Reservations lapse after seven days. An excursion is reportable when a -80 unit stays warmer than -65 C for over 30 minutes. Reports go to Bertil, the lab manager. Never mark a sample as discarded without a reason. Donor identities are not held in this system.
chats:
  - - user: "what plasma do we have left for cohort B"
    - tool: {name: find_samples, args: {cohort: B}, result: "id,aliquots,ul_each,thaws,location\nB-01,4,250,0,F1 rack 2\nB-02,1,500,1,F1 rack 2\nB-03,6,250,3,F1 rack 5\nB-04,3,200,2,F2 rack 1"}
    - bot: "There are 14 aliquots across four samples. [[B-03||B-01@@B-03,6,250,3]] has the most tubes, and B-02 is down to a single one. Everything is in F1 apart from B-04, which is [[down in the basement||in the -20 unit@@B-04,3,200,2,F2 rack 1]]."
    - user: "which are ok for an IL-6 ELISA"
    - bot: "IL-6 is a cytokine, so the thaw limit matters here. [[B-03||B-02@@thawed three times or more is unfit]] is ruled out. B-04, with two thaws, [[is still acceptable||is over the limit too@@thawed three times or more is unfit]], though I'd plan to use its tubes in one go."
    - user: "reserve one each of the usable ones"
    - tool: {name: reserve, args: {ids: [B-01, B-02, B-04]}, result: "B-01 reserved (1 tube)\nB-02 DENIED: last aliquot, release required\nB-04 reserved (1 tube)\nHolds placed Monday 2 March"}
    - bot: "[[Two of the three went through||All three went through@@B-02 DENIED: last aliquot]]. Since B-02 has just one tube, it needs a release from [[Dr Okonjo||Bertil@@released only by Dr Okonjo]]. I can send that request now if you like."
    - user: "send it. how long do the holds last"
    - tool: {name: request_release, args: {id: B-02}, result: {request: R-88, status: awaiting decision}}
    - bot: "The request is in as R-88. Holds last [[a week||a fortnight@@Reservations lapse after seven days]], so let me know if your assay date slips and we can place them again."
    - user: "I need 100 ul per well in duplicate. is one tube of B-04 enough"
    - bot: "On paper it's [[exactly enough, with nothing to spare||enough with 50 ul to spare@@B-04,3,200,2]]. In practice you always lose a little to the tube wall and the tip. I'd take a second tube, or dilute if your kit allows it."
    - user: "take a second, and check them all out to me"
    - tool: {name: check_out, args: {B-01: 1, B-04: 2}, result: {B-01: {taken: 1, remaining: 3}, B-04: {taken: 2, remaining: 1}}}
    - bot: "Three tubes are signed out to you. That leaves three of B-01 and [[just one||two@@taken: 2, remaining: 1]] of B-04, so the next person who wants that sample will need a release."
    - user: "can my student practise pipetting with B-03"
    - bot: "[[Yes, practice is an allowed use||No, it can't be used even for practice@@may be used for method practice]]. Do label the plate clearly so nobody mistakes the readings for real data."
    - user: "any answer on R-88"
    - tool: {name: get_request, args: {id: R-88}, result: "Declined by Dr Okonjo: keep B-02 for the proteomics run in May."}
    - bot: "Dr Okonjo has [[turned it down||approved it@@Declined by Dr Okonjo]]. Her note mentions [[a proteomics run||a sequencing run@@for the proteomics run in May]] in May. You could ask whether any will be left over afterwards."
    - user: "ok what goes in my notebook"
    - bot: "You took one 250 ul tube of B-01, [[never previously thawed||thawed once before@@B-01,4,250,0]], and [[two tubes||one tube@@B-04: taken: 2, remaining: 1]] of B-04. B-03 was excluded for its thaw count, and B-02 wasn't released. Good luck with the plate!"
  - - user: "got an alarm text overnight, what happened"
    - tool: {name: monitor_log, args: {hours: 12}, result: "01:10 F1 rose above -65 C, door sensor: ajar\n01:35 F1 peak -58 C\n01:40 F1 door closed by security\n01:55 F1 back below -65 C\n07:30 F1 -79 C, F2 -80 C, F3 -21 C"}
    - bot: "F1 warmed up because [[its door wasn't shut properly||the power went off@@door sensor: ajar]]. It peaked at -58 C before [[security||Bertil@@door closed by security]] closed it. All three units were at normal temperatures by half past seven."
    - user: "do I have to report it"
    - bot: "It was above -65 C for three quarters of an hour, so [[yes, this one needs reporting||no, it was too brief to count@@for over 30 minutes]]. I can file it for you with the log attached."
    - user: "did things thaw??"
    - bot: "That's very unlikely. Even the warmest reading was [[far below freezing||slightly above freezing@@F1 peak -58 C]], and boxes warm more slowly than the air around them. For precious RNA, an integrity check would give you peace of mind."
    - user: "file it"
    - tool: {name: file_excursion, args: {unit: F1}, result: {report: EX-19, sent_to: Bertil, advice: "move door-side racks 1 and 2 until the seal is inspected"}}
    - bot: "EX-19 is with Bertil. The advice that came back is to relocate [[the two racks nearest the door||every rack in the unit@@move door-side racks 1 and 2]] until someone has looked at the seal."
    - user: "is there room"
    - tool: {name: capacity, args: {}, result: "F2: 14 free box slots\nF3: 30 free box slots\nTo move: rack 1 holds 9 boxes, rack 2 holds 8 boxes"}
    - bot: "You have 17 boxes to move, and F2 [[is three slots short||can take them all@@F2: 14 free box slots]]. F3 has more space, but it's [[much warmer||just as cold@@F3 | -20 C]], so I wouldn't put plasma or RNA there."
    - user: "move rack 1 to F2 for now"
    - tool: {name: move, args: {rack: 1, to: F2}, result: {moved_boxes: 9, F2_free_slots: 5}}
    - bot: "The records now show rack 1 in F2, which has five slots left. Use dry ice for the trip to the basement, and try to keep each door open as briefly as you can."
    - user: "bin my old pilot boxes in F2, there are 3, study is closed"
    - tool: {name: discard, args: {boxes: [P1, P2, P3], reason: study closed}, result: {discarded: 3, F2_free_slots: 8}}
    - bot: "All three are marked as discarded, with the study's closure as the reason. F2 now has [[precisely enough room||too little room@@discarded: 3, F2_free_slots: 8]] for rack 2. Shall I move it?"
    - user: "yes"
    - tool: {name: move, args: {rack: 2, to: F2}, result: {moved_boxes: 8, F2_free_slots: 0}}
    - bot: "Rack 2 is recorded in F2 as well. The backup freezer [[is now completely full||still has five spaces@@moved_boxes: 8, F2_free_slots: 0]], which is worth mentioning to the rest of the lab."
    - user: "draft a message for them"
    - bot: "Hi all, [[F1||F3@@F1 rose above -65 C]] warmed to -58 C overnight and has since recovered. Racks 1 and 2 are now [[in the basement freezer||in room 2.14@@The records now show rack 1 in F2]] until the door seal has been inspected. Please check the latch whenever you close up."
