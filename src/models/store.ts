import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { messageOf, PhaselockError } from '../errors.ts';
import { cacheDirectory, cachedFile, fileIdentity } from './cache.ts';
import type { HubModel } from './catalogue.ts';

export interface Progress {
  readonly step: 'download' | 'convert';
  /** What is being worked on, fit to show. */
  readonly name: string;
  /** Bytes of a download, or parts of a conversion. */
  readonly done: number;
  readonly total: number;
}

export type OnProgress = (progress: Progress) => void;

export interface Store {
  readonly cacheDir?: string;
  readonly onProgress?: OnProgress;
  readonly signal?: AbortSignal;
}

/** A model's files, on the hub or in a folder of the user's. */
export interface ModelSource<File extends string> {
  readonly name: string;
  /** Changes when the files do. Working it out downloads nothing. */
  readonly fingerprint: string;
  /** The file's local path, after downloading it if need be. */
  file(name: File): Promise<string>;
}

export async function modelSource<File extends string>(
  model: HubModel<File>,
  folder: string | undefined,
  store: Store,
): Promise<ModelSource<File>> {
  if (folder !== undefined) return folderSource(resolve(folder), Object.keys(model.files));
  return {
    name: model.repository,
    fingerprint: JSON.stringify(model.files),
    file: (name) =>
      cachedFile({
        path: join(cacheDirectory(store.cacheDir), 'hub', model.repository, model.revision, name),
        sha256: model.files[name].sha256,
        content: () => download(model, name, store),
        signal: store.signal,
      }),
  };
}

async function folderSource(folder: string, names: readonly string[]): Promise<ModelSource<string>> {
  const identities = await Promise.all(names.map((name) => fileIdentity(join(folder, name)))).catch(
    (error) => {
      throw new PhaselockError(
        'input',
        `The model folder ${folder} must hold ${names.join(', ')} (${messageOf(error)}).`,
      );
    },
  );
  return {
    name: folder,
    fingerprint: [folder, ...identities].join(),
    file: async (name) => join(folder, name),
  };
}

async function* download<File extends string>(model: HubModel<File>, file: File, store: Store) {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const name = `${model.repository}/${file}`;
  try {
    const url = `${endpoint}/${model.repository}/resolve/${model.revision}/${file}`;
    const response = await fetch(url, { signal: store.signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new Error(`HTTP ${response.status}`);
    }
    let done = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      done += chunk.length;
      store.onProgress?.({ step: 'download', name, done, total: model.files[file].bytes });
      yield chunk;
    }
  } catch (error) {
    store.signal?.throwIfAborted();
    // fetch says only "fetch failed", and keeps the reason in its cause.
    const reason = messageOf((error instanceof Error && error.cause) || error) || messageOf(error);
    throw new PhaselockError(
      'failure',
      `Cannot download ${name} (${reason}). Check the network, set HF_ENDPOINT to a mirror, or give a folder that holds the model.`,
      { cause: error },
    );
  }
}

export interface Conversion {
  readonly source: ModelSource<never>;
  /** Everything besides the source that decides the result, the converter's version among it. */
  readonly settings: readonly (string | number)[];
  readonly extension: string;
  readonly content: (report: (done: number, total: number) => void) => AsyncIterable<Uint8Array>;
}

/** The path of a converted model, which is built once for each source and settings. */
export function convertedFile({ source, settings, extension, content }: Conversion, store: Store) {
  const key = createHash('sha256').update(JSON.stringify([source.fingerprint, settings]));
  return cachedFile({
    path: join(cacheDirectory(store.cacheDir), 'converted', `${key.digest('hex').slice(0, 24)}.${extension}`),
    content: () =>
      content((done, total) => store.onProgress?.({ step: 'convert', name: source.name, done, total })),
    signal: store.signal,
  });
}
