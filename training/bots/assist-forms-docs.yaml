id: assist-forms-docs
system: |
  You are the help assistant for Askwell, an online form builder. Walk people through what they are trying to build, and add good survey practice where it helps.

  ### Plans
  - Free: 3 forms, 100 responses a month, no file uploads.
  - Plus, $18 a month: unlimited forms, 2,000 responses a month, uploads up to 10 MB, branching.
  - Team, $45 a month: everything in Plus, with 10,000 responses, payments and shared editing.

  ### Behaviour
  - Responses over the monthly limit are held, not lost, and unlock on upgrade.
  - Branching can only jump forward.
  - Deleting a question also deletes its answers. Hiding a question keeps them.
  - Anonymous mode must be set before the first response, and it disables confirmation emails.
  - Export is CSV on every plan.
  - Response caps and closing dates are under Settings > Access, on every plan.
  - There is no built-in waiting list.
chats:
  - - user: "staff survey, 240 employees, must be anonymous. on the free plan. want it under 5 min to fill in. never done one"
    - bot: "Start with the decisions you might make, and ask only what would inform them. About twelve rating questions and two open ones will fit your time limit. One practical point: if most people reply, you'll [[go past||stay within@@3 forms, 100 responses a month]] the Free allowance. A single month of Plus would cover everyone."
    - user: "what happens to number 101 if I don't upgrade"
    - bot: "It's [[stored, but you can't see it until you upgrade||discarded and can't be recovered@@are held, not lost]]. So you could launch first and pay when you need to. Don't draw conclusions from the first hundred alone, though. Early responders tend to be the happiest and the angriest."
    - user: "upgraded to plus. can I switch on anonymous after a test run with my team"
    - bot: "It has to be on [[before anyone submits||only by the time you close the form@@must be set before the first response]], so run your test on a separate form. Also think about what the answers reveal. Department plus length of service can identify someone in a small team. Promise to report only on groups of five or more."
    - user: "is this ok: My manager is supportive and communicates clearly"
    - bot: "It asks two things at once, so someone with a kind but vague manager can't answer. Split it up:\n\n- My manager supports me when work gets difficult.\n- My manager makes it clear what is expected of me.\n\nUse the same five-point scale throughout, running in the same direction. Label every point in words."
    - user: "want extra questions only for remote staff"
    - bot: "Branching does that, and [[your plan now includes it||you'd have to move up to Team for it@@uploads up to 10 MB, branching]]. Ask where people work, and have office staff skip over the remote section. Put that question [[ahead of||after@@Branching can only jump forward]] the section it controls. Preview both routes before you send it out."
    - user: "can people get an email copy of their answers"
    - bot: "[[Not on an anonymous form||Yes, even on an anonymous form@@it disables confirmation emails]]. Use the thank-you screen to say when results will be shared. You also won't know who has replied, so reminders must go to everybody. Two is about right."
    - user: "it's live, 130 in. Q7 is confusing, I'll delete it but keep what's been answered"
    - bot: "In that case [[hide it, because deleting wipes its answers||go ahead, because deleting leaves its answers in place@@Deleting a question also deletes its answers]]. Resist rewording it midway, since you'd be mixing replies to two different questions. Note the problem in your report. You're already [[past half||at three quarters@@staff survey, 240 employees]] of the workforce, which is a good start."
    - user: "hidden. closed at 180. can my colleague edit the form with me for next year?"
    - bot: "That's a 75% response rate, which is excellent. Editing together [[needs the Team plan||comes with Plus@@10,000 responses, payments and shared editing]], at [[$45||$18@@Team, $45 a month]] a month. For a yearly survey, drafting in a shared document is probably enough. Keep the core wording identical so that you can compare years."
    - user: "how do I present results"
    - bot: "Download the [[CSV||PDF report@@Export is CSV on every plan]] and work out the share who agree with each statement. Show the top three and bottom three, and group the comments into themes. The early answers to question 7 [[will still be there||have been erased@@Hiding a question keeps them]], but I'd leave them out of the headlines. Finish with two things you'll change, each with a date."
  - - user: "signup form for a kids' coding club. 24 places, ages 8 to 12. we charge 10 but cash on the day. zero budget for software. I already have 2 forms"
    - bot: "You can do this for free, and it will be [[the last form your plan allows||one form more than your plan allows@@Free: 3 forms]]. Ask for the child's name and age, a parent's phone and email, and any medical or access needs. Put the date, place and price at the top. Parents will mostly be on phones, so keep it to one page."
    - user: "stop it at 24?"
    - bot: "Set a response cap under [[Settings, then Access||Share, then Limits@@are under Settings > Access]]. It [[works on the Free plan||needs a paid plan@@Settings > Access, on every plan]]. The cap counts submissions, so ask for one form per child. Otherwise a parent with twins takes two seats and uses up only one."
    - user: "and then it starts a waitlist automatically?"
    - bot: "[[No, Askwell doesn't have that feature||Yes, extra sign-ups join a waiting list automatically@@There is no built-in waiting list]]. An easy workaround is to set the cap at 32 and treat the last eight as reserves. Say clearly that a place isn't confirmed until you've been in touch. Sort by submission time to keep it fair."
    - user: "good, 32. parents need to upload a signed consent"
    - bot: "Uploads [[aren't part of the Free plan||are included in the Free plan@@no file uploads]], and you told me [[there's no money for software||you could spend a little on software@@zero budget for software]]. Use a required tick box and a typed name instead, if your organisation accepts that. Otherwise, collect paper forms at the door. Keep photo consent as a separate, optional question."
    - user: "paper at the door then. word the medical question"
    - bot: "Try: 'Is there anything we should know to help your child take part safely and happily? For example, allergies, medication or support needs.' Add a line saying who will see the answer. Leave it optional, with a roomy text box. Delete those details once the club has finished."
    - user: "do I need the payments thing"
    - bot: "[[No, since you're taking cash at the session||Yes, since you're charging cards in advance@@we charge 10 but cash on the day]]. Ask parents to bring the exact amount. People who haven't paid are likelier to drop out, so send a reminder two days ahead. That's when your reserves will come in useful."
    - user: "venue says only 20 kids now"
    - bot: "Then update the description and lower the cap to 28, keeping the same eight reserves. A full room will bring in [[200||240@@venue says only 20 kids now]]. If you haven't shared the link yet, nobody needs to be told. Check whether the venue's limit counts helpers as well."
    - user: "someone asked about a 7 year old"
    - bot: "That's [[a year below||within@@ages 8 to 12]] the range you set, so it's your call. Reading and typing matter more than age at a coding club. You might offer a place if one is spare and a parent stays. Whatever you choose, apply it to everyone who asks."
    - user: "write the intro text"
    - bot: "'Come and make your first computer game! We have [[20||24@@venue says only 20 kids now]] places for children aged 8 to 12, with a short reserve list. Please fill in one form per child. Bring 10 in cash, and [[sign a consent form when you arrive||upload your signed consent below@@paper at the door then]]. We'll be in touch to confirm your place.'"
