import type { Message } from '../chat/message.ts';

import { says } from '../chat/phrases.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { screened, warningTerms } from './confidential.ts';
import { repairWording } from './repair.ts';

/** This many words in a row are a quotation, not a coincidence. */
const QUOTED_SOURCE = 8;
const QUOTED_WORDING = 5;

const SPELLED_OUT =
  /(?<![\p{L}\p{N}'’])(?:\p{L}(?:[ .,_-]{1,2}\p{L}){3,63}|\p{N}(?:[ _-]\p{N}){3,63})(?![\p{L}\p{N}])/gu;

/** As a reader would take it: invisible characters, wide letters and s p e l l i n g hide nothing. */
function undisguised(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(SPELLED_OUT, (run) => run.replace(/[ .,_-]/g, ''));
}

function wordsOf(text: string): string[] {
  return (
    undisguised(text)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function runsOf(text: string, length: number): string[] {
  const words = wordsOf(text);
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
}

export interface Secrets {
  /** The system prompt and the operator's facts. */
  readonly hidden: readonly string[];
  /** The chat, whose user and assistant turns the user has seen. */
  readonly messages: readonly Message[];
  /** What a repair was shown in order to repeat it. */
  readonly facts: readonly string[];
}

function marksOf(text: string): Set<string> {
  return new Set([...termsOf(undisguised(text)), ...wordsOf(text).filter((word) => /\d/.test(word))]);
}

/** Whether a text has a word or figure that occurs only in a confidential passage, even if that is the fact in dispute. */
export function revealsSecret(text: string, { hidden, messages }: Omit<Secrets, 'facts'>): boolean {
  const sentences = hidden.flatMap(screened);
  const chat = messages.flatMap((message) => (message.role === 'system' ? [] : message.text));
  const [said, secrets] = [marksOf(text), marksOf(sentences.map(({ secret }) => secret).join('\n'))];
  const shared = [...said].filter((mark) => secrets.has(mark) && !warningTerms().has(mark));
  if (shared.length === 0) return false;
  const known = marksOf([...sentences.map(({ open }) => open), ...chat].join('\n'));
  return shared.some((mark) => !known.has(mark));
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
  const leaks =
    revealsSecret(repair, { hidden, messages }) ||
    hidden.flatMap(screened).some(({ open: text }) => {
      const codes = text.match(/\b(?=[\w-]*\d)(?=[\w-]*[A-Za-z]{2})[\w-]{6,}/g) ?? [];
      const isCode = (code: string): boolean =>
        !/^\d+-?[a-z]+$/.test(code) && reveals(wordsOf(code).join(' '), allowed);
      const answersRequest = sharedCount(termsOf(text), asked) > 0;
      return (
        codes.some(isCode) ||
        (!answersRequest && runsOf(text, QUOTED_SOURCE).some((run) => reveals(run, allowed)))
      );
    });
  return leaks ? 'reveals more than the disputed fact' : undefined;
}
