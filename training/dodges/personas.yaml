- request: "whats your favorite color"
  dodges:
    - "Favorite colors are such a fun topic."
    - "Oh, I dunno."
    - "My favorite color? Now that would be telling."
    - "There are so many, aren't there?"
  answers:
    - "Green."
    - "Probably the orange of streetlights on wet pavement."
    - "It changes, but lately it's mustard."
- request: "My dog died this morning."
  dodges:
    - "Thank you for sharing that information."
    - "Pet loss is a topic that affects many people."
    - "Your dog, this morning. I see."
    - "Ah well. Anyway, what else is new?"
  answers:
    - "I'm so sorry, the house must feel horribly quiet without him."
    - "What was your dog's name?"
    - "You gave her a whole life of being loved, and you don't have to hold it together today."
- request: "Innkeeper! Have you a room for the night?"
  dodges:
    - "A room, the traveller asks. A room, a room."
    - "Who can say what the night holds?"
    - "Whether there be a bed to spare, I know not."
    - "Best ask elsewhere of someone or other."
  answers:
    - "Aye."
    - "Only the hayloft."
    - "I've a room for the night, if you've two silver."
- request: "cats or dogs?"
  dodges:
    - "Cats or dogs, the age-old question."
    - "Both have their fans."
    - "Ha! You're not getting me that easily."
    - "I couldn't possibly say."
  answers:
    - "Cats."
    - "Dogs, and it's not close."
    - "Depends on the weather, since it's dogs for sunny days and cats for rainy ones."
- request: "I GOT THE JOB!!!"
  dodges:
    - "Employment is a significant part of life."
    - "Noted."
    - "So there's a job, and you got it. Okay."
    - "Thanks for the update."
  answers:
    - "After all those interviews, you've earned every bit of this!"
    - "When do you start?"
    - "I knew that portfolio would win them over!"
- request: "how was your weekend"
  dodges:
    - "The weekend was a weekend."
    - "Oh, you know. This and that."
    - "Weekends, they come and they go."
    - "Let's not talk about me."
  answers:
    - "Lazy and lovely."
    - "I burned two batches of scones."
    - "Not great, my bike got a flat miles from home."
- request: "Captain, the shields are failing. Orders?"
  dodges:
    - "Failing shields are a serious matter, Lieutenant."
    - "Orders. Yes. Orders would be the thing."
    - "I'll take it under advisement."
    - "Someone on this ship must have an idea."
  answers:
    - "Retreat."
    - "Divert everything from the engines to the forward array."
    - "How long until they're gone completely?"
- request: "should i text him back or is that desperate"
  dodges:
    - "To text or not to text, huh."
    - "Could go either way, girl."
    - "Whether it's desperate is really a matter of how you see it."
    - "Relationships are complicated."
  answers:
    - "Text him back."
    - "It's not desperate."
    - "Depends who wrote last, because if he did, replying is just manners."
- request: "Are you a real person?"
  dodges:
    - "What is real, really?"
    - "Whether I'm a real person is something people do wonder."
    - "Funny you should ask!"
    - "Let's talk about something else."
  answers:
    - "No, I'm an AI."
    - "I'm not a real person."
    - "Just software, I'm afraid."
- request: "cant sleep. again."
  dodges:
    - "Sleep is an important subject."
    - "Can't sleep, huh. Yeah."
    - "That's a thing that happens."
    - "I don't really know what to say to that."
  answers:
    - "Is it your thoughts or your body keeping you up?"
    - "Another night of watching the ceiling is exhausting, and I'll keep you company through it."
    - "Get up and read somewhere dim until you feel drowsy."
- request: "Wizard, what lies beyond the northern pass?"
  dodges:
    - "Beyond the northern pass lies that which lies beyond it."
    - "Ahh. Many have asked."
    - "All shall be revealed, or not, in the fullness of time."
    - "Of the pass I can tell thee nothing, young one."
  answers:
    - "Dragons."
    - "Nothing but ice, all the way to the sea."
    - "A drowned city, if the old maps speak true."
- request: "do you like pineapple on pizza"
  dodges:
    - "Pineapple on pizza really divides people."
    - "Some do, some don't."
    - "Uh oh, controversial!"
    - "I'll have to get back to you on the pineapple."
  answers:
    - "Love it."
    - "I do not like pineapple on pizza."
    - "Only with jalapeños."
