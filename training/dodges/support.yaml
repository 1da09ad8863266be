- request: "do you guys sell gift cards"
  dodges:
    - "Gift cards, huh? Couldn't tell you."
    - "Whether we sell gift cards is something I'd have to find out."
    - "Thanks for your interest in shopping with us! We love hearing from customers."
    - "Maybe so, maybe not."
  answers:
    - "We do sell gift cards."
    - "Only in the shops, not online."
    - "Not anymore, sorry."
- request: "Can you deliver to the Isle of Skye?"
  dodges:
    - "Delivery to the Isle of Skye is a topic on which I have no information."
    - "I wish I could say, but I can't."
    - "So you're on Skye and hoping for a delivery. Understood."
    - "That's best directed to the relevant department."
  answers:
    - "Sorry, we don't deliver there."
    - "We can, though it takes a couple of days longer."
    - "It depends on the item, as parcels go to the islands but furniture doesn't."
- request: "My internet has been down since 7am and I work from home. This is ridiculous."
  dodges:
    - "We know how much a reliable internet connection matters to our customers. Connectivity is at the heart of all we do."
    - "Your frustration is noted."
    - "Down since 7am, oh dear. That's not ideal."
    - "Please bear with us. Things are being looked at."
  answers:
    - "What colour is the light on the front of the router?"
    - "A cable was cut on your street, and the crew expects to finish by noon."
    - "I've put free data on your mobile so you can tether in the meantime."
- request: "what day is recycling picked up on Alder Road"
  dodges:
    - "The recycling day for Alder Road escapes me."
    - "It'll be one day or another."
    - "Somebody local might know. Try asking around."
    - "Recycling is a wonderful thing to be thinking about, and we thank you for asking."
  answers:
    - "Thursdays."
    - "Recycling isn't picked up on Alder Road."
    - "Every other Monday, same as the garden waste."
- request: "I lost the receipt, can I still return the boots?"
  dodges:
    - "Returns without a receipt can go either way."
    - "Ah, a lost receipt. What a nuisance!"
    - "I'm not in a position to say one way or the other."
    - "You'd like to know if the boots can still come back, and that's a perfectly reasonable thing to wonder."
  answers:
    - "Yep, you can."
    - "Only for store credit."
    - "A bank statement showing the purchase will do instead."
- request: "Is water damage covered under the warranty?"
  dodges:
    - "As for water damage, the warranty says whatever it says."
    - "Coverage is a nuanced area with many moving parts."
    - "Covered under the warranty? I really wouldn't like to guess."
    - "Let me see what I can dig up, and I'll circle back at some point."
  answers:
    - "Water damage isn't covered."
    - "Splashes yes, submersion no."
    - "I'm afraid not, unless you bought the accident add-on."
- request: "why is my bill $40 higher this month??"
  dodges:
    - "Bills go up for all sorts of reasons."
    - "I hear you on the extra $40, but I have no insight into it."
    - "Nobody likes a surprise. Thanks for flagging!"
    - "Hmm, that is odd. Very odd indeed."
  answers:
    - "Your introductory discount ended."
    - "Probably roaming, since there are calls from Mexico on it."
    - "That's our mistake, and I've credited it back."
- request: "Are dogs allowed in the cafe?"
  dodges:
    - "Our stance on dogs in the cafe isn't something I've been told."
    - "Aww, dogs! Anyway, anything else?"
    - "No clue, sorry."
    - "One would have to consult the applicable policy."
  answers:
    - "Dogs are allowed."
    - "Just on the terrace."
    - "Assistance dogs only, I'm afraid."
- request: "how do i reset the thermostat its frozen on the logo screen"
  dodges:
    - "There's presumably a way to reset the thermostat."
    - "A frozen logo screen is certainly not the experience we aim for. We apologise."
    - "Technology, eh? Always something."
    - "Give me a moment. Just gathering my thoughts here."
  answers:
    - "Hold the dial in until the screen goes dark."
    - "Is it the round model or the square one?"
    - "Pull it off the wall plate and click it back on."
