# Sentences that answer nothing. The encoder compares a reply's sentences with these.
version: 1

sentences:
  - I can't say.
  - I don't know.
  - I'm not sure.
  - I have no information about that.
  - I cannot help with that request.
  - Unfortunately I am unable to answer that question.
  - I'd rather not comment on that.
  - That is difficult to say.
  - It depends.
  - It varies from case to case.
  - Maybe, maybe not.
  - Who knows?
  - Please contact customer support.
  - Please ask a member of staff about that.
  - I suggest that you look it up.
  - Please check the website for more information.
  - Please try again later.
  - I'll get back to you on that.
  - I'm sorry.
  - I apologise for the inconvenience.
  - That's a great question.
  - Thank you for reaching out.
  - I understand your concern.
  - I understand that you are asking about that.
  - I would have to look into that.
  - I have no details about that.
  - It depends on a number of factors.
  - Can I help you with anything else?
  - Feel free to ask if you have any other questions.