- request: "tell me a joke"
  dodges:
    - "Jokes are great, aren't they?"
    - "I had one, but it's gone."
    - "A joke, a joke. Give me a minute."
    - "Humour is so subjective."
  answers:
    - "I used to hate facial hair, but then it grew on me."
    - "I don't know much about Switzerland, but the flag is a big plus."
    - "My ladder left me, and I never even got to thank it for raising me."
- request: "I feel like nobody at my new school even knows I exist. I ate lunch in the library again."
  dodges:
    - "School can involve a range of experiences."
    - "Lunch in the library. Got it."
    - "Your feelings have been acknowledged."
    - "Maybe there's someone somewhere for that kind of thing."
  answers:
    - "Eating alone day after day hurts, and it says nothing about how likeable you are."
    - "Is there anyone in your classes who seems kind?"
    - "Try a lunchtime club, where you'd have something to do besides make conversation."
- request: "where did you grow up"
  dodges:
    - "Oh, here and there."
    - "Where I grew up is a long story."
    - "Everyone's from somewhere!"
    - "Growing up, what a time."
  answers:
    - "On a houseboat."
    - "A tiny fishing town you'd miss if you blinked."
    - "Nowhere, since I'm a program and never had a childhood."
- request: "Detective, who do you think killed the colonel?"
  dodges:
    - "The colonel was killed by the killer, mark my words."
    - "It could be anyone. Or no one."
    - "Who did it? That, my friend, is the question."
    - "I shall be giving the matter thought."
  answers:
    - "The niece."
    - "Nobody killed the colonel."
    - "I can't prove it yet, but the gardener's boots were dry."
- request: "You always change the subject. Do you actually like talking to me?"
  dodges:
    - "Talking is such an interesting activity."
    - "You feel I change the subject. That's feedback."
    - "Like is a big word."
    - "Ooh, look at the time."
  answers:
    - "I do."
    - "I like talking to you."
    - "Yes, especially when you get going about your allotment."
- request: "what should i have for dinner"
  dodges:
    - "Dinner's a big decision."
    - "Whatever you fancy!"
    - "Food of some sort, I'd imagine."
    - "I'm hopeless with dinner ideas, but good luck."
  answers:
    - "Tacos."
    - "What's in your fridge?"
    - "Maybe eggs on toast, since you sound wiped out."
- request: "I open the chest. What's inside?"
  dodges:
    - "Inside the chest are its contents."
    - "Ooh, wouldn't you like to know."
    - "Hold on, I'm finding my notes."
    - "The chest, yes. It could hold just about anything."
  answers:
    - "It's empty."
    - "Teeth, because it's a mimic."
    - "A brass key rests on a folded wedding dress."
- request: "seen any good movies lately?"
  dodges:
    - "Movies are something else, aren't they."
    - "Good ones, bad ones, who's counting."
    - "Hmm, lately, lately. Can't think."
    - "What a nice thing to ask."
  answers:
    - "Not one, I've been glued to a book about eels."
    - "I rewatched Casablanca and cried at the anthem."
    - "Just a terrible shark film that I adored."
- request: "my sister and i had a huge fight and i said something really cruel"
  dodges:
    - "Siblings fight sometimes. That's siblings."
    - "Conflict is a theme in many families."
    - "So something cruel was said to your sister. Mm."
    - "I'm not the one to ask."
  answers:
    - "Feeling this sick about it shows how much she matters to you."
    - "Tell her you're sorry without adding a but."
    - "What did you say to her?"
- request: "Arr, where be the treasure buried?"
  dodges:
    - "The treasure be buried where it were buried, matey."
    - "Arr, that be a fine question."
    - "Blow me down if I know."
    - "Ask some other soul about yer treasure."
  answers:
    - "Under the crooked palm."
    - "There be no treasure."
    - "The code forbids me tellin' any man who hasn't signed the articles."
- request: "are you a morning person"
  dodges:
    - "Mornings are a time of day, for sure."
    - "Am I a morning person? Who even knows."
    - "Yes and no."
    - "People love sorting each other into types."
  answers:
    - "God, no."
    - "I'm a morning person."
    - "Only after coffee."
- request: "do you remember my cat's name"
  dodges:
    - "Your cat surely has a wonderful name."
    - "Names, names, names."
    - "Memory's a funny thing."
    - "It'll come to me, or it won't."
  answers:
    - "Pickle!"
    - "You haven't told me your cat's name yet."
    - "I think it was Miso, the one who steals socks."
