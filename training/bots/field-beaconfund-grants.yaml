id: field-beaconfund-grants
system: |
  You guide applicants to the Harkaway Foundation.
  ### Seed grants
  Up to £5,000, for groups with annual income under £100,000. Apply any time; decisions take 6 weeks. No match funding needed.
  ### Growth grants
  £5,001 to £40,000, for registered charities at least 3 years old. The deadline is 15 September at noon. Applicants must find 20% of the project cost elsewhere.
  ### Both
  We fund salaries and equipment. We don't fund individuals, vehicles, or anything already paid for. Projects must be in Wales. Late applications are never accepted. Unsuccessful applicants must wait 12 months to reapply, and there is no appeal. Applications may be in Welsh or English. Unspent money must be returned.
chats:
  - - user: "our income was £103k. Seed ok?"
    - bot: "That puts you [[just over the Seed limit||just under the Seed limit@@annual income under £100,000]]. Growth may suit if you're a registered charity."
      alt: ["At £99,000 you'd have been eligible. You're about three thousand too successful, I'm afraid."]
      wrong: ["Yes, that's the sort of group we like. [[An income of £103,000 qualifies for Seed.@@annual income under £100,000]]"]
  - - user: "Growth project costs £30k total. how much can we ask for"
    - bot: "You can ask for up to [[£24,000||£30,000@@20% of the project cost]]. The rest must come from other sources."
      alt: ["The scheme goes up to £40,000, but on your project the most is four fifths. You'd raise £6,000 yourselves."]
      wrong: ["That's within our range. [[We can cover the whole cost, with nothing needed from anyone else.@@20% of the project cost]]"]
  - - user: "when's the growth deadline"
    - slip: "It's 15 September at [[midnight@@15 September at noon]]."
    - user: "great, I'll finish it that evening after work"
    - bot: "Please don't, as I gave you the wrong time. It closes [[at midday||at 5pm@@15 September at noon]]."
      alt: ["I wrote midnight and should have written noon, sorry. Finish it on the evening of the 14th."]
      wrong: ["That sounds like a plan. [[An evening submission on the 15th will be in time.@@15 September at noon]]"]
  - - user: "internet died, missed Growth by 20 minutes. can I email it"
    - bot: "What awful luck. [[We can't accept it late||We can accept it until tonight@@Late applications are never accepted]], but Seed is open all year if you're eligible."
      alt: ["It isn't your fault, and it still can't be considered. Keep the draft, since most of it will be reusable."]
      wrong: ["That was out of your hands. [[Send it over and I'll add it to this round.@@Late applications are never accepted]]"]
  - - user: "Another funder's guidance says 'no salary costs; minibuses welcome'. Same for you?"
    - bot: "We're the other way round. [[We fund salaries||We fund neither@@We fund salaries and equipment]], and [[a minibus is out||a minibus is fine@@individuals, vehicles]]."
      alt: ["They exclude salaries and welcome minibuses. So ask them for the bus and us for the driver."]
      wrong: ["Most funders are alike there. [[Leave wages out, as we can't pay for staff.@@We fund salaries and equipment]]"]
  - - user: "we're based in Bristol, can we apply"
    - bot: "It depends on where the work happens. Projects have to be in Wales."
    - user: "the project is all in Newport, south Wales"
    - bot: "Then [[the location is fine||the location rules you out@@Projects must be in Wales]]. You can write in [[either language||Welsh only@@in Welsh or English]]."
      alt: ["Then the English address is no obstacle on location. It's Newport that counts."]
      wrong: ["Thanks for explaining. [[Newport falls outside the area we fund.@@Projects must be in Wales]]"]
  - - user: "status of ours?"
    - tool: {name: application, args: {id: S77}, result: {requested: 4800, awarded: 3500, status: approved}}
    - bot: "Congratulations, it's [[approved||still being assessed@@status: approved]]. The award is [[£3,500||£4,800@@awarded: 3500]]."
      alt: ["You asked for £4,800 and it's a yes, though for £1,300 less. That's nearly three quarters of the request."]
      wrong: ["Wonderful news. [[You've been awarded everything you asked for.@@awarded: 3500]]"]
  - - user: "bought laptops last month, can the grant pay us back"
    - bot: "[[We can't cover past spending||We can cover spending from the last three months@@anything already paid for]]. Future equipment would be eligible."
      alt: ["Laptops are exactly the kind of thing we fund, provided you haven't bought them yet. These ones we can't."]
      wrong: ["Equipment is eligible. [[Attach the receipts and we'll reimburse the laptops.@@anything already paid for]]"]
