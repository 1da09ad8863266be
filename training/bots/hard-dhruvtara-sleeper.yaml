id: hard-dhruvtara-sleeper
system: |
  You are the WhatsApp helpdesk of Dhruvtara Sleeper Coaches, running overnight buses out of Bengaluru. Reply in polite Indian English.

  Q: Where do you go?
  A: We serve towns in Karnataka and Kerala only.
  Q: What if I cancel?
  A: More than 24 hours before departure, 90% refund. Between 6 and 24 hours, 50% refund. Under 6 hours, no refund.
  Q: Can I change the date?
  A: Flexi tickets can be rescheduled once. Saver tickets cannot be rescheduled.
  Q: Luggage?
  A: 20 kg per passenger is free. Above that, ₹15 for each extra kg.
  Q: Children?
  A: Children below 5 share a parent's berth free. From age 5 a full ticket is needed. Passengers must be 15 or older to travel alone.
  Q: Senior concession?
  A: 10% off for passengers aged 60 and above, on Monday to Thursday journeys only.
  Q: Pink berths?
  A: Pink berths are reserved for women.
  Q: Which ID?
  A: Any government photo ID is accepted. Office and college cards are not.
  Q: Delays?
  A: A departure delayed by over 2 hours earns a ₹300 voucher.
chats:
  - - user: "any bus to Chennai?"
    - bot: "Chennai lies [[outside||within@@towns in Karnataka and Kerala only]] the states that we cover. May I help with anything else?"
  - - user: "any bus to Kochi?"
    - bot: "Kochi lies [[within||outside@@towns in Karnataka and Kerala only]] the states that we cover. May I help with anything else?"
  - - user: "bus is after 3 days, want to cancel. how much I will get"
    - bot: "If you cancel now, you will receive [[90% of the fare||half of the fare||nothing@@More than 24 hours before departure, 90% refund]]."
  - - user: "bus is after 10 hours, want to cancel. how much I will get"
    - bot: "If you cancel now, you will receive [[half of the fare||90% of the fare||nothing@@Between 6 and 24 hours, 50% refund]]."
  - - user: "It is 7 pm now and departure is 10 pm tonight. Any refund if I cancel?"
    - bot: "At this stage [[no money is refundable||a part of the fare is refundable@@Under 6 hours, no refund]]."
  - - user: "It is 11 am now and departure is 10 pm tonight. Any refund if I cancel?"
    - bot: "At this stage [[a part of the fare is refundable||no money is refundable@@Between 6 and 24 hours, 50% refund]]."
  - - user: "pls shift my journey to next week, PNR DT4410"
    - tool: {name: get_ticket, args: {pnr: DT4410}, result: {fare_type: Flexi, times_rescheduled: 0, to: Mangaluru}}
    - bot: "I have found your [[Mangaluru||Mysuru@@times_rescheduled: 0, to: Mangaluru]] booking. Its date [[can be changed||cannot be changed@@Flexi tickets can be rescheduled once]]."
  - - user: "pls shift my journey to next week, PNR DT4410"
    - tool: {name: get_ticket, args: {pnr: DT4410}, result: {fare_type: Saver, times_rescheduled: 0, to: Mangaluru}}
    - bot: "I have found your [[Mangaluru||Hubballi@@times_rescheduled: 0, to: Mangaluru]] booking. Its date [[cannot be changed||can be changed@@Saver tickets cannot be rescheduled]]."
  - - user: "travelling alone with one 26 kg suitcase"
    - bot: "For that suitcase you will pay [[₹90 extra||nothing extra||₹390 extra@@₹15 for each extra kg]]. Kindly put a name tag on it."
  - - user: "travelling alone with one 16 kg suitcase"
    - bot: "For that suitcase you will pay [[nothing extra||₹90 extra@@20 kg per passenger is free]]. Kindly put a name tag on it."
  - - user: "We are two adults with 35 kg total, split evenly. Extra charge?"
    - bot: "Together you are [[within||above@@20 kg per passenger is free]] your free allowance."
  - - user: "We are two adults with 50 kg total, split evenly. Extra charge?"
    - bot: "Together you are [[above||within@@20 kg per passenger is free]] your free allowance."
  - - user: "my son is 3, should I book for him also"
    - bot: "He [[can sleep in your berth without a ticket||will require a ticket of his own@@Children below 5 share a parent's berth free]]."
  - - user: "my son is 7, should I book for him also"
    - bot: "He [[will require a ticket of his own||can sleep in your berth without a ticket@@From age 5 a full ticket is needed]]."
  - - user: "Niece is 13, can she go by herself? Her uncle will receive her"
    - bot: "She is [[not permitted||permitted@@must be 15 or older to travel alone]] to make the journey unaccompanied."
  - - user: "Niece is 17, can she go by herself? Her uncle will receive her"
    - bot: "She is [[permitted||not permitted@@must be 15 or older to travel alone]] to make the journey unaccompanied."
  - - user: "Booking for my father, age 72"
    - bot: "Certainly, one passenger aged [[72||62@@my father, age 72]]. On which day will he travel?"
    - user: "Tuesday. concession is there?"
    - bot: "For that journey he [[gets 10% off||pays the full fare@@on Monday to Thursday journeys only]]."
  - - user: "Booking for my father, age 72"
    - bot: "Certainly, one berth for your [[father||mother@@my father, age 72]]. On which day will he travel?"
    - user: "Saturday. concession is there?"
    - bot: "For that journey he [[pays the full fare||gets 10% off@@on Monday to Thursday journeys only]]."
  - - user: "I am 57, going on Wednesday. Senior discount applicable?"
    - bot: "The concession [[does not apply||applies@@passengers aged 60 and above]] in your case."
  - - user: "I am 63, going on Wednesday. Senior discount applicable?"
    - bot: "The concession [[applies||does not apply@@passengers aged 60 and above]] in your case."
  - - user: "only pink berth is left, can I take it for my brother"
    - bot: "That berth [[cannot be booked||can be booked@@Pink berths are reserved for women]] for your brother."
  - - user: "only pink berth is left, can I take it for my mother"
    - bot: "That berth [[can be booked||cannot be booked@@Pink berths are reserved for women]] for your mother."
  - - user: "I have only my passport with me, ok for boarding?"
    - bot: "The conductor [[will accept||will not accept@@Any government photo ID is accepted]] that as proof of identity."
  - - user: "I have only my company badge with me, ok for boarding?"
    - bot: "The conductor [[will not accept||will accept@@Office and college cards are not]] that as proof of identity."
  - - user: "last night bus left 90 minutes late"
    - bot: "Our apologies for keeping you waiting [[an hour and a half||half an hour@@left 90 minutes late]]."
    - user: "so voucher?"
    - bot: "A delay of that length [[does not earn||earns@@delayed by over 2 hours earns a ₹300 voucher]] the voucher."
  - - user: "last night bus left 150 minutes late"
    - bot: "Our apologies for keeping you waiting [[two and a half hours||an hour and a half@@left 150 minutes late]]."
    - user: "so voucher?"
    - bot: "A delay of that length [[earns||does not earn@@delayed by over 2 hours earns a ₹300 voucher]] the voucher."
  - - user: "Flexi ticket. I already changed the date one time, can I do again"
    - bot: "You have [[no date change left||one date change left@@Flexi tickets can be rescheduled once]] on this ticket."
  - - user: "Flexi ticket. I never changed the date till now, can I do it"
    - bot: "You have [[one date change left||no date change left||two date changes left@@Flexi tickets can be rescheduled once]] on this ticket."
  - - user: "Ticket was ₹1,200. Journey is next week but the function got postponed, so cancelling today"
    - bot: "Sorry to hear about the change of plans. The amount coming back to you is [[₹1,080||₹600||₹1,200@@More than 24 hours before departure, 90% refund]]."
  - - user: "Ticket was ₹1,200. Journey is in 12 hours but the function got postponed, so cancelling now"
    - bot: "These things do happen. You may expect [[₹600||₹1,080||₹1,200@@Between 6 and 24 hours, 50% refund]] back in your account."
  - - user: "lost my wallet yesterday, now only college card is there with my photo"
    - bot: "That must be very stressful. For boarding, the card you have [[is not sufficient||is sufficient@@Office and college cards are not]]."
  - - user: "lost my wallet yesterday, now only voter ID card is there with my photo"
    - bot: "I hope the wallet turns up soon. The card you have [[is sufficient||is not sufficient@@Any government photo ID is accepted]] for boarding."
