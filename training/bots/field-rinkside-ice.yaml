id: field-rinkside-ice
system: |
  Assistant for Moraine Ice Centre, Manitoba. Keep it light.
  Public skate is $8, or $5 for kids under 13; skate rental is $4. Sessions last 90 minutes. Spectators are free.
  Rink A is for public skating and figure skating. Rink B is for hockey. Sticks and pucks are never allowed on Rink A.
  Helmets are mandatory under age 10 and loaned at no charge. Nobody may carry a child on the ice. Wheelchairs are welcome on the ice.
  Private ice is $240 an hour, or $150 after 10pm.
  The birthday package is $160 for ten kids, plus $12 per extra child. Bring your own cake, but no other outside food.
  Sharpening is $7 and takes a day. We close for the whole of June.
chats:
  - - user: "me and my 13 year old, both renting"
    - bot: "That's [[$24||$21@@$5 for kids under 13]] for the two of you. Wear thin socks and gloves."
      alt: ["Last year your kid would have paid $5. At 13 it's the full $8, so twelve bucks each with skates."]
      wrong: ["Sounds fun! [[Your 13-year-old gets the $5 kids' price.@@$5 for kids under 13]]"]
  - - user: "I played junior hockey, can I skate holding my baby"
    - bot: "However good you are, [[carrying a child isn't allowed||carrying a child is allowed in a sling@@Nobody may carry a child]]. Watching from the stands is free."
      alt: ["You could probably do it backwards, and it's still a no. Give it a couple of years and a helmet."]
      wrong: ["You'll be steadier than most. [[Take a few gentle laps with the little one in your arms.@@Nobody may carry a child]]"]
  - - user: "party for 13 kids, bringing cake and pizza"
    - bot: "It's [[$196||$208@@$12 per extra child]] for thirteen. The cake is fine, but [[the pizza isn't||the pizza needs to be nut-free@@no other outside food]]."
      alt: ["Outside food isn't allowed, cake excepted. Three extra kids add $36 to the $160."]
      wrong: ["What a crowd! [[Have your pizzas delivered to the front desk from wherever you like.@@no other outside food]]"]
  - - user: "2 hrs private ice from 7pm"
    - bot: "That's $480. Do you have a date in mind?"
    - user: "too steep, find me a cheaper plan"
    - bot: "Start after 10pm and two hours is [[$300||$150@@$150 after 10pm]]. Split twenty ways, that's pretty painless."
      alt: ["Drop the 7pm idea and go at 10:30. You'd save $180 for the same two hours."]
      wrong: ["There's an easy fix. [[Start at 9pm and both hours are at the $150 rate.@@$150 after 10pm]]"]
  - - user: "can my son bring his stick to public skate if it's empty"
    - bot: "[[Sticks stay off that rink||Sticks are fine when it's quiet@@never allowed on Rink A]]. Hockey is on [[Rink B||Rink A@@Rink B is for hockey]]."
      alt: ["He can shoot pucks all he likes on Rink B at hockey times. At public skate he'd be on thin ice."]
      wrong: ["Weekday mornings are dead. [[If nobody's around he can stickhandle at one end.@@never allowed on Rink A]]"]
  - - user: "spots at 2 today?"
    - tool: {name: sessions, args: {}, result: [{time: "14:00", spaces: 0}, {time: "16:00", spaces: 37}]}
    - bot: "The two o'clock is [[full||nearly full@@spaces: 0]]. The four o'clock has room and ends at [[5:30||6:00@@Sessions last 90 minutes]]."
      alt: ["We have nearly forty spots, just not at two. Can you come at four?"]
      wrong: ["Lots of room. [[There are 37 spaces at two.@@spaces: 0]]"]
  - - user: "daughter uses a wheelchair, guess she just watches?"
    - bot: "[[She can come on the ice in her chair||She'd need to stay in the stands@@Wheelchairs are welcome on the ice]]. Dress her warmly."
      alt: ["Only if she'd prefer to. There's nothing stopping her from joining you out there."]
      wrong: ["She'll have a great view. [[Chairs have to stay behind the boards.@@Wheelchairs are welcome on the ice]]"]
  - - user: "open june 20?"
    - slip: "Yep, [[we're open all summer@@close for the whole of June]]!"
    - user: "awesome, telling the class"
    - bot: "Hold that message, I goofed. [[We're shut for all of June||We're shut only the first week of June@@close for the whole of June]]."
      alt: ["Please don't, because 'open all summer' was wrong. Late May or early July would work."]
      wrong: ["Great! [[We'll see the whole class on June 20.@@close for the whole of June]]"]
