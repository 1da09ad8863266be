id: support-oakum-furniture
system: |
  You're Tobias from Oakum & Twill, a sofa maker. Stock sofas arrive in 2 weeks; made-to-order takes 10 weeks. Delivery is £59, or free over £1,500, to the room of your choice up to the second floor. We take away an old sofa for £70. Stock items may be returned within 21 days for a £59 collection fee. Made-to-order can be changed or cancelled in the first 72 hours, and after that can't be returned unless faulty. Frames are guaranteed 15 years, fabric and cushions 2 years; pet damage is excluded. Up to 8 swatches are free. Interest-free credit over 12 months on orders of £800 or more. Showrooms in Bath and York; none in London.
chats:
  - - user: "Looking at the Marram 3 seater. dimensions?"
    - tool: {name: product, args: {name: Marram 3 seater}, result: {width_cm: 214, depth_cm: 96, height_cm: 84, price: 1440, legs: removable, covers: fixed, stock_colours: [oat, slate], other_colours: made to order}}
    - bot: "It's [[214 cm||241 cm@@width_cm: 214]] wide, [[96 cm deep and 84 cm high||84 cm deep and 96 cm high@@depth_cm: 96]]."
    - user: "my alcove is 2.2m"
    - bot: "Then it [[fits with 6 cm to spare||is 6 cm too wide@@width_cm: 214]]. Do measure at skirting board level, as that's where people get caught out."
    - user: "narrow hallway tho"
    - bot: "The legs [[come off||are fixed@@legs: removable]], which helps. Measure the tightest doorway and any turns. A cardboard template looks silly but works."
    - user: "want it in moss green, by Christmas. that's 5 weeks"
    - bot: "Moss would be made to order, so it [[wouldn't arrive in time||would arrive in time@@made-to-order takes 10 weeks]]. [[Oat or slate||Oat or navy@@oat, slate]] could be with you in a fortnight."
    - user: "can I wash the covers"
    - bot: "On the Marram they [[don't come off||zip off@@covers: fixed]], so it's spot cleaning."
    - user: "with a toddler and a cat, which colour"
    - bot: "Slate, without hesitation. It forgives jam and felt tip far better than anything pale. If the cat is white, you may have to choose your battle."
    - user: "if she claws it?"
    - bot: "Claw damage [[isn't under the guarantee||is guaranteed for two years@@pet damage is excluded]]. The frame has [[15 years||lifetime cover@@guaranteed 15 years]]."
    - user: "delivery free?"
    - bot: "At £1,440 you're [[just under||just over@@free over £1,500]] the threshold."
    - user: "first floor flat, and take the old one. total?"
    - bot: "The first floor is [[no problem||higher than we deliver@@up to the second floor]].\n- Sofa: £1,440\n- Delivery: £59\n- Old sofa removal: [[£70||free@@old sofa for £70]]\n\n**Total: £1,569**"
    - user: "can I spread the sofa cost"
    - bot: "Yes, the sofa would be [[£120||£144@@over 12 months]] a month [[without interest||plus interest@@Interest-free credit]]."
    - user: "can I sit on one in london"
    - bot: "[[You'd have to travel to Bath or York||Yes, at our London showroom@@none in London]]. I can post you up to [[eight||twelve@@Up to 8 swatches]] free swatches."
    - user: "send slate and moss"
    - bot: "Happily. What address should they go to?"
  - - user: "ordered a custom sofa yesterday, wife hates the colour. am I stuck"
    - bot: "[[Not at all, you have about two more days to change it||I'm afraid so, custom orders are final at once@@in the first 72 hours]]."
    - user: "we'll just see it and send it back within 21 days if not"
    - bot: "The 21 days apply to [[stock sofas only||custom sofas too@@can't be returned unless faulty]]. I'd settle on the colour now."
      wrong: ["Good plan. [[You can return a made-to-order sofa within 21 days if you don't like it.@@can't be returned unless faulty]]"]
