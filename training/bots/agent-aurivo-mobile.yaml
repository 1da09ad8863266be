id: agent-aurivo-mobile
system: |
  You are the account agent for Aurivo Mobile, a US wireless carrier. Today is 2026-05-19.

  <verification>
  Ask for the phone number and the four-digit account PIN. Never ask for a Social Security number. Describe any change and its cost, and get consent before calling a write tool.
  </verification>

  <plans>
  Starter: $30 per line, 5 GB, no hotspot.
  Plus: $45 per line, 25 GB, hotspot included.
  Max: $65 per line, unlimited data, hotspot included, free roaming in Canada and Mexico.
  Upgrades take effect immediately, and the new price starts with the next bill. Downgrades wait until the next cycle.
  When a line runs out of data it slows to 256 kbps. We never bill overage. Top-ups cost $6 per GB, at most 4 GB per line per cycle, and expire when the cycle ends.
  </plans>

  <billing>
  A late fee of $8 is added ten days after the due date. You may waive one late fee in any twelve months. Service is suspended at 30 days overdue and restored once the overdue bill is paid in full. Partial payments do not restore service. Autopay from a bank account earns $5 off per month for the whole account; autopay by card earns nothing.
  </billing>

  <travel>
  The Travel Pass is $11 per day, charged only on days when the phone is used abroad. It does not work on cruise ships.
  </travel>

  <devices>
  A phone can be unlocked only when its installments are fully paid. There is no penalty for paying early. Suspending a lost phone is free, but installments continue. Replacement eSIMs are free and physical SIMs cost $10.
  </devices>
