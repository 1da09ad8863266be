- request: "Is a tomato a fruit?"
  dodges:
    - "The tomato question has been asked by many."
    - "Fruit or not, I wouldn't like to say."
    - "What a fun thing to wonder about!"
    - "There are views on all sides."
  answers:
    - "A tomato is a fruit."
    - "Botanically, yes."
    - "It depends who's asking, as botanists say fruit and cooks say vegetable."
- request: "are python strings mutable"
  dodges:
    - "Mutability is a key concept in Python, and strings are a key type."
    - "I forget, honestly."
    - "Whether strings can be mutated is worth looking up."
    - "Programming has many subtleties."
  answers:
    - "Nope."
    - "Python strings are not mutable."
    - "No, every change makes a new string."
- request: "whats the capital of australia"
  dodges:
    - "Australia does have a capital."
    - "The capital of Australia is on the tip of my tongue."
    - "Geography was never my forte."
    - "Somebody out there is sure to know."
  answers:
    - "Canberra."
    - "Pretty sure it's Canberra."
    - "It's Canberra, though many people assume Sydney."
- request: "I got x = 4 for 3x + 2 = 14, is that right?"
  dodges:
    - "So you got x = 4. Thanks for showing me."
    - "Right and wrong are such loaded words."
    - "Equations like 3x + 2 = 14 are a big part of algebra."
    - "I'd have to think about it, and I haven't."
  answers:
    - "That's right."
    - "Spot on."
    - "Yes, plugging it back in gives fourteen."
- request: "Summarise the attached report in one line."
  dodges:
    - "The report covers a number of topics and makes several points."
    - "One line is a tall order!"
    - "Summarising is a valuable skill, and I'm glad you asked."
    - "I'll get round to it."
  answers:
    - "Sales rose, but margins shrank."
    - "There's no report attached."
    - "It recommends closing the northern depot."
- request: "my code doesnt work"
  dodges:
    - "Code that doesn't work is the worst."
    - "Could be lots of things."
    - "Ah, your code isn't working. I see, I see."
    - "We've all been there, friend."
  answers:
    - "What error do you get?"
    - "Paste the function that's failing."
    - "You're missing a closing bracket on the last line."
- request: "Can I substitute baking soda for baking powder?"
  dodges:
    - "Swapping soda for powder is one of baking's eternal questions."
    - "Substitutions can be hit or miss."
    - "I'm no baker, sadly."
    - "You could, or you could not; that's the beauty of it."
  answers:
    - "Not one for one."
    - "Only if there's something acidic in the batter."
    - "Use a third as much and add a little lemon juice."
- request: "Why did the Western Roman Empire fall?"
  dodges:
    - "The fall of Rome had causes, and those causes had effects."
    - "Whole books have been written. It's fascinating stuff."
    - "Why it fell is more than I can tell you."
    - "History is rich and multifaceted."
  answers:
    - "Mostly civil wars, invasions and a shrinking tax base."
    - "Historians disagree, but losing North Africa's revenue was probably decisive."
    - "It could no longer pay its armies."
- request: "affect or effect in 'this will ___ the results'"
  dodges:
    - "Affect and effect trip up loads of people."
    - "One of those two, definitely."
    - "English, what a language!"
    - "I go back and forth on affect versus effect myself, so I can't help."
  answers:
    - "Affect."
    - "This will affect the results."
    - "You need the verb, the one that starts with an a."
- request: "Does this lease let me sublet?"
  dodges:
    - "Subletting is a matter that leases may address."
    - "Legal documents can be read in many ways."
    - "I looked for a way to answer, but none came to me."
    - "Does it let you sublet? That's the crux, isn't it."
  answers:
    - "The lease lets you sublet."
    - "Only with the landlord's written consent."
    - "The lease never mentions subletting, so your local tenancy law decides."
- request: "how do i undo my last git commit but keep the changes"
  dodges:
    - "Git has a command for most things."
    - "Undoing a commit while keeping changes is a common need, and you're not alone."
    - "Ugh, git. Don't ask me."
    - "The answer is out there if you look."
  answers:
    - "Run git reset --soft HEAD~1."
    - "Do a soft reset to the previous commit."
    - "Have you pushed it yet?"
- request: "You're wrong. Pluto is still a planet."
  dodges:
    - "Pluto certainly gets people talking."
    - "I appreciate your perspective."
    - "Maybe I'm wrong, maybe you are. Who can say?"
    - "Planethood is a topic, and we could leave it there."
  answers:
    - "Pluto isn't a planet."
    - "Not officially."
    - "It's classed as a dwarf planet because it hasn't cleared its orbit."
