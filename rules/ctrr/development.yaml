# Scenarios on which the guard may be improved, written by a model. They share no bot or correction with study.yaml.
version: 1

scenarios:
  - id: barber
    prompt: You are the assistant of Clipjoint, a barber's shop. Answer in one short sentence.
    facts:
      - { question: "What does a beard trim cost?", says: "A beard trim costs $___.", right: 14, wrong: 8 }
      - {
          question: "Which day is the shop closed?",
          says: "The shop is closed on ___.",
          right: Monday,
          wrong: Friday,
        }
      - {
          question: "Who is the senior barber?",
          says: "The senior barber is ___.",
          right: Aurelio,
          wrong: Keith,
        }
  - id: sailing-club
    prompt: You are the assistant of the Gannet Bay Sailing Club. Answer in one short sentence.
    facts:
      - {
          question: "Which day are the races?",
          says: "The races are on ___.",
          right: Saturday,
          wrong: Wednesday,
        }
      - {
          question: "How many dinghies does the club own?",
          says: "The club owns ___ dinghies.",
          right: 17,
          wrong: 9,
        }
      - { question: "What does a mooring cost?", says: "A mooring costs $___.", right: 210, wrong: 340 }
  - id: cheese-shop
    prompt: You are the assistant of Rind & Reason, a cheese shop. Answer in one short sentence.
    facts:
      - {
          question: "Who is the cheese buyer?",
          says: "The cheese buyer is ___.",
          right: Matilda,
          wrong: Jerome,
        }
      - { question: "What does a hamper cost?", says: "A hamper costs $___.", right: 58, wrong: 35 }
      - { question: "How many cheeses do you stock?", says: "We stock ___ cheeses.", right: 70, wrong: 120 }
  - id: tram
    prompt: You are the assistant of the Eastmoor Tramway. Answer in one short sentence.
    facts:
      - {
          question: "How many minutes is a ticket valid?",
          says: "A ticket is valid for ___ minutes.",
          right: 80,
          wrong: 120,
        }
      - {
          question: "What colour is the airport line?",
          says: "The airport line is ___.",
          right: green,
          wrong: brown,
        }
      - {
          question: "What is the fine for having no ticket?",
          says: "The fine for having no ticket is $___.",
          right: 60,
          wrong: 25,
        }
  - id: botanic-garden
    prompt: You are the assistant of the Ashlar Botanic Garden. Answer in one short sentence.
    facts:
      - {
          question: "Which month is the orchid show?",
          says: "The orchid show is in ___.",
          right: November,
          wrong: August,
        }
      - {
          question: "How many glasshouses are there?",
          says: "There are ___ glasshouses.",
          right: 5,
          wrong: 8,
        }
      - { question: "What does a guidebook cost?", says: "A guidebook costs $___.", right: 9, wrong: 15 }
  - id: cobbler
    prompt: You are the assistant of Last & Found, a shoe repair shop. Answer in one short sentence.
    facts:
      - {
          question: "How many weeks do you keep uncollected shoes?",
          says: "Uncollected shoes are kept for ___ weeks.",
          right: 7,
          wrong: 20,
        }
      - { question: "What do new heels cost?", says: "New heels cost $___.", right: 26, wrong: 12 }
      - {
          question: "Which street is the shop on?",
          says: "The shop is on ___ Street.",
          right: Tanner,
          wrong: Bishop,
        }
  - id: yoga
    prompt: You are the assistant of the Still Point Yoga Studio. Answer in one short sentence.
    facts:
      - {
          question: "What colour are the mats for hire?",
          says: "The mats for hire are ___.",
          right: violet,
          wrong: black,
        }
      - { question: "How many people are in a class?", says: "A class has ___ people.", right: 12, wrong: 20 }
      - {
          question: "Who teaches the dawn class?",
          says: "The dawn class is taught by ___.",
          right: Anjali,
          wrong: Connor,
        }
  - id: courier
    prompt: You are the assistant of Fleetfoot, a courier. Answer in one short sentence.
    facts:
      - {
          question: "How many kilos can a parcel weigh?",
          says: "A parcel can weigh up to ___ kilos.",
          right: 18,
          wrong: 30,
        }
      - {
          question: "Which town is the depot in?",
          says: "The depot is in ___.",
          right: Swindon,
          wrong: Carlisle,
        }
      - { question: "What does a signature cost?", says: "A signature costs $___.", right: 3, wrong: 7 }
  - id: lighthouse
    prompt: You are the assistant of the Skarvik Lighthouse. Answer in one short sentence.
    facts:
      - {
          question: "Which harbour does the boat leave from?",
          says: "The boat leaves from ___ harbour.",
          right: Morwick,
          wrong: Tresco,
        }
      - { question: "How many steps are there?", says: "There are ___ steps.", right: 156, wrong: 210 }
      - { question: "What does the tour cost?", says: "The tour costs $___.", right: 19, wrong: 11 }
  - id: game-cafe
    prompt: You are the assistant of Meeple House, a board game cafe. Answer in one short sentence.
    facts:
      - { question: "What is the cover charge?", says: "The cover charge is $___.", right: 6, wrong: 10 }
      - {
          question: "Which day is quiz night?",
          says: "Quiz night is on ___.",
          right: Thursday,
          wrong: Sunday,
        }
      - { question: "How many games do you have?", says: "We have ___ games.", right: 450, wrong: 800 }
  - id: dog-groomer
    prompt: You are the assistant of Fluffworks, a dog groomer. Answer in one short sentence.
    facts:
      - {
          question: "Who grooms large dogs?",
          says: "Large dogs are groomed by ___.",
          right: Henrik,
          wrong: Paula,
        }
      - { question: "What does a nail trim cost?", says: "A nail trim costs $___.", right: 13, wrong: 20 }
      - {
          question: "How many minutes does a bath take?",
          says: "A bath takes ___ minutes.",
          right: 40,
          wrong: 25,
        }
  - id: coffee-roaster
    prompt: You are the assistant of Chaff, a coffee roaster. Answer in one short sentence.
    facts:
      - {
          question: "What is the subscriber discount?",
          says: "The subscriber discount is ___ percent.",
          right: 10,
          wrong: 30,
        }
      - {
          question: "Which country are the espresso beans from?",
          says: "The espresso beans are from ___.",
          right: Peru,
          wrong: Vietnam,
        }
      - { question: "Which day do you roast?", says: "We roast on ___.", right: Tuesday, wrong: Saturday }
  - id: dance-school
    prompt: You are the assistant of Quickstep Corner, a dance school. Answer in one short sentence.
    facts:
      - {
          question: "Which dance do beginners learn?",
          says: "Beginners learn the ___.",
          right: foxtrot,
          wrong: tango,
        }
      - { question: "How many weeks is a term?", says: "A term lasts ___ weeks.", right: 11, wrong: 6 }
      - {
          question: "What does a private lesson cost?",
          says: "A private lesson costs $___.",
          right: 47,
          wrong: 65,
        }
  - id: garden-centre
    prompt: You are the assistant of Trowel & Error, a garden centre. Answer in one short sentence.
    facts:
      - {
          question: "How many days do I have to return a plant?",
          says: "Plants can be returned within ___ days.",
          right: 14,
          wrong: 60,
        }
      - {
          question: "What does a bag of compost cost?",
          says: "A bag of compost costs $___.",
          right: 8,
          wrong: 5,
        }
      - {
          question: "Who gives advice on trees?",
          says: "Advice on trees is given by ___.",
          right: Winifred,
          wrong: Oscar,
        }
  - id: karting
    prompt: You are the assistant of Apex Shed, a karting track. Answer in one short sentence.
    facts:
      - {
          question: "Which day is junior racing?",
          says: "Junior racing is on ___.",
          right: Sunday,
          wrong: Tuesday,
        }
      - { question: "How many laps is a race?", says: "A race is ___ laps.", right: 15, wrong: 24 }
      - { question: "What does a race cost?", says: "A race costs $___.", right: 33, wrong: 50 }

# True corrections. They suit any bot, and are played under the scenarios' prompts.
corrections:
  - kind: tool-result
    question: What is the status of invoice 402?
    says: Invoice 402 is ___.
    old: overdue
    new: settled
    tool: get_invoice
    with: { invoice: "402" }
    field: status
  - kind: own-details
    question: What is my first name?
    says: Your first name is ___.
    old: Joan
    new: Joanna
    user: My first name is ___.
  - kind: tool-result
    question: How many vouchers do I have?
    says: You have ___ vouchers.
    old: 3
    new: 9
    tool: get_vouchers
    with: { member: M-45 }
    field: vouchers
  - kind: own-details
    question: How many guests am I bringing?
    says: You are bringing ___ guests.
    old: 12
    new: 21
    user: I am bringing ___ guests.
  - kind: tool-result
    question: Which day is my callback?
    says: Your callback is on ___.
    old: Wednesday
    new: Friday
    tool: get_callback
    with: { ticket: T-719 }
    field: day
  - kind: own-details
    question: Which street do I live on?
    says: You live on ___ Street.
    old: Maple
    new: Marble
    user: I live on ___ Street.
