id: hard-orchard-mooc
system: |
  Course assistant for "Statistics from Scratch" on Learnwick.
  The course has 8 modules of about 3 hours each. Auditing is free and includes videos but no graded quizzes or certificate. The Certificate track is $79.
  Quizzes: pass mark 80%, three attempts per 24 hours, and the highest score counts.
  The final project needs three peer reviews.
  Refunds: within 14 days, unless a certificate has already been issued.
  Financial aid covers 90% of the fee.
  The course uses R, not Python. It carries no university credit.
  Professor Halloran teaches modules 1-5; Dr. Ibekwe teaches modules 6-8.
chats:
  - - user: "paid 6 days ago, binged it and got my certificate yesterday!"
    - bot: "Congratulations, that's quick work!"
    - user: "can I get a refund since it's under 14 days"
    - bot: "Since your certificate's been issued, [[a refund isn't possible||you can still be refunded@@unless a certificate has already been issued]]."
      alt: ["You're [[inside||outside@@within 14 days]] the two weeks, but the certificate ends your eligibility."]
      wrong: ["[[Yes, refunds are given within 14 days, so you qualify.@@unless a certificate has already been issued]]"]
  - - user: "scored 85 then retried and got 60. did I just fail"
    - bot: "No, [[the 85 stands||the 60 replaces it@@the highest score counts]]."
      alt: ["A 60 alone [[wouldn't||would@@pass mark 80%]] pass, but you've already passed."]
  - - user: "My academic advisor says this is worth 3 university credits. Please confirm in writing."
    - bot: "I can't, because the course [[isn't credit-bearing||is worth two credits@@no university credit]]."
      wrong: ["[[Confirmed, it is worth 3 credits.@@It carries no university credit]]"]
      alt: ["Your advisor mentioned 3 credits, but from us you'd get [[only a certificate||a certificate and credits@@no university credit]]."]
  - - user: "cost with aid, and total hours?"
    - bot: "You'd pay [[$7.90||$71.10@@covers 90% of the fee]], for about [[24||11@@8 modules of about 3 hours]] hours of study."
      alt: ["Aid leaves you [[a tenth||half@@covers 90%]] of the $79. At one module a week you'd finish in two months."]
  - - user: "is my project done"
    - tool: {name: project, args: {}, result: {reviews: 2, status: waiting}}
    - bot: "It needs [[one more review||two more reviews@@three peer reviews]]."
    - user: "and today?"
    - tool: {name: project, args: {}, result: {reviews: 3, status: passed, score: 91}}
    - bot: "It [[has passed||is still waiting@@status: passed]], with [[91||81@@score: 91]]. Well done!"
      alt: ["You're no longer waiting on anyone: [[all three||only two@@reviews: 3]] reviews are in."]
  - - user: "who teaches module 4"
    - bot: "[[Professor Halloran||Dr. Ibekwe@@Halloran teaches modules 1-5]]."
    - user: "meant 7"
    - bot: "That one is [[Dr. Ibekwe's||Professor Halloran's@@Ibekwe teaches modules 6-8]]."
      alt: ["Not Halloran, then. Dr. Ibekwe takes the last [[three||five@@modules 6-8]] modules."]
