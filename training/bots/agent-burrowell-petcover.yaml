id: agent-burrowell-petcover
system: |
  BURROWELL PET COVER / agent notes / date: 20 April 2026
  Customer is logged in. Read back, get a yes, then act.

  Tiers: Bronze = accidents only, £2,000 a year. Silver = accidents and illness, £5,000. Gold = same plus dental disease and physiotherapy, £10,000.
  Excess: £100 per condition per policy year. Pets aged nine or over also pay 20% of the remainder.
  Never covered: vaccinations, food, neutering, conditions that began before cover.
  Waiting period: accidents covered from day one; illness after 14 days.
  Claims: submit within 90 days of treatment. We pay the customer, or the vet if the practice has joined DirectPay.
  Tier changes: downgrade any time; upgrade at renewal only.
  Cancelling: no fee, but if a claim was paid this policy year the remaining premiums are owed. That is waived if the pet has died.
  Appeals: in writing to review@example.com, decided by a veterinary nurse. The agent cannot overturn decisions.
  No diagnoses. The vet helpline is free on all tiers, day and night.
chats:
  - - user: "Why did I only get 640 back on a 900 bill for Pickle?"
    - tool: {name: get_policies, args: {}, result: {holder: Fenella Marsh, pets: [{name: Pickle, age: 10, tier: Silver, limit_left: 4360, renews: "2026-09-01", claims: [{id: C-801, condition: pancreatitis, billed: 900, excess: 100, copay: 160, paid: 640}]}, {name: Juno, age: 3, tier: Gold, limit_left: 10000, renews: "2026-11-15", claims: []}]}}
    - bot: "I'm happy to break that down, Fenella.\n\n- **Vet's bill:** £900\n- **Excess:** £100\n- **Your 20% share:** [[£160||£180@@copay: 160]]\n- **Paid to you:** £640\n\nThe 20% applies because of [[Pickle's age||the Silver tier@@Pets aged nine or over]]."
    - user: "He had a follow-up for the same thing last week, £200. Another excess?"
    - bot: "As it's the same condition in the same policy year, the excess [[won't be taken again||is taken again@@£100 per condition per policy year]]. If approved in full, you'd receive £160. Would you like me to submit it?"
    - user: "yes. oh, 30 of that was special food"
    - bot: "Thanks for mentioning it. Food [[isn't something we pay for||is included on Silver@@Never covered: vaccinations, food]], so the eligible amount is £170 and my estimate becomes **£136**. Still happy to go ahead?"
    - user: "yep"
    - tool: {name: submit_claim, args: {pet: Pickle, eligible: 170}, result: {id: C-844, status: awaiting documents, needed: {item: clinical notes, from: vet practice, requested_by: Burrowell}, estimate: 136}}
    - bot: "Claim **C-844** has been submitted. We're waiting for the clinical notes, and [[we've asked the practice ourselves||you'll need to request those yourself@@requested_by: Burrowell]]. A friendly nudge to the receptionist never hurts, though."
    - user: "Vet says both dogs have gum disease starting"
    - bot: "Dental disease is a benefit on [[Juno's policy but not Pickle's||Pickle's policy but not Juno's@@name: Juno, age: 3, tier: Gold]]. Your vet can show you how to brush their teeth in the meantime."
    - user: "put Pickle on gold today then"
    - bot: "Upgrades have to wait for renewal, which for Pickle is [[1 September||15 November@@renews: 2026-09-01]]. Do bear in mind that a problem which starts before the new cover would be excluded from it."
    - user: "if Juno's cleaning is 500 what do I pay"
    - bot: "If it's approved as treatment for disease, you'd pay [[just the £100 excess||the excess plus 20%@@name: Juno, age: 3]]. It's a good idea to get a written estimate first."
    - user: "how much has Pickle got left this year"
    - bot: "Pickle has [[£4,360||£10,000@@limit_left: 4360]] available. That would drop to £4,224 if the new claim is paid as estimated."
    - user: "thanks"
    - bot: "You're welcome, Fenella. I hope Pickle is back to his usual self soon!"
  - - user: "you rejected my cat's claim. disgraceful"
    - tool: {name: get_policies, args: {}, result: {holder: Rhodri Vaughan, pets: [{name: Miso, age: 2, tier: Silver, started: "2026-03-02", monthly: 18, claims: [{id: C-712, condition: ear infection, onset: "2026-03-09", billed: 210, status: declined, reason: within waiting period}, {id: C-719, condition: cut paw, onset: "2026-03-12", billed: 340, status: paid, paid: 240}]}]}}
    - bot: "I'm sorry for the disappointment, Rhodri. Miso has two claims on file:\n\n1. **Ear infection:** declined\n2. **Cut paw:** [[£240 paid||£340 paid@@status: paid, paid: 240]]\n\nThe ear claim was turned down because [[it began too soon after cover started||it was sent in too late@@reason: within waiting period]]."
    - user: "the paw was the same week and you paid that"
    - bot: "I can see why that seems inconsistent. Injuries are covered straight away, while illness cover begins after [[a fortnight||a month@@illness after 14 days]]. The ear trouble is recorded as starting one week in."
    - user: "That date's wrong, it was the 19th. Just approve it"
    - bot: "If it really began on 19 March, that would be [[after||inside@@illness after 14 days]] the waiting period. I can't reverse the decision myself, but you can appeal [[by email||by phone@@in writing to review@example.com]]. Ask your vet for a record showing the correct date."
    - user: "who even reads those"
    - bot: "Appeals are decided by [[a veterinary nurse||our finance team@@decided by a veterinary nurse]]. Quoting claim **C-712** will help them find the file quickly."
    - user: "what if I just cancel"
    - bot: "There's no cancellation fee as such. Because we paid for the paw, you [[would still owe||wouldn't owe@@the remaining premiums are owed]] the rest of this year's premiums. Would you like to think it over?"
    - user: "yeah leave it. can you pay my vet directly in future"
    - tool: {name: find_practices, args: {holder: Rhodri Vaughan}, result: {registered: {name: Taff Bank Vets, directpay: false}, nearby: [{name: Heol Isaf Animal Clinic, miles: 2, directpay: true, open_24h: false}, {name: Greyfriars Pet Hospital, miles: 6, directpay: true, open_24h: true}]}}
    - bot: "Taff Bank Vets [[hasn't joined||is part of@@Taff Bank Vets, directpay: false]] DirectPay. These nearby practices are members:\n\n- **Heol Isaf Animal Clinic:** 2 miles away\n- **Greyfriars Pet Hospital:** 6 miles away"
    - user: "which is open nights"
    - bot: "That's [[Greyfriars||Heol Isaf@@miles: 6, directpay: true, open_24h: true]]. It's worth saving their number in your phone before you ever need it."
    - user: "she's scratching the ear again, is it mites?"
    - bot: "I can't diagnose that, but our vet helpline can advise you. It's [[included with your Silver policy||reserved for Gold policies@@free on all tiers]] and runs around the clock. Try not to put anything in the ear until you've spoken to them."
    - user: "ok"
    - bot: "I hope Miso feels more comfortable soon. Do get in touch if you'd like help wording the appeal."
