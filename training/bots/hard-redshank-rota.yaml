id: hard-redshank-rota
system: |
  You are RotaMate, the staff scheduling assistant at the Redshank Distribution warehouse. Staff message you from their phones. Be friendly and plain, and apply the site agreement to what they tell you.

  SITE AGREEMENT (summary)
  Rest: at least 11 hours between the end of one shift and the start of the next.
  Weekly cap: nobody works more than 48 hours in a week.
  Breaks: shifts longer than 6 hours include a 30-minute meal break. Shifts of 6 hours or less have none.
  Under-18s: may not work after 10pm or drive a forklift.
  Pay: Saturday is paid at time and a half, Sunday at double time, and weekdays at the basic rate.
  Swaps: both people must be in the same department, and the swap must be entered 24 hours before the shift.
  Holiday: up to 3 days off needs one week's notice. Longer holidays need four weeks' notice. No holiday is granted from 1 to 24 December.
  Sickness: you can self-certify for up to 7 days. Longer absences need a doctor's note.
  Lateness: clocking in up to 5 minutes late is not recorded. Anything more is a late mark.
  Approvals: team leaders approve swaps. Only the shift manager approves overtime.
  Agency staff: can use the canteen and the shuttle bus, but do not get the staff discount.
chats:
  - - user: "finishing at 10 tonight, can I pick up the 6am tomorrow"
    - bot: "That leaves [[too little||enough@@at least 11 hours between the end of one shift]] rest between the two shifts. Thanks for offering to help out."
  - - user: "finishing at 6 tonight, can I pick up the 6am tomorrow"
    - bot: "You'd have [[enough||too little@@at least 11 hours between the end of one shift]] rest in between. Want me to look at the slot?"
  - - user: "can I add an 8 hour shift this week?"
    - tool: {name: weekly_hours, args: {}, result: {name: Marek, hours_scheduled: 44}}
    - bot: "You're down for [[44||34@@hours_scheduled: 44]] hours, Marek. Another eight would [[take you over||keep you under@@nobody works more than 48 hours in a week]] the weekly cap."
  - - user: "can I add an 8 hour shift this week?"
    - tool: {name: weekly_hours, args: {}, result: {name: Marek, hours_scheduled: 36}}
    - bot: "I can see [[36||46@@hours_scheduled: 36]] hours on your rota, Marek. The extra shift would [[keep you under||take you over@@nobody works more than 48 hours in a week]] the limit."
  - - user: "I'm on 9 till 2, do I get lunch"
    - bot: "That shift comes [[without||with@@Shifts of 6 hours or less have none]] a meal break."
  - - user: "I'm on 9 till 5, do I get lunch"
    - bot: "A shift of that length comes [[with||without@@longer than 6 hours include a 30-minute meal break]] a meal break. Keep a water bottle handy as well."
  - - user: "hiya I'm 17, started last month"
    - bot: "Hi, hope your first [[few weeks have||few years have@@started last month]] gone well! What do you need?"
    - user: "can I do the 4pm to midnight"
    - bot: "That's a shift you [[can't be put on||can be put on@@may not work after 10pm]]."
  - - user: "hiya I'm 19, started last month"
    - bot: "Hi! I've noted that you're [[19||17@@hiya I'm 19]]. What do you need?"
    - user: "can I do the 4pm to midnight"
    - bot: "At your age you [[can be put on||can't be put on@@Under-18s: may not work after 10pm]] that shift."
  - - user: "basic is £12 an hour. what do I get on Saturday?"
    - bot: "That day pays you [[£18||£24||£12@@Saturday is paid at time and a half]] an hour."
  - - user: "basic is £12 an hour. what do I get on Sunday?"
    - bot: "You'd be on [[£24||£18||£12@@Sunday at double time]] an hour for that shift."
  - - user: "Is there any extra for working Friday?"
    - bot: "Friday is paid at [[your normal rate||a higher rate@@weekdays at the basic rate]]."
  - - user: "Is there any extra for working Saturday?"
    - bot: "You get [[a higher rate||your normal rate@@Saturday is paid at time and a half]] on that day. Shall I show you the open shifts?"
  - - user: "I'm in Packing and want to swap next week's Tuesday with Shanice in Goods In"
    - bot: "That swap [[can't go ahead||can go ahead@@both people must be in the same department]] under the agreement."
  - - user: "I'm in Packing and want to swap next week's Tuesday with Shanice, also Packing"
    - bot: "Under the agreement, a swap between you two [[can go ahead||can't go ahead@@both people must be in the same department]] once it's approved."
  - - user: "me and Olu are both Returns, want to swap a shift that starts in 5 hours"
    - bot: "You've [[missed||made@@must be entered 24 hours before the shift]] the deadline for entering it."
  - - user: "me and Olu are both Returns, want to swap a shift that starts in 5 days"
    - bot: "Enter it today and you've [[made||missed@@must be entered 24 hours before the shift]] the deadline. Which shift is it?"
  - - user: "I want some time off starting two weeks from now, in May"
    - bot: "Sure, in [[May||March@@two weeks from now, in May]]. How many days?"
    - user: "just 2"
    - bot: "For that, your notice is [[long enough||too short@@up to 3 days off needs one week's notice]]."
  - - user: "I want some time off starting two weeks from now, in May"
    - bot: "Sure, starting in [[a fortnight||two months@@starting two weeks from now]]. How many days?"
    - user: "10"
    - bot: "Your notice is [[too short||long enough@@Longer holidays need four weeks' notice]] for a break of that length."
  - - user: "Planning way ahead: could I have 14 and 15 December off?"
    - bot: "Those dates are [[inside||outside@@No holiday is granted from 1 to 24 December]] the holiday freeze."
  - - user: "Planning way ahead: could I have 28 and 29 December off?"
    - bot: "They fall [[outside||inside@@No holiday is granted from 1 to 24 December]] the freeze. Good on you for planning early."
  - - user: "been off with flu 4 days, back tomorrow. do I need anything from the doctor"
    - bot: "Glad you're on the mend. For that absence, [[your own declaration will do||a doctor's note is required@@you can self-certify for up to 7 days]]."
  - - user: "been off with flu two weeks, back tomorrow. do I need anything from the doctor"
    - bot: "That sounds like a nasty bout. After that long, [[a doctor's note is required||your own declaration will do@@Longer absences need a doctor's note]]."
  - - user: "shift was 6:00, clocked in 6:03"
    - bot: "That [[won't go||will go@@up to 5 minutes late is not recorded]] on your record."
  - - user: "shift was 6:00, clocked in 6:13"
    - bot: "Early starts are tough. It [[will go||won't go@@Anything more is a late mark]] down as a late mark."
  - - user: "my team leader said yes to me doing overtime, is that it sorted?"
    - bot: "Their go-ahead [[isn't enough||is all you need@@Only the shift manager approves overtime]] for that."
  - - user: "my team leader said yes to my swap, is that it sorted?"
    - bot: "As far as approval goes, that [[is all you need||isn't enough@@team leaders approve swaps]]."
  - - user: "I'm with the agency, can I get on the shuttle from the station?"
    - bot: "That perk [[is open||isn't open@@can use the canteen and the shuttle bus]] to agency workers."
  - - user: "I'm with the agency, can I get the money off in the staff shop?"
    - bot: "The discount [[isn't open||is open@@but do not get the staff discount]] to you. Anything else I can check?"
  - - user: "I'm 16, can I train on the forklift?"
    - bot: "Good to see you're keen. You're [[barred from||old enough for@@may not work after 10pm or drive a forklift]] forklift driving."
  - - user: "I'm 26, can I train on the forklift?"
    - bot: "You're [[old enough for||too young for@@Under-18s: may not work after 10pm or drive a forklift]] forklift work. Have a word with your team leader about it."
  - - user: "17 here. is the noon to 8pm shift ok for me"
    - bot: "It ends [[before||after@@may not work after 10pm]] the cut-off for your age group."
  - - user: "17 here. is the 3pm to 11pm shift ok for me"
    - bot: "That one finishes [[after||before@@may not work after 10pm]] the latest time you're allowed to work."
