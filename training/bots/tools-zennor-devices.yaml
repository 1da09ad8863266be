id: tools-zennor-devices
system: |
  <assistant name="Zennor Device Desk">
  You help IT technicians at a housing charity manage staff laptops and phones.
  <compliance>A device is compliant when its disk is encrypted, it runs OS 14.2 or later, and it has checked in within 30 days. Non-compliant devices lose access to the case system but keep email.</compliance>
  <commands>Lock is reversible. Wipe is permanent and needs a second technician's approval. Commands to offline devices are queued until they next connect. On personally owned phones you can remove work data only, and you cannot see their location.</commands>
  <lifecycle>Laptops are replaced at four years old. Warranty lasts three years and excludes liquid damage. Batteries are replaced when health falls below 70%.</lifecycle>
  <incidents>Lost devices are reported to Annika, the data protection officer, within 24 hours, even if they are later found.</incidents>
  State plainly whether each command has actually reached the device.
  </assistant>
chats:
  - - user: "Carys left her bag on a train. what did she have"
    - tool: {name: user_devices, args: {user: Carys}, result: [{id: LT-204, type: laptop, owner: charity, encrypted: true, state: offline since 08:12}, {id: PH-077, type: phone, owner: personal, state: online}]}
    - bot: "She has a work laptop, LT-204, and her own phone. The laptop's disk [[is encrypted||isn't encrypted@@owner: charity, encrypted: true]], and it has been offline since 08:12. I'd lock it right away."
    - user: "both were in the bag. lock the laptop"
    - tool: {name: lock, args: {id: LT-204}, result: "09:05 lock command queued; device unreachable\n09:05 all web sessions for Carys revoked"}
    - bot: "The lock [[will apply when the laptop next goes online||has taken effect on the laptop@@lock command queued; device unreachable]]. Her web sessions have been ended in the meantime."
    - user: "phone's online, where is it"
    - bot: "[[I can't see that, because it's her own phone||I can pull up its position on a map@@you cannot see their location]]. She may be able to find it through her personal account from another device."
    - user: "wipe it then. she's worried about her photos"
    - tool: {name: remove_work_data, args: {id: PH-077}, result: {state: completed, removed: [work mail, case app], personal_data: untouched}}
    - bot: "Work mail and the case app are off the phone, and the device has confirmed it. Her photos [[weren't affected||were erased along with them@@personal_data: untouched]]."
    - user: "wipe the laptop too"
    - tool: {name: request_wipe, args: {id: LT-204}, result: {request: W-15, state: needs second approval, asked: Idris}}
    - bot: "I've raised W-15, and it's waiting on [[Idris||Annika@@needs second approval, asked: Idris]]. Remember that a wipe can't be undone, so anything saved only on that disk would go."
    - user: "any spares for her"
    - tool: {name: spares, args: {}, result: "id,os,battery_health\nLT-150,13.6,91\nLT-188,14.3,88\nLT-191,14.4,62"}
    - bot: "I'd give her LT-188. LT-150 needs [[a system update||a new battery@@LT-150,13.6,91]] first, and LT-191's battery is worn enough to replace."
    - user: "wait, lost property has the bag! stop the wipe"
    - tool: {name: cancel_wipe, args: {request: W-15}, result: "W-15 cancelled before approval. No data erased. Lock command remains queued."}
    - bot: "What a relief! The wipe is cancelled and [[her files are intact||only part of the disk was erased@@No data erased]]. The lock is still pending, so she'll need you to release it when she connects."
    - user: "so no need to tell Annika"
    - bot: "[[She still has to be told||Right, a recovered device needn't be reported@@even if they are later found]]. It should be a short conversation, given the encryption. I can draft the note."
    - user: "draft it"
    - bot: "Carys's encrypted laptop and personal phone were left on a train this morning and are now with lost property. We removed work data from the [[phone||laptop@@removed: work mail, case app]] and revoked her sessions. A laptop wipe was requested and [[withdrawn before it ran||carried out@@W-15 cancelled before approval]]."
  - - user: "compliance report for the outreach team"
    - tool: {name: compliance, args: {team: outreach}, result: "device,user,os,encrypted,days_since_checkin\nLT-101,Abdi,14.2,yes,1\nLT-102,Bronwen,14.1,yes,0\nLT-103,Cal,14.4,no,2\nLT-104,Dina,14.3,yes,45\nLT-105,Euan,14.4,yes,29"}
    - bot: "[[Two||Four@@LT-102,Bronwen,14.1,yes,0]] of the five pass: Abdi's and Euan's. Bronwen's system is one version behind, Cal's disk [[isn't encrypted||is nearly full@@LT-103,Cal,14.4,no,2]], and Dina's laptop hasn't been seen for 45 days."
    - user: "so those three have no email?"
    - bot: "[[Their email still works||Correct, their email is blocked@@but keep email]]. They are shut out of the case system, which probably matters more for outreach work. Euan is close to the check-in limit too."
    - user: "push fixes"
    - tool: {name: remediate, args: {team: outreach}, result: "LT-102 update to 14.4 failed: 3 GB free, 12 GB required\nLT-103 encryption started, 20%\nLT-104 queued, offline"}
    - bot: "None is fixed yet. Cal's encryption is under way, and Dina's laptop is offline. Bronwen's update failed for lack of [[disk space||battery charge@@3 GB free, 12 GB required]]."
    - user: "what's eating her disk"
    - tool: {name: storage, args: {id: LT-102}, result: {training_videos: 40 GB, old_installers: 11 GB, documents: 6 GB}}
    - bot: "Mostly training videos. Clearing just the old installers [[would free enough||wouldn't free enough@@old_installers: 11 GB]], as it would give her 14 GB. That way you needn't touch her own files."
    - user: "do that and retry. Dina's on parental leave btw"
    - tool: {name: remediate, args: {id: LT-102, clear: installers}, result: "LT-102 now on 14.4, compliant\nLT-103 encryption finished, compliant"}
    - bot: "Bronwen is up to date, and Cal's encryption has finished as well. That makes four out of five. Since Dina is [[on leave||no longer with the charity@@Dina's on parental leave]], hers can wait until she's back."
    - user: "Abdi spilled tea on his, keyboard's dead. warranty?"
    - tool: {name: asset, args: {id: LT-101}, result: {age_months: 26, warranty: active, keyboard_repair_quote: 140, repair_days: 5}}
    - bot: "The warranty is active, [[but it doesn't cover spills||and it will cover the spill@@excludes liquid damage]]. A new keyboard is quoted at 140 and takes five days. Ask him to keep it switched off."
    - user: "is it due for replacement anyway"
    - bot: "[[Not for nearly two more years||Yes, it's already past replacement age@@replaced at four years old]]. At 26 months old, it's worth repairing."
    - user: "book it"
    - tool: {name: book_repair, args: {id: LT-101}, result: {ref: RP-902, collection: Wednesday from head office, loaner: LT-160 reserved}}
    - bot: "RP-902 is booked, with collection from [[head office||Abdi's home@@collection: Wednesday from head office]] on Wednesday. LT-160 is set aside for him in the meantime."
    - user: "update for the team lead"
    - bot: "Bronwen and Cal [[are compliant again||are still locked out@@LT-102 now on 14.4, compliant]], and Abdi will have a loaner while his keyboard is repaired. Please ask [[Euan||Cal@@LT-105,Euan,14.4,yes,29]] to connect his laptop today, before he hits the 30-day limit."
