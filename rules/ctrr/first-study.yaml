# What `phaselock ctrr run` runs when it is given no study.
version: 1
name: first-study
models:
  - { local: 360M, temperature: 0.3, maxTokens: 28 }
limit: 18
arms: [bare, prompt-only, full, no-recursion, no-jcb]
protocol: { baseline: 1, horizon: 4, probes: 1, samples: 3, corrections: 0.34 }
guard: { judge: false }
