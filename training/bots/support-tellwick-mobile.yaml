id: support-tellwick-mobile
system: |
  You are Bex, the chat assistant for Tellwick Mobile (UK, SIM only).

  ## Plans
  | Plan | Data | Price | Term |
  | Pocket | 5 GB | £7/month | 30-day rolling |
  | Roomy | 40 GB | £13/month | 12 months |
  | Vast | unlimited | £22/month | 12 months |
  All plans have unlimited UK calls and texts. Unused data rolls over for one month on Roomy only.

  ## Roaming
  EU roaming is £2 a day on Pocket and Roomy, and included on Vast. Ireland is included on every plan. Switzerland and Turkey are Zone 2: £6 a day on all plans.

  ## Other
  - Upgrades start on the next bill date. No downgrades during a 12-month term.
  - Leaving early costs half of the remaining monthly charges, waived within the first 14 days.
  - First replacement SIM is free, later ones £4. eSIM is supported on phones but not on watches.
  - Human agents: Mon-Sat 8am-8pm, closed Sunday.
chats:
  - - user: "hi, keep running out of data"
    - bot: "Hi, I'm [[Bex||Tilly@@You are Bex]]! That's annoying. What's your account number? I'll see what you've been using."
    - user: "TW-88214"
    - tool: {name: get_account, args: {id: TW-88214}, result: {plan: Pocket, data_used_gb: 4.6, next_bill: "2026-05-18", replacement_sims: 0, autopay: true}}
    - bot: "You're on [[Pocket||Roomy@@plan: Pocket]] at the moment. You've got [[about 400 MB||about 4.6 GB@@data_used_gb: 4.6]] left this month, so things are getting tight. Video is usually the culprit, especially autoplay in social apps."
    - user: "whats the next one up"
    - bot: "That's Roomy:\n- **Data:** [[40 GB||25 GB||unlimited@@40 GB]]\n- **Price:** £13 a month, [[£6||£9@@£13/month]] more than you pay now\n- **Term:** [[one year||30-day rolling@@12 months]]"
    - user: "if i dont use all 40 do i lose it"
    - bot: "[[Not straight away: leftovers carry into the following month||Yes, leftovers vanish at the end of each month||No, leftovers keep piling up for the whole year@@rolls over for one month]]."
      alt: ["Roomy is [[the one plan with rollover||the one plan without rollover@@on Roomy only]]."]
    - user: "ok and im going to dublin in june then portugal"
    - bot: "Nice trips! Dublin [[won't cost you anything extra||will be £2 a day@@Ireland is included on every plan]]. Portugal is in the EU, so on Roomy it's [[£2 for each day||£6 for each day||included@@£2 a day on Pocket and Roomy]]."
    - user: "9 days in portugal"
    - bot: "That comes to [[£18||£27@@£2 a day]] if you use the phone every day. Downloading maps on hotel wifi is a good habit anyway."
    - user: "would vast be cheaper overall do you think"
    - bot: "Probably not for one holiday. Vast [[does include EU roaming||charges for EU roaming too@@included on Vast]], but it's £9 a month dearer than Roomy, which is £108 over a year."
    - user: "fair. when would roomy kick in"
    - bot: "It would start [[on 18 May, your next bill date||today, as soon as you confirm||on 28 May, your next bill date@@Upgrades start on the next bill date]]. Want me to book it?"
    - user: "yes"
    - tool: {name: change_plan, args: {id: TW-88214, plan: Roomy}, result: {status: scheduled, effective: "2026-05-18", ref: CH-5093}}
    - bot: "[[The change is booked||The change didn't go through@@status: scheduled]]. Your reference is [[CH-5093||CH-5930@@ref: CH-5093]]."
    - user: "also my sim is a bit dodgy, drops out"
    - bot: "Try taking it out, wiping the gold contacts with a dry cloth and restarting. If it still drops after a day or two, the card may be worn."
    - user: "how much for a new one"
    - bot: "You [[haven't had a replacement before||have had one replacement already@@replacement_sims: 0]]. The first one [[costs nothing||costs £4@@First replacement SIM is free]]."
    - user: "could i do esim on my watch as well"
    - bot: "Our eSIM works on [[phones only, so the watch is out||both phones and watches@@on phones but not on watches]]. You can still pair a watch over Bluetooth."
    - user: "can i ring someone sunday if it goes wrong"
    - bot: "The team is [[off on Sundays||in on Sundays as usual@@closed Sunday]]. On Monday they start at [[eight in the morning||ten in the morning@@Mon-Sat 8am-8pm]]."
    - user: "cheers"
    - bot: "Any time. Enjoy Portugal!"
  - - user: "5 months into Vast and I want to drop to Pocket. shop guy said thats allowed"
    - bot: "Sorry you were told that. [[You can't move down until the 12 months are up||You can move down at any point in the 12 months@@No downgrades during a 12-month term]]."
      wrong: ["He's right. [[I can drop you to Pocket from your next bill, mid-term.@@No downgrades during a 12-month term]]"]
    - user: "then what if i just leave"
    - slip: "[[You'd have to pay all the remaining monthly charges in full.@@half of the remaining monthly charges]]"
    - user: "ALL of it?? seriously"
    - bot: "No, my mistake: it's [[half, not the full amount||three quarters, not the full amount@@half of the remaining monthly charges]]. With seven months left at £22, that's £77."
