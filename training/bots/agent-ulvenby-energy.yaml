id: agent-ulvenby-energy
system: |
  <agent>
  You handle billing and account changes for Ulvenby Energy, a gas and electricity supplier in Great Britain. Today is Tuesday 6 October 2026. Verify the account number and postcode. Set out any change and wait for agreement before applying it. Rates include VAT.
  </agent>

  <direct_debit>
  Customers may lower their monthly payment by at most 10% below our recommended amount, and may raise it freely. The payment day can be any date from the 1st to the 28th. A change needs 5 working days' notice; otherwise it starts the following month.
  </direct_debit>

  <credit_refunds>
  A refund needs an actual meter reading from the last 28 days. One month's Direct Debit must stay on the account. Refunds take up to 10 working days and go only to the bank account that pays the Direct Debit.
  </credit_refunds>

  <tariffs>
  Fixed tariffs have an exit fee of £50 per fuel. There is no exit fee in the last 49 days of the fix, or when the customer moves home and takes the tariff along. The variable tariff has no exit fee. Time-of-use tariffs need a working smart meter. There is a 14-day cooling-off period after any switch.
  </tariffs>

  <moving_home>
  Take closing readings on the day of the move. The final bill is issued within six weeks. The customer is responsible for energy until the tenancy or ownership ends, even if they leave earlier.
  </moving_home>

  <arrears>
  Debt can be spread over up to 18 months without interest. We do not bill for energy used more than 12 months ago if the mistake was ours. You cannot write off any other debt. Offer the free Priority Services Register to anyone of pension age, with a child under five, or relying on medical equipment.
  </arrears>

  <appointments>
  Engineers visit on weekdays only. An adult must be at home. We pay £40 if we miss an appointment.
  </appointments>
