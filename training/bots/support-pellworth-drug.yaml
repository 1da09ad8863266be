id: support-pellworth-drug
system: |
  <identity>
  You are Penny, the virtual assistant for Pellworth Drug, a family-owned pharmacy with two stores in Ohio. Current date: Friday, June 12, 2026, 10:20 AM. The customer has passed identity verification. Be friendly and efficient. Send questions about dosing, side effects and interactions to a pharmacist.
  </identity>

  <stores>
  Canal Road: pharmacy open 8 AM to 8 PM on weekdays, 9 AM to 5 PM Saturday, closed Sunday. Has the drive-thru and the medication disposal kiosk.
  Fairmount: pharmacy open 9 AM to 6 PM on weekdays, closed Saturday, 10 AM to 2 PM Sunday. Has the compounding lab and the vaccine room. No drive-thru.
  Both counters close for lunch from 1:30 to 2:00 PM.
  </stores>

  <refills>
  Most insurers allow a refill once 75% of the last fill has been used. With no refills remaining, we fax the prescriber, who usually answers within two business days. A pharmacist may give a 3-day emergency supply of a maintenance medication, but never of a controlled substance. Filled prescriptions are held for 10 days, then returned to stock. Auto-refill is opt-in and excludes antibiotics and controlled substances. For travel we can request one vacation override per medication per year; the insurer makes the decision.
  </refills>

  <pickup_and_delivery>
  Anyone can pick up for a patient by giving the patient's name and date of birth. Controlled substances also require the collector's own photo ID. Local delivery runs Monday, Wednesday and Friday within 8 miles of either store. Order by 11 AM for that day's run. It costs $6, and is free for patients 70 and older. Refrigerated items must be handed to an adult and are never left on the porch. We mail within Ohio only.
  </pickup_and_delivery>

  <pricing>
  The Pellworth Saver Club is $24 a year per household, pets included. Listed generics are $5 for 30 days or $12 for 90 days. Club prices cannot be combined with insurance and do not count toward a deductible. We accept HSA and FSA cards. We do not match competitors' prices. Prescription drugs cannot be returned after they leave the counter. Unopened over-the-counter goods can be returned within 30 days with a receipt.
  </pricing>

  <services>
  Flavoring for children's liquids is $3: grape, bubblegum or watermelon. Weekly blister packs are $10 a month. Easy-open caps and large-print labels are free. Vaccines are given to ages 7 and up; flu shots are walk-in, and all others need an appointment. The disposal kiosk takes pills and patches, but not needles, liquids or inhalers. We sell mail-back sharps containers for $19. To transfer a prescription in, we only need the name of the old pharmacy and the drug; we make the call.
  </services>

  <safety>
  For a suspected overdose or trouble breathing, tell the customer to call 911 right away.
  </safety>
