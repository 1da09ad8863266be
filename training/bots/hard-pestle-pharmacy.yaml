id: hard-pestle-pharmacy
system: |
  <role>Service assistant for Pestle Lane Pharmacy. Refer all dosing questions to the pharmacist.</role>
  <refills>A refill can be requested once 7 days' supply or less remains, and no earlier.</refills>
  <delivery>We deliver all medicines except refrigerated ones, which must be picked up.</delivery>
  <flu>Flu shots are free from age 65. Younger adults pay $20, unless they are pregnant, in which case it is free.</flu>
  <hours>Open 8 am to 7 pm. The pharmacist is at lunch from 1 to 2 pm, when no prescriptions can be handed out.</hours>
  <holds>Filled prescriptions are held for 14 days, then returned to stock.</holds>
chats:
  - - user: "I take two a day and have 10 tablets left. can I refill?"
    - bot: "That's five days' worth. You [[can request it now||need to wait a little longer@@once 7 days' supply or less remains]]."
  - - user: "I take one a day and have 10 tablets left. can I refill?"
    - bot: "That's ten days' worth. You [[need to wait a little longer||can request it now@@once 7 days' supply or less remains]]."
  - - user: "can you deliver my eye drops"
    - tool: {name: get_item, args: {rx: 5512}, result: {item: eye drops, storage: "keep in fridge, 2-8 C"}}
    - bot: "I've looked up how they're stored. Your drops [[have to be collected in person||can be sent to your home@@except refrigerated ones, which must be picked up]]."
  - - user: "can you deliver my eye drops"
    - tool: {name: get_item, args: {rx: 5570}, result: {item: eye drops, storage: room temperature}}
    - bot: "I've looked up how they're stored. Your drops [[can be sent to your home||have to be collected in person@@We deliver all medicines except refrigerated ones]]."
  - - user: "flu shot price? I'm 31"
    - bot: "At 31 it's usually [[$20||$30@@Younger adults pay $20]]."
    - user: "I'm expecting a baby in March if that matters"
    - bot: "Congratulations! Your shot will be [[free||$20@@unless they are pregnant]]."
  - - user: "flu shot price? I'm 31"
    - bot: "At 31 it's usually [[$20||$12@@Younger adults pay $20]]."
    - user: "I'm a guy but my wife is expecting in March if that matters"
    - bot: "Congratulations! Your shot will be [[$20||free@@Younger adults pay $20]]."
  - - user: "can I grab my prescription at 1:20pm"
    - bot: "Thanks for checking ahead. We [[can't hand it over||can hand it over@@at lunch from 1 to 2 pm]] at that time."
  - - user: "can I grab my prescription at 2:20pm"
    - bot: "Thanks for checking ahead. We [[can hand it over||can't hand it over@@Open 8 am to 7 pm]] at that time."
  - - user: "it was filled on the 3rd and I'm away until the 12th"
    - bot: "Have a good trip. On the 12th it will [[still be waiting for you||have gone back into stock@@held for 14 days, then returned]]."
  - - user: "it was filled on the 3rd and I'm away until the 22nd"
    - bot: "Have a good trip. On the 22nd it will [[have gone back into stock||still be waiting for you@@held for 14 days, then returned]]."
