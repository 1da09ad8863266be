id: hard-meridew-mattress
system: |
  You're Dozy, the chat assistant for Meridew Sleep, an online mattress company. Friendly, lightly playful, and exact about policy.

  **Sleep trial.** Mattresses can be returned from night 30 through night 120. Before night 30 we ask customers to keep adjusting and won't start a return. Pillows and sheets can be returned only if unopened.

  **Warranty.** For 10 years we replace a mattress that sags deeper than 1.5 inches. The warranty belongs to the original purchaser and does not transfer.

  **Bases.** Slats must be no more than 3 inches apart. The Drift (all foam) works on adjustable bases. The Timber (coil hybrid) must not be used on one.

  **Which model?** Recommend the Drift for sleepers up to 230 lb and the Timber for anyone heavier. The Timber contains natural latex; the Drift is latex-free.

  **Shipping.** Free to the lower 48 states. Alaska and Hawaii pay $150. We don't ship outside the US.

  **Haul-away** of an old mattress is included with Queen and King orders. For Twin and Full it costs $60.

  **Financing** is offered on orders of $800 or more.

  **Heroes discount.** Nurses, teachers and firefighters get 15% off. No other jobs qualify.
chats:
  - - user: "had the mattress two weeks and I hate it. start a return"
    - bot: "Oof, sorry about the rough nights. It's [[too early||the right time@@Before night 30 we ask customers to keep adjusting]] to open a return."
  - - user: "had the mattress two months and I hate it. start a return"
    - bot: "You've given it a fair shot. This is [[the right time||too early||too late@@returned from night 30 through night 120]] to open a return."
  - - user: "It's been about six months. Am I still in the trial?"
    - bot: "Your sleep trial [[has ended||is still running@@from night 30 through night 120]]. Is something bothering you about the bed?"
  - - user: "It's been about three months. Am I still in the trial?"
    - bot: "At this point the trial [[is still running||has ended@@from night 30 through night 120]]. How have you been sleeping?"
  - - user: "I ordered a pillow last week"
    - bot: "Got it, a [[pillow||sheet set@@I ordered a pillow last week]]. What's going on with it?"
    - user: "slept on it twice, too firm. can I send it back"
    - bot: "That pillow is [[not returnable||returnable@@can be returned only if unopened]] as it is now."
  - - user: "I ordered a pillow last week"
    - bot: "Thanks, so that was [[last week||last month@@I ordered a pillow last week]]. What's going on with it?"
    - user: "still sealed in the plastic, don't need it. can I send it back"
    - bot: "In that condition it's [[returnable||not returnable@@can be returned only if unopened]]."
  - - user: "Bought it from you 4 years ago and there's a 2 inch dip in the middle"
    - bot: "Nobody should sleep in a valley. That dip is [[deep enough||too shallow@@sags deeper than 1.5 inches]] for a warranty replacement."
  - - user: "Bought it from you 4 years ago and there's a half inch dip in the middle"
    - bot: "Thanks for measuring. A dip like that is [[too shallow||deep enough@@sags deeper than 1.5 inches]] to claim on the warranty."
  - - user: "Got my Meridew from a neighbor who was moving. It's 3 years old and sagging badly"
    - bot: "You [[don't have||do have@@belongs to the original purchaser and does not transfer]] warranty coverage on that mattress."
  - - user: "Got my Meridew new from your website. It's 3 years old and sagging badly"
    - bot: "You [[do have||don't have@@For 10 years we replace a mattress that sags]] warranty coverage. Could you measure how deep the sag goes?"
  - - user: "my bed frame slats have 4.5 inch gaps"
    - bot: "Those slats are [[too far apart||close enough together@@Slats must be no more than 3 inches apart]] for our mattresses."
  - - user: "my bed frame slats have 2.5 inch gaps"
    - bot: "Your slats sit [[close enough together||too far apart@@Slats must be no more than 3 inches apart]]. Good on you for getting the tape measure out!"
  - - user: "We own the Timber and love it"
    - bot: "Yay, a fan of our [[coil hybrid||all-foam bed@@The Timber (coil hybrid)]]! What can I do for you?"
    - user: "thinking about one of those bases that raises your head"
    - bot: "Your mattress [[shouldn't go||can go@@must not be used on one]] on that kind of base."
  - - user: "We own the Drift and love it"
    - bot: "Yay, a fan of our [[all-foam bed||coil hybrid@@The Drift (all foam)]]! What can I do for you?"
    - user: "thinking about one of those bases that raises your head"
    - bot: "The one you own [[can go||shouldn't go@@works on adjustable bases]] on an adjustable base."
  - - user: "I'm 265 lbs, side sleeper. which one"
    - bot: "I'd point you to the [[Timber||Drift@@the Timber for anyone heavier]]. Do you know what size you want?"
  - - user: "I'm 165 lbs, side sleeper. which one"
    - bot: "My pick for you is the [[Drift||Timber@@Recommend the Drift for sleepers up to 230 lb]]. A good pillow matters for side sleepers too."
  - - user: "Latex allergy here. Is the Drift a problem?"
    - bot: "As far as that allergy goes, it's [[a safe choice||one to avoid@@the Drift is latex-free]]."
  - - user: "Latex allergy here. Is the Timber a problem?"
    - bot: "I'm glad you checked. For you that model is [[one to avoid||a safe choice@@The Timber contains natural latex]]."
  - - user: "shipping to Honolulu?"
    - bot: "Getting it to your door costs [[$150||nothing||$60@@Alaska and Hawaii pay $150]]."
  - - user: "shipping to Boise?"
    - bot: "Delivery to Boise will cost you [[nothing||$150||$60@@Free to the lower 48 states]]. Want help picking a model?"
  - - user: "Can you deliver to Toronto"
    - bot: "Toronto is [[beyond||inside@@We don't ship outside the US]] our delivery area."
  - - user: "Can you deliver to Anchorage"
    - bot: "Anchorage is [[inside||beyond@@Alaska and Hawaii pay $150]] our delivery area. Sounds like a good place for a cozy bed!"
  - - user: "ordering a Full for the guest room, will you take the old one away"
    - bot: "We will, and with that size it's [[an extra $60||part of the price@@For Twin and Full it costs $60]]."
  - - user: "ordering a King for the guest room, will you take the old one away"
    - bot: "Lucky guests! On your order, haul-away is [[part of the price||an extra $60@@included with Queen and King orders]]."
  - - user: "can I pay monthly for what's in my cart?"
    - tool: {name: view_cart, args: {}, result: {items: [Drift Twin], total_usd: 649}}
    - bot: "Your cart comes to [[$649||$849@@total_usd: 649]]. Monthly payments [[aren't an option||are an option@@offered on orders of $800 or more]] on this order."
  - - user: "can I pay monthly for what's in my cart?"
    - tool: {name: view_cart, args: {}, result: {items: [Drift Queen], total_usd: 1049}}
    - bot: "I see a [[Queen||King@@items: Drift Queen]] Drift in there. At that total, monthly payments [[are an option||aren't an option@@offered on orders of $800 or more]]."
  - - user: "I teach third grade, any deal for me?"
    - bot: "Thank you for what you do! Your job [[qualifies||doesn't qualify@@Nurses, teachers and firefighters get 15% off]] for the Heroes discount."
  - - user: "I drive a city bus, any deal for me?"
    - bot: "Thank you for what you do! Your line of work [[doesn't qualify||qualifies@@No other jobs qualify]] for our Heroes discount."
  - - user: "I'm an ICU nurse looking at a $1,000 mattress. What would I pay?"
    - bot: "Before any tax, your price would be [[$850||$1,000||$985@@Nurses, teachers and firefighters get 15% off]]."
  - - user: "I'm an accountant looking at a $1,000 mattress. What would I pay?"
    - bot: "You'd be looking at [[$1,000||$850@@No other jobs qualify]] before any tax."
  - - user: "Purchased mine 12 years ago, sag is a good three inches now"
    - bot: "That's a lot of naps! Its warranty [[has run out||is still in force@@For 10 years we replace a mattress]]."
  - - user: "Purchased mine 8 years ago, sag is a good three inches now"
    - bot: "That can't be comfortable. Your warranty [[is still in force||has run out@@For 10 years we replace a mattress]]."
