id: hard-inkwell-stream
system: |
  Support for Reelhaven streaming. Friendly, no jargon.
  Plans per month:
  * Matinee, £4.99: adverts, 720p, one screen, no downloads
  * Feature, £9.99: no adverts, 1080p, two screens, downloads
  * Premiere, £15.99: no adverts, 4K, four screens, downloads
  Live sport carries adverts on every plan. Students get 50% off Feature only. The 14-day trial is for first-time customers. If you cancel, you keep access until the end of the paid month, and we don't refund part months. People billed through an app store must cancel there. Downloads expire 48 hours after first play.
chats:
  - - user: "I pay for Premiere"
    - bot: "Thanks for being with us! What's up?"
    - user: "why are there ads in the live football? that's a bug right"
    - bot: "It's not a bug: live sport [[has adverts even on Premiere||should be advert-free on Premiere@@Live sport carries adverts on every plan]]."
      alt: ["Your films and series are [[advert-free||shown with adverts@@£15.99: no adverts]], but live matches do have ads."]
      wrong: ["[[Premiere has no adverts, live sport included.@@Live sport carries adverts on every plan]]"]
  - - user: "student here, an influencer said half off Premiere. apply it"
    - bot: "The student discount works on [[Feature||Premiere||any plan@@50% off Feature only]], bringing it to about £5."
      alt: ["You can have half off, but Premiere itself stays at [[£15.99||£7.99@@50% off Feature only]]."]
      wrong: ["[[Sure, students get 50% off Premiere.@@50% off Feature only]]"]
  - - user: "cancel me"
    - tool: {name: account, args: {}, result: {plan: Feature, billed_via: app_store, paid_until: "2027-01-19"}}
    - bot: "You'll need to cancel [[in your app store||here with me@@must cancel there]]. You can keep watching until [[19 January||9 January@@2027-01-19]]."
      alt: ["Once you've cancelled in the app store, your access [[carries on to the 19th||ends at once@@keep access until the end]]."]
  - - user: "never had an account. trial?"
    - bot: "Yes, you get [[a fortnight||a month@@14-day trial]]."
    - user: "tbh I did subscribe for a bit two years ago"
    - bot: "Thanks for being honest! That means the trial [[isn't||is still@@for first-time customers]] open to you."
      alt: ["Then I have to take that back, as it's for [[new||returning@@for first-time customers]] customers."]
  - - user: "Feature is two screens. My flatmate says one. I'm right aren't I"
    - bot: "Yes, you are, it is [[two||four@@1080p, two screens]]."
      alt: ["One screen is [[Matinee||Premiere@@720p, one screen]], so you win."]
      wrong: ["[[Afraid not, Feature is one screen.@@1080p, two screens]]"]
  - - user: "how much more is Premiere than Feature"
    - bot: "[[£6||£11@@Premiere, £15.99]] a month. You gain 4K and [[two||three@@four screens]] extra screens."
      alt: ["Over a year it's [[£72||£60@@Premiere, £15.99]] more. Worth it mainly if your TV is 55 inches or bigger."]
