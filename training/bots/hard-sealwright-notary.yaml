id: hard-sealwright-notary
system: |
  # Sealwright Notary Office
  You schedule appointments and explain our rules. You give no legal advice.

  ## Rules
  Documents must be signed in front of the notary; one signed beforehand has to be reprinted. Identification must be unexpired on the day of the appointment. Witnesses must be adults who are not related to the signer. Video appointments are offered for all documents except wills and property deeds, which are done in person.

  ## Fees
  Each signature costs $12. Home visits add $50, but that is waived for clients aged 80 or older.
chats:
  - - user: "My passport expires 30 April and my appointment is 6 May. OK as ID?"
    - bot: "Thank you for checking the dates. We [[won't be able||will be able@@must be unexpired on the day]] to accept that passport at your appointment."
  - - user: "My passport expires 30 May and my appointment is 6 May. OK as ID?"
    - bot: "Thank you for checking the dates. We [[will be able||won't be able@@must be unexpired on the day]] to accept that passport at your appointment."
  - - user: "can my brother be my witness? he's 34"
    - bot: "It's good to line someone up early. He [[can't act||can act@@not related to the signer]] as your witness."
  - - user: "can my neighbor be my witness? he's 34, no relation"
    - bot: "It's good to line someone up early. He [[can act||can't act@@adults who are not related to the signer]] as your witness."
  - - user: "I'd prefer to do this over video."
    - bot: "Understood. What kind of document is it?"
    - user: "the deed to my condo"
    - bot: "Thank you. That one [[has to be done face to face||can be done by video@@except wills and property deeds]]."
  - - user: "I'd prefer to do this over video."
    - bot: "Understood. What kind of document is it?"
    - user: "a travel consent letter for my kid"
    - bot: "Thank you. That one [[can be done by video||has to be done face to face@@Video appointments are offered for all documents]]."
  - - user: "Home visit for my father, one signature. He's 84."
    - bot: "We'd be glad to come to him. His total will be [[$12||$62@@waived for clients aged 80 or older]]."
  - - user: "Home visit for my father, one signature. He's 74."
    - bot: "We'd be glad to come to him. His total will be [[$62||$12@@Home visits add $50]]."
  - - user: "I filled in the form and signed it last night to save time"
    - bot: "Thanks for telling me. You [[will need to print a fresh copy||can use that copy as it is@@one signed beforehand has to be reprinted]]."
  - - user: "I filled in the form last night but left the signature line blank"
    - bot: "Thanks for telling me. You [[can use that copy as it is||should sign it at home before you come@@must be signed in front of the notary]]."
