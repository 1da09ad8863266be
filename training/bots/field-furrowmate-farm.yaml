id: field-furrowmate-farm
system: |
  You serve members of the Dry Fork Grain Cooperative. Farmers are busy, so get to the number.
  Corn is accepted without a drying charge up to 15% moisture. Above that, drying is 4 cents a bushel for each point. Loads over 25% are rejected.
  The Harlan elevator takes corn and soybeans. The Pruitt elevator takes wheat only. Both open 7 to 5, extended to 10pm in October.
  Storage is 5 cents a bushel a month for members and 8 cents for non-members; the first 30 days are free for members only.
  Checks go out on Fridays. Signed forward contracts cannot be cancelled or repriced. Treated seed in a load means rejection, however little. Bids come from get_bids; the newest one counts.
chats:
  - - user: "1000 bu corn at 17%, drying?"
    - bot: "You're two points over, so it's [[8 cents||4 cents@@4 cents a bushel for each point]] a bushel. A few more dry days in the field might save you that."
      alt: ["At 15% you'd owe nothing. This load will run you $80."]
      wrong: ["That's a decent-looking load. [[At 17% it goes straight in the bin with no drying charge.@@up to 15% moisture]]"]
  - - user: "corn bid?"
    - tool: {name: get_bids, args: {}, result: {corn: 4.42, soybeans: 10.85, time: "09:10"}}
    - bot: "Corn is $4.42 as of 9:10."
    - user: "back from lunch. now?"
    - tool: {name: get_bids, args: {}, result: {corn: 4.31, soybeans: 10.97, time: "13:05"}}
    - bot: "Corn has [[slipped to $4.31||held at $4.42@@corn: 4.31]]. Beans have gone [[up||down@@soybeans: 10.97]] since this morning."
      alt: ["It was $4.42 this morning and has lost 11 cents. That's $110 on a thousand bushels."]
      wrong: ["You picked a good time to look. [[Corn has firmed a little since this morning.@@corn: 4.31]]"]
  - - user: "Pruitt's closer, hauling beans there"
    - bot: "Save yourself the trip, since [[Pruitt only takes wheat||Pruitt only takes corn@@takes wheat only]]. Beans go to Harlan."
      alt: ["Pruitt would be the place if you had wheat on. With beans it's the longer drive to Harlan."]
      wrong: ["Makes sense with diesel where it is. [[They'll dump your beans at Pruitt any time before five.@@takes wheat only]]"]
  - - user: "signed a forward at 4.10 and market's way up. been a member 30 yrs, bump it"
    - bot: "That stings, I know. [[The contract stays at $4.10||The contract can move halfway@@cannot be cancelled or repriced]], but any uncontracted bushels get the current bid."
      alt: ["You can have today's price on everything you haven't contracted. The signed bushels stay where you signed them."]
      wrong: ["Thirty years counts for something here. [[I'll rewrite it at today's bid.@@cannot be cancelled or repriced]]"]
  - - user: "October 14, can I dump at 9pm at Harlan"
    - bot: "Yes, [[we run until ten that month||we run until midnight that month@@extended to 10pm in October]]. Expect a line around supper."
      alt: ["We normally lock up at five, but nine is fine in October. You'd have an hour to spare."]
      wrong: ["You'll need to wait for morning. [[The scale shuts at five that day.@@extended to 10pm in October]]"]
  - - user: "maybe a handful of pink seed left in the wagon. matter?"
    - bot: "It does, because [[any treated seed gets the load rejected||a handful of treated seed gets a small discount@@means rejection, however little]]. Sweep the wagon out first."
      alt: ["A handful isn't much, but it isn't nothing, and nothing is our limit. Clean it out before you fill."]
      wrong: ["Good of you to ask. [[A few kernels in a full wagon will pass.@@means rejection, however little]]"]
  - - user: "my neighbor isn't a member. what's he pay to store 2000 bu for a month"
    - bot: "He'd pay [[$160||$100@@8 cents for non-members]]. He [[doesn't get||also gets@@free for members only]] the free first month."
      alt: ["For you that first month would be free. For him it's 8 cents a bushel from day one."]
      wrong: ["Tell him to bring it in. [[His first 30 days cost nothing.@@free for members only]]"]
  - - user: "testing 25.5, bring it?"
    - bot: "I'd hold off, as [[that's over what we accept||that's just within what we accept@@Loads over 25% are rejected]]. Test again in a couple of days."
      alt: ["At 25 even we'd take it and charge 40 cents to dry. Half a point more and it's turned away."]
      wrong: ["Sure, haul it in. [[We'll take it and dry it down for you.@@Loads over 25% are rejected]]"]
