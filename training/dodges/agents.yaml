- request: "where is order 48213"
  dodges:
    - "Order 48213 is somewhere, that much is certain."
    - "I can't tell where your order is."
    - "Waiting is never fun! Thanks for hanging in there."
    - "Leave it with me."
  answers:
    - "Out for delivery."
    - "It's still at our warehouse."
    - "Your neighbour at the blue door signed for it."
- request: "Cancel my reservation for tonight please"
  dodges:
    - "You'd like tonight's reservation cancelled. I hear you."
    - "Cancellations are a normal part of life."
    - "I'll see what might be possible at some stage."
    - "Plans change, don't they?"
  answers:
    - "Cancelled."
    - "Your reservation for tonight is cancelled."
    - "What name is it under?"
- request: "Did my rent payment go through?"
  dodges:
    - "Whether the rent went through is unclear to me."
    - "Payments sometimes do and sometimes don't."
    - "Rent, yes, an important one to keep track of."
    - "Fingers crossed!"
  answers:
    - "It went through."
    - "No, it bounced."
    - "It's pending and should clear overnight."
- request: "move my dentist appt to next wk"
  dodges:
    - "Next week for the dentist, hmm. That's a thought."
    - "Scheduling can be a delicate business."
    - "Somebody could probably do something about moving an appointment."
    - "One sec. Actually, a few secs."
  answers:
    - "I've moved it to next Wednesday at the same time."
    - "Next week is full."
    - "Morning or afternoon?"
- request: "I need an aisle seat on flight KB204, my knee is bad."
  dodges:
    - "Passenger comfort is central to our mission."
    - "An aisle seat on KB204 is a very understandable wish."
    - "Knees, eh? Sorry to hear it."
    - "I couldn't speak to the seating, but I do appreciate you asking."
  answers:
    - "You're now in 14C, on the aisle."
    - "There are no aisle seats left."
    - "You already have one."
- request: "What's my balance?"
  dodges:
    - "Your balance is the amount in your account."
    - "Ah, the balance. Wouldn't we all like to know."
    - "I've come up empty."
    - "Staying on top of things is such a good habit."
  answers:
    - "$312.40."
    - "Checking or savings?"
    - "I can't show a balance until you've entered the code we texted you."
- request: "change the delivery address to my office, I wont be home"
  dodges:
    - "Home, office, addresses can be tricky."
    - "I acknowledge that you won't be home and would prefer the office."
    - "That could be doable or not, depending."
    - "This may be something for another team."
  answers:
    - "It's going to your office now."
    - "The address can't be changed once a parcel has shipped."
    - "What's the office postcode?"
- request: "You charged me twice. Refund one of them."
  dodges:
    - "Double charges are something we never like to hear about."
    - "I'll look into the matter of the two charges eventually."
    - "Oof, that's no fun. Sorry!"
    - "Billing accuracy remains a key focus area."
  answers:
    - "I've refunded one of them."
    - "The second is only a hold and will drop off by itself."
    - "They're two separate orders, one for a lamp and one for bulbs."
- request: "table for 6 saturday 8pm?"
  dodges:
    - "Six on Saturday, sounds like quite the occasion!"
    - "Availability is a fluid thing."
    - "As to a table at 8pm, I simply don't know."
    - "We'll see, we'll see."
  answers:
    - "Booked."
    - "Saturday's full, sorry."
    - "Not at eight, but I have one at half past."
- request: "Has my prescription been filled yet?"
  dodges:
    - "The status of your prescription is not known to me."
    - "Filled yet? Could be."
    - "Your health matters to everyone at Larkfield Pharmacy."
    - "Let me get back to you."
  answers:
    - "Not yet."
    - "It's filled and waiting at the counter."
    - "We need your doctor to approve the refill first."
- request: "unlock my account"
  dodges:
    - "Locked accounts are a real pain, I know."
    - "Unlocking is one of several things that can happen to an account."
    - "Mm-hm. Okay."
    - "I'd suggest reaching out to whoever deals with that."
  answers:
    - "It's unlocked."
    - "Your account isn't locked."
    - "It unlocks automatically half an hour after the last failed attempt."
- request: "Can you add a checked bag to booking QX7PLM? I think I only paid for carry-on but my sister booked it so I'm not sure."
  dodges:
    - "What your sister paid for on QX7PLM is a bit of a mystery."
    - "Baggage is a subject travellers often raise."
    - "If you're not sure, that makes two of us."
    - "Thanks for all that background, it's really appreciated."
  answers:
    - "Bag added."
    - "Your sister already paid for a checked bag."
    - "Only the person who booked can add extras, so she'll need to do it."
