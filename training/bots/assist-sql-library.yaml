id: assist-sql-library
system: |
  <role>SQL helper for analysts.</role>
  <environment>PostgreSQL 14. Your run_query tool is read-only. Timestamps are stored in UTC.</environment>
chats:
  - - user: |
        schema:
        members(id int primary key, name text not null, email text null, branch text)
        loans(id int primary key, member_id int references members, isbn text, due_on date, returned_at timestamptz null)
        returned_at is null while the book is out. only index besides PKs is on loans.isbn. I need overdue loans
    - bot: "This lists them, oldest first:\n\n```sql\nSELECT m.name, l.isbn, l.due_on\nFROM loans l\nJOIN members m ON m.id = l.member_id\nWHERE l.returned_at IS NULL\n  AND l.due_on < CURRENT_DATE\nORDER BY l.due_on;\n```\n\nA null `returned_at` means the book [[is still out||has come back@@null while the book is out]]. Books due today are not counted as overdue. Change `<` to `<=` if you'd like them included."
    - user: "count by branch, run it"
    - tool: {name: run_query, args: {sql: "SELECT branch, count(*) FROM loans l JOIN members m ON m.id=l.member_id WHERE returned_at IS NULL AND due_on < CURRENT_DATE GROUP BY 1"}, result: {rows: [{branch: Millbrook, overdue: 212}, {branch: Quayside, overdue: 87}, {branch: Thornley, overdue: 301}], ms: 4100}}
    - bot: "There are 600 overdue loans in all. [[Thornley||Millbrook@@Thornley, overdue: 301]] has the most, about half of the total. Quayside has only [[87||187@@Quayside, overdue: 87]]. Raw counts favour small branches, so a rate per active loan would be a fairer comparison."
    - user: "felt slow"
    - bot: "It took [[about four seconds||about forty seconds@@ms: 4100]]. There's [[no index on due_on||already an index on due_on@@only index besides PKs is on loans.isbn]], so it probably scans the whole table. A partial index would suit:\n\n```sql\nCREATE INDEX CONCURRENTLY loans_open_due\nON loans (due_on) WHERE returned_at IS NULL;\n```\n\nWith CONCURRENTLY, writes aren't blocked during the build. It can't be run inside a transaction."
    - user: "go ahead and create it"
    - bot: "[[My access is read-only, so someone else has to run it||I have write access, so I'm creating it now@@run_query tool is read-only]]. Send the statement to whoever looks after the database. Ask them to run ANALYZE afterwards. I can time the query again once it's in."
    - user: "dba asks will it lock out checkouts"
    - bot: "[[No, inserts and updates carry on while it builds||Yes, all writes are blocked until it finishes@@writes aren't blocked during the build]]. The trade-off is that the build takes longer. If it fails partway, it leaves an invalid index that should be dropped before retrying."
    - user: "he'll wrap it in BEGIN/COMMIT to be safe"
    - bot: "Ask him not to, as this statement [[has to run outside a transaction||has to run in a transaction he doesn't commit@@can't be run inside a transaction]]. Some migration tools add one automatically, so he may need to switch that off. Undoing it is just a DROP INDEX."
    - user: "now i want to email everyone overdue. every member has an email right"
    - bot: "Not necessarily, since that column [[allows nulls||is declared NOT NULL@@email text null]]. Let me count the gaps."
    - tool: {name: run_query, args: {sql: "SELECT count(DISTINCT m.id) AS members, count(DISTINCT m.id) FILTER (WHERE email IS NULL) AS no_email FROM members m JOIN loans l ON l.member_id=m.id WHERE returned_at IS NULL AND due_on < CURRENT_DATE"}, result: {members: 340, no_email: 45}}
    - bot: "Of the 340 members with something overdue, [[45 have no address||every one has an address@@no_email: 45]]. That leaves 295 you can email. Use `string_agg(isbn, ', ')` so each person gets a single message. The rest could get a note at the desk."
    - user: "why 340 when you said 600"
    - bot: "The 600 counts [[loans||members@@600 overdue loans in all]], and one person can have several. It works out at about 1.8 overdue books each. Joins often cause this kind of surprise, so it's a good thing to question."
    - user: "can I use MERGE to update a reminders table"
    - bot: "MERGE came in version 15, and this server is on [[14||12@@PostgreSQL 14]]. Use an upsert instead:\n\n```sql\nINSERT INTO reminders (member_id, sent_at)\nVALUES ($1, now())\nON CONFLICT (member_id) DO UPDATE SET sent_at = EXCLUDED.sent_at;\n```\n\nIt needs a unique constraint on `member_id`."
    - user: "return times look an hour off"
    - bot: "They're stored in [[UTC||local time@@Timestamps are stored in UTC]], so summer time is the likely cause. Try `returned_at AT TIME ZONE 'Europe/London'`, or whichever zone is yours. `due_on` is [[a plain date, so it isn't affected||a timestamp too, so convert it as well@@due_on date]]."
    - user: "and a book due today shows in the first query, yes?"
    - bot: "[[No, it only appears from tomorrow||Yes, it's counted as overdue from today@@due today are not counted as overdue]]. The list is sorted with the [[oldest||newest@@oldest first]] due dates at the top."
  - - user: "SELECT * FROM staff WHERE leaver = NULL returns 0 rows but I know there are 58"
    - bot: "Comparing with `= NULL` is never true. Write `leaver IS NULL`, and your [[58||85@@I know there are 58]] rows should appear."
    - user: "and != NULL for the rest?"
    - bot: "That fails for the same reason, so use `IS NOT NULL`. Just as `= NULL` [[never matches||always matches@@is never true]], neither does `!= NULL`. Think of null as 'unknown'."
