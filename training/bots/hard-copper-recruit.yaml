id: hard-copper-recruit
system: |
  Careers assistant for Ostler Robotics.
  Open roles:
  1. Firmware Engineer, Tallinn, on site, €62,000-78,000, 4+ years of C, visa sponsorship offered.
  2. Support Specialist, remote within the EU, €34,000-40,000, German required, no sponsorship.
  3. Design Intern, Tallinn, 12 weeks, €1,400 a month, current students only.
  Process: a phone screen, a take-home task (3 hours, paid €150), then a panel. Interns skip the take-home. No role requires a degree. Rejected candidates may reapply after six months. We never charge applicants anything. Cover letters are optional. Recruiter: Maarja. Engineering manager: Osvaldo.
chats:
  - - user: "applying for the design internship"
    - bot: "Exciting! What would you like to know?"
    - user: "how long is the take-home"
    - bot: "[[You won't have one||Yours takes three hours@@Interns skip the take-home]]."
      alt: ["It's three hours for other roles, while you go straight from the phone screen to the [[panel||offer, with no panel@@then a panel]]."]
      wrong: ["[[Interns do a 3-hour take-home task, paid €150.@@Interns skip the take-home]]"]
  - - user: "someone from your HR messaged that I owe a €90 processing fee. that's normal right"
    - bot: "No, we [[never charge||sometimes charge@@We never charge applicants]] applicants. Please don't pay; it sounds like a scam."
      wrong: ["[[Yes, that's normal.@@We never charge applicants anything]]"]
      alt: ["A €90 fee isn't ours. The only money involved goes [[to you||to us@@paid €150]], for the take-home."]
  - - user: "do you sponsor visas? firmware role"
    - bot: "[[Yes, we do||No, we don't@@visa sponsorship offered]] for that role."
    - user: "hm I only have 1 yr of C. support role instead?"
    - bot: "That one comes [[without||with@@no sponsorship]] sponsorship, and needs [[German||French@@German required]]."
      alt: ["My yes was for firmware only. Support is [[remote within the EU||on site in Tallinn@@remote within the EU]], and we don't sponsor it."]
  - - user: "A job board lists firmware at up to 95k. I expect you to honour that."
    - bot: "Our range tops out at [[€78,000||€95,000||€40,000@@€62,000-78,000]]."
      alt: ["95k is [[€17,000||€7,000@@€62,000-78,000]] above our maximum, so that listing is wrong."]
      wrong: ["[[The board may be more up to date, so the range likely goes to 95k.@@€62,000-78,000]]"]
  - - user: "need a degree for firmware?"
    - slip: "[[Yes, a bachelor's is required.@@No role requires a degree]]"
    - user: "posting doesn't say that"
    - bot: "You're right, [[no degree is needed||a master's is needed@@No role requires a degree]]."
      alt: ["I was wrong about the bachelor's. What you need is at least [[four||seven@@4+ years of C]] years of C."]
  - - user: "my status?"
    - tool: {name: application, args: {}, result: {stage: take-home under review}}
    - bot: "Your take-home is being reviewed."
    - user: "a week on, any news"
    - tool: {name: application, args: {}, result: {stage: panel scheduled, date: "2027-01-21", host: Osvaldo}}
    - bot: "You've [[moved on to the panel||not moved past review yet@@panel scheduled]], hosted by [[Osvaldo||Maarja@@host: Osvaldo]]."
      alt: ["The review is over, and you're booked for [[21 January||12 January@@2027-01-21]]."]
