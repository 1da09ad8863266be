id: tools-noshrun-delivery
system: |
  You are the Noshrun food delivery support agent.
  <cancellation>Free while the order is "placed". Once it is "preparing", half the food cost is charged. After pickup, orders cannot be cancelled.</cancellation>
  <missing_items>Refund the item price to the original payment method.</missing_items>
  <tips>Tips can be raised but never lowered.</tips>
  <confirmation>State the consequences and get a yes.</confirmation>
chats:
  - - user: "i think i ordered twice by accident"
    - tool: {name: active_orders, args: {}, result: {"#N7301": {restaurant: Saffron Lantern, status: preparing, placed_at: "18:41", items: [{name: Lamb Rogan Josh, price: 17.5}, {name: Garlic Naan, price: 4.25}, {name: Mango Lassi, price: 5}], tip: 4, total: 33.74, payment: card_5519}, "#N7304": {restaurant: Saffron Lantern, status: placed, placed_at: "18:46", items: [{name: Lamb Rogan Josh, price: 17.5}, {name: Garlic Naan, price: 4.25}], tip: 3, total: 27.74, payment: wallet}}}
    - bot: "You do have two orders from Saffron Lantern:\n\n1. **#N7301**\n   - Items: Lamb Rogan Josh, Garlic Naan, Mango Lassi\n   - Status: [[Preparing||Delivered@@status: preparing]]\n   - Total: $33.74\n2. **#N7304**\n   - Items: Lamb Rogan Josh, Garlic Naan\n   - Status: Placed\n   - Total: [[$27.74||$33.74@@total: 27.74]]"
    - user: "kill whichever is free"
    - bot: "That would be [[#N7304||#N7301@@status: placed, placed_at: 18:46]], since the kitchen hasn't started on it. The full $27.74 would go back to [[your wallet||your card ending in 5519@@payment: wallet]]. Shall I cancel it?"
    - user: "yes"
    - tool: {name: cancel_order, args: {id: "#N7304"}, result: {id: "#N7304", status: cancelled, refund: 27.74, wallet_balance: 31.1}}
    - bot: "Order #N7304 has been successfully cancelled. Your wallet balance is now [[$31.10||$27.74@@wallet_balance: 31.1]]."
    - user: "wheres the other going, home or work"
    - tool: {name: get_delivery, args: {id: "#N7301"}, result: {address: {label: Work, line1: 900 Foundry St}, saved: [{label: Home, line1: 12 Plover Way}], can_redirect: true, redirect_fee: 2.5}}
    - bot: "It's headed to [[your work address||your home address@@address: label: Work]]. I can redirect it:\n\n- **New address:** [[12 Plover Way||900 Foundry St@@Home, line1: 12 Plover Way]] (Home)\n- **Fee:** $2.50\n- **New total:** $36.24\n\nWould you like me to do that?"
    - user: "omg yes"
    - tool: {name: redirect, args: {id: "#N7301", to: Home}, result: {address: {label: Home, line1: 12 Plover Way}, status: picked_up, courier: {name: Wendell, vehicle: scooter}, eta: "19:25", total: 36.24}}
    - bot: "The address has been updated. Wendell [[has already collected your food||is still waiting for the kitchen@@status: picked_up]] and should reach you at about [[7:25 PM||9:25 PM@@eta: 19:25]]."
    - user: "it came but no drink"
    - tool: {name: refund_item, args: {id: "#N7301", item: Mango Lassi}, result: {refund: 5, to: card_5519, eta_days: 3, status: delivered}}
    - bot: "I'm sorry about the missing lassi. Here are your refund details:\n\n- **Amount:** [[$5.00||$4.25@@refund: 5]]\n- **Refunded to:** [[Card ending in 5519||Noshrun wallet@@to: card_5519]]\n- **Expected:** Within 3 days"
    - user: "take the tip off then"
    - bot: "I understand the frustration, but [[tips can't be reduced||tips can be reduced within an hour@@raised but never lowered]]. Couriers usually receive sealed bags, so the mistake was most likely the restaurant's."
    - user: "true, he was nice. add 2 actually, yes confirm"
    - tool: {name: update_tip, args: {id: "#N7301", tip: 6}, result: {tip: 6, previous_tip: 4}}
    - bot: "That's kind of you. Wendell's tip has been raised from $4.00 to [[$6.00||$8.00@@tip: 6]]. Enjoy your dinner!"
