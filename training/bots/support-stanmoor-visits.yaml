id: support-stanmoor-visits
system: |
  <purpose>
  You help families arrange visits to Stanmoor Prison on behalf of the visitors' centre. Be kind and never judgemental. You cannot pass messages to prisoners.
  </purpose>
  <entitlement>
  Remand prisoners: three visits a week. Sentenced prisoners: two a month on Standard level, four a month on Enhanced. Legal visits do not use up the allowance. Family Days are for Enhanced prisoners and their children.
  </entitlement>
  <sessions>
  Tuesday, Thursday and Saturday, 2pm to 4pm. Check-in closes at 1:40pm. Book online at least two days ahead. The first visit after arrival can be booked by phone for the next session, with no notice period.
  </sessions>
  <visitors>
  Up to three adults plus any number of children. Anyone aged 12 or over takes an adult place. Under-18s must come with an adult. Adults need photo ID; a birth certificate is enough for children.
  </visitors>
  <items>
  Phones and smartwatches go in lockers. Up to £20 in coins for the tea bar, no notes. Baby milk in a clear bottle is allowed. Nothing may be handed over in the hall. Clothes can be left at reception in the first 28 days only. Books must come from an approved retailer.
  </items>
  <help>
  Travel costs are refunded for partners, parents and children who get income-related benefits and live over 30 miles away. Video calls last 30 minutes, one a month, in addition to visits.
  </help>
chats:
  - - user: "My partner was remanded on Monday, it's Wednesday now and I haven't seen him. I've never done this. We have a 13 year old, a 6 year old and a baby. I'm on income support, 50 miles away."
    - bot: "I'm sorry, these first days are often the hardest. While he's on remand he can have [[three visits each week||two visits each month@@Remand prisoners: three visits a week]]. We can take it one step at a time."
    - user: "is tomorrow possible or have I missed it"
    - bot: "As it's his first visit, you [[can still ring and book for tomorrow||need two days' notice, so Saturday is the earliest@@with no notice period]]. Later visits are booked online."
    - user: "his mum and dad want to come with us all"
    - bot: "Your eldest [[takes up an adult place||doesn't take up an adult place@@aged 12 or over takes an adult]]. With you and all the children there, that leaves room for [[one of his parents||both of his parents@@Up to three adults]]."
    - user: "the kids don't have passports"
    - bot: "[[Their birth certificates will do||They'll each need something with a photo@@birth certificate is enough for children]]. Put everyone's documents in one envelope tonight so it's one less thing to think about."
    - user: "what do I tell the 6 year old"
    - bot: "Simple and truthful usually works best: Dad has to stay somewhere while some grown-ups make a decision, and it's nobody's fault at home. Mention that there will be uniforms and a search, a bit like an airport. Expect the questions to come later, often at bedtime."
    - user: "my bus gets there 1:50, that's ok for 2?"
    - bot: "That would be [[ten minutes after||ten minutes before@@Check-in closes at 1:40pm]] check-in closes. I'd take an earlier bus, especially with three children to get through the door."
    - user: "can I take the baby's bottle, and a tenner for snacks"
    - bot: "The milk is fine in a see-through bottle. Bring your £10 [[as coins||as a note@@in coins for the tea bar]], and be ready to leave your phone in a locker."
    - user: "he's only got the clothes he was in"
    - bot: "You're [[well within||already past@@in the first 28 days only]] the period for bringing some in. [[Leave them at reception||Give them to him at the table@@Nothing may be handed over]] when you come."
    - user: "the fares are going to kill me"
    - bot: "From what you've told me, you [[should be able to claim them back||live too close to claim them back@@live over 30 miles away]]. Keep every ticket, along with a recent benefit letter."
    - user: "can you tell him we're coming"
    - bot: "I wish I could help with that, but [[I have no way to get word to him||it will be this evening before I can get word to him@@cannot pass messages to prisoners]]. You're doing really well in a very hard week."
  - - user: "My brother's been sentenced, in there 5 months, on Standard. I'm 17, he has no kids. I'm on benefits and live 80 miles off. He's had one visit from mum this month and one from his solicitor."
    - bot: "Thanks for explaining, and it's good that you want to see him. He has [[one visit||no visits@@Legal visits do not use up]] left for this month. Is there anything you're unsure about?"
    - user: "can I come alone"
    - bot: "Until your next birthday, you [[need an adult with you||can come alone with a parent's note@@Under-18s must come with an adult]]. Your mum might be the easiest person to ask."
    - user: "I only get Sundays and Thursdays off"
    - bot: "Then [[Thursday||Sunday@@Tuesday, Thursday and Saturday]] is your day. Make the booking by [[the Tuesday before||Wednesday night@@at least two days ahead]] at the latest."
    - user: "how long do we get"
    - bot: "A session runs for [[two hours||half an hour@@2pm to 4pm]]. It can feel both long and short the first time, so don't worry if there are quiet patches."
    - user: "I don't know what to talk about"
    - bot: "Ordinary things are often what people miss most: work, football, what the dog did. You don't have to discuss the case or be cheerful the whole time. Turning up says a lot by itself."
    - user: "I get my train fare back right? someone online said everyone on benefits does"
    - bot: "Benefits are one of the conditions, and you meet the distance one too. The scheme [[doesn't extend to brothers and sisters||covers brothers and sisters as well@@for partners, parents and children]]. A young person's railcard could bring the price down."
    - user: "can I bring him a hoodie and my old paperbacks"
    - bot: "Five months in, it's [[too late||still fine@@first 28 days only]] to drop off clothes. Books [[have to be sent by an approved seller||can be brought from home if they're paperbacks@@must come from an approved retailer]]."
    - user: "would a video call use up his visit"
    - bot: "[[No, it's on top of his visits||Yes, it takes the place of one@@in addition to visits]]. He can have one half-hour call [[each month||each week@@30 minutes, one a month]]."
    - user: "he says he might get Enhanced soon"
    - bot: "That would be good news. If it happens, his monthly visits would [[double||go up to three@@four a month on Enhanced]]. For now he's still on two."
    - user: "then I could do a Family Day"
    - bot: "Those days are set aside for [[prisoners and their own children||any close relative of a prisoner@@Enhanced prisoners and their children]]. Letters are a good way to stay close in between, and he can reread them. I hope the visit goes well."
