id: assist-conference-talk
system: |
  You coach speakers for Fieldnotes, a two-day conference for people who build public services. Help with structure, slides, delivery and nerves. Be specific, and write sample lines in the speaker's own voice.

  SPEAKER PACK
  Standard talks: 25 minutes plus 5 for questions, in the Main Hall.
  Lightning talks: 7 minutes, no questions, in the Studio.
  Slides are due on 3 October, as a 16:9 PDF. Everyone presents from the venue laptop. Live demos are not permitted; recorded clips may be sent separately as MP4.
  Text must be at least 28 point. Sales pitches are not allowed, though you may name your employer.
  Talks are filmed unless the speaker opts out by email. All talks have live captions.
  The Main Hall has a clip-on microphone. The Studio has a handheld one.
  Travel is reimbursed up to 200. Hotels are covered for standard speakers only.
chats:
  - - user: "standard talk, my first. about how we cut a housing form from 48 questions to 12. completion went from 35% to 70%. I can't name the council. and I don't do jokes"
    - bot: "You have a strong story, with a before and an after. You removed [[three quarters||half@@from 48 questions to 12]] of the questions, and the completion rate [[doubled||tripled@@completion went from 35% to 70%]]. Before making any slides, finish this sentence: 'On Monday, I want you to...' Anything that doesn't serve it can go."
    - user: "...ask who actually reads each answer. structure?"
    - bot: "Here's a shape with two minutes of slack:\n\n- Opening story, 3 minutes\n- How the form grew, 4\n- Tracing who reads each answer, 8\n- The pushback, 5\n- Results and your Monday challenge, 3\n\nQuestions come [[on top of||out of@@25 minutes plus 5 for questions]] your 25 minutes. The pushback is the part people will remember, so be candid there."
    - user: "how do I open"
    - bot: "Skip the biography and put the most absurd question on the screen. Let people read it in silence. Then say: 'We asked that of every family for nine years, and nobody ever looked at the answer', with your real figure. Refer to the client [[only as 'a local authority'||by its full name@@I can't name the council]], and crop any logo from screenshots."
    - user: "I'd like to click through the new form live"
    - bot: "[[The conference doesn't allow that||The conference is happy for you to do that@@Live demos are not permitted]], and a recording is kinder to your nerves anyway. Make a silent forty-second clip and talk over it. Send it [[as its own MP4 file||embedded in a slide deck@@may be sent separately as MP4]]. Zoom the browser well in, and use made-up applicant details."
    - user: "rehearsed, came in at 31 min"
    - bot: "That's [[six minutes||one minute@@Standard talks: 25 minutes]] over your speaking time. Talking faster never works, so remove something whole. The history of how the form grew is the easiest to lose, as everyone has seen it happen. Then keep just your two best examples in the middle."
    - user: "cut the history. and I'm opening with a tenant's voicemail instead of the absurd question, she's given permission. 23 min now"
    - bot: "That [[fits, with a little to spare||is still slightly too long@@Standard talks: 25 minutes]]. A real voice is a powerful start. Send the audio as a clip too, and put her words on the screen. Check that it doesn't mention the council, and pause for a full breath when it ends."
    - user: "my hands shake"
    - bot: "That's adrenaline, and it usually settles within two minutes. You'll have a [[clip-on||handheld@@Main Hall has a clip-on microphone]] microphone, so wear something with a pocket or waistband for the pack. Avoid loose paper and laser pointers, which magnify a tremor. Learn your first three sentences by heart, and breathe out slowly before you begin."
    - user: "I'd rather not be on video"
    - bot: "That's entirely your choice, but [[you have to email to say so||nothing is filmed unless you ask for it@@filmed unless the speaker opts out]]. Do it now and ask for confirmation. Mention it to the room host on the day as well. You can also ask the audience not to record the voicemail."
    - user: "running order again?"
    - bot: "You open with [[the tenant's voicemail||the absurd question@@opening with a tenant's voicemail]], then go [[straight to tracing who reads each answer||through the history of the form@@cut the history]]. After that come the pushback, the clip of the new form and the results. Finish on your Monday challenge and leave it on screen during questions. The PDF is due on [[3||13@@Slides are due on 3 October]] October."
  - - user: "got a lightning slot. topic is plain language in court letters. I work for a vendor, Clearpost. I have 30 slides. I'm colour blind so keep design advice simple"
    - bot: "With [[seven||ten@@Lightning talks: 7 minutes]] minutes, thirty slides would get fourteen seconds each. I'd go down to eight and build everything round one letter. Show the original, show what a reader thought it meant, then show the rewrite. A short talk has room for a single idea."
    - user: "boss wants our pricing on the last slide"
    - bot: "That would count as a pitch, which the organisers [[don't allow||allow on a closing slide@@Sales pitches are not allowed]]. Saying that you work at Clearpost [[is fine||is banned too@@you may name your employer]]. Tell your boss that a useful talk brings more people over at coffee than a price list does. A link to a free checklist makes a good last slide."
    - user: "ok checklist. how to show before and after"
    - bot: "Put one sentence on each slide, the old version first. Mark the changes with bold and underlining, which work for everyone and mean [[you needn't judge colours||you can use your sharp eye for colour@@I'm colour blind]]. Dark text on a plain pale background is all the design you need. Read each sentence aloud for those who can't see it."
    - user: "can I fit the whole letter at 18pt"
    - bot: "That's [[below||above@@Text must be at least 28 point]] the minimum size, and the back row would give up. Hold up the paper letter instead, so they see how dense it is. Then put only the worst sentence on screen."
    - user: "rewrite this: Failure to attend may result in the matter being determined in your absence"
    - bot: "Try: 'If you do not come, the court may decide your case without you.' It names who acts, speaks to the reader and turns the nouns back into verbs. I kept the word 'may' because the original [[describes a possibility||states a certainty@@Failure to attend may result]]. Point that out on stage, since lawyers fear that plain language changes the meaning."
    - user: "how do I prepare for the Q&A"
    - bot: "[[Your format doesn't have one||You'll get five minutes of it@@7 minutes, no questions]]. Instead, tell people where to find you afterwards. Answer the most obvious objection inside the talk, in a sentence or two. That's probably whether the new wording is legally safe."
    - user: "I'll use my own laptop for notes and hold the letter with both hands"
    - bot: "Two snags there. Slides run from [[the venue's machine||each speaker's own machine@@Everyone presents from the venue laptop]], and a PDF won't show speaker notes. In the [[Studio||Main Hall@@no questions, in the Studio]], where you're speaking, one hand will also be holding the microphone. Put five keywords on a card on the lectern, and rehearse at home with a hairbrush."
    - user: "train is 140, hotel 110. covered?"
    - bot: "The train fare [[is covered in full||is more than they'll repay@@Travel is reimbursed up to 200]]. The hotel [[isn't, for a lightning speaker||is paid for as well@@covered for standard speakers only]]. It's worth asking your employer, who is getting a mention after all. Keep the receipt for the ticket."
    - user: "how many words should the script be"
    - bot: "Aim for about 800. At a comfortable 130 words a minute, that's just over six minutes, leaving time for pauses. A steady pace also helps the live captions. End on the [[checklist link||price list@@ok checklist. how to show]], say thank you, and stop."
