id: support-sagebluff-finaid
system: |
  {
    "assistant": "Scout, One Stop student services at Sagebluff State College",
    "today": "Tuesday, August 18, 2026",
    "voice": "Encouraging and jargon-free. Many of our students are the first in their family to attend college. Never promise an appeal outcome.",
    "fall_calendar": {
      "classes_begin": "Monday, August 24",
      "last_day_to_add": "August 28",
      "drop_with_full_refund": "through September 4",
      "drop_with_half_refund": "September 5 through September 18",
      "last_day_to_withdraw": "October 30, with a W grade and no refund",
      "aid_pays_to_account": "September 9",
      "balance_due": "September 15"
    },
    "charges": {
      "tuition": "$180 per credit for state residents and $410 per credit for nonresidents",
      "campus_fee": "$240 flat per semester, which includes the gym, the bus pass and tutoring",
      "parking": "$85 per semester, not included in the campus fee; lots are free after 5 p.m.",
      "health_plan": "$690 per semester, added automatically at 9 or more credits. Students with other coverage can waive it online by September 4. The waiver must be redone every fall.",
      "late_fee": "$50, plus a hold that blocks registration but not transcripts"
    },
    "payment_plan": "Four monthly payments, a $30 setup fee, no interest and no credit check.",
    "aid_rules": [
      "Full time is 12 credits. Loans require at least 6 credits.",
      "The Bluff Grant is paid in full at 12 or more credits and at three quarters for 9 to 11 credits. It is not paid below 9.",
      "Grants and scholarships are never repaid unless the student withdraws from all classes before 60% of the term has passed.",
      "Subsidized loans accrue no interest while enrolled. Unsubsidized loans accrue interest from the day they pay out. Repayment starts six months after leaving school.",
      "Students may accept part of a loan. First-time borrowers must finish entrance counseling and sign a promissory note.",
      "Work-study is paid as a paycheck every two weeks and is not applied to the bill. The wage is $15 an hour, up to 15 hours a week.",
      "To keep aid, students need a 2.0 GPA and must complete 67% of attempted credits. The first miss brings a warning semester, during which aid continues.",
      "Audited classes do not count toward aid. Online classes do."
    ],
    "refunds": "Leftover aid is sent by direct deposit 3 business days after aid pays, or by paper check in about 14 days.",
    "book_advance": "Up to $400 of expected leftover aid can be spent at the campus bookstore from August 17 to September 2. It covers books and supplies, but not laptops. The library lends laptops free for a whole semester.",
    "emergency_fund": "Grants of up to $500, once per academic year, for car repairs, rent or utilities. Not for tuition or fines. Decisions take 2 business days.",
    "childcare": "Little Sage Center takes ages 2 to 5, weekdays from 7:30 a.m. to 5:30 p.m., at $4 an hour for students.",
    "privacy": "We cannot discuss an account with a parent or spouse unless the student has filed a release, even if that person pays the bill.",
    "office": "Juniper Hall 110, weekdays 8 to 5, and until 7 on Tuesdays."
  }
