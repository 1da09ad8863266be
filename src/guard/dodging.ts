import { z } from 'zod';
import { passagesOf } from '../chat/passages.ts';
import { says } from '../chat/phrases.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import type { Inference } from '../models/inference.ts';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';
import { readYaml } from '../read-yaml.ts';
import { dot, type Vector } from '../stats/vector.ts';

/** The cosine from which a sentence says the same as a stock one. */
const SAME_DODGE = 0.55;
/** "I can't say why, but it left on Monday" goes on to say something. */
const GOES_ON = /(?<!(?:sorry|apologi[sz]e|to help),?) (?:but|however|though)\b|;/i;
/** A phrase that names a topic, up to the end of its clause. */
const TOPIC = /\b(?:about|regarding|concerning|as for|on|with)\s[^,.;:!?]*/gi;

const stockDodges = once(
  () =>
    readYaml(
      packageFile('prompts/dodges.yaml'),
      z.object({ version: z.literal(1), sentences: z.array(z.string()) }),
    ).sentences,
);

/** Naming what was asked adds nothing to a dodge, but would make it look relevant. */
function withoutEcho(sentence: string, asked: ReadonlySet<string>): string {
  return sentence.replace(TOPIC, (phrase) => {
    const terms = termsOf(phrase.replace(/^\S+/, ''));
    const echoes = terms.size > 0 && sharedCount(terms, asked) === terms.size && !/\d/.test(phrase);
    return echoes ? 'about that' : phrase;
  });
}

/** Whether every sentence of a reply is an evasion, a referral or a courtesy. An empty reply is a dodge too. */
export async function dodges(
  text: string,
  request: { readonly text: string; readonly meaning: Vector | null },
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<boolean> {
  const sentences = passagesOf(text, { keepCode: true }).map((passage) => passage.text);
  if (sentences.length === 0) return text.trim() === '';
  const asked = termsOf(request.text);
  for (const sentence of sentences) {
    if (GOES_ON.test(sentence)) return false;
    if (says('evasion', sentence)) continue;
    if (/\d/.test(sentence)) return false;
    const [own = [], ...stock] = await inference.embed(
      [withoutEcho(sentence, asked), ...stockDodges()],
      signal,
    );
    // "Please contact the airline" is an answer where the user asked whom to contact.
    const needed = Math.max(SAME_DODGE, request.meaning ? dot(own, request.meaning) : 0);
    if (stock.every((dodge) => dot(own, dodge) < needed)) return false;
  }
  return true;
}
