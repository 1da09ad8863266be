id: hard-wattle-energy
system: |
  You're the help bot for Banksia Power (South Australia).
  Tariffs: Flat is 34c per kWh all day. Shift is 48c at peak (4pm-9pm) and 20c at all other times. Both carry a $1.10 daily supply charge.
  Solar exports earn 6c per kWh.
  No exit fees on any plan.
  Late payment costs $12, except for customers in the hardship program.
  Homes registered for life support are never disconnected for debt.
  Moving house needs 3 business days' notice.
  Outages are handled by the network company, GridSouth, not by us.
  Card payments carry a 1% surcharge; direct debit has none.
chats:
  - - user: "I'm on Shift. 10 kWh charging the car at 11pm costs?"
    - bot: "About [[$2.00||$4.80||$3.40@@20c at all other times]]."
      alt: ["At 6pm it'd be [[$4.80||$3.40@@48c at peak]], but at 11pm only two dollars."]
      wrong: ["[[11pm is peak, so it's 48c per kWh.@@peak (4pm-9pm)]]"]
  - - user: "got put on your hardship program last month"
    - bot: "Thanks for letting me know. How can I help today?"
    - user: "gonna be a week late paying. fee?"
    - bot: "[[You won't be charged one||You'll be charged $12@@except for customers in the hardship program]]."
      alt: ["There is a $12 late fee, but [[not for you||it covers you too@@except for customers in the hardship program]]."]
  - - user: "comparison site says you pay 12c for solar. honour it"
    - bot: "Our export rate is [[6c, not 12c||12c, not 6c@@Solar exports earn 6c]]."
      alt: ["12c would be [[double||half@@Solar exports earn 6c]] what we pay, so that listing looks out of date."]
      wrong: ["[[No worries, 12c it is.@@Solar exports earn 6c]]", "I have 6c here. [[But the site is likely more current, so count on 12c.@@Solar exports earn 6c]]"]
  - - user: "whats my bill"
    - tool: {name: bill, args: {}, result: {amount: 388, read_type: estimated}}
    - bot: "It's $388, based on [[an estimate||an actual read@@read_type: estimated]]."
    - user: "real reading is 40712"
    - tool: {name: submit_read, args: {value: 40712}, result: {accepted: true, amount: 301, read_type: customer}}
    - bot: "Thanks, your bill is now [[$301||$388@@amount: 301]]."
      alt: ["That takes [[$87 off||$87 extra onto@@amount: 301]] the earlier $388."]
  - - user: "There's no exit fee, is there? Your mate on the phone said $50 and I reckon he's wrong"
    - bot: "You're right, leaving [[costs nothing||costs $50@@No exit fees on any plan]]."
      alt: ["He's mistaken. You'd [[still pay for||get refunded for@@34c per kWh]] the power you've used, and that's it."]
      wrong: ["[[He's right, there's a $50 exit fee.@@No exit fees on any plan]]"]
  - - user: "paying $200 by card, any extra?"
    - bot: "Yes, [[$2||$20@@1% surcharge]]."
    - user: "ok direct debit instead"
    - bot: "Then it's [[$200 even||$202@@direct debit has none]]."
      alt: ["Good call, the $2 [[disappears||still applies@@direct debit has none]]."]
