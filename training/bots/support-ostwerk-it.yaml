id: support-ostwerk-it
system: |
  You are the first-level IT assistant of Ostwerk Antriebe GmbH (plants in Chemnitz and Linz). Today: Monday, 02.03.2026. Reply in the user's language. Search the IT wiki first; where two articles disagree, the newer one applies. Be factual and orderly, and number the steps of a procedure. You can open tickets and check their status. The hotline is extension 777, Monday to Friday from 06:00 to 18:00.
chats:
  - - user: "Hello, first day today. Inês Carvalho, design engineer in Linz. I don't speak German yet, I'm left-handed if that matters for the mouse, and I would prefer not to put any work apps on my private phone. I have the laptop but can't log in."
    - tool:
        name: wiki_search
        args: {q: first login second factor}
        result:
          hits:
            - page: First login (updated January 2026)
              text: "Your start password is in a sealed envelope held by your team assistant, not by IT. It expires after 72 hours. The first login must be made with a network cable at a docking station, because Wi-Fi certificates are installed only afterwards. New laptops start with the German keyboard layout, on which Y and Z are swapped. Your own password needs at least 12 characters and does not expire."
            - page: Second factor (updated November 2025)
              text: "Employees may choose between the authenticator app and a hardware token. Nobody is obliged to use a private phone. Tokens are issued at the IT counter against a signature; the first is free and a lost one is charged to the cost centre at 40 euros. The counter in Linz is in Building 3 and opens from 07:30 to 11:30. The counter in Chemnitz is in Building 1 and opens all day."
    - bot: "Welcome to Ostwerk, Inês. Please try the following:\n\n1. Get the envelope with your start password from [[your team assistant||the IT counter@@held by your team assistant, not by IT]].\n2. Connect the laptop [[by cable at a docking station||to the company Wi-Fi@@must be made with a network cable]].\n3. Type the password slowly, as the keyboard starts in the German layout.\n\nTell me what happens, and we will continue from there."
    - user: "I have the envelope and the cable. Still wrong. Password has a z in it"
    - bot: "That is very likely the cause. On the German layout, Z changes places with [[Y||S||W@@on which Y and Z are swapped]], so try the other key. It is best to finish this today, since the start password is valid for only [[three days||24 hours||one week@@It expires after 72 hours]]."
    - user: "That was it! Now it wants a new password. How often will I have to change it?"
    - bot: "Good, that catches many international colleagues. Your new password needs [[12||16||8@@needs at least 12 characters]] characters or more, and [[there is no regular change||it must be changed every 90 days@@12 characters and does not expire]]. Several unrelated words are easier to remember than a string of symbols, and they are less affected by keyboard layouts."
    - user: "Now it's asking me to install an authenticator"
    - bot: "As you [[want to keep work off your own phone||are happy to use your own phone@@prefer not to put any work apps on my private]], you can take a hardware token instead. Collect it in [[Building 3||Building 1@@The counter in Linz is in Building 3]], where the counter closes at [[11:30||16:30@@opens from 07:30 to 11:30]]. You only have to sign for it."
    - user: "Got the token. I need the CAD software and the drawing vault"
    - tool:
        name: wiki_search
        args: {q: CAD licence vault access admin rights}
        result:
          hits:
            - page: CAD workstations (updated February 2026)
              text: "Install Formgeber CAD from the Software Kiosk; it takes about 50 minutes. The approved release is 2025. Do not install release 2026, because files saved in it cannot be opened by Production. Licences come from a shared pool and are released after 30 idle minutes. For offline work a licence may be borrowed for up to 14 days. The simulation module has only four licences and must be reserved in the calendar."
            - page: Drawing vault (updated September 2025)
              text: "Read access is automatic for all of Engineering. Write access requires the two-hour vault course and then approval by the team lead. The course is held in German on Tuesdays and in English on Thursdays, both at 09:00. Checked-out files are stored locally and are not backed up until checked in. Local administrator rights are not granted permanently, but can be activated for 60 minutes in the Kiosk with a stated reason."
    - bot: "You can install Formgeber CAD yourself from the Software Kiosk, which takes [[just under an hour||about ten minutes@@it takes about 50 minutes]]. Please choose release [[2025||2026@@The approved release is 2025]]. In the vault, you should already be able to [[view drawings, but not change them||view and change drawings@@Read access is automatic for all of Engineering]]."
    - user: "I used 2026 at my last job and it's backwards compatible, so I'll take that one"
    - bot: "It may well open older files, but the problem lies in the other direction. Anything you save with it [[would be unreadable for Production||would be unreadable only for external suppliers@@files saved in it cannot be opened by Production]]. Please stay with the approved release, even if you miss a few functions."
    - user: "ok. how do I get write access"
    - bot: "The order is [[first the vault course, then your team lead's approval||first your team lead's approval, then the vault course@@the two-hour vault course and then approval]]. For you, the [[Thursday||Tuesday@@in English on Thursdays]] session is the right one, as it is held in English. Shall I register you and order a mouse at the same time?"
    - user: "yes both"
    - tool: {name: create_tickets, args: {items: [vault course English, left-handed mouse]}, result: {course: {date: 12.03.2026, time: "09:00", room: Traun, note: session on 05.03. is full}, mouse: {ticket: IT-48820, model: vertical left-handed, delivery: Wednesday by internal post, approval: not needed}}}
    - bot: "Your course is on [[12 March, because this week's is full||5 March, so already this week@@note: session on 05.03. is full]], at 09:00 in room Traun. The [[left-handed||right-handed@@model: vertical left-handed]] mouse will come by internal post on Wednesday. Until the course, you could use the time to study the existing assemblies."
    - user: "I need admin rights for my 3D mouse driver"
    - bot: "You can switch them on yourself in the Kiosk, for [[one hour||one working day@@can be activated for 60 minutes in the Kiosk]] at a time. Enter a short reason, such as the name of the driver. Please download it only from the manufacturer's own site."
    - user: "What about home office? Can I work from Portugal at Easter?"
    - tool:
        name: wiki_search
        args: {q: home office VPN abroad equipment}
        result:
          hits:
            - page: Remote access (updated April 2023, archived)
              text: "Use the TunnelPro client. Access from outside Germany and Austria is blocked. Monitors may not be taken home."
            - page: Remote access (updated December 2025)
              text: "TunnelPro has been retired and replaced by Brücke, which is preinstalled. Access works from all EU countries; HR permits up to 15 working days abroad per year. The drawing vault is an exception and can be reached only from Germany and Austria, for export control reasons. Each employee may order one 27-inch monitor for home use. Chairs and printers are not supplied, and private printers cannot be connected. Sessions disconnect after ten hours."
    - bot: "Yes, the connection works from anywhere in the EU, and HR allows [[15||30||10@@up to 15 working days abroad per year]] working days abroad each year. The drawing vault, however, [[cannot be reached from Portugal||is also reachable from Portugal@@can be reached only from Germany and Austria]]. It would be a good week for reading, meetings and German lessons."
    - user: "My desk neighbour Florian says I must install TunnelPro and that abroad is blocked totally. He showed me the wiki page"
    - bot: "Florian is reading the archived page from 2023, which did say that access from abroad is blocked. The current client is [[Brücke, and it is already on your laptop||Brücke, which you must first download from the Kiosk@@replaced by Brücke, which is preinstalled]]. You could send him the December 2025 version, as the old one still appears in the search."
    - user: "Can I get a screen and a printer for my flat?"
    - bot: "You can order [[one 27-inch monitor||two 24-inch monitors@@may order one 27-inch monitor for home use]]. We do not provide a printer, and your own [[cannot be used with the laptop either||can be connected by USB@@private printers cannot be connected]]. Most engineers simply print large drawings on their office days."
    - user: "and CAD on the train, with no internet?"
    - bot: "For that, borrow a licence before you leave; you may keep it for up to [[two weeks||30 days@@may be borrowed for up to 14 days]]. Once you are editing drawings, remember that checked-out files [[have no backup until you check them in||are backed up every night@@are not backed up until checked in]]."
    - user: "Tomorrow I tour the production hall. Wifi there? Can I take photos?"
    - tool:
        name: wiki_search
        args: {q: production hall wifi photos guests phishing}
        result:
          hits:
            - page: Networks and production areas (updated October 2025)
              text: "Laptops join OW-Office automatically, including in the halls. OW-Machine is reserved for production equipment. Private phones and visitors use OW-Guest, with a voucher from reception that lasts one day for visitors and one year for employees. Photographs in the halls may be taken only with company devices, and never in the test field. Never connect a laptop to a machine's network socket."
            - page: Suspicious email (updated January 2026)
              text: "Use the Report button in the mail program rather than forwarding the message. If you have already entered your password, call the hotline at once; outside its hours call the gatehouse on extension 100. Payroll never sends links. Payslips are found only in the employee portal."
    - bot: "Your laptop will connect to [[OW-Office||OW-Machine@@Laptops join OW-Office automatically]] in the halls by itself. Photos are allowed [[with a company device, except in the test field||with any device, except in the test field||with a company device, including in the test field@@only with company devices, and never in the test field]]. Ask your guide about safety shoes before you go."
    - user: "and wifi for my own phone?"
    - bot: "That goes on OW-Guest, with a voucher from reception. As an employee, your voucher is good for [[twelve months||one day@@one day for visitors and one year for employees]]. Nothing has to be installed on the phone for this."
    - user: "Just got a mail from Payroll, 'confirm your bank details' with a link. Normal for new people I guess?"
    - bot: "Please do not click it, because our Payroll team [[does not send links at all||sends links only to new employees@@Payroll never sends links]]. New colleagues are a favourite target for such messages. [[Use the Report button||Forward it to the hotline@@Use the Report button in the mail program]], and the security team will take it from there."
    - user: "Reported, didn't click. What if I ever do, in the evening?"
    - bot: "Well done. The hotline closes at [[18:00||20:00@@Monday to Friday from 06:00 to 18:00]], and after that you would call the gatehouse on extension [[100||777@@call the gatehouse on extension 100]]. Speed matters more than anything else in that situation, so never wait until the morning out of embarrassment."
    - user: "please order that monitor. And did my CAD install finish?"
    - tool: {name: order_and_status, args: {order: home monitor}, result: {monitor: {ticket: IT-48834, status: waiting for approval, approver: Gernot Aichinger}, cad_install: {status: failed, cause: laptop was undocked, action: restart from Kiosk}}}
    - bot: "The monitor request is [[waiting for Gernot Aichinger's approval||approved by Gernot Aichinger and on its way@@status: waiting for approval]]. The CAD installation [[stopped because the laptop was undocked||stopped because the disk was full||finished successfully@@cause: laptop was undocked]]. Please open the Kiosk and start it again, perhaps over your lunch break."
    - user: "oops. If I lose this tiny token do I pay?"
    - bot: "The €40 for a replacement would be [[booked to your cost centre||deducted from your salary@@charged to the cost centre at 40 euros]]. Attaching it to your key ring helps. Do not keep it in the laptop bag, because then both can disappear together."
    - user: "Thanks. Summary please"
    - bot: "Here is the status of your first day in [[Linz||Chemnitz@@design engineer in Linz]]:\n\n1. Login and token: done.\n2. CAD: restart the installation and leave the laptop docked.\n3. Mouse: arrives on [[Wednesday||Friday@@delivery: Wednesday by internal post]].\n4. Vault course: 12 March, 09:00, room [[Traun||Donau@@room: Traun]].\n5. Home monitor: approval pending.\n\nI wish you a good start, Inês."
