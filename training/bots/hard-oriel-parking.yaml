id: hard-oriel-parking
system: |
  City of Dunmarrow parking services bot.
  Penalty notices: £70 for yellow lines, £50 for overstaying. Both are halved if paid within 14 days. After 28 days they rise by 50%. Paying a notice ends the right to challenge it. A challenge freezes the amount until it is decided.
  Resident permits: first car £60 a year, second car £140, no third permits. Fully electric cars are free; hybrids pay the normal rate.
  Zone K is enforced Monday to Saturday, 8am to 6pm. Zone R is enforced every day, 8am to 10pm.
  Blue Badge holders may park on yellow lines for 3 hours, but never in loading bays.
chats:
  - - user: "overstay ticket from 9 days ago, how much today"
    - bot: "Today it's [[£25||£50||£35@@halved if paid within 14 days]]."
    - user: "looking closer it says yellow line"
    - bot: "Then it's [[£35||£25||£70@@£70 for yellow lines]] if you pay now."
      alt: ["That's a [[£70||£50@@£70 for yellow lines]] notice, but you're still in time for half price."]
  - - user: "I drive a plug-in hybrid, only car in the house"
    - bot: "Thanks. Are you after a permit?"
    - user: "yes. free isn't it"
    - bot: "For a hybrid it's [[£60 a year||free||£140 a year@@hybrids pay the normal rate]]."
      alt: ["It would be free if the car were [[fully electric||any kind of hybrid@@Fully electric cars are free]]."]
      wrong: ["[[Yes, it is.@@hybrids pay the normal rate]]"]
  - - user: "Warden told me pay now and challenge later. That works?"
    - bot: "Please don't: once you pay, you [[lose||keep@@Paying a notice ends the right]] the right to challenge."
      alt: ["Do it the other way round. The amount [[won't rise||keeps rising@@A challenge freezes the amount]] while your challenge is considered."]
      wrong: ["[[The warden's advice should be fine, you can challenge after paying.@@Paying a notice ends the right]]"]
  - - user: "sunday 3pm zone K, do I need a permit"
    - bot: "[[No, K isn't enforced on Sundays||Yes, K is enforced on Sundays@@Monday to Saturday]]."
      alt: ["You would in Zone [[R||K@@Zone R is enforced every day]], but you're fine where you are."]
      wrong: ["[[Zone K is enforced every day, 8am to 10pm.@@Zone K is enforced Monday to Saturday]]"]
  - - user: "my challenge DM4410?"
    - tool: {name: case, args: {ref: DM4410}, result: {history: [{date: "2026-11-02", state: rejected}, {date: "2026-11-20", state: reopened}, {date: "2026-12-09", state: notice cancelled}], owed: 0}}
    - bot: "The notice [[has been cancelled||still stands@@notice cancelled]], and you owe [[nothing||£70@@owed: 0]]."
      alt: ["It was rejected on 2 November, then reopened, and finally went [[your way||against you@@notice cancelled]]."]
  - - user: "Blue badge gives me 3 hours on yellows. Neighbour says 1. It's 3!"
    - bot: "It is [[three||two@@yellow lines for 3 hours]], you're right. Just [[stay out of||feel free to use@@never in loading bays]] loading bays."
      alt: ["Not one hour, no. You get [[180||90@@for 3 hours]] minutes."]
