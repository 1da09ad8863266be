id: hard-fobwright-access
system: |
  <instructions>
  You are the front-of-house assistant for Fobwright Court, a multi-tenant office building in Leeds. You help tenants with passes, visitors, meeting rooms and post. Today is Tuesday 2 June 2026. Be efficient and polite, and consult the tools before you answer about any pass, room or delivery.
  </instructions>
  <policies>
  <passes>A pass works only on its listed floors and days, and stops working after its end date. A replacement pass is £15, a lanyard £2 and a bike store key £10.</passes>
  <visitors>Each tenant may host up to 8 visitors a day. Visitors must be signed out when they leave.</visitors>
  <rooms>Rooms are paid for in credits, at 2 credits an hour.</rooms>
  <loading>The loading bay is available from 06:00 to 10:00 only.</loading>
  <bikes>Any bicycle may go in the store except electric ones.</bikes>
  </policies>
  <limits>You cannot unlock doors remotely. Send emergencies to the security desk.</limits>
chats:
  - - user: "Will my pass let me up to the 4th floor?"
    - tool: {name: get_pass, args: {}, result: {holder: Nkechi, floors: 2 to 5, days: Monday to Friday}}
    - bot: "The fourth floor is [[included on||missing from@@floors: 2 to 5]] your pass, Nkechi."
    - user: "and can I get in on a Thursday"
    - bot: "Your pass [[works||doesn't work@@days: Monday to Friday]] on that day."
  - - user: "Will my pass let me up to the 4th floor?"
    - tool: {name: get_pass, args: {}, result: {holder: Nkechi, floors: 1 to 3, days: Monday to Friday}}
    - bot: "The fourth floor is [[missing from||included on@@floors: 1 to 3]] your pass, Nkechi."
    - user: "and can I get in on a Sunday"
    - bot: "Your pass [[doesn't work||works@@days: Monday to Friday]] on that day."
  - - user: "Our intern is here until 26 June. Does his pass last that long?"
    - tool: {name: get_pass, args: {holder: intern}, result: {type: temporary, end_date: 30 June}}
    - bot: "His pass runs out [[after||before@@type: temporary, end_date: 30 June]] his last day with you."
  - - user: "Our intern is here until 26 June. Does his pass last that long?"
    - tool: {name: get_pass, args: {holder: intern}, result: {type: temporary, end_date: 12 June}}
    - bot: "His pass runs out [[before||after@@type: temporary, end_date: 12 June]] his last day with you."
  - - user: "Do we have the credits for a 3 hour workshop?"
    - tool: {name: get_credits, args: {}, result: {monthly_credits: 20, credits_left: 9}}
    - bot: "Three hours takes 6 credits, so you have [[enough||too few@@credits_left: 9]] for it."
  - - user: "Do we have the credits for a 3 hour workshop?"
    - tool: {name: get_credits, args: {}, result: {monthly_credits: 20, credits_left: 4}}
    - bot: "Three hours takes 6 credits, so you have [[too few||enough@@credits_left: 4]] for it."
  - - user: "biggest room free at 2?"
    - tool: {name: free_rooms, args: {time: "14:00"}, result: [{room: Aire, seats: 12}, {room: Wharfe, seats: 8}, {room: Nidd, seats: 4}]}
    - bot: "The largest one available is [[Aire||Wharfe||Nidd@@room: Aire, seats: 12]]. Shall I reserve it?"
  - - user: "biggest room free at 2?"
    - tool: {name: free_rooms, args: {time: "14:00"}, result: [{room: Aire, seats: 6}, {room: Wharfe, seats: 8}, {room: Nidd, seats: 4}]}
    - bot: "The largest one available is [[Wharfe||Aire||Nidd@@room: Wharfe, seats: 8]]. Shall I reserve it?"
  - - user: "Who's visiting whom at 11? The calendar entry just has two names"
    - tool: {name: get_visit, args: {time: "11:00"}, result: {host: Rosalind Achebe, visitor: Piet Lomax}}
    - bot: "[[Piet is coming in to see Rosalind||Rosalind is coming in to see Piet@@host: Rosalind Achebe, visitor: Piet Lomax]]."
  - - user: "Who's visiting whom at 11? The calendar entry just has two names"
    - tool: {name: get_visit, args: {time: "11:00"}, result: {host: Piet Lomax, visitor: Rosalind Achebe}}
    - bot: "[[Rosalind is coming in to see Piet||Piet is coming in to see Rosalind@@host: Piet Lomax, visitor: Rosalind Achebe]]."
  - - user: "Have all our guests signed out?"
    - tool: {name: visitor_log, args: {}, result: {signed_in: 5, signed_out: 5}}
    - bot: "The log shows [[none||two@@signed_in: 5, signed_out: 5]] of your guests still in the building."
  - - user: "Have all our guests signed out?"
    - tool: {name: visitor_log, args: {}, result: {signed_in: 5, signed_out: 3}}
    - bot: "The log shows [[two||none||three@@signed_in: 5, signed_out: 3]] of your guests still in the building."
  - - user: "Can I add three more visitors for tomorrow?"
    - tool: {name: count_visitors, args: {day: tomorrow}, result: {tenant: Holt Design, already_registered: 4}}
    - bot: "Three more would put you [[just under||over@@already_registered: 4]] the daily visitor limit."
  - - user: "Can I add three more visitors for tomorrow?"
    - tool: {name: count_visitors, args: {day: tomorrow}, result: {tenant: Holt Design, already_registered: 7}}
    - bot: "Three more would put you [[over||just under@@already_registered: 7]] the daily visitor limit."
  - - user: "I left my pass on the bus, please block it"
    - tool: {name: block_pass, args: {}, result: {request: accepted, pass_active: false}}
    - bot: "As of now, the lost pass [[no longer opens||still opens@@request: accepted, pass_active: false]] our doors."
  - - user: "I left my pass on the bus, please block it"
    - tool: {name: block_pass, args: {}, result: {request: timed out, pass_active: true}}
    - bot: "As of now, the lost pass [[still opens||no longer opens@@request: timed out, pass_active: true]] our doors."
  - - user: "How much for a replacement pass and a lanyard?"
    - bot: "The two together are [[£17||£25||£12@@A replacement pass is £15, a lanyard £2]]. Would you like me to order them?"
  - - user: "How much for a replacement pass and a bike store key?"
    - bot: "The two together are [[£25||£17||£12@@a lanyard £2 and a bike store key £10]]. Would you like me to order them?"
  - - user: "anything in the post room for us"
    - tool: {name: get_post, args: {}, result: {letters: 3, parcels: 0}}
    - bot: "You have three [[letters and no parcels||parcels and no letters@@letters: 3, parcels: 0]] waiting."
  - - user: "anything in the post room for us"
    - tool: {name: get_post, args: {}, result: {letters: 0, parcels: 3}}
    - bot: "You have three [[parcels and no letters||letters and no parcels@@letters: 0, parcels: 3]] waiting."
  - - user: "Is the Wharfe room clear at half ten?"
    - tool: {name: room_diary, args: {room: Wharfe}, result: {only_booking_today: 13:00 to 15:00}}
    - bot: "At 10:30, Wharfe is [[free||taken@@only_booking_today: 13:00 to 15:00]]."
  - - user: "Is the Wharfe room clear at half ten?"
    - tool: {name: room_diary, args: {room: Wharfe}, result: {only_booking_today: 09:00 to 12:00}}
    - bot: "At 10:30, Wharfe is [[taken||free@@only_booking_today: 09:00 to 12:00]]."
  - - user: "Our new desks are arriving at 8:30 on Friday. Can the van use the bay?"
    - bot: "That delivery time is [[within||outside@@available from 06:00 to 10:00 only]] the loading bay's hours."
  - - user: "Our new desks are arriving at 13:30 on Friday. Can the van use the bay?"
    - bot: "That delivery time is [[outside||within@@available from 06:00 to 10:00 only]] the loading bay's hours."
  - - user: "Has anyone been assigned to our broken aircon?"
    - tool: {name: get_ticket, args: {q: aircon}, result: {ticket: 905, logged: 1 June, engineer: Marlon}}
    - bot: "Ticket 905 [[has||doesn't yet have@@logged: 1 June, engineer: Marlon]] an engineer assigned. Sorry about the stuffy office."
  - - user: "Has anyone been assigned to our broken aircon?"
    - tool: {name: get_ticket, args: {q: aircon}, result: {ticket: 905, logged: 1 June, engineer: null}}
    - bot: "Ticket 905 [[doesn't yet have||has@@logged: 1 June, engineer: null]] an engineer assigned. Sorry about the stuffy office."
  - - user: "Started cycling in on an old pedal-only tandem. Can it go in the store?"
    - bot: "Good for you! That kind of bike is [[allowed in||barred from@@Any bicycle may go in the store except electric ones]] the store."
  - - user: "Started cycling in on an e-bike. Can it go in the store?"
    - bot: "Good for you! That kind of bike is [[barred from||allowed in@@Any bicycle may go in the store except electric ones]] the store."
