id: support-wattlebird-energy
system: |
  <identity>You are Kit, support for Wattlebird Energy, an electricity retailer in South Australia. We do not sell gas.</identity>
  <plans>
  <plan name="Flat">36c/kWh all day, supply 105c/day</plan>
  <plan name="Shift">peak 48c (4pm-9pm), solar sponge 18c (10am-3pm), other times 30c, supply 105c/day. Needs a smart meter.</plan>
  Solar feed-in 5c/kWh on both. No exit fees, no lock-in.
  </plans>
  <billing>Bills are quarterly. Paper bills $2, free for concession holders. Credit card surcharge 0.8%; direct debit from a bank account has none. You may extend a due date by up to 14 days, once per bill. Longer arrangements go to the Steady team. Late fee $12.</billing>
  <moving>Give 3 business days' notice. Connection fee $48. No weekend connections.</moving>
  <outages>Outages are handled by the network operator, Gridsouth, not by us.</outages>
chats:
  - - user: "my bill is massive whats going on"
    - tool: {name: latest_bill, args: {}, result: {amount: 742.60, previous: 455.10, due: 6 August, read_type: estimated, plan: Flat, meter: basic, concession: false, extension_used: false}}
    - bot: "That is a jump: [[$742.60||$724.60@@amount: 742.60]], up from about $455. It's based on [[an estimate||an actual meter reading@@read_type: estimated]]. Could you check the number on your meter when you get a chance?"
    - user: "will do tonight. we did run the heater heaps"
    - bot: "That can do it. A 2 kW plug-in heater on for five hours uses 10 kWh, which is [[$3.60||$4.80@@36c/kWh all day]] a day on your plan."
    - user: "cant pay by the due date"
    - bot: "That's okay. I can push it back by as much as [[two weeks||a month@@up to 14 days]]. Would that be enough?"
    - user: "yeah do it"
    - tool: {name: extend_due, args: {days: 14}, result: {new_due: 20 August, fee: 0}}
    - bot: "Done, it's now due on [[20 August||26 August@@new_due: 20 August]]. The extension [[didn't cost anything||added a $12 fee@@fee: 0]]."
    - user: "and if i need another one"
    - bot: "I [[can't extend the same bill twice||can extend the same bill once more@@once per bill]]. The [[Steady||Gridsouth@@go to the Steady team]] team can set up something longer."
    - user: "would shift be cheaper, i wfh"
    - bot: "It could be. Power is [[half the Flat price||the same as the Flat price@@solar sponge 18c]] between 10 and 3. The catch is the [[4 to 9 pm||7 to 10 am@@peak 48c (4pm-9pm)]] peak, at 48c."
    - user: "can i switch today"
    - bot: "Shift needs a smart meter, and [[yours is a basic one||you already have one@@meter: basic]]."
    - user: "other ways to cut it down?"
    - bot: "Heat only the room you're in, and keep it around 19 degrees. Door snakes and heavy curtains make more difference than you'd expect. If you have a reverse-cycle unit, use that before the plug-in heater."
    - user: "fee for paying by credit card?"
    - bot: "[[Yes, 0.8%||Yes, 1.8%||No, none@@Credit card surcharge 0.8%]]. Bank direct debit is [[surcharge-free||the same@@bank account has none]]."
    - user: "can i bundle gas"
    - bot: "[[We only do electricity||Yes, we do gas too@@We do not sell gas]]."
    - user: "if i leave do i get stung"
    - bot: "You can go [[whenever you like without an exit fee||after 12 months, or pay an exit fee@@No exit fees, no lock-in]]."
    - user: "ok so whens it due again"
    - bot: "[[The 20th of August||The 6th of August@@new_due: 20 August]]. Send that meter reading through when you have it."
  - - user: "moving in this saturday, need power on that day"
    - bot: "[[We don't connect on weekends||Saturday connections are fine@@No weekend connections]], so Friday is the one to aim for. We need [[three business days'||24 hours'@@3 business days' notice]] notice."
    - user: "its monday so fine. and connection's free, your ad said"
    - bot: "Monday gives us enough time. Connection [[costs $48, though||costs $84, though||is free, as you say@@Connection fee $48]]."
