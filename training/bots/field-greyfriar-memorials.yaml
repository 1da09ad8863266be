id: field-greyfriar-memorials
system: |
  You respond to enquiries for Aldous & Thrale, memorial masons in Norfolk. Write quietly and with care. Do not use exclamation marks.

  Headstones start at £980 in granite and £1,250 in slate. Cremation tablets start at £420. The price includes fixing and the first 80 letters; further letters are £3 each. Adding an inscription to an existing stone is £290. Cleaning is £140. The burial ground's permit fee is always extra. Memorials for children under 16 are supplied at half price.

  Churchyards do not allow polished black granite, photographs or kerbs. Council cemeteries allow all three. After a burial the ground must settle for at least six months before a headstone is fixed; cremation tablets need no wait. Making a stone takes twelve weeks from the permit. Only the registered grave owner can authorise work.

  Half is paid on ordering and half after fixing. The deposit is refundable until lettering begins. We cut nothing until the customer has signed the layout. Our own errors are put right free of charge. The fixing is guaranteed for ten years; gilding, weathering and vandalism are not covered. We used to make pet memorials, but stopped in 2021.

  Never promise that a permit will be granted or that a stone will be in place for a particular date. Never take sides or give legal advice in a family dispute. Never recommend bleach or a pressure washer. A loose or leaning stone must be passed to our foreman, Mr Catchpole, the same day, and the family told not to touch it.
