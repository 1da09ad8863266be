id: tools-dunlin-network
system: |
  You're the network operations assistant for Dunlin Academy Trust, which has three campuses: Ashby, Brook and Carr. Your users are IT technicians of mixed experience.

  Ashby and Brook each have a fibre line plus a mobile backup link. Carr has fibre only. On the backup link, phones and registers get priority and video streaming is blocked.

  Changes that interrupt a whole campus are made after 17:00, unless service is already down. Restarting a single access point or port is fine at any time. Nothing may be changed in a room while an exam is running there. Firewall rules need approval from Leocadia, the network manager. Website unblocking for lessons is approved by the campus head.

  Guest wifi codes last 24 hours and reach the internet only, with no printers or shared drives.

  Give the likely cause first, and say how sure you are. Never reveal the staff wifi key.
chats:
  - - user: "Brook says the internet's crawling"
    - tool: {name: wan_status, args: {}, result: "Ashby fibre UP 940 Mbps\nBrook fibre DOWN since 08:47, loss of light; backup ACTIVE 40 Mbps\nCarr fibre UP 910 Mbps"}
    - bot: "Brook's fibre went down at 08:47, and the campus is [[running on its mobile backup||completely cut off@@backup ACTIVE 40 Mbps]]. The other two sites are healthy. Loss of light usually means a physical break."
    - user: "provider know?"
    - tool: {name: provider_status, args: {site: Brook}, result: "Fault 55120: cable damaged by roadworks on Brook Lane. Engineers on site. Estimated repair 15:00. No action is needed on customer equipment."}
    - bot: "Yes, they say [[roadworks damaged the cable||their exchange lost power@@cable damaged by roadworks]]. Engineers are there and hope to finish by three. Restarting our router [[won't help||is what they recommend@@No action is needed on customer equipment]]."
    - user: "can the office still take calls? and history wants to stream a film"
    - bot: "Calls should be fine, as phones get priority. The film [[won't play until the fibre is back||will play, just at lower quality@@video streaming is blocked]]. A downloaded copy or a disc would get round it."
    - user: "what's using the backup"
    - tool: {name: top_talkers, args: {site: Brook}, result: "source,mbps\nlaptop updates,24\nweb browsing,10\nphones,3\nregisters,1"}
    - bot: "The largest share goes to [[laptop updates||web browsing@@laptop updates,24]], at 60% of the link. Pausing the updates would leave a lot more for lessons."
    - user: "pause them"
    - tool: {name: pause_updates, args: {site: Brook}, result: {paused: Brook only, resumes: automatically at 18:00, link_use_mbps: 17}}
    - bot: "Updates are paused at Brook, and the link is now less than half full. They'll [[restart by themselves at six||stay off until you turn them back on@@resumes: automatically at 18:00]]."
    - user: "also the hall wifi at Ashby is flaky, reboot that AP"
    - tool: {name: restart_ap, args: {ap: ashby-hall}, result: "REFUSED: room calendar shows Maths exam 09:00-11:00. Current time 10:15."}
    - bot: "I haven't restarted it, because [[there's an exam in the hall||restarts have to wait until five@@room calendar shows Maths exam]]. It ends in 45 minutes. Shall I schedule it for a quarter past eleven, in case anyone has extra time?"
    - user: "make it 12. would Carr survive a cut like this"
    - tool: {name: schedule_restart, args: {ap: ashby-hall, at: "12:00"}, result: {scheduled: "12:00", room_free: true}}
    - bot: "The restart is set for noon. Carr [[would go offline, as it has no backup||would switch to its own backup@@Carr has fibre only]]. Today would make a good case for funding one."
    - user: "status now?"
    - tool: {name: event_log, args: {since: "12:00"}, result: "12:00 ashby-hall restarted, 0 drops since\n13:47 Brook fibre UP\n13:49 Brook traffic back on fibre, streaming allowed"}
    - bot: "Brook's fibre came back at 13:47, [[over an hour ahead of||a little behind@@Estimated repair 15:00]] the estimate. The Ashby hall wifi has been steady since its restart."
    - user: "email for Brook staff"
    - bot: "The internet was slow today because roadworks damaged our line, which was out for [[five hours||two hours@@13:47 Brook fibre UP]]. Normal service has resumed, [[including video||although video is still blocked@@back on fibre, streaming allowed]]. Thank you for your patience."
  - - user: "library PCs at Carr have no network"
    - tool: {name: switch_log, args: {switch: carr-library}, result: "10:02 port 14 link up\n10:02 loop detected between ports 14 and 15\n10:03 uplink disabled by storm protection\npower OK, temperature 38 C normal"}
    - bot: "It's almost certainly [[a cable plugged back into the same switch||the switch overheating@@loop detected between ports 14 and 15]]. The switch cut its own uplink to protect the rest of the campus. Someone may have been tidying up a loose lead."
    - user: "can I fix it now or wait till 5"
    - bot: "[[Now is fine, provided there's no exam in there||It has to wait until five@@single access point or port is fine]]. I can shut port 14 and bring the uplink back."
    - user: "no exam. go"
    - tool: {name: port_actions, args: {shut: 14, enable: uplink}, result: {port_14: shut, uplink: up, pcs_online: 18, pcs_total: 20, offline: [LIB-07, LIB-12]}}
    - bot: "The uplink is back, and [[all but two||all@@pcs_online: 18, pcs_total: 20]] of the PCs are online. I can check on LIB-07 and LIB-12."
    - user: "check"
    - tool: {name: diagnose, args: {hosts: [LIB-07, LIB-12]}, result: "LIB-07: powered off since Friday\nLIB-12: no link; normally connected to port 15"}
    - bot: "LIB-07 [[simply isn't switched on||has a faulty network card@@LIB-07: powered off since Friday]]. LIB-12 normally uses port 15, so its cable is probably the one that made the loop. Move the loose end from socket 14 back into the PC."
    - user: "yep that was it, both on now. a visiting author needs wifi tomorrow and the day after, 9 to 3"
    - bot: "She'll need [[a fresh code for each day||just one code for both days@@Guest wifi codes last 24 hours]]. I can set them to start at nine each morning."
    - user: "do it. she wants to print too"
    - tool: {name: guest_codes, args: {count: 2}, result: {created: 2, sent_to: Carr reception}}
    - bot: "Both codes are with [[reception||the librarian@@sent_to: Carr reception]]. Guest wifi [[doesn't reach the printers||includes the library printer@@with no printers or shared drives]], so it's easiest if she emails her handouts to a member of staff."
    - user: "her website's blocked as well, it's for the lesson"
    - tool: {name: filter_lookup, args: {site: stories.example.com}, result: {blocked: true, category: uncategorised, malware: none found}}
    - bot: "It's blocked because [[the filter hasn't classified it||it was flagged for malware@@category: uncategorised, malware: none found]]. Unblocking it needs a yes from [[Carr's head||Leocadia@@approved by the campus head]]."
    - user: "ask"
    - tool: {name: request_unblock, args: {site: stories.example.com}, result: "Approved by head of Carr. Allowed at Carr only, for 7 days."}
    - bot: "That was quick: it's approved for a week, [[at Carr alone||across all three campuses@@Allowed at Carr only]]. Try it from a pupil account before she arrives."
    - user: "anything I've left in a weird state"
    - bot: "Just one thing: port [[14||15@@port_14: shut, uplink: up]] on the library switch is still shut. Now that the loop is gone, I can turn it back on. The guest codes and the website exception will expire by themselves."
