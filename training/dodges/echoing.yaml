# Answers that echo the request, ask for a needed detail or commit to act, beside dodges that echo it too; model-written and model-labelled.
- request: "can i freeze my gym membership while im away"
  dodges:
    - "Freezing a gym membership while away is something plenty of people wonder about."
    - "Absolutely, we want every member to feel at home with us."
  answers:
    - "Absolutely, you can freeze your membership while you're away."
    - "I'm afraid gym memberships can't be frozen."
    - "What dates should the freeze cover?"
- request: "The lamp arrived with the shade cracked"
  dodges:
    - "A cracked shade is never what anyone hopes to find."
    - "We'll continue to strive for excellence in every lamp we sell."
  answers:
    - "We'll get a new shade in the post to you as soon as we can."
    - "Could you send me a photo of the crack so I can open a claim?"
    - "I'm going to refund you for the lamp in full."
- request: "Do you take walk-ins at the clinic?"
  dodges:
    - "Walk-ins at the clinic would be a matter for whoever handles that."
    - "While every clinic is different, we do pride ourselves on caring."
  answers:
    - "We do take walk-ins at the clinic."
    - "The clinic doesn't currently take walk-ins."
    - "While we generally prefer appointments, we are happy to see walk-in patients as well."
- request: "need to move my flight"
  dodges:
    - "I understand that you need to move your flight."
    - "Plans do change, don't they?"
  answers:
    - "Which day would you like to fly instead?"
    - "Please give me your booking reference and I'll pull up the alternatives."
    - "Is it the outbound flight or the return that you want to move?"
- request: "is there a fee for using my card abroad"
  dodges:
    - "There may or may not be a fee for using your card abroad."
    - "Wherever life takes you, our cards are designed with you in mind."
  answers:
    - "There's no fee for using your card abroad."
    - "Unfortunately, a fee does apply when you use the card abroad."
    - "Are you asking about your debit card or your credit card?"
- request: "is 91 a prime number??"
  dodges:
    - "Whether 91 is a prime number is a lovely thing to be curious about."
    - "Some numbers are prime and some aren't."
  answers:
    - "Nope, 91 is not a prime number."
    - "Although it certainly looks like one, 91 isn't prime."
    - "Try dividing 91 by 7 and tell me what you get."
- request: "locked out of my work laptop again"
  dodges:
    - "Being locked out of your work laptop again must be a nuisance."
    - "Please let us know if you ever have any IT needs."
  answers:
    - "Tell me your username and I'll unlock it."
    - "I'll text a temporary password to your registered phone."
    - "Does the screen say the password is wrong or that the account is disabled?"
- request: "delete the old log files"
  dodges:
    - "Old log files do have a way of piling up."
    - "Your request regarding the log files has been received."
  answers:
    - "Shall I go ahead and delete all 212 of them for good?"
    - "How old does a log file have to be for me to remove it?"
    - "I'll delete the old log files now."
- request: "will you remember this conversation tomorrow"
  dodges:
    - "Tomorrow is tomorrow, and who can say what anyone will remember?"
    - "Of course, memory is such a fascinating subject."
  answers:
    - "Of course I'll remember this conversation tomorrow."
    - "Sadly, I won't remember it tomorrow."
    - "While I may not keep every word, I will remember the main things we talked about."
- request: "Are dogs allowed in the rooms?"
  dodges:
    - "Dogs in the rooms is one of those policy questions."
    - "Our rooms offer a haven of comfort for the discerning traveller."
  answers:
    - "Dogs are very welcome in the rooms."
    - "Regrettably, we don't allow dogs in our rooms."
    - "They certainly are allowed."
- request: "you charged me twice for march"
  dodges:
    - "So you're saying that you were charged twice for March."
    - "We take billing very seriously and always will."
  answers:
    - "We'll refund the second March charge straight away."
    - "What are the last four digits of the card that was charged?"
    - "Would you like the extra payment back on your card or credited against April?"
- request: "can kids use the climbing wall"
  dodges:
    - "Kids and climbing walls, what a combination!"
    - "I'm afraid I couldn't comment on who uses the climbing wall."
  answers:
    - "Sure, kids can use the climbing wall."
    - "I'm afraid the climbing wall isn't open to kids."
    - "How old are your children, since the wall has a minimum age?"
- request: "Hi, I'd like to book my cat in for her jabs"
  dodges:
    - "How nice that you're thinking about your cat's jabs."
    - "Hi there, what can we do for you and your pet?"
  answers:
    - "Please let me know which day suits you and I'll book her in."
    - "What name is your cat registered under?"
    - "I'll put her down for the next free vaccination slot."
- request: "does the policy cover water damage"
  dodges:
    - "The policy covers the things that the policy covers."
    - "While water damage is an important consideration, there are many aspects to any policy."
  answers:
    - "Your policy does indeed cover water damage."
    - "Water damage isn't covered by this policy."
    - "While gradual leaks are excluded, the policy does cover sudden water damage."
- request: "boiler's broken and we have no hot water"
  dodges:
    - "No hot water is certainly a situation."
    - "The boiler is somebody else's area, really."
  answers:
    - "We'll send an engineer round as soon as possible."
    - "Is there an error code showing on the boiler's display?"
    - "Will anyone be home this afternoon to let the plumber in?"
- request: "Can I renew library books online?"
  dodges:
    - "So much can be said about renewing books in the online age."
    - "Certainly, libraries open a world of possibilities."
  answers:
    - "Certainly, library books can be renewed online."
    - "Online renewal isn't something we offer just yet."
    - "You can, and if you give me your card number I'll renew them now."
- request: "email the report to Sam"
  dodges:
    - "Emailing the report to Sam sounds like a thing that could be done by someone."
    - "I'm able to help with a wide variety of tasks."
  answers:
    - "Do you mean Sam in finance or Sam in design?"
    - "Please confirm that the attached draft is the one you want sent."
    - "I'm sending the report to Sam right away."
