export type { Estimate } from '../stats/bootstrap.ts';
export { type Random, seededRandom } from '../stats/random.ts';
export type { Vector } from '../stats/vector.ts';
export { type Archetype, archetypeSchema, conditionalArchetype, prototypeOf, setOf } from './archetype.ts';
export { type Calibration, calibrated, percentileCalibration, plattCalibration } from './calibration.ts';
export { encode, encodeAll } from './encode.ts';
export {
  customEncoder,
  type Encoder,
  type EncoderIdentity,
  encoderIdentitySchema,
  requireEncoder,
} from './encoders/encoder.ts';
export { langchainEncoder } from './encoders/langchain.ts';
export { localEncoder } from './encoders/local.ts';
export { type OpenAIEncoderOptions, openaiEncoder } from './encoders/openai.ts';
export { type Accuracy, alignmentAccuracy, type Choice } from './evaluate/accuracy.ts';
export { diversity } from './evaluate/diversity.ts';
export { type Reliability, reliability } from './evaluate/reliability.ts';
export { type Robustness, robustness } from './evaluate/robustness.ts';
export { gaussianOf } from './gaussian.ts';
export { type Mu, muSchema, rawScorer, type Score, scorer } from './mu.ts';
export { normalVector } from './numeric.ts';
export {
  decoderProjector,
  filterProjector,
  identityProjector,
  nearestProjector,
  type Projector,
  transformProjector,
} from './projectors.ts';
export { argmax, topK } from './select/best.ts';
export { dpp, mmr } from './select/diverse.ts';
export { boltzmann, type Chain, metropolisHastings, randomWalk } from './select/sampling.ts';
export type { Scored } from './select/scored.ts';
export { beamSearch, latentSearch } from './select/search.ts';
export { type AbPair, type AbResult, exportAbSheet, importAbSheets } from './sheets/ab.ts';
export {
  exportRatingSheet,
  importRatingSheets,
  type RatedOutput,
  type RatingResult,
} from './sheets/ratings.ts';
export { trainEnergy } from './train/energy.ts';
export { archetypeFromFew, type FewShotLearner, trainFewShot } from './train/few-shot.ts';
export { type LogisticOptions, trainLogistic } from './train/logistic.ts';
export { type Contrast, type LabelledPair, type Pair, trainContrastive, trainMlp } from './train/mlp.ts';
export { generator, type Policy, trainPolicy } from './train/policy.ts';
export { type Mapping, trainTransform } from './train/transform.ts';
export { archetypeFromLabel, archetypeGiven, type Transform } from './transform.ts';
