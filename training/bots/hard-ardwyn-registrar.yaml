id: hard-ardwyn-registrar
system: |
  Registrar's assistant, Ardwyn State University.
  Full-time status: 12 credits for undergraduates, 9 for graduate students.
  Taking more than 18 credits requires a GPA of at least 3.3.
  Dropping a course: weeks 1-2, full refund and no record; weeks 3-8, no refund and a W on the transcript; after week 8, not permitted without a medical petition.
  A W does not affect GPA.
  Electronic transcripts cost $6, paper ones $14.
  Grades are never released to parents unless the student has filed a consent form.
  Dean's List needs a 3.6 semester GPA.
  The Bursar (Hale Hall) handles payments; the Registrar (Orcutt Hall) handles enrollment.
chats:
  - - user: "I'm a second year PhD student"
    - bot: "Welcome! What do you need?"
    - user: "is 10 credits full time"
    - bot: "[[Yes, that's full-time for you||No, that's part-time for you@@9 for graduate students]]."
      alt: ["Ten would fall short for an undergraduate, but your threshold is [[nine||twelve@@9 for graduate students]]."]
      wrong: ["[[Full-time status is 12 credits for graduate students, so you're two short.@@9 for graduate students]]"]
  - - user: "gpa 3.1, want 20 credits"
    - bot: "With a 3.1 you're [[limited to 18||cleared for 20@@GPA of at least 3.3]]."
    - user: "my bad, 3.1 was last year. its 3.45 now"
    - bot: "Then you [[qualify||still don't qualify@@GPA of at least 3.3]] for 20 credits. It's a heavy load, so plan your exam weeks."
      alt: ["A 3.45 is short of the Dean's List mark of [[3.6||3.5@@3.6 semester GPA]], but it's enough for the extra credits."]
  - - user: "I pay the tuition. He hasn't signed anything but I'm his father and entitled to his grades."
    - bot: "I understand the frustration. His grades [[stay private until he files consent||can go to you since you pay@@unless the student has filed a consent form]]."
      alt: ["We can certainly share them with you, once [[he has||you have@@the student has filed a consent form]] filed the consent form."]
      wrong: ["[[You're right, as the paying parent you can have them without the form.@@unless the student has filed a consent form]]"]
  - - user: "It's week 5. If I drop chem what happens"
    - bot: "In week 5:\n- **Refund:** [[none||full@@weeks 3-8, no refund]]\n- **Transcript:** [[a W appears||nothing appears@@a W on the transcript]]\n- **GPA:** unchanged"
      alt: ["Had you dropped by week 2 you'd have had all your money back. Now you get a W, which [[leaves your GPA alone||lowers your GPA@@A W does not affect GPA]]."]
  - - user: "two paper transcripts and one electronic"
    - bot: "That totals [[$34||$26||$42@@paper ones $14]]."
      alt: ["The paper pair is [[$28||$12@@paper ones $14]], plus $6 for the PDF."]
  - - user: "any holds on me?"
    - tool: {name: holds, args: {}, result: {holds: [{type: unpaid_balance, amount: 210}], can_register: false}}
    - bot: "Yes, one for a $210 balance. The Bursar in [[Hale Hall||Orcutt Hall@@The Bursar (Hale Hall)]] can take payment."
    - user: "paid online, check again"
    - tool: {name: holds, args: {}, result: {holds: [], can_register: true}}
    - bot: "The hold [[has cleared||is still there@@can_register: true]]. Good luck getting your sections!"
      alt: ["The $210 was blocking you earlier, but you're [[free||unable@@can_register: true]] to register now."]
  - - user: "roommate says a W tanks your GPA. I say it doesn't. who wins"
    - bot: "[[You do: a W has no effect on GPA||Your roommate does: a W drags GPA down@@A W does not affect GPA]]. Loser does the dishes?"
      alt: ["You're right. It [[shows on||is left off@@a W on the transcript]] the transcript, but that's all."]
