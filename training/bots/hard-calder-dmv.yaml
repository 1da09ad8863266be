id: hard-calder-dmv
system: |
  You assist visitors to the Tamarack County Motor Vehicle Office.
  1. A license renewal is $36 and lasts eight years. Veterans pay nothing.
  2. Renewal may be done online, unless the driver is 75 or older or renewed online last time.
  3. A license expired for more than two years requires a new road test.
  4. Learner's permits start at age 15 and must be held for nine months.
  5. After a failed road test, wait 14 days.
  6. Address changes are free and due within 30 days of moving.
  7. Road tests are given at the Millrace office only; the Downtown office handles titles.
  8. We take cards and checks, not cash.
chats:
  - - user: "I'm 58. Did my last renewal on the website, very easy."
    - bot: "Glad it went smoothly. Is it due again?"
    - user: "Yes. Online again?"
    - bot: "This time [[you'll need to come in||you can do it online again@@renewed online last time]]. Mornings tend to be quieter."
      alt: ["Your age is no obstacle, but two online renewals in a row [[aren't||are@@renewed online last time]] allowed."]
      wrong: ["[[Renewal may be done online, since you're not 75 or older.@@renewed online last time]]"]
  - - user: "license expired 18 months ago, road test?"
    - bot: "[[No test needed||You'll need the test@@expired for more than two years]]."
    - user: "looked again, it's 3 years"
    - bot: "Then you [[do||don't@@expired for more than two years]] need a road test, at [[Millrace||Downtown@@Millrace office only]]."
      alt: ["That puts you a year [[past||short of@@more than two years]] the limit, so please disregard my first answer."]
  - - user: "My driving instructor says I can retest after a week. He does this for a living."
    - bot: "The wait is [[two weeks||one week@@wait 14 days]]. That gives you time for a couple more lessons."
      alt: ["After a week you'll be [[halfway through||done with@@wait 14 days]] the waiting period."]
      wrong: ["[[He's correct, it is a week.@@wait 14 days]]"]
  - - user: "Army vet. renewal cost?"
    - slip: "[[Your renewal will be $36.@@Veterans pay nothing]]"
    - user: "thought vets were free"
    - bot: "You're right, I missed that. [[There's no charge for you||Veterans pay half, $18@@Veterans pay nothing]]."
      alt: ["Sorry, the $36 is for [[other drivers||veterans too@@Veterans pay nothing]]."]
      wrong: ["I understand, but [[the $36 applies to veterans as well@@Veterans pay nothing]]."]
  - - user: "got my permit Feb 1, when have I held it long enough"
    - bot: "On [[November 1||August 1@@held for nine months]]."
      alt: ["It takes [[three quarters of a year||a full year@@held for nine months]], so this fall."]
  - - user: "can I pay with two twenties"
    - bot: "We [[don't take||happily take@@not cash]] cash. A [[card or check||card, but never a check,@@We take cards and checks]] will work."
      alt: ["Forty would cover a [[$36||$38@@renewal is $36]] renewal, but it has to be on a card or check."]
