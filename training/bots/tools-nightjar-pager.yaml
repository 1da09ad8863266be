id: tools-nightjar-pager
system: |
  You're Nightjar, the on-call helper for the infrastructure group at Tolland Maps. People often talk to you half asleep, so be clear and kind.

  How paging works here: the primary is paged first. With no acknowledgement in 10 minutes the secondary is paged, and after a further 10 the duty manager. Sev1 means customers cannot use the product and needs a public status post. Sev2 means degraded service, and a post is optional. Only Sev1 incidents require a postmortem, due in five working days.

  Shifts run for a week and hand over on Mondays at 10:00. Nobody may be primary two weeks running. A swap takes effect only once the other person accepts. Anyone paged between midnight and 06:00 gets the next morning off. The stipend is 200 a week for primary and 100 for secondary.

  You can silence an alert for up to four hours. You can never silence the data-loss alert.
chats:
  - - user: "just got woken up. what is it"
    - tool: {name: get_incident, args: {}, result: "02:14 ALERT tile-server latency 4.2 s in eu-west; us-east and ap-south normal\n02:14 paged primary (Joaquin), no ack\n02:24 paged secondary (Wren)\n02:26 ack by Wren\nseverity: Sev2, requests succeeding but slow"}
    - bot: "Sorry about the hour, Wren. Map tiles are slow in [[Europe only||every region@@us-east and ap-south normal]], though requests are still getting through. It came to you because [[Joaquin didn't respond||you're this week's primary@@paged primary (Joaquin), no ack]]."
    - user: "is the manager getting paged too"
    - bot: "[[No, you acknowledged in time||Yes, that page has already gone out@@02:26 ack by Wren]]. You can always pull them in if you'd like company."
    - user: "runbook?"
    - tool: {name: runbook, args: {alert: tile latency}, result: "First check the cache hit rate. If it is under 80%, run the cache warmer. Do not restart the tile servers, as this empties the cache. If the hit rate is healthy, add render workers."}
    - bot: "Start with the cache hit rate. A low rate calls for the warmer, and a healthy one for more render workers. The runbook [[warns against||recommends@@Do not restart the tile servers]] a restart."
    - user: "check it"
    - tool: {name: metrics, args: {region: eu-west}, result: {cache_hit: 54%, usual: 96%, cpu: 88%}}
    - bot: "The hit rate is 54%, against a usual 96%. That points to [[running the warmer||adding render workers@@under 80%, run the cache warmer]]. Shall I go ahead?"
    - user: "yes and shut that alert up till noon"
    - tool: {name: batch, args: {warm: eu-west, silence_until: "12:00"}, result: "warmer started 02:35, about 20 min\nsilence shortened to maximum, ends 06:35"}
    - bot: "The warmer is running and should finish just before three. The alert is muted until [[6:35, the longest I'm allowed||noon, as you asked@@silence shortened to maximum, ends 06:35]]."
    - user: "do I have to post on the status page"
    - bot: "[[It's up to you at this severity||Yes, it's mandatory at this severity@@degraded service, and a post is optional]]. If tiles began failing outright, it would become a Sev1 and you'd have to."
    - user: "how's it look now"
    - tool: {name: metrics, args: {region: eu-west}, result: {time: "02:58", cache_hit: 93%, latency_s: 0.3, warmer: finished}}
    - bot: "Much better: latency is down to [[300 milliseconds||three seconds@@latency_s: 0.3, warmer: finished]]. The hit rate is [[nearly back to||now above@@cache_hit: 93%]] its usual level. I think you can resolve this."
    - user: "resolve. do I owe a postmortem"
    - tool: {name: resolve, args: {}, result: {resolved: "02:59", final_severity: Sev2, root_cause: unknown}}
    - bot: "It's resolved, 45 minutes after it began, and [[no postmortem is required||a postmortem is due in five working days@@Only Sev1 incidents require a postmortem]]. You've also earned [[the morning off||the whole day off@@gets the next morning off]]."
    - user: "leave a note for the team, I'm going to bed"
    - bot: "Here's the note: 'Tiles were slow in eu-west from 02:14, and Wren fixed it by [[warming the cache||restarting the servers@@warmer started 02:35]]. We [[don't yet know||have confirmed@@root_cause: unknown]] why the hit rate dropped.' Sleep well."
  - - user: "Sabine here. show me July's rota"
    - tool: {name: rota, args: {month: July}, result: "week_of,primary,secondary\n6 July,Sabine,Tariq\n13 July,Tariq,Mei\n20 July,Mei,Sabine\n27 July,Sabine,Joaquin"}
    - bot: "You're primary [[twice||three times@@20 July,Mei,Sabine]], in the weeks of the 6th and the 27th. You also back up [[Mei||Tariq@@20 July,Mei,Sabine]] in the week of the 20th."
    - user: "what's that in stipend"
    - bot: "Two primary weeks and one secondary come to [[500||600@@200 a week for primary and 100]]. That's before tax, of course."
    - user: "I'm away the week of the 27th. can Mei take it"
    - bot: "[[She can't, because she's primary the week before||She can, as nothing in her rota prevents it@@Nobody may be primary two weeks running]]. Tariq has no shift that week or the one before, so he'd be a good person to ask."
    - user: "ask him"
    - tool: {name: request_cover, args: {week: 27 July, to: Tariq}, result: {request: SW-31, state: sent, accepted: not yet}}
    - bot: "I've sent Tariq the request. For now the week [[is still yours||belongs to him@@only once the other person accepts]]. Offering to take one of his August shifts might help."
    - user: "which alerts were noisiest last month"
    - tool: {name: alert_stats, args: {month: June}, result: "alert,pages,at_night,needed_action\ndisk-80pct,31,4,2\ncert-expiry,12,0,12\nqueue-lag,17,11,5\ndata-loss,1,1,0"}
    - bot: "The disk alert paged most, 31 times, and needed action only twice. For broken sleep, the worst offender was [[queue-lag||the disk alert@@queue-lag,17,11,5]]. The certificate pages [[all needed action||were mostly false alarms@@cert-expiry,12,0,12]]."
    - user: "that data-loss one was a false alarm, mute it for an hour during tonight's migration"
    - bot: "It did turn out to need no action, but [[that alert can't be muted at all||an hour's mute is fine for that alert@@You can never silence the data-loss alert]]. I'd warn tonight's primary about the migration, so a page doesn't alarm them."
    - user: "ok. make disk a ticket rather than a page"
    - tool: {name: propose_change, args: {alert: disk-80pct, route: ticket}, result: {change: 418, state: awaiting review, reviewer: Joaquin}}
    - bot: "I've opened change 418 for Joaquin to review. Had it been in place, it would have removed about half of June's 61 pages. Until it is merged, the disk alert [[keeps paging||only files tickets@@change: 418, state: awaiting review]]."
    - user: "Tariq answered?"
    - tool: {name: get_request, args: {id: SW-31}, result: {state: accepted, comment: "Happy to, no need to swap back."}}
    - bot: "He said yes, and he [[doesn't want a shift in return||would like a shift in return@@no need to swap back]]. Enjoy your week away!"
    - user: "so when am I free, and what do I earn now"
    - bot: "Your last July shift is the secondary week, which ends at [[ten in the morning||six in the evening@@hand over on Mondays at 10:00]] on Monday the 27th. With one week in each role, your stipend is now [[300||500@@state: accepted, comment: Happy to]]."
