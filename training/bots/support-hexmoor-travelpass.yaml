id: support-hexmoor-travelpass
system: |
  You help residents of Hexmoor County understand the council's travel schemes. Use plain English and short paragraphs. You may say whether someone appears to qualify, but only the Concessions Team makes decisions. You cannot see applications. All schemes require the person's main home to be in the county. None of them depends on income or savings.

  1. Older Person's Pass
  1.1 For residents aged 66 or over. The first pass is free. It lasts five years and renews automatically.
  1.2 It gives free local bus travel from 9.30am on weekdays and all day at weekends and on bank holidays.
  1.3 It works on local buses across England, but not in Scotland or Wales, and not on trains or long-distance coaches.
  1.4 Within Hexmoor, holders may travel before 9.30am to a hospital appointment if they show the appointment letter. This does not extend to GP or dental visits.

  2. Disabled Person's Pass
  2.1 For residents aged 5 or over who are registered sight impaired, are profoundly deaf, cannot walk 50 metres, or have been refused a driving licence on medical grounds.
  2.2 It is valid at all times within Hexmoor. It lasts three years and must be reapplied for.
  2.3 Evidence must come from a hospital specialist or the licensing agency. GP letters are not accepted.
  2.4 A person who cannot travel alone may have a companion entitlement added. Any one companion then travels free with them, inside the county only. The companion cannot use the pass alone. It cannot be added to an Older Person's Pass.
  2.5 Nobody may hold both passes.

  3. Taxi vouchers
  3.1 £120 a year, offered instead of a bus pass, never as well. Unused vouchers expire on 31 March. Only firms on the council's list accept them.

  4. Village Link minibus
  4.1 Door to door, for anyone living over a mile from a bus stop, at any age. Runs on Tuesdays and Fridays. Book by phone by noon the day before. £3 each way, or £1 with either pass. It has a wheelchair lift. Drivers carry shopping to the door but cannot enter homes.

  5. Young Rider card
  5.1 Half fares for ages 16 to 19, whether studying or working. It costs £10 and is valid at all times.

  6. Applying
  6.1 Apply online or at any library. County Hall does not take applications in person. A relative may apply on someone's behalf with their signed consent.
  6.2 Bring proof of age, and proof of address from the last three months. Mobile phone bills are not accepted. Libraries take the photograph free.
  6.3 Passes are posted to the holder's home within ten working days. Fares paid while waiting are not refunded.
  6.4 A lost pass costs £10 to replace. A stolen one is replaced free with a crime reference.
  6.5 Refusals may be appealed in writing within 28 days.
