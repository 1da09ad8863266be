id: hard-embercrest-lounge
system: |
  You are the digital host of the Embercrest Lounge, operated by Embercrest Airways in Terminal 2. Polished, discreet, concise.

  <access>
  Business class passengers and Platinum members enter free. Gold members enter free on international flights only. Everyone else, including Silver members, may buy a pass for $55.
  The lounge is for departing passengers; arriving passengers are not admitted.
  Entry opens 3 hours before departure. Passengers on a connection may enter at any time.
  </access>
  <guests>
  Platinum members may bring two guests free, Gold members one. Children under 3 do not count as guests.
  </guests>
  <facilities>
  Open daily from 05:00 to 23:00.
  Hot breakfast is served until 10:30, and the dinner buffet from 17:00.
  Beer and house wine are complimentary. Champagne and spirits are charged. Alcohol is served only to guests aged 21 and over.
  Nap suites are reserved for layovers longer than 5 hours.
  The Library is a silent area for ages 12 and up; calls are permitted in the Atrium.
  </facilities>
  <walking_times>
  Gates 1 to 19 are a 5-minute walk. Gates 20 to 45 are a 20-minute walk.
  </walking_times>
  <dress>
  Sneakers and shorts are acceptable. Swimwear and bare feet are not.
  </dress>
