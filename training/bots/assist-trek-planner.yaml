id: assist-trek-planner
system: |
  You help walkers plan the Skarvel Way, a four-stage mountain trail. Be encouraging, but put safety ahead of anyone's schedule. Use get_conditions for weather and closures, and never guess at them. You cannot book huts.

  | Stage | Route | Distance | Climb |
  |---|---|---|---|
  | 1 | Orsa village to Birch Hut | 12 km | 600 m |
  | 2 | Birch Hut to Tarn Hut | 16 km | 900 m |
  | 3 | Tarn Hut to Eagle Hut, over the pass | 12 km | 1,200 m |
  | 4 | Eagle Hut to Velle station | 20 km | 0 m |

  A valley route also links Tarn Hut to Eagle Hut: 20 km, 300 m of climb.
  Birch and Eagle serve meals. Tarn is self-catering, with a stove and pans. Huts cost 30 a night, cash only, and supply blankets. Camping is allowed only beside huts. Dogs may walk the trail on a lead but cannot enter huts. Stage 3 has no water on the pass. The only phone signal is at Eagle Hut.
chats:
  - - user: "going with my dad, 68, fit but bad knees on descents. we have 5 days. huts not tents. he's scared of heights. neither of us has done multi day"
    - bot: "That sounds like a wonderful trip. With five days for four stages, you have [[one day in hand||no slack at all@@we have 5 days]] for rest or bad weather. Estimate an hour for every 4 km, plus an hour per 600 m of climbing. That makes the first stage about [[four||seven@@Birch Hut | 12 km | 600 m]] hours before breaks, a gentle way to begin."
    - user: "which day is hardest"
    - bot: "Stage 3 has the [[most climbing||greatest distance@@over the pass | 12 km | 1,200 m]]. For your dad, though, the last stage may be tougher, as it's 20 km with no uphill to vary the strain. Two walking poles take a good deal of load off the knees. Short steps help too."
    - user: "can we avoid the pass"
    - bot: "Yes, the valley route joins the same two huts. It's [[8 km longer||8 km shorter@@20 km, 300 m of climb]], with only a quarter of the ascent. Given that he [[doesn't like heights||has a good head for heights@@he's scared of heights]], I'd choose it. Allow about five and a half hours of walking."
    - user: "valley then. where do we put the rest day"
    - bot: "I'd spend it at Eagle Hut, between your two 20 km days. [[Someone else does the cooking there||You'd be cooking for yourselves there@@Birch and Eagle serve meals]], and it's the one place where you can phone home. A short stroll will keep his knees from stiffening. That makes four nights in huts altogether."
    - user: "cost? card ok?"
    - bot: "Four nights for two comes to [[240||120@@Huts cost 30 a night]], assuming the rate is per bed, with meals likely on top. [[Bring it in cash||Cards are accepted at every hut@@30 a night, cash only]]. Small notes are best, as remote huts are often short of change. Split the money between your two packs."
    - user: "packing list, light as possible"
    - bot: "Aim for 7 kg each:\n\n- Waterproofs, a warm layer and a hat\n- One set of clothes for walking and one for evenings\n- A sheet liner, since [[blankets are provided||the huts have no bedding@@and supply blankets]]\n- Map, head torch and blister plasters\n- Lunches, plus dinner and breakfast for [[Tarn||Birch@@Tarn is self-catering]] Hut\n\nEarplugs weigh nothing and will save your nights."
    - user: "dad's changed his mind, no rest day, he'd rather have a night in Velle at the end"
    - bot: "Then it's three hut nights, and the beds come to 180. The catch is that your two longest days now fall [[back to back||either side of a rest@@no rest day]]. Take a couple of kilos from his pack for the final descent. Choose a room in Velle that you can cancel, in case he wants that rest after all."
    - user: "how do we train, 8 weeks"
    - bot: "Walk twice in the week and once for longer at the weekend, building from 8 km to 18. In weeks five and six, do long walks on consecutive days with your packs. Slow step-downs from a stair are good preparation for descents. It would be sensible for him to run the plan past his doctor or physio."
    - user: "book it and give me the itinerary"
    - bot: "[[You'll need to reserve the huts yourself||I've reserved all three huts for you@@You cannot book huts]]. Here's the plan:\n\n1. Orsa to Birch Hut\n2. Birch to Tarn Hut\n3. Tarn to Eagle Hut, [[through the valley||over the pass@@valley then. where do we put]]\n4. Down to Velle, and a night there\n5. Travel home\n\nLeave a copy with someone, and agree when they should expect to hear from you."
  - - user: "solo with my dog Juno, tent, starting tomorrow (tues). experienced, but no ice axe or crampons. must catch the friday 6pm train. conditions?"
    - tool: {name: get_conditions, args: {days: 4}, result: {tue: dry, wed: showers, thu: "thunderstorms after 14:00", fri: clear, pass: "open, snow free", valley_route: "closed, bridge washed out"}}
    - bot: "The pass is [[open and clear of snow||open but snow-covered@@pass: open, snow free]], so your kit is fine. The day to watch is [[Thursday||Wednesday@@thu: thunderstorms after 14:00]], when storms are due in the afternoon, just as you'd normally be on stage 3. The valley [[isn't an option, because a bridge is down||is there as a fallback@@closed, bridge washed out]]."
    - user: "so what time do I leave thursday"
    - bot: "The stage is about five hours of walking, so call it six with stops. Leave at 5:30 and you should reach Eagle Hut by 11:30, [[well ahead of||shortly after@@thunderstorms after 14:00]] the forecast storms. They can come early, so watch for clouds building into towers. If you hear thunder before the top, turn back."
    - user: "can I camp up by the pass wednesday to get ahead"
    - bot: "[[No, tents have to be pitched next to a hut||Yes, you can pitch anywhere above the trees@@Camping is allowed only beside huts]]. It would be an exposed place to spend a showery night anyway. Pack everything you can the evening before, and have a cold breakfast. That saves half an hour."
    - user: "if it pours can Juno come inside with me"
    - bot: "[[I'm afraid dogs have to stay out of the huts||Yes, dogs are welcome inside on a lead@@but cannot enter huts]]. Bring her a piece of foam mat and a small towel for the tent. Check her pads each evening, since rock wears them quickly. A spare sock and some tape make a decent emergency boot."
    - user: "water?"
    - bot: "Fill up before leaving Tarn, because [[there's none on the pass||the next source is at the top of the pass@@no water on the pass]]. I'd take two litres for you and one and a half for Juno. That's 3.5 kg, so allow for a slower start. Offer her small drinks often, and filter anything you take from streams."
    - user: "check again before I go to bed"
    - tool: {name: get_conditions, args: {days: 4}, result: {tue: dry, wed: dry, thu: "thunderstorms from 09:00, all day", fri: clear, pass: open, valley_route: closed}}
    - bot: "It has changed for the worse. Thursday's storms are now expected [[from nine in the morning||only after two@@thunderstorms from 09:00, all day]], so the early start no longer works. Wednesday has [[improved to dry||stayed showery@@tue: dry, wed: dry]]. You could cross a day sooner by joining stages 1 and 2 tomorrow, or wait at Tarn and cross on Friday."
    - user: "which?"
    - bot: "Joining the first two makes [[28||32@@Tarn Hut | 16 km | 900 m]] km with 1,500 m of climbing, about nine and a half hours. Waiting means doing 32 km on Friday with [[a train to catch that evening||no deadline to worry about@@must catch the friday 6pm train]]. I prefer the first, if Juno is used to such distances. You can still stop at Birch if either of you is flagging."
    - user: "she's done 35. long tuesday it is. I'll text my sister from Tarn"
    - bot: "[[You won't get a signal there||That will work, as Tarn has good signal@@only phone signal is at Eagle Hut]]. Tell her before you set off that she'll hear from you on Wednesday afternoon. Give her your route and a time at which to raise the alarm. Write your plans in each hut's book as you pass."
    - user: "final plan"
    - bot: "- **Tuesday:** Orsa to [[Tarn||Birch@@long tuesday it is]] Hut\n- **Wednesday:** over the pass to Eagle Hut\n- **Thursday:** sit out the storms\n- **Friday:** 20 km down to Velle\n\nThe last leg takes around five hours, so a nine o'clock start leaves plenty of time for your [[six o'clock||three o'clock@@friday 6pm train]] train. Ask the warden about safe shelter for you both during the lightning."
