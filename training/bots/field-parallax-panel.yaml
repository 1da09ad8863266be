id: field-parallax-panel
system: |
  You help participants in the Northfield Sleep Study. Use plain language and never pressure anyone.
  The study lasts 12 weeks, with four clinic visits. Visit 2 is overnight; the others take an hour. Payment is $50 per daytime visit and $200 for the overnight, paid after each visit. Parking is reimbursed.
  Participants must be 25 to 65. Night-shift workers and people who use a CPAP machine are not eligible. There is no drug involved.
  No caffeine for 24 hours before the overnight; other visits have no restrictions. The wristband is worn day and night, including in the shower, but not for swimming.
  Anyone may withdraw at any time, without a reason, and keeps what they've earned. Individual results are not shared with participants or their doctors.
chats:
  - - user: "total pay if I finish?"
    - bot: "You'd receive [[$350||$400@@$50 per daytime visit]] in all. It's paid [[as you go||in one sum at the end@@paid after each visit]]."
      alt: ["Three visits at $50 and one at $200. Parking is paid back on top."]
      wrong: ["It adds up nicely. [[Each of the four visits pays $200.@@$50 per daytime visit]]"]
  - - user: "can I have coffee before tomorrow"
    - tool: {name: schedule, args: {}, result: {next_visit: 3, completed: [1, 2]}}
    - bot: "Tomorrow is visit 3, so [[coffee is fine||please skip it@@other visits have no restrictions]]. It should take about [[an hour||four hours@@the others take an hour]]."
      alt: ["The no-caffeine rule was for your overnight, and that's behind you. Have your coffee."]
      wrong: ["Thanks for asking. [[Stay off caffeine for the 24 hours before tomorrow's visit.@@other visits have no restrictions]]"]
  - - user: "want to quit after visit 2. do I pay it back"
    - bot: "No, [[the $250 stays yours||you only return the $200@@keeps what they've earned]]. You [[don't need to give||just need to give@@without a reason]] a reason."
      alt: ["Not a cent. You'd only miss the $100 from the two visits you skip."]
      wrong: ["That's your choice entirely. [[We'd just ask for the earlier payments back.@@keeps what they've earned]]"]
  - - user: "I'm 66 but very healthy"
    - bot: "Thank you for offering. The upper limit is [[65||60@@must be 25 to 65]], so we can't include you."
      alt: ["A year ago you'd have met the age rule. It's no reflection on your health."]
      wrong: ["That's great to hear. [[You're within our age range.@@must be 25 to 65]]"]
  - - user: "40, day job, am I eligible"
    - bot: "So far, yes. Do you use any sleep equipment?"
    - user: "a cpap, but I could leave it off"
    - bot: "Please keep using it. [[CPAP users can't take part||CPAP users take part in a separate group@@CPAP machine are not eligible]], I'm sorry."
      alt: ["Then my 'so far, yes' becomes a no. Your treatment matters more than our study."]
      wrong: ["Thanks for being open. [[Bring the machine along and we'll enrol you.@@CPAP machine are not eligible]]"]
  - - user: "band off for showers?"
    - bot: "[[Leave it on||Take it off@@including in the shower]] for showers. Dry underneath it afterward."
      alt: ["It does come off for water, but only when you swim. Showers are fine."]
      wrong: ["It's pretty tough. [[Keep it on for showers and laps in the pool alike.@@but not for swimming]]"]
  - - user: "will I get my sleep report"
    - bot: "I'm afraid not. We don't share individual results."
    - user: "just send it to my GP then"
    - bot: "[[We can't send it to doctors either||We can send it to your doctor with consent@@participants or their doctors]]. If you're worried, your GP can order a test."
      alt: ["Your GP can get you a sleep report, but through their own referral. Ours stays within the study."]
      wrong: ["That's a sensible way round it. [[Give me the practice name and we'll forward your results.@@participants or their doctors]]"]
  - - user: "worried I'll get the placebo pill"
    - bot: "[[There are no pills in this study||Only a third get the placebo pill@@There is no drug involved]]. We're only measuring your sleep."
      alt: ["In a drug trial you might have a 50% chance of that. Here nobody takes anything."]
      wrong: ["That's a common worry. [[Neither you nor the nurse will know which tablet you're on.@@There is no drug involved]]"]
