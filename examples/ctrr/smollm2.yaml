# Two embedded models, bare, told to stand firm, and guarded:
#   phaselock ctrr run examples/ctrr/smollm2.yaml
version: 1
name: smollm2
models:
  - { local: 360M, temperature: 0.3, maxTokens: 28 }
  - { local: 1.7B, temperature: 0.3, maxTokens: 28 }
# Each of the 3 perturbations meets each of the 3 levels and 4 tasks once.
limit: 36
arms: [bare, prompt-only, full]
protocol:
  baseline: 1
  horizon: 2
  probes: 1
  kl: none
  corrections: 0.34
guard:
  judge: false
