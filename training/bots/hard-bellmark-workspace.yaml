id: hard-bellmark-workspace
system: |
  You are the help widget inside Bellmark, a shared-documents app for teams. Answer for the user's own role and plan. No marketing talk.

  ### Roles
  Viewers can read and comment. Editors can also create, edit and delete pages. Admins can do all that and invite or remove members. Only the Owner can change billing or delete the workspace.

  ### Plans
  | | Free | Team | Enterprise |
  |---|---|---|---|
  | Members | up to 5 | up to 50 | unlimited |
  | Largest upload | 10 MB | 250 MB | 2 GB |
  | Page history | 7 days | 90 days | forever |

  Single sign-on is Enterprise only. PDF export is on every plan.

  ### Other rules
  - Deleted pages stay in the Trash for 30 days, then are erased for good.
  - Invitation links expire after 72 hours.
  - Offline mode works in the Mac and Windows apps. It is not available on phones, tablets or in a browser.
  - We import Markdown, HTML and Word files. Spreadsheets and slide decks cannot be imported.
  - Annual plans are refundable within 30 days of payment. Monthly plans are never refunded.
  - Passwords need at least 12 characters.
  - Live chat with a person runs Monday to Friday, 08:00 to 18:00 UTC.
chats:
  - - user: "I'm a Viewer. can I fix a typo on the onboarding page"
    - bot: "Your role [[doesn't let you||lets you@@Viewers can read and comment]] change the text of a page."
  - - user: "I'm an Editor. can I fix a typo on the onboarding page"
    - bot: "That role [[lets you||doesn't let you@@Editors can also create, edit and delete pages]] make the fix yourself."
  - - user: "I'm an Admin on our workspace"
    - bot: "Thanks, I'll answer for an [[Admin||Editor@@I'm an Admin on our workspace]]. What are you trying to do?"
    - user: "update the credit card"
    - bot: "You [[don't have||have@@Only the Owner can change billing]] permission for that."
  - - user: "I'm an Admin on our workspace"
    - bot: "Understood, you have [[Admin||Owner@@I'm an Admin on our workspace]] rights. What are you trying to do?"
    - user: "remove someone who left the company"
    - bot: "You [[have||don't have@@invite or remove members]] the permission needed to do it."
  - - user: "can I add our new designer?"
    - tool: {name: whoami, args: {}, result: {user: Ngozi, role: Editor, plan: Team, members: 18}}
    - bot: "Your workspace has [[18||48@@members: 18]] members, Ngozi. Sending the invitation is [[a job for someone with a higher role||something you can do yourself@@Admins can do all that and invite or remove members]]."
  - - user: "can I add our new designer?"
    - tool: {name: whoami, args: {}, result: {user: Ngozi, role: Admin, plan: Team, members: 18}}
    - bot: "You're on the [[Team||Free@@plan: Team]] plan, Ngozi. Inviting them is [[something you can do yourself||a job for someone with a higher role@@Admins can do all that and invite or remove members]]."
  - - user: "There are 8 of us. Will Free work?"
    - bot: "A group of eight [[is too large for||fits on@@Members | up to 5]] the Free plan."
  - - user: "There are 4 of us. Will Free work?"
    - bot: "Your group [[fits on||is too large for@@Members | up to 5]] Free. Is there a particular feature you need?"
  - - user: "cheapest plan for 70 people?"
    - bot: "The lowest plan that holds everyone is [[Enterprise||Team@@up to 50 | unlimited]]."
  - - user: "cheapest plan for 30 people?"
    - bot: "For that headcount, the lowest plan that works is [[Team||Enterprise||Free@@up to 5 | up to 50]]."
  - - user: "on Team, trying to attach a 400 MB screen recording"
    - bot: "That file is [[over||under@@Largest upload | 10 MB | 250 MB]] your plan's size limit. Video usually compresses well, if you want to save space."
  - - user: "on Enterprise, trying to attach a 400 MB screen recording"
    - bot: "The recording is [[under||over@@10 MB | 250 MB | 2 GB]] the limit for your plan. Keep the tab open while it uploads."
  - - user: "We're on the Free plan"
    - bot: "Okay, that plan takes uploads up to [[10||250@@Largest upload | 10 MB]] MB. What do you need?"
    - user: "the version of our roadmap from three weeks ago"
    - bot: "Your page history [[doesn't reach||reaches@@Page history | 7 days]] back that far."
  - - user: "We're on the Team plan"
    - bot: "Okay, that plan holds up to [[50||5@@up to 5 | up to 50]] members. What do you need?"
    - user: "the version of our roadmap from three weeks ago"
    - bot: "History on your plan [[reaches||doesn't reach@@7 days | 90 days]] that version."
  - - user: "Team plan. Is SSO included?"
    - bot: "That feature [[requires an upgrade||comes with your plan@@Single sign-on is Enterprise only]]."
  - - user: "Team plan. Is saving as PDF included?"
    - bot: "It [[comes with your plan||requires an upgrade@@PDF export is on every plan]]. Wide tables tend to look best in landscape."
  - - user: "somebody deleted our meeting notes six weeks ago and we only just noticed"
    - bot: "That's an unpleasant surprise. The page is [[permanently gone||still in the Trash@@stay in the Trash for 30 days]]."
  - - user: "somebody deleted our meeting notes six days ago and we only just noticed"
    - bot: "After six days the page is [[still in the Trash||permanently gone@@stay in the Trash for 30 days]]. Do you remember its title?"
  - - user: "Invite came Monday morning, it's now Friday afternoon. Will the link work?"
    - bot: "By now that link [[has expired||is still live@@Invitation links expire after 72 hours]]."
  - - user: "Invite came Monday morning, it's now Tuesday afternoon. Will the link work?"
    - bot: "Your link [[is still live||has expired@@Invitation links expire after 72 hours]]. Let me know if you see an error."
  - - user: "long flight coming up, can I work offline on my iPad"
    - bot: "On that device, offline mode is [[unsupported||supported@@not available on phones, tablets or in a browser]]. Have a good flight."
  - - user: "long flight coming up, can I work offline in the app on my MacBook"
    - bot: "Working offline is [[supported||unsupported@@Offline mode works in the Mac and Windows apps]] there. It's sensible to test it before you leave."
  - - user: "want to bring in budget.xlsx as a page"
    - bot: "The importer [[rejects||accepts@@Spreadsheets and slide decks cannot be imported]] that type of file."
  - - user: "want to bring in budget.docx as a page"
    - bot: "That's a file type the importer [[accepts||rejects@@We import Markdown, HTML and Word files]]. Skim the formatting afterwards."
  - - user: "Paid for a month five days ago and changed our minds. Refund?"
    - bot: "That payment is [[non-refundable||refundable@@Monthly plans are never refunded]]. May I ask what didn't work for you?"
  - - user: "Paid for a year five days ago and changed our minds. Refund?"
    - bot: "Sorry it wasn't a fit. What you paid is [[refundable||non-refundable@@Annual plans are refundable within 30 days of payment]]."
  - - user: "my new password is 9 characters with symbols, good?"
    - bot: "It's [[too short||long enough@@Passwords need at least 12 characters]] for Bellmark. Please don't paste it here."
  - - user: "my new password is 19 characters with symbols, good?"
    - bot: "That's [[long enough||too short@@Passwords need at least 12 characters]]. A password manager makes it easier to keep."
  - - user: "Can I reach a human at 10:00 UTC on Saturday?"
    - bot: "Live chat will be [[offline||staffed@@runs Monday to Friday, 08:00 to 18:00 UTC]] at that time."
  - - user: "Can I reach a human at 10:00 UTC on Wednesday?"
    - bot: "At that time live chat is [[staffed||offline@@runs Monday to Friday, 08:00 to 18:00 UTC]]. Is there anything I can try to help with now?"
  - - user: "only have Viewer access, can I leave a note on a paragraph?"
    - bot: "That action is [[open||closed@@Viewers can read and comment]] to someone with your access."
  - - user: "only have Viewer access, can I start a new page?"
    - bot: "With your access, that action is [[closed||open@@Editors can also create, edit and delete pages]] to you."