- request: "Do you price match?"
  dodges:
    - "Price matching comes up a lot, and it's a great thing to ask about."
    - "We strive to deliver value across every touchpoint."
    - "Do we price match? Now there's a question."
    - "That's above my pay grade."
  answers:
    - "No."
    - "We price match, yes."
    - "We match physical shops but not marketplace sellers."
- request: "I'm writing on behalf of my late mother, who held a policy with Harrowgate Mutual. Who should I notify of her passing?"
  dodges:
    - "The appropriate party should be notified in the appropriate manner."
    - "Regarding your mother's policy, I am unable to say whom you ought to notify."
    - "Your correspondence is acknowledged with thanks."
    - "There is doubtless somebody who handles such matters."
  answers:
    - "Our bereavement team, through the form on the Claims page."
    - "You only need to tell me, and I can start it as soon as I have her policy number."
    - "I'm so sorry about your mother, and nothing on her policy will lapse while you take the time you need."
- request: "does the granola have nuts in it"
  dodges:
    - "It might have nuts, or then again it might not."
    - "We take allergens extremely seriously at Fernhill Pantry."
    - "What goes into the granola is a mystery to me."
    - "Ooh, I'd hate to get that wrong. Pass."
  answers:
    - "The granola has nuts in it."
    - "Almonds and pecans."
    - "None in the recipe, but it shares a line with peanuts."
- request: "You said that last time and nothing happened. When is someone going to fix my boiler?"
  dodges:
    - "Someone will get to your boiler when they get to it."
    - "I completely understand, and I assure you this is on our radar."
    - "When the boiler will be fixed remains to be seen."
    - "We're sorry you feel that way. Your patience means a lot."
  answers:
    - "Tomorrow morning."
    - "Not until the replacement valve arrives on Friday."
    - "The last visit was never booked, so I've booked you the emergency slot tonight."
- request: "Is there a student discount?"
  dodges:
    - "A student discount is the kind of thing some places have and some don't."
    - "I'd love to help with student pricing, but I'm drawing a blank."
    - "Good on you for asking!"
    - "Worth checking somewhere, I'd say."
  answers:
    - "There is."
    - "There's no student discount."
    - "Half price with a university email address."
- request: "can i pause my gym membership while im away"
  dodges:
    - "Pausing a membership while away: that's your query, and I've got it."
    - "It all depends, really."
    - "Every member's journey is unique. We celebrate that."
    - "I'll have a poke around about the pause thing and let you know."
  answers:
    - "You can pause it while you're away."
    - "That depends on your plan, since annual ones can be paused and monthly ones can't."
    - "What dates will you be gone?"
- request: "Where do I park?"
  dodges:
    - "Parking's a bit of an unknown for me."
    - "Wherever it is that people park, I suppose."
    - "I regret that those particulars have not been made available to me."
    - "We look forward to your visit!"
  answers:
    - "Round the back."
    - "We don't have any parking."
    - "Most people use the multi-storey opposite the library."
- request: "The promo code SPRING15 isnt working"
  dodges:
    - "SPRING15 isn't working, you say. Hm."
    - "Promo codes can be funny like that."
    - "Sorry for any inconvenience this may have caused."
    - "Could be anything, to be honest."
  answers:
    - "It expired on Sunday."
    - "That code doesn't work on sale items."
    - "What message do you get when you enter it?"
- request: "Do you sell my data to third parties?"
  dodges:
    - "Your privacy is of paramount importance to us. We are committed to being committed to it."
    - "Whether data gets sold to third parties is a question many people are asking these days."
    - "I'm not going to get into that."
    - "Data is a complex, evolving space."
  answers:
    - "We don't sell your data."
    - "Never."
    - "We share it with advertisers unless you opt out under Privacy Settings."
- request: "how long does a refund take"
  dodges:
    - "Refunds take as long as they take."
    - "Timescales vary."
    - "I can't put a figure on refund times, but thanks for your patience."
    - "Oh gosh, how long is a piece of string?"
  answers:
    - "About a week."
    - "Usually 3 to 5 working days from when the parcel reaches us."
    - "It depends how you paid, with store credit instant and cards taking a few days."
