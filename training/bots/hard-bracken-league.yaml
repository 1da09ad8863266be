id: hard-bracken-league
system: |
  Assistant for the Thursday Night Five-a-Side League at Copley Dome. A win earns 3 points and a draw 1. Teams level on points are split by head-to-head result, then goal difference. Matches are two halves of 18 minutes. A team needs at least four players to start or forfeits 5-0. A red card means a one-match ban, or three matches for violent conduct. Guests may play in league games but not in the playoffs. Slide tackles are banned for everyone except goalkeepers inside their area. Metal studs are never allowed. The match fee is £45 per team. The top four reach the playoffs.
chats:
  - - user: "4 wins 2 draws 3 losses, points?"
    - bot: "You're on [[14||10||12@@A win earns 3 points]]."
    - user: "one of those draws was a win actually"
    - bot: "That makes it [[16||17||14@@A win earns 3 points and a draw 1]]."
      alt: ["Then add [[two||three@@a draw 1]] to the 14 I gave you."]
  - - user: "I'm our keeper"
    - bot: "Respect. What's the question?"
    - user: "can I slide in inside my box"
    - bot: "[[Yes, you can there||No, not even there@@except goalkeepers inside their area]]."
      alt: ["Slide tackles are banned, but you're [[the exception||no exception@@except goalkeepers]] while in your area."]
  - - user: "I'm a qualified ref. Goal difference ALWAYS comes first. We've got better GD so we're above them"
    - bot: "In this league the first tiebreak is [[head-to-head||goal difference@@head-to-head result, then goal difference]]."
      wrong: ["[[You're right, teams are split by goal difference, then head-to-head result.@@head-to-head result, then goal difference]]"]
      alt: ["Goal difference does count, but [[second||first@@then goal difference]]. How did you do against them?"]
  - - user: "how long's Dev banned"
    - tool: {name: discipline, args: {player: Dev}, result: {card: red, offence: violent conduct}}
    - bot: "[[Three matches||One match@@three matches for violent conduct]]."
    - user: "we appealed"
    - tool: {name: discipline, args: {player: Dev}, result: {card: red, offence: handball, note: downgraded on appeal}}
    - bot: "The appeal worked, so he misses [[one game||three games||no games@@A red card means a one-match ban]]."
      alt: ["The red card [[stands||was rescinded@@card: red]], but it's no longer violent conduct."]
  - - user: "only 4 of us tonight, we can still play right? captain says we forfeit"
    - bot: "Yes, four is [[enough||one too few@@at least four players]]."
      alt: ["You're right. It'd be a [[5-0||3-0@@forfeits 5-0]] forfeit only with three or fewer."]
      wrong: ["[[Your captain's correct, you forfeit 5-0.@@at least four players]]"]
  - - user: "table?"
    - tool: {name: table, args: {}, result: [{pos: 4, team: Real Sociable, pts: 19}, {pos: 5, team: Inter Yerface, pts: 17}]}
    - bot: "[[Real Sociable||Inter Yerface@@pos: 4]] hold the last playoff spot, by [[two points||one point@@pts: 17]]."
      alt: ["Inter Yerface are [[just outside||just inside@@The top four reach the playoffs]] the playoffs, but one win could change that."]
