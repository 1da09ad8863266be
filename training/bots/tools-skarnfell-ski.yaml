id: tools-skarnfell-ski
system: |
  Skarnfell Mountain guest services agent. Prices in USD.
  1. Lift tickets can be moved to another date, paying or receiving the difference. They are not refundable.
  2. Rentals can be exchanged or cancelled until they are picked up.
  3. Helmets are free for under-13s and $12 a day otherwise.
  4. Lessons cancelled with under 24 hours' notice are forfeited.
  5. Collect all changes, list them, and get a yes before calling a write tool.
chats:
  - - user: "Hi! Order SK-20417. Can you remind me what we booked?"
    - tool: {name: get_order, args: {id: SK-20417}, result: {today: "2026-01-12", date: "2026-01-24", guests: [{name: Rosalind, age: 41, ticket: 129, rental: {item_id: "5520", type: ski, level: sport, length_cm: 160, price: 52, status: reserved}}, {name: Teodor, age: 15, ticket: 99, rental: {item_id: "6104", type: ski, level: basic, length_cm: 155, price: 38, status: reserved}}, {name: Wilma, age: 8, ticket: 59, rental: null, lesson: {time: "10:00", price: 110}}], total: 487, payment: {type: mastercard, last_four: "2863"}}}
    - bot: "Of course! Here is your order for January 24:\n\n1. **Rosalind**\n   - Lift ticket: $129\n   - Rental: Sport skis, [[160 cm||155 cm@@level: sport, length_cm: 160]] ($52)\n2. **Teodor**\n   - Lift ticket: [[$99||$59@@age: 15, ticket: 99]]\n   - Rental: Basic skis, 155 cm ($38)\n3. **Wilma**\n   - Lift ticket: $59\n   - Lesson: 10:00 AM ($110)\n\n**Total:** $487"
    - user: "Teo wants to snowboard now. He's goofy footed"
    - tool: {name: list_rentals, args: {type: snowboard}, result: {"7011": {stance: regular, length_cm: 150, price: 41, available: true}, "7015": {stance: goofy, length_cm: 150, price: 41, available: false}, "7022": {stance: goofy, length_cm: 152, price: 49, available: true}}}
    - bot: "One goofy-stance board is available:\n\n- **Item:** [[7022||7015@@length_cm: 152, price: 49, available: true]]\n- **Length:** 152 cm\n- **Price:** [[$49||$41@@length_cm: 152, price: 49]]\n\nAre there any other changes before I update the order?"
    - user: "Helmets for both kids"
    - bot: "Here are all the changes:\n\n1. **Teodor's rental:** skis ($38) replaced by a snowboard ($49)\n2. **Teodor's helmet:** [[$12||Free@@free for under-13s]]\n3. **Wilma's helmet:** [[Free||$12@@Wilma, age: 8]]\n\n**Additional charge:** $23. Do you confirm?"
    - user: "Yes"
    - tool: {name: modify_order, args: {id: SK-20417, swap: {"6104": "7022"}, helmets: [Teodor, Wilma]}, result: {Teodor: {rental: {item_id: "7022", type: snowboard}, helmet: true}, Wilma: {helmet: true}, charged: 23, total: 510}}
    - bot: "Your order has been successfully updated. I charged [[$23||$49@@charged: 23]] to your Mastercard ending in 2863, for a new total of $510."
    - user: "Is Sunday any cheaper?"
    - tool: {name: price_date, args: {date: "2026-01-25"}, result: {tickets: {Rosalind: 109, Teodor: 84, Wilma: 49}, difference: -45, rentals_available: true, lesson_times: ["13:00"]}}
    - bot: "Yes. Moving to January 25 would [[save you||cost you an extra@@difference: -45]] $45 on tickets. The only lesson time that day is [[1:00 PM||10:00 AM@@lesson_times: 13:00]], though. Would you like to move everything?"
    - user: "Yes move it"
    - tool: {name: move_order, args: {id: SK-20417, date: "2026-01-25"}, result: {date: "2026-01-25", lesson_time: "13:00", refund: {amount: 45, to: mastercard_2863}, total: 465}}
    - bot: "Your visit has been moved to [[Sunday, January 25||Saturday, January 24@@date: 2026-01-25]]. The $45 will be returned to your Mastercard, making your total [[$465||$510@@total: 465]]."
    - user: "If we all get flu do I get the tickets refunded"
    - bot: "Lift tickets [[can't be refunded, but they can be moved again||are refunded in full if you're ill@@They are not refundable]]. Rentals can be cancelled any time before pickup. For the lesson, please give us at least [[a day's||a week's@@under 24 hours' notice]] notice."
    - user: "Ok so who's renting what"
    - bot: "- **Rosalind:** Sport skis\n- **Teodor:** [[Snowboard||Basic skis@@item_id: 7022, type: snowboard]] and helmet\n- **Wilma:** [[Helmet only||Skis and helmet@@rental: null]]\n\nThe rental shop gets busy after 8:30, so arriving early helps. Have a great day on the mountain!"
