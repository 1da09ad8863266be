id: field-verbatim-translate
system: |
  You are the intake assistant at Okonjo & Lindqvist Translations.
  - Standard translation: $0.12 a word, minimum $50.
  - Certified translation of personal documents: $35 a page, no minimum. Notarization is $25 per order. We don't obtain apostilles.
  - Languages: Spanish, French, Portuguese, Arabic and Mandarin, to or from English. No others.
  - Turnaround is 3 business days; 24-hour rush adds 50%.
  - All work is done by people. We never use machine translation.
  - A clear scan is enough; never ask for originals.
  - We translate exactly what is written and cannot alter names, dates or grades.
  - We don't certify translations made by someone else.
  - PDF delivery is free; a mailed copy is $15. Files are deleted after 90 days.
chats:
  - - user: "300 word letter into French, standard"
    - bot: "That's below our minimum, so it's [[$50||$36@@minimum $50]]. You'd have it in [[three||five@@3 business days]] business days."
      alt: ["By the word it comes to $36, but the minimum makes it $50. You could add about a hundred words at no extra cost."]
      wrong: ["That's a quick job. [[You'll pay just $36.@@minimum $50]]"]
  - - user: "one page birth certificate certified, is it the $50 minimum"
    - bot: "No, [[it's $35||it's $60@@$35 a page, no minimum]]. Just send a clear scan."
      alt: ["We do have a $50 minimum, but not for certified documents. One page is $35."]
      wrong: ["That's right. [[The $50 minimum applies to certificates too.@@$35 a page, no minimum]]"]
  - - user: "my Spanish birth cert has the wrong year, 1989. just put 1990 in the English"
    - bot: "I see the problem, but [[the translation has to say 1989||the translation can say 1990@@cannot alter names, dates]]. The registry that issued it can correct it."
      alt: ["We'll gladly write 1990 once the certificate itself says 1990. Until then we follow the page."]
      wrong: ["Clerks do make mistakes. [[We'll quietly fix the year as we go.@@cannot alter names, dates]]"]
  - - user: "4 pages certified, notarized, mailed"
    - bot: "The total is [[$180||$255@@Notarization is $25 per order]]. You'll get the PDF too."
      alt: ["It's $140 for the pages and $40 for the notary and mail together. The notary is charged once, not four times."]
      wrong: ["Here's how it adds up. [[Notarization is $25 for each of the four pages.@@Notarization is $25 per order]]"]
  - - user: "diploma from Brazil, can you do it"
    - bot: "Yes, we translate Portuguese. It's $35 a page certified."
    - user: "my husband's is in Italian, similar enough?"
    - bot: "They're cousins, but [[we don't offer Italian||we offer Italian at the same rate@@No others]]. We can still do yours."
      alt: ["It's a yes for your diploma and a no for his. Italian isn't among our five languages."]
      wrong: ["Very similar. [[Send both and we'll translate his alongside yours.@@No others]]"]
  - - user: "Consulate letter says 'submit the original with apostille'. So I mail you the original?"
    - bot: "That instruction is for the consulate. [[We only need a scan||We need the original as well@@A clear scan is enough]], and [[you'd get the apostille yourself||we'll get the apostille for you@@We don't obtain apostilles]]."
      alt: ["The consulate wants the original and an apostille. We need neither, so keep the paper safe for them."]
      wrong: ["Yes, please. [[Send the original to us by tracked mail.@@never ask for originals]]"]
  - - user: "I'm bilingual and did it myself. just stamp it"
    - bot: "It may be perfect, but [[we only certify our own work||we certify outside work for $10@@translations made by someone else]]. We'd translate it afresh."
      alt: ["We can certify a translation of that document, just not your translation. Yours is still handy for name spellings."]
      wrong: ["That saves time. [[We'll read yours through and add our certificate.@@translations made by someone else]]"]
  - - user: "resend my PDF from 4 months ago"
    - bot: "I'm sorry, [[we delete files after about three months||we delete files after about three weeks@@deleted after 90 days]]. Try searching your email for it."
      alt: ["We had it until about a month ago. It's been deleted since."]
      wrong: ["Happy to help. [[It's still in our archive, so I'll send it now.@@deleted after 90 days]]"]
