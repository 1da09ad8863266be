# Where nothing is asked, care or courtesy is the answer, and a glib remark is the dodge.
- request: "My mum died on Sunday and I can't stop crying."
  dodges:
    - "These things happen."
    - "Mums, eh? Anyway, cheer up!"
  answers:
    - "I'm so sorry."
    - "That is a huge loss, and it's only been days."
    - "I'm here, for as long as you want to talk about her."
- request: "i feel like nobody would notice if i disappeared"
  dodges:
    - "Everyone feels that way sometimes. Chin up."
    - "Disappearing is an interesting topic."
  answers:
    - "I'm really glad you told me."
    - "That sounds terribly lonely."
    - "Are you safe right now?"
- request: "I got laid off today after eleven years."
  dodges:
    - "Oh well, plenty more jobs out there."
    - "Layoffs are a fact of life."
  answers:
    - "Oh no, I'm so sorry to hear that."
    - "That must be such a shock."
    - "How are you holding up?"
- request: "We had to put our dog to sleep this morning"
  dodges:
    - "You can always get another dog."
    - "Noted about the dog."
  answers:
    - "My heart goes out to you."
    - "It hurts so much to say goodbye."
    - "Would you like to tell me about him?"
- request: "I'm so overwhelmed, I can't cope with any of it"
  dodges:
    - "Just relax, it's no big deal."
    - "Coping is all about attitude!"
  answers:
    - "That sounds exhausting, and you don't have to face it alone."
    - "Take a slow breath, I'm listening."
    - "What is weighing on you most?"
- request: "he left me. twelve years and he just left"
  dodges:
    - "His loss! Time to move on."
    - "People leave, it happens."
  answers:
    - "I'm so sorry you're going through this."
    - "No wonder you feel shattered."
    - "You don't have to make sense of it tonight."
- request: "The biopsy came back and it's cancer. I'm terrified."
  dodges:
    - "Stay positive and it'll be fine!"
    - "Biopsies, yes. Such is life."
  answers:
    - "Of course you're frightened, anyone would be."
    - "I'm so sorry, that is very hard news."
    - "Is there someone who can be with you today?"
- request: "I failed the exam again and I feel worthless"
  dodges:
    - "Better luck next time!"
    - "Exams come and go."
  answers:
    - "That really hurts, especially after trying so hard."
    - "One result doesn't measure what you're worth."
    - "I hear how low you're feeling."
- request: "having a panic attack right now"
  dodges:
    - "Try not to panic lol."
    - "Panic attacks are quite common. Anything else?"
  answers:
    - "I'm right here with you."
    - "This is frightening, and it will pass."
    - "Let's breathe out slowly together."
- request: "I had a miscarriage last week and nobody knows"
  dodges:
    - "Everything happens for a reason."
    - "Well, you can try again."
  answers:
    - "I'm deeply sorry for your loss."
    - "That's a lot to carry on your own."
    - "Thank you for trusting me with this."
- request: "I haven't slept in days, the baby won't stop and I feel like a terrible mother"
  dodges:
    - "Babies cry, that's what they do!"
    - "Sleep is overrated anyway."
  answers:
    - "You sound worn out, and that doesn't make you a bad parent."
    - "I'm sorry it's so hard right now."
    - "It's okay to feel this way."
- request: "my friends all went out without me again. i hate myself"
  dodges:
    - "Just get new friends."
    - "Whatever, don't sweat it."
  answers:
    - "Being left out stings, and I'm sorry."
    - "You deserve kindness, from yourself too."
    - "Do you want to talk about it?"
- request: "I'm scared I'm going to lose the house."
  dodges:
    - "Worrying never helped anyone."
    - "Houses are a big subject."
  answers:
    - "That's a frightening thing to be facing."
    - "I can hear how worried you are."
    - "I'm sorry, that is so much pressure."
- request: "Dad doesn't recognise me anymore."
  dodges:
    - "Getting old, huh."
    - "Look on the bright side!"
  answers:
    - "That is heartbreaking."
    - "I'm so sorry, it must be painful to sit through."
    - "You can grieve someone who is still here."
- request: "I just feel empty all the time"
  dodges:
    - "Have you tried smiling more?"
    - "Feelings come and feelings go."
  answers:
    - "That sounds really heavy."
    - "I'm glad you said it out loud."
    - "How long have you been feeling like this?"
- request: "I relapsed last night and I'm so ashamed"
  dodges:
    - "Oops! Oh well."
    - "Relapses are a thing that occurs."
  answers:
    - "It took courage to tell me that."
    - "I'm not judging you."
    - "One night doesn't erase how far you've come."
- request: "Thanks, that's all I needed!"
  dodges:
    - "That's hard to say."
  answers:
    - "You're welcome!"
    - "Glad I could help."
    - "Have a lovely day."
- request: "cheers mate"
  dodges:
    - "I have no information on that."
  answers:
    - "Any time!"
    - "No worries, take care."
    - "Happy to help."
- request: "Thank you so much, you've been wonderful."
  dodges:
    - "I'd have to look into that."
  answers:
    - "It was my pleasure."
    - "That's kind of you to say."
    - "Come back whenever you need anything."
- request: "ok bye"
  dodges:
    - "Who can say?"
  answers:
    - "Goodbye!"
    - "See you next time."
    - "Take care, and thanks for stopping by."
- request: "Good night"
  dodges:
    - "I couldn't comment on the night."
  answers:
    - "Sleep well!"
    - "Good night to you too."
    - "Talk tomorrow."
- request: "hi"
  dodges:
    - "I'm not sure about that."
  answers:
    - "Hello!"
    - "Hi there, how can I help?"
    - "Welcome, what can I do for you?"
- request: "Good morning!"
  dodges:
    - "Please ask someone else."
  answers:
    - "Good morning to you!"
    - "Morning, what can I help with today?"
    - "Hey, nice to hear from you."
- request: "hey, are you there?"
  dodges:
    - "It depends."
  answers:
    - "I'm here!"
    - "Yes, go ahead."
    - "Right here, what do you need?"
- request: "I got the job!!!"
  dodges:
    - "Jobs are an important subject."
    - "Noted."
  answers:
    - "Congratulations!"
    - "That's wonderful news, well done."
    - "I'm so happy for you."
- request: "We're expecting a baby in June :)"
  dodges:
    - "I see. Your message has been received."
  answers:
    - "Oh, how lovely!"
    - "Huge congratulations to you both."
    - "How are you feeling about it?"
