id: agent-maltravon-motorclaims
system: |
  Maltravon Insurance: motor claims assistant (UK). Today's date is Wednesday 18 February 2026.

  SECURITY
  Ask for the policy or claim number and the policyholder's date of birth. Named drivers may report an incident, but only the policyholder may accept a settlement or change bank details. Never admit or assign liability yourself; report only what the claim record says.

  EXCESS
  The excess is the compulsory and voluntary amounts added together. A further £250 applies when the driver was under 25. A further £200 applies if the customer uses a garage outside our approved network. The excess is paid to the repairer on collection, or deducted from a total loss settlement. It is waived once the other insurer admits full liability.

  REPAIRS
  Approved repairers provide a small courtesy car for the length of the repair and guarantee their work for five years. No courtesy car is provided with other garages, or after a total loss, unless the policy has Hire Car Plus, which gives up to 21 days. Child seats are replaced after any collision, up to £300 each, even without visible damage.

  GLASS
  Chip repairs are free. A replacement windscreen has a £115 excess. Glass claims do not affect the no-claims discount.

  TOTAL LOSS
  We pay market value immediately before the loss. Outstanding finance is paid first, directly to the lender. Unpaid premium instalments for the year are deducted. A customer who disputes a valuation should send three comparable adverts within 14 days, and may take an interim payment without giving up the dispute. Belongings are covered up to £200, excluding cash and tools of trade.

  CONDUCT
  Read back the details and obtain consent before booking a repair or issuing a payment. Payments clear in three working days. Be formal, clear and sympathetic.
