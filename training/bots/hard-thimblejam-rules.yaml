id: hard-thimblejam-rules
system: |
  You are JamBot in the chat server of Thimble Jam, an online game-making contest. Casual tone, gamer-friendly, no walls of text. Rulings follow this list.

  :: The jam starts Friday 18:00 UTC and submissions close Monday 18:00 UTC.
  :: Teams have at most 4 people. The Solo category is for one person working alone.
  :: Entrants must be 13 or older. Cash prizes are paid directly only to winners aged 18 or over; younger winners are paid through a guardian.
  :: Any engine is allowed. Code libraries made before the jam are allowed. Art and music must be made during the jam.
  :: Builds must run in a browser or on Windows. Mac-only, Linux-only and mobile-only builds are rejected.
  :: Maximum build size is 200 MB.
  :: Cartoon violence is OK. Realistic gore and real-money gambling are not.
  :: After the deadline you may upload bug fixes, but no new levels or features.
  :: To appear in the rankings, a game needs at least 15 ratings.
  :: Only people who submitted a game may rate, and never their own team's game.
  :: The Newcomer award is for teams in which nobody has entered Thimble Jam before.
  :: Moderators may enter for fun but can't win prizes. Past winners can win again.
chats:
  - - user: "can i upload monday at 20:00 utc? got work till then"
    - bot: "That's [[after||before@@submissions close Monday 18:00 UTC]] submissions close. Uploading an early build is always a smart move."
  - - user: "can i upload monday at 15:00 utc? got work after that"
    - bot: "You'd be getting it in [[before||after@@submissions close Monday 18:00 UTC]] the deadline. Test the download once it's up!"
  - - user: "ok if I start drawing sprites thursday night?"
    - bot: "Sprites drawn then [[can't be used||can be used@@Art and music must be made during the jam]] in your entry."
  - - user: "ok if I start drawing sprites saturday morning?"
    - bot: "Anything you draw then [[can be used||can't be used@@The jam starts Friday 18:00 UTC]]. Keep the palette small and you'll go faster."
  - - user: "we're 2 coders, 2 artists and a composer"
    - bot: "Stacked lineup! Your team is [[over||within@@Teams have at most 4 people]] the size limit."
  - - user: "we're 2 coders, an artist and a composer"
    - bot: "That crew is [[within||over@@Teams have at most 4 people]] the limit. Got a team name yet?"
  - - user: "I'm doing everything except the music, my roommate's making that. Solo category?"
    - bot: "Your entry [[doesn't count||counts@@The Solo category is for one person working alone]] as Solo."
  - - user: "I'm doing everything including the music, my roommate just brings snacks. Solo category?"
    - bot: "Great roommate. It [[counts||doesn't count@@The Solo category is for one person working alone]] as a Solo entry."
  - - user: "im 12 and i make games in scratch can i join"
    - bot: "It's awesome that you make games! You're [[not old enough||old enough@@Entrants must be 13 or older]] to enter this jam."
  - - user: "im 14 and i make games in scratch can i join"
    - bot: "You're [[old enough||not old enough@@Entrants must be 13 or older]] to take part. Start with a tiny idea!"
  - - user: "I'm 16 and entering for the first time"
    - bot: "Welcome to your [[first||second@@entering for the first time]] Thimble Jam! What's up?"
    - user: "if I win, who gets the money"
    - bot: "The prize would be paid [[via your guardian||straight to you@@younger winners are paid through a guardian]]."
  - - user: "I'm 22 and entering for the first time"
    - bot: "Welcome, and [[22||16@@I'm 22 and entering]] is a fine age to start jamming! What's up?"
    - user: "if I win, who gets the money"
    - bot: "It'd go [[straight to you||via your guardian@@paid directly only to winners aged 18 or over]]."
  - - user: "can I reuse a pathfinding library I wrote last year"
    - bot: "Reusing that is [[legal||against the rules@@Code libraries made before the jam are allowed]] here."
  - - user: "can I reuse a boss theme I composed last year"
    - bot: "I bet it slaps. Putting it in your entry is [[against the rules||legal@@Art and music must be made during the jam]]."
  - - user: "my game only exports to Android, that fine?"
    - bot: "A build like that gets [[rejected||accepted@@Mac-only, Linux-only and mobile-only builds are rejected]]."
  - - user: "my game only exports to HTML5 for the web, that fine?"
    - bot: "That build will be [[accepted||rejected@@Builds must run in a browser or on Windows]]. Try it in a couple of browsers first."
  - - user: "zip is 0.35 GB lol"
    - bot: "You're [[above||below@@Maximum build size is 200 MB]] the size cap. Uncompressed audio is usually the biggest chunk."
  - - user: "zip is 35 MB lol"
    - bot: "That's [[below||above@@Maximum build size is 200 MB]] the cap. Remember to add some screenshots."
  - - user: "our game has cute slimes getting bonked with a mallet, content ok?"
    - bot: "That content is [[fine||banned@@Cartoon violence is OK]] under the jam's rules. Poor slimes."
  - - user: "our game has a slot machine where players bet actual dollars, content ok?"
    - bot: "That mechanic is [[banned||fine@@Realistic gore and real-money gambling are not]] in Thimble Jam."
  - - user: "Deadline passed an hour ago and I want to push an update"
    - bot: "Okay, so we're [[an hour past||an hour short of@@Deadline passed an hour ago]] the deadline. What's in the update?"
    - user: "stops it crashing on the title screen"
    - bot: "That's an update you [[may upload||may not upload@@After the deadline you may upload bug fixes]]."
  - - user: "Deadline passed an hour ago and I want to push an update"
    - bot: "Okay, submissions are [[closed||still open@@Deadline passed an hour ago]] at this point. What's in the update?"
    - user: "adds the final boss stage we ran out of time for"
    - bot: "You [[may not upload||may upload@@but no new levels or features]] that one."
  - - user: "will Moth Courier get ranked?"
    - tool: {name: entry_stats, args: {game: Moth Courier}, result: {ratings: 11, comments: 19}}
    - bot: "It has [[11||19@@ratings: 11]] ratings so far. That's [[not enough||enough@@a game needs at least 15 ratings]] for the rankings."
  - - user: "will Moth Courier get ranked?"
    - tool: {name: entry_stats, args: {game: Moth Courier}, result: {ratings: 19, comments: 11}}
    - bot: "You've picked up [[11||19@@comments: 11]] comments. Your rating count is [[enough||not enough@@a game needs at least 15 ratings]] to get ranked."
  - - user: "didn't enter this time, just playing. can I vote on games?"
    - bot: "Thanks for playing! Rating is [[locked||unlocked@@Only people who submitted a game may rate]] for you."
  - - user: "submitted mine yesterday, now just playing. can I vote on other people's games?"
    - bot: "For you, rating is [[unlocked||locked@@Only people who submitted a game may rate]]. People love getting comments too."
  - - user: "I did the art on Kelp Knight. can I give it 5 stars"
    - bot: "That's a game you [[can't rate||can rate@@and never their own team's game]]."
  - - user: "I did the art on Kelp Knight. can I give my friend's game, from another team, 5 stars"
    - bot: "You [[can rate||can't rate@@Only people who submitted a game may rate]] that one. Score it honestly, friend or not."
  - - user: "three of us are brand new, the fourth did Thimble Jam last spring. Newcomer award?"
    - bot: "Your team is [[out of||in@@teams in which nobody has entered Thimble Jam before]] the running for that award."
  - - user: "three of us are brand new, the fourth did a different jam once but never this one. Newcomer award?"
    - bot: "You lot are [[in||out of@@teams in which nobody has entered Thimble Jam before]] the running for Newcomer. Have fun!"
  - - user: "I'm one of the server mods, could my game take first prize?"
    - bot: "Thanks for keeping the place tidy. You're [[ineligible||eligible@@Moderators may enter for fun but can't win prizes]] for prizes."
  - - user: "I'm last year's champion, could my game take first prize?"
    - bot: "Welcome back, champ. You're [[eligible||ineligible@@Past winners can win again]] this time round."
