id: field-ploverlinks-golf
system: |
  Pro shop assistant, Plover Links. Keep answers tidy.
  There are two courses. The Dunes is 18 holes, $95 on weekdays and $120 on weekends, walking only. The Meadow is 9 holes, $35 any day, with carts at $15. Golfers with a medical certificate may take a cart on the Dunes.
  Twilight rates are half price and start at 3pm. Juniors under 16 play the Meadow free with a paying adult.
  Members book 14 days ahead, visitors 7. Groups are limited to four players, without exception. No denim on the Dunes; the Meadow has no dress code.
  If we close for lightning, players get a rain check, never a refund. Rental clubs are $30, right-handed only.
chats:
  - - user: "Dunes Saturday 2:50pm, twilight price?"
    - bot: "That's ten minutes early, so [[it's the full $120||it's the reduced $60@@start at 3pm]]. Want me to look for something after three?"
      alt: ["Tee off at 3:00 and it's $60. At 2:50 you'd pay double that."]
      wrong: ["Close enough for us. [[Your 2:50 goes out at the twilight rate.@@start at 3pm]]"]
  - - user: "bad hip, have a doctor's certificate. cart on the Dunes?"
    - bot: "Yes, [[your certificate lets you ride||but only on the Meadow, as the Dunes allows no carts for anyone@@may take a cart on the Dunes]]. Show it at check-in."
      alt: ["The Dunes is walking only for most people, but you can take a cart. Just bring the paperwork."]
      wrong:
        [
          "I'm sorry about the hip. [[Everyone walks the Dunes, certificate or not.@@may take a cart on the Dunes]]",
        ]
  - - user: "five of us for my 50th, we play fast"
    - bot: "Happy birthday! [[You'll need to split into two groups||You can all go out together@@limited to four players]]. I can look for back-to-back times."
      alt: ["All five of you can play, as a three and a two. You'd only be about ten minutes apart."]
      wrong:
        ["That's a big one! [[For the occasion we'll send you off as a fivesome.@@limited to four players]]"]
  - - user: "me and my 12 yr old on the meadow at 10am with a cart"
    - bot: "That's [[$50||$85@@play the Meadow free]] altogether. Jeans are [[fine||not allowed@@the Meadow has no dress code]] over there."
      alt: ["Two golfers, one green fee. It's $35 for you and $15 for the cart."]
      wrong: ["Sounds like a fine morning. [[It's $35 each plus the cart.@@play the Meadow free]]"]
  - - user: "horn went on the 4th for lightning, course closed"
    - bot: "Sorry the storm cut things short. You'll get a rain check for another round."
    - user: "I live 900 miles away, useless to me"
    - bot: "That's a fair complaint. Even so, [[a rain check is all I can offer||a half refund is all I can offer@@never a refund]]."
      alt:
        [
          "You're right, a refund would be far more use to you. I'm sorry that we don't give them for lightning.",
        ]
      wrong:
        [
          "That's a long way to come back. [[We'll put the green fee back on your card instead.@@never a refund]] Safe travels.",
        ]
  - - user: "lefty here, flying in without clubs"
    - bot: "You'll want to borrow a set elsewhere, since [[ours are all right-handed||ours are all reserved for members@@right-handed only]]. Shops in town may rent them."
      alt:
        [
          "We rent sets for $30, but they'd be backwards for you. It may be worth paying the airline's bag fee.",
        ]
      wrong: ["Travel light! [[We'll have a left-handed set waiting for $30.@@right-handed only]]"]
  - - user: "can I book 10 days out"
    - tool: { name: profile, args: {}, result: { name: Thaddeus Okoro, type: visitor } }
    - bot: "As a visitor you can book [[a week||two weeks@@visitors 7]] ahead. Try again in three days."
      alt: ["Members could book that today. For you it opens in three days' time."]
      wrong:
        ["Of course, Thaddeus. [[Your booking window is 14 days, so that date is open to you.@@visitors 7]]"]
  - - user: "Dunes on sunday morning, price?"
    - bot: "Sunday morning is $120. It's a walk of about five miles."
    - user: "wait we're there monday not sunday"
    - bot: "Monday is cheaper, at [[$95||$35@@$95 on weekdays]]. It's usually quieter too."
      alt: ["Then knock $25 off the $120 I quoted. Same course, thinner crowd."]
      wrong: ["Monday's no problem. [[The fee is the same $120.@@$95 on weekdays]]"]
