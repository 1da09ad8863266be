import { userInfo } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import type { ReviewOptions } from '../review/page/server.ts';
import { fraction, portNumber } from './arguments.ts';
import { stopSignal } from './stop-signal.ts';
import { counted, oneLine, print } from './terminal.ts';

function samplingRate(text: string): number {
  return /^(?:1(?:\.0*)?|100%)$/.test(text) ? 1 : fraction(text);
}

function reviewerName(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give a name.');
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has an id but no name.
    return `user ${process.getuid?.()}`;
  }
}

async function review(
  log: string,
  { reviewer = loginName(), ...options }: Partial<ReviewOptions>,
): Promise<void> {
  const { startReview } = await import('../review/page/server.ts');
  console.error(`Reading ${oneLine(log)}.`);
  const { url, desk, close } = await startReview(log, { reviewer, ...options });
  const stopped = stopSignal();
  const turns = `${counted(desk.index.turns.length, 'turn')}, ${desk.idsIn('queue').length} to review`;
  console.error(`${turns}. Labels by ${oneLine(reviewer)} go to ${oneLine(desk.labels.path)}.`);
  console.error('Open this address, and keep it to yourself. Ctrl+C stops the page.');
  await print(url);
  await stopped;
  await close();
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description("see a trace log's figures and turns on a local web page, and label its findings")
    .argument('<log>', 'a trace log')
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', portNumber)
    .option('--reviewer <name>', 'who signs the labels (default: your login name)', reviewerName)
    .option(
      '--sample <share>',
      'the share of passed replies to queue, up to 1 (default: from 0.05 to 1, to queue 100 or more)',
      samplingRate,
    )
    .action(review);
}
