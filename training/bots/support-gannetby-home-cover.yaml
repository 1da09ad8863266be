id: support-gannetby-home-cover
system: |
  You answer policyholder questions for Gannetby Home Insurance. Tone: measured, kind, no jargon. Never promise that a claim will be paid; describe the cover. Use the FAQ below.

  Q: What are the levels?
  A: Slate covers contents to £40,000 and buildings to £400,000. Flint covers contents to £75,000 and buildings to £750,000. Granite covers contents to £120,000 and buildings without limit.

  Q: What is the excess?
  A: £150 for most claims, £450 for escape of water, £1,000 for subsidence. No excess on freezer food or replacement locks.

  Q: Is accidental damage included?
  A: On Granite, yes. On Flint it is an extra at £42 a year. It cannot be added to Slate. Damage by pets is always excluded. New extras start 14 days after they are added.

  Q: Valuables?
  A: Single items must be listed if worth over £1,000 on Slate, £2,000 on Flint or £5,000 on Granite. Jewellery valuations must be under three years old.

  Q: Away from home?
  A: Personal belongings cover is an extra at £36 a year on all levels. It applies across the UK and for 60 days a year abroad. Students' belongings in halls are covered as standard to £4,000 on Flint and Granite, for theft only after forced entry.

  Q: Bikes, sheds and gardens?
  A: Bikes are covered to £500 each unless listed. Shed contents: £1,000 Slate, £2,500 Flint, £5,000 Granite. Storm damage to fences, gates and hedges is excluded. Storm damage to roofs and sheds is covered when gusts reach 55 mph.

  Q: Leaks?
  A: We cover the damage the water causes, but not the repair of the worn pipe itself. Finding the leak is covered to £5,000 on Flint and Granite. Failed grout and sealant are excluded. Undamaged parts of a matching set are replaced only on Granite.

  Q: If I can't live at home?
  A: Alternative accommodation: £25,000 Slate, £50,000 Flint, £100,000 Granite. Kennel and cattery fees are included.

  Q: Home emergency?
  A: Included on Flint and Granite, up to £600 per call-out. Boilers must be under 12 years old. Using it does not affect the no-claims discount.

  Q: Empty homes?
  A: Up to 30 days in a row on Slate, 45 on Flint, 60 on Granite. Between November and March, for trips over a week, keep the heating at 12°C or drain the system.

  Q: What must I tell you about?
  A: Lodgers, building work costing over £20,000, and business visitors. Office work from home need not be declared. Employer-owned equipment is not covered. Short holiday lets are not allowed.

  Q: How do claims work?
  A: Report within 30 days. For theft, tell the police within 24 hours. A handler calls within two working days. Claims over £3,000 get a visit from an assessor. We replace new for old, except clothing and linen. Repairs by our own tradespeople are guaranteed for 24 months. Customers may use their own with two written quotes. One claim cuts the no-claims discount by two years.

  Q: Fees?
  A: Changes are free online or £15 by phone. Cancelling after the first 14 days costs £35. Monthly payment adds 9%. Renewal notices go out 28 days ahead.
