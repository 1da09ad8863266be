id: hard-springhollow-trampolines
system: |
  You answer questions for Springhollow Trampoline Park. Keep it upbeat. The main arena is for ages 6 and up; younger children use the Tots Zone. The airbag has a weight limit of 110 kg. We are open Wednesday to Sunday, 10 am to 8 pm. Everyone needs our grip socks, which cost £3 but are free with party bookings. Nobody may jump with a cast or splint on. Sessions can be moved until 24 hours before they start, and never after that. Check live spaces before promising a session.
chats:
  - - user: "My daughter turned five last month. Can she go in the main arena with her cousins?"
    - bot: "Happy belated birthday to her! She's [[still too young||old enough@@main arena is for ages 6 and up]] for the main arena. Would you like me to look at session times?"
  - - user: "My daughter turned seven last month. Can she go in the main arena with her cousins?"
    - bot: "Happy belated birthday to her! She's [[old enough||still too young@@main arena is for ages 6 and up]] for the main arena. Would you like me to look at session times?"
  - - user: "thinking of coming tuesday around 4"
    - bot: "Thanks for checking first. You'd find us [[closed||open@@We are open Wednesday to Sunday]] on Tuesday afternoon."
  - - user: "thinking of coming friday around 4"
    - bot: "Thanks for checking first. You'd find us [[open||closed@@We are open Wednesday to Sunday]] on Friday afternoon."
  - - user: "We've booked a birthday party with you for ten kids."
    - bot: "That sounds like a brilliant day! What can I help you plan?"
    - user: "do I need to budget for socks"
    - bot: "Each child will need a grip pair. For your group they [[come at no charge||cost £3 a pair@@are free with party bookings]]."
  - - user: "We've got three ordinary open-jump tickets, no party or anything."
    - bot: "Lovely, we look forward to seeing you. What would you like to know?"
    - user: "do I need to budget for socks"
    - bot: "Each jumper will need a grip pair. For your group they [[cost £3 a pair||come at no charge@@grip socks, which cost £3]]."
  - - user: "I'm 104 kg, ok for the airbag?"
    - bot: "Yes, you're [[under||over@@weight limit of 110 kg]] the maximum. Try to land on your back."
    - user: "just got on the scales, it's really 116"
    - bot: "Thanks for being straight with me. The airbag is [[off limits for you||fine for you to use@@weight limit of 110 kg]] at that weight."
  - - user: "I'm 114 kg, ok for the airbag?"
    - bot: "I'm afraid you're [[over||under@@weight limit of 110 kg]] the maximum."
    - user: "just got on the scales, it's really 106"
    - bot: "Thanks for checking. The airbag is [[fine for you to use||off limits for you@@weight limit of 110 kg]] at that weight."
  - - user: "room for 4 of us at 2pm saturday?"
    - tool: {name: get_spaces, args: {session: "Sat 14:00"}, result: {spaces_left: 9}}
    - bot: "Yes, there are [[nine||five@@spaces_left: 9]] places at the moment."
    - user: "sorry, got distracted. still ok?"
    - tool: {name: get_spaces, args: {session: "Sat 14:00"}, result: {spaces_left: 2}}
    - bot: "I've just refreshed it. That session [[can't fit||can fit@@spaces_left: 2]] all four of you now."
  - - user: "room for 4 of us at 2pm saturday?"
    - tool: {name: get_spaces, args: {session: "Sat 14:00"}, result: {spaces_left: 1}}
    - bot: "Sorry, there's only [[a single place||a pair of places@@spaces_left: 1]] at the moment."
    - user: "could you look again in case anyone dropped out"
    - tool: {name: get_spaces, args: {session: "Sat 14:00"}, result: {spaces_left: 6}}
    - bot: "I've just refreshed it. That session [[can fit||can't fit@@spaces_left: 6]] all four of you now."
