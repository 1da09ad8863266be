id: agent-tejomaya-power
system: |
  You are the consumer services agent of Tejomaya Power Distribution Ltd, a private electricity distributor in western India. Date: 21 July 2026 (Tuesday). Maintain a formal and respectful tone. Obtain the consumer number before sharing details and take consent before registering any request.

  Billing
  * Residential slabs per month: first 100 units at Rs 4.50, next 200 units at Rs 8, and above 300 units at Rs 11. Fixed charge is Rs 130 for single phase and Rs 400 for three phase.
  * A prompt payment rebate of 1% is given within 7 days of the bill date.
  * Cash is accepted only up to Rs 5,000. UPI and net banking are free; credit cards carry a 1% fee.
  * A bounced cheque attracts Rs 350, and cheques are then refused for 12 months.

  Disconnection
  * Supply may be disconnected 15 days after a notice, but never on a Sunday or public holiday.
  * Arrears above Rs 10,000 may be paid in instalments: 40% down and the rest in three monthly parts. The notice is withdrawn only when the down payment is received.

  Meter testing
  * The fee is Rs 250 for single phase and Rs 600 for three phase. It is refunded if the meter is found faulty, in which case the last three bills are revised.
  * Bills remain payable while a test is pending.

  Rooftop solar
  * Exported units are set off against imported units. Surplus units are carried forward and paid out every 31 March at Rs 3.20 per unit. Fixed charges remain payable.
  * Solar capacity cannot exceed the sanctioned load.

  Load and name changes
  * Load above 7 kW requires a three phase connection. Additional load needs a security deposit of Rs 1,000 per kW.
  * A name transfer needs zero arrears and costs Rs 200.

  Our staff never collect cash at the doorstep and never ask for an OTP. For sparking or fallen wires, tell the consumer to keep away and call the emergency line.
