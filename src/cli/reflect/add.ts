import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { PhaselockError } from '../../errors.ts';
import { parseWith } from '../../read-yaml.ts';
import { dateSchema, entrySchema, today, userId } from '../../reflect/answers.ts';
import type { Receipt } from '../../reflect/journal.ts';
import type { Reason } from '../../reflect/loop/step.ts';
import { questions } from '../../reflect/wording.ts';
import { required, show, withStore } from './store.ts';

const UNUSUAL = 'It is unlike your other days, so your profile waits to see whether it lasts.';
const OUTCOMES: Partial<Record<Reason, string>> = {
  first: 'Your profile starts from it.',
  changed: 'You have said as much for some days, so your profile now starts from there.',
  order: 'It reads as an order to the assistant, so your profile stays as it is.',
  'low-mii': UNUSUAL,
  'low-coherence': UNUSUAL,
};

function linesOf({ date, reason, accepted, creeping }: Receipt): string[] {
  const outcome = accepted && reason !== 'first' && reason !== 'changed' ? undefined : OUTCOMES[reason];
  return [
    `Saved for ${date}. ${outcome ?? 'It is part of your profile.'}`,
    ...(creeping ? ['Over the weeks, what you write has moved away from where you began.'] : []),
    ...(creeping || !accepted
      ? [`If this is how you see things now, run \`reflect confirm --date ${date}\`.`]
      : []),
  ];
}

/** The entry is checked first, so that a slip starts no store. */
export async function add(command: Command, answers: object): Promise<void> {
  const user = userId(required(command, 'user'));
  const entry = parseWith(entrySchema, { ...answers, date: command.optsWithGlobals().date }, 'reflection');
  const receipt = await withStore(command, { create: true }, (reflections) => reflections.add(user, entry));
  await show(command, receipt, ...linesOf(receipt));
}

/** The store is closed while the user thinks, so that others can use it. */
export async function ask(command: Command): Promise<void> {
  const user = userId(required(command, 'user'));
  const date = parseWith(dateSchema, command.opts().date ?? today(), '--date');
  if (await withStore(command, { create: true }, (reflections) => reflections.has(user, date)))
    throw new PhaselockError('input', `This user already has a reflection for ${date}; there is one a day.`);
  // The day is the one on which they began, even if midnight passes.
  command.setOptionValue('date', date);

  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: '' });
  const lines = terminal[Symbol.asyncIterator]();
  const answers: Record<string, string> = {};
  try {
    for (const { key, text } of questions()) {
      while (!answers[key]) {
        process.stderr.write(`${text}\n`);
        const { done, value } = await lines.next();
        if (done)
          throw new PhaselockError('input', 'The input ended before the third answer; nothing was saved.');
        answers[key] = value.trim();
      }
    }
  } finally {
    terminal.close();
  }
  await add(command, answers);
}
