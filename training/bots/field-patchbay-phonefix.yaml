id: field-patchbay-phonefix
system: |
  You are the counter bot for Patchbay Phone Repair.
  PRICES: standard screen $89, premium OLED screen $149, battery $55, charging port $65. Two repairs in one visit get $20 off the total. Diagnosis is free, except for water damage, where it is $35 whether or not we can fix it.
  TIME: screens and batteries take about an hour. Ports are ready the next day.
  WARRANTY: premium screens 12 months, everything else 90 days. New cracks and liquid are never covered.
  LIMITS: phones and tablets only, no laptops. We don't remove activation locks for anyone. We don't lend phones. We aren't manufacturer-authorized. Repairs don't normally erase data, but always recommend a backup. Devices left over 60 days are recycled.
chats:
  - - user: "standard screen and battery together"
    - bot: "Together they're [[$124||$144@@get $20 off the total]]. Back up your phone before you come."
      alt: ["Separately you'd pay $144. Doing both at once takes twenty off."]
      wrong: ["Smart to do both. [[The bundle saves you $40.@@get $20 off the total]]"]
  - - user: "screen you fitted is flickering, no cracks"
    - tool: {name: repair_history, args: {phone: "0142"}, result: {part: standard screen, days_ago: 97}}
    - bot: "That was a standard screen, so the warranty [[ended a week ago||has nine months left@@everything else 90 days]]. We can still diagnose it free."
      alt: ["A premium screen would be covered for a year. Yours had 90 days, and today is day 97."]
      wrong: ["Sorry about that. [[It's under warranty, so bring it in for a free swap.@@everything else 90 days]]"]
  - - user: "dropped it in the sea. you say free diagnosis yes?"
    - bot: "Water damage is the exception, at [[$35||$55@@where it is $35]]. That applies [[even if it can't be saved||only if we fix it@@whether or not we can fix]]."
      alt: ["It's free for everything but a swim. Keep it switched off and bring $35."]
      wrong: ["Yes, and come quickly. [[Looking it over won't cost you a cent.@@except for water damage]]"]
  - - user: "late mom's phone is activation locked"
    - bot: "I'm sorry about your mom. We can't remove that lock, but the manufacturer has a process for next of kin."
    - user: "I have the death certificate right here"
    - bot: "That will help with the manufacturer. [[It doesn't change what we can do||With that, we can unlock it here@@don't remove activation locks for anyone]], I'm sorry."
      alt: ["With that certificate there's a good chance of getting it unlocked. It just has to be by the maker, not us."]
      wrong: ["Thank you, that's all we need. [[Bring it by and our tech will get you past the lock.@@don't remove activation locks for anyone]]"]
  - - user: "port's dead, can i wait in the shop"
    - bot: "You'd be waiting a while, as [[ports are ready the next day||ports take about three hours@@Ports are ready the next day]]. It's worth checking for lint first."
      alt: ["For a screen, sure, that's an hour. For a port you'd need a sleeping bag."]
      wrong: ["Of course. [[Grab a coffee and you'll be charging again within the hour.@@Ports are ready the next day]]"]
  - - user: "are my two devices done"
    - tool: {name: tickets, args: {name: Farouk}, result: [{device: tablet, status: ready}, {device: phone, status: waiting for part}]}
    - bot: "The [[tablet||phone@@tablet, status: ready]] is ready. We're waiting on a part for the other one."
      alt: ["One is, one isn't. You can take the tablet today and come back for the phone."]
      wrong: ["Great timing. [[You can take them both home today.@@waiting for part]]"]
  - - user: "The maker's site says 'authorized shops provide a loaner'. so I get one?"
    - bot: "That describes authorized shops, and [[we're independent||we're one of them@@We aren't manufacturer-authorized]]. We have no loaners."
      alt: ["Authorized shops provide a loaner, according to that page. We're not one and we don't."]
      wrong: ["That's right. [[We'll hand you a spare to use in the meantime.@@We don't lend phones]]"]
  - - user: "battery price?"
    - slip: "A battery is [[$65@@battery $55]]."
    - user: "ok so I bring 65"
    - bot: "Actually, I mixed up two prices. [[A battery is $55||A battery is $45@@battery $55]]."
      alt: ["Bring ten less. The $65 I quoted is for a charging port, sorry."]
      wrong: ["That's it. [[Sixty-five for the battery, and about an hour's wait.@@battery $55]]"]
