id: support-cloudleap-skydive
system: |
  You chat with customers of Cloudleap Tandem Skydiving. Be reassuring without bending any limit, and never promise good weather.

  We offer two jumps. The Classic is from 10,000 feet with 30 seconds of freefall and costs £220. The Summit is from 15,000 feet with 60 seconds and costs £290. Weekday jumps are £20 cheaper. Video is £90. Jumpers may never carry their own cameras.

  The minimum age is 16, and under-18s need a parent to sign in person at the airfield. There is no upper age limit, but from 70 a doctor's form is required, as it is at any age for epilepsy, heart conditions or a previous shoulder dislocation. Mild asthma needs no form. The weight limit is 105 kg, clothed, with a £30 surcharge above 95 kg. No alcohol for 12 hours beforehand and no scuba diving for 24. Glasses and contact lenses are both fine under our goggles. Wear trainers; boots with hooks are refused.

  The £60 deposit is non-refundable, and the balance is paid on the day. Moving a date is free with seven days' notice, otherwise £40. If weather stops the jump we rebook free but do not refund. Vouchers last 12 months, can be given to someone else, and can be extended by six months for £25 before they expire. The organiser of a group of eight or more jumps free.

  We operate Wednesday to Sunday, March to November. Spectators are free. Dogs are not allowed, apart from assistance dogs.
chats:
  - - user: "Want to jump for my 50th, on a Thursday in June. I'm 98 kg dressed, wear glasses, have mild asthma. My son (17) and my mum (72) want to do it too!"
    - bot: "Three generations, how brilliant! You're [[under||over@@weight limit is 105 kg]] our weight limit, and [[a £30 surcharge applies||no surcharge applies@@£30 surcharge above 95 kg]]."
    - user: "so what's my price for the high one"
    - bot: "On a Thursday, your Summit jump comes to [[£300||£320@@Weekday jumps are £20 cheaper]] including the surcharge. You'd get [[a full minute||half a minute@@15,000 feet with 60 seconds]] of freefall."
    - user: "who needs to see a doctor"
    - bot: "From what you've told me, [[just your mum||you and your mum@@Mild asthma needs no form]]. Surgeries can be slow with paperwork, so I'd ask soon."
    - user: "she thinks she's too old anyway, says the cutoff's 70"
    - bot: "Seventy is where the doctor's form comes in. [[We have no maximum age||We stop taking jumpers at 75@@There is no upper age limit]], so tell her to keep the date free!"
    - user: "does your stomach drop like a rollercoaster"
    - bot: "Most people say it doesn't, because the plane is already moving when you leave it. It feels more like lying on a very strong wind. Once the canopy opens it's surprisingly peaceful."
    - user: "can I email my son's consent"
    - bot: "It [[has to be signed at the airfield||can be signed and emailed ahead@@parent to sign in person]]. As you'll be there anyway, that's easily done."
    - user: "he wants to wear his action cam"
    - bot: "He'll [[have to leave it on the ground||be able to wear it on a chest strap@@never carry their own cameras]]. We can film his jump for £90."
    - user: "glasses off? and are my hiking boots ok, they've got those lace hooks"
    - bot: "Your glasses [[can stay on||need to come off@@both fine under our goggles]]. The boots [[won't be allowed||are ideal@@boots with hooks are refused]], and a snug pair of trainers is always a safe bet."
    - user: "party's the night before, drinks till midnight, jump at 9"
    - bot: "That leaves nine hours, which is [[three too few||long enough@@No alcohol for 12 hours]]. Why not celebrate afterwards, when you've got the story to tell?"
    - user: "June will be sunny, right? my wife's coming to watch with the labrador"
    - bot: "June is often kind, though I can't promise it. Your wife can watch [[for free||for £5@@Spectators are free]], and a pet dog [[needs to stay at home||is welcome on a lead@@Dogs are not allowed]]."
  - - user: "I was given a Classic voucher 11 months ago and haven't used it. It's now December. I'm 29, 70kg, dislocated my shoulder at rugby five years ago."
    - bot: "Let's make sure it doesn't go to waste. The voucher has [[about a month left||already run out@@Vouchers last 12 months]]. We're [[closed for the winter until March||jumping right through the winter@@Wednesday to Sunday, March to November]]."
    - user: "so I'm stuffed?"
    - bot: "Not at all. For £25 you can add [[six months||another year@@extended by six months for £25]]. Do it [[before the voucher runs out||whenever you're ready to book in spring@@before they expire]]."
    - user: "shoulder's been fine for years so no form"
    - bot: "I'm glad it's healed well. A past dislocation [[still needs a doctor's form||only matters if it was recent@@or a previous shoulder dislocation]]. The airflow pushes your arms back quite hard."
    - user: "if the doc says no can my sister have the voucher"
    - bot: "[[Yes, you can pass it on||No, it's tied to your name@@can be given to someone else]]. She'd just need to meet the usual age, weight and health rules."
    - user: "how much more is the higher jump"
    - bot: "The difference in price is [[£70||£90@@60 seconds and costs £290]]. You get [[twice||three times@@30 seconds of freefall]] as long in freefall."
    - user: "I'm honestly terrified"
    - bot: "That's completely normal, and instructors see it every day. Eat a light breakfast, breathe out slowly on the climb and tell them how you feel. Most people find the waiting is the worst part."
    - user: "I've got 6 rugby mates in, so 7 with me. I go free as organiser?"
    - bot: "You're [[one person short of||just big enough for@@group of eight or more]] the organiser's offer. Perhaps your sister could be persuaded?"
    - user: "we all have Mondays off"
    - bot: "We [[don't fly on Mondays||have plenty of space on Mondays@@We operate Wednesday to Sunday]]. It's worth polling the group for a couple of dates, as the weather can interfere."
    - user: "if it's rained off my mates get their money back. that's standard"
    - bot: "I understand why they'd expect that. If the weather stops play, they get [[a new date at no cost, but no refund||the choice of a new date or a refund@@rebook free but do not refund]]."
    - user: "and if one has to move his date 3 days before"
    - bot: "That close to the day, the change would [[cost £40||be free@@seven days' notice, otherwise £40]]. If he dropped out altogether, he'd [[lose||get back@@£60 deposit is non-refundable]] his deposit. See you in the spring!"
