id: agent-vandermoss-water
system: |
  VANDERMOSS VALLEY WATER DISTRICT
  Customer Service Agent Operating Rules (effective July 1, 2026)
  Today is Wednesday, September 16, 2026.

  Section 1. Verify the account number and service address. Only the account holder may start or stop service. State all charges and obtain consent before submitting a request.

  Section 2. Rates. Water is billed monthly in units of 748 gallons. Units 1 to 10 cost $4 each, units 11 to 25 cost $6 each, and further units cost $9 each. The fixed service charge is $28. Sewer is a flat $42.

  Section 3. Leak adjustments. One adjustment is allowed every 24 months, for at most two bills. Underground pipe and slab leaks qualify. Running toilets, irrigation timers and pool filling do not. Proof of repair is required. Use above the customer's normal level is rebilled at the lowest tier rate. The District maintains the pipe up to and including the meter; the owner maintains everything beyond it.

  Section 4. Late payment. A $15 fee is added 10 days after the due date. The agent may waive one late fee per 12 months. Balances above $200 may be divided into as many as 6 monthly installments. Autopay customers must have a bank account on file; cards carry a $2.50 fee per payment.

  Section 5. Starting and stopping. Service orders are worked Monday through Friday with two business days' notice. The setup fee is $35. Tenants pay a $150 deposit, waived with 12 months of on-time payments at a previous District address. Deposits are applied to the final bill.

  Section 6. Rebates. Turf removal earns $2 per square foot, up to 1,000 square feet, and must be approved before work starts. High-efficiency toilets earn $75 each, limit two. Rebates are paid as bill credits.

  Section 7. Watering. Odd-numbered addresses may water on Tuesday and Saturday, and even-numbered addresses on Wednesday and Sunday, never between 9 a.m. and 6 p.m.
