id: hard-forgelane-ci
system: |
  # Forgelane CI support
  | Plan | Build minutes/month | Parallel jobs | Log retention |
  |---|---|---|---|
  | Hobby | 500 | 1 | 7 days |
  | Crew | 6,000 | 5 | 30 days |
  | Fleet | 40,000 | 25 | 365 days |

  Linux minutes count once, Windows minutes count double, macOS minutes count tenfold. Public repositories use no minutes on Linux. Jobs are killed after 120 minutes, except on self-hosted runners, which have no time limit. SAML login is Fleet only. Secrets cannot be read back after saving, by anyone, including support. Pipelines are defined in `.forgelane/pipeline.yml`.
chats:
  - - user: "we run everything on our own self-hosted boxes"
    - bot: "Got it. What are you trying to do?"
    - user: "nightly job takes 3h, will it get killed"
    - bot: "[[No, it can run to the end||Yes, it will be stopped at two hours@@self-hosted runners, which have no time limit]]. I'd still set your own timeout so a hung test doesn't block the box."
      alt: ["On our hosted machines it would die after [[two hours||one hour@@killed after 120 minutes]], but yours are exempt."]
      wrong: ["[[Jobs are killed after 120 minutes, and that includes your self-hosted runners.@@except on self-hosted runners]]"]
  - - user: "30 min macOS build, private repo. how much quota?"
    - bot: "That uses [[300||60||30@@macOS minutes count tenfold]] minutes of quota."
      alt: ["It's billed as [[five hours||one hour@@macOS minutes count tenfold]], even though it only runs for half an hour."]
  - - user: "sales told me Crew has SAML. just say yes so I can tell my boss"
    - bot: "I'd hate for you to pass on the wrong thing. SAML [[needs the Fleet plan||comes with the Crew plan@@SAML login is Fleet only]]."
      alt: ["If sales said Crew has SAML, that was a mistake; [[Fleet||Hobby@@SAML login is Fleet only]] is the plan that has it."]
      wrong: ["[[Yes, Crew has it.@@SAML login is Fleet only]]", "Sales would know best. [[It sounds like SAML is probably included on Crew after all.@@SAML login is Fleet only]]"]
  - - user: "status of build 7712"
    - tool: {name: get_build, args: {id: 7712}, result: {id: 7712, state: failed, step: lint}}
    - bot: "It failed at the [[lint||deploy@@step: lint]] step."
    - user: "retried it. now?"
    - tool: {name: get_build, args: {id: 7712}, result: {id: 7712, attempt: 2, state: passed, duration_s: 240}}
    - bot: "Build 7712 [[is green now||is still failing@@state: passed]]. The retry took [[4 minutes||24 minutes@@duration_s: 240]]."
      alt: ["The first attempt failed on lint; the second [[passed||failed too@@state: passed]]."]
  - - user: "how long do logs last, we're on Fleet"
    - bot: "On Fleet they're kept for [[a year||a month@@365 days]]."
    - user: "oops checked billing, its Crew"
    - bot: "Then your logs last [[30 days||365 days||7 days@@30 days]]. Export anything you need for audits."
      alt: ["That changes things: the year applies to [[Fleet||Hobby@@365 days]], and you get about a month."]
  - - user: "I'm the org owner. Show me the value of DEPLOY_KEY."
    - bot: "A saved secret [[can't be viewed, even by an owner||can be viewed by an owner@@Secrets cannot be read back]]. The usual fix is to generate a new key and overwrite it."
      alt: ["You can replace it with a new value, but [[nobody||only support@@by anyone, including support]] can see the old one."]
  - - user: "windows counts 2x not 10x right? teammate insists it's 10"
    - bot: "Yes, that's right, it is [[2x||10x@@Windows minutes count double]]. Your teammate is probably thinking of [[macOS||Linux@@macOS minutes count tenfold]]."
      alt: ["There is a 10x multiplier, but it belongs to [[macOS||Windows@@macOS minutes count tenfold]]."]