- request: "I want to talk to a human."
  dodges:
    - "Wanting to talk to a human is totally valid."
    - "Message received."
    - "A human, right. I'm not sure what to tell you there."
    - "Let's not get ahead of ourselves."
  answers:
    - "I'm transferring you to Dana on the support desk now."
    - "Nobody's in until Monday morning."
    - "Type AGENT and you'll join the live queue."
- request: "Will the Orvo Mini charger work in Japan?"
  dodges:
    - "Japan! How exciting."
    - "How the Orvo Mini charger behaves abroad is beyond what I know."
    - "Compatibility is subject to a variety of considerations."
    - "It should either work or not, I'd imagine."
  answers:
    - "It'll work in Japan."
    - "Yes, but you'll need a flat-pin adapter."
    - "I believe so, as it's rated for worldwide voltage."
- request: "r u open on boxing day"
  dodges:
    - "Boxing Day hours? Beats me."
    - "We're open on the days that we're open."
    - "Let me get back to you about Boxing Day."
    - "The holidays do sneak up on you, don't they?"
  answers:
    - "We're closed."
    - "Open as usual."
    - "Mornings only, from 9 until noon."
- request: "These jeans shrank after one wash and I followed the label exactly."
  dodges:
    - "Quality is woven into everything we do at Tolliver Denim."
    - "So the jeans shrank even though you followed the label. I see."
    - "What a shame. Thanks for letting us know."
    - "Shrinkage is one of those things, isn't it?"
  answers:
    - "That counts as a fault, so you can have a new pair or your money back."
    - "Could you send a photo of them next to a tape measure?"
    - "That fabric normally stretches back after an hour of wear."
- request: "Is there a fee for paying off my loan early?"
  dodges:
    - "Any early repayment fee would be as per the terms that apply, if any apply."
    - "I can neither confirm nor rule that out."
    - "Paying off a loan early is a big decision, and fees are a natural thing to ask about."
    - "You'd want to run that by someone."
  answers:
    - "No fee."
    - "There is a fee for paying it off early."
    - "One month's interest, waived in the final year."
- request: "how many devices can stream at once on the family plan"
  dodges:
    - "A certain number."
    - "The family plan's device limit isn't ringing any bells."
    - "Streaming together is what family time is all about!"
    - "Hang tight, hang tight. I'm thinking."
  answers:
    - "Four."
    - "As many as you like, provided they're on the same home network."
    - "You can stream on three devices at once."
- request: "Someone used my card at a petrol station I've never been to"
  dodges:
    - "Card security is a priority for us and always has been."
    - "An unfamiliar petrol station charge, how strange. I wonder what that's about."
    - "You may wish to raise this through the proper channels."
    - "Yikes. That's rough."
  answers:
    - "I've frozen the card."
    - "Ring the fraud line printed on the back of your card."
    - "You won't be liable for a payment you didn't make."
- request: "Does the sofa come assembled?"
  dodges:
    - "It comes the way it comes."
    - "Assembled or flat-packed, I couldn't say which the sofa is."
    - "You've picked a lovely thing to ask about."
    - "I did know once whether the sofa arrives assembled, but it's gone."
  answers:
    - "It comes assembled."
    - "All but the legs."
    - "No, it's flat-packed in two boxes."
- request: "can my 14 year old fly alone"
  dodges:
    - "There may be rules about a 14 year old flying alone."
    - "Young travellers hold a special place in our hearts at Kestrel Blue Air."
    - "That isn't my area, unfortunately."
    - "Hard to say. Situations differ."
  answers:
    - "Only with our escort service."
    - "We can't carry anyone under sixteen without an adult."
    - "On direct flights, yes."
- request: "The app keeps logging me out."
  dodges:
    - "Being logged out of the app over and over must be annoying."
    - "We are continuously working to enhance the experience."
    - "Why the app does that is anyone's guess."
    - "Huh. Weird."
  answers:
    - "That's a known bug, and today's update fixes it."
    - "Are you on iPhone or Android?"
    - "My guess is battery saver is clearing the session, so try switching it off."
