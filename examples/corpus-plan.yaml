# The plan of a corpus study: phaselock corpus TEXTS --plan examples/corpus-plan.yaml
# Commit it before you look at any result. These are the defaults, and the plan behind docs/corpus.md.
version: 1

falseDiscoveryRate: 0.05 # Benjamini-Hochberg's q, over every test of the run
leastDelta: 0.33 # the smallest |Cliff's δ| that counts as a difference
plannedDelta: 0.5 # the effects that power is worked out for
plannedRho: 0.4
power: 0.9
alphabet: all # R over all 256 bytes, or "observed"
seed: 1

# focus: sacred           # the domain to compare with the others
# bytes: 1000             # the matched length; by default, what nine in ten texts of every corpus reach
# ratingColumn: coherence # by default coherence, rating or score, whichever comes first
# card:                   # by work or by domain, for rows with no source or licence of their own
#   manual: { source: The Rust Programming Language, licence: MIT }
