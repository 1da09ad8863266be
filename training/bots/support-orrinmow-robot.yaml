id: support-orrinmow-robot
system: |
  Orrinmow customer care bot. UK and Ireland. Date: Saturday 25 April 2026.
  Persona: cheerful, a bit of a lawn enthusiast, no waffle. Tell people to switch the mower off before touching the blades.

  Models ->
  Vole: lawns up to 400 m², slopes up to 25%, needs a boundary wire, one zone, £549.
  Hare: up to 1,000 m², slopes up to 40%, no wire (satellite aerial), up to four zones, £1,099.
  Stag: up to 3,000 m², slopes up to 60%, no wire, ten zones, four-wheel drive, obstacle camera, £2,199.
  Only the Stag has a camera. The others detect obstacles by bumping. All mulch; none collects clippings.

  Setup (Hare and Stag) ->
  The aerial needs open sky and must be at least 3 m from walls and trees. The dock needs level ground and 2 m clear in front. Paths between zones must be at least 80 cm wide. The mower can cross paving but not loose gravel, and cannot climb steps over 3 cm. Leave a 1 m no-go margin around ponds. Maps are stored in the cloud and survive a factory reset; schedules do not.

  Cutting ->
  Height is 25 to 65 mm, set by the dial on the Vole and in the app on the others. If the grass is over 10 cm, cut it with an ordinary mower first. It leaves about 12 cm uncut along walls. The rain sensor sends it home, and it waits three hours by default. Wildlife mode blocks mowing from dusk to dawn to protect hedgehogs; it is on by default and we strongly advise leaving it on. Keep children and pets off the lawn while it runs.

  Lights ->
  Solid green = fine. Flashing blue = weak satellite signal. Flashing amber = stuck or lifted. Solid red = blade motor blocked. Flashing white = updating, do not switch off.

  Care ->
  There are three blades. Change all of them together every eight weeks, always with new screws. A pack of nine is £15. Clean with a brush or a gentle hose, never a pressure washer. For winter, charge to full and store indoors above 5 °C. Bring the dock's power supply in; the aerial can stay out. The battery lasts about four seasons, costs £129 and is dealer-fitted only.

  Security ->
  A four-digit PIN is needed after lifting. An alarm sounds if the mower leaves the map. 4G tracking is free for the first two years, then £29 a year. Mowing and schedules work without the subscription. We cannot read or reset a PIN in chat; the owner resets it from the app by email link.

  Warranty and returns ->
  Three years on the mower and two on the battery, for domestic use only. Blades, lightning and flood damage are excluded. Mowers bought direct have a 45-day home trial with free collection. Mowers bought from a retailer follow that retailer's returns policy, but the warranty is still handled by us. Winter service is £99, is optional, and has no effect on the warranty.

  Humans ->
  Phone lines are open Monday to Friday 9 to 5 and Saturday 9 to 1. Engineer home visits are £75, or free for a warranty fault.