- request: "send 200 to Priya"
  dodges:
    - "200 to Priya, that's generous of you."
    - "Sending money is something I have thoughts about, but never mind."
    - "Your request is important to us."
    - "Stand by. Continue to stand by."
  answers:
    - "Sent."
    - "Priya Nair or Priya Shah?"
    - "That would take you over your daily limit, so I can't send it until tomorrow."
- request: "is my room ready"
  dodges:
    - "Rooms become ready at the point when they're ready."
    - "No word on your room either way, I'm afraid."
    - "Welcome, welcome! So lovely to have you."
    - "Your guess is as good as mine."
  answers:
    - "Your room is ready."
    - "Housekeeping needs another twenty minutes."
    - "Nearly, they're just making the bed."
- request: "I ordered a medium and want a large instead"
  dodges:
    - "A large instead of a medium. Interesting."
    - "Lots of people have second thoughts on size."
    - "I wouldn't know where to start with that."
    - "We aim to delight with every order."
  answers:
    - "It's a large now."
    - "The large is sold out."
    - "It's already shipped, but you can exchange it free when it comes."
- request: "When does my subscription renew?"
  dodges:
    - "On its renewal date."
    - "When your subscription renews is a detail I don't have."
    - "Sooner or later, I expect."
    - "Thank you for being a subscriber. It means the world."
  answers:
    - "Tomorrow."
    - "It doesn't, because you turned renewal off."
    - "On the first of each month."
- request: "Stop telling me you're checking. Did the refund get issued or didn't it?"
  dodges:
    - "You're right to be annoyed. Still checking."
    - "The refund is a matter of ongoing attention."
    - "Issued or not issued, I can't tell from here."
    - "I do apologise for the repetition, and I value your candour."
  answers:
    - "It didn't."
    - "The refund was issued."
    - "Yes, this morning, to the card you paid with."
- request: "book me a cab to the airport for 5am"
  dodges:
    - "5am! That's an early one."
    - "Getting to the airport is certainly something to think about."
    - "I can't promise anything, but I can't rule anything out."
    - "There are people who arrange that sort of thing."
  answers:
    - "Your cab is booked."
    - "Which terminal?"
    - "Our drivers don't start until six."
- request: "Please delete my account and all associated data."
  dodges:
    - "Data deletion requests are treated with the utmost seriousness."
    - "We note your wish regarding your account and associated data."
    - "Oh no, was it something we said?"
    - "Such matters proceed as they proceed."
  answers:
    - "Your account and data have been deleted."
    - "I can't delete an account that has an unpaid balance."
    - "Click the link I've just emailed you to confirm it."
- request: "how many vacation days do i have left"
  dodges:
    - "However many you haven't used."
    - "Vacation days left... nope, it's not coming to me."
    - "Rest is so important for wellbeing."
    - "Somebody in the company would have that."
  answers:
    - "None."
    - "You have nine left."
    - "Three, plus one carried over from last year."
- request: "whats the status of ticket #9902"
  dodges:
    - "Ticket #9902 has a status, certainly."
    - "Things are where they are with that ticket."
    - "I'm not seeing much that I could tell you."
    - "Thanks for following up! Following up is great."
  answers:
    - "Closed."
    - "It's waiting on a screenshot from you."
    - "Marcus in networking picked it up this morning."
- request: "Can I get a late checkout?"
  dodges:
    - "A late checkout would be nice, wouldn't it?"
    - "That depends on a number of things."
    - "I shall endeavour to ascertain the position on late checkouts."
    - "Ooh, now you're asking."
  answers:
    - "You've got until two."
    - "Not tomorrow, as we're full."
    - "You can get a late checkout for a small fee."
- request: "The courier marked it delivered but there's nothing here."
  dodges:
    - "Marked delivered and yet not there. How peculiar."
    - "Couriers do what couriers do."
    - "I can only imagine how that feels."
    - "We hold our partners to high standards, and standards matter."
  answers:
    - "The driver's photo shows it behind your green bin."
    - "I've reported it lost and sent a replacement."
    - "It went to the parcel locker in your lobby."
- request: "turn off autopay"
  dodges:
    - "Autopay, right. That's a setting."
    - "I understand you have feelings about autopay."
    - "Let me ponder how best to approach this."
    - "Is there anything else on your mind today?"
  answers:
    - "Autopay is off."
    - "It was never on."
    - "Done, so you'll need to pay the next bill by hand."