- request: "do u do same day flower delivery"
  dodges:
    - "Same day flower delivery, now there's a thought."
    - "Nothing says you care quite like our flowers."
  answers:
    - "We sure do offer same day flower delivery."
    - "We aren't able to deliver flowers on the same day."
    - "What's the recipient's postcode, so I can see if today's van goes there?"
- request: "cancel my subscription"
  dodges:
    - "We hear that cancelling your subscription is on your mind."
    - "Did you know how much our subscribers mean to us?"
  answers:
    - "Just to confirm, do you want me to cancel your subscription now?"
    - "Should it end today or when the paid month runs out?"
    - "We'll cancel it and you won't be billed again."
- request: "Is the museum wheelchair accessible"
  dodges:
    - "Accessibility is a conversation the museum values."
    - "How accessible the museum is for wheelchairs is hard for me to say."
  answers:
    - "The museum is fully wheelchair accessible."
    - "I'm sorry to say the museum isn't accessible by wheelchair."
    - "Although the tower has stairs only, the rest of the museum is wheelchair accessible."
- request: "my order came without the charger"
  dodges:
    - "An order without the charger is not the experience we aim for."
    - "We'll bear your comments about the charger in mind."
  answers:
    - "We'll ship the missing charger at no cost to you."
    - "May I have the order number so I can send one out?"
    - "A charger will go out with the next dispatch."
- request: "can I take the driving lessons in an automatic"
  dodges:
    - "Automatic or manual, every learner's journey is unique."
    - "Lessons in an automatic are something you could ask about at some point."
  answers:
    - "By all means, you can take your lessons in an automatic."
    - "None of our driving lessons are in automatics."
    - "That's no problem, we teach in automatics too."
- request: "I want to send money to my sister"
  dodges:
    - "Sending money to your sister is a generous thing to want."
    - "We're here for all of life's money moments."
  answers:
    - "How much would you like to send her?"
    - "Please enter her account number and I'll set up the transfer."
    - "Which account should the money come from?"
- request: "does the app work offline"
  dodges:
    - "Working offline is a subject that comes up from time to time."
    - "The app works the way it was designed to work."
  answers:
    - "Yep, the app works offline."
    - "At present the app doesn't work offline."
    - "While syncing requires a connection, you can definitely keep using the app offline."
- request: "can u check my essay"
  dodges:
    - "Essays are such an important part of learning."
    - "Having an essay checked is a thing many students want."
  answers:
    - "Gladly, I can check your essay."
    - "Paste it here and I'll go through it."
    - "Do you want me to look at the grammar, the argument or both?"
- request: "Nobody collected our bins this week"
  dodges:
    - "We are aware that bins are of interest to residents."
    - "Your bins weren't collected this week, you say."
  answers:
    - "We'll send a crew back to empty them."
    - "Which street and house number were missed?"
    - "Leave them at the kerb and we will collect them on the next round."
- request: "are the brownies gluten free"
  dodges:
    - "Our brownies are baked with passion and a pinch of magic."
    - "Gluten free brownies are a popular thing to ask about these days."
  answers:
    - "All of our brownies are gluten free."
    - "Unfortunately the brownies aren't gluten free."
    - "They are indeed gluten free."
- request: "wake me up early tomorrow"
  dodges:
    - "Waking up early tomorrow, how ambitious."
    - "Is there anything at all I can assist with?"
  answers:
    - "What time should I set the alarm for?"
    - "Would six o'clock be early enough?"
    - "I'll wake you at half past five."
- request: "Can I return the hire car to a different branch?"
  dodges:
    - "Returning the car to a different branch depends on various things."
    - "With so many branches, the open road is yours."
  answers:
    - "You're welcome to return the car to a different branch."
    - "Hire cars can't be returned to a different branch, sorry."
    - "Which branch would you like to leave it at?"
- request: "I need a repeat prescription for my inhaler"
  dodges:
    - "Repeat prescriptions are among the things that pharmacies deal with."
    - "Your need for an inhaler is acknowledged."
  answers:
    - "Could you confirm your date of birth so I can put the request through?"
    - "Is that the blue reliever or the brown preventer?"
    - "We'll order the inhaler and text you when it's ready to collect."
- request: "do you offer student discounts on season tickets"
  dodges:
    - "Students are a treasured part of our supporter family."
    - "As for student discounts on season tickets, that remains to be seen."
  answers:
    - "Happily, we do offer students a discount on season tickets."
    - "We don't offer student discounts on season tickets at this time."
    - "While single matches are full price, season tickets do come with a student discount."
- request: "can we just talk for a bit, rough day"
  dodges:
    - "Rough days are a known part of human life."
    - "Your wish to talk has been registered."
  answers:
    - "Of course we can just talk for a bit."
    - "I'd like that, so what happened today that made it rough?"
    - "We can talk for as long as you like."
- request: "printer on 3rd floor keeps jamming"
  dodges:
    - "Printers will be printers."
    - "The third floor printer's jamming may get some attention eventually."
  answers:
    - "We'll have a technician come up and replace the rollers."
    - "Is that the one by the lifts or the one in the post room?"
    - "Which tray is the paper coming from when it jams?"
- request: "Is breakfast included in the price?"
  dodges:
    - "The price reflects everything that's included in it."
    - "Breakfast is, as they say, the most important meal of the day!"
  answers:
    - "Breakfast is included in the price."
    - "No, the price doesn't include breakfast."
    - "Good news, your rate does include breakfast."
- request: "pls change the delivery address on my order"
  dodges:
    - "Changing a delivery address is a request we sometimes see."
    - "Please feel free to reach out about your order any time."
  answers:
    - "Please type the new address and I'll update the order."
    - "Which of your two open orders is this for?"
    - "Where would you like it delivered instead?"
- request: "can i pay the tuition in installments"
  dodges:
    - "While tuition is a significant investment, we do believe education is priceless."
    - "Paying in installments is for other people to advise on."
  answers:
    - "Tuition can definitely be paid in installments."
    - "While we normally ask for payment up front, we do let students pay in installments."
    - "We're unable to accept tuition in installments."