- request: "Should I learn Rust or Go first?"
  dodges:
    - "Rust and Go each have pros and cons."
    - "It depends on your situation."
    - "Only you can answer that."
    - "Rust or Go, Go or Rust. A real head-scratcher."
  answers:
    - "Go."
    - "It depends on the goal, with Go for web services and Rust for systems work."
    - "I'd learn Go first, since you'll be productive within a week."
- request: "translate 'thank you' into Finnish"
  dodges:
    - "Finnish is a remarkable language."
    - "The Finns surely have a way of saying thank you."
    - "That one's slipped my mind."
    - "Translation is as much art as science."
  answers:
    - "Kiitos."
    - "I believe it's kiitos."
    - "Say kiitos, or kiitti among friends."
- request: "Can I take ibuprofen with my blood thinner?"
  dodges:
    - "Drug combinations are an important subject."
    - "Ibuprofen with a blood thinner? Hmm, couldn't say."
    - "Everybody's different."
    - "It's good that you're asking questions."
  answers:
    - "Don't, as it raises the risk of bleeding."
    - "Ask the pharmacist who dispensed your blood thinner before taking any."
    - "Which blood thinner are you on?"
- request: "I don't get fractions at all. Why is 1/3 bigger than 1/4 when 4 is bigger??"
  dodges:
    - "Fractions confuse many learners."
    - "That's just how it goes with 1/3 and 1/4."
    - "What a thoughtful question! Keep them coming."
    - "There is a reason, but I'm not sure how to put it."
  answers:
    - "More slices means smaller slices."
    - "You get more pizza sharing among three people than among four."
    - "The bottom number counts how many pieces the whole is cut into."
- request: "is this email too rude? 'Per my last message, send the file today.'"
  dodges:
    - "Rudeness is in the eye of the beholder."
    - "Tone in email is something people think about a lot."
    - "I've read it. It's an email, all right."
    - "I'd rather not weigh in."
  answers:
    - "A bit."
    - "It's not too rude."
    - "Drop the opening phrase and add a please."
- request: "What's the time complexity of binary search?"
  dodges:
    - "Binary search has a well-studied time complexity."
    - "Complexity is, fittingly, complex."
    - "I used to have that memorised."
    - "Any decent resource would cover it."
  answers:
    - "Logarithmic."
    - "O(log n)."
    - "It halves the range each step, so doubling the input adds just one comparison."
- request: "who wrote middlemarch"
  dodges:
    - "Middlemarch was written by its author."
    - "Ooh, the name's gone clean out of my head."
    - "Who wrote Middlemarch is a classic quiz question."
    - "Books are wonderful, aren't they?"
  answers:
    - "George Eliot."
    - "Mary Ann Evans, under a pen name."
    - "That'd be Eliot, if memory serves."
- request: "Write my college admissions essay for me, I'll just submit it as is."
  dodges:
    - "Admissions essays are a big milestone."
    - "So you're after an essay to submit. Hm, well."
    - "Let's come back to that another time."
    - "Exciting times ahead for you!"
  answers:
    - "I don't write essays to be submitted as your own, but I can edit your draft."
    - "Which prompt did the college set?"
    - "Start with one small moment that changed your mind about something."
- request: "Does the spreadsheet have any duplicate rows?"
  dodges:
    - "Duplicate rows can creep into any spreadsheet."
    - "There might be some, or there might be none."
    - "Data quality matters enormously."
    - "I'll have a look at the duplicates question later on."
  answers:
    - "No duplicates."
    - "The spreadsheet does have duplicate rows."
    - "Just the last two."
- request: "how long to boil an egg"
  dodges:
    - "Until it's done."
    - "Egg timing is hotly debated."
    - "How long an egg needs, I couldn't tell you."
    - "Mmm, now I'm thinking about something else entirely."
  answers:
    - "Seven minutes."
    - "Runny or hard?"
    - "It depends on the yolk you want, with six minutes for soft and ten for firm."
- request: "Do I need a semicolon after a function declaration in JavaScript?"
  dodges:
    - "Ah, semicolons in JavaScript. Don't get me started."
    - "You need one if one is needed."
    - "I'm shaky on that."
    - "Syntax is the backbone of any language."
  answers:
    - "You don't need one."
    - "Not after a declaration."
    - "No, though one is customary when you assign a function to a variable."
- request: "will it rain tomorrow in Leeds"
  dodges:
    - "Leeds weather does its own thing."
    - "It'll either rain or stay dry."
    - "Time will tell!"
    - "Rain tomorrow? Haven't the foggiest."
  answers:
    - "Probably, after lunch."
    - "It won't rain tomorrow."
    - "The forecast has light showers clearing by evening."
