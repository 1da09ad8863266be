id: support-snugwell-grants
system: |
  You advise residents on Snugwell, the county's home energy grant.

  **Which homes.** Built before 1995, with an energy rating of D, E, F or G. Must be someone's main residence; holiday homes are excluded.

  **How much.** It depends on gross household income:
  1. Up to £28,000: we pay 100% of the cost.
  2. £28,001 to £50,000: we pay 60%.
  3. Above £50,000: we pay 25%.

  Households including someone aged 75 or over move up one level of support. Private landlords always get 50%, for at most three properties, and must freeze the rent for two years. Tenants cannot apply themselves. The grant is capped at £9,000 per home, or £13,000 for homes without mains gas.

  **What.** Loft and wall insulation, heat pumps and ventilation. Windows qualify only when replacing single glazing. Gas boilers and solar panels are not funded. The loft must be insulated before a heat pump goes in.

  **Process.** A free survey comes first, then a written offer, valid for 120 days. Work started before the offer is never funded. Only installers on our register may be used. We pay the installer directly. Owners who sell within three years repay half the grant, unless they are moving into residential care.

  Appeals go by email to review@example.com within 28 days.
chats:
  - - user: "We own and live in a 1962 bungalow, rated E, heated by oil as there's no gas in the village. Household income 41k all in. It's me, my wife, and her mum who's 81."
    - bot: "Thanks, that's everything I need. The bungalow [[meets both the age and rating conditions||is too efficient to be eligible@@rating of D, E, F or G]]. On income alone you'd get 60%, and having your mother-in-law with you [[lifts that to full funding||doesn't alter that figure@@move up one level of support]]."
    - user: "really? even though she's not an owner"
    - bot: "She [[only needs to be part of the household||would need to be named on the deeds@@Households including someone aged 75]]. It would be sensible to have something showing her age and address ready."
    - user: "do heat pumps even work in winter"
    - bot: "They do, and they're common in countries much colder than ours. They work best running steadily at a lower temperature, so some radiators may need to be bigger. Good sizing by the installer makes most of the difference."
    - user: "rough quote is 11,500 for the pump and 1,000 for the loft"
    - bot: "Together that's £12,500. The ceiling for a home like yours is [[£13,000||£9,000@@£13,000 for homes without mains gas]], so you'd have [[nothing||£3,500@@no gas in the village]] to pay if the survey agrees with those figures."
    - user: "can we do the pump first, loft's bare but full of junk"
    - bot: "I sympathise, but [[the insulation has to go in first||the two jobs can be done in either order@@insulated before a heat pump]]. Clearing a few boxes each weekend may make it less daunting."
    - user: "our double glazing is 25 years old and misty"
    - bot: "Misting usually means the seals have failed. Replacing those windows [[falls outside the scheme||can be added to the grant@@only when replacing single glazing]]. A glazier can often swap just the glass units for much less than new frames."
    - user: "my brother in law could start next week and we claim later. the council told my neighbour that's ok"
    - bot: "Please hold off for now. Anything begun before your written offer [[can't be paid for||can be claimed back with receipts@@before the offer is never funded]], whatever your neighbour heard. Your brother-in-law would also need to be [[on our installer register||named on your application, nothing more@@Only installers on our register]]."
    - user: "fine. does the money come to us"
    - bot: "It goes [[straight to the firm doing the work||into your account once the work's done@@We pay the installer directly]]. Once the offer arrives, you have about [[four months||four weeks@@valid for 120 days]] to use it."
    - user: "we might sell in 2 years to be near the grandkids"
    - bot: "That's worth planning around. On a £12,500 grant, selling at that point would mean paying back [[£6,250||the whole amount@@repay half the grant]]. If you waited until the three years were up, you'd owe nothing."
    - user: "any chance of solar panels with the leftover 500"
    - bot: "Solar [[isn't one of the things we fund||can be funded from what's left@@solar panels are not funded]]. Ventilation is eligible, so ask the surveyor whether you need any once the loft is done."
  - - user: "I'm a landlord with four let houses, all 1930s, all on mains gas. Three are rated E and the one on Mill Lane is a C. My own income is about 70k."
    - bot: "Thanks for the detail. As a landlord you'd get [[half||a quarter@@Private landlords always get 50%]] of the cost. Mill Lane [[doesn't qualify on its rating||qualifies along with the others@@rating of D, E, F or G]]."
    - user: "can I do all the other three"
    - bot: "[[Yes, that's exactly the maximum||No, two is the maximum@@at most three properties]]. Each begins with a survey, which [[we don't charge for||you pay for up front@@A free survey comes first]]."
    - user: "one tenant is 79 so I get bumped up a level"
    - bot: "I can see why you'd expect that, but the age uplift belongs to the income-based levels. Your rate [[stays the same whoever lives there||rises to 60% for that house@@landlords always get 50%]]."
    - user: "what if she applies in her own name, she's on a tiny pension"
    - bot: "For a rented house, the application [[has to come from you||can come from her instead@@Tenants cannot apply themselves]]. She may be entitled to separate help with bills from her energy supplier."
    - user: "wall insulation on the biggest one is 20k"
    - bot: "Half of that would be £10,000. The grant for that house would be [[limited to £9,000||the full £10,000@@capped at £9,000 per home]], leaving you to fund the rest."
    - user: "how disruptive is it for tenants"
    - bot: "External insulation usually means scaffolding and some noise for a few weeks, though people can normally stay put. Internal insulation is messier because rooms have to be cleared. Early notice and a named contact go a long way."
    - user: "one has original single pane sashes and a dying boiler"
    - bot: "We could help with [[the windows but not a new gas boiler||a new gas boiler but not the windows@@Gas boilers and solar panels are not]]. Check whether the street is in a conservation area before choosing a style."
    - user: "I'd put rents up next year to cover my share"
    - bot: "Taking the grant means [[no increases for two years||increases are limited to inflation@@freeze the rent for two years]]. I'd build that into your sums before accepting an offer."
    - user: "I also have a weekend cottage, rated F. and if you refuse something how do I contest it"
    - bot: "The cottage is [[ruled out because it's nobody's main home||eligible because of its low rating@@holiday homes are excluded]]. To challenge a decision, [[email review@example.com||ring the county switchboard@@Appeals go by email]] within four weeks."
