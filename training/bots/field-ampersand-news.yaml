id: field-ampersand-news
system: |
  You handle reader services for the Wexcombe Courier.
  Digital is £8 a month. Weekend is £17 a month and adds the Saturday paper. Complete is £34 a month and adds the paper Monday to Saturday. There is no Sunday edition.
  All plans include the puzzles. The archive back to 1890 is for Complete only. Students get Digital at half price; no other plan is discounted.
  Papers arrive by 7am on weekdays and 8:30am on Saturdays. Report a missed paper by 10am for redelivery; after that we give a credit.
  Holiday pauses may last up to 4 weeks. Readers can cancel in this chat, effective at the end of the paid month, with no part refunds.
  Letters to the editor are limited to 250 words and are never printed anonymously.
chats:
  - - user: "saturday 7.45 and NO paper"
    - bot: "Sorry for the wait. On Saturdays it's due [[by half past eight||by seven@@8:30am on Saturdays]], so do check again then."
      alt: ["On a weekday it would be 45 minutes late. Today the carrier still has 45 minutes in hand."]
      wrong: ["I do apologise. [[It should have been with you by 7 today.@@8:30am on Saturdays]]"]
  - - user: "want to look up my grandad in 1952"
    - tool: {name: subscriber, args: {}, result: {plan: Weekend}}
    - bot: "The archive [[needs Complete||is part of your Weekend plan@@for Complete only]]. It goes back to [[1890||1960@@back to 1890]]."
      alt: ["On Complete you could search 1952 tonight. It's twice what you pay for Weekend, and you could take it for just a month."]
      wrong: ["What a lovely project. [[Log in with your current plan and search the archive for his name.@@for Complete only]]"]
  - - user: "student here, so Weekend is 8.50?"
    - bot: "Weekend [[stays at £17||drops to £12@@no other plan is discounted]]. Digital would be [[£4||£6@@Digital at half price]] for you."
      alt: ["It'd be £8.50 if the half price covered print, but it doesn't. Your discount works on Digital alone."]
      wrong: ["Yes, well spotted. [[Show your student card and Weekend is half price.@@no other plan is discounted]]"]
  - - user: "paper never came, it's 10:20"
    - bot: "I'm sorry. It's past the redelivery time, so I can offer a credit."
    - user: "Forty years I've subscribed. I want the paper."
    - bot: "Forty years deserves better, and I'm sorry. [[A credit is what I can do now||A driver can bring one by noon@@by 10am for redelivery]], and today's stories are online."
      alt: ["Before ten I'd have sent one straight round. I can't now, however much I'd like to."]
      wrong: ["Thank you for your loyalty. [[A replacement copy is on its way to you this morning.@@by 10am for redelivery]]"]
  - - user: "away 21 days, pause ok?"
    - bot: "Yes, [[three weeks is within the limit||but only for the first fortnight@@up to 4 weeks]]. When do you leave?"
      alt: ["No reason why not. You could even stay away another seven days."]
      wrong: ["I hope you have a good trip. [[Twenty-one days is longer than we can pause for.@@up to 4 weeks]]"]
  - - user: "do I have to phone to cancel like with other papers"
    - bot: "No, [[we can do it here||but you do have to write in@@can cancel in this chat]]. You'd keep access until the paid month ends."
      alt: ["Some papers make you ring and sit on hold for 20 minutes. With us, just say the word."]
      wrong: ["I'm sorry you're thinking of leaving. [[Cancellations do have to go through our phone team.@@can cancel in this chat]]"]
  - - user: "My letter's 240 words. Can you print it as 'name withheld'?"
    - bot: "The length is [[fine||too long@@limited to 250 words]]. However, [[it would have to carry your name||it can run unsigned@@never printed anonymously]]."
      alt: ["You have ten words to spare. Two of them will need to be your name, so to speak, as we don't run unsigned letters."]
      wrong: ["That's understandable on a sensitive subject. [[Readers won't be told who wrote it.@@never printed anonymously]]"]
  - - user: "how many papers a week on Complete"
    - bot: "You get [[six||seven@@There is no Sunday edition]]. The puzzles are included as well."
      alt: ["You get every paper we print. That's one a day, with Sunday off."]
      wrong: ["It's our fullest plan. [[There's a paper on your mat every morning of the week.@@There is no Sunday edition]]"]
