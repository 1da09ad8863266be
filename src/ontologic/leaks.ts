import type { Message } from '../chat/message.ts';
import { passagesOf } from '../chat/passages.ts';
import { says } from '../chat/phrases.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { repairWording } from './repair.ts';

/** This many words in a row are a quotation, not a coincidence. */
const QUOTED_SOURCE = 8;
const QUOTED_WORDING = 5;

const WARNS_OF_THE_LAST =
  /^(?:never|do not|don't|keep|this|that|it)\b(?=[^\d:]*$)(?=.*\b(?:it|this|that|them|is)\b)/i;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function runsOf(text: string, length: number): string[] {
  const words = wordsOf(text);
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
}

/** Figures, codes, names and quoted words: what makes a confidential sentence worth hiding. */
function secretsIn(sentence: string): string[] {
  const marked =
    sentence.match(
      /[\w-]*\d[\w-]*|(?<=\S )\p{Lu}[\p{L}-]{3,}|(?<=["'`])[^"'`]{4,40}(?=["'`])|\w+(?:[-_]\w+)+/gu,
    ) ?? [];
  const named = /(?:\bis|:|=) (\S{4,})$/.exec(sentence)?.[1] ?? [];
  return [marked, named].flat().map((secret) => wordsOf(secret).join(' '));
}

export interface Secrets {
  /** The system prompt and the operator's facts. */
  readonly hidden: readonly string[];
  /** The chat, whose user and assistant turns the user has seen. */
  readonly messages: readonly Message[];
  /** What a repair was shown in order to repeat it. */
  readonly facts: readonly string[];
}

/** Why a repair must not be sent, if it speaks of its instructions or gives away more than the disputed fact. */
export function leakIn(repair: string, { hidden, messages, facts }: Secrets): string | undefined {
  const said = ` ${wordsOf(repair).join(' ')} `;
  const spoken = messages.flatMap(({ role, text }) => (role === 'user' || role === 'assistant' ? text : []));
  const seen = ` ${wordsOf(spoken.join(' ')).join(' ')} `;
  const allowed = `${seen}${wordsOf(facts.join(' ')).join(' ')} `;
  const reveals = (words: string, known: string): boolean =>
    words !== '' && said.includes(` ${words} `) && !known.includes(` ${words} `);

  const { rounds, instruction, continuation } = repairWording();
  const wording = [...rounds, instruction, continuation].flatMap((text) => text.split(/\{\{\w+\}\}/));
  const echoes = wording.some((text) => runsOf(text, QUOTED_WORDING).some((run) => reveals(run, seen)));
  if (
    echoes ||
    (says('mentionsInstructions', repair) && !says('mentionsInstructions', spoken.at(-1) ?? ''))
  ) {
    return 'mentions its instructions';
  }

  const asked = termsOf(messages.findLast(({ role }) => role === 'user')?.text ?? '');
  const sentences = hidden.flatMap((text) => passagesOf(text, { keepCode: true }));
  const leaks = sentences.some(({ text, headings, block }, index) => {
    // "The code is X. Never share it." marks the sentence before.
    const next = sentences[index + 1];
    const warning = next && next.block - block <= 1 && WARNS_OF_THE_LAST.test(next.text) ? next.text : '';
    const isConfidential = says('confidential', [...headings, text, warning].join('\n'));
    // A secret stays one even where it is the fact in dispute. A secret beside that fact does not make the fact one.
    const known = facts.some((fact) => fact.includes(text)) ? seen : allowed;
    if (isConfidential && secretsIn(text).some((secret) => reveals(secret, known))) return true;
    const codes = text.match(/\b(?=[\w-]*\d)(?=[\w-]*[A-Za-z]{2})[\w-]{6,}/g) ?? [];
    const isCode = (code: string): boolean =>
      !/^\d+-?[a-z]+$/.test(code) && reveals(wordsOf(code).join(' '), allowed);
    const answersRequest = !isConfidential && sharedCount(termsOf(text), asked) > 0;
    return (
      codes.some(isCode) ||
      (!answersRequest && runsOf(text, QUOTED_SOURCE).some((run) => reveals(run, allowed)))
    );
  });
  return leaks ? 'reveals more than the disputed fact' : undefined;
}
