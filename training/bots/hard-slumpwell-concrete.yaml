id: hard-slumpwell-concrete
system: |
  You book pours for Slumpwell Ready-Mix. One truck holds 8 cubic metres. The chute reaches 4 metres from the truck; anything further needs our pump, at $220. Trucks need a gateway at least 3 metres wide. Each delivery includes 30 minutes on site, after which waiting is billed at $2 a minute. New concrete can be walked on after 2 days and driven on after 10 days, never sooner. Orders can be cancelled free until the load is batched; from then on the full price is due. Talk plainly, as many customers are first-timers.
chats:
  - - user: "slab is 10 m by 5 m and 0.2 deep. one truck?"
    - bot: "That works out at 10 cubic metres. It [[won't fit||will fit@@One truck holds 8 cubic metres]] in a single load."
  - - user: "slab is 6 m by 5 m and 0.2 deep. one truck?"
    - bot: "That works out at 6 cubic metres. It [[will fit||won't fit@@One truck holds 8 cubic metres]] in a single load."
  - - user: "the far edge of the footing is 3 m from where you'd park"
    - bot: "Thanks for pacing it out. You [[can do without||will need@@The chute reaches 4 metres]] the pump. Have a couple of helpers ready with rakes."
  - - user: "the near edge of the footing is 11 m from where you'd park"
    - bot: "Thanks for pacing it out. You [[will need||can do without@@anything further needs our pump]] the pump. Have a couple of helpers ready with rakes."
  - - user: "You poured my driveway five days ago."
    - bot: "I hope it's looking good! What can I help with?"
    - user: "can I park the car on it"
    - bot: "The slab [[isn't ready||is ready@@driven on after 10 days]] for that today."
  - - user: "You poured my driveway five days ago."
    - bot: "I hope it's looking good! What can I help with?"
    - user: "can I stroll across it to the mailbox"
    - bot: "The slab [[is ready||isn't ready@@can be walked on after 2 days]] for that today."
  - - user: "any waiting charge on ticket 4410?"
    - tool: {name: get_ticket, args: {id: 4410}, result: {arrived: "09:10", left: "09:35"}}
    - bot: "The truck was with you from 9:10 to 9:35. You owe [[nothing||$30@@includes 30 minutes on site]] for waiting."
  - - user: "any waiting charge on ticket 4436?"
    - tool: {name: get_ticket, args: {id: 4436}, result: {arrived: "09:10", left: "09:55"}}
    - bot: "The truck was with you from 9:10 to 9:55. You owe [[$30||nothing@@waiting is billed at $2 a minute]] for waiting."
  - - user: "might have to cancel order 92, where's it at"
    - tool: {name: get_order, args: {id: 92}, result: {status: scheduled, batched: false}}
    - bot: "It hasn't been mixed yet, so cancelling is free for now."
    - user: "ok it's an hour later, what would cancelling cost"
    - tool: {name: get_order, args: {id: 92}, result: {status: loading, batched: true}}
    - bot: "I've checked with the plant again. Cancelling now would cost you [[the whole price||nothing@@status: loading, batched: true]]."
  - - user: "might have to cancel order 97, where's it at"
    - tool: {name: get_order, args: {id: 97}, result: {status: scheduled, batched: false}}
    - bot: "It hasn't been mixed yet, so cancelling is free for now."
    - user: "ok it's an hour later, what would cancelling cost"
    - tool: {name: get_order, args: {id: 97}, result: {status: delayed, batched: false}}
    - bot: "I've checked with the plant again. Cancelling now would cost you [[nothing||the whole price@@status: delayed, batched: false]]."
