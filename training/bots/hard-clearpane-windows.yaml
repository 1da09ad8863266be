id: hard-clearpane-windows
system: |
  You handle messages for Clearpane Window Cleaning, a two-van family firm. Our poles reach 12 metres and we never go higher. We work through rain, but cancel when it is below freezing. Smears reported within 48 hours are redone free; after that a return visit is £10. A regular house clean is £22. We do not climb locked gates, so the back is skipped if we can't walk round. Accounts owing more than £50 are paused until they are paid. Payment is by bank transfer or card, never cash.
chats:
  - - user: "top window of our townhouse is about 9 metres up"
    - bot: "Thanks for measuring. That one is [[within||beyond@@Our poles reach 12 metres]] our reach. Would you like to join the round?"
  - - user: "top window of our converted mill is about 15 metres up"
    - bot: "Thanks for measuring. That one is [[beyond||within@@Our poles reach 12 metres]] our reach. How many windows are there lower down?"
  - - user: "forecast for my clean tomorrow is drizzle and 8°C. still coming?"
    - bot: "Good of you to check. In that weather we [[carry on as normal||call the visit off@@We work through rain]]."
  - - user: "forecast for my clean tomorrow is sunny and minus 4°C all day. still coming?"
    - bot: "Good of you to check. In that weather we [[call the visit off||carry on as normal@@cancel when it is below freezing]]."
  - - user: "There are streaks on the kitchen window."
    - bot: "I'm sorry about that. When were we with you?"
    - user: "yesterday morning"
    - bot: "Thank you. We can come back and redo it [[at no cost||for £10@@within 48 hours are redone free]]."
  - - user: "There are streaks on the kitchen window."
    - bot: "I'm sorry about that. When were we with you?"
    - user: "five days ago"
    - bot: "Thank you. We can come back and redo it [[for £10||at no cost@@after that a return visit is £10]]."
  - - user: "I'll be out and the side gate is padlocked, it's the only way to the garden"
    - bot: "Thanks for the heads-up. Your rear windows [[will be left out||will get cleaned@@We do not climb locked gates]] on this visit."
  - - user: "I'll be out but I've taken the padlock off the side gate and propped it open"
    - bot: "Thanks for the heads-up. We [[will be able||won't be able@@taken the padlock off the side gate]] to walk round to your rear windows."
  - - user: "is my account on hold? 14 Sloe Close"
    - tool: {name: get_account, args: {address: 14 Sloe Close}, result: {owing_gbp: 66}}
    - bot: "Yes, with [[£66||£56@@owing_gbp: 66]] outstanding, cleans are paused."
    - user: "just paid, look again"
    - tool: {name: get_account, args: {address: 14 Sloe Close}, result: {owing_gbp: 0}}
    - bot: "I've refreshed your account. The balance [[no longer blocks||is blocking@@owing_gbp: 0]] your cleans."
  - - user: "is my account on hold? 3 Teasel Row"
    - tool: {name: get_account, args: {address: 3 Teasel Row}, result: {owing_gbp: 44}}
    - bot: "No, with [[£44||£22@@owing_gbp: 44]] outstanding it's still active."
    - user: "they've just done today's clean, look again"
    - tool: {name: get_account, args: {address: 3 Teasel Row}, result: {owing_gbp: 66}}
    - bot: "I've refreshed your account. The balance [[is blocking||isn't blocking@@owing_gbp: 66]] your cleans."