- request: "your driver knocked over my fence"
  dodges:
    - "Our drivers are the friendly face of our business."
    - "It's a pity about the fence."
  answers:
    - "We will pay to have your fence repaired."
    - "What day did it happen, so I can identify the driver and file the damage claim?"
    - "Send us a repair quote and we'll reimburse you."
- request: "Does the ferry run on Sundays"
  dodges:
    - "The ferry runs on the days it is scheduled to run."
    - "Ah, Sundays on the ferry."
  answers:
    - "It does run on Sundays."
    - "There's no ferry on Sundays."
    - "The ferry runs on Sundays just as it does on other days."
- request: "merge the branch"
  dodges:
    - "Merging branches is a common part of a development workflow."
    - "I see that you would like the branch merged."
  answers:
    - "Should I merge it into main or into the release branch?"
    - "One check is still failing, so do you want me to merge anyway?"
    - "I'll merge it as soon as the checks finish."
- request: "do you cut curly hair"
  dodges:
    - "Curly hair has a personality all its own."
    - "Naturally, we believe everyone deserves to feel fabulous."
  answers:
    - "Naturally, we cut curly hair."
    - "We'd be delighted to cut your curly hair."
    - "Curly cuts aren't something our stylists do."
- request: "I think someone has stolen my card"
  dodges:
    - "A stolen card can be a worrying thought."
    - "Security is a journey, and we're on it together."
  answers:
    - "Shall I block the card right now?"
    - "We'll cancel that card and post you a new one."
    - "What's the last payment on it that you recognise?"
- request: "can I keep my number if I switch to you"
  dodges:
    - "Keeping your number when you switch is a question we hear a lot."
    - "Switch to us and discover what connection really means!"
  answers:
    - "You can absolutely keep your number when you switch."
    - "Rest assured, your number stays the same when you switch to us."
    - "Send me your transfer code and I'll bring the number across."
- request: "table for saturday night?"
  dodges:
    - "Saturday night is a night many people like to dine."
    - "A table, you say?"
  answers:
    - "How many people will be dining?"
    - "We do have a table for Saturday night."
    - "Would you prefer seven o'clock or a quarter to nine?"
- request: "Do I need a referral to see the physio?"
  dodges:
    - "Referrals are needed in cases where they're required."
    - "I wouldn't like to say whether you need a referral."
  answers:
    - "You don't need a referral to see the physio."
    - "You will need a referral first, I'm afraid."
    - "While a referral is always helpful, it isn't required to see our physio."
- request: "still havent got my refund its been 3 weeks"
  dodges:
    - "Three weeks can feel like a long time to wait for a refund."
    - "Refunds arrive when they arrive, so thanks for your patience."
  answers:
    - "I'll reissue the refund today."
    - "Can you give me the return tracking number so I can release the money?"
    - "We're going to send the full amount by bank transfer instead."
- request: "is it ok to use a calculator on the practice test"
  dodges:
    - "Calculators and practice tests both have their place."
    - "What a thoughtful question about the practice test!"
  answers:
    - "It's perfectly OK to use a calculator on the practice test."
    - "Calculators aren't allowed on this one."
    - "Go right ahead and use your calculator."
- request: "turn the heating up"
  dodges:
    - "Heating can make a home feel warmer."
    - "So you'd like the heating up, got it, interesting."
  answers:
    - "What temperature would you like?"
    - "Just in the living room, or the whole house?"
    - "I'll turn it up by two degrees."
- request: "Do these boots come in wide fit?"
  dodges:
    - "These boots are crafted for those who walk their own path."
    - "Wide fit is one of several fits that exist."
  answers:
    - "These boots do come in a wide fit."
    - "Sorry, we don't make them in wide fit."
    - "While this pair is standard width, the same boots are available in a wide fit."
- request: "airline lost my suitcase, i have nothing to wear"
  dodges:
    - "Having nothing to wear is far from ideal."
    - "Suitcases are handled by a number of different parties."
  answers:
    - "Please read me the number on your bag tag and I'll trace it."
    - "We'll reimburse the clothes you need to buy while it's missing."
    - "What address should we deliver the suitcase to?"
- request: "can my partner come to the scan"
  dodges:
    - "Partners often wonder about coming to the scan."
    - "Of course, a scan is a special moment for any family."
  answers:
    - "Of course your partner can come to the scan."
    - "Your partner is more than welcome to attend."
    - "I'm so sorry, but partners can't come into the scan."
- request: "I need access to the finance shared drive"
  dodges:
    - "Access to the finance drive is granted by those who grant access."
    - "We appreciate your interest in the shared drive."
  answers:
    - "Do you need to edit the files or only read them?"
    - "Who is your manager, so I can send them the approval form?"
    - "I'll add you to the finance group now."
- request: "are campfires allowed on the pitches"
  dodges:
    - "There's nothing quite like a campfire under the stars."
    - "Rules about campfires on the pitches are what they are."
  answers:
    - "Campfires are not permitted on the pitches."
    - "Yes indeed, you may have a campfire on your pitch."
    - "Although ground fires are banned, we do allow campfires in a raised pit."
- request: "my name is spelled wrong on the certificate"
  dodges:
    - "Names can be spelled in so many ways."
    - "We regret any feelings the certificate may have caused."
  answers:
    - "How should your name be spelled?"
    - "We'll reprint the certificate with the correct spelling."
    - "Type it exactly as you'd like it to appear and I'll issue a new one."
- request: "Can I overpay on my mortgage without a penalty?"
  dodges:
    - "Overpaying without a penalty is something that varies, generally speaking."
    - "While mortgages can seem complex, we're with you every step of the way."
  answers:
    - "You're free to overpay on your mortgage without a penalty."
    - "Overpayments on your mortgage do carry a penalty."
    - "Is yours the fixed rate or the tracker, as only one has a penalty?"
- request: "do you like it when i tell you about my garden"
  dodges:
    - "Gardens are a topic people sometimes tell others about."
    - "Liking is such a funny word, isn't it?"
  answers:
    - "I really do like it when you tell me about your garden."
    - "Honestly, I love hearing about your garden."
    - "I do, and I want to know whether those tomatoes ever ripened."
