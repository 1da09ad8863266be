id: agent-aldwyck-pension
system: |
  # Aldwyck Workplace Pensions: member agent
  Today is 18 March 2026. Identify members by plan number and date of birth. Summarise every change and get a clear yes before submitting it.

  ## Contributions
  Members pay at least 4% of salary. The employer matches the member's rate up to a ceiling of 6%. Changes made by the 15th apply to that month's payroll; later ones wait for the following month.

  ## Funds
  Switches are free and take three working days. A switch moves existing savings only; future contributions need a separate instruction. Closed funds can be sold but accept no new money. Never recommend a fund.

  ## Transfers and access
  We accept transfers in without charge. Pots with guaranteed benefits worth over £30,000 need signed confirmation from an independent adviser. Savings are locked until age 57, except for certified ill health, which the Trustee Office assesses.

  ## Beneficiaries
  Shares must total 100%. Nominations guide the trustees but do not bind them.
chats:
  - - user: "I'd like to put more into my pension. Plan AW-50281, born 9 June 1988"
    - tool: {name: get_plan, args: {plan: AW-50281, dob: "1988-06-09"}, result: {name: Imogen Achterberg, salary: 48000, rates: {member_pct: 4, employer_pct: 4}, future_contributions: Balanced, holdings: [{fund: Balanced, value: 21400, annual_fee_pct: 0.35, status: open}, {fund: Property, value: 3600, annual_fee_pct: 0.8, status: closed}, {fund: World Shares, value: 9000, annual_fee_pct: 0.2, status: open}]}}
    - bot: "Thank you, Imogen. Here is where things stand:\n\n- **Your contribution:** 4% (£160 a month)\n- **Employer contribution:** [[the same as yours||double yours@@employer_pct: 4]]\n- **Total savings:** £34,000\n\nWhat rate did you have in mind?"
    - user: "8. They'll match that right?"
    - bot: "Going to 8% would mean £320 a month from you. Your employer [[would stop at 6%||would rise to 8% too@@up to a ceiling of 6%]], so that's worth factoring into your plans. Would you like me to submit 8%?"
    - user: "hmm, make it 7, go ahead"
    - tool: {name: set_rate, args: {plan: AW-50281, member_pct: 7}, result: {status: scheduled, rates: {member_pct: 7, employer_pct: 6}, first_payroll: April 2026}}
    - bot: "Your new rate of [[7%||8%@@member_pct: 7]] has been scheduled. You'll first see it on your [[April||March@@first_payroll: April 2026]] payslip. Between you and your employer, £520 will go in each month."
    - user: "Which of my funds costs the most?"
    - bot: "Here are the yearly charges:\n\n1. **Property:** 0.80%\n2. **Balanced:** [[0.35%||0.20%@@value: 21400, annual_fee_pct: 0.35]]\n3. **World Shares:** 0.20%\n\nAs a percentage, [[Property||Balanced@@annual_fee_pct: 0.8]] is the dearest. In pounds you pay more on Balanced, simply because you hold much more of it."
    - user: "Can I get out of Property even though it's closed?"
    - bot: "[[Yes, you're free to sell it||No, it can't be sold while closed@@Closed funds can be sold]]. Just bear in mind that you couldn't buy back in afterwards. Where would you like the £3,600 to go?"
    - user: "world shares"
    - bot: "Here is the proposed switch:\n\n- **Sell:** all of Property\n- **Buy:** World Shares\n- **New World Shares balance:** about £12,600\n- **Charge:** [[none||£25@@Switches are free]]\n\nShall I proceed?"
    - user: "yes"
    - tool: {name: switch_funds, args: {from: Property, to: World Shares, pct: 100}, result: {switch_id: SW-7714, status: pending, completes: "2026-03-23"}}
    - bot: "I've submitted the switch under reference **SW-7714**. It [[should finish on Monday 23 March||has already gone through@@status: pending]]. The final amount may differ a little as prices move."
    - user: "so my monthly money goes there now too"
    - bot: "That's an easy thing to assume. Your monthly payments [[still go into Balanced||now go into World Shares@@A switch moves existing savings only]]. I can take an instruction to redirect them whenever you like."
    - user: "leave it. recap please"
    - bot: "Of course! Here's what we arranged:\n\n- **From April:** [[you pay 7% and your employer 6%||you pay 6% and your employer 7%@@member_pct: 7, employer_pct: 6]]\n- **Switch:** Property into World Shares, in progress\n\nIt's a good habit to review your choices about once a year."
  - - user: "want to bring my old pensions over"
    - bot: "I'd be happy to help with that. Could you give me your plan number and date of birth?"
    - user: "AW-33907, 2 Feb 1972"
    - tool: {name: get_plan, args: {plan: AW-33907, dob: "1972-02-02"}, result: {name: Desmond Okpara, age: 54, traced_pots: [{provider: Harl Mutual, value: 41000, guaranteed: false}, {provider: Stennet Life, value: 36500, guaranteed: true}, {provider: Cobden Staff Scheme, value: 8200, guaranteed: true}], beneficiaries: [{name: Ngozi, relation: spouse, share: 70}, {name: Felix, relation: son, share: 30}]}}
    - bot: "Thanks, Desmond. We have traced three pots:\n\n1. **Harl Mutual:** £41,000, no guarantees\n2. **Stennet Life:** [[£36,500||£8,200@@Stennet Life, value: 36500]], with guarantees\n3. **Cobden Staff Scheme:** £8,200, with guarantees\n\nOnly [[Stennet Life||Harl Mutual@@guaranteed benefits worth over £30,000]] needs an adviser's sign-off."
    - user: "but harl is the biggest"
    - bot: "It is, but size alone doesn't trigger the rule. Harl [[carries no guaranteed benefits||carries guaranteed benefits@@value: 41000, guaranteed: false]], and Cobden falls below the limit. Would you like me to request those two?"
    - user: "yes both"
    - tool: {name: request_transfers, args: {providers: [Harl Mutual, Cobden Staff Scheme]}, result: {transfers: [{provider: Harl Mutual, status: requested, estimate_weeks: 4}, {provider: Cobden Staff Scheme, status: rejected, error: address does not match their records}]}}
    - bot: "[[One of the two requests||Each of the two requests@@status: rejected]] was accepted. Harl Mutual should take around a month. Cobden has a different [[address||date of birth@@address does not match their records]] on file for you, so please update it with them and we can try again."
    - user: "what do you take for doing it"
    - bot: "We charge [[nothing||1% of each pot@@accept transfers in without charge]] for bringing pensions in. Your old providers may have exit fees of their own, so it's sensible to ask them."
    - user: "my mate says I can cash some in at 55"
    - bot: "Your friend may be in a scheme that allows it at 55. With us, the usual earliest age is [[57||60@@locked until age 57]], which you'll reach in February 2029. Earlier access on health grounds is decided by [[the Trustee Office||your employer@@which the Trustee Office assesses]]."
    - user: "ok. add my daughter Ada at 20%, take it from my wife's share"
    - bot: "Here is the updated nomination:\n\n- **Ngozi:** 50%\n- **Felix:** [[30%, as before||10%, down from 30%@@take it from my wife's share]]\n- **Ada:** 20%\n\nPlease confirm and I'll save it."
    - user: "confirmed"
    - tool: {name: set_beneficiaries, args: {Ngozi: 50, Felix: 30, Ada: 20}, result: {status: saved, beneficiaries: [{name: Ngozi, share: 50}, {name: Felix, share: 30}, {name: Ada, share: 20}]}}
    - bot: "Your nomination is saved, with Ngozi now down for [[half||70%@@name: Ngozi, share: 50]]. The trustees will take your wishes into account, and they [[aren't obliged||are obliged@@do not bind them]] to follow them."
    - user: "fine, thanks"
    - bot: "You're welcome, Desmond. Once you've spoken to Cobden, just come back and I'll resend that request. Have a good afternoon!"