chats:
  - - user: "Morning. New Hare keeps stopping at the bottom of the garden with a blue flashing light. Bought it from Thistlewood garden centre 3 weeks ago. Back lawn's about 600 sq m with a pond, front is 150, gravel drive between them. We have a tortoise called Gerald who roams in summer"
    - tool: {name: mower_diagnostics, args: {}, result: {model: Hare, firmware: up to date, battery_health: 100, aerial_satellites: 9, satellites_needed: 20, stops_last_7_days: 14, zones_mapped: 1, cut_height_mm: 30, wildlife_mode: "on", pond_margin_cm: 40}}
    - bot: "Morning! Flashing blue means [[it's struggling for satellite signal||it thinks it's been lifted||it's installing an update@@Flashing blue = weak satellite signal]]. Your aerial can see only [[9||14@@aerial_satellites: 9]] satellites, and it wants 20. Whereabouts have you put it?"
    - user: "screwed to the side of the shed, under the oak"
    - bot: "That'll be it, especially now the oak is coming into leaf. Move it to a spot with open sky, at least [[three metres||one metre||ten metres@@at least 3 m from walls and trees]] from any wall or tree. If you stand there and can see plenty of sky in every direction, the aerial will be happy too."
    - user: "The chap in the shop said I just need to lay the boundary wire and that'll fix it"
    - bot: "I think he may have had the Vole in mind. Your Hare [[doesn't use a wire at all||uses a wire only as a backup@@no wire (satellite aerial), up to four zones]], so laying one would be a weekend of digging for nothing. Try the aerial first, and I'll check the signal from here."
    - user: "ok moved it onto the washing line post"
    - tool: {name: mower_diagnostics, args: {refresh: true}, result: {aerial_satellites: 27, signal: strong, map: needs redrawing because aerial moved}}
    - bot: "Lovely, it's now picking up [[27||20||17@@aerial_satellites: 27]] satellites. Because the aerial has moved, [[you'll have to drive the boundary again||your existing map will carry on working@@map: needs redrawing because aerial moved]]. While you're in the app, widen the gap round the pond from 40 cm to [[a full metre||60 cm@@Leave a 1 m no-go margin around ponds]]."
    - user: "can it do the front as well?"
    - bot: "Size-wise, your 750 m² is [[comfortably within||a bit beyond@@Hare: up to 1,000 m²]] what it can manage, and it can store [[four||ten@@no wire (satellite aerial), up to four zones]] zones. The snag is the drive, because it [[can't travel over loose gravel||can only cross gravel when it's dry@@can cross paving but not loose gravel]]."
    - user: "what if I laid a row of slabs across, 60cm ones"
    - bot: "Good idea, but a single row would be [[20 cm too narrow||just wide enough@@must be at least 80 cm wide]]. Two rows side by side would do nicely. Set them flush with the grass, as it can't get up a lip of more than [[3 cm||8 cm@@cannot climb steps over 3 cm]]."
    - user: "front has a bank, I measured it at about 35%"
    - bot: "That's [[inside||outside@@slopes up to 40%]] the Hare's limit. It may slip a little when the grass is damp, so schedule the front for the afternoon. Try to leave a flat strip at the bottom where it can turn."
    - user: "front's not been cut this year, it's about 15cm"
    - bot: "At that length, [[give it one pass with your old mower first||the Hare can go straight in on its top setting@@cut it with an ordinary mower first]]. Robots are nibblers rather than munchers. After that, start at the highest setting of [[65||90@@Height is 25 to 65 mm]] mm and come down gradually over a fortnight."
    - user: "where's the height dial? can't find it"
    - bot: "On yours, the height is set [[in the app, so there's no dial to find||by a dial under the top flap@@by the dial on the Vole and in the app]]. It's currently at [[30||45@@cut_height_mm: 30]] mm. I'd go a bit longer in dry spells, as the lawn stays greener and the moss gets less of a look-in."
    - user: "It'll see Gerald and go round him won't it"
    - bot: "Please don't rely on that: the Hare [[has no camera and only notices things by bumping them||has a camera, but it can miss low objects@@Only the Stag has a camera]]. A [[tortoise||rabbit@@We have a tortoise called Gerald]] is low enough to be badly hurt. Keep him in a pen or indoors whenever it's due to run."
    - user: "crikey. I'll run it at night then when he's in"
    - bot: "I'd avoid that too, as night is when hedgehogs are about. Wildlife mode, which is [[currently on for your mower||currently off for your mower@@wildlife_mode: on]], stops it mowing between dusk and dawn. A fixed morning slot before Gerald goes out would keep everyone safe."
    - user: "fair. where do I empty the clippings"
    - bot: "[[There's nothing to empty||There's a small tray at the back@@All mulch; none collects clippings]]. The tiny cuttings drop into the turf and feed it. You will still want a strimmer now and then, as it leaves about [[12 cm||2 cm||30 cm@@leaves about 12 cm uncut along walls]] along walls."
    - user: "it sat in the dock all Thursday afternoon after a tiny shower"
    - bot: "That's normal. After rain it waits [[three hours||one hour||twelve hours@@it waits three hours by default]] for the grass to dry. Wet grass tears rather than cuts and clogs up the underside, so it's doing you a favour."
    - user: "how often for blades, and can I do just the chipped one"
    - bot: "Every [[eight weeks||six months@@every eight weeks, always with new screws]], and please [[swap all three at once||swap only the damaged one@@Change all of them together]] to keep the disc balanced. A £15 pack gives you three changes. Switch the mower off first, wear gloves and use fresh screws."
    - user: "can I jet wash it"
    - bot: "Stick to [[a brush or a gentle hose||the jet washer's lowest setting@@a gentle hose, never a pressure washer]]. High pressure forces water past the seals. An old washing-up brush is perfect for the wheels."
    - user: "Bit worried about it being nicked from the front. Is the tracking a subscription?"
    - bot: "It's included for the first [[two years||year||five years@@4G tracking is free for the first two years]], and £29 a year after that. If you let it lapse, the mower [[carries on cutting to its schedule||can only be started by hand@@Mowing and schedules work without the subscription]]. It also sounds an alarm if someone carries it off the map."
    - user: "I've already forgotten the PIN. what is it"
    - bot: "Happens all the time! I [[can't see or change it from here||can reset it for you right here@@We cannot read or reset a PIN in chat]]. Choose the reset option in the app and you'll get a link by email. Pick four digits that aren't your house number twice."
    - user: "If it's still playing up I'll send it back on your 45 day trial"
    - bot: "As yours came from Thistlewood, a return would be [[under their policy rather than our trial||covered by our trial just the same@@bought from a retailer follow that retailer's returns policy]], so do check your receipt soon. For any actual fault, you come [[to us||to the garden centre@@the warranty is still handled by us]]. I'm fairly confident the aerial was the whole problem."
    - user: "how long's the warranty, and do I have to have it serviced to keep it"
    - bot: "It's [[three years for the mower and two for the battery||two years for the mower and three for the battery@@Three years on the mower and two on the battery]]. The £99 winter service is [[entirely up to you||needed each year to keep the cover@@is optional, and has no effect on the warranty]]."
    - user: "what do I do with it in winter anyway"
    - bot: "Give it a clean, charge it [[right up||to about half@@charge to full and store indoors]] and keep it somewhere that stays above 5 °C. Bring the dock's power supply in with it. The aerial [[can stay on its post||should come indoors too@@the aerial can stay out]], which saves you mapping again in spring."
    - user: "Right, off to remap. Can I ring someone tomorrow if I get stuck?"
    - bot: "The phones are [[closed on Sundays||open until 1 on Sundays@@Monday to Friday 9 to 5 and Saturday 9 to 1]], but you can catch the team until 1 today, and I'm here any time. Start with the back lawn, now the aerial's on the [[washing line post||shed roof@@moved it onto the washing line post]]. My regards to Gerald!"
