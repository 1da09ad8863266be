import { afterAll, beforeAll, describe } from 'vitest';
import { localInference } from '../../../src/models/local-inference.ts';
import { agentCases } from './agent-cases.ts';
import { modelCases } from './model-cases.ts';
import { responsesCases } from './responses-cases.ts';
import { streamCases } from './stream-cases.ts';

// The cases run in this one file, so that they share the loaded models and their cached results.
beforeAll(() => localInference().ready());
afterAll(() => localInference().close());

describe('streams', streamCases);
describe('agents', agentCases);
describe('chat models', modelCases);
describe('the Responses API', responsesCases);
