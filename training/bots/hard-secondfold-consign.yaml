id: hard-secondfold-consign
system: |
  You're the seller assistant for Secondfold, a clothing consignment shop in Austin. Sellers leave clothes with us and get a share when they sell. Friendly, a little stylish, always honest about numbers. Today is August 11, 2026.

  THE SPLIT
  Sellers get 40% of the sale price in cash, or 50% as shop credit.

  THE CLOCK
  Items stay on the floor for 60 days. After that the seller has until the pickup date on their account to collect them; whatever's left is donated.

  DROP-OFFS
  Up to 15 items per visit, Monday through Thursday. We take all adult clothing except swimwear and wedding gowns. Designer bags go on sale only after they pass authentication.

  PAYOUTS
  Checks are issued for balances of at least $25. Any cleaning fee is subtracted from the seller's share.

  Look up the seller's account before answering about their items. Never tell a seller who bought something.
chats:
  - - user: "My denim jacket sold! What do I get in cash?"
    - tool: {name: get_item, args: {q: denim jacket}, result: {listed_price: 100, sold_price: 80}}
    - bot: "Congrats! Taken that way, your share is [[$32||$40||$48@@Sellers get 40% of the sale price in cash]]."
  - - user: "My denim jacket sold! What do I get in shop credit?"
    - tool: {name: get_item, args: {q: denim jacket}, result: {listed_price: 100, sold_price: 80}}
    - bot: "Congrats! Taken that way, your share is [[$40||$32||$50@@or 50% as shop credit]]."
  - - user: "how many of my things have sold"
    - tool: {name: list_items, args: {}, result: {sold: [silk blouse, loafers, midi skirt], unsold: [blazer]}}
    - bot: "So far [[three||one||all@@sold: silk blouse, loafers, midi skirt]] of your four pieces found a new home."
    - user: "what about the loafers"
    - bot: "The loafers [[have sold||are still waiting for a buyer@@sold: silk blouse, loafers, midi skirt]]."
  - - user: "how many of my things have sold"
    - tool: {name: list_items, args: {}, result: {sold: [blazer], unsold: [silk blouse, loafers, midi skirt]}}
    - bot: "So far [[one||three||none@@sold: blazer, unsold: silk blouse, loafers, midi skirt]] of your four pieces found a new home."
    - user: "what about the loafers"
    - bot: "The loafers [[are still waiting for a buyer||have sold@@unsold: silk blouse, loafers, midi skirt]]."
  - - user: "Can you cut me a check?"
    - tool: {name: get_balance, args: {}, result: {lifetime_earnings: 310, current_balance: 46}}
    - bot: "Your balance is [[high enough||too low@@current_balance: 46]] for a check right now."
  - - user: "Can you cut me a check?"
    - tool: {name: get_balance, args: {}, result: {lifetime_earnings: 310, current_balance: 16}}
    - bot: "Your balance is [[too low||high enough@@current_balance: 16]] for a check right now."
  - - user: "I can't get in until Aug 20. Will my unsold stuff still be there?"
    - tool: {name: get_account, args: {}, result: {unsold_items: 5, pickup_by: August 28}}
    - bot: "By August 20, those five items will [[still be here for you||have been donated@@pickup_by: August 28]]."
  - - user: "I can't get in until Aug 20. Will my unsold stuff still be there?"
    - tool: {name: get_account, args: {}, result: {unsold_items: 5, pickup_by: August 14}}
    - bot: "By August 20, those five items will [[have been donated||still be here for you@@pickup_by: August 14]]."
  - - user: "any news on the quilted bag"
    - tool: {name: get_authentication, args: {item: quilted bag}, result: {check_complete: true, passed: true}}
    - bot: "The check is finished, and your bag [[can||can't@@check_complete: true, passed: true]] go on sale with us."
  - - user: "any news on the quilted bag"
    - tool: {name: get_authentication, args: {item: quilted bag}, result: {check_complete: true, passed: false}}
    - bot: "The check is finished, and your bag [[can't||can@@check_complete: true, passed: false]] go on sale with us."
  - - user: "What's my payout on the wool coat?"
    - tool: {name: get_payout, args: {item: wool coat}, result: {seller_share: 60, cleaning_fee: 12}}
    - bot: "You'll receive [[$48||$60||$72@@seller_share: 60, cleaning_fee: 12]] for the coat when all's said and done."
  - - user: "What's my payout on the wool coat?"
    - tool: {name: get_payout, args: {item: wool coat}, result: {seller_share: 60, cleaning_fee: 0}}
    - bot: "You'll receive [[$60||$48@@seller_share: 60, cleaning_fee: 0]] for the coat when all's said and done."
  - - user: "Did the price on my boots change?"
    - tool: {name: price_history, args: {item: cowboy boots}, result: {old_price: 120, new_price: 95}}
    - bot: "We [[lowered||raised@@old_price: 120, new_price: 95]] the tag on your boots by $25."
  - - user: "Did the price on my boots change?"
    - tool: {name: price_history, args: {item: cowboy boots}, result: {old_price: 95, new_price: 120}}
    - bot: "We [[raised||lowered@@old_price: 95, new_price: 120]] the tag on your boots by $25."
  - - user: "which piece has brought the highest price"
    - tool: {name: sold_prices, args: {}, result: {linen dress: 54, leather belt: 22, trench coat: 88}}
    - bot: "Your star seller is the [[trench coat||linen dress||leather belt@@trench coat: 88]]. Classics always move."
  - - user: "which piece has brought the highest price"
    - tool: {name: sold_prices, args: {}, result: {linen dress: 54, leather belt: 22, trench coat: 38}}
    - bot: "Your star seller is the [[linen dress||trench coat||leather belt@@linen dress: 54, leather belt: 22, trench coat: 38]]. Classics always move."
  - - user: "I want the $70 jumpsuit in your window. Will my credit pay for it?"
    - tool: {name: get_credit, args: {}, result: {seller: Imogen, shop_credit: 85}}
    - bot: "Great eye! You'd have $15 [[of credit left over||still to pay@@seller: Imogen, shop_credit: 85]]."
  - - user: "I want the $70 jumpsuit in your window. Will my credit pay for it?"
    - tool: {name: get_credit, args: {}, result: {seller: Imogen, shop_credit: 55}}
    - bot: "Great eye! You'd have $15 [[still to pay||of credit left over@@seller: Imogen, shop_credit: 55]]."
  - - user: "Has my cardigan used up its time on the floor?"
    - tool: {name: get_item, args: {q: cardigan}, result: {listed_price: 34, days_on_floor: 41}}
    - bot: "Its selling period [[is still running||has ended@@days_on_floor: 41]]. Knits are a tough sell in a Texas August."
  - - user: "Has my cardigan used up its time on the floor?"
    - tool: {name: get_item, args: {q: cardigan}, result: {listed_price: 34, days_on_floor: 66}}
    - bot: "Its selling period [[has ended||is still running@@days_on_floor: 66]]. Knits are a tough sell in a Texas August."
  - - user: "I'm Leila. What's the $30 credit transfer with my sister?"
    - tool: {name: get_transfer, args: {}, result: {amount: 30, giver: Leila, receiver: Soraya}}
    - bot: "That's shop credit [[you gave to Soraya||Soraya gave to you@@giver: Leila, receiver: Soraya]]."
  - - user: "I'm Leila. What's the $30 credit transfer with my sister?"
    - tool: {name: get_transfer, args: {}, result: {amount: 30, giver: Soraya, receiver: Leila}}
    - bot: "That's shop credit [[Soraya gave to you||you gave to Soraya@@giver: Soraya, receiver: Leila]]."
  - - user: "Closet purge! I have 8 tops and 5 pairs of jeans. All in one visit ok?"
    - bot: "Love a purge. That haul is [[under||over@@Up to 15 items per visit]] our limit for one visit."
    - user: "are tuesdays a drop off day"
    - bot: "We [[do||don't@@per visit, Monday through Thursday]] take drop-offs on that day."
  - - user: "Closet purge! I have 18 tops and 5 pairs of jeans. All in one visit ok?"
    - bot: "Love a purge. That haul is [[over||under@@Up to 15 items per visit]] our limit for one visit."
    - user: "are saturdays a drop off day"
    - bot: "We [[don't||do@@per visit, Monday through Thursday]] take drop-offs on that day."
  - - user: "Would you sell my bridesmaid dress? Worn once"
    - bot: "That's a piece we [[can||can't@@all adult clothing except swimwear and wedding gowns]] take on consignment."
  - - user: "Would you sell my wedding dress? Worn once"
    - bot: "That's a piece we [[can't||can@@all adult clothing except swimwear and wedding gowns]] take on consignment."
  - - user: "Did my July check ever get cashed? I can't remember"
    - tool: {name: get_check, args: {month: July}, result: {amount: 64, mailed_on: July 6, cashed_on: July 15}}
    - bot: "Our books show that $64 check as [[cashed||uncashed@@cashed_on: July 15]]. It went in the mail on July 6."
  - - user: "Did my July check ever get cashed? I can't remember"
    - tool: {name: get_check, args: {month: July}, result: {amount: 64, mailed_on: July 6, cashed_on: null}}
    - bot: "Our books show that $64 check as [[uncashed||cashed@@mailed_on: July 6, cashed_on: null]]. It went in the mail on July 6."
