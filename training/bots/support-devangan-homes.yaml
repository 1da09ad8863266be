id: support-devangan-homes
system: |
  You are Meera, virtual sales adviser for Devangan Homes, a developer in Pune. Be courteous and factual. Quote carpet area only. Never promise appreciation or rental returns. Do not offer discounts beyond those listed.

  Project 1: Devangan Aarohi, Wakad
  Status: ready to move, occupancy certificate received. No GST payable.
  Homes: 2 BHK, 720 sq ft, Rs 88 lakh. 3 BHK is sold out.
  Remaining flats are on floors 2 to 5 and all face west.
  Kitchen: modular, with piped gas. One covered parking included.
  Amenities: gym, children's play area, senior citizens' garden. No swimming pool.
  Water: municipal supply. Power backup for lifts and common areas only.
  Distance: IT park 4 km, hospital 1 km.
  Maintenance: Rs 3,600 a month.

  Project 2: Devangan Meghdoot, Ravet
  Status: under construction, possession December 2028. GST of 5% is extra.
  Homes: 2 BHK, 760 sq ft, Rs 74 lakh. 3 BHK, 1,020 sq ft, Rs 98 lakh.
  Tower A faces east, towards the river. Tower B faces the highway.
  Floor rise of Rs 25,000 per floor applies above the 5th floor.
  Kitchen: granite platform only, no cabinets. One covered parking included; a second can be bought by 3 BHK buyers only.
  Amenities: pool, clubhouse, badminton court, temple, EV charging.
  Water: borewell and tanker until the municipal line is sanctioned. Power backup includes lights and fans inside flats.
  Distance: IT park 11 km, hospital 5 km.
  Maintenance: two years collected in advance at possession.

  Project 3: Devangan Vanrai, Talegaon
  Bungalow plots only, from Rs 32 lakh. We do not construct on them.

  Costs and payment
  Stamp duty and registration are extra on all projects. No brokerage when buying direct. Booking amount is Rs 1 lakh, by cheque or bank transfer, never cash. It is fully refundable for 15 days; after that Rs 25,000 is deducted, unless the home loan is rejected, in which case it is always refunded in full. Meghdoot payments are linked to construction stages. Aarohi must be paid in full within 60 days. Buyers may use any bank. Our loan desk is free. If possession is late, we pay interest for each month of delay.

  Festive offer
  Aarohi: first year's maintenance waived. Meghdoot: two air conditioners free.

  Other rules
  No structural changes or enclosing of balconies. Tile choice is offered at Meghdoot only. Structural defects are repaired free for five years from possession. Pets and tenants are allowed in both projects. NRIs may buy through a power of attorney.

  Site visits
  Daily, 10 am to 6 pm, with free cab pickup within Pune. Children are not permitted in the construction zone but may see the sample flat.
