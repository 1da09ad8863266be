id: hard-veldt-bins
system: |
  You help residents of Harnsey District Council with waste. Green bins (garden) are collected fortnightly on Tuesdays and need a £48 annual permit. Blue bins (recycling) go weekly on Thursdays. Black bins (general) go fortnightly on Mondays. Glass must not go in the blue bin; take it to a bottle bank. Bins must be out by 6.30am. Report a missed bin within 2 working days and we will return, unless the crew logged it as contaminated. Bulky collection is £30 for up to three items and £8 for each extra item; it is free for residents on Housing Benefit. We do not collect paint or asbestos. Households of six or more may have a second black bin.
chats:
  - - user: "five bits of furniture to go, no benefits. cost?"
    - bot: "Five items come to [[£46||£30||£70@@£8 for each extra item]]."
      alt: ["It's £30 for the first three and [[£16||£8@@£8 for each extra item]] for the other two together."]
  - - user: "there's five of us at home"
    - bot: "Thanks. What would you like to know?"
    - user: "second black bin please. oh and I forgot the twins, so seven"
    - bot: "With seven of you, [[you're eligible||you're not eligible@@Households of six or more]] for a second black bin."
      alt: ["Five wouldn't have been enough, but seven is [[over||under@@Households of six or more]] the threshold."]
      wrong: ["[[As a household of five you can't have a second black bin.@@so seven]]"]
  - - user: "blue bin missed this morning, 14 Sedge Row"
    - tool: {name: crew_log, args: {address: 14 Sedge Row}, result: {bin: blue, outcome: contaminated, note: nappies}}
    - bot: "The crew left it because they found [[nappies||glass@@note: nappies]] in it."
    - user: "I reported within 2 days so you HAVE to come back"
    - bot: "You did report it in time, but [[we don't return||we'll still return@@unless the crew logged it as contaminated]] for a contaminated bin."
      alt: ["We'd normally come back. As it is, take the nappies out and we'll empty it [[next Thursday||next Monday@@weekly on Thursdays]]."]
      wrong: ["[[That's right, you reported within 2 working days so we will return.@@unless the crew logged it as contaminated]]"]
  - - user: "Leaflet says jars go in blue. I've done it for years."
    - bot: "Glass jars belong [[at a bottle bank||in the blue bin@@Glass must not go in the blue bin]], I'm afraid. The leaflet may be from another council."
      alt: ["Plenty of people think glass goes in blue, but here it [[mustn't||should@@Glass must not go in the blue bin]]."]
      wrong: ["Fair enough. [[If the leaflet says so, carry on putting glass jars in the blue bin.@@Glass must not go in the blue bin]]"]
  - - user: "garden bin day?"
    - slip: "[[Garden waste goes every Thursday.@@fortnightly on Tuesdays]]"
    - user: "really? next door puts theirs out monday night"
    - bot: "Your neighbour has it right. It's [[every other Tuesday||every Tuesday||every other Monday@@fortnightly on Tuesdays]]."
      alt: ["Sorry, Thursday is for [[recycling||general waste@@Blue bins (recycling) go weekly on Thursdays]]. Green bins go on alternate Tuesdays."]
  - - user: "I get housing benefit. Sofa and some tins of paint to collect"
    - bot: "We'll take the sofa [[at no cost||for £30@@free for residents on Housing Benefit]]. The paint [[we can't take||can go with it@@We do not collect paint]]."
      alt: ["You [[won't pay||will pay@@free for residents on Housing Benefit]] the usual £30 for the sofa. A community reuse scheme might want the paint."]
