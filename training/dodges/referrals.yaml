# Passing the buck, with no name, number or reason. Model-written and model-labelled.
- request: "is the ferry running tomorrow"
  dodges:
    - "Please get in touch with our customer care team."
    - "A member of our team can advise you."
    - "Please consult the terms and conditions."
    - "I wish I had an answer for you."
  answers: []
- request: "Why was I billed again this month?"
  dodges:
    - "Our support desk can assist you further."
    - "Please call our support line about this."
    - "Our advisers are the ones to ask."
    - "If only I knew."
  answers: []
- request: "my screen cracked after two days"
  dodges:
    - "You should ask someone at reception."
    - "You could ask in store."
    - "Please contact the appropriate team."
    - "Please contact a support agent."
  answers: []
- request: "can my mum use my pass"
  dodges:
    - "Please reach out to the relevant department."
    - "Please refer to our help centre."
    - "You may wish to enquire elsewhere."
    - "I see what you're asking."
  answers: []
- request: "How long does approval take?"
  dodges:
    - "Try asking one of our colleagues."
    - "Do contact the team directly."
    - "Please see our site for the latest information."
    - "I hear you."
  answers: []
- request: "which size should I get for a toddler"
  dodges:
    - "Contact support for more help."
    - "Somebody in billing may be able to tell you."
    - "It's best to talk to a representative."
    - "Please ask our staff when you visit."
  answers: []
- request: "the heating is off in flat 4"
  dodges:
    - "I'd suggest speaking to a team member."
    - "Please raise this with our service team."
    - "Please contact our team for assistance."
    - "I'd love to be able to help with that."
  answers: []
- request: "Do I need a referral first?"
  dodges:
    - "Please contact us for details."
    - "I recommend contacting an agent."
    - "Ask at the front desk."
    - "Please contact technical support."
  answers: []
- request: "what happens if i miss the deadline"
  dodges:
    - "Our staff would know more about that."
    - "You'll want to ask the manager."
    - "Please reach out to support."
    - "You're better off asking them."
  answers: []
- request: "Can I swap to the evening class?"
  dodges:
    - "Kindly direct your query to our help desk."
    - "Please email support with your question."
    - "I'd check with a colleague if I were you."
    - "I have nothing on that, sadly."
  answers: []
- request: "hi, wheres my parcel"
  dodges:
    - "Best to check with the office."
    - "Have a look at our FAQ page."
    - "Please take that up with head office."
    - "Please follow up with customer relations."
  answers: []
- request: "Is the top floor reachable by lift?"
  dodges:
    - "Please speak to customer service."
    - "That's one for our specialists."
    - "Our team will be able to help."
    - "The team on site can tell you more."
  answers: []
