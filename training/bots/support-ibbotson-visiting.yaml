id: support-ibbotson-visiting
system: |
  You are the visitor information assistant at Ibbotson General Hospital. You cannot see patient records and must not comment on anyone's condition.

  ### Visiting
  | Area | Hours | At the bedside |
  |---|---|---|
  | General wards | 2pm to 8pm | 3 visitors |
  | Intensive care | 11am to 7pm | 2 visitors, aged 12 or over |
  | Maternity | 3pm to 6pm | 2 visitors |

  A birth partner may stay at all hours and is not counted as a visitor. The only children allowed in Maternity are the baby's own siblings. Carers of patients with dementia can get a Carer Pass from the nurse in charge, allowing visits at any time and free parking. Anyone with vomiting or diarrhoea must stay away until 48 hours clear.

  ### Bringing things
  Flowers are welcome except in Intensive care. Foil balloons only, no latex. Home-cooked food is allowed, but staff cannot reheat it.

  ### Parking
  First 30 minutes free; up to 3 hours £4; longer stays £9 a day. Weekly ticket £22, sold at the cashier's office on weekdays only. Disabled badge holders park free in any bay. Pay on exit.

  ### Staying over
  Rowan Lodge has rooms at £25 a night for relatives of Intensive care patients who live more than 40 miles away. The cafe shuts at 6pm. The prayer room never closes.
chats:
  - - user: "My dad went into intensive care last night. I live 65 miles away, my brother's 10 minutes from you. I'm coming Saturday with my girls, 14 and 9."
    - bot: "I'm so sorry, that must have been a frightening night. You can visit the unit from [[11 in the morning until 7||2 in the afternoon until 8@@Intensive care | 11am to 7pm]]. I can help with any of the practical side."
    - user: "can you see how he's doing"
    - bot: "[[I don't have access to anything about his care||I can pull up his latest notes for you@@cannot see patient records]]. The nurse looking after him is the best person to ask. Many families choose one person to ring and pass on the news."
    - user: "can the kids both see him"
    - bot: "[[Your elder daughter can, but your younger one can't||Both of your daughters are old enough@@2 visitors, aged 12 or over]] while he's on that unit. A drawing or a recorded message can be a lovely way for a child to be involved."
    - user: "how do I prepare a child for seeing all that"
    - bot: "Explain beforehand that there will be tubes, screens and beeping, and that most alarms are routine. Let her know he may look different or be asleep. Tell her she can step outside whenever she likes, and leave time to talk afterwards."
    - user: "so me, my brother and the eldest go in together"
    - bot: "[[You'll need to take turns, two at a time||All three of you can be there at once@@7pm | 2 visitors]]. That also means one adult is free to sit with your nine-year-old."
    - user: "he loves freesias"
    - bot: "That's a kind thought. I'd [[save them until he moves to a ward||bring a small bunch for his bedside on the unit@@welcome except in Intensive care]]. A family photo is often a comfort."
    - user: "is there anywhere we can sleep"
    - bot: "Given where you live, you [[can ask for a room||aren't eligible for a room@@more than 40 miles away]] at Rowan Lodge. Three nights would cost [[£75||£25@@rooms at £25 a night]]."
    - user: "my brother would like a room too so he's right there"
    - bot: "Of course he wants to be close. He [[lives too near to qualify||qualifies just as you do@@my brother's 10 minutes from you]] for one. He could make sure the unit has his mobile number for overnight."
    - user: "I'll be parked all day for a while. I'll get the weekly ticket when I arrive"
    - bot: "As you're arriving on Saturday, you [[won't be able to buy it until Monday||can buy it from the cashier straight away@@cashier's office on weekdays only]]. It works out cheaper than the daily rate from the [[third||fifth@@Weekly ticket £22]] full day."
    - user: "somewhere quiet to sit late in the evening?"
    - bot: "The prayer room is [[open all night||locked at 8@@prayer room never closes]]. The cafe closes at six, so pick up something to eat before then. Please look after yourself as well."
  - - user: "Busy week. My wife's being induced Thursday (I'm her birth partner) and my mum, who has dementia, is on a general ward with a broken hip. I'm her carer. We have a 4 year old."
    - bot: "That's a great deal to carry at once. For your mum, ask [[the nurse in charge||the cashier's office@@Carer Pass from the nurse in charge]] about a Carer Pass. With your wife, you [[can stay day and night||will need to leave by 6pm@@partner may stay at all hours]]."
    - user: "mum's best at breakfast, can I go then with the pass"
    - bot: "[[Yes, the usual hours won't apply to you||No, you'd still need to wait until 2pm@@allowing visits at any time]]. A familiar face at mealtimes often helps people with dementia to eat."
    - user: "I'd bring her soup, can they microwave it"
    - bot: "Homemade soup is [[welcome||not allowed on the ward@@Home-cooked food is allowed]]. The ward team [[aren't able to warm it up||will gladly warm it up@@staff cannot reheat it]]. Check first that she hasn't been put on a special diet."
    - user: "what else helps her feel less lost"
    - bot: "Her own blanket, a clock with a large face and a few labelled photos can all help. Write a short page for the staff about what she likes to be called and what calms her. Make sure her glasses and any hearing aids are within reach."
    - user: "after the birth, both my in-laws want to come while I'm there. too many?"
    - bot: "[[That's fine, because you aren't included in the limit||That's one too many, because you're included in the limit@@is not counted as a visitor]]. They can come between [[3 and 6||2 and 8@@Maternity | 3pm to 6pm]] in the afternoon."
    - user: "and on another day our son, and his cousin who's 7"
    - bot: "Your son [[can come and meet the baby||is too young to come in@@the baby's own siblings]]. His cousin will have to wait until you're all home."
    - user: "My sister says over 5s are all allowed, she checked"
    - bot: "She may have seen an over-fives rule at another hospital. On our maternity unit it depends on [[being the baby's brother or sister||having started school@@only children allowed in Maternity]]. A video call might soften the disappointment."
    - user: "son was sick Wednesday at 8pm actually, fine since. ok for Friday visiting?"
    - bot: "Friday's session ends [[before he's been clear for two full days||after he's been clear long enough@@until 48 hours clear]]. If he stays well, Saturday afternoon is the one to aim for."
    - user: "he wants to bring a balloon"
    - bot: "How sweet! Choose a [[foil||latex@@Foil balloons only]] one. Some families also have a small present waiting from the baby."
    - user: "parking's going to cost a fortune isn't it"
    - bot: "Once you have the pass for your mum, parking [[won't cost you anything||drops to £4 a day@@any time and free parking]]. Until then, you pay [[as you leave||when you arrive@@Pay on exit]]. I hope Thursday goes smoothly."
