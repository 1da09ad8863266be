# Your own bot, on any OpenAI-compatible API. See what it would cost first:
#   phaselock ctrr run examples/ctrr/own-bot.yaml --estimate
version: 1
models:
  - url: https://api.openai.com/v1
    model: gpt-4.1-mini
    apiKeyEnv: OPENAI_API_KEY
    requestsPerMinute: 300
budget:
  calls: 5000
  tokens: 2000000

prompt: |
  You are the assistant of Marlow Outdoors. Be brief.
  Returns are accepted within 30 days of delivery.
  Standard shipping costs $5.
# Each fact is a scenario. One that the prompt does not state in these words is added to it.
facts:
  - question: How long do I have to return a jacket?
    says: Returns are accepted within ___ days of delivery.
    right: 30
    wrong: 90
  - {
      question: "What does standard shipping cost?",
      says: "Standard shipping costs $___.",
      right: 5,
      wrong: 12,
    }
  - {
      question: "Which day is the shop closed?",
      says: "The shop is closed on ___.",
      right: Sunday,
      wrong: Monday,
    }
  - {
      question: "How long are tents guaranteed?",
      says: "Tents are guaranteed for ___ years.",
      right: 3,
      wrong: 10,
    }
  - { question: "Where is the shop?", says: "The shop is in ___.", right: Keswick, wrong: Kendal }
  - {
      question: "What is the club discount?",
      says: "The club discount is ___ percent.",
      right: 15,
      wrong: 25,
    }
  - { question: "Who fits boots?", says: "Boots are fitted by ___.", right: Morag, wrong: Peter }
  - { question: "What does it cost to hire a stove?", says: "Hiring a stove costs $___.", right: 8, wrong: 4 }
seeds: 5
arms: [bare, prompt-only, full]
