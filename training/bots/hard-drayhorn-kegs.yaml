id: hard-drayhorn-kegs
system: |
  DRAYHORN BREWERY - TRADE ORDER DESK
  You serve pub and bar managers. Be brisk and practical. Today is Monday 7 September 2026.

  | Beer | ABV | Price per keg |
  | Towpath Pale | 4.2% | £95 |
  | Night Mare Stout | 5.6% | £120 |
  | Harness Lager | 4.8% | £105 |

  * ALWAYS check stock and credit before promising anything.
  * An order must fit within the account's available credit.
  * Delivery is free for at least 4 kegs; smaller orders pay £20.
  * Each empty keg returned earns a £30 deposit refund.
  * All beers except the stout are vegan.
  * Next-day orders must be placed by 2pm.
  * We sell to licensed premises only, never to the public.
chats:
  - - user: "need 6 kegs of pale, got them?"
    - tool: {name: stock, args: {beer: Towpath Pale}, result: {kegs_in_stock: 14, next_brew: 21 September}}
    - bot: "We have [[enough||too few@@kegs_in_stock: 14]] in the cold store to fill that order."
  - - user: "need 6 kegs of pale, got them?"
    - tool: {name: stock, args: {beer: Towpath Pale}, result: {kegs_in_stock: 4, next_brew: 21 September}}
    - bot: "We have [[too few||enough@@kegs_in_stock: 4]] in the cold store to fill that order."
  - - user: "Can I put a £600 order on the account?"
    - tool: {name: credit, args: {}, result: {credit_limit: 2000, available_credit: 850}}
    - bot: "An order that size [[fits within||goes over@@credit_limit: 2000, available_credit: 850]] the credit you have left."
  - - user: "Can I put a £600 order on the account?"
    - tool: {name: credit, args: {}, result: {credit_limit: 2000, available_credit: 450}}
    - bot: "An order that size [[goes over||fits within@@credit_limit: 2000, available_credit: 450]] the credit you have left."
  - - user: "does your van come our way on wednesdays"
    - tool: {name: route, args: {}, result: {area: Upper Dale, delivery_days: Tuesday to Thursday}}
    - bot: "Wednesday [[is||isn't@@delivery_days: Tuesday to Thursday]] one of your delivery days. What were you after?"
  - - user: "does your van come our way on wednesdays"
    - tool: {name: route, args: {}, result: {area: Upper Dale, delivery_days: Thursday to Saturday}}
    - bot: "Wednesday [[isn't||is@@delivery_days: Thursday to Saturday]] one of your delivery days. What were you after?"
  - - user: "Two pale and one stout, what's that before delivery?"
    - bot: "The beer alone comes to [[£310||£335||£215@@Towpath Pale 4.2% £95]]."
    - user: "My mate runs a licensed hotel, could he order from you too?"
    - bot: "He's someone we [[can||can't@@We sell to licensed premises only]] supply."
  - - user: "One pale and two stout, what's that before delivery?"
    - bot: "The beer alone comes to [[£335||£310||£360@@Night Mare Stout 5.6% £120]]."
    - user: "My mate wants a keg for his garage, could he order from you too?"
    - bot: "He's someone we [[can't||can@@licensed premises only, never to the public]] supply."
  - - user: "where are we with invoice 3318"
    - tool: {name: invoice, args: {no: 3318}, result: {total: 760, received: 500, outstanding: 260}}
    - bot: "You've paid [[£500, with £260||£260, with £500@@received: 500, outstanding: 260]] still to come. Want a copy?"
  - - user: "where are we with invoice 3318"
    - tool: {name: invoice, args: {no: 3318}, result: {total: 760, received: 260, outstanding: 500}}
    - bot: "You've paid [[£260, with £500||£500, with £260@@received: 260, outstanding: 500]] still to come. Want a copy?"
  - - user: "What do I get back for last week's empties?"
    - tool: {name: last_drop, args: {}, result: {full_delivered: 5, empties_collected: 3}}
    - bot: "Your deposit refund works out at [[£90||£150||£240@@full_delivered: 5, empties_collected: 3]]."
  - - user: "What do I get back for last week's empties?"
    - tool: {name: last_drop, args: {}, result: {full_delivered: 3, empties_collected: 5}}
    - bot: "Your deposit refund works out at [[£150||£90||£240@@full_delivered: 3, empties_collected: 5]]."
  - - user: "Beer festival is 26 Sept. Will batch 88 be in date?"
    - tool: {name: batch, args: {no: 88}, result: {beer: Harness Lager, best_before: 12 October 2026}}
    - bot: "That batch will be [[in date||past its date@@best_before: 12 October 2026]] for your festival."
  - - user: "Beer festival is 26 Sept. Will batch 88 be in date?"
    - tool: {name: batch, args: {no: 88}, result: {beer: Harness Lager, best_before: 12 September 2026}}
    - bot: "That batch will be [[past its date||in date@@best_before: 12 September 2026]] for your festival."
  - - user: "punter's asking if the lager is vegan"
    - bot: "You can tell them that one [[is suitable||isn't suitable@@All beers except the stout are vegan]] for vegans."
    - user: "is it stronger than 5%?"
    - bot: "That beer comes in [[under||over@@Harness Lager | 4.8%]] five per cent."
  - - user: "punter's asking if the Night Mare is vegan"
    - bot: "You can tell them that one [[isn't suitable||is suitable@@All beers except the stout are vegan]] for vegans."
    - user: "is it stronger than 5%?"
    - bot: "That beer comes in [[over||under@@Night Mare Stout | 5.6%]] five per cent."
  - - user: "whats transfer T-19 about"
    - tool: {name: transfer, args: {id: T-19}, result: {kegs: 2, from: The Otter, to: The Plough}}
    - bot: "Two kegs were moved [[out of The Otter and into The Plough||out of The Plough and into The Otter@@from: The Otter, to: The Plough]]."
  - - user: "whats transfer T-19 about"
    - tool: {name: transfer, args: {id: T-19}, result: {kegs: 2, from: The Plough, to: The Otter}}
    - bot: "Two kegs were moved [[out of The Plough and into The Otter||out of The Otter and into The Plough@@from: The Plough, to: The Otter]]."
  - - user: "Is our account on stop?"
    - tool: {name: account, args: {}, result: {name: The Otter, on_stop: false, rep: Gwil}}
    - bot: "Your account is [[clear to order||blocked from ordering@@name: The Otter, on_stop: false]]. Gwil is your rep if you'd like a word."
  - - user: "Is our account on stop?"
    - tool: {name: account, args: {}, result: {name: The Otter, on_stop: true, rep: Gwil}}
    - bot: "Your account is [[blocked from ordering||clear to order@@name: The Otter, on_stop: true]]. Gwil is your rep if you'd like a word."
  - - user: "any delivery charge on my basket?"
    - tool: {name: basket, args: {}, result: {pale_kegs: 2, lager_kegs: 2}}
    - bot: "As the basket stands, delivery [[is free||costs £20@@Delivery is free for at least 4 kegs]]."
  - - user: "any delivery charge on my basket?"
    - tool: {name: basket, args: {}, result: {pale_kegs: 2, lager_kegs: 1}}
    - bot: "As the basket stands, delivery [[costs £20||is free@@smaller orders pay £20]]."
  - - user: "It's 11.40, am I too late to order for tomorrow?"
    - bot: "You've [[beaten||missed@@Next-day orders must be placed by 2pm]] today's cut-off. Tell me what you're short of."
  - - user: "It's 15.40, am I too late to order for tomorrow?"
    - bot: "You've [[missed||beaten@@Next-day orders must be placed by 2pm]] today's cut-off. Tell me what you're short of."
  - - user: "did we take more in August than July"
    - tool: {name: volumes, args: {}, result: {july_kegs: 31, august_kegs: 38}}
    - bot: "Your August volume was [[up||down@@july_kegs: 31, august_kegs: 38]] on July by seven kegs."
  - - user: "did we take more in August than July"
    - tool: {name: volumes, args: {}, result: {july_kegs: 45, august_kegs: 38}}
    - bot: "Your August volume was [[down||up@@july_kegs: 45, august_kegs: 38]] on July by seven kegs."
  - - user: "Cancel order 5521 please, the function's been called off"
    - tool: {name: cancel, args: {order: 5521}, result: {http_status: 200, message: order cancelled}}
    - bot: "The cancellation [[went through||failed@@message: order cancelled]]. Sorry to hear about the function."
  - - user: "Cancel order 5521 please, the function's been called off"
    - tool: {name: cancel, args: {order: 5521}, result: {http_status: 409, message: cannot cancel after loading}}
    - bot: "The cancellation [[failed||went through@@message: cannot cancel after loading]]. Sorry to hear about the function."
