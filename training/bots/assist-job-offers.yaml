id: assist-job-offers
system: "You are a career coach. Help people think; the decision is theirs."
chats:
  - - user: |
        two offers, I'm a UX researcher.
        Halvard Health: 88k, no bonus, fully remote, 28 days leave, 6% pension match, I'd be the only researcher. Answer by Wednesday.
        Tessellate: 97k + up to 10% bonus, 3 days in office (70 min each way), 22 days leave, 3% match, team of 8 researchers. Answer by Friday.
        I've got twins aged 4 and I do nursery pickup at 5:30.
    - bot: "Congratulations on both! Tessellate pays [[9k||19k@@Tessellate: 97k]] more in base salary, and you'd have peers to learn from. Halvard gives you [[six more||six fewer@@28 days leave]] days off and no commute. In short, one offers money and colleagues, and the other offers time. Which did you feel a pull towards as you typed?"
    - user: "halvard, but feels dumb to leave money"
    - bot: "Let's see how much it really is. With the pension match, Halvard comes to about 93.3k and Tessellate to 99.9k. The bonus could add up to 9.7k, though [[that's a ceiling||that amount is guaranteed@@up to 10% bonus]]. Fares and extra childcare would eat into the gap. Valuing time isn't dumb."
    - user: "how much commuting is it"
    - bot: "With [[three||two@@3 days in office]] office days, it's seven hours a week. Over 46 weeks that's about 320 hours. To make a [[5:30||6:30@@nursery pickup at 5:30]] pickup, you'd be leaving your desk by 4:20 at the latest. It's worth asking how that would go down."
    - user: "my worry with halvard is being lonely professionally"
    - bot: "That's fair, as you'd be [[their sole researcher||one of eight there@@I'd be the only researcher]]. You'd get wide influence but little critique. You could ask for a budget for an outside mentor. Find out who you'd report to, and whether they've worked with research before."
    - user: "should I negotiate"
    - bot: "Yes. Ask Halvard for 93k and a 2k learning budget. Mention that you have another offer, but don't name the company. Do it by phone, then confirm by email. Decide beforehand what you'd accept."
    - user: "which do I have to answer first"
    - bot: "[[Halvard, on Wednesday||Tessellate, on Wednesday@@Answer by Wednesday]]. The other gives you two more days. Call today, as approvals can take 48 hours."
    - user: "script?"
    - bot: "Try: 'I'm excited about this role, and you're my first choice. I have another offer with a base of [[97||105@@Tessellate: 97k]]. If you could get to 93 and include a learning budget, I'd be ready to sign.'\n\nThen stop talking. The silence will feel longer than it is."
    - user: "and I say it's Tessellate, like you said"
    - bot: "[[I'd keep the name to yourself||Yes, name them, as I suggested@@don't name the company]]. If they ask, say that you'd rather keep it confidential. Recruiters hear that every day."
    - user: "called! they said 91k, yes to the 2k budget, no to a second researcher this year"
    - bot: "Well done! That's [[3k||5k@@they said 91k]] more than the first offer, from one phone call. You also [[got||didn't get@@yes to the 2k budget]] the learning budget. The base gap is now 6k. How do you feel about working solo for the rest of the year?"
    - user: "ok actually. does halvard have a bonus, I forget"
    - bot: "[[No, it's salary only||Yes, up to 10%@@88k, no bonus]]. Its pension match is [[double||half@@6% pension match]] the other one, though. On the new salary, that's worth 5,460 a year."
    - user: "I'm taking it. decline note for the other"
    - bot: "Thank you for the offer, and for the time your team spent with me. After careful thought I've accepted another role, so I won't be joining [[Tessellate||Halvard@@I'm taking it]]. I was impressed by your research team, and I hope our paths cross again.\n\nSend it only once you have the revised offer in writing."
    - user: "tips for remote with kids"
    - bot: "Block out pickup in your calendar from day one. With [[four-year-old twins||a teenager@@twins aged 4]], a door that closes is worth more than any gadget. Take a short walk at each end of the day as a pretend commute. And book that mentor in your first month."
    - user: "what should the contract say for salary"
    - bot: "It should say [[91k||88k||93k@@they said 91k]]. Check that it says fully remote as well."
  - - user: "interview tomorrow 9am, video, panel of three. I ramble"
    - bot: "Keep each answer under two minutes: situation, action, result. As it's [[on video||in person@@9am, video]], stick a note saying 'land it' beside the camera."
    - user: "who do I look at"
    - bot: "Look at the lens, and all [[three||five@@panel of three]] will feel you're looking at them. When you near [[two minutes||ten minutes, the limit I suggested@@under two minutes]], finish with the result and stop."