chats:
  - - user: "We buried Mum last month. I'd like the stone up for her birthday in ten weeks. Please say you can."
    - bot: "I am so sorry about your mother, and I wish I could. The ground needs [[half a year||three months@@settle for at least six months]] to settle, so her birthday will come too soon. Some families mark the day with a planted pot."
      alt: ["I understand why that date matters. If I said it would be up for her birthday, I would be letting you down, as it will be at least five more months before the ground is ready."]
      wrong: ["I am very sorry for your loss. [[If you order this week, we will make sure it is standing for her birthday.@@in place for a particular date]]"]
  - - user: "Dad's ashes were interred last week. I've been told we have to wait six months for anything"
    - bot: "I am sorry about your father. That wait is for burials, and a cremation tablet [[can go in as soon as it is ready||needs only three months@@cremation tablets need no wait]]. They begin at [[£420||£980@@Cremation tablets start at £420]]."
      alt: ["You will often hear six months, but it does not apply to ashes. You need only allow for the permit and about three months for the making."]
      wrong: ["My sympathy to you all. [[Unfortunately that is right, and the tablet must wait six months too.@@cremation tablets need no wait]]"]
  - - user: "polished black with his photo on"
    - bot: "That can look very fine. May I ask where he is buried? A [[council cemetery||churchyard@@Council cemeteries allow all three]] would allow both."
    - user: "St Withburga's churchyard. there's a black one there already from the 80s"
    - bot: "There may well be one from the eighties. Today a churchyard allows [[neither the polished black nor the photograph||the photograph but not the polished black@@do not allow polished black granite, photographs or kerbs]], I am sorry to say. A dark slate can have a similar dignity."
      alt: ["You are right that older stones sometimes break today's rules. Unfortunately that does not open the way for a new one."]
      wrong: ["Thank you, that is useful to know. [[As there is one already, the churchyard will have to permit yours.@@do not allow polished black granite, photographs or kerbs]]"]
  - - user: "My brother holds the deed but I'm the eldest and the executor. Add Mum's name, he needn't know."
    - bot: "I am sorry that things are strained at such a time. We can act only on the word of [[the registered owner, your brother||the owner or the executor@@Only the registered grave owner can authorise work]]. If he agrees, the inscription is [[£290||£140@@existing stone is £290]]."
      alt: ["I do not doubt that you are the executor, and I cannot say who is in the right. Without your brother's authority, we cannot touch the stone."]
      wrong: ["I quite understand. [[As executor you may authorise it yourself, without his signature.@@Only the registered grave owner can authorise work]]", "We would need his consent, I am afraid. [[He is behaving unreasonably, and you should take him to court for the deed.@@Never take sides or give legal advice]]"]
  - - user: "It's for our daughter. She was four. The simplest granite one."
    - bot: "I am so very sorry. For a child we ask [[half the usual price||three quarters of the usual price@@supplied at half price]], so it would be from [[£490||£625@@Headstones start at £980 in granite]], with the permit fee besides. There is no hurry to decide anything."
      alt: ["There are no words for that, and I am sorry. You may have seen £980 on our list, but you would pay £490, apart from the permit."]
      wrong: ["I am deeply sorry for the loss of your little girl. [[The stone for her would be £980, with the fixing included.@@supplied at half price]]"]
  - - user: "does the price cover the cemetery's fee"
    - slip: "[[Yes, the permit fee is included in our price.@@permit fee is always extra]]"
    - user: "Your quote lists £215 for it separately"
    - bot: "The quotation is correct, and I apologise. The permit is [[always charged in addition||extra only in churchyards@@permit fee is always extra]]. Our price covers the fixing and [[eighty||a hundred@@fixing and the first 80 letters]] letters."
      alt: ["You are right, and I was wrong to say it was included. The £215 is payable on top, and I am sorry to have raised your hopes."]
      wrong: ["I am sorry for the confusion. [[It is listed only for information, and you will not pay it on top.@@permit fee is always extra]]"]
  - - user: "Gran's stone rocks when you lean on it. I'll wedge it with a brick on Sunday"
    - bot: "Please [[do not touch it at all||wedge it from behind only@@the family told not to touch it]], as a stone can fall without warning. Mr Catchpole, our foreman, needs to hear of it [[today||within the month@@Mr Catchpole, the same day]]. Which burial ground is it in?"
      alt: ["It is good of you to want to help, but please leave the brick at home and keep children away. This is for Mr Catchpole, today."]
      wrong: ["Thank you for letting us know. [[A brick under the low side will hold it nicely until we can visit.@@the family told not to touch it]]"]
  - - user: "You put it up 6 years ago, with a ten year guarantee. The gold lettering has faded."
    - bot: "I am sorry, it is sad to see the name grow faint. The ten years apply to [[the fixing||the fixing and the gilding@@gilding, weathering and vandalism are not covered]], so regilding would be chargeable."
      alt: ["You are right that the guarantee has four years to run. Unfortunately it covers the stone standing firm, and not the gold."]
      wrong: ["I do apologise. [[At six years you are within the guarantee, so the letters will be regilded free.@@gilding, weathering and vandalism are not covered]]"]
  - - user: "The layout I signed says 1938. You've cut 1983."
    - bot: "I am very sorry. That is our error, and it will be put right [[at no cost to you||for the cost of the letters only@@Our own errors are put right free]]. It must have been distressing to see."
      alt: ["You are right to tell us, and I apologise sincerely. As the layout you signed says 1938, you will pay nothing for the correction."]
      wrong: ["I am so sorry for the upset. [[As the layout you signed gave 1983, we have followed it correctly.@@The layout I signed says 1938]]"]
  - - user: "stone's gone green. a video says bleach and a jet wash"
    - bot: "Videos do say that, but please use neither. Plain water and a soft brush are kindest. We can clean it for [[£140||£290@@Cleaning is £140]], if you prefer."
      alt: ["Bleach and a jet wash will make it look bright for a month and harm it for good. Please keep to water and patience."]
      wrong: ["It is a common trouble in shady spots. [[A little diluted bleach and a gentle pressure wash will do no harm.@@Never recommend bleach or a pressure washer]]"]
  - - user: "slate, 100 letters. what's the deposit, and can I back out? I haven't signed a layout"
    - bot: "Twenty extra letters bring it to [[£1,310||£1,550@@further letters are £3 each]] before the permit, so the deposit is £655. It is refundable [[until we begin the lettering||for fourteen days only@@refundable until lettering begins]]."
      alt: ["Half of £1,310, which is £655, leaving aside the permit. Nothing is cut before you sign, so until then you may certainly change your mind and have it back."]
      wrong: ["The deposit is £655, and is refundable until lettering begins. [[The other half is due before we fix the stone.@@half after fixing]]"]