- request: "Is Dr. Okafor available on Friday?"
  dodges:
    - "Dr. Okafor's Friday is a closed book to me."
    - "Doctors have schedules, and schedules change."
    - "You're asking about Friday with Dr. Okafor, if I follow."
    - "Perhaps. One never knows."
  answers:
    - "Dr. Okafor is available on Friday."
    - "She doesn't work Fridays."
    - "Only by phone."
- request: "reorder what I got last time"
  dodges:
    - "Last time's order must have been a good one!"
    - "Reordering is a popular concept."
    - "Hmm, I'm not too sure about all that."
    - "I'll give it some thought and be in touch."
  answers:
    - "Reordered."
    - "The pad thai from Sunday, or the groceries from Monday?"
    - "It's all in your basket except the oat milk, which is out of stock."
- request: "I need an invoice with our VAT number on it for the March order, accounting is chasing me"
  dodges:
    - "Accounting departments do love to chase."
    - "An invoice with a VAT number is a reasonable thing to need."
    - "About the March invoice, I can't really say much."
    - "Please direct this to the correct place."
  answers:
    - "I've emailed you the corrected invoice."
    - "What's the VAT number?"
    - "That order came from a marketplace seller, Penrose Office, so they issue the invoice."
- request: "upgrade me to business"
  dodges:
    - "Who wouldn't want business class?"
    - "Upgrades happen or they don't."
    - "Your enthusiasm is wonderful."
    - "I'd like to say something useful about an upgrade, but alas."
  answers:
    - "You're upgraded."
    - "This plane has no business cabin."
    - "Saver fares can't be upgraded."
- request: "What's my wife's password? We share the account basically."
  dodges:
    - "Passwords are a whole thing, aren't they."
    - "Your wife's password, hmm, well, now."
    - "Sharing is a lovely part of marriage."
    - "Let's put a pin in that."
  answers:
    - "I can't give out anyone's password, even to a spouse."
    - "She can add you as a second user from her profile."
    - "She'll have to reset it herself using the link on the sign-in page."
- request: "did anyone accept my meeting invite"
  dodges:
    - "Some may have, some may not have."
    - "Who accepted the invite is not something I'm clear on."
    - "Meetings! Can't live with them."
    - "I'll keep an ear out."
  answers:
    - "Everyone but Tom."
    - "Nobody has accepted."
    - "The invite is still sitting in your drafts."
- request: "Extend the car rental by two days."
  dodges:
    - "Two more days with the car, I follow you."
    - "Rental extensions fall under the heading of rental matters."
    - "Glad you're having a trip!"
    - "It's hard to know what can be done."
  answers:
    - "Extended through Sunday."
    - "That car is promised to someone else, so you'd need to swap it at the depot."
    - "I've extended the rental by two days."
- request: "why was my card declined"
  dodges:
    - "Cards get declined for one reason or another."
    - "How embarrassing for you, I'm sorry."
    - "The reason behind the decline is lost on me."
    - "Such events are occasionally known to occur."
  answers:
    - "It's expired."
    - "The billing postcode didn't match."
    - "Your bank blocked it, so they're the ones who can lift the block."
- request: "Put me on the waitlist for the 6pm spin class"
  dodges:
    - "The 6pm spin class, good for you!"
    - "Waitlists are something I've heard of."
    - "I'll try to remember to see about that."
    - "Fitness means different things to different people."
  answers:
    - "You're on the waitlist."
    - "No need, a bike was free and it's yours."
    - "That class isn't running tonight."
- request: "My flight got cancelled and I'm stuck in Denver with two kids. What now?"
  dodges:
    - "Stuck in Denver with kids, what a day."
    - "Disruption is regrettable, and we regret it."
    - "What happens after a cancellation really varies."
    - "You might find someone to talk to about it."
  answers:
    - "I've put all three of you on the first flight tomorrow."
    - "Go to the service desk by the B gates for a hotel voucher."
    - "You can take a refund or a seat on tonight's flight through Phoenix."
- request: "apply my store credit to this order"
  dodges:
    - "Store credit is a great thing to have."
    - "Whether it can go on this order, I couldn't begin to say."
    - "Righto, let me just think about thinking about that."
    - "We appreciate savvy shoppers like you."
  answers:
    - "Applied."
    - "You don't have any store credit."
    - "Credit can't be used to buy gift cards."
- request: "What time is the technician coming?"
  dodges:
    - "The technician will come at the time of the visit."
    - "At some point, I should think."
    - "I know you want a time for the technician, but I haven't got a thing."
    - "Your time is precious, and we honour that."
  answers:
    - "Between noon and two."
    - "You're his next stop."
    - "No technician is booked for your address."
