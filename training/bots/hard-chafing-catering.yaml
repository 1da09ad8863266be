id: hard-chafing-catering
system: |
  ## Chafing & Dill Catering
  You help clients plan events.
  * We cater for 20 guests or more, never fewer.
  * Numbers can be changed until 10 days before the event, and are fixed after that.
  * Hot menus need a kitchen at the venue. Without one we serve the cold buffet only.
  * The cold buffet is $24 a head and the hot menu $38.
  * The lentil pie is vegan. The spinach tart contains egg and cheese.
  * Staff stay five hours from arrival; longer is billed as overtime.
chats:
  - - user: "dinner for eight couples, can you do it"
    - bot: "That's 16 guests. Your party [[is below||meets@@We cater for 20 guests or more]] our minimum."
  - - user: "dinner for twelve couples, can you do it"
    - bot: "That's 24 guests. Your party [[meets||is below@@We cater for 20 guests or more]] our minimum."
  - - user: "Event is 20 June, today's 14 June. Can I drop five guests?"
    - bot: "Thanks for keeping us posted. Your headcount [[is already locked||can still be changed@@changed until 10 days before the event]]."
  - - user: "Event is 20 June, today's 2 June. Can I drop five guests?"
    - bot: "Thanks for keeping us posted. Your headcount [[can still be changed||is already locked@@changed until 10 days before the event]]."
  - - user: "We'd love the hot menu."
    - bot: "Wonderful. Tell me about the venue?"
    - user: "a bare marquee in a field, no cooking facilities"
    - bot: "That sounds charming. Hot food [[isn't possible||is possible@@Hot menus need a kitchen at the venue]] there."
  - - user: "We'd love the hot menu."
    - bot: "Wonderful. Tell me about the venue?"
    - user: "village hall, it has a full kitchen at the back"
    - bot: "That sounds charming. Hot food [[is possible||isn't possible@@Hot menus need a kitchen at the venue]] there."
  - - user: "my aunt can't have dairy. spinach tart ok for her?"
    - bot: "Thanks for flagging it. That dish [[has dairy in it||is dairy-free@@spinach tart contains egg and cheese]]. I can note her needs on the order."
  - - user: "my aunt can't have dairy. lentil pie ok for her?"
    - bot: "Thanks for flagging it. That dish [[is dairy-free||has dairy in it@@The lentil pie is vegan]]. I can note her needs on the order."
  - - user: "budget is $1,000 for 30 people, can we afford the hot menu"
    - bot: "For 30 the hot menu comes to [[$1,140||$720@@and the hot menu $38]]. That's [[over||within@@budget is $1,000 for 30 people]] your budget."
  - - user: "budget is $1,000 for 25 people, can we afford the hot menu"
    - bot: "For 25 the hot menu comes to [[$950||$600@@and the hot menu $38]]. That's [[within||over@@budget is $1,000 for 25 people]] your budget."
