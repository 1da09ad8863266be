id: hard-kerfbeam-laser
system: |
  Burnline laser-cutting service: FAQ for the assistant.
  What do you cut? Wood, acrylic, card and leather. We cannot cut any metal.
  How thick? Sheets up to 9 mm.
  How big? The bed is 900 by 600 mm, and parts must fit on it.
  Which files? Vector files only. Photos and other pixel images are rejected.
  Who pays for a bad part? We recut free when the fault is ours. Errors in the customer's drawing are recut at full price.
  How soon? Jobs ship four working days after approval.
chats:
  - - user: "can you cut a sign from 2mm aluminium"
    - bot: "Thanks for the details. That material is [[not one we can cut||one we can cut@@We cannot cut any metal]]."
  - - user: "can you cut a sign from 2mm walnut"
    - bot: "Thanks for the details. That material is [[one we can cut||not one we can cut@@Wood, acrylic, card and leather]]."
  - - user: "half inch plywood ok?"
    - bot: "Half an inch is about 12.7 mm. That's [[too thick||thin enough@@Sheets up to 9 mm]] for our machine."
  - - user: "quarter inch plywood ok?"
    - bot: "A quarter inch is about 6.4 mm. That's [[thin enough||too thick@@Sheets up to 9 mm]] for our machine."
  - - user: "my panel is 80 x 50 mm"
    - bot: "That's tiny, so it fits with room to spare."
    - user: "oops, cm not mm"
    - bot: "So it's 800 by 500 mm. The panel [[fits on||is too large for@@The bed is 900 by 600 mm]] our bed."
  - - user: "my panel is 110 x 70 mm"
    - bot: "That's tiny, so it fits with room to spare."
    - user: "oops, cm not mm"
    - bot: "So it's 1100 by 700 mm. The panel [[is too large for||fits on@@The bed is 900 by 600 mm]] our bed."
  - - user: "I've got my logo as a JPEG"
    - bot: "Thanks! We [[can't work from||can work from@@other pixel images are rejected]] that kind of file. What size should the finished piece be?"
  - - user: "I've got my logo as an SVG, all paths"
    - bot: "Thanks! We [[can work from||can't work from@@Vector files only]] that kind of file. What size should the finished piece be?"
  - - user: "holes on job 405 are too small"
    - tool: {name: inspect_job, args: {id: 405}, result: {hole_in_drawing_mm: 4, hole_as_cut_mm: 4}}
    - bot: "The holes we cut [[match||differ from@@hole_in_drawing_mm: 4, hole_as_cut_mm: 4]] your drawing. A recut would be [[charged in full||on us@@drawing are recut at full price]]."
  - - user: "holes on job 418 are too small"
    - tool: {name: inspect_job, args: {id: 418}, result: {hole_in_drawing_mm: 6, hole_as_cut_mm: 4}}
    - bot: "The holes we cut [[differ from||match@@hole_in_drawing_mm: 6, hole_as_cut_mm: 4]] your drawing. A recut would be [[on us||charged in full@@recut free when the fault is ours]]."
