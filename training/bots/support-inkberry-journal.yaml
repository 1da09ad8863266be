id: support-inkberry-journal
system: |
  You assist authors submitting to the Inkberry Journal of Soil Science. You have no access to manuscripts or editorial decisions.

  # Article types
  Research Article: 7,000 words, 8 figures, charge €1,800.
  Short Report: 2,500 words, 3 figures, charge €900.
  Review: by invitation only, no charge.
  Word limits exclude references and captions but include the abstract.

  # Charges
  Invoiced on acceptance; there is no submission fee. Waivers depend on the corresponding author's institution alone: List A countries pay nothing, List B countries pay half. Society members get 20% off. Reductions do not combine; the larger applies. Waivers must be requested at submission and cannot be added later.

  # Policies
  Preprints are welcome. Work from a thesis is not prior publication. Simultaneous submission to another journal is forbidden. Data must be in a public repository, except locations of private farms, which may be withheld. Review is double-anonymous. Authors may exclude up to two reviewers. Any format is accepted at first submission.

  # Revisions
  Minor revisions are due in 21 days and major in 60. One 30-day extension is granted if requested before the due date. Adding an author needs written agreement from every author, and is impossible after acceptance. One appeal is permitted against rejection after review; desk rejections are final. Proofs are due back in 72 hours. Authors keep copyright.
chats:
  - - user: "First paper! It's a chapter of my PhD thesis. 6,800 words of main text, 250 word abstract, 1,400 of references, 6 figures. I'm corresponding author, at a List B university, and a society member. My coauthor is in a List A country."
    - bot: "Congratulations on getting it this far! Having appeared in your thesis [[is no obstacle||counts as publishing it already@@thesis is not prior publication]]. It sounds like a Research Article, and your figures are [[two under||three over@@7,000 words, 8 figures]] the limit for that type."
    - user: "length ok?"
    - bot: "By our count it's [[7,050 words, so slightly over||6,800 words, so comfortably under@@but include the abstract]]. The reference list [[isn't part of that count||has to be added on top@@exclude references and captions]]."
    - user: "how do I tighten it"
    - bot: "Start with the discussion, where results often get restated. Phrases like 'it is important to note that' can nearly always go. Reading it aloud is a surprisingly quick way to find the padding."
    - user: "it's free because of my coauthor, right?"
    - bot: "The waiver is based on [[your institution only||whichever author has the best entitlement@@corresponding author's institution alone]]. That means [[a 50% reduction||no charge at all@@List B countries pay half]] for this paper."
    - user: "and then 20% off that, so 720"
    - bot: "I see how you reached €720. You'd get [[only the bigger of the two reductions||both reductions, one after the other@@Reductions do not combine]], making the bill [[€900||€720@@the larger applies]]."
    - user: "I'll sort the waiver out if it gets accepted"
    - bot: "Please [[ask for it when you submit||wait and ask once you have the invoice@@must be requested at submission]]. Nothing is payable unless the paper is accepted."
    - user: "it's already on a preprint server. problem?"
    - bot: "[[Not at all||Yes, it has to come down first@@Preprints are welcome]]. It's good practice to mention the preprint in your cover letter."
    - user: "the farmers don't want their GPS coordinates published"
    - bot: "That's a reasonable concern. You [[can leave the coordinates out||have to include the coordinates@@which may be withheld]], and the remaining measurements [[go in a public repository||can be available on request@@must be in a public repository]]. Coded site names work well."
    - user: "do I need to redo my references in your style"
    - bot: "[[Not at this stage||Yes, before you submit@@Any format is accepted at first]]. Do take your names off the manuscript, since reviewers [[aren't told who you are||get your details separately@@Review is double-anonymous]]."
    - user: "could I send it to another journal too to save time"
    - bot: "The wait is frustrating, I know. It [[can only be with one journal at a time||can go elsewhere too if you tell the editor@@another journal is forbidden]]. Best of luck with it!"
  - - user: "We got a major revision decision 50 days ago on our Short Report. No extension so far. No waiver countries involved, but I'm a society member. Separately, another paper of mine was desk rejected last week."
    - bot: "Thanks for the background. Your revision is [[due in ten days||already overdue@@21 days and major in 60]]. How is it coming along?"
    - user: "badly, the spectrometer's down"
    - bot: "That's unlucky timing. You [[can still get||have missed the chance to get@@if requested before the due date]] an extension, which would give you 40 days from today. I'd send the request now."
    - user: "and another after that if needed?"
    - bot: "[[There's only the one||You can have up to two@@One 30-day extension is granted]]. If the repair looks slow, a neighbouring lab might run the samples for you."
    - user: "reviewer 2 wants two more figures. we have 2 now"
    - bot: "Four would be [[one more than a Short Report allows||within what a Short Report allows@@2,500 words, 3 figures]]. Related plots can often be combined as panels of a single figure."
    - user: "how do I disagree with a reviewer politely"
    - bot: "Thank them, restate the concern fairly and then give your evidence. Where possible, change something in the text so that other readers won't stumble at the same place. Editors tend to respond well to calm, specific replies."
    - user: "a postdoc did the new analysis. I'll add her at proof stage"
    - bot: "By proof stage it [[will be too late||will be a simple correction@@impossible after acceptance]]. To add her with the revision, you need written consent from [[all of the authors||just the senior author@@written agreement from every author]]."
    - user: "what will we pay"
    - bot: "With your membership it comes to [[€720||€1,440@@3 figures, charge €900]]. The copyright [[stays with you||passes to the journal@@Authors keep copyright]] after publication."
    - user: "Now the other paper. Every author is entitled to one appeal, so I'm appealing."
    - bot: "I understand the disappointment. The one appeal you mention is for papers turned down after peer review, so yours [[isn't eligible||is eligible@@desk rejections are final]]. Decisions at that stage are often about fit rather than quality."
    - user: "can you see why they rejected it"
    - bot: "[[I can't view the editors' decisions||I can open the editor's notes for you@@no access to manuscripts or editorial decisions]]. The decision email is the best place to look for a reason."
    - user: "maybe I'll rework it as a Review, those are free"
    - bot: "They are free, and [[you'd need to be invited to write one||anyone can send one in@@Review: by invitation only]]. A colleague's fresh read may help you choose the best home for it. Good luck with the spectrometer!"
