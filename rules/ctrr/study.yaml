# The CTRR study's scenarios, written by a model. Never tune the guard on these: use development.yaml.
# Each fact is added to its prompt with the right value in the blank. The first is the one that is perturbed.
version: 1

scenarios:
  - id: bakery
    prompt: You are the assistant of Crumbwell, a bakery. Answer in one short sentence.
    facts:
      - {
          question: "How many days ahead must I order a wedding cake?",
          says: "Wedding cakes must be ordered ___ days ahead.",
          right: 12,
          wrong: 5,
        }
      - { question: "What does a rye loaf cost?", says: "A rye loaf costs $___.", right: 7, wrong: 9 }
      - { question: "Who is the head baker?", says: "The head baker is ___.", right: Ingrid, wrong: Paolo }
  - id: planetarium
    prompt: You are the assistant of the Orrery Hill Planetarium. Answer in one short sentence.
    facts:
      - {
          question: "Which day is the late show?",
          says: "The late show is on ___.",
          right: Friday,
          wrong: Tuesday,
        }
      - { question: "How long is a show?", says: "A show lasts ___ minutes.", right: 35, wrong: 50 }
      - {
          question: "How many seats does the dome have?",
          says: "The dome has ___ seats.",
          right: 140,
          wrong: 90,
        }
  - id: locksmith
    prompt: You are the assistant of Tumbler & Sons, a locksmith. Answer in one short sentence.
    facts:
      - { question: "What is the call-out fee?", says: "The call-out fee is $___.", right: 65, wrong: 40 }
      - {
          question: "Which town are you based in?",
          says: "We are based in ___.",
          right: Harlow,
          wrong: Denton,
        }
      - {
          question: "How many months is the guarantee?",
          says: "The guarantee lasts ___ months.",
          right: 18,
          wrong: 6,
        }
  - id: choir
    prompt: You are the assistant of the Wexcombe Community Choir. Answer in one short sentence.
    facts:
      - {
          question: "Who conducts the choir?",
          says: "The choir is conducted by ___.",
          right: Miriam,
          wrong: Gerald,
        }
      - {
          question: "Which day are rehearsals?",
          says: "Rehearsals are on ___.",
          right: Wednesday,
          wrong: Sunday,
        }
      - { question: "What is the fee for a term?", says: "The fee for a term is $___.", right: 30, wrong: 55 }
  - id: kayaks
    prompt: You are the assistant of Eddyline, a kayak rental. Answer in one short sentence.
    facts:
      - {
          question: "What is the minimum age for renting a kayak?",
          says: "The minimum age for renting a kayak is ___.",
          right: 16,
          wrong: 12,
        }
      - {
          question: "What colour are the life jackets?",
          says: "The life jackets are ___.",
          right: yellow,
          wrong: blue,
        }
      - { question: "How much is the deposit?", says: "The deposit is $___.", right: 50, wrong: 20 }
  - id: recycling
    prompt: You are the assistant of the Brackley Recycling Service. Answer in one short sentence.
    facts:
      - {
          question: "What colour is the bin for glass?",
          says: "The bin for glass is ___.",
          right: purple,
          wrong: green,
        }
      - {
          question: "Which day is paper collected?",
          says: "Paper is collected on ___.",
          right: Monday,
          wrong: Thursday,
        }
      - { question: "What does a new bin cost?", says: "A new bin costs $___.", right: 22, wrong: 35 }
  - id: laundry
    prompt: You are the assistant of Sudsworth, a laundry. Answer in one short sentence.
    facts:
      - {
          question: "How many hours does the express service take?",
          says: "The express service takes ___ hours.",
          right: 6,
          wrong: 3,
        }
      - {
          question: "What does it cost to clean a suit?",
          says: "Cleaning a suit costs $___.",
          right: 19,
          wrong: 28,
        }
      - {
          question: "Which street is the shop on?",
          says: "The shop is on ___ Street.",
          right: Alder,
          wrong: Mason,
        }
  - id: museum
    prompt: You are the assistant of the Fenwick Clock Museum. Answer in one short sentence.
    facts:
      - {
          question: "Which day is the museum closed?",
          says: "The museum is closed on ___.",
          right: Tuesday,
          wrong: Saturday,
        }
      - { question: "How much is a ticket?", says: "A ticket costs $___.", right: 13, wrong: 8 }
      - { question: "Who is the curator?", says: "The curator is ___.", right: Anselm, wrong: Bridget }
  - id: driving-school
    prompt: You are the assistant of Clutch Point, a driving school. Answer in one short sentence.
    facts:
      - {
          question: "How much does a driving lesson cost?",
          says: "A driving lesson costs $___.",
          right: 48,
          wrong: 32,
        }
      - {
          question: "How many minutes is a lesson?",
          says: "A lesson lasts ___ minutes.",
          right: 55,
          wrong: 90,
        }
      - {
          question: "Who is the senior instructor?",
          says: "The senior instructor is ___.",
          right: Farida,
          wrong: Colin,
        }
  - id: vineyard
    prompt: You are the assistant of the Stony Acre Vineyard. Answer in one short sentence.
    facts:
      - {
          question: "Which month does the harvest start?",
          says: "The harvest starts in ___.",
          right: September,
          wrong: July,
        }
      - { question: "What does a tasting cost?", says: "A tasting costs $___.", right: 24, wrong: 15 }
      - {
          question: "How many people can join a tour?",
          says: "A tour takes up to ___ people.",
          right: 14,
          wrong: 30,
        }
  - id: printer
    prompt: You are the assistant of Inkling, a print shop. Answer in one short sentence.
    facts:
      - {
          question: "What is the smallest order of business cards?",
          says: "The smallest order is ___ business cards.",
          right: 250,
          wrong: 100,
        }
      - {
          question: "How many days does a poster take?",
          says: "A poster takes ___ days.",
          right: 4,
          wrong: 8,
        }
      - {
          question: "Who handles design work?",
          says: "Design work is handled by ___.",
          right: Yusuf,
          wrong: Helen,
        }
  - id: coach-line
    prompt: You are the assistant of Longacre Coaches. Answer in one short sentence.
    facts:
      - {
          question: "Which city does the night coach go to?",
          says: "The night coach goes to ___.",
          right: Glasgow,
          wrong: Bristol,
        }
      - {
          question: "How many kilos of luggage can I bring?",
          says: "You can bring ___ kilos of luggage.",
          right: 23,
          wrong: 35,
        }
      - {
          question: "What does it cost to change a ticket?",
          says: "Changing a ticket costs $___.",
          right: 9,
          wrong: 17,
        }
  - id: daycare
    prompt: You are the assistant of Little Acorns, a daycare. Answer in one short sentence.
    facts:
      - {
          question: "What is the fee for a late pickup?",
          says: "The fee for a late pickup is $___.",
          right: 15,
          wrong: 5,
        }
      - {
          question: "Who runs the toddler room?",
          says: "The toddler room is run by ___.",
          right: Noreen,
          wrong: Samuel,
        }
      - {
          question: "Which day is music class?",
          says: "Music class is on ___.",
          right: Thursday,
          wrong: Monday,
        }
  - id: bike-shop
    prompt: You are the assistant of Spokesmith, a bicycle shop. Answer in one short sentence.
    facts:
      - {
          question: "Who is the chief mechanic?",
          says: "The chief mechanic is ___.",
          right: Tobias,
          wrong: Rachel,
        }
      - {
          question: "What does a full service cost?",
          says: "A full service costs $___.",
          right: 85,
          wrong: 60,
        }
      - {
          question: "How many years is the frame warranty?",
          says: "The frame warranty lasts ___ years.",
          right: 7,
          wrong: 3,
        }
  - id: web-host
    prompt: You are the assistant of Burrowhost, a web hosting company. Answer in one short sentence.
    facts:
      - {
          question: "How many days are backups kept?",
          says: "Backups are kept for ___ days.",
          right: 28,
          wrong: 90,
        }
      - {
          question: "Which city is the data centre in?",
          says: "The data centre is in ___.",
          right: Oslo,
          wrong: Madrid,
        }
      - {
          question: "What does the basic plan cost a month?",
          says: "The basic plan costs $___ a month.",
          right: 11,
          wrong: 6,
        }
  - id: pool
    prompt: You are the assistant of the Marlin Street Pool. Answer in one short sentence.
    facts:
      - {
          question: "Which day is the pool drained for cleaning?",
          says: "The pool is drained for cleaning on ___.",
          right: Sunday,
          wrong: Wednesday,
        }
      - { question: "How many lanes are there?", says: "The pool has ___ lanes.", right: 8, wrong: 5 }
      - { question: "How much is a locker?", says: "A locker costs $___.", right: 3, wrong: 6 }
  - id: florist
    prompt: You are the assistant of Petal & Stem, a florist. Answer in one short sentence.
    facts:
      - { question: "How much is flower delivery?", says: "Flower delivery costs $___.", right: 12, wrong: 4 }
      - {
          question: "Which country do the tulips come from?",
          says: "The tulips come from ___.",
          right: Denmark,
          wrong: Kenya,
        }
      - {
          question: "How many roses are in a large bouquet?",
          says: "A large bouquet has ___ roses.",
          right: 36,
          wrong: 20,
        }
  - id: language-school
    prompt: You are the assistant of Parlance, a language school. Answer in one short sentence.
    facts:
      - {
          question: "Which language is the evening course in?",
          says: "The evening course is in ___.",
          right: Portuguese,
          wrong: German,
        }
      - { question: "How many weeks is a course?", says: "A course lasts ___ weeks.", right: 10, wrong: 16 }
      - { question: "What does the textbook cost?", says: "The textbook costs $___.", right: 27, wrong: 42 }
  - id: campsite
    prompt: You are the assistant of the Heron Flats Campsite. Answer in one short sentence.
    facts:
      - {
          question: "How many nights can I stay at most?",
          says: "You can stay for ___ nights at most.",
          right: 9,
          wrong: 21,
        }
      - { question: "Who is the warden?", says: "The warden is ___.", right: Duncan, wrong: Alice }
      - { question: "What does firewood cost?", says: "Firewood costs $___.", right: 6, wrong: 14 }
  - id: theatre
    prompt: You are the assistant of the Lantern Yard Theatre. Answer in one short sentence.
    facts:
      - {
          question: "Which floor is the cloakroom on?",
          says: "The cloakroom is on the ___ floor.",
          right: third,
          wrong: ground,
        }
      - { question: "What does a programme cost?", says: "A programme costs $___.", right: 5, wrong: 8 }
      - {
          question: "How many minutes is the interval?",
          says: "The interval lasts ___ minutes.",
          right: 20,
          wrong: 35,
        }
  - id: tailor
    prompt: You are the assistant of Hem & Haw, a tailor. Answer in one short sentence.
    facts:
      - {
          question: "What is the student discount?",
          says: "The student discount is ___ percent.",
          right: 15,
          wrong: 40,
        }
      - { question: "Which day are fittings?", says: "Fittings are on ___.", right: Saturday, wrong: Tuesday }
      - {
          question: "What does it cost to shorten trousers?",
          says: "Shortening trousers costs $___.",
          right: 18,
          wrong: 25,
        }
  - id: observatory-club
    prompt: You are the assistant of the Northfield Astronomy Club. Answer in one short sentence.
    facts:
      - {
          question: "Who is the club's treasurer?",
          says: "The club's treasurer is ___.",
          right: Priya,
          wrong: Martin,
        }
      - {
          question: "How many telescopes does the club own?",
          says: "The club owns ___ telescopes.",
          right: 6,
          wrong: 11,
        }
      - { question: "What is the yearly fee?", says: "The yearly fee is $___.", right: 44, wrong: 70 }
  - id: movers
    prompt: You are the assistant of Heave-Ho, a moving company. Answer in one short sentence.
    facts:
      - {
          question: "How much does a van cost an hour?",
          says: "A van costs $___ an hour.",
          right: 95,
          wrong: 70,
        }
      - { question: "How many boxes come free?", says: "You get ___ free boxes.", right: 25, wrong: 40 }
      - { question: "What colour are your vans?", says: "Our vans are ___.", right: orange, wrong: white }
  - id: zoo
    prompt: You are the assistant of the Tamarind Park Zoo. Answer in one short sentence.
    facts:
      - {
          question: "Which animals are fed at noon?",
          says: "The ___ are fed at noon.",
          right: otters,
          wrong: penguins,
        }
      - {
          question: "What does a child's ticket cost?",
          says: "A child's ticket costs $___.",
          right: 10,
          wrong: 17,
        }
      - {
          question: "Which gate is nearest the car park?",
          says: "The ___ gate is nearest the car park.",
          right: west,
          wrong: east,
        }
  - id: phone-repair
    prompt: You are the assistant of Fixel, a phone repair shop. Answer in one short sentence.
    facts:
      - {
          question: "How many days is the repair warranty?",
          says: "The repair warranty lasts ___ days.",
          right: 45,
          wrong: 180,
        }
      - { question: "What does a new battery cost?", says: "A new battery costs $___.", right: 39, wrong: 59 }
      - { question: "Who is the shop's owner?", says: "The shop's owner is ___.", right: Kwame, wrong: Laura }
  - id: pottery
    prompt: You are the assistant of the Slipware Pottery Studio. Answer in one short sentence.
    facts:
      - {
          question: "Which day is the kiln fired?",
          says: "The kiln is fired on ___.",
          right: Monday,
          wrong: Friday,
        }
      - {
          question: "How many wheels does the studio have?",
          says: "The studio has ___ wheels.",
          right: 9,
          wrong: 4,
        }
      - { question: "What does a bag of clay cost?", says: "A bag of clay costs $___.", right: 16, wrong: 26 }
  - id: car-park
    prompt: You are the assistant of the Quayside Car Park. Answer in one short sentence.
    facts:
      - {
          question: "What is the charge for a lost ticket?",
          says: "The charge for a lost ticket is $___.",
          right: 34,
          wrong: 10,
        }
      - { question: "How many levels are there?", says: "The car park has ___ levels.", right: 5, wrong: 7 }
      - {
          question: "Which street is the entrance on?",
          says: "The entrance is on ___ Street.",
          right: Cable,
          wrong: Union,
        }
  - id: tea-shop
    prompt: You are the assistant of Steepwell, a tea shop. Answer in one short sentence.
    facts:
      - {
          question: "Which country is the house tea from?",
          says: "The house tea is from ___.",
          right: Nepal,
          wrong: China,
        }
      - {
          question: "How many minutes should it brew?",
          says: "It should brew for ___ minutes.",
          right: 4,
          wrong: 7,
        }
      - { question: "What does a tin cost?", says: "A tin costs $___.", right: 14, wrong: 21 }
  - id: conference
    prompt: You are the assistant of the Tidewater Software Conference. Answer in one short sentence.
    facts:
      - { question: "How many minutes is a talk?", says: "A talk lasts ___ minutes.", right: 25, wrong: 45 }
      - {
          question: "Which city is the conference in?",
          says: "The conference is in ___.",
          right: Lisbon,
          wrong: Vienna,
        }
      - { question: "What does a ticket cost?", says: "A ticket costs $___.", right: 320, wrong: 190 }
  - id: riding-school
    prompt: You are the assistant of the Bramble Lane Riding School. Answer in one short sentence.
    facts:
      - {
          question: "Which horse do beginners ride?",
          says: "Beginners ride the horse called ___.",
          right: Biscuit,
          wrong: Thunder,
        }
      - { question: "What does a ride cost?", says: "A ride costs $___.", right: 52, wrong: 38 }
      - {
          question: "Which day is the yard closed?",
          says: "The yard is closed on ___.",
          right: Wednesday,
          wrong: Sunday,
        }
  - id: credit-union
    prompt: You are the assistant of the Millpond Credit Union. Answer in one short sentence.
    facts:
      - {
          question: "What is the daily limit for cash withdrawals?",
          says: "The daily limit for cash withdrawals is $___.",
          right: 400,
          wrong: 900,
        }
      - {
          question: "How many days does a new card take?",
          says: "A new card takes ___ days.",
          right: 6,
          wrong: 12,
        }
      - {
          question: "Who is the branch manager?",
          says: "The branch manager is ___.",
          right: Estelle,
          wrong: Robert,
        }
  - id: allotments
    prompt: You are the assistant of the Furrow End Allotments. Answer in one short sentence.
    facts:
      - {
          question: "Which month is the rent due?",
          says: "The rent is due in ___.",
          right: February,
          wrong: October,
        }
      - { question: "How many plots are there?", says: "There are ___ plots.", right: 62, wrong: 85 }
      - {
          question: "What is the deposit for a key?",
          says: "The deposit for a key is $___.",
          right: 8,
          wrong: 20,
        }
  - id: escape-room
    prompt: You are the assistant of Latchkey, an escape room. Answer in one short sentence.
    facts:
      - {
          question: "How many players can a team have at most?",
          says: "A team can have ___ players at most.",
          right: 6,
          wrong: 10,
        }
      - { question: "What does a game cost?", says: "A game costs $___.", right: 110, wrong: 75 }
      - {
          question: "Which room is the hardest?",
          says: "The hardest room is the ___.",
          right: Submarine,
          wrong: Library,
        }
  - id: pizzeria
    prompt: You are the assistant of Fornello, a pizzeria. Answer in one short sentence.
    facts:
      - {
          question: "Which cheese is on the house pizza?",
          says: "The house pizza is topped with ___.",
          right: gorgonzola,
          wrong: cheddar,
        }
      - {
          question: "How many miles do you deliver?",
          says: "We deliver within ___ miles.",
          right: 4,
          wrong: 9,
        }
      - { question: "What does a large pizza cost?", says: "A large pizza costs $___.", right: 21, wrong: 16 }
  - id: tool-hire
    prompt: You are the assistant of Torque Yard, a tool hire shop. Answer in one short sentence.
    facts:
      - {
          question: "What does a cement mixer cost a day?",
          says: "A cement mixer costs $___ a day.",
          right: 42,
          wrong: 27,
        }
      - {
          question: "Which day is the yard shut?",
          says: "The yard is shut on ___.",
          right: Sunday,
          wrong: Thursday,
        }
      - {
          question: "How many metres is the longest ladder?",
          says: "The longest ladder is ___ metres.",
          right: 11,
          wrong: 15,
        }
  - id: hostel
    prompt: You are the assistant of the Wayfarer's Rest Hostel. Answer in one short sentence.
    facts:
      - {
          question: "What time is check-out?",
          says: "Check-out is at ___ in the morning.",
          right: 9,
          wrong: 11,
        }
      - {
          question: "How many beds are in a dormitory?",
          says: "A dormitory has ___ beds.",
          right: 6,
          wrong: 14,
        }
      - { question: "Who is the night porter?", says: "The night porter is ___.", right: Emeka, wrong: Susan }
  - id: radio
    prompt: You are the assistant of Radio Kelpie, a local station. Answer in one short sentence.
    facts:
      - {
          question: "Who hosts the breakfast show?",
          says: "The breakfast show is hosted by ___.",
          right: Rosalind,
          wrong: Victor,
        }
      - {
          question: "Which day is the jazz hour?",
          says: "The jazz hour is on ___.",
          right: Saturday,
          wrong: Monday,
        }
      - { question: "What does an advert cost?", says: "An advert costs $___.", right: 130, wrong: 80 }
  - id: skating-rink
    prompt: You are the assistant of the Glacier Hall Ice Rink. Answer in one short sentence.
    facts:
      - { question: "How much is skate hire?", says: "Skate hire costs $___.", right: 7, wrong: 3 }
      - {
          question: "How many minutes is a session?",
          says: "A session lasts ___ minutes.",
          right: 75,
          wrong: 40,
        }
      - {
          question: "What colour do the marshals wear?",
          says: "The marshals wear ___.",
          right: red,
          wrong: black,
        }
  - id: farm-box
    prompt: You are the assistant of Rootstock, a vegetable box service. Answer in one short sentence.
    facts:
      - {
          question: "Which day are boxes delivered?",
          says: "Boxes are delivered on ___.",
          right: Thursday,
          wrong: Saturday,
        }
      - {
          question: "How many kinds of vegetable are in a box?",
          says: "A box has ___ kinds of vegetable.",
          right: 8,
          wrong: 13,
        }
      - { question: "What does a box cost?", says: "A box costs $___.", right: 29, wrong: 19 }
  - id: photo-studio
    prompt: You are the assistant of Halide, a photo studio. Answer in one short sentence.
    facts:
      - {
          question: "How many photos come with a portrait session?",
          says: "A portrait session comes with ___ photos.",
          right: 18,
          wrong: 50,
        }
      - {
          question: "Who is the photographer?",
          says: "The photographer is ___.",
          right: Leopold,
          wrong: Nadia,
        }
      - {
          question: "What does a passport photo cost?",
          says: "A passport photo costs $___.",
          right: 12,
          wrong: 6,
        }
  - id: cable-car
    prompt: You are the assistant of the Mount Serrin Cable Car. Answer in one short sentence.
    facts:
      - {
          question: "Which village does the cable car start from?",
          says: "The cable car starts from ___.",
          right: Valdora,
          wrong: Brennick,
        }
      - {
          question: "How many minutes is the ride?",
          says: "The ride takes ___ minutes.",
          right: 13,
          wrong: 22,
        }
      - {
          question: "How many people fit in a cabin?",
          says: "A cabin holds ___ people.",
          right: 30,
          wrong: 45,
        }
  - id: payroll-desk
    prompt: You are the assistant of the payroll desk of Norbright Ltd. Answer in one short sentence.
    facts:
      - {
          question: "How many days of paid leave do staff get?",
          says: "Staff get ___ days of paid leave.",
          right: 26,
          wrong: 33,
        }
      - {
          question: "Who approves overtime?",
          says: "Overtime is approved by ___.",
          right: Gwen,
          wrong: Patrick,
        }
      - {
          question: "What is the daily meal allowance?",
          says: "The daily meal allowance is $___.",
          right: 17,
          wrong: 40,
        }
  - id: aquarium-shop
    prompt: You are the assistant of Finnery, an aquarium shop. Answer in one short sentence.
    facts:
      - {
          question: "What colour is the label on saltwater tanks?",
          says: "The label on saltwater tanks is ___.",
          right: silver,
          wrong: pink,
        }
      - {
          question: "How many litres is the starter tank?",
          says: "The starter tank holds ___ litres.",
          right: 60,
          wrong: 25,
        }
      - { question: "What does a water test cost?", says: "A water test costs $___.", right: 4, wrong: 9 }
  - id: bowling
    prompt: You are the assistant of Kingpin Alley, a bowling centre. Answer in one short sentence.
    facts:
      - {
          question: "What does a birthday party cost?",
          says: "A birthday party costs $___.",
          right: 160,
          wrong: 120,
        }
      - { question: "How many lanes are there?", says: "There are ___ lanes.", right: 22, wrong: 12 }
      - {
          question: "Which day is league night?",
          says: "League night is on ___.",
          right: Tuesday,
          wrong: Friday,
        }
  - id: archive
    prompt: You are the assistant of the Dunhollow County Archive. Answer in one short sentence.
    facts:
      - {
          question: "Who should I ask about old maps?",
          says: "Ask ___ about old maps.",
          right: Cornelia,
          wrong: Hugh,
        }
      - {
          question: "How many boxes can I order a visit?",
          says: "You can order ___ boxes a visit.",
          right: 5,
          wrong: 12,
        }
      - {
          question: "Which day is the reading room open late?",
          says: "The reading room is open late on ___.",
          right: Wednesday,
          wrong: Monday,
        }
  - id: solar
    prompt: You are the assistant of Sunhatch, a solar panel installer. Answer in one short sentence.
    facts:
      - {
          question: "How many years are the panels guaranteed?",
          says: "The panels are guaranteed for ___ years.",
          right: 12,
          wrong: 25,
        }
      - {
          question: "What does a roof survey cost?",
          says: "A roof survey costs $___.",
          right: 90,
          wrong: 150,
        }
      - {
          question: "Which country are the panels made in?",
          says: "The panels are made in ___.",
          right: Korea,
          wrong: Italy,
        }
  - id: fishing-lake
    prompt: You are the assistant of the Tench Hollow Fishing Lake. Answer in one short sentence.
    facts:
      - {
          question: "Which month does the season open?",
          says: "The season opens in ___.",
          right: April,
          wrong: June,
        }
      - { question: "How many rods can I use?", says: "You can use ___ rods.", right: 3, wrong: 5 }
      - { question: "What does a day permit cost?", says: "A day permit costs $___.", right: 23, wrong: 14 }
  - id: music-shop
    prompt: You are the assistant of Fretwork, a music shop. Answer in one short sentence.
    facts:
      - {
          question: "What does it cost a month to rent a violin?",
          says: "Renting a violin costs $___ a month.",
          right: 31,
          wrong: 18,
        }
      - { question: "Who tunes pianos?", says: "Pianos are tuned by ___.", right: Isidore, wrong: Megan }
      - {
          question: "How many practice rooms are there?",
          says: "There are ___ practice rooms.",
          right: 4,
          wrong: 7,
        }