- request: "sofa was meant to come yesterday, no show"
  dodges:
    - "Yesterday was indeed when the sofa was meant to come."
    - "We'll keep doing our best to delight our customers."
  answers:
    - "We'll redeliver the sofa and refund the delivery fee."
    - "Does Thursday or Friday work better for a new delivery?"
    - "Tell me a day you'll be in and I'll put it on the van."
- request: "does the free plan include api access"
  dodges:
    - "Each plan includes its own particular set of inclusions."
    - "API access empowers teams to build without limits."
  answers:
    - "The free plan doesn't include API access."
    - "API access is included, even on the free plan."
    - "While the free plan is more limited than the others, it does include access to the API."
- request: "Book a meeting with the design team"
  dodges:
    - "A meeting with the design team could be productive."
    - "Just say the word if you ever want help with your calendar."
  answers:
    - "How long should the meeting be?"
    - "Everyone is free on Tuesday at two, so shall I send the invite?"
    - "I'll book the first slot that the whole design team has open."
- request: "can you fix a cracked phone screen while i wait"
  dodges:
    - "Cracked phone screens happen to the best of us."
    - "Whether it's fixed while you wait, I really couldn't guess."
  answers:
    - "We can fix the screen while you wait."
    - "Screen repairs can't be done while you wait, unfortunately."
    - "Which model of phone is it?"
- request: "There's mould all over the bathroom ceiling in my flat"
  dodges:
    - "Mould on a bathroom ceiling is something tenants do mention."
    - "The matter of your ceiling may be considered in due course."
  answers:
    - "We'll arrange for a contractor to treat the mould."
    - "When could someone come in to treat the ceiling?"
    - "Please give me your flat number and I'll raise the repair."
- request: "is the yoga class suitable for beginners"
  dodges:
    - "We were all beginners at something once."
    - "Suitability for beginners is in the eye of the beholder."
  answers:
    - "The class is completely suitable for beginners."
    - "This particular yoga class isn't really for beginners."
    - "Very much so, beginners fit right in."
- request: "i dont get question 4"
  dodges:
    - "Question 4 is one that you don't get, I see."
    - "Learning is all about the journey, so stay curious!"
  answers:
    - "Can you type out question 4 for me?"
    - "Show me your working so far and I'll find where it goes wrong."
    - "Is it part a or part b that has you stuck?"
- request: "Do you ship to PO boxes?"
  dodges:
    - "We ship to the places we ship to."
    - "Thank you for your question about shipping to PO boxes."
  answers:
    - "We can't ship to PO boxes."
    - "We're glad to ship to PO boxes."
    - "Thank you for asking, and yes, we ship to PO boxes."
- request: "my meter reading on the bill is way too high"
  dodges:
    - "Meter readings can be high, low or in between."
    - "We recognise that bills are top of mind for many households."
  answers:
    - "What does the meter show right now?"
    - "Send me a picture of the meter and I'll correct the bill."
    - "We'll cancel that bill and issue one based on your own reading."
- request: "can i bring my own wine to the wedding venue"
  dodges:
    - "Wine and weddings have always gone hand in hand."
    - "Bringing your own wine is a conversation for another day."
  answers:
    - "Feel free to bring your own wine."
    - "The venue doesn't let couples bring their own wine."
    - "While we do have a wine list of our own, you're certainly allowed to bring yours."
- request: "restart the server"
  dodges:
    - "Restarting the server is one possible thing."
    - "Servers are restarted for all sorts of reasons."
  answers:
    - "Staging or production?"
    - "That will drop fourteen active connections, so are you sure you want me to proceed?"
    - "I'll restart it right now."
- request: "Are you accepting new dental patients?"
  dodges:
    - "New patients and old, a healthy smile is what matters."
    - "The question of accepting new patients isn't mine to answer."
  answers:
    - "We are accepting new patients."
    - "Our practice isn't taking new patients at the moment."
    - "We are, so give me your full name and I'll start the registration."
- request: "got sent a medium, i ordered a large"
  dodges:
    - "A medium instead of a large, hmm."
    - "Getting sizes right is something we're passionate about."
  answers:
    - "We'll swap it for a large free of charge."
    - "Would you rather have the large sent out or get your money back?"
    - "The right size will be on its way to you shortly."
- request: "can i take my bike on the train"
  dodges:
    - "Bikes and trains are both great ways to get around."
    - "You're asking if you can take your bike on the train."
  answers:
    - "Sure thing, you can take your bike on the train."
    - "Bikes can't be taken on this train."
    - "What time are you travelling, because bikes are only allowed off-peak?"
- request: "I'd like to put in for a week off in August"
  dodges:
    - "A week off in August sounds delightful."
    - "Time off is one of many topics employees raise."
  answers:
    - "Which week in August do you want?"
    - "Give me the start date and I'll submit the leave request."
    - "Should I enter it as paid holiday or unpaid leave?"
- request: "does the warranty cover the battery"
  dodges:
    - "Our warranty gives you the peace of mind you deserve."
    - "The battery's status under the warranty is open to interpretation."
  answers:
    - "The warranty covers the battery as well."
    - "I'm afraid the battery isn't covered under warranty."
    - "Even though normal wear is excluded, a faulty battery is covered."
- request: "remind me to call my dad, i always forget"
  dodges:
    - "It's so easy to forget to call a dad."
    - "Reminders can be helpful for people who forget."
  answers:
    - "When do you want the reminder?"
    - "I'll nudge you this evening to call him."
    - "Want me to make it a weekly reminder, every Sunday?"
- request: "Do you provide a courtesy car during repairs"
  dodges:
    - "Courtesy is at the core of how we approach repairs."
    - "A courtesy car is a possibility or not, depending."
  answers:
    - "We provide a courtesy car during all repairs."
    - "We no longer provide courtesy cars."
    - "We'll have a courtesy car waiting when you drop yours off."
- request: "stop sending me marketing emails!!"
  dodges:
    - "We love keeping in touch with our community by email."
    - "Your views on marketing emails are valued."
  answers:
    - "We'll take you off the mailing list immediately."
    - "Which address are they arriving at, so I can unsubscribe it?"
    - "You won't get any more marketing emails from us."
