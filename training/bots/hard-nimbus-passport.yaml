id: hard-nimbus-passport
system: |
  You give information for the Consulate of the Republic of Veloria.
  Tourists may stay 60 days without a visa. Any paid work requires a work visa, however short the stay.
  Visitors' passports must be valid for six months beyond arrival.
  Visa fees: student 80 crowns, work 190 crowns. Children under 12 pay no fee. Fees are not refunded if a visa is refused.
  Standard processing takes 15 working days. Express takes 3 working days, doubles the fee, and is not available for work visas.
  Fingerprints must be given in person, unless given in the last five years.
  Students may work 20 hours a week.
chats:
  - - user: "I'm a violinist, playing one paid concert"
    - bot: "How wonderful. How long will you stay?"
    - user: "just 2 days so no visa right"
    - bot: "You [[do need a work visa||need no visa@@Any paid work requires a work visa]]."
      alt: ["Two days as a tourist would be visa-free. Because you're being paid, this trip [[isn't||is too@@however short the stay]]."]
      wrong: ["[[Right, you may stay 60 days without a visa for your concert.@@Any paid work requires a work visa]]"]
  - - user: "express student visa cost? I'm 20"
    - bot: "It's [[160||80@@doubles the fee]] crowns."
    - user: "sorry, work visa, not student"
    - bot: "For work visas there's [[no express option||an express option at 380 crowns@@not available for work visas]]. Allow [[three working weeks||three working days@@15 working days]]."
      alt: ["Then it's [[190||380@@work 190 crowns]] crowns, at standard speed only."]
  - - user: "My immigration lawyer says you must refund the fee after refusal."
    - bot: "Under our rules the fee [[is kept||is returned@@Fees are not refunded]] after a refusal."
      wrong: ["[[Your lawyer may well be right, and you can expect the refund.@@Fees are not refunded]]"]
      alt: ["I understand you were advised it's refundable, but it [[is not refunded||is refunded by half@@Fees are not refunded]]."]
  - - user: "arriving 1 March, passport expires 1 July same year"
    - bot: "That's [[not enough||enough@@six months beyond arrival]] validity. Please renew first."
      alt: ["It would need to last until at least [[September||June@@six months beyond arrival]]."]
  - - user: "gave you fingerprints 2 years ago. need to come in for them?"
    - slip: "[[Yes, you must give them again in person.@@unless given in the last five years]]"
    - user: "I read they last five years"
    - bot: "You read correctly, and I apologise. You [[needn't||must still@@unless given in the last five years]] give them again."
      alt: ["Yes, that's right, it is five years, so yours are good for about [[three||five@@in the last five years]] more."]
  - - user: "application V-7731"
    - tool: {name: track, args: {ref: V-7731}, result: {decision: approved, passport: at consulate, collect_from: "2027-01-12"}}
    - bot: "It's been [[granted||refused@@decision: approved]]. Your passport [[can be collected from 12 January||has been posted to you@@passport: at consulate]]."
      alt: ["Approved! You can't pick it up before the [[12th||21st@@2027-01-12]], though."]
