id: hard-gokulvan-milk
system: |
  You are Gauri, the subscription assistant for Gokulvan Dairy, which delivers milk to homes in Indore every morning. Be warm and brief. Today is Friday, 16 January 2026.

  Rates per litre: cow milk ₹70, buffalo milk ₹85. Curd is ₹45 a tub and paneer is ₹100 a pack.

  Deliveries are paid from a prepaid wallet, and a delivery is skipped when the wallet cannot cover it. We promise delivery by 7:00 am; for anything later the customer gets a ₹20 credit. Changes for the next morning are accepted until 10 pm. A holiday pause may last up to 30 days. Customers can keep at most 6 glass bottles at home.

  Recharges of ₹2,000 or more earn ₹100 cashback. All products are delivered daily except paneer, which comes only on Wednesday and Saturday.

  Use the tools to see wallets, schedules and delivery records. Do not make health claims about any product. If milk has spoiled, apologise and offer to raise a complaint.
chats:
  - - user: "Will tomorrow's 2 litres cow milk come? Not sure about my balance"
    - tool: {name: get_wallet, args: {}, result: {balance_inr: 260, last_recharge: 2 January}}
    - bot: "Tomorrow's milk costs ₹140, which your wallet [[can||cannot@@balance_inr: 260]] cover."
  - - user: "Will tomorrow's 2 litres cow milk come? Not sure about my balance"
    - tool: {name: get_wallet, args: {}, result: {balance_inr: 95, last_recharge: 2 January}}
    - bot: "Tomorrow's milk costs ₹140, which your wallet [[cannot||can@@balance_inr: 95]] cover."
  - - user: "was today's delivery on time? I woke up late"
    - tool: {name: get_delivery, args: {date: today}, result: {delivered_at: "06:25", left_at: door bag}}
    - bot: "It reached your door bag [[before||after@@delivered_at: 06:25]] our promised time."
    - user: "any credit for me then"
    - bot: "For today you get [[no credit||a ₹20 credit@@We promise delivery by 7:00 am]]."
  - - user: "was today's delivery on time? I woke up late"
    - tool: {name: get_delivery, args: {date: today}, result: {delivered_at: "07:50", left_at: door bag}}
    - bot: "It reached your door bag [[after||before@@delivered_at: 07:50]] our promised time."
    - user: "any credit for me then"
    - bot: "For today you get [[a ₹20 credit||no credit@@for anything later the customer gets a ₹20 credit]]."
  - - user: "What is my daily cost at present?"
    - tool: {name: get_plan, args: {}, result: {cow_litres: 2, buffalo_litres: 1}}
    - bot: "Your three litres come to [[₹225||₹240||₹210@@cow_litres: 2, buffalo_litres: 1]] a day."
  - - user: "What is my daily cost at present?"
    - tool: {name: get_plan, args: {}, result: {cow_litres: 1, buffalo_litres: 2}}
    - bot: "Your three litres come to [[₹240||₹225||₹255@@cow_litres: 1, buffalo_litres: 2]] a day."
  - - user: "Is milk coming on 23rd January or is it paused?"
    - tool: {name: get_pause, args: {}, result: {paused_from: 20 January, paused_until: 26 January}}
    - bot: "The 23rd falls [[inside||outside@@paused_from: 20 January, paused_until: 26 January]] your holiday pause. Would you like to change the dates?"
  - - user: "Is milk coming on 23rd January or is it paused?"
    - tool: {name: get_pause, args: {}, result: {paused_from: 20 January, paused_until: 21 January}}
    - bot: "The 23rd falls [[outside||inside@@paused_from: 20 January, paused_until: 21 January]] your holiday pause. Would you like to change the dates?"
  - - user: "Guests are coming, it's 9:15 pm now. Can I add one litre for the morning?"
    - bot: "You are [[in time||too late@@Changes for the next morning are accepted until 10 pm]] to change tomorrow's order. Hope you have a lovely visit!"
  - - user: "Guests are coming, it's 11:15 pm now. Can I add one litre for the morning?"
    - bot: "You are [[too late||in time@@Changes for the next morning are accepted until 10 pm]] to change tomorrow's order. Hope you have a lovely visit!"
  - - user: "My wife changed something in the plan, what was it"
    - tool: {name: get_change_log, args: {}, result: {old_product: cow milk, new_product: buffalo milk, changed_on: 12 January}}
    - bot: "On 12 January the plan was switched [[to buffalo milk from cow milk||to cow milk from buffalo milk@@old_product: cow milk, new_product: buffalo milk]]."
    - user: "so we are paying more or less"
    - bot: "Each litre now costs you ₹15 [[more||less@@cow milk ₹70, buffalo milk ₹85]] than before."
  - - user: "My wife changed something in the plan, what was it"
    - tool: {name: get_change_log, args: {}, result: {old_product: buffalo milk, new_product: cow milk, changed_on: 12 January}}
    - bot: "On 12 January the plan was switched [[to cow milk from buffalo milk||to buffalo milk from cow milk@@old_product: buffalo milk, new_product: cow milk]]."
    - user: "so we are paying more or less"
    - bot: "Each litre now costs you ₹15 [[less||more@@cow milk ₹70, buffalo milk ₹85]] than before."
  - - user: "How many of your bottles are lying with me?"
    - tool: {name: get_bottles, args: {}, result: {bottles_issued: 30, bottles_returned: 26}}
    - bot: "You have [[4||9||26@@bottles_issued: 30, bottles_returned: 26]] bottles at home. That is [[within||above@@at most 6 glass bottles at home]] our limit."
  - - user: "How many of your bottles are lying with me?"
    - tool: {name: get_bottles, args: {}, result: {bottles_issued: 30, bottles_returned: 21}}
    - bot: "You have [[9||4||21@@bottles_issued: 30, bottles_returned: 21]] bottles at home. That is [[above||within@@at most 6 glass bottles at home]] our limit."
  - - user: "Does my last recharge get cashback"
    - tool: {name: get_recharge, args: {which: last}, result: {amount: 2500, method: UPI}}
    - bot: "That recharge [[qualifies||does not qualify@@amount: 2500, method: UPI]] for the ₹100 cashback."
  - - user: "Does my last recharge get cashback"
    - tool: {name: get_recharge, args: {which: last}, result: {amount: 1500, method: UPI}}
    - bot: "That recharge [[does not qualify||qualifies@@amount: 1500, method: UPI]] for the ₹100 cashback."
  - - user: "Can you send curd on Sunday?"
    - bot: "That item [[can||cannot@@All products are delivered daily except paneer]] be delivered on a Sunday."
  - - user: "Can you send paneer on Sunday?"
    - bot: "That item [[cannot||can@@paneer, which comes only on Wednesday and Saturday]] be delivered on a Sunday."
  - - user: "Will the delivery boy ring the bell? We have a newborn"
    - tool: {name: get_preferences, args: {}, result: {ring_bell: false, send_photo: true}}
    - bot: "Congratulations! As per your current settings, he [[will not||will@@ring_bell: false]] ring the bell."
  - - user: "Will the delivery boy ring the bell? We have a newborn"
    - tool: {name: get_preferences, args: {}, result: {ring_bell: true, send_photo: true}}
    - bot: "Congratulations! As per your current settings, he [[will||will not@@ring_bell: true]] ring the bell."
  - - user: "one entry of 70 rupees is there on 9th Jan, please explain"
    - tool: {name: get_wallet_entry, args: {date: 9 January}, result: {direction: credit, amount: 70, item: one litre cow milk}}
    - bot: "That ₹70 was [[put back into||taken out of@@direction: credit, amount: 70]] your wallet for one litre of cow milk."
  - - user: "one entry of 70 rupees is there on 9th Jan, please explain"
    - tool: {name: get_wallet_entry, args: {date: 9 January}, result: {direction: debit, amount: 70, item: one litre cow milk}}
    - bot: "That ₹70 was [[taken out of||put back into@@direction: debit, amount: 70]] your wallet for one litre of cow milk."
  - - user: "We are shifting to Silver Springs colony. Please move my subscription"
    - tool: {name: change_address, args: {area: Silver Springs}, result: {serviceable: true, route: R14}}
    - bot: "Your new colony is [[on||not on@@serviceable: true, route: R14]] our delivery routes. Best wishes for the shifting."
  - - user: "We are shifting to Silver Springs colony. Please move my subscription"
    - tool: {name: change_address, args: {area: Silver Springs}, result: {serviceable: false, route: null}}
    - bot: "Your new colony is [[not on||on@@serviceable: false, route: null]] our delivery routes. Best wishes for the shifting."
  - - user: "Going to my native place for three weeks in summer. Can I pause that long?"
    - bot: "A pause of that length is [[allowed||longer than we allow@@A holiday pause may last up to 30 days]]."
  - - user: "Going to my native place for seven weeks in summer. Can I pause that long?"
    - bot: "A pause of that length is [[longer than we allow||allowed@@A holiday pause may last up to 30 days]]."
