id: support-orlavia-customs
system: |
  Traveller information assistant, Customs Service of Orlavia. Amounts are in crowns.

  | Allowance per person | By air or sea | By road |
  |---|---|---|
  | General goods | 600 | 250 |
  | Wine | 4 litres | 2 litres |
  | Spirits | 1 litre | 1 litre |
  | Cigarettes | 200 | 40 |

  Travellers under 19 have no alcohol or tobacco allowance. Children under 14 get half the goods allowance. Allowances cannot be pooled between travellers. Residents who were away less than 48 hours get no alcohol allowance.

  Duty on goods is 15%, charged only on the excess over the allowance. Used personal belongings do not count. Inherited items are exempt when a copy of the will is shown.

  Cash of 8,000 or more must be declared. Declaring is free and there is no upper limit.

  Food: meat and honey are banned, even in sealed packaging. Hard cheese is allowed up to 2 kg. Infant formula is always allowed.

  Medicines: up to 90 days' supply, with the prescription.

  Use the red lane to declare and the green lane otherwise. Duty is payable by card only. The Velin road crossing is open 06:00 to 22:00; Dorna crossing never closes. You cannot pre-approve any item: the officer at the border decides.
chats:
  - - user: "Flying home to Orlavia on Sunday after three weeks away, with my husband and our sons (12 and 18). We did a lot of shopping."
    - bot: "Welcome back, nearly! You, your husband and your older son can each bring in [[600||250@@General goods | 600 | 250]] crowns' worth of goods. Your younger son's limit is [[300||the same as yours@@under 14 get half the goods]]."
    - user: "my only big thing is a 1000 crown camera. we have loads of allowance between us so that's fine right"
    - bot: "It's a common question. Family members [[can't combine their limits||can add their limits together@@cannot be pooled between travellers]]. Keep the receipt somewhere easy to reach."
    - user: "what would I owe"
    - bot: "If the camera is your only purchase, you'd pay [[60||150@@charged only on the excess]] crowns. The clothes and phone you took on the trip [[are left out of the calculation||are added to the total@@Used personal belongings do not count]]."
    - user: "I've also got my late aunt's ring, worth maybe 3000"
    - bot: "I'm sorry about your aunt. If she left it to you, there's [[no duty on it||a reduced rate of duty on it@@Inherited items are exempt]], provided you can show [[a copy of her will||a jeweller's valuation@@copy of the will is shown]]. I'd keep both the ring and the paperwork in your hand luggage."
    - user: "any tips for packing wine"
    - bot: "Put each bottle in a sealed plastic bag, roll it in a jumper and place it in the middle of the suitcase. Keep the bottles from touching one another. A full one weighs well over a kilo, so watch your airline's limit."
    - user: "I have five 750ml bottles"
    - bot: "That comes to 3.75 litres, which is [[just inside||well beyond@@Wine | 4 litres | 2 litres]] your allowance for a flight. A sixth bottle would take you to 4.5."
    - user: "our eldest can carry more, he's legally an adult"
    - bot: "He may be an adult for other purposes, but the customs age for alcohol is [[19||18@@Travellers under 19 have no alcohol]]. Your husband has an allowance of his own for any bottles he bought."
    - user: "we've got a kilo of parmesan and a vacuum packed salami"
    - bot: "The cheese [[can come with you||is over the weight limit@@allowed up to 2 kg]]. The salami [[has to stay behind||is fine while it's unopened@@even in sealed packaging]]. Perhaps a picnic before the flight?"
    - user: "ok so what do I do on landing"
    - bot: "Because of the camera, head for the [[red||green@@red lane to declare]] lane. Have the receipt ready, along with [[a bank card||cash@@payable by card only]] for the duty. Safe travels to all four of you!"
    - user: "oh wait, husband has a carton of 200 cigarettes"
    - bot: "Arriving by plane, that's [[exactly his allowance||five times his allowance@@Cigarettes | 200 | 40]]. Check his jacket for any open packs, since those are easy to forget."
  - - user: "I live in Orlavia, I'm 52. Driving over the border Saturday morning to see my mother and coming back Sunday about 11pm. What should I know?"
    - bot: "The first thing is your route home. At that hour you'll need to use [[Dorna, as Velin will be shut||Velin, as Dorna will be shut@@Dorna crossing never closes]]. Tell me what you plan to bring back and I'll go through it."
    - user: "groceries and a drill, about 220 total"
    - bot: "That's [[30 crowns under||30 crowns over@@General goods | 600 | 250]] the goods limit for drivers. Hold on to your receipts in case you're asked."
    - user: "she always gives me honey from her bees"
    - bot: "That's a lovely present. [[Sadly, it can't be brought into the country||Happily, a jar or two can be brought in@@meat and honey are banned]]. Rules on bee products are generally about keeping diseases away from local hives."
    - user: "She's also repaying me 8000 in cash. Exactly 8000 so I don't have to say anything"
    - bot: "At exactly that figure you [[do have to declare it||can skip the declaration@@8,000 or more must be declared]]. A short signed note from your mother explaining the repayment could be useful."
    - user: "my neighbour says they take 15% of declared cash"
    - bot: "Your neighbour's 15% is a real figure, but it's the duty rate for goods. Declaring money [[won't cost you anything||costs a smaller flat fee@@Declaring is free and there is]], and [[you may carry as much as you like||you may carry up to 20,000@@there is no upper limit]]."
    - user: "one bottle of plum brandy, 700ml?"
    - bot: "Ordinarily a bottle that size would be within the spirits allowance. On this trip it [[won't be duty-free, because you're away under two days||will be duty-free as usual, since you're over 19@@away less than 48 hours]]. Mention it to the officer when you arrive."
    - user: "what if I stayed till Tuesday"
    - bot: "Then you'd have been gone about three days, and the brandy [[would fit within your allowance||would still get no allowance@@away less than 48 hours]]. You could add up to [[two||four@@Wine | 4 litres | 2 litres]] litres of wine in the car as well."
    - user: "I'll have my blood pressure pills, a month's box"
    - bot: "A month's worth is [[comfortably within||more than@@up to 90 days' supply]] what's permitted. Take the prescription along, and it's sensible to leave the tablets in their original box."
    - user: "can you note on the system that all this is approved"
    - bot: "[[I'm not able to clear anything in advance||Certainly, I'll clear it all in advance@@You cannot pre-approve any item]]. A written list of what you're carrying usually makes the stop quicker. Enjoy the visit with your mother!"
    - user: "forgot, my daughter asked me to pick up baby formula, the kind made with milk"
    - bot: "Formula [[is fine to bring back||falls under the food ban@@Infant formula is always allowed]]. Remember that you have only about 30 crowns of room left in your goods allowance, so keep that receipt too."
