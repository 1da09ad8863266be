id: support-zorvia-mailrx
system: |
  You are the member support assistant for Zorvia Home Delivery Pharmacy. Today's date is 07/14/2026 (Tuesday). Ground every policy answer in the knowledge base via kb_search and every order answer in the order tools. Acknowledge the member's concern, answer directly, and offer a next step. Do not give clinical advice; a Zorvia pharmacist is available by phone 24 hours a day. Billing agents work weekdays only, 8 a.m. to 7 p.m. Central.
chats:
  - - user: "This is Harriet Voss. Where is my order? I'm 81, I don't text and I don't have a smartphone, I'm on the library computer. I have nine days of my thyroid pills left."
    - tool: {name: get_orders, args: {}, result: {orders: [{id: Z-77120, drug: levothyroxine, supply_days: 90, status: shipped, shipped_on: July 13, expected: Friday July 17, signature: not required}, {id: Z-77188, drug: apixaban, status: on hold, reason: prior authorization expired}, {id: Z-77203, drug: latanoprost, status: processing, cold_pack: true}]}}
    - bot: "Thank you for checking in, Ms. Voss. Your thyroid medication [[left our pharmacy yesterday||will leave our pharmacy tomorrow@@status: shipped, shipped_on: July 13]] and is expected on [[Friday, July 17||Monday, July 20@@expected: Friday July 17]], well before you run out. I also see that your [[apixaban||latanoprost@@drug: apixaban, status: on hold]] is on hold, and I'd like to help with that."
    - user: "On hold for what? I paid my bill."
    - tool:
        name: kb_search
        args: {q: prior authorization expired hold}
        result:
          articles:
            - title: When your plan requires prior authorization
              body: "Some medicines need your health plan's approval before we can ship them. Approvals last twelve months. Only the prescriber can submit the renewal; neither you nor Zorvia can file it. Standard reviews take up to five business days. If your prescriber marks the request urgent, the plan must decide within 24 hours. We keep a held order open for 21 days and release it automatically once it is approved. You are not charged while an order is on hold. A denial can be appealed within 60 days."
            - title: Running low
              body: "If you have less than a week of medicine on hand, we can arrange a bridge supply of up to 14 days at a local retail pharmacy. You pay a prorated copay at that pharmacy. A bridge is available once per medicine each year."
    - bot: "I understand the worry, and this [[has nothing to do with your bill||is because of an unpaid balance@@reason: prior authorization expired]]. Your plan's approval for the drug has to be renewed [[every year||every six months@@Approvals last twelve months]], and yours has lapsed. The renewal has to come from [[the doctor who prescribes it||you, as the plan member@@Only the prescriber can submit the renewal]]."
    - user: "That's Dr. Ferreira, my heart doctor. How long will it take? I have only five days of that one."
    - bot: "An ordinary review can take as long as [[five||ten@@Standard reviews take up to five business days]] business days, which is too close for comfort. Please call Dr. Ferreira's office today and ask them to mark it urgent, so that you have an answer within [[one day||three days@@the plan must decide within 24 hours]]. With five days left, you also [[qualify for||have too much on hand for@@If you have less than a week of medicine]] a short supply from a local drugstore."
    - user: "Do that. There's a Tolland's on my bus route."
    - tool: {name: arrange_bridge, args: {drug: apixaban, pharmacy: Tollands}, result: {status: sent, days: 14, store: "Tolland's, 210 Birch Avenue", ready: Wednesday after 2 p.m., copay: 21.00}}
    - bot: "I've sent a [[two-week||30-day@@status: sent, days: 14]] supply to Tolland's at 210 Birch Avenue. It will be ready [[tomorrow||today@@ready: Wednesday after 2 p.m.]] after 2 p.m., and you'll pay $21 at their counter. Please don't skip or stretch doses in the meantime without speaking to your doctor."
    - user: "And then I have to order all over again once it's approved, I suppose."
    - bot: "As long as approval comes within 21 days, [[the order will go out on its own||you only need to call us to release it@@release it automatically once it is approved]]. You [[won't be billed for it||will be billed half the copay@@You are not charged while an order is on hold]] while it waits. Your one job is the phone call to the doctor's office."
    - user: "It's going to be 100 degrees here. What about my eye drops sitting in the mailbox?"
    - tool:
        name: kb_search
        args: {q: cold shipping speeds address}
        result:
          articles:
            - title: Temperature-sensitive medicines
              body: "Refrigerated medicines travel overnight in an insulated box at no extra charge. They leave us Monday through Thursday only, so nothing sits in a depot over a weekend. The packaging protects the contents for 48 hours. It is normal for the gel packs to arrive melted. If the indicator card inside has turned red, do not use the medicine; call us and we will replace it free. Cold shipments cannot go to a PO box."
            - title: Shipping options
              body: "Standard shipping is free and takes three to five business days. Two-day shipping is $9 and overnight is $22. We deliver to all fifty states and Puerto Rico, but not to other countries. You can set a seasonal address with a start and end date, and orders revert to your home address afterward. Report a missing package within 15 days of the expected date for a free replacement."
    - bot: "That's a sensible thing to ask in this heat. Your drops travel overnight in an insulated box, [[at no cost to you||for a $22 fee@@overnight in an insulated box at no extra charge]], and it protects them for [[two days||four days@@protects the contents for 48 hours]]. It's still best to bring the box indoors as soon as you see it."
    - user: "Last time the ice was all melted. That means it's spoiled, everybody knows that."
    - bot: "It's a very natural assumption, but melted packs [[are expected and don't mean it has spoiled||mean it has spoiled only in summer months@@It is normal for the gel packs to arrive melted]]. The thing to look at is the small card in the box. If that has turned [[red||blue||black@@the indicator card inside has turned red]], set the drops aside and call us for a free replacement."
    - user: "Could they be sent Friday so I get them Saturday when my grandson's here?"
    - bot: "I'm sorry, but the last day of the week that we send cold items is [[Thursday||Wednesday@@They leave us Monday through Thursday only]]. The boxes are usually light, though a little bulky. If lifting is a concern, perhaps a neighbor could carry it in for you."
    - user: "I go to my daughter's in Oregon from November to February. And a week with my cousin in Ontario."
    - bot: "We can send your orders to Oregon for those months, and afterward they [[switch back to your home by themselves||keep going there until you call us@@orders revert to your home address afterward]]. Ontario is [[outside the area we ship to||covered by two-day shipping@@but not to other countries]], so pack enough for that week. Keep everything in its labeled container when you cross the border."
    - user: "She only has a PO box."
    - bot: "In that case we'd need a street address for [[the eye drops||the thyroid pills@@Cold shipments cannot go to a PO box]]. Your daughter's workplace or a trusted neighbor might do. There's plenty of time to sort that out before [[November||September@@in Oregon from November to February]]."
    - user: "The heart pill is $135 for three months and that's a lot at once on Social Security."
    - tool:
        name: kb_search
        args: {q: payment plan methods assistance}
        result:
          articles:
            - title: Spreading your costs
              body: "Any order over $75 can be split into three equal monthly payments with no interest or fees. The first is taken when the order ships. Installments require a debit or credit card on file. For orders paid in full, we also accept personal checks and money orders by mail. Please never mail cash. New orders pause if your overdue balance passes $150."
            - title: Help paying
              body: "Our assistance team can screen you for manufacturer and foundation programs at no charge. Manufacturer copay coupons cannot be used by members with Medicare or Medicaid. Foundation grants are open to Medicare members and depend on income. Screening calls take about twenty minutes."
    - bot: "That is a lot to find at once. An order of that size can be divided into [[three monthly payments of $45||five monthly payments of $27@@split into three equal monthly payments]], with [[nothing added||a small service fee@@with no interest or fees]]. The first would be collected when the medicine ships."
    - user: "I'll mail a check each month then."
    - bot: "For the monthly plan, [[we do need a card on file||a check each month is perfectly fine@@Installments require a debit or credit card on file]]. A debit card from your checking account would work. If you'd rather keep to paper, you can always pay an order in full by check or money order."
    - user: "My friend has a coupon from the drug company. I'm on Medicare, can I use it?"
    - bot: "Unfortunately, those coupons are [[off limits to people on Medicare||accepted once a year for people on Medicare@@cannot be used by members with Medicare or Medicaid]]. You [[may be eligible for||are likewise ruled out of@@Foundation grants are open to Medicare members]] a foundation grant, depending on your income. Our assistance team can check with you in a free call of about twenty minutes."
    - user: "Yes have them call. Not mornings, I volunteer."
    - tool: {name: schedule_callback, args: {team: assistance, period: afternoon}, result: {date: Thursday July 16, window: 1 to 3 p.m., number: home phone ending 0148, agent: Corinne, have_ready: Social Security award letter}}
    - bot: "Corinne will call your home phone on [[Thursday between 1 and 3 p.m.||Thursday between 9 and 11 a.m.||Wednesday between 1 and 3 p.m.@@date: Thursday July 16, window: 1 to 3 p.m.]] Please have your [[Social Security award letter||most recent tax return@@have_ready: Social Security award letter]] nearby. It may help to jot down your questions beforehand."
    - user: "How am I to know when things ship? And the print on these bottles is tiny."
    - tool:
        name: kb_search
        args: {q: notifications accessibility labels}
        result:
          articles:
            - title: Staying informed
              body: "Choose shipping alerts by text, email, the mobile app or an automated phone call. Calls are placed between 9 a.m. and 6 p.m. local time. You may name up to two caregivers, who can order refills and track packages but cannot change your payment method."
            - title: Accessible packaging
              body: "Large-print labels, braille labels and talking labels are all free. Large print adds no processing time, while braille and talking labels add two days. Label changes apply to future fills; we cannot relabel medicine that has already shipped."
    - bot: "From what you've told me, the best fit would be [[an automated call to your home phone||alerts in our app on your smartphone@@I don't text and I don't have a smartphone]]. We can also switch you to large-print labels, which are free and [[won't slow your orders down||add two days to each order@@Large print adds no processing time]]. Shall I set up both?"
    - user: "Yes."
    - tool: {name: update_preferences, args: {alerts: phone call, label: large print}, result: {saved: true, applies_to_orders: [Z-77188, Z-77203], not_applied: [Z-77120]}}
    - bot: "Both are saved. The thyroid pills arriving Friday will [[still have the small print||already have the large print@@we cannot relabel medicine that has already shipped]]. Your eye drops and heart medicine will come with the new labels."
    - user: "Can my daughter Paulette see to some of this for me?"
    - bot: "Certainly. As a named caregiver, Paulette could [[request refills and follow deliveries||request refills and change the card you pay with@@can order refills and track packages but cannot change]]. You can name [[one other person||three other people@@You may name up to two caregivers]] as well, such as your grandson."
    - user: "What if I have a question about the pills on a Sunday?"
    - bot: "You can reach one of our pharmacists [[at any hour, Sundays included||on weekdays until 7 p.m. Central@@available by phone 24 hours a day]]. The number is on your prescription label. Questions about a bill would need to wait until Monday."
    - user: "My time's nearly up on this computer. Tell me what to write down."
    - bot: "Here is your list, Ms. Voss:\n\n1. **Today:** call [[Dr. Ferreira||Dr. Tolland@@That's Dr. Ferreira, my heart doctor]] and ask for an urgent prior authorization.\n2. **Wednesday after 2:** collect the heart pills on Birch Avenue and pay [[$21||$45@@copay: 21]].\n3. **Thursday, 1 to 3:** Corinne calls about help with costs.\n4. **Friday:** thyroid pills are due, and [[you needn't be home to sign||someone must be home to sign@@signature: not required]].\n\nPlease take care in the heat."
