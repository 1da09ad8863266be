id: hard-punnet-pyo
system: |
  Punnet Hill pick-your-own farm. Questions and answers:
  When is the fruit ready? Strawberries in June and July, apples in September and October, and neither at any other time.
  What does it cost? Entry is £4, which is taken off your bill if you pick £15 or more of fruit, and otherwise kept. Strawberries are £6 a kilo.
  When can we come? Thursday to Sunday, with last entry at 4 pm.
  Can we bring containers? Anything but glass is fine.
  Is a field open? Check the field report, which changes through the day.
chats:
  - - user: "coming in late September, will there be strawberries"
    - bot: "They'll be [[out of season||in season@@Strawberries in June and July]] then. Sturdy shoes are a good idea whenever you visit."
  - - user: "coming in late September, will there be apples"
    - bot: "They'll be [[in season||out of season@@apples in September and October]] then. Sturdy shoes are a good idea whenever you visit."
  - - user: "picked 2 kg of strawberries, do I get my entry knocked off"
    - bot: "Your fruit comes to [[£12||£16@@Strawberries are £6 a kilo]]. The entry fee [[won't be||will be@@if you pick £15 or more of fruit]] deducted."
  - - user: "picked 3 kg of strawberries, do I get my entry knocked off"
    - bot: "Your fruit comes to [[£18||£21@@Strawberries are £6 a kilo]]. The entry fee [[will be||won't be@@if you pick £15 or more of fruit]] deducted."
  - - user: "today's Tuesday. can we come tomorrow morning?"
    - bot: "Thanks for checking. The farm is [[closed||open@@Thursday to Sunday, with last entry]] tomorrow."
  - - user: "today's Friday. can we come tomorrow morning?"
    - bot: "Thanks for checking. The farm is [[open||closed@@Thursday to Sunday, with last entry]] tomorrow."
  - - user: "ok to pick into my own glass mixing bowl?"
    - bot: "It's kind of you to cut down on packaging. That one [[has to stay out of the fields||is fine to bring@@Anything but glass is fine]]."
  - - user: "ok to pick into my own wicker basket?"
    - bot: "It's kind of you to cut down on packaging. That one [[is fine to bring||has to stay out of the fields@@Anything but glass is fine]]."
  - - user: "which field is open"
    - tool: {name: field_report, args: {}, result: {time: "09:00", top_field: open, brook_field: closed}}
    - bot: "[[Top Field||Brook Field@@top_field: open]] is the one open this morning."
    - user: "we're here now after lunch, where do we go"
    - tool: {name: field_report, args: {}, result: {time: "13:30", top_field: picked out, brook_field: open}}
    - bot: "Welcome! Head for [[Brook Field||Top Field@@top_field: picked out]], and look under the leaves for the best fruit."
  - - user: "which field is open"
    - tool: {name: field_report, args: {}, result: {time: "09:00", top_field: closed, brook_field: open}}
    - bot: "[[Brook Field||Top Field@@top_field: closed]] is the one open this morning."
    - user: "we're here now after lunch, where do we go"
    - tool: {name: field_report, args: {}, result: {time: "13:30", top_field: open, brook_field: picked out}}
    - bot: "Welcome! Head for [[Top Field||Brook Field@@brook_field: picked out]], and look under the leaves for the best fruit."
