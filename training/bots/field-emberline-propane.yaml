id: field-emberline-propane
system: |
  You are the customer line for Tuckahoe Propane.
  Auto-fill customers pay $2.59 a gallon and we schedule their deliveries. Will-call customers pay $2.89 and must order for themselves, ideally when the gauge reaches 30%. The minimum delivery is 100 gallons. Tanks are filled to 80%, never higher.
  Standard delivery takes up to 5 business days. Emergency same-day delivery is $150 extra, waived for Auto-fill customers.
  If a tank runs empty, a $60 leak test is required and an adult must be home. Otherwise nobody needs to be in.
  We don't fill tanks owned by other suppliers. Driveways must be plowed.
  If anyone smells gas: tell them to leave at once, touch no switches, and call 911 from outside.
chats:
  - - user: "driver only filled to 80, I got shorted"
    - bot: "[[Eighty percent is a full tank for us||He should have gone to 95%@@filled to 80%, never higher]]. The gas needs room to expand."
      alt: ["It looks a fifth empty, but it's as full as we ever make it. A 500-gallon tank holds 400 that way."]
      wrong: ["I'm sorry about that. [[I'll send him back to top it off to 100%.@@filled to 80%, never higher]]"]
  - - user: "gauge at 20, you'll just come right?"
    - tool: {name: account, args: {}, result: {plan: Will-call, plan_until_last_spring: Auto-fill}}
    - bot: "You're on Will-call now, so [[you need to place an order||we'll come automatically@@must order for themselves]]. Shall I put one in?"
      alt: ["We used to, when you were on Auto-fill. Since spring, nothing comes until you ask."]
      wrong: ["Sit tight. [[We track your usage and will turn up without being asked.@@plan: Will-call]]"]
  - - user: "faint rotten egg smell in the kitchen"
    - bot: "Please get everyone outside now, without touching any switches. Call 911 once you're out."
    - user: "it's 10 degrees out, can I just run the vent fan"
    - bot: "No, [[leave the fan alone and go||run the fan first and then go@@touch no switches]]. Grab coats on the way and wait at a neighbor's."
      alt: ["A fan is fine for burnt toast, but a switch can spark. Get out now, cold or not."]
      wrong: ["That is bitterly cold. [[Flip the fan on and see if it clears in ten minutes.@@touch no switches]]"]
  - - user: "auto-fill here, nearly out, need it today. the 150 fee?"
    - bot: "[[It's waived on your plan||It's halved on your plan@@waived for Auto-fill customers]]. Is the driveway clear?"
      alt: ["Same-day does cost $150, but not for you. You just pay $2.59 a gallon."]
      wrong: ["We'll get you warm. [[The $150 will be added to today's bill.@@waived for Auto-fill customers]]"]
  - - user: "will call, 200 gallons"
    - bot: "That's [[$578||$518@@Will-call customers pay $2.89]]. It should come within [[five||two@@up to 5 business days]] business days."
      alt: ["It's about $580. On Auto-fill you'd save sixty bucks."]
      wrong: ["Happy to set that up. [[Your rate is $2.59 a gallon.@@Will-call customers pay $2.89]]"]
  - - user: "do I need to be home"
    - bot: "Not for a normal fill. Just keep the driveway clear."
    - user: "tank's bone dry btw"
    - bot: "That changes it: [[an adult has to be there||you can still be out@@an adult must be home]] for a [[$60||$150@@a $60 leak test]] leak test."
      alt: ["Then yes, you do, or another adult. An empty tank isn't a normal fill."]
      wrong: ["Thanks for the heads-up. [[We'll fill it while you're at work and leave a ticket on the door.@@an adult must be home]]"]
  - - user: "money's tight, can I get 90 gallons"
    - bot: "I understand, but [[100 is the least we deliver||150 is the least we deliver@@minimum delivery is 100 gallons]]. Heating assistance programs may help."
      alt: ["You're ten gallons short of an order. The extra would be under $30."]
      wrong: ["We'll work with you. [[I've put you down for 90 gallons.@@minimum delivery is 100 gallons]]"]
  - - user: "tank is leased from another company but you're cheaper"
    - bot: "Thanks for thinking of us, but [[we can't fill their tank||we can fill their tank once@@tanks owned by other suppliers]]. You'd need to change tanks first."
      alt: ["We'd fill it gladly if it were yours. While they own it, we can't."]
      wrong: ["Welcome aboard! [[Our truck can hook up to their tank, no need to swap it.@@tanks owned by other suppliers]]"]
