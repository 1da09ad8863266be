id: assist-grant-call
system: "You assist small nonprofits with grant writing."
chats:
  - - user: |
        We're Tidewrack Youth Sailing, registered charity, 3 years old, income $140k, serve 85 teens a year. Call text:
        The Ambrose Kell Fund offers grants of $10,000 to $40,000 for projects of up to 18 months. Applicants must have operated for at least two years and have annual income under $500,000. We fund staff time, training and equipment. We do not fund vehicles, buildings or debts. Overheads may not exceed 10% of the request. A cash match of 25% of the request is required; volunteer time does not count. Deadline: 14 October, noon. Decisions in January. Work begun before the decision is ineligible. Two references required, neither a trustee.
        are we eligible
    - bot: "Yes, on both stated tests. You've been running for [[three years||five years@@registered charity, 3 years old]], against a minimum of two. Your income is [[well under||just over@@income under $500,000]] their ceiling. The main hurdle will be the match. What would you like to fund?"
    - user: "part time instructor 20k, six dinghy refits 7k, and a used minibus 12k"
    - bot: "The instructor and refits look like a good fit, as staff and equipment. The minibus [[has to come out, since vehicles are excluded||can stay, since they fund vehicles@@We do not fund vehicles]]. That leaves $27,000 in direct costs. You might ask whether hiring transport by the day is acceptable. Local car dealers are sometimes good for a van, too."
    - user: "add max overheads"
    - bot: "Ask for $30,000, made up of $27,000 direct and $3,000 overheads. That's exactly their [[10%||15%@@may not exceed 10%]] limit. You'd then need a match of $7,500. Say what the overheads pay for, such as insurance and bookkeeping."
    - user: "our volunteers put in 900 hours, that covers it easily"
    - bot: "[[Sadly they want cash, and volunteer hours don't qualify||Yes, volunteer hours count towards the match@@volunteer time does not count]]. Do mention those hours in the narrative, as they show community backing. What money could you put towards it?"
    - user: "5k from the regatta dinner, in the bank"
    - bot: "Then you're [[$2,500 short||$2,500 over@@need a match of $7,500]]. You could look for one sponsor to fill the gap. Or you could cut the request to $20,000, which your $5,000 would fully match. I'd try for the sponsor first."
    - user: "boatyard just pledged 2,500 in writing!"
    - bot: "Wonderful, that [[closes the gap exactly||still leaves you $1,000 short@@boatyard just pledged 2,500]]. Attach their letter. The call doesn't say whether pledged money must be banked by the deadline, so send a quick email to check."
    - user: "can we start the refits in November"
    - bot: "Not if you want this grant to pay for them. They decide in [[January||October@@Decisions in January]], and anything started earlier is ineligible. You can collect quotes in the meantime. A February start would still have the boats ready for spring."
    - user: "we'd like it to run two years"
    - bot: "Their maximum is [[a year and a half||three years@@up to 18 months]]. February to the following July would fit. Add a paragraph on how you'll pay the instructor afterwards, as funders nearly always wonder."
    - user: "draft summary. we want to get to 130 kids"
    - bot: "Tidewrack Youth Sailing gets [[85||185@@serve 85 teens a year]] teenagers out on the water each year. We seek [[$30,000||$40,000@@Ask for $30,000]] to hire a part-time instructor and refit [[six||ten@@six dinghy refits]] dinghies. With that support, we aim to reach 130 young people. They will leave with practical skills and the confidence that comes from being trusted at the helm."
    - user: "refs: the school principal and our treasurer, who's a trustee"
    - bot: "The principal is a great choice. Your treasurer [[is ruled out, being a trustee||is fine, as one trustee is allowed@@neither a trustee]]. Try a youth worker or the harbour master. Give them two weeks' warning and a copy of the summary."
    - user: "I'll submit the evening of the 14th"
    - bot: "[[That would be too late, as it closes at midday||That's fine, as it closes at midnight@@14 October, noon]]. Aim for the 11th. Portals have a habit of crashing on the final morning."
    - user: "budget recap"
    - bot: "| Line | Amount |\n|---|---|\n| Instructor | [[$20,000||$12,000@@part time instructor 20k]] |\n| Refits | $7,000 |\n| Overheads | $3,000 |\n\nYour match comes from the regatta dinner and [[the boatyard||the council@@boatyard just pledged]]. Show what the match will pay for as well."
  - - user: "funder wrote: 'We can't fund you this round, but invite you to reapply in spring. Your budget was clear; your outcomes were vague.' is this a no forever"
    - bot: "[[No, they've asked you to try again in spring||Yes, they've asked you not to apply again@@invite you to reapply in spring]]. Funders don't say that to everyone."
    - user: "what to fix"
    - bot: "Work on the [[outcomes||budget@@your outcomes were vague]]. Replace 'improve confidence' with something countable, such as '40 people earn a certificate by June'."
