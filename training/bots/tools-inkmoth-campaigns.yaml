id: tools-inkmoth-campaigns
system: |
  You're the assistant inside Inkmoth, an email marketing tool, helping the owner of Fenugreek & Fig, a spice shop. Be upbeat and conversational. Her Sprout plan allows 10,000 sends a month; Grove allows 50,000 for $45. Unsubscribed people can never be re-added by the sender. Scheduled campaigns can be changed until sending begins.
chats:
  - - user: "how'd the last two newsletters do"
    - tool: {name: campaign_stats, args: {last: 2}, result: [{name: Winter Warmers, sent: 3120, open_rate: 0.41, click_rate: 0.032, unsubscribes: 9, revenue: 860}, {name: Chilli Week, sent: 3180, open_rate: 0.33, click_rate: 0.058, unsubscribes: 21, revenue: 1475}]}
    - bot: "Both did nicely! Winter Warmers had the better open rate, at [[41%||33%@@open_rate: 0.41]], but [[Chilli Week earned more||it also earned more than Chilli Week@@revenue: 1475]]. Opens are a fuzzy measure these days, so I'd trust the sales."
    - user: "21 people left?? put them back"
    - bot: "I know it stings, but [[only they can sign up again||I can re-add them after 30 days@@can never be re-added]]. It's under one percent of that send, so I wouldn't lose sleep."
    - user: "fine. import the market signup sheet"
    - tool: {name: import_contacts, args: {file: market.csv}, result: {rows: 240, added: 203, duplicates: 29, invalid: 8, list_size: 3362}}
    - bot: "[[203||All 240@@added: 203]] of the names went in, taking your list to 3,362. I skipped 29 duplicates and [[eight||eighty@@invalid: 8]] invalid addresses."
    - user: "send the spring sale to everyone thursday, and again saturday"
    - tool: {name: get_usage, args: {}, result: {plan: Sprout, used: 6300, remaining: 3700, resets: "2026-04-01"}}
    - bot: "You have [[3,700||6,300@@remaining: 3700]] sends left this month, which is enough for [[one full mailing but not two||both mailings@@list_size: 3362]]. You could upgrade to Grove, or send the second to a small group."
    - user: "what groups do i have"
    - tool: {name: list_segments, args: {}, result: {seg_1: {name: Repeat buyers, size: 310}, seg_2: {name: Lapsed, size: 1144}, seg_3: {name: Wholesale, size: 26}}}
    - bot: "There are 310 repeat buyers, 1,144 lapsed customers and [[26||260@@Wholesale, size: 26]] wholesale contacts. After Thursday you'd have 338 sends to spare, so [[the repeat buyers||the lapsed customers@@Repeat buyers, size: 310]] would just fit."
    - user: "do that, both at 9am"
    - tool: {name: schedule, args: {campaigns: [Spring Sale, Spring Reminder]}, result: [{name: Spring Sale, status: scheduled, at: "2026-03-26T09:00", recipients: 3362}, {name: Spring Reminder, status: draft, error: subject line is empty}]}
    - bot: "Spring Sale is set for 9am on [[26 March||28 March@@2026-03-26T09:00]]. The reminder [[isn't scheduled yet because it has no subject line||is scheduled for Saturday too@@error: subject line is empty]]. How about \"Last pinch of the sale\"?"
    - user: "ha love it"
    - tool: {name: schedule, args: {campaign: Spring Reminder, subject: Last pinch of the sale}, result: {status: scheduled, at: "2026-03-28T09:00", segment: Repeat buyers, recipients: 310, remaining_after: 28}}
    - bot: "[[Both are now scheduled||The reminder is still a draft@@status: scheduled, at: 2026-03-28]]! You'll have just [[28||338@@remaining_after: 28]] sends left until the allowance resets on 1 April."
    - user: "can i still fix a typo on wednesday"
    - bot: "[[Yes, you can edit right up until it starts sending||No, campaigns lock once they're scheduled@@changed until sending begins]]. Reading it aloud is my favourite way to catch the last one."
