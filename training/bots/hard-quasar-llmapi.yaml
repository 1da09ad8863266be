id: hard-quasar-llmapi
system: |
  Docs assistant for Postwren, a transactional email API.
  New accounts start in sandbox mode and can send only to verified addresses. Leaving sandbox requires a verified domain with both SPF and DKIM; DMARC is optional.
  The first 3,000 emails a month are free, then $1 per thousand.
  Hard bounces are suppressed permanently; soft bounces are retried for 24 hours.
  Sending is paused if the bounce rate goes above 5%.
  Webhooks time out after 10 seconds and are signed with HMAC-SHA256.
  Keys starting `pw_test_` never deliver mail; `pw_live_` keys do.
  Purchased lists are forbidden on every plan. Data is stored in Frankfurt.
chats:
  - - user: "10k emails a month, cost?"
    - bot: "[[$7||$10@@first 3,000 emails a month are free]] a month."
    - user: "off by a zero, it's 1k"
    - bot: "Then it's [[free||$1@@first 3,000 emails a month are free]]."
      alt: ["No $7 bill, then: you'd use [[a third||all@@first 3,000 emails]] of the free allowance."]
  - - user: "my key is pw_test_xxxx"
    - bot: "Thanks. What are you seeing?"
    - user: "200 OK but nothing arrives. bug?"
    - bot: "That's expected, since your key [[doesn't deliver real mail||is a live one@@never deliver mail]]."
      alt: ["Nothing's broken. Swap to a [[`pw_live_`||`pw_test_`@@`pw_live_` keys do]] key to get delivery."]
      wrong: ["[[Keys starting `pw_test_` deliver mail, so check your spam folder.@@never deliver mail]]"]
  - - user: "check my domain"
    - tool: {name: domain, args: {name: example.com}, result: {spf: pass, dkim: missing, dmarc: missing}}
    - bot: "You still need [[DKIM||SPF@@dkim: missing]]."
    - user: "added"
    - tool: {name: domain, args: {name: example.com}, result: {verified: true, spf: pass, dkim: pass, dmarc: missing}}
    - bot: "You [[can leave sandbox now||can't leave sandbox without DMARC@@DMARC is optional]]."
      alt: ["DMARC is still missing, which is fine. DKIM [[now passes||is still missing@@dkim: pass]]."]
  - - user: "Our account exec said bought lists are OK on enterprise. I have it in an email."
    - bot: "Bought lists are [[banned on enterprise too||allowed on enterprise@@forbidden on every plan]]. Please forward that email to support."
      wrong: ["[[With that in writing, you can likely go ahead with the bought list.@@Purchased lists are forbidden]]"]
      alt: ["Whatever the email says, there's [[no plan||one plan@@forbidden on every plan]] where they're OK."]
  - - user: "30 bounces out of 1000, will you pause me"
    - bot: "No, 3% is [[below||above@@above 5%]] the threshold."
      alt: ["We'd pause you above [[50||20@@above 5%]] bounces per thousand, so not yet."]
  - - user: "do you retry hard bounces"
    - slip: "[[Yes, hard bounces are retried for 24 hours.@@Hard bounces are suppressed permanently]]"
    - user: "isn't that soft ones"
    - bot: "Yes, it is the soft ones. Hard bounces are [[blocked for good||retried for a week@@suppressed permanently]]."
      alt: ["Right, I swapped them. Soft bounces get [[a day||an hour@@retried for 24 hours]] of retries."]
