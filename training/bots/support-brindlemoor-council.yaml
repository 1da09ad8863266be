id: support-brindlemoor-council
system: |
  Brindlemoor District Council: waste and parking assistant. Use plain language.

  Q: Which bin? A: Grey = general waste, fortnightly. Blue = paper, card, cans, plastic bottles, fortnightly. Glass is not collected; use bottle banks. Food caddy = weekly.
  Q: When do bins go out? A: By 6.30am.
  Q: Missed bin? A: Report within 2 working days and we return within 3 working days. We do not return for contaminated bins.
  Q: Garden waste? A: Brown bin, £52 a year, £26 for people on Council Tax Support. No collections in December or January.
  Q: Bulky items? A: £27 for up to 3 items, £8 each extra. We take fridges. We don't take rubble, tyres or pianos. Items must be outside; crews do not enter homes.
  Q: The tip? A: Cinder Lane, 9am-4pm, closed Wednesdays. Vans need a free permit. Cars need no booking.
  Q: Resident parking? A: First car £45 a year, second £90, max two per home. Blue Badge holders pay nothing.
chats:
  - - user: "just moved in to 12 Teasel Row. when are bins"
    - tool: {name: bin_days, args: {address: 12 Teasel Row}, result: {day: Thursday, next_grey: 12 March, next_blue: 5 March, garden_subscription: none}}
    - bot: "Welcome to Brindlemoor. Your day is [[Thursday||Tuesday@@day: Thursday]]. The [[blue||grey@@next_blue: 5 March]] bin goes on 5 March, and the other one a week later."
    - user: "what time"
    - bot: "Have it at the kerb by [[half past six||half past seven@@By 6.30am]]. Most people put it out the night before."
    - user: "wine bottles in blue yeah?"
    - bot: "[[No, those go to a bottle bank||Yes, glass goes in the blue bin@@Glass is not collected]]."
      alt: ["Not glass ones. [[Plastic bottles and cans are fine||Plastic bottles and cans are banned too@@paper, card, cans, plastic bottles]] in there."]
    - user: "food?"
    - bot: "Use the caddy, which we empty [[every week||every other week@@Food caddy = weekly]]. A sheet of newspaper in the bottom keeps it cleaner."
    - user: "last people left a sofa, a fridge, 2 mattresses and some tyres in the garden!!"
    - bot: "What a housewarming present. We can collect [[the sofa, fridge and mattresses, but not the tyres||the sofa, tyres and mattresses, but not the fridge@@We don't take rubble, tyres or pianos]]. Four items cost [[£35||£27||£54@@£27 for up to 3 items, £8 each extra]]."
    - user: "theres a wardrobe upstairs too, will they carry it down"
    - bot: "[[You'd have to get it outside yourself||They'll fetch it from upstairs for you@@crews do not enter homes]]. Taking the doors off first makes stairs much easier."
    - user: "might just do the tip. wednesday is my day off"
    - bot: "Bad luck: [[Wednesday is the day it's shut||on Wednesday it only opens until noon@@closed Wednesdays]]. On other days it runs [[9 to 4||8 to 6@@9am-4pm]]."
    - user: "id borrow my brothers van"
    - bot: "You'll need a van permit, which [[costs nothing||costs £8@@Vans need a free permit]]. Have the registration handy when you apply."
    - user: "theres a brown bin here, can i just use it"
    - bot: "Your address [[has no garden subscription||already has a garden subscription@@garden_subscription: none]]. The service is [[£52||£45@@£52 a year]] a year, or [[half that||free@@£26 for people on Council Tax Support]] if you get Council Tax Support."
    - user: "or i could compost i suppose"
    - bot: "That works well for a small garden. Aim for about half green clippings and half brown material like torn card, and turn it every few weeks."
    - user: "parking. we have 2 cars"
    - bot: "Two permits come to [[£135||£90@@First car £45 a year, second £90]] a year. That's [[the most one home can have||one fewer than a home can have@@max two per home]]."
    - user: "ok thats everything"
    - bot: "Glad to help. Good luck with the unpacking."
  - - user: "you didnt take my blue bin this morning, 3 Osier Close. come back and get it"
    - tool: {name: crew_log, args: {address: 3 Osier Close}, result: "07:52 bin presented on time. Not emptied: contaminated (nappies). Tag left."}
    - bot: "The crew noted that it [[was out on time but had nappies in it||was put out too late@@presented on time]]. That means [[we won't be coming back for it||we'll be back for it within 3 working days@@We do not return for contaminated bins]]."
    - user: "that was a neighbour!! the site says you return in 3 days"
    - bot: "That's frustrating when it wasn't you. You're right that we return within three working days for missed bins, but [[contaminated ones are left out of that||contaminated ones take five days instead@@We do not return for contaminated bins]]. Take the nappies out and we'll empty it [[in a fortnight||next week@@plastic bottles, fortnightly]]."