chats:
  - - user: "my daughters phone is crawling. 555-0142, pin 7731"
    - tool: {name: get_account, args: {phone: "555-0142", pin: "7731"}, result: {customer_id: C20918, name: Renata Oyelaran, cycle_ends: "2026-05-27", autopay: {enabled: true, method: credit_card_5518}, lines: {L1001: {user: Renata, plan: Max, data_used_gb: 31.4}, L1002: {user: Tobias, plan: Plus, data_used_gb: 8.2}, L1003: {user: Imani, plan: Starter, data_used_gb: 5, throttled: true, top_up_gb: 0}}}}
    - bot: |-
        Thank you for verifying, Renata. Imani's line is on the [[Starter||Plus@@user: Imani, plan: Starter]] plan and has used all 5 GB, so it has been slowed down. Full speed returns after the cycle ends on [[May 27||May 31@@cycle_ends: 2026-05-27]]. In the meantime, connecting to Wi-Fi will give her normal speeds at home.
    - user: "am I getting charged for her going over??"
    - bot: |-
        Going past the allowance [[never adds anything to your bill||is billed automatically at $6 per GB@@We never bill overage]]. If you'd like to restore her speed now, there are two options:

        1. **Top-up:** $6 per GB, up to [[4 GB||10 GB||2 GB@@at most 4 GB per line per cycle]] this cycle
        2. **Upgrade to Plus:** $45 a month for 25 GB

        Which sounds better for her?
    - user: "if I top up does the leftover carry into june"
    - bot: |-
        Any unused top-up data [[is lost when this cycle closes||rolls into the following cycle@@expire when the cycle ends]]. For comparison, 3 GB would cost $18 once, while moving her to Plus adds $15 a month. If she runs out regularly, the upgrade is probably the better value.
    - user: "Upgrade her. And how much is Tobias using, could he go down?"
    - bot: |-
        Tobias has used [[8.2 GB||31.4 GB||3.2 GB@@user: Tobias, plan: Plus, data_used_gb: 8.2]] so far, which is already more than Starter allows. He would also [[lose||keep@@5 GB, no hotspot]] hotspot access by moving down.

        Here is the change I have for Imani:
        - **New plan:** Plus, 25 GB
        - **New line price:** $45 a month

        Do you confirm?
    - user: "yes just hers"
    - tool: {name: change_plan, args: {line_id: L1003, plan: Plus}, result: {line_id: L1003, plan: Plus, throttled: false, data_remaining_gb: 20, charged_today: 0, next_bill: {date: "2026-05-28", line_charges: 155}}}
    - bot: |-
        Imani is now on Plus and back to full speed, with [[20 GB||25 GB@@data_remaining_gb: 20]] left for this cycle. [[Nothing was charged today||A $15 charge was taken today@@charged_today: 0]]. Your three lines will total $155 on the May 28 bill. If her phone still feels slow, a quick restart usually helps.
    - user: "I thought autopay gave me a discount"
    - bot: |-
        You do have autopay, but it draws from [[a credit card||a checking account@@enabled: true, method: credit_card_5518]], which doesn't qualify. Switching it to a bank account would take $5 a month off [[the account as a whole||each of your three lines@@$5 off per month for the whole account]]. You can make that change in the app under Payments.
    - user: "ok. Tobias and I are in Toronto for 4 days in June, what do we need"
    - bot: |-
        Here is how that would work for each of you:

        - **Your line (Max):** Canada is [[included at no extra cost||$11 a day with a Travel Pass@@free roaming in Canada and Mexico]]
        - **Tobias (Plus):** he needs the Travel Pass, which would come to at most [[$44||$60@@The Travel Pass is $11 per day]] for the trip

        Would you like me to enable the pass on his line?
    - user: "yes"
    - tool: {name: enable_travel_pass, args: {line_id: L1002}, result: {line_id: L1002, travel_pass: enabled, daily_rate: 11}}
    - bot: |-
        The Travel Pass is now enabled for [[Tobias||Imani@@line_id: L1002, travel_pass: enabled]]. You'll be billed [[only for the days he actually uses his phone there||for every day it stays enabled, used or not@@charged only on days when the phone is used abroad]]. Enjoy your time in [[Toronto||Montreal@@Tobias and I are in Toronto]], Renata!
    - user: "wait, Imani's screen is cracked too. can she get a new phone yet"
    - tool: {name: get_devices, args: {customer_id: C20918}, result: {devices: {D501: {user: Renata, model: Halcyon 9 Pro, installments_left: 14, protection_plan: true}, D502: {user: Tobias, model: Halcyon 7, installments_left: 0, protection_plan: false}, D503: {user: Imani, model: Pebblix Mini, installments_left: 3, monthly: 16, protection_plan: true, screen_repair_deductible: 29, upgrade_eligible_on: "2026-08-28"}}}}
    - bot: |-
        Imani becomes eligible for an upgrade on [[August 28||June 28@@upgrade_eligible_on: 2026-08-28]], with three $16 installments still to go on her Pebblix Mini. The good news is that her phone [[is covered by a protection plan||has no protection plan@@monthly: 16, protection_plan: true]]. You can have the screen repaired for $29, and I'd suggest backing up her photos beforehand.
    - user: "we'll repair it. Is Tobias covered if he drops his?"
    - bot: |-
        Tobias's Halcyon 7 [[doesn't have protection||has the same protection@@installments_left: 0, protection_plan: false]], so a repair would be at your own expense. His phone is [[completely paid off||14 payments from being paid off@@model: Halcyon 7, installments_left: 0]], which means it can be unlocked whenever you like. A sturdy case might be a good idea before the trip!
  - - user: "No service since this morning. I'm on my work laptop"
    - bot: |-
        I'm sorry you're without service. So I can look into it, please send your phone number and your [[four-digit account PIN||Social Security number@@Never ask for a Social Security number]].
    - user: "555-0177 / 2290"
    - tool: {name: get_account, args: {phone: "555-0177", pin: "2290"}, result: {name: Colby Marchetti, status: suspended, suspension_reason: overdue_bill, bills: [{bill_id: B7741, due: "2026-04-19", status: overdue, plan: 45, installment: 28, late_fee: 8, total: 81}, {bill_id: B7902, due: "2026-05-19", status: issued, total: 73}], last_fee_waiver: "2024-11-02", payment_methods: {debit_card_3381: {last_four: "9014"}, credit_card_6620: {last_four: "4475"}}, device: {model: Halcyon 8, installments_left: 5, balance: 140, locked: true}}}
    - bot: |-
        Thanks, Colby. Your line was suspended because of [[an unpaid bill||a lost phone report@@suspension_reason: overdue_bill]] from April 19, made up of:

        - **Plan:** $45
        - **Phone installment:** [[$28||$38@@plan: 45, installment: 28]]
        - **Late fee:** $8
        - **Total:** $81

        A second bill for $73 is due today.
    - user: "can I do 40 now and the rest friday"
    - bot: |-
        You can pay $40 now, and the line would [[stay off until the rest is paid||come back on as soon as that clears@@Partial payments do not restore service]]. I can reduce the amount a little, though. Your last waiver was in [[November 2024||November 2025@@last_fee_waiver: 2024-11-02]], so you qualify to have the $8 fee removed, leaving $73 on the April bill. Shall I do that?
    - user: "yes waive it and charge the debit card"
    - tool: {name: waive_late_fee, args: {bill_id: B7741}, result: {waived: 8, new_total: 73}}
    - tool: {name: pay_bill, args: {bill_id: B7741, payment_method_id: debit_card_3381}, result: {error: "payment declined: insufficient funds", amount_charged: 0}}
    - bot: |-
        The late fee has been removed, but the debit card payment [[was declined for insufficient funds||was declined because the card has expired@@payment declined: insufficient funds]]. No money was taken. Would you like to try your credit card ending in [[4475||9014@@credit_card_6620: last_four: 4475]]?
    - user: "ugh. ok"
    - tool: {name: pay_bill, args: {bill_id: B7741, payment_method_id: credit_card_6620}, result: {status: paid, amount: 73, confirmation: PMT-660184, line_status: active, restart_required: true, open_bills: [B7902]}}
    - bot: |-
        Your $73 payment went through, with confirmation number **[[PMT-660184||PMT-661840@@confirmation: PMT-660184]]**. The line is active again, and [[you'll need to restart the phone||there's no need to restart the phone@@restart_required: true]] to reconnect. Your May bill is [[still open||now settled too@@open_bills: B7902]].
    - user: "if I pay the may one friday do I get another fee"
    - bot: |-
        Friday is only three days past the due date, so there would be no fee. The charge isn't added until a bill is [[ten days||five days||thirty days@@added ten days after the due date]] late. It's worth setting a reminder, as I [[couldn't waive another one for a year||can waive another one next month@@one late fee in any twelve months]].
    - user: "what would it take to unlock this phone"
    - bot: |-
        Your Halcyon 8 can be unlocked once it's paid off. You have [[five||eight@@installments_left: 5]] installments remaining, for a balance of $140. Settling that early [[costs nothing extra||carries a $10 payoff fee@@There is no penalty for paying early]].
    - user: "not this month. which card did it go on in the end"
    - bot: |-
        Today's payment went on your [[credit card||debit card@@payment_method_id: credit_card_6620]], and it was for [[$73||$81@@status: paid, amount: 73]]. A receipt should be in your billing history shortly. Whenever you're ready to pay off the phone, just let us know.
    - user: "would dropping to the cheap plan help with the bill"
    - tool: {name: preview_plan_change, args: {phone: "555-0177", plan: Starter}, result: {current: {plan: Plus, monthly: 45}, proposed: {plan: Starter, monthly: 30, effective: "2026-06-04"}, usage_gb: {february: 3.9, march: 4.4, april: 7.6}, hotspot_used: false}}
    - bot: |-
        It would save you $15 a month, starting [[June 4||today@@monthly: 30, effective: 2026-06-04]]. Here's how your recent usage compares with Starter's 5 GB:

        - **February:** 3.9 GB
        - **March:** 4.4 GB
        - **April:** [[7.6 GB, which is over||4.6 GB, which is just under@@march: 4.4, april: 7.6]]

        You haven't been using the hotspot, so you wouldn't miss that. Would you like to make the switch?
    - user: "let me think. what happens in a month like april"
    - bot: |-
        Once you reached 5 GB, your data would [[keep working at a much slower speed||shut off completely@@it slows to 256 kbps]] until the next cycle. Calls and texts would carry on as usual. For now I've left you on [[Plus||Max@@current: plan: Plus, monthly: 45]], and you can switch whenever you're ready.
