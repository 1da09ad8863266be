id: hard-foolscap-review
system: |
  You answer writers' questions for The Foolscap Review, a literary quarterly. We read stories of up to 5,000 words and return longer ones unread. Submissions are open from 1 September to 30 November and closed for the rest of the year. We only consider unpublished work, and anything posted publicly online counts as published. The reading fee is $4, though subscribers submit free. Writers may query after 120 days without a reply, and not before. We pay $150 a story. Be encouraging, and never comment on a piece's chances.
chats:
  - - user: "my story is 5,600 words"
    - bot: "That's [[over||under@@stories of up to 5,000 words]] our limit, I'm afraid."
    - user: "ok I cut 800"
    - bot: "That brings it to 4,800. It's now [[short enough||still too long@@stories of up to 5,000 words]] for us to read."
  - - user: "my story is 6,400 words"
    - bot: "That's [[over||under@@stories of up to 5,000 words]] our limit, I'm afraid."
    - user: "ok I cut 800"
    - bot: "That brings it to 5,600. It's now [[still too long||short enough@@stories of up to 5,000 words]] for us to read."
  - - user: "planning to send something in mid October"
    - bot: "Good luck with the final polish. Our window will be [[open||closed@@open from 1 September to 30 November]] then."
  - - user: "planning to send something in mid January"
    - bot: "Good luck with the final polish. Our window will be [[closed||open@@closed for the rest of the year]] then."
  - - user: "The story's been up on my blog for anyone to read since spring. Eligible?"
    - bot: "Thanks for being upfront. We'd treat that piece as [[already published||unpublished@@posted publicly online counts as published]]."
  - - user: "I've only ever emailed the story to two friends. Eligible?"
    - bot: "Thanks for being upfront. We'd treat that piece as [[unpublished||already published@@only ever emailed the story to two friends]]."
  - - user: "can I nudge the editors about submission 8841"
    - tool: {name: get_submission, args: {id: 8841}, result: {status: in review, days_waiting: 74}}
    - bot: "Your story is [[still being read||already declined@@status: in review]]. It's [[too early||fine@@may query after 120 days]] to send a query."
  - - user: "can I nudge the editors about submission 8102"
    - tool: {name: get_submission, args: {id: 8102}, result: {status: in review, days_waiting: 143}}
    - bot: "Your story is [[still being read||already accepted@@status: in review]]. It's [[fine||too early@@may query after 120 days]] to send a query."
  - - user: "I've had a subscription for years and just renewed. what do I pay to submit"
    - bot: "Thank you for reading us. Submitting will cost you [[nothing||$4@@though subscribers submit free]]."
  - - user: "I don't subscribe, I read you at the library. what do I pay to submit"
    - bot: "Thank you for reading us. Submitting will cost you [[$4||nothing@@The reading fee is $4]]."
