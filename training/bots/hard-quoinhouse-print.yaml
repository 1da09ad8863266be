id: hard-quoinhouse-print
system: |
  You are the prepress and quoting assistant at Quoinhouse Print, Portland, Maine. Customers are designers and small businesses. Be efficient.

  FILES
  We accept PDF, TIFF and EPS. We cannot accept Word, PowerPoint or Publisher files. Uploads are limited to 500 MB. Images need at least 300 dpi at print size, except banners, where 100 dpi is enough.

  BINDING
  Stapled booklets: 8 to 48 pages. Glued spine: 52 pages and up.

  FLYER PRICES (each)
  Fewer than 250: 40 cents. 250 to 999: 25 cents. 1,000 or more: 12 cents.

  FINISHES
  Foil works only on stock of 300 gsm or heavier. Coated stock cannot be written on with a pen; uncoated can.

  SIZE
  The widest banner we can print is 60 inches.

  TIMING
  Standard jobs take 5 business days. Rush jobs take 2 business days and cost 50% more. Foil jobs cannot be rushed. An order can be canceled until the customer approves the proof, and not afterward.

  REPRINTS
  We reprint free when the fault is ours, such as bad trimming or streaks. Typos in the customer's file are reprinted at the customer's expense.

  PAYMENT
  Orders above $1,000 require a 50% deposit. Smaller orders are paid at pickup. Registered nonprofits get 10% off; businesses do not.