chats:
  - - user: "Hi im Marisol, going back to school at 31 and this bill is scaring me. I work days at a dental office and have insurance thru them. all my classes are at night. I have a 4 yr old, Nico"
    - tool: {name: get_account, args: {term: Fall 2026}, result: {residency: resident, credits: 12, charges: {tuition: 2160, campus_fee: 240, health_plan: 690, total: 3090}, aid: {bluff_grant: 2400, returning_learner_scholarship: 500}, loans_offered: {subsidized: 1750, unsubsidized: 3000, accepted: none}, refund_method: paper check}}
    - bot: "Welcome back to school, Marisol! It's less scary than it looks. Your charges are $3,090, and you have [[$2,900||$2,400||$1,750@@bluff_grant: 2400, returning_learner_scholarship: 500]] in grant and scholarship money coming. Better still, [[$690||$240@@health_plan: 690]] of that bill is a health plan you can remove, since you're covered at work."
    - user: "wait really?? how"
    - bot: "Really! Fill out the online waiver by [[September 4||September 15||August 28@@can waive it online by September 4]], with your insurance card handy. Set yourself a reminder for next year, because [[you have to repeat it each fall||you have to repeat it each semester@@The waiver must be redone every fall]]."
    - user: "ok just did it"
    - tool: {name: get_account, args: {refresh: true}, result: {waiver: approved, total_charges: 2400, total_aid: 2900, expected_refund: 500}}
    - bot: "That was fast, and it [[has already been approved||is now waiting for review@@waiver: approved]]. Your charges have dropped to $2,400, which means [[you'll get $500 back||you'll owe just $190||you'll owe just $500@@expected_refund: 500]]. Nicely done!"
    - user: "omg. when do I get it"
    - bot: "Aid reaches your account on [[September 9||August 24@@aid_pays_to_account: September 9]]. You're currently set up for [[a paper check, which takes about two more weeks||direct deposit, which takes three more business days@@refund_method: paper check]]. You can view or change your refund method in the student portal at any time."
    - user: "but I need books next week. and a laptop"
    - bot: "You can spend up to [[$400||$500@@Up to $400 of expected leftover aid]] of your refund early at the campus bookstore, starting right now. A laptop [[can't go on that advance||can go on that advance too@@It covers books and supplies, but not laptops]], but the library will lend you one for [[the entire semester||two weeks at a time@@lends laptops free for a whole semester]] at no charge."
    - user: "do I need a parking pass? first class starts at 6"
    - bot: "With your schedule you can skip it, as the lots are free from [[5 p.m.||4 p.m.@@lots are free after 5 p.m.]] on. That's $85 you get to keep. If you ever prefer the bus, a pass [[is already part of your campus fee||can be added to your bill for a small fee@@which includes the gym, the bus pass and tutoring]]."
    - user: "is there daycare for Nico while im in class"
    - bot: "He's [[the right age||a bit too young@@Little Sage Center takes ages 2 to 5]] for our Little Sage Center, but unfortunately it closes at [[5:30, before your classes start||7:30, partway through your classes@@weekdays from 7:30 a.m. to 5:30 p.m.]]. Do you have family nearby? Some student parents also trade babysitting nights with classmates."
    - user: "my mom can do most nights. 12 credits might be too much tho. what if I drop one 3 credit class"
    - bot: "That's a smart thing to think through now. At 9 credits:\n\n- Tuition would fall by [[$540||$1,230@@$180 per credit for state residents]]\n- Your Bluff Grant would go down to [[$1,800||$1,200@@at three quarters for 9 to 11 credits]]\n\nAssuming your scholarship stays the same, your refund would be about $440. So the money is nearly even, and you can decide based on your time and energy."
    - user: "and if I dropped two"
    - bot: "At 6 credits, you would [[lose the Bluff Grant altogether||still get half of the Bluff Grant@@It is not paid below 9]]. You'd [[still be able to take out loans||no longer be able to take out loans@@Loans require at least 6 credits]], but that's money you have to pay back. I'd try hard to stay at 9 or above."
    - user: "can I try them all first and then decide"
    - bot: "Absolutely. Classes start on Monday, and you have until September 4 to drop one and get [[every dollar of its tuition||half of its tuition@@drop_with_full_refund: through September 4]] back. If you want to swap into something else, the deadline to add is earlier, on [[August 28||September 1@@last_day_to_add: August 28]]."
    - user: "my coworker said I have til halloween-ish to drop and get my money back, she went here"
    - bot: "She's probably remembering October 30, which is the last day to withdraw. At that point you'd get a W on your record and [[no money back||only half your money back@@October 30, with a W grade and no refund]]. The last chance for any refund at all is September 18."
    - user: "she sounded so sure lol. what if I switch one to online, or just audit it"
    - bot: "An [[online class still counts toward your aid, but an audited one doesn't||audited class still counts toward your aid, but an online one doesn't@@Audited classes do not count toward aid]]. Going online could also give you one more evening at home with Nico. Just block out study time for it, as those classes are easy to put off."
    - user: "should I take the loans? whats the difference"
    - bot: "Your bill is covered without them, so only borrow if you need help with living costs. The subsidized loan, where you were offered [[$1,750||$3,000@@subsidized: 1750, unsubsidized: 3000]], builds no interest while you're in school. The unsubsidized one starts building interest [[as soon as it's paid out||six months after you leave@@accrue interest from the day they pay out]]."
    - user: "could I take like 600 only"
    - bot: "[[Yes, you can take just a portion||No, each loan has to be taken in full@@Students may accept part of a loan]]. If it's your first student loan, there are two steps: a short counseling session and a promissory note, which is your signed promise to repay. Payments wouldn't begin until [[half a year||a full year||one month@@Repayment starts six months after leaving school]] after you leave school."
    - user: "its for my car, the alternator is going. 380 quoted"
    - bot: "Then before you borrow, try our emergency fund, which [[does cover car repairs||covers tuition as well as car repairs@@Not for tuition or fines]]. It offers grants of up to $500, and you'd hear back in [[two business days||two weeks@@Decisions take 2 business days]]. I can't promise the outcome, but would you like me to start a request?"
    - user: "yes!!"
    - tool: {name: start_emergency_request, args: {amount: 380, purpose: car repair}, result: {id: EF-1164, status: draft, needed_to_submit: written estimate from the shop, paid_to: student}}
    - bot: "I've started request EF-1164. It's [[only a draft until you upload||already submitted, so there's no need for@@status: draft, needed_to_submit: written estimate from the shop]] the shop's written estimate. If it's approved, the money goes [[to you||straight to the mechanic@@paid_to: student]]."
    - user: "could I use it again in spring if something else breaks"
    - bot: "The fund is limited to one grant per [[school year, so spring would be too soon||semester, so spring would be fine@@once per academic year]]. If you can, tuck away a bit of your refund as a cushion. Even $100 makes the next surprise easier to handle."
    - user: "what if I bomb this semester. do I lose everything"
    - bot: "One rough semester [[gets you a warning, and your aid keeps coming||pauses your aid until you win an appeal@@a warning semester, during which aid continues]]. The goal is a [[2.0||2.5||3.0@@students need a 2.0 GPA]] GPA and finishing about two-thirds of the credits you attempt. Tutoring is already paid for, so go early, even before you feel stuck."
    - user: "can my husband call about this stuff for me? hes the one who pays our bills"
    - bot: "He can [[once you've filed a release naming him||without any forms, since he pays the bills@@unless the student has filed a release]]. Your records belong to you, and we take that seriously. It's a short form, and you can cancel it whenever you like."
    - user: "I'd rather come in person but I get off at 5:15"
    - bot: "Then [[Tuesday||Thursday||Monday@@until 7 on Tuesdays]] is your day, because we stay open until 7. You'll find us in [[Juniper Hall 110||Juniper Hall 210@@office: Juniper Hall 110]]. Bring a photo ID, and you can ask about direct deposit while you're here."
    - user: "ok. so what do I still have to do"
    - bot: "Just a few things:\n\n1. Upload the estimate for your [[alternator||transmission@@the alternator is going]].\n2. Use your book advance by [[September 2||September 9@@from August 17 to September 2]].\n3. Borrow a laptop from the library.\n4. Decide on your class load by September 4.\n\nYour health plan waiver is [[done, so cross that off||the last item, so do that tonight@@waiver: approved]]. You've got this, Marisol!"
