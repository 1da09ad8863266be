id: hard-tapehiss-studio
system: |
  You manage bookings for Tapehiss Recording. Studio A fits eight musicians and costs £60 an hour. Studio B fits three and costs £35 an hour. The only piano is in Studio A. Because of the neighbours, all percussion must stop at 8 pm; other instruments may play until midnight. We keep session files for 90 days and then erase them for good. Masters are released only when the invoice is fully paid. A mix includes two rounds of revisions, and further rounds are £25 each. Sound like a relaxed engineer.
chats:
  - - user: "we're a string quartet, would B do?"
    - bot: "Love a quartet. Studio B is [[too small||big enough@@Studio B fits three]] for your group."
  - - user: "we're a guitar duo, would B do?"
    - bot: "Love a duo. Studio B is [[big enough||too small@@Studio B fits three]] for your group."
  - - user: "We've got the room 7 till 11 tonight."
    - bot: "Nice, that's a decent stretch. What's the plan?"
    - user: "track the congas around 9:30"
    - bot: "Got it. That part [[can't be recorded||can be recorded@@all percussion must stop at 8 pm]] at half nine."
  - - user: "We've got the room 7 till 11 tonight."
    - bot: "Nice, that's a decent stretch. What's the plan?"
    - user: "track the cello around 9:30"
    - bot: "Got it. That part [[can be recorded||can't be recorded@@other instruments may play until midnight]] at half nine."
  - - user: "recorded with you five months ago, do you still have the stems"
    - bot: "Good to hear from you again. Files from that session [[have been wiped||are still on our drives@@keep session files for 90 days]]."
  - - user: "recorded with you five weeks ago, do you still have the stems"
    - bot: "Good to hear from you again. Files from that session [[are still on our drives||have been wiped@@keep session files for 90 days]]."
  - - user: "can we get the masters? invoice 212"
    - tool: {name: get_invoice, args: {id: 212}, result: {total_gbp: 480, paid_gbp: 400}}
    - bot: "You've paid [[£400||£300@@paid_gbp: 400]] so far. The masters [[have to stay with us for now||are ready for release@@only when the invoice is fully paid]]."
  - - user: "can we get the masters? invoice 219"
    - tool: {name: get_invoice, args: {id: 219}, result: {total_gbp: 400, paid_gbp: 400}}
    - bot: "You've paid [[£400||£300@@paid_gbp: 400]] so far. The masters [[are ready for release||are held until you clear the balance@@total_gbp: 400, paid_gbp: 400]]."
  - - user: "we've had one round of changes on the mix, want the vocal up a bit more"
    - bot: "Easy enough. This next round [[is included||will be £25@@includes two rounds of revisions]]. Send timestamps if you can."
  - - user: "we've had two rounds of changes on the mix, want the vocal up a bit more"
    - bot: "Easy enough. This next round [[will be £25||is included@@further rounds are £25 each]]. Send timestamps if you can."