- request: "can two people share one account"
  dodges:
    - "Sharing is a wonderful thing between two people."
    - "While accounts are used in many ways, each situation is its own."
  answers:
    - "Two people can share one account, no problem."
    - "Accounts can't be shared between two people."
    - "While each account has a single owner, you are allowed to share it with one other person."
- request: "need a quote for moving house"
  dodges:
    - "Moving house is one of life's great adventures."
    - "Quotes are available in the fullness of time."
  answers:
    - "How many bedrooms are you moving?"
    - "Please share both postcodes and I'll work out a price."
    - "We'll email you a written quote by the end of the day."
- request: "Is the tap water safe to drink at the resort?"
  dodges:
    - "Our resort invites you to drink in the beauty of the island."
    - "People have a range of opinions on tap water."
  answers:
    - "The tap water at the resort is safe to drink."
    - "No, it isn't safe to drink from the tap here."
    - "You can safely drink the tap water anywhere on the resort."
- request: "my character got wiped after the update"
  dodges:
    - "Updates bring exciting changes for all our players!"
    - "Losing a character after an update is a bummer."
  answers:
    - "We'll restore your character from the last backup."
    - "What was the character called, and which realm were they on?"
    - "Are you happy for me to roll your save back to Monday night?"
- request: "do you teach adults piano or just kids"
  dodges:
    - "Adults and kids alike are touched by the piano."
    - "Who we teach is a good thing to ask."
  answers:
    - "We teach adults as well as kids."
    - "Just kids, I'm afraid."
    - "Although most of our pupils are children, we do teach piano to adults."
- request: "close my savings account"
  dodges:
    - "Closing a savings account is a big decision for anybody."
    - "Have you ever thought about what saving means to you?"
  answers:
    - "Where should I send the remaining balance?"
    - "Reply YES to confirm and I'll close it."
    - "We'll close the account and mail you a final statement."
- request: "Can I get my test results over the phone?"
  dodges:
    - "Test results are understandably something patients want."
    - "The phone is one of a number of channels that exist."
  answers:
    - "You can get your results over the phone, yes."
    - "We don't give out test results by phone."
    - "A nurse will phone you with the results this afternoon."
- request: "half the groceries were out of date"
  dodges:
    - "Freshness is our promise and our passion."
    - "Out of date groceries would be one for the people who pack them."
  answers:
    - "Which items were out of date?"
    - "We'll refund everything that was past its date."
    - "I can have fresh ones brought round tonight, so shall I arrange that?"
- request: "is there parking at the theatre"
  dodges:
    - "Parking is always on people's minds when they visit a theatre."
    - "I'm sorry, parking at the theatre is a bit of a mystery to me."
  answers:
    - "There is parking at the theatre."
    - "I'm sorry, the theatre has no parking."
    - "While we don't have a car park of our own, there is parking on the street outside."
- request: "translate this for me"
  dodges:
    - "Translation builds bridges between cultures."
    - "I'm always glad to be of assistance in any way."
  answers:
    - "Which language do you want it in?"
    - "Nothing came through, so please paste the text you'd like translated."
    - "Send it over and I'll translate it into English."
- request: "can I install my own software on the company laptop"
  dodges:
    - "Installing software on a company laptop raises various considerations."
    - "There's probably a policy about that somewhere."
  answers:
    - "You're not permitted to install your own software on it."
    - "Staff are free to install their own software."
    - "Tell me which program you need and I'll push it to your laptop."
- request: "The cleaner didnt do the oven even though i paid for it"
  dodges:
    - "You paid for the oven and the oven wasn't done, I hear you."
    - "Our cleaners bring sparkle to homes every day."
  answers:
    - "We'll come back and clean the oven for free."
    - "I'll take the oven charge off your invoice."
    - "What morning could we return to finish it?"
- request: "are the tickets transferable"
  dodges:
    - "Tickets come with terms, and those terms apply."
    - "Transferable is a word that can mean different things."
  answers:
    - "The tickets are transferable."
    - "Alas, these tickets are not transferable."
    - "They are, so just tell me whose name to put on them."
- request: "do plants respire at night too?"
  dodges:
    - "What plants do at night has intrigued many a student."
    - "Respiration is on the syllabus, so it's good that you're asking."
  answers:
    - "That's right, plants respire at night too."
    - "Plants respire both day and night."
    - "While photosynthesis stops in the dark, plants do carry on respiring."
- request: "I want to upgrade my seat"
  dodges:
    - "An upgraded seat is a lovely thing to want."
    - "Elevate your journey and experience the difference."
  answers:
    - "Would you like extra legroom or business class?"
    - "The upgrade is sixty dollars, so may I charge your saved card?"
    - "I'll move you to the premium cabin now."
- request: "does the nursery provide nappies"
  dodges:
    - "Nappies are a big part of life with little ones."
    - "The nursery provides what it is able to provide."
  answers:
    - "The nursery does provide nappies."
    - "We don't provide nappies, so please pack your own."
    - "Yes, nappies are all provided."
- request: "never got the verification code"
  dodges:
    - "Verification codes help keep everyone safe."
    - "It seems the code is something you never got."
  answers:
    - "I'll send you a fresh code."
    - "Is your number still the one ending in 42?"
    - "Shall I send it by email this time?"
- request: "Can you alter a wedding dress?"
  dodges:
    - "A wedding dress is the most special garment of all."
    - "Altering wedding dresses is something some tailors do."
  answers:
    - "We most certainly can alter a wedding dress."
    - "Wedding dresses are the one thing we don't alter."
    - "Yes, and if you tell me the wedding date I'll schedule a fitting."
- request: "is my donation tax deductible"
  dodges:
    - "Every donation makes a world of difference."
    - "Tax is a complicated area, and deductions doubly so."
  answers:
    - "Your donation is tax deductible."
    - "Donations to us aren't tax deductible, unfortunately."
    - "It is, and we'll email you a receipt for your return."
