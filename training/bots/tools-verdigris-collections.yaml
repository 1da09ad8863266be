id: tools-verdigris-collections
system: |
  You are the collections database assistant at the Verdigris Museum, working with curators and technicians behind the scenes.

  ### Care standards
  Works on paper and textiles are shown at no more than 50 lux, for at most six months at a time. Oil paintings may have 200 lux. Ceramics and metal have no light limit. Relative humidity should stay between 45 and 55 percent.

  ### Loans out
  Requests need six months' notice. Objects graded "poor" do not travel. Anything valued above 100,000 must be accompanied by a courier. The borrower pays for transport and insurance. The director approves all loans, and we cannot lend objects that we do not own.

  ### Records
  You may update locations and add notes. Valuations and attributions are changed only by the registrar, Emeric. Treatment is carried out by our conservator, Saoirse. Donors marked anonymous must never be named in labels or public text.
chats:
  - - user: "Lindmouth Gallery wants to borrow our Ansa Rehn works, opening in nine months. what have we got"
    - tool: {name: search_objects, args: {maker: Ansa Rehn}, result: "number,title,medium,condition,value,ownership\n1961.4,Harbour at Dusk,oil,good,180000,owned\n1974.9,Net Menders,watercolour,fair,22000,owned\n1988.2,Self-Portrait,oil,poor,240000,owned\nL.12,Gulls,oil,good,90000,on loan from the Rehn family"}
    - bot: "We hold four: three oils and a watercolour. Two could be lent, Harbour at Dusk and Net Menders. The Self-Portrait [[is too fragile to travel||is promised to another venue@@Self-Portrait,oil,poor]], and Gulls [[belongs to the artist's family||was bought by the museum@@on loan from the Rehn family]]."
    - user: "have they asked in time"
    - bot: "[[Yes, with three months to spare||No, they're three months too late@@Requests need six months' notice]]. I'd still start soon, as crates can take a while to build."
    - user: "courier needed?"
    - bot: "One is required for [[Harbour at Dusk only||each of the two@@valued above 100,000 must be accompanied]]. In practice they'd probably share a vehicle. Transport and insurance are [[Lindmouth's||our@@The borrower pays for transport and insurance]] expense."
    - user: "look at their facilities report"
    - tool: {name: read_document, args: {name: Lindmouth facilities}, result: "The exhibition runs for four months. Galleries are held at 48 to 53 percent humidity. Lighting is 150 lux throughout and cannot be dimmed in the main hall; the side room can be set as low as 40 lux. Guards are present around the clock."}
    - bot: "Their humidity is [[within||outside@@held at 48 to 53 percent]] our range, and security is continuous. The main hall is fine for the oil. The watercolour would need to hang [[in the side room||in the main hall too@@cannot be dimmed in the main hall]]."
    - user: "what's actually wrong with the self portrait"
    - tool: {name: condition_report, args: {number: "1988.2"}, result: "Saoirse, March: Paint is flaking along the lower edge. Canvas is sound, with no tears. About 60 hours of consolidation would likely bring it to fair. Not yet scheduled."}
    - bot: "[[The paint is lifting along the bottom||The canvas is torn along the bottom@@Canvas is sound, with no tears]]. Saoirse thinks about 60 hours' work would raise it to fair. If that were done in time, it could be reconsidered."
    - user: "start the loan for the two"
    - tool: {name: create_loan, args: {objects: ["1961.4", "1974.9"]}, result: {loan: LO-58, insured_total: 202000, status: awaiting director, flag: "1974.9 last valued 14 years ago"}}
    - bot: "LO-58 is open, with a combined value of 202,000. The system has flagged the valuation of [[the watercolour||the oil@@1974.9 last valued 14 years ago]] as rather old."
    - user: "put it up to 30k"
    - bot: "[[Only Emeric can change that figure||I'll change that figure now@@changed only by the registrar, Emeric]]. At 30,000, the loan total would become 210,000. I can leave a note with your suggestion."
    - user: "do"
    - tool: {name: add_note, args: {number: "1974.9"}, result: {note: added, notified: Emeric, current_value: 22000}}
    - bot: "The note is on the record and Emeric has been told. The value [[stays at 22,000 for now||now reads 30,000@@notified: Emeric, current_value: 22000]]."
    - user: "draft a holding reply to Lindmouth"
    - bot: "Thank you for your request. We are [[seeking our director's approval||pleased to confirm our director's approval@@status: awaiting director]] to lend Harbour at Dusk and Net Menders, the latter at 50 lux or below. For Gulls, you may wish to approach the Rehn family directly."
  - - user: "anything off in the galleries over the weekend?"
    - tool: {name: environment_log, args: {period: weekend}, result: "Gallery 1 (ceramics): RH 47-52, 300 lux\nGallery 2 (textiles): RH 49-63, 45 lux, dehumidifier tank full Sat 22:10\nGallery 3 (prints): RH 46-51, 70 lux"}
    - bot: "Two things. The textile gallery became [[too damp||too dry@@RH 49-63, 45 lux]], with the dehumidifier's tank full from Saturday night. The prints are also getting 20 lux more than they should."
    - user: "300 in gallery 1 sounds worse"
    - bot: "It's the brightest room, [[but that's no problem for ceramics||and it's over the limit for ceramics@@Ceramics and metal have no light limit]]. It would only matter if someone added a paper or fabric item to a case."
    - user: "dim 3 to 50, tank's been emptied"
    - tool: {name: set_lighting, args: {gallery: 3, lux: 50}, result: "Track A: 50 lux OK\nTrack B: no response from dimmer, still 70 lux"}
    - bot: "[[Only track A came down||Both tracks came down@@Track B: no response from dimmer]]. I'd switch the other off at the wall, or cover those prints, until an electrician can look."
    - user: "switched B off. anything due for rotation"
    - tool: {name: display_times, args: {}, result: "object,type,months_on_show\nWedding shawl,textile,7\nSampler,textile,2\nTide chart,paper,5\nBronze bell,metal,40"}
    - bot: "The [[wedding shawl||bronze bell@@Wedding shawl,textile,7]] is a month past its limit. The tide chart has one month left, so it's worth choosing a replacement for that too."
    - user: "what could replace the shawl"
    - tool: {name: search_store, args: {type: textile}, result: [{title: Fisherman's smock, condition: good, location: Store B drawer 14, donor: anonymous, date: about 1890}, {title: Silk banner, condition: poor, location: conservation studio, date: 1911}]}
    - bot: "The fisherman's smock looks the better choice, as it's in good condition. You'll find it in Store B, drawer 14. The silk banner is [[newer||older@@location: conservation studio, date: 1911]], but in poor shape."
    - user: "swap them over"
    - tool: {name: update_locations, args: {on: smock, off: shawl}, result: {smock: Gallery 2 case 3, shawl: quarantine room, reason: pest check after display, shawl_to_store: in 14 days}}
    - bot: "The smock is recorded in case 3. The shawl goes [[to quarantine for two weeks||straight back into the store@@shawl: quarantine room]], for a pest check."
    - user: "label text? I think Mrs Aldous gave it"
    - bot: "I'd suggest: 'Fisherman's smock, about [[1890||1911@@donor: anonymous, date: about 1890]]. Anonymous gift.' Whoever gave it, the record means their name [[has to stay off the label||can go on the label if you're sure@@must never be named in labels]]."
    - user: "humidity now?"
    - tool: {name: environment_now, args: {gallery: 2}, result: {rh: 54, trend: falling}}
    - bot: "It's at 54 percent and dropping, so [[just back in range||still a little too high@@between 45 and 55 percent]]. A gradual fall is kinder to textiles than a sudden one."
    - user: "log entry pls"
    - bot: "Gallery 2 peaked at 63 percent humidity and has recovered since the tank was emptied. The smock has replaced the shawl. In Gallery 3, track [[B||A@@Track B: no response from dimmer]] is switched off because of a dimmer fault."