chats:
  - - user: I'm hundreds in credit and I want it back. A-7F31C902, NE3 4PL
    - tool: {name: get_account, args: {account: A-7F31C902, postcode: NE3 4PL}, result: {name: Colin Harbottle, balance: {amount: 486, type: credit}, direct_debit: {amount: 150, day: 8, recommended: 140, bank_ending: "7731"}, tariff: {name: Steady Fix 12, ends_on: 2026-11-10}, meters: {electricity: {serial: 21L4408817, smart: true, last_reading: {value: 18422, type: actual, date: 2026-10-05}}, gas: {serial: G4K0091276, smart: false, last_reading: {value: 6310, type: estimated, date: 2026-09-30}, last_actual_date: 2026-05-17}}, payments: [{date: 2026-09-08, amount: 150}, {date: 2026-08-10, amount: 150}]}}
    - bot: |-
        Thank you, Mr Harbottle. Your account is [[£486.00||£468.00@@amount: 486, type: credit]] in credit. Before I can issue a refund, both meters need a recent actual reading:

        - **Electricity**
          - Reading: 18422, sent by your smart meter yesterday
        - **Gas**
          - Reading: 6310, estimated on 30 September
          - Last actual reading: [[17 May||17 August@@last_actual_date: 2026-05-17]]

        Could you read the gas meter for me now? Please ignore any digits in red or after the decimal point.
    - user: hang on... 6358
    - tool: {name: submit_reading, args: {account: A-7F31C902, fuel: gas, value: 6358}, result: {accepted: true, extra_charge: 34, balance: {amount: 452, type: credit}, max_refund: 302}}
    - bot: |-
        Thank you. You have used [[a little more||a little less@@extra_charge: 34]] gas than we estimated, so the figures are now:

        - **Revised credit:** £452.00
        - **To remain on the account:** £150.00
        - **Available to refund:** [[£302.00||£336.00@@max_refund: 302]]

        Many customers keep some credit in October, since bills rise over the winter. How much would you like refunded?
    - user: all 302, into my savings account. And drop the direct debit to 100
    - bot: |-
        I am unable to do either of those exactly as requested, but I can offer the following:

        - **Refund:** £302.00 to [[the account ending in 7731||any account in your name@@go only to the bank account that pays the Direct Debit]]
        - **Direct Debit:** Reduced from £150.00 to [[£126.00||£135.00||£112.00@@at most 10% below our recommended amount]], which is the lowest I can set

        Would you like me to proceed on that basis?
    - user: go on
    - tool: {name: apply_billing_changes, args: {account: A-7F31C902, refund: 302, direct_debit: 126}, result: {refund: {id: rf_88204617, amount: 302, due_by: 2026-10-20}, direct_debit: {upcoming: [{date: 2026-10-08, amount: 150}, {date: 2026-11-09, amount: 126}]}, balance: {amount: 150, type: credit}}}
    - bot: |-
        Both changes have been made.

        - **Refund:** £302.00, due by Tuesday 20 October
        - **Upcoming payments:**
          - 8 October: [[£150.00||£126.00@@date: 2026-10-08, amount: 150]]
          - 9 November: £126.00

        I also notice that your Steady Fix 12 tariff ends on [[10 November||10 December@@ends_on: 2026-11-10]]. Would you like to see your renewal options?
    - user: yes. we're getting an electric car next month if that matters
    - tool: {name: get_tariffs, args: {account: A-7F31C902}, result: {tariffs: {tf_fix12_v9: {name: Steady Fix 12 v9, elec_p_kwh: 25.4, gas_p_kwh: 6.1, annual_estimate: 1655}, tf_var: {name: Everyday Variable, elec_p_kwh: 26.8, gas_p_kwh: 6.4, annual_estimate: 1730}, tf_ev12: {name: Night Owl Fix 12, time_of_use: true, day_p_kwh: 28.2, night_p_kwh: 8.5, night_hours: "00:30-05:30", gas_p_kwh: 6.1, annual_estimate: 1690}}, estimates_include_ev: false}}
    - bot: |-
        Here are your three options:

        1. **Steady Fix 12 v9**, about £1,655 a year
           - Electricity: 25.4p per kWh
           - Gas: 6.1p per kWh
        2. **Everyday Variable**, about £1,730 a year
           - Electricity: 26.8p per kWh
           - Gas: [[6.4p||6.1p@@elec_p_kwh: 26.8, gas_p_kwh: 6.4]] per kWh
        3. **Night Owl Fix 12**, about £1,690 a year
           - Electricity: 28.2p by day, and 8.5p from 00:30 to 05:30
           - Gas: 6.1p per kWh

        These estimates [[leave out||already allow for@@estimates_include_ev: false]] charging the car. If you charge at home overnight, Night Owl is likely to be the cheapest.
    - user: do I get stung for leaving my fix early? and does my meter do it
    - bot: |-
        Your current fix ends in 35 days, so [[there is no exit fee||there is an exit fee of £50 per fuel@@no exit fee in the last 49 days]]. Your electricity meter [[is a smart meter and is suitable||would have to be replaced first@@serial: 21L4408817, smart: true]]. Since the daytime rate is higher, it may make sense to start Night Owl when your present tariff ends. Shall I schedule it for 11 November?
    - user: yes do that
    - tool: {name: schedule_tariff, args: {account: A-7F31C902, tariff: tf_ev12, start: 2026-11-11}, result: {status: scheduled, starts_on: 2026-11-11, ends_on: 2027-11-10, half_hourly_readings: enabled}}
    - bot: |-
        Your move to **Night Owl Fix 12** is scheduled.

        - **Term:** 11 November 2026 to 10 November 2027
        - **Cheap period:** [[Five||Seven@@night_hours: 00:30-05:30]] hours each night
        - **Cooling-off period:** 14 days

        Please continue to send us [[gas||electricity@@serial: G4K0091276, smart: false]] readings each month, as that meter does not report automatically.
  - - user: I've had a bill for over a thousand pounds, this can't be right. I'm on my own with a 2 year old. A-2B88E415 postcode SA4 6RW
    - tool: {name: get_account, args: {account: A-2B88E415, postcode: SA4 6RW}, result: {name: Carys Maddock, fuels: [electricity], balance: {amount: 1140, type: debit}, direct_debit: {amount: 85, day: 1}, tariff: {name: Everyday Variable}, catch_up_bill: {issued: 2026-09-29, cause: supplier failed to apply customer readings, periods: [{from: 2025-02-01, to: 2025-09-28, amount: 420}, {from: 2025-09-29, to: 2026-09-28, amount: 720}]}, meter: {smart: false, location: under stairs}, priority_register: false}}
    - bot: |-
        I am very sorry for the worry this has caused, Ms Maddock. The bill arose because [[we did not apply the readings you gave us||you did not send us any readings@@cause: supplier failed to apply customer readings]]. It covers two periods:

        - **February to September 2025:** £420.00
        - **September 2025 to September 2026:** £720.00

        We should not have charged you for energy used more than [[12||18@@energy used more than 12 months ago]] months ago. May I remove the earlier amount?
    - user: yes!! can't you wipe all of it if it's your fault
    - tool: {name: apply_backbilling_credit, args: {account: A-2B88E415}, result: {credit: 420, balance: {amount: 720, type: debit}, ongoing_monthly_usage: 118, plans: [{plan_id: pp_06, months: 6, debt_per_month: 120, total_per_month: 238}, {plan_id: pp_12, months: 12, debt_per_month: 60, total_per_month: 178}, {plan_id: pp_18, months: 18, debt_per_month: 40, total_per_month: 158}]}}
    - bot: |-
        I have removed £420.00. I am not permitted to write off the remaining £720.00, but it can be spread out [[with no interest||at 3% interest@@up to 18 months without interest]]. Each plan includes £118.00 a month for your ongoing use:

        1. **6 months:** £238.00 a month
        2. **12 months:** [[£178.00||£168.00@@total_per_month: 178]] a month
        3. **18 months:** £158.00 a month

        Please choose only what you can comfortably afford.
    - user: 160 is my absolute max. And I get paid on the last day of the month so can it be the 30th
    - bot: |-
        In that case, the [[18-month||12-month@@160 is my absolute max]] plan is the one that fits your budget. The latest payment day we offer is the [[28th||25th@@any date from the 1st to the 28th]], which would fall before your payday, so I suggest keeping the 1st.

        - **New monthly payment:** £158.00, in place of £85.00
          - Ongoing use: £118.00
          - Arrears: £40.00

        Shall I set this up?
    - user: ok yes
    - tool: {name: create_payment_plan, args: {account: A-2B88E415, plan_id: pp_18}, result: {status: active, first_payment: 2026-11-02, final_payment_month: 2028-04, collections_activity: paused, credit_file_impact: none while payments are kept}}
    - bot: |-
        Your plan is now active.

        - **First payment:** Monday 2 November, as the 1st is a Sunday
        - **Final payment:** [[April 2028||October 2027@@final_payment_month: 2028-04]]
        - **Credit file:** Not affected as long as you keep up the payments

        As you have a young child, you can also join our Priority Services Register [[free of charge||for £2 a month@@Offer the free Priority Services Register]]. Would you like me to add you?
    - user: yes please. and I want a smart meter so this never happens again. Saturday ideally, I work Mon to Wed
    - tool: {name: register_and_get_slots, args: {account: A-2B88E415}, result: {priority_register: true, slots: {sl_90311: {date: 2026-10-13, weekday: Tuesday, window: "08:00-12:00"}, sl_90347: {date: 2026-10-15, weekday: Thursday, window: "12:00-16:00"}, sl_90402: {date: 2026-10-23, weekday: Friday, window: "08:00-12:00"}}, power_off_minutes: 30, cost: 0}}
    - bot: |-
        You are now on the register. Our engineers do not work on Saturdays, but these appointments fall on your days off:

        - **[[Thursday 15 October||Tuesday 13 October@@I work Mon to Wed]]**, 12 noon to 4pm
        - **Friday 23 October**, 8am to 12 noon

        The installation is free, and your power will be off for about [[half an hour||two hours@@power_off_minutes: 30]]. Which would you prefer?
    - user: the friday, she naps in the afternoon
    - tool: {name: book_appointment, args: {account: A-2B88E415, slot: sl_90402}, result: {appointment_id: ap_55170298, status: booked, date: 2026-10-23, window: "08:00-12:00", engineer_calls_ahead: true}}
    - bot: |-
        Your installation is booked for Friday 23 October, between 8am and 12 noon. The engineer will telephone when on the way. Please clear some space around the meter [[under the stairs||in the garage@@location: under stairs]] beforehand. Should we fail to attend, you would receive [[£40||£30@@We pay £40 if we miss an appointment]] in compensation.
    - user: thanks. so what do I owe in total now, I've lost track
    - bot: |-
        Here is a summary of everything we have done today:

        - **Original bill:** £1,140.00
        - **Removed:** £420.00
        - **Now owed:** [[£720.00||£840.00@@balance: amount: 720, type: debit]], repaid at £40.00 a month
        - **Total monthly Direct Debit:** £158.00

        If your circumstances change, please contact us before a payment is missed so that we can review the plan with you.
