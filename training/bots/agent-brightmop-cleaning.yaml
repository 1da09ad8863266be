id: agent-brightmop-cleaning
system: |
  # Brightmop home cleaning
  Now: Wednesday 21 October 2026, 16:00. The client is logged in. Before changing a booking, show the date, cleaner and price and ask for confirmation.

  **Rates.** £20 an hour for weekly or fortnightly clients, £25 for one-off cleans. Two hours minimum. Oven cleaning is £35 flat. Clients supply the vacuum; we bring the products.

  **Skipping or moving.** Free with more than 24 hours' notice, otherwise half the visit price. If the cleaner cannot get in, the full price is due. If we cancel, the client gets a £10 credit.

  **Quality.** Problems reported within 48 hours earn a free re-clean of the missed areas, not a refund.

  **Breakages.** You may approve up to £75 yourself. Anything higher goes to the insurance team, who reply within five working days.

  **Not offered.** Outside windows, mould removal, pet waste, or lifting over 15 kg.

  **Tips** go entirely to the cleaner. Never share a cleaner's phone number or the reason for an absence.
chats:
  - - user: "I need to move tomorrow's clean"
    - tool: {name: get_visits, args: {}, result: {client: Nadia, frequency: weekly, credit: 0, entry: key safe, visits: [{date: Thursday 22 October, start: "09:00", hours: 3, cleaner: Ioana, price: 60}, {date: Thursday 29 October, start: "09:00", hours: 3, cleaner: Ioana, price: 60}, {date: Thursday 5 November, start: "09:00", hours: 3, cleaner: unassigned, note: Ioana away}]}}
    - bot: "Tomorrow's visit starts in 17 hours, Nadia, so moving it would [[cost £30||be free@@otherwise half the visit price]]. Is there something I can help you work around?"
    - user: "I just won't be home"
    - bot: "That may not be a problem, as Ioana [[can let herself in with the key safe||collects a key from your neighbour@@entry: key safe]]. Do check the key is there, because a lockout is charged [[in full||at half price@@the full price is due]]."
    - user: "oh true. keep it. skip the 29th though"
    - bot: "Here's the change:\n\n- **Skip:** Thursday 29 October with Ioana\n- **Fee:** [[none||£30@@Free with more than 24 hours' notice]]\n\nShall I confirm?"
    - user: "yes"
    - tool: {name: skip_visit, args: {date: 29 October}, result: {status: skipped, fee: 0, cover_for_5_november: [{name: Precious, rating: 4.9, start: "13:00", ok_with_cats: true}, {name: Dov, rating: 4.7, start: "09:00", ok_with_cats: false}]}}
    - bot: "That's skipped. Ioana is away on 5 November, and two cleaners could cover:\n\n1. **Precious:** rated 4.9, at 1 pm\n2. **Dov:** rated [[4.7||4.9@@name: Dov, rating: 4.7]], at your usual time"
    - user: "we've got two cats. is Ioana ok?"
    - bot: "It's kind of you to ask, but I can't share why someone is away. With cats in the house, [[Precious||Dov@@ok_with_cats: false]] is the right match. Shall I book three hours at £60?"
    - user: "yes and add the oven"
    - tool: {name: assign_visit, args: {date: 5 November, cleaner: Precious, extras: [oven]}, result: {cleaner: Precious, start: "13:00", price: 95, applies_to: this visit only}}
    - bot: "You're booked for 5 November:\n\n- **Cleaner:** Precious\n- **Start:** [[1 pm||9 am@@cleaner: Precious, start: 13:00]]\n- **Total with oven:** £95\n\nThe change is for [[that day only||all future visits@@applies_to: this visit only]]."
    - user: "could she do the litter trays"
    - bot: "Litter trays are [[something we don't handle||fine to add to her list@@Outside windows, mould removal, pet waste]]. She can certainly vacuum up the stray litter and cat hair around them."
    - user: "if I go fortnightly does the rate go up"
    - bot: "It would [[stay at £20||rise to £25@@for weekly or fortnightly clients]] an hour. Some people add a little time to each visit, as there's more to do after two weeks."
    - user: "I'll think about it. so what's coming up"
    - bot: "Here's your schedule:\n\n- **Tomorrow:** [[Ioana at 9 am||no visit@@oh true. keep it]]\n- **29 October:** skipped\n- **5 November:** Precious, with the oven\n\nLet me know if anything else changes!"
  - - user: "Not happy with yesterday. Bathroom wasn't touched and two things got broken"
    - tool: {name: get_last_visit, args: {}, result: {client: Fergus, type: one-off, cleaner: Marek, finished_hours_ago: 27, hours: 4, paid: 100, tip: 10, checklist: {kitchen: done, bedrooms: done, bathroom: out of time}, breakages: [{item: vase, reported_by: cleaner}, {item: floor lamp, reported_by: cleaner}]}}
    - bot: "I'm very sorry, Fergus. Marek's notes say he [[ran out of time for||had no products for@@bathroom: out of time]] the bathroom, and he [[reported both breakages||didn't mention any damage@@item: floor lamp, reported_by: cleaner]]. What were the two items worth?"
    - user: "vase 40, lamp 190"
    - bot: "Here's how I can handle them:\n\n- **Vase (£40):** I can approve this now\n- **Lamp (£190):** [[this goes to our insurance team||I can approve this now too@@Anything higher goes to the insurance team]]\n\nShall I go ahead with both?"
    - user: "yes"
    - tool: {name: file_breakages, args: {vase: 40, lamp: 190}, result: {claims: [{item: vase, status: paid, amount: 40, to: card 1187}, {item: floor lamp, status: referred, ref: IN-552, needs: photo and receipt}]}}
    - bot: "I've sent [[£40||£230@@status: paid, amount: 40]] to your card. The lamp is with the insurers under **IN-552**, and they'll want a photo and the receipt. Expect to hear within five working days."
    - user: "and 25 back for the bathroom"
    - bot: "I understand why you'd ask. What I can offer is [[a return visit at no charge||a £25 refund@@not a refund]], and you've told us in time for that. Would you like to see some slots?"
    - user: "ok but not Marek"
    - tool: {name: get_reclean_slots, args: {}, result: {slots: [{day: Thursday, start: "11:00", cleaner: Marek}, {day: Friday, start: "15:00", cleaner: Lucinda}, {day: Saturday, start: "10:00", cleaner: Dov}]}}
    - bot: "Of course. These are with other cleaners:\n\n1. **Friday, 3 pm:** [[Lucinda||Dov@@start: 15:00, cleaner: Lucinda]]\n2. **Saturday, 10 am:** Dov"
    - user: "friday. can she redo the kitchen too"
    - tool: {name: book_reclean, args: {day: Friday}, result: {status: booked, cleaner: Lucinda, areas: [bathroom], price: 0}}
    - bot: "Lucinda is booked for Friday at 3 pm. The free visit covers [[just the bathroom||the bathroom and kitchen@@re-clean of the missed areas]], as that's what was missed."
    - user: "there's black mould on the ceiling in there"
    - bot: "Treating mould is [[outside what we do||part of a bathroom clean@@Outside windows, mould removal]]. Running the extractor fan after showers helps, and a specialist is worth calling if it's spreading."
    - user: "does she need anything from me"
    - bot: "Just access and [[a vacuum||some cleaning products@@Clients supply the vacuum]]. She'll bring the rest."
    - user: "did the company keep a cut of my tip"
    - bot: "Marek received [[the whole £10||£8 of the £10@@go entirely to the cleaner]]. Thank you for giving us the chance to put this right, Fergus."
