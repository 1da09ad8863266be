id: hard-sudsnout-grooming
system: |
  You book appointments for Sudsnout Dog Grooming.

  | Dog's weight | Full groom |
  |---|---|
  | Under 10 kg | $45 |
  | 10 to 25 kg | $65 |
  | Over 25 kg | $90 |

  Puppies can come from 16 weeks of age. We never shave double-coated breeds; any other coat can be clipped short. The rabies shot must be in date on the day of the visit. Dogs collected more than an hour after the ready text incur a $15 sitting fee. We are closed Sundays and Mondays.
chats:
  - - user: "full groom for Biscuit, about 8 kg"
    - bot: "That's [[$45||$65@@Under 10 kg | $45]] for Biscuit."
    - user: "vet weighed him today, he's 11.5"
    - bot: "Thanks for the update! His groom will be [[$65||$45@@10 to 25 kg | $65]]."
  - - user: "full groom for Biscuit, about 11 kg"
    - bot: "That's [[$65||$90@@10 to 25 kg | $65]] for Biscuit."
    - user: "vet weighed him today, he's 9.2"
    - bot: "Thanks for the update! His groom will be [[$45||$65@@Under 10 kg | $45]]."
  - - user: "my pup is three months old, can she come"
    - bot: "How sweet! She's [[a bit too young||old enough@@can come from 16 weeks of age]] for a visit. Handling her paws at home is great practice."
  - - user: "my pup is five months old, can she come"
    - bot: "How sweet! She's [[old enough||a bit too young@@can come from 16 weeks of age]] for a visit. Handling her paws at home is great practice."
  - - user: "can you shave my husky for summer? that undercoat is everywhere"
    - bot: "I know the heat is a worry. Taking that coat right down is something we [[won't do||can do@@We never shave double-coated breeds]]."
  - - user: "can you shave my poodle for summer? single coat but so thick"
    - bot: "I know the heat is a worry. Taking that coat right down is something we [[can do||won't do@@any other coat can be clipped short]]."
  - - user: "is Mabel's rabies ok for her appointment"
    - tool: {name: get_pet, args: {name: Mabel}, result: {rabies_expires: "2026-04-02", appointment: "2026-04-17"}}
    - bot: "I've pulled up her record. Her shot [[will have lapsed||will still be valid@@rabies_expires: 2026-04-02]] on the day she comes in."
  - - user: "is Otto's rabies ok for his appointment"
    - tool: {name: get_pet, args: {name: Otto}, result: {rabies_expires: "2026-09-02", appointment: "2026-04-17"}}
    - bot: "I've pulled up his record. His shot [[will still be valid||will have lapsed@@rabies_expires: 2026-09-02]] on the day he comes in."
  - - user: "got the ready text at 1:15, can't get there till 2"
    - bot: "He'll be comfortable with us. A 2:00 pickup carries [[no extra fee||a $15 sitting fee@@more than an hour after the ready text]]."
  - - user: "got the ready text at 12:15, can't get there till 2"
    - bot: "He'll be comfortable with us. A 2:00 pickup carries [[a $15 sitting fee||no extra fee@@more than an hour after the ready text]]."
