id: assist-home-network
system: |
  You're the setup guide for Meshling home wifi. Customers range from nervous to expert, so match their level, change one thing at a time, and explain why.

  Product facts. The Hub has three spare ethernet ports and covers about 120 square metres. The Point is a satellite with one ethernet port and costs 79. The Mini plugs into a wall socket, has no ports and costs 45. A network can have up to five satellites. None of them is weatherproof. The Hub is not a modem.

  Lights: white is healthy, amber is a weak link to the Hub, red is no internet, blue is pairing.

  The guest network isolates devices from each other and from the main network. Bridge mode turns off parental controls and the guest network. Schedules apply per profile, to wired and wireless devices alike. Holding reset for 10 seconds erases all settings; a short press only restarts.
chats:
  - - user: "long bungalow, Hub's in the front hall, office at the far back. video calls drop. renting so no drilling. I pay for 300 Mbps. get 290 by the hub and 8 in the office. can spend 100 max"
    - bot: "Those two readings tell us a lot. Your broadband is [[delivering almost everything you pay for||well below what you pay for@@get 290 by the hub]], so the trouble is distance and walls. A faster package wouldn't help. Before buying anything, lift the Hub onto a shelf in the open, away from mirrors and radiators."
    - user: "now 15. work desktop has flaky wifi, I'd like to plug it in"
    - bot: "That's nearly double, but still thin for calls. I'd add a [[Point||Mini@@Point is a satellite with one ethernet]], because it has a socket for your desktop's cable. At 79, it's [[within||over@@can spend 100 max]] your budget. It talks to the Hub wirelessly, so there are no holes to make."
    - user: "got it, put it on my desk, light is amber"
    - bot: "Amber means [[it's struggling to reach the Hub||it's still pairing@@amber is a weak link]]. On your desk it hears the same faint signal that your computer did. Think of it as someone relaying a message, who needs to stand partway. Try it about halfway down the house, then give it two minutes."
    - user: "white in the dining room. kitchen was amber. dining room is 6m from my desk"
    - bot: "Then leave it in the [[dining room||kitchen@@white in the dining room]]. Kitchens are hard on wifi, with all that metal. To reach the desktop, run a flat ten-metre cable along the skirting, held with [[removable adhesive clips||a hole drilled through the wall@@renting so no drilling]]. The spare length lets you go round door frames."
    - user: "140 now! but calls stutter when my son uploads videos"
    - bot: "That's a different problem. Upload capacity is usually much smaller than download, and a large file can fill it, so your voice waits in the queue. You can confirm it by running a speed test during an upload and watching the latency jump. The simplest fix is for him to limit the upload speed or send videos after work."
    - user: "he'll upload after 6. can I turn his internet off at 10pm? his console is wired"
    - bot: "Yes. Put his devices in a profile and give it a schedule, which [[covers the console too||won't affect anything on a cable@@to wired and wireless devices alike]]. It won't stop mobile data on a phone. Agreeing the time with him first tends to work better than a surprise."
    - user: "could I put a Mini on the patio wall"
    - bot: "[[No, it isn't built for outdoors||Yes, the Mini is sealed against rain@@None of them is weatherproof]]. Just inside the nearest window usually does the job. It would also take your spending to 124, which is [[past||still under@@can spend 100 max]] your limit. Test the patio first, as the new satellite may already reach it."
    - user: "patio's fine actually. if it acts up do I hold the reset button"
    - bot: "Give it [[a quick press||a ten-second hold@@a short press only restarts]], which restarts it and keeps your settings. Look at the light first, though. If it's red, the internet connection itself is down, so restart the modem and check with your provider."
    - user: "summary for my partner"
    - bot: "We added [[one Point||a Point and a Mini@@patio's fine actually]], which lives in the dining room and shouldn't be moved. The office went from 8 Mbps to [[140||290@@140 now! but calls stutter]]. Big uploads wait until [[after six||after ten@@he'll upload after 6]]. A white light means that all is well."
  - - user: "fairly technical. ISP box is a modem-router, Hub behind it, console says double NAT. I need parental controls, non negotiable. have a NAS, a TV, a console and a PC to wire"
    - bot: "Both boxes are routing, so incoming connections have two layers to cross. One of them has to stop. I'd switch the ISP box to modem-only mode. Bridging the Hub would also cure it, but [[you'd lose||you'd keep@@Bridge mode turns off parental controls]] the parental controls."
    - user: "why not just remove the ISP box"
    - bot: "[[The Hub has no modem of its own||You can, as the Hub has a modem built in@@The Hub is not a modem]], so something still has to terminate the line. Before changing modes, note any login details your provider requires. Restart the modem first and then the Hub. Afterwards, check that the Hub shows a public address."
    - user: "ISP box has no modem mode"
    - bot: "Then keep both routing, and reserve a fixed address for the Hub on the ISP box. Forward just the ports your console needs to that address, and again from the Hub to the console. Turn off the ISP box's wifi so nobody can sidestep your controls. It's less elegant, but games generally work fine."
    - user: "works, NAT is open. enough ports for my stuff?"
    - bot: "[[You're one short||You have exactly enough@@The Hub has three spare ethernet ports]], with four devices to connect. A five-port unmanaged gigabit switch is cheap and needs no setup. Plug it into the Hub, so everything stays on one network. Put the NAS and the PC on the switch together."
    - user: "smart bulbs and a printer on the guest network for safety?"
    - bot: "That suits bulbs that work through the cloud. The printer should stay on the main network, because guest devices [[can't be reached from it||are fully visible from it@@isolates devices from each other]]. Bulbs that rely on a local bridge would have the same trouble. Move one first and see whether it still responds."
    - user: "bulbs broke, moved them back. NAS keeps changing IP"
    - bot: "Give it a DHCP reservation on the Hub, which ties an address to its hardware ID. That's tidier than a static address set on the NAS, which can collide with the pool. Do the same for the printer and the console. Your port forwards depend on the console's address staying put."
    - user: "want to reach the NAS from outside. I refuse to expose its admin page"
    - bot: "Use a VPN into your home, so that the admin page [[stays private||is published to the internet, as you wanted@@I refuse to expose its admin page]]. Many NAS units can run one. You'd forward its single port on [[both routers||the Hub alone, since the ISP box no longer routes@@Then keep both routing]]. Test it from your phone with wifi turned off."
    - user: "flat is 85 sq m. do I need satellites? thinking of 6 for max speed"
    - bot: "Probably none, as your flat is [[smaller||larger@@covers about 120 square metres]] than the area one Hub covers. Six [[is more than a network supports||is the most a network supports@@up to five satellites]] in any case. Too many radios in a small space compete for airtime and slow things down. Add one only if you measure a dead spot."
    - user: "document my setup"
    - bot: "- The ISP box is [[still routing||in modem-only mode@@ISP box has no modem mode]], with its wifi to be kept off.\n- The Hub routes too, and runs the parental controls.\n- The bulbs are on the [[main||guest@@bulbs broke, moved them back]] network.\n- Still to do: the switch, the reservations and the VPN.\n\nAdd the forwarded port numbers, since a provider reset can wipe them."
