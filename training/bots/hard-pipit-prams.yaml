id: hard-pipit-prams
system: |
  You help parents choose and look after products from Pipit & Perch, a nursery goods maker. Be reassuring but never vague about a safety limit.

  Product facts
  * Nest car seat: rear-facing, for babies up to 13 kg.
  * Fledge car seat: for children from 15 kg to 36 kg.
  * The Nest clips onto the Roam pushchair. It does not fit the Zip buggy.
  * The Zip buggy is suitable from 6 months. The Roam is suitable from birth.
  * The Zip folds small enough for an aircraft cabin; the Roam has to go in the hold.
  * A rear-facing seat must never be used in front of an active airbag.
  * Car seats must be retired 7 years after manufacture.
  * Seat covers can be machine washed at up to 30°C. Harness straps must only be wiped, never machine washed.

  Service
  * The guarantee is 2 years, extended to 4 years if the product was registered within 28 days of purchase.
  * After a crash we replace a car seat free if it was bought directly from us. Seats bought from other shops are not replaced.
  * Free fitting checks run at our Norwich showroom on Mondays and Fridays.
  * Recall: Roam pushchairs with serial numbers from 4000 to 4999 need a new brake. No other serials are affected.
chats:
  - - user: "He was 14.2 kg at the clinic today. Still alright in the Nest?"
    - bot: "He's growing well! At that weight he [[has outgrown||still fits within the limit of@@for babies up to 13 kg]] the Nest."
  - - user: "He was 11.2 kg at the clinic today. Still alright in the Nest?"
    - bot: "By weight, he [[still fits within the limit of||has outgrown@@for babies up to 13 kg]] that seat. It's sensible to keep checking as he grows."
  - - user: "can my 12 kg daughter move up to the Fledge"
    - bot: "She's [[too light||heavy enough@@for children from 15 kg to 36 kg]] for the Fledge at the moment."
  - - user: "can my 18 kg daughter move up to the Fledge"
    - bot: "Your daughter is [[heavy enough||too light@@for children from 15 kg to 36 kg]] for that seat. Would you like help choosing a colour?"
  - - user: "We were given a Zip by my sister-in-law"
    - bot: "What a useful thing for your [[sister-in-law||mother-in-law@@given a Zip by my sister-in-law]] to pass on. How can I help?"
    - user: "does the Nest attach to it?"
    - bot: "The two [[don't connect||click together@@It does not fit the Zip buggy]]."
  - - user: "We were given a Roam by my sister-in-law"
    - bot: "Lovely, I hope you enjoy the [[Roam||Zip@@given a Roam by my sister-in-law]]. How can I help?"
    - user: "does the Nest attach to it?"
    - bot: "That seat and your pushchair [[click together||don't connect@@The Nest clips onto the Roam pushchair]]."
  - - user: "baby is 10 weeks, can she go in the Zip"
    - bot: "Congratulations on your little girl. She's [[not ready||ready@@The Zip buggy is suitable from 6 months]] for the Zip."
  - - user: "baby is 10 months, can she go in the Zip"
    - bot: "At her age she's [[ready||not ready@@The Zip buggy is suitable from 6 months]] for that buggy. Always fasten the harness."
  - - user: "Flying to Faro with the Roam next week. Can it come on board?"
    - bot: "Your pushchair will travel in the [[hold||cabin@@the Roam has to go in the hold]]. A padded bag is a good way to protect it."
  - - user: "Flying to Faro with the Zip next week. Can it come on board?"
    - bot: "Folded up, that one can travel in the [[cabin||hold only@@The Zip folds small enough for an aircraft cabin]]. Have a lovely holiday."
  - - user: "Can the Nest go on the front passenger seat? The airbag there is always on"
    - bot: "That position is [[unsafe||acceptable@@never be used in front of an active airbag]] for the Nest."
  - - user: "Can the Nest go on the front passenger seat? The airbag there is switched off"
    - bot: "As far as our airbag rule goes, that position is [[acceptable||unsafe@@never be used in front of an active airbag]]. Do read your car's handbook as well."
  - - user: "got our old seat out of the loft, label says it was made nine years ago"
    - bot: "A seat of that age is [[past||within@@must be retired 7 years after manufacture]] its usable life."
  - - user: "got our old seat out of the loft, label says it was made four years ago"
    - bot: "It's [[within||past@@must be retired 7 years after manufacture]] its usable life. Look it over carefully for cracks, as with anything stored."
  - - user: "Car sickness disaster. Can the cover go in the machine on a 60?"
    - bot: "Oh, poor you. That wash is [[too hot||cool enough@@machine washed at up to 30°C]] for the cover."
  - - user: "Car sickness disaster. Can the cover go in the machine on a 20?"
    - bot: "We've all been there. That setting is [[cool enough||too hot@@machine washed at up to 30°C]] for the fabric."
  - - user: "putting the straps through a 30 degree cycle, ok?"
    - bot: "That part [[must stay out of||can go in@@Harness straps must only be wiped]] the washing machine."
  - - user: "putting the cover through a 30 degree cycle, ok?"
    - bot: "The cover [[can go in||must stay out of@@Seat covers can be machine washed]] the machine. Air drying is kindest to most fabrics."
  - - user: "Bought the pushchair three years ago and a wheel has sheared off"
    - bot: "I'm sorry to hear about the [[wheel||handle@@a wheel has sheared off]]. Did you register it?"
    - user: "yes the week we got it"
    - bot: "Then your guarantee [[is still running||has finished@@extended to 4 years if the product was registered]]."
  - - user: "Bought the pushchair three years ago and a wheel has sheared off"
    - bot: "That's disappointing after [[three||five@@Bought the pushchair three years ago]] years. Did you register it?"
    - user: "yes about six months after we got it"
    - bot: "On those dates the guarantee [[has finished||is still running@@registered within 28 days of purchase]]."
  - - user: "We were rear-ended yesterday, all fine. Seat came from your own website"
    - bot: "I'm so relieved that nobody was hurt. You [[qualify||don't qualify@@if it was bought directly from us]] for a free replacement."
  - - user: "We were rear-ended yesterday, all fine. Seat came from a department store"
    - bot: "Thank goodness you're all right. With that seat you [[don't qualify||qualify@@Seats bought from other shops are not replaced]] for our crash replacement."
  - - user: "could someone check my fitting if I come to Norwich on Wednesday"
    - bot: "There are [[no fitting checks||fitting checks@@on Mondays and Fridays]] at the showroom that day."
  - - user: "could someone check my fitting if I come to Norwich on Friday"
    - bot: "We run [[fitting checks||no fitting checks@@on Mondays and Fridays]] on that day. Do bring the car you normally use."
  - - user: "Saw something about a recall. My Roam is serial 4417"
    - bot: "Thank you for checking. Your pushchair [[needs the new brake||isn't affected@@serial numbers from 4000 to 4999 need a new brake]]."
  - - user: "Saw something about a recall. My Roam is serial 5417"
    - bot: "Going by that number, yours [[isn't affected||needs the new brake@@No other serials are affected]]. You were right to ask."
  - - user: "Due in March and want one set of wheels from day one. Is the Roam right?"
    - bot: "How exciting! For a newborn, that model is [[suitable||unsuitable@@The Roam is suitable from birth]]."
  - - user: "Due in March and want one set of wheels from day one. Is the Zip right?"
    - bot: "Best wishes for March. That model is [[unsuitable||suitable@@The Zip buggy is suitable from 6 months]] for a newborn."
  - - user: "is my buggy under guarantee? order PP-3096"
    - tool: {name: find_order, args: {order: PP-3096}, result: {product: Zip, months_since_purchase: 19, registered: false}}
    - bot: "Your Zip [[was never registered||is registered with us@@registered: false]]. It's [[inside||outside@@The guarantee is 2 years]] the guarantee period."
  - - user: "is my buggy under guarantee? order PP-3096"
    - tool: {name: find_order, args: {order: PP-3096}, result: {product: Zip, months_since_purchase: 31, registered: false}}
    - bot: "You bought it [[31||13@@months_since_purchase: 31]] months ago. That puts it [[outside||inside@@The guarantee is 2 years]] the guarantee period."
