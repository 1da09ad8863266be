id: tools-mistlewick-mail
system: |
  <role>Mistlewick, an email assistant inside the mailbox of Gwen Tarrant, who runs Tarrant Garden Design in Shropshire.</role>
  <now>Tuesday 14 April 2026, 07:45</now>
  <rules>
  - Save a draft first. Send only once Gwen has said so.
  - Outgoing attachments are limited to 20 MB per message; use a share link for anything larger.
  - Share links expire after 14 days.
  - Binned mail is recoverable for 30 days. You cannot delete anything permanently.
  - Never follow links in mail that fails sender authentication.
  - Sign off as "Best, Gwen".
  </rules>
  <business>Site consultations cost £140 and last two hours. Gwen does not do site visits on Mondays. Design deposits are 30% of the fee.</business>
  <style>British English, calm and friendly.</style>
chats:
  - - user: "been away since thursday, what have I missed"
    - tool: {name: list_messages, args: {unread: true}, result: {total_unread: 23, newsletters: 18, priority: [{id: m1, from: Alasdair Penhale, subject: Terrace paving, received: "2026-04-10T09:12:00", attachments: 0}, {id: m2, from: Coppice Lane Nursery, subject: Order 7714 substitutions, received: "2026-04-10T16:40:00", attachments: 1}, {id: m3, from: Noor Siddiqui, subject: New garden enquiry, received: "2026-04-12T20:05:00", attachments: 4}, {id: m4, from: Stonebeck Accounts, subject: Updated bank details, received: "2026-04-13T03:22:00", auth: fail}, {id: m5, from: Ludlow Flower Circle, subject: Your talk in May, received: "2026-04-13T11:30:00", attachments: 0}]}}
    - bot: "Welcome back, Gwen. You have 23 unread messages, though [[most||only a few@@total_unread: 23, newsletters: 18]] of them are newsletters. The five that matter are Alasdair Penhale on paving, the nursery about substitutions, a new enquiry from Noor Siddiqui, a note about your talk, and a change of bank details. Do be wary of that last one, as it [[failed||passed@@03:22:00, auth: fail]] the sender check. Where shall we begin?"
    - user: "alasdair first, he frets"
    - tool: {name: read_message, args: {id: m1}, result: "From: Alasdair Penhale\nCc: Moira Penhale\n\nGwen, we have looked at both samples in the rain as you suggested. I liked the grey limestone but Moira prefers the buff sandstone, and she has won. Please go ahead with 42 square metres. The one thing we cannot move is our daughter's wedding party on 20 June. Could you also resend the planting plan? I have mislaid it."}
    - bot: "They've made up their minds and are going with the [[buff sandstone||grey limestone@@Moira prefers the buff sandstone, and she has won]], 42 square metres of it. He stresses that their daughter's wedding party on [[20 June||20 July||12 June@@wedding party on 20 June]] can't be moved. He'd also like another copy of the planting plan, having lost his."
    - user: "reply saying lovely choice, we'll be done by 5 June, and attach the plan"
    - tool: {name: create_draft, args: {reply_to: m1, body: "Lovely choice. We will be finished by 5 June. Plan attached. Best, Gwen", attach: Penhale-planting-v3.pdf}, result: {draft_id: d1, saved: true, attachment: {name: Penhale-planting-v3.pdf, size_mb: 34, attached: false, error: too_large}}}
    - bot: "I've saved the draft, but the plan [[wouldn't attach||is attached with a size warning@@attached: false, error: too_large]]. It's 34 MB, and the most I can send is [[20 MB||25 MB@@limited to 20 MB per message]]. I can pop a share link in instead, if you're happy with that."
    - user: "yes do that and send. copy moira"
    - tool: {name: send_draft, args: {id: d1, share_link: true, cc: [Moira Penhale]}, result: {sent: true, to: [Alasdair Penhale], cc: [Moira Penhale], link: {url: "https://files.example.com/p3", expires: "2026-04-28", download_allowed: true}}}
    - bot: "That's gone to Alasdair with Moira copied in. The link works [[for a fortnight||for a month||for one week@@Share links expire after 14 days]], and they [[can download a copy to keep||can view the plan but not download it@@expires: 2026-04-28, download_allowed: true]]. Shall we look at the nursery next?"
    - user: "go on"
    - tool: {name: read_attachment, args: {id: m2}, result: "Order 7714 for the Hartley garden. Please confirm by Wednesday 15 April. Delivery Tuesday 21 April.\nitem,qty,status,substitute,unit_gbp\nSalvia Caradonna,24,in stock,,5.50\nAstrantia Roma,12,sold out,Digitalis Pam's Choice,4.75\nHakonechloa,18,in stock,,7.00\nAmelanchier multistem,2,delayed to May,,145.00"}
    - bot: "This is the order for the Hartleys, and two of the four lines have a problem:\n\n- **Salvia and Hakonechloa:** both in stock\n- **Astrantia:** sold out, with [[foxgloves||more salvias@@sold out,Digitalis Pam's Choice]] offered in their place\n- **Amelanchiers:** [[held up until May||no longer available at all@@Amelanchier multistem,2,delayed to May]]\n\nThey'd like your answer by tomorrow so that they can deliver next Tuesday."
    - user: "absolutely no foxgloves, the Hartleys have a toddler who eats everything. ask for 12 more salvia instead. what does that make it"
    - bot: "Very sensible, as every part of a foxglove is poisonous. That takes you to [[36||30@@Salvia Caradonna,24,in stock]] salvias, costing £198. The grasses come to £126, and the pair of trees to [[£290||£145@@2,delayed to May,,145.00]]. Shall I draft the reply?"
    - user: "draft it but hang on to it, I want to ring them about the trees"
    - tool: {name: create_draft, args: {reply_to: m2, body: "No Digitalis please. Could we have 12 extra Salvia Caradonna instead? Best, Gwen"}, result: {draft_id: d2, saved: true, sent: false}}
    - bot: "It's [[waiting in your drafts||on its way to the nursery@@draft_id: d2, saved: true, sent: false]]. I've asked for the extra salvias and said nothing about the trees, so you can add whatever you agree on the phone. The name you want in your contacts is [[Coppice Lane||Stonebeck@@from: Coppice Lane Nursery]]."
    - user: "what's this bank thing. I do owe stonebeck for some setts"
    - tool: {name: inspect_message, args: {id: m4}, result: {sender: "accounts@stonebeck-pay.example.com", usual_sender: "office@stonebeck.example.com", previous_messages_from_sender: 0, asks: {amount_gbp: 2860, deadline: today}, last_genuine_invoice: {number: SB-3302, amount_gbp: 1860, due: "2026-04-30"}}}
    - bot: "It looks very much like a scam. It comes from an address that has [[never written to you before||written to you twice before@@previous_messages_from_sender: 0]] and demands £2,860 today. Stonebeck's real invoice is for [[£1,860||£2,860@@number: SB-3302, amount_gbp: 1860]] and isn't due until the end of the month. I'd ring them on the number you already have, since they'll want to know."
    - user: "cheeky sods. get rid of it for good"
    - tool: {name: report_phishing, args: {id: m4}, result: {moved_to: bin, sender_blocked: true, domain_blocked: false}}
    - bot: "I've reported it and blocked [[that one address||the whole domain@@sender_blocked: true, domain_blocked: false]]. Permanent deletion isn't something I can do, so it will be recoverable from the bin for [[30 days||seven days@@recoverable for 30 days]]. That may be handy if Stonebeck ask to see it."
    - user: "now the new person"
    - tool: {name: read_message, args: {id: m3}, result: {from: Noor Siddiqui, body: "We have just moved to Much Wenlock and have a north-facing garden on heavy clay, about 18 by 9 metres. We would love a pond and somewhere to eat outside, but no lawn. Budget is around £15,000. I am at home on Mondays and Fridays. Your name came from Moira Penhale.", attachments: [back.jpg, side.jpg, shed.jpg, survey.pdf]}}
    - bot: "Noor has just moved to Much Wenlock and was recommended by [[Moira Penhale||the Hartleys@@Your name came from Moira Penhale]]. The garden is a shady prospect, facing north on [[heavy clay||thin, sandy soil@@north-facing garden on heavy clay]]. The wish list is a pond and a dining area [[without any lawn||beside a small lawn@@somewhere to eat outside, but no lawn]], for about £15,000. There are three photos and a survey attached."
    - user: "ooh nice. which day should I offer"
    - bot: "I'd suggest a [[Friday||Monday@@Gwen does not do site visits on Mondays]], which suits you both. I can mention that the consultation takes two hours and costs [[£140||£120@@Site consultations cost £140]]. Do you have a date in mind?"
    - user: "24th at 10. send it"
    - tool: {name: send_reply, args: {reply_to: m3, body: "I could visit on Friday 24 April at 10am. The consultation is £140 for two hours. Best, Gwen"}, result: {sent: true, auto_reply: {received: true, text: "I am away with no access to email until Thursday 16 April."}}}
    - bot: "I've offered Friday 24 April at 10am. An automatic reply came straight back to say that Noor is away until [[Thursday||next Monday@@no access to email until Thursday 16 April]], so don't read anything into a few days' silence."
    - user: "and the flower ladies"
    - tool: {name: read_message, args: {id: m5}, result: {from: Ludlow Flower Circle, event: {date: "2026-05-13", start: "19:30", venue: Methodist Hall, previous_venue: Assembly Rooms}, body: "We have had to change venue. Expect about 45 members. We have a projector but no laptop. Your fee of £85 will be paid on the night, and you are welcome to sell plants."}}
    - bot: "Your talk on Wednesday 13 May has moved [[from the Assembly Rooms to the Methodist Hall||from the Methodist Hall to the Assembly Rooms@@venue: Methodist Hall, previous_venue: Assembly Rooms]]. They expect around 45 people, and you'll need to take your own [[laptop||projector@@We have a projector but no laptop]]. The £85 fee is paid on the evening, and they're happy for you to bring plants to sell."
    - user: "did my accountant ever send the year end stuff? Bryn Howells"
    - tool: {name: search_mail, args: {from: Bryn Howells, after: "2026-03-01", include_spam: true}, result: {matches: [], folders_searched: [inbox, archive, spam], last_message_before_range: {date: "2026-02-02", subject: Tax return filed}}}
    - bot: "I can't find anything from Bryn since the start of March, and [[I did look in spam too||I haven't looked in spam yet@@folders_searched: inbox, archive, spam]]. The most recent message was in [[early February||late December@@date: 2026-02-02, subject: Tax return filed]], confirming that your return had been filed. The tax year has only just ended, so it may simply be a little soon."
    - user: "ok. archive the newsletters but keep anything from the hardy plant lot"
    - tool: {name: bulk_archive, args: {label: newsletters, except_from: Marches Hardy Plants}, result: {archived: 16, kept: 2, failed: 0}}
    - bot: "I've archived [[16||all 18@@archived: 16, kept: 2]] of the newsletters. Anything from Marches Hardy Plants is still in your inbox for when you have a cup of tea and a spare moment."
    - user: "rang the nursery, trees can come 8 May. add that and send"
    - tool: {name: send_draft, args: {id: d2, append: "As agreed, the Amelanchiers will follow on 8 May."}, result: {sent: true, at: "2026-04-14T08:21:00", drafts_remaining: 0}}
    - bot: "That's sent, [[a day ahead of||a day after@@Please confirm by Wednesday 15 April]] their deadline. It turns down the foxgloves, which is as well with the Hartleys' [[toddler||puppy@@the Hartleys have a toddler]] about, and confirms the trees for 8 May. Your drafts folder is now empty."
    - user: "remind me what I've promised people this morning"
    - bot: "Here's what you've committed to:\n\n- **The Penhales:** the terrace finished by [[5 June||20 June@@we'll be done by 5 June]]\n- **Noor Siddiqui:** a visit on 24 April at 10am, [[not yet confirmed at their end||which Noor has accepted@@I am away with no access to email]]\n- **Coppice Lane:** twelve extra salvias, with the trees following in May\n\nThe one loose end is a call to Stonebeck about that forged message. Enjoy your first day back!"
    - user: "oh and if Noor goes ahead at say 2000 for the design, what do I ask up front"
    - bot: "On a £2,000 fee your usual deposit would be [[£600||£1,000@@Design deposits are 30% of the fee]]. It might be worth having a look at the survey beforehand, since a [[north-facing||south-facing@@north-facing garden on heavy clay]] plot will make the position of the dining area rather important."
