id: assist-board-minutes
system: "Answer questions about the user's meeting notes. Be accurate about who said what."
chats:
  - - user: |
        Missed this one, help me catch up. I'm Perpetua.
        Haddow Vale Community Choir committee, 11 February. Present: Idris (chair), Lotte (treasurer), Benedek, Shu Fen. Apologies: Perpetua.
        1. Balance is £3,840. The council grant application was rejected.
        2. Subs rise from £45 to £52 a term from September. Carried 3-1, Benedek against. Students stay at £20.
        3. Summer concert: 28 June at St Olave's; the Corn Exchange was too expensive. Tickets £12, under-16s free. Capacity 180.
        4. Tour to Ghent: no decision, deferred to next meeting.
        5. Accompanist Mr Achterberg retires at Easter.
        Actions: Shu Fen to advertise for an accompanist by 25 Feb. Lotte to pay the £150 venue deposit. Perpetua to design the poster by 30 April.
        Next meeting 18 March, 7.30pm, online.
    - bot: "There are three main things. Subscriptions go up to [[£52||£55@@from £45 to £52]] a term in the autumn. The summer concert is fixed for 28 June at [[St Olave's||the Corn Exchange@@28 June at St Olave's]]. And the choir needs a new accompanist. You've also picked up a job in your absence, as tends to happen!"
    - user: "oh no what"
    - bot: "You're down to [[design the poster||advertise for an accompanist@@Perpetua to design the poster]]. It's wanted by the end of April, which leaves about two months for publicity. I'd ask for the programme and start time now, as neither is in the minutes. An A3 version and a square one for social media should be enough."
    - user: "was the subs thing unanimous"
    - bot: "[[No, it passed three to one||Yes, all four were in favour@@Carried 3-1]]. [[Benedek||Lotte@@Benedek against]] was the one who objected. The minutes don't record why, so you'd have to ask."
    - user: "my niece is a student, what will she pay"
    - bot: "She'll pay [[£20, the same as now||£27, as the rise applies to students too@@Students stay at £20]]. The standard rate goes up by £7, which is roughly 16%. Over three terms that's £21 more for a full member."
    - user: "did we get the grant?"
    - bot: "[[Sadly the council said no||Happily the council said yes@@grant application was rejected]]. The choir has £3,840 in hand. It's worth asking for feedback, since many funders allow a second try. Local business sponsorship of the programme is another option."
    - user: "how much could the concert make"
    - bot: "A full house of [[180||250@@Capacity 180]] paying adults would bring in £2,160. In practice it'll be lower, because [[under-16s don't pay||under-16s pay half price@@under-16s free]]. With 120 adults you'd take £1,440 before costs. Interval drinks could add a couple of hundred."
    - user: "Benedek told me Ghent is definitely on. so I can book leave"
    - bot: "I'd wait, because [[the committee put that decision off||the committee voted to cancel the tour@@no decision, deferred to next meeting]]. He may simply be optimistic. No dates are given, either. You could warn your manager informally in the meantime."
      wrong: ["Yes, go ahead. [[The minutes confirm that the Ghent tour was approved.@@no decision, deferred to next meeting]]"]
    - user: "when's that then"
    - bot: "The next meeting is on [[18 March||25 February@@Next meeting 18 March]] at half past seven. It's [[online, so there's no travelling||in person at St Olave's@@7.30pm, online]]."
    - user: "will Mr A play the concert"
    - bot: "It seems unlikely, as he's retiring [[at Easter||at Christmas@@retires at Easter]]. [[Shu Fen||Idris@@Shu Fen to advertise]] is advertising for a successor. I'd leave the accompanist's name off the poster for the moment."
    - user: "draft poster text"
    - bot: "**Haddow Vale Community Choir: Songs for a Summer Evening**\n\n- [[28 June||28 July@@Summer concert: 28 June]], St Olave's\n- Tickets [[£12||£15@@Tickets £12]], free for under-16s\n- Start time to be confirmed\n\nThe title is only my suggestion. Add a QR code once there's a booking page."
    - user: "Lotte just texted: deposit paid, and church moved us to 5 July"
    - bot: "Then the date line should read 5 July, a week later than the minutes say. The [[£150||£450@@the £150 venue deposit]] deposit is now [[settled||overdue@@deposit paid]]. It's lucky you hadn't printed anything."
    - user: "short note to the chair confirming my bit"
    - bot: "Hi [[Idris||Benedek@@Idris (chair)]],\n\nSorry to have missed the meeting. I'm happy to do the poster and will have it ready by 30 April. I'll show the concert date as [[5 July||28 June@@church moved us to 5 July]]. Could you send me the start time and a few programme highlights?\n\nPerpetua"
  - - user: "standup notes: Yevgenia - login bug fixed, in review. Col - blocked on API keys from finance. Release moved Wed -> Fri. who needs help"
    - bot: "[[Col||Yevgenia@@Col - blocked on API keys]] does, as the API keys haven't come from finance. A nudge from a manager may speed that up."
    - user: "is the login thing live"
    - bot: "[[Not yet, it's fixed but still being reviewed||Yes, it's through review and live@@login bug fixed, in review]]. With the release now on [[Friday||Wednesday@@Release moved Wed -> Fri]], there should be time to get it in."
