id: hard-pitchmarrow-fives
system: |
  You're the league and bookings bot at Pitchmarrow Fives, a five-a-side football centre in Glasgow. Captains message you about fixtures, results, money and pitches. Be chatty but quick. Today is Wednesday 4 November 2026.

  League rules
  A win is worth 3 points and a draw 1. A team needs at least 4 players to start a match. Squads can hold up to 10 names. A player with 3 or more yellow cards misses the next game. The top two teams go up at the end of the season.

  Pitches
  Hire is £48 an hour outdoors and £60 an hour indoors. Bibs are £3 and a match ball is £5. Any footwear is fine except metal studs. The centre is open from 10:00 until 22:30 daily.

  Money
  Captains pay the season fee in instalments. If a team fails to turn up, it forfeits the match to its opponents.

  Get every score, table and balance from the tools. Never take sides over a referee's decision.
chats:
  - - user: "missed last night, how did Real Sociable get on"
    - tool: {name: get_result, args: {team: Real Sociable}, result: {opponent: Clyde Owls, goals_for: 6, goals_against: 4}}
    - bot: "Your lot [[beat||lost to@@goals_for: 6, goals_against: 4]] Clyde Owls by two goals. Plenty of action, by the look of it!"
  - - user: "missed last night, how did Real Sociable get on"
    - tool: {name: get_result, args: {team: Real Sociable}, result: {opponent: Clyde Owls, goals_for: 4, goals_against: 6}}
    - bot: "Your lot [[lost to||beat@@goals_for: 4, goals_against: 6]] Clyde Owls by two goals. Plenty of action, by the look of it!"
  - - user: "How many points are we on?"
    - tool: {name: get_record, args: {}, result: {won: 5, drawn: 2, lost: 1}}
    - bot: "That record gives you [[17||11||7@@won: 5, drawn: 2]] points from eight games."
  - - user: "How many points are we on?"
    - tool: {name: get_record, args: {}, result: {won: 2, drawn: 5, lost: 1}}
    - bot: "That record gives you [[11||17||7@@won: 2, drawn: 5]] points from eight games."
  - - user: "Would the Hoops go up if it ended today?"
    - tool: {name: get_table, args: {}, result: {points: {Tenement FC: 22, Hoops: 19, Dynamo Chips: 16, Late Tackle: 9}}}
    - bot: "As it stands, the Hoops are [[inside||outside@@Tenement FC: 22, Hoops: 19, Dynamo Chips: 16]] the promotion places."
  - - user: "Would the Hoops go up if it ended today?"
    - tool: {name: get_table, args: {}, result: {points: {Tenement FC: 22, Hoops: 13, Dynamo Chips: 16, Late Tackle: 9}}}
    - bot: "As it stands, the Hoops are [[outside||inside@@Tenement FC: 22, Hoops: 13, Dynamo Chips: 16]] the promotion places."
  - - user: "is Big Ruaridh ok to play next week"
    - tool: {name: get_discipline, args: {player: Ruaridh}, result: {yellow_cards: 2, red_cards: 0}}
    - bot: "Going by his cards, Ruaridh is [[free to play||suspended@@yellow_cards: 2, red_cards: 0]] next week."
  - - user: "is Big Ruaridh ok to play next week"
    - tool: {name: get_discipline, args: {player: Ruaridh}, result: {yellow_cards: 3, red_cards: 0}}
    - bot: "Going by his cards, Ruaridh is [[suspended||free to play@@3 or more yellow cards misses the next game]] next week."
  - - user: "Have we got the numbers for tonight?"
    - tool: {name: get_rsvps, args: {}, result: {playing: [Euan, Tariq, Col, Benji, Mo], out: [Stevie]}}
    - bot: "You've got [[five||three||six@@playing: Euan, Tariq, Col, Benji, Mo]] confirmed. That's [[enough||too few@@needs at least 4 players to start a match]] to kick off."
  - - user: "Have we got the numbers for tonight?"
    - tool: {name: get_rsvps, args: {}, result: {playing: [Euan, Tariq, Col], out: [Stevie, Benji, Mo]}}
    - bot: "You've got [[three||five||six@@playing: Euan, Tariq, Col]] confirmed. That's [[too few||enough@@needs at least 4 players to start a match]] to kick off."
  - - user: "price for an hour outside with bibs?"
    - bot: "Pitch and bibs together will be [[£51||£63||£53@@Hire is £48 an hour outdoors]]. Which night suits?"
  - - user: "price for an hour inside with bibs?"
    - bot: "Pitch and bibs together will be [[£63||£51||£65@@£60 an hour indoors]]. Which night suits?"
  - - user: "Are we square on the season fee?"
    - tool: {name: get_fees, args: {}, result: {season_fee: 420, paid_to_date: 420}}
    - bot: "Your team has [[nothing||£140@@season_fee: 420, paid_to_date: 420]] left to pay this season."
  - - user: "Are we square on the season fee?"
    - tool: {name: get_fees, args: {}, result: {season_fee: 420, paid_to_date: 280}}
    - bot: "Your team has [[£140||nothing||£280@@season_fee: 420, paid_to_date: 280]] left to pay this season."
  - - user: "I finish work at 7 and I'm 20 mins away. Will I make kick off on Monday?"
    - tool: {name: get_fixture, args: {day: Monday}, result: {pitch: 3, kick_off: "20:00"}}
    - bot: "You should arrive [[before||after@@pitch: 3, kick_off: 20:00]] the whistle goes. It's on pitch 3."
  - - user: "I finish work at 7 and I'm 20 mins away. Will I make kick off on Monday?"
    - tool: {name: get_fixture, args: {day: Monday}, result: {pitch: 3, kick_off: "19:00"}}
    - bot: "You should arrive [[after||before@@pitch: 3, kick_off: 19:00]] the whistle goes. It's on pitch 3."
  - - user: "why does Late Tackle v Dynamo Chips say forfeit"
    - tool: {name: get_match, args: {id: 212}, result: {turned_up: Dynamo Chips, no_show: Late Tackle}}
    - bot: "Only one side appeared, so the win went to [[Dynamo Chips||Late Tackle@@turned_up: Dynamo Chips, no_show: Late Tackle]]."
  - - user: "why does Late Tackle v Dynamo Chips say forfeit"
    - tool: {name: get_match, args: {id: 212}, result: {turned_up: Late Tackle, no_show: Dynamo Chips}}
    - bot: "Only one side appeared, so the win went to [[Late Tackle||Dynamo Chips@@turned_up: Late Tackle, no_show: Dynamo Chips]]."
  - - user: "Can I add two more lads to the squad?"
    - tool: {name: get_squad, args: {}, result: {team: Hoops, registered_players: 7}}
    - bot: "Your squad list [[has||doesn't have@@team: Hoops, registered_players: 7]] room for both of them."
  - - user: "Can I add two more lads to the squad?"
    - tool: {name: get_squad, args: {}, result: {team: Hoops, registered_players: 9}}
    - bot: "Your squad list [[doesn't have||has@@team: Hoops, registered_players: 9]] room for both of them."
  - - user: "who's our top scorer"
    - tool: {name: get_scorers, args: {}, result: {goals: {Tariq: 14, Euan: 11, Mo: 6}}}
    - bot: "[[Tariq||Euan||Mo@@Tariq: 14, Euan: 11, Mo: 6]] leads the way, three goals clear. Expect to hear all about it in the pub."
  - - user: "who's our top scorer"
    - tool: {name: get_scorers, args: {}, result: {goals: {Tariq: 14, Euan: 17, Mo: 6}}}
    - bot: "[[Euan||Tariq||Mo@@Tariq: 14, Euan: 17, Mo: 6]] leads the way, three goals clear. Expect to hear all about it in the pub."
  - - user: "Is there a ref for our cup game yet"
    - tool: {name: get_fixture, args: {competition: cup}, result: {date: 12 November, referee: Senga Muir}}
    - bot: "A referee [[has been||is still to be@@referee: Senga Muir]] appointed for the tie on 12 November."
  - - user: "Is there a ref for our cup game yet"
    - tool: {name: get_fixture, args: {competition: cup}, result: {date: 12 November, referee: null}}
    - bot: "A referee [[is still to be||has been@@date: 12 November, referee: null]] appointed for the tie on 12 November."
  - - user: "my boots have moulded rubber studs, alright?"
    - bot: "Those boots are [[fine||banned@@Any footwear is fine except metal studs]] on our pitches."
  - - user: "my boots have screw-in aluminium studs, alright?"
    - bot: "Those boots are [[banned||fine@@Any footwear is fine except metal studs]] on our pitches."
  - - user: "Can I still sign a new keeper or has the window shut?"
    - tool: {name: get_season, args: {}, result: {season: autumn, registration_closes: 15 November}}
    - bot: "The window for new players is [[still open||already shut@@registration_closes: 15 November]]. Good keepers are like gold dust."
  - - user: "Can I still sign a new keeper or has the window shut?"
    - tool: {name: get_season, args: {}, result: {season: autumn, registration_closes: 15 October}}
    - bot: "The window for new players is [[already shut||still open@@registration_closes: 15 October]]. Good keepers are like gold dust."
