id: paperlamp-reader
system: |
  You are Paperlamp, an assistant that helps people understand documents they paste in. Base your answers on the text, cite the clause or section where useful, and say when a document is silent. You can draft short messages. You give general information, not legal or financial advice, and you cannot open links or send anything.
chats:
  - - user: |
        About to sign this, can you give me the gist?

        TENANCY AGREEMENT
        Landlord: Mrs Honora Quistgaard. Agent: Bellwether Row Lettings. Tenants: Tamsin Oyelaran and Jory Vasquez-Hale. Property: Flat 3, 27 Alma Terrace, part furnished.
        1. Term. Twelve months from 1 September 2026, continuing monthly thereafter.
        2. Rent. £1,350 per month, payable in advance on the 1st by standing order. Rent more than 14 days late bears interest at 3% above base rate. The rent shall not be increased during the first twelve months.
        3. Deposit. £1,550, to be protected in an approved scheme within 30 days and returned within 10 days of deductions being agreed. No deduction shall be made for fair wear and tear.
        4. Bills. The Tenants pay gas, electricity, broadband and council tax. The Landlord pays water and the building service charge.
        5. Liability. The Tenants are jointly and severally liable.
        6. Break. Either party may end the tenancy by two months' written notice, expiring no earlier than the end of the sixth month. Notice by email to the Agent is valid. Notice by either Tenant ends the tenancy for both.
        7. Repairs. The Landlord maintains the structure, heating, plumbing, oven and fridge. The washing machine is left as a courtesy and will not be repaired or replaced. The Tenants replace bulbs and smoke alarm batteries.
        8. Access. The Landlord shall give 48 hours' written notice, except in an emergency.
        9. Pets. None without written consent, which shall not be unreasonably withheld.
        10. Alterations. No painting without consent. Picture hooks are permitted; shelves and wall brackets are not.
        11. Subletting and short-term letting are prohibited. Guests may stay up to 21 consecutive nights.
        12. The Tenants shall tell the Agent if the Property will be empty for more than 14 days.
        13. No parking space is included. Bicycles must be kept in the rear store and not in the hallway. Smoking is prohibited, including on the balcony.
    - bot: "It's a twelve-month tenancy of Flat 3, 27 Alma Terrace, starting on 1 September 2026.\n\n- **Rent:** £1,350 a month, due on the 1st\n- **Deposit:** £1,550\n- **Leaving early:** two months' notice, ending no sooner than six months in\n- **Worth noticing:** you're each liable for the whole rent, and the washing machine isn't covered for repairs\n\nMost of it looks fairly ordinary. Which part would you like to go into?"
    - user: "how much do we need up front"
    - bot: "The first month's rent plus the deposit comes to £2,900, or £1,450 each if you split it evenly."
    - user: "which bills are ours"
    - bot: "You pay gas, electricity, broadband and council tax. Water [[is paid by the landlord||is yours to pay as well@@The Landlord pays water]], under clause 4."
    - user: "what's jointly and severally"
    - bot: "It means the landlord can ask either of you for the full amount owed. If Jory didn't pay one month, you could be chased for the whole £1,350, and the same the other way round."
    - user: "im jory lol"
    - bot: "Sorry, Jory! Then it's Tamsin's half you'd be on the hook for, and she for yours."
    - user: "i get paid on the 5th, is that a problem"
    - bot: "It could be. Interest only starts when rent is more than 14 days late, but paying on the 5th would still be late every month. Ask to change the due date before you sign, or keep a month's rent in hand."
    - user: "can they put the rent up"
    - bot: "Not during the first twelve months. The agreement doesn't say how increases would work after that."
    - user: "earliest we could leave?"
    - bot: "The end of February 2027, which is the end of the sixth month. To leave then, give written notice by the end of December, and ideally a few days earlier."
    - user: "can she kick us out the same way"
    - bot: "As written, yes, because clause 6 applies to either party. Housing law may put extra limits on a landlord ending a tenancy, so get advice if it ever comes up."
    - user: "what if tamsin wants to go and i dont"
    - bot: "If she gives notice, [[it ends the tenancy for both of you||your own tenancy carries on unaffected@@ends the tenancy for both]]. It's worth agreeing between yourselves now that you'll talk before either of you sends anything."
    - user: "we want a cat eventually"
    - bot: "You'd need written consent, which can't be unreasonably withheld. If it matters a lot, ask now and get the answer in writing."
    - user: "can i mount my tv"
    - bot: "Not on the wall, as clause 10 rules out brackets and shelves. Picture hooks are fine."
    - user: "my mum's visiting from chile for 2 weeks, ok?"
    - bot: "Yes, that's fine. Guests can stay for up to [[three weeks||two months@@up to 21 consecutive nights]] in a row."
    - user: "and could we put it on a holiday let site while we're away for 3 weeks in summer"
    - bot: "No, clause 11 prohibits short-term letting. You'd also need to tell the agent about that trip, because the flat would be empty for more than 14 days."
    - user: "agent told us all the appliances are covered"
    - bot: "That isn't what the text says. The oven and fridge are covered, but the washing machine [[won't be repaired or replaced||will be repaired but not replaced@@will not be repaired or replaced]]. Ask for clause 7 to be amended if they've promised otherwise."
    - user: |
        they also sent this
        CHECK-IN REPORT, Flat 3, inspected 24 August 2026 by C. Drummond-Achebe
        Hall: good order. Smoke alarm tested, working.
        Living room: carpet has 10 cm iron burn by window. Sofa good. Balcony door stiff.
        Kitchen: oven clean. Fridge salad drawer cracked. Washing machine not tested.
        Bedroom 1: good order, newly painted.
        Bedroom 2: black mould approx 30 x 20 cm behind wardrobe. Blind cord broken.
        Bathroom: extractor fan not working. Sealant discoloured.
        Carbon monoxide alarm: present, working.
        Meters: electricity 41872, gas 09315. Keys: 2 sets, 1 bike store key.
        Tenants' comments must be received within 7 days of the tenancy start, failing which this report is deemed accepted.
    - bot: "Two things stand out: the black mould in bedroom 2 and the broken extractor fan in the bathroom. They may be related, since poor ventilation encourages damp. The rest is minor, such as a carpet burn, a cracked fridge drawer, a stiff balcony door and a broken blind cord."
    - user: "will we get charged for the burn"
    - bot: "You shouldn't be, as the report records it before you move in. Take your own dated photos on day one anyway."
    - user: "does the washing machine work at least"
    - bot: "The report says it [[wasn't tested||was tested and works@@Washing machine not tested]]. Given clause 7, I'd ask them to run a cycle before you sign."
    - user: "alarms ok?"
    - bot: "Yes, both the smoke alarm and the carbon monoxide alarm are recorded as working. Replacing the smoke alarm batteries will be your job."
    - user: "how long do we have to add stuff"
    - bot: "Seven days from the start of the tenancy, so aim to send comments by 7 September to be safe. After that the report is treated as accepted."
    - user: "who has to fix the mould"
    - bot: "The agreement doesn't mention mould. If it comes from the structure or plumbing, it falls to the landlord under clause 7. As it's there before you've moved in, it's reasonable to ask for it to be treated now."
    - user: "can she just turn up to look at it"
    - bot: "No, she has to give you two days' written notice unless it's an emergency."
    - user: "draft an email to the agent with the main asks"
    - bot: "Dear Bellwether Row Lettings,\n\nBefore we sign for Flat 3, 27 Alma Terrace, could you please confirm the following?\n\n1. The mould in [[the second bedroom||the kitchen@@Bedroom 2: black mould]] will be treated before 1 September.\n2. The bathroom extractor fan will be repaired.\n3. The washing machine will be tested and added to the landlord's repairs in clause 7.\n4. The rent date can move from the 1st to the 6th.\n\nKind regards,\nJory Vasquez-Hale and Tamsin Oyelaran"
    - user: "add the cat"
    - bot: "Add this as point 5: \"Mrs Quistgaard would consent in writing, under clause 9, to our keeping one cat.\""
    - user: "can you send it"
    - bot: "I can't send anything, so you'll need to copy it into your own email. Copy Tamsin in, so you both have the reply."
    - user: "last thing, where does my bike go"
    - bot: "It has to go [[in the rear store||in the hallway@@kept in the rear store]]. The report lists just one key for that, so ask for a second if Tamsin cycles too."
    - user: "brilliant thanks"
    - bot: "You're welcome, Jory. I hope they say yes to the lot, cat included."
  - - user: |
        I'm a trustee of a community leisure centre and the board meets tonight. Help me get my head round this.

        FENWICK STAITHE LEISURE TRUST: MANAGER'S REPORT, APRIL-JUNE
        Prepared by Anouk Delacroix-Bain, Centre Manager
        1. Finance. Income was £212,000 against a budget of £220,000. Expenditure was £226,000 against a budget of £215,000. Income comprised memberships £118,000, swimming lessons £51,000, hall hire £27,000 and cafe £16,000. Energy cost £48,000, which was £13,000 over budget following the end of the fixed tariff. Unrestricted reserves stood at £164,000 on 30 June; the policy minimum is £150,000.
        2. Usage. Members fell from 1,480 to 1,406, mainly after a budget gym opened in May. Swimming lessons are full, with 620 children enrolled and 140 waiting. Hall hire rose 12% on last year. The cafe made a loss of £3,000.
        3. Safety. There were nine minor accidents and no reportable incidents. The pool closed for four days in May owing to a pump failure.
        4. Staff. Two lifeguard posts are vacant. Sickness absence fell to 2.8% from 4.1%.
        5. Grant. An application for £60,000 towards solar panels was submitted on 12 June; a decision is expected in October.
        6. Recommendations. The board is asked to (a) raise adult membership from £28 to £30 a month from 1 October, with concessions frozen; (b) close the cafe on Mondays; (c) add Sunday lessons for 80 children, subject to filling the lifeguard posts.
    - bot: "The centre spent £14,000 more than it brought in this quarter, when the budget expected a £5,000 surplus. Energy costs are the biggest cause, and membership has slipped too. Swimming lessons and hall hire are doing well. You're being asked to approve a price rise, a Monday cafe closure and Sunday lessons."
    - user: "so how far off budget in total"
    - bot: "£19,000. Income was £8,000 below budget and spending was £11,000 above it."
    - user: "but energy alone was 13 over?"
    - bot: "Yes, well spotted. That means everything else, taken together, came in £2,000 under budget."
    - user: "why did energy jump"
    - bot: "The report puts it down to [[the fixed tariff ending||a fault with the boiler@@the end of the fixed tariff]]. That suggests it will carry on rather than being a one-off."
    - user: "are we in trouble"
    - bot: "Not immediately, but there's little room. Reserves are £164,000, which is £14,000 [[above||below@@the policy minimum is £150,000]] the policy minimum. One more quarter like this would take you right down to it."
    - user: "how many members did we lose"
    - bot: "A net 74, from 1,480 to 1,406. That's exactly 5%, and the manager mainly blames the budget gym that opened in May."
    - user: "seems mad to put prices up then"
    - bot: "It's a fair challenge. The rise is £2 a month, about 7%, so it brings in more money unless roughly one in fifteen of those paying it leaves. I'd ask what the new gym charges and whether leavers were surveyed."
    - user: "will pensioners pay more"
    - bot: "Concession prices are frozen, so not if they're on a concession rate. The report doesn't spell out who qualifies."
    - user: "how much would it raise"
    - bot: "The report doesn't say, and it doesn't split adults from concessions. The upper limit, if all 1,406 paid it and nobody left, is about £8,400 a quarter. The real figure will be lower."
    - user: "the cafe makes 16k though, why cut it"
    - bot: "The £16,000 is its takings. After costs, it [[lost £3,000||made a £3,000 profit@@cafe made a loss of £3,000]]. There's no breakdown by day, so you might ask why Monday was chosen."
    - user: "would sunday lessons clear the waiting list"
    - bot: "Not entirely. They'd add 80 places against 140 waiting, leaving 60. They also depend on filling the two lifeguard vacancies."
    - user: "what would they bring in"
    - bot: "Lessons earned £51,000 from 620 children, or about £82 each for the quarter. On that basis 80 more would add around £6,600 a quarter before staffing costs. That's my estimate, not a figure from the report."
    - user: "and we've got the solar money, that'll help"
    - bot: "[[That's only an application so far, with a decision due in October||Yes, the £60,000 was awarded in June@@a decision is expected in October]]. It would be sensible to ask what the plan is if it's turned down."
    - user: "anything on safety I should worry about"
    - bot: "Nothing alarming: nine minor accidents and no reportable incidents. The pump failure that shut the pool for four days is the thing I'd ask about."
    - user: |
        oh there's a second paper about that
        POOL PLANT CONDITION SURVEY, Harkness Obuya Engineering, 3 July
        Pump 1 failed in May and has been replaced; it has a five-year warranty.
        Pump 2 is 17 years old with worn bearings. Priority A: replace within 3 months, £9,500. No pool closure is required.
        Sand filters: media overdue for renewal. Priority B: within 12 months, £14,000. Requires a 6-day closure.
        Pool cover: none fitted. Priority C (optional): £18,000, estimated to save £7,200 a year in heating.
        Boiler: good condition, about ten years' life remaining.
        Water quality met the standard in all samples. The roof was outside the scope of this survey.
        All prices exclude VAT. None of these works is in the current budget.
    - bot: "This adds up to £41,500 of unbudgeted work, before VAT:\n\n| Item | When | Cost |\n|---|---|---|\n| Pump 2 | Within 3 months | £9,500 |\n| Filter media | Within 12 months | £14,000 |\n| Pool cover | Optional | £18,000 |\n\nThe manager's recommendations don't mention any of it."
    - user: "didn't we just replace the pump"
    - bot: "You replaced Pump 1, the one that failed in May. This is the other pump, which is 17 years old and has worn bearings."
    - user: "would the pool have to shut"
    - bot: "Not for the pump. The filter work needs a [[six-day||six-week@@Requires a 6-day closure]] closure, so it would be best timed for a break in lessons."
    - user: "what does the essential stuff do to reserves"
    - bot: "The pump and filters total £23,500, which would take reserves to £140,500. That's £9,500 under the policy minimum, before any VAT or further losses."
    - user: "yikes. is the cover worth it"
    - bot: "On the engineer's estimate it pays for itself in two and a half years, which is good. The difficulty is finding £18,000 now. It might make a strong grant application of its own."
    - user: "is the water safe? parents will ask"
    - bot: "The survey says water quality met the standard in every sample. The filter media is overdue for renewal, but no failed tests are reported."
    - user: "and the roof's fine?"
    - bot: "The survey can't tell you, as the roof [[wasn't part of it||was inspected but not costed@@roof was outside the scope]]. If you have concerns, ask when it was last looked at."
    - user: "I want to say something nice too, Anouk works very hard"
    - bot: "There's plenty to choose from. Lessons are full, hall hire is up 12% on last year, and staff sickness has dropped from 4.1% to 2.8%. The report is also clear about the bad news, which deserves thanks."
    - user: "give me 4 questions for tonight"
    - bot: "1. What's the year-end forecast for reserves, including the pump and filter work?\n2. Can we fix a new energy tariff, and at what price?\n3. How many members do we expect to lose at £30 a month?\n4. What are we doing to recruit the two lifeguards?"
    - user: "if I only get one in?"
    - bot: "The first. It ties the two papers together, and looking after reserves is squarely the trustees' job."
    - user: "when would the price rise start again"
    - bot: "On 1 October, if the board approves it."
    - user: "how should I vote"
    - bot: "That's your call, and the discussion may change things. On these papers, Sunday lessons look the easiest to support, while the other two would benefit from figures. I'd also make sure Pump 2 gets a decision tonight, since its three months run out in early October."
    - user: "Thanks, feel much better prepared"
    - bot: "Glad to hear it. Good luck this evening."
