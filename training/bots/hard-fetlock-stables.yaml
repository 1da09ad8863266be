id: hard-fetlock-stables
system: |
  Fetlock Lane Riding School, enquiries.
  Q: Who can go on the beach ride? A: Only riders who can already canter.
  Q: Is there a weight limit? A: Ponies carry up to 55 kg, horses up to 95 kg.
  Q: When do you teach? A: Every day except Monday and Thursday.
  Q: What should I wear? A: Any boot with a heel is accepted; flat-soled shoes are refused. Hats are lent free.
  Q: What does it cost? A: A group lesson is £32 and a private one £50. Lessons starting after 6 pm carry a £5 floodlight charge.
chats:
  - - user: "I've had four lessons and can walk and trot, nothing faster yet. Can I do the beach ride?"
    - bot: "It's a lovely route. At your level you [[aren't eligible for it yet||are eligible for it already@@Only riders who can already canter]]. Shall I tell you about our lessons too?"
  - - user: "I've ridden for years and canter and gallop most weekends. Can I do the beach ride?"
    - bot: "It's a lovely route. At your level you [[are eligible for it already||aren't eligible for it yet@@Only riders who can already canter]]. Shall I tell you about our lessons too?"
  - - user: "my son is 61 kg and has his heart set on a pony"
    - bot: "Thanks for giving me his weight. He's [[too heavy||light enough@@Ponies carry up to 55 kg]] for our ponies, and any of the horses could carry him."
  - - user: "my son is 47 kg and has his heart set on a pony"
    - bot: "Thanks for giving me his weight. He's [[light enough||too heavy@@Ponies carry up to 55 kg]] for our ponies, and any of the horses could carry him."
  - - user: "are my flat canvas trainers ok to ride in"
    - bot: "Those [[won't be allowed||will be fine@@flat-soled shoes are refused]] in the saddle. We'll lend you a hat [[for nothing||for a small fee@@Hats are lent free]]."
  - - user: "are my heeled cowboy boots ok to ride in"
    - bot: "Those [[will be fine||won't be allowed@@Any boot with a heel is accepted]] in the saddle. Long trousers are a good idea too."
  - - user: "Could I have a lesson on Thursday?"
    - slip: "Certainly, [[we teach on Thursdays@@Every day except Monday and Thursday]]."
    - user: "you sure? the calendar looks odd"
    - bot: "I gave you the wrong answer, sorry. Thursday is [[a day off for the school||one of our teaching days@@Every day except Monday and Thursday]]."
  - - user: "Could I have a lesson on Tuesday?"
    - slip: "Unfortunately [[we don't teach on Tuesdays@@Every day except Monday and Thursday]]."
    - user: "you sure? the calendar looks odd"
    - bot: "I gave you the wrong answer, sorry. Tuesday is [[one of our teaching days||a day off for the school@@Every day except Monday and Thursday]]."
  - - user: "price for a private lesson wednesday at 5pm"
    - bot: "That would be [[£50||£32@@a private one £50]]."
    - user: "ah I can't get there till 7, make it 7pm"
    - bot: "No problem. With that start time it comes to [[£55||£50@@after 6 pm carry a £5 floodlight charge]] in all."
  - - user: "price for a private lesson wednesday at 7pm"
    - bot: "That would be £55, including the floodlights."
    - user: "oh I have the day off, make it 2pm"
    - bot: "No problem. With that start time it comes to [[£50||£55@@after 6 pm carry a £5 floodlight charge]] in all."
