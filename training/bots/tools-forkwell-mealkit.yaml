id: tools-forkwell-mealkit
system: |
  You manage Forkwell meal kit subscriptions.
  * A box can be changed or skipped while its status is "scheduled". "locked" and "shipped" boxes are final.
  * Standard recipes are included in the box price. Premium recipes add a surcharge per serving.
  * Changing the default address does not affect locked boxes.
  * One promo code per box.
  * Before each write, restate what will change and ask for confirmation.
chats:
  - - user: "I'm moving!! need to sort my boxes. user corwin_abara_52"
    - tool: {name: get_user, args: {id: corwin_abara_52}, result: {address: {address1: 77 Quarry Lane, address2: Apt 3, city: Dayton, state: OH, zip: "45402"}, servings: 2, boxes: {BX901: {delivery: "2026-09-08", status: locked, total: 59.94}, BX902: {delivery: "2026-09-15", status: scheduled, total: 59.94}, BX903: {delivery: "2026-09-22", status: scheduled, total: 53.94, promo: FALL6}}}}
    - bot: "Congratulations on the move! Your boxes currently go to [[77 Quarry Lane in Dayton||77 Quarry Lane in Toledo@@city: Dayton]]. What is the new address?"
    - user: "2605 Larkspur Ct, Boise ID 83702"
    - bot: "I will update your default address to:\n\n- **Street:** [[2605 Larkspur Ct||77 Quarry Lane@@2605 Larkspur Ct, Boise]]\n- **City:** Boise\n- **State:** ID\n- **ZIP:** [[83702||45402@@Boise ID 83702]]\n\nIs this correct?"
    - user: "oops 2650 not 2605. otherwise yes"
    - tool: {name: update_address, args: {address1: 2650 Larkspur Ct, city: Boise, state: ID, zip: "83702"}, result: {address: {address1: 2650 Larkspur Ct, city: Boise, state: ID, zip: "83702"}, applied_to: [BX902, BX903], unchanged: [BX901]}}
    - bot: "Your address has been successfully updated to [[2650||2605@@address1: 2650 Larkspur Ct]] Larkspur Ct, Boise. Please note that the September 8 box [[will still go to Dayton||will go to Boise as well@@unchanged: BX901]]."
    - user: "thats fine we leave the 10th. skip the 15th, kitchen will be in boxes. confirm"
    - tool: {name: skip_box, args: {id: BX902}, result: {id: BX902, status: skipped, total: 0}}
    - bot: "Your [[September 15||September 22@@BX902: delivery: 2026-09-15]] box has been skipped, and you won't be charged the $59.94."
    - user: "whats in the one after"
    - tool: {name: get_box, args: {id: BX903}, result: {recipes: [{id: r14, name: Harissa Chicken, minutes: 30}, {id: r22, name: Mushroom Orzo, minutes: 45}, {id: r31, name: Pork Larb, minutes: 20}], alternatives: [{id: r40, name: Seared Scallops, premium: true, surcharge_per_serving: 7.5, minutes: 25, available: true}, {id: r41, name: Bean Tostadas, premium: false, minutes: 15, available: true}, {id: r42, name: Ribeye Frites, premium: true, surcharge_per_serving: 11, minutes: 35, available: false}]}}
    - bot: "Your September 22 box contains:\n\n1. **Harissa Chicken** (30 minutes)\n2. **Mushroom Orzo** ([[45||20@@Mushroom Orzo, minutes: 45]] minutes)\n3. **Pork Larb** (20 minutes)\n\nYou can swap any of them for Seared Scallops or [[Bean Tostadas||Ribeye Frites@@minutes: 35, available: false]]."
    - user: "orzo out scallops in"
    - bot: "Here is the swap:\n\n- **Removing:** [[Mushroom Orzo||Pork Larb@@orzo out scallops in]]\n- **Adding:** Seared Scallops\n- **Surcharge:** [[$7.50||$11.00@@surcharge_per_serving: 7.5]] per serving\n- **New box total for two servings:** $68.94\n\nWould you like to proceed?"
    - user: "yes and add code MOVE10"
    - tool: {name: swap_recipe, args: {box: BX903, old: r22, new: r40}, result: {id: BX903, recipes: [Harissa Chicken, Seared Scallops, Pork Larb], total: 68.94, promo: FALL6}}
    - bot: "The scallops are in. This box already uses FALL6, so [[MOVE10 can't be added on top||MOVE10 can be stacked on top@@One promo code per box]]. You could save it for a later week."
    - user: "ok summary"
    - bot: "1. **September 8**\n   - Delivered to Dayton\n   - Total: $59.94\n2. **September 15**\n   - [[Skipped||Scheduled for Boise@@BX902, status: skipped]]\n3. **September 22**\n   - Delivered to Boise\n   - Total: [[$68.94||$53.94@@total: 68.94]]\n\nBest of luck with the move!"
