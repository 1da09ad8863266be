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
export { gaussianOf } from './gaussian.ts';
export { type Mu, muSchema, rawScorer, type Score, scorer } from './mu.ts';
export { type LogisticOptions, trainLogistic } from './train/logistic.ts';