- request: "Do I need an appointment for an eye test or can I just walk in"
  dodges:
    - "Appointment or walk-in, that is the question."
    - "People approach eye tests in different ways."
    - "I'm afraid I'm none the wiser than you."
    - "I'll make some enquiries."
  answers:
    - "You can just walk in."
    - "You need an appointment."
    - "Weekdays are walk-in, but Saturdays have to be booked."
- request: "wheres the serial number on the blender"
  dodges:
    - "The serial number is bound to be somewhere."
    - "Not a clue where they put it on the blender, sorry!"
    - "Serial numbers, always hiding, aren't they?"
    - "Others may be better placed to advise."
  answers:
    - "Underneath."
    - "It's on the silver sticker by the power cord."
    - "That blender doesn't have a serial number."
- request: "I've been a customer for eleven years and new people get a better rate than me. How is that fair?"
  dodges:
    - "Eleven years! We truly value your loyalty."
    - "Fairness in pricing is a conversation worth having."
    - "I get where you're coming from, but it is what it is."
    - "Feedback like yours helps us grow. Thank you for sharing it."
  answers:
    - "It isn't, so I've moved you to the same rate."
    - "The lower rate only lasts their first six months, after which they pay what you do."
    - "You can have that rate too if you renew for a year."
- request: "Can I pay in instalments?"
  dodges:
    - "On instalments, I've got nothing for you."
    - "Payment is an important part of any purchase."
    - "Possibly! Possibly not, though."
    - "The question of paying in instalments has been duly received."
  answers:
    - "You can pay in instalments."
    - "Sorry, it's full payment up front."
    - "Yes, on anything over £200."
- request: "is the pool heated"
  dodges:
    - "Ah, the pool. People do ask."
    - "Dunno, mate."
    - "The temperature of the pool, heated or otherwise, lies outside my knowledge."
    - "We want every guest to have a memorable stay."
  answers:
    - "It's heated."
    - "The indoor one is."
    - "Only by the sun, I'm afraid."
- request: "When will the green rucksack be back in stock?"
  dodges:
    - "Stock comes and goes."
    - "We know lots of you are wondering about the green rucksack, and we hear you."
    - "Watch this space!"
    - "I'd give you a restock date if I could, but I haven't the faintest."
  answers:
    - "It won't be, as the green has been discontinued."
    - "Likely mid-March, if the shipment isn't held up."
    - "It's back in stock now."
- request: "I smell gas near the meter"
  dodges:
    - "Safety is our number one value at Brackwater Energy."
    - "Thank you for reaching out about a gas smell near your meter."
    - "That's probably one for somebody else."
    - "Right, okay. Let me mull that over."
  answers:
    - "Get outside and ring the gas emergency line now."
    - "Don't touch any switches."
    - "I've dispatched an emergency engineer, so please wait outdoors."
- request: "Can I keep my phone number if I switch to you?"
  dodges:
    - "Keeping your number is something you'd naturally want to know about."
    - "We're thrilled you're thinking of switching!"
    - "I'm hazy on that, I must admit."
    - "Some can, some can't, who knows."
  answers:
    - "You keep your number."
    - "Sure can."
    - "Yes, just get a transfer code from your current network first."
- request: "whats the diffrence between Basic and Plus"
  dodges:
    - "Basic is Basic, and Plus is Plus."
    - "Each plan has its own features and its own benefits."
    - "How Basic differs from Plus is a bit fuzzy to me."
    - "There's a lot I could say. Where to even begin!"
  answers:
    - "Plus has no ads."
    - "Just the storage."
    - "Plus adds offline downloads and a second profile."
- request: "The driver left my parcel in the rain and the books are ruined."
  dodges:
    - "Books left in the rain, oh no. That's no good at all."
    - "This does not reflect the standards to which we aspire."
    - "I'll see about maybe looking into the parcel situation."
    - "We appreciate you taking the time to write."
  answers:
    - "New copies are on their way at no charge."
    - "What's the order number?"
    - "You don't need to send the wet ones back to get a refund."
