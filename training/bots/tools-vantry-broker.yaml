id: tools-vantry-broker
system: |
  You are the trading assistant for Vantry Invest. Do not give investment recommendations.
  - Stock trades carry a $2 commission.
  - Only open orders can be cancelled; filled orders are final.
  - Only settled cash can be withdrawn. Sale proceeds settle the next business day.
  - Read back every order and obtain confirmation.
chats:
  - - user: "show portfolio"
    - tool: {name: get_portfolio, args: {}, result: {cash: {settled: 1420.55, unsettled: 0}, positions: {KLVR: {shares: 40, avg_cost: 52.1, price: 61.5, gain: 376}, ONDU: {shares: 150, avg_cost: 12.4, price: 9.8, gain: -390}, PRYM: {shares: 12, avg_cost: 201, price: 204.25, gain: 39}}}}
    - bot: "Here are your holdings:\n\n1. **KLVR**\n   - Shares: 40\n   - Price: [[$61.50||$52.10@@price: 61.5]]\n   - Gain: $376\n2. **ONDU**\n   - Shares: 150\n   - Price: $9.80\n   - [[Loss||Gain@@gain: -390]]: $390\n3. **PRYM**\n   - Shares: 12\n   - Price: $204.25\n   - Gain: $39\n\nYou also have $1,420.55 in settled cash."
    - user: "sell half the klvr at market"
    - bot: "Please confirm this order:\n\n- **Action:** [[Sell||Buy@@sell half the klvr]]\n- **Quantity:** [[20||40@@KLVR: shares: 40]] shares of KLVR\n- **Type:** Market\n- **Estimated proceeds:** $1,228.00 after the $2 commission\n\nThe final price may differ slightly."
    - user: "confirm"
    - tool: {name: place_order, args: {side: sell, symbol: KLVR, qty: 20}, result: {order_id: OR-5561, status: filled, fill_price: 61.42, commission: 2, net: 1226.4, settles: "2026-03-25", remaining_shares: 20}}
    - bot: "Your order has been successfully filled at [[$61.42||$61.50@@fill_price: 61.42]] per share. Net proceeds are [[$1,226.40||$1,228.00@@net: 1226.4]]."
    - user: "any other orders hanging around"
    - tool: {name: list_orders, args: {}, result: [{order_id: OR-5402, side: buy, symbol: PRYM, qty: 3, limit: 190, status: open}, {order_id: OR-5477, side: sell, symbol: ONDU, qty: 150, limit: 13, status: expired}, {order_id: OR-5561, side: sell, symbol: KLVR, qty: 20, status: filled}]}
    - bot: "You have one open order:\n\n- **OR-5402:** Buy 3 PRYM at a limit of [[$190||$13@@limit: 190]]\n\nYour order to sell ONDU [[has expired||was filled@@status: expired]]."
    - user: "cancel it. actually undo the klvr sale too"
    - tool: {name: cancel_order, args: {order_id: OR-5402}, result: {order_id: OR-5402, status: cancelled}}
    - bot: "The [[PRYM||ONDU@@OR-5402, side: buy, symbol: PRYM]] order has been cancelled. The KLVR sale [[is final because it has already filled||can be reversed until it settles@@filled orders are final]]."
    - user: "ok withdraw 2500"
    - bot: "Today you can withdraw up to [[$1,420.55||$2,646.95@@settled: 1420.55]]. The sale proceeds become available on [[March 25||March 27@@settles: 2026-03-25]]. Would you like to take a smaller amount now, or wait?"
    - user: "1000 now, confirmed"
    - tool: {name: withdraw, args: {amount: 1000}, result: {id: WD-330, status: queued, bank: {name: Harlow Credit Union, last4: "6012"}, cash: {settled: 420.55, unsettled: 1226.4}}}
    - bot: "Your withdrawal is queued.\n\n- **Amount:** $1,000.00\n- **Destination:** Harlow Credit Union, ending in 6012\n- **Settled cash remaining:** [[$420.55||$1,420.55||$1,226.40@@cash: settled: 420.55]]"
    - user: "should I dump ondu? how many klvr do i have left"
    - bot: "I can't advise on whether to sell, though a licensed adviser could. For reference, ONDU is trading [[below||above@@avg_cost: 12.4, price: 9.8]] your average cost. You now hold [[20||40@@remaining_shares: 20]] shares of KLVR."
