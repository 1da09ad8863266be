# What is said of a text that is off voice, for each habit of which the voice has more or less.
version: 1

habits:
  # No "more": a model that is told to write more makes things up.
  length: { less: Be briefer. }
  sentenceLength: { more: Use longer sentences., less: Use shorter sentences. }
  wordLength: { more: Use more formal words., less: Use shorter and plainer words. }
  lines: { more: Break it into more lines., less: Use fewer line breaks. }
  paragraphs: { more: Put blank lines between paragraphs., less: Use fewer paragraphs. }
  bullets: { more: Use bullet points., less: Avoid bullet points. }
  numbering: { more: Number the points., less: Avoid numbered lists. }
  markup: { more: Put key words in Markdown bold., less: Avoid bold text and headings. }
  exclamations: { more: Use exclamation marks., less: Avoid exclamation marks. }
  questions: { more: Ask a question., less: Ask fewer questions. }
  emoji: { more: Use an emoji., less: Avoid emoji. }
  lowerCase: { more: Start sentences in lower case., less: Start sentences with a capital letter. }
  commas: { more: Join clauses with commas., less: Use fewer commas. }
  brackets: { more: Put asides in brackets., less: Avoid brackets. }
  dashes: { more: Use dashes or semicolons., less: Avoid dashes and semicolons. }
  contractions: { more: Use contractions., less: Avoid contractions. }
  firstPerson: { more: 'Speak as "I".', less: 'Say "I" less.' }
  firstPlural: { more: 'Speak as "we".', less: 'Say "we" less.' }
  secondPerson: { more: 'Address the reader as "you".', less: 'Say "you" less.' }
  courtesies: { more: Say please or thank you., less: Cut apologies and thanks. }