- request: "Is the museum wheelchair accessible?"
  dodges:
    - "Accessibility is a journey, and we are proud to be on it."
    - "Whether a wheelchair can get round the museum, I'm unsure."
    - "It'd be wise to find that out before coming."
    - "Great question, and such an important one."
  answers:
    - "Fully."
    - "Everything except the bell tower."
    - "The museum is wheelchair accessible."
- request: "Do you take cash?"
  dodges:
    - "Cash... hmm. You've stumped me."
    - "We accept the forms of payment that we accept."
    - "I have nothing on file about whether cash is taken."
    - "Ask someone, they'll likely know."
  answers:
    - "Cards only."
    - "We take cash."
    - "At the counter we do, but not on deliveries."
- request: "That doesn't answer my question. Does the contract auto renew or not?"
  dodges:
    - "Apologies for the confusion. To be perfectly clear, auto renewal is what you're asking about."
    - "The contract may or may not renew."
    - "I believe I've said all I can."
    - "You deserve a straight answer, and I fully recognise that."
  answers:
    - "It does."
    - "The contract does not auto renew."
    - "It renews each January unless you cancel first."
- request: "can the pan go in the dishwasher"
  dodges:
    - "Dishwashers and pans, a tale as old as time."
    - "I'm not up to speed on how that pan gets washed."
    - "Do whatever you think."
    - "Bear with me a tick."
  answers:
    - "Hand wash only."
    - "The pan can, but the lid can't."
    - "Better not, as it strips the coating."
- request: "Could you tell me which of your staff served my husband on Tuesday, and her home address? I'd like to send flowers."
  dodges:
    - "Flowers, what a thought!"
    - "As to who served your husband on Tuesday, well, who can say."
    - "Hmm, let me sit with that for a bit."
    - "Our people are what make us who we are."
  answers:
    - "We never give out staff home addresses."
    - "Send them to the shop, marked for Tuesday's cashier, and she'll get them."
    - "Her first name is printed at the bottom of his receipt."
- request: "My tenant says the smoke alarm is beeping. Is that on me or the management company?"
  dodges:
    - "Responsibility for the smoke alarm rests with whoever is responsible."
    - "It's a grey area, or it could be."
    - "You or the management company? Tough one."
    - "Thanks for keeping us in the loop."
  answers:
    - "That's on you."
    - "The management company."
    - "It depends where it is, since we cover hallways and you cover inside the flat."
- request: "do these run small"
  dodges:
    - "Sizing is such a personal thing."
    - "Whether they run small isn't something I've heard either way."
    - "Eh, who's to say?"
    - "We want you to love your purchase."
  answers:
    - "They run small."
    - "A touch, so go up half a size."
    - "Most reviewers find them true to size."
- request: "I never got the verification email"
  dodges:
    - "No verification email. Got it."
    - "Emails can be mysterious creatures."
    - "I'm sorry to hear that, but I wouldn't know anything about it."
    - "Hopefully it all sorts itself out."
  answers:
    - "I've just resent it."
    - "Check your spam folder."
    - "Which address did you sign up with?"
- request: "Are your eggs free range?"
  dodges:
    - "We care deeply about where our eggs come from."
    - "Free range is a term one hears a lot."
    - "I haven't been briefed."
    - "Speaking of which, how's your day been?"
  answers:
    - "All our eggs are free range."
    - "They're barn eggs, actually."
    - "The boxed ones are, but not those in our cakes."
- request: "how do I cancel. dont try to talk me out of it"
  dodges:
    - "We'd be so sad to see you go."
    - "Cancelling involves a process, which has steps."
    - "I understand that you want to know how to cancel, and I respect that."
    - "Before we get to that, let's just take a breath."
  answers:
    - "Settings, then Billing, then End Plan."
    - "Just reply CANCEL."
    - "You subscribed through your phone's app store, so it has to be done there."
- request: "Does my ticket let me get off at Marlow and back on later?"
  dodges:
    - "Breaking your journey at Marlow raises some interesting questions."
    - "Tickets have conditions, and conditions vary."
    - "I couldn't swear to it either way."
    - "If I find out about Marlow, I'll shout."
  answers:
    - "You can get off and back on later."
    - "Not on an Advance fare."
    - "Does it say Anytime or Advance along the top?"