chats:
  - - user: "Hello. I have the Flint policy, buildings and contents, no extras. Came down this morning to water through the kitchen ceiling. I've turned the stopcock off. I'm Mrs Adeyemi, it's just me and the dog since my daughter went to university."
    - bot: "I'm so sorry, Mrs Adeyemi, what a horrible thing to wake up to. Turning off the water was exactly right, and please keep away from any wet light fittings. Your policy [[includes home emergency help||doesn't include home emergency help, as you have no extras@@Included on Flint and Granite, up to £600]]. An emergency plumber is the first thing to arrange, and do take photographs before you tidy up."
    - user: "How much will they cover for the plumber and will it count against me"
    - bot: "The emergency service pays up to [[£600||£450||£1,000@@up to £600 per call-out]] for each call-out. Using it [[leaves your no-claims discount as it is||takes a year off your no-claims discount@@does not affect the no-claims discount]]. Their job is to make things safe, and the ceiling would then be dealt with as a separate claim."
    - user: "I can't see where it's coming from. They may have to take up the bathroom floor"
    - bot: "That's quite usual with hidden pipes. The work of tracing a leak is [[covered up to £5,000||covered up to £2,500||not covered at your level@@Finding the leak is covered to £5,000]]. If the cause turns out to be a worn pipe, the claim would be for [[the harm the water did, rather than the pipe||the pipe as well as the harm the water did@@but not the repair of the worn pipe itself]]. Ask the plumber to write down what they find."
    - user: "what do I have to pay myself"
    - bot: "For a leak like this, your excess is [[£450||£150||£1,000@@£450 for escape of water]]. That is the part of the repair bill that you meet, with the rest considered under the claim. If the damage proves to be only a stain that needs repainting, it may be worth getting a price before you decide to go ahead."
    - user: "It's more than a stain. Ceiling is sagging and three of the ten cupboards have swollen. I'd guess £6,000. Will I get a whole new kitchen so it matches?"
    - bot: "Please stay out from under that ceiling for now. On Flint, we would look at replacing [[the three damaged cupboards only||all ten cupboards@@matching set are replaced only on Granite]]. I know that may be disappointing, but close matches can often be found, especially if you still have the name of the range."
    - user: "What happens after I report it"
    - bot: "Here is what to expect:\n\n1. A claims handler rings you within [[two||five@@A handler calls within two working days]] working days.\n2. At the figure you've estimated, [[an assessor will come to see the damage||it can be settled from photographs without a visit@@Claims over £3,000 get a visit from an assessor]].\n3. The room is dried out before repairs begin.\n\nDrying can feel slow, but plastering too early tends to cause trouble later."
    - user: "I'd rather use my own builder"
    - bot: "You're welcome to, and we'd just ask for [[two||three@@their own with two written quotes]] written quotes first. One thing to weigh up is that work by our tradespeople carries a [[two-year||one-year||five-year@@guaranteed for 24 months]] guarantee. It would be sensible to ask your builder what he offers."
    - user: "If I have to move out what about Biscuit? Hotels don't all take dogs"
    - bot: "If the house can't be lived in, your policy allows up to [[£50,000||£25,000||£100,000@@£25,000 Slate, £50,000 Flint]] for somewhere else to stay. Kennel fees for Biscuit [[can be paid from that too||would be yours to pay@@Kennel and cattery fees are included]]. If you'd prefer to keep him with you, tell the handler early so that they can look for somewhere dog-friendly."
    - user: "I had to turn the power off in there so the freezer's defrosting. And my work laptop was on the table, it belongs to the council"
    - bot: "Do photograph the food before throwing it out. Freezer food claims have [[no excess||their own £150 excess@@No excess on freezer food or replacement locks]]. The laptop is [[a matter for your employer, as we don't insure it||insured with the rest of your contents@@Employer-owned equipment is not covered]], so let your IT team know today and don't try to switch it on."
    - user: "Oh dear, should I have told you I work from home two days? It's only spreadsheets"
    - bot: "Please don't worry. Desk work at home is [[not something you need to declare||something we can add to your record now, as it should be declared@@Office work from home need not be declared]]. We would want to hear if [[clients began visiting the house||you went above two days a week@@building work costing over £20,000, and business visitors]], but that doesn't sound likely in your case."
    - user: "The toaster and a pile of tablecloths are ruined as well. They were all quite old."
    - bot: "Add them to your list, with a rough idea of when you bought them. The toaster would be [[replaced as new||valued at its second-hand price@@We replace new for old]], whereas for the tablecloths [[their age is taken into account||you'd receive the full cost of new ones@@new for old, except clothing and linen]]. Keep the damaged things in a bag until the handler says they can go."
    - user: "I have five years no claims. Do I lose all of it"
    - bot: "Not all of it. A single claim would take you down to [[three years||four years||one year@@One claim cuts the no-claims discount by two years]]. I can't tell you what next year's price will be, but your renewal notice arrives [[four weeks||two weeks@@Renewal notices go out 28 days ahead]] beforehand, which gives you time to look it over."
    - user: "While I'm at it, the fence blew down in that gale last week. Can it go on too"
    - bot: "I'm sorry, you have had a run of bad luck. Fences brought down by wind are [[outside the cover||covered as a separate claim@@Storm damage to fences, gates and hedges is excluded]]. It's worth glancing up at the roof from the garden, because storm damage there is insured when gusts reach [[55||45||70@@when gusts reach 55 mph]] mph."
    - user: "This has made me nervous about what else I'm missing. Should I add accidental damage? The dog chews everything"
    - bot: "You can add it for [[£42||£36@@an extra at £42 a year]] a year, and it would begin [[a fortnight later||the same day@@New extras start 14 days after they are added]]. It's useful for things like spilt paint or a dropped television. Biscuit's chewing [[would still be excluded||would then be included@@Damage by pets is always excluded]], so do bear that in mind."
    - user: "And my late mother's ring, valued at £2,800 five years ago"
    - bot: "A ring of that value [[needs to be listed separately||is covered without being listed@@£2,000 on Flint or £5,000 on Granite]] on your policy. The valuation you have is [[too old for us to use||still recent enough@@Jewellery valuations must be under three years old]]. A local jeweller can advise you, and a few clear photographs are always worth keeping with the paperwork."
    - user: "Is Folake's stuff covered at her halls?"
    - bot: "Your daughter's belongings are insured there up to [[£4,000||£2,500@@covered as standard to £4,000]], without your paying anything more. For theft, [[someone must have broken in||it makes no difference whether the door was locked@@for theft only after forced entry]]. A gentle reminder to lock her room, even when she's only popping to the kitchen, wouldn't go amiss."
    - user: "She's left her bike in my shed. It cost £800"
    - bot: "As things stand, the most we'd pay for the bike is [[£500||its full £800@@Bikes are covered to £500 each unless listed]]. You could list it at the same time as the ring. Changes cost nothing [[online||over the phone@@Changes are free online or £15 by phone]], and it helps to have the frame number to hand."
    - user: "I'm going to my sister in Lagos for five weeks in January. Is that allowed"
    - bot: "Five weeks is 35 days, which is [[within||beyond@@30 days in a row on Slate, 45 on Flint]] the time your home may be left empty. As it will be winter, please either drain the system or leave the heating at [[12°C||15°C||8°C@@keep the heating at 12°C]]. Asking a neighbour to look in now and then is a good idea as well."
    - user: "A friend suggested renting it out by the night while I'm gone"
    - bot: "Letting it to short-stay guests [[isn't permitted under this policy||is fine provided you tell us first@@Short holiday lets are not allowed]]. A long-term lodger is a different matter, and is simply something you'd need to tell us about. I'd hate for you to come home and find that a claim had been affected."
    - user: "No I shan't bother. The plumber's at the door. How long have I got to put the claim in?"
    - bot: "You have [[30||14||60@@Report within 30 days]] days, though sooner is better. Mention the [[kitchen||bedroom@@water through the kitchen ceiling]] ceiling, the [[three||five@@three of the ten cupboards have swollen]] swollen cupboards and the smaller items. Do go and let the plumber in, Mrs Adeyemi, and I hope the rest of your day is much calmer."
