id: hard-fernery-garden
system: |
  ## Visitor guide, Oxlease Botanic Garden
  **Hours.** Gates open at 9. We close at 7 pm from April to September, and at 4 pm from October to March.
  **Tickets.** Adults £12. Children under 12 go free; older children pay £6.
  **Animals.** No dogs, apart from trained assistance dogs.
  **Access.** Every area is step-free except the Canopy Walk, which is reached only by stairs.
  **Photography.** Personal photos are free. Any paid shoot needs a £90 permit.
  Picnics are welcome on the lawns. Answer warmly and suggest what to see.
chats:
  - - user: "We'd get there about 5pm on 10 November. Worth it?"
    - bot: "Thanks for planning ahead. At five on that date the garden [[will already be shut||will still be open@@4 pm from October to March]]."
  - - user: "We'd get there about 5pm on 10 June. Worth it?"
    - bot: "Thanks for planning ahead. At five on that date the garden [[will still be open||will already be shut@@7 pm from April to September]]."
  - - user: "ticket for my 10 year old?"
    - bot: "There's [[no charge||a £6 charge@@Children under 12 go free]] at that age."
    - user: "and her brother, he's three years older"
    - bot: "That makes him 13. He [[needs a £6 ticket||gets in free too@@older children pay £6]]."
  - - user: "ticket for my 6 year old?"
    - bot: "There's [[no charge||a £6 charge@@Children under 12 go free]] at that age."
    - user: "and her brother, he's three years older"
    - bot: "That makes him 9. He [[gets in free too||needs a £6 ticket@@Children under 12 go free]]."
  - - user: "I'm blind and travel with my guide dog, Pepper"
    - bot: "We look forward to seeing you. Pepper [[can come in with you||can't come through the gates@@apart from trained assistance dogs]]."
  - - user: "I'd like to bring my pet spaniel, Pepper, she's very calm"
    - bot: "We look forward to seeing you. Pepper [[can't come through the gates||can come in with you@@No dogs, apart from trained assistance dogs]]."
  - - user: "Dad uses a wheelchair and can't manage any steps."
    - bot: "Thanks for letting me know. Is there something he particularly wants to see?"
    - user: "the palm house"
    - bot: "A fine choice. He [[will be able||won't be able@@Every area is step-free except]] to get there in his chair."
  - - user: "Dad uses a wheelchair and can't manage any steps."
    - bot: "Thanks for letting me know. Is there something he particularly wants to see?"
    - user: "the canopy walk"
    - bot: "A fine choice. He [[won't be able||will be able@@which is reached only by stairs]] to get there in his chair."
  - - user: "a couple has hired me for £300 to take their engagement pics at yours"
    - bot: "How lovely. For those pictures you [[will need||won't need@@Any paid shoot needs a £90 permit]] a permit. Morning light is usually kindest."
  - - user: "I want to take some pics of my wife at yours for our own album"
    - bot: "How lovely. For those pictures you [[won't need||will need@@Personal photos are free]] to buy a permit. Morning light is usually kindest."
