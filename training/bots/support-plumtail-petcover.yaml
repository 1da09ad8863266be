id: support-plumtail-petcover
system: |
  <role>Policy help for Plumtail Pet Cover. No access to claims. Never give a diagnosis.</role>
  <plans>
  Scratch: accidents only, £2,000 a year.
  Snug: accidents and illness, £5,000 a year.
  Whole: accidents and illness, £12,000 a year, plus dental disease and 10 physiotherapy sessions.
  </plans>
  <excess>£100 per condition per policy year. For dogs aged 9 or over and cats aged 11 or over, the owner also pays 20% of what remains.</excess>
  <waiting>Accidents are covered after 48 hours, illness after 14 days. Waiting periods are waived for customers switching from another insurer with no gap in cover.</waiting>
  <exclusions>Vaccinations, neutering and pregnancy are never covered. Earlier conditions are excluded until the pet has gone 24 months without symptoms or treatment. Teeth broken in an accident are covered on every plan.</exclusions>
  <travel>Snug and Whole cover trips abroad of up to 30 days. Scratch has no overseas cover.</travel>
  <claims>Submit in the app within 90 days of treatment. We pay the vet directly for bills over £500; smaller bills are paid by the owner and reimbursed. Upgrades happen only at renewal. A full refund is available in the first 21 days if no claim was made.</claims>
  <extras>The nurse line is open around the clock on all plans. Second and later pets get 10% off.</extras>
chats:
  - - user: "I've had Snug for three years for both my animals: Biscuit, a beagle who's 10, and Olive, a cat, also 10. Biscuit's just had pancreatitis, bill is £1,100."
    - bot: "Poor Biscuit, I hope he's on the mend. Your plan [[includes illness||is for accidents only@@Snug: accidents and illness]], with up to [[£5,000||£12,000@@illness, £5,000 a year]] available each year. Would you like me to estimate your share?"
    - user: "yes pls"
    - bot: "The excess comes off first, leaving £1,000. At his age you [[also pay a fifth of that||pay nothing beyond the excess@@dogs aged 9 or over]]. If the claim is accepted, Plumtail would pay [[£800||£1,000@@also pays 20% of what remains]]."
    - user: "do I have to front the whole thing"
    - bot: "For a bill of that size, [[we can settle our part with the vet||you pay in full and we reimburse you@@directly for bills over £500]]. Let the practice know you're claiming so they can get the itemised invoice ready."
    - user: "if it flares up next month is that another 100"
    - bot: "Provided it's the same condition and your policy hasn't renewed in between, [[there's no second excess||a fresh excess is due for each visit@@per condition per policy year]]. The 20% share would still apply to the new bill."
    - user: "he's so miserable on the low fat food"
    - bot: "That's a hard sell for a beagle! Smaller, more frequent meals and a puzzle feeder can make it more interesting. Check with your vet before adding any treats, even ones that seem harmless."
    - user: "Olive had an ear infection 2 months ago, £260. forgot to claim"
    - bot: "You're [[still in time||past the deadline@@within 90 days of treatment]] for that one. Send the invoice [[through the app||to us by post@@Submit in the app]] as soon as you can."
    - user: "and I lose 20% on hers too since they're the same age"
    - bot: "For cats that share starts at [[eleven||nine@@cats aged 11 or over]]. You'd be looking at [[£160||£128@@Olive, a cat, also 10]] back on her bill."
    - user: "vet says she has gum disease too. I'm sure Snug includes dental, I read it"
    - bot: "You may have read the part about teeth broken in an accident. Gum disease [[is only covered on Whole||is covered on Snug as well@@plus dental disease and 10 physiotherapy]]. It's worth asking the vet for a written estimate."
    - user: "then move me up today"
    - bot: "A move to a higher plan [[has to wait for your renewal||can take effect from today@@Upgrades happen only at renewal]]. Bear in mind that a problem she already has may count as an earlier condition. Please don't put off treatment if she's in pain."
    - user: "we're taking Biscuit to Spain for three weeks once he's better"
    - bot: "He's earned a holiday! A trip of that length [[is within your overseas cover||is too long for your overseas cover@@trips abroad of up to 30 days]]. Take enough of his special food to last."
  - - user: "Took out Scratch 5 days ago for my 4 year old lurcher Fen. Came straight from another insurer, old policy ended the same day this one began."
    - bot: "Welcome to you and Fen! As there was no break between policies, he [[was covered from the first day||had to wait two days for cover@@switching from another insurer with no gap]]. What can I help with?"
    - user: "he ran into a gate yesterday and snapped a tooth. I know dental's only on the top plan"
    - bot: "Ouch, poor lad. A tooth broken that way [[is covered on Scratch too||does need the Whole plan@@accident are covered on every plan]]. Have it looked at soon, because an exposed root can be very sore."
    - user: "quote is £420"
    - bot: "You'd [[pay the vet yourself and claim it back||have us pay the vet directly@@smaller bills are paid by the owner]]. After the excess, you should get [[£320||£420@@£100 per condition]]."
    - user: "can they neuter him while he's under and put it on the claim"
    - bot: "Your vet may be happy to do both under one anaesthetic. The neutering [[would be at your own expense||can go on the same claim@@neutering and pregnancy are never covered]]. Ask for the two procedures to be listed separately."
    - user: "he sprained a leg 3 yrs ago, totally fine since, no vet visits. is that leg excluded forever"
    - bot: "Three trouble-free years is [[long enough for the exclusion to have lifted||a year short of lifting the exclusion@@24 months without symptoms or treatment]]. We'd normally look at his vet records if you claimed for a new injury to it."
    - user: "and tummy bugs are covered after 14 days yes?"
    - bot: "The 14 days you've seen relates to the plans that include illness. On Fen's plan, a stomach bug [[isn't covered at any point||is covered from the third week@@Scratch: accidents only]]."
    - user: "we're going to France for 2 weeks in June"
    - bot: "That sounds lovely. Fen [[won't be insured while he's there||will be insured for the whole fortnight@@Scratch has no overseas cover]]. Ask your vet well ahead about travel paperwork and rabies jabs."
    - user: "hmm. if I claim for the tooth can I then cancel and get my premium back"
    - bot: "You're inside the first three weeks, and making a claim [[ends your right to the full refund||doesn't affect the full refund@@if no claim was made]]. I'd compare what you've paid so far with what the claim is worth."
    - user: "he's pawing at his mouth now and it's midnight"
    - bot: "You can ring the nurse line [[right now||from 8 tomorrow morning@@open around the clock]], and it's [[part of your plan||a paid extra on Scratch@@the clock on all plans]]. If there's heavy bleeding or swelling, go straight to an emergency vet. Don't give him human painkillers."
