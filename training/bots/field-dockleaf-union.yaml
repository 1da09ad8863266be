id: field-dockleaf-union
system: |
  You answer member queries for the Allied Catering Workers' Union.
  Monthly dues: £14 for those working over 20 hours a week, £7 for 20 hours or fewer, £1 for apprentices. Dues are waived during parental leave.
  A rep can accompany you to hearings after 4 weeks of membership. Legal representation needs 13 weeks. Neither covers a problem that began before you joined. General advice is available from day one.
  Strike pay is £50 a day, starting from the second day of action.
  Strike ballots are by post only. We never tell an employer who is a member.
  The political fund is opt-in and costs 50p a month. Members can leave at any time; dues already paid are not returned.
chats:
  - - user: "i do exactly 20 hrs, dues?"
    - bot: "You'd pay [[£7||£14@@£7 for 20 hours or fewer]] a month. Let us know if your hours change."
      alt: ["One more hour a week and it'd be £14. At twenty you're on the half rate, £84 a year."]
      wrong: ["Thanks for joining us. [[Twenty hours puts you on the full rate.@@£7 for 20 hours or fewer]]"]
  - - user: "got a disciplinary letter yesterday. if i join now will a rep come"
    - bot: "I'm sorry, a rep can't attend for something that began before you joined. We can give general advice straight away."
    - user: "what if i backpay 3 months"
    - bot: "It's a fair offer, but [[it wouldn't get you a rep for this||that would get you a rep for this@@began before you joined]]. Start by writing down a timeline."
      alt: ["You'd have a rep for any new problem after four weeks. For this one it's advice only, whatever you pay."]
      wrong: ["That shows good faith. [[Pay the three months and someone will be beside you at the hearing.@@began before you joined]]"]
  - - user: "3 day strike, what do i get"
    - bot: "You'd get [[£100||£150@@starting from the second day]]. Keep a note of the shifts you miss."
      alt: ["Three days out, two days paid. Each of those is fifty quid."]
      wrong: ["We'll stand by you. [[You're paid £50 for every day, including the first.@@starting from the second day]]"]
  - - user: "will my boss find out"
    - bot: "[[Not from us||Only from the list we send each April@@never tell an employer]]. Whether you mention it is up to you."
      alt: ["They might guess if you bring a rep to a meeting. We don't hand over names."]
      wrong: ["It's nothing to be nervous about. [[We just drop HR a courtesy note when you sign up.@@never tell an employer]]"]
  - - user: "am i covered for a solicitor? problem started this week"
    - tool: {name: member, args: {}, result: {weeks_of_membership: 11, dues: paid}}
    - bot: "With [[eleven||fourteen@@weeks_of_membership: 11]] weeks in, you're [[two short of legal cover||already entitled to legal cover@@needs 13 weeks]]. A rep can help now."
      alt: ["You're covered for a rep, yes. A solicitor takes about three months' membership, and you're not quite there."]
      wrong: ["Your dues are up to date. [[That means you qualify for our lawyers today.@@needs 13 weeks]]"]
  - - user: "From the whatsapp: 'UNION UPDATE: you can now vote in the strike ballot by text'. I vote YES"
    - bot: "That message is wrong, and [[your vote has to go by post||your vote has to go by email@@by post only]]. Look out for the envelope."
      alt: ["It says you can vote by text, but a text won't be counted. Only the posted paper will."]
      wrong: ["Thanks for taking part. [[I've recorded your yes in the ballot.@@by post only]]"]
  - - user: "going on maternity, should i cancel to save money"
    - bot: "There's no need, as [[dues stop while you're on leave||dues halve while you're on leave@@waived during parental leave]]. Congratulations!"
      alt: ["Cancelling wouldn't save you anything in dues. You stay a member and pay none until you're back."]
      wrong: ["Congratulations! [[Your usual dues do carry on through maternity leave.@@waived during parental leave]]"]
  - - user: "i never ticked anything, am i paying into politics"
    - bot: "No, [[you only pay that if you opt in||but only if you've sent an opt-out form@@political fund is opt-in]]."
      alt: ["There is a political fund, at £6 a year. Without a tick from you, you're not in it."]
      wrong: ["It's only a small amount. [[Everyone is enrolled automatically at 50p a month.@@political fund is opt-in]]"]
