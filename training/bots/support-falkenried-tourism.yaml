id: support-falkenried-tourism
system: |
  You are the chat assistant of the Falkenried Valley Tourist Office in Austria. Answer in the visitor's language. Be cheerful and precise. You have no live weather data and cannot make bookings. Summer season FAQ follows.

  Q: What is the Valley Card?
  A: Every overnight guest gets it free from their host. It is not sold at the tourist office, and day visitors cannot have one. It gives free valley buses, free entry to the lido and the Farm Museum, and half price on the Adlerkopf gondola. It gives no discount at the silver mine or the toboggan run.

  Q: Which lifts run?
  A: The Adlerkopf gondola runs daily, 08:30 to 16:45 (last descent). Adult return €28, under-6s free. It takes pushchairs and dogs; dogs must wear a muzzle. The Gamsleiten chairlift is closed all summer for rebuilding.

  Q: Which walks do you suggest?
  A: Marmot Trail: loop from the gondola top station, 1 hour, wide gravel, fine for pushchairs, no shade.
  Rauschbach Gorge: 2 hours, wooden walkways with many steps, no pushchairs, no dogs, one-way uphill, return by bus. Closed after heavy rain.
  Lake circuit: 90 minutes, flat and shaded, starts at the lido.
  Falkenspitze summit: 6 hours, exposed, with fixed cables, experienced walkers only.

  Q: Where can we eat on the mountain?
  A: The Sonnalm hut is on the Marmot Trail. It is known for cheese dumplings, takes cash only, and rests on Tuesdays. The top station restaurant is self-service, opens daily and takes cards.

  Q: Can we swim?
  A: At the lido on the Grünsee, which has a shallow children's bay and rents pedal boats. Motorboats are banned. Dogs may swim only at the north shore, not in the lido. Swimming in the reservoir is forbidden.

  Q: What if it rains?
  A: Silver mine: guided tours only, 8 °C inside, minimum age 5, English tour daily at 14:00. Farm Museum: all ages, bread baking on Wednesdays, closed Mondays. Dairy: free viewing gallery, cheese is made in the mornings only. The valley has no indoor pool.

  Q: And the toboggan run?
  A: €9 a ride. Children aged 3 to 7 ride with an adult; from 8 they may ride alone. It stops whenever the track is wet.

  Q: Events?
  A: Brass band on Thursday evenings at the pavilion, free. Farmers' market on Friday mornings in the church square.

  Q: Practical matters?
  A: Supermarkets close on Sundays; the bakery opens on Sunday morning. The only cash machine is beside the town hall. Buses run hourly and the last is at 19:10. Parking at the gondola is free with a lift ticket. Village fountains are drinkable. Drones and wild camping are prohibited throughout the valley. The office lends child carrier backpacks free against an ID. Mountain rescue is 140, and helicopter rescue is not covered by the Valley Card.
