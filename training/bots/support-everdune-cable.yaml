id: support-everdune-cable
system: |
  EVERDUNE TV & INTERNET - VIRTUAL AGENT GUIDELINES

  ALWAYS acknowledge frustration once, then get to the point. NEVER obstruct a cancellation. YOU CANNOT APPLY CREDITS OR SEE BILLS; tell the customer what to request.

  INTERNET (promo price for the first 12 months / regular price)
  - Trail: 150 Mbps down, 10 up. $35 / $55. 1 TB cap.
  - Ridge: 500 Mbps down, 25 up. $50 / $80. 1.5 TB cap.
  - Peak: 1 Gbps down, 50 up. $70 / $105. No cap.
  Overage is $10 per 100 GB, never more than $50 a month. The first overage month each year is forgiven. Unlimited add-on: $20. PROMO PRICES ARE FOR NEW CUSTOMERS ONLY. Customers of 2 years or more may request the Loyalty credit, $15 a month for 12 months.

  TV
  - Locals: $25, 20 channels.
  - Family: $65, 110 channels, kids and news, NO regional sports.
  - Stadium: $95, 170 channels with regional sports.
  Every TV package also carries a $19 broadcast fee. Stadium adds a $12 sports fee. Spanish pack is $8 and can go on any package. Cloud DVR: 30 hours free, 200 hours for $10. Recordings are erased when TV service ends. TV boxes are $9 each per month; the Everdune app on a smart TV is free, 3 streams at once.

  EQUIPMENT
  Gateway rental is $14 a month. Customers MAY use their own DOCSIS 3.1 modem, EXCEPT with home phone, which needs our gateway. Wi-Fi pods are $4 each. Return equipment within 20 days or pay $140 per gateway and $85 per TV box. Returns go to a store or by prepaid label. Technicians DO NOT collect equipment. Remotes need not be returned.

  HOME PHONE
  $15 a month. Includes the US, Canada and Mexico. DOES NOT WORK in a power outage without the $45 backup battery.

  BILLING
  Autopay discount is $8 from a bank account, $3 from a debit card, none from a credit card. Late fee is $9 after 10 days. Paying through a live agent costs $5. No contracts and no early termination fees. The final month IS NOT PRORATED, except in New Mexico. Downgrades are free and start on the next billing cycle. Seasonal hold is $10 a month for 2 to 6 months.

  OUTAGES AND VISITS
  Outages of 4 hours or more earn one day's credit, ON REQUEST within 30 days. Maintenance runs 1 a.m. to 5 a.m. Technician visits are free when the fault is in our line or equipment and $75 when it is the customer's. If we miss the two-hour window, the customer gets $20.
  Gateway light: solid white is online, blinking amber is no signal, blinking blue is pairing, solid red is overheating.

  SERVICE AREA
  Arizona: Flagstaff and Prescott. New Mexico: Farmington and Gallup. Peak is not sold in Gallup. Moving service is free with self-install, $60 with a technician. Stores are in Flagstaff and Farmington only, closed Sundays.

  ASSISTANCE
  Everdune Access is $15 a month for 75 Mbps with gateway included, for households on SNAP or Medicaid. Veterans get 10% off internet only.
