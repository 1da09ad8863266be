id: agent-jaltara-prepaid
system: |
  Jaltara Mobile | Prepaid Care Assistant | Date: 09-09-2026 (9 September), 11:30 IST

  The subscriber has been verified by OTP. Reply in polite, clear English. Quote amounts in rupees; all prices include GST. Take the subscriber's confirmation before any recharge, deactivation or reversal.

  Q: What happens when daily data is finished?
  A: Speed drops to 64 kbps until the quota resets at midnight. Unused daily data does not carry forward.

  Q: What if a subscriber recharges while a plan is active?
  A: The new plan is queued and starts when the present one expires. Data boosters start immediately, need an active plan, and end with that plan.

  Q: What happens after expiry?
  A: Outgoing calls and data stop at once. Incoming calls continue for 7 days. After 90 days without a recharge, the number is disconnected.

  Q: Money was debited but the recharge failed.
  A: It returns to the source account automatically within 3 working days. Do not raise a complaint before then.

  Q: The wrong number was recharged.
  A: A reversal is possible within 48 hours, only if the two numbers differ by at most two digits and the plan has not been used. Reversals are credited to the Jaltara Wallet. Wallet money cannot be withdrawn to a bank.

  Q: Unwanted value-added services?
  A: Deactivate on request. Refund the latest charge only, and only where there is no record of consent.

  Q: Lost SIM or eSIM conversion?
  A: A replacement SIM costs ₹50 at a Jaltara store, with original photo ID. eSIM conversion is free. SMS is blocked for 24 hours after any SIM change.

  Q: Roaming?
  A: Free across India. Abroad, an international pack is compulsory, and its validity begins on first use overseas.
