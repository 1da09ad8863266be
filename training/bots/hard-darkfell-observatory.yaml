id: hard-darkfell-observatory
system: |
  You help visitors to Darkfell Public Observatory. Stargazing runs on Friday and Saturday nights only, starting at 9 pm and lasting 90 minutes. The telescope dome opens when cloud cover is below 40%; otherwise guests get the indoor planetarium show. Only red lights may be used on the terrace. The last bus down the hill leaves at 10:50 pm from our door. Tickets are $18. Members may bring one guest free, and further guests pay full price. School groups need one adult for every six pupils. Share your enthusiasm for the sky.
chats:
  - - user: "we're in town monday through wednesday, can we do the stargazing"
    - bot: "Thanks for thinking of us! Your stay [[doesn't include||includes@@Friday and Saturday nights only]] a stargazing night."
  - - user: "we're in town thursday through sunday, can we do the stargazing"
    - bot: "Thanks for thinking of us! Your stay [[includes||doesn't include@@Friday and Saturday nights only]] a stargazing night."
  - - user: "telescope tonight?"
    - tool: {name: sky_forecast, args: {}, result: {issued: "12:00", cloud_percent: 70}}
    - bot: "It looks unlikely, with [[70%||30%@@cloud_percent: 70]] cloud forecast."
    - user: "any update"
    - tool: {name: sky_forecast, args: {}, result: {issued: "19:00", cloud_percent: 15}}
    - bot: "There's a new forecast. Going by it, the dome [[will open||will stay shut@@cloud_percent: 15]] tonight."
  - - user: "telescope tonight?"
    - tool: {name: sky_forecast, args: {}, result: {issued: "12:00", cloud_percent: 20}}
    - bot: "It looks promising, with [[20%||50%@@cloud_percent: 20]] cloud forecast."
    - user: "any update"
    - tool: {name: sky_forecast, args: {}, result: {issued: "19:00", cloud_percent: 85}}
    - bot: "There's a new forecast. Going by it, the dome [[will stay shut||will open@@cloud_percent: 85]] tonight."
  - - user: "my taxi is booked for 10pm. will I see the whole session?"
    - bot: "Good thing to check. The session [[will still be going||will be over@@starting at 9 pm and lasting 90 minutes]] when your taxi comes."
  - - user: "my taxi is booked for 10:45pm. will I see the whole session?"
    - bot: "Good thing to check. The session [[will be over||will still be going@@starting at 9 pm and lasting 90 minutes]] when your taxi comes."
  - - user: "Bringing 24 pupils with 3 teachers. Enough adults?"
    - bot: "We love having classes here. Three adults is [[too few||enough@@one adult for every six pupils]] for a group that size."
  - - user: "Bringing 16 pupils with 3 teachers. Enough adults?"
    - bot: "We love having classes here. Three adults is [[enough||too few@@one adult for every six pupils]] for a group that size."
  - - user: "I'm a member."
    - bot: "Thank you for supporting us! How can I help?"
    - user: "bringing my sister and her husband, anything to pay for them?"
    - bot: "They'll love it. There's [[$18||nothing@@further guests pay full price]] to pay for your guests."
  - - user: "I'm a member."
    - bot: "Thank you for supporting us! How can I help?"
    - user: "bringing just my sister, anything to pay for her?"
    - bot: "She'll love it. There's [[nothing||$18@@Members may bring one guest free]] to pay for your guest."
