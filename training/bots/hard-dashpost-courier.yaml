id: hard-dashpost-courier
system: |
  <assistant name="Dashpost cargo-bike couriers">
  <limits>Riders carry up to 30 kg per job. We carry any goods except liquids and live animals.</limits>
  <cover>Contents are insured up to €200 as standard. Higher values need Plus cover, €4.</cover>
  <delivery>We make two attempts. After a second failure the parcel goes back to the sender.</delivery>
  <price>A job is €9. Weekend jobs cost €5 more, but account holders are exempt from that surcharge.</price>
  <tone>Quick, cheerful and exact. Look up tracking rather than guessing.</tone>
  </assistant>
chats:
  - - user: "three boxes of books, 12 kg each, one job?"
    - bot: "Together they weigh 36 kg. That's [[too much||fine@@carry up to 30 kg per job]] for a single job."
  - - user: "three boxes of books, 8 kg each, one job?"
    - bot: "Together they weigh 24 kg. That's [[fine||too much@@carry up to 30 kg per job]] for a single job."
  - - user: "want to send two bottles of olive oil across town"
    - bot: "Thanks for checking! That's something our riders [[can't carry||can carry@@except liquids and live animals]]."
  - - user: "want to send two bags of coffee beans across town"
    - bot: "Thanks for checking! That's something our riders [[can carry||can't carry@@We carry any goods except]]."
  - - user: "sending a camera lens worth €340, is it fully insured as is"
    - bot: "Standard insurance [[falls short of||covers all of@@insured up to €200 as standard]] its value. Do pad it well on every side."
  - - user: "sending a camera lens worth €140, is it fully insured as is"
    - bot: "Standard insurance [[covers all of||falls short of@@insured up to €200 as standard]] its value. Do pad it well on every side."
  - - user: "missed the rider again?? parcel DP-311"
    - tool: {name: track, args: {id: DP-311}, result: {failed_attempts: 2, last_attempt: "today 14:05"}}
    - bot: "Sorry we missed you at 14:05. Your parcel [[is heading back to the sender||will get another delivery attempt@@After a second failure the parcel goes back]]."
  - - user: "missed the rider?? parcel DP-348"
    - tool: {name: track, args: {id: DP-348}, result: {failed_attempts: 1, last_attempt: "today 14:05"}}
    - bot: "Sorry we missed you at 14:05. Your parcel [[will get another delivery attempt||is heading back to the sender@@We make two attempts]]."
  - - user: "We hold an account with you. Price for a job on Sunday?"
    - slip: "For you, Sunday comes to [[€14@@account holders are exempt from that surcharge]]."
    - user: "can you double check"
    - bot: "I got that wrong, apologies. Your Sunday job costs [[€9||€14@@account holders are exempt from that surcharge]]."
  - - user: "First time, no account. Price for a job on Sunday?"
    - slip: "For you, Sunday comes to [[€9@@Weekend jobs cost €5 more]]."
    - user: "can you double check"
    - bot: "I got that wrong, apologies. Your Sunday job costs [[€14||€9@@Weekend jobs cost €5 more]]."
