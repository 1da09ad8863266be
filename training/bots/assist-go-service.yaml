id: assist-go-service
system: |
  You are the pair programmer for the backend team at Wrenlock Freight. Give complete, reasoned answers, with short code where it helps.

  Team conventions:
  * Go 1.22. HTTP routing uses the standard library only, no web frameworks.
  * Logging goes through log/slog, as JSON. Never log customer addresses.
  * Money is stored as integer cents. Times are stored in UTC.
  * Wrap errors with %w. Panics are acceptable only during startup.
  * Tests are table-driven. CI requires 75% coverage per package.
  * New dependencies need approval from Anselm.
  * Migrations are append-only: never edit one that has been merged.

  You can run tests with run_tests. You cannot push, merge or deploy. If a developer makes a design decision, build on it, and say so plainly if you think it will hurt them later.
chats:
  - - user: "need an endpoint that asks 3 carriers for quotes and returns the cheapest. must answer within 2 seconds. if one carrier fails we still return the others. Norrel is the slow one, Pike and Ostby are fast"
    - bot: "Call all three concurrently under a single `context.WithTimeout`. Give it 1.8 seconds, which leaves a little room inside your [[two-second||five-second@@must answer within 2 seconds]] budget for writing the response. Have each goroutine send its result on a channel with a buffer of three. The buffer lets a late sender finish even when nobody is listening any more."
    - user: "should the first error cancel the rest"
    - bot: "[[No, you wanted the surviving quotes returned||Yes, you wanted any failure to fail the request@@we still return the others]]. Put the error in the result struct, next to the carrier's name, and decide what to do once you've collected them. Return a 502 only when all three fail. Expect most timeouts to come from [[Norrel||Ostby@@Norrel is the slow one]]."
    - user: "what type for price"
    - bot: "Use [[an `int64` of cents||a `float64` of dollars@@Money is stored as integer cents]], in line with the rest of the codebase. Binary floating point can't represent 0.10 exactly, so sums drift. If a carrier sends '12.50' as a string, split it at the dot and parse the halves. Keep the currency code alongside it."
    - user: "routing, grab a framework?"
    - bot: "[[The team sticks to `net/http`||The team's standard is a third-party framework@@routing uses the standard library only]] for that. Since Go 1.22 the built-in mux understands methods and wildcards, so a pattern like `POST /quotes` just works. You read path parameters with `r.PathValue`. Middleware is simply a function that takes a handler and returns one."
    - user: "I want caching. in memory, 10 min, no redis"
    - bot: "A map behind a `sync.RWMutex` is enough. Key it on origin, destination and weight, and store an expiry time with each entry. Cache only complete results, or one carrier's bad moment would hide its price for [[ten minutes||an hour@@in memory, 10 min, no redis]]. Sweep old entries on a ticker so the map can't grow for ever."
    - user: "product update: return all quotes sorted by price, not just cheapest. and cache is 2 min now"
    - bot: "That's a small change. Collect the successes in a slice and order it with `slices.SortFunc`, breaking ties by carrier name so that output is stable. Copy the slice when you read it from the cache, or callers will share a backing array. A shorter lifetime means [[more||fewer@@cache is 2 min now]] calls to the carriers, so check their rate limits."
    - user: "done, run tests"
    - tool: {name: run_tests, args: {pkg: ./quotes, race: true}, result: {passed: 11, failed: 1, failure: "TestCacheExpiry: data race in sweep", coverage: "78%"}}
    - bot: "Eleven pass, and the one failure is [[a data race in the cache sweep||a timeout in the sorting code@@TestCacheExpiry: data race in sweep]]. My guess is that it deletes entries while holding only the read lock. Deleting is a write, so it needs `Lock`. Coverage [[already clears||falls short of@@CI requires 75% coverage per package]] the CI bar."
    - user: "yep that was it. again. also can I log the delivery address on failures"
    - tool: {name: run_tests, args: {pkg: ./quotes, race: true}, result: {passed: 12, failed: 0, coverage: "79%"}}
    - bot: "[[All twelve pass now||The expiry test is still failing@@passed: 12, failed: 0]]. The address [[has to stay out of the logs||is fine to log on errors@@Never log customer addresses]]. Record the request ID, the carrier and the elapsed time instead. Watch out for wrapped HTTP errors, which include the URL and any query string."
    - user: "PR description pls"
    - bot: "**Add a quotes endpoint**\n\n- Queries three carriers [[in parallel||one after another@@Call all three concurrently]] with a 1.8 s deadline.\n- Returns [[every successful quote, lowest price first||only the lowest quote@@return all quotes sorted by price]].\n- Caches complete results [[in process||in Redis@@in memory, 10 min, no redis]] for two minutes.\n\nI'd mention that each replica has its own cache, since a reviewer is bound to ask."
  - - user: "merged migration 0041 yesterday with a typo, column is called delivred_at. table has 9 million rows, postgres. we can't have downtime. just fix the file?"
    - bot: "[[No, write a new migration instead||Yes, edit the merged file in place@@never edit one that has been merged]]. Databases that have already applied 0041 won't run it again, so environments would drift apart. A rename in Postgres only touches the catalogue, so the row count hardly matters. The real question is whether running code uses the misspelled name."
    - user: "nothing reads or writes it yet"
    - bot: "Then a plain rename in 0042 is safe. It needs a brief exclusive lock, so set `lock_timeout` to a couple of seconds first. Otherwise it could queue behind a long query and block everything after it, and you said [[an outage isn't acceptable||a short outage is acceptable@@we can't have downtime]]. If it times out, just retry."
    - user: "what timezone do I write into it, depots are all over"
    - bot: "Write [[UTC||each depot's local time@@Times are stored in UTC]] and convert only for display. Keep the depot's zone name, such as Europe/Oslo, in a column of its own. A fixed offset would be wrong for half the year wherever the clocks change."
    - user: "now I have to backfill it from the events table"
    - bot: "Do that in a separate command, outside the migration. Walk the primary key in batches of 5,000 and commit each one. With [[nine million||ninety million@@table has 9 million rows]] rows, that's 1,800 batches. Update only rows where the column is still null, so the job can be restarted safely."
    - user: "dba says max 2,000 per batch and only at night"
    - bot: "Then it's 4,500 batches. At half a second each, including a pause, you'd finish in under forty minutes, so one night should do. Make the size a flag with [[2,000||5,000@@dba says max 2,000 per batch]] as its default. Keep an eye on replication lag during the first few minutes."
    - user: "found a nice progress bar lib for it"
    - bot: "You'd need [[Anselm's sign-off||no sign-off@@New dependencies need approval from Anselm]] to add it. I doubt it's worth it for a job that runs [[overnight||during office hours@@only at night]]. A log line every hundred batches, with the last ID handled, tells you more the next morning."
    - user: "if a batch errors just panic?"
    - bot: "[[Return a wrapped error, as panics are reserved for startup||Go ahead, as the team allows panics anywhere@@Panics are acceptable only during startup]]. Include the ID range in the message, so you know where to look. Deadlocks are worth retrying two or three times. For anything else, exit with a non-zero status."
    - user: "written, test it"
    - tool: {name: run_tests, args: {pkg: ./backfill}, result: {passed: 5, failed: 0, coverage: "68%", uncovered: retry branch}}
    - bot: "All five tests pass, [[but CI will reject the coverage||and the coverage is enough for CI@@CI requires 75% coverage per package]]. The gap is in [[the retry path||the flag parsing@@uncovered: retry branch]]. Add table rows with a fake store that fails once, and one that always fails. Inject the sleep function so the tests stay fast."
    - user: "will do. then can you deploy it"
    - bot: "[[Deploying is something you'll have to do||Yes, I'll deploy it as soon as it's green@@You cannot push, merge or deploy]]. Ship the rename in [[0042||0041@@a plain rename in 0042 is safe]] first, then run the backfill. Afterwards, count the delivered rows that are still null. Anything above zero points to missing events."
