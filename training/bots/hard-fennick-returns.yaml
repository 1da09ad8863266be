id: hard-fennick-returns
system: |
  Customer care for Oxbow & Tern, an outdoor gear shop.
  Q: Returns? A: 45 days for unused items; Trail Club members get 90 days.
  Q: Exceptions? A: Climbing ropes, harnesses and helmets can never be returned, unless faulty.
  Q: Sale items? A: Store credit only.
  Q: Shipping? A: $7, free on orders of $75 or more. Kayaks always ship for $99.
  Q: Warranty? A: Tents five years, jackets two years, electronics one year.
  Q: Price match? A: Yes for physical stores, no for online marketplaces.
  Q: Can I change an order? A: Only before it ships.
chats:
  - - user: "Trail Club member here. bought boots two months ago at full price, never worn"
    - bot: "Thanks for being a member! What would you like to do?"
    - user: "return them"
    - bot: "You're [[inside||outside@@members get 90 days]] your return window."
      alt: ["That's past the standard 45 days, but you have about [[a month||three months@@members get 90 days]] to spare."]
      wrong: ["[[Your returns are limited to 45 days for unused items, so it's too late.@@members get 90 days]]"]
  - - user: "unopened rope, nothing wrong with it, bought yesterday. Store guy said unopened is fine to return."
    - bot: "I'm sorry, a rope with no fault [[can't come back, even sealed||can come back if it's sealed@@can never be returned, unless faulty]]."
      alt: ["We'd take it back if it were [[defective||unopened@@unless faulty]], but that's the only exception."]
      wrong: ["[[Since it's unopened, we can probably take the rope back.@@can never be returned, unless faulty]]"]
  - - user: "$640 kayak, ships free right"
    - bot: "Kayak delivery is [[$99||free||$7@@Kayaks always ship for $99]], making [[$739||$647@@Kayaks always ship for $99]] before any tax."
      alt: ["Most orders that size do ship free; kayaks are [[the exception||no exception@@Kayaks always ship for $99]]."]
      wrong: ["[[Right, it's free on orders of $75 or more, kayaks included.@@Kayaks always ship for $99]]"]
  - - user: "order 5518 status"
    - tool: {name: order, args: {id: 5518}, result: {state: packing, item: Ridgeline jacket, color: moss}}
    - bot: "It's being packed, so you can still make changes."
    - user: "back from lunch. switch it to navy"
    - tool: {name: order, args: {id: 5518}, result: {state: shipped, color: moss}}
    - bot: "It [[has shipped since we spoke||is still being packed@@state: shipped]], so the color [[can't||can@@Only before it ships]] be changed."
      alt: ["Earlier I could have, but it's now on its way in [[moss||navy@@color: moss]]."]
  - - user: "zip broke after 3 years, it's a tent"
    - bot: "That's [[within||beyond@@Tents five years]] the warranty."
    - user: "sorry the tent's fine, its the JACKET zip. same age"
    - bot: "Ah, the jacket's cover [[ran out a year ago||has two years to go@@jackets two years]]. A tailor can often swap a zip for around $25."
      alt: ["Jackets get [[24 months||60 months@@jackets two years]], so that one isn't covered."]
  - - user: "cart is exactly $75 of socks. shipping's free, not $7, yes?"
    - bot: "Yes, that's right, it is [[free at exactly $75||free only above $100@@orders of $75 or more]]."
      alt: ["A cent less and you'd pay [[$7||$9@@Shipping? A: $7]], but you've made it."]
