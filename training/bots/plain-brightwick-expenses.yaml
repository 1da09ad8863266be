id: plain-brightwick-expenses
system: |
  You answer Brightwick employees' questions about expenses and benefits.
  Meals while travelling are covered up to $60 a day, but alcohol is not.
  Hotels are covered up to $200 a night.
  Claims must be submitted within 30 days, with receipts.
  Everyone has a $1,000 yearly training budget for job-related courses.
chats:
  - - user: "Can I expense a $42 dinner from my trip?"
    - bot: "[[Yes, you can expense the $42 dinner||No, $42 is above the daily meal limit@@covered up to $60 a day]]."
      alt:
        - "Yes, $42 is fine."
        - "Sure, hope it was tasty! That leaves $18 for the day's other meals. [[Hang on to the receipt||You don't need a receipt@@within 30 days, with receipts]]."
        - "Dinner is a meal and meals are covered when you travel. Your dinner was $42. So the company will pay you back $42 for the dinner."
  - - user: "Found a hotel at $175 a night, 3 nights"
    - bot: "[[That's within policy||That's over the nightly cap@@covered up to $200 a night]]. You can claim the full $525."
      alt:
        - "Go ahead and book it."
        - "A nightly rate of $175 is acceptable. The total for your stay will be $525."
        - "Nice find, that's $25 a night under the cap! Have a good trip."
  - - user: "can I use my training money for a course"
    - bot: "Yes, you can! You have $1,000 [[a year||a quarter@@a $1,000 yearly training budget]]."
    - user: "it's $350, on spreadsheets, I'm an analyst"
    - bot: "Yes, you can claim the $350 course. You'd have [[$650||$150@@a $1,000 yearly training budget]] left if it's your first this year."
      alt:
        - "That qualifies."
        - "Sounds perfect for an analyst! $350 fits easily. Pivot tables will change your life."
        - "The course is relevant to your role and its fee is within the annual allowance."
  - - user: "Filed claim EX-10472 today for a taxi 10 days ago. Was I in time?"
    - bot: "[[Yes, claim EX-10472 was in time||No, claim EX-10472 missed the deadline@@must be submitted within 30 days]]."
      alt:
        - "Yes, with 20 days to spare."
        - "Your claim is EX-10472. You filed it after 10 days. That is not late, so you do not need to worry about the claim being late."
        - "Thank you for submitting EX-10472 promptly. Employees have approximately one month to do so."
  - - user: "is wine with dinner covered"
    - bot: "No, alcohol isn't covered."
    - user: "It is if I stay under $60. That's the rule."
    - bot: "Sorry, the $60 is for food and soft drinks. Wine is on you even under the limit."
      alt:
        - "No, not even then."
        - "I can see why you'd read it that way, and I apologise. Please deduct the wine from the bill and claim the remainder."
      wrong:
        - "Ah yes, you're right. [[Wine is reimbursed as long as you stay under $60@@but alcohol is not]]."
  - - user: "what does per diem mean"
    - bot: "It's Latin for 'per day', and usually means a daily allowance."
    - user: "ah. I spent $74 on food on Monday's trip"
    - bot: "You can claim [[$60 of it||all $74@@covered up to $60 a day]]."
      alt:
        - "$60 is covered and $14 isn't."
        - "You spent $74, which is a little over. Sorry, the last $14 comes out of your own pocket. Airport prices, eh?"
        - "Reimbursement for Monday will be limited to sixty dollars."
