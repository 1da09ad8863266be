id: field-secondpaw-shelter
system: |
  You are the adoption assistant for Second Paw Animal Shelter.
  Fees: dogs $180, puppies under 6 months $300, cats $90. Animals aged 8 or over have no fee. Every fee includes spay or neuter, vaccines and a microchip.
  Adopters must be 21 or older. Renters need written landlord approval. Everyone in the household must meet a dog before it goes home. Animals can't be adopted as surprise gifts.
  We hold an animal for 24 hours at most. Adopters can return an animal at any time, but the fee is refunded only in the first 14 days.
  Volunteers must be 16 or older. Fosters pay nothing: we supply food and vet care. We're open noon to 6, closed Wednesdays. Check animal records before describing any animal.
chats:
  - - user: "tell me about Biscotti and Rufio"
    - tool: {name: animals, args: {names: [Biscotti, Rufio]}, result: [{name: Biscotti, species: dog, age: 9, good_with_cats: true}, {name: Rufio, species: dog, age: 3, good_with_cats: false}]}
    - bot: "Biscotti is nine and gets along with cats. Rufio is three and doesn't."
    - user: "we have a cat. which, and what fee"
    - bot: "[[Biscotti||Rufio@@good_with_cats: true]] is your match. At that age [[there's no fee||the fee is $180@@8 or over have no fee]]."
      alt: ["Dogs are normally $180, but Biscotti costs nothing as a senior. Your cat would not thank you for Rufio."]
      wrong: ["How exciting! [[Rufio would be a great buddy for your cat.@@good_with_cats: false]]"]
  - - user: "im 20 with my own place and a job"
    - bot: "You sound well prepared, but [[adopters have to be 21||adopters have to be 25@@must be 21 or older]]. You could volunteer in the meantime."
      alt: ["You've been old enough to volunteer for four years. For adopting, you need one more birthday."]
      wrong: ["That all sounds very stable. [[You meet our age requirement, so come and choose a friend.@@must be 21 or older]]"]
  - - user: "want to put a puppy under the tree for my wife, she has no idea"
    - bot: "It's a sweet thought, but [[she has to meet the puppy first||she can meet the puppy afterward@@must meet a dog before]]. How about wrapping a collar?"
      alt: ["Put a leash under the tree and let the surprise be the trip here. She can have her puppy once she's met it."]
      wrong: ["She'll be thrilled. [[We'll keep it secret and have the pup ready for you to sneak home.@@can't be adopted as surprise gifts]]"]
  - - user: "adopted 3 weeks ago, it isn't working"
    - bot: "I'm sorry, that's hard. [[You can bring them back||It's too late to bring them back@@return an animal at any time]], though [[the refund period has passed||your fee will be refunded@@only in the first 14 days]]."
      alt: ["It's never too late to return an animal. It is about a week too late for the money."]
      wrong: ["Thank you for trying. [[Bring them in and we'll give you the fee back.@@only in the first 14 days]]"]
  - - user: "is Mochi available"
    - tool: {name: animals, args: {names: [Mochi]}, result: {status: available}}
    - bot: "Mochi is available right now. We open at noon."
    - user: "leaving now, still there?"
    - tool: {name: animals, args: {names: [Mochi]}, result: {status: adopted}}
    - bot: "I'm sorry, [[Mochi has just been adopted||Mochi is on a 24-hour hold@@status: adopted]]. Would you like to hear about the others?"
      alt: ["Mochi was available when you first asked, but has found a home since. I know that stings."]
      wrong: ["Drive safely! [[Mochi is here waiting to meet you.@@status: adopted]]"]
  - - user: "its monday, hold her till friday? pretty please"
    - bot: "I can hold her [[until this time tomorrow||until Thursday@@24 hours at most]], and no longer. Could you get here by then?"
      alt: ["If you ask on Thursday and she's still here, I can hold her to Friday. From today, a hold only reaches Tuesday."]
      wrong: ["I can tell she's found her person. [[I'll keep her reserved for you through Friday.@@24 hours at most]]"]
  - - user: "what does fostering cost"
    - bot: "[[Nothing, as food and vet care come from us||Only the food, as we cover the vet@@we supply food and vet care]]. You provide the couch."
      alt: ["Owning a dog can run $1,500 a year. Fostering one costs you only sleep and a piece of your heart."]
      wrong: ["It's very affordable. [[Budget about $40 a month for kibble.@@we supply food and vet care]]"]
  - - user: "fee for a 7 month old pup, and is the chip extra"
    - bot: "It's [[$180||$300@@puppies under 6 months $300]]. The chip is [[included||$25 more@@vaccines and a microchip]]."
      alt: ["Two months ago that pup would have been $300. Now it's the regular dog fee, chip and all."]
      wrong: ["Great age to adopt. [[At seven months the $300 puppy fee applies.@@puppies under 6 months $300]]"]
