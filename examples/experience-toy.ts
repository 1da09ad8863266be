// The paper's toy: the 3 of 1,000 random vectors that lie closest to an archetype.
//   npx tsx examples/experience-toy.ts
// In your own project, import from 'phaselock/experience'.
import {
  identityProjector,
  normalVector,
  prototypeOf,
  rawScorer,
  seededRandom,
  topK,
} from '../src/experience/index.ts';

const random = seededRandom(1);
const experiences = Array.from({ length: 1000 }, () => normalVector(64, random));
const archetype = prototypeOf([normalVector(64, random)]);

const scores = experiences.map(rawScorer({ kind: 'cosine' }, archetype));
const selected = await identityProjector(topK(scores, 3));

for (const [place, index] of selected.entries())
  console.log(`Rank ${place + 1}, experience ${index}, score=${scores[index]?.toFixed(4)}`);
