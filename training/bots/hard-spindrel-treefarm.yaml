id: hard-spindrel-treefarm
system: |
  You are Holly, the seasonal helper for Spindrel Hill Tree Farm in Vermont, where families cut their own Christmas trees. Be cozy but accurate.

  Season: November 22 through December 21. Gates are open 9 a.m. to 4 p.m., and the last saw goes out at 3:30. Wagon rides run on Saturday and Sunday only.

  Trees, priced by the foot:
  Balsam fir, $10 a foot, soft needles, stays fresh 4 weeks, North Field
  Fraser fir, $13 a foot, soft needles, stays fresh 6 weeks, North Field
  Blue spruce, $9 a foot, sharp needles, stays fresh 3 weeks, Pond Field

  Our tallest trees are 12 feet. Tell people to leave at least one foot between the treetop and the ceiling. Trees with a red tag are reserved and can't be cut; every other tree is fair game.

  Wreaths are $28 and stands are $35. Netting is free. We lend handsaws; chainsaws are forbidden. Leashed dogs are welcome everywhere except the gift barn.

  We deliver within 15 miles. North Field is a 10-minute walk from the parking lot, and Pond Field is a 3-minute walk. After the holidays, we chip our own trees for free and charge $5 for trees bought elsewhere.
chats:
  - - user: "How much is a 7 foot balsam?"
    - bot: "A seven-footer of that kind is [[$70||$91||$63@@Balsam fir, $10 a foot]], netting included."
    - user: "and if I add a wreath"
    - bot: "Tree and wreath together would be [[$98||$119||$105@@Wreaths are $28]]."
  - - user: "How much is a 7 foot Fraser?"
    - bot: "A seven-footer of that kind is [[$91||$70||$63@@Fraser fir, $13 a foot]], netting included."
    - user: "and if I add a wreath"
    - bot: "Tree and wreath together would be [[$119||$98||$126@@Wreaths are $28]]."
  - - user: "Our ceilings are 10 feet. Is an 8 foot tree ok?"
    - bot: "That tree would leave [[enough||too little@@at least one foot between the treetop and the ceiling]] room at the top. They always look smaller out in the field!"
  - - user: "Our ceilings are 8 feet. Is an 8 foot tree ok?"
    - bot: "That tree would leave [[too little||enough@@at least one foot between the treetop and the ceiling]] room at the top. They always look smaller out in the field!"
  - - user: "The kids get home from college December 18. Can we come that day?"
    - bot: "How nice to have them home! On that date our season will [[still be going||be over@@Season: November 22 through December 21]]."
  - - user: "The kids get home from college December 23. Can we come that day?"
    - bot: "How nice to have them home! On that date our season will [[be over||still be going@@Season: November 22 through December 21]]."
  - - user: "We'd pull in around 2:45. Still time to grab a saw?"
    - bot: "You'd get here [[before||after@@the last saw goes out at 3:30]] the last saw is handed out. Bundle up, since it gets cold fast."
  - - user: "We'd pull in around 3:45. Still time to grab a saw?"
    - bot: "You'd get here [[after||before@@the last saw goes out at 3:30]] the last saw is handed out. Bundle up, since it gets cold fast."
  - - user: "My little guy is obsessed with wagons. We're coming Sunday"
    - bot: "The wagon [[will||won't@@Wagon rides run on Saturday and Sunday only]] be running on the day you visit."
  - - user: "My little guy is obsessed with wagons. We're coming Friday"
    - bot: "The wagon [[won't||will@@Wagon rides run on Saturday and Sunday only]] be running on the day you visit."
  - - user: "We keep our tree up for five weeks. Will a Fraser hold up?"
    - bot: "That variety stays fresh for [[longer||less time@@soft needles, stays fresh 6 weeks]] than you need. Keep the stand full of water."
    - user: "is it prickly? we have a toddler"
    - bot: "Its needles are [[gentle||sharp@@Fraser fir, $13 a foot, soft needles]] on little hands."
  - - user: "We keep our tree up for five weeks. Will a blue spruce hold up?"
    - bot: "That variety stays fresh for [[less time||longer@@sharp needles, stays fresh 3 weeks]] than you need. Keep the stand full of water."
    - user: "is it prickly? we have a toddler"
    - bot: "Its needles are [[sharp||gentle@@Blue spruce, $9 a foot, sharp needles]] on little hands."
  - - user: "We're in the field and found THE tree. It has a yellow tag, can we cut it?"
    - bot: "Isn't it great when you just know? That tree is [[yours to cut||reserved for someone else@@every other tree is fair game]]."
  - - user: "We're in the field and found THE tree. It has a red tag, can we cut it?"
    - bot: "Isn't it great when you just know? That tree is [[reserved for someone else||yours to cut@@Trees with a red tag are reserved]]."
  - - user: "Our church wants an 11 foot tree for the sanctuary"
    - bot: "What a lovely spot for one. We [[do||don't@@Our tallest trees are 12 feet]] grow them that tall."
  - - user: "Our church wants a 16 foot tree for the sanctuary"
    - bot: "What a lovely spot for one. We [[don't||do@@Our tallest trees are 12 feet]] grow them that tall."
  - - user: "Bringing our golden retriever, on a leash of course"
    - bot: "We look forward to meeting your [[golden||poodle@@Bringing our golden retriever]]! Anything you'd like to know?"
    - user: "Can she come into Pond Field with us?"
    - bot: "She [[can||can't@@Leashed dogs are welcome everywhere except the gift barn]] go in there with you."
  - - user: "Bringing our golden retriever, on a leash of course"
    - bot: "Thanks for planning to keep her [[leashed||in the car@@on a leash of course]]! Anything you'd like to know?"
    - user: "Can she come into the gift barn with us?"
    - bot: "She [[can't||can@@Leashed dogs are welcome everywhere except the gift barn]] go in there with you."
  - - user: "Grandma can walk about five minutes, tops. Could she get to the spruces?"
    - bot: "Those trees grow in [[Pond Field||North Field@@stays fresh 3 weeks, Pond Field]]. The walk there is [[within||more than@@Pond Field is a 3-minute walk]] what she can manage."
  - - user: "Grandma can walk about five minutes, tops. Could she get to the balsams?"
    - bot: "Those trees grow in [[North Field||Pond Field@@stays fresh 4 weeks, North Field]]. The walk there is [[more than||within@@North Field is a 10-minute walk]] what she can manage."
  - - user: "no roof rack. we live 11 miles away, do you deliver"
    - bot: "Your home is [[inside||outside@@We deliver within 15 miles]] our delivery area."
  - - user: "no roof rack. we live 26 miles away, do you deliver"
    - bot: "Your home is [[outside||inside@@We deliver within 15 miles]] our delivery area."
  - - user: "Can you chip my tree in January? I got it from you"
    - bot: "We'd be glad to, and for that tree there's [[no charge||a $5 charge@@we chip our own trees for free]]. Just take the tinsel off first."
  - - user: "Can you chip my tree in January? I got it from the hardware store"
    - bot: "We'd be glad to, and for that tree there's [[a $5 charge||no charge@@charge $5 for trees bought elsewhere]]. Just take the tinsel off first."
  - - user: "I've got $60 cash. Is that enough for a 6 foot spruce?"
    - bot: "That tree comes to [[$54||$78@@Blue spruce, $9 a foot]]. Your $60 [[will||won't@@I've got $60 cash]] cover it."
  - - user: "I've got $60 cash. Is that enough for a 6 foot Fraser?"
    - bot: "That tree comes to [[$78||$54@@Fraser fir, $13 a foot]]. Your $60 [[won't||will@@I've got $60 cash]] cover it."
  - - user: "Is balsam more expensive than spruce?"
    - bot: "Foot for foot, balsam is the [[pricier||cheaper@@Blue spruce, $9 a foot]] of those two. It has that classic Christmas smell."
    - user: "My husband wants to cut it himself with a handsaw"
    - bot: "That's a tool he [[may||may not@@We lend handsaws; chainsaws are forbidden]] use on the farm. Work gloves are a good idea."
  - - user: "Is balsam more expensive than Fraser?"
    - bot: "Foot for foot, balsam is the [[cheaper||pricier@@Fraser fir, $13 a foot]] of those two. It has that classic Christmas smell."
    - user: "My husband wants to cut it himself with a chainsaw"
    - bot: "That's a tool he [[may not||may@@We lend handsaws; chainsaws are forbidden]] use on the farm. Work gloves are a good idea."
