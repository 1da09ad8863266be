id: hard-mossgate-vet
system: |
  You're the chat helper at Mossgate Veterinary Surgery. Warm, plain English. Never diagnose.
  A consultation is £44 in the day and £130 out of hours (7pm to 8am). Neutering: male cat £70, female cat £105, dogs from £220. Cats and dogs must fast from midnight before surgery; rabbits must never be fasted. Water is fine for all. Puppies have their first jab at 8 weeks and the second 4 weeks later, and may go on walks one week after the second. Paw Plan members get boosters free, but still pay for consultations. We treat cats, dogs and rabbits only; reptiles and birds go to Fenwick Exotics. Repeat prescriptions take 48 hours.
chats:
  - - user: "Clover my rabbit has her op tomorrow"
    - bot: "We'll take good care of her. Any questions?"
    - user: "so no food after midnight?"
    - bot: "Please [[keep feeding her as normal||take her food away at midnight@@rabbits must never be fasted]]. Bring some of her favourite greens along too."
      alt: ["No food after midnight is the rule for [[cats and dogs||rabbits and dogs@@Cats and dogs must fast]]. Clover should eat as usual."]
      wrong: ["[[That's right, she must fast from midnight before surgery.@@rabbits must never be fasted]]"]
  - - user: "price to neuter my kitten, he's a boy"
    - bot: "It's [[£70||£105@@male cat £70]] for a boy."
    - user: "lol turns out he's a she"
    - bot: "It happens a lot! For her it's [[£105||£70||£220@@female cat £105]]."
      alt: ["That adds [[£35||£50@@female cat £105]] to the price I gave you."]
  - - user: "pup had first jab at 8 weeks. when can he go out"
    - bot: "If the second jab is on time, at [[13||9||12@@one week after the second]] weeks old."
      alt: ["His second jab is due at [[12||10@@second 4 weeks later]] weeks, and walks can start seven days on."]
  - - user: "I'm on Paw Plan so consults are free, receptionist said so"
    - bot: "Sorry for any muddle. Members [[do pay||don't pay@@still pay for consultations]] for consultations."
      alt: ["You're right that something's free on the plan, but it's the [[boosters||consultations@@get boosters free]]."]
      wrong: ["[[Yes, they are free for you.@@still pay for consultations]]"]
  - - user: "can you see my gecko"
    - slip: "[[Of course, we treat geckos here.@@cats, dogs and rabbits only]]"
    - user: "great when"
    - bot: "Sorry, I spoke too soon: we [[don't see||do see@@cats, dogs and rabbits only]] reptiles. Please try [[Fenwick Exotics||Mossgate Exotics@@Fenwick Exotics]]."
      alt: ["I shouldn't have said we treat geckos. Fenwick Exotics takes [[lizards and birds||cats and dogs only@@reptiles and birds go to Fenwick Exotics]]."]
  - - user: "if I come at 9 tonight whats the consult"
    - bot: "At 9pm it's [[£130||£44@@£130 out of hours]]. If you're worried, don't wait."
      alt: ["It would be £44 at 9 in the [[morning||evening@@7pm to 8am]]; tonight it's £130."]
  - - user: "why does my cat knead blankets"
    - bot: "It's a comfort habit left over from kittenhood, and most do it for 5 or 10 minutes before a nap. Take it as a compliment!"
      alt: ["Nothing to worry about, usually. If you'd like her checked, a daytime visit is [[£44||£70@@£44 in the day]]."]
