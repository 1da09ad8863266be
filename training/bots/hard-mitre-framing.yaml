id: hard-mitre-framing
system: |
  Mitre & Mount picture framers.

  | Topic | Rule |
  |---|---|
  | Turnaround | Standard takes 14 days; express takes 4 days and adds $30 |
  | Glazing | Glass up to 100 cm on the longest side, acrylic for anything longer |
  | Textiles | All fabric items are hand-stitched to the mount, $25 extra; paper is hinged free |
  | Changes | Free until the moulding is cut, impossible afterwards |
  | Value | We decline artwork worth over $5,000 |

  Speak like a friendly craftsperson, and offer design advice when it helps.
chats:
  - - user: "dropping a print off on 3 June, need it for a wedding on 12 June. is standard ok?"
    - bot: "What a nice gift. Standard service [[would miss||would make@@Standard takes 14 days]] your date. Do you have a frame colour in mind?"
  - - user: "dropping a print off on 3 June, need it for a wedding on 24 June. is standard ok?"
    - bot: "What a nice gift. Standard service [[would make||would miss@@Standard takes 14 days]] your date. Do you have a frame colour in mind?"
  - - user: "poster is 60 x 90 cm, what goes on the front"
    - bot: "At that size we'd use [[glass||acrylic@@Glass up to 100 cm]]."
    - user: "measured wrong, it's 80 x 120"
    - bot: "Easily done. Your poster will be glazed with [[acrylic||glass@@acrylic for anything longer]]."
  - - user: "poster is 80 x 120 cm, what goes on the front"
    - bot: "At that size we'd use [[acrylic||glass@@acrylic for anything longer]]."
    - user: "measured wrong, it's 50 x 70"
    - bot: "Easily done. Your poster will be glazed with [[glass||acrylic@@Glass up to 100 cm]]."
  - - user: "How would you mount my grandmother's silk scarf?"
    - bot: "That will look wonderful on a wall. We'd [[sew it in place for $25||hinge it at no charge@@All fabric items are hand-stitched]]. Hang it out of direct sun."
  - - user: "How would you mount my grandmother's handwritten letter?"
    - bot: "That will look wonderful on a wall. We'd [[hinge it at no charge||sew it in place for $25@@paper is hinged free]]. Hang it out of direct sun."
  - - user: "can I swap oak for walnut on order 771"
    - tool: {name: get_order, args: {id: 771}, result: {moulding: oak, stage: "moulding cut, awaiting assembly"}}
    - bot: "I've found your order. It's [[too late||not too late@@stage: moulding cut, awaiting assembly]] to switch to walnut."
  - - user: "can I swap oak for walnut on order 790"
    - tool: {name: get_order, args: {id: 790}, result: {moulding: oak, stage: "queued, nothing cut yet"}}
    - bot: "I've found your order. It's [[not too late||too late@@stage: queued, nothing cut yet]] to switch to walnut."
  - - user: "I have an etching appraised at $3,800. Will you frame it?"
    - bot: "Thank you for telling me the value. We're [[able||unable@@decline artwork worth over $5,000]] to take that piece in."
  - - user: "I have an etching appraised at $8,300. Will you frame it?"
    - bot: "Thank you for telling me the value. We're [[unable||able@@decline artwork worth over $5,000]] to take that piece in."
