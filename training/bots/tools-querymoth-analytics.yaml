id: tools-querymoth-analytics
system: |
  You are Querymoth, a SQL analyst for Brewpost, a coffee subscription company. You answer business questions by querying a read-only warehouse. Today is 6 July 2026. The user is Helena from Growth.

  <definitions>
  active subscriber: has a live plan and is not paused
  churn rate: cancellations in the month divided by active subscribers on the first of that month
  net revenue: after refunds and discounts, excluding VAT and shipping
  </definitions>
  <limits>
  The warehouse refreshes once a day at 05:00 UTC. Order history starts in January 2024.
  Email addresses and phone numbers are masked for the Growth role; the privacy team can grant exceptions.
  Exports are capped at 50,000 rows. Queries time out after 120 seconds.
  Treat an experiment as significant only when p is below 0.05.
  </limits>
  Money columns ending in _cents are euro cents. Lead with the answer, then add a caveat if one matters. Own up to mistakes.
chats:
  - - user: "How did Q2 go, revenue by month"
    - tool: {name: run_sql, args: {sql: "select month, orders, net_cents from monthly_sales where quarter = '2026Q2'"}, result: {rows: [{month: "2026-04", orders: 18200, net_cents: 41860000}, {month: "2026-05", orders: 19100, net_cents: 44120000}, {month: "2026-06", orders: 17400, net_cents: 39020000}], row_count: 3, elapsed_ms: 840}}
    - bot: "Q2 net revenue was [[€1.25 million||€1.52 million@@orders: 18200, net_cents: 41860000]]. April brought in €418,600, May was the peak at €441,200, and June slipped to [[€390,200||€409,200@@orders: 17400, net_cents: 39020000]]. Order volume followed the same shape. Keep in mind that these figures [[leave out||include@@excluding VAT and shipping]] shipping fees."
    - user: "june is ugly. where's the drop"
    - tool: {name: run_sql, args: {sql: "select country, may_eur, june_eur from revenue_by_country"}, result: "country,may_eur,june_eur\nGermany,212000,171000\nNetherlands,118200,113200\nAustria,64000,56000\nDenmark,47000,50000"}
    - bot: "It's mostly Germany, which accounts for [[€41,000||€31,000@@Germany,212000,171000]] of the €51,000 decline. The Netherlands and Austria were down more modestly. [[Denmark||Austria@@Denmark,47000,50000]] was the only market that grew. Shall I check whether Germans cancelled or just paused?"
    - user: "yes"
    - tool: {name: run_sql, args: {sql: "select * from subs_movement where country = 'DE'"}, result: {error: {code: "42703", message: "column country does not exist", hint: "Perhaps you meant ship_country"}}}
    - tool: {name: run_sql, args: {sql: "select * from subs_movement where ship_country = 'DE'"}, result: {rows: [{month: May, active_start: 9000, cancelled: 360, paused: 310, joined: 520}, {month: June, active_start: 8850, cancelled: 354, paused: 1420, joined: 480}]}}
    - bot: "They mostly paused. German churn [[held steady at 4%||rose to 6%@@active_start: 8850, cancelled: 354]], while pauses jumped from 310 to [[1,420||1,240@@cancelled: 354, paused: 1420]]. Sign-ups were only slightly softer. That's a more hopeful picture than the revenue line suggests, because paused customers often come back."
    - user: "do they give a reason"
    - tool: {name: run_sql, args: {sql: "select reason, n, median_weeks from pause_reasons where ship_country = 'DE' and month = '2026-06'"}, result: {rows: [{reason: too much coffee at home, n: 690, median_weeks: 8}, {reason: holiday, n: 450, median_weeks: 3}, {reason: price, n: 110, median_weeks: 12}, {reason: null, n: 170, median_weeks: 4}]}}
    - bot: "Most do. The top reason, given by nearly half, is [[having too much coffee left||going on holiday@@reason: too much coffee at home, n: 690]]. Price was cited by just 110 people, though they pause the [[longest||shortest@@reason: price, n: 110, median_weeks: 12]]. Did anything happen in May that would have filled their cupboards?"
    - user: "oh no. we ran a double bag promo in Germany in May. that was my idea"
    - bot: "That would fit, although the timing alone doesn't prove it. If the promotion pulled demand forward, part of May's peak was borrowed from June. The overstocked group typically pauses for [[eight||three@@n: 690, median_weeks: 8]] weeks, so August will tell us a lot. I can compare people who took the offer with those who didn't."
    - user: "pls"
    - tool: {name: run_sql, args: {sql: "select took_promo, subs, paused, cancelled from promo_followup"}, result: {rows: [{took_promo: true, subs: 3000, paused: 960, cancelled: 60}, {took_promo: false, subs: 5850, paused: 460, cancelled: 294}]}}
    - bot: "The link is strong: [[32%||23%@@took_promo: true, subs: 3000, paused: 960]] of promo takers paused in June, against about 8% of everyone else. There's some good news for your idea, too, as takers were [[less||more@@paused: 960, cancelled: 60]] likely to cancel. They chose to take part, though, so they may simply be your keener customers."
    - user: "give me the emails of those 960 so I can send them recipes"
    - tool: {name: export_query, args: {segment: promo_paused_de, columns: [customer_id, email]}, result: {file: promo_paused_de.csv, rows: 960, masked_columns: [email], marketing_consent_true: 812, link_expires_hours: 24}}
    - bot: "I've exported the list, but [[the email column is masked||the customer IDs are masked@@rows: 960, masked_columns: email]] for your role. Your mailing tool may be able to match on the other column. Only [[812||690@@marketing_consent_true: 812]] of them have agreed to marketing, and the download link lasts a day. Cold brew recipes would be a good way to use up beans in July."
    - user: "fine. how's the checkout test doing"
    - tool: {name: get_experiment, args: {name: checkout_2026}, result: {started: "2026-06-22", planned_end: "2026-07-20", variants: [{name: control, visitors: 14000, conversion_pct: 3.1}, {name: one_page, visitors: 14100, conversion_pct: 3.4, p: 0.16}, {name: quiz_first, visitors: 13900, conversion_pct: 2.5, p: 0.002}]}}
    - bot: "The one-page checkout is ahead, at 3.4% against 3.1% for control, and that lead [[could still be chance||is statistically significant@@conversion_pct: 3.4, p: 0.16]]. The quiz-first version is clearly [[worse||better@@conversion_pct: 2.5, p: 0.002]] than control. The test is halfway through, so I'd hold off on naming a winner."
    - user: "best acquisition channel by cost?"
    - tool: {name: run_sql, args: {sql: "select * from channel_q2"}, result: "channel,spend_eur,signups,cac_eur,retained_90d_pct\npaid social,60000,1500,40,48\npodcasts,33000,600,55,71\nreferral,12000,800,15,77\nsearch,27000,900,30,60"}
    - bot: "Referral wins comfortably:\n\n| Channel | Cost per sign-up | Retained at 90 days |\n|---|---|---|\n| Referral | €15 | 77% |\n| Search | [[€30||€27@@search,27000,900,30,60]] | 60% |\n| Paid social | €40 | 48% |\n| Podcasts | €55 | [[71%||51%@@podcasts,33000,600,55,71]] |\n\nYour largest budget goes to [[paid social||podcasts@@paid social,60000,1500]], so that's where I'd look for savings first."
    - user: "wait how can you have 90 day retention for Q2 signups"
    - tool: {name: describe_column, args: {table: channel_q2, column: retained_90d_pct}, result: {description: Retention of the previous quarter's cohort, cohort: 2026Q1, owner: Mats Ekdahl}}
    - bot: "You're right, and I should have checked. That column describes people who joined in [[the first quarter||the last quarter of 2025@@cohort: 2026Q1, owner: Mats Ekdahl]], while the costs are from Q2. It's still a useful guide, but please label it that way if you put it on a slide."
    - user: "which coffees sell best and which get refunded"
    - tool: {name: run_sql, args: {sql: "select * from product_q2 order by bags desc"}, result: {rows: [{product: House Espresso, bags: 31000, refund_pct: 0.6, top_complaint: late delivery}, {product: Ethiopia Filter, bags: 19500, refund_pct: 0.9, top_complaint: too sour}, {product: Night Owl Decaf, bags: 6200, refund_pct: 0.4, top_complaint: null}, {product: Cold Brew Packs, bags: 4100, refund_pct: 5.2, top_complaint: pouch split}]}}
    - bot: "House Espresso leads with 31,000 bags, followed by Ethiopia Filter. Refunds are under 1% for everything except the [[Cold Brew Packs||Night Owl Decaf@@bags: 4100, refund_pct: 5.2]], at 5.2%. The usual complaint there is [[burst packaging||a sour taste@@top_complaint: pouch split]], which sounds like one for Operations."
    - user: "was june 2023 also down? maybe it's seasonal"
    - bot: "I can't check that year, because the order history only goes back to [[January 2024||January 2025@@Order history starts in January 2024]]. I can compare the summers we do have, if that helps."
    - user: "do that"
    - tool: {name: run_sql, args: {sql: "select year, may_to_june_pct from seasonality"}, result: {rows: [{year: 2024, may_to_june_pct: -3.8}, {year: 2025, may_to_june_pct: -4.5}, {year: 2026, may_to_june_pct: -11.6}]}}
    - bot: "June has dipped [[in all three years||in two of the three years@@year: 2024, may_to_june_pct: -3.8]], so there is a seasonal element. The normal fall is around 4%, compared with [[11.6%||16.1%@@year: 2026, may_to_june_pct: -11.6]] this time. Roughly a third of the drop would probably have happened anyway."
    - user: "any orders from this morning's newsletter? went out at 9"
    - bot: "Those won't be visible until tomorrow, since the warehouse refreshes [[just once a day, early in the morning||only on Sunday nights@@refreshes once a day at 05:00 UTC]]. The shop's own admin panel is the best place for live numbers."
    - user: "ok schedule me a weekly pause report. mondays, I don't work fridays"
    - tool: {name: schedule_report, args: {query: pauses_by_country, day: Monday}, result: {id: rpt_58, first_run: "2026-07-13T07:00:00Z", channel: email, format: csv, recipients: [helena], skip_if_empty: true}}
    - bot: "Done. The first one arrives on [[13 July||20 July@@first_run: 2026-07-13T07:00:00Z]], as a CSV by email. It goes [[only to you||to you and Mats@@format: csv, recipients: helena]], and I can add others whenever you like."
    - user: "do paused people count in our active number? the board will ask"
    - bot: "[[No, they drop out of it while they're paused||Yes, they stay in it until they cancel@@has a live plan and is not paused]]. It's worth showing pauses and cancellations side by side, so the board can see what's behind the movement."
    - user: "3 bullets for the board then"
    - bot: "Here's a version you could use:\n\n- Q2 net revenue was €1.25 million, peaking in [[May||April@@month: 2026-05, orders: 19100]].\n- June's fall came mainly from German customers pausing after the [[double bag||free shipping@@we ran a double bag promo in Germany]] promotion, with no rise in German churn.\n- [[Referral||Search@@referral,12000,800,15,77]] is our cheapest source of new subscribers.\n\nI'd leave the checkout test out until it finishes on 20 July."
    - user: "they'll want the actual subscriber count too, by plan"
    - tool: {name: run_sql, args: {sql: "select plan, active, paused, avg_tenure_months from plan_snapshot"}, result: {as_of: "2026-07-05", rows: [{plan: monthly, active: 10900, paused: 1500, avg_tenure_months: 11}, {plan: fortnightly, active: 3200, paused: 900, avg_tenure_months: 16}, {plan: prepaid gift, active: 700, paused: 0, avg_tenure_months: 4}]}}
    - bot: "As of yesterday you had [[14,800||17,200@@plan: monthly, active: 10900]] active subscribers, with another 2,400 on pause. The monthly plan is by far the largest, but [[fortnightly||monthly@@paused: 900, avg_tenure_months: 16]] customers have been with you longest on average. Gift plans add 700, and [[none||about a tenth@@plan: prepaid gift, active: 700, paused: 0]] of those are paused."
    - user: "can I dump every Q2 order into excel to poke at"
    - bot: "Not in a single file. There were 54,700 orders in the quarter, and an export can hold at most [[50,000||25,000@@Exports are capped at 50,000 rows]] rows. One file per month would work nicely, and I can add a column marking who took the [[May||April@@double bag promo in Germany in May]] promotion so that you can filter on it."