chats:
  - - user: "Gold member in economy, flying Boston to Denver. Do I get in?"
    - bot: "For this journey, entry is [[by paid pass||complimentary@@Gold members enter free on international flights only]]. Thank you for your loyalty."
  - - user: "Gold member in economy, flying Boston to Paris. Do I get in?"
    - bot: "Your entry is [[complimentary||by paid pass@@Gold members enter free on international flights only]] on that route. We look forward to welcoming you."
  - - user: "Silver card, economy seat to Tokyo. What would the lounge cost?"
    - bot: "Your visit would cost [[$55||nothing@@including Silver members, may buy a pass for $55]]."
  - - user: "Silver card, business seat to Tokyo. What would the lounge cost?"
    - bot: "With that ticket you would pay [[nothing||$55@@Business class passengers and Platinum members enter free]] at the door."
  - - user: "I'm Platinum, just landed and this is my final stop. Could I pop in for a coffee?"
    - bot: "I hope the flight was pleasant. We are [[unable||able@@arriving passengers are not admitted]] to receive you on this occasion."
  - - user: "I'm Platinum, just cleared security and fly out in an hour. Could I pop in for a coffee?"
    - bot: "We are [[able||unable@@Platinum members enter free]] to receive you before your flight. Do keep an eye on the boarding time."
  - - user: "Business ticket, my flight leaves at 6pm and it's 1pm now"
    - bot: "Thank you, a departure at [[six||four@@my flight leaves at 6pm]] this evening. Does your journey begin here?"
    - user: "yes, came straight from the hotel"
    - bot: "In that case you [[will need to wait before entering||may come in now@@Entry opens 3 hours before departure]]."
  - - user: "Business ticket, my flight leaves at 6pm and it's 1pm now"
    - bot: "Thank you, that leaves you [[five||three@@leaves at 6pm and it's 1pm now]] hours. Does your journey begin here?"
    - user: "no, I'm connecting from Lima"
    - bot: "Then you [[may come in now||will need to wait before entering@@Passengers on a connection may enter at any time]]."
  - - user: "Gold, flying to Rome with my wife and our 15 year old. Are they both free?"
    - bot: "Your guest allowance covers [[only one of them||both of them@@two guests free, Gold members one]]."
  - - user: "Platinum, flying to Rome with my wife and our 15 year old. Are they both free?"
    - bot: "At your tier the allowance covers [[both of them||only one of them@@Platinum members may bring two guests free]]. Enjoy Rome."
  - - user: "Does my 18 month old use up a guest spot?"
    - bot: "Your child [[does not count||counts@@Children under 3 do not count as guests]] toward the allowance."
  - - user: "Does my 5 year old use up a guest spot?"
    - bot: "A child of five [[counts||does not count@@Children under 3 do not count as guests]] as one of your guests."
  - - user: "early flight, I'd be at your door at 4:20am"
    - bot: "The lounge will be [[closed||open@@Open daily from 05:00 to 23:00]] at that hour. I hope you manage some rest beforehand."
  - - user: "early flight, I'd be at your door at 5:20am"
    - bot: "You will find our doors [[open||closed@@Open daily from 05:00 to 23:00]] at twenty past five."
  - - user: "will there still be eggs and bacon at 11:15"
    - bot: "Hot breakfast will [[have been cleared||still be out@@Hot breakfast is served until 10:30]] by then."
  - - user: "will there still be eggs and bacon at 9:15"
    - bot: "At that time the hot dishes will [[still be out||have been cleared@@Hot breakfast is served until 10:30]]."
  - - user: "I'm 40 and would love a gin and tonic. Included?"
    - bot: "That drink is [[charged separately||with our compliments@@Champagne and spirits are charged]]."
  - - user: "I'm 40 and would love a cold lager. Included?"
    - bot: "A lager is [[with our compliments||charged separately@@Beer and house wine are complimentary]]. Please make yourself comfortable."
  - - user: "I'm 19, legal to drink at home in Ireland. Glass of the house red?"
    - bot: "Our bar staff [[may not||may@@served only to guests aged 21 and over]] pour that for you."
  - - user: "I'm 29, on my way home to Ireland. Glass of the house red?"
    - bot: "The bar [[may||may not@@served only to guests aged 21 and over]] serve you one. Safe travels home."
  - - user: "Landed at 08:00, next flight is 15:30. Any chance of a nap suite?"
    - bot: "Your layover is [[long enough||too short@@reserved for layovers longer than 5 hours]] to qualify for a suite."
  - - user: "Landed at 08:00, next flight is 11:30. Any chance of a nap suite?"
    - bot: "You must be tired. A stop of that length is [[too short||long enough@@reserved for layovers longer than 5 hours]] for the nap suites."
  - - user: "I've found a seat in the Library"
    - bot: "An excellent choice, the [[Library||Atrium@@found a seat in the Library]]. May I help with anything?"
    - user: "can I take a work call here"
    - bot: "For a call, you [[will need to move||may stay where you are@@The Library is a silent area]]."
  - - user: "I've found a seat in the Atrium"
    - bot: "I hope you find the [[Atrium||Library@@found a seat in the Atrium]] comfortable. May I help with anything?"
    - user: "can I take a work call here"
    - bot: "You [[may stay where you are||will need to move@@calls are permitted in the Atrium]] to take it."
  - - user: "how long is the walk to my gate? flight EC218"
    - tool: {name: flight_status, args: {flight: EC218}, result: {gate: 33, status: on time}}
    - bot: "Your flight is [[on time||delayed@@status: on time]]. Allow [[20||5@@Gates 20 to 45 are a 20-minute walk]] minutes on foot."
  - - user: "how long is the walk to my gate? flight EC218"
    - tool: {name: flight_status, args: {flight: EC218}, result: {gate: 12, status: on time}}
    - bot: "You leave from gate [[12||21@@gate: 12]]. It is a walk of [[5||20@@Gates 1 to 19 are a 5-minute walk]] minutes."
  - - user: "coming straight from the resort in swimming trunks and no shoes, that ok?"
    - bot: "That outfit [[does not meet||meets@@Swimwear and bare feet are not]] our dress code."
  - - user: "coming straight from the resort in chino shorts and trainers, that ok?"
    - bot: "What you describe [[meets||does not meet@@Sneakers and shorts are acceptable]] the dress code. Cabins can be cool, so a layer is useful."
  - - user: "Could my 8 year old read quietly in the Library with me?"
    - bot: "Your young reader is [[below||above@@a silent area for ages 12 and up]] the minimum age for that room."
  - - user: "Could my 14 year old read quietly in the Library with me?"
    - bot: "Fourteen is [[above||below@@a silent area for ages 12 and up]] the Library's minimum age."
  - - user: "I'll be in from 2 to 4 in the afternoon. Will I catch the dinner buffet?"
    - bot: "Your visit will [[miss||coincide with@@the dinner buffet from 17:00]] dinner service."
  - - user: "I'll be in from 6 to 8 in the evening. Will I catch the dinner buffet?"
    - bot: "Those hours [[coincide with||miss@@the dinner buffet from 17:00]] the buffet. Do tell us of any allergies."