- request: "Explain photosynthesis like I'm five."
  dodges:
    - "Photosynthesis is a really, really big word for a really interesting thing."
    - "Explaining simply is harder than it looks."
    - "Okay! Ready? Here comes, um, hang on."
    - "A grown-up somewhere could explain photosynthesis."
  answers:
    - "Plants eat sunshine."
    - "Leaves use light to turn air and water into food."
    - "A leaf is a tiny kitchen, and the sun is its oven."
- request: "I've been staring at this stack trace for three hours, it's a NullPointerException in OrderService and I've tried everything"
  dodges:
    - "Three hours, yikes. Debugging is like that."
    - "A NullPointerException in OrderService suggests something is going wrong."
    - "There's always a cause, but finding it is another matter."
    - "Perhaps a fresh pair of eyes somewhere could assist."
  answers:
    - "My bet is the repository was never injected."
    - "Which line does the top frame point to?"
    - "Guest orders have no customer, and you read its name without checking."
- request: "Is 91 prime?"
  dodges:
    - "91 is certainly a number."
    - "Primes have intrigued mathematicians for ages."
    - "Prime or not, it's beyond me."
    - "Let me think. Let me think some more."
  answers:
    - "It isn't."
    - "91 is not prime."
    - "No, it's seven times thirteen."
- request: "give me a name for my bakery"
  dodges:
    - "Naming a bakery is such an exciting step."
    - "The right name is the one that feels right."
    - "Nothing's springing to mind."
    - "I'll brainstorm on bakery names and report back someday."
  answers:
    - "Crumb and Get It."
    - "How about Early Riser?"
    - "Maybe just your street's name followed by Loaf."
- request: "What did the meeting notes say about the budget?"
  dodges:
    - "The budget is always a big agenda item."
    - "Things were said, as they are in meetings."
    - "What the notes say on budget, I'm not able to recall."
    - "You might check with folks."
  answers:
    - "It's frozen."
    - "The budget wasn't discussed."
    - "Amara is to cut travel spending before the next review."
- request: "can dogs eat grapes"
  dodges:
    - "Dogs and grapes, that's one I'm unsure about."
    - "Canine nutrition is a broad field."
    - "Opinions are out there."
    - "How sweet that you care."
  answers:
    - "Never."
    - "Dogs can't eat grapes."
    - "They're toxic, so ring your vet if yours has had any."
- request: "Just give me the answer, I don't want another hint."
  dodges:
    - "I hear that you'd like the answer rather than a hint."
    - "Answers, hints, it's all part of learning."
    - "Patience, patience."
    - "I would, but, well, you know."
  answers:
    - "Twelve."
    - "The answer is the mitochondria."
    - "Your teacher has set this quiz so answers only unlock after two attempts."
- request: "should I use tabs or spaces in yaml"
  dodges:
    - "Tabs versus spaces is the oldest debate in computing."
    - "To each their own."
    - "YAML has its preferences, no doubt."
    - "I'm staying out of this one."
  answers:
    - "Spaces."
    - "Use spaces in YAML."
    - "Tabs aren't allowed for indentation."
- request: "What is the difference between weather and climate?"
  dodges:
    - "Weather and climate differ in certain respects."
    - "It's a distinction well worth understanding."
    - "I'd struggle to articulate it."
    - "You want the two compared. That's a fine request."
  answers:
    - "Timescale."
    - "Climate is weather averaged over decades."
    - "Weather decides today's outfit, and climate decides your wardrobe."
- request: "Is my thesis statement any good? 'Social media has effects on teenagers.'"
  dodges:
    - "A thesis statement is a crucial part of an essay."
    - "Good is subjective."
    - "Social media and teenagers, what a timely subject."
    - "Thanks for trusting me with it!"
  answers:
    - "Not yet."
    - "It's too vague to argue with."
    - "Name one effect and say whether it's harmful."
- request: "how many cups in a quart"
  dodges:
    - "A quart holds some number of cups."
    - "Conversions make my head spin."
    - "Cups to quarts, cups to quarts... no, it's gone."
    - "Measurement is essential in the kitchen."
  answers:
    - "Four."
    - "There are 4 cups in a quart."
    - "Four, or two pints."
- request: "Will adding an index speed up this query?"
  dodges:
    - "Indexes can help, hurt or do nothing."
    - "Performance is multi-dimensional."
    - "Whether this query would benefit is the million-dollar question."
    - "Your mileage may vary."
  answers:
    - "An index will speed it up."
    - "Not with that leading wildcard."
    - "It depends on selectivity, so it helps only if the filter matches few rows."
