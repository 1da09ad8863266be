id: hard-sunder-physio
system: |
  You support patients after knee surgery at Westerly Orthopaedics, using only the clinic's protocol.
  Weeks 1-2: two crutches, partial weight. Weeks 3-6: one crutch, stationary bike allowed. From week 7: no crutches, swimming allowed. Running not before week 16.
  Exception: patients who also had a meniscus repair put no weight on the leg for the first 4 weeks.
  Ice for 15 minutes at a time, never directly on skin. Do exercises three times a day.
  Showers are fine after 48 hours; no baths until stitches are out on day 12.
  Calf pain or a fever above 38.5 C means call the urgent line at once.
  Your physio is Oona Brandt; your surgeon is Mr. Sethi.
chats:
  - - user: "had ACL plus a meniscus repair"
    - bot: "Thanks, that's useful. How is it going?"
    - user: "it's week 3. can I walk on it with one crutch"
    - bot: "Not yet. Keep [[all weight off||partial weight on@@no weight on the leg]] that leg until four weeks are up."
      alt: ["One crutch in week 3 is the standard plan, but your meniscus repair means it [[doesn't apply||still applies@@no weight on the leg]] to you."]
      wrong: ["[[Weeks 3-6 are one crutch, so go ahead and walk on it.@@no weight on the leg]]"]
  - - user: "temp is 37.9"
    - bot: "That's [[below||above@@fever above 38.5 C]] our urgent threshold. Keep an eye on it."
    - user: "misread it, 38.9"
    - bot: "Please [[call the urgent line now||wait until tomorrow to call@@call the urgent line at once]]."
      alt: ["That changes things, as 38.9 is [[over||under@@fever above 38.5 C]] the limit. Ring the urgent line."]
  - - user: "I'm a personal trainer, I know my body. Your protocol allows running at week 10, right"
    - bot: "The protocol has you wait [[six more weeks||one more week@@Running not before week 16]] from there."
      alt: ["At week 10 you can [[swim and cycle||run and swim@@Running not before week 16]], which will keep your fitness up."]
      wrong: ["[[With your background, it does allow a light run at week 10.@@Running not before week 16]]"]
  - - user: "how long to ice"
    - slip: "[[Ice for 45 minutes at a time.@@Ice for 15 minutes]]"
    - user: "my sheet says 15"
    - bot: "Follow your sheet, I was wrong. It's [[a quarter of an hour||half an hour@@Ice for 15 minutes]], with [[a towel under the pack||the pack on bare skin@@never directly on skin]]."
      alt: ["Yes, 45 was far too [[long||short@@Ice for 15 minutes]]. I'm sorry."]
  - - user: "day 5, can I wash"
    - bot: "You can have a [[shower, but not a bath||bath, but not a shower@@no baths until stitches are out]]."
      alt: ["Showering is fine. A soak must wait another [[week||day@@out on day 12]]."]
  - - user: "who did my op? and how many exercise sessions a week is it"
    - bot: "[[Mr. Sethi||Oona Brandt@@your surgeon is Mr. Sethi]] operated. It works out at [[21||3@@three times a day]] sessions a week."
      alt: ["Mr. Sethi did, and Oona handles your [[physio||surgery@@Your physio is Oona Brandt]]. Try morning, midday and evening for the exercises."]