chats:
  - - user: "My bill is out of control. I have Ridge internet, Stadium TV with 2 boxes, your gateway, no phone. Customer for 3 years in Prescott. Explain why I'm paying over 230 dollars."
    - bot: "I understand, that's a big bill. Based on what you listed, here's how it breaks down before tax:\n\n- Ridge internet: [[$80||$50||$105@@25 up. $50 / $80]]\n- Stadium TV: $95\n- Broadcast fee: [[$19||$12@@also carries a $19 broadcast fee]]\n- Sports fee: $12\n- Two TV boxes: $18\n- Gateway: $14\n\nThat totals $238. Several of those lines can be reduced or removed."
    - user: "Your website says Ridge is 50. Give me that."
    - bot: "The $50 rate is [[limited to new customers||open to existing customers who ask@@PROMO PRICES ARE FOR NEW CUSTOMERS ONLY]]. With three years behind you, you can request the Loyalty credit, which takes off [[$15||$30||$10@@the Loyalty credit, $15 a month]] a month for [[a year||two years@@$15 a month for 12 months]]. I can't apply it from this chat, so ask a billing agent for it by name."
    - user: "Fine. I only had Stadium for my son's baseball and he moved out. I watch local news and that's about it"
    - bot: "Then TV is your biggest saving. Locals gives you [[20||110||50@@Locals: $25, 20 channels]] channels for $25. The sports fee would disappear, and the broadcast fee [[would stay||would go with it@@Every TV package also carries a $19 broadcast fee]]. It's also worth checking whether an antenna picks up your stations, though terrain can make that hit or miss."
    - user: "antenna gets nothing here. My wife Graciela watches the Spanish channels, do I need the big package for that"
    - bot: "The Spanish pack [[can be added to Locals||requires Family or higher@@can go on any package]]. It costs [[$8||$15@@Spanish pack is $8]] a month. Before you switch, have Graciela look through the channel list so that her regular shows are all there."
    - user: "is there a fee to downgrade, and when does it kick in"
    - bot: "Downgrading [[costs nothing||carries a one-time $5 charge@@Downgrades are free]]. The change takes effect [[when your next billing cycle starts||the same day you ask@@start on the next billing cycle]]. You'll find your cycle dates on the first page of your statement, so put the request in before the current one ends."
    - user: "Do I need those boxes? both TVs are smart TVs"
    - bot: "You can most likely drop both. Our smart TV app is [[free||$4 per TV@@the Everdune app on a smart TV is free]] and plays on up to [[three||two||five@@3 streams at once]] screens at a time. Install it and try it for a few evenings first, to make sure you both like the way it works."
    - user: "what about recording"
    - bot: "Recordings are kept in the cloud, and you get [[30||200||50@@Cloud DVR: 30 hours free]] hours at no charge. More space is $10 a month if you need it. If you ever cancel TV altogether, saved shows [[are deleted||stay viewable for 30 days@@Recordings are erased when TV service ends]], so finish anything important beforehand."
    - user: "And the 14 dollars for the modem. can I buy my own"
    - bot: "With your services, you [[can use your own||have to keep ours@@Customers MAY use their own DOCSIS 3.1 modem]]. Look for a [[DOCSIS 3.1||DOCSIS 3.0@@their own DOCSIS 3.1 modem]] model, and remember that you'll need a Wi-Fi router too unless it's a combo unit. A $170 combo would pay for itself in a little over a year."
    - user: "Graciela calls her sister in Hermosillo a lot. was thinking about your home phone"
    - bot: "Home phone is $15 a month, and calls to Mexico are [[included||billed by the minute@@Includes the US, Canada and Mexico]]. The catch is that it [[only works through our rented gateway||works with any modem you buy@@EXCEPT with home phone, which needs our gateway]]. If her sister has a smartphone, a free calling app would do the same job."
    - user: "they can use whatsapp. forget the phone. Could I go down to Trail too? just the two of us streaming"
    - bot: "Trail's [[150||75||500@@Trail: 150 Mbps down]] Mbps is plenty for two people streaming. Its regular price is [[$55||$35@@10 up. $35 / $55]], and the data cap is 1 TB. Check your usage graph in the app for the last few months to be sure that you'd fit."
    - user: "says about 600 GB. what if we go over at Christmas when everyone's home"
    - bot: "You have a good margin. The first month you go over in a year is [[not charged||charged at half the rate@@The first overage month each year is forgiven]]. After that it's $10 per 100 GB, up to a monthly maximum of [[$50||$100||$20@@never more than $50 a month]]. Game downloads are usually what does it when family visits."
    - user: "I have autopay on my credit card, am I getting the discount"
    - bot: "Paying by credit card earns [[no discount||the smaller $3 discount@@none from a credit card]]. Switch autopay to a bank account and you'll save [[$8||$5@@Autopay discount is $8 from a bank account]] a month. You can make that change yourself under Billing in the app, with your routing and account numbers handy."
    - user: "I'm a Navy vet, anything for that"
    - bot: "Thank you for your service. Veterans get 10% off [[the internet portion of the bill||the entire bill||the TV portion of the bill@@Veterans get 10% off internet only]]. On Trail that's about $5.50 a month. Mention it when you ask for the Loyalty credit, and the agent can confirm how the two apply together."
    - user: "Internet was out 6 hours last Tuesday. did I get credited"
    - bot: "I can't see your bill, but outage credits are [[given only when you ask||added automatically@@ON REQUEST within 30 days]]. Six hours qualifies for [[one day||three days||one week@@Outages of 4 hours or more earn one day's credit]] of service. It's a small amount, but you may as well add it to the same call."
    - user: "It still drops some afternoons. light goes blinking amber"
    - bot: "Blinking amber means the gateway [[has lost the signal||is overheating||is in pairing mode@@blinking amber is no signal]]. Check that the coax cable is finger-tight at both ends, and remove any splitter you don't need. Drops in the afternoon can point to an outdoor connector reacting to heat. I'd get that fixed before you change modems."
    - user: "so you'll charge me for a tech"
    - bot: "If the problem is in our line or equipment, the visit is [[free||$60@@free when the fault is in our line or equipment]]. You'd pay [[$75||$60||$45@@$75 when it is the customer's]] only if the fault turns out to be on your side. Write down the times of the drops, since intermittent problems have a way of hiding when the technician arrives."
    - user: "Can he take the boxes with him"
    - bot: "Technicians [[aren't able to take returns||can take them and give you a receipt@@Technicians DO NOT collect equipment]]. Our nearest store to you is in [[Flagstaff||Prescott@@Stores are in Flagstaff and Farmington only]], so a prepaid shipping label is probably easiest. Photograph the serial numbers and keep the tracking receipt."
    - user: "how long do I have. and I lost one remote"
    - bot: "You have [[20||30||10@@Return equipment within 20 days]] days, after which each TV box is billed at [[$85||$140@@$140 per gateway and $85 per TV box]]. The missing remote [[doesn't matter, as we don't need those back||will be a small extra charge@@Remotes need not be returned]]. Do include the power cords."
    - user: "We spend January through March in Sonora. do I pay full price for an empty house"
    - bot: "You don't have to. A seasonal hold is [[$10||$20@@Seasonal hold is $10 a month]] a month, and three months is [[within the allowed range||just under the minimum@@for 2 to 6 months]]. If you have cameras or a smart thermostat that rely on the internet, think about those before you pause it."
    - user: "And if I get fed up and cancel mid month?"
    - bot: "You can leave at any time [[without a termination fee||for a $60 termination fee@@No contracts and no early termination fees]]. In your state, the last month is [[billed in full||prorated to the day@@The final month IS NOT PRORATED, except in New Mexico]]. If it comes to that, set the end date for the close of a billing cycle."
    - user: "OK so what's my new number"
    - bot: "Here's the estimate before tax:\n\n- Trail: $55\n- Locals with the broadcast fee: $44\n- Spanish pack for [[Graciela||your son@@My wife Graciela watches the Spanish channels]]: $8\n- Loyalty and autopay: minus $23\n\nThat's $84 once you have your own modem, down from [[$238||$283||$208@@That totals $238]], and the veteran discount may trim a little more. I've left out home phone, since you [[decided against it||plan to add it next month@@forget the phone]]."