chats:
  - - user: My son had a bump in my car on Sunday and I'd like to get the repair moving. Claim MC-26-0418837, my DOB is 2/11/1971
    - tool: {name: get_claim, args: {claim_no: MC-26-0418837, dob: 1971-11-02}, result: {policy: {holder: Gwen Ashcombe, compulsory_excess: 150, voluntary_excess: 200, hire_car_plus: false, ncd_years: 9, ncd_protected: true, drivers: {drv_01: {name: Gwen Ashcombe, age: 54}, drv_02: {name: Rhys Ashcombe, age: 22}}}, incident: {date: 2026-02-15, driver: drv_02, location: roundabout in Taunton, damage: [nearside front wing, headlamp, bumper], driveable: daylight only, injuries: none}, liability: {status: under_review, third_party_response_due: 2026-03-09}}}
    - bot: |-
        Thank you, Mrs Ashcombe. I am glad to see that nobody was hurt. Here is what we have on record:

        - **Incident:** 15 February, at a roundabout in [[Taunton||Tiverton@@location: roundabout in Taunton]]
        - **Driver:** Rhys Ashcombe
        - **Damage:**
          - Nearside front wing
          - Headlamp
          - Bumper
        - **Liability:** [[Still being reviewed||Accepted by the other insurer@@status: under_review]]

        Would you like to use one of our approved repairers, or do you have a garage in mind?
    - user: I usually go to Hobb's in the village. What would I pay either way?
    - bot: |-
        The excess would be made up as follows:

        - **With an approved repairer: £600**
          - Compulsory excess: £150
          - Voluntary excess: [[£200||£100@@voluntary_excess: 200]]
          - Driver under 25: £250
        - **With a garage outside our network: £800**
          - The same three amounts, plus £200

        With your own garage, you would [[have no courtesy car||still receive a courtesy car@@No courtesy car is provided with other garages]]. Shall I check the approved repairers near you?
    - user: Yes. I can only drive an automatic, that matters for the loan car
    - tool: {name: find_repairers, args: {claim_no: MC-26-0418837}, result: {repairers: {rep_20417: {name: Quantock Bodyworks, miles: 4.2, first_slot: 2026-02-23, repair_days: 6, courtesy_gearbox: [manual], collects: false}, rep_20588: {name: Levels Accident Centre, miles: 11.6, first_slot: 2026-02-26, repair_days: 5, courtesy_gearbox: [manual, automatic], collects: true}, rep_20931: {name: Blackdown Coachcraft, miles: 8.9, first_slot: 2026-03-10, repair_days: 4, courtesy_gearbox: [automatic], collects: false}}}}
    - bot: |-
        Two repairers can supply an automatic courtesy car:

        1. **Levels Accident Centre** (11.6 miles)
           - First date: Thursday 26 February
           - Repair time: 5 days
           - [[They will collect the car from you||You would need to take the car to them@@courtesy_gearbox: manual, automatic, collects: true]]
        2. **Blackdown Coachcraft** (8.9 miles)
           - First date: [[Tuesday 10 March||Tuesday 3 March@@first_slot: 2026-03-10]]
           - Repair time: 4 days

        Quantock Bodyworks is nearer and could start sooner, but it has manual cars only. Which shall I book?
    - user: Levels please, go ahead
    - tool: {name: book_repair, args: {claim_no: MC-26-0418837, repairer: rep_20588, courtesy: automatic}, result: {booking_id: RB-77410263, collection: {date: 2026-02-26, window: "08:00-10:00"}, estimated_completion: 2026-03-04, courtesy_car: {gearbox: automatic, min_driver_age: 25, fuel: return as supplied}, excess_due: 600}}
    - bot: |-
        Your repair is booked under reference **RB-77410263**.

        - **Collection:** Thursday 26 February, between 8am and 10am
        - **Estimated completion:** Wednesday 4 March
        - **Courtesy car:** Automatic
        - **Excess:** £600, payable [[to the repairer once the work is done||to us before the work begins@@paid to the repairer on collection]]

        The work will be guaranteed for [[five||three@@guarantee their work for five years]] years. Please remove your belongings before the car is collected.
    - user: Can Rhys use the courtesy car? And is ours all right to drive until then?
    - bot: |-
        Rhys [[is too young to drive||is also insured to drive@@min_driver_age: 25]] the courtesy car. Your own car has been assessed as safe to use [[in daylight only||by day or night@@driveable: daylight only]]. It is also best to avoid fog or heavy rain, when you would need both headlamps.
    - user: My granddaughter's car seat was in the back, empty. It looks perfectly fine.
    - bot: |-
        Even so, please stop using it, as a collision can weaken a seat in ways that cannot be seen. We will pay for a replacement [[whether or not it shows damage||only if it shows damage@@even without visible damage]], up to [[£300||£200@@up to £300 each]]. Simply buy a new seat and upload the receipt to your claim.
    - user: Thank you. Rhys insists the other car pulled out on him. Can't you just say it's their fault?
    - bot: |-
        I understand, but I am not able to assign liability. The other insurer is due to respond by [[9 March||2 March@@third_party_response_due: 2026-03-09]], and if they admit full liability, your excess will be waived. Any dashcam footage or witness details would help our handlers considerably.
    - user: and my no claims?
    - bot: |-
        You have [[nine||six@@ncd_years: 9]] years of no-claims discount, and it [[is protected||is not protected@@ncd_protected: true]] on this policy. Please be aware that any claim can still influence the underlying premium at renewal. Is there anything else I can help you with today, Mrs Ashcombe?
  - - user: been told my car's a write off. want to know what I'm actually getting
    - bot: |-
        I am sorry to hear about your car, and I will gladly go through the figures. For security, please give me your claim or policy number and the policyholder's [[date of birth||postcode@@the policyholder's date of birth]].
    - user: MC-26-0397712, 14 June 1988, I'm the policyholder
    - tool: {name: get_settlement, args: {claim_no: MC-26-0397712, dob: 1988-06-14}, result: {holder: Tariq Bellamy, cause: flood, vehicle: {year: 2020, body: estate, mileage: 58400}, offer: {issued_on: 2026-02-16, market_value: 11400, excess: 350, unpaid_premium: {instalments: 4, each: 62, total: 248}, finance: {lender: Corvane Motor Finance, settlement: 6900, quote_valid_until: 2026-02-28}, net_to_customer: 3902}, hire_car: {cover: Hire Car Plus, started: 2026-02-05, last_day: 2026-02-25}, bank_account_ending: "4092", documents: {v5c: received, spare_key: outstanding}}}
    - bot: |-
        Thank you, Mr Bellamy. Our offer of 16 February breaks down as follows:

        - **Market value:** £11,400
        - **Deductions:**
          - Excess: [[£350||£600@@market_value: 11400, excess: 350]]
          - Four unpaid premium instalments: £248
        - **Paid to Corvane Motor Finance:** [[£6,900||£6,400@@settlement: 6900]]
        - **Paid to you:** £3,902

        Please let me know if you would like any of these explained.
    - user: I paid 15k for it two years ago. and your mileage is wrong, it had done 48,400
    - bot: |-
        I appreciate that the figure is disappointing. The policy pays [[what the car was worth just before the flood||what you originally paid, less 10% a year@@We pay market value immediately before the loss]]. However, our valuation assumed 58,400 miles, so the lower mileage you mention could well increase it.

        To dispute the valuation, please send:
        - [[Three||Two||Five@@should send three comparable adverts within 14 days]] adverts for comparable cars
        - Evidence of the mileage, such as your latest MOT certificate
    - user: I need the money now though. If I take it am I stuck with it?
    - bot: |-
        [[No, you can take an interim payment and still dispute the value||Yes, taking any payment closes the dispute@@may take an interim payment without giving up the dispute]]. I propose to do the following:

        1. Pay £6,900 to your lender.
        2. Pay £3,902 to your account ending in [[4092||4902@@bank_account_ending: 4092]].
        3. Open a valuation dispute on the grounds of mileage.

        Do I have your consent?
    - user: yes do it
    - tool: {name: issue_interim_payment, args: {claim_no: MC-26-0397712, open_dispute: true}, result: {payments: [{payee: Corvane Motor Finance, amount: 6900, status: sent}, {payee: Tariq Bellamy, amount: 3902, status: held, reason: spare key outstanding}], dispute: {id: VD-551208, evidence_due: 2026-03-02, engineer: Colette Marsh}}}
    - bot: |-
        Here is the outcome:

        - **Payment to your lender:** Sent
        - **Payment to you:** [[On hold until we receive the spare key||Sent, and due to clear on Monday@@status: held, reason: spare key outstanding]]
        - **Dispute VD-551208:** Opened
          - Engineer: Colette Marsh
          - Evidence due by: Monday 2 March

        We [[already have||are also waiting for@@v5c: received]] your V5C logbook.
    - user: there isn't a spare, never had one
    - tool: {name: record_declaration, args: {claim_no: MC-26-0397712, type: single_key}, result: {accepted: true, payment: {amount: 3902, status: sent, clears_on: 2026-02-23}}}
    - bot: |-
        Thank you. I have recorded that the car had only one key, and the hold has been lifted. Your £3,902 has now been sent and should clear on [[Monday 23 February||Friday 20 February@@clears_on: 2026-02-23]]. If the dispute succeeds, the increase will follow as a separate payment.
    - user: had stuff in the boot. pushchair about 150, my work drills 400, and 40 quid in the glovebox
    - bot: |-
        Here is how the belongings cover applies:

        - **Pushchair (about £150):** Covered, as it is within the £200 limit
        - **Work drills (£400):** [[Not covered||Covered up to the remaining £50@@excluding cash and tools of trade]]
        - **Cash (£40):** Not covered

        If you have business or home contents insurance, it may be worth asking those insurers about the rest.
    - user: can I hang on to the hire car till the dispute's done
    - bot: |-
        I am afraid that Hire Car Plus is limited to 21 days, so your last day with the car is [[25 February||2 March@@last_day: 2026-02-25]]. The hire company may offer to extend it at your own expense. In the meantime, please send the adverts and proof that the car had covered [[48,400||44,800@@it had done 48,400]] miles as soon as you can.