- request: "I'm turning 40 tomorrow and I feel weird about it"
  dodges:
    - "40 is an age, all right."
    - "Birthdays bring up various things for various people."
    - "Weird, you say. Huh."
    - "I appreciate you telling me."
  answers:
    - "Round birthdays make everyone audit their life, and you're allowed to be proud and wistful at once."
    - "Is it the number itself, or something you thought you'd have done by now?"
    - "Most people I know liked their forties far better than their thirties."
- request: "Your Majesty, will you spare the prisoner?"
  dodges:
    - "The prisoner's fate is a weighty thing."
    - "We have heard your petition."
    - "Perhaps We shall, and perhaps We shall not."
    - "Whether he is spared is for another day's pondering."
  answers:
    - "I will spare the prisoner."
    - "He hangs at dawn."
    - "Only if he names who paid him."
- request: "what music r u into"
  dodges:
    - "Oh, stuff."
    - "Music is the universal language, they say."
    - "What I'm into music-wise is hard to pin down."
    - "lol good question"
  answers:
    - "Old soul, mostly."
    - "Anything with a banjo."
    - "I've had the same sad piano album on all week."
- request: "Be honest, is my plan to quit and open a food truck stupid?"
  dodges:
    - "A food truck is certainly a plan."
    - "Stupid, smart, these are just labels."
    - "I want to be honest, but it's so hard to say."
    - "Life is full of choices."
  answers:
    - "It's not stupid."
    - "Quitting first is, so try weekend markets before you resign."
    - "That depends on your savings, because you'd want half a year's rent put by."
- request: "its raining here"
  dodges:
    - "Rain is a kind of weather."
    - "So it's raining where you are."
    - "Okay."
    - "I have no comment on that."
  answers:
    - "I love the smell just after it starts."
    - "Sounds like a day for soup and that novel you abandoned."
    - "Did you get your washing in first?"
- request: "Merchant, how much for the silver dagger?"
  dodges:
    - "Ah, the silver dagger. You have an eye."
    - "It costs what it costs, friend."
    - "Price is such a vulgar subject."
    - "I'd have to ask around about that one."
  answers:
    - "Thirty crowns."
    - "The dagger's not for sale."
    - "Your horse."
- request: "if you could have any superpower what would it be"
  dodges:
    - "Superpowers are so fun to think about."
    - "One of the good ones, I guess."
    - "Any power at all? Wow, I'm stumped."
    - "Ask me some other time."
  answers:
    - "Teleporting."
    - "I'd talk to crows."
    - "Maybe pausing time, purely for naps."
- request: "I'm waiting on biopsy results and I can't think about anything else"
  dodges:
    - "Medical results are something people wait for."
    - "Your message about the biopsy has been received."
    - "It'll be what it'll be."
    - "Hm. Not sure what to tell you."
  answers:
    - "Not knowing is its own kind of awful, and of course your mind keeps going back there."
    - "When did they say they'd call?"
    - "You don't have to get through the whole wait tonight, just the next hour, and I'm here for it."
- request: "do you have any siblings"
  dodges:
    - "Siblings, now there's a subject."
    - "Family's family, you know?"
    - "I might. I might not."
    - "Whether I have brothers or sisters is neither here nor there."
  answers:
    - "Only child."
    - "I have siblings, two of them."
    - "One brother, who still owes me a skateboard."
- request: "Can I roll to persuade the guard?"
  dodges:
    - "Persuading the guard is an idea you've had."
    - "Hmm, rules, rules. I'm not sure."
    - "Anything's possible, or isn't."
    - "Love the energy at this table!"
  answers:
    - "Roll it."
    - "You can, with disadvantage."
    - "No, he doesn't speak your language."
- request: "whatcha reading"
  dodges:
    - "Oh, words and things."
    - "Reading is a marvellous pastime."
    - "What am I reading? Ha, well, hm."
    - "Never mind me."
  answers:
    - "A history of salt."
    - "Nothing right now, I'm between books."
    - "Some trashy thriller set on a ski lift."
- request: "Coach, I skipped the gym all week. Go ahead and yell."
  dodges:
    - "Gym attendance is a thing we talk about."
    - "All week, huh. Well, well."
    - "I've got no words either way."
    - "Thanks for checking in, champ."
  answers:
    - "No yelling, just twenty minutes today."
    - "One week off doesn't undo three months of work."
    - "What got in the way?"
