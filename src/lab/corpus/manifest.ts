import { digestOf } from '../../digest.ts';
import { groupBy } from '../../stats/group-by.ts';
import type { Matched } from './measure.ts';
import { labelOf, type Passage } from './passages.ts';
import type { Plan } from './plan.ts';

export interface Manifest {
  /** Of the texts' own digests, sorted and joined by line feeds. Neither their order nor the file's form changes it. */
  readonly sha256: string;
  readonly texts: readonly (Omit<Passage, 'text' | 'group'> & { readonly status: string })[];
}

/** Texts with the same labels, source and licence. */
export interface CardEntry extends Pick<Passage, 'domain' | 'language' | 'source' | 'licence'> {
  readonly works: readonly string[];
  readonly texts: number;
  readonly leftOut: number;
}

export function manifestOf(passages: readonly Passage[], { leftOut }: Matched, { card }: Plan): Manifest {
  const credits = new Map(Object.entries(card).map(([name, credit]) => [labelOf(name), credit]));
  const texts = passages.map((passage) => {
    const { text: _text, group, ...labels } = passage;
    const credited = (part: 'source' | 'licence') =>
      labels[part] ?? credits.get(group)?.[part] ?? credits.get(labels.domain)?.[part];
    return {
      ...labels,
      source: credited('source'),
      licence: credited('licence'),
      status: leftOut.get(passage) ?? 'used',
    };
  });
  return {
    sha256: digestOf(
      texts
        .map(({ sha256 }) => sha256)
        .sort()
        .join('\n'),
    ),
    texts,
  };
}

export function cardOf({ texts }: Manifest): CardEntry[] {
  const entries = groupBy(texts, ({ domain, language, source, licence }) =>
    JSON.stringify({ domain, language, source, licence }),
  );
  return [...entries].map(([labels, members]) => ({
    ...JSON.parse(labels),
    works: [...new Set(members.flatMap(({ work }) => work ?? []))],
    texts: members.length,
    leftOut: members.filter(({ status }) => status !== 'used').length,
  }));
}
