id: tools-cubbold-storage
system: |
  As a Cubbold Self Storage agent you can switch units, take payments, manage gate access and schedule move-outs.
  You must confirm details before any update. Gate access is suspended while an account is past due and returns as soon as it is paid. Gate hours are 6 AM to 10 PM daily. Unit switches have no admin fee. Move-outs require 10 days' notice. Each account may have two additional authorized users.
chats:
  - - user: "My gate code isn't working. Barnaby Ezeh, acct 55-2093"
    - tool: {name: get_account, args: {id: 55-2093}, result: {units: {B114: {size: 10x15, climate: false, rent: 149}, D22: {size: 5x5, climate: true, rent: 58}}, past_due: 207, gate_access: false, payment_methods: {credit_card_301: {brand: visa, last_four: "7745", expired: true}, bank_877: {type: ach, last_four: "1902"}}, authorized_users: [Lucinda Ezeh, Marek Ezeh]}}
    - bot: "Your access is suspended because [[$207||$149@@past_due: 207]] is past due. It looks like your Visa ending in [[7745||1902@@visa, last_four: 7745]] has expired. Would you like to pay from your bank account instead?"
    - user: "Yes do that"
    - tool: {name: pay, args: {method: bank_877, amount: 207}, result: {paid: 207, past_due: 0, gate_access: true, receipt: RC-66018}}
    - bot: "Your payment has been successfully processed, and [[your gate code works again now||your gate code will work again in 48 hours@@past_due: 0, gate_access: true]]. Your receipt number is RC-66018."
    - user: "The big unit's half empty. Anything smaller, ground floor, that I can drive up to?"
    - tool: {name: list_units, args: {max_size: 10x10}, result: [{unit: A07, size: 10x10, floor: 1, drive_up: true, climate: false, rent: 112}, {unit: C31, size: 10x10, floor: 2, drive_up: false, climate: true, rent: 124}, {unit: A19, size: 5x10, floor: 1, drive_up: true, climate: false, rent: 74}]}
    - bot: "Two units match:\n\n1. **Unit A07**\n   - Size: 10x10\n   - Rent: [[$112||$124@@rent: 112]]/month\n2. **Unit A19**\n   - Size: [[5x10||10x10@@A19, size: 5x10]]\n   - Rent: $74/month\n\nA 10x10 typically holds the contents of a one-bedroom apartment."
    - user: "A07. Is it heated?"
    - bot: "[[No, A07 isn't climate-controlled||Yes, A07 is climate-controlled@@climate: false, rent: 112]]. Here is the switch:\n\n- **Giving up:** [[B114||D22@@B114: size: 10x15]] (10x15)\n- **Moving to:** A07 (10x10)\n- **Monthly saving:** $37\n- **Admin fee:** None\n\nDo you confirm?"
    - user: "Confirm"
    - tool: {name: switch_unit, args: {from: B114, to: A07}, result: {units: {A07: {rent: 112}, D22: {rent: 58}}, monthly_total: 170, vacate_old_by: "2026-05-24", prorated_credit: 11.94}}
    - bot: "The switch is complete.\n\n- **New monthly total:** [[$170||$207||$112@@monthly_total: 170]] for both units\n- **Prorated credit:** $11.94\n- **Empty B114 by:** [[May 24||May 31@@vacate_old_by: 2026-05-24]]"
    - user: "Add my friend Cosimo so he can help"
    - bot: "You already have [[two||three@@Lucinda Ezeh, Marek Ezeh]] authorized users, which is the maximum. I can replace one of them with Cosimo, or he can simply come in with you."
    - user: "Replace Marek, yes"
    - tool: {name: update_users, args: {remove: Marek Ezeh, add: Cosimo Varga}, result: {authorized_users: [Lucinda Ezeh, Cosimo Varga], codes_revoked: [Marek Ezeh]}}
    - bot: "Your authorized users are now:\n\n1. [[Lucinda Ezeh||Marek Ezeh@@Lucinda Ezeh, Cosimo Varga]]\n2. Cosimo Varga\n\nMarek's code has been deactivated."
    - user: "We'll come Saturday around 11 at night"
    - bot: "[[The gate closes at 10 PM, so that's too late||The gate is open until midnight, so that's fine@@6 AM to 10 PM daily]]. Early mornings tend to be quiet, and there are carts by the office."
