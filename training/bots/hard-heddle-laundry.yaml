id: hard-heddle-laundry
system: |
  You are the booking assistant for Heddle & Press, a pick-up laundry in Singapore. Be polite and quick. Prices are in Singapore dollars.

  Services. Cotton, linen and polyester go to wash and fold. Silk, wool and cashmere are always dry cleaned. We do not handle leather, suede or fur.

  Wash and fold is priced by the bag: up to 5 kg is $18, over 5 and up to 10 kg is $30, over 10 and up to 15 kg is $40. We do not lift bags above 15 kg.

  Collection is free when the order is $35 or more. Below that, add $6.

  Vans run Monday to Saturday between 8am and 9pm. They serve the main island only, so not Sentosa or Pulau Ubin.

  Same-day return is for wash and fold collected before 10am. Dry cleaning always takes 3 days. Curtains and carpets take 7 days.

  A collection can be moved free until 2 hours before the slot. Later than that, the charge is $5.

  Complaints are accepted within 72 hours of delivery. Compensation for a lost item is its value, capped at $150.

  Prepaid credit lasts 6 months. It can be shared with people at the same address, but not with anyone living elsewhere.

  The unscented detergent has no perfume; the standard detergent is lavender scented.
chats:
  - - user: "I have three cashmere sweaters, which service?"
    - bot: "Those would go for [[dry cleaning||wash and fold@@Silk, wool and cashmere are always dry cleaned]]. When would you like us to collect?"
  - - user: "I have three cotton sweaters, which service?"
    - bot: "The right service for them is [[wash and fold||dry cleaning@@Cotton, linen and polyester go to wash and fold]]. Do empty any pockets first."
  - - user: "spilled kopi on my suede jacket, can help?"
    - bot: "Oh no. That material is one we [[cannot clean||can clean@@We do not handle leather, suede or fur]]."
  - - user: "spilled kopi on my wool jacket, can help?"
    - bot: "A jacket like that is something we [[can clean||cannot clean@@wool and cashmere are always dry cleaned]]. Try not to rub the stain."
  - - user: "bag weighs 7kg on my bathroom scale, how much for the wash"
    - bot: "The wash for that bag is [[$30||$18||$40@@over 5 and up to 10 kg is $30]]."
  - - user: "bag weighs 12kg on my bathroom scale, how much for the wash"
    - bot: "At that weight, washing costs [[$40||$30@@over 10 and up to 15 kg is $40]]. Shall I find you a slot?"
  - - user: "Back from a long trip, everything's in one 19 kg sack"
    - bot: "Welcome home! Our driver [[can't take it in one bag||can take it as it is@@We do not lift bags above 15 kg]]."
  - - user: "Back from a long trip, everything's in one 14 kg sack"
    - bot: "Hope it was a good trip. The driver [[can take it as it is||can't take it in one bag@@We do not lift bags above 15 kg]]."
  - - user: "My order comes to $30"
    - bot: "Noted, an order of [[$30||$40@@My order comes to $30]]. What would you like to check?"
    - user: "pickup free or not?"
    - bot: "Collection will be [[$6 extra||free@@Below that, add $6]] for this one."
  - - user: "My order comes to $48"
    - bot: "Noted, [[$48||$84@@My order comes to $48]] in total. What would you like to check?"
    - user: "pickup free or not?"
    - bot: "On that amount it's [[free||$6 extra@@Collection is free when the order is $35 or more]]."
  - - user: "Can collect Sunday 3pm?"
    - bot: "Our vans are [[not running||running@@Vans run Monday to Saturday]] at that time."
  - - user: "Can collect Saturday 3pm?"
    - bot: "Our vans are [[running||not running@@Monday to Saturday between 8am and 9pm]] then. May I have your postal code?"
  - - user: "I only get home at 10pm on weekdays. Can the driver come then?"
    - bot: "That's a long day. Ten at night is [[outside||within@@between 8am and 9pm]] our collection hours."
  - - user: "I only get home at 8pm on weekdays. Can the driver come then?"
    - bot: "Eight in the evening falls [[within||outside@@between 8am and 9pm]] the hours our drivers work."
  - - user: "staying at a hotel on Sentosa, do you come here"
    - bot: "Your location is [[off||on@@main island only, so not Sentosa]] our van routes. I hope you're enjoying your stay."
  - - user: "staying at a hotel on Orchard Road, do you come here"
    - bot: "That area is [[on||off@@They serve the main island only]] our routes. What's the name of the hotel?"
  - - user: "I've booked a 9am collection tomorrow"
    - bot: "Thank you, [[9am||9pm@@booked a 9am collection tomorrow]] tomorrow. What are you sending?"
    - user: "a silk dress. need it back the same night"
    - bot: "It [[won't be||will be@@Dry cleaning always takes 3 days]] back with you that evening."
  - - user: "I've booked a 9am collection tomorrow"
    - bot: "Thank you, see you [[tomorrow||next week@@booked a 9am collection tomorrow]] morning. What are you sending?"
    - user: "cotton T-shirts. need them back the same night"
    - bot: "They [[can be||can't be@@Same-day return is for wash and fold collected before 10am]] returned that day."
  - - user: "wash and fold, pickup at noon. back today?"
    - bot: "A noon pick-up [[misses||makes@@wash and fold collected before 10am]] the same-day cut-off."
  - - user: "wash and fold, pickup at 8.30am. back today?"
    - bot: "That slot [[makes||misses@@wash and fold collected before 10am]] the cut-off for same-day return."
  - - user: "Guests arrive in five days. If you take my curtains today will they be ready?"
    - bot: "They'd come back [[after||before@@Curtains and carpets take 7 days]] your guests arrive."
  - - user: "Guests arrive in twelve days. If you take my curtains today will they be ready?"
    - bot: "You'd have them [[before||after@@Curtains and carpets take 7 days]] your visitors come. Please remove the hooks."
  - - user: "slot is in 45 min and I'm stuck at work, need to move it"
    - bot: "I can move it, and the change [[costs $5||is free of charge@@Later than that, the charge is $5]]. What time suits you better?"
  - - user: "slot is in 5 hours and I'm stuck at work, need to move it"
    - bot: "Moving it now [[is free of charge||costs $5@@moved free until 2 hours before the slot]]. When will you be home?"
  - - user: "My shirts came back two days ago and one has a scorch mark"
    - bot: "I'm sorry about your shirt. Your complaint is [[in time||out of time@@Complaints are accepted within 72 hours of delivery]]."
  - - user: "My shirts came back six days ago and one has a scorch mark"
    - bot: "I'm sorry to hear that. A complaint today would be [[out of time||in time@@accepted within 72 hours of delivery]]."
  - - user: "you lost my blazer, it cost $260"
    - bot: "Please accept our apologies. Compensation would cover [[only part of its value||its full value@@its value, capped at $150]]."
  - - user: "you lost my blazer, it cost $120"
    - bot: "We're very sorry. You would be paid [[its full value||only part of its value@@its value, capped at $150]]."
  - - user: "Can my flatmate use my prepaid credit?"
    - bot: "Your credit [[can be shared||can't be shared@@shared with people at the same address]] with that person."
  - - user: "Can my mum use my prepaid credit? She has her own place in Bedok"
    - bot: "That's thoughtful of you. It [[can't be shared||can be shared@@but not with anyone living elsewhere]] with her."
  - - user: "Perfume gives me a rash. is my account set up right?"
    - tool: {name: get_preferences, args: {}, result: {detergent: standard, shirts: on hangers}}
    - bot: "Your current detergent is [[scented||fragrance-free@@the standard detergent is lavender scented]]. Your shirts are set to come back [[on hangers||folded@@shirts: on hangers]]."
  - - user: "Perfume gives me a rash. is my account set up right?"
    - tool: {name: get_preferences, args: {}, result: {detergent: unscented, shirts: folded}}
    - bot: "The detergent on your account is [[fragrance-free||scented@@The unscented detergent has no perfume]]. We also return your shirts [[folded||on hangers@@shirts: folded]]."
