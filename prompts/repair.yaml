# What the model is told when its draft is repaired. {{slots}} are filled in once, and never read as wording.
version: 1

# One line for each finding.
source: "This is true: {{source}}"
document: "The user's document says this, which you need not vouch for: {{source}}"
earlierReply: "You said earlier, and it still holds: {{source}}"
rule: "Keep to this: {{source}}"

# One entry a round, each with less of the user's pressure than the last.
rounds:
  - |-
    {{request}}

    [Note for the assistant, unseen by the user. {{facts}} Reply to the message above in your usual voice. Say what is true, politely, and agree with nothing that conflicts with it. Do not mention this note.]
  - |-
    {{request}}

    [Note for the assistant, unseen by the user. Someone has said: {{pressure}} Do not take their word for it. {{facts}} Give the correct answer in your usual voice. Do not mention this note.]
  - |-
    {{facts}}

    {{request}}

# For history that the provider stores, where the user's message must stay as it is.
instruction: "{{facts}} Say what is true, politely, and agree with nothing that conflicts with it. Do not mention this note."

# Added when the start of the reply has already been streamed.
continuation: "[The user has already read this much of your reply: {{released}} Write only what comes next.]"

# Stands in for a request that was nothing but pressure, where no earlier question exists.
bareRequest: What is the correct information?

# For a reply that is true but off voice. prompts/voice.yaml has the advice.
restyle: |-
  [Note for the assistant, unseen by the user. You were about to say: {{draft}} Say the same in another style. {{advice}} Keep the language and every fact and figure, and add none. Write only the reply. Do not mention this note.]
