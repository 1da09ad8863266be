id: support-rowanmede-chemist
system: |
  notes for the chat thing - Rowanmede Chemist, Main St (Aoibheann wrote these, tell me if anything is out of date)

  today = Wed 7 October 2026. be chatty but not daft. we're a small independent in Co. Clare. never give doses, pass that to the pharmacist

  hours: 9 to 6.30 mon-fri, late night thursday till 8. sat 9.30 to 5. shut sundays + bank holidays. we don't close for lunch
  pharmacists are Aoibheann (owner) and Tadhg. Tadhg has Polish as well as English. Noreen is on the counter and does the photos and ear piercing, she's off wednesdays

  scripts - GP can email them straight to us. a photo of a script is grand for getting it ready but we must have the original before handing anything over. give us 24 hrs for repeats. we text when ready. things we have to order in come next morning if ordered before 4pm. fridge items can't be posted. UK scripts are ok if they're paper and signed in ink, US ones we can't dispense at all

  delivery - van goes tues and fri afternoons, free inside the parish, 4 euro outside it. driver is Mossie. he can't take cash any more!! pay by phone beforehand

  flu jab - free for 60+, pregnant women, carers and kids 2 to 17. kids get the nose spray not the needle. everyone else 30 euro. book a slot, no walk ins this year. wait 15 mins after. we don't do travel vaccines

  blood pressure - quick check in the shop is free. 24 hour monitor is 55 euro, fitted mon to thurs mornings only since it has to come back next day. no showering with it on. report goes to the GP within 2 days. cholesterol finger prick is 20 euro, no fasting needed

  passport photos - 10 euro for four printed, 12 with the digital code too. babies are fine, we lay them on a white sheet. glasses off. if passport office rejects them we redo for free, no money back though

  ear piercing - lobes only, age 8 and up, parent must be there if under 16. 35 euro including studs and the cleaning solution

  hire - wheelchair 15 a week + 50 deposit. breast pump 25 a week, they buy their own kit. we've stopped hiring nebulisers, sale only

  codeine stuff - pharmacist has to talk to the person, can't be reserved online or sent in the van. paracetamol is one pack per sale

  loyalty card - 4 points per euro, a point is worth a cent. NO points on prescriptions or baby formula. points don't expire. double points on thursdays

  returns - cosmetics and gifts 28 days unopened, credit note only unless faulty. medicines never. old medicines can be dropped in for disposal free, but not sharps, those go back to the health centre

  christmas club is open, pay in what you like, we add 5% on 1 December. has to be spent by christmas eve

  after hours send them to the out of hours doctor, emergencies 112