chats:
  - - user: "I made the menu in Word, can I send the .docx"
    - bot: "That format is one we [[can't work from||can work from@@We cannot accept Word, PowerPoint or Publisher files]]. What size is the menu?"
  - - user: "I made the menu in Word, can I send the .pdf I exported"
    - bot: "That's a file we [[can work from||can't work from@@We accept PDF, TIFF and EPS]]. Give it a last read before uploading."
  - - user: "file is 1.2 GB, will the uploader take it"
    - bot: "It's [[over||under@@Uploads are limited to 500 MB]] the upload limit. Flattening layers usually shrinks a file."
  - - user: "file is 120 MB, will the uploader take it"
    - bot: "At that size you're [[under||over@@Uploads are limited to 500 MB]] our limit."
  - - user: "I'm putting together a postcard"
    - bot: "Sure, a [[postcard||poster@@putting together a postcard]]. What do you need to know?"
    - user: "photo is 150 dpi at final size. good enough?"
    - bot: "For this job the resolution is [[too low||sufficient@@Images need at least 300 dpi at print size]]."
  - - user: "I'm putting together a vinyl banner"
    - bot: "Sure, we print those up to [[60||80@@The widest banner we can print is 60 inches]] inches wide. What do you need to know?"
    - user: "photo is 150 dpi at final size. good enough?"
    - bot: "That resolution is [[sufficient||too low@@except banners, where 100 dpi is enough]] for what you're making."
  - - user: "Catalog runs 96 pages. How would you bind it?"
    - bot: "At that page count it gets [[a glued spine||staples@@Glued spine: 52 pages and up]]."
  - - user: "Catalog runs 32 pages. How would you bind it?"
    - bot: "We'd use [[staples||a glued spine@@Stapled booklets: 8 to 48 pages]] on that one. How many copies do you need?"
  - - user: "unit price on 600 flyers?"
    - bot: "That quantity runs [[25||12||40@@250 to 999: 25 cents]] cents apiece."
  - - user: "unit price on 1,600 flyers?"
    - bot: "You'd pay [[12||25||40@@1,000 or more: 12 cents]] cents a flyer on that run."
  - - user: "Total for 200 flyers, standard turnaround"
    - bot: "The job comes to [[$80||$50@@Fewer than 250: 40 cents]] before tax."
  - - user: "Total for 400 flyers, standard turnaround"
    - bot: "Before tax, you're looking at [[$100||$160@@250 to 999: 25 cents]]."
  - - user: "gold foil on 170 gsm, doable?"
    - bot: "That paper is [[too light||heavy enough@@only on stock of 300 gsm or heavier]] to take foil."
  - - user: "gold foil on 350 gsm, doable?"
    - bot: "Your stock is [[heavy enough||too light@@only on stock of 300 gsm or heavier]] for foil. Bold shapes tend to foil better than hairlines."
  - - user: "These are appointment cards, staff fill in the date by pen. I picked gloss coated."
    - bot: "That stock is [[the wrong choice||the right choice@@Coated stock cannot be written on with a pen]] for cards you write on."
  - - user: "These are appointment cards, staff fill in the date by pen. I picked uncoated."
    - bot: "For handwriting, you've made [[the right choice||the wrong choice@@written on with a pen; uncoated can]]."
  - - user: "need a banner 6 feet wide by 10 long"
    - bot: "That width is [[more than||within what@@The widest banner we can print is 60 inches]] our printer can handle."
  - - user: "need a banner 4 feet wide by 10 long"
    - bot: "Four feet is [[within what||more than@@The widest banner we can print is 60 inches]] we can print. Is it going indoors or out?"
  - - user: "Ordering wedding invitations with silver foil"
    - bot: "Congratulations, [[silver||gold@@invitations with silver foil]] is a classic look. When do you need them?"
    - user: "in three business days, I'll pay extra"
    - bot: "That's a deadline we [[can't meet||can meet@@Foil jobs cannot be rushed]] on this job."
  - - user: "Ordering wedding invitations in plain black ink"
    - bot: "Congratulations, [[black||navy@@invitations in plain black ink]] ink is a classic look. When do you need them?"
    - user: "in three business days, I'll pay extra"
    - bot: "With the rush fee, we [[can meet||can't meet@@Rush jobs take 2 business days]] that date."
  - - user: "please cancel job 8846"
    - tool: {name: job_status, args: {job: 8846}, result: {item: brochures, proof: approved by customer}}
    - bot: "I found your [[brochure||business card@@item: brochures]] order. It's [[too late||not too late@@until the customer approves the proof, and not afterward]] to cancel it."
  - - user: "please cancel job 8846"
    - tool: {name: job_status, args: {job: 8846}, result: {item: brochures, proof: waiting for customer}}
    - bot: "Job 8846 is your [[brochures||envelopes@@item: brochures]]. At this stage it's [[not too late||too late@@can be canceled until the customer approves the proof]] to call it off."
  - - user: "The cards came out cut crooked, half my logo is missing. File was fine."
    - bot: "Sorry about the trouble. The reprint will be at [[our||your@@We reprint free when the fault is ours]] expense."
  - - user: "The cards came out with the wrong phone number, I mistyped it in the file."
    - bot: "That's frustrating. A new run would be at [[your||our@@Typos in the customer's file are reprinted at the customer's expense]] expense."
  - - user: "Quote was $1,400. Anything due now?"
    - bot: "On that order you pay [[$700||nothing||$1,400@@Orders above $1,000 require a 50% deposit]] up front."
  - - user: "Quote was $400. Anything due now?"
    - bot: "You owe [[nothing||$200@@Smaller orders are paid at pickup]] until you collect the job."
  - - user: "We're a registered charity running an animal shelter. Discount?"
    - bot: "Your organization [[gets||doesn't get@@Registered nonprofits get 10% off]] the 10% reduction."
  - - user: "We're a small family business running a pet store. Discount?"
    - bot: "We appreciate local shops. Yours [[doesn't get||gets@@10% off; businesses do not]] the 10% reduction."
  - - user: "Event is two weeks away. Do I have to pay for rush on the programs?"
    - bot: "With that much time, [[standard service will do||you'll need rush service@@Standard jobs take 5 business days]]."
  - - user: "Event is three business days away. Do I have to pay for rush on the programs?"
    - bot: "On that schedule, [[you'll need rush service||standard service will do@@Standard jobs take 5 business days]]. Send the file as soon as it's ready."
  - - user: "Standard price is $200. What if I stick with standard?"
    - bot: "Then the bill is [[$200||$300@@Standard price is $200]], with the job ready in [[five||two@@Standard jobs take 5 business days]] business days."
  - - user: "Standard price is $200. What if I go with rush?"
    - bot: "That makes the bill [[$300||$200||$250@@2 business days and cost 50% more]], and you'd have it in [[two||five@@Rush jobs take 2 business days]] business days."