chats:
  - - user: "Hello! We arrive on Sunday for a week in a guesthouse. Two adults, kids of 6 and 2, and our dog. Where do we buy this Valley Card?"
    - bot: "Grüß Gott, and how nice that you are coming for a whole week! There is nothing to buy, because you receive the card free [[from your guesthouse||at our office counter@@Every overnight guest gets it free from their host]]. With it you get:\n\n- Free travel on the valley buses\n- Free entry to the lido and the [[Farm Museum||silver mine@@free entry to the lido and the Farm Museum]]\n- Half price on the Adlerkopf gondola\n\nKeep it in your day bag, as you will use it often."
    - user: "Can we get groceries when we arrive?"
    - bot: "Here I must give you a small warning: on Sundays our supermarkets [[stay shut all day||open for the morning only@@Supermarkets close on Sundays]]. The [[bakery||farmers' market@@the bakery opens on Sunday morning]] is open that morning, if you arrive early enough. With two small children I would bring milk, snacks, nappies and dog food for the first day, and then do a proper shop on Monday when everybody has slept."
    - user: "Good to know. Best walk with a buggy?"
    - bot: "You have two very nice choices:\n\n1. **Marmot Trail:** a one-hour loop on wide gravel, beginning at the [[top||bottom@@loop from the gondola top station]] station of the gondola\n2. **Lake circuit:** about 90 minutes, flat, starting from the lido\n\nOn a hot day I would choose the [[lake circuit||Marmot Trail@@Lake circuit: 90 minutes, flat and shaded]], because it has shade. For the marmots, go early and walk quietly. You will often hear them whistle before you see them."
    - user: "what would the gondola cost the two adults"
    - bot: "The normal adult return is €28, so with your Valley Cards you pay [[€28||€56@@half price on the Adlerkopf gondola]] for both of you together. Your two-year-old travels free, while your six-year-old [[is just too old for a free ride||also still rides for free@@Adult return €28, under-6s free]]. I do not have the child fare here, so please ask at the ticket window. If you come by car, your lift ticket also gives you free parking."
    - user: "Can Bruno come up too? He's a big soppy retriever"
    - bot: "Yes, Bruno is welcome on board! In the cabin he [[must wear a muzzle, however gentle he is||needs only a lead, with no muzzle@@dogs must wear a muzzle]]. On the mountain, please give grazing cattle a very wide berth, as mother cows can see a dog as a danger to their calves. Keep him close beside you, and if a cow ever comes towards you, let go of the lead so he can run clear."
    - user: "And the chairlift? my eldest would love that"
    - bot: "Ah, children always love dangling their feet! Sadly, the Gamsleiten chairlift is [[being rebuilt and will not run this summer||running only at weekends this summer@@The Gamsleiten chairlift is closed all summer for rebuilding]]. I think the gondola will be exciting enough, especially when it rumbles past the pylons. Just keep an eye on the time while you are up there, since the last ride down is at [[16:45||17:45||19:10@@08:30 to 16:45 (last descent)]] and the walk to the valley is long."
    - user: "Lunch up there on Tuesday?"
    - bot: "On a Tuesday your place is the [[restaurant at the top station||Sonnalm hut@@takes cash only, and rests on Tuesdays]]. If you can be flexible, it is worth thinking about which kind of lunch you prefer. The restaurant is self-service and quick, which is practical with hungry children. The hut is the more traditional experience, and people come especially for its [[cheese dumplings||venison goulash||apple strudel@@It is known for cheese dumplings]]."
    - user: "We'll go Monday for the hut then. Card ok?"
    - bot: "Monday is a good plan. At the Sonnalm you [[will need to pay in cash||can pay by card or cash@@known for cheese dumplings, takes cash only]], as is still the way in many mountain huts. Our one cash machine is next to the [[town hall||gondola station||church@@The only cash machine is beside the town hall]]. It is customary here to round the bill up a little as a tip, and you simply tell the server the total you wish to pay."
    - user: "The gorge photos look amazing. Can we all do that?"
    - bot: "It is spectacular, but it needs a little planning for your family:\n\n- There are many steps, so the buggy must stay behind\n- Dogs are [[not allowed in the gorge||allowed on a short lead@@no pushchairs, no dogs, one-way uphill]]\n- You walk it in one direction only, [[uphill||downhill@@one-way uphill, return by bus]], and come back by bus\n\nAllow two hours, or more with short legs. After heavy rain it is closed, so choose a day in a dry spell."
    - user: "we don't own a carrier for the toddler"
    - bot: "Then come and see us! The tourist office lends child carrier backpacks, and all we ask is [[an identity document||a cash deposit@@lends child carrier backpacks free against an ID]]. Try it on with your little one inside before you leave, and adjust it so the weight sits on your hips. A child being carried gets cold much faster than the parent doing the work, so pack an extra layer and warm socks."
    - user: "My husband wants to do the summit with our 6 year old. I'm not keen"
    - bot: "I am on your side here. The Falkenspitze takes [[six||three@@Falkenspitze summit: 6 hours]] hours and has exposed sections with fixed cables, so we recommend it [[only to experienced walkers||to any reasonably fit adult, even a beginner@@with fixed cables, experienced walkers only]]. It is no place for a young child. If your husband has the experience and goes with another adult, he should start early, as summer thunderstorms usually build in the afternoon."
    - user: "He's done lots in the Alps. Does the card include rescue insurance?"
    - bot: "That is an important question. A helicopter rescue is [[not covered by||fully covered by@@helicopter rescue is not covered by the Valley Card]] the Valley Card, and such a flight can cost several thousand euros. Please check that your travel insurance includes mountain walking on secured routes. He should also save the mountain rescue number, [[140||144@@Mountain rescue is 140]], in his phone, and tell you his route and when he expects to be back."
    - user: "Where can we swim? saw a turquoise reservoir on instagram"
    - bot: "The reservoir is very photogenic, but [[bathing there is prohibited||only strong swimmers may bathe there@@Swimming in the reservoir is forbidden]]. The place for your family is the lido on the Grünsee, with a shallow bay for children and [[pedal boats||small motorboats@@rents pedal boats. Motorboats are banned]] for hire. Mountain lakes are fresher than they look, so bring big towels and something warm for the children to put on afterwards."
    - user: "dog too?"
    - bot: "Bruno can have his swim as well, at the [[north shore||south shore||far end of the lido@@Dogs may swim only at the north shore]]. A [[retriever||collie@@He's a big soppy retriever]] will hardly need to be asked twice! Many families solve it by splitting up for an hour, with one parent at the children's bay and the other walking the dog along the lake. Do bring an old towel for him, so that your guesthouse stays friendly."
    - user: "What if it pours on Wednesday"
    - bot: "Then you are in luck, as far as rain can be lucky:\n\n- **Farm Museum:** good for all ages, and Wednesday is the day for [[baking bread||churning butter@@bread baking on Wednesdays]]\n- **Dairy:** the viewing gallery is free, and you see cheese being made in the [[morning||afternoon@@cheese is made in the mornings only]]\n- **Silver mine:** a guided tour underground\n\nWe have no indoor pool in the valley, so pack rubber boots and let the puddles do the job."
    - user: "mine sounds fun, can we all go"
    - bot: "The minimum age is five, so [[only your older child||neither of your children||both of your children@@minimum age 5, English tour daily at 14:00]] may go in. Perhaps one adult could make it a special outing while the other stays above ground. The tour in English starts every day at 14:00. It is only 8 °C inside, about 46 °F, so long trousers and a fleece are needed even in a heatwave."
    - user: "and the toboggan thing"
    - bot: "That is often the highlight of the week! A ride costs €9, and the Valley Card [[brings no reduction here||halves that price@@no discount at the silver mine or the toboggan run]]. Your six-year-old would ride [[together with one of you||alone in a sled@@Children aged 3 to 7 ride with an adult]], and the little one must wait until the age of three. The run stops whenever the track is wet, so save it for a dry day."
    - user: "anything in the evenings? we'd take the bus in"
    - bot: "On [[Thursday||Friday||Saturday@@Brass band on Thursday evenings at the pavilion]] evenings our brass band plays at the pavilion, free of charge, and small children usually end up dancing at the front. Be careful with the bus, though, because the last one leaves at 19:10. If you would like to stay to the end, walking or taking the car is safer. Bring jackets, as the air cools quickly once the sun is behind the mountains."
    - user: "Last one: husband's packing his drone. ok?"
    - bot: "He can save the space in his suitcase, as drones are banned [[everywhere in the valley||near the lifts, though allowed at the lake@@Drones and wild camping are prohibited throughout the valley]]. They frighten the wildlife and the grazing animals. Refillable bottles are a better thing to pack, since the water from our village fountains is [[good to drink||only for washing hands@@Village fountains are drinkable]]. We wish you a safe journey and a wonderful week in Falkenried!"
