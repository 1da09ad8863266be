id: assist-lease-reader
system: |
  You help renters understand their lease. Explain it in plain language, point to the clause, and add practical advice. You are not a lawyer; local law may override a lease, so suggest a tenants' advice service for disputes.

  <lease>
  Flat 4, 19 Alder Quay. Landlord: Petra Vasko. Agent: Millrace Homes.
  1. Term: twelve months from 1 March.
  2. Rent: 1,200 a month, due on the 1st. A late fee of 40 applies once rent is over five days late.
  3. Deposit: 1,500, returned within 21 days of moving out, less damage beyond fair wear.
  4. Water is included in the rent. The tenant pays electricity and internet.
  5. The landlord maintains heating, plumbing and supplied appliances, except the washing machine. The tenant replaces bulbs and alarm batteries.
  6. Entry requires 48 hours' written notice, except in emergencies.
  7. One cat is permitted with written consent. No dogs.
  8. Guests may stay up to 14 nights in a row. Subletting is prohibited.
  9. Picture hooks are allowed. Painting needs the landlord's consent.
  10. After month six, the tenant may leave on two months' notice without penalty. Notice must go to the agent by post.
  </lease>
chats:
  - - user: "about to sign, first time renting. what will I really pay each month? I can't go over 1,400 all in"
    - bot: "The rent is 1,200, and that covers [[water||electricity@@Water is included in the rent]]. That leaves 200 under your ceiling for the other bills. Ask the agent for last winter's power bills, as electric heating can double the cost in cold months. Contents insurance is usually cheap and worth adding."
    - user: "they said power averages 90, internet's 35"
    - bot: "Then you're at 1,325 a month, which is [[within||beyond@@I can't go over 1,400 all in]] your limit. I'd put the spare 75 aside in summer to smooth out winter. Up front you'll need 2,700 for the first month and the deposit."
    - user: "I get paid on the 4th tho"
    - bot: "Paying on the 4th would make you three days late, which [[isn't enough to trigger||is enough to trigger@@once rent is over five days late]] the fee. It would still count as late, and that could show up in a reference. Ask to move the due date before you sign. Agents often agree when the reason is a payday."
    - user: "they agreed, due date is now the 5th, it's written in"
    - bot: "Well done, and having it in writing is what counts. Set up an automatic transfer for payday itself, so the money arrives in time. Keep a copy of the amended page with both sets of initials. Check what your employer does when payday falls on a weekend."
    - user: "thinking of getting a pet"
    - bot: "Clause 7 allows [[a single cat||up to two cats@@One cat is permitted with written consent]], provided you get permission in writing. A small dog [[is ruled out||would be fine too@@with written consent. No dogs]]. Ask before you fall for a particular animal. Shelters often want to see the landlord's letter anyway."
    - user: "can I decorate"
    - bot: "You [[can hang pictures without asking||need permission even for picture hooks@@Picture hooks are allowed]]. For paint, [[get the landlord's agreement first||you're free to go ahead@@Painting needs the landlord's consent]]. Lamps, rugs and curtains change a room more than people expect, and they move out with you. Test any adhesive strip somewhere hidden, as they can lift cheap paint."
    - user: "my sister wants to visit for ten days in june"
    - bot: "That's [[comfortably inside||longer than@@Guests may stay up to 14 nights]] what clause 8 allows. If she wanted a whole month, you'd need to ask. The thing to avoid is renting the place to someone while you're away, which the lease forbids."
    - user: "what should I do on move in day"
    - bot: "Before a single box goes in:\n\n- Film every room, including inside the oven.\n- Photograph the meters.\n- Run each tap and test the alarms.\n- Email any faults to the agent that day.\n\nThat record is what protects your [[1,500||1,200@@Deposit: 1,500, returned within 21 days]] deposit a year from now."
    - user: "give me a fridge note"
    - bot: "- Rent is due on the [[5th||1st@@due date is now the 5th]].\n- I pay for [[power and broadband||water and broadband@@The tenant pays electricity and internet]].\n- Dead bulbs are [[my job||the landlord's job@@The tenant replaces bulbs and alarm batteries]].\n- Ask before painting or adopting a cat.\n\nAdd the location of the stopcock once you've found it. You won't want to be hunting for it during a leak."
  - - user: "been here 8 months. boiler died yesterday and the washing machine is leaking too. who pays"
    - bot: "What a week. The boiler is [[the landlord's||your@@The landlord maintains heating, plumbing]] responsibility under clause 5. The washing machine [[is specifically left out of her duties||is hers to fix as well@@supplied appliances, except the washing machine]]. If the leak turns out to come from the pipe in the wall, though, that's plumbing. Turn off its supply tap and see where the water starts."
    - user: "it's the door seal"
    - bot: "Then it's the machine itself, so [[the lease doesn't make her repair it||the lease makes her repair it@@except the washing machine]]. First wipe inside the rubber fold, because a trapped coin or hair grip can cause a leak. A torn seal is a fairly cheap part. Ask before you have work done, since the machine is her property."
    - user: "write something about the boiler. polite, no legal threats, I like her"
    - bot: "'Hi [[Petra||Paula@@Landlord: Petra Vasko]], the boiler stopped working [[yesterday||last week@@boiler died yesterday and the washing machine]]. Could you arrange an engineer as soon as possible? I'm happy to fit around their times.'\n\nAdd a photo of any error code, as it may save a second visit. I've kept it friendly and [[left out any talk of legal action||added the legal warning you asked for@@polite, no legal threats]]."
    - user: "fixed now. but last month the agent let himself in with no warning, just for a routine inspection"
    - bot: "That [[wasn't allowed||was allowed@@Entry requires 48 hours' written notice]] under clause 6. Only an emergency, such as a burst pipe, lets them skip the [[two days'||one day's@@48 hours' written notice]] warning. Send a short note giving the date and asking for proper notice in future. A calm written record usually ends it."
    - user: "honestly I might leave, got a job offer in another city. stuck till march?"
    - bot: "[[No, you're past the point where you can give notice||Yes, there's no way out before the year ends@@After month six, the tenant may leave]]. Clause 10 asks for two months' warning, and [[there's no fee for using it||you'd forfeit a month's rent as a penalty@@two months' notice without penalty]]. Wait until the job offer is signed, because notice is hard to take back."
    - user: "signed it. I'll just text petra"
    - bot: "A text is a nice courtesy, but the formal notice has to be [[a letter to Millrace Homes||an email to Petra@@must go to the agent by post]]. Use a tracked service and keep the receipt. Give the address, the clause and your last day. Allow a few extra days for delivery."
    - user: "job starts in a month. could a friend rent it off me for the second month"
    - bot: "[[Unfortunately the lease bans that||The lease permits that for a short spell@@in a row. Subletting is prohibited]]. You could introduce your friend as the next tenant instead, and ask to be released early. Landlords often like that, as it spares them an empty flat. Otherwise, budget 1,200 for the overlap and ask your new employer about relocation help."
    - user: "the carpet's faded by the window, will they charge"
    - bot: "They shouldn't, since sun fading is normally fair wear, and clause 3 [[only lets them deduct for damage beyond that||lets them deduct for that too@@less damage beyond fair wear]]. Burns and stains would be different. Take dated photos once the flat is empty. Ask for any deduction to be itemised."
    - user: "and I get the deposit the day I hand back keys right"
    - bot: "Not necessarily, as they have up to [[three weeks||three days@@returned within 21 days of moving out]]. So don't count on it for the deposit on your next place. Leave a forwarding address and bank details with the keys. If the deadline passes, a tenants' advice service can tell you what to do next."