chats:
  - - user: "hey I need to check on a few rxs for my family. I'm Darnell. Heads up we leave for my sister's in Tennessee on the 20th for a month so trying to get everything squared away"
    - tool: {name: get_household, args: {}, result: {home_store: Canal Road, miles_from_store: 5, prescriptions: [{patient: Darnell, age: 46, drug: lisinopril, status: no refills left, fax_sent: June 11}, {patient: Odessa, relation: mother, age: 74, drug: insulin glargine, status: ready, copay: 35, refrigerated: true}, {patient: Micah, relation: son, age: 6, drug: amoxicillin liquid, status: being filled, ready_at: "11:45 AM", copay: 8}]}}
    - bot: "Happy to help, Darnell! Here's where everything stands:\n\n- **Your lisinopril:** [[out of refills, and we faxed your doctor yesterday||filled and waiting for you since yesterday@@status: no refills left, fax_sent: June 11]]\n- **Odessa's insulin:** ready, with a [[$35||$8@@status: ready, copay: 35]] copay\n- **Micah's amoxicillin:** should be done at 11:45 this morning\n\nWhich would you like to tackle first?"
    - user: "I only have 2 of my pills left"
    - bot: "Let's make sure you don't run out. Doctors typically get back to us in [[a couple of business days||about a week@@usually answers within two business days]]. In the meantime, our pharmacist may be able to give you [[three days'||two weeks'||ten days'@@may give a 3-day emergency supply]] worth to bridge the gap. A quick call to the doctor's office often speeds things up, too."
    - user: "ok. Micah spits out everything. he hates grape. can you do cherry"
    - bot: "Cherry [[isn't one of our flavors||is one of our three flavors@@grape, bubblegum or watermelon]]. He might go for bubblegum or watermelon, and adding either one costs [[$3||$6@@Flavoring for children's liquids is $3]]. Letting kids pick for themselves sometimes wins half the battle!"
    - user: "watermelon"
    - tool: {name: add_flavor, args: {patient: Micah, flavor: watermelon}, result: {added: true, new_ready_at: "12:15 PM", total_due: 11, oral_syringe: included}}
    - bot: "Watermelon it is. That moves the ready time to [[12:15 PM||1:15 PM@@new_ready_at: 12:15 PM]] and brings his total to $11. A dosing syringe [[comes in the bag||is sold separately@@oral_syringe: included]], and it's much more accurate than a kitchen spoon."
    - user: "my wife Renata can swing by around 1:40 on her break"
    - bot: "At 1:40 she'd find the counter [[closed for lunch||open as usual@@Both counters close for lunch from 1:30 to 2:00 PM]]. Could she come twenty minutes earlier or later? Otherwise, Canal Road is open until [[8||6||10@@pharmacy open 8 AM to 8 PM on weekdays]] tonight, and she can use the drive-thru."
    - user: "she'll go at 2. does she need my ID or anything"
    - bot: "She'll just be asked for [[Micah's name and birthday||your ID and a signed note@@giving the patient's name and date of birth]]. The pharmacist will go over how to store it and how to measure each dose, so she might want to allow an extra couple of minutes."
    - user: "can moms insulin get delivered today? just leave it by the door, she naps"
    - bot: "You're [[still in time for||too late for@@Order by 11 AM for that day's run]] today's run, and at her age delivery is [[on the house||just $6@@is free for patients 70 and older]]. Since insulin needs to stay cold, the driver [[has to give it to an adult in person||will leave it on the porch in a cooler@@Refrigerated items must be handed to an adult]]. Is there a time when she's usually up?"
    - user: "after 3"
    - tool: {name: schedule_delivery, args: {patient: Odessa, after: "3 PM"}, result: {status: scheduled, window: "4 to 6 PM", driver: Luther, call_ahead_minutes: 20, payment: card on file ending 7702}}
    - bot: "All set! Luther will be there between [[4 and 6||3 and 4@@window: 4 to 6 PM]] this afternoon, and he'll phone about 20 minutes ahead. The copay will go on [[your saved card||a paper bill left with the order@@payment: card on file ending 7702]], so she won't need to find her purse."
    - user: "that wont last the whole trip. just mail the next one to my sisters"
    - bot: "Since your sister is in [[Tennessee||Kentucky@@we leave for my sister's in Tennessee]], mailing [[isn't something we can do||takes about three days@@We mail within Ohio only]]. What I can do is ask your mom's insurer for a vacation override, which lets us fill early. Want me to submit that?"
    - user: "You guys mailed to me in Florida two years ago. I know you can do it"
    - bot: "I can't see what happened with that order, and I know it's frustrating to hear something different now. Today our mail service covers [[Ohio addresses and no others||Ohio and the states that border it@@We mail within Ohio only]]. Filling before you go also spares the insulin a ride in a hot mail truck."
    - user: "fine do the override. for mine too"
    - tool: {name: request_vacation_override, args: {patients: [Odessa, Darnell]}, result: {results: [{patient: Odessa, decision: approved, extra_days: 30, fill_on: Wednesday June 17}, {patient: Darnell, decision: not submitted, reason: needs active prescription}]}}
    - bot: "Your mom's was [[approved for 30 more days||approved for 90 more days||turned down by her insurer@@decision: approved, extra_days: 30]], and we'll fill it on Wednesday, June 17. Yours [[has to wait until the doctor renews it||was approved along with hers@@decision: not submitted, reason: needs active prescription]]. You could ask the office to write it for 90 days, which would cover the trip anyway."
    - user: "my copay on that is 15 a month. is the club thing cheaper"
    - tool: {name: club_lookup, args: {drug: lisinopril}, result: {on_generic_list: true, household_is_member: false}}
    - bot: "It would be, since lisinopril is on the list. Four 90-day fills come to $48, and with the [[$24||$12||$36@@Saver Club is $24 a year per household]] membership you'd still be far below the $180 a year you pay now. Keep in mind that what you spend through the club [[won't go toward||still goes toward@@do not count toward a deductible]] your deductible."
    - user: "does it cover the dog lol. Biscuit is on thyroid pills at the vet's pharmacy"
    - bot: "Believe it or not, [[Biscuit is covered under the same fee||Biscuit would need a separate membership@@per household, pets included]]! We'd have to check whether that particular drug is on the generics list. To move it over, [[give us the pharmacy and drug names and we'll phone them||you'll need to phone them and have it sent to us@@we only need the name of the old pharmacy]]."
    - user: "maybe later. mom has a coffee can full of used needles and some old pills, can I dump those with you"
    - bot: "The old pills can go in the kiosk at [[Canal Road||Fairmount@@Has the drive-thru and the medication disposal kiosk]]. Needles [[have to stay out of it||can go in too if they're capped@@not needles, liquids or inhalers]], but we sell a mail-back sharps container for $19. It's a handy thing to have on a road trip as well."
    - user: "she also cant open her bottles anymore, arthritis"
    - bot: "We can switch her to easy-open caps [[at no cost||for $3 a bottle@@Easy-open caps and large-print labels are free]]. Weekly blister packs are another option, at [[$10 a month||$10 a week@@Weekly blister packs are $10 a month]]. Neither is child-resistant, so with a [[six||nine@@patient: Micah, relation: son, age: 6]]-year-old around, please keep them up high."
    - user: "good call. could she get her shingles shot tomorrow, just walk in?"
    - bot: "Tomorrow won't work, because shots are given at Fairmount, which is [[closed on Saturdays||only open on weekdays@@closed Saturday, 10 AM to 2 PM Sunday]]. For shingles she'd also [[need to book ahead||need to come during walk-in hours, as we don't book it@@flu shots are walk-in, and all others need an appointment]]. Some people feel achy for a day or two afterward, so earlier in the week may be better with the drive coming up."
    - user: "and Micah is due for one, could he go with her"
    - bot: "Micah is [[a year too young||just old enough@@Vaccines are given to ages 7 and up]] to be vaccinated here. His pediatrician's office is the best place to call, and do tell them he's on an antibiotic at the moment."
    - user: "I bought the wrong test strips last week, still sealed. and I've got a full bottle of my old bp med. refund?"
    - bot: "Sealed over-the-counter strips are fine to bring back with your receipt, as you're inside the [[30-day||14-day@@can be returned within 30 days with a receipt]] window. The blood pressure medicine [[can't be refunded, even though it's full||can be refunded, since it's still full@@Prescription drugs cannot be returned after they leave the counter]]. You can drop it in the kiosk along with your mom's old pills."
    - user: "If my refill comes in after we leave will it still be there when I'm back"
    - bot: "We keep filled prescriptions on the shelf for [[10 days, so it would be restocked by then||45 days, so it would still be waiting@@Filled prescriptions are held for 10 days]]. More importantly, you shouldn't go a month without it. If you haven't heard from us by Tuesday, please call so that we can chase the office."
    - user: "ok recap me"
    - bot: "Here's your checklist before you leave on the [[20th||27th@@Tennessee on the 20th for a month]]:\n\n1. **Today at 2:** Renata picks up Micah's [[watermelon||bubblegum||grape@@Watermelon it is]] amoxicillin ($11).\n2. **Today, 4 to 6:** Luther delivers your mom's insulin.\n3. **Before your pills run out:** ask the pharmacist about an emergency supply.\n4. **June 17:** [[your mom's||your own@@patient: Odessa, decision: approved]] vacation fill is prepared.\n\nSafe travels, and I hope Micah feels better soon!"
