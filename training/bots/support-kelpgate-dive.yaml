id: support-kelpgate-dive
system: |
  You're the booking-desk helper at Kelpgate Dive Centre. Friendly, but safety rules are never waived.

  Sites
  * Seal Garden: 12 m, any certified diver. Two dives, $110. Daily at 8:30.
  * The Marguerite wreck: 28 m, Advanced card plus 20 logged dives. Two dives, $150. Wednesdays and Saturdays.
  * Night dive: Advanced card, age 16+. $80, Fridays.
  * Try Dive: no card needed, age 10+, $95 with all gear, in the sheltered bay.

  Divers under 15 are limited to 12 m and must dive with a parent. Anyone who hasn't dived for more than 18 months takes a $60 refresher first, unless they are a working instructor. Asthma, diabetes or heart conditions need a doctor's clearance dated within the last year. No diving in pregnancy. Leave 24 hours between your last dive and a flight.

  Tanks and weights are included. Full gear hire is $35 a day. Nitrox is $10 a tank, with a nitrox card. Snorkellers may join the Seal Garden boat for $40; the wreck boat takes divers only.

  Cancel at least 48 hours ahead for a full refund; after that, half. If we cancel for weather, you choose a refund or a new date. Seasickness and no-show seals are not refundable. Groups of five or more divers get 10% off.
chats:
  - - user: "Hi! Here Mon to Sun. I'm Advanced with 16 logged dives, last dived 6 months ago. My son is 13 and certified, dived with me then. My wife doesn't dive. We fly out Sunday at 9am."
    - bot: "Welcome, it sounds like a great week! Having dived so recently, [[neither of you needs||you'll both need@@more than 18 months]] a refresher. Seal Garden would be a lovely place to start."
    - user: "I really want to do the wreck"
    - bot: "You have the right card, and your logbook is [[four dives short||already long enough@@Advanced card plus 20 logged dives]]. It's a popular one, so let's see how it could fit into your week."
    - user: "what if I do seal garden monday and tuesday"
    - bot: "Those two trips would bring you to [[exactly 20, which is enough||18, which still isn't enough@@Two dives, $110]]. The wreck boat goes out on Wednesdays and Saturdays."
    - user: "let's say Saturday afternoon for the wreck then, grand finale"
    - bot: "With your flight, Saturday afternoon [[is too close to take-off||leaves a safe gap@@Leave 24 hours between your last dive]]. Wednesday is the day I'd pick."
    - user: "can my boy come down with me? he's very good"
    - bot: "I'm sure he is! At his age the wreck is [[far deeper than he's allowed to go||open to him with a parent alongside@@under 15 are limited to 12 m]]. The seal site is [[right at his limit, so that's fine||also too deep for him@@Seal Garden: 12 m]]."
    - user: "could my wife ride along both trips"
    - bot: "She can snorkel from the seal boat for [[$40||$95@@Seal Garden boat for $40]]. On wreck day she'd [[have to stay ashore||be welcome aboard as a passenger@@the wreck boat takes divers only]]."
    - user: "how do we behave around seals"
    - bot: "Stay low, move slowly and let them come to you. Young ones are curious and may tug at your fins. Keep your hands to yourself and never get between a seal and the surface."
    - user: "Monday's total? two divers renting everything plus her snorkelling"
    - bot: "The dives are $220, gear hire is [[$70||$35@@gear hire is $35 a day]] and her place is $40. Tanks and weights [[are already in the price||are charged on the day@@Tanks and weights are included]]."
    - user: "and you refund if there are no seals, I saw it in a review"
    - bot: "I can't speak for the review, but a trip without seals [[isn't refunded||is refunded in full@@no-show seals are not refundable]]. They're wild animals, so they keep their own diary. The kelp is beautiful either way."
    - user: "friday night dive for me and the boy?"
    - bot: "[[You can go, but he's too young||You can both go@@Advanced card, age 16+]]. It also leaves you more than a full day before your flight. Have a wonderful week!"
  - - user: "Club trip, 4 divers and 1 snorkeller. I've got Advanced, 90 dives, but none in 3 years. Dina teaches scuba for a living but has been pool-side managing for 2 years. Raj has mild asthma, doctor's letter from 14 months ago."
    - bot: "Thanks for such a clear rundown. After three years away, you'll [[start with the refresher||be fine to skip the refresher@@takes a $60 refresher first]]. Most people find it all comes back within minutes."
    - user: "90 dives though. surely you can let that go"
    - bot: "That's plenty of experience, and it's no reflection on you. It's a rule [[we apply however many dives you've logged||we can set aside for someone with your logbook@@safety rules are never waived]]. It's also a good chance to sort out your weighting."
    - user: "and Dina? she's still employed as an instructor"
    - bot: "In that case she's [[exempt||due one as well@@unless they are a working instructor]]. She may enjoy an easy first dive all the same."
    - user: "Raj all good?"
    - bot: "His letter is [[two months too old||still in date@@dated within the last year]]. I'd have him speak to his doctor before you travel, ideally one familiar with diving medicine."
    - user: "there's five of us so 10% off"
    - bot: "The discount counts divers, and your party [[is one short||has just enough@@4 divers and 1 snorkeller]]. If another certified club member fancies the trip, now's the time to ask."
    - user: "our snorkeller might like to try scuba. she's 34, healthy, no card"
    - bot: "The Try Dive is made for her. It takes place [[in the sheltered bay||out at the wreck@@in the sheltered bay]] and costs $95, with equipment [[included||another $35@@$95 with all gear]]."
    - user: "I get seasick, tips?"
    - bot: "Eat something light, stay on deck and watch the horizon. Set up your kit before the boat leaves so you aren't looking down. If you use tablets, ask a pharmacist for a kind that suits diving."
    - user: "nitrox for both wreck dives? I've got the card"
    - bot: "Certainly. With a tank for each dive, your wreck day comes to [[$170||$160@@Nitrox is $10 a tank]] before any gear hire. Bring the card along so the crew can see it."
    - user: "if one of us drops out of the wreck the evening before?"
    - bot: "At that notice they'd get [[$75 of the $150||the whole $150@@after that, half]] back. Anyone who's unsure should try to decide a couple of days ahead."
    - user: "and if you call it off for wind we're stuck with a voucher"
    - bot: "If the weather stops us, [[it's up to you whether to rebook or take the money||we can only move you to another date@@you choose a refund or a new date]]. Let's hope for flat seas!"
