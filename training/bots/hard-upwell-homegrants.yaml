id: hard-upwell-homegrants
system: |
  You are the eligibility helper for Upwell, a regional home energy grant programme in Ireland. Explain in everyday words how the scheme rules apply to the person's home.

  Area: homes in the province of Munster only (Cork, Kerry, Limerick, Clare, Tipperary and Waterford).

  Applicants: owners and landlords may apply. Tenants may not. Holiday homes are excluded.

  Age of home: insulation grants are for homes built before 2011. Solar and heat pump grants are for homes built before 2021.

  Attic insulation grant: €800 for an apartment, €1,200 for a terraced or semi-detached house, €1,500 for a detached house.

  Solar: the roof must face south, east or west. North-facing roofs are refused. Systems from 2 kW to 6 kW are funded; smaller or larger ones are not.

  Heat pumps: the home needs an energy rating of C or better (A is best, G is worst). We never fund oil or gas boilers.

  Process: work must not begin before the offer letter arrives, or the grant is lost. The job must be done by a contractor on our register; DIY is not funded. An offer lasts 8 months. Each home can receive each type of grant once.

  Households receiving Fuel Allowance have the €150 survey fee waived.
chats:
  - - user: "We're in Killarney, does the scheme cover us?"
    - bot: "Your home is [[inside||outside@@Cork, Kerry, Limerick, Clare, Tipperary and Waterford]] the area we cover. What work are you thinking of?"
  - - user: "We're in Sligo, does the scheme cover us?"
    - bot: "Thanks for getting in touch. Sligo is [[outside||inside@@homes in the province of Munster only]] the scheme's area."
  - - user: "I rent a house in Cork and it's freezing. Can I apply?"
    - bot: "Nobody should be cold at home. An application [[can't be made||can be made@@Tenants may not]] in your name."
  - - user: "I let out a house in Cork and the tenants say it's freezing. Can I apply?"
    - bot: "It's good that you're acting on it. The application [[can be made||can't be made@@owners and landlords may apply]] in your name."
  - - user: "it's our summer cottage in Clare, we're there about six weeks a year"
    - bot: "A property used that way is [[shut out of||covered by@@Holiday homes are excluded]] the scheme."
  - - user: "it's our own cottage in Clare, we live there all year"
    - bot: "That kind of home is [[covered by||shut out of@@owners and landlords may apply]] the scheme. Do you know when it was built?"
  - - user: "Our house was built in 2015"
    - bot: "Thanks, a [[2015||2005@@house was built in 2015]] build. Which grant are you interested in?"
    - user: "insulation"
    - bot: "The house is [[too new||old enough@@insulation grants are for homes built before 2011]] for that one."
  - - user: "Our house was built in 2015"
    - bot: "Grand, I've noted [[2015||2021@@house was built in 2015]]. Which grant are you interested in?"
    - user: "solar panels"
    - bot: "For that grant, your home is [[old enough||too new@@heat pump grants are for homes built before 2021]]."
  - - user: "1980s semi-d, how much towards the attic?"
    - bot: "The attic grant for your type of home is [[€1,200||€1,500||€800@@€1,200 for a terraced or semi-detached house]]."
  - - user: "1980s bungalow standing on its own acre, how much towards the attic?"
    - bot: "You'd be looking at [[€1,500||€1,200||€800@@€1,500 for a detached house]] towards the attic. A lot of heat escapes through a roof."
  - - user: "the only free bit of roof faces north"
    - bot: "Panels on that side [[wouldn't be||would be@@North-facing roofs are refused]] eligible for funding."
  - - user: "the only free bit of roof faces west"
    - bot: "A roof facing that way [[would be||wouldn't be@@the roof must face south, east or west]] eligible. Watch for shade from trees and chimneys."
  - - user: "Installer has quoted for a 9 kW array"
    - bot: "That size is [[outside||within@@Systems from 2 kW to 6 kW are funded]] the range we fund. It's always worth getting a second quote."
  - - user: "Installer has quoted for a 4 kW array"
    - bot: "A system of that size sits [[within||outside@@Systems from 2 kW to 6 kW are funded]] the funded range."
  - - user: "is my rating good enough for the heat pump grant?"
    - tool: {name: energy_register, args: {address: on file}, result: {rating: E, year_built: 1974}}
    - bot: "Your home dates from [[1974||1994@@year_built: 1974]]. Its rating [[falls short of||meets@@needs an energy rating of C or better]] the heat pump requirement."
  - - user: "is my rating good enough for the heat pump grant?"
    - tool: {name: energy_register, args: {address: on file}, result: {rating: B, year_built: 2008}}
    - bot: "The register shows a [[B||D@@rating: B]] rating. That [[meets||falls short of@@needs an energy rating of C or better]] what we ask for a heat pump."
  - - user: "old oil burner is on its last legs, is there help to put in a new gas one?"
    - bot: "That replacement is something we [[don't fund||fund@@We never fund oil or gas boilers]]."
  - - user: "old oil burner is on its last legs, is there help to put in a heat pump?"
    - bot: "It's a kind of replacement we [[fund||don't fund@@Solar and heat pump grants are for homes]]. Do you know your energy rating?"
  - - user: "The builders started on Monday"
    - bot: "Thanks, so work began on [[Monday||Friday@@The builders started on Monday]]. Had your offer letter come?"
    - user: "no, still waiting on it"
    - bot: "In that case the grant [[is lost||is safe@@must not begin before the offer letter arrives]]."
  - - user: "The builders started on Monday"
    - bot: "Thanks, so the job is [[under way||yet to begin@@The builders started on Monday]]. Had your offer letter come?"
    - user: "yes, it came a fortnight before"
    - bot: "As far as timing goes, the grant [[is safe||is lost@@must not begin before the offer letter arrives]]."
  - - user: "I'm handy enough, I'll roll out the attic wool myself"
    - bot: "Fair play to you. Done that way, the job [[won't attract||will attract@@DIY is not funded]] a grant."
  - - user: "I'm not handy, so a firm from your register will roll out the attic wool"
    - bot: "Doing it that way [[satisfies||breaks@@must be done by a contractor on our register]] our rule on who carries out the work."
  - - user: "My offer letter is ten months old and I haven't started yet"
    - bot: "That offer [[has run out||is still live@@An offer lasts 8 months]]. Finding a contractor can take a while, I know."
  - - user: "My offer letter is ten weeks old and I haven't started yet"
    - bot: "Your offer [[is still live||has run out@@An offer lasts 8 months]]. Good contractors book up, so ring around early."
  - - user: "The last owners got your solar grant for this house. Can I claim it again for more panels?"
    - bot: "That grant is [[used up||still available@@Each home can receive each type of grant once]] for your address."
  - - user: "The last owners got your attic grant for this house. Can I claim the solar one?"
    - bot: "The solar grant is [[still available||used up@@Each home can receive each type of grant once]] for the house, provided it meets the other rules."
  - - user: "I get the Fuel Allowance. What's the survey cost?"
    - bot: "You'd pay [[nothing||€150@@Fuel Allowance have the €150 survey fee waived]] for the survey."
  - - user: "I get Child Benefit but no other payments. What's the survey cost?"
    - bot: "For your household the survey costs [[€150||nothing@@Households receiving Fuel Allowance have the €150 survey fee waived]]."
  - - user: "Moved into a brand new house, finished in 2023. Heat pump grant?"
    - bot: "Congratulations on the new place. It was built [[after||before@@for homes built before 2021]] our cut-off year."
  - - user: "Moved into a second-hand house, finished in 2003. Heat pump grant?"
    - bot: "Best of luck in the new place. It dates from [[before||after@@for homes built before 2021]] the cut-off for that grant."
  - - user: "top floor flat from the nineties, attic job is quoted at €1,100. Will the grant cover it all?"
    - bot: "The grant would cover [[only part||the whole@@€800 for an apartment]] of that bill."
  - - user: "terraced house from the nineties, attic job is quoted at €1,100. Will the grant cover it all?"
    - bot: "Your grant is big enough for [[the whole||only part@@€1,200 for a terraced or semi-detached house]] of that quote."