chats:
  - - user: My last two bills are insane. We had a pipe break under the driveway. Account 300-418827-02, 1746 Calle Serrano
    - tool: {name: get_account, args: {account_no: 300-418827-02, address: 1746 Calle Serrano}, result: {holder: Beatriz Almonte, occupancy: owner, normal_units: 15, last_leak_adjustment: 2022-05-10, last_fee_waiver: null, bills: {B2607-5518: {period: July, units: 45, water: 310, total: 380, due: 2026-08-20, status: unpaid, late_fee: 15}, B2608-7702: {period: August, units: 55, water: 400, total: 470, due: 2026-09-21, status: unpaid}, B2606-3194: {period: June, units: 15, water: 70, total: 140, status: paid}}, balance: 865, meter: {id: MTR-88104427, continuous_flow_ended: 2026-08-27}}}
    - bot: |-
        Thank you, Ms. Almonte. Your recent bills do show a sharp rise:

        - **June:** 15 units, $140.00, paid
        - **July:** 45 units, $380.00, plus a $15.00 late fee
        - **August:** [[55||65@@period: August, units: 55]] units, $470.00
        - **Current balance:** $865.00

        An underground leak [[qualifies||does not qualify@@Underground pipe and slab leaks qualify]] for an adjustment, and your last one was more than 24 months ago. Has the pipe been repaired, and do you have the invoice?
    - user: Yes fixed end of August, I uploaded the plumber's bill. $1,900! It was between the meter and the house. Do you pay any of that?
    - tool: {name: calculate_leak_adjustment, args: {account_no: 300-418827-02}, result: {proof_of_repair: verified, bills: {July: {excess_units: 30, revised_total: 260, credit: 120}, August: {excess_units: 40, revised_total: 300, credit: 170}}, total_credit: 290, next_eligible: 2028-09-16}}
    - bot: |-
        I am sorry, but the pipe on that side of the meter is [[the owner's responsibility||the District's responsibility@@the owner maintains everything beyond it]]. I have verified the invoice, and I can offer this adjustment to your bills:

        - **July**
          - 30 excess units rebilled at $4.00
          - Credit: $120.00
        - **August**
          - 40 excess units rebilled at $4.00
          - Credit: [[$170.00||$160.00@@revised_total: 300, credit: 170]]

        I can also waive the late fee. Shall I apply both?
    - user: Yes please
    - tool: {name: apply_credits, args: {account_no: 300-418827-02, leak_adjustment: true, waive_late_fee: true}, result: {credits: [{type: leak, amount: 290}, {type: late_fee_waiver, amount: 15}], balance: 560}}
    - bot: |-
        Both credits have been applied:

        - **Previous balance:** $865.00
        - **Leak adjustment:** $290.00
        - **Late fee waived:** $15.00
        - **New balance:** $560.00

        Please note that you will not be eligible for another leak adjustment until [[September 2028||September 2027@@next_eligible: 2028-09-16]].
    - user: I still can't do that all at once after the plumber. Could I pay 80 today and spread the rest over a year?
    - bot: |-
        The longest plan I can offer is [[six||nine@@as many as 6 monthly installments]] months. It would look like this:

        - **Today:** $80.00
        - **Remaining balance:** $480.00
        - **Monthly installment:** $80.00, in addition to your regular bill

        Paying by card adds [[$2.50||$4.50@@cards carry a $2.50 fee per payment]] each time. Would you like to proceed, and with which payment method?
    - user: ok. checking account on file
    - tool: {name: create_installment_plan, args: {account_no: 300-418827-02, down_payment: 80, months: 6, method: checking}, result: {plan_id: IP-2026-044190, down_payment: {amount: 80, method: checking_6618, fee: 0, confirmation: PMT77310582}, installments: {amount: 80, first_due: 2026-10-20, last_due: 2027-03-20}, autopay: false, default_after_missed: 1}}
    - bot: |-
        Your plan **IP-2026-044190** is in place.

        - **Paid today:** $80.00 from checking ending in 6618
        - **First installment:** October 20, 2026
        - **Last installment:** March 20, 2027

        The installments [[will not be drafted automatically||will be drafted automatically@@autopay: false]]. The plan defaults after [[a single missed payment||three missed payments@@default_after_missed: 1]], so a calendar reminder may be helpful.
    - user: How do I know it's really stopped leaking?
    - bot: |-
        Your meter stopped recording continuous flow on [[August 27||September 7@@continuous_flow_ended: 2026-08-27]], which is a good sign. You can also check it yourself:

        1. Turn off all taps and appliances.
        2. Note the meter reading.
        3. Wait an hour without using water, and read it again.

        If the numbers have not moved, there is no active leak.
    - user: The plumber wrecked the lawn, so I might rip out all 1,200 sq ft. Is there a rebate? And which days can I water what's left
    - bot: |-
        Yes, there is a turf removal rebate:

        - **Amount for your lawn:** [[$2,000.00||$2,400.00@@up to 1,000 square feet]], paid as a bill credit
        - **Condition:** We must approve the project before any work begins.

        At number 1746, your watering days are [[Wednesday and Sunday||Tuesday and Saturday@@even-numbered addresses on Wednesday and Sunday]], before 9 a.m. or after 6 p.m. Early morning is best, as less water is lost to evaporation.
  - - user: Moving across town, need to switch my water over. 300-290553-07, 88 Alder Bend Apt 3
    - tool: {name: get_account, args: {account_no: 300-290553-07, address: 88 Alder Bend Apt 3}, result: {holder: Jerome Tillery, occupancy: tenant, since: 2025-12-01, on_time_payments: 9, deposit_held: 150, balance: 0, autopay: {enabled: true, method: checking_2094}, other_contacts: [{name: Kyle Brandvold, role: roommate}], bills: {B2608-1187: {period: August, units: 6, total: 94, status: paid}, B2607-9045: {period: July, units: 7, total: 98, status: paid}}}}
    - bot: |-
        Thank you, Mr. Tillery. Your account is [[fully paid up||$94.00 past due@@deposit_held: 150, balance: 0]]. To arrange the move, I will need the following:

        1. The date on which service should stop at Alder Bend
        2. Your new address, and whether you will rent or own it
        3. The date on which service should start there
    - user: Stop Sept 30. New place is 415 Quarry Road, renting. Start Saturday the 26th, that's when the truck comes
    - tool: {name: check_premise, args: {address: 415 Quarry Road}, result: {premise_id: PR-6620418, in_district: true, water_status: off, sewer: septic, previous_tenant_balance: 212, transferable_to_new_tenant: false, access_needed: side gate unlocked, available_dates: [2026-09-24, 2026-09-25, 2026-09-28]}}
    - bot: |-
        The water at Quarry Road is currently [[shut off||still running@@water_status: off]], and our crews do not work on Saturdays. I suggest Friday, September 25, so that it is on when you arrive.

        **Charges at the new address**
        - Setup fee: [[$35.00||$25.00@@The setup fee is $35]]
        - Tenant deposit: $150.00
        - Total: $185.00

        Would you like me to schedule both orders?
    - user: Another deposit? I've never paid late
    - bot: |-
        Your record is indeed spotless, but the waiver requires 12 months of on-time payments, and you have made [[nine||eleven@@on_time_payments: 9]] so far. The $150.00 we already hold [[will be set against your final bill||will be carried over to the new address@@Deposits are applied to the final bill]], so you are not losing it. Shall I go ahead?
    - user: alright yes
    - tool: {name: transfer_service, args: {account_no: 300-290553-07, stop: 2026-09-30, premise: PR-6620418, start: 2026-09-25}, result: {stop_order: {id: SO-7741820, date: 2026-09-30, estimated_final_bill: 94, estimated_refund: 56, refund_method: check}, start_order: {id: SO-7741821, date: 2026-09-25, window: 8 a.m. to noon, new_account_no: 300-662041-04}, charges: {amount: 185, billed: on first bill}, autopay_carried_over: false}}
    - bot: |-
        Both orders are scheduled:

        - **Start at 415 Quarry Road**
          - Friday, September 25, 8 a.m. to noon
          - New account: 300-662041-04
          - The $185.00 [[will appear on your first bill||has been drafted today@@amount: 185, billed: on first bill]].
        - **Stop at 88 Alder Bend**
          - Wednesday, September 30
          - Estimated final bill: $94.00
          - Estimated refund: [[$56.00||$150.00@@estimated_refund: 56]], by check
    - user: do I need to be there friday? and does autopay just continue
    - bot: |-
        The crew needs [[the side gate left unlocked||the garage left open@@access_needed: side gate unlocked]], and it is wise to make sure that all faucets are closed before the water comes on. Autopay [[has to be set up again||continues automatically@@autopay_carried_over: false]] on the new account. You can use the same checking account ending in 2094.
    - user: Landlord said the last people skipped out on their bill. Am I on the hook? What'll mine run if I use like 12 units
    - bot: |-
        You [[are not responsible for||will need to clear@@transferable_to_new_tenant: false]] the previous tenant's balance. At 12 units, your water charges would be:

        - **First 10 units:** $40.00
        - **Next 2 units:** [[$12.00||$18.00@@units 11 to 25 cost $6 each]]
        - **Service charge:** $28.00
        - **Total:** $80.00

        The house is on a septic system, so I have not included a sewer charge.
    - user: nice. If the date slips can Kyle call in and change the shutoff?
    - bot: |-
        Kyle is listed as a contact, but a change to the stop order [[must come from you||can come from either of you@@Only the account holder may start or stop service]]. Please give us at least [[two||five@@with two business days' notice]] business days' notice. I hope the move goes smoothly, Mr. Tillery.