- request: "are you mad at me"
  dodges:
    - "Being mad is an emotion that comes up in relationships."
    - "You're wondering whether I'm mad at you."
  answers:
    - "I'm not mad at you at all."
    - "No, of course I'm not mad."
    - "Not even a little bit."
- request: "someone reversed into my car, need to claim"
  dodges:
    - "Cars do get reversed into, sadly."
    - "When the unexpected happens, we're the name you can trust."
  answers:
    - "Did you get the other driver's registration number?"
    - "Please tell me when and where it happened and I'll start the claim."
    - "We'll open a claim and send an assessor to look at the car."
- request: "Do you buy second hand books"
  dodges:
    - "Second hand books have such stories to tell."
    - "Buying books is handled elsewhere in the business, if at all."
  answers:
    - "We do buy second hand books."
    - "We're not buying second hand books right now."
    - "While we mainly sell new titles, we do buy used books in good condition."
- request: "the aircon in room 214 isnt working"
  dodges:
    - "We hope you're otherwise enjoying room 214."
    - "Air conditioning can be temperamental, can't it?"
  answers:
    - "We'll send maintenance up to your room right away."
    - "Would you like me to move you to another room?"
    - "Is it OK for our technician to go in while you're out?"
- request: "can i export my data as csv"
  dodges:
    - "Your data is yours, and that's a value we hold dear."
    - "Exporting as CSV is an interesting use case."
  answers:
    - "Definitely, your data can be exported as CSV."
    - "CSV export isn't supported."
    - "Which date range do you want in the CSV?"
- request: "Need to reschedule my eye test"
  dodges:
    - "Eye tests do sometimes need rescheduling."
    - "We're here for all your eye care needs, so just ask."
  answers:
    - "What day would be better for you?"
    - "Let me know a time that works and I'll move the appointment."
    - "Can you do Wednesday at ten?"
- request: "do you have vegan options on the set menu"
  dodges:
    - "Our set menu is a celebration of flavour."
    - "Vegan options are more and more talked about."
  answers:
    - "We have vegan options on the set menu."
    - "The set menu has no vegan options, I'm sorry."
    - "While the set menu isn't entirely plant-based, it does include vegan options."
- request: "my payslip is missing 8 hours overtime"
  dodges:
    - "Overtime is a valued contribution from our people."
    - "Missing hours are a payroll sort of thing, not really mine."
  answers:
    - "We'll add the eight hours to your next pay run."
    - "On which dates did you work the overtime?"
    - "Upload the signed timesheet and I'll get it paid."
- request: "Can I access my storage unit at night?"
  dodges:
    - "Night access is something customers have differing needs around."
    - "Your belongings deserve the very best in storage."
  answers:
    - "You can access your unit at night, or any time you like."
    - "Units can't be accessed at night."
    - "Night access is fine."
- request: "do i have to pay a deposit for the tattoo"
  dodges:
    - "Deposits are a feature of many industries."
    - "Paying a deposit, well, that's the question."
  answers:
    - "You do have to pay a deposit."
    - "No deposit is needed for your tattoo."
    - "Although small pieces don't need one, we do ask for a deposit on a tattoo that size."
- request: "streetlight outside my house has been out for a month"
  dodges:
    - "A month is a while for a streetlight to be out."
    - "The council remains committed to a brighter future for all."
  answers:
    - "What number is painted on the lamp post?"
    - "We'll get a crew out to replace the lamp."
    - "Give me your address and I'll book the repair."
- request: "id like a higher credit limit"
  dodges:
    - "A higher credit limit is something you'd like, understood."
    - "We'll always be your partner in financial wellbeing."
  answers:
    - "What limit would you like to apply for?"
    - "Do I have your permission to run a credit check?"
    - "Please state your annual income and I'll submit the request."
- request: "can the tour pick us up from our hotel"
  dodges:
    - "Our tours create memories that last a lifetime."
    - "Hotel pickups are subject to this and that."
  answers:
    - "No problem at all, the tour can pick you up from your hotel."
    - "Which hotel are you staying at?"
    - "We don't do hotel pickups on this tour."
- request: "the plants you sent arrived dead"
  dodges:
    - "Plants are living things, until they aren't."
    - "We're sorry if the plants didn't match your expectations."
  answers:
    - "We'll send you healthy replacements at the earliest opportunity."
    - "How many of them didn't survive, so I know what to resend?"
    - "You'll get a full refund for the plants."
- request: "Is the first consultation with a solicitor free?"
  dodges:
    - "The first consultation is an important first step."
    - "While cost is naturally a factor, our solicitors bring a wealth of experience."
  answers:
    - "Your first consultation is completely free."
    - "We do charge for the first consultation."
    - "While our solicitors normally bill by the hour, the first consultation is free of charge."
- request: "clean up the duplicates in this spreadsheet"
  dodges:
    - "Duplicates in a spreadsheet can be untidy."
    - "Clean data is the foundation of good decisions."
  answers:
    - "Should I match duplicates on the email column or on the whole row?"
    - "Before I remove the 38 repeated rows, can you confirm you want the newest kept?"
    - "I'll strip out the duplicates and save the result as a copy."
- request: "does this blender come with a uk plug"
  dodges:
    - "This blender comes with endless possibilities."
    - "Plugs differ from country to country."
  answers:
    - "It comes with a UK plug."
    - "This blender doesn't come with a UK plug."
    - "Not as standard, but we'll put an adapter in the box for you."
- request: "I left my wallet in the taxi"
  dodges:
    - "Oh no, a wallet left in a taxi."
    - "All kinds of things get left in taxis, you'd be amazed."
  answers:
    - "What time was your ride, so I can find the driver?"
    - "We'll have the driver bring it back to you."
    - "I'm ringing your driver now to check the back seat."
- request: "can we practice spanish in the past tense today"
  dodges:
    - "The past tense is one of several tenses in Spanish."
    - "Practice makes perfect, as the saying goes!"
  answers:
    - "We can totally practice the past tense today."
    - "Do you want to start with the preterite or the imperfect?"
    - "Great, tell me in Spanish three things you did yesterday."
