import { z } from 'zod';
import type { Encoder } from '../experience/encoders/encoder.ts';
import { localEncoder } from '../experience/encoders/local.ts';
import { Lazy } from '../models/lazy.ts';
import { parseWith } from '../read-yaml.ts';
import { type Answers, dateSchema, entrySchema, type NewEntry, userId } from './answers.ts';
import { type Recollection, recollectionsOf } from './companion/recollections.ts';
import { answersIn, Journal, type Receipt, requireEntry } from './journal.ts';
import { gateSchema } from './loop/options.ts';
import { readAnswers, soundsDistressed } from './reading/read.ts';
import { bindEncoder } from './store/bind-encoder.ts';
import { exclusively, inSnapshot } from './store/database.ts';
import { type Erasure, erase } from './store/erase.ts';
import { openDatabase } from './store/open.ts';
import { entriesOf } from './store/rows.ts';
import { dataOf, type UserData, type Verification, verifyAll, verifyData } from './store/verify.ts';

const optionsSchema = z.strictObject({
  /** A folder, or the address of a Postgres server that has pgvector. */
  data: z.string().min(1, 'is empty; name a folder'),
  encoder: z
    .custom<Encoder>((given) => typeof Object(given).identity === 'function', 'must be an Encoder')
    .optional(),
  gate: gateSchema.prefault({}),
  /** Whether to start a store where there is none. */
  create: z.boolean().default(true),
  /** For the folder's lock, a connection, or the transactions that an erasure must outlast. */
  waitMs: z.int().min(1).max(86_400_000).default(60_000),
});

export type ReflectionsOptions = z.input<typeof optionsSchema>;

/** A store of many users' reflections. Every `user` is the application's id for them. */
export interface Reflections {
  /** Stores the day's answers, and moves the profile if the gate accepts them. */
  add(user: string, entry: NewEntry): Promise<Receipt>;
  /** The user's word that an entry is their own: the profile is anchored on it. Gives the chain's head. */
  confirm(user: string, date: string): Promise<string>;
  /** Whether `recall` gives anything. Nobody is opted in at first. */
  setOptedIn(user: string, optedIn: boolean): Promise<void>;
  /** Whether the user has an entry for the date. */
  has(user: string, date: string): Promise<boolean>;
  /** The accepted entries that stand for the user's state, if they have opted in. */
  recall(user: string): Promise<Recollection[]>;
  /** A rough reading, by which a turn sets the user's state aside. It is no screen for risk. */
  soundsDistressed(text: string): Promise<boolean>;
  export(user: string): Promise<UserData>;
  verify(user: string, head?: string): Promise<Verification>;
  verifyAll(): Promise<Verification>;
  forget(user: string): Promise<Erasure>;
  close(): Promise<void>;
}

export async function openReflections(options: ReflectionsOptions): Promise<Reflections> {
  const {
    data,
    encoder = localEncoder(),
    gate,
    create,
    waitMs,
  } = parseWith(optionsSchema, options, 'reflections');
  const database = await openDatabase(data, create, waitMs);
  const lens = new Lazy(() => bindEncoder(database, encoder));
  const read = async (answers: Answers) => readAnswers(answers, await lens.get(), encoder);
  const dateOf = (date: string): string => parseWith(dateSchema, date, 'date');
  const exported = (user: string) => inSnapshot(database, (query) => dataOf(query, userId(user)));
  const inJournal = <T>(user: string, work: (journal: Journal) => Promise<T>): Promise<T> =>
    exclusively(database, `user ${user}`, async (query) => work(await Journal.of(query, user)));

  return {
    async add(user, given) {
      const [id, entry] = [userId(user), parseWith(entrySchema, given, 'reflection')];
      const reading = await read(entry);
      return inJournal(id, (journal) => journal.add(entry, reading, gate));
    },
    async confirm(user, date) {
      const row = await requireEntry(database.query, userId(user), dateOf(date));
      const reading = await read(answersIn(row));
      return inJournal(user, (journal) => journal.confirm(date, reading, gate));
    },
    setOptedIn: async (user, optedIn) =>
      inJournal(userId(user), (journal) => journal.setOptedIn(parseWith(z.boolean(), optedIn, 'optedIn'))),
    has: async (user, date) => (await entriesOf(database.query, userId(user), [dateOf(date)])).length > 0,
    recall: async (user) => recollectionsOf(database.query, userId(user)),
    soundsDistressed: async (text) => soundsDistressed(text, await lens.get(), encoder),
    export: exported,
    verify: async (user, head) => verifyData(await exported(user), head),
    verifyAll: () => inSnapshot(database, verifyAll),
    forget: async (user) => erase(database, userId(user), waitMs),
    close: () => database.close(),
  };
}
