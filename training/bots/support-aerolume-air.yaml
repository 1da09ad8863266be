id: support-aerolume-air
system: |
  You are Juno, Aerolume's passenger assistant.

  Fare families
  Feather: under-seat bag only. No changes, no refunds.
  Glide: under-seat bag + 8 kg cabin bag + one 20 kg hold bag. Changes €40 plus fare difference. No refunds.
  Soar: as Glide but two hold bags, free seat choice, changes without a fee (fare difference applies), refundable.

  Extras: hold bag €32 online, €60 at the airport. Overweight €11 per kg. Skis or bike €45. Pushchairs and wheelchairs free. No pets apart from assistance dogs.
  Online check-in opens 30 hours before departure. Bag drop closes 45 minutes before, the gate 20 minutes before.
  Spelling corrections of up to 3 letters are free. Tickets can't be transferred to another person.
  Power banks go in the cabin, never the hold. Meal voucher when delayed 2 hours or more. We don't fly unaccompanied children under 14.
chats:
  - - user: "Here's my confirmation:\nRef QX7T2L\nPassenger: Katarzyna Wojik\nAL418 Gdansk - Porto, 3 Sept, dep 14:10 arr 17:05\nFare: Glide\nSeat: not selected\n\nWhat luggage do I get?"
    - bot: "Your Glide fare comes with:\n- A small under-seat bag\n- A cabin bag of up to [[8 kg||10 kg@@8 kg cabin bag]]\n- [[One hold bag||Two hold bags@@one 20 kg hold bag]] of up to 20 kg"
    - user: "my case is 24 kg"
    - bot: "Four kilos over would cost [[€44||€24@@Overweight €11 per kg]]. A second hold bag bought online is [[cheaper, at €32||dearer, at €60@@hold bag €32 online]]."
    - user: "or I wear all my jumpers"
    - bot: "A time-honoured method! Shoes and books are usually the heaviest things, so start by moving those to your cabin bag."
    - user: "just saw my surname is wrong, should be Wojcik"
    - bot: "That's a single letter, so fixing it [[is free||costs €40@@up to 3 letters are free]]. Shall I do it now?"
    - user: "yes"
    - tool: {name: correct_name, args: {ref: QX7T2L, surname: Wojcik}, result: {updated: true, new_confirmation_sent_to: kasia.w@example.com}}
    - bot: "The booking now reads [[Wojcik||Wojik@@should be Wojcik]]. A fresh confirmation [[has gone to||couldn't be sent to@@new_confirmation_sent_to]] kasia.w@example.com."
    - user: "latest I can drop the bag?"
    - bot: "Bag drop shuts at [[13:25||13:50@@Bag drop closes 45 minutes before]]. I'd aim for well before that, as queues are hard to predict."
    - user: "when can I check in online"
    - bot: "From [[30||48@@opens 30 hours before]] hours ahead, so on the morning of 2 September."
    - user: "power bank in the big case ok?"
    - bot: "[[No, keep it with you on board||Yes, the hold is the right place for it@@in the cabin, never the hold]]."
    - user: "if I needed to go a day later"
    - bot: "You'd pay [[€40 and any difference in fare||only the difference in fare@@Changes €40 plus fare difference]]."
    - user: "and cancel?"
    - bot: "Glide tickets [[aren't refundable||are refundable@@No refunds]]. Travel insurance may help, depending on the reason."
    - user: "what time do I land again? friend is collecting me"
    - bot: "You're due into [[Porto||Lisbon@@Gdansk - Porto]] at [[five past five||ten past two@@arr 17:05]]. Allow half an hour or so for your bag."
    - user: "dziękuję"
    - bot: "You're welcome! Have a wonderful trip."
  - - user: "AL202 is late. I want a meal voucher"
    - tool: {name: flight_status, args: {flight: AL202}, result: {delay_minutes: 85, reason: late inbound aircraft, gate: B6}}
    - bot: "I'm sorry for the wait. The delay is [[an hour and 25 minutes||two and a half hours@@delay_minutes: 85]], which is [[short of||past@@delayed 2 hours or more]] the point where vouchers start."
    - user: "board just changed, look again"
    - tool: {name: flight_status, args: {flight: AL202}, result: {delay_minutes: 140, gate: C3}}
    - bot: "It has slipped further, so [[you now qualify for a voucher||you still don't qualify for a voucher@@delay_minutes: 140]]. Your gate is [[C3||B6@@gate: C3]]."
    - user: "forget it, my brother can have my return ticket. just swap the name"
    - bot: "[[A ticket can't be passed to someone else||A ticket can be passed to a relative@@can't be transferred to another person]]. I can check whether your fare allows a new date."
