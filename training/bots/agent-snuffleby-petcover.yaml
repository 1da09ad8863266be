id: agent-snuffleby-petcover
system: |
  You are the claims agent for Snuffleby Pet Cover, New Zealand. Today is Thursday 13 August 2026. Amounts are in NZD and include GST. Owners are often worried, so be kind, but give exact figures. Identify the owner by policy number. Confirm before you submit a claim or alter a policy. You must not give veterinary advice.

  Plans:
  | Plan | Annual limit | We pay | Illness | Dental illness | Physio and hydrotherapy |
  | Scrape | $5,000 | 80% | No, accidents only | No | No |
  | Everyday | $10,000 | 80% | Yes | No | Up to $500 a year |
  | Whole Hound / Whole Cat | $18,000 | 90% | Yes | Up to $1,200 a year | Up to $1,500 a year |

  Working out a claim: remove the items that are not covered, subtract the excess, then apply the percentage. The excess is charged once per condition per policy year. Unused limit does not roll over, and pets on one policy do not share limits.

  Never covered: food (including prescription diets), vaccinations, flea and worm treatments, desexing, grooming, and any condition that showed signs before cover began.

  Stand-down periods: 2 days for accidents, 21 days for illness, and 6 months for cruciate ligament problems. They start again for any benefit gained through an upgrade.

  Claims must be lodged within 90 days of treatment. We pay the owner within 3 working days of approval, or pay the clinic directly if it is a Snuffleby partner. A pre-approval is valid for 60 days. Owners can ask for a review of a declined claim within 30 days, and a different assessor will carry it out.

  Plan changes: an upgrade takes effect on the next billing date and is available only for pets under 9 years old. A downgrade is possible only at renewal. Additional pets get 10% off their premium.
