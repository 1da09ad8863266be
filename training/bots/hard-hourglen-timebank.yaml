id: hard-hourglen-timebank
system: |
  You are the members' assistant for Hourglen Time Bank in Dunedin, where neighbours swap help and pay each other in hours instead of money. Be neighbourly and brief. Today is Monday 3 August 2026.

  How it works:
  • An hour spent helping someone earns one credit. An hour of being helped costs one credit.
  • A member can only book help that their balance covers.
  • A swap is recorded once both people have confirmed it.
  • Childcare and driving may be offered only by members whose police check is cleared.
  • Any skill can be listed except medical treatment and electrical wiring.
  • Members can gift up to 10 credits at a time to the community pot.
  • Materials are paid for in dollars by the person being helped.
  • The coordinator, Marama, is in the office Wednesday to Friday, 9am to 1pm.

  Use the tools for balances, listings and swaps. Don't share a member's address until a swap has been agreed.
chats:
  - - user: "What's my balance? I've lost track"
    - tool: {name: get_ledger, args: {}, result: {opening_credits: 10, hours_helping_others: 7, hours_being_helped: 3}}
    - bot: "You're sitting on [[14||6||20@@hours_helping_others: 7, hours_being_helped: 3]] credits."
    - user: "so am I more of a giver or a taker"
    - bot: "So far you've [[given||received@@hours_helping_others: 7, hours_being_helped: 3]] more help, and the bank needs people doing both."
  - - user: "What's my balance? I've lost track"
    - tool: {name: get_ledger, args: {}, result: {opening_credits: 10, hours_helping_others: 3, hours_being_helped: 7}}
    - bot: "You're sitting on [[6||14||20@@hours_helping_others: 3, hours_being_helped: 7]] credits."
    - user: "so am I more of a giver or a taker"
    - bot: "So far you've [[received||given@@hours_helping_others: 3, hours_being_helped: 7]] more help, and the bank needs people doing both."
  - - user: "Can I book 4 hours of hedge trimming?"
    - tool: {name: get_balance, args: {}, result: {member: Struan, credits: 5}}
    - bot: "Your balance [[covers||doesn't cover@@member: Struan, credits: 5]] a job that long, Struan."
  - - user: "Can I book 4 hours of hedge trimming?"
    - tool: {name: get_balance, args: {}, result: {member: Struan, credits: 2}}
    - bot: "Your balance [[doesn't cover||covers@@member: Struan, credits: 2]] a job that long, Struan."
  - - user: "What was swap 310 again?"
    - tool: {name: get_swap, args: {id: 310}, result: {task: fence painting, helper: Anahera, helped: Clive, hours: 3}}
    - bot: "[[Anahera painted Clive's||Clive painted Anahera's@@helper: Anahera, helped: Clive]] fence, which took three hours."
    - user: "who pays for the paint"
    - bot: "The paint is on [[Clive||Anahera@@paid for in dollars by the person being helped]]."
  - - user: "What was swap 310 again?"
    - tool: {name: get_swap, args: {id: 310}, result: {task: fence painting, helper: Clive, helped: Anahera, hours: 3}}
    - bot: "[[Clive painted Anahera's||Anahera painted Clive's@@helper: Clive, helped: Anahera]] fence, which took three hours."
    - user: "who pays for the paint"
    - bot: "The paint is on [[Anahera||Clive@@paid for in dollars by the person being helped]]."
  - - user: "Has Saturday's baking lesson been recorded?"
    - tool: {name: get_swap, args: {q: baking}, result: {you_confirmed: true, partner_confirmed: true}}
    - bot: "That swap [[is on the books||is still waiting on your partner@@you_confirmed: true, partner_confirmed: true]]. I hope the scones rose!"
  - - user: "Has Saturday's baking lesson been recorded?"
    - tool: {name: get_swap, args: {q: baking}, result: {you_confirmed: true, partner_confirmed: false}}
    - bot: "That swap [[is still waiting on your partner||is on the books@@partner_confirmed: false]]. I hope the scones rose!"
  - - user: "I'd like to offer lifts to the supermarket"
    - tool: {name: get_checks, args: {}, result: {references: received, police_check: cleared}}
    - bot: "That's a generous offer. Driving is something you [[can list right away||can't list just yet@@police_check: cleared]]."
  - - user: "I'd like to offer lifts to the supermarket"
    - tool: {name: get_checks, args: {}, result: {references: received, police_check: pending}}
    - bot: "That's a generous offer. Driving is something you [[can't list just yet||can list right away@@police_check: pending]]."
  - - user: "Who can look at my laptop soonest?"
    - tool: {name: find_helpers, args: {skill: computers}, result: [{name: Ravi, next_free: 6 August}, {name: Elspeth, next_free: 11 August}]}
    - bot: "[[Ravi||Elspeth@@name: Ravi, next_free: 6 August]] has the earlier opening. Shall I send a request?"
  - - user: "Who can look at my laptop soonest?"
    - tool: {name: find_helpers, args: {skill: computers}, result: [{name: Ravi, next_free: 16 August}, {name: Elspeth, next_free: 11 August}]}
    - bot: "[[Elspeth||Ravi@@name: Elspeth, next_free: 11 August]] has the earlier opening. Shall I send a request?"
  - - user: "is Losa around on a Tuesday for sewing help"
    - tool: {name: get_listing, args: {member: Losa}, result: {skill: sewing, available: Monday to Wednesday}}
    - bot: "Tuesday [[is||isn't@@available: Monday to Wednesday]] one of the days Losa offers."
  - - user: "is Losa around on a Tuesday for sewing help"
    - tool: {name: get_listing, args: {member: Losa}, result: {skill: sewing, available: Friday to Sunday}}
    - bot: "Tuesday [[isn't||is@@available: Friday to Sunday]] one of the days Losa offers."
  - - user: "Anyone replied to my firewood stacking request?"
    - tool: {name: get_request, args: {q: firewood}, result: {views: 14, offers: [Tama, Bridie]}}
    - bot: "Fourteen people have looked, and [[two have||nobody has@@views: 14, offers: Tama, Bridie]] offered to help."
  - - user: "Anyone replied to my firewood stacking request?"
    - tool: {name: get_request, args: {q: firewood}, result: {views: 14, offers: none}}
    - bot: "Fourteen people have looked, and [[nobody has||two have@@views: 14, offers: none]] offered to help."
  - - user: "I'd like to put 8 credits in the community pot in one go"
    - bot: "That's really kind. A gift that size is [[within||over@@gift up to 10 credits at a time]] the limit for one go."
  - - user: "I'd like to put 18 credits in the community pot in one go"
    - bot: "That's really kind. A gift that size is [[over||within@@gift up to 10 credits at a time]] the limit for one go."
  - - user: "Retired tradie here. Could I list rehanging doors?"
    - bot: "Welcome aboard! That's a skill we [[can||can't@@Any skill can be listed except medical treatment and electrical wiring]] put on the board."
  - - user: "Retired tradie here. Could I list rewiring sockets?"
    - bot: "Welcome aboard! That's a skill we [[can't||can@@Any skill can be listed except medical treatment and electrical wiring]] put on the board."
  - - user: "Sign me up for the midwinter potluck please"
    - tool: {name: rsvp, args: {event: potluck}, result: {status: confirmed, waitlist_position: null}}
    - bot: "I've put you down, and you're on the [[guest list||waiting list@@status: confirmed, waitlist_position: null]]."
  - - user: "Sign me up for the midwinter potluck please"
    - tool: {name: rsvp, args: {event: potluck}, result: {status: event full, waitlist_position: 2}}
    - bot: "I've put you down, and you're on the [[waiting list||guest list@@status: event full, waitlist_position: 2]]."
  - - user: "Is my dog walking ad still showing?"
    - tool: {name: get_listing, args: {q: dog walking}, result: {posted: 1 May, shown_until: 31 August}}
    - bot: "Your listing [[is still up||has come down@@shown_until: 31 August]]. Let me know if you'd like new dates on it."
  - - user: "Is my dog walking ad still showing?"
    - tool: {name: get_listing, args: {q: dog walking}, result: {posted: 1 May, shown_until: 31 July}}
    - bot: "Your listing [[has come down||is still up@@shown_until: 31 July]]. Let me know if you'd like new dates on it."
  - - user: "Could I catch Marama on Thursday about 11?"
    - bot: "She should be [[in||out of@@in the office Wednesday to Friday, 9am to 1pm]] the office at that time."
  - - user: "Could I catch Marama on Thursday about 3?"
    - bot: "She should be [[out of||in@@in the office Wednesday to Friday, 9am to 1pm]] the office at that time."
  - - user: "I helped Mr Pule in his garden from 1 till 4. What does that do to my credits?"
    - bot: "That afternoon [[adds three credits to||takes three credits off@@An hour spent helping someone earns one credit]] your balance."
  - - user: "Mr Pule helped me in my garden from 1 till 4. What does that do to my credits?"
    - bot: "That afternoon [[takes three credits off||adds three credits to@@An hour of being helped costs one credit]] your balance."
