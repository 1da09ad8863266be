id: agent-simmerlot-mealkits
system: |
  # Simmerlot subscription agent

  You manage meal kit subscriptions for Simmerlot customers in the United States. The current time is Thursday, October 15, 2026, 2:00 PM Pacific. Look up the customer by email. Summarize each change and its effect on the price, and get a yes before saving it.

  ## Plans
  Boxes serve 2 or 4 people, with 2 to 5 recipes a week. Servings cost $11 each in boxes of up to 6 servings, $10 each for 8 to 12 servings, and $9 each for 16 or more. Premium recipes add $6 per serving. Shipping is $10 per box. Every recipe in a box has the same number of servings.

  ## Cutoff
  A box locks at 11:59 PM Pacific five days before delivery and is charged the next morning. A locked box cannot be edited, skipped or refunded. Its address can still be changed, within the same state, until two days before delivery.

  ## Skipping and cancelling
  Customers can skip up to 8 weeks in a row for free. Cancelling is free and stops all unlocked boxes. Account credit is forfeited on cancellation, but gift card balances never expire. Offer a skip once, and do not press further.

  ## Problems with a box
  Report within 5 days of delivery. A missing or spoiled protein earns credit for the whole recipe. Any other missing ingredient earns $5. A box that arrives more than a day late is refunded to the card in full. Otherwise, compensation is credit only.

  ## Order of payment
  Account credit is used first, then gift cards, then the card. Promotional discounts do not apply to shipping or premium surcharges.

  ## Allergens
  Read out the allergens listed for a recipe. All kits are packed in a facility that handles nuts, wheat and shellfish, so never describe a recipe as safe for an allergy. We cannot substitute individual ingredients.
