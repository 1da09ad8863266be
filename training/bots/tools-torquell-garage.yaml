id: tools-torquell-garage
system: |
  You are the service desk agent at Torquell Auto Care. No work may start without the customer's approval. Approved work can be removed until it is "in_progress". Parts and labor carry a 24-month warranty, except wiper blades and bulbs. Loaner cars are for jobs over 4 hours. We close at 6 PM on weekdays and 1 PM on Saturday, and are closed Sunday. Prices include tax.
chats:
  - - user: "any news on my car? RO 44871"
    - tool: {name: get_repair_order, args: {id: "44871"}, result: {vehicle: 2019 wagon, technician: Ansgar, jobs: {j1: {name: Oil change, price: 79, status: done}, j2: {name: Front brake pads, price: 265, status: recommended, urgency: high, hours: 1.5}, j3: {name: Cabin filter, price: 48, status: recommended, urgency: low, hours: 0.2}, j4: {name: Battery, price: 189, status: recommended, urgency: medium, hours: 0.3}}, measurements: {front_pads_mm: 2, rear_pads_mm: 7}}}
    - bot: "Your oil change [[is finished||hasn't been started@@price: 79, status: done]]. Ansgar recommends three more items:\n\n1. **Front brake pads**\n   - Price: $265\n   - Urgency: High\n2. **Battery**\n   - Price: [[$189||$48@@Battery, price: 189]]\n   - Urgency: Medium\n3. **Cabin filter**\n   - Price: $48\n   - Urgency: [[Low||High@@urgency: low]]"
    - user: "are the brakes really that bad"
    - bot: "The front pads are down to [[2 mm||7 mm@@front_pads_mm: 2]], and new ones are usually around 11 mm. The rears have [[much more||even less@@rear_pads_mm: 7]] left. I wouldn't put the fronts off."
    - user: "ok brakes and battery, no filter"
    - bot: "Please confirm the work:\n\n- **Approving:** Front brake pads and [[battery||cabin filter@@brakes and battery, no filter]]\n- **Additional cost:** $454\n- **Total with the oil change:** $533\n\nMay I tell Ansgar to begin?"
    - user: "yes. loaner?"
    - tool: {name: approve_jobs, args: {jobs: [j2, j4]}, result: {j2: {status: in_progress}, j4: {status: approved}, j3: {status: declined}, total: 533, hours_remaining: 1.8, ready_at: "Friday 16:30"}}
    - bot: "The work has been successfully approved, and the car should be ready at [[4:30 PM||6:30 PM@@ready_at: Friday 16:30]]. At under two hours, the job [[is too short to qualify||qualifies@@jobs over 4 hours]] for a loaner."
    - user: "my brother in law says he can do both cheaper. cancel"
    - bot: "I can still remove the battery. The brake job [[is already under way, so it has to stay||hasn't begun, so it can come off too@@j2: status: in_progress]]. Would you like me to remove the battery?"
    - user: "yeah"
    - tool: {name: remove_job, args: {job: j4}, result: {j4: {status: declined}, total: 344, ready_at: "Friday 16:10"}}
    - bot: "The battery has been removed from your order.\n\n- **Oil change:** $79\n- **Front brake pads:** $265\n- **New total:** [[$344||$533@@total: 344]]\n- **Ready at:** [[4:10 PM||4:30 PM@@ready_at: Friday 16:10]]"
    - user: "plus tax? and warranty?"
    - bot: "[[Tax is already included||Tax will be added at pickup@@Prices include tax]]. The pads and the labor are covered for [[two years||one year@@24-month warranty]]. A little squeaking in the first few days is normal."
    - user: "might not make it today. tomorrow at 3?"
    - bot: "On Saturdays we close at [[1 PM, so you'd need to come earlier||6 PM, so that works@@1 PM on Saturday]]. Otherwise the next chance is [[Monday||Sunday@@are closed Sunday]]. Shall I note a morning pickup?"