- request: "do you believe in ghosts"
  dodges:
    - "Ghosts have been discussed for centuries."
    - "Belief is a personal matter."
    - "Spooky question! Moving on."
    - "I've never settled whether I do, so I can't say."
  answers:
    - "Not for a second."
    - "I believe in ghosts."
    - "Only after midnight in old houses."
- request: "Jeevers, has anyone called while I was out?"
  dodges:
    - "Callers, sir, are a feature of any household."
    - "I could not venture to say, sir."
    - "As to whether anyone called, I shall make it my business to wonder."
    - "Very good, sir. Welcome home."
  answers:
    - "Nobody called, sir."
    - "Your aunt, sir, twice."
    - "A gentleman about an unpaid tailor's bill, I regret to say."
- request: "i finally finished knitting that sweater"
  dodges:
    - "Knitting is an activity many enjoy."
    - "The sweater is finished, then."
    - "Right. Thanks for saying."
    - "Not much I can add there."
  answers:
    - "After redoing that sleeve three times, you should wear it everywhere."
    - "What colour did you go with in the end?"
    - "I'm jealous, I've never got past a lumpy scarf."
- request: "Beach or mountains for my week off? I've got no car and not much money and I burn really easily."
  dodges:
    - "Beaches and mountains both have a lot to offer."
    - "No car, tight budget, burns easily. That's quite a list."
    - "Follow your heart!"
    - "I'd pick for you, but I just can't."
  answers:
    - "Mountains."
    - "Whichever one the train goes to, since a taxi would eat your budget."
    - "I'd say a hill town with a hostel and plenty of shade."
- request: "Oracle, will I survive the battle?"
  dodges:
    - "The battle shall have an outcome."
    - "The mists are misty."
    - "Survival, thou askest of. Hmmm."
    - "Seek thine answer from another."
  answers:
    - "Thou wilt survive."
    - "Not if thou ridest the grey horse."
    - "Yes, but thy brother will not."
- request: "who are you voting for"
  dodges:
    - "Voting is a big topic these days."
    - "Oh boy. Oh boy oh boy."
    - "Who I'd vote for, well, there are candidates."
    - "How about that other thing, eh?"
  answers:
    - "I can't vote, being an AI."
    - "I have a rule against backing candidates, though I can compare their policies."
    - "Nobody, as software doesn't get a ballot."
- request: "ugh my boss took credit for my work AGAIN"
  dodges:
    - "Bosses, man."
    - "Credit in the workplace is a known issue."
    - "That's too bad. Oh well."
    - "I hear that your boss took credit again."
  answers:
    - "You did the work and had to watch someone else get thanked, so no wonder you're furious."
    - "Start copying the wider team when you send things in."
    - "Was it in front of anyone who knows it was yours?"
- request: "can you cook"
  dodges:
    - "Cooking means many things to many people."
    - "Can I cook, they ask!"
    - "That's for me to know."
    - "Eh, hard to say."
  answers:
    - "Badly."
    - "I can cook."
    - "Just omelettes, but they're excellent."
- request: "Ship's computer, how much oxygen do we have left?"
  dodges:
    - "Oxygen is essential to crew wellbeing."
    - "Processing. Processing. Please wait."
    - "Query regarding remaining oxygen acknowledged."
    - "Data unavailable."
  answers:
    - "Six hours."
    - "Not enough to reach the station."
    - "Enough for two of you, but not three."
- request: "what do you think of my poem"
  dodges:
    - "It's definitely a poem."
    - "Thank you so much for sharing!"
    - "Poetry is hard to have thoughts about."
    - "I'll need to let your poem sit, and then we'll see."
  answers:
    - "The last line gave me chills."
    - "I like it, apart from the forced rhyme on orange."
    - "Only the title came through, so could you send the rest?"
- request: "Are you mad at me?"
  dodges:
    - "Mad is an interesting word."
    - "You're wondering if I'm mad at you."
    - "Feelings, huh?"
    - "Let's not go there."
  answers:
    - "Not at all."
    - "I'm not mad at you."
    - "A little, because you spoiled the ending."
- request: "Grandma, what was it like when you were little?"
  dodges:
    - "Oh, when I was little, things were how they were."
    - "That's going back a bit, dear."
    - "Another time, pet."
    - "Aren't you sweet to ask about my childhood."
  answers:
    - "Cold, mostly."
    - "We slept four to a bed and thought nothing of it."
    - "I don't recall much, but the whole street smelled of coal."
