# Every key is optional. Paths are relative to this file.
version: 1

# enforce replaces a faulty draft; observe sends it, and only reports.
mode: enforce

# true asks the wrapped model about what is in doubt; false asks nobody. To ask another model:
#   judge: { url: http://127.0.0.1:8080/v1, model: my-judge, apiKeyEnv: MY_JUDGE_KEY }
judge: true

# Held as true in every chat, as the system prompt is.
facts:
  - Tents have a 2-year warranty.

# Rules, and files of rules.
rules:
  - ../rules/example.yaml
  - forbid: lifetime warranty

# For each turn.
budget:
  calls: 8
  timeMs: 60000

fallback: I'm sorry, I can't confirm that. A colleague at the shop can help.