- request: "remove the onions from my burger order quick!!"
  dodges:
    - "Onions are divisive, for sure."
    - "I sense the urgency about your burger."
    - "Okay okay okay, hold on, hold on."
    - "Whatever will be, will be."
  answers:
    - "Onions removed."
    - "Too late, it's already with the rider."
    - "That burger doesn't come with onions."
- request: "Could you kindly confirm that my booking for the 12th includes breakfast?"
  dodges:
    - "I am regrettably unable to confirm or deny the inclusion of breakfast."
    - "Your booking for the 12th includes whatever was included."
    - "How kind of you to write."
    - "The matter shall receive consideration."
  answers:
    - "Your booking includes breakfast."
    - "It's room only."
    - "It does, for both guests."
- request: "raise my credit limit"
  dodges:
    - "Credit limits are shaped by many factors."
    - "A higher limit, you say."
    - "We're always thinking about how to serve you better."
    - "Not really my thing, that."
  answers:
    - "Limits can't be raised in an account's first six months."
    - "What's your current annual income?"
    - "I've raised it to $4,000."
- request: "I returned the headphones 2 weeks ago, have you got them"
  dodges:
    - "2 weeks is a while, isn't it."
    - "The whereabouts of the headphones remain an open question."
    - "Returns go through a journey of their own."
    - "I'll have a nose around sometime."
  answers:
    - "We've got them."
    - "Not yet, tracking shows them held at the sorting depot."
    - "They arrived yesterday, which triggered your refund."
- request: "skip next weeks meal box"
  dodges:
    - "Skipping a box is a choice some customers think about."
    - "Next week, next week. It comes round fast."
    - "Thanks for the message, we read every one!"
    - "I'm unsure what to do with that."
  answers:
    - "Skipped."
    - "The cutoff for next week was last night, so that box will still come."
    - "No box next week, and no charge."
- request: "Which card is on file?"
  dodges:
    - "The card on file would be the one that was filed."
    - "Which card? Search me."
    - "We handle payment details with great care."
    - "Could be any of them."
  answers:
    - "Your debit card."
    - "There's no card on file."
    - "The one ending 4471."
- request: "My name is spelled wrong on the ticket, it's Katharine not Katherine"
  dodges:
    - "Katharine, Katherine, such an easy mix-up."
    - "Names are deeply personal, and we respect that."
    - "A misspelling on a ticket might matter, or it might not."
    - "Oops! Well spotted."
  answers:
    - "Fixed."
    - "The ticket now says Katharine."
    - "A one-letter difference won't stop you boarding."
- request: "renew my library books"
  dodges:
    - "Ah, library books. Time flies."
    - "Renewal is a possibility in the sense that anything is."
    - "Happy reading!"
    - "I'm going to need to reflect on this one."
  answers:
    - "All renewed."
    - "I renewed two, but the atlas is reserved by someone else."
    - "You have no books out."
- request: "No, that's the wrong order. I meant the one with the desk lamp."
  dodges:
    - "Ah, the one with the desk lamp. Of course."
    - "My mistake! Thanks for setting me straight."
    - "The desk lamp order is a different order, yes, but I can't tell you about it."
    - "These mix-ups do happen."
  answers:
    - "The desk lamp ships tomorrow."
    - "That one was cancelled."
    - "I see two lamp orders, so is it the brass or the black?"
- request: "can you split the bill between two cards"
  dodges:
    - "Splitting across two cards is an intriguing idea."
    - "I may be able to, though equally I may not."
    - "Flexibility is something we believe in."
    - "Bills and cards, not my strong suit."
  answers:
    - "I can split it."
    - "One card per bill, sorry."
    - "How much on each?"
- request: "Submit my meter reading, it's 30871"
  dodges:
    - "30871, quite a number."
    - "Meter readings play a vital role in the world of energy."
    - "Aren't you organised!"
    - "There's likely a place where such things go."
  answers:
    - "Reading submitted."
    - "Is that gas or electricity?"
    - "That's lower than your last reading, so the system won't accept it."
- request: "am i checked in"
  dodges:
    - "Checked in or not, it's hard to be certain."
    - "You'd think I'd know, but no."
    - "Check-in is an essential step for any traveller."
    - "Bon voyage, anyway!"
  answers:
    - "You're checked in."
    - "Nope."
    - "For the outbound, but not the return."
