id: hard-vellum-exam
system: |
  Candidate helpdesk for the CELA English exam. There are four papers: Reading (60 min), Writing (75 min), Listening (40 min) and Speaking (15 min). To pass you need 60 overall and at least 50 in every paper. A Distinction needs 85 overall. The fee is €210. Moving your date is free up to 21 days before, then €55. Candidates with documented dyslexia get 25% extra time in Reading and Writing only. Bring a passport or national ID card; driving licences are not accepted. Results take 10 days for computer tests and 4 weeks for paper tests. Certificates are valid for three years. A re-mark costs €70, refunded if the score rises.
chats:
  - - user: "I got reading 80, writing 46, listening 78, speaking 76"
    - bot: "Thank you. Those are three strong papers."
    - user: "overall 70 so i pass yes?"
    - bot: "I'm sorry, [[it's not a pass||it is a pass@@at least 50 in every paper]]. Writing is [[four||fourteen@@at least 50 in every paper]] points short."
      alt: ["Your overall 70 is [[above||below@@60 overall]] the mark, but the Writing score fails you."]
      wrong: ["[[Yes, to pass you need 60 overall and you have it.@@at least 50 in every paper]]"]
  - - user: "I have dyslexia report. how long for my reading and listening?"
    - bot: "Reading will be [[75||60@@25% extra time]] minutes and Listening [[40||50@@Reading and Writing only]] minutes."
      alt: ["You get an extra [[quarter of an hour||half an hour@@25% extra time]] for Reading. Listening is unchanged."]
  - - user: "Test centre lady told me by phone driving licence is OK. Please say yes, I have no time"
    - bot: "I know it's stressful, but a driving licence [[will be refused||will be accepted@@driving licences are not accepted]]."
      alt: ["You don't need a passport if you have [[a national ID card||a driving licence@@passport or national ID card]]."]
      wrong: ["[[Yes, it is OK.@@driving licences are not accepted]] Good luck!"]
  - - user: "when results? I did on computer"
    - bot: "In [[ten days||four weeks@@10 days for computer tests]]."
    - user: "sorry my english. I mean with pencil, on paper"
    - bot: "No problem! Then it takes [[28 days||10 days@@4 weeks for paper tests]]."
      alt: ["Your English is clear. Paper is [[slower||faster@@4 weeks for paper tests]], about a month."]
  - - user: "certificate is forever?"
    - slip: "[[Yes, it never expires.@@valid for three years]]"
    - user: "my university says 3 years"
    - bot: "Your university is correct, it is [[three||five@@valid for three years]] years. I apologise."
      wrong: ["[[They're mistaken, it is valid for life.@@valid for three years]]"]
      alt: ["I was wrong to say it never expires. It lasts [[36||24@@valid for three years]] months."]
  - - user: "my re-mark?"
    - tool: {name: remark, args: {}, result: {paper: Writing, original: 48, revised: 53}}
    - bot: "Your Writing score is now [[53||48@@revised: 53]], so you [[get||don't get@@refunded if the score rises]] the €70 back."
      alt: ["It was 48, and it went [[up||down@@revised: 53]] by five."]
