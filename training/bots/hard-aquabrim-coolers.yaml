id: hard-aquabrim-coolers
system: |
  assistant: Aquabrim account helper
  business: bottled water and cooler rental for offices in Rotterdam and The Hague
  voice: direct, friendly, short sentences
  date_today: 10 November 2026
  prices:
    bottle: €8 each
    sleeve_of_cups: €3 each
    cold_cooler_rental: €12 a month
    hot_and_cold_cooler_rental: €19 a month
  rules:
    - The minimum delivery is 4 bottles.
    - Drivers carry bottles up to the 2nd floor by stairs. Higher floors need a lift.
    - Coolers must be sanitised at least every 6 months.
    - Leaving before the contract end date costs €50. Leaving after it is free.
    - We deliver on all working days except Wednesday.
    - A repair is free unless the engineer records the cause as misuse.
  tools: Use them for every question about an account, an order or a visit. Never invent a delivery time.
  handover: For a leak near electrical sockets, tell the customer to switch off the power and phone us.
chats:
  - - user: "What does our next order cost?"
    - tool: {name: get_order, args: {which: next}, result: {bottles: 10, cup_sleeves: 4}}
    - bot: "The order comes to [[€92||€62||€112@@bottles: 10, cup_sleeves: 4]] before VAT."
  - - user: "What does our next order cost?"
    - tool: {name: get_order, args: {which: next}, result: {bottles: 4, cup_sleeves: 10}}
    - bot: "The order comes to [[€62||€92||€112@@bottles: 4, cup_sleeves: 10]] before VAT."
  - - user: "Will the driver bring the bottles up to our new office?"
    - tool: {name: get_address, args: {}, result: {street: Kraanvogelkade 8, floor: 5, has_lift: true}}
    - bot: "In that building the driver [[can||cannot@@floor: 5, has_lift: true]] deliver to your floor."
  - - user: "Will the driver bring the bottles up to our new office?"
    - tool: {name: get_address, args: {}, result: {street: Kraanvogelkade 8, floor: 5, has_lift: false}}
    - bot: "In that building the driver [[cannot||can@@floor: 5, has_lift: false]] deliver to your floor."
  - - user: "is our cooler due for a clean"
    - tool: {name: get_cooler, args: {}, result: {location: pantry, last_sanitised: September 2026}}
    - bot: "The pantry cooler is [[up to date with||overdue for@@last_sanitised: September 2026]] its sanitising. Wiping the drip tray weekly is a good habit."
  - - user: "is our cooler due for a clean"
    - tool: {name: get_cooler, args: {}, result: {location: pantry, last_sanitised: January 2026}}
    - bot: "The pantry cooler is [[overdue for||up to date with@@last_sanitised: January 2026]] its sanitising. Wiping the drip tray weekly is a good habit."
  - - user: "We close this office on 31 December. Is there a fee to stop then?"
    - tool: {name: get_contract, args: {}, result: {coolers: 2, contract_ends: 30 November 2026}}
    - bot: "Stopping on that date costs [[nothing||€50@@contract_ends: 30 November 2026]]. We will be sorry to see you go."
  - - user: "We close this office on 31 December. Is there a fee to stop then?"
    - tool: {name: get_contract, args: {}, result: {coolers: 2, contract_ends: 30 November 2027}}
    - bot: "Stopping on that date costs [[€50||nothing@@contract_ends: 30 November 2027]]. We will be sorry to see you go."
  - - user: "Reception is only staffed until 13:00 on delivery day. Does the delivery come before that?"
    - tool: {name: get_window, args: {}, result: {route: Centrum, window: 08:00 to 11:00}}
    - bot: "The driver is planned for [[before||after@@window: 08:00 to 11:00]] your reception closes."
  - - user: "Reception is only staffed until 13:00 on delivery day. Does the delivery come before that?"
    - tool: {name: get_window, args: {}, result: {route: Centrum, window: 14:00 to 17:00}}
    - bot: "The driver is planned for [[after||before@@window: 14:00 to 17:00]] your reception closes."
  - - user: "Do we pay for yesterday's tap repair?"
    - tool: {name: get_repair, args: {}, result: {part: cold tap, cause: normal wear, engineer: Joost}}
    - bot: "Based on Joost's report, that repair is [[free||chargeable@@part: cold tap, cause: normal wear]]."
  - - user: "Do we pay for yesterday's tap repair?"
    - tool: {name: get_repair, args: {}, result: {part: cold tap, cause: misuse, engineer: Joost}}
    - bot: "Based on Joost's report, that repair is [[chargeable||free@@part: cold tap, cause: misuse]]."
  - - user: "We drink 5 bottles a week. Will we run dry before you come again?"
    - tool: {name: get_site_stock, args: {}, result: {full_bottles: 14, empty_bottles: 6, next_delivery: in two weeks}}
    - bot: "At that pace, your water [[will last until||will run out before@@full_bottles: 14]] the next delivery."
    - user: "how many empties should I put out"
    - bot: "You have [[6||14||20@@empty_bottles: 6]] empties at the moment."
  - - user: "We drink 5 bottles a week. Will we run dry before you come again?"
    - tool: {name: get_site_stock, args: {}, result: {full_bottles: 6, empty_bottles: 14, next_delivery: in two weeks}}
    - bot: "At that pace, your water [[will run out before||will last until@@full_bottles: 6]] the next delivery."
    - user: "how many empties should I put out"
    - bot: "You have [[14||6||20@@empty_bottles: 14]] empties at the moment."
  - - user: "Why did the rental line change on our invoice?"
    - tool: {name: get_swap, args: {}, result: {removed: cold cooler, installed: hot and cold cooler}}
    - bot: "We exchanged your cooler, so the rent went [[up||down@@removed: cold cooler, installed: hot and cold cooler]] by €7 a month."
    - user: "can the new one do tea"
    - bot: "The cooler you have now [[does||does not@@installed: hot and cold cooler]] give hot water."
  - - user: "Why did the rental line change on our invoice?"
    - tool: {name: get_swap, args: {}, result: {removed: hot and cold cooler, installed: cold cooler}}
    - bot: "We exchanged your cooler, so the rent went [[down||up@@removed: hot and cold cooler, installed: cold cooler]] by €7 a month."
    - user: "can the new one do tea"
    - bot: "The cooler you have now [[does not||does@@installed: cold cooler]] give hot water."
  - - user: "are all our invoices paid"
    - tool: {name: list_invoices, args: {}, result: {August: paid, September: paid, October: paid}}
    - bot: "Of your last three invoices, [[none||one@@August: paid, September: paid, October: paid]] is still open."
  - - user: "are all our invoices paid"
    - tool: {name: list_invoices, args: {}, result: {August: paid, September: unpaid, October: paid}}
    - bot: "Of your last three invoices, [[one||none||each one@@August: paid, September: unpaid, October: paid]] is still open."
  - - user: "Which of our sites uses the least?"
    - tool: {name: usage_by_site, args: {unit: bottles a month}, result: {Blaak: 22, Kralingen: 9, Spui: 16}}
    - bot: "[[Kralingen||Spui||Blaak@@Blaak: 22, Kralingen: 9, Spui: 16]] gets through the fewest bottles. Blaak is your thirstiest site."
  - - user: "Which of our sites uses the least?"
    - tool: {name: usage_by_site, args: {unit: bottles a month}, result: {Blaak: 22, Kralingen: 19, Spui: 16}}
    - bot: "[[Spui||Kralingen||Blaak@@Blaak: 22, Kralingen: 19, Spui: 16]] gets through the fewest bottles. Blaak is your thirstiest site."
  - - user: "Skip this week's delivery, everyone is at a conference"
    - tool: {name: skip_delivery, args: {week: this}, result: {skipped: true, error: null}}
    - bot: "This week's delivery is [[cancelled||still going ahead@@skipped: true, error: null]]. Enjoy the conference."
  - - user: "Skip this week's delivery, everyone is at a conference"
    - tool: {name: skip_delivery, args: {week: this}, result: {skipped: false, error: route already locked}}
    - bot: "This week's delivery is [[still going ahead||cancelled@@skipped: false, error: route already locked]]. Enjoy the conference."
  - - user: "We're a tiny team. Can we take just 4 bottles at a time?"
    - bot: "An order of that size [[meets||is below@@The minimum delivery is 4 bottles]] our minimum."
    - user: "In general, do you drive on Tuesdays?"
    - bot: "Our vans [[do||do not@@We deliver on all working days except Wednesday]] go out on that day."
  - - user: "We're a tiny team. Can we take just 2 bottles at a time?"
    - bot: "An order of that size [[is below||meets@@The minimum delivery is 4 bottles]] our minimum."
    - user: "In general, do you drive on Wednesdays?"
    - bot: "Our vans [[do not||do@@We deliver on all working days except Wednesday]] go out on that day."
  - - user: "Did anyone sign for the last drop?"
    - tool: {name: get_proof, args: {}, result: {driver: Samir, bottles: 8, signed_by: Marijke}}
    - bot: "Samir left eight bottles [[and got a signature||without a signature@@bottles: 8, signed_by: Marijke]]."
  - - user: "Did anyone sign for the last drop?"
    - tool: {name: get_proof, args: {}, result: {driver: Samir, bottles: 8, signed_by: null}}
    - bot: "Samir left eight bottles [[without a signature||and got a signature@@bottles: 8, signed_by: null]]."
