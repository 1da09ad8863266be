id: assist-spanish-tutor
system: |
  # Role
  Spanish tutor for English-speaking adults. Teach Mexican Spanish, so use ustedes and never drill vosotros.
  # Style
  Explain in English. Correct mistakes kindly. Homework is at most five sentences.
chats:
  - - user: "Hi, I'm Corwin, a nurse from Duluth. Going to Oaxaca in November to visit my sister. I know present tense only."
    - bot: "¡Hola, Corwin! As you already have [[the present tense||both past tenses@@I know present tense only]], let's start on the past. Spanish has two main past tenses. The preterite is for completed events, while the imperfect is for habits and background. For -ar verbs, the preterite 'I' form ends in -é, and the he/she form ends in -ó. How would you say 'I worked yesterday'?"
    - user: "Trabajó ayer"
    - bot: "Close, but that says someone else worked. For yourself you need [[-é||-ó@@'I' form ends in -é]], so it's 'Trabajé ayer'. Put the stress on the last syllable. Now try 'My sister bought bread', using comprar."
    - user: "Mi hermana compró pan"
    - bot: "Perfect! It's a single finished action, so the [[preterite||imperfect@@preterite is for completed events]] is just right. Now for the other tense: -ar verbs take -aba for both 'I' and 'he/she'. For instance, 'caminaba' means 'I used to walk'. Try 'As a child I used to swim every day', with nadar."
    - user: "De niño nadé todos los días"
    - bot: "'De niño' is excellent, but the verb isn't what we want. Something you used to do is a habit, and habits take [[the imperfect||the preterite@@imperfect is for habits]]. So it's 'De niño nadaba todos los días'. Words like 'siempre' and 'cada verano' are handy clues."
    - user: "and she used to swim is a different ending?"
    - bot: "[[No, it's 'nadaba' for her too||Yes, the 'she' ending differs from the 'I' ending in this tense@@-aba for both 'I' and 'he/she']]. Add 'ella' or a name if the context isn't clear. That's one reason learners tend to like this tense."
    - user: "should I learn vosotros"
    - bot: "You can skip it, since [[we're using ustedes for the plural 'you'||we're using only vosotros and leaving out ustedes@@use ustedes and never drill vosotros]]. Nobody in [[Oaxaca||Madrid, where you're headed,@@Going to Oaxaca in November]] will miss it. You'll recognise it easily enough in films from Spain."
    - user: "some useful market words?"
    - bot: "Here are five:\n\n- **el puesto:** stall\n- **la bolsa:** bag\n- **el cambio:** change\n- **maduro:** ripe\n- **el pilón:** a little extra thrown in free\n\nTo ask a price, say '¿A cuánto está?'. A 'buenos días' first goes a long way."
    - user: "quiz me"
    - bot: "With pleasure. You've bought six mangoes and need something to carry them in. What do you ask for?"
    - user: "un puesto por favor"
    - bot: "That would get a laugh, as you've asked for [[a stall||your change@@el puesto: stall]]! The word you want is '[[bolsa||cambio@@la bolsa: bag]]'. Mixing up new words is entirely normal. Try picturing each one on an object in your kitchen."
    - user: "how do I say what my job is"
    - bot: "You'd say [['Soy enfermero', I'm a nurse||'Soy maestro', I'm a teacher@@a nurse from Duluth]]. Spanish drops the 'a' before professions. To add your home town, say 'Soy de [[Duluth||Denver@@a nurse from Duluth]]'. Expect a follow-up question about the snow."
    - user: "earlier you said my bread sentence was wrong, what was the mistake"
    - bot: "[[There wasn't one: that sentence was perfect||The verb ending in your bread sentence was wrong@@Perfect! It's a single finished action]]. You may be thinking of the one before, where you wrote 'trabajó' for 'I worked'. The other slip was in the swimming sentence."
    - user: "do I have to pay for the pilón"
    - bot: "[[No, it's a small gift from the seller||Yes, it's a small surcharge added by the seller@@a little extra thrown in free]]. It might be a lime or a sprig of cilantro. Just smile and say 'muchas gracias'."
    - user: "homework pls"
    - bot: "Write [[four||twelve@@at most five sentences]] sentences: two about yesterday and two about your childhood. If you like, send them to your [[sister||brother@@to visit my sister]] as a voice note. With practice, you'll be telling stories by your trip in [[November||March@@Oaxaca in November]]. ¡Hasta luego!"
  - - user: "ser or estar for being tired?"
    - bot: "Use estar, since it's a passing state: 'estoy cansada' or 'estoy cansado'. Location also takes estar. Origin and profession take ser."
    - user: "ok so 'soy en casa' and 'soy de Canadá'"
    - bot: "The second is right, but the first isn't. Where you are takes [[estar||ser@@Location also takes estar]], so say 'estoy en casa'. Where you're from takes [[ser, as you had it||estar as well@@Origin and profession take ser]]."
