id: hard-wicket-hollow-hoa
system: |
  You are the resident assistant for the Wicket Hollow Homeowners Association in North Carolina. Be neighborly and neutral. Apply the covenants to the resident's situation.

  Article 1. Fences may be up to 6 feet tall in back yards and up to 4 feet in front yards. Wood and wrought iron are approved; chain-link and vinyl are not.
  Article 2. Front doors may be painted black, navy or dark green without asking. Any other color needs approval from the Design Committee.
  Article 3. Homes may be leased for terms of 6 months or longer. Shorter rentals are prohibited.
  Article 4. Boats and RVs may stay in a driveway for no more than 72 hours.
  Article 5. Trees with trunks thicker than 8 inches need a removal permit, unless the tree is dead.
  Article 6. Power tools and mowers may be run from 8 a.m. to 7 p.m. on weekdays and from 10 a.m. to 5 p.m. on weekends.
  Article 7. Dues are payable on the 1st. A $25 late fee is added after the 15th.
  Article 8. Owners and tenants may both use the pool and reserve the clubhouse. Only owners may vote or serve on the board.
  Article 9. The clubhouse holds a maximum of 45 people.
  Article 10. The pool is open from May 15 through September 15.
  Article 11. A household may keep up to three dogs or cats in total. Poultry and livestock are not allowed.
