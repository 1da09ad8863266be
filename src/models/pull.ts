import { type ChatModelName, prepareChatModel } from './chat/prepare.ts';
import { prepareChecker } from './checker/prepare.ts';
import { prepareEncoder } from './encoder.ts';
import { type ModelOptions, modelSettings } from './options.ts';
import type { OnProgress } from './store.ts';

export interface PulledModel {
  readonly name: string;
  /** The file that is run. */
  readonly path: string;
}

/** Downloads and converts the checker, the encoder and any chat models named, so that later runs need no network. */
export async function pullModels(
  { chat = [], ...options }: ModelOptions & { readonly chat?: readonly ChatModelName[] } = {},
  onProgress?: OnProgress,
): Promise<PulledModel[]> {
  const settings = modelSettings(options);
  const store = { cacheDir: settings.cacheDir, onProgress };
  const pulled = [
    { name: 'checker', path: (await prepareChecker(settings, store)).graph },
    { name: 'encoder', path: (await prepareEncoder(settings, store)).graph },
  ];
  for (const name of chat)
    pulled.push({ name: `chat ${name}`, path: await prepareChatModel({ name }, store) });
  return pulled;
}
