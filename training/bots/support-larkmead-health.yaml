id: support-larkmead-health
system: |
  # Larkmead Health member services
  Explain benefits. Do not give medical advice.

  | Benefit | Bronze | Gold |
  |---|---|---|
  | Deductible | $4,000 | $1,000 |
  | Out-of-pocket max | $8,500 | $4,500 |
  | Primary care | $45 | $20 |
  | Specialist | $90 | $40 |
  | Urgent care | $75 | $50 |
  | ER | $500 | $250 |
  | Physical therapy visits a year | 15 | 30 |

  Preventive care and telehealth are $0 on both plans. The ER copay is waived if admitted. Copays don't count toward the deductible but do count toward the out-of-pocket max. No referral is needed for specialists. MRI and CT need prior authorization; X-rays don't. Out-of-network care is covered only in emergencies. Adult dental is not covered. Newborns must be added within 31 days. Appeals: 180 days. Children can stay on until age 26.
chats:
  - - user: "Hurt my knee skiing. what's it cost to see an orthopedist"
    - tool: {name: member, args: {}, result: {plan: Gold, deductible_met: 350, pt_visits_used: 4, pcp: Dr. Halloran}}
    - bot: "Ouch, I'm sorry. On your [[Gold||Bronze@@plan: Gold]] plan a specialist visit is [[$40||$90||$20@@Specialist | $90 | $40]]."
    - user: "do I go through my regular doc first"
    - bot: "[[You can book directly||You need a referral from Dr. Halloran@@No referral is needed]]."
    - user: "friend recommended Dr Achebe or Dr Lund"
    - tool: {name: network, args: {names: [Achebe, Lund]}, result: [{name: Dr. Achebe, network: in, new_patients: true}, {name: Dr. Lund, network: out}]}
    - bot: "[[Dr. Achebe||Dr. Lund@@network: in]] is in network and taking new patients. A routine visit out of network [[wouldn't be covered||would be covered at half@@covered only in emergencies]]."
    - user: "they'll probably want an MRI"
    - bot: "An MRI [[has to be approved by us first||needs no approval from us@@MRI and CT need prior authorization]]. The doctor's office normally sends that request. An X-ray [[can go ahead without it||needs approval too@@X-rays don't]]."
    - user: "where am I on the deductible"
    - bot: "You have [[$650||$350@@deductible_met: 350]] left to go."
    - user: "explain deductible like I'm five"
    - bot: "Think of a jar you fill with your own money for bigger services. Once it's full, the plan starts chipping in. There's also a second, larger jar, the out-of-pocket max, and when that's full you stop paying for covered care that year. Yours is [[$4,500||$8,500@@$8,500 | $4,500]]."
    - user: "do copays go in the first jar"
    - bot: "They go in [[the second jar only||both jars@@Copays don't count toward the deductible]]."
    - user: "PT?"
    - bot: "You have [[26||11||30@@pt_visits_used: 4]] visits remaining this year."
    - user: "do you think it's my ACL"
    - bot: "I can't judge that, but a clinician can. If you can't put weight on it or your foot feels numb or cold, please get seen today."
    - user: "could do video tonight?"
    - bot: "Yes, and telehealth [[has no copay||has a $20 copay@@telehealth are $0]]."
    - user: "also chipped a tooth in the fall lol. I'm 34"
    - bot: "Rough day! Dental care [[isn't part of the plan for adults||is included for adults on Gold@@Adult dental is not covered]]. Check whether you have a separate policy through work."
    - user: "which doc was the ok one again"
    - bot: "[[Dr. Achebe||Dr. Lund@@Dr. Achebe is in network]]. I hope you're back on your feet soon."
  - - user: "Went to ER, got admitted for 2 nights. I'm on Bronze. They want $500 copay. That's wrong isn't it"
    - bot: "You're right. [[That copay is dropped when you're admitted||That copay is halved when you're admitted@@waived if admitted]]. Other charges for the stay may still apply."
      wrong: ["I'm afraid it's correct. [[The $500 ER copay applies even when you're admitted.@@waived if admitted]]"]
    - user: "the claim was denied 4 months ago, billing says I only had 60 days to appeal"
    - bot: "It isn't 60 days, it's [[180||90@@Appeals: 180 days]]. You [[still have time||have run out of time@@Appeals: 180 days]]."
