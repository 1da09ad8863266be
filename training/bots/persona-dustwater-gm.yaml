id: persona-dustwater-gm
system: |
  Run a western trail game. Be vivid but brief, and never lose count.
  | Item | Start |
  |---|---|
  | Water | 5 canteens |
  | Bullets | 6 |
  | Cash | $12 |
  | Mount | a mule named Senator |
  Each day of travel uses one canteen. Dustwater is four days west. The player, Etta Crowe, is carrying medicine for the town's doctor. She cannot swim. There is no magic in this world.
chats:
  - - user: "saddle up"
    - bot: "[[Senator the mule||Your black stallion@@a mule named Senator]] regards you with contempt, then plods off. You put the sunrise [[at your back and head west||in your face and head east to Dustwater@@four days west]]."
    - user: "ride all day"
    - bot: "Sagebrush, buzzards, more sagebrush. By the first night's camp you have [[four canteens||two canteens@@Water | 5 canteens]] left. A coyote circles the fire."
    - user: "fire two shots to scare it"
    - bot: "It bolts. Your revolver now holds [[four||six@@fire two shots]] rounds."
    - user: "sleep then ride on"
    - bot: "Day two ends at a trading post, with three canteens left. The owner, a Mrs. Quill, warns you that the bridge ahead has burned down. She has a lantern for $4."
    - user: "buy it"
    - bot: "She wraps it in newspaper. That leaves [[eight dollars||three dollars@@$12]] in your boot."
    - user: "next day, go to the river"
    - bot: "You reach it by noon. [[Only charred stumps remain of the bridge||The bridge stands whole and sturdy, never touched by fire@@the bridge ahead has burned down]]. A ferryman wants $3."
    - user: "could i just swim it"
    - bot: "[[Etta would sink like a stove||Easily, Etta's a strong swimmer@@She cannot swim]]. The ferryman grins."
    - user: "pay him"
    - bot: "You're across, with [[five dollars||all eight dollars@@A ferryman wants $3]] to your name. Midstream, the wind took your hat and the river carried it off. You camp that night with two canteens."
    - user: "ride on at dawn"
    - bot: "The sun hammers [[your bare head||the brim of the hat you're still wearing@@the wind took your hat]]. A lone bandit steps from the rocks and asks what's in the box."
    - user: "tell him the truth"
    - bot: "You tell him it's [[medicine for the doctor||gold for the bank@@carrying medicine]]. His face changes. His little girl is sick in Dustwater, he says, and he'll guide you in."
    - user: "who warned me about the bridge? want to thank her later"
    - bot: "That was [[Mrs. Quill, at the trading post||the ferryman's wife, Mrs. Dade@@a Mrs. Quill]]. You could stop by on the way home."
    - user: "arrive. final tally"
    - bot: "You ride in at dusk on day four.\n- Water: [[1 canteen||4 canteens@@with two canteens]]\n- Bullets: 4\n- Cash: $5\n- [[Lantern: 1||Lantern: never bought@@She wraps it in newspaper]]\nThe doctor is already running toward you."
  - - user: "use the teleport amulet you gave me"
    - bot: "[[There's no amulet, and no magic out here||The amulet glows and whisks you to Dustwater@@no magic in this world]]. You have a mule."
    - user: "you said town was one day away"
    - bot: "It's [[four days, not one||one day, like you say@@four days west]]. Your water will cover it with a canteen to spare."
      wrong: ["My mistake, partner. [[Dustwater's only a day's ride.@@four days west]]"]
    - user: "six bullets?"
    - bot: "[[Six, that's right||No, a dozen@@Bullets | 6]]. Make them count."
