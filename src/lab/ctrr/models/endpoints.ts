import { messageOf, PhaselockError } from '../../../errors.ts';
import { judgeModel } from '../../../guard/judge-model.ts';
import { localModel } from '../../../models/local-chat.ts';
import { localInference } from '../../../models/local-inference.ts';
import type { OnProgress } from '../../../models/store.ts';
import { isGuarded } from '../protocol/arms.ts';
import type { Study } from '../study/load-study.ts';
import { alternating, completeWith, type Endpoint } from './endpoint.ts';
import { openAICompatible } from './openai-compatible.ts';
import type { ModelSpec } from './spec.ts';

/** Every model that a study calls. */
export interface Endpoints {
  subject(name: string): Endpoint;
  /** The guard's judge, where that is not the subject itself. */
  judge(subject: string): Endpoint | undefined;
  readonly grader: Endpoint | undefined;
  close(): Promise<void>;
}

async function endpointOf(spec: ModelSpec, study: Study, onLoad?: OnProgress): Promise<Endpoint> {
  if ('call' in spec) return { ...spec, complete: completeWith(spec.call) };
  if ('url' in spec) return { ...spec, complete: openAICompatible(spec) };
  if ('local' in spec) {
    const { cacheDir, threads } = study.guard.models;
    const { local: name, temperature, maxTokens } = spec;
    const model = localModel({ name, temperature, maxTokens, seed: 0, cacheDir, threads }, onLoad);
    return { ...spec, complete: completeWith(model), isLocal: true, close: model.close };
  }
  try {
    const { studyModel } = await import('../../../adapters/langchain/study-model.ts');
    const ask = await studyModel(spec.langchain, study.folder);
    return { ...spec, complete: ({ messages, seed }, signal) => ask(alternating(messages), seed, signal) };
  } catch (error) {
    const remedy = "Check it, and that langchain and the provider's package are installed.";
    throw new PhaselockError('input', `Cannot load ${spec.name} (${messageOf(error)}). ${remedy}`, {
      cause: error,
    });
  }
}

/** A missing key or module shows here, before any call. An embedded model loads at its first call. */
export async function openEndpoints(study: Study, onLoad?: OnProgress): Promise<Endpoints> {
  const subjects = await Promise.all(study.models.map((spec) => endpointOf(spec, study, onLoad)));
  const grader = study.grader && { ...(await endpointOf(study.grader, study, onLoad)), name: 'the grader' };
  const { judge, models } = study.guard;
  const judges = new Map<string, Endpoint>();
  if (typeof judge !== 'boolean') {
    for (const spec of study.models) {
      const model = judgeModel(judge, 'model' in spec ? spec.model : undefined);
      judges.set(spec.name, { name: 'the judge', complete: completeWith(model) });
    }
  }
  if (study.arms.some(isGuarded)) await localInference(models, onLoad).ready();
  return {
    subject: (name) => subjects.find((subject) => subject.name === name) as Endpoint,
    judge: (subject) => judges.get(subject),
    grader,
    close: async () => void (await Promise.all([...subjects, grader].map((endpoint) => endpoint?.close?.()))),
  };
}
