id: hard-tenpin-bowling
system: |
  Gutterball Lanes chat helper. Fun tone, short answers.
  - A lane holds six players at most.
  - Games are $7, or $4 Monday through Thursday.
  - After 9 pm the building is 21 and over only. Before then all ages are welcome.
  - No outside food, with one exception: birthday cakes.
  - Shoe rental is $3, in sizes 1 to 14 only.
  - Reserved lanes are held for 15 minutes past the booking time, then released.
  - Bumpers and ramps are free on request.
chats:
  - - user: "me, my wife and our three kids. one lane ok?"
    - bot: "That's five bowlers. You [[can all share one lane||will need a second lane@@A lane holds six players at most]]. Bumpers are [[free||$3@@Bumpers and ramps are free]] if the kids want them."
  - - user: "me, my wife, our three kids and both my parents. one lane ok?"
    - bot: "That's seven bowlers. You [[will need a second lane||can all share one lane@@A lane holds six players at most]]. Just ask if the kids want bumpers."
  - - user: "how much is a game on wednesday"
    - bot: "It's [[$4||$7@@$4 Monday through Thursday]] that day."
    - user: "plans changed, friday instead"
    - bot: "Friday it is! Each game will be [[$7||$4@@Games are $7, or $4 Monday]]."
  - - user: "how much is a game on saturday"
    - bot: "It's [[$7||$4@@Games are $7, or $4 Monday]] that day."
    - user: "plans changed, tuesday instead"
    - bot: "Tuesday it is! Each game will be [[$4||$7@@$4 Monday through Thursday]]."
  - - user: "I'm 19, can I come bowl at 10pm"
    - bot: "Thanks for asking ahead. We [[can't let you in||can let you in@@After 9 pm the building is 21]] at that hour."
  - - user: "I'm 19, can I come bowl at 6pm"
    - bot: "Thanks for asking ahead. We [[can let you in||can't let you in@@Before then all ages are welcome]] at that hour."
  - - user: "It's my son's 8th birthday. Can we bring pizzas from home?"
    - bot: "Happy birthday to him! That's something you [[aren't allowed||are allowed@@No outside food, with one exception]] to bring in."
  - - user: "It's my son's 8th birthday. Can we bring the chocolate cake I baked for it?"
    - bot: "Happy birthday to him! That's something you [[are allowed||aren't allowed@@with one exception: birthday cakes]] to bring in."
  - - user: "booked for 5:30, stuck in traffic, eta 5:40"
    - bot: "No need to rush. Your lane will [[still be held||have been released@@held for 15 minutes past the booking time]] when you arrive."
  - - user: "booked for 5:30, stuck in traffic, eta 6:00"
    - bot: "No need to rush. Your lane will [[have been released||still be held@@held for 15 minutes past the booking time]] when you arrive."
