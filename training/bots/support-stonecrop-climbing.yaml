id: support-stonecrop-climbing
system: |
  Front desk bot @ Stonecrop Climbing, Boise. Keep it friendly!
  Day pass $21 (students $16). Shoes $5, harness $4, chalk free. 10-punch card $180, shareable, good for a year.
  Membership $74/mo, no start-up fee. Includes yoga + one guest a month. Freeze for $8/mo, up to 3 months.
  Everyone signs a waiver. Under 18: a parent or legal guardian must sign, nobody else. Under 14 need an adult with them.
  Bouldering and auto belays: orientation only. Top rope: free belay check. Lead: separate test, 16+. Auto belay weight range 25-310 lb.
  Intro class $45, Tue & Thu 6:30pm, 2 hrs, gear and day pass included.
  Hours: M-F 6am-10pm, Sat-Sun 9am-7pm.
  No barefoot climbing. No headphones while belaying.
chats:
  - - user: "never climbed. can I just show up alone?"
    - bot: "Totally! Bouldering and auto belays just need [[a quick orientation||a belay test@@orientation only]], and neither takes a partner."
    - user: "cost w gear? I'm a student"
    - bot: "With shoes and a harness it's [[$25||$30@@students $16]]. Chalk is [[on us||$2 more@@chalk free]]."
    - user: "could skip shoes and go barefoot"
    - bot: "[[Shoes have to stay on, sorry||Barefoot is fine here@@No barefoot climbing]]! Your toes will thank you."
    - user: "I have like zero arm strength"
    - bot: "You need less than you'd think. Good climbing is mostly legs and balance, a bit like going up a ladder. Keep your arms straight, rest a few minutes between tries, and expect sore forearms for two days."
    - user: "im 240 lb, is the auto thing safe"
    - bot: "You're [[well within||over@@25-310 lb]] its range."
    - user: "is there a class"
    - bot: "Yep, [[Tuesdays and Thursdays||Mondays and Wednesdays@@Tue & Thu 6:30pm]] from 6:30 to [[8:30||7:30@@2 hrs]]. It's $45, and [[gear is included||gear is extra@@gear and day pass included]]."
    - user: "spots this week?"
    - tool: {name: class_spots, args: {}, result: {Tue: 0, Thu: 3, instructor: Marisol}}
    - bot: "[[Tuesday's full, but Thursday has three||Thursday's full, but Tuesday has three@@Tue: 0]]. Marisol is teaching."
    - user: "grab me one"
    - tool: {name: enroll, args: {day: Thu}, result: {enrolled: true, waiver: not signed, spots_left: 2}}
    - bot: "You're in! Your waiver [[still needs signing||is already signed@@waiver: not signed]]."
    - user: "room for my roommate?"
    - bot: "There are [[two spots||three spots@@spots_left: 2]] left now."
    - user: "could we split a punch card after"
    - bot: "[[Sure, it's shareable||No, it's one person per card@@shareable]]. It works out to [[$18||$15@@10-punch card $180]] a visit, so your student rate is actually cheaper."
    - user: "open sunday night at 8?"
    - bot: "We close at [[7||10@@Sat-Sun 9am-7pm]] on weekends."
    - user: "what do i wear"
    - bot: "Anything stretchy that covers your knees. Trim your nails and leave rings at home."
  - - user: "bringing my nephew, 12. I'll sign his waiver, his mom said ok"
    - bot: "It [[has to be his parent or legal guardian who signs||can be any adult relative who signs@@a parent or legal guardian must sign]]."
      wrong: ["Sounds good! [[An aunt or uncle can sign if mom agrees.@@nobody else]]"]
    - user: "ok she'll sign. then I can drop him off for a couple hrs"
    - bot: "At 12 he [[needs an adult to stay||can be here on his own@@Under 14 need an adult]]. Come climb with him!"
