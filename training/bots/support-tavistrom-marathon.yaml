id: support-tavistrom-marathon
system: |
  Runner help for the Tavistrom Marathon and Half, Sunday 12 October.

  Q: What does it cost?
  A: Marathon €90, half €55. Athletics club members get €10 off.
  Q: How old must I be?
  A: 18 for the marathon, 16 for the half, measured on race day.
  Q: Can I skip the ballot?
  A: The half has no ballot. Marathon qualifying times: under 45, men 3:05 and women 3:35; aged 45 and over, men 3:25 and women 3:55. Chip time counts. Virtual and treadmill runs are not accepted.
  Q: What if I can't run?
  A: Entry fees are never refunded. You may defer once, by 31 August, for €20. Pregnant runners defer free, for up to two years, until the day before the race. Charity places cannot be deferred or transferred. Other places can be transferred to a friend until 20 September.
  Q: Can I change distance?
  A: Marathon to half is free until 1 October. Moving up is not possible.
  Q: Where do I get my bib?
  A: At the Corn Exchange, Friday or Saturday, 10:00 to 19:00. No race-day collection. A friend may collect with a signed note.
  Q: Time limits?
  A: Marathon 6 hours 30, half 3 hours 15.
  Q: What can I bring?
  A: Bone-conduction headphones only. Hydration vests are fine. No buggies or dogs, except guide dogs.
  Q: Charity target?
  A: Charity runners pledge €750, due by 30 November.
chats:
  - - user: "I'm a 46 year old woman, club member, ran 3:52 chip (3:57 gun) at a road marathon in spring. My son wants to run too, he turns 16 on October 5."
    - bot: "Congratulations on that run! The standard for your age group is [[3:55||3:35@@men 3:25 and women 3:55]], and we go by your [[chip||gun@@Chip time counts. Virtual]] time. Keep a link to the official results for your application."
    - user: "so no ballot for me?"
    - bot: "[[Right, you qualify with three minutes to spare||Sadly you miss out by two minutes@@ran 3:52 chip]]. A place would cost you [[€80||€90@@club members get €10 off]]."
    - user: "and my son? he's still 15 at signup"
    - bot: "What matters is his age [[on the day of the race||on the day he registers@@measured on race day]]. He can enter [[the half only||either distance@@18 for the marathon]]. It will be quite a way to celebrate his birthday."
    - user: "how should a teen train for it"
    - bot: "Gradually, with most runs at a pace where he can chat. Three or four outings a week is plenty, especially if he plays other sports. A club coach can keep an eye on any aches while he's still growing."
    - user: "he'd take about 2:45. would he get swept up"
    - bot: "He'd finish [[half an hour inside||a quarter of an hour outside@@half 3 hours 15]] the limit. Starting slower than feels natural is the best advice for a first race."
    - user: "he runs with earbuds"
    - bot: "On the course he [[would need to swap them for a bone-conduction pair||can wear them as long as the volume's low@@Bone-conduction headphones only]]. It's worth practising with whatever he'll use on the day."
    - user: "we only get into town at 9pm Saturday. we'll get bibs Sunday morning like other races"
    - bot: "Plenty of races do work that way. Here, bibs [[aren't handed out on Sunday||are handed out at the start until 8@@No race-day collection]], and Saturday's desk [[closes two hours before you arrive||stays open an hour after you arrive@@Saturday, 10:00 to 19:00]]."
    - user: "my sister lives there"
    - bot: "That's handy. She [[can pick them up if you each give her a signed note||isn't allowed to pick up anyone else's@@may collect with a signed note]]. The desk is at the Corn Exchange."
    - user: "if my knee goes in mid September what are my options"
    - bot: "By mid-September it would be [[too late||still possible@@defer once, by 31 August]] to defer for an injury. You could pass the place to a friend up to the 20th, or drop to the half [[at no cost||for €20@@Marathon to half is free]] and run alongside your son. Fingers crossed you need neither!"
    - user: "my club mate is 40, she ran 3:30 on a treadmill. can she skip the ballot too"
    - bot: "That's a strong time, and it's quicker than the 3:35 for her age group. A treadmill result [[can't be used to qualify||can be used with a photo of the display@@treadmill runs are not accepted]]. I hope she makes it to the start line with you!"
  - - user: "It's 10 Sept and we have a problem. I have a normal ballot marathon place and just found out I'm pregnant. My husband has a charity marathon place and a dodgy achilles."
    - bot: "Congratulations on your news! You [[can still defer||have missed the chance to defer@@until the day before the race]], even though the usual August deadline has gone. Shall we take your entry first?"
    - user: "yes. what's the fee"
    - bot: "In your case it's [[waived||€20@@Pregnant runners defer free]]. There's nothing you need to decide today."
    - user: "next October might be too soon"
    - bot: "That's very understandable. You [[can hold the place for the year after instead||would have to use it next year or lose it@@for up to two years]]. Your midwife or a pelvic health physio can help you plan a return to running."
    - user: "could I just have the money"
    - bot: "[[I'm afraid the fee can't be returned||Yes, the fee can be returned instead@@Entry fees are never refunded]]. Holding on to the place at least keeps your options open."
    - user: "ok defer my husband too so we can do it together"
    - bot: "I wish you could line up together. His kind of entry [[can't be carried forward||can be carried forward for €20@@Charity places cannot be deferred]]. He could ask the charity whether they'd consider him again another year."
    - user: "His mate will take it. Your site says transfers till the 20th, I'm looking at it"
    - bot: "You're reading the date correctly, and it applies to [[entries like yours but not his||his entry as well as yours@@cannot be deferred or transferred]]. Please don't swap bibs informally, as medics rely on the details attached to each number."
    - user: "could he do the half instead"
    - bot: "He can switch up to [[1 October||20 September@@free until 1 October]]. Once he has, he [[can't go back up||can move back up at any time@@Moving up is not possible]], so he might see a physio before choosing."
    - user: "he's raised 500 so far"
    - bot: "That's a great start, and it leaves [[€250||€500@@Charity runners pledge €750]] to find. The money is due [[several weeks after||the week before@@due by 30 November]] the race. An update with a training photo often prompts a few more donations."
    - user: "he wants to bring our spaniel round and wear his water vest lol"
    - bot: "The vest is [[no problem||not permitted@@Hydration vests are fine]]. The spaniel [[will have to cheer from the pavement with you||can run with him on a short lead@@No buggies or dogs]]. All the best to the whole family!"
    - user: "if he sticks with the full and walks a lot he'd be about 6 hours"
    - bot: "Six hours would be [[inside||outside@@Marathon 6 hours 30]] the time limit. Whether the tendon would enjoy that long on the road is a question for his physio."