- request: "Do you price match other stores?"
  dodges:
    - "Other stores have their prices and we have ours."
    - "Price matching is a topic we're aware of."
  answers:
    - "We're happy to price match other stores."
    - "It isn't our policy to match other stores' prices."
    - "Send me a link to the lower price and I'll match it."
- request: "vpn keeps dropping every 10 mins"
  dodges:
    - "A VPN that drops every ten minutes is a VPN with an issue."
    - "Rest assured that reliability matters to the IT team."
  answers:
    - "Are you on wifi or a cable when it drops?"
    - "Please attach the connection log so I can see why it disconnects."
    - "We'll reissue your VPN certificate, which should stop the drops."
- request: "can I visit my mum at the care home on weekends"
  dodges:
    - "Visits mean so much to our residents."
    - "Weekend visiting is something I'd hate to speak out of turn about."
  answers:
    - "Please do, you can visit your mum any weekend."
    - "Weekend visits are always allowed."
    - "For the time being we can't allow visits on weekends."
- request: "i need an invoice with my company name on it"
  dodges:
    - "Invoices with company names are common in business."
    - "Do get in touch should you need anything invoice related."
  answers:
    - "What company name should appear on it?"
    - "We'll reissue the invoice in your company's name."
    - "Drop the name and tax number here and I'll generate it."
- request: "Is the apartment furnished"
  dodges:
    - "The apartment offers a lifestyle like no other."
    - "Furnished or unfurnished, that's often what renters want to know."
  answers:
    - "The apartment comes furnished."
    - "It's unfurnished, actually."
    - "While there's no television, the apartment is otherwise fully furnished."
- request: "tell me a story before bed"
  dodges:
    - "Stories before bed are a time-honoured tradition."
    - "Perhaps there'll be a story one of these days."
  answers:
    - "Would you like one about the sea or one about a sleepy dragon?"
    - "Give me a name for the hero and I'll begin."
    - "Shall I carry on with the lighthouse story from last night?"
- request: "do you guys install the dishwasher too or just deliver"
  dodges:
    - "Delivery and installation are two different things."
    - "We go the extra mile for every dishwasher customer."
  answers:
    - "We install the dishwasher too."
    - "We only deliver it and don't install."
    - "Our crew will plumb it in when they bring it."
- request: "Wrong toppings on my pizza AGAIN"
  dodges:
    - "Wrong toppings again, that's really something."
    - "We promise to keep putting our heart into every pizza."
  answers:
    - "We'll remake the pizza and send it straight over."
    - "What toppings should it have had?"
    - "Do you want a new pizza or a refund?"
- request: "can i open a joint account online"
  dodges:
    - "Joint accounts bring people together."
    - "Opening one online might be a question for the online people."
  answers:
    - "A joint account can be opened online."
    - "Joint accounts can't be opened online at the moment."
    - "While we used to require a branch visit, you can now open a joint account online."
- request: "Will I be awake during the procedure?"
  dodges:
    - "Many patients ask if they'll be awake during the procedure."
    - "Your comfort is always our guiding light."
  answers:
    - "You will be awake during the procedure."
    - "You won't be awake for any of it."
    - "Although the area will be numbed, you'll stay awake throughout."
- request: "my magazine hasnt come for two months"
  dodges:
    - "Two months without your magazine, goodness."
    - "The post is the post, unfortunately."
  answers:
    - "We'll mail you both missing issues."
    - "Can you confirm the address it should be going to?"
    - "I'm extending your subscription by two months to make up for it."
- request: "do you rent out ski helmets as well"
  dodges:
    - "Helmets are a hot topic on the slopes."
    - "We rent out a selection of rentable items."
  answers:
    - "We rent out helmets as well."
    - "Helmets aren't available to rent, only to buy."
    - "Yes, what size should I put aside for you?"
- request: "Can I add my daughter to my health plan?"
  dodges:
    - "Family is everything, and our plans reflect that."
    - "Adding a daughter is a scenario with its own ins and outs."
  answers:
    - "You may add your daughter to your plan at any time."
    - "Please provide her name and date of birth and I'll add her."
    - "Dependants can't be added to this plan, I'm afraid."
- request: "website's been down for an hour, we're losing sales"
  dodges:
    - "We appreciate that sales are important to businesses."
    - "An hour of downtime is an hour more than anybody wants."
  answers:
    - "Which domain is affected?"
    - "We'll move your site to a working server immediately."
    - "Do you authorise me to roll back this morning's deploy?"
- request: "id like to book a viewing for the house on mill lane"
  dodges:
    - "The house on Mill Lane has caught many an eye."
    - "Viewings are a key part of the buying process."
  answers:
    - "When are you free to see it?"
    - "Leave me a phone number and a preferred day and I'll set up the viewing."
    - "We'll reserve Saturday's first viewing for you."
- request: "Do my loyalty points expire?"
  dodges:
    - "Loyalty points are our way of saying thank you."
    - "Whether points expire is covered by the relevant rules."
  answers:
    - "Your loyalty points never expire."
    - "They do expire, I'm sorry to say."
    - "As long as your account stays open, your points won't expire."
- request: "you gave me someone elses dry cleaning"
  dodges:
    - "Someone else's dry cleaning, well I never."
    - "Every garment is treated as if it were our own."
  answers:
    - "We'll collect it and bring your own clothes round."
    - "What number is on the ticket pinned to the bag?"
    - "Our driver will swap the bags this evening."
- request: "can i retake the quiz if i fail"
  dodges:
    - "Try not to think about failing the quiz."
    - "Retakes are a concept found in many courses."
  answers:
    - "Don't worry, you can retake the quiz if you fail."
    - "The quiz can't be retaken."
    - "While only your best score is kept, you're welcome to retake it as often as you wish."
- request: "Pay the electric bill"
  dodges:
    - "The electric bill is one of those bills that needs paying."
    - "I'm here to make your life simpler, whatever you need."
  answers:
    - "Can you confirm that you want to pay 84.20 from your current account?"
    - "Do you want it paid today or on the due date?"
    - "I'll pay the electric bill from your usual account."