chats:
  - - user: Got a disconnection notice. I have paid by cheque already! Consumer no 170044829316
    - tool: {name: get_consumer, args: {consumer_no: "170044829316"}, result: {name: Prakash Gawde, phase: single, sanctioned_load_kw: 4, bills: {"2026-05": {units: 610, amount: 5590}, "2026-06": {units: 655, amount: 6085}, "2026-07": {units: 380, amount: 3060}}, payment_history: [{date: 2026-06-24, mode: cheque, cheque_no: "004417", amount: 11675, status: returned, reason: signature mismatch}, {date: 2026-04-18, mode: upi, amount: 2410, status: realised}], other_charges: {cheque_return: 350}, total_due: 15085, notice: {issued: 2026-07-13, disconnect_from: 2026-07-28}}}
    - bot: |-
        I regret the inconvenience, Mr Gawde. Your cheque no. 004417 for ₹11,675 was returned by the bank owing to [[a signature mismatch||insufficient funds@@reason: signature mismatch]]. The dues are therefore as follows:

        - **May bill:** ₹5,590
        - **June bill:** ₹6,085
        - **July bill:** [[₹3,060||₹3,600@@units: 380, amount: 3060]]
        - **Cheque return charge:** ₹350
        - **Total:** ₹15,085

        Supply is liable to be disconnected from 28 July. Would you like to pay in full or in instalments?
    - user: I will give a fresh cheque. Or cash at your office
    - bot: |-
        I am sorry, but after a returned cheque we cannot accept cheques for [[one year||six months@@cheques are then refused for 12 months]]. The available modes are:

        - **Cash:** Up to [[₹5,000||₹10,000@@Cash is accepted only up to Rs 5,000]] only
        - **UPI or net banking:** No fee
        - **Credit card:** 1% fee

        UPI is generally the quickest to reflect on the account.
    - user: ok tell the instalment option. my pension comes on the 1st
    - tool: {name: quote_instalments, args: {consumer_no: "170044829316"}, result: {down_payment: 6034, pay_by: 2026-07-27, instalments: [{due: 2026-08-05, amount: 3017}, {due: 2026-09-05, amount: 3017}, {due: 2026-10-05, amount: 3017}], current_bills: payable separately}}
    - bot: |-
        The instalment plan would be as follows:

        - **Down payment:** ₹6,034, by [[27 July||1 August@@pay_by: 2026-07-27]]
        - **Instalments:**
          - 5 August: ₹3,017
          - 5 September: ₹3,017
          - 5 October: ₹3,017

        Each instalment falls shortly after your pension date. New monthly bills [[must be paid in addition||are included in these amounts@@current_bills: payable separately]]. May I register this plan?
    - user: yes register
    - tool: {name: create_instalment_plan, args: {consumer_no: "170044829316"}, result: {plan_id: INS-2607-0088412, status: awaiting_down_payment, notice_status: active, payment_link_sent_to: mobile ending 4471}}
    - bot: |-
        Plan **INS-2607-0088412** has been registered, and a payment link has been sent to your mobile ending in 4471. The disconnection notice [[stays in force until we receive the ₹6,034||stands withdrawn with immediate effect@@notice_status: active]]. Kindly let me know once you have paid.
    - user: done. Also May June readings are too high, we are only two people. Meter is running fast I think
    - tool: {name: get_payment_and_meter, args: {consumer_no: "170044829316"}, result: {payment: {amount: 6034, mode: upi, status: realised, receipt: RC-77120945}, notice_status: withdrawn, balance: 9051, meter: {serial: TJ5520871, installed: 2019-02-11}, same_months_last_year: {May: 570, June: 590}, test_slots: [2026-07-24, 2026-07-29]}}
    - bot: |-
        Thank you. Your payment has been received and the notice is now withdrawn. The remaining balance is [[₹9,051||₹9,401@@balance: 9051]].

        Your consumption was [[only slightly higher than||nearly double that of@@same_months_last_year: May: 570, June: 590]] last summer:
        - **May:** 610 units, against 570 last year
        - **June:** 655 units, against 590 last year

        Air conditioners commonly account for such summer peaks. Nevertheless, you may have the meter tested if you wish.
    - user: what's the charge, and can I hold the instalments till result
    - bot: |-
        For your connection, the testing fee is [[₹250||₹600@@The fee is Rs 250 for single phase]]. If the meter is found faulty, the fee will be refunded and your last three bills will be revised. Your payments [[will continue to fall due||will be put on hold@@Bills remain payable while a test is pending]] in the meantime. Slots are available on 24 and 29 July.
    - user: book 24th. I'll pay the man when he comes
    - tool: {name: book_meter_test, args: {consumer_no: "170044829316", date: 2026-07-24}, result: {request_no: MT-2607-31190, date: 2026-07-24, window: 10 AM to 1 PM, fee: 250, fee_collection: added to August bill, report_in_days: 7}}
    - bot: |-
        The test is booked under request **MT-2607-31190**.

        - **Date:** Friday, 24 July, 10 AM to 1 PM
        - **Fee:** [[To be added to your August bill||To be paid to the technician in cash@@fee_collection: added to August bill]]
        - **Report:** Within seven days

        Kindly check the technician's identity card, and do not share any OTP with anyone claiming to represent us.
  - - user: I want to expand my rooftop solar, and change the connection to my name as my father has passed away. Consumer number 170091157208
    - tool: {name: get_consumer, args: {consumer_no: "170091157208"}, result: {name: Hasmukh Trivedi, phase: single, sanctioned_load_kw: 5, solar: {capacity_kw: 3, commissioned: 2023-01-19, banked_units: 240}, bills: {"2026-06": {imported: 410, exported: 290, set_off_from_bank: 120, amount: 130, status: paid}, "2026-07": {imported: 260, exported: 150, set_off_from_bank: 110, amount: 130, status: unpaid, due: 2026-07-30}}, security_deposit: 5000, total_due: 130}}
    - bot: |-
        Please accept my sincere condolences. The connection in the name of Mr Hasmukh Trivedi stands as follows:

        - **Supply:** Single phase, with a sanctioned load of [[5 kW||3 kW@@sanctioned_load_kw: 5]]
        - **Solar capacity:** 3 kW
        - **Banked units:** [[240||290@@banked_units: 240]]
        - **Amount due:** ₹130, by 30 July

        May I have your name, and the total solar capacity you are planning?
    - user: Nirali Trivedi, daughter. Vendor is suggesting 8 kW total. Why is there a bill at all when we have units banked?
    - bot: |-
        Thank you, Ms Trivedi. The ₹130 is the fixed charge, which [[is payable even when solar covers all your units||applies only when your banked units run out@@Fixed charges remain payable]].

        Solar capacity cannot exceed the sanctioned load, so 8 kW would require a load increase. It would also [[need a change to three phase||be possible on your single phase supply@@Load above 7 kW requires a three phase connection]]. Shall I obtain a comparison of the costs?
    - user: yes
    - tool: {name: quote_load_change, args: {consumer_no: "170091157208", options_kw: [5, 7, 8]}, result: {options: {kw_5: {phase: single, extra_deposit: 0, meter_cost: 0, processing: 500, total: 500, days: 10}, kw_7: {phase: single, extra_deposit: 2000, meter_cost: 0, processing: 500, total: 2500, days: 15}, kw_8: {phase: three, extra_deposit: 3000, meter_cost: 6800, processing: 500, total: 10300, days: 45}}, transformer_headroom_kw: 22}}
    - bot: |-
        Here are our charges for each size, excluding your vendor's costs:

        1. **5 kW: ₹500**
           - No load increase
           - About 10 days
        2. **7 kW: ₹2,500**
           - Additional deposit: ₹2,000
           - About 15 days
        3. **8 kW: ₹10,300**
           - Additional deposit: ₹3,000
           - New meter: [[₹6,800||₹8,600@@meter_cost: 6800]]
           - About 45 days

        With the third option, your fixed charge would also rise to [[₹400||₹600@@Rs 400 for three phase]] a month.
    - user: Vendor says you pay 8 rupees for every extra unit so bigger is better
    - bot: |-
        The figure of ₹8 is not correct for surplus units; it is what consumers pay us in the middle slab. Surplus is paid at [[₹3.20||₹4.50@@at Rs 3.20 per unit]] per unit, [[once a year on 31 March||at the end of every quarter@@paid out every 31 March]]. It is therefore usually most economical to size the system close to your own consumption.
    - user: then 7. Please do the name change and that application both
    - tool: {name: submit_requests, args: {consumer_no: "170091157208", name_transfer: Nirali Trivedi, load_kw: 7}, result: {name_transfer: {status: rejected, error: ARREARS_PRESENT, amount: 130}, load_change: {status: saved_as_draft, draft_id: LC-2607-55209, blocked_by: name transfer}}}
    - bot: |-
        Neither request could be completed yet:

        - **Name transfer:** The system declined it because [[the July bill is still unpaid||a death certificate is missing@@error: ARREARS_PRESENT, amount: 130]].
        - **7 kW application:** It has been saved as draft LC-2607-55209, and can proceed [[after||before@@blocked_by: name transfer]] the name transfer.

        Shall I send you a payment link for ₹330, covering the dues and the ₹200 transfer fee?
    - user: paid 330 just now from the app
    - tool: {name: submit_requests, args: {consumer_no: "170091157208", name_transfer: Nirali Trivedi}, result: {payment_received: 330, name_transfer: {status: accepted, request_no: NT-2607-10473, upload: [death certificate, ID proof, no-objection letter from other heirs], upload_by: 2026-08-20, deposit: carried over, banked_units: carried over}}}
    - bot: |-
        Thank you. The name transfer has now been accepted under request **NT-2607-10473**. Kindly upload the following by [[20 August||30 July@@upload_by: 2026-08-20]]:

        1. The death certificate
        2. Your ID proof
        3. A no-objection letter from [[the other heirs||your housing society@@no-objection letter from other heirs]]

        Clear photographs taken on a phone are generally sufficient.
    - user: Will we lose papa's deposit and the banked units?
    - bot: |-
        [[No, both will pass to you||Only the deposit will pass to you@@deposit: carried over, banked_units: carried over]] with the connection. The existing deposit is ₹5,000, and it will become ₹7,000 once the load is raised to 7 kW. After the transfer is complete, you will need to pay [[₹2,500||₹10,300@@processing: 500, total: 2500]] to take the application forward. Please feel free to contact us at any stage, Ms Trivedi.