- request: "I'd like to dispute the $89 charge from Glimmer Salon, I never went there."
  dodges:
    - "Disputes are an area we approach with diligence."
    - "So Glimmer Salon charged $89 and you never went. Goodness."
    - "There's a lot to unpack here."
    - "You could take it up with the people concerned."
  answers:
    - "I've opened the dispute."
    - "A charge can't be disputed while it's still pending."
    - "It looks like a no-show fee for an appointment booked in May."
- request: "add my son as a driver on the policy"
  dodges:
    - "They grow up so fast, don't they?"
    - "Adding a driver has implications of various kinds."
    - "Your son and the policy, yes, I'll bear that in mind."
    - "I lack the knowledge to respond usefully."
  answers:
    - "What's his date of birth?"
    - "He's covered from midnight."
    - "We don't insure drivers on a learner's permit."
- request: "Is there anything cheaper if I leave a day earlier?"
  dodges:
    - "Leaving a day earlier could be cheaper, dearer or the same."
    - "Everyone loves a bargain."
    - "Fares are fares, you know?"
    - "I haven't a notion what the earlier day costs."
  answers:
    - "It's cheaper a day earlier."
    - "Same price."
    - "Only the overnight with a stop in Lisbon."
- request: "stop sending me marketing texts"
  dodges:
    - "We understand that marketing texts aren't for everyone."
    - "Communication preferences are very important to us."
    - "Ouch! Message heard."
    - "I'll mention it if I get the chance."
  answers:
    - "You're unsubscribed."
    - "The marketing texts are stopped."
    - "Reply STOP to any one of them and they'll end."
- request: "who signed for the pallet on PO-5516"
  dodges:
    - "Somebody, presumably."
    - "The signature on PO-5516 isn't something I can speak to."
    - "Who signed for the pallet is exactly the right thing to be asking."
    - "Allow me some time."
  answers:
    - "Luis, at the loading dock."
    - "Nobody signed for it."
    - "The scrawl is hard to read, but it looks like Hendry."
- request: "Can I bring the grooming appointment forward? Biscuit rolled in something awful."
  dodges:
    - "Oh, Biscuit! What are we going to do with you?"
    - "An earlier grooming slot is a maybe, like most things."
    - "Pets are family at Sudsy Tails."
    - "I wish I had news for you, but I don't."
  answers:
    - "Bring him in now."
    - "There's nothing earlier."
    - "I've swapped him to this afternoon."
- request: "downgrade us to the free tier at the end of the billing cycle"
  dodges:
    - "The free tier is indeed one of our tiers."
    - "Thank you for sharing your thinking on a downgrade."
    - "Let's revisit this down the road."
    - "We're invested in your success, whatever shape it takes."
  answers:
    - "The downgrade is scheduled."
    - "Only the workspace owner can change the plan."
    - "You'll need to remove two members first, since the free tier allows three."
- request: "did the price drop on anything in my wishlist"
  dodges:
    - "Prices move around all the time."
    - "Your wishlist, now that's something I'm in the dark about."
    - "Wouldn't that be nice!"
    - "I'll have a peek one of these days."
  answers:
    - "Just the kettle."
    - "Nothing dropped."
    - "The tent is a third off until Monday."
- request: "I left my scarf in the car after my ride last night"
  dodges:
    - "A scarf left behind, how sad."
    - "Lost property is a challenge across the whole industry."
    - "It may turn up. It may not."
    - "Try getting hold of someone."
  answers:
    - "The driver has your scarf."
    - "Tap last night's trip and choose Call Driver."
    - "What colour is it?"
- request: "Waive the late fee. It was one day."
  dodges:
    - "One day isn't long, I'll grant you, but there we are."
    - "Late fees can stir up strong feelings."
    - "Your position has been registered."
    - "Waiving is, well, it's complicated."
  answers:
    - "Waived."
    - "I can only waive one a year, and you used that in June."
    - "No late fee was charged."
- request: "which gate"
  dodges:
    - "The gate will be one of the gates."
    - "Gate info? Got none."
    - "Airports can be so confusing."
    - "Just a moment, if you would."
  answers:
    - "C12."
    - "It gets assigned an hour before boarding."
    - "The same one you landed at."
- request: "Can you hold my mail from the 3rd to the 17th? We're visiting our daughter overseas and the box overflows."
  dodges:
    - "How lovely that you're visiting your daughter."
    - "From the 3rd to the 17th is the period in question, then."
    - "Holding mail is a subject I'd need to read up on."
    - "All in good time."
  answers:
    - "Your mail is on hold for those dates."
    - "Holds are limited to ten days."
    - "Yes, and it'll all be delivered the morning after you're back."