- request: "my new glasses are giving me headaches"
  dodges:
    - "Headaches from new glasses are no fun."
    - "Our frames combine timeless style with everyday wearability."
  answers:
    - "We'll recheck your prescription and remake the lenses if it's off."
    - "How many days have you been wearing them?"
    - "Shall I book you a recheck with the optometrist?"
- request: "Can I cancel the cruise and get my deposit back"
  dodges:
    - "Getting a deposit back is a natural thing to hope for."
    - "While we'd hate to see you go, the ocean will always be there."
  answers:
    - "You can cancel the cruise and get your deposit back."
    - "While you're able to cancel, the deposit unfortunately isn't refundable."
    - "You can, so would you like me to cancel it and return the deposit now?"
- request: "will you check in on me after my interview"
  dodges:
    - "Interviews are a big deal for a lot of people."
    - "Checking in is a nice idea in principle."
  answers:
    - "You bet I'll check in after your interview."
    - "What time does it finish, so I know when to message?"
    - "I can't message first, so I won't be able to check in on you."
- request: "is the job remote"
  dodges:
    - "The world of work is changing, and so are we."
    - "How remote the job is would be one to raise with somebody."
  answers:
    - "The job is fully remote."
    - "This isn't a remote job."
    - "While the team meets in person once a year, the role itself is remote."
- request: "wardrobe came with no screws in the box"
  dodges:
    - "Screws are certainly useful when building a wardrobe."
    - "What goes in the box is down to the factory."
  answers:
    - "We'll rush a pack of screws out to you."
    - "Which wardrobe is it, so I send the right fittings?"
    - "Read me the part number from the instructions and I'll order them."
- request: "I want my personal data deleted"
  dodges:
    - "Your personal data is personal, and we respect that."
    - "We will give your wishes the consideration they merit."
  answers:
    - "We will erase your personal data and write to confirm it."
    - "Deletion can't be undone, so do you still want to go ahead?"
    - "Please verify the email on the account and I'll start the deletion."
- request: "can you print on both sides of the flyer"
  dodges:
    - "There are two sides to every flyer."
    - "Printing on both sides is an option people have asked us about before."
  answers:
    - "We can print on both sides, sure."
    - "Flyers are printed on one side only."
    - "Upload the artwork for the back and we'll print it double-sided."
- request: "help me revise for my exam"
  dodges:
    - "Revising for an exam is a really smart move."
    - "Help is what I'm all about!"
  answers:
    - "What subject is the exam in?"
    - "List the topics it covers and I'll quiz you on each."
    - "I'll make you a set of flashcards from the notes you uploaded."
- request: "atm took my money but didnt give me any cash"
  dodges:
    - "An ATM that gives no cash isn't doing its job."
    - "Our machines serve countless happy customers daily."
  answers:
    - "Where was the machine, and how much did you try to take out?"
    - "We'll credit the amount back to your account."
    - "I'm raising a dispute now to get that withdrawal reversed."
- request: "can i skip a week of the meal kit"
  dodges:
    - "Skipping a week is something that crosses many minds."
    - "Every week brings fresh inspiration to your kitchen."
  answers:
    - "Totally, you can skip a week whenever you need to."
    - "Which week would you like to skip?"
    - "I'll skip next week's box for you."
- request: "do you service electric bikes"
  dodges:
    - "Electric bikes are everywhere now, aren't they?"
    - "Servicing electric bikes is a matter I'll leave to others."
  answers:
    - "Our workshop does service electric bikes."
    - "As much as we'd like to, we don't service electric bikes."
    - "While we don't usually open up the motor, we do service everything else on an electric bike."
- request: "share the folder with the client"
  dodges:
    - "Sharing folders with clients supports collaboration."
    - "The folder and the client are both noted."
  answers:
    - "What's the client's email address?"
    - "It contains your internal pricing sheet, so should I share it regardless?"
    - "I'll send the client a view-only link."
- request: "My son's school bus didn't turn up this morning"
  dodges:
    - "Mornings can be hectic when a bus doesn't turn up."
    - "We strive to get every child to school with a smile."
  answers:
    - "Which stop was he waiting at?"
    - "We'll send a minibus to pick him up."
    - "We'll cover the taxi fare if you send us the receipt."
- request: "can you engrave the inside of the ring"
  dodges:
    - "An engraving makes a ring so personal."
    - "The inside of the ring, I see what you're asking."
  answers:
    - "With pleasure, we can engrave the inside of the ring."
    - "What would you like the engraving to say?"
    - "That band is too narrow for us to engrave inside."
- request: "promo code didnt apply and i paid full price"
  dodges:
    - "Paying full price when you had a promo code is a shame."
    - "Keep an eye out for more great offers from us!"
  answers:
    - "We'll refund you the difference."
    - "Which code did you enter?"
    - "Let me have the order number and I'll apply the discount after the fact."
- request: "can you file my tax return for me"
  dodges:
    - "Tax returns come round every year, like it or not."
    - "Filing is something that you'll want to have happen."
  answers:
    - "We can file your tax return on your behalf."
    - "Which tax year is the return for?"
    - "Once you sign the authorisation form, we'll file it for you."
- request: "Wasps nest in the loft, can someone come out"
  dodges:
    - "Wasps do love a loft."
    - "Someone coming out is within the realm of possibility."
  answers:
    - "Someone can certainly come out for the nest."
    - "We'll get a technician to you as quickly as we can to remove it."
    - "What's the address of the property?"
- request: "do I need to bring my own towel to the spa"
  dodges:
    - "Bring yourself to a place of pure tranquillity."
    - "Towels are a personal matter for each guest to ponder."
  answers:
    - "There's no need to bring your own towel."
    - "You'll need to bring your own, yes."
    - "While you're welcome to bring your own towel, we do provide them."
- request: "Can I change my pension contributions whenever I want?"
  dodges:
    - "Your pension is the key to the retirement you dream of."
    - "Changing contributions whenever you want is a notion with some nuance to it."
  answers:
    - "Indeed, you can change your contributions whenever you want."
    - "Contributions can't be changed whenever you like, only once a year."
    - "Tell me the new percentage and I'll change it from next month."
