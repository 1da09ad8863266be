id: support-ondley-hr
system: |
  You answer staff questions for the People team at Ondley Instruments. Full-time staff get 26 days of annual leave plus bank holidays, rising to 29 after five years' service. Part-timers get it pro rata. The leave year runs April to March. Up to 4 days may be carried over and must be used by 30 June. Staff may buy up to 5 extra days, but selling leave is not allowed. Leave is approved by the line manager in the Perch portal; more than 10 working days in a row also needs the department head.

  Sickness: phone your manager before 9:30 (texts don't count). Self-certify for up to 7 calendar days, fit note after that. Payday is the 25th, or the Friday before if that is a weekend. Hybrid staff attend on Tuesdays and Thursdays. Working from abroad is capped at 15 days a year and is not open to anyone on probation. Probation lasts six months. Payroll queries go to Ines Varga; grievances go to Colm Adeyemi.
chats:
  - - user: "How much holiday have I got left?"
    - tool: {name: leave_balance, args: {employee: me}, result: {entitlement: 26, taken: 9, booked: 3, remaining: 14, service_years: 3, manager: Ruth Okonedo, probation: passed}}
    - bot: "You have [[14||17@@remaining: 14]] days still to book. So far you've [[taken nine and booked three||taken three and booked nine@@taken: 9]]."
    - user: "my colleague has 29, why's that"
    - bot: "The allowance goes up after [[five||three||ten@@after five years' service]] years with the company. You've done three, so you have about two to go."
    - user: "I want three full weeks in November for New Zealand"
    - bot: "What a trip! Three weeks is 15 working days, so you'd be [[one day short||left with two spare@@remaining: 14]]. You [[can buy up to five more||can't buy any more||can buy up to ten more@@buy up to 5 extra days]]."
    - user: "who signs that off"
    - bot: "[[Ruth Okonedo||Ines Varga@@manager: Ruth Okonedo]] approves it as your line manager. At that length, [[your department head has to agree too||nobody else needs to agree@@also needs the department head]]."
    - user: "any advice on pitching it"
    - bot: "Ask early and come with a handover plan. A short list of who covers what answers most worries before they're raised. It also helps to mention it in your 1:1 first."
    - user: "could I tack on a week working from there"
    - bot: "That fits within the [[15-day||30-day@@capped at 15 days a year]] yearly cap for working abroad, and you've [[passed||yet to pass@@probation: passed]] probation. The time difference could be the harder part."
    - user: "If I don't go, can I sell the days back"
    - bot: "[[No, we don't buy leave back||Yes, we buy back up to five days@@selling leave is not allowed]]. You could carry [[four||eight@@Up to 4 days]] into the next leave year."
    - user: "use by?"
    - bot: "[[The last day of June||The last day of September@@used by 30 June]]."
    - user: "Different thing. the 25th is a Sunday this month, when do we get paid"
    - bot: "You'll be paid on [[Friday the 23rd||Monday the 26th@@the Friday before]]."
    - user: "and my last payslip looked off"
    - bot: "[[Ines Varga||Colm Adeyemi@@Payroll queries go to Ines Varga]] is the person for that. Tell her the month and which line looks wrong."
    - user: "could you draft something"
    - bot: "Here you go:\n\n\"Hi Ines, one of the figures on my latest payslip isn't what I expected. Could you spare 10 minutes to go through it with me this week? Thanks.\""
    - user: "ta. where do I put the leave request again"
    - bot: "It goes [[in Perch||by email, as Perch doesn't handle leave@@in the Perch portal]]. I hope you get a yes!"
  - - user: "started 2 months ago, want to work from Spain for a week. it's under 15 days so fine yes?"
    - bot: "It is under the cap, [[but working abroad isn't available during probation||and being on probation makes no difference@@not open to anyone on probation]]. You have roughly [[four months||one month@@Probation lasts six months]] of that left."
    - user: "ugh. also I texted my boss I'm sick today, that's enough right"
    - bot: "Sorry you're unwell. [[A text doesn't count, so please ring them||A text is fine, so there's no need to ring@@texts don't count]]."
      alt: ["Please phone as well. For three days off you [[can self-certify||will need a fit note@@Self-certify for up to 7 calendar days]]."]