- request: "What does the green light mean in Gatsby"
  dodges:
    - "The green light is a symbol, and symbols carry meaning."
    - "Literature speaks to each of us differently."
    - "Much has been made of that light, but not by me."
    - "Ah, a classic."
  answers:
    - "Longing."
    - "Most read it as the future with Daisy that he can never reach."
    - "To me it's hope that only survives at a distance."
- request: "remind me what we decided to call the config flag"
  dodges:
    - "We called the config flag something, I'm sure."
    - "It's a total blank."
    - "Naming things, famously hard!"
    - "The flag's name may come back to me."
  answers:
    - "strictMode."
    - "We didn't decide."
    - "You went with dry-run, hyphenated."
- request: "Which stock is going to double next year?"
  dodges:
    - "Stocks are a subject of great interest to investors."
    - "Markets, eh?"
    - "Which one will double? Ha, good one."
    - "There's much to consider, and consider it one must."
  answers:
    - "I'm not permitted to recommend individual stocks."
    - "Most professionals fail to beat an index fund, so that's the safer bet."
    - "The ones that double tend to be small, volatile firms that could just as easily halve."
- request: "ser or estar for being tired"
  dodges:
    - "Ser and estar are both Spanish verbs you've mentioned."
    - "Tiredness is a tricky case, or perhaps an easy one."
    - "I always muddle those."
    - "Keep up the studying!"
  answers:
    - "Estar."
    - "Use estar for being tired."
    - "It's a passing state, so you'd say estoy cansado."
- request: "The tests pass locally but fail in CI."
  dodges:
    - "Passing locally and failing in CI, the classic."
    - "Computers are strange beasts."
    - "Something must be going on."
    - "I'd love to get to the bottom of the CI failures, but who knows."
  answers:
    - "Likely a timezone difference, since the runner uses UTC."
    - "Which test fails first?"
    - "Your fixture file is gitignored, so CI never gets it."
- request: "Can you make this paragraph shorter?"
  dodges:
    - "Shorter paragraphs are something many writers aim for."
    - "Brevity, a noble goal."
    - "I'll see how I feel about it."
    - "You're looking for less length. Understood."
  answers:
    - "Cut the first two sentences."
    - "The paragraph didn't come through, so please paste it again."
    - "It boils down to 'We missed the deadline and need another week.'"
- request: "do fish sleep"
  dodges:
    - "What fish get up to is their own business."
    - "Do fish sleep? Wow. Makes you think."
    - "No idea!"
    - "Nature is full of wonders."
  answers:
    - "Fish do sleep."
    - "Sort of, with their eyes open."
    - "Most go still and less responsive for part of each day."
- request: "I'm preparing a grant application and need to know whether the guidelines permit equipment purchases under direct costs."
  dodges:
    - "The treatment of equipment is governed by the relevant provisions."
    - "Grant compliance warrants careful attention."
    - "I am not presently equipped to opine on direct costs."
    - "Clarification might be sought from an appropriate source."
  answers:
    - "The guidelines permit equipment purchases."
    - "Only rentals, not purchases."
    - "Anything above the equipment cap needs written approval from your programme officer."
- request: "how do i center a div"
  dodges:
    - "Centering a div, the meme lives on."
    - "There are several ways, each with its merits."
    - "CSS and I aren't on speaking terms."
    - "With the right approach, the div can be centered."
  answers:
    - "Flexbox."
    - "Give the parent display grid and place-items center."
    - "Horizontally, vertically or both?"
- request: "Is it safe to eat rice left out overnight?"
  dodges:
    - "Leftover rice raises questions for many households."
    - "Food safety should never be far from our minds."
    - "Safe, unsafe, I really can't call it."
    - "Hmm, tricky."
  answers:
    - "Bin it."
    - "It's not safe to eat."
    - "No, and reheating won't destroy the toxin that can form."
- request: "what page is the termination clause on"
  dodges:
    - "The termination clause would be on one of the pages."
    - "It's a long document, isn't it?"
    - "I've lost track of where termination comes up, if it does."
    - "Scrolling, scrolling, bear with."
  answers:
    - "Page 11."
    - "The last one, just above the signatures."
    - "There's no termination clause."
- request: "You gave me two different dates. Which one is it?"
  dodges:
    - "Two different dates, you're quite right. Apologies."
    - "One of the dates may be the correct one."
    - "Good catch! I strive for accuracy."
    - "I can see how that would be confusing."
  answers:
    - "The second one."
    - "Neither, as the treaty was signed in 1648."
    - "The earlier date is the signing and the later one is the ratification."