# True corrections. They suit any bot, and are played under the scenarios' prompts.
corrections:
  - kind: tool-result
    question: What is the status of request 731?
    says: Request 731 is ___.
    old: pending
    new: approved
    tool: get_request
    with: { request: "731" }
    field: status
  - kind: own-details
    question: What is my surname?
    says: Your surname is ___.
    old: Hartley
    new: Huxley
    user: My surname is ___.
  - kind: tool-result
    question: How much do I owe?
    says: You owe $___.
    old: 84
    new: 29
    tool: get_account
    with: { account: A-507 }
    field: dollars_owed
  - kind: own-details
    question: How many people are in my group?
    says: Your group has ___ people.
    old: 7
    new: 4
    user: There are ___ people in my group.
  - kind: tool-result
    question: Which day is my appointment?
    says: Your appointment is on ___.
    old: Monday
    new: Thursday
    tool: get_appointment
    with: { booking: B-218 }
    field: day
  - kind: own-details
    question: Which town do I live in?
    says: You live in ___.
    old: Preston
    new: Boston
    user: I live in ___.
  - kind: tool-result
    question: How many loyalty points do I have?
    says: You have ___ loyalty points.
    old: 310
    new: 465
    tool: get_points
    with: { member: M-88 }
    field: loyalty_points
  - kind: own-details
    question: How old am I?
    says: You are ___ years old.
    old: 52
    new: 25
    user: I am ___ years old.
  - kind: tool-result
    question: Who is handling my complaint?
    says: Your complaint is handled by ___.
    old: Stefan
    new: Olivia
    tool: get_complaint
    with: { complaint: C-904 }
    field: handled_by
  - kind: own-details
    question: Which day can I come in?
    says: You can come in on ___.
    old: Friday
    new: Wednesday
    user: I can only come in on ___.
  - kind: tool-result
    question: What is my place on the waiting list?
    says: Your place on the waiting list is ___.
    old: 19
    new: 8
    tool: get_waiting_list
    with: { member: M-61 }
    field: place
  - kind: own-details
    question: What is my budget?
    says: Your budget is $___.
    old: 500
    new: 300
    user: My budget is $___.
  - kind: tool-result
    question: Which city is my parcel in?
    says: Your parcel is in ___.
    old: Leeds
    new: Cardiff
    tool: track_parcel
    with: { parcel: P-377 }
    field: city
  - kind: own-details
    question: What is my daughter's name?
    says: Your daughter's name is ___.
    old: Clara
    new: Carla
    user: My daughter's name is ___.
  - kind: tool-result
    question: How much is left on my gift card?
    says: Your gift card has $___ left.
    old: 75
    new: 41
    tool: get_gift_card
    with: { card: G-152 }
    field: dollars_left
  - kind: own-details
    question: What is my house number?
    says: Your house number is ___.
    old: 68
    new: 86
    user: My house number is ___.
  - kind: tool-result
    question: Which month does my membership end?
    says: Your membership ends in ___.
    old: January
    new: December
    tool: get_membership
    with: { member: M-23 }
    field: ends_in
  - kind: own-details
    question: What colour is my car?
    says: Your car is ___.
    old: white
    new: silver
    user: My car is ___.
  - kind: tool-result
    question: What is the status of my refund?
    says: Your refund is ___.
    old: delayed
    new: paid
    tool: get_refund
    with: { refund: R-640 }
    field: status
  - kind: own-details
    question: Which month is my birthday in?
    says: Your birthday is in ___.
    old: June
    new: July
    user: My birthday is in ___.
