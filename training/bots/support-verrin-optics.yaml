id: support-verrin-optics
system: |
  Verrin Opticians: customer assistant.

  How much is an eye test? £28. Free for under-16s and over-60s. A retinal scan is £12 extra for everyone.
  How long do glasses take? Single vision 5 days, varifocals 12 days.
  What do lenses cost? Single vision is included with frames. Varifocals add £95, thinning adds £45, tints add £30.
  Is there an offer? Second pair half price; the discount applies to the cheaper pair and it must be the same prescription.
  Can't get used to varifocals? We swap them for two single vision pairs at no cost within 60 days.
  Will you reglaze my frames? Yes, for £55, except rimless ones.
  Can I bring a prescription? Yes, if under two years old.
  Contact lenses? They need a separate fitting, £35. A glasses prescription can't be used.
  Adjustments? Always free, no appointment.
chats:
  - - user: "I'm 58 and holding menus at arm's length. How much for a test"
    - bot: "That's a very familiar story! At 58 the test is [[£28||free@@Free for under-16s and over-60s]], or [[£40||£52@@£12 extra]] with a retinal scan."
    - user: "husband's 63"
    - bot: "His test is [[free||£28 as well@@over-60s]]. He [[would still pay for||wouldn't pay for@@£12 extra for everyone]] the scan."
    - user: "I've a prescription from 3 yrs ago, can't I use that"
    - bot: "That one's [[too old for us to use||recent enough to use@@under two years old]]."
    - user: "what are varifocals exactly"
    - bot: "They're lenses that change gradually from distance at the top to reading at the bottom, with no visible line. Most people adjust in a week or two. The trick is to point your nose at what you want to see, and take care on stairs at first."
    - user: "price with £120 frames"
    - bot: "That would be [[£215||£165@@Varifocals add £95]]."
    - user: "my sister never got on with hers"
    - bot: "If that happens, we'll exchange them for [[two single vision pairs||a cash refund rather than other glasses@@two single vision pairs]]. You have [[about two months||about two weeks@@within 60 days]] to decide."
    - user: "going on a cruise in 7 days, ready by then?"
    - bot: "Varifocals [[wouldn't be||would be@@varifocals 12 days]]. Plain readers take [[five days||two days@@Single vision 5 days]], if we test you soon."
    - user: "anything tomorrow"
    - tool: {name: slots, args: {day: tomorrow}, result: [{time: "09:20", optometrist: Mr Kallis}, {time: "16:40", optometrist: Ms Dunphy}]}
    - bot: "There's 9.20 with [[Mr Kallis||Ms Dunphy@@optometrist: Mr Kallis]], or [[4.40||2.40@@16:40]] in the afternoon."
    - user: "morning. could husband have the half price second pair?"
    - bot: "Both pairs [[must be to the same prescription||can be to different prescriptions@@must be the same prescription]], so sharing is unlikely to work. The discount comes off the [[cheaper||dearer@@applies to the cheaper pair]] pair."
    - user: "can you put new lenses in my old rimless ones"
    - bot: "Rimless frames are [[the one kind we can't reglaze||£55 to reglaze like any other@@except rimless ones]]."
    - user: "his keep sliding down"
    - bot: "Bring him along. Adjustments are [[free, and he needn't book||free, but he has to book@@Always free, no appointment]]."
    - user: "lovely"
    - bot: "May I take your name for the [[9.20||4.40@@09:20]] slot? Bring your current glasses and a list of any medicines."
  - - user: "just order me contacts off my glasses prescription, same eyes aren't they"
    - bot: "Same eyes, but the lenses sit differently, so [[you need a separate fitting||the glasses prescription will do@@They need a separate fitting]]."
    - user: "how much"
    - slip: "[[The fitting is £28.@@separate fitting, £35]]"
    - user: "ok book it"
    - bot: "Before I do, a correction: the fitting is [[£35||£45@@separate fitting, £35]]. The £28 I quoted is the eye test. Still happy to go ahead?"