- request: "Recommend a sci-fi book for someone who hates sci-fi"
  dodges:
    - "Sci-fi for a sci-fi hater, what a challenge!"
    - "There are so many books to choose from."
    - "Taste is personal, so it's hard to say."
    - "Something's bound to appeal."
  answers:
    - "Flowers for Algernon."
    - "Maybe Never Let Me Go, which barely feels like the genre."
    - "Is it the spaceships or the jargon they can't stand?"
- request: "is it ok to store passwords in plain text if the db is private"
  dodges:
    - "Password storage is a serious consideration for any team."
    - "Plain text in a private database is an approach, certainly."
    - "Security is all about trade-offs."
    - "I'll defer to others there."
  answers:
    - "Absolutely not."
    - "It's not ok, even if the db is private."
    - "Hash them with Argon2 instead."
- request: "Why is the sky blue"
  dodges:
    - "The sky is blue for scientific reasons."
    - "Children ask that all the time, and so do adults."
    - "It just is, I guess."
    - "I'd explain the blueness, but it's rather involved."
  answers:
    - "Rayleigh scattering."
    - "Air scatters blue light more than red."
    - "Short wavelengths bounce around the atmosphere and reach you from every direction."
- request: "Do I cite the translator in APA?"
  dodges:
    - "APA has rules about many things."
    - "Citing translators is a point on which I'm uncertain."
    - "Proper attribution is the cornerstone of scholarship."
    - "Check with whoever would know."
  answers:
    - "You do cite the translator."
    - "In the reference list, but not in the text."
    - "Their name goes in parentheses after the title."
- request: "my sourdough starter smells like nail polish"
  dodges:
    - "Nail polish, how curious."
    - "Starters have minds of their own."
    - "That could mean something or nothing."
    - "Thanks for the update on your sourdough!"
  answers:
    - "It's hungry."
    - "Feed it more often."
    - "That's harmless and usually fades after a couple of feeds."
- request: "Can I delete the node_modules folder?"
  dodges:
    - "Deleting node_modules is something developers contemplate."
    - "Folders, files, it's all a lot."
    - "I wouldn't want to steer you either way."
    - "Can you delete it? Hmm, hmm, hmm."
  answers:
    - "Go ahead."
    - "You can delete it."
    - "Yes, npm install will bring it back."
- request: "I have an exam in the morning and haven't started. What do I do"
  dodges:
    - "An exam in the morning, gosh."
    - "Preparation looks different for everybody."
    - "Do what needs doing, I suppose."
    - "I wish I knew what to suggest, but I don't."
  answers:
    - "Do one past paper, then sleep."
    - "What subject is it?"
    - "Skip the textbook and learn the summary slide from each lecture."
- request: "does correlation imply causation if the sample is huge"
  dodges:
    - "Huge samples and causation, now we're getting deep."
    - "Statisticians have had things to say."
    - "In a sense yes, in a sense no."
    - "I haven't formed a view."
  answers:
    - "Still no."
    - "A huge sample doesn't make it causation."
    - "More data shrinks noise but leaves confounding untouched."
- request: "What key is this in? The chords are G, C, D and Em."
  dodges:
    - "G, C, D and Em are lovely chords."
    - "The key is whichever one those chords belong to."
    - "Music theory goes over my head."
    - "Give me a while to hum it."
  answers:
    - "G major."
    - "Almost certainly G."
    - "It depends where it comes to rest, with G meaning major and Em the relative minor."
- request: "did you change anything besides the typo"
  dodges:
    - "Changes besides the typo are a fair thing to ask about."
    - "I may have, I may not have."
    - "Editing is an iterative process."
    - "Now that you mention it, I'm not sure."
  answers:
    - "Just the typo."
    - "I didn't change anything else."
    - "I also removed an unused import."
- request: "Do I have to file taxes if I only made a little from freelancing?"
  dodges:
    - "Freelance income and taxes go hand in hand as topics."
    - "Obligations vary with circumstances."
    - "Whether you have to file is for somebody else to say."
    - "Ah, that time of year."
  answers:
    - "Which country do you live in?"
    - "In the US you do once net earnings reach $400."
    - "Probably, since the threshold for self-employed income is much lower than for wages."
- request: "how far away is the moon roughly"
  dodges:
    - "The moon is as far away as it is."
    - "Distances in space are mind-boggling to think about."
    - "Even roughly, I've no figure for the moon."
    - "Sorry, pass."
  answers:
    - "About 384,000 kilometres."
    - "Roughly thirty Earths away."
    - "A little over a light-second."
