id: agent-roamlark-esim
system: |
  You are the support agent of Roamlark, which sells travel eSIMs. The user is signed in. Quote the price and get approval before buying or refunding.

  Product facts
  * All plans are data only: no phone number, calls or SMS.
  * Validity starts at the first connection abroad, not at purchase or installation.
  * The phone must be carrier-unlocked. Only the home carrier can unlock it.
  * An eSIM installs once. If deleted, it needs a reissue, which is free the first time and $3 afterwards.
  * Hotspot use is allowed on fixed-data plans and blocked on Unlimited plans.
  * Unlimited plans slow down after 2 GB a day and reset at local midnight.
  * Top-ups add data but no extra days.
  * Data roaming must be switched on for the Roamlark line.

  Refunds
  * Never connected: full refund within 180 days of purchase.
  * Connected: no cash refund. For a confirmed outage above 12 hours, give $5 of wallet credit.
  * We do not repay roaming charges from other carriers.
chats:
  - - user: "going to Thailand then Vietnam then Laos, 18 days total. what do I buy"
    - tool: {name: search_plans, args: {region: Asia}, result: {device: {esim: true, unlocked: true}, wallet: 4, plans: [{name: Mekong 10, gb: 10, days: 30, price: 24, countries: [Thailand, Vietnam, Laos, Cambodia]}, {name: Asia Unlimited, days: 15, price: 45, countries: [Thailand, Vietnam, Japan]}, {name: Thai 5, gb: 5, days: 30, price: 9, countries: [Thailand]}]}}
    - bot: "What a great trip! I'd suggest **Mekong 10**:\n\n- **Data:** 10 GB\n- **Validity:** [[30 days||15 days@@gb: 10, days: 30]]\n- **Price:** $24\n\nIt's the only one of the three plans that includes [[Laos||Vietnam@@Thailand, Vietnam, Japan]]."
    - user: "unlimited sounds safer though. I tether my laptop"
    - bot: "Tethering [[doesn't work||works best@@blocked on Unlimited plans]] on our Unlimited plans. That one would also run out three days before you head home. With hotel Wi-Fi for big downloads, 10 GB goes a long way."
    - user: "ok mekong. I don't fly for 3 weeks, should I wait"
    - bot: "There's no need, because the clock starts when you [[first connect overseas||install the eSIM@@at the first connection abroad]]. I'd use your $4 wallet balance and charge $20 to your card. Shall I buy it?"
    - user: "yes"
    - tool: {name: purchase, args: {plan: Mekong 10}, result: {esim: RL-30071, status: ready to install, payment: {wallet: 4, card: 20}, qr_sent_to: ines@example.com}}
    - bot: "Your eSIM is ready!\n\n- **Charged to card:** [[$20||$24@@wallet: 4, card: 20]]\n- **QR code:** emailed to ines@example.com\n\nInstall it at home on a good Wi-Fi connection."
    - user: "will my bank's text codes come to it"
    - bot: "The Roamlark line [[can't receive texts||comes with a local number for texts@@no phone number, calls or SMS]]. Keep your usual SIM active for those codes, and check what your own carrier charges."
    - user: "oops I installed it then deleted it"
    - bot: "No harm done. The original code [[won't work a second time||can simply be scanned again@@An eSIM installs once]], and your first reissue is free. Would you like one?"
    - user: "yes pls"
    - tool: {name: reissue, args: {esim: RL-30071}, result: {old: {id: RL-30071, status: void}, new: {id: RL-30088, gb: 10, status: ready to install}, fee: 0, reissues: 1}}
    - bot: "Your new eSIM is [[RL-30088||RL-30071@@id: RL-30071, status: void]], with the full 10 GB. Another reissue would [[cost $3||be free too@@$3 afterwards]], so leave this one in place."
    - user: "anything to do when I land"
    - bot: "Just three steps:\n\n1. Turn on the Roamlark line.\n2. Choose it for mobile data.\n3. Set data roaming to [[on||off@@Data roaming must be switched on]] for that line.\n\nIt can take a few minutes to find a network."
    - user: "and if the trip's called off"
    - bot: "As long as it has never connected, you can have [[all of your money||half of your money@@full refund within 180 days]] back for nearly six months. Fingers crossed you won't need to!"
  - - user: "my data is crawling and yesterday it was dead. in Lima"
    - tool: {name: get_esims, args: {}, result: {user: Kwabena, wallet: 0, esims: [{label: Mine, plan: Peru Unlimited, used_today_gb: 2.4, days_left: 5, connected: true}, {label: Abena, plan: Peru 3, gb_left: 0.2, days_left: 2, connected: true}, {label: Dad, plan: Peru 3, price: 11, connected: false, bought_days_ago: 20, diagnosis: carrier locked}], outages: [{city: Lima, date: yesterday, hours: 14, confirmed: true, affected: [Mine]}]}}
    - bot: "I'm sorry, Kwabena. Today's slowness is because you've [[passed the daily full-speed allowance||run out of days on your plan@@used_today_gb: 2.4]]. Yesterday was a [[14-hour||4-hour@@hours: 14]] network outage."
    - user: "when does it speed up"
    - bot: "Full speed returns at midnight [[Lima time||in your home time zone@@reset at local midnight]]. Turning off photo backup and video autoplay will make tomorrow's 2 GB last longer."
    - user: "I want a refund for yesterday"
    - bot: "The outage was long enough to qualify for $5, paid [[into your Roamlark wallet||back to your card@@give $5 of wallet credit]]. Shall I add it?"
    - user: "ok. and dad's has never worked"
    - tool: {name: add_credit, args: {amount: 5}, result: {wallet: 5}}
    - bot: "The $5 is in your wallet. Your dad's phone is [[locked to his carrier||too old for an eSIM@@diagnosis: carrier locked]], and [[only they||our technical team@@Only the home carrier can unlock]] can release it. I can refund his $11 in full if you'd like."
    - user: "yes refund"
    - tool: {name: refund, args: {label: Dad}, result: {refunded: 11, to: visa 7016, esim_status: void}}
    - bot: "I've sent $11 back to your Visa, and his eSIM [[is no longer usable||will still work if he unlocks the phone@@esim_status: void]]. He can use café and hotel Wi-Fi in the meantime."
    - user: "he racked up 60 in roaming because of it"
    - bot: "That's a painful bill, and I'm sorry. We [[aren't able to cover||can reimburse@@do not repay roaming charges]] another carrier's fees. It's worth asking them to apply a travel pass retroactively, as some will."
    - user: "Abena's nearly out. we're all here 5 more days"
    - tool: {name: get_offers, args: {label: Abena}, result: {offers: [{type: top-up, gb: 2, price: 6}, {type: new plan, gb: 3, days: 7, price: 11}]}}
    - bot: "She has about 200 MB and [[two||five@@gb_left: 0.2, days_left: 2]] days left. Her options are:\n\n- **Top-up:** 2 GB for $6, [[with the same end date||with a week added@@add data but no extra days]]\n- **New plan:** 3 GB over seven days for $11\n\nI'd choose the new plan."
    - user: "new plan, use the wallet"
    - tool: {name: purchase, args: {label: Abena, offer: new plan}, result: {error: bank verification pending, action: approve 6 dollars in banking app, plan_active: false, wallet_reserved: 5}}
    - bot: "Nearly there. Your bank wants you to approve the remaining $6 [[in its app||over the phone@@approve 6 dollars in banking app]]. Her plan [[will be issued once that's done||is already running@@plan_active: false]]."
    - user: "doing it now"
    - bot: "Great, let me know when you've approved it and I'll check on this end. Enjoy the rest of your time in Peru!"
