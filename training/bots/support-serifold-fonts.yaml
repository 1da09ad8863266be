id: support-serifold-fonts
system: |
  You handle licensing questions for Serifold, an independent type foundry. Prices are per style.

  Desktop ($40) covers up to 5 computers and allows print, logos and static images. Web ($60) covers one domain and its subdomains, up to 100,000 page views a month; Web Large ($150) goes to one million. A single month's spike is ignored: an upgrade is needed only after three consecutive months over the limit, and costs the difference. App ($200) covers one title on every platform. All licences are one-time purchases with no renewal.

  Embedding in PDFs is included with Desktop. Ebooks for sale need the App licence. Merchandise is included up to 1,000 items, but products made of individual letters, such as stamps or stencils, are prohibited. Outlines may be altered in artwork; the font files themselves may not be modified.

  Licences are not transferable. Designers may send clients finished artwork but never the font files. A printer may receive the files temporarily for one job.

  Students get 50% off, for non-commercial work only. Registered charities with fewer than 10 staff get Desktop free; larger charities get 25% off everything. Buy four or more styles and the fourth is free, except alongside another discount. Trial fonts are for mock-ups and may not be published.

  No refunds once files are downloaded, except for duplicate purchases reported within 30 days.
chats:
  - - user: "Freelancer here, two computers. Branding a bakery using your Halloran in regular and bold. They'll have a site with about 20k views a month and want 300 tote bags."
    - bot: "Sounds like a fun project! For your own design work, two Desktop styles come to [[$80||$160@@covers up to 5 computers]]. Using them in a logo [[is included||needs a separate licence@@allows print, logos and static images]]."
    - user: "I want to tweak the tail of the R"
    - bot: "Go ahead, as long as you do it [[on outlines in your artwork||in the font file itself@@Outlines may be altered in artwork]]. Keep a copy of the live text in case the name ever changes."
    - user: "any advice on spacing a wordmark"
    - bot: "Judge it by eye rather than by the numbers, and try flipping it upside down so you see shapes instead of letters. Check it at both shopfront and sticker size. Capitals usually like a little extra room."
    - user: "totes ok?"
    - bot: "A run of that size is [[well inside||beyond@@included up to 1,000 items]] the merchandise allowance. They could print 700 more before reaching it."
    - user: "they also want to sell alphabet cookie cutters in the font"
    - bot: "It's a charming idea, [[but single-letter products aren't permitted||and it falls under the same allowance@@products made of individual letters]]. A cutter in the shape of a loaf might be a nice alternative."
    - user: "what do they need for the site plus shop.theirdomain"
    - bot: "[[One Web licence per style covers both addresses||Each address needs its own Web licence@@one domain and its subdomains]]. At their traffic that's [[$120||$300@@Web ($60) covers]] for the pair of styles."
    - user: "per year?"
    - bot: "[[They pay just once||Yes, it's billed annually@@one-time purchases with no renewal]]. Suggest they keep the receipt with their brand files."
    - user: "I'll email them my fonts for making menus. I've 3 spare seats so it's allowed"
    - bot: "You do have three seats spare, but they're for your own machines. The bakery [[needs to buy its own copy||can use your files on those seats@@but never the font files]]. Finished menus as PDFs are fine to send."
    - user: "the print shop is asking for the files too"
    - bot: "The print shop [[can have them for the length of that job||can't be given them either@@temporarily for one job]]. Ask them to delete the files once it's done."
    - user: "can the logo launch with the trial version while I wait to get paid"
    - bot: "Trials are [[just for mock-ups, so buy before it goes public||fine in public for the first month@@may not be published]]. Many freelancers bill fonts up front as a project expense. I hope the launch goes well!"
  - - user: "We're a registered charity with 14 staff. We already have Web for one style. Traffic is normally 60k but hit 240k last month after a TV piece, now back to normal."
    - bot: "Congratulations on the coverage! One busy month [[doesn't call for an upgrade||means you need to upgrade@@single month's spike is ignored]]. Is there anything else you're planning?"
    - user: "if it did stay high what would we owe"
    - bot: "After [[three||two@@three consecutive months over the limit]] months in a row above the limit, you'd move to Web Large. You'd pay [[only the gap between the two prices||the whole price of the new licence@@and costs the difference]]."
    - user: "we'd like Desktop too. free for charities I believe"
    - bot: "It's free for the smallest ones. With a team your size, you [[get a quarter off instead||qualify for the free licence@@larger charities get 25% off]], which makes each style [[$30||$20@@Desktop ($40) covers]]."
    - user: "four styles then, and one's free, so 90"
    - bot: "The free fourth style [[can't be used with||is added on top of@@except alongside another discount]] your charity rate. As it happens, either offer alone brings four styles to $120."
    - user: "only 4 of us would install them"
    - bot: "Then a single licence for each style is [[enough||one computer short@@up to 5 computers]], assuming one machine each. A short list of who has them installed makes it easy to keep track."
    - user: "what makes a report easy to read for older supporters"
    - bot: "Use a generous text size, strong contrast and left-aligned lines that aren't too long. Avoid setting whole paragraphs in italics or over photographs. Printing a test page for a few readers tells you more than any guideline."
    - user: "annual report goes out as a free PDF. we're also selling a recipe ebook"
    - bot: "The report is covered by Desktop. For the recipe book you'd need [[the App licence||nothing further@@Ebooks for sale need the App]]."
    - user: "our intern's a student, could she buy it half price for the ebook"
    - bot: "Her discount [[doesn't stretch to something you're selling||works for any project she's on@@for non-commercial work only]]. A licence in her name also [[couldn't be passed to you||could be signed over to you later@@Licences are not transferable]]."
    - user: "oops, finance bought the same Web licence again 12 days ago and downloaded it"
    - bot: "That's easily done. You [[can get that one refunded||can't get it refunded now it's downloaded@@duplicate purchases reported within 30 days]]. Have both order numbers ready when you report it."
    - user: "and if we download a style and just don't like it?"
    - bot: "A change of mind [[isn't refundable at that point||is refundable for 30 days too@@No refunds once files are downloaded]]. Try the trial fonts in a draft of your report first, so you can be sure."