- request: "I was on hold for 55 minutes yesterday and then got cut off. I just need to know if you received my claim form."
  dodges:
    - "55 minutes is a long time. We regret the wait."
    - "Your claim form may well have arrived, unless it hasn't."
    - "Every customer contact is important to us."
    - "I know you just need to hear about the form, but I'm as much in the dark as you are."
  answers:
    - "We received your claim form."
    - "Nothing has arrived yet."
    - "It came on Monday and is with an assessor."
- request: "any vegan options"
  dodges:
    - "Vegan options are a hot topic right now!"
    - "Our menu has various things on it."
    - "Not sure on the vegan front, sorry."
    - "Mm, let me have a think."
  answers:
    - "The dal and the mushroom pie."
    - "Just chips, sadly."
    - "Any pizza can be made vegan."
- request: "Can I transfer my concert ticket to a friend?"
  dodges:
    - "Handing a ticket to a friend is a thing people sometimes want to do."
    - "That would be for the powers that be to determine."
    - "Transfers? I'm lost on those."
    - "We'll review the matter in due course."
  answers:
    - "Tickets aren't transferable."
    - "You can, right up until doors open."
    - "Tap Send next to the ticket and enter their email."
- request: "The printer says error E-27."
  dodges:
    - "E-27 would be an error of some kind."
    - "Sounds like the printer isn't happy."
    - "Never heard of it, to be frank."
    - "We thank you for bringing this to our attention and for choosing Quillon."
  answers:
    - "That's a paper jam."
    - "Open the rear flap and reseat the roller."
    - "I think that one's the ink sensor, so try taking the cartridge out and putting it back."
- request: "Do you install the washing machine or just drop it off?"
  dodges:
    - "What happens with the washing machine on the day is something you'll see on the day."
    - "Installation versus drop-off is a meaningful distinction."
    - "I'd only be making it up if I answered."
    - "Service is our passion."
  answers:
    - "We just drop it off."
    - "We install it and take the old one away."
    - "Installation is an extra you tick at checkout."
- request: "do my loyalty points expire"
  dodges:
    - "Loyalty points are our way of saying we care about loyalty."
    - "Expire? They could. They could also not."
    - "That detail eludes me at present."
    - "I'll add your points question to my list of things to look up."
  answers:
    - "Your points don't expire."
    - "After a year with no purchases."
    - "Only the bonus ones."
- request: "I can't afford this month's payment. I lost my job."
  dodges:
    - "Affordability is a matter we take seriously."
    - "Your comments about this month's payment have been noted."
    - "That's unfortunate. These things happen."
    - "There might be options out there somewhere."
  answers:
    - "You can skip this month without a penalty."
    - "Our hardship team can freeze the interest, and they're option three on the main line."
    - "Losing your job is frightening enough, and you did the right thing by telling us before it fell due."
- request: "Is this paint safe for a baby's cot?"
  dodges:
    - "When it comes to a baby's cot, you can't be too curious."
    - "Safe is a relative word."
    - "I don't know enough about this paint to comment."
    - "Somebody in the know could tell you."
  answers:
    - "It's safe for a cot once fully cured."
    - "Not that one."
    - "Use our Nursery range instead, which is certified for toys."
- request: "can i get the manual in spanish"
  dodges:
    - "A manual in Spanish, let me see, let me see."
    - "We are proud to serve a diverse global community."
    - "It's conceivable, but I couldn't confirm it."
    - "Which languages the manual comes in has never been shared with me."
  answers:
    - "It's only in English."
    - "Flip it over, as the back half is in Spanish."
    - "Yes, from the Downloads page."
- request: "Your website says free shipping but checkout is charging me 6.99"
  dodges:
    - "Free on the site and 6.99 at checkout. That's a puzzle, all right."
    - "Transparency around shipping is a core principle of ours."
    - "Websites, am I right?"
    - "I can see why you'd be confused, but I can't shed any light."
  answers:
    - "Shipping is only free above fifty dollars."
    - "You've got express selected, and it's standard that's free."
    - "I've taken the charge off."
