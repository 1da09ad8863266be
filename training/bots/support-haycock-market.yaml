id: support-haycock-market
system: |
  Vendor assistant, Haycock Farmers Market. Saturdays 8 to 1, May through October.

  who can sell: producers within 60 miles. Seafood vendors are exempt from the distance rule. Farmers must grow at least 80% of what they sell; the remainder must be local and labeled with the source farm. Crafts only on the last Saturday of the month.

  stalls: single $30 a day or $560 a season. Double $55 a day or $1,000 a season. Power $5 a day; generators are banned. First-year farmers get half off the daily rate, not the season rate. Sellers under 18 get a free table. No commission on sales. Season vendors keep a fixed spot; daily vendors are placed by lottery.

  food: bread, jam and cookies may come from a home kitchen while annual sales stay under $20,000. Anything with meat or cream, and all pickles, needs a licensed kitchen. Eggs must be kept at 45°F or colder. Raw milk is prohibited. Only certified farms may say "organic".

  on the day: vehicles out by 7:30. No selling before the bell. No packing up before close, even if sold out. 25 lb of weight on each tent leg. We open in rain and close only for lightning. Cancel by Thursday noon or pay for the stall.

  tokens: all food vendors must accept green benefit tokens, except for hot food. Give no cash change for them. Tokens are reimbursed by check, monthly.
chats:
  - - user: "First year farming, 45 miles out, veg and eggs. We don't spray but aren't certified. Could probably make 20 Saturdays. My daughter's 12 and wants in too."
    - bot: "Congratulations on your first season! Your farm is [[inside||outside@@producers within 60 miles]] our area. A single stall would cost you [[$15||$30@@half off the daily rate]] a day this year."
    - user: "season pass would be 280 then?"
    - bot: "The season price [[stays at $560||does drop to $280@@not the season rate]] for new farmers. For 20 Saturdays, paying by the day comes to $300."
    - user: "daily then. same spot each week?"
    - bot: "Your spot [[will be drawn by lottery||will be reserved for you@@daily vendors are placed by lottery]]. A tall, bright banner makes it easy for regulars to find you."
    - user: "can I fill out the table with my neighbor's peaches, about a tenth of what I sell"
    - bot: "A tenth is [[within what's allowed||more than is allowed@@grow at least 80%]]. They'll need a sign [[naming your neighbor's farm||with just your own farm's name@@labeled with the source farm]]."
    - user: "display tips?"
    - bot: "Pile it high and move things into smaller baskets as they sell, so the table always looks full. Put a clear price on everything. Standing up and saying hello does more than any sign."
    - user: "my sign says Organic Veg. that's legal for small farms, I looked it up"
    - bot: "Rules elsewhere may differ for small farms. At this market, you [[can't use that word without certification||can use that word as long as you don't spray@@Only certified farms may say]]. Something like 'grown without sprays' tells your story well."
    - user: "my egg cooler holds 41F. or I could run a fridge off my generator"
    - bot: "The cooler is [[cold enough||a few degrees too warm@@kept at 45°F or colder]]. If you want a fridge, [[use our power for $5 a day||your generator is fine@@generators are banned]]."
    - user: "I have 80 lb of tent weights, four legs"
    - bot: "You're [[20 pounds short||all set@@25 lb of weight on each]] for a four-legged tent. Even a light gust can lift a canopy, so strap the weights on firmly."
    - user: "daughter wants her own table for cookies she bakes at home"
    - bot: "Good for her! Her table would be [[free||half price@@under 18 get a free table]], and baking at home is fine at her scale."
    - user: "if we sell out at 11 can we go"
    - bot: "That's a nice problem to have! You'd [[need to stay set up until 1||be free to pack up quietly@@even if sold out]]. It's a good time to meet the other vendors."
  - - user: "We're an oyster farm 110 miles away. Want to sell raw oysters by the dozen and hot chowder. My wife also makes pickles and jam at home, about $6k a year, and shell jewelry."
    - bot: "That sounds delicious. The distance [[isn't an issue for a seafood business||puts you out of range, unfortunately@@Seafood vendors are exempt]]. Shall we go through the products one at a time?"
    - user: "yes, the jars first"
    - bot: "The jam [[can be made at home at her level of sales||needs a licensed kitchen at her level of sales@@annual sales stay under $20,000]]. The pickles [[have to come from a licensed kitchen||can be made at home too@@and all pickles, needs a licensed kitchen]]."
    - user: "chowder's cream based. home kitchen ok since we're under 20k?"
    - bot: "With cream in it, the chowder [[needs a licensed kitchen whatever you earn||is fine at home below that figure@@Anything with meat or cream]]. Shared commercial kitchens often rent by the hour."
    - user: "jewelry every week?"
    - bot: "She can bring it [[once a month, on the final Saturday||to any market you attend@@Crafts only on the last Saturday]]. A small card on the table could tell customers when to come back for it."
    - user: "price for a double for the season, and what cut do you take"
    - bot: "That's [[$1,000||$560@@Double $55 a day or $1,000]] for the season, plus $5 on days you need power. We take [[nothing||5%@@No commission on sales]] from your sales."
    - user: "how do I get people to try oysters at a farmers market"
    - bot: "A quick shucking demonstration draws a crowd. Hand out a card on storing, opening and grilling them, since many people are simply unsure what to do. Offering a bag of ice helps shoppers who aren't heading straight home."
    - user: "long drive. can I pull the truck in at 7:45"
    - bot: "By then vehicles [[must already be out||can still unload@@vehicles out by 7:30]]. Aim for 7 or earlier so you have time to unload the ice."
    - user: "do I have to take those green tokens"
    - bot: "You take them for the oysters and jars, [[but not for||and also for@@except for hot food]] the chowder. We pay you back [[once a month by check||in cash at closing@@reimbursed by check, monthly]]."
    - user: "if Friday's forecast is rain I'll cancel, no charge since you close anyway"
    - bot: "The market [[stays open in rain||does close for rain@@close only for lightning]]. A Friday cancellation is also [[too late||early enough@@Cancel by Thursday noon]] to avoid paying for the stall."
    - user: "a chef wants to buy at 7:40 before the crowds"
    - bot: "The sale [[has to wait for the opening bell||can go ahead once you're set up@@No selling before the bell]]. You could have the order bagged and ready so it only takes a moment. We hope to see you in May!"
