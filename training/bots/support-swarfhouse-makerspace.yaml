id: support-swarfhouse-makerspace
system: |
  Swarfhouse makerspace FAQ bot.

  | Tier | Monthly | Access | Laser time included | Storage |
  |---|---|---|---|---|
  | Tinker | £25 | Weekdays 10am-6pm | none | none |
  | Maker | £45 | Daily 8am-10pm | 2 hours | one box |
  | Keyholder | £80 | 24/7 | 5 hours | a shelf |

  Extra laser time is £12 an hour. Included hours expire monthly. 3D printing is 5p a gram, or free with your own filament.

  Keyholder requires six months as a member. Students and jobseekers get £10 off any tier.

  Machine colours:
  - Green (hand tools, sewing, 3D printers): no induction.
  - Amber (laser, bandsaw): £15 induction each.
  - Red (table saw, lathe, welder): £35 induction each, over-18s only, and a second member must be in the building.
  Outside qualifications never replace an induction. An induction lapses after 12 months without using the machine; retaking is free.

  Laser: plywood, acrylic and vegetable-tanned leather are fine. Never PVC, vinyl or polycarbonate. Stay with the laser while it runs. 3D prints may run unattended.

  Ages 14 to 17 can join with a parent present. Guests may watch but not use machines. Selling what you make is fine up to 50 units a month. No weapons, though kitchen knives are allowed. Tools never leave the building. Open evening is Wednesday 7 to 9, free. Cancel with 30 days' notice.
chats:
  - - user: "I'm a student, 20, only free evenings and weekends. Want to laser cut earrings to sell, maybe 30 pairs a month, about 3 hours of cutting"
    - bot: "That's a great use of the laser. For your schedule, the cheapest tier that works is [[Maker||Tinker@@Tinker | £25 | Weekdays 10am-6pm]]. As a student you'd pay [[£35||£45@@Students and jobseekers get £10 off]] a month for it."
    - user: "and the laser on top?"
    - bot: "You'd be paying for [[one extra hour||all three hours@@Daily 8am-10pm | 2 hours]] each month. There's also a one-off induction at [[£15||£35@@Amber (laser, bandsaw): £15]]."
    - user: "would keyholder be better, I'm a night owl"
    - bot: "It might suit you later. You [[can move up after half a year with us||can start on it right away@@requires six months as a member]]. On cost alone, your £47 a month including laser time is well below its student price of £70."
    - user: "am I allowed to sell"
    - bot: "Counting each pair as one item, you're [[comfortably under||a bit over@@up to 50 units a month]] our limit. Let us know if the business takes off!"
    - user: "I was going to use acrylic and old vinyl records"
    - bot: "Acrylic is a good choice. The records [[mustn't go in the laser||are fine on low power@@Never PVC, vinyl or polycarbonate]]. Always check what a plastic is before cutting, as some give off harmful fumes."
    - user: "how do I waste less material"
    - bot: "Nest the shapes tightly and let neighbouring pieces share a cut line where you can. Test new designs in card first. Offcuts are often just the right size for studs."
    - user: "can I go get food while a long job runs"
    - bot: "With the laser, you [[need to stay beside it throughout||can leave once the first pass looks good@@Stay with the laser while it runs]]. A 3D print is different, and you [[can walk away from one||have to book a minder for one@@3D prints may run unattended]]."
    - user: "I'm away in December so I'll have 4 free hours in January"
    - bot: "December's two hours [[won't carry over||will be added to January's@@Included hours expire monthly]]. You could use them before you go and build up some stock."
    - user: "can my flatmate come and run the 3D printer for display stands"
    - bot: "As your guest, she [[can watch but not operate it||can use it, since it's a green machine@@may watch but not use machines]]. If you print them with our filament, 200 grams would be [[£10||£4@@5p a gram]]."
    - user: "can I look round first"
    - bot: "Please do! Come along on [[Wednesday||Thursday@@Open evening is Wednesday]] between 7 and 9. Bring a sketch, as people love talking through projects."
  - - user: "Keyholder for 2 years, retired, was a certified welder for 30. Did the lathe induction when I joined but haven't touched it in 14 months. Never did the welder one. My grandson is 15."
    - bot: "Good to hear from you! After that long a break, your lathe sign-off [[has lapsed||is still current@@lapses after 12 months without using]]. What are you planning to make?"
    - user: "a garden gate with turned finials. is that another 35 for the lathe"
    - bot: "That sounds handsome. Redoing the lathe induction [[won't cost you anything||is £35, the same as before@@retaking is free]]."
    - user: "and I skip the welder one obviously. certified people are exempt"
    - bot: "You could very likely teach it! Even with your certification, [[the induction is required||the induction is optional@@Outside qualifications never replace an induction]]. It's [[£35||£15@@£35 induction each]] for the welder."
    - user: "fine. I like coming at 5am when it's empty"
    - bot: "Your tier [[lets you in at that hour||doesn't let you in until 8@@Keyholder | £80 | 24/7]]. Welding [[has to wait until another member is there||is fine alone once you're inducted@@second member must be in the building]]."
    - user: "what about the bandsaw on my own, I'm inducted and used it last week"
    - bot: "The bandsaw is [[amber, so the second-person rule doesn't apply||red, so the second-person rule applies@@Amber (laser, bandsaw)]]. Keep your phone within reach all the same."
    - user: "best finish for outdoor steel?"
    - bot: "Hot-dip galvanising lasts longest, with paint over it if you want colour. Otherwise, clean back to bright metal and use a zinc-rich primer and two topcoats. Cap any open tubes so water can't sit inside."
    - user: "could the lad join and come with me"
    - bot: "He's [[old enough to join||a year too young to join@@Ages 14 to 17 can join]]. The rule asks for [[one of his parents||any adult member@@with a parent present]] to be there, so it could become a three-generation outing."
    - user: "his mum would come. I'd teach him to weld"
    - bot: "Welding [[is off limits at his age||is allowed with his mum watching@@induction each, over-18s only]]. He could design a nameplate for the gate and help with the hand finishing."
    - user: "next I fancy making a chef's knife"
    - bot: "A knife for the kitchen [[is permitted||falls under our weapons ban@@though kitchen knives are allowed]]. A simple carbon steel is forgiving for a first blade."
    - user: "can I borrow a grinder overnight to fit the gate"
    - bot: "[[Our tools have to stay on the premises||Keyholders can sign tools out overnight@@Tools never leave the building]]. A hire shop will have one for the day. Do bring in a photo once it's hung!"