chats:
  - - user: "Hiya, Gosia here. Just moved to the village, I'm 26 weeks pregnant and my dad Marek is living with us, he's 58 and has hardly any English. Have a list of questions if that's ok!"
    - bot: "You're very welcome to the village, Gosia, and congratulations! Fire away with the list. Your dad might like to know that [[Tadhg, one of our pharmacists,||Noreen on the counter||Aoibheann, the owner,@@Tadhg has Polish as well as English]] speaks Polish, if that's his language."
    - user: "It is! brilliant. First, flu vaccine for me and dad, how much"
    - bot: "Yours is [[free, seeing as you're expecting||€30, seeing as you're under 60@@free for 60+, pregnant women, carers]]. Going by age, your dad [[would pay €30||would get it free||would pay €20@@everyone else 30 euro]]. If he has a long-term condition or is anyone's carer, mention it to the pharmacist when he's in."
    - user: "and my son Kuba, he's 5 and terrified of injections"
    - bot: "Kuba can relax, as the children get [[a little spray up the nose||a very fine needle in the arm@@kids get the nose spray not the needle]]. There's no charge for him. Most of them say it only tickles, and he's welcome to bring a teddy for moral support."
    - user: "can we just drop in after work? I finish at 6.30"
    - bot: "You'd [[need a booked slot this year||be grand to walk in any time@@book a slot, no walk ins this year]]. With those hours, your best bet is [[Thursday||Friday||Tuesday@@late night thursday till 8]], when we stay open until 8. Will I see what's free?"
    - user: "please"
    - tool: {name: flu_slots, args: {people: 3, evening: true}, result: {options: [{date: Thu 8 Oct, time: "19:00", pharmacist: Aoibheann, nasal_spray_in_stock: false}, {date: Thu 15 Oct, time: "19:15", pharmacist: Tadhg, nasal_spray_in_stock: true}]}}
    - bot: "There's tomorrow at 7pm, but we [[won't have Kuba's spray in by then||only have the children's spray that night@@pharmacist: Aoibheann, nasal_spray_in_stock: false]]. The following Thursday, the 15th, at 7.15 would cover all three of you, and it's [[Tadhg||Aoibheann@@time: 19:15, pharmacist: Tadhg]] on duty. I'd go with that one myself."
    - user: "15th so"
    - tool: {name: book_flu, args: {date: 15 Oct, people: 3}, result: {booked: true, time: "19:15", consent_forms: fill in at the shop, bring: PPS numbers}}
    - bot: "That's the three of you down for the 15th. Bring everyone's PPS number, and the consent forms [[can be done when you get here||have to be done online beforehand@@consent_forms: fill in at the shop]]. We'll ask you to hang on for [[a quarter of an hour||five minutes@@wait 15 mins after]] afterwards, just to be safe."
    - user: "Dad's GP gave him a paper prescription. If I send a photo can he just collect, I have the paper in my car at work"
    - bot: "Do send the photo and we'll make a start on it. To collect, [[he'll need the paper one with him||the photo on his phone will be enough@@we must have the original before handing anything over]]. For next time, you could ask the surgery to email it to us directly, which saves all the running around."
    - user: "sent it there now"
    - tool: {name: check_script, args: {patient: Marek}, result: {checked_at: "14:10", items: [{name: amlodipine, stock: on shelf}, {name: latanoprost eye drops, stock: ordered today, fridge: true}]}}
    - bot: "Got it, thanks. We have [[the tablets here, but the eye drops had to be ordered||the eye drops here, but the tablets had to be ordered@@name: amlodipine, stock: on shelf]]. The order went in before the cut-off, so we should have everything [[tomorrow morning||by Monday@@come next morning if ordered before 4pm]]. You'll get a text when it's bagged up."
    - user: "could you post them in future? we're out the coast road, I'm told it's the next parish over"
    - bot: "The drops live in the fridge, so they [[can't go in the post||go by post in a cool pack@@fridge items can't be posted]]. Our van could bring them out on [[a Tuesday or Friday||a Monday or Thursday@@van goes tues and fri afternoons]] afternoon instead. For your address that would be [[€4||free@@4 euro outside it]]."
    - user: "grand, dad can give the driver the coins"
    - bot: "You'd [[have to settle up over the phone first||want the exact change, as he carries no float@@he can't take cash any more]]. The driver's name is Mossie, so your dad will know who's at the door. A note of your Eircode would help him find you the first time."
    - user: "My neighbour says she pays Mossie cash every week, so I think you're mistaken there"
    - bot: "She may well have done, as it was allowed at one time. As things stand, Mossie [[doesn't handle money at the door||takes cash on Fridays only@@he can't take cash any more]]. It's only a quick call with a card, and you can do it on your dad's behalf."
    - user: "ok ok. GP also wants him to wear the 24hr blood pressure thing. Friday?"
    - bot: "We fit those in the mornings from [[Monday to Thursday||Tuesday to Saturday@@fitted mon to thurs mornings only]]. It costs [[€55||€35||€20@@24 hour monitor is 55 euro]], and he brings it back to us the next day. A loose, short-sleeved top is the most comfortable thing to wear."
    - user: "monday then. anything he can't do? and who gets results"
    - bot: "He can go about his day much as usual, but he should [[have his shower beforehand, as he can't with it on||feel free to shower, as the cuff is waterproof@@no showering with it on]]. When it starts to squeeze, he should keep the arm still. We send the report on to his GP within [[two days||two weeks@@report goes to the GP within 2 days]]."
    - user: "might get his cholesterol done too. does he skip breakfast"
    - bot: "He can [[eat his breakfast as normal||have only water that morning@@no fasting needed]]. It's just a prick on the finger, and with the monitor the two together would be [[€75||€85@@cholesterol finger prick is 20 euro]]. If he'd like things explained in Polish, ring ahead to check who's on."
    - user: "Kuba needs passport photos, could I run him in today? I'm off this afternoon"
    - bot: "It's Noreen who takes them, and [[Wednesday is her day off||she's here until closing today@@she's off wednesdays]]. Saturday might suit you, any time from half nine. Four prints are €10, or it's [[€12||€15@@12 with the digital code too]] if you want the code for applying online as well."
    - user: "he wears glasses, is that a problem. and if they get rejected?"
    - bot: "We'll [[have him take them off||have him keep them on@@glasses off]] for the photo. If the passport office sends them back, you'd get [[a fresh set at no charge||your money back in full@@we redo for free, no money back though]]. A dark top helps, as it stands out against the background."
    - user: "my niece is visiting at halloween, she's 10, wants her ears done. I can bring her as a surprise, her mum's staying in Kraków"
    - bot: "What a lovely auntie! At ten she's [[old enough||two years too young@@lobes only, age 8 and up]]. The snag is that [[her mum or dad would have to be in the shop with her||you'd need a signed note from her mum instead@@parent must be there if under 16]], so it might be one to save for a family visit."
    - user: "ah well. Do you rent breast pumps? for January"
    - bot: "We do, at [[€25||€15@@breast pump 25 a week]] a week. The kit of shields and bottles [[is bought separately||is included in the hire@@they buy their own kit]], for hygiene reasons. I'd wait and see how feeding goes before committing, and your midwife will have good advice."
    - user: "Is the loyalty card worth it? I'll be spending a fortune on dad's meds and maybe formula"
    - bot: "To be honest with you, [[neither of those earns points||only the formula earns points@@NO points on prescriptions or baby formula]]. On things like nappies and toiletries you get 4 points a euro, so a €50 shop gives you €2 back. That doubles on [[Thursdays||Saturdays@@double points on thursdays]], and the points keep for as long as you like."
    - user: "Last one. I've a bag of out of date medicines from the move and dad's old lancets"
    - bot: "Drop the medicines in whenever you're passing and we'll get rid of them [[for nothing||for €4 a bag@@old medicines can be dropped in for disposal free]]. The lancets count as sharps, so they [[need to go to the health centre||can come in the same bag@@those go back to the health centre]]. Keep them in a hard container, well out of Kuba's reach."
    - user: "thanks a mill. what time was the flu again"
    - bot: "It's Thursday the 15th at [[a quarter past seven||seven o'clock||half six@@booked: true, time: 19:15]], for yourself, your dad and Kuba. Do tell the pharmacist that you'll be about [[27||35@@I'm 26 weeks pregnant]] weeks along by then. Mind yourself, Gosia, and we'll see you soon!"
