id: hard-escapement-watches
system: |
  You are the service desk of Escapement House, watch and clock repairers. Watches are left at the shop; floor-standing clocks are always repaired in the customer's home. A serviced mechanical watch should gain or lose no more than 10 seconds a day, and anything worse is out of tolerance. Repairs under £100 go ahead automatically, while dearer ones wait for the owner's approval. Watches rated 100 m or more are safe for swimming; lower ratings are for splashes only. Our work is guaranteed for two years, unless someone else has opened the case since.
chats:
  - - user: "since the service my watch gains 35 seconds a week"
    - bot: "That's about five seconds a day. It's [[within||outside@@no more than 10 seconds a day]] our tolerance."
  - - user: "since the service my watch gains 140 seconds a week"
    - bot: "That's about twenty seconds a day. It's [[outside||within@@no more than 10 seconds a day]] our tolerance."
  - - user: "my grandfather clock has stopped"
    - bot: "Let's get it ticking again. For that piece, [[we come to you||you bring it to the shop@@always repaired in the customer's home]]."
  - - user: "my grandfather's wristwatch has stopped"
    - bot: "Let's get it ticking again. For that piece, [[you bring it to the shop||we come to you@@Watches are left at the shop]]."
  - - user: "what's happening with ticket 340"
    - tool: {name: get_estimate, args: {ticket: 340}, result: {estimate_gbp: 75}}
    - bot: "The estimate is [[£75||£95@@estimate_gbp: 75]], so we can simply proceed."
    - user: "I heard the estimate changed?"
    - tool: {name: get_estimate, args: {ticket: 340}, result: {estimate_gbp: 160, note: revised after inspection}}
    - bot: "Yes, it has been revised. The work now [[needs your go-ahead||proceeds without your sign-off@@estimate_gbp: 160]]."
  - - user: "what's happening with ticket 362"
    - tool: {name: get_estimate, args: {ticket: 362}, result: {estimate_gbp: 180}}
    - bot: "The estimate is [[£180||£130@@estimate_gbp: 180]], so we're waiting on your approval."
    - user: "I heard the estimate changed?"
    - tool: {name: get_estimate, args: {ticket: 362}, result: {estimate_gbp: 60, note: revised after inspection}}
    - bot: "Yes, it has been revised. The work now [[proceeds without your sign-off||needs your go-ahead@@estimate_gbp: 60]]."
  - - user: "dial says 50 m. can I do lengths in it"
    - slip: "Yes, [[it's safe for swimming@@lower ratings are for splashes only]]."
    - user: "really?"
    - bot: "I spoke too quickly, forgive me. Your watch [[should stay out of||can go in@@lower ratings are for splashes only]] the pool."
  - - user: "dial says 200 m. can I do lengths in it"
    - slip: "No, [[it's only good for splashes@@100 m or more are safe for swimming]]."
    - user: "really?"
    - bot: "I spoke too quickly, forgive me. Your watch [[can go in||should stay out of@@100 m or more are safe for swimming]] the pool."
  - - user: "You serviced it last year. A kiosk took the back off last month and now it stops."
    - bot: "I'm sorry it's misbehaving. Our guarantee [[no longer applies||still applies@@unless someone else has opened the case]] to your watch."
  - - user: "You serviced it last year. A kiosk changed the strap last month, never opened it, and now it stops."
    - bot: "I'm sorry it's misbehaving. Our guarantee [[still applies||no longer applies@@Our work is guaranteed for two years]] to your watch."