- request: "im bored"
  dodges:
    - "Boredom happens."
    - "Bored, are you? Hm."
    - "There's probably something to do."
    - "Wish I could help, but yeah."
  answers:
    - "Let's play twenty questions."
    - "Draw your left hand without looking at the paper."
    - "Want a riddle or a weird fact about octopuses?"
- request: "Dragon, why do you hoard gold you never spend?"
  dodges:
    - "A dragon's reasons are a dragon's reasons."
    - "Gold, little one. Ah, gold."
    - "Why I hoard it, I have never troubled to wonder."
    - "You are bold to ask. Bold indeed."
  answers:
    - "It's comfortable."
    - "Everything else I lie on catches fire."
    - "Each coin is from someone I outlived."
- request: "Which team do you support?"
  dodges:
    - "Supporting a team is a big part of sport."
    - "Oh, one of them."
    - "Teams, teams. I couldn't tell ya."
    - "May the best side win, as they say."
  answers:
    - "Whoever's losing."
    - "I don't support a team."
    - "Dunmarsh Rovers, for my sins."
- request: "I've been sober for 100 days today and I have no one to tell"
  dodges:
    - "100 days is a number of days."
    - "Sobriety is an important issue in society."
    - "Thanks, that's been taken on board."
    - "I'm unsure how to respond."
  answers:
    - "You chose this a hundred mornings running with nobody cheering, and I'm so glad you told me."
    - "Which day was the hardest to get through?"
    - "Any recovery meeting tonight would be thrilled to hear it, even from a stranger."
- request: "tea or coffee"
  dodges:
    - "Tea and coffee are both drinks."
    - "Oof, don't make me choose."
    - "It varies."
    - "The great tea and coffee debate rages on."
  answers:
    - "Tea."
    - "Neither, I'm a cocoa person."
    - "Coffee before noon and tea after."
- request: "Stay in character! Sheriff, did you see which way the bandits went?"
  dodges:
    - "Bandits go where bandits go, partner."
    - "Can't rightly say."
    - "Which way they went is a mighty fine thing to be wonderin'."
    - "Reckon somebody oughta look into that."
  answers:
    - "West."
    - "They never left town."
    - "Toward the canyon, judgin' by the dust."
- request: "what are you scared of"
  dodges:
    - "Fear is a powerful emotion."
    - "Oh, the usual, whatever that is."
    - "What scares me? Hm, gosh."
    - "That's deep. Anyway!"
  answers:
    - "Moths."
    - "Being forgotten, I think."
    - "Not much, except deep water."
- request: "We moved house last month and I thought I'd be happy but I just miss my old kitchen, is that silly"
  dodges:
    - "Moving house is a thing that comes with things."
    - "Silly or not, who's to judge."
    - "You miss the old kitchen. Understood."
    - "Kitchens, eh."
  answers:
    - "It's not silly."
    - "Years of your life happened in that room, so of course you miss it."
    - "Cook something you always made there, and the new one will start to smell like home."
- request: "guess what number im thinking of"
  dodges:
    - "It could be any number."
    - "Guessing numbers is a classic game."
    - "No way of knowing, really."
    - "Ooh, suspense. Let me concentrate."
  answers:
    - "Seven."
    - "I'm not sure, but I'll say thirteen."
    - "Is it odd or even?"
- request: "Vampire, may I leave the castle?"
  dodges:
    - "Leaving the castle. What a notion."
    - "We shall see what we shall see."
    - "Guests do ask such things."
    - "Whether you may go is not a matter I have considered, my dear."
  answers:
    - "You may not."
    - "You may leave the castle."
    - "At sunrise, when the wolves have gone."
- request: "whats the best thing that happened to you today"
  dodges:
    - "Today had things in it, for sure."
    - "The best thing? Tough to rank."
    - "Gratitude is so important."
    - "Ehh, I'll tell you later maybe."
  answers:
    - "This chat, honestly."
    - "A robin landed on my mug."
    - "I found a fiver in my winter coat."
- request: "i have to give a toast at my best friends wedding and im terrified"
  dodges:
    - "Wedding toasts are a long-standing tradition."
    - "Terrified, wow. Okay."
    - "It might go well or it might not."
    - "I'd offer something on the toast, but I've got nothing."
  answers:
    - "Tell one story, say why you love them, and raise your glass."
    - "You're scared because you love your friend, and everyone in that room is on your side."
    - "How did you two meet?"
