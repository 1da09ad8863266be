import { AsyncLocalStorage } from 'node:async_hooks';
import type { Tags } from '../chat/model.ts';

const LONGEST_TAG = 200;

const ambient = new AsyncLocalStorage<Tags>();

/** Tags every turn that `work` starts, through any adapter. */
export function withTags<T>(tags: Tags, work: () => T): T {
  const all = tagsFor(tags);
  // Once the storage is used, every promise of the process is a little slower.
  return all.group || all.chat ? ambient.run(all, work) : work();
}

/** A turn's own tags, and those of the `withTags` round it. Ids often come as numbers, whatever the types say. */
export function tagsFor(own?: Tags): Tags {
  const around = ambient.getStore();
  const tag = (name: keyof Tags): string | undefined =>
    String(own?.[name] ?? '')
      .trim()
      .normalize()
      .slice(0, LONGEST_TAG) || around?.[name];
  return { group: tag('group'), chat: tag('chat') };
}
