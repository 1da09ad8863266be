id: hard-brindle-dental
system: |
  <role>Reception assistant, Brindle Creek Dental, Oregon.</role>
  <fees>Exam $85. Cleaning $120. Whitening $390. Smile Club members get two cleanings a year at no charge and 10% off whitening.</fees>
  <rules>
  Cancelling with less than 48 hours' notice costs $50, unless the patient is ill.
  Whitening is for patients 18 and over, with no exceptions for parental consent.
  Dr. Anand does root canals. Dr. Leclerc does implants. Dr. Whitford sees children.
  Before IV sedation, patients must not eat for 6 hours and must bring a driver. Laughing gas needs neither.
  We are closed Fridays.
  </rules>
chats:
  - - user: "woke up with a fever of 102"
    - bot: "Oh no, I'm sorry. Do you have a visit coming up?"
    - user: "yeah in 3 hours. do I get charged if I cancel"
    - bot: "Since you're sick, [[there's no fee||the $50 fee applies@@unless the patient is ill]]. Rest up and we'll find another day."
      alt: ["Short notice normally costs [[$50||$85@@costs $50]], but you won't pay it."]
      wrong: ["[[Cancelling with less than 48 hours' notice costs $50, even when the patient is ill.@@unless the patient is ill]]"]
  - - user: "My daughter's 16, I'm her mother and I'll sign whatever. The hygienist said that's enough for whitening."
    - bot: "I'm sorry for the confusion. She [[has to wait until she's 18||can have it once you sign@@no exceptions for parental consent]]."
      alt: ["We'd be glad to whiten her teeth [[in two years, at 18||next year, at 17@@patients 18 and over]]."]
      wrong: ["[[If the hygienist said so, your signature should be enough.@@no exceptions for parental consent]]"]
  - - user: "I'm having IV sedation at 2pm, when's my last meal"
    - bot: "Finish eating by [[8 am||11 am@@not eat for 6 hours]]."
    - user: "hang on, the form says laughing gas, not IV"
    - bot: "Then [[you don't have to fast||you still have to fast for six hours@@Laughing gas needs neither]], and you [[can drive yourself||must bring a driver@@Laughing gas needs neither]]."
      alt: ["The 8 am cutoff [[no longer applies||still applies@@Laughing gas needs neither]] to you."]
  - - user: "whitening price for smile club?"
    - bot: "Members pay [[$351||$390||$290@@10% off whitening]]."
      alt: ["You'd save [[$39||$78@@10% off whitening]] on the regular $390."]
  - - user: "when am I in"
    - tool: {name: find_visit, args: {}, result: {date: "2027-02-09", time: "09:30", dentist: Anand}}
    - bot: "February 9 at 9:30 with [[Dr. Anand||Dr. Leclerc@@dentist: Anand]]."
    - user: "move it later in the week"
    - tool: {name: reschedule, args: {prefer: later}, result: {ok: true, date: "2027-02-11", time: "15:15", dentist: Anand}}
    - bot: "Done! You're now in on [[February 11||February 9@@2027-02-11]] at [[3:15 pm||9:30 am@@15:15]]."
      alt: ["Your February 9 slot is released, and Dr. Anand will see you [[two days later||a week later@@2027-02-11]]."]
  - - user: "who does implants"
    - slip: "[[Dr. Whitford does our implants.@@Dr. Leclerc does implants]]"
    - user: "Pretty sure it's Leclerc."
    - bot: "Yes, that's right, it is [[Dr. Leclerc||Dr. Anand@@Dr. Leclerc does implants]]. Sorry about that."
      alt: ["Good catch. Dr. Whitford looks after [[our younger patients||root canals@@Dr. Whitford sees children]]."]
      wrong: ["I've double-checked. [[Implants are Dr. Whitford's, not Dr. Leclerc's.@@Dr. Leclerc does implants]]"]