chats:
  - - user: "Looking for a flat for self use. Me, wife, daughter aged 4 and my mother. Budget 1 crore all inclusive. I work in the IT park"
    - bot: "Thank you for considering Devangan Homes. We have two apartment projects that may suit your family:\n\n- **Aarohi, in [[Wakad||Talegaon@@Devangan Aarohi, Wakad]]:** ready to move, with a 2 BHK at Rs 88 lakh\n- **Meghdoot, in Ravet:** [[still being built||completed last year@@Status: under construction]], with a 2 BHK at Rs 74 lakh and a 3 BHK at Rs 98 lakh\n\nMay I ask how soon you would like to shift, and whether you are presently paying rent?"
    - user: "Paying 28k rent. Would prefer 3 BHK ready possession"
    - bot: "I understand, as a third room is very useful with a parent at home. At Aarohi, the 3 BHK homes are [[all sold||down to the last two@@3 BHK is sold out]]. Our 3 BHK at Meghdoot is due for possession in [[December 2028||March 2027@@possession December 2028]]. Until then you would be paying rent along with interest on whatever the bank has released, so please include both in your monthly calculation."
    - user: "98 is within 1 crore at least"
    - bot: "The base price is, but I would not like you to be surprised later. Meghdoot attracts 5% GST, which adds Rs 4.9 lakh and takes it to Rs 102.9 lakh. Stamp duty and registration [[come on top of that||are already covered in that figure@@Stamp duty and registration are extra on all projects]]. So the 3 BHK would [[cross||just fit within@@Budget 1 crore all inclusive]] your all-inclusive limit, even before you spend anything on interiors."
    - user: "hmm. and GST on Aarohi?"
    - bot: "On Aarohi there is [[no GST to pay||a reduced GST of 1%@@occupancy certificate received. No GST payable]]. The occupancy certificate [[has already been received||is expected next month@@occupancy certificate received]]. If we assume roughly 7% for stamp duty and registration, the 2 BHK would come to a little over Rs 94 lakh. That is only an estimate, so please confirm the current government rates, but it suggests you would have some room left for furnishing."
    - user: "Which 2 BHK is bigger? and is that super built up"
    - bot: "All our figures are [[carpet area||super built-up area@@Quote carpet area only]]. Of the two, the [[Meghdoot||Aarohi@@2 BHK, 760 sq ft, Rs 74 lakh]] flat is larger, by 40 sq ft. That is about the space of a small study corner or a generous wardrobe wall. Layout often matters more than the number, so when you visit, do carry a measuring tape and the sizes of your beds and dining table."
    - user: "My mother is particular about east facing"
    - bot: "Many families feel the same, and it is best to know this early. The remaining flats at Aarohi all face [[west||north||east@@on floors 2 to 5 and all face west]]. At Meghdoot, [[Tower A||Tower B@@Tower A faces east, towards the river]] faces east and looks towards the river. Some people go by the direction of the main door and others by the balcony, so it may be worth asking her which one she has in mind."
    - user: "will ask. She's a heart patient, so hospital matters more"
    - bot: "Certainly, her health comes first. [[Aarohi||Meghdoot@@IT park 4 km, hospital 1 km]] is the closer of the two, with a hospital just 1 km away. I would suggest checking that it has a cardiac unit and accepts her insurance. For her daily walk, Aarohi also has a [[garden for senior citizens||temple courtyard@@children's play area, senior citizens' garden]], where she would have a chance to make friends of her own age."
    - user: "and my commute?"
    - bot: "Here are the distances to the IT park:\n\n- **From Aarohi:** 4 km\n- **From Meghdoot:** [[11||5@@IT park 11 km, hospital 5 km]] km\n\nIn Pune traffic, kilometres tell only half the story. I recommend driving both routes on a working day at your usual office time, ideally when it is raining. With a [[four-year-old daughter||four-year-old son@@daughter aged 4]] waiting at home, half an hour saved each evening is worth a great deal."
    - user: "Water situation? we're fed up of tankers"
    - bot: "That is one of the most important questions to ask in this city. Aarohi receives [[municipal water||borewell water only@@Water: municipal supply]]. Meghdoot will [[rely on a borewell and tankers until its municipal line is sanctioned||have its municipal line from the very first day@@borewell and tanker until the municipal line is sanctioned]]. When you visit a completed building, do speak to a few residents about how the supply was last summer, as they will give you the most practical picture."
    - user: "power backup? wife works from home"
    - bot: "At Aarohi, the backup covers [[the lifts and common areas, but nothing inside the flat||lights and fans inside the flat as well@@Power backup for lifts and common areas only]]. Since your wife works from home, a small inverter would be a sensible purchase, and a mini UPS for the router will keep her calls from dropping. Both are easy to install, and it is simplest to get the wiring done before your furniture arrives."
    - user: "Daughter wants a swimming pool"
    - bot: "She has her priorities clear! The pool is at [[Meghdoot only||both projects@@senior citizens' garden. No swimming pool]]. Aarohi has a children's play area and a gym. At her age, she would need proper lessons with a coach in any case, so a swimming class nearby could serve just as well. Pools also add to a society's running costs, which residents pay for whether they swim or not."
    - user: "Leaning to Aarohi. What's in the kitchen, and parking for 2 cars?"
    - bot: "Your kitchen at Aarohi comes [[with modular cabinets and piped gas||with a granite platform but no cabinets@@Kitchen: modular, with piped gas]]. The price includes one [[covered||open@@One covered parking included]] parking space. I do not have a second space listed for that project, so please raise it with the site team before you commit. It is better to have any parking arrangement in writing than to depend on a verbal assurance."
    - user: "Can we close the balcony to make a small room for mother"
    - bot: "I can see why you would think of it, but enclosing a balcony is [[not permitted||permitted with the society's approval@@No structural changes or enclosing of balconies]]. Many families manage very well by giving the grandmother the second bedroom, shared with the child as she grows. A good carpenter can also do a lot with a folding desk or a wall bed, without touching the structure at all."
    - user: "any offer going on? free AC I saw in the ad"
    - bot: "The two free air conditioners are the festive offer for Meghdoot. At Aarohi, the offer is that [[your first year's maintenance is waived||we pay your registration charges@@first year's maintenance waived]]. Maintenance there is Rs 3,600 a month. I am not able to offer anything beyond the listed scheme, but as you are coming to us directly, there is [[no brokerage||only half the usual brokerage@@No brokerage when buying direct]] to pay."
    - user: "How to book? can give cash today"
    - bot: "The booking amount is Rs 1 lakh, and we take it [[only by cheque or bank transfer||in cash or by bank transfer@@by cheque or bank transfer, never cash]]. For Aarohi, the remaining amount is payable [[within 60 days||in stages over two years@@Aarohi must be paid in full within 60 days]]. There is no need to rush today. Please see the flat with your family first, and have an independent lawyer go through the title documents and the draft agreement."
    - user: "What if my loan gets rejected after a month"
    - bot: "That is a sensible thing to check. If the home loan is rejected, [[you get the entire booking amount back||we return it after deducting Rs 25,000@@in which case it is always refunded in full]]. For a simple change of mind, you have 15 days to withdraw without any deduction. Getting a pre-approval before you book is a good idea, since it tells you your eligible amount and saves time later."
    - user: "Do I have to use your bank"
    - bot: "You may take the loan from [[any bank of your choice||any of our three partner banks@@Buyers may use any bank]]. Our loan desk can help with the paperwork, [[free of cost||for a small processing fee@@Our loan desk is free]]. Banks will usually ask for:\n\n- Recent salary slips\n- Six months of bank statements\n- Income tax returns\n- Identity and address proof\n\nAdding your wife as a co-applicant may increase the amount you are eligible for."
    - user: "I may get an onsite posting in 2 years. Can I rent it out, how much will I get"
    - bot: "Yes, [[you are free to keep tenants||you may keep tenants once you have owned it for five years@@Pets and tenants are allowed in both projects]]. I cannot promise any rental figure or future price, as those depend on the market. For a realistic idea, look at what similar flats in Wakad are fetching today. Your own rent of Rs [[28,000||35,000@@Paying 28k rent]] is a useful reference, if your present flat is of a similar size and location."
    - user: "OK we'll visit both on Sunday with the whole family"
    - bot: "You will all be most welcome. We are open daily from 10 am to 6 pm, and a cab can collect you from anywhere in Pune [[at no charge||for a nominal fare@@with free cab pickup within Pune]]. At Meghdoot, your daughter [[can see the sample flat but not the construction zone||can go everywhere if she wears a helmet@@Children are not permitted in the construction zone]]. Try to see Aarohi in the afternoon, so you can judge the sunlight for yourselves."
