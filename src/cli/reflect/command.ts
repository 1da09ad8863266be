import type { Command } from 'commander';
import { PhaselockError } from '../../errors.ts';
import { EXIT } from '../exit-status.ts';
import { counted } from '../terminal.ts';
import { required, show, withStore } from './store.ts';

const EXISTING = { create: false };

async function verify({ head }: { head?: string }, command: Command): Promise<void> {
  const { user } = command.optsWithGlobals<{ user?: string }>();
  if (head !== undefined && user === undefined) throw new PhaselockError('input', '--head needs --user.');
  const found = await withStore(command, EXISTING, (store) =>
    user === undefined ? store.verifyAll() : store.verify(user, head),
  );
  const summary = `The ledger ${found.ok ? 'verifies' : 'does not verify'}: ${counted(found.entries, 'entry', 'entries')}.`;
  await show(command, found, summary, ...found.problems);
  if (!found.ok) process.exitCode = EXIT.flagged;
}

async function exportUser(_options: unknown, command: Command): Promise<void> {
  const user = required(command, 'user');
  const data = await withStore(command, EXISTING, (store) => store.export(user));
  await show(command, data, ...JSON.stringify(data, null, 2).split('\n'));
}

async function forget(_options: unknown, command: Command): Promise<void> {
  const user = required(command, 'user');
  const erasure = await withStore(command, EXISTING, (store) => store.forget(user));
  const erased = counted(erasure.erased, 'entry', 'entries');
  await show(command, erasure, `Erased ${erased}.`, `Out of reach: ${erasure.remains}`);
}

async function confirm(_options: unknown, command: Command): Promise<void> {
  const [user, date] = [required(command, 'user'), required(command, 'date')];
  const head = await withStore(command, EXISTING, (store) => store.confirm(user, date));
  await show(command, { head }, `The profile is anchored on ${date}.`);
}

function opting(optedIn: boolean) {
  return async (_options: unknown, command: Command): Promise<void> => {
    const user = required(command, 'user');
    await withStore(command, { create: optedIn }, (store) => store.setOptedIn(user, optedIn));
    await show(
      command,
      { optedIn },
      `A companion ${optedIn ? 'may' : 'may not'} see this user's reflections.`,
    );
  };
}

export function addReflect(program: Command): void {
  const reflect = program
    .command('reflect')
    .description("ask the three daily questions, and keep each user's profile and ledger")
    .option('--data <folder or url>', 'a folder, or postgres://… for a server with pgvector')
    .option('--user <id>', 'whose reflections')
    .option('--date <YYYY-MM-DD>', "the user's own date (default: today here)")
    .option('--threshold <mii>', 'the least MII that is accepted, for an encoder of your own')
    .option('--json', 'print the result as one line of JSON')
    .action(async (_options: unknown, command: Command) => (await import('./add.ts')).ask(command));
  const subcommand = (name: string, description: string) => reflect.command(name).description(description);

  subcommand('add', "store a day's answers, and say whether the profile accepts them")
    .requiredOption('--worldview <text>', 'how they see the world today')
    .requiredOption('--mood <text>', 'how they feel')
    .requiredOption('--intent <text>', 'what they intend for tomorrow')
    .option('--satisfaction <1-5>', 'their rating of the companion', Number)
    .action(async (answers: object, command: Command) => (await import('./add.ts')).add(command, answers));
  subcommand('confirm', "anchor the profile on the entry of --date, on the user's word").action(confirm);
  subcommand('opt-in', "let a companion see the user's accepted reflections").action(opting(true));
  subcommand('opt-out', 'take that back').action(opting(false));
  subcommand('verify', "check the user's rows against the ledger, or everyone's; exit 1 if they differ")
    .option('--head <hash>', 'a head that was printed earlier, which the chain must still hold')
    .action(verify);
  subcommand('export', 'print all that is stored of the user, as JSON').action(exportUser);
  subcommand('forget', "erase the user from the tables and the database's files").action(forget);
  subcommand('report', "plot the user's drift, MII and mood in one HTML file")
    .option('--out <file>', 'the HTML file', 'reflections.html')
    .option('--export <folder>', 'also write the table as CSV and the figures as SVG')
    .action(async (_options: unknown, command: Command) => (await import('./report.ts')).report(command));
}
