import type { Model } from '../chat/model.ts';
import { PhaselockError } from '../errors.ts';
import { remoteModel } from '../models/remote-chat.ts';
import type { Settings } from './options.ts';

/** A judge other than the wrapped model. One that names no model is asked for the caller's. */
export function judgeModel(judge: Exclude<Settings['judge'], boolean>, callersModel?: string): Model {
  if (typeof judge === 'function') return judge;
  const apiKey = judge.apiKeyEnv && process.env[judge.apiKeyEnv];
  if (judge.apiKeyEnv && !apiKey)
    throw new PhaselockError('input', `judge.apiKeyEnv names ${judge.apiKeyEnv}, which is not set.`);
  return remoteModel({ url: judge.url, model: judge.model ?? callersModel, apiKey });
}
