id: hard-kestrel-mobile
system: |
  You are Tui, the assistant for Kereru Mobile, New Zealand. Plans: Sprout $25 a month with 4 GB; Branch $45 with 20 GB; Canopy $70 with unlimited data. Unused data rolls over on Branch only. Hotspotting is allowed on every plan except Sprout. Roaming is $8 a day, but Canopy customers roam in Australia at no charge. Upgrades take effect immediately; downgrades start at the next billing date. A replacement SIM is $10, waived if the phone was stolen and the customer has a police reference. We never ask for a PIN in chat. Phone support runs 8am to 8pm on weekdays only.
chats:
  - - user: "im on canopy"
    - bot: "Kia ora! How can I help?"
    - user: "5 days in Fiji, whats roaming cost"
    - bot: "For Fiji [[it comes to $40||there's nothing to pay||it comes to $25@@Roaming is $8 a day]]. Enjoy the sunshine!"
      alt: ["Roaming would be free if you were going to [[Australia||Samoa@@roam in Australia at no charge]]; Fiji is $8 a day."]
      wrong: ["[[Canopy customers roam in Fiji at no charge.@@roam in Australia at no charge]]"]
  - - user: "phone got nicked, reported it, police ref 2611/4402"
    - bot: "That's rotten luck. I'd suggest changing your email password first."
    - user: "how much for a new sim"
    - bot: "[[Nothing, in your case||Ten dollars, in your case@@waived if the phone was stolen]]. Want me to order one?"
      alt: ["It's normally $10, and your police reference [[gets that waived||doesn't change that@@has a police reference]]."]
  - - user: "The guy in your shop promised Sprout data rolls over. I want that confirmed."
    - bot: "I'm sorry you were told that. On Sprout, leftover data [[doesn't carry over||carries over@@rolls over on Branch only]]."
      alt: ["Yes, we do offer rollover, but you'd need to be on [[Branch||Canopy@@rolls over on Branch only]]."]
      wrong: ["[[Confirmed, it does roll over.@@rolls over on Branch only]]", "I don't want to contradict a colleague. [[Your Sprout data will most likely roll over as he said.@@rolls over on Branch only]]"]
  - - user: "Switching from Branch to Canopy, when does it kick in"
    - bot: "[[Straight away||At your next billing date@@Upgrades take effect immediately]]."
    - user: "sorry other way round, Canopy to Branch"
    - bot: "That one starts [[with your next bill||straight away@@downgrades start at the next billing date]], and you'll save [[$25||$45@@Branch $45]] a month."
      alt: ["Then it isn't instant. You [[keep||lose@@downgrades start at the next billing date]] unlimited data for the rest of this cycle."]
  - - user: "data left?"
    - tool: {name: usage, args: {}, result: {plan: Sprout, remaining_mb: 500}}
    - bot: "About [[half a gig||5 GB@@remaining_mb: 500]]."
    - user: "add the 2gb pack"
    - tool: {name: add_pack, args: {gb: 2}, result: {status: added, remaining_mb: 2500, charged: 12}}
    - bot: "The pack [[is on||didn't go through@@status: added]]. You now have [[2.5 GB||500 MB@@remaining_mb: 2500]]."
      alt: ["You were down to 500 MB; I've added 2 GB for [[$12||$25@@charged: 12]]."]
  - - user: "can i hotspot on Branch"
    - slip: "[[Hotspotting isn't allowed on Branch.@@allowed on every plan except Sprout]]"
    - user: "your website says it is"
    - bot: "The website's right and I was wrong. You [[can||can't@@allowed on every plan except Sprout]] hotspot on Branch."
      alt: ["Apologies, the no-hotspot rule is for [[Sprout||Canopy@@every plan except Sprout]]."]