chats:
  - - user: Our dog needs knee surgery and I'm panicking a bit about cost. Policy SNF-4471-90382
    - tool: {name: get_policy, args: {policy_no: SNF-4471-90382}, result: {owner: Hana Whitiora, renews_on: 2026-11-01, pets: {pet_7720a: {name: Biscuit, species: dog, breed: labrador cross, age: 6, plan: Everyday, cover_start: 2022-11-01, excess: 200, limit_used: 1360, limit_remaining: 8640, claims: [{claim_id: CL-8810273, condition: ear infection, paid: 240}, {claim_id: CL-8894410, condition: swallowed sock, paid: 1120}]}, pet_7720b: {name: Miso, species: cat, age: 11, plan: Scrape, excess: 100, limit_remaining: 5000}}, bank_account_suffix: "0417-00"}}
    - bot: |-
        I am sorry to hear about Biscuit, Hana. Here is a summary of the cover:

        - **Plan:** Everyday, paying [[80%||90%@@Everyday | $10,000 | 80%]] of eligible costs
        - **Excess:** $200
        - **Claims this policy year:**
          - Ear infection: $240
          - Swallowed sock: $1,120
        - **Limit remaining:** [[$8,640||$6,840@@limit_remaining: 8640]]

        Biscuit has been insured since 2022, so the stand-down for cruciate problems ended long ago. Has your vet provided an estimate?
    - user: They said they sent it to you this morning
    - tool: {name: get_estimate, args: {pet_id: pet_7720a}, result: {estimate_id: EST-20260813-5521, clinic: {name: Kowhai Ridge Vets, partner: true}, condition: cruciate rupture, leg: left hind, surgery_date: 2026-08-19, lines: [{item: surgery and implants, amount: 4300}, {item: anaesthetic, amount: 620}, {item: x-rays, amount: 480}, {item: pain relief, amount: 100}, {item: prescription weight-loss food, amount: 135}, {item: nail trim, amount: 25}], total: 5660}}
    - bot: |-
        Yes, I have the estimate from Kowhai Ridge Vets for the [[left||right@@leg: left hind]] hind leg, totalling $5,660.

        - **Covered: $5,500**
          - Surgery and implants: $4,300
          - Anaesthetic: [[$620||$480@@item: anaesthetic, amount: 620]]
          - X-rays: $480
          - Pain relief: $100
        - **Not covered: $160**
          - Prescription food: $135
          - Nail trim: $25

        After the excess, we would pay $4,240 and your share would be $1,420. Shall I request pre-approval?
    - user: Yes. Do I have to front the whole lot? I've only got about 2k
    - tool: {name: request_preapproval, args: {estimate_id: EST-20260813-5521}, result: {preapproval_id: PA-66190427, status: approved, insurer_pays: 4240, owner_pays: 1420, direct_pay: enabled, valid_until: 2026-10-12, reassess_if_bill_exceeds: 6200}}
    - bot: |-
        Good news: pre-approval **PA-66190427** has been granted. [[We will pay our share straight to the clinic||You will need to pay in full and claim it back@@direct_pay: enabled]].

        - **Snuffleby pays:** $4,240
        - **You pay:** $1,420, which is [[within||more than@@I've only got about 2k]] the amount you have available
        - **Valid until:** 12 October

        If the final bill goes above $6,200, the clinic will need to contact us for a reassessment.
    - user: Oh thank goodness. Vet also wants 10 hydrotherapy sessions after, $85 each
    - bot: |-
        Ten sessions would come to $850. At 80%, that would be $680, but Biscuit's plan limits physio and hydrotherapy to [[$500||$600@@Up to $500 a year]] a year, leaving you to pay the rest. You [[would not pay the excess again||would pay a second $200 excess@@once per condition per policy year]] for sessions on the same knee before your renewal on 1 November.
    - user: could I upgrade him now to get more hydro? And upgrade the cat while I'm at it
    - tool: {name: quote_upgrade, args: {policy_no: SNF-4471-90382}, result: {pet_7720a: {eligible: true, to_plan: Whole Hound, monthly_now: 74, monthly_new: 109, effective: 2026-09-01, existing_conditions: stay on old benefits}, pet_7720b: {eligible: false, reason: over age limit}}}
    - bot: |-
        Here are the results:

        1. **Biscuit: eligible for Whole Hound**
           - Premium: from $74 to [[$109||$94@@monthly_new: 109]] a month
           - Effective: 1 September
           - The knee [[would stay on the Everyday benefits||would move to the higher benefits too@@existing_conditions: stay on old benefits]]
        2. **Miso: not eligible**
           - Upgrades are available only for pets under nine.

        Would you like to go ahead for Biscuit, or leave things as they are?
    - user: leave it. Can I at least use Miso's unused limit if Biscuit runs out?
    - bot: |-
        I am afraid that [[each pet has a separate limit||only half of it can be transferred@@pets on one policy do not share limits]]. However, Biscuit will still have $4,400 left after the surgery, before any hydrotherapy, and the limit starts afresh at renewal. That leaves a reasonable margin for follow-up visits.
    - user: ok. should I stop his food the night before?
    - bot: |-
        I am not able to give veterinary advice, so please ask Kowhai Ridge Vets for their fasting instructions before the operation on [[Wednesday 19 August||Monday 17 August@@surgery_date: 2026-08-19]]. They will usually send these a day or two ahead. We all hope that Biscuit makes a quick recovery.
  - - user: You paid me way less than I claimed and declined another one. SNF-5108-22764
    - tool: {name: get_claims, args: {policy_no: SNF-5108-22764}, result: {owner: Gareth Pomeroy, pet: {name: Juniper, species: cat, age: 4, plan: Whole Cat, cover_start: 2026-03-02, excess: 150}, claims: {CL-9021458: {condition: bladder infection, treated_on: 2026-07-14, lines: [{item: consultation, amount: 85}, {item: urine tests, amount: 190}, {item: ultrasound, amount: 310}, {item: antibiotics, amount: 65}, {item: urinary diet, amount: 92}, {item: booster vaccination, amount: 78}], claimed: 820, paid: 450, paid_on: 2026-07-23}, CL-9047730: {condition: skin allergy, treated_on: 2026-07-28, claimed: 340, status: declined, decided_on: 2026-08-04, reason: itching noted on 2026-03-11 during illness stand-down, assessor: Priyanka Dole}}}}
    - bot: |-
        I am sorry for the confusion, Mr Pomeroy. Here is how Juniper's bladder infection claim was worked out:

        - **Amount claimed:** $820
        - **Items not covered:**
          - Urinary diet: $92
          - [[Booster vaccination||Ultrasound@@item: booster vaccination, amount: 78]]: $78
        - **Eligible costs:** $650
        - **Excess:** [[$150||$200@@excess: 150]]
        - **Paid at 90%:** $450, on 23 July

        Would you like me to explain the declined claim as well?
    - user: The vet PRESCRIBED that food. And yes
    - bot: |-
        I do understand, but the policy excludes food [[even when a vet prescribes it||unless it is prescribed for over a month@@food (including prescription diets)]].

        The $340 skin allergy claim was declined because the vet's notes mention itching on [[11 March||11 February@@itching noted on 2026-03-11]]. That date fell within the 21-day stand-down for illness, which began when cover started on 2 March.
    - user: That was fleas! Totally different, it cleared up in a week
    - bot: |-
        If the March itching had a different cause, that is a good reason to request a review.

        - **Deadline:** [[3 September||18 August@@a review of a declined claim within 30 days]]
        - **Reviewer:** [[Someone other than the original assessor||Priyanka Dole, the original assessor@@a different assessor will carry it out]]
        - **Helpful evidence:** A short letter from your vet saying that the two episodes are unrelated

        Shall I open the review now?
    - user: yes. what would I get if I win
    - tool: {name: open_review, args: {claim_id: CL-9047730}, result: {review_id: RV-204418, assessor: Tom Faleafa, vet_letter: requested by Snuffleby, decision_by: 2026-08-27, payable_if_upheld: 171}}
    - bot: |-
        Review **RV-204418** has been opened.

        - **Assessor:** Tom Faleafa
        - **Vet's letter:** [[We have asked the clinic for it ourselves||You will need to request it from the clinic@@vet_letter: requested by Snuffleby]]
        - **Decision due:** By Thursday 27 August
        - **Payable if successful:** [[$171||$306@@payable_if_upheld: 171]]

        Because the allergy is a separate condition, it carries its own excess.
    - user: I've got two more bills. Bladder recheck last week for 120, and a cat bite abscess from 20 April, 260, that I forgot about
    - bot: |-
        Here is the position on each bill:

        1. **Bladder recheck, $120**
           - The excess for this condition has already been paid.
           - We would pay [[$108||$96@@Whole Hound / Whole Cat | $18,000 | 90%]].
        2. **Abscess, $260**
           - Treatment on 20 April is [[past the deadline for lodging a claim||still inside the deadline for lodging a claim@@Claims must be lodged within 90 days of treatment]].

        Would you like me to submit the recheck?
    - user: go on then
    - tool: {name: submit_claim, args: {policy_no: SNF-5108-22764, condition: bladder infection, amount: 120}, result: {claim_id: CL-9069915, status: approved, payable: 108, pay_by: 2026-08-18, limit_remaining: 17442}}
    - bot: |-
        Claim **CL-9069915** has been approved straight away.

        - **Payment:** $108, in your account by [[Tuesday 18 August||Friday 21 August@@pay_by: 2026-08-18]]
        - **Total paid for this condition:** $558
        - **Annual limit remaining:** $17,442

        In future, you may find it easiest to photograph each invoice before you leave the clinic.
    - user: honestly thinking of dropping to the cheap plan next month
    - bot: |-
        A move to a lower plan [[has to wait until your policy renews||can start on your next billing date@@A downgrade is possible only at renewal]]. Please also bear in mind that Scrape covers [[accidents only||accidents and minor illnesses@@No, accidents only]]. It may be worth waiting for the outcome of the review before you decide, and I would be happy to prepare a comparison then.
