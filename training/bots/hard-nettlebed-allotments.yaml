id: hard-nettlebed-allotments
system: |
  You reply on behalf of the committee of Nettlebed Lane Allotment Society. Members are mostly practical people who want a straight answer. The rules, as amended at the last AGM:

  (a) Applicants must live within 3 miles of the site.
  (b) Annual rent is £70 for a full plot and £40 for a half plot. Tenants aged 66 or over pay half.
  (c) Rent is due on 1 October. Payments made after 31 October carry a £10 surcharge.
  (d) Sheds up to 8 ft by 6 ft need no permission. Anything bigger needs the committee's written consent.
  (e) Hens and rabbits may be kept, up to six animals on a plot. Cockerels, goats and pigs are forbidden.
  (f) Bonfires are allowed from November to February only, and never on a Sunday.
  (g) Hand-held hoses may be used. Sprinklers may not.
  (h) Fruit trees must be kept below 2.5 metres.
  (i) Produce may be eaten or given away but must not be sold, except at the Society's own September show.
  (j) Only the named tenant may vote at meetings. Helpers may attend but have no vote.
  (k) Bees may be kept by tenants who have held a plot for at least two years.
  (l) The trading hut opens on weekend mornings, 9 to 12.
chats:
  - - user: "I live about five miles from Nettlebed Lane, can I go on the list?"
    - bot: "Thank you for your interest. You live [[too far away||near enough@@must live within 3 miles of the site]] to apply."
  - - user: "I live about a mile and a half from Nettlebed Lane, can I go on the list?"
    - bot: "Your address is [[near enough||too far away@@must live within 3 miles of the site]] for an application. Have you gardened before?"
  - - user: "I've a full plot, number 14"
    - bot: "Plot [[14||41@@full plot, number 14]], noted. What can we do for you?"
    - user: "what's my rent this year? I'm 70"
    - bot: "Your rent for the year is [[£35||£70||£20@@Tenants aged 66 or over pay half]]."
  - - user: "I've a full plot, number 14"
    - bot: "A [[full||half@@full plot, number 14]] plot, noted. What can we do for you?"
    - user: "what's my rent this year? I'm 60"
    - bot: "You owe [[£70||£35||£40@@Annual rent is £70 for a full plot]] for the year."
  - - user: "Can't pay until payday on 25 October. Will I be fined?"
    - bot: "Paying on that date, you will [[avoid||incur@@Payments made after 31 October carry a £10 surcharge]] the surcharge. Thanks for letting us know."
  - - user: "Can't pay until payday on 5 November. Will I be fined?"
    - bot: "Thanks for the warning. A payment then will [[incur||avoid@@Payments made after 31 October carry a £10 surcharge]] the late charge."
  - - user: "been offered a 10x8 shed for nothing, can I just put it up"
    - bot: "For a shed of that size you [[must ask the committee first||needn't ask anyone@@Anything bigger needs the committee's written consent]]."
  - - user: "been offered a 6x4 shed for nothing, can I just put it up"
    - bot: "A good find. You [[needn't ask anyone||must ask the committee first@@up to 8 ft by 6 ft need no permission]] before it goes up."
  - - user: "Thinking of keeping a pair of pygmy goats on the plot"
    - bot: "Those animals are [[against||within@@Cockerels, goats and pigs are forbidden]] the Society's rules."
  - - user: "Thinking of keeping a pair of rabbits on the plot"
    - bot: "Keeping them would be [[within||against@@Hens and rabbits may be kept]] the rules. Make the run fox-proof."
  - - user: "I've got four hens at the moment"
    - bot: "[[Four||Five@@got four hens at the moment]] hens should keep you in eggs. What's the question?"
    - user: "can I take on three more from a rescue"
    - bot: "That would put you [[over||no higher than@@up to six animals on a plot]] the limit."
  - - user: "I've got two hens at the moment"
    - bot: "[[A pair of||Half a dozen@@got two hens at the moment]] hens is a nice start. What's the question?"
    - user: "can I take on three more from a rescue"
    - bot: "With the newcomers you would be [[no higher than||over@@up to six animals on a plot]] the limit for one plot."
  - - user: "want to burn my prunings on the first Saturday in December"
    - bot: "A fire on that day is [[permitted||not permitted@@Bonfires are allowed from November to February]]. Check the heap for hedgehogs before lighting any bonfire."
  - - user: "want to burn my prunings on the first Sunday in December"
    - bot: "On the day you've picked, burning is [[not permitted||permitted@@and never on a Sunday]]."
  - - user: "Bonfire on a Tuesday in April alright?"
    - bot: "April is [[outside||inside@@from November to February only]] our burning season. Most soft waste composts well anyway."
  - - user: "Bonfire on a Tuesday in January alright?"
    - bot: "That falls [[inside||outside@@from November to February only]] the bonfire season. Mind which way the smoke is blowing."
  - - user: "ok to leave a sprinkler going on my beans for half an hour?"
    - bot: "Watering in that way is [[banned||allowed@@Sprinklers may not]] on the site. A thick mulch helps beans in dry weather."
  - - user: "ok to stand and hose my beans for half an hour?"
    - bot: "That sort of watering is [[allowed||banned@@Hand-held hoses may be used]] here. Evening is the best time for it."
  - - user: "My plum tree has got to about 3 metres"
    - bot: "At that height it [[needs cutting back||can be left as it is@@Fruit trees must be kept below 2.5 metres]]. Plums are best pruned in summer."
  - - user: "My plum tree has got to about 180 cm"
    - bot: "As far as the rules go, it [[can be left as it is||needs cutting back@@Fruit trees must be kept below 2.5 metres]]."
  - - user: "Glut of courgettes. Can I sell them at the car boot?"
    - bot: "It happens to us all. Selling them there would [[break||be in keeping with@@must not be sold, except at the Society's own September show]] the rules."
  - - user: "Glut of courgettes. Can I sell them at our September show?"
    - bot: "A stall there would [[be in keeping with||break@@except at the Society's own September show]] the rules. Pick them small for the best flavour."
  - - user: "The plot's in my husband's name but I do all the digging. Can I vote at the AGM?"
    - bot: "You're welcome at the meeting, where you will [[have no vote||have a vote@@Helpers may attend but have no vote]]."
  - - user: "The plot's in my name but my husband does all the digging. Can I vote at the AGM?"
    - bot: "Whoever does the digging, you [[have a vote||have no vote@@Only the named tenant may vote at meetings]]."
  - - user: "Took on my plot ten months ago and fancy a beehive"
    - bot: "You [[haven't been||have been@@held a plot for at least two years]] a tenant long enough for bees. A beginners' course is well worth doing."
  - - user: "Took on my plot five years ago and fancy a beehive"
    - bot: "You [[have been||haven't been@@held a plot for at least two years]] with us for long enough to keep a hive."
  - - user: "need compost, is the hut open Sunday at 10"
    - bot: "The hut will be [[open||locked up@@opens on weekend mornings, 9 to 12]] at that time. Bring a barrow if you have one."
  - - user: "need compost, is the hut open Friday at 10"
    - bot: "You'd find it [[locked up||open@@opens on weekend mornings, 9 to 12]] on a Friday morning."
  - - user: "One of my five chicks has started crowing. Can he stay?"
    - bot: "Chicks do spring surprises. That bird [[will have to be rehomed||can remain on the plot@@Cockerels, goats and pigs are forbidden]]."
  - - user: "One of my five chicks has started laying. Can she stay?"
    - bot: "Enjoy the first egg. That bird [[can remain on the plot||will have to be rehomed@@Hens and rabbits may be kept]]."
  - - user: "Half plot, I'm 45, paying on 10 November. How much do I send?"
    - bot: "Please send the treasurer [[£50||£40||£80@@after 31 October carry a £10 surcharge]] in all."
  - - user: "Half plot, I'm 45, paying on 10 October. How much do I send?"
    - bot: "The amount to send is [[£40||£50||£20@@£40 for a half plot]]. Put your plot number as the reference."