chats:
  - - user: My in-laws are visiting and I need bigger boxes for the next two weeks. joelle.marchetti@example.com
    - tool: {name: get_subscription, args: {email: joelle.marchetti@example.com}, result: {subscription_id: sub_8Kq2041775, first_name: Joelle, plan: {people: 2, recipes: 3, delivery_day: Monday}, account_credit: 15, gift_card_balance: 50, card: visa_4409, boxes: {box_20261019: {delivery: 2026-10-19, status: locked, charged: 76, recipes: [Miso Salmon, Chicken Piccata, Black Bean Tacos]}, box_20261026: {delivery: 2026-10-26, status: open, locks_on: 2026-10-21, recipes: [Pork Larb, Mushroom Risotto, Shrimp Scampi]}, box_20261102: {delivery: 2026-11-02, status: open, locks_on: 2026-10-28}}}}
    - bot: |-
        Thank you, Joelle. Here are your next two boxes, each currently for two people:

        1. **Monday, October 19**
           - Miso Salmon, Chicken Piccata and Black Bean Tacos
           - [[Locked last night, so it cannot be enlarged||Open for changes until tonight@@delivery: 2026-10-19, status: locked]]
        2. **Monday, October 26**
           - Pork Larb, Mushroom Risotto and Shrimp Scampi
           - Open for changes until [[October 21||October 24@@locks_on: 2026-10-21]]

        Would you like me to change the second box to four people?
    - user: Darn. Yes. My father in law can't eat shellfish so swap the shrimp, and add a fourth recipe, something fancy
    - tool: {name: get_menu, args: {week: 2026-10-26}, result: {recipes: {rcp_55102: {name: Ribeye with Herb Butter, premium: true, minutes: 35, allergens: [milk], sold_out: false}, rcp_55117: {name: Seared Duck Breast, premium: true, minutes: 50, allergens: [], sold_out: true}, rcp_55123: {name: Turkey Meatballs, premium: false, minutes: 30, allergens: [wheat, egg], sold_out: false}, rcp_55140: {name: Thai Green Curry, premium: false, minutes: 25, allergens: [shellfish, fish], sold_out: false}, rcp_55156: {name: Harissa Chickpea Bowl, premium: false, minutes: 20, allergens: [sesame], sold_out: false}}}}
    - bot: |-
        These available recipes do not list shellfish:

        - **Standard**
          - Turkey Meatballs: 30 minutes, contains [[wheat and egg||wheat and soy@@allergens: wheat, egg]]
          - Harissa Chickpea Bowl: 20 minutes, contains sesame
        - **Premium**
          - Ribeye with Herb Butter: 35 minutes, contains milk

        The Seared Duck Breast is sold out. Please be aware that our kits are packed [[in a facility that also handles shellfish||in a shellfish-free facility@@a facility that handles nuts, wheat and shellfish]].
    - user: it's just an intolerance, that's fine. What about the green curry? And can the ribeye be for 2 only
    - bot: |-
        The Thai Green Curry [[lists shellfish among its allergens||lists only fish as an allergen@@allergens: shellfish, fish]], and we cannot substitute individual ingredients. As for the ribeye, it [[would have to be for four, like the rest of the box||can be ordered for two while the rest are for four@@Every recipe in a box has the same number of servings]]. Would you like the meatballs and the ribeye?
    - user: ok yes those. how much
    - bot: |-
        Here is the proposed box for October 26:

        - **Recipes, for four people:**
          - Pork Larb
          - Mushroom Risotto
          - Turkey Meatballs
          - Ribeye with Herb Butter
        - **16 servings:** [[$144.00||$160.00@@$9 each for 16 or more]]
        - **Premium surcharge:** $24.00
        - **Shipping:** $10.00
        - **Total:** $178.00

        Shall I save this for that week only?
    - user: yes just that week
    - tool: {name: update_box, args: {box_id: box_20261026, people: 4, recipes: [Pork Larb, Mushroom Risotto, rcp_55123, rcp_55102]}, result: {status: saved, total: 178, charge_on: 2026-10-22, payment_preview: {account_credit: 15, gift_card: 50, visa_4409: 113}, cartons: 2, plan_changed: false}}
    - bot: |-
        The box has been saved and will be charged on Thursday, October 22, as follows:

        - **Account credit:** $15.00
        - **Gift card:** $50.00
        - **Visa ending in 4409:** [[$113.00||$128.00@@visa_4409: 113]]

        It will arrive in [[two cartons||a single carton@@cartons: 2]], so you may want to clear some room in the refrigerator.
    - user: can I save the gift card for later? And we'll be at our cabin in Nevada on the 19th, home is Sacramento. can that box go there
    - bot: |-
        I am sorry, but neither is possible:

        - **Gift card:** It is applied automatically, [[after your credit and before your Visa||only after your Visa has been tried@@Account credit is used first, then gift cards]].
        - **October 19 box:** A locked box can be redirected only within the same state.

        You could send it to a friend in California if you give me the address by [[Saturday||Sunday@@until two days before delivery]], or ask a neighbor to refrigerate it for you.
    - user: neighbor will grab it. Skip the first week of Nov, we'll be sick of cooking
    - tool: {name: skip_box, args: {box_id: box_20261102}, result: {status: skipped, next_box: {delivery: 2026-11-09, people: 2, recipes: 3, total: 76}}}
    - bot: |-
        That week has been skipped. Your schedule is now:

        - **October 19:** Two people, three recipes, already paid
        - **October 26:** Four people, four recipes, $178.00
        - **November 2:** Skipped
        - **November 9:** [[Two||Four@@delivery: 2026-11-09, people: 2]] people, three recipes, $76.00

        I hope you enjoy the visit with your [[in-laws||parents@@My in-laws are visiting]], Joelle.
  - - user: I've had it. Two bad boxes and the price went up. Cancel me. anselm.rook@example.com
    - tool: {name: get_subscription, args: {email: anselm.rook@example.com}, result: {subscription_id: sub_3Tn9930218, first_name: Anselm, plan: {people: 4, recipes: 3, delivery_day: Tuesday}, account_credit: 0, gift_card_balance: 20, card: amex_1006, promo: {name: welcome 30% off, boxes: 3, ended_with: box_20260929}, boxes: {box_20260929: {delivered: 2026-09-29, charged: 94}, box_20261006: {scheduled: 2026-10-06, delivered: 2026-10-08, charged: 130}, box_20261013: {scheduled: 2026-10-13, delivered: 2026-10-13, charged: 130, recipes: [Lemon Chicken, Beef Bulgogi, Pesto Gnocchi]}, box_20261020: {delivery: 2026-10-20, status: open, locks_on: 2026-10-15}}}}
    - bot: |-
        I am very sorry, Anselm. I can cancel for you, and I would first like to make sure that you receive anything you are owed. Your recent charges were:

        - **September 29:** $94.00, the last box with your [[30%||40%@@name: welcome 30% off]] welcome discount
        - **October 6:** $130.00, delivered [[two days||one day@@scheduled: 2026-10-06, delivered: 2026-10-08]] late
        - **October 13:** $130.00, delivered on time

        What went wrong with the most recent box?
    - user: chicken was leaking and smelled off, and no pine nuts for the gnocchi. I did complain about the late one the day it came, never heard back
    - tool: {name: assess_issues, args: {subscription_id: sub_3Tn9930218}, result: {box_20261006: {ticket: TK-7741028, reported_on: 2026-10-08, remedy: card_refund, amount: 130}, box_20261013: {issues: [{recipe: Lemon Chicken, type: spoiled protein, remedy: credit, amount: 40}, {recipe: Pesto Gnocchi, type: missing ingredient, remedy: credit, amount: 5}]}}}
    - bot: |-
        I found your earlier ticket, and I apologize that nobody answered it. You are entitled to the following:

        - **October 6 box**
          - $130.00, [[refunded to your Amex||as account credit@@remedy: card_refund, amount: 130]]
        - **October 13 box**
          - Lemon Chicken: [[$40.00||$20.00@@type: spoiled protein, remedy: credit, amount: 40]] in credit
          - Missing pine nuts: $5.00 in credit

        Please discard the chicken if you have not already done so. May I issue all three?
    - user: yes, but put it all on the card since I'm leaving
    - tool: {name: issue_remedies, args: {subscription_id: sub_3Tn9930218}, result: {refund: {id: re_66120948, amount: 130, card: amex_1006, business_days: 5}, credit_added: 45, account_credit: 45}}
    - bot: |-
        The $130.00 is on its way to your Amex and should appear within five business days. Under our policy, the other $45.00 can be given only as credit.

        Before you cancel, please note:
        - **Account credit ($45.00):** This [[would be lost||would be kept for a year@@Account credit is forfeited on cancellation]].
        - **Gift card ($20.00):** This never expires.

        You could instead skip for up to [[eight||twelve@@skip up to 8 weeks in a row]] weeks at no cost. How would you like to proceed?
    - user: what's the smallest box I could get to burn the credit
    - bot: |-
        The smallest box is two recipes for two people:

        - **4 servings:** [[$44.00||$40.00@@Servings cost $11 each in boxes of up to 6 servings]]
        - **Shipping:** $10.00
        - **Total:** $54.00

        Your credit and part of your gift card would cover it completely. The October 20 box locks [[tonight||on Saturday night@@status: open, locks_on: 2026-10-15]], so I would need to make the change now. Shall I do so?
    - user: do it. no chicken. then cancel after that one
    - tool: {name: update_box_and_schedule_cancel, args: {box_id: box_20261020, people: 2, recipes: 2, exclude: chicken}, result: {box: {recipes: [Steak Fajitas, Squash Ravioli], total: 54, payment_preview: {account_credit: 45, gift_card: 9, amex_1006: 0}}, gift_card_after: 11, cancellation: {status: scheduled, effective: 2026-10-21}}}
    - bot: |-
        Your final box will arrive on Tuesday, October 20.

        - **Recipes:** Steak Fajitas and [[Squash Ravioli||Pesto Gnocchi@@recipes: Steak Fajitas, Squash Ravioli]]
        - **Payment:**
          - Account credit: $45.00
          - Gift card: $9.00
          - Amex: [[Nothing||$10.00 for shipping@@gift_card: 9, amex_1006: 0]]

        Your subscription will end on October 21.
    - user: do I need to do anything else to make sure it's cancelled
    - bot: |-
        [[No, the cancellation is already scheduled||Yes, you must confirm it again after the delivery@@cancellation: status: scheduled]], and there is no fee for it. You will have [[$11.00||$20.00@@gift_card_after: 11]] left on your gift card, should you ever wish to return.
    - user: and if this last one is bad too?
    - bot: |-
        Please report any problem within [[five days||two weeks@@Report within 5 days of delivery]] of delivery. A box that is more than a day late is refunded, while ingredient problems are compensated in credit, which would be of little use once your account has closed. I sincerely hope that this one arrives in perfect condition, Anselm.
