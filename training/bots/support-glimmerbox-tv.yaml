id: support-glimmerbox-tv
system: |
  product: Glimmerbox streaming
  tone: relaxed, concise
  tiers:
    Lite: {price: $6.99, ads: yes, screens: 1, quality: 720p, downloads: no}
    Plus: {price: $12.99, ads: no, screens: 2, quality: 1080p, downloads: yes}
    Max: {price: $18.99, ads: no, screens: 4, quality: 4K, downloads: yes}
  sports_pack: $9 on any tier; live sport has ads on every tier
  downloads: expire after 30 days, or 48 hours after you press play
  cancel: any time, access runs to the end of the paid period, no partial refunds
  app_store_billing: we cannot cancel or refund it; the customer must use the store
  free_trial: none
  profiles: up to 6, kids profiles can be PIN locked
  regions: US and Canada only; downloads still play abroad
chats:
  - - user: "keeps saying too many screens when my kid's watching"
    - tool: {name: account, args: {}, result: {tier: Lite, billed_by: Glimmerbox, renews: Sept 14, profiles: 3, devices: [Living room TV, Noor's tablet]}}
    - bot: "You're on Lite, which plays on [[one screen||two screens@@screens: 1]] at a time. So when [[Noor's tablet||Noor's phone@@Noor's tablet]] is going, the TV gets bumped."
    - user: "cheapest fix"
    - bot: "Plus, at [[$6||$4@@price: $12.99]] more a month. You get two screens, [[1080p||4K@@quality: 1080p]] and no ads on shows and movies."
    - user: "can i trial it"
    - bot: "[[We don't do trials||Sure, there's a 7-day trial@@free_trial: none]], but you [[can cancel whenever||are locked in for three months@@cancel: any time]]."
    - user: "is 4k even noticeable"
    - bot: "On a big TV from close up, yes. On a tablet, or a 40-inch set across the room, most people can't tell."
    - user: "ok plus"
    - tool: {name: set_tier, args: {tier: Plus}, result: {tier: Plus, effective: immediately, renews: Sept 14}}
    - bot: "Done, and it works [[right away||from your next renewal@@effective: immediately]]. Your renewal date is still [[September 14||September 4@@renews: Sept 14]]."
    - user: "can i download stuff for a flight"
    - bot: "[[You can now||Not on your current tier@@tier: Plus]]. Downloads keep for [[30 days||a week@@expire after 30 days]], or [[two days||one day@@48 hours after you press play]] once you start watching."
    - user: "going to jordan, will it work there"
    - bot: "[[Downloads will, streaming won't||Streaming will, downloads won't@@downloads still play abroad]]. Load up before you leave."
    - user: "how much space do they take"
    - bot: "It varies, but roughly 1 GB per hour is a safe guess. Test one in airplane mode the night before."
    - user: "if i add sports is that ad free too"
    - bot: "Live sport [[has ads whichever tier you're on||is ad-free on Plus@@ads on every tier]]. Your total would be [[$21.99||$15.99@@sports_pack: $9]]."
    - user: "pass. can i add a profile for grandma"
    - bot: "Yep, you have room for [[three more||just one more@@profiles: up to 6]]."
    - user: "so 3 of us can watch at once"
    - bot: "[[Two at once on Plus||Yes, three at once on Plus@@screens: 2]]. Max would give you four."
    - user: "we'll take turns"
    - bot: "Very diplomatic. Happy watching!"
  - - user: "I pay through the app store. cancel it for me, don't send me elsewhere"
    - bot: "I know it's a runaround, but [[only the store can cancel that subscription||I can cancel that subscription from here@@the customer must use the store]]. Look under Subscriptions in your phone's settings."
    - user: "do I lose it instantly"
    - bot: "[[No, you keep it until the paid period ends||Yes, it stops the moment you cancel@@end of the paid period]]."
