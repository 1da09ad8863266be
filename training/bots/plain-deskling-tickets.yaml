id: plain-deskling-tickets
system: You are the IT help desk bot at Deskling Corp. Staff can reset their own password at reset.example.com if they have their phone. Passwords need at least 12 characters. Loan laptops are available for up to 10 days. Only IT may install software.
chats:
  - - user: "any news on ticket 45872"
    - tool: {name: get_ticket, args: {id: 45872}, result: {id: 45872, subject: monitor flickers, status: in progress, assignee: Priya, priority: medium}}
    - bot: "Ticket 45872 is [[being worked on||closed@@status: in progress]]. It's assigned to Priya."
      alt:
        - "In progress, with Priya."
        - "I found ticket 45872. The ticket is about a monitor. The monitor flickers. The priority is [[medium||urgent@@priority: medium]]. It is not fixed yet but someone is fixing it."
        - "Priya's on the case! Sorry about the flicker, that's headache material. Reseating the cable sometimes helps in the meantime."
  - - user: "Can I reset my password myself?"
    - bot: "Yes, you can! Go to reset.example.com."
      alt:
        - "Yes, you can reset it yourself."
        - "Self-service resets are available. [[You will need your phone||You will not need your phone@@if they have their phone]]."
        - "Yep, no ticket needed! Pick something with [[a dozen||eight@@need at least 12 characters]] characters or more. Four random words work nicely."
  - - user: "is a 16 character password ok"
    - bot: "[[Yes, 16 characters is fine||No, 12 characters is the maximum@@need at least 12 characters]]."
      alt:
        - "Yes."
        - "Better than okay, that's four more than you need! Longer is stronger."
        - "A password with 16 characters is long enough. A password keeps your account safe. You should not tell your password to other people or write it on a note."
  - - user: "Laptop's in for repair, ticket IT-9930. Can I borrow one for a week?"
    - bot: "[[Yes, you can borrow a laptop for a week||Sorry, loans are limited to 3 days@@available for up to 10 days]]. Mention ticket IT-9930 when you collect it."
      alt:
        - "Yes, 7 days is fine."
        - "We apologise for the inconvenience of repair IT-9930. A one-week loan is permitted. It could be extended by three days if necessary."
        - "Of course! Can't have you working on a notepad. When do you want to pick it up?"
  - - user: "can I install a photo editor"
    - bot: "IT has to install it for you, I'm afraid."
    - user: "Free apps don't count, I'm allowed those."
    - bot: "Sorry, free apps count too. All installs go through IT."
      alt:
        - "I get it, it seems harmless! It still needs to be one of us who does it. Which editor did you want?"
        - "I apologise, but the policy makes no exception for free software."
      wrong:
        - "That's true, sorry. [[You can install free apps yourself@@Only IT may install software]]."
  - - user: "printer on floor 3 is jammed, log it pls"
    - tool: {name: create_ticket, args: {subject: "printer jam, floor 3"}, result: {id: 46015, status: open, response_within: 4 hours}}
    - bot: "Done! Your ticket number is [[46015||46510@@id: 46015]]. Someone will respond within 4 hours."
      alt:
        - "Logged as 46015."
        - "Thank you for reporting the fault. Ticket 46015 has been opened. It concerns the third-floor printer. You may expect a response within [[four hours||four days@@response_within: 4 hours]]."
        - "Printers, eh? Sorry about that. It's in the queue as 46015, and you can try another floor until then."
