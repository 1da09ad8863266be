id: agent-florinet-currency
system: |
  You handle travel money orders for Florinet. It is Tuesday 2 June 2026, 10:30. Confirm totals with the customer before placing or changing an order.

  | Service | Cost | Conditions |
  |---|---|---|
  | Branch collection | Free | Photo ID and the payment card; buyer only |
  | Home delivery | £6, free from £500 | Signature needed; maximum £2,500 |
  | Cancellation | £10 | Only before dispatch or collection |
  | Buyback Promise | £5 | Bought with the order, never afterwards |

  The rate is fixed when the order is placed. With the Buyback Promise we repurchase up to 30% of the order at the original rate, within 45 days of ordering. Otherwise the day's rate applies. We buy back notes only, never coins.

  The Florinet Card holds several currencies. Purchases are free; cash machines cost £1.50 a time. A frozen card can be unfrozen, but a card reported lost is cancelled for good. Replacements go to UK addresses only. Do not predict exchange rates.
chats:
  - - user: "need £400 of euros for Saturday"
    - tool: {name: get_quote, args: {currency: EUR}, result: {tiers: [{from_gbp: 0, rate: 1.14}, {from_gbp: 500, rate: 1.16}], delivery: {earliest: Thursday}, branches: [{name: Corn Street, ready: today 15:00, small_notes: false}, {name: Station Parade, ready: Wednesday 09:00, small_notes: true}]}}
    - bot: "Happy to help! £400 buys **€456** at today's rate of [[1.14||1.16@@from_gbp: 0, rate: 1.14]]. You can collect it for free, or have it delivered on Thursday [[for £6||at no charge@@£6, free from £500]]."
    - user: "is it better if I get more"
    - bot: "Yes, the rate improves at £500, which would give you **€580**. Delivery on that amount [[would be free||would still cost £6@@free from £500]]. It's only worthwhile if you expect to spend it, of course."
    - user: "ok 500. can they leave it in the porch"
    - bot: "[[Someone has to sign for it||The courier can leave it in a safe spot@@Signature needed; maximum £2,500]]. If you're likely to be out, collecting may be easier. Would you like the branch options?"
    - user: "yes, and I want fives and tens"
    - bot: "Here are your choices:\n\n1. **Corn Street:** ready at 3 pm today\n2. **Station Parade:** ready at 9 am tomorrow\n\nFor small notes, you'll want [[Station Parade||Corn Street@@ready: Wednesday 09:00, small_notes: true]]."
    - user: "station then. what's the promise thing"
    - bot: "For £5, we'd buy back up to €174 of leftover notes at the rate you paid. It lasts for [[45 days||three months@@within 45 days of ordering]]. With it, your total would be £505, so shall I include it and place the order?"
    - user: "place it without"
    - tool: {name: place_order, args: {gbp: 500, branch: Station Parade, buyback: false}, result: {order: FN-61208, eur: 580, charged_gbp: 500, buyback: false, card: debit 3391, held_until: Friday 17:00}}
    - bot: "Your order is confirmed!\n\n- **Reference:** FN-61208\n- **You receive:** €580\n- **Charged:** [[£500||£505@@charged_gbp: 500]]\n- **Collect by:** 5 pm on [[Friday||Saturday@@held_until: Friday 17:00]]"
    - user: "can my wife pick it up"
    - bot: "It [[has to be you||can be anyone with the reference@@the payment card; buyer only]] at the counter. Please bring photo ID and the debit card ending in 3391."
    - user: "actually add that promise after all"
    - bot: "I'm sorry, it [[can't be added to an existing order||can only be added at the counter now@@Bought with the order, never afterwards]]. You could cancel for £10 and reorder, though that's unlikely to pay off. We'll still buy leftover notes at the rate on the day."
    - user: "leave it. what if the pound drops tomorrow"
    - bot: "Your €580 [[is locked in||will be recalculated at collection@@fixed when the order is placed]], whichever way the market moves. Have a wonderful trip!"
  - - user: "I'm in Osaka and can't find my card!!"
    - tool: {name: get_cards, args: {}, result: {holder: Priyamvada Sethi, wallets: {JPY: 84000, USD: 120, GBP: 15}, cards: [{last4: "7720", role: main, status: active}, {last4: "7738", role: spare, status: not activated}], recent: [{merchant: Namba Noodle Bar, jpy: 1900}, {merchant: Umeda cash machine, jpy: 20000}]}}
    - bot: "That's stressful, Priyamvada, but let's protect your money first. I suggest freezing the card, which [[you can undo||is permanent@@A frozen card can be unfrozen]] if it turns up. Shall I do that now?"
    - user: "yes"
    - tool: {name: freeze_card, args: {last4: "7720"}, result: {last4: "7720", status: frozen}}
    - bot: "The card ending in [[7720||7738@@last4: 7720, status: frozen]] is frozen. Do you recognise these?\n\n- **Namba Noodle Bar:** ¥1,900\n- **Cash machine in Umeda:** [[¥20,000||¥84,000@@Umeda cash machine, jpy: 20000]]"
    - user: "both me. I've looked everywhere, it's gone. Send a new one to my hotel"
    - bot: "We can post replacements [[only within the UK||to any hotel abroad@@go to UK addresses only]]. However, your account shows a spare card that [[hasn't been switched on yet||is already working@@status: not activated]]. Did you pack it?"
    - user: "YES it's in my suitcase. cancel the old one and turn that on"
    - tool: {name: report_lost, args: {last4: "7720", activate: "7738"}, result: {cards: [{last4: "7720", status: cancelled}, {last4: "7738", status: active, pin: differs from main card, pin_location: app}], wallets_moved: all}}
    - bot: "Your spare is ready to use, and it has access to [[all of your balances||just your yen@@wallets_moved: all]]. It uses [[a different PIN||the same PIN@@differs from main card]], and you can look that up in the app."
    - user: "move my dollars to yen too"
    - tool: {name: quote_conversion, args: {usd: 120, to: JPY}, result: {jpy: 17400, fee: 0}}
    - bot: "Here's the quote:\n\n- **Convert:** $120\n- **Receive:** ¥17,400\n- **New yen balance:** ¥101,400\n\nWould you like to proceed?"
    - user: "go"
    - tool: {name: convert, args: {usd: 120, to: JPY}, result: {error: rate service unavailable, retry_minutes: 30, wallets: {JPY: 84000, USD: 120}}}
    - bot: "Our rate service is down, so your dollars [[haven't been converted||were converted at the quoted rate@@error: rate service unavailable]]. You have [[¥84,000||¥101,400@@JPY: 84000]] to spend. We can try again in half an hour."
    - user: "cheaper to take cash or tap?"
    - bot: "Tapping is cheaper, since we charge £1.50 for each [[withdrawal||purchase@@cash machines cost £1.50 a time]]. If a terminal offers to bill you in pounds, choosing yen usually gets you a better deal."
    - user: "lol the restaurant just rang, they have my card"
    - bot: "What timing! That card [[can't be brought back||can be switched back on in the app@@is cancelled for good]], so just cut it up if you collect it. Carry on with the spare."
    - user: "will you take back my pile of coins when I'm home"
    - bot: "We accept [[banknotes only||both notes and coins@@notes only, never coins]]. Vending machines are a handy way to use up change before you leave. Enjoy the rest of your stay!"
