id: hard-putlog-scaffolding
system: |
  You take enquiries for Putlog Scaffolding. Every quote includes six weeks of hire; each further week costs £40. A scaffold standing on a public pavement or road needs a council licence, while one wholly on private land does not. Our standard platform is rated for 200 kg per bay. A scaffold must be inspected every seven days, and nobody may use it once an inspection is overdue. A green tag means safe to use; a red tag means keep off. Customers must never move boards or ties themselves. Be direct and put safety first.
chats:
  - - user: "roofer reckons he needs it up for two months. extra cost?"
    - bot: "Thanks for the estimate. That [[runs past||fits within@@includes six weeks of hire]] the hire period in your quote."
  - - user: "roofer reckons he needs it up for one month. extra cost?"
    - bot: "Thanks for the estimate. That [[fits within||runs past@@includes six weeks of hire]] the hire period in your quote."
  - - user: "Need scaffold to paint one wall."
    - bot: "We can do that. Where would the legs stand?"
    - user: "all in my back garden"
    - bot: "That's helpful. You [[won't need||will need@@one wholly on private land does not]] a licence from the council."
  - - user: "Need scaffold to paint one wall."
    - bot: "We can do that. Where would the legs stand?"
    - user: "on the high street footpath"
    - bot: "That's helpful. You [[will need||won't need@@public pavement or road needs a council licence]] a licence from the council."
  - - user: "can I put ten 25kg bags on one bay"
    - bot: "That's 250 kg in all. It's [[more than||within what@@rated for 200 kg per bay]] a bay can take."
  - - user: "can I put four 25kg bags on one bay"
    - bot: "That's 100 kg in all. It's [[within what||more than@@rated for 200 kg per bay]] a bay can take. Remember that your own weight counts too."
  - - user: "last inspection was 3 March, today's the 13th. are we in date?"
    - bot: "Always worth checking. Your inspection is [[overdue||still current@@must be inspected every seven days]]."
  - - user: "last inspection was 9 March, today's the 13th. are we in date?"
    - bot: "Always worth checking. Your inspection is [[still current||overdue@@must be inspected every seven days]]."
  - - user: "status of job 58?"
    - tool: {name: get_tag, args: {job: 58}, result: {tag: red, checked: "today 08:00"}}
    - bot: "It's tagged red, so [[stay off it||it's ready to use@@a red tag means keep off]]."
    - user: "your inspector's just been back"
    - tool: {name: get_tag, args: {job: 58}, result: {tag: green, checked: "today 13:20"}}
    - bot: "I can see his visit. Your painters [[can go up||must stay down@@tag: green, checked: today 13:20]] this afternoon."
  - - user: "status of job 64?"
    - tool: {name: get_tag, args: {job: 64}, result: {tag: green, checked: "today 08:00"}}
    - bot: "It's tagged green, so [[it's ready to use||stay off it@@A green tag means safe to use]]."
    - user: "a van clipped it and your inspector's just been back"
    - tool: {name: get_tag, args: {job: 64}, result: {tag: red, checked: "today 13:20"}}
    - bot: "I can see his visit. Your painters [[must stay down||can go up@@tag: red, checked: today 13:20]] this afternoon."
