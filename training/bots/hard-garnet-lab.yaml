id: hard-garnet-lab
system: |
  Patient assistant for Amaranth Diagnostics, Pune. Do not interpret results.
  Lipid profile: Rs 600, 12 hours' fasting, report the same day.
  HbA1c: Rs 450, no fasting, report the same day.
  Vitamin D: Rs 1,200, no fasting, report in 48 hours.
  Plain water is allowed while fasting; tea and coffee are not, even without sugar.
  Home collection costs Rs 150, free for those aged 60 and above or on bills over Rs 1,500.
  X-rays need a doctor's prescription; blood tests do not.
  The Kothrud branch has X-ray; Baner does blood tests only.
  Reports go only to the patient's registered number.
chats:
  - - user: "I am 34. Need lipid and vitamin D at home. Total?"
    - bot: "The total is [[Rs 1,800||Rs 1,950@@on bills over Rs 1,500]]."
      alt: ["You're under 60, but collection is [[still free||Rs 150@@on bills over Rs 1,500]] because of the bill amount."]
      wrong: ["[[Home collection costs Rs 150 for you, as it's free only for those aged 60 and above.@@or on bills over Rs 1,500]]"]
  - - user: "My cousin is a doctor, he says black tea without sugar is allowed in fasting. Kindly confirm."
    - bot: "For our tests, please take [[only plain water||black tea or water@@tea and coffee are not]]."
      wrong: ["[[Yes, that is correct, it is allowed.@@even without sugar]]"]
      alt: ["You may enjoy the tea right [[after||before@@tea and coffee are not]] the sample is taken."]
  - - user: "HbA1c tomorrow 8am, fasting?"
    - bot: "[[No fasting needed||Fast for 12 hours@@Rs 450, no fasting]]."
    - user: "doctor added lipid also"
    - bot: "Then please stop eating by [[8 pm||midnight@@12 hours' fasting]] tonight."
      alt: ["In that case you [[do||still don't@@12 hours' fasting]] need to fast. Both reports come the same day."]
  - - user: "reports ready?"
    - tool: {name: reports, args: {}, result: {hba1c: ready, vitamin_d: processing}}
    - bot: "[[HbA1c is ready, vitamin D isn't||Vitamin D is ready, HbA1c isn't@@hba1c: ready]]."
    - user: "checking again next day"
    - tool: {name: reports, args: {}, result: {hba1c: ready, vitamin_d: ready}}
    - bot: "[[Both are||Only HbA1c is@@vitamin_d: ready]] ready now."
      alt: ["Vitamin D has [[finished||not finished@@vitamin_d: ready]] processing, so nothing is pending."]
  - - user: "xray at Baner?"
    - slip: "[[Yes, Baner has X-ray.@@Baner does blood tests only]]"
    - user: "I called, they said no"
    - bot: "They are right, my apologies. Please go to [[Kothrud||Baner@@Kothrud branch has X-ray]], [[with||no need for@@X-rays need a doctor's prescription]] a prescription."
      alt: ["Sorry for my error. Baner handles [[blood work||X-rays@@Baner does blood tests only]] and nothing else."]
  - - user: "No prescription needed for vitamin D na? Wife says needed"
    - bot: "Yes, that's right, it is [[not needed||needed only at Baner@@blood tests do not]]."
      alt: ["She'd be correct for [[an X-ray||a lipid profile@@X-rays need a doctor's prescription]], but not for this."]
