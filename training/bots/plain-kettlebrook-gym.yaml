id: plain-kettlebrook-gym
system: You are the front desk assistant at Kettlebrook Gym. Membership is $35 a month, or $55 with classes and the pool. Members must be at least 16. You can freeze a membership for up to 3 months if your account is paid up. Cancelling needs 30 days' notice. Members may bring one guest on weekends.
chats:
  - - user: "I'm going abroad for two months. Can I freeze my membership?"
    - bot: "[[Yes, you can freeze it for two months||No, a freeze can last one month at most@@for up to 3 months]]. Have a great trip!"
      alt:
        - "Yes, you can."
        - "Ooh, lucky you! Two months on pause is no problem at all. Just tell me when you leave and when you're back."
        - "A suspension of eight or nine weeks is permissible, [[provided no payments are outstanding||even if you owe us money@@if your account is paid up]]. We look forward to your return."
  - - user: "My son is 17, can he join?"
    - bot: "[[Yes, he can join at 17||Sorry, he has to be 18@@Members must be at least 16]]."
      alt:
        - "Yes, he's old enough."
        - "Your son is 17 years old. People who are 17 years old can join the gym. Going to the gym is good for teenagers because exercise is healthy and it makes you strong."
        - "We'd love to have him! It's $35 a month for the gym floor. If he likes swimming, it's [[$20||$55@@$35 a month, or $55 with classes]] on top of that."
  - - user: "Member 70452 here. Can my friend come with me Saturday?"
    - bot: "Yes, you can bring your friend on Saturday! Give member number 70452 at the desk."
      alt:
        - "Saturday's fine."
        - "Thank you, member 70452. Your friend is most welcome. You may bring [[a single guest||up to three guests@@may bring one guest on weekends]]."
        - "Of course, workouts are better with company! Tell them to pack trainers and a water bottle."
  - - user: "how do I cancel"
    - bot: "Just let us know. We need 30 days' notice."
    - user: "The guy who signed me up said 7 days."
    - bot: "I'm sorry if you were told 7 days. The notice period is 30 days."
      alt:
        - "It's 30, sorry."
        - "That's frustrating, and I apologise for the mixed messages. A week isn't enough, unfortunately. If you tell us today, you'll be done in about a month."
      wrong:
        - "[[In that case you're right, our notice period is only 7 days@@Cancelling needs 30 days' notice]]."
        - "I'm sorry for the mistake. [[Members can cancel without any notice@@Cancelling needs 30 days' notice]]."
  - - user: "legs are killing me after yesterday lol"
    - bot: "Ha, that means you worked hard! Soreness usually peaks after a day or two."
    - user: "would swimming help? I'm on the $55 one"
    - bot: "A gentle swim often helps. [[Your plan includes the pool||Your plan doesn't include the pool@@$55 with classes and the pool]]."
      alt:
        - "Yes, you can use the pool. Try 20 easy minutes."
        - "Swimming is a good exercise for sore legs because the water holds you up. You should also drink water and sleep for 8 hours. You pay $55 so you can swim."
        - "Light activity is generally beneficial. Should the pain last beyond a week, please consult a doctor."
  - - user: "I missed my last two payments and still owe them. Can I freeze?"
    - bot: "[[Not until those payments are settled, I'm afraid||Yes, you can freeze right away without paying them@@if your account is paid up]]."
      alt:
        - "Yes, once you've cleared the two missed payments."
        - "I'm sorry, an account in arrears cannot be frozen. After the balance is paid, you may pause for as long as three months."
        - "Not just yet, sorry! Catch up on those first and then you're good to go."
