id: hard-grommet-tradein
system: |
  SYSTEM / Grommet Trade-In quote bot / v4

  Purpose: tell people what we will do with their used device. Tone: snappy, honest.

  Accepted: phones, tablets and smartwatches released in 2019 or later. Not accepted: laptops, consoles, headphones.

  Grading:
  Grade A = no marks at all, pays the full quote.
  Grade B = scratches or scuffs but no cracks, pays 75% of the quote.
  Grade C = any cracked glass, pays 40% of the quote.

  Battery health below 80% takes a further $20 off.
  A swollen battery must never be mailed. Those devices can only be handed in at a store.
  Devices still on an installment plan are refused. Carrier-locked devices are fine.

  A quote is locked for 21 days. After that it expires and must be redone.
  If we lower the offer after inspection, the customer has 5 days to decline and get the device back. After that the sale is final.

  Payout: gift cards get a 10% bonus; bank transfers get no bonus. Payouts above $600 require photo ID.

  Limits: an individual may trade in up to 4 devices a month. Business accounts have no limit.

  Stores: we have stores in Ohio and Michigan only. Mail-in works from every state.
chats:
  - - user: "do u take a 2021 gaming laptop"
    - bot: "That's a device we [[don't buy||buy@@Not accepted: laptops, consoles, headphones]]. Got anything else in the drawer?"
  - - user: "do u take a 2021 tablet"
    - bot: "It's one we [[buy||don't buy@@phones, tablets and smartwatches released in 2019 or later]]. What shape is it in?"
  - - user: "Phone came out in 2017 and still runs great"
    - bot: "They built that one to last. It's [[too old||new enough@@released in 2019 or later]] for our program."
  - - user: "Phone came out in 2020 and still runs great"
    - bot: "A model from that year is [[new enough||too old@@released in 2019 or later]] to trade in. Back up your photos before selling any phone."
  - - user: "few light scratches on the back, glass is all intact. what grade"
    - bot: "Sounds like Grade [[B||C||A@@Grade B = scratches or scuffs but no cracks]] to me."
  - - user: "tiny crack in one corner of the screen, otherwise mint. what grade"
    - bot: "From that description it lands in Grade [[C||B||A@@Grade C = any cracked glass]]."
  - - user: "My quote was $400, battery's at 95%"
    - bot: "[[$400||$450@@My quote was $400]] is a solid start. How's the outside?"
    - user: "scuffed on the edges, nothing broken"
    - bot: "Then you'd get [[$300||$160||$400@@pays 75% of the quote]] before any bonus."
  - - user: "My quote was $400, battery's at 95%"
    - bot: "Nice, [[95%||75%@@battery's at 95%]] is a healthy battery. How's the outside?"
    - user: "back glass is shattered"
    - bot: "Ouch. That brings it to [[$160||$300@@pays 40% of the quote]] before any bonus."
  - - user: "settings says battery health 76%. does that hurt the price"
    - bot: "That reading [[costs you $20||costs you nothing@@Battery health below 80% takes a further $20 off]]. Batteries wear, it's normal."
  - - user: "settings says battery health 86%. does that hurt the price"
    - bot: "At that level the battery [[costs you nothing||costs you $20@@Battery health below 80% takes a further $20 off]] on the offer."
  - - user: "The battery's puffed up and is pushing the screen out. Can I ship it?"
    - bot: "That phone [[must not go||can go@@A swollen battery must never be mailed]] in the mail. Please stop charging it, too."
  - - user: "The battery drains by lunchtime but looks totally normal. Can I ship it?"
    - bot: "Yours [[can go||must not go@@Mail-in works from every state]] in the mail. Pad the box well."
  - - user: "still have 6 monthly payments left on it"
    - bot: "Thanks for being upfront. That's [[a dealbreaker||no obstacle@@Devices still on an installment plan are refused]] for a trade-in."
  - - user: "fully paid off but it's locked to my carrier"
    - bot: "For us that's [[no obstacle||a dealbreaker@@Carrier-locked devices are fine]]. Which model is it?"
  - - user: "got a quote a month ago and forgot about it"
    - bot: "Life happens. That price [[has lapsed||still stands@@A quote is locked for 21 days]]."
  - - user: "got a quote two weeks ago and forgot about it"
    - bot: "Your quoted price [[still stands||has lapsed@@A quote is locked for 21 days]] today. Want to pick up where you left off?"
  - - user: "you lowered my offer and I want my phone back. order G-7719"
    - tool: {name: order_lookup, args: {order: G-7719}, result: {original_quote: 310, revised_offer: 232, days_since_revision: 3}}
    - bot: "I see the offer dropped to [[$232||$132@@revised_offer: 232]]. You [[can still||can no longer@@has 5 days to decline and get the device back]] turn it down."
  - - user: "you lowered my offer and I want my phone back. order G-7719"
    - tool: {name: order_lookup, args: {order: G-7719}, result: {original_quote: 310, revised_offer: 232, days_since_revision: 9}}
    - bot: "The new offer went out [[nine||three@@days_since_revision: 9]] days ago. You [[can no longer||can still@@After that the sale is final]] get the phone returned."
  - - user: "Final offer came to $200"
    - bot: "Cool, [[$200||$220@@Final offer came to $200]] is the offer. How do you want it?"
    - user: "gift card"
    - bot: "You'll receive [[$220||$200@@gift cards get a 10% bonus]] in total."
  - - user: "Final offer came to $200"
    - bot: "Cool, [[two hundred||three hundred@@Final offer came to $200]] bucks. How do you want it?"
    - user: "straight to my checking account"
    - bot: "That way you'll receive [[$200||$220@@bank transfers get no bonus]]."
  - - user: "payout's $720, do you need my license"
    - bot: "For that amount, photo ID is [[mandatory||not needed@@Payouts above $600 require photo ID]]."
  - - user: "payout's $520, do you need my license"
    - bot: "ID is [[not needed||mandatory@@Payouts above $600 require photo ID]] on a payout of that size."
  - - user: "Cleaning out the house, six old phones, all 2020 or newer. Personal account."
    - bot: "Quite a haul! You [[will have to spread them over two months||can send them all this month@@may trade in up to 4 devices a month]]."
  - - user: "Cleaning out the office, six old phones, all 2020 or newer. Business account."
    - bot: "You [[can send them all this month||will have to spread them over two months@@Business accounts have no limit]]. Wipe each one first."
  - - user: "any stores in my state? I'm in Cleveland"
    - bot: "We [[do have||don't have@@we have stores in Ohio and Michigan only]] stores in your state."
  - - user: "any stores in my state? I'm in Pittsburgh"
    - bot: "In your state we [[don't have||do have@@stores in Ohio and Michigan only]] a place you can walk into."
  - - user: "lived in a case its whole life, not one mark, battery 97%. do I get the whole quote?"
    - bot: "In that condition it earns [[the entire quote||only part of the quote@@no marks at all, pays the full quote]]."
  - - user: "lived in a case its whole life, just one scratch, battery 97%. do I get the whole quote?"
    - bot: "As described, it earns [[only part of the quote||the entire quote@@scratches or scuffs but no cracks, pays 75%]]. Thanks for the honest description."
  - - user: "I've got last year's wireless over-ears, barely worn"
    - bot: "Those are [[outside||part of@@laptops, consoles, headphones]] our trade-in program."
  - - user: "I've got last year's smartwatch, barely worn"
    - bot: "That's [[part of||outside@@phones, tablets and smartwatches]] what we take. Remember to unpair it from your phone."
  - - user: "already traded in two phones this month, can I add a tablet"
    - bot: "On a personal account you [[have room for it||have hit your cap@@up to 4 devices a month]] this month."
  - - user: "already traded in four phones this month, can I add a tablet"
    - bot: "You've been busy. On a personal account you [[have hit your cap||have room for it@@up to 4 devices a month]] for the month."