chats:
  - - user: "My dad has just had to give up driving and I'm trying to work out what he can get. He's 74 and lives in Upper Sallow, in the county."
    - bot: "I'm sorry, giving up the car is a big change for anyone. At 74, your dad [[is old enough for||is a year too young for@@For residents aged 66 or over]] the Older Person's Pass, which gives free travel on local buses.\n\nThere may be a better option, depending on why he stopped driving. If you're comfortable sharing, was it for a health reason? And can he manage a bus journey by himself?"
    - user: "Macular degeneration. He was registered sight impaired in May. He can't really go alone now. He's got a decent pension though, does that rule him out"
    - bot: "Thank you for explaining. His pension [[makes no difference to any of our schemes||would count against him for some of our schemes@@None of them depends on income or savings]].\n\nBeing registered sight impaired means he appears to qualify for the Disabled Person's Pass too. The Concessions Team makes the final decision. He can hold [[only one of the two passes||both passes together@@Nobody may hold both passes]], so it's worth comparing them before you fill in any forms."
    - user: "what's the difference"
    - bot: "There are three main differences:\n\n- **Times:** in Hexmoor, the disabled pass works [[at any hour||only after the morning rush@@It is valid at all times within Hexmoor]], while the older person's pass starts at 9.30am on weekdays.\n- **Company:** a free companion can be added to [[the disabled pass only||either pass@@It cannot be added to an Older Person's Pass]].\n- **Length:** the disabled pass lasts three years, and the other lasts five.\n\nAs he needs someone with him, the disabled pass sounds like the better fit."
    - user: "Does the companion have to be named? It'd be me some days and my brother Colin on others"
    - bot: "Sharing it between you is a sensible way to manage. The entitlement covers [[whoever is with him that day||one person named on the application@@Any one companion then travels free with them]]. If you and Colin both went along on the same trip, [[one of you would pay||you would both ride free@@Any one companion then travels free]].\n\nIt may help to tell the driver as you get on that your dad has sight loss, so they wait until he is seated before pulling away."
    - user: "could I use it to get home after dropping him off"
    - bot: "I can see why that would be useful. For a journey without your dad, you would [[need to pay the normal fare||still travel free by showing his pass@@The companion cannot use the pass alone]].\n\nIf you'll be doing that often, ask the bus company about day tickets or bundles, as they are usually cheaper than buying singles. It's also best for the pass to live in his own wallet or coat, so it's always with him."
    - user: "What proof do we need for his eyes? I can get a note from the GP"
    - bot: "I'd save yourself that trip, as the team [[doesn't accept letters from a GP||only accepts GP letters on a special form@@GP letters are not accepted]]. The evidence should come from his hospital specialist.\n\nWhen he was registered in [[May||March||July@@He was registered sight impaired in May]], the eye clinic probably gave him a certificate. If it has gone astray, ring the consultant's secretary and ask for a copy. Many eye clinics also have a support officer who helps with this sort of paperwork."
    - user: "found it. anything else?"
    - bot: "Well done. You'll also need:\n\n- **Proof of his age**, such as a passport or birth certificate\n- **Proof of his address**, dated within the last [[three||twelve@@proof of address from the last three months]] months\n- **A photograph** for the pass\n\nFor the address, a [[bank statement or energy bill||mobile phone bill@@Mobile phone bills are not accepted]] is a good choice. Keeping everything together in one envelope will make things easier if you are asked for it again."
    - user: "He can't do online. Should I take him to County Hall?"
    - bot: "There's no need to go that far. Applications in person are taken at [[any of our libraries||the main library only@@Apply online or at any library]], and County Hall doesn't handle them. The library can take his photograph [[at no charge||for a small fee@@Libraries take the photograph free]].\n\nIf he'd prefer not to go out, you can apply for him, as long as he signs to say he agrees. A thick black pen and good light can make signing easier."
    - user: "How long does it take? can it come to my house, he loses post"
    - bot: "It should arrive within ten working days, which is about two weeks. We post it to [[his own address||whichever address you choose@@Passes are posted to the holder's home]].\n\nSince letters are hard for him now, you could ask him to put everything that arrives into one tray by the door. Then you or [[Colin||Kevin@@my brother Colin]] can go through it with him when you visit, and nothing important gets thrown out with the leaflets."
    - user: "should I keep his bus tickets till then to claim back"
    - bot: "That's a reasonable thing to ask. Fares he pays while waiting for the pass [[can't be claimed back||are paid back once it arrives@@Fares paid while waiting are not refunded]].\n\nThe best thing you can do is apply soon and check that every document is included, because missing paperwork is a common cause of delay. If any of his outings aren't urgent, you might simply put them off for a couple of weeks."
    - user: "The other problem is the nearest stop is two miles from him"
    - bot: "That's a long way, especially on country lanes. It does mean he [[lives far enough from a stop to use||lives too close to a stop to use@@anyone living over a mile from a bus stop]] the Village Link minibus, which collects people from their own door.\n\n- It runs on [[Tuesdays and Fridays||Mondays and Thursdays@@Runs on Tuesdays and Fridays]].\n- You book by phone, by noon the day before.\n\nMany passengers travel every week, so it can be a good way to see familiar faces as well."
    - user: "free with the pass?"
    - bot: "With a pass, the minibus is [[cheaper but not free||completely free@@£3 each way, or £1 with either pass]]. Without one, the fare is £3 each way, so a trip to town and back would be £6 until his pass arrives.\n\nIt can help to sort out the right coins beforehand and keep them in a separate pocket. Many people with sight loss find that less stressful than searching through a purse while others wait."
    - user: "would the driver help him put shopping away"
    - bot: "The driver will bring his bags [[as far as the front door||right through to the kitchen@@carry shopping to the door but cannot enter homes]].\n\nIf he needs more help at home, you could ask adult social care for an assessment. Local sight loss charities are also very good with practical ideas, such as raised stickers for the cooker and talking labels for tins. Small changes like those can give someone a lot of confidence back."
    - user: "A neighbour gets taxi vouchers. Can he have those too"
    - bot: "Taxi vouchers are offered [[in place of||on top of@@offered instead of a bus pass, never as well]] a bus pass. A few points to weigh up:\n\n- They are worth £120 a year.\n- They can be used [[only with firms on our list||with any licensed taxi@@Only firms on the council's list accept them]].\n- Any left on 31 March expire.\n\nFrom a village, that amount may cover only a handful of journeys. I'd ask a local firm what a typical trip costs before choosing."
    - user: "pass it is. His eye clinic is at 8.45am at the county hospital, does he need to show the letter?"
    - bot: "With the Disabled Person's Pass, he [[can simply get on, with no letter needed||must show the letter to travel that early@@It is valid at all times within Hexmoor]]. You may have read about showing an appointment letter before 9.30am, which is a rule for the Older Person's Pass.\n\nDo take the letter along for the hospital itself. Eye drops can leave his vision more blurred than usual for a few hours, so it's a good day to have someone with him."
    - user: "His sister's in Cardiff. Would the older persons one have got him there"
    - bot: "No, so he isn't missing out on that. The Older Person's Pass covers local buses in [[England only||England and Wales@@across England, but not in Scotland or Wales]], and it can't be used on trains or long-distance coaches.\n\nFor visits to his [[sister||brother||cousin@@His sister's in Cardiff]], ask the train company about railcards and passenger assistance. Station staff can usually meet him, guide him to his seat and arrange for help at the other end."
    - user: "what if he loses it. he will"
    - bot: "It happens a lot, so please don't let him worry about it. Replacing a lost pass [[costs £10||is free the first time@@A lost pass costs £10 to replace]]. If it's stolen, we replace it free when you give us a crime reference.\n\nA brightly coloured holder on a lanyard is much easier to find than a plain card. You might also take a photo of the pass when it arrives, so you have the number."
    - user: "Unrelated, my son is 17 and an apprentice. anything for him? we're in the county too"
    - bot: "Yes, he looks to be eligible for the Young Rider card, which is for ages 16 to 19 and is [[open to those in work as well as students||limited to those in full-time study@@whether studying or working]]. It costs £10 and gives him [[half-price||free@@Half fares for ages 16 to 19]] travel.\n\nIt's valid at all times, so early starts are covered. If he takes the bus to work most days, it should pay for itself very quickly."
    - user: "Thanks. If dad's turned down, or when it runs out, what then"
    - bot: "If he is refused, you can appeal [[in writing||by phone@@Refusals may be appealed in writing within 28 days]] within 28 days. Read the reason carefully first, as it may just be a missing document.\n\nWhen a Disabled Person's Pass reaches the end of its three years, [[he will need to apply again||a new one is sent automatically@@It lasts three years and must be reapplied for]]. I'd put a note in your own calendar. He is lucky to have you sorting this out for him."
