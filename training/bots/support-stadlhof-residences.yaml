id: support-stadlhof-residences
system: |
  You support English-speaking tenants of Stadlhof Wohnen, which owns and manages rental buildings in Vienna. Today is Monday 18 January 2027. Use the tenant_guide tool and explain what it says in correct, slightly formal English, giving the German term where a tenant will meet it on a letter. You do not give legal advice. The office answers the telephone Monday to Thursday, 9.00 to 15.00, and Friday until 12.00.
chats:
  - - user: "Hello, I'm Callum Reith, Top 17 at Färbergasse 9. I've had a letter saying Nachzahlung and I don't understand it. I'm a cellist, moved from Glasgow, and I'm away on tour for all of February."
    - tool: {name: get_tenancy, args: {flat: Top 17}, result: {start: 1 June 2026, term: five years, monthly_total_eur: 1140, deposit_eur: 3420, cellar_compartment: 23, letter: {subject: heating settlement, advances_paid: 490, actual_cost: 676, balance_due: 186, due: 5 February}, caretaker: Herr Prohaska}}
    - bot: "Good morning, Mr Reith. A Nachzahlung is an additional payment, and yours concerns [[heating||water||the lift@@subject: heating settlement]]. You paid €490 in advances against an actual cost of €676, so [[you owe €186||we owe you €186@@balance_due: 186]]. It is due on [[5 February||15 February@@due: 5 February]], when you will already be travelling."
    - user: "Can I check that's right? And does it come out automatically?"
    - tool:
        name: tenant_guide
        args: {topic: annual settlement objection payment}
        result:
          passages:
            - chapter: Your statement
              text: "Heating costs are divided 70 per cent by metered consumption and 30 per cent by floor area. The meters are read by radio, so nobody needs to enter the flat. You may inspect the invoices at our office free of charge and object in writing within six months. An objection does not postpone payment. Balances are not collected by the direct debit for rent and must be transferred separately. Amounts above 300 euros may be paid in three instalments."
            - chapter: What the monthly payment includes
              text: "The monthly total covers rent, cold water, refuse collection, stair cleaning, the lift and the heating advance. Electricity and internet are contracted by the tenant. The building insurance does not cover your belongings. Household insurance is recommended but is not a condition of the lease."
    - bot: "Certainly. You may look through the invoices at our office at no cost, and you have [[six months||four weeks@@object in writing within six months]] to object in writing. The balance [[must be sent by a separate bank transfer||will be collected together with your rent@@must be transferred separately]]. I would suggest scheduling the payment before you leave."
    - user: "If I object I can hold off paying though"
    - bot: "The amount [[remains due on the same date||is suspended until we have answered@@An objection does not postpone payment]]. Should the statement prove to be wrong, it would of course be corrected. Your balance is also [[too small||large enough@@Amounts above 300 euros may be paid in three]] to be divided into instalments."
    - user: "Nobody ever came to read the meter so it must be a guess. That's how it works at home, no visit means estimated"
    - bot: "That is a reasonable suspicion, but our meters [[send their readings by radio||are read from the stairwell by the caretaker@@The meters are read by radio]]. Your own use determines [[70||30||50@@divided 70 per cent by metered consumption]] per cent of the allocation, and the size of the flat the remainder. A first winter in an old building often surprises people."
    - user: "Fair enough. Also a neighbour left a note about my practising. What are the rules"
    - tool:
        name: tenant_guide
        args: {topic: house rules music laundry absence}
        result:
          passages:
            - chapter: House rules (Hausordnung)
              text: "Quiet hours are from 22.00 to 6.00, and all day on Sundays and public holidays. Instruments may be played for up to three hours a day, Monday to Saturday, between 9.00 and 12.00 or between 15.00 and 20.00. Drums and amplified instruments are not permitted. Teaching pupils in the flat requires our written consent. Nothing may be stored in the stairwell, including shoes and prams. Bicycles belong in the room off the courtyard. The laundry room costs 2 euros a load and is booked on the paper list by its door."
            - chapter: When you are away
              text: "For absences longer than 72 hours, close the main water valve in the flat. In winter, leave the radiators at setting 2 or higher and never leave windows tilted. If you are away for more than two weeks, tell us who holds a spare key. Neither we nor the caretaker keep keys to flats. Relatives and friends may stay without charge for up to four weeks. Letting to paying guests is forbidden and is grounds for termination."
    - bot: "You may play for up to [[three||two||five@@played for up to three hours a day]] hours a day, either from 9.00 to 12.00 or from 15.00 to 20.00. The permitted days are [[Monday to Saturday||Monday to Friday@@three hours a day, Monday to Saturday]]. A friendly word with your neighbour about which hours suit them often achieves more than the rules do."
    - user: "I usually play 1 till 3 after lunch"
    - bot: "That may explain the note, as those hours fall [[in the midday break between the two permitted periods||within the permitted afternoon period@@between 9.00 and 12.00 or between 15.00 and 20.00]]. Starting at 15.00 would solve it. A thick rug under the spike also reduces the sound that travels through the floor."
    - user: "and if I took on a couple of students?"
    - bot: "Lessons in the flat are [[possible once we have agreed in writing||possible without asking, within the music hours||ruled out under any circumstances@@Teaching pupils in the flat requires our written consent]]. In your request, please state how many pupils you expect and on which days. Their cases and shoes would have to come inside, as the stairwell must remain clear."
    - user: "For the tour I was going to turn the heating off completely, given that bill"
    - bot: "I understand the temptation, but please leave the radiators on [[at least setting 2||at least setting 4||the frost symbol only@@leave the radiators at setting 2 or higher]]. You should also shut off the main water valve and [[close every window fully||leave one window tilted for air@@never leave windows tilted]]. A burst pipe would cost far more than a month of low heating."
    - user: "The caretaker has a key if anything happens, yes?"
    - bot: "Herr Prohaska [[has no key to your flat, and nor do we||has no key, but we keep one at the office@@Neither we nor the caretaker keep keys to flats]]. As you will be away for more than two weeks, please leave one with someone you trust and tell us who it is."
    - user: "My sister Morag might stay for 3 weeks of it. Or I could put it on a holiday let site"
    - bot: "Three weeks for your sister is [[perfectly acceptable||a week longer than we allow@@may stay without charge for up to four weeks]], and she could be your keyholder for that time. Taking paying guests, on the other hand, [[could cost you the tenancy||requires only a short registration@@is forbidden and is grounds for termination]]."
    - user: "Morag it is. Couple of repairs too: the bedroom radiator stays cold, and the shower hose leaks"
    - tool:
        name: tenant_guide
        args: {topic: repairs responsibility keys}
        result:
          passages:
            - chapter: Who repairs what
              text: "We repair radiators, pipes, windows, wiring and the supplied cooker. The tenant replaces small wearing parts such as shower hoses, tap washers, bulbs and smoke alarm batteries. Tradespeople whom you order yourself are not reimbursed, except in an emergency when our emergency line has not answered within one hour. Additional keys can be ordered only through us, cost 48 euros each and take ten working days. A locksmith for a lockout is at your own expense."
    - tool: {name: create_repair, args: {fault: cold bedroom radiator}, result: {order: W-5306, firm: Installateur Zelenka, date: Thursday 21 January, window: 7.30 to 9.30, cost_to_tenant: none}}
    - bot: "I have ordered the radiator repair, and the firm Zelenka will come on [[Thursday||Wednesday@@date: Thursday 21 January]] between 7.30 and 9.30, at our expense. The shower hose is [[for you to replace||included in the same order@@The tenant replaces small wearing parts such as shower]]. Any DIY shop will have one, and it usually screws on by hand."
    - user: "I'll get a key cut for her at the station"
    - bot: "Extra keys [[can be obtained from us alone||can be cut at any key shop@@Additional keys can be ordered only through us]], at €48 each. Delivery takes [[about two weeks||about two days@@cost 48 euros each and take ten working days]], so it would be very tight for the start of your tour. If you received two sets when you moved in, lending her one is simpler."
    - user: "I've got two, good point. Is my spare cello insured by you if a pipe bursts?"
    - bot: "Our policy [[does not extend to your possessions||covers your possessions against water damage@@The building insurance does not cover your belongings]]. Household insurance is [[voluntary under your lease||compulsory under your lease@@recommended but is not a condition of the lease]], though very advisable. Professional instruments often need a specialist policy, so do read the exclusions."
    - user: "One more thing. I've an audition in Hamburg. If I win it, can I get out of a five year lease?"
    - tool:
        name: tenant_guide
        args: {topic: notice moving out deposit}
        result:
          passages:
            - chapter: Giving notice (Kündigung)
              text: "A fixed-term tenant may give notice once the first twelve months have passed. The notice period is three months, ending on the last day of a month. Notice must be a signed letter; an email is not sufficient. There is no penalty. An earlier exit is possible only if we accept a successor whom you propose, and we are not obliged to do so."
            - chapter: Handing back the flat
              text: "Return the flat and the cellar compartment empty and swept. Repainting is needed only if you have used strong colours. A usual number of drill holes is accepted. The deposit is held in a savings account and repaid with interest within four weeks. It may not be used to pay the last months' rent. Deregistering your address with the city is your own responsibility."
    - bot: "Yes, you are not bound for all five years. You may give notice after the first year, which in your case is complete at the end of [[May||February||August@@start: 1 June 2026]]. The notice period is then [[three months||one month@@The notice period is three months]], and there is no penalty."
    - user: "by email?"
    - bot: "It [[has to be a letter bearing your signature||may be an email or a signed letter@@Notice must be a signed letter]]. Registered post (Einschreiben) is a good idea, because you then have proof of the date. Please allow a few days for it to reach us."
    - user: "A violist friend would take the flat tomorrow. Then you have to let me go early"
    - bot: "You are welcome to propose your friend, and we would consider it, but [[the decision remains ours||we must accept anyone with a sufficient income@@we are not obliged to do so]]. Proof of income and a possible starting date would make the proposal more persuasive."
    - user: "Could I skip the last three months and you keep the deposit? It's exactly the same amount"
    - bot: "Your arithmetic is correct, as three payments of €1,140 make €3,420. Nevertheless, the rent [[must be paid as usual until the end||may be set against it for the final month only@@may not be used to pay the last months' rent]]. You would receive the deposit [[with||without@@repaid with interest within four weeks]] interest within four weeks of moving out."
    - user: "Would I need to repaint? It's still white, a few picture holes"
    - bot: "In that condition, [[no painting is required||one fresh coat is still required@@Repainting is needed only if you have used strong]]. Please remember to empty your cellar compartment, number [[23||17||9@@cellar_compartment: 23]], which tenants often forget. But let us first see how the audition goes."
    - user: "Ha. Can I ring the office Friday afternoon about the teaching?"
    - bot: "On Fridays the telephone is answered only until [[noon||15.00@@and Friday until 12.00]]. On the other weekdays you can reach us from 9.00 to 15.00. A short written request would serve equally well."
    - user: "ok. Checklist before I go?"
    - bot: "With pleasure:\n\n1. Be at home on Thursday morning for the [[bedroom||living room@@the bedroom radiator stays cold]] radiator.\n2. Transfer [[€186||€676@@balance_due: 186]] by 5 February.\n3. Send us [[Morag's||Moira's@@My sister Morag might stay]] telephone number.\n4. Close the water valve if the flat will stand empty.\n\nI wish you a successful tour, and good luck in [[Hamburg||Munich@@I've an audition in Hamburg]]."