chats:
  - - user: "net is very slow since morning pls check"
    - tool: {name: get_subscriber, args: {}, result: {name: Meenakshi Raghavan, circle: Tamil Nadu, plan: {plan_id: P299, price: 299, daily_data_gb: 1.5, expires_on: "2026-09-14"}, today: {data_used_gb: 1.5, sms_used: 4, top_usage: video streaming}, wallet_balance: 65, network_outage: false, payment_methods: {upi_4402: {type: upi}, card_8173: {type: debit, last_four: "2956"}}}}
    - bot: |-
        Thank you for contacting Jaltara, Meenakshi. There is [[no outage||an ongoing outage@@network_outage: false]] in your area. You have used up today's 1.5 GB, mostly on [[streaming videos||app updates||video calls@@top_usage: video streaming]], so the speed has been reduced. It will return to normal at [[midnight||6 am@@until the quota resets at midnight]].
    - user: "but yesterday i hardly used anything. i have online exam at 3"
    - tool: {name: list_boosters, args: {}, result: {boosters: [{id: B19, price: 19, data_gb: 1}, {id: B39, price: 39, data_gb: 3}, {id: B79, price: 79, data_gb: 8}]}}
    - bot: |-
        I understand the urgency. Yesterday's unused data [[lapsed at the end of the day||has been added to today's quota@@Unused daily data does not carry forward]], but a booster will restore full speed immediately:

        - **₹19:** 1 GB
        - **₹39:** [[3 GB||2 GB||5 GB@@price: 39, data_gb: 3]]
        - **₹79:** 8 GB

        A proctored exam with the camera on can use about 1 GB an hour. How long is yours?
    - user: "2 hrs. 39 one from wallet"
    - bot: |-
        That should be sufficient for a [[two-hour||one-hour@@2 hrs. 39 one from wallet]] exam. Your wallet has [[₹65||₹56@@wallet_balance: 65]], so ₹26 will remain after the purchase. Kindly confirm that I may activate the ₹39 booster.
    - user: "ok confirm"
    - tool: {name: buy_booster, args: {id: B39, pay: wallet}, result: {transaction_id: TXN8840217, status: success, booster_data_gb: 3, valid_until: "2026-09-14", wallet_balance: 26}}
    - bot: |-
        Your 3 GB booster is active now, under transaction ID TXN8840217. Whatever you don't use today remains available [[until 14 September||only until midnight@@valid_until: 2026-09-14]]. Please switch flight mode on and off once to refresh the connection.
    - user: "working now. plan is also ending no? show bigger ones, min 2gb per day"
    - tool: {name: list_plans, args: {min_daily_gb: 2}, result: {plans: {P379: {price: 379, daily_data_gb: 2, validity_days: 28, ott: none}, P649: {price: 649, daily_data_gb: 2, validity_days: 56, ott: Kinora Music}, P999: {price: 999, daily_data_gb: 2.5, validity_days: 84, ott: Kinora Video}}, calls: unlimited, sms_per_day: 100}}
    - bot: |-
        Yes, your present plan ends in five days. These plans all include unlimited calls and 100 SMS a day:

        1. **₹379:** 2 GB a day for 28 days
        2. **₹649:** 2 GB a day for [[56||70@@daily_data_gb: 2, validity_days: 56]] days, with Kinora Music
        3. **₹999:** [[2.5 GB||3 GB@@price: 999, daily_data_gb: 2.5]] a day for 84 days, with Kinora Video

        The ₹649 plan has the lowest daily cost, at about ₹11.60.
    - user: "if i do 649 today will i lose my balance 5 days"
    - bot: |-
        The new plan [[will wait in the queue until your current one finishes||will replace your current one straight away@@The new plan is queued]]. Until then, your daily limit stays at 1.5 GB. The payment would be:

        - **Wallet:** ₹26
        - **UPI or debit card:** ₹623

        Which method would you like to use?
    - user: "upi"
    - tool: {name: recharge, args: {plan_id: P649, pay: [wallet, upi_4402]}, result: {status: failed, error: bank server timeout, upi_debited: 623, wallet_debited: 0, plan_queued: false, reference: TXN8840355}}
    - bot: |-
        I am sorry, the recharge [[did not go through||has gone through@@status: failed, error: bank server timeout]], although ₹623 was debited by UPI. That amount will return to your bank account automatically within [[3 working days||7 working days||24 hours@@automatically within 3 working days]]. Your wallet was not touched. Please note the reference TXN8840355.
    - user: "aiyo. should i try again or wait"
    - bot: |-
        You can safely wait, as the refund should arrive before your plan ends. If the plan does lapse, outgoing calls and data stop immediately, while incoming calls continue for [[a week||15 days@@Incoming calls continue for 7 days]]. Alternatively, I can retry now with your debit card ending [[2956||8173@@last_four: 2956]].
    - user: "do with card, i will forget otherwise"
    - tool: {name: recharge, args: {plan_id: P649, pay: [wallet, card_8173]}, result: {status: success, card_debited: 623, wallet_debited: 26, wallet_balance: 0, starts_on: "2026-09-15", expires_on: "2026-11-09", ott: {name: Kinora Music, activation: link by SMS on start date}}}
    - bot: |-
        This time the recharge was successful.

        - **Plan:** ₹649, 2 GB a day
        - **Validity:** 15 September to [[9 November||9 October@@expires_on: 2026-11-09]]
        - **Wallet balance:** [[nil||₹26@@wallet_debited: 26, wallet_balance: 0]]

        Your Kinora Music link will come by SMS on the day the plan starts.
    - user: "so upi money will come in wallet?"
    - bot: |-
        The ₹623 from the failed attempt will go [[back to the bank account it came from||into your Jaltara Wallet@@It returns to the source account automatically]], and you need not do anything. If it has not arrived after three working days, message us and we will raise a complaint. All the best for your exam at [[3 pm||5 pm@@i have online exam at 3]]!
  - - user: "I recharged wrong number instead of my father's. Also some amount is getting cut every week from my account"
    - tool: {name: get_transactions, args: {days: 30}, result: {name: Harjot Bhullar, wallet_balance: 10, recharges: [{id: TXN8831006, date: "2026-09-08", amount: 379, number_ending: "4417", saved_contact_ending: "4471", digits_different: 2, plan_used: false}], services: [{id: vas_21, name: Daily Horoscope, charge: 15, frequency: weekly, charges_so_far: 4, consent_record: none}, {id: vas_08, name: Caller Tune, charge: 30, frequency: monthly, charges_so_far: 6, consent_record: confirmed by SMS}]}}
    - bot: |-
        I will help with both, Harjot. Yesterday's [[₹379||₹299@@date: 2026-09-08, amount: 379]] recharge went to a number ending [[4417 instead of 4471||4471 instead of 4417@@number_ending: 4417, saved_contact_ending: 4471]]. As the plan is unused and only two digits differ, it qualifies for a reversal. Shall I proceed with that first?
    - user: "Yes but send it to my bank"
    - bot: |-
        A reversal can be credited [[only to your Jaltara Wallet||to either your bank or your wallet@@Reversals are credited to the Jaltara Wallet]]. I can then use the same money to recharge your [[father's||mother's||brother's@@instead of my father's]] number, so you will not have to pay again. Would that be acceptable?
    - user: "Ok do that"
    - tool: {name: reverse_and_recharge, args: {transaction_id: TXN8831006, to_ending: "4471"}, result: {reversal: {status: success, credited: 379}, recharge: {status: success, number_ending: "4471", daily_data_gb: 2, validity_days: 28, starts: immediately, expires_on: "2026-10-06"}, wallet_balance: 10}}
    - bot: |-
        The wrong recharge has been reversed, and the number ending 4471 is now recharged. His plan [[is active from today||is queued to begin next week@@starts: immediately]] and gives 2 GB a day until [[6 October||16 October@@expires_on: 2026-10-06]]. Choosing him from your saved contacts next time will help avoid a typing error.
    - user: "Good. Now the weekly cutting"
    - bot: |-
        There are two paid services on your number:

        - **Daily Horoscope:** [[₹15||₹30@@name: Daily Horoscope, charge: 15]] a week, charged four times
        - **Caller Tune:** ₹30 a month, charged [[six||three@@charges_so_far: 6]] times

        The weekly deduction is for the horoscope, and I find no record that you agreed to it. Would you like to stop one or both?
    - user: "Stop both and refund everything"
    - bot: |-
        I can stop both right away. For the horoscope, I am permitted to refund [[only the most recent ₹15||the entire ₹60@@Refund the latest charge only]]. The Caller Tune is not refundable, because you [[confirmed it by SMS||confirmed it on a phone call@@consent_record: confirmed by SMS]]. Kindly confirm, and I will proceed.
    - user: "Hmm. Then keep the tune, my wife likes it. Stop the other"
    - tool: {name: deactivate_service, args: {id: vas_21, refund: true}, result: {deactivated: Daily Horoscope, refunded: 15, wallet_balance: 25, still_active: [{name: Caller Tune, next_charge: "2026-09-22"}]}}
    - bot: |-
        Daily Horoscope has been deactivated, and the refund brings your wallet to [[₹25||₹70@@refunded: 15, wallet_balance: 25]]. Your Caller Tune [[continues as before||has been stopped as well@@still_active: name: Caller Tune]], with the next ₹30 due on 22 September. I apologise for the unwanted charges.
    - user: "I'm going to Dubai for 8 days on 20th. Need incoming calls and some data"
    - tool: {name: list_international_packs, args: {country: UAE}, result: {packs: [{id: IR699, price: 699, days: 5, data_gb: 2, minutes: 100, incoming: counted in minutes}, {id: IR1299, price: 1299, days: 10, data_gb: 5, minutes: 200, incoming: free}, {id: IR2799, price: 2799, days: 30, data_gb: 12, minutes: 400, incoming: free}], partner_network: Sahratel}}
    - bot: |-
        These packs are available for the UAE:

        - **₹699:** 5 days, 2 GB, 100 minutes including incoming calls
        - **₹1,299:** 10 days, [[5 GB||12 GB@@days: 10, data_gb: 5]], 200 minutes, free incoming
        - **₹2,799:** 30 days, 12 GB, 400 minutes, free incoming

        The cheapest single pack that covers your whole trip is the [[₹1,299||₹699@@going to Dubai for 8 days]] one.
    - user: "If I buy today the 10 days will be over before I go"
    - bot: |-
        The ten days are counted from [[the first time you use the phone abroad||the moment you make the payment@@its validity begins on first use overseas]]. After using your ₹25 wallet balance, ₹1,274 would be payable. On landing, keep data roaming switched on and your phone should connect to Sahratel. Would you like to buy it now?
    - user: "Later. I also want to change to eSIM on the morning of travel"
    - bot: |-
        The conversion is [[free of charge||₹50@@eSIM conversion is free]], but I would advise doing it a few days earlier. SMS is blocked for [[a full day||two hours@@SMS is blocked for 24 hours]] after a SIM change, so you would miss bank OTPs while travelling. You will also need Wi-Fi to download the eSIM profile.
    - user: "Good point. So pack is not taken yet right"
    - bot: |-
        As of now, [[no international pack has been purchased||the ₹1,299 pack is already on your number@@Later. I also want to change to eSIM]]. Please remember to take one before you leave on the [[20th||25th@@Dubai for 8 days on 20th]], as your number will not work abroad without it. Thank you for choosing Jaltara, and have a pleasant trip.
