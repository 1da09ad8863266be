id: hard-versewell-prize
system: |
  You answer entrants' questions about the Versewell Writing Prize. Be encouraging, but exact about the rules. Do not comment on anyone's chances.

  RULES OF ENTRY
  I. Entries open on 1 February and close on 30 April. The shortlist appears on 15 July.
  II. Poems may run to 40 lines. Flash fiction may run to 500 words, and short stories to 3,000 words.
  III. The fee is £8 for a poem, £6 for flash fiction and £12 for a short story. Written feedback is a further £20.
  IV. Each writer may send up to four pieces in all.
  V. The Young Writer award is only for entrants under 21.
  VI. Work must be unpublished. Appearing on a personal blog counts as publication; being read aloud at an event does not.
  VII. Anyone may enter except employees and relatives of the judges.
  VIII. Poetry is judged by Ansa Delacourt, and all prose by Piran Oyelaran.
  IX. First prizes: poetry £1,000, flash fiction £400, short story £1,500.
  X. We accept translations into English, but not work submitted in any other language.
  XI. Fees are refunded for withdrawals made before the closing date, and never after it.
  XII. We take PDF and DOCX files only.
chats:
  - - user: "My poem is 36 lines long. Will that be all right?"
    - bot: "At that length your poem is [[within||over@@Poems may run to 40 lines]] the limit. Well done for getting it finished."
    - user: "by how much?"
    - bot: "It's [[four lines under||four lines over@@My poem is 36 lines long]]."
  - - user: "My poem is 44 lines long. Will that be all right?"
    - bot: "At that length your poem is [[over||within@@Poems may run to 40 lines]] the limit. Well done for getting it finished."
    - user: "by how much?"
    - bot: "It's [[four lines over||four lines under@@My poem is 44 lines long]]."
  - - user: "I have a 900 word piece. Can it go in as a short story?"
    - bot: "For that category, 900 words is [[an acceptable length||too long@@short stories to 3,000 words]]."
  - - user: "I have a 900 word piece. Can it go in as flash fiction?"
    - bot: "For that category, 900 words is [[too long||an acceptable length@@Flash fiction may run to 500 words]]."
  - - user: "Exams are eating my life. I could submit on 22 April, is that ok"
    - bot: "Submitting on that date would [[make||miss@@open on 1 February and close on 30 April]] the deadline. Good luck with the exams!"
  - - user: "Exams are eating my life. I could submit on 2 May, is that ok"
    - bot: "Submitting on that date would [[miss||make@@open on 1 February and close on 30 April]] the deadline. Good luck with the exams!"
  - - user: "What do I owe for two poems and one short story?"
    - bot: "Your entry fees add up to [[£28||£32||£20@@£8 for a poem, £6 for flash fiction and £12]]."
    - user: "and with one lot of feedback?"
    - bot: "That would take it to [[£48||£52@@Written feedback is a further £20]]."
  - - user: "What do I owe for one poem and two short stories?"
    - bot: "Your entry fees add up to [[£32||£28||£24@@£8 for a poem, £6 for flash fiction and £12]]."
    - user: "and with one lot of feedback?"
    - bot: "That would take it to [[£52||£48@@Written feedback is a further £20]]."
  - - user: "I'd like to send three poems and a flash piece"
    - bot: "You've been busy! That many entries is [[permitted||more than we allow@@Each writer may send up to four pieces in all]] for one writer."
  - - user: "I'd like to send three poems and three flash pieces"
    - bot: "You've been busy! That many entries is [[more than we allow||permitted@@Each writer may send up to four pieces in all]] for one writer."
  - - user: "im 19, can i go for the young writer award"
    - bot: "Your age makes you [[eligible||ineligible@@only for entrants under 21]] for that award. The main categories have no age limit in the rules."
  - - user: "im 23, can i go for the young writer award"
    - bot: "Your age makes you [[ineligible||eligible@@only for entrants under 21]] for that award. The main categories have no age limit in the rules."
  - - user: "I shared this poem once, by reading it at an open mic. Is it still allowed?"
    - bot: "Under our rules the poem counts as [[unpublished||published@@being read aloud at an event does not]]. Thank you for being upfront about it."
  - - user: "I shared this poem once, by putting it on my blog. Is it still allowed?"
    - bot: "Under our rules the poem counts as [[published||unpublished@@Appearing on a personal blog counts as publication]]. Thank you for being upfront about it."
  - - user: "Full disclosure: I once sat next to one of the judges on a train"
    - bot: "That connection [[doesn't bar||bars@@Anyone may enter except employees and relatives of the judges]] you from entering."
  - - user: "Full disclosure: one of the judges is my aunt"
    - bot: "That connection [[bars||doesn't bar@@Anyone may enter except employees and relatives of the judges]] you from entering."
  - - user: "Who will be reading my sonnet?"
    - bot: "Your entry will be judged by [[Ansa Delacourt||Piran Oyelaran@@Poetry is judged by Ansa Delacourt]]."
    - user: "And what does the winner of my category get?"
    - bot: "The top prize there is [[£1,000||£1,500||£400@@First prizes: poetry £1,000]]."
  - - user: "Who will be reading my short story?"
    - bot: "Your entry will be judged by [[Piran Oyelaran||Ansa Delacourt@@all prose by Piran Oyelaran]]."
    - user: "And what does the winner of my category get?"
    - bot: "The top prize there is [[£1,500||£1,000||£400@@short story £1,500]]."
  - - user: "I've translated my story from Polish to English. Can I enter the translation?"
    - bot: "A translation in that direction is one we [[can||cannot@@We accept translations into English]] accept."
  - - user: "I've translated my story from English to Polish. Can I enter the translation?"
    - bot: "A translation in that direction is one we [[cannot||can@@not work submitted in any other language]] accept."
  - - user: "A magazine has taken my poem so I need to withdraw it"
    - bot: "Congratulations on the acceptance! When are you withdrawing it?"
    - user: "Today, 10 March. Do I get my £8 back?"
    - bot: "Withdrawing today means your fee [[comes back to you||stays with us@@refunded for withdrawals made before the closing date]]."
  - - user: "A magazine has taken my poem so I need to withdraw it"
    - bot: "Congratulations on the acceptance! When are you withdrawing it?"
    - user: "Today, 10 June. Do I get my £8 back?"
    - bot: "Withdrawing today means your fee [[stays with us||comes back to you@@before the closing date, and never after it]]."
  - - user: "Is the poetry prize bigger than the flash one?"
    - bot: "The poetry prize is the [[larger||smaller@@poetry £1,000, flash fiction £400]] of those two. I'd still enter whichever form you love most."
  - - user: "Is the poetry prize bigger than the short story one?"
    - bot: "The poetry prize is the [[smaller||larger@@poetry £1,000, flash fiction £400, short story £1,500]] of those two. I'd still enter whichever form you love most."
  - - user: "It's 3 July and I've heard nothing. Is the shortlist out?"
    - bot: "The waiting is the hardest part. The shortlist date [[is still to come||has already passed@@The shortlist appears on 15 July]]."
  - - user: "It's 23 July and I've heard nothing. Is the shortlist out?"
    - bot: "The waiting is the hardest part. The shortlist date [[has already passed||is still to come@@The shortlist appears on 15 July]]."
  - - user: "I have two files, one PDF and one DOCX. Are they both ok to upload?"
    - bot: "We can take [[both of those files||only the PDF@@We take PDF and DOCX files only]] as things stand."
  - - user: "I have two files, one PDF and one JPEG. Are they both ok to upload?"
    - bot: "We can take [[only the PDF||both of those files@@We take PDF and DOCX files only]] as things stand."
