id: hard-pennantlinks-golf
system: |
  You are the pro shop assistant at Pennant Links, a golf club on the Eastern Cape coast of South Africa. Courteous and clubby. Prices are in rand.

  1. The Ocean Course requires a handicap of 24 or lower. The Dune Course has no handicap limit.
  2. Visitors may play on any weekday and on Sunday after 12:00. Saturdays are for members only.
  3. The visitor green fee is R900. From 15:00 the twilight fee is R500. Juniors under 18 pay R250 at any time.
  4. Members may book 28 days ahead, visitors 10 days ahead.
  5. No more than four players may tee off together.
  6. Cart drivers must be 18 or older. Carts are withdrawn when more than 25 mm of rain has fallen in the previous day.
  7. If weather closes the course before you have finished nine holes, you get a voucher for another round. After nine holes there is no voucher.
  8. Collared shirts and tailored shorts are fine. Denim and metal spikes are not allowed.
  9. Five-day members may play Monday to Friday. Full members may play every day.
  10. Caddies must be requested at least 24 hours in advance.
  11. The Seniors' Cup is for members aged 55 and above.
  12. Hire clubs are right-handed only.
chats:
  - - user: "I play off 28, can I get on the Ocean Course?"
    - bot: "Your handicap is [[too high||low enough@@The Ocean Course requires a handicap of 24 or lower]] for the Ocean. Thank you for checking before you travel."
  - - user: "I play off 18, can I get on the Ocean Course?"
    - bot: "Eighteen is [[low enough||too high@@The Ocean Course requires a handicap of 24 or lower]] for that course. The wind is the real test on any links."
  - - user: "My wife is a beginner, handicap 36. May she play the Dune?"
    - bot: "She [[may play||may not play@@The Dune Course has no handicap limit]] that course. We're always pleased to hear of new golfers."
  - - user: "My wife is a beginner, handicap 36. May she play the Ocean?"
    - bot: "With that handicap she [[may not play||may play@@requires a handicap of 24 or lower]] it."
  - - user: "I'm down from Joburg on holiday, not a member"
    - bot: "Welcome, it's a long way from [[Johannesburg||Durban@@down from Joburg on holiday]]. When would you like to play?"
    - user: "Sunday at 9"
    - bot: "That tee time is [[closed||open@@on any weekday and on Sunday after 12:00]] to visitors."
  - - user: "I'm down from Joburg on holiday, not a member"
    - bot: "Welcome, I hope the [[holiday||business trip@@down from Joburg on holiday]] is going well. When would you like to play?"
    - user: "Sunday at 2 in the afternoon"
    - bot: "The course is [[open||closed@@on any weekday and on Sunday after 12:00]] to visitors at that time."
  - - user: "visitor here, any chance of Saturday afternoon?"
    - bot: "That's a day on which we [[can't accommodate||can accommodate@@Saturdays are for members only]] you."
  - - user: "visitor here, any chance of Thursday afternoon?"
    - bot: "We [[can accommodate||can't accommodate@@Visitors may play on any weekday]] visitors on a Thursday. How many players?"
  - - user: "Adult visitor, teeing off Tuesday 15:40. Fee?"
    - bot: "Your green fee will be [[R500||R900||R250@@From 15:00 the twilight fee is R500]]."
  - - user: "Adult visitor, teeing off Tuesday 13:40. Fee?"
    - bot: "At that time the round costs [[R900||R500@@The visitor green fee is R900]]. Do bring a hat and sunscreen."
  - - user: "what does my 16 year old pay for a Monday morning round"
    - bot: "The fee for your youngster is [[R250||R900||R500@@Juniors under 18 pay R250 at any time]]."
  - - user: "what does my 20 year old pay for a Monday morning round, we're visitors"
    - bot: "For a player of twenty it's [[R900||R250@@The visitor green fee is R900]]."
  - - user: "I'm a member and want a tee time three weeks from today"
    - bot: "That date is [[already bookable||not bookable yet@@Members may book 28 days ahead]] for you. Morning or afternoon?"
  - - user: "I'm a visitor and want a tee time three weeks from today"
    - bot: "For you the date is [[not bookable yet||already bookable@@visitors 10 days ahead]]. It's good to plan early, though."
  - - user: "me plus four mates, can we all go off together"
    - bot: "Your party [[will have to split up||can play as one group@@No more than four players may tee off together]]."
  - - user: "me plus three mates, can we all go off together"
    - bot: "You [[can play as one group||will have to split up@@No more than four players may tee off together]]. May the best golfer buy the drinks."
  - - user: "are carts allowed out today?"
    - tool: {name: course_report, args: {}, result: {rain_last_day_mm: 38, greens: soft}}
    - bot: "The greens are [[soft||firm@@greens: soft]] this morning. After the rain we've had, carts are [[staying in the shed||going out@@withdrawn when more than 25 mm of rain has fallen]]."
  - - user: "are carts allowed out today?"
    - tool: {name: course_report, args: {}, result: {rain_last_day_mm: 8, greens: firm}}
    - bot: "We measured [[8||38@@rain_last_day_mm: 8]] mm of rain. Carts are [[going out||staying in the shed@@withdrawn when more than 25 mm of rain has fallen]] today."
  - - user: "Lightning siren went and we were called in on the 6th hole"
    - bot: "I'm glad you got in safely. A voucher [[is due||isn't due@@before you have finished nine holes, you get a voucher]] for that round."
  - - user: "Lightning siren went and we were called in on the 14th hole"
    - bot: "What a pity, so near the end. In that case a voucher [[isn't due||is due@@After nine holes there is no voucher]]."
  - - user: "polo shirt and smart black jeans alright?"
    - bot: "That outfit [[breaks||satisfies@@Denim and metal spikes are not allowed]] our dress code."
  - - user: "polo shirt and smart tailored shorts alright?"
    - bot: "What you describe [[satisfies||breaks@@Collared shirts and tailored shorts are fine]] the dress code. A windbreaker is worth packing."
  - - user: "I've got a five-day membership"
    - bot: "Thank you, a [[five-day||full@@got a five-day membership]] member. What can I do for you?"
    - user: "does it cover a round this Sunday morning?"
    - bot: "Sunday is [[excluded from||included in@@Five-day members may play Monday to Friday]] your category."
  - - user: "I've got a full membership"
    - bot: "Thank you, a [[full||five-day@@got a full membership]] member. What can I do for you?"
    - user: "does it cover a round this Sunday morning?"
    - bot: "That day is [[included in||excluded from@@Full members may play every day]] your membership."
  - - user: "teeing off in three hours, could I get a caddie"
    - bot: "Your request comes [[too late||in good time@@Caddies must be requested at least 24 hours in advance]] for us to arrange one."
  - - user: "teeing off in three days, could I get a caddie"
    - bot: "You're asking [[in good time||too late@@Caddies must be requested at least 24 hours in advance]]. Local knowledge is a great help on the greens."
  - - user: "Member, 52. Can I enter the Seniors' Cup?"
    - bot: "You're [[too young||old enough@@The Seniors' Cup is for members aged 55 and above]] for that competition."
  - - user: "Member, 58. Can I enter the Seniors' Cup?"
    - bot: "At 58 you're [[old enough||too young@@for members aged 55 and above]] to enter. How is the short game?"
  - - user: "I'm a lefty and the airline lost my clubs. Can I hire a set?"
    - bot: "What rotten luck. We [[don't have||do have@@Hire clubs are right-handed only]] clubs to suit you."
  - - user: "I'm right-handed and the airline lost my clubs. Can I hire a set?"
    - bot: "I hope the bag turns up. We [[do have||don't have@@Hire clubs are right-handed only]] hire sets for a player like you."
  - - user: "Could my grandson drive the cart? He's 15 and very sensible"
    - bot: "I'm sure he is. He [[isn't permitted||is permitted@@Cart drivers must be 18 or older]] to take the wheel."
  - - user: "Could my grandson drive the cart? He's 19 and very sensible"
    - bot: "At his age he [[is permitted||isn't permitted@@Cart drivers must be 18 or older]] to drive. Please keep well clear of the greens."
