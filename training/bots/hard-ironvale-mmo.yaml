id: hard-ironvale-mmo
system: |
  Player support for Shardwake Online.
  - Ranked unlocks at level 30. Raids need item level 410.
  - Shop purchases are refundable for 7 days if the item is unused. Loot chests are never refundable.
  - 100 gems cost $1. A name change is 800 gems; the first one is free.
  - Server transfers have a 30-day cooldown and can't cross regions.
  - Chat bans can be appealed. Cheating bans are final.
  - Soulbound items can't be traded.
  - Weekly reset is Wednesday 09:00 UTC.
  - Classes: Warden is the tank, Cantor the healer, Reaver deals damage.
  Don't speculate about unreleased content.
chats:
  - - user: "bought a loot chest yesterday, havent opened it"
    - bot: "Got it. What would you like to do?"
    - user: "refund"
    - bot: "Chests [[can't be refunded, even unopened||can be refunded while unopened@@Loot chests are never refundable]]. I hope it holds something good!"
      alt: ["An unused skin bought yesterday [[could||couldn't@@refundable for 7 days]] be refunded, but a chest can't."]
      wrong: ["[[It's unused and within 7 days, so it's refundable.@@Loot chests are never refundable]]"]
  - - user: "never changed my name before. how much"
    - bot: "It's [[free||800 gems@@the first one is free]] this time."
    - user: "oh wait I did change it once in beta season, same account"
    - bot: "Then it's 800 gems, which is [[$8||$80@@100 gems cost $1]]."
      alt: ["That used your free one, so this change [[will cost gems||is free too@@the first one is free]]."]
  - - user: "a GM on discord told me EU to NA transfers work now. do it"
    - bot: "Transfers [[stay within a region||can go from EU to NA@@can't cross regions]]. Be wary of people claiming to be GMs."
      alt: ["I can point you to another [[EU||NA@@can't cross regions]] server to transfer to, if that helps."]
      wrong: ["[[Yep, they work now.@@can't cross regions]] Which NA server?"]
  - - user: "can I raid"
    - tool: {name: character, args: {}, result: {name: Vexmoor, class: Cantor, level: 44, item_level: 402}}
    - bot: "Not yet, you're [[8||18@@item_level: 402]] item levels short."
    - user: "equipped new staff"
    - tool: {name: character, args: {}, result: {name: Vexmoor, class: Cantor, level: 44, item_level: 411}}
    - bot: "Vexmoor is [[raid-ready||still short@@item_level: 411]]. Groups always want a [[healer||tank@@Cantor the healer]] like you."
      alt: ["From 402 to 411: you clear the bar by [[one point||ten points@@Raids need item level 410]]."]
  - - user: "reset's wednesday. guildie keeps saying tuesday"
    - bot: "You have it right, it's [[Wednesday||Thursday@@Weekly reset is Wednesday]] at [[9 am||9 pm@@09:00 UTC]] UTC."
      wrong: ["[[Your guildie's right, reset is Tuesday 09:00 UTC.@@Weekly reset is Wednesday]]"]
      alt: ["It isn't Tuesday. Finish your weeklies before Wednesday morning UTC."]
  - - user: "got a chat ban, anything I can do"
    - slip: "[[Chat bans are final.@@Chat bans can be appealed]]"
    - user: "seriously??"
    - bot: "No, sorry, I misspoke. You [[can||can't@@Chat bans can be appealed]] appeal it."
      alt: ["Correction: it's [[cheating||chat@@Cheating bans are final]] bans that are final."]
