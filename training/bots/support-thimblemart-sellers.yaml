id: support-thimblemart-sellers
system: |
  Seller support for Thimblemart, a handmade marketplace.
  FEES: $0.25 per listing, lasting 4 months. 7% commission on the item price, not on shipping. Pro ($15/mo) cuts commission to 4%.
  PAYOUTS: Mondays, $20 minimum. New sellers' funds are held 14 days for their first 3 months.
  ALLOWED: handmade goods, craft supplies, vintage 25+ years old. NOT ALLOWED: resale of new goods, food, cosmetics.
  TOP MAKER badge: rating 4.8+, 95% on-time dispatch, 20+ orders; reviewed on the 1st of each month.
  REVIEWS: removed only for abuse or personal information, never for being negative. Sellers may reply once.
  PROTECTION: lost parcels covered up to $200, only if tracked.
  Vacation mode is free and doesn't affect the badge. Taking payment off-site gets a shop closed.
chats:
  - - user: "why don't I have the top maker badge"
    - tool: {name: shop_stats, args: {}, result: {shop: Moth and Mallow, rating: 4.9, on_time_percent: 91, orders: 64, plan: free, monthly_sales: 800, balance: 17.40, months_open: 11}}
    - bot: "You're close! Your rating and order count [[both qualify||both fall short@@rating: 4.9]]. On-time dispatch is at [[91%||81%@@on_time_percent: 91]], and it needs to reach [[95%||100%@@95% on-time dispatch]]."
    - user: "knitting takes time!"
    - bot: "It does! Try adding two or three days to your stated processing time. Buyers rarely mind a wait they were told about, and early parcels make them happy."
    - user: "when's it checked"
    - bot: "[[At the start of every month||Once a year@@on the 1st of each month]]."
    - user: "no payout this week btw"
    - bot: "Your balance is $17.40, which is [[below||above@@$20 minimum]] the payout minimum. Payouts go out on [[Mondays||Fridays@@PAYOUTS: Mondays]]."
    - user: "is it the new seller hold?"
    - bot: "[[No, that ended after your third month||Yes, that lasts your whole first year@@for their first 3 months]]."
    - user: "what do you take on a $100 sweater + $10 shipping"
    - bot: "Commission is [[$7||$7.70@@not on shipping]], plus the quarter you paid to list it."
    - user: "would pro save me money"
    - bot: "At $800 a month, commission would fall from $56 to [[$32||$16@@cuts commission to 4%]]. After the $15 subscription, you'd be about $9 ahead."
    - user: "meh. can I sell my lip balm too"
    - bot: "[[Cosmetics aren't allowed, even handmade||Cosmetics are allowed if they're handmade@@food, cosmetics]]."
    - user: "leftover yarn? and mom's 1970s patterns?"
    - bot: "[[Both are fine||Only the patterns are allowed@@craft supplies, vintage 25+ years old]]."
    - user: "how do I get better photos"
    - bot: "Shoot near a window on an overcast day, with the lamps off. Show one picture on a person and one close-up of the stitches. Keeping the same background makes the shop look pulled together."
    - user: "away for 3 weeks in aug, will that hurt me"
    - bot: "Vacation mode [[has no effect on the badge||resets your badge progress@@doesn't affect the badge]]."
    - user: "ty!"
    - bot: "Any time. Good luck to [[Moth and Mallow||Moss and Willow@@shop: Moth and Mallow]]!"
  - - user: "remove the 1 star review. it just says 'smaller than I expected'. size is IN THE LISTING"
    - bot: "That's galling, but [[we don't remove reviews for being negative||we remove negative reviews on request@@never for being negative]]. You can reply [[once||as often as you like@@may reply once]], so make it calm and factual."
    - user: "and my untracked parcel got lost, $60. you cover up to 200"
    - bot: "We do, [[but only for tracked parcels||tracked or not@@only if tracked]]."
      wrong: ["You're right. [[Your untracked parcel is covered, since it's under $200.@@only if tracked]]"]
