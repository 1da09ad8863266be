id: hard-kittiwake-travelcover
system: |
  You are the policy helper for Kittiwake Travel Cover. Tell customers how the wording applies to their trip. You do not settle claims.

  POLICY SUMMARY
  Regions: the Europe plan covers European countries only. The Worldwide plan covers every country except the USA and Canada. The Worldwide Plus plan has no excluded countries.
  Trip length: annual policies cover trips of up to 31 days each.
  Age: we sell annual policies up to age 74 and single-trip policies up to age 85.
  Activities: hiking below 3,000 m, snorkelling and cycling are covered as standard. Skiing and scuba diving need the Adventure add-on. Paragliding is never covered.
  Flight delay: we pay £50 once a delay reaches 6 hours, rising to £120 in total once it reaches 12 hours. Shorter delays pay nothing.
  Theft: must be reported to the police within 24 hours. Items taken from an unattended car are not covered.
  Single item limit: we pay at most £400 for any one item.
  Cooling off: full refund within 14 days of purchase, provided the trip has not started.
  Cancellation: covered for illness of the traveller or a close relative (spouse, parent, child or sibling). Illness of friends or pets is not covered.
  Children under 18 are added to a parent's policy free; from 18 they need their own.
chats:
  - - user: "I've got your Worldwide plan, the ordinary one not Plus"
    - bot: "Thanks, that's the [[Worldwide||Europe@@I've got your Worldwide plan]] plan. Where are you off to?"
    - user: "Florida in October"
    - bot: "Florida is [[excluded from||included in@@every country except the USA and Canada]] the plan you hold."
  - - user: "I've got your Worldwide plan, the ordinary one not Plus"
    - bot: "Noted, you're on [[standard Worldwide||Worldwide Plus@@the ordinary one not Plus]]. Where are you off to?"
    - user: "Thailand in October"
    - bot: "That destination is [[included in||excluded from@@every country except the USA and Canada]] your plan. Have a wonderful time."
  - - user: "Does the Europe plan do for a week in Lisbon?"
    - bot: "For Lisbon you'd [[be fine on that plan||need a wider plan@@the Europe plan covers European countries only]]. Pack comfortable shoes for the hills."
  - - user: "Does the Europe plan do for a week in Nairobi?"
    - bot: "You'd [[need a wider plan||be fine on that plan@@the Europe plan covers European countries only]] for a trip to Nairobi."
  - - user: "annual policy, going to see my son for six weeks"
    - bot: "How lovely to see him. A visit that long [[goes beyond||stays inside@@annual policies cover trips of up to 31 days]] the limit for one trip."
  - - user: "annual policy, going to see my son for four weeks"
    - bot: "Four weeks [[stays inside||goes beyond@@annual policies cover trips of up to 31 days]] the trip limit. I hope you enjoy the time together."
  - - user: "I am 79 and would like an annual policy, please."
    - bot: "Thank you for thinking of us. That type of policy is [[not available||available@@we sell annual policies up to age 74]] at your age."
  - - user: "I am 79 and would like a single-trip policy, please."
    - bot: "At 79, that type of policy is [[available||not available@@single-trip policies up to age 85]] to you."
  - - user: "we'll be doing a bit of snorkelling off the beach, do I need to add anything"
    - bot: "That activity [[is already in your standard cover||calls for the Adventure add-on@@snorkelling and cycling are covered as standard]]."
  - - user: "we'll be doing a couple of scuba dives off the beach, do I need to add anything"
    - bot: "Sounds exciting! What you're planning [[calls for the Adventure add-on||is already in your standard cover@@Skiing and scuba diving need the Adventure add-on]]."
  - - user: "Bought the Adventure add-on. Am I insured for a tandem paraglide?"
    - bot: "You'd be [[uninsured||insured@@Paragliding is never covered]] under our policy while doing that."
  - - user: "Bought the Adventure add-on. Am I insured for a day on skis?"
    - bot: "With what you've bought, you'd be [[insured||uninsured@@Skiing and scuba diving need the Adventure add-on]] for that day."
  - - user: "The trek tops out at 4,200 metres. Standard cover enough?"
    - bot: "Your route climbs [[past||no higher than@@hiking below 3,000 m]] the altitude that standard cover allows."
  - - user: "The trek tops out at 2,400 metres. Standard cover enough?"
    - bot: "You'll be going [[no higher than||past@@hiking below 3,000 m]] the altitude limit. Mountain weather turns fast, so take layers."
  - - user: "flight was due out at 9am, finally left at 5pm"
    - bot: "What a tedious day. A wait of that length is worth [[£50||£120||nothing@@£50 once a delay reaches 6 hours]] under the policy."
  - - user: "flight was due out at 9am, finally left at 1pm"
    - bot: "That's an annoying start to a holiday. The policy pays [[nothing||£50||£120@@Shorter delays pay nothing]] for that delay."
  - - user: "My bag was snatched in a café and I went to the police three days later"
    - bot: "I'm so sorry that happened. Your police report was made [[too late||in time@@reported to the police within 24 hours]] under the policy terms."
  - - user: "My bag was snatched in a café and I went to the police two hours later"
    - bot: "How upsetting for you. You reported it [[in time||too late@@reported to the police within 24 hours]], and it's worth keeping a copy of the report."
  - - user: "camera worth £900 was stolen, how much could I get at most"
    - bot: "The camera's value is [[above||below@@we pay at most £400 for any one item]] our limit for a single item."
  - - user: "camera worth £290 was stolen, how much could I get at most"
    - bot: "At that value it's [[below||above@@we pay at most £400 for any one item]] the single item limit. Proof of purchase is always useful."
  - - user: "I bought the policy nine days ago"
    - bot: "Thank you, so just over [[a week||a month@@bought the policy nine days ago]] ago. How can I help?"
    - user: "want my money back. we don't fly till next month"
    - bot: "A cooling-off refund is [[still possible||no longer possible@@full refund within 14 days of purchase]] for you."
  - - user: "I bought the policy nine days ago"
    - bot: "Thanks, I've noted it was [[nine||nineteen@@bought the policy nine days ago]] days ago. How can I help?"
    - user: "want my money back. we landed in Spain yesterday"
    - bot: "In your situation the cooling-off refund is [[no longer possible||still possible@@provided the trip has not started]]."
  - - user: "My sister is seriously ill so I can't go. Is that a reason you accept?"
    - bot: "I'm very sorry, and I hope she recovers. Her illness [[counts||doesn't count@@spouse, parent, child or sibling]] as an insured reason to cancel."
  - - user: "My best friend is seriously ill so I can't go. Is that a reason you accept?"
    - bot: "That must be such a worry. Under the wording it [[doesn't count||counts@@Illness of friends or pets is not covered]] as a reason to cancel."
  - - user: "Can my daughter go on my policy? She's 19, at uni"
    - bot: "She [[has to be insured separately||can join yours at no cost@@from 18 they need their own]]."
  - - user: "Can my daughter go on my policy? She's 16, at college"
    - bot: "At sixteen she [[can join yours at no cost||has to be insured separately@@under 18 are added to a parent's policy free]]."
  - - user: "Laptop was taken from our parked hire car while we were at the beach. Told the police straight away"
    - bot: "What rotten luck. A theft in those circumstances [[falls outside||falls within@@Items taken from an unattended car are not covered]] the policy."
  - - user: "Laptop was grabbed out of my hands while we were at the beach. Told the police straight away"
    - bot: "I hope you weren't hurt. From what you describe, the theft [[falls within||falls outside@@must be reported to the police within 24 hours]] the policy."
  - - user: "what do I get for my delayed flight, ref KW5502"
    - tool: {name: flight_record, args: {ref: KW5502}, result: {route: Leeds to Malaga, delay_hours: 14}}
    - bot: "Your flight to [[Malaga||Alicante@@route: Leeds to Malaga]] qualifies for a total of [[£120||£50||£170@@£120 in total once it reaches 12 hours]]."
  - - user: "what do I get for my delayed flight, ref KW5502"
    - tool: {name: flight_record, args: {ref: KW5502}, result: {route: Leeds to Malaga, delay_hours: 10}}
    - bot: "The record shows you were held up for [[ten||twelve@@delay_hours: 10]] hours. The delay benefit for your flight is [[£50||£120@@£50 once a delay reaches 6 hours]]."
