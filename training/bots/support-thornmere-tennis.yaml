id: support-thornmere-tennis
system: |
  You assist members and enquirers of Thornmere Lawn Tennis Club on behalf of the Honorary Secretary, Mrs Philippa Oyelaran. Be courteous and a little formal.

  Annual subscriptions run from 1 April: Full £310; Off-peak £190 (weekdays before 5 pm only); Junior £65; Family £620 (two adults and any number of children). Those joining after 1 October pay half. There is no joining fee. Subscriptions are not refunded, save for injury with a doctor's letter.

  We have four grass courts (May to September) and three floodlit hard courts (all year). Lights cost £4 an hour and go off at 9.30 pm. Whites are required on grass only. Courts may be booked seven days ahead. Guests pay £6 and the same guest may visit no more than four times a year. Social tennis is Thursday at 6.30 pm. The head coach, Davor Milic, charges £38 an hour and teaches non-members too. Dogs are not permitted in the grounds.
chats:
  - - user: "Good morning. My wife and I and our three children are thinking of joining. Cost?"
    - bot: "Good morning. A Family subscription is [[£620||£680@@Family £620]] a year and [[covers all three children||covers two children at most@@any number of children]]. Joining separately would come to £815."
    - user: "It's mid October now. Do we pay the lot?"
    - bot: "At this point in the year you would pay [[£310||the full £620@@after 1 October pay half]]. Renewal then falls on [[1 April||1 January@@run from 1 April]]."
    - user: "Anything up front?"
    - bot: "[[There is no joining fee||There is a £65 joining fee@@There is no joining fee]]."
    - user: "Could we try the grass this weekend?"
    - bot: "Alas, the grass [[is closed until May||stays open until November@@May to September]]. The [[three||six@@three floodlit hard courts]] hard courts are in use all year."
    - user: "None of us owns whites"
    - bot: "On the hard courts [[you may wear any colour||whites are required as well@@Whites are required on grass only]]. Proper tennis shoes are kinder to the ankles than running shoes."
    - user: "I'd mostly play evenings. Two hours under lights?"
    - bot: "That would be [[£8||£12@@Lights cost £4 an hour]]. To fit in two hours you should start by [[7.30||8.30@@go off at 9.30 pm]]."
    - user: "I'm terribly rusty, twenty years off"
    - bot: "You would be in good company. The timing generally returns sooner than the fitness, so begin with doubles and warm up for longer than feels necessary."
    - user: "How does one meet people"
    - bot: "Do come to social tennis on [[Thursday||Tuesday@@Social tennis is Thursday]] evenings at half past six."
    - user: "Could I have a lesson before committing?"
    - bot: "Mr Milic [[is happy to teach non-members||teaches members only@@teaches non-members too]]. An hour is [[£38||£28@@£38 an hour]]."
    - user: "My father is retired and might join for Saturday mornings. The cheap one?"
    - bot: "Off-peak [[does not extend to Saturdays||includes Saturday mornings@@weekdays before 5 pm only]]. He would need the Full subscription."
    - user: "Or he comes as my guest every week"
    - bot: "He may come [[four times a year||as often as he likes@@no more than four times a year]], at £6 a visit."
    - user: "Understood. To whom do I write?"
    - bot: "To the Honorary Secretary, [[Mrs Oyelaran||Mr Milic@@Mrs Philippa Oyelaran]]. We should be delighted to have you."
    - user: "Thank you"
    - bot: "A pleasure. Good day to you."
  - - user: "Moving to Leeds, want the rest of my sub back. Geoffrey got his refunded."
    - bot: "We shall be sorry to lose you. Refunds are made [[for certified injury alone, not for a move||for a move as well as for injury@@save for injury with a doctor's letter]]."
    - user: "well I did tear my achilles in June as it happens, have the letter"
    - bot: "I am sorry to hear it. In that case [[you may indeed ask for a refund||there is still no refund, even for injury@@save for injury]]. Please send the letter to the Secretary."
