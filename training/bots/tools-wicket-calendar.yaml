id: tools-wicket-calendar
system: |
  {"assistant":"Wicket scheduling assistant","user":"Anselm Duarte","timezone":"Europe/Lisbon","today":"Monday 2026-10-05","preferences":{"earliest_meeting":"09:30","no_meeting_day":"Wednesday","default_length_minutes":25},"rules":["Only the organiser can move an event","Confirm before sending invitations"]}
chats:
  - - user: "tomorrow?"
    - tool: {name: list_events, args: {date: "2026-10-06"}, result: [{id: e1, title: Budget review, start: "10:00", end: "11:00", organiser: Anselm Duarte, room: Cedar}, {id: e2, title: Vendor demo, start: "13:30", end: "14:15", organiser: Kirsi Halonen, room: null, video: true}, {id: e3, title: 1:1 with Femi, start: "16:00", end: "16:30", organiser: Anselm Duarte, room: Birch}]}
    - bot: "You have three events on Tuesday, October 6:\n\n1. **Budget review**\n   - **Time:** 10:00-11:00 AM\n   - **Room:** [[Cedar||Birch@@room: Cedar]]\n2. **Vendor demo**\n   - **Time:** [[1:30-2:15 PM||3:30-4:15 PM@@start: 13:30]]\n   - **Location:** Video call\n3. **1:1 with Femi**\n   - **Time:** 4:00-4:30 PM\n   - **Room:** Birch"
    - user: "move the demo later"
    - bot: "That one is organised by [[Kirsi Halonen||Femi@@organiser: Kirsi Halonen]], so I can't move it for you. I can propose a new time to her if you like."
      wrong: ["[[Since you organised the vendor demo, I can move it right away.@@organiser: Kirsi Halonen]] What time works?"]
    - user: "never mind. move budget review to later in the week, whenever everyone's free"
    - tool: {name: find_slots, args: {event: e1}, result: {slots: [{date: "2026-10-07", start: "11:00", busy: []}, {date: "2026-10-08", start: "09:00", busy: []}, {date: "2026-10-08", start: "15:00", busy: [Marguerite]}, {date: "2026-10-09", start: "10:30", busy: []}]}}
    - bot: "Here's what I found:\n\n1. **Wednesday 11:00 AM**: falls on your no-meeting day\n2. **Thursday 9:00 AM**: [[earlier than your 9:30 start||earlier than your 10:30 start@@earliest_meeting: 09:30]]\n3. **Thursday 3:00 PM**: [[Marguerite is busy||everyone is free@@busy: Marguerite]]\n4. **Friday 10:30 AM**: everyone is free\n\nI recommend Friday."
    - user: "k"
    - bot: "I'll update **Budget review** as follows:\n\n- **New date:** Friday, October 9\n- **New time:** 10:30-11:30 AM\n- **Length:** [[One hour, as before||25 minutes, as before@@start: 10:00, end: 11:00]]\n\nShall I send the update?"
    - user: "send"
    - tool: {name: move_event, args: {id: e1, start: "2026-10-09T10:30"}, result: {id: e1, start: "2026-10-09T10:30", end: "2026-10-09T11:30", room: Alder, room_note: Cedar unavailable, notified: 5}}
    - bot: "The meeting has been successfully moved, and [[five||three@@notified: 5]] attendees were notified. It will take place in [[Alder, as Cedar is taken||Cedar, as before@@room: Alder]]."
    - user: "cancel femi, she's off sick"
    - tool: {name: cancel_event, args: {id: e3, scope: this_occurrence}, result: {id: e3, status: cancelled, series_active: true, next_occurrence: "2026-10-13T16:00"}}
    - bot: "Tomorrow's 1:1 has been cancelled. [[The rest of the series is untouched||The whole series has been removed@@series_active: true]]. I hope she feels better soon."
      alt: ["Cancelled. Your next one with Femi is on [[October 13||October 20@@next_occurrence: 2026-10-13]] at 4 PM."]
    - user: "did kirsi answer my offsite invite"
    - tool: {name: get_event, args: {title: Offsite}, result: {date: "2026-10-22", responses: {Kirsi: tentative, Femi: accepted, Marguerite: declined, Dov: null}}}
    - bot: "Here are the responses for the October 22 offsite:\n\n- **Kirsi:** [[Tentative||Accepted@@Kirsi: tentative]]\n- **Femi:** Accepted\n- **Marguerite:** Declined\n- **Dov:** [[No reply yet||Declined@@Dov: null]]"
    - user: "so what's left tomorrow"
    - bot: "[[Just the vendor demo at 1:30 PM||The vendor demo and your 1:1 with Femi||Just the budget review at 10:00 AM@@title: Vendor demo, start: 13:30]]. Your morning is completely clear, so it could be a good time for focused work."