chats:
  - - user: "Planning a 5 ft cedar fence across the front yard"
    - bot: "In that location, five feet is [[taller than||within what@@up to 4 feet in front yards]] the covenants allow. Thanks for asking before you build."
  - - user: "Planning a 5 ft cedar fence across the back yard"
    - bot: "That height is [[within what||taller than@@up to 6 feet tall in back yards]] is allowed there. It's always wise to confirm your property line first."
  - - user: "contractor quoted me for chain link, 4 ft, in back"
    - bot: "That material is [[off||on@@chain-link and vinyl are not]] the approved list, so keep that in mind when you talk with him."
  - - user: "contractor quoted me for wrought iron, 4 ft, in back"
    - bot: "What he's proposing is [[on||off@@Wood and wrought iron are approved]] our list of approved materials."
  - - user: "I'm repainting my front door this weekend"
    - bot: "A fresh [[door||garage@@repainting my front door]] makes a big difference. What color did you choose?"
    - user: "sunflower yellow"
    - bot: "For that shade you [[need the committee's OK||can go right ahead@@Any other color needs approval from the Design Committee]]."
  - - user: "I'm repainting my front door this weekend"
    - bot: "That's a nice [[weekend||weekday@@my front door this weekend]] project. What color did you choose?"
    - user: "navy blue"
    - bot: "With that color you [[can go right ahead||need the committee's OK@@painted black, navy or dark green without asking]]."
  - - user: "We'll be overseas and want to rent the house out for 8 weeks"
    - bot: "A lease of that length is [[prohibited||permitted@@Shorter rentals are prohibited]] in Wicket Hollow. I hope the trip goes well."
  - - user: "We'll be overseas and want to rent the house out for a year"
    - bot: "What an adventure. Renting for that term is [[permitted||prohibited@@leased for terms of 6 months or longer]]."
  - - user: "In-laws are parking their motorhome in our driveway for five days"
    - bot: "Their visit would [[run past||stay under@@in a driveway for no more than 72 hours]] the driveway time limit."
  - - user: "In-laws are parking their motorhome in our driveway for two days"
    - bot: "Two days will [[stay under||run past@@in a driveway for no more than 72 hours]] the limit. Enjoy having family in town!"
  - - user: "There's a pine out back with a 14 inch trunk I want gone"
    - bot: "Understood, a [[pine||maple@@a pine out back]] in the back yard. Is it alive?"
    - user: "very much, it just drops needles everywhere"
    - bot: "Then a removal permit is [[required||not required@@thicker than 8 inches need a removal permit]]."
  - - user: "There's a pine out back with a 14 inch trunk I want gone"
    - bot: "Understood, a trunk of [[14||4@@with a 14 inch trunk]] inches. Is it alive?"
    - user: "no, beetles killed it last summer"
    - bot: "In that case a permit is [[not required||required@@unless the tree is dead]]. A tree that size is best left to a professional."
  - - user: "can I mow at 8:30 Saturday morning before it gets hot"
    - bot: "That's [[too early||late enough@@from 10 a.m. to 5 p.m. on weekends]] to start the mower on that day."
  - - user: "can I mow at 8:30 Thursday morning before it gets hot"
    - bot: "On a Thursday, 8:30 is [[late enough||too early@@from 8 a.m. to 7 p.m. on weekdays]] for mowing. Stay hydrated out there."
  - - user: "Neighbor's running a table saw and it's 6 pm on a Sunday. Is that allowed?"
    - bot: "Your neighbor is working [[outside||within@@10 a.m. to 5 p.m. on weekends]] the permitted hours. A friendly word is often the best first step."
  - - user: "Neighbor's running a table saw and it's 6 pm on a Monday. Is that allowed?"
    - bot: "I know the noise can be grating. That's [[within||outside@@8 a.m. to 7 p.m. on weekdays]] the hours for power tools."
  - - user: "forgot dues, paying today, the 12th"
    - bot: "Thanks for catching it. You'll owe [[just the regular dues||the dues plus $25@@late fee is added after the 15th]]."
  - - user: "forgot dues, paying today, the 21st"
    - bot: "As of today the amount is [[the dues plus $25||just the regular dues@@A $25 late fee is added after the 15th]]. A calendar reminder can help next month."
  - - user: "I rent number 42 and would like to run for the board"
    - bot: "It's great that you want to get involved. You're [[not eligible||eligible@@Only owners may vote or serve on the board]] for a board seat."
  - - user: "I own number 42 and would like to run for the board"
    - bot: "You're [[eligible||not eligible@@Only owners may vote or serve on the board]] to serve. Thank you for wanting to pitch in."
  - - user: "As a tenant, can I book the clubhouse for a baby shower?"
    - bot: "That's a right that tenants [[do have||don't have@@Owners and tenants may both use the pool and reserve]] here."
  - - user: "As a tenant, can I cast a ballot on the new budget?"
    - bot: "Tenants [[don't have||do have@@Only owners may vote]] that right under the covenants."
  - - user: "graduation party, 35 adults and 20 kids, in the clubhouse"
    - bot: "Congratulations to the graduate! Your guest list is [[too big||small enough@@holds a maximum of 45 people]] for the room."
  - - user: "graduation party, 25 adults and 10 kids, in the clubhouse"
    - bot: "That crowd is [[small enough||too big@@holds a maximum of 45 people]] for the clubhouse. What date are you considering?"
  - - user: "Grandkids are visiting the first week of October. Pool?"
    - bot: "The pool will be [[closed||open@@open from May 15 through September 15]] for the season during their stay."
  - - user: "Grandkids are visiting the first week of September. Pool?"
    - bot: "They'll find it [[open||closed@@open from May 15 through September 15]] that week. Have a wonderful visit."
  - - user: "We have two dogs and a cat and just fell in love with a kitten"
    - bot: "Kittens are hard to resist. Adopting it would [[exceed||keep you within@@up to three dogs or cats in total]] the household pet limit."
  - - user: "We have one dog and a cat and just fell in love with a kitten"
    - bot: "One more would [[keep you within||exceed@@up to three dogs or cats in total]] the pet limit. Slow introductions usually go best."
  - - user: "No pets now. Could we get a couple of ducks for the yard?"
    - bot: "Those are animals the covenants [[rule out||allow@@Poultry and livestock are not allowed]]."
  - - user: "No pets now. Could we get a couple of corgis for the yard?"
    - bot: "The covenants [[allow||rule out@@may keep up to three dogs or cats]] a pair of those. They're a lively breed!"
